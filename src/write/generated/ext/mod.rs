// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

/// Writers for the views of [`ext::amd_gcn_shader`](crate::ext::amd_gcn_shader).
pub mod amd_gcn_shader;
/// Writers for the views of [`ext::amd_shader_ballot`](crate::ext::amd_shader_ballot).
pub mod amd_shader_ballot;
/// Writers for the views of [`ext::amd_shader_explicit_vertex_parameter`](crate::ext::amd_shader_explicit_vertex_parameter).
pub mod amd_shader_explicit_vertex_parameter;
/// Writers for the views of [`ext::amd_shader_trinary_minmax`](crate::ext::amd_shader_trinary_minmax).
pub mod amd_shader_trinary_minmax;
/// Writers for the views of [`ext::arm_experimental_ml_operations`](crate::ext::arm_experimental_ml_operations).
pub mod arm_experimental_ml_operations;
/// Writers for the views of [`ext::arm_motion_engine`](crate::ext::arm_motion_engine).
pub mod arm_motion_engine;
/// Writers for the views of [`ext::clspv_reflection`](crate::ext::clspv_reflection).
pub mod clspv_reflection;
/// Writers for the views of [`ext::debug_break`](crate::ext::debug_break).
pub mod debug_break;
/// Writers for the views of [`ext::debug_info`](crate::ext::debug_info).
pub mod debug_info;
/// Writers for the views of [`ext::debug_printf`](crate::ext::debug_printf).
pub mod debug_printf;
/// Writers for the views of [`ext::glsl_std_450`](crate::ext::glsl_std_450).
pub mod glsl_std_450;
/// Writers for the views of [`ext::graph_debug_info`](crate::ext::graph_debug_info).
pub mod graph_debug_info;
/// Writers for the views of [`ext::opencl_debug_info`](crate::ext::opencl_debug_info).
pub mod opencl_debug_info;
/// Writers for the views of [`ext::opencl_std`](crate::ext::opencl_std).
pub mod opencl_std;
/// Writers for the views of [`ext::shader_debug_info`](crate::ext::shader_debug_info).
pub mod shader_debug_info;
/// Writers for the views of [`ext::tosa`](crate::ext::tosa).
pub mod tosa;
/// Writers for the views of [`ext::vksp_reflection`](crate::ext::vksp_reflection).
pub mod vksp_reflection;
