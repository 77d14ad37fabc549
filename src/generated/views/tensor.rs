// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpTensorReadARM`, opcode 4164. Capability: `TensorsARM`.
#[derive(Clone, Copy)]
pub struct TensorReadARM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TensorReadARM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TensorReadARM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Tensor* operand.
    #[inline]
    pub fn tensor(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinates* operand.
    #[inline]
    pub fn coordinates(self) -> Id {
        self.0.id(4)
    }

    /// The *TensorOperands* operand.
    #[inline]
    pub fn tensor_operands(self) -> Option<WithParameters<'a, enums::TensorOperands>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TensorReadARM<'a> {
    const OPCODE: Opcode = Opcode::TensorReadARM;
}

impl<'a> sealed::Wrap<'a> for TensorReadARM<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTensorWriteARM`, opcode 4165. Capability: `TensorsARM`.
#[derive(Clone, Copy)]
pub struct TensorWriteARM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TensorWriteARM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TensorWriteARM<'a> {
    /// The *Tensor* operand.
    #[inline]
    pub fn tensor(self) -> Id {
        self.0.id(1)
    }

    /// The *Coordinates* operand.
    #[inline]
    pub fn coordinates(self) -> Id {
        self.0.id(2)
    }

    /// The *Object* operand.
    #[inline]
    pub fn object(self) -> Id {
        self.0.id(3)
    }

    /// The *TensorOperands* operand.
    #[inline]
    pub fn tensor_operands(self) -> Option<WithParameters<'a, enums::TensorOperands>> {
        self.0.optional_with_parameters(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TensorWriteARM<'a> {
    const OPCODE: Opcode = Opcode::TensorWriteARM;
}

impl<'a> sealed::Wrap<'a> for TensorWriteARM<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTensorQuerySizeARM`, opcode 4166. Capability: `TensorsARM`.
#[derive(Clone, Copy)]
pub struct TensorQuerySizeARM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TensorQuerySizeARM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TensorQuerySizeARM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Tensor* operand.
    #[inline]
    pub fn tensor(self) -> Id {
        self.0.id(3)
    }

    /// The *Dimension* operand.
    #[inline]
    pub fn dimension(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TensorQuerySizeARM<'a> {
    const OPCODE: Opcode = Opcode::TensorQuerySizeARM;
}

impl<'a> sealed::Wrap<'a> for TensorQuerySizeARM<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
