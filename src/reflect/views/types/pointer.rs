//! The types of pointers.

use super::Type;
use crate::enums::StorageClass;
use crate::reflect::tables::{Context, Key, declared_id};
use crate::{ErrorKind, Instruction, Opcode, Result, op};

/// A pointer type.
#[derive(Clone, Copy)]
pub struct Pointer<'r> {
    pub(super) context: Context<'r>,
    pub(super) declaration: Instruction<'r>,
}

impl<'r> Pointer<'r> {
    /// The storage class that it points into.
    pub fn storage_class(self) -> StorageClass {
        self.declaration.like::<op::TypePointer>().storage_class()
    }

    /// The bytes from one element to the next, when it is indexed as an array.
    ///
    /// That can be more than the size of the [`pointee`](Self::pointee).
    pub fn stride(self) -> Option<u32> {
        self.context.decorations(declared_id(self.declaration)).get(Key::ArrayStride)
    }

    /// The type that it points to, which may lead back to this pointer. An untyped pointer has none.
    ///
    /// # Errors
    ///
    /// If that type is missing or has a fault. Reflection does not follow pointers by itself.
    pub fn pointee(self) -> Result<Option<Type<'r>>> {
        let raw = self.declaration;
        match raw.cast::<op::TypePointer>().map(op::TypePointer::pointee_type) {
            Some(id) => self.context.sound_type(id, raw).map(|_| Some(Type::new(self.context, id))),
            None if raw.opcode() == Opcode::TypeForwardPointer => {
                let id = raw.like::<op::TypeForwardPointer>().pointer_type();
                Err(raw.error(ErrorKind::UndefinedId { id }))
            }
            None => Ok(None),
        }
    }
}

debug_from_accessors!(Pointer: storage_class stride);
