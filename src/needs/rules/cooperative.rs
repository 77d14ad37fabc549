//! The needs of cooperative matrices, of cooperative vectors and of long vectors.
//!
//! A device lists the shapes and types that it has through queries of their own, which no
//! description holds. So each of those is a condition that stays unjudged.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Display;

use super::{Rules, Stage};
use crate::enums::{Capability, ComponentType, CooperativeMatrixUse, Scope};
use crate::generated::vulkan as table;
use crate::needs::condition::Test;
use crate::needs::{VulkanVersion, limit_table as limits, registry};
use crate::reflect::EntryPoint;
use crate::{Id, Instruction, Op, Result, op};

const MATRIX_QUERY: &str = "vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR";
const MATRIX_QUERY_NV: &str = "vkGetPhysicalDeviceCooperativeMatrixPropertiesNV";
const VECTOR_QUERY: &str = "vkGetPhysicalDeviceCooperativeVectorPropertiesNV";

impl Rules<'_, '_> {
    pub(super) fn cooperative(&mut self, raw: Instruction<'_>) -> Result<()> {
        let (context, opcode) = (self.reflection.context(), raw.opcode());
        match raw.view() {
            Op::TypeCooperativeMatrixKHR(matrix) => self.matrix(matrix)?,
            // 06316, 06322.
            Op::TypeCooperativeMatrixNV(matrix) => {
                self.limit_stages(table::COOPERATIVE_MATRIX_SUPPORTED_STAGES_NV, opcode);
                let rows = context.constant_u32(matrix.rows(), raw)?;
                let columns = context.constant_u32(matrix.columns(), raw)?;
                let of = self.component(matrix.component_type());
                self.listed_by(
                    MATRIX_QUERY_NV,
                    format_args!("a {rows}x{columns} matrix of {of}"),
                    opcode,
                );
            }
            // 10060, 10166, 13383; 10059; 12352, 12353.
            Op::CooperativeMatrixMulAddKHR(_) => {
                self.listed_by(MATRIX_QUERY, "each product", opcode)
            }
            Op::CooperativeMatrixMulAddNV(_) => {
                self.listed_by(MATRIX_QUERY_NV, "each product", opcode)
            }
            Op::ExtractSubArrayQCOM(_) => {
                self.listed_by(MATRIX_QUERY, "the lengths of arrays", opcode)
            }
            Op::TypeVector(vector) if vector.component_count() > 4 => {
                self.long_vector(vector.component_count(), raw);
            }
            Op::TypeVectorIdEXT(vector) => {
                let count = context.constant_u32(vector.component_count(), raw)?;
                self.long_vector(count, raw);
                // 10091, 10094, 10095. The two extensions share this type.
                if self.declares(Capability::CooperativeVectorNV) {
                    self.limit_stages(table::COOPERATIVE_VECTOR_SUPPORTED_STAGES_NV, opcode);
                    self.needs.count(&limits::COOPERATIVE_COMPONENTS, count.into(), opcode);
                    let of = self.component(vector.component_type());
                    self.listed_by(VECTOR_QUERY, format_args!("a vector of {of}"), opcode);
                }
            }
            _ => self.vector_operation(raw),
        }
        Ok(())
    }

    fn matrix(&mut self, matrix: op::TypeCooperativeMatrixKHR<'_>) -> Result<()> {
        let (context, raw) = (self.reflection.context(), matrix.raw());
        let [scope, rows, columns, role] =
            [3, 4, 5, 6].map(|word| context.constant_u32(raw.id(word), raw));
        let (scope, rows, columns) = (Scope(scope?), rows?, columns?);
        let (role, opcode) = (CooperativeMatrixUse(role?), raw.opcode());
        // 08985.
        self.limit_stages(table::COOPERATIVE_MATRIX_SUPPORTED_STAGES, opcode);
        if matches!(scope, Scope::Subgroup | Scope::Workgroup) {
            self.seen.matrix_scopes.insert(scope);
        }
        // 10164.
        if scope == Scope::Workgroup {
            let routes = table::COOPERATIVE_MATRIX_WORKGROUP_SCOPE_NV;
            self.needs.require(routes, format_args!("{opcode} with the scope {scope}"));
        }
        // 10167. Only `VK_NV_cooperative_matrix2` has this limit, so a small matrix leaves it out.
        let longest = u64::from(rows.max(columns));
        if longest > limits::MATRIX_DIMENSION.guaranteed(VulkanVersion::FIRST).count() {
            self.needs.count(&limits::MATRIX_DIMENSION, longest, opcode);
        }
        // 10163, 10165, 13382.
        let of = self.component(matrix.component_type());
        self.needs.condition(
            Test::Unjudged,
            format_args!(
                "a {rows}x{columns} {role} of {of} for a {scope} in {MATRIX_QUERY}, \
                 or else flexible dimensions"
            ),
            opcode,
        );
        Ok(())
    }

    /// 12296.
    fn long_vector(&mut self, count: u32, raw: Instruction<'_>) {
        if self.declares(Capability::LongVectorEXT) {
            self.needs.count(&limits::VECTOR_COMPONENTS, count.into(), raw.opcode());
        }
    }

    fn vector_operation(&mut self, raw: Instruction<'_>) {
        let opcode = raw.opcode();
        // The offsets of 11808 and 11809, and the width of the floats that are accumulated.
        let (offsets, accumulated) = match raw.view() {
            Op::CooperativeVectorLoadNV(load) => ([load.offset(); 2], None),
            Op::CooperativeVectorStoreNV(store) => ([store.offset(); 2], None),
            // 10089.
            Op::CooperativeVectorMatrixMulNV(product) => {
                self.listed_by(VECTOR_QUERY, "each product", opcode);
                ([product.matrix_offset(); 2], None)
            }
            Op::CooperativeVectorMatrixMulAddNV(product) => {
                self.listed_by(VECTOR_QUERY, "each product", opcode);
                ([product.matrix_offset(), product.bias_offset()], None)
            }
            // 10092.
            Op::CooperativeVectorReduceSumAccumulateNV(sum) => {
                ([sum.offset(); 2], self.number_type_of(sum.v()).map(|number| number.width()))
            }
            // 10093.
            Op::CooperativeVectorOuterProductAccumulateNV(product) => {
                let width = self.constant(product.matrix_interpretation()).map(|ty| {
                    match ComponentType(ty.try_into().unwrap_or(u32::MAX)) {
                        ComponentType::Float16NV => 16,
                        ComponentType::Float32NV => 32,
                        _ => 0,
                    }
                });
                ([product.offset(); 2], width)
            }
            _ => return,
        };
        offsets.into_iter().for_each(|offset| self.wide_index(offset, opcode));
        let routes = match accumulated {
            None => return,
            Some(16) => table::COOPERATIVE_VECTOR_TRAINING_FLOAT16_ACCUMULATION_NV,
            Some(32) => table::COOPERATIVE_VECTOR_TRAINING_FLOAT32_ACCUMULATION_NV,
            Some(_) => &[],
        };
        self.needs.require(routes, format_args!("the numbers that {opcode} adds to"));
    }

    /// The rules on the workgroup of a stage whose module has cooperative matrices.
    pub(super) fn matrix_workgroup(&mut self, entry: EntryPoint<'_>) {
        if self.seen.matrix_scopes.is_empty() {
            return;
        }
        let cause = format!("cooperative matrices in {}", Stage(entry));
        let size_may_vary = self.reflection.module().header().version().minor() >= 6;
        let has_groups = entry.workgroup_size().is_some();
        // 10770 and 10771, with `VkPipelineShaderStageCreateInfo` 02785 and 08988.
        if !size_may_vary && has_groups {
            self.needs
                .require(table::COMPUTE_FULL_SUBGROUPS, format_args!("{cause}, before SPIR-V 1.6"));
            let rule = "VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT";
            self.needs.condition(Test::Duty, rule, format_args!("{cause}, before SPIR-V 1.6"));
        } else if !size_may_vary {
            self.needs.require(
                &[],
                format_args!("{cause}, which has no full subgroups before SPIR-V 1.6"),
            );
        }
        let Some((size, stage)) = entry.workgroup_size().zip(registry::stage_flag(entry.stage()))
        else {
            return;
        };
        // `VkPipelineShaderStageCreateInfo` 08987, 10169 and 02759.
        let [width, ..] = size;
        let which = if size_may_vary { "maxSubgroupSize" } else { "subgroupSize" };
        self.needs.condition(
            Test::WholeSubgroups { width, stage, size_may_vary },
            format_args!(
                "a {which} that divides the width {width} of a {} workgroup",
                entry.stage()
            ),
            &cause,
        );
        if self.seen.matrix_scopes.contains(&Scope::Workgroup) {
            let invocations = size.into_iter().map(u64::from).fold(1, u64::saturating_mul);
            self.needs.count(&limits::MATRIX_WORKGROUP, invocations, &cause);
            if !invocations.is_power_of_two() {
                self.needs.require(&[], format_args!("{cause}, whose size is no power of two"));
            }
        }
    }

    fn component(&self, ty: Id) -> String {
        match self.index().number_type(ty) {
            Some(number) => number.to_string(),
            None => ty.to_string(),
        }
    }

    fn listed_by(&mut self, query: &str, what: impl Display, cause: impl Display) {
        self.needs.condition(Test::Unjudged, format_args!("{what} in {query}"), cause);
    }
}
