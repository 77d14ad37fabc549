//! Operands that a limit bounds. They are judged if they are constants, as they usually are.

use super::Rules;
use crate::enums::LoopControl;
use crate::eval::Constant;
use crate::eval::Constants;
use crate::ext::{ExtOp, glsl_std_450};
use crate::needs::Amount;
use crate::needs::condition::Test;
use crate::needs::limit_table::{self as limits, KnownLimit};
use crate::{Id, Instruction, Op, Opcode};

/// The offsets that every device can interpolate at (Vulkan, "Required Limits").
const INTERPOLATION_OFFSETS: core::ops::RangeInclusive<f64> = -0.5..=0.4375;

impl Rules<'_, '_> {
    pub(super) fn constant_operands(&mut self, raw: Instruction<'_>) -> Option<()> {
        let opcode = raw.opcode();
        match raw.view() {
            // 07299 to 07302. A count that is not constant may be 1.
            Op::EmitMeshTasksEXT(_) => {
                let counts = [1, 2, 3].map(|word| self.constant(raw.id(word)));
                counts.iter().flatten().next()?;
                let counts = counts.map(|count| count.unwrap_or(1));
                let size = counts.map(|count| count.try_into().unwrap_or(u32::MAX));
                self.needs.reach(&limits::MESH_GROUPS, Amount::Size(size), opcode);
                let total = counts.into_iter().fold(1, u64::saturating_mul);
                self.needs.count(&limits::MESH_TOTAL_GROUPS, total, opcode);
            }
            Op::SetMeshOutputsEXT(counts) => {
                self.seen.may_output_primitives |=
                    self.constant(counts.primitive_count()) != Some(0);
            }
            // 11888.
            Op::HitObjectSetShaderBindingTableRecordIndexEXT(_) => {
                self.needs.count(&limits::RECORD_INDEX, self.constant(raw.id(2))?, opcode);
            }
            // 12426.
            Op::LoopMerge(merge) => {
                let queues = merge.loop_control().multiple_wait_queues_qcom();
                let cause = LoopControl::MultipleWaitQueuesQCOM;
                self.needs.count(&limits::WAIT_QUEUES, queues.ok()??.into(), cause);
            }
            // 06989.
            Op::ImageBoxFilterQCOM(filter) => {
                let [_, height] = self.pair(filter.box_size())?;
                self.extent(&limits::BOX_FILTER_SIZE, [1.0, height], opcode);
            }
            // 06988, 09225. Each has its block's size last.
            _ if is_block_match(opcode) => {
                self.extent(&limits::BLOCK_MATCH_REGION, self.pair(raw.id(7))?, opcode);
            }
            // 06344 to 06347. The bounds also depend on the size of a fragment.
            Op::ExtInst(_) => {
                let ExtOp::GlslStd450(glsl_std_450::Op::InterpolateAtOffset(at)) =
                    self.index().ext_op(raw)?
                else {
                    return None;
                };
                let [x, y] = self.pair(at.offset())?;
                if !INTERPOLATION_OFFSETS.contains(&x) || !INTERPOLATION_OFFSETS.contains(&y) {
                    let rule =
                        "minInterpolationOffset and maxInterpolationOffset beyond their guarantees";
                    self.needs.condition(
                        Test::Unjudged,
                        rule,
                        format_args!("InterpolateAtOffset by ({x}, {y})"),
                    );
                }
            }
            _ => {}
        }
        Some(())
    }

    /// The components of a constant vector of two.
    fn pair(&self, id: Id) -> Option<[f64; 2]> {
        let context = self.reflection.context();
        let component = |at| match context.element(context.constant(id), at)? {
            Constant::Number(number) => {
                number.to_f64().or(number.to_u64().map(|whole| whole as f64))
            }
            _ => None,
        };
        Some([component(0)?, component(1)?])
    }

    fn extent(&mut self, limit: &'static KnownLimit, size: [f64; 2], opcode: Opcode) {
        let rounded_up =
            |value: f64| (value as u32).saturating_add((value > f64::from(value as u32)).into());
        let [width, height] = size.map(rounded_up);
        self.needs.reach(limit, Amount::Size([width, height, 1]), opcode);
    }
}

pub(super) fn is_block_match(opcode: Opcode) -> bool {
    matches!(
        opcode,
        Opcode::ImageBlockMatchSSDQCOM
            | Opcode::ImageBlockMatchSADQCOM
            | Opcode::ImageBlockMatchWindowSSDQCOM
            | Opcode::ImageBlockMatchWindowSADQCOM
            | Opcode::ImageBlockMatchGatherSSDQCOM
            | Opcode::ImageBlockMatchGatherSADQCOM
    )
}
