// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `DebugGraph`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugGraph(Draft);

impl DebugGraph {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, graph: Id, name: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 1, graph.0, name.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Graph*.
    #[inline]
    pub fn with_graph(self, graph: Id) -> Self {
        Self(self.0.with_word(4, graph.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(5, name.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::graph_debug_info::DebugGraph<'_>> for DebugGraph {
    #[inline]
    fn from(view: crate::ext::graph_debug_info::DebugGraph<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugGraph {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugOperation`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugOperation(Draft);

impl DebugOperation {
    const SHAPE: &Shape = &Shape::extended(2).then(&[optional("instructions", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        debug_graph: Id,
        name: Id,
        instructions: &[Id],
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 2, debug_graph.0, name.0],
        ))
        .with_instructions(instructions)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *DebugGraph*.
    #[inline]
    pub fn with_debug_graph(self, debug_graph: Id) -> Self {
        Self(self.0.with_word(4, debug_graph.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(5, name.0))
    }

    /// Sets *Instructions*.
    #[inline]
    pub fn with_instructions(self, instructions: &[Id]) -> Self {
        Self(self.0.with(6, &instructions))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::graph_debug_info::DebugOperation<'_>> for DebugOperation {
    #[inline]
    fn from(view: crate::ext::graph_debug_info::DebugOperation<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugOperation {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTensor`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTensor(Draft);

impl DebugTensor {
    const SHAPE: &Shape = &Shape::extended(2).then(&[optional("index", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, tensor: Id, name: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 3, tensor.0, name.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Tensor*.
    #[inline]
    pub fn with_tensor(self, tensor: Id) -> Self {
        Self(self.0.with_word(4, tensor.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(5, name.0))
    }

    /// Sets *Index*.
    #[inline]
    pub fn with_index(self, index: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(6, &index.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::graph_debug_info::DebugTensor<'_>> for DebugTensor {
    #[inline]
    fn from(view: crate::ext::graph_debug_info::DebugTensor<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTensor {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
