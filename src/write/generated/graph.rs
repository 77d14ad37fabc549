// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpGraphConstantARM`. Capability: `GraphARM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphConstantARM(Draft);

impl GraphConstantARM {
    const SHAPE: &Shape = &Shape::core(Opcode::GraphConstantARM, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, graph_constant_id: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, graph_constant_id]))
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

    /// Sets *GraphConstantID*.
    #[inline]
    pub fn with_graph_constant_id(self, graph_constant_id: u32) -> Self {
        Self(self.0.with_word(2, graph_constant_id))
    }
}

impl From<op::GraphConstantARM<'_>> for GraphConstantARM {
    #[inline]
    fn from(view: op::GraphConstantARM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GraphConstantARM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGraphEntryPointARM`. Capability: `GraphARM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphEntryPointARM(Draft);

impl GraphEntryPointARM {
    const SHAPE: &Shape = &Shape::core(Opcode::GraphEntryPointARM, 1)
        .then(&[required("name", Extent::Text), optional("interface", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(graph: Id, name: impl Text, interface: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[graph.0])).with_name(name).with_interface(interface)
    }

    /// Sets *Graph*.
    #[inline]
    pub fn with_graph(self, graph: Id) -> Self {
        Self(self.0.with_word(0, graph.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: impl Text) -> Self {
        Self(self.0.with(1, &name))
    }

    /// Sets *Interface*.
    #[inline]
    pub fn with_interface(self, interface: &[Id]) -> Self {
        Self(self.0.with(2, &interface))
    }
}

impl From<op::GraphEntryPointARM<'_>> for GraphEntryPointARM {
    #[inline]
    fn from(view: op::GraphEntryPointARM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GraphEntryPointARM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGraphARM`. Capability: `GraphARM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphARM(Draft);

impl GraphARM {
    const SHAPE: &Shape = &Shape::core(Opcode::GraphARM, 2);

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

impl From<op::GraphARM<'_>> for GraphARM {
    #[inline]
    fn from(view: op::GraphARM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GraphARM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGraphInputARM`. Capability: `GraphARM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphInputARM(Draft);

impl GraphInputARM {
    const SHAPE: &Shape =
        &Shape::core(Opcode::GraphInputARM, 3).then(&[optional("element_index", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, input_index: Id, element_index: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, input_index.0]))
            .with_element_index(element_index)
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

    /// Sets *InputIndex*.
    #[inline]
    pub fn with_input_index(self, input_index: Id) -> Self {
        Self(self.0.with_word(2, input_index.0))
    }

    /// Sets *ElementIndex*.
    #[inline]
    pub fn with_element_index(self, element_index: &[Id]) -> Self {
        Self(self.0.with(3, &element_index))
    }
}

impl From<op::GraphInputARM<'_>> for GraphInputARM {
    #[inline]
    fn from(view: op::GraphInputARM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GraphInputARM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGraphSetOutputARM`. Capability: `GraphARM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphSetOutputARM(Draft);

impl GraphSetOutputARM {
    const SHAPE: &Shape =
        &Shape::core(Opcode::GraphSetOutputARM, 2).then(&[optional("element_index", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(value: Id, output_index: Id, element_index: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[value.0, output_index.0])).with_element_index(element_index)
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(0, value.0))
    }

    /// Sets *OutputIndex*.
    #[inline]
    pub fn with_output_index(self, output_index: Id) -> Self {
        Self(self.0.with_word(1, output_index.0))
    }

    /// Sets *ElementIndex*.
    #[inline]
    pub fn with_element_index(self, element_index: &[Id]) -> Self {
        Self(self.0.with(2, &element_index))
    }
}

impl From<op::GraphSetOutputARM<'_>> for GraphSetOutputARM {
    #[inline]
    fn from(view: op::GraphSetOutputARM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GraphSetOutputARM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGraphEndARM`. Capability: `GraphARM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphEndARM(Draft);

impl GraphEndARM {
    const SHAPE: &Shape = &Shape::core(Opcode::GraphEndARM, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::GraphEndARM<'_>> for GraphEndARM {
    #[inline]
    fn from(view: op::GraphEndARM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GraphEndARM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
