//! Draws a textured rectangle off screen. Every slot, offset and format comes from reflection.
//!
//! `cargo run --example draw --features ash-0-38` needs Vulkan 1.3 and the validation layer.

mod vulkan;

use ash::vk;
use bytemuck::{NoUninit, bytes_of, cast_slice};
use spirv_view::Words;
use spirv_view::pipeline::{MatchRules, SpecializationData, Stages, VertexLayout, check_stages};
use spirv_view::reflect::{Block, EntryPoint, Reflection, Specialization};

use vulkan::{Gpu, Result, SIDE};

const VERTEX: &[u8] = include_bytes!("shaders/sprite_vertex.spv");
const FRAGMENT: &[u8] = include_bytes!("shaders/sprite_fragment.spv");

const TEXELS: [[u8; 4]; 4] = [[200, 0, 0, 0], [0, 200, 0, 0], [0, 0, 200, 0], [40, 80, 120, 0]];
/// A strip of two triangles. Each vertex is a position and a corner of the texture.
const VERTICES: [[f32; 5]; 4] = [
    [-1.0, -1.0, 0.0, 0.0, 0.0],
    [1.0, -1.0, 0.0, 1.0, 0.0],
    [-1.0, 1.0, 0.0, 0.0, 1.0],
    [1.0, 1.0, 0.0, 1.0, 1.0],
];
const HALVE: [[f32; 4]; 4] =
    [[0.5, 0.0, 0.0, 0.0], [0.0, 0.5, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]];

fn main() -> Result<()> {
    for row in vulkan::with_gpu(draw)?.chunks(SIDE as usize) {
        let pixels = row.iter().map(|pixel| format!("{:08x}", u32::from_be_bytes(*pixel)));
        println!("{}", pixels.collect::<Vec<_>>().join(" "));
    }
    Ok(())
}

fn draw(gpu: &Gpu) -> Result<Vec<[u8; 4]>> {
    let words = [Words::from_bytes(VERTEX)?, Words::from_bytes(FRAGMENT)?];
    let vertex = Reflection::new(words[0].module())?;
    let fragment = Reflection::new(words[1].module())?;
    let stages = [entry(&vertex)?, entry(&fragment)?];

    let light = fragment
        .spec_constants()
        .find(|constant| constant.name().is_some_and(|name| name == "LIGHT"));
    let values = Specialization::new().with(light.ok_or("there is no `LIGHT`")?.spec_id(), 2);
    let specialization = SpecializationData::new([&vertex, &fragment], &values)?;
    let layout = gpu.layout(&[VERTEX, FRAGMENT])?;
    let pipeline = pipeline(gpu, stages, &specialization, layout.handle)?;

    let scene = vertex.binding_named("scene").ok_or("there is no `scene`")?;
    let block = scene.block().ok_or("`scene` is not a buffer")?;
    let mut contents = vec![0; block.size().try_into()?];
    fill(&mut contents, block, "transform", HALVE)?;
    fill(&mut contents, block, "lights[2].color", [1.0f32, 0.5, 0.25])?;
    let uniforms = gpu.buffer(vk::BufferUsageFlags::UNIFORM_BUFFER, &contents)?;
    let albedo = fragment.binding_named("albedo").ok_or("there is no `albedo`")?;
    let resources =
        [(scene.slot(), uniforms.resource()), (albedo.slot(), gpu.texture(2, &TEXELS)?)];
    let sets = gpu.descriptor_sets(&layout, &resources)?;

    let pushes = [push(stages[0], "shift", [0.5f32, -0.5])?, push(stages[1], "opacity", 0.2f32)?];
    let vertices = gpu.buffer(vk::BufferUsageFlags::VERTEX_BUFFER, cast_slice(&VERTICES))?;
    gpu.render(|commands| unsafe {
        let graphics = vk::PipelineBindPoint::GRAPHICS;
        gpu.device.cmd_bind_pipeline(commands, graphics, pipeline);
        gpu.device.cmd_bind_descriptor_sets(commands, graphics, layout.handle, 0, &sets, &[]);
        for (stages, offset, bytes) in pushes {
            gpu.device.cmd_push_constants(commands, layout.handle, stages.into(), offset, &bytes);
        }
        gpu.device.cmd_bind_vertex_buffers(commands, 0, &[vertices.handle], &[0]);
        gpu.device.cmd_draw(commands, VERTICES.len() as u32, 1, 0, 0);
    })
}

fn entry<'r>(shader: &'r Reflection<'_>) -> Result<EntryPoint<'r>> {
    Ok(shader.entry_point_named("main").ok_or("a shader has no `main`")?)
}

/// Writes one member of a block, wherever the shader put it.
fn fill(contents: &mut [u8], block: Block<'_>, path: &str, value: impl NoUninit) -> Result<()> {
    let place = block.locate(path)?;
    if place.size() != size_of_val(&value) as u64 {
        return Err(format!("`{path}` is a {} of {} bytes", place.ty(), place.size()).into());
    }
    contents[place.range()].copy_from_slice(bytes_of(&value));
    Ok(())
}

/// The stage, offset and bytes that push a stage's block, with one member set.
fn push(entry: EntryPoint<'_>, path: &str, value: impl NoUninit) -> Result<(Stages, u32, Vec<u8>)> {
    let constants = entry.push_constants().next().ok_or("the stage has no push constants")?;
    let mut contents = vec![0; constants.block().size().try_into()?];
    fill(&mut contents, constants.block(), path, value)?;
    let stage = Stages::of(entry.stage()).ok_or("unknown stage")?;
    Ok((stage, constants.offset(), contents.split_off(constants.offset() as usize)))
}

fn pipeline(
    gpu: &Gpu,
    [vertex, fragment]: [EntryPoint<'_>; 2],
    specialization: &SpecializationData,
    layout: vk::PipelineLayout,
) -> Result<vk::Pipeline> {
    check_stages([vertex, fragment], MatchRules::Exact)?;

    let entries: Vec<_> = specialization.entries().iter().map(Into::into).collect();
    let constants =
        vk::SpecializationInfo::default().map_entries(&entries).data(specialization.data());
    let stages = [gpu.stage(vertex)?, gpu.stage(fragment)?];
    let stages = stages.map(|stage| stage.specialization_info(&constants));

    let vertex_layout = VertexLayout::new(vertex)?;
    let buffers = [(&vertex_layout).into()];
    let attributes: Vec<_> = vertex_layout.attributes().iter().map(Into::into).collect();
    let input = vk::PipelineVertexInputStateCreateInfo::default()
        .vertex_binding_descriptions(&buffers)
        .vertex_attribute_descriptions(&attributes);

    gpu.graphics_pipeline(&stages, &input, layout)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_lit_texture_fills_the_top_right_quarter() -> Result<()> {
        let clear = [0; 4];
        let expected = [
            [clear, clear, [200, 0, 0, 51], [0, 100, 0, 51]],
            [clear, clear, [0, 0, 50, 51], [40, 40, 30, 51]],
            [clear; 4],
            [clear; 4],
        ];
        assert_eq!(vulkan::with_gpu(draw)?, expected.as_flattened());
        Ok(())
    }

    #[test]
    fn bytes_become_a_layout_in_fifteen_lines_which_the_guide_shows() {
        let source = include_str!("vulkan/layout.rs");
        let rest = &source[source.find("pub fn pipeline_layout").unwrap()..];
        let function = &rest[..rest.find("\n}").unwrap() + 2];
        assert!(
            function.contains("Words::from_bytes") && function.contains("create_pipeline_layout")
        );
        assert!(include_str!("../docs/loading-shaders.md").contains(function));
    }
}
