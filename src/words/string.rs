//! Literal strings (specification, section 2.2.1).

#[cfg(feature = "alloc")]
use alloc::{borrow::Cow, string::String, vec::Vec};
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};
use core::iter::FusedIterator;
use core::ops::Range;

/// A string borrowed from a module. It should be UTF-8, which is checked only on request.
///
/// It compares with `str` and `String` directly, and [`OptionalStr`] tests a name that may be absent.
/// `Display` replaces invalid UTF-8, and `Debug` also escapes control characters.
///
/// SPIR-V packs the first character into a word's low byte, so on a big-endian target the words do
/// not hold the text in order. The methods that borrow it exist only on little-endian targets.
#[derive(Clone, Copy)]
pub struct Str<'a> {
    /// The last word holds the terminator, and no earlier one does.
    words: &'a [u32],
}

/// Has the top bit set in the word's first zero byte, and none below it.
#[inline]
const fn zero_bytes(word: u32) -> u32 {
    word.wrapping_sub(0x0101_0101) & !word & 0x8080_8080
}

/// Appends the words of a string with these bytes, and its terminator.
#[cfg(feature = "alloc")]
pub(crate) fn encode(bytes: &[u8], words: &mut Vec<u32>) {
    let (full, rest) = bytes.as_chunks();
    words.extend(full.iter().copied().map(u32::from_le_bytes));
    words.push(rest.iter().rfold(0, |word, byte| word << 8 | u32::from(*byte)));
}

/// Whether the bytes of `words` begin with `prefix`. It compares a word at a time.
pub(crate) fn words_start_with(words: &[u32], prefix: &str) -> bool {
    let (full, rest) = prefix.as_bytes().as_chunks();
    let Some((start, after)) = words.split_at_checked(full.len()) else { return false };
    start.iter().zip(full).all(|(word, bytes)| *word == u32::from_le_bytes(*bytes))
        && (0..).zip(rest).all(|(at, byte)| byte_at(after, at) == Some(*byte))
}

#[inline]
pub(crate) fn byte_at(words: &[u32], at: usize) -> Option<u8> {
    words.get(at / 4).map(|word| (word >> (at % 4 * 8)) as u8)
}

impl<'a> Str<'a> {
    /// Splits `words` after the string that they start with, if it ends.
    #[inline]
    pub(crate) fn split(words: &'a [u32]) -> Option<(Self, &'a [u32])> {
        let last = words.iter().position(|word| zero_bytes(*word) != 0)?;
        let (words, rest) = words.split_at_checked(last + 1)?;
        Some((Self { words }, rest))
    }

    /// The string that `words` start with, when many more words follow it.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn first(words: &'a [u32]) -> Option<Self> {
        // Most names end within four words, and counting those without a branch never mispredicts.
        if let [a, b, c, d, ..] = *words {
            let ends = |word: u32| (zero_bytes(word) != 0) as u32;
            let found = ends(a) | ends(b) << 1 | ends(c) << 2 | ends(d) << 3;
            if let Some((words, _)) = words.split_at_checked(found.trailing_zeros() as usize + 1)
                && found != 0
            {
                return Some(Self { words });
            }
        }
        Self::split(words).map(|(string, _)| string)
    }

    /// Wraps words that [`Str::split`] has already measured.
    #[inline]
    pub(crate) fn measured(words: &'a [u32]) -> Self {
        Self { words }
    }

    /// The words that hold the string and its terminator.
    #[inline]
    pub fn words(self) -> &'a [u32] {
        self.words
    }

    /// The length in bytes, without the terminator.
    #[inline]
    pub fn len(self) -> usize {
        let Some((last, full)) = self.words.split_last() else { return 0 };
        full.len() * 4 + zero_bytes(*last).trailing_zeros() as usize / 8
    }

    /// Whether the string has no characters.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.words.first().is_none_or(|word| word & 0xFF == 0)
    }

    /// The bytes, in order.
    #[inline]
    pub fn bytes(self) -> StrBytes<'a> {
        StrBytes { words: self.words, range: 0..self.len() }
    }

    /// Whether the string begins with `prefix`.
    pub fn starts_with(self, prefix: &str) -> bool {
        prefix.len() <= self.len() && words_start_with(self.words, prefix)
    }

    /// Whether the string ends with `suffix`.
    pub fn ends_with(self, suffix: &str) -> bool {
        let range = self.len().saturating_sub(suffix.len())..self.len();
        StrBytes { words: self.words, range }.eq(suffix.bytes())
    }

    /// The bytes, without the terminator.
    #[cfg(target_endian = "little")]
    #[inline]
    pub fn as_bytes(self) -> &'a [u8] {
        bytemuck::cast_slice(self.words).get(..self.len()).unwrap_or_default()
    }

    /// The text.
    ///
    /// # Errors
    ///
    /// If it is not UTF-8.
    #[cfg(target_endian = "little")]
    #[inline]
    pub fn to_str(self) -> Result<&'a str, core::str::Utf8Error> {
        core::str::from_utf8(self.as_bytes())
    }

    /// The bytes with their terminator, as Vulkan takes an entry point's name.
    #[cfg(target_endian = "little")]
    pub fn to_c_str(self) -> &'a core::ffi::CStr {
        core::ffi::CStr::from_bytes_until_nul(bytemuck::cast_slice(self.words)).unwrap_or_default()
    }

    /// The bytes, borrowed where the target allows.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn to_bytes(self) -> Cow<'a, [u8]> {
        self.bytes().into_cow()
    }

    /// The text, with invalid UTF-8 replaced. It is borrowed where it can be.
    #[cfg(feature = "alloc")]
    pub fn to_string_lossy(self) -> Cow<'a, str> {
        self.bytes().into_string_lossy()
    }

    /// The characters, with each invalid sequence replaced. Needs no particular byte order.
    fn chars(self) -> impl Iterator<Item = char> {
        let mut bytes = self.bytes();
        core::iter::from_fn(move || {
            let mut window = [0; 4];
            window.iter_mut().zip(bytes.clone()).for_each(|(slot, byte)| *slot = byte);
            let chunk = window.get(..bytes.len().min(4))?.utf8_chunks().next()?;
            let decoded = chunk.valid().chars().next();
            bytes.range.start += decoded.map_or(chunk.invalid().len(), char::len_utf8);
            Some(decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        })
    }
}

/// The empty string.
impl Default for Str<'_> {
    fn default() -> Self {
        Self { words: &[0] }
    }
}

impl fmt::Display for Str<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(target_endian = "little")]
        if let Ok(text) = self.to_str() {
            return f.pad(text);
        }
        // `pad` needs the text in one piece, which only an allocator could provide.
        let chars = || self.chars().take(f.precision().unwrap_or(usize::MAX));
        let (text, length) = (chars(), chars().count());
        let padding = f.width().unwrap_or(0).saturating_sub(length);
        let before = match f.align() {
            Some(fmt::Alignment::Right) => padding,
            Some(fmt::Alignment::Center) => padding / 2,
            _ => 0,
        };
        let fill = |count| core::iter::repeat_n(f.fill(), count);
        fill(before).chain(text).chain(fill(padding - before)).try_for_each(|c| f.write_char(c))
    }
}

impl fmt::Debug for Str<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.chars().try_for_each(|c| write!(f, "{}", c.escape_debug()))?;
        f.write_char('"')
    }
}

impl PartialEq for Str<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.bytes().eq(other.bytes())
    }
}

impl Eq for Str<'_> {}

impl PartialOrd for Str<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Str<'_> {
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        self.bytes().cmp(other.bytes())
    }
}

impl Hash for Str<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bytes().chain([0]).for_each(|byte| state.write_u8(byte));
    }
}

impl PartialEq<str> for Str<'_> {
    fn eq(&self, other: &str) -> bool {
        self.len() == other.len() && self.starts_with(other)
    }
}

impl PartialEq<&str> for Str<'_> {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}

impl PartialEq<Str<'_>> for str {
    fn eq(&self, other: &Str<'_>) -> bool {
        other == self
    }
}

impl PartialEq<Str<'_>> for &str {
    fn eq(&self, other: &Str<'_>) -> bool {
        other == self
    }
}

#[cfg(feature = "alloc")]
impl PartialEq<String> for Str<'_> {
    fn eq(&self, other: &String) -> bool {
        self == other.as_str()
    }
}

#[cfg(feature = "alloc")]
impl PartialEq<Str<'_>> for String {
    fn eq(&self, other: &Str<'_>) -> bool {
        other == self
    }
}

/// Replaces invalid UTF-8 with U+FFFD, and then the result does not equal the original.
#[cfg(feature = "alloc")]
impl From<Str<'_>> for String {
    fn from(string: Str<'_>) -> Self {
        string.to_string_lossy().into_owned()
    }
}

/// Tests on an `Option<Str>`, which Rust cannot compare with `Some("text")`. `None` fails them all.
///
/// ```
/// use spirv_view::{OptionalStr, Str};
///
/// fn is_shadow_map(name: Option<Str<'_>>) -> bool {
///     name.is("shadows") || name.ends_with("_shadow")
/// }
/// assert!(!is_shadow_map(None));
/// ```
pub trait OptionalStr: sealed::Sealed {
    /// Whether there is a string, and it equals `text`.
    fn is(&self, text: &str) -> bool;

    /// Whether there is a string, and it begins with `prefix`.
    fn starts_with(&self, prefix: &str) -> bool;

    /// Whether there is a string, and it ends with `suffix`.
    fn ends_with(&self, suffix: &str) -> bool;
}

impl OptionalStr for Option<Str<'_>> {
    fn is(&self, text: &str) -> bool {
        self.is_some_and(|string| string == text)
    }

    fn starts_with(&self, prefix: &str) -> bool {
        self.is_some_and(|string| string.starts_with(prefix))
    }

    fn ends_with(&self, suffix: &str) -> bool {
        self.is_some_and(|string| string.ends_with(suffix))
    }
}

/// No other crate can implement [`OptionalStr`], so it can gain methods.
mod sealed {
    pub trait Sealed {}

    impl Sealed for Option<super::Str<'_>> {}
}

/// The bytes of a [`Str`].
#[derive(Clone, Debug)]
pub struct StrBytes<'a> {
    words: &'a [u32],
    range: Range<usize>,
}

#[cfg(feature = "alloc")]
impl<'a> StrBytes<'a> {
    /// Part of the string that `words` start with. Unlike a [`Str`], it needs no search for the end.
    pub(crate) fn within(words: &'a [u32], range: Range<usize>) -> Self {
        Self { words, range }
    }

    /// The bytes, borrowed where the target allows.
    #[inline]
    fn into_cow(self) -> Cow<'a, [u8]> {
        match bytemuck::cast_slice(self.words).get(self.range.clone()) {
            Some(bytes) if cfg!(target_endian = "little") => Cow::Borrowed(bytes),
            _ => Cow::Owned(self.collect::<Vec<u8>>()),
        }
    }

    pub(crate) fn into_string_lossy(self) -> Cow<'a, str> {
        match self.into_cow() {
            Cow::Borrowed(bytes) => String::from_utf8_lossy(bytes),
            Cow::Owned(bytes) => Cow::Owned(String::from_utf8_lossy(&bytes).into_owned()),
        }
    }
}

impl Iterator for StrBytes<'_> {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        byte_at(self.words, self.range.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.range.size_hint()
    }
}

impl ExactSizeIterator for StrBytes<'_> {}
impl FusedIterator for StrBytes<'_> {}
