//! Validation, with the verdicts of `spirv-val`, fast enough for every load.
//!
//! ```
//! use spirv_view::Module;
//! use spirv_view::validate::{Environment, Options, Validator};
//!
//! # let words = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"));
//! let mut validator = Validator::new(Options::new(Environment::Vulkan1_3));
//! match validator.validate(Module::new(words)?) {
//!     Ok(warnings) => println!("valid, with {} warnings", warnings.len()),
//!     Err(error) if error.is_unknown() => println!("too new to judge: {error}"),
//!     Err(error) => println!("invalid: {error}"),
//! }
//! # Ok::<(), spirv_view::Error>(())
//! ```
//!
//! The first fault ends the validation. Time and memory are nearly in proportion to the module, and
//! nothing recurses.

mod engine;
mod environment;
mod error;
mod message;
mod options;
mod rules;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use crate::Module;
use engine::state::State;
pub use environment::{Environment, UnknownEnvironment};
pub use error::{Citation, ValidationError, ValidationErrorKind};
pub use options::{DescriptorKind, Options, Relaxation, UniversalLimit};

/// Validates one module, and gives its warnings. For many modules, a [`Validator`] is faster.
///
/// # Errors
///
/// As [`Validator::validate`].
pub fn validate(
    module: Module<'_>,
    options: impl Into<Options>,
) -> Result<Vec<ValidationError>, ValidationError> {
    Validator::new(options).validate(module).map(<[_]>::to_vec)
}

/// Validates modules one after another, in memory that it keeps.
///
/// Once its tables have grown to fit, it allocates nothing, unless a module's id bound is
/// greater than its length in words.
pub struct Validator {
    options: Options,
    state: Box<State>,
}

impl Validator {
    /// A validator with these options, or for this [`Environment`].
    pub fn new(options: impl Into<Options>) -> Self {
        Self { options: options.into(), state: Box::default() }
    }

    /// The options that it was made with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Succeeds if the module is valid, and gives the warnings. A warning is a breach of the
    /// specification that `spirv-val` lets pass, or the name of an extension that the grammar lacks.
    ///
    /// # Errors
    ///
    /// The first fault, or else the first thing that it [cannot
    /// judge](ValidationError::is_unknown).
    pub fn validate(&mut self, module: Module<'_>) -> Result<&[ValidationError], ValidationError> {
        engine::run(module, &self.options, &mut self.state)?;
        Ok(self.state.warnings.get_mut())
    }
}

impl fmt::Debug for Validator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Validator").field("options", &self.options).finish_non_exhaustive()
    }
}
