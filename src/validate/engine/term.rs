//! The words in which a table says what type an operand must have.
//!
//! A type's [`Class`] has one bit from each of four groups: its form, its kind of number, its width
//! and its number of components. A [`Term`] has the bits that it allows, so one comparison tests all
//! four.

use super::flags::{flags, union};
use crate::Opcode;

flags! {
    Class(u32):
    SCALAR VECTOR MATRIX COOPERATIVE COOPERATIVE_NV
    /// A type that is not made of numbers. It has no other bit.
    OTHER
    /// Stands for the type of what has none.
    NOTHING
    BOOL SIGNED UNSIGNED IEEE BFLOAT FLOAT8 MICROSCALING POINTERS
    WIDTH_8 WIDTH_16 WIDTH_32 WIDTH_64 WIDTH_OTHER
    LANES_2 LANES_3 LANES_4 LANES_8_OR_16 LANES_OTHER
}

impl Class {
    pub const FORMS: Self = union!(Class: SCALAR VECTOR MATRIX COOPERATIVE COOPERATIVE_NV OTHER);
    pub const INTEGERS: Self = union!(Class: SIGNED UNSIGNED);
    /// The floats that have an encoding, and that only some instructions take.
    pub const ENCODED: Self = union!(Class: BFLOAT FLOAT8 MICROSCALING);
    pub const FLOATS: Self = union!(Class: IEEE ENCODED);
    pub const NUMBERS: Self = union!(Class: BOOL INTEGERS FLOATS POINTERS);
    pub const WIDTHS: Self = union!(Class: WIDTH_8 WIDTH_16 WIDTH_32 WIDTH_64 WIDTH_OTHER);
    pub const LANES: Self = union!(Class: LANES_2 LANES_3 LANES_4 LANES_8_OR_16 LANES_OTHER);

    pub const fn of_width(width: u32) -> Self {
        match width {
            8 => Self::WIDTH_8,
            16 => Self::WIDTH_16,
            32 => Self::WIDTH_32,
            64 => Self::WIDTH_64,
            _ => Self::WIDTH_OTHER,
        }
    }

    /// A count of 0 is not known until specialization, so it meets no term that names a count.
    pub const fn of_lanes(count: u32) -> Self {
        match count {
            2 => Self::LANES_2,
            3 => Self::LANES_3,
            4 => Self::LANES_4,
            8 | 16 => Self::LANES_8_OR_16,
            _ => Self::LANES_OTHER,
        }
    }

    /// Replaces the bits of one group.
    pub const fn with(self, group: Self, bits: Self) -> Self {
        Self(self.0 & !group.0 | bits.0)
    }
}

flags! {
    /// What a type must have in common with another.
    Relation(u8): TYPE LANES WIDTH COMPONENT
}

/// What a term asks for beyond a class and a relation.
#[derive(Clone, Copy, PartialEq)]
pub enum Demand {
    None,
    /// The word is not a value, or has rules elsewhere.
    Skip,
    Constant,
    Type(Opcode),
    Pointer,
    PointerTo(Opcode),
    /// An array of this length, whose elements have the class.
    Array(u8),
    Columns(u8),
    ExecutionScope,
    MemoryScope,
    Semantics,
}

/// What a result or an operand must be.
#[derive(Clone, Copy, PartialEq)]
pub struct Term {
    pub class: Class,
    pub relation: Relation,
    /// What the relation is to: 0 is the result, and 1 the first operand.
    pub other: u8,
    pub demand: Demand,
}

pub const ANY: Term = Term::of(union!(Class: NUMBERS)).in_forms(Class::FORMS);
pub const SKIP: Term = ANY.demanding(Demand::Skip);
/// The same type as the result.
pub const RESULT: Term = same_as(0);
pub const POINTER: Term = ANY.demanding(Demand::Pointer);
pub const VOID: Term = typed(Opcode::TypeVoid);
pub const EXECUTION_SCOPE: Term = ANY.demanding(Demand::ExecutionScope);
pub const MEMORY_SCOPE: Term = ANY.demanding(Demand::MemoryScope);
pub const SEMANTICS: Term = ANY.demanding(Demand::Semantics);

// A name in the plural is a scalar or a vector.
pub const BOOLS: Term = Term::of(Class::BOOL);
pub const INTS: Term = Term::of(Class::INTEGERS);
pub const UINTS: Term = Term::of(Class::UNSIGNED);
pub const FLOATS: Term = Term::of(Class::IEEE);
/// Floats of any encoding.
pub const ALL_FLOATS: Term = Term::of(Class::FLOATS);
pub const NUMBERS: Term = INTS.or(ALL_FLOATS);

pub const BOOL: Term = BOOLS.scalar();
pub const INT: Term = INTS.scalar();
pub const UINT: Term = UINTS.scalar();
pub const FLOAT: Term = FLOATS.scalar();
pub const I32: Term = INT.bits(32);
pub const U32: Term = UINT.bits(32);
pub const F32: Term = FLOAT.bits(32);
pub const I32_OR_64: Term = I32.or(INT.bits(64));

pub const fn same_as(operand: u8) -> Term {
    ANY.related(Relation::TYPE).to(operand)
}

pub const fn typed(opcode: Opcode) -> Term {
    ANY.demanding(Demand::Type(opcode))
}

pub const fn pointer_to(opcode: Opcode) -> Term {
    ANY.demanding(Demand::PointerTo(opcode))
}

impl Term {
    const fn of(numbers: Class) -> Self {
        let class = Class(numbers.0 | union!(Class: SCALAR VECTOR WIDTHS LANES).0);
        Self { class, relation: Relation::NONE, other: 0, demand: Demand::None }
    }

    const fn in_forms(self, forms: Class) -> Self {
        Self { class: self.class.with(Class::FORMS, forms), ..self }
    }

    const fn demanding(self, demand: Demand) -> Self {
        Self { demand, ..self }
    }

    const fn related(self, relation: Relation) -> Self {
        Self { relation: Relation(self.relation.0 | relation.0), ..self }
    }

    pub const fn or(self, other: Self) -> Self {
        Self { class: Class(self.class.0 | other.class.0), ..self }
    }

    pub const fn scalar(self) -> Self {
        self.in_forms(Class::SCALAR)
    }

    pub const fn vector(self) -> Self {
        self.in_forms(Class::VECTOR)
    }

    pub const fn matrix(self) -> Self {
        self.in_forms(Class::MATRIX)
    }

    pub const fn cooperative(self) -> Self {
        self.in_forms(union!(Class: COOPERATIVE COOPERATIVE_NV))
    }

    /// Without the cooperative matrices of the older extension.
    pub const fn not_nv(self) -> Self {
        Self { class: self.class.without(Class::COOPERATIVE_NV), ..self }
    }

    pub const fn or_cooperative(self) -> Self {
        self.or(self.cooperative())
    }

    /// A vector of so many components.
    pub const fn times(self, count: u32) -> Self {
        Self { class: self.vector().class.with(Class::LANES, Class::of_lanes(count)), ..self }
    }

    pub const fn bits(self, width: u32) -> Self {
        Self { class: self.class.with(Class::WIDTHS, Class::of_width(width)), ..self }
    }

    pub const fn constant(self) -> Self {
        self.demanding(Demand::Constant)
    }

    pub const fn array(self, length: u8) -> Self {
        self.demanding(Demand::Array(length))
    }

    /// A matrix of so many such vectors.
    pub const fn columns(self, count: u8) -> Self {
        self.matrix().demanding(Demand::Columns(count))
    }

    /// With as many components as the result.
    pub const fn same_lanes(self) -> Self {
        self.related(Relation::LANES)
    }

    /// With the result's width.
    pub const fn same_width(self) -> Self {
        self.related(Relation::WIDTH)
    }

    /// With as many components as the result, of the same width.
    pub const fn alike(self) -> Self {
        self.same_lanes().same_width()
    }

    /// With the result's component type.
    pub const fn same_component(self) -> Self {
        self.related(Relation::COMPONENT)
    }

    /// Makes the relation one to this operand, and not to the result.
    pub const fn to(self, operand: u8) -> Self {
        Self { other: operand, ..self }
    }
}
