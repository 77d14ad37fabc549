//! Opens a module from bytes.

#[cfg(feature = "alloc")]
use alloc::{borrow::Cow, vec::Vec};

use super::Module;
#[cfg(feature = "alloc")]
use crate::words::header::MAGIC;
use crate::words::{bytes, sniff};
use crate::{Error, ErrorKind, Result};

impl<'a> Module<'a> {
    /// Opens bytes without copying them.
    ///
    /// # Errors
    ///
    /// As [`Module::new`], and if the bytes are [misaligned](ErrorKind::Misaligned) or
    /// [byte-swapped](ErrorKind::ByteSwapped). `Words::from_bytes` and [`Module::copy_from_bytes`]
    /// take those too. For a file of another format, the error says what it looks like.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self> {
        let open = || {
            let _whole_words = bytes::words(bytes)?;
            let words = bytemuck::try_cast_slice(bytes);
            Self::new(words.map_err(|_| Error::new(ErrorKind::Misaligned, 0))?)
        };
        open().map_err(|error| sniff::explain(bytes, error))
    }

    /// Copies bytes of any alignment and byte order into `storage`, and opens them there.
    ///
    /// # Errors
    ///
    /// As [`Module::new`], and if `storage` has fewer than `bytes.len() / 4` words.
    pub fn copy_from_bytes(bytes: &[u8], storage: &'a mut [u32]) -> Result<Self> {
        let explain = |error| sniff::explain(bytes, error);
        let words = bytes::words(bytes).map_err(explain)?;
        let (needed, available) = (words.len(), storage.len());
        let too_small = || Error::new(ErrorKind::StorageTooSmall { needed, available }, 0);
        let storage = storage.get_mut(..needed).ok_or_else(too_small)?;
        storage.iter_mut().zip(words).for_each(|(slot, word)| *slot = word);
        Self::new(storage).map_err(explain)
    }
}

/// The words of a well-framed module, borrowed from bytes where possible and copied otherwise.
///
/// This is the way to open a file, whose bytes may have any alignment and either byte order.
///
/// ```
/// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_vertex.spv");
/// let bytes = std::fs::read(path)?;
/// let words = spirv_view::Words::from_bytes(&bytes)?;
/// assert!(words.module().instructions().count() > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "alloc")]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Words<'a>(Cow<'a, [u32]>);

#[cfg(feature = "alloc")]
impl<'a> Words<'a> {
    /// Opens bytes, copying them once if they are misaligned or byte-swapped.
    ///
    /// # Errors
    ///
    /// As [`Module::new`]. For a file of another format, the error says what it looks like.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self> {
        match Module::from_bytes(bytes) {
            Ok(module) => Ok(Self(Cow::Borrowed(module.words))),
            Err(error)
                if matches!(error.kind(), ErrorKind::Misaligned | ErrorKind::ByteSwapped) =>
            {
                let mut words = alloc::vec![0; bytes.len() / 4];
                Module::copy_from_bytes(bytes, &mut words)?;
                Ok(Self(Cow::Owned(words)))
            }
            Err(error) => Err(error),
        }
    }

    /// Takes words of either byte order without copying them. Swapped ones are converted in place.
    ///
    /// ```
    /// # let compiled = spirv_view::include_spirv!(concat!(
    /// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_vertex.spv")).to_vec();
    /// let words: spirv_view::Words<'static> = spirv_view::Words::from_vec(compiled)?;
    /// assert!(words.module().instructions().count() > 0);
    /// # Ok::<(), spirv_view::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Module::new`].
    pub fn from_vec(mut words: Vec<u32>) -> Result<Self> {
        if words.first() == Some(&MAGIC.swap_bytes()) {
            words.iter_mut().for_each(|word| *word = word.swap_bytes());
        }
        Module::new(&words)?;
        Ok(Self(Cow::Owned(words)))
    }

    /// The module. Its framing is already checked.
    pub fn module(&self) -> Module<'_> {
        Module { words: &self.0 }
    }

    /// Ends the borrow of the bytes, copying them if that has not happened yet.
    pub fn into_owned(self) -> Words<'static> {
        Words(Cow::Owned(self.into_vec()))
    }

    /// The words in native byte order, to edit or keep.
    pub fn into_vec(self) -> Vec<u32> {
        self.0.into_owned()
    }
}

#[cfg(feature = "alloc")]
impl<'a> From<Module<'a>> for Words<'a> {
    fn from(module: Module<'a>) -> Self {
        Self(Cow::Borrowed(module.words))
    }
}

#[cfg(feature = "alloc")]
impl AsRef<[u32]> for Words<'_> {
    fn as_ref(&self) -> &[u32] {
        &self.0
    }
}

#[cfg(feature = "alloc")]
impl core::fmt::Debug for Words<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("Words").field(&self.module()).finish()
    }
}
