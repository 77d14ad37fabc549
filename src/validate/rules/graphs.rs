//! Data-flow graphs (`SPV_ARM_graph`).

use super::prelude::*;
use super::tensors::TENSOR;

const IN_GRAPH: Rule = PLAIN.placed(Places::GRAPH);

pub const RULES: &[Row] = rules! {
    GraphConstantARM => sign(&[TENSOR]).global().recording(constant),
    GraphEntryPointARM => record(entry_point).placed(Places::BETWEEN_GRAPHS).mentioning(),
    GraphARM =>
        sign(&[typed(Opcode::TypeGraphARM)]).placed(Places::BETWEEN_GRAPHS).recording(start),
    GraphInputARM GraphSetOutputARM => IN_GRAPH.recording(port),
    GraphEndARM => IN_GRAPH.recording(end),
};

#[derive(Default)]
pub struct Workspace {
    /// The number and the offset of each constant.
    constants: Vec<(u32, u32)>,
    /// The offsets of the entry points.
    entry_points: Vec<u32>,
    /// The offset of the graph that the pass is in.
    start: u32,
    /// What that graph has read or set: the input or output, and the instruction's offset.
    ports: Vec<(u32, u32)>,
}

impl Workspace {
    pub fn clear(&mut self) {
        self.constants.clear();
        self.entry_points.clear();
    }
}

pub fn graph_type(at: &Site<'_>, ty: &mut Type) -> Check {
    at.expect(
        (at.word(2) as usize) < at.end() - 3,
        2,
        "fewer inputs than there are types, so that there is an output",
    )?;
    for position in 3..at.end() {
        let is_tensor = at.element_or_self(at.named(position)).opcode == Opcode::TypeTensorARM;
        at.expect(is_tensor, position, "the type of a tensor, or of an array of them")?;
    }
    super::types::holding(ty, Contents::NOT_NULLABLE)
}

fn constant(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    checker.own.graphs.constants.push((raw.one(3), raw.offset() as u32));
    Ok(())
}

fn entry_point(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let at = &checker.site(raw);
    at.expect(at.definition(1).opcode == Opcode::GraphARM, 1, "a graph")?;
    let (types, first) =
        (at.site_of(at.ty(1).id).raw.repeated::<Id>(3), 2 + at.text(2).words().len());
    at.expect(
        types.len() == at.end() - first,
        1,
        "a graph with an input or an output for each variable",
    )?;
    for (position, ty) in (first..).zip(types) {
        let is_variable = at.definition(position).opcode == Opcode::Variable;
        at.expect(
            is_variable && at.ty(position).storage == StorageClass::UniformConstant,
            position,
            "a variable in UniformConstant",
        )?;
        at.expect(
            at.pointee(at.ty(position)).id == *ty,
            position,
            "the type of this input or output of the graph",
        )?;
    }
    checker.own.graphs.entry_points.push(raw.offset() as u32);
    Ok(())
}

fn start(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    checker.place = Places::GRAPH;
    let own = &mut checker.own.graphs;
    own.ports.clear();
    own.start = raw.offset() as u32;
    Ok(())
}

fn port(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let (at, is_input) = (&checker.site(raw), raw.opcode() == Opcode::GraphInputARM);
    let (index, vuid) =
        if is_input { (3, "OpGraphInputARM-09931") } else { (2, "OpGraphSetOutputARM-09932") };
    for position in index..at.end() {
        at.is(position, I32)?;
        at.vulkan(at.is_constant(position), position, vuid, "a constant")?;
    }
    let graph = at.site_at(at.own.graphs.start).origin(1);
    let ports = if is_input {
        0..graph.word(2).into()
    } else {
        graph.word(2).into()..graph.end() as u64 - 3
    };
    let (number, element) =
        (at.integer(index).map(|number| ports.start + number), at.integer(index + 1));
    if let Some(number) = number {
        at.expect(ports.contains(&number), index, "an input or an output that the graph has")?;
        let mut ty = graph.named(3 + number as usize);
        if at.has(index + 1) {
            let is_inside = ty.is_array()
                && (ty.count == 0 || element.is_none_or(|element| element < ty.count.into()));
            at.expect(is_inside, index + 1, "an element of an array")?;
            ty = at.part(ty);
        }
        at.expect(
            ty == if is_input { at.result() } else { at.ty(1) },
            1,
            "the type that the graph's type gives",
        )?;
        if element.is_some() || !at.has(index + 1) {
            checker.own.graphs.ports.push((number as u32, raw.offset() as u32));
        }
    }
    Ok(())
}

/// A graph has its inputs, then its operations, and then at least one output.
fn order(at: &Site<'_>, start: usize) -> Check {
    let mut last = 0;
    let body =
        at.module.instructions_from(start).skip(1).take_while(|raw| raw.offset() < at.raw.offset());
    for at in body.map(|raw| at.site(&raw)) {
        let part = match at.opcode() {
            Opcode::GraphInputARM => 0,
            Opcode::GraphSetOutputARM => 2,
            Opcode::ExtInst if at.definition(2).marks.contains(Marks::NON_SEMANTIC) => continue,
            _ => 1,
        };
        let is_in_order = core::mem::replace(&mut last, part) <= part;
        at.cite(
            is_in_order,
            0,
            Cited::Other("SPV_ARM_graph"),
            "a graph's inputs first, and its outputs last",
        )?;
    }
    at.require(last == 2, Cited::Own, "a graph that sets an output", "one that does not")
}

fn end(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    checker.place = Places::BETWEEN_GRAPHS;
    let at = &checker.site(raw);
    order(at, at.own.graphs.start as usize)?;
    let element = |offset| {
        let port = at.site_at(offset);
        port.integer(if port.opcode() == Opcode::GraphInputARM { 4 } else { 3 })
    };
    let mut ports = at.own.pairs.borrow_mut();
    ports.clone_from(&at.own.graphs.ports);
    repeats::sort(&mut ports, &|one, other| element(one).cmp(&element(other)));
    for uses in ports.chunk_by(|one, next| one.0 == next.0) {
        for (&(_, one), &(_, next)) in uses.iter().zip(uses.iter().skip(1)) {
            let is_distinct = element(one).is_some_and(|it| Some(it) != element(next));
            let expected = "each input and output once";
            let verdict = at.site_at(next).require(is_distinct, Cited::Own, expected, "one twice");
            // `spirv-val` lets a use of the whole follow those of its elements.
            let is_left_out = element(one).is_none() && uses.iter().all(|other| other.1 <= one);
            at.advise_if(is_left_out, Kind::Operand, verdict)?;
        }
    }
    Ok(())
}

pub fn finish(checker: &Checker<'_>) -> Check {
    if !checker.declares(Capability::GraphARM) {
        return Ok(());
    }
    if let Some(offset) = checker.repeated_key(checker.own.graphs.constants.iter().copied()) {
        checker.site_at(offset).expect(false, 3, "a number that no other graph constant has")?;
    }
    let named = checker.own.graphs.entry_points.iter().map(|offset| (0, *offset));
    if let Some(later) = checker.repeated_name(named, 2) {
        checker.site_at(later).expect(false, 2, "a name that no other graph's entry point has")?;
    }
    let end = checker.site_outside(checker.module.words().len());
    end.require(
        !checker.own.graphs.entry_points.is_empty(),
        Cited::Other("SPV_ARM_graph"),
        "a graph's entry point",
        "none",
    )
}
