//! Makes wgpu's bind group layouts for the stages of a pipeline.
//!
//! `cargo run --example wgpu_layout -- examples/shaders/shadow_{vertex,fragment}.spv`

use std::collections::BTreeMap;
use std::num::{NonZeroU32, NonZeroU64};

use spirv_view::Words;
use spirv_view::enums::{Capability, Dim, ExecutionModel, ImageFormat};
use spirv_view::number::NumberKind;
use spirv_view::reflect::{
    Binding, DescriptorType, Image, OwnedReflection, Slot, TypeKind, VariableUse,
};
use wgpu_types::{
    BindGroupLayoutEntry, BindingType, BufferBindingType, SamplerBindingType, ShaderStages,
    StorageTextureAccess, TextureFormat, TextureSampleType, TextureViewDimension,
};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The length of a binding array whose shader leaves it open.
const OPEN_ARRAY_LENGTH: u32 = 1024;

const FILTERABLE: TextureSampleType = TextureSampleType::Float { filterable: true };

fn main() -> Result<()> {
    let files = std::env::args_os().skip(1).map(|path| open(&std::fs::read(path)?));
    let shaders = files.collect::<Result<Vec<_>>>()?;
    if shaders.is_empty() {
        return Err("usage: wgpu_layout FILE...".into());
    }
    for (slot, entry) in layout(&shaders)? {
        println!("group {}: {entry:?}", slot.set);
    }
    Ok(())
}

pub fn open(bytes: &[u8]) -> Result<OwnedReflection> {
    Ok(OwnedReflection::new(Words::from_bytes(bytes)?)?)
}

/// An entry for each slot that some entry point uses. A slot's set is its bind group.
pub fn layout(shaders: &[OwnedReflection]) -> Result<BTreeMap<Slot, BindGroupLayoutEntry>> {
    let (mut entries, mut pairs) = (BTreeMap::new(), Vec::new());
    for shader in shaders {
        if shader.uses_descriptor_heaps() {
            return Err("WebGPU has no descriptor heaps".into());
        }
        for stage in shader.usage()?.entry_points() {
            let visibility = visibility(stage.entry_point().stage())?;
            pairs.extend(
                stage.sampler_pairs().map(|pair| (pair.image().slot(), pair.sampler().slot())),
            );
            for used in stage.bindings() {
                let (binding, slot) = (used.variable(), used.variable().slot());
                let is_sampled =
                    stage.sampler_pairs().any(|pair| pair.image().id() == binding.id());
                let added = binding_type(shader, used, is_sampled).and_then(|ty| {
                    let count = count(binding);
                    let new = BindGroupLayoutEntry { binding: slot.binding, visibility, ty, count };
                    merge(entries.entry(slot).or_insert(new), new)
                });
                let name = binding.display_name().unwrap_or_default();
                added.map_err(|error| format!("{slot} {name}: {error}"))?;
            }
        }
    }
    // Only now is each texture's type settled.
    for (image, sampler) in pairs {
        let texture = entries.get(&image).map(|entry| entry.ty);
        if let Some((texture, entry)) = texture.zip(entries.get_mut(&sampler)) {
            suit(&mut entry.ty, texture)
                .map_err(|error| format!("{sampler} with {image}: {error}"))?;
        }
    }
    Ok(entries)
}

/// Fits a sampler to a texture that it samples.
fn suit(sampler: &mut BindingType, texture: BindingType) -> Result<()> {
    use SamplerBindingType::{Comparison, Filtering, NonFiltering};
    if let (BindingType::Sampler(ty), BindingType::Texture { sample_type, .. }) = (sampler, texture)
    {
        match (*ty, sample_type) {
            (Comparison, TextureSampleType::Depth) | (Filtering, FILTERABLE) => {}
            (Comparison, _) => return Err("a sampler that compares can do nothing else".into()),
            _ => *ty = NonFiltering,
        }
    }
    Ok(())
}

fn count(binding: Binding<'_>) -> Option<NonZeroU32> {
    let is_array = matches!(binding.ty().kind(), TypeKind::Array { .. });
    NonZeroU32::new(binding.count().unwrap_or(OPEN_ARRAY_LENGTH)).filter(|_| is_array)
}

fn binding_type(
    shader: &OwnedReflection,
    used: VariableUse<'_, Binding<'_>>,
    is_sampled: bool,
) -> Result<BindingType> {
    let binding = used.variable();
    // wgpu holds a layout to what the shader declares, even where the code does less.
    let declared = binding.declared_access();
    Ok(match (binding.descriptor_type(), binding.image()) {
        (DescriptorType::UniformBuffer, _) => buffer(binding, BufferBindingType::Uniform),
        (DescriptorType::StorageBuffer, _) => {
            buffer(binding, BufferBindingType::Storage { read_only: !declared.writes() })
        }
        (DescriptorType::Sampler, _) if used.is_depth_compared() => {
            BindingType::Sampler(SamplerBindingType::Comparison)
        }
        (DescriptorType::Sampler, _) => BindingType::Sampler(SamplerBindingType::Filtering),
        (DescriptorType::SampledImage, Some(image)) => BindingType::Texture {
            sample_type: match image.sampled_type().map(|ty| ty.kind()) {
                _ if used.is_depth_compared() || image.depth() == Some(true) => {
                    TextureSampleType::Depth
                }
                Some(NumberKind::Signed) => TextureSampleType::Sint,
                Some(NumberKind::Unsigned) => TextureSampleType::Uint,
                _ => TextureSampleType::Float { filterable: is_sampled },
            },
            view_dimension: view_dimension(image)?,
            multisampled: image.is_multisampled(),
        },
        (DescriptorType::StorageImage, Some(image)) if image.is_multisampled() => {
            return Err("WebGPU has no multisampled storage texture".into());
        }
        (DescriptorType::StorageImage, Some(image)) if image.dim() == Dim::Cube => {
            return Err("WebGPU has no cube storage texture".into());
        }
        (DescriptorType::StorageImage, Some(image)) => BindingType::StorageTexture {
            access: match (declared.reads(), declared.writes()) {
                _ if used.access().is_atomic() => StorageTextureAccess::Atomic,
                (true, true) => StorageTextureAccess::ReadWrite,
                (false, true) => StorageTextureAccess::WriteOnly,
                (_, false) => StorageTextureAccess::ReadOnly,
            },
            format: format(image.format())?,
            view_dimension: view_dimension(image)?,
        },
        (DescriptorType::AccelerationStructure, _) => BindingType::AccelerationStructure {
            vertex_return: shader.capabilities().any(|capability| {
                capability == Capability::RayQueryPositionFetchKHR
                    || capability == Capability::RayTracingPositionFetchKHR
            }),
        },
        (other, _) => return Err(format!("WebGPU has no {other}").into()),
    })
}

/// WebGPU counts a struct's padding, and one element of its runtime array.
fn buffer(binding: Binding<'_>, ty: BufferBindingType) -> BindingType {
    let size = binding.block().and_then(|block| {
        block.size_for(1).unwrap_or(block.size()).checked_next_multiple_of(block.alignment())
    });
    let min_binding_size = size.and_then(NonZeroU64::new);
    BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size }
}

/// Widens `entry`, so that it serves another use of its slot too.
fn merge(entry: &mut BindGroupLayoutEntry, mut other: BindGroupLayoutEntry) -> Result<()> {
    let is_sampler = |ty| matches!(ty, BindingType::Sampler(_));
    if is_sampler(entry.ty) != is_sampler(other.ty) {
        // HLSL's `t0` and `s0` end up so, unless the compiler is told to shift them.
        return Err("WebGPU needs a slot of its own for each sampler".into());
    }
    widen(&mut entry.ty, other.ty);
    widen(&mut other.ty, entry.ty);
    if entry.ty != other.ty || entry.count.is_some() != other.count.is_some() {
        let [one, other] = [*entry, other].map(|side| (side.ty, side.count));
        return Err(format!("it is used both as {one:?} and as {other:?}").into());
    }
    entry.visibility |= other.visibility;
    entry.count = entry.count.max(other.count);
    Ok(())
}

/// Takes on whatever `other` asks beyond `ty`, where one binding can give both.
fn widen(ty: &mut BindingType, other: BindingType) {
    use BindingType::{AccelerationStructure, Buffer, Texture};
    match (ty, other) {
        (Buffer { min_binding_size: size, .. }, Buffer { min_binding_size: other, .. }) => {
            *size = other.max(*size);
        }
        (
            Texture { sample_type: ty @ TextureSampleType::Float { .. }, .. },
            Texture { sample_type: other @ (FILTERABLE | TextureSampleType::Depth), .. },
        ) => *ty = other,
        (
            AccelerationStructure { vertex_return },
            AccelerationStructure { vertex_return: true },
        ) => {
            *vertex_return = true;
        }
        _ => {}
    }
}

fn visibility(stage: ExecutionModel) -> Result<ShaderStages> {
    Ok(match stage {
        ExecutionModel::Vertex => ShaderStages::VERTEX,
        ExecutionModel::Fragment => ShaderStages::FRAGMENT,
        ExecutionModel::GLCompute => ShaderStages::COMPUTE,
        // The rest are wgpu's extensions.
        ExecutionModel::TaskEXT => ShaderStages::TASK,
        ExecutionModel::MeshEXT => ShaderStages::MESH,
        ExecutionModel::RayGenerationKHR => ShaderStages::RAY_GENERATION,
        ExecutionModel::AnyHitKHR => ShaderStages::ANY_HIT,
        ExecutionModel::ClosestHitKHR => ShaderStages::CLOSEST_HIT,
        ExecutionModel::MissKHR => ShaderStages::MISS,
        other => return Err(format!("WebGPU has no {other} stage").into()),
    })
}

fn view_dimension(image: Image<'_>) -> Result<TextureViewDimension> {
    Ok(match (image.dim(), image.is_arrayed(), image.is_multisampled()) {
        (Dim::Dim1D, false, false) => TextureViewDimension::D1,
        (Dim::Dim2D, false, _) => TextureViewDimension::D2,
        (Dim::Dim2D, true, false) => TextureViewDimension::D2Array,
        (Dim::Dim3D, false, false) => TextureViewDimension::D3,
        (Dim::Cube, false, false) => TextureViewDimension::Cube,
        (Dim::Cube, true, false) => TextureViewDimension::CubeArray,
        (dim, is_arrayed, is_multisampled) => {
            let samples = if is_multisampled { "multisampled " } else { "" };
            let layers = if is_arrayed { " array" } else { "" };
            return Err(format!("WebGPU has no {samples}{dim} texture{layers}").into());
        }
    })
}

/// Some of these need a feature of the device.
fn format(format: ImageFormat) -> Result<TextureFormat> {
    Ok(match format {
        ImageFormat::R8 => TextureFormat::R8Unorm,
        ImageFormat::R8Snorm => TextureFormat::R8Snorm,
        ImageFormat::R8ui => TextureFormat::R8Uint,
        ImageFormat::R8i => TextureFormat::R8Sint,
        ImageFormat::R16 => TextureFormat::R16Unorm,
        ImageFormat::R16Snorm => TextureFormat::R16Snorm,
        ImageFormat::R16ui => TextureFormat::R16Uint,
        ImageFormat::R16i => TextureFormat::R16Sint,
        ImageFormat::R16f => TextureFormat::R16Float,
        ImageFormat::R32ui => TextureFormat::R32Uint,
        ImageFormat::R32i => TextureFormat::R32Sint,
        ImageFormat::R32f => TextureFormat::R32Float,
        ImageFormat::Rg8 => TextureFormat::Rg8Unorm,
        ImageFormat::Rg8Snorm => TextureFormat::Rg8Snorm,
        ImageFormat::Rg8ui => TextureFormat::Rg8Uint,
        ImageFormat::Rg8i => TextureFormat::Rg8Sint,
        ImageFormat::Rg16 => TextureFormat::Rg16Unorm,
        ImageFormat::Rg16Snorm => TextureFormat::Rg16Snorm,
        ImageFormat::Rg16ui => TextureFormat::Rg16Uint,
        ImageFormat::Rg16i => TextureFormat::Rg16Sint,
        ImageFormat::Rg16f => TextureFormat::Rg16Float,
        ImageFormat::Rg32ui => TextureFormat::Rg32Uint,
        ImageFormat::Rg32i => TextureFormat::Rg32Sint,
        ImageFormat::Rg32f => TextureFormat::Rg32Float,
        ImageFormat::Rgba8 => TextureFormat::Rgba8Unorm,
        ImageFormat::Rgba8Snorm => TextureFormat::Rgba8Snorm,
        ImageFormat::Rgba8ui => TextureFormat::Rgba8Uint,
        ImageFormat::Rgba8i => TextureFormat::Rgba8Sint,
        ImageFormat::Rgba16 => TextureFormat::Rgba16Unorm,
        ImageFormat::Rgba16Snorm => TextureFormat::Rgba16Snorm,
        ImageFormat::Rgba16ui => TextureFormat::Rgba16Uint,
        ImageFormat::Rgba16i => TextureFormat::Rgba16Sint,
        ImageFormat::Rgba16f => TextureFormat::Rgba16Float,
        ImageFormat::Rgba32ui => TextureFormat::Rgba32Uint,
        ImageFormat::Rgba32i => TextureFormat::Rgba32Sint,
        ImageFormat::Rgba32f => TextureFormat::Rgba32Float,
        ImageFormat::Rgb10A2 => TextureFormat::Rgb10a2Unorm,
        ImageFormat::Rgb10a2ui => TextureFormat::Rgb10a2Uint,
        ImageFormat::R11fG11fB10f => TextureFormat::Rg11b10Ufloat,
        ImageFormat::R64ui => TextureFormat::R64Uint,
        ImageFormat::Unknown => return Err("WebGPU needs a storage texture's format".into()),
        other => return Err(format!("WebGPU has no format {other}").into()),
    })
}

#[cfg(test)]
mod tests {
    use BufferBindingType::{Storage, Uniform};
    use SamplerBindingType::{Comparison, Filtering, NonFiltering};
    use TextureSampleType::{Depth, Float, Sint, Uint};
    use TextureViewDimension::{Cube, D2, D2Array, D3};

    use super::*;

    const VERTEX: &[u8] = include_bytes!("shaders/shadow_vertex.spv");
    const FRAGMENT: &[u8] = include_bytes!("shaders/shadow_fragment.spv");
    const COMPUTE: &[u8] = include_bytes!("shaders/trace.spv");

    fn entries(stages: &[&[u8]]) -> Result<Vec<(u32, BindGroupLayoutEntry)>> {
        let shaders: Vec<_> = stages.iter().map(|bytes| open(bytes).unwrap()).collect();
        Ok(layout(&shaders)?.into_iter().map(|(slot, entry)| (slot.set, entry)).collect())
    }

    /// A `count` of 0 is no array.
    fn entry(
        (set, binding): (u32, u32),
        visibility: ShaderStages,
        ty: BindingType,
        count: u32,
    ) -> (u32, BindGroupLayoutEntry) {
        (set, BindGroupLayoutEntry { binding, visibility, ty, count: NonZeroU32::new(count) })
    }

    fn sized(ty: BufferBindingType, size: u64) -> BindingType {
        let min_binding_size = NonZeroU64::new(size);
        BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size }
    }

    fn texture(
        ty: TextureSampleType,
        view: TextureViewDimension,
        multisampled: bool,
    ) -> BindingType {
        BindingType::Texture { sample_type: ty, view_dimension: view, multisampled }
    }

    #[test]
    fn merges_the_stages_of_a_draw_in_either_order() {
        let (vertex, fragment) = (ShaderStages::VERTEX, ShaderStages::FRAGMENT);
        let expected = [
            entry((0, 0), vertex | fragment, sized(Uniform, 80), 0),
            entry((0, 1), vertex, sized(Storage { read_only: true }, 64), 0),
            // One stage fetches from it, and the other samples it.
            entry((0, 2), vertex | fragment, texture(FILTERABLE, D2, false), 0),
            // These two are compared only inside a function that takes them.
            entry((1, 0), fragment, texture(Depth, D2Array, false), 0),
            entry((1, 1), fragment, BindingType::Sampler(Comparison), 0),
            entry((1, 2), fragment, texture(FILTERABLE, Cube, false), 4),
            entry((1, 3), fragment, BindingType::Sampler(Filtering), 0),
            entry((1, 4), fragment, texture(Uint, D2, false), 0),
            entry((1, 5), fragment, BindingType::Sampler(NonFiltering), 0),
            entry((1, 6), fragment, texture(Float { filterable: false }, D2, true), 0),
        ];
        assert_eq!(entries(&[VERTEX, FRAGMENT]).unwrap(), expected);
        assert_eq!(entries(&[FRAGMENT, VERTEX]).unwrap(), expected);
    }

    #[test]
    fn describes_storage_and_acceleration_structures() {
        use StorageTextureAccess::{Atomic, ReadOnly, ReadWrite, WriteOnly};
        let storage = |access, format, view_dimension| BindingType::StorageTexture {
            access,
            format,
            view_dimension,
        };
        let compute = |binding, ty, count| entry((0, binding), ShaderStages::COMPUTE, ty, count);
        let expected = [
            compute(0, BindingType::AccelerationStructure { vertex_return: false }, 0),
            compute(1, sized(Storage { read_only: false }, 32), 0),
            compute(2, storage(WriteOnly, TextureFormat::Rgba8Unorm, D2), 0),
            compute(3, storage(ReadOnly, TextureFormat::Rgba16Float, D3), 0),
            compute(4, storage(ReadWrite, TextureFormat::R32Float, D2Array), 1),
            compute(5, storage(Atomic, TextureFormat::R32Uint, D2), 0),
            compute(6, texture(Sint, D2, false), OPEN_ARRAY_LENGTH),
        ];
        assert_eq!(entries(&[COMPUTE]).unwrap(), expected);
    }

    #[test]
    fn says_what_cannot_be_expressed() {
        let error = |stages: &[&[u8]]| entries(stages).unwrap_err().to_string();
        let combined = error(&[include_bytes!("../tests/fixtures/vulkan/lit_fragment.spv")]);
        assert!(combined.ends_with(": WebGPU has no COMBINED_IMAGE_SAMPLER"), "{combined}");
        let geometry = error(&[include_bytes!("../tests/fixtures/vulkan/geometry.spv")]);
        assert_eq!(geometry, "WebGPU has no Geometry stage");
        let both = error(&[include_bytes!("shaders/one_sampler.spv")]);
        assert!(both.ends_with(": a sampler that compares can do nothing else"), "{both}");
        let clash = error(&[VERTEX, COMPUTE]);
        assert!(clash.contains("world: it is used both as (Buffer"), "{clash}");
    }
}
