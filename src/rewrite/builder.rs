//! Writes new code into a module, and finds or adds the types and constants that it needs.

use alloc::vec::Vec;

use super::rewriter::{DebugOrder, Part, Site};
use super::{EditError, Rewriter};
use crate::base::budget::Budget;
use crate::enums::{Decoration, StorageClass};
use crate::ext::ExtInstSet;
use crate::module::SectionKind;
use crate::words::string;
use crate::{Id, IdIndex, Instruction, Module, Opcode};

type Result<T = ()> = core::result::Result<T, EditError>;

const END: Part = (SectionKind::FunctionDefinitions, DebugOrder::Last);

pub(crate) struct Builder<'a> {
    pub(crate) rewriter: Rewriter<'a>,
    index: IdIndex<'a>,
    /// Where new code goes.
    cursor: Site,
    /// It pays for each word that is written.
    budget: &'a mut Budget,
}

/// Some words, and then a literal string.
pub(crate) fn with_text(start: &[u32], text: &[u8]) -> Vec<u32> {
    let mut words = start.to_vec();
    string::encode(text, &mut words);
    words
}

impl<'a> Builder<'a> {
    /// The cursor starts at the module's end.
    pub(crate) fn new(module: Module<'a>, budget: &'a mut Budget) -> Self {
        let mut rewriter = Rewriter::new(module);
        let cursor = rewriter.site_ending(END);
        Self { rewriter, index: IdIndex::new(module), cursor, budget }
    }

    pub(crate) fn finish(self) -> Result<Vec<u32>> {
        self.rewriter.finish()
    }

    /// That of the old module.
    pub(crate) fn index(&self) -> &IdIndex<'a> {
        &self.index
    }

    /// Pays for work that writes no word itself.
    pub(crate) fn spend(&mut self, words: usize) -> Result {
        Ok(self.budget.spend(words, self.cursor.old.start)?)
    }

    pub(crate) fn before(&mut self, next: Instruction<'a>) -> &mut Self {
        self.cursor = self.rewriter.site_before(next);
        self
    }

    pub(crate) fn after(&mut self, previous: Instruction<'a>) -> &mut Self {
        self.cursor = self.rewriter.site_after(previous);
        self
    }

    /// Removes an instruction, and puts the cursor in its place.
    pub(crate) fn instead_of(&mut self, old: Instruction<'a>) -> &mut Self {
        self.rewriter.remove(old);
        self.cursor = self.rewriter.site_of(old);
        self
    }

    pub(crate) fn at_end(&mut self) -> &mut Self {
        self.cursor = self.rewriter.site_ending(END);
        self
    }

    pub(crate) fn fresh_id(&mut self) -> Result<Id> {
        self.rewriter.fresh_id()
    }

    /// Writes an instruction at the cursor.
    pub(crate) fn write(&mut self, opcode: Opcode, operands: &[u32]) -> Result {
        self.spend(1 + operands.len())?;
        self.rewriter.start(self.cursor.clone(), opcode).words(operands);
        Ok(())
    }

    /// Writes one that defines the value `id`.
    pub(crate) fn define(&mut self, id: Id, opcode: Opcode, ty: Id, operands: &[Id]) -> Result {
        self.write(opcode, &[&[ty.0, id.0], bytemuck::cast_slice(operands)].concat())
    }

    /// Writes one that defines a new value.
    pub(crate) fn value(&mut self, opcode: Opcode, ty: Id, operands: &[Id]) -> Result<Id> {
        let id = self.fresh_id()?;
        self.define(id, opcode, ty, operands).map(|()| id)
    }

    /// A part, of the type `ty`, of a composite.
    pub(crate) fn extract(&mut self, ty: Id, composite: Id, part: u32) -> Result<Id> {
        let id = self.fresh_id()?;
        self.write(Opcode::CompositeExtract, &[ty.0, id.0, composite.0, part]).map(|()| id)
    }

    /// Calls an instruction of `GLSL.std.450` that takes one argument.
    pub(crate) fn glsl(&mut self, number: u32, ty: Id, argument: Id) -> Result<Id> {
        let name = with_text(&[], ExtInstSet::GlslStd450.import_name().as_bytes());
        let (set, id) = (self.declare(Opcode::ExtInstImport, &name)?, self.fresh_id()?);
        self.write(Opcode::ExtInst, &[ty.0, id.0, set.0, number, argument.0]).map(|()| id)
    }

    /// Writes an instruction at the end of its section.
    pub(crate) fn append(&mut self, opcode: Opcode, operands: &[u32]) -> Result {
        self.spend(1 + operands.len())?;
        self.rewriter.append_words(opcode, operands);
        Ok(())
    }

    /// Appends a capability, an extension or a decoration, unless the module has it.
    pub(crate) fn require(&mut self, opcode: Opcode, operands: &[u32]) -> Result {
        self.spend(1 + operands.len())?;
        self.rewriter.add_words(opcode, operands);
        Ok(())
    }

    pub(crate) fn decorate(&mut self, id: Id, decoration: Decoration, values: &[u32]) -> Result {
        self.require(Opcode::Decorate, &[&[id.0, decoration.0], values].concat())
    }

    /// Finds or appends a type or a constant. The `operands` are all but its result.
    pub(crate) fn declare(&mut self, opcode: Opcode, operands: &[u32]) -> Result<Id> {
        self.spend(1)?;
        Ok(self.rewriter.declare_words(opcode, operands))
    }

    pub(crate) fn pointer_type(&mut self, class: StorageClass, pointee: Id) -> Result<Id> {
        self.declare(Opcode::TypePointer, &[class.0, pointee.0])
    }

    /// One component makes no vector, but the component's own type.
    pub(crate) fn vector_type(&mut self, component: Id, length: u32) -> Result<Id> {
        match length {
            1 => Ok(component),
            _ => self.declare(Opcode::TypeVector, &[component.0, length]),
        }
    }

    pub(crate) fn uint_type(&mut self) -> Result<Id> {
        self.declare(Opcode::TypeInt, &[32, 0])
    }

    pub(crate) fn uint(&mut self, value: u32) -> Result<Id> {
        let ty = self.uint_type()?;
        self.declare(Opcode::Constant, &[ty.0, value])
    }

    pub(crate) fn null(&mut self, ty: Id) -> Result<Id> {
        self.declare(Opcode::ConstantNull, &[ty.0])
    }

    /// Starts a function without parameters or a result at the module's end, and opens its first block.
    pub(crate) fn start_function(&mut self, id: Id) -> Result {
        let void = self.declare(Opcode::TypeVoid, &[])?;
        let (ty, label) = (self.declare(Opcode::TypeFunction, &[void.0])?, self.fresh_id()?);
        self.at_end().write(Opcode::Function, &[void.0, id.0, 0, ty.0])?;
        self.write(Opcode::Label, &[label.0])
    }

    /// The operands of an old instruction, with the ids among them mapped. Its result is one of those.
    pub(crate) fn mapped(&self, raw: Instruction<'a>, map: impl Fn(Id) -> Id) -> Vec<u32> {
        let mut operands = raw.repeated::<u32>(1).to_vec();
        let used = self.index().id_operands(raw).map(|operand| operand.position);
        for position in used.chain([raw.opcode().result_word()]) {
            if let Some(word) = operands.get_mut(position.wrapping_sub(1)) {
                *word = map(Id(*word)).0;
            }
        }
        operands
    }
}
