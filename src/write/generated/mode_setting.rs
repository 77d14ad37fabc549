// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpMemoryModel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MemoryModel(Draft);

impl MemoryModel {
    const SHAPE: &Shape = &Shape::core(Opcode::MemoryModel, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        addressing_model: crate::enums::AddressingModel,
        memory_model: crate::enums::MemoryModel,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[addressing_model.0, memory_model.0]))
    }

    /// Sets *AddressingModel*.
    #[inline]
    pub fn with_addressing_model(self, addressing_model: crate::enums::AddressingModel) -> Self {
        Self(self.0.with_word(0, addressing_model.0))
    }

    /// Sets *MemoryModel*.
    #[inline]
    pub fn with_memory_model(self, memory_model: crate::enums::MemoryModel) -> Self {
        Self(self.0.with_word(1, memory_model.0))
    }
}

impl From<op::MemoryModel<'_>> for MemoryModel {
    #[inline]
    fn from(view: op::MemoryModel<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MemoryModel {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpEntryPoint`.
#[derive(Clone, Debug)]
#[must_use]
pub struct EntryPoint(Draft);

impl EntryPoint {
    const SHAPE: &Shape = &Shape::core(Opcode::EntryPoint, 2)
        .then(&[required("name", Extent::Text), optional("interface", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        execution_model: crate::enums::ExecutionModel,
        entry_point: Id,
        name: impl Text,
        interface: &[Id],
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[execution_model.0, entry_point.0]))
            .with_name(name)
            .with_interface(interface)
    }

    /// Sets *ExecutionModel*.
    #[inline]
    pub fn with_execution_model(self, execution_model: crate::enums::ExecutionModel) -> Self {
        Self(self.0.with_word(0, execution_model.0))
    }

    /// Sets *Entry Point*.
    #[inline]
    pub fn with_entry_point(self, entry_point: Id) -> Self {
        Self(self.0.with_word(1, entry_point.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: impl Text) -> Self {
        Self(self.0.with(2, &name))
    }

    /// Sets *Interface*.
    #[inline]
    pub fn with_interface(self, interface: &[Id]) -> Self {
        Self(self.0.with(3, &interface))
    }
}

impl From<op::EntryPoint<'_>> for EntryPoint {
    #[inline]
    fn from(view: op::EntryPoint<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for EntryPoint {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpExecutionMode`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ExecutionMode(Draft);

impl ExecutionMode {
    const SHAPE: &Shape =
        &Shape::core(Opcode::ExecutionMode, 1).then(&[required("mode", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(entry_point: Id, mode: NewExecutionMode) -> Self {
        Self(Draft::new(Self::SHAPE, &[entry_point.0])).with_mode(mode)
    }

    /// Sets *Entry Point*.
    #[inline]
    pub fn with_entry_point(self, entry_point: Id) -> Self {
        Self(self.0.with_word(0, entry_point.0))
    }

    /// Sets *Mode*.
    #[inline]
    pub fn with_mode(self, mode: NewExecutionMode) -> Self {
        Self(self.0.with(1, &mode))
    }
}

impl From<op::ExecutionMode<'_>> for ExecutionMode {
    #[inline]
    fn from(view: op::ExecutionMode<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ExecutionMode {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCapability`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Capability(Draft);

impl Capability {
    const SHAPE: &Shape = &Shape::core(Opcode::Capability, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(capability: crate::enums::Capability) -> Self {
        Self(Draft::new(Self::SHAPE, &[capability.0]))
    }

    /// Sets *Capability*.
    #[inline]
    pub fn with_capability(self, capability: crate::enums::Capability) -> Self {
        Self(self.0.with_word(0, capability.0))
    }
}

impl From<op::Capability<'_>> for Capability {
    #[inline]
    fn from(view: op::Capability<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Capability {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpExecutionModeId`. Since SPIR-V 1.2.
#[derive(Clone, Debug)]
#[must_use]
pub struct ExecutionModeId(Draft);

impl ExecutionModeId {
    const SHAPE: &Shape =
        &Shape::core(Opcode::ExecutionModeId, 1).then(&[required("mode", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(entry_point: Id, mode: NewExecutionMode) -> Self {
        Self(Draft::new(Self::SHAPE, &[entry_point.0])).with_mode(mode)
    }

    /// Sets *Entry Point*.
    #[inline]
    pub fn with_entry_point(self, entry_point: Id) -> Self {
        Self(self.0.with_word(0, entry_point.0))
    }

    /// Sets *Mode*.
    #[inline]
    pub fn with_mode(self, mode: NewExecutionMode) -> Self {
        Self(self.0.with(1, &mode))
    }
}

impl From<op::ExecutionModeId<'_>> for ExecutionModeId {
    #[inline]
    fn from(view: op::ExecutionModeId<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ExecutionModeId {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConditionalEntryPointINTEL`. Capability: `SpecConditionalINTEL`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConditionalEntryPointINTEL(Draft);

impl ConditionalEntryPointINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ConditionalEntryPointINTEL, 3)
        .then(&[required("name", Extent::Text), optional("interface", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        condition: Id,
        execution_model: crate::enums::ExecutionModel,
        entry_point: Id,
        name: impl Text,
        interface: &[Id],
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[condition.0, execution_model.0, entry_point.0]))
            .with_name(name)
            .with_interface(interface)
    }

    /// Sets *Condition*.
    #[inline]
    pub fn with_condition(self, condition: Id) -> Self {
        Self(self.0.with_word(0, condition.0))
    }

    /// Sets *ExecutionModel*.
    #[inline]
    pub fn with_execution_model(self, execution_model: crate::enums::ExecutionModel) -> Self {
        Self(self.0.with_word(1, execution_model.0))
    }

    /// Sets *Entry Point*.
    #[inline]
    pub fn with_entry_point(self, entry_point: Id) -> Self {
        Self(self.0.with_word(2, entry_point.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: impl Text) -> Self {
        Self(self.0.with(3, &name))
    }

    /// Sets *Interface*.
    #[inline]
    pub fn with_interface(self, interface: &[Id]) -> Self {
        Self(self.0.with(4, &interface))
    }
}

impl From<op::ConditionalEntryPointINTEL<'_>> for ConditionalEntryPointINTEL {
    #[inline]
    fn from(view: op::ConditionalEntryPointINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConditionalEntryPointINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConditionalCapabilityINTEL`. Capability: `SpecConditionalINTEL`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConditionalCapabilityINTEL(Draft);

impl ConditionalCapabilityINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ConditionalCapabilityINTEL, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(condition: Id, capability: crate::enums::Capability) -> Self {
        Self(Draft::new(Self::SHAPE, &[condition.0, capability.0]))
    }

    /// Sets *Condition*.
    #[inline]
    pub fn with_condition(self, condition: Id) -> Self {
        Self(self.0.with_word(0, condition.0))
    }

    /// Sets *Capability*.
    #[inline]
    pub fn with_capability(self, capability: crate::enums::Capability) -> Self {
        Self(self.0.with_word(1, capability.0))
    }
}

impl From<op::ConditionalCapabilityINTEL<'_>> for ConditionalCapabilityINTEL {
    #[inline]
    fn from(view: op::ConditionalCapabilityINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConditionalCapabilityINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
