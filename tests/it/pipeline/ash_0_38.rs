//! The conversions, against ash's own constants.

use ash::vk::{self, Handle};
use spirv_view::enums::ExecutionModel;
use spirv_view::pipeline::ash_0_38::{with_pool_info, with_set_layout_info};
use spirv_view::pipeline::{
    BindingFlags, LayoutOptions, PipelineError, PipelineLayout, SpecializationData, Stages,
    VertexLayout,
};
use spirv_view::reflect::{DescriptorType, Slot, Specialization};

use super::{first, holding};
use crate::reflect::fixture;
use crate::support::assembly::{entry, shader};

/// Pairs each of our values with ash's constant of the given name.
macro_rules! pairs {
    ($ours:ty, $theirs:ty: $($our:ident $their:ident),* $(,)?) => {
        [$((<$ours>::$our, <$theirs>::$their, stringify!($their))),*]
    };
}

#[test]
fn every_descriptor_type() {
    let pairs = pairs!(DescriptorType, vk::DescriptorType:
        Sampler SAMPLER, CombinedImageSampler COMBINED_IMAGE_SAMPLER, SampledImage SAMPLED_IMAGE,
        StorageImage STORAGE_IMAGE, UniformTexelBuffer UNIFORM_TEXEL_BUFFER,
        StorageTexelBuffer STORAGE_TEXEL_BUFFER, UniformBuffer UNIFORM_BUFFER,
        StorageBuffer STORAGE_BUFFER, UniformBufferDynamic UNIFORM_BUFFER_DYNAMIC,
        StorageBufferDynamic STORAGE_BUFFER_DYNAMIC, InputAttachment INPUT_ATTACHMENT,
        AccelerationStructure ACCELERATION_STRUCTURE_KHR,
        InlineUniformBlock INLINE_UNIFORM_BLOCK, AccelerationStructureNv ACCELERATION_STRUCTURE_NV,
        Mutable MUTABLE_EXT,
    );
    for (ours, theirs, name) in pairs {
        assert!(theirs == ours.into() && ours.to_string() == name, "{name}");
    }
    // Tensors are newer than this ash. They are the first value of Vulkan's extension 461.
    assert_eq!(vk::DescriptorType::from(DescriptorType::Tensor).as_raw(), 1_000_000_000 + 460_000);
}

#[test]
fn every_stage() {
    let pairs = pairs!(ExecutionModel, vk::ShaderStageFlags:
        Vertex VERTEX, TessellationControl TESSELLATION_CONTROL,
        TessellationEvaluation TESSELLATION_EVALUATION, Geometry GEOMETRY, Fragment FRAGMENT,
        GLCompute COMPUTE, TaskNV TASK_NV, MeshNV MESH_NV, TaskEXT TASK_EXT, MeshEXT MESH_EXT,
        RayGenerationKHR RAYGEN_KHR, IntersectionKHR INTERSECTION_KHR, AnyHitKHR ANY_HIT_KHR,
        ClosestHitKHR CLOSEST_HIT_KHR, MissKHR MISS_KHR, CallableKHR CALLABLE_KHR,
    );
    for (ours, theirs, name) in pairs {
        assert!(theirs == Stages::of(ours).unwrap().into(), "{name}");
    }
    for stage in ExecutionModel::KIND.enumerants() {
        assert!(Stages::of(ExecutionModel(stage.number())).is_some(), "{}", stage.name());
    }
}

#[test]
fn every_format() {
    macro_rules! formats {
        ($($scalar:literal: $($name:ident)*;)*) => {
            [$(($scalar, [$((vk::Format::$name, stringify!($name))),*])),*]
        };
    }
    let rows = formats! {
        "Int 8 0": R8_UINT R8G8_UINT R8G8B8_UINT R8G8B8A8_UINT;
        "Int 8 1": R8_SINT R8G8_SINT R8G8B8_SINT R8G8B8A8_SINT;
        "Int 16 0": R16_UINT R16G16_UINT R16G16B16_UINT R16G16B16A16_UINT;
        "Int 16 1": R16_SINT R16G16_SINT R16G16B16_SINT R16G16B16A16_SINT;
        "Float 16": R16_SFLOAT R16G16_SFLOAT R16G16B16_SFLOAT R16G16B16A16_SFLOAT;
        "Int 32 0": R32_UINT R32G32_UINT R32G32B32_UINT R32G32B32A32_UINT;
        "Int 32 1": R32_SINT R32G32_SINT R32G32B32_SINT R32G32B32A32_SINT;
        "Float 32": R32_SFLOAT R32G32_SFLOAT R32G32B32_SFLOAT R32G32B32A32_SFLOAT;
        "Int 64 0": R64_UINT R64G64_UINT R64G64B64_UINT R64G64B64A64_UINT;
        "Int 64 1": R64_SINT R64G64_SINT R64G64B64_SINT R64G64B64A64_SINT;
        "Float 64": R64_SFLOAT R64G64_SFLOAT R64G64B64_SFLOAT R64G64B64A64_SFLOAT;
    };
    for (scalar, row) in rows {
        for (count, (theirs, name)) in (1..).zip(row) {
            let input = format!(
                "%T1 = Type{scalar}; %T2 = TypeVector %T1 2; %T3 = TypeVector %T1 3
                %T4 = TypeVector %T1 4; %v = Global Input %T{count} @Location 0"
            );
            let module = shader("Vertex", &input, "");
            let ours = entry(&module.reflect()).inputs().next().unwrap().format().unwrap();
            assert!(theirs == ours.into() && ours.to_string() == name, "{name}");
        }
    }
}

#[test]
fn a_runtime_array_converts_once_it_has_a_count() {
    let reflection = fixture("descriptor_arrays");
    let second_set = |options| {
        let layout = PipelineLayout::with_options(reflection.entry_points(), &options).unwrap();
        Vec::<vk::DescriptorSetLayoutBinding>::try_from(&layout.sets()[1])
    };
    assert_matches!(
        second_set(LayoutOptions::new()).err(),
        Some(PipelineError::MissingCount { slot, .. }) if slot == Slot::new(1, 0)
    );
    let bindings = second_set(LayoutOptions::new().count(Slot::new(1, 0), 64)).unwrap();
    assert_eq!((bindings.len(), bindings[0].descriptor_count), (1, 64));
}

#[test]
fn structs_keep_every_field() {
    let (vertex, fragment) = (fixture("lit_vertex"), fixture("lit_fragment"));
    let layout = PipelineLayout::new([entry(&vertex), entry(&fragment)]).unwrap();

    let scene = vk::DescriptorSetLayoutBinding::try_from(&layout.sets()[0].bindings()[1]).unwrap();
    assert_eq!((scene.binding, scene.descriptor_count), (1, 1));
    assert!(scene.descriptor_type == vk::DescriptorType::UNIFORM_BUFFER);
    assert!(scene.stage_flags == vk::ShaderStageFlags::FRAGMENT);

    let range = vk::PushConstantRange::from(&layout.push_constant_ranges()[0]);
    assert!((range.offset, range.size, range.stage_flags) == (0, 64, vk::ShaderStageFlags::VERTEX));

    let pool = vk::DescriptorPoolSize::from(&layout.pool_sizes(3).unwrap()[1]);
    assert!((pool.ty, pool.descriptor_count) == (vk::DescriptorType::UNIFORM_BUFFER, 6));

    let input = VertexLayout::new(entry(&vertex)).unwrap();
    let buffer = vk::VertexInputBindingDescription::from(&input);
    assert!(
        (buffer.binding, buffer.stride, buffer.input_rate) == (0, 32, vk::VertexInputRate::VERTEX)
    );
    let uv = vk::VertexInputAttributeDescription::from(&input.attributes()[2]);
    assert!(
        (uv.location, uv.binding, uv.offset, uv.format) == (2, 0, 24, vk::Format::R32G32_SFLOAT)
    );

    let values = Specialization::new().with(1, 1).with(7, 1);
    let data = SpecializationData::new([&fixture("spec_constant_types")], &values).unwrap();
    let long = vk::SpecializationMapEntry::from(&data.entries()[1]);
    assert_eq!((long.constant_id, long.offset, long.size), (7, 8, 8));
}

// The example `bindless` shows what is chained to the validation layer.
#[test]
fn only_a_set_with_more_than_bindings_gets_a_chain() {
    let plain = first(DescriptorType::Sampler, 2);
    let after_bind = plain.clone().with_flags(BindingFlags::UPDATE_AFTER_BIND);
    let partial = plain.clone().with_flags(BindingFlags::PARTIALLY_BOUND);
    let mutable = plain.clone().with_mutable_types([DescriptorType::SampledImage]);
    let immutable = plain
        .clone()
        .with_immutable_samplers([7, 8].map(vk::Sampler::from_raw).map(Handle::as_raw));
    // Whether the set's info has a chain and a flag, and whether the pool's has a flag.
    for (binding, expected, converts) in [
        (plain, [false; 3], true),
        (after_bind, [true; 3], false),
        (partial, [true, false, false], false),
        (mutable, [true, false, false], false),
        (immutable, [false; 3], false),
    ] {
        let layout = holding(binding);
        let set = &layout.sets()[0];
        let of_set = |info: vk::DescriptorSetLayoutCreateInfo<'_>| {
            assert_eq!(info.binding_count, 1);
            [!info.p_next.is_null(), !info.flags.is_empty()]
        };
        let [has_chain, has_flag] = with_set_layout_info(set, of_set).unwrap();
        let pool_has_flag = with_pool_info(layout.sets(), 1, |it| !it.flags.is_empty()).unwrap();
        assert_eq!([has_chain, has_flag, pool_has_flag], expected, "{set:?}");
        let error = Vec::<vk::DescriptorSetLayoutBinding>::try_from(set).err();
        assert_eq!(error.map(|it| it.code()), (!converts).then_some(726), "{set:?}");
    }
}

#[test]
fn a_pool_counts_sets_and_chains_inline_blocks() {
    let pool = |ty| {
        let layout = holding(first(ty, 16));
        let read = |it: vk::DescriptorPoolCreateInfo<'_>| (it.max_sets, it.p_next.is_null());
        with_pool_info(layout.sets(), 3, read).unwrap()
    };
    assert_eq!(pool(DescriptorType::UniformBuffer), (3, true));
    assert_eq!(pool(DescriptorType::InlineUniformBlock), (3, false));
    assert_eq!(with_pool_info(&[], 3, |it| it.max_sets), Ok(1));
}
