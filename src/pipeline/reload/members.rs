//! Describes types without the names that compilers give them, and finds where two structs differ.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Write;

use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::reflect::{Type, TypeKind};
use crate::{Result, Str};

/// A type with its strides. A struct's members are left out.
pub(super) fn shape(ty: Type<'_>) -> String {
    let mut text = own_shape(ty);
    if let Some(target) = target(ty) {
        let size = target.size().map(|size| format!(" of {size} bytes")).unwrap_or_default();
        text += &format!(" to {}{size}", own_shape(target));
    }
    text
}

/// What a pointer, or each of an array of them, points to.
fn target(ty: Type<'_>) -> Option<Type<'_>> {
    let TypeKind::Pointer(pointer) = ty.base().kind() else { return None };
    pointer.pointee().ok()?
}

fn own_shape(ty: Type<'_>) -> String {
    let mut text = match ty.base().kind() {
        TypeKind::Struct => "struct".to_string(),
        TypeKind::Pointer(pointer) => format!("pointer{}", apart(pointer.stride())),
        TypeKind::Matrix { stride, row_major, .. } => {
            format!("{}{}{}", if row_major { "row-major " } else { "" }, ty.base(), apart(stride))
        }
        _ => ty.base().to_string(),
    };
    for level in ty.array_levels() {
        if let TypeKind::Array { length, stride, .. } = level.kind() {
            let length = length.map(|length| length.to_string()).unwrap_or_default();
            // Writing to a string cannot fail.
            let _ = write!(text, "[{length}{}]", apart(stride));
        }
    }
    text
}

fn apart(stride: Option<u32>) -> String {
    stride.map(|stride| format!(" by {stride}")).unwrap_or_default()
}

#[derive(Clone, Copy)]
struct Member<'r> {
    name: Option<Str<'r>>,
    /// Inputs, outputs and payloads have none.
    offset: Option<u32>,
    ty: Type<'r>,
}

fn members(ty: Type<'_>) -> impl Iterator<Item = Member<'_>> {
    let mut placed = ty.base().block().map(|block| block.members());
    ty.base().members().map(move |member| {
        let offset = placed.as_mut().and_then(Iterator::next).map(|placed| placed.offset());
        Member { name: member.name(), offset, ty: member.ty() }
    })
}

/// The first member that differs, depth first, as it was and as it is.
///
/// Any number of entry points can share a large struct, so this takes from a budget.
pub(super) fn first_difference(
    (old, new): (Type<'_>, Type<'_>),
    budget: &mut Budget,
) -> Result<Option<[Option<String>; 2]>> {
    let (mut open, offset) =
        (Vec::from([(members(old), members(new))]), new.context.offset_of(new.id()));
    while let Some((before, now)) = open.last_mut() {
        match (before.next(), now.next()) {
            (None, None) => drop(open.pop()),
            (Some(before), Some(now)) if before.is_like(now) => {
                let name_words = now.names().into_iter().flatten().map(|name| name.words().len());
                let levels = now.ty.array_depth() + target(now.ty).map_or(0, Type::array_depth);
                budget.spend(
                    steps::COMPARED_MEMBER * (1 + levels) + name_words.sum::<usize>(),
                    offset,
                )?;
                open.push((members(before.ty), members(now.ty)));
            }
            (one, other) => {
                let is_next = |member: Option<Member<'_>>, next: Option<Member<'_>>| {
                    let name = member.and_then(|member| member.name);
                    name.is_some() && name == next.and_then(|next| next.name)
                };
                // A member that only made way for another is not the difference.
                let pair = match (is_next(one, now.next()), is_next(other, before.next())) {
                    (true, false) => [None, other],
                    (false, true) => [one, None],
                    _ => [one, other],
                };
                return Ok(Some(pair.map(|member| member.map(Member::describe))));
            }
        }
    }
    Ok(None)
}

/// Whether a struct at any depth has two members of one shape that no names tell apart.
///
/// The two types have no [difference](first_difference), and finding that has paid for this walk.
pub(super) fn has_lookalikes((old, new): (Type<'_>, Type<'_>)) -> bool {
    let mut pending = Vec::from([(old, new)]);
    while let Some((old, new)) = pending.pop() {
        let mut seen = BTreeSet::new();
        for (before, now) in members(old).zip(members(new)) {
            let name = before.name.and(now.name).map(Str::words);
            if !seen.insert((name, shape(now.ty))) {
                return true;
            }
            pending.push((before.ty, now.ty));
        }
    }
    false
}

impl<'r> Member<'r> {
    /// Its own, and that of its target. Two addresses that swap targets differ in nothing else.
    fn names(self) -> [Option<Str<'r>>; 2] {
        [self.name, target(self.ty).and_then(|target| target.base().name())]
    }

    /// Stripping the names changes nothing.
    fn is_like(self, other: Self) -> bool {
        let mut names = self.names().into_iter().zip(other.names());
        self.offset == other.offset
            && names.all(|(own, other)| own.zip(other).is_none_or(|(own, other)| own == other))
            && shape(self.ty) == shape(other.ty)
    }

    fn describe(self) -> String {
        let [name, target] = self.names();
        let name = name.map(|name| format!("{name}: ")).unwrap_or_default();
        let target = target.map(|name| format!(" ({name})")).unwrap_or_default();
        let offset = self.offset.map(|offset| format!(" at {offset}")).unwrap_or_default();
        format!("{name}{}{target}{offset}", shape(self.ty))
    }
}
