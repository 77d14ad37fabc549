// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `CubeFaceIndexAMD`. Extension: `SPV_AMD_gcn_shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CubeFaceIndexAMD(Draft);

impl CubeFaceIndexAMD {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 1, p.0]))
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

    /// Sets *P*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(4, p.0))
    }
}

impl From<crate::ext::amd_gcn_shader::CubeFaceIndexAMD<'_>> for CubeFaceIndexAMD {
    #[inline]
    fn from(view: crate::ext::amd_gcn_shader::CubeFaceIndexAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CubeFaceIndexAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `CubeFaceCoordAMD`. Extension: `SPV_AMD_gcn_shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CubeFaceCoordAMD(Draft);

impl CubeFaceCoordAMD {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 2, p.0]))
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

    /// Sets *P*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(4, p.0))
    }
}

impl From<crate::ext::amd_gcn_shader::CubeFaceCoordAMD<'_>> for CubeFaceCoordAMD {
    #[inline]
    fn from(view: crate::ext::amd_gcn_shader::CubeFaceCoordAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CubeFaceCoordAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `TimeAMD`. Extension: `SPV_AMD_gcn_shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TimeAMD(Draft);

impl TimeAMD {
    const SHAPE: &Shape = &Shape::extended(0);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 3]))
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
}

impl From<crate::ext::amd_gcn_shader::TimeAMD<'_>> for TimeAMD {
    #[inline]
    fn from(view: crate::ext::amd_gcn_shader::TimeAMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TimeAMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
