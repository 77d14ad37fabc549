//! What a setup enables beyond each shader's own needs, so that Vulkan creates the device.

use spirv_view::needs::{Device, Lack, Needs, NoteKind};
use spirv_view::reflect::Reflection;

use super::{declaring_1_0 as of, enabled, members, needs_of, notes, rule_shader, vulkan};
use crate::support::assembly::shader;

const PORTABILITY: &str = "VK_KHR_portability_subset";

#[test]
fn a_memory_model_makes_every_device_scope_take_a_feature() {
    let [model, scope] = ["memory_model", "device_scope"].map(|name| needs_of(&rule_shader(name)));
    assert!(members(&scope).is_empty());
    let both = ["vulkanMemoryModel", "vulkanMemoryModelDeviceScope"];
    assert_eq!(members(&scope.clone().merge(&model)), both);
    assert_eq!(members(&model.clone().merge(&scope)), both);
    let own = scope.clone().with_feature("VkPhysicalDeviceVulkan12Features", "vulkanMemoryModel");
    assert_eq!(members(&own.unwrap()), both);

    let device = Device::new(vulkan(3));
    assert!(scope.check(&device.created_with(&Default::default())).is_ok());
    let lacking = scope.check(&device.created_with(&model.check(&device).unwrap())).unwrap_err();
    assert_matches!(lacking.lacks(), [Lack::Condition { .. }]);
    let family = shader("GLCompute", "%5 = Constant %u32 5", "MemoryBarrier %5 %0");
    assert_eq!(members(&needs_of(&family.words)), ["vulkanMemoryModel"]);
}

#[test]
fn a_portability_device_is_created_as_one_and_has_only_what_it_says() {
    let isolines = of("ExecutionMode %main Isolines");
    let mut device = Device::new(vulkan(2));
    assert!(enabled(&isolines, &device).is_empty());
    device.add_extension(PORTABILITY);
    assert_eq!(enabled(&of(""), &device), [PORTABILITY]);
    for needs in [&isolines, &of("ExecutionMode %main PointMode")] {
        assert!(needs.conditions().map(|condition| condition.if_enabled()).eq([Some(PORTABILITY)]));
        assert!(needs.check(&device).is_err());
    }
    let interpolation = of("Capability InterpolationFunction").check(&device).unwrap_err();
    assert!(interpolation.to_string().contains("shaderSampleRateInterpolationFunctions"));
    device.add_feature(
        "VkPhysicalDevicePortabilitySubsetFeaturesKHR",
        "tessellationIsolines",
        true,
    );
    assert_eq!(
        enabled(&isolines, &device),
        [PORTABILITY, "VkPhysicalDevicePortabilitySubsetFeaturesKHR.tessellationIsolines"]
    );
}

#[test]
fn a_longer_output_takes_maintenance4_if_the_stages_meet() {
    let stages =
        [("Vertex", "Output %vec4"), ("Fragment", "Input %vec3"), ("Fragment", "Input %vec4")];
    let modules = stages
        .map(|(stage, variable)| shader(stage, &format!("%v = Global {variable} @Location 2"), ""));
    let [vertex, short, long] = modules.each_ref().map(|module| module.reflect());
    let of = |all: &[&Reflection<'_>]| {
        Needs::new(all.iter().flat_map(|one| one.entry_points())).unwrap()
    };
    assert_eq!(members(&of(&[&vertex, &short])), ["maintenance4"]);
    let equal = of(&[&vertex, &long]);
    assert!(members(&equal).is_empty() && equal.conditions().len() == 0);

    // Among the shaders of several pipelines, nothing says which meet.
    for unknown in [of(&[&vertex, &short, &long]), of(&[&short]).merge(&of(&[&vertex]))] {
        assert!(members(&unknown).is_empty());
        let setup = unknown.check(&Device::new(vulkan(3))).unwrap();
        assert!(setup.features().iter().map(|feature| feature.name()).eq(["maintenance4"]));
        let older = unknown.check(&Device::new(vulkan(2))).unwrap();
        assert!(notes(&older, NoteKind::Unjudged)[0].starts_with("maintenance4"));
    }
}

#[test]
fn dependencies_are_those_that_the_version_lacks() {
    let query = of("Capability RayQueryKHR");
    let direct = ["VK_KHR_acceleration_structure", "VK_KHR_deferred_host_operations"];
    assert_eq!(query.clone().for_vulkan(vulkan(3)).dependencies("VK_KHR_ray_query"), direct);
    let older = query.dependencies("VK_KHR_ray_query");
    assert!(
        ["VK_KHR_spirv_1_4", "VK_KHR_shader_float_controls"]
            .iter()
            .all(|name| older.contains(name))
    );
    assert!(query.dependencies("VK_KHR_swapchain").is_empty());
    // A device with an extension has what that depends on, whether or not its description says so.
    let setup = query.check(Device::new(vulkan(3)).add_extension("VK_KHR_ray_query")).unwrap();
    assert_eq!(setup.extensions(), [direct[0], direct[1], "VK_KHR_ray_query"]);
}

#[test]
fn the_programs_own_features_share_a_struct_with_the_shaders() {
    let own = |needs: Needs| {
        needs
            .with_feature("VkPhysicalDeviceTimelineSemaphoreFeaturesKHR", "timelineSemaphore")
            .unwrap()
    };
    let needs = own(of("Capability Int8")).with_extension(c"VK_KHR_draw_indirect_count").unwrap();
    let mut device = Device::new(vulkan(4));
    assert!(needs.check(&device).unwrap_err().to_string().contains("(for the program)"));
    device.add_extension("VK_KHR_draw_indirect_count").add_extension("VK_KHR_timeline_semaphore");
    let in_1_2 = ["drawIndirectCount", "shaderInt8", "timelineSemaphore"];
    assert_eq!(
        enabled(&needs, &device)[1..],
        in_1_2.map(|name| format!("VkPhysicalDeviceVulkan12Features.{name}"))
    );
    assert_eq!(
        enabled(&own(Needs::default()).for_vulkan(vulkan(1)), &device),
        [
            "VK_KHR_timeline_semaphore",
            "VkPhysicalDeviceTimelineSemaphoreFeaturesKHR.timelineSemaphore"
        ]
    );

    let misspelled = Needs::default().with_extension(c"VK_KHR_swap_chain").unwrap_err();
    assert_eq!(misspelled.suggestion(), Some("VK_KHR_swapchain"));
    assert!(Needs::default().with_extension(c"VK_KHR_surface").is_err());
    assert!(Needs::default().with_feature("VkPhysicalDeviceLimits", "maxClipDistances").is_err());
}

#[test]
fn features_that_exclude_each_other_are_a_lack() {
    let mut device = Device::new(vulkan(3));
    device
        .add_extension("VK_EXT_fragment_density_map")
        .add_extension("VK_KHR_fragment_shading_rate");
    let [density, rate] =
        ["Capability FragmentDensityEXT", "Capability FragmentShadingRateKHR"].map(of);
    assert!(density.check(&device).is_ok() && rate.check(&device).is_ok());
    assert_matches!(
        density.merge(&rate).check(&device).unwrap_err().lacks(),
        [Lack::Conflict { names: ["fragmentDensityMap", "pipelineFragmentShadingRate"], .. }]
    );
}

#[cfg(feature = "ash-0-38")]
mod with_ash {
    use std::ffi::CStr;

    use ash::vk;

    use super::*;

    /// Each struct of a chain.
    fn chain(first: *const std::ffi::c_void) -> Vec<*mut vk::BaseOutStructure<'static>> {
        let first: *mut vk::BaseOutStructure<'_> = first.cast_mut().cast();
        // SAFETY: each struct of a chain starts as this one does.
        let next =
            |link: &*mut vk::BaseOutStructure<'static>| Some(unsafe { link.as_ref() }?.p_next);
        std::iter::successors(Some(first), next).filter(|link| !link.is_null()).collect()
    }

    fn find<T: vk::TaggedStructure>(first: *const std::ffi::c_void) -> Option<*mut T> {
        // SAFETY: as above.
        let is_it =
            |link: &*mut vk::BaseOutStructure<'_>| unsafe { (**link).s_type } == T::STRUCTURE_TYPE;
        chain(first).into_iter().find(is_it).map(<*mut _>::cast)
    }

    /// A driver of Vulkan 1.3 with mesh shaders, for an instance of this version.
    fn described(minor: u32) -> Device {
        let names = [c"VK_EXT_mesh_shader", c"VK_KHR_newer_than_the_registry", c"odd name"];
        let listed =
            names.map(|name| vk::ExtensionProperties::default().extension_name(name).unwrap());
        let get_properties = |all: &mut vk::PhysicalDeviceProperties2<'_>| {
            all.properties.api_version = vk::API_VERSION_1_3;
            all.properties.limits.max_push_constants_size = 64;
            if let Some(mesh) = find::<vk::PhysicalDeviceMeshShaderPropertiesEXT<'_>>(all.p_next) {
                // SAFETY: the struct has this type, and lasts for the call.
                unsafe { (*mesh).max_mesh_output_primitives = 7 };
            }
        };
        Device::from_ash(vulkan(minor), &listed, get_properties, |all| {
            all.features.shader_int64 = vk::TRUE;
            let newest = find::<vk::PhysicalDeviceVulkan13Features<'_>>(all.p_next);
            assert_eq!(newest.is_some(), minor >= 3);
            assert!(find::<vk::PhysicalDeviceRayQueryFeaturesKHR<'_>>(all.p_next).is_none());
            // SAFETY: as above.
            unsafe {
                newest.into_iter().for_each(|features| (*features).dynamic_rendering = vk::TRUE);
                (*find::<vk::PhysicalDeviceMeshShaderFeaturesEXT<'_>>(all.p_next).unwrap())
                    .mesh_shader = vk::TRUE;
            }
        })
    }

    #[test]
    fn a_device_has_what_its_driver_writes() {
        assert_eq!([2, 4].map(|minor| described(minor).version()), [2, 3].map(vulkan));
        let mesh = |count| {
            needs_of(
                &shader("MeshEXT", &format!("ExecutionMode %main OutputPrimitivesEXT {count}"), "")
                    .words,
            )
        };
        assert_eq!([7, 8].map(|count| mesh(count).check(&described(3)).is_ok()), [true, false]);
        assert!(of("Capability Int64").check(&described(3)).is_ok());
        assert!(of("Capability DemoteToHelperInvocation").check(&described(3)).is_err());
    }

    #[test]
    fn the_create_info_has_the_programs_features_and_the_shaders() {
        let own = vk::PhysicalDeviceDynamicRenderingFeatures::default().dynamic_rendering(true);
        let needs = needs_of(&shader("MeshEXT", "Capability Int64", "").words).with_features(&own);
        // SAFETY: all that `info` points to lasts for the call.
        needs.check(&described(3)).unwrap().with_create_info(|info| unsafe {
            assert_eq!(info.enabled_extension_count, 1);
            assert_eq!(CStr::from_ptr(*info.pp_enabled_extension_names), c"VK_EXT_mesh_shader");
            let core = *info.p_enabled_features;
            assert_eq!([core.shader_int64, core.shader_int16], [vk::TRUE, vk::FALSE]);
            let newest = *find::<vk::PhysicalDeviceVulkan13Features<'_>>(info.p_next).unwrap();
            let mesh = *find::<vk::PhysicalDeviceMeshShaderFeaturesEXT<'_>>(info.p_next).unwrap();
            assert_eq!([newest.dynamic_rendering, mesh.mesh_shader, mesh.task_shader], [1, 1, 0]);
            assert_eq!(chain(info.p_next).len(), 2);
        });
    }
}
