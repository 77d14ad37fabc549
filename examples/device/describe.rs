//! Describes a physical device of Vulkan 1.2 or later.

use ash::vk;
use spirv_view::needs::{Device, Needs, VulkanVersion};

use super::{Result, features};

/// States members of one of ash's structs under their names in Vulkan.
macro_rules! add_properties {
    ($device:ident, $structure:literal, $values:expr; $($member:ident)*) => {
        $($device.add_property($structure, &camel_case(stringify!($member)), $values.$member);)*
    };
}

/// Its version, extensions and properties, and those of its features that `needs` asks about.
pub fn describe(
    instance: &ash::Instance,
    physical: vk::PhysicalDevice,
    needs: &Needs,
) -> Result<Device> {
    let core = unsafe { instance.get_physical_device_properties(physical) };
    let mut device = Device::new(VulkanVersion::from_raw(core.api_version));
    let listed = unsafe { instance.enumerate_device_extension_properties(physical) }?;
    let mut extensions = Vec::new();
    for extension in &listed {
        let name = extension.extension_name_as_c_str()?.to_str()?;
        device.add_extension(name);
        extensions.push(name);
    }
    for way in needs.requirements().iter().flat_map(|requirement| requirement.any_of()) {
        let has_struct = way.version().is_none_or(|version| version <= device.version())
            && way.extension().is_none_or(|name| extensions.contains(&name));
        if let Some(feature) = way.feature().filter(|_| has_struct) {
            let is_supported = features::is_supported(instance, physical, feature);
            device.add_feature(feature.structure(), feature.name(), is_supported);
        }
    }

    // What is not stated counts as the least that Vulkan allows.
    let mut vulkan_1_1 = vk::PhysicalDeviceVulkan11Properties::default();
    let mut vulkan_1_2 = vk::PhysicalDeviceVulkan12Properties::default();
    let mut mesh = vk::PhysicalDeviceMeshShaderPropertiesEXT::default();
    let mut all = vk::PhysicalDeviceProperties2::default();
    if device.version() >= VulkanVersion::new(1, 2) {
        all = all.push_next(&mut vulkan_1_1).push_next(&mut vulkan_1_2);
    }
    if extensions.contains(&"VK_EXT_mesh_shader") {
        all = all.push_next(&mut mesh);
    }
    unsafe { instance.get_physical_device_properties2(physical, &mut all) };
    add_limits(&mut device, &core.limits, &mesh);
    add_subgroups(&mut device, &vulkan_1_1);
    add_float_controls(&mut device, &vulkan_1_2);
    Ok(device)
}

fn add_limits(
    device: &mut Device,
    core: &vk::PhysicalDeviceLimits,
    mesh: &vk::PhysicalDeviceMeshShaderPropertiesEXT<'_>,
) {
    add_properties!(device, "VkPhysicalDeviceLimits", core;
        max_bound_descriptor_sets max_push_constants_size max_per_stage_resources
        max_per_stage_descriptor_samplers max_per_stage_descriptor_input_attachments
        max_per_stage_descriptor_uniform_buffers max_per_stage_descriptor_storage_buffers
        max_per_stage_descriptor_sampled_images max_per_stage_descriptor_storage_images
        max_vertex_input_attributes max_vertex_output_components max_tessellation_patch_size
        max_tessellation_control_per_vertex_input_components
        max_tessellation_control_per_vertex_output_components
        max_tessellation_evaluation_input_components max_tessellation_evaluation_output_components
        max_geometry_shader_invocations max_geometry_output_vertices
        max_geometry_input_components max_geometry_output_components
        max_fragment_input_components max_fragment_output_attachments
        max_compute_shared_memory_size max_compute_work_group_invocations max_compute_work_group_size
        min_texel_offset max_texel_offset min_texel_gather_offset max_texel_gather_offset
    );
    add_properties!(device, "VkPhysicalDeviceMeshShaderPropertiesEXT", mesh;
        max_task_work_group_invocations max_task_work_group_size max_task_payload_size
        max_task_shared_memory_size max_task_payload_and_shared_memory_size
        max_mesh_work_group_invocations max_mesh_work_group_size
        max_mesh_shared_memory_size max_mesh_payload_and_shared_memory_size
        max_mesh_output_components max_mesh_output_vertices max_mesh_output_primitives
    );
}

fn add_subgroups(device: &mut Device, core: &vk::PhysicalDeviceVulkan11Properties<'_>) {
    for (name, value) in [
        ("subgroupSupportedStages", core.subgroup_supported_stages.as_raw()),
        ("subgroupSupportedOperations", core.subgroup_supported_operations.as_raw()),
        ("subgroupQuadOperationsInAllStages", core.subgroup_quad_operations_in_all_stages),
    ] {
        device.add_property("VkPhysicalDeviceVulkan11Properties", name, value);
    }
}

fn add_float_controls(device: &mut Device, core: &vk::PhysicalDeviceVulkan12Properties<'_>) {
    add_properties!(device, "VkPhysicalDeviceVulkan12Properties", core;
        shader_signed_zero_inf_nan_preserve_float16 shader_signed_zero_inf_nan_preserve_float32
        shader_signed_zero_inf_nan_preserve_float64
        shader_denorm_preserve_float16 shader_denorm_preserve_float32 shader_denorm_preserve_float64
        shader_denorm_flush_to_zero_float16 shader_denorm_flush_to_zero_float32
        shader_denorm_flush_to_zero_float64
        shader_rounding_mode_rte_float16 shader_rounding_mode_rte_float32
        shader_rounding_mode_rte_float64
        shader_rounding_mode_rtz_float16 shader_rounding_mode_rtz_float32
        shader_rounding_mode_rtz_float64
    );
}

/// `maxTexelOffset` for `max_texel_offset`.
fn camel_case(member: &str) -> String {
    let word = |(at, word): (usize, &str)| match word {
        _ if at == 0 => word.to_owned(),
        "rte" | "rtz" => word.to_uppercase(),
        _ => word[..1].to_uppercase() + &word[1..],
    };
    member.split('_').enumerate().map(word).collect()
}
