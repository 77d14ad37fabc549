//! The methods of a [`Rewriter`] that work with typed writers and whole definitions.

mod literal;
mod place;

use alloc::vec::Vec;

pub use literal::Literal;
pub use place::Place;

use super::declarations::Declarations;
use super::rewriter::DebugOrder;
use super::sweep::{LISTS_ALL_GLOBALS, change_interface, sweep};
use super::{EditError, Rewriter};
use crate::enums::StorageClass;
use crate::flow::ownership::with_owners;
use crate::index::table::IdTable;
use crate::module::SectionKind;
use crate::write::Writer;
use crate::{ErrorKind, Id, IdIndex, Instruction, Module, Opcode, op};

/// What a [`Rewriter`] keeps for these methods.
#[derive(Clone, Default)]
pub(super) struct Typed<'a> {
    declarations: Option<Declarations<'a>>,
    removed: Vec<Id>,
    /// Each an entry point's function, and a variable for it to list.
    listed: Vec<(Id, Id)>,
}

impl<'a> Rewriter<'a> {
    /// The place ahead of an instruction.
    pub fn before(&mut self, next: Instruction<'a>) -> Place<'_, 'a> {
        Place { site: self.site_before(next), rewriter: self }
    }

    /// The place behind an instruction.
    pub fn after(&mut self, previous: Instruction<'a>) -> Place<'_, 'a> {
        Place { site: self.site_after(previous), rewriter: self }
    }

    /// The place of an instruction, which is removed.
    ///
    /// ```
    /// # use spirv_view::{Module, edit::Rewriter, op, write};
    /// # let module = Module::new(spirv_view::include_spirv!(concat!(
    /// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
    /// let mut rewriter = Rewriter::new(module);
    /// for name in module.instructions().filter_map(|raw| raw.cast::<op::Name>()) {
    ///     rewriter.instead_of(name.raw()).add(write::Name::from(name).with_name("hidden"));
    /// }
    /// let words = rewriter.finish()?;
    /// # Ok::<(), spirv_view::edit::EditError>(())
    /// ```
    pub fn instead_of(&mut self, instruction: Instruction<'a>) -> Place<'_, 'a> {
        self.remove(instruction);
        Place { site: self.site_of(instruction), rewriter: self }
    }

    /// The place at the end of a logical section, such as for a new function.
    pub fn end_of(&mut self, section: SectionKind) -> Place<'_, 'a> {
        Place { site: self.site_ending((section, DebugOrder::Last)), rewriter: self }
    }

    /// Adds a capability, an extension, an entry point, a mode, a name or a decoration where the
    /// logical layout has it, unless the module has the same one.
    pub fn add(&mut self, instruction: impl Writer) -> &mut Self {
        if self.find(&instruction).is_none() {
            self.place_for(&instruction).add(instruction);
        }
        self
    }

    /// Finds or adds a type, a constant, an import or a string, and returns its id. A global variable
    /// or a specialization constant is always added.
    ///
    /// ```
    /// # use spirv_view::{Module, edit::Rewriter, write};
    /// # let module = Module::new(spirv_view::include_spirv!(concat!(
    /// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
    /// let mut rewriter = Rewriter::new(module);
    /// let float = rewriter.declare(|id| write::TypeFloat::new(id, 32));
    /// let color = rewriter.declare(|id| write::TypeVector::new(id, float, 4));
    /// assert_eq!(rewriter.finish()?, module.words());
    /// # Ok::<(), spirv_view::edit::EditError>(())
    /// ```
    ///
    /// A struct, array, pointer or constant that has decorations is never what is found. A new
    /// declaration follows all the others, so to use one in an old declaration, define it
    /// [`before`](Self::before) that.
    pub fn declare<W: Writer>(&mut self, make: impl Fn(Id) -> W) -> Id {
        let probe = make(Id(0));
        self.find(&probe).unwrap_or_else(|| self.place_for(&probe).define(make))
    }

    /// Finds or adds a constant, and its type. For other types, use [`declare`](Self::declare).
    pub fn constant(&mut self, value: impl Literal) -> Id {
        value.declare(self)
    }

    /// Removes what defines `id`, with its names and decorations, and takes it out of interfaces. A
    /// function takes with it its body, and any entry points that start at it. A data graph's interface
    /// stays as it is, since its positions have a meaning.
    ///
    /// This applies after every other change. The instructions that use `id` are yours to remove.
    pub fn remove_id(&mut self, id: Id) {
        self.declarations().forget_id(id);
        self.typed.removed.push(id);
    }

    /// Lists a global variable in the interface of each entry point that starts at `function`.
    ///
    /// Nothing changes if it is listed already. Before SPIR-V 1.4, only an input or output is listed.
    pub fn add_to_interface(&mut self, function: Id, variable: Id) {
        self.typed.listed.push((function, variable));
    }

    fn place_for(&mut self, instruction: &dyn Writer) -> Place<'_, 'a> {
        let opcode = instruction.draft().opcode();
        let site = self.site_ending((SectionKind::of(opcode), DebugOrder::of(opcode)));
        Place { site, rewriter: self }
    }

    fn find(&mut self, instruction: &dyn Writer) -> Option<Id> {
        let draft = instruction.draft();
        self.declarations().find(draft.opcode(), draft.operands().ok()?)
    }

    /// What the module declares, with every change so far.
    fn declarations(&mut self) -> &mut Declarations<'a> {
        let declarations =
            self.typed.declarations.get_or_insert_with(|| Declarations::new(self.module));
        declarations.catch_up(&self.changes, &self.operands);
        declarations
    }

    /// Holds an error until the end, so that calls can chain. No id is 0.
    fn id_or_zero(&mut self, id: Result<Id, EditError>) -> Id {
        id.unwrap_or_else(|error| {
            self.error.get_or_insert(error);
            Id(0)
        })
    }
}

impl Typed<'_> {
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
