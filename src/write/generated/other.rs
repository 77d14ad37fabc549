// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpConstantFunctionPointerINTEL`. Capability: `FunctionPointersINTEL`. Extension: `SPV_INTEL_function_pointers`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantFunctionPointerINTEL(Draft);

impl ConstantFunctionPointerINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ConstantFunctionPointerINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, function: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, function.0]))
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
}

impl From<op::ConstantFunctionPointerINTEL<'_>> for ConstantFunctionPointerINTEL {
    #[inline]
    fn from(view: op::ConstantFunctionPointerINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantFunctionPointerINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFunctionPointerCallINTEL`. Capability: `FunctionPointersINTEL`. Extension: `SPV_INTEL_function_pointers`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FunctionPointerCallINTEL(Draft);

impl FunctionPointerCallINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::FunctionPointerCallINTEL, 2)
        .then(&[optional("operand_1", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0])).with_operand_1(operand_1)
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

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: &[Id]) -> Self {
        Self(self.0.with(2, &operand_1))
    }
}

impl From<op::FunctionPointerCallINTEL<'_>> for FunctionPointerCallINTEL {
    #[inline]
    fn from(view: op::FunctionPointerCallINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FunctionPointerCallINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAsmTargetINTEL`. Capability: `AsmINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AsmTargetINTEL(Draft);

impl AsmTargetINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::AsmTargetINTEL, 1).then(&[required("asm_target", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, asm_target: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0])).with_asm_target(asm_target)
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Asm target*.
    #[inline]
    pub fn with_asm_target(self, asm_target: impl Text) -> Self {
        Self(self.0.with(1, &asm_target))
    }
}

impl From<op::AsmTargetINTEL<'_>> for AsmTargetINTEL {
    #[inline]
    fn from(view: op::AsmTargetINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AsmTargetINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAsmINTEL`. Capability: `AsmINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AsmINTEL(Draft);

impl AsmINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::AsmINTEL, 4)
        .then(&[required("asm_instructions", Extent::Text), required("constraints", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        asm_type: Id,
        target: Id,
        asm_instructions: impl Text,
        constraints: impl Text,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, asm_type.0, target.0]))
            .with_asm_instructions(asm_instructions)
            .with_constraints(constraints)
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

    /// Sets *Asm type*.
    #[inline]
    pub fn with_asm_type(self, asm_type: Id) -> Self {
        Self(self.0.with_word(2, asm_type.0))
    }

    /// Sets *Target*.
    #[inline]
    pub fn with_target(self, target: Id) -> Self {
        Self(self.0.with_word(3, target.0))
    }

    /// Sets *Asm instructions*.
    #[inline]
    pub fn with_asm_instructions(self, asm_instructions: impl Text) -> Self {
        Self(self.0.with(4, &asm_instructions))
    }

    /// Sets *Constraints*.
    #[inline]
    pub fn with_constraints(self, constraints: impl Text) -> Self {
        Self(self.0.with(5, &constraints))
    }
}

impl From<op::AsmINTEL<'_>> for AsmINTEL {
    #[inline]
    fn from(view: op::AsmINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AsmINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAsmCallINTEL`. Capability: `AsmINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AsmCallINTEL(Draft);

impl AsmCallINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::AsmCallINTEL, 3).then(&[optional("argument", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, asm: Id, argument: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, asm.0])).with_argument(argument)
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

    /// Sets *Asm*.
    #[inline]
    pub fn with_asm(self, asm: Id) -> Self {
        Self(self.0.with_word(2, asm.0))
    }

    /// Sets *Argument*.
    #[inline]
    pub fn with_argument(self, argument: &[Id]) -> Self {
        Self(self.0.with(3, &argument))
    }
}

impl From<op::AsmCallINTEL<'_>> for AsmCallINTEL {
    #[inline]
    fn from(view: op::AsmCallINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AsmCallINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpVmeImageINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VmeImageINTEL(Draft);

impl VmeImageINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::VmeImageINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image_type: Id, sampler: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image_type.0, sampler.0]))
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

    /// Sets *Image Type*.
    #[inline]
    pub fn with_image_type(self, image_type: Id) -> Self {
        Self(self.0.with_word(2, image_type.0))
    }

    /// Sets *Sampler*.
    #[inline]
    pub fn with_sampler(self, sampler: Id) -> Self {
        Self(self.0.with_word(3, sampler.0))
    }
}

impl From<op::VmeImageINTEL<'_>> for VmeImageINTEL {
    #[inline]
    fn from(view: op::VmeImageINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VmeImageINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeVmeImageINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeVmeImageINTEL(Draft);

impl TypeVmeImageINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeVmeImageINTEL, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, image_type: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, image_type.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Image Type*.
    #[inline]
    pub fn with_image_type(self, image_type: Id) -> Self {
        Self(self.0.with_word(1, image_type.0))
    }
}

impl From<op::TypeVmeImageINTEL<'_>> for TypeVmeImageINTEL {
    #[inline]
    fn from(view: op::TypeVmeImageINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeVmeImageINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcImePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcImePayloadINTEL(Draft);

impl TypeAvcImePayloadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcImePayloadINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcImePayloadINTEL<'_>> for TypeAvcImePayloadINTEL {
    #[inline]
    fn from(view: op::TypeAvcImePayloadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcImePayloadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcRefPayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcRefPayloadINTEL(Draft);

impl TypeAvcRefPayloadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcRefPayloadINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcRefPayloadINTEL<'_>> for TypeAvcRefPayloadINTEL {
    #[inline]
    fn from(view: op::TypeAvcRefPayloadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcRefPayloadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcSicPayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcSicPayloadINTEL(Draft);

impl TypeAvcSicPayloadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcSicPayloadINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcSicPayloadINTEL<'_>> for TypeAvcSicPayloadINTEL {
    #[inline]
    fn from(view: op::TypeAvcSicPayloadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcSicPayloadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcMcePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcMcePayloadINTEL(Draft);

impl TypeAvcMcePayloadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcMcePayloadINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcMcePayloadINTEL<'_>> for TypeAvcMcePayloadINTEL {
    #[inline]
    fn from(view: op::TypeAvcMcePayloadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcMcePayloadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcMceResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcMceResultINTEL(Draft);

impl TypeAvcMceResultINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcMceResultINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcMceResultINTEL<'_>> for TypeAvcMceResultINTEL {
    #[inline]
    fn from(view: op::TypeAvcMceResultINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcMceResultINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcImeResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcImeResultINTEL(Draft);

impl TypeAvcImeResultINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcImeResultINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcImeResultINTEL<'_>> for TypeAvcImeResultINTEL {
    #[inline]
    fn from(view: op::TypeAvcImeResultINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcImeResultINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcImeResultSingleReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcImeResultSingleReferenceStreamoutINTEL(Draft);

impl TypeAvcImeResultSingleReferenceStreamoutINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcImeResultSingleReferenceStreamoutINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcImeResultSingleReferenceStreamoutINTEL<'_>>
    for TypeAvcImeResultSingleReferenceStreamoutINTEL
{
    #[inline]
    fn from(view: op::TypeAvcImeResultSingleReferenceStreamoutINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcImeResultSingleReferenceStreamoutINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcImeResultDualReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcImeResultDualReferenceStreamoutINTEL(Draft);

impl TypeAvcImeResultDualReferenceStreamoutINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcImeResultDualReferenceStreamoutINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcImeResultDualReferenceStreamoutINTEL<'_>>
    for TypeAvcImeResultDualReferenceStreamoutINTEL
{
    #[inline]
    fn from(view: op::TypeAvcImeResultDualReferenceStreamoutINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcImeResultDualReferenceStreamoutINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcImeSingleReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcImeSingleReferenceStreaminINTEL(Draft);

impl TypeAvcImeSingleReferenceStreaminINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcImeSingleReferenceStreaminINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcImeSingleReferenceStreaminINTEL<'_>>
    for TypeAvcImeSingleReferenceStreaminINTEL
{
    #[inline]
    fn from(view: op::TypeAvcImeSingleReferenceStreaminINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcImeSingleReferenceStreaminINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcImeDualReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcImeDualReferenceStreaminINTEL(Draft);

impl TypeAvcImeDualReferenceStreaminINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcImeDualReferenceStreaminINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcImeDualReferenceStreaminINTEL<'_>> for TypeAvcImeDualReferenceStreaminINTEL {
    #[inline]
    fn from(view: op::TypeAvcImeDualReferenceStreaminINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcImeDualReferenceStreaminINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcRefResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcRefResultINTEL(Draft);

impl TypeAvcRefResultINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcRefResultINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcRefResultINTEL<'_>> for TypeAvcRefResultINTEL {
    #[inline]
    fn from(view: op::TypeAvcRefResultINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcRefResultINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAvcSicResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAvcSicResultINTEL(Draft);

impl TypeAvcSicResultINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAvcSicResultINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAvcSicResultINTEL<'_>> for TypeAvcSicResultINTEL {
    #[inline]
    fn from(view: op::TypeAvcSicResultINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAvcSicResultINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL(Draft);

impl SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, slice_type: Id, qp: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, slice_type.0, qp.0]))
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

    /// Sets *Slice Type*.
    #[inline]
    pub fn with_slice_type(self, slice_type: Id) -> Self {
        Self(self.0.with_word(2, slice_type.0))
    }

    /// Sets *Qp*.
    #[inline]
    pub fn with_qp(self, qp: Id) -> Self {
        Self(self.0.with_word(3, qp.0))
    }
}

impl From<op::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL<'_>>
    for SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL(Draft);

impl SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, reference_base_penalty: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, reference_base_penalty.0, payload.0],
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

    /// Sets *Reference Base Penalty*.
    #[inline]
    pub fn with_reference_base_penalty(self, reference_base_penalty: Id) -> Self {
        Self(self.0.with_word(2, reference_base_penalty.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL<'_>>
    for SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetDefaultInterShapePenaltyINTEL(Draft);

impl SubgroupAvcMceGetDefaultInterShapePenaltyINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, slice_type: Id, qp: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, slice_type.0, qp.0]))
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

    /// Sets *Slice Type*.
    #[inline]
    pub fn with_slice_type(self, slice_type: Id) -> Self {
        Self(self.0.with_word(2, slice_type.0))
    }

    /// Sets *Qp*.
    #[inline]
    pub fn with_qp(self, qp: Id) -> Self {
        Self(self.0.with_word(3, qp.0))
    }
}

impl From<op::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL<'_>>
    for SubgroupAvcMceGetDefaultInterShapePenaltyINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetDefaultInterShapePenaltyINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceSetInterShapePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceSetInterShapePenaltyINTEL(Draft);

impl SubgroupAvcMceSetInterShapePenaltyINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceSetInterShapePenaltyINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, packed_shape_penalty: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, packed_shape_penalty.0, payload.0],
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

    /// Sets *Packed Shape Penalty*.
    #[inline]
    pub fn with_packed_shape_penalty(self, packed_shape_penalty: Id) -> Self {
        Self(self.0.with_word(2, packed_shape_penalty.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcMceSetInterShapePenaltyINTEL<'_>>
    for SubgroupAvcMceSetInterShapePenaltyINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceSetInterShapePenaltyINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceSetInterShapePenaltyINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL(Draft);

impl SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, slice_type: Id, qp: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, slice_type.0, qp.0]))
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

    /// Sets *Slice Type*.
    #[inline]
    pub fn with_slice_type(self, slice_type: Id) -> Self {
        Self(self.0.with_word(2, slice_type.0))
    }

    /// Sets *Qp*.
    #[inline]
    pub fn with_qp(self, qp: Id) -> Self {
        Self(self.0.with_word(3, qp.0))
    }
}

impl From<op::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL<'_>>
    for SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceSetInterDirectionPenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceSetInterDirectionPenaltyINTEL(Draft);

impl SubgroupAvcMceSetInterDirectionPenaltyINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceSetInterDirectionPenaltyINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, direction_cost: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, direction_cost.0, payload.0]))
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

    /// Sets *Direction Cost*.
    #[inline]
    pub fn with_direction_cost(self, direction_cost: Id) -> Self {
        Self(self.0.with_word(2, direction_cost.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcMceSetInterDirectionPenaltyINTEL<'_>>
    for SubgroupAvcMceSetInterDirectionPenaltyINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceSetInterDirectionPenaltyINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceSetInterDirectionPenaltyINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL(Draft);

impl SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, slice_type: Id, qp: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, slice_type.0, qp.0]))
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

    /// Sets *Slice Type*.
    #[inline]
    pub fn with_slice_type(self, slice_type: Id) -> Self {
        Self(self.0.with_word(2, slice_type.0))
    }

    /// Sets *Qp*.
    #[inline]
    pub fn with_qp(self, qp: Id) -> Self {
        Self(self.0.with_word(3, qp.0))
    }
}

impl From<op::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL<'_>>
    for SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL(Draft);

impl SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, slice_type: Id, qp: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, slice_type.0, qp.0]))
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

    /// Sets *Slice Type*.
    #[inline]
    pub fn with_slice_type(self, slice_type: Id) -> Self {
        Self(self.0.with_word(2, slice_type.0))
    }

    /// Sets *Qp*.
    #[inline]
    pub fn with_qp(self, qp: Id) -> Self {
        Self(self.0.with_word(3, qp.0))
    }
}

impl From<op::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL<'_>>
    for SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL(Draft);

impl SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL, 2);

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

impl From<op::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL<'_>>
    for SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL(Draft);

impl SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL, 2);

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

impl From<op::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL<'_>>
    for SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL(Draft);

impl SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL, 2);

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

impl From<op::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL<'_>>
    for SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceSetMotionVectorCostFunctionINTEL(Draft);

impl SubgroupAvcMceSetMotionVectorCostFunctionINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceSetMotionVectorCostFunctionINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        packed_cost_center_delta: Id,
        packed_cost_table: Id,
        cost_precision: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                packed_cost_center_delta.0,
                packed_cost_table.0,
                cost_precision.0,
                payload.0,
            ],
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

    /// Sets *Packed Cost Center Delta*.
    #[inline]
    pub fn with_packed_cost_center_delta(self, packed_cost_center_delta: Id) -> Self {
        Self(self.0.with_word(2, packed_cost_center_delta.0))
    }

    /// Sets *Packed Cost Table*.
    #[inline]
    pub fn with_packed_cost_table(self, packed_cost_table: Id) -> Self {
        Self(self.0.with_word(3, packed_cost_table.0))
    }

    /// Sets *Cost Precision*.
    #[inline]
    pub fn with_cost_precision(self, cost_precision: Id) -> Self {
        Self(self.0.with_word(4, cost_precision.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(5, payload.0))
    }
}

impl From<op::SubgroupAvcMceSetMotionVectorCostFunctionINTEL<'_>>
    for SubgroupAvcMceSetMotionVectorCostFunctionINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceSetMotionVectorCostFunctionINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceSetMotionVectorCostFunctionINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL(Draft);

impl SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, slice_type: Id, qp: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, slice_type.0, qp.0]))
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

    /// Sets *Slice Type*.
    #[inline]
    pub fn with_slice_type(self, slice_type: Id) -> Self {
        Self(self.0.with_word(2, slice_type.0))
    }

    /// Sets *Qp*.
    #[inline]
    pub fn with_qp(self, qp: Id) -> Self {
        Self(self.0.with_word(3, qp.0))
    }
}

impl From<op::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL<'_>>
    for SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL(Draft);

impl SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL, 2);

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

impl From<op::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL<'_>>
    for SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL(Draft);

impl SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL, 2);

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

impl From<op::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL<'_>>
    for SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceSetAcOnlyHaarINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceSetAcOnlyHaarINTEL(Draft);

impl SubgroupAvcMceSetAcOnlyHaarINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceSetAcOnlyHaarINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceSetAcOnlyHaarINTEL<'_>> for SubgroupAvcMceSetAcOnlyHaarINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcMceSetAcOnlyHaarINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceSetAcOnlyHaarINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL(Draft);

impl SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, source_field_polarity: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, source_field_polarity.0, payload.0],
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

    /// Sets *Source Field Polarity*.
    #[inline]
    pub fn with_source_field_polarity(self, source_field_polarity: Id) -> Self {
        Self(self.0.with_word(2, source_field_polarity.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL<'_>>
    for SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL(Draft);

impl SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, reference_field_polarity: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, reference_field_polarity.0, payload.0],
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

    /// Sets *Reference Field Polarity*.
    #[inline]
    pub fn with_reference_field_polarity(self, reference_field_polarity: Id) -> Self {
        Self(self.0.with_word(2, reference_field_polarity.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL<'_>>
    for SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL(Draft);

impl SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        forward_reference_field_polarity: Id,
        backward_reference_field_polarity: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                forward_reference_field_polarity.0,
                backward_reference_field_polarity.0,
                payload.0,
            ],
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

    /// Sets *Forward Reference Field Polarity*.
    #[inline]
    pub fn with_forward_reference_field_polarity(
        self,
        forward_reference_field_polarity: Id,
    ) -> Self {
        Self(self.0.with_word(2, forward_reference_field_polarity.0))
    }

    /// Sets *Backward Reference Field Polarity*.
    #[inline]
    pub fn with_backward_reference_field_polarity(
        self,
        backward_reference_field_polarity: Id,
    ) -> Self {
        Self(self.0.with_word(3, backward_reference_field_polarity.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(4, payload.0))
    }
}

impl From<op::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL<'_>>
    for SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceConvertToImePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceConvertToImePayloadINTEL(Draft);

impl SubgroupAvcMceConvertToImePayloadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceConvertToImePayloadINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceConvertToImePayloadINTEL<'_>>
    for SubgroupAvcMceConvertToImePayloadINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceConvertToImePayloadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceConvertToImePayloadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceConvertToImeResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceConvertToImeResultINTEL(Draft);

impl SubgroupAvcMceConvertToImeResultINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceConvertToImeResultINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceConvertToImeResultINTEL<'_>> for SubgroupAvcMceConvertToImeResultINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcMceConvertToImeResultINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceConvertToImeResultINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceConvertToRefPayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceConvertToRefPayloadINTEL(Draft);

impl SubgroupAvcMceConvertToRefPayloadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceConvertToRefPayloadINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceConvertToRefPayloadINTEL<'_>>
    for SubgroupAvcMceConvertToRefPayloadINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceConvertToRefPayloadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceConvertToRefPayloadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceConvertToRefResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceConvertToRefResultINTEL(Draft);

impl SubgroupAvcMceConvertToRefResultINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceConvertToRefResultINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceConvertToRefResultINTEL<'_>> for SubgroupAvcMceConvertToRefResultINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcMceConvertToRefResultINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceConvertToRefResultINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceConvertToSicPayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceConvertToSicPayloadINTEL(Draft);

impl SubgroupAvcMceConvertToSicPayloadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceConvertToSicPayloadINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceConvertToSicPayloadINTEL<'_>>
    for SubgroupAvcMceConvertToSicPayloadINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceConvertToSicPayloadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceConvertToSicPayloadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceConvertToSicResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceConvertToSicResultINTEL(Draft);

impl SubgroupAvcMceConvertToSicResultINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceConvertToSicResultINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceConvertToSicResultINTEL<'_>> for SubgroupAvcMceConvertToSicResultINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcMceConvertToSicResultINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceConvertToSicResultINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetMotionVectorsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetMotionVectorsINTEL(Draft);

impl SubgroupAvcMceGetMotionVectorsINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceGetMotionVectorsINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceGetMotionVectorsINTEL<'_>> for SubgroupAvcMceGetMotionVectorsINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcMceGetMotionVectorsINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetMotionVectorsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetInterDistortionsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetInterDistortionsINTEL(Draft);

impl SubgroupAvcMceGetInterDistortionsINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceGetInterDistortionsINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceGetInterDistortionsINTEL<'_>>
    for SubgroupAvcMceGetInterDistortionsINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetInterDistortionsINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetInterDistortionsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetBestInterDistortionsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetBestInterDistortionsINTEL(Draft);

impl SubgroupAvcMceGetBestInterDistortionsINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceGetBestInterDistortionsINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceGetBestInterDistortionsINTEL<'_>>
    for SubgroupAvcMceGetBestInterDistortionsINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetBestInterDistortionsINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetBestInterDistortionsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetInterMajorShapeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetInterMajorShapeINTEL(Draft);

impl SubgroupAvcMceGetInterMajorShapeINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceGetInterMajorShapeINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceGetInterMajorShapeINTEL<'_>> for SubgroupAvcMceGetInterMajorShapeINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcMceGetInterMajorShapeINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetInterMajorShapeINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetInterMinorShapeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetInterMinorShapeINTEL(Draft);

impl SubgroupAvcMceGetInterMinorShapeINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceGetInterMinorShapeINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceGetInterMinorShapeINTEL<'_>> for SubgroupAvcMceGetInterMinorShapeINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcMceGetInterMinorShapeINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetInterMinorShapeINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetInterDirectionsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetInterDirectionsINTEL(Draft);

impl SubgroupAvcMceGetInterDirectionsINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceGetInterDirectionsINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceGetInterDirectionsINTEL<'_>> for SubgroupAvcMceGetInterDirectionsINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcMceGetInterDirectionsINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetInterDirectionsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetInterMotionVectorCountINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetInterMotionVectorCountINTEL(Draft);

impl SubgroupAvcMceGetInterMotionVectorCountINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceGetInterMotionVectorCountINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceGetInterMotionVectorCountINTEL<'_>>
    for SubgroupAvcMceGetInterMotionVectorCountINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetInterMotionVectorCountINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetInterMotionVectorCountINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetInterReferenceIdsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetInterReferenceIdsINTEL(Draft);

impl SubgroupAvcMceGetInterReferenceIdsINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcMceGetInterReferenceIdsINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcMceGetInterReferenceIdsINTEL<'_>>
    for SubgroupAvcMceGetInterReferenceIdsINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetInterReferenceIdsINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetInterReferenceIdsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(Draft);

impl SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        packed_reference_ids: Id,
        packed_reference_parameter_field_polarities: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                packed_reference_ids.0,
                packed_reference_parameter_field_polarities.0,
                payload.0,
            ],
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

    /// Sets *Packed Reference Ids*.
    #[inline]
    pub fn with_packed_reference_ids(self, packed_reference_ids: Id) -> Self {
        Self(self.0.with_word(2, packed_reference_ids.0))
    }

    /// Sets *Packed Reference Parameter Field Polarities*.
    #[inline]
    pub fn with_packed_reference_parameter_field_polarities(
        self,
        packed_reference_parameter_field_polarities: Id,
    ) -> Self {
        Self(self.0.with_word(3, packed_reference_parameter_field_polarities.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(4, payload.0))
    }
}

impl From<op::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL<'_>>
    for SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeInitializeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeInitializeINTEL(Draft);

impl SubgroupAvcImeInitializeINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeInitializeINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_coord: Id,
        partition_mask: Id,
        sad_adjustment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, src_coord.0, partition_mask.0, sad_adjustment.0],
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

    /// Sets *Src Coord*.
    #[inline]
    pub fn with_src_coord(self, src_coord: Id) -> Self {
        Self(self.0.with_word(2, src_coord.0))
    }

    /// Sets *Partition Mask*.
    #[inline]
    pub fn with_partition_mask(self, partition_mask: Id) -> Self {
        Self(self.0.with_word(3, partition_mask.0))
    }

    /// Sets *SAD Adjustment*.
    #[inline]
    pub fn with_sad_adjustment(self, sad_adjustment: Id) -> Self {
        Self(self.0.with_word(4, sad_adjustment.0))
    }
}

impl From<op::SubgroupAvcImeInitializeINTEL<'_>> for SubgroupAvcImeInitializeINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcImeInitializeINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeInitializeINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeSetSingleReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeSetSingleReferenceINTEL(Draft);

impl SubgroupAvcImeSetSingleReferenceINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeSetSingleReferenceINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        ref_offset: Id,
        search_window_config: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, ref_offset.0, search_window_config.0, payload.0],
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

    /// Sets *Ref Offset*.
    #[inline]
    pub fn with_ref_offset(self, ref_offset: Id) -> Self {
        Self(self.0.with_word(2, ref_offset.0))
    }

    /// Sets *Search Window Config*.
    #[inline]
    pub fn with_search_window_config(self, search_window_config: Id) -> Self {
        Self(self.0.with_word(3, search_window_config.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(4, payload.0))
    }
}

impl From<op::SubgroupAvcImeSetSingleReferenceINTEL<'_>> for SubgroupAvcImeSetSingleReferenceINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcImeSetSingleReferenceINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeSetSingleReferenceINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeSetDualReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeSetDualReferenceINTEL(Draft);

impl SubgroupAvcImeSetDualReferenceINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeSetDualReferenceINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        fwd_ref_offset: Id,
        bwd_ref_offset: Id,
        search_window_config: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                fwd_ref_offset.0,
                bwd_ref_offset.0,
                search_window_config.0,
                payload.0,
            ],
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

    /// Sets *Fwd Ref Offset*.
    #[inline]
    pub fn with_fwd_ref_offset(self, fwd_ref_offset: Id) -> Self {
        Self(self.0.with_word(2, fwd_ref_offset.0))
    }

    /// Sets *Bwd Ref Offset*.
    #[inline]
    pub fn with_bwd_ref_offset(self, bwd_ref_offset: Id) -> Self {
        Self(self.0.with_word(3, bwd_ref_offset.0))
    }

    /// Sets *Search Window Config*.
    #[inline]
    pub fn with_search_window_config(self, search_window_config: Id) -> Self {
        Self(self.0.with_word(4, search_window_config.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(5, payload.0))
    }
}

impl From<op::SubgroupAvcImeSetDualReferenceINTEL<'_>> for SubgroupAvcImeSetDualReferenceINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcImeSetDualReferenceINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeSetDualReferenceINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeRefWindowSizeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeRefWindowSizeINTEL(Draft);

impl SubgroupAvcImeRefWindowSizeINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeRefWindowSizeINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, search_window_config: Id, dual_ref: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, search_window_config.0, dual_ref.0],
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

    /// Sets *Search Window Config*.
    #[inline]
    pub fn with_search_window_config(self, search_window_config: Id) -> Self {
        Self(self.0.with_word(2, search_window_config.0))
    }

    /// Sets *Dual Ref*.
    #[inline]
    pub fn with_dual_ref(self, dual_ref: Id) -> Self {
        Self(self.0.with_word(3, dual_ref.0))
    }
}

impl From<op::SubgroupAvcImeRefWindowSizeINTEL<'_>> for SubgroupAvcImeRefWindowSizeINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcImeRefWindowSizeINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeRefWindowSizeINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeAdjustRefOffsetINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeAdjustRefOffsetINTEL(Draft);

impl SubgroupAvcImeAdjustRefOffsetINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeAdjustRefOffsetINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        ref_offset: Id,
        src_coord: Id,
        ref_window_size: Id,
        image_size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                ref_offset.0,
                src_coord.0,
                ref_window_size.0,
                image_size.0,
            ],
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

    /// Sets *Ref Offset*.
    #[inline]
    pub fn with_ref_offset(self, ref_offset: Id) -> Self {
        Self(self.0.with_word(2, ref_offset.0))
    }

    /// Sets *Src Coord*.
    #[inline]
    pub fn with_src_coord(self, src_coord: Id) -> Self {
        Self(self.0.with_word(3, src_coord.0))
    }

    /// Sets *Ref Window Size*.
    #[inline]
    pub fn with_ref_window_size(self, ref_window_size: Id) -> Self {
        Self(self.0.with_word(4, ref_window_size.0))
    }

    /// Sets *Image Size*.
    #[inline]
    pub fn with_image_size(self, image_size: Id) -> Self {
        Self(self.0.with_word(5, image_size.0))
    }
}

impl From<op::SubgroupAvcImeAdjustRefOffsetINTEL<'_>> for SubgroupAvcImeAdjustRefOffsetINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcImeAdjustRefOffsetINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeAdjustRefOffsetINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeConvertToMcePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeConvertToMcePayloadINTEL(Draft);

impl SubgroupAvcImeConvertToMcePayloadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeConvertToMcePayloadINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcImeConvertToMcePayloadINTEL<'_>>
    for SubgroupAvcImeConvertToMcePayloadINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeConvertToMcePayloadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeConvertToMcePayloadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeSetMaxMotionVectorCountINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeSetMaxMotionVectorCountINTEL(Draft);

impl SubgroupAvcImeSetMaxMotionVectorCountINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeSetMaxMotionVectorCountINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, max_motion_vector_count: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, max_motion_vector_count.0, payload.0],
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

    /// Sets *Max Motion Vector Count*.
    #[inline]
    pub fn with_max_motion_vector_count(self, max_motion_vector_count: Id) -> Self {
        Self(self.0.with_word(2, max_motion_vector_count.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcImeSetMaxMotionVectorCountINTEL<'_>>
    for SubgroupAvcImeSetMaxMotionVectorCountINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeSetMaxMotionVectorCountINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeSetMaxMotionVectorCountINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeSetUnidirectionalMixDisableINTEL(Draft);

impl SubgroupAvcImeSetUnidirectionalMixDisableINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeSetUnidirectionalMixDisableINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcImeSetUnidirectionalMixDisableINTEL<'_>>
    for SubgroupAvcImeSetUnidirectionalMixDisableINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeSetUnidirectionalMixDisableINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeSetUnidirectionalMixDisableINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL(Draft);

impl SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, threshold: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, threshold.0, payload.0]))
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

    /// Sets *Threshold*.
    #[inline]
    pub fn with_threshold(self, threshold: Id) -> Self {
        Self(self.0.with_word(2, threshold.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL<'_>>
    for SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeSetWeightedSadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeSetWeightedSadINTEL(Draft);

impl SubgroupAvcImeSetWeightedSadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeSetWeightedSadINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, packed_sad_weights: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, packed_sad_weights.0, payload.0],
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

    /// Sets *Packed Sad Weights*.
    #[inline]
    pub fn with_packed_sad_weights(self, packed_sad_weights: Id) -> Self {
        Self(self.0.with_word(2, packed_sad_weights.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcImeSetWeightedSadINTEL<'_>> for SubgroupAvcImeSetWeightedSadINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcImeSetWeightedSadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeSetWeightedSadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeEvaluateWithSingleReferenceINTEL(Draft);

impl SubgroupAvcImeEvaluateWithSingleReferenceINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeEvaluateWithSingleReferenceINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, src_image: Id, ref_image: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, src_image.0, ref_image.0, payload.0],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Ref Image*.
    #[inline]
    pub fn with_ref_image(self, ref_image: Id) -> Self {
        Self(self.0.with_word(3, ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(4, payload.0))
    }
}

impl From<op::SubgroupAvcImeEvaluateWithSingleReferenceINTEL<'_>>
    for SubgroupAvcImeEvaluateWithSingleReferenceINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeEvaluateWithSingleReferenceINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeEvaluateWithSingleReferenceINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeEvaluateWithDualReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeEvaluateWithDualReferenceINTEL(Draft);

impl SubgroupAvcImeEvaluateWithDualReferenceINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeEvaluateWithDualReferenceINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        fwd_ref_image: Id,
        bwd_ref_image: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, src_image.0, fwd_ref_image.0, bwd_ref_image.0, payload.0],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Fwd Ref Image*.
    #[inline]
    pub fn with_fwd_ref_image(self, fwd_ref_image: Id) -> Self {
        Self(self.0.with_word(3, fwd_ref_image.0))
    }

    /// Sets *Bwd Ref Image*.
    #[inline]
    pub fn with_bwd_ref_image(self, bwd_ref_image: Id) -> Self {
        Self(self.0.with_word(4, bwd_ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(5, payload.0))
    }
}

impl From<op::SubgroupAvcImeEvaluateWithDualReferenceINTEL<'_>>
    for SubgroupAvcImeEvaluateWithDualReferenceINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeEvaluateWithDualReferenceINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeEvaluateWithDualReferenceINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL(Draft);

impl SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        ref_image: Id,
        payload: Id,
        streamin_components: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                src_image.0,
                ref_image.0,
                payload.0,
                streamin_components.0,
            ],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Ref Image*.
    #[inline]
    pub fn with_ref_image(self, ref_image: Id) -> Self {
        Self(self.0.with_word(3, ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(4, payload.0))
    }

    /// Sets *Streamin Components*.
    #[inline]
    pub fn with_streamin_components(self, streamin_components: Id) -> Self {
        Self(self.0.with_word(5, streamin_components.0))
    }
}

impl From<op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL<'_>>
    for SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL(Draft);

impl SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        fwd_ref_image: Id,
        bwd_ref_image: Id,
        payload: Id,
        streamin_components: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                src_image.0,
                fwd_ref_image.0,
                bwd_ref_image.0,
                payload.0,
                streamin_components.0,
            ],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Fwd Ref Image*.
    #[inline]
    pub fn with_fwd_ref_image(self, fwd_ref_image: Id) -> Self {
        Self(self.0.with_word(3, fwd_ref_image.0))
    }

    /// Sets *Bwd Ref Image*.
    #[inline]
    pub fn with_bwd_ref_image(self, bwd_ref_image: Id) -> Self {
        Self(self.0.with_word(4, bwd_ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(5, payload.0))
    }

    /// Sets *Streamin Components*.
    #[inline]
    pub fn with_streamin_components(self, streamin_components: Id) -> Self {
        Self(self.0.with_word(6, streamin_components.0))
    }
}

impl From<op::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL<'_>>
    for SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL(Draft);

impl SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, src_image: Id, ref_image: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, src_image.0, ref_image.0, payload.0],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Ref Image*.
    #[inline]
    pub fn with_ref_image(self, ref_image: Id) -> Self {
        Self(self.0.with_word(3, ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(4, payload.0))
    }
}

impl From<op::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL<'_>>
    for SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL(Draft);

impl SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        fwd_ref_image: Id,
        bwd_ref_image: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, src_image.0, fwd_ref_image.0, bwd_ref_image.0, payload.0],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Fwd Ref Image*.
    #[inline]
    pub fn with_fwd_ref_image(self, fwd_ref_image: Id) -> Self {
        Self(self.0.with_word(3, fwd_ref_image.0))
    }

    /// Sets *Bwd Ref Image*.
    #[inline]
    pub fn with_bwd_ref_image(self, bwd_ref_image: Id) -> Self {
        Self(self.0.with_word(4, bwd_ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(5, payload.0))
    }
}

impl From<op::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL<'_>>
    for SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL(Draft);

impl SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        ref_image: Id,
        payload: Id,
        streamin_components: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                src_image.0,
                ref_image.0,
                payload.0,
                streamin_components.0,
            ],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Ref Image*.
    #[inline]
    pub fn with_ref_image(self, ref_image: Id) -> Self {
        Self(self.0.with_word(3, ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(4, payload.0))
    }

    /// Sets *Streamin Components*.
    #[inline]
    pub fn with_streamin_components(self, streamin_components: Id) -> Self {
        Self(self.0.with_word(5, streamin_components.0))
    }
}

impl From<op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL<'_>>
    for SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL(Draft);

impl SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        fwd_ref_image: Id,
        bwd_ref_image: Id,
        payload: Id,
        streamin_components: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                src_image.0,
                fwd_ref_image.0,
                bwd_ref_image.0,
                payload.0,
                streamin_components.0,
            ],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Fwd Ref Image*.
    #[inline]
    pub fn with_fwd_ref_image(self, fwd_ref_image: Id) -> Self {
        Self(self.0.with_word(3, fwd_ref_image.0))
    }

    /// Sets *Bwd Ref Image*.
    #[inline]
    pub fn with_bwd_ref_image(self, bwd_ref_image: Id) -> Self {
        Self(self.0.with_word(4, bwd_ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(5, payload.0))
    }

    /// Sets *Streamin Components*.
    #[inline]
    pub fn with_streamin_components(self, streamin_components: Id) -> Self {
        Self(self.0.with_word(6, streamin_components.0))
    }
}

impl From<op::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL<'_>>
    for SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeConvertToMceResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeConvertToMceResultINTEL(Draft);

impl SubgroupAvcImeConvertToMceResultINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeConvertToMceResultINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcImeConvertToMceResultINTEL<'_>> for SubgroupAvcImeConvertToMceResultINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcImeConvertToMceResultINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeConvertToMceResultINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetSingleReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetSingleReferenceStreaminINTEL(Draft);

impl SubgroupAvcImeGetSingleReferenceStreaminINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeGetSingleReferenceStreaminINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcImeGetSingleReferenceStreaminINTEL<'_>>
    for SubgroupAvcImeGetSingleReferenceStreaminINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeGetSingleReferenceStreaminINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetSingleReferenceStreaminINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetDualReferenceStreaminINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetDualReferenceStreaminINTEL(Draft);

impl SubgroupAvcImeGetDualReferenceStreaminINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeGetDualReferenceStreaminINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcImeGetDualReferenceStreaminINTEL<'_>>
    for SubgroupAvcImeGetDualReferenceStreaminINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeGetDualReferenceStreaminINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetDualReferenceStreaminINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeStripSingleReferenceStreamoutINTEL(Draft);

impl SubgroupAvcImeStripSingleReferenceStreamoutINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeStripSingleReferenceStreamoutINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcImeStripSingleReferenceStreamoutINTEL<'_>>
    for SubgroupAvcImeStripSingleReferenceStreamoutINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeStripSingleReferenceStreamoutINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeStripSingleReferenceStreamoutINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeStripDualReferenceStreamoutINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeStripDualReferenceStreamoutINTEL(Draft);

impl SubgroupAvcImeStripDualReferenceStreamoutINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeStripDualReferenceStreamoutINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcImeStripDualReferenceStreamoutINTEL<'_>>
    for SubgroupAvcImeStripDualReferenceStreamoutINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeStripDualReferenceStreamoutINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeStripDualReferenceStreamoutINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL(Draft);

impl SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL {
    const SHAPE: &Shape = &Shape::core(
        Opcode::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL,
        4,
    );

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id, major_shape: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0, major_shape.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }

    /// Sets *Major Shape*.
    #[inline]
    pub fn with_major_shape(self, major_shape: Id) -> Self {
        Self(self.0.with_word(3, major_shape.0))
    }
}

impl From<op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL<'_>>
    for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL
{
    #[inline]
    fn from(
        view: op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL(Draft);

impl SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL {
    const SHAPE: &Shape = &Shape::core(
        Opcode::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL,
        4,
    );

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id, major_shape: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0, major_shape.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }

    /// Sets *Major Shape*.
    #[inline]
    pub fn with_major_shape(self, major_shape: Id) -> Self {
        Self(self.0.with_word(3, major_shape.0))
    }
}

impl From<op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL<'_>>
    for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL
{
    #[inline]
    fn from(
        view: op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL(Draft);

impl SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL {
    const SHAPE: &Shape = &Shape::core(
        Opcode::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL,
        4,
    );

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id, major_shape: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0, major_shape.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }

    /// Sets *Major Shape*.
    #[inline]
    pub fn with_major_shape(self, major_shape: Id) -> Self {
        Self(self.0.with_word(3, major_shape.0))
    }
}

impl From<op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL<'_>>
    for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL
{
    #[inline]
    fn from(
        view: op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL(Draft);

impl SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL {
    const SHAPE: &Shape = &Shape::core(
        Opcode::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL,
        5,
    );

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        payload: Id,
        major_shape: Id,
        direction: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, payload.0, major_shape.0, direction.0],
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }

    /// Sets *Major Shape*.
    #[inline]
    pub fn with_major_shape(self, major_shape: Id) -> Self {
        Self(self.0.with_word(3, major_shape.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(4, direction.0))
    }
}

impl From<op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL<'_>>
    for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL
{
    #[inline]
    fn from(
        view: op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL(Draft);

impl SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        payload: Id,
        major_shape: Id,
        direction: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, payload.0, major_shape.0, direction.0],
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }

    /// Sets *Major Shape*.
    #[inline]
    pub fn with_major_shape(self, major_shape: Id) -> Self {
        Self(self.0.with_word(3, major_shape.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(4, direction.0))
    }
}

impl From<op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL<'_>>
    for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL
{
    #[inline]
    fn from(
        view: op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL(Draft);

impl SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        payload: Id,
        major_shape: Id,
        direction: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, payload.0, major_shape.0, direction.0],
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }

    /// Sets *Major Shape*.
    #[inline]
    pub fn with_major_shape(self, major_shape: Id) -> Self {
        Self(self.0.with_word(3, major_shape.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(4, direction.0))
    }
}

impl From<op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL<'_>>
    for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL
{
    #[inline]
    fn from(
        view: op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetBorderReachedINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetBorderReachedINTEL(Draft);

impl SubgroupAvcImeGetBorderReachedINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeGetBorderReachedINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image_select: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image_select.0, payload.0]))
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

    /// Sets *Image Select*.
    #[inline]
    pub fn with_image_select(self, image_select: Id) -> Self {
        Self(self.0.with_word(2, image_select.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcImeGetBorderReachedINTEL<'_>> for SubgroupAvcImeGetBorderReachedINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcImeGetBorderReachedINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetBorderReachedINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetTruncatedSearchIndicationINTEL(Draft);

impl SubgroupAvcImeGetTruncatedSearchIndicationINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcImeGetTruncatedSearchIndicationINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcImeGetTruncatedSearchIndicationINTEL<'_>>
    for SubgroupAvcImeGetTruncatedSearchIndicationINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeGetTruncatedSearchIndicationINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetTruncatedSearchIndicationINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL(Draft);

impl SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL<'_>>
    for SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL(Draft);

impl SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL<'_>>
    for SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL(Draft);

impl SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL<'_>>
    for SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcFmeInitializeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcFmeInitializeINTEL(Draft);

impl SubgroupAvcFmeInitializeINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcFmeInitializeINTEL, 9);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_coord: Id,
        motion_vectors: Id,
        major_shapes: Id,
        minor_shapes: Id,
        direction: Id,
        pixel_resolution: Id,
        sad_adjustment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                src_coord.0,
                motion_vectors.0,
                major_shapes.0,
                minor_shapes.0,
                direction.0,
                pixel_resolution.0,
                sad_adjustment.0,
            ],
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

    /// Sets *Src Coord*.
    #[inline]
    pub fn with_src_coord(self, src_coord: Id) -> Self {
        Self(self.0.with_word(2, src_coord.0))
    }

    /// Sets *Motion Vectors*.
    #[inline]
    pub fn with_motion_vectors(self, motion_vectors: Id) -> Self {
        Self(self.0.with_word(3, motion_vectors.0))
    }

    /// Sets *Major Shapes*.
    #[inline]
    pub fn with_major_shapes(self, major_shapes: Id) -> Self {
        Self(self.0.with_word(4, major_shapes.0))
    }

    /// Sets *Minor Shapes*.
    #[inline]
    pub fn with_minor_shapes(self, minor_shapes: Id) -> Self {
        Self(self.0.with_word(5, minor_shapes.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(6, direction.0))
    }

    /// Sets *Pixel Resolution*.
    #[inline]
    pub fn with_pixel_resolution(self, pixel_resolution: Id) -> Self {
        Self(self.0.with_word(7, pixel_resolution.0))
    }

    /// Sets *Sad Adjustment*.
    #[inline]
    pub fn with_sad_adjustment(self, sad_adjustment: Id) -> Self {
        Self(self.0.with_word(8, sad_adjustment.0))
    }
}

impl From<op::SubgroupAvcFmeInitializeINTEL<'_>> for SubgroupAvcFmeInitializeINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcFmeInitializeINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcFmeInitializeINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcBmeInitializeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcBmeInitializeINTEL(Draft);

impl SubgroupAvcBmeInitializeINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcBmeInitializeINTEL, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_coord: Id,
        motion_vectors: Id,
        major_shapes: Id,
        minor_shapes: Id,
        direction: Id,
        pixel_resolution: Id,
        bidirectional_weight: Id,
        sad_adjustment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                src_coord.0,
                motion_vectors.0,
                major_shapes.0,
                minor_shapes.0,
                direction.0,
                pixel_resolution.0,
                bidirectional_weight.0,
                sad_adjustment.0,
            ],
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

    /// Sets *Src Coord*.
    #[inline]
    pub fn with_src_coord(self, src_coord: Id) -> Self {
        Self(self.0.with_word(2, src_coord.0))
    }

    /// Sets *Motion Vectors*.
    #[inline]
    pub fn with_motion_vectors(self, motion_vectors: Id) -> Self {
        Self(self.0.with_word(3, motion_vectors.0))
    }

    /// Sets *Major Shapes*.
    #[inline]
    pub fn with_major_shapes(self, major_shapes: Id) -> Self {
        Self(self.0.with_word(4, major_shapes.0))
    }

    /// Sets *Minor Shapes*.
    #[inline]
    pub fn with_minor_shapes(self, minor_shapes: Id) -> Self {
        Self(self.0.with_word(5, minor_shapes.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(6, direction.0))
    }

    /// Sets *Pixel Resolution*.
    #[inline]
    pub fn with_pixel_resolution(self, pixel_resolution: Id) -> Self {
        Self(self.0.with_word(7, pixel_resolution.0))
    }

    /// Sets *Bidirectional Weight*.
    #[inline]
    pub fn with_bidirectional_weight(self, bidirectional_weight: Id) -> Self {
        Self(self.0.with_word(8, bidirectional_weight.0))
    }

    /// Sets *Sad Adjustment*.
    #[inline]
    pub fn with_sad_adjustment(self, sad_adjustment: Id) -> Self {
        Self(self.0.with_word(9, sad_adjustment.0))
    }
}

impl From<op::SubgroupAvcBmeInitializeINTEL<'_>> for SubgroupAvcBmeInitializeINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcBmeInitializeINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcBmeInitializeINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcRefConvertToMcePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcRefConvertToMcePayloadINTEL(Draft);

impl SubgroupAvcRefConvertToMcePayloadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcRefConvertToMcePayloadINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcRefConvertToMcePayloadINTEL<'_>>
    for SubgroupAvcRefConvertToMcePayloadINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcRefConvertToMcePayloadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcRefConvertToMcePayloadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcRefSetBidirectionalMixDisableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcRefSetBidirectionalMixDisableINTEL(Draft);

impl SubgroupAvcRefSetBidirectionalMixDisableINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcRefSetBidirectionalMixDisableINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcRefSetBidirectionalMixDisableINTEL<'_>>
    for SubgroupAvcRefSetBidirectionalMixDisableINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcRefSetBidirectionalMixDisableINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcRefSetBidirectionalMixDisableINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcRefSetBilinearFilterEnableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcRefSetBilinearFilterEnableINTEL(Draft);

impl SubgroupAvcRefSetBilinearFilterEnableINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcRefSetBilinearFilterEnableINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcRefSetBilinearFilterEnableINTEL<'_>>
    for SubgroupAvcRefSetBilinearFilterEnableINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcRefSetBilinearFilterEnableINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcRefSetBilinearFilterEnableINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcRefEvaluateWithSingleReferenceINTEL(Draft);

impl SubgroupAvcRefEvaluateWithSingleReferenceINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcRefEvaluateWithSingleReferenceINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, src_image: Id, ref_image: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, src_image.0, ref_image.0, payload.0],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Ref Image*.
    #[inline]
    pub fn with_ref_image(self, ref_image: Id) -> Self {
        Self(self.0.with_word(3, ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(4, payload.0))
    }
}

impl From<op::SubgroupAvcRefEvaluateWithSingleReferenceINTEL<'_>>
    for SubgroupAvcRefEvaluateWithSingleReferenceINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcRefEvaluateWithSingleReferenceINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcRefEvaluateWithSingleReferenceINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcRefEvaluateWithDualReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcRefEvaluateWithDualReferenceINTEL(Draft);

impl SubgroupAvcRefEvaluateWithDualReferenceINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcRefEvaluateWithDualReferenceINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        fwd_ref_image: Id,
        bwd_ref_image: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, src_image.0, fwd_ref_image.0, bwd_ref_image.0, payload.0],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Fwd Ref Image*.
    #[inline]
    pub fn with_fwd_ref_image(self, fwd_ref_image: Id) -> Self {
        Self(self.0.with_word(3, fwd_ref_image.0))
    }

    /// Sets *Bwd Ref Image*.
    #[inline]
    pub fn with_bwd_ref_image(self, bwd_ref_image: Id) -> Self {
        Self(self.0.with_word(4, bwd_ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(5, payload.0))
    }
}

impl From<op::SubgroupAvcRefEvaluateWithDualReferenceINTEL<'_>>
    for SubgroupAvcRefEvaluateWithDualReferenceINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcRefEvaluateWithDualReferenceINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcRefEvaluateWithDualReferenceINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcRefEvaluateWithMultiReferenceINTEL(Draft);

impl SubgroupAvcRefEvaluateWithMultiReferenceINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcRefEvaluateWithMultiReferenceINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        packed_reference_ids: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, src_image.0, packed_reference_ids.0, payload.0],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Packed Reference Ids*.
    #[inline]
    pub fn with_packed_reference_ids(self, packed_reference_ids: Id) -> Self {
        Self(self.0.with_word(3, packed_reference_ids.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(4, payload.0))
    }
}

impl From<op::SubgroupAvcRefEvaluateWithMultiReferenceINTEL<'_>>
    for SubgroupAvcRefEvaluateWithMultiReferenceINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcRefEvaluateWithMultiReferenceINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcRefEvaluateWithMultiReferenceINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL(Draft);

impl SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        packed_reference_ids: Id,
        packed_reference_field_polarities: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                src_image.0,
                packed_reference_ids.0,
                packed_reference_field_polarities.0,
                payload.0,
            ],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Packed Reference Ids*.
    #[inline]
    pub fn with_packed_reference_ids(self, packed_reference_ids: Id) -> Self {
        Self(self.0.with_word(3, packed_reference_ids.0))
    }

    /// Sets *Packed Reference Field Polarities*.
    #[inline]
    pub fn with_packed_reference_field_polarities(
        self,
        packed_reference_field_polarities: Id,
    ) -> Self {
        Self(self.0.with_word(4, packed_reference_field_polarities.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(5, payload.0))
    }
}

impl From<op::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL<'_>>
    for SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcRefConvertToMceResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcRefConvertToMceResultINTEL(Draft);

impl SubgroupAvcRefConvertToMceResultINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcRefConvertToMceResultINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcRefConvertToMceResultINTEL<'_>> for SubgroupAvcRefConvertToMceResultINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcRefConvertToMceResultINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcRefConvertToMceResultINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicInitializeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicInitializeINTEL(Draft);

impl SubgroupAvcSicInitializeINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicInitializeINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, src_coord: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, src_coord.0]))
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

    /// Sets *Src Coord*.
    #[inline]
    pub fn with_src_coord(self, src_coord: Id) -> Self {
        Self(self.0.with_word(2, src_coord.0))
    }
}

impl From<op::SubgroupAvcSicInitializeINTEL<'_>> for SubgroupAvcSicInitializeINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcSicInitializeINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicInitializeINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicConfigureSkcINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicConfigureSkcINTEL(Draft);

impl SubgroupAvcSicConfigureSkcINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicConfigureSkcINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        skip_block_partition_type: Id,
        skip_motion_vector_mask: Id,
        motion_vectors: Id,
        bidirectional_weight: Id,
        sad_adjustment: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                skip_block_partition_type.0,
                skip_motion_vector_mask.0,
                motion_vectors.0,
                bidirectional_weight.0,
                sad_adjustment.0,
                payload.0,
            ],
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

    /// Sets *Skip Block Partition Type*.
    #[inline]
    pub fn with_skip_block_partition_type(self, skip_block_partition_type: Id) -> Self {
        Self(self.0.with_word(2, skip_block_partition_type.0))
    }

    /// Sets *Skip Motion Vector Mask*.
    #[inline]
    pub fn with_skip_motion_vector_mask(self, skip_motion_vector_mask: Id) -> Self {
        Self(self.0.with_word(3, skip_motion_vector_mask.0))
    }

    /// Sets *Motion Vectors*.
    #[inline]
    pub fn with_motion_vectors(self, motion_vectors: Id) -> Self {
        Self(self.0.with_word(4, motion_vectors.0))
    }

    /// Sets *Bidirectional Weight*.
    #[inline]
    pub fn with_bidirectional_weight(self, bidirectional_weight: Id) -> Self {
        Self(self.0.with_word(5, bidirectional_weight.0))
    }

    /// Sets *Sad Adjustment*.
    #[inline]
    pub fn with_sad_adjustment(self, sad_adjustment: Id) -> Self {
        Self(self.0.with_word(6, sad_adjustment.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(7, payload.0))
    }
}

impl From<op::SubgroupAvcSicConfigureSkcINTEL<'_>> for SubgroupAvcSicConfigureSkcINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcSicConfigureSkcINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicConfigureSkcINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicConfigureIpeLumaINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicConfigureIpeLumaINTEL(Draft);

impl SubgroupAvcSicConfigureIpeLumaINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicConfigureIpeLumaINTEL, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        luma_intra_partition_mask: Id,
        intra_neighbour_availabilty: Id,
        left_edge_luma_pixels: Id,
        upper_left_corner_luma_pixel: Id,
        upper_edge_luma_pixels: Id,
        upper_right_edge_luma_pixels: Id,
        sad_adjustment: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                luma_intra_partition_mask.0,
                intra_neighbour_availabilty.0,
                left_edge_luma_pixels.0,
                upper_left_corner_luma_pixel.0,
                upper_edge_luma_pixels.0,
                upper_right_edge_luma_pixels.0,
                sad_adjustment.0,
                payload.0,
            ],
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

    /// Sets *Luma Intra Partition Mask*.
    #[inline]
    pub fn with_luma_intra_partition_mask(self, luma_intra_partition_mask: Id) -> Self {
        Self(self.0.with_word(2, luma_intra_partition_mask.0))
    }

    /// Sets *Intra Neighbour Availabilty*.
    #[inline]
    pub fn with_intra_neighbour_availabilty(self, intra_neighbour_availabilty: Id) -> Self {
        Self(self.0.with_word(3, intra_neighbour_availabilty.0))
    }

    /// Sets *Left Edge Luma Pixels*.
    #[inline]
    pub fn with_left_edge_luma_pixels(self, left_edge_luma_pixels: Id) -> Self {
        Self(self.0.with_word(4, left_edge_luma_pixels.0))
    }

    /// Sets *Upper Left Corner Luma Pixel*.
    #[inline]
    pub fn with_upper_left_corner_luma_pixel(self, upper_left_corner_luma_pixel: Id) -> Self {
        Self(self.0.with_word(5, upper_left_corner_luma_pixel.0))
    }

    /// Sets *Upper Edge Luma Pixels*.
    #[inline]
    pub fn with_upper_edge_luma_pixels(self, upper_edge_luma_pixels: Id) -> Self {
        Self(self.0.with_word(6, upper_edge_luma_pixels.0))
    }

    /// Sets *Upper Right Edge Luma Pixels*.
    #[inline]
    pub fn with_upper_right_edge_luma_pixels(self, upper_right_edge_luma_pixels: Id) -> Self {
        Self(self.0.with_word(7, upper_right_edge_luma_pixels.0))
    }

    /// Sets *Sad Adjustment*.
    #[inline]
    pub fn with_sad_adjustment(self, sad_adjustment: Id) -> Self {
        Self(self.0.with_word(8, sad_adjustment.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(9, payload.0))
    }
}

impl From<op::SubgroupAvcSicConfigureIpeLumaINTEL<'_>> for SubgroupAvcSicConfigureIpeLumaINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcSicConfigureIpeLumaINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicConfigureIpeLumaINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicConfigureIpeLumaChromaINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicConfigureIpeLumaChromaINTEL(Draft);

impl SubgroupAvcSicConfigureIpeLumaChromaINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicConfigureIpeLumaChromaINTEL, 13);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        luma_intra_partition_mask: Id,
        intra_neighbour_availabilty: Id,
        left_edge_luma_pixels: Id,
        upper_left_corner_luma_pixel: Id,
        upper_edge_luma_pixels: Id,
        upper_right_edge_luma_pixels: Id,
        left_edge_chroma_pixels: Id,
        upper_left_corner_chroma_pixel: Id,
        upper_edge_chroma_pixels: Id,
        sad_adjustment: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                luma_intra_partition_mask.0,
                intra_neighbour_availabilty.0,
                left_edge_luma_pixels.0,
                upper_left_corner_luma_pixel.0,
                upper_edge_luma_pixels.0,
                upper_right_edge_luma_pixels.0,
                left_edge_chroma_pixels.0,
                upper_left_corner_chroma_pixel.0,
                upper_edge_chroma_pixels.0,
                sad_adjustment.0,
                payload.0,
            ],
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

    /// Sets *Luma Intra Partition Mask*.
    #[inline]
    pub fn with_luma_intra_partition_mask(self, luma_intra_partition_mask: Id) -> Self {
        Self(self.0.with_word(2, luma_intra_partition_mask.0))
    }

    /// Sets *Intra Neighbour Availabilty*.
    #[inline]
    pub fn with_intra_neighbour_availabilty(self, intra_neighbour_availabilty: Id) -> Self {
        Self(self.0.with_word(3, intra_neighbour_availabilty.0))
    }

    /// Sets *Left Edge Luma Pixels*.
    #[inline]
    pub fn with_left_edge_luma_pixels(self, left_edge_luma_pixels: Id) -> Self {
        Self(self.0.with_word(4, left_edge_luma_pixels.0))
    }

    /// Sets *Upper Left Corner Luma Pixel*.
    #[inline]
    pub fn with_upper_left_corner_luma_pixel(self, upper_left_corner_luma_pixel: Id) -> Self {
        Self(self.0.with_word(5, upper_left_corner_luma_pixel.0))
    }

    /// Sets *Upper Edge Luma Pixels*.
    #[inline]
    pub fn with_upper_edge_luma_pixels(self, upper_edge_luma_pixels: Id) -> Self {
        Self(self.0.with_word(6, upper_edge_luma_pixels.0))
    }

    /// Sets *Upper Right Edge Luma Pixels*.
    #[inline]
    pub fn with_upper_right_edge_luma_pixels(self, upper_right_edge_luma_pixels: Id) -> Self {
        Self(self.0.with_word(7, upper_right_edge_luma_pixels.0))
    }

    /// Sets *Left Edge Chroma Pixels*.
    #[inline]
    pub fn with_left_edge_chroma_pixels(self, left_edge_chroma_pixels: Id) -> Self {
        Self(self.0.with_word(8, left_edge_chroma_pixels.0))
    }

    /// Sets *Upper Left Corner Chroma Pixel*.
    #[inline]
    pub fn with_upper_left_corner_chroma_pixel(self, upper_left_corner_chroma_pixel: Id) -> Self {
        Self(self.0.with_word(9, upper_left_corner_chroma_pixel.0))
    }

    /// Sets *Upper Edge Chroma Pixels*.
    #[inline]
    pub fn with_upper_edge_chroma_pixels(self, upper_edge_chroma_pixels: Id) -> Self {
        Self(self.0.with_word(10, upper_edge_chroma_pixels.0))
    }

    /// Sets *Sad Adjustment*.
    #[inline]
    pub fn with_sad_adjustment(self, sad_adjustment: Id) -> Self {
        Self(self.0.with_word(11, sad_adjustment.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(12, payload.0))
    }
}

impl From<op::SubgroupAvcSicConfigureIpeLumaChromaINTEL<'_>>
    for SubgroupAvcSicConfigureIpeLumaChromaINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicConfigureIpeLumaChromaINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicConfigureIpeLumaChromaINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicGetMotionVectorMaskINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicGetMotionVectorMaskINTEL(Draft);

impl SubgroupAvcSicGetMotionVectorMaskINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicGetMotionVectorMaskINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        skip_block_partition_type: Id,
        direction: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, skip_block_partition_type.0, direction.0],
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

    /// Sets *Skip Block Partition Type*.
    #[inline]
    pub fn with_skip_block_partition_type(self, skip_block_partition_type: Id) -> Self {
        Self(self.0.with_word(2, skip_block_partition_type.0))
    }

    /// Sets *Direction*.
    #[inline]
    pub fn with_direction(self, direction: Id) -> Self {
        Self(self.0.with_word(3, direction.0))
    }
}

impl From<op::SubgroupAvcSicGetMotionVectorMaskINTEL<'_>>
    for SubgroupAvcSicGetMotionVectorMaskINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicGetMotionVectorMaskINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicGetMotionVectorMaskINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicConvertToMcePayloadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicConvertToMcePayloadINTEL(Draft);

impl SubgroupAvcSicConvertToMcePayloadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicConvertToMcePayloadINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcSicConvertToMcePayloadINTEL<'_>>
    for SubgroupAvcSicConvertToMcePayloadINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicConvertToMcePayloadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicConvertToMcePayloadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicSetIntraLumaShapePenaltyINTEL(Draft);

impl SubgroupAvcSicSetIntraLumaShapePenaltyINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, packed_shape_penalty: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, packed_shape_penalty.0, payload.0],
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

    /// Sets *Packed Shape Penalty*.
    #[inline]
    pub fn with_packed_shape_penalty(self, packed_shape_penalty: Id) -> Self {
        Self(self.0.with_word(2, packed_shape_penalty.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL<'_>>
    for SubgroupAvcSicSetIntraLumaShapePenaltyINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicSetIntraLumaShapePenaltyINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL(Draft);

impl SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        luma_mode_penalty: Id,
        luma_packed_neighbor_modes: Id,
        luma_packed_non_dc_penalty: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                luma_mode_penalty.0,
                luma_packed_neighbor_modes.0,
                luma_packed_non_dc_penalty.0,
                payload.0,
            ],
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

    /// Sets *Luma Mode Penalty*.
    #[inline]
    pub fn with_luma_mode_penalty(self, luma_mode_penalty: Id) -> Self {
        Self(self.0.with_word(2, luma_mode_penalty.0))
    }

    /// Sets *Luma Packed Neighbor Modes*.
    #[inline]
    pub fn with_luma_packed_neighbor_modes(self, luma_packed_neighbor_modes: Id) -> Self {
        Self(self.0.with_word(3, luma_packed_neighbor_modes.0))
    }

    /// Sets *Luma Packed Non Dc Penalty*.
    #[inline]
    pub fn with_luma_packed_non_dc_penalty(self, luma_packed_non_dc_penalty: Id) -> Self {
        Self(self.0.with_word(4, luma_packed_non_dc_penalty.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(5, payload.0))
    }
}

impl From<op::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL<'_>>
    for SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL(Draft);

impl SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, chroma_mode_base_penalty: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, chroma_mode_base_penalty.0, payload.0],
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

    /// Sets *Chroma Mode Base Penalty*.
    #[inline]
    pub fn with_chroma_mode_base_penalty(self, chroma_mode_base_penalty: Id) -> Self {
        Self(self.0.with_word(2, chroma_mode_base_penalty.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL<'_>>
    for SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicSetBilinearFilterEnableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicSetBilinearFilterEnableINTEL(Draft);

impl SubgroupAvcSicSetBilinearFilterEnableINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicSetBilinearFilterEnableINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcSicSetBilinearFilterEnableINTEL<'_>>
    for SubgroupAvcSicSetBilinearFilterEnableINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicSetBilinearFilterEnableINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicSetBilinearFilterEnableINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicSetSkcForwardTransformEnableINTEL(Draft);

impl SubgroupAvcSicSetSkcForwardTransformEnableINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicSetSkcForwardTransformEnableINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, packed_sad_coefficients: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, packed_sad_coefficients.0, payload.0],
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

    /// Sets *Packed Sad Coefficients*.
    #[inline]
    pub fn with_packed_sad_coefficients(self, packed_sad_coefficients: Id) -> Self {
        Self(self.0.with_word(2, packed_sad_coefficients.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcSicSetSkcForwardTransformEnableINTEL<'_>>
    for SubgroupAvcSicSetSkcForwardTransformEnableINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicSetSkcForwardTransformEnableINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicSetSkcForwardTransformEnableINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicSetBlockBasedRawSkipSadINTEL(Draft);

impl SubgroupAvcSicSetBlockBasedRawSkipSadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, block_based_skip_type: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, block_based_skip_type.0, payload.0],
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

    /// Sets *Block Based Skip Type*.
    #[inline]
    pub fn with_block_based_skip_type(self, block_based_skip_type: Id) -> Self {
        Self(self.0.with_word(2, block_based_skip_type.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL<'_>>
    for SubgroupAvcSicSetBlockBasedRawSkipSadINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicSetBlockBasedRawSkipSadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicEvaluateIpeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicEvaluateIpeINTEL(Draft);

impl SubgroupAvcSicEvaluateIpeINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicEvaluateIpeINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, src_image: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, src_image.0, payload.0]))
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(3, payload.0))
    }
}

impl From<op::SubgroupAvcSicEvaluateIpeINTEL<'_>> for SubgroupAvcSicEvaluateIpeINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcSicEvaluateIpeINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicEvaluateIpeINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicEvaluateWithSingleReferenceINTEL(Draft);

impl SubgroupAvcSicEvaluateWithSingleReferenceINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicEvaluateWithSingleReferenceINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, src_image: Id, ref_image: Id, payload: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, src_image.0, ref_image.0, payload.0],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Ref Image*.
    #[inline]
    pub fn with_ref_image(self, ref_image: Id) -> Self {
        Self(self.0.with_word(3, ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(4, payload.0))
    }
}

impl From<op::SubgroupAvcSicEvaluateWithSingleReferenceINTEL<'_>>
    for SubgroupAvcSicEvaluateWithSingleReferenceINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicEvaluateWithSingleReferenceINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicEvaluateWithSingleReferenceINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicEvaluateWithDualReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicEvaluateWithDualReferenceINTEL(Draft);

impl SubgroupAvcSicEvaluateWithDualReferenceINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicEvaluateWithDualReferenceINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        fwd_ref_image: Id,
        bwd_ref_image: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, src_image.0, fwd_ref_image.0, bwd_ref_image.0, payload.0],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Fwd Ref Image*.
    #[inline]
    pub fn with_fwd_ref_image(self, fwd_ref_image: Id) -> Self {
        Self(self.0.with_word(3, fwd_ref_image.0))
    }

    /// Sets *Bwd Ref Image*.
    #[inline]
    pub fn with_bwd_ref_image(self, bwd_ref_image: Id) -> Self {
        Self(self.0.with_word(4, bwd_ref_image.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(5, payload.0))
    }
}

impl From<op::SubgroupAvcSicEvaluateWithDualReferenceINTEL<'_>>
    for SubgroupAvcSicEvaluateWithDualReferenceINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicEvaluateWithDualReferenceINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicEvaluateWithDualReferenceINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicEvaluateWithMultiReferenceINTEL(Draft);

impl SubgroupAvcSicEvaluateWithMultiReferenceINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicEvaluateWithMultiReferenceINTEL, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        packed_reference_ids: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, src_image.0, packed_reference_ids.0, payload.0],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Packed Reference Ids*.
    #[inline]
    pub fn with_packed_reference_ids(self, packed_reference_ids: Id) -> Self {
        Self(self.0.with_word(3, packed_reference_ids.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(4, payload.0))
    }
}

impl From<op::SubgroupAvcSicEvaluateWithMultiReferenceINTEL<'_>>
    for SubgroupAvcSicEvaluateWithMultiReferenceINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicEvaluateWithMultiReferenceINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicEvaluateWithMultiReferenceINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL(Draft);

impl SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        src_image: Id,
        packed_reference_ids: Id,
        packed_reference_field_polarities: Id,
        payload: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                src_image.0,
                packed_reference_ids.0,
                packed_reference_field_polarities.0,
                payload.0,
            ],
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

    /// Sets *Src Image*.
    #[inline]
    pub fn with_src_image(self, src_image: Id) -> Self {
        Self(self.0.with_word(2, src_image.0))
    }

    /// Sets *Packed Reference Ids*.
    #[inline]
    pub fn with_packed_reference_ids(self, packed_reference_ids: Id) -> Self {
        Self(self.0.with_word(3, packed_reference_ids.0))
    }

    /// Sets *Packed Reference Field Polarities*.
    #[inline]
    pub fn with_packed_reference_field_polarities(
        self,
        packed_reference_field_polarities: Id,
    ) -> Self {
        Self(self.0.with_word(4, packed_reference_field_polarities.0))
    }

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(5, payload.0))
    }
}

impl From<op::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL<'_>>
    for SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicConvertToMceResultINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicConvertToMceResultINTEL(Draft);

impl SubgroupAvcSicConvertToMceResultINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicConvertToMceResultINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcSicConvertToMceResultINTEL<'_>> for SubgroupAvcSicConvertToMceResultINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcSicConvertToMceResultINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicConvertToMceResultINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicGetIpeLumaShapeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicGetIpeLumaShapeINTEL(Draft);

impl SubgroupAvcSicGetIpeLumaShapeINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicGetIpeLumaShapeINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcSicGetIpeLumaShapeINTEL<'_>> for SubgroupAvcSicGetIpeLumaShapeINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcSicGetIpeLumaShapeINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicGetIpeLumaShapeINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicGetBestIpeLumaDistortionINTEL(Draft);

impl SubgroupAvcSicGetBestIpeLumaDistortionINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicGetBestIpeLumaDistortionINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcSicGetBestIpeLumaDistortionINTEL<'_>>
    for SubgroupAvcSicGetBestIpeLumaDistortionINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicGetBestIpeLumaDistortionINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicGetBestIpeLumaDistortionINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicGetBestIpeChromaDistortionINTEL(Draft);

impl SubgroupAvcSicGetBestIpeChromaDistortionINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicGetBestIpeChromaDistortionINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcSicGetBestIpeChromaDistortionINTEL<'_>>
    for SubgroupAvcSicGetBestIpeChromaDistortionINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicGetBestIpeChromaDistortionINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicGetBestIpeChromaDistortionINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicGetPackedIpeLumaModesINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicGetPackedIpeLumaModesINTEL(Draft);

impl SubgroupAvcSicGetPackedIpeLumaModesINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicGetPackedIpeLumaModesINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcSicGetPackedIpeLumaModesINTEL<'_>>
    for SubgroupAvcSicGetPackedIpeLumaModesINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicGetPackedIpeLumaModesINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicGetPackedIpeLumaModesINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicGetIpeChromaModeINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicGetIpeChromaModeINTEL(Draft);

impl SubgroupAvcSicGetIpeChromaModeINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicGetIpeChromaModeINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcSicGetIpeChromaModeINTEL<'_>> for SubgroupAvcSicGetIpeChromaModeINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcSicGetIpeChromaModeINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicGetIpeChromaModeINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL(Draft);

impl SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL<'_>>
    for SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL(Draft);

impl SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL<'_>>
    for SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL
{
    #[inline]
    fn from(view: op::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSubgroupAvcSicGetInterRawSadsINTEL`. Capability: `SubgroupAvcMotionEstimationINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SubgroupAvcSicGetInterRawSadsINTEL(Draft);

impl SubgroupAvcSicGetInterRawSadsINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SubgroupAvcSicGetInterRawSadsINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, payload: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, payload.0]))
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

    /// Sets *Payload*.
    #[inline]
    pub fn with_payload(self, payload: Id) -> Self {
        Self(self.0.with_word(2, payload.0))
    }
}

impl From<op::SubgroupAvcSicGetInterRawSadsINTEL<'_>> for SubgroupAvcSicGetInterRawSadsINTEL {
    #[inline]
    fn from(view: op::SubgroupAvcSicGetInterRawSadsINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SubgroupAvcSicGetInterRawSadsINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatSinCosPiALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatSinCosPiALTERA(Draft);

/// Another name for [`ArbitraryFloatSinCosPiALTERA`].
pub type ArbitraryFloatSinCosPiINTEL = ArbitraryFloatSinCosPiALTERA;

impl ArbitraryFloatSinCosPiALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatSinCosPiALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        m_result: u32,
        subnormal: u32,
        rounding: u32,
        rounding_accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                a.0,
                ma,
                m_result,
                subnormal,
                rounding,
                rounding_accuracy,
            ],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *MResult*.
    #[inline]
    pub fn with_m_result(self, m_result: u32) -> Self {
        Self(self.0.with_word(4, m_result))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *RoundingAccuracy*.
    #[inline]
    pub fn with_rounding_accuracy(self, rounding_accuracy: u32) -> Self {
        Self(self.0.with_word(7, rounding_accuracy))
    }
}

impl From<op::ArbitraryFloatSinCosPiALTERA<'_>> for ArbitraryFloatSinCosPiALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatSinCosPiALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatSinCosPiALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatCastALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatCastALTERA(Draft);

/// Another name for [`ArbitraryFloatCastALTERA`].
pub type ArbitraryFloatCastINTEL = ArbitraryFloatCastALTERA;

impl ArbitraryFloatCastALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatCastALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatCastALTERA<'_>> for ArbitraryFloatCastALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatCastALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatCastALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatCastFromIntALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatCastFromIntALTERA(Draft);

/// Another name for [`ArbitraryFloatCastFromIntALTERA`].
pub type ArbitraryFloatCastFromIntINTEL = ArbitraryFloatCastFromIntALTERA;

impl ArbitraryFloatCastFromIntALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatCastFromIntALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        mresult: u32,
        from_sign: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, mresult, from_sign, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(3, mresult))
    }

    /// Sets *FromSign*.
    #[inline]
    pub fn with_from_sign(self, from_sign: u32) -> Self {
        Self(self.0.with_word(4, from_sign))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatCastFromIntALTERA<'_>> for ArbitraryFloatCastFromIntALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatCastFromIntALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatCastFromIntALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatCastToIntALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatCastToIntALTERA(Draft);

/// Another name for [`ArbitraryFloatCastToIntALTERA`].
pub type ArbitraryFloatCastToIntINTEL = ArbitraryFloatCastToIntALTERA;

impl ArbitraryFloatCastToIntALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatCastToIntALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        to_sign: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, to_sign, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *ToSign*.
    #[inline]
    pub fn with_to_sign(self, to_sign: u32) -> Self {
        Self(self.0.with_word(4, to_sign))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatCastToIntALTERA<'_>> for ArbitraryFloatCastToIntALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatCastToIntALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatCastToIntALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatAddALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatAddALTERA(Draft);

/// Another name for [`ArbitraryFloatAddALTERA`].
pub type ArbitraryFloatAddINTEL = ArbitraryFloatAddALTERA;

impl ArbitraryFloatAddALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatAddALTERA, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        b: Id,
        mb: u32,
        m_result: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                a.0,
                ma,
                b.0,
                mb,
                m_result,
                subnormal,
                rounding,
                accuracy,
            ],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }

    /// Sets *MResult*.
    #[inline]
    pub fn with_m_result(self, m_result: u32) -> Self {
        Self(self.0.with_word(6, m_result))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(7, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(8, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(9, accuracy))
    }
}

impl From<op::ArbitraryFloatAddALTERA<'_>> for ArbitraryFloatAddALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatAddALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatAddALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatSubALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatSubALTERA(Draft);

/// Another name for [`ArbitraryFloatSubALTERA`].
pub type ArbitraryFloatSubINTEL = ArbitraryFloatSubALTERA;

impl ArbitraryFloatSubALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatSubALTERA, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        b: Id,
        mb: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, b.0, mb, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(6, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(7, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(8, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(9, accuracy))
    }
}

impl From<op::ArbitraryFloatSubALTERA<'_>> for ArbitraryFloatSubALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatSubALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatSubALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatMulALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatMulALTERA(Draft);

/// Another name for [`ArbitraryFloatMulALTERA`].
pub type ArbitraryFloatMulINTEL = ArbitraryFloatMulALTERA;

impl ArbitraryFloatMulALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatMulALTERA, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        b: Id,
        mb: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, b.0, mb, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(6, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(7, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(8, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(9, accuracy))
    }
}

impl From<op::ArbitraryFloatMulALTERA<'_>> for ArbitraryFloatMulALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatMulALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatMulALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatDivALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatDivALTERA(Draft);

/// Another name for [`ArbitraryFloatDivALTERA`].
pub type ArbitraryFloatDivINTEL = ArbitraryFloatDivALTERA;

impl ArbitraryFloatDivALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatDivALTERA, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        b: Id,
        mb: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, b.0, mb, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(6, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(7, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(8, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(9, accuracy))
    }
}

impl From<op::ArbitraryFloatDivALTERA<'_>> for ArbitraryFloatDivALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatDivALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatDivALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatGTALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatGTALTERA(Draft);

/// Another name for [`ArbitraryFloatGTALTERA`].
pub type ArbitraryFloatGTINTEL = ArbitraryFloatGTALTERA;

impl ArbitraryFloatGTALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatGTALTERA, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, a: Id, ma: u32, b: Id, mb: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, a.0, ma, b.0, mb]))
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }
}

impl From<op::ArbitraryFloatGTALTERA<'_>> for ArbitraryFloatGTALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatGTALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatGTALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatGEALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatGEALTERA(Draft);

/// Another name for [`ArbitraryFloatGEALTERA`].
pub type ArbitraryFloatGEINTEL = ArbitraryFloatGEALTERA;

impl ArbitraryFloatGEALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatGEALTERA, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, a: Id, ma: u32, b: Id, mb: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, a.0, ma, b.0, mb]))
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }
}

impl From<op::ArbitraryFloatGEALTERA<'_>> for ArbitraryFloatGEALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatGEALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatGEALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatLTALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatLTALTERA(Draft);

/// Another name for [`ArbitraryFloatLTALTERA`].
pub type ArbitraryFloatLTINTEL = ArbitraryFloatLTALTERA;

impl ArbitraryFloatLTALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatLTALTERA, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, a: Id, ma: u32, b: Id, mb: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, a.0, ma, b.0, mb]))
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }
}

impl From<op::ArbitraryFloatLTALTERA<'_>> for ArbitraryFloatLTALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatLTALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatLTALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatLEALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatLEALTERA(Draft);

/// Another name for [`ArbitraryFloatLEALTERA`].
pub type ArbitraryFloatLEINTEL = ArbitraryFloatLEALTERA;

impl ArbitraryFloatLEALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatLEALTERA, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, a: Id, ma: u32, b: Id, mb: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, a.0, ma, b.0, mb]))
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }
}

impl From<op::ArbitraryFloatLEALTERA<'_>> for ArbitraryFloatLEALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatLEALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatLEALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatEQALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatEQALTERA(Draft);

/// Another name for [`ArbitraryFloatEQALTERA`].
pub type ArbitraryFloatEQINTEL = ArbitraryFloatEQALTERA;

impl ArbitraryFloatEQALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatEQALTERA, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, a: Id, ma: u32, b: Id, mb: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, a.0, ma, b.0, mb]))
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }
}

impl From<op::ArbitraryFloatEQALTERA<'_>> for ArbitraryFloatEQALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatEQALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatEQALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatRecipALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatRecipALTERA(Draft);

/// Another name for [`ArbitraryFloatRecipALTERA`].
pub type ArbitraryFloatRecipINTEL = ArbitraryFloatRecipALTERA;

impl ArbitraryFloatRecipALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatRecipALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatRecipALTERA<'_>> for ArbitraryFloatRecipALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatRecipALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatRecipALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatRSqrtALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatRSqrtALTERA(Draft);

/// Another name for [`ArbitraryFloatRSqrtALTERA`].
pub type ArbitraryFloatRSqrtINTEL = ArbitraryFloatRSqrtALTERA;

impl ArbitraryFloatRSqrtALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatRSqrtALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatRSqrtALTERA<'_>> for ArbitraryFloatRSqrtALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatRSqrtALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatRSqrtALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatCbrtALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatCbrtALTERA(Draft);

/// Another name for [`ArbitraryFloatCbrtALTERA`].
pub type ArbitraryFloatCbrtINTEL = ArbitraryFloatCbrtALTERA;

impl ArbitraryFloatCbrtALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatCbrtALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatCbrtALTERA<'_>> for ArbitraryFloatCbrtALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatCbrtALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatCbrtALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatHypotALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatHypotALTERA(Draft);

/// Another name for [`ArbitraryFloatHypotALTERA`].
pub type ArbitraryFloatHypotINTEL = ArbitraryFloatHypotALTERA;

impl ArbitraryFloatHypotALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatHypotALTERA, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        b: Id,
        mb: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, b.0, mb, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(6, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(7, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(8, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(9, accuracy))
    }
}

impl From<op::ArbitraryFloatHypotALTERA<'_>> for ArbitraryFloatHypotALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatHypotALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatHypotALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatSqrtALTERA`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatSqrtALTERA(Draft);

/// Another name for [`ArbitraryFloatSqrtALTERA`].
pub type ArbitraryFloatSqrtINTEL = ArbitraryFloatSqrtALTERA;

impl ArbitraryFloatSqrtALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatSqrtALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatSqrtALTERA<'_>> for ArbitraryFloatSqrtALTERA {
    #[inline]
    fn from(view: op::ArbitraryFloatSqrtALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatSqrtALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatLogINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatLogINTEL(Draft);

impl ArbitraryFloatLogINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatLogINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatLogINTEL<'_>> for ArbitraryFloatLogINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatLogINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatLogINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatLog2INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatLog2INTEL(Draft);

impl ArbitraryFloatLog2INTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatLog2INTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatLog2INTEL<'_>> for ArbitraryFloatLog2INTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatLog2INTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatLog2INTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatLog10INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatLog10INTEL(Draft);

impl ArbitraryFloatLog10INTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatLog10INTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatLog10INTEL<'_>> for ArbitraryFloatLog10INTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatLog10INTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatLog10INTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatLog1pINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatLog1pINTEL(Draft);

impl ArbitraryFloatLog1pINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatLog1pINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatLog1pINTEL<'_>> for ArbitraryFloatLog1pINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatLog1pINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatLog1pINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatExpINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatExpINTEL(Draft);

impl ArbitraryFloatExpINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatExpINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatExpINTEL<'_>> for ArbitraryFloatExpINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatExpINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatExpINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatExp2INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatExp2INTEL(Draft);

impl ArbitraryFloatExp2INTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatExp2INTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatExp2INTEL<'_>> for ArbitraryFloatExp2INTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatExp2INTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatExp2INTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatExp10INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatExp10INTEL(Draft);

impl ArbitraryFloatExp10INTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatExp10INTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatExp10INTEL<'_>> for ArbitraryFloatExp10INTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatExp10INTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatExp10INTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatExpm1INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatExpm1INTEL(Draft);

impl ArbitraryFloatExpm1INTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatExpm1INTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatExpm1INTEL<'_>> for ArbitraryFloatExpm1INTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatExpm1INTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatExpm1INTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatSinINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatSinINTEL(Draft);

impl ArbitraryFloatSinINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatSinINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatSinINTEL<'_>> for ArbitraryFloatSinINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatSinINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatSinINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatCosINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatCosINTEL(Draft);

impl ArbitraryFloatCosINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatCosINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatCosINTEL<'_>> for ArbitraryFloatCosINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatCosINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatCosINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatSinCosINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatSinCosINTEL(Draft);

impl ArbitraryFloatSinCosINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatSinCosINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatSinCosINTEL<'_>> for ArbitraryFloatSinCosINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatSinCosINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatSinCosINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatSinPiINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatSinPiINTEL(Draft);

impl ArbitraryFloatSinPiINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatSinPiINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatSinPiINTEL<'_>> for ArbitraryFloatSinPiINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatSinPiINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatSinPiINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatCosPiINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatCosPiINTEL(Draft);

impl ArbitraryFloatCosPiINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatCosPiINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatCosPiINTEL<'_>> for ArbitraryFloatCosPiINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatCosPiINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatCosPiINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatASinINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatASinINTEL(Draft);

impl ArbitraryFloatASinINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatASinINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatASinINTEL<'_>> for ArbitraryFloatASinINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatASinINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatASinINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatASinPiINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatASinPiINTEL(Draft);

impl ArbitraryFloatASinPiINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatASinPiINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatASinPiINTEL<'_>> for ArbitraryFloatASinPiINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatASinPiINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatASinPiINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatACosINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatACosINTEL(Draft);

impl ArbitraryFloatACosINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatACosINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        m1: u32,
        mout: u32,
        enable_subnormals: u32,
        rounding_mode: u32,
        rounding_accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                a.0,
                m1,
                mout,
                enable_subnormals,
                rounding_mode,
                rounding_accuracy,
            ],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *M1*.
    #[inline]
    pub fn with_m1(self, m1: u32) -> Self {
        Self(self.0.with_word(3, m1))
    }

    /// Sets *Mout*.
    #[inline]
    pub fn with_mout(self, mout: u32) -> Self {
        Self(self.0.with_word(4, mout))
    }

    /// Sets *EnableSubnormals*.
    #[inline]
    pub fn with_enable_subnormals(self, enable_subnormals: u32) -> Self {
        Self(self.0.with_word(5, enable_subnormals))
    }

    /// Sets *RoundingMode*.
    #[inline]
    pub fn with_rounding_mode(self, rounding_mode: u32) -> Self {
        Self(self.0.with_word(6, rounding_mode))
    }

    /// Sets *RoundingAccuracy*.
    #[inline]
    pub fn with_rounding_accuracy(self, rounding_accuracy: u32) -> Self {
        Self(self.0.with_word(7, rounding_accuracy))
    }
}

impl From<op::ArbitraryFloatACosINTEL<'_>> for ArbitraryFloatACosINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatACosINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatACosINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatACosPiINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatACosPiINTEL(Draft);

impl ArbitraryFloatACosPiINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatACosPiINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatACosPiINTEL<'_>> for ArbitraryFloatACosPiINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatACosPiINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatACosPiINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatATanINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatATanINTEL(Draft);

impl ArbitraryFloatATanINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatATanINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatATanINTEL<'_>> for ArbitraryFloatATanINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatATanINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatATanINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatATanPiINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatATanPiINTEL(Draft);

impl ArbitraryFloatATanPiINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatATanPiINTEL, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(4, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(5, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(6, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(7, accuracy))
    }
}

impl From<op::ArbitraryFloatATanPiINTEL<'_>> for ArbitraryFloatATanPiINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatATanPiINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatATanPiINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatATan2INTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatATan2INTEL(Draft);

impl ArbitraryFloatATan2INTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatATan2INTEL, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        b: Id,
        mb: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, b.0, mb, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(6, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(7, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(8, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(9, accuracy))
    }
}

impl From<op::ArbitraryFloatATan2INTEL<'_>> for ArbitraryFloatATan2INTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatATan2INTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatATan2INTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatPowINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatPowINTEL(Draft);

impl ArbitraryFloatPowINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatPowINTEL, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        b: Id,
        mb: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, b.0, mb, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(6, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(7, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(8, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(9, accuracy))
    }
}

impl From<op::ArbitraryFloatPowINTEL<'_>> for ArbitraryFloatPowINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatPowINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatPowINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatPowRINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatPowRINTEL(Draft);

impl ArbitraryFloatPowRINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatPowRINTEL, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        b: Id,
        mb: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, a.0, ma, b.0, mb, mresult, subnormal, rounding, accuracy],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *Mb*.
    #[inline]
    pub fn with_mb(self, mb: u32) -> Self {
        Self(self.0.with_word(5, mb))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(6, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(7, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(8, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(9, accuracy))
    }
}

impl From<op::ArbitraryFloatPowRINTEL<'_>> for ArbitraryFloatPowRINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatPowRINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatPowRINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArbitraryFloatPowNINTEL`. Capability: `ArbitraryPrecisionFloatingPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArbitraryFloatPowNINTEL(Draft);

impl ArbitraryFloatPowNINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ArbitraryFloatPowNINTEL, 10);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        a: Id,
        ma: u32,
        b: Id,
        sign_of_b: u32,
        mresult: u32,
        subnormal: u32,
        rounding: u32,
        accuracy: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                a.0,
                ma,
                b.0,
                sign_of_b,
                mresult,
                subnormal,
                rounding,
                accuracy,
            ],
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

    /// Sets *A*.
    #[inline]
    pub fn with_a(self, a: Id) -> Self {
        Self(self.0.with_word(2, a.0))
    }

    /// Sets *Ma*.
    #[inline]
    pub fn with_ma(self, ma: u32) -> Self {
        Self(self.0.with_word(3, ma))
    }

    /// Sets *B*.
    #[inline]
    pub fn with_b(self, b: Id) -> Self {
        Self(self.0.with_word(4, b.0))
    }

    /// Sets *SignOfB*.
    #[inline]
    pub fn with_sign_of_b(self, sign_of_b: u32) -> Self {
        Self(self.0.with_word(5, sign_of_b))
    }

    /// Sets *Mresult*.
    #[inline]
    pub fn with_mresult(self, mresult: u32) -> Self {
        Self(self.0.with_word(6, mresult))
    }

    /// Sets *Subnormal*.
    #[inline]
    pub fn with_subnormal(self, subnormal: u32) -> Self {
        Self(self.0.with_word(7, subnormal))
    }

    /// Sets *Rounding*.
    #[inline]
    pub fn with_rounding(self, rounding: u32) -> Self {
        Self(self.0.with_word(8, rounding))
    }

    /// Sets *Accuracy*.
    #[inline]
    pub fn with_accuracy(self, accuracy: u32) -> Self {
        Self(self.0.with_word(9, accuracy))
    }
}

impl From<op::ArbitraryFloatPowNINTEL<'_>> for ArbitraryFloatPowNINTEL {
    #[inline]
    fn from(view: op::ArbitraryFloatPowNINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArbitraryFloatPowNINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAliasDomainDeclINTEL`. Capability: `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AliasDomainDeclINTEL(Draft);

impl AliasDomainDeclINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::AliasDomainDeclINTEL, 1).then(&[optional("name", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(1, &name.into()))
    }
}

impl From<op::AliasDomainDeclINTEL<'_>> for AliasDomainDeclINTEL {
    #[inline]
    fn from(view: op::AliasDomainDeclINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AliasDomainDeclINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAliasScopeDeclINTEL`. Capability: `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AliasScopeDeclINTEL(Draft);

impl AliasScopeDeclINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::AliasScopeDeclINTEL, 2).then(&[optional("name", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, alias_domain: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, alias_domain.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Alias Domain*.
    #[inline]
    pub fn with_alias_domain(self, alias_domain: Id) -> Self {
        Self(self.0.with_word(1, alias_domain.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(2, &name.into()))
    }
}

impl From<op::AliasScopeDeclINTEL<'_>> for AliasScopeDeclINTEL {
    #[inline]
    fn from(view: op::AliasScopeDeclINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AliasScopeDeclINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAliasScopeListDeclINTEL`. Capability: `MemoryAccessAliasingINTEL`. Extension: `SPV_INTEL_memory_access_aliasing`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AliasScopeListDeclINTEL(Draft);

impl AliasScopeListDeclINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::AliasScopeListDeclINTEL, 1)
        .then(&[optional("alias_scopes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, alias_scopes: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0])).with_alias_scopes(alias_scopes)
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *AliasScope 1, AliasScope 2, ...*.
    #[inline]
    pub fn with_alias_scopes(self, alias_scopes: &[Id]) -> Self {
        Self(self.0.with(1, &alias_scopes))
    }
}

impl From<op::AliasScopeListDeclINTEL<'_>> for AliasScopeListDeclINTEL {
    #[inline]
    fn from(view: op::AliasScopeListDeclINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AliasScopeListDeclINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFixedSqrtALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedSqrtALTERA(Draft);

/// Another name for [`FixedSqrtALTERA`].
pub type FixedSqrtINTEL = FixedSqrtALTERA;

impl FixedSqrtALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FixedSqrtALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        s: u32,
        i: u32,
        r_i: u32,
        q: u32,
        o: u32,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0, s, i, r_i, q, o]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *S*.
    #[inline]
    pub fn with_s(self, s: u32) -> Self {
        Self(self.0.with_word(3, s))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: u32) -> Self {
        Self(self.0.with_word(4, i))
    }

    /// Sets *rI*.
    #[inline]
    pub fn with_r_i(self, r_i: u32) -> Self {
        Self(self.0.with_word(5, r_i))
    }

    /// Sets *Q*.
    #[inline]
    pub fn with_q(self, q: u32) -> Self {
        Self(self.0.with_word(6, q))
    }

    /// Sets *O*.
    #[inline]
    pub fn with_o(self, o: u32) -> Self {
        Self(self.0.with_word(7, o))
    }
}

impl From<op::FixedSqrtALTERA<'_>> for FixedSqrtALTERA {
    #[inline]
    fn from(view: op::FixedSqrtALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FixedSqrtALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFixedRecipALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedRecipALTERA(Draft);

/// Another name for [`FixedRecipALTERA`].
pub type FixedRecipINTEL = FixedRecipALTERA;

impl FixedRecipALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FixedRecipALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        s: u32,
        i: u32,
        r_i: u32,
        q: u32,
        o: u32,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0, s, i, r_i, q, o]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *S*.
    #[inline]
    pub fn with_s(self, s: u32) -> Self {
        Self(self.0.with_word(3, s))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: u32) -> Self {
        Self(self.0.with_word(4, i))
    }

    /// Sets *rI*.
    #[inline]
    pub fn with_r_i(self, r_i: u32) -> Self {
        Self(self.0.with_word(5, r_i))
    }

    /// Sets *Q*.
    #[inline]
    pub fn with_q(self, q: u32) -> Self {
        Self(self.0.with_word(6, q))
    }

    /// Sets *O*.
    #[inline]
    pub fn with_o(self, o: u32) -> Self {
        Self(self.0.with_word(7, o))
    }
}

impl From<op::FixedRecipALTERA<'_>> for FixedRecipALTERA {
    #[inline]
    fn from(view: op::FixedRecipALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FixedRecipALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFixedRsqrtALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedRsqrtALTERA(Draft);

/// Another name for [`FixedRsqrtALTERA`].
pub type FixedRsqrtINTEL = FixedRsqrtALTERA;

impl FixedRsqrtALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FixedRsqrtALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        s: u32,
        i: u32,
        r_i: u32,
        q: u32,
        o: u32,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0, s, i, r_i, q, o]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *S*.
    #[inline]
    pub fn with_s(self, s: u32) -> Self {
        Self(self.0.with_word(3, s))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: u32) -> Self {
        Self(self.0.with_word(4, i))
    }

    /// Sets *rI*.
    #[inline]
    pub fn with_r_i(self, r_i: u32) -> Self {
        Self(self.0.with_word(5, r_i))
    }

    /// Sets *Q*.
    #[inline]
    pub fn with_q(self, q: u32) -> Self {
        Self(self.0.with_word(6, q))
    }

    /// Sets *O*.
    #[inline]
    pub fn with_o(self, o: u32) -> Self {
        Self(self.0.with_word(7, o))
    }
}

impl From<op::FixedRsqrtALTERA<'_>> for FixedRsqrtALTERA {
    #[inline]
    fn from(view: op::FixedRsqrtALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FixedRsqrtALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFixedSinALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedSinALTERA(Draft);

/// Another name for [`FixedSinALTERA`].
pub type FixedSinINTEL = FixedSinALTERA;

impl FixedSinALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FixedSinALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        s: u32,
        i: u32,
        r_i: u32,
        q: u32,
        o: u32,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0, s, i, r_i, q, o]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *S*.
    #[inline]
    pub fn with_s(self, s: u32) -> Self {
        Self(self.0.with_word(3, s))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: u32) -> Self {
        Self(self.0.with_word(4, i))
    }

    /// Sets *rI*.
    #[inline]
    pub fn with_r_i(self, r_i: u32) -> Self {
        Self(self.0.with_word(5, r_i))
    }

    /// Sets *Q*.
    #[inline]
    pub fn with_q(self, q: u32) -> Self {
        Self(self.0.with_word(6, q))
    }

    /// Sets *O*.
    #[inline]
    pub fn with_o(self, o: u32) -> Self {
        Self(self.0.with_word(7, o))
    }
}

impl From<op::FixedSinALTERA<'_>> for FixedSinALTERA {
    #[inline]
    fn from(view: op::FixedSinALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FixedSinALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFixedCosALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedCosALTERA(Draft);

/// Another name for [`FixedCosALTERA`].
pub type FixedCosINTEL = FixedCosALTERA;

impl FixedCosALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FixedCosALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        s: u32,
        i: u32,
        r_i: u32,
        q: u32,
        o: u32,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0, s, i, r_i, q, o]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *S*.
    #[inline]
    pub fn with_s(self, s: u32) -> Self {
        Self(self.0.with_word(3, s))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: u32) -> Self {
        Self(self.0.with_word(4, i))
    }

    /// Sets *rI*.
    #[inline]
    pub fn with_r_i(self, r_i: u32) -> Self {
        Self(self.0.with_word(5, r_i))
    }

    /// Sets *Q*.
    #[inline]
    pub fn with_q(self, q: u32) -> Self {
        Self(self.0.with_word(6, q))
    }

    /// Sets *O*.
    #[inline]
    pub fn with_o(self, o: u32) -> Self {
        Self(self.0.with_word(7, o))
    }
}

impl From<op::FixedCosALTERA<'_>> for FixedCosALTERA {
    #[inline]
    fn from(view: op::FixedCosALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FixedCosALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFixedSinCosALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedSinCosALTERA(Draft);

/// Another name for [`FixedSinCosALTERA`].
pub type FixedSinCosINTEL = FixedSinCosALTERA;

impl FixedSinCosALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FixedSinCosALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        s: u32,
        i: u32,
        r_i: u32,
        q: u32,
        o: u32,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0, s, i, r_i, q, o]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *S*.
    #[inline]
    pub fn with_s(self, s: u32) -> Self {
        Self(self.0.with_word(3, s))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: u32) -> Self {
        Self(self.0.with_word(4, i))
    }

    /// Sets *rI*.
    #[inline]
    pub fn with_r_i(self, r_i: u32) -> Self {
        Self(self.0.with_word(5, r_i))
    }

    /// Sets *Q*.
    #[inline]
    pub fn with_q(self, q: u32) -> Self {
        Self(self.0.with_word(6, q))
    }

    /// Sets *O*.
    #[inline]
    pub fn with_o(self, o: u32) -> Self {
        Self(self.0.with_word(7, o))
    }
}

impl From<op::FixedSinCosALTERA<'_>> for FixedSinCosALTERA {
    #[inline]
    fn from(view: op::FixedSinCosALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FixedSinCosALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFixedSinPiALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedSinPiALTERA(Draft);

/// Another name for [`FixedSinPiALTERA`].
pub type FixedSinPiINTEL = FixedSinPiALTERA;

impl FixedSinPiALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FixedSinPiALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        s: u32,
        i: u32,
        r_i: u32,
        q: u32,
        o: u32,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0, s, i, r_i, q, o]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *S*.
    #[inline]
    pub fn with_s(self, s: u32) -> Self {
        Self(self.0.with_word(3, s))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: u32) -> Self {
        Self(self.0.with_word(4, i))
    }

    /// Sets *rI*.
    #[inline]
    pub fn with_r_i(self, r_i: u32) -> Self {
        Self(self.0.with_word(5, r_i))
    }

    /// Sets *Q*.
    #[inline]
    pub fn with_q(self, q: u32) -> Self {
        Self(self.0.with_word(6, q))
    }

    /// Sets *O*.
    #[inline]
    pub fn with_o(self, o: u32) -> Self {
        Self(self.0.with_word(7, o))
    }
}

impl From<op::FixedSinPiALTERA<'_>> for FixedSinPiALTERA {
    #[inline]
    fn from(view: op::FixedSinPiALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FixedSinPiALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFixedCosPiALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedCosPiALTERA(Draft);

/// Another name for [`FixedCosPiALTERA`].
pub type FixedCosPiINTEL = FixedCosPiALTERA;

impl FixedCosPiALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FixedCosPiALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        s: u32,
        i: u32,
        r_i: u32,
        q: u32,
        o: u32,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0, s, i, r_i, q, o]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *S*.
    #[inline]
    pub fn with_s(self, s: u32) -> Self {
        Self(self.0.with_word(3, s))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: u32) -> Self {
        Self(self.0.with_word(4, i))
    }

    /// Sets *rI*.
    #[inline]
    pub fn with_r_i(self, r_i: u32) -> Self {
        Self(self.0.with_word(5, r_i))
    }

    /// Sets *Q*.
    #[inline]
    pub fn with_q(self, q: u32) -> Self {
        Self(self.0.with_word(6, q))
    }

    /// Sets *O*.
    #[inline]
    pub fn with_o(self, o: u32) -> Self {
        Self(self.0.with_word(7, o))
    }
}

impl From<op::FixedCosPiALTERA<'_>> for FixedCosPiALTERA {
    #[inline]
    fn from(view: op::FixedCosPiALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FixedCosPiALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFixedSinCosPiALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedSinCosPiALTERA(Draft);

/// Another name for [`FixedSinCosPiALTERA`].
pub type FixedSinCosPiINTEL = FixedSinCosPiALTERA;

impl FixedSinCosPiALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FixedSinCosPiALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        s: u32,
        i: u32,
        r_i: u32,
        q: u32,
        o: u32,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0, s, i, r_i, q, o]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *S*.
    #[inline]
    pub fn with_s(self, s: u32) -> Self {
        Self(self.0.with_word(3, s))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: u32) -> Self {
        Self(self.0.with_word(4, i))
    }

    /// Sets *rI*.
    #[inline]
    pub fn with_r_i(self, r_i: u32) -> Self {
        Self(self.0.with_word(5, r_i))
    }

    /// Sets *Q*.
    #[inline]
    pub fn with_q(self, q: u32) -> Self {
        Self(self.0.with_word(6, q))
    }

    /// Sets *O*.
    #[inline]
    pub fn with_o(self, o: u32) -> Self {
        Self(self.0.with_word(7, o))
    }
}

impl From<op::FixedSinCosPiALTERA<'_>> for FixedSinCosPiALTERA {
    #[inline]
    fn from(view: op::FixedSinCosPiALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FixedSinCosPiALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFixedLogALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedLogALTERA(Draft);

/// Another name for [`FixedLogALTERA`].
pub type FixedLogINTEL = FixedLogALTERA;

impl FixedLogALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FixedLogALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        s: u32,
        i: u32,
        r_i: u32,
        q: u32,
        o: u32,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0, s, i, r_i, q, o]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *S*.
    #[inline]
    pub fn with_s(self, s: u32) -> Self {
        Self(self.0.with_word(3, s))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: u32) -> Self {
        Self(self.0.with_word(4, i))
    }

    /// Sets *rI*.
    #[inline]
    pub fn with_r_i(self, r_i: u32) -> Self {
        Self(self.0.with_word(5, r_i))
    }

    /// Sets *Q*.
    #[inline]
    pub fn with_q(self, q: u32) -> Self {
        Self(self.0.with_word(6, q))
    }

    /// Sets *O*.
    #[inline]
    pub fn with_o(self, o: u32) -> Self {
        Self(self.0.with_word(7, o))
    }
}

impl From<op::FixedLogALTERA<'_>> for FixedLogALTERA {
    #[inline]
    fn from(view: op::FixedLogALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FixedLogALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFixedExpALTERA`. Capability: `ArbitraryPrecisionFixedPointALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FixedExpALTERA(Draft);

/// Another name for [`FixedExpALTERA`].
pub type FixedExpINTEL = FixedExpALTERA;

impl FixedExpALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FixedExpALTERA, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        input: Id,
        s: u32,
        i: u32,
        r_i: u32,
        q: u32,
        o: u32,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0, s, i, r_i, q, o]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }

    /// Sets *S*.
    #[inline]
    pub fn with_s(self, s: u32) -> Self {
        Self(self.0.with_word(3, s))
    }

    /// Sets *I*.
    #[inline]
    pub fn with_i(self, i: u32) -> Self {
        Self(self.0.with_word(4, i))
    }

    /// Sets *rI*.
    #[inline]
    pub fn with_r_i(self, r_i: u32) -> Self {
        Self(self.0.with_word(5, r_i))
    }

    /// Sets *Q*.
    #[inline]
    pub fn with_q(self, q: u32) -> Self {
        Self(self.0.with_word(6, q))
    }

    /// Sets *O*.
    #[inline]
    pub fn with_o(self, o: u32) -> Self {
        Self(self.0.with_word(7, o))
    }
}

impl From<op::FixedExpALTERA<'_>> for FixedExpALTERA {
    #[inline]
    fn from(view: op::FixedExpALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FixedExpALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpPtrCastToCrossWorkgroupALTERA`. Capability: `USMStorageClassesALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PtrCastToCrossWorkgroupALTERA(Draft);

/// Another name for [`PtrCastToCrossWorkgroupALTERA`].
pub type PtrCastToCrossWorkgroupINTEL = PtrCastToCrossWorkgroupALTERA;

impl PtrCastToCrossWorkgroupALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::PtrCastToCrossWorkgroupALTERA, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pointer.0]))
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }
}

impl From<op::PtrCastToCrossWorkgroupALTERA<'_>> for PtrCastToCrossWorkgroupALTERA {
    #[inline]
    fn from(view: op::PtrCastToCrossWorkgroupALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PtrCastToCrossWorkgroupALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCrossWorkgroupCastToPtrALTERA`. Capability: `USMStorageClassesALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CrossWorkgroupCastToPtrALTERA(Draft);

/// Another name for [`CrossWorkgroupCastToPtrALTERA`].
pub type CrossWorkgroupCastToPtrINTEL = CrossWorkgroupCastToPtrALTERA;

impl CrossWorkgroupCastToPtrALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::CrossWorkgroupCastToPtrALTERA, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pointer.0]))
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

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }
}

impl From<op::CrossWorkgroupCastToPtrALTERA<'_>> for CrossWorkgroupCastToPtrALTERA {
    #[inline]
    fn from(view: op::CrossWorkgroupCastToPtrALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CrossWorkgroupCastToPtrALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReadPipeBlockingALTERA`. Capability: `BlockingPipesALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReadPipeBlockingALTERA(Draft);

/// Another name for [`ReadPipeBlockingALTERA`].
pub type ReadPipeBlockingINTEL = ReadPipeBlockingALTERA;

impl ReadPipeBlockingALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::ReadPipeBlockingALTERA, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pipe: Id, pointer: Id, packet_size: Id, packet_alignment: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pipe.0, pointer.0, packet_size.0, packet_alignment.0]))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(0, pipe.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(1, pointer.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(2, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(3, packet_alignment.0))
    }
}

impl From<op::ReadPipeBlockingALTERA<'_>> for ReadPipeBlockingALTERA {
    #[inline]
    fn from(view: op::ReadPipeBlockingALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReadPipeBlockingALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpWritePipeBlockingALTERA`. Capability: `BlockingPipesALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct WritePipeBlockingALTERA(Draft);

/// Another name for [`WritePipeBlockingALTERA`].
pub type WritePipeBlockingINTEL = WritePipeBlockingALTERA;

impl WritePipeBlockingALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::WritePipeBlockingALTERA, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pipe: Id, pointer: Id, packet_size: Id, packet_alignment: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pipe.0, pointer.0, packet_size.0, packet_alignment.0]))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(0, pipe.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(1, pointer.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(2, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(3, packet_alignment.0))
    }
}

impl From<op::WritePipeBlockingALTERA<'_>> for WritePipeBlockingALTERA {
    #[inline]
    fn from(view: op::WritePipeBlockingALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for WritePipeBlockingALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpFPGARegALTERA`. Capability: `FPGARegALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct FPGARegALTERA(Draft);

/// Another name for [`FPGARegALTERA`].
pub type FPGARegINTEL = FPGARegALTERA;

impl FPGARegALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::FPGARegALTERA, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, input: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input.0]))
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

    /// Sets *Input*.
    #[inline]
    pub fn with_input(self, input: Id) -> Self {
        Self(self.0.with_word(2, input.0))
    }
}

impl From<op::FPGARegALTERA<'_>> for FPGARegALTERA {
    #[inline]
    fn from(view: op::FPGARegALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for FPGARegALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTaskSequenceCreateALTERA`. Capability: `TaskSequenceALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TaskSequenceCreateALTERA(Draft);

/// Another name for [`TaskSequenceCreateALTERA`].
pub type TaskSequenceCreateINTEL = TaskSequenceCreateALTERA;

impl TaskSequenceCreateALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::TaskSequenceCreateALTERA, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        function: Id,
        pipelined: u32,
        use_stall_enable_clusters: u32,
        get_capacity: u32,
        async_capacity: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                function.0,
                pipelined,
                use_stall_enable_clusters,
                get_capacity,
                async_capacity,
            ],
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

    /// Sets *Function*.
    #[inline]
    pub fn with_function(self, function: Id) -> Self {
        Self(self.0.with_word(2, function.0))
    }

    /// Sets *Pipelined*.
    #[inline]
    pub fn with_pipelined(self, pipelined: u32) -> Self {
        Self(self.0.with_word(3, pipelined))
    }

    /// Sets *UseStallEnableClusters*.
    #[inline]
    pub fn with_use_stall_enable_clusters(self, use_stall_enable_clusters: u32) -> Self {
        Self(self.0.with_word(4, use_stall_enable_clusters))
    }

    /// Sets *GetCapacity*.
    #[inline]
    pub fn with_get_capacity(self, get_capacity: u32) -> Self {
        Self(self.0.with_word(5, get_capacity))
    }

    /// Sets *AsyncCapacity*.
    #[inline]
    pub fn with_async_capacity(self, async_capacity: u32) -> Self {
        Self(self.0.with_word(6, async_capacity))
    }
}

impl From<op::TaskSequenceCreateALTERA<'_>> for TaskSequenceCreateALTERA {
    #[inline]
    fn from(view: op::TaskSequenceCreateALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TaskSequenceCreateALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTaskSequenceAsyncALTERA`. Capability: `TaskSequenceALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TaskSequenceAsyncALTERA(Draft);

/// Another name for [`TaskSequenceAsyncALTERA`].
pub type TaskSequenceAsyncINTEL = TaskSequenceAsyncALTERA;

impl TaskSequenceAsyncALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::TaskSequenceAsyncALTERA, 1)
        .then(&[optional("arguments", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(sequence: Id, arguments: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[sequence.0])).with_arguments(arguments)
    }

    /// Sets *Sequence*.
    #[inline]
    pub fn with_sequence(self, sequence: Id) -> Self {
        Self(self.0.with_word(0, sequence.0))
    }

    /// Sets *Arguments*.
    #[inline]
    pub fn with_arguments(self, arguments: &[Id]) -> Self {
        Self(self.0.with(1, &arguments))
    }
}

impl From<op::TaskSequenceAsyncALTERA<'_>> for TaskSequenceAsyncALTERA {
    #[inline]
    fn from(view: op::TaskSequenceAsyncALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TaskSequenceAsyncALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTaskSequenceGetALTERA`. Capability: `TaskSequenceALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TaskSequenceGetALTERA(Draft);

/// Another name for [`TaskSequenceGetALTERA`].
pub type TaskSequenceGetINTEL = TaskSequenceGetALTERA;

impl TaskSequenceGetALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::TaskSequenceGetALTERA, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, sequence: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, sequence.0]))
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

    /// Sets *Sequence*.
    #[inline]
    pub fn with_sequence(self, sequence: Id) -> Self {
        Self(self.0.with_word(2, sequence.0))
    }
}

impl From<op::TaskSequenceGetALTERA<'_>> for TaskSequenceGetALTERA {
    #[inline]
    fn from(view: op::TaskSequenceGetALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TaskSequenceGetALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTaskSequenceReleaseALTERA`. Capability: `TaskSequenceALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TaskSequenceReleaseALTERA(Draft);

/// Another name for [`TaskSequenceReleaseALTERA`].
pub type TaskSequenceReleaseINTEL = TaskSequenceReleaseALTERA;

impl TaskSequenceReleaseALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::TaskSequenceReleaseALTERA, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(sequence: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[sequence.0]))
    }

    /// Sets *Sequence*.
    #[inline]
    pub fn with_sequence(self, sequence: Id) -> Self {
        Self(self.0.with_word(0, sequence.0))
    }
}

impl From<op::TaskSequenceReleaseALTERA<'_>> for TaskSequenceReleaseALTERA {
    #[inline]
    fn from(view: op::TaskSequenceReleaseALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TaskSequenceReleaseALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeTaskSequenceALTERA`. Capability: `TaskSequenceALTERA`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeTaskSequenceALTERA(Draft);

/// Another name for [`TypeTaskSequenceALTERA`].
pub type TypeTaskSequenceINTEL = TypeTaskSequenceALTERA;

impl TypeTaskSequenceALTERA {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeTaskSequenceALTERA, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeTaskSequenceALTERA<'_>> for TypeTaskSequenceALTERA {
    #[inline]
    fn from(view: op::TypeTaskSequenceALTERA<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeTaskSequenceALTERA {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
