//! The rules of float controls, cooperative matrices and the rarer extensions.

use spirv_view::needs::{Device, Lack, Needs, NoteKind};

use super::{assert_numbers, limit, members, needs_of, notes, vulkan};
use crate::support::assembly::shader;

const CORE_1_2: &str = "VkPhysicalDeviceVulkan12Properties";

/// A shader of SPIR-V 1.`minor`.
fn at(minor: u32, stage: &str, declarations: &str, body: &str) -> Needs {
    let mut module = shader(stage, declarations, body);
    module.words[1] = 0x1_0000 | minor << 8;
    needs_of(&module.words)
}

fn compute(declarations: &str, body: &str) -> Needs {
    at(6, "GLCompute", declarations, body)
}

fn is_impossible(needs: &Needs) -> bool {
    needs.requirements().iter().any(|need| need.any_of().is_empty())
}

#[test]
fn modes_that_differ_take_widths_that_are_independent() {
    let passes = |modes: [&str; 2], independence: u32| {
        let mut device = Device::new(vulkan(3));
        for mode in ["DenormPreserve", "DenormFlushToZero"] {
            for width in [16, 32, 64] {
                device.add_property(CORE_1_2, &format!("shader{mode}Float{width}"), 1);
            }
        }
        let modes = modes.map(|mode| format!("ExecutionMode %main Denorm{mode}")).join(";");
        compute(&modes, "")
            .check(device.add_property(CORE_1_2, "denormBehaviorIndependence", independence))
            .is_ok()
    };
    // The values of `32_BIT_ONLY`, `ALL` and `NONE`.
    let on_each = |modes| [0, 1, 2].map(|independence| passes(modes, independence));
    assert_eq!(on_each(["Preserve 16", "FlushToZero 32"]), [true, true, false]);
    assert_eq!(on_each(["Preserve 16", "FlushToZero 64"]), [false, true, false]);
    assert_eq!(on_each(["Preserve 16", "Preserve 64"]), [true; 3]);
    let rounding = "ExecutionMode %main RoundingModeRTE 32; ExecutionMode %main RoundingModeRTZ 16";
    assert!(members(&compute(rounding, "")).contains(&"roundingModeIndependence".to_owned()));
}

#[test]
fn math_that_is_not_fast_takes_the_property_of_each_width() {
    let default = |flags| {
        members(&compute(
            &format!(
                "%flags = Constant %u32 {flags}; ExecutionModeId %main FPFastMathDefault %f64 %flags"
            ),
            "",
        ))
    };
    assert_eq!(default(3), ["shaderSignedZeroInfNanPreserveFloat64"]);
    assert!(default(7).is_empty());
    let decorated = |flags| {
        members(&compute(
            "%d = Undef %f64",
            &format!("%x = FConvert %f32 %d @FPFastMathMode {flags}"),
        ))
    };
    assert_eq!(
        decorated(4),
        [32, 64].map(|width| format!("shaderSignedZeroInfNanPreserveFloat{width}"))
    );
    assert!(decorated(7).is_empty());
}

#[test]
fn a_broadcast_from_any_lane_takes_a_feature_and_spirv_1_5() {
    let from = |minor, lane| {
        let body =
            format!("%any = Undef %u32; %x = GroupNonUniformQuadBroadcast %u32 %3 %1 {lane}");
        at(minor, "GLCompute", "", &body)
    };
    assert_eq!(members(&from(5, "%any")), ["subgroupBroadcastDynamicId"]);
    assert!(members(&from(5, "%2")).is_empty());
    assert_eq!([from(4, "%any"), from(4, "%2")].each_ref().map(is_impossible), [true, false]);
}

#[test]
fn no_device_takes_the_capabilities_of_layers_before_spirv_1_5() {
    for capability in ["Capability ShaderLayer", "Capability ShaderViewportIndex"] {
        assert_eq!(
            [4, 5].map(|minor| is_impossible(&at(minor, "Geometry", capability, ""))),
            [true, false]
        );
    }
}

/// A matrix of 16 by 16 with this scope, in a workgroup of this width.
fn matrix(scope: &str, width: u32) -> String {
    format!(
        "ExecutionMode %main LocalSize {width} 1 1; %16 = Constant %u32 16
         %M = TypeCooperativeMatrixKHR %f32 {scope} %16 %16 %2"
    )
}

fn with_subgroups(least: u32, usual: u32, greatest: u32) -> Device {
    let mut device = Device::new(vulkan(3));
    for (name, size) in
        [("minSubgroupSize", least), ("subgroupSize", usual), ("maxSubgroupSize", greatest)]
    {
        device.add_property("VkPhysicalDeviceVulkan13Properties", name, size);
    }
    device
}

#[test]
fn the_shapes_of_matrices_are_named_and_not_judged() {
    let setup = compute(&matrix("%3", 128), "").check(&Device::new(vulkan(3))).unwrap();
    let [note] = &notes(&setup, NoteKind::Unjudged)[..] else { panic!("{setup:?}") };
    assert!(note.starts_with("a 16x16 MatrixAccumulatorKHR of f32 for a Subgroup"), "{note}");
    let narrow = compute(&matrix("%3", 32), "").check(&Device::new(vulkan(3))).unwrap();
    assert!(notes(&narrow, NoteKind::Unjudged).iter().any(|note| note.contains("maxSubgroupSize")));
}

#[test]
fn a_workgroup_with_matrices_has_whole_subgroups() {
    let [old, new] = [5, 6].map(|minor| at(minor, "GLCompute", &matrix("%3", 32), ""));
    let mut device = with_subgroups(32, 32, 64);
    let setup = old.check(&device).unwrap();
    assert!(setup.features().iter().map(|feature| feature.name()).eq(["computeFullSubgroups"]));
    assert!(notes(&setup, NoteKind::Duty)[0].contains("REQUIRE_FULL_SUBGROUPS"));
    assert_matches!(new.check(&device).unwrap_err().lacks(), [Lack::Condition { .. }]);

    let structure = "VkPhysicalDeviceVulkan13Properties";
    device.add_flag(structure, "requiredSubgroupSizeStages", "VK_SHADER_STAGE_COMPUTE_BIT");
    let setup = new.check(&device).unwrap();
    assert!(setup.features().iter().map(|feature| feature.name()).eq(["subgroupSizeControl"]));
    assert!(notes(&setup, NoteKind::Duty)[0].contains("requiredSubgroupSize"));
    assert!(old.check(&with_subgroups(64, 64, 64)).is_err());
}

#[test]
fn matrices_outside_compute_take_the_stage_and_spirv_1_6() {
    let declaration = "%M = TypeCooperativeMatrixKHR %f32 %3 %2 %2 %2";
    let [old, new] = [5, 6].map(|minor| at(minor, "Fragment", declaration, ""));
    assert_eq!(members(&new), ["cooperativeMatrixSupportedStages"]);
    assert!(is_impossible(&old) && !is_impossible(&new));
    let older = at(5, "Vertex", "%M = TypeCooperativeMatrixNV %f32 %3 %2 %2", "");
    assert!(
        older
            .requirements()
            .iter()
            .any(|need| need.to_string().starts_with("VK_NV_cooperative_matrix"))
    );
}

#[test]
fn a_workgroups_matrices_and_split_barriers_keep_some_of_its_memory() {
    let shared = |words: u32| {
        format!("%n = Constant %u32 {words}; %all = TypeArray %u32 %n; %w = Global Workgroup %all")
    };
    let mut device = with_subgroups(32, 32, 32);
    device.add_extension("VK_NV_cooperative_matrix2");
    device.add_feature(
        "VkPhysicalDeviceCooperativeMatrix2FeaturesNV",
        "cooperativeMatrixWorkgroupScope",
        true,
    );
    let with_matrix = |words, width| {
        at(
            3,
            "GLCompute",
            &format!("{}; {}", matrix("%2", width), shared(words)),
            "%x = Load %all %w",
        )
    };
    assert_eq!(
        members(&with_matrix(1, 64)),
        ["computeFullSubgroups", "cooperativeMatrixWorkgroupScope"]
    );
    assert_eq!(
        [2048, 2049].map(|words| with_matrix(words, 64).check(&device).is_ok()),
        [true, false]
    );
    assert!(with_matrix(1, 128).check(&device).is_err() && is_impossible(&with_matrix(1, 96)));
    let with_barrier = |words| {
        at(3, "GLCompute", &shared(words), "%x = Load %all %w; ControlBarrierArriveEXT %2 %2 %0")
    };
    assert_eq!([4094, 4095].map(|words| with_barrier(words).check(&device).is_ok()), [true, false]);
}

#[test]
fn vectors_count_against_the_limit_of_their_extension() {
    let vector =
        "%n = Constant %u32 200; %V = TypeVectorIdEXT %f32 %n; %v = Undef %V; %far = Undef %u64";
    let long = compute(&format!("Capability LongVectorEXT; {vector}"), "");
    assert_numbers(&long, &[("maxVectorComponents", 200)]);
    let body = "CooperativeVectorReduceSumAccumulateNV %0 %far %v";
    let cooperative = at(6, "Fragment", &format!("Capability CooperativeVectorNV; {vector}"), body);
    assert_numbers(&cooperative, &[("maxCooperativeVectorComponents", 200)]);
    assert_eq!(
        members(&cooperative),
        [
            "cooperativeVector",
            "cooperativeVectorSupportedStages",
            "cooperativeVectorTrainingFloat32Accumulation",
            "shader64BitIndexing"
        ]
    );
}

#[test]
fn a_descriptor_in_a_heap_lies_at_its_alignment() {
    let needs = compute(
        "Capability DescriptorHeapEXT; %S = TypeStruct %u32 %texture @0:Offset 0 @1:Offset 32",
        "",
    );
    let mut device = Device::new(vulkan(4));
    device.add_extension("VK_EXT_descriptor_heap");
    let message = needs.check(&device).unwrap_err().to_string();
    assert!(message.contains("imageDescriptorAlignment that divides 32"), "{message}");
    device.add_property(
        "VkPhysicalDeviceDescriptorHeapPropertiesEXT",
        "imageDescriptorAlignment",
        16,
    );
    assert!(needs.check(&device).is_ok());
    let strided = |stride: &str| {
        let sizes =
            "%own = ConstantSizeOfEXT %u32 %texture; %other = ConstantSizeOfEXT %u32 %sampler";
        let array =
            format!("%all = TypeRuntimeArray %texture; DecorateId %all ArrayStrideIdEXT {stride}");
        compute(&format!("Capability DescriptorHeapEXT; {sizes}; {array}"), "").conditions().len()
    };
    assert_eq!([strided("%own"), strided("%other")], [0, 1]);
}

#[test]
fn a_copy_of_a_few_bytes_takes_small_numbers() {
    let copy = |size| {
        let pointer =
            "%to = TypeUntypedPointerKHR StorageBuffer; %p = Undef %to; %8 = Constant %u32 8";
        members(&compute(pointer, &format!("CopyMemorySized %p %p {size}")))
    };
    assert_eq!(copy("%3"), ["storageBuffer8BitAccess"]);
    assert_eq!(copy("%2"), ["storageBuffer8BitAccess|storageBuffer16BitAccess"]);
    assert!(copy("%8").is_empty());
}

#[test]
fn tensors_count_their_stages_and_what_one_access_takes() {
    let declarations = "%T = TypeTensorARM %f32 %1; %t = Undef %T; %three = TypeArray %f32 %3";
    let needs = at(6, "Fragment", declarations, "%x = TensorReadARM %three %t %0");
    assert_eq!(members(&needs), ["shaderTensorSupportedStages"]);
    assert_numbers(
        &needs,
        &[("maxTensorShaderAccessArrayLength", 3), ("maxTensorShaderAccessSize", 12)],
    );
}

#[test]
fn tile_shading_takes_a_feature_for_each_use() {
    let declarations = "Capability TileShadingQCOM; %texel = TypePointer Image %u32
        %tile = Global TileAttachmentQCOM %image @Slot 0 0 @NonWritable
        %filtered = Global TileAttachmentQCOM %combined @Slot 0 1";
    let body = "%p = ImageTexelPointer %texel %tile %0 %0
        %s = Load %combined %filtered; %x = ImageBoxFilterQCOM %vec4 %s %0 %0";
    assert_eq!(
        members(&at(6, "Fragment", declarations, body)),
        [
            "tileShading",
            "tileShadingAtomicOps",
            "tileShadingFragmentStage",
            "tileShadingImageProcessing"
        ]
    );
    let rate = compute("ExecutionMode %main TileShadingRateQCOM 16 2 2", "");
    assert_eq!(limit(&rate, "maxTileShadingRate"), Some([16, 2, 1].into()));
    assert!(rate.conditions().any(|condition| condition.rule().contains("tileSize.z")));
}

#[test]
fn constant_operands_count_against_their_limits() {
    let declarations = "%uvec2 = TypeVector %u32 2; %size = ConstantComposite %uvec2 %3 %2
        %half = Constant %f32 1069547520; %box = ConstantComposite %vec2 %half %half
        %glsl = ExtInstImport \"GLSL.std.450\"";
    let body = "%a = ImageBlockMatchSADQCOM %vec4 %0 %0 %0 %0 %size; %b = ImageBoxFilterQCOM %vec4 %0 %0 %box
        HitObjectSetShaderBindingTableRecordIndexEXT %0 %3; %c = ExtInst %f32 %glsl 78 %0 %box
        LoopMerge %start %start MultipleWaitQueuesQCOM 5";
    let needs = compute(declarations, body);
    assert_eq!(limit(&needs, "maxBlockMatchRegion"), Some([3, 2, 1].into()));
    assert_eq!(limit(&needs, "maxBoxFilterBlockSize"), Some([1, 2, 1].into()));
    assert_numbers(&needs, &[("maxShaderBindingTableRecordIndex", 3), ("maxShaderWaitQueues", 5)]);
    assert!(
        needs
            .conditions()
            .map(|condition| condition.cause())
            .eq(["InterpolateAtOffset by (1.5, 1.5)"])
    );
}

#[test]
fn node_payloads_count_together() {
    let declarations = "Capability ShaderEnqueueAMDX; %Payloads = TypeNodePayloadArrayAMDX %Cell
        %in = Global NodePayloadAMDX %Payloads";
    let body = "%x = CopyObject %in_ptr %in; %a = AllocateNodePayloadsAMDX %in_ptr %2 %3 %0
        %b = AllocateNodePayloadsAMDX %in_ptr %2 %1 %0";
    let expected = [
        ("maxExecutionGraphShaderPayloadSize", 12),
        ("maxExecutionGraphShaderPayloadCount", 3),
        ("maxExecutionGraphShaderOutputNodes", 2),
    ];
    assert_numbers(&at(3, "GLCompute", declarations, body), &expected);
}
