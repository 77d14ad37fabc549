//! Merges the resources of entry points into one layout.

use alloc::collections::btree_map::Entry;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::borrow::Borrow;

use super::{
    Declaration, LayoutBinding, LayoutOptions, PipelineError, PipelineLayout, PushConstantRange,
    SetLayout, Stages,
};
use crate::enums::ExecutionModel;
use crate::reflect::{Binding, DescriptorType, EntryPoint, PushConstant, Slot};
use crate::{Error, ErrorKind, Id, Limit, Str};

/// Merges entry points into a [`PipelineLayout`] a few at a time.
///
/// It borrows nothing, so each module and its reflection can be dropped once it is added. If they
/// are all at hand, [`PipelineLayout::new`] does the same in one call.
///
/// ```
/// use spirv_view::pipeline::{LayoutMerger, LayoutOptions};
/// use spirv_view::reflect::Reflection;
///
/// # let shaders = [spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"))];
/// let mut merger = LayoutMerger::new(LayoutOptions::new());
/// for words in shaders {
///     merger = merger.with(Reflection::from_words(words)?.entry_points())?;
/// }
/// assert_eq!(merger.finish()?.sets().len(), 2);
/// # Ok::<(), spirv_view::pipeline::PipelineError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct LayoutMerger {
    options: LayoutOptions,
    slots: BTreeMap<Slot, Users>,
    /// Each stage's push constants, with their start and end.
    pushed: Vec<(Stages, u32, u32)>,
    /// Every slot that a module declares, if an option names any.
    declared: BTreeSet<Slot>,
    entry_points: usize,
    /// Many variables can share a type with a huge name, and each binding keeps a copy.
    name_bytes: u64,
    /// The length of the longest module, on which the limit for those depends.
    module_words: usize,
}

/// The users of one slot so far.
#[derive(Clone, Debug)]
struct Users {
    first: User,
    descriptor_type: DescriptorType,
    /// The greatest count of a user that has one.
    fixed_count: u32,
    is_runtime_array: bool,
    stages: Stages,
}

#[derive(Clone, Debug)]
struct User {
    stage: ExecutionModel,
    id: Id,
    name: Option<String>,
    descriptor_type: DescriptorType,
}

impl LayoutMerger {
    /// Starts with no entry points.
    pub fn new(options: LayoutOptions) -> Self {
        let (slots, pushed, declared) = (BTreeMap::new(), Vec::new(), BTreeSet::new());
        Self { options, slots, pushed, declared, entry_points: 0, name_bytes: 0, module_words: 0 }
    }

    /// Adds what these entry points use.
    ///
    /// # Errors
    ///
    /// As [`PipelineLayout::new`]. An error's position counts the entry points of earlier calls too.
    pub fn with<'r>(
        mut self,
        entry_points: impl IntoIterator<Item: Borrow<EntryPoint<'r>>>,
    ) -> Result<Self, PipelineError> {
        self.add_all(&mut entry_points.into_iter().map(|entry| *entry.borrow())).map(|()| self)
    }

    /// The layout for everything that was added.
    ///
    /// # Errors
    ///
    /// If an option names a slot that no module declares, or one that it does not apply to.
    pub fn finish(self) -> Result<PipelineLayout, PipelineError> {
        if let Some(slot) = self.options.slots().find(|slot| !self.declared.contains(slot)) {
            let available = self.declared.into_iter().collect();
            return Err(PipelineError::NoSuchSlot { slot, available });
        }
        let push_constant_ranges = self.ranges();
        let count = self.slots.last_key_value().map_or(0, |(slot, _)| slot.set + 1);
        let mut sets: Vec<_> =
            (0..count).map(|set| SetLayout { set, bindings: Vec::new() }).collect();
        for (slot, users) in self.slots {
            if let Some(set) = sets.get_mut(slot.set as usize) {
                set.bindings.push(users.finish(slot, &self.options)?);
            }
        }
        Ok(PipelineLayout { sets, push_constant_ranges })
    }

    fn add_all(
        &mut self,
        entry_points: &mut dyn Iterator<Item = EntryPoint<'_>>,
    ) -> Result<(), PipelineError> {
        // A reflection's identity holds only while it is borrowed, so this lasts for one call.
        let mut stages_added = BTreeMap::new();
        for entry in entry_points {
            let added = stages_added.entry(entry.reflection_identity()).or_insert_with(|| {
                if self.options.slots().next().is_some() {
                    self.declared.extend(entry.declared().0.map(Binding::slot));
                }
                self.module_words = self.module_words.max(entry.module().words().len());
                Stages::default()
            });
            self.add(entry, added).map_err(|error| error.about(self.entry_points))?;
            self.entry_points += 1;
        }
        Ok(())
    }

    /// `added` has the stages of the same reflection that came before.
    fn add(&mut self, entry: EntryPoint<'_>, added: &mut Stages) -> Result<(), PipelineError> {
        let (bindings, push_constants) = match self.options.declared {
            true if added.contains(entry.stage()) => return Ok(()),
            true => entry.declared(),
            false => (entry.bindings(), entry.push_constants()),
        };
        *added |= Stages::of(entry.stage()).unwrap_or_default();
        for binding in bindings {
            self.add_binding(entry.stage(), binding)?;
        }
        for push in push_constants {
            self.add_push_constant(only(entry.stage())?, push);
        }
        Ok(())
    }

    fn add_binding(
        &mut self,
        stage: ExecutionModel,
        binding: Binding<'_>,
    ) -> Result<(), PipelineError> {
        use DescriptorType::{CombinedImageSampler, SampledImage, Sampler};
        let (slot, descriptor_type) = (binding.slot(), binding.descriptor_type());
        if u64::from(slot.set) > Limit::DescriptorSet.maximum(0) {
            let limit = ErrorKind::limit(Limit::DescriptorSet, 0);
            return Err(Error::new(limit, binding.offset()).into());
        }
        let users = match self.slots.entry(slot) {
            Entry::Occupied(users) => users.into_mut(),
            Entry::Vacant(vacancy) => {
                self.name_bytes += binding.display_name().map_or(0, Str::len) as u64;
                if self.name_bytes > Limit::ExpandedBytes.maximum(self.module_words) {
                    let limit = ErrorKind::limit(Limit::ExpandedBytes, self.module_words);
                    return Err(Error::new(limit, binding.offset()).into());
                }
                let (first, stages) = (User::new(stage, binding), Stages::default());
                let (fixed_count, is_runtime_array) = (0, false);
                vacancy.insert(Users {
                    first,
                    descriptor_type,
                    fixed_count,
                    is_runtime_array,
                    stages,
                })
            }
        };
        // A combined descriptor can back both an image and a sampler (Vulkan, "Shader Resource and
        // Descriptor Type Correspondence").
        users.descriptor_type = match (users.descriptor_type, descriptor_type) {
            (before, now) if before == now => now,
            (
                Sampler | SampledImage | CombinedImageSampler,
                Sampler | SampledImage | CombinedImageSampler,
            ) => CombinedImageSampler,
            _ => {
                let [first, second] =
                    [users.first.clone(), User::new(stage, binding)].map(|user| {
                        Declaration::new(user.stage, user.id, user.name, user.descriptor_type)
                    });
                return Err(PipelineError::DescriptorConflict { slot, first, second });
            }
        };
        users.fixed_count = users.fixed_count.max(binding.count().unwrap_or(0));
        users.is_runtime_array |= binding.count().is_none();
        users.stages |= only(stage)?;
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
}

fn only(stage: ExecutionModel) -> Result<Stages, PipelineError> {
    Stages::of(stage).ok_or(PipelineError::UnsuitableStage { stage })
}

impl User {
    fn new(stage: ExecutionModel, binding: Binding<'_>) -> Self {
        let name = binding.display_name().map(|name| name.to_string());
        Self { stage, id: binding.id(), name, descriptor_type: binding.descriptor_type() }
    }
}

impl Users {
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
        let Self { is_runtime_array, stages, first: User { name, .. }, .. } = self;
        Ok(LayoutBinding { slot, descriptor_type, count, is_runtime_array, stages, name })
    }
}
