// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpConstantFunctionPointerINTEL`, opcode 5600. Capability: `FunctionPointersINTEL`. Extension: `SPV_INTEL_function_pointers`.
#[derive(Clone, Copy)]
pub struct ConstantFunctionPointerINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantFunctionPointerINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantFunctionPointerINTEL<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConstantFunctionPointerINTEL<'a> {
    const OPCODE: Opcode = Opcode::ConstantFunctionPointerINTEL;
}

impl<'a> sealed::Wrap<'a> for ConstantFunctionPointerINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFunctionPointerCallINTEL`, opcode 5601. Capability: `FunctionPointersINTEL`. Extension: `SPV_INTEL_function_pointers`.
#[derive(Clone, Copy)]
pub struct FunctionPointerCallINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FunctionPointerCallINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FunctionPointerCallINTEL<'a> {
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

    /// The *Operand 1* operands.
    #[inline]
    pub fn operand_1(self) -> &'a [Id] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FunctionPointerCallINTEL<'a> {
    const OPCODE: Opcode = Opcode::FunctionPointerCallINTEL;
}

impl<'a> sealed::Wrap<'a> for FunctionPointerCallINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAsmTargetINTEL`, opcode 5609. Capability: `AsmINTEL`.
#[derive(Clone, Copy)]
pub struct AsmTargetINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AsmTargetINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AsmTargetINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Asm target* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn asm_target(self) -> Result<Str<'a>> {
        self.0.cursor(2).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AsmTargetINTEL<'a> {
    const OPCODE: Opcode = Opcode::AsmTargetINTEL;
}

impl<'a> sealed::Wrap<'a> for AsmTargetINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAsmINTEL`, opcode 5610. Capability: `AsmINTEL`.
#[derive(Clone, Copy)]
pub struct AsmINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AsmINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AsmINTEL<'a> {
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

    /// The *Asm type* operand.
    #[inline]
    pub fn asm_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> Id {
        self.0.id(4)
    }

    /// The *Asm instructions* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn asm_instructions(self) -> Result<Str<'a>> {
        self.0.cursor(5).read()
    }

    /// The *Constraints* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn constraints(self) -> Result<Str<'a>> {
        self.0.cursor(5).skip::<Str<'a>>()?.read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AsmINTEL<'a> {
    const OPCODE: Opcode = Opcode::AsmINTEL;
}

impl<'a> sealed::Wrap<'a> for AsmINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAsmCallINTEL`, opcode 5611. Capability: `AsmINTEL`.
#[derive(Clone, Copy)]
pub struct AsmCallINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AsmCallINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AsmCallINTEL<'a> {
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

    /// The *Asm* operand.
    #[inline]
    pub fn asm(self) -> Id {
        self.0.id(3)
    }

    /// The *Argument* operands.
    #[inline]
    pub fn argument(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AsmCallINTEL<'a> {
    const OPCODE: Opcode = Opcode::AsmCallINTEL;
}

impl<'a> sealed::Wrap<'a> for AsmCallINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpVmeImageINTEL`, opcode 5699. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct VmeImageINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VmeImageINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VmeImageINTEL<'a> {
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

    /// The *Image Type* operand.
    #[inline]
    pub fn image_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Sampler* operand.
    #[inline]
    pub fn sampler(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for VmeImageINTEL<'a> {
    const OPCODE: Opcode = Opcode::VmeImageINTEL;
}

impl<'a> sealed::Wrap<'a> for VmeImageINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeVmeImageINTEL`, opcode 5700. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeVmeImageINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeVmeImageINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeVmeImageINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Image Type* operand.
    #[inline]
    pub fn image_type(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeVmeImageINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeVmeImageINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeVmeImageINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcImePayloadINTEL`, opcode 5701. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcImePayloadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcImePayloadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcImePayloadINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcImePayloadINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcImePayloadINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcImePayloadINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcRefPayloadINTEL`, opcode 5702. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcRefPayloadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcRefPayloadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcRefPayloadINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcRefPayloadINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcRefPayloadINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcRefPayloadINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcSicPayloadINTEL`, opcode 5703. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcSicPayloadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcSicPayloadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcSicPayloadINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcSicPayloadINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcSicPayloadINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcSicPayloadINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcMcePayloadINTEL`, opcode 5704. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcMcePayloadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcMcePayloadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcMcePayloadINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcMcePayloadINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcMcePayloadINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcMcePayloadINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcMceResultINTEL`, opcode 5705. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcMceResultINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcMceResultINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcMceResultINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcMceResultINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcMceResultINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcMceResultINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcImeResultINTEL`, opcode 5706. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcImeResultINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcImeResultINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcImeResultINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcImeResultINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcImeResultINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcImeResultINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcImeResultSingleReferenceStreamoutINTEL`, opcode 5707. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcImeResultSingleReferenceStreamoutINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcImeResultSingleReferenceStreamoutINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcImeResultSingleReferenceStreamoutINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcImeResultSingleReferenceStreamoutINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcImeResultSingleReferenceStreamoutINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcImeResultSingleReferenceStreamoutINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcImeResultDualReferenceStreamoutINTEL`, opcode 5708. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcImeResultDualReferenceStreamoutINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcImeResultDualReferenceStreamoutINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcImeResultDualReferenceStreamoutINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcImeResultDualReferenceStreamoutINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcImeResultDualReferenceStreamoutINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcImeResultDualReferenceStreamoutINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcImeSingleReferenceStreaminINTEL`, opcode 5709. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcImeSingleReferenceStreaminINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcImeSingleReferenceStreaminINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcImeSingleReferenceStreaminINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcImeSingleReferenceStreaminINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcImeSingleReferenceStreaminINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcImeSingleReferenceStreaminINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcImeDualReferenceStreaminINTEL`, opcode 5710. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcImeDualReferenceStreaminINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcImeDualReferenceStreaminINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcImeDualReferenceStreaminINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcImeDualReferenceStreaminINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcImeDualReferenceStreaminINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcImeDualReferenceStreaminINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcRefResultINTEL`, opcode 5711. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcRefResultINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcRefResultINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcRefResultINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcRefResultINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcRefResultINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcRefResultINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAvcSicResultINTEL`, opcode 5712. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct TypeAvcSicResultINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeAvcSicResultINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAvcSicResultINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAvcSicResultINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeAvcSicResultINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeAvcSicResultINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL`, opcode 5713. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL<'a> {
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

    /// The *Slice Type* operand.
    #[inline]
    pub fn slice_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Qp* operand.
    #[inline]
    pub fn qp(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL`, opcode 5714. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL<'a> {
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

    /// The *Reference Base Penalty* operand.
    #[inline]
    pub fn reference_base_penalty(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL`, opcode 5715. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetDefaultInterShapePenaltyINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetDefaultInterShapePenaltyINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetDefaultInterShapePenaltyINTEL<'a> {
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

    /// The *Slice Type* operand.
    #[inline]
    pub fn slice_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Qp* operand.
    #[inline]
    pub fn qp(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetDefaultInterShapePenaltyINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetDefaultInterShapePenaltyINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceSetInterShapePenaltyINTEL`, opcode 5716. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceSetInterShapePenaltyINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceSetInterShapePenaltyINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceSetInterShapePenaltyINTEL<'a> {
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

    /// The *Packed Shape Penalty* operand.
    #[inline]
    pub fn packed_shape_penalty(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceSetInterShapePenaltyINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceSetInterShapePenaltyINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceSetInterShapePenaltyINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL`, opcode 5717. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL<'a> {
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

    /// The *Slice Type* operand.
    #[inline]
    pub fn slice_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Qp* operand.
    #[inline]
    pub fn qp(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceSetInterDirectionPenaltyINTEL`, opcode 5718. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceSetInterDirectionPenaltyINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceSetInterDirectionPenaltyINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceSetInterDirectionPenaltyINTEL<'a> {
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

    /// The *Direction Cost* operand.
    #[inline]
    pub fn direction_cost(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceSetInterDirectionPenaltyINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceSetInterDirectionPenaltyINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceSetInterDirectionPenaltyINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL`, opcode 5719. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL<'a> {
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

    /// The *Slice Type* operand.
    #[inline]
    pub fn slice_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Qp* operand.
    #[inline]
    pub fn qp(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL`, opcode 5720. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL<'a> {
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

    /// The *Slice Type* operand.
    #[inline]
    pub fn slice_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Qp* operand.
    #[inline]
    pub fn qp(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL`, opcode 5721. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL<'a> {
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

impl<'a> View<'a> for SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL`, opcode 5722. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL<'a> {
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

impl<'a> View<'a> for SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL`, opcode 5723. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL<'a> {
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

impl<'a> View<'a> for SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL`, opcode 5724. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceSetMotionVectorCostFunctionINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceSetMotionVectorCostFunctionINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceSetMotionVectorCostFunctionINTEL<'a> {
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

    /// The *Packed Cost Center Delta* operand.
    #[inline]
    pub fn packed_cost_center_delta(self) -> Id {
        self.0.id(3)
    }

    /// The *Packed Cost Table* operand.
    #[inline]
    pub fn packed_cost_table(self) -> Id {
        self.0.id(4)
    }

    /// The *Cost Precision* operand.
    #[inline]
    pub fn cost_precision(self) -> Id {
        self.0.id(5)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceSetMotionVectorCostFunctionINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceSetMotionVectorCostFunctionINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceSetMotionVectorCostFunctionINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL`, opcode 5725. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL<'a> {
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

    /// The *Slice Type* operand.
    #[inline]
    pub fn slice_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Qp* operand.
    #[inline]
    pub fn qp(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL`, opcode 5726. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL<'a> {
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

impl<'a> View<'a> for SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL`, opcode 5727. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL<'a> {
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

impl<'a> View<'a> for SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceSetAcOnlyHaarINTEL`, opcode 5728. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceSetAcOnlyHaarINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceSetAcOnlyHaarINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceSetAcOnlyHaarINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceSetAcOnlyHaarINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceSetAcOnlyHaarINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceSetAcOnlyHaarINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL`, opcode 5729. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL<'a> {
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

    /// The *Source Field Polarity* operand.
    #[inline]
    pub fn source_field_polarity(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL`, opcode 5730. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL<'a> {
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

    /// The *Reference Field Polarity* operand.
    #[inline]
    pub fn reference_field_polarity(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL`, opcode 5731. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL<'a> {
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

    /// The *Forward Reference Field Polarity* operand.
    #[inline]
    pub fn forward_reference_field_polarity(self) -> Id {
        self.0.id(3)
    }

    /// The *Backward Reference Field Polarity* operand.
    #[inline]
    pub fn backward_reference_field_polarity(self) -> Id {
        self.0.id(4)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceConvertToImePayloadINTEL`, opcode 5732. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceConvertToImePayloadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceConvertToImePayloadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceConvertToImePayloadINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceConvertToImePayloadINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceConvertToImePayloadINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceConvertToImePayloadINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceConvertToImeResultINTEL`, opcode 5733. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceConvertToImeResultINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceConvertToImeResultINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceConvertToImeResultINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceConvertToImeResultINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceConvertToImeResultINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceConvertToImeResultINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceConvertToRefPayloadINTEL`, opcode 5734. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceConvertToRefPayloadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceConvertToRefPayloadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceConvertToRefPayloadINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceConvertToRefPayloadINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceConvertToRefPayloadINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceConvertToRefPayloadINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceConvertToRefResultINTEL`, opcode 5735. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceConvertToRefResultINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceConvertToRefResultINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceConvertToRefResultINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceConvertToRefResultINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceConvertToRefResultINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceConvertToRefResultINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceConvertToSicPayloadINTEL`, opcode 5736. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceConvertToSicPayloadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceConvertToSicPayloadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceConvertToSicPayloadINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceConvertToSicPayloadINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceConvertToSicPayloadINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceConvertToSicPayloadINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceConvertToSicResultINTEL`, opcode 5737. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceConvertToSicResultINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceConvertToSicResultINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceConvertToSicResultINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceConvertToSicResultINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceConvertToSicResultINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceConvertToSicResultINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetMotionVectorsINTEL`, opcode 5738. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetMotionVectorsINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetMotionVectorsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetMotionVectorsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetMotionVectorsINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetMotionVectorsINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetMotionVectorsINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetInterDistortionsINTEL`, opcode 5739. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetInterDistortionsINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetInterDistortionsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetInterDistortionsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetInterDistortionsINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetInterDistortionsINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetInterDistortionsINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetBestInterDistortionsINTEL`, opcode 5740. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetBestInterDistortionsINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetBestInterDistortionsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetBestInterDistortionsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetBestInterDistortionsINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetBestInterDistortionsINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetBestInterDistortionsINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetInterMajorShapeINTEL`, opcode 5741. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetInterMajorShapeINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetInterMajorShapeINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetInterMajorShapeINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetInterMajorShapeINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetInterMajorShapeINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetInterMajorShapeINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetInterMinorShapeINTEL`, opcode 5742. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetInterMinorShapeINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetInterMinorShapeINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetInterMinorShapeINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetInterMinorShapeINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetInterMinorShapeINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetInterMinorShapeINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetInterDirectionsINTEL`, opcode 5743. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetInterDirectionsINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetInterDirectionsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetInterDirectionsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetInterDirectionsINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetInterDirectionsINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetInterDirectionsINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetInterMotionVectorCountINTEL`, opcode 5744. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetInterMotionVectorCountINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetInterMotionVectorCountINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetInterMotionVectorCountINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetInterMotionVectorCountINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetInterMotionVectorCountINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetInterMotionVectorCountINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetInterReferenceIdsINTEL`, opcode 5745. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetInterReferenceIdsINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcMceGetInterReferenceIdsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetInterReferenceIdsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetInterReferenceIdsINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetInterReferenceIdsINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetInterReferenceIdsINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL`, opcode 5746. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL<'a> {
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

    /// The *Packed Reference Ids* operand.
    #[inline]
    pub fn packed_reference_ids(self) -> Id {
        self.0.id(3)
    }

    /// The *Packed Reference Parameter Field Polarities* operand.
    #[inline]
    pub fn packed_reference_parameter_field_polarities(self) -> Id {
        self.0.id(4)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeInitializeINTEL`, opcode 5747. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeInitializeINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeInitializeINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeInitializeINTEL<'a> {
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

    /// The *Src Coord* operand.
    #[inline]
    pub fn src_coord(self) -> Id {
        self.0.id(3)
    }

    /// The *Partition Mask* operand.
    #[inline]
    pub fn partition_mask(self) -> Id {
        self.0.id(4)
    }

    /// The *SAD Adjustment* operand.
    #[inline]
    pub fn sad_adjustment(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeInitializeINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeInitializeINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeInitializeINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeSetSingleReferenceINTEL`, opcode 5748. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeSetSingleReferenceINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeSetSingleReferenceINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeSetSingleReferenceINTEL<'a> {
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

    /// The *Ref Offset* operand.
    #[inline]
    pub fn ref_offset(self) -> Id {
        self.0.id(3)
    }

    /// The *Search Window Config* operand.
    #[inline]
    pub fn search_window_config(self) -> Id {
        self.0.id(4)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeSetSingleReferenceINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeSetSingleReferenceINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeSetSingleReferenceINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeSetDualReferenceINTEL`, opcode 5749. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeSetDualReferenceINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeSetDualReferenceINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeSetDualReferenceINTEL<'a> {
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

    /// The *Fwd Ref Offset* operand.
    #[inline]
    pub fn fwd_ref_offset(self) -> Id {
        self.0.id(3)
    }

    /// The *Bwd Ref Offset* operand.
    #[inline]
    pub fn bwd_ref_offset(self) -> Id {
        self.0.id(4)
    }

    /// The *Search Window Config* operand.
    #[inline]
    pub fn search_window_config(self) -> Id {
        self.0.id(5)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeSetDualReferenceINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeSetDualReferenceINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeSetDualReferenceINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeRefWindowSizeINTEL`, opcode 5750. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeRefWindowSizeINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeRefWindowSizeINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeRefWindowSizeINTEL<'a> {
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

    /// The *Search Window Config* operand.
    #[inline]
    pub fn search_window_config(self) -> Id {
        self.0.id(3)
    }

    /// The *Dual Ref* operand.
    #[inline]
    pub fn dual_ref(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeRefWindowSizeINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeRefWindowSizeINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeRefWindowSizeINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeAdjustRefOffsetINTEL`, opcode 5751. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeAdjustRefOffsetINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeAdjustRefOffsetINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeAdjustRefOffsetINTEL<'a> {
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

    /// The *Ref Offset* operand.
    #[inline]
    pub fn ref_offset(self) -> Id {
        self.0.id(3)
    }

    /// The *Src Coord* operand.
    #[inline]
    pub fn src_coord(self) -> Id {
        self.0.id(4)
    }

    /// The *Ref Window Size* operand.
    #[inline]
    pub fn ref_window_size(self) -> Id {
        self.0.id(5)
    }

    /// The *Image Size* operand.
    #[inline]
    pub fn image_size(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeAdjustRefOffsetINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeAdjustRefOffsetINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeAdjustRefOffsetINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeConvertToMcePayloadINTEL`, opcode 5752. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeConvertToMcePayloadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeConvertToMcePayloadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeConvertToMcePayloadINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeConvertToMcePayloadINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeConvertToMcePayloadINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeConvertToMcePayloadINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeSetMaxMotionVectorCountINTEL`, opcode 5753. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeSetMaxMotionVectorCountINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeSetMaxMotionVectorCountINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeSetMaxMotionVectorCountINTEL<'a> {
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

    /// The *Max Motion Vector Count* operand.
    #[inline]
    pub fn max_motion_vector_count(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeSetMaxMotionVectorCountINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeSetMaxMotionVectorCountINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeSetMaxMotionVectorCountINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL`, opcode 5754. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeSetUnidirectionalMixDisableINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeSetUnidirectionalMixDisableINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeSetUnidirectionalMixDisableINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeSetUnidirectionalMixDisableINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeSetUnidirectionalMixDisableINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeSetUnidirectionalMixDisableINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL`, opcode 5755. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL<'a> {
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

    /// The *Threshold* operand.
    #[inline]
    pub fn threshold(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeSetWeightedSadINTEL`, opcode 5756. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeSetWeightedSadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeSetWeightedSadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeSetWeightedSadINTEL<'a> {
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

    /// The *Packed Sad Weights* operand.
    #[inline]
    pub fn packed_sad_weights(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeSetWeightedSadINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeSetWeightedSadINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeSetWeightedSadINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL`, opcode 5757. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeEvaluateWithSingleReferenceINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeEvaluateWithSingleReferenceINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeEvaluateWithSingleReferenceINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Ref Image* operand.
    #[inline]
    pub fn ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeEvaluateWithSingleReferenceINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeEvaluateWithSingleReferenceINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeEvaluateWithSingleReferenceINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeEvaluateWithDualReferenceINTEL`, opcode 5758. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeEvaluateWithDualReferenceINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeEvaluateWithDualReferenceINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeEvaluateWithDualReferenceINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Fwd Ref Image* operand.
    #[inline]
    pub fn fwd_ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Bwd Ref Image* operand.
    #[inline]
    pub fn bwd_ref_image(self) -> Id {
        self.0.id(5)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeEvaluateWithDualReferenceINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeEvaluateWithDualReferenceINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeEvaluateWithDualReferenceINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL`, opcode 5759. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Ref Image* operand.
    #[inline]
    pub fn ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(5)
    }

    /// The *Streamin Components* operand.
    #[inline]
    pub fn streamin_components(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL`, opcode 5760. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Fwd Ref Image* operand.
    #[inline]
    pub fn fwd_ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Bwd Ref Image* operand.
    #[inline]
    pub fn bwd_ref_image(self) -> Id {
        self.0.id(5)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(6)
    }

    /// The *Streamin Components* operand.
    #[inline]
    pub fn streamin_components(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL`, opcode 5761. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Ref Image* operand.
    #[inline]
    pub fn ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL`, opcode 5762. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Fwd Ref Image* operand.
    #[inline]
    pub fn fwd_ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Bwd Ref Image* operand.
    #[inline]
    pub fn bwd_ref_image(self) -> Id {
        self.0.id(5)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL`, opcode 5763. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Ref Image* operand.
    #[inline]
    pub fn ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(5)
    }

    /// The *Streamin Components* operand.
    #[inline]
    pub fn streamin_components(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL`, opcode 5764. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Fwd Ref Image* operand.
    #[inline]
    pub fn fwd_ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Bwd Ref Image* operand.
    #[inline]
    pub fn bwd_ref_image(self) -> Id {
        self.0.id(5)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(6)
    }

    /// The *Streamin Components* operand.
    #[inline]
    pub fn streamin_components(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeConvertToMceResultINTEL`, opcode 5765. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeConvertToMceResultINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeConvertToMceResultINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeConvertToMceResultINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeConvertToMceResultINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeConvertToMceResultINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeConvertToMceResultINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetSingleReferenceStreaminINTEL`, opcode 5766. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetSingleReferenceStreaminINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeGetSingleReferenceStreaminINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetSingleReferenceStreaminINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetSingleReferenceStreaminINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeGetSingleReferenceStreaminINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeGetSingleReferenceStreaminINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetDualReferenceStreaminINTEL`, opcode 5767. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetDualReferenceStreaminINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeGetDualReferenceStreaminINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetDualReferenceStreaminINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetDualReferenceStreaminINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeGetDualReferenceStreaminINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeGetDualReferenceStreaminINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL`, opcode 5768. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeStripSingleReferenceStreamoutINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeStripSingleReferenceStreamoutINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeStripSingleReferenceStreamoutINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeStripSingleReferenceStreamoutINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeStripSingleReferenceStreamoutINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeStripSingleReferenceStreamoutINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeStripDualReferenceStreamoutINTEL`, opcode 5769. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeStripDualReferenceStreamoutINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeStripDualReferenceStreamoutINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeStripDualReferenceStreamoutINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeStripDualReferenceStreamoutINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeStripDualReferenceStreamoutINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeStripDualReferenceStreamoutINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL`, opcode 5770. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The *Major Shape* operand.
    #[inline]
    pub fn major_shape(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL<'a> {
    const OPCODE: Opcode =
        Opcode::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL;
}

impl<'a> sealed::Wrap<'a>
    for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL<'a>
{
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL`, opcode 5771. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The *Major Shape* operand.
    #[inline]
    pub fn major_shape(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL<'a> {
    const OPCODE: Opcode =
        Opcode::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL;
}

impl<'a> sealed::Wrap<'a>
    for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL<'a>
{
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL`, opcode 5772. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The *Major Shape* operand.
    #[inline]
    pub fn major_shape(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL<'a> {
    const OPCODE: Opcode =
        Opcode::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL;
}

impl<'a> sealed::Wrap<'a>
    for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL<'a>
{
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL`, opcode 5773. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The *Major Shape* operand.
    #[inline]
    pub fn major_shape(self) -> Id {
        self.0.id(4)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL<'a> {
    const OPCODE: Opcode =
        Opcode::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL;
}

impl<'a> sealed::Wrap<'a>
    for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL<'a>
{
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL`, opcode 5774. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The *Major Shape* operand.
    #[inline]
    pub fn major_shape(self) -> Id {
        self.0.id(4)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL<'a> {
    const OPCODE: Opcode =
        Opcode::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL;
}

impl<'a> sealed::Wrap<'a>
    for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL<'a>
{
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL`, opcode 5775. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The *Major Shape* operand.
    #[inline]
    pub fn major_shape(self) -> Id {
        self.0.id(4)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL<'a> {
    const OPCODE: Opcode =
        Opcode::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL;
}

impl<'a> sealed::Wrap<'a>
    for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL<'a>
{
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetBorderReachedINTEL`, opcode 5776. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetBorderReachedINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeGetBorderReachedINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetBorderReachedINTEL<'a> {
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

    /// The *Image Select* operand.
    #[inline]
    pub fn image_select(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetBorderReachedINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeGetBorderReachedINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeGetBorderReachedINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL`, opcode 5777. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetTruncatedSearchIndicationINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeGetTruncatedSearchIndicationINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetTruncatedSearchIndicationINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetTruncatedSearchIndicationINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeGetTruncatedSearchIndicationINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeGetTruncatedSearchIndicationINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL`, opcode 5778. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL`, opcode 5779. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL<'a>(
    pub(crate) Instruction<'a>,
);

impl fmt::Debug for SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL`, opcode 5780. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcFmeInitializeINTEL`, opcode 5781. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcFmeInitializeINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcFmeInitializeINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcFmeInitializeINTEL<'a> {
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

    /// The *Src Coord* operand.
    #[inline]
    pub fn src_coord(self) -> Id {
        self.0.id(3)
    }

    /// The *Motion Vectors* operand.
    #[inline]
    pub fn motion_vectors(self) -> Id {
        self.0.id(4)
    }

    /// The *Major Shapes* operand.
    #[inline]
    pub fn major_shapes(self) -> Id {
        self.0.id(5)
    }

    /// The *Minor Shapes* operand.
    #[inline]
    pub fn minor_shapes(self) -> Id {
        self.0.id(6)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(7)
    }

    /// The *Pixel Resolution* operand.
    #[inline]
    pub fn pixel_resolution(self) -> Id {
        self.0.id(8)
    }

    /// The *Sad Adjustment* operand.
    #[inline]
    pub fn sad_adjustment(self) -> Id {
        self.0.id(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcFmeInitializeINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcFmeInitializeINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcFmeInitializeINTEL<'a> {
    const MIN_WORDS: usize = 10;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcBmeInitializeINTEL`, opcode 5782. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcBmeInitializeINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcBmeInitializeINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcBmeInitializeINTEL<'a> {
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

    /// The *Src Coord* operand.
    #[inline]
    pub fn src_coord(self) -> Id {
        self.0.id(3)
    }

    /// The *Motion Vectors* operand.
    #[inline]
    pub fn motion_vectors(self) -> Id {
        self.0.id(4)
    }

    /// The *Major Shapes* operand.
    #[inline]
    pub fn major_shapes(self) -> Id {
        self.0.id(5)
    }

    /// The *Minor Shapes* operand.
    #[inline]
    pub fn minor_shapes(self) -> Id {
        self.0.id(6)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(7)
    }

    /// The *Pixel Resolution* operand.
    #[inline]
    pub fn pixel_resolution(self) -> Id {
        self.0.id(8)
    }

    /// The *Bidirectional Weight* operand.
    #[inline]
    pub fn bidirectional_weight(self) -> Id {
        self.0.id(9)
    }

    /// The *Sad Adjustment* operand.
    #[inline]
    pub fn sad_adjustment(self) -> Id {
        self.0.id(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcBmeInitializeINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcBmeInitializeINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcBmeInitializeINTEL<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcRefConvertToMcePayloadINTEL`, opcode 5783. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcRefConvertToMcePayloadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcRefConvertToMcePayloadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcRefConvertToMcePayloadINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcRefConvertToMcePayloadINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcRefConvertToMcePayloadINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcRefConvertToMcePayloadINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcRefSetBidirectionalMixDisableINTEL`, opcode 5784. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcRefSetBidirectionalMixDisableINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcRefSetBidirectionalMixDisableINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcRefSetBidirectionalMixDisableINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcRefSetBidirectionalMixDisableINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcRefSetBidirectionalMixDisableINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcRefSetBidirectionalMixDisableINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcRefSetBilinearFilterEnableINTEL`, opcode 5785. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcRefSetBilinearFilterEnableINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcRefSetBilinearFilterEnableINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcRefSetBilinearFilterEnableINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcRefSetBilinearFilterEnableINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcRefSetBilinearFilterEnableINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcRefSetBilinearFilterEnableINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL`, opcode 5786. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcRefEvaluateWithSingleReferenceINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcRefEvaluateWithSingleReferenceINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcRefEvaluateWithSingleReferenceINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Ref Image* operand.
    #[inline]
    pub fn ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcRefEvaluateWithSingleReferenceINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcRefEvaluateWithSingleReferenceINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcRefEvaluateWithSingleReferenceINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcRefEvaluateWithDualReferenceINTEL`, opcode 5787. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcRefEvaluateWithDualReferenceINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcRefEvaluateWithDualReferenceINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcRefEvaluateWithDualReferenceINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Fwd Ref Image* operand.
    #[inline]
    pub fn fwd_ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Bwd Ref Image* operand.
    #[inline]
    pub fn bwd_ref_image(self) -> Id {
        self.0.id(5)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcRefEvaluateWithDualReferenceINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcRefEvaluateWithDualReferenceINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcRefEvaluateWithDualReferenceINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL`, opcode 5788. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcRefEvaluateWithMultiReferenceINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcRefEvaluateWithMultiReferenceINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcRefEvaluateWithMultiReferenceINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Packed Reference Ids* operand.
    #[inline]
    pub fn packed_reference_ids(self) -> Id {
        self.0.id(4)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcRefEvaluateWithMultiReferenceINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcRefEvaluateWithMultiReferenceINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcRefEvaluateWithMultiReferenceINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL`, opcode 5789. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Packed Reference Ids* operand.
    #[inline]
    pub fn packed_reference_ids(self) -> Id {
        self.0.id(4)
    }

    /// The *Packed Reference Field Polarities* operand.
    #[inline]
    pub fn packed_reference_field_polarities(self) -> Id {
        self.0.id(5)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcRefConvertToMceResultINTEL`, opcode 5790. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcRefConvertToMceResultINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcRefConvertToMceResultINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcRefConvertToMceResultINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcRefConvertToMceResultINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcRefConvertToMceResultINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcRefConvertToMceResultINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicInitializeINTEL`, opcode 5791. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicInitializeINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicInitializeINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicInitializeINTEL<'a> {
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

    /// The *Src Coord* operand.
    #[inline]
    pub fn src_coord(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicInitializeINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicInitializeINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicInitializeINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicConfigureSkcINTEL`, opcode 5792. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicConfigureSkcINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicConfigureSkcINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicConfigureSkcINTEL<'a> {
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

    /// The *Skip Block Partition Type* operand.
    #[inline]
    pub fn skip_block_partition_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Skip Motion Vector Mask* operand.
    #[inline]
    pub fn skip_motion_vector_mask(self) -> Id {
        self.0.id(4)
    }

    /// The *Motion Vectors* operand.
    #[inline]
    pub fn motion_vectors(self) -> Id {
        self.0.id(5)
    }

    /// The *Bidirectional Weight* operand.
    #[inline]
    pub fn bidirectional_weight(self) -> Id {
        self.0.id(6)
    }

    /// The *Sad Adjustment* operand.
    #[inline]
    pub fn sad_adjustment(self) -> Id {
        self.0.id(7)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicConfigureSkcINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicConfigureSkcINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicConfigureSkcINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicConfigureIpeLumaINTEL`, opcode 5793. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicConfigureIpeLumaINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicConfigureIpeLumaINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicConfigureIpeLumaINTEL<'a> {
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

    /// The *Luma Intra Partition Mask* operand.
    #[inline]
    pub fn luma_intra_partition_mask(self) -> Id {
        self.0.id(3)
    }

    /// The *Intra Neighbour Availabilty* operand.
    #[inline]
    pub fn intra_neighbour_availabilty(self) -> Id {
        self.0.id(4)
    }

    /// The *Left Edge Luma Pixels* operand.
    #[inline]
    pub fn left_edge_luma_pixels(self) -> Id {
        self.0.id(5)
    }

    /// The *Upper Left Corner Luma Pixel* operand.
    #[inline]
    pub fn upper_left_corner_luma_pixel(self) -> Id {
        self.0.id(6)
    }

    /// The *Upper Edge Luma Pixels* operand.
    #[inline]
    pub fn upper_edge_luma_pixels(self) -> Id {
        self.0.id(7)
    }

    /// The *Upper Right Edge Luma Pixels* operand.
    #[inline]
    pub fn upper_right_edge_luma_pixels(self) -> Id {
        self.0.id(8)
    }

    /// The *Sad Adjustment* operand.
    #[inline]
    pub fn sad_adjustment(self) -> Id {
        self.0.id(9)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicConfigureIpeLumaINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicConfigureIpeLumaINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicConfigureIpeLumaINTEL<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicConfigureIpeLumaChromaINTEL`, opcode 5794. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicConfigureIpeLumaChromaINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicConfigureIpeLumaChromaINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicConfigureIpeLumaChromaINTEL<'a> {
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

    /// The *Luma Intra Partition Mask* operand.
    #[inline]
    pub fn luma_intra_partition_mask(self) -> Id {
        self.0.id(3)
    }

    /// The *Intra Neighbour Availabilty* operand.
    #[inline]
    pub fn intra_neighbour_availabilty(self) -> Id {
        self.0.id(4)
    }

    /// The *Left Edge Luma Pixels* operand.
    #[inline]
    pub fn left_edge_luma_pixels(self) -> Id {
        self.0.id(5)
    }

    /// The *Upper Left Corner Luma Pixel* operand.
    #[inline]
    pub fn upper_left_corner_luma_pixel(self) -> Id {
        self.0.id(6)
    }

    /// The *Upper Edge Luma Pixels* operand.
    #[inline]
    pub fn upper_edge_luma_pixels(self) -> Id {
        self.0.id(7)
    }

    /// The *Upper Right Edge Luma Pixels* operand.
    #[inline]
    pub fn upper_right_edge_luma_pixels(self) -> Id {
        self.0.id(8)
    }

    /// The *Left Edge Chroma Pixels* operand.
    #[inline]
    pub fn left_edge_chroma_pixels(self) -> Id {
        self.0.id(9)
    }

    /// The *Upper Left Corner Chroma Pixel* operand.
    #[inline]
    pub fn upper_left_corner_chroma_pixel(self) -> Id {
        self.0.id(10)
    }

    /// The *Upper Edge Chroma Pixels* operand.
    #[inline]
    pub fn upper_edge_chroma_pixels(self) -> Id {
        self.0.id(11)
    }

    /// The *Sad Adjustment* operand.
    #[inline]
    pub fn sad_adjustment(self) -> Id {
        self.0.id(12)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicConfigureIpeLumaChromaINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicConfigureIpeLumaChromaINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicConfigureIpeLumaChromaINTEL<'a> {
    const MIN_WORDS: usize = 14;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicGetMotionVectorMaskINTEL`, opcode 5795. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicGetMotionVectorMaskINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicGetMotionVectorMaskINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicGetMotionVectorMaskINTEL<'a> {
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

    /// The *Skip Block Partition Type* operand.
    #[inline]
    pub fn skip_block_partition_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Direction* operand.
    #[inline]
    pub fn direction(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicGetMotionVectorMaskINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicGetMotionVectorMaskINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicGetMotionVectorMaskINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicConvertToMcePayloadINTEL`, opcode 5796. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicConvertToMcePayloadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicConvertToMcePayloadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicConvertToMcePayloadINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicConvertToMcePayloadINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicConvertToMcePayloadINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicConvertToMcePayloadINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL`, opcode 5797. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicSetIntraLumaShapePenaltyINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicSetIntraLumaShapePenaltyINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicSetIntraLumaShapePenaltyINTEL<'a> {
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

    /// The *Packed Shape Penalty* operand.
    #[inline]
    pub fn packed_shape_penalty(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicSetIntraLumaShapePenaltyINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicSetIntraLumaShapePenaltyINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL`, opcode 5798. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL<'a> {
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

    /// The *Luma Mode Penalty* operand.
    #[inline]
    pub fn luma_mode_penalty(self) -> Id {
        self.0.id(3)
    }

    /// The *Luma Packed Neighbor Modes* operand.
    #[inline]
    pub fn luma_packed_neighbor_modes(self) -> Id {
        self.0.id(4)
    }

    /// The *Luma Packed Non Dc Penalty* operand.
    #[inline]
    pub fn luma_packed_non_dc_penalty(self) -> Id {
        self.0.id(5)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL`, opcode 5799. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL<'a> {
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

    /// The *Chroma Mode Base Penalty* operand.
    #[inline]
    pub fn chroma_mode_base_penalty(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicSetBilinearFilterEnableINTEL`, opcode 5800. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicSetBilinearFilterEnableINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicSetBilinearFilterEnableINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicSetBilinearFilterEnableINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicSetBilinearFilterEnableINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicSetBilinearFilterEnableINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicSetBilinearFilterEnableINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL`, opcode 5801. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicSetSkcForwardTransformEnableINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicSetSkcForwardTransformEnableINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicSetSkcForwardTransformEnableINTEL<'a> {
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

    /// The *Packed Sad Coefficients* operand.
    #[inline]
    pub fn packed_sad_coefficients(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicSetSkcForwardTransformEnableINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicSetSkcForwardTransformEnableINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicSetSkcForwardTransformEnableINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL`, opcode 5802. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicSetBlockBasedRawSkipSadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicSetBlockBasedRawSkipSadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicSetBlockBasedRawSkipSadINTEL<'a> {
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

    /// The *Block Based Skip Type* operand.
    #[inline]
    pub fn block_based_skip_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicSetBlockBasedRawSkipSadINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicSetBlockBasedRawSkipSadINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicEvaluateIpeINTEL`, opcode 5803. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicEvaluateIpeINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicEvaluateIpeINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicEvaluateIpeINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicEvaluateIpeINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicEvaluateIpeINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicEvaluateIpeINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL`, opcode 5804. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicEvaluateWithSingleReferenceINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicEvaluateWithSingleReferenceINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicEvaluateWithSingleReferenceINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Ref Image* operand.
    #[inline]
    pub fn ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicEvaluateWithSingleReferenceINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicEvaluateWithSingleReferenceINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicEvaluateWithSingleReferenceINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicEvaluateWithDualReferenceINTEL`, opcode 5805. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicEvaluateWithDualReferenceINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicEvaluateWithDualReferenceINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicEvaluateWithDualReferenceINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Fwd Ref Image* operand.
    #[inline]
    pub fn fwd_ref_image(self) -> Id {
        self.0.id(4)
    }

    /// The *Bwd Ref Image* operand.
    #[inline]
    pub fn bwd_ref_image(self) -> Id {
        self.0.id(5)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicEvaluateWithDualReferenceINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicEvaluateWithDualReferenceINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicEvaluateWithDualReferenceINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL`, opcode 5806. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicEvaluateWithMultiReferenceINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicEvaluateWithMultiReferenceINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicEvaluateWithMultiReferenceINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Packed Reference Ids* operand.
    #[inline]
    pub fn packed_reference_ids(self) -> Id {
        self.0.id(4)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicEvaluateWithMultiReferenceINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicEvaluateWithMultiReferenceINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicEvaluateWithMultiReferenceINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL`, opcode 5807. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL<'a> {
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

    /// The *Src Image* operand.
    #[inline]
    pub fn src_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Packed Reference Ids* operand.
    #[inline]
    pub fn packed_reference_ids(self) -> Id {
        self.0.id(4)
    }

    /// The *Packed Reference Field Polarities* operand.
    #[inline]
    pub fn packed_reference_field_polarities(self) -> Id {
        self.0.id(5)
    }

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicConvertToMceResultINTEL`, opcode 5808. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicConvertToMceResultINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicConvertToMceResultINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicConvertToMceResultINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicConvertToMceResultINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicConvertToMceResultINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicConvertToMceResultINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicGetIpeLumaShapeINTEL`, opcode 5809. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicGetIpeLumaShapeINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicGetIpeLumaShapeINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicGetIpeLumaShapeINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicGetIpeLumaShapeINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicGetIpeLumaShapeINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicGetIpeLumaShapeINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL`, opcode 5810. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicGetBestIpeLumaDistortionINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicGetBestIpeLumaDistortionINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicGetBestIpeLumaDistortionINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicGetBestIpeLumaDistortionINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicGetBestIpeLumaDistortionINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicGetBestIpeLumaDistortionINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL`, opcode 5811. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicGetBestIpeChromaDistortionINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicGetBestIpeChromaDistortionINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicGetBestIpeChromaDistortionINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicGetBestIpeChromaDistortionINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicGetBestIpeChromaDistortionINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicGetBestIpeChromaDistortionINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicGetPackedIpeLumaModesINTEL`, opcode 5812. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicGetPackedIpeLumaModesINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicGetPackedIpeLumaModesINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicGetPackedIpeLumaModesINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicGetPackedIpeLumaModesINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicGetPackedIpeLumaModesINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicGetPackedIpeLumaModesINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicGetIpeChromaModeINTEL`, opcode 5813. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicGetIpeChromaModeINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicGetIpeChromaModeINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicGetIpeChromaModeINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicGetIpeChromaModeINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicGetIpeChromaModeINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicGetIpeChromaModeINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL`, opcode 5814. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL`, opcode 5815. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSubgroupAvcSicGetInterRawSadsINTEL`, opcode 5816. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Copy)]
pub struct SubgroupAvcSicGetInterRawSadsINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SubgroupAvcSicGetInterRawSadsINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SubgroupAvcSicGetInterRawSadsINTEL<'a> {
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

    /// The *Payload* operand.
    #[inline]
    pub fn payload(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SubgroupAvcSicGetInterRawSadsINTEL<'a> {
    const OPCODE: Opcode = Opcode::SubgroupAvcSicGetInterRawSadsINTEL;
}

impl<'a> sealed::Wrap<'a> for SubgroupAvcSicGetInterRawSadsINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatSinCosPiALTERA`, opcode 5840. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatSinCosPiALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatSinCosPiALTERA`].
pub type ArbitraryFloatSinCosPiINTEL<'a> = ArbitraryFloatSinCosPiALTERA<'a>;

impl fmt::Debug for ArbitraryFloatSinCosPiALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatSinCosPiALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *MResult* operand.
    #[inline]
    pub fn m_result(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *RoundingAccuracy* operand.
    #[inline]
    pub fn rounding_accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatSinCosPiALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatSinCosPiALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatSinCosPiALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatCastALTERA`, opcode 5841. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatCastALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatCastALTERA`].
pub type ArbitraryFloatCastINTEL<'a> = ArbitraryFloatCastALTERA<'a>;

impl fmt::Debug for ArbitraryFloatCastALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatCastALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatCastALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatCastALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatCastALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatCastFromIntALTERA`, opcode 5842. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatCastFromIntALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatCastFromIntALTERA`].
pub type ArbitraryFloatCastFromIntINTEL<'a> = ArbitraryFloatCastFromIntALTERA<'a>;

impl fmt::Debug for ArbitraryFloatCastFromIntALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatCastFromIntALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(4)
    }

    /// The *FromSign* operand.
    #[inline]
    pub fn from_sign(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatCastFromIntALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatCastFromIntALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatCastFromIntALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatCastToIntALTERA`, opcode 5843. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatCastToIntALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatCastToIntALTERA`].
pub type ArbitraryFloatCastToIntINTEL<'a> = ArbitraryFloatCastToIntALTERA<'a>;

impl fmt::Debug for ArbitraryFloatCastToIntALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatCastToIntALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *ToSign* operand.
    #[inline]
    pub fn to_sign(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatCastToIntALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatCastToIntALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatCastToIntALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatAddALTERA`, opcode 5846. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatAddALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatAddALTERA`].
pub type ArbitraryFloatAddINTEL<'a> = ArbitraryFloatAddALTERA<'a>;

impl fmt::Debug for ArbitraryFloatAddALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatAddALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The *MResult* operand.
    #[inline]
    pub fn m_result(self) -> u32 {
        self.0.one(7)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(8)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(9)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatAddALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatAddALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatAddALTERA<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatSubALTERA`, opcode 5847. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatSubALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatSubALTERA`].
pub type ArbitraryFloatSubINTEL<'a> = ArbitraryFloatSubALTERA<'a>;

impl fmt::Debug for ArbitraryFloatSubALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatSubALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(7)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(8)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(9)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatSubALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatSubALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatSubALTERA<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatMulALTERA`, opcode 5848. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatMulALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatMulALTERA`].
pub type ArbitraryFloatMulINTEL<'a> = ArbitraryFloatMulALTERA<'a>;

impl fmt::Debug for ArbitraryFloatMulALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatMulALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(7)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(8)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(9)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatMulALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatMulALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatMulALTERA<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatDivALTERA`, opcode 5849. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatDivALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatDivALTERA`].
pub type ArbitraryFloatDivINTEL<'a> = ArbitraryFloatDivALTERA<'a>;

impl fmt::Debug for ArbitraryFloatDivALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatDivALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(7)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(8)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(9)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatDivALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatDivALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatDivALTERA<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatGTALTERA`, opcode 5850. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatGTALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatGTALTERA`].
pub type ArbitraryFloatGTINTEL<'a> = ArbitraryFloatGTALTERA<'a>;

impl fmt::Debug for ArbitraryFloatGTALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatGTALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatGTALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatGTALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatGTALTERA<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatGEALTERA`, opcode 5851. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatGEALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatGEALTERA`].
pub type ArbitraryFloatGEINTEL<'a> = ArbitraryFloatGEALTERA<'a>;

impl fmt::Debug for ArbitraryFloatGEALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatGEALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatGEALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatGEALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatGEALTERA<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatLTALTERA`, opcode 5852. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatLTALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatLTALTERA`].
pub type ArbitraryFloatLTINTEL<'a> = ArbitraryFloatLTALTERA<'a>;

impl fmt::Debug for ArbitraryFloatLTALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatLTALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatLTALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatLTALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatLTALTERA<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatLEALTERA`, opcode 5853. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatLEALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatLEALTERA`].
pub type ArbitraryFloatLEINTEL<'a> = ArbitraryFloatLEALTERA<'a>;

impl fmt::Debug for ArbitraryFloatLEALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatLEALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatLEALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatLEALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatLEALTERA<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatEQALTERA`, opcode 5854. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatEQALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatEQALTERA`].
pub type ArbitraryFloatEQINTEL<'a> = ArbitraryFloatEQALTERA<'a>;

impl fmt::Debug for ArbitraryFloatEQALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatEQALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatEQALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatEQALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatEQALTERA<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatRecipALTERA`, opcode 5855. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatRecipALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatRecipALTERA`].
pub type ArbitraryFloatRecipINTEL<'a> = ArbitraryFloatRecipALTERA<'a>;

impl fmt::Debug for ArbitraryFloatRecipALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatRecipALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatRecipALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatRecipALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatRecipALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatRSqrtALTERA`, opcode 5856. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatRSqrtALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatRSqrtALTERA`].
pub type ArbitraryFloatRSqrtINTEL<'a> = ArbitraryFloatRSqrtALTERA<'a>;

impl fmt::Debug for ArbitraryFloatRSqrtALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatRSqrtALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatRSqrtALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatRSqrtALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatRSqrtALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatCbrtALTERA`, opcode 5857. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatCbrtALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatCbrtALTERA`].
pub type ArbitraryFloatCbrtINTEL<'a> = ArbitraryFloatCbrtALTERA<'a>;

impl fmt::Debug for ArbitraryFloatCbrtALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatCbrtALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatCbrtALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatCbrtALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatCbrtALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatHypotALTERA`, opcode 5858. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatHypotALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatHypotALTERA`].
pub type ArbitraryFloatHypotINTEL<'a> = ArbitraryFloatHypotALTERA<'a>;

impl fmt::Debug for ArbitraryFloatHypotALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatHypotALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(7)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(8)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(9)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatHypotALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatHypotALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatHypotALTERA<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatSqrtALTERA`, opcode 5859. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatSqrtALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ArbitraryFloatSqrtALTERA`].
pub type ArbitraryFloatSqrtINTEL<'a> = ArbitraryFloatSqrtALTERA<'a>;

impl fmt::Debug for ArbitraryFloatSqrtALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatSqrtALTERA<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatSqrtALTERA<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatSqrtALTERA;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatSqrtALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatLogINTEL`, opcode 5860. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatLogINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatLogINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatLogINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatLogINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatLogINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatLogINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatLog2INTEL`, opcode 5861. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatLog2INTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatLog2INTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatLog2INTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatLog2INTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatLog2INTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatLog2INTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatLog10INTEL`, opcode 5862. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatLog10INTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatLog10INTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatLog10INTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatLog10INTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatLog10INTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatLog10INTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatLog1pINTEL`, opcode 5863. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatLog1pINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatLog1pINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatLog1pINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatLog1pINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatLog1pINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatLog1pINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatExpINTEL`, opcode 5864. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatExpINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatExpINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatExpINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatExpINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatExpINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatExpINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatExp2INTEL`, opcode 5865. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatExp2INTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatExp2INTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatExp2INTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatExp2INTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatExp2INTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatExp2INTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatExp10INTEL`, opcode 5866. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatExp10INTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatExp10INTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatExp10INTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatExp10INTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatExp10INTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatExp10INTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatExpm1INTEL`, opcode 5867. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatExpm1INTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatExpm1INTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatExpm1INTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatExpm1INTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatExpm1INTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatExpm1INTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatSinINTEL`, opcode 5868. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatSinINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatSinINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatSinINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatSinINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatSinINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatSinINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatCosINTEL`, opcode 5869. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatCosINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatCosINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatCosINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatCosINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatCosINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatCosINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatSinCosINTEL`, opcode 5870. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatSinCosINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatSinCosINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatSinCosINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatSinCosINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatSinCosINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatSinCosINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatSinPiINTEL`, opcode 5871. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatSinPiINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatSinPiINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatSinPiINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatSinPiINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatSinPiINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatSinPiINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatCosPiINTEL`, opcode 5872. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatCosPiINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatCosPiINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatCosPiINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatCosPiINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatCosPiINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatCosPiINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatASinINTEL`, opcode 5873. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatASinINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatASinINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatASinINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatASinINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatASinINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatASinINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatASinPiINTEL`, opcode 5874. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatASinPiINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatASinPiINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatASinPiINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatASinPiINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatASinPiINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatASinPiINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatACosINTEL`, opcode 5875. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatACosINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatACosINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatACosINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *M1* operand.
    #[inline]
    pub fn m1(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mout* operand.
    #[inline]
    pub fn mout(self) -> u32 {
        self.0.one(5)
    }

    /// The *EnableSubnormals* operand.
    #[inline]
    pub fn enable_subnormals(self) -> u32 {
        self.0.one(6)
    }

    /// The *RoundingMode* operand.
    #[inline]
    pub fn rounding_mode(self) -> u32 {
        self.0.one(7)
    }

    /// The *RoundingAccuracy* operand.
    #[inline]
    pub fn rounding_accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatACosINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatACosINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatACosINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatACosPiINTEL`, opcode 5876. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatACosPiINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatACosPiINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatACosPiINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatACosPiINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatACosPiINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatACosPiINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatATanINTEL`, opcode 5877. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatATanINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatATanINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatATanINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatATanINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatATanINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatATanINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatATanPiINTEL`, opcode 5878. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatATanPiINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatATanPiINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatATanPiINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(5)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(6)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(7)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatATanPiINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatATanPiINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatATanPiINTEL<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatATan2INTEL`, opcode 5879. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatATan2INTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatATan2INTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatATan2INTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(7)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(8)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(9)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatATan2INTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatATan2INTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatATan2INTEL<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatPowINTEL`, opcode 5880. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatPowINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatPowINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatPowINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(7)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(8)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(9)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatPowINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatPowINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatPowINTEL<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatPowRINTEL`, opcode 5881. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatPowRINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatPowRINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatPowRINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *Mb* operand.
    #[inline]
    pub fn mb(self) -> u32 {
        self.0.one(6)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(7)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(8)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(9)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatPowRINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatPowRINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatPowRINTEL<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArbitraryFloatPowNINTEL`, opcode 5882. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Copy)]
pub struct ArbitraryFloatPowNINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArbitraryFloatPowNINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArbitraryFloatPowNINTEL<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(3)
    }

    /// The *Ma* operand.
    #[inline]
    pub fn ma(self) -> u32 {
        self.0.one(4)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(5)
    }

    /// The *SignOfB* operand.
    #[inline]
    pub fn sign_of_b(self) -> u32 {
        self.0.one(6)
    }

    /// The *Mresult* operand.
    #[inline]
    pub fn mresult(self) -> u32 {
        self.0.one(7)
    }

    /// The *Subnormal* operand.
    #[inline]
    pub fn subnormal(self) -> u32 {
        self.0.one(8)
    }

    /// The *Rounding* operand.
    #[inline]
    pub fn rounding(self) -> u32 {
        self.0.one(9)
    }

    /// The *Accuracy* operand.
    #[inline]
    pub fn accuracy(self) -> u32 {
        self.0.one(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArbitraryFloatPowNINTEL<'a> {
    const OPCODE: Opcode = Opcode::ArbitraryFloatPowNINTEL;
}

impl<'a> sealed::Wrap<'a> for ArbitraryFloatPowNINTEL<'a> {
    const MIN_WORDS: usize = 11;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAliasDomainDeclINTEL`, opcode 5911. Capability: `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
#[derive(Clone, Copy)]
pub struct AliasDomainDeclINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AliasDomainDeclINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AliasDomainDeclINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Option<Id> {
        self.0.optional(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AliasDomainDeclINTEL<'a> {
    const OPCODE: Opcode = Opcode::AliasDomainDeclINTEL;
}

impl<'a> sealed::Wrap<'a> for AliasDomainDeclINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAliasScopeDeclINTEL`, opcode 5912. Capability: `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
#[derive(Clone, Copy)]
pub struct AliasScopeDeclINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AliasScopeDeclINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AliasScopeDeclINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Alias Domain* operand.
    #[inline]
    pub fn alias_domain(self) -> Id {
        self.0.id(2)
    }

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Option<Id> {
        self.0.optional(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AliasScopeDeclINTEL<'a> {
    const OPCODE: Opcode = Opcode::AliasScopeDeclINTEL;
}

impl<'a> sealed::Wrap<'a> for AliasScopeDeclINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAliasScopeListDeclINTEL`, opcode 5913. Capability: `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
#[derive(Clone, Copy)]
pub struct AliasScopeListDeclINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AliasScopeListDeclINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AliasScopeListDeclINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *AliasScope 1, AliasScope 2, ...* operands.
    #[inline]
    pub fn alias_scopes(self) -> &'a [Id] {
        self.0.repeated(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AliasScopeListDeclINTEL<'a> {
    const OPCODE: Opcode = Opcode::AliasScopeListDeclINTEL;
}

impl<'a> sealed::Wrap<'a> for AliasScopeListDeclINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFixedSqrtALTERA`, opcode 5923. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Copy)]
pub struct FixedSqrtALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FixedSqrtALTERA`].
pub type FixedSqrtINTEL<'a> = FixedSqrtALTERA<'a>;

impl fmt::Debug for FixedSqrtALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FixedSqrtALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *S* operand.
    #[inline]
    pub fn s(self) -> u32 {
        self.0.one(4)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> u32 {
        self.0.one(5)
    }

    /// The *rI* operand.
    #[inline]
    pub fn r_i(self) -> u32 {
        self.0.one(6)
    }

    /// The *Q* operand.
    #[inline]
    pub fn q(self) -> u32 {
        self.0.one(7)
    }

    /// The *O* operand.
    #[inline]
    pub fn o(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FixedSqrtALTERA<'a> {
    const OPCODE: Opcode = Opcode::FixedSqrtALTERA;
}

impl<'a> sealed::Wrap<'a> for FixedSqrtALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFixedRecipALTERA`, opcode 5924. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Copy)]
pub struct FixedRecipALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FixedRecipALTERA`].
pub type FixedRecipINTEL<'a> = FixedRecipALTERA<'a>;

impl fmt::Debug for FixedRecipALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FixedRecipALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *S* operand.
    #[inline]
    pub fn s(self) -> u32 {
        self.0.one(4)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> u32 {
        self.0.one(5)
    }

    /// The *rI* operand.
    #[inline]
    pub fn r_i(self) -> u32 {
        self.0.one(6)
    }

    /// The *Q* operand.
    #[inline]
    pub fn q(self) -> u32 {
        self.0.one(7)
    }

    /// The *O* operand.
    #[inline]
    pub fn o(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FixedRecipALTERA<'a> {
    const OPCODE: Opcode = Opcode::FixedRecipALTERA;
}

impl<'a> sealed::Wrap<'a> for FixedRecipALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFixedRsqrtALTERA`, opcode 5925. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Copy)]
pub struct FixedRsqrtALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FixedRsqrtALTERA`].
pub type FixedRsqrtINTEL<'a> = FixedRsqrtALTERA<'a>;

impl fmt::Debug for FixedRsqrtALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FixedRsqrtALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *S* operand.
    #[inline]
    pub fn s(self) -> u32 {
        self.0.one(4)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> u32 {
        self.0.one(5)
    }

    /// The *rI* operand.
    #[inline]
    pub fn r_i(self) -> u32 {
        self.0.one(6)
    }

    /// The *Q* operand.
    #[inline]
    pub fn q(self) -> u32 {
        self.0.one(7)
    }

    /// The *O* operand.
    #[inline]
    pub fn o(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FixedRsqrtALTERA<'a> {
    const OPCODE: Opcode = Opcode::FixedRsqrtALTERA;
}

impl<'a> sealed::Wrap<'a> for FixedRsqrtALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFixedSinALTERA`, opcode 5926. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Copy)]
pub struct FixedSinALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FixedSinALTERA`].
pub type FixedSinINTEL<'a> = FixedSinALTERA<'a>;

impl fmt::Debug for FixedSinALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FixedSinALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *S* operand.
    #[inline]
    pub fn s(self) -> u32 {
        self.0.one(4)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> u32 {
        self.0.one(5)
    }

    /// The *rI* operand.
    #[inline]
    pub fn r_i(self) -> u32 {
        self.0.one(6)
    }

    /// The *Q* operand.
    #[inline]
    pub fn q(self) -> u32 {
        self.0.one(7)
    }

    /// The *O* operand.
    #[inline]
    pub fn o(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FixedSinALTERA<'a> {
    const OPCODE: Opcode = Opcode::FixedSinALTERA;
}

impl<'a> sealed::Wrap<'a> for FixedSinALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFixedCosALTERA`, opcode 5927. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Copy)]
pub struct FixedCosALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FixedCosALTERA`].
pub type FixedCosINTEL<'a> = FixedCosALTERA<'a>;

impl fmt::Debug for FixedCosALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FixedCosALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *S* operand.
    #[inline]
    pub fn s(self) -> u32 {
        self.0.one(4)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> u32 {
        self.0.one(5)
    }

    /// The *rI* operand.
    #[inline]
    pub fn r_i(self) -> u32 {
        self.0.one(6)
    }

    /// The *Q* operand.
    #[inline]
    pub fn q(self) -> u32 {
        self.0.one(7)
    }

    /// The *O* operand.
    #[inline]
    pub fn o(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FixedCosALTERA<'a> {
    const OPCODE: Opcode = Opcode::FixedCosALTERA;
}

impl<'a> sealed::Wrap<'a> for FixedCosALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFixedSinCosALTERA`, opcode 5928. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Copy)]
pub struct FixedSinCosALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FixedSinCosALTERA`].
pub type FixedSinCosINTEL<'a> = FixedSinCosALTERA<'a>;

impl fmt::Debug for FixedSinCosALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FixedSinCosALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *S* operand.
    #[inline]
    pub fn s(self) -> u32 {
        self.0.one(4)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> u32 {
        self.0.one(5)
    }

    /// The *rI* operand.
    #[inline]
    pub fn r_i(self) -> u32 {
        self.0.one(6)
    }

    /// The *Q* operand.
    #[inline]
    pub fn q(self) -> u32 {
        self.0.one(7)
    }

    /// The *O* operand.
    #[inline]
    pub fn o(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FixedSinCosALTERA<'a> {
    const OPCODE: Opcode = Opcode::FixedSinCosALTERA;
}

impl<'a> sealed::Wrap<'a> for FixedSinCosALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFixedSinPiALTERA`, opcode 5929. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Copy)]
pub struct FixedSinPiALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FixedSinPiALTERA`].
pub type FixedSinPiINTEL<'a> = FixedSinPiALTERA<'a>;

impl fmt::Debug for FixedSinPiALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FixedSinPiALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *S* operand.
    #[inline]
    pub fn s(self) -> u32 {
        self.0.one(4)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> u32 {
        self.0.one(5)
    }

    /// The *rI* operand.
    #[inline]
    pub fn r_i(self) -> u32 {
        self.0.one(6)
    }

    /// The *Q* operand.
    #[inline]
    pub fn q(self) -> u32 {
        self.0.one(7)
    }

    /// The *O* operand.
    #[inline]
    pub fn o(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FixedSinPiALTERA<'a> {
    const OPCODE: Opcode = Opcode::FixedSinPiALTERA;
}

impl<'a> sealed::Wrap<'a> for FixedSinPiALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFixedCosPiALTERA`, opcode 5930. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Copy)]
pub struct FixedCosPiALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FixedCosPiALTERA`].
pub type FixedCosPiINTEL<'a> = FixedCosPiALTERA<'a>;

impl fmt::Debug for FixedCosPiALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FixedCosPiALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *S* operand.
    #[inline]
    pub fn s(self) -> u32 {
        self.0.one(4)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> u32 {
        self.0.one(5)
    }

    /// The *rI* operand.
    #[inline]
    pub fn r_i(self) -> u32 {
        self.0.one(6)
    }

    /// The *Q* operand.
    #[inline]
    pub fn q(self) -> u32 {
        self.0.one(7)
    }

    /// The *O* operand.
    #[inline]
    pub fn o(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FixedCosPiALTERA<'a> {
    const OPCODE: Opcode = Opcode::FixedCosPiALTERA;
}

impl<'a> sealed::Wrap<'a> for FixedCosPiALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFixedSinCosPiALTERA`, opcode 5931. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Copy)]
pub struct FixedSinCosPiALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FixedSinCosPiALTERA`].
pub type FixedSinCosPiINTEL<'a> = FixedSinCosPiALTERA<'a>;

impl fmt::Debug for FixedSinCosPiALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FixedSinCosPiALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *S* operand.
    #[inline]
    pub fn s(self) -> u32 {
        self.0.one(4)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> u32 {
        self.0.one(5)
    }

    /// The *rI* operand.
    #[inline]
    pub fn r_i(self) -> u32 {
        self.0.one(6)
    }

    /// The *Q* operand.
    #[inline]
    pub fn q(self) -> u32 {
        self.0.one(7)
    }

    /// The *O* operand.
    #[inline]
    pub fn o(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FixedSinCosPiALTERA<'a> {
    const OPCODE: Opcode = Opcode::FixedSinCosPiALTERA;
}

impl<'a> sealed::Wrap<'a> for FixedSinCosPiALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFixedLogALTERA`, opcode 5932. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Copy)]
pub struct FixedLogALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FixedLogALTERA`].
pub type FixedLogINTEL<'a> = FixedLogALTERA<'a>;

impl fmt::Debug for FixedLogALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FixedLogALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *S* operand.
    #[inline]
    pub fn s(self) -> u32 {
        self.0.one(4)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> u32 {
        self.0.one(5)
    }

    /// The *rI* operand.
    #[inline]
    pub fn r_i(self) -> u32 {
        self.0.one(6)
    }

    /// The *Q* operand.
    #[inline]
    pub fn q(self) -> u32 {
        self.0.one(7)
    }

    /// The *O* operand.
    #[inline]
    pub fn o(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FixedLogALTERA<'a> {
    const OPCODE: Opcode = Opcode::FixedLogALTERA;
}

impl<'a> sealed::Wrap<'a> for FixedLogALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFixedExpALTERA`, opcode 5933. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Copy)]
pub struct FixedExpALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FixedExpALTERA`].
pub type FixedExpINTEL<'a> = FixedExpALTERA<'a>;

impl fmt::Debug for FixedExpALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FixedExpALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The *S* operand.
    #[inline]
    pub fn s(self) -> u32 {
        self.0.one(4)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> u32 {
        self.0.one(5)
    }

    /// The *rI* operand.
    #[inline]
    pub fn r_i(self) -> u32 {
        self.0.one(6)
    }

    /// The *Q* operand.
    #[inline]
    pub fn q(self) -> u32 {
        self.0.one(7)
    }

    /// The *O* operand.
    #[inline]
    pub fn o(self) -> u32 {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FixedExpALTERA<'a> {
    const OPCODE: Opcode = Opcode::FixedExpALTERA;
}

impl<'a> sealed::Wrap<'a> for FixedExpALTERA<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpPtrCastToCrossWorkgroupALTERA`, opcode 5934. Capability: `USMStorageClassesALTERA`.
#[derive(Clone, Copy)]
pub struct PtrCastToCrossWorkgroupALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`PtrCastToCrossWorkgroupALTERA`].
pub type PtrCastToCrossWorkgroupINTEL<'a> = PtrCastToCrossWorkgroupALTERA<'a>;

impl fmt::Debug for PtrCastToCrossWorkgroupALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PtrCastToCrossWorkgroupALTERA<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for PtrCastToCrossWorkgroupALTERA<'a> {
    const OPCODE: Opcode = Opcode::PtrCastToCrossWorkgroupALTERA;
}

impl<'a> sealed::Wrap<'a> for PtrCastToCrossWorkgroupALTERA<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCrossWorkgroupCastToPtrALTERA`, opcode 5938. Capability: `USMStorageClassesALTERA`.
#[derive(Clone, Copy)]
pub struct CrossWorkgroupCastToPtrALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`CrossWorkgroupCastToPtrALTERA`].
pub type CrossWorkgroupCastToPtrINTEL<'a> = CrossWorkgroupCastToPtrALTERA<'a>;

impl fmt::Debug for CrossWorkgroupCastToPtrALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CrossWorkgroupCastToPtrALTERA<'a> {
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

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CrossWorkgroupCastToPtrALTERA<'a> {
    const OPCODE: Opcode = Opcode::CrossWorkgroupCastToPtrALTERA;
}

impl<'a> sealed::Wrap<'a> for CrossWorkgroupCastToPtrALTERA<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReadPipeBlockingALTERA`, opcode 5946. Capability: `BlockingPipesALTERA`.
#[derive(Clone, Copy)]
pub struct ReadPipeBlockingALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`ReadPipeBlockingALTERA`].
pub type ReadPipeBlockingINTEL<'a> = ReadPipeBlockingALTERA<'a>;

impl fmt::Debug for ReadPipeBlockingALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReadPipeBlockingALTERA<'a> {
    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(1)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(2)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(3)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReadPipeBlockingALTERA<'a> {
    const OPCODE: Opcode = Opcode::ReadPipeBlockingALTERA;
}

impl<'a> sealed::Wrap<'a> for ReadPipeBlockingALTERA<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpWritePipeBlockingALTERA`, opcode 5947. Capability: `BlockingPipesALTERA`.
#[derive(Clone, Copy)]
pub struct WritePipeBlockingALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`WritePipeBlockingALTERA`].
pub type WritePipeBlockingINTEL<'a> = WritePipeBlockingALTERA<'a>;

impl fmt::Debug for WritePipeBlockingALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> WritePipeBlockingALTERA<'a> {
    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(1)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(2)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(3)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for WritePipeBlockingALTERA<'a> {
    const OPCODE: Opcode = Opcode::WritePipeBlockingALTERA;
}

impl<'a> sealed::Wrap<'a> for WritePipeBlockingALTERA<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpFPGARegALTERA`, opcode 5949. Capability: `FPGARegALTERA`.
#[derive(Clone, Copy)]
pub struct FPGARegALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`FPGARegALTERA`].
pub type FPGARegINTEL<'a> = FPGARegALTERA<'a>;

impl fmt::Debug for FPGARegALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FPGARegALTERA<'a> {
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

    /// The *Input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for FPGARegALTERA<'a> {
    const OPCODE: Opcode = Opcode::FPGARegALTERA;
}

impl<'a> sealed::Wrap<'a> for FPGARegALTERA<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTaskSequenceCreateALTERA`, opcode 6163. Capability: `TaskSequenceALTERA`.
#[derive(Clone, Copy)]
pub struct TaskSequenceCreateALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`TaskSequenceCreateALTERA`].
pub type TaskSequenceCreateINTEL<'a> = TaskSequenceCreateALTERA<'a>;

impl fmt::Debug for TaskSequenceCreateALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TaskSequenceCreateALTERA<'a> {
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

    /// The *Pipelined* operand.
    #[inline]
    pub fn pipelined(self) -> u32 {
        self.0.one(4)
    }

    /// The *UseStallEnableClusters* operand.
    #[inline]
    pub fn use_stall_enable_clusters(self) -> u32 {
        self.0.one(5)
    }

    /// The *GetCapacity* operand.
    #[inline]
    pub fn get_capacity(self) -> u32 {
        self.0.one(6)
    }

    /// The *AsyncCapacity* operand.
    #[inline]
    pub fn async_capacity(self) -> u32 {
        self.0.one(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TaskSequenceCreateALTERA<'a> {
    const OPCODE: Opcode = Opcode::TaskSequenceCreateALTERA;
}

impl<'a> sealed::Wrap<'a> for TaskSequenceCreateALTERA<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTaskSequenceAsyncALTERA`, opcode 6164. Capability: `TaskSequenceALTERA`.
#[derive(Clone, Copy)]
pub struct TaskSequenceAsyncALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`TaskSequenceAsyncALTERA`].
pub type TaskSequenceAsyncINTEL<'a> = TaskSequenceAsyncALTERA<'a>;

impl fmt::Debug for TaskSequenceAsyncALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TaskSequenceAsyncALTERA<'a> {
    /// The *Sequence* operand.
    #[inline]
    pub fn sequence(self) -> Id {
        self.0.id(1)
    }

    /// The *Arguments* operands.
    #[inline]
    pub fn arguments(self) -> &'a [Id] {
        self.0.repeated(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TaskSequenceAsyncALTERA<'a> {
    const OPCODE: Opcode = Opcode::TaskSequenceAsyncALTERA;
}

impl<'a> sealed::Wrap<'a> for TaskSequenceAsyncALTERA<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTaskSequenceGetALTERA`, opcode 6165. Capability: `TaskSequenceALTERA`.
#[derive(Clone, Copy)]
pub struct TaskSequenceGetALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`TaskSequenceGetALTERA`].
pub type TaskSequenceGetINTEL<'a> = TaskSequenceGetALTERA<'a>;

impl fmt::Debug for TaskSequenceGetALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TaskSequenceGetALTERA<'a> {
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

    /// The *Sequence* operand.
    #[inline]
    pub fn sequence(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TaskSequenceGetALTERA<'a> {
    const OPCODE: Opcode = Opcode::TaskSequenceGetALTERA;
}

impl<'a> sealed::Wrap<'a> for TaskSequenceGetALTERA<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTaskSequenceReleaseALTERA`, opcode 6166. Capability: `TaskSequenceALTERA`.
#[derive(Clone, Copy)]
pub struct TaskSequenceReleaseALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`TaskSequenceReleaseALTERA`].
pub type TaskSequenceReleaseINTEL<'a> = TaskSequenceReleaseALTERA<'a>;

impl fmt::Debug for TaskSequenceReleaseALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TaskSequenceReleaseALTERA<'a> {
    /// The *Sequence* operand.
    #[inline]
    pub fn sequence(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TaskSequenceReleaseALTERA<'a> {
    const OPCODE: Opcode = Opcode::TaskSequenceReleaseALTERA;
}

impl<'a> sealed::Wrap<'a> for TaskSequenceReleaseALTERA<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeTaskSequenceALTERA`, opcode 6199. Capability: `TaskSequenceALTERA`.
#[derive(Clone, Copy)]
pub struct TypeTaskSequenceALTERA<'a>(pub(crate) Instruction<'a>);

/// Another name for [`TypeTaskSequenceALTERA`].
pub type TypeTaskSequenceINTEL<'a> = TypeTaskSequenceALTERA<'a>;

impl fmt::Debug for TypeTaskSequenceALTERA<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeTaskSequenceALTERA<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeTaskSequenceALTERA<'a> {
    const OPCODE: Opcode = Opcode::TypeTaskSequenceALTERA;
}

impl<'a> sealed::Wrap<'a> for TypeTaskSequenceALTERA<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
