//! Writes structs, and finds the shader's numbers in them. Lists leaves, and writes to them.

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

    let [rust, c] = [Language::Rust, Language::C].map(|language| source(language, &reflection));
    assert_eq!(rust.is_some(), c.is_some());
    let Some((rust, c)) = rust.zip(c) else { return };
    assert!(rust.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')));
    Header::parse(&c).check(&reflection);
}

/// A module that is refused adds nothing, and nor does one that is added again.
fn source(language: Language, reflection: &Reflection<'_>) -> Option<String> {
    let mut definitions = Definitions::new(language);
    let empty = definitions.to_string();
    let added = ok(definitions.add("first", reflection));
    let text = definitions.to_string();
    assert!(added.is_some() || text == empty);
    ok(definitions.add("second", reflection));
    assert_eq!(definitions.to_string(), text);
    added.map(|()| text)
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
    let written = ok(match choices.below(4) {
        0 => place.write(&mut buffer, &u32::MAX),
        1 => place.write(&mut buffer, &1f32),
        2 => place.write(&mut buffer, &[1f32; 4][..choices.below(5)]),
        _ => place.write(&mut buffer, &[[1f32; 4]; 4]),
    });
    let first_change = buffer.iter().position(|byte| *byte != 0);
    assert!(first_change.is_none_or(|at| written.is_some() && at as u64 >= leaf.offset()));
}

fn check_fields(block: Block<'_>) {
    #[repr(C)]
    struct Host {
        view: [[f32; 4]; 4],
        projection: [[f32; 4]; 4],
        eye: [f32; 3],
    }
    if ok(check_struct!(block, Host { view, projection, eye })).is_some() {
        assert!(block.members().any(|member| member.offset() == 128));
    }
}
