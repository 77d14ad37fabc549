//! Reads bytes of any alignment and byte order as words.

use zerocopy::FromBytes;
use zerocopy::byteorder::little_endian::U32;

use super::header::{HEADER_WORDS, MAGIC};
use crate::base::error::{Error, ErrorKind, Result};

/// The words of a module in native order, read one by one from its bytes.
pub(crate) fn words(bytes: &[u8]) -> Result<impl ExactSizeIterator<Item = u32>> {
    let (words, partial) = <[U32]>::ref_from_prefix(bytes).unwrap_or((&[], bytes));
    let swap = match words.first().map(|word| word.get()) {
        Some(MAGIC) | None => false,
        Some(found) if found == MAGIC.swap_bytes() => true,
        Some(found) => return Err(Error::new(ErrorKind::BadMagic { found }, 0)),
    };
    match bytes.len() {
        0 => Err(Error::new(ErrorKind::Empty, 0)),
        bytes if words.len() < HEADER_WORDS => {
            Err(Error::new(ErrorKind::TruncatedHeader { bytes }, 0))
        }
        bytes if !partial.is_empty() => {
            Err(Error::new(ErrorKind::PartialWord { bytes }, words.len()))
        }
        _ => Ok(words
            .iter()
            .map(move |word| if swap { word.get().swap_bytes() } else { word.get() })),
    }
}

/// Converts an embedded file to `WORDS` native words, at compile time.
#[allow(clippy::indexing_slicing, reason = "the assertions bound every index")]
pub const fn embed<const WORDS: usize>(bytes: &[u8]) -> [u32; WORDS] {
    // The macro evaluates this in a static, so a failure is a compile error.
    assert!(WORDS >= HEADER_WORDS && bytes.len() == WORDS * 4, "not a whole SPIR-V module");
    let mut words = [0; WORDS];
    let mut at = 0;
    let mut swap = false;
    while at < WORDS {
        let [a, b, c, d] = [bytes[at * 4], bytes[at * 4 + 1], bytes[at * 4 + 2], bytes[at * 4 + 3]];
        let word: u32 = zerocopy::transmute!([a, b, c, d]);
        swap |= at == 0 && word != MAGIC;
        words[at] = if swap { word.swap_bytes() } else { word };
        at += 1;
    }
    assert!(words[0] == MAGIC, "not a SPIR-V binary: wrong magic number");
    words
}

/// Embeds a SPIR-V file as a `&'static [u32]`, aligned and in native byte order.
///
/// The path is resolved as by [`include_bytes!`]. A file that is not SPIR-V fails to compile.
///
/// ```
/// use spirv_view::{Module, include_spirv};
///
/// static SHADER: &[u32] =
///     include_spirv!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_vertex.spv"));
/// assert_eq!(Module::new(SHADER)?.header().version().major(), 1);
/// # Ok::<(), spirv_view::Error>(())
/// ```
///
/// ```compile_fail
/// let words = spirv_view::include_spirv!(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));
/// ```
#[macro_export]
macro_rules! include_spirv {
    ($path:expr $(,)?) => {{
        const BYTES: &[u8] = ::core::include_bytes!($path);
        #[allow(long_running_const_eval)]
        const WORDS: &[u32] = &$crate::__private::embed::<{ BYTES.len() / 4 }>(BYTES);
        WORDS
    }};
}
