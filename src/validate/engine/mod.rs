//! What runs the rules: the tables, the order of the passes, and the checks that all opcodes share.
//!
//! 1. `index` finds where each id is defined, so that no later pass has to wait for one.
//! 2. [`Checker::instruction`] takes each instruction in turn. It finds the opcode's [`Rule`], which
//!    says where it may stand, what its operands must be, and which function knows the rest.
//! 3. When the declarations end, and when each function ends, the rules that need all of it run.
//! 4. Last come the rules on each entry point's call tree.

pub mod decorated;
pub mod features;
pub mod flags;
mod index;
mod met;
mod operands;
mod renumber;
pub mod rule;
mod signature;
pub mod site;
pub mod stages;
pub mod state;
pub mod term;
pub mod ty;

use core::cell::{Cell, RefCell};
use core::ops::{Deref, DerefMut};

use self::met::Plan;
use self::renumber::Renumbering;
use self::rule::{Code, Marks, Places, Rule};
use self::site::{Check, InFamily, Site};
use self::stages::Stages;
use self::state::State;
use super::environment::Api;
use super::{Options, ValidationError, ValidationErrorKind as Kind, rules};
use crate::base::budget::Budget;
use crate::enums::{AddressingModel, MemoryModel};
use crate::{Instruction, Limit, Module, Opcode, Version};

/// One validation. It dereferences to its tables.
pub struct Checker<'a> {
    state: &'a mut State,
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
    /// The stages whose entry points reach that function.
    pub stages: Stages,
    renumbering: Renumbering,
    fault: Cell<Option<ValidationError>>,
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
    let (mut renumbering, words);
    let (mut module, mut bound) = (module, module.header().bound());
    renumbering = Renumbering::default();
    if bound as usize > module.words().len() {
        (renumbering, words) = Renumbering::new(module);
        // Only ids have changed, so it opens.
        (module, bound) = (Module::new(&words).unwrap_or(module), renumbering.end());
    }
    state.reset(bound);
    let mut checker = Checker {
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
        renumbering,
        block: 0,
        stages: Stages::NONE,
        fault: Cell::new(None),
        family: Cell::new(None),
        budget: RefCell::new(Budget::new(Limit::ValidationSteps, module.words().len())),
    };
    checker.module().map_err(|failed| checker.take_fault(failed))
}

impl Checker<'_> {
    fn module(&mut self) -> Check {
        rules::layout::header(self)?;
        index::definitions(self)?;
        for raw in self.module.instructions() {
            self.instruction(&raw)?;
            self.previous = raw.opcode();
        }
        rules::finish_module(self)
    }

    #[inline]
    fn instruction(&mut self, raw: &Instruction<'_>) -> Check {
        let Plan { rule, ids, first } = match self.opcodes.get(raw.opcode()).plan(raw.words().len())
        {
            Some(plan) => self.enter(raw, plan.rule).map(|()| plan)?,
            None => self.plan(raw)?,
        };
        operands::ids(self, raw, rule, ids).of(self, Kind::Id)?;
        if first >= 3 {
            self.result(raw, rule)?;
        }
        self.apply(raw, rule, first as usize)
    }

    /// Takes the first instruction with each opcode, and those whose words need a closer look.
    #[inline(never)]
    fn plan(&mut self, raw: &Instruction<'_>) -> Check<Plan> {
        let opcode = raw.opcode();
        let (mut rule, mut form, mut start) = (rules::of(opcode), opcode.form(), 1);
        if opcode.is_extended_instruction() {
            ((rule, form), start) = (rules::extended::resolve(self, raw)?, 5);
        }
        self.enter(raw, rule)?;
        if !self.opcodes.get(opcode).is_enabled() {
            rules::capabilities::opcode(&self.site(raw))?;
            self.opcodes.add(opcode, rule);
        }
        let ids = operands::grammar(self, raw, rule, form, start).of(self, Kind::Id)?;
        Ok(Plan { rule, ids, first: start.max(opcode.result_word() + 1) as u32 })
    }

    /// Moves on to a part of the module where the instruction may stand.
    #[inline]
    fn enter(&mut self, raw: &Instruction<'_>, rule: &Rule) -> Check {
        if rule.places.intersects(self.place) {
            return Ok(());
        }
        rules::layout::advance(self, raw, rule.places).of(self, Kind::Layout)
    }

    /// Gives a value the marks of its type, which later say whether a use needs a closer look.
    #[inline(always)] // A call here shows in `validate/walk`.
    fn result(&mut self, raw: &Instruction<'_>, rule: &Rule) -> Check {
        if self.stages.contains(Stages::FAST_MATH_DEFAULT) {
            rules::decorations::fast_math(&self.site(raw), 2).of(self, Kind::Decoration)?;
        }
        let marks = self.type_named(raw.id(1)).marks;
        if !marks.is_empty() {
            self.definition_mut(raw.id(2)).marks |= marks.without(Marks::FUNCTION_TYPE);
            self.site(raw)
                .section(
                    !marks.contains(Marks::FUNCTION_TYPE)
                        || rule.takes.contains(Marks::FUNCTION_TYPE),
                    1,
                    "2.16.1",
                    "a type of values",
                )
                .of(self, Kind::Id)?;
            if marks.contains(Marks::LOGICAL_POINTER) && !rule.gives_pointers {
                rules::pointers::unusual_result(self, raw).of(self, Kind::Memory)?;
            }
        }
        Ok(())
    }

    /// Applies what is particular to an opcode. `first` is the word of the first operand.
    #[inline(always)] // So does one here.
    pub fn apply(&mut self, raw: &Instruction<'_>, rule: &Rule, first: usize) -> Check {
        let at = &self.site(raw);
        let mut verdict = at.only_in(rule.stages);
        if !rule.signature.is_empty() {
            verdict = verdict.and_then(|()| signature::check(at, rule.signature, first));
        }
        let verdict = match rule.code {
            Code::None => verdict,
            Code::Check(check) => verdict.and_then(|()| check(at)),
            Code::Record(record) => verdict.and_then(|()| record(self, raw)),
        };
        verdict.or_else(|failed| {
            self.advise_if(rule.is_advice, rule.family, Err(failed).of(self, rule.family))
        })
    }

    #[inline]
    pub fn site<'s>(&'s self, raw: &Instruction<'s>) -> Site<'s> {
        Site { checker: self, raw: *raw }
    }
}
