//! What a variable pointer may point to (specification, section 2.16.1).
//!
//! A pointer may come through calls, memory and loops, so its targets are traced once the module ends.

use super::prelude::*;
use super::variables::data_type;
use crate::flow::graph::{Graph, Node};

/// What the type of a variable pointer shows at once.
pub fn pointee(at: &Site<'_>) -> Check {
    let pointee = at.pointee(at.result());
    at.section(
        !pointee.holds(Contents::MATRIX),
        1,
        "2.16.1",
        "a variable pointer to what holds no matrix",
    )?;
    at.section(!is_of_blocks(at, pointee), 1, "2.16.1", NO_BLOCKS)
}

const NO_BLOCKS: &str = "a variable pointer to something other than an array of blocks";

fn is_of_blocks(at: &Site<'_>, ty: &Type) -> bool {
    ty.is_array() && at.decorations_of(at.part(ty).id).is_block()
}

/// What a pointer may point to. A variable that holds pointers has the target of those.
#[derive(Clone, Copy, Default, PartialEq)]
struct Target {
    /// The id of one of its variables, and whether it has several.
    variable: u32,
    has_several: bool,
    is_of_blocks: bool,
    marks: Marks,
}

/// An id's node is its number. An edge leads from a pointer to what is made from it.
#[derive(Default)]
pub struct Workspace {
    pub has_any: bool,
    targets: Rows<Target>,
    edges: Vec<(Node, Node)>,
    graph: Graph,
    pending: Vec<u32>,
}

pub fn check_all(checker: &mut Checker<'_>) -> Check {
    if !checker.own.variable_pointers.has_any {
        return Ok(());
    }
    let mut workspace = core::mem::take(&mut checker.own.variable_pointers);
    let verdict = workspace.trace(checker);
    checker.own.variable_pointers = workspace;
    verdict
}

fn may_be_variable(ty: &Type) -> bool {
    among!(ty.storage, StorageClass: StorageBuffer Workgroup)
}

/// The position of the base, in an access chain that follows types.
pub fn base_of(opcode: Opcode) -> Option<usize> {
    (opcode.is_access_chain() && opcode != Opcode::RawAccessChainNV)
        .then(|| 3 + usize::from(opcode.generates_untyped_pointer()))
}

impl Workspace {
    fn trace(&mut self, checker: &Checker<'_>) -> Check {
        let (bound, mut function) = (checker.types_of_values().count(), 0);
        self.targets.reset(bound as u32);
        self.edges.clear();
        self.pending.clear();
        for raw in checker.module.instructions() {
            let at = &checker.site(&raw);
            if at.opcode() == Opcode::Function {
                function = at.word(2);
            }
            self.connect(at, function)?;
            if at.opcode().result_word() == 2 && may_be_variable(at.result()) {
                let is_variable = among!(at.opcode(), Opcode: Variable UntypedVariableKHR);
                self.targets[at.word(2)] = Target {
                    variable: if is_variable { at.word(2) } else { 0 },
                    has_several: false,
                    is_of_blocks: is_variable && is_of_blocks(at, data_type(at)),
                    marks: at.definition(2).marks & (Marks::VARIABLE_POINTER | Marks::IN_MATRIX),
                };
                self.pending.push(at.word(2));
            }
        }
        self.graph.rebuild(bound, self.edges.iter().copied());
        // An id is taken again only when its target grows, and it can do so only a few times.
        while let Some(source) = self.pending.pop() {
            let from = self.targets[source];
            for id in self.graph.targets(source as Node).iter().map(|node| *node as u32) {
                let is_part = base_of(checker.definition_of(Id(id)).opcode).is_some()
                    && may_be_variable(checker.type_of(Id(id)));
                let old = self.targets[id];
                let variable = if old.variable == 0 { from.variable } else { old.variable };
                let is_other = from.variable != 0 && from.variable != variable;
                let new = Target {
                    variable,
                    has_several: old.has_several || from.has_several || is_other,
                    is_of_blocks: old.is_of_blocks || (from.is_of_blocks && !is_part),
                    marks: old.marks | from.marks,
                };
                if new != old {
                    self.targets[id] = new;
                    self.pending.push(id);
                }
            }
        }
        checker.module.instructions().try_for_each(|raw| self.check(&checker.site(&raw)))
    }

    /// Adds the edges of an instruction in this function.
    fn connect(&mut self, at: &Site<'_>, function: u32) -> Check {
        let mut add = |position: usize, to: u32| {
            let marks = at.ty(position).marks & at.type_of(Id(to)).marks;
            if marks.contains(Marks::LOGICAL_POINTER) {
                self.edges.push((at.word(position) as Node, to as Node));
            }
        };
        match at.opcode() {
            Opcode::ReturnValue => add(1, function),
            Opcode::Store if !may_be_variable(at.ty(1)) => add(2, at.definition(1).link),
            Opcode::Load | Opcode::CopyObject => add(3, at.word(2)),
            Opcode::Variable | Opcode::Select | Opcode::Phi => {
                (4 - usize::from(at.opcode() == Opcode::Phi)..at.end())
                    .for_each(|position| add(position, at.word(2)));
            }
            Opcode::FunctionCall => {
                add(3, at.word(2));
                let mut position = 4;
                for raw in at.module.instructions_from(at.definition(3).offset as usize) {
                    at.spend(1)?;
                    if raw.opcode() == Opcode::FunctionParameter {
                        add(position, raw.id(2).0);
                        position += 1;
                    } else if among!(raw.opcode(), Opcode: Label FunctionEnd) {
                        break;
                    }
                }
            }
            opcode => base_of(opcode).into_iter().for_each(|base| add(base, at.word(2))),
        }
        Ok(())
    }

    fn check(&self, at: &Site<'_>) -> Check {
        let is_variable = |position: usize| {
            may_be_variable(at.ty(position))
                && self.targets[at.word(position)].marks.contains(Marks::VARIABLE_POINTER)
        };
        let refuse = |applies: bool, position: usize, expected: &'static str| {
            at.section(!(applies && is_variable(position)), position, "2.16.1", expected)
        };
        let (no_matrix, fixed) = (
            "no variable pointer to what holds a matrix",
            "a pointer that is not a variable pointer",
        );
        match at.opcode() {
            Opcode::Load => refuse(at.result().holds(Contents::MATRIX), 3, no_matrix),
            Opcode::Store => refuse(at.ty(2).holds(Contents::MATRIX), 1, no_matrix),
            Opcode::ArrayLength => refuse(true, 3, fixed),
            Opcode::UntypedArrayLengthKHR => refuse(true, 4, fixed),
            _ => Ok(()),
        }?;
        if at.opcode().result_word() != 2 {
            return Ok(());
        }
        let target = self.targets[at.word(2)];
        let expected = "a variable pointer that points into no matrix";
        refuse(target.marks.contains(Marks::IN_MATRIX), 2, expected)?;
        refuse(target.is_of_blocks, 2, NO_BLOCKS)?;
        let is_limited =
            among!(at.opcode(), Opcode: Select Phi) && !at.declares(Capability::VariablePointers);
        refuse(target.has_several && is_limited, 2, "pointers into one buffer, or VariablePointers")
    }
}
