//! What the scan works out for each type.

use core::num::NonZeroU64;

use super::List;
use super::decorations::{Decorations, Key, Keys};
use super::rows::{DecorationsRow, FaultRow};
use crate::reflect::values::Format;
use crate::{Id, Instruction, Opcode};

/// The id that a type's declaration defines. No type has a result type, so it comes first.
#[inline]
pub(crate) fn declared_id(declaration: Instruction<'_>) -> Id {
    declaration.id(1)
}

/// An array's record starts as a copy of its element's, so it describes its *base type* too: what is
/// left after removing every array level.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TypeRecord {
    /// Bytes in an explicit layout.
    pub(crate) size: Result<u64, NoSize>,
    /// Interface locations, saturating.
    pub(crate) locations: u32,
    pub(crate) struct_depth: u16,
    pub(crate) array_depth: u16,

    /// An array's outermost length. A runtime array has none.
    pub(crate) length: Option<NonZeroU64>,
    /// An array's base type. Read it through [`base`](Self::base).
    pub(crate) array_base: Id,

    /// The opcode that declares the base type, which the fields below describe.
    pub(crate) base_opcode: Opcode,
    /// The format of a number, a vector, or a matrix's column.
    pub(crate) format: Option<Format>,
    /// The components of a vector, or of a matrix's column.
    pub(crate) rows: u32,
    pub(crate) columns: u32,
    /// Where a struct's member types are among the module's words.
    pub(crate) member_types: List,
    /// The decorations of a struct's first member, which the others' follow.
    pub(crate) member_decorations: Option<DecorationsRow>,
    /// The keys of all a struct's members together.
    pub(crate) member_keys: Keys,
    /// The lowest offset of a struct's members.
    pub(crate) lowest_offset: u32,
}

impl TypeRecord {
    /// A type without parts.
    #[inline]
    pub(crate) const fn leaf(base_opcode: Opcode, size: Result<u64, NoSize>) -> Self {
        Self {
            size,
            locations: 1,
            struct_depth: 0,
            array_depth: 0,
            length: None,
            array_base: Id(0),
            base_opcode,
            format: None,
            rows: 0,
            columns: 0,
            member_types: List::EMPTY,
            member_decorations: None,
            member_keys: Keys::NONE,
            lowest_offset: 0,
        }
    }

    #[inline]
    pub(crate) fn fault(&self) -> Option<FaultRow> {
        if let Err(NoSize::Fault(row)) = self.size { Some(row) } else { None }
    }

    /// The base type of `id`, whose record this is.
    #[inline]
    pub(crate) fn base(&self, id: Id) -> Id {
        if self.array_depth == 0 { id } else { self.array_base }
    }

    /// Whether this very type has the opcode, and is no array of such.
    #[inline]
    pub(crate) fn is(&self, opcode: Opcode) -> bool {
        self.base_opcode.0 == opcode.0 && self.array_depth == 0
    }

    /// The size of the type as a struct's `member`. Only there does a matrix have a stride
    /// (specification, section 2.18.1).
    #[inline]
    pub(crate) fn member_size(&self, member: &Decorations) -> Result<u64, NoSize> {
        match member.get(Key::MatrixStride) {
            Some(stride) if self.is(Opcode::TypeMatrix) => {
                let vectors = if member.has(Key::RowMajor) { self.rows } else { self.columns };
                Ok(u64::from(stride) * u64::from(vectors))
            }
            _ => self.size,
        }
    }
}

/// Why a type has no size, and which type is to blame.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NoSize {
    Opaque(Id),
    Overflow(Id),
    NoOffset(Id),
    NoArrayStride(Id),
    NoMatrixStride(Id),
    /// The type itself is unsound.
    Fault(FaultRow),
}
