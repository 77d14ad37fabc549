//! Structs that several modules have.

use spirv_view::structs::{Definitions, Language};

use super::{buffer, fields, rust, source, struct_names};
use crate::support::assembly::Assembly;

/// A buffer `S` that holds a `Light`, whose second member is at this offset.
fn lit(before: &str, offset: u32) -> Assembly {
    buffer(&format!(
        "{before}; %Light = TypeStruct %f32 %u32 @0:Offset 0 @1:Offset {offset}
        Name %Light \"Light\"; %S = TypeStruct %Light @0:Offset 0"
    ))
}

#[test]
fn equal_structs_are_written_once_whatever_their_ids() {
    let (first, second) = (lit("", 4), lit("%other = TypeInt 8 0", 4));
    assert_ne!(first.id("Light"), second.id("Light"));
    assert_eq!(source(Language::Rust, &[first.reflect(), second.reflect()]), rust(&first));
}

#[test]
fn different_structs_of_one_name_are_told_apart() {
    let shaders = [lit("", 4), lit("", 8), lit("", 4)];
    let text = source(Language::C, &shaders.each_ref().map(Assembly::reflect));
    assert_eq!(struct_names(&text), ["Light", "S", "Light_2", "S_2"]);
    assert_eq!(fields(&text, "S_2"), "struct Light_2 member0;");
    assert_eq!(text.matches("First seen in `1.spv`.").count(), 2);
    assert!(!text.contains("2.spv"));
}

#[test]
fn a_struct_is_shared_where_only_one_module_has_an_array_of_it() {
    let alone = lit("", 4);
    let listed = buffer(
        "%Light = TypeStruct %f32 %u32 @0:Offset 0 @1:Offset 4; Name %Light \"Light\"
        %all = TypeRuntimeArray %Light @ArrayStride 16; %S = TypeStruct %all @0:Offset 0",
    );
    let text = source(Language::Rust, &[alone.reflect(), listed.reflect()]);
    assert_eq!(struct_names(&text), ["Light", "S", "S_2"]);
    assert_eq!(fields(&text, "S_2"), "member0: [Light; 0],");
}

#[test]
fn a_module_that_fails_adds_nothing() {
    let bad = lit("%T = TypeStruct %bool; %address = TypePointer PhysicalStorageBuffer %T", 8);
    let good = lit("", 8);
    let mut definitions = Definitions::new(Language::Rust);
    let empty = definitions.to_string();
    definitions.add("bad", &bad.reflect()).unwrap_err();
    assert_eq!(definitions.to_string(), empty);
    definitions.add("good", &good.reflect()).unwrap();
    assert_eq!(definitions.to_string(), rust(&good));
}
