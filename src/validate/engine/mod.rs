//! What runs the rules: the tables, the order of the passes, and the checks that all opcodes share.
//!
//! 1. `index` finds where each id is defined, so that no later pass has to wait for one.
//! 2. `instruction` takes each instruction in turn. It finds the opcode's `Rule`, which
//!    says where it may stand, what its operands must be, and which function knows the rest.
//! 3. When the declarations end, and when each function ends, the rules that need all of it run.
//! 4. Last come the rules on each entry point's call tree.

pub mod decorated;
pub mod enablers;
pub mod features;
pub mod flags;
mod index;
mod instruction;
mod operands;
mod renumber;
pub mod repeats;
pub mod rows;
pub mod rule;
mod signature;
pub mod site;
pub mod stages;
pub mod state;
pub mod term;
pub mod ty;

use alloc::vec::Vec;
use core::cell::{Cell, RefCell};
use core::mem::take;
use core::ops::{Deref, DerefMut};

use self::rows::Rows;
use self::rule::Places;
use self::site::{Check, Site};
use self::stages::Stages;
use self::state::{Definition, State};
use self::ty::Type;
use super::environment::Api;
use super::{Options, ValidationError, ValidationErrorKind as Kind, rules};
use crate::base::budget::Budget;
use crate::enums::{AddressingModel, MemoryModel};
use crate::{Instruction, Limit, Module, Opcode, Version};

/// One validation. It dereferences to its tables.
pub struct Checker<'a> {
    state: &'a mut State,
    /// Nearly every rule reads these two. They are taken out of the state, to be one step closer.
    ids: Vec<Definition>,
    pub types: Rows<Type>,
    pub module: Module<'a>,
    pub options: &'a Options,
    pub api: Api,
    pub version: Version,
    pub addressing: AddressingModel,
    pub memory_model: Option<MemoryModel>,
    /// Where in the module's layout the pass is.
    pub place: Places,
    pub previous: Opcode,
    /// The row of the function that the pass is in, or 0.
    pub function: u32,
    /// The numbers of that function's first block, of the one after its last, and of the current one.
    pub entry_block: u32,
    pub end_block: u32,
    pub block: u32,
    /// The [`Definition::seen_before`] of what is defined here.
    pub horizon: u32,
    /// The stages whose entry points reach that function.
    pub stages: Stages,
    fault: Cell<Option<ValidationError>>,
    /// How many words were decoded to find the fault's operand.
    fault_position: Cell<usize>,
    /// The family of the fault, once some rule has said it.
    family: Cell<Option<Kind>>,
    budget: RefCell<Budget>,
}

impl Deref for Checker<'_> {
    type Target = State;

    #[inline]
    fn deref(&self) -> &State {
        self.state
    }
}

impl DerefMut for Checker<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut State {
        self.state
    }
}

pub fn run(
    module: Module<'_>,
    options: &Options,
    state: &mut State,
) -> Result<(), ValidationError> {
    let mut words = take(&mut state.renumbered);
    let (module, bound) = state.renumbering.apply(module, &mut words);
    state.reset(bound);
    let mut checker = Checker {
        ids: take(&mut state.ids),
        types: take(&mut state.types),
        state,
        module,
        options,
        api: options.environment().api(),
        version: module.header().version(),
        addressing: AddressingModel::Logical,
        memory_model: None,
        place: Places::CAPABILITIES,
        previous: Opcode::Nop,
        function: 0,
        entry_block: 0,
        end_block: 0,
        block: 0,
        horizon: u32::MAX,
        stages: Stages::NONE,
        fault: Cell::new(None),
        fault_position: Cell::new(0),
        family: Cell::new(None),
        budget: RefCell::new(Budget::new(Limit::ValidationSteps, module.words().len())),
    };
    let verdict = checker.module().map_err(|failed| checker.take_fault(failed));
    (checker.state.ids, checker.state.types) = (checker.ids, checker.types);
    state.renumbered = words;
    verdict
}

impl Checker<'_> {
    fn module(&mut self) -> Check {
        rules::layout::header(self)?;
        index::definitions(self)?;
        self.instructions()?;
        rules::finish_module(self)
    }

    #[inline]
    pub fn site<'s>(&'s self, raw: &Instruction<'s>) -> Site<'s> {
        Site { checker: self, raw: raw.fresh_copy() }
    }
}
