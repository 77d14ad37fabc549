//! A specialization as the key of a pipeline cache.

use std::collections::HashSet;

use spirv_view::reflect::Specialization;

#[test]
fn a_key_equals_only_itself() {
    let new = Specialization::new;
    let keys = [
        new(),
        new().with(0, 0),
        new().with(1, 0),
        new().with(0, 0).with(1, 0),
        new().with(0, false),
        new().with(0, 0.0),
        new().with(0, -0.0),
        new().with(0, f64::NAN),
        new().with(0, -f64::NAN),
    ];
    let cache = HashSet::from(keys.clone());
    for key in &keys {
        assert_eq!(keys.iter().filter(|other| *other == key).count(), 1, "{key:?}");
        assert!(cache.contains(key), "{key:?}");
    }
}

#[test]
fn the_order_and_the_rust_types_of_values_do_not_count() {
    let first = Specialization::new().with(0, 7u8).with(1, 0.5f32);
    let second = Specialization::new().with(1, 0.5f64).with(0, true).with(0, 7i64);
    assert_eq!(HashSet::from([first, second]).len(), 1);
}
