//! What the Khronos grammar says: names, operands, capabilities, extensions and versions.
//!
//! ```
//! use spirv_view::enums::{Capability, StorageClass};
//! use spirv_view::Opcode;
//!
//! let kill = Opcode::Kill.entry().unwrap();
//! assert_eq!((kill.name(), kill.capabilities()), ("OpKill", &[Capability::Shader][..]));
//!
//! let storage_buffer = StorageClass::KIND.enumerant_named("StorageBuffer").unwrap();
//! assert_eq!(storage_buffer.version().unwrap().to_string(), "1.3");
//! ```
//!
//! Printed names follow the specification, so a grammar update may change them. Looking an item up
//! by one of the grammar's aliases works too.

mod classes;
pub(crate) mod entry;
pub(crate) mod form;
pub(crate) mod kind;
pub(crate) mod machine;
pub(crate) mod opcode;
pub(crate) mod span;
pub(crate) mod state;

pub use crate::generated::tables::{SDK_VERSION, SPIRV_VERSION};
pub use entry::{Entry, OperandSpec, OperandSpecs, Quantifier};
pub use kind::{OperandCategory, OperandKind};

use crate::generated::tables::OPCODES;

/// Every core instruction, in the order of their opcodes.
pub fn instructions() -> &'static [Entry] {
    Entry::all_in(OPCODES)
}
