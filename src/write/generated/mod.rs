// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::new_without_default, clippy::too_many_arguments)]

/// Writers of extended instructions. Each takes the id of its set's import as `set`.
pub mod ext;
mod parameters;
pub use parameters::*;

mod prelude {
    pub(super) use super::parameters::*;
    pub(super) use crate::enums::WithParameters;
    pub(super) use crate::enums::parameters::MaskWithParameters;
    pub(super) use crate::write::draft::Draft;
    pub(super) use crate::write::operands::Encode;
    pub(super) use crate::write::parameters::{Enumerant, Mask};
    pub(super) use crate::write::shape::{Extent, Shape, optional, required};
    pub(super) use crate::write::{Text, Writer};
    pub(super) use crate::{Error, ErrorKind, Id, Opcode, Result, enums, op};
    pub(super) use alloc::vec::Vec;
}

mod annotation;
pub use annotation::*;
mod arithmetic;
pub use arithmetic::*;
mod atomic;
pub use atomic::*;
mod barrier;
pub use barrier::*;
mod bit;
pub use bit::*;
mod composite;
pub use composite::*;
mod constant_creation;
pub use constant_creation::*;
mod control_flow;
pub use control_flow::*;
mod conversion;
pub use conversion::*;
mod debug;
pub use debug::*;
mod derivative;
pub use derivative::*;
mod device_side_enqueue;
pub use device_side_enqueue::*;
mod extension;
pub use extension::*;
mod function;
pub use function::*;
mod graph;
pub use graph::*;
mod group;
pub use group::*;
mod image;
pub use image::*;
mod memory;
pub use memory::*;
mod miscellaneous;
pub use miscellaneous::*;
mod mode_setting;
pub use mode_setting::*;
mod non_uniform;
pub use non_uniform::*;
mod other;
pub use other::*;
mod pipe;
pub use pipe::*;
mod primitive;
pub use primitive::*;
mod relational_and_logical;
pub use relational_and_logical::*;
mod reserved;
pub use reserved::*;
mod tensor;
pub use tensor::*;
mod type_declaration;
pub use type_declaration::*;
