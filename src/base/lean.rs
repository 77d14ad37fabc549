//! Look-ups in slices for the hottest loops, which engines also run in debug builds.
//!
//! Unoptimized, each of the standard library's makes up to six calls, and each combinator of `Option`
//! one more. These make none, and optimize to the same code. For the same reason, those loops prefer
//! `let`-`else` and `match` to `?` and combinators.

#![allow(clippy::indexing_slicing, reason = "each index is checked on its line")]

#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) fn get<T>(items: &[T], at: usize) -> Option<&T> {
    if at < items.len() { Some(&items[at]) } else { None }
}

#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) fn get_mut<T>(items: &mut [T], at: usize) -> Option<&mut T> {
    if at < items.len() { Some(&mut items[at]) } else { None }
}

/// Past the end, it is 0.
#[inline(always)]
pub(crate) fn word(words: &[u32], at: usize) -> u32 {
    if at < words.len() { words[at] } else { 0 }
}

/// The items from `start` on, if there are any.
#[inline(always)]
pub(crate) fn from<T>(items: &[T], start: usize) -> &[T] {
    if start <= items.len() { &items[start..items.len()] } else { &[] }
}

#[inline(always)]
pub(crate) fn split<T>(items: &[T], at: usize) -> Option<(&[T], &[T])> {
    if at <= items.len() { Some((&items[0..at], &items[at..items.len()])) } else { None }
}
