//! Makes every edit.
//!
//! These must hold:
//!
//! - The output opens, and passes `check` and reflects to the expected slots and values if the
//!   input did.
//! - A valid module stays valid.
//! - A failed edit changes nothing.
//! - Stripping, parting or extracting twice equals doing it once.
//! - Frozen constants have reflection's values, and an extracted module defines all that it uses.
//! - No combined image sampler is left after a split, and what is converted for WebGPU is valid.
//! - Each instruction is written back by its typed writer, and a `Rewriter` finds what it added.

#![no_main]

mod convert;
mod transform;
mod typed;
#[path = "../../../tests/support/validity.rs"]
mod validity;

use spirv_view::edit::{self, EditError, Rewriter, StripOptions};
use spirv_view::module::SectionKind;
use spirv_view::number::{Number, Value};
use spirv_view::reflect::{Reflection, Slot, Specialization};
use spirv_view::{ErrorKind, Id, Module, Opcode, op};
use spirv_view_fuzz::{Choices, ok, target};

target!(module: check);

fn check(module: Module<'_>) {
    let mut choices = Choices::of(module);
    // Edits also take modules that do not reflect, but only these say what to expect.
    let reflection = spirv_view::check(module).and_then(|_| Reflection::new(module)).ok();
    check_rebind(module, reflection.as_ref(), &mut choices);
    check_specialize(module, reflection.as_ref(), &mut choices);
    check_strip(module, reflection.as_ref(), &mut choices);
    check_rewriter(module, &mut choices);
    check_append(module, &mut choices);
    transform::check(module, reflection.is_some(), &mut choices);
    convert::check(module, &mut choices);
    typed::check(module, &mut choices);
}

fn open(words: &[u32]) -> Module<'_> {
    Module::new(words).unwrap()
}

/// Editing in place gives what the copying edit gave, or changes nothing.
fn check_in_place(
    module: Module<'_>,
    copied: Option<&Vec<u32>>,
    edit: impl FnOnce(&mut [u32]) -> Result<(), EditError>,
) {
    let mut words = module.words().to_vec();
    let expected = copied.filter(|copied| copied.len() == words.len());
    assert_eq!(ok(edit(&mut words)).is_some(), expected.is_some());
    assert!(words == expected.map_or(module.words(), |expected| expected));
}

fn slots(reflection: &Reflection<'_>, map: impl Fn(Slot) -> Slot) -> Vec<(Id, Slot)> {
    let mut slots: Vec<_> =
        reflection.bindings().map(|binding| (binding.id(), map(binding.slot()))).collect();
    slots.sort_unstable();
    slots
}

fn check_rebind(module: Module<'_>, before: Option<&Reflection<'_>>, choices: &mut Choices) {
    // A refusal lists the slots that there are.
    let absent = Slot::new(choices.word(), choices.word());
    let available = match edit::rebind(module, &[(absent, absent)]) {
        Err(EditError::NoSuchSlot { available, .. }) => available,
        _ => vec![absent],
    };
    let mut maps = Vec::new();
    for slot in available.into_iter().chain(choices.one_in(16).then_some(absent)) {
        let set = if choices.one_in(2) { slot.set } else { choices.edge() };
        maps.extend(choices.one_in(2).then(|| (slot, Slot::new(set, choices.edge()))));
    }
    let edited = ok(edit::rebind(module, &maps));
    check_in_place(module, edited.as_ref(), |words| edit::rebind_in_place(words, &maps));
    edited.iter().for_each(|edited| validity::assert_stays_valid(module, edited));
    if let (Some(edited), Some(before)) = (edited.as_deref().map(open), before) {
        let moved = |slot| maps.iter().find(|map| map.0 == slot).map_or(slot, |map| map.1);
        if let Err(error) = spirv_view::check(edited) {
            return assert!(lacks_group(error, module));
        }
        assert_eq!(slots(&Reflection::new(edited).unwrap(), |slot| slot), slots(before, moved));
    }
}

/// Flattening removes a decoration group, which only an invalid module can also use as a value.
fn lacks_group(error: spirv_view::Error, original: Module<'_>) -> bool {
    let ErrorKind::UndefinedId { id, .. } = error.kind() else { return false };
    let mut groups = original.instructions().filter(|raw| raw.opcode() == Opcode::DecorationGroup);
    groups.any(|group| group.result_id() == Some(id))
}

fn check_specialize(module: Module<'_>, before: Option<&Reflection<'_>>, choices: &mut Choices) {
    let set = |id, value| edit::specialize(module, &Specialization::new().with(id, value));
    let available = match set(choices.word(), Value::Int(0)) {
        Err(EditError::NoSuchSpecId { available, .. }) => available,
        _ => vec![0],
    };
    let mut values = Specialization::new();
    for _ in 0..3 {
        let Some(&id) = choices.pick(&available) else { break };
        values = values.with(id, choices.value(set(id, Value::Bool(true)).is_ok()));
    }
    if choices.one_in(4) {
        values = values.with(choices.word(), 1).ignore_absent_ids(true);
    }
    let edited = ok(edit::specialize(module, &values));
    check_in_place(module, edited.as_ref(), |words| edit::specialize_in_place(words, &values));
    edited.iter().for_each(|edited| validity::assert_stays_valid(module, edited));
    let (Some(edited), Some(_)) = (edited.as_deref().map(open), before) else { return };
    assert_eq!(edited.words().len(), module.words().len());
    spirv_view::check(edited).unwrap();
    for constant in Reflection::new(edited).iter().flat_map(Reflection::spec_constants) {
        let Some(value) = values.get(constant.spec_id()) else { continue };
        // A number that shares its id with a Boolean takes that as 0 or 1.
        let as_number =
            if let Value::Bool(given) = value { Value::Int(given.into()) } else { value };
        let rounded = |ty| Number::from_value(ty, as_number).unwrap().value().unwrap();
        let boolean = Value::Bool(matches!(
            value,
            Value::Bool(true) | Value::Int(1) | Value::Bits(1) | Value::Bytes { bits: 1, .. }
        ));
        let expected = constant.number_type().map_or(boolean, rounded);
        // As text, NaN equals itself.
        assert_eq!(format!("{:?}", constant.default_value()), format!("{expected:?}"));
    }
}

fn check_strip(module: Module<'_>, before: Option<&Reflection<'_>>, choices: &mut Choices) {
    let options = StripOptions::new().keep_names(choices.one_in(2)).non_semantic(choices.one_in(2));
    let options = options.reflection(choices.one_in(4));
    let once = edit::strip(module, options).unwrap();
    validity::assert_stays_valid(module, &once);
    assert!(once.len() <= module.words().len());
    assert!(edit::strip(open(&once), options).unwrap() == once, "stripping again changes it");
    if let Some(before) = before {
        spirv_view::check(open(&once)).unwrap();
        let after = Reflection::new(open(&once)).unwrap();
        assert_eq!(slots(&after, |slot| slot), slots(before, |slot| slot));
    }
}

/// Makes the same changes with a rewriter and to a plain list.
fn check_rewriter(module: Module<'_>, choices: &mut Choices) {
    assert!(Rewriter::new(module).finish().unwrap() == module.words());
    let (mut rewriter, mut expected) = (Rewriter::new(module), Vec::new());
    for raw in module.instructions() {
        let word = choices.word();
        let (old, new) = (raw.words(), &[2 << 16 | u32::from(Opcode::Nop.0), word][..]);
        let (mut added, result) = match choices.below(32) {
            0 => (rewriter.replace(raw, Opcode::Nop), [new, &[]]),
            1 => (rewriter.insert_before(raw, Opcode::Nop), [new, old]),
            2 => (rewriter.insert_after(raw, Opcode::Nop), [old, new]),
            3 => {
                rewriter.remove(raw);
                continue;
            }
            _ => {
                expected.extend(old);
                continue;
            }
        };
        added.word(word);
        expected.extend(result.concat());
    }
    let fresh = ok(rewriter.fresh_id());
    assert!(fresh.is_none() || module.instructions().all(|raw| raw.result_id() != fresh));
    let words = rewriter.finish().unwrap();
    assert!(open(&words).instructions().words() == expected);
    assert!(fresh.is_none_or(|id| id.0 < open(&words).header().bound()));
}

/// An appended string reads back, after the sections up to its own and before the rest.
fn check_append(module: Module<'_>, choices: &mut Choices) {
    let (id, text) = (Id(choices.edge()), &"some text\0"[..choices.below(11)]);
    let mut rewriter = Rewriter::new(module);
    rewriter.append(SectionKind::Debug, Opcode::String).id(id).string(text);
    let Some(words) = ok(rewriter.finish()) else {
        return assert!(text.contains('\0') || id.0 == u32::MAX);
    };
    let earlier = module.sections().filter(|section| section.kind() <= SectionKind::Debug);
    let position = earlier.flat_map(|section| section.instructions()).count();
    let added: op::String = open(&words).instructions().nth(position).unwrap().cast().unwrap();
    assert!(added.string().unwrap() == text && id.0 < open(&words).header().bound());
}
