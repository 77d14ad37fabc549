//! A block's alignment and layout rules agree with each other, and with its offsets.

use spirv_view::reflect::LayoutRule::{Relaxed, Scalar, Std140, Std430};
use spirv_view::reflect::{Block, TypeKind};

pub fn check(block: Block<'_>) {
    let (size, alignment) = (u128::from(block.size()), u128::from(block.alignment()));
    let padded = u64::try_from(size.next_multiple_of(alignment));
    assert_eq!(block.padded_size(), padded.unwrap_or(u64::MAX));

    let all = [Std140, Std430, Relaxed, Scalar];
    let met: Vec<_> = block.rules().collect();
    assert!(all.iter().all(|rule| block.meets(*rule) == met.contains(rule)));
    // Each implies the later ones.
    assert!(all.ends_with(&met), "{block:?} meets only {met:?}");
    if block.meets(Scalar) {
        check_numbers(block);
    }
}

/// Under every rule, numbers are aligned to their size and do not overlap.
fn check_numbers(block: Block<'_>) {
    let numbers = block.members().filter(|it| matches!(it.ty().kind(), TypeKind::Number(_)));
    let mut places: Vec<_> = numbers.map(|it| (u64::from(it.offset()), it.size())).collect();
    places.sort_unstable();
    assert!(places.iter().all(|(offset, size)| offset.is_multiple_of(*size)), "{places:?}");
    assert!(places.is_sorted_by(|(offset, size), (next, _)| offset + size <= *next), "{places:?}");
}
