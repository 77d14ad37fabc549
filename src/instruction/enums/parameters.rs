//! An enumerant or mask together with the words after it.

use core::fmt;

use crate::instruction::field::{Cursor, Read, Word};
use crate::{ErrorKind, Result};

/// An enumerant or mask, with the parameters that follow it.
///
/// For a decoration or an execution mode, `decode` gives an enum with named fields. For a mask,
/// each bit that takes parameters has a method.
///
/// ```
/// # use spirv_view::{Module, op};
/// use spirv_view::enums::DecodedDecoration;
///
/// # let module = Module::new(&[0x0723_0203, 0x1_0000, 0, 2, 0, 0x4_0047, 1, 33, 7])?;
/// for decorate in module.instructions().filter_map(|raw| raw.cast::<op::Decorate>()) {
///     if let DecodedDecoration::Binding { binding_point, .. } = decorate.decoration().decode()? {
///         assert_eq!(binding_point, 7);
///     }
/// }
/// # Ok::<(), spirv_view::Error>(())
/// ```
///
/// A mask's parameters come in the order of its bits. An unknown bit may have taken words of its
/// own, so asking for the parameters of a higher bit is an error.
#[derive(Clone, Copy)]
pub struct WithParameters<'a, K> {
    value: K,
    trailing: Cursor<'a>,
}

impl<'a, K> WithParameters<'a, K> {
    #[inline]
    pub(crate) fn new(value: K, trailing: Cursor<'a>) -> Self {
        Self { value, trailing }
    }

    /// The enumerant or mask itself.
    #[inline]
    pub fn value(self) -> K {
        self.value
    }

    /// The rest of the instruction, which starts with the parameters.
    #[inline]
    pub fn trailing_words(self) -> &'a [u32] {
        self.trailing.words
    }

    #[inline]
    pub(crate) fn cursor(self) -> Cursor<'a> {
        self.trailing
    }
}

impl<K: fmt::Debug> fmt::Debug for WithParameters<'_, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {:?}", self.value, self.trailing.words)
    }
}

/// Which bits of a mask are known, and which take a first and a second word.
#[derive(Clone, Copy)]
pub(crate) struct MaskLayout {
    pub(crate) known: u32,
    pub(crate) first: u32,
    pub(crate) second: u32,
}

impl MaskLayout {
    /// How many words the parameters of `bits` take.
    #[inline]
    pub(crate) fn parameter_words(self, bits: u32) -> Result<usize, ErrorKind> {
        match bits & !self.known {
            0 => {
                Ok(((bits & self.first).count_ones() + (bits & self.second).count_ones()) as usize)
            }
            value => Err(ErrorKind::Unknown { what: "mask bit", value }),
        }
    }

    /// Moves past the parameters of `bits`.
    #[inline]
    pub(crate) fn skip(self, bits: u32, cursor: Cursor<'_>) -> Result<Cursor<'_>> {
        cursor.skip_words(self.parameter_words(bits).map_err(|kind| cursor.error(kind))?)
    }
}

pub(crate) trait MaskWithParameters: Word {
    const LAYOUT: MaskLayout;
}

/// Reads the parameters of `bit`, if it is set.
#[inline]
pub(crate) fn mask_parameters<'a, K: MaskWithParameters, T: Read<'a>>(
    mask: WithParameters<'a, K>,
    bit: u32,
) -> Result<Option<T>> {
    let bits = mask.value.to_word();
    if bits & bit == 0 {
        return Ok(None);
    }
    K::LAYOUT.skip(bits & (bit - 1), mask.trailing)?.read().map(Some)
}

impl<A: Word, B: Word> Read<'_> for (A, B) {
    #[inline]
    fn read(cursor: &mut Cursor<'_>) -> Result<Self> {
        Ok((cursor.read()?, cursor.read()?))
    }
}

impl<'a, K: MaskWithParameters> Read<'a> for WithParameters<'a, K> {
    #[inline]
    fn read(cursor: &mut Cursor<'a>) -> Result<Self> {
        Ok(Self { value: cursor.read()?, trailing: *cursor })
    }

    /// Only skipping needs the mask's length, which an unknown bit hides.
    #[inline]
    fn skip(mut cursor: Cursor<'a>) -> Result<Cursor<'a>> {
        let mask: K = cursor.read()?;
        K::LAYOUT.skip(mask.to_word(), cursor)
    }
}
