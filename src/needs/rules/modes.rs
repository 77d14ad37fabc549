//! The needs of execution modes.

use super::{Rules, Stage};
use crate::enums::{ExecutionMode, ExecutionModel};
use crate::generated::vulkan as table;
use crate::needs::together::PORTABILITY_SUBSET;
use crate::reflect::EntryPoint;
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
            // 06326, 06327.
            Mode::Isolines | Mode::PointMode => {
                let routes = match mode {
                    Mode::Isolines => table::TESSELLATION_ISOLINES,
                    _ => table::TESSELLATION_POINT_MODE,
                };
                return self.needs.alongside(
                    PORTABILITY_SUBSET,
                    routes,
                    format_args!("execution mode {mode}"),
                );
            }
            _ => return self.float_controls(mode, declaration.trailing_words()),
        };
        self.needs.require(routes, format_args!("execution mode {mode}"));
    }

    /// The modes that take more in some stages than in others.
    pub(super) fn stage_modes(&mut self, entry: EntryPoint<'_>) {
        for mode in entry.modes().map(|mode| mode.kind()) {
            match mode {
                // 06379.
                ExecutionMode::SubgroupUniformControlFlowKHR => {
                    self.require_stage(table::SUBGROUP_SUPPORTED_STAGES, entry, mode);
                }
                // 10153.
                ExecutionMode::DerivativeGroupLinearKHR
                | ExecutionMode::DerivativeGroupQuadsKHR
                    if entry.stage() != ExecutionModel::GLCompute =>
                {
                    let routes = table::MESH_AND_TASK_SHADER_DERIVATIVES;
                    self.needs.require(routes, format_args!("{mode} in {}", Stage(entry)));
                }
                _ => {}
            }
        }
    }
}
