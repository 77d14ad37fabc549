//! Makes small variants of an uber-shader, and runs each with the layout of the whole.
//!
//! `cargo run --example variants --features ash-0-38` needs Vulkan 1.3 and the validation layer.

mod vulkan;

use ash::vk;
use spirv_view::Words;
use spirv_view::edit::{PruneOptions, Pruner};
use spirv_view::reflect::{Reflection, Specialization};

use vulkan::{Gpu, Result};

const SHADER: &[u8] = include_bytes!("../tests/it/edit/shaders/uber.spv");
const LIGHTS_ID: u32 = 0;
const SHADOWS_ID: u32 = 3;
const BUFFER_WORDS: u32 = 16_384;

fn main() -> Result<()> {
    let whole = Words::from_bytes(SHADER)?;
    let pruner = Pruner::new(whole.module(), PruneOptions::new())?;
    for (lights, has_shadows) in [(0, false), (2, false), (2, true)] {
        let values = Specialization::new().with(LIGHTS_ID, lights).with(SHADOWS_ID, has_shadows);
        let variant = pruner.variant(&values)?;
        let result = vulkan::with_gpu(|gpu| dispatch(gpu, whole.as_ref(), &variant))?;
        let bindings = Reflection::from_words(&variant)?.bindings().len();
        let (bytes, first) = (size_of_val(&variant[..]), &result[..4]);
        println!(
            "{lights} lights, shadows {has_shadows}: {bytes} bytes, {bindings} bindings, {first:?}"
        );
    }
    Ok(())
}

/// Runs one workgroup of a variant on buffers of floats from 0 to 1, and gives the first buffer.
fn dispatch(gpu: &Gpu, whole: &[u32], variant: &[u32]) -> Result<Vec<u8>> {
    // Each variant has only the bindings that it uses, so a layout for all comes from the whole.
    let layout = gpu.layout(&[bytemuck::cast_slice(whole)])?;
    let pipeline = gpu.compute_pipeline(&Reflection::from_words(variant)?, layout.handle)?;
    let (mut buffers, mut resources) = (Vec::new(), Vec::new());
    for binding in Reflection::from_words(whole)?.bindings() {
        let seed = binding.slot().binding * BUFFER_WORDS;
        let noise = |at: u32| ((seed + at).wrapping_mul(2_654_435_761) >> 8) as f32 / 16_777_216.0;
        let floats = Vec::from_iter((0..BUFFER_WORDS).map(noise));
        let buffer =
            gpu.buffer(vk::BufferUsageFlags::STORAGE_BUFFER, bytemuck::cast_slice(&floats))?;
        resources.push((binding.slot(), buffer.resource()));
        buffers.push(buffer);
    }
    let sets = gpu.descriptor_sets(&layout, &resources)?;
    gpu.run(|commands| unsafe {
        let compute = vk::PipelineBindPoint::COMPUTE;
        gpu.device.cmd_bind_pipeline(commands, compute, pipeline);
        gpu.device.cmd_bind_descriptor_sets(commands, compute, layout.handle, 0, &sets, &[]);
        gpu.device.cmd_dispatch(commands, 1, 1, 1);
    })?;
    gpu.read(buffers.first().ok_or("the shader has no buffer")?)
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::process::Command;

    use spirv_view::edit;

    use super::*;

    /// `$SPIRV_SETTINGS` changes how many settings are tried.
    fn compare(name: &str, bytes: &[u8]) -> Result<()> {
        let whole = Words::from_bytes(bytes)?;
        let (module, words) = (whole.module(), whole.as_ref());
        let (pruner, reflection) =
            (Pruner::new(module, PruneOptions::new())?, Reflection::new(module)?);
        let settings = std::env::var("SPIRV_SETTINGS").map_or(Ok(35), |text| text.parse())?;
        let mut state = 1u64;
        let mut below = |end: u32| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as u32 % end
        };
        let mut results = std::collections::BTreeSet::new();
        for _ in 0..settings {
            let values = Specialization::from_iter(reflection.spec_constants().map(|constant| {
                // A large default shows that the constant is a set of bits, and not a count.
                let is_bits = constant.default_value().to_string().len() > 2;
                let end = constant.number_type().map_or(2, |_| if is_bits { 1 << 16 } else { 8 });
                (constant.spec_id(), below(end).into())
            }));
            let (before, after) = (edit::specialize(module, &values)?, pruner.variant(&values)?);
            let (before, after) = vulkan::with_gpu(|gpu| {
                Ok((dispatch(gpu, words, &before)?, dispatch(gpu, words, &after)?))
            })?;
            assert!(before == after, "{name} differs with {values:?}");
            results.insert(after);
        }
        assert!(results.len() > 1, "{name} computes the same with any values");
        Ok(())
    }

    #[test]
    #[ignore = "needs a Vulkan device, the validation layer and spirv-opt"]
    fn a_variant_computes_the_same_bits_as_the_whole() -> Result<()> {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/edit/shaders/uber.spv");
        let optimized = Command::new("spirv-opt").arg(path).args(["-O", "-o", "-"]).output()?;
        compare("the shader", SHADER)?;
        compare("the optimized shader", &optimized.stdout)
    }

    #[test]
    #[ignore = "needs a Vulkan device, the validation layer and $SPIRV_SHARED"]
    fn variants_of_outside_shaders_compute_the_same_bits() -> Result<()> {
        let mut count = 0;
        for entry in Path::new(&std::env::var("SPIRV_SHARED")?).join("prune").read_dir()? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "spv") {
                compare(&path.display().to_string(), &std::fs::read(&path)?)?;
                count += 1;
            }
        }
        assert!(count > 0);
        Ok(())
    }
}
