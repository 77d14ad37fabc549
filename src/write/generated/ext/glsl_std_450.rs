// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `Round`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Round(Draft);

impl Round {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 1, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Round<'_>> for Round {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Round<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Round {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `RoundEven`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RoundEven(Draft);

impl RoundEven {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 2, x.0]))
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
}

impl From<crate::ext::glsl_std_450::RoundEven<'_>> for RoundEven {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::RoundEven<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RoundEven {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Trunc`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Trunc(Draft);

impl Trunc {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 3, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Trunc<'_>> for Trunc {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Trunc<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Trunc {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FAbs`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FAbs(Draft);

impl FAbs {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 4, x.0]))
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
}

impl From<crate::ext::glsl_std_450::FAbs<'_>> for FAbs {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::FAbs<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FAbs {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SAbs`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SAbs(Draft);

impl SAbs {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 5, x.0]))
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
}

impl From<crate::ext::glsl_std_450::SAbs<'_>> for SAbs {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::SAbs<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SAbs {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FSign`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FSign(Draft);

impl FSign {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 6, x.0]))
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
}

impl From<crate::ext::glsl_std_450::FSign<'_>> for FSign {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::FSign<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FSign {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SSign`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SSign(Draft);

impl SSign {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 7, x.0]))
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
}

impl From<crate::ext::glsl_std_450::SSign<'_>> for SSign {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::SSign<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SSign {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Floor`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Floor(Draft);

impl Floor {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 8, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Floor<'_>> for Floor {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Floor<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Floor {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Ceil`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ceil(Draft);

impl Ceil {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 9, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Ceil<'_>> for Ceil {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Ceil<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Ceil {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Fract`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fract(Draft);

impl Fract {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 10, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Fract<'_>> for Fract {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Fract<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fract {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Radians`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Radians(Draft);

impl Radians {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, degrees: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 11, degrees.0]))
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

    /// Sets *degrees*.
    #[inline]
    pub fn with_degrees(self, degrees: Id) -> Self {
        Self(self.0.with_word(4, degrees.0))
    }
}

impl From<crate::ext::glsl_std_450::Radians<'_>> for Radians {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Radians<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Radians {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Degrees`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Degrees(Draft);

impl Degrees {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, radians: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 12, radians.0]))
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

    /// Sets *radians*.
    #[inline]
    pub fn with_radians(self, radians: Id) -> Self {
        Self(self.0.with_word(4, radians.0))
    }
}

impl From<crate::ext::glsl_std_450::Degrees<'_>> for Degrees {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Degrees<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Degrees {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Sin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sin(Draft);

impl Sin {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 13, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Sin<'_>> for Sin {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Sin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Cos`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cos(Draft);

impl Cos {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 14, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Cos<'_>> for Cos {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Cos<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Cos {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Tan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tan(Draft);

impl Tan {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 15, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Tan<'_>> for Tan {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Tan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Tan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Asin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Asin(Draft);

impl Asin {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 16, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Asin<'_>> for Asin {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Asin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Asin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Acos`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Acos(Draft);

impl Acos {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 17, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Acos<'_>> for Acos {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Acos<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Acos {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Atan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Atan(Draft);

impl Atan {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, y_over_x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 18, y_over_x.0]))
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

    /// Sets *y_over_x*.
    #[inline]
    pub fn with_y_over_x(self, y_over_x: Id) -> Self {
        Self(self.0.with_word(4, y_over_x.0))
    }
}

impl From<crate::ext::glsl_std_450::Atan<'_>> for Atan {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Atan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Atan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Sinh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sinh(Draft);

impl Sinh {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 19, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Sinh<'_>> for Sinh {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Sinh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sinh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Cosh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cosh(Draft);

impl Cosh {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 20, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Cosh<'_>> for Cosh {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Cosh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Cosh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Tanh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tanh(Draft);

impl Tanh {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 21, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Tanh<'_>> for Tanh {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Tanh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Tanh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Asinh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Asinh(Draft);

impl Asinh {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 22, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Asinh<'_>> for Asinh {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Asinh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Asinh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Acosh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Acosh(Draft);

impl Acosh {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 23, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Acosh<'_>> for Acosh {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Acosh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Acosh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Atanh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Atanh(Draft);

impl Atanh {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 24, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Atanh<'_>> for Atanh {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Atanh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Atanh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Atan2`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Atan2(Draft);

impl Atan2 {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, y: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 25, y.0, x.0]))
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

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(4, y.0))
    }

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(5, x.0))
    }
}

impl From<crate::ext::glsl_std_450::Atan2<'_>> for Atan2 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Atan2<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Atan2 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Pow`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Pow(Draft);

impl Pow {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 26, x.0, y.0]))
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
}

impl From<crate::ext::glsl_std_450::Pow<'_>> for Pow {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Pow<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Pow {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Exp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Exp(Draft);

impl Exp {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 27, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Exp<'_>> for Exp {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Exp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Exp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Log`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Log(Draft);

impl Log {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 28, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Log<'_>> for Log {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Log<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Log {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Exp2`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Exp2(Draft);

impl Exp2 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 29, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Exp2<'_>> for Exp2 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Exp2<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Exp2 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Log2`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Log2(Draft);

impl Log2 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 30, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Log2<'_>> for Log2 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Log2<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Log2 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Sqrt`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sqrt(Draft);

impl Sqrt {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 31, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Sqrt<'_>> for Sqrt {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Sqrt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sqrt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `InverseSqrt`.
#[derive(Clone, Debug)]
#[must_use]
pub struct InverseSqrt(Draft);

impl InverseSqrt {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 32, x.0]))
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
}

impl From<crate::ext::glsl_std_450::InverseSqrt<'_>> for InverseSqrt {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::InverseSqrt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for InverseSqrt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Determinant`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Determinant(Draft);

impl Determinant {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 33, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Determinant<'_>> for Determinant {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Determinant<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Determinant {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `MatrixInverse`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MatrixInverse(Draft);

impl MatrixInverse {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 34, x.0]))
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
}

impl From<crate::ext::glsl_std_450::MatrixInverse<'_>> for MatrixInverse {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::MatrixInverse<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MatrixInverse {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Modf`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Modf(Draft);

impl Modf {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, i: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 35, x.0, i.0]))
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

    /// Sets *i*.
    #[inline]
    pub fn with_i(self, i: Id) -> Self {
        Self(self.0.with_word(5, i.0))
    }
}

impl From<crate::ext::glsl_std_450::Modf<'_>> for Modf {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Modf<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Modf {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ModfStruct`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ModfStruct(Draft);

impl ModfStruct {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 36, x.0]))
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
}

impl From<crate::ext::glsl_std_450::ModfStruct<'_>> for ModfStruct {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::ModfStruct<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ModfStruct {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FMin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FMin(Draft);

impl FMin {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 37, x.0, y.0]))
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
}

impl From<crate::ext::glsl_std_450::FMin<'_>> for FMin {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::FMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UMin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMin(Draft);

impl UMin {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 38, x.0, y.0]))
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
}

impl From<crate::ext::glsl_std_450::UMin<'_>> for UMin {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::UMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SMin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMin(Draft);

impl SMin {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 39, x.0, y.0]))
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
}

impl From<crate::ext::glsl_std_450::SMin<'_>> for SMin {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::SMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FMax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FMax(Draft);

impl FMax {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 40, x.0, y.0]))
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
}

impl From<crate::ext::glsl_std_450::FMax<'_>> for FMax {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::FMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UMax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMax(Draft);

impl UMax {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 41, x.0, y.0]))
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
}

impl From<crate::ext::glsl_std_450::UMax<'_>> for UMax {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::UMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SMax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMax(Draft);

impl SMax {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 42, x.0, y.0]))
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
}

impl From<crate::ext::glsl_std_450::SMax<'_>> for SMax {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::SMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FClamp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FClamp(Draft);

impl FClamp {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, min_val: Id, max_val: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 43, x.0, min_val.0, max_val.0],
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *minVal*.
    #[inline]
    pub fn with_min_val(self, min_val: Id) -> Self {
        Self(self.0.with_word(5, min_val.0))
    }

    /// Sets *maxVal*.
    #[inline]
    pub fn with_max_val(self, max_val: Id) -> Self {
        Self(self.0.with_word(6, max_val.0))
    }
}

impl From<crate::ext::glsl_std_450::FClamp<'_>> for FClamp {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::FClamp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FClamp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UClamp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UClamp(Draft);

impl UClamp {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, min_val: Id, max_val: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 44, x.0, min_val.0, max_val.0],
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *minVal*.
    #[inline]
    pub fn with_min_val(self, min_val: Id) -> Self {
        Self(self.0.with_word(5, min_val.0))
    }

    /// Sets *maxVal*.
    #[inline]
    pub fn with_max_val(self, max_val: Id) -> Self {
        Self(self.0.with_word(6, max_val.0))
    }
}

impl From<crate::ext::glsl_std_450::UClamp<'_>> for UClamp {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::UClamp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UClamp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SClamp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SClamp(Draft);

impl SClamp {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, min_val: Id, max_val: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 45, x.0, min_val.0, max_val.0],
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *minVal*.
    #[inline]
    pub fn with_min_val(self, min_val: Id) -> Self {
        Self(self.0.with_word(5, min_val.0))
    }

    /// Sets *maxVal*.
    #[inline]
    pub fn with_max_val(self, max_val: Id) -> Self {
        Self(self.0.with_word(6, max_val.0))
    }
}

impl From<crate::ext::glsl_std_450::SClamp<'_>> for SClamp {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::SClamp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SClamp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FMix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FMix(Draft);

impl FMix {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, a: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 46, x.0, y.0, a.0]))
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

    /// Sets *a*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(6, a.0))
    }
}

impl From<crate::ext::glsl_std_450::FMix<'_>> for FMix {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::FMix<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FMix {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `IMix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IMix(Draft);

impl IMix {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, a: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 47, x.0, y.0, a.0]))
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

    /// Sets *a*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(6, a.0))
    }
}

impl From<crate::ext::glsl_std_450::IMix<'_>> for IMix {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::IMix<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IMix {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Step`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Step(Draft);

impl Step {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, edge: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 48, edge.0, x.0]))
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

    /// Sets *edge*.
    #[inline]
    pub fn with_edge(self, edge: Id) -> Self {
        Self(self.0.with_word(4, edge.0))
    }

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(5, x.0))
    }
}

impl From<crate::ext::glsl_std_450::Step<'_>> for Step {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Step<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Step {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SmoothStep`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SmoothStep(Draft);

impl SmoothStep {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, edge0: Id, edge1: Id, x: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 49, edge0.0, edge1.0, x.0],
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

    /// Sets *edge0*.
    #[inline]
    pub fn with_edge0(self, edge0: Id) -> Self {
        Self(self.0.with_word(4, edge0.0))
    }

    /// Sets *edge1*.
    #[inline]
    pub fn with_edge1(self, edge1: Id) -> Self {
        Self(self.0.with_word(5, edge1.0))
    }

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(6, x.0))
    }
}

impl From<crate::ext::glsl_std_450::SmoothStep<'_>> for SmoothStep {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::SmoothStep<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SmoothStep {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Fma`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fma(Draft);

impl Fma {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, a: Id, b: Id, c: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 50, a.0, b.0, c.0]))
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

    /// Sets *a*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(4, a.0))
    }

    /// Sets *b*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(5, b.0))
    }

    /// Sets *c*.
    #[inline]
    pub fn with_c(self, c: Id) -> Self {
        Self(self.0.with_word(6, c.0))
    }
}

impl From<crate::ext::glsl_std_450::Fma<'_>> for Fma {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Fma<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fma {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Frexp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Frexp(Draft);

impl Frexp {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, exp: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 51, x.0, exp.0]))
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

    /// Sets *exp*.
    #[inline]
    pub fn with_exp(self, exp: Id) -> Self {
        Self(self.0.with_word(5, exp.0))
    }
}

impl From<crate::ext::glsl_std_450::Frexp<'_>> for Frexp {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Frexp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Frexp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FrexpStruct`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FrexpStruct(Draft);

impl FrexpStruct {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 52, x.0]))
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
}

impl From<crate::ext::glsl_std_450::FrexpStruct<'_>> for FrexpStruct {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::FrexpStruct<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FrexpStruct {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Ldexp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ldexp(Draft);

impl Ldexp {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, exp: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 53, x.0, exp.0]))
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

    /// Sets *exp*.
    #[inline]
    pub fn with_exp(self, exp: Id) -> Self {
        Self(self.0.with_word(5, exp.0))
    }
}

impl From<crate::ext::glsl_std_450::Ldexp<'_>> for Ldexp {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Ldexp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Ldexp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PackSnorm4x8`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PackSnorm4x8(Draft);

impl PackSnorm4x8 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, v: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 54, v.0]))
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

    /// Sets *v*.
    #[inline]
    pub fn with_v(self, v: Id) -> Self {
        Self(self.0.with_word(4, v.0))
    }
}

impl From<crate::ext::glsl_std_450::PackSnorm4x8<'_>> for PackSnorm4x8 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::PackSnorm4x8<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PackSnorm4x8 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PackUnorm4x8`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PackUnorm4x8(Draft);

impl PackUnorm4x8 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, v: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 55, v.0]))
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

    /// Sets *v*.
    #[inline]
    pub fn with_v(self, v: Id) -> Self {
        Self(self.0.with_word(4, v.0))
    }
}

impl From<crate::ext::glsl_std_450::PackUnorm4x8<'_>> for PackUnorm4x8 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::PackUnorm4x8<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PackUnorm4x8 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PackSnorm2x16`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PackSnorm2x16(Draft);

impl PackSnorm2x16 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, v: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 56, v.0]))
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

    /// Sets *v*.
    #[inline]
    pub fn with_v(self, v: Id) -> Self {
        Self(self.0.with_word(4, v.0))
    }
}

impl From<crate::ext::glsl_std_450::PackSnorm2x16<'_>> for PackSnorm2x16 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::PackSnorm2x16<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PackSnorm2x16 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PackUnorm2x16`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PackUnorm2x16(Draft);

impl PackUnorm2x16 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, v: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 57, v.0]))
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

    /// Sets *v*.
    #[inline]
    pub fn with_v(self, v: Id) -> Self {
        Self(self.0.with_word(4, v.0))
    }
}

impl From<crate::ext::glsl_std_450::PackUnorm2x16<'_>> for PackUnorm2x16 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::PackUnorm2x16<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PackUnorm2x16 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PackHalf2x16`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PackHalf2x16(Draft);

impl PackHalf2x16 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, v: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 58, v.0]))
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

    /// Sets *v*.
    #[inline]
    pub fn with_v(self, v: Id) -> Self {
        Self(self.0.with_word(4, v.0))
    }
}

impl From<crate::ext::glsl_std_450::PackHalf2x16<'_>> for PackHalf2x16 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::PackHalf2x16<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PackHalf2x16 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PackDouble2x32`. Capability: `Float64`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PackDouble2x32(Draft);

impl PackDouble2x32 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, v: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 59, v.0]))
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

    /// Sets *v*.
    #[inline]
    pub fn with_v(self, v: Id) -> Self {
        Self(self.0.with_word(4, v.0))
    }
}

impl From<crate::ext::glsl_std_450::PackDouble2x32<'_>> for PackDouble2x32 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::PackDouble2x32<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PackDouble2x32 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UnpackSnorm2x16`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UnpackSnorm2x16(Draft);

impl UnpackSnorm2x16 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 60, p.0]))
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

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(4, p.0))
    }
}

impl From<crate::ext::glsl_std_450::UnpackSnorm2x16<'_>> for UnpackSnorm2x16 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::UnpackSnorm2x16<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UnpackSnorm2x16 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UnpackUnorm2x16`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UnpackUnorm2x16(Draft);

impl UnpackUnorm2x16 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 61, p.0]))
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

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(4, p.0))
    }
}

impl From<crate::ext::glsl_std_450::UnpackUnorm2x16<'_>> for UnpackUnorm2x16 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::UnpackUnorm2x16<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UnpackUnorm2x16 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UnpackHalf2x16`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UnpackHalf2x16(Draft);

impl UnpackHalf2x16 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, v: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 62, v.0]))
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

    /// Sets *v*.
    #[inline]
    pub fn with_v(self, v: Id) -> Self {
        Self(self.0.with_word(4, v.0))
    }
}

impl From<crate::ext::glsl_std_450::UnpackHalf2x16<'_>> for UnpackHalf2x16 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::UnpackHalf2x16<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UnpackHalf2x16 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UnpackSnorm4x8`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UnpackSnorm4x8(Draft);

impl UnpackSnorm4x8 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 63, p.0]))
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

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(4, p.0))
    }
}

impl From<crate::ext::glsl_std_450::UnpackSnorm4x8<'_>> for UnpackSnorm4x8 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::UnpackSnorm4x8<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UnpackSnorm4x8 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UnpackUnorm4x8`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UnpackUnorm4x8(Draft);

impl UnpackUnorm4x8 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 64, p.0]))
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

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(4, p.0))
    }
}

impl From<crate::ext::glsl_std_450::UnpackUnorm4x8<'_>> for UnpackUnorm4x8 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::UnpackUnorm4x8<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UnpackUnorm4x8 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `UnpackDouble2x32`. Capability: `Float64`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UnpackDouble2x32(Draft);

impl UnpackDouble2x32 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, v: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 65, v.0]))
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

    /// Sets *v*.
    #[inline]
    pub fn with_v(self, v: Id) -> Self {
        Self(self.0.with_word(4, v.0))
    }
}

impl From<crate::ext::glsl_std_450::UnpackDouble2x32<'_>> for UnpackDouble2x32 {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::UnpackDouble2x32<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UnpackDouble2x32 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Length`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Length(Draft);

impl Length {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 66, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Length<'_>> for Length {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Length<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Length {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Distance`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Distance(Draft);

impl Distance {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p0: Id, p1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 67, p0.0, p1.0]))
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

    /// Sets *p0*.
    #[inline]
    pub fn with_p0(self, p0: Id) -> Self {
        Self(self.0.with_word(4, p0.0))
    }

    /// Sets *p1*.
    #[inline]
    pub fn with_p1(self, p1: Id) -> Self {
        Self(self.0.with_word(5, p1.0))
    }
}

impl From<crate::ext::glsl_std_450::Distance<'_>> for Distance {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Distance<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Distance {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Cross`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cross(Draft);

impl Cross {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 68, x.0, y.0]))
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
}

impl From<crate::ext::glsl_std_450::Cross<'_>> for Cross {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Cross<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Cross {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Normalize`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Normalize(Draft);

impl Normalize {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 69, x.0]))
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
}

impl From<crate::ext::glsl_std_450::Normalize<'_>> for Normalize {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Normalize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Normalize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FaceForward`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FaceForward(Draft);

impl FaceForward {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, n: Id, i: Id, nref: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 70, n.0, i.0, nref.0]))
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

    /// Sets *N*.
    #[inline]
    pub fn with_n(self, n: Id) -> Self {
        Self(self.0.with_word(4, n.0))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: Id) -> Self {
        Self(self.0.with_word(5, i.0))
    }

    /// Sets *Nref*.
    #[inline]
    pub fn with_nref(self, nref: Id) -> Self {
        Self(self.0.with_word(6, nref.0))
    }
}

impl From<crate::ext::glsl_std_450::FaceForward<'_>> for FaceForward {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::FaceForward<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FaceForward {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Reflect`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Reflect(Draft);

impl Reflect {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, i: Id, n: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 71, i.0, n.0]))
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

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: Id) -> Self {
        Self(self.0.with_word(4, i.0))
    }

    /// Sets *N*.
    #[inline]
    pub fn with_n(self, n: Id) -> Self {
        Self(self.0.with_word(5, n.0))
    }
}

impl From<crate::ext::glsl_std_450::Reflect<'_>> for Reflect {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Reflect<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Reflect {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `Refract`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Refract(Draft);

impl Refract {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, i: Id, n: Id, eta: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 72, i.0, n.0, eta.0]))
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

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: Id) -> Self {
        Self(self.0.with_word(4, i.0))
    }

    /// Sets *N*.
    #[inline]
    pub fn with_n(self, n: Id) -> Self {
        Self(self.0.with_word(5, n.0))
    }

    /// Sets *eta*.
    #[inline]
    pub fn with_eta(self, eta: Id) -> Self {
        Self(self.0.with_word(6, eta.0))
    }
}

impl From<crate::ext::glsl_std_450::Refract<'_>> for Refract {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::Refract<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Refract {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FindILsb`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FindILsb(Draft);

impl FindILsb {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 73, value.0]))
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

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }
}

impl From<crate::ext::glsl_std_450::FindILsb<'_>> for FindILsb {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::FindILsb<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FindILsb {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FindSMsb`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FindSMsb(Draft);

impl FindSMsb {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 74, value.0]))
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

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }
}

impl From<crate::ext::glsl_std_450::FindSMsb<'_>> for FindSMsb {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::FindSMsb<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FindSMsb {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FindUMsb`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FindUMsb(Draft);

impl FindUMsb {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, value: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 75, value.0]))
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

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(4, value.0))
    }
}

impl From<crate::ext::glsl_std_450::FindUMsb<'_>> for FindUMsb {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::FindUMsb<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FindUMsb {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `InterpolateAtCentroid`. Capability: `InterpolationFunction`.
#[derive(Clone, Debug)]
#[must_use]
pub struct InterpolateAtCentroid(Draft);

impl InterpolateAtCentroid {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, interpolant: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 76, interpolant.0]))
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
}

impl From<crate::ext::glsl_std_450::InterpolateAtCentroid<'_>> for InterpolateAtCentroid {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::InterpolateAtCentroid<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for InterpolateAtCentroid {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `InterpolateAtSample`. Capability: `InterpolationFunction`.
#[derive(Clone, Debug)]
#[must_use]
pub struct InterpolateAtSample(Draft);

impl InterpolateAtSample {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, interpolant: Id, sample: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 77, interpolant.0, sample.0],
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

    /// Sets *sample*.
    #[inline]
    pub fn with_sample(self, sample: Id) -> Self {
        Self(self.0.with_word(5, sample.0))
    }
}

impl From<crate::ext::glsl_std_450::InterpolateAtSample<'_>> for InterpolateAtSample {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::InterpolateAtSample<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for InterpolateAtSample {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `InterpolateAtOffset`. Capability: `InterpolationFunction`.
#[derive(Clone, Debug)]
#[must_use]
pub struct InterpolateAtOffset(Draft);

impl InterpolateAtOffset {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, interpolant: Id, offset: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 78, interpolant.0, offset.0],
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

    /// Sets *offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(5, offset.0))
    }
}

impl From<crate::ext::glsl_std_450::InterpolateAtOffset<'_>> for InterpolateAtOffset {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::InterpolateAtOffset<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for InterpolateAtOffset {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `NMin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NMin(Draft);

impl NMin {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 79, x.0, y.0]))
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
}

impl From<crate::ext::glsl_std_450::NMin<'_>> for NMin {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::NMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `NMax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NMax(Draft);

impl NMax {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 80, x.0, y.0]))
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
}

impl From<crate::ext::glsl_std_450::NMax<'_>> for NMax {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::NMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `NClamp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NClamp(Draft);

impl NClamp {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, min_val: Id, max_val: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 81, x.0, min_val.0, max_val.0],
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

    /// Sets *x*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *minVal*.
    #[inline]
    pub fn with_min_val(self, min_val: Id) -> Self {
        Self(self.0.with_word(5, min_val.0))
    }

    /// Sets *maxVal*.
    #[inline]
    pub fn with_max_val(self, max_val: Id) -> Self {
        Self(self.0.with_word(6, max_val.0))
    }
}

impl From<crate::ext::glsl_std_450::NClamp<'_>> for NClamp {
    #[inline]
    fn from(view: crate::ext::glsl_std_450::NClamp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NClamp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
