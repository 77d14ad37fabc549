//! The C API of spirv-view. `include/spirv_view.h` documents every item.
//!
//! A record here has the header's fields, and then private ones that C never sees: the view that it
//! was made from, or the memory that an object owns. C only ever gets a pointer to it, so a later
//! release can add public fields before the private ones.
//!
//! Views are kept as `'static`. They last as long as their object, which is all that C may assume.

#![no_std]
#![deny(clippy::undocumented_unsafe_blocks)]
#![allow(non_camel_case_types, reason = "the names are the header's")]
#![allow(clippy::missing_safety_doc, reason = "the header says what each caller must ensure")]

#[cfg(target_endian = "big")]
compile_error!("names point into SPIR-V's words, so the C API needs a little-endian target");

extern crate alloc;

mod arena;
mod arguments;
mod changes;
mod convert;
mod cursor;
mod device;
mod disassemble;
mod edit;
mod editor;
mod error;
mod held;
mod needs;
mod pipeline;
mod prune;
mod reflection;
mod runtime;
mod setup;
mod usage;
mod validate;
mod values;

pub use changes::*;
pub use convert::*;
pub use cursor::*;
pub use device::*;
pub use disassemble::*;
pub use edit::*;
pub use editor::*;
pub use error::*;
pub use needs::*;
pub use pipeline::*;
pub use prune::*;
pub use reflection::*;
pub use runtime::*;
pub use setup::*;
pub use usage::*;
pub use validate::*;
pub use values::*;

pub const SPVV_VERSION: u32 = 3000;

#[unsafe(no_mangle)]
pub extern "C" fn spvv_version() -> u32 {
    SPVV_VERSION
}
