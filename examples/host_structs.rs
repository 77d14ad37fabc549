//! Fills a buffer from a generated struct, and has a shader hand its numbers back.
//!
//! `cargo run --example host_structs --features ash-0-38,structs` needs Vulkan 1.3 and the
//! validation layer. After a change to the shader, write its structs again:
//!
//! ```sh
//! spirv-view structs --lang rust --pod examples/shaders/echo.spv -o examples/generated/echo.rs
//! ```

mod vulkan;

use std::mem::offset_of;

use ash::vk;
use spirv_view::include_spirv;
use spirv_view::reflect::{Reflection, Slot};

use vulkan::{Gpu, Result};

include!("generated/echo.rs");

const SHADER: &[u32] = include_spirv!("shaders/echo.spv");
/// More numbers than the shader hands back.
const CAPACITY: usize = 64;
const DRAW: Draw = Draw { jitter: [33.0, 34.0], scale: 35.0 };

fn main() -> Result<()> {
    let numbers = vulkan::with_gpu(|gpu| echo(gpu, bytemuck::bytes_of(&scene())))?;
    println!("From {} bytes, the shader read {numbers:?}.", size_of::<Scene>());
    Ok(())
}

/// The numbers count up in the order that the shader reads them.
fn scene() -> Scene {
    let light =
        |position, shadow_map, cone| Light { position, shadow_map, cone, ..Light::default() };
    Scene {
        exposure: 1.0,
        tint: [2.0, 3.0, 4.0],
        weights: [5.0, 6.0, 7.0].map(|value| Padded16_f32 { value, ..Default::default() }),
        // Each column or row is padded to four numbers.
        by_columns: [[8.0, 9.0, 10.0, 0.0], [11.0, 12.0, 13.0, 0.0]],
        by_rows: [[14.0, 17.0, 0.0, 0.0], [15.0, 18.0, 0.0, 0.0], [16.0, 19.0, 0.0, 0.0]],
        lights: [
            light([20.0, 21.0, 22.0], 23, [24.0, 25.0]),
            light([26.0, 27.0, 28.0], 29, [30.0, 31.0]),
        ],
        frame: 32,
        ..Scene::default()
    }
}

/// Returns the numbers that the shader found in `scene` and in the push constants.
fn echo(gpu: &Gpu, scene: &[u8]) -> Result<Vec<f32>> {
    let reflection = Reflection::from_words(SHADER)?;
    let layout = gpu.layout(&[bytemuck::cast_slice(SHADER)])?;
    let pipeline = gpu.compute_pipeline(&reflection, layout.handle)?;

    // The elements of a runtime array follow the struct.
    let start = offset_of!(Echo, numbers);
    let zeros = vec![0; start + CAPACITY * size_of::<f32>()];
    let input = gpu.buffer(vk::BufferUsageFlags::UNIFORM_BUFFER, scene)?;
    let output = gpu.buffer(vk::BufferUsageFlags::STORAGE_BUFFER, &zeros)?;
    let resources = [(Slot::new(0, 0), input.resource()), (Slot::new(0, 1), output.resource())];
    let sets = gpu.descriptor_sets(&layout, &resources)?;

    gpu.run(|commands| unsafe {
        let (compute, stage) = (vk::PipelineBindPoint::COMPUTE, vk::ShaderStageFlags::COMPUTE);
        gpu.device.cmd_bind_pipeline(commands, compute, pipeline);
        gpu.device.cmd_bind_descriptor_sets(commands, compute, layout.handle, 0, &sets, &[]);
        gpu.device.cmd_push_constants(commands, layout.handle, stage, 0, bytemuck::bytes_of(&DRAW));
        gpu.device.cmd_dispatch(commands, 1, 1, 1);
    })?;

    let bytes = gpu.read(&output)?;
    let head: Echo = bytemuck::pod_read_unaligned(&bytes[..start]);
    let numbers = bytes[start..].chunks(size_of::<f32>()).map(bytemuck::pod_read_unaligned);
    Ok(numbers.take(head.count.try_into()?).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_shader_reads_each_number_where_the_struct_has_it() -> Result<()> {
        let numbers = vulkan::with_gpu(|gpu| echo(gpu, bytemuck::bytes_of(&scene())))?;
        assert_eq!(numbers, (1..=35u8).map(f32::from).collect::<Vec<_>>());
        Ok(())
    }

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_shader_reads_matrices_as_a_placement_writes_them() -> Result<()> {
        let reflection = Reflection::from_words(SHADER)?;
        let block =
            reflection.binding_named("scene").and_then(|it| it.block()).ok_or("no scene")?;
        let mut bytes = vec![0; block.size().try_into()?];
        let columns = [[1.0f32, 2.0, 3.0], [4.0, 5.0, 6.0]];
        block.locate("by_columns")?.write(&mut bytes, &columns)?;
        block.locate("by_rows")?.write(&mut bytes, &columns)?;
        let numbers = vulkan::with_gpu(|gpu| echo(gpu, &bytes))?;
        assert_eq!(numbers[7..19], *[columns; 2].as_flattened().as_flattened());
        Ok(())
    }
}
