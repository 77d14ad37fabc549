//! Which names stay, and what the others become.

use spirv_view::structs::{Definitions, Language};

use super::awkward::{hostile_names, name_it};
use super::{buffer, c, fields, labelled, rust, struct_names};

/// What members with these names are called in Rust, and in C.
fn members(names: &[&[u8]]) -> [String; 2] {
    let offsets: String = (0..names.len()).map(|n| format!(" @{n}:Offset {}", n * 4)).collect();
    let mut shader = buffer(&format!("%S = TypeStruct{}{offsets}", " %f32".repeat(names.len())));
    let id = shader.id("S").0;
    (0..).zip(names).for_each(|(number, name)| name_it(&mut shader, &[id, number], name));
    [
        fields(&rust(&shader), "S").replace(": f32,", ""),
        fields(&c(&shader), "S").replace("float ", "").replace(';', ""),
    ]
}

fn members_of(names: &str) -> [String; 2] {
    members(&names.split(' ').map(str::as_bytes).collect::<Vec<_>>())
}

#[test]
fn identifiers_stay() {
    let names =
        "viewProj S nearest rad17 f32 _MainTex_ST _MVP __member0 a__b INTENSITY_MAX offset _pad0";
    assert_eq!(members_of(names), [names; 2]);
}

#[test]
fn a_name_changes_only_in_the_language_that_reserves_it() {
    let [rust, c] = members_of("type self class NULL uint8_t __LINE__ _Bool SPIRV_VIEW_ASSERT");
    assert_eq!(rust, "r#type self_ class NULL uint8_t __LINE__ _Bool SPIRV_VIEW_ASSERT");
    assert_eq!(c, "type self class_ NULL_ uint8_t_ LINE Bool xSPIRV_VIEW_ASSERT");
}

#[test]
fn a_made_up_name_never_takes_one_of_the_shaders() {
    assert_eq!(
        members_of("a a a_2 a.b a_b  member5"),
        ["a a_3 a_2 a_b_2 a_b member5_2 member5"; 2]
    );

    let shader = buffer(
        "%row = TypeArray %f32 %2 @ArrayStride 16; %T = TypeStruct %row @0:Offset 0
        %S = TypeStruct %T @0:Offset 4; Name %T \"Padded16_f32\"; MemberName %S 0 \"_pad0\"",
    );
    assert_eq!(struct_names(&c(&shader)), ["Padded16_f32_2", "Padded16_f32", "S"]);
    assert_eq!(fields(&rust(&shader), "S"), "_pad0_2: [u8; 4], _pad0: Padded16_f32,");
}

#[test]
fn other_text_becomes_an_identifier() {
    let names: [&[u8]; 5] = [b"$Globals", b"1st", "größe".as_bytes(), b"\xFF", b"*/"];
    assert_eq!(members(&names), ["Globals x1st gru00F6u00DFe uFFFD unnamed"; 2]);
    let long = "n".repeat(5000);
    let [cut, _] = members(&[long.as_bytes(); 2]);
    assert_eq!(cut, format!("{0} {0}_2", &long[..1024]));
}

#[test]
fn text_in_a_comment_stays_text() {
    let shader = hostile_names();
    for text in [rust(&shader), c(&shader)] {
        assert!(text.contains("It is the shader's `two%0Alines`."));
        assert!(text.is_ascii() && !text.contains("*/") && !text.contains("??"));
        assert!(!text.lines().any(|line| line.contains("//") && line.contains('\\')));
    }
}

#[test]
fn the_macros_of_windows_are_reserved_in_c() {
    let [rust, c] = members_of("near far small interface rad1 OPAQUE");
    assert_eq!(rust, "near far small interface rad1 OPAQUE");
    assert_eq!(c, "near_ far_ small_ interface_ rad1_ OPAQUE_");
}

#[test]
fn a_label_names_the_module_and_the_prefix() {
    let shader = buffer("%S = TypeStruct %f32 @0:Offset 0");
    let cases = [
        ("sky.spv", "sky", "sky_S"),
        ("water/sea.frag.spv", "water_sea_frag", "water_sea_frag_S"),
        ("water\\Sea Foam.SPIRV", "water_Sea_Foam", "water_Sea_Foam_S"),
        ("static.spv", "r#static", "static_S"),
        ("core.spv", "core_", "core_S"),
        ("2d-text", "x2d_text", "x2d_text_S"),
        ("é\n*/ #error.spv", "u00E9_error", "u00E9_error_S"),
        ("", "unnamed", "unnamed_S"),
    ];
    for (label, module, prefixed) in cases {
        let text = |language| labelled(Definitions::new(language), &[(label, &shader)]);
        assert!(text(Language::Rust).contains(&format!("\npub mod {module} {{\n")), "{label}");
        assert!(text(Language::C).contains(&format!("typedef struct S {prefixed};")), "{label}");
    }
}
