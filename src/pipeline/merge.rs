//! Merges the resources of entry points into one layout.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::ToString;
use alloc::vec::Vec;

use super::{
    Declaration, LayoutBinding, PipelineError, PipelineLayout, PushConstantRange, SetLayout, Stages,
};
use crate::base::budget::Budget;
use crate::enums::ExecutionModel;
use crate::reflect::{Binding, DescriptorType, EntryPoint, PushConstant, Slot};
use crate::{Error, ErrorKind, Limit, Str};

/// What SPIR-V cannot say about a [`PipelineLayout`].
///
/// ```
/// use spirv_view::pipeline::LayoutOptions;
/// use spirv_view::reflect::Slot;
///
/// let options = LayoutOptions::new().dynamic(Slot::new(0, 0)).count(Slot::new(1, 0), 4096);
/// ```
///
/// An option for a slot that a module declares, but that no entry point uses, has no effect.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
#[must_use]
pub struct LayoutOptions {
    declared: bool,
    counts: BTreeMap<Slot, u32>,
    dynamic: BTreeSet<Slot>,
}

impl LayoutOptions {
    /// Only what is statically used, with no dynamic buffer.
    pub const fn new() -> Self {
        Self { declared: false, counts: BTreeMap::new(), dynamic: BTreeSet::new() }
    }

    /// Whether each entry point gets every resource that its module declares, used or not.
    pub fn declared(self, declared: bool) -> Self {
        Self { declared, ..self }
    }

    /// Gives the runtime array at `slot` this many descriptors.
    #[inline]
    pub fn count(mut self, slot: Slot, count: u32) -> Self {
        self.counts.insert(slot, count);
        self
    }

    /// Gives the uniform or storage buffer at `slot` a dynamic offset.
    #[inline]
    pub fn dynamic(mut self, slot: Slot) -> Self {
        self.dynamic.insert(slot);
        self
    }
}

/// The users of one slot so far.
struct Users<'r> {
    first: (EntryPoint<'r>, Binding<'r>),
    descriptor_type: DescriptorType,
    /// The greatest count of a user that has one.
    fixed_count: u32,
    is_runtime_array: bool,
    stages: Stages,
}

/// A reflection that entry points came from.
struct Source<'r> {
    any_entry: EntryPoint<'r>,
    /// Where that entry point stood among those given.
    position: usize,
    stages: Stages,
    /// Many variables can share a type with a huge name, and each binding keeps a copy.
    names: Budget,
}

#[derive(Default)]
struct Merger<'r> {
    sources: BTreeMap<usize, Source<'r>>,
    slots: BTreeMap<Slot, Users<'r>>,
    /// Each stage's push constants, with their start and end.
    pushed: Vec<(Stages, u32, u32)>,
}

pub(super) fn merge<'r>(
    entry_points: &mut dyn Iterator<Item = EntryPoint<'r>>,
    options: &LayoutOptions,
) -> Result<PipelineLayout, PipelineError> {
    let mut merger = Merger::default();
    for (position, entry) in entry_points.enumerate() {
        let source = merger.sources.entry(entry.reflection_identity()).or_insert(Source {
            any_entry: entry,
            position,
            stages: Stages::default(),
            names: Budget::new(Limit::ExpandedBytes, entry.module().words().len()),
        });
        let (bindings, push_constants) = match options.declared {
            true if source.stages.contains(entry.stage()) => continue,
            true => entry.declared(),
            false => (entry.bindings(), entry.push_constants()),
        };
        source.stages |= Stages::of(entry.stage()).unwrap_or_default();
        for binding in bindings {
            merger.add_binding(entry, binding).map_err(|error| error.about(position))?;
        }
        for push in push_constants {
            merger.add_push_constant(only(entry.stage())?, push);
        }
    }
    merger.check_slots_of(options)?;
    Ok(PipelineLayout { push_constant_ranges: merger.ranges(), sets: merger.sets(options)? })
}

fn only(stage: ExecutionModel) -> Result<Stages, PipelineError> {
    Stages::of(stage).ok_or(PipelineError::UnsuitableStage { stage })
}

impl<'r> Merger<'r> {
    fn add_binding(
        &mut self,
        entry: EntryPoint<'r>,
        binding: Binding<'r>,
    ) -> Result<(), PipelineError> {
        use DescriptorType::{CombinedImageSampler, SampledImage, Sampler};
        let (slot, descriptor_type) = (binding.slot(), binding.descriptor_type());
        if u64::from(slot.set) > Limit::DescriptorSet.maximum(0) {
            return Err(
                Error::new(ErrorKind::limit(Limit::DescriptorSet, 0), binding.offset()).into()
            );
        }
        let users = self.slots.entry(slot).or_insert(Users {
            first: (entry, binding),
            descriptor_type,
            fixed_count: 0,
            is_runtime_array: false,
            stages: Stages::default(),
        });
        users.descriptor_type = match (users.descriptor_type, descriptor_type) {
            (before, now) if before == now => now,
            (
                Sampler | SampledImage | CombinedImageSampler,
                Sampler | SampledImage | CombinedImageSampler,
            ) => CombinedImageSampler,
            _ => {
                let [first, second] = [users.first, (entry, binding)].map(|(entry, binding)| {
                    Declaration::new(
                        entry.stage(),
                        binding.id(),
                        binding.display_name(),
                        binding.descriptor_type(),
                    )
                });
                return Err(PipelineError::DescriptorConflict { slot, first, second });
            }
        };
        users.fixed_count = users.fixed_count.max(binding.count().unwrap_or(0));
        users.is_runtime_array |= binding.count().is_none();
        users.stages |= only(entry.stage())?;
        Ok(())
    }

    fn add_push_constant(&mut self, stage: Stages, push: PushConstant<'_>) {
        // Vulkan has no empty range. Reflection has checked that the rounded end fits.
        if push.size() > 0 {
            let (start, end) =
                (push.offset() & !3, (push.offset() + push.size()).next_multiple_of(4));
            match self.pushed.iter_mut().find(|range| range.0 == stage) {
                Some(range) => *range = (stage, range.1.min(start), range.2.max(end)),
                None => self.pushed.push((stage, start, end)),
            }
        }
    }

    fn check_slots_of(&self, options: &LayoutOptions) -> Result<(), PipelineError> {
        if options.counts.is_empty() && options.dynamic.is_empty() {
            return Ok(());
        }
        let declared = self.sources.values().flat_map(|source| source.any_entry.declared().0);
        let mut available: Vec<Slot> = declared.map(Binding::slot).collect();
        available.sort_unstable();
        available.dedup();
        let mut named = options.counts.keys().chain(&options.dynamic);
        match named.find(|slot| available.binary_search(slot).is_err()) {
            Some(slot) => Err(PipelineError::NoSuchSlot { slot: *slot, available }),
            None => Ok(()),
        }
    }

    fn ranges(&self) -> Vec<PushConstantRange> {
        let mut ranges: Vec<PushConstantRange> = Vec::new();
        for &(stages, offset, end) in &self.pushed {
            let size = end - offset;
            let at = ranges.partition_point(|range| (range.offset, range.size) < (offset, size));
            match ranges.get_mut(at) {
                Some(range) if (range.offset, range.size) == (offset, size) => {
                    range.stages |= stages
                }
                _ => ranges.insert(at, PushConstantRange { offset, size, stages }),
            }
        }
        ranges
    }

    fn sets(mut self, options: &LayoutOptions) -> Result<Vec<SetLayout>, PipelineError> {
        let count = self.slots.last_key_value().map_or(0, |(slot, _)| slot.set + 1);
        let mut sets: Vec<_> =
            (0..count).map(|set| SetLayout { set, bindings: Vec::new() }).collect();

        for (slot, users) in self.slots {
            let (entry, binding) = users.first;
            if let Some(source) = self.sources.get_mut(&entry.reflection_identity()) {
                let spent = source
                    .names
                    .spend(binding.display_name().map_or(0, Str::len), binding.offset());
                spent.map_err(|error| error.about_entry_point(source.position))?;
            }
            if let Some(set) = sets.get_mut(slot.set as usize) {
                set.bindings.push(users.finish(slot, options)?);
            }
        }
        Ok(sets)
    }
}

impl Users<'_> {
    fn finish(self, slot: Slot, options: &LayoutOptions) -> Result<LayoutBinding, PipelineError> {
        let descriptor_type = match self.descriptor_type {
            plain if !options.dynamic.contains(&slot) => plain,
            DescriptorType::UniformBuffer => DescriptorType::UniformBufferDynamic,
            DescriptorType::StorageBuffer => DescriptorType::StorageBufferDynamic,
            _ => return Err(PipelineError::NotBuffer { slot }),
        };
        let count = match (self.is_runtime_array, options.counts.get(&slot)) {
            (true, chosen) => chosen.map(|chosen| self.fixed_count.max(*chosen)),
            (false, None) => Some(self.fixed_count),
            (false, Some(_)) => return Err(PipelineError::NotRuntimeArray { slot }),
        };
        let Self { is_runtime_array, stages, first: (_, binding), .. } = self;
        let name = binding.display_name().map(|name| name.to_string());
        Ok(LayoutBinding { slot, descriptor_type, count, is_runtime_array, stages, name })
    }
}
