//! Writes bindings, lists the leaves of blocks, writes to them, and checks structs against them.
//!
//! These must hold:
//!
//! - A header, read back, has no hidden padding, asserts every offset and size, and holds the
//!   shader's numbers at their offsets.
//! - A module that is refused or repeated adds nothing, and the order of two changes nothing.
//! - A block that passes `check_struct!` has the struct's type of number.
//! - Each leaf's path leads to it.
//! - A failed write changes nothing.

#![no_main]

#[path = "../../tests/it/structs/header.rs"]
mod header;

use spirv_view::reflect::{Block, Leaf, Reflection};
use spirv_view::structs::{Definitions, Language};
use spirv_view::{Module, check_struct};
use spirv_view_fuzz::{Choices, ok, show, target};

use header::Header;

target!(module: check);

fn check(module: Module<'_>) {
    let Some(reflection) = ok(Reflection::new(module)) else { return };
    let mut choices = Choices::of(module);
    for block in reflection.bindings().filter_map(|binding| binding.block()).take(4) {
        block.leaves().take(16).for_each(|leaf| check_leaf(block, &leaf, &mut choices));
        check_fields(block);
    }

    for language in [Language::Rust, Language::C] {
        let plain = Definitions::new(language).plain_names(choices.below(4) > 0);
        let Some(text) = source(plain, &reflection) else { continue };
        if language == Language::C {
            Header::parse(&text).check(&reflection);
        }
    }
    source(with_options(&reflection, &mut choices), &reflection);
}

/// Maps some vectors and matrices. The module's names serve as mistyped options.
fn with_options(reflection: &Reflection<'_>, choices: &mut Choices) -> Definitions {
    let language = [Language::Rust, Language::C][choices.below(2)];
    let mut definitions = Definitions::new(language).derive_pod(choices.below(2) == 0);
    for name in reflection.bindings().filter_map(|binding| binding.name()).take(4) {
        ok(definitions.clone().map_type(&name.to_string_lossy(), "T"));
        ok(definitions.clone().derive(&name.to_string_lossy()));
    }
    for ty in ["vec2", "vec3", "vec4", "uvec4", "mat2", "mat3:16", "mat4", "mat4x2:row_major"] {
        if choices.below(2) == 0 {
            definitions = definitions.map_type(ty, "Mapped").unwrap();
        }
    }
    definitions.derive("PartialEq").unwrap()
}

/// A shader that is refused adds nothing, and nor does one that is added again. Under another name
/// it adds no struct but that of its constants, and the order of the two does not matter.
fn source(empty: Definitions, reflection: &Reflection<'_>) -> Option<String> {
    let with = |labels: &[&str]| {
        let mut definitions = empty.clone();
        let add = |label: &&&str| ok(definitions.add(label, reflection)).is_some();
        (labels.iter().filter(add).count(), definitions.to_string())
    };
    let (added, text) = with(&["a"]);
    if added == 0 {
        assert_eq!(text, empty.to_string());
        return None;
    }
    assert!(text.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')));
    assert_eq!(with(&["a", "a.spv"]).1, text);
    if let (2, both) = with(&["a", "b"]) {
        assert_eq!(with(&["b", "a"]).1, both);
        let count = |text: &str| text.matches("\n    #[repr(C").count();
        assert!(count(&both) <= count(&text) + reflection.spec_constants().len().min(1));
    }
    Some(text)
}

fn check_leaf(block: Block<'_>, leaf: &Leaf<'_>, choices: &mut Choices) {
    show(leaf);
    // At the end of the address space, `locate` refuses a little earlier.
    if let Some(found) = ok(block.locate(leaf.path())) {
        assert_eq!((found.offset(), found.ty().id()), (leaf.offset(), leaf.ty().id()));
    } else {
        assert!(leaf.offset() > u64::MAX / 2, "{leaf:?}");
    }

    let (place, mut buffer) = (leaf.placement(), vec![0; choices.below(1024)]);
    let written = ok(match choices.below(5) {
        0 => place.write(&mut buffer, &u32::MAX),
        1 => place.write(&mut buffer, &1f32),
        2 => place.write(&mut buffer, &[1f32; 4][..choices.below(5)]),
        3 => place.write(&mut buffer, &[1f32; 16][..choices.below(17)]),
        _ => place.write(&mut buffer, &[[1f32; 4]; 4]),
    });
    let first_change = buffer.iter().position(|byte| *byte != 0);
    assert!(first_change.is_none_or(|at| written.is_some() && at as u64 >= leaf.offset()));
}

/// These structs hold only floats, so a block that passes does too, but for a runtime array, which needs no field.
fn check_fields(block: Block<'_>) {
    #[repr(C)]
    struct Camera {
        view: [[f32; 4]; 4],
        projection: Matrix,
        eye: [f32; 3],
    }
    #[repr(C)]
    struct Matrix([f32; 16]);
    #[repr(C)]
    struct Light {
        position: [f32; 3],
        radius: f32,
        color: [f32; 4],
    }
    #[repr(C)]
    struct Scene<T> {
        ambient: [f32; 4],
        lights: [T; 4],
    }
    let by_columns = check_struct!(block, Camera { view, projection: [f32; 16], eye });
    let by_rows = check_struct!(block, Camera { view in row_major, projection: Matrix { 0 }, eye });
    assert!(by_columns.is_err() || by_rows.is_err());
    assert!(check_struct!(block, Camera { view, projection, eye }).is_err());
    let outcomes = [
        by_columns,
        by_rows,
        check_struct!(block, Scene<[f32; 8]> { ambient, lights }),
        check_struct!(block, Scene<Light> { ambient, lights: Light { position, radius, color } }),
    ];
    if outcomes.into_iter().filter_map(ok).count() > 0 {
        let has_bytes = |leaf: &Leaf<'_>| leaf.placement().size() > 0 && !leaf.path().contains('[');
        for leaf in block.leaves().take(64).filter(has_bytes) {
            let number = leaf.ty().number_type().map(|number| number.to_string());
            assert_eq!((number.as_deref(), leaf.offset() % 4), (Some("f32"), 0), "{leaf:?}");
        }
    }
}
