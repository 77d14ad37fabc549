//! The limits that a shader is held to.

use spirv_view::ErrorKind;
use spirv_view::needs::Needs;
use spirv_view::reflect::{Reflection, Specialization};

use super::{assert_numbers, limit, needs_of, rule_shader};
use crate::support::assembly::{declaring, shader};

fn specialized(name: &str, values: [u32; 3]) -> Needs {
    let values = (0..).zip(values).fold(Specialization::new(), |all, (id, it)| all.with(id, it));
    let words = rule_shader(name);
    let module = spirv_view::Module::new(&words).unwrap();
    Needs::of_module(&Reflection::specialized(module, &values).unwrap()).unwrap()
}

#[test]
fn a_fragment_shader_asks_of_sets_locations_push_constants_and_offsets() {
    let needs = needs_of(&rule_shader("limits"));
    let expected = [
        ("maxBoundDescriptorSets", 2),
        ("maxPerStageDescriptorSamplers", 1),
        ("maxPerStageDescriptorSampledImages", 1),
        ("maxPerStageResources", 2),
        ("maxFragmentCombinedOutputResources", 1),
        ("maxPushConstantsSize", 64),
        ("maxFragmentInputComponents", 24),
        ("maxFragmentOutputAttachments", 3),
        ("minTexelOffset", -3),
        ("maxTexelOffset", 6),
        ("minTexelGatherOffset", -4),
        ("maxTexelGatherOffset", 7),
    ];
    assert_numbers(&needs, &expected);
    assert_eq!(needs.limits().len(), expected.len());
}

#[test]
fn workgroups_follow_specialization() {
    let compute = specialized("sized", [8, 4, 100]);
    assert_eq!(limit(&compute, "maxComputeWorkGroupSize"), Some([8, 4, 1].into()));
    assert_numbers(
        &compute,
        &[("maxComputeWorkGroupInvocations", 32), ("maxComputeSharedMemorySize", 400)],
    );
    let task = [
        ("maxTaskWorkGroupInvocations", 16),
        ("maxTaskSharedMemorySize", 40),
        ("maxTaskPayloadSize", 80),
        ("maxTaskPayloadAndSharedMemorySize", 120),
    ];
    assert_numbers(&specialized("sized_task", [16, 10, 20]), &task);
    let mesh = [
        ("maxMeshOutputVertices", 3),
        ("maxMeshOutputPrimitives", 1),
        ("maxMeshSharedMemorySize", 8),
    ];
    assert_numbers(&specialized("sized_mesh", [1, 2, 0]), &mesh);
}

#[test]
fn merged_sizes_take_the_widest_of_each_axis() {
    let needs = specialized("sized", [64, 1, 1]).merge(&specialized("sized", [2, 8, 1]));
    assert_eq!(limit(&needs, "maxComputeWorkGroupSize"), Some([64, 8, 1].into()));
    assert_numbers(&needs, &[("maxComputeWorkGroupInvocations", 64)]);
}

#[test]
fn huge_sizes_do_not_wrap() {
    let huge = declaring("ExecutionMode %main LocalSize 4294967295 4294967295 4294967295");
    assert_numbers(&needs_of(&huge.words), &[("maxComputeWorkGroupInvocations", i64::MAX)]);
}

#[test]
fn descriptors_count_once_for_a_slot_and_only_if_used() {
    let needs = needs_of(
        &shader(
            "GLCompute",
            "%three = TypeArray %texture %3; %any = TypeRuntimeArray %combined
             %a = Global UniformConstant %three @Slot 0 0; %b = Global UniformConstant %texture @Slot 0 0
             %c = Global UniformConstant %any @Slot 2 0; %unused = Global UniformConstant %image @Slot 5 0",
            "%x = CopyObject %a_ptr %a; %y = CopyObject %b_ptr %b; %z = CopyObject %c_ptr %c",
        )
        .words,
    );
    assert_numbers(
        &needs,
        &[("maxBoundDescriptorSets", 3), ("maxPerStageDescriptorSampledImages", 4)],
    );
    assert_eq!(limit(&needs, "maxPerStageDescriptorStorageImages"), None);
    assert!(needs.limits().iter().any(|bound| bound.cause().contains("runtime array")));
}

#[test]
fn locations_count_matrices_and_members_but_not_the_array_of_vertices() {
    let interface = "%mat4 = TypeMatrix %vec4 4; %each = TypeArray %mat4 %3
        %in = Global Input %each @Location 2
        %B = TypeStruct %vec4 %mat4 @Block @0:Location 9 @1:Location 1; %out = Global Output %B";
    let of = |stage| needs_of(&shader(stage, interface, "").words);
    assert_numbers(
        &of("Vertex"),
        &[("maxVertexInputAttributes", 14), ("maxVertexOutputComponents", 40)],
    );
    assert_numbers(
        &of("Geometry"),
        &[("maxGeometryInputComponents", 24), ("maxGeometryOutputComponents", 40)],
    );
    assert_numbers(
        &of("TessellationEvaluation"),
        &[("maxTessellationEvaluationInputComponents", 24)],
    );
}

#[test]
fn each_of_a_gathers_four_offsets_counts() {
    let gather = shader(
        "Fragment",
        "%ivec2 = TypeVector %i32 2; %4 = Constant %u32 4; %four = TypeArray %ivec2 %4
         %low = Constant %i32 -20; %high = Constant %i32 30; %zero = ConstantNull %ivec2
         %far = ConstantComposite %ivec2 %low %high; %all = ConstantComposite %four %zero %zero %zero %far",
        "%x = ImageGather %vec4 %0 %0 %0 ConstOffsets %all",
    );
    assert_numbers(
        &needs_of(&gather.words),
        &[("minTexelGatherOffset", -20), ("maxTexelGatherOffset", 30)],
    );
}

#[test]
fn workgroup_memory_without_a_size_is_an_error() {
    let opaque = shader("GLCompute", "%v = Global Workgroup %sampler", "%x = Load %sampler %v");
    let error = Needs::of_module(&opaque.reflect()).unwrap_err();
    assert_matches!(error.kind(), ErrorKind::WrongId { id, .. } if id == opaque.id("v"));
}
