//! Specialization map entries and their data.

use spirv_view::pipeline::{PipelineError, SpecializationData};
use spirv_view::reflect::Specialization;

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
        PipelineError::ValueDoesNotFit { spec_id: 2, value, ty, .. }
            if value == 256.into() && ty.to_string() == "u8"
    );
    assert_matches!(
        error("spec_constant_types", Specialization::new().with(0, 2)),
        PipelineError::ValueIsNotBool { spec_id: 0, value, .. } if value == 2.into()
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
