//! Chooses the new slots, for all stages at once.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use super::steps::Steps;
use super::{
    Conversion, MovedBlock, PushConstants, Result, SplitSampler, StageError, each, push_constants,
    samplers,
};
use crate::Str;
use crate::edit::EditError;
use crate::reflect::{Binding, Block, DescriptorType, LayoutRule, Reflection, Slot};
use crate::rewrite::groups::flatten_groups;

pub(super) struct Plan {
    splits_samplers: bool,
    /// By the slot of the image.
    pub(super) samplers: BTreeMap<Slot, SplitSampler>,
    pub(super) block: Option<MovedBlock>,
}

/// The slots that are in use.
struct Taken {
    slots: BTreeSet<Slot>,
    /// For each set, a binding below which none is free.
    searched: BTreeMap<u32, u32>,
}

impl Taken {
    fn take_lowest(&mut self, set: u32) -> Slot {
        let binding = self.searched.entry(set).or_default();
        while !self.slots.insert(Slot::new(set, *binding)) {
            *binding += 1;
        }
        Slot::new(set, *binding)
    }
}

fn owned(name: Option<Str<'_>>) -> Option<String> {
    name.map(|name| name.to_string_lossy().into_owned())
}

fn has_sampler(binding: &Binding<'_>) -> bool {
    use DescriptorType::{CombinedImageSampler, Sampler};
    matches!(binding.descriptor_type(), CombinedImageSampler | Sampler)
}

impl Plan {
    pub(super) fn new(
        conversion: &Conversion,
        stages: &[Reflection<'_>],
    ) -> Result<Self, StageError> {
        let bindings = || stages.iter().flat_map(Reflection::bindings);
        let slots = bindings().map(Binding::slot).collect();
        let mut taken = Taken { slots, searched: BTreeMap::new() };
        if let Some(PushConstants::ToBuffer(slot)) = conversion.push_constants {
            each(stages, |stage| match stage.binding_at(slot) {
                Some(_) => Err(EditError::SlotTaken { slot }),
                None => Ok(()),
            })?;
            taken.slots.insert(slot);
        }
        // A sampler gives way to whatever else is at its slot, in any stage.
        let others = bindings().filter(|it| it.descriptor_type() != DescriptorType::Sampler);
        let others: BTreeSet<Slot> = others.map(Binding::slot).collect();
        let mut moving = Vec::from_iter(bindings().filter(has_sampler));
        moving.retain(|binding| conversion.split_samplers && others.contains(&binding.slot()));
        moving.sort_by_key(|binding| binding.slot());
        let mut samplers = BTreeMap::new();
        for binding in moving {
            let (image, name) = (binding.slot(), None);
            let split = samplers.entry(image).or_insert_with(|| {
                let sampler = taken.take_lowest(image.set);
                SplitSampler { name, image, sampler, compares_depth: false }
            });
            split.name = split.name.take().or_else(|| owned(binding.display_name()));
        }
        let block = match conversion.push_constants {
            Some(PushConstants::ToBuffer(slot)) => buffer_for_push_constants(stages, slot),
            Some(PushConstants::FromBuffer(slot)) => Some(pushed_buffer(stages, slot)?),
            None if conversion.webgpu => buffer_for_push_constants(stages, taken.take_lowest(0)),
            None | Some(PushConstants::Keep) => None,
        };
        Ok(Self { splits_samplers: conversion.split_samplers, samplers, block })
    }

    /// `stage` is the reflection of the module that the steps started from.
    pub(super) fn carry_out(&self, stage: &Reflection<'_>, steps: &mut Steps<'_>) -> Result {
        if self.block.is_some() || self.splits_samplers {
            steps.edit(|module| Ok(flatten_groups(module)?.into_owned()))?;
        }
        match self.block {
            Some(MovedBlock { slot, descriptor_type: Some(ty), .. }) => {
                steps.build(|builder| push_constants::to_buffer(builder, slot, ty))?;
            }
            Some(MovedBlock { slot, .. }) => {
                let buffers = stage.bindings().filter(|binding| binding.slot() == slot);
                let buffers = Vec::from_iter(buffers);
                steps.build(|builder| push_constants::from_buffer(builder, &buffers))?;
            }
            None => {}
        }
        if !self.splits_samplers {
            return Ok(());
        }
        let new_bindings = stage.bindings().filter(has_sampler).filter_map(|binding| {
            Some((binding.id(), self.samplers.get(&binding.slot())?.sampler.binding))
        });
        steps.build(|builder| samplers::split(builder, &new_bindings.collect()))
    }

    /// Takes each converted stage.
    pub(super) fn note_comparisons(&mut self, words: &[u32]) -> Result {
        if self.samplers.is_empty() {
            return Ok(());
        }
        let reflection = Reflection::from_words(words)?;
        let (usage, mut comparing) = (reflection.usage()?, BTreeSet::new());
        for entry in usage.entry_points() {
            let compared = entry.bindings().filter(|used| used.is_depth_compared());
            comparing.extend(compared.map(|used| used.variable().slot()));
        }
        for split in self.samplers.values_mut() {
            split.compares_depth |= comparing.contains(&split.sampler);
        }
        Ok(())
    }
}

/// WebGPU rounds a struct's size up to its alignment, which for a uniform buffer's is at least this.
const ROW_BYTES: u64 = 16;

fn size_for<'r>(blocks: impl Iterator<Item = Block<'r>>) -> u64 {
    let padded = |block: Block<'_>| {
        block.size().checked_next_multiple_of(block.alignment().max(ROW_BYTES)).unwrap_or(u64::MAX)
    };
    blocks.map(padded).max().unwrap_or(0)
}

/// Gives `None` if no stage has push constants.
fn buffer_for_push_constants(stages: &[Reflection<'_>], slot: Slot) -> Option<MovedBlock> {
    let all = || stages.iter().flat_map(Reflection::push_constants);
    let ty = match all().all(|pushed| pushed.block().meets(LayoutRule::Std140)) {
        true => DescriptorType::UniformBuffer,
        false => DescriptorType::StorageBuffer,
    };
    let name = owned(all().find_map(|pushed| pushed.display_name()));
    let size = size_for(all().map(|pushed| pushed.block()));
    all().next().map(|_| MovedBlock { name, slot, descriptor_type: Some(ty), size })
}

fn pushed_buffer(stages: &[Reflection<'_>], slot: Slot) -> Result<MovedBlock, StageError> {
    let bindings = || stages.iter().flat_map(Reflection::bindings);
    let buffers = || bindings().filter(|binding| binding.slot() == slot);
    if buffers().next().is_none() {
        let available = Vec::from_iter(BTreeSet::from_iter(bindings().map(Binding::slot)));
        return Err(StageError { stage: 0, error: EditError::NoSuchSlot { slot, available } });
    }
    let name = owned(buffers().find_map(Binding::display_name));
    let size = size_for(buffers().filter_map(Binding::block));
    Ok(MovedBlock { name, slot, descriptor_type: None, size })
}
