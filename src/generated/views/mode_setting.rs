// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpMemoryModel`, opcode 14.
#[derive(Clone, Copy)]
pub struct MemoryModel<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MemoryModel<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MemoryModel<'a> {
    /// The *AddressingModel* operand.
    #[inline]
    pub fn addressing_model(self) -> crate::enums::AddressingModel {
        self.0.one(1)
    }

    /// The *MemoryModel* operand.
    #[inline]
    pub fn memory_model(self) -> crate::enums::MemoryModel {
        self.0.one(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MemoryModel<'a> {
    const OPCODE: Opcode = Opcode::MemoryModel;
}

impl<'a> sealed::Wrap<'a> for MemoryModel<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpEntryPoint`, opcode 15.
#[derive(Clone, Copy)]
pub struct EntryPoint<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for EntryPoint<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> EntryPoint<'a> {
    /// The *ExecutionModel* operand.
    #[inline]
    pub fn execution_model(self) -> crate::enums::ExecutionModel {
        self.0.one(1)
    }

    /// The *Entry Point* operand.
    #[inline]
    pub fn entry_point(self) -> Id {
        self.0.id(2)
    }

    /// The *Name* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn name(self) -> Result<Str<'a>> {
        self.0.cursor(3).read()
    }

    /// The *Interface* operands.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn interface(self) -> Result<&'a [Id]> {
        self.0.cursor(3).skip::<Str<'a>>()?.read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for EntryPoint<'a> {
    const OPCODE: Opcode = Opcode::EntryPoint;
}

impl<'a> sealed::Wrap<'a> for EntryPoint<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpExecutionMode`, opcode 16.
#[derive(Clone, Copy)]
pub struct ExecutionMode<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ExecutionMode<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ExecutionMode<'a> {
    /// The *Entry Point* operand.
    #[inline]
    pub fn entry_point(self) -> Id {
        self.0.id(1)
    }

    /// The *Mode* operand.
    #[inline]
    pub fn mode(self) -> WithParameters<'a, enums::ExecutionMode> {
        self.0.with_parameters(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ExecutionMode<'a> {
    const OPCODE: Opcode = Opcode::ExecutionMode;
}

impl<'a> sealed::Wrap<'a> for ExecutionMode<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCapability`, opcode 17.
#[derive(Clone, Copy)]
pub struct Capability<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Capability<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Capability<'a> {
    /// The *Capability* operand.
    #[inline]
    pub fn capability(self) -> crate::enums::Capability {
        self.0.one(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Capability<'a> {
    const OPCODE: Opcode = Opcode::Capability;
}

impl<'a> sealed::Wrap<'a> for Capability<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpExecutionModeId`, opcode 331. Since SPIR-V 1.2.
#[derive(Clone, Copy)]
pub struct ExecutionModeId<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ExecutionModeId<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ExecutionModeId<'a> {
    /// The *Entry Point* operand.
    #[inline]
    pub fn entry_point(self) -> Id {
        self.0.id(1)
    }

    /// The *Mode* operand.
    #[inline]
    pub fn mode(self) -> WithParameters<'a, enums::ExecutionMode> {
        self.0.with_parameters(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ExecutionModeId<'a> {
    const OPCODE: Opcode = Opcode::ExecutionModeId;
}

impl<'a> sealed::Wrap<'a> for ExecutionModeId<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConditionalEntryPointINTEL`, opcode 6249. Capability: `SpecConditionalINTEL`. Provisional.
#[derive(Clone, Copy)]
pub struct ConditionalEntryPointINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConditionalEntryPointINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConditionalEntryPointINTEL<'a> {
    /// The *Condition* operand.
    #[inline]
    pub fn condition(self) -> Id {
        self.0.id(1)
    }

    /// The *ExecutionModel* operand.
    #[inline]
    pub fn execution_model(self) -> crate::enums::ExecutionModel {
        self.0.one(2)
    }

    /// The *Entry Point* operand.
    #[inline]
    pub fn entry_point(self) -> Id {
        self.0.id(3)
    }

    /// The *Name* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn name(self) -> Result<Str<'a>> {
        self.0.cursor(4).read()
    }

    /// The *Interface* operands.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn interface(self) -> Result<&'a [Id]> {
        self.0.cursor(4).skip::<Str<'a>>()?.read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConditionalEntryPointINTEL<'a> {
    const OPCODE: Opcode = Opcode::ConditionalEntryPointINTEL;
}

impl<'a> sealed::Wrap<'a> for ConditionalEntryPointINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConditionalCapabilityINTEL`, opcode 6250. Capability: `SpecConditionalINTEL`. Provisional.
#[derive(Clone, Copy)]
pub struct ConditionalCapabilityINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConditionalCapabilityINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConditionalCapabilityINTEL<'a> {
    /// The *Condition* operand.
    #[inline]
    pub fn condition(self) -> Id {
        self.0.id(1)
    }

    /// The *Capability* operand.
    #[inline]
    pub fn capability(self) -> crate::enums::Capability {
        self.0.one(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConditionalCapabilityINTEL<'a> {
    const OPCODE: Opcode = Opcode::ConditionalCapabilityINTEL;
}

impl<'a> sealed::Wrap<'a> for ConditionalCapabilityINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
