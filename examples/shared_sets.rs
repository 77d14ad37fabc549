//! Two pipelines share the engine's set 0, which is bound once.
//!
//! `cargo run --example shared_sets --features ash-0-38` needs Vulkan 1.3 and the validation layer.

mod vulkan;

use ash::vk;
use spirv_view::include_spirv;
use spirv_view::pipeline::{
    LayoutBinding, LayoutOptions, PipelineLayout, PushConstantRange, SetLayout, Stages,
};
use spirv_view::reflect::{DescriptorType, Reflection, Slot};

use vulkan::{Gpu, Result};

const SHADERS: [&[u32]; 2] =
    [include_spirv!("shaders/expose.spv"), include_spirv!("shaders/haze.spv")];
const FRAME: Slot = Slot::new(0, 0);
const WEATHER: Slot = Slot::new(0, 1);

fn main() -> Result<()> {
    let options = engine_options()?;
    let [picture, sky] = vulkan::with_gpu(|gpu| dispatch_both(gpu, &options))?;
    println!("With set 0 bound once, the shaders wrote {picture} and {sky}.");
    Ok(())
}

/// What every pipeline of the engine has, whatever its shaders use.
fn engine_options() -> Result<LayoutOptions> {
    let uniform = |slot| LayoutBinding::new(slot, DescriptorType::UniformBuffer, 1, Stages::ALL);
    Ok(LayoutOptions::new()
        .fixed_set(SetLayout::new(0, [uniform(FRAME), uniform(WEATHER)])?)
        .fixed_ranges([PushConstantRange::new(0, 128, Stages::ALL)]))
}

/// Returns the number that each shader wrote.
fn dispatch_both(gpu: &Gpu, options: &LayoutOptions) -> Result<[u32; 2]> {
    let uniform =
        |value: u32| gpu.buffer(vk::BufferUsageFlags::UNIFORM_BUFFER, &value.to_ne_bytes());
    let (exposure, haze) = (uniform(6)?, uniform(10)?);
    let mut passes = Vec::new();
    for words in SHADERS {
        let shader = Reflection::from_words(words)?;
        let layout =
            gpu.layout_from(PipelineLayout::with_options(shader.entry_points(), options)?)?;
        let own =
            shader.bindings().find(|binding| binding.slot().set == 1).ok_or("there is no set 1")?;
        let result = gpu.buffer(vk::BufferUsageFlags::STORAGE_BUFFER, &[0; 4])?;
        let resources = [
            (FRAME, exposure.resource()),
            (WEATHER, haze.resource()),
            (own.slot(), result.resource()),
        ];
        let sets = gpu.descriptor_sets(&layout, &resources)?;
        passes.push((gpu.compute_pipeline(&shader, layout.handle)?, layout, sets, result));
    }

    let (_, first, first_sets, _) = &passes[0];
    let pushed = first.merged.push_constant_ranges()[0].stages().into();
    gpu.run(|commands| unsafe {
        let (device, compute) = (&gpu.device, vk::PipelineBindPoint::COMPUTE);
        device.cmd_bind_descriptor_sets(commands, compute, first.handle, 0, &first_sets[..1], &[]);
        device.cmd_push_constants(commands, first.handle, pushed, 0, &7u32.to_ne_bytes());
        for (pipeline, layout, sets, _) in &passes {
            device.cmd_bind_pipeline(commands, compute, *pipeline);
            device.cmd_bind_descriptor_sets(commands, compute, layout.handle, 1, &sets[1..], &[]);
            device.cmd_dispatch(commands, 1, 1, 1);
        }
    })?;
    let read =
        |at: usize| gpu.read(&passes[at].3).map(|bytes| bytemuck::pod_read_unaligned(&bytes));
    Ok([read(0)?, read(1)?])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn both_pipelines_see_the_set_that_was_bound_once() -> Result<()> {
        let options = engine_options()?;
        assert_eq!(vulkan::with_gpu(|gpu| dispatch_both(gpu, &options))?, [42, 11]);
        Ok(())
    }

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_layer_objects_to_layouts_that_are_merged_apart() {
        let apart = vulkan::with_gpu(|gpu| dispatch_both(gpu, &LayoutOptions::new()));
        let message = apart.unwrap_err().to_string();
        assert!(message.contains("VUID-vkCmdDispatch-None-08600"), "{message}");
    }
}
