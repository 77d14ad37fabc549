//! `OpUnknown`.

use spirv_view::dis::Options;

use super::{BARE, assemble, listing};

const HANDLED: Options = BARE.handle_unknown_opcodes(true);
const NOTE: &str = "  ; note: ID bound may be incorrect after reassembly";

pub const NEWER: &str = r#"
    %glsl = ExtInstImport "GLSL.std.450"; %extra = ExtInstImport "NonSemantic.New"
    %pointer = TypePointer 4242 %glsl; Decorate %b 99999; %a = Label
    65520 1 0; Store %a %a 1073741826 4
    %b = ExtInst %pointer %glsl 900 %a; %c = ExtInst %pointer %extra 900 %a
    LoopControlINTEL; Return; FunctionEnd"#;

#[test]
fn whatever_is_unknown_makes_the_whole_instruction_so() {
    let expected = r#"%1 = OpExtInstImport "GLSL.std.450"
%2 = OpExtInstImport "NonSemantic.New"
OpUnknown(32, 4) 3 4242 1 NOTE
OpUnknown(71, 3) 4 99999 NOTE
%5 = OpLabel
OpUnknown(65520, 3) 1 0 NOTE
OpUnknown(62, 5) 5 5 1073741826 4 NOTE
OpUnknown(12, 6) 3 4 1 900 5 NOTE
%6 = OpExtInst %3 %2 900 %5
OpUnknown(5887, 1) NOTE
OpReturn
OpFunctionEnd
"#;
    assert_eq!(listing(&assemble(NEWER), HANDLED), expected.replace(" NOTE", NOTE));
}

#[test]
fn it_goes_on_where_spirv_dis_stops() {
    let source = r#"%set = ExtInstImport "New"; %a = ExtInst %set %set 1
        %b = SpecConstantOp %set 65520; TypeInt; Return 9"#;
    let expected = format!(
        "%1 = OpExtInstImport \"New\"\nOpUnknown(12, 5) 1 2 1 1{NOTE}\n\
         OpUnknown(52, 4) 1 3 65520{NOTE}\n!0x00010015\nOpReturn !9\n"
    );
    assert_eq!(listing(&assemble(source), HANDLED), expected);
}
