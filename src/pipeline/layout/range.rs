//! Ranges of push constants.

use alloc::vec::Vec;
use core::fmt;

use crate::pipeline::{PipelineError, Stages};
use crate::reflect::PushConstant;

/// A `VkPushConstantRange`. It prints as `0..64 for Vertex`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct PushConstantRange {
    offset: u32,
    size: u32,
    stages: Stages,
}

impl PushConstantRange {
    /// A range of `size` bytes. It is checked when it joins a [`PipelineLayout`](super::PipelineLayout).
    pub const fn new(offset: u32, size: u32, stages: Stages) -> Self {
        Self { offset, size, stages }
    }

    /// The least range that holds a block. Vulkan has no empty range.
    pub(super) fn around(push: PushConstant<'_>, stages: Stages) -> Option<Self> {
        // Reflection has checked that the rounded end fits.
        let (offset, end) = (push.offset() & !3, (push.offset() + push.size()).next_multiple_of(4));
        (push.size() > 0).then_some(Self { offset, size: end - offset, stages })
    }

    /// The offset in bytes, a multiple of 4.
    pub fn offset(&self) -> u32 {
        self.offset
    }

    /// The size in bytes, a multiple of 4.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The stages that have exactly this range.
    pub fn stages(&self) -> Stages {
        self.stages
    }

    /// Its offset, size and stage bits, which is also the order of a layout's ranges.
    pub(super) fn as_vulkan_sees_it(&self) -> (u32, u32, u32) {
        (self.offset, self.size, self.stages.to_raw())
    }

    fn end(self) -> u64 {
        u64::from(self.offset) + u64::from(self.size)
    }

    pub(super) fn holds(self, other: Self) -> bool {
        self.offset <= other.offset && other.end() <= self.end()
    }

    pub(super) fn shares_a_stage(self, other: Self) -> bool {
        !(self.stages.with_twins() & other.stages).is_empty()
    }

    /// The least range that holds both, which end within 32 bits.
    pub(super) fn join(self, other: Self) -> Self {
        let (offset, end) = (self.offset.min(other.offset), self.end().max(other.end()));
        Self { offset, size: end as u32 - offset, stages: self.stages | other.stages }
    }
}

impl fmt::Display for PushConstantRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{} for {}", self.offset, self.end(), self.stages)
    }
}

/// Holds ranges to Vulkan's rules for `VkPushConstantRange`, and puts them in order.
pub(super) fn checked(
    given: &mut dyn Iterator<Item = PushConstantRange>,
) -> Result<Vec<PushConstantRange>, PipelineError> {
    let (mut ranges, mut seen) = (Vec::<PushConstantRange>::new(), Stages::default());
    for range in given {
        let reason = match range {
            _ if range.size == 0 || range.stages.is_empty() => "need a size and a stage",
            _ if !(range.offset | range.size).is_multiple_of(4) => "are not in multiples of 4",
            _ if range.end() > u32::MAX.into() => "end past 32 bits",
            // VUID-VkPipelineLayoutCreateInfo-pPushConstantRanges-00292
            _ if !(seen & range.stages).is_empty() => "share a stage with another range",
            _ => {
                let place = PushConstantRange::as_vulkan_sees_it;
                ranges.insert(ranges.partition_point(|other| place(other) <= place(&range)), range);
                seen |= range.stages;
                continue;
            }
        };
        return Err(PipelineError::InvalidRange { range, reason });
    }
    Ok(ranges)
}

/// Ranges that grow as stages are added. No two share a stage.
#[derive(Clone, Default, Debug)]
pub(super) struct Ranges(Vec<PushConstantRange>);

impl Ranges {
    /// Gives each stage of `range` at least its bytes.
    pub(super) fn add(&mut self, range: PushConstantRange) {
        if range.stages == Stages::ALL {
            return self.join(range);
        }
        for stages in range.stages.iter().filter_map(Stages::of) {
            self.join(PushConstantRange { stages, ..range });
        }
    }

    fn join(&mut self, range: PushConstantRange) {
        let joined = self.0.extract_if(.., |known| known.shares_a_stage(range));
        let joined = joined.fold(range, PushConstantRange::join);
        self.0.push(joined);
    }

    /// One range that holds them all.
    pub(super) fn whole(&self) -> Option<PushConstantRange> {
        self.0.iter().copied().reduce(PushConstantRange::join)
    }

    /// Stages with equal ranges share an entry.
    pub(super) fn shared(&self) -> Vec<PushConstantRange> {
        let mut ranges: Vec<PushConstantRange> = Vec::new();
        for range in &self.0 {
            match ranges
                .iter_mut()
                .find(|other| (other.offset, other.size) == (range.offset, range.size))
            {
                Some(equal) => equal.stages |= range.stages,
                None => ranges.push(*range),
            }
        }
        ranges
    }
}
