//! The operands whose shape depends on a type or on a nested opcode.

use core::iter::FusedIterator;
use core::slice::ChunksExact;

use super::{Constant, SpecConstant, SpecConstantOp, SpecOperation, Switch};
use crate::number::{Number, NumberType};
use crate::{Error, ErrorKind, Id, Instruction, Result};

fn literal(raw: Instruction<'_>, ty: NumberType, words: &[u32]) -> Result<Number> {
    let kind = match Number::from_words(ty, words) {
        Some(number) => return Ok(number),
        None if ty.is_readable() => {
            ErrorKind::LiteralWidth { width: ty.width(), words: words.len() }
        }
        None => ErrorKind::UnsupportedWidth { width: ty.width() },
    };
    Err(Error::new(kind, raw.offset()))
}

impl Constant<'_> {
    /// The value, given the result type. [`IdIndex::number_type`](crate::IdIndex::number_type)
    /// finds that.
    ///
    /// # Errors
    ///
    /// If the type is not 1 to 64 bits wide, or the literal does not have its length.
    #[inline]
    pub fn value(self, ty: NumberType) -> Result<Number> {
        literal(self.raw(), ty, self.value_words())
    }
}

impl SpecConstant<'_> {
    /// The default value, given the result type.
    /// [`IdIndex::number_type`](crate::IdIndex::number_type) finds that.
    ///
    /// # Errors
    ///
    /// If the type is not 1 to 64 bits wide, or the literal does not have its length.
    #[inline]
    pub fn value(self, ty: NumberType) -> Result<Number> {
        literal(self.raw(), ty, self.value_words())
    }
}

impl<'a> SpecConstantOp<'a> {
    /// The nested operation, with its operands.
    ///
    /// # Errors
    ///
    /// If one of its operands is missing.
    #[inline]
    pub fn operation(self) -> Result<SpecOperation<'a>> {
        SpecOperation::read(self.raw().one(3), self.raw().cursor(4))
    }

    /// The operands of a nested operation that takes only ids.
    #[cfg(feature = "alloc")]
    pub(crate) fn nested_ids(self) -> &'a [Id] {
        self.raw().repeated(4)
    }
}

impl<'a> Switch<'a> {
    /// The literals and their labels, given the selector's type.
    /// [`IdIndex::number_type`](crate::IdIndex::number_type) finds that.
    ///
    /// # Errors
    ///
    /// If the type is not 1 to 64 bits wide, or the last case is incomplete.
    pub fn cases(self, ty: NumberType) -> Result<SwitchCases<'a>> {
        let error = |kind| Error::new(kind, self.raw().offset());
        if !ty.is_readable() {
            return Err(error(ErrorKind::UnsupportedWidth { width: ty.width() }));
        }
        let cases = self.case_words().chunks_exact(ty.word_count() + 1);
        match cases.remainder().len() {
            0 => Ok(SwitchCases { cases, ty }),
            left => Err(error(ErrorKind::LiteralWidth { width: ty.width(), words: left - 1 })),
        }
    }
}

/// The cases of an `OpSwitch`: each literal with the label that it selects.
#[derive(Clone, Debug)]
pub struct SwitchCases<'a> {
    cases: ChunksExact<'a, u32>,
    ty: NumberType,
}

impl Iterator for SwitchCases<'_> {
    type Item = (Number, Id);

    fn next(&mut self) -> Option<(Number, Id)> {
        let (label, literal) = self.cases.next()?.split_last()?;
        Some((Number::from_words(self.ty, literal)?, Id(*label)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cases.size_hint()
    }
}

impl ExactSizeIterator for SwitchCases<'_> {}
impl FusedIterator for SwitchCases<'_> {}
