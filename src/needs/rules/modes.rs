//! The needs of execution modes.

use super::Rules;
use super::declared::routes_for_width;
use crate::enums::{Capability, ExecutionMode};
use crate::generated::vulkan as table;
use crate::{Instruction, Opcode, op};

impl Rules<'_, '_> {
    pub(super) fn execution_mode(&mut self, raw: Instruction<'_>) {
        use ExecutionMode as Mode;
        if !matches!(raw.opcode(), Opcode::ExecutionMode | Opcode::ExecutionModeId) {
            return;
        }
        let declaration = raw.like::<op::ExecutionMode>().mode();
        let mode = declaration.value();
        let routes = match mode {
            // 06434.
            Mode::LocalSizeId => table::MAINTENANCE4,
            // 06379.
            Mode::SubgroupUniformControlFlowKHR => table::SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW,
            // 06767 to 06773.
            Mode::EarlyAndLateFragmentTestsAMD
            | Mode::StencilRefUnchangedFrontAMD
            | Mode::StencilRefUnchangedBackAMD
            | Mode::StencilRefGreaterFrontAMD
            | Mode::StencilRefGreaterBackAMD
            | Mode::StencilRefLessFrontAMD
            | Mode::StencilRefLessBackAMD => table::SHADER_EARLY_AND_LATE_FRAGMENT_TESTS,
            _ => return self.float_controls(mode, declaration.trailing_words()),
        };
        self.needs.require(routes, format_args!("execution mode {mode}"));
    }

    /// 06293 to 06307.
    fn float_controls(&mut self, mode: ExecutionMode, parameters: &[u32]) {
        let capability = match mode {
            ExecutionMode::DenormPreserve => Capability::DenormPreserve,
            ExecutionMode::DenormFlushToZero => Capability::DenormFlushToZero,
            ExecutionMode::SignedZeroInfNanPreserve => Capability::SignedZeroInfNanPreserve,
            ExecutionMode::RoundingModeRTE => Capability::RoundingModeRTE,
            ExecutionMode::RoundingModeRTZ => Capability::RoundingModeRTZ,
            _ => return,
        };
        if let Some(width) = parameters.first() {
            let routes = routes_for_width(capability, *width);
            self.needs.require(&routes, format_args!("execution mode {mode} {width}"));
        }
    }
}
