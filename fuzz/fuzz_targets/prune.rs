//! Prunes a module as it is, and with values for its constants.
//!
//! These must hold for a valid module:
//!
//! - It stays valid.
//! - Pruning twice equals pruning once.
//! - If it freezes with some values, it has a variant with those.
//! - With `keep_bindings`, it has the bindings that it had.

#![no_main]

#[allow(dead_code, reason = "the edits use the rest")]
#[path = "../../tests/support/validity.rs"]
mod validity;

use spirv_view::Module;
use spirv_view::edit::{self, PruneOptions, Pruner};
use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::validate::validate;
use spirv_view_fuzz::{Choices, ok, target};

target!(module: check);

fn check(module: Module<'_>) {
    let mut choices = Choices::of(module);
    let keeps_bindings = choices.one_in(4);
    let options = PruneOptions::new().keep_bindings(keeps_bindings);
    let Some(pruner) = ok(Pruner::new(module, options)) else { return };
    let reflection = Reflection::new(module).ok();
    let mut values = Specialization::new();
    for constant in reflection.iter().flat_map(Reflection::spec_constants) {
        let end = if constant.number_type().is_none() { 2 } else { 5 };
        if !choices.one_in(4) {
            values = values.with(constant.spec_id(), choices.below(end) as u32);
        }
    }
    let plain = ok(edit::prune(module, options));
    let (whole, partial) = (ok(pruner.variant(&values)), ok(pruner.partial_variant(&values)));
    let Some(rules) = validity::options_of(module) else { return };

    assert!(whole.is_some() || edit::freeze_all(module, &values).is_err());
    for words in [&plain, &whole, &partial].into_iter().flatten() {
        let pruned = Module::new(words).unwrap();
        validate(pruned, rules).unwrap();
        assert!(edit::prune(pruned, options).unwrap() == *words, "a second time changes it");
    }
    if let (true, Some(before), Some(words)) = (keeps_bindings, &reflection, &plain) {
        let ids = |it: &Reflection<'_>| Vec::from_iter(it.bindings().map(|binding| binding.id()));
        assert_eq!(ids(&Reflection::from_words(words).unwrap()), ids(before));
    }
}
