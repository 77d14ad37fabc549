//! The tables of a validation. They keep their memory for the next one.

use alloc::vec::Vec;
use core::cell::RefCell;
use core::ops::{Index, IndexMut, Range};

use super::decorated::Decorated;
use super::features::Features;
use super::flags::NumberSet;
use super::rule::Marks;
use super::stages::Stages;
use super::ty::Type;
use crate::base::list::List;
use crate::validate::ValidationError;
use crate::validate::rules::Workspaces;
use crate::{Id, Opcode};

/// What is known of an id. All zeros stand for one that is not defined.
#[derive(Clone, Copy, Default)]
pub struct Definition {
    pub offset: u32,
    /// The number of its block, or 0 outside functions. Blocks are counted through the module, and a
    /// function's heading counts as one.
    pub block: u32,
    /// The row of a value's type.
    pub ty: u32,
    /// A type's own row.
    pub named: u32,
    /// For a function or an import, its row in their table. For a pointer, the id of the
    /// variable that it points into, if that is known. Debug information uses it too.
    pub link: u32,
    /// The row of its decorations.
    pub decorated: u32,
    /// For a global variable, the row of the last function that used it, or another such stamp.
    pub stamp: u32,
    opcode: u16,
    pub marks: Marks,
}

impl Definition {
    #[inline]
    pub fn new(offset: u32, opcode: Opcode, block: u32, ty: u32, marks: Marks) -> Self {
        Self { offset, opcode: opcode.0, block, ty, marks, ..Self::default() }
    }

    #[inline]
    pub fn opcode(&self) -> Opcode {
        Opcode(self.opcode)
    }
}

#[derive(Clone, Default)]
pub struct Function {
    pub offset: u32,
    /// The numbers of its blocks.
    pub blocks: Range<u32>,
    /// The execution models for which it is an entry point, and the stages that reach it.
    pub models: Stages,
    pub stages: Stages,
    /// Its part of [`State::mentions`].
    pub mentions: List,
}

/// Records that are numbered from 1. Any other row reads as the default, so a look-up cannot fail.
pub struct Rows<T> {
    /// The first stands for row 0, so that a look-up need not subtract.
    records: Vec<T>,
    absent: T,
    /// What is written to a row that does not exist.
    discarded: T,
}

impl<T: Default> Default for Rows<T> {
    fn default() -> Self {
        Self { records: Vec::from([T::default()]), absent: T::default(), discarded: T::default() }
    }
}

impl<T> Rows<T> {
    #[inline]
    pub fn add(&mut self, record: T) -> u32 {
        self.records.push(record);
        self.next_row() - 1
    }

    #[inline]
    pub fn next_row(&self) -> u32 {
        self.records.len() as u32
    }

    pub fn rows(&self) -> Range<u32> {
        1..self.next_row()
    }

    pub fn iter(&self) -> core::slice::Iter<'_, T> {
        self.records.get(1..).unwrap_or_default().iter()
    }

    /// Every record, after one for row 0.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.records
    }

    pub fn clear(&mut self) {
        self.records.truncate(1);
    }
}

impl<T> Index<u32> for Rows<T> {
    type Output = T;

    #[inline]
    fn index(&self, row: u32) -> &T {
        self.records.get(row as usize).unwrap_or(&self.absent)
    }
}

impl<T> IndexMut<u32> for Rows<T> {
    #[inline]
    fn index_mut(&mut self, row: u32) -> &mut T {
        self.records.get_mut(row as usize).filter(|_| row != 0).unwrap_or(&mut self.discarded)
    }
}

#[derive(Default)]
pub struct State {
    pub(super) ids: Rows<Definition>,
    pub types: Rows<Type>,
    pub decorated: Rows<Decorated>,
    pub functions: Rows<Function>,
    /// The row of each caller, with what it calls.
    pub calls: Vec<(u32, Id)>,
    /// For each function, the offsets of what its entry points must check: the global variables that it
    /// uses, and a few of its instructions.
    pub mentions: Vec<u32>,
    pub features: Features,
    /// Opcodes that every module may use, as far as they have been met. It is never emptied.
    pub unconditional_opcodes: NumberSet,
    pub warnings: RefCell<Vec<ValidationError>>,
    /// What only one family of rules needs.
    pub own: Workspaces,
}

impl State {
    /// Empties the tables, for a module whose ids are below `bound`.
    pub fn reset(&mut self, bound: u32) {
        self.ids.clear();
        self.ids.records.resize_with(bound.max(1) as usize, Definition::default);
        self.types.clear();
        self.decorated.clear();
        self.functions.clear();
        self.calls.clear();
        self.mentions.clear();
        self.features.clear();
        self.warnings.get_mut().clear();
        self.own.clear();
    }

    #[inline]
    pub fn definition_of(&self, id: Id) -> &Definition {
        &self.ids[id.0]
    }

    #[inline]
    pub fn definition_mut(&mut self, id: Id) -> &mut Definition {
        &mut self.ids[id.0]
    }

    /// The type of a value.
    #[inline]
    pub fn type_of(&self, value: Id) -> &Type {
        &self.types[self.definition_of(value).ty]
    }

    pub fn types_of_values(&self) -> impl Iterator<Item = &Type> {
        self.ids.iter().map(|definition| &self.types[definition.ty])
    }

    /// The type that has this id.
    #[inline]
    pub fn type_named(&self, id: Id) -> &Type {
        &self.types[self.definition_of(id).named]
    }

    /// A type's component, column, element or pointee.
    #[inline]
    pub fn part(&self, ty: &Type) -> &Type {
        &self.types[ty.part]
    }

    /// What a typed pointer points to.
    #[inline]
    pub fn pointee(&self, ty: &Type) -> &Type {
        &self.types[if ty.opcode == Opcode::TypePointer { ty.part } else { 0 }]
    }

    /// A type without its arrays.
    #[inline]
    pub fn base(&self, ty: &Type) -> &Type {
        &self.types[ty.base]
    }

    /// A type without its outermost array, if it has one.
    #[inline]
    pub fn element_or_self<'t>(&'t self, ty: &'t Type) -> &'t Type {
        if ty.is_array() { self.part(ty) } else { ty }
    }

    /// The row of a function, or 0 for any other id.
    #[inline]
    pub fn function_row(&self, id: Id) -> u32 {
        let definition = self.definition_of(id);
        if definition.opcode() == Opcode::Function { definition.link } else { 0 }
    }
}
