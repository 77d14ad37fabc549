// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpFunction`, opcode 54.
#[derive(Clone, Copy)]
pub struct Function<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Function<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Function<'a> {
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

    /// The *FunctionControl* operand.
    #[inline]
    pub fn function_control(self) -> crate::enums::FunctionControl {
        self.0.one(3)
    }

    /// The *Function Type* operand.
    #[inline]
    pub fn function_type(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Function<'a> {
    const OPCODE: Opcode = Opcode::Function;
}

impl<'a> sealed::Wrap<'a> for Function<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFunctionParameter`, opcode 55.
#[derive(Clone, Copy)]
pub struct FunctionParameter<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FunctionParameter<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FunctionParameter<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FunctionParameter<'a> {
    const OPCODE: Opcode = Opcode::FunctionParameter;
}

impl<'a> sealed::Wrap<'a> for FunctionParameter<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFunctionEnd`, opcode 56.
#[derive(Clone, Copy)]
pub struct FunctionEnd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FunctionEnd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FunctionEnd<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FunctionEnd<'a> {
    const OPCODE: Opcode = Opcode::FunctionEnd;
}

impl<'a> sealed::Wrap<'a> for FunctionEnd<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFunctionCall`, opcode 57.
#[derive(Clone, Copy)]
pub struct FunctionCall<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FunctionCall<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FunctionCall<'a> {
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

    /// The *Function* operand.
    #[inline]
    pub fn function(self) -> Id {
        self.0.id(3)
    }

    /// The *Argument 0, Argument 1, ...* operands.
    #[inline]
    pub fn arguments(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FunctionCall<'a> {
    const OPCODE: Opcode = Opcode::FunctionCall;
}

impl<'a> sealed::Wrap<'a> for FunctionCall<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixReduceEXT`, opcode 5366. Capability: `CooperativeMatrixReductionsEXT`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixReduceEXT<'a>(pub(crate) Instruction<'a>);

/// Another name for [`CooperativeMatrixReduceEXT`].
pub type CooperativeMatrixReduceNV<'a> = CooperativeMatrixReduceEXT<'a>;

impl fmt::Debug for CooperativeMatrixReduceEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixReduceEXT<'a> {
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

    /// The *Matrix* operand.
    #[inline]
    pub fn matrix(self) -> Id {
        self.0.id(3)
    }

    /// The *Reduce* operand.
    #[inline]
    pub fn reduce(self) -> crate::enums::CooperativeMatrixReduce {
        self.0.one(4)
    }

    /// The *CombineFunc* operand.
    #[inline]
    pub fn combine_func(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixReduceEXT<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixReduceEXT;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixReduceEXT<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixPerElementOpEXT`, opcode 5369. Capability: `CooperativeMatrixPerElementOperationsEXT`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixPerElementOpEXT<'a>(pub(crate) Instruction<'a>);

/// Another name for [`CooperativeMatrixPerElementOpEXT`].
pub type CooperativeMatrixPerElementOpNV<'a> = CooperativeMatrixPerElementOpEXT<'a>;

impl fmt::Debug for CooperativeMatrixPerElementOpEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixPerElementOpEXT<'a> {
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

    /// The *Matrix* operand.
    #[inline]
    pub fn matrix(self) -> Id {
        self.0.id(3)
    }

    /// The *Func* operand.
    #[inline]
    pub fn func(self) -> Id {
        self.0.id(4)
    }

    /// The *Operands* operands.
    #[inline]
    pub fn operands(self) -> &'a [Id] {
        self.0.repeated(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixPerElementOpEXT<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixPerElementOpEXT;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixPerElementOpEXT<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
