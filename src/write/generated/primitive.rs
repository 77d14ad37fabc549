// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpEmitVertex`. Capability: `Geometry`.
#[derive(Clone, Debug)]
#[must_use]
pub struct EmitVertex(Draft);

impl EmitVertex {
    const SHAPE: &Shape = &Shape::core(Opcode::EmitVertex, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::EmitVertex<'_>> for EmitVertex {
    #[inline]
    fn from(view: op::EmitVertex<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for EmitVertex {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpEndPrimitive`. Capability: `Geometry`.
#[derive(Clone, Debug)]
#[must_use]
pub struct EndPrimitive(Draft);

impl EndPrimitive {
    const SHAPE: &Shape = &Shape::core(Opcode::EndPrimitive, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::EndPrimitive<'_>> for EndPrimitive {
    #[inline]
    fn from(view: op::EndPrimitive<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for EndPrimitive {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpEmitStreamVertex`. Capability: `GeometryStreams`.
#[derive(Clone, Debug)]
#[must_use]
pub struct EmitStreamVertex(Draft);

impl EmitStreamVertex {
    const SHAPE: &Shape = &Shape::core(Opcode::EmitStreamVertex, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(stream: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[stream.0]))
    }

    /// Sets *Stream*.
    #[inline]
    pub fn with_stream(self, stream: Id) -> Self {
        Self(self.0.with_word(0, stream.0))
    }
}

impl From<op::EmitStreamVertex<'_>> for EmitStreamVertex {
    #[inline]
    fn from(view: op::EmitStreamVertex<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for EmitStreamVertex {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpEndStreamPrimitive`. Capability: `GeometryStreams`.
#[derive(Clone, Debug)]
#[must_use]
pub struct EndStreamPrimitive(Draft);

impl EndStreamPrimitive {
    const SHAPE: &Shape = &Shape::core(Opcode::EndStreamPrimitive, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(stream: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[stream.0]))
    }

    /// Sets *Stream*.
    #[inline]
    pub fn with_stream(self, stream: Id) -> Self {
        Self(self.0.with_word(0, stream.0))
    }
}

impl From<op::EndStreamPrimitive<'_>> for EndStreamPrimitive {
    #[inline]
    fn from(view: op::EndStreamPrimitive<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for EndStreamPrimitive {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
