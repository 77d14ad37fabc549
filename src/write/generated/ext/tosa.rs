// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `ARGMAX`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Argmax(Draft);

impl Argmax {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, axis: Id, nan_mode: Id, input: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 0, axis.0, nan_mode.0, input.0],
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

    /// Sets *axis*.
    #[inline]
    pub fn with_axis(self, axis: Id) -> Self {
        Self(self.0.with_word(4, axis.0))
    }

    /// Sets *nan_mode*.
    #[inline]
    pub fn with_nan_mode(self, nan_mode: Id) -> Self {
        Self(self.0.with_word(5, nan_mode.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(6, input.0))
    }
}

impl From<crate::ext::tosa::Argmax<'_>> for Argmax {
    #[inline]
    fn from(view: crate::ext::tosa::Argmax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Argmax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `AVG_POOL2D`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AvgPool2d(Draft);

impl AvgPool2d {
    const SHAPE: &Shape = &Shape::extended(7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel: Id,
        stride: Id,
        pad: Id,
        acc_type: Id,
        input: Id,
        input_zp: Id,
        output_zp: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                1,
                kernel.0,
                stride.0,
                pad.0,
                acc_type.0,
                input.0,
                input_zp.0,
                output_zp.0,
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

    /// Sets *kernel*.
    #[inline]
    pub fn with_kernel(self, kernel: Id) -> Self {
        Self(self.0.with_word(4, kernel.0))
    }

    /// Sets *stride*.
    #[inline]
    pub fn with_stride(self, stride: Id) -> Self {
        Self(self.0.with_word(5, stride.0))
    }

    /// Sets *pad*.
    #[inline]
    pub fn with_pad(self, pad: Id) -> Self {
        Self(self.0.with_word(6, pad.0))
    }

    /// Sets *acc_type*.
    #[inline]
    pub fn with_acc_type(self, acc_type: Id) -> Self {
        Self(self.0.with_word(7, acc_type.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(8, input.0))
    }

    /// Sets *input_zp*.
    #[inline]
    pub fn with_input_zp(self, input_zp: Id) -> Self {
        Self(self.0.with_word(9, input_zp.0))
    }

    /// Sets *output_zp*.
    #[inline]
    pub fn with_output_zp(self, output_zp: Id) -> Self {
        Self(self.0.with_word(10, output_zp.0))
    }
}

impl From<crate::ext::tosa::AvgPool2d<'_>> for AvgPool2d {
    #[inline]
    fn from(view: crate::ext::tosa::AvgPool2d<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AvgPool2d {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `CONV2D`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Conv2d(Draft);

impl Conv2d {
    const SHAPE: &Shape = &Shape::extended(10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        pad: Id,
        stride: Id,
        dilation: Id,
        acc_type: Id,
        local_bound: Id,
        input: Id,
        weight: Id,
        bias: Id,
        input_zp: Id,
        weight_zp: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                2,
                pad.0,
                stride.0,
                dilation.0,
                acc_type.0,
                local_bound.0,
                input.0,
                weight.0,
                bias.0,
                input_zp.0,
                weight_zp.0,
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

    /// Sets *pad*.
    #[inline]
    pub fn with_pad(self, pad: Id) -> Self {
        Self(self.0.with_word(4, pad.0))
    }

    /// Sets *stride*.
    #[inline]
    pub fn with_stride(self, stride: Id) -> Self {
        Self(self.0.with_word(5, stride.0))
    }

    /// Sets *dilation*.
    #[inline]
    pub fn with_dilation(self, dilation: Id) -> Self {
        Self(self.0.with_word(6, dilation.0))
    }

    /// Sets *acc_type*.
    #[inline]
    pub fn with_acc_type(self, acc_type: Id) -> Self {
        Self(self.0.with_word(7, acc_type.0))
    }

    /// Sets *local_bound*.
    #[inline]
    pub fn with_local_bound(self, local_bound: Id) -> Self {
        Self(self.0.with_word(8, local_bound.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(9, input.0))
    }

    /// Sets *weight*.
    #[inline]
    pub fn with_weight(self, weight: Id) -> Self {
        Self(self.0.with_word(10, weight.0))
    }

    /// Sets *bias*.
    #[inline]
    pub fn with_bias(self, bias: Id) -> Self {
        Self(self.0.with_word(11, bias.0))
    }

    /// Sets *input_zp*.
    #[inline]
    pub fn with_input_zp(self, input_zp: Id) -> Self {
        Self(self.0.with_word(12, input_zp.0))
    }

    /// Sets *weight_zp*.
    #[inline]
    pub fn with_weight_zp(self, weight_zp: Id) -> Self {
        Self(self.0.with_word(13, weight_zp.0))
    }
}

impl From<crate::ext::tosa::Conv2d<'_>> for Conv2d {
    #[inline]
    fn from(view: crate::ext::tosa::Conv2d<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Conv2d {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `CONV3D`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Conv3d(Draft);

impl Conv3d {
    const SHAPE: &Shape = &Shape::extended(10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        pad: Id,
        stride: Id,
        dilation: Id,
        acc_type: Id,
        local_bound: Id,
        input: Id,
        weight: Id,
        bias: Id,
        input_zp: Id,
        weight_zp: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                3,
                pad.0,
                stride.0,
                dilation.0,
                acc_type.0,
                local_bound.0,
                input.0,
                weight.0,
                bias.0,
                input_zp.0,
                weight_zp.0,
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

    /// Sets *pad*.
    #[inline]
    pub fn with_pad(self, pad: Id) -> Self {
        Self(self.0.with_word(4, pad.0))
    }

    /// Sets *stride*.
    #[inline]
    pub fn with_stride(self, stride: Id) -> Self {
        Self(self.0.with_word(5, stride.0))
    }

    /// Sets *dilation*.
    #[inline]
    pub fn with_dilation(self, dilation: Id) -> Self {
        Self(self.0.with_word(6, dilation.0))
    }

    /// Sets *acc_type*.
    #[inline]
    pub fn with_acc_type(self, acc_type: Id) -> Self {
        Self(self.0.with_word(7, acc_type.0))
    }

    /// Sets *local_bound*.
    #[inline]
    pub fn with_local_bound(self, local_bound: Id) -> Self {
        Self(self.0.with_word(8, local_bound.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(9, input.0))
    }

    /// Sets *weight*.
    #[inline]
    pub fn with_weight(self, weight: Id) -> Self {
        Self(self.0.with_word(10, weight.0))
    }

    /// Sets *bias*.
    #[inline]
    pub fn with_bias(self, bias: Id) -> Self {
        Self(self.0.with_word(11, bias.0))
    }

    /// Sets *input_zp*.
    #[inline]
    pub fn with_input_zp(self, input_zp: Id) -> Self {
        Self(self.0.with_word(12, input_zp.0))
    }

    /// Sets *weight_zp*.
    #[inline]
    pub fn with_weight_zp(self, weight_zp: Id) -> Self {
        Self(self.0.with_word(13, weight_zp.0))
    }
}

impl From<crate::ext::tosa::Conv3d<'_>> for Conv3d {
    #[inline]
    fn from(view: crate::ext::tosa::Conv3d<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Conv3d {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DEPTHWISE_CONV2D`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DepthwiseConv2d(Draft);

impl DepthwiseConv2d {
    const SHAPE: &Shape = &Shape::extended(10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        pad: Id,
        stride: Id,
        dilation: Id,
        acc_type: Id,
        local_bound: Id,
        input: Id,
        weight: Id,
        bias: Id,
        input_zp: Id,
        weight_zp: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                4,
                pad.0,
                stride.0,
                dilation.0,
                acc_type.0,
                local_bound.0,
                input.0,
                weight.0,
                bias.0,
                input_zp.0,
                weight_zp.0,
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

    /// Sets *pad*.
    #[inline]
    pub fn with_pad(self, pad: Id) -> Self {
        Self(self.0.with_word(4, pad.0))
    }

    /// Sets *stride*.
    #[inline]
    pub fn with_stride(self, stride: Id) -> Self {
        Self(self.0.with_word(5, stride.0))
    }

    /// Sets *dilation*.
    #[inline]
    pub fn with_dilation(self, dilation: Id) -> Self {
        Self(self.0.with_word(6, dilation.0))
    }

    /// Sets *acc_type*.
    #[inline]
    pub fn with_acc_type(self, acc_type: Id) -> Self {
        Self(self.0.with_word(7, acc_type.0))
    }

    /// Sets *local_bound*.
    #[inline]
    pub fn with_local_bound(self, local_bound: Id) -> Self {
        Self(self.0.with_word(8, local_bound.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(9, input.0))
    }

    /// Sets *weight*.
    #[inline]
    pub fn with_weight(self, weight: Id) -> Self {
        Self(self.0.with_word(10, weight.0))
    }

    /// Sets *bias*.
    #[inline]
    pub fn with_bias(self, bias: Id) -> Self {
        Self(self.0.with_word(11, bias.0))
    }

    /// Sets *input_zp*.
    #[inline]
    pub fn with_input_zp(self, input_zp: Id) -> Self {
        Self(self.0.with_word(12, input_zp.0))
    }

    /// Sets *weight_zp*.
    #[inline]
    pub fn with_weight_zp(self, weight_zp: Id) -> Self {
        Self(self.0.with_word(13, weight_zp.0))
    }
}

impl From<crate::ext::tosa::DepthwiseConv2d<'_>> for DepthwiseConv2d {
    #[inline]
    fn from(view: crate::ext::tosa::DepthwiseConv2d<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DepthwiseConv2d {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FFT2D`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Fft2d(Draft);

impl Fft2d {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        inverse: Id,
        local_bound: Id,
        input_real: Id,
        input_imag: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                5,
                inverse.0,
                local_bound.0,
                input_real.0,
                input_imag.0,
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

    /// Sets *inverse*.
    #[inline]
    pub fn with_inverse(self, inverse: Id) -> Self {
        Self(self.0.with_word(4, inverse.0))
    }

    /// Sets *local_bound*.
    #[inline]
    pub fn with_local_bound(self, local_bound: Id) -> Self {
        Self(self.0.with_word(5, local_bound.0))
    }

    /// Sets *input_real*.
    #[inline]
    pub fn with_input_real(self, input_real: Id) -> Self {
        Self(self.0.with_word(6, input_real.0))
    }

    /// Sets *input_imag*.
    #[inline]
    pub fn with_input_imag(self, input_imag: Id) -> Self {
        Self(self.0.with_word(7, input_imag.0))
    }
}

impl From<crate::ext::tosa::Fft2d<'_>> for Fft2d {
    #[inline]
    fn from(view: crate::ext::tosa::Fft2d<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Fft2d {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `MATMUL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Matmul(Draft);

impl Matmul {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, a: Id, b: Id, a_zp: Id, b_zp: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 6, a.0, b.0, a_zp.0, b_zp.0],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(4, a.0))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(5, b.0))
    }

    /// Sets *A_zp*.
    #[inline]
    pub fn with_a_zp(self, a_zp: Id) -> Self {
        Self(self.0.with_word(6, a_zp.0))
    }

    /// Sets *B_zp*.
    #[inline]
    pub fn with_b_zp(self, b_zp: Id) -> Self {
        Self(self.0.with_word(7, b_zp.0))
    }
}

impl From<crate::ext::tosa::Matmul<'_>> for Matmul {
    #[inline]
    fn from(view: crate::ext::tosa::Matmul<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Matmul {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `MAX_POOL2D`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MaxPool2d(Draft);

impl MaxPool2d {
    const SHAPE: &Shape = &Shape::extended(5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel: Id,
        stride: Id,
        pad: Id,
        nan_mode: Id,
        input: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 7, kernel.0, stride.0, pad.0, nan_mode.0, input.0],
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

    /// Sets *kernel*.
    #[inline]
    pub fn with_kernel(self, kernel: Id) -> Self {
        Self(self.0.with_word(4, kernel.0))
    }

    /// Sets *stride*.
    #[inline]
    pub fn with_stride(self, stride: Id) -> Self {
        Self(self.0.with_word(5, stride.0))
    }

    /// Sets *pad*.
    #[inline]
    pub fn with_pad(self, pad: Id) -> Self {
        Self(self.0.with_word(6, pad.0))
    }

    /// Sets *nan_mode*.
    #[inline]
    pub fn with_nan_mode(self, nan_mode: Id) -> Self {
        Self(self.0.with_word(7, nan_mode.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(8, input.0))
    }
}

impl From<crate::ext::tosa::MaxPool2d<'_>> for MaxPool2d {
    #[inline]
    fn from(view: crate::ext::tosa::MaxPool2d<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MaxPool2d {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `RFFT2D`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Rfft2d(Draft);

impl Rfft2d {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, local_bound: Id, input_real: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 8, local_bound.0, input_real.0],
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

    /// Sets *local_bound*.
    #[inline]
    pub fn with_local_bound(self, local_bound: Id) -> Self {
        Self(self.0.with_word(4, local_bound.0))
    }

    /// Sets *input_real*.
    #[inline]
    pub fn with_input_real(self, input_real: Id) -> Self {
        Self(self.0.with_word(5, input_real.0))
    }
}

impl From<crate::ext::tosa::Rfft2d<'_>> for Rfft2d {
    #[inline]
    fn from(view: crate::ext::tosa::Rfft2d<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Rfft2d {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `TRANSPOSE_CONV2D`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TransposeConv2d(Draft);

impl TransposeConv2d {
    const SHAPE: &Shape = &Shape::extended(9);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        out_pad: Id,
        stride: Id,
        acc_type: Id,
        local_bound: Id,
        input: Id,
        weight: Id,
        bias: Id,
        input_zp: Id,
        weight_zp: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                9,
                out_pad.0,
                stride.0,
                acc_type.0,
                local_bound.0,
                input.0,
                weight.0,
                bias.0,
                input_zp.0,
                weight_zp.0,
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

    /// Sets *out_pad*.
    #[inline]
    pub fn with_out_pad(self, out_pad: Id) -> Self {
        Self(self.0.with_word(4, out_pad.0))
    }

    /// Sets *stride*.
    #[inline]
    pub fn with_stride(self, stride: Id) -> Self {
        Self(self.0.with_word(5, stride.0))
    }

    /// Sets *acc_type*.
    #[inline]
    pub fn with_acc_type(self, acc_type: Id) -> Self {
        Self(self.0.with_word(6, acc_type.0))
    }

    /// Sets *local_bound*.
    #[inline]
    pub fn with_local_bound(self, local_bound: Id) -> Self {
        Self(self.0.with_word(7, local_bound.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(8, input.0))
    }

    /// Sets *weight*.
    #[inline]
    pub fn with_weight(self, weight: Id) -> Self {
        Self(self.0.with_word(9, weight.0))
    }

    /// Sets *bias*.
    #[inline]
    pub fn with_bias(self, bias: Id) -> Self {
        Self(self.0.with_word(10, bias.0))
    }

    /// Sets *input_zp*.
    #[inline]
    pub fn with_input_zp(self, input_zp: Id) -> Self {
        Self(self.0.with_word(11, input_zp.0))
    }

    /// Sets *weight_zp*.
    #[inline]
    pub fn with_weight_zp(self, weight_zp: Id) -> Self {
        Self(self.0.with_word(12, weight_zp.0))
    }
}

impl From<crate::ext::tosa::TransposeConv2d<'_>> for TransposeConv2d {
    #[inline]
    fn from(view: crate::ext::tosa::TransposeConv2d<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TransposeConv2d {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `CLAMP`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Clamp(Draft);

impl Clamp {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        min_val: Id,
        max_val: Id,
        nan_mode: Id,
        input: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 10, min_val.0, max_val.0, nan_mode.0, input.0],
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

    /// Sets *min_val*.
    #[inline]
    pub fn with_min_val(self, min_val: Id) -> Self {
        Self(self.0.with_word(4, min_val.0))
    }

    /// Sets *max_val*.
    #[inline]
    pub fn with_max_val(self, max_val: Id) -> Self {
        Self(self.0.with_word(5, max_val.0))
    }

    /// Sets *nan_mode*.
    #[inline]
    pub fn with_nan_mode(self, nan_mode: Id) -> Self {
        Self(self.0.with_word(6, nan_mode.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(7, input.0))
    }
}

impl From<crate::ext::tosa::Clamp<'_>> for Clamp {
    #[inline]
    fn from(view: crate::ext::tosa::Clamp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Clamp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ERF`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Erf(Draft);

impl Erf {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 11, input.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(4, input.0))
    }
}

impl From<crate::ext::tosa::Erf<'_>> for Erf {
    #[inline]
    fn from(view: crate::ext::tosa::Erf<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Erf {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SIGMOID`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sigmoid(Draft);

impl Sigmoid {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 12, input.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(4, input.0))
    }
}

impl From<crate::ext::tosa::Sigmoid<'_>> for Sigmoid {
    #[inline]
    fn from(view: crate::ext::tosa::Sigmoid<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sigmoid {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `TANH`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tanh(Draft);

impl Tanh {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 13, input.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(4, input.0))
    }
}

impl From<crate::ext::tosa::Tanh<'_>> for Tanh {
    #[inline]
    fn from(view: crate::ext::tosa::Tanh<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Tanh {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ADD`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Add(Draft);

impl Add {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 14, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::Add<'_>> for Add {
    #[inline]
    fn from(view: crate::ext::tosa::Add<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Add {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ARITHMETIC_RIGHT_SHIFT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArithmeticRightShift(Draft);

impl ArithmeticRightShift {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, round: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 15, round.0, input1.0, input2.0],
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

    /// Sets *round*.
    #[inline]
    pub fn with_round(self, round: Id) -> Self {
        Self(self.0.with_word(4, round.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(5, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(6, input2.0))
    }
}

impl From<crate::ext::tosa::ArithmeticRightShift<'_>> for ArithmeticRightShift {
    #[inline]
    fn from(view: crate::ext::tosa::ArithmeticRightShift<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArithmeticRightShift {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `BITWISE_AND`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitwiseAnd(Draft);

impl BitwiseAnd {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 16, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::BitwiseAnd<'_>> for BitwiseAnd {
    #[inline]
    fn from(view: crate::ext::tosa::BitwiseAnd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitwiseAnd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `BITWISE_OR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitwiseOr(Draft);

impl BitwiseOr {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 17, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::BitwiseOr<'_>> for BitwiseOr {
    #[inline]
    fn from(view: crate::ext::tosa::BitwiseOr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitwiseOr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `BITWISE_XOR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitwiseXor(Draft);

impl BitwiseXor {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 18, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::BitwiseXor<'_>> for BitwiseXor {
    #[inline]
    fn from(view: crate::ext::tosa::BitwiseXor<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitwiseXor {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `INTDIV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Intdiv(Draft);

impl Intdiv {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 19, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::Intdiv<'_>> for Intdiv {
    #[inline]
    fn from(view: crate::ext::tosa::Intdiv<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Intdiv {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `LOGICAL_AND`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogicalAnd(Draft);

impl LogicalAnd {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 20, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::LogicalAnd<'_>> for LogicalAnd {
    #[inline]
    fn from(view: crate::ext::tosa::LogicalAnd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LogicalAnd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `LOGICAL_LEFT_SHIFT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogicalLeftShift(Draft);

impl LogicalLeftShift {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 21, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::LogicalLeftShift<'_>> for LogicalLeftShift {
    #[inline]
    fn from(view: crate::ext::tosa::LogicalLeftShift<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LogicalLeftShift {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `LOGICAL_RIGHT_SHIFT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogicalRightShift(Draft);

impl LogicalRightShift {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 22, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::LogicalRightShift<'_>> for LogicalRightShift {
    #[inline]
    fn from(view: crate::ext::tosa::LogicalRightShift<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LogicalRightShift {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `LOGICAL_OR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogicalOr(Draft);

impl LogicalOr {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 23, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::LogicalOr<'_>> for LogicalOr {
    #[inline]
    fn from(view: crate::ext::tosa::LogicalOr<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LogicalOr {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `LOGICAL_XOR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogicalXor(Draft);

impl LogicalXor {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 24, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::LogicalXor<'_>> for LogicalXor {
    #[inline]
    fn from(view: crate::ext::tosa::LogicalXor<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LogicalXor {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `MAXIMUM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Maximum(Draft);

impl Maximum {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        nan_mode: Id,
        input1: Id,
        input2: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 25, nan_mode.0, input1.0, input2.0],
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

    /// Sets *nan_mode*.
    #[inline]
    pub fn with_nan_mode(self, nan_mode: Id) -> Self {
        Self(self.0.with_word(4, nan_mode.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(5, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(6, input2.0))
    }
}

impl From<crate::ext::tosa::Maximum<'_>> for Maximum {
    #[inline]
    fn from(view: crate::ext::tosa::Maximum<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Maximum {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `MINIMUM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Minimum(Draft);

impl Minimum {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        nan_mode: Id,
        input1: Id,
        input2: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 26, nan_mode.0, input1.0, input2.0],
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

    /// Sets *nan_mode*.
    #[inline]
    pub fn with_nan_mode(self, nan_mode: Id) -> Self {
        Self(self.0.with_word(4, nan_mode.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(5, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(6, input2.0))
    }
}

impl From<crate::ext::tosa::Minimum<'_>> for Minimum {
    #[inline]
    fn from(view: crate::ext::tosa::Minimum<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Minimum {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `MUL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Mul(Draft);

impl Mul {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id, shift: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 27, input1.0, input2.0, shift.0],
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

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }

    /// Sets *shift*.
    #[inline]
    pub fn with_shift(self, shift: Id) -> Self {
        Self(self.0.with_word(6, shift.0))
    }
}

impl From<crate::ext::tosa::Mul<'_>> for Mul {
    #[inline]
    fn from(view: crate::ext::tosa::Mul<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Mul {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `POW`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Pow(Draft);

impl Pow {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 28, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::Pow<'_>> for Pow {
    #[inline]
    fn from(view: crate::ext::tosa::Pow<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Pow {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SUB`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sub(Draft);

impl Sub {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 29, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::Sub<'_>> for Sub {
    #[inline]
    fn from(view: crate::ext::tosa::Sub<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sub {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `TABLE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Table(Draft);

impl Table {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, table: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 30, input1.0, table.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *table*.
    #[inline]
    pub fn with_table(self, table: Id) -> Self {
        Self(self.0.with_word(5, table.0))
    }
}

impl From<crate::ext::tosa::Table<'_>> for Table {
    #[inline]
    fn from(view: crate::ext::tosa::Table<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Table {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ABS`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Abs(Draft);

impl Abs {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 31, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::Abs<'_>> for Abs {
    #[inline]
    fn from(view: crate::ext::tosa::Abs<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Abs {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `BITWISE_NOT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BitwiseNot(Draft);

impl BitwiseNot {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 32, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::BitwiseNot<'_>> for BitwiseNot {
    #[inline]
    fn from(view: crate::ext::tosa::BitwiseNot<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BitwiseNot {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `CEIL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ceil(Draft);

impl Ceil {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 33, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::Ceil<'_>> for Ceil {
    #[inline]
    fn from(view: crate::ext::tosa::Ceil<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Ceil {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `CLZ`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Clz(Draft);

impl Clz {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 34, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::Clz<'_>> for Clz {
    #[inline]
    fn from(view: crate::ext::tosa::Clz<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Clz {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `COS`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cos(Draft);

impl Cos {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 35, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::Cos<'_>> for Cos {
    #[inline]
    fn from(view: crate::ext::tosa::Cos<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Cos {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `EXP`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Exp(Draft);

impl Exp {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 36, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::Exp<'_>> for Exp {
    #[inline]
    fn from(view: crate::ext::tosa::Exp<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Exp {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `FLOOR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Floor(Draft);

impl Floor {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 37, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::Floor<'_>> for Floor {
    #[inline]
    fn from(view: crate::ext::tosa::Floor<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Floor {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `LOG`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Log(Draft);

impl Log {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 38, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::Log<'_>> for Log {
    #[inline]
    fn from(view: crate::ext::tosa::Log<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Log {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `LOGICAL_NOT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogicalNot(Draft);

impl LogicalNot {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 39, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::LogicalNot<'_>> for LogicalNot {
    #[inline]
    fn from(view: crate::ext::tosa::LogicalNot<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LogicalNot {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `NEGATE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Negate(Draft);

impl Negate {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        input1: Id,
        input1_zp: Id,
        output_zp: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 40, input1.0, input1_zp.0, output_zp.0],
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

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input1_zp*.
    #[inline]
    pub fn with_input1_zp(self, input1_zp: Id) -> Self {
        Self(self.0.with_word(5, input1_zp.0))
    }

    /// Sets *output_zp*.
    #[inline]
    pub fn with_output_zp(self, output_zp: Id) -> Self {
        Self(self.0.with_word(6, output_zp.0))
    }
}

impl From<crate::ext::tosa::Negate<'_>> for Negate {
    #[inline]
    fn from(view: crate::ext::tosa::Negate<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Negate {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `RECIPROCAL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Reciprocal(Draft);

impl Reciprocal {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 41, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::Reciprocal<'_>> for Reciprocal {
    #[inline]
    fn from(view: crate::ext::tosa::Reciprocal<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Reciprocal {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `RSQRT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Rsqrt(Draft);

impl Rsqrt {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 42, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::Rsqrt<'_>> for Rsqrt {
    #[inline]
    fn from(view: crate::ext::tosa::Rsqrt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Rsqrt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SIN`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sin(Draft);

impl Sin {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 43, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }
}

impl From<crate::ext::tosa::Sin<'_>> for Sin {
    #[inline]
    fn from(view: crate::ext::tosa::Sin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Sin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SELECT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Select(Draft);

impl Select {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        input1: Id,
        input2: Id,
        input3: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 44, input1.0, input2.0, input3.0],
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

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }

    /// Sets *input3*.
    #[inline]
    pub fn with_input3(self, input3: Id) -> Self {
        Self(self.0.with_word(6, input3.0))
    }
}

impl From<crate::ext::tosa::Select<'_>> for Select {
    #[inline]
    fn from(view: crate::ext::tosa::Select<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Select {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `EQUAL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Equal(Draft);

impl Equal {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 45, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::Equal<'_>> for Equal {
    #[inline]
    fn from(view: crate::ext::tosa::Equal<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Equal {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `GREATER`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Greater(Draft);

impl Greater {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 46, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::Greater<'_>> for Greater {
    #[inline]
    fn from(view: crate::ext::tosa::Greater<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Greater {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `GREATER_EQUAL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GreaterEqual(Draft);

impl GreaterEqual {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, input2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 47, input1.0, input2.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *input2*.
    #[inline]
    pub fn with_input2(self, input2: Id) -> Self {
        Self(self.0.with_word(5, input2.0))
    }
}

impl From<crate::ext::tosa::GreaterEqual<'_>> for GreaterEqual {
    #[inline]
    fn from(view: crate::ext::tosa::GreaterEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GreaterEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `REDUCE_ALL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReduceAll(Draft);

impl ReduceAll {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, axis: Id, input: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 48, axis.0, input.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *axis*.
    #[inline]
    pub fn with_axis(self, axis: Id) -> Self {
        Self(self.0.with_word(4, axis.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(5, input.0))
    }
}

impl From<crate::ext::tosa::ReduceAll<'_>> for ReduceAll {
    #[inline]
    fn from(view: crate::ext::tosa::ReduceAll<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReduceAll {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `REDUCE_ANY`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReduceAny(Draft);

impl ReduceAny {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, axis: Id, input: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 49, axis.0, input.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *axis*.
    #[inline]
    pub fn with_axis(self, axis: Id) -> Self {
        Self(self.0.with_word(4, axis.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(5, input.0))
    }
}

impl From<crate::ext::tosa::ReduceAny<'_>> for ReduceAny {
    #[inline]
    fn from(view: crate::ext::tosa::ReduceAny<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReduceAny {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `REDUCE_MAX`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReduceMax(Draft);

impl ReduceMax {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, axis: Id, nan_mode: Id, input: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 50, axis.0, nan_mode.0, input.0],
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

    /// Sets *axis*.
    #[inline]
    pub fn with_axis(self, axis: Id) -> Self {
        Self(self.0.with_word(4, axis.0))
    }

    /// Sets *nan_mode*.
    #[inline]
    pub fn with_nan_mode(self, nan_mode: Id) -> Self {
        Self(self.0.with_word(5, nan_mode.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(6, input.0))
    }
}

impl From<crate::ext::tosa::ReduceMax<'_>> for ReduceMax {
    #[inline]
    fn from(view: crate::ext::tosa::ReduceMax<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReduceMax {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `REDUCE_MIN`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReduceMin(Draft);

impl ReduceMin {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, axis: Id, nan_mode: Id, input: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 51, axis.0, nan_mode.0, input.0],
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

    /// Sets *axis*.
    #[inline]
    pub fn with_axis(self, axis: Id) -> Self {
        Self(self.0.with_word(4, axis.0))
    }

    /// Sets *nan_mode*.
    #[inline]
    pub fn with_nan_mode(self, nan_mode: Id) -> Self {
        Self(self.0.with_word(5, nan_mode.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(6, input.0))
    }
}

impl From<crate::ext::tosa::ReduceMin<'_>> for ReduceMin {
    #[inline]
    fn from(view: crate::ext::tosa::ReduceMin<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReduceMin {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `REDUCE_PRODUCT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReduceProduct(Draft);

impl ReduceProduct {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, axis: Id, input: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 52, axis.0, input.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *axis*.
    #[inline]
    pub fn with_axis(self, axis: Id) -> Self {
        Self(self.0.with_word(4, axis.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(5, input.0))
    }
}

impl From<crate::ext::tosa::ReduceProduct<'_>> for ReduceProduct {
    #[inline]
    fn from(view: crate::ext::tosa::ReduceProduct<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReduceProduct {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `REDUCE_SUM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReduceSum(Draft);

impl ReduceSum {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, axis: Id, input: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 53, axis.0, input.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *axis*.
    #[inline]
    pub fn with_axis(self, axis: Id) -> Self {
        Self(self.0.with_word(4, axis.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(5, input.0))
    }
}

impl From<crate::ext::tosa::ReduceSum<'_>> for ReduceSum {
    #[inline]
    fn from(view: crate::ext::tosa::ReduceSum<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReduceSum {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `CONCAT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Concat(Draft);

impl Concat {
    const SHAPE: &Shape = &Shape::extended(1).then(&[optional("input1", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, axis: Id, input1: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 54, axis.0]))
            .with_input1(input1)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *axis*.
    #[inline]
    pub fn with_axis(self, axis: Id) -> Self {
        Self(self.0.with_word(4, axis.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: &[Id]) -> Self {
        Self(self.0.with(5, &input1))
    }
}

impl From<crate::ext::tosa::Concat<'_>> for Concat {
    #[inline]
    fn from(view: crate::ext::tosa::Concat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Concat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PAD`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Pad(Draft);

impl Pad {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        input1: Id,
        padding: Id,
        pad_const: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 55, input1.0, padding.0, pad_const.0],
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

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *padding*.
    #[inline]
    pub fn with_padding(self, padding: Id) -> Self {
        Self(self.0.with_word(5, padding.0))
    }

    /// Sets *pad_const*.
    #[inline]
    pub fn with_pad_const(self, pad_const: Id) -> Self {
        Self(self.0.with_word(6, pad_const.0))
    }
}

impl From<crate::ext::tosa::Pad<'_>> for Pad {
    #[inline]
    fn from(view: crate::ext::tosa::Pad<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Pad {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `RESHAPE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Reshape(Draft);

impl Reshape {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, shape: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 56, input1.0, shape.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *shape*.
    #[inline]
    pub fn with_shape(self, shape: Id) -> Self {
        Self(self.0.with_word(5, shape.0))
    }
}

impl From<crate::ext::tosa::Reshape<'_>> for Reshape {
    #[inline]
    fn from(view: crate::ext::tosa::Reshape<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Reshape {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `REVERSE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Reverse(Draft);

impl Reverse {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, axis: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 57, axis.0, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *axis*.
    #[inline]
    pub fn with_axis(self, axis: Id) -> Self {
        Self(self.0.with_word(4, axis.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(5, input1.0))
    }
}

impl From<crate::ext::tosa::Reverse<'_>> for Reverse {
    #[inline]
    fn from(view: crate::ext::tosa::Reverse<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Reverse {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SLICE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Slice(Draft);

impl Slice {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, start: Id, size: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 58, input1.0, start.0, size.0],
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

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *start*.
    #[inline]
    pub fn with_start(self, start: Id) -> Self {
        Self(self.0.with_word(5, start.0))
    }

    /// Sets *size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(6, size.0))
    }
}

impl From<crate::ext::tosa::Slice<'_>> for Slice {
    #[inline]
    fn from(view: crate::ext::tosa::Slice<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Slice {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `TILE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tile(Draft);

impl Tile {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input1: Id, multiples: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 59, input1.0, multiples.0],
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

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(4, input1.0))
    }

    /// Sets *multiples*.
    #[inline]
    pub fn with_multiples(self, multiples: Id) -> Self {
        Self(self.0.with_word(5, multiples.0))
    }
}

impl From<crate::ext::tosa::Tile<'_>> for Tile {
    #[inline]
    fn from(view: crate::ext::tosa::Tile<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Tile {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `TRANSPOSE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Transpose(Draft);

impl Transpose {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, perms: Id, input1: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 60, perms.0, input1.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *perms*.
    #[inline]
    pub fn with_perms(self, perms: Id) -> Self {
        Self(self.0.with_word(4, perms.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(5, input1.0))
    }
}

impl From<crate::ext::tosa::Transpose<'_>> for Transpose {
    #[inline]
    fn from(view: crate::ext::tosa::Transpose<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Transpose {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `GATHER`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Gather(Draft);

impl Gather {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, values: Id, indices: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 61, values.0, indices.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *values*.
    #[inline]
    pub fn with_values(self, values: Id) -> Self {
        Self(self.0.with_word(4, values.0))
    }

    /// Sets *indices*.
    #[inline]
    pub fn with_indices(self, indices: Id) -> Self {
        Self(self.0.with_word(5, indices.0))
    }
}

impl From<crate::ext::tosa::Gather<'_>> for Gather {
    #[inline]
    fn from(view: crate::ext::tosa::Gather<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Gather {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SCATTER`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Scatter(Draft);

impl Scatter {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        values_in: Id,
        indices: Id,
        input: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 62, values_in.0, indices.0, input.0],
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

    /// Sets *values_in*.
    #[inline]
    pub fn with_values_in(self, values_in: Id) -> Self {
        Self(self.0.with_word(4, values_in.0))
    }

    /// Sets *indices*.
    #[inline]
    pub fn with_indices(self, indices: Id) -> Self {
        Self(self.0.with_word(5, indices.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(6, input.0))
    }
}

impl From<crate::ext::tosa::Scatter<'_>> for Scatter {
    #[inline]
    fn from(view: crate::ext::tosa::Scatter<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Scatter {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `RESIZE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Resize(Draft);

impl Resize {
    const SHAPE: &Shape = &Shape::extended(5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        mode: Id,
        input: Id,
        scale: Id,
        offset: Id,
        border: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 63, mode.0, input.0, scale.0, offset.0, border.0],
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

    /// Sets *mode*.
    #[inline]
    pub fn with_mode(self, mode: Id) -> Self {
        Self(self.0.with_word(4, mode.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(5, input.0))
    }

    /// Sets *scale*.
    #[inline]
    pub fn with_scale(self, scale: Id) -> Self {
        Self(self.0.with_word(6, scale.0))
    }

    /// Sets *offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(7, offset.0))
    }

    /// Sets *border*.
    #[inline]
    pub fn with_border(self, border: Id) -> Self {
        Self(self.0.with_word(8, border.0))
    }
}

impl From<crate::ext::tosa::Resize<'_>> for Resize {
    #[inline]
    fn from(view: crate::ext::tosa::Resize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Resize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `CAST`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cast(Draft);

impl Cast {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, input: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 64, input.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(4, input.0))
    }
}

impl From<crate::ext::tosa::Cast<'_>> for Cast {
    #[inline]
    fn from(view: crate::ext::tosa::Cast<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Cast {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `RESCALE`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Rescale(Draft);

impl Rescale {
    const SHAPE: &Shape = &Shape::extended(10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        scale32: Id,
        rounding_mode: Id,
        per_channel: Id,
        input_unsigned: Id,
        output_unsigned: Id,
        input: Id,
        multiplier: Id,
        shift: Id,
        input_zp: Id,
        output_zp: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                65,
                scale32.0,
                rounding_mode.0,
                per_channel.0,
                input_unsigned.0,
                output_unsigned.0,
                input.0,
                multiplier.0,
                shift.0,
                input_zp.0,
                output_zp.0,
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

    /// Sets *scale32*.
    #[inline]
    pub fn with_scale32(self, scale32: Id) -> Self {
        Self(self.0.with_word(4, scale32.0))
    }

    /// Sets *rounding_mode*.
    #[inline]
    pub fn with_rounding_mode(self, rounding_mode: Id) -> Self {
        Self(self.0.with_word(5, rounding_mode.0))
    }

    /// Sets *per_channel*.
    #[inline]
    pub fn with_per_channel(self, per_channel: Id) -> Self {
        Self(self.0.with_word(6, per_channel.0))
    }

    /// Sets *input_unsigned*.
    #[inline]
    pub fn with_input_unsigned(self, input_unsigned: Id) -> Self {
        Self(self.0.with_word(7, input_unsigned.0))
    }

    /// Sets *output_unsigned*.
    #[inline]
    pub fn with_output_unsigned(self, output_unsigned: Id) -> Self {
        Self(self.0.with_word(8, output_unsigned.0))
    }

    /// Sets *input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(9, input.0))
    }

    /// Sets *multiplier*.
    #[inline]
    pub fn with_multiplier(self, multiplier: Id) -> Self {
        Self(self.0.with_word(10, multiplier.0))
    }

    /// Sets *shift*.
    #[inline]
    pub fn with_shift(self, shift: Id) -> Self {
        Self(self.0.with_word(11, shift.0))
    }

    /// Sets *input_zp*.
    #[inline]
    pub fn with_input_zp(self, input_zp: Id) -> Self {
        Self(self.0.with_word(12, input_zp.0))
    }

    /// Sets *output_zp*.
    #[inline]
    pub fn with_output_zp(self, output_zp: Id) -> Self {
        Self(self.0.with_word(13, output_zp.0))
    }
}

impl From<crate::ext::tosa::Rescale<'_>> for Rescale {
    #[inline]
    fn from(view: crate::ext::tosa::Rescale<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Rescale {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
