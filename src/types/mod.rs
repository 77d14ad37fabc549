//! What a type is made of (specification, section 2.2.2).
//!
//! This keeps no table. It decodes declarations on request, from anything that can find an id's
//! definition.

pub(crate) mod layout;

use crate::enums::StorageClass;
use crate::number::NumberType;
use crate::{Error, ErrorKind, Id, IdIndex, Instruction, Opcode, op};

/// What a type's declaration says.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum TypeShape<'a> {
    Bool,
    Number(NumberType),
    Vector {
        component: Id,
        length: Length,
    },
    Matrix {
        column: Id,
        columns: u32,
    },
    Array {
        element: Id,
        length: Length,
    },
    Struct(&'a [Id]),
    /// An untyped pointer has no pointee.
    Pointer {
        storage_class: StorageClass,
        pointee: Option<Id>,
    },
    /// Any other type, such as an image or a function.
    Other,
}

/// How many elements a vector or an array has.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Length {
    Literal(u32),
    /// The value of this constant.
    Constant(Id),
    Runtime,
}

impl<'a> TypeShape<'a> {
    /// Gives `None` if the instruction declares no type, or is too short.
    #[inline]
    pub(crate) fn declared_by(raw: Instruction<'a>) -> Option<Self> {
        Some(match raw.opcode() {
            _ if raw.is_malformed() => return None,
            Opcode::TypeBool => Self::Bool,
            Opcode::TypeInt | Opcode::TypeFloat => Self::Number(NumberType::declared_by(raw)?),
            Opcode::TypeVector => {
                let vector = raw.like::<op::TypeVector>();
                let length = Length::Literal(vector.component_count());
                Self::Vector { component: vector.component_type(), length }
            }
            Opcode::TypeVectorIdEXT => {
                let vector = raw.like::<op::TypeVectorIdEXT>();
                let length = Length::Constant(vector.component_count());
                Self::Vector { component: vector.component_type(), length }
            }
            Opcode::TypeMatrix => {
                let matrix = raw.like::<op::TypeMatrix>();
                Self::Matrix { column: matrix.column_type(), columns: matrix.column_count() }
            }
            Opcode::TypeArray => {
                let array = raw.like::<op::TypeArray>();
                Self::Array {
                    element: array.element_type(),
                    length: Length::Constant(array.length()),
                }
            }
            Opcode::TypeRuntimeArray => {
                let element = raw.like::<op::TypeRuntimeArray>().element_type();
                Self::Array { element, length: Length::Runtime }
            }
            Opcode::TypeStruct => Self::Struct(raw.like::<op::TypeStruct>().member_types()),
            Opcode::TypePointer | Opcode::TypeUntypedPointerKHR => Self::Pointer {
                storage_class: raw.like::<op::TypePointer>().storage_class(),
                pointee: raw.cast().map(op::TypePointer::pointee_type),
            },
            opcode if opcode.generates_type() => Self::Other,
            _ => return None,
        })
    }

    /// The types that a value of this type holds directly. A pointer holds none.
    pub(crate) fn parts(&self) -> &[Id] {
        match self {
            Self::Vector { component: part, .. }
            | Self::Matrix { column: part, .. }
            | Self::Array { element: part, .. } => core::slice::from_ref(part),
            Self::Struct(members) => members,
            _ => &[],
        }
    }

    /// How many elements or members a composite has.
    #[inline]
    pub(crate) fn length(self) -> Option<Length> {
        match self {
            Self::Vector { length, .. } | Self::Array { length, .. } => Some(length),
            Self::Matrix { columns, .. } => Some(Length::Literal(columns)),
            Self::Struct(members) => Some(Length::Literal(members.len() as u32)),
            _ => None,
        }
    }

    /// The type of a composite's element or member. Only a struct's `index` is checked.
    #[inline]
    pub(crate) fn part_at(self, index: u32) -> Option<Id> {
        let position = if let Self::Struct(_) = self { index as usize } else { 0 };
        self.parts().get(position).copied()
    }
}

/// Questions about types, for whatever can find the definition of an id.
pub(crate) trait Types<'a>: Copy {
    fn definition(self, id: Id) -> Option<Instruction<'a>>;

    /// The type of a value.
    #[inline]
    fn type_of(self, value: Id) -> Option<Id> {
        self.definition(value)?.result_type()
    }

    #[inline]
    fn shape(self, ty: Id) -> Option<TypeShape<'a>> {
        TypeShape::declared_by(self.definition(ty)?)
    }

    /// The integer or floating-point type `ty`, if its values fit in 64 bits.
    #[inline]
    fn readable_number(self, ty: Id) -> Option<NumberType> {
        NumberType::declared_by(self.definition(ty)?).filter(|number| number.is_readable())
    }

    /// The storage class and the pointee of a typed pointer.
    #[inline]
    fn typed_pointer(self, ty: Id) -> Option<(StorageClass, Id)> {
        let pointer = self.definition(ty)?.cast::<op::TypePointer>()?;
        Some((pointer.storage_class(), pointer.pointee_type()))
    }

    /// The storage class of a value that is a pointer, typed or not.
    fn storage_class_of(self, value: Id) -> Option<StorageClass> {
        match self.shape(self.type_of(value)?)? {
            TypeShape::Pointer { storage_class, .. } => Some(storage_class),
            _ => None,
        }
    }

    /// The type that an instruction says is behind a pointer, with the pointer's storage class.
    ///
    /// A variable and a pointer type say so. So does an untyped access chain, which lays a type over
    /// its base (`SPV_KHR_untyped_pointers`).
    fn type_in_memory(self, raw: Instruction<'_>) -> Option<(StorageClass, Id)> {
        match raw.opcode() {
            _ if raw.is_malformed() => None,
            Opcode::TypePointer => self.typed_pointer(raw.result_id()?),
            Opcode::Variable | Opcode::BufferPointerEXT => self.typed_pointer(raw.result_type()?),
            Opcode::UntypedVariableKHR => {
                let variable = raw.like::<op::UntypedVariableKHR>();
                Some((variable.storage_class(), variable.data_type()?))
            }
            opcode if opcode.generates_untyped_pointer() => match self.shape(raw.result_type()?)? {
                // Each of the chains has its base type as its first operand.
                TypeShape::Pointer { storage_class, .. } => Some((storage_class, raw.id(3))),
                _ => None,
            },
            _ => None,
        }
    }

    /// The error for an `id` that is missing, or is not what its `user` expected.
    #[cold]
    fn wrong_id(self, id: Id, expected: &'static str, user: Instruction<'_>) -> Error {
        user.error(match self.definition(id) {
            Some(definition) if definition.offset() != user.offset() => {
                ErrorKind::WrongId { id, expected }
            }
            _ => ErrorKind::UndefinedId { id },
        })
    }

    /// An error at the instruction that defines `id`.
    #[cold]
    fn error_at(self, id: Id, kind: ErrorKind) -> Error {
        self.definition(id).map_or_else(|| Error::new(kind, 0), |definition| definition.error(kind))
    }
}

impl<'a> Types<'a> for &IdIndex<'a> {
    #[inline]
    fn definition(self, id: Id) -> Option<Instruction<'a>> {
        self.get(id)
    }
}
