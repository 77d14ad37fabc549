//! Checking needs against a description of a device.

use spirv_view::needs::{Device, Lack, Needs, NoteKind, ValueKind};
use spirv_view::pipeline::{BindingFlags, LayoutBinding, PipelineLayout, SetLayout, Stages};
use spirv_view::reflect::{DescriptorType, Slot};

use super::{declaring_1_0 as of, enabled as setup, needs_of, notes, rule_shader, vulkan};

const CORE_1_2: &str = "VkPhysicalDeviceVulkan12Features";

#[test]
fn the_core_is_chosen_if_the_program_may_use_it() {
    let needs = of("Capability Int8");
    let mut device = Device::new(vulkan(2));
    device.add_extension("VK_KHR_shader_float16_int8");
    assert!(needs.check(&device).is_err());
    // An old name of the extension's struct.
    device.add_feature("VkPhysicalDeviceFloat16Int8FeaturesKHR", "shaderInt8", true);
    assert_eq!(setup(&needs, &device), ["VkPhysicalDeviceVulkan12Features.shaderInt8"]);
    assert_eq!(
        setup(&needs.for_vulkan(vulkan(1)), &device),
        ["VK_KHR_shader_float16_int8", "VkPhysicalDeviceShaderFloat16Int8FeaturesKHR.shaderInt8"]
    );
}

#[test]
fn features_of_one_name_in_two_extensions_are_apart() {
    let mut device = Device::new(vulkan(1));
    device.add_extension("VK_KHR_cooperative_matrix");
    device.add_feature("VkPhysicalDeviceCooperativeMatrixFeaturesKHR", "cooperativeMatrix", false);
    device.add_feature("VkPhysicalDeviceCooperativeMatrixFeaturesNV", "cooperativeMatrix", true);
    assert!(of("Capability CooperativeMatrixKHR").check(&device).is_err());

    let mut device = Device::new(vulkan(2));
    device.add_feature(
        "VkPhysicalDeviceBufferDeviceAddressFeaturesEXT",
        "bufferDeviceAddress",
        true,
    );
    let needs = of("Capability PhysicalStorageBufferAddresses");
    assert!(needs.check(&device).is_err());
    device.add_extension("VK_EXT_buffer_device_address");
    assert_eq!(setup(&needs, &device)[0], "VK_EXT_buffer_device_address");
}

#[test]
fn what_is_not_stated_is_what_vulkan_requires() {
    let needs = needs_of(&rule_shader("scalar_layout"));
    assert!(needs.check(&Device::new(vulkan(3))).is_err());
    assert!(needs.check(&Device::new(vulkan(4))).is_ok());
    assert!(
        needs
            .check(Device::new(vulkan(4)).add_feature(CORE_1_2, "scalarBlockLayout", false))
            .is_err()
    );

    let wide = of("ExecutionMode %main LocalSize 256 1 1");
    assert_eq!(wide.check(&Device::new(vulkan(3))).unwrap_err().lacks().len(), 2);
    assert!(wide.check(&Device::new(vulkan(4))).is_ok());
}

#[test]
fn a_mask_is_tested_through_either_struct() {
    let needs = of("Capability GroupNonUniformVote; Capability GroupNonUniformQuad");
    let mut device = Device::new(vulkan(1));
    device.add_property("VkPhysicalDeviceSubgroupProperties", "supportedOperations", 0x2);
    assert_eq!(needs.check(&device).unwrap_err().lacks().len(), 1);
    let structure = "VkPhysicalDeviceVulkan11Properties";
    device.add_flag(structure, "subgroupSupportedOperations", "VK_SUBGROUP_FEATURE_QUAD_BIT");
    assert!(setup(&needs, &device).is_empty());
}

#[test]
fn all_that_is_lacking_is_named() {
    let needs =
        needs_of(&rule_shader("limits")).for_vulkan(vulkan(2)).merge(&of("Capability Float64"));
    let mut device = Device::new(vulkan(1));
    device.add_feature("VkPhysicalDeviceFeatures", "shaderImageGatherExtended", true);
    for (name, value) in
        [("minTexelOffset", -2), ("maxTexelOffset", 6), ("maxPushConstantsSize", 60)]
    {
        device.add_property("VkPhysicalDeviceLimits", name, value);
    }
    let lacking = needs.check(&device).unwrap_err();
    assert!(lacking.lacks().iter().map(Lack::code).eq([801, 802, 803, 803]));
    let message = lacking.to_string();
    for part in
        ["Vulkan 1.2", "shaderFloat64 (for capability Float64)", "minTexelOffset of -3", "has 60"]
    {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn an_extension_comes_with_those_dependencies_that_the_device_has() {
    let heap = of("Capability DescriptorHeapEXT");
    for other in ["VK_KHR_extended_flags", "VK_KHR_maintenance5"] {
        let mut device = Device::new(vulkan(3));
        device.add_extension("VK_EXT_descriptor_heap").add_extension(other);
        assert_eq!(heap.check(&device).unwrap().extensions(), ["VK_EXT_descriptor_heap", other]);
    }
}

#[test]
fn an_extension_is_out_of_reach_if_the_dependency_that_the_device_has_is() {
    let passes = |minor, other| {
        let mut device = Device::new(vulkan(minor));
        device.add_extension("VK_EXT_descriptor_heap").add_extension(other);
        let needs = of("").for_vulkan(vulkan(minor)).with_extension(c"VK_EXT_descriptor_heap");
        needs.unwrap().check(&device).is_ok()
    };
    assert!(passes(0, "VK_KHR_extended_flags") && passes(1, "VK_KHR_maintenance5"));
    assert!(!passes(0, "VK_KHR_maintenance5"));
}

#[test]
fn one_extension_serves_two_needs_and_a_feature_brings_its_companion() {
    let mut needs = needs_of(&rule_shader("no_format")).for_vulkan(vulkan(1));
    let mut device = Device::new(vulkan(1));
    device.add_extension("VK_KHR_format_feature_flags2");
    assert_eq!(setup(&needs, &device), ["VK_KHR_format_feature_flags2"]);

    needs = needs_of(&rule_shader("variable_pointers"));
    let features = needs.check(&Device::new(vulkan(4))).unwrap().features().to_vec();
    assert!(
        features
            .iter()
            .map(|it| it.name())
            .eq(["variablePointersStorageBuffer", "variablePointers"])
    );
}

#[test]
fn a_feature_says_where_it_lies_as_ash_does() {
    use ash::vk::{PhysicalDeviceVulkan12Features as Features, StructureType};
    use std::mem::offset_of;
    let feature = of("Capability Int8").requirements()[0].any_of()[0].feature().unwrap();
    let index = |offset| (offset - offset_of!(Features<'_>, sampler_mirror_clamp_to_edge)) / 4;
    assert_eq!(
        feature.structure_type(),
        StructureType::PHYSICAL_DEVICE_VULKAN_1_2_FEATURES.as_raw()
    );
    assert_eq!(feature.index(), index(offset_of!(Features<'_>, shader_int8)));
    assert_eq!(
        feature.structure_len(),
        1 + index(offset_of!(Features<'_>, subgroup_broadcast_dynamic_id))
    );
}

#[test]
fn a_created_device_has_only_what_was_enabled() {
    // Every device of Vulkan 1.3 supports the second.
    let (first, later) = (of("Capability Int8"), of("Capability DemoteToHelperInvocation"));
    let mut device = Device::new(vulkan(3));
    device.add_feature(CORE_1_2, "shaderInt8", true);
    let mut created = device.created_with(&first.check(&device).unwrap());
    assert!(later.check(&device).is_ok() && first.check(&created).is_ok());
    let lacking = later.check(&created).unwrap_err().to_string();
    assert!(lacking.contains("shaderDemoteToHelperInvocation"), "{lacking}");

    created.add_feature("VkPhysicalDeviceVulkan13Features", "shaderDemoteToHelperInvocation", true);
    assert!(later.check(&created).is_ok());
}

#[test]
fn a_layout_needs_the_features_of_its_flags_and_types() {
    let features = |ty, flags| {
        let binding = LayoutBinding::new(Slot::new(0, 3), ty, 4, Stages::ALL).with_flags(flags);
        let layout = PipelineLayout::from_parts([SetLayout::new(0, [binding]).unwrap()], []);
        let needs = Needs::of_layout(&layout.unwrap());
        let first_ways = needs.requirements().iter().map(|it| it.any_of()[0].feature().unwrap());
        first_ways.map(|feature| feature.to_string()).collect::<Vec<_>>()
    };
    assert!(features(DescriptorType::Sampler, BindingFlags::NONE).is_empty());
    assert_eq!(
        features(
            DescriptorType::Sampler,
            BindingFlags::PARTIALLY_BOUND | BindingFlags::UPDATE_AFTER_BIND
        ),
        ["descriptorBindingPartiallyBound", "descriptorBindingSampledImageUpdateAfterBind"]
    );
    assert_eq!(
        features(DescriptorType::InlineUniformBlock, BindingFlags::UPDATE_AFTER_BIND),
        ["inlineUniformBlock", "descriptorBindingInlineUniformBlockUpdateAfterBind"]
    );
}

#[test]
fn a_guarantee_does_not_pass_for_the_devices_own_value() {
    let wide = of("ExecutionMode %main LocalSize 64 4 1");
    let mut device = Device::new(vulkan(3));
    let message = wide.check(&device).unwrap_err().to_string();
    assert!(message.ends_with("it states none, and Vulkan guarantees 128)"), "{message}");
    device.add_property("VkPhysicalDeviceLimits", "maxComputeWorkGroupInvocations", 128);
    assert!(wide.check(&device).unwrap_err().to_string().ends_with("but it has 128)"));
}

#[test]
fn a_name_that_the_registry_lacks_is_refused_with_the_right_one() {
    let refusal = |state: &dyn Fn(&mut Device) -> &mut Device| {
        of("").check(state(&mut Device::new(vulkan(3)))).unwrap_err().to_string()
    };
    let (limits, subgroups) = ("VkPhysicalDeviceLimits", "VkPhysicalDeviceSubgroupProperties");
    for (message, expected) in [
        (
            refusal(&|device| device.add_property(limits, "max_push_constants_size", 4)),
            "write `maxPushConstantsSize`",
        ),
        (refusal(&|device| device.add_feature(CORE_1_2, "shaderItn8", true)), "write `shaderInt8`"),
        (refusal(&|device| device.add_feature(&CORE_1_2[2..], "shaderInt8", true)), CORE_1_2),
        (
            refusal(&|device| device.add_feature(CORE_1_2, "rayQuery", true)),
            "in VkPhysicalDeviceRayQueryFeaturesKHR",
        ),
        (
            refusal(&|device| {
                device.add_flag(subgroups, "supportedStages", "VK_SHADER_STAGE_VERTEX_BT")
            }),
            "VERTEX_BIT`",
        ),
        (refusal(&|device| device.add_extension("vk_khr_ray_query")), "write `VK_KHR_ray_query`"),
        (
            refusal(&|device| device.add_extension("VK_KHR_portabilty_subset")),
            "write `VK_KHR_portability_subset`",
        ),
        (refusal(&|device| device.add_extension("\x1b[2J")), "`\\u{1b}[2J`"),
        (
            refusal(&|device| device.add_property(limits, "maxComputeWorkGroupSize", 4)),
            "wrong shape",
        ),
        (refusal(&|device| device.add_feature(limits, "maxClipDistances", true)), "wrong shape"),
    ] {
        assert!(message.contains(expected), "{message}");
    }
    assert_eq!(ValueKind::of(limits, "maxComputeWorkGroupSize"), Ok(ValueKind::Size));
}

#[test]
fn a_name_that_may_be_newer_is_data() {
    let mut device = Device::new(vulkan(3));
    device.add_extension("VK_KHR_maintenance99").add_extension("VK_KHR_ray_querry");
    assert!(of("").check(&device).is_ok());
    let lacking = of("Capability RayQueryKHR").check(&device).unwrap_err();
    assert!(lacking.lacks().iter().map(Lack::code).eq([807, 802]), "{lacking}");

    device.add_feature("VkPhysicalDeviceVulkan19Features", "shaderInt4", true);
    assert!(of("").check(&device).is_err());
    let suggestions = Vec::from_iter(device.take_unknown_names().map(|name| name.suggestion()));
    assert_eq!(suggestions, [None, Some("VK_KHR_ray_query"), None]);
    assert!(of("").check(&device).is_ok());
}

#[test]
fn one_feature_promises_another_and_the_setup_says_so() {
    let needs = of("Capability RuntimeDescriptorArray; Capability Int64");
    let mut device = Device::new(vulkan(2));
    device.add_feature(CORE_1_2, "descriptorIndexing", true);
    assert_eq!(needs.check(&device).unwrap_err().lacks().len(), 1);
    device.add_feature(CORE_1_2, "shaderBufferInt64Atomics", true);
    assert_eq!(notes(&needs.check(&device).unwrap(), NoteKind::Inferred).len(), 2);
    assert!(needs.check(device.add_feature(CORE_1_2, "runtimeDescriptorArray", false)).is_err());
    assert!(of("Capability MultiView").check(&device).unwrap().notes().is_empty());
}

#[test]
fn a_later_version_outranks_only_what_was_stated_before_it() {
    let needs = of("Capability Int16; ExecutionMode %main LocalSize 256 1 1");
    let limit = |device: &mut Device| {
        device.add_property("VkPhysicalDeviceLimits", "maxComputeWorkGroupSize", [128, 512, 64]);
    };
    let mut device = Device::new(vulkan(1));
    limit(device.add_feature("VkPhysicalDeviceFeatures", "shaderInt16", false));
    assert!(needs.check(device.raise_version(vulkan(4))).is_ok());
    assert_eq!(device.raise_version(vulkan(2)).version(), vulkan(4));
    let mut own = Device::new(vulkan(4));
    limit(&mut own);
    assert!(needs.check(own.raise_version(vulkan(4))).is_err());
}
