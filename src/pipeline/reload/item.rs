//! Something that a host deals with in a shader, in one form that can be compared.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Aspect, Change, Subject};
use crate::Str;
use crate::reflect::{Block, DescriptorType, EntryPoint, Slot, Type};

/// Items of one subject have the same aspects among their facts, in the same order.
type Facts = Vec<(Aspect, Option<String>)>;

pub(super) struct Item<'r> {
    pub(super) subject: Subject,
    pub(super) entry_point: Option<EntryPoint<'r>>,
    pub(super) name: Option<Str<'r>>,
    pub(super) place: Option<String>,
    pub(super) slot: Option<Slot>,
    descriptor_type: Option<DescriptorType>,
    pub(super) facts: Facts,
    /// The struct whose members count, or an array of those.
    pub(super) members: Option<Type<'r>>,
}

impl<'r> Item<'r> {
    pub(super) const CODE: Self = Self::new(Subject::Code, None);

    pub(super) const fn new(subject: Subject, name: Option<Str<'r>>) -> Self {
        Self {
            subject,
            name,
            entry_point: None,
            place: None,
            slot: None,
            descriptor_type: None,
            facts: Vec::new(),
            members: None,
        }
    }

    pub(super) fn at(self, place: impl ToString) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }

    pub(super) fn with(mut self, aspect: Aspect, fact: Option<String>) -> Self {
        self.facts.push((aspect, fact));
        self
    }

    pub(super) fn bound_to(self, slot: Slot, descriptor_type: DescriptorType) -> Self {
        Self { slot: Some(slot), descriptor_type: Some(descriptor_type), ..self.at(slot) }
    }

    pub(super) fn with_members(self, members: Option<Type<'r>>) -> Self {
        Self { members, ..self }
    }

    pub(super) fn with_block(self, block: Option<Block<'r>>) -> Self {
        self.with_members(block.map(Block::ty))
            .with(Aspect::Size, block.map(|block| format!("{} bytes", block.size())))
    }

    /// Equal for items that may be versions of each other.
    pub(super) fn key(&self, by_name: bool, by_place: bool) -> impl Ord {
        let owner = self.entry_point.map(|entry| (entry.stage(), entry.name().words()));
        let name = self.name.filter(|_| by_name).map(Str::words);
        (self.subject, owner, name, self.place.as_ref().filter(|_| by_place))
    }

    pub(super) fn fact(&self, aspect: Aspect) -> Option<&str> {
        self.facts.iter().find(|(own, _)| *own == aspect)?.1.as_deref()
    }

    /// A change that has nothing more to show than its aspect.
    pub(super) fn plain_change(&self, aspect: Aspect) -> Change<'r> {
        self.change(aspect, [self.slot; 2], [None, None])
    }

    pub(super) fn change(
        &self,
        aspect: Aspect,
        slots: [Option<Slot>; 2],
        texts: [Option<String>; 2],
    ) -> Change<'r> {
        let Self { subject, name, entry_point, descriptor_type, .. } = *self;
        let (has_block, place) = (self.members.is_some(), self.place.clone());
        Change {
            subject,
            aspect,
            name,
            entry_point,
            has_block,
            descriptor_type,
            place,
            slots,
            texts,
        }
    }
}
