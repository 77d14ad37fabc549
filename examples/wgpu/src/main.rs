//! Converts an ordinary pair of Vulkan shaders, draws with them in wgpu, and holds the picture to the
//! one that the originals give through Vulkan.
//!
//! `cargo run --manifest-path examples/wgpu/Cargo.toml` needs Vulkan 1.3 and the validation layer.

#[cfg(test)]
mod tests;
#[path = "../../vulkan/mod.rs"]
mod vulkan;
#[allow(dead_code, reason = "it is a program of its own too")]
#[path = "../../wgpu_layout.rs"]
mod wgpu_layout;
mod with_vulkan;
mod with_wgpu;

use std::collections::BTreeMap;

use spirv_view::reflect::Slot;

use vulkan::{Result, SIDE};

const VERTEX: &[u8] = include_bytes!("../../shaders/badge_vertex.spv");
const FRAGMENT: &[u8] = include_bytes!("../../shaders/badge_fragment.spv");

/// A texture of 2 by 2 texels.
const TEXELS: [[u8; 4]; 4] =
    [[200, 0, 0, 255], [0, 200, 0, 255], [0, 0, 200, 255], [40, 80, 120, 255]];
/// The badge's center and size, a gap, and its tint.
const PUSHED: [f32; 8] = [0.5, -0.5, 1.0, 0.0, 1.0, 0.5, 0.25, 0.2];

/// The bytes that the host writes, which are the same for both APIs.
struct HostData<'a> {
    pushed: &'a [u8],
    buffers: BTreeMap<Slot, Vec<u8>>,
}

type Picture = Vec<[u8; 4]>;

fn main() -> Result<()> {
    for row in same_picture([VERTEX, FRAGMENT])?.chunks(SIDE as usize) {
        let pixels = row.iter().map(|pixel| format!("{:08x}", u32::from_be_bytes(*pixel)));
        println!("{}", pixels.collect::<Vec<_>>().join(" "));
    }
    Ok(())
}

/// Fails unless both APIs draw the same.
fn same_picture(stages: [&[u8]; 2]) -> Result<Picture> {
    let data = HostData { pushed: bytemuck::cast_slice(&PUSHED), buffers: BTreeMap::new() };
    let original = with_vulkan::with_gpu(|gpu| with_vulkan::draw(gpu, stages, &data))?;
    let converted = with_wgpu::Gpu::new()?.draw(stages, &data)?;
    // In wgpu the y axis points up. An engine makes up for that in its projection.
    let upright = Picture::from_iter(converted.rchunks(SIDE as usize).flatten().copied());
    if upright != original {
        return Err(format!("wgpu drew {upright:?}, and Vulkan {original:?}").into());
    }
    Ok(original)
}
