//! Tests a block's offsets and strides against Vulkan's "Offset and Stride Assignment".

use alloc::collections::BinaryHeap;

use super::{Block, BlockMember, Type, TypeKind};
use crate::reflect::tables::Memo;
use crate::reflect::values::LayoutRule;
use crate::types::layout::{Alignment, Fit, Level, MemberKind, Rule};

/// What Vulkan 1.1 asks of a uniform buffer.
pub(super) const RELAXED_STD140: Rule =
    Rule { alignment: Alignment::Extended, relaxes_vectors: true };

pub(super) const fn parts_of(rule: LayoutRule) -> Rule {
    let (alignment, relaxes_vectors) = match rule {
        LayoutRule::Std140 => (Alignment::Extended, false),
        LayoutRule::Std430 => (Alignment::Base, false),
        LayoutRule::Relaxed => (Alignment::Base, true),
        LayoutRule::Scalar => (Alignment::Scalar, false),
    };
    Rule { alignment, relaxes_vectors }
}

/// The block's alignment under a rule, and whether it meets the rule.
pub(super) fn apply(rule: Rule, block: Block<'_>) -> (u64, bool) {
    let fit = Checker { rule, structs: Memo::default() }.structure(block);
    (fit.alignment, fit.starts.allows(0))
}

struct Checker {
    rule: Rule,
    structs: Memo<Fit>,
}

impl Checker {
    fn structure(&mut self, block: Block<'_>) -> Fit {
        if let Some(known) = self.structs.get(block.id()) {
            return known;
        }
        let context = block.ty().context;
        for inner in self.structs.prerequisites(context, block.id()) {
            self.structure(Block::known(Type::new(context, inner)));
        }
        let mut whole = Fit::EMPTY;
        let mut free_from = 0;
        for member in by_offset(block) {
            let (ty, offset) = (member.ty(), u64::from(member.offset()));
            let base = match ty.base().block() {
                Some(inner) => self.structure(inner),
                None => self.leaf(ty.base()),
            };
            let part = self.arrays(ty, base);
            let (alignment, padded_end) = self.rule.demands(member_kind(ty), part, offset);
            whole.starts.require(offset >= free_from && offset.is_multiple_of(alignment));
            whole.include(part, offset);
            free_from = padded_end;
        }
        whole.alignment = self.rule.extended(whole.alignment);
        self.structs.note(block.id(), block.members().len(), whole)
    }

    fn leaf(&self, ty: Type<'_>) -> Fit {
        match ty.kind() {
            TypeKind::Vector { component, count } => self.rule.vector(bytes(component), count),
            // A matrix counts as an array of its columns, or of its rows.
            TypeKind::Matrix { column, columns, rows, stride, row_major } => {
                let (count, length) = if row_major { (rows, columns) } else { (columns, rows) };
                let vector = self.rule.vector(bytes(column).div_ceil(rows.max(1).into()), length);
                self.rule.repeated(vector, Level::new(Some(count.into()), stride))
            }
            _ => Fit::of_number(bytes(ty)),
        }
    }

    /// The fit of `ty`, given that of its `base` type.
    fn arrays(&self, ty: Type<'_>, base: Fit) -> Fit {
        let levels = ty.array_levels().filter_map(|level| match level.kind() {
            TypeKind::Array { length, stride, .. } => Some(Level::new(length, stride)),
            _ => None,
        });
        let end =
            levels.clone().fold(base.end, |end, level| end.saturating_add(level.last_start()));
        let mut fit = Fit { end, ..base };
        for level in levels {
            let element = Fit { end: fit.end.saturating_sub(level.last_start()), ..fit };
            fit = Fit { end: element.end, ..self.rule.repeated(element, level) };
        }
        // A runtime array takes no room.
        Fit { end: if ty.size() == Some(0) { 0 } else { end }, ..fit }
    }
}

fn member_kind(ty: Type<'_>) -> MemberKind {
    match ty.kind() {
        TypeKind::Vector { component, .. } => {
            MemberKind::Vector { component_bytes: bytes(component) }
        }
        TypeKind::Struct | TypeKind::Array { .. } | TypeKind::Matrix { .. } => {
            MemberKind::Aggregate
        }
        _ => MemberKind::Other,
    }
}

fn bytes(ty: Type<'_>) -> u64 {
    ty.size().unwrap_or(0).max(1)
}

/// The members in the order of their offsets. Only those declared in another order are stored.
fn by_offset(block: Block<'_>) -> impl Iterator<Item = BlockMember<'_>> {
    let is_ascending = block.members().map(BlockMember::offset).is_sorted();
    let mut heap = BinaryHeap::new();
    for (index, member) in block.members().enumerate().filter(|_| !is_ascending) {
        heap.push((member.offset(), index));
    }
    let sorted = heap.into_sorted_vec();
    (0..block.members().len())
        .filter_map(move |at| block.members().nth(sorted.get(at).map_or(at, |(_, index)| *index)))
}
