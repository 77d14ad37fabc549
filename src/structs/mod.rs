//! Rust and C bindings for shaders: their blocks, with explicit padding and checked offsets, and the
//! numbers that a loader needs.
//!
//! ```
//! use spirv_view::reflect::Reflection;
//! use spirv_view::structs::{Definitions, Language};
//!
//! # let words = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"));
//! let mut definitions = Definitions::new(Language::Rust);
//! definitions.add("lit.frag.spv", &Reflection::from_words(words)?)?;
//! let source = definitions.to_string();
//! assert!(source.contains("pub mod lit_frag {") && source.contains("pub lights: [Light; 4],"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/host-structs.md` says what each layout and each name becomes.

// The stages, in order. A shader is read into shapes, which say what it declares, and an interface.
// It is then laid out and named on its own, so that no other shader can change it. Only the catalog
// sees them all, to find which structs are equal.
mod error;
mod language;
mod options;

mod allowance;
mod constants;
mod interface;
mod read;
mod roots;
mod shader;
mod shape;

mod host;
mod lay_out;

mod comments;
mod definition;
mod naming;
mod reserved;
mod scope;
mod unit;

mod catalog;

mod c;
mod rust;

use alloc::collections::BTreeMap;
use alloc::string::String;
use core::fmt;

use crate::reflect::Reflection;
use allowance::Allowance;
use catalog::Catalog;
pub use error::StructsError;
pub use language::Language;
use options::Options;
use shader::Shader;

/// The bindings of any number of shaders. It prints as one source file.
///
/// The same shaders give the same text, in whichever order they are added.
#[derive(Clone)]
pub struct Definitions {
    options: Options,
    /// By the name of their module in Rust, or their prefix in C.
    shaders: BTreeMap<String, Shader>,
    allowance: Allowance,
    /// In C, each name that starts with a prefix, and that prefix.
    prefixed: BTreeMap<String, String>,
}

impl Definitions {
    /// No shaders yet.
    pub fn new(language: Language) -> Self {
        Self {
            options: Options::new(language),
            shaders: BTreeMap::new(),
            allowance: Allowance::default(),
            prefixed: BTreeMap::new(),
        }
    }

    /// Whether Rust structs derive `bytemuck::Pod` and `bytemuck::Zeroable`. It is off by default.
    ///
    /// The crate that includes them needs bytemuck's feature `derive`, and `min_const_generics` if
    /// a shader has an array of more than 32 elements.
    #[must_use]
    pub fn derive_pod(mut self, derives_pod: bool) -> Self {
        self.options.derives_pod = derives_pod;
        self
    }

    /// Has Rust structs also derive the trait at this `path`, such as `serde::Serialize`.
    ///
    /// # Errors
    ///
    /// If it is no path.
    pub fn derive(mut self, path: &str) -> Result<Self, StructsError> {
        self.options.add_derive(path)?;
        Ok(self)
    }

    /// Writes a vector or a matrix as a type of your own, such as `vec3` as `glam::Vec3`.
    ///
    /// `shader_type` is spelled as in GLSL or as reflection prints it: `uvec2`, `mat4x3<f32>`. A
    /// matrix may go on with `:row_major`, without which only column-major ones are meant, and with
    /// a stride, as in `mat3:16`. In Rust, `host_type` needs its full path.
    ///
    /// The compiler still asserts each offset and size, and so refuses a type that does not fit.
    ///
    /// # Errors
    ///
    /// If `shader_type` is not such a type or already has another `host_type`, or if `host_type` is
    /// empty or more than a line.
    pub fn map_type(mut self, shader_type: &str, host_type: &str) -> Result<Self, StructsError> {
        self.options.add_mapping(shader_type, host_type)?;
        Ok(self)
    }

    /// Whether a struct also gets its plain name, such as `Scene`, if that means only this struct.
    ///
    /// It is on by default. Without plain names, headers that disagree on one can be included together.
    #[must_use]
    pub fn plain_names(mut self, has_plain_names: bool) -> Self {
        self.options.has_plain_names = has_plain_names;
        self
    }

    /// Adds a shader's structs, bindings, entry points and specialization constants.
    ///
    /// The `label`, without `.spv`, names its module in Rust and its prefix in C:
    /// `water/sea.frag.spv` gives `water_sea_frag`. Adding the same shader again changes nothing.
    ///
    /// # Errors
    ///
    /// If a struct has a fault, has no layout or is too large, if the text would pass
    /// [`Limit::ExpandedBytes`](crate::Limit::ExpandedBytes), or if another shader has taken a name
    /// that this one needs. Then nothing is added.
    pub fn add(&mut self, label: &str, reflection: &Reflection<'_>) -> Result<(), StructsError> {
        let name = naming::shader_name(label, self.options.language);
        let mut allowance = self.allowance.with_module(reflection.module(), name.len());
        let shader = Shader::read(label, reflection, &mut allowance)?;
        let taken = |name: &str, other: &Shader| StructsError::NameTaken {
            name: name.into(),
            other: other.label.clone(),
        };
        if let Some(other) = self.shaders.get(&name) {
            return if other.has_bindings_of(&shader) { Ok(()) } else { Err(taken(&name, other)) };
        }
        if self.options.language == Language::C {
            // `sky` with `frag_UBO` and `sky_frag` with `UBO` would both give `sky_frag_UBO`.
            let wanted = c::prefixed_names(&name, &shader, &self.options);
            let owner_of = |wanted| Some((wanted, self.shaders.get(self.prefixed.get(wanted)?)?));
            if let Some((wanted, other)) = wanted.iter().find_map(owner_of) {
                return Err(taken(wanted, other));
            }
            self.prefixed.extend(wanted.into_iter().map(|wanted| (wanted, name.clone())));
        }
        self.shaders.insert(name, shader);
        self.allowance = allowance;
        Ok(())
    }
}

impl fmt::Display for Definitions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shaders = self.shaders.iter().map(|(name, shader)| (name.as_str(), shader));
        let catalog = Catalog::new(shaders, &self.options);
        writeln!(f, "// Written by spirv-view from SPIR-V. Do not edit.")?;
        match self.options.language {
            Language::Rust => rust::write(f, &catalog, &self.options),
            Language::C => c::write(f, &catalog),
        }
    }
}

impl fmt::Debug for Definitions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Definitions")
            .field("options", &self.options)
            .field("shaders", &self.shaders.keys())
            .finish_non_exhaustive()
    }
}
