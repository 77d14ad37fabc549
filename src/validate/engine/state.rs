//! The tables of a validation. They keep their memory for the next one.

use alloc::vec::Vec;
use core::cell::RefCell;
use core::ops::Range;

use super::Checker;
use super::decorated::Decorated;
use super::enablers::Enablers;
use super::features::Features;
use super::renumber::Renumbering;
use super::rows::Rows;
use super::rule::Marks;
use super::stages::Stages;
use super::ty::Type;
use crate::base::hint::unlikely;
use crate::base::list::List;
use crate::validate::ValidationError;
use crate::validate::rules::Workspaces;
use crate::{Id, Opcode};

/// What is known of an id.
#[derive(Clone, Copy)]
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
    /// variable that it points into, if that is known. For an `OpConstant`, its bits, or all ones if
    /// they do not fit. Debug information uses it too, for sources and graphs.
    pub link: u32,
    /// The row of its decorations.
    pub decorated: u32,
    /// A use in a block with a lower number is known to see it. It is 0 until the pass has reached it.
    /// In the end, a global variable has here the stamp of the last entry point that lists it.
    pub seen_before: u32,
    pub opcode: Opcode,
    pub marks: Marks,
}

impl Definition {
    /// That of an id that is not defined.
    const NONE: Self = Self {
        offset: 0,
        block: 0,
        ty: 0,
        named: 0,
        link: 0,
        decorated: 0,
        seen_before: 0,
        opcode: Opcode::Nop,
        marks: Marks::NONE,
    };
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

#[derive(Default)]
pub struct State {
    pub(super) ids: Vec<Definition>,
    pub(super) types: Rows<Type>,
    pub decorated: Rows<Decorated>,
    pub functions: Rows<Function>,
    /// The row of each caller, with what it calls.
    pub calls: Vec<(u32, Id)>,
    /// For each function, the offsets of what its entry points must check: the global variables that it
    /// uses, and a few of its instructions.
    pub mentions: Vec<u32>,
    pub features: Features,
    /// It is never emptied.
    pub(super) enablers: Enablers,
    pub(super) renumbering: Renumbering,
    /// The words of a module whose ids got new numbers.
    pub(super) renumbered: Vec<u32>,
    pub warnings: RefCell<Vec<ValidationError>>,
    /// What only one family of rules needs.
    pub own: Workspaces,
}

impl State {
    /// Empties the tables, for a module whose ids are below `bound`.
    pub fn reset(&mut self, bound: u32) {
        self.ids.clear();
        self.ids.resize(bound as usize, Definition::NONE);
        self.types.clear();
        self.decorated.clear();
        self.functions.clear();
        self.calls.clear();
        self.mentions.clear();
        self.features.clear();
        self.warnings.get_mut().clear();
        self.own.clear();
    }
}

impl Checker<'_> {
    #[inline]
    pub fn definition_of(&self, id: Id) -> &Definition {
        self.ids.get(id.0 as usize).unwrap_or_else(|| {
            unlikely();
            &Definition::NONE
        })
    }

    /// For a result, or an operand that has been found to be defined.
    #[inline]
    #[allow(clippy::indexing_slicing, reason = "a defined id is below the bound")]
    pub fn definition_mut(&mut self, id: Id) -> &mut Definition {
        &mut self.ids[id.0 as usize]
    }

    /// The type of a value.
    #[inline(always)]
    pub fn type_of(&self, value: Id) -> &Type {
        self.types.existing(self.definition_of(value).ty)
    }

    pub fn types_of_values(&self) -> impl Iterator<Item = &Type> {
        self.ids.iter().map(|definition| self.types.existing(definition.ty))
    }

    /// The type that has this id.
    #[inline(always)]
    pub fn type_named(&self, id: Id) -> &Type {
        self.types.existing(self.definition_of(id).named)
    }

    /// A type's component, column, element or pointee.
    #[inline]
    pub fn part(&self, ty: &Type) -> &Type {
        self.types.existing(ty.part)
    }

    /// What a typed pointer points to.
    #[inline]
    pub fn pointee(&self, ty: &Type) -> &Type {
        self.types.existing(if ty.opcode == Opcode::TypePointer { ty.part } else { 0 })
    }

    /// A type without its arrays.
    #[inline]
    pub fn base(&self, ty: &Type) -> &Type {
        self.types.existing(ty.base)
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
        if definition.opcode == Opcode::Function { definition.link } else { 0 }
    }
}
