//! Runs a shader from its generated bindings alone, and has it hand back the numbers of a buffer.
//!
//! `cargo run --example host_structs --features ash-0-38,structs` needs Vulkan 1.3 and the
//! validation layer. After a change to the shader, write its bindings again:
//!
//! ```sh
//! spirv-view structs --lang rust --pod examples/shaders/echo.spv -o examples/generated/echo.rs
//! ```

mod vulkan;

use std::mem::offset_of;

use ash::vk;
use spirv_view::include_spirv;

use vulkan::{Gpu, Resource, Result};

include!("generated/echo.rs");

const SHADER: &[u32] = include_spirv!("shaders/echo.spv");
const ENTRY: echo::vulkan::EntryPoint = echo::ENTRY_POINTS.main;
const STAGE: vk::ShaderStageFlags = vk::ShaderStageFlags::from_raw(ENTRY.stage);
/// This stops compiling if the shader loses its push constants.
const PUSHED: echo::vulkan::PushConstantRange = ENTRY.push_constants.unwrap();
const DRAW: Draw = Draw::new([33.0, 34.0], 35.0);

fn main() -> Result<()> {
    let constants = echo::SpecConstants::DEFAULT;
    let numbers = vulkan::with_gpu(|gpu| run(gpu, bytemuck::bytes_of(&scene()), constants))?;
    println!("From {} bytes, the shader read {numbers:?}.", size_of::<Scene>());
    Ok(())
}

/// The numbers count up in the order that the shader reads them.
fn scene() -> Scene {
    let weights = [5.0, 6.0, 7.0].map(Padded16_f32::new);
    // Each column or row is padded to four numbers.
    let by_columns = [[8.0, 9.0, 10.0, 0.0], [11.0, 12.0, 13.0, 0.0]];
    let by_rows = [[14.0, 17.0, 0.0, 0.0], [15.0, 18.0, 0.0, 0.0], [16.0, 19.0, 0.0, 0.0]];
    let lights = [
        Light::new([20.0, 21.0, 22.0], 23, [24.0, 25.0]),
        Light::new([26.0, 27.0, 28.0], 29, [30.0, 31.0]),
    ];
    Scene::new(1.0, [2.0, 3.0, 4.0], weights, by_columns, by_rows, lights, 32)
}

/// Returns the numbers that the shader found in `scene` and in the push constants.
fn run(gpu: &Gpu, scene: &[u8], constants: echo::SpecConstants) -> Result<Vec<f32>> {
    // The elements of a runtime array follow the struct.
    let start = offset_of!(Echo, numbers);
    let zeros = vec![0; start + usize::try_from(constants.CAPACITY)? * size_of::<f32>()];
    let input = gpu.buffer(vk::BufferUsageFlags::UNIFORM_BUFFER, scene)?;
    let output = gpu.buffer(vk::BufferUsageFlags::STORAGE_BUFFER, &zeros)?;

    // This pattern stops compiling if the shader gains a binding.
    let echo::Bindings { scene, echo } = echo::BINDINGS;
    let (layout, sets) = bind(gpu, &[(scene, input.resource()), (echo, output.resource())])?;
    let pipeline = pipeline(gpu, layout, constants)?;
    // One invocation does all the work.
    let [x, y, z] = const { ENTRY.workgroup_size.unwrap() }.map(|size| 1u32.div_ceil(size));
    gpu.run(|commands| unsafe {
        let (compute, pushed) = (vk::PipelineBindPoint::COMPUTE, bytemuck::bytes_of(&DRAW));
        gpu.device.cmd_bind_pipeline(commands, compute, pipeline);
        gpu.device.cmd_bind_descriptor_sets(commands, compute, layout, 0, &sets, &[]);
        gpu.device.cmd_push_constants(
            commands,
            layout,
            STAGE,
            PUSHED.offset,
            &pushed[PUSHED.offset as usize..],
        );
        gpu.device.cmd_dispatch(commands, x, y, z);
    })?;

    let bytes = gpu.read(&output)?;
    let head: Echo = bytemuck::pod_read_unaligned(&bytes[..start]);
    let numbers = bytes[start..].chunks(size_of::<f32>()).map(bytemuck::pod_read_unaligned);
    Ok(numbers.take(head.count.try_into()?).collect())
}

/// Makes a pipeline layout of these bindings, and descriptor sets that hold their resources.
fn bind(
    gpu: &Gpu,
    resources: &[(echo::vulkan::Binding, Resource)],
) -> Result<(vk::PipelineLayout, Vec<vk::DescriptorSet>)> {
    let (mut by_set, mut sizes) = (Vec::<Vec<_>>::new(), Vec::new());
    for (binding, _) in resources {
        let ty = vk::DescriptorType::from_raw(binding.descriptor_type);
        let descriptor_count = binding.count.ok_or("a runtime array needs a count")?;
        sizes.push(vk::DescriptorPoolSize { ty, descriptor_count });
        by_set.resize(by_set.len().max(binding.set as usize + 1), Vec::new());
        by_set[binding.set as usize].push(
            vk::DescriptorSetLayoutBinding::default()
                .binding(binding.binding)
                .descriptor_type(ty)
                .descriptor_count(descriptor_count)
                .stage_flags(vk::ShaderStageFlags::from_raw(binding.stages)),
        );
    }
    let mut set_layouts = Vec::new();
    for bindings in &by_set {
        let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(bindings);
        let handle = unsafe { gpu.device.create_descriptor_set_layout(&info, None) }?;
        set_layouts.push(gpu.own(handle, ash::Device::destroy_descriptor_set_layout));
    }
    let ranges =
        [vk::PushConstantRange { stage_flags: STAGE, offset: PUSHED.offset, size: PUSHED.size }];
    let info = vk::PipelineLayoutCreateInfo::default()
        .set_layouts(&set_layouts)
        .push_constant_ranges(&ranges);
    let layout = unsafe { gpu.device.create_pipeline_layout(&info, None) }?;
    gpu.own(layout, ash::Device::destroy_pipeline_layout);

    let info = vk::DescriptorPoolCreateInfo::default()
        .max_sets(by_set.len().try_into()?)
        .pool_sizes(&sizes);
    let pool = unsafe { gpu.device.create_descriptor_pool(&info, None) }?;
    let info = vk::DescriptorSetAllocateInfo::default()
        .descriptor_pool(gpu.own(pool, ash::Device::destroy_descriptor_pool))
        .set_layouts(&set_layouts);
    let sets = unsafe { gpu.device.allocate_descriptor_sets(&info) }?;
    for (binding, resource) in resources {
        let write = vk::WriteDescriptorSet::default()
            .dst_set(sets[binding.set as usize])
            .dst_binding(binding.binding)
            .descriptor_type(vk::DescriptorType::from_raw(binding.descriptor_type));
        gpu.write(write, resource);
    }
    Ok((layout, sets))
}

fn pipeline(
    gpu: &Gpu,
    layout: vk::PipelineLayout,
    constants: echo::SpecConstants,
) -> Result<vk::Pipeline> {
    let entries = echo::SPEC_ENTRIES.all().map(|entry| vk::SpecializationMapEntry {
        constant_id: entry.constant_id,
        offset: entry.offset,
        size: entry.size,
    });
    let data = bytemuck::bytes_of(&constants);
    let specialization = vk::SpecializationInfo::default().map_entries(&entries).data(data);
    let info = vk::ShaderModuleCreateInfo::default().code(SHADER);
    let module = unsafe { gpu.device.create_shader_module(&info, None) }?;
    let stage = vk::PipelineShaderStageCreateInfo::default()
        .stage(STAGE)
        .module(gpu.own(module, ash::Device::destroy_shader_module))
        .name(ENTRY.name)
        .specialization_info(&specialization);
    gpu.pipeline_of(stage, layout)
}

#[cfg(test)]
mod tests {
    use spirv_view::reflect::Reflection;

    use super::*;

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_shader_reads_each_number_where_the_struct_has_it() -> Result<()> {
        let numbers =
            vulkan::with_gpu(|gpu| run(gpu, bytemuck::bytes_of(&scene()), Default::default()))?;
        assert_eq!(numbers, (1..=35u8).map(f32::from).collect::<Vec<_>>());
        Ok(())
    }

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_shader_takes_its_constants_from_the_struct() -> Result<()> {
        let constants = echo::SpecConstants::new(3);
        let numbers = vulkan::with_gpu(|gpu| run(gpu, bytemuck::bytes_of(&scene()), constants))?;
        assert_eq!(numbers, [1.0, 2.0, 3.0]);
        Ok(())
    }

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_shader_reads_matrices_as_a_placement_writes_them() -> Result<()> {
        let reflection = Reflection::from_words(SHADER)?;
        let block =
            reflection.binding_named("scene").and_then(|scene| scene.block()).ok_or("no scene")?;
        let mut bytes = vec![0; block.size().try_into()?];
        let columns = [[1.0f32, 2.0, 3.0], [4.0, 5.0, 6.0]];
        block.locate("by_columns")?.write(&mut bytes, &columns)?;
        block.locate("by_rows")?.write(&mut bytes, columns.as_flattened())?;
        let numbers = vulkan::with_gpu(|gpu| run(gpu, &bytes, Default::default()))?;
        assert_eq!(numbers[7..19], *[columns; 2].as_flattened().as_flattened());
        Ok(())
    }
}
