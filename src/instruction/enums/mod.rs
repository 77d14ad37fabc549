//! Every kind of enumerant and mask in the core grammar.
//!
//! Each is an open newtype with constants in the specification's spelling, so values from a newer
//! SPIR-V pass through. An alias is one more constant.
//!
//! ```
//! use spirv_view::enums::{MemoryAccess, StorageClass};
//!
//! assert_eq!(StorageClass::Uniform.name(), Some("Uniform"));
//! assert_eq!(StorageClass(9999).to_string(), "9999");
//! assert_eq!((MemoryAccess::Volatile | MemoryAccess::Aligned).to_string(), "Volatile|Aligned");
//! ```
//!
//! Where operands follow the value, as after a [`Decoration`], views return a [`WithParameters`].

pub(crate) mod macros;
pub(crate) mod parameters;

pub use crate::generated::enums::*;
pub use crate::generated::parameters::*;
pub use parameters::WithParameters;
