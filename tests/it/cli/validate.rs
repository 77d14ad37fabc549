use serde_json::json;

use super::{Sandbox, bytes};
use crate::validate::compute;

fn faulty() -> Vec<u8> {
    let declarations = r#"%file = String "a.comp"; Source GLSL 450 %file "x+1"; Name %one "one""#;
    bytes(&compute(declarations, "Line %file 1 0; %x = FAdd %f32 %one %1").words)
}

#[test]
fn a_valid_module_passes_in_silence() {
    let run = Sandbox::new().run_with_input(&["validate", "-"], &bytes(&compute("", "").words));
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, "", ""));
}

#[test]
fn a_fault_is_shown_with_its_instruction_and_its_line_of_source() {
    let run = Sandbox::new().write("a.spv", faulty()).run(&["validate", "a.spv"]);
    let lines = Vec::from_iter(run.stderr.lines());
    assert!(run.code == 1 && lines[0].starts_with("error: a.spv: word "), "{run:?}");
    assert!(lines[1].ends_with("= OpFAdd %float %one %uint_1"), "{run:?}");
    assert_eq!(lines[2..], ["  at a.comp:1: x+1"]);
}

#[test]
fn a_line_of_source_also_comes_from_debug_information_and_stays_text() {
    let declarations = "Extension \"SPV_KHR_non_semantic_info\"; %file = String \"a\u{1b}.comp\"
        %set = ExtInstImport \"NonSemantic.Shader.DebugInfo.100\"; %text = String \"x\u{1b}[2J\"
        %source = ExtInst %void %set 35 %file %text";
    let body = "%l = ExtInst %void %set 103 %source %1 %1 %0 %0; %x = FAdd %f32 %one %1";
    let run = Sandbox::new()
        .run_with_input(&["validate", "-"], &bytes(&compute(declarations, body).words));
    assert!(run.stderr.ends_with("  at a\\u{1b}.comp:1: x\\u{1b}[2J\n"), "{run:?}");
}

#[test]
fn json_tells_the_three_verdicts_apart() {
    let sandbox = Sandbox::new();
    sandbox.write("a.spv", bytes(&compute("", "").words)).write("b.spv", faulty());
    sandbox.write("c.spv", bytes(&compute("", "65000").words));
    let run = sandbox.run(&["validate", "--json", "."]);
    let verdicts = Vec::from_iter(run.json_lines().iter().map(|line| line["verdict"].clone()));
    assert_eq!((run.code, json!(verdicts)), (1, json!(["valid", "invalid", "unknown"])));
    assert!(run.stderr.contains("cannot be validated"), "{run:?}");
    let alone = sandbox.run(&["validate", "--json", "b.spv"]).json();
    assert_eq!((&alone["code"], &alone["rule"]), (&json!(1009), &json!("SPIR-V, OpFAdd")));
    assert_eq!(alone["source"], json!({ "file": "a.comp", "line": 1, "text": "x+1" }));
}

#[test]
fn it_takes_the_options_of_spirv_val() {
    let block = "%B = TypeStruct %vec3 @Block @0:Offset 8; %b = Global StorageBuffer %B @Slot 0 0";
    let sandbox = Sandbox::new();
    sandbox.write("a.spv", bytes(&compute(block, "").words));
    let code = |options: &str| {
        sandbox
            .run(&Vec::from_iter(
                ["validate", "a.spv"].into_iter().chain(options.split_whitespace()),
            ))
            .code
    };
    assert_eq!([code(""), code("--target-env vulkan1.2"), code("--max-id-bound 5")], [0, 1, 1]);
    assert_eq!(code("--target-env=vulkan1.2 --scalar-block-layout --allow-localsizeid"), 0);
    assert_eq!(code("--allow-vulkan-32-bit-bitwise --buffer-descriptor-layout 32:16"), 0);
    assert_eq!([code("--target-env vulkan9"), code("--image-descriptor-layout 32:3")], [2, 2]);
}

#[test]
fn a_warning_fails_only_if_strict() {
    let shader = compute("", "SelectionMerge %m 0; Switch %1 %m 1 %m 1 %m; %m = Label");
    let run = |arguments: &[&str]| Sandbox::new().run_with_input(arguments, &bytes(&shader.words));
    let [lax, strict] = [run(&["validate", "-"]), run(&["validate", "--strict", "-"])];
    assert!(lax.code == 0 && lax.stderr.starts_with("warning: "), "{lax:?}");
    assert!(strict.code == 1 && strict.stderr.starts_with("error: "), "{strict:?}");
}
