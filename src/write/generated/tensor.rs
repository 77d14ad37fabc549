// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpTensorReadARM`. Capability: `TensorsARM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TensorReadARM(Draft);

impl TensorReadARM {
    const SHAPE: &Shape = &Shape::core(Opcode::TensorReadARM, 4)
        .then(&[optional("tensor_operands", Extent::Mask(enums::TensorOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, tensor: Id, coordinates: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, tensor.0, coordinates.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Tensor*.
    #[inline]
    pub fn with_tensor(self, tensor: Id) -> Self {
        Self(self.0.with_word(2, tensor.0))
    }

    /// Sets *Coordinates*.
    #[inline]
    pub fn with_coordinates(self, coordinates: Id) -> Self {
        Self(self.0.with_word(3, coordinates.0))
    }

    /// Sets *TensorOperands*.
    #[inline]
    pub fn with_tensor_operands(
        self,
        tensor_operands: impl Into<Option<NewTensorOperands>>,
    ) -> Self {
        Self(self.0.with(4, &tensor_operands.into()))
    }
}

impl From<op::TensorReadARM<'_>> for TensorReadARM {
    #[inline]
    fn from(view: op::TensorReadARM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TensorReadARM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTensorWriteARM`. Capability: `TensorsARM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TensorWriteARM(Draft);

impl TensorWriteARM {
    const SHAPE: &Shape = &Shape::core(Opcode::TensorWriteARM, 3)
        .then(&[optional("tensor_operands", Extent::Mask(enums::TensorOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(tensor: Id, coordinates: Id, object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[tensor.0, coordinates.0, object.0]))
    }

    /// Sets *Tensor*.
    #[inline]
    pub fn with_tensor(self, tensor: Id) -> Self {
        Self(self.0.with_word(0, tensor.0))
    }

    /// Sets *Coordinates*.
    #[inline]
    pub fn with_coordinates(self, coordinates: Id) -> Self {
        Self(self.0.with_word(1, coordinates.0))
    }

    /// Sets *Object*.
    #[inline]
    pub fn with_object(self, object: Id) -> Self {
        Self(self.0.with_word(2, object.0))
    }

    /// Sets *TensorOperands*.
    #[inline]
    pub fn with_tensor_operands(
        self,
        tensor_operands: impl Into<Option<NewTensorOperands>>,
    ) -> Self {
        Self(self.0.with(3, &tensor_operands.into()))
    }
}

impl From<op::TensorWriteARM<'_>> for TensorWriteARM {
    #[inline]
    fn from(view: op::TensorWriteARM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TensorWriteARM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTensorQuerySizeARM`. Capability: `TensorsARM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TensorQuerySizeARM(Draft);

impl TensorQuerySizeARM {
    const SHAPE: &Shape = &Shape::core(Opcode::TensorQuerySizeARM, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, tensor: Id, dimension: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, tensor.0, dimension.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Tensor*.
    #[inline]
    pub fn with_tensor(self, tensor: Id) -> Self {
        Self(self.0.with_word(2, tensor.0))
    }

    /// Sets *Dimension*.
    #[inline]
    pub fn with_dimension(self, dimension: Id) -> Self {
        Self(self.0.with_word(3, dimension.0))
    }
}

impl From<op::TensorQuerySizeARM<'_>> for TensorQuerySizeARM {
    #[inline]
    fn from(view: op::TensorQuerySizeARM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TensorQuerySizeARM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
