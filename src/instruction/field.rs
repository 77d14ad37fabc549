//! The readers that generated accessors call.
//!
//! A view's length is checked once, so the readers of fixed positions cannot fail. Past the end
//! they give zero or nothing, which keeps them free of panics.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;

use crate::enums::WithParameters;
use crate::{Error, ErrorKind, Id, Instruction, Opcode, Result, Str};

/// An operand of exactly one word.
pub trait Word: Copy {
    #[doc(hidden)]
    fn from_word(word: u32) -> Self;
    #[doc(hidden)]
    fn to_word(self) -> u32;
}

impl Word for u32 {
    #[inline]
    fn from_word(word: u32) -> Self {
        word
    }

    #[inline]
    fn to_word(self) -> u32 {
        self
    }
}

impl Word for f32 {
    #[inline]
    fn from_word(word: u32) -> Self {
        Self::from_bits(word)
    }

    #[inline]
    fn to_word(self) -> u32 {
        self.to_bits()
    }
}

impl Word for Id {
    #[inline]
    fn from_word(word: u32) -> Self {
        Self(word)
    }

    #[inline]
    fn to_word(self) -> u32 {
        self.0
    }
}

impl Word for Opcode {
    /// A word too large for an opcode must not pass for a known one.
    #[inline]
    fn from_word(word: u32) -> Self {
        Self(u16::try_from(word).unwrap_or(u16::MAX))
    }

    #[inline]
    fn to_word(self) -> u32 {
        self.0.into()
    }
}

impl<'a> Instruction<'a> {
    #[inline]
    pub(crate) fn id(self, at: usize) -> Id {
        self.one(at)
    }

    /// Like [`id`](Self::id), but word 0 stands for the id 0. Unlike a branch, that never mispredicts.
    #[inline]
    pub(crate) fn id_or_zero(self, at: usize) -> Id {
        core::hint::select_unpredictable(at != 0, self.id(at), Id(0))
    }

    #[inline]
    pub(crate) fn one<T: Word>(self, at: usize) -> T {
        T::from_word(self.words().get(at).copied().unwrap_or(0))
    }

    #[inline]
    pub(crate) fn optional<T: Word>(self, at: usize) -> Option<T> {
        self.words().get(at).map(|word| T::from_word(*word))
    }

    #[inline]
    pub(crate) fn repeated<T: Word + bytemuck::Pod>(self, at: usize) -> &'a [T] {
        bytemuck::cast_slice(self.words().get(at..).unwrap_or_default())
    }

    #[inline]
    pub(crate) fn pairs<A, B>(self, at: usize) -> Pairs<'a, A, B> {
        Pairs { words: self.repeated(at), halves: PhantomData }
    }

    #[inline]
    pub(crate) fn with_parameters<K: Word>(self, at: usize) -> WithParameters<'a, K> {
        WithParameters::new(self.one(at), self.cursor(at + 1))
    }

    #[inline]
    pub(crate) fn optional_with_parameters<K: Word>(
        self,
        at: usize,
    ) -> Option<WithParameters<'a, K>> {
        (at < self.words().len()).then(|| self.with_parameters(at))
    }

    #[inline]
    pub(crate) fn cursor(self, at: usize) -> Cursor<'a> {
        Cursor { words: self.repeated(at), offset: self.offset() }
    }
}

/// The unread words of an instruction, for operands that have no fixed position.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub(crate) words: &'a [u32],
    /// The instruction's offset, for errors.
    offset: usize,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub(crate) fn read<T: Read<'a>>(&mut self) -> Result<T> {
        T::read(self)
    }

    #[inline]
    pub(crate) fn skip<T: Read<'a>>(self) -> Result<Self> {
        T::skip(self)
    }

    #[inline]
    pub(crate) fn skip_words(self, count: usize) -> Result<Self> {
        let words = self.words.get(count..).ok_or_else(|| self.missing("mask parameter"))?;
        Ok(Self { words, ..self })
    }

    pub(crate) fn error(self, kind: ErrorKind) -> Error {
        Error::new(kind, self.offset)
    }

    fn missing(self, name: &'static str) -> Error {
        self.error(ErrorKind::MissingOperand { name })
    }
}

pub(crate) trait Read<'a>: Sized {
    fn read(cursor: &mut Cursor<'a>) -> Result<Self>;

    #[inline]
    fn skip(mut cursor: Cursor<'a>) -> Result<Cursor<'a>> {
        Self::read(&mut cursor).map(|_| cursor)
    }
}

impl<T: Word> Read<'_> for T {
    #[inline]
    fn read(cursor: &mut Cursor<'_>) -> Result<Self> {
        let word = cursor.words.split_off_first().copied();
        word.map(T::from_word).ok_or_else(|| cursor.missing("next operand"))
    }
}

impl<'a> Read<'a> for Str<'a> {
    #[inline]
    fn read(cursor: &mut Cursor<'a>) -> Result<Self> {
        match Str::split(cursor.words) {
            Some((string, rest)) => {
                cursor.words = rest;
                Ok(string)
            }
            None if cursor.words.is_empty() => Err(cursor.missing("string")),
            None => Err(cursor.error(ErrorKind::UnterminatedString)),
        }
    }
}

impl<'a, T: Read<'a>> Read<'a> for Option<T> {
    #[inline]
    fn read(cursor: &mut Cursor<'a>) -> Result<Self> {
        if cursor.words.is_empty() { Ok(None) } else { cursor.read().map(Some) }
    }

    #[inline]
    fn skip(cursor: Cursor<'a>) -> Result<Cursor<'a>> {
        if cursor.words.is_empty() { Ok(cursor) } else { T::skip(cursor) }
    }
}

impl<'a, T: Word + bytemuck::Pod> Read<'a> for &'a [T] {
    #[inline]
    fn read(cursor: &mut Cursor<'a>) -> Result<Self> {
        Ok(bytemuck::cast_slice(core::mem::take(&mut cursor.words)))
    }
}

impl<'a, A, B> Read<'a> for Pairs<'a, A, B> {
    #[inline]
    fn read(cursor: &mut Cursor<'a>) -> Result<Self> {
        Ok(Self { words: cursor.read()?, halves: PhantomData })
    }
}

/// A repeated pair of operands, such as the values and parents of `OpPhi`.
#[derive(Clone)]
pub struct Pairs<'a, A, B> {
    words: &'a [u32],
    halves: PhantomData<(A, B)>,
}

impl<A, B> Pairs<'_, A, B> {
    /// The first half of a pair that a malformed instruction leaves unfinished.
    pub fn remainder(&self) -> Option<u32> {
        self.words.chunks_exact(2).remainder().first().copied()
    }
}

impl<A: Word, B: Word> Iterator for Pairs<'_, A, B> {
    type Item = (A, B);

    #[inline]
    fn next(&mut self) -> Option<(A, B)> {
        let ([a, b], rest) = self.words.split_first_chunk()?;
        self.words = rest;
        Some((A::from_word(*a), B::from_word(*b)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.words.len() / 2, Some(self.words.len() / 2))
    }
}

impl<A: Word, B: Word> ExactSizeIterator for Pairs<'_, A, B> {}
impl<A: Word, B: Word> FusedIterator for Pairs<'_, A, B> {}

impl<A: Word + fmt::Debug, B: Word + fmt::Debug> fmt::Debug for Pairs<'_, A, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
