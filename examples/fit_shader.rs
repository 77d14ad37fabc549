//! Takes one entry point from a file of several, freezes its constants and moves its buffers. It then
//! computes what the original does.
//!
//! `cargo run --example fit_shader --features ash-0-38,transform` needs Vulkan 1.3 and the
//! validation layer.

mod vulkan;

use ash::vk;
use spirv_view::edit::{self, Rebinding};
use spirv_view::pipeline::{PipelineLayout, SpecializationData};
use spirv_view::reflect::{Reflection, Slot, Specialization};
use spirv_view::{Module, Words};

use vulkan::{Gpu, Result};

const SHADER: &[u8] = include_bytes!("shaders/filters.spv");
const ENTRY_POINT: &str = "window_sum";
const NUMBERS: [u32; 8] = [1, 2, 3, 4, 5, 6, 7, 8];

fn main() -> Result<()> {
    let [original, fitted] = run_both(2, true)?;
    println!("The original gives {original:?}.\nThe fitted shader gives {fitted:?}.");
    Ok(())
}

fn fit(module: Module<'_>, values: &Specialization) -> Result<Vec<u32>> {
    let all = Reflection::new(module)?;
    let words = edit::extract(all.entry_point_named(ENTRY_POINT).ok_or("no such entry point")?)?;
    let words = edit::freeze_all(Module::new(&words)?, values)?;
    let moves = Rebinding::new().set(0, 1).named("result", Slot::new(2, 7));
    Ok(moves.apply(Module::new(&words)?)?)
}

/// What the original computes when a pipeline specializes it, and what the fitted shader does.
fn run_both(radius: u32, squared: bool) -> Result<[Vec<u32>; 2]> {
    let original = Words::from_bytes(SHADER)?;
    let id = |name| edit::spec_id_named(original.module(), name);
    let values = Specialization::new().with(id("RADIUS")?, radius).with(id("SQUARED")?, squared);
    let fitted = fit(original.module(), &values)?;
    vulkan::with_gpu(|gpu| {
        Ok([
            run(gpu, original.module().words(), &values)?,
            run(gpu, &fitted, &Specialization::new())?,
        ])
    })
}

fn run(gpu: &Gpu, shader: &[u32], values: &Specialization) -> Result<Vec<u32>> {
    let reflection = Reflection::from_words(shader)?;
    let entry = reflection.entry_point_named(ENTRY_POINT).ok_or("no such entry point")?;
    let layout = gpu.layout_from(PipelineLayout::new([entry])?)?;
    let data = SpecializationData::new([&reflection], values)?;
    let entries: Vec<_> = data.entries().iter().map(Into::into).collect();
    let constants = vk::SpecializationInfo::default().map_entries(&entries).data(data.data());
    let pipeline =
        gpu.pipeline_of(gpu.stage(entry)?.specialization_info(&constants), layout.handle)?;

    let buffer = || gpu.buffer(vk::BufferUsageFlags::STORAGE_BUFFER, bytemuck::bytes_of(&NUMBERS));
    let slot =
        |name| reflection.binding_named(name).map(|binding| binding.slot()).ok_or("no such buffer");
    let (source, result) = (buffer()?, buffer()?);
    let resources = [(slot("source")?, source.resource()), (slot("result")?, result.resource())];
    let sets = gpu.descriptor_sets(&layout, &resources)?;
    gpu.run(|commands| unsafe {
        let compute = vk::PipelineBindPoint::COMPUTE;
        gpu.device.cmd_bind_pipeline(commands, compute, pipeline);
        gpu.device.cmd_bind_descriptor_sets(commands, compute, layout.handle, 0, &sets, &[]);
        gpu.device.cmd_dispatch(commands, 1, 1, 1);
    })?;
    Ok(gpu.read(&result)?.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_fitted_shader_computes_what_the_original_does() -> Result<()> {
        assert_eq!(run_both(1, false)?, [[6, 9, 12, 15, 18, 21, 16, 11]; 2]);
        assert_eq!(run_both(2, true)?, [[55, 90, 135, 190, 175, 154, 127, 94]; 2]);
        Ok(())
    }

    #[test]
    fn it_has_one_entry_point_no_constants_and_other_slots() -> Result<()> {
        let words = fit(Words::from_bytes(SHADER)?.module(), &Specialization::new())?;
        let fitted = Reflection::from_words(&words)?;
        assert_eq!((fitted.entry_points().len(), fitted.spec_constants().len()), (1, 0));
        assert!(
            fitted.bindings().map(|binding| binding.slot()).eq([Slot::new(1, 0), Slot::new(2, 7)])
        );
        Ok(())
    }
}
