//! The options that make one layout serve many pipelines.

use spirv_view::pipeline::{
    BindingFlags, LayoutOptions, MisfitKind, PipelineError, PushConstantRange, SetLayout, Stages,
};
use spirv_view::reflect::{DescriptorType, Slot};

use super::{FIRST, at_first, first, lines, merged, pushing, using};
use crate::support::assembly::shader;

fn engine_set() -> SetLayout {
    SetLayout::new(0, [first(DescriptorType::UniformBufferDynamic, 2)]).unwrap()
}

#[test]
fn all_stages_see_everything_but_input_attachments() {
    let options = || LayoutOptions::new().all_stages(true);
    let modules = [
        at_first("Vertex", "Uniform %Cell"),
        pushing("Vertex", 32, 4),
        pushing("Fragment", 32, 16),
    ];
    assert_eq!(lines(&modules, options()), ["0.0 UNIFORM_BUFFER Some(1) All", "4+16 All"]);
    let modules = [at_first("Fragment", "UniformConstant %attachment")];
    assert_eq!(lines(&modules, options()), ["0.0 INPUT_ATTACHMENT Some(1) Fragment"]);
}

#[test]
fn a_declared_input_attachment_is_for_fragments_only() {
    let declarations = "%A = TypeImage %f32 SubpassData 0 0 0 2 Unknown
        %v = Global UniformConstant %A @Slot 0 0; EntryPoint Fragment %main \"second\"";
    let found = lines(&[shader("Vertex", declarations, "")], LayoutOptions::new().declared(true));
    assert_eq!(found, ["0.0 INPUT_ATTACHMENT Some(1) Fragment"]);
}

#[test]
fn a_single_range_holds_every_block() {
    let modules =
        [pushing("Vertex", 32, 4), pushing("Fragment", 32, 16), shader("Geometry", "", "")];
    let found = lines(&modules, LayoutOptions::new().single_range(true));
    assert_eq!(found, ["4+16 Vertex, Fragment"]);
}

#[test]
fn stages_with_one_bit_have_one_range() {
    let modules = [pushing("MeshNV", 32, 0), pushing("MeshEXT", 32, 4)];
    assert_eq!(lines(&modules, LayoutOptions::new()), ["0+8 MeshNV, MeshEXT"]);
}

#[test]
fn types_that_do_not_combine_can_be_mutable() {
    use DescriptorType::{Mutable, SampledImage, Sampler, StorageBuffer};
    let kinds = ["StorageBuffer %Cell", "UniformConstant %open", "UniformConstant %sampler"];
    let modules = kinds.map(|kind| at_first("Vertex", kind));
    let chosen = LayoutOptions::new().descriptor_type(FIRST, Mutable);
    for options in [LayoutOptions::new().mutable(true), chosen] {
        let layout = merged(&modules, options.count(FIRST, 50)).unwrap();
        let heap = layout.binding_at(FIRST).unwrap();
        assert_eq!((heap.descriptor_type(), heap.count()), (Mutable, Some(50)));
        assert_eq!(heap.mutable_types(), [Sampler, SampledImage, StorageBuffer]);
    }
    let combining = lines(&modules[1..], LayoutOptions::new().mutable(true));
    assert_eq!(combining, ["0.0 COMBINED_IMAGE_SAMPLER None Vertex"]);
}

#[test]
fn runtime_arrays_share_a_count_unless_they_have_their_own() {
    let shared = || LayoutOptions::new().runtime_array_count(64);
    let open = [at_first("Vertex", "UniformConstant %open")];
    assert_eq!(lines(&open, shared()), ["0.0 SAMPLED_IMAGE Some(64) Vertex"]);
    assert_eq!(lines(&open, shared().count(FIRST, 9)), ["0.0 SAMPLED_IMAGE Some(9) Vertex"]);
    let single = [at_first("Vertex", "Uniform %Cell")];
    assert_eq!(lines(&single, shared()), ["0.0 UNIFORM_BUFFER Some(1) Vertex"]);
}

#[test]
fn a_slot_takes_another_type_that_serves_it() {
    use DescriptorType::{AccelerationStructureNv, InlineUniformBlock};
    let with = |kinds: &[&str], ty| {
        let modules: Vec<_> = kinds.iter().map(|kind| at_first("Vertex", kind)).collect();
        let layout = merged(&modules, LayoutOptions::new().descriptor_type(FIRST, ty))?;
        Ok(layout.binding_at(FIRST).map(|it| (it.descriptor_type(), it.count())).unwrap())
    };
    let inline = with(&["Uniform %Cell", "Uniform %Wide"], InlineUniformBlock);
    assert_eq!(inline, Ok((InlineUniformBlock, Some(24))));
    let scene = with(&["UniformConstant %scene"], AccelerationStructureNv);
    assert_eq!(scene, Ok((AccelerationStructureNv, Some(1))));
    assert_matches!(
        with(&["Uniform %Cells"], InlineUniformBlock),
        Err(PipelineError::InvalidBinding { slot: FIRST, .. })
    );
    assert_matches!(
        with(&["StorageBuffer %Cell"], InlineUniformBlock),
        Err(PipelineError::DescriptorConflict { slot: FIRST, .. })
    );
}

#[test]
fn flags_add_up_and_samplers_must_suit_the_slot() {
    let modules = [at_first("Vertex", "UniformConstant %sampler")];
    let (partial, after_bind) = (BindingFlags::PARTIALLY_BOUND, BindingFlags::UPDATE_AFTER_BIND);
    let options = LayoutOptions::new().flags(FIRST, partial).flags(FIRST, after_bind);
    let layout = merged(&modules, options.clone().immutable_samplers(FIRST, [7])).unwrap();
    let sampler = layout.binding_at(FIRST).unwrap();
    assert_eq!((sampler.flags(), sampler.immutable_samplers()), (partial | after_bind, &[7][..]));
    assert_matches!(
        merged(&modules, options.immutable_samplers(FIRST, [7, 8])),
        Err(PipelineError::InvalidBinding { slot: FIRST, .. })
    );
}

#[test]
fn options_can_tolerate_absent_slots() {
    let options = LayoutOptions::new().dynamic(FIRST).count(Slot::new(1, 0), 9);
    let modules = [at_first("Vertex", "Uniform %Cell")];
    assert_matches!(merged(&modules, options.clone()), Err(PipelineError::NoSuchSlot { .. }));
    let found = lines(&modules, options.ignore_absent_slots(true));
    assert_eq!(found, ["0.0 UNIFORM_BUFFER_DYNAMIC Some(1) Vertex"]);
}

#[test]
fn fixed_sets_and_ranges_stay_as_they_are_used_or_not() {
    let range = PushConstantRange::new(0, 128, Stages::ALL);
    let options = LayoutOptions::new().fixed_set(engine_set()).fixed_ranges([range]);
    let own = using("Vertex", "%v = Global StorageBuffer %Cell @Slot 1 0");
    let one = merged(&[at_first("Vertex", "Uniform %Cell"), own], options.clone()).unwrap();
    let other = merged(&[pushing("GLCompute", 32, 4)], options).unwrap();
    assert_eq!((one.sets().len(), &one.sets()[0]), (2, &engine_set()));
    assert_eq!((one.compatible_sets(&other), other.push_constant_ranges()), (1, &[range][..]));
}

#[test]
fn shaders_must_fit_what_is_fixed() {
    let options = LayoutOptions::new().fixed_set(engine_set()).fixed_ranges([]);
    let modules = [at_first("Vertex", "StorageBuffer %Cell"), pushing("Fragment", 32, 0)];
    let error = merged(&modules, options.clone()).unwrap_err();
    let PipelineError::DoesNotFit { misfits, .. } = error else { panic!("{error:?}") };
    let found: Vec<_> = misfits.iter().map(|it| (it.entry_point_position(), it.kind())).collect();
    assert_matches!(
        &found[..],
        [(Some(0), MisfitKind::Type { .. }), (Some(1), MisfitKind::PushConstantRange { .. })]
    );

    // What is only declared need not fit, and no option reaches into a fixed set.
    let idle = [shader("Vertex", "%v = Global StorageBuffer %Cell @Slot 0 7", "")];
    assert_eq!(merged(&idle, options.clone().declared(true)).unwrap().sets(), [engine_set()]);
    assert_matches!(
        merged(&idle, options.dynamic(Slot::new(0, 7))),
        Err(PipelineError::InvalidBinding { .. })
    );
}
