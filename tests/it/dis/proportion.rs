//! Modules built to overflow the stack, or to make the work or the text grow out of proportion.

use spirv_view::Opcode;

use super::{STRUCTURED, assert_streams, listing, name};
use crate::support::builder::Builder;

const MANY: u32 = 20_000;

/// Selections inside one another, in a function that never ends.
fn nested_selections(depth: u32) -> Builder {
    let mut builder = Builder::default();
    builder.words[3] = 2 * depth + 2;
    for header in 1..=depth {
        let merge = depth + 1 + header;
        builder.emit(Opcode::Label, &[header]);
        builder.emit(Opcode::SelectionMerge, &[merge, 0]);
        builder.emit(Opcode::BranchConditional, &[1, header + 1, merge]);
    }
    for label in depth + 1..=2 * depth + 1 {
        builder.emit(Opcode::Label, &[label]);
        builder.emit(Opcode::Return, &[]);
    }
    builder
}

#[test]
fn indentation_stops_growing_at_128_selections() {
    for (depth, spaces) in [(127, 508), (128, 512), (129, 512), (2 * MANY, 512)] {
        let text = listing(&nested_selections(depth), STRUCTURED);
        let labels = text.lines().filter_map(|line| line.split_once(" = ")?.1.find("OpLabel"));
        assert_eq!(labels.clone().count() as u32, 2 * depth + 1);
        assert_eq!(labels.max(), Some(spaces));
    }
}

#[test]
fn one_long_function_is_streamed() {
    assert_streams(nested_selections(MANY).module(), STRUCTURED);
}

#[test]
fn headings_within_one_body_are_streamed() {
    let mut builder = Builder::default();
    builder.define(Opcode::Label, &[]);
    for _ in 0..MANY {
        builder.value(Opcode::Function, 1, &[0, 1]);
    }
    assert_streams(builder.module(), STRUCTURED);
}

#[test]
fn a_long_line_pads_later_comments_only_so_far() {
    let mut builder = Builder::default();
    name(&mut builder, 1, "x".repeat(200_000));
    (0..MANY).for_each(|_| name(&mut builder, 1, ""));
    let text = listing(&builder, STRUCTURED);
    assert_eq!(text.lines().last().unwrap().find(';'), Some(256));
}

#[test]
fn decorations_are_not_repeated_for_each_definition() {
    let mut builder = Builder::default();
    for (opcode, operands) in [(Opcode::Decorate, &[1, 14][..]), (Opcode::TypeBool, &[1])] {
        for _ in 0..MANY {
            builder.emit(opcode, operands);
        }
    }
    assert_eq!(listing(&builder, STRUCTURED).matches("Flat").count() as u32, 2 * MANY);
}

#[test]
fn a_wide_switch_that_every_case_returns_to_is_read_once() {
    let mut builder = Builder::default();
    let int = builder.define(Opcode::TypeInt, &[32, 0]);
    let selector = builder.value(Opcode::Undef, int, &[]);
    let head = builder.define(Opcode::Label, &[]);
    let cases = (1..=MANY).flat_map(|case| [case, head + case]);
    builder.emit(Opcode::Switch, &[selector, head].into_iter().chain(cases).collect::<Vec<_>>());
    for _ in 0..MANY {
        builder.define(Opcode::Label, &[]);
        builder.emit(Opcode::Branch, &[head]);
    }
    assert_eq!(listing(&builder, STRUCTURED).matches("=     OpLabel").count() as u32, MANY);
}
