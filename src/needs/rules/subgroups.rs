//! The needs of subgroup operations: for their types, and for the stages that reach them.

use alloc::collections::BTreeMap;

use super::{Rules, Stage};
use crate::enums::ExecutionModel;
use crate::flow::Analysis;
use crate::generated::vulkan as table;
use crate::reflect::EntryPoint;
use crate::{Id, Instruction, Op, Opcode};

/// For each function, an operation that it or one of its callees has.
pub(super) struct SubgroupUse {
    any: BTreeMap<Id, Opcode>,
    quad: BTreeMap<Id, Opcode>,
}

impl SubgroupUse {
    pub(super) fn new(analysis: &Analysis<'_>) -> Self {
        let (mut any, mut quad) = (BTreeMap::new(), BTreeMap::new());
        let mut function = Id(0);
        for raw in analysis.module().instructions() {
            let opcode = raw.opcode();
            match raw.view() {
                Op::Function(start) => function = start.result_id(),
                Op::GroupNonUniformQuadBroadcast(_) | Op::GroupNonUniformQuadSwap(_) => {
                    quad.entry(function).or_insert(opcode);
                }
                _ => {}
            }
            // In Vulkan, their scope is always `Subgroup`.
            if opcode.is_non_uniform_group_operation() {
                any.entry(function).or_insert(opcode);
            }
        }
        analysis.spread_to_callers(&mut any);
        analysis.spread_to_callers(&mut quad);
        Self { any, quad }
    }
}

impl Rules<'_, '_> {
    /// 06275.
    pub(super) fn subgroup_types(&mut self, raw: Instruction<'_>) -> Option<()> {
        let opcode = Some(raw.opcode()).filter(|opcode| opcode.is_non_uniform_group_operation())?;
        let value = match raw.view() {
            // The rest give a result of their value's type.
            Op::GroupNonUniformAllEqual(vote) => vote.value(),
            Op::GroupNonUniformPartitionEXT(partition) => partition.value(),
            _ => raw.result_id()?,
        };
        let number = self.number_type_of(value)?;
        if matches!((number.is_float(), number.width()), (false, 8 | 16 | 64) | (true, 16)) {
            let routes = table::SHADER_SUBGROUP_EXTENDED_TYPES;
            self.needs.require(routes, format_args!("{opcode} on {number}"));
        }
        Some(())
    }

    /// 06276, 06277.
    pub(super) fn broadcast(&mut self, raw: Instruction<'_>) {
        let lane = match raw.view() {
            Op::GroupNonUniformBroadcast(broadcast) => broadcast.invocation_id(),
            Op::GroupNonUniformQuadBroadcast(broadcast) => broadcast.index(),
            _ => return,
        };
        if self.is_constant(lane) {
            return;
        }
        let (routes, note) = match self.reflection.module().header().version().minor() {
            5.. => (table::SUBGROUP_BROADCAST_DYNAMIC_ID, ""),
            _ => (&[][..], ", which subgroupBroadcastDynamicId allows only from SPIR-V 1.5 on"),
        };
        let opcode = raw.opcode();
        self.needs.require(routes, format_args!("{opcode} from a lane that is not constant{note}"));
    }

    pub(super) fn subgroup_stage(&mut self, entry: EntryPoint<'_>, used: &SubgroupUse) {
        // 06343.
        if let Some(opcode) = used.any.get(&entry.function()) {
            self.require_stage(table::SUBGROUP_SUPPORTED_STAGES, entry, opcode);
        }
        // 06342.
        if let Some(opcode) = used.quad.get(&entry.function())
            && !matches!(entry.stage(), ExecutionModel::Fragment | ExecutionModel::GLCompute)
        {
            let routes = table::SUBGROUP_QUAD_OPERATIONS_IN_ALL_STAGES;
            self.needs.require(routes, format_args!("{opcode} in {}", Stage(entry)));
        }
    }
}
