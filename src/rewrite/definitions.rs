//! The methods of a [`Rewriter`] that find, add and remove whole definitions.

use alloc::vec::Vec;

use super::declarations::Declarations;
use super::rewriter::DebugOrder;
use super::sweep::{LISTS_ALL_GLOBALS, change_interface, sweep};
use super::{EditError, Rewriter};
use crate::enums::StorageClass;
use crate::flow::ownership::with_owners;
use crate::index::table::IdTable;
use crate::module::SectionKind;
use crate::{ErrorKind, Id, IdIndex, Instruction, Module, Opcode, op};

/// What a [`Rewriter`] keeps for these methods.
#[derive(Clone, Default)]
pub(super) struct Definitions<'a> {
    declarations: Option<Declarations<'a>>,
    removed: Vec<Id>,
    /// Each an entry point's function, and a variable for it to list.
    listed: Vec<(Id, Id)>,
}

impl<'a> Rewriter<'a> {
    /// Adds an instruction at the end of its section, unless it is a capability, an extension, a mode,
    /// a name or a decoration that the module has already.
    pub fn add_words(&mut self, opcode: Opcode, operands: &[u32]) -> &mut Self {
        if self.declarations().find(opcode, operands).is_none() {
            self.append_words(opcode, operands);
        }
        self
    }

    /// Finds or adds a type, a constant, a string or an import, or adds a global variable. `operands`
    /// are all but its result. If that fails, the id is 0 and [`finish`](Self::finish) says why.
    ///
    /// ```
    /// # use spirv_view::{Module, Opcode, edit::Rewriter};
    /// # let mut rewriter = Rewriter::new(Module::new(&[0x0723_0203, 0x1_0000, 0, 7, 0])?);
    /// let uint = rewriter.declare_words(Opcode::TypeInt, &[32, 0]);
    /// let seven = rewriter.declare_words(Opcode::Constant, &[uint.0, 7]);
    /// assert_eq!(rewriter.declare_words(Opcode::Constant, &[uint.0, 7]), seven);
    /// # Ok::<(), spirv_view::edit::EditError>(())
    /// ```
    pub fn declare_words(&mut self, opcode: Opcode, operands: &[u32]) -> Id {
        let parts =
            opcode.result_word().checked_sub(1).and_then(|at| operands.split_at_checked(at));
        let Some((start, rest)) = parts else {
            return self.id_or_zero(Err(EditError::NoResult { opcode }));
        };
        self.declarations().find(opcode, &[start, &[0], rest].concat()).unwrap_or_else(|| {
            let id = self.fresh_id();
            let id = self.id_or_zero(id);
            self.append_words(opcode, &[start, &[id.0], rest].concat());
            id
        })
    }

    /// Removes what defines `id`, with its names and decorations, and takes it out of interfaces. A
    /// function takes with it its body, and any entry points that start at it. A data graph's interface
    /// stays as it is, since its positions have a meaning.
    ///
    /// This applies after every other change. The instructions that use `id` are yours to remove.
    pub fn remove_id(&mut self, id: Id) {
        self.declarations().forget_id(id);
        self.definitions.removed.push(id);
    }

    /// Lists a global variable in the interface of each entry point that starts at `function`.
    ///
    /// Nothing changes if it is listed already. Before SPIR-V 1.4, only an input or output is listed.
    pub fn add_to_interface(&mut self, function: Id, variable: Id) {
        self.definitions.listed.push((function, variable));
    }

    pub(super) fn append_words(&mut self, opcode: Opcode, operands: &[u32]) {
        let site = self.site_ending((SectionKind::of(opcode), DebugOrder::of(opcode)));
        self.start(site, opcode).words(operands);
    }

    pub(super) fn declarations(&mut self) -> &mut Declarations<'a> {
        let declarations =
            self.definitions.declarations.get_or_insert_with(|| Declarations::new(self.module));
        declarations.catch_up(&self.changes, &self.operands);
        declarations
    }

    /// Holds an error until the end, so that calls can chain. No id is 0.
    /// What the module declares, with every change so far.
    pub(super) fn id_or_zero(&mut self, id: Result<Id, EditError>) -> Id {
        id.unwrap_or_else(|error| {
            self.error.get_or_insert(error);
            Id(0)
        })
    }
}

impl Definitions<'_> {
    /// Makes the changes that apply to new and old instructions alike.
    pub(super) fn finish(self, mut words: Vec<u32>) -> Result<Vec<u32>, EditError> {
        if !self.listed.is_empty() {
            words = list(Module::new(&words)?, self.listed)?;
        }
        if self.removed.is_empty() {
            return Ok(words);
        }
        let module = Module::new(&words)?;
        let mut removed = IdTable::new(module);
        self.removed.into_iter().for_each(|id| *removed.get_mut(id) = true);
        Ok(sweep(module, &with_local_ids(module, removed), |_| false))
    }
}

fn list(module: Module<'_>, listed: Vec<(Id, Id)>) -> Result<Vec<u32>, EditError> {
    let wrong = |id, expected| crate::Error::new(ErrorKind::WrongId { id, expected }, 0);
    let index = IdIndex::new(module);
    let entries: Vec<op::EntryPoint<'_>> =
        module.instructions().filter_map(Instruction::cast).collect();
    let mut wanted = Vec::new();
    for (function, id) in listed {
        if entries.iter().all(|entry| entry.entry_point() != function) {
            return Err(wrong(function, "an entry point's function").into());
        }
        let is_variable = |raw: &Instruction<'_>| {
            matches!(raw.opcode(), Opcode::Variable | Opcode::UntypedVariableKHR)
        };
        let class =
            index.get(id).filter(is_variable).map(|raw| raw.like::<op::Variable>().storage_class());
        match class {
            None | Some(StorageClass::Function) => {
                return Err(wrong(id, "a global variable").into());
            }
            Some(StorageClass::Input | StorageClass::Output) => wanted.push((function, id)),
            _ if module.header().version() >= LISTS_ALL_GLOBALS => wanted.push((function, id)),
            _ => {}
        }
    }
    let mut rewriter = Rewriter::new(module);
    for entry in entries {
        entry.interface()?;
        change_interface(&mut rewriter, entry.raw(), |ids| {
            for (function, id) in &wanted {
                if *function == entry.entry_point() && !ids.contains(id) {
                    ids.push(*id);
                }
            }
        });
    }
    rewriter.finish()
}

/// Adds to `removed` the ids that are defined inside its functions, so that their names go too.
fn with_local_ids(module: Module<'_>, mut removed: IdTable<bool>) -> IdTable<bool> {
    for (raw, owner) in with_owners(module) {
        if let Some(id) = raw.result_id().filter(|_| owner.is_some_and(|owner| removed.get(owner)))
        {
            *removed.get_mut(id) = true;
        }
    }
    removed
}
