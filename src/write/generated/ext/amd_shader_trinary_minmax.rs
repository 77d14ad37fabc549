// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `FMin3AMD`. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FMin3AMD(Draft);

impl FMin3AMD {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 1, x.0, y.0, z.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(6, z.0))
    }
}

impl From<crate::ext::amd_shader_trinary_minmax::FMin3AMD<'_>> for FMin3AMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_trinary_minmax::FMin3AMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FMin3AMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UMin3AMD`. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMin3AMD(Draft);

impl UMin3AMD {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 2, x.0, y.0, z.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(6, z.0))
    }
}

impl From<crate::ext::amd_shader_trinary_minmax::UMin3AMD<'_>> for UMin3AMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_trinary_minmax::UMin3AMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMin3AMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SMin3AMD`. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMin3AMD(Draft);

impl SMin3AMD {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 3, x.0, y.0, z.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(6, z.0))
    }
}

impl From<crate::ext::amd_shader_trinary_minmax::SMin3AMD<'_>> for SMin3AMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_trinary_minmax::SMin3AMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMin3AMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FMax3AMD`. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FMax3AMD(Draft);

impl FMax3AMD {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 4, x.0, y.0, z.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(6, z.0))
    }
}

impl From<crate::ext::amd_shader_trinary_minmax::FMax3AMD<'_>> for FMax3AMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_trinary_minmax::FMax3AMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FMax3AMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UMax3AMD`. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMax3AMD(Draft);

impl UMax3AMD {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 5, x.0, y.0, z.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(6, z.0))
    }
}

impl From<crate::ext::amd_shader_trinary_minmax::UMax3AMD<'_>> for UMax3AMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_trinary_minmax::UMax3AMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMax3AMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SMax3AMD`. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMax3AMD(Draft);

impl SMax3AMD {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 6, x.0, y.0, z.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(6, z.0))
    }
}

impl From<crate::ext::amd_shader_trinary_minmax::SMax3AMD<'_>> for SMax3AMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_trinary_minmax::SMax3AMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMax3AMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FMid3AMD`. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FMid3AMD(Draft);

impl FMid3AMD {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 7, x.0, y.0, z.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(6, z.0))
    }
}

impl From<crate::ext::amd_shader_trinary_minmax::FMid3AMD<'_>> for FMid3AMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_trinary_minmax::FMid3AMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FMid3AMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UMid3AMD`. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMid3AMD(Draft);

impl UMid3AMD {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 8, x.0, y.0, z.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(6, z.0))
    }
}

impl From<crate::ext::amd_shader_trinary_minmax::UMid3AMD<'_>> for UMid3AMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_trinary_minmax::UMid3AMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMid3AMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SMid3AMD`. Extension: `SPV_AMD_shader_trinary_minmax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMid3AMD(Draft);

impl SMid3AMD {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 9, x.0, y.0, z.0]))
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(6, z.0))
    }
}

impl From<crate::ext::amd_shader_trinary_minmax::SMid3AMD<'_>> for SMid3AMD {
    #[inline]
    fn from(view: crate::ext::amd_shader_trinary_minmax::SMid3AMD<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMid3AMD {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
