//! The features and properties that depend on what a shader does.

use spirv_view::needs::{Device, Needs};
use spirv_view::reflect::{Reflection, Slot};

use super::{members, needs_of, rule_shader, vulkan};
use crate::support::assembly::{Assembly, declaring, shader};

#[rustfmt::skip]
const EXPECTED: &[(&str, &[&str])] = &[
    ("clocks", &["shaderDeviceClock", "shaderSubgroupClock"]),
    ("float_atomics", &[
        "shaderBufferFloat32AtomicAdd", "shaderImageFloat32Atomics", "shaderSharedFloat32AtomicMinMax",
    ]),
    ("float_controls", &["shaderRoundingModeRTEFloat32"]),
    ("forward_reference", &["shaderRelaxedExtendedInstruction"]),
    ("fragment_store", &["fragmentStoresAndAtomics"]),
    ("halves_in_buffer_block", &["storageBuffer16BitAccess", "uniformAndStorageBuffer16BitAccess"]),
    ("indexed_textures", &["shaderSampledImageArrayDynamicIndexing"]),
    ("int64_atomics_buffer", &["shaderBufferInt64Atomics", "shaderInt64"]),
    ("int64_atomics_image", &["shaderImageInt64Atomics", "shaderImageInt64Atomics", "shaderInt64"]),
    ("int64_atomics_shared", &["shaderBufferInt64Atomics", "shaderInt64", "shaderSharedInt64Atomics"]),
    ("limits", &[]),
    ("local_size_id", &["maintenance4"]),
    ("no_format", &["shaderStorageImageReadWithoutFormat", "shaderStorageImageWriteWithoutFormat"]),
    ("scalar_address", &["bufferDeviceAddress", "scalarBlockLayout"]),
    ("scalar_layout", &["scalarBlockLayout"]),
    ("sized_mesh", &["meshShader"]),
    ("sized_task", &["taskShader"]),
    ("small_numbers", &["storagePushConstant16", "uniformAndStorageBuffer8BitAccess"]),
    ("std430_uniform", &["uniformBufferStandardLayout|scalarBlockLayout"]),
    ("subgroup_rotate", &["shaderSubgroupRotate", "shaderSubgroupRotateClustered"]),
    ("subgroup_types", &["shaderInt64", "shaderSubgroupExtendedTypes", OPERATIONS, OPERATIONS]),
    ("subgroup_vertex", &[OPERATIONS, OPERATIONS, STAGES]),
    ("variable_offset", &["maintenance8", "shaderImageGatherExtended"]),
    ("vertex_store", &["vertexPipelineStoresAndAtomics"]),
    ("wide_bits", &["maintenance9", "shaderInt64"]),
    ("wider_capability", &["storageBuffer16BitAccess", "uniformAndStorageBuffer16BitAccess"]),
    ("workgroup_block", &[
        "workgroupMemoryExplicitLayout", "workgroupMemoryExplicitLayoutScalarBlockLayout",
    ]),
    ("zeroed_workgroup", &["shaderZeroInitializeWorkgroupMemory"]),
];
const OPERATIONS: &str = "subgroupSupportedOperations|supportedOperations";
const STAGES: &str = "subgroupSupportedStages|supportedStages";

fn of(shader: &Assembly) -> Vec<String> {
    members(&needs_of(&shader.words))
}

#[test]
fn each_rule_asks_for_its_feature() {
    for (name, expected) in EXPECTED {
        assert_eq!(members(&needs_of(&rule_shader(name))), *expected, "{name}");
    }
}

#[test]
fn an_index_that_is_not_constant_takes_the_feature_of_its_type() {
    let indexing = |class: &str, ty: &str, index: &str| {
        let declarations = format!(
            "%texels = TypeImage %f32 Buffer 0 0 0 1 Unknown; %all = TypeArray {ty} %3
             %a = Global {class} %all @Slot 0 0; %one = TypePointer {class} {ty}; %any = Undef %u32"
        );
        let body =
            format!("%i = IAdd %u32 %any %1; %p = AccessChain %one %a {index}; %x = Load {ty} %p");
        of(&shader("GLCompute", &declarations, &body))
    };
    for (class, ty, kind) in [
        ("UniformConstant", "%sampler", "SampledImage"),
        ("UniformConstant", "%image", "StorageImage"),
        ("UniformConstant", "%texels", "UniformTexelBuffer"),
        ("Uniform", "%Cell", "UniformBuffer"),
        ("StorageBuffer", "%Cell", "StorageBuffer"),
    ] {
        assert_eq!(indexing(class, ty, "%i"), [format!("shader{kind}ArrayDynamicIndexing")]);
        assert!(indexing(class, ty, "%2").is_empty(), "{kind}");
    }
}

#[test]
fn stores_go_by_decorations_and_by_stage() {
    let with = |stage, decoration: &str| {
        let buffer = format!("%b = Global StorageBuffer %Cell @Slot 0 0 {decoration}");
        of(&shader(stage, &buffer, "%x = Load %Cell %b"))
    };
    assert_eq!(with("Fragment", ""), ["fragmentStoresAndAtomics"]);
    assert_eq!(with("Geometry", ""), ["geometryShader", "vertexPipelineStoresAndAtomics"]);
    assert_eq!(with("MeshEXT", ""), ["meshShader"]);
    assert!(with("Fragment", "@NonWritable").is_empty() && with("GLCompute", "").is_empty());
}

#[test]
fn each_layout_asks_for_the_least_that_allows_it() {
    let ways = |class: &str, members: &str| {
        let mut shader = declaring(&format!(
            "%tight = TypeArray %f32 %2 @ArrayStride 4; %B = TypeStruct {members} @Block
             %b = Global {class} %B @Slot 0 0"
        ));
        shader.words[1] = 0x1_0000;
        let needs = needs_of(&shader.words);
        let first =
            |need: &spirv_view::needs::Requirement| need.any_of().first().map(ToString::to_string);
        Vec::from_iter(needs.requirements().iter().map(|it| first(it).unwrap_or("nothing".into())))
    };
    let (relaxed, standard) = ("Vulkan 1.1", "Vulkan 1.2 with uniformBufferStandardLayout");
    let loose_vector = "%f32 %vec2 @0:Offset 0 @1:Offset 4";
    assert_eq!(ways("Uniform", loose_vector), [relaxed]);
    assert_eq!(ways("Uniform", "%tight @0:Offset 0"), [standard]);
    assert_eq!(ways("StorageBuffer", "%tight @0:Offset 0"), [""; 0]);
    assert_eq!(ways("Uniform", "%tight @0:Offset 0 @BufferBlock"), [""; 0]);
    let both = "%f32 %vec2 %tight @0:Offset 0 @1:Offset 4 @2:Offset 12";
    assert_eq!(ways("Uniform", both), [relaxed, standard]);
    assert_eq!(ways("PushConstant", "%vec2 @0:Offset 12"), ["Vulkan 1.2 with scalarBlockLayout"]);
    assert_eq!(ways("Uniform", "%f32 @0:Offset 2"), ["nothing"]);
}

#[test]
fn small_numbers_count_at_any_depth_for_the_memory_that_holds_them() {
    let with = |class: &str, member: &str| {
        of(&declaring(&format!(
            "%u8 = TypeInt 8 0; %f16 = TypeFloat 16; %h2 = TypeVector %f16 2
             %Inner = TypeStruct %h2 @0:Offset 0; %list = TypeArray %Inner %2 @ArrayStride 16
             %B = TypeStruct {member} @Block @0:Offset 0; %b = Global {class} %B @Slot 0 0"
        )))
    };
    assert_eq!(with("StorageBuffer", "%list"), ["storageBuffer16BitAccess"]);
    assert_eq!(with("Uniform", "%list"), ["uniformAndStorageBuffer16BitAccess"]);
    assert_eq!(with("ShaderRecordBufferKHR", "%u8"), ["storageBuffer8BitAccess"]);
    assert_eq!(with("PushConstant", "%u8"), ["storagePushConstant8"]);
    assert_eq!(with("Output", "%h2"), ["storageInputOutput16"]);
    assert_eq!(with("Workgroup", "%u8"), ["workgroupMemoryExplicitLayout8BitAccess"]);
    assert!(with("Private", "%u8").is_empty());
    let addressed = "%u8 = TypeInt 8 0; %to = TypePointer PhysicalStorageBuffer %u8
        %B = TypeStruct %to @Block @0:Offset 0; %b = Global PushConstant %B";
    assert_eq!(of(&declaring(addressed)), ["storageBuffer8BitAccess"]);
}

#[test]
fn an_atomic_goes_by_its_place_width_and_operation() {
    let with = |class: &str, ty: &str, operation: &str| {
        let declarations = format!(
            "%f16 = TypeFloat 16; %h2 = TypeVector %f16 2; %to = TypePointer {class} {ty}
             %p = Undef %to; %v = Undef {ty}"
        );
        let body = match operation {
            "Store" => "AtomicStore %p %1 %0 %v".to_owned(),
            _ => format!("%old = Atomic{operation} {ty} %p %1 %0 %v"),
        };
        of(&shader("GLCompute", &declarations, &body))
    };
    assert_eq!(with("Uniform", "%u64", "Store"), ["shaderBufferInt64Atomics"]);
    assert_eq!(with("PhysicalStorageBuffer", "%f64", "FAddEXT"), ["shaderBufferFloat64AtomicAdd"]);
    assert_eq!(with("Workgroup", "%f16", "FMaxEXT"), ["shaderSharedFloat16AtomicMinMax"]);
    assert_eq!(with("Workgroup", "%f64", "Store"), ["shaderSharedFloat64Atomics"]);
    assert_eq!(with("Image", "%h2", "FAddEXT"), ["shaderFloat16VectorAtomics"]);
    assert!(with("StorageBuffer", "%u32", "IAdd").is_empty());
}

#[test]
fn a_subgroup_operation_counts_for_the_entry_points_that_reach_it() {
    let module = shader(
        "Vertex",
        r#"EntryPoint Geometry %caller "caller"; EntryPoint GLCompute %caller "compute""#,
        "Return; FunctionEnd
         %callee = Function %void 0 %action; %a = Label
         %x = GroupNonUniformQuadSwap %u32 %3 %1 %0; Return; FunctionEnd
         %caller = Function %void 0 %action; %b = Label; %y = FunctionCall %void %callee",
    );
    let reflection = module.reflect();
    let entry = |name| Needs::new(reflection.entry_point_named(name)).unwrap();
    assert!(members(&entry("main")).is_empty() && members(&entry("compute")).is_empty());
    let quads = "subgroupQuadOperationsInAllStages|quadOperationsInAllStages";
    assert_eq!(members(&entry("caller")), ["geometryShader", quads, STAGES]);
    assert!(
        entry("caller").requirements().iter().any(|it| it.to_string().contains("GEOMETRY_BIT"))
    );
}

#[test]
fn rarer_rules_ask_for_their_features() {
    let mode = |mode: &str| of(&declaring(&format!("ExecutionMode %main {mode}")));
    assert_eq!(mode("DenormPreserve 64"), ["shaderDenormPreserveFloat64"]);
    assert_eq!(mode("SubgroupUniformControlFlowKHR"), ["shaderSubgroupUniformControlFlow"]);
    assert_eq!(mode("StencilRefLessBackAMD"), ["shaderEarlyAndLateFragmentTests"]);
    let code = |body| of(&shader("GLCompute", "%d = Undef %f64; %l = Undef %u64", body));
    assert_eq!(code("%x = FmaKHR %f64 %d %d %d"), ["shaderFmaFloat64"]);
    assert_eq!(code("%x = GroupNonUniformAllEqual %bool %3 %l"), ["shaderSubgroupExtendedTypes"]);
    assert!(code("%x = GroupNonUniformAllEqual %bool %3 %d; %y = BitCount %u32 %1").is_empty());
    let unsized_array = "%all = TypeRuntimeArray %vec4 @ArrayStride 16
        %B = TypeStruct %all @Block @0:Offset 0; %b = Global Uniform %B @Slot 0 0";
    assert_eq!(of(&declaring(unsized_array)), ["shaderUniformBufferUnsizedArray"]);
    let attachment =
        "%T = TypeImage %f32 SubpassData 0 0 0 2 Unknown; %a = Global UniformConstant %T @Slot 0 0";
    assert_eq!(of(&declaring(attachment)), ["dynamicRenderingLocalRead"]);
}

#[test]
fn from_vulkan_1_3_on_an_image_without_a_format_asks_only_of_the_format() {
    let needs = needs_of(&rule_shader("no_format")).for_vulkan(vulkan(3));
    assert!(needs.check(&Device::new(vulkan(3))).unwrap().features().is_empty());
    assert!(needs.format_features().map(|it| (it.slot(), it.name())).eq([
        (Slot::new(0, 0), "VK_FORMAT_FEATURE_2_STORAGE_WRITE_WITHOUT_FORMAT_BIT"),
        (Slot::new(0, 1), "VK_FORMAT_FEATURE_2_STORAGE_READ_WITHOUT_FORMAT_BIT"),
    ]));
}

#[test]
fn entry_points_of_several_modules_give_what_merging_does() {
    let words = ["std430_uniform", "scalar_layout", "fragment_store"].map(rule_shader);
    let modules = words.each_ref().map(|words| Reflection::from_words(words).unwrap());
    let together = Needs::new(modules.iter().flat_map(Reflection::entry_points)).unwrap();
    // The scalar layout allows the uniform buffer too.
    assert_eq!(members(&together), ["fragmentStoresAndAtomics", "scalarBlockLayout"]);
    let merged = words.iter().fold(Needs::default(), |all, words| all.merge(&needs_of(words)));
    assert_eq!(merged, together);
}
