//! From an id to its definition.

use std::collections::BTreeMap;

use proptest::prelude::*;
use spirv_view::{ErrorKind, Id, IdIndex, Module, Opcode};

use super::{only, seeded};
use crate::support::builder::Builder;
use crate::support::fixtures;

fn assert_indexed(module: Module<'_>) {
    let definitions = module.instructions().filter_map(|raw| Some((raw.result_id()?, raw)));
    let mut expected: BTreeMap<_, _> = definitions.collect();
    // Zero is not an id.
    expected.remove(&Id(0));

    let length = IdIndex::storage_len(module);
    assert!(length <= 2 * module.words().len());
    let mut storage = vec![u32::MAX; length + 3];
    let error = IdIndex::new_in(module, &mut storage[..length - 1]).unwrap_err().kind();
    assert!(matches!(error, ErrorKind::StorageTooSmall { needed, .. } if needed == length));
    assert!(IdIndex::new_in(module, &mut storage[..length]).is_ok());

    storage.fill(5);
    for index in [IdIndex::new(module), IdIndex::new_in(module, &mut storage).unwrap()] {
        let near = expected.keys().flat_map(|id| [id.0 - 1, id.0, id.0.wrapping_add(1)]);
        for id in near.chain([0, 1, u32::MAX]).map(Id) {
            assert_eq!(index.get(id), expected.get(&id).copied(), "{id}");
        }
    }
}

#[test]
fn every_result_of_the_fixtures_is_found() {
    for (_, words) in fixtures::all() {
        assert_indexed(Module::new(&words).unwrap());
    }
}

#[test]
fn a_huge_bound_costs_no_memory() {
    let mut builder = only(Opcode::TypeVoid, &[u32::MAX - 1]);
    builder.words[3] = u32::MAX;
    assert_indexed(builder.module());
}

#[test]
fn a_number_type_is_found_from_a_type_or_a_value() {
    let mut builder = Builder::default();
    let short = builder.define(Opcode::TypeInt, &[16, 1]);
    let vector = builder.define(Opcode::TypeVector, &[short, 2]);
    let [scalar, pair] = [short, vector].map(|ty| builder.value(Opcode::Undef, ty, &[]));
    let index = IdIndex::new(builder.module());
    let names = [short, scalar, vector, pair, 99]
        .map(|id| index.number_type(Id(id)).map(|ty| ty.to_string()).unwrap_or_default());
    assert_eq!(names, ["i16", "i16", "", "", ""]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn sparse_repeated_and_out_of_range_ids_are_found(
        bound in prop_oneof![0..40u32, any::<u32>()],
        instructions in prop::collection::vec(
            (
                prop::sample::select(&[Opcode::Label, Opcode::Undef, Opcode::Store, Opcode(999)]),
                prop::collection::vec(prop_oneof![0..60u32, u32::MAX - 3.., any::<u32>()], 0..3),
            ),
            0..30,
        ),
    ) {
        let mut builder = Builder::default();
        builder.words[3] = bound;
        for (opcode, operands) in instructions {
            builder.emit(opcode, &operands);
        }
        assert_indexed(builder.module());
    }
}
