//! Each fast path against the general one, on fixtures in which one word is changed.

use spirv_view::Module;
use spirv_view::edit::{self, EditError};
use spirv_view::reflect::{Reflection, Slot, Specialization};

use crate::support::fixtures;

/// The fixture, and then copies with each word in turn a little higher, a little lower and zero.
fn variants(name: &str) -> impl Iterator<Item = Vec<u32>> {
    let words = fixtures::words(name);
    let changed = (5..words.len()).flat_map(|at| [0, 1, 2].map(|how| (at, how)));
    [words.clone()].into_iter().chain(changed.map(move |(at, how)| {
        let mut copy = words.clone();
        copy[at] = [copy[at].wrapping_add(1), copy[at].wrapping_sub(1), 0][how];
        copy
    }))
}

fn assert_same_in_place(
    mut words: Vec<u32>,
    copying: impl Fn(Module<'_>) -> Result<Vec<u32>, EditError>,
    in_place: impl Fn(&mut [u32]) -> Result<(), EditError>,
) {
    let expected = Module::new(&words).map_err(EditError::from).and_then(copying);
    let before = words.clone();
    assert_eq!(in_place(&mut words), expected.clone().map(drop));
    assert!(words == expected.unwrap_or(before));
}

#[test]
fn an_edit_in_place_gives_what_the_copying_edit_does() {
    let maps = [(Slot::new(0, 0), Slot::new(0, 1)), (Slot::new(0, 1), Slot::new(3, 0))];
    let values = Specialization::new().with(0, 7);
    for words in variants("vulkan/lit_fragment") {
        let rebind = |words: &mut [u32]| edit::rebind_in_place(words, &maps);
        assert_same_in_place(words.clone(), |module| edit::rebind(module, &maps), rebind);
        let specialize = |words: &mut [u32]| edit::specialize_in_place(words, &values);
        assert_same_in_place(words, |module| edit::specialize(module, &values), specialize);
    }
}

#[test]
#[cfg(feature = "serde")]
fn declarations_alone_give_the_same_reflection() {
    for (path, words) in fixtures::all() {
        let json =
            |it: spirv_view::Result<Reflection<'_>>| serde_json::to_value(it.unwrap()).unwrap();
        let (quick, whole) =
            (Reflection::from_declarations(&words), Reflection::from_words(&words));
        assert_eq!(json(quick), json(whole), "{}", path.display());
    }
}

#[test]
fn from_declarations_sees_only_the_framing_of_functions_from_version_1_4() {
    let mut words = fixtures::words("vulkan/closest_hit");
    words.pop();
    assert!(Reflection::from_words(&words).is_err());
    assert!(Reflection::from_declarations(&words).unwrap().usage().is_err());
    let cut_inside = [&words[..], &[2 << 16]].concat();
    assert_eq!(Reflection::from_declarations(&cut_inside).err(), Module::new(&cut_inside).err());
    words[1] = 0x0001_0300;
    assert_eq!(Reflection::from_declarations(&words).err(), Reflection::from_words(&words).err());
}
