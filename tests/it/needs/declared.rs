//! Versions, capabilities and extensions, and the traps in the registry's rows.

use spirv_view::enums::Capability;
use spirv_view::needs::{Device, Lack, Needs};

use super::{declaring_1_0 as of, members, needs_of, vulkan};
use crate::support::assembly::declaring;

fn ways(needs: &Needs) -> Vec<Vec<String>> {
    let each = needs.requirements().iter();
    each.map(|need| need.any_of().iter().map(ToString::to_string).collect()).collect()
}

#[test]
fn each_version_of_spirv_has_its_version_of_vulkan() {
    let at = |minor: u32| {
        let mut shader = declaring("Capability Shader");
        shader.words[1] = 0x1_0000 | minor << 8;
        needs_of(&shader.words)
    };
    assert!(at(0).requirements().is_empty());
    assert_eq!(ways(&at(1)), [["Vulkan 1.1"]]);
    assert_eq!(ways(&at(3)), [["Vulkan 1.1"]]);
    assert_eq!(ways(&at(4)), [["Vulkan 1.2", "VK_KHR_spirv_1_4"]]);
    assert_eq!(ways(&at(5)), [["Vulkan 1.2"]]);
    assert_eq!(ways(&at(6)), [["Vulkan 1.3"]]);
    assert_eq!([0, 4, 6].map(|minor| at(minor).least_version()), [0, 1, 3].map(vulkan));
    assert!(at(7).not_in_registry().eq(["SPIR-V 1.7"]));
}

#[test]
fn a_capability_and_its_extension_are_separate_needs() {
    let needs = of(r#"Capability StorageBuffer8BitAccess; Extension "SPV_KHR_8bit_storage""#);
    let [capability, extension] = needs.requirements() else { panic!("{needs:?}") };
    assert_eq!(capability.cause(), "capability StorageBuffer8BitAccess");
    assert_eq!(extension.cause(), "extension SPV_KHR_8bit_storage");
    let routes = capability
        .any_of()
        .iter()
        .map(|it| (it.version(), it.extension(), it.structure().unwrap()));
    assert!(routes.eq([
        (Some(vulkan(2)), None, "VkPhysicalDeviceVulkan12Features"),
        (None, Some("VK_KHR_8bit_storage"), "VkPhysicalDevice8BitStorageFeaturesKHR"),
    ]));
}

#[test]
fn subgroup_operations_are_a_property_from_vulkan_1_1_on() {
    let needs = of("Capability GroupNonUniformVote");
    let way = needs.requirements()[0].any_of()[1];
    assert_eq!((way.version(), way.feature()), (Some(vulkan(1)), None));
    assert_eq!(way.structure(), Some("VkPhysicalDeviceSubgroupProperties"));
    assert_eq!(way.property(), Some("supportedOperations"));
    assert_eq!(way.value(), Some("VK_SUBGROUP_FEATURE_VOTE_BIT"));
}

#[test]
fn two_names_of_a_capability_share_their_rows() {
    let needs = of("Capability CooperativeMatrixReductionsNV");
    let extensions = needs.requirements()[0].any_of().iter().filter_map(|it| it.extension());
    assert!(extensions.eq(["VK_NV_cooperative_matrix2", "VK_EXT_cooperative_matrix_maintenance1"]));
}

#[test]
fn what_a_capability_implies_is_not_asked_for() {
    assert_eq!(
        members(&of("Capability MultiViewport; Capability MultiViewport")),
        ["multiViewport"]
    );
}

#[test]
fn what_the_registry_lacks_is_reported_and_fails_a_check() {
    let needs = of("Capability Kernel; Capability 99999; Extension \"SPV_\x1b\"");
    let unknown = Capability(99_999).to_string();
    let mut expected = [unknown.as_str(), "Kernel", "SPV_\x1b"];
    expected.sort_unstable();
    assert!(needs.requirements().is_empty() && needs.not_in_registry().eq(expected));
    let lacking = needs.check(&Device::new(vulkan(4))).unwrap_err();
    assert!(lacking.lacks().iter().map(Lack::code).eq([804; 3]));
    assert!(lacking.to_string().contains("SPV_\\u{1b} (not in"), "{lacking}");
}

#[test]
fn a_version_meets_what_it_has_without_enabling() {
    let needs =
        of(r#"Capability GroupNonUniform; Capability MultiView; Extension "SPV_KHR_multiview""#);
    assert_eq!(needs.clone().for_vulkan(vulkan(0)).requirements().len(), 3);
    // Every such device supports it, but it is off until it is enabled.
    assert_eq!(ways(&needs.clone().for_vulkan(vulkan(1))).len(), 1);
    assert_eq!(members(&needs.for_vulkan(vulkan(1))), ["multiview"]);
}

#[test]
fn merging_lists_each_need_once() {
    let needs = of("Capability Int64; Capability Kernel")
        .merge(&of("Capability Int64; Capability Float64; Capability Linkage"));
    assert_eq!(members(&needs), ["shaderFloat64", "shaderInt64"]);
    assert!(needs.not_in_registry().eq(["Kernel", "Linkage"]));
}
