//! Data graphs.

use core::ffi::c_char;

use spirv_view::reflect::{Graph, GraphConstant};

use super::variables::Variables;
use super::{Types, spvv_binding, spvv_type};

#[repr(C)]
pub struct spvv_graph {
    pub name: *const c_char,
    pub binding_count: u32,
    pub bindings: *const *const spvv_binding,
    pub input_count: u32,
    pub inputs: *const u32,
    pub output_count: u32,
    pub outputs: *const u32,
}

impl spvv_graph {
    #[cold]
    pub(super) fn new(graph: Graph<'_>, types: &Types<'_>, variables: &Variables<'_>) -> Self {
        let arena = types.arena;
        let (binding_count, bindings) =
            arena.array(graph.bindings().map(|binding| variables.binding(binding)));
        let [(input_count, inputs), (output_count, outputs)] =
            [graph.inputs(), graph.outputs()].map(|ids| arena.array(ids.iter().map(|id| id.0)));
        let name = types.arena.name(Some(graph.name()));
        Self { name, binding_count, bindings, input_count, inputs, output_count, outputs }
    }
}

#[repr(C)]
pub struct spvv_graph_constant {
    pub id: u32,
    pub constant_id: u32,
    pub name: *const c_char,
    pub r#type: *const spvv_type,
}

impl spvv_graph_constant {
    pub(super) fn new(constant: GraphConstant<'static>, types: &Types<'_>) -> Self {
        Self {
            id: constant.id().0,
            constant_id: constant.constant_id(),
            name: types.arena.name(constant.name()),
            r#type: types.of(constant.ty()),
        }
    }
}
