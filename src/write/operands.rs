//! The words of each type of operand.

use alloc::string::String;
use alloc::vec::Vec;

use crate::instruction::field::Word;
use crate::words::string::encode;
use crate::{ErrorKind, Str};

/// A value that writers take as an operand.
pub trait Encode {
    #[doc(hidden)]
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind>;
}

/// What a writer takes as a string: a `&str`, a `&String`, or a [`Str`] from a module.
pub trait Text: Encode {}

impl Text for &str {}
impl Text for &String {}
impl Text for Str<'_> {}

impl<T: Word> Encode for T {
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        words.push(self.to_word());
        Ok(())
    }
}

impl Encode for &str {
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        encode(self.as_bytes(), words);
        if self.contains('\0') { Err(ErrorKind::NulInString) } else { Ok(()) }
    }
}

impl Encode for &String {
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.as_str().encode(words)
    }
}

impl Encode for Str<'_> {
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.words().encode(words)
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.as_slice().encode(words)
    }
}

impl<T: Encode> Encode for &[T] {
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        self.iter().try_for_each(|item| item.encode(words))
    }
}

impl<A: Word, B: Word> Encode for (A, B) {
    fn encode(&self, words: &mut Vec<u32>) -> Result<(), ErrorKind> {
        words.extend([self.0.to_word(), self.1.to_word()]);
        Ok(())
    }
}
