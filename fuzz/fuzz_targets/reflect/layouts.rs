//! Pipeline layouts, vertex layouts, stage matching and specialization data.

use std::sync::LazyLock;

use spirv_view::pipeline::{
    LayoutMerger, LayoutOptions, MatchRules, PipelineLayout, SpecializationData, VertexLayout,
    check_stages,
};
use spirv_view::reflect::{EntryPoint, Reflection, Specialization};
use spirv_view::{Module, include_spirv};
use spirv_view_fuzz::{Choices, ok, show};

/// Stages for the input to be matched with.
static PARTNERS: LazyLock<[Reflection<'static>; 4]> = LazyLock::new(|| {
    [
        include_spirv!("../../../tests/fixtures/vulkan/lit_vertex.spv"),
        include_spirv!("../../../tests/fixtures/vulkan/tessellation_control.spv"),
        include_spirv!("../../../tests/fixtures/vulkan/tessellation_evaluation.spv"),
        include_spirv!("../../../tests/fixtures/vulkan/lit_fragment.spv"),
    ]
    .map(|words| Reflection::new(Module::new(words).unwrap()).unwrap())
});

pub fn check(reflection: &Reflection<'_>, values: &Specialization, choices: &mut Choices) {
    let mut entries: Vec<_> = reflection.entry_points().collect();
    entries.iter().for_each(|entry| check_vertices(*entry));
    check_matching(&entries);
    for partner in PARTNERS.iter() {
        check_matching(&[&entries[..], &[partner.entry_points().next().unwrap()]].concat());
    }
    if choices.one_in(4) {
        entries.extend(choices.pick(&*PARTNERS).unwrap().entry_points());
    }

    let mut options = LayoutOptions::new().declared(choices.one_in(2));
    for binding in reflection.bindings() {
        if binding.count().is_none() || choices.one_in(64) {
            options = options.count(binding.slot(), choices.edge());
        } else if choices.one_in(if binding.block().is_some() { 4 } else { 64 }) {
            options = options.dynamic(binding.slot());
        }
    }
    for options in [LayoutOptions::new(), options] {
        if let Some(layout) = ok(PipelineLayout::with_options(entries.clone(), &options)) {
            let mut merger = LayoutMerger::new(options.clone());
            for entry in &entries {
                merger = merger.with([entry]).unwrap();
            }
            assert_eq!(merger.finish().unwrap(), layout);
            check_layout(&layout, &entries);
            check_pool(&layout, choices.edge());
        }
    }

    if let Some(encoded) = ok(SpecializationData::new([reflection], values)) {
        assert_eq!(encoded.entries().len(), values.iter().len());
        let ends = encoded.entries().iter().map(|entry| entry.offset() as usize + entry.size());
        assert_eq!(ends.max().unwrap_or(0), encoded.data().len());
    }
}

fn check_matching(entries: &[EntryPoint<'_>]) {
    let [exact, relaxed] = [MatchRules::Exact, MatchRules::Maintenance4]
        .map(|rules| ok(check_stages(entries.iter().copied(), rules)).is_some());
    assert!(relaxed || !exact);
}

/// The layout covers all that each entry point uses.
fn check_layout(layout: &PipelineLayout, entries: &[EntryPoint<'_>]) {
    crate::json(layout).unwrap();
    show(layout);
    for entry in entries {
        for used in entry.bindings() {
            let set = &layout.sets()[used.slot().set as usize];
            let merged = set.bindings().iter().find(|merged| merged.slot() == used.slot()).unwrap();
            assert!(merged.stages().contains(entry.stage()));
            assert!(merged.count().is_none_or(|count| Some(count) >= used.count()));
        }
        let ranges = layout.push_constant_ranges().iter();
        let ranges: Vec<_> =
            ranges.filter(|range| range.stages().contains(entry.stage())).collect();
        for push in entry.push_constants().filter(|push| push.size() > 0) {
            let [range] = ranges[..] else { panic!("{ranges:?}") };
            let end = u64::from(range.offset()) + u64::from(range.size());
            assert!(range.offset() <= push.offset() && push.block().size() <= end);
            assert_eq!((range.offset() % 4, range.size() % 4), (0, 0));
        }
    }
}

fn check_pool(layout: &PipelineLayout, copies: u32) {
    let Some(sizes) = ok(layout.pool_sizes(copies)) else { return };
    let bindings = layout.sets().iter().flat_map(|set| set.bindings());
    let needed: u128 = bindings.map(|binding| u128::from(binding.count().unwrap())).sum();
    let pooled: u128 = sizes.iter().map(|size| u128::from(size.count())).sum();
    assert_eq!(pooled, needed * u128::from(copies));
}

fn check_vertices(entry: EntryPoint<'_>) {
    let Some(layout) = ok(VertexLayout::new(entry)) else { return };
    assert!(layout.attributes().is_sorted_by(|a, b| a.location() < b.location()));
    let mut end = 0;
    for attribute in layout.attributes() {
        assert!(u64::from(attribute.offset()) >= end);
        end = u64::from(attribute.offset()) + u64::from(attribute.format().size());
        assert!(entry.inputs().any(|input| input.id() == attribute.variable()));
    }
    assert!(u64::from(layout.stride()) >= end);
}
