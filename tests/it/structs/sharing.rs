//! Structs that several shaders have, and names that several structs have.

use spirv_view::structs::{Definitions, Language, StructsError};

use super::toolchain::{NATIVE, c_and_cpp, rust_program, save};
use super::{buffer, fields, labelled, rust, struct_names};
use crate::support::assembly::{Assembly, declaring};

/// A buffer `S` that holds a `Light`, whose second member is at this offset.
fn lit(before: &str, offset: u32) -> Assembly {
    buffer(&format!(
        "{before}; %Light = TypeStruct %f32 %u32 @0:Offset 0 @1:Offset {offset}
        Name %Light \"Light\"; %S = TypeStruct %Light @0:Offset 0"
    ))
}

/// A buffer `name` whose struct has that name too, and holds one float.
fn named(name: &str) -> Assembly {
    declaring(&format!(
        "%T = TypeStruct %f32 @0:Offset 0; Name %T \"{name}\"; %{name} = Global Uniform %T @Slot 0 0"
    ))
}

fn in_rust(shaders: &[(&str, &Assembly)]) -> String {
    labelled(Definitions::new(Language::Rust), shaders)
}

fn in_c(shaders: &[(&str, &Assembly)]) -> String {
    labelled(Definitions::new(Language::C), shaders)
}

fn plain_names(source: &str) -> Vec<&str> {
    let imports = source.lines().filter_map(|line| line.strip_prefix("pub use self::"));
    imports.map(|path| path.trim_end_matches(';').rsplit([':', ' ']).next().unwrap()).collect()
}

#[test]
fn equal_structs_are_one_type_whatever_their_ids() {
    let (first, second) = (lit("", 4), lit("%other = TypeInt 8 0", 4));
    assert_ne!(first.id("Light"), second.id("Light"));
    let text = in_rust(&[("a", &first), ("b", &second), ("c", &named("S"))]);
    assert_eq!(struct_names(&text), ["Light", "S", "S"]);
    let program = "pub fn same(light: Light) -> (a::Light, b::S) { (light, a::S::new(light)) }";
    assert_eq!(rust_program("one_type", &text, program), None);
}

#[test]
fn a_plain_name_disappears_once_it_means_two_structs() {
    let (near, far) = (lit("", 4), lit("", 8));
    assert_eq!(plain_names(&in_rust(&[("a", &near), ("b", &near)])), ["Light", "S"]);
    let shaders = [("a", &near), ("b", &far), ("c", &named("Fog"))];
    assert_eq!(plain_names(&in_rust(&shaders)), ["Fog"]);

    let header = in_c(&shaders);
    let is_declared = |name| header.contains(&format!(" {name};\n"));
    let names = ["a_Light", "b_Light", "a_S", "b_S", "c_Fog", "Fog", "Light", "S"];
    assert_eq!(names.map(is_declared), [true, true, true, true, true, true, false, false]);
}

#[test]
fn the_order_of_the_shaders_changes_nothing() {
    let (near, far, fog) = (lit("", 4), lit("", 8), named("Fog"));
    let mut shaders = [("a", &near), ("b", &far), ("c", &near), ("d", &fog)];
    let expected = (in_rust(&shaders), in_c(&shaders));
    for _ in 0..shaders.len() {
        shaders.swap(0, 2);
        shaders.rotate_left(1);
        assert_eq!((in_rust(&shaders), in_c(&shaders)), expected);
    }
}

#[test]
fn another_shaders_array_does_not_pad_a_struct() {
    let listed = buffer(
        "%Light = TypeStruct %f32 %u32 @0:Offset 0 @1:Offset 4; Name %Light \"Light\"
        %all = TypeRuntimeArray %Light @ArrayStride 16; %S = TypeStruct %all @0:Offset 0",
    );
    let text = in_rust(&[("alone", &lit("", 4)), ("listed", &listed)]);
    let (alone, listed) = text.split_once("pub mod listed").unwrap();
    assert_eq!(fields(alone, "Light"), "member0: f32, member1: u32,");
    assert_eq!(fields(listed, "Light"), "member0: f32, member1: u32, _pad0: [u8; 8],");
}

#[test]
fn a_matrixs_order_tells_structs_apart() {
    let matrix = |order| {
        buffer(&format!(
            "%M = TypeMatrix %vec4 4; %S = TypeStruct %M @0:Offset 0 @0:MatrixStride 16 @0:{order}"
        ))
    };
    let text = in_rust(&[("a", &matrix("RowMajor")), ("b", &matrix("ColMajor"))]);
    assert_eq!((struct_names(&text), plain_names(&text)), (vec!["S", "S"], vec![]));
}

#[test]
fn structs_of_one_name_in_one_shader_are_named_after_their_variables() {
    let second = "%Other = TypeStruct %f64 @0:Offset 0; Name %Other \"Light\"
        %Lamps = TypeStruct %Other @0:Offset 0; %lamps = Global Uniform %Lamps @Slot";
    for slot in ["0 0", "1 0"] {
        let both = lit(&format!("{second} {slot}"), 4);
        let text = in_rust(&[("both", &both), ("one", &lit("", 4))]);
        assert_eq!(fields(&text, "Light_lamps"), "member0: f64,");
        assert_eq!(fields(&text, "Light_v"), "member0: f32, member1: u32,");
        assert!(text.contains("pub use super::both::Light_v as Light;"));
        assert_eq!(plain_names(&text), ["Light_lamps", "Light_v", "S", "lamps"]);
    }
}

#[test]
fn a_shaders_name_outranks_a_plain_one() {
    let shaders = [("sky", &named("Fog")), ("Fog", &named("sky_Fog"))];
    assert_eq!(plain_names(&in_rust(&shaders)), ["sky_Fog"]);
    let header = in_c(&shaders);
    assert_eq!(header.matches(" sky_Fog;").count(), 1);
    assert!(header.contains("typedef struct Fog sky_Fog;"));
}

#[test]
fn a_name_that_two_shaders_need_is_refused() {
    let mut definitions = Definitions::new(Language::C);
    definitions.add("sky.frag.spv", &named("Fog").reflect()).unwrap();
    let text = definitions.to_string();
    definitions.add("sky/frag", &named("Fog").reflect()).unwrap();
    for (label, shader, taken) in
        [("sky/frag", "Haze", "sky_frag"), ("sky", "frag_Fog", "sky_frag_Fog")]
    {
        let error = definitions.add(label, &named(shader).reflect()).unwrap_err();
        assert_eq!(error.code(), 953);
        assert_matches!(error, StructsError::NameTaken { name, other, .. } if name == taken && other == "sky.frag.spv");
    }
    assert_eq!(definitions.to_string(), text);
}

#[test]
fn a_shader_that_fails_adds_nothing() {
    let bad = lit("%T = TypeStruct %bool; %address = TypePointer PhysicalStorageBuffer %T", 8);
    let good = lit("", 8);
    let mut definitions = Definitions::new(Language::Rust);
    let empty = definitions.to_string();
    definitions.add("0.spv", &bad.reflect()).unwrap_err();
    assert_eq!(definitions.to_string(), empty);
    definitions.add("0.spv", &good.reflect()).unwrap();
    assert_eq!(definitions.to_string(), rust(&good));
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn separate_headers_share_equal_structs_and_may_disagree_without_plain_names() {
    let (near, far) = (lit("", 4), lit("", 8));
    let headers = |plain_names, shaders: &[(&str, &Assembly)]| {
        let one = |shader| labelled(Definitions::new(Language::C).plain_names(plain_names), shader);
        let program = "b_Light same(a_Light light) { return light; }\n";
        shaders.chunks(1).map(one).collect::<String>() + program
    };
    let all = [("a", &near), ("b", &near), ("c", &far)];
    let texts = [headers(true, &all[..2]), headers(false, &all), headers(true, &all)];
    let paths = save("separate", "h", &texts);
    assert_eq!(c_and_cpp(NATIVE, &paths[..2], &[]), [None, None]);
    for complaint in c_and_cpp(NATIVE, &paths[2..], &[]) {
        assert!(complaint.unwrap().contains("redefinition"));
    }
}
