//! Evaluated constants, and the caller's own values.

use spirv_view::number::Value;
use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::{ErrorKind, Module};

use crate::support::assembly::{declaring, entry};
use crate::support::fixtures;

fn specialized(name: &str, values: &Specialization) -> spirv_view::Result<Reflection<'static>> {
    let words = fixtures::words(&format!("vulkan/{name}")).leak();
    Reflection::specialized(Module::new(words).unwrap(), values)
}

#[test]
fn a_value_changes_sizes_but_not_the_default() {
    let reflection = specialized("lit_fragment", &Specialization::new().with(0, 10)).unwrap();
    let scene = reflection.binding_named("scene").unwrap().block().unwrap();
    assert_eq!(scene.size(), 16 + 10 * 32);
    assert_eq!(scene.locate("lights[9].color").unwrap().offset(), 16 + 9 * 32 + 16);
    let count = reflection.spec_constants().next().unwrap();
    assert_eq!((count.default_value(), count.value()), (Value::Int(4), Value::Int(10)));
    assert_eq!(count.default_bits(), 4);
}

#[test]
fn a_value_reaches_counts_through_operations() {
    let reflection = specialized("descriptor_arrays", &Specialization::new().with(4, 5)).unwrap();
    let count = |name| reflection.binding_named(name).unwrap().count();
    assert_eq!((count("cascades"), count("decals")), (Some(5), Some(11)));
}

#[test]
fn a_value_reaches_both_forms_of_workgroup_size() {
    let values = Specialization::new().with(0, 3).with(1, 5).with(9, 7);
    let size = |name| entry(&specialized(name, &values).unwrap()).workgroup_size();
    assert_eq!(size("local_size_id"), Some([5, 4, 3]));
    assert_eq!(size("buffer_access"), Some([7, 2, 1]));
}

#[test]
fn a_value_must_fit_its_type() {
    let unfit: [(u32, Value); 5] =
        [(0, 2.into()), (1, 128.into()), (2, (-1).into()), (5, true.into()), (6, 0.5.into())];
    for (id, value) in unfit {
        let error = specialized("spec_constant_types", &Specialization::new().with(id, value));
        let kind = error.unwrap_err().kind();
        assert!(matches!(kind, ErrorKind::ValueDoesNotFit { spec_id, .. } if spec_id == id));
    }
}

#[test]
fn operations_work_at_their_own_width() {
    let cases = [
        ("%x = SpecConstantOp %u8 IAdd %big %big; %n = SpecConstantOp %u32 UConvert %x", 144),
        ("%x = SpecConstantOp %i32 SConvert %big; %n = SpecConstantOp %i32 SNegate %x", 56),
        ("%n = SpecConstantOp %i32 SMod %minus %3", 2),
        ("%x = SpecConstantOp %i32 SRem %minus %3; %n = SpecConstantOp %i32 ISub %3 %x", 4),
        ("%n = SpecConstantOp %u32 UDiv %minus %2", 0x7FFF_FFFC),
        (
            "%x = Constant %u64 0 5; %s = Constant %u32 32
          %n = SpecConstantOp %u64 ShiftRightLogical %x %s",
            5,
        ),
        (
            "%c = SpecConstantOp %bool SLessThan %minus %0
          %n = SpecConstantOp %u32 Select %c %2 %3",
            2,
        ),
        ("%x = SpecConstantOp %u32 UDiv %1 %0; %n = SpecConstantOp %u32 Select %true %3 %x", 3),
        (
            "%pair = TypeVector %u32 2; %v = ConstantComposite %pair %2 %3
          %w = SpecConstantOp %pair IMul %v %v; %n = SpecConstantOp %u32 CompositeExtract %w 1",
            9,
        ),
    ];
    for (operations, expected) in cases {
        let module = declaring(&format!(
            "%u8 = TypeInt 8 0; %big = SpecConstant %u8 200; %minus = SpecConstant %i32 -7
            {operations}
            %T = TypeArray %sampler %n; %v0 = Global UniformConstant %T @Slot 0 0"
        ));
        let count = module.reflect().bindings().next().unwrap().count();
        assert_eq!(count, Some(expected), "{operations}");
    }
}

#[test]
fn an_insertion_changes_one_nested_element() {
    let element = |indexes| {
        let module = declaring(&format!(
            "%pair = TypeVector %u32 2; %grid = TypeArray %pair %2
            %row = ConstantComposite %pair %1 %2; %old = ConstantComposite %grid %row %row
            %new = SpecConstantOp %grid CompositeInsert %3 %old 1 0
            %n = SpecConstantOp %u32 CompositeExtract %new {indexes}
            %T = TypeArray %sampler %n; %v = Global UniformConstant %T @Slot 0 0"
        ));
        module.reflect().bindings().next().unwrap().count()
    };
    assert_eq!(["0 0", "0 1", "1 0", "1 1"].map(element), [1, 2, 3, 2].map(Some));
}

const TWO_IDS: &str = "%a = SpecConstant %u32 2 @SpecId 7; %b = SpecConstant %u32 3 @SpecId 4";

#[test]
fn a_length_names_the_constants_that_it_depends_on() {
    let of = |length: &str| {
        let module = declaring(&format!("{TWO_IDS}; {length}; %T = TypeArray %f32 %n"));
        module.reflect().ty(module.id("T")).unwrap().length_spec_ids()
    };
    assert_eq!(of("%n = Constant %u32 2"), [0; 0]);
    assert_eq!(of("%n = SpecConstantOp %u32 IMul %a %b"), [4, 7]);
    let second = "%V = TypeVector %u32 2; %v = SpecConstantComposite %V %a %b
        %n = SpecConstantOp %u32 CompositeExtract %v 1";
    assert_eq!(of(second), [4]);
}

#[test]
fn each_dimension_of_a_workgroup_names_its_constants() {
    let built_in =
        "%V = TypeVector %u32 3; %v = SpecConstantComposite %V %a %1 %b @BuiltIn WorkgroupSize";
    for size in [built_in, "ExecutionModeId %main LocalSizeId %a %1 %b"] {
        let module = declaring(&format!("{TWO_IDS}; {size}"));
        let found = module.reflect().entry_points().next().unwrap().workgroup_size_spec_ids();
        assert_eq!(found, Some([vec![7], vec![], vec![4]]));
    }
}

#[test]
fn a_boolean_and_an_integer_may_share_an_id() {
    let module =
        declaring("%on = SpecConstantFalse %bool @SpecId 0; %n = SpecConstant %u32 0 @SpecId 0");
    let with = |value: u32| {
        Reflection::specialized(module.module(), &Specialization::new().with(0, value))
    };
    assert!(with(1).unwrap().spec_constants().map(|it| it.value().to_string()).eq(["true", "1"]));
    assert!(with(2).is_err());
}

#[test]
fn constant_data_is_unpacked_from_its_words() {
    let module = declaring(
        "%u8 = TypeInt 8 0; %T = TypeArray %u8 %3; %data = SpecConstantDataKHR %T 197121 @SpecId 9",
    );
    let reflection = module.reflect();
    let data = reflection.spec_data().next().unwrap();
    assert_eq!(data.spec_id(), 9);
    assert!(data.default_values().map(|it| it.bits()).eq([1, 2, 3]));
}
