//! Turns what a vertex shader draws upside down, by adding code to it with typed writers.
//!
//! `cargo run --example flip_y --features ash-0-38,write` needs Vulkan 1.3 and the validation layer.

mod vulkan;

use ash::vk;
use spirv_view::Words;
use spirv_view::edit::Rewriter;
use spirv_view::enums::BuiltIn;
use spirv_view::pipeline::PipelineLayout;
use spirv_view::reflect::{EntryPoint, Reflection};
use spirv_view::write::{FNegate, Load, Store, TypeFloat};

use vulkan::{Gpu, Result, SIDE};

const VERTEX: &[u8] = include_bytes!("shaders/corner.spv");
const FRAGMENT: &[u8] = include_bytes!("shaders/white.spv");

fn flip_y(vertex: EntryPoint<'_>) -> Result<Vec<u32>> {
    let module = vertex.module();
    let position = vertex
        .built_ins()
        .find(|built_in| built_in.kind() == BuiltIn::Position)
        .ok_or("the shader has no position")?;
    // The position may be a member of a block. Component 1 is y.
    let path_to_y: Vec<u32> = position.member().into_iter().chain([1]).collect();

    let mut edit = Rewriter::new(module);
    let float = edit.declare(|id| TypeFloat::new(id, 32));
    for exit in module.function(vertex.function())?.returns() {
        let pointer = edit.before(exit).access_chain(position.id(), path_to_y.clone());
        let y = edit.before(exit).define(|id| Load::new(float, id, pointer));
        let flipped = edit.before(exit).define(|id| FNegate::new(float, id, y));
        edit.before(exit).add(Store::new(pointer, flipped));
    }
    Ok(edit.finish()?)
}

fn main() -> Result<()> {
    let [before, after] = before_and_after(VERTEX)?;
    println!("{before}\nbecomes\n\n{after}");
    Ok(())
}

fn before_and_after(shader: &[u8]) -> Result<[String; 2]> {
    let words = Words::from_bytes(shader)?;
    let flipped = flip_y(entry(&Reflection::new(words.module())?)?)?;
    vulkan::with_gpu(|gpu| Ok([draw(gpu, words.module().words())?, draw(gpu, &flipped)?]))
}

fn entry<'r>(shader: &'r Reflection<'_>) -> Result<EntryPoint<'r>> {
    Ok(shader.entry_point_named("main").ok_or("a shader has no `main`")?)
}

/// The picture, with a `#` for each white pixel.
fn draw(gpu: &Gpu, vertex: &[u32]) -> Result<String> {
    let fragment = Words::from_bytes(FRAGMENT)?;
    let shaders = [Reflection::from_words(vertex)?, Reflection::new(fragment.module())?];
    let entries = [entry(&shaders[0])?, entry(&shaders[1])?];
    let layout = gpu.layout_from(PipelineLayout::new(entries)?)?;
    let stages = [gpu.stage(entries[0])?, gpu.stage(entries[1])?];
    let pipeline = gpu.graphics_pipeline(&stages, &Default::default(), layout.handle)?;
    let pixels = gpu.render(|commands| unsafe {
        gpu.device.cmd_bind_pipeline(commands, vk::PipelineBindPoint::GRAPHICS, pipeline);
        gpu.device.cmd_draw(commands, 4, 1, 0, 0);
    })?;
    let mark = |pixel: &[u8; 4]| if *pixel == [255; 4] { '#' } else { '.' };
    Ok(pixels.chunks(SIDE as usize).flat_map(|row| row.iter().map(mark).chain(['\n'])).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Vulkan device and the validation layer"]
    fn the_top_left_quarter_moves_to_the_bottom() -> Result<()> {
        for shader in [VERTEX, include_bytes!("shaders/corner_hlsl.spv")] {
            let expected = ["##..\n##..\n....\n....\n", "....\n....\n##..\n##..\n"];
            assert_eq!(before_and_after(shader)?, expected);
        }
        Ok(())
    }

    #[test]
    fn the_guide_shows_this_code() {
        let source = include_str!("flip_y.rs");
        let rest = &source[source.find("fn flip_y").unwrap()..];
        let function = &rest[..rest.find("\n}").unwrap() + 2];
        assert!(include_str!("../docs/writing.md").contains(function));
    }
}
