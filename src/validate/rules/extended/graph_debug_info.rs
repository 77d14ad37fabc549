//! NonSemantic.Graph.DebugInfo.

use super::super::prelude::*;
use crate::ext::graph_debug_info as set;

pub fn record(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    if raw.one::<u32>(4) == set::DebugOperation::NUMBER {
        find_end(checker, checker.instruction_of(raw.id(5)).id(5))?;
    }
    check(&checker.site(raw))
}

/// Keeps the offset of a graph's last instruction in its link, once for all its operations.
fn find_end(checker: &mut Checker<'_>, graph: Id) -> Check {
    let at = &checker.site_of(graph);
    if at.opcode() == Opcode::GraphARM && at.definition(2).link == 0 {
        let start = at.raw.offset();
        let body = at.module.instructions_from(start);
        let last = body.take_while(|raw| raw.opcode() != Opcode::GraphEndARM).last();
        let end = last.map_or(start, Instruction::offset);
        at.spend(end - start)?;
        checker.definition_mut(graph).link = end as u32;
    }
    Ok(())
}

fn check(at: &Site<'_>) -> Check {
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
    let graph = described.definition(5);
    (7..at.end()).try_for_each(|position| {
        at.expect(
            (graph.offset..=graph.link).contains(&at.definition(position).offset),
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
