//! A summary of each type, made when it is declared, so that no rule has to walk into one.

use core::cell::Cell;

use super::flags::{among, flags, union};
use super::rule::Marks;
use super::stages::Stages;
use super::term::{Class, Term};
use crate::enums::StorageClass;
use crate::{Id, Instruction, Opcode};

flags! {
    /// What a type is or holds, at any depth. What a pointer points to does not count, except for
    /// numbers that may only be stored.
    Contents(u32):
    BOOL INT8 INT16 FLOAT16 BFLOAT FLOAT8
    /// A Boolean in an `OpTypeVectorIdEXT`, which does not count as `BOOL`.
    HIDDEN_BOOL
    /// A float of 4 or 6 bits.
    TINY_FLOAT
    MATRIX COOPERATIVE_MATRIX RUNTIME_ARRAY
    /// An `OpTypeVectorIdEXT`.
    VECTOR_WITH_ID
    /// A vector of more than four components.
    LONG_VECTOR
    SPECIALIZED_VECTOR
    /// An image, a sampler or a sampled image.
    TEXTURE
    SAMPLED_IMAGE
    ACCELERATION_STRUCTURE
    /// What a descriptor heap can hold.
    DESCRIPTOR
    /// An opaque type that is no texture.
    OTHER_OPAQUE
    /// What has no null value.
    NOT_NULLABLE
    /// A struct with `Block` or `BufferBlock`.
    BLOCK
    /// A decoration of explicit layout.
    LAID_OUT
    BUILT_IN
    /// A member with `Location`, unless it is in an array.
    MEMBER_LOCATION
    /// Logical pointers, by their storage class.
    BUFFER_POINTER WORKGROUP_POINTER OTHER_POINTER
    /// A pointer into `PhysicalStorageBuffer`.
    ADDRESS
}

impl Contents {
    pub const LOGICAL_POINTER: Self =
        union!(Contents: BUFFER_POINTER WORKGROUP_POINTER OTHER_POINTER);
}

pub struct Type {
    pub id: Id,
    pub row: u32,
    /// Where it is declared.
    pub offset: u32,
    pub opcode: Opcode,
    /// The marks that its values get.
    pub marks: Marks,
    pub class: Class,
    /// The bits in each of its numbers.
    pub width: u32,
    /// Its components, columns, elements or members. A scalar has 1, and 0 stands for a count that the
    /// module does not fix.
    pub count: u32,
    /// The rows of its component, column, element or pointee, of the scalar that it is made of, and of
    /// what is left without arrays.
    pub part: u32,
    pub scalar: u32,
    pub base: u32,
    /// A pointer's storage class. No other type's is equal to a real one.
    pub storage: StorageClass,
    pub contents: Contents,
    /// How deep its structs nest, and the same without those that are inside arrays.
    pub struct_depth: u32,
    pub direct_depth: u32,
    pub largest_scalar_bytes: u32,
    /// How many locations it takes as an input or an output.
    pub locations: u32,
    /// The stages that refuse one of its built-in members as an input, and as an output.
    pub refused_in: [Stages; 2],
    /// A bit for each set of rules that its explicit layout must follow.
    pub layouts: Cell<u8>,
    /// Whether a uniform or a storage buffer is declared with this pointer type.
    pub is_of_buffer: Cell<bool>,
    /// The row of the last type that it was found to match, with one for each kind of likeness.
    pub last_matches: [Cell<u32>; 3],
}

/// The type of what has none.
impl Default for Type {
    fn default() -> Self {
        Self {
            id: Id(0),
            row: 0,
            offset: 0,
            opcode: Opcode::Nop,
            marks: Marks::NONE,
            class: Class::NOTHING,
            width: 0,
            count: 0,
            part: 0,
            scalar: 0,
            base: 0,
            storage: StorageClass(u32::MAX),
            contents: Contents::NONE,
            struct_depth: 0,
            direct_depth: 0,
            largest_scalar_bytes: 0,
            locations: 0,
            refused_in: [Stages::NONE; 2],
            layouts: Cell::new(0),
            is_of_buffer: Cell::new(false),
            last_matches: Default::default(),
        }
    }
}

/// Two types are the same only if their ids are (specification, section 2.8).
impl PartialEq for Type {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Type {
    /// The rule for the declaration's opcode fills in the rest.
    #[inline]
    pub fn new(declaration: &Instruction<'_>, row: u32) -> Self {
        let (id, offset) = (declaration.id(1), declaration.offset() as u32);
        let (opcode, class) = (declaration.opcode(), Class::OTHER);
        Self { id, row, base: row, offset, opcode, class, ..Self::default() }
    }

    #[inline]
    pub fn exists(&self) -> bool {
        self.row != 0
    }

    /// Whether it has a class that the term allows. The rest of the term is not looked at.
    #[inline]
    pub fn is(&self, term: Term) -> bool {
        term.class.contains(self.class)
    }

    #[inline]
    pub fn holds(&self, any: Contents) -> bool {
        self.contents.intersects(any)
    }

    #[inline]
    pub fn is_void(&self) -> bool {
        self.opcode == Opcode::TypeVoid
    }

    #[inline]
    pub fn is_vector(&self) -> bool {
        self.class.contains(Class::VECTOR)
    }

    #[inline]
    pub fn is_cooperative(&self) -> bool {
        self.class.intersects(union!(Class: COOPERATIVE COOPERATIVE_NV))
    }

    #[inline]
    pub fn is_struct(&self) -> bool {
        self.opcode == Opcode::TypeStruct
    }

    #[inline]
    pub fn is_array(&self) -> bool {
        among!(self.opcode, Opcode: TypeArray TypeRuntimeArray)
    }

    #[inline]
    pub fn is_pointer(&self) -> bool {
        among!(self.opcode, Opcode: TypePointer TypeUntypedPointerKHR)
    }

    #[inline]
    pub fn is_untyped_pointer(&self) -> bool {
        self.opcode == Opcode::TypeUntypedPointerKHR
    }

    /// Whether it has this count, or may have it once it is specialized.
    #[inline]
    pub fn may_count(&self, count: u32) -> bool {
        self.count == count || self.count == 0 || count == 0
    }
}
