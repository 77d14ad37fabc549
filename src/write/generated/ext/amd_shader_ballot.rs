// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `SwizzleInvocationsAMD`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SwizzleInvocationsAMD(Draft);

impl SwizzleInvocationsAMD {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, data: Id, offset: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 1, data.0, offset.0]))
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

    /// Sets *data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(4, data.0))
    }

    /// Sets *offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(5, offset.0))
    }
}

impl From<crate::ext::amd_shader_ballot::SwizzleInvocationsAMD<'_>> for SwizzleInvocationsAMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_ballot::SwizzleInvocationsAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SwizzleInvocationsAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SwizzleInvocationsMaskedAMD`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SwizzleInvocationsMaskedAMD(Draft);

impl SwizzleInvocationsMaskedAMD {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, data: Id, mask: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 2, data.0, mask.0]))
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

    /// Sets *data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(4, data.0))
    }

    /// Sets *mask*.
    #[inline]
    pub fn with_mask(self, mask: Id) -> Self {
        Self(self.0.with_word(5, mask.0))
    }
}

impl From<crate::ext::amd_shader_ballot::SwizzleInvocationsMaskedAMD<'_>>
    for SwizzleInvocationsMaskedAMD
{
    #[inline]
    fn from(view: crate::ext::amd_shader_ballot::SwizzleInvocationsMaskedAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SwizzleInvocationsMaskedAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `WriteInvocationAMD`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct WriteInvocationAMD(Draft);

impl WriteInvocationAMD {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        input_value: Id,
        write_value: Id,
        invocation_index: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                3,
                input_value.0,
                write_value.0,
                invocation_index.0,
            ],
        ))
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

    /// Sets *inputValue*.
    #[inline]
    pub fn with_input_value(self, input_value: Id) -> Self {
        Self(self.0.with_word(4, input_value.0))
    }

    /// Sets *writeValue*.
    #[inline]
    pub fn with_write_value(self, write_value: Id) -> Self {
        Self(self.0.with_word(5, write_value.0))
    }

    /// Sets *invocationIndex*.
    #[inline]
    pub fn with_invocation_index(self, invocation_index: Id) -> Self {
        Self(self.0.with_word(6, invocation_index.0))
    }
}

impl From<crate::ext::amd_shader_ballot::WriteInvocationAMD<'_>> for WriteInvocationAMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_ballot::WriteInvocationAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for WriteInvocationAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `MbcntAMD`. Extension: `SPV_AMD_shader_ballot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MbcntAMD(Draft);

impl MbcntAMD {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, mask: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 4, mask.0]))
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

    /// Sets *mask*.
    #[inline]
    pub fn with_mask(self, mask: Id) -> Self {
        Self(self.0.with_word(4, mask.0))
    }
}

impl From<crate::ext::amd_shader_ballot::MbcntAMD<'_>> for MbcntAMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_ballot::MbcntAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MbcntAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
