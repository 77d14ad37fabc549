// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpEmitVertex`, opcode 218. Capability: `Geometry`.
#[derive(Clone, Copy)]
pub struct EmitVertex<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for EmitVertex<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> EmitVertex<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for EmitVertex<'a> {
    const OPCODE: Opcode = Opcode::EmitVertex;
}

impl<'a> sealed::Wrap<'a> for EmitVertex<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpEndPrimitive`, opcode 219. Capability: `Geometry`.
#[derive(Clone, Copy)]
pub struct EndPrimitive<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for EndPrimitive<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> EndPrimitive<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for EndPrimitive<'a> {
    const OPCODE: Opcode = Opcode::EndPrimitive;
}

impl<'a> sealed::Wrap<'a> for EndPrimitive<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpEmitStreamVertex`, opcode 220. Capability: `GeometryStreams`.
#[derive(Clone, Copy)]
pub struct EmitStreamVertex<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for EmitStreamVertex<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> EmitStreamVertex<'a> {
    /// The *Stream* operand.
    #[inline]
    pub fn stream(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for EmitStreamVertex<'a> {
    const OPCODE: Opcode = Opcode::EmitStreamVertex;
}

impl<'a> sealed::Wrap<'a> for EmitStreamVertex<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpEndStreamPrimitive`, opcode 221. Capability: `GeometryStreams`.
#[derive(Clone, Copy)]
pub struct EndStreamPrimitive<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for EndStreamPrimitive<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> EndStreamPrimitive<'a> {
    /// The *Stream* operand.
    #[inline]
    pub fn stream(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for EndStreamPrimitive<'a> {
    const OPCODE: Opcode = Opcode::EndStreamPrimitive;
}

impl<'a> sealed::Wrap<'a> for EndStreamPrimitive<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
