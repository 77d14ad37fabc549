// Generated from the Khronos Vulkan registry (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

/// One way to meet a need: a provider, with a member of a struct if the provider is not enough.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Route(pub(crate) Provider, pub(crate) Member);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Provider {
    /// A major and a minor version.
    Core(u8, u8),
    Extension(&'static str),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Member {
    Nothing,
    /// A struct, and the name and position of one of its features.
    Feature(&'static Structure, &'static str, u8),
    /// A struct, one of its members, and the bits that it must have.
    Property(&'static str, &'static str, Flag),
}

/// A struct of features: its name, its `sType` and how many it has.
#[derive(PartialEq, Eq, Hash, Debug)]
pub(crate) struct Structure(pub(crate) &'static str, pub(crate) i32, pub(crate) u8);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Flag(pub(crate) &'static str, pub(crate) u32);

use Member::{Feature, Nothing, Property};
use Provider::{Core, Extension};

const VK_TRUE: Flag = Flag("VK_TRUE", 1);
pub(crate) const VERSION: &str = "1.4.360";
static DEVICE16_BIT_STORAGE_FEATURES: Structure =
    Structure("VkPhysicalDevice16BitStorageFeatures", 1000083000, 4);
static DEVICE16_BIT_STORAGE_FEATURES_KHR: Structure =
    Structure("VkPhysicalDevice16BitStorageFeaturesKHR", 1000083000, 4);
static DEVICE8_BIT_STORAGE_FEATURES_KHR: Structure =
    Structure("VkPhysicalDevice8BitStorageFeaturesKHR", 1000177000, 3);
static DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceAccelerationStructureFeaturesKHR", 1000150013, 5);
static DEVICE_BUFFER_ADDRESS_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceBufferAddressFeaturesEXT", 1000244000, 3);
static DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceBufferDeviceAddressFeaturesKHR", 1000257000, 3);
static DEVICE_CLUSTER_ACCELERATION_STRUCTURE_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceClusterAccelerationStructureFeaturesNV", 1000569000, 1);
static DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR", 1000201000, 2);
static DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceComputeShaderDerivativesFeaturesNV", 1000201000, 2);
static DEVICE_COOPERATIVE_MATRIX2_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceCooperativeMatrix2FeaturesNV", 1000593000, 7);
static DEVICE_COOPERATIVE_MATRIX_CONVERSION_FEATURES_QCOM: Structure =
    Structure("VkPhysicalDeviceCooperativeMatrixConversionFeaturesQCOM", 1000172000, 1);
static DEVICE_COOPERATIVE_MATRIX_DECODE_VECTOR_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV", 1000689000, 1);
static DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceCooperativeMatrixFeaturesKHR", 1000506000, 2);
static DEVICE_COOPERATIVE_MATRIX_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceCooperativeMatrixFeaturesNV", 1000249000, 2);
static DEVICE_COOPERATIVE_MATRIX_MAINTENANCE1_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceCooperativeMatrixMaintenance1FeaturesEXT", 1000659000, 5);
static DEVICE_COOPERATIVE_VECTOR_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceCooperativeVectorFeaturesNV", 1000491000, 2);
static DEVICE_DATA_GRAPH_FEATURES_ARM: Structure =
    Structure("VkPhysicalDeviceDataGraphFeaturesARM", 1000507006, 5);
static DEVICE_DESCRIPTOR_HEAP_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceDescriptorHeapFeaturesEXT", 1000135009, 2);
static DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceDescriptorIndexingFeaturesEXT", 1000161001, 20);
static DEVICE_DYNAMIC_RENDERING_LOCAL_READ_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceDynamicRenderingLocalReadFeaturesKHR", 1000232000, 1);
static DEVICE_FEATURES: Structure = Structure("VkPhysicalDeviceFeatures", 1000059000, 55);
static DEVICE_FRAGMENT_DENSITY_MAP_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceFragmentDensityMapFeaturesEXT", 1000218000, 3);
static DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR", 1000203000, 1);
static DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceFragmentShaderBarycentricFeaturesNV", 1000203000, 1);
static DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT", 1000251000, 3);
static DEVICE_FRAGMENT_SHADING_RATE_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceFragmentShadingRateFeaturesKHR", 1000226003, 3);
static DEVICE_IMAGE_PROCESSING2_FEATURES_QCOM: Structure =
    Structure("VkPhysicalDeviceImageProcessing2FeaturesQCOM", 1000518000, 1);
static DEVICE_IMAGE_PROCESSING3_FEATURES_QCOM: Structure =
    Structure("VkPhysicalDeviceImageProcessing3FeaturesQCOM", 1000303000, 3);
static DEVICE_IMAGE_PROCESSING_FEATURES_QCOM: Structure =
    Structure("VkPhysicalDeviceImageProcessingFeaturesQCOM", 1000440000, 3);
static DEVICE_INLINE_UNIFORM_BLOCK_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceInlineUniformBlockFeaturesEXT", 1000138000, 2);
static DEVICE_MAINTENANCE4_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceMaintenance4FeaturesKHR", 1000413000, 1);
static DEVICE_MAINTENANCE8_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceMaintenance8FeaturesKHR", 1000574000, 1);
static DEVICE_MAINTENANCE9_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceMaintenance9FeaturesKHR", 1000584000, 1);
static DEVICE_MESH_SHADER_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceMeshShaderFeaturesEXT", 1000328000, 5);
static DEVICE_MESH_SHADER_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceMeshShaderFeaturesNV", 1000202000, 2);
static DEVICE_MULTIVIEW_FEATURES: Structure =
    Structure("VkPhysicalDeviceMultiviewFeatures", 1000053001, 3);
static DEVICE_MULTIVIEW_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceMultiviewFeaturesKHR", 1000053001, 3);
static DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceMutableDescriptorTypeFeaturesEXT", 1000351000, 1);
static DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_VALVE: Structure =
    Structure("VkPhysicalDeviceMutableDescriptorTypeFeaturesVALVE", 1000351000, 1);
static DEVICE_OPACITY_MICROMAP_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceOpacityMicromapFeaturesKHR", 1000623000, 1);
static DEVICE_PUSH_CONSTANT_BANK_FEATURES_NV: Structure =
    Structure("VkPhysicalDevicePushConstantBankFeaturesNV", 1000580001, 1);
static DEVICE_RAW_ACCESS_CHAINS_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceRawAccessChainsFeaturesNV", 1000555000, 1);
static DEVICE_RAY_QUERY_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceRayQueryFeaturesKHR", 1000348013, 1);
static DEVICE_RAY_TRACING_LINEAR_SWEPT_SPHERES_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV", 1000429008, 2);
static DEVICE_RAY_TRACING_MAINTENANCE1_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceRayTracingMaintenance1FeaturesKHR", 1000386000, 2);
static DEVICE_RAY_TRACING_MOTION_BLUR_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceRayTracingMotionBlurFeaturesNV", 1000327001, 2);
static DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceRayTracingPipelineFeaturesKHR", 1000347000, 5);
static DEVICE_RAY_TRACING_POSITION_FETCH_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR", 1000481000, 1);
static DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceScalarBlockLayoutFeaturesEXT", 1000221000, 1);
static DEVICE_SHADER64_BIT_INDEXING_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShader64BitIndexingFeaturesEXT", 1000627000, 1);
static DEVICE_SHADER_ABORT_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderAbortFeaturesKHR", 1000233000, 1);
static DEVICE_SHADER_ATOMIC_FLOAT16_VECTOR_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV", 1000563000, 1);
static DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT", 1000273000, 12);
static DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderAtomicFloatFeaturesEXT", 1000260000, 12);
static DEVICE_SHADER_ATOMIC_INT64_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderAtomicInt64FeaturesKHR", 1000180000, 2);
static DEVICE_SHADER_BFLOAT16_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderBfloat16FeaturesKHR", 1000141000, 3);
static DEVICE_SHADER_CLOCK_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderClockFeaturesKHR", 1000181000, 2);
static DEVICE_SHADER_CONSTANT_DATA_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderConstantDataFeaturesKHR", 1000231000, 1);
static DEVICE_SHADER_CORE_BUILTINS_FEATURES_ARM: Structure =
    Structure("VkPhysicalDeviceShaderCoreBuiltinsFeaturesARM", 1000497000, 1);
static DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderDemoteToHelperInvocationFeaturesEXT", 1000276000, 1);
static DEVICE_SHADER_DRAW_PARAMETERS_FEATURES: Structure =
    Structure("VkPhysicalDeviceShaderDrawParametersFeatures", 1000063000, 1);
static DEVICE_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS_FEATURES_AMD: Structure =
    Structure("VkPhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD", 1000321000, 1);
static DEVICE_SHADER_ENQUEUE_FEATURES_AMDX: Structure =
    Structure("VkPhysicalDeviceShaderEnqueueFeaturesAMDX", 1000134000, 2);
static DEVICE_SHADER_EXPECT_ASSUME_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderExpectAssumeFeaturesKHR", 1000544000, 1);
static DEVICE_SHADER_FLOAT16_INT8_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderFloat16Int8FeaturesKHR", 1000082000, 2);
static DEVICE_SHADER_FLOAT8_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderFloat8FeaturesEXT", 1000567000, 2);
static DEVICE_SHADER_FLOAT_CONTROLS2_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderFloatControls2FeaturesKHR", 1000528000, 1);
static DEVICE_SHADER_FMA_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderFmaFeaturesKHR", 1000579000, 3);
static DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT", 1000234000, 2);
static DEVICE_SHADER_IMAGE_FOOTPRINT_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceShaderImageFootprintFeaturesNV", 1000204000, 1);
static DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderIntegerDotProductFeaturesKHR", 1000280000, 1);
static DEVICE_SHADER_INTEGER_FUNCTIONS2_FEATURES_INTEL: Structure =
    Structure("VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL", 1000209000, 1);
static DEVICE_SHADER_LONG_VECTOR_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderLongVectorFeaturesEXT", 1000635000, 1);
static DEVICE_SHADER_MIXED_FLOAT_DOT_PRODUCT_FEATURES_VALVE: Structure =
    Structure("VkPhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE", 1000673000, 4);
static DEVICE_SHADER_MULTIPLE_WAIT_QUEUES_FEATURES_QCOM: Structure =
    Structure("VkPhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM", 1000304000, 1);
static DEVICE_SHADER_OCP_MICROSCALING_TYPES_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderOCPMicroscalingTypesFeaturesEXT", 1000672000, 4);
static DEVICE_SHADER_QUAD_CONTROL_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderQuadControlFeaturesKHR", 1000235000, 1);
static DEVICE_SHADER_RELAXED_EXTENDED_INSTRUCTION_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR", 1000558000, 1);
static DEVICE_SHADER_REPLICATED_COMPOSITES_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderReplicatedCompositesFeaturesEXT", 1000564000, 1);
static DEVICE_SHADER_SM_BUILTINS_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceShaderSMBuiltinsFeaturesNV", 1000154000, 1);
static DEVICE_SHADER_SPLIT_BARRIER_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderSplitBarrierFeaturesEXT", 1000305000, 1);
static DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderSubgroupExtendedTypesFeaturesKHR", 1000175000, 1);
static DEVICE_SHADER_SUBGROUP_PARTITIONED_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderSubgroupPartitionedFeaturesEXT", 1000662000, 1);
static DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderSubgroupRotateFeaturesKHR", 1000416000, 2);
static DEVICE_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR", 1000323000, 1);
static DEVICE_SHADER_TILE_IMAGE_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderTileImageFeaturesEXT", 1000395000, 3);
static DEVICE_SHADER_UNIFORM_BUFFER_UNSIZED_ARRAY_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT", 1000642000, 1);
static DEVICE_SHADER_UNTYPED_POINTERS_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceShaderUntypedPointersFeaturesKHR", 1000387000, 1);
static DEVICE_SHADING_RATE_IMAGE_FEATURES_NV: Structure =
    Structure("VkPhysicalDeviceShadingRateImageFeaturesNV", 1000164001, 2);
static DEVICE_TENSOR_FEATURES_ARM: Structure =
    Structure("VkPhysicalDeviceTensorFeaturesARM", 1000460009, 6);
static DEVICE_TILE_SHADING_FEATURES_QCOM: Structure =
    Structure("VkPhysicalDeviceTileShadingFeaturesQCOM", 1000309000, 14);
static DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT: Structure =
    Structure("VkPhysicalDeviceTransformFeedbackFeaturesEXT", 1000028000, 2);
static DEVICE_UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceUniformBufferStandardLayoutFeaturesKHR", 1000253000, 1);
static DEVICE_VARIABLE_POINTER_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceVariablePointerFeaturesKHR", 1000120000, 2);
static DEVICE_VARIABLE_POINTERS_FEATURES: Structure =
    Structure("VkPhysicalDeviceVariablePointersFeatures", 1000120000, 2);
static DEVICE_VULKAN11_FEATURES: Structure = Structure("VkPhysicalDeviceVulkan11Features", 49, 12);
static DEVICE_VULKAN12_FEATURES: Structure = Structure("VkPhysicalDeviceVulkan12Features", 51, 47);
static DEVICE_VULKAN13_FEATURES: Structure = Structure("VkPhysicalDeviceVulkan13Features", 53, 15);
static DEVICE_VULKAN14_FEATURES: Structure = Structure("VkPhysicalDeviceVulkan14Features", 55, 21);
static DEVICE_VULKAN_MEMORY_MODEL_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceVulkanMemoryModelFeaturesKHR", 1000211000, 3);
static DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR", 1000336000, 4);
static DEVICE_ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES_KHR: Structure =
    Structure("VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeaturesKHR", 1000325000, 1);
const VK_SHADER_STAGE_ALL: Flag = Flag("VK_SHADER_STAGE_ALL", 0x7fffffff);
const VK_SHADER_STAGE_ALL_GRAPHICS: Flag = Flag("VK_SHADER_STAGE_ALL_GRAPHICS", 0x1f);
const VK_SHADER_STAGE_ANY_HIT_BIT_KHR: Flag = Flag("VK_SHADER_STAGE_ANY_HIT_BIT_KHR", 0x200);
const VK_SHADER_STAGE_ANY_HIT_BIT_NV: Flag = Flag("VK_SHADER_STAGE_ANY_HIT_BIT_NV", 0x200);
const VK_SHADER_STAGE_CALLABLE_BIT_KHR: Flag = Flag("VK_SHADER_STAGE_CALLABLE_BIT_KHR", 0x2000);
const VK_SHADER_STAGE_CALLABLE_BIT_NV: Flag = Flag("VK_SHADER_STAGE_CALLABLE_BIT_NV", 0x2000);
const VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR: Flag =
    Flag("VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR", 0x400);
const VK_SHADER_STAGE_CLOSEST_HIT_BIT_NV: Flag = Flag("VK_SHADER_STAGE_CLOSEST_HIT_BIT_NV", 0x400);
const VK_SHADER_STAGE_CLUSTER_CULLING_BIT_HUAWEI: Flag =
    Flag("VK_SHADER_STAGE_CLUSTER_CULLING_BIT_HUAWEI", 0x80000);
const VK_SHADER_STAGE_COMPUTE_BIT: Flag = Flag("VK_SHADER_STAGE_COMPUTE_BIT", 0x20);
const VK_SHADER_STAGE_FRAGMENT_BIT: Flag = Flag("VK_SHADER_STAGE_FRAGMENT_BIT", 0x10);
const VK_SHADER_STAGE_GEOMETRY_BIT: Flag = Flag("VK_SHADER_STAGE_GEOMETRY_BIT", 0x8);
const VK_SHADER_STAGE_INTERSECTION_BIT_KHR: Flag =
    Flag("VK_SHADER_STAGE_INTERSECTION_BIT_KHR", 0x1000);
const VK_SHADER_STAGE_INTERSECTION_BIT_NV: Flag =
    Flag("VK_SHADER_STAGE_INTERSECTION_BIT_NV", 0x1000);
const VK_SHADER_STAGE_MESH_BIT_EXT: Flag = Flag("VK_SHADER_STAGE_MESH_BIT_EXT", 0x80);
const VK_SHADER_STAGE_MESH_BIT_NV: Flag = Flag("VK_SHADER_STAGE_MESH_BIT_NV", 0x80);
const VK_SHADER_STAGE_MISS_BIT_KHR: Flag = Flag("VK_SHADER_STAGE_MISS_BIT_KHR", 0x800);
const VK_SHADER_STAGE_MISS_BIT_NV: Flag = Flag("VK_SHADER_STAGE_MISS_BIT_NV", 0x800);
const VK_SHADER_STAGE_RAYGEN_BIT_KHR: Flag = Flag("VK_SHADER_STAGE_RAYGEN_BIT_KHR", 0x100);
const VK_SHADER_STAGE_RAYGEN_BIT_NV: Flag = Flag("VK_SHADER_STAGE_RAYGEN_BIT_NV", 0x100);
const VK_SHADER_STAGE_RESERVED_15_BIT_NV: Flag = Flag("VK_SHADER_STAGE_RESERVED_15_BIT_NV", 0x8000);
const VK_SHADER_STAGE_RESERVED_16_BIT_HUAWEI: Flag =
    Flag("VK_SHADER_STAGE_RESERVED_16_BIT_HUAWEI", 0x10000);
const VK_SHADER_STAGE_SUBPASS_SHADING_BIT_HUAWEI: Flag =
    Flag("VK_SHADER_STAGE_SUBPASS_SHADING_BIT_HUAWEI", 0x4000);
const VK_SHADER_STAGE_TASK_BIT_EXT: Flag = Flag("VK_SHADER_STAGE_TASK_BIT_EXT", 0x40);
const VK_SHADER_STAGE_TASK_BIT_NV: Flag = Flag("VK_SHADER_STAGE_TASK_BIT_NV", 0x40);
const VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT: Flag =
    Flag("VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT", 0x2);
const VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT: Flag =
    Flag("VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT", 0x4);
const VK_SHADER_STAGE_VERTEX_BIT: Flag = Flag("VK_SHADER_STAGE_VERTEX_BIT", 0x1);
const VK_SUBGROUP_FEATURE_ARITHMETIC_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_ARITHMETIC_BIT", 0x4);
const VK_SUBGROUP_FEATURE_BALLOT_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_BALLOT_BIT", 0x8);
const VK_SUBGROUP_FEATURE_BASIC_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_BASIC_BIT", 0x1);
const VK_SUBGROUP_FEATURE_CLUSTERED_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_CLUSTERED_BIT", 0x40);
const VK_SUBGROUP_FEATURE_PARTITIONED_BIT_EXT: Flag =
    Flag("VK_SUBGROUP_FEATURE_PARTITIONED_BIT_EXT", 0x100);
const VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV: Flag =
    Flag("VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV", 0x100);
const VK_SUBGROUP_FEATURE_QUAD_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_QUAD_BIT", 0x80);
const VK_SUBGROUP_FEATURE_ROTATE_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_ROTATE_BIT", 0x200);
const VK_SUBGROUP_FEATURE_ROTATE_BIT_KHR: Flag = Flag("VK_SUBGROUP_FEATURE_ROTATE_BIT_KHR", 0x200);
const VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT: Flag =
    Flag("VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT", 0x400);
const VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT_KHR: Flag =
    Flag("VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT_KHR", 0x400);
const VK_SUBGROUP_FEATURE_SHUFFLE_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_SHUFFLE_BIT", 0x10);
const VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT: Flag =
    Flag("VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT", 0x20);
const VK_SUBGROUP_FEATURE_VOTE_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_VOTE_BIT", 0x2);
pub(crate) static DESCRIPTOR_BINDING_ACCELERATION_STRUCTURE_UPDATE_AFTER_BIND: &[Route] = &[Route(
    Extension("VK_KHR_acceleration_structure"),
    Feature(
        &DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR,
        "descriptorBindingAccelerationStructureUpdateAfterBind",
        4,
    ),
)];
pub(crate) static DESCRIPTOR_BINDING_INLINE_UNIFORM_BLOCK_UPDATE_AFTER_BIND: &[Route] = &[
    Route(
        Core(1, 3),
        Feature(&DEVICE_VULKAN13_FEATURES, "descriptorBindingInlineUniformBlockUpdateAfterBind", 2),
    ),
    Route(
        Extension("VK_EXT_inline_uniform_block"),
        Feature(
            &DEVICE_INLINE_UNIFORM_BLOCK_FEATURES_EXT,
            "descriptorBindingInlineUniformBlockUpdateAfterBind",
            1,
        ),
    ),
];
pub(crate) static DESCRIPTOR_BINDING_PARTIALLY_BOUND: &[Route] = &[
    Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "descriptorBindingPartiallyBound", 27)),
    Route(
        Extension("VK_EXT_descriptor_indexing"),
        Feature(&DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT, "descriptorBindingPartiallyBound", 17),
    ),
];
pub(crate) static DESCRIPTOR_BINDING_SAMPLED_IMAGE_UPDATE_AFTER_BIND: &[Route] = &[
    Route(
        Core(1, 2),
        Feature(&DEVICE_VULKAN12_FEATURES, "descriptorBindingSampledImageUpdateAfterBind", 21),
    ),
    Route(
        Extension("VK_EXT_descriptor_indexing"),
        Feature(
            &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
            "descriptorBindingSampledImageUpdateAfterBind",
            11,
        ),
    ),
];
pub(crate) static DESCRIPTOR_BINDING_STORAGE_BUFFER_UPDATE_AFTER_BIND: &[Route] = &[
    Route(
        Core(1, 2),
        Feature(&DEVICE_VULKAN12_FEATURES, "descriptorBindingStorageBufferUpdateAfterBind", 23),
    ),
    Route(
        Extension("VK_EXT_descriptor_indexing"),
        Feature(
            &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
            "descriptorBindingStorageBufferUpdateAfterBind",
            13,
        ),
    ),
];
pub(crate) static DESCRIPTOR_BINDING_STORAGE_IMAGE_UPDATE_AFTER_BIND: &[Route] = &[
    Route(
        Core(1, 2),
        Feature(&DEVICE_VULKAN12_FEATURES, "descriptorBindingStorageImageUpdateAfterBind", 22),
    ),
    Route(
        Extension("VK_EXT_descriptor_indexing"),
        Feature(
            &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
            "descriptorBindingStorageImageUpdateAfterBind",
            12,
        ),
    ),
];
pub(crate) static DESCRIPTOR_BINDING_STORAGE_TENSOR_UPDATE_AFTER_BIND: &[Route] = &[Route(
    Extension("VK_ARM_tensors"),
    Feature(&DEVICE_TENSOR_FEATURES_ARM, "descriptorBindingStorageTensorUpdateAfterBind", 4),
)];
pub(crate) static DESCRIPTOR_BINDING_STORAGE_TEXEL_BUFFER_UPDATE_AFTER_BIND: &[Route] = &[
    Route(
        Core(1, 2),
        Feature(
            &DEVICE_VULKAN12_FEATURES,
            "descriptorBindingStorageTexelBufferUpdateAfterBind",
            25,
        ),
    ),
    Route(
        Extension("VK_EXT_descriptor_indexing"),
        Feature(
            &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
            "descriptorBindingStorageTexelBufferUpdateAfterBind",
            15,
        ),
    ),
];
pub(crate) static DESCRIPTOR_BINDING_UNIFORM_BUFFER_UPDATE_AFTER_BIND: &[Route] = &[
    Route(
        Core(1, 2),
        Feature(&DEVICE_VULKAN12_FEATURES, "descriptorBindingUniformBufferUpdateAfterBind", 20),
    ),
    Route(
        Extension("VK_EXT_descriptor_indexing"),
        Feature(
            &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
            "descriptorBindingUniformBufferUpdateAfterBind",
            10,
        ),
    ),
];
pub(crate) static DESCRIPTOR_BINDING_UNIFORM_TEXEL_BUFFER_UPDATE_AFTER_BIND: &[Route] = &[
    Route(
        Core(1, 2),
        Feature(
            &DEVICE_VULKAN12_FEATURES,
            "descriptorBindingUniformTexelBufferUpdateAfterBind",
            24,
        ),
    ),
    Route(
        Extension("VK_EXT_descriptor_indexing"),
        Feature(
            &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
            "descriptorBindingUniformTexelBufferUpdateAfterBind",
            14,
        ),
    ),
];
pub(crate) static DESCRIPTOR_BINDING_UPDATE_UNUSED_WHILE_PENDING: &[Route] = &[
    Route(
        Core(1, 2),
        Feature(&DEVICE_VULKAN12_FEATURES, "descriptorBindingUpdateUnusedWhilePending", 26),
    ),
    Route(
        Extension("VK_EXT_descriptor_indexing"),
        Feature(
            &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
            "descriptorBindingUpdateUnusedWhilePending",
            16,
        ),
    ),
];
pub(crate) static DESCRIPTOR_BINDING_VARIABLE_DESCRIPTOR_COUNT: &[Route] = &[
    Route(
        Core(1, 2),
        Feature(&DEVICE_VULKAN12_FEATURES, "descriptorBindingVariableDescriptorCount", 28),
    ),
    Route(
        Extension("VK_EXT_descriptor_indexing"),
        Feature(
            &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
            "descriptorBindingVariableDescriptorCount",
            18,
        ),
    ),
];
pub(crate) static DYNAMIC_RENDERING_LOCAL_READ: &[Route] = &[
    Route(Core(1, 4), Feature(&DEVICE_VULKAN14_FEATURES, "dynamicRenderingLocalRead", 14)),
    Route(
        Extension("VK_KHR_dynamic_rendering_local_read"),
        Feature(&DEVICE_DYNAMIC_RENDERING_LOCAL_READ_FEATURES_KHR, "dynamicRenderingLocalRead", 0),
    ),
];
pub(crate) static FRAGMENT_STORES_AND_ATOMICS: &[Route] =
    &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "fragmentStoresAndAtomics", 26))];
pub(crate) static INLINE_UNIFORM_BLOCK: &[Route] = &[
    Route(Core(1, 3), Feature(&DEVICE_VULKAN13_FEATURES, "inlineUniformBlock", 1)),
    Route(
        Extension("VK_EXT_inline_uniform_block"),
        Feature(&DEVICE_INLINE_UNIFORM_BLOCK_FEATURES_EXT, "inlineUniformBlock", 0),
    ),
];
pub(crate) static MAINTENANCE4: &[Route] = &[
    Route(Core(1, 3), Feature(&DEVICE_VULKAN13_FEATURES, "maintenance4", 14)),
    Route(
        Extension("VK_KHR_maintenance4"),
        Feature(&DEVICE_MAINTENANCE4_FEATURES_KHR, "maintenance4", 0),
    ),
];
pub(crate) static MAINTENANCE8: &[Route] = &[Route(
    Extension("VK_KHR_maintenance8"),
    Feature(&DEVICE_MAINTENANCE8_FEATURES_KHR, "maintenance8", 0),
)];
pub(crate) static MAINTENANCE9: &[Route] = &[Route(
    Extension("VK_KHR_maintenance9"),
    Feature(&DEVICE_MAINTENANCE9_FEATURES_KHR, "maintenance9", 0),
)];
pub(crate) static MESH_SHADER: &[Route] = &[Route(
    Extension("VK_EXT_mesh_shader"),
    Feature(&DEVICE_MESH_SHADER_FEATURES_EXT, "meshShader", 1),
)];
pub(crate) static MESH_SHADER_NV: &[Route] = &[Route(
    Extension("VK_NV_mesh_shader"),
    Feature(&DEVICE_MESH_SHADER_FEATURES_NV, "meshShader", 1),
)];
pub(crate) static MUTABLE_DESCRIPTOR_TYPE: &[Route] = &[
    Route(
        Extension("VK_VALVE_mutable_descriptor_type"),
        Feature(&DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_VALVE, "mutableDescriptorType", 0),
    ),
    Route(
        Extension("VK_EXT_mutable_descriptor_type"),
        Feature(&DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_EXT, "mutableDescriptorType", 0),
    ),
];
pub(crate) static SCALAR_BLOCK_LAYOUT: &[Route] = &[
    Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "scalarBlockLayout", 31)),
    Route(
        Extension("VK_EXT_scalar_block_layout"),
        Feature(&DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES_EXT, "scalarBlockLayout", 0),
    ),
];
pub(crate) static SHADER_BUFFER_FLOAT16_ATOMIC_ADD: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float2"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT, "shaderBufferFloat16AtomicAdd", 1),
)];
pub(crate) static SHADER_BUFFER_FLOAT16_ATOMIC_MIN_MAX: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float2"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT, "shaderBufferFloat16AtomicMinMax", 2),
)];
pub(crate) static SHADER_BUFFER_FLOAT16_ATOMICS: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float2"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT, "shaderBufferFloat16Atomics", 0),
)];
pub(crate) static SHADER_BUFFER_FLOAT32_ATOMIC_ADD: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, "shaderBufferFloat32AtomicAdd", 1),
)];
pub(crate) static SHADER_BUFFER_FLOAT32_ATOMIC_MIN_MAX: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float2"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT, "shaderBufferFloat32AtomicMinMax", 3),
)];
pub(crate) static SHADER_BUFFER_FLOAT32_ATOMICS: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, "shaderBufferFloat32Atomics", 0),
)];
pub(crate) static SHADER_BUFFER_FLOAT64_ATOMIC_ADD: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, "shaderBufferFloat64AtomicAdd", 3),
)];
pub(crate) static SHADER_BUFFER_FLOAT64_ATOMIC_MIN_MAX: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float2"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT, "shaderBufferFloat64AtomicMinMax", 4),
)];
pub(crate) static SHADER_BUFFER_FLOAT64_ATOMICS: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, "shaderBufferFloat64Atomics", 2),
)];
pub(crate) static SHADER_BUFFER_INT64_ATOMICS: &[Route] = &[
    Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "shaderBufferInt64Atomics", 5)),
    Route(
        Extension("VK_KHR_shader_atomic_int64"),
        Feature(&DEVICE_SHADER_ATOMIC_INT64_FEATURES_KHR, "shaderBufferInt64Atomics", 0),
    ),
];
pub(crate) static SHADER_DEVICE_CLOCK: &[Route] = &[Route(
    Extension("VK_KHR_shader_clock"),
    Feature(&DEVICE_SHADER_CLOCK_FEATURES_KHR, "shaderDeviceClock", 1),
)];
pub(crate) static SHADER_EARLY_AND_LATE_FRAGMENT_TESTS: &[Route] = &[Route(
    Extension("VK_AMD_shader_early_and_late_fragment_tests"),
    Feature(
        &DEVICE_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS_FEATURES_AMD,
        "shaderEarlyAndLateFragmentTests",
        0,
    ),
)];
pub(crate) static SHADER_IMAGE_FLOAT32_ATOMIC_ADD: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, "shaderImageFloat32AtomicAdd", 9),
)];
pub(crate) static SHADER_IMAGE_FLOAT32_ATOMIC_MIN_MAX: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float2"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT, "shaderImageFloat32AtomicMinMax", 10),
)];
pub(crate) static SHADER_IMAGE_FLOAT32_ATOMICS: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, "shaderImageFloat32Atomics", 8),
)];
pub(crate) static SHADER_IMAGE_INT64_ATOMICS: &[Route] = &[Route(
    Extension("VK_EXT_shader_image_atomic_int64"),
    Feature(&DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT, "shaderImageInt64Atomics", 0),
)];
pub(crate) static SHADER_RELAXED_EXTENDED_INSTRUCTION: &[Route] = &[Route(
    Extension("VK_KHR_shader_relaxed_extended_instruction"),
    Feature(
        &DEVICE_SHADER_RELAXED_EXTENDED_INSTRUCTION_FEATURES_KHR,
        "shaderRelaxedExtendedInstruction",
        0,
    ),
)];
pub(crate) static SHADER_SHARED_FLOAT16_ATOMIC_ADD: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float2"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT, "shaderSharedFloat16AtomicAdd", 6),
)];
pub(crate) static SHADER_SHARED_FLOAT16_ATOMIC_MIN_MAX: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float2"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT, "shaderSharedFloat16AtomicMinMax", 7),
)];
pub(crate) static SHADER_SHARED_FLOAT16_ATOMICS: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float2"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT, "shaderSharedFloat16Atomics", 5),
)];
pub(crate) static SHADER_SHARED_FLOAT32_ATOMIC_ADD: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, "shaderSharedFloat32AtomicAdd", 5),
)];
pub(crate) static SHADER_SHARED_FLOAT32_ATOMIC_MIN_MAX: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float2"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT, "shaderSharedFloat32AtomicMinMax", 8),
)];
pub(crate) static SHADER_SHARED_FLOAT32_ATOMICS: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, "shaderSharedFloat32Atomics", 4),
)];
pub(crate) static SHADER_SHARED_FLOAT64_ATOMIC_ADD: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, "shaderSharedFloat64AtomicAdd", 7),
)];
pub(crate) static SHADER_SHARED_FLOAT64_ATOMIC_MIN_MAX: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float2"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT, "shaderSharedFloat64AtomicMinMax", 9),
)];
pub(crate) static SHADER_SHARED_FLOAT64_ATOMICS: &[Route] = &[Route(
    Extension("VK_EXT_shader_atomic_float"),
    Feature(&DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, "shaderSharedFloat64Atomics", 6),
)];
pub(crate) static SHADER_SHARED_INT64_ATOMICS: &[Route] = &[
    Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "shaderSharedInt64Atomics", 6)),
    Route(
        Extension("VK_KHR_shader_atomic_int64"),
        Feature(&DEVICE_SHADER_ATOMIC_INT64_FEATURES_KHR, "shaderSharedInt64Atomics", 1),
    ),
];
pub(crate) static SHADER_SUBGROUP_CLOCK: &[Route] = &[Route(
    Extension("VK_KHR_shader_clock"),
    Feature(&DEVICE_SHADER_CLOCK_FEATURES_KHR, "shaderSubgroupClock", 0),
)];
pub(crate) static SHADER_SUBGROUP_EXTENDED_TYPES: &[Route] = &[
    Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "shaderSubgroupExtendedTypes", 34)),
    Route(
        Extension("VK_KHR_shader_subgroup_extended_types"),
        Feature(
            &DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES_KHR,
            "shaderSubgroupExtendedTypes",
            0,
        ),
    ),
];
pub(crate) static SHADER_SUBGROUP_ROTATE_CLUSTERED: &[Route] = &[
    Route(Core(1, 4), Feature(&DEVICE_VULKAN14_FEATURES, "shaderSubgroupRotateClustered", 2)),
    Route(
        Extension("VK_KHR_shader_subgroup_rotate"),
        Feature(&DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES_KHR, "shaderSubgroupRotateClustered", 1),
    ),
];
pub(crate) static SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW: &[Route] = &[Route(
    Extension("VK_KHR_shader_subgroup_uniform_control_flow"),
    Feature(
        &DEVICE_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW_FEATURES_KHR,
        "shaderSubgroupUniformControlFlow",
        0,
    ),
)];
pub(crate) static SHADER_UNIFORM_BUFFER_UNSIZED_ARRAY: &[Route] = &[Route(
    Extension("VK_EXT_shader_uniform_buffer_unsized_array"),
    Feature(
        &DEVICE_SHADER_UNIFORM_BUFFER_UNSIZED_ARRAY_FEATURES_EXT,
        "shaderUniformBufferUnsizedArray",
        0,
    ),
)];
pub(crate) static SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY: &[Route] = &[
    Route(
        Core(1, 3),
        Feature(&DEVICE_VULKAN13_FEATURES, "shaderZeroInitializeWorkgroupMemory", 11),
    ),
    Route(
        Extension("VK_KHR_zero_initialize_workgroup_memory"),
        Feature(
            &DEVICE_ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES_KHR,
            "shaderZeroInitializeWorkgroupMemory",
            0,
        ),
    ),
];
pub(crate) static SUBGROUP_QUAD_OPERATIONS_IN_ALL_STAGES: &[Route] = &[
    Route(
        Core(1, 2),
        Property(
            "VkPhysicalDeviceVulkan11Properties",
            "subgroupQuadOperationsInAllStages",
            VK_TRUE,
        ),
    ),
    Route(
        Core(1, 1),
        Property("VkPhysicalDeviceSubgroupProperties", "quadOperationsInAllStages", VK_TRUE),
    ),
];
pub(crate) static SUBGROUP_SUPPORTED_STAGES: &[Route] = &[
    Route(
        Core(1, 2),
        Property("VkPhysicalDeviceVulkan11Properties", "subgroupSupportedStages", VK_TRUE),
    ),
    Route(Core(1, 1), Property("VkPhysicalDeviceSubgroupProperties", "supportedStages", VK_TRUE)),
];
pub(crate) static TASK_SHADER: &[Route] = &[Route(
    Extension("VK_EXT_mesh_shader"),
    Feature(&DEVICE_MESH_SHADER_FEATURES_EXT, "taskShader", 0),
)];
pub(crate) static TASK_SHADER_NV: &[Route] = &[Route(
    Extension("VK_NV_mesh_shader"),
    Feature(&DEVICE_MESH_SHADER_FEATURES_NV, "taskShader", 0),
)];
pub(crate) static UNIFORM_BUFFER_STANDARD_LAYOUT: &[Route] = &[
    Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "uniformBufferStandardLayout", 33)),
    Route(
        Extension("VK_KHR_uniform_buffer_standard_layout"),
        Feature(
            &DEVICE_UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES_KHR,
            "uniformBufferStandardLayout",
            0,
        ),
    ),
];
pub(crate) static VERTEX_PIPELINE_STORES_AND_ATOMICS: &[Route] =
    &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "vertexPipelineStoresAndAtomics", 25))];
pub(crate) static WORKGROUP_MEMORY_EXPLICIT_LAYOUT_SCALAR_BLOCK_LAYOUT: &[Route] = &[Route(
    Extension("VK_KHR_workgroup_memory_explicit_layout"),
    Feature(
        &DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR,
        "workgroupMemoryExplicitLayoutScalarBlockLayout",
        1,
    ),
)];

/// By number, ascending.
pub(crate) static CAPABILITIES: &[(u32, &[Route])] = &[
    (0, &[Route(Core(1, 0), Nothing)]),
    (1, &[Route(Core(1, 0), Nothing)]),
    (2, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "geometryShader", 4))]),
    (3, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "tessellationShader", 5))]),
    (
        9,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "shaderFloat16", 7)),
            Route(
                Extension("VK_KHR_shader_float16_int8"),
                Feature(&DEVICE_SHADER_FLOAT16_INT8_FEATURES_KHR, "shaderFloat16", 0),
            ),
            Route(Extension("VK_AMD_gpu_shader_half_float"), Nothing),
        ],
    ),
    (10, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderFloat64", 39))]),
    (11, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderInt64", 40))]),
    (
        12,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "shaderBufferInt64Atomics", 5)),
            Route(
                Extension("VK_KHR_shader_atomic_int64"),
                Feature(&DEVICE_SHADER_ATOMIC_INT64_FEATURES_KHR, "shaderBufferInt64Atomics", 0),
            ),
            Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "shaderSharedInt64Atomics", 6)),
            Route(
                Extension("VK_KHR_shader_atomic_int64"),
                Feature(&DEVICE_SHADER_ATOMIC_INT64_FEATURES_KHR, "shaderSharedInt64Atomics", 1),
            ),
            Route(
                Extension("VK_EXT_shader_image_atomic_int64"),
                Feature(
                    &DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT,
                    "shaderImageInt64Atomics",
                    0,
                ),
            ),
        ],
    ),
    (22, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderInt16", 41))]),
    (
        23,
        &[Route(
            Core(1, 0),
            Feature(&DEVICE_FEATURES, "shaderTessellationAndGeometryPointSize", 27),
        )],
    ),
    (
        24,
        &[Route(
            Core(1, 0),
            Feature(&DEVICE_FEATURES, "shaderTessellationAndGeometryPointSize", 27),
        )],
    ),
    (25, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderImageGatherExtended", 28))]),
    (27, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderStorageImageMultisample", 30))]),
    (
        28,
        &[Route(
            Core(1, 0),
            Feature(&DEVICE_FEATURES, "shaderUniformBufferArrayDynamicIndexing", 33),
        )],
    ),
    (
        29,
        &[Route(
            Core(1, 0),
            Feature(&DEVICE_FEATURES, "shaderSampledImageArrayDynamicIndexing", 34),
        )],
    ),
    (
        30,
        &[Route(
            Core(1, 0),
            Feature(&DEVICE_FEATURES, "shaderStorageBufferArrayDynamicIndexing", 35),
        )],
    ),
    (
        31,
        &[Route(
            Core(1, 0),
            Feature(&DEVICE_FEATURES, "shaderStorageImageArrayDynamicIndexing", 36),
        )],
    ),
    (32, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderClipDistance", 37))]),
    (33, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderCullDistance", 38))]),
    (34, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "imageCubeArray", 2))]),
    (35, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "sampleRateShading", 6))]),
    (
        39,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "shaderInt8", 8)),
            Route(
                Extension("VK_KHR_shader_float16_int8"),
                Feature(&DEVICE_SHADER_FLOAT16_INT8_FEATURES_KHR, "shaderInt8", 1),
            ),
        ],
    ),
    (40, &[Route(Core(1, 0), Nothing)]),
    (41, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderResourceResidency", 42))]),
    (42, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderResourceMinLod", 43))]),
    (43, &[Route(Core(1, 0), Nothing)]),
    (44, &[Route(Core(1, 0), Nothing)]),
    (45, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "imageCubeArray", 2))]),
    (46, &[Route(Core(1, 0), Nothing)]),
    (47, &[Route(Core(1, 0), Nothing)]),
    (48, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderStorageImageMultisample", 30))]),
    (49, &[Route(Core(1, 0), Nothing)]),
    (50, &[Route(Core(1, 0), Nothing)]),
    (51, &[Route(Core(1, 0), Nothing)]),
    (52, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "sampleRateShading", 6))]),
    (
        53,
        &[Route(
            Extension("VK_EXT_transform_feedback"),
            Feature(&DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT, "transformFeedback", 0),
        )],
    ),
    (
        54,
        &[Route(
            Extension("VK_EXT_transform_feedback"),
            Feature(&DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT, "geometryStreams", 1),
        )],
    ),
    (
        55,
        &[
            Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderStorageImageReadWithoutFormat", 31)),
            Route(Core(1, 3), Nothing),
            Route(Extension("VK_KHR_format_feature_flags2"), Nothing),
        ],
    ),
    (
        56,
        &[
            Route(
                Core(1, 0),
                Feature(&DEVICE_FEATURES, "shaderStorageImageWriteWithoutFormat", 32),
            ),
            Route(Core(1, 3), Nothing),
            Route(Extension("VK_KHR_format_feature_flags2"), Nothing),
        ],
    ),
    (57, &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "multiViewport", 18))]),
    (
        61,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan11Properties",
                    "subgroupSupportedOperations",
                    VK_SUBGROUP_FEATURE_BASIC_BIT,
                ),
            ),
            Route(
                Core(1, 1),
                Property(
                    "VkPhysicalDeviceSubgroupProperties",
                    "supportedOperations",
                    VK_SUBGROUP_FEATURE_BASIC_BIT,
                ),
            ),
        ],
    ),
    (
        62,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan11Properties",
                    "subgroupSupportedOperations",
                    VK_SUBGROUP_FEATURE_VOTE_BIT,
                ),
            ),
            Route(
                Core(1, 1),
                Property(
                    "VkPhysicalDeviceSubgroupProperties",
                    "supportedOperations",
                    VK_SUBGROUP_FEATURE_VOTE_BIT,
                ),
            ),
        ],
    ),
    (
        63,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan11Properties",
                    "subgroupSupportedOperations",
                    VK_SUBGROUP_FEATURE_ARITHMETIC_BIT,
                ),
            ),
            Route(
                Core(1, 1),
                Property(
                    "VkPhysicalDeviceSubgroupProperties",
                    "supportedOperations",
                    VK_SUBGROUP_FEATURE_ARITHMETIC_BIT,
                ),
            ),
        ],
    ),
    (
        64,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan11Properties",
                    "subgroupSupportedOperations",
                    VK_SUBGROUP_FEATURE_BALLOT_BIT,
                ),
            ),
            Route(
                Core(1, 1),
                Property(
                    "VkPhysicalDeviceSubgroupProperties",
                    "supportedOperations",
                    VK_SUBGROUP_FEATURE_BALLOT_BIT,
                ),
            ),
        ],
    ),
    (
        65,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan11Properties",
                    "subgroupSupportedOperations",
                    VK_SUBGROUP_FEATURE_SHUFFLE_BIT,
                ),
            ),
            Route(
                Core(1, 1),
                Property(
                    "VkPhysicalDeviceSubgroupProperties",
                    "supportedOperations",
                    VK_SUBGROUP_FEATURE_SHUFFLE_BIT,
                ),
            ),
        ],
    ),
    (
        66,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan11Properties",
                    "subgroupSupportedOperations",
                    VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT,
                ),
            ),
            Route(
                Core(1, 1),
                Property(
                    "VkPhysicalDeviceSubgroupProperties",
                    "supportedOperations",
                    VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT,
                ),
            ),
        ],
    ),
    (
        67,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan11Properties",
                    "subgroupSupportedOperations",
                    VK_SUBGROUP_FEATURE_CLUSTERED_BIT,
                ),
            ),
            Route(
                Core(1, 1),
                Property(
                    "VkPhysicalDeviceSubgroupProperties",
                    "supportedOperations",
                    VK_SUBGROUP_FEATURE_CLUSTERED_BIT,
                ),
            ),
        ],
    ),
    (
        68,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan11Properties",
                    "subgroupSupportedOperations",
                    VK_SUBGROUP_FEATURE_QUAD_BIT,
                ),
            ),
            Route(
                Core(1, 1),
                Property(
                    "VkPhysicalDeviceSubgroupProperties",
                    "supportedOperations",
                    VK_SUBGROUP_FEATURE_QUAD_BIT,
                ),
            ),
        ],
    ),
    (69, &[Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "shaderOutputLayer", 45))]),
    (70, &[Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "shaderOutputViewportIndex", 44))]),
    (
        4165,
        &[Route(
            Extension("VK_ARM_shader_core_builtins"),
            Feature(&DEVICE_SHADER_CORE_BUILTINS_FEATURES_ARM, "shaderCoreBuiltins", 0),
        )],
    ),
    (
        4166,
        &[Route(
            Extension("VK_EXT_shader_tile_image"),
            Feature(&DEVICE_SHADER_TILE_IMAGE_FEATURES_EXT, "shaderTileImageColorReadAccess", 0),
        )],
    ),
    (
        4167,
        &[Route(
            Extension("VK_EXT_shader_tile_image"),
            Feature(&DEVICE_SHADER_TILE_IMAGE_FEATURES_EXT, "shaderTileImageDepthReadAccess", 1),
        )],
    ),
    (
        4168,
        &[Route(
            Extension("VK_EXT_shader_tile_image"),
            Feature(&DEVICE_SHADER_TILE_IMAGE_FEATURES_EXT, "shaderTileImageStencilReadAccess", 2),
        )],
    ),
    (
        4174,
        &[Route(
            Extension("VK_ARM_tensors"),
            Feature(&DEVICE_TENSOR_FEATURES_ARM, "shaderTensorAccess", 1),
        )],
    ),
    (
        4175,
        &[Route(
            Extension("VK_ARM_tensors"),
            Feature(&DEVICE_TENSOR_FEATURES_ARM, "shaderStorageTensorArrayDynamicIndexing", 2),
        )],
    ),
    (
        4176,
        &[Route(
            Extension("VK_ARM_tensors"),
            Feature(&DEVICE_TENSOR_FEATURES_ARM, "shaderStorageTensorArrayNonUniformIndexing", 3),
        )],
    ),
    (
        4191,
        &[Route(
            Extension("VK_ARM_data_graph"),
            Feature(&DEVICE_DATA_GRAPH_FEATURES_ARM, "dataGraph", 0),
        )],
    ),
    (
        4212,
        &[Route(
            Extension("VK_EXT_shader_float8"),
            Feature(&DEVICE_SHADER_FLOAT8_FEATURES_EXT, "shaderFloat8", 0),
        )],
    ),
    (
        4213,
        &[Route(
            Extension("VK_EXT_shader_float8"),
            Feature(&DEVICE_SHADER_FLOAT8_FEATURES_EXT, "shaderFloat8CooperativeMatrix", 1),
        )],
    ),
    (
        4228,
        &[Route(
            Extension("VK_EXT_shader_ocp_microscaling_types"),
            Feature(&DEVICE_SHADER_OCP_MICROSCALING_TYPES_FEATURES_EXT, "shaderFloat6", 1),
        )],
    ),
    (
        4229,
        &[Route(
            Extension("VK_EXT_shader_ocp_microscaling_types"),
            Feature(&DEVICE_SHADER_OCP_MICROSCALING_TYPES_FEATURES_EXT, "shaderFloat4", 0),
        )],
    ),
    (
        4230,
        &[Route(
            Extension("VK_EXT_shader_ocp_microscaling_types"),
            Feature(
                &DEVICE_SHADER_OCP_MICROSCALING_TYPES_FEATURES_EXT,
                "shaderFloat8UnsignedE8M0",
                2,
            ),
        )],
    ),
    (
        4231,
        &[Route(
            Extension("VK_EXT_shader_ocp_microscaling_types"),
            Feature(&DEVICE_SHADER_OCP_MICROSCALING_TYPES_FEATURES_EXT, "shaderMXInt8", 3),
        )],
    ),
    (
        4232,
        &[
            Route(
                Extension("VK_EXT_shader_ocp_microscaling_types"),
                Feature(&DEVICE_SHADER_OCP_MICROSCALING_TYPES_FEATURES_EXT, "shaderFloat4", 0),
            ),
            Route(
                Extension("VK_EXT_shader_ocp_microscaling_types"),
                Feature(&DEVICE_SHADER_OCP_MICROSCALING_TYPES_FEATURES_EXT, "shaderFloat6", 1),
            ),
        ],
    ),
    (
        4422,
        &[
            Route(
                Extension("VK_KHR_fragment_shading_rate"),
                Feature(
                    &DEVICE_FRAGMENT_SHADING_RATE_FEATURES_KHR,
                    "pipelineFragmentShadingRate",
                    0,
                ),
            ),
            Route(
                Extension("VK_KHR_fragment_shading_rate"),
                Feature(
                    &DEVICE_FRAGMENT_SHADING_RATE_FEATURES_KHR,
                    "primitiveFragmentShadingRate",
                    1,
                ),
            ),
            Route(
                Extension("VK_KHR_fragment_shading_rate"),
                Feature(
                    &DEVICE_FRAGMENT_SHADING_RATE_FEATURES_KHR,
                    "attachmentFragmentShadingRate",
                    2,
                ),
            ),
        ],
    ),
    (4423, &[Route(Extension("VK_EXT_shader_subgroup_ballot"), Nothing)]),
    (
        4427,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN11_FEATURES, "shaderDrawParameters", 11)),
            Route(
                Core(1, 1),
                Feature(&DEVICE_SHADER_DRAW_PARAMETERS_FEATURES, "shaderDrawParameters", 0),
            ),
            Route(Extension("VK_KHR_shader_draw_parameters"), Nothing),
        ],
    ),
    (
        4428,
        &[Route(
            Extension("VK_KHR_workgroup_memory_explicit_layout"),
            Feature(
                &DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR,
                "workgroupMemoryExplicitLayout",
                0,
            ),
        )],
    ),
    (
        4429,
        &[Route(
            Extension("VK_KHR_workgroup_memory_explicit_layout"),
            Feature(
                &DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR,
                "workgroupMemoryExplicitLayout8BitAccess",
                2,
            ),
        )],
    ),
    (
        4430,
        &[Route(
            Extension("VK_KHR_workgroup_memory_explicit_layout"),
            Feature(
                &DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR,
                "workgroupMemoryExplicitLayout16BitAccess",
                3,
            ),
        )],
    ),
    (4431, &[Route(Extension("VK_EXT_shader_subgroup_vote"), Nothing)]),
    (
        4433,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN11_FEATURES, "storageBuffer16BitAccess", 0)),
            Route(
                Core(1, 1),
                Feature(&DEVICE16_BIT_STORAGE_FEATURES, "storageBuffer16BitAccess", 0),
            ),
            Route(
                Extension("VK_KHR_16bit_storage"),
                Feature(&DEVICE16_BIT_STORAGE_FEATURES_KHR, "storageBuffer16BitAccess", 0),
            ),
        ],
    ),
    (
        4434,
        &[
            Route(
                Core(1, 2),
                Feature(&DEVICE_VULKAN11_FEATURES, "uniformAndStorageBuffer16BitAccess", 1),
            ),
            Route(
                Core(1, 1),
                Feature(&DEVICE16_BIT_STORAGE_FEATURES, "uniformAndStorageBuffer16BitAccess", 1),
            ),
            Route(
                Extension("VK_KHR_16bit_storage"),
                Feature(
                    &DEVICE16_BIT_STORAGE_FEATURES_KHR,
                    "uniformAndStorageBuffer16BitAccess",
                    1,
                ),
            ),
        ],
    ),
    (
        4435,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN11_FEATURES, "storagePushConstant16", 2)),
            Route(Core(1, 1), Feature(&DEVICE16_BIT_STORAGE_FEATURES, "storagePushConstant16", 2)),
            Route(
                Extension("VK_KHR_16bit_storage"),
                Feature(&DEVICE16_BIT_STORAGE_FEATURES_KHR, "storagePushConstant16", 2),
            ),
        ],
    ),
    (
        4436,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN11_FEATURES, "storageInputOutput16", 3)),
            Route(Core(1, 1), Feature(&DEVICE16_BIT_STORAGE_FEATURES, "storageInputOutput16", 3)),
            Route(
                Extension("VK_KHR_16bit_storage"),
                Feature(&DEVICE16_BIT_STORAGE_FEATURES_KHR, "storageInputOutput16", 3),
            ),
        ],
    ),
    (4437, &[Route(Core(1, 1), Nothing), Route(Extension("VK_KHR_device_group"), Nothing)]),
    (
        4439,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN11_FEATURES, "multiview", 4)),
            Route(Core(1, 1), Feature(&DEVICE_MULTIVIEW_FEATURES, "multiview", 0)),
            Route(
                Extension("VK_KHR_multiview"),
                Feature(&DEVICE_MULTIVIEW_FEATURES_KHR, "multiview", 0),
            ),
        ],
    ),
    (
        4441,
        &[
            Route(
                Core(1, 2),
                Feature(&DEVICE_VULKAN11_FEATURES, "variablePointersStorageBuffer", 7),
            ),
            Route(
                Core(1, 1),
                Feature(&DEVICE_VARIABLE_POINTERS_FEATURES, "variablePointersStorageBuffer", 0),
            ),
            Route(
                Extension("VK_KHR_variable_pointers"),
                Feature(&DEVICE_VARIABLE_POINTER_FEATURES_KHR, "variablePointersStorageBuffer", 0),
            ),
        ],
    ),
    (
        4442,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN11_FEATURES, "variablePointers", 8)),
            Route(Core(1, 1), Feature(&DEVICE_VARIABLE_POINTERS_FEATURES, "variablePointers", 1)),
            Route(
                Extension("VK_KHR_variable_pointers"),
                Feature(&DEVICE_VARIABLE_POINTER_FEATURES_KHR, "variablePointers", 1),
            ),
        ],
    ),
    (4447, &[Route(Extension("VK_EXT_post_depth_coverage"), Nothing)]),
    (
        4448,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "storageBuffer8BitAccess", 2)),
            Route(
                Extension("VK_KHR_8bit_storage"),
                Feature(&DEVICE8_BIT_STORAGE_FEATURES_KHR, "storageBuffer8BitAccess", 0),
            ),
        ],
    ),
    (
        4449,
        &[
            Route(
                Core(1, 2),
                Feature(&DEVICE_VULKAN12_FEATURES, "uniformAndStorageBuffer8BitAccess", 3),
            ),
            Route(
                Extension("VK_KHR_8bit_storage"),
                Feature(&DEVICE8_BIT_STORAGE_FEATURES_KHR, "uniformAndStorageBuffer8BitAccess", 1),
            ),
        ],
    ),
    (
        4450,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "storagePushConstant8", 4)),
            Route(
                Extension("VK_KHR_8bit_storage"),
                Feature(&DEVICE8_BIT_STORAGE_FEATURES_KHR, "storagePushConstant8", 2),
            ),
        ],
    ),
    (
        4464,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderDenormPreserveFloat16",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderDenormPreserveFloat16",
                    VK_TRUE,
                ),
            ),
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderDenormPreserveFloat32",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderDenormPreserveFloat32",
                    VK_TRUE,
                ),
            ),
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderDenormPreserveFloat64",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderDenormPreserveFloat64",
                    VK_TRUE,
                ),
            ),
        ],
    ),
    (
        4465,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderDenormFlushToZeroFloat16",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderDenormFlushToZeroFloat16",
                    VK_TRUE,
                ),
            ),
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderDenormFlushToZeroFloat32",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderDenormFlushToZeroFloat32",
                    VK_TRUE,
                ),
            ),
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderDenormFlushToZeroFloat64",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderDenormFlushToZeroFloat64",
                    VK_TRUE,
                ),
            ),
        ],
    ),
    (
        4466,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderSignedZeroInfNanPreserveFloat16",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderSignedZeroInfNanPreserveFloat16",
                    VK_TRUE,
                ),
            ),
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderSignedZeroInfNanPreserveFloat32",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderSignedZeroInfNanPreserveFloat32",
                    VK_TRUE,
                ),
            ),
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderSignedZeroInfNanPreserveFloat64",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderSignedZeroInfNanPreserveFloat64",
                    VK_TRUE,
                ),
            ),
        ],
    ),
    (
        4467,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderRoundingModeRTEFloat16",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderRoundingModeRTEFloat16",
                    VK_TRUE,
                ),
            ),
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderRoundingModeRTEFloat32",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderRoundingModeRTEFloat32",
                    VK_TRUE,
                ),
            ),
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderRoundingModeRTEFloat64",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderRoundingModeRTEFloat64",
                    VK_TRUE,
                ),
            ),
        ],
    ),
    (
        4468,
        &[
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderRoundingModeRTZFloat16",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderRoundingModeRTZFloat16",
                    VK_TRUE,
                ),
            ),
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderRoundingModeRTZFloat32",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderRoundingModeRTZFloat32",
                    VK_TRUE,
                ),
            ),
            Route(
                Core(1, 2),
                Property(
                    "VkPhysicalDeviceVulkan12Properties",
                    "shaderRoundingModeRTZFloat64",
                    VK_TRUE,
                ),
            ),
            Route(
                Extension("VK_KHR_shader_float_controls"),
                Property(
                    "VkPhysicalDeviceFloatControlsPropertiesKHR",
                    "shaderRoundingModeRTZFloat64",
                    VK_TRUE,
                ),
            ),
        ],
    ),
    (
        4472,
        &[Route(
            Extension("VK_KHR_ray_query"),
            Feature(&DEVICE_RAY_QUERY_FEATURES_KHR, "rayQuery", 0),
        )],
    ),
    (
        4473,
        &[Route(
            Extension("VK_KHR_shader_untyped_pointers"),
            Feature(&DEVICE_SHADER_UNTYPED_POINTERS_FEATURES_KHR, "shaderUntypedPointers", 0),
        )],
    ),
    (
        4478,
        &[
            Route(
                Extension("VK_KHR_ray_tracing_pipeline"),
                Feature(
                    &DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR,
                    "rayTraversalPrimitiveCulling",
                    4,
                ),
            ),
            Route(
                Extension("VK_KHR_ray_query"),
                Feature(&DEVICE_RAY_QUERY_FEATURES_KHR, "rayQuery", 0),
            ),
        ],
    ),
    (
        4479,
        &[Route(
            Extension("VK_KHR_ray_tracing_pipeline"),
            Feature(&DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR, "rayTracingPipeline", 0),
        )],
    ),
    (
        4484,
        &[Route(
            Extension("VK_QCOM_image_processing"),
            Feature(&DEVICE_IMAGE_PROCESSING_FEATURES_QCOM, "textureSampleWeighted", 0),
        )],
    ),
    (
        4485,
        &[Route(
            Extension("VK_QCOM_image_processing"),
            Feature(&DEVICE_IMAGE_PROCESSING_FEATURES_QCOM, "textureBoxFilter", 1),
        )],
    ),
    (
        4486,
        &[Route(
            Extension("VK_QCOM_image_processing"),
            Feature(&DEVICE_IMAGE_PROCESSING_FEATURES_QCOM, "textureBlockMatch", 2),
        )],
    ),
    (
        4495,
        &[Route(
            Extension("VK_QCOM_tile_shading"),
            Feature(&DEVICE_TILE_SHADING_FEATURES_QCOM, "tileShading", 0),
        )],
    ),
    (
        4496,
        &[Route(
            Extension("VK_QCOM_cooperative_matrix_conversion"),
            Feature(
                &DEVICE_COOPERATIVE_MATRIX_CONVERSION_FEATURES_QCOM,
                "cooperativeMatrixConversion",
                0,
            ),
        )],
    ),
    (
        4498,
        &[Route(
            Extension("VK_QCOM_image_processing2"),
            Feature(&DEVICE_IMAGE_PROCESSING2_FEATURES_QCOM, "textureBlockMatch2", 0),
        )],
    ),
    (
        4539,
        &[Route(
            Extension("VK_QCOM_shader_multiple_wait_queues"),
            Feature(
                &DEVICE_SHADER_MULTIPLE_WAIT_QUEUES_FEATURES_QCOM,
                "shaderMultipleWaitQueues",
                0,
            ),
        )],
    ),
    (
        4543,
        &[Route(
            Extension("VK_QCOM_image_processing3"),
            Feature(&DEVICE_IMAGE_PROCESSING3_FEATURES_QCOM, "imageGatherLinear", 0),
        )],
    ),
    (
        4544,
        &[Route(
            Extension("VK_QCOM_image_processing3"),
            Feature(&DEVICE_IMAGE_PROCESSING3_FEATURES_QCOM, "imageGatherExtendedModes", 1),
        )],
    ),
    (5009, &[Route(Extension("VK_AMD_texture_gather_bias_lod"), Nothing)]),
    (5010, &[Route(Extension("VK_AMD_shader_fragment_mask"), Nothing)]),
    (5013, &[Route(Extension("VK_EXT_shader_stencil_export"), Nothing)]),
    (5015, &[Route(Extension("VK_AMD_shader_image_load_store_lod"), Nothing)]),
    (
        5016,
        &[Route(
            Extension("VK_EXT_shader_image_atomic_int64"),
            Feature(&DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT, "shaderImageInt64Atomics", 0),
        )],
    ),
    (5055, &[Route(Extension("VK_KHR_shader_clock"), Nothing)]),
    (
        5067,
        &[Route(
            Extension("VK_AMDX_shader_enqueue"),
            Feature(&DEVICE_SHADER_ENQUEUE_FEATURES_AMDX, "shaderEnqueue", 0),
        )],
    ),
    (
        5087,
        &[Route(
            Extension("VK_KHR_shader_quad_control"),
            Feature(&DEVICE_SHADER_QUAD_CONTROL_FEATURES_KHR, "shaderQuadControl", 0),
        )],
    ),
    (
        5116,
        &[Route(
            Extension("VK_KHR_shader_bfloat16"),
            Feature(&DEVICE_SHADER_BFLOAT16_FEATURES_KHR, "shaderBFloat16Type", 0),
        )],
    ),
    (
        5117,
        &[Route(
            Extension("VK_KHR_shader_bfloat16"),
            Feature(&DEVICE_SHADER_BFLOAT16_FEATURES_KHR, "shaderBFloat16DotProduct", 1),
        )],
    ),
    (
        5118,
        &[Route(
            Extension("VK_KHR_shader_bfloat16"),
            Feature(&DEVICE_SHADER_BFLOAT16_FEATURES_KHR, "shaderBFloat16CooperativeMatrix", 2),
        )],
    ),
    (
        5120,
        &[Route(
            Extension("VK_KHR_shader_abort"),
            Feature(&DEVICE_SHADER_ABORT_FEATURES_KHR, "shaderAbort", 0),
        )],
    ),
    (
        5128,
        &[Route(
            Extension("VK_EXT_descriptor_heap"),
            Feature(&DEVICE_DESCRIPTOR_HEAP_FEATURES_EXT, "descriptorHeap", 0),
        )],
    ),
    (
        5146,
        &[Route(
            Extension("VK_KHR_shader_constant_data"),
            Feature(&DEVICE_SHADER_CONSTANT_DATA_FEATURES_KHR, "shaderConstantData", 0),
        )],
    ),
    (5249, &[Route(Extension("VK_NV_sample_mask_override_coverage"), Nothing)]),
    (5251, &[Route(Extension("VK_NV_geometry_shader_passthrough"), Nothing)]),
    (
        5254,
        &[
            Route(Extension("VK_EXT_shader_viewport_index_layer"), Nothing),
            Route(Extension("VK_NV_viewport_array2"), Nothing),
        ],
    ),
    (5255, &[Route(Extension("VK_NV_viewport_array2"), Nothing)]),
    (5260, &[Route(Extension("VK_NVX_multiview_per_view_attributes"), Nothing)]),
    (5265, &[Route(Extension("VK_EXT_conservative_rasterization"), Nothing)]),
    (5266, &[Route(Extension("VK_NV_mesh_shader"), Nothing)]),
    (
        5282,
        &[Route(
            Extension("VK_NV_shader_image_footprint"),
            Feature(&DEVICE_SHADER_IMAGE_FOOTPRINT_FEATURES_NV, "imageFootprint", 0),
        )],
    ),
    (5283, &[Route(Extension("VK_EXT_mesh_shader"), Nothing)]),
    (
        5284,
        &[
            Route(
                Extension("VK_KHR_fragment_shader_barycentric"),
                Feature(
                    &DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR,
                    "fragmentShaderBarycentric",
                    0,
                ),
            ),
            Route(
                Extension("VK_NV_fragment_shader_barycentric"),
                Feature(
                    &DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_NV,
                    "fragmentShaderBarycentric",
                    0,
                ),
            ),
        ],
    ),
    (
        5288,
        &[
            Route(
                Extension("VK_KHR_compute_shader_derivatives"),
                Feature(
                    &DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR,
                    "computeDerivativeGroupQuads",
                    0,
                ),
            ),
            Route(
                Extension("VK_NV_compute_shader_derivatives"),
                Feature(
                    &DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_NV,
                    "computeDerivativeGroupQuads",
                    0,
                ),
            ),
        ],
    ),
    (
        5291,
        &[
            Route(
                Extension("VK_EXT_fragment_density_map"),
                Feature(&DEVICE_FRAGMENT_DENSITY_MAP_FEATURES_EXT, "fragmentDensityMap", 0),
            ),
            Route(
                Extension("VK_NV_shading_rate_image"),
                Feature(&DEVICE_SHADING_RATE_IMAGE_FEATURES_NV, "shadingRateImage", 0),
            ),
        ],
    ),
    (
        5297,
        &[
            Route(
                Extension("VK_EXT_shader_subgroup_partitioned"),
                Feature(
                    &DEVICE_SHADER_SUBGROUP_PARTITIONED_FEATURES_EXT,
                    "shaderSubgroupPartitioned",
                    0,
                ),
            ),
            Route(
                Extension("VK_NV_shader_subgroup_partitioned"),
                Property(
                    "VkPhysicalDeviceSubgroupProperties",
                    "supportedOperations",
                    VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV,
                ),
            ),
        ],
    ),
    (5301, &[Route(Core(1, 2), Nothing), Route(Extension("VK_EXT_descriptor_indexing"), Nothing)]),
    (
        5302,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "runtimeDescriptorArray", 29)),
            Route(
                Extension("VK_EXT_descriptor_indexing"),
                Feature(&DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT, "runtimeDescriptorArray", 19),
            ),
        ],
    ),
    (
        5303,
        &[
            Route(
                Core(1, 2),
                Feature(&DEVICE_VULKAN12_FEATURES, "shaderInputAttachmentArrayDynamicIndexing", 10),
            ),
            Route(
                Extension("VK_EXT_descriptor_indexing"),
                Feature(
                    &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
                    "shaderInputAttachmentArrayDynamicIndexing",
                    0,
                ),
            ),
        ],
    ),
    (
        5304,
        &[
            Route(
                Core(1, 2),
                Feature(
                    &DEVICE_VULKAN12_FEATURES,
                    "shaderUniformTexelBufferArrayDynamicIndexing",
                    11,
                ),
            ),
            Route(
                Extension("VK_EXT_descriptor_indexing"),
                Feature(
                    &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
                    "shaderUniformTexelBufferArrayDynamicIndexing",
                    1,
                ),
            ),
        ],
    ),
    (
        5305,
        &[
            Route(
                Core(1, 2),
                Feature(
                    &DEVICE_VULKAN12_FEATURES,
                    "shaderStorageTexelBufferArrayDynamicIndexing",
                    12,
                ),
            ),
            Route(
                Extension("VK_EXT_descriptor_indexing"),
                Feature(
                    &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
                    "shaderStorageTexelBufferArrayDynamicIndexing",
                    2,
                ),
            ),
        ],
    ),
    (
        5306,
        &[
            Route(
                Core(1, 2),
                Feature(
                    &DEVICE_VULKAN12_FEATURES,
                    "shaderUniformBufferArrayNonUniformIndexing",
                    13,
                ),
            ),
            Route(
                Extension("VK_EXT_descriptor_indexing"),
                Feature(
                    &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
                    "shaderUniformBufferArrayNonUniformIndexing",
                    3,
                ),
            ),
        ],
    ),
    (
        5307,
        &[
            Route(
                Core(1, 2),
                Feature(&DEVICE_VULKAN12_FEATURES, "shaderSampledImageArrayNonUniformIndexing", 14),
            ),
            Route(
                Extension("VK_EXT_descriptor_indexing"),
                Feature(
                    &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
                    "shaderSampledImageArrayNonUniformIndexing",
                    4,
                ),
            ),
        ],
    ),
    (
        5308,
        &[
            Route(
                Core(1, 2),
                Feature(
                    &DEVICE_VULKAN12_FEATURES,
                    "shaderStorageBufferArrayNonUniformIndexing",
                    15,
                ),
            ),
            Route(
                Extension("VK_EXT_descriptor_indexing"),
                Feature(
                    &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
                    "shaderStorageBufferArrayNonUniformIndexing",
                    5,
                ),
            ),
        ],
    ),
    (
        5309,
        &[
            Route(
                Core(1, 2),
                Feature(&DEVICE_VULKAN12_FEATURES, "shaderStorageImageArrayNonUniformIndexing", 16),
            ),
            Route(
                Extension("VK_EXT_descriptor_indexing"),
                Feature(
                    &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
                    "shaderStorageImageArrayNonUniformIndexing",
                    6,
                ),
            ),
        ],
    ),
    (
        5310,
        &[
            Route(
                Core(1, 2),
                Feature(
                    &DEVICE_VULKAN12_FEATURES,
                    "shaderInputAttachmentArrayNonUniformIndexing",
                    17,
                ),
            ),
            Route(
                Extension("VK_EXT_descriptor_indexing"),
                Feature(
                    &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
                    "shaderInputAttachmentArrayNonUniformIndexing",
                    7,
                ),
            ),
        ],
    ),
    (
        5311,
        &[
            Route(
                Core(1, 2),
                Feature(
                    &DEVICE_VULKAN12_FEATURES,
                    "shaderUniformTexelBufferArrayNonUniformIndexing",
                    18,
                ),
            ),
            Route(
                Extension("VK_EXT_descriptor_indexing"),
                Feature(
                    &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
                    "shaderUniformTexelBufferArrayNonUniformIndexing",
                    8,
                ),
            ),
        ],
    ),
    (
        5312,
        &[
            Route(
                Core(1, 2),
                Feature(
                    &DEVICE_VULKAN12_FEATURES,
                    "shaderStorageTexelBufferArrayNonUniformIndexing",
                    19,
                ),
            ),
            Route(
                Extension("VK_EXT_descriptor_indexing"),
                Feature(
                    &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
                    "shaderStorageTexelBufferArrayNonUniformIndexing",
                    9,
                ),
            ),
        ],
    ),
    (
        5336,
        &[Route(
            Extension("VK_KHR_ray_tracing_position_fetch"),
            Feature(&DEVICE_RAY_TRACING_POSITION_FETCH_FEATURES_KHR, "rayTracingPositionFetch", 0),
        )],
    ),
    (5340, &[Route(Extension("VK_NV_ray_tracing"), Nothing)]),
    (
        5341,
        &[Route(
            Extension("VK_NV_ray_tracing_motion_blur"),
            Feature(&DEVICE_RAY_TRACING_MOTION_BLUR_FEATURES_NV, "rayTracingMotionBlur", 0),
        )],
    ),
    (
        5345,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "vulkanMemoryModel", 41)),
            Route(
                Extension("VK_KHR_vulkan_memory_model"),
                Feature(&DEVICE_VULKAN_MEMORY_MODEL_FEATURES_KHR, "vulkanMemoryModel", 0),
            ),
        ],
    ),
    (
        5346,
        &[
            Route(
                Core(1, 2),
                Feature(&DEVICE_VULKAN12_FEATURES, "vulkanMemoryModelDeviceScope", 42),
            ),
            Route(
                Extension("VK_KHR_vulkan_memory_model"),
                Feature(
                    &DEVICE_VULKAN_MEMORY_MODEL_FEATURES_KHR,
                    "vulkanMemoryModelDeviceScope",
                    1,
                ),
            ),
        ],
    ),
    (
        5347,
        &[
            Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "bufferDeviceAddress", 38)),
            Route(
                Extension("VK_KHR_buffer_device_address"),
                Feature(&DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES_KHR, "bufferDeviceAddress", 0),
            ),
            Route(
                Extension("VK_EXT_buffer_device_address"),
                Feature(&DEVICE_BUFFER_ADDRESS_FEATURES_EXT, "bufferDeviceAddress", 0),
            ),
        ],
    ),
    (
        5350,
        &[
            Route(
                Extension("VK_KHR_compute_shader_derivatives"),
                Feature(
                    &DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR,
                    "computeDerivativeGroupLinear",
                    1,
                ),
            ),
            Route(
                Extension("VK_NV_compute_shader_derivatives"),
                Feature(
                    &DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_NV,
                    "computeDerivativeGroupLinear",
                    1,
                ),
            ),
        ],
    ),
    (
        5357,
        &[Route(
            Extension("VK_NV_cooperative_matrix"),
            Feature(&DEVICE_COOPERATIVE_MATRIX_FEATURES_NV, "cooperativeMatrix", 0),
        )],
    ),
    (
        5363,
        &[Route(
            Extension("VK_EXT_fragment_shader_interlock"),
            Feature(
                &DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT,
                "fragmentShaderSampleInterlock",
                0,
            ),
        )],
    ),
    (
        5372,
        &[
            Route(
                Extension("VK_EXT_fragment_shader_interlock"),
                Feature(
                    &DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT,
                    "fragmentShaderShadingRateInterlock",
                    2,
                ),
            ),
            Route(
                Extension("VK_NV_shading_rate_image"),
                Feature(&DEVICE_SHADING_RATE_IMAGE_FEATURES_NV, "shadingRateImage", 0),
            ),
        ],
    ),
    (
        5373,
        &[Route(
            Extension("VK_NV_shader_sm_builtins"),
            Feature(&DEVICE_SHADER_SM_BUILTINS_FEATURES_NV, "shaderSMBuiltins", 0),
        )],
    ),
    (
        5378,
        &[Route(
            Extension("VK_EXT_fragment_shader_interlock"),
            Feature(
                &DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT,
                "fragmentShaderPixelInterlock",
                1,
            ),
        )],
    ),
    (
        5379,
        &[
            Route(
                Core(1, 3),
                Feature(&DEVICE_VULKAN13_FEATURES, "shaderDemoteToHelperInvocation", 5),
            ),
            Route(
                Extension("VK_EXT_shader_demote_to_helper_invocation"),
                Feature(
                    &DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES_EXT,
                    "shaderDemoteToHelperInvocation",
                    0,
                ),
            ),
        ],
    ),
    (
        5381,
        &[
            Route(Extension("VK_EXT_opacity_micromap"), Nothing),
            Route(
                Extension("VK_KHR_opacity_micromap"),
                Feature(&DEVICE_OPACITY_MICROMAP_FEATURES_KHR, "micromap", 0),
            ),
        ],
    ),
    (5383, &[Route(Extension("VK_NV_ray_tracing_invocation_reorder"), Nothing)]),
    (5388, &[Route(Extension("VK_EXT_ray_tracing_invocation_reorder"), Nothing)]),
    (
        5391,
        &[Route(
            Extension("VK_KHR_ray_tracing_position_fetch"),
            Feature(&DEVICE_RAY_TRACING_POSITION_FETCH_FEATURES_KHR, "rayTracingPositionFetch", 0),
        )],
    ),
    (
        5394,
        &[Route(
            Extension("VK_NV_cooperative_vector"),
            Feature(&DEVICE_COOPERATIVE_VECTOR_FEATURES_NV, "cooperativeVector", 0),
        )],
    ),
    (
        5404,
        &[Route(
            Extension("VK_NV_shader_atomic_float16_vector"),
            Feature(
                &DEVICE_SHADER_ATOMIC_FLOAT16_VECTOR_FEATURES_NV,
                "shaderFloat16VectorAtomics",
                0,
            ),
        )],
    ),
    (
        5414,
        &[Route(
            Extension("VK_NV_raw_access_chains"),
            Feature(&DEVICE_RAW_ACCESS_CHAINS_FEATURES_NV, "shaderRawAccessChains", 0),
        )],
    ),
    (
        5418,
        &[Route(
            Extension("VK_NV_ray_tracing_linear_swept_spheres"),
            Feature(&DEVICE_RAY_TRACING_LINEAR_SWEPT_SPHERES_FEATURES_NV, "spheres", 0),
        )],
    ),
    (
        5419,
        &[Route(
            Extension("VK_NV_ray_tracing_linear_swept_spheres"),
            Feature(&DEVICE_RAY_TRACING_LINEAR_SWEPT_SPHERES_FEATURES_NV, "linearSweptSpheres", 1),
        )],
    ),
    (
        5423,
        &[Route(
            Extension("VK_NV_push_constant_bank"),
            Feature(&DEVICE_PUSH_CONSTANT_BANK_FEATURES_NV, "pushConstantBank", 0),
        )],
    ),
    (
        5425,
        &[Route(
            Extension("VK_EXT_shader_long_vector"),
            Feature(&DEVICE_SHADER_LONG_VECTOR_FEATURES_EXT, "longVector", 0),
        )],
    ),
    (
        5426,
        &[Route(
            Extension("VK_EXT_shader_64bit_indexing"),
            Feature(&DEVICE_SHADER64_BIT_INDEXING_FEATURES_EXT, "shader64BitIndexing", 0),
        )],
    ),
    (
        5429,
        &[Route(
            Extension("VK_EXT_cooperative_matrix_maintenance1"),
            Feature(
                &DEVICE_COOPERATIVE_MATRIX_MAINTENANCE1_FEATURES_EXT,
                "cooperativeMatrixConversions",
                2,
            ),
        )],
    ),
    (
        5430,
        &[
            Route(
                Extension("VK_NV_cooperative_matrix2"),
                Feature(&DEVICE_COOPERATIVE_MATRIX2_FEATURES_NV, "cooperativeMatrixReductions", 2),
            ),
            Route(
                Extension("VK_EXT_cooperative_matrix_maintenance1"),
                Feature(
                    &DEVICE_COOPERATIVE_MATRIX_MAINTENANCE1_FEATURES_EXT,
                    "cooperativeMatrixReductions",
                    1,
                ),
            ),
        ],
    ),
    (
        5431,
        &[Route(
            Extension("VK_NV_cooperative_matrix2"),
            Feature(&DEVICE_COOPERATIVE_MATRIX2_FEATURES_NV, "cooperativeMatrixConversions", 3),
        )],
    ),
    (
        5432,
        &[
            Route(
                Extension("VK_NV_cooperative_matrix2"),
                Feature(
                    &DEVICE_COOPERATIVE_MATRIX2_FEATURES_NV,
                    "cooperativeMatrixPerElementOperations",
                    4,
                ),
            ),
            Route(
                Extension("VK_EXT_cooperative_matrix_maintenance1"),
                Feature(
                    &DEVICE_COOPERATIVE_MATRIX_MAINTENANCE1_FEATURES_EXT,
                    "cooperativeMatrixPerElementOperations",
                    3,
                ),
            ),
        ],
    ),
    (
        5433,
        &[Route(
            Extension("VK_NV_cooperative_matrix2"),
            Feature(
                &DEVICE_COOPERATIVE_MATRIX2_FEATURES_NV,
                "cooperativeMatrixTensorAddressing",
                5,
            ),
        )],
    ),
    (
        5434,
        &[Route(
            Extension("VK_NV_cooperative_matrix2"),
            Feature(&DEVICE_COOPERATIVE_MATRIX2_FEATURES_NV, "cooperativeMatrixBlockLoads", 6),
        )],
    ),
    (
        5435,
        &[Route(
            Extension("VK_NV_cooperative_vector"),
            Feature(&DEVICE_COOPERATIVE_VECTOR_FEATURES_NV, "cooperativeVectorTraining", 1),
        )],
    ),
    (
        5437,
        &[Route(
            Extension("VK_NV_cluster_acceleration_structure"),
            Feature(
                &DEVICE_CLUSTER_ACCELERATION_STRUCTURE_FEATURES_NV,
                "clusterAccelerationStructure",
                0,
            ),
        )],
    ),
    (
        5438,
        &[Route(
            Extension("VK_EXT_cooperative_matrix_maintenance1"),
            Feature(
                &DEVICE_COOPERATIVE_MATRIX_MAINTENANCE1_FEATURES_EXT,
                "cooperativeMatrixGetCoordinate",
                4,
            ),
        )],
    ),
    (
        5439,
        &[Route(
            Extension("VK_NV_cooperative_matrix2"),
            Feature(
                &DEVICE_COOPERATIVE_MATRIX2_FEATURES_NV,
                "cooperativeMatrixTensorAddressing",
                5,
            ),
        )],
    ),
    (
        5447,
        &[Route(
            Extension("VK_NV_cooperative_matrix_decode_vector"),
            Feature(
                &DEVICE_COOPERATIVE_MATRIX_DECODE_VECTOR_FEATURES_NV,
                "cooperativeMatrixDecodeVector",
                0,
            ),
        )],
    ),
    (
        5584,
        &[Route(
            Extension("VK_INTEL_shader_integer_functions2"),
            Feature(&DEVICE_SHADER_INTEGER_FUNCTIONS2_FEATURES_INTEL, "shaderIntegerFunctions2", 0),
        )],
    ),
    (
        5612,
        &[
            Route(
                Extension("VK_EXT_shader_atomic_float2"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT,
                    "shaderBufferFloat32AtomicMinMax",
                    3,
                ),
            ),
            Route(
                Extension("VK_EXT_shader_atomic_float2"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT,
                    "shaderSharedFloat32AtomicMinMax",
                    8,
                ),
            ),
            Route(
                Extension("VK_EXT_shader_atomic_float2"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT,
                    "shaderImageFloat32AtomicMinMax",
                    10,
                ),
            ),
        ],
    ),
    (
        5613,
        &[
            Route(
                Extension("VK_EXT_shader_atomic_float2"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT,
                    "shaderBufferFloat64AtomicMinMax",
                    4,
                ),
            ),
            Route(
                Extension("VK_EXT_shader_atomic_float2"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT,
                    "shaderSharedFloat64AtomicMinMax",
                    9,
                ),
            ),
        ],
    ),
    (
        5616,
        &[
            Route(
                Extension("VK_EXT_shader_atomic_float2"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT,
                    "shaderBufferFloat16AtomicMinMax",
                    2,
                ),
            ),
            Route(
                Extension("VK_EXT_shader_atomic_float2"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT,
                    "shaderSharedFloat16AtomicMinMax",
                    7,
                ),
            ),
        ],
    ),
    (
        5629,
        &[
            Route(Core(1, 4), Feature(&DEVICE_VULKAN14_FEATURES, "shaderExpectAssume", 4)),
            Route(
                Extension("VK_KHR_shader_expect_assume"),
                Feature(&DEVICE_SHADER_EXPECT_ASSUME_FEATURES_KHR, "shaderExpectAssume", 0),
            ),
        ],
    ),
    (
        6016,
        &[
            Route(Core(1, 3), Feature(&DEVICE_VULKAN13_FEATURES, "shaderIntegerDotProduct", 13)),
            Route(
                Extension("VK_KHR_shader_integer_dot_product"),
                Feature(
                    &DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES_KHR,
                    "shaderIntegerDotProduct",
                    0,
                ),
            ),
        ],
    ),
    (
        6017,
        &[
            Route(Core(1, 3), Feature(&DEVICE_VULKAN13_FEATURES, "shaderIntegerDotProduct", 13)),
            Route(
                Extension("VK_KHR_shader_integer_dot_product"),
                Feature(
                    &DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES_KHR,
                    "shaderIntegerDotProduct",
                    0,
                ),
            ),
        ],
    ),
    (
        6018,
        &[
            Route(Core(1, 3), Feature(&DEVICE_VULKAN13_FEATURES, "shaderIntegerDotProduct", 13)),
            Route(
                Extension("VK_KHR_shader_integer_dot_product"),
                Feature(
                    &DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES_KHR,
                    "shaderIntegerDotProduct",
                    0,
                ),
            ),
        ],
    ),
    (
        6019,
        &[
            Route(Core(1, 3), Feature(&DEVICE_VULKAN13_FEATURES, "shaderIntegerDotProduct", 13)),
            Route(
                Extension("VK_KHR_shader_integer_dot_product"),
                Feature(
                    &DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES_KHR,
                    "shaderIntegerDotProduct",
                    0,
                ),
            ),
        ],
    ),
    (
        6020,
        &[Route(
            Extension("VK_KHR_ray_tracing_maintenance1"),
            Feature(&DEVICE_RAY_TRACING_MAINTENANCE1_FEATURES_KHR, "rayTracingMaintenance1", 0),
        )],
    ),
    (
        6022,
        &[Route(
            Extension("VK_KHR_cooperative_matrix"),
            Feature(&DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR, "cooperativeMatrix", 0),
        )],
    ),
    (
        6024,
        &[Route(
            Extension("VK_EXT_shader_replicated_composites"),
            Feature(
                &DEVICE_SHADER_REPLICATED_COMPOSITES_FEATURES_EXT,
                "shaderReplicatedComposites",
                0,
            ),
        )],
    ),
    (
        6026,
        &[
            Route(Core(1, 4), Feature(&DEVICE_VULKAN14_FEATURES, "shaderSubgroupRotate", 1)),
            Route(
                Extension("VK_KHR_shader_subgroup_rotate"),
                Feature(&DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES_KHR, "shaderSubgroupRotate", 0),
            ),
        ],
    ),
    (
        6029,
        &[
            Route(Core(1, 4), Feature(&DEVICE_VULKAN14_FEATURES, "shaderFloatControls2", 3)),
            Route(
                Extension("VK_KHR_shader_float_controls2"),
                Feature(&DEVICE_SHADER_FLOAT_CONTROLS2_FEATURES_KHR, "shaderFloatControls2", 0),
            ),
        ],
    ),
    (
        6030,
        &[
            Route(
                Extension("VK_KHR_shader_fma"),
                Feature(&DEVICE_SHADER_FMA_FEATURES_KHR, "shaderFmaFloat16", 0),
            ),
            Route(
                Extension("VK_KHR_shader_fma"),
                Feature(&DEVICE_SHADER_FMA_FEATURES_KHR, "shaderFmaFloat32", 1),
            ),
            Route(
                Extension("VK_KHR_shader_fma"),
                Feature(&DEVICE_SHADER_FMA_FEATURES_KHR, "shaderFmaFloat64", 2),
            ),
        ],
    ),
    (
        6032,
        &[Route(
            Extension("VK_KHR_opacity_micromap"),
            Feature(&DEVICE_OPACITY_MICROMAP_FEATURES_KHR, "micromap", 0),
        )],
    ),
    (
        6033,
        &[
            Route(
                Extension("VK_EXT_shader_atomic_float"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT,
                    "shaderBufferFloat32AtomicAdd",
                    1,
                ),
            ),
            Route(
                Extension("VK_EXT_shader_atomic_float"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT,
                    "shaderSharedFloat32AtomicAdd",
                    5,
                ),
            ),
            Route(
                Extension("VK_EXT_shader_atomic_float"),
                Feature(&DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, "shaderImageFloat32AtomicAdd", 9),
            ),
        ],
    ),
    (
        6034,
        &[
            Route(
                Extension("VK_EXT_shader_atomic_float"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT,
                    "shaderBufferFloat64AtomicAdd",
                    3,
                ),
            ),
            Route(
                Extension("VK_EXT_shader_atomic_float"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT,
                    "shaderSharedFloat64AtomicAdd",
                    7,
                ),
            ),
        ],
    ),
    (
        6095,
        &[
            Route(
                Extension("VK_EXT_shader_atomic_float2"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT,
                    "shaderBufferFloat16AtomicAdd",
                    1,
                ),
            ),
            Route(
                Extension("VK_EXT_shader_atomic_float2"),
                Feature(
                    &DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT,
                    "shaderSharedFloat16AtomicAdd",
                    6,
                ),
            ),
        ],
    ),
    (
        6141,
        &[Route(
            Extension("VK_EXT_shader_split_barrier"),
            Feature(&DEVICE_SHADER_SPLIT_BARRIER_FEATURES_EXT, "shaderSplitBarrier", 0),
        )],
    ),
    (
        6912,
        &[Route(
            Extension("VK_VALVE_shader_mixed_float_dot_product"),
            Feature(
                &DEVICE_SHADER_MIXED_FLOAT_DOT_PRODUCT_FEATURES_VALVE,
                "shaderMixedFloatDotProductFloat16AccFloat32",
                0,
            ),
        )],
    ),
    (
        6913,
        &[Route(
            Extension("VK_VALVE_shader_mixed_float_dot_product"),
            Feature(
                &DEVICE_SHADER_MIXED_FLOAT_DOT_PRODUCT_FEATURES_VALVE,
                "shaderMixedFloatDotProductFloat16AccFloat16",
                1,
            ),
        )],
    ),
    (
        6914,
        &[Route(
            Extension("VK_VALVE_shader_mixed_float_dot_product"),
            Feature(
                &DEVICE_SHADER_MIXED_FLOAT_DOT_PRODUCT_FEATURES_VALVE,
                "shaderMixedFloatDotProductBFloat16Acc",
                2,
            ),
        )],
    ),
    (
        6915,
        &[Route(
            Extension("VK_VALVE_shader_mixed_float_dot_product"),
            Feature(
                &DEVICE_SHADER_MIXED_FLOAT_DOT_PRODUCT_FEATURES_VALVE,
                "shaderMixedFloatDotProductFloat8AccFloat32",
                3,
            ),
        )],
    ),
];

/// The extensions of SPIR-V.
pub(crate) static EXTENSIONS: &[(&str, &[Route])] = &[
    ("SPV_AMD_gcn_shader", &[Route(Extension("VK_AMD_gcn_shader"), Nothing)]),
    ("SPV_AMD_gpu_shader_half_float", &[Route(Extension("VK_AMD_gpu_shader_half_float"), Nothing)]),
    ("SPV_AMD_gpu_shader_int16", &[Route(Extension("VK_AMD_gpu_shader_int16"), Nothing)]),
    ("SPV_AMD_shader_ballot", &[Route(Extension("VK_AMD_shader_ballot"), Nothing)]),
    (
        "SPV_AMD_shader_early_and_late_fragment_tests",
        &[Route(Extension("VK_AMD_shader_early_and_late_fragment_tests"), Nothing)],
    ),
    (
        "SPV_AMD_shader_explicit_vertex_parameter",
        &[Route(Extension("VK_AMD_shader_explicit_vertex_parameter"), Nothing)],
    ),
    ("SPV_AMD_shader_fragment_mask", &[Route(Extension("VK_AMD_shader_fragment_mask"), Nothing)]),
    (
        "SPV_AMD_shader_image_load_store_lod",
        &[Route(Extension("VK_AMD_shader_image_load_store_lod"), Nothing)],
    ),
    ("SPV_AMD_shader_trinary_minmax", &[Route(Extension("VK_AMD_shader_trinary_minmax"), Nothing)]),
    (
        "SPV_AMD_texture_gather_bias_lod",
        &[Route(Extension("VK_AMD_texture_gather_bias_lod"), Nothing)],
    ),
    ("SPV_ARM_core_builtins", &[Route(Extension("VK_ARM_shader_core_builtins"), Nothing)]),
    ("SPV_ARM_graph", &[Route(Extension("VK_ARM_data_graph"), Nothing)]),
    ("SPV_ARM_tensors", &[Route(Extension("VK_ARM_tensors"), Nothing)]),
    (
        "SPV_EXT_cooperative_matrix_maintenance1",
        &[Route(Extension("VK_EXT_cooperative_matrix_maintenance1"), Nothing)],
    ),
    (
        "SPV_EXT_demote_to_helper_invocation",
        &[
            Route(Core(1, 3), Nothing),
            Route(Extension("VK_EXT_shader_demote_to_helper_invocation"), Nothing),
        ],
    ),
    ("SPV_EXT_descriptor_heap", &[Route(Extension("VK_EXT_descriptor_heap"), Nothing)]),
    (
        "SPV_EXT_descriptor_indexing",
        &[Route(Core(1, 2), Nothing), Route(Extension("VK_EXT_descriptor_indexing"), Nothing)],
    ),
    ("SPV_EXT_float8", &[Route(Extension("VK_EXT_shader_float8"), Nothing)]),
    (
        "SPV_EXT_fragment_fully_covered",
        &[Route(Extension("VK_EXT_conservative_rasterization"), Nothing)],
    ),
    (
        "SPV_EXT_fragment_invocation_density",
        &[Route(Extension("VK_EXT_fragment_density_map"), Nothing)],
    ),
    (
        "SPV_EXT_fragment_shader_interlock",
        &[Route(Extension("VK_EXT_fragment_shader_interlock"), Nothing)],
    ),
    ("SPV_EXT_long_vector", &[Route(Extension("VK_EXT_shader_long_vector"), Nothing)]),
    ("SPV_EXT_mesh_shader", &[Route(Extension("VK_EXT_mesh_shader"), Nothing)]),
    (
        "SPV_EXT_ocp_microscaling_types",
        &[Route(Extension("VK_EXT_shader_ocp_microscaling_types"), Nothing)],
    ),
    (
        "SPV_EXT_opacity_micromap",
        &[
            Route(Extension("VK_EXT_opacity_micromap"), Nothing),
            Route(Extension("VK_KHR_opacity_micromap"), Nothing),
        ],
    ),
    (
        "SPV_EXT_physical_storage_buffer",
        &[Route(Extension("VK_EXT_buffer_device_address"), Nothing)],
    ),
    (
        "SPV_EXT_replicated_composites",
        &[Route(Extension("VK_EXT_shader_replicated_composites"), Nothing)],
    ),
    ("SPV_EXT_shader_64bit_indexing", &[Route(Extension("VK_EXT_shader_64bit_indexing"), Nothing)]),
    (
        "SPV_EXT_shader_atomic_float16_add",
        &[Route(Extension("VK_EXT_shader_atomic_float2"), Nothing)],
    ),
    ("SPV_EXT_shader_atomic_float_add", &[Route(Extension("VK_EXT_shader_atomic_float"), Nothing)]),
    (
        "SPV_EXT_shader_atomic_float_min_max",
        &[Route(Extension("VK_EXT_shader_atomic_float2"), Nothing)],
    ),
    (
        "SPV_EXT_shader_image_int64",
        &[Route(Extension("VK_EXT_shader_image_atomic_int64"), Nothing)],
    ),
    (
        "SPV_EXT_shader_invocation_reorder",
        &[Route(Extension("VK_EXT_ray_tracing_invocation_reorder"), Nothing)],
    ),
    ("SPV_EXT_shader_stencil_export", &[Route(Extension("VK_EXT_shader_stencil_export"), Nothing)]),
    (
        "SPV_EXT_shader_subgroup_partitioned",
        &[Route(Extension("VK_EXT_shader_subgroup_partitioned"), Nothing)],
    ),
    ("SPV_EXT_shader_tile_image", &[Route(Extension("VK_EXT_shader_tile_image"), Nothing)]),
    (
        "SPV_EXT_shader_viewport_index_layer",
        &[
            Route(Core(1, 2), Nothing),
            Route(Extension("VK_EXT_shader_viewport_index_layer"), Nothing),
        ],
    ),
    ("SPV_EXT_split_barrier", &[Route(Extension("VK_EXT_shader_split_barrier"), Nothing)]),
    ("SPV_GOOGLE_decorate_string", &[Route(Extension("VK_GOOGLE_decorate_string"), Nothing)]),
    (
        "SPV_GOOGLE_hlsl_functionality1",
        &[Route(Extension("VK_GOOGLE_hlsl_functionality1"), Nothing)],
    ),
    ("SPV_GOOGLE_user_type", &[Route(Extension("VK_GOOGLE_user_type"), Nothing)]),
    (
        "SPV_HUAWEI_cluster_culling_shader",
        &[Route(Extension("VK_HUAWEI_cluster_culling_shader"), Nothing)],
    ),
    ("SPV_HUAWEI_subpass_shading", &[Route(Extension("VK_HUAWEI_subpass_shading"), Nothing)]),
    (
        "SPV_INTEL_shader_integer_functions2",
        &[Route(Extension("VK_INTEL_shader_integer_functions2"), Nothing)],
    ),
    (
        "SPV_KHR_16bit_storage",
        &[Route(Core(1, 1), Nothing), Route(Extension("VK_KHR_16bit_storage"), Nothing)],
    ),
    (
        "SPV_KHR_8bit_storage",
        &[Route(Core(1, 2), Nothing), Route(Extension("VK_KHR_8bit_storage"), Nothing)],
    ),
    ("SPV_KHR_abort", &[Route(Extension("VK_KHR_shader_abort"), Nothing)]),
    ("SPV_KHR_bfloat16", &[Route(Extension("VK_KHR_shader_bfloat16"), Nothing)]),
    (
        "SPV_KHR_compute_shader_derivatives",
        &[Route(Extension("VK_KHR_compute_shader_derivatives"), Nothing)],
    ),
    ("SPV_KHR_constant_data", &[Route(Extension("VK_KHR_shader_constant_data"), Nothing)]),
    ("SPV_KHR_cooperative_matrix", &[Route(Extension("VK_KHR_cooperative_matrix"), Nothing)]),
    (
        "SPV_KHR_device_group",
        &[Route(Core(1, 1), Nothing), Route(Extension("VK_KHR_device_group"), Nothing)],
    ),
    (
        "SPV_KHR_expect_assume",
        &[Route(Core(1, 4), Nothing), Route(Extension("VK_KHR_shader_expect_assume"), Nothing)],
    ),
    (
        "SPV_KHR_float_controls",
        &[Route(Core(1, 2), Nothing), Route(Extension("VK_KHR_shader_float_controls"), Nothing)],
    ),
    (
        "SPV_KHR_float_controls2",
        &[Route(Core(1, 4), Nothing), Route(Extension("VK_KHR_shader_float_controls2"), Nothing)],
    ),
    ("SPV_KHR_fma", &[Route(Extension("VK_KHR_shader_fma"), Nothing)]),
    (
        "SPV_KHR_fragment_shader_barycentric",
        &[Route(Extension("VK_KHR_fragment_shader_barycentric"), Nothing)],
    ),
    ("SPV_KHR_fragment_shading_rate", &[Route(Extension("VK_KHR_fragment_shading_rate"), Nothing)]),
    (
        "SPV_KHR_integer_dot_product",
        &[
            Route(Core(1, 3), Nothing),
            Route(Extension("VK_KHR_shader_integer_dot_product"), Nothing),
        ],
    ),
    (
        "SPV_KHR_maximal_reconvergence",
        &[Route(Extension("VK_KHR_shader_maximal_reconvergence"), Nothing)],
    ),
    (
        "SPV_KHR_multiview",
        &[Route(Core(1, 1), Nothing), Route(Extension("VK_KHR_multiview"), Nothing)],
    ),
    (
        "SPV_KHR_non_semantic_info",
        &[Route(Core(1, 3), Nothing), Route(Extension("VK_KHR_shader_non_semantic_info"), Nothing)],
    ),
    ("SPV_KHR_opacity_micromap", &[Route(Extension("VK_KHR_opacity_micromap"), Nothing)]),
    (
        "SPV_KHR_physical_storage_buffer",
        &[Route(Core(1, 2), Nothing), Route(Extension("VK_KHR_buffer_device_address"), Nothing)],
    ),
    ("SPV_KHR_post_depth_coverage", &[Route(Extension("VK_EXT_post_depth_coverage"), Nothing)]),
    ("SPV_KHR_quad_control", &[Route(Extension("VK_KHR_shader_quad_control"), Nothing)]),
    ("SPV_KHR_ray_cull_mask", &[Route(Extension("VK_KHR_ray_tracing_maintenance1"), Nothing)]),
    ("SPV_KHR_ray_query", &[Route(Extension("VK_KHR_ray_query"), Nothing)]),
    ("SPV_KHR_ray_tracing", &[Route(Extension("VK_KHR_ray_tracing_pipeline"), Nothing)]),
    (
        "SPV_KHR_ray_tracing_position_fetch",
        &[Route(Extension("VK_KHR_ray_tracing_position_fetch"), Nothing)],
    ),
    (
        "SPV_KHR_relaxed_extended_instruction",
        &[Route(Extension("VK_KHR_shader_relaxed_extended_instruction"), Nothing)],
    ),
    ("SPV_KHR_shader_ballot", &[Route(Extension("VK_EXT_shader_subgroup_ballot"), Nothing)]),
    ("SPV_KHR_shader_clock", &[Route(Extension("VK_KHR_shader_clock"), Nothing)]),
    (
        "SPV_KHR_shader_draw_parameters",
        &[Route(Core(1, 1), Nothing), Route(Extension("VK_KHR_shader_draw_parameters"), Nothing)],
    ),
    (
        "SPV_KHR_storage_buffer_storage_class",
        &[
            Route(Core(1, 1), Nothing),
            Route(Extension("VK_KHR_storage_buffer_storage_class"), Nothing),
        ],
    ),
    (
        "SPV_KHR_subgroup_rotate",
        &[Route(Core(1, 4), Nothing), Route(Extension("VK_KHR_shader_subgroup_rotate"), Nothing)],
    ),
    (
        "SPV_KHR_subgroup_uniform_control_flow",
        &[Route(Extension("VK_KHR_shader_subgroup_uniform_control_flow"), Nothing)],
    ),
    ("SPV_KHR_subgroup_vote", &[Route(Extension("VK_EXT_shader_subgroup_vote"), Nothing)]),
    (
        "SPV_KHR_terminate_invocation",
        &[
            Route(Core(1, 3), Nothing),
            Route(Extension("VK_KHR_shader_terminate_invocation"), Nothing),
        ],
    ),
    ("SPV_KHR_untyped_pointers", &[Route(Extension("VK_KHR_shader_untyped_pointers"), Nothing)]),
    (
        "SPV_KHR_variable_pointers",
        &[Route(Core(1, 1), Nothing), Route(Extension("VK_KHR_variable_pointers"), Nothing)],
    ),
    (
        "SPV_KHR_vulkan_memory_model",
        &[Route(Core(1, 2), Nothing), Route(Extension("VK_KHR_vulkan_memory_model"), Nothing)],
    ),
    (
        "SPV_KHR_workgroup_memory_explicit_layout",
        &[Route(Extension("VK_KHR_workgroup_memory_explicit_layout"), Nothing)],
    ),
    (
        "SPV_NVX_multiview_per_view_attributes",
        &[Route(Extension("VK_NVX_multiview_per_view_attributes"), Nothing)],
    ),
    (
        "SPV_NV_cluster_acceleration_structure",
        &[Route(Extension("VK_NV_cluster_acceleration_structure"), Nothing)],
    ),
    (
        "SPV_NV_compute_shader_derivatives",
        &[Route(Extension("VK_NV_compute_shader_derivatives"), Nothing)],
    ),
    ("SPV_NV_cooperative_matrix", &[Route(Extension("VK_NV_cooperative_matrix"), Nothing)]),
    ("SPV_NV_cooperative_matrix2", &[Route(Extension("VK_NV_cooperative_matrix2"), Nothing)]),
    (
        "SPV_NV_cooperative_matrix_decode_vector",
        &[Route(Extension("VK_NV_cooperative_matrix_decode_vector"), Nothing)],
    ),
    ("SPV_NV_cooperative_vector", &[Route(Extension("VK_NV_cooperative_vector"), Nothing)]),
    (
        "SPV_NV_fragment_shader_barycentric",
        &[Route(Extension("VK_NV_fragment_shader_barycentric"), Nothing)],
    ),
    (
        "SPV_NV_geometry_shader_passthrough",
        &[Route(Extension("VK_NV_geometry_shader_passthrough"), Nothing)],
    ),
    (
        "SPV_NV_linear_swept_spheres",
        &[Route(Extension("VK_NV_ray_tracing_linear_swept_spheres"), Nothing)],
    ),
    ("SPV_NV_mesh_shader", &[Route(Extension("VK_NV_mesh_shader"), Nothing)]),
    ("SPV_NV_push_constant_bank", &[Route(Extension("VK_NV_push_constant_bank"), Nothing)]),
    ("SPV_NV_raw_access_chains", &[Route(Extension("VK_NV_raw_access_chains"), Nothing)]),
    ("SPV_NV_ray_tracing", &[Route(Extension("VK_NV_ray_tracing"), Nothing)]),
    (
        "SPV_NV_ray_tracing_motion_blur",
        &[Route(Extension("VK_NV_ray_tracing_motion_blur"), Nothing)],
    ),
    (
        "SPV_NV_sample_mask_override_coverage",
        &[Route(Extension("VK_NV_sample_mask_override_coverage"), Nothing)],
    ),
    (
        "SPV_NV_shader_atomic_fp16_vector",
        &[Route(Extension("VK_NV_shader_atomic_float16_vector"), Nothing)],
    ),
    ("SPV_NV_shader_image_footprint", &[Route(Extension("VK_NV_shader_image_footprint"), Nothing)]),
    (
        "SPV_NV_shader_invocation_reorder",
        &[Route(Extension("VK_NV_ray_tracing_invocation_reorder"), Nothing)],
    ),
    ("SPV_NV_shader_sm_builtins", &[Route(Extension("VK_NV_shader_sm_builtins"), Nothing)]),
    (
        "SPV_NV_shader_subgroup_partitioned",
        &[
            Route(Extension("VK_NV_shader_subgroup_partitioned"), Nothing),
            Route(Extension("VK_EXT_shader_subgroup_partitioned"), Nothing),
        ],
    ),
    ("SPV_NV_shading_rate", &[Route(Extension("VK_NV_shading_rate_image"), Nothing)]),
    ("SPV_NV_tensor_addressing", &[Route(Extension("VK_NV_cooperative_matrix2"), Nothing)]),
    ("SPV_NV_viewport_array2", &[Route(Extension("VK_NV_viewport_array2"), Nothing)]),
    (
        "SPV_QCOM_cooperative_matrix_conversion",
        &[Route(Extension("VK_QCOM_cooperative_matrix_conversion"), Nothing)],
    ),
    ("SPV_QCOM_image_processing", &[Route(Extension("VK_QCOM_image_processing"), Nothing)]),
    ("SPV_QCOM_image_processing2", &[Route(Extension("VK_QCOM_image_processing2"), Nothing)]),
    ("SPV_QCOM_image_processing3", &[Route(Extension("VK_QCOM_image_processing3"), Nothing)]),
    (
        "SPV_QCOM_multiple_wait_queues",
        &[Route(Extension("VK_QCOM_shader_multiple_wait_queues"), Nothing)],
    ),
    ("SPV_QCOM_tile_shading", &[Route(Extension("VK_QCOM_tile_shading"), Nothing)]),
    (
        "SPV_VALVE_mixed_float_dot_product",
        &[Route(Extension("VK_VALVE_shader_mixed_float_dot_product"), Nothing)],
    ),
];

/// Another name of a struct, and its own.
pub(crate) static ALIASES: &[(&str, &str)] = &[
    ("VkPhysicalDevice16BitStorageFeaturesKHR", "VkPhysicalDevice16BitStorageFeatures"),
    ("VkPhysicalDevice8BitStorageFeaturesKHR", "VkPhysicalDevice8BitStorageFeatures"),
    ("VkPhysicalDeviceBufferAddressFeaturesEXT", "VkPhysicalDeviceBufferDeviceAddressFeaturesEXT"),
    (
        "VkPhysicalDeviceBufferDeviceAddressFeaturesKHR",
        "VkPhysicalDeviceBufferDeviceAddressFeatures",
    ),
    (
        "VkPhysicalDeviceComputeShaderDerivativesFeaturesNV",
        "VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR",
    ),
    ("VkPhysicalDeviceDescriptorIndexingFeaturesEXT", "VkPhysicalDeviceDescriptorIndexingFeatures"),
    (
        "VkPhysicalDeviceDynamicRenderingLocalReadFeaturesKHR",
        "VkPhysicalDeviceDynamicRenderingLocalReadFeatures",
    ),
    ("VkPhysicalDeviceFeatures2KHR", "VkPhysicalDeviceFeatures2"),
    ("VkPhysicalDeviceFloat16Int8FeaturesKHR", "VkPhysicalDeviceShaderFloat16Int8Features"),
    ("VkPhysicalDeviceFloatControlsPropertiesKHR", "VkPhysicalDeviceFloatControlsProperties"),
    (
        "VkPhysicalDeviceFragmentShaderBarycentricFeaturesNV",
        "VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR",
    ),
    ("VkPhysicalDeviceInlineUniformBlockFeaturesEXT", "VkPhysicalDeviceInlineUniformBlockFeatures"),
    ("VkPhysicalDeviceMaintenance4FeaturesKHR", "VkPhysicalDeviceMaintenance4Features"),
    ("VkPhysicalDeviceMultiviewFeaturesKHR", "VkPhysicalDeviceMultiviewFeatures"),
    (
        "VkPhysicalDeviceMutableDescriptorTypeFeaturesVALVE",
        "VkPhysicalDeviceMutableDescriptorTypeFeaturesEXT",
    ),
    ("VkPhysicalDeviceProperties2KHR", "VkPhysicalDeviceProperties2"),
    ("VkPhysicalDeviceScalarBlockLayoutFeaturesEXT", "VkPhysicalDeviceScalarBlockLayoutFeatures"),
    ("VkPhysicalDeviceShaderAtomicInt64FeaturesKHR", "VkPhysicalDeviceShaderAtomicInt64Features"),
    (
        "VkPhysicalDeviceShaderDemoteToHelperInvocationFeaturesEXT",
        "VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures",
    ),
    ("VkPhysicalDeviceShaderDrawParameterFeatures", "VkPhysicalDeviceShaderDrawParametersFeatures"),
    ("VkPhysicalDeviceShaderExpectAssumeFeaturesKHR", "VkPhysicalDeviceShaderExpectAssumeFeatures"),
    ("VkPhysicalDeviceShaderFloat16Int8FeaturesKHR", "VkPhysicalDeviceShaderFloat16Int8Features"),
    (
        "VkPhysicalDeviceShaderFloatControls2FeaturesKHR",
        "VkPhysicalDeviceShaderFloatControls2Features",
    ),
    (
        "VkPhysicalDeviceShaderIntegerDotProductFeaturesKHR",
        "VkPhysicalDeviceShaderIntegerDotProductFeatures",
    ),
    (
        "VkPhysicalDeviceShaderSubgroupExtendedTypesFeaturesKHR",
        "VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures",
    ),
    (
        "VkPhysicalDeviceShaderSubgroupRotateFeaturesKHR",
        "VkPhysicalDeviceShaderSubgroupRotateFeatures",
    ),
    (
        "VkPhysicalDeviceUniformBufferStandardLayoutFeaturesKHR",
        "VkPhysicalDeviceUniformBufferStandardLayoutFeatures",
    ),
    ("VkPhysicalDeviceVariablePointerFeatures", "VkPhysicalDeviceVariablePointersFeatures"),
    ("VkPhysicalDeviceVariablePointerFeaturesKHR", "VkPhysicalDeviceVariablePointersFeatures"),
    ("VkPhysicalDeviceVariablePointersFeaturesKHR", "VkPhysicalDeviceVariablePointersFeatures"),
    ("VkPhysicalDeviceVulkanMemoryModelFeaturesKHR", "VkPhysicalDeviceVulkanMemoryModelFeatures"),
    (
        "VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeaturesKHR",
        "VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures",
    ),
];

/// The bits of shader stages and of subgroup operations.
pub(crate) static FLAGS: &[Flag] = &[
    VK_SHADER_STAGE_ALL,
    VK_SHADER_STAGE_ALL_GRAPHICS,
    VK_SHADER_STAGE_ANY_HIT_BIT_KHR,
    VK_SHADER_STAGE_ANY_HIT_BIT_NV,
    VK_SHADER_STAGE_CALLABLE_BIT_KHR,
    VK_SHADER_STAGE_CALLABLE_BIT_NV,
    VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR,
    VK_SHADER_STAGE_CLOSEST_HIT_BIT_NV,
    VK_SHADER_STAGE_CLUSTER_CULLING_BIT_HUAWEI,
    VK_SHADER_STAGE_COMPUTE_BIT,
    VK_SHADER_STAGE_FRAGMENT_BIT,
    VK_SHADER_STAGE_GEOMETRY_BIT,
    VK_SHADER_STAGE_INTERSECTION_BIT_KHR,
    VK_SHADER_STAGE_INTERSECTION_BIT_NV,
    VK_SHADER_STAGE_MESH_BIT_EXT,
    VK_SHADER_STAGE_MESH_BIT_NV,
    VK_SHADER_STAGE_MISS_BIT_KHR,
    VK_SHADER_STAGE_MISS_BIT_NV,
    VK_SHADER_STAGE_RAYGEN_BIT_KHR,
    VK_SHADER_STAGE_RAYGEN_BIT_NV,
    VK_SHADER_STAGE_RESERVED_15_BIT_NV,
    VK_SHADER_STAGE_RESERVED_16_BIT_HUAWEI,
    VK_SHADER_STAGE_SUBPASS_SHADING_BIT_HUAWEI,
    VK_SHADER_STAGE_TASK_BIT_EXT,
    VK_SHADER_STAGE_TASK_BIT_NV,
    VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT,
    VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT,
    VK_SHADER_STAGE_VERTEX_BIT,
    VK_SUBGROUP_FEATURE_ARITHMETIC_BIT,
    VK_SUBGROUP_FEATURE_BALLOT_BIT,
    VK_SUBGROUP_FEATURE_BASIC_BIT,
    VK_SUBGROUP_FEATURE_CLUSTERED_BIT,
    VK_SUBGROUP_FEATURE_PARTITIONED_BIT_EXT,
    VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV,
    VK_SUBGROUP_FEATURE_QUAD_BIT,
    VK_SUBGROUP_FEATURE_ROTATE_BIT,
    VK_SUBGROUP_FEATURE_ROTATE_BIT_KHR,
    VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT,
    VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT_KHR,
    VK_SUBGROUP_FEATURE_SHUFFLE_BIT,
    VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT,
    VK_SUBGROUP_FEATURE_VOTE_BIT,
];

/// An extension, with a least version and other extensions that let it be enabled.
pub(crate) static DEPENDENCIES: &[(&str, (u8, u8), &[&str])] = &[
    ("VK_AMDX_shader_enqueue", (1, 3), &["VK_KHR_maintenance5", "VK_KHR_pipeline_library"]),
    (
        "VK_AMDX_shader_enqueue",
        (1, 0),
        &[
            "VK_EXT_extended_dynamic_state",
            "VK_KHR_maintenance5",
            "VK_KHR_pipeline_library",
            "VK_KHR_spirv_1_4",
            "VK_KHR_synchronization2",
        ],
    ),
    ("VK_ARM_data_graph", (1, 3), &["VK_KHR_deferred_host_operations", "VK_KHR_extended_flags"]),
    ("VK_ARM_data_graph", (1, 3), &["VK_KHR_deferred_host_operations", "VK_KHR_maintenance5"]),
    ("VK_ARM_tensors", (1, 3), &[]),
    ("VK_EXT_cooperative_matrix_maintenance1", (1, 0), &["VK_KHR_cooperative_matrix"]),
    ("VK_EXT_descriptor_heap", (1, 4), &[]),
    ("VK_EXT_descriptor_heap", (1, 2), &["VK_KHR_extended_flags"]),
    ("VK_EXT_descriptor_heap", (1, 2), &["VK_KHR_maintenance5"]),
    ("VK_EXT_descriptor_heap", (1, 0), &["VK_KHR_buffer_device_address", "VK_KHR_extended_flags"]),
    ("VK_EXT_descriptor_heap", (1, 0), &["VK_KHR_buffer_device_address", "VK_KHR_maintenance5"]),
    ("VK_EXT_descriptor_indexing", (1, 1), &[]),
    ("VK_EXT_descriptor_indexing", (1, 0), &["VK_KHR_maintenance3"]),
    ("VK_EXT_inline_uniform_block", (1, 1), &[]),
    ("VK_EXT_inline_uniform_block", (1, 0), &["VK_KHR_maintenance1"]),
    ("VK_EXT_mesh_shader", (1, 2), &[]),
    ("VK_EXT_mesh_shader", (1, 0), &["VK_KHR_spirv_1_4"]),
    ("VK_EXT_mutable_descriptor_type", (1, 1), &[]),
    ("VK_EXT_mutable_descriptor_type", (1, 0), &["VK_KHR_maintenance3"]),
    ("VK_EXT_opacity_micromap", (1, 3), &["VK_KHR_acceleration_structure"]),
    (
        "VK_EXT_opacity_micromap",
        (1, 0),
        &["VK_KHR_acceleration_structure", "VK_KHR_synchronization2"],
    ),
    ("VK_EXT_ray_tracing_invocation_reorder", (1, 0), &["VK_KHR_ray_tracing_pipeline"]),
    ("VK_EXT_shader_atomic_float2", (1, 0), &["VK_EXT_shader_atomic_float"]),
    ("VK_EXT_shader_long_vector", (1, 2), &[]),
    ("VK_EXT_shader_tile_image", (1, 3), &[]),
    ("VK_HUAWEI_subpass_shading", (1, 3), &[]),
    ("VK_HUAWEI_subpass_shading", (1, 2), &["VK_KHR_synchronization2"]),
    (
        "VK_HUAWEI_subpass_shading",
        (1, 0),
        &["VK_KHR_create_renderpass2", "VK_KHR_synchronization2"],
    ),
    ("VK_KHR_16bit_storage", (1, 1), &[]),
    ("VK_KHR_16bit_storage", (1, 0), &["VK_KHR_storage_buffer_storage_class"]),
    ("VK_KHR_8bit_storage", (1, 1), &[]),
    ("VK_KHR_8bit_storage", (1, 0), &["VK_KHR_storage_buffer_storage_class"]),
    ("VK_KHR_acceleration_structure", (1, 2), &["VK_KHR_deferred_host_operations"]),
    (
        "VK_KHR_acceleration_structure",
        (1, 1),
        &[
            "VK_EXT_descriptor_indexing",
            "VK_KHR_buffer_device_address",
            "VK_KHR_deferred_host_operations",
        ],
    ),
    ("VK_KHR_buffer_device_address", (1, 1), &[]),
    ("VK_KHR_buffer_device_address", (1, 0), &["VK_KHR_device_group"]),
    ("VK_KHR_create_renderpass2", (1, 1), &[]),
    ("VK_KHR_create_renderpass2", (1, 0), &["VK_KHR_maintenance2", "VK_KHR_multiview"]),
    ("VK_KHR_dynamic_rendering_local_read", (1, 3), &[]),
    ("VK_KHR_dynamic_rendering_local_read", (1, 0), &["VK_KHR_dynamic_rendering"]),
    ("VK_KHR_dynamic_rendering", (1, 2), &[]),
    ("VK_KHR_dynamic_rendering", (1, 0), &["VK_KHR_depth_stencil_resolve"]),
    ("VK_KHR_depth_stencil_resolve", (1, 2), &[]),
    ("VK_KHR_depth_stencil_resolve", (1, 0), &["VK_KHR_create_renderpass2"]),
    ("VK_KHR_fragment_shading_rate", (1, 2), &[]),
    ("VK_KHR_fragment_shading_rate", (1, 0), &["VK_KHR_create_renderpass2"]),
    ("VK_KHR_maintenance4", (1, 1), &[]),
    ("VK_KHR_maintenance5", (1, 3), &[]),
    ("VK_KHR_maintenance5", (1, 1), &["VK_KHR_dynamic_rendering"]),
    ("VK_KHR_maintenance8", (1, 1), &[]),
    (
        "VK_KHR_opacity_micromap",
        (1, 0),
        &["VK_KHR_acceleration_structure", "VK_KHR_device_address_commands"],
    ),
    ("VK_KHR_device_address_commands", (1, 3), &[]),
    (
        "VK_KHR_device_address_commands",
        (1, 2),
        &["VK_EXT_extended_dynamic_state", "VK_KHR_synchronization2"],
    ),
    (
        "VK_KHR_device_address_commands",
        (1, 0),
        &[
            "VK_EXT_extended_dynamic_state",
            "VK_KHR_buffer_device_address",
            "VK_KHR_synchronization2",
        ],
    ),
    ("VK_KHR_ray_query", (1, 2), &["VK_KHR_acceleration_structure"]),
    ("VK_KHR_ray_query", (1, 0), &["VK_KHR_acceleration_structure", "VK_KHR_spirv_1_4"]),
    ("VK_KHR_ray_tracing_maintenance1", (1, 0), &["VK_KHR_acceleration_structure"]),
    ("VK_KHR_ray_tracing_pipeline", (1, 2), &["VK_KHR_acceleration_structure"]),
    ("VK_KHR_ray_tracing_pipeline", (1, 0), &["VK_KHR_acceleration_structure", "VK_KHR_spirv_1_4"]),
    ("VK_KHR_ray_tracing_position_fetch", (1, 0), &["VK_KHR_acceleration_structure"]),
    ("VK_KHR_shader_abort", (1, 0), &["VK_KHR_device_fault", "VK_KHR_shader_constant_data"]),
    ("VK_KHR_shader_float_controls2", (1, 1), &["VK_KHR_shader_float_controls"]),
    ("VK_KHR_shader_maximal_reconvergence", (1, 1), &[]),
    ("VK_KHR_shader_quad_control", (1, 2), &["VK_KHR_shader_maximal_reconvergence"]),
    (
        "VK_KHR_shader_quad_control",
        (1, 1),
        &["VK_KHR_shader_maximal_reconvergence", "VK_KHR_vulkan_memory_model"],
    ),
    ("VK_KHR_shader_subgroup_extended_types", (1, 1), &[]),
    ("VK_KHR_shader_subgroup_uniform_control_flow", (1, 1), &[]),
    ("VK_KHR_spirv_1_4", (1, 1), &["VK_KHR_shader_float_controls"]),
    ("VK_KHR_variable_pointers", (1, 1), &[]),
    ("VK_KHR_variable_pointers", (1, 0), &["VK_KHR_storage_buffer_storage_class"]),
    ("VK_NVX_multiview_per_view_attributes", (1, 1), &[]),
    ("VK_NVX_multiview_per_view_attributes", (1, 0), &["VK_KHR_multiview"]),
    ("VK_NV_cluster_acceleration_structure", (1, 0), &["VK_KHR_acceleration_structure"]),
    ("VK_NV_cooperative_matrix2", (1, 0), &["VK_KHR_cooperative_matrix"]),
    ("VK_NV_cooperative_matrix_decode_vector", (1, 0), &["VK_NV_cooperative_matrix2"]),
    ("VK_NV_ray_tracing", (1, 1), &[]),
    ("VK_NV_ray_tracing", (1, 0), &["VK_KHR_get_memory_requirements2"]),
    ("VK_NV_ray_tracing_invocation_reorder", (1, 0), &["VK_KHR_ray_tracing_pipeline"]),
    ("VK_NV_ray_tracing_linear_swept_spheres", (1, 0), &["VK_KHR_ray_tracing_pipeline"]),
    ("VK_NV_ray_tracing_motion_blur", (1, 0), &["VK_KHR_ray_tracing_pipeline"]),
    ("VK_NV_shader_sm_builtins", (1, 1), &[]),
    ("VK_NV_shader_subgroup_partitioned", (1, 1), &[]),
    ("VK_QCOM_cooperative_matrix_conversion", (1, 0), &["VK_KHR_cooperative_matrix"]),
    ("VK_QCOM_image_processing", (1, 3), &[]),
    ("VK_QCOM_image_processing", (1, 0), &["VK_KHR_format_feature_flags2"]),
    ("VK_QCOM_image_processing2", (1, 0), &["VK_QCOM_image_processing"]),
    ("VK_QCOM_tile_shading", (1, 0), &["VK_QCOM_tile_properties"]),
    ("VK_VALVE_mutable_descriptor_type", (1, 0), &["VK_KHR_maintenance3"]),
    ("VK_VALVE_shader_mixed_float_dot_product", (1, 2), &[]),
    ("VK_VALVE_shader_mixed_float_dot_product", (1, 0), &["VK_KHR_shader_float16_int8"]),
];

/// A provider, and the struct and name of a feature that always comes with it.
pub(crate) static PROMISES: &[(Provider, &str, &str)] = &[
    (Core(1, 1), "VkPhysicalDeviceMultiviewFeatures", "multiview"),
    (
        Core(1, 2),
        "VkPhysicalDeviceUniformBufferStandardLayoutFeatures",
        "uniformBufferStandardLayout",
    ),
    (
        Core(1, 2),
        "VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures",
        "shaderSubgroupExtendedTypes",
    ),
    (
        Core(1, 3),
        "VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures",
        "shaderDemoteToHelperInvocation",
    ),
    (
        Core(1, 3),
        "VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures",
        "shaderZeroInitializeWorkgroupMemory",
    ),
    (Core(1, 3), "VkPhysicalDeviceShaderIntegerDotProductFeatures", "shaderIntegerDotProduct"),
    (Core(1, 3), "VkPhysicalDeviceMaintenance4Features", "maintenance4"),
    (Core(1, 3), "VkPhysicalDeviceVulkanMemoryModelFeatures", "vulkanMemoryModel"),
    (Core(1, 3), "VkPhysicalDeviceVulkanMemoryModelFeatures", "vulkanMemoryModelDeviceScope"),
    (Core(1, 3), "VkPhysicalDeviceInlineUniformBlockFeatures", "inlineUniformBlock"),
    (Core(1, 3), "VkPhysicalDeviceBufferDeviceAddressFeatures", "bufferDeviceAddress"),
    (Core(1, 4), "VkPhysicalDeviceFeatures", "imageCubeArray"),
    (Core(1, 4), "VkPhysicalDeviceFeatures", "sampleRateShading"),
    (Core(1, 4), "VkPhysicalDeviceFeatures", "fragmentStoresAndAtomics"),
    (Core(1, 4), "VkPhysicalDeviceFeatures", "shaderUniformBufferArrayDynamicIndexing"),
    (Core(1, 4), "VkPhysicalDeviceFeatures", "shaderSampledImageArrayDynamicIndexing"),
    (Core(1, 4), "VkPhysicalDeviceFeatures", "shaderStorageBufferArrayDynamicIndexing"),
    (Core(1, 4), "VkPhysicalDeviceFeatures", "shaderStorageImageArrayDynamicIndexing"),
    (Core(1, 4), "VkPhysicalDeviceFeatures", "shaderImageGatherExtended"),
    (Core(1, 4), "VkPhysicalDeviceFeatures", "shaderInt16"),
    (Core(1, 4), "VkPhysicalDeviceVulkan11Features", "storageBuffer16BitAccess"),
    (Core(1, 4), "VkPhysicalDeviceVulkan11Features", "variablePointers"),
    (Core(1, 4), "VkPhysicalDeviceVulkan11Features", "variablePointersStorageBuffer"),
    (Core(1, 4), "VkPhysicalDeviceVulkan12Features", "scalarBlockLayout"),
    (
        Core(1, 4),
        "VkPhysicalDeviceVulkan12Features",
        "shaderUniformTexelBufferArrayDynamicIndexing",
    ),
    (
        Core(1, 4),
        "VkPhysicalDeviceVulkan12Features",
        "shaderStorageTexelBufferArrayDynamicIndexing",
    ),
    (Core(1, 4), "VkPhysicalDeviceVulkan12Features", "shaderInt8"),
    (Core(1, 4), "VkPhysicalDeviceVulkan12Features", "storageBuffer8BitAccess"),
    (Core(1, 4), "VkPhysicalDeviceShaderSubgroupRotateFeatures", "shaderSubgroupRotate"),
    (Core(1, 4), "VkPhysicalDeviceShaderSubgroupRotateFeatures", "shaderSubgroupRotateClustered"),
    (Core(1, 4), "VkPhysicalDeviceShaderFloatControls2Features", "shaderFloatControls2"),
    (Core(1, 4), "VkPhysicalDeviceShaderExpectAssumeFeatures", "shaderExpectAssume"),
    (Core(1, 4), "VkPhysicalDeviceDynamicRenderingLocalReadFeatures", "dynamicRenderingLocalRead"),
    (
        Extension("VK_EXT_transform_feedback"),
        "VkPhysicalDeviceTransformFeedbackFeaturesEXT",
        "transformFeedback",
    ),
    (Extension("VK_KHR_multiview"), "VkPhysicalDeviceMultiviewFeaturesKHR", "multiview"),
    (
        Extension("VK_KHR_16bit_storage"),
        "VkPhysicalDevice16BitStorageFeaturesKHR",
        "storageBuffer16BitAccess",
    ),
    (
        Extension("VK_KHR_variable_pointers"),
        "VkPhysicalDeviceVariablePointerFeaturesKHR",
        "variablePointersStorageBuffer",
    ),
    (
        Extension("VK_AMDX_shader_enqueue"),
        "VkPhysicalDeviceShaderEnqueueFeaturesAMDX",
        "shaderEnqueue",
    ),
    (
        Extension("VK_EXT_descriptor_heap"),
        "VkPhysicalDeviceDescriptorHeapFeaturesEXT",
        "descriptorHeap",
    ),
    (
        Extension("VK_EXT_inline_uniform_block"),
        "VkPhysicalDeviceInlineUniformBlockFeaturesEXT",
        "inlineUniformBlock",
    ),
    (
        Extension("VK_KHR_shader_bfloat16"),
        "VkPhysicalDeviceShaderBfloat16FeaturesKHR",
        "shaderBFloat16Type",
    ),
    (
        Extension("VK_KHR_acceleration_structure"),
        "VkPhysicalDeviceBufferDeviceAddressFeatures",
        "bufferDeviceAddress",
    ),
    (
        Extension("VK_KHR_acceleration_structure"),
        "VkPhysicalDeviceAccelerationStructureFeaturesKHR",
        "descriptorBindingAccelerationStructureUpdateAfterBind",
    ),
    (
        Extension("VK_KHR_ray_tracing_pipeline"),
        "VkPhysicalDeviceRayTracingPipelineFeaturesKHR",
        "rayTracingPipeline",
    ),
    (Extension("VK_KHR_ray_query"), "VkPhysicalDeviceRayQueryFeaturesKHR", "rayQuery"),
    (
        Extension("VK_NV_shader_sm_builtins"),
        "VkPhysicalDeviceShaderSMBuiltinsFeaturesNV",
        "shaderSMBuiltins",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceFeatures",
        "shaderSampledImageArrayDynamicIndexing",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceFeatures",
        "shaderStorageBufferArrayDynamicIndexing",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "shaderUniformTexelBufferArrayDynamicIndexing",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "shaderStorageTexelBufferArrayDynamicIndexing",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "shaderSampledImageArrayNonUniformIndexing",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "shaderStorageBufferArrayNonUniformIndexing",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "shaderUniformTexelBufferArrayNonUniformIndexing",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "descriptorBindingSampledImageUpdateAfterBind",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "descriptorBindingStorageImageUpdateAfterBind",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "descriptorBindingStorageBufferUpdateAfterBind",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "descriptorBindingUniformTexelBufferUpdateAfterBind",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "descriptorBindingStorageTexelBufferUpdateAfterBind",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "descriptorBindingUpdateUnusedWhilePending",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "descriptorBindingPartiallyBound",
    ),
    (
        Extension("VK_EXT_descriptor_indexing"),
        "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
        "runtimeDescriptorArray",
    ),
    (
        Extension("VK_NV_shading_rate_image"),
        "VkPhysicalDeviceShadingRateImageFeaturesNV",
        "shadingRateImage",
    ),
    (
        Extension("VK_QCOM_cooperative_matrix_conversion"),
        "VkPhysicalDeviceCooperativeMatrixConversionFeaturesQCOM",
        "cooperativeMatrixConversion",
    ),
    (
        Extension("VK_KHR_shader_subgroup_extended_types"),
        "VkPhysicalDeviceShaderSubgroupExtendedTypesFeaturesKHR",
        "shaderSubgroupExtendedTypes",
    ),
    (
        Extension("VK_KHR_8bit_storage"),
        "VkPhysicalDevice8BitStorageFeaturesKHR",
        "storageBuffer8BitAccess",
    ),
    (
        Extension("VK_KHR_shader_atomic_int64"),
        "VkPhysicalDeviceShaderAtomicInt64FeaturesKHR",
        "shaderBufferInt64Atomics",
    ),
    (
        Extension("VK_KHR_shader_clock"),
        "VkPhysicalDeviceShaderClockFeaturesKHR",
        "shaderSubgroupClock",
    ),
    (Extension("VK_NV_mesh_shader"), "VkPhysicalDeviceMeshShaderFeaturesNV", "meshShader"),
    (
        Extension("VK_NV_shader_image_footprint"),
        "VkPhysicalDeviceShaderImageFootprintFeaturesNV",
        "imageFootprint",
    ),
    (
        Extension("VK_INTEL_shader_integer_functions2"),
        "VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL",
        "shaderIntegerFunctions2",
    ),
    (
        Extension("VK_KHR_vulkan_memory_model"),
        "VkPhysicalDeviceVulkanMemoryModelFeaturesKHR",
        "vulkanMemoryModel",
    ),
    (
        Extension("VK_EXT_fragment_density_map"),
        "VkPhysicalDeviceFragmentDensityMapFeaturesEXT",
        "fragmentDensityMap",
    ),
    (
        Extension("VK_EXT_scalar_block_layout"),
        "VkPhysicalDeviceScalarBlockLayoutFeaturesEXT",
        "scalarBlockLayout",
    ),
    (
        Extension("VK_KHR_fragment_shading_rate"),
        "VkPhysicalDeviceFragmentShadingRateFeaturesKHR",
        "pipelineFragmentShadingRate",
    ),
    (
        Extension("VK_KHR_shader_constant_data"),
        "VkPhysicalDeviceShaderConstantDataFeaturesKHR",
        "shaderConstantData",
    ),
    (
        Extension("VK_KHR_dynamic_rendering_local_read"),
        "VkPhysicalDeviceDynamicRenderingLocalReadFeaturesKHR",
        "dynamicRenderingLocalRead",
    ),
    (Extension("VK_KHR_shader_abort"), "VkPhysicalDeviceShaderAbortFeaturesKHR", "shaderAbort"),
    (Extension("VK_EXT_shader_image_atomic_int64"), "VkPhysicalDeviceFeatures", "shaderInt64"),
    (
        Extension("VK_EXT_shader_image_atomic_int64"),
        "VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT",
        "shaderImageInt64Atomics",
    ),
    (
        Extension("VK_KHR_shader_quad_control"),
        "VkPhysicalDeviceShaderQuadControlFeaturesKHR",
        "shaderQuadControl",
    ),
    (
        Extension("VK_EXT_buffer_device_address"),
        "VkPhysicalDeviceBufferDeviceAddressFeaturesEXT",
        "bufferDeviceAddress",
    ),
    (
        Extension("VK_NV_cooperative_matrix"),
        "VkPhysicalDeviceCooperativeMatrixFeaturesNV",
        "cooperativeMatrix",
    ),
    (
        Extension("VK_KHR_uniform_buffer_standard_layout"),
        "VkPhysicalDeviceUniformBufferStandardLayoutFeaturesKHR",
        "uniformBufferStandardLayout",
    ),
    (
        Extension("VK_KHR_buffer_device_address"),
        "VkPhysicalDeviceBufferDeviceAddressFeaturesKHR",
        "bufferDeviceAddress",
    ),
    (
        Extension("VK_EXT_shader_demote_to_helper_invocation"),
        "VkPhysicalDeviceShaderDemoteToHelperInvocationFeaturesEXT",
        "shaderDemoteToHelperInvocation",
    ),
    (
        Extension("VK_KHR_shader_integer_dot_product"),
        "VkPhysicalDeviceShaderIntegerDotProductFeaturesKHR",
        "shaderIntegerDotProduct",
    ),
    (
        Extension("VK_QCOM_image_processing3"),
        "VkPhysicalDeviceImageProcessing3FeaturesQCOM",
        "imageGatherLinear",
    ),
    (
        Extension("VK_QCOM_shader_multiple_wait_queues"),
        "VkPhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM",
        "shaderMultipleWaitQueues",
    ),
    (
        Extension("VK_EXT_shader_split_barrier"),
        "VkPhysicalDeviceShaderSplitBarrierFeaturesEXT",
        "shaderSplitBarrier",
    ),
    (Extension("VK_QCOM_tile_shading"), "VkPhysicalDeviceTileShadingFeaturesQCOM", "tileShading"),
    (
        Extension("VK_AMD_shader_early_and_late_fragment_tests"),
        "VkPhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD",
        "shaderEarlyAndLateFragmentTests",
    ),
    (
        Extension("VK_KHR_fragment_shader_barycentric"),
        "VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR",
        "fragmentShaderBarycentric",
    ),
    (
        Extension("VK_KHR_shader_subgroup_uniform_control_flow"),
        "VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR",
        "shaderSubgroupUniformControlFlow",
    ),
    (
        Extension("VK_KHR_zero_initialize_workgroup_memory"),
        "VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeaturesKHR",
        "shaderZeroInitializeWorkgroupMemory",
    ),
    (
        Extension("VK_NV_ray_tracing_motion_blur"),
        "VkPhysicalDeviceRayTracingMotionBlurFeaturesNV",
        "rayTracingMotionBlur",
    ),
    (Extension("VK_EXT_mesh_shader"), "VkPhysicalDeviceMeshShaderFeaturesEXT", "taskShader"),
    (Extension("VK_EXT_mesh_shader"), "VkPhysicalDeviceMeshShaderFeaturesEXT", "meshShader"),
    (
        Extension("VK_KHR_workgroup_memory_explicit_layout"),
        "VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR",
        "workgroupMemoryExplicitLayout",
    ),
    (
        Extension("VK_VALVE_mutable_descriptor_type"),
        "VkPhysicalDeviceMutableDescriptorTypeFeaturesVALVE",
        "mutableDescriptorType",
    ),
    (
        Extension("VK_KHR_ray_tracing_maintenance1"),
        "VkPhysicalDeviceRayTracingMaintenance1FeaturesKHR",
        "rayTracingMaintenance1",
    ),
    (
        Extension("VK_KHR_shader_untyped_pointers"),
        "VkPhysicalDeviceShaderUntypedPointersFeaturesKHR",
        "shaderUntypedPointers",
    ),
    (
        Extension("VK_EXT_shader_tile_image"),
        "VkPhysicalDeviceShaderTileImageFeaturesEXT",
        "shaderTileImageColorReadAccess",
    ),
    (
        Extension("VK_EXT_opacity_micromap"),
        "VkPhysicalDeviceOpacityMicromapFeaturesEXT",
        "micromap",
    ),
    (
        Extension("VK_HUAWEI_cluster_culling_shader"),
        "VkPhysicalDeviceClusterCullingShaderFeaturesHUAWEI",
        "clustercullingShader",
    ),
    (Extension("VK_KHR_maintenance4"), "VkPhysicalDeviceMaintenance4FeaturesKHR", "maintenance4"),
    (
        Extension("VK_KHR_shader_subgroup_rotate"),
        "VkPhysicalDeviceShaderSubgroupRotateFeaturesKHR",
        "shaderSubgroupRotate",
    ),
    (
        Extension("VK_QCOM_image_processing"),
        "VkPhysicalDeviceImageProcessingFeaturesQCOM",
        "textureSampleWeighted",
    ),
    (
        Extension("VK_QCOM_image_processing"),
        "VkPhysicalDeviceImageProcessingFeaturesQCOM",
        "textureBlockMatch",
    ),
    (
        Extension("VK_QCOM_image_processing"),
        "VkPhysicalDeviceImageProcessingFeaturesQCOM",
        "textureBoxFilter",
    ),
    (
        Extension("VK_KHR_ray_tracing_position_fetch"),
        "VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR",
        "rayTracingPositionFetch",
    ),
    (
        Extension("VK_NV_cooperative_vector"),
        "VkPhysicalDeviceCooperativeVectorFeaturesNV",
        "cooperativeVector",
    ),
    (
        Extension("VK_EXT_mutable_descriptor_type"),
        "VkPhysicalDeviceMutableDescriptorTypeFeaturesEXT",
        "mutableDescriptorType",
    ),
    (
        Extension("VK_ARM_shader_core_builtins"),
        "VkPhysicalDeviceShaderCoreBuiltinsFeaturesARM",
        "shaderCoreBuiltins",
    ),
    (
        Extension("VK_KHR_cooperative_matrix"),
        "VkPhysicalDeviceCooperativeMatrixFeaturesKHR",
        "cooperativeMatrix",
    ),
    (Extension("VK_ARM_data_graph"), "VkPhysicalDeviceDataGraphFeaturesARM", "dataGraph"),
    (
        Extension("VK_KHR_compute_shader_derivatives"),
        "VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR",
        "computeDerivativeGroupLinear",
    ),
    (
        Extension("VK_QCOM_image_processing2"),
        "VkPhysicalDeviceImageProcessing2FeaturesQCOM",
        "textureBlockMatch2",
    ),
    (
        Extension("VK_KHR_shader_float_controls2"),
        "VkPhysicalDeviceShaderFloatControls2FeaturesKHR",
        "shaderFloatControls2",
    ),
    (
        Extension("VK_KHR_shader_expect_assume"),
        "VkPhysicalDeviceShaderExpectAssumeFeaturesKHR",
        "shaderExpectAssume",
    ),
    (
        Extension("VK_NV_raw_access_chains"),
        "VkPhysicalDeviceRawAccessChainsFeaturesNV",
        "shaderRawAccessChains",
    ),
    (
        Extension("VK_KHR_shader_relaxed_extended_instruction"),
        "VkPhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR",
        "shaderRelaxedExtendedInstruction",
    ),
    (
        Extension("VK_NV_shader_atomic_float16_vector"),
        "VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV",
        "shaderFloat16VectorAtomics",
    ),
    (
        Extension("VK_EXT_shader_replicated_composites"),
        "VkPhysicalDeviceShaderReplicatedCompositesFeaturesEXT",
        "shaderReplicatedComposites",
    ),
    (Extension("VK_EXT_shader_float8"), "VkPhysicalDeviceShaderFloat8FeaturesEXT", "shaderFloat8"),
    (
        Extension("VK_NV_cluster_acceleration_structure"),
        "VkPhysicalDeviceClusterAccelerationStructureFeaturesNV",
        "clusterAccelerationStructure",
    ),
    (Extension("VK_KHR_maintenance8"), "VkPhysicalDeviceMaintenance8FeaturesKHR", "maintenance8"),
    (Extension("VK_KHR_shader_fma"), "VkPhysicalDeviceShaderFmaFeaturesKHR", "shaderFmaFloat32"),
    (
        Extension("VK_NV_push_constant_bank"),
        "VkPhysicalDevicePushConstantBankFeaturesNV",
        "pushConstantBank",
    ),
    (Extension("VK_KHR_maintenance9"), "VkPhysicalDeviceMaintenance9FeaturesKHR", "maintenance9"),
    (
        Extension("VK_KHR_opacity_micromap"),
        "VkPhysicalDeviceOpacityMicromapFeaturesKHR",
        "micromap",
    ),
    (
        Extension("VK_EXT_shader_64bit_indexing"),
        "VkPhysicalDeviceShader64BitIndexingFeaturesEXT",
        "shader64BitIndexing",
    ),
    (
        Extension("VK_EXT_shader_long_vector"),
        "VkPhysicalDeviceShaderLongVectorFeaturesEXT",
        "longVector",
    ),
    (
        Extension("VK_EXT_shader_long_vector"),
        "VkPhysicalDeviceVulkan12Features",
        "scalarBlockLayout",
    ),
    (
        Extension("VK_EXT_shader_uniform_buffer_unsized_array"),
        "VkPhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT",
        "shaderUniformBufferUnsizedArray",
    ),
    (
        Extension("VK_EXT_shader_subgroup_partitioned"),
        "VkPhysicalDeviceShaderSubgroupPartitionedFeaturesEXT",
        "shaderSubgroupPartitioned",
    ),
    (
        Extension("VK_VALVE_shader_mixed_float_dot_product"),
        "VkPhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE",
        "shaderMixedFloatDotProductFloat16AccFloat32",
    ),
    (
        Extension("VK_NV_cooperative_matrix_decode_vector"),
        "VkPhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV",
        "cooperativeMatrixDecodeVector",
    ),
    (
        Extension("VK_NV_cooperative_matrix_decode_vector"),
        "VkPhysicalDeviceCooperativeMatrix2FeaturesNV",
        "cooperativeMatrixBlockLoads",
    ),
];
