//! Nested and reordered blocks.

use spirv_view::dis::Options;

use super::{BARE, assemble, listing};

const NESTED: Options = BARE.raw_ids(true).nested_indent(true);
const REORDERED: Options = BARE.raw_ids(true).reorder_blocks(true);

/// A declaration, then a loop around a selection, with the blocks in a muddle.
pub const LOOP: &str = "
    %declared = Function %void 0 %type; FunctionEnd
    %main = Function %void 0 %type
    %head = Label; LoopMerge %exit %next 0; Branch %body
    %exit = Label; Return
    %dead = Label; Branch %exit
    %next = Label; Branch %head
    %body = Label; SelectionMerge %join 0; BranchConditional %flag %then %join 1 2
    %join = Label; Branch %next
    %then = Label; Branch %exit
    FunctionEnd";

/// The halves of each 64-bit case look like labels. The case `%a` falls through to `%b`.
pub const SWITCH: &str = "
    %long = TypeInt 64 0; %value = Undef %long
    %head = Label; SelectionMerge %exit 0; Switch %value %exit 7 7 %b 7 4 %a
    %exit = Label; Return
    %dead = Label; Return
    %b = Label; Branch %exit
    %a = Label; Branch %b
    FunctionEnd";

pub const LINES: &str = "
    %main = Function %void 0 %type
    %first = Label; Branch %last; NoLine
    %middle = Label; Return
    %last = Label; Return
    FunctionEnd";

fn labels(source: &str, options: Options) -> Vec<String> {
    let text = listing(&assemble(source), options);
    text.lines().filter_map(|line| line.strip_suffix("OpLabel")).map(str::to_owned).collect()
}

#[test]
fn blocks_are_nested_and_follow_control_flow() {
    let expected = "\
%3 = OpFunction %1 None %2
OpFunctionEnd
%4 = OpFunction %1 None %2

%5 = OpLabel
  OpLoopMerge %6 %7 None
  OpBranch %8

%8 =     OpLabel
      OpSelectionMerge %10 None
      OpBranchConditional %11 %12 %10 1 2

%12 =         OpLabel
          OpBranch %6

%10 =     OpLabel
      OpBranch %7

%7 =   OpLabel
    OpBranch %5

%6 = OpLabel
  OpReturn

%9 = OpLabel
  OpBranch %6
OpFunctionEnd
";
    assert_eq!(listing(&assemble(LOOP), NESTED.reorder_blocks(true)), expected);
}

#[test]
fn nesting_and_reordering_are_independent() {
    let nested =
        ["%5 = ", "%6 = ", "%9 = ", "%7 =   ", "%8 =     ", "%10 =     ", "%12 =         "];
    assert_eq!(labels(LOOP, NESTED), nested);
    assert_eq!(labels(LOOP, REORDERED).concat(), "%5 = %8 = %12 = %10 = %7 = %6 = %9 = ");
}

#[test]
fn a_case_comes_before_the_one_that_it_falls_into() {
    let expected = ["%3 = ", "%6 =     ", "%5 =     ", "%4 = ", "%7 = "];
    assert_eq!(labels(SWITCH, NESTED.reorder_blocks(true)), expected);
}

#[test]
fn a_branch_that_is_not_last_in_its_block_is_not_followed() {
    assert_eq!(labels(LINES, REORDERED), ["%4 = ", "%6 = ", "%5 = "]);
}

#[test]
fn a_moved_instruction_keeps_its_offset() {
    let module = assemble("%a = Label; Branch %c; %b = Label; %c = Label; FunctionEnd");
    let text = listing(&module, REORDERED.offsets(true));
    let offsets: Vec<_> = text.lines().map(|line| &line[line.len() - 2..]).collect();
    assert_eq!(offsets, ["14", "1c", "2c", "24", "34"]);
}

#[test]
fn broken_control_flow_loses_no_instruction() {
    for source in [
        "%a = Label; Branch %missing; FunctionEnd",
        "%a = Label; LoopMerge %a %a 0; Branch %a; FunctionEnd",
        "%a = Label; Branch %b; FunctionEnd; %b = Label; Branch %a; FunctionEnd",
        "%a = Label; Branch %b; %b = Label; Branch %a; %b = Label; Return",
        "%a = Label; %f = Function %void 0 %type; %b = Label",
        "Label; LoopMerge; Branch; Label; SelectionMerge; Switch; FunctionEnd; FunctionEnd",
        "%a = Label; Switch %untyped %b 1 %a; %b = Label; 65000 1",
    ] {
        let sorted_lines = |options| {
            let text = listing(&assemble(source), options).replace(' ', "");
            let mut lines: Vec<_> = text.split_whitespace().map(str::to_owned).collect();
            lines.sort();
            lines
        };
        assert_eq!(sorted_lines(NESTED.reorder_blocks(true)), sorted_lines(BARE), "{source}");
    }
}
