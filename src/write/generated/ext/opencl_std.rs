// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `acos`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Acos(Draft);

impl Acos {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 0, x.0]))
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

impl From<crate::ext::opencl_std::Acos<'_>> for Acos {
    #[inline]
    fn from(view: crate::ext::opencl_std::Acos<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Acos {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `acosh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Acosh(Draft);

impl Acosh {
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

impl From<crate::ext::opencl_std::Acosh<'_>> for Acosh {
    #[inline]
    fn from(view: crate::ext::opencl_std::Acosh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Acosh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `acospi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Acospi(Draft);

impl Acospi {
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

impl From<crate::ext::opencl_std::Acospi<'_>> for Acospi {
    #[inline]
    fn from(view: crate::ext::opencl_std::Acospi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Acospi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `asin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Asin(Draft);

impl Asin {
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

impl From<crate::ext::opencl_std::Asin<'_>> for Asin {
    #[inline]
    fn from(view: crate::ext::opencl_std::Asin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Asin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `asinh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Asinh(Draft);

impl Asinh {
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

impl From<crate::ext::opencl_std::Asinh<'_>> for Asinh {
    #[inline]
    fn from(view: crate::ext::opencl_std::Asinh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Asinh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `asinpi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Asinpi(Draft);

impl Asinpi {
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

impl From<crate::ext::opencl_std::Asinpi<'_>> for Asinpi {
    #[inline]
    fn from(view: crate::ext::opencl_std::Asinpi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Asinpi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `atan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Atan(Draft);

impl Atan {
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

impl From<crate::ext::opencl_std::Atan<'_>> for Atan {
    #[inline]
    fn from(view: crate::ext::opencl_std::Atan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Atan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `atan2`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Atan2(Draft);

impl Atan2 {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, y: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 7, y.0, x.0]))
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

impl From<crate::ext::opencl_std::Atan2<'_>> for Atan2 {
    #[inline]
    fn from(view: crate::ext::opencl_std::Atan2<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Atan2 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `atanh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Atanh(Draft);

impl Atanh {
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

impl From<crate::ext::opencl_std::Atanh<'_>> for Atanh {
    #[inline]
    fn from(view: crate::ext::opencl_std::Atanh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Atanh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `atanpi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Atanpi(Draft);

impl Atanpi {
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

impl From<crate::ext::opencl_std::Atanpi<'_>> for Atanpi {
    #[inline]
    fn from(view: crate::ext::opencl_std::Atanpi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Atanpi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `atan2pi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Atan2pi(Draft);

impl Atan2pi {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, y: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 10, y.0, x.0]))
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

impl From<crate::ext::opencl_std::Atan2pi<'_>> for Atan2pi {
    #[inline]
    fn from(view: crate::ext::opencl_std::Atan2pi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Atan2pi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `cbrt`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cbrt(Draft);

impl Cbrt {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 11, x.0]))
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

impl From<crate::ext::opencl_std::Cbrt<'_>> for Cbrt {
    #[inline]
    fn from(view: crate::ext::opencl_std::Cbrt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Cbrt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ceil`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ceil(Draft);

impl Ceil {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 12, x.0]))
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

impl From<crate::ext::opencl_std::Ceil<'_>> for Ceil {
    #[inline]
    fn from(view: crate::ext::opencl_std::Ceil<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Ceil {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `copysign`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Copysign(Draft);

impl Copysign {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 13, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Copysign<'_>> for Copysign {
    #[inline]
    fn from(view: crate::ext::opencl_std::Copysign<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Copysign {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `cos`.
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

impl From<crate::ext::opencl_std::Cos<'_>> for Cos {
    #[inline]
    fn from(view: crate::ext::opencl_std::Cos<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Cos {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `cosh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cosh(Draft);

impl Cosh {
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

impl From<crate::ext::opencl_std::Cosh<'_>> for Cosh {
    #[inline]
    fn from(view: crate::ext::opencl_std::Cosh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Cosh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `cospi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cospi(Draft);

impl Cospi {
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

impl From<crate::ext::opencl_std::Cospi<'_>> for Cospi {
    #[inline]
    fn from(view: crate::ext::opencl_std::Cospi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Cospi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `erfc`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Erfc(Draft);

impl Erfc {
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

impl From<crate::ext::opencl_std::Erfc<'_>> for Erfc {
    #[inline]
    fn from(view: crate::ext::opencl_std::Erfc<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Erfc {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `erf`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Erf(Draft);

impl Erf {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 18, x.0]))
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

impl From<crate::ext::opencl_std::Erf<'_>> for Erf {
    #[inline]
    fn from(view: crate::ext::opencl_std::Erf<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Erf {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `exp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Exp(Draft);

impl Exp {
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

impl From<crate::ext::opencl_std::Exp<'_>> for Exp {
    #[inline]
    fn from(view: crate::ext::opencl_std::Exp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Exp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `exp2`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Exp2(Draft);

impl Exp2 {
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

impl From<crate::ext::opencl_std::Exp2<'_>> for Exp2 {
    #[inline]
    fn from(view: crate::ext::opencl_std::Exp2<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Exp2 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `exp10`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Exp10(Draft);

impl Exp10 {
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

impl From<crate::ext::opencl_std::Exp10<'_>> for Exp10 {
    #[inline]
    fn from(view: crate::ext::opencl_std::Exp10<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Exp10 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `expm1`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Expm1(Draft);

impl Expm1 {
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

impl From<crate::ext::opencl_std::Expm1<'_>> for Expm1 {
    #[inline]
    fn from(view: crate::ext::opencl_std::Expm1<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Expm1 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fabs`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fabs(Draft);

impl Fabs {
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

impl From<crate::ext::opencl_std::Fabs<'_>> for Fabs {
    #[inline]
    fn from(view: crate::ext::opencl_std::Fabs<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fabs {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fdim`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fdim(Draft);

impl Fdim {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 24, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Fdim<'_>> for Fdim {
    #[inline]
    fn from(view: crate::ext::opencl_std::Fdim<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fdim {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `floor`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Floor(Draft);

impl Floor {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 25, x.0]))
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

impl From<crate::ext::opencl_std::Floor<'_>> for Floor {
    #[inline]
    fn from(view: crate::ext::opencl_std::Floor<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Floor {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fma`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fma(Draft);

impl Fma {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, a: Id, b: Id, c: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 26, a.0, b.0, c.0]))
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

impl From<crate::ext::opencl_std::Fma<'_>> for Fma {
    #[inline]
    fn from(view: crate::ext::opencl_std::Fma<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fma {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fmax`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fmax(Draft);

impl Fmax {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 27, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Fmax<'_>> for Fmax {
    #[inline]
    fn from(view: crate::ext::opencl_std::Fmax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fmax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fmin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fmin(Draft);

impl Fmin {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 28, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Fmin<'_>> for Fmin {
    #[inline]
    fn from(view: crate::ext::opencl_std::Fmin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fmin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fmod`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fmod(Draft);

impl Fmod {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 29, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Fmod<'_>> for Fmod {
    #[inline]
    fn from(view: crate::ext::opencl_std::Fmod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fmod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fract`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fract(Draft);

impl Fract {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, ptr: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 30, x.0, ptr.0]))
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

    /// Sets *ptr*.
    #[inline]
    pub fn with_ptr(self, ptr: Id) -> Self {
        Self(self.0.with_word(5, ptr.0))
    }
}

impl From<crate::ext::opencl_std::Fract<'_>> for Fract {
    #[inline]
    fn from(view: crate::ext::opencl_std::Fract<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fract {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `frexp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Frexp(Draft);

impl Frexp {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, exp: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 31, x.0, exp.0]))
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

impl From<crate::ext::opencl_std::Frexp<'_>> for Frexp {
    #[inline]
    fn from(view: crate::ext::opencl_std::Frexp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Frexp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `hypot`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Hypot(Draft);

impl Hypot {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 32, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Hypot<'_>> for Hypot {
    #[inline]
    fn from(view: crate::ext::opencl_std::Hypot<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Hypot {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ilogb`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ilogb(Draft);

impl Ilogb {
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

impl From<crate::ext::opencl_std::Ilogb<'_>> for Ilogb {
    #[inline]
    fn from(view: crate::ext::opencl_std::Ilogb<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Ilogb {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ldexp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ldexp(Draft);

impl Ldexp {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, k: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 34, x.0, k.0]))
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

    /// Sets *k*.
    #[inline]
    pub fn with_k(self, k: Id) -> Self {
        Self(self.0.with_word(5, k.0))
    }
}

impl From<crate::ext::opencl_std::Ldexp<'_>> for Ldexp {
    #[inline]
    fn from(view: crate::ext::opencl_std::Ldexp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Ldexp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `lgamma`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Lgamma(Draft);

impl Lgamma {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 35, x.0]))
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

impl From<crate::ext::opencl_std::Lgamma<'_>> for Lgamma {
    #[inline]
    fn from(view: crate::ext::opencl_std::Lgamma<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Lgamma {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `lgamma_r`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LgammaR(Draft);

impl LgammaR {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, signp: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 36, x.0, signp.0]))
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

    /// Sets *signp*.
    #[inline]
    pub fn with_signp(self, signp: Id) -> Self {
        Self(self.0.with_word(5, signp.0))
    }
}

impl From<crate::ext::opencl_std::LgammaR<'_>> for LgammaR {
    #[inline]
    fn from(view: crate::ext::opencl_std::LgammaR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LgammaR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `log`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Log(Draft);

impl Log {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 37, x.0]))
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

impl From<crate::ext::opencl_std::Log<'_>> for Log {
    #[inline]
    fn from(view: crate::ext::opencl_std::Log<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Log {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `log2`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Log2(Draft);

impl Log2 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 38, x.0]))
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

impl From<crate::ext::opencl_std::Log2<'_>> for Log2 {
    #[inline]
    fn from(view: crate::ext::opencl_std::Log2<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Log2 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `log10`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Log10(Draft);

impl Log10 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 39, x.0]))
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

impl From<crate::ext::opencl_std::Log10<'_>> for Log10 {
    #[inline]
    fn from(view: crate::ext::opencl_std::Log10<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Log10 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `log1p`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Log1p(Draft);

impl Log1p {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 40, x.0]))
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

impl From<crate::ext::opencl_std::Log1p<'_>> for Log1p {
    #[inline]
    fn from(view: crate::ext::opencl_std::Log1p<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Log1p {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `logb`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Logb(Draft);

impl Logb {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 41, x.0]))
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

impl From<crate::ext::opencl_std::Logb<'_>> for Logb {
    #[inline]
    fn from(view: crate::ext::opencl_std::Logb<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Logb {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `mad`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Mad(Draft);

impl Mad {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, a: Id, b: Id, c: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 42, a.0, b.0, c.0]))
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

impl From<crate::ext::opencl_std::Mad<'_>> for Mad {
    #[inline]
    fn from(view: crate::ext::opencl_std::Mad<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Mad {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `maxmag`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Maxmag(Draft);

impl Maxmag {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 43, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Maxmag<'_>> for Maxmag {
    #[inline]
    fn from(view: crate::ext::opencl_std::Maxmag<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Maxmag {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `minmag`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Minmag(Draft);

impl Minmag {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 44, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Minmag<'_>> for Minmag {
    #[inline]
    fn from(view: crate::ext::opencl_std::Minmag<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Minmag {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `modf`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Modf(Draft);

impl Modf {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, iptr: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 45, x.0, iptr.0]))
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

    /// Sets *iptr*.
    #[inline]
    pub fn with_iptr(self, iptr: Id) -> Self {
        Self(self.0.with_word(5, iptr.0))
    }
}

impl From<crate::ext::opencl_std::Modf<'_>> for Modf {
    #[inline]
    fn from(view: crate::ext::opencl_std::Modf<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Modf {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `nan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Nan(Draft);

impl Nan {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, nancode: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 46, nancode.0]))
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

    /// Sets *nancode*.
    #[inline]
    pub fn with_nancode(self, nancode: Id) -> Self {
        Self(self.0.with_word(4, nancode.0))
    }
}

impl From<crate::ext::opencl_std::Nan<'_>> for Nan {
    #[inline]
    fn from(view: crate::ext::opencl_std::Nan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Nan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `nextafter`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Nextafter(Draft);

impl Nextafter {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 47, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Nextafter<'_>> for Nextafter {
    #[inline]
    fn from(view: crate::ext::opencl_std::Nextafter<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Nextafter {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `pow`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Pow(Draft);

impl Pow {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 48, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Pow<'_>> for Pow {
    #[inline]
    fn from(view: crate::ext::opencl_std::Pow<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Pow {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `pown`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Pown(Draft);

impl Pown {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 49, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Pown<'_>> for Pown {
    #[inline]
    fn from(view: crate::ext::opencl_std::Pown<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Pown {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `powr`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Powr(Draft);

impl Powr {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 50, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Powr<'_>> for Powr {
    #[inline]
    fn from(view: crate::ext::opencl_std::Powr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Powr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `remainder`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Remainder(Draft);

impl Remainder {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 51, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Remainder<'_>> for Remainder {
    #[inline]
    fn from(view: crate::ext::opencl_std::Remainder<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Remainder {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `remquo`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Remquo(Draft);

impl Remquo {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, quo: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 52, x.0, y.0, quo.0]))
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

    /// Sets *quo*.
    #[inline]
    pub fn with_quo(self, quo: Id) -> Self {
        Self(self.0.with_word(6, quo.0))
    }
}

impl From<crate::ext::opencl_std::Remquo<'_>> for Remquo {
    #[inline]
    fn from(view: crate::ext::opencl_std::Remquo<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Remquo {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `rint`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Rint(Draft);

impl Rint {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 53, x.0]))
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

impl From<crate::ext::opencl_std::Rint<'_>> for Rint {
    #[inline]
    fn from(view: crate::ext::opencl_std::Rint<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Rint {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `rootn`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Rootn(Draft);

impl Rootn {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 54, x.0, y.0]))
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

impl From<crate::ext::opencl_std::Rootn<'_>> for Rootn {
    #[inline]
    fn from(view: crate::ext::opencl_std::Rootn<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Rootn {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `round`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Round(Draft);

impl Round {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 55, x.0]))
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

impl From<crate::ext::opencl_std::Round<'_>> for Round {
    #[inline]
    fn from(view: crate::ext::opencl_std::Round<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Round {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `rsqrt`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Rsqrt(Draft);

impl Rsqrt {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 56, x.0]))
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

impl From<crate::ext::opencl_std::Rsqrt<'_>> for Rsqrt {
    #[inline]
    fn from(view: crate::ext::opencl_std::Rsqrt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Rsqrt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `sin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sin(Draft);

impl Sin {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 57, x.0]))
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

impl From<crate::ext::opencl_std::Sin<'_>> for Sin {
    #[inline]
    fn from(view: crate::ext::opencl_std::Sin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `sincos`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sincos(Draft);

impl Sincos {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, cosval: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 58, x.0, cosval.0]))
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

    /// Sets *cosval*.
    #[inline]
    pub fn with_cosval(self, cosval: Id) -> Self {
        Self(self.0.with_word(5, cosval.0))
    }
}

impl From<crate::ext::opencl_std::Sincos<'_>> for Sincos {
    #[inline]
    fn from(view: crate::ext::opencl_std::Sincos<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sincos {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `sinh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sinh(Draft);

impl Sinh {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 59, x.0]))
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

impl From<crate::ext::opencl_std::Sinh<'_>> for Sinh {
    #[inline]
    fn from(view: crate::ext::opencl_std::Sinh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sinh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `sinpi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sinpi(Draft);

impl Sinpi {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 60, x.0]))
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

impl From<crate::ext::opencl_std::Sinpi<'_>> for Sinpi {
    #[inline]
    fn from(view: crate::ext::opencl_std::Sinpi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sinpi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `sqrt`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sqrt(Draft);

impl Sqrt {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 61, x.0]))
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

impl From<crate::ext::opencl_std::Sqrt<'_>> for Sqrt {
    #[inline]
    fn from(view: crate::ext::opencl_std::Sqrt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sqrt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `tan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tan(Draft);

impl Tan {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 62, x.0]))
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

impl From<crate::ext::opencl_std::Tan<'_>> for Tan {
    #[inline]
    fn from(view: crate::ext::opencl_std::Tan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Tan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `tanh`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tanh(Draft);

impl Tanh {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 63, x.0]))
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

impl From<crate::ext::opencl_std::Tanh<'_>> for Tanh {
    #[inline]
    fn from(view: crate::ext::opencl_std::Tanh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Tanh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `tanpi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tanpi(Draft);

impl Tanpi {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 64, x.0]))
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

impl From<crate::ext::opencl_std::Tanpi<'_>> for Tanpi {
    #[inline]
    fn from(view: crate::ext::opencl_std::Tanpi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Tanpi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `tgamma`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tgamma(Draft);

impl Tgamma {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 65, x.0]))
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

impl From<crate::ext::opencl_std::Tgamma<'_>> for Tgamma {
    #[inline]
    fn from(view: crate::ext::opencl_std::Tgamma<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Tgamma {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `trunc`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Trunc(Draft);

impl Trunc {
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

impl From<crate::ext::opencl_std::Trunc<'_>> for Trunc {
    #[inline]
    fn from(view: crate::ext::opencl_std::Trunc<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Trunc {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_cos`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfCos(Draft);

impl HalfCos {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 67, x.0]))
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

impl From<crate::ext::opencl_std::HalfCos<'_>> for HalfCos {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfCos<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfCos {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_divide`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfDivide(Draft);

impl HalfDivide {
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

impl From<crate::ext::opencl_std::HalfDivide<'_>> for HalfDivide {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfDivide<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfDivide {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_exp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfExp(Draft);

impl HalfExp {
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

impl From<crate::ext::opencl_std::HalfExp<'_>> for HalfExp {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfExp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfExp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_exp2`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfExp2(Draft);

impl HalfExp2 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 70, x.0]))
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

impl From<crate::ext::opencl_std::HalfExp2<'_>> for HalfExp2 {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfExp2<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfExp2 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_exp10`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfExp10(Draft);

impl HalfExp10 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 71, x.0]))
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

impl From<crate::ext::opencl_std::HalfExp10<'_>> for HalfExp10 {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfExp10<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfExp10 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_log`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfLog(Draft);

impl HalfLog {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 72, x.0]))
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

impl From<crate::ext::opencl_std::HalfLog<'_>> for HalfLog {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfLog<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfLog {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_log2`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfLog2(Draft);

impl HalfLog2 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 73, x.0]))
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

impl From<crate::ext::opencl_std::HalfLog2<'_>> for HalfLog2 {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfLog2<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfLog2 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_log10`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfLog10(Draft);

impl HalfLog10 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 74, x.0]))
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

impl From<crate::ext::opencl_std::HalfLog10<'_>> for HalfLog10 {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfLog10<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfLog10 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_powr`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfPowr(Draft);

impl HalfPowr {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 75, x.0, y.0]))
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

impl From<crate::ext::opencl_std::HalfPowr<'_>> for HalfPowr {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfPowr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfPowr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_recip`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfRecip(Draft);

impl HalfRecip {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 76, x.0]))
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

impl From<crate::ext::opencl_std::HalfRecip<'_>> for HalfRecip {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfRecip<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfRecip {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_rsqrt`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfRsqrt(Draft);

impl HalfRsqrt {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 77, x.0]))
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

impl From<crate::ext::opencl_std::HalfRsqrt<'_>> for HalfRsqrt {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfRsqrt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfRsqrt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_sin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfSin(Draft);

impl HalfSin {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 78, x.0]))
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

impl From<crate::ext::opencl_std::HalfSin<'_>> for HalfSin {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfSin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfSin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_sqrt`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfSqrt(Draft);

impl HalfSqrt {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 79, x.0]))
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

impl From<crate::ext::opencl_std::HalfSqrt<'_>> for HalfSqrt {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfSqrt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfSqrt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `half_tan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HalfTan(Draft);

impl HalfTan {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 80, x.0]))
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

impl From<crate::ext::opencl_std::HalfTan<'_>> for HalfTan {
    #[inline]
    fn from(view: crate::ext::opencl_std::HalfTan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for HalfTan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_cos`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeCos(Draft);

impl NativeCos {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 81, x.0]))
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

impl From<crate::ext::opencl_std::NativeCos<'_>> for NativeCos {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeCos<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeCos {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_divide`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeDivide(Draft);

impl NativeDivide {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 82, x.0, y.0]))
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

impl From<crate::ext::opencl_std::NativeDivide<'_>> for NativeDivide {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeDivide<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeDivide {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_exp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeExp(Draft);

impl NativeExp {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 83, x.0]))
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

impl From<crate::ext::opencl_std::NativeExp<'_>> for NativeExp {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeExp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeExp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_exp2`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeExp2(Draft);

impl NativeExp2 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 84, x.0]))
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

impl From<crate::ext::opencl_std::NativeExp2<'_>> for NativeExp2 {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeExp2<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeExp2 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_exp10`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeExp10(Draft);

impl NativeExp10 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 85, x.0]))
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

impl From<crate::ext::opencl_std::NativeExp10<'_>> for NativeExp10 {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeExp10<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeExp10 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_log`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeLog(Draft);

impl NativeLog {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 86, x.0]))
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

impl From<crate::ext::opencl_std::NativeLog<'_>> for NativeLog {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeLog<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeLog {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_log2`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeLog2(Draft);

impl NativeLog2 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 87, x.0]))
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

impl From<crate::ext::opencl_std::NativeLog2<'_>> for NativeLog2 {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeLog2<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeLog2 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_log10`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeLog10(Draft);

impl NativeLog10 {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 88, x.0]))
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

impl From<crate::ext::opencl_std::NativeLog10<'_>> for NativeLog10 {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeLog10<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeLog10 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_powr`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativePowr(Draft);

impl NativePowr {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 89, x.0, y.0]))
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

impl From<crate::ext::opencl_std::NativePowr<'_>> for NativePowr {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativePowr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativePowr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_recip`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeRecip(Draft);

impl NativeRecip {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 90, x.0]))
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

impl From<crate::ext::opencl_std::NativeRecip<'_>> for NativeRecip {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeRecip<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeRecip {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_rsqrt`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeRsqrt(Draft);

impl NativeRsqrt {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 91, x.0]))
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

impl From<crate::ext::opencl_std::NativeRsqrt<'_>> for NativeRsqrt {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeRsqrt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeRsqrt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_sin`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeSin(Draft);

impl NativeSin {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 92, x.0]))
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

impl From<crate::ext::opencl_std::NativeSin<'_>> for NativeSin {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeSin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeSin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_sqrt`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeSqrt(Draft);

impl NativeSqrt {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 93, x.0]))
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

impl From<crate::ext::opencl_std::NativeSqrt<'_>> for NativeSqrt {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeSqrt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeSqrt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `native_tan`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NativeTan(Draft);

impl NativeTan {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 94, x.0]))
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

impl From<crate::ext::opencl_std::NativeTan<'_>> for NativeTan {
    #[inline]
    fn from(view: crate::ext::opencl_std::NativeTan<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NativeTan {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fclamp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fclamp(Draft);

impl Fclamp {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, minval: Id, maxval: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 95, x.0, minval.0, maxval.0],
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

    /// Sets *minval*.
    #[inline]
    pub fn with_minval(self, minval: Id) -> Self {
        Self(self.0.with_word(5, minval.0))
    }

    /// Sets *maxval*.
    #[inline]
    pub fn with_maxval(self, maxval: Id) -> Self {
        Self(self.0.with_word(6, maxval.0))
    }
}

impl From<crate::ext::opencl_std::Fclamp<'_>> for Fclamp {
    #[inline]
    fn from(view: crate::ext::opencl_std::Fclamp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fclamp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `degrees`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Degrees(Draft);

impl Degrees {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, radians: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 96, radians.0]))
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

impl From<crate::ext::opencl_std::Degrees<'_>> for Degrees {
    #[inline]
    fn from(view: crate::ext::opencl_std::Degrees<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Degrees {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fmax_common`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FmaxCommon(Draft);

impl FmaxCommon {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 97, x.0, y.0]))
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

impl From<crate::ext::opencl_std::FmaxCommon<'_>> for FmaxCommon {
    #[inline]
    fn from(view: crate::ext::opencl_std::FmaxCommon<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FmaxCommon {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fmin_common`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FminCommon(Draft);

impl FminCommon {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 98, x.0, y.0]))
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

impl From<crate::ext::opencl_std::FminCommon<'_>> for FminCommon {
    #[inline]
    fn from(view: crate::ext::opencl_std::FminCommon<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FminCommon {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `mix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Mix(Draft);

impl Mix {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, a: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 99, x.0, y.0, a.0]))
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

impl From<crate::ext::opencl_std::Mix<'_>> for Mix {
    #[inline]
    fn from(view: crate::ext::opencl_std::Mix<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Mix {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `radians`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Radians(Draft);

impl Radians {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, degrees: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 100, degrees.0]))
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

impl From<crate::ext::opencl_std::Radians<'_>> for Radians {
    #[inline]
    fn from(view: crate::ext::opencl_std::Radians<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Radians {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `step`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Step(Draft);

impl Step {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, edge: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 101, edge.0, x.0]))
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

impl From<crate::ext::opencl_std::Step<'_>> for Step {
    #[inline]
    fn from(view: crate::ext::opencl_std::Step<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Step {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `smoothstep`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Smoothstep(Draft);

impl Smoothstep {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, edge0: Id, edge1: Id, x: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 102, edge0.0, edge1.0, x.0],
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

impl From<crate::ext::opencl_std::Smoothstep<'_>> for Smoothstep {
    #[inline]
    fn from(view: crate::ext::opencl_std::Smoothstep<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Smoothstep {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `sign`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sign(Draft);

impl Sign {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 103, x.0]))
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

impl From<crate::ext::opencl_std::Sign<'_>> for Sign {
    #[inline]
    fn from(view: crate::ext::opencl_std::Sign<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sign {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `cross`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cross(Draft);

impl Cross {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p0: Id, p1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 104, p0.0, p1.0]))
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

impl From<crate::ext::opencl_std::Cross<'_>> for Cross {
    #[inline]
    fn from(view: crate::ext::opencl_std::Cross<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Cross {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `distance`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Distance(Draft);

impl Distance {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p0: Id, p1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 105, p0.0, p1.0]))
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

impl From<crate::ext::opencl_std::Distance<'_>> for Distance {
    #[inline]
    fn from(view: crate::ext::opencl_std::Distance<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Distance {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `length`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Length(Draft);

impl Length {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 106, p.0]))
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

impl From<crate::ext::opencl_std::Length<'_>> for Length {
    #[inline]
    fn from(view: crate::ext::opencl_std::Length<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Length {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `normalize`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Normalize(Draft);

impl Normalize {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 107, p.0]))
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

impl From<crate::ext::opencl_std::Normalize<'_>> for Normalize {
    #[inline]
    fn from(view: crate::ext::opencl_std::Normalize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Normalize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fast_distance`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FastDistance(Draft);

impl FastDistance {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p0: Id, p1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 108, p0.0, p1.0]))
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

impl From<crate::ext::opencl_std::FastDistance<'_>> for FastDistance {
    #[inline]
    fn from(view: crate::ext::opencl_std::FastDistance<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FastDistance {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fast_length`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FastLength(Draft);

impl FastLength {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 109, p.0]))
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

impl From<crate::ext::opencl_std::FastLength<'_>> for FastLength {
    #[inline]
    fn from(view: crate::ext::opencl_std::FastLength<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FastLength {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `fast_normalize`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FastNormalize(Draft);

impl FastNormalize {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 110, p.0]))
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

impl From<crate::ext::opencl_std::FastNormalize<'_>> for FastNormalize {
    #[inline]
    fn from(view: crate::ext::opencl_std::FastNormalize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FastNormalize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_abs`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SAbs(Draft);

impl SAbs {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 141, x.0]))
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

impl From<crate::ext::opencl_std::SAbs<'_>> for SAbs {
    #[inline]
    fn from(view: crate::ext::opencl_std::SAbs<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SAbs {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_abs_diff`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SAbsDiff(Draft);

impl SAbsDiff {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 142, x.0, y.0]))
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

impl From<crate::ext::opencl_std::SAbsDiff<'_>> for SAbsDiff {
    #[inline]
    fn from(view: crate::ext::opencl_std::SAbsDiff<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SAbsDiff {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_add_sat`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SAddSat(Draft);

impl SAddSat {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 143, x.0, y.0]))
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

impl From<crate::ext::opencl_std::SAddSat<'_>> for SAddSat {
    #[inline]
    fn from(view: crate::ext::opencl_std::SAddSat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SAddSat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_add_sat`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UAddSat(Draft);

impl UAddSat {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 144, x.0, y.0]))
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

impl From<crate::ext::opencl_std::UAddSat<'_>> for UAddSat {
    #[inline]
    fn from(view: crate::ext::opencl_std::UAddSat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UAddSat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_hadd`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SHadd(Draft);

impl SHadd {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 145, x.0, y.0]))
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

impl From<crate::ext::opencl_std::SHadd<'_>> for SHadd {
    #[inline]
    fn from(view: crate::ext::opencl_std::SHadd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SHadd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_hadd`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UHadd(Draft);

impl UHadd {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 146, x.0, y.0]))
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

impl From<crate::ext::opencl_std::UHadd<'_>> for UHadd {
    #[inline]
    fn from(view: crate::ext::opencl_std::UHadd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UHadd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_rhadd`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SRhadd(Draft);

impl SRhadd {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 147, x.0, y.0]))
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

impl From<crate::ext::opencl_std::SRhadd<'_>> for SRhadd {
    #[inline]
    fn from(view: crate::ext::opencl_std::SRhadd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SRhadd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_rhadd`.
#[derive(Clone, Debug)]
#[must_use]
pub struct URhadd(Draft);

impl URhadd {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 148, x.0, y.0]))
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

impl From<crate::ext::opencl_std::URhadd<'_>> for URhadd {
    #[inline]
    fn from(view: crate::ext::opencl_std::URhadd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for URhadd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_clamp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SClamp(Draft);

impl SClamp {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, minval: Id, maxval: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 149, x.0, minval.0, maxval.0],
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

    /// Sets *minval*.
    #[inline]
    pub fn with_minval(self, minval: Id) -> Self {
        Self(self.0.with_word(5, minval.0))
    }

    /// Sets *maxval*.
    #[inline]
    pub fn with_maxval(self, maxval: Id) -> Self {
        Self(self.0.with_word(6, maxval.0))
    }
}

impl From<crate::ext::opencl_std::SClamp<'_>> for SClamp {
    #[inline]
    fn from(view: crate::ext::opencl_std::SClamp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SClamp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_clamp`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UClamp(Draft);

impl UClamp {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, minval: Id, maxval: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 150, x.0, minval.0, maxval.0],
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

    /// Sets *minval*.
    #[inline]
    pub fn with_minval(self, minval: Id) -> Self {
        Self(self.0.with_word(5, minval.0))
    }

    /// Sets *maxval*.
    #[inline]
    pub fn with_maxval(self, maxval: Id) -> Self {
        Self(self.0.with_word(6, maxval.0))
    }
}

impl From<crate::ext::opencl_std::UClamp<'_>> for UClamp {
    #[inline]
    fn from(view: crate::ext::opencl_std::UClamp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UClamp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `clz`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Clz(Draft);

impl Clz {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 151, x.0]))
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

impl From<crate::ext::opencl_std::Clz<'_>> for Clz {
    #[inline]
    fn from(view: crate::ext::opencl_std::Clz<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Clz {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ctz`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ctz(Draft);

impl Ctz {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 152, x.0]))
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

impl From<crate::ext::opencl_std::Ctz<'_>> for Ctz {
    #[inline]
    fn from(view: crate::ext::opencl_std::Ctz<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Ctz {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_mad_hi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMadHi(Draft);

impl SMadHi {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, a: Id, b: Id, c: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 153, a.0, b.0, c.0]))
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

impl From<crate::ext::opencl_std::SMadHi<'_>> for SMadHi {
    #[inline]
    fn from(view: crate::ext::opencl_std::SMadHi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMadHi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_mad_sat`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMadSat(Draft);

impl UMadSat {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 154, x.0, y.0, z.0]))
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

impl From<crate::ext::opencl_std::UMadSat<'_>> for UMadSat {
    #[inline]
    fn from(view: crate::ext::opencl_std::UMadSat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMadSat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_mad_sat`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMadSat(Draft);

impl SMadSat {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 155, x.0, y.0, z.0]))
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

impl From<crate::ext::opencl_std::SMadSat<'_>> for SMadSat {
    #[inline]
    fn from(view: crate::ext::opencl_std::SMadSat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMadSat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_max`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMax(Draft);

impl SMax {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 156, x.0, y.0]))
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

impl From<crate::ext::opencl_std::SMax<'_>> for SMax {
    #[inline]
    fn from(view: crate::ext::opencl_std::SMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_max`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMax(Draft);

impl UMax {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 157, x.0, y.0]))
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

impl From<crate::ext::opencl_std::UMax<'_>> for UMax {
    #[inline]
    fn from(view: crate::ext::opencl_std::UMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_min`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMin(Draft);

impl SMin {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 158, x.0, y.0]))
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

impl From<crate::ext::opencl_std::SMin<'_>> for SMin {
    #[inline]
    fn from(view: crate::ext::opencl_std::SMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_min`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMin(Draft);

impl UMin {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 159, x.0, y.0]))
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

impl From<crate::ext::opencl_std::UMin<'_>> for UMin {
    #[inline]
    fn from(view: crate::ext::opencl_std::UMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_mul_hi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMulHi(Draft);

impl SMulHi {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 160, x.0, y.0]))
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

impl From<crate::ext::opencl_std::SMulHi<'_>> for SMulHi {
    #[inline]
    fn from(view: crate::ext::opencl_std::SMulHi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMulHi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `rotate`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Rotate(Draft);

impl Rotate {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, v: Id, i: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 161, v.0, i.0]))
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

    /// Sets *i*.
    #[inline]
    pub fn with_i(self, i: Id) -> Self {
        Self(self.0.with_word(5, i.0))
    }
}

impl From<crate::ext::opencl_std::Rotate<'_>> for Rotate {
    #[inline]
    fn from(view: crate::ext::opencl_std::Rotate<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Rotate {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_sub_sat`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SSubSat(Draft);

impl SSubSat {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 162, x.0, y.0]))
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

impl From<crate::ext::opencl_std::SSubSat<'_>> for SSubSat {
    #[inline]
    fn from(view: crate::ext::opencl_std::SSubSat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SSubSat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_sub_sat`.
#[derive(Clone, Debug)]
#[must_use]
pub struct USubSat(Draft);

impl USubSat {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 163, x.0, y.0]))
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

impl From<crate::ext::opencl_std::USubSat<'_>> for USubSat {
    #[inline]
    fn from(view: crate::ext::opencl_std::USubSat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for USubSat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_upsample`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UUpsample(Draft);

impl UUpsample {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, hi: Id, lo: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 164, hi.0, lo.0]))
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

    /// Sets *hi*.
    #[inline]
    pub fn with_hi(self, hi: Id) -> Self {
        Self(self.0.with_word(4, hi.0))
    }

    /// Sets *lo*.
    #[inline]
    pub fn with_lo(self, lo: Id) -> Self {
        Self(self.0.with_word(5, lo.0))
    }
}

impl From<crate::ext::opencl_std::UUpsample<'_>> for UUpsample {
    #[inline]
    fn from(view: crate::ext::opencl_std::UUpsample<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UUpsample {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_upsample`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SUpsample(Draft);

impl SUpsample {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, hi: Id, lo: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 165, hi.0, lo.0]))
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

    /// Sets *hi*.
    #[inline]
    pub fn with_hi(self, hi: Id) -> Self {
        Self(self.0.with_word(4, hi.0))
    }

    /// Sets *lo*.
    #[inline]
    pub fn with_lo(self, lo: Id) -> Self {
        Self(self.0.with_word(5, lo.0))
    }
}

impl From<crate::ext::opencl_std::SUpsample<'_>> for SUpsample {
    #[inline]
    fn from(view: crate::ext::opencl_std::SUpsample<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SUpsample {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `popcount`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Popcount(Draft);

impl Popcount {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 166, x.0]))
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

impl From<crate::ext::opencl_std::Popcount<'_>> for Popcount {
    #[inline]
    fn from(view: crate::ext::opencl_std::Popcount<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Popcount {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_mad24`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMad24(Draft);

impl SMad24 {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 167, x.0, y.0, z.0]))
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

impl From<crate::ext::opencl_std::SMad24<'_>> for SMad24 {
    #[inline]
    fn from(view: crate::ext::opencl_std::SMad24<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMad24 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_mad24`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMad24(Draft);

impl UMad24 {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 168, x.0, y.0, z.0]))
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

impl From<crate::ext::opencl_std::UMad24<'_>> for UMad24 {
    #[inline]
    fn from(view: crate::ext::opencl_std::UMad24<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMad24 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `s_mul24`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SMul24(Draft);

impl SMul24 {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 169, x.0, y.0]))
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

impl From<crate::ext::opencl_std::SMul24<'_>> for SMul24 {
    #[inline]
    fn from(view: crate::ext::opencl_std::SMul24<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SMul24 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_mul24`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMul24(Draft);

impl UMul24 {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 170, x.0, y.0]))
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

impl From<crate::ext::opencl_std::UMul24<'_>> for UMul24 {
    #[inline]
    fn from(view: crate::ext::opencl_std::UMul24<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMul24 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `vloadn`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Vloadn(Draft);

impl Vloadn {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, p: Id, n: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 171, offset.0, p.0, n]))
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

    /// Sets *offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(5, p.0))
    }

    /// Sets *n*.
    #[inline]
    pub fn with_n(self, n: u32) -> Self {
        Self(self.0.with_word(6, n))
    }
}

impl From<crate::ext::opencl_std::Vloadn<'_>> for Vloadn {
    #[inline]
    fn from(view: crate::ext::opencl_std::Vloadn<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Vloadn {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `vstoren`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Vstoren(Draft);

impl Vstoren {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, data: Id, offset: Id, p: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 172, data.0, offset.0, p.0],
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

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(6, p.0))
    }
}

impl From<crate::ext::opencl_std::Vstoren<'_>> for Vstoren {
    #[inline]
    fn from(view: crate::ext::opencl_std::Vstoren<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Vstoren {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `vload_half`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VloadHalf(Draft);

impl VloadHalf {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, p: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 173, offset.0, p.0]))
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

    /// Sets *offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(5, p.0))
    }
}

impl From<crate::ext::opencl_std::VloadHalf<'_>> for VloadHalf {
    #[inline]
    fn from(view: crate::ext::opencl_std::VloadHalf<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VloadHalf {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `vload_halfn`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VloadHalfn(Draft);

impl VloadHalfn {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, p: Id, n: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 174, offset.0, p.0, n]))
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

    /// Sets *offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(5, p.0))
    }

    /// Sets *n*.
    #[inline]
    pub fn with_n(self, n: u32) -> Self {
        Self(self.0.with_word(6, n))
    }
}

impl From<crate::ext::opencl_std::VloadHalfn<'_>> for VloadHalfn {
    #[inline]
    fn from(view: crate::ext::opencl_std::VloadHalfn<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VloadHalfn {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `vstore_half`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VstoreHalf(Draft);

impl VstoreHalf {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, data: Id, offset: Id, p: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 175, data.0, offset.0, p.0],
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

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(6, p.0))
    }
}

impl From<crate::ext::opencl_std::VstoreHalf<'_>> for VstoreHalf {
    #[inline]
    fn from(view: crate::ext::opencl_std::VstoreHalf<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VstoreHalf {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `vstore_half_r`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VstoreHalfR(Draft);

impl VstoreHalfR {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        data: Id,
        offset: Id,
        p: Id,
        mode: crate::enums::FPRoundingMode,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 176, data.0, offset.0, p.0, mode.0],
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

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(6, p.0))
    }

    /// Sets *mode*.
    #[inline]
    pub fn with_mode(self, mode: crate::enums::FPRoundingMode) -> Self {
        Self(self.0.with_word(7, mode.0))
    }
}

impl From<crate::ext::opencl_std::VstoreHalfR<'_>> for VstoreHalfR {
    #[inline]
    fn from(view: crate::ext::opencl_std::VstoreHalfR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VstoreHalfR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `vstore_halfn`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VstoreHalfn(Draft);

impl VstoreHalfn {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, data: Id, offset: Id, p: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 177, data.0, offset.0, p.0],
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

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(6, p.0))
    }
}

impl From<crate::ext::opencl_std::VstoreHalfn<'_>> for VstoreHalfn {
    #[inline]
    fn from(view: crate::ext::opencl_std::VstoreHalfn<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VstoreHalfn {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `vstore_halfn_r`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VstoreHalfnR(Draft);

impl VstoreHalfnR {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        data: Id,
        offset: Id,
        p: Id,
        mode: crate::enums::FPRoundingMode,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 178, data.0, offset.0, p.0, mode.0],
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

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(6, p.0))
    }

    /// Sets *mode*.
    #[inline]
    pub fn with_mode(self, mode: crate::enums::FPRoundingMode) -> Self {
        Self(self.0.with_word(7, mode.0))
    }
}

impl From<crate::ext::opencl_std::VstoreHalfnR<'_>> for VstoreHalfnR {
    #[inline]
    fn from(view: crate::ext::opencl_std::VstoreHalfnR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VstoreHalfnR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `vloada_halfn`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VloadaHalfn(Draft);

impl VloadaHalfn {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, p: Id, n: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 179, offset.0, p.0, n]))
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

    /// Sets *offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(5, p.0))
    }

    /// Sets *n*.
    #[inline]
    pub fn with_n(self, n: u32) -> Self {
        Self(self.0.with_word(6, n))
    }
}

impl From<crate::ext::opencl_std::VloadaHalfn<'_>> for VloadaHalfn {
    #[inline]
    fn from(view: crate::ext::opencl_std::VloadaHalfn<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VloadaHalfn {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `vstorea_halfn`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VstoreaHalfn(Draft);

impl VstoreaHalfn {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, data: Id, offset: Id, p: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 180, data.0, offset.0, p.0],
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

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(6, p.0))
    }
}

impl From<crate::ext::opencl_std::VstoreaHalfn<'_>> for VstoreaHalfn {
    #[inline]
    fn from(view: crate::ext::opencl_std::VstoreaHalfn<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VstoreaHalfn {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `vstorea_halfn_r`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VstoreaHalfnR(Draft);

impl VstoreaHalfnR {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        data: Id,
        offset: Id,
        p: Id,
        mode: crate::enums::FPRoundingMode,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 181, data.0, offset.0, p.0, mode.0],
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

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: Id) -> Self {
        Self(self.0.with_word(6, p.0))
    }

    /// Sets *mode*.
    #[inline]
    pub fn with_mode(self, mode: crate::enums::FPRoundingMode) -> Self {
        Self(self.0.with_word(7, mode.0))
    }
}

impl From<crate::ext::opencl_std::VstoreaHalfnR<'_>> for VstoreaHalfnR {
    #[inline]
    fn from(view: crate::ext::opencl_std::VstoreaHalfnR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VstoreaHalfnR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `shuffle`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Shuffle(Draft);

impl Shuffle {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, shuffle_mask: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 182, x.0, shuffle_mask.0],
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

    /// Sets *shuffle mask*.
    #[inline]
    pub fn with_shuffle_mask(self, shuffle_mask: Id) -> Self {
        Self(self.0.with_word(5, shuffle_mask.0))
    }
}

impl From<crate::ext::opencl_std::Shuffle<'_>> for Shuffle {
    #[inline]
    fn from(view: crate::ext::opencl_std::Shuffle<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Shuffle {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `shuffle2`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Shuffle2(Draft);

impl Shuffle2 {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, shuffle_mask: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 183, x.0, y.0, shuffle_mask.0],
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

    /// Sets *y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *shuffle mask*.
    #[inline]
    pub fn with_shuffle_mask(self, shuffle_mask: Id) -> Self {
        Self(self.0.with_word(6, shuffle_mask.0))
    }
}

impl From<crate::ext::opencl_std::Shuffle2<'_>> for Shuffle2 {
    #[inline]
    fn from(view: crate::ext::opencl_std::Shuffle2<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Shuffle2 {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `printf`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Printf(Draft);

impl Printf {
    const SHAPE: &Shape =
        &Shape::extended(1).then(&[optional("additional_arguments", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        format: Id,
        additional_arguments: &[Id],
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 184, format.0]))
            .with_additional_arguments(additional_arguments)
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

    /// Sets *format*.
    #[inline]
    pub fn with_format(self, format: Id) -> Self {
        Self(self.0.with_word(4, format.0))
    }

    /// Sets *additional arguments*.
    #[inline]
    pub fn with_additional_arguments(self, additional_arguments: &[Id]) -> Self {
        Self(self.0.with(5, &additional_arguments))
    }
}

impl From<crate::ext::opencl_std::Printf<'_>> for Printf {
    #[inline]
    fn from(view: crate::ext::opencl_std::Printf<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Printf {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `prefetch`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Prefetch(Draft);

impl Prefetch {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, ptr: Id, num_elements: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 185, ptr.0, num_elements.0],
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

    /// Sets *ptr*.
    #[inline]
    pub fn with_ptr(self, ptr: Id) -> Self {
        Self(self.0.with_word(4, ptr.0))
    }

    /// Sets *num elements*.
    #[inline]
    pub fn with_num_elements(self, num_elements: Id) -> Self {
        Self(self.0.with_word(5, num_elements.0))
    }
}

impl From<crate::ext::opencl_std::Prefetch<'_>> for Prefetch {
    #[inline]
    fn from(view: crate::ext::opencl_std::Prefetch<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Prefetch {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `bitselect`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Bitselect(Draft);

impl Bitselect {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, a: Id, b: Id, c: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 186, a.0, b.0, c.0]))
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

impl From<crate::ext::opencl_std::Bitselect<'_>> for Bitselect {
    #[inline]
    fn from(view: crate::ext::opencl_std::Bitselect<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Bitselect {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `select`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Select(Draft);

impl Select {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, a: Id, b: Id, c: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 187, a.0, b.0, c.0]))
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

impl From<crate::ext::opencl_std::Select<'_>> for Select {
    #[inline]
    fn from(view: crate::ext::opencl_std::Select<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Select {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_abs`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UAbs(Draft);

impl UAbs {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 201, x.0]))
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

impl From<crate::ext::opencl_std::UAbs<'_>> for UAbs {
    #[inline]
    fn from(view: crate::ext::opencl_std::UAbs<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UAbs {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_abs_diff`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UAbsDiff(Draft);

impl UAbsDiff {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 202, x.0, y.0]))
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

impl From<crate::ext::opencl_std::UAbsDiff<'_>> for UAbsDiff {
    #[inline]
    fn from(view: crate::ext::opencl_std::UAbsDiff<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UAbsDiff {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_mul_hi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMulHi(Draft);

impl UMulHi {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 203, x.0, y.0]))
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

impl From<crate::ext::opencl_std::UMulHi<'_>> for UMulHi {
    #[inline]
    fn from(view: crate::ext::opencl_std::UMulHi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMulHi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `u_mad_hi`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UMadHi(Draft);

impl UMadHi {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, a: Id, b: Id, c: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 204, a.0, b.0, c.0]))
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

impl From<crate::ext::opencl_std::UMadHi<'_>> for UMadHi {
    #[inline]
    fn from(view: crate::ext::opencl_std::UMadHi<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UMadHi {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
