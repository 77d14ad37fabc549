// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `MIN_SAD`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MinSad(Draft);

impl MinSad {
    const SHAPE: &Shape = &Shape::extended(9);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel_sizes: Id,
        search_window_sizes: Id,
        input_strides: Id,
        window_strides: Id,
        window_offsets: Id,
        padding: Id,
        search_pattern: Id,
        input0: Id,
        input1: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                0,
                kernel_sizes.0,
                search_window_sizes.0,
                input_strides.0,
                window_strides.0,
                window_offsets.0,
                padding.0,
                search_pattern.0,
                input0.0,
                input1.0,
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

    /// Sets *kernel_sizes*.
    #[inline]
    pub fn with_kernel_sizes(self, kernel_sizes: Id) -> Self {
        Self(self.0.with_word(4, kernel_sizes.0))
    }

    /// Sets *search_window_sizes*.
    #[inline]
    pub fn with_search_window_sizes(self, search_window_sizes: Id) -> Self {
        Self(self.0.with_word(5, search_window_sizes.0))
    }

    /// Sets *input_strides*.
    #[inline]
    pub fn with_input_strides(self, input_strides: Id) -> Self {
        Self(self.0.with_word(6, input_strides.0))
    }

    /// Sets *window_strides*.
    #[inline]
    pub fn with_window_strides(self, window_strides: Id) -> Self {
        Self(self.0.with_word(7, window_strides.0))
    }

    /// Sets *window_offsets*.
    #[inline]
    pub fn with_window_offsets(self, window_offsets: Id) -> Self {
        Self(self.0.with_word(8, window_offsets.0))
    }

    /// Sets *padding*.
    #[inline]
    pub fn with_padding(self, padding: Id) -> Self {
        Self(self.0.with_word(9, padding.0))
    }

    /// Sets *search_pattern*.
    #[inline]
    pub fn with_search_pattern(self, search_pattern: Id) -> Self {
        Self(self.0.with_word(10, search_pattern.0))
    }

    /// Sets *input0*.
    #[inline]
    pub fn with_input0(self, input0: Id) -> Self {
        Self(self.0.with_word(11, input0.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(12, input1.0))
    }
}

impl From<crate::ext::arm_motion_engine::MinSad<'_>> for MinSad {
    #[inline]
    fn from(view: crate::ext::arm_motion_engine::MinSad<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MinSad {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `MIN_SAD_COST`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MinSadCost(Draft);

impl MinSadCost {
    const SHAPE: &Shape = &Shape::extended(9);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel_sizes: Id,
        search_window_sizes: Id,
        input_strides: Id,
        window_strides: Id,
        window_offsets: Id,
        padding: Id,
        search_pattern: Id,
        input0: Id,
        input1: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                1,
                kernel_sizes.0,
                search_window_sizes.0,
                input_strides.0,
                window_strides.0,
                window_offsets.0,
                padding.0,
                search_pattern.0,
                input0.0,
                input1.0,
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

    /// Sets *kernel_sizes*.
    #[inline]
    pub fn with_kernel_sizes(self, kernel_sizes: Id) -> Self {
        Self(self.0.with_word(4, kernel_sizes.0))
    }

    /// Sets *search_window_sizes*.
    #[inline]
    pub fn with_search_window_sizes(self, search_window_sizes: Id) -> Self {
        Self(self.0.with_word(5, search_window_sizes.0))
    }

    /// Sets *input_strides*.
    #[inline]
    pub fn with_input_strides(self, input_strides: Id) -> Self {
        Self(self.0.with_word(6, input_strides.0))
    }

    /// Sets *window_strides*.
    #[inline]
    pub fn with_window_strides(self, window_strides: Id) -> Self {
        Self(self.0.with_word(7, window_strides.0))
    }

    /// Sets *window_offsets*.
    #[inline]
    pub fn with_window_offsets(self, window_offsets: Id) -> Self {
        Self(self.0.with_word(8, window_offsets.0))
    }

    /// Sets *padding*.
    #[inline]
    pub fn with_padding(self, padding: Id) -> Self {
        Self(self.0.with_word(9, padding.0))
    }

    /// Sets *search_pattern*.
    #[inline]
    pub fn with_search_pattern(self, search_pattern: Id) -> Self {
        Self(self.0.with_word(10, search_pattern.0))
    }

    /// Sets *input0*.
    #[inline]
    pub fn with_input0(self, input0: Id) -> Self {
        Self(self.0.with_word(11, input0.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(12, input1.0))
    }
}

impl From<crate::ext::arm_motion_engine::MinSadCost<'_>> for MinSadCost {
    #[inline]
    fn from(view: crate::ext::arm_motion_engine::MinSadCost<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MinSadCost {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `RAW_SAD`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RawSad(Draft);

impl RawSad {
    const SHAPE: &Shape = &Shape::extended(8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel_sizes: Id,
        search_window_sizes: Id,
        input_strides: Id,
        window_strides: Id,
        window_offsets: Id,
        padding: Id,
        input0: Id,
        input1: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                2,
                kernel_sizes.0,
                search_window_sizes.0,
                input_strides.0,
                window_strides.0,
                window_offsets.0,
                padding.0,
                input0.0,
                input1.0,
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

    /// Sets *kernel_sizes*.
    #[inline]
    pub fn with_kernel_sizes(self, kernel_sizes: Id) -> Self {
        Self(self.0.with_word(4, kernel_sizes.0))
    }

    /// Sets *search_window_sizes*.
    #[inline]
    pub fn with_search_window_sizes(self, search_window_sizes: Id) -> Self {
        Self(self.0.with_word(5, search_window_sizes.0))
    }

    /// Sets *input_strides*.
    #[inline]
    pub fn with_input_strides(self, input_strides: Id) -> Self {
        Self(self.0.with_word(6, input_strides.0))
    }

    /// Sets *window_strides*.
    #[inline]
    pub fn with_window_strides(self, window_strides: Id) -> Self {
        Self(self.0.with_word(7, window_strides.0))
    }

    /// Sets *window_offsets*.
    #[inline]
    pub fn with_window_offsets(self, window_offsets: Id) -> Self {
        Self(self.0.with_word(8, window_offsets.0))
    }

    /// Sets *padding*.
    #[inline]
    pub fn with_padding(self, padding: Id) -> Self {
        Self(self.0.with_word(9, padding.0))
    }

    /// Sets *input0*.
    #[inline]
    pub fn with_input0(self, input0: Id) -> Self {
        Self(self.0.with_word(10, input0.0))
    }

    /// Sets *input1*.
    #[inline]
    pub fn with_input1(self, input1: Id) -> Self {
        Self(self.0.with_word(11, input1.0))
    }
}

impl From<crate::ext::arm_motion_engine::RawSad<'_>> for RawSad {
    #[inline]
    fn from(view: crate::ext::arm_motion_engine::RawSad<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RawSad {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
