//! Headings, and comments on names and decorated results.

use super::{BARE, assemble, last_line, listing};

pub const SECTIONS: &str = r#"
    Capability Shader
    Name %main "größe"; Name %variable "a_name_that_is_long_enough"; Name %int "i"
    Decorate %variable Flat; Decorate %variable Location 2; MemberDecorate %int 0 Offset 0
    Decorate %group Restrict; %group = DecorationGroup; GroupDecorate %group %int
    %int = TypeInt 32 1; %variable = Variable %int Input; Decorate %int Volatile
    %main = Function %int 0 %int; FunctionEnd"#;

#[test]
fn sections_have_headings_and_results_their_decorations() {
    let expected = r#"OpCapability Shader

; Debug Information
OpName %gr____e "größe"                           ; id %1
OpName %a_name_that_is_long_enough "a_name_that_is_long_enough"     ; id %2
OpName %i "i"                                                       ; id %3

; Annotations
OpDecorate %a_name_that_is_long_enough Flat
OpDecorate %a_name_that_is_long_enough Location 2
OpMemberDecorate %i 0 Offset 0
OpDecorate %4 Restrict
%4 = OpDecorationGroup                              ; Restrict
OpGroupDecorate %4 %i

; Types, variables and constants
%i = OpTypeInt 32 1
%a_name_that_is_long_enough = OpVariable %i Input   ; Flat, Location 2
OpDecorate %i Volatile

; Function gr____e
%gr____e = OpFunction %i None %i
OpFunctionEnd
"#;
    assert_eq!(listing(&assemble(SECTIONS), BARE.comments(true)), expected);
}

#[test]
fn the_offset_comes_first() {
    let module = assemble("Decorate %a Flat; %a = TypeBool");
    let line = last_line(&module, BARE.comments(true).offsets(true));
    assert!(line.ends_with(" ; 0x00000020, Flat"), "{line}");
}

#[test]
fn unknown_decorations_are_raw_words_and_malformed_ones_are_left_out() {
    let module = assemble("Decorate %a 99999 5; Decorate %a Location; %a = TypeBool");
    assert!(last_line(&module, BARE.comments(true)).ends_with(" ; !99999 !5"));
}

#[test]
fn controls_in_a_comment_are_escaped_on_request() {
    let module = assemble("Decorate %a UserSemantic \"\x1b\"; %a = TypeBool");
    let line = last_line(&module, BARE.comments(true).escape_controls(true));
    assert!(line.ends_with(r#" ; UserSemantic "\x1b""#), "{line}");
}

#[test]
fn a_heading_within_nested_blocks_comes_before_them() {
    let module = assemble("%a = Label; NoLine; Return; FunctionEnd");
    let text = listing(&module, BARE.comments(true).nested_indent(true));
    assert!(text.starts_with("\n; Debug Information\n\n%1 = OpLabel\n  OpNoLine\n"), "{text}");
}
