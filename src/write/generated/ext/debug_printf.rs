// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `DebugPrintf`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugPrintf(Draft);

impl DebugPrintf {
    const SHAPE: &Shape = &Shape::extended(1).then(&[optional("arguments", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, format: Id, arguments: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 1, format.0]))
            .with_arguments(arguments)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Format*.
    #[inline]
    pub fn with_format(self, format: Id) -> Self {
        Self(self.0.with_word(4, format.0))
    }

    /// Sets *IdRef*.
    #[inline]
    pub fn with_arguments(self, arguments: &[Id]) -> Self {
        Self(self.0.with(5, &arguments))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::debug_printf::DebugPrintf<'_>> for DebugPrintf {
    #[inline]
    fn from(view: crate::ext::debug_printf::DebugPrintf<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugPrintf {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
