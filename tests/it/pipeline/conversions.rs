//! Conversions that can fail, against ash's own constants.

use ash::vk;
use spirv_view::enums::{ExecutionModel, ImageFormat};
use spirv_view::pipeline::{BindingFlags, Stages};
use spirv_view::reflect::{DescriptorType, Format};

#[test]
fn every_image_format_of_the_grammar_has_its_vulkan_format() {
    macro_rules! pairs {
        ($($ours:ident $theirs:ident,)*) => { [$((ImageFormat::$ours, vk::Format::$theirs)),*] };
    }
    let pairs = pairs! {
        R8 R8_UNORM, R8Snorm R8_SNORM, R8ui R8_UINT, R8i R8_SINT, Rg8 R8G8_UNORM,
        Rg8Snorm R8G8_SNORM, Rg8ui R8G8_UINT, Rg8i R8G8_SINT, Rgba8 R8G8B8A8_UNORM,
        Rgba8Snorm R8G8B8A8_SNORM, Rgba8ui R8G8B8A8_UINT, Rgba8i R8G8B8A8_SINT,
        Rgb10A2 A2B10G10R10_UNORM_PACK32, Rgb10a2ui A2B10G10R10_UINT_PACK32, R16 R16_UNORM,
        R16Snorm R16_SNORM, R16ui R16_UINT, R16i R16_SINT, R16f R16_SFLOAT, Rg16 R16G16_UNORM,
        Rg16Snorm R16G16_SNORM, Rg16ui R16G16_UINT, Rg16i R16G16_SINT, Rg16f R16G16_SFLOAT,
        Rgba16 R16G16B16A16_UNORM, Rgba16Snorm R16G16B16A16_SNORM, Rgba16ui R16G16B16A16_UINT,
        Rgba16i R16G16B16A16_SINT, Rgba16f R16G16B16A16_SFLOAT, R32ui R32_UINT, R32i R32_SINT,
        R32f R32_SFLOAT, Rg32ui R32G32_UINT, Rg32i R32G32_SINT, Rg32f R32G32_SFLOAT,
        Rgba32ui R32G32B32A32_UINT, Rgba32i R32G32B32A32_SINT, Rgba32f R32G32B32A32_SFLOAT,
        R64ui R64_UINT, R64i R64_SINT, R11fG11fB10f B10G11R11_UFLOAT_PACK32,
    };
    for entry in ImageFormat::KIND.enumerants() {
        let format = ImageFormat(entry.number());
        let expected = pairs.iter().find(|(ours, _)| *ours == format).map(|(_, theirs)| *theirs);
        assert_eq!(expected.is_none(), format == ImageFormat::Unknown, "{format}");
        assert_eq!(format.to_vulkan(), expected.map(vk::Format::as_raw), "{format}");
        assert!(vk::Format::try_from(format).ok() == expected, "{format}");
    }
    let error = vk::Format::try_from(ImageFormat(9999)).err().unwrap();
    assert_eq!(error.to_string(), "ImageFormat 9999 has no equivalent in VkFormat");
}

#[test]
fn every_stage_but_a_kernel_has_one_bit() {
    for entry in ExecutionModel::KIND.enumerants() {
        let stage = ExecutionModel(entry.number());
        match vk::ShaderStageFlags::try_from(stage) {
            Ok(flag) => {
                assert!(flag.as_raw().is_power_of_two(), "{stage}");
                assert!(flag == Stages::of(stage).unwrap().into(), "{stage}");
                assert!(Stages::try_from(flag).unwrap().contains(stage), "{stage}");
            }
            Err(_) => assert_eq!(stage, ExecutionModel::Kernel),
        }
    }
    assert_eq!([ExecutionModel::Kernel, ExecutionModel(99)].map(|it| it.to_vulkan()), [None; 2]);
}

#[test]
fn stage_flags_come_back_whole_or_not_at_all() {
    use vk::ShaderStageFlags as Flags;

    let read = |flags: Flags| Stages::try_from(flags).map(|stages| stages.to_string());
    assert_eq!(read(Flags::empty()).unwrap(), "");
    assert_eq!(read(Flags::MESH_EXT | Flags::FRAGMENT).unwrap(), "Fragment, MeshNV, MeshEXT");
    assert_eq!(
        read(Flags::ALL_GRAPHICS).unwrap(),
        "Vertex, TessellationControl, TessellationEvaluation, Geometry, Fragment"
    );
    assert_eq!(read(Flags::ALL).unwrap(), "All");
    assert!(read(Flags::VERTEX | Flags::SUBPASS_SHADING_HUAWEI).is_err());
    for flags in 0..0x4100 {
        assert_eq!(Stages::from_raw(flags).map(Stages::to_raw), (flags < 0x4000).then_some(flags));
    }
}

#[test]
fn a_descriptor_type_comes_back_from_its_number() {
    // Each extension's numbers start at a multiple of 1,000.
    let extensions = (0..1000).flat_map(|at| (0..4).map(move |n| 1_000_000_000 + at * 1000 + n));
    let known = (-1..100).chain(extensions).filter_map(|raw| {
        DescriptorType::from_raw(raw).inspect(|found| assert_eq!(found.to_raw(), raw))
    });
    assert_eq!(known.count(), 19);

    let read = |theirs: vk::DescriptorType| DescriptorType::try_from(theirs).ok();
    let weights = read(vk::DescriptorType::SAMPLE_WEIGHT_IMAGE_QCOM);
    let blocks = read(vk::DescriptorType::BLOCK_MATCH_IMAGE_QCOM);
    assert_eq!(weights, Some(DescriptorType::SampleWeightImage));
    assert_eq!(blocks, Some(DescriptorType::BlockMatchImage));
    assert_eq!(read(vk::DescriptorType::from_raw(11)), None);
}

#[test]
fn a_format_comes_back_from_its_number() {
    let known = (-1..200)
        .filter_map(|raw| Format::from_raw(raw).inspect(|found| assert_eq!(found.to_raw(), raw)));
    // Eleven scalar types, with one to four components.
    assert_eq!(known.count(), 44);
    assert_eq!(Format::try_from(vk::Format::R16G16_SFLOAT).unwrap().to_string(), "R16G16_SFLOAT");
    for other in [vk::Format::UNDEFINED, vk::Format::R8_SRGB, vk::Format::B8G8R8A8_UINT] {
        assert!(Format::try_from(other).is_err(), "{}", other.as_raw());
    }
}

#[test]
fn binding_flags_have_the_bits_and_names_of_vulkan() {
    macro_rules! pairs {
        ($($name:ident)*) => {
            [$((BindingFlags::$name, vk::DescriptorBindingFlags::$name, stringify!($name))),*]
        };
    }
    let pairs = pairs! {
        UPDATE_AFTER_BIND UPDATE_UNUSED_WHILE_PENDING PARTIALLY_BOUND VARIABLE_DESCRIPTOR_COUNT
    };
    for (ours, theirs, name) in pairs {
        assert!(theirs == ours.into() && BindingFlags::try_from(theirs) == Ok(ours), "{name}");
        for spelling in [name.to_lowercase(), format!("VK_DESCRIPTOR_BINDING_{name}_BIT")] {
            assert_eq!(BindingFlags::from_name(&spelling), Some(ours), "{spelling}");
        }
    }
    assert!(BindingFlags::try_from(vk::DescriptorBindingFlags::from_raw(16)).is_err());
}
