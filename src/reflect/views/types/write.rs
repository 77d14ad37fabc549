//! Writes the host's numbers to a place in a block, with its strides and its matrix order.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::path::Walk;
use super::{PathError, Placement, Type, TypeKind};
use crate::number::{NumberKind, NumberType};

/// What [`Placement::write`] takes: an integer of up to 64 bits, an `f32` or an `f64`, arrays of
/// these to any depth, or a slice of any of those. Other crates cannot implement it.
pub trait HostValue: Numbers {}

impl<T: Numbers + ?Sized> HostValue for T {}

/// The methods of [`HostValue`], which other crates cannot name.
pub trait Numbers {
    #[doc(hidden)]
    const NUMBER: NumberType;

    /// Adds the length of each level, outermost first.
    #[doc(hidden)]
    fn lengths(&self, lengths: &mut Vec<u64>);

    /// `buffer` starts at the value, and is long enough. There is a stride for each level.
    #[doc(hidden)]
    fn store(&self, buffer: &mut [u8], strides: &[Stride]);
}

/// A value whose lengths follow from its type, so that an empty slice of it has them too.
pub trait FixedNumbers: Numbers {
    #[doc(hidden)]
    fn fixed_lengths(lengths: &mut Vec<u64>);
}

/// How far apart the elements of one level of a value go.
#[derive(Clone, Copy, Debug)]
pub enum Stride {
    Even(u64),
    /// A matrix as one flat array, with the bytes to the next column and to the next row.
    Columns {
        rows: u64,
        column: u64,
        row: u64,
    },
}

impl Stride {
    fn offset_of(self, index: u64) -> u64 {
        match self {
            Self::Even(stride) => index.saturating_mul(stride),
            Self::Columns { rows, column, row } => {
                (index / rows * column).saturating_add(index % rows * row)
            }
        }
    }
}

macro_rules! numbers {
    ($($kind:ident: $($ty:ty)*;)*) => {$($(
        impl Numbers for $ty {
            const NUMBER: NumberType = NumberType::new(NumberKind::$kind, 8 * size_of::<$ty>() as u32);

            fn lengths(&self, _: &mut Vec<u64>) {}

            fn store(&self, buffer: &mut [u8], _: &[Stride]) {
                if let Some(bytes) = buffer.first_chunk_mut() {
                    *bytes = self.to_ne_bytes();
                }
            }
        }

        impl FixedNumbers for $ty {
            fn fixed_lengths(_: &mut Vec<u64>) {}
        }
    )*)*};
}

numbers! {
    Unsigned: u8 u16 u32 u64;
    Signed: i8 i16 i32 i64;
    Float: f32 f64;
}

impl<T: FixedNumbers> Numbers for [T] {
    const NUMBER: NumberType = T::NUMBER;

    fn lengths(&self, lengths: &mut Vec<u64>) {
        lengths.push(self.len() as u64);
        T::fixed_lengths(lengths);
    }

    fn store(&self, buffer: &mut [u8], strides: &[Stride]) {
        let Some((stride, inner)) = strides.split_first() else { return };
        for (index, element) in (0..).zip(self) {
            let start = usize::try_from(stride.offset_of(index)).ok();
            let rest = start.and_then(|start| buffer.get_mut(start..));
            element.store(rest.unwrap_or_default(), inner);
        }
    }
}

impl<T: FixedNumbers, const N: usize> Numbers for [T; N] {
    const NUMBER: NumberType = T::NUMBER;

    fn lengths(&self, lengths: &mut Vec<u64>) {
        Self::fixed_lengths(lengths);
    }

    fn store(&self, buffer: &mut [u8], strides: &[Stride]) {
        self.as_slice().store(buffer, strides);
    }
}

impl<T: FixedNumbers, const N: usize> FixedNumbers for [T; N] {
    fn fixed_lengths(lengths: &mut Vec<u64>) {
        lengths.push(N as u64);
        T::fixed_lengths(lengths);
    }
}

impl Placement<'_> {
    /// Writes a value to this place in `buffer`, which starts where the block does.
    ///
    /// | The shader's type | Takes |
    /// |---|---|
    /// | `f32`, `i16` and so on | The same type |
    /// | A pointer, or a float that Rust lacks | Its bits, as an unsigned integer of its size |
    /// | `vec3<f32>` | `[f32; 3]` |
    /// | `mat4x3<f32>` | Its columns, however it is stored: `[[f32; 3]; 4]`, or flat as `[f32; 12]` |
    /// | An array | An array or a slice of its length. A runtime array takes any length |
    ///
    /// Like an index in a path, this steps through Slang's structs of one array or matrix. Numbers
    /// have the host's byte order, which Vulkan requires to be the device's. Padding is not touched.
    ///
    /// ```
    /// # let reflection = spirv_view::reflect::Reflection::from_words(spirv_view::include_spirv!(
    /// #     concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
    /// let scene = reflection.binding_named("scene").and_then(|scene| scene.block()).unwrap();
    /// let mut buffer = vec![0; scene.size() as usize];
    /// scene.locate("lights[1].position")?.write(&mut buffer, &[1.0f32, 2.0, 3.0])?;
    /// assert_eq!(buffer[52..56], 2.0f32.to_ne_bytes());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the value has another type or length, or the buffer is too short. Then nothing is written.
    pub fn write<V: HostValue + ?Sized>(
        self,
        buffer: &mut [u8],
        value: &V,
    ) -> Result<(), PathError> {
        let mut lengths = Vec::new();
        value.lengths(&mut lengths);
        let (start, strides) = self.plan(V::NUMBER, &lengths, buffer.len())?;
        if let Some(rest) = start.and_then(|start| buffer.get_mut(start..)) {
            value.store(rest, &strides);
        }
        Ok(())
    }

    /// Where a value starts, unless it has no numbers, and the stride of each of its levels.
    fn plan(
        self,
        number: NumberType,
        lengths: &[u64],
        buffer_length: usize,
    ) -> Result<(Option<usize>, Vec<Stride>), PathError> {
        let mismatch = || PathError::TypeMismatch {
            expected: self.ty.to_string(),
            found: arrays_of(number, lengths),
        };
        let (mut walk, mut strides) = (Walk::at(self), Vec::with_capacity(lengths.len()));
        let mut to_last = 0u64;
        for (level, &length) in (1..).zip(lengths) {
            let flat = if level == lengths.len() { flat_matrix(walk) } else { None };
            let (first, expected, stride) = flat.or_else(|| elements(walk)).ok_or_else(mismatch)?;
            if expected.is_some_and(|expected| expected != length) {
                return Err(mismatch());
            }
            to_last = to_last.saturating_add(stride.offset_of(length.saturating_sub(1)));
            strides.push(stride);
            walk = first;
        }
        if host_number(walk.ty) != Some(number) {
            return Err(mismatch());
        }

        if lengths.contains(&0) {
            return Ok((None, strides));
        }
        let needed =
            walk.offset.saturating_add(to_last).saturating_add((number.width() / 8).into());
        if needed > buffer_length as u64 {
            return Err(PathError::BufferTooShort { needed, found: buffer_length });
        }
        Ok((usize::try_from(walk.offset).ok(), strides))
    }
}

/// The first element of one level, with how many there are and their stride.
fn elements(walk: Walk<'_>) -> Option<(Walk<'_>, Option<u64>, Stride)> {
    let (first, length, stride) = walk.wrapped().unwrap_or(walk).elements()?;
    Some((first, length, Stride::Even(stride)))
}

/// The same for a matrix whose numbers are taken as one level.
fn flat_matrix(walk: Walk<'_>) -> Option<(Walk<'_>, Option<u64>, Stride)> {
    let inner = walk.wrapped().unwrap_or(walk);
    if !matches!(inner.ty.kind(), TypeKind::Matrix { .. }) && !is_slang_matrix(walk.ty) {
        return None;
    }
    let (first_column, columns, column) = inner.elements()?;
    let (first, rows, row) = first_column.elements()?;
    let rows = rows.filter(|rows| *rows > 0)?;
    Some((first, Some(columns?.checked_mul(rows)?), Stride::Columns { rows, column, row }))
}

/// Slang stores some matrices as a struct that holds an array of vectors.
pub(super) fn is_slang_matrix(ty: Type<'_>) -> bool {
    ty.name().is_some_and(|name| name.starts_with("_MatrixStorage_"))
}

/// A type as Rust writes it, given its lengths from the outermost.
pub(super) fn arrays_of(element: impl ToString, lengths: &[u64]) -> String {
    lengths.iter().rev().fold(element.to_string(), |inner, length| format!("[{inner}; {length}]"))
}

/// The host's type for a number, a pointer or a handle.
pub(super) fn host_number(ty: Type<'_>) -> Option<NumberType> {
    let kind = match ty.kind() {
        TypeKind::Number(number) => match (number.kind(), number.width()) {
            (NumberKind::Float, 32 | 64) | (NumberKind::Signed, _) => number.kind(),
            _ => NumberKind::Unsigned,
        },
        TypeKind::Pointer(_)
        | TypeKind::Image(_)
        | TypeKind::SampledImage(_)
        | TypeKind::Sampler => NumberKind::Unsigned,
        _ => return None,
    };
    Some(NumberType::new(kind, u32::try_from(ty.size()?).ok()?.checked_mul(8)?))
}
