//! What the Khronos JSON leaves out or spells badly.

pub struct ExtendedSet {
    /// The part of the file name between `extinst.` and `.grammar.json`.
    pub file: &'static str,
    pub module: &'static str,
    /// The import name. One that ends in a dot is a prefix, to which modules add a version.
    pub import: &'static str,
}

impl ExtendedSet {
    pub fn is_non_semantic(&self) -> bool {
        self.import.starts_with("NonSemantic.")
    }
}

const fn set(file: &'static str, module: &'static str, import: &'static str) -> ExtendedSet {
    ExtendedSet { file, module, import }
}

#[rustfmt::skip]
pub const EXTENDED_SETS: &[ExtendedSet] = &[
    set("glsl.std.450", "glsl_std_450", "GLSL.std.450"),
    set("opencl.std.100", "opencl_std", "OpenCL.std"),
    set("nonsemantic.shader.debuginfo", "shader_debug_info", "NonSemantic.Shader.DebugInfo."),
    set("opencl.debuginfo.100", "opencl_debug_info", "OpenCL.DebugInfo.100"),
    set("debuginfo", "debug_info", "DebugInfo"),
    set("nonsemantic.debugprintf", "debug_printf", "NonSemantic.DebugPrintf"),
    set("nonsemantic.debugbreak", "debug_break", "NonSemantic.DebugBreak"),
    set("nonsemantic.graph.debuginfo", "graph_debug_info", "NonSemantic.Graph.DebugInfo."),
    set("nonsemantic.clspvreflection", "clspv_reflection", "NonSemantic.ClspvReflection."),
    set("nonsemantic.vkspreflection", "vksp_reflection", "NonSemantic.VkspReflection."),
    set("spv-amd-gcn-shader", "amd_gcn_shader", "SPV_AMD_gcn_shader"),
    set("spv-amd-shader-ballot", "amd_shader_ballot", "SPV_AMD_shader_ballot"),
    set("spv-amd-shader-explicit-vertex-parameter", "amd_shader_explicit_vertex_parameter", "SPV_AMD_shader_explicit_vertex_parameter"),
    set("spv-amd-shader-trinary-minmax", "amd_shader_trinary_minmax", "SPV_AMD_shader_trinary_minmax"),
    set("arm.experimental-ml-operations", "arm_experimental_ml_operations", "Arm.ExperimentalMLOperations."),
    set("arm.motion-engine.100", "arm_motion_engine", "Arm.MotionEngine.100"),
    set("tosa.001000.1", "tosa", "TOSA.001000.1"),
];

/// Older versions of a set, each with the file that extends it. One module serves both.
pub const SUPERSEDED_FILES: &[(&str, &str)] =
    &[("nonsemantic.shader.debuginfo.100", "nonsemantic.shader.debuginfo")];

/// Its parameters are also listed as the instruction's trailing operands, and are read there.
pub const KIND_WITH_REPEATED_PARAMETERS: &str = "DebugOperation";

/// Operands that the grammar calls ids or pairs, but whose shape other instructions decide.
pub const CONTEXT_DEPENDENT: &[(&str, usize)] =
    &[("OpExtInst", 4), ("OpExtInstWithForwardRefsKHR", 4), ("OpSwitch", 2)];

/// Items that Khronos has renamed, each with the name that its enum variant keeps. A constant or a
/// view can have aliases, but a variant such as `Op::Load` cannot.
pub const VARIANT_NAMES: &[(&str, &str)] = &[];

/// Field names by item and operand position.
pub const FIELD_NAMES: &[(&str, usize, &str)] = &[
    ("OpCopyMemory", 2, "memory_access"),
    ("OpCopyMemory", 3, "source_memory_access"),
    ("OpCopyMemorySized", 3, "memory_access"),
    ("OpCopyMemorySized", 4, "source_memory_access"),
    ("OpMemberName", 0, "structure_type"),
    ("OpMemberDecorateString", 0, "structure_type"),
    ("OpSwitch", 2, "case_words"),
    ("OpConstant", 2, "value_words"),
    ("OpSpecConstant", 2, "value_words"),
    ("OpTypeImage", 5, "multisampled"),
    ("OpTypePointer", 2, "pointee_type"),
    ("DebugPrintf", 1, "arguments"),
];

/// Field names by the grammar's name, wherever it occurs.
pub const LABEL_NAMES: &[(&str, &str)] = &[
    ("AliasScope 1, AliasScope 2, ...", "alias_scopes"),
    ("Argument 0, Argument 1, ...", "arguments"),
    ("Command-line Arguments", "command_line_arguments"),
    ("Condition 0, Operand 0, +\nCondition 1, Operand 1, +\n...", "conditions_and_operands"),
    ("D~ref~", "dref"),
    ("Fast-Math Mode", "fast_math_mode"),
    ("Floating-Point Rounding Mode", "rounding_mode"),
    ("Macro", "macro_definition"),
    ("Member 0 type, member 1 type, ...", "member_types"),
    ("Message'", "message"),
    ("Number of <<Invocation,invocations>>", "count"),
    ("Operand 1, Operand 2, ...", "operands"),
    ("Operands ...", "operands"),
    ("Parameter 0 Type, Parameter 1 Type, ...", "parameter_types"),
    ("Specialization Constant ID", "spec_id"),
    ("The name of the opaque type.", "name"),
    ("Type", "ty"),
    ("Use", "usage"),
    ("Value, Name, Value, Name, ...", "values_and_names"),
    ("Variable, Parent, ...", "incoming"),
];

/// The operations that `OpSpecConstantOp` may hold. The specification lists them only in prose.
pub const SPEC_CONSTANT_OPERATIONS: &str = "
    SConvert UConvert FConvert SNegate Not IAdd ISub IMul UDiv SDiv UMod SRem SMod
    ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical BitwiseOr BitwiseXor BitwiseAnd
    VectorShuffle CompositeExtract CompositeInsert
    LogicalOr LogicalAnd LogicalNot LogicalEqual LogicalNotEqual Select
    IEqual INotEqual ULessThan SLessThan UGreaterThan SGreaterThan
    ULessThanEqual SLessThanEqual UGreaterThanEqual SGreaterThanEqual
    QuantizeToF16 ConvertFToS ConvertSToF ConvertFToU ConvertUToF ConvertPtrToU ConvertUToPtr
    GenericCastToPtr PtrCastToGeneric Bitcast FNegate FAdd FSub FMul FDiv FRem FMod
    AccessChain InBoundsAccessChain PtrAccessChain InBoundsPtrAccessChain
    UntypedAccessChainKHR UntypedInBoundsAccessChainKHR
    UntypedPtrAccessChainKHR UntypedInBoundsPtrAccessChainKHR
    CooperativeMatrixLengthKHR CooperativeMatrixLengthNV";
