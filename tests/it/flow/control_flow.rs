//! Successors, dominators and loops.

use proptest::prelude::*;
use spirv_view::flow::{Analysis, ControlFlow};
use spirv_view::{Id, Module, Opcode};

use crate::support::assembly::{Assembly, shader};
use crate::support::fixtures;
use crate::support::flow::check_against_definitions;
use crate::support::hang::{MANY, must_finish};

fn first_function(module: Module<'_>) -> ControlFlow<'_> {
    Analysis::new(module).control_flow(module.functions().next().unwrap().unwrap())
}

fn ids(module: &Assembly, names: &str) -> Vec<Id> {
    names.split_whitespace().map(|name| module.id(name)).collect()
}

const FIRST_LABEL: u32 = 10;

/// A function in which each block switches to its targets, or returns if it has none.
fn graph(blocks: impl ExactSizeIterator<Item = Vec<u32>>) -> Vec<u32> {
    let mut words = vec![0x0723_0203, 0x1_0000, 0, FIRST_LABEL + blocks.len() as u32, 0];
    let mut add = |opcode: Opcode, operands: &[u32]| {
        words.push((operands.len() as u32 + 1) << 16 | u32::from(opcode.0));
        words.extend(operands);
    };
    add(Opcode::TypeInt, &[1, 32, 0]);
    add(Opcode::Undef, &[1, 2]);
    add(Opcode::Function, &[1, 3, 0, 4]);
    for (label, targets) in (FIRST_LABEL..).zip(blocks) {
        add(Opcode::Label, &[label]);
        // The selector stands where the first case would have its literal.
        let operands: Vec<u32> =
            targets.iter().flat_map(|target| [2, FIRST_LABEL + target]).collect();
        add(if targets.is_empty() { Opcode::Return } else { Opcode::Switch }, &operands);
    }
    add(Opcode::FunctionEnd, &[]);
    words
}

#[test]
fn nested_loops_have_their_blocks_and_dominators() {
    let body = "Branch %outer
        %outer = Label; LoopMerge %end %again 0; BranchConditional %true %inner %end
        %inner = Label; LoopMerge %again %inner 0; BranchConditional %true %inner %again
        %again = Label; BranchConditional %true %outer %leave
        %leave = Label; Branch %end
        %dead = Label; Branch %inner
        %end = Label";
    let module = shader("GLCompute", "", body);
    let (flow, id) = (first_function(module.module()), |name| module.id(name));
    assert!(flow.is_exact() && flow.is_reducible());
    assert!(flow.successors(id("outer")).eq(ids(&module, "inner end")));
    assert!(flow.predecessors(id("inner")).eq(ids(&module, "outer inner dead")));
    assert_eq!(flow.immediate_dominator(id("end")), Some(id("outer")));
    assert!(!flow.is_reachable(id("dead")) && !flow.dominates(id("start"), id("dead")));
    let loops: Vec<_> =
        flow.loops().map(|each| (each.blocks().collect::<Vec<_>>(), each.depth())).collect();
    assert_eq!(loops, [(ids(&module, "outer inner again"), 1), (ids(&module, "inner"), 2)]);
    assert!(flow.innermost_loop(id("leave")).is_none());
    assert!(flow.block(id("true")).is_none() && flow.successors(id("true")).len() == 0);
}

#[test]
fn the_literals_of_a_switch_and_the_weights_of_a_branch_are_no_targets() {
    let with = |terminator: &dyn Fn(u32) -> String| {
        let build = |other| {
            let body = format!(
                "{}; %a = Label; Return; %b = Label; Return; %c = Label",
                terminator(other)
            );
            shader("GLCompute", "%wide = Undef %u64", &body)
        };
        build(build(0).id("c").0)
    };
    for module in [
        with(&|other| format!("Switch %wide %a {other} {other} %b 1 0 %a")),
        with(&|other| format!("BranchConditional %true %a %b {other} {other}")),
    ] {
        let flow = first_function(module.module());
        assert!(flow.is_exact() && flow.successors(module.id("start")).eq(ids(&module, "a b")));
    }
}

#[test]
fn a_faulty_or_unknown_block_is_told() {
    for (body, successors) in [
        ("65000 %next; %next = Label", "next"),
        ("Switch %missing %next 1 %next; %next = Label", "next"),
        ("Branch %true; %next = Label", ""),
        ("Branch; %next = Label", ""),
        ("%next = Label", ""),
        ("Branch %next; %next = Label; Return; %next = Label", "next"),
    ] {
        let module = shader("GLCompute", "", body);
        let flow = first_function(module.module());
        assert!(!flow.is_exact(), "{body}");
        assert!(flow.successors(module.id("start")).eq(ids(&module, successors)), "{body}");
    }
}

#[test]
fn a_cycle_with_two_entrances_is_no_loop_and_is_told() {
    let words = graph([vec![1, 2], vec![2], vec![1]].into_iter());
    let flow = first_function(Module::new(&words).unwrap());
    assert!(!flow.is_reducible() && flow.loops().next().is_none());
}

#[test]
fn the_fixtures_meet_the_definitions() {
    let mut loops = 0;
    for (path, words) in fixtures::all() {
        let analysis = Analysis::new(Module::new(&words).unwrap());
        for function in analysis.module().functions() {
            let flow = analysis.control_flow(function.unwrap());
            assert!(flow.is_exact(), "{}", path.display());
            check_against_definitions(&flow);
            loops += flow.loops().count();
        }
    }
    assert!(loops > 0, "no fixture has a loop");
}

proptest! {
    #[test]
    fn any_graph_meets_the_definitions(
        blocks in prop::collection::vec(prop::collection::vec(any::<u32>(), 0..4), 1..24),
    ) {
        let count = blocks.len() as u32;
        let words = graph(blocks.iter().map(|targets| targets.iter().map(|target| target % count).collect()));
        check_against_definitions(&first_function(Module::new(&words).unwrap()));
    }
}

#[test]
fn deep_nesting_takes_linear_time_and_no_stack() {
    const DEPTH: u32 = MANY / 10;
    // The blocks of the first half are headers. Those of the second branch back to them, innermost first.
    let targets = |block: u32| match block {
        _ if block < DEPTH => vec![block + 1],
        _ if block < 2 * DEPTH => vec![block + 1, 2 * DEPTH - 1 - block],
        _ => vec![],
    };
    let words = graph((0..2 * DEPTH + 1).map(targets));
    let depth = must_finish(move || {
        let flow = first_function(Module::new(&words).unwrap());
        flow.innermost_loop(Id(FIRST_LABEL + DEPTH)).map(|innermost| innermost.depth())
    });
    assert_eq!(depth, Some(DEPTH as usize));
}
