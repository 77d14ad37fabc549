//! The methods of a [`Rewriter`] that work with typed writers.

mod literal;
mod place;

pub use literal::Literal;
pub use place::Place;

use super::Rewriter;
use super::rewriter::DebugOrder;
use crate::module::SectionKind;
use crate::write::Writer;
use crate::{Id, Instruction};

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

    fn place_for(&mut self, instruction: &dyn Writer) -> Place<'_, 'a> {
        let opcode = instruction.draft().opcode();
        let site = self.site_ending((SectionKind::of(opcode), DebugOrder::of(opcode)));
        Place { site, rewriter: self }
    }

    fn find(&mut self, instruction: &dyn Writer) -> Option<Id> {
        let draft = instruction.draft();
        self.declarations().find(draft.opcode(), draft.operands().ok()?)
    }
}
