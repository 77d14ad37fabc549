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

/// Takes a fragment shader with `count` of something, which is valid until it meets the limit on steps.
#[track_caller]
fn assert_is_counted(environment: Environment, many: usize, parts: fn(usize) -> [String; 2]) {
    let verdict = |count| {
        let [declarations, body] = parts(count);
        validate(build("Fragment", environment, &declarations, &body).module(), environment)
    };
    verdict(10).unwrap();
    assert!(verdict(many).unwrap_err().is_unknown());
}

#[test]
fn a_warning_for_each_operand_of_a_long_instruction_is_counted() {
    assert_is_counted(Environment::Spirv1_6, 7000, |count| {
        let marks = (0..count).map(|member| format!(" @{member}:BuiltIn SamplerHeapEXT"));
        let declarations = format!(
            r#"Capability DescriptorHeapEXT; Extension "SPV_EXT_descriptor_heap"
            Extension "SPV_KHR_untyped_pointers"; %S = TypeStruct{}{}"#,
            " %u32".repeat(count),
            String::from_iter(marks)
        );
        [declarations, String::new()]
    });
}

#[test]
fn each_read_of_an_attachment_at_a_long_coordinate_is_counted() {
    assert_is_counted(Environment::Spirv1_6, 5000, |count| {
        let declarations = format!(
            r#"Capability InputAttachment; Capability LongVectorEXT; Extension "SPV_EXT_long_vector"
            %V = TypeVector %u32 {count}; %zero = ConstantComposite %V{}
            %I = TypeImage %f32 SubpassData 0 0 0 2 Unknown; %i = Undef %I"#,
            " %0".repeat(count)
        );
        let reads = (0..count).map(|name| format!("%r{name} = ImageRead %vec4 %i %zero;"));
        [declarations, String::from_iter(reads)]
    });
}

#[test]
fn the_locations_of_a_block_that_is_listed_many_times_are_counted() {
    assert_is_counted(Environment::Vulkan1_0, 1000, |count| {
        let marks = (0..count).map(|member| format!(" @{member}:Location {member}"));
        let declarations = format!(
            r#"%B = TypeStruct{} @Block{}; %o = Global Output %B; EntryPoint Fragment %main "b"{}"#,
            " %f32".repeat(count),
            String::from_iter(marks),
            " %o".repeat(count)
        );
        [declarations, String::new()]
    });
}

#[test]
fn a_text_that_many_sources_share_is_counted() {
    assert_is_counted(Environment::Spirv1_6, 5000, |count| {
        let sources = (0..count).map(|it| format!("%s{it} = ExtInst %void %set 35 %file %text;"));
        let declarations = format!(
            r#"%set = ExtInstImport "NonSemantic.Shader.DebugInfo.100"; %file = String "a"
            %text = String "{}"; {}"#,
            "x".repeat(count),
            String::from_iter(sources)
        );
        [declarations, String::new()]
    });
}

#[test]
fn a_long_graph_with_debug_information_for_each_value_is_within_the_limit() {
    let declarations = r#"Capability GraphARM; Capability TensorsARM; Capability VulkanMemoryModel
        Extension "SPV_ARM_graph"; Extension "SPV_ARM_tensors"; MemoryModel Logical Vulkan
        %set = ExtInstImport "NonSemantic.Graph.DebugInfo.1"; %name = String "a"
        %T = TypeTensorARM %u32 %1; %A = TypeArray %T %1; %G = TypeGraphARM 1 %A %T
        %in = Global UniformConstant %A; %out = Global UniformConstant %T"#;
    let mut shader = build("GLCompute", Environment::Spirv1_6, declarations, "");
    let values = (0..4000).map(|it| format!("%x{it} = CompositeExtract %T %x 0;"));
    let operations = (0..4000).map(|it| format!("%o{it} = ExtInst %void %set 2 %d %name %x{it};"));
    shader.append(&format!(
        r#"GraphEntryPointARM %g "g" %in %out; %g = GraphARM %G; %x = GraphInputARM %A %0; {}
        GraphSetOutputARM %x0 %0; GraphEndARM; %d = ExtInst %void %set 1 %g %name; {}"#,
        String::from_iter(values),
        String::from_iter(operations)
    ));
    assert_eq!(validate(shader.module(), Environment::Spirv1_6), Ok(Vec::new()));
}

#[test]
fn a_wide_buffer_that_many_entry_points_list_is_within_the_limit() {
    let marks = (0..8000).map(|member| format!(" @{member}:Offset {}", 4 * member));
    let entry_points = (0..4000).map(|name| format!(r#"EntryPoint GLCompute %main "{name}";"#));
    let declarations = format!(
        "%S = TypeStruct{} @Block{}; %s = Global StorageBuffer %S @Slot 0 0; {}",
        " %u32".repeat(8000),
        String::from_iter(marks),
        String::from_iter(entry_points)
    );
    let shader = build("GLCompute", Environment::Vulkan1_2, &declarations, "");
    assert_eq!(validate(shader.module(), Environment::Vulkan1_2), Ok(Vec::new()));
}

#[test]
fn a_warning_for_each_member_of_the_widest_struct_is_within_the_limit() {
    let marks = String::from_iter((0..16_383).map(|member| format!(" @{member}:Restrict")));
    let shader = compute(&format!("%S = TypeStruct{}{marks}", " %u32".repeat(16_383)), "");
    assert_eq!(validate(shader.module(), Environment::Vulkan1_1).unwrap().len(), 16_383);
}

#[test]
fn running_out_of_steps_in_a_rule_that_only_warns_is_unknown_too() {
    // No value has this pointer, so only the rules that warn look at what it points to.
    let verdict = |count: usize| {
        let arrays =
            (0..count).map(|it| format!("%A{} = TypeArray %A{it} %1 @ArrayStride 4;", it + 1));
        let marks = (0..count).map(|member| format!(" @{member}:Offset {}", 4 * member));
        let declarations = format!(
            "Capability PhysicalStorageBufferAddresses; MemoryModel PhysicalStorageBuffer64 GLSL450
            %A0 = TypeStruct %u32 @0:Offset 0; {} %S = TypeStruct{}{}
            %P = TypePointer PhysicalStorageBuffer %S",
            String::from_iter(arrays),
            format!(" %A{count}").repeat(count),
            String::from_iter(marks)
        );
        let shader = build("GLCompute", Environment::Vulkan1_2, &declarations, "");
        validate(shader.module(), Environment::Vulkan1_2)
    };
    assert_eq!(verdict(10), Ok(Vec::new()));
    assert!(verdict(5000).unwrap_err().is_unknown());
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
