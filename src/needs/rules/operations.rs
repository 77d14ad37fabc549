//! Instructions that need a feature which no capability asks for.

use super::Rules;
use super::declared::routes_for_width;
use crate::enums::{Capability, Scope};
use crate::generated::vulkan as table;
use crate::{Instruction, Op};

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
                let scope = self.reflection.context().constant(read.scope()).to_u64()?;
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
                let number = self.number_type_of(raw.id(3)).filter(|it| it.width() != 32)?;
                self.needs.require(table::MAINTENANCE9, format_args!("{opcode} on {number}"));
            }
            _ => {}
        }
        Some(())
    }
}
