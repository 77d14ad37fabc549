//! A lint that finds texture samples inside loops, and in the functions that loops call.
//!
//! `cargo run --example samples_in_loops -- examples/shaders/blur.spv`

use std::process::ExitCode;

use spirv_view::flow::Analysis;
use spirv_view::module::Block;
use spirv_view::{Op, Words};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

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
    let analysis = Analysis::new(words.module());
    let functions = words.module().functions().collect::<spirv_view::Result<Vec<_>>>()?;
    let flows: Vec<_> = functions.iter().map(|function| analysis.control_flow(*function)).collect();

    // Every function that a loop calls, directly or not, runs in that loop from start to end.
    let mut called_in_loops = Vec::new();
    for flow in &flows {
        for block in flow.blocks() {
            if flow.innermost_loop(block.label()).is_some() {
                let calls = block.instructions().flat_map(|raw| analysis.call_targets(raw));
                called_in_loops.extend(calls);
            }
        }
    }
    let repeated_functions = analysis.call_tree(called_in_loops);

    let mut samples = Vec::new();
    for (function, flow) in functions.iter().zip(&flows) {
        let is_repeated = repeated_functions.contains(&function.id());
        for block in flow.blocks() {
            if is_repeated || flow.innermost_loop(block.label()).is_some() {
                add_samples(*block, &mut samples);
            }
        }
    }
    Ok(samples)
}

fn add_samples(block: Block<'_>, samples: &mut Vec<Sample>) {
    let mut line = None;
    for instruction in block.instructions() {
        match instruction.view() {
            Op::Line(source) => line = Some(source.line()),
            Op::NoLine(_) => line = None,
            _ if instruction.opcode().is_image_sample() => {
                samples.push(Sample { offset: instruction.offset(), line });
            }
            _ => {}
        }
    }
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
