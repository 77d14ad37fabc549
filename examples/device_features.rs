//! Creates a device with exactly what a shader needs, and a pipeline on it.
//!
//! `cargo run --example device_features --features ash-0-38,needs` needs Vulkan 1.3 and the
//! validation layer.

mod device;

use ash::vk;
use spirv_view::include_spirv;
use spirv_view::needs::{Feature, Needs, Setup, VulkanVersion};
use spirv_view::reflect::Reflection;

use device::{Instance, Result};

const SHADER: &[u32] = include_spirv!("shaders/histogram.spv");
const VULKAN: VulkanVersion = VulkanVersion::new(1, 3);

fn main() -> Result<()> {
    let instance = Instance::new(VULKAN)?;
    let shader = Reflection::from_words(SHADER)?;
    let (physical, setup) = choose_device(&instance, &shader)?;
    println!("Enabling {:?} and {:#?}.", setup.extensions(), setup.features());
    create_pipeline(&instance, physical, setup.extensions(), setup.features(), &shader)?;
    println!("The validation layer accepts the pipeline.");
    Ok(())
}

/// The first device that can run the shader, and what to enable on it.
fn choose_device(
    instance: &Instance,
    shader: &Reflection<'_>,
) -> Result<(vk::PhysicalDevice, Setup)> {
    let needs = Needs::of_module(shader)?.for_vulkan(VULKAN);
    for physical in unsafe { instance.raw.enumerate_physical_devices() }? {
        match needs.check(&device::describe(&instance.raw, physical, &needs)?) {
            Ok(setup) => return Ok((physical, setup)),
            Err(lacking) => println!("Passing over one, since {lacking}."),
        }
    }
    Err("no device can run the shader".into())
}

/// Fails with the validation layer's messages, if it has any.
fn create_pipeline(
    instance: &Instance,
    physical: vk::PhysicalDevice,
    extensions: &[&str],
    features: &[Feature],
    shader: &Reflection<'_>,
) -> Result<()> {
    let entry = shader.entry_point_named("main").ok_or("the shader has no `main`")?;
    let create = || -> Result<()> {
        let device = device::create(&instance.raw, physical, extensions, features)?;
        let (layout, module) = (device.layout(entry)?, device.module(entry.module())?);
        let stage = vk::PipelineShaderStageCreateInfo::default()
            .stage(vk::ShaderStageFlags::COMPUTE)
            .module(module.handle)
            .name(entry.name().to_c_str());
        let info = [vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout.handle)];
        let created =
            unsafe { device.raw.create_compute_pipelines(Default::default(), &info, None) };
        unsafe { device.raw.destroy_pipeline(created.map_err(|(_, error)| error)?[0], None) };
        Ok(())
    };
    let (result, messages) = (create(), instance.take_messages());
    if messages.is_empty() { result } else { Err(messages.join("\n").into()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_layer_wants_every_feature_and_no_other() -> Result<()> {
        let instance = Instance::new(VULKAN)?;
        let shader = Reflection::from_words(SHADER)?;
        let (physical, setup) = choose_device(&instance, &shader)?;
        let with = |features: &[Feature]| {
            create_pipeline(&instance, physical, setup.extensions(), features, &shader)
        };
        with(setup.features())?;
        assert_eq!(setup.features().len(), 4);
        for at in 0..setup.features().len() {
            let mut fewer = setup.features().to_vec();
            let dropped = fewer.remove(at);
            let message = with(&fewer).expect_err(dropped.name()).to_string();
            assert!(message.starts_with("VUID-"), "{dropped:?}: {message}");
        }
        Ok(())
    }
}
