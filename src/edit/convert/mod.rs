//! Fits the stages of a Vulkan pipeline to an API that binds resources in another way.

mod push_constants;
mod samplers;
mod slots;
mod steps;
mod webgpu;

use alloc::string::String;
use alloc::vec::Vec;

use super::EditError;
use crate::Module;
use crate::reflect::{DescriptorType, Reflection, Slot};
use slots::Plan;
use steps::Steps;

type Result<T = (), E = EditError> = core::result::Result<T, E>;

/// Splits combined image samplers, moves push constants, or does all that wgpu needs.
///
/// No conversion changes what a shader computes, or the bytes that the host writes.
///
/// ```
/// use spirv_view::edit::Conversion;
///
/// # let fragment = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
/// let converted = Conversion::new().split_samplers(true).apply(&[fragment])?;
/// for split in &converted.samplers {
///     println!("the image at {} now has its sampler at {}", split.image, split.sampler);
/// }
/// # assert!(!converted.samplers.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[must_use]
pub struct Conversion {
    split_samplers: bool,
    push_constants: Option<PushConstants>,
    webgpu: bool,
}

/// What a [`Conversion`] does with push constants.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum PushConstants {
    /// They stay. wgpu calls them immediates, and has a feature for them.
    Keep,
    /// They become a uniform buffer at this slot, or a read-only storage buffer if their layout is not
    /// `std140` in every stage.
    ToBuffer(Slot),
    /// The uniform buffer at this slot becomes the push constants.
    FromBuffer(Slot),
}

/// The stages after a [`Conversion`], and what the engine must now do differently.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Converted {
    /// The words of each stage, in the order that they were given.
    pub modules: Vec<Vec<u32>>,
    /// The samplers that have new slots, in the order of their images.
    pub samplers: Vec<SplitSampler>,
    /// The buffer that the push constants became, or that became them.
    pub block: Option<MovedBlock>,
    /// The `SpecId`s that now have their defaults for good, ascending. WebGPU cannot specialize a
    /// length or a workgroup's size.
    pub frozen_spec_ids: Vec<u32>,
}

/// A sampler that shared a slot with an image.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct SplitSampler {
    /// That of the variable which was combined, or else of the sampler.
    pub name: Option<String>,
    /// The old slot, where the image still is.
    pub image: Slot,
    /// The sampler's new slot.
    pub sampler: Slot,
    /// Whether some stage compares depth with it.
    pub compares_depth: bool,
}

/// A block that has moved between push constants and a buffer.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct MovedBlock {
    /// That of its variable or its type, in the first stage that has one.
    pub name: Option<String>,
    /// Where the buffer is, or was.
    pub slot: Slot,
    /// The type of the buffer that it now is. It is `None` if it is now the push constants.
    pub descriptor_type: Option<DescriptorType>,
    /// How many bytes hold it for every stage, with the padding that WebGPU counts.
    pub size: u64,
}

/// Why a [`Conversion`] was refused.
#[derive(Clone, PartialEq, Debug, thiserror::Error)]
#[error("stage {stage}: {error}")]
#[non_exhaustive]
pub struct StageError {
    /// The place of the module at fault among those given, from 0.
    pub stage: usize,
    /// Its offsets are those of that module.
    pub error: EditError,
}

impl Conversion {
    /// Changes nothing so far.
    pub const fn new() -> Self {
        Self { split_samplers: false, push_constants: None, webgpu: false }
    }

    /// Does all that it takes for wgpu to load the stages, and refuses what has no form there.
    ///
    /// It splits samplers. Unless [`push_constants`](Self::push_constants) says otherwise, those
    /// become a buffer at the lowest binding of set 0 that is then free. Of the debug information, only
    /// names stay. `docs/wgpu.md` lists the rest.
    pub const fn for_webgpu() -> Self {
        Self { split_samplers: true, push_constants: None, webgpu: true }
    }

    /// Makes each combined image sampler an image at its slot, and a sampler at the lowest binding that
    /// is free in its set. An array becomes two. A sampler that only shares an image's slot moves too.
    ///
    /// WebGPU has no combined image samplers, so [`for_webgpu`](Self::for_webgpu) always splits them.
    pub const fn split_samplers(self, split: bool) -> Self {
        Self { split_samplers: split || self.webgpu, ..self }
    }

    /// Moves a block between push constants and a buffer. No offset changes.
    pub const fn push_constants(self, choice: PushConstants) -> Self {
        Self { push_constants: Some(choice), ..self }
    }

    /// Converts the stages of one pipeline, which get the same slots.
    ///
    /// # Errors
    ///
    /// If a stage does not reflect, the slot for a buffer is taken or has none, or something cannot be
    /// converted. For WebGPU, also if a stage is not valid for Vulkan.
    pub fn apply(&self, stages: &[Module<'_>]) -> Result<Converted, StageError> {
        let reflections = each(stages, |module| Ok(Reflection::new(*module)?))?;
        let mut plan = Plan::new(self, &reflections)?;
        let mut frozen_spec_ids = Vec::new();
        if self.webgpu {
            frozen_spec_ids.extend(stages.iter().copied().flat_map(webgpu::fixed_spec_ids));
            frozen_spec_ids.sort_unstable();
            frozen_spec_ids.dedup();
        }
        let mut modules = each(&reflections, |reflection| {
            let rebind = |steps: &mut Steps<'_>| plan.carry_out(reflection, steps);
            if self.webgpu {
                return webgpu::convert(reflection, &frozen_spec_ids, &rebind);
            }
            let mut steps = Steps::new(reflection.module());
            rebind(&mut steps).map(|()| steps.finish())
        })?;
        if self.webgpu {
            modules = webgpu::agree_on_interpolation(&modules)?;
        }
        each(&modules, |words| plan.note_comparisons(words))?;
        let (samplers, block) = (plan.samplers.into_values().collect(), plan.block);
        Ok(Converted { modules, samplers, block, frozen_spec_ids })
    }
}

/// Does the same for each stage, and says which one failed.
fn each<'s, S, T>(
    stages: &'s [S],
    mut work: impl FnMut(&'s S) -> Result<T>,
) -> Result<Vec<T>, StageError> {
    let results = stages.iter().map(&mut work).enumerate();
    results.map(|(stage, result)| result.map_err(|error| StageError { stage, error })).collect()
}
