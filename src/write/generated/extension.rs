// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpExtension`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Extension(Draft);

impl Extension {
    const SHAPE: &Shape =
        &Shape::core(Opcode::Extension, 0).then(&[required("name", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(name: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[])).with_name(name)
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: impl Text) -> Self {
        Self(self.0.with(0, &name))
    }
}

impl From<op::Extension<'_>> for Extension {
    #[inline]
    fn from(view: op::Extension<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Extension {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpExtInstImport`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ExtInstImport(Draft);

impl ExtInstImport {
    const SHAPE: &Shape =
        &Shape::core(Opcode::ExtInstImport, 1).then(&[required("name", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, name: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0])).with_name(name)
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: impl Text) -> Self {
        Self(self.0.with(1, &name))
    }
}

impl From<op::ExtInstImport<'_>> for ExtInstImport {
    #[inline]
    fn from(view: op::ExtInstImport<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ExtInstImport {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpExtInst`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ExtInst(Draft);

impl ExtInst {
    const SHAPE: &Shape =
        &Shape::core(Opcode::ExtInst, 4).then(&[optional("operands", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        instruction: u32,
        operands: &[u32],
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, instruction]))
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

    /// Sets *Set*.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Instruction*.
    #[inline]
    pub fn with_instruction(self, instruction: u32) -> Self {
        Self(self.0.with_word(3, instruction))
    }

    /// Sets *Operand 1, Operand 2, ...*.
    #[inline]
    pub fn with_operands(self, operands: &[u32]) -> Self {
        Self(self.0.with(4, &operands))
    }
}

impl From<op::ExtInst<'_>> for ExtInst {
    #[inline]
    fn from(view: op::ExtInst<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ExtInst {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpExtInstWithForwardRefsKHR`. Extension: `SPV_KHR_relaxed_extended_instruction`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ExtInstWithForwardRefsKHR(Draft);

impl ExtInstWithForwardRefsKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::ExtInstWithForwardRefsKHR, 4)
        .then(&[optional("operands", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        instruction: u32,
        operands: &[u32],
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, instruction]))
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

    /// Sets *Set*.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Instruction*.
    #[inline]
    pub fn with_instruction(self, instruction: u32) -> Self {
        Self(self.0.with_word(3, instruction))
    }

    /// Sets *Operand 1, Operand 2, ...*.
    #[inline]
    pub fn with_operands(self, operands: &[u32]) -> Self {
        Self(self.0.with(4, &operands))
    }
}

impl From<op::ExtInstWithForwardRefsKHR<'_>> for ExtInstWithForwardRefsKHR {
    #[inline]
    fn from(view: op::ExtInstWithForwardRefsKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ExtInstWithForwardRefsKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConditionalExtensionINTEL`. Capability: `SpecConditionalINTEL`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConditionalExtensionINTEL(Draft);

impl ConditionalExtensionINTEL {
    const SHAPE: &Shape =
        &Shape::core(Opcode::ConditionalExtensionINTEL, 1).then(&[required("name", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(condition: Id, name: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[condition.0])).with_name(name)
    }

    /// Sets *Condition*.
    #[inline]
    pub fn with_condition(self, condition: Id) -> Self {
        Self(self.0.with_word(0, condition.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: impl Text) -> Self {
        Self(self.0.with(1, &name))
    }
}

impl From<op::ConditionalExtensionINTEL<'_>> for ConditionalExtensionINTEL {
    #[inline]
    fn from(view: op::ConditionalExtensionINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConditionalExtensionINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
