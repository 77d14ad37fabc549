//! Tests a block's offsets and strides against Vulkan's "Offset and Stride Assignment".

use alloc::collections::BinaryHeap;

use super::{Block, BlockMember, Type, TypeKind};
use crate::reflect::tables::{Memo, vector_alignment};
use crate::reflect::values::LayoutRule;

/// Extended alignment rounds up to this, and a vector may not straddle a multiple of it.
const ROW_BYTES: u64 = 16;

/// A [`LayoutRule`], taken apart.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    alignment: Alignment,
    /// Whether a vector that is itself a member needs only scalar alignment.
    relaxes_vectors: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Alignment {
    Scalar,
    Base,
    Extended,
}

impl Rule {
    /// What Vulkan 1.1 asks of a uniform buffer.
    pub(super) const RELAXED_STD140: Self =
        Self { alignment: Alignment::Extended, relaxes_vectors: true };

    pub(super) const fn of(rule: LayoutRule) -> Self {
        let (alignment, relaxes_vectors) = match rule {
            LayoutRule::Std140 => (Alignment::Extended, false),
            LayoutRule::Std430 => (Alignment::Base, false),
            LayoutRule::Relaxed => (Alignment::Base, true),
            LayoutRule::Scalar => (Alignment::Scalar, false),
        };
        Self { alignment, relaxes_vectors }
    }

    /// The block's alignment under this rule, and whether it meets the rule.
    pub(super) fn apply(self, block: Block<'_>) -> (u64, bool) {
        let fit = Checker { rule: self, structs: Memo::default() }.structure(block);
        (fit.alignment, fit.starts.allows(0))
    }
}

/// The offsets at which a type meets the rule, as a bit for each remainder by 16.
///
/// Whether a vector straddles depends on where every struct around it starts. With a set of them, a
/// struct is looked at once. A `vec2` may start at 0, 4 or 8, so a struct that has one at offset 4
/// may start at 12, 0 or 4.
#[derive(Clone, Copy, Default)]
struct Starts(u16);

impl Starts {
    const ANY: Self = Self(u16::MAX);

    fn allows(self, offset: u64) -> bool {
        self.0 >> (offset % ROW_BYTES) & 1 != 0
    }

    /// Keeps those that put a `part`, at this `offset`, at one of its own starts.
    fn keep(&mut self, part: Self, offset: u64) {
        self.0 &= part.0.rotate_right((offset % ROW_BYTES) as u32);
    }

    fn require(&mut self, condition: bool) {
        self.0 = if condition { self.0 } else { 0 };
    }

    /// The rules take every alignment to be a power of two, so a number of another size meets none.
    fn of_number(size: u64) -> Self {
        if size.is_power_of_two() { Self::ANY } else { Self(0) }
    }

    /// Those at which a vector of this size does not "improperly straddle".
    fn of_vector(size: u64) -> Self {
        Self(u16::MAX >> (size.clamp(1, ROW_BYTES) - 1))
    }
}

#[derive(Clone, Copy, Default)]
struct Fit {
    alignment: u64,
    /// Where its last byte ends, without the padding of an array's last element.
    end: u64,
    starts: Starts,
}

/// One level of an array. A runtime array has no length.
#[derive(Clone, Copy)]
struct Level {
    length: Option<u64>,
    stride: u64,
}

impl Level {
    fn new(length: Option<u64>, stride: Option<u32>) -> Self {
        Self { length, stride: stride.unwrap_or(0).into() }
    }

    fn last_start(self) -> u64 {
        self.length.map_or(0, |length| length.saturating_sub(1).saturating_mul(self.stride))
    }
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
        let mut whole = Fit { alignment: 1, end: 0, starts: Starts::ANY };
        let mut free_from = 0;
        for member in by_offset(block) {
            let (ty, offset) = (member.ty(), u64::from(member.offset()));
            let base = match ty.base().block() {
                Some(inner) => self.structure(inner),
                None => self.leaf(ty.base()),
            };
            let part = self.arrays(ty, base);
            let end = offset.saturating_add(part.end);
            let (alignment, padded_end) = self.demands(ty, part, end);
            whole.starts.require(offset >= free_from && offset.is_multiple_of(alignment));
            whole.starts.keep(part.starts, offset);
            (whole.alignment, whole.end) =
                (whole.alignment.max(part.alignment), whole.end.max(end));
            free_from = padded_end;
        }
        whole.alignment = self.extended(whole.alignment);
        self.structs.note(block.id(), block.members().len(), whole)
    }

    /// The alignment that a member needs, and where the next may start if it ends at `end`.
    fn demands(&self, ty: Type<'_>, fit: Fit, end: u64) -> (u64, u64) {
        match ty.kind() {
            TypeKind::Vector { component, .. } if self.rule.relaxes_vectors => {
                (bytes(component), end)
            }
            TypeKind::Struct | TypeKind::Array { .. } | TypeKind::Matrix { .. }
                if self.rule.alignment != Alignment::Scalar =>
            {
                (fit.alignment, end.checked_next_multiple_of(fit.alignment).unwrap_or(u64::MAX))
            }
            _ => (fit.alignment, end),
        }
    }

    fn leaf(&self, ty: Type<'_>) -> Fit {
        match ty.kind() {
            TypeKind::Vector { component, count } => self.vector(bytes(component), count),
            // A matrix counts as an array of its columns, or of its rows.
            TypeKind::Matrix { column, columns, rows, stride, row_major } => {
                let (count, length) = if row_major { (rows, columns) } else { (columns, rows) };
                let vector = self.vector(bytes(column).div_ceil(rows.max(1).into()), length);
                self.repeated(vector, Level::new(Some(count.into()), stride))
            }
            _ => Fit { alignment: bytes(ty), end: bytes(ty), starts: Starts::of_number(bytes(ty)) },
        }
    }

    fn vector(&self, component: u64, count: u32) -> Fit {
        let (end, mut starts) = (component * u64::from(count), Starts::of_number(component));
        match self.rule.alignment {
            Alignment::Scalar => Fit { alignment: component, end, starts },
            _ => {
                starts.keep(Starts::of_vector(end), 0);
                Fit { alignment: vector_alignment(component, count), end, starts }
            }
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
            fit = Fit { end: element.end, ..self.repeated(element, level) };
        }
        // A runtime array takes no room.
        Fit { end: if ty.size() == Some(0) { 0 } else { end }, ..fit }
    }

    fn repeated(&self, element: Fit, level: Level) -> Fit {
        let (alignment, mut starts) = (self.extended(element.alignment), element.starts);
        starts.require(level.stride >= element.end && level.stride.is_multiple_of(alignment));
        (1..level.length.unwrap_or(u64::MAX).min(ROW_BYTES))
            .for_each(|index| starts.keep(element.starts, index * level.stride));
        Fit { alignment, end: level.last_start().saturating_add(element.end), starts }
    }

    fn extended(&self, alignment: u64) -> u64 {
        match self.rule.alignment {
            Alignment::Extended => alignment.next_multiple_of(ROW_BYTES),
            _ => alignment,
        }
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
