// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpConstantTrue`, opcode 41.
#[derive(Clone, Copy)]
pub struct ConstantTrue<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantTrue<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantTrue<'a> {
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

impl<'a> View<'a> for ConstantTrue<'a> {
    const OPCODE: Opcode = Opcode::ConstantTrue;
}

impl<'a> sealed::Wrap<'a> for ConstantTrue<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConstantFalse`, opcode 42.
#[derive(Clone, Copy)]
pub struct ConstantFalse<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantFalse<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantFalse<'a> {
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

impl<'a> View<'a> for ConstantFalse<'a> {
    const OPCODE: Opcode = Opcode::ConstantFalse;
}

impl<'a> sealed::Wrap<'a> for ConstantFalse<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConstant`, opcode 43.
#[derive(Clone, Copy)]
pub struct Constant<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Constant<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Constant<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value_words(self) -> &'a [u32] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Constant<'a> {
    const OPCODE: Opcode = Opcode::Constant;
}

impl<'a> sealed::Wrap<'a> for Constant<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConstantComposite`, opcode 44.
#[derive(Clone, Copy)]
pub struct ConstantComposite<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantComposite<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantComposite<'a> {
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

    /// The *Constituents* operands.
    #[inline]
    pub fn constituents(self) -> &'a [Id] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConstantComposite<'a> {
    const OPCODE: Opcode = Opcode::ConstantComposite;
}

impl<'a> sealed::Wrap<'a> for ConstantComposite<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConstantSampler`, opcode 45. Capability: `LiteralSampler`.
#[derive(Clone, Copy)]
pub struct ConstantSampler<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantSampler<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantSampler<'a> {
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

    /// The *SamplerAddressingMode* operand.
    #[inline]
    pub fn sampler_addressing_mode(self) -> crate::enums::SamplerAddressingMode {
        self.0.one(3)
    }

    /// The *Param* operand.
    #[inline]
    pub fn param(self) -> u32 {
        self.0.one(4)
    }

    /// The *SamplerFilterMode* operand.
    #[inline]
    pub fn sampler_filter_mode(self) -> crate::enums::SamplerFilterMode {
        self.0.one(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConstantSampler<'a> {
    const OPCODE: Opcode = Opcode::ConstantSampler;
}

impl<'a> sealed::Wrap<'a> for ConstantSampler<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConstantNull`, opcode 46.
#[derive(Clone, Copy)]
pub struct ConstantNull<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantNull<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantNull<'a> {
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

impl<'a> View<'a> for ConstantNull<'a> {
    const OPCODE: Opcode = Opcode::ConstantNull;
}

impl<'a> sealed::Wrap<'a> for ConstantNull<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstantTrue`, opcode 48.
#[derive(Clone, Copy)]
pub struct SpecConstantTrue<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantTrue<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantTrue<'a> {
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

impl<'a> View<'a> for SpecConstantTrue<'a> {
    const OPCODE: Opcode = Opcode::SpecConstantTrue;
}

impl<'a> sealed::Wrap<'a> for SpecConstantTrue<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstantFalse`, opcode 49.
#[derive(Clone, Copy)]
pub struct SpecConstantFalse<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantFalse<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantFalse<'a> {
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

impl<'a> View<'a> for SpecConstantFalse<'a> {
    const OPCODE: Opcode = Opcode::SpecConstantFalse;
}

impl<'a> sealed::Wrap<'a> for SpecConstantFalse<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstant`, opcode 50.
#[derive(Clone, Copy)]
pub struct SpecConstant<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstant<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstant<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value_words(self) -> &'a [u32] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SpecConstant<'a> {
    const OPCODE: Opcode = Opcode::SpecConstant;
}

impl<'a> sealed::Wrap<'a> for SpecConstant<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstantComposite`, opcode 51.
#[derive(Clone, Copy)]
pub struct SpecConstantComposite<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantComposite<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantComposite<'a> {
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

    /// The *Constituents* operands.
    #[inline]
    pub fn constituents(self) -> &'a [Id] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SpecConstantComposite<'a> {
    const OPCODE: Opcode = Opcode::SpecConstantComposite;
}

impl<'a> sealed::Wrap<'a> for SpecConstantComposite<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstantOp`, opcode 52.
#[derive(Clone, Copy)]
pub struct SpecConstantOp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantOp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantOp<'a> {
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

    /// The *Opcode* operand.
    #[inline]
    pub fn opcode(self) -> Opcode {
        self.0.one(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SpecConstantOp<'a> {
    const OPCODE: Opcode = Opcode::SpecConstantOp;
}

impl<'a> sealed::Wrap<'a> for SpecConstantOp<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConstantCompositeReplicateEXT`, opcode 4461. Capability: `ReplicatedCompositesEXT`.
#[derive(Clone, Copy)]
pub struct ConstantCompositeReplicateEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantCompositeReplicateEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantCompositeReplicateEXT<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConstantCompositeReplicateEXT<'a> {
    const OPCODE: Opcode = Opcode::ConstantCompositeReplicateEXT;
}

impl<'a> sealed::Wrap<'a> for ConstantCompositeReplicateEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstantCompositeReplicateEXT`, opcode 4462. Capability: `ReplicatedCompositesEXT`.
#[derive(Clone, Copy)]
pub struct SpecConstantCompositeReplicateEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantCompositeReplicateEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantCompositeReplicateEXT<'a> {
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

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SpecConstantCompositeReplicateEXT<'a> {
    const OPCODE: Opcode = Opcode::SpecConstantCompositeReplicateEXT;
}

impl<'a> sealed::Wrap<'a> for SpecConstantCompositeReplicateEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConstantSizeOfEXT`, opcode 5129. Capability: `DescriptorHeapEXT`.
#[derive(Clone, Copy)]
pub struct ConstantSizeOfEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantSizeOfEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantSizeOfEXT<'a> {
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

    /// The *Type* operand.
    #[inline]
    pub fn ty(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConstantSizeOfEXT<'a> {
    const OPCODE: Opcode = Opcode::ConstantSizeOfEXT;
}

impl<'a> sealed::Wrap<'a> for ConstantSizeOfEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConstantDataKHR`, opcode 5147. Capability: `ConstantDataKHR`.
#[derive(Clone, Copy)]
pub struct ConstantDataKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantDataKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantDataKHR<'a> {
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

    /// The *Data* operands.
    #[inline]
    pub fn data(self) -> &'a [u32] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConstantDataKHR<'a> {
    const OPCODE: Opcode = Opcode::ConstantDataKHR;
}

impl<'a> sealed::Wrap<'a> for ConstantDataKHR<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstantDataKHR`, opcode 5148. Capability: `ConstantDataKHR`.
#[derive(Clone, Copy)]
pub struct SpecConstantDataKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantDataKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantDataKHR<'a> {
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

    /// The *Data* operands.
    #[inline]
    pub fn data(self) -> &'a [u32] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SpecConstantDataKHR<'a> {
    const OPCODE: Opcode = Opcode::SpecConstantDataKHR;
}

impl<'a> sealed::Wrap<'a> for SpecConstantDataKHR<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConstantCompositeContinuedINTEL`, opcode 6091. Capability: `LongCompositesINTEL`.
#[derive(Clone, Copy)]
pub struct ConstantCompositeContinuedINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantCompositeContinuedINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantCompositeContinuedINTEL<'a> {
    /// The *Constituents* operands.
    #[inline]
    pub fn constituents(self) -> &'a [Id] {
        self.0.repeated(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConstantCompositeContinuedINTEL<'a> {
    const OPCODE: Opcode = Opcode::ConstantCompositeContinuedINTEL;
}

impl<'a> sealed::Wrap<'a> for ConstantCompositeContinuedINTEL<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstantCompositeContinuedINTEL`, opcode 6092. Capability: `LongCompositesINTEL`.
#[derive(Clone, Copy)]
pub struct SpecConstantCompositeContinuedINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantCompositeContinuedINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantCompositeContinuedINTEL<'a> {
    /// The *Constituents* operands.
    #[inline]
    pub fn constituents(self) -> &'a [Id] {
        self.0.repeated(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SpecConstantCompositeContinuedINTEL<'a> {
    const OPCODE: Opcode = Opcode::SpecConstantCompositeContinuedINTEL;
}

impl<'a> sealed::Wrap<'a> for SpecConstantCompositeContinuedINTEL<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstantTargetINTEL`, opcode 6251. Capability: `FunctionVariantsINTEL`. Provisional.
#[derive(Clone, Copy)]
pub struct SpecConstantTargetINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantTargetINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantTargetINTEL<'a> {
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

    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> u32 {
        self.0.one(3)
    }

    /// The *Features* operands.
    #[inline]
    pub fn features(self) -> &'a [u32] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SpecConstantTargetINTEL<'a> {
    const OPCODE: Opcode = Opcode::SpecConstantTargetINTEL;
}

impl<'a> sealed::Wrap<'a> for SpecConstantTargetINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstantArchitectureINTEL`, opcode 6252. Capability: `FunctionVariantsINTEL`. Provisional.
#[derive(Clone, Copy)]
pub struct SpecConstantArchitectureINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantArchitectureINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantArchitectureINTEL<'a> {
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

    /// The *Category* operand.
    #[inline]
    pub fn category(self) -> u32 {
        self.0.one(3)
    }

    /// The *Family* operand.
    #[inline]
    pub fn family(self) -> u32 {
        self.0.one(4)
    }

    /// The *Opcode* operand.
    #[inline]
    pub fn opcode(self) -> u32 {
        self.0.one(5)
    }

    /// The *Architecture* operand.
    #[inline]
    pub fn architecture(self) -> u32 {
        self.0.one(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SpecConstantArchitectureINTEL<'a> {
    const OPCODE: Opcode = Opcode::SpecConstantArchitectureINTEL;
}

impl<'a> sealed::Wrap<'a> for SpecConstantArchitectureINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSpecConstantCapabilitiesINTEL`, opcode 6253. Capability: `FunctionVariantsINTEL`. Provisional.
#[derive(Clone, Copy)]
pub struct SpecConstantCapabilitiesINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SpecConstantCapabilitiesINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SpecConstantCapabilitiesINTEL<'a> {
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

    /// The *Capabilities* operands.
    #[inline]
    pub fn capabilities(self) -> &'a [crate::enums::Capability] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SpecConstantCapabilitiesINTEL<'a> {
    const OPCODE: Opcode = Opcode::SpecConstantCapabilitiesINTEL;
}

impl<'a> sealed::Wrap<'a> for SpecConstantCapabilitiesINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
