// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

#![allow(non_camel_case_types, non_upper_case_globals)]

#[cfg(all(feature = "needs", feature = "ash-0-38"))]
pub(crate) mod ash_0_38;
pub(crate) mod enums;
pub(crate) mod ext;
pub(crate) mod op;
pub(crate) mod opcodes;
pub(crate) mod parameters;
pub(crate) mod spec_operation;
pub(crate) mod tables;
pub(crate) mod views;
#[cfg(feature = "needs")]
pub(crate) mod vulkan;

mod prelude {
    pub(crate) use super::{enums, tables};
    pub(crate) use crate::enums::WithParameters;
    pub(crate) use crate::enums::macros::{enumerant_kind, mask_kind};
    pub(crate) use crate::enums::parameters::{MaskLayout, MaskWithParameters, mask_parameters};
    pub(crate) use crate::ext::ExtInstruction;
    pub(crate) use crate::grammar::OperandKind;
    pub(crate) use crate::instruction::field::{Cursor, Pairs};
    pub(crate) use crate::instruction::view::{View, debug_view, sealed};
    pub(crate) use crate::{Id, Instruction, Opcode, Result, Str};
    pub(crate) use core::fmt;
}
