//! One layout for every pipeline: a heap of mutable descriptors, an immutable sampler and an inline
//! uniform block.
//!
//! `cargo run --example bindless --features ash-0-38` needs Vulkan 1.3, the extension
//! `VK_EXT_mutable_descriptor_type` and the validation layer.

mod vulkan;

use ash::vk::{self, Handle};
use spirv_view::include_spirv;
use spirv_view::pipeline::{
    BindingFlags, LayoutBinding, PipelineLayout, PushConstantRange, SetLayout, Stages,
};
use spirv_view::reflect::{DescriptorType, Reflection, Slot};

use vulkan::{Gpu, Result};

const SHADER: &[u32] = include_spirv!("shaders/heap.spv");
const SAMPLER: Slot = Slot::new(0, 0);
const FRAME: Slot = Slot::new(0, 1);
const HEAP: Slot = Slot::new(0, 2);

fn main() -> Result<()> {
    println!("Through the heap, the shader wrote {:?}.", with_bindless_gpu(shade)?);
    Ok(())
}

fn engine_layout(sampler: vk::Sampler) -> Result<PipelineLayout> {
    let binding = |slot, ty, count| LayoutBinding::new(slot, ty, count, Stages::ALL);
    let bindings = [
        binding(SAMPLER, DescriptorType::Sampler, 1).with_immutable_samplers([sampler.as_raw()]),
        binding(FRAME, DescriptorType::InlineUniformBlock, 64),
        binding(HEAP, DescriptorType::Mutable, 1024)
            .with_mutable_types([DescriptorType::SampledImage, DescriptorType::StorageBuffer])
            .with_flags(BindingFlags::PARTIALLY_BOUND | BindingFlags::UPDATE_AFTER_BIND),
    ];
    let range = PushConstantRange::new(0, 128, Stages::ALL);
    Ok(PipelineLayout::from_parts([SetLayout::new(0, bindings)?], [range])?)
}

/// Returns a texel times the frame's exposure.
fn shade(gpu: &Gpu) -> Result<[f32; 4]> {
    let sampler = unsafe { gpu.device.create_sampler(&Default::default(), None) }?;
    let layout = gpu.layout_from(engine_layout(gpu.own(sampler, ash::Device::destroy_sampler))?)?;
    let shader = Reflection::from_words(SHADER)?;
    layout.merged.check(shader.entry_points())?;
    let pipeline = gpu.compute_pipeline(&shader, layout.handle)?;

    let sets = gpu.allocate_sets(&layout)?;
    let at =
        |slot: Slot| vk::WriteDescriptorSet::default().dst_set(sets[0]).dst_binding(slot.binding);
    let exposure = 3f32.to_ne_bytes();
    let mut block = vk::WriteDescriptorSetInlineUniformBlock::default().data(&exposure);
    let frame = at(FRAME).descriptor_type(vk::DescriptorType::INLINE_UNIFORM_BLOCK);
    let frame = frame.descriptor_count(block.data_size).push_next(&mut block);
    unsafe { gpu.device.update_descriptor_sets(&[frame], &[]) };

    let handles = [700, 12];
    let in_heap = |handle, ty| at(HEAP).dst_array_element(handle).descriptor_type(ty);
    let texture = gpu.texture(1, &[[255, 0, 255, 0]])?;
    let result = gpu.buffer(vk::BufferUsageFlags::STORAGE_BUFFER, &[0; 16])?;
    gpu.run(|commands| unsafe {
        let (compute, all) = (vk::PipelineBindPoint::COMPUTE, vk::ShaderStageFlags::ALL);
        gpu.device.cmd_bind_pipeline(commands, compute, pipeline);
        gpu.device.cmd_bind_descriptor_sets(commands, compute, layout.handle, 0, &sets, &[]);
        gpu.device.cmd_push_constants(
            commands,
            layout.handle,
            all,
            0,
            bytemuck::bytes_of(&handles),
        );
        gpu.device.cmd_dispatch(commands, 1, 1, 1);
        // The heap's flags allow writing it this late, and leaving the rest of it empty.
        gpu.write(in_heap(handles[0], vk::DescriptorType::SAMPLED_IMAGE), &texture);
        gpu.write(in_heap(handles[1], vk::DescriptorType::STORAGE_BUFFER), &result.resource());
    })?;
    Ok(bytemuck::pod_read_unaligned(&gpu.read(&result)?))
}

/// Enables what the layout and the shader take.
fn with_bindless_gpu<T>(job: impl FnOnce(&Gpu) -> Result<T>) -> Result<T> {
    let mut indexing = vk::PhysicalDeviceVulkan12Features::default()
        .runtime_descriptor_array(true)
        .descriptor_binding_partially_bound(true)
        .descriptor_binding_sampled_image_update_after_bind(true)
        .descriptor_binding_storage_buffer_update_after_bind(true);
    let mut inline = vk::PhysicalDeviceVulkan13Features::default().inline_uniform_block(true);
    let mut mutable =
        vk::PhysicalDeviceMutableDescriptorTypeFeaturesEXT::default().mutable_descriptor_type(true);
    let dynamic_indexing = vk::PhysicalDeviceFeatures::default()
        .shader_sampled_image_array_dynamic_indexing(true)
        .shader_storage_buffer_array_dynamic_indexing(true);
    let extensions = [ash::ext::mutable_descriptor_type::NAME.as_ptr()];
    let info = vk::DeviceCreateInfo::default()
        .enabled_extension_names(&extensions)
        .enabled_features(&dynamic_indexing)
        .push_next(&mut indexing)
        .push_next(&mut inline)
        .push_next(&mut mutable);
    vulkan::with_gpu_enabling(info, job)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_shader_finds_a_texture_and_a_buffer_in_one_heap() -> Result<()> {
        assert_eq!(with_bindless_gpu(shade)?, [3.0, 0.0, 3.0, 0.0]);
        Ok(())
    }

    #[test]
    #[cfg(feature = "needs")]
    fn the_layout_needs_the_features_that_are_enabled_for_it() -> Result<()> {
        let needs = spirv_view::needs::Needs::of_layout(&engine_layout(vk::Sampler::null())?);
        let features = needs.requirements().iter().filter_map(|need| need.any_of()[0].feature());
        assert!(features.map(|feature| feature.name()).eq([
            "inlineUniformBlock",
            "mutableDescriptorType",
            "descriptorBindingPartiallyBound",
            "descriptorBindingSampledImageUpdateAfterBind",
            "descriptorBindingStorageBufferUpdateAfterBind",
        ]));
        Ok(())
    }
}
