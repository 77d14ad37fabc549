//! Holds converted shaders to naga, and their results to those of the originals.

use std::path::{Path, PathBuf};

use ash::vk;
use naga::valid::{Capabilities, ValidationFlags, Validator};
use spirv_view::Words;
use spirv_view::edit::Conversion;
use spirv_view::reflect::Reflection;

use super::*;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(root().join("tests/it/edit/shaders").join(name).with_extension("spv")).unwrap()
}

#[test]
#[ignore = "needs a Vulkan device and the validation layer"]
fn the_badge_is_drawn_as_through_vulkan() -> Result<()> {
    let picture = same_picture([VERTEX, FRAGMENT])?;
    assert_eq!(picture[..4], [[0; 4], [0; 4], [200, 0, 0, 51], [0, 100, 0, 51]]);
    Ok(())
}

#[test]
#[ignore = "needs a Vulkan device and the validation layer"]
fn matrices_blocks_and_components_reach_the_next_stage() -> Result<()> {
    let picture = same_picture([&sample("odd_varyings"), &sample("odd_varyings_next")])?;
    assert_eq!((picture[0], picture[3], picture[8]), ([32, 64, 96, 128], TEXELS[1], [0; 4]));
    Ok(())
}

/// Runs one workgroup on buffers of floats from 1 to 2, and holds the first buffer to Vulkan's.
fn assert_same_results(stage: &[u8]) -> Result<()> {
    let noise = |at: u32| (1.0f32.to_bits() | at.wrapping_mul(2_654_435_761) >> 9).to_ne_bytes();
    let bytes = |seed: u32| Vec::from_iter((seed << 12..).take(1 << 12).flat_map(noise));
    let words = Words::from_bytes(stage)?;
    let shader = Reflection::new(words.module())?;
    let buffers = shader.bindings().map(|binding| (binding.slot(), bytes(binding.slot().binding)));
    let data = HostData { pushed: &bytes(99), buffers: buffers.collect() };

    let original = with_vulkan::with_gpu(|gpu| {
        let bound = with_vulkan::Bound::new(gpu, &[stage], &data)?;
        let pipeline = gpu.compute_pipeline(&shader, bound.layout.handle)?;
        gpu.run(|commands| unsafe {
            gpu.device.cmd_bind_pipeline(commands, vk::PipelineBindPoint::COMPUTE, pipeline);
            bound.record(gpu, commands, vk::PipelineBindPoint::COMPUTE, data.pushed);
            gpu.device.cmd_dispatch(commands, 1, 1, 1);
        })?;
        gpu.read(&bound.buffers[0])
    })?;

    let gpu = with_wgpu::Gpu::new()?;
    let bound = gpu.bind(&[stage], &data)?;
    let pipeline = gpu.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: Some(&bound.layout),
        module: &bound.modules[0],
        entry_point: None,
        compilation_options: Default::default(),
        cache: None,
    });
    let converted = gpu.run(original.len() as u64, |commands, result| {
        let mut pass = commands.begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &bound.groups[0], &[]);
        pass.dispatch_workgroups(1, 1, 1);
        drop(pass);
        commands.copy_buffer_to_buffer(&bound.buffers[&Slot::new(0, 0)], 0, result, 0, None);
    })?;
    assert!(original != bytes(0), "the shader writes nothing");
    let differing =
        original.chunks(4).zip(converted.chunks(4)).position(|(one, other)| one != other);
    assert_eq!(differing, None, "the results differ at this word");
    Ok(())
}

#[test]
#[ignore = "needs a Vulkan device and the validation layer"]
fn any_layout_is_read_and_written_where_the_host_has_it() -> Result<()> {
    assert_same_results(&sample("odd_layouts"))
}

#[test]
#[ignore = "needs a Vulkan device and the validation layer"]
fn arithmetic_and_constants_give_the_same_bits() -> Result<()> {
    assert_same_results(&sample("odd_numbers"))?;
    assert_same_results(&sample("odd_signs"))
}

/// Reads a module as wgpu does, with all of naga's capabilities.
fn read_with_naga(words: &[u32]) -> Result<()> {
    let options =
        naga::front::spv::Options { adjust_coordinate_space: false, ..Default::default() };
    let module = naga::front::spv::parse_u8_slice(bytemuck::cast_slice(words), &options)?;
    Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module)?;
    Ok(())
}

/// `$SPIRV_CORPUS` takes the place of the project's own modules. With `--nocapture` it prints the
/// figures of `docs/wgpu.md`.
#[test]
fn naga_takes_every_module_that_converts() -> Result<()> {
    let folders = match std::env::var_os("SPIRV_CORPUS") {
        Some(folder) => vec![folder.into()],
        None => vec![root().join("tests"), root().join("examples/shaders")],
    };
    let (mut seen, mut outcomes) =
        (std::collections::BTreeSet::new(), BTreeMap::<String, u32>::new());
    for entry in folders.into_iter().flat_map(walkdir::WalkDir::new) {
        let path = entry?.into_path();
        let is_module = path.extension().is_some_and(|extension| extension == "spv");
        let bytes = if is_module { std::fs::read(&path)? } else { continue };
        let Some(words) = Words::from_bytes(&bytes).ok().filter(|_| seen.insert(bytes.clone()))
        else {
            continue;
        };
        let outcome = match Conversion::for_webgpu().apply(&[words.module()]) {
            Ok(converted) => {
                read_with_naga(&converted.modules[0])
                    .map_err(|error| format!("{}: {error:?}", path.display()))?;
                let was_taken = std::panic::catch_unwind(|| read_with_naga(words.as_ref()).is_ok());
                if matches!(was_taken, Ok(true)) { "taken before and after" } else { "taken after" }
                    .into()
            }
            Err(refusal) => match refusal.error {
                spirv_view::edit::EditError::NoWebGpuForm { what, .. } => format!("no {what}"),
                other => format!("error {}", other.code()),
            },
        };
        *outcomes.entry(outcome).or_default() += 1;
    }
    outcomes.iter().for_each(|(outcome, count)| println!("{count}\t{outcome}"));
    assert!(outcomes.contains_key("taken after"));
    Ok(())
}
