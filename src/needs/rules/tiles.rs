//! The needs of tile shading (`SPV_QCOM_tile_shading`).

use super::constants::is_block_match;
use super::{Rules, Stage};
use crate::enums::{Capability, ExecutionMode, ExecutionModel, StorageClass};
use crate::generated::vulkan as table;
use crate::needs::Amount;
use crate::needs::condition::Test;
use crate::needs::limit_table::TILE_SHADING_RATE;
use crate::reflect::EntryPoint;
use crate::{Id, Instruction, Op, Opcode};

/// From a sampled image to its image, to a copy or two, and to the pointer that it was loaded from.
const MAX_STEPS_TO_POINTER: usize = 8;

impl Rules<'_, '_> {
    pub(super) fn tile_attachment_use(&mut self, raw: Instruction<'_>) {
        let opcode = raw.opcode();
        let (routes, words): (_, &[usize]) = match opcode {
            // 10706.
            Opcode::ImageTexelPointer => (table::TILE_SHADING_ATOMIC_OPS, &[3]),
            Opcode::UntypedImageTexelPointerEXT => (table::TILE_SHADING_ATOMIC_OPS, &[4]),
            // 10712.
            Opcode::ImageBoxFilterQCOM => (table::TILE_SHADING_IMAGE_PROCESSING, &[3]),
            _ if opcode == Opcode::ImageSampleWeightedQCOM || is_block_match(opcode) => {
                (table::TILE_SHADING_IMAGE_PROCESSING, &[3, 5])
            }
            // 10707 to 10711.
            Opcode::Variable if raw.id(3).0 == StorageClass::TileAttachmentQCOM.0 => {
                let rule = "the feature of tile shading for each kind of attachment that is bound";
                return self.needs.condition(Test::Unjudged, rule, "a tile attachment");
            }
            _ => return,
        };
        if words.iter().any(|word| self.is_tile_attachment(raw.id(*word))) {
            self.needs.require(routes, format_args!("{opcode} on a tile attachment"));
        }
    }

    fn is_tile_attachment(&self, image: Id) -> bool {
        let source = |value: &Id| match self.index().get(*value)?.view() {
            Op::Load(load) => Some(load.pointer()),
            Op::SampledImage(combined) => Some(combined.image()),
            Op::CopyObject(copy) => Some(copy.operand()),
            _ => None,
        };
        let mut sources = core::iter::successors(Some(image), source).take(MAX_STEPS_TO_POINTER);
        sources.any(|id| self.storage_class_of(id) == Some(StorageClass::TileAttachmentQCOM))
    }

    /// The capability itself takes the feature of 10698.
    pub(super) fn tile_shading(&mut self, entry: EntryPoint<'_>) -> Option<()> {
        let stage = Stage(entry);
        // 10699.
        if self.declares(Capability::TileShadingQCOM) && entry.stage() == ExecutionModel::Fragment {
            let routes = table::TILE_SHADING_FRAGMENT_STAGE;
            self.needs.require(routes, format_args!("tile shading in {stage}"));
        }
        let mut rate = entry.mode(ExecutionMode::TileShadingRateQCOM)?.values().flatten();
        let (x, y, z) = (rate.next()?, rate.next()?, rate.next()?);
        // 10702, 10703.
        self.needs.reach(
            &TILE_SHADING_RATE,
            Amount::Size([x, y, 1]),
            format_args!("the tile shading rate of {stage}"),
        );
        // 10704, 10705.
        if z > 1 {
            self.needs.condition(
                Test::Unjudged,
                format_args!("a render pass whose tileSize.z is a multiple of {z}"),
                format_args!("the tile shading rate of {stage}"),
            );
        }
        Some(())
    }
}
