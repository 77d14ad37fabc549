//! An `OwnedReflection` answers as the `Reflection` of the same words does.

use spirv_view::Words;
use spirv_view::reflect::{OwnedReflection, Reflection, Specialization};
use spirv_view_fuzz::{Choices, ok};

use crate::{Json, json};

/// `written` is the JSON of `reflection`. Writing is slow, so each input takes one route.
pub fn check(
    reflection: &Reflection<'_>,
    values: &Specialization,
    written: Option<&Json>,
    choices: &mut Choices,
) {
    let mut owned = OwnedReflection::specialized(Words::from(reflection.module()), values).unwrap();
    assert_eq!(owned.module(), reflection.module());
    if choices.one_in(2) {
        let kept = owned.with_usage();
        assert_eq!(kept.as_ref().err(), reflection.usage().as_ref().err());
        let Some(kept) = ok(kept) else { return };
        owned = kept;
    }
    let owned = match choices.below(4) {
        0 => OwnedReflection::from(owned.as_reflection()),
        1 => OwnedReflection::from(reflection.clone()),
        2 => owned.clone(),
        _ => owned,
    };
    assert!(json(&owned).as_ref() == written, "an owned reflection gives other results");
}
