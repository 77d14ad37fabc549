//! A zero-copy SPIR-V parser, with a validator, reflection for Vulkan and OpenCL, small edits and a disassembler.
//!
//! Instructions are lazy views over a borrowed `&[u32]`. No input makes the crate panic or hang,
//! and what a newer SPIR-V adds passes through as data.
//!
//! # Open a module
//!
//! | You have | Call |
//! |---|---|
//! | Words | [`Module::new`], or [`Reader::new`] for a single pass |
//! | A file's bytes | [`Words::from_bytes`], which copies only if it must |
//! | Bytes, and no allocator | [`Module::from_bytes`] or [`Module::copy_from_bytes`] |
//! | A file at compile time | [`include_spirv!`] |
//!
//! # Match on instructions
//!
//! [`Instruction::view`] gives an [`Op`], with a variant for every opcode and an accessor for every
//! operand. Nothing is allocated, and nothing is decoded until it is read.
//!
//! ```
//! use spirv_view::enums::StorageClass;
//! use spirv_view::{Module, Op};
//!
//! # let words = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"));
//! let module = Module::new(words)?;
//! for instruction in module.instructions() {
//!     match instruction.view() {
//!         Op::EntryPoint(entry) => println!("{} {}", entry.execution_model(), entry.name()?),
//!         Op::Variable(variable) if variable.storage_class() == StorageClass::Uniform => {
//!             println!("uniform {}", variable.result_id());
//!         }
//!         _ => {}
//!     }
//! }
//! # Ok::<(), spirv_view::Error>(())
//! ```
//!
//! The views are in [`op`], their enumerants in [`enums`], and sets such as GLSL.std.450 in [`ext`].
//! [`Module::functions`] walks functions and blocks, and an [`IdIndex`] finds an id's definition.
//! [`Annotations`] finds its name and decorations. [`flow`] has control flow, calls, uses and the values
//! of constants.
//! To treat all opcodes alike, see [`operand`] and [`grammar`].
//!
//! # Load a shader
//!
//! [`validate`] says whether a module is valid, as `spirv-val` does. [`reflect`] says what a shader declares
//! and uses. [`pipeline`] merges stages into a Vulkan layout, or checks them against yours.
//!
//! ```
//! use spirv_view::pipeline::PipelineLayout;
//! use spirv_view::reflect::Reflection;
//!
//! # let words = spirv_view::include_spirv!(concat!(
//! #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"));
//! let reflection = Reflection::from_words(words)?;
//! for binding in reflection.bindings() {
//!     println!("{} {} {}", binding.slot(), binding.descriptor_type(), binding.ty());
//! }
//! let layout = PipelineLayout::new(reflection.entry_points())?;
//! assert_eq!(layout.sets().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`edit`] rebinds, specializes, strips, extracts and rewrites. [`check`] tests a module against the
//! grammar, and [`dis`] prints it as `spirv-dis` does.
//!
//! # Features
//!
//! Without any feature, there are views, operands, the grammar and the index, and no allocator is needed.
//!
//! | Feature | Adds |
//! |---|---|
//! | `alloc` (default) | [`Words`], [`Annotations`], [`flow`], [`check`], [`dis`], [`reflect`], [`pipeline`] and [`edit`] |
//! | `needs` (default) | [`needs`]: what a shader needs from a device |
//! | `reload` (default) | [`pipeline::reload`]: what changed between two versions of a shader |
//! | `structs` (default) | [`structs`]: Rust and C bindings for shaders |
//! | `transform` (default) | More edits: moving descriptors by name, freezing, pruning, relocating and extracting |
//! | `convert` (default) | The edits that split samplers, move push constants and fit a shader to wgpu |
//! | `validate` (default) | [`validate`]: the validator |
//! | `write` | The module `write`: a typed writer for every instruction, which a `Rewriter` takes |
//! | `serde` | `Serialize` for results, and `Deserialize` for a pipeline layout |
//! | `ash-0-38` | Conversions to and from the types of ash 0.38 |
//! | `cli` | The `spirv-view` program |
//!
//! The crate is `no_std` and has no unsafe code.
//!
//! # Compatibility
//!
//! A program that follows the README, the manual and the examples keeps working, unless a break serves
//! users and `CHANGELOG.md` has its upgrade step. A grammar update may give a variant to what was
//! `Unknown`, and may change printed names and messages, so do not rely on those.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs, missing_debug_implementations)]
#![cfg_attr(
    not(test),
    deny(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::indexing_slicing)
)]
// With a feature off, some shared helpers have no caller. The default build finds real dead code.
#![cfg_attr(
    not(all(feature = "convert", feature = "reload", feature = "structs")),
    allow(dead_code, unused_imports, unused_macros)
)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;

// The layers, lowest first. `docs/architecture.md` explains them, and a test holds their order.
mod base;

mod words;

mod generated;
pub mod grammar;
mod instruction;

pub mod module;

mod index;

#[cfg(feature = "alloc")]
mod types;

#[cfg(feature = "alloc")]
mod eval;

#[cfg(feature = "alloc")]
pub mod flow;

#[cfg(feature = "alloc")]
mod check;
#[cfg(feature = "alloc")]
pub mod dis;
#[cfg(feature = "alloc")]
pub mod reflect;
#[cfg(feature = "validate")]
pub mod validate;
#[cfg(feature = "write")]
pub mod write;

#[cfg(feature = "alloc")]
pub mod pipeline;
#[cfg(feature = "alloc")]
mod rewrite;

#[cfg(feature = "alloc")]
pub mod edit;
#[cfg(feature = "needs")]
pub mod needs;
#[cfg(feature = "structs")]
pub mod structs;

pub use base::error::{Error, ErrorKind, Result};
pub use base::file_format::FileFormat;
pub use base::id::Id;
pub use base::limits::Limit;
#[cfg(feature = "alloc")]
pub use check::{CheckReport, check};
pub use generated::op::Op;
pub use grammar::opcode::Opcode;
pub use index::IdIndex;
#[cfg(feature = "alloc")]
pub use index::annotations::{Annotations, AppliedDecoration};
pub use instruction::view::View;
pub use instruction::{Instruction, enums, ext, number, op, operand};
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use module::Words;
#[doc(inline)]
pub use module::{Module, Reader};
pub use words::generator::Generator;
pub use words::header::{Header, Version};
pub use words::string::{OptionalStr, Str, StrBytes};

#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../docs/reflection.md")]
struct ReflectionManual;

#[cfg(all(doctest, feature = "needs", feature = "validate"))]
#[doc = include_str!("../docs/validation.md")]
struct ValidationManual;

#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../docs/flow.md")]
struct FlowManual;

#[cfg(all(doctest, feature = "ash-0-38", feature = "needs", feature = "validate"))]
#[doc = include_str!("../docs/loading-shaders.md")]
struct LoadingGuide;

#[cfg(all(doctest, feature = "ash-0-38"))]
#[doc = include_str!("../docs/layouts.md")]
struct LayoutManual;

#[cfg(all(doctest, feature = "reload"))]
#[doc = include_str!("../docs/hot-reload.md")]
struct ReloadManual;

#[cfg(all(doctest, feature = "ash-0-38", feature = "needs", feature = "serde"))]
#[doc = include_str!("../docs/device-needs.md")]
struct NeedsManual;

#[cfg(all(doctest, feature = "structs"))]
#[doc = include_str!("../docs/host-structs.md")]
struct StructsManual;

#[cfg(all(doctest, feature = "transform"))]
#[doc = include_str!("../docs/editing.md")]
struct EditingManual;

#[cfg(all(doctest, feature = "convert"))]
#[doc = include_str!("../docs/wgpu.md")]
struct WgpuManual;

#[cfg(all(doctest, feature = "write"))]
#[doc = include_str!("../docs/writing.md")]
struct WritingManual;

#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../docs/errors.md")]
struct ErrorManual;

#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../docs/compatibility.md")]
struct CompatibilityManual;

#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../docs/migrating.md")]
struct MigrationManual;

#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../docs/updating-the-grammar.md")]
struct GrammarManual;

#[cfg(all(doctest, feature = "validate"))]
#[doc = include_str!("../README.md")]
struct Readme;

/// What [`include_spirv!`] expands to. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::words::bytes::embed;
}
