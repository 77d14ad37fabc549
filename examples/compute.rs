//! Rebinds, specializes and strips a compute shader, then runs it.
//!
//! `cargo run --example compute --features ash-0-38` needs Vulkan 1.3 and the validation layer.

mod vulkan;

use ash::vk;
use spirv_view::edit::{self, StripOptions};
use spirv_view::reflect::{Reflection, Slot, Specialization};
use spirv_view::{Module, Words};

use vulkan::{Gpu, Result};

const SHADER: &[u8] = include_bytes!("shaders/scale.spv");
// Where this program wants the buffers. The shader has them at 0.0 and 0.1.
const SOURCE: Slot = Slot::new(0, 1);
const RESULT: Slot = Slot::new(2, 5);
const GROUP_SIZE_ID: u32 = 0;
const FACTOR_ID: u32 = 1;

fn main() -> Result<()> {
    let shader = prepare(16, 3)?;
    let numbers: Vec<u32> = (1..=10).collect();
    let (group_size, tripled) = vulkan::with_gpu(|gpu| dispatch(gpu, &shader, &numbers))?;
    println!("The shader went from {} to {} bytes.", SHADER.len(), size_of_val(&shader[..]));
    println!("In groups of {group_size}, {numbers:?} became {tripled:?}.");
    Ok(())
}

fn prepare(group_size: u32, factor: u32) -> Result<Vec<u32>> {
    let mut words = Words::from_bytes(SHADER)?.into_vec();
    edit::rebind_in_place(&mut words, &[(Slot::new(0, 0), SOURCE), (Slot::new(0, 1), RESULT)])?;
    let values = Specialization::new().with(GROUP_SIZE_ID, group_size).with(FACTOR_ID, factor);
    edit::specialize_in_place(&mut words, &values)?;
    Ok(edit::strip(Module::new(&words)?, StripOptions::new())?)
}

/// Returns the workgroup size that the shader saw, and the scaled numbers.
fn dispatch(gpu: &Gpu, shader: &[u32], numbers: &[u32]) -> Result<(u32, Vec<u32>)> {
    let reflection = Reflection::new(Module::new(shader)?)?;
    let layout = gpu.layout(&[bytemuck::cast_slice(shader)])?;
    let pipeline = gpu.compute_pipeline(&reflection, layout.handle)?;

    let block = reflection.binding_at(RESULT).and_then(|binding| binding.block());
    let block = block.ok_or("the shader has no result buffer")?;
    let size = block.size_for(numbers.len() as u64).ok_or("the result has no runtime array")?;
    let storage = vk::BufferUsageFlags::STORAGE_BUFFER;
    let source = gpu.buffer(storage, bytemuck::cast_slice(numbers))?;
    let result = gpu.buffer(storage, &vec![0; size.try_into()?])?;
    let resources = [(SOURCE, source.resource()), (RESULT, result.resource())];
    let sets = gpu.descriptor_sets(&layout, &resources)?;

    let size = reflection.entry_point_named("main").and_then(|entry| entry.workgroup_size());
    let [group_size, ..] = size.ok_or("the shader has no workgroup size")?;
    let groups = u32::try_from(numbers.len())?.div_ceil(group_size);
    gpu.run(|commands| unsafe {
        let compute = vk::PipelineBindPoint::COMPUTE;
        gpu.device.cmd_bind_pipeline(commands, compute, pipeline);
        gpu.device.cmd_bind_descriptor_sets(commands, compute, layout.handle, 0, &sets, &[]);
        gpu.device.cmd_dispatch(commands, groups, 1, 1);
    })?;

    // A stripped shader has no names, so paths give members by number.
    let bytes = gpu.read(&result)?;
    let read = |path: &str| Ok(u32::from_ne_bytes(bytes[block.locate(path)?.range()].try_into()?));
    let scaled = (0..numbers.len()).map(|index| read(&format!("1[{index}]")));
    Ok((read("0")?, scaled.collect::<Result<_>>()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_edited_shader_scales_numbers() -> Result<()> {
        let shader = prepare(16, 7)?;
        let module = Module::new(&shader)?;
        assert!(!module.instructions().any(|instruction| instruction.opcode().is_debug()));

        let numbers: Vec<u32> = (1..=100).collect();
        let (group_size, scaled) = vulkan::with_gpu(|gpu| dispatch(gpu, &shader, &numbers))?;
        assert_eq!(group_size, 16);
        assert_eq!(scaled, (7..=700).step_by(7).collect::<Vec<_>>());
        Ok(())
    }

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_layer_objects_to_the_layout_from_before_rebinding() -> Result<()> {
        let shader = prepare(16, 7)?;
        let reflection = Reflection::new(Module::new(&shader)?)?;
        let spoiled = vulkan::with_gpu(|gpu| {
            gpu.compute_pipeline(&reflection, gpu.layout(&[SHADER])?.handle)
        });
        let message = spoiled.unwrap_err().to_string();
        assert!(message.contains("VUID-VkComputePipelineCreateInfo-layout-07988"), "{message}");
        Ok(())
    }
}
