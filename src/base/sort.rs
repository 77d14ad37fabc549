//! A sort for lists that are short or seldom sorted.
//!
//! Each use of the standard library's sorts adds 5 to 15 KB of code, and the time to compile it.

/// Sorts in place in `n log n` steps. Items with equal keys may change their order.
#[cfg(feature = "alloc")]
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    heap_sort(items, &|one, other| key(one) < key(other));
}

pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    heap_sort(items, &T::lt);
}

type IsLess<'f, T> = &'f dyn Fn(&T, &T) -> bool;

#[inline(never)]
fn heap_sort<T>(items: &mut [T], is_less: IsLess<'_, T>) {
    if items.is_sorted_by(|earlier, later| !is_less(later, earlier)) {
        return;
    }
    for parent in (0..items.len() / 2).rev() {
        sift_down(items, parent, is_less);
    }
    for last in (1..items.len()).rev() {
        items.swap(0, last);
        sift_down(items.get_mut(..last).unwrap_or_default(), 0, is_less);
    }
}

/// Moves an item down the heap until neither of its children is greater.
fn sift_down<T>(heap: &mut [T], mut at: usize, is_less: IsLess<'_, T>) {
    let is_lower = |heap: &[T], one: usize, other: usize| {
        heap.get(one).zip(heap.get(other)).is_some_and(|(one, other)| is_less(one, other))
    };
    loop {
        let left = 2 * at + 1;
        let greater = left + usize::from(is_lower(heap, left, left + 1));
        if !is_lower(heap, at, greater) {
            return;
        }
        heap.swap(at, greater);
        at = greater;
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn every_short_list_comes_out_as_from_the_standard_sort() {
        for length in 0..=6 {
            for digits in 0..6u32.pow(length) {
                let mut ours: Vec<u32> = (0..length).map(|at| digits / 6u32.pow(at) % 6).collect();
                let mut theirs = ours.clone();
                sort(&mut ours);
                theirs.sort_unstable();
                assert_eq!(ours, theirs);
            }
        }
    }
}
