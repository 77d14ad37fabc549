//! A lint that finds texture samples inside loops, and in the functions that loops call.
//!
//! `cargo run --example samples_in_loops -- examples/shaders/blur.spv`

use std::collections::{HashMap, HashSet};
use std::process::ExitCode;

use spirv_view::module::{Block, Function};
use spirv_view::{Id, IdIndex, Op, Words, op};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(PartialEq, Eq, PartialOrd, Ord, Debug)]
struct Sample {
    offset: usize,
    line: Option<u32>,
}

fn main() -> Result<ExitCode> {
    let path = std::env::args().nth(1).ok_or("usage: samples_in_loops FILE")?;
    let samples = samples_in_loops(&std::fs::read(&path)?)?;
    for Sample { offset, line } in &samples {
        let line = line.map(|line| format!(" (line {line})")).unwrap_or_default();
        println!("{path}: word {offset}{line}: a texture is sampled in a loop");
    }
    Ok(if samples.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn samples_in_loops(bytes: &[u8]) -> Result<Vec<Sample>> {
    let words = Words::from_bytes(bytes)?;
    let index = IdIndex::new(words.module());
    let mut not_yet_called = HashMap::new();
    let mut repeated = Vec::new();
    for function in words.module().functions() {
        let function = function?;
        repeated.extend(blocks_in_loops(function, &index)?);
        not_yet_called.insert(function.id(), function);
    }

    let mut samples = Vec::new();
    while let Some(block) = repeated.pop() {
        let mut line = None;
        for instruction in block.instructions() {
            match instruction.view() {
                Op::Line(source) => line = Some(source.line()),
                Op::NoLine(_) => line = None,
                Op::FunctionCall(call) => {
                    let callee = not_yet_called.remove(&call.function());
                    repeated.extend(callee.into_iter().flat_map(Function::blocks));
                }
                _ if instruction.opcode().is_image_sample() => {
                    samples.push(Sample { offset: instruction.offset(), line });
                }
                _ => {}
            }
        }
    }
    // A loop in a function that a loop calls is visited twice.
    samples.sort();
    samples.dedup();
    Ok(samples)
}

/// A loop holds the blocks that its header reaches without passing its merge block. They need not
/// lie between the two.
fn blocks_in_loops<'a>(function: Function<'a>, index: &IdIndex<'a>) -> Result<Vec<Block<'a>>> {
    let blocks: HashMap<Id, Block<'a>> =
        function.blocks().map(|block| (block.label(), block)).collect();
    let mut inside = HashSet::new();
    for header in function.blocks() {
        let Some(merge) = header.merge().and_then(|merge| merge.cast::<op::LoopMerge>()) else {
            continue;
        };
        // An outer loop's header comes first, so an inner loop is already covered.
        let mut pending = vec![header.label()];
        while let Some(label) = pending.pop() {
            if label != merge.merge_block() && inside.insert(label) {
                let terminator = blocks[&label].terminator().ok_or("a block does not end")?;
                for id in index.operands(terminator).used_ids() {
                    let id = id?;
                    pending.extend(blocks.contains_key(&id).then_some(id));
                }
            }
        }
    }
    Ok(inside.iter().map(|label| blocks[label]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(shader: &[u8]) -> Vec<u32> {
        let samples = samples_in_loops(shader).unwrap();
        let mut lines: Vec<_> = samples.iter().map(|sample| sample.line.unwrap()).collect();
        lines.sort();
        lines
    }

    #[test]
    fn finds_samples_under_nested_loops_switches_and_calls() {
        let source = include_str!("shaders/blur.frag").lines().zip(1..);
        let marked = source.filter(|(text, _)| text.ends_with("// in a loop"));
        let marked: Vec<u32> = marked.map(|(_, line)| line).collect();
        assert_eq!(marked.len(), 2);
        assert_eq!(lines(include_bytes!("shaders/blur.spv")), marked);
    }

    #[test]
    fn follows_branches_rather_than_the_order_of_blocks() {
        assert_eq!(lines(include_bytes!("shaders/merge_first.spv")), [2]);
    }
}
