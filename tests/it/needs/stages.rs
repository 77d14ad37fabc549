//! The limits and features that follow from what a stage takes and gives.

use spirv_view::needs::{Device, Lack, Needs, NoteKind};

use super::{assert_numbers, limit, members, needs_of, notes, rule_shader, vulkan};
use crate::support::assembly::shader;

const MESH: &str = "VkPhysicalDeviceMeshShaderPropertiesEXT";

/// As glslang declares it. `%position` is the pointer type of its first member.
const PER_VERTEX: &str = "%one = TypeArray %f32 %1; %position = TypePointer Output %vec4
    %PerVertex = TypeStruct %vec4 %f32 %one %one @Block @0:BuiltIn Position @1:BuiltIn PointSize \
    @2:BuiltIn ClipDistance @3:BuiltIn CullDistance; %zero = ConstantNull %vec4";

fn of(stage: &str, declarations: &str, body: &str) -> Needs {
    needs_of(&shader(stage, declarations, body).words)
}

#[test]
fn built_ins_count_after_the_last_component() {
    assert_numbers(&needs_of(&rule_shader("varyings")), &[("maxVertexOutputComponents", 21 + 7)]);
    let wide = "%d3 = TypeVector %f64 3; %in = Global Input %d3 @Location 1
        %at = Global Input %vec4 @BuiltIn FragCoord";
    assert_numbers(&of("Fragment", wide, ""), &[("maxFragmentInputComponents", 10 + 4)]);
    // Outside a block, the array of vertices is not counted. Nor are the levels of a patch.
    let loose = "%each = TypeArray %vec4 %3; %at = Global Input %each @BuiltIn Position
        %two = TypeArray %f32 %2; %inner = Global Input %two @BuiltIn TessLevelInner";
    let needs = of("TessellationEvaluation", loose, "");
    assert_numbers(&needs, &[("maxTessellationEvaluationInputComponents", 4)]);
}

#[test]
fn distances_and_sample_masks_count_by_their_lengths() {
    let distances = "%5 = Constant %u32 5; %five = TypeArray %f32 %5; %three = TypeArray %f32 %3
        %each = TypeArray %five %2; %in = Global Input %each @BuiltIn ClipDistance
        %clip = Global Output %three @BuiltIn ClipDistance; %cull = Global Output %three @BuiltIn CullDistance";
    assert_numbers(
        &of("Geometry", distances, ""),
        &[("maxClipDistances", 5), ("maxCullDistances", 3), ("maxCombinedClipAndCullDistances", 6)],
    );
    let mask = "%two = TypeArray %u32 %2; %mask = Global Output %two @BuiltIn SampleMask";
    assert_numbers(&of("Fragment", mask, ""), &[("maxSampleMaskWords", 2)]);
    // A phone without the feature runs what glslang declares by default.
    assert_eq!(limit(&needs_of(&rule_shader("varyings")), "maxClipDistances"), None);
}

#[test]
fn totals_count_every_vertex_and_only_the_built_ins_that_are_written() {
    let geometry = format!(
        "{PER_VERTEX}; ExecutionMode %main OutputVertices 100
         %out = Global Output %PerVertex; %uv = Global Output %vec2 @Location 3"
    );
    let needs = of("Geometry", &geometry, "%p = AccessChain %position %out %0; Store %p %zero");
    assert_numbers(&needs, &[("maxGeometryTotalOutputComponents", 600)]);
    let control = "%each = TypeArray %vec3 %3; %v = Global Output %each @Location 0
        %pair = TypeArray %f64 %2; %p = Global Output %pair @Location 1 @Patch";
    assert_numbers(
        &of("TessellationControl", control, ""),
        &[
            ("maxTessellationControlPerPatchOutputComponents", 4),
            ("maxTessellationControlTotalOutputComponents", 13),
        ],
    );
}

#[test]
fn a_fragment_counts_its_attachments_with_the_storage_that_it_writes() {
    let declarations = "%pair = TypeArray %vec4 %2; %colors = Global Output %pair @Location 1
        %second = Global Output %vec4 @Location 1 @Index 1; %null = ConstantNull %Cell
        %read = Global StorageBuffer %Cell @Slot 0 0; %written = Global StorageBuffer %Cell @Slot 0 1";
    let needs = of("Fragment", declarations, "%x = Load %Cell %read; Store %written %null");
    assert_numbers(
        &needs,
        &[("maxFragmentCombinedOutputResources", 3), ("maxPerStageResources", 4)],
    );
}

#[test]
fn a_meshs_memory_follows_the_granularity_of_the_device() {
    let mesh = "ExecutionMode %main OutputVertices 33; ExecutionMode %main OutputPrimitivesEXT 2
        %each = TypeArray %f32 %3; %a = Global Output %each @Location 0; %b = Global Output %each @Location 0 @Component 1
        %c = Global Output %each @Location 7; %d = Global Output %each @Location 1 @PerPrimitiveEXT
        %payload = Global TaskPayloadWorkgroupEXT %vec4";
    let needs = of("MeshEXT", mesh, "%x = Load %vec4 %payload");
    let coarsest = 64 * 32 + 32 * 16;
    assert_numbers(
        &needs,
        &[
            ("maxMeshOutputMemorySize", coarsest),
            ("maxMeshPayloadAndOutputMemorySize", coarsest + 16),
        ],
    );
    let with_memory = |bytes: u32| {
        let mut device = Device::new(vulkan(3));
        device.add_extension("VK_EXT_mesh_shader").add_property(
            MESH,
            "maxMeshOutputMemorySize",
            bytes,
        );
        device.add_property(MESH, "meshOutputPerVertexGranularity", 1);
        needs.check(device.add_property(MESH, "meshOutputPerPrimitiveGranularity", 4))
    };
    let exact = 33 * 32 + 4 * 16;
    assert!(with_memory(exact).is_ok());
    let lacking = with_memory(exact - 1).unwrap_err();
    assert_matches!(lacking.lacks(), [Lack::Limit { needed, .. }] if needed.amount() == exact.into());
}

#[test]
fn what_a_mesh_takes_for_several_views_is_not_judged() {
    let needs = of("MeshEXT", "%view = Global Input %u32 @BuiltIn ViewIndex", "");
    let setup = needs.check(Device::new(vulkan(3)).add_extension("VK_EXT_mesh_shader")).unwrap();
    assert_eq!(notes(&setup, NoteKind::Unjudged).len(), 1);
}

#[test]
fn a_task_counts_the_groups_that_are_constant() {
    let body = "%any = Undef %u32; EmitMeshTasksEXT %3 %any %2; %rest = Label";
    let needs = of("TaskEXT", "", body);
    assert_eq!(limit(&needs, "maxMeshWorkGroupCount"), Some([3, 1, 2].into()));
    assert_numbers(&needs, &[("maxMeshWorkGroupTotalCount", 6)]);
}

#[test]
fn points_without_a_size_take_maintenance5() {
    let mesh = |body| members(&of("MeshEXT", "ExecutionMode %main OutputPoints", body));
    assert_eq!(mesh("SetMeshOutputsEXT %1 %1"), ["maintenance5", "meshShader"]);
    assert_eq!(mesh("SetMeshOutputsEXT %0 %0"), ["meshShader"]);
    let geometry = |body| {
        let declarations = "Capability GeometryPointSize; ExecutionMode %main OutputPoints
            %size = Global Output %f32 @BuiltIn PointSize; %none = ConstantNull %f32";
        members(&of("Geometry", declarations, body)).contains(&"maintenance5".to_owned())
    };
    assert_eq!([geometry(""), geometry("Store %size %none")], [true, false]);
}

#[test]
fn some_modes_and_built_ins_take_more_in_some_stages() {
    let quads = "ExecutionMode %main DerivativeGroupQuadsKHR";
    assert_eq!(members(&of("TaskEXT", quads, "")), ["meshAndTaskShaderDerivatives", "taskShader"]);
    assert!(members(&of("GLCompute", quads, "")).is_empty());
    let uniform = of("Vertex", "ExecutionMode %main SubgroupUniformControlFlowKHR", "");
    assert!(members(&uniform).iter().any(|name| name.starts_with("subgroupSupportedStages")));
    let rate = "%rate = Global Output %u32 @BuiltIn PrimitiveShadingRateKHR
        %port = Global Output %u32 @BuiltIn ViewportIndex";
    assert_eq!(
        members(&of("MeshEXT", rate, "")),
        ["meshShader", "primitiveFragmentShadingRate", "primitiveFragmentShadingRateMeshShader"]
    );
    assert!(members(&of("Vertex", rate, "Store %rate %1")).is_empty());
    assert_eq!(
        members(&of("Vertex", rate, "Store %rate %1; Store %port %1")),
        ["primitiveFragmentShadingRateWithMultipleViewports"]
    );
}

#[test]
fn transform_feedback_counts_buffers_and_streams() {
    let outputs = "ExecutionMode %main Xfb; %Mixed = TypeStruct %f32 %f64
        %a = Global Output %Mixed @Location 0 @XfbBuffer 0 @XfbStride 40 @Offset 16
        %B = TypeStruct %vec4 %vec3 @Block @1:Offset 8; %two = TypeArray %B %2
        %b = Global Output %two @Location 4 @XfbBuffer 1 @XfbStride 20
        %c = Global Output %f32 @Location 9 @XfbBuffer 3 @XfbStride 4 @Offset 0 @Stream 1";
    let needs = of("Geometry", outputs, "EmitVertex; EmitStreamVertex %2");
    let expected = [
        ("maxTransformFeedbackBufferDataSize", 32),
        ("maxTransformFeedbackStreamDataSize", 32 + 2 * 20),
        ("maxTransformFeedbackBufferDataStride", 40),
        ("maxTransformFeedbackBuffers", 4),
        ("maxTransformFeedbackStreams", 3),
    ];
    assert_numbers(&needs, &expected);
    assert_eq!(members(&needs), ["geometryShader", "transformFeedbackStreamsLinesTriangles"]);
    assert_eq!(members(&of("Geometry", outputs, "EmitStreamVertex %2")), ["geometryShader"]);
}

#[test]
fn hit_attributes_count_by_their_size() {
    let attributes =
        "Capability RayTracingKHR; %three = TypeArray %vec3 %3; %a = Global HitAttributeKHR %three";
    let needs = of("ClosestHitKHR", attributes, "%x = Load %three %a");
    assert_numbers(&needs, &[("maxRayHitAttributeSize", 36)]);
}
