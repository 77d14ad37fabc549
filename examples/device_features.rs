//! Chooses a device that can run some shaders, and creates it with exactly what they need.
//!
//! `cargo run --example device_features --features ash-0-38,needs` needs Vulkan 1.3 and the
//! validation layer.

mod vulkan;

use ash::vk;
use spirv_view::include_spirv;
use spirv_view::needs::{Device, Needs, VulkanVersion};
use spirv_view::reflect::Reflection;

use vulkan::{Gpu, Result, with_instance};

const HISTOGRAM: &[u32] = include_spirv!("shaders/histogram.spv");
const SHADERS: [&[u32]; 3] = [
    HISTOGRAM,
    include_spirv!("shaders/shadow_vertex.spv"),
    include_spirv!("shaders/shadow_fragment.spv"),
];
/// The version that the instance was created for.
const VULKAN: VulkanVersion = VulkanVersion::new(1, 3);

/// Fails with all that the device lacks, if it cannot run the shaders.
fn create_device(
    instance: &ash::Instance,
    physical: vk::PhysicalDevice,
    shaders: &[Reflection<'_>],
) -> Result<ash::Device> {
    let own = vk::PhysicalDeviceVulkan13Features::default().dynamic_rendering(true);
    let needs = Needs::new(shaders.iter().flat_map(Reflection::entry_points))?.with_features(&own);
    let setup = needs.check(&Device::from_ash(
        VULKAN,
        &unsafe { instance.enumerate_device_extension_properties(physical) }?,
        |properties| unsafe { instance.get_physical_device_properties2(physical, properties) },
        |features| unsafe { instance.get_physical_device_features2(physical, features) },
    ))?;
    let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
    Ok(setup.with_create_info(|info| unsafe {
        instance.create_device(physical, &info.queue_create_infos(&queues), None)
    })?)
}

fn main() -> Result<()> {
    let shaders = SHADERS.map(Reflection::from_words).into_iter().collect::<Result<Vec<_>, _>>()?;
    with_instance(|instance| {
        for physical in unsafe { instance.enumerate_physical_devices() }? {
            match create_device(instance, physical, &shaders) {
                Ok(device) => return create_pipeline(&Gpu::owning(instance, physical, device, 0)),
                Err(lacking) => println!("Passing over one, since {lacking}."),
            }
        }
        Err("no device can run the shaders".into())
    })?;
    println!("The validation layer accepts the pipeline.");
    Ok(())
}

/// No device takes this shader unless some features are enabled.
fn create_pipeline(gpu: &Gpu) -> Result<()> {
    let layout = gpu.layout(&[bytemuck::cast_slice(HISTOGRAM)])?;
    gpu.compute_pipeline(&Reflection::from_words(HISTOGRAM)?, layout.handle).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_layer_accepts_the_pipeline_only_on_the_device_for_its_shader() {
        main().unwrap();
        let message = vulkan::with_gpu(create_pipeline).unwrap_err().to_string();
        assert!(message.starts_with("VUID-"), "{message}");
    }
}
