// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `InterpolateAtVertexAMD`. Extension: `SPV_AMD_shader_explicit_vertex_parameter`.
#[derive(Clone, Debug)]
#[must_use]
pub struct InterpolateAtVertexAMD(Draft);

impl InterpolateAtVertexAMD {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, interpolant: Id, vertex_idx: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 1, interpolant.0, vertex_idx.0],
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

    /// Sets *interpolant*.
    #[inline]
    pub fn with_interpolant(self, interpolant: Id) -> Self {
        Self(self.0.with_word(4, interpolant.0))
    }

    /// Sets *vertexIdx*.
    #[inline]
    pub fn with_vertex_idx(self, vertex_idx: Id) -> Self {
        Self(self.0.with_word(5, vertex_idx.0))
    }
}

impl From<crate::ext::amd_shader_explicit_vertex_parameter::InterpolateAtVertexAMD<'_>>
    for InterpolateAtVertexAMD
{
    #[inline]
    fn from(
        view: crate::ext::amd_shader_explicit_vertex_parameter::InterpolateAtVertexAMD<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for InterpolateAtVertexAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
