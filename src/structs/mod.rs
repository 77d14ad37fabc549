//! Rust and C definitions of a shader's blocks, with explicit padding and checked offsets.
//!
//! ```
//! use spirv_view::reflect::Reflection;
//! use spirv_view::structs::{Definitions, Language};
//!
//! # let words = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"));
//! let mut definitions = Definitions::new(Language::Rust);
//! definitions.add("lit_fragment.spv", &Reflection::from_words(words)?)?;
//! assert!(definitions.to_string().contains("pub lights: [Light; 4],"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/host-structs.md` says what each layout and each name becomes.

// The stages, in order. A module is read into shapes, which say what the shader declares. Those of
// all modules are laid out as host types, which are then named and written one struct at a time.
mod error;
mod language;
mod read;
mod roots;
mod shape;

mod host;
mod lay_out;

mod comments;
mod definition;
mod naming;
mod reserved;
mod scope;

mod c;
mod rust;

use core::fmt;

use crate::reflect::Reflection;
use definition::NamedTypes;
pub use error::StructsError;
pub use language::Language;
use shape::Shapes;

/// The structs of any number of modules. It prints as one source file.
///
/// The same modules, added in the same order, give the same text.
#[derive(Clone)]
pub struct Definitions {
    language: Language,
    derives_pod: bool,
    shapes: Shapes,
}

impl Definitions {
    /// No structs yet.
    pub fn new(language: Language) -> Self {
        Self { language, derives_pod: false, shapes: Shapes::default() }
    }

    /// Whether Rust structs derive `bytemuck::Pod` and `bytemuck::Zeroable`. It is off by default.
    ///
    /// The crate that includes them needs bytemuck's feature `derive`, and `min_const_generics` if
    /// a shader has an array of more than 32 elements.
    #[must_use]
    pub fn derive_pod(self, derives_pod: bool) -> Self {
        Self { derives_pod, ..self }
    }

    /// Adds every block, push constant block, shader record and addressed struct of a module.
    ///
    /// A struct that equals an earlier one is written once. Where modules have different structs
    /// of one name, a comment gives the `label` of each one's module, such as its file's name.
    ///
    /// # Errors
    ///
    /// If one of them has a fault, has no layout or is too large, or if the text would pass
    /// [`Limit::ExpandedBytes`](crate::Limit::ExpandedBytes). Then nothing is added.
    pub fn add(&mut self, label: &str, reflection: &Reflection<'_>) -> Result<(), StructsError> {
        read::add_module(&mut self.shapes, label, reflection)
    }
}

impl fmt::Display for Definitions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let types = lay_out::host_types(&self.shapes, self.language);
        let named = NamedTypes::new(&self.shapes, &types, self.language);
        writeln!(f, "// Written by spirv-view from SPIR-V. Do not edit.")?;
        match self.language {
            Language::Rust => rust::write(f, named.definitions(), self.derives_pod),
            Language::C => c::write(f, named.definitions()),
        }
    }
}

impl fmt::Debug for Definitions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Definitions")
            .field("language", &self.language)
            .field("derives_pod", &self.derives_pod)
            .finish_non_exhaustive()
    }
}
