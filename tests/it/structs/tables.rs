//! The bindings, entry points, vertex inputs and constants that come with the structs.

use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::structs::{Definitions, Language};

use super::toolchain::{NATIVE, c_and_cpp, rust_program, save};
use super::{awkward, labelled, rust};
use crate::support::assembly::{Assembly, shader};

/// Each number differs from the others, so that a mix-up shows.
const DECLARATIONS: &str = "
    %count = SpecConstant %u32 3 @SpecId 7; Name %count \"COUNT\"
    %wide = SpecConstant %f64 0 1073217536 @SpecId 9; Name %wide \"WIDE\"
    %flag = SpecConstantTrue %bool @SpecId 8; %twice = SpecConstantOp %u32 IAdd %count %count
    %row = TypeArray %f32 %twice @ArrayStride 4; %S = TypeStruct %row @0:Offset 0; Name %S \"S\"
    %data = Global StorageBuffer %S @Slot 2 5
    %some = TypeArray %combined %count; %textures = Global UniformConstant %some @Slot 1 4
    %any = TypeRuntimeArray %sampler; %samplers = Global UniformConstant %any @Slot 3 0
    %P = TypeStruct %vec2 @0:Offset 16; %push = Global PushConstant %P
    %mat = TypeMatrix %vec3 2; %pose = Global Input %mat @Location 4; %id = Global Input %u32 @Location 1
    EntryPoint GLCompute %work \"work\"; ExecutionModeId %work LocalSizeId %count %2 %1";

const BODY: &str = "%a = Load %P %push; %b = Load %S %data; Return; FunctionEnd
    %work = Function %void 0 %action; %label = Label; %c = Load %S %data; %d = Load %some %textures";

fn two_stages() -> Assembly {
    shader("Vertex", DECLARATIONS, BODY)
}

/// The bindings, for a `COUNT` of 5.
fn specialized(language: Language) -> String {
    let (shader, mut definitions) = (two_stages(), Definitions::new(language));
    let values = Specialization::new().with(7, 5);
    definitions.add("s", &Reflection::specialized(shader.module(), &values).unwrap()).unwrap();
    definitions.to_string()
}

#[test]
fn rust_has_what_a_loader_needs() {
    let program = "use s::{vulkan::*, *};
    const _: () = {
        assert!(matches!(BINDINGS.all(), [
            Binding { set: 1, binding: 4, descriptor_type: 1, count: Some(5), stages: 0x20 },
            Binding { set: 2, binding: 5, descriptor_type: 7, count: Some(1), stages: 0x21 },
            Binding { set: 3, binding: 0, descriptor_type: 0, count: None, stages: 0 },
        ]));
        assert!(BINDINGS.textures.set == 1 && BINDINGS.data.set == 2 && BINDINGS.samplers.set == 3);

        let EntryPoints { main, work } = ENTRY_POINTS;
        assert!(matches!((main.name.to_bytes(), main.stage, main.workgroup_size), (b\"main\", 1, None)));
        assert!(matches!(main.push_constants, Some(PushConstantRange { offset: 16, size: 8 })));
        assert!(matches!((work.name.to_bytes(), work.stage), (b\"work\", 0x20)));
        assert!(matches!((work.workgroup_size, work.push_constants), (Some([5, 2, 1]), None)));

        assert!(matches!(VERTEX_INPUTS, VertexInputs {
            id: VertexInput { location: 1, format: 98 },
            pose_0: VertexInput { location: 4, format: 106 },
            pose_1: VertexInput { location: 5, format: 106 },
        }));

        assert!(matches!(SPEC_ENTRIES, SpecEntries {
            COUNT: SpecEntry { constant_id: 7, offset: 0, size: 4 },
            constant_8: SpecEntry { constant_id: 8, offset: 4, size: 4 },
            WIDE: SpecEntry { constant_id: 9, offset: 8, size: 8 },
        }));
        assert!(matches!(SpecConstants::DEFAULT, SpecConstants { COUNT: 3, constant_8: 1, WIDE: 1.5 }));
        assert!(matches!(SpecConstants::ASSUMED, SpecConstants { COUNT: 5, constant_8: 1, WIDE: 1.5 }));
        assert!(size_of::<S>() == 40);
    };";
    assert_eq!(rust_program("loader", &specialized(Language::Rust), program), None);
}

#[test]
fn c_has_the_same() {
    let text = specialized(Language::C);
    let macros: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("#define s_")).collect();
    assert_eq!(
        macros.join("; "),
        "SET_textures 1u; BINDING_textures 4u; DESCRIPTOR_TYPE_textures 1; COUNT_textures 5u; \
         STAGES_textures 0x20u; SET_data 2u; BINDING_data 5u; DESCRIPTOR_TYPE_data 7; \
         COUNT_data 1u; STAGES_data 0x21u; SET_samplers 3u; BINDING_samplers 0u; \
         DESCRIPTOR_TYPE_samplers 0; COUNT_samplers 0u; STAGES_samplers 0x0u; \
         ENTRY_POINT_main \"main\"; STAGE_main 0x1u; PUSH_OFFSET_main 16u; PUSH_SIZE_main 8u; \
         ENTRY_POINT_work \"work\"; STAGE_work 0x20u; WORKGROUP_X_work 5u; WORKGROUP_Y_work 2u; \
         WORKGROUP_Z_work 1u; LOCATION_id 1u; FORMAT_id 98; LOCATION_pose_0 4u; FORMAT_pose_0 106; \
         LOCATION_pose_1 5u; FORMAT_pose_1 106; SPEC_ID_COUNT 7u; SPEC_ID_constant_8 8u; \
         SPEC_ID_WIDE 9u; SPEC_ENTRIES {{7u, 0u, 4u}, {8u, 4u, 4u}, {9u, 8u, 8u}}; \
         SPEC_DEFAULT {3u, 1u, 1.5}; SPEC_ASSUMED {5u, 1u, 1.5}"
    );
}

#[test]
fn what_depends_on_a_constant_names_it_and_its_value() {
    for text in [Language::Rust, Language::C].map(specialized) {
        for start in ["In `s`, the length", "Here, the length", "Here, the workgroup size"] {
            let sentence =
                format!("{start} assumes that specialization constant 7 (`COUNT`) is 5.");
            assert_eq!(text.matches(&sentence).count(), 1, "{sentence}");
        }
    }
}

#[test]
fn rows_of_one_name_are_told_apart_by_what_they_are() {
    let text = rust(&shader(
        "Vertex",
        "%bound = TypePointer UniformConstant %sampler
        %a = Variable %bound UniformConstant @Slot 0 1; %b = Variable %bound UniformConstant @Slot 2 3
        Name %a \"t\"; Name %b \"t\"; %uv = Global Input %vec2 @Location 0
        EntryPoint Fragment %main \"main\"; EntryPoint Vertex %main \"shadow\"",
        "",
    ));
    let names = [
        "t_0_1:",
        "t_2_3:",
        "main_Vertex:",
        "main_Fragment:",
        "VERTEX_INPUTS_main_Vertex:",
        "VERTEX_INPUTS_shadow:",
    ];
    assert_eq!(names.map(|name| text.contains(name)), [true; 6]);
    assert!(!text.contains(" main:") && !text.contains("VERTEX_INPUTS:"));
}

#[test]
fn inputs_without_a_format_have_a_remark_and_no_table() {
    let text = rust(&shader("Vertex", "%odd = Global Input %bool @Location 0", ""));
    assert!(text.contains("It has no table of vertex inputs") && !text.contains("VERTEX_INPUTS"));
}

fn hostile(language: Language) -> String {
    labelled(Definitions::new(language), &[("s", &awkward::hostile_interface())])
}

#[test]
fn extreme_values_and_names_keep_their_bits_in_rust() {
    let program = r#"const _: () = {
        let all = s::SpecConstants::DEFAULT;
        assert!(all.constant_1000 == i8::MIN && all.constant_1001 == i64::MIN);
        assert!(all.constant_1002 == 0x3C00 && all.constant_1003.to_bits() == u32::MAX);
        assert!(all.constant_1004 == f64::NEG_INFINITY && all.constant_1005.to_bits() == 1);
        assert!(all.constant_4294967295 == u64::MAX);
        assert!(matches!(s::ENTRY_POINTS.all()[1].name.to_bytes(), b"\\\"??/\xC3\xA9*/"));
    };"#;
    assert_eq!(rust_program("extreme_rust", &hostile(Language::Rust), program), None);
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn extreme_values_and_names_compile_in_c() {
    let program = "#include <math.h>
        s_SpecConstants values = s_SPEC_DEFAULT;
        struct Entry { uint32_t id, offset; size_t size; } entries[] = s_SPEC_ENTRIES;
        SPIRV_VIEW_ASSERT(sizeof(s_ENTRY_POINT_u00E9) == 10);\n";
    let paths = save("extreme_c", "h", &[hostile(Language::C) + program]);
    assert_eq!(c_and_cpp(NATIVE, &paths, &[]), [None, None]);
}
