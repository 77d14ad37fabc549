//! NonSemantic.Graph.DebugInfo.

use super::super::prelude::*;
use crate::ext::graph_debug_info as set;

pub fn check(at: &Site<'_>) -> Check {
    match at.word(4) {
        set::DebugGraph::NUMBER => {
            at.expect(at.definition(5).opcode == Opcode::GraphARM, 5, "a graph")
        }
        set::DebugOperation::NUMBER => operation(at),
        set::DebugTensor::NUMBER => tensor(at),
        _ => return Ok(()),
    }?;
    at.result_is(VOID)?;
    at.expect(at.definition(6).opcode == Opcode::String, 6, "an OpString")
}

fn operation(at: &Site<'_>) -> Check {
    let described = at.origin(5);
    let is_graph = at.extended_set(&described.raw) == at.extended_set(&at.raw)
        && described.word(4) == set::DebugGraph::NUMBER;
    at.expect(is_graph, 5, "a DebugGraph")?;
    at.expect(at.has(7), 7, "at least one instruction")?;
    let start = described.definition(5).offset as usize;
    let mut body =
        at.module.instructions_from(start).take_while(|raw| raw.opcode() != Opcode::GraphEndARM);
    let end = body.by_ref().last().map_or(start, Instruction::offset);
    at.spend(end - start)?;
    (7..at.end()).try_for_each(|position| {
        at.expect(
            (start..=end).contains(&(at.definition(position).offset as usize)),
            position,
            "an instruction of that graph",
        )
    })
}

fn tensor(at: &Site<'_>) -> Check {
    let (ty, is_tensor) = (at.ty(5), |ty: &Type| ty.opcode == Opcode::TypeTensorARM);
    if !at.has(7) {
        return at.expect(is_tensor(ty), 5, "a tensor, or an index too");
    }
    at.spend(at.members(ty).len())?;
    let is_of_tensors = (ty.is_array() && is_tensor(at.part(ty)))
        || (ty.is_struct()
            && at.members(ty).iter().all(|member| is_tensor(at.type_named(*member))));
    at.expect(is_of_tensors, 5, "a composite of tensors")?;
    at.expect(at.definition(7).opcode == Opcode::Constant, 7, "an OpConstant")?;
    at.is(7, U32)
}
