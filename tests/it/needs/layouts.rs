//! Descriptors against their limits: those of a whole layout, and those of one shader.

use spirv_view::needs::{Device, Lack, Needs, NoteKind};
use spirv_view::pipeline::{
    BindingFlags, LayoutBinding, PipelineLayout, PushConstantRange, SetLayout, Stages,
};
use spirv_view::reflect::DescriptorType::{self, *};
use spirv_view::reflect::Slot;

use super::{assert_numbers, enabled, limit, needs_of, notes, vulkan};
use crate::support::assembly::shader;

fn binding(set: u32, ty: DescriptorType, count: u32, stages: Stages) -> LayoutBinding {
    LayoutBinding::new(Slot::new(set, 0), ty, count, stages)
}

/// Each binding is alone in its set.
fn of(bindings: impl IntoIterator<Item = LayoutBinding>) -> Needs {
    let sets =
        bindings.into_iter().map(|binding| SetLayout::new(binding.slot().set, [binding]).unwrap());
    Needs::of_layout(&PipelineLayout::from_parts(sets, []).unwrap())
}

fn lacking_limits(needs: &Needs, device: &Device) -> Vec<&'static str> {
    let lacking = needs.check(device).err();
    let name =
        |lack: &Lack| if let Lack::Limit { needed, .. } = lack { needed.name() } else { "other" };
    lacking.iter().flat_map(|lacking| lacking.lacks()).map(name).collect()
}

fn with_indexing() -> Device {
    let mut device = Device::new(vulkan(2));
    device.add_feature("VkPhysicalDeviceVulkan12Features", "descriptorIndexing", true);
    device
}

#[test]
fn a_bare_device_refuses_a_layout_beyond_its_limits() {
    let set = SetLayout::new(9, [binding(9, UniformBufferDynamic, 1000, Stages::VERTEX)]).unwrap();
    let layout =
        PipelineLayout::from_parts([set], [PushConstantRange::new(96, 4000, Stages::VERTEX)]);
    let needs = Needs::of_layout(&layout.unwrap());
    let expected = [
        ("maxBoundDescriptorSets", 10),
        ("maxPerStageDescriptorUniformBuffers", 1000),
        ("maxPerStageResources", 1000),
        ("maxDescriptorSetUniformBuffersDynamic", 1000),
        ("maxDescriptorSetTotalBuffersDynamic", 1000),
        ("maxPushConstantsSize", 4096),
    ];
    assert_numbers(&needs, &expected);
    assert_eq!(lacking_limits(&needs, &Device::new(vulkan(0))), expected.map(|(name, _)| name));
}

#[test]
fn a_stage_counts_what_it_sees_and_the_layout_counts_each_descriptor_once() {
    let needs = of([
        binding(0, CombinedImageSampler, 3, Stages::VERTEX | Stages::FRAGMENT),
        binding(1, SampledImage, 4, Stages::FRAGMENT),
        binding(2, UniformTexelBuffer, 5, Stages::VERTEX),
        binding(3, Mutable, 2, Stages::COMPUTE).with_mutable_types([SampledImage, StorageImage]),
        binding(4, InlineUniformBlock, 64, Stages::ALL),
    ]);
    let expected = [
        ("maxPerStageDescriptorSamplers", 3),
        ("maxPerStageDescriptorSampledImages", 8),
        ("maxDescriptorSetSampledImages", 14),
        ("maxDescriptorSetStorageImages", 2),
        ("maxPerStageResources", 8),
        ("maxDescriptorSetInlineUniformBlocks", 1),
        ("maxInlineUniformBlockSize", 64),
        ("maxInlineUniformTotalSize", 64),
    ];
    assert_numbers(&needs, &expected);
}

#[test]
fn a_device_with_fewer_stages_guarantees_less_for_a_whole_layout() {
    let needs = of([binding(0, Sampler, 49, Stages::NONE)]);
    let mut device = Device::new(vulkan(0));
    assert_eq!(lacking_limits(&needs, &device), ["maxDescriptorSetSamplers"]);
    assert!(
        needs.check(device.add_feature("VkPhysicalDeviceFeatures", "geometryShader", true)).is_ok()
    );
}

#[test]
fn a_set_for_update_after_bind_counts_only_against_the_wider_limits() {
    let heap = binding(0, SampledImage, 1000, Stages::ALL);
    let late = heap.clone().with_flags(BindingFlags::UPDATE_AFTER_BIND);
    let needs = of([late, binding(1, SampledImage, 2, Stages::ALL)]);
    assert_numbers(
        &needs,
        &[
            ("maxPerStageDescriptorSampledImages", 2),
            ("maxDescriptorSetUpdateAfterBindSampledImages", 1002),
        ],
    );
    assert!(needs.check(&with_indexing()).is_ok());
    assert!(
        lacking_limits(&of([heap]), &with_indexing())
            .contains(&"maxPerStageDescriptorSampledImages")
    );
}

#[test]
fn a_shaders_large_array_may_take_update_after_bind() {
    let declarations = "%n = Constant %u32 100; %all = TypeArray %texture %n; %a = Global UniformConstant %all @Slot 0 0";
    let needs = needs_of(&shader("GLCompute", declarations, "%x = CopyObject %a_ptr %a").words)
        .for_vulkan(vulkan(2));
    assert_eq!(
        lacking_limits(&needs, &Device::new(vulkan(2))),
        ["maxPerStageDescriptorSampledImages"]
    );
    let setup = needs.check(&with_indexing()).unwrap();
    assert!(
        setup
            .features()
            .iter()
            .map(|feature| feature.name())
            .eq(["descriptorBindingSampledImageUpdateAfterBind"])
    );
    assert!(
        notes(&setup, NoteKind::Duty)[0]
            .contains("maxPerStageDescriptorUpdateAfterBindSampledImages")
    );
    assert!(needs.check(&with_indexing().created_with(&Default::default())).is_err());

    let mut roomy = with_indexing();
    roomy.add_property("VkPhysicalDeviceLimits", "maxPerStageDescriptorSampledImages", 100);
    assert!(enabled(&needs, &roomy).is_empty());
    roomy.add_property("VkPhysicalDeviceLimits", "maxDescriptorSetSampledImages", 99);
    let created = roomy.created_with(&Default::default());
    assert_eq!(lacking_limits(&needs, &created), ["maxDescriptorSetSampledImages"]);
    // The layout says that its set is not for update-after-bind.
    let plain = needs.merge(&of([binding(0, SampledImage, 40, Stages::COMPUTE)]));
    assert_eq!(lacking_limits(&plain, &with_indexing()), ["maxPerStageDescriptorSampledImages"]);
}

#[test]
fn more_dynamic_buffers_take_maintenance7() {
    let dynamic = |storage| {
        of([
            binding(0, UniformBufferDynamic, 10, Stages::VERTEX),
            binding(1, StorageBufferDynamic, storage, Stages::VERTEX),
        ])
    };
    let mut device = Device::new(vulkan(3));
    device.add_extension("VK_KHR_maintenance7");
    device.add_property(
        "VkPhysicalDeviceMaintenance7PropertiesKHR",
        "maxDescriptorSetTotalUniformBuffersDynamic",
        12,
    );
    assert_eq!(
        enabled(&dynamic(2), &device),
        ["VK_KHR_maintenance7", "VkPhysicalDeviceMaintenance7FeaturesKHR.maintenance7"]
    );
    assert_eq!(lacking_limits(&dynamic(3), &device), ["maxDescriptorSetTotalBuffersDynamic"]);
    assert_eq!(
        limit(
            &of([binding(0, UniformBufferDynamic, 8, Stages::ALL)]),
            "maxDescriptorSetTotalBuffersDynamic"
        ),
        None
    );
}
