// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// Views of the instructions of `SPV_AMD_gcn_shader`.
pub mod amd_gcn_shader;
/// Views of the instructions of `SPV_AMD_shader_ballot`.
pub mod amd_shader_ballot;
/// Views of the instructions of `SPV_AMD_shader_explicit_vertex_parameter`.
pub mod amd_shader_explicit_vertex_parameter;
/// Views of the instructions of `SPV_AMD_shader_trinary_minmax`.
pub mod amd_shader_trinary_minmax;
/// Views of the instructions of `Arm.ExperimentalMLOperations.*`.
pub mod arm_experimental_ml_operations;
/// Views of the instructions of `Arm.MotionEngine.100`.
pub mod arm_motion_engine;
/// Views of the instructions of `NonSemantic.ClspvReflection.*`.
pub mod clspv_reflection;
/// Views of the instructions of `NonSemantic.DebugBreak`.
pub mod debug_break;
/// Views of the instructions of `DebugInfo`.
pub mod debug_info;
/// Views of the instructions of `NonSemantic.DebugPrintf`.
pub mod debug_printf;
/// Views of the instructions of `GLSL.std.450`.
pub mod glsl_std_450;
/// Views of the instructions of `NonSemantic.Graph.DebugInfo.*`.
pub mod graph_debug_info;
/// Views of the instructions of `OpenCL.DebugInfo.100`.
pub mod opencl_debug_info;
/// Views of the instructions of `OpenCL.std`.
pub mod opencl_std;
/// Views of the instructions of `NonSemantic.Shader.DebugInfo.*`.
pub mod shader_debug_info;
/// Views of the instructions of `TOSA.001000.1`.
pub mod tosa;
/// Views of the instructions of `NonSemantic.VkspReflection.*`.
pub mod vksp_reflection;

/// An extended instruction set that this grammar knows.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum ExtInstSet {
    /// `GLSL.std.450`
    GlslStd450,
    /// `OpenCL.std`
    OpenclStd,
    /// `NonSemantic.Shader.DebugInfo.*`
    ShaderDebugInfo,
    /// `OpenCL.DebugInfo.100`
    OpenclDebugInfo,
    /// `DebugInfo`
    DebugInfo,
    /// `NonSemantic.DebugPrintf`
    DebugPrintf,
    /// `NonSemantic.DebugBreak`
    DebugBreak,
    /// `NonSemantic.Graph.DebugInfo.*`
    GraphDebugInfo,
    /// `NonSemantic.ClspvReflection.*`
    ClspvReflection,
    /// `NonSemantic.VkspReflection.*`
    VkspReflection,
    /// `SPV_AMD_gcn_shader`
    AmdGcnShader,
    /// `SPV_AMD_shader_ballot`
    AmdShaderBallot,
    /// `SPV_AMD_shader_explicit_vertex_parameter`
    AmdShaderExplicitVertexParameter,
    /// `SPV_AMD_shader_trinary_minmax`
    AmdShaderTrinaryMinmax,
    /// `Arm.ExperimentalMLOperations.*`
    ArmExperimentalMlOperations,
    /// `Arm.MotionEngine.100`
    ArmMotionEngine,
    /// `TOSA.001000.1`
    Tosa,
}

impl ExtInstSet {
    /// Every set that the grammar knows.
    pub const ALL: &'static [Self] = &[
        Self::GlslStd450,
        Self::OpenclStd,
        Self::ShaderDebugInfo,
        Self::OpenclDebugInfo,
        Self::DebugInfo,
        Self::DebugPrintf,
        Self::DebugBreak,
        Self::GraphDebugInfo,
        Self::ClspvReflection,
        Self::VkspReflection,
        Self::AmdGcnShader,
        Self::AmdShaderBallot,
        Self::AmdShaderExplicitVertexParameter,
        Self::AmdShaderTrinaryMinmax,
        Self::ArmExperimentalMlOperations,
        Self::ArmMotionEngine,
        Self::Tosa,
    ];

    /// Every set with its import name. A name that ends in a dot is a prefix.
    pub(crate) const IMPORTS: &[(Self, &str)] = &[
        (Self::GlslStd450, "GLSL.std.450"),
        (Self::OpenclStd, "OpenCL.std"),
        (Self::ShaderDebugInfo, "NonSemantic.Shader.DebugInfo."),
        (Self::OpenclDebugInfo, "OpenCL.DebugInfo.100"),
        (Self::DebugInfo, "DebugInfo"),
        (Self::DebugPrintf, "NonSemantic.DebugPrintf"),
        (Self::DebugBreak, "NonSemantic.DebugBreak"),
        (Self::GraphDebugInfo, "NonSemantic.Graph.DebugInfo."),
        (Self::ClspvReflection, "NonSemantic.ClspvReflection."),
        (Self::VkspReflection, "NonSemantic.VkspReflection."),
        (Self::AmdGcnShader, "SPV_AMD_gcn_shader"),
        (Self::AmdShaderBallot, "SPV_AMD_shader_ballot"),
        (Self::AmdShaderExplicitVertexParameter, "SPV_AMD_shader_explicit_vertex_parameter"),
        (Self::AmdShaderTrinaryMinmax, "SPV_AMD_shader_trinary_minmax"),
        (Self::ArmExperimentalMlOperations, "Arm.ExperimentalMLOperations."),
        (Self::ArmMotionEngine, "Arm.MotionEngine.100"),
        (Self::Tosa, "TOSA.001000.1"),
    ];

    pub(crate) const fn entries(self) -> crate::grammar::span::Span {
        match self {
            Self::GlslStd450 => tables::GLSL_STD_450,
            Self::OpenclStd => tables::OPENCL_STD,
            Self::ShaderDebugInfo => tables::SHADER_DEBUG_INFO,
            Self::OpenclDebugInfo => tables::OPENCL_DEBUG_INFO,
            Self::DebugInfo => tables::DEBUG_INFO,
            Self::DebugPrintf => tables::DEBUG_PRINTF,
            Self::DebugBreak => tables::DEBUG_BREAK,
            Self::GraphDebugInfo => tables::GRAPH_DEBUG_INFO,
            Self::ClspvReflection => tables::CLSPV_REFLECTION,
            Self::VkspReflection => tables::VKSP_REFLECTION,
            Self::AmdGcnShader => tables::AMD_GCN_SHADER,
            Self::AmdShaderBallot => tables::AMD_SHADER_BALLOT,
            Self::AmdShaderExplicitVertexParameter => tables::AMD_SHADER_EXPLICIT_VERTEX_PARAMETER,
            Self::AmdShaderTrinaryMinmax => tables::AMD_SHADER_TRINARY_MINMAX,
            Self::ArmExperimentalMlOperations => tables::ARM_EXPERIMENTAL_ML_OPERATIONS,
            Self::ArmMotionEngine => tables::ARM_MOTION_ENGINE,
            Self::Tosa => tables::TOSA,
        }
    }
}

/// An extended instruction as its typed view, by set.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum ExtOp<'a> {
    /// `GLSL.std.450`
    GlslStd450(glsl_std_450::Op<'a>),
    /// `OpenCL.std`
    OpenclStd(opencl_std::Op<'a>),
    /// `NonSemantic.Shader.DebugInfo.*`
    ShaderDebugInfo(shader_debug_info::Op<'a>),
    /// `OpenCL.DebugInfo.100`
    OpenclDebugInfo(opencl_debug_info::Op<'a>),
    /// `DebugInfo`
    DebugInfo(debug_info::Op<'a>),
    /// `NonSemantic.DebugPrintf`
    DebugPrintf(debug_printf::Op<'a>),
    /// `NonSemantic.DebugBreak`
    DebugBreak(debug_break::Op<'a>),
    /// `NonSemantic.Graph.DebugInfo.*`
    GraphDebugInfo(graph_debug_info::Op<'a>),
    /// `NonSemantic.ClspvReflection.*`
    ClspvReflection(clspv_reflection::Op<'a>),
    /// `NonSemantic.VkspReflection.*`
    VkspReflection(vksp_reflection::Op<'a>),
    /// `SPV_AMD_gcn_shader`
    AmdGcnShader(amd_gcn_shader::Op<'a>),
    /// `SPV_AMD_shader_ballot`
    AmdShaderBallot(amd_shader_ballot::Op<'a>),
    /// `SPV_AMD_shader_explicit_vertex_parameter`
    AmdShaderExplicitVertexParameter(amd_shader_explicit_vertex_parameter::Op<'a>),
    /// `SPV_AMD_shader_trinary_minmax`
    AmdShaderTrinaryMinmax(amd_shader_trinary_minmax::Op<'a>),
    /// `Arm.ExperimentalMLOperations.*`
    ArmExperimentalMlOperations(arm_experimental_ml_operations::Op<'a>),
    /// `Arm.MotionEngine.100`
    ArmMotionEngine(arm_motion_engine::Op<'a>),
    /// `TOSA.001000.1`
    Tosa(tosa::Op<'a>),
    /// An instruction of a set that this grammar lacks. A later release may know it.
    Unknown(ExtInstruction<'a>),
}

impl<'a> ExtOp<'a> {
    #[inline]
    pub(crate) fn wrap(set: ExtInstSet, raw: ExtInstruction<'a>) -> Self {
        match set {
            ExtInstSet::GlslStd450 => Self::GlslStd450(glsl_std_450::Op::wrap(raw)),
            ExtInstSet::OpenclStd => Self::OpenclStd(opencl_std::Op::wrap(raw)),
            ExtInstSet::ShaderDebugInfo => Self::ShaderDebugInfo(shader_debug_info::Op::wrap(raw)),
            ExtInstSet::OpenclDebugInfo => Self::OpenclDebugInfo(opencl_debug_info::Op::wrap(raw)),
            ExtInstSet::DebugInfo => Self::DebugInfo(debug_info::Op::wrap(raw)),
            ExtInstSet::DebugPrintf => Self::DebugPrintf(debug_printf::Op::wrap(raw)),
            ExtInstSet::DebugBreak => Self::DebugBreak(debug_break::Op::wrap(raw)),
            ExtInstSet::GraphDebugInfo => Self::GraphDebugInfo(graph_debug_info::Op::wrap(raw)),
            ExtInstSet::ClspvReflection => Self::ClspvReflection(clspv_reflection::Op::wrap(raw)),
            ExtInstSet::VkspReflection => Self::VkspReflection(vksp_reflection::Op::wrap(raw)),
            ExtInstSet::AmdGcnShader => Self::AmdGcnShader(amd_gcn_shader::Op::wrap(raw)),
            ExtInstSet::AmdShaderBallot => Self::AmdShaderBallot(amd_shader_ballot::Op::wrap(raw)),
            ExtInstSet::AmdShaderExplicitVertexParameter => Self::AmdShaderExplicitVertexParameter(
                amd_shader_explicit_vertex_parameter::Op::wrap(raw),
            ),
            ExtInstSet::AmdShaderTrinaryMinmax => {
                Self::AmdShaderTrinaryMinmax(amd_shader_trinary_minmax::Op::wrap(raw))
            }
            ExtInstSet::ArmExperimentalMlOperations => {
                Self::ArmExperimentalMlOperations(arm_experimental_ml_operations::Op::wrap(raw))
            }
            ExtInstSet::ArmMotionEngine => Self::ArmMotionEngine(arm_motion_engine::Op::wrap(raw)),
            ExtInstSet::Tosa => Self::Tosa(tosa::Op::wrap(raw)),
        }
    }
}
