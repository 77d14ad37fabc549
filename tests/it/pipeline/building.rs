//! Layouts that are built by hand, amended and merged with each other.

use std::collections::HashSet;

use spirv_view::enums::ExecutionModel;
use spirv_view::pipeline::{
    BindingFlags, LayoutBinding, LayoutMerger, LayoutOptions, PipelineError, PipelineLayout,
    PushConstantRange, SetLayout, Stages,
};
use spirv_view::reflect::DescriptorType::{
    CombinedImageSampler, InlineUniformBlock, InputAttachment, Mutable, SampledImage, Sampler,
    StorageBuffer, UniformBuffer, UniformBufferDynamic,
};
use spirv_view::reflect::Slot;

use super::{FIRST, at_first, first, holding, lines_of, merged};

fn buffer(set: u32, binding: u32) -> LayoutBinding {
    LayoutBinding::new(Slot::new(set, binding), UniformBuffer, 1, Stages::VERTEX)
}

fn ranged(ranges: &[(u32, u32, Stages)]) -> Result<PipelineLayout, PipelineError> {
    let ranges = ranges.iter().map(|&(at, size, stages)| PushConstantRange::new(at, size, stages));
    PipelineLayout::from_parts([], ranges)
}

#[test]
fn parts_come_in_any_order() {
    let sets = [SetLayout::new(2, [buffer(2, 5), buffer(9, 1)]), SetLayout::new(0, [])];
    let layout = PipelineLayout::from_parts(sets.map(Result::unwrap), []).unwrap();
    assert_eq!(layout.sets().iter().map(SetLayout::set).collect::<Vec<_>>(), [0, 1, 2]);
    let expected = ["2.1 UNIFORM_BUFFER Some(1) Vertex", "2.5 UNIFORM_BUFFER Some(1) Vertex"];
    assert_eq!(lines_of(&layout), expected);
    assert_eq!(layout.binding_at(Slot::new(2, 5)), Some(&buffer(2, 5)));
    assert_eq!([FIRST, Slot::new(3, 5)].map(|slot| layout.binding_at(slot)), [None, None]);

    let layout = ranged(&[(16, 4, Stages::VERTEX), (0, 64, Stages::FRAGMENT)]).unwrap();
    assert_eq!(lines_of(&layout), ["0+64 Fragment", "16+4 Vertex"]);
    let (vertex, fragment) = ((0, 4, Stages::VERTEX), (0, 4, Stages::FRAGMENT));
    assert_eq!(ranged(&[vertex, fragment]), ranged(&[fragment, vertex]));
}

#[test]
fn a_merged_layout_equals_one_by_hand_and_can_be_amended() {
    let layout = merged(&[at_first("Vertex", "Uniform %Cell")], LayoutOptions::new()).unwrap();
    assert_eq!(layout, holding(buffer(0, 0)));
    let wider = layout.binding_at(FIRST).unwrap().clone().with_count(4).with_stages(Stages::ALL);
    let layout = layout.with_binding(wider).unwrap().with_binding(buffer(1, 3)).unwrap();
    let expected = ["0.0 UNIFORM_BUFFER Some(4) All", "1.3 UNIFORM_BUFFER Some(1) Vertex"];
    assert_eq!(lines_of(&layout), expected);
    assert_eq!(layout.binding_at(FIRST).unwrap().name(), Some("v"));
}

#[test]
fn what_vulkan_forbids_in_a_set_is_refused() {
    let (variable, after_bind) =
        (BindingFlags::VARIABLE_DESCRIPTOR_COUNT, BindingFlags::UPDATE_AFTER_BIND);
    let cases = [
        (vec![buffer(0, 0), buffer(0, 0)], "given twice"),
        (vec![buffer(0, 0).with_flags(variable), buffer(0, 1)], "not the last"),
        (vec![first(UniformBufferDynamic, 1), buffer(0, 1).with_flags(after_bind)], "is dynamic"),
        (vec![first(UniformBufferDynamic, 1).with_flags(variable)], "cannot be variable"),
        (vec![first(InputAttachment, 1).with_flags(after_bind)], "input attachment"),
        (vec![first(InlineUniformBlock, 6)], "multiple of 4"),
        (vec![first(Mutable, 1)], "lists no types"),
        (vec![first(Mutable, 1).with_mutable_types([InlineUniformBlock])], "cannot be mutable"),
        (vec![first(Sampler, 2).with_immutable_samplers([1])], "one immutable sampler for each"),
        (vec![first(SampledImage, 1).with_immutable_samplers([1])], "takes none"),
    ];
    for (bindings, cause) in cases {
        assert_matches!(
            SetLayout::new(0, bindings),
            Err(PipelineError::InvalidBinding { slot: FIRST, reason, .. }) if reason.contains(cause)
        );
    }
    assert_matches!(SetLayout::new(4096, []), Err(PipelineError::InvalidSet { set: 4096, .. }));
    let twice = [1, 1].map(|set| SetLayout::new(set, []).unwrap());
    assert_matches!(
        PipelineLayout::from_parts(twice, []),
        Err(PipelineError::InvalidSet { set: 1, .. })
    );
}

#[test]
fn what_vulkan_forbids_in_ranges_is_refused() {
    let vertex = Stages::VERTEX;
    let cases: [(&[_], _); 5] = [
        (&[(0, 0, vertex)], "need a size"),
        (&[(0, 4, Stages::default())], "a stage"),
        (&[(2, 4, vertex)], "multiples of 4"),
        (&[(u32::MAX - 3, 8, vertex)], "past 32 bits"),
        (&[(0, 4, Stages::ALL), (4, 4, vertex)], "share a stage"),
    ];
    for (ranges, cause) in cases {
        assert_matches!(
            ranged(ranges),
            Err(PipelineError::InvalidRange { reason, .. }) if reason.contains(cause)
        );
    }
}

#[test]
fn two_layouts_merge_as_their_shaders_would() {
    let image = first(SampledImage, 8).with_stages(Stages::VERTEX);
    let sampler = first(Sampler, 2).with_stages(Stages::FRAGMENT);
    let one = holding(image.with_flags(BindingFlags::PARTIALLY_BOUND));
    let other = holding(sampler).with_binding(buffer(1, 0)).unwrap();
    let both = one.merge(&other).unwrap();
    let expected = [
        "0.0 COMBINED_IMAGE_SAMPLER Some(8) Vertex, Fragment",
        "1.0 UNIFORM_BUFFER Some(1) Vertex",
    ];
    assert_eq!(lines_of(&both), expected);
    assert_eq!(both.binding_at(FIRST).unwrap().flags(), BindingFlags::PARTIALLY_BOUND);
    assert_eq!(other.merge(&one).unwrap(), both);

    let [one, other] = [(0, 8, Stages::VERTEX | Stages::FRAGMENT), (16, 4, Stages::VERTEX)]
        .map(|range| ranged(&[range]).unwrap());
    assert_eq!(lines_of(&one.merge(&other).unwrap()), ["0+8 Fragment", "0+20 Vertex"]);
}

#[test]
fn the_more_special_type_wins_a_merge() {
    let merge = |one, other| holding(one).merge(&holding(other)).map(|it| lines_of(&it));
    let dynamic = merge(first(UniformBuffer, 1), first(UniformBufferDynamic, 1));
    assert_eq!(dynamic.unwrap(), ["0.0 UNIFORM_BUFFER_DYNAMIC Some(1) All"]);
    let inline = merge(first(InlineUniformBlock, 64), first(InlineUniformBlock, 16));
    assert_eq!(inline.unwrap(), ["0.0 INLINE_UNIFORM_BLOCK Some(64) All"]);
    let heap = merge(first(Mutable, 9).with_mutable_types([Sampler]), first(StorageBuffer, 1));
    assert_eq!(heap.unwrap(), ["0.0 MUTABLE_EXT Some(9) All"]);

    assert_matches!(
        merge(first(UniformBuffer, 1), first(StorageBuffer, 1)),
        Err(PipelineError::DescriptorConflict { first: UniformBuffer, second: StorageBuffer, .. })
    );
    let immutable = |handle| first(CombinedImageSampler, 1).with_immutable_samplers([handle]);
    assert!(merge(immutable(1), immutable(1)).is_ok());
    assert_matches!(merge(immutable(1), immutable(2)), Err(PipelineError::InvalidBinding { .. }));
}

#[test]
fn a_layout_grows_to_hold_another_shader() {
    let start = holding(first(InlineUniformBlock, 8).with_stages(Stages::VERTEX));
    let merger = LayoutMerger::new(LayoutOptions::new()).with_layout(&start).unwrap();
    let shader = at_first("Fragment", "Uniform %Wide");
    let grown =
        merger.with_entry_points(shader.reflect().entry_points()).unwrap().finish().unwrap();
    assert_eq!(lines_of(&grown), ["0.0 INLINE_UNIFORM_BLOCK Some(24) Vertex, Fragment"]);
}

#[test]
fn a_key_holds_what_vulkan_sees() {
    let key = |set, binding: LayoutBinding| SetLayout::new(set, [binding]).unwrap().key();
    let plain = first(Sampler, 1);
    assert_eq!(key(0, plain.clone()), key(3, plain.clone().with_name("other")));
    let [nv, ext] = [ExecutionModel::MeshNV, ExecutionModel::MeshEXT]
        .map(|stage| key(0, plain.clone().with_stages(Stages::of(stage).unwrap())));
    assert_eq!(nv, ext);

    let different = [
        plain.clone(),
        plain.clone().with_count(2),
        plain.clone().with_stages(Stages::VERTEX),
        plain.clone().with_descriptor_type(SampledImage),
        plain.clone().with_flags(BindingFlags::PARTIALLY_BOUND),
        plain.clone().with_immutable_samplers([1]),
        plain.clone().with_mutable_types([Sampler]),
        plain.with_mutable_types([Sampler, SampledImage]),
        LayoutBinding::new(Slot::new(0, 1), Sampler, 1, Stages::ALL),
    ];
    assert_eq!(HashSet::from(different.map(|binding| key(0, binding))).len(), 9);
}

#[test]
fn sets_stay_bound_up_to_the_first_that_differs() {
    let with = |bindings: &[LayoutBinding]| {
        let add = |layout: PipelineLayout, it: &LayoutBinding| layout.with_binding(it.clone());
        bindings.iter().try_fold(PipelineLayout::default(), add).unwrap()
    };
    let one = with(&[buffer(0, 0), buffer(1, 0), buffer(2, 0)]);
    assert_eq!(one.compatible_sets(&one), 3);
    assert_eq!(one.compatible_sets(&with(&[buffer(0, 0), buffer(1, 1), buffer(2, 0)])), 1);
    let range = PushConstantRange::new(0, 4, Stages::VERTEX);
    assert_eq!(one.compatible_sets(&one.clone().with_push_constant_ranges([range]).unwrap()), 0);
}

#[test]
fn a_runtime_array_is_as_long_as_the_layout_that_it_joins() {
    let shader = at_first("Vertex", "UniformConstant %open");
    let merger = LayoutMerger::new(LayoutOptions::new());
    let merger = merger.with_entry_points(shader.reflect().entry_points()).unwrap();
    let (open, fixed) = (merger.clone().finish().unwrap(), holding(first(SampledImage, 4096)));
    let counted = merger.with_layout(&fixed).unwrap().finish().unwrap();
    let count =
        |other: &PipelineLayout| open.merge(other).unwrap().binding_at(FIRST).unwrap().count();
    assert_eq!([count(&counted), count(&fixed)], [Some(4096), None]);
}

#[test]
fn only_fragments_see_an_input_attachment() {
    assert_eq!(
        lines_of(&holding(first(InputAttachment, 1))),
        ["0.0 INPUT_ATTACHMENT Some(1) Fragment"]
    );
}
