//! Large and deep modules, which would never finish if the work grew much faster than they do.

use spirv_view::validate::{Environment, Options, UniversalLimit, ValidationError, validate};
use spirv_view::{Module, Opcode};

use super::{build, compute};
use crate::support::hang::must_finish;
use crate::support::shapes::SHAPES;

#[test]
fn each_shape_validates_at_a_great_size_without_recursion() {
    for (name, shape) in SHAPES {
        let words = shape(15_000);
        let options = Options::new(Environment::Vulkan1_1)
            .with_limit(UniversalLimit::StructDepth, u32::MAX)
            .with_limit(UniversalLimit::ControlFlowNestingDepth, u32::MAX);
        let verdict = must_finish(move || validate(Module::new(&words).unwrap(), options));
        let warnings = if name == "warnings" { 15_000 } else { 0 };
        assert_eq!(verdict.map(|found| found.len()), Ok(warnings), "{name}");
    }
}

#[test]
fn only_an_error_searches_the_module_for_its_decoration() {
    // The id of `%i32` is the number of the storage class `Private`, which makes it a warning.
    let reported_at = |data: &str| {
        let declarations = format!(
            r#"Capability UntypedPointersKHR; Extension "SPV_KHR_untyped_pointers"
            %U = TypeUntypedPointerKHR Private; %u = UntypedVariableKHR %U Private {data} @NonWritable"#
        );
        let shader = build("GLCompute", Environment::default(), &declarations, "");
        let verdict = validate(shader.module(), Environment::default());
        let opcode = |fault: ValidationError| shader.words[fault.offset()] as u16;
        verdict.map(|warnings| opcode(warnings[0])).map_err(opcode)
    };
    assert_eq!(reported_at("%i32"), Ok(Opcode::UntypedVariableKHR.0));
    assert_eq!(reported_at("%f32"), Err(Opcode::Decorate.0));
}

#[test]
fn a_warning_for_each_operand_of_a_long_instruction_meets_the_limit_on_steps() {
    let verdict = |count: usize| {
        let marks = String::from_iter((0..count).map(|member| format!(" @{member}:Restrict")));
        let shader = compute(&format!("%S = TypeStruct{}{marks}", " %u32".repeat(count)), "");
        validate(shader.module(), Environment::Vulkan1_1)
    };
    assert_eq!(verdict(2000).unwrap().len(), 2000);
    assert!(verdict(16_000).unwrap_err().is_unknown());
}

#[test]
fn warnings_cannot_grow_with_the_product_of_members_and_listings() {
    let verdict = |count: usize| {
        let marks = (0..count).map(|member| format!("@{member}:BuiltIn Layer"));
        let declarations = format!(
            r#"Capability MeshShadingEXT; Extension "SPV_EXT_mesh_shader"; {modes}
            %B = TypeStruct {members} @Block @0:PerPrimitiveEXT {marks}
            %A = TypeArray %B %1; %o = Global Output %A; {entry_points}"#,
            modes =
                ["LocalSize 1 1 1", "OutputVertices 1", "OutputPrimitivesEXT 1", "OutputPoints"]
                    .map(|mode| format!("ExecutionMode %main {mode}"))
                    .join("; "),
            members = "%u32 ".repeat(count),
            marks = Vec::from_iter(marks).join(" "),
            entry_points = String::from_iter(
                (0..count).map(|name| format!(r#"EntryPoint MeshEXT %main "{name}" %o; "#))
            ),
        );
        let shader =
            build("MeshEXT", Environment::Vulkan1_3, &declarations, "%x = CopyObject %o_ptr %o");
        validate(shader.module(), Environment::Vulkan1_3)
    };
    assert!(verdict(10).unwrap().len() > 90);
    assert!(verdict(1000).unwrap_err().is_unknown());
}
