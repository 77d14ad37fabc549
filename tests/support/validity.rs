//! Holds an edit to its promise that a valid module stays valid.

use spirv_view::Module;
use spirv_view::validate::{Environment, Options, Relaxation, validate};

/// Strictest first. The last takes any client's module.
const ENVIRONMENTS: [Environment; 4] =
    [Environment::Vulkan1_0, Environment::Vulkan1_3, Environment::OpenCl2_2, Environment::Spirv1_6];

/// The strictest options under which a module is valid, without a warning.
pub fn options_of(module: Module<'_>) -> Option<Options> {
    let all = ENVIRONMENTS
        .map(|environment| Options::new(environment).relax(Relaxation::ScalarBlockLayout));
    all.into_iter()
        .find(|options| validate(module, *options).is_ok_and(|warnings| warnings.is_empty()))
}

#[track_caller]
pub fn assert_stays_valid(before: Module<'_>, after: &[u32]) {
    if let Some(options) = options_of(before) {
        validate(Module::new(after).unwrap(), options).unwrap();
    }
}
