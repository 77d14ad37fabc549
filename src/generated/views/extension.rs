// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpExtension`, opcode 10.
#[derive(Clone, Copy)]
pub struct Extension<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Extension<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Extension<'a> {
    /// The *Name* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn name(self) -> Result<Str<'a>> {
        self.0.cursor(1).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Extension<'a> {
    const OPCODE: Opcode = Opcode::Extension;
}

impl<'a> sealed::Wrap<'a> for Extension<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpExtInstImport`, opcode 11.
#[derive(Clone, Copy)]
pub struct ExtInstImport<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ExtInstImport<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ExtInstImport<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Name* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn name(self) -> Result<Str<'a>> {
        self.0.cursor(2).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ExtInstImport<'a> {
    const OPCODE: Opcode = Opcode::ExtInstImport;
}

impl<'a> sealed::Wrap<'a> for ExtInstImport<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpExtInst`, opcode 12.
#[derive(Clone, Copy)]
pub struct ExtInst<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ExtInst<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ExtInst<'a> {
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

    /// The *Set* operand.
    #[inline]
    pub fn set(self) -> Id {
        self.0.id(3)
    }

    /// The *Instruction* operand.
    #[inline]
    pub fn instruction(self) -> u32 {
        self.0.one(4)
    }

    /// The *Operand 1, Operand 2, ...* operands.
    #[inline]
    pub fn operands(self) -> &'a [u32] {
        self.0.repeated(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ExtInst<'a> {
    const OPCODE: Opcode = Opcode::ExtInst;
}

impl<'a> sealed::Wrap<'a> for ExtInst<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpExtInstWithForwardRefsKHR`, opcode 4433. Extension: `SPV_KHR_relaxed_extended_instruction`.
#[derive(Clone, Copy)]
pub struct ExtInstWithForwardRefsKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ExtInstWithForwardRefsKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ExtInstWithForwardRefsKHR<'a> {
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

    /// The *Set* operand.
    #[inline]
    pub fn set(self) -> Id {
        self.0.id(3)
    }

    /// The *Instruction* operand.
    #[inline]
    pub fn instruction(self) -> u32 {
        self.0.one(4)
    }

    /// The *Operand 1, Operand 2, ...* operands.
    #[inline]
    pub fn operands(self) -> &'a [u32] {
        self.0.repeated(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ExtInstWithForwardRefsKHR<'a> {
    const OPCODE: Opcode = Opcode::ExtInstWithForwardRefsKHR;
}

impl<'a> sealed::Wrap<'a> for ExtInstWithForwardRefsKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConditionalExtensionINTEL`, opcode 6248. Capability: `SpecConditionalINTEL`. Provisional.
#[derive(Clone, Copy)]
pub struct ConditionalExtensionINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConditionalExtensionINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConditionalExtensionINTEL<'a> {
    /// The *Condition* operand.
    #[inline]
    pub fn condition(self) -> Id {
        self.0.id(1)
    }

    /// The *Name* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn name(self) -> Result<Str<'a>> {
        self.0.cursor(2).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConditionalExtensionINTEL<'a> {
    const OPCODE: Opcode = Opcode::ConditionalExtensionINTEL;
}

impl<'a> sealed::Wrap<'a> for ConditionalExtensionINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
