//! A set of shader stages.

use core::fmt;
use core::iter::FusedIterator;

use crate::base::bit_set::bit_set_operators;
use crate::enums::ExecutionModel;

/// Each stage with its `VkShaderStageFlagBits`, in the order of the stages' numbers.
const STAGE_FLAGS: [(ExecutionModel, u32); 17] = [
    (ExecutionModel::Vertex, 0x1),
    (ExecutionModel::TessellationControl, 0x2),
    (ExecutionModel::TessellationEvaluation, 0x4),
    (ExecutionModel::Geometry, 0x8),
    (ExecutionModel::Fragment, 0x10),
    (ExecutionModel::GLCompute, 0x20),
    (ExecutionModel::Kernel, 0),
    (ExecutionModel::TaskNV, 0x40),
    (ExecutionModel::MeshNV, 0x80),
    (ExecutionModel::RayGenerationKHR, 0x100),
    (ExecutionModel::IntersectionKHR, 0x1000),
    (ExecutionModel::AnyHitKHR, 0x200),
    (ExecutionModel::ClosestHitKHR, 0x400),
    (ExecutionModel::MissKHR, 0x800),
    (ExecutionModel::CallableKHR, 0x2000),
    (ExecutionModel::TaskEXT, 0x40),
    (ExecutionModel::MeshEXT, 0x80),
];

const VK_SHADER_STAGE_ALL: u32 = 0x7FFF_FFFF;

/// A set of shader stages. It prints as `Vertex, Fragment`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Stages(u32);

impl Stages {
    /// No stage.
    pub const NONE: Self = Self(0);
    /// Every stage, also those that Vulkan will add. It prints as `All`.
    pub const ALL: Self = Self(u32::MAX);
    /// The vertex stage alone.
    pub const VERTEX: Self = Self(1);
    /// The fragment stage alone.
    pub const FRAGMENT: Self = Self(1 << 4);
    /// Vulkan's compute stage alone.
    pub const COMPUTE: Self = Self(1 << 5);

    /// The set with only this stage, unless the stage is unknown.
    pub fn of(stage: ExecutionModel) -> Option<Self> {
        STAGE_FLAGS.iter().position(|(known, _)| *known == stage).map(|bit| Self(1 << bit))
    }

    /// Whether the set has this stage.
    pub fn contains(self, stage: ExecutionModel) -> bool {
        Self::of(stage).is_some_and(|one| self.0 & one.0 != 0)
    }

    /// Whether the set has no stage.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The stages, in the order of their numbers.
    pub fn iter(self) -> StageIter {
        StageIter(self)
    }

    /// The `VkShaderStageFlags`, which any binding crate can take.
    pub fn to_raw(self) -> u32 {
        if self == Self::ALL {
            return VK_SHADER_STAGE_ALL;
        }
        STAGE_FLAGS
            .iter()
            .filter(|(stage, _)| self.contains(*stage))
            .fold(0, |flags, (_, flag)| flags | flag)
    }

    /// The stages in these `VkShaderStageFlags`. [`to_raw`](Self::to_raw) gives the same flags back.
    ///
    /// | Flags | Result |
    /// |---|---|
    /// | `TASK`, `MESH` | Both the NV and the EXT stage, which share the bit |
    /// | `ALL_GRAPHICS` | The five stages from vertex to fragment, without task and mesh |
    /// | `ALL` | [`ALL`](Self::ALL) |
    /// | Any other bit that no known stage has | `None` |
    pub fn from_raw(flags: u32) -> Option<Self> {
        if flags == VK_SHADER_STAGE_ALL {
            return Some(Self::ALL);
        }
        let named = STAGE_FLAGS.iter().enumerate().filter(|(_, (_, flag))| flags & flag != 0);
        let stages = Self(named.fold(0, |bits, (bit, _)| bits | 1 << bit));
        (stages.to_raw() == flags).then_some(stages)
    }

    /// Adds each stage that Vulkan cannot tell from one of these, as NV's mesh stage from EXT's.
    pub(super) fn with_twins(self) -> Self {
        use ExecutionModel as Stage;
        let pairs = [[Stage::TaskNV, Stage::TaskEXT], [Stage::MeshNV, Stage::MeshEXT]];
        pairs.into_iter().map(|pair| pair.map(Self::of)).fold(self, |all, [nv, ext]| {
            let pair = nv.unwrap_or_default() | ext.unwrap_or_default();
            if (all & pair).is_empty() { all } else { all | pair }
        })
    }
}

impl ExecutionModel {
    /// The stage's `VkShaderStageFlagBits`, which any binding crate can take.
    ///
    /// Gives `None` for an unknown stage, and for `Kernel`, which Vulkan does not have.
    pub fn to_vulkan(self) -> Option<u32> {
        STAGE_FLAGS.iter().find(|(stage, flag)| *stage == self && *flag != 0).map(|(_, flag)| *flag)
    }
}

bit_set_operators!(Stages);

impl IntoIterator for Stages {
    type Item = ExecutionModel;
    type IntoIter = StageIter;

    fn into_iter(self) -> StageIter {
        self.iter()
    }
}

impl fmt::Display for Stages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ALL {
            return f.write_str("All");
        }
        self.iter()
            .enumerate()
            .try_for_each(|(at, stage)| write!(f, "{}{stage}", if at == 0 { "" } else { ", " }))
    }
}

impl fmt::Debug for Stages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The stages in a [`Stages`].
#[derive(Clone, Debug)]
pub struct StageIter(Stages);

impl Iterator for StageIter {
    type Item = ExecutionModel;

    fn next(&mut self) -> Option<ExecutionModel> {
        let Stages(bits) = &mut self.0;
        let (stage, _) = STAGE_FLAGS.get(bits.trailing_zeros() as usize)?;
        *bits &= *bits - 1;
        Some(*stage)
    }
}

impl FusedIterator for StageIter {}
