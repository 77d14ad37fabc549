// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `CALL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Call(Draft);

impl Call {
    const SHAPE: &Shape = &Shape::extended(1).then(&[optional("parameters", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, opcode: u32, parameters: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 0, opcode]))
            .with_parameters(parameters)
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

    /// Sets *Opcode*.
    #[inline]
    pub fn with_opcode(self, opcode: u32) -> Self {
        Self(self.0.with_word(4, opcode))
    }

    /// Sets *Parameters*.
    #[inline]
    pub fn with_parameters(self, parameters: &[Id]) -> Self {
        Self(self.0.with(5, &parameters))
    }
}

impl From<crate::ext::arm_experimental_ml_operations::Call<'_>> for Call {
    #[inline]
    fn from(view: crate::ext::arm_experimental_ml_operations::Call<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Call {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
