//! Reads every lazy part of a reflection, and makes layouts from it.
//!
//! These must hold:
//!
//! - Sizes, offsets and counts equal those worked out in 128 bits.
//! - Every used binding is declared, and fits the pipeline layout, under any options.
//! - A layout is the same when it is read back, fixed or merged with itself.
//! - A shader has no changes from itself.
//! - The JSON is valid.
//! - `Annotations` agrees with a plain search and with reflection.
//! - A reused `Workspace`, an `OwnedReflection` and `from_declarations` give the same results, and
//!   each result serializes alone as in the whole.
//! - Each layout rule implies the looser ones.
//! - Every way of asking for usage agrees.

#![no_main]

#[path = "../../../tests/support/annotations.rs"]
mod annotations;
mod layouts;
mod owned;
mod packing;
mod parts;
mod rules;
mod types;
mod usage;
mod values;
mod variables;

use std::io;

use serde::Serialize;
use serde::de::IgnoredAny;
use spirv_view::reflect::{EntryPoint, Reflection, ResourceClass, Specialization, Workspace};
use spirv_view::{Annotations, Module, include_spirv};
use spirv_view_fuzz::{Choices, ok, show, target};

target!(module: check);

/// Fills every table of a workspace before the input gets it.
const EARLIER: [&[u32]; 2] = [
    include_spirv!("../../../tests/fixtures/opencl/spec_constants.spv"),
    include_spirv!("../../../tests/fixtures/vulkan/decoration_groups.spv"),
];

/// A few times the limit on expansion, which is an estimate.
const MAX_JSON_BYTES: usize = 256 << 20;
const KEPT_JSON_BYTES: usize = 1 << 20;
/// Comparing each part with the whole is slow.
const COMPARED_JSON_BYTES: usize = 1 << 16;

/// Skipping the functions changes nothing, unless they have a fault or use what is not listed.
fn check_declarations(module: Module<'_>) {
    let (quick, whole) = (Reflection::from_declarations(module.words()), Reflection::new(module));
    let mut workspace = Workspace::new().skip_functions(true);
    let reused = workspace.reflect(module, &Specialization::new());
    assert!(reused.as_ref().map(json) == quick.as_ref().map(json), "the workspace disagrees");
    let lists = |reflection: &Reflection<'_>| -> Vec<_> {
        let entries = reflection.entry_points();
        entries.map(|entry| (entry.bindings().len(), entry.push_constants().len())).collect()
    };
    match (quick, whole) {
        (Ok(quick), Ok(whole)) if lists(&quick) == lists(&whole) => {
            assert!(json(&quick) == json(&whole), "the declarations give other results")
        }
        (Ok(quick), whole) => assert!(whole.is_ok() || quick.usage().is_err()),
        (Err(error), whole) => assert_eq!(Some(error), whole.err()),
    }
}

fn check(module: Module<'_>) {
    let mut choices = Choices::of(module);
    let index = ok(Annotations::new(module));
    index.iter().for_each(|index| annotations::check_against_a_search(module, index));
    let mut values = Specialization::new();
    if let (Some(defaults), true) = (ok(Reflection::new(module)), choices.one_in(2)) {
        for constant in defaults.spec_constants() {
            if choices.one_in(3) {
                let value = choices.value(constant.number_type().is_none());
                values = values.with(constant.spec_id(), value);
            }
        }
    }

    if choices.one_in(4) {
        check_declarations(module);
    }
    let mut workspace = Workspace::new();
    let earlier = Module::new(choices.pick(&EARLIER).unwrap()).unwrap();
    workspace.reflect(earlier, &Specialization::new()).unwrap();
    let fresh = Reflection::specialized(module, &values);
    let reused = workspace.reflect(module, &values);
    assert_eq!(fresh.as_ref().err(), reused.as_ref().err());
    let Some((reflection, reused)) = ok(fresh).zip(reused.ok()) else { return };

    let written = json(&reflection);
    assert!(written == json(&reused), "a reused workspace gives other results");
    show(&reflection);
    let index = index.unwrap();
    annotations::check_against_reflection(&reflection, &index);
    owned::check(&reflection, &values, written.as_ref(), &mut choices);
    ok(reflection.check_specialization());
    values::check_map_entries(&mut choices);
    values::check_key(&values, &mut choices);
    values::check_conversions(&reflection, &mut choices);
    let declared = || reflection.spec_constants().map(|constant| constant.spec_id());
    assert!(values.ids_missing_from(declared()).is_empty());
    assert_eq!(values.ids_missing_from([]).len(), values.iter().len());
    types::check_all(&reflection);
    layouts::check(&reflection, &values, &mut choices);
    if ok(reflection.check_member_expansion()).is_none() {
        parts::check_one_alone(&reflection, &mut choices);
        return assert!(written.is_none());
    }
    ok(reflection.check_expansion());
    check_resources(&reflection, &mut choices);
    variables::check(&reflection, &index, &mut choices);
    reflection.entry_points().for_each(|entry| check_entry(&reflection, entry));
    let usage = ok(reflection.usage());
    usage.iter().for_each(|usage| usage::check(&reflection, usage, &mut choices));
    let sources = ok(reflection.sources());
    assert_eq!(written.is_some(), usage.is_some() && sources.is_some());
    show((usage, sources));
    if written.is_some_and(|json| json.length <= COMPARED_JSON_BYTES) && choices.one_in(4) {
        parts::check(&reflection);
    }
}

/// The start of some JSON, and its whole length.
#[derive(Default, PartialEq)]
struct Json {
    start: Vec<u8>,
    length: usize,
}

impl io::Write for Json {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.length += bytes.len();
        assert!(self.length <= MAX_JSON_BYTES);
        if self.length <= KEPT_JSON_BYTES {
            self.start.extend_from_slice(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Serializing gives valid JSON, or fails before it writes.
fn json(value: &impl Serialize) -> Option<Json> {
    let mut json = Json::default();
    if ok(serde_json::to_writer(&mut json, value)).is_none() {
        assert_eq!(json.length, 0);
        return None;
    }
    if json.length <= KEPT_JSON_BYTES {
        serde_json::from_slice::<IgnoredAny>(&json.start).unwrap();
    }
    Some(json)
}

fn check_resources(reflection: &Reflection<'_>, choices: &mut Choices) {
    let bindings = reflection.bindings();
    assert_eq!(bindings.len(), bindings.clone().count());
    assert!(bindings.clone().map(|binding| (binding.slot(), binding.id())).is_sorted());
    for binding in bindings {
        let first = reflection.bindings().find(|other| other.slot() == binding.slot());
        assert_eq!(reflection.binding_at(binding.slot()).unwrap().id(), first.unwrap().id());
        let name = binding.name().or(binding.block().and_then(|block| block.name()));
        if let Some(name) = name.and_then(|name| name.to_str().ok()) {
            assert!(reflection.binding_named(name).is_some());
        }
        assert_eq!(binding.count().map_or(0, u128::from), types::elements(binding.ty()));
        let is_uav = binding.resource_class() == ResourceClass::Uav;
        assert!(is_uav || !binding.declared_access().writes());
        assert!(!is_uav || binding.descriptor_type().is_writable());
        binding.block().into_iter().for_each(|block| types::check_paths(block, choices));
    }
    for push in reflection.push_constants() {
        let end = push.offset().checked_add(push.size()).unwrap();
        assert_eq!(u64::from(end), u64::from(push.base_offset()) + push.block().size());
        show(push.bank());
        types::check_paths(push.block(), choices);
    }
    for block in reflection.addressed_blocks().unwrap() {
        types::check_paths(block, choices);
    }
}

fn check_entry(reflection: &Reflection<'_>, entry: EntryPoint<'_>) {
    // Both lists are in order, so the used ones are a subsequence.
    let mut declared = reflection.bindings().map(|binding| binding.id());
    assert!(entry.bindings().all(|used| declared.any(|id| id == used.id())));
    let mut declared = reflection.push_constants().map(|push| push.id());
    assert!(entry.push_constants().all(|used| declared.any(|id| id == used.id())));
    assert_eq!(reflection.entry_point_for(entry.stage()).unwrap().stage(), entry.stage());

    assert!(entry.inputs().all(|input| input.xfb().is_none()));
    for variable in entry.inputs().chain(entry.outputs()) {
        assert_eq!(variable.members().len(), variable.members().count());
        show((
            variable,
            variable.element_type(),
            variable.is_per_view(),
            variable.is_passthrough(),
        ));
    }
    entry.built_ins().for_each(|built_in| show((built_in.ty(), built_in.xfb())));
    assert!(entry.modes().all(|mode| entry.mode(mode.kind()).is_some()));
    show((entry.built_ins(), entry.modes(), entry.kernel().map(|kernel| (kernel, kernel.args()))));
}
