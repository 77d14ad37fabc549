//! Specialization map entries and their data.

use spirv_view::ErrorKind;
use spirv_view::edit;
use spirv_view::pipeline::{PipelineError, SpecializationData, SpecializationEntry};
use spirv_view::reflect::{Reflection, Specialization};

use crate::reflect::fixture;
use crate::support::assembly::declaring;

#[test]
fn values_take_their_constants_size_and_alignment() {
    let values = Specialization::new().with(100, true).with(1, -2).with(9, 1.5).with(11, 3);
    let found = SpecializationData::new([&fixture("spec_constant_types")], &values).unwrap();
    let entries = found.entries().iter().map(|it| (it.spec_id(), it.offset(), it.size()));
    assert_eq!(entries.collect::<Vec<_>>(), [(1, 0, 1), (9, 2, 2), (11, 8, 8), (100, 16, 4)]);
    let half = 0x3E00u16.to_ne_bytes();
    let data = [&[0xFE, 0][..], &half, &[0; 4], &3f64.to_ne_bytes(), &1u32.to_ne_bytes()];
    assert_eq!(found.data(), data.concat());
}

#[test]
fn a_value_needs_a_constant_that_it_fits() {
    let error = |name, values| SpecializationData::new([&fixture(name)], &values).unwrap_err();
    assert_matches!(
        error("spec_constant_types", Specialization::new().with(2, 256)),
        PipelineError::Module { error, .. }
            if matches!(error.kind(), ErrorKind::ValueDoesNotFit { spec_id: 2, type_name: "u8", .. })
    );
    assert_matches!(
        error("spec_constant_types", Specialization::new().with(0, 2)),
        PipelineError::Module { error, .. }
            if matches!(error.kind(), ErrorKind::ValueDoesNotFit { spec_id: 0, type_name: "bool", .. })
    );
    assert_matches!(
        error("local_size_id", Specialization::new().with(7, 1)),
        PipelineError::NoSuchSpecId { spec_id: 7, available, .. } if available == [0, 1]
    );
}

#[test]
fn modules_share_an_id_only_if_the_bytes_agree() {
    let shared = |types: [&str; 2]| {
        let modules = types.map(|ty| declaring(&format!("%c = SpecConstant {ty} 0 @SpecId 4")));
        let reflections = modules.each_ref().map(|module| module.reflect());
        SpecializationData::new(&reflections, &Specialization::new().with(4, 9))
    };
    assert_eq!(shared(["%u32", "%i32"]).unwrap().data(), 9u32.to_ne_bytes());
    let conflict = shared(["%u32", "%f32"]);
    assert!(matches!(conflict, Err(PipelineError::SpecIdConflict { spec_id: 4, .. })));
}

#[test]
fn map_entries_give_back_what_was_encoded() {
    let reflection = fixture("spec_constant_types");
    let values = Specialization::new().with(100, true).with(1, -2).with(9, 1.5).with(11, 3);
    let encoded = SpecializationData::new([&reflection], &values).unwrap();
    let read = Specialization::from_map_entries(encoded.entries(), encoded.data()).unwrap();
    assert_eq!(SpecializationData::new([&reflection], &read), Ok(encoded));
    let module = reflection.module();
    assert_eq!(
        edit::specialize(module, &read).unwrap(),
        edit::specialize(module, &values).unwrap()
    );
}

#[test]
fn a_map_entry_is_held_to_vulkans_rules() {
    let module =
        declaring("%f = SpecConstant %f32 0 @SpecId 0; %b = SpecConstantTrue %bool @SpecId 1");
    let code = |entries: &[(u32, u32, usize)]| {
        let entries =
            entries.iter().map(|&(id, offset, size)| SpecializationEntry::new(id, offset, size));
        let values =
            Specialization::from_map_entries(entries, &[0; 16]).map_err(|error| error.code())?;
        Reflection::specialized(module.module(), &values).map(drop).map_err(|error| error.code())
    };
    assert_eq!(code(&[(0, 12, 4), (1, 0, 4), (9, 0, 16)]), Ok(()));
    for entries in [&[(0, 13, 4)][..], &[(0, u32::MAX, usize::MAX)], &[(0, 0, 4), (0, 4, 4)]] {
        assert_eq!(code(entries), Err(732));
    }
    for wrong_size in [(0, 0, 8), (0, 0, 2), (0, 0, 16), (1, 0, 1)] {
        assert_eq!(code(&[wrong_size]), Err(408));
    }
}

#[test]
fn bits_are_taken_as_they_are_if_they_fit() {
    let module = declaring("%f = SpecConstant %f32 0 @SpecId 0");
    let encode = |values| SpecializationData::new([&module.reflect()], &values);
    for bits in [1.5f32.to_bits(), 0x7FA0_0001] {
        assert_eq!(
            encode(Specialization::new().with_bits(0, bits)).unwrap().data(),
            bits.to_ne_bytes()
        );
    }
    assert_eq!(encode(Specialization::new().with_bits(0, 1u64 << 32)).unwrap_err().code(), 408);
}

#[test]
fn absent_ids_are_ignored_on_request_but_those_of_arrays_are_not_absent() {
    let module = declaring(
        "%c = SpecConstant %u32 0 @SpecId 0; %A = TypeArray %u32 %1; %d = SpecConstantDataKHR %A 7 @SpecId 1",
    );
    let (own, reflection) = (Specialization::new().with(0, 5), module.reflect());
    let shared = own.clone().with(9, 1).ignore_absent_ids(true);
    let expected = edit::specialize(module.module(), &own).unwrap();
    let mut in_place = module.words.clone();
    edit::specialize_in_place(&mut in_place, &shared).unwrap();
    assert!(in_place == expected && edit::specialize(module.module(), &shared) == Ok(expected));
    assert_eq!(SpecializationData::new([&reflection], &shared).unwrap().entries().len(), 1);

    let for_array = shared.with(1, 8);
    assert!(edit::specialize_in_place(&mut in_place, &for_array).is_err());
    assert!(SpecializationData::new([&reflection], &for_array).is_err());
}
