//! Instructions that need a feature which no capability asks for.

use super::Rules;
use super::declared::routes_for_width;
use crate::enums::{Capability, Scope};
use crate::generated::vulkan as table;
use crate::needs::condition::Test;
use crate::{Id, Instruction, Op, Opcode};

impl Rules<'_, '_> {
    pub(super) fn operation(&mut self, raw: Instruction<'_>) -> Option<()> {
        let opcode = raw.opcode();
        match raw.view() {
            // 10773.
            Op::ExtInstWithForwardRefsKHR(_) => {
                self.needs.require(table::SHADER_RELAXED_EXTENDED_INSTRUCTION, opcode);
            }
            // 06267, 06268.
            Op::ReadClockKHR(read) => {
                let scope = self.constant(read.scope())?;
                let scope = Scope(scope.try_into().ok()?);
                let routes = match scope {
                    Scope::Subgroup => table::SHADER_SUBGROUP_CLOCK,
                    Scope::Device => table::SHADER_DEVICE_CLOCK,
                    _ => &[],
                };
                self.needs.require(routes, format_args!("{opcode} with the scope {scope}"));
            }
            // 09566.
            Op::GroupNonUniformRotateKHR(rotate) if rotate.cluster_size().is_some() => {
                let routes = table::SHADER_SUBGROUP_ROTATE_CLUSTERED;
                self.needs.require(routes, format_args!("{opcode} with a cluster size"));
            }
            // 10977 to 10979.
            Op::FmaKHR(fma) => {
                let number = self.number_type_of(fma.result_id())?;
                let routes = routes_for_width(Capability::FMAKHR, number.width());
                self.needs.require(&routes, format_args!("{opcode} on {number}"));
            }
            // 10824. Each has its base first.
            Op::BitCount(_)
            | Op::BitReverse(_)
            | Op::BitFieldInsert(_)
            | Op::BitFieldSExtract(_)
            | Op::BitFieldUExtract(_) => {
                let number =
                    self.number_type_of(raw.id(3)).filter(|number| number.width() != 32)?;
                self.needs.require(table::MAINTENANCE9, format_args!("{opcode} on {number}"));
            }
            // 11807, 11475.
            Op::ArrayLength(_) | Op::UntypedArrayLengthKHR(_) | Op::ConstantSizeOfEXT(_) => {
                self.wide_index(raw.result_id()?, opcode);
            }
            _ => {}
        }
        Some(())
    }

    /// A length or an offset of 64 bits takes an execution mode, or else a flag on the pipeline.
    pub(super) fn wide_index(&mut self, value: Id, opcode: Opcode) {
        if self.number_type_of(value).is_some_and(|number| number.width() == 64) {
            self.needs.require(table::SHADER64_BIT_INDEXING, format_args!("{opcode} with 64 bits"));
            if !self.declares(Capability::Shader64BitIndexingEXT) {
                let rule = "VK_PIPELINE_CREATE_2_64_BIT_INDEXING_BIT_EXT";
                self.needs.condition(Test::Duty, rule, format_args!("{opcode} with 64 bits"));
            }
        }
    }
}
