//! Learns what it can of a field from its type, whatever traits that has.
//!
//! A method call tries a type's own methods, and then those of what it dereferences to. So a method
//! that only some probes have falls back to the one of [`Field`].

use core::marker::PhantomData;
use core::ops::Deref;

use crate::number::NumberType;
use crate::reflect::views::types::HostValue;

/// A field of the host's struct.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(super) name: &'static str,
    pub(super) offset: u64,
    pub(super) size: u64,
    pub(super) number: Option<NumberType>,
    pub(super) element_size: Option<u64>,
}

/// A field of the type `F`.
#[derive(Debug)]
pub struct FieldProbe<F>(Field, PhantomData<F>);

impl<F> FieldProbe<F> {
    /// The function only gives the type. A pointer, unlike a reference, may lead to a packed field.
    pub fn new<S>(name: &'static str, offset: usize, _: fn(&S) -> *const F) -> Self {
        let name = name.strip_prefix("r#").unwrap_or(name);
        let (offset, size) = (offset as u64, size_of::<F>() as u64);
        Self(Field { name, offset, size, number: None, element_size: None }, PhantomData)
    }

    /// The field, with what the other methods found.
    pub fn field(&self, number: Option<NumberType>, element_size: Option<u64>) -> Field {
        Field { number, element_size, ..self.0 }
    }
}

impl<F: HostValue> FieldProbe<F> {
    /// The type of its numbers.
    pub fn number(&self) -> Option<NumberType> {
        Some(F::NUMBER)
    }
}

impl<T, const N: usize> FieldProbe<[T; N]> {
    /// The size of its elements.
    pub fn element_size(&self) -> Option<u64> {
        Some(size_of::<T>() as u64)
    }
}

impl<F> Deref for FieldProbe<F> {
    type Target = Field;

    fn deref(&self) -> &Field {
        &self.0
    }
}

impl Field {
    /// A type that is not made of plain numbers has none.
    pub fn number(&self) -> Option<NumberType> {
        self.number
    }

    /// A type that is no array has none.
    pub fn element_size(&self) -> Option<u64> {
        self.element_size
    }
}
