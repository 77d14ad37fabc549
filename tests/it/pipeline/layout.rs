//! Merging entry points into set layouts and push constant ranges.

use std::collections::HashSet;

use spirv_view::enums::ExecutionModel;
use spirv_view::pipeline::{LayoutMerger, LayoutOptions, PipelineError, PipelineLayout, PoolSize};
use spirv_view::reflect::{Reflection, Slot};
use spirv_view::{ErrorKind, Limit};

use super::{FIRST, about, at_first, lines, merged, pushing, using};
use crate::support::assembly::{Assembly, declaring, shader};
use crate::support::fixtures;

fn plain(modules: &[Assembly]) -> Vec<String> {
    lines(modules, LayoutOptions::new())
}

#[test]
fn only_use_counts_unless_declarations_are_asked_for() {
    let declarations = "%v = Global Uniform %Cell @Slot 0 1; %idle = Global Uniform %Cell @Slot 0 0
        %push = Global PushConstant %Cell; EntryPoint Geometry %main \"second\"";
    let modules = [using("Vertex", declarations), shader("Fragment", "", "")];
    assert_eq!(plain(&modules), ["0.1 UNIFORM_BUFFER Some(1) Vertex, Geometry"]);
    let expected = [
        "0.0 UNIFORM_BUFFER Some(1) Vertex, Geometry",
        "0.1 UNIFORM_BUFFER Some(1) Vertex, Geometry",
        "0+4 Vertex, Geometry",
    ];
    assert_eq!(lines(&modules, LayoutOptions::new().declared(true)), expected);
}

#[test]
fn sets_run_from_zero_and_bindings_ascend() {
    let at = |slot| using("Vertex", &format!("%v = Global Uniform %Cell @Slot {slot}"));
    let layout = merged(&[at("3 7"), at("1 0"), at("3 2")], LayoutOptions::new()).unwrap();
    let sets: Vec<(u32, Vec<u32>)> = layout
        .sets()
        .iter()
        .map(|set| (set.set(), set.bindings().iter().map(|it| it.slot().binding).collect()))
        .collect();
    assert_eq!(sets, [(0, vec![]), (1, vec![0]), (2, vec![]), (3, vec![2, 7])]);
    assert!(merged(&[], LayoutOptions::new()).unwrap().sets().is_empty());

    assert_eq!(merged(&[at("4095 0")], LayoutOptions::new()).unwrap().sets().len(), 4096);
    let error = merged(&[at("4096 0")], LayoutOptions::new()).unwrap_err();
    let PipelineError::Module { error, .. } = error else { panic!("{error:?}") };
    assert_matches!(error.kind(), ErrorKind::LimitExceeded { limit: Limit::DescriptorSet, .. });
}

#[test]
fn stages_are_in_numeric_order_and_appear_once() {
    let modules = ["MeshEXT", "Fragment", "TaskEXT", "Fragment", "Vertex"]
        .map(|stage| at_first(stage, "Uniform %Cell"));
    assert_eq!(plain(&modules), ["0.0 UNIFORM_BUFFER Some(1) Vertex, Fragment, TaskEXT, MeshEXT"]);
    let error = merged(&[at_first("999", "Uniform %Cell")], LayoutOptions::new());
    assert_matches!(error, Err(PipelineError::UnsuitableStage { stage: ExecutionModel(999), .. }));
}

#[test]
fn the_count_is_the_greatest_or_open() {
    let of =
        |types: [&str; 2]| types.map(|ty| at_first("Vertex", &format!("UniformConstant {ty}")));
    assert_eq!(plain(&of(["%three", "%two"])), ["0.0 SAMPLED_IMAGE Some(3) Vertex"]);
    assert_eq!(plain(&of(["%texture", "%two"])), ["0.0 SAMPLED_IMAGE Some(2) Vertex"]);
    let open = of(["%open", "%three"]);
    assert_eq!(plain(&open), ["0.0 SAMPLED_IMAGE None Vertex"]);
    let counted = |count| lines(&open, LayoutOptions::new().count(FIRST, count));
    assert_eq!(counted(100), ["0.0 SAMPLED_IMAGE Some(100) Vertex"]);
    assert_eq!(counted(1), ["0.0 SAMPLED_IMAGE Some(3) Vertex"]);
}

#[test]
fn only_images_and_samplers_combine() {
    let kinds = [
        ("UniformConstant %texture", "SAMPLED_IMAGE"),
        ("UniformConstant %sampler", "SAMPLER"),
        ("UniformConstant %combined", "COMBINED_IMAGE_SAMPLER"),
        ("UniformConstant %image", "STORAGE_IMAGE"),
        ("Uniform %Cell", "UNIFORM_BUFFER"),
        ("StorageBuffer %Cell", "STORAGE_BUFFER"),
    ];
    for (i, (first, first_type)) in kinds.iter().enumerate() {
        for (j, (second, second_type)) in kinds.iter().enumerate() {
            let modules = [at_first("Vertex", first), at_first("Fragment", second)];
            let found = merged(&modules, LayoutOptions::new())
                .map(|layout| layout.sets()[0].bindings()[0].descriptor_type().to_string());
            if i == j {
                assert_eq!(found.unwrap(), *first_type);
            } else if i < 3 && j < 3 {
                assert_eq!(found.unwrap(), "COMBINED_IMAGE_SAMPLER");
            } else {
                assert_matches!(
                    found,
                    Err(PipelineError::DescriptorConflict { slot: FIRST, variables: Some(both), .. })
                        if about(&both[0]) == ("v", first_type, ExecutionModel::Vertex)
                            && about(&both[1]) == ("v", second_type, ExecutionModel::Fragment)
                );
            }
        }
    }
}

#[test]
fn push_ranges_are_widened_shared_and_ordered() {
    let modules = [
        pushing("Vertex", 16, 18),
        pushing("Geometry", 64, 16),
        pushing("Fragment", 8, 17),
        pushing("GLCompute", 64, 8),
    ];
    assert_eq!(plain(&modules), ["8+8 GLCompute", "16+4 Vertex, Fragment", "16+8 Geometry"]);
}

#[test]
fn a_stage_has_one_push_range_and_never_an_empty_one() {
    assert_eq!(plain(&[pushing("MissKHR", 32, 32), pushing("MissKHR", 32, 4)]), ["4+32 MissKHR"]);
    assert!(plain(&[using("Vertex", "%P = TypeStruct; %v = Global PushConstant %P")]).is_empty());
}

#[test]
fn buffers_can_be_dynamic() {
    let dynamic = |class| lines(&[at_first("Vertex", class)], LayoutOptions::new().dynamic(FIRST));
    assert_eq!(dynamic("Uniform %Cell"), ["0.0 UNIFORM_BUFFER_DYNAMIC Some(1) Vertex"]);
    assert_eq!(dynamic("StorageBuffer %Cell"), ["0.0 STORAGE_BUFFER_DYNAMIC Some(1) Vertex"]);
}

#[test]
fn an_option_must_suit_its_slot() {
    let (modules, options) = ([at_first("Vertex", "UniformConstant %two")], LayoutOptions::new);
    let error = |options| merged(&modules, options).unwrap_err();
    assert_matches!(error(options().dynamic(FIRST)), PipelineError::NotBuffer { slot: FIRST, .. });
    assert_matches!(
        error(options().count(FIRST, 9)),
        PipelineError::NotRuntimeArray { slot: FIRST, .. }
    );
    let absent = Slot::new(4, 2);
    assert_matches!(
        error(options().dynamic(absent)),
        PipelineError::NoSuchSlot { slot, available, .. } if slot == absent && available == [FIRST]
    );

    let unused = shader("Vertex", "%v = Global Uniform %Cell @Slot 0 0", "");
    assert!(lines(&[unused], options().dynamic(FIRST)).is_empty());
}

#[test]
fn pool_sizes_add_up_by_type() {
    let modules = [
        at_first("Vertex", "UniformConstant %open"),
        using("Vertex", "%v = Global UniformConstant %texture @Slot 1 0"),
        using("Vertex", "%v = Global Uniform %Cell @Slot 1 1"),
    ];
    let shown = |sizes: Vec<PoolSize>| -> Vec<_> {
        sizes.iter().map(|it| format!("{} {}", it.descriptor_type(), it.count())).collect()
    };
    let layout = merged(&modules, LayoutOptions::new().count(FIRST, 10)).unwrap();
    assert_eq!(shown(layout.pool_sizes(3).unwrap()), ["SAMPLED_IMAGE 33", "UNIFORM_BUFFER 3"]);
    assert_eq!(shown(layout.sets()[0].pool_sizes(2).unwrap()), ["SAMPLED_IMAGE 20"]);
    assert!(layout.pool_sizes(0).unwrap().is_empty());
    assert_matches!(
        layout.pool_sizes(u32::MAX),
        Err(PipelineError::TooManyDescriptors { slot: FIRST, .. })
    );
    let open = merged(&modules, LayoutOptions::new()).unwrap();
    assert!(matches!(open.pool_sizes(1), Err(PipelineError::MissingCount { slot: FIRST, .. })));
}

#[test]
fn names_do_not_tell_layouts_apart() {
    let layout = |stage, name| {
        let module = shader(stage, &format!("%{name} = Global Uniform %Cell @Slot 0 0"), "");
        merged(&[module], LayoutOptions::new().declared(true)).unwrap()
    };
    let layouts = [layout("Vertex", "a"), layout("Vertex", "b"), layout("Fragment", "a")];
    assert_eq!(HashSet::from(layouts).len(), 2);
}

#[test]
fn sets_of_stages_join_and_meet() {
    use spirv_view::pipeline::Stages;

    let [vertex, fragment] =
        [ExecutionModel::Vertex, ExecutionModel::Fragment].map(|stage| Stages::of(stage).unwrap());
    let mut stages = vertex;
    stages |= fragment;
    assert_eq!((stages, stages.to_raw()), (vertex | fragment, 0x11));
    stages &= fragment;
    assert_eq!(stages, fragment);
    assert!((stages & vertex).is_empty() && !stages.is_empty());
}

#[test]
fn merging_one_module_at_a_time_gives_the_same_layout() {
    let modules = ["lit_vertex", "lit_fragment", "lit_vertex"]
        .map(|name| fixtures::words(&format!("vulkan/{name}")));
    let reflect = |words| Reflection::from_words(words).unwrap();
    let options = LayoutOptions::new().declared(true).dynamic(Slot::new(0, 1));
    // Each reflection takes the place in memory of the one before.
    let merger = modules.iter().fold(LayoutMerger::new(options.clone()), |merger, words| {
        merger.with_entry_points(reflect(words).entry_points()).unwrap()
    });
    let all: Vec<_> = modules.iter().map(|words| reflect(words)).collect();
    let entry_points = all.iter().flat_map(|reflection| reflection.entry_points());
    assert_eq!(merger.clone().finish(), PipelineLayout::with_options(entry_points, &options));

    let high_set = declaring("%v = Global Uniform %Cell @Slot 4096 0");
    let error = merger.with_entry_points(high_set.reflect().entry_points()).unwrap_err();
    assert_eq!(error.entry_point_position(), Some(3));
}

#[test]
fn all_modules_share_one_allowance_for_names() {
    // 40 MB of names in each.
    let in_set = |set: u32| {
        let variable =
            |at| format!("%v{at} = Global Uniform %Cell @Slot {set} {at}; Name %v{at} \"\";");
        let variables: String = (0..400).map(variable).collect();
        declaring(&format!("Name %Cell \"{}\"; {variables}", "n".repeat(100_000)))
    };
    let merger = LayoutMerger::new(LayoutOptions::new().declared(true));
    let merger = merger.with_entry_points(in_set(0).reflect().entry_points()).unwrap();
    assert_matches!(
        merger.with_entry_points(in_set(1).reflect().entry_points()).map(drop),
        Err(PipelineError::Module { error, .. })
            if matches!(error.kind(), ErrorKind::LimitExceeded { limit: Limit::ExpandedBytes, .. })
    );
}
