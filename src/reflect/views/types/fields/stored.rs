//! A member's type as it lies in memory, in the terms that a host's arrays can be held to.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::number::NumberType;
use crate::reflect::views::types::write::{host_number, is_slang_matrix};
use crate::reflect::views::types::{Block, BlockMember, Type, TypeKind};

/// One level of an array, the stored vectors of a matrix, or the components of a vector.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub(super) kind: LevelKind,
    /// A runtime array has none.
    pub(super) length: Option<u64>,
    pub(super) stride: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LevelKind {
    Array,
    Matrix { row_major: bool },
    Vector,
}

/// The levels of a type from the outermost, and the number or the struct inside them.
pub(super) fn levels_of(mut ty: Type<'_>) -> (Vec<Level>, Type<'_>) {
    let mut levels = Vec::new();
    let mut add = |kind, length, stride| levels.push(Level { kind, length, stride });
    while let TypeKind::Array { element, length, stride } = ty.kind() {
        add(LevelKind::Array, length, stride.unwrap_or(0).into());
        ty = element;
    }
    let mut stored_count = None;
    if let TypeKind::Matrix { column, columns, rows, stride, row_major } = ty.kind() {
        let (vectors, count) = if row_major { (rows, columns) } else { (columns, rows) };
        add(LevelKind::Matrix { row_major }, Some(vectors.into()), stride.unwrap_or(0).into());
        (ty, stored_count) = (column, Some(count));
    }
    if let TypeKind::Vector { component, count } = ty.kind() {
        let count = stored_count.unwrap_or(count).into();
        add(LevelKind::Vector, Some(count), component.size().unwrap_or(0));
        ty = component;
    }
    (levels, ty)
}

/// The same for what a struct of one member starts with, as Slang wraps arrays and matrices.
pub(super) fn wrapped_levels(wrapper: Type<'_>) -> Option<(Vec<Level>, Type<'_>)> {
    let mut members = wrapper.block()?.members();
    let only = members.next().filter(|only| only.offset() == 0 && members.len() == 0)?;
    let (mut levels, base) = levels_of(only.ty());
    if let [vectors, Level { kind: LevelKind::Vector, .. }] = &mut levels[..]
        && vectors.kind == LevelKind::Array
        && is_slang_matrix(wrapper)
    {
        vectors.kind = LevelKind::Matrix { row_major: false };
    }
    Some((levels, base))
}

/// The type of all the numbers of a struct, if they share one and follow each other without a gap.
///
/// A row-major matrix rules this out, since a flat array cannot say that it holds one.
pub(super) fn only_number(block: Block<'_>) -> Option<NumberType> {
    let (mut pending, mut seen, mut found) = (vec![block], BTreeSet::new(), None);
    while let Some(block) = pending.pop() {
        let mut end = 0u64;
        for member in block.members() {
            let (levels, base) = levels_of(member.ty());
            let mut size = base.size()?;
            for Level { kind, length, stride } in levels.into_iter().rev() {
                if stride != size || kind == (LevelKind::Matrix { row_major: true }) {
                    return None;
                }
                size = size.checked_mul(length?)?;
            }
            if end != u64::from(member.offset()) {
                return None;
            }
            end = end.checked_add(size)?;
            if let Some(inner) = base.block() {
                pending.extend(seen.insert(inner.id()).then_some(inner));
            } else if host_number(base)? != *found.get_or_insert(host_number(base)?) {
                return None;
            }
        }
    }
    found
}

/// The bytes from a member to the next one, or to the `limit` of its struct.
pub(super) fn room_of(block: Block<'_>, member: BlockMember<'_>, limit: u64) -> u64 {
    let later = block.members().filter_map(|other| other.offset().checked_sub(member.offset()));
    let to_next = later.filter(|gap| *gap > 0).min().map_or(u64::MAX, u64::from);
    to_next.min(limit.saturating_sub(member.offset().into()))
}

/// The sizes that a member's field may have.
pub(super) fn allowed_sizes(member: BlockMember<'_>, room: u64) -> RangeInclusive<u64> {
    let (ty, size) = (member.ty(), member.size());
    if room < size {
        // Direct3D's packing puts the next member in the padding of the last element.
        return data_size(ty).min(room)..=room;
    }
    let padded = match (ty.kind(), ty.block()) {
        (TypeKind::Vector { count: 3, .. }, _) => size / 3 * 4,
        (_, Some(inner)) => inner.padded_size(),
        _ => size,
    };
    size..=padded.min(room)
}

/// Where the type's last number ends.
fn data_size(mut ty: Type<'_>) -> u64 {
    let mut start = 0u64;
    loop {
        let (levels, base) = levels_of(ty);
        for Level { length, stride, .. } in levels {
            let last = length.unwrap_or(0).saturating_sub(1);
            start = start.saturating_add(last.saturating_mul(stride));
        }
        match base.block().and_then(|block| block.members().max_by_key(|member| member.offset())) {
            Some(last) => (start, ty) = (start.saturating_add(last.offset().into()), last.ty()),
            None => return start.saturating_add(base.size().unwrap_or(0)),
        }
    }
}
