//! Validates in several environments.
//!
//! These must hold:
//!
//! - A validator that has seen other modules answers as a new one does.
//! - Each message is one line, about a place in the module.
//! - A module that is valid in some environment passes `check`.
//! - Giving the ids high numbers changes no verdict.

#![no_main]

#[path = "../../tests/support/sparse.rs"]
mod sparse;

use std::cell::RefCell;

use spirv_view::Module;
use spirv_view::validate::{
    DescriptorKind, Environment, Options, Relaxation, UniversalLimit, ValidationError, Validator,
    validate,
};
use spirv_view_fuzz::{Choices, check_line, target};

target!(module: check);

thread_local! {
    static REUSED: RefCell<[Validator; 2]> =
        RefCell::new([Environment::Spirv1_6, Environment::Vulkan1_3].map(Validator::new));
}

fn check(module: Module<'_>) {
    let mut choices = Choices::of(module);
    REUSED.with_borrow_mut(|validators| {
        for validator in validators {
            let verdict = validator.validate(module).map(<[_]>::to_vec);
            assert_eq!(verdict, checked(module, validator.options()));
        }
    });
    let options = options(&mut choices);
    if checked(module, options).is_ok() {
        spirv_view::check(module).unwrap();
        let spread = sparse::with_ids_from(module, 100_000);
        let options = options.with_limit(UniversalLimit::IdBound, u32::MAX);
        spread
            .iter()
            .for_each(|words| drop(validate(Module::new(words).unwrap(), options).unwrap()));
    }
}

fn checked(module: Module<'_>, options: Options) -> Result<Vec<ValidationError>, ValidationError> {
    let verdict = validate(module, options);
    for message in verdict.as_ref().map_or_else(std::slice::from_ref, Vec::as_slice) {
        check_line(message);
        check_line(message.rule());
        assert!(message.offset() <= module.words().len());
    }
    verdict
}

fn options(choices: &mut Choices) -> Options {
    let mut options = Options::new(*choices.pick(Environment::ALL).unwrap());
    for &relaxation in Relaxation::ALL {
        options = if choices.one_in(6) { options.relax(relaxation) } else { options };
    }
    for &limit in UniversalLimit::ALL {
        options =
            if choices.one_in(24) { options.with_limit(limit, choices.edge()) } else { options };
    }
    for &kind in DescriptorKind::ALL {
        if choices.one_in(4) {
            options = options.with_descriptor_layout(kind, choices.edge(), choices.edge());
        }
    }
    options
}
