//! Whether entry points fit a given layout.

use spirv_view::enums::ExecutionModel;
use spirv_view::pipeline::{
    LayoutOptions, PipelineError, PipelineLayout, PushConstantRange, Stages,
};
use spirv_view::reflect::DescriptorType::{
    AccelerationStructureNv, CombinedImageSampler, InlineUniformBlock, Mutable, SampledImage,
    Sampler, StorageBuffer, StorageBufferDynamic, StorageImage, UniformBuffer,
    UniformBufferDynamic,
};
use spirv_view::reflect::Reflection;

use super::{at_first, first, holding, pushing, using, with_stages};
use crate::support::assembly::{Assembly, shader};
use crate::support::fixtures;

fn misfits(layout: &PipelineLayout, modules: &[Assembly]) -> Vec<String> {
    match with_stages(modules, |stages| layout.check(stages)) {
        Ok(()) => Vec::new(),
        Err(PipelineError::DoesNotFit { misfits, .. }) => {
            misfits.iter().map(ToString::to_string).collect()
        }
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn every_fixture_fits_its_own_layout() {
    let mut checked = 0;
    for path in fixtures::modules_under(&fixtures::root()) {
        let bytes = std::fs::read(&path).unwrap();
        let words = spirv_view::Words::from_bytes(&bytes).unwrap();
        let reflection = Reflection::new(words.module()).unwrap();
        let options = LayoutOptions::new().mutable(true);
        let Ok(layout) = PipelineLayout::with_options(reflection.entry_points(), &options) else {
            continue;
        };
        assert_eq!(layout.check(reflection.entry_points()), Ok(()), "{path:?}");
        checked += 1;
    }
    assert!(checked >= 40, "{checked}");
}

#[test]
fn a_type_fits_if_it_serves_the_variable() {
    let heap = first(Mutable, 1).with_mutable_types([CombinedImageSampler, StorageBuffer]);
    let (texture, sampler) = ("UniformConstant %texture", "UniformConstant %sampler");
    let (combined, image) = ("UniformConstant %combined", "UniformConstant %image");
    let (uniform, storage, scene) =
        ("Uniform %Cell", "StorageBuffer %Cell", "UniformConstant %scene");
    let cases: [(_, &[_]); 10] = [
        (first(Sampler, 1), &[sampler]),
        (first(SampledImage, 1), &[texture]),
        (first(CombinedImageSampler, 1), &[texture, sampler, combined]),
        (first(StorageImage, 1), &[image]),
        (first(UniformBuffer, 1), &[uniform]),
        (first(UniformBufferDynamic, 1), &[uniform]),
        (first(InlineUniformBlock, 4), &[uniform]),
        (first(StorageBufferDynamic, 1), &[storage]),
        (first(AccelerationStructureNv, 1), &[scene]),
        (heap, &[texture, sampler, combined, storage]),
    ];
    for (binding, expected) in cases {
        let layout = holding(binding);
        let mut kinds = vec![texture, sampler, combined, image, uniform, storage, scene];
        kinds.retain(|kind| misfits(&layout, &[at_first("Vertex", kind)]).is_empty());
        assert_eq!(kinds, expected, "{layout:?}");
    }
}

#[test]
fn a_count_must_hold_the_array_or_the_bytes() {
    let of =
        |ty, count, kind| misfits(&holding(first(ty, count)), &[at_first("Vertex", kind)]).concat();
    let (three, open) = ("UniformConstant %three", "UniformConstant %open");
    assert_eq!([of(SampledImage, 3, three), of(SampledImage, 1, open)], ["", ""]);
    assert_eq!(of(InlineUniformBlock, 24, "Uniform %Wide"), "");
    for (found, ending) in [
        (of(SampledImage, 2, three), "a count of 3 at 0.0, where the layout has 2"),
        (of(SampledImage, 0, open), "a count of 1 at 0.0, where the layout has 0"),
        (
            of(InlineUniformBlock, 20, "Uniform %Wide"),
            "24 bytes at 0.0, where the inline uniform block has 20",
        ),
        (
            of(InlineUniformBlock, 64, "Uniform %Cells"),
            "INLINE_UNIFORM_BLOCK, which cannot be an array",
        ),
    ] {
        assert!(found.ends_with(ending), "{found}");
    }
}

#[test]
fn every_misfit_is_listed() {
    let range = PushConstantRange::new(0, 16, Stages::VERTEX);
    let layout = holding(first(UniformBuffer, 1).with_stages(Stages::VERTEX));
    let layout = layout.with_push_constant_ranges([range]).unwrap();
    let modules = [
        at_first("Fragment", "StorageBuffer %Cell"),
        using("Vertex", "%v = Global Uniform %Cell @Slot 3 1"),
        pushing("Vertex", 32, 12),
        pushing("Vertex", 64, 12),
        pushing("Fragment", 32, 0),
        shader("Vertex", "%unused = Global Uniform %Cell @Slot 9 9", ""),
    ];
    let expected = [
        "`v` in Fragment needs STORAGE_BUFFER at 0.0, where the layout has UNIFORM_BUFFER",
        "`v` in Fragment needs to see 0.0, which the layout shows only to the stages Vertex",
        "`v` in Vertex needs UNIFORM_BUFFER at 3.1, where the layout has no binding",
        "`v` in Vertex needs the push constant range 12..20 for Vertex, where the layout has 0..16 for Vertex",
        "`v` in Fragment needs the push constant range 0..4 for Fragment, where the layout has none",
    ];
    assert_eq!(misfits(&layout, &modules), expected);
}

#[test]
fn a_variable_is_listed_once_for_each_stage() {
    let more = "EntryPoint Vertex %main \"second\"; EntryPoint Fragment %main \"third\"";
    let module = using("Vertex", &format!("%v = Global Uniform %Cell @Slot 0 0; {more}"));
    assert_eq!(misfits(&PipelineLayout::default(), &[module]).len(), 2);
}

#[test]
fn stages_with_one_bit_stand_for_each_other() {
    let nv = Stages::of(ExecutionModel::MeshNV).unwrap();
    let layout = holding(first(UniformBuffer, 1).with_stages(nv));
    let layout = layout.with_push_constant_ranges([PushConstantRange::new(0, 4, nv)]).unwrap();
    let modules = [at_first("MeshEXT", "Uniform %Cell"), pushing("MeshEXT", 32, 0)];
    assert_eq!(misfits(&layout, &modules), [""; 0]);
}
