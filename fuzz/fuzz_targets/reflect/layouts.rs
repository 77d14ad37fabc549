//! Pipeline layouts, vertex layouts, stage matching, changes and specialization data.

use std::sync::LazyLock;

use spirv_view::enums::ExecutionModel;
use spirv_view::pipeline::reload::{Changes, Remedy, Subject};
use spirv_view::pipeline::{
    BindingFlags, LayoutBinding, LayoutMerger, LayoutOptions, MatchRules, PipelineError,
    PipelineLayout, SetLayout, SpecializationData, VertexLayout, check_stages,
};
use spirv_view::reflect::{DescriptorType, EntryPoint, Reflection, Specialization};
use spirv_view::{Module, include_spirv};
use spirv_view_fuzz::{Choices, check_line, ok, show};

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

    for options in [LayoutOptions::new(), choose_options(reflection, choices)] {
        if let Some(layout) = ok(PipelineLayout::with_options(entries.clone(), &options)) {
            let mut merger = LayoutMerger::new(options.clone());
            for entry in &entries {
                merger = merger.with_entry_points([entry]).unwrap();
            }
            assert_eq!(merger.finish().unwrap(), layout);
            check_layout(&layout, &entries);
            check_pool(&layout, choices.edge());
            check_sharing(&layout, &entries);
        }
    }
    check_changes(reflection, choices.pick(&*PARTNERS).unwrap());

    if let Some(encoded) = ok(SpecializationData::new([reflection], values)) {
        assert_eq!(encoded.entries().len(), values.iter().len());
        let ends = encoded.entries().iter().map(|entry| entry.offset() as usize + entry.size());
        assert_eq!(ends.max().unwrap_or(0), encoded.data().len());
    }
}

fn choose_options(reflection: &Reflection<'_>, choices: &mut Choices) -> LayoutOptions {
    use DescriptorType::{AccelerationStructureNv, InlineUniformBlock, Mutable};
    let mut options = LayoutOptions::new()
        .declared(choices.one_in(2))
        .all_stages(choices.one_in(4))
        .single_range(choices.one_in(4))
        .mutable(choices.one_in(2))
        .ignore_absent_slots(choices.one_in(2));
    for binding in reflection.bindings() {
        let slot = binding.slot();
        if binding.count().is_none() || choices.one_in(64) {
            options = options.count(slot, choices.edge().max(1));
        }
        options = match choices.below(if binding.block().is_some() { 16 } else { 64 }) {
            0 => options.dynamic(slot),
            1 => options.flags(slot, BindingFlags::from_raw(choices.word() % 16).unwrap()),
            2 => options.immutable_samplers(slot, 0..choices.below(3) as u64),
            3 => {
                let types = [InlineUniformBlock, AccelerationStructureNv, Mutable];
                options.descriptor_type(slot, *choices.pick(&types).unwrap())
            }
            _ => options,
        };
    }
    options
}

/// A layout is whole when it is read back, merged with itself, or fixed.
fn check_sharing(layout: &PipelineLayout, entries: &[EntryPoint<'_>]) {
    let stored = serde_json::to_string(layout).unwrap();
    let read = serde_json::from_str::<PipelineLayout>(&stored).unwrap();
    assert_eq!(serde_json::to_string(&read).unwrap(), stored);
    assert!(read == *layout || stored.contains("immutable_samplers"));
    assert!(
        read.sets()
            .iter()
            .flat_map(SetLayout::bindings)
            .all(|binding| binding.immutable_samplers().is_empty())
    );
    let doubled = layout.merge(layout).unwrap();
    assert_eq!(doubled.sets(), layout.sets());
    assert_eq!(layout.compatible_sets(layout), layout.sets().len());

    let ranges = LayoutOptions::new().fixed_ranges(layout.push_constant_ranges().iter().copied());
    let fixed = layout.sets().iter().cloned().fold(ranges, LayoutOptions::fixed_set);
    let fits = ok(layout.check(entries)).is_some();
    assert_eq!(ok(PipelineLayout::with_options(entries, &fixed)).as_ref(), fits.then_some(layout));
    // No layout shows an input attachment to another stage.
    let is_misplaced = |entry: &EntryPoint<'_>| {
        entry.stage() != ExecutionModel::Fragment
            && entry.bindings().any(|it| it.descriptor_type() == DescriptorType::InputAttachment)
    };
    let is_empty = |it: &LayoutBinding| it.count() == Some(0);
    let has_empty = layout.sets().iter().flat_map(SetLayout::bindings).any(is_empty);
    assert!(fits || has_empty || entries.iter().any(is_misplaced));
    assert!(!fits || doubled.check(entries).is_ok());
    if let Some(PipelineError::DoesNotFit { misfits, .. }) =
        PipelineLayout::default().check(entries).err()
    {
        misfits.iter().for_each(check_line);
    }
}

fn check_changes(reflection: &Reflection<'_>, partner: &Reflection<'_>) {
    let Some(none) = ok(Changes::between(reflection, reflection)) else { return };
    assert!(none.as_slice().is_empty());
    let [forth, back] = [(partner, reflection), (reflection, partner)]
        .map(|(old, new)| Changes::between(old, new).unwrap());
    let sets_differ = |changes: &Changes<'_>| {
        changes.as_slice().iter().any(|change| change.subject() == Subject::SetLayout)
    };
    assert_eq!(sets_differ(&forth), sets_differ(&back));
    assert!(!sets_differ(&forth) || forth.has_remedy(Remedy::Layout));
    forth.as_slice().iter().for_each(check_line);
    crate::json(&forth).unwrap();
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
            let is_attachment = used.descriptor_type() == DescriptorType::InputAttachment;
            assert!(merged.stages().contains(entry.stage()) || is_attachment);
            let is_inline = merged.descriptor_type() == DescriptorType::InlineUniformBlock;
            assert!(is_inline || merged.count().is_none_or(|count| Some(count) >= used.count()));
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
