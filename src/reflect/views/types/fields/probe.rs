//! Learns what it can of a field from its type, whatever traits that has.
//!
//! A method call tries a type's own methods, and then those of what it dereferences to. So a method
//! that only some probes have falls back to the one of [`Field`].

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::ops::Deref;

use crate::number::NumberType;
use crate::reflect::views::types::write::FixedNumbers;

/// A field of the host's struct.
#[derive(Clone, Debug)]
pub struct Field {
    pub(super) name: &'static str,
    pub(super) offset: u64,
    pub(super) size: u64,
    pub(super) is_row_major: bool,
    /// `None` if its type does not show this, and the caller did not state it.
    pub(super) content: Option<Content>,
    /// The type of its numbers, where the field's own type shows it.
    pub(super) own_number: Option<NumberType>,
    /// The size of its elements, where its own type is an array.
    pub(super) own_stride: Option<u64>,
}

/// Arrays, to any depth, of a number or a struct.
#[derive(Clone, Debug)]
pub struct Content {
    /// Outermost first.
    pub(super) lengths: Vec<u64>,
    pub(super) element: Element,
    pub(super) element_size: u64,
}

#[derive(Clone, Debug)]
pub(super) enum Element {
    Number(NumberType),
    Struct(Vec<Field>),
}

impl Content {
    fn of<T: FixedNumbers>() -> Self {
        let mut lengths = Vec::new();
        T::fixed_lengths(&mut lengths);
        let element_size = (T::NUMBER.width() / 8).into();
        Self { lengths, element: Element::Number(T::NUMBER), element_size }
    }

    fn number(&self) -> Option<NumberType> {
        if let Element::Number(number) = self.element { Some(number) } else { None }
    }
}

/// `T`, or arrays of it. The compiler infers `Depth`, which keeps the two implementations apart.
#[diagnostic::on_unimplemented(message = "the field is a `{Self}`, not `{T}` or an array of it")]
pub trait ArraysOf<T, Depth> {
    /// Adds the length of each level, outermost first.
    fn lengths(lengths: &mut Vec<u64>);
}

impl<T> ArraysOf<T, ()> for T {
    fn lengths(_: &mut Vec<u64>) {}
}

impl<T, Depth, Inner: ArraysOf<T, Depth>, const N: usize> ArraysOf<T, [Depth; 1]> for [Inner; N] {
    fn lengths(lengths: &mut Vec<u64>) {
        lengths.push(N as u64);
        Inner::lengths(lengths);
    }
}

/// A field of the type `F`.
#[derive(Debug)]
pub struct FieldProbe<F>(Field, PhantomData<F>);

impl<F> FieldProbe<F> {
    /// The function only gives the type. A pointer, unlike a reference, may lead to a packed field.
    pub fn new<S>(name: &'static str, offset: usize, _: fn(&S) -> *const F) -> Self {
        let name = name.strip_prefix("r#").unwrap_or(name);
        let (offset, size) = (offset as u64, size_of::<F>() as u64);
        let field = Field {
            name,
            offset,
            size,
            is_row_major: false,
            content: None,
            own_number: None,
            own_stride: None,
        };
        Self(field, PhantomData)
    }

    /// The field, with what `numbers` found.
    pub fn holding(&self, content: Option<Content>) -> Field {
        Field { content, ..self.0.clone() }
    }

    /// The field, which the caller says is laid out as `T`. The rest is what the probe found.
    pub fn stated_as<T: FixedNumbers>(
        &self,
        own: Option<Content>,
        own_stride: Option<u64>,
    ) -> Field {
        let own_number = own.and_then(|own| own.number());
        Field { own_number, own_stride, ..self.holding(Some(Content::of::<T>())) }
    }

    /// The field, which holds the struct `T` with these fields.
    pub fn holding_struct<T, Depth>(&self, fields: &[Field]) -> Field
    where
        F: ArraysOf<T, Depth>,
    {
        let mut lengths = Vec::new();
        F::lengths(&mut lengths);
        let (element, element_size) = (Element::Struct(fields.into()), size_of::<T>() as u64);
        self.holding(Some(Content { lengths, element, element_size }))
    }
}

impl<F: FixedNumbers> FieldProbe<F> {
    /// The numbers that it holds.
    pub fn numbers(&self) -> Option<Content> {
        Some(Content::of::<F>())
    }
}

impl<T, const N: usize> FieldProbe<[T; N]> {
    /// The size of its elements.
    pub fn stride(&self) -> Option<u64> {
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
    pub fn numbers(&self) -> Option<Content> {
        None
    }

    /// A type that is no array has none.
    pub fn stride(&self) -> Option<u64> {
        None
    }

    /// States that its matrices hold their rows.
    pub fn row_major(self) -> Self {
        Self { is_row_major: true, ..self }
    }

    /// States that its matrices hold their columns.
    pub fn column_major(self) -> Self {
        Self { is_row_major: false, ..self }
    }

    pub(super) fn is_padding(&self) -> bool {
        self.name.starts_with('_')
    }
}
