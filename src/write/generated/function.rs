// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpFunction`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Function(Draft);

impl Function {
    const SHAPE: &Shape = &Shape::core(Opcode::Function, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        function_control: crate::enums::FunctionControl,
        function_type: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, function_control.0, function_type.0],
        ))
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

    /// Sets *FunctionControl*.
    #[inline]
    pub fn with_function_control(self, function_control: crate::enums::FunctionControl) -> Self {
        Self(self.0.with_word(2, function_control.0))
    }

    /// Sets *Function Type*.
    #[inline]
    pub fn with_function_type(self, function_type: Id) -> Self {
        Self(self.0.with_word(3, function_type.0))
    }
}

impl From<op::Function<'_>> for Function {
    #[inline]
    fn from(view: op::Function<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Function {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFunctionParameter`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FunctionParameter(Draft);

impl FunctionParameter {
    const SHAPE: &Shape = &Shape::core(Opcode::FunctionParameter, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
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
}

impl From<op::FunctionParameter<'_>> for FunctionParameter {
    #[inline]
    fn from(view: op::FunctionParameter<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FunctionParameter {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFunctionEnd`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FunctionEnd(Draft);

impl FunctionEnd {
    const SHAPE: &Shape = &Shape::core(Opcode::FunctionEnd, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::FunctionEnd<'_>> for FunctionEnd {
    #[inline]
    fn from(view: op::FunctionEnd<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FunctionEnd {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFunctionCall`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FunctionCall(Draft);

impl FunctionCall {
    const SHAPE: &Shape =
        &Shape::core(Opcode::FunctionCall, 3).then(&[optional("arguments", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, function: Id, arguments: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, function.0]))
            .with_arguments(arguments)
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

    /// Sets *Function*.
    #[inline]
    pub fn with_function(self, function: Id) -> Self {
        Self(self.0.with_word(2, function.0))
    }

    /// Sets *Argument 0, Argument 1, ...*.
    #[inline]
    pub fn with_arguments(self, arguments: &[Id]) -> Self {
        Self(self.0.with(3, &arguments))
    }
}

impl From<op::FunctionCall<'_>> for FunctionCall {
    #[inline]
    fn from(view: op::FunctionCall<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FunctionCall {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixReduceEXT`. Capability: `CooperativeMatrixReductionsEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixReduceEXT(Draft);

/// Another name for [`CooperativeMatrixReduceEXT`].
pub type CooperativeMatrixReduceNV = CooperativeMatrixReduceEXT;

impl CooperativeMatrixReduceEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixReduceEXT, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        matrix: Id,
        reduce: crate::enums::CooperativeMatrixReduce,
        combine_func: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, matrix.0, reduce.0, combine_func.0],
        ))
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

    /// Sets *Matrix*.
    #[inline]
    pub fn with_matrix(self, matrix: Id) -> Self {
        Self(self.0.with_word(2, matrix.0))
    }

    /// Sets *Reduce*.
    #[inline]
    pub fn with_reduce(self, reduce: crate::enums::CooperativeMatrixReduce) -> Self {
        Self(self.0.with_word(3, reduce.0))
    }

    /// Sets *CombineFunc*.
    #[inline]
    pub fn with_combine_func(self, combine_func: Id) -> Self {
        Self(self.0.with_word(4, combine_func.0))
    }
}

impl From<op::CooperativeMatrixReduceEXT<'_>> for CooperativeMatrixReduceEXT {
    #[inline]
    fn from(view: op::CooperativeMatrixReduceEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixReduceEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixPerElementOpEXT`. Capability: `CooperativeMatrixPerElementOperationsEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixPerElementOpEXT(Draft);

/// Another name for [`CooperativeMatrixPerElementOpEXT`].
pub type CooperativeMatrixPerElementOpNV = CooperativeMatrixPerElementOpEXT;

impl CooperativeMatrixPerElementOpEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixPerElementOpEXT, 4)
        .then(&[optional("operands", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, matrix: Id, func: Id, operands: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, matrix.0, func.0]))
            .with_operands(operands)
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

    /// Sets *Matrix*.
    #[inline]
    pub fn with_matrix(self, matrix: Id) -> Self {
        Self(self.0.with_word(2, matrix.0))
    }

    /// Sets *Func*.
    #[inline]
    pub fn with_func(self, func: Id) -> Self {
        Self(self.0.with_word(3, func.0))
    }

    /// Sets *Operands*.
    #[inline]
    pub fn with_operands(self, operands: &[Id]) -> Self {
        Self(self.0.with(4, &operands))
    }
}

impl From<op::CooperativeMatrixPerElementOpEXT<'_>> for CooperativeMatrixPerElementOpEXT {
    #[inline]
    fn from(view: op::CooperativeMatrixPerElementOpEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixPerElementOpEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
