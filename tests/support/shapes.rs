//! Valid compute shaders that repeat one thing `count` times, to see how the validator's time grows.

use spirv_view::Opcode as Op;

pub type Shape = fn(u32) -> Vec<u32>;

pub const SHAPES: [(&str, Shape); 8] = [
    ("blocks", selections),
    ("loops", loops),
    ("nesting", nesting),
    ("breaks", breaks),
    ("calls", calls),
    ("cases", cases),
    ("structs", structs),
    ("warnings", warnings),
];

const VOID: u32 = 1;
const ACTION: u32 = 2;
const UINT: u32 = 3;
const ONE: u32 = 4;
const BOOL: u32 = 5;
const TRUE: u32 = 6;
const MAIN: u32 = 7;
const START: u32 = 8;
/// The first id that a shape may use.
const FREE: u32 = 10;

#[derive(Default)]
struct Code(Vec<u32>);

impl Code {
    fn add(&mut self, opcode: Op, operands: &[u32]) -> &mut Self {
        self.0.push((operands.len() as u32 + 1) << 16 | u32::from(opcode.0));
        self.0.extend(operands);
        self
    }

    /// Ends the block with a branch, and starts the one that it leads to.
    fn go_to(&mut self, label: u32) -> &mut Self {
        self.add(Op::Branch, &[label]).add(Op::Label, &[label])
    }

    fn select(&mut self, then: u32, merge: u32) -> &mut Self {
        self.add(Op::SelectionMerge, &[merge, 0]).add(Op::BranchConditional, &[TRUE, then, merge]);
        self.add(Op::Label, &[then])
    }
}

fn module(count: u32, decorations: Code, declarations: Code, body: Code) -> Vec<u32> {
    let mut all = Code(vec![0x0723_0203, 0x1_0300, 0, FREE + 4 * count + 4, 0]);
    all.add(Op::Capability, &[1]).add(Op::MemoryModel, &[0, 1]);
    all.add(Op::EntryPoint, &[5, MAIN, 0x6D]).add(Op::ExecutionMode, &[MAIN, 17, 1, 1, 1]);
    all.0.extend(decorations.0);
    all.add(Op::TypeVoid, &[VOID]).add(Op::TypeFunction, &[ACTION, VOID]);
    all.add(Op::TypeInt, &[UINT, 32, 0]).add(Op::Constant, &[UINT, ONE, 1]);
    all.add(Op::TypeBool, &[BOOL]).add(Op::ConstantTrue, &[BOOL, TRUE]);
    all.0.extend(declarations.0);
    all.add(Op::Function, &[VOID, MAIN, 0, ACTION]).add(Op::Label, &[START]);
    all.0.extend(body.0);
    all.add(Op::Return, &[]).add(Op::FunctionEnd, &[]);
    all.0
}

/// A shader whose body `write` makes. It gets four ids for each repeat.
fn with_body(count: u32, write: impl FnOnce(&mut Code, &[u32])) -> Vec<u32> {
    let mut body = Code::default();
    write(&mut body, &Vec::from_iter((0..count).map(|repeat| FREE + 4 + 4 * repeat)));
    module(count, Code::default(), Code::default(), body)
}

fn selections(count: u32) -> Vec<u32> {
    with_body(count, |body, ids| {
        ids.iter().for_each(|id| _ = body.select(*id, id + 1).go_to(id + 1))
    })
}

fn loops(count: u32) -> Vec<u32> {
    with_body(count, |body, ids| {
        for &id in ids {
            body.go_to(id).add(Op::LoopMerge, &[id + 2, id + 1, 0]).go_to(id + 1);
            body.add(Op::BranchConditional, &[TRUE, id, id + 2]).add(Op::Label, &[id + 2]);
        }
    })
}

fn nesting(count: u32) -> Vec<u32> {
    with_body(count, |body, ids| {
        ids.iter().for_each(|id| _ = body.select(*id, id + 1));
        ids.iter().rev().for_each(|id| _ = body.go_to(id + 1));
    })
}

/// One loop, which each of a chain of blocks may leave.
fn breaks(count: u32) -> Vec<u32> {
    let (header, next, merge) = (FREE, FREE + 1, FREE + 2);
    with_body(count, |body, ids| {
        body.go_to(header).add(Op::LoopMerge, &[merge, next, 0]);
        for &id in ids {
            body.add(Op::BranchConditional, &[TRUE, id, merge]).add(Op::Label, &[id]);
        }
        body.go_to(next).add(Op::Branch, &[header]).add(Op::Label, &[merge]);
    })
}

/// Each function calls the next twice, so there are 2 to the `count` paths.
fn calls(count: u32) -> Vec<u32> {
    with_body(count, |body, ids| {
        for &id in ids {
            body.add(Op::FunctionCall, &[VOID, id + 1, id])
                .add(Op::FunctionCall, &[VOID, id + 2, id]);
            body.add(Op::Return, &[]).add(Op::FunctionEnd, &[]);
            body.add(Op::Function, &[VOID, id, 0, ACTION]).add(Op::Label, &[id + 3]);
        }
    })
}

/// Each case falls through to the next.
fn cases(count: u32) -> Vec<u32> {
    with_body(count, |body, ids| {
        let operands = [ONE, FREE].into_iter().chain(ids.iter().flat_map(|id| [*id, *id]));
        body.add(Op::SelectionMerge, &[FREE, 0]).add(Op::Switch, &Vec::from_iter(operands));
        body.add(Op::Label, &ids[..1]);
        ids[1..].iter().chain(&[FREE]).for_each(|id| _ = body.go_to(*id));
    })
}

/// A storage buffer whose structs each hold the last, and private structs that each hold two.
fn structs(count: u32) -> Vec<u32> {
    let (mut decorations, mut declarations) = (Code::default(), Code::default());
    let (mut laid_out, mut doubling) = (UINT, UINT);
    for id in (0..count).map(|repeat| FREE + 4 + 4 * repeat) {
        declarations
            .add(Op::TypeStruct, &[id, laid_out])
            .add(Op::TypeStruct, &[id + 1, doubling, doubling]);
        decorations.add(Op::MemberDecorate, &[id, 0, 35, 0]);
        (laid_out, doubling) = (id, id + 1);
    }
    decorations.add(Op::Decorate, &[laid_out, 2]);
    decorations.add(Op::Decorate, &[FREE + 1, 33, 0]).add(Op::Decorate, &[FREE + 1, 34, 0]);
    for (pointer, class, ty) in [(FREE, 12, laid_out), (FREE + 2, 6, doubling)] {
        declarations
            .add(Op::TypePointer, &[pointer, class, ty])
            .add(Op::Variable, &[pointer, pointer + 1, class]);
    }
    module(count, decorations, declarations, Code::default())
}

/// Structs whose member is `Restrict`, which gives a warning for each.
fn warnings(count: u32) -> Vec<u32> {
    let (mut decorations, mut declarations) = (Code::default(), Code::default());
    for id in FREE..FREE + count {
        declarations.add(Op::TypeStruct, &[id, UINT]);
        decorations.add(Op::MemberDecorate, &[id, 0, 19]);
    }
    module(count, decorations, declarations, Code::default())
}
