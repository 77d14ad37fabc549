//! Module-scope variables and the constants that a host sets, and the order in which they are listed.

use core::num::NonZeroU32;

use super::List;
use super::rows::{DecorationsRow, EntryRow};
use crate::Id;
use crate::reflect::values::{DescriptorType, Slot};

/// The kinds of [`Global`], in the order that they are sorted.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Class {
    Binding,
    PushConstant,
    Input,
    Output,
    BuiltIn,
    /// Any other variable that is not `Private`.
    Other,
    SpecConstant,
    SpecData,
    GraphConstant,
}

impl Class {
    const COUNT: usize = Self::GraphConstant as usize + 1;
}

/// A module-scope variable, or a constant whose value the host gives.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Global {
    pub(crate) class: Class,
    pub(crate) rank: Rank,
    pub(crate) id: Id,
    /// The type of the data, without the variable's pointer. The scan finds it for each class but
    /// `BuiltIn` and `Other`, where a fault in it does not fail the reflection.
    pub(crate) ty: Id,
    pub(crate) decorations: Option<DecorationsRow>,
    /// For a binding, the type of its descriptors.
    pub(crate) descriptor_type: DescriptorType,
    /// For a binding, how many descriptors it takes. A runtime array has no count.
    pub(crate) count: Option<NonZeroU32>,
    /// The last entry point that listed it, so that none lists it twice.
    pub(crate) listed_by: Option<EntryRow>,
}

impl Global {
    #[inline]
    pub(crate) fn new(class: Class, id: Id, decorations: Option<DecorationsRow>) -> Self {
        // These stand in until the scan sets those that the class has.
        let (rank, ty, descriptor_type) = (Rank::BY_ID, Id(0), DescriptorType::Sampler);
        Self { class, rank, id, ty, decorations, descriptor_type, count: None, listed_by: None }
    }

    /// Orders globals by class, and then as each class is published.
    #[inline]
    pub(crate) fn sort_key(&self) -> u128 {
        (self.class as u128) << 96 | u128::from(self.rank.0) << 32 | u128::from(self.id.0)
    }
}

/// A global's slot, location or constant id, which orders it within its class ahead of its id. As one
/// number, it sorts without branches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rank(u64);

impl Rank {
    pub(crate) const BY_ID: Self = Self(0);

    #[inline]
    pub(crate) fn of_slot(slot: Slot) -> Self {
        Self(u64::from(slot.set) << 32 | u64::from(slot.binding))
    }

    #[inline]
    pub(crate) fn slot(self) -> Slot {
        Slot::new((self.0 >> 32) as u32, self.0 as u32)
    }

    #[inline]
    pub(crate) fn of_constant_id(constant_id: u32) -> Self {
        Self(constant_id.into())
    }

    #[inline]
    pub(crate) fn constant_id(self) -> u32 {
        self.0 as u32
    }

    /// A variable without a location comes last.
    #[inline]
    pub(crate) fn of_location(location: Option<u32>, component: u32) -> Self {
        // Only components 0 to 3 are valid, so 31 bits are ample.
        let (location, component) = (location.map_or(1 << 32, u64::from), component.min(!0 >> 1));
        Self(location << 31 | u64::from(component))
    }
}

/// A sorted list of globals, with the place where each class starts and where the last ends.
#[derive(Clone, Copy, Default, Debug)]
pub(crate) struct ByClass([u32; Class::COUNT + 1]);

impl ByClass {
    /// An empty list at `start`, to [`extend`](Self::extend) and then [`finish`](Self::finish).
    #[inline]
    pub(crate) fn starting_at(start: usize) -> Self {
        Self([start as u32; Class::COUNT + 1])
    }

    /// Lets `class` reach as far as `end`.
    #[inline]
    pub(crate) fn extend(&mut self, class: Class, end: usize) {
        if let Some(bound) = self.0.get_mut(class as usize + 1) {
            *bound = end as u32;
        }
    }

    /// Lets each class that was never extended end where the one before it does.
    #[inline]
    pub(crate) fn finish(mut self) -> Self {
        let mut highest = 0;
        for bound in &mut self.0 {
            highest = highest.max(*bound);
            *bound = highest;
        }
        self
    }

    #[inline]
    pub(crate) fn whole(&self) -> List {
        let [start, .., end] = self.0;
        List { start, end }
    }

    #[inline]
    pub(crate) fn list(&self, class: Class) -> List {
        let at = class as usize;
        List {
            start: self.0.get(at).copied().unwrap_or(0),
            end: self.0.get(at + 1).copied().unwrap_or(0),
        }
    }
}
