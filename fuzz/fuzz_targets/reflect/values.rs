//! Vulkan's numbers convert both ways, and a specialization works as a key.

use std::hash::{BuildHasher, RandomState};

use spirv_view::enums::{ExecutionModel, ImageFormat};
use spirv_view::number::Value;
use spirv_view::pipeline::{SpecializationEntry, Stages};
use spirv_view::reflect::{DescriptorType, Format, Reflection, Specialization};
use spirv_view_fuzz::{Choices, ok};

pub fn check_conversions(reflection: &Reflection<'_>, choices: &mut Choices) {
    for ty in reflection.bindings().map(|binding| binding.descriptor_type()) {
        assert_eq!(DescriptorType::from_raw(ty.to_raw()), Some(ty));
    }
    for entry in reflection.entry_points() {
        check_stage(entry.stage());
        for format in entry.inputs().chain(entry.outputs()).filter_map(|it| it.format()) {
            assert_eq!(Format::from_raw(format.to_raw()), Some(format));
        }
    }

    let raw = if choices.one_in(2) { choices.edge() } else { choices.below(130) as u32 };
    assert!(DescriptorType::from_raw(raw as i32).is_none_or(|ty| ty.to_raw() == raw as i32));
    assert!(Format::from_raw(raw as i32).is_none_or(|format| format.to_raw() == raw as i32));
    assert!(Stages::from_raw(raw).is_none_or(|stages| stages.to_raw() == raw));
    let format = ImageFormat(raw);
    let is_known = format.name().is_some() && format != ImageFormat::Unknown;
    assert_eq!(format.to_vulkan().is_some(), is_known);
}

fn check_stage(stage: ExecutionModel) {
    match stage.to_vulkan() {
        Some(flag) => {
            assert!(flag.is_power_of_two() && Stages::from_raw(flag).unwrap().contains(stage));
        }
        None => assert!(stage == ExecutionModel::Kernel || stage.name().is_none()),
    }
}

pub fn check_map_entries(choices: &mut Choices) {
    let data = [choices.word(), choices.word(), choices.word()].map(u32::to_ne_bytes).concat();
    let entries = [(); 2].map(|()| {
        SpecializationEntry::new(choices.edge(), choices.edge(), choices.edge() as usize)
    });
    let is_inside =
        |entry: &SpecializationEntry| entry.offset() as usize + entry.size() <= data.len();
    let is_valid = entries.iter().all(is_inside) && entries[0].spec_id() != entries[1].spec_id();
    assert_eq!(ok(Specialization::from_map_entries(entries, &data)).is_some(), is_valid);
}

pub fn check_key(values: &Specialization, choices: &mut Choices) {
    let mut entries: Vec<_> = values.iter().collect();
    entries.reverse();
    let (reversed, hasher) = (Specialization::from_iter(entries), RandomState::new());
    assert!(reversed == *values && hasher.hash_one(&reversed) == hasher.hash_one(values));

    let spec_id = choices.edge();
    let [a, b] = [(); 2].map(|()| choices.value(false));
    let is_same = match (a, b) {
        (Value::Float(a), Value::Float(b)) => a.to_bits() == b.to_bits(),
        _ => a == b,
    };
    assert_eq!(values.clone().with(spec_id, a) == reversed.with(spec_id, b), is_same);
}
