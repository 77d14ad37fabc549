// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpGraphConstantARM`, opcode 4181. Capability: `GraphARM`.
#[derive(Clone, Copy)]
pub struct GraphConstantARM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GraphConstantARM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GraphConstantARM<'a> {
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

    /// The *GraphConstantID* operand.
    #[inline]
    pub fn graph_constant_id(self) -> u32 {
        self.0.one(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GraphConstantARM<'a> {
    const OPCODE: Opcode = Opcode::GraphConstantARM;
}

impl<'a> sealed::Wrap<'a> for GraphConstantARM<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGraphEntryPointARM`, opcode 4182. Capability: `GraphARM`.
#[derive(Clone, Copy)]
pub struct GraphEntryPointARM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GraphEntryPointARM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GraphEntryPointARM<'a> {
    /// The *Graph* operand.
    #[inline]
    pub fn graph(self) -> Id {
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

    /// The *Interface* operands.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn interface(self) -> Result<&'a [Id]> {
        self.0.cursor(2).skip::<Str<'a>>()?.read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GraphEntryPointARM<'a> {
    const OPCODE: Opcode = Opcode::GraphEntryPointARM;
}

impl<'a> sealed::Wrap<'a> for GraphEntryPointARM<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGraphARM`, opcode 4183. Capability: `GraphARM`.
#[derive(Clone, Copy)]
pub struct GraphARM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GraphARM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GraphARM<'a> {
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

impl<'a> View<'a> for GraphARM<'a> {
    const OPCODE: Opcode = Opcode::GraphARM;
}

impl<'a> sealed::Wrap<'a> for GraphARM<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGraphInputARM`, opcode 4184. Capability: `GraphARM`.
#[derive(Clone, Copy)]
pub struct GraphInputARM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GraphInputARM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GraphInputARM<'a> {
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

    /// The *InputIndex* operand.
    #[inline]
    pub fn input_index(self) -> Id {
        self.0.id(3)
    }

    /// The *ElementIndex* operands.
    #[inline]
    pub fn element_index(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GraphInputARM<'a> {
    const OPCODE: Opcode = Opcode::GraphInputARM;
}

impl<'a> sealed::Wrap<'a> for GraphInputARM<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGraphSetOutputARM`, opcode 4185. Capability: `GraphARM`.
#[derive(Clone, Copy)]
pub struct GraphSetOutputARM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GraphSetOutputARM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GraphSetOutputARM<'a> {
    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(1)
    }

    /// The *OutputIndex* operand.
    #[inline]
    pub fn output_index(self) -> Id {
        self.0.id(2)
    }

    /// The *ElementIndex* operands.
    #[inline]
    pub fn element_index(self) -> &'a [Id] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GraphSetOutputARM<'a> {
    const OPCODE: Opcode = Opcode::GraphSetOutputARM;
}

impl<'a> sealed::Wrap<'a> for GraphSetOutputARM<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGraphEndARM`, opcode 4186. Capability: `GraphARM`.
#[derive(Clone, Copy)]
pub struct GraphEndARM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GraphEndARM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GraphEndARM<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GraphEndARM<'a> {
    const OPCODE: Opcode = Opcode::GraphEndARM;
}

impl<'a> sealed::Wrap<'a> for GraphEndARM<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
