//! The instructions that start and end blocks (specification, the description of each).

use super::matching::{self, Likeness};
use super::prelude::*;
use crate::enums::LoopControl;

const LABELS: Rule = PLAIN.taking(union!(Marks: LABEL UNTYPED));
const BRANCH: Rule = LABELS.placed(union!(Places: BODY AFTER_MERGE));

/// A rule that checks the last instruction of a block, which has no successor.
macro_rules! exit {
    ($check:expr) => {
        record(|checker, raw| end_block(checker, raw, $check))
    };
}

pub const RULES: &[Row] = rules! {
    Label => record(label).placed(union!(Places: HEADING BETWEEN_BLOCKS)).marked(Marks::LABEL),
    Phi => LABELS.recording(phi).placed(Places::PHIS).ahead_from(3).with_labels(0x5555_5550),
    SelectionMerge LoopMerge => LABELS.recording(merge).ahead_from(1).with_labels(0b110),
    Branch => BRANCH.recording(branch).with_labels(0b10),
    BranchConditional => BRANCH.recording(conditional).ahead_from(2).with_labels(0b1100),
    Switch => BRANCH.recording(switch).ahead_from(2),
    Unreachable => exit!(|_| Ok(())),
    Return =>
        exit!(|at| at.expect(
            function(at).result().is_void(), 0, "OpReturnValue, since the function has a result",
        )),
    ReturnValue => exit!(return_value),
    Kill TerminateInvocation => exit!(|_| Ok(())).only_in(Stages::FRAGMENT),
    IgnoreIntersectionKHR TerminateRayKHR => exit!(|_| Ok(())).only_in(Stages::ANY_HIT),
    EmitMeshTasksEXT => exit!(emit_tasks).only_in(Stages::TASK_EXT).taking_pointers(),
    AbortKHR => exit!(abort).taking_types(),
};

fn function<'s>(at: &Site<'s>) -> Site<'s> {
    at.checker.site_at(at.functions[at.function].offset)
}

#[inline(always)]
fn label(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    checker.block += 1;
    // What the first block defines can be seen from all of the function.
    (checker.place, checker.horizon) = match checker.block == checker.entry_block {
        true => (Places::VARIABLES, checker.end_block),
        false => (Places::PHIS, checker.block + 1),
    };
    let node = checker.node();
    checker.own.control_flow.start_block(node, raw);
    Ok(())
}

/// The node of the block that is named at a position. The function's first block is 0.
#[inline]
pub fn node(at: &Site<'_>, position: usize) -> Check<usize> {
    let definition = at.definition(position);
    let is_own = definition.opcode == Opcode::Label
        && (at.entry_block..at.end_block).contains(&definition.block);
    at.expect(is_own, position, "the label of a block of this function")?;
    Ok((definition.block - at.entry_block) as usize)
}

#[inline(always)]
fn phi(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let (at, result) = (&checker.site(raw), checker.site(raw).result());
    at.expect(!result.is_void(), 1, "a type other than OpTypeVoid")?;
    let is_texture = among!(result.opcode, Opcode: TypeImage TypeSampler TypeSampledImage);
    if is_texture {
        let is_allowed = at.relaxes(Relaxation::BeforeHlslLegalization)
            || at.declares(Capability::BindlessTextureNV);
        let verdict =
            at.section(is_allowed, 1, "2.16.1", "something other than an image or a sampler");
        // `spirv-val` lets a kernel choose between images, and between samplers.
        let is_left_out = !at.is_shader() && result.opcode != Opcode::TypeSampledImage;
        at.advise_if(is_left_out, Kind::ControlFlow, verdict)?;
    }
    for position in (0..(at.end() - 2) / 2).map(|pair| 3 + 2 * pair) {
        let at = &checker.site(raw);
        at.expect(at.ty(position) == at.result(), position, "the type of the result")?;
        let (block, parent) = (at.definition(position).block, node(at, position + 1)?);
        if block != 0 && block != at.entry_block + parent as u32 {
            super::control_flow::note_use(checker, raw, position, block, parent);
        }
    }
    let node = checker.node();
    checker.own.control_flow.add_phi(node, raw);
    Ok(())
}

#[inline(always)]
fn merge(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let at = &checker.site(raw);
    let (merge, mut continue_target) = (node(at, 1)?, None);
    if raw.opcode() == Opcode::LoopMerge {
        continue_target = Some(node(at, 2)?);
        at.expect(at.definition(1).block != at.block, 1, "a block other than the header")?;
        at.expect(at.id(1) != at.id(2), 2, "a block other than the merge block")?;
        loop_control(at)?;
    }
    checker.place = Places::AFTER_MERGE;
    let header = checker.node();
    let is_new = checker.own.control_flow.add_merge(header, merge, continue_target);
    checker.site(raw).section(is_new, 1, "2.11.1", "a block that no other header merges at")
}

fn loop_control(at: &Site<'_>) -> Check {
    let control = LoopControl(at.word(3));
    let unrolls = !(control & union!(LoopControl: Unroll PeelCount PartialCount)).is_empty();
    let expected = "DontUnroll without Unroll, PeelCount or PartialCount";
    at.expect(!(unrolls && control.contains(LoopControl::DontUnroll)), 3, expected)?;
    let before = control & union!(LoopControl: DependencyLength MinIterations MaxIterations);
    let position = 4 + before.0.count_ones() as usize;
    at.expect(
        !control.contains(LoopControl::IterationMultiple) || at.word(position) > 0,
        position,
        "at least 1",
    )
}

#[inline(always)]
fn add_target(checker: &mut Checker<'_>, raw: &Instruction<'_>, position: usize) -> Check {
    let at = &checker.site(raw);
    let target = node(at, position)?;
    at.section(target != 0, position, "2.16.1", "a block other than the function's first")?;
    let source = checker.node();
    checker.own.control_flow.add_branch(source, target);
    Ok(())
}

#[inline(always)]
fn branch(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    add_target(checker, raw, 1)?;
    end_block(checker, raw, |at| follows_no(at, Opcode::SelectionMerge))
}

#[inline]
fn follows_no(at: &Site<'_>, merge: Opcode) -> Check {
    let source = Cited::Instruction(merge);
    at.cite(
        at.previous != merge,
        0,
        source,
        "a kind of branch that may follow this merge instruction",
    )
}

#[inline(always)]
fn conditional(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    add_target(checker, raw, 2)?;
    add_target(checker, raw, 3)?;
    end_block(checker, raw, |at| {
        at.is(1, BOOL)?;
        at.expect(matches!(at.end(), 4 | 6), 4, "two weights, or none")?;
        let must_differ = at.is_since(6) || at.stages.contains(Stages::MAXIMAL_RECONVERGENCE);
        at.expect(at.id(2) != at.id(3) || !must_differ, 3, "a block other than the one for true")
    })
}

/// The positions of a switch's targets, without its default.
pub fn cases(at: &Site<'_>) -> impl ExactSizeIterator<Item = usize> + use<> {
    let words = at.ty(1).width.div_ceil(32) as usize;
    (3 + words..at.end()).step_by(words + 1)
}

fn switch(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    add_target(checker, raw, 2)?;
    cases(&checker.site(raw)).try_for_each(|position| add_target(checker, raw, position))?;
    end_block(checker, raw, |at| {
        at.within(UniversalLimit::SwitchBranches, cases(at).len(), "a count of cases of at most")?;
        cases(at)
            .try_for_each(|position| super::constants::unused_bits(at, position - 1, at.ty(1)))?;
        at.advise(Kind::ControlFlow, super::warnings::distinct_cases(at))?;
        follows_no(at, Opcode::LoopMerge)
    })
}

#[inline]
fn end_block(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
    check: impl Fn(&Site<'_>) -> Check,
) -> Check {
    check(&checker.site(raw))?;
    checker.place = Places::BETWEEN_BLOCKS;
    let node = checker.node();
    checker.own.control_flow.end_block(node, raw);
    Ok(())
}

fn return_value(at: &Site<'_>) -> Check {
    at.expect(
        at.ty(1) == function(at).result() && !at.ty(1).is_void(),
        1,
        "the function's return type",
    )
}

fn emit_tasks(at: &Site<'_>) -> Check {
    (1..4).try_for_each(|position| at.is(position, U32))?;
    let is_variable = among!(at.definition(4).opcode, Opcode: Variable UntypedVariableKHR);
    let is_payload = is_variable && at.ty(4).storage == StorageClass::TaskPayloadWorkgroupEXT;
    at.expect(is_payload || !at.has(4), 4, "a variable in TaskPayloadWorkgroupEXT")
}

fn abort(at: &Site<'_>) -> Check {
    let abstracts = union!(Contents:
        BOOL TEXTURE DESCRIPTOR OTHER_OPAQUE COOPERATIVE_MATRIX LOGICAL_POINTER
    );
    let is_concrete = at.named(1).exists() && !at.named(1).holds(abstracts);
    at.expect(is_concrete, 1, "a type that is made only of numbers and physical pointers")?;
    super::block_layout::note_message(at.named(1));
    let matches = matching::types_match(at, at.named(1), at.ty(2), Likeness::Logical)?;
    at.expect(matches, 2, "a type that logically matches the message type")
}
