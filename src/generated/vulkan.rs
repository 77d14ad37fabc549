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

/// A struct of features or of properties, under one of its names.
pub(crate) struct Structure {
    pub(crate) name: &'static str,
    /// The name that the others are aliases of.
    pub(crate) defined_as: &'static str,
    pub(crate) has_features: bool,
    pub(crate) structure_type: i32,
    /// What has the struct under this name.
    pub(crate) providers: &'static [Provider],
    /// The members after `sType` and `pNext`.
    pub(crate) fields: &'static [Field],
}

impl PartialEq for Structure {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Structure {}

impl core::hash::Hash for Structure {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl core::fmt::Debug for Structure {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(self.name)
    }
}

/// A member's name, its type, and its length if it is an array or else 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field(pub(crate) &'static str, pub(crate) Shape, pub(crate) u16);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Shape {
    Bool,
    U32,
    I32,
    U64,
    I64,
    Usize,
    Float,
    Byte,
    /// A width and a height.
    Extent,
    /// A mask whose bits are among the `FLAGS`.
    Mask,
    /// An enum whose values are among the `FLAGS`, each as the bit at that position.
    Choice,
    /// Any other enum or mask of 32 bits.
    Word,
    /// Anything else, whose size is not recorded.
    Opaque,
}

/// An extension of Vulkan: its name, whether it is a device's, and the version that has it anyway.
pub(crate) struct KnownExtension(
    pub(crate) &'static str,
    pub(crate) bool,
    pub(crate) Option<(u8, u8)>,
);

/// The struct and name of a feature, and the providers and other features that together promise it.
pub(crate) struct Promise(
    pub(crate) (&'static str, &'static str),
    pub(crate) &'static [Provider],
    pub(crate) &'static [(&'static str, &'static str)],
);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Flag(pub(crate) &'static str, pub(crate) u32);

use Member::{Feature, Nothing, Property};
use Provider::{Core, Extension};

const VK_TRUE: Flag = Flag("VK_TRUE", 1);
pub(crate) const VERSION: &str = "1.4.360";
static DEVICE16_BIT_STORAGE_FEATURES: Structure = Structure {
    name: "VkPhysicalDevice16BitStorageFeatures",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDevice16BitStorageFeatures",
    has_features: true,
    structure_type: 1000083000,
    fields: &[
        Field("storageBuffer16BitAccess", Shape::Bool, 1),
        Field("uniformAndStorageBuffer16BitAccess", Shape::Bool, 1),
        Field("storagePushConstant16", Shape::Bool, 1),
        Field("storageInputOutput16", Shape::Bool, 1),
    ],
};
static DEVICE16_BIT_STORAGE_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDevice16BitStorageFeaturesKHR",
    providers: &[Extension("VK_KHR_16bit_storage")],
    ..DEVICE16_BIT_STORAGE_FEATURES
};
static DEVICE4444_FORMATS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevice4444FormatsFeaturesEXT",
    providers: &[Extension("VK_EXT_4444_formats")],
    defined_as: "VkPhysicalDevice4444FormatsFeaturesEXT",
    has_features: true,
    structure_type: 1000340000,
    fields: &[Field("formatA4R4G4B4", Shape::Bool, 1), Field("formatA4B4G4R4", Shape::Bool, 1)],
};
static DEVICE8_BIT_STORAGE_FEATURES: Structure = Structure {
    name: "VkPhysicalDevice8BitStorageFeatures",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDevice8BitStorageFeatures",
    has_features: true,
    structure_type: 1000177000,
    fields: &[
        Field("storageBuffer8BitAccess", Shape::Bool, 1),
        Field("uniformAndStorageBuffer8BitAccess", Shape::Bool, 1),
        Field("storagePushConstant8", Shape::Bool, 1),
    ],
};
static DEVICE8_BIT_STORAGE_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDevice8BitStorageFeaturesKHR",
    providers: &[Extension("VK_KHR_8bit_storage")],
    ..DEVICE8_BIT_STORAGE_FEATURES
};
static DEVICE_ASTC_DECODE_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceASTCDecodeFeaturesEXT",
    providers: &[Extension("VK_EXT_astc_decode_mode")],
    defined_as: "VkPhysicalDeviceASTCDecodeFeaturesEXT",
    has_features: true,
    structure_type: 1000067001,
    fields: &[Field("decodeModeSharedExponent", Shape::Bool, 1)],
};
static DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceAccelerationStructureFeaturesKHR",
    providers: &[Extension("VK_KHR_acceleration_structure")],
    defined_as: "VkPhysicalDeviceAccelerationStructureFeaturesKHR",
    has_features: true,
    structure_type: 1000150013,
    fields: &[
        Field("accelerationStructure", Shape::Bool, 1),
        Field("accelerationStructureCaptureReplay", Shape::Bool, 1),
        Field("accelerationStructureIndirectBuild", Shape::Bool, 1),
        Field("accelerationStructureHostCommands", Shape::Bool, 1),
        Field("descriptorBindingAccelerationStructureUpdateAfterBind", Shape::Bool, 1),
    ],
};
static DEVICE_ACCELERATION_STRUCTURE_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceAccelerationStructurePropertiesKHR",
    providers: &[Extension("VK_KHR_acceleration_structure")],
    defined_as: "VkPhysicalDeviceAccelerationStructurePropertiesKHR",
    has_features: false,
    structure_type: 1000150014,
    fields: &[
        Field("maxGeometryCount", Shape::U64, 1),
        Field("maxInstanceCount", Shape::U64, 1),
        Field("maxPrimitiveCount", Shape::U64, 1),
        Field("maxPerStageDescriptorAccelerationStructures", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindAccelerationStructures", Shape::U32, 1),
        Field("maxDescriptorSetAccelerationStructures", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindAccelerationStructures", Shape::U32, 1),
        Field("minAccelerationStructureScratchOffsetAlignment", Shape::U32, 1),
    ],
};
static DEVICE_ADDRESS_BINDING_REPORT_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceAddressBindingReportFeaturesEXT",
    providers: &[Extension("VK_EXT_device_address_binding_report")],
    defined_as: "VkPhysicalDeviceAddressBindingReportFeaturesEXT",
    has_features: true,
    structure_type: 1000354000,
    fields: &[Field("reportAddressBinding", Shape::Bool, 1)],
};
static DEVICE_AMIGO_PROFILING_FEATURES_SEC: Structure = Structure {
    name: "VkPhysicalDeviceAmigoProfilingFeaturesSEC",
    providers: &[Extension("VK_SEC_amigo_profiling")],
    defined_as: "VkPhysicalDeviceAmigoProfilingFeaturesSEC",
    has_features: true,
    structure_type: 1000485000,
    fields: &[Field("amigoProfiling", Shape::Bool, 1)],
};
static DEVICE_ANTI_LAG_FEATURES_AMD: Structure = Structure {
    name: "VkPhysicalDeviceAntiLagFeaturesAMD",
    providers: &[Extension("VK_AMD_anti_lag")],
    defined_as: "VkPhysicalDeviceAntiLagFeaturesAMD",
    has_features: true,
    structure_type: 1000476000,
    fields: &[Field("antiLag", Shape::Bool, 1)],
};
static DEVICE_ATTACHMENT_FEEDBACK_LOOP_DYNAMIC_STATE_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceAttachmentFeedbackLoopDynamicStateFeaturesEXT",
    providers: &[Extension("VK_EXT_attachment_feedback_loop_dynamic_state")],
    defined_as: "VkPhysicalDeviceAttachmentFeedbackLoopDynamicStateFeaturesEXT",
    has_features: true,
    structure_type: 1000524000,
    fields: &[Field("attachmentFeedbackLoopDynamicState", Shape::Bool, 1)],
};
static DEVICE_ATTACHMENT_FEEDBACK_LOOP_LAYOUT_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceAttachmentFeedbackLoopLayoutFeaturesEXT",
    providers: &[Extension("VK_EXT_attachment_feedback_loop_layout")],
    defined_as: "VkPhysicalDeviceAttachmentFeedbackLoopLayoutFeaturesEXT",
    has_features: true,
    structure_type: 1000339000,
    fields: &[Field("attachmentFeedbackLoopLayout", Shape::Bool, 1)],
};
static DEVICE_BLEND_OPERATION_ADVANCED_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceBlendOperationAdvancedFeaturesEXT",
    providers: &[Extension("VK_EXT_blend_operation_advanced")],
    defined_as: "VkPhysicalDeviceBlendOperationAdvancedFeaturesEXT",
    has_features: true,
    structure_type: 1000148000,
    fields: &[Field("advancedBlendCoherentOperations", Shape::Bool, 1)],
};
static DEVICE_BLEND_OPERATION_ADVANCED_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceBlendOperationAdvancedPropertiesEXT",
    providers: &[Extension("VK_EXT_blend_operation_advanced")],
    defined_as: "VkPhysicalDeviceBlendOperationAdvancedPropertiesEXT",
    has_features: false,
    structure_type: 1000148001,
    fields: &[
        Field("advancedBlendMaxColorAttachments", Shape::U32, 1),
        Field("advancedBlendIndependentBlend", Shape::Bool, 1),
        Field("advancedBlendNonPremultipliedSrcColor", Shape::Bool, 1),
        Field("advancedBlendNonPremultipliedDstColor", Shape::Bool, 1),
        Field("advancedBlendCorrelatedOverlap", Shape::Bool, 1),
        Field("advancedBlendAllOperations", Shape::Bool, 1),
    ],
};
static DEVICE_BORDER_COLOR_SWIZZLE_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceBorderColorSwizzleFeaturesEXT",
    providers: &[Extension("VK_EXT_border_color_swizzle")],
    defined_as: "VkPhysicalDeviceBorderColorSwizzleFeaturesEXT",
    has_features: true,
    structure_type: 1000411000,
    fields: &[
        Field("borderColorSwizzle", Shape::Bool, 1),
        Field("borderColorSwizzleFromImage", Shape::Bool, 1),
    ],
};
static DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceBufferDeviceAddressFeatures",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceBufferDeviceAddressFeatures",
    has_features: true,
    structure_type: 1000257000,
    fields: &[
        Field("bufferDeviceAddress", Shape::Bool, 1),
        Field("bufferDeviceAddressCaptureReplay", Shape::Bool, 1),
        Field("bufferDeviceAddressMultiDevice", Shape::Bool, 1),
    ],
};
static DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceBufferDeviceAddressFeaturesKHR",
    providers: &[Extension("VK_KHR_buffer_device_address")],
    ..DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES
};
static DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceBufferDeviceAddressFeaturesEXT",
    providers: &[Extension("VK_EXT_buffer_device_address")],
    defined_as: "VkPhysicalDeviceBufferDeviceAddressFeaturesEXT",
    has_features: true,
    structure_type: 1000244000,
    fields: &[
        Field("bufferDeviceAddress", Shape::Bool, 1),
        Field("bufferDeviceAddressCaptureReplay", Shape::Bool, 1),
        Field("bufferDeviceAddressMultiDevice", Shape::Bool, 1),
    ],
};
static DEVICE_BUFFER_ADDRESS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceBufferAddressFeaturesEXT",
    providers: &[Extension("VK_EXT_buffer_device_address")],
    ..DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES_EXT
};
static DEVICE_CLUSTER_ACCELERATION_STRUCTURE_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceClusterAccelerationStructureFeaturesNV",
    providers: &[Extension("VK_NV_cluster_acceleration_structure")],
    defined_as: "VkPhysicalDeviceClusterAccelerationStructureFeaturesNV",
    has_features: true,
    structure_type: 1000569000,
    fields: &[Field("clusterAccelerationStructure", Shape::Bool, 1)],
};
static DEVICE_CLUSTER_ACCELERATION_STRUCTURE_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceClusterAccelerationStructurePropertiesNV",
    providers: &[Extension("VK_NV_cluster_acceleration_structure")],
    defined_as: "VkPhysicalDeviceClusterAccelerationStructurePropertiesNV",
    has_features: false,
    structure_type: 1000569001,
    fields: &[
        Field("maxVerticesPerCluster", Shape::U32, 1),
        Field("maxTrianglesPerCluster", Shape::U32, 1),
        Field("clusterScratchByteAlignment", Shape::U32, 1),
        Field("clusterByteAlignment", Shape::U32, 1),
        Field("clusterTemplateByteAlignment", Shape::U32, 1),
        Field("clusterBottomLevelByteAlignment", Shape::U32, 1),
        Field("clusterTemplateBoundsByteAlignment", Shape::U32, 1),
        Field("maxClusterGeometryIndex", Shape::U32, 1),
    ],
};
static DEVICE_CLUSTER_CULLING_SHADER_FEATURES_HUAWEI: Structure = Structure {
    name: "VkPhysicalDeviceClusterCullingShaderFeaturesHUAWEI",
    providers: &[Extension("VK_HUAWEI_cluster_culling_shader")],
    defined_as: "VkPhysicalDeviceClusterCullingShaderFeaturesHUAWEI",
    has_features: true,
    structure_type: 1000404000,
    fields: &[
        Field("clustercullingShader", Shape::Bool, 1),
        Field("multiviewClusterCullingShader", Shape::Bool, 1),
    ],
};
static DEVICE_CLUSTER_CULLING_SHADER_PROPERTIES_HUAWEI: Structure = Structure {
    name: "VkPhysicalDeviceClusterCullingShaderPropertiesHUAWEI",
    providers: &[Extension("VK_HUAWEI_cluster_culling_shader")],
    defined_as: "VkPhysicalDeviceClusterCullingShaderPropertiesHUAWEI",
    has_features: false,
    structure_type: 1000404001,
    fields: &[
        Field("maxWorkGroupCount", Shape::U32, 3),
        Field("maxWorkGroupSize", Shape::U32, 3),
        Field("maxOutputClusterCount", Shape::U32, 1),
        Field("indirectBufferOffsetAlignment", Shape::U64, 1),
    ],
};
static DEVICE_COHERENT_MEMORY_FEATURES_AMD: Structure = Structure {
    name: "VkPhysicalDeviceCoherentMemoryFeaturesAMD",
    providers: &[Extension("VK_AMD_device_coherent_memory")],
    defined_as: "VkPhysicalDeviceCoherentMemoryFeaturesAMD",
    has_features: true,
    structure_type: 1000229000,
    fields: &[Field("deviceCoherentMemory", Shape::Bool, 1)],
};
static DEVICE_COLOR_WRITE_ENABLE_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceColorWriteEnableFeaturesEXT",
    providers: &[Extension("VK_EXT_color_write_enable")],
    defined_as: "VkPhysicalDeviceColorWriteEnableFeaturesEXT",
    has_features: true,
    structure_type: 1000381000,
    fields: &[Field("colorWriteEnable", Shape::Bool, 1)],
};
static DEVICE_COMMAND_BUFFER_INHERITANCE_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCommandBufferInheritanceFeaturesNV",
    providers: &[Extension("VK_NV_command_buffer_inheritance")],
    defined_as: "VkPhysicalDeviceCommandBufferInheritanceFeaturesNV",
    has_features: true,
    structure_type: 1000559000,
    fields: &[Field("commandBufferInheritance", Shape::Bool, 1)],
};
static DEVICE_COMPUTE_OCCUPANCY_PRIORITY_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceComputeOccupancyPriorityFeaturesNV",
    providers: &[Extension("VK_NV_compute_occupancy_priority")],
    defined_as: "VkPhysicalDeviceComputeOccupancyPriorityFeaturesNV",
    has_features: true,
    structure_type: 1000645001,
    fields: &[Field("computeOccupancyPriority", Shape::Bool, 1)],
};
static DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR",
    providers: &[Extension("VK_KHR_compute_shader_derivatives")],
    defined_as: "VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR",
    has_features: true,
    structure_type: 1000201000,
    fields: &[
        Field("computeDerivativeGroupQuads", Shape::Bool, 1),
        Field("computeDerivativeGroupLinear", Shape::Bool, 1),
    ],
};
static DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceComputeShaderDerivativesFeaturesNV",
    providers: &[Extension("VK_NV_compute_shader_derivatives")],
    ..DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR
};
static DEVICE_COMPUTE_SHADER_DERIVATIVES_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceComputeShaderDerivativesPropertiesKHR",
    providers: &[Extension("VK_KHR_compute_shader_derivatives")],
    defined_as: "VkPhysicalDeviceComputeShaderDerivativesPropertiesKHR",
    has_features: false,
    structure_type: 1000511000,
    fields: &[Field("meshAndTaskShaderDerivatives", Shape::Bool, 1)],
};
static DEVICE_CONDITIONAL_RENDERING_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceConditionalRenderingFeaturesEXT",
    providers: &[Extension("VK_EXT_conditional_rendering")],
    defined_as: "VkPhysicalDeviceConditionalRenderingFeaturesEXT",
    has_features: true,
    structure_type: 1000081001,
    fields: &[
        Field("conditionalRendering", Shape::Bool, 1),
        Field("inheritedConditionalRendering", Shape::Bool, 1),
    ],
};
static DEVICE_CONSERVATIVE_RASTERIZATION_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceConservativeRasterizationPropertiesEXT",
    providers: &[Extension("VK_EXT_conservative_rasterization")],
    defined_as: "VkPhysicalDeviceConservativeRasterizationPropertiesEXT",
    has_features: false,
    structure_type: 1000101000,
    fields: &[
        Field("primitiveOverestimationSize", Shape::Float, 1),
        Field("maxExtraPrimitiveOverestimationSize", Shape::Float, 1),
        Field("extraPrimitiveOverestimationSizeGranularity", Shape::Float, 1),
        Field("primitiveUnderestimation", Shape::Bool, 1),
        Field("conservativePointAndLineRasterization", Shape::Bool, 1),
        Field("degenerateTrianglesRasterized", Shape::Bool, 1),
        Field("degenerateLinesRasterized", Shape::Bool, 1),
        Field("fullyCoveredFragmentShaderInputVariable", Shape::Bool, 1),
        Field("conservativeRasterizationPostDepthCoverage", Shape::Bool, 1),
    ],
};
static DEVICE_COOPERATIVE_MATRIX2_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCooperativeMatrix2FeaturesNV",
    providers: &[Extension("VK_NV_cooperative_matrix2")],
    defined_as: "VkPhysicalDeviceCooperativeMatrix2FeaturesNV",
    has_features: true,
    structure_type: 1000593000,
    fields: &[
        Field("cooperativeMatrixWorkgroupScope", Shape::Bool, 1),
        Field("cooperativeMatrixFlexibleDimensions", Shape::Bool, 1),
        Field("cooperativeMatrixReductions", Shape::Bool, 1),
        Field("cooperativeMatrixConversions", Shape::Bool, 1),
        Field("cooperativeMatrixPerElementOperations", Shape::Bool, 1),
        Field("cooperativeMatrixTensorAddressing", Shape::Bool, 1),
        Field("cooperativeMatrixBlockLoads", Shape::Bool, 1),
    ],
};
static DEVICE_COOPERATIVE_MATRIX2_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCooperativeMatrix2PropertiesNV",
    providers: &[Extension("VK_NV_cooperative_matrix2")],
    defined_as: "VkPhysicalDeviceCooperativeMatrix2PropertiesNV",
    has_features: false,
    structure_type: 1000593002,
    fields: &[
        Field("cooperativeMatrixWorkgroupScopeMaxWorkgroupSize", Shape::U32, 1),
        Field("cooperativeMatrixFlexibleDimensionsMaxDimension", Shape::U32, 1),
        Field("cooperativeMatrixWorkgroupScopeReservedSharedMemory", Shape::U32, 1),
    ],
};
static DEVICE_COOPERATIVE_MATRIX_CONVERSION_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceCooperativeMatrixConversionFeaturesQCOM",
    providers: &[Extension("VK_QCOM_cooperative_matrix_conversion")],
    defined_as: "VkPhysicalDeviceCooperativeMatrixConversionFeaturesQCOM",
    has_features: true,
    structure_type: 1000172000,
    fields: &[Field("cooperativeMatrixConversion", Shape::Bool, 1)],
};
static DEVICE_COOPERATIVE_MATRIX_DECODE_VECTOR_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV",
    providers: &[Extension("VK_NV_cooperative_matrix_decode_vector")],
    defined_as: "VkPhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV",
    has_features: true,
    structure_type: 1000689000,
    fields: &[Field("cooperativeMatrixDecodeVector", Shape::Bool, 1)],
};
static DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceCooperativeMatrixFeaturesKHR",
    providers: &[Extension("VK_KHR_cooperative_matrix")],
    defined_as: "VkPhysicalDeviceCooperativeMatrixFeaturesKHR",
    has_features: true,
    structure_type: 1000506000,
    fields: &[
        Field("cooperativeMatrix", Shape::Bool, 1),
        Field("cooperativeMatrixRobustBufferAccess", Shape::Bool, 1),
    ],
};
static DEVICE_COOPERATIVE_MATRIX_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCooperativeMatrixFeaturesNV",
    providers: &[Extension("VK_NV_cooperative_matrix")],
    defined_as: "VkPhysicalDeviceCooperativeMatrixFeaturesNV",
    has_features: true,
    structure_type: 1000249000,
    fields: &[
        Field("cooperativeMatrix", Shape::Bool, 1),
        Field("cooperativeMatrixRobustBufferAccess", Shape::Bool, 1),
    ],
};
static DEVICE_COOPERATIVE_MATRIX_MAINTENANCE1_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceCooperativeMatrixMaintenance1FeaturesEXT",
    providers: &[Extension("VK_EXT_cooperative_matrix_maintenance1")],
    defined_as: "VkPhysicalDeviceCooperativeMatrixMaintenance1FeaturesEXT",
    has_features: true,
    structure_type: 1000659000,
    fields: &[
        Field("cooperativeMatrixProperties2", Shape::Bool, 1),
        Field("cooperativeMatrixReductions", Shape::Bool, 1),
        Field("cooperativeMatrixConversions", Shape::Bool, 1),
        Field("cooperativeMatrixPerElementOperations", Shape::Bool, 1),
        Field("cooperativeMatrixGetCoordinate", Shape::Bool, 1),
    ],
};
static DEVICE_COOPERATIVE_MATRIX_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceCooperativeMatrixPropertiesKHR",
    providers: &[Extension("VK_KHR_cooperative_matrix")],
    defined_as: "VkPhysicalDeviceCooperativeMatrixPropertiesKHR",
    has_features: false,
    structure_type: 1000506002,
    fields: &[Field("cooperativeMatrixSupportedStages", Shape::Mask, 1)],
};
static DEVICE_COOPERATIVE_MATRIX_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCooperativeMatrixPropertiesNV",
    providers: &[Extension("VK_NV_cooperative_matrix")],
    defined_as: "VkPhysicalDeviceCooperativeMatrixPropertiesNV",
    has_features: false,
    structure_type: 1000249002,
    fields: &[Field("cooperativeMatrixSupportedStages", Shape::Mask, 1)],
};
static DEVICE_COOPERATIVE_VECTOR_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCooperativeVectorFeaturesNV",
    providers: &[Extension("VK_NV_cooperative_vector")],
    defined_as: "VkPhysicalDeviceCooperativeVectorFeaturesNV",
    has_features: true,
    structure_type: 1000491000,
    fields: &[
        Field("cooperativeVector", Shape::Bool, 1),
        Field("cooperativeVectorTraining", Shape::Bool, 1),
    ],
};
static DEVICE_COOPERATIVE_VECTOR_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCooperativeVectorPropertiesNV",
    providers: &[Extension("VK_NV_cooperative_vector")],
    defined_as: "VkPhysicalDeviceCooperativeVectorPropertiesNV",
    has_features: false,
    structure_type: 1000491001,
    fields: &[
        Field("cooperativeVectorSupportedStages", Shape::Mask, 1),
        Field("cooperativeVectorTrainingFloat16Accumulation", Shape::Bool, 1),
        Field("cooperativeVectorTrainingFloat32Accumulation", Shape::Bool, 1),
        Field("maxCooperativeVectorComponents", Shape::U32, 1),
    ],
};
static DEVICE_COPY_MEMORY_INDIRECT_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceCopyMemoryIndirectFeaturesKHR",
    providers: &[Extension("VK_KHR_copy_memory_indirect")],
    defined_as: "VkPhysicalDeviceCopyMemoryIndirectFeaturesKHR",
    has_features: true,
    structure_type: 1000549000,
    fields: &[
        Field("indirectMemoryCopy", Shape::Bool, 1),
        Field("indirectMemoryToImageCopy", Shape::Bool, 1),
    ],
};
static DEVICE_COPY_MEMORY_INDIRECT_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCopyMemoryIndirectFeaturesNV",
    providers: &[Extension("VK_NV_copy_memory_indirect")],
    defined_as: "VkPhysicalDeviceCopyMemoryIndirectFeaturesNV",
    has_features: true,
    structure_type: 1000426000,
    fields: &[Field("indirectCopy", Shape::Bool, 1)],
};
static DEVICE_COPY_MEMORY_INDIRECT_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceCopyMemoryIndirectPropertiesKHR",
    providers: &[Extension("VK_KHR_copy_memory_indirect")],
    defined_as: "VkPhysicalDeviceCopyMemoryIndirectPropertiesKHR",
    has_features: false,
    structure_type: 1000426001,
    fields: &[Field("supportedQueues", Shape::Word, 1)],
};
static DEVICE_COPY_MEMORY_INDIRECT_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCopyMemoryIndirectPropertiesNV",
    providers: &[Extension("VK_NV_copy_memory_indirect")],
    ..DEVICE_COPY_MEMORY_INDIRECT_PROPERTIES_KHR
};
static DEVICE_CORNER_SAMPLED_IMAGE_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCornerSampledImageFeaturesNV",
    providers: &[Extension("VK_NV_corner_sampled_image")],
    defined_as: "VkPhysicalDeviceCornerSampledImageFeaturesNV",
    has_features: true,
    structure_type: 1000050000,
    fields: &[Field("cornerSampledImage", Shape::Bool, 1)],
};
static DEVICE_COVERAGE_REDUCTION_MODE_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCoverageReductionModeFeaturesNV",
    providers: &[Extension("VK_NV_coverage_reduction_mode")],
    defined_as: "VkPhysicalDeviceCoverageReductionModeFeaturesNV",
    has_features: true,
    structure_type: 1000250000,
    fields: &[Field("coverageReductionMode", Shape::Bool, 1)],
};
static DEVICE_CUBIC_CLAMP_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceCubicClampFeaturesQCOM",
    providers: &[Extension("VK_QCOM_filter_cubic_clamp")],
    defined_as: "VkPhysicalDeviceCubicClampFeaturesQCOM",
    has_features: true,
    structure_type: 1000521000,
    fields: &[Field("cubicRangeClamp", Shape::Bool, 1)],
};
static DEVICE_CUBIC_WEIGHTS_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceCubicWeightsFeaturesQCOM",
    providers: &[Extension("VK_QCOM_filter_cubic_weights")],
    defined_as: "VkPhysicalDeviceCubicWeightsFeaturesQCOM",
    has_features: true,
    structure_type: 1000519001,
    fields: &[Field("selectableCubicWeights", Shape::Bool, 1)],
};
static DEVICE_CUDA_KERNEL_LAUNCH_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCudaKernelLaunchFeaturesNV",
    providers: &[Extension("VK_NV_cuda_kernel_launch")],
    defined_as: "VkPhysicalDeviceCudaKernelLaunchFeaturesNV",
    has_features: true,
    structure_type: 1000307003,
    fields: &[Field("cudaKernelLaunchFeatures", Shape::Bool, 1)],
};
static DEVICE_CUDA_KERNEL_LAUNCH_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceCudaKernelLaunchPropertiesNV",
    providers: &[Extension("VK_NV_cuda_kernel_launch")],
    defined_as: "VkPhysicalDeviceCudaKernelLaunchPropertiesNV",
    has_features: false,
    structure_type: 1000307004,
    fields: &[
        Field("computeCapabilityMinor", Shape::U32, 1),
        Field("computeCapabilityMajor", Shape::U32, 1),
    ],
};
static DEVICE_CUSTOM_BORDER_COLOR_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceCustomBorderColorFeaturesEXT",
    providers: &[Extension("VK_EXT_custom_border_color")],
    defined_as: "VkPhysicalDeviceCustomBorderColorFeaturesEXT",
    has_features: true,
    structure_type: 1000287002,
    fields: &[
        Field("customBorderColors", Shape::Bool, 1),
        Field("customBorderColorWithoutFormat", Shape::Bool, 1),
    ],
};
static DEVICE_CUSTOM_BORDER_COLOR_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceCustomBorderColorPropertiesEXT",
    providers: &[Extension("VK_EXT_custom_border_color")],
    defined_as: "VkPhysicalDeviceCustomBorderColorPropertiesEXT",
    has_features: false,
    structure_type: 1000287001,
    fields: &[Field("maxCustomBorderColorSamplers", Shape::U32, 1)],
};
static DEVICE_CUSTOM_RESOLVE_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceCustomResolveFeaturesEXT",
    providers: &[Extension("VK_EXT_custom_resolve")],
    defined_as: "VkPhysicalDeviceCustomResolveFeaturesEXT",
    has_features: true,
    structure_type: 1000628000,
    fields: &[Field("customResolve", Shape::Bool, 1)],
};
static DEVICE_DATA_GRAPH_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceDataGraphFeaturesARM",
    providers: &[Extension("VK_ARM_data_graph")],
    defined_as: "VkPhysicalDeviceDataGraphFeaturesARM",
    has_features: true,
    structure_type: 1000507006,
    fields: &[
        Field("dataGraph", Shape::Bool, 1),
        Field("dataGraphUpdateAfterBind", Shape::Bool, 1),
        Field("dataGraphSpecializationConstants", Shape::Bool, 1),
        Field("dataGraphDescriptorBuffer", Shape::Bool, 1),
        Field("dataGraphShaderModule", Shape::Bool, 1),
    ],
};
static DEVICE_DATA_GRAPH_MODEL_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceDataGraphModelFeaturesQCOM",
    providers: &[Extension("VK_QCOM_data_graph_model")],
    defined_as: "VkPhysicalDeviceDataGraphModelFeaturesQCOM",
    has_features: true,
    structure_type: 1000629000,
    fields: &[Field("dataGraphModel", Shape::Bool, 1)],
};
static DEVICE_DATA_GRAPH_NEURAL_ACCELERATOR_STATISTICS_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceDataGraphNeuralAcceleratorStatisticsFeaturesARM",
    providers: &[Extension("VK_ARM_data_graph_neural_accelerator_statistics")],
    defined_as: "VkPhysicalDeviceDataGraphNeuralAcceleratorStatisticsFeaturesARM",
    has_features: true,
    structure_type: 1000676002,
    fields: &[Field("dataGraphNeuralAcceleratorStatistics", Shape::Bool, 1)],
};
static DEVICE_DATA_GRAPH_OPTICAL_FLOW_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceDataGraphOpticalFlowFeaturesARM",
    providers: &[Extension("VK_ARM_data_graph_optical_flow")],
    defined_as: "VkPhysicalDeviceDataGraphOpticalFlowFeaturesARM",
    has_features: true,
    structure_type: 1000631000,
    fields: &[Field("dataGraphOpticalFlow", Shape::Bool, 1)],
};
static DEVICE_DEDICATED_ALLOCATION_IMAGE_ALIASING_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceDedicatedAllocationImageAliasingFeaturesNV",
    providers: &[Extension("VK_NV_dedicated_allocation_image_aliasing")],
    defined_as: "VkPhysicalDeviceDedicatedAllocationImageAliasingFeaturesNV",
    has_features: true,
    structure_type: 1000240000,
    fields: &[Field("dedicatedAllocationImageAliasing", Shape::Bool, 1)],
};
static DEVICE_DENSE_GEOMETRY_FORMAT_FEATURES_AMDX: Structure = Structure {
    name: "VkPhysicalDeviceDenseGeometryFormatFeaturesAMDX",
    providers: &[Extension("VK_AMDX_dense_geometry_format")],
    defined_as: "VkPhysicalDeviceDenseGeometryFormatFeaturesAMDX",
    has_features: true,
    structure_type: 1000478000,
    fields: &[Field("denseGeometryFormat", Shape::Bool, 1)],
};
static DEVICE_DEPTH_BIAS_CONTROL_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDepthBiasControlFeaturesEXT",
    providers: &[Extension("VK_EXT_depth_bias_control")],
    defined_as: "VkPhysicalDeviceDepthBiasControlFeaturesEXT",
    has_features: true,
    structure_type: 1000283000,
    fields: &[
        Field("depthBiasControl", Shape::Bool, 1),
        Field("leastRepresentableValueForceUnormRepresentation", Shape::Bool, 1),
        Field("floatRepresentation", Shape::Bool, 1),
        Field("depthBiasExact", Shape::Bool, 1),
    ],
};
static DEVICE_DEPTH_CLAMP_CONTROL_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDepthClampControlFeaturesEXT",
    providers: &[Extension("VK_EXT_depth_clamp_control")],
    defined_as: "VkPhysicalDeviceDepthClampControlFeaturesEXT",
    has_features: true,
    structure_type: 1000582000,
    fields: &[Field("depthClampControl", Shape::Bool, 1)],
};
static DEVICE_DEPTH_CLAMP_ZERO_ONE_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceDepthClampZeroOneFeaturesKHR",
    providers: &[Extension("VK_KHR_depth_clamp_zero_one")],
    defined_as: "VkPhysicalDeviceDepthClampZeroOneFeaturesKHR",
    has_features: true,
    structure_type: 1000421000,
    fields: &[Field("depthClampZeroOne", Shape::Bool, 1)],
};
static DEVICE_DEPTH_CLAMP_ZERO_ONE_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDepthClampZeroOneFeaturesEXT",
    providers: &[Extension("VK_EXT_depth_clamp_zero_one")],
    ..DEVICE_DEPTH_CLAMP_ZERO_ONE_FEATURES_KHR
};
static DEVICE_DEPTH_CLIP_CONTROL_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDepthClipControlFeaturesEXT",
    providers: &[Extension("VK_EXT_depth_clip_control")],
    defined_as: "VkPhysicalDeviceDepthClipControlFeaturesEXT",
    has_features: true,
    structure_type: 1000355000,
    fields: &[Field("depthClipControl", Shape::Bool, 1)],
};
static DEVICE_DEPTH_CLIP_ENABLE_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDepthClipEnableFeaturesEXT",
    providers: &[Extension("VK_EXT_depth_clip_enable")],
    defined_as: "VkPhysicalDeviceDepthClipEnableFeaturesEXT",
    has_features: true,
    structure_type: 1000102000,
    fields: &[Field("depthClipEnable", Shape::Bool, 1)],
};
static DEVICE_DEPTH_STENCIL_RESOLVE_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceDepthStencilResolveProperties",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceDepthStencilResolveProperties",
    has_features: false,
    structure_type: 1000199000,
    fields: &[
        Field("supportedDepthResolveModes", Shape::Word, 1),
        Field("supportedStencilResolveModes", Shape::Word, 1),
        Field("independentResolveNone", Shape::Bool, 1),
        Field("independentResolve", Shape::Bool, 1),
    ],
};
static DEVICE_DEPTH_STENCIL_RESOLVE_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceDepthStencilResolvePropertiesKHR",
    providers: &[Extension("VK_KHR_depth_stencil_resolve")],
    ..DEVICE_DEPTH_STENCIL_RESOLVE_PROPERTIES
};
static DEVICE_DESCRIPTOR_BUFFER_DENSITY_MAP_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorBufferDensityMapPropertiesEXT",
    providers: &[Extension("VK_EXT_descriptor_buffer")],
    defined_as: "VkPhysicalDeviceDescriptorBufferDensityMapPropertiesEXT",
    has_features: false,
    structure_type: 1000316001,
    fields: &[Field("combinedImageSamplerDensityMapDescriptorSize", Shape::Usize, 1)],
};
static DEVICE_DESCRIPTOR_BUFFER_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorBufferFeaturesEXT",
    providers: &[Extension("VK_EXT_descriptor_buffer")],
    defined_as: "VkPhysicalDeviceDescriptorBufferFeaturesEXT",
    has_features: true,
    structure_type: 1000316002,
    fields: &[
        Field("descriptorBuffer", Shape::Bool, 1),
        Field("descriptorBufferCaptureReplay", Shape::Bool, 1),
        Field("descriptorBufferImageLayoutIgnored", Shape::Bool, 1),
        Field("descriptorBufferPushDescriptors", Shape::Bool, 1),
    ],
};
static DEVICE_DESCRIPTOR_BUFFER_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorBufferPropertiesEXT",
    providers: &[Extension("VK_EXT_descriptor_buffer")],
    defined_as: "VkPhysicalDeviceDescriptorBufferPropertiesEXT",
    has_features: false,
    structure_type: 1000316000,
    fields: &[
        Field("combinedImageSamplerDescriptorSingleArray", Shape::Bool, 1),
        Field("bufferlessPushDescriptors", Shape::Bool, 1),
        Field("allowSamplerImageViewPostSubmitCreation", Shape::Bool, 1),
        Field("descriptorBufferOffsetAlignment", Shape::U64, 1),
        Field("maxDescriptorBufferBindings", Shape::U32, 1),
        Field("maxResourceDescriptorBufferBindings", Shape::U32, 1),
        Field("maxSamplerDescriptorBufferBindings", Shape::U32, 1),
        Field("maxEmbeddedImmutableSamplerBindings", Shape::U32, 1),
        Field("maxEmbeddedImmutableSamplers", Shape::U32, 1),
        Field("bufferCaptureReplayDescriptorDataSize", Shape::Usize, 1),
        Field("imageCaptureReplayDescriptorDataSize", Shape::Usize, 1),
        Field("imageViewCaptureReplayDescriptorDataSize", Shape::Usize, 1),
        Field("samplerCaptureReplayDescriptorDataSize", Shape::Usize, 1),
        Field("accelerationStructureCaptureReplayDescriptorDataSize", Shape::Usize, 1),
        Field("samplerDescriptorSize", Shape::Usize, 1),
        Field("combinedImageSamplerDescriptorSize", Shape::Usize, 1),
        Field("sampledImageDescriptorSize", Shape::Usize, 1),
        Field("storageImageDescriptorSize", Shape::Usize, 1),
        Field("uniformTexelBufferDescriptorSize", Shape::Usize, 1),
        Field("robustUniformTexelBufferDescriptorSize", Shape::Usize, 1),
        Field("storageTexelBufferDescriptorSize", Shape::Usize, 1),
        Field("robustStorageTexelBufferDescriptorSize", Shape::Usize, 1),
        Field("uniformBufferDescriptorSize", Shape::Usize, 1),
        Field("robustUniformBufferDescriptorSize", Shape::Usize, 1),
        Field("storageBufferDescriptorSize", Shape::Usize, 1),
        Field("robustStorageBufferDescriptorSize", Shape::Usize, 1),
        Field("inputAttachmentDescriptorSize", Shape::Usize, 1),
        Field("accelerationStructureDescriptorSize", Shape::Usize, 1),
        Field("maxSamplerDescriptorBufferRange", Shape::U64, 1),
        Field("maxResourceDescriptorBufferRange", Shape::U64, 1),
        Field("samplerDescriptorBufferAddressSpaceSize", Shape::U64, 1),
        Field("resourceDescriptorBufferAddressSpaceSize", Shape::U64, 1),
        Field("descriptorBufferAddressSpaceSize", Shape::U64, 1),
    ],
};
static DEVICE_DESCRIPTOR_BUFFER_TENSOR_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorBufferTensorFeaturesARM",
    providers: &[Extension("VK_ARM_tensors")],
    defined_as: "VkPhysicalDeviceDescriptorBufferTensorFeaturesARM",
    has_features: true,
    structure_type: 1000460018,
    fields: &[Field("descriptorBufferTensorDescriptors", Shape::Bool, 1)],
};
static DEVICE_DESCRIPTOR_BUFFER_TENSOR_PROPERTIES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorBufferTensorPropertiesARM",
    providers: &[Extension("VK_ARM_tensors")],
    defined_as: "VkPhysicalDeviceDescriptorBufferTensorPropertiesARM",
    has_features: false,
    structure_type: 1000460019,
    fields: &[
        Field("tensorCaptureReplayDescriptorDataSize", Shape::Usize, 1),
        Field("tensorViewCaptureReplayDescriptorDataSize", Shape::Usize, 1),
        Field("tensorDescriptorSize", Shape::Usize, 1),
    ],
};
static DEVICE_DESCRIPTOR_HEAP_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorHeapFeaturesEXT",
    providers: &[Extension("VK_EXT_descriptor_heap")],
    defined_as: "VkPhysicalDeviceDescriptorHeapFeaturesEXT",
    has_features: true,
    structure_type: 1000135009,
    fields: &[
        Field("descriptorHeap", Shape::Bool, 1),
        Field("descriptorHeapCaptureReplay", Shape::Bool, 1),
    ],
};
static DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorHeapPropertiesEXT",
    providers: &[Extension("VK_EXT_descriptor_heap")],
    defined_as: "VkPhysicalDeviceDescriptorHeapPropertiesEXT",
    has_features: false,
    structure_type: 1000135008,
    fields: &[
        Field("samplerHeapAlignment", Shape::U64, 1),
        Field("resourceHeapAlignment", Shape::U64, 1),
        Field("maxSamplerHeapSize", Shape::U64, 1),
        Field("maxResourceHeapSize", Shape::U64, 1),
        Field("minSamplerHeapReservedRange", Shape::U64, 1),
        Field("minSamplerHeapReservedRangeWithEmbedded", Shape::U64, 1),
        Field("minResourceHeapReservedRange", Shape::U64, 1),
        Field("samplerDescriptorSize", Shape::U64, 1),
        Field("imageDescriptorSize", Shape::U64, 1),
        Field("bufferDescriptorSize", Shape::U64, 1),
        Field("samplerDescriptorAlignment", Shape::U64, 1),
        Field("imageDescriptorAlignment", Shape::U64, 1),
        Field("bufferDescriptorAlignment", Shape::U64, 1),
        Field("maxPushDataSize", Shape::U64, 1),
        Field("imageCaptureReplayOpaqueDataSize", Shape::Usize, 1),
        Field("maxDescriptorHeapEmbeddedSamplers", Shape::U32, 1),
        Field("samplerYcbcrConversionCount", Shape::U32, 1),
        Field("sparseDescriptorHeaps", Shape::Bool, 1),
        Field("protectedDescriptorHeaps", Shape::Bool, 1),
    ],
};
static DEVICE_DESCRIPTOR_HEAP_TENSOR_PROPERTIES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorHeapTensorPropertiesARM",
    providers: &[Extension("VK_EXT_descriptor_heap")],
    defined_as: "VkPhysicalDeviceDescriptorHeapTensorPropertiesARM",
    has_features: false,
    structure_type: 1000135014,
    fields: &[
        Field("tensorDescriptorSize", Shape::U64, 1),
        Field("tensorDescriptorAlignment", Shape::U64, 1),
        Field("tensorCaptureReplayOpaqueDataSize", Shape::Usize, 1),
    ],
};
static DEVICE_DESCRIPTOR_INDEXING_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorIndexingFeatures",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceDescriptorIndexingFeatures",
    has_features: true,
    structure_type: 1000161001,
    fields: &[
        Field("shaderInputAttachmentArrayDynamicIndexing", Shape::Bool, 1),
        Field("shaderUniformTexelBufferArrayDynamicIndexing", Shape::Bool, 1),
        Field("shaderStorageTexelBufferArrayDynamicIndexing", Shape::Bool, 1),
        Field("shaderUniformBufferArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderSampledImageArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderStorageBufferArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderStorageImageArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderInputAttachmentArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderUniformTexelBufferArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderStorageTexelBufferArrayNonUniformIndexing", Shape::Bool, 1),
        Field("descriptorBindingUniformBufferUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingSampledImageUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingStorageImageUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingStorageBufferUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingUniformTexelBufferUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingStorageTexelBufferUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingUpdateUnusedWhilePending", Shape::Bool, 1),
        Field("descriptorBindingPartiallyBound", Shape::Bool, 1),
        Field("descriptorBindingVariableDescriptorCount", Shape::Bool, 1),
        Field("runtimeDescriptorArray", Shape::Bool, 1),
    ],
};
static DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
    providers: &[Extension("VK_EXT_descriptor_indexing")],
    ..DEVICE_DESCRIPTOR_INDEXING_FEATURES
};
static DEVICE_DESCRIPTOR_INDEXING_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorIndexingProperties",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceDescriptorIndexingProperties",
    has_features: false,
    structure_type: 1000161002,
    fields: &[
        Field("maxUpdateAfterBindDescriptorsInAllPools", Shape::U32, 1),
        Field("shaderUniformBufferArrayNonUniformIndexingNative", Shape::Bool, 1),
        Field("shaderSampledImageArrayNonUniformIndexingNative", Shape::Bool, 1),
        Field("shaderStorageBufferArrayNonUniformIndexingNative", Shape::Bool, 1),
        Field("shaderStorageImageArrayNonUniformIndexingNative", Shape::Bool, 1),
        Field("shaderInputAttachmentArrayNonUniformIndexingNative", Shape::Bool, 1),
        Field("robustBufferAccessUpdateAfterBind", Shape::Bool, 1),
        Field("quadDivergentImplicitLod", Shape::Bool, 1),
        Field("maxPerStageDescriptorUpdateAfterBindSamplers", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindUniformBuffers", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindStorageBuffers", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindSampledImages", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindStorageImages", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindInputAttachments", Shape::U32, 1),
        Field("maxPerStageUpdateAfterBindResources", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindSamplers", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindUniformBuffers", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindUniformBuffersDynamic", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindStorageBuffers", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindStorageBuffersDynamic", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindSampledImages", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindStorageImages", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindInputAttachments", Shape::U32, 1),
    ],
};
static DEVICE_DESCRIPTOR_INDEXING_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorIndexingPropertiesEXT",
    providers: &[Extension("VK_EXT_descriptor_indexing")],
    ..DEVICE_DESCRIPTOR_INDEXING_PROPERTIES
};
static DEVICE_DESCRIPTOR_POOL_OVERALLOCATION_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorPoolOverallocationFeaturesNV",
    providers: &[Extension("VK_NV_descriptor_pool_overallocation")],
    defined_as: "VkPhysicalDeviceDescriptorPoolOverallocationFeaturesNV",
    has_features: true,
    structure_type: 1000546000,
    fields: &[Field("descriptorPoolOverallocation", Shape::Bool, 1)],
};
static DEVICE_DESCRIPTOR_SET_HOST_MAPPING_FEATURES_VALVE: Structure = Structure {
    name: "VkPhysicalDeviceDescriptorSetHostMappingFeaturesVALVE",
    providers: &[Extension("VK_VALVE_descriptor_set_host_mapping")],
    defined_as: "VkPhysicalDeviceDescriptorSetHostMappingFeaturesVALVE",
    has_features: true,
    structure_type: 1000420000,
    fields: &[Field("descriptorSetHostMapping", Shape::Bool, 1)],
};
static DEVICE_DEVICE_ADDRESS_COMMANDS_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceDeviceAddressCommandsFeaturesKHR",
    providers: &[Extension("VK_KHR_device_address_commands")],
    defined_as: "VkPhysicalDeviceDeviceAddressCommandsFeaturesKHR",
    has_features: true,
    structure_type: 1000318006,
    fields: &[Field("deviceAddressCommands", Shape::Bool, 1)],
};
static DEVICE_DEVICE_GENERATED_COMMANDS_COMPUTE_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceDeviceGeneratedCommandsComputeFeaturesNV",
    providers: &[Extension("VK_NV_device_generated_commands_compute")],
    defined_as: "VkPhysicalDeviceDeviceGeneratedCommandsComputeFeaturesNV",
    has_features: true,
    structure_type: 1000428000,
    fields: &[
        Field("deviceGeneratedCompute", Shape::Bool, 1),
        Field("deviceGeneratedComputePipelines", Shape::Bool, 1),
        Field("deviceGeneratedComputeCaptureReplay", Shape::Bool, 1),
    ],
};
static DEVICE_DEVICE_GENERATED_COMMANDS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDeviceGeneratedCommandsFeaturesEXT",
    providers: &[Extension("VK_EXT_device_generated_commands")],
    defined_as: "VkPhysicalDeviceDeviceGeneratedCommandsFeaturesEXT",
    has_features: true,
    structure_type: 1000572000,
    fields: &[
        Field("deviceGeneratedCommands", Shape::Bool, 1),
        Field("dynamicGeneratedPipelineLayout", Shape::Bool, 1),
    ],
};
static DEVICE_DEVICE_GENERATED_COMMANDS_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceDeviceGeneratedCommandsFeaturesNV",
    providers: &[Extension("VK_NV_device_generated_commands")],
    defined_as: "VkPhysicalDeviceDeviceGeneratedCommandsFeaturesNV",
    has_features: true,
    structure_type: 1000277007,
    fields: &[Field("deviceGeneratedCommands", Shape::Bool, 1)],
};
static DEVICE_DEVICE_GENERATED_COMMANDS_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDeviceGeneratedCommandsPropertiesEXT",
    providers: &[Extension("VK_EXT_device_generated_commands")],
    defined_as: "VkPhysicalDeviceDeviceGeneratedCommandsPropertiesEXT",
    has_features: false,
    structure_type: 1000572001,
    fields: &[
        Field("maxIndirectPipelineCount", Shape::U32, 1),
        Field("maxIndirectShaderObjectCount", Shape::U32, 1),
        Field("maxIndirectSequenceCount", Shape::U32, 1),
        Field("maxIndirectCommandsTokenCount", Shape::U32, 1),
        Field("maxIndirectCommandsTokenOffset", Shape::U32, 1),
        Field("maxIndirectCommandsIndirectStride", Shape::U32, 1),
        Field("supportedIndirectCommandsInputModes", Shape::Word, 1),
        Field("supportedIndirectCommandsShaderStages", Shape::Mask, 1),
        Field("supportedIndirectCommandsShaderStagesPipelineBinding", Shape::Mask, 1),
        Field("supportedIndirectCommandsShaderStagesShaderBinding", Shape::Mask, 1),
        Field("deviceGeneratedCommandsTransformFeedback", Shape::Bool, 1),
        Field("deviceGeneratedCommandsMultiDrawIndirectCount", Shape::Bool, 1),
    ],
};
static DEVICE_DEVICE_GENERATED_COMMANDS_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceDeviceGeneratedCommandsPropertiesNV",
    providers: &[Extension("VK_NV_device_generated_commands")],
    defined_as: "VkPhysicalDeviceDeviceGeneratedCommandsPropertiesNV",
    has_features: false,
    structure_type: 1000277000,
    fields: &[
        Field("maxGraphicsShaderGroupCount", Shape::U32, 1),
        Field("maxIndirectSequenceCount", Shape::U32, 1),
        Field("maxIndirectCommandsTokenCount", Shape::U32, 1),
        Field("maxIndirectCommandsStreamCount", Shape::U32, 1),
        Field("maxIndirectCommandsTokenOffset", Shape::U32, 1),
        Field("maxIndirectCommandsStreamStride", Shape::U32, 1),
        Field("minSequencesCountBufferOffsetAlignment", Shape::U32, 1),
        Field("minSequencesIndexBufferOffsetAlignment", Shape::U32, 1),
        Field("minIndirectCommandsBufferOffsetAlignment", Shape::U32, 1),
    ],
};
static DEVICE_DEVICE_MEMORY_REPORT_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDeviceMemoryReportFeaturesEXT",
    providers: &[Extension("VK_EXT_device_memory_report")],
    defined_as: "VkPhysicalDeviceDeviceMemoryReportFeaturesEXT",
    has_features: true,
    structure_type: 1000284000,
    fields: &[Field("deviceMemoryReport", Shape::Bool, 1)],
};
static DEVICE_DIAGNOSTICS_CONFIG_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceDiagnosticsConfigFeaturesNV",
    providers: &[Extension("VK_NV_device_diagnostics_config")],
    defined_as: "VkPhysicalDeviceDiagnosticsConfigFeaturesNV",
    has_features: true,
    structure_type: 1000300000,
    fields: &[Field("diagnosticsConfig", Shape::Bool, 1)],
};
static DEVICE_DISCARD_RECTANGLE_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDiscardRectanglePropertiesEXT",
    providers: &[Extension("VK_EXT_discard_rectangles")],
    defined_as: "VkPhysicalDeviceDiscardRectanglePropertiesEXT",
    has_features: false,
    structure_type: 1000099000,
    fields: &[Field("maxDiscardRectangles", Shape::U32, 1)],
};
static DEVICE_DISPLACEMENT_MICROMAP_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceDisplacementMicromapFeaturesNV",
    providers: &[Extension("VK_NV_displacement_micromap")],
    defined_as: "VkPhysicalDeviceDisplacementMicromapFeaturesNV",
    has_features: true,
    structure_type: 1000397000,
    fields: &[Field("displacementMicromap", Shape::Bool, 1)],
};
static DEVICE_DISPLACEMENT_MICROMAP_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceDisplacementMicromapPropertiesNV",
    providers: &[Extension("VK_NV_displacement_micromap")],
    defined_as: "VkPhysicalDeviceDisplacementMicromapPropertiesNV",
    has_features: false,
    structure_type: 1000397001,
    fields: &[Field("maxDisplacementMicromapSubdivisionLevel", Shape::U32, 1)],
};
static DEVICE_DRIVER_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceDriverProperties",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceDriverProperties",
    has_features: false,
    structure_type: 1000196000,
    fields: &[
        Field("driverID", Shape::Word, 1),
        Field("driverName", Shape::Byte, 256),
        Field("driverInfo", Shape::Byte, 256),
        Field("conformanceVersion", Shape::Byte, 4),
    ],
};
static DEVICE_DRIVER_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceDriverPropertiesKHR",
    providers: &[Extension("VK_KHR_driver_properties")],
    ..DEVICE_DRIVER_PROPERTIES
};
static DEVICE_DRM_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDrmPropertiesEXT",
    providers: &[Extension("VK_EXT_physical_device_drm")],
    defined_as: "VkPhysicalDeviceDrmPropertiesEXT",
    has_features: false,
    structure_type: 1000353000,
    fields: &[
        Field("hasPrimary", Shape::Bool, 1),
        Field("hasRender", Shape::Bool, 1),
        Field("primaryMajor", Shape::I64, 1),
        Field("primaryMinor", Shape::I64, 1),
        Field("renderMajor", Shape::I64, 1),
        Field("renderMinor", Shape::I64, 1),
    ],
};
static DEVICE_DYNAMIC_RENDERING_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceDynamicRenderingFeatures",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceDynamicRenderingFeatures",
    has_features: true,
    structure_type: 1000044003,
    fields: &[Field("dynamicRendering", Shape::Bool, 1)],
};
static DEVICE_DYNAMIC_RENDERING_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceDynamicRenderingFeaturesKHR",
    providers: &[Extension("VK_KHR_dynamic_rendering")],
    ..DEVICE_DYNAMIC_RENDERING_FEATURES
};
static DEVICE_DYNAMIC_RENDERING_LOCAL_READ_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceDynamicRenderingLocalReadFeatures",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceDynamicRenderingLocalReadFeatures",
    has_features: true,
    structure_type: 1000232000,
    fields: &[Field("dynamicRenderingLocalRead", Shape::Bool, 1)],
};
static DEVICE_DYNAMIC_RENDERING_LOCAL_READ_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceDynamicRenderingLocalReadFeaturesKHR",
    providers: &[Extension("VK_KHR_dynamic_rendering_local_read")],
    ..DEVICE_DYNAMIC_RENDERING_LOCAL_READ_FEATURES
};
static DEVICE_DYNAMIC_RENDERING_UNUSED_ATTACHMENTS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceDynamicRenderingUnusedAttachmentsFeaturesEXT",
    providers: &[Extension("VK_EXT_dynamic_rendering_unused_attachments")],
    defined_as: "VkPhysicalDeviceDynamicRenderingUnusedAttachmentsFeaturesEXT",
    has_features: true,
    structure_type: 1000499000,
    fields: &[Field("dynamicRenderingUnusedAttachments", Shape::Bool, 1)],
};
static DEVICE_ELAPSED_TIMER_QUERY_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceElapsedTimerQueryFeaturesQCOM",
    providers: &[Extension("VK_QCOM_elapsed_timer_query")],
    defined_as: "VkPhysicalDeviceElapsedTimerQueryFeaturesQCOM",
    has_features: true,
    structure_type: 1000173000,
    fields: &[Field("elapsedTimerQuery", Shape::Bool, 1)],
};
static DEVICE_EXCLUSIVE_SCISSOR_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceExclusiveScissorFeaturesNV",
    providers: &[Extension("VK_NV_scissor_exclusive")],
    defined_as: "VkPhysicalDeviceExclusiveScissorFeaturesNV",
    has_features: true,
    structure_type: 1000205002,
    fields: &[Field("exclusiveScissor", Shape::Bool, 1)],
};
static DEVICE_EXTENDED_DYNAMIC_STATE2_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceExtendedDynamicState2FeaturesEXT",
    providers: &[Extension("VK_EXT_extended_dynamic_state2")],
    defined_as: "VkPhysicalDeviceExtendedDynamicState2FeaturesEXT",
    has_features: true,
    structure_type: 1000377000,
    fields: &[
        Field("extendedDynamicState2", Shape::Bool, 1),
        Field("extendedDynamicState2LogicOp", Shape::Bool, 1),
        Field("extendedDynamicState2PatchControlPoints", Shape::Bool, 1),
    ],
};
static DEVICE_EXTENDED_DYNAMIC_STATE3_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceExtendedDynamicState3FeaturesEXT",
    providers: &[Extension("VK_EXT_extended_dynamic_state3")],
    defined_as: "VkPhysicalDeviceExtendedDynamicState3FeaturesEXT",
    has_features: true,
    structure_type: 1000455000,
    fields: &[
        Field("extendedDynamicState3TessellationDomainOrigin", Shape::Bool, 1),
        Field("extendedDynamicState3DepthClampEnable", Shape::Bool, 1),
        Field("extendedDynamicState3PolygonMode", Shape::Bool, 1),
        Field("extendedDynamicState3RasterizationSamples", Shape::Bool, 1),
        Field("extendedDynamicState3SampleMask", Shape::Bool, 1),
        Field("extendedDynamicState3AlphaToCoverageEnable", Shape::Bool, 1),
        Field("extendedDynamicState3AlphaToOneEnable", Shape::Bool, 1),
        Field("extendedDynamicState3LogicOpEnable", Shape::Bool, 1),
        Field("extendedDynamicState3ColorBlendEnable", Shape::Bool, 1),
        Field("extendedDynamicState3ColorBlendEquation", Shape::Bool, 1),
        Field("extendedDynamicState3ColorWriteMask", Shape::Bool, 1),
        Field("extendedDynamicState3RasterizationStream", Shape::Bool, 1),
        Field("extendedDynamicState3ConservativeRasterizationMode", Shape::Bool, 1),
        Field("extendedDynamicState3ExtraPrimitiveOverestimationSize", Shape::Bool, 1),
        Field("extendedDynamicState3DepthClipEnable", Shape::Bool, 1),
        Field("extendedDynamicState3SampleLocationsEnable", Shape::Bool, 1),
        Field("extendedDynamicState3ColorBlendAdvanced", Shape::Bool, 1),
        Field("extendedDynamicState3ProvokingVertexMode", Shape::Bool, 1),
        Field("extendedDynamicState3LineRasterizationMode", Shape::Bool, 1),
        Field("extendedDynamicState3LineStippleEnable", Shape::Bool, 1),
        Field("extendedDynamicState3DepthClipNegativeOneToOne", Shape::Bool, 1),
        Field("extendedDynamicState3ViewportWScalingEnable", Shape::Bool, 1),
        Field("extendedDynamicState3ViewportSwizzle", Shape::Bool, 1),
        Field("extendedDynamicState3CoverageToColorEnable", Shape::Bool, 1),
        Field("extendedDynamicState3CoverageToColorLocation", Shape::Bool, 1),
        Field("extendedDynamicState3CoverageModulationMode", Shape::Bool, 1),
        Field("extendedDynamicState3CoverageModulationTableEnable", Shape::Bool, 1),
        Field("extendedDynamicState3CoverageModulationTable", Shape::Bool, 1),
        Field("extendedDynamicState3CoverageReductionMode", Shape::Bool, 1),
        Field("extendedDynamicState3RepresentativeFragmentTestEnable", Shape::Bool, 1),
        Field("extendedDynamicState3ShadingRateImageEnable", Shape::Bool, 1),
    ],
};
static DEVICE_EXTENDED_DYNAMIC_STATE3_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceExtendedDynamicState3PropertiesEXT",
    providers: &[Extension("VK_EXT_extended_dynamic_state3")],
    defined_as: "VkPhysicalDeviceExtendedDynamicState3PropertiesEXT",
    has_features: false,
    structure_type: 1000455001,
    fields: &[Field("dynamicPrimitiveTopologyUnrestricted", Shape::Bool, 1)],
};
static DEVICE_EXTENDED_DYNAMIC_STATE_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceExtendedDynamicStateFeaturesEXT",
    providers: &[Extension("VK_EXT_extended_dynamic_state")],
    defined_as: "VkPhysicalDeviceExtendedDynamicStateFeaturesEXT",
    has_features: true,
    structure_type: 1000267000,
    fields: &[Field("extendedDynamicState", Shape::Bool, 1)],
};
static DEVICE_EXTENDED_FLAGS_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceExtendedFlagsFeaturesKHR",
    providers: &[Extension("VK_KHR_extended_flags")],
    defined_as: "VkPhysicalDeviceExtendedFlagsFeaturesKHR",
    has_features: true,
    structure_type: 1000668004,
    fields: &[Field("extendedFlags", Shape::Bool, 1)],
};
static DEVICE_EXTENDED_SPARSE_ADDRESS_SPACE_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceExtendedSparseAddressSpaceFeaturesNV",
    providers: &[Extension("VK_NV_extended_sparse_address_space")],
    defined_as: "VkPhysicalDeviceExtendedSparseAddressSpaceFeaturesNV",
    has_features: true,
    structure_type: 1000492000,
    fields: &[Field("extendedSparseAddressSpace", Shape::Bool, 1)],
};
static DEVICE_EXTENDED_SPARSE_ADDRESS_SPACE_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceExtendedSparseAddressSpacePropertiesNV",
    providers: &[Extension("VK_NV_extended_sparse_address_space")],
    defined_as: "VkPhysicalDeviceExtendedSparseAddressSpacePropertiesNV",
    has_features: false,
    structure_type: 1000492001,
    fields: &[
        Field("extendedSparseAddressSpaceSize", Shape::U64, 1),
        Field("extendedSparseImageUsageFlags", Shape::Word, 1),
        Field("extendedSparseBufferUsageFlags", Shape::Word, 1),
    ],
};
static DEVICE_EXTERNAL_COMPUTE_QUEUE_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceExternalComputeQueuePropertiesNV",
    providers: &[Extension("VK_NV_external_compute_queue")],
    defined_as: "VkPhysicalDeviceExternalComputeQueuePropertiesNV",
    has_features: false,
    structure_type: 1000556003,
    fields: &[Field("externalDataSize", Shape::U32, 1), Field("maxExternalQueues", Shape::U32, 1)],
};
static DEVICE_EXTERNAL_FORMAT_RESOLVE_FEATURES_ANDROID: Structure = Structure {
    name: "VkPhysicalDeviceExternalFormatResolveFeaturesANDROID",
    providers: &[Extension("VK_ANDROID_external_format_resolve")],
    defined_as: "VkPhysicalDeviceExternalFormatResolveFeaturesANDROID",
    has_features: true,
    structure_type: 1000468000,
    fields: &[Field("externalFormatResolve", Shape::Bool, 1)],
};
static DEVICE_EXTERNAL_FORMAT_RESOLVE_PROPERTIES_ANDROID: Structure = Structure {
    name: "VkPhysicalDeviceExternalFormatResolvePropertiesANDROID",
    providers: &[Extension("VK_ANDROID_external_format_resolve")],
    defined_as: "VkPhysicalDeviceExternalFormatResolvePropertiesANDROID",
    has_features: false,
    structure_type: 1000468001,
    fields: &[
        Field("nullColorAttachmentWithExternalFormatResolve", Shape::Bool, 1),
        Field("externalFormatResolveChromaOffsetX", Shape::Word, 1),
        Field("externalFormatResolveChromaOffsetY", Shape::Word, 1),
    ],
};
static DEVICE_EXTERNAL_MEMORY_HOST_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceExternalMemoryHostPropertiesEXT",
    providers: &[Extension("VK_EXT_external_memory_host")],
    defined_as: "VkPhysicalDeviceExternalMemoryHostPropertiesEXT",
    has_features: false,
    structure_type: 1000178002,
    fields: &[Field("minImportedHostPointerAlignment", Shape::U64, 1)],
};
static DEVICE_EXTERNAL_MEMORY_RDMA_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceExternalMemoryRDMAFeaturesNV",
    providers: &[Extension("VK_NV_external_memory_rdma")],
    defined_as: "VkPhysicalDeviceExternalMemoryRDMAFeaturesNV",
    has_features: true,
    structure_type: 1000371001,
    fields: &[Field("externalMemoryRDMA", Shape::Bool, 1)],
};
static DEVICE_EXTERNAL_MEMORY_SCREEN_BUFFER_FEATURES_QNX: Structure = Structure {
    name: "VkPhysicalDeviceExternalMemoryScreenBufferFeaturesQNX",
    providers: &[Extension("VK_QNX_external_memory_screen_buffer")],
    defined_as: "VkPhysicalDeviceExternalMemoryScreenBufferFeaturesQNX",
    has_features: true,
    structure_type: 1000529004,
    fields: &[Field("screenBufferImport", Shape::Bool, 1)],
};
static DEVICE_FAULT_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceFaultFeaturesEXT",
    providers: &[Extension("VK_EXT_device_fault")],
    defined_as: "VkPhysicalDeviceFaultFeaturesEXT",
    has_features: true,
    structure_type: 1000341000,
    fields: &[
        Field("deviceFault", Shape::Bool, 1),
        Field("deviceFaultVendorBinary", Shape::Bool, 1),
    ],
};
static DEVICE_FAULT_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceFaultFeaturesKHR",
    providers: &[Extension("VK_KHR_device_fault")],
    defined_as: "VkPhysicalDeviceFaultFeaturesKHR",
    has_features: true,
    structure_type: 1000573000,
    fields: &[
        Field("deviceFault", Shape::Bool, 1),
        Field("deviceFaultVendorBinary", Shape::Bool, 1),
        Field("deviceFaultReportMasked", Shape::Bool, 1),
        Field("deviceFaultDeviceLostOnMasked", Shape::Bool, 1),
    ],
};
static DEVICE_FAULT_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceFaultPropertiesKHR",
    providers: &[Extension("VK_KHR_device_fault")],
    defined_as: "VkPhysicalDeviceFaultPropertiesKHR",
    has_features: false,
    structure_type: 1000573001,
    fields: &[Field("maxDeviceFaultCount", Shape::U32, 1)],
};
static DEVICE_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceFeatures",
    providers: &[Core(1, 0)],
    defined_as: "VkPhysicalDeviceFeatures",
    has_features: true,
    structure_type: 1000059000,
    fields: &[
        Field("robustBufferAccess", Shape::Bool, 1),
        Field("fullDrawIndexUint32", Shape::Bool, 1),
        Field("imageCubeArray", Shape::Bool, 1),
        Field("independentBlend", Shape::Bool, 1),
        Field("geometryShader", Shape::Bool, 1),
        Field("tessellationShader", Shape::Bool, 1),
        Field("sampleRateShading", Shape::Bool, 1),
        Field("dualSrcBlend", Shape::Bool, 1),
        Field("logicOp", Shape::Bool, 1),
        Field("multiDrawIndirect", Shape::Bool, 1),
        Field("drawIndirectFirstInstance", Shape::Bool, 1),
        Field("depthClamp", Shape::Bool, 1),
        Field("depthBiasClamp", Shape::Bool, 1),
        Field("fillModeNonSolid", Shape::Bool, 1),
        Field("depthBounds", Shape::Bool, 1),
        Field("wideLines", Shape::Bool, 1),
        Field("largePoints", Shape::Bool, 1),
        Field("alphaToOne", Shape::Bool, 1),
        Field("multiViewport", Shape::Bool, 1),
        Field("samplerAnisotropy", Shape::Bool, 1),
        Field("textureCompressionETC2", Shape::Bool, 1),
        Field("textureCompressionASTC_LDR", Shape::Bool, 1),
        Field("textureCompressionBC", Shape::Bool, 1),
        Field("occlusionQueryPrecise", Shape::Bool, 1),
        Field("pipelineStatisticsQuery", Shape::Bool, 1),
        Field("vertexPipelineStoresAndAtomics", Shape::Bool, 1),
        Field("fragmentStoresAndAtomics", Shape::Bool, 1),
        Field("shaderTessellationAndGeometryPointSize", Shape::Bool, 1),
        Field("shaderImageGatherExtended", Shape::Bool, 1),
        Field("shaderStorageImageExtendedFormats", Shape::Bool, 1),
        Field("shaderStorageImageMultisample", Shape::Bool, 1),
        Field("shaderStorageImageReadWithoutFormat", Shape::Bool, 1),
        Field("shaderStorageImageWriteWithoutFormat", Shape::Bool, 1),
        Field("shaderUniformBufferArrayDynamicIndexing", Shape::Bool, 1),
        Field("shaderSampledImageArrayDynamicIndexing", Shape::Bool, 1),
        Field("shaderStorageBufferArrayDynamicIndexing", Shape::Bool, 1),
        Field("shaderStorageImageArrayDynamicIndexing", Shape::Bool, 1),
        Field("shaderClipDistance", Shape::Bool, 1),
        Field("shaderCullDistance", Shape::Bool, 1),
        Field("shaderFloat64", Shape::Bool, 1),
        Field("shaderInt64", Shape::Bool, 1),
        Field("shaderInt16", Shape::Bool, 1),
        Field("shaderResourceResidency", Shape::Bool, 1),
        Field("shaderResourceMinLod", Shape::Bool, 1),
        Field("sparseBinding", Shape::Bool, 1),
        Field("sparseResidencyBuffer", Shape::Bool, 1),
        Field("sparseResidencyImage2D", Shape::Bool, 1),
        Field("sparseResidencyImage3D", Shape::Bool, 1),
        Field("sparseResidency2Samples", Shape::Bool, 1),
        Field("sparseResidency4Samples", Shape::Bool, 1),
        Field("sparseResidency8Samples", Shape::Bool, 1),
        Field("sparseResidency16Samples", Shape::Bool, 1),
        Field("sparseResidencyAliased", Shape::Bool, 1),
        Field("variableMultisampleRate", Shape::Bool, 1),
        Field("inheritedQueries", Shape::Bool, 1),
    ],
};
static DEVICE_FEATURES2: Structure = Structure {
    name: "VkPhysicalDeviceFeatures2",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceFeatures2",
    has_features: true,
    structure_type: 1000059000,
    fields: &[Field("features", Shape::Opaque, 1)],
};
static DEVICE_FEATURES2_KHR: Structure = Structure {
    name: "VkPhysicalDeviceFeatures2KHR",
    providers: &[Extension("VK_KHR_get_physical_device_properties2")],
    ..DEVICE_FEATURES2
};
static DEVICE_FLOAT_CONTROLS_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceFloatControlsProperties",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceFloatControlsProperties",
    has_features: false,
    structure_type: 1000197000,
    fields: &[
        Field("denormBehaviorIndependence", Shape::Choice, 1),
        Field("roundingModeIndependence", Shape::Choice, 1),
        Field("shaderSignedZeroInfNanPreserveFloat16", Shape::Bool, 1),
        Field("shaderSignedZeroInfNanPreserveFloat32", Shape::Bool, 1),
        Field("shaderSignedZeroInfNanPreserveFloat64", Shape::Bool, 1),
        Field("shaderDenormPreserveFloat16", Shape::Bool, 1),
        Field("shaderDenormPreserveFloat32", Shape::Bool, 1),
        Field("shaderDenormPreserveFloat64", Shape::Bool, 1),
        Field("shaderDenormFlushToZeroFloat16", Shape::Bool, 1),
        Field("shaderDenormFlushToZeroFloat32", Shape::Bool, 1),
        Field("shaderDenormFlushToZeroFloat64", Shape::Bool, 1),
        Field("shaderRoundingModeRTEFloat16", Shape::Bool, 1),
        Field("shaderRoundingModeRTEFloat32", Shape::Bool, 1),
        Field("shaderRoundingModeRTEFloat64", Shape::Bool, 1),
        Field("shaderRoundingModeRTZFloat16", Shape::Bool, 1),
        Field("shaderRoundingModeRTZFloat32", Shape::Bool, 1),
        Field("shaderRoundingModeRTZFloat64", Shape::Bool, 1),
    ],
};
static DEVICE_FLOAT_CONTROLS_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceFloatControlsPropertiesKHR",
    providers: &[Extension("VK_KHR_shader_float_controls")],
    ..DEVICE_FLOAT_CONTROLS_PROPERTIES
};
static DEVICE_FORMAT_PACK_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceFormatPackFeaturesARM",
    providers: &[Extension("VK_ARM_format_pack")],
    defined_as: "VkPhysicalDeviceFormatPackFeaturesARM",
    has_features: true,
    structure_type: 1000609000,
    fields: &[Field("formatPack", Shape::Bool, 1)],
};
static DEVICE_FRAGMENT_DENSITY_MAP2_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceFragmentDensityMap2FeaturesEXT",
    providers: &[Extension("VK_EXT_fragment_density_map2")],
    defined_as: "VkPhysicalDeviceFragmentDensityMap2FeaturesEXT",
    has_features: true,
    structure_type: 1000332000,
    fields: &[Field("fragmentDensityMapDeferred", Shape::Bool, 1)],
};
static DEVICE_FRAGMENT_DENSITY_MAP2_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceFragmentDensityMap2PropertiesEXT",
    providers: &[Extension("VK_EXT_fragment_density_map2")],
    defined_as: "VkPhysicalDeviceFragmentDensityMap2PropertiesEXT",
    has_features: false,
    structure_type: 1000332001,
    fields: &[
        Field("subsampledLoads", Shape::Bool, 1),
        Field("subsampledCoarseReconstructionEarlyAccess", Shape::Bool, 1),
        Field("maxSubsampledArrayLayers", Shape::U32, 1),
        Field("maxDescriptorSetSubsampledSamplers", Shape::U32, 1),
    ],
};
static DEVICE_FRAGMENT_DENSITY_MAP_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceFragmentDensityMapFeaturesEXT",
    providers: &[Extension("VK_EXT_fragment_density_map")],
    defined_as: "VkPhysicalDeviceFragmentDensityMapFeaturesEXT",
    has_features: true,
    structure_type: 1000218000,
    fields: &[
        Field("fragmentDensityMap", Shape::Bool, 1),
        Field("fragmentDensityMapDynamic", Shape::Bool, 1),
        Field("fragmentDensityMapNonSubsampledImages", Shape::Bool, 1),
    ],
};
static DEVICE_FRAGMENT_DENSITY_MAP_LAYERED_FEATURES_VALVE: Structure = Structure {
    name: "VkPhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE",
    providers: &[Extension("VK_VALVE_fragment_density_map_layered")],
    defined_as: "VkPhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE",
    has_features: true,
    structure_type: 1000611000,
    fields: &[Field("fragmentDensityMapLayered", Shape::Bool, 1)],
};
static DEVICE_FRAGMENT_DENSITY_MAP_LAYERED_PROPERTIES_VALVE: Structure = Structure {
    name: "VkPhysicalDeviceFragmentDensityMapLayeredPropertiesVALVE",
    providers: &[Extension("VK_VALVE_fragment_density_map_layered")],
    defined_as: "VkPhysicalDeviceFragmentDensityMapLayeredPropertiesVALVE",
    has_features: false,
    structure_type: 1000611001,
    fields: &[Field("maxFragmentDensityMapLayers", Shape::U32, 1)],
};
static DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceFragmentDensityMapOffsetFeaturesEXT",
    providers: &[Extension("VK_EXT_fragment_density_map_offset")],
    defined_as: "VkPhysicalDeviceFragmentDensityMapOffsetFeaturesEXT",
    has_features: true,
    structure_type: 1000425000,
    fields: &[Field("fragmentDensityMapOffset", Shape::Bool, 1)],
};
static DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceFragmentDensityMapOffsetFeaturesQCOM",
    providers: &[Extension("VK_QCOM_fragment_density_map_offset")],
    ..DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_FEATURES_EXT
};
static DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceFragmentDensityMapOffsetPropertiesEXT",
    providers: &[Extension("VK_EXT_fragment_density_map_offset")],
    defined_as: "VkPhysicalDeviceFragmentDensityMapOffsetPropertiesEXT",
    has_features: false,
    structure_type: 1000425001,
    fields: &[Field("fragmentDensityOffsetGranularity", Shape::Extent, 1)],
};
static DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_PROPERTIES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceFragmentDensityMapOffsetPropertiesQCOM",
    providers: &[Extension("VK_QCOM_fragment_density_map_offset")],
    ..DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_PROPERTIES_EXT
};
static DEVICE_FRAGMENT_DENSITY_MAP_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceFragmentDensityMapPropertiesEXT",
    providers: &[Extension("VK_EXT_fragment_density_map")],
    defined_as: "VkPhysicalDeviceFragmentDensityMapPropertiesEXT",
    has_features: false,
    structure_type: 1000218001,
    fields: &[
        Field("minFragmentDensityTexelSize", Shape::Extent, 1),
        Field("maxFragmentDensityTexelSize", Shape::Extent, 1),
        Field("fragmentDensityInvocations", Shape::Bool, 1),
    ],
};
static DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR",
    providers: &[Extension("VK_KHR_fragment_shader_barycentric")],
    defined_as: "VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR",
    has_features: true,
    structure_type: 1000203000,
    fields: &[Field("fragmentShaderBarycentric", Shape::Bool, 1)],
};
static DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceFragmentShaderBarycentricFeaturesNV",
    providers: &[Extension("VK_NV_fragment_shader_barycentric")],
    ..DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR
};
static DEVICE_FRAGMENT_SHADER_BARYCENTRIC_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceFragmentShaderBarycentricPropertiesKHR",
    providers: &[Extension("VK_KHR_fragment_shader_barycentric")],
    defined_as: "VkPhysicalDeviceFragmentShaderBarycentricPropertiesKHR",
    has_features: false,
    structure_type: 1000322000,
    fields: &[Field("triStripVertexOrderIndependentOfProvokingVertex", Shape::Bool, 1)],
};
static DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT",
    providers: &[Extension("VK_EXT_fragment_shader_interlock")],
    defined_as: "VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT",
    has_features: true,
    structure_type: 1000251000,
    fields: &[
        Field("fragmentShaderSampleInterlock", Shape::Bool, 1),
        Field("fragmentShaderPixelInterlock", Shape::Bool, 1),
        Field("fragmentShaderShadingRateInterlock", Shape::Bool, 1),
    ],
};
static DEVICE_FRAGMENT_SHADING_RATE_ENUMS_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceFragmentShadingRateEnumsFeaturesNV",
    providers: &[Extension("VK_NV_fragment_shading_rate_enums")],
    defined_as: "VkPhysicalDeviceFragmentShadingRateEnumsFeaturesNV",
    has_features: true,
    structure_type: 1000326001,
    fields: &[
        Field("fragmentShadingRateEnums", Shape::Bool, 1),
        Field("supersampleFragmentShadingRates", Shape::Bool, 1),
        Field("noInvocationFragmentShadingRates", Shape::Bool, 1),
    ],
};
static DEVICE_FRAGMENT_SHADING_RATE_ENUMS_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceFragmentShadingRateEnumsPropertiesNV",
    providers: &[Extension("VK_NV_fragment_shading_rate_enums")],
    defined_as: "VkPhysicalDeviceFragmentShadingRateEnumsPropertiesNV",
    has_features: false,
    structure_type: 1000326000,
    fields: &[Field("maxFragmentShadingRateInvocationCount", Shape::Word, 1)],
};
static DEVICE_FRAGMENT_SHADING_RATE_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceFragmentShadingRateFeaturesKHR",
    providers: &[Extension("VK_KHR_fragment_shading_rate")],
    defined_as: "VkPhysicalDeviceFragmentShadingRateFeaturesKHR",
    has_features: true,
    structure_type: 1000226003,
    fields: &[
        Field("pipelineFragmentShadingRate", Shape::Bool, 1),
        Field("primitiveFragmentShadingRate", Shape::Bool, 1),
        Field("attachmentFragmentShadingRate", Shape::Bool, 1),
    ],
};
static DEVICE_FRAGMENT_SHADING_RATE_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceFragmentShadingRatePropertiesKHR",
    providers: &[Extension("VK_KHR_fragment_shading_rate")],
    defined_as: "VkPhysicalDeviceFragmentShadingRatePropertiesKHR",
    has_features: false,
    structure_type: 1000226002,
    fields: &[
        Field("minFragmentShadingRateAttachmentTexelSize", Shape::Extent, 1),
        Field("maxFragmentShadingRateAttachmentTexelSize", Shape::Extent, 1),
        Field("maxFragmentShadingRateAttachmentTexelSizeAspectRatio", Shape::U32, 1),
        Field("primitiveFragmentShadingRateWithMultipleViewports", Shape::Bool, 1),
        Field("layeredShadingRateAttachments", Shape::Bool, 1),
        Field("fragmentShadingRateNonTrivialCombinerOps", Shape::Bool, 1),
        Field("maxFragmentSize", Shape::Extent, 1),
        Field("maxFragmentSizeAspectRatio", Shape::U32, 1),
        Field("maxFragmentShadingRateCoverageSamples", Shape::U32, 1),
        Field("maxFragmentShadingRateRasterizationSamples", Shape::Word, 1),
        Field("fragmentShadingRateWithShaderDepthStencilWrites", Shape::Bool, 1),
        Field("fragmentShadingRateWithSampleMask", Shape::Bool, 1),
        Field("fragmentShadingRateWithShaderSampleMask", Shape::Bool, 1),
        Field("fragmentShadingRateWithConservativeRasterization", Shape::Bool, 1),
        Field("fragmentShadingRateWithFragmentShaderInterlock", Shape::Bool, 1),
        Field("fragmentShadingRateWithCustomSampleLocations", Shape::Bool, 1),
        Field("fragmentShadingRateStrictMultiplyCombiner", Shape::Bool, 1),
    ],
};
static DEVICE_FRAME_BOUNDARY_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceFrameBoundaryFeaturesEXT",
    providers: &[Extension("VK_EXT_frame_boundary")],
    defined_as: "VkPhysicalDeviceFrameBoundaryFeaturesEXT",
    has_features: true,
    structure_type: 1000375000,
    fields: &[Field("frameBoundary", Shape::Bool, 1)],
};
static DEVICE_GLOBAL_PRIORITY_QUERY_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceGlobalPriorityQueryFeatures",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceGlobalPriorityQueryFeatures",
    has_features: true,
    structure_type: 1000388000,
    fields: &[Field("globalPriorityQuery", Shape::Bool, 1)],
};
static DEVICE_GLOBAL_PRIORITY_QUERY_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceGlobalPriorityQueryFeaturesEXT",
    providers: &[Extension("VK_EXT_global_priority_query")],
    ..DEVICE_GLOBAL_PRIORITY_QUERY_FEATURES
};
static DEVICE_GLOBAL_PRIORITY_QUERY_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceGlobalPriorityQueryFeaturesKHR",
    providers: &[Extension("VK_KHR_global_priority")],
    ..DEVICE_GLOBAL_PRIORITY_QUERY_FEATURES
};
static DEVICE_GPA_FEATURES_AMD: Structure = Structure {
    name: "VkPhysicalDeviceGpaFeaturesAMD",
    providers: &[Extension("VK_AMD_gpa_interface")],
    defined_as: "VkPhysicalDeviceGpaFeaturesAMD",
    has_features: true,
    structure_type: 1000133000,
    fields: &[
        Field("perfCounters", Shape::Bool, 1),
        Field("streamingPerfCounters", Shape::Bool, 1),
        Field("sqThreadTracing", Shape::Bool, 1),
        Field("clockModes", Shape::Bool, 1),
    ],
};
static DEVICE_GPA_PROPERTIES2_AMD: Structure = Structure {
    name: "VkPhysicalDeviceGpaProperties2AMD",
    providers: &[Extension("VK_AMD_gpa_interface")],
    defined_as: "VkPhysicalDeviceGpaProperties2AMD",
    has_features: false,
    structure_type: 1000133005,
    fields: &[Field("revisionId", Shape::U32, 1)],
};
static DEVICE_GPA_PROPERTIES_AMD: Structure = Structure {
    name: "VkPhysicalDeviceGpaPropertiesAMD",
    providers: &[Extension("VK_AMD_gpa_interface")],
    defined_as: "VkPhysicalDeviceGpaPropertiesAMD",
    has_features: false,
    structure_type: 1000133001,
    fields: &[
        Field("flags", Shape::Word, 1),
        Field("maxSqttSeBufferSize", Shape::U64, 1),
        Field("shaderEngineCount", Shape::U32, 1),
        Field("perfBlockCount", Shape::U32, 1),
        Field("pPerfBlocks", Shape::Opaque, 1),
    ],
};
static DEVICE_GRAPHICS_PIPELINE_LIBRARY_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT",
    providers: &[Extension("VK_EXT_graphics_pipeline_library")],
    defined_as: "VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT",
    has_features: true,
    structure_type: 1000320000,
    fields: &[Field("graphicsPipelineLibrary", Shape::Bool, 1)],
};
static DEVICE_GRAPHICS_PIPELINE_LIBRARY_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceGraphicsPipelineLibraryPropertiesEXT",
    providers: &[Extension("VK_EXT_graphics_pipeline_library")],
    defined_as: "VkPhysicalDeviceGraphicsPipelineLibraryPropertiesEXT",
    has_features: false,
    structure_type: 1000320001,
    fields: &[
        Field("graphicsPipelineLibraryFastLinking", Shape::Bool, 1),
        Field("graphicsPipelineLibraryIndependentInterpolationDecoration", Shape::Bool, 1),
    ],
};
static DEVICE_HDR_VIVID_FEATURES_HUAWEI: Structure = Structure {
    name: "VkPhysicalDeviceHdrVividFeaturesHUAWEI",
    providers: &[Extension("VK_HUAWEI_hdr_vivid")],
    defined_as: "VkPhysicalDeviceHdrVividFeaturesHUAWEI",
    has_features: true,
    structure_type: 1000590000,
    fields: &[Field("hdrVivid", Shape::Bool, 1)],
};
static DEVICE_HOST_IMAGE_COPY_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceHostImageCopyFeatures",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceHostImageCopyFeatures",
    has_features: true,
    structure_type: 1000270000,
    fields: &[Field("hostImageCopy", Shape::Bool, 1)],
};
static DEVICE_HOST_IMAGE_COPY_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceHostImageCopyFeaturesEXT",
    providers: &[Extension("VK_EXT_host_image_copy")],
    ..DEVICE_HOST_IMAGE_COPY_FEATURES
};
static DEVICE_HOST_IMAGE_COPY_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceHostImageCopyProperties",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceHostImageCopyProperties",
    has_features: false,
    structure_type: 1000270001,
    fields: &[
        Field("copySrcLayoutCount", Shape::U32, 1),
        Field("pCopySrcLayouts", Shape::Opaque, 1),
        Field("copyDstLayoutCount", Shape::U32, 1),
        Field("pCopyDstLayouts", Shape::Opaque, 1),
        Field("optimalTilingLayoutUUID", Shape::Byte, 16),
        Field("identicalMemoryTypeRequirements", Shape::Bool, 1),
    ],
};
static DEVICE_HOST_IMAGE_COPY_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceHostImageCopyPropertiesEXT",
    providers: &[Extension("VK_EXT_host_image_copy")],
    ..DEVICE_HOST_IMAGE_COPY_PROPERTIES
};
static DEVICE_HOST_QUERY_RESET_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceHostQueryResetFeatures",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceHostQueryResetFeatures",
    has_features: true,
    structure_type: 1000261000,
    fields: &[Field("hostQueryReset", Shape::Bool, 1)],
};
static DEVICE_HOST_QUERY_RESET_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceHostQueryResetFeaturesEXT",
    providers: &[Extension("VK_EXT_host_query_reset")],
    ..DEVICE_HOST_QUERY_RESET_FEATURES
};
static DEVICE_ID_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceIDProperties",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceIDProperties",
    has_features: false,
    structure_type: 1000071004,
    fields: &[
        Field("deviceUUID", Shape::Byte, 16),
        Field("driverUUID", Shape::Byte, 16),
        Field("deviceLUID", Shape::Byte, 8),
        Field("deviceNodeMask", Shape::U32, 1),
        Field("deviceLUIDValid", Shape::Bool, 1),
    ],
};
static DEVICE_ID_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceIDPropertiesKHR",
    providers: &[
        Extension("VK_KHR_external_memory_capabilities"),
        Extension("VK_KHR_external_semaphore_capabilities"),
        Extension("VK_KHR_external_fence_capabilities"),
    ],
    ..DEVICE_ID_PROPERTIES
};
static DEVICE_IMAGE2_D_VIEW_OF3_D_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceImage2DViewOf3DFeaturesEXT",
    providers: &[Extension("VK_EXT_image_2d_view_of_3d")],
    defined_as: "VkPhysicalDeviceImage2DViewOf3DFeaturesEXT",
    has_features: true,
    structure_type: 1000393000,
    fields: &[Field("image2DViewOf3D", Shape::Bool, 1), Field("sampler2DViewOf3D", Shape::Bool, 1)],
};
static DEVICE_IMAGE_ALIGNMENT_CONTROL_FEATURES_MESA: Structure = Structure {
    name: "VkPhysicalDeviceImageAlignmentControlFeaturesMESA",
    providers: &[Extension("VK_MESA_image_alignment_control")],
    defined_as: "VkPhysicalDeviceImageAlignmentControlFeaturesMESA",
    has_features: true,
    structure_type: 1000575000,
    fields: &[Field("imageAlignmentControl", Shape::Bool, 1)],
};
static DEVICE_IMAGE_ALIGNMENT_CONTROL_PROPERTIES_MESA: Structure = Structure {
    name: "VkPhysicalDeviceImageAlignmentControlPropertiesMESA",
    providers: &[Extension("VK_MESA_image_alignment_control")],
    defined_as: "VkPhysicalDeviceImageAlignmentControlPropertiesMESA",
    has_features: false,
    structure_type: 1000575001,
    fields: &[Field("supportedImageAlignmentMask", Shape::U32, 1)],
};
static DEVICE_IMAGE_COMPRESSION_CONTROL_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceImageCompressionControlFeaturesEXT",
    providers: &[Extension("VK_EXT_image_compression_control")],
    defined_as: "VkPhysicalDeviceImageCompressionControlFeaturesEXT",
    has_features: true,
    structure_type: 1000338000,
    fields: &[Field("imageCompressionControl", Shape::Bool, 1)],
};
static DEVICE_IMAGE_COMPRESSION_CONTROL_SWAPCHAIN_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceImageCompressionControlSwapchainFeaturesEXT",
    providers: &[Extension("VK_EXT_image_compression_control_swapchain")],
    defined_as: "VkPhysicalDeviceImageCompressionControlSwapchainFeaturesEXT",
    has_features: true,
    structure_type: 1000437000,
    fields: &[Field("imageCompressionControlSwapchain", Shape::Bool, 1)],
};
static DEVICE_IMAGE_PROCESSING2_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceImageProcessing2FeaturesQCOM",
    providers: &[Extension("VK_QCOM_image_processing2")],
    defined_as: "VkPhysicalDeviceImageProcessing2FeaturesQCOM",
    has_features: true,
    structure_type: 1000518000,
    fields: &[Field("textureBlockMatch2", Shape::Bool, 1)],
};
static DEVICE_IMAGE_PROCESSING2_PROPERTIES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceImageProcessing2PropertiesQCOM",
    providers: &[Extension("VK_QCOM_image_processing2")],
    defined_as: "VkPhysicalDeviceImageProcessing2PropertiesQCOM",
    has_features: false,
    structure_type: 1000518001,
    fields: &[Field("maxBlockMatchWindow", Shape::Extent, 1)],
};
static DEVICE_IMAGE_PROCESSING3_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceImageProcessing3FeaturesQCOM",
    providers: &[Extension("VK_QCOM_image_processing3")],
    defined_as: "VkPhysicalDeviceImageProcessing3FeaturesQCOM",
    has_features: true,
    structure_type: 1000303000,
    fields: &[
        Field("imageGatherLinear", Shape::Bool, 1),
        Field("imageGatherExtendedModes", Shape::Bool, 1),
        Field("blockMatchExtendedClampToEdge", Shape::Bool, 1),
    ],
};
static DEVICE_IMAGE_PROCESSING_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceImageProcessingFeaturesQCOM",
    providers: &[Extension("VK_QCOM_image_processing")],
    defined_as: "VkPhysicalDeviceImageProcessingFeaturesQCOM",
    has_features: true,
    structure_type: 1000440000,
    fields: &[
        Field("textureSampleWeighted", Shape::Bool, 1),
        Field("textureBoxFilter", Shape::Bool, 1),
        Field("textureBlockMatch", Shape::Bool, 1),
    ],
};
static DEVICE_IMAGE_PROCESSING_PROPERTIES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceImageProcessingPropertiesQCOM",
    providers: &[Extension("VK_QCOM_image_processing")],
    defined_as: "VkPhysicalDeviceImageProcessingPropertiesQCOM",
    has_features: false,
    structure_type: 1000440001,
    fields: &[
        Field("maxWeightFilterPhases", Shape::U32, 1),
        Field("maxWeightFilterDimension", Shape::Extent, 1),
        Field("maxBlockMatchRegion", Shape::Extent, 1),
        Field("maxBoxFilterBlockSize", Shape::Extent, 1),
    ],
};
static DEVICE_IMAGE_ROBUSTNESS_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceImageRobustnessFeatures",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceImageRobustnessFeatures",
    has_features: true,
    structure_type: 1000335000,
    fields: &[Field("robustImageAccess", Shape::Bool, 1)],
};
static DEVICE_IMAGE_ROBUSTNESS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceImageRobustnessFeaturesEXT",
    providers: &[Extension("VK_EXT_image_robustness")],
    ..DEVICE_IMAGE_ROBUSTNESS_FEATURES
};
static DEVICE_IMAGE_SLICED_VIEW_OF3_D_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceImageSlicedViewOf3DFeaturesEXT",
    providers: &[Extension("VK_EXT_image_sliced_view_of_3d")],
    defined_as: "VkPhysicalDeviceImageSlicedViewOf3DFeaturesEXT",
    has_features: true,
    structure_type: 1000418000,
    fields: &[Field("imageSlicedViewOf3D", Shape::Bool, 1)],
};
static DEVICE_IMAGE_TILING_CONTROL_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceImageTilingControlFeaturesEXT",
    providers: &[Extension("VK_EXT_image_tiling_control")],
    defined_as: "VkPhysicalDeviceImageTilingControlFeaturesEXT",
    has_features: true,
    structure_type: 1000687000,
    fields: &[Field("imageTilingControl", Shape::Bool, 1)],
};
static DEVICE_IMAGE_VIEW_MIN_LOD_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceImageViewMinLodFeaturesEXT",
    providers: &[Extension("VK_EXT_image_view_min_lod")],
    defined_as: "VkPhysicalDeviceImageViewMinLodFeaturesEXT",
    has_features: true,
    structure_type: 1000391000,
    fields: &[Field("minLod", Shape::Bool, 1)],
};
static DEVICE_IMAGELESS_FRAMEBUFFER_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceImagelessFramebufferFeatures",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceImagelessFramebufferFeatures",
    has_features: true,
    structure_type: 1000108000,
    fields: &[Field("imagelessFramebuffer", Shape::Bool, 1)],
};
static DEVICE_IMAGELESS_FRAMEBUFFER_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceImagelessFramebufferFeaturesKHR",
    providers: &[Extension("VK_KHR_imageless_framebuffer")],
    ..DEVICE_IMAGELESS_FRAMEBUFFER_FEATURES
};
static DEVICE_INDEX_TYPE_UINT8_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceIndexTypeUint8Features",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceIndexTypeUint8Features",
    has_features: true,
    structure_type: 1000265000,
    fields: &[Field("indexTypeUint8", Shape::Bool, 1)],
};
static DEVICE_INDEX_TYPE_UINT8_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceIndexTypeUint8FeaturesEXT",
    providers: &[Extension("VK_EXT_index_type_uint8")],
    ..DEVICE_INDEX_TYPE_UINT8_FEATURES
};
static DEVICE_INDEX_TYPE_UINT8_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceIndexTypeUint8FeaturesKHR",
    providers: &[Extension("VK_KHR_index_type_uint8")],
    ..DEVICE_INDEX_TYPE_UINT8_FEATURES
};
static DEVICE_INHERITED_VIEWPORT_SCISSOR_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceInheritedViewportScissorFeaturesNV",
    providers: &[Extension("VK_NV_inherited_viewport_scissor")],
    defined_as: "VkPhysicalDeviceInheritedViewportScissorFeaturesNV",
    has_features: true,
    structure_type: 1000278000,
    fields: &[Field("inheritedViewportScissor2D", Shape::Bool, 1)],
};
static DEVICE_INLINE_UNIFORM_BLOCK_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceInlineUniformBlockFeatures",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceInlineUniformBlockFeatures",
    has_features: true,
    structure_type: 1000138000,
    fields: &[
        Field("inlineUniformBlock", Shape::Bool, 1),
        Field("descriptorBindingInlineUniformBlockUpdateAfterBind", Shape::Bool, 1),
    ],
};
static DEVICE_INLINE_UNIFORM_BLOCK_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceInlineUniformBlockFeaturesEXT",
    providers: &[Extension("VK_EXT_inline_uniform_block")],
    ..DEVICE_INLINE_UNIFORM_BLOCK_FEATURES
};
static DEVICE_INLINE_UNIFORM_BLOCK_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceInlineUniformBlockProperties",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceInlineUniformBlockProperties",
    has_features: false,
    structure_type: 1000138001,
    fields: &[
        Field("maxInlineUniformBlockSize", Shape::U32, 1),
        Field("maxPerStageDescriptorInlineUniformBlocks", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks", Shape::U32, 1),
        Field("maxDescriptorSetInlineUniformBlocks", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindInlineUniformBlocks", Shape::U32, 1),
    ],
};
static DEVICE_INLINE_UNIFORM_BLOCK_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceInlineUniformBlockPropertiesEXT",
    providers: &[Extension("VK_EXT_inline_uniform_block")],
    ..DEVICE_INLINE_UNIFORM_BLOCK_PROPERTIES
};
static DEVICE_INTERNALLY_SYNCHRONIZED_QUEUES_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceInternallySynchronizedQueuesFeaturesKHR",
    providers: &[Extension("VK_KHR_internally_synchronized_queues")],
    defined_as: "VkPhysicalDeviceInternallySynchronizedQueuesFeaturesKHR",
    has_features: true,
    structure_type: 1000504000,
    fields: &[Field("internallySynchronizedQueues", Shape::Bool, 1)],
};
static DEVICE_INVOCATION_MASK_FEATURES_HUAWEI: Structure = Structure {
    name: "VkPhysicalDeviceInvocationMaskFeaturesHUAWEI",
    providers: &[Extension("VK_HUAWEI_invocation_mask")],
    defined_as: "VkPhysicalDeviceInvocationMaskFeaturesHUAWEI",
    has_features: true,
    structure_type: 1000370000,
    fields: &[Field("invocationMask", Shape::Bool, 1)],
};
static DEVICE_LAYERED_API_PROPERTIES_LIST_KHR: Structure = Structure {
    name: "VkPhysicalDeviceLayeredApiPropertiesListKHR",
    providers: &[Extension("VK_KHR_maintenance7")],
    defined_as: "VkPhysicalDeviceLayeredApiPropertiesListKHR",
    has_features: false,
    structure_type: 1000562002,
    fields: &[Field("layeredApiCount", Shape::U32, 1), Field("pLayeredApis", Shape::Opaque, 1)],
};
static DEVICE_LAYERED_DRIVER_PROPERTIES_MSFT: Structure = Structure {
    name: "VkPhysicalDeviceLayeredDriverPropertiesMSFT",
    providers: &[Extension("VK_MSFT_layered_driver")],
    defined_as: "VkPhysicalDeviceLayeredDriverPropertiesMSFT",
    has_features: false,
    structure_type: 1000530000,
    fields: &[Field("underlyingAPI", Shape::Word, 1)],
};
static DEVICE_LEGACY_DITHERING_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceLegacyDitheringFeaturesEXT",
    providers: &[Extension("VK_EXT_legacy_dithering")],
    defined_as: "VkPhysicalDeviceLegacyDitheringFeaturesEXT",
    has_features: true,
    structure_type: 1000465000,
    fields: &[Field("legacyDithering", Shape::Bool, 1)],
};
static DEVICE_LEGACY_VERTEX_ATTRIBUTES_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceLegacyVertexAttributesFeaturesEXT",
    providers: &[Extension("VK_EXT_legacy_vertex_attributes")],
    defined_as: "VkPhysicalDeviceLegacyVertexAttributesFeaturesEXT",
    has_features: true,
    structure_type: 1000495000,
    fields: &[Field("legacyVertexAttributes", Shape::Bool, 1)],
};
static DEVICE_LEGACY_VERTEX_ATTRIBUTES_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceLegacyVertexAttributesPropertiesEXT",
    providers: &[Extension("VK_EXT_legacy_vertex_attributes")],
    defined_as: "VkPhysicalDeviceLegacyVertexAttributesPropertiesEXT",
    has_features: false,
    structure_type: 1000495001,
    fields: &[Field("nativeUnalignedPerformance", Shape::Bool, 1)],
};
static DEVICE_LIMITS: Structure = Structure {
    name: "VkPhysicalDeviceLimits",
    providers: &[Core(1, 0)],
    defined_as: "VkPhysicalDeviceLimits",
    has_features: false,
    structure_type: 1000059001,
    fields: &[
        Field("maxImageDimension1D", Shape::U32, 1),
        Field("maxImageDimension2D", Shape::U32, 1),
        Field("maxImageDimension3D", Shape::U32, 1),
        Field("maxImageDimensionCube", Shape::U32, 1),
        Field("maxImageArrayLayers", Shape::U32, 1),
        Field("maxTexelBufferElements", Shape::U32, 1),
        Field("maxUniformBufferRange", Shape::U32, 1),
        Field("maxStorageBufferRange", Shape::U32, 1),
        Field("maxPushConstantsSize", Shape::U32, 1),
        Field("maxMemoryAllocationCount", Shape::U32, 1),
        Field("maxSamplerAllocationCount", Shape::U32, 1),
        Field("bufferImageGranularity", Shape::U64, 1),
        Field("sparseAddressSpaceSize", Shape::U64, 1),
        Field("maxBoundDescriptorSets", Shape::U32, 1),
        Field("maxPerStageDescriptorSamplers", Shape::U32, 1),
        Field("maxPerStageDescriptorUniformBuffers", Shape::U32, 1),
        Field("maxPerStageDescriptorStorageBuffers", Shape::U32, 1),
        Field("maxPerStageDescriptorSampledImages", Shape::U32, 1),
        Field("maxPerStageDescriptorStorageImages", Shape::U32, 1),
        Field("maxPerStageDescriptorInputAttachments", Shape::U32, 1),
        Field("maxPerStageResources", Shape::U32, 1),
        Field("maxDescriptorSetSamplers", Shape::U32, 1),
        Field("maxDescriptorSetUniformBuffers", Shape::U32, 1),
        Field("maxDescriptorSetUniformBuffersDynamic", Shape::U32, 1),
        Field("maxDescriptorSetStorageBuffers", Shape::U32, 1),
        Field("maxDescriptorSetStorageBuffersDynamic", Shape::U32, 1),
        Field("maxDescriptorSetSampledImages", Shape::U32, 1),
        Field("maxDescriptorSetStorageImages", Shape::U32, 1),
        Field("maxDescriptorSetInputAttachments", Shape::U32, 1),
        Field("maxVertexInputAttributes", Shape::U32, 1),
        Field("maxVertexInputBindings", Shape::U32, 1),
        Field("maxVertexInputAttributeOffset", Shape::U32, 1),
        Field("maxVertexInputBindingStride", Shape::U32, 1),
        Field("maxVertexOutputComponents", Shape::U32, 1),
        Field("maxTessellationGenerationLevel", Shape::U32, 1),
        Field("maxTessellationPatchSize", Shape::U32, 1),
        Field("maxTessellationControlPerVertexInputComponents", Shape::U32, 1),
        Field("maxTessellationControlPerVertexOutputComponents", Shape::U32, 1),
        Field("maxTessellationControlPerPatchOutputComponents", Shape::U32, 1),
        Field("maxTessellationControlTotalOutputComponents", Shape::U32, 1),
        Field("maxTessellationEvaluationInputComponents", Shape::U32, 1),
        Field("maxTessellationEvaluationOutputComponents", Shape::U32, 1),
        Field("maxGeometryShaderInvocations", Shape::U32, 1),
        Field("maxGeometryInputComponents", Shape::U32, 1),
        Field("maxGeometryOutputComponents", Shape::U32, 1),
        Field("maxGeometryOutputVertices", Shape::U32, 1),
        Field("maxGeometryTotalOutputComponents", Shape::U32, 1),
        Field("maxFragmentInputComponents", Shape::U32, 1),
        Field("maxFragmentOutputAttachments", Shape::U32, 1),
        Field("maxFragmentDualSrcAttachments", Shape::U32, 1),
        Field("maxFragmentCombinedOutputResources", Shape::U32, 1),
        Field("maxComputeSharedMemorySize", Shape::U32, 1),
        Field("maxComputeWorkGroupCount", Shape::U32, 3),
        Field("maxComputeWorkGroupInvocations", Shape::U32, 1),
        Field("maxComputeWorkGroupSize", Shape::U32, 3),
        Field("subPixelPrecisionBits", Shape::U32, 1),
        Field("subTexelPrecisionBits", Shape::U32, 1),
        Field("mipmapPrecisionBits", Shape::U32, 1),
        Field("maxDrawIndexedIndexValue", Shape::U32, 1),
        Field("maxDrawIndirectCount", Shape::U32, 1),
        Field("maxSamplerLodBias", Shape::Float, 1),
        Field("maxSamplerAnisotropy", Shape::Float, 1),
        Field("maxViewports", Shape::U32, 1),
        Field("maxViewportDimensions", Shape::U32, 2),
        Field("viewportBoundsRange", Shape::Float, 2),
        Field("viewportSubPixelBits", Shape::U32, 1),
        Field("minMemoryMapAlignment", Shape::Usize, 1),
        Field("minTexelBufferOffsetAlignment", Shape::U64, 1),
        Field("minUniformBufferOffsetAlignment", Shape::U64, 1),
        Field("minStorageBufferOffsetAlignment", Shape::U64, 1),
        Field("minTexelOffset", Shape::I32, 1),
        Field("maxTexelOffset", Shape::U32, 1),
        Field("minTexelGatherOffset", Shape::I32, 1),
        Field("maxTexelGatherOffset", Shape::U32, 1),
        Field("minInterpolationOffset", Shape::Float, 1),
        Field("maxInterpolationOffset", Shape::Float, 1),
        Field("subPixelInterpolationOffsetBits", Shape::U32, 1),
        Field("maxFramebufferWidth", Shape::U32, 1),
        Field("maxFramebufferHeight", Shape::U32, 1),
        Field("maxFramebufferLayers", Shape::U32, 1),
        Field("framebufferColorSampleCounts", Shape::Word, 1),
        Field("framebufferDepthSampleCounts", Shape::Word, 1),
        Field("framebufferStencilSampleCounts", Shape::Word, 1),
        Field("framebufferNoAttachmentsSampleCounts", Shape::Word, 1),
        Field("maxColorAttachments", Shape::U32, 1),
        Field("sampledImageColorSampleCounts", Shape::Word, 1),
        Field("sampledImageIntegerSampleCounts", Shape::Word, 1),
        Field("sampledImageDepthSampleCounts", Shape::Word, 1),
        Field("sampledImageStencilSampleCounts", Shape::Word, 1),
        Field("storageImageSampleCounts", Shape::Word, 1),
        Field("maxSampleMaskWords", Shape::U32, 1),
        Field("timestampComputeAndGraphics", Shape::Bool, 1),
        Field("timestampPeriod", Shape::Float, 1),
        Field("maxClipDistances", Shape::U32, 1),
        Field("maxCullDistances", Shape::U32, 1),
        Field("maxCombinedClipAndCullDistances", Shape::U32, 1),
        Field("discreteQueuePriorities", Shape::U32, 1),
        Field("pointSizeRange", Shape::Float, 2),
        Field("lineWidthRange", Shape::Float, 2),
        Field("pointSizeGranularity", Shape::Float, 1),
        Field("lineWidthGranularity", Shape::Float, 1),
        Field("strictLines", Shape::Bool, 1),
        Field("standardSampleLocations", Shape::Bool, 1),
        Field("optimalBufferCopyOffsetAlignment", Shape::U64, 1),
        Field("optimalBufferCopyRowPitchAlignment", Shape::U64, 1),
        Field("nonCoherentAtomSize", Shape::U64, 1),
    ],
};
static DEVICE_LINE_RASTERIZATION_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceLineRasterizationFeatures",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceLineRasterizationFeatures",
    has_features: true,
    structure_type: 1000259000,
    fields: &[
        Field("rectangularLines", Shape::Bool, 1),
        Field("bresenhamLines", Shape::Bool, 1),
        Field("smoothLines", Shape::Bool, 1),
        Field("stippledRectangularLines", Shape::Bool, 1),
        Field("stippledBresenhamLines", Shape::Bool, 1),
        Field("stippledSmoothLines", Shape::Bool, 1),
    ],
};
static DEVICE_LINE_RASTERIZATION_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceLineRasterizationFeaturesEXT",
    providers: &[Extension("VK_EXT_line_rasterization")],
    ..DEVICE_LINE_RASTERIZATION_FEATURES
};
static DEVICE_LINE_RASTERIZATION_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceLineRasterizationFeaturesKHR",
    providers: &[Extension("VK_KHR_line_rasterization")],
    ..DEVICE_LINE_RASTERIZATION_FEATURES
};
static DEVICE_LINE_RASTERIZATION_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceLineRasterizationProperties",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceLineRasterizationProperties",
    has_features: false,
    structure_type: 1000259002,
    fields: &[Field("lineSubPixelPrecisionBits", Shape::U32, 1)],
};
static DEVICE_LINE_RASTERIZATION_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceLineRasterizationPropertiesEXT",
    providers: &[Extension("VK_EXT_line_rasterization")],
    ..DEVICE_LINE_RASTERIZATION_PROPERTIES
};
static DEVICE_LINE_RASTERIZATION_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceLineRasterizationPropertiesKHR",
    providers: &[Extension("VK_KHR_line_rasterization")],
    ..DEVICE_LINE_RASTERIZATION_PROPERTIES
};
static DEVICE_LINEAR_COLOR_ATTACHMENT_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceLinearColorAttachmentFeaturesNV",
    providers: &[Extension("VK_NV_linear_color_attachment")],
    defined_as: "VkPhysicalDeviceLinearColorAttachmentFeaturesNV",
    has_features: true,
    structure_type: 1000430000,
    fields: &[Field("linearColorAttachment", Shape::Bool, 1)],
};
static DEVICE_MAINTENANCE10_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance10FeaturesKHR",
    providers: &[Extension("VK_KHR_maintenance10")],
    defined_as: "VkPhysicalDeviceMaintenance10FeaturesKHR",
    has_features: true,
    structure_type: 1000630000,
    fields: &[Field("maintenance10", Shape::Bool, 1)],
};
static DEVICE_MAINTENANCE10_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance10PropertiesKHR",
    providers: &[Extension("VK_KHR_maintenance10")],
    defined_as: "VkPhysicalDeviceMaintenance10PropertiesKHR",
    has_features: false,
    structure_type: 1000630001,
    fields: &[
        Field("rgba4OpaqueBlackSwizzled", Shape::Bool, 1),
        Field("resolveSrgbFormatAppliesTransferFunction", Shape::Bool, 1),
        Field("resolveSrgbFormatSupportsTransferFunctionControl", Shape::Bool, 1),
    ],
};
static DEVICE_MAINTENANCE11_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance11FeaturesKHR",
    providers: &[Extension("VK_KHR_maintenance11")],
    defined_as: "VkPhysicalDeviceMaintenance11FeaturesKHR",
    has_features: true,
    structure_type: 1000657000,
    fields: &[Field("maintenance11", Shape::Bool, 1)],
};
static DEVICE_MAINTENANCE3_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance3Properties",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceMaintenance3Properties",
    has_features: false,
    structure_type: 1000168000,
    fields: &[
        Field("maxPerSetDescriptors", Shape::U32, 1),
        Field("maxMemoryAllocationSize", Shape::U64, 1),
    ],
};
static DEVICE_MAINTENANCE3_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance3PropertiesKHR",
    providers: &[Extension("VK_KHR_maintenance3")],
    ..DEVICE_MAINTENANCE3_PROPERTIES
};
static DEVICE_MAINTENANCE4_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance4Features",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceMaintenance4Features",
    has_features: true,
    structure_type: 1000413000,
    fields: &[Field("maintenance4", Shape::Bool, 1)],
};
static DEVICE_MAINTENANCE4_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance4FeaturesKHR",
    providers: &[Extension("VK_KHR_maintenance4")],
    ..DEVICE_MAINTENANCE4_FEATURES
};
static DEVICE_MAINTENANCE4_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance4Properties",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceMaintenance4Properties",
    has_features: false,
    structure_type: 1000413001,
    fields: &[Field("maxBufferSize", Shape::U64, 1)],
};
static DEVICE_MAINTENANCE4_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance4PropertiesKHR",
    providers: &[Extension("VK_KHR_maintenance4")],
    ..DEVICE_MAINTENANCE4_PROPERTIES
};
static DEVICE_MAINTENANCE5_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance5Features",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceMaintenance5Features",
    has_features: true,
    structure_type: 1000470000,
    fields: &[Field("maintenance5", Shape::Bool, 1)],
};
static DEVICE_MAINTENANCE5_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance5FeaturesKHR",
    providers: &[Extension("VK_KHR_maintenance5")],
    ..DEVICE_MAINTENANCE5_FEATURES
};
static DEVICE_MAINTENANCE5_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance5Properties",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceMaintenance5Properties",
    has_features: false,
    structure_type: 1000470001,
    fields: &[
        Field("earlyFragmentMultisampleCoverageAfterSampleCounting", Shape::Bool, 1),
        Field("earlyFragmentSampleMaskTestBeforeSampleCounting", Shape::Bool, 1),
        Field("depthStencilSwizzleOneSupport", Shape::Bool, 1),
        Field("polygonModePointSize", Shape::Bool, 1),
        Field("nonStrictSinglePixelWideLinesUseParallelogram", Shape::Bool, 1),
        Field("nonStrictWideLinesUseParallelogram", Shape::Bool, 1),
    ],
};
static DEVICE_MAINTENANCE5_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance5PropertiesKHR",
    providers: &[Extension("VK_KHR_maintenance5")],
    ..DEVICE_MAINTENANCE5_PROPERTIES
};
static DEVICE_MAINTENANCE6_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance6Features",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceMaintenance6Features",
    has_features: true,
    structure_type: 1000545000,
    fields: &[Field("maintenance6", Shape::Bool, 1)],
};
static DEVICE_MAINTENANCE6_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance6FeaturesKHR",
    providers: &[Extension("VK_KHR_maintenance6")],
    ..DEVICE_MAINTENANCE6_FEATURES
};
static DEVICE_MAINTENANCE6_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance6Properties",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceMaintenance6Properties",
    has_features: false,
    structure_type: 1000545001,
    fields: &[
        Field("blockTexelViewCompatibleMultipleLayers", Shape::Bool, 1),
        Field("maxCombinedImageSamplerDescriptorCount", Shape::U32, 1),
        Field("fragmentShadingRateClampCombinerInputs", Shape::Bool, 1),
    ],
};
static DEVICE_MAINTENANCE6_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance6PropertiesKHR",
    providers: &[Extension("VK_KHR_maintenance6")],
    ..DEVICE_MAINTENANCE6_PROPERTIES
};
static DEVICE_MAINTENANCE7_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance7FeaturesKHR",
    providers: &[Extension("VK_KHR_maintenance7")],
    defined_as: "VkPhysicalDeviceMaintenance7FeaturesKHR",
    has_features: true,
    structure_type: 1000562000,
    fields: &[Field("maintenance7", Shape::Bool, 1)],
};
static DEVICE_MAINTENANCE7_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance7PropertiesKHR",
    providers: &[Extension("VK_KHR_maintenance7")],
    defined_as: "VkPhysicalDeviceMaintenance7PropertiesKHR",
    has_features: false,
    structure_type: 1000562001,
    fields: &[
        Field("robustFragmentShadingRateAttachmentAccess", Shape::Bool, 1),
        Field("separateDepthStencilAttachmentAccess", Shape::Bool, 1),
        Field("maxDescriptorSetTotalUniformBuffersDynamic", Shape::U32, 1),
        Field("maxDescriptorSetTotalStorageBuffersDynamic", Shape::U32, 1),
        Field("maxDescriptorSetTotalBuffersDynamic", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindTotalUniformBuffersDynamic", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindTotalStorageBuffersDynamic", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindTotalBuffersDynamic", Shape::U32, 1),
    ],
};
static DEVICE_MAINTENANCE8_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance8FeaturesKHR",
    providers: &[Extension("VK_KHR_maintenance8")],
    defined_as: "VkPhysicalDeviceMaintenance8FeaturesKHR",
    has_features: true,
    structure_type: 1000574000,
    fields: &[Field("maintenance8", Shape::Bool, 1)],
};
static DEVICE_MAINTENANCE9_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance9FeaturesKHR",
    providers: &[Extension("VK_KHR_maintenance9")],
    defined_as: "VkPhysicalDeviceMaintenance9FeaturesKHR",
    has_features: true,
    structure_type: 1000584000,
    fields: &[Field("maintenance9", Shape::Bool, 1)],
};
static DEVICE_MAINTENANCE9_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMaintenance9PropertiesKHR",
    providers: &[Extension("VK_KHR_maintenance9")],
    defined_as: "VkPhysicalDeviceMaintenance9PropertiesKHR",
    has_features: false,
    structure_type: 1000584001,
    fields: &[
        Field("image2DViewOf3DSparse", Shape::Bool, 1),
        Field("defaultVertexAttributeValue", Shape::Word, 1),
    ],
};
static DEVICE_MAP_MEMORY_PLACED_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMapMemoryPlacedFeaturesEXT",
    providers: &[Extension("VK_EXT_map_memory_placed")],
    defined_as: "VkPhysicalDeviceMapMemoryPlacedFeaturesEXT",
    has_features: true,
    structure_type: 1000272000,
    fields: &[
        Field("memoryMapPlaced", Shape::Bool, 1),
        Field("memoryMapRangePlaced", Shape::Bool, 1),
        Field("memoryUnmapReserve", Shape::Bool, 1),
    ],
};
static DEVICE_MAP_MEMORY_PLACED_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMapMemoryPlacedPropertiesEXT",
    providers: &[Extension("VK_EXT_map_memory_placed")],
    defined_as: "VkPhysicalDeviceMapMemoryPlacedPropertiesEXT",
    has_features: false,
    structure_type: 1000272001,
    fields: &[Field("minPlacedMemoryMapAlignment", Shape::U64, 1)],
};
static DEVICE_MEMORY_DECOMPRESSION_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMemoryDecompressionFeaturesEXT",
    providers: &[Extension("VK_EXT_memory_decompression")],
    defined_as: "VkPhysicalDeviceMemoryDecompressionFeaturesEXT",
    has_features: true,
    structure_type: 1000427000,
    fields: &[Field("memoryDecompression", Shape::Bool, 1)],
};
static DEVICE_MEMORY_DECOMPRESSION_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceMemoryDecompressionFeaturesNV",
    providers: &[Extension("VK_NV_memory_decompression")],
    ..DEVICE_MEMORY_DECOMPRESSION_FEATURES_EXT
};
static DEVICE_MEMORY_DECOMPRESSION_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMemoryDecompressionPropertiesEXT",
    providers: &[Extension("VK_EXT_memory_decompression")],
    defined_as: "VkPhysicalDeviceMemoryDecompressionPropertiesEXT",
    has_features: false,
    structure_type: 1000427001,
    fields: &[
        Field("decompressionMethods", Shape::Opaque, 1),
        Field("maxDecompressionIndirectCount", Shape::U64, 1),
    ],
};
static DEVICE_MEMORY_DECOMPRESSION_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceMemoryDecompressionPropertiesNV",
    providers: &[Extension("VK_NV_memory_decompression")],
    ..DEVICE_MEMORY_DECOMPRESSION_PROPERTIES_EXT
};
static DEVICE_MEMORY_PRIORITY_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMemoryPriorityFeaturesEXT",
    providers: &[Extension("VK_EXT_memory_priority")],
    defined_as: "VkPhysicalDeviceMemoryPriorityFeaturesEXT",
    has_features: true,
    structure_type: 1000238000,
    fields: &[Field("memoryPriority", Shape::Bool, 1)],
};
static DEVICE_MESH_SHADER_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMeshShaderFeaturesEXT",
    providers: &[Extension("VK_EXT_mesh_shader")],
    defined_as: "VkPhysicalDeviceMeshShaderFeaturesEXT",
    has_features: true,
    structure_type: 1000328000,
    fields: &[
        Field("taskShader", Shape::Bool, 1),
        Field("meshShader", Shape::Bool, 1),
        Field("multiviewMeshShader", Shape::Bool, 1),
        Field("primitiveFragmentShadingRateMeshShader", Shape::Bool, 1),
        Field("meshShaderQueries", Shape::Bool, 1),
    ],
};
static DEVICE_MESH_SHADER_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceMeshShaderFeaturesNV",
    providers: &[Extension("VK_NV_mesh_shader")],
    defined_as: "VkPhysicalDeviceMeshShaderFeaturesNV",
    has_features: true,
    structure_type: 1000202000,
    fields: &[Field("taskShader", Shape::Bool, 1), Field("meshShader", Shape::Bool, 1)],
};
static DEVICE_MESH_SHADER_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMeshShaderPropertiesEXT",
    providers: &[Extension("VK_EXT_mesh_shader")],
    defined_as: "VkPhysicalDeviceMeshShaderPropertiesEXT",
    has_features: false,
    structure_type: 1000328001,
    fields: &[
        Field("maxTaskWorkGroupTotalCount", Shape::U32, 1),
        Field("maxTaskWorkGroupCount", Shape::U32, 3),
        Field("maxTaskWorkGroupInvocations", Shape::U32, 1),
        Field("maxTaskWorkGroupSize", Shape::U32, 3),
        Field("maxTaskPayloadSize", Shape::U32, 1),
        Field("maxTaskSharedMemorySize", Shape::U32, 1),
        Field("maxTaskPayloadAndSharedMemorySize", Shape::U32, 1),
        Field("maxMeshWorkGroupTotalCount", Shape::U32, 1),
        Field("maxMeshWorkGroupCount", Shape::U32, 3),
        Field("maxMeshWorkGroupInvocations", Shape::U32, 1),
        Field("maxMeshWorkGroupSize", Shape::U32, 3),
        Field("maxMeshSharedMemorySize", Shape::U32, 1),
        Field("maxMeshPayloadAndSharedMemorySize", Shape::U32, 1),
        Field("maxMeshOutputMemorySize", Shape::U32, 1),
        Field("maxMeshPayloadAndOutputMemorySize", Shape::U32, 1),
        Field("maxMeshOutputComponents", Shape::U32, 1),
        Field("maxMeshOutputVertices", Shape::U32, 1),
        Field("maxMeshOutputPrimitives", Shape::U32, 1),
        Field("maxMeshOutputLayers", Shape::U32, 1),
        Field("maxMeshMultiviewViewCount", Shape::U32, 1),
        Field("meshOutputPerVertexGranularity", Shape::U32, 1),
        Field("meshOutputPerPrimitiveGranularity", Shape::U32, 1),
        Field("maxPreferredTaskWorkGroupInvocations", Shape::U32, 1),
        Field("maxPreferredMeshWorkGroupInvocations", Shape::U32, 1),
        Field("prefersLocalInvocationVertexOutput", Shape::Bool, 1),
        Field("prefersLocalInvocationPrimitiveOutput", Shape::Bool, 1),
        Field("prefersCompactVertexOutput", Shape::Bool, 1),
        Field("prefersCompactPrimitiveOutput", Shape::Bool, 1),
    ],
};
static DEVICE_MESH_SHADER_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceMeshShaderPropertiesNV",
    providers: &[Extension("VK_NV_mesh_shader")],
    defined_as: "VkPhysicalDeviceMeshShaderPropertiesNV",
    has_features: false,
    structure_type: 1000202001,
    fields: &[
        Field("maxDrawMeshTasksCount", Shape::U32, 1),
        Field("maxTaskWorkGroupInvocations", Shape::U32, 1),
        Field("maxTaskWorkGroupSize", Shape::U32, 3),
        Field("maxTaskTotalMemorySize", Shape::U32, 1),
        Field("maxTaskOutputCount", Shape::U32, 1),
        Field("maxMeshWorkGroupInvocations", Shape::U32, 1),
        Field("maxMeshWorkGroupSize", Shape::U32, 3),
        Field("maxMeshTotalMemorySize", Shape::U32, 1),
        Field("maxMeshOutputVertices", Shape::U32, 1),
        Field("maxMeshOutputPrimitives", Shape::U32, 1),
        Field("maxMeshMultiviewViewCount", Shape::U32, 1),
        Field("meshOutputPerVertexGranularity", Shape::U32, 1),
        Field("meshOutputPerPrimitiveGranularity", Shape::U32, 1),
    ],
};
static DEVICE_MULTI_DRAW_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMultiDrawFeaturesEXT",
    providers: &[Extension("VK_EXT_multi_draw")],
    defined_as: "VkPhysicalDeviceMultiDrawFeaturesEXT",
    has_features: true,
    structure_type: 1000392000,
    fields: &[Field("multiDraw", Shape::Bool, 1)],
};
static DEVICE_MULTI_DRAW_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMultiDrawPropertiesEXT",
    providers: &[Extension("VK_EXT_multi_draw")],
    defined_as: "VkPhysicalDeviceMultiDrawPropertiesEXT",
    has_features: false,
    structure_type: 1000392001,
    fields: &[Field("maxMultiDrawCount", Shape::U32, 1)],
};
static DEVICE_MULTISAMPLED_RENDER_TO_SINGLE_SAMPLED_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT",
    providers: &[Extension("VK_EXT_multisampled_render_to_single_sampled")],
    defined_as: "VkPhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT",
    has_features: true,
    structure_type: 1000376000,
    fields: &[Field("multisampledRenderToSingleSampled", Shape::Bool, 1)],
};
static DEVICE_MULTISAMPLED_RENDER_TO_SWAPCHAIN_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMultisampledRenderToSwapchainFeaturesEXT",
    providers: &[Extension("VK_EXT_multisampled_render_to_swapchain")],
    defined_as: "VkPhysicalDeviceMultisampledRenderToSwapchainFeaturesEXT",
    has_features: true,
    structure_type: 1000616000,
    fields: &[Field("multisampledRenderToSwapchain", Shape::Bool, 1)],
};
static DEVICE_MULTIVIEW_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceMultiviewFeatures",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceMultiviewFeatures",
    has_features: true,
    structure_type: 1000053001,
    fields: &[
        Field("multiview", Shape::Bool, 1),
        Field("multiviewGeometryShader", Shape::Bool, 1),
        Field("multiviewTessellationShader", Shape::Bool, 1),
    ],
};
static DEVICE_MULTIVIEW_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMultiviewFeaturesKHR",
    providers: &[Extension("VK_KHR_multiview")],
    ..DEVICE_MULTIVIEW_FEATURES
};
static DEVICE_MULTIVIEW_PER_VIEW_ATTRIBUTES_PROPERTIES_NVX: Structure = Structure {
    name: "VkPhysicalDeviceMultiviewPerViewAttributesPropertiesNVX",
    providers: &[Extension("VK_NVX_multiview_per_view_attributes")],
    defined_as: "VkPhysicalDeviceMultiviewPerViewAttributesPropertiesNVX",
    has_features: false,
    structure_type: 1000097000,
    fields: &[Field("perViewPositionAllComponents", Shape::Bool, 1)],
};
static DEVICE_MULTIVIEW_PER_VIEW_RENDER_AREAS_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceMultiviewPerViewRenderAreasFeaturesQCOM",
    providers: &[Extension("VK_QCOM_multiview_per_view_render_areas")],
    defined_as: "VkPhysicalDeviceMultiviewPerViewRenderAreasFeaturesQCOM",
    has_features: true,
    structure_type: 1000510000,
    fields: &[Field("multiviewPerViewRenderAreas", Shape::Bool, 1)],
};
static DEVICE_MULTIVIEW_PER_VIEW_VIEWPORTS_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceMultiviewPerViewViewportsFeaturesQCOM",
    providers: &[Extension("VK_QCOM_multiview_per_view_viewports")],
    defined_as: "VkPhysicalDeviceMultiviewPerViewViewportsFeaturesQCOM",
    has_features: true,
    structure_type: 1000488000,
    fields: &[Field("multiviewPerViewViewports", Shape::Bool, 1)],
};
static DEVICE_MULTIVIEW_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceMultiviewProperties",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceMultiviewProperties",
    has_features: false,
    structure_type: 1000053002,
    fields: &[
        Field("maxMultiviewViewCount", Shape::U32, 1),
        Field("maxMultiviewInstanceIndex", Shape::U32, 1),
    ],
};
static DEVICE_MULTIVIEW_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceMultiviewPropertiesKHR",
    providers: &[Extension("VK_KHR_multiview")],
    ..DEVICE_MULTIVIEW_PROPERTIES
};
static DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceMutableDescriptorTypeFeaturesEXT",
    providers: &[Extension("VK_EXT_mutable_descriptor_type")],
    defined_as: "VkPhysicalDeviceMutableDescriptorTypeFeaturesEXT",
    has_features: true,
    structure_type: 1000351000,
    fields: &[Field("mutableDescriptorType", Shape::Bool, 1)],
};
static DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_VALVE: Structure = Structure {
    name: "VkPhysicalDeviceMutableDescriptorTypeFeaturesVALVE",
    providers: &[Extension("VK_VALVE_mutable_descriptor_type")],
    ..DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_EXT
};
static DEVICE_NESTED_COMMAND_BUFFER_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceNestedCommandBufferFeaturesEXT",
    providers: &[Extension("VK_EXT_nested_command_buffer")],
    defined_as: "VkPhysicalDeviceNestedCommandBufferFeaturesEXT",
    has_features: true,
    structure_type: 1000451000,
    fields: &[
        Field("nestedCommandBuffer", Shape::Bool, 1),
        Field("nestedCommandBufferRendering", Shape::Bool, 1),
        Field("nestedCommandBufferSimultaneousUse", Shape::Bool, 1),
    ],
};
static DEVICE_NESTED_COMMAND_BUFFER_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceNestedCommandBufferPropertiesEXT",
    providers: &[Extension("VK_EXT_nested_command_buffer")],
    defined_as: "VkPhysicalDeviceNestedCommandBufferPropertiesEXT",
    has_features: false,
    structure_type: 1000451001,
    fields: &[Field("maxCommandBufferNestingLevel", Shape::U32, 1)],
};
static DEVICE_NON_SEAMLESS_CUBE_MAP_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceNonSeamlessCubeMapFeaturesEXT",
    providers: &[Extension("VK_EXT_non_seamless_cube_map")],
    defined_as: "VkPhysicalDeviceNonSeamlessCubeMapFeaturesEXT",
    has_features: true,
    structure_type: 1000422000,
    fields: &[Field("nonSeamlessCubeMap", Shape::Bool, 1)],
};
static DEVICE_OPACITY_MICROMAP_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceOpacityMicromapFeaturesEXT",
    providers: &[Extension("VK_EXT_opacity_micromap")],
    defined_as: "VkPhysicalDeviceOpacityMicromapFeaturesEXT",
    has_features: true,
    structure_type: 1000396005,
    fields: &[
        Field("micromap", Shape::Bool, 1),
        Field("micromapCaptureReplay", Shape::Bool, 1),
        Field("micromapHostCommands", Shape::Bool, 1),
    ],
};
static DEVICE_OPACITY_MICROMAP_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceOpacityMicromapFeaturesKHR",
    providers: &[Extension("VK_KHR_opacity_micromap")],
    defined_as: "VkPhysicalDeviceOpacityMicromapFeaturesKHR",
    has_features: true,
    structure_type: 1000623000,
    fields: &[Field("micromap", Shape::Bool, 1)],
};
static DEVICE_OPACITY_MICROMAP_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceOpacityMicromapPropertiesEXT",
    providers: &[Extension("VK_EXT_opacity_micromap")],
    defined_as: "VkPhysicalDeviceOpacityMicromapPropertiesEXT",
    has_features: false,
    structure_type: 1000396006,
    fields: &[
        Field("maxOpacity2StateSubdivisionLevel", Shape::U32, 1),
        Field("maxOpacity4StateSubdivisionLevel", Shape::U32, 1),
    ],
};
static DEVICE_OPACITY_MICROMAP_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceOpacityMicromapPropertiesKHR",
    providers: &[Extension("VK_KHR_opacity_micromap")],
    defined_as: "VkPhysicalDeviceOpacityMicromapPropertiesKHR",
    has_features: false,
    structure_type: 1000623001,
    fields: &[
        Field("maxOpacity2StateSubdivisionLevel", Shape::U32, 1),
        Field("maxOpacity4StateSubdivisionLevel", Shape::U32, 1),
        Field("maxOpacityLossy4StateSubdivisionLevel", Shape::U32, 1),
        Field("maxMicromapTriangles", Shape::U64, 1),
    ],
};
static DEVICE_OPTICAL_FLOW_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceOpticalFlowFeaturesNV",
    providers: &[Extension("VK_NV_optical_flow")],
    defined_as: "VkPhysicalDeviceOpticalFlowFeaturesNV",
    has_features: true,
    structure_type: 1000464000,
    fields: &[Field("opticalFlow", Shape::Bool, 1)],
};
static DEVICE_OPTICAL_FLOW_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceOpticalFlowPropertiesNV",
    providers: &[Extension("VK_NV_optical_flow")],
    defined_as: "VkPhysicalDeviceOpticalFlowPropertiesNV",
    has_features: false,
    structure_type: 1000464001,
    fields: &[
        Field("supportedOutputGridSizes", Shape::Word, 1),
        Field("supportedHintGridSizes", Shape::Word, 1),
        Field("hintSupported", Shape::Bool, 1),
        Field("costSupported", Shape::Bool, 1),
        Field("bidirectionalFlowSupported", Shape::Bool, 1),
        Field("globalFlowSupported", Shape::Bool, 1),
        Field("minWidth", Shape::U32, 1),
        Field("minHeight", Shape::U32, 1),
        Field("maxWidth", Shape::U32, 1),
        Field("maxHeight", Shape::U32, 1),
        Field("maxNumRegionsOfInterest", Shape::U32, 1),
    ],
};
static DEVICE_PCI_BUS_INFO_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePCIBusInfoPropertiesEXT",
    providers: &[Extension("VK_EXT_pci_bus_info")],
    defined_as: "VkPhysicalDevicePCIBusInfoPropertiesEXT",
    has_features: false,
    structure_type: 1000212000,
    fields: &[
        Field("pciDomain", Shape::U32, 1),
        Field("pciBus", Shape::U32, 1),
        Field("pciDevice", Shape::U32, 1),
        Field("pciFunction", Shape::U32, 1),
    ],
};
static DEVICE_PAGEABLE_DEVICE_LOCAL_MEMORY_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePageableDeviceLocalMemoryFeaturesEXT",
    providers: &[Extension("VK_EXT_pageable_device_local_memory")],
    defined_as: "VkPhysicalDevicePageableDeviceLocalMemoryFeaturesEXT",
    has_features: true,
    structure_type: 1000412000,
    fields: &[Field("pageableDeviceLocalMemory", Shape::Bool, 1)],
};
static DEVICE_PARTITIONED_ACCELERATION_STRUCTURE_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDevicePartitionedAccelerationStructureFeaturesNV",
    providers: &[Extension("VK_NV_partitioned_acceleration_structure")],
    defined_as: "VkPhysicalDevicePartitionedAccelerationStructureFeaturesNV",
    has_features: true,
    structure_type: 1000570000,
    fields: &[Field("partitionedAccelerationStructure", Shape::Bool, 1)],
};
static DEVICE_PARTITIONED_ACCELERATION_STRUCTURE_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDevicePartitionedAccelerationStructurePropertiesNV",
    providers: &[Extension("VK_NV_partitioned_acceleration_structure")],
    defined_as: "VkPhysicalDevicePartitionedAccelerationStructurePropertiesNV",
    has_features: false,
    structure_type: 1000570001,
    fields: &[Field("maxPartitionCount", Shape::U32, 1)],
};
static DEVICE_PER_STAGE_DESCRIPTOR_SET_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDevicePerStageDescriptorSetFeaturesNV",
    providers: &[Extension("VK_NV_per_stage_descriptor_set")],
    defined_as: "VkPhysicalDevicePerStageDescriptorSetFeaturesNV",
    has_features: true,
    structure_type: 1000516000,
    fields: &[
        Field("perStageDescriptorSet", Shape::Bool, 1),
        Field("dynamicPipelineLayout", Shape::Bool, 1),
    ],
};
static DEVICE_PERFORMANCE_COUNTERS_BY_REGION_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDevicePerformanceCountersByRegionFeaturesARM",
    providers: &[Extension("VK_ARM_performance_counters_by_region")],
    defined_as: "VkPhysicalDevicePerformanceCountersByRegionFeaturesARM",
    has_features: true,
    structure_type: 1000605000,
    fields: &[Field("performanceCountersByRegion", Shape::Bool, 1)],
};
static DEVICE_PERFORMANCE_COUNTERS_BY_REGION_PROPERTIES_ARM: Structure = Structure {
    name: "VkPhysicalDevicePerformanceCountersByRegionPropertiesARM",
    providers: &[Extension("VK_ARM_performance_counters_by_region")],
    defined_as: "VkPhysicalDevicePerformanceCountersByRegionPropertiesARM",
    has_features: false,
    structure_type: 1000605001,
    fields: &[
        Field("maxPerRegionPerformanceCounters", Shape::U32, 1),
        Field("performanceCounterRegionSize", Shape::Extent, 1),
        Field("rowStrideAlignment", Shape::U32, 1),
        Field("regionAlignment", Shape::U32, 1),
        Field("identityTransformOrder", Shape::Bool, 1),
    ],
};
static DEVICE_PERFORMANCE_QUERY_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePerformanceQueryFeaturesKHR",
    providers: &[Extension("VK_KHR_performance_query")],
    defined_as: "VkPhysicalDevicePerformanceQueryFeaturesKHR",
    has_features: true,
    structure_type: 1000116000,
    fields: &[
        Field("performanceCounterQueryPools", Shape::Bool, 1),
        Field("performanceCounterMultipleQueryPools", Shape::Bool, 1),
    ],
};
static DEVICE_PERFORMANCE_QUERY_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePerformanceQueryPropertiesKHR",
    providers: &[Extension("VK_KHR_performance_query")],
    defined_as: "VkPhysicalDevicePerformanceQueryPropertiesKHR",
    has_features: false,
    structure_type: 1000116001,
    fields: &[Field("allowCommandBufferQueryCopies", Shape::Bool, 1)],
};
static DEVICE_PIPELINE_BINARY_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePipelineBinaryFeaturesKHR",
    providers: &[Extension("VK_KHR_pipeline_binary")],
    defined_as: "VkPhysicalDevicePipelineBinaryFeaturesKHR",
    has_features: true,
    structure_type: 1000483000,
    fields: &[Field("pipelineBinaries", Shape::Bool, 1)],
};
static DEVICE_PIPELINE_BINARY_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePipelineBinaryPropertiesKHR",
    providers: &[Extension("VK_KHR_pipeline_binary")],
    defined_as: "VkPhysicalDevicePipelineBinaryPropertiesKHR",
    has_features: false,
    structure_type: 1000483004,
    fields: &[
        Field("pipelineBinaryInternalCache", Shape::Bool, 1),
        Field("pipelineBinaryInternalCacheControl", Shape::Bool, 1),
        Field("pipelineBinaryPrefersInternalCache", Shape::Bool, 1),
        Field("pipelineBinaryPrecompiledInternalCache", Shape::Bool, 1),
        Field("pipelineBinaryCompressedData", Shape::Bool, 1),
    ],
};
static DEVICE_PIPELINE_CACHE_INCREMENTAL_MODE_FEATURES_SEC: Structure = Structure {
    name: "VkPhysicalDevicePipelineCacheIncrementalModeFeaturesSEC",
    providers: &[Extension("VK_SEC_pipeline_cache_incremental_mode")],
    defined_as: "VkPhysicalDevicePipelineCacheIncrementalModeFeaturesSEC",
    has_features: true,
    structure_type: 1000637000,
    fields: &[Field("pipelineCacheIncrementalMode", Shape::Bool, 1)],
};
static DEVICE_PIPELINE_CREATION_CACHE_CONTROL_FEATURES: Structure = Structure {
    name: "VkPhysicalDevicePipelineCreationCacheControlFeatures",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDevicePipelineCreationCacheControlFeatures",
    has_features: true,
    structure_type: 1000297000,
    fields: &[Field("pipelineCreationCacheControl", Shape::Bool, 1)],
};
static DEVICE_PIPELINE_CREATION_CACHE_CONTROL_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePipelineCreationCacheControlFeaturesEXT",
    providers: &[Extension("VK_EXT_pipeline_creation_cache_control")],
    ..DEVICE_PIPELINE_CREATION_CACHE_CONTROL_FEATURES
};
static DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR",
    providers: &[Extension("VK_KHR_pipeline_executable_properties")],
    defined_as: "VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR",
    has_features: true,
    structure_type: 1000269000,
    fields: &[Field("pipelineExecutableInfo", Shape::Bool, 1)],
};
static DEVICE_PIPELINE_LIBRARY_GROUP_HANDLES_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePipelineLibraryGroupHandlesFeaturesEXT",
    providers: &[Extension("VK_EXT_pipeline_library_group_handles")],
    defined_as: "VkPhysicalDevicePipelineLibraryGroupHandlesFeaturesEXT",
    has_features: true,
    structure_type: 1000498000,
    fields: &[Field("pipelineLibraryGroupHandles", Shape::Bool, 1)],
};
static DEVICE_PIPELINE_OPACITY_MICROMAP_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDevicePipelineOpacityMicromapFeaturesARM",
    providers: &[Extension("VK_ARM_pipeline_opacity_micromap")],
    defined_as: "VkPhysicalDevicePipelineOpacityMicromapFeaturesARM",
    has_features: true,
    structure_type: 1000596000,
    fields: &[Field("pipelineOpacityMicromap", Shape::Bool, 1)],
};
static DEVICE_PIPELINE_PROPERTIES_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePipelinePropertiesFeaturesEXT",
    providers: &[Extension("VK_EXT_pipeline_properties")],
    defined_as: "VkPhysicalDevicePipelinePropertiesFeaturesEXT",
    has_features: true,
    structure_type: 1000372001,
    fields: &[Field("pipelinePropertiesIdentifier", Shape::Bool, 1)],
};
static DEVICE_PIPELINE_PROTECTED_ACCESS_FEATURES: Structure = Structure {
    name: "VkPhysicalDevicePipelineProtectedAccessFeatures",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDevicePipelineProtectedAccessFeatures",
    has_features: true,
    structure_type: 1000466000,
    fields: &[Field("pipelineProtectedAccess", Shape::Bool, 1)],
};
static DEVICE_PIPELINE_PROTECTED_ACCESS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePipelineProtectedAccessFeaturesEXT",
    providers: &[Extension("VK_EXT_pipeline_protected_access")],
    ..DEVICE_PIPELINE_PROTECTED_ACCESS_FEATURES
};
static DEVICE_PIPELINE_ROBUSTNESS_FEATURES: Structure = Structure {
    name: "VkPhysicalDevicePipelineRobustnessFeatures",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDevicePipelineRobustnessFeatures",
    has_features: true,
    structure_type: 1000068001,
    fields: &[Field("pipelineRobustness", Shape::Bool, 1)],
};
static DEVICE_PIPELINE_ROBUSTNESS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePipelineRobustnessFeaturesEXT",
    providers: &[Extension("VK_EXT_pipeline_robustness")],
    ..DEVICE_PIPELINE_ROBUSTNESS_FEATURES
};
static DEVICE_PIPELINE_ROBUSTNESS_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDevicePipelineRobustnessProperties",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDevicePipelineRobustnessProperties",
    has_features: false,
    structure_type: 1000068002,
    fields: &[
        Field("defaultRobustnessStorageBuffers", Shape::Word, 1),
        Field("defaultRobustnessUniformBuffers", Shape::Word, 1),
        Field("defaultRobustnessVertexInputs", Shape::Word, 1),
        Field("defaultRobustnessImages", Shape::Word, 1),
    ],
};
static DEVICE_PIPELINE_ROBUSTNESS_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePipelineRobustnessPropertiesEXT",
    providers: &[Extension("VK_EXT_pipeline_robustness")],
    ..DEVICE_PIPELINE_ROBUSTNESS_PROPERTIES
};
static DEVICE_POINT_CLIPPING_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDevicePointClippingProperties",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDevicePointClippingProperties",
    has_features: false,
    structure_type: 1000117000,
    fields: &[Field("pointClippingBehavior", Shape::Word, 1)],
};
static DEVICE_POINT_CLIPPING_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePointClippingPropertiesKHR",
    providers: &[Extension("VK_KHR_maintenance2")],
    ..DEVICE_POINT_CLIPPING_PROPERTIES
};
static DEVICE_PORTABILITY_SUBSET_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePortabilitySubsetFeaturesKHR",
    providers: &[Extension("VK_KHR_portability_subset")],
    defined_as: "VkPhysicalDevicePortabilitySubsetFeaturesKHR",
    has_features: true,
    structure_type: 1000163000,
    fields: &[
        Field("constantAlphaColorBlendFactors", Shape::Bool, 1),
        Field("events", Shape::Bool, 1),
        Field("imageViewFormatReinterpretation", Shape::Bool, 1),
        Field("imageViewFormatSwizzle", Shape::Bool, 1),
        Field("imageView2DOn3DImage", Shape::Bool, 1),
        Field("multisampleArrayImage", Shape::Bool, 1),
        Field("mutableComparisonSamplers", Shape::Bool, 1),
        Field("pointPolygons", Shape::Bool, 1),
        Field("samplerMipLodBias", Shape::Bool, 1),
        Field("separateStencilMaskRef", Shape::Bool, 1),
        Field("shaderSampleRateInterpolationFunctions", Shape::Bool, 1),
        Field("tessellationIsolines", Shape::Bool, 1),
        Field("tessellationPointMode", Shape::Bool, 1),
        Field("triangleFans", Shape::Bool, 1),
        Field("vertexAttributeAccessBeyondStride", Shape::Bool, 1),
    ],
};
static DEVICE_PORTABILITY_SUBSET_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePortabilitySubsetPropertiesKHR",
    providers: &[Extension("VK_KHR_portability_subset")],
    defined_as: "VkPhysicalDevicePortabilitySubsetPropertiesKHR",
    has_features: false,
    structure_type: 1000163001,
    fields: &[Field("minVertexInputBindingStrideAlignment", Shape::U32, 1)],
};
static DEVICE_PRESENT_BARRIER_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDevicePresentBarrierFeaturesNV",
    providers: &[Extension("VK_NV_present_barrier")],
    defined_as: "VkPhysicalDevicePresentBarrierFeaturesNV",
    has_features: true,
    structure_type: 1000292000,
    fields: &[Field("presentBarrier", Shape::Bool, 1)],
};
static DEVICE_PRESENT_ID2_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePresentId2FeaturesKHR",
    providers: &[Extension("VK_KHR_present_id2")],
    defined_as: "VkPhysicalDevicePresentId2FeaturesKHR",
    has_features: true,
    structure_type: 1000479002,
    fields: &[Field("presentId2", Shape::Bool, 1)],
};
static DEVICE_PRESENT_ID_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePresentIdFeaturesKHR",
    providers: &[Extension("VK_KHR_present_id")],
    defined_as: "VkPhysicalDevicePresentIdFeaturesKHR",
    has_features: true,
    structure_type: 1000294001,
    fields: &[Field("presentId", Shape::Bool, 1)],
};
static DEVICE_PRESENT_METERING_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDevicePresentMeteringFeaturesNV",
    providers: &[Extension("VK_NV_present_metering")],
    defined_as: "VkPhysicalDevicePresentMeteringFeaturesNV",
    has_features: true,
    structure_type: 1000613001,
    fields: &[Field("presentMetering", Shape::Bool, 1)],
};
static DEVICE_PRESENT_MODE_FIFO_LATEST_READY_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePresentModeFifoLatestReadyFeaturesKHR",
    providers: &[Extension("VK_KHR_present_mode_fifo_latest_ready")],
    defined_as: "VkPhysicalDevicePresentModeFifoLatestReadyFeaturesKHR",
    has_features: true,
    structure_type: 1000361000,
    fields: &[Field("presentModeFifoLatestReady", Shape::Bool, 1)],
};
static DEVICE_PRESENT_MODE_FIFO_LATEST_READY_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePresentModeFifoLatestReadyFeaturesEXT",
    providers: &[Extension("VK_EXT_present_mode_fifo_latest_ready")],
    ..DEVICE_PRESENT_MODE_FIFO_LATEST_READY_FEATURES_KHR
};
static DEVICE_PRESENT_TIMING_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePresentTimingFeaturesEXT",
    providers: &[Extension("VK_EXT_present_timing")],
    defined_as: "VkPhysicalDevicePresentTimingFeaturesEXT",
    has_features: true,
    structure_type: 1000208000,
    fields: &[
        Field("presentTiming", Shape::Bool, 1),
        Field("presentAtAbsoluteTime", Shape::Bool, 1),
        Field("presentAtRelativeTime", Shape::Bool, 1),
    ],
};
static DEVICE_PRESENT_WAIT2_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePresentWait2FeaturesKHR",
    providers: &[Extension("VK_KHR_present_wait2")],
    defined_as: "VkPhysicalDevicePresentWait2FeaturesKHR",
    has_features: true,
    structure_type: 1000480001,
    fields: &[Field("presentWait2", Shape::Bool, 1)],
};
static DEVICE_PRESENT_WAIT_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePresentWaitFeaturesKHR",
    providers: &[Extension("VK_KHR_present_wait")],
    defined_as: "VkPhysicalDevicePresentWaitFeaturesKHR",
    has_features: true,
    structure_type: 1000248000,
    fields: &[Field("presentWait", Shape::Bool, 1)],
};
static DEVICE_PRIMITIVE_RESTART_INDEX_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePrimitiveRestartIndexFeaturesEXT",
    providers: &[Extension("VK_EXT_primitive_restart_index")],
    defined_as: "VkPhysicalDevicePrimitiveRestartIndexFeaturesEXT",
    has_features: true,
    structure_type: 1000678000,
    fields: &[Field("primitiveRestartIndex", Shape::Bool, 1)],
};
static DEVICE_PRIMITIVE_TOPOLOGY_LIST_RESTART_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePrimitiveTopologyListRestartFeaturesEXT",
    providers: &[Extension("VK_EXT_primitive_topology_list_restart")],
    defined_as: "VkPhysicalDevicePrimitiveTopologyListRestartFeaturesEXT",
    has_features: true,
    structure_type: 1000356000,
    fields: &[
        Field("primitiveTopologyListRestart", Shape::Bool, 1),
        Field("primitiveTopologyPatchListRestart", Shape::Bool, 1),
    ],
};
static DEVICE_PRIMITIVES_GENERATED_QUERY_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePrimitivesGeneratedQueryFeaturesEXT",
    providers: &[Extension("VK_EXT_primitives_generated_query")],
    defined_as: "VkPhysicalDevicePrimitivesGeneratedQueryFeaturesEXT",
    has_features: true,
    structure_type: 1000382000,
    fields: &[
        Field("primitivesGeneratedQuery", Shape::Bool, 1),
        Field("primitivesGeneratedQueryWithRasterizerDiscard", Shape::Bool, 1),
        Field("primitivesGeneratedQueryWithNonZeroStreams", Shape::Bool, 1),
    ],
};
static DEVICE_PRIVATE_DATA_FEATURES: Structure = Structure {
    name: "VkPhysicalDevicePrivateDataFeatures",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDevicePrivateDataFeatures",
    has_features: true,
    structure_type: 1000295000,
    fields: &[Field("privateData", Shape::Bool, 1)],
};
static DEVICE_PRIVATE_DATA_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDevicePrivateDataFeaturesEXT",
    providers: &[Extension("VK_EXT_private_data")],
    ..DEVICE_PRIVATE_DATA_FEATURES
};
static DEVICE_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceProperties",
    providers: &[Core(1, 0)],
    defined_as: "VkPhysicalDeviceProperties",
    has_features: false,
    structure_type: 1000059001,
    fields: &[
        Field("apiVersion", Shape::U32, 1),
        Field("driverVersion", Shape::U32, 1),
        Field("vendorID", Shape::U32, 1),
        Field("deviceID", Shape::U32, 1),
        Field("deviceType", Shape::Word, 1),
        Field("deviceName", Shape::Byte, 256),
        Field("pipelineCacheUUID", Shape::Byte, 16),
        Field("limits", Shape::Opaque, 1),
        Field("sparseProperties", Shape::Opaque, 1),
    ],
};
static DEVICE_PROPERTIES2: Structure = Structure {
    name: "VkPhysicalDeviceProperties2",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceProperties2",
    has_features: false,
    structure_type: 1000059001,
    fields: &[Field("properties", Shape::Opaque, 1)],
};
static DEVICE_PROPERTIES2_KHR: Structure = Structure {
    name: "VkPhysicalDeviceProperties2KHR",
    providers: &[Extension("VK_KHR_get_physical_device_properties2")],
    ..DEVICE_PROPERTIES2
};
static DEVICE_PROTECTED_MEMORY_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceProtectedMemoryFeatures",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceProtectedMemoryFeatures",
    has_features: true,
    structure_type: 1000145001,
    fields: &[Field("protectedMemory", Shape::Bool, 1)],
};
static DEVICE_PROTECTED_MEMORY_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceProtectedMemoryProperties",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceProtectedMemoryProperties",
    has_features: false,
    structure_type: 1000145002,
    fields: &[Field("protectedNoFault", Shape::Bool, 1)],
};
static DEVICE_PROVOKING_VERTEX_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceProvokingVertexFeaturesEXT",
    providers: &[Extension("VK_EXT_provoking_vertex")],
    defined_as: "VkPhysicalDeviceProvokingVertexFeaturesEXT",
    has_features: true,
    structure_type: 1000254000,
    fields: &[
        Field("provokingVertexLast", Shape::Bool, 1),
        Field("transformFeedbackPreservesProvokingVertex", Shape::Bool, 1),
    ],
};
static DEVICE_PROVOKING_VERTEX_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceProvokingVertexPropertiesEXT",
    providers: &[Extension("VK_EXT_provoking_vertex")],
    defined_as: "VkPhysicalDeviceProvokingVertexPropertiesEXT",
    has_features: false,
    structure_type: 1000254002,
    fields: &[
        Field("provokingVertexModePerPipeline", Shape::Bool, 1),
        Field("transformFeedbackPreservesTriangleFanProvokingVertex", Shape::Bool, 1),
    ],
};
static DEVICE_PUSH_CONSTANT_BANK_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDevicePushConstantBankFeaturesNV",
    providers: &[Extension("VK_NV_push_constant_bank")],
    defined_as: "VkPhysicalDevicePushConstantBankFeaturesNV",
    has_features: true,
    structure_type: 1000580001,
    fields: &[Field("pushConstantBank", Shape::Bool, 1)],
};
static DEVICE_PUSH_CONSTANT_BANK_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDevicePushConstantBankPropertiesNV",
    providers: &[Extension("VK_NV_push_constant_bank")],
    defined_as: "VkPhysicalDevicePushConstantBankPropertiesNV",
    has_features: false,
    structure_type: 1000580002,
    fields: &[
        Field("maxGraphicsPushConstantBanks", Shape::U32, 1),
        Field("maxComputePushConstantBanks", Shape::U32, 1),
        Field("maxGraphicsPushDataBanks", Shape::U32, 1),
        Field("maxComputePushDataBanks", Shape::U32, 1),
    ],
};
static DEVICE_PUSH_DESCRIPTOR_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDevicePushDescriptorProperties",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDevicePushDescriptorProperties",
    has_features: false,
    structure_type: 1000080000,
    fields: &[Field("maxPushDescriptors", Shape::U32, 1)],
};
static DEVICE_PUSH_DESCRIPTOR_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDevicePushDescriptorPropertiesKHR",
    providers: &[Extension("VK_KHR_push_descriptor")],
    ..DEVICE_PUSH_DESCRIPTOR_PROPERTIES
};
static DEVICE_QUEUE_PERF_HINT_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceQueuePerfHintFeaturesQCOM",
    providers: &[Extension("VK_QCOM_queue_perf_hint")],
    defined_as: "VkPhysicalDeviceQueuePerfHintFeaturesQCOM",
    has_features: true,
    structure_type: 1000302001,
    fields: &[Field("queuePerfHint", Shape::Bool, 1)],
};
static DEVICE_QUEUE_PERF_HINT_PROPERTIES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceQueuePerfHintPropertiesQCOM",
    providers: &[Extension("VK_QCOM_queue_perf_hint")],
    defined_as: "VkPhysicalDeviceQueuePerfHintPropertiesQCOM",
    has_features: false,
    structure_type: 1000302002,
    fields: &[Field("supportedQueues", Shape::Word, 1)],
};
static DEVICE_RGBA10X6_FORMATS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceRGBA10X6FormatsFeaturesEXT",
    providers: &[Extension("VK_EXT_rgba10x6_formats")],
    defined_as: "VkPhysicalDeviceRGBA10X6FormatsFeaturesEXT",
    has_features: true,
    structure_type: 1000344000,
    fields: &[Field("formatRgba10x6WithoutYCbCrSampler", Shape::Bool, 1)],
};
static DEVICE_RASTERIZATION_ORDER_ATTACHMENT_ACCESS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceRasterizationOrderAttachmentAccessFeaturesEXT",
    providers: &[Extension("VK_EXT_rasterization_order_attachment_access")],
    defined_as: "VkPhysicalDeviceRasterizationOrderAttachmentAccessFeaturesEXT",
    has_features: true,
    structure_type: 1000342000,
    fields: &[
        Field("rasterizationOrderColorAttachmentAccess", Shape::Bool, 1),
        Field("rasterizationOrderDepthAttachmentAccess", Shape::Bool, 1),
        Field("rasterizationOrderStencilAttachmentAccess", Shape::Bool, 1),
    ],
};
static DEVICE_RASTERIZATION_ORDER_ATTACHMENT_ACCESS_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceRasterizationOrderAttachmentAccessFeaturesARM",
    providers: &[Extension("VK_ARM_rasterization_order_attachment_access")],
    ..DEVICE_RASTERIZATION_ORDER_ATTACHMENT_ACCESS_FEATURES_EXT
};
static DEVICE_RAW_ACCESS_CHAINS_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceRawAccessChainsFeaturesNV",
    providers: &[Extension("VK_NV_raw_access_chains")],
    defined_as: "VkPhysicalDeviceRawAccessChainsFeaturesNV",
    has_features: true,
    structure_type: 1000555000,
    fields: &[Field("shaderRawAccessChains", Shape::Bool, 1)],
};
static DEVICE_RAY_QUERY_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceRayQueryFeaturesKHR",
    providers: &[Extension("VK_KHR_ray_query")],
    defined_as: "VkPhysicalDeviceRayQueryFeaturesKHR",
    has_features: true,
    structure_type: 1000348013,
    fields: &[Field("rayQuery", Shape::Bool, 1)],
};
static DEVICE_RAY_TRACING_INVOCATION_REORDER_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingInvocationReorderFeaturesEXT",
    providers: &[Extension("VK_EXT_ray_tracing_invocation_reorder")],
    defined_as: "VkPhysicalDeviceRayTracingInvocationReorderFeaturesEXT",
    has_features: true,
    structure_type: 1000581000,
    fields: &[Field("rayTracingInvocationReorder", Shape::Bool, 1)],
};
static DEVICE_RAY_TRACING_INVOCATION_REORDER_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingInvocationReorderFeaturesNV",
    providers: &[Extension("VK_NV_ray_tracing_invocation_reorder")],
    defined_as: "VkPhysicalDeviceRayTracingInvocationReorderFeaturesNV",
    has_features: true,
    structure_type: 1000490000,
    fields: &[Field("rayTracingInvocationReorder", Shape::Bool, 1)],
};
static DEVICE_RAY_TRACING_INVOCATION_REORDER_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingInvocationReorderPropertiesEXT",
    providers: &[Extension("VK_EXT_ray_tracing_invocation_reorder")],
    defined_as: "VkPhysicalDeviceRayTracingInvocationReorderPropertiesEXT",
    has_features: false,
    structure_type: 1000581001,
    fields: &[
        Field("rayTracingInvocationReorderReorderingHint", Shape::Word, 1),
        Field("maxShaderBindingTableRecordIndex", Shape::U32, 1),
    ],
};
static DEVICE_RAY_TRACING_INVOCATION_REORDER_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingInvocationReorderPropertiesNV",
    providers: &[Extension("VK_NV_ray_tracing_invocation_reorder")],
    defined_as: "VkPhysicalDeviceRayTracingInvocationReorderPropertiesNV",
    has_features: false,
    structure_type: 1000490001,
    fields: &[Field("rayTracingInvocationReorderReorderingHint", Shape::Word, 1)],
};
static DEVICE_RAY_TRACING_LINEAR_SWEPT_SPHERES_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV",
    providers: &[Extension("VK_NV_ray_tracing_linear_swept_spheres")],
    defined_as: "VkPhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV",
    has_features: true,
    structure_type: 1000429008,
    fields: &[Field("spheres", Shape::Bool, 1), Field("linearSweptSpheres", Shape::Bool, 1)],
};
static DEVICE_RAY_TRACING_MAINTENANCE1_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingMaintenance1FeaturesKHR",
    providers: &[Extension("VK_KHR_ray_tracing_maintenance1")],
    defined_as: "VkPhysicalDeviceRayTracingMaintenance1FeaturesKHR",
    has_features: true,
    structure_type: 1000386000,
    fields: &[
        Field("rayTracingMaintenance1", Shape::Bool, 1),
        Field("rayTracingPipelineTraceRaysIndirect2", Shape::Bool, 1),
    ],
};
static DEVICE_RAY_TRACING_MOTION_BLUR_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingMotionBlurFeaturesNV",
    providers: &[Extension("VK_NV_ray_tracing_motion_blur")],
    defined_as: "VkPhysicalDeviceRayTracingMotionBlurFeaturesNV",
    has_features: true,
    structure_type: 1000327001,
    fields: &[
        Field("rayTracingMotionBlur", Shape::Bool, 1),
        Field("rayTracingMotionBlurPipelineTraceRaysIndirect", Shape::Bool, 1),
    ],
};
static DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingPipelineFeaturesKHR",
    providers: &[Extension("VK_KHR_ray_tracing_pipeline")],
    defined_as: "VkPhysicalDeviceRayTracingPipelineFeaturesKHR",
    has_features: true,
    structure_type: 1000347000,
    fields: &[
        Field("rayTracingPipeline", Shape::Bool, 1),
        Field("rayTracingPipelineShaderGroupHandleCaptureReplay", Shape::Bool, 1),
        Field("rayTracingPipelineShaderGroupHandleCaptureReplayMixed", Shape::Bool, 1),
        Field("rayTracingPipelineTraceRaysIndirect", Shape::Bool, 1),
        Field("rayTraversalPrimitiveCulling", Shape::Bool, 1),
    ],
};
static DEVICE_RAY_TRACING_PIPELINE_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingPipelinePropertiesKHR",
    providers: &[Extension("VK_KHR_ray_tracing_pipeline")],
    defined_as: "VkPhysicalDeviceRayTracingPipelinePropertiesKHR",
    has_features: false,
    structure_type: 1000347001,
    fields: &[
        Field("shaderGroupHandleSize", Shape::U32, 1),
        Field("maxRayRecursionDepth", Shape::U32, 1),
        Field("maxShaderGroupStride", Shape::U32, 1),
        Field("shaderGroupBaseAlignment", Shape::U32, 1),
        Field("shaderGroupHandleCaptureReplaySize", Shape::U32, 1),
        Field("maxRayDispatchInvocationCount", Shape::U32, 1),
        Field("shaderGroupHandleAlignment", Shape::U32, 1),
        Field("maxRayHitAttributeSize", Shape::U32, 1),
    ],
};
static DEVICE_RAY_TRACING_POSITION_FETCH_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR",
    providers: &[Extension("VK_KHR_ray_tracing_position_fetch")],
    defined_as: "VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR",
    has_features: true,
    structure_type: 1000481000,
    fields: &[Field("rayTracingPositionFetch", Shape::Bool, 1)],
};
static DEVICE_RAY_TRACING_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingPropertiesNV",
    providers: &[Extension("VK_NV_ray_tracing")],
    defined_as: "VkPhysicalDeviceRayTracingPropertiesNV",
    has_features: false,
    structure_type: 1000165009,
    fields: &[
        Field("shaderGroupHandleSize", Shape::U32, 1),
        Field("maxRecursionDepth", Shape::U32, 1),
        Field("maxShaderGroupStride", Shape::U32, 1),
        Field("shaderGroupBaseAlignment", Shape::U32, 1),
        Field("maxGeometryCount", Shape::U64, 1),
        Field("maxInstanceCount", Shape::U64, 1),
        Field("maxTriangleCount", Shape::U64, 1),
        Field("maxDescriptorSetAccelerationStructures", Shape::U32, 1),
    ],
};
static DEVICE_RAY_TRACING_VALIDATION_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceRayTracingValidationFeaturesNV",
    providers: &[Extension("VK_NV_ray_tracing_validation")],
    defined_as: "VkPhysicalDeviceRayTracingValidationFeaturesNV",
    has_features: true,
    structure_type: 1000568000,
    fields: &[Field("rayTracingValidation", Shape::Bool, 1)],
};
static DEVICE_RELAXED_LINE_RASTERIZATION_FEATURES_IMG: Structure = Structure {
    name: "VkPhysicalDeviceRelaxedLineRasterizationFeaturesIMG",
    providers: &[Extension("VK_IMG_relaxed_line_rasterization")],
    defined_as: "VkPhysicalDeviceRelaxedLineRasterizationFeaturesIMG",
    has_features: true,
    structure_type: 1000110000,
    fields: &[Field("relaxedLineRasterization", Shape::Bool, 1)],
};
static DEVICE_RENDER_PASS_STRIPED_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceRenderPassStripedFeaturesARM",
    providers: &[Extension("VK_ARM_render_pass_striped")],
    defined_as: "VkPhysicalDeviceRenderPassStripedFeaturesARM",
    has_features: true,
    structure_type: 1000424000,
    fields: &[Field("renderPassStriped", Shape::Bool, 1)],
};
static DEVICE_RENDER_PASS_STRIPED_PROPERTIES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceRenderPassStripedPropertiesARM",
    providers: &[Extension("VK_ARM_render_pass_striped")],
    defined_as: "VkPhysicalDeviceRenderPassStripedPropertiesARM",
    has_features: false,
    structure_type: 1000424001,
    fields: &[
        Field("renderPassStripeGranularity", Shape::Extent, 1),
        Field("maxRenderPassStripes", Shape::U32, 1),
    ],
};
static DEVICE_REPRESENTATIVE_FRAGMENT_TEST_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceRepresentativeFragmentTestFeaturesNV",
    providers: &[Extension("VK_NV_representative_fragment_test")],
    defined_as: "VkPhysicalDeviceRepresentativeFragmentTestFeaturesNV",
    has_features: true,
    structure_type: 1000166000,
    fields: &[Field("representativeFragmentTest", Shape::Bool, 1)],
};
static DEVICE_ROBUSTNESS2_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceRobustness2FeaturesKHR",
    providers: &[Extension("VK_KHR_robustness2")],
    defined_as: "VkPhysicalDeviceRobustness2FeaturesKHR",
    has_features: true,
    structure_type: 1000286000,
    fields: &[
        Field("robustBufferAccess2", Shape::Bool, 1),
        Field("robustImageAccess2", Shape::Bool, 1),
        Field("nullDescriptor", Shape::Bool, 1),
    ],
};
static DEVICE_ROBUSTNESS2_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceRobustness2FeaturesEXT",
    providers: &[Extension("VK_EXT_robustness2")],
    ..DEVICE_ROBUSTNESS2_FEATURES_KHR
};
static DEVICE_ROBUSTNESS2_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceRobustness2PropertiesKHR",
    providers: &[Extension("VK_KHR_robustness2")],
    defined_as: "VkPhysicalDeviceRobustness2PropertiesKHR",
    has_features: false,
    structure_type: 1000286001,
    fields: &[
        Field("robustStorageBufferAccessSizeAlignment", Shape::U64, 1),
        Field("robustUniformBufferAccessSizeAlignment", Shape::U64, 1),
    ],
};
static DEVICE_ROBUSTNESS2_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceRobustness2PropertiesEXT",
    providers: &[Extension("VK_EXT_robustness2")],
    ..DEVICE_ROBUSTNESS2_PROPERTIES_KHR
};
static DEVICE_SAMPLE_LOCATIONS_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceSampleLocationsPropertiesEXT",
    providers: &[Extension("VK_EXT_sample_locations")],
    defined_as: "VkPhysicalDeviceSampleLocationsPropertiesEXT",
    has_features: false,
    structure_type: 1000143003,
    fields: &[
        Field("sampleLocationSampleCounts", Shape::Word, 1),
        Field("maxSampleLocationGridSize", Shape::Extent, 1),
        Field("sampleLocationCoordinateRange", Shape::Float, 2),
        Field("sampleLocationSubPixelBits", Shape::U32, 1),
        Field("variableSampleLocations", Shape::Bool, 1),
    ],
};
static DEVICE_SAMPLER_FILTER_MINMAX_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceSamplerFilterMinmaxProperties",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceSamplerFilterMinmaxProperties",
    has_features: false,
    structure_type: 1000130000,
    fields: &[
        Field("filterMinmaxSingleComponentFormats", Shape::Bool, 1),
        Field("filterMinmaxImageComponentMapping", Shape::Bool, 1),
    ],
};
static DEVICE_SAMPLER_FILTER_MINMAX_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceSamplerFilterMinmaxPropertiesEXT",
    providers: &[Extension("VK_EXT_sampler_filter_minmax")],
    ..DEVICE_SAMPLER_FILTER_MINMAX_PROPERTIES
};
static DEVICE_SAMPLER_YCBCR_CONVERSION_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceSamplerYcbcrConversionFeatures",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceSamplerYcbcrConversionFeatures",
    has_features: true,
    structure_type: 1000156004,
    fields: &[Field("samplerYcbcrConversion", Shape::Bool, 1)],
};
static DEVICE_SAMPLER_YCBCR_CONVERSION_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceSamplerYcbcrConversionFeaturesKHR",
    providers: &[Extension("VK_KHR_sampler_ycbcr_conversion")],
    ..DEVICE_SAMPLER_YCBCR_CONVERSION_FEATURES
};
static DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceScalarBlockLayoutFeatures",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceScalarBlockLayoutFeatures",
    has_features: true,
    structure_type: 1000221000,
    fields: &[Field("scalarBlockLayout", Shape::Bool, 1)],
};
static DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceScalarBlockLayoutFeaturesEXT",
    providers: &[Extension("VK_EXT_scalar_block_layout")],
    ..DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES
};
static DEVICE_SCHEDULING_CONTROLS_DISPATCH_PARAMETERS_PROPERTIES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceSchedulingControlsDispatchParametersPropertiesARM",
    providers: &[Extension("VK_ARM_scheduling_controls")],
    defined_as: "VkPhysicalDeviceSchedulingControlsDispatchParametersPropertiesARM",
    has_features: false,
    structure_type: 1000417004,
    fields: &[
        Field("schedulingControlsMaxWarpsCount", Shape::U32, 1),
        Field("schedulingControlsMaxQueuedBatchesCount", Shape::U32, 1),
        Field("schedulingControlsMaxWorkGroupBatchSize", Shape::U32, 1),
    ],
};
static DEVICE_SCHEDULING_CONTROLS_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceSchedulingControlsFeaturesARM",
    providers: &[Extension("VK_ARM_scheduling_controls")],
    defined_as: "VkPhysicalDeviceSchedulingControlsFeaturesARM",
    has_features: true,
    structure_type: 1000417001,
    fields: &[Field("schedulingControls", Shape::Bool, 1)],
};
static DEVICE_SCHEDULING_CONTROLS_PROPERTIES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceSchedulingControlsPropertiesARM",
    providers: &[Extension("VK_ARM_scheduling_controls")],
    defined_as: "VkPhysicalDeviceSchedulingControlsPropertiesARM",
    has_features: false,
    structure_type: 1000417002,
    fields: &[Field("schedulingControlsFlags", Shape::Opaque, 1)],
};
static DEVICE_SEPARATE_DEPTH_STENCIL_LAYOUTS_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceSeparateDepthStencilLayoutsFeatures",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceSeparateDepthStencilLayoutsFeatures",
    has_features: true,
    structure_type: 1000241000,
    fields: &[Field("separateDepthStencilLayouts", Shape::Bool, 1)],
};
static DEVICE_SEPARATE_DEPTH_STENCIL_LAYOUTS_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceSeparateDepthStencilLayoutsFeaturesKHR",
    providers: &[Extension("VK_KHR_separate_depth_stencil_layouts")],
    ..DEVICE_SEPARATE_DEPTH_STENCIL_LAYOUTS_FEATURES
};
static DEVICE_SHADER64_BIT_INDEXING_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShader64BitIndexingFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_64bit_indexing")],
    defined_as: "VkPhysicalDeviceShader64BitIndexingFeaturesEXT",
    has_features: true,
    structure_type: 1000627000,
    fields: &[Field("shader64BitIndexing", Shape::Bool, 1)],
};
static DEVICE_SHADER_ABORT_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderAbortFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_abort")],
    defined_as: "VkPhysicalDeviceShaderAbortFeaturesKHR",
    has_features: true,
    structure_type: 1000233000,
    fields: &[Field("shaderAbort", Shape::Bool, 1)],
};
static DEVICE_SHADER_ABORT_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderAbortPropertiesKHR",
    providers: &[Extension("VK_KHR_shader_abort")],
    defined_as: "VkPhysicalDeviceShaderAbortPropertiesKHR",
    has_features: false,
    structure_type: 1000233002,
    fields: &[Field("maxShaderAbortMessageSize", Shape::U64, 1)],
};
static DEVICE_SHADER_ATOMIC_FLOAT16_VECTOR_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV",
    providers: &[Extension("VK_NV_shader_atomic_float16_vector")],
    defined_as: "VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV",
    has_features: true,
    structure_type: 1000563000,
    fields: &[Field("shaderFloat16VectorAtomics", Shape::Bool, 1)],
};
static DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT",
    providers: &[Extension("VK_EXT_shader_atomic_float2")],
    defined_as: "VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT",
    has_features: true,
    structure_type: 1000273000,
    fields: &[
        Field("shaderBufferFloat16Atomics", Shape::Bool, 1),
        Field("shaderBufferFloat16AtomicAdd", Shape::Bool, 1),
        Field("shaderBufferFloat16AtomicMinMax", Shape::Bool, 1),
        Field("shaderBufferFloat32AtomicMinMax", Shape::Bool, 1),
        Field("shaderBufferFloat64AtomicMinMax", Shape::Bool, 1),
        Field("shaderSharedFloat16Atomics", Shape::Bool, 1),
        Field("shaderSharedFloat16AtomicAdd", Shape::Bool, 1),
        Field("shaderSharedFloat16AtomicMinMax", Shape::Bool, 1),
        Field("shaderSharedFloat32AtomicMinMax", Shape::Bool, 1),
        Field("shaderSharedFloat64AtomicMinMax", Shape::Bool, 1),
        Field("shaderImageFloat32AtomicMinMax", Shape::Bool, 1),
        Field("sparseImageFloat32AtomicMinMax", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderAtomicFloatFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_atomic_float")],
    defined_as: "VkPhysicalDeviceShaderAtomicFloatFeaturesEXT",
    has_features: true,
    structure_type: 1000260000,
    fields: &[
        Field("shaderBufferFloat32Atomics", Shape::Bool, 1),
        Field("shaderBufferFloat32AtomicAdd", Shape::Bool, 1),
        Field("shaderBufferFloat64Atomics", Shape::Bool, 1),
        Field("shaderBufferFloat64AtomicAdd", Shape::Bool, 1),
        Field("shaderSharedFloat32Atomics", Shape::Bool, 1),
        Field("shaderSharedFloat32AtomicAdd", Shape::Bool, 1),
        Field("shaderSharedFloat64Atomics", Shape::Bool, 1),
        Field("shaderSharedFloat64AtomicAdd", Shape::Bool, 1),
        Field("shaderImageFloat32Atomics", Shape::Bool, 1),
        Field("shaderImageFloat32AtomicAdd", Shape::Bool, 1),
        Field("sparseImageFloat32Atomics", Shape::Bool, 1),
        Field("sparseImageFloat32AtomicAdd", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_ATOMIC_INT64_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceShaderAtomicInt64Features",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceShaderAtomicInt64Features",
    has_features: true,
    structure_type: 1000180000,
    fields: &[
        Field("shaderBufferInt64Atomics", Shape::Bool, 1),
        Field("shaderSharedInt64Atomics", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_ATOMIC_INT64_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderAtomicInt64FeaturesKHR",
    providers: &[Extension("VK_KHR_shader_atomic_int64")],
    ..DEVICE_SHADER_ATOMIC_INT64_FEATURES
};
static DEVICE_SHADER_BFLOAT16_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderBfloat16FeaturesKHR",
    providers: &[Extension("VK_KHR_shader_bfloat16")],
    defined_as: "VkPhysicalDeviceShaderBfloat16FeaturesKHR",
    has_features: true,
    structure_type: 1000141000,
    fields: &[
        Field("shaderBFloat16Type", Shape::Bool, 1),
        Field("shaderBFloat16DotProduct", Shape::Bool, 1),
        Field("shaderBFloat16CooperativeMatrix", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_CLOCK_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderClockFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_clock")],
    defined_as: "VkPhysicalDeviceShaderClockFeaturesKHR",
    has_features: true,
    structure_type: 1000181000,
    fields: &[
        Field("shaderSubgroupClock", Shape::Bool, 1),
        Field("shaderDeviceClock", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_CONSTANT_DATA_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderConstantDataFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_constant_data")],
    defined_as: "VkPhysicalDeviceShaderConstantDataFeaturesKHR",
    has_features: true,
    structure_type: 1000231000,
    fields: &[Field("shaderConstantData", Shape::Bool, 1)],
};
static DEVICE_SHADER_CORE_BUILTINS_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceShaderCoreBuiltinsFeaturesARM",
    providers: &[Extension("VK_ARM_shader_core_builtins")],
    defined_as: "VkPhysicalDeviceShaderCoreBuiltinsFeaturesARM",
    has_features: true,
    structure_type: 1000497000,
    fields: &[Field("shaderCoreBuiltins", Shape::Bool, 1)],
};
static DEVICE_SHADER_CORE_BUILTINS_PROPERTIES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceShaderCoreBuiltinsPropertiesARM",
    providers: &[Extension("VK_ARM_shader_core_builtins")],
    defined_as: "VkPhysicalDeviceShaderCoreBuiltinsPropertiesARM",
    has_features: false,
    structure_type: 1000497001,
    fields: &[
        Field("shaderCoreMask", Shape::U64, 1),
        Field("shaderCoreCount", Shape::U32, 1),
        Field("shaderWarpsPerCore", Shape::U32, 1),
    ],
};
static DEVICE_SHADER_CORE_PROPERTIES2_AMD: Structure = Structure {
    name: "VkPhysicalDeviceShaderCoreProperties2AMD",
    providers: &[Extension("VK_AMD_shader_core_properties2")],
    defined_as: "VkPhysicalDeviceShaderCoreProperties2AMD",
    has_features: false,
    structure_type: 1000227000,
    fields: &[
        Field("shaderCoreFeatures", Shape::Word, 1),
        Field("activeComputeUnitCount", Shape::U32, 1),
    ],
};
static DEVICE_SHADER_CORE_PROPERTIES_AMD: Structure = Structure {
    name: "VkPhysicalDeviceShaderCorePropertiesAMD",
    providers: &[Extension("VK_AMD_shader_core_properties")],
    defined_as: "VkPhysicalDeviceShaderCorePropertiesAMD",
    has_features: false,
    structure_type: 1000185000,
    fields: &[
        Field("shaderEngineCount", Shape::U32, 1),
        Field("shaderArraysPerEngineCount", Shape::U32, 1),
        Field("computeUnitsPerShaderArray", Shape::U32, 1),
        Field("simdPerComputeUnit", Shape::U32, 1),
        Field("wavefrontsPerSimd", Shape::U32, 1),
        Field("wavefrontSize", Shape::U32, 1),
        Field("sgprsPerSimd", Shape::U32, 1),
        Field("minSgprAllocation", Shape::U32, 1),
        Field("maxSgprAllocation", Shape::U32, 1),
        Field("sgprAllocationGranularity", Shape::U32, 1),
        Field("vgprsPerSimd", Shape::U32, 1),
        Field("minVgprAllocation", Shape::U32, 1),
        Field("maxVgprAllocation", Shape::U32, 1),
        Field("vgprAllocationGranularity", Shape::U32, 1),
    ],
};
static DEVICE_SHADER_CORE_PROPERTIES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceShaderCorePropertiesARM",
    providers: &[Extension("VK_ARM_shader_core_properties")],
    defined_as: "VkPhysicalDeviceShaderCorePropertiesARM",
    has_features: false,
    structure_type: 1000415000,
    fields: &[
        Field("pixelRate", Shape::U32, 1),
        Field("texelRate", Shape::U32, 1),
        Field("fmaRate", Shape::U32, 1),
    ],
};
static DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures",
    has_features: true,
    structure_type: 1000276000,
    fields: &[Field("shaderDemoteToHelperInvocation", Shape::Bool, 1)],
};
static DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderDemoteToHelperInvocationFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_demote_to_helper_invocation")],
    ..DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES
};
static DEVICE_SHADER_DRAW_PARAMETERS_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceShaderDrawParametersFeatures",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceShaderDrawParametersFeatures",
    has_features: true,
    structure_type: 1000063000,
    fields: &[Field("shaderDrawParameters", Shape::Bool, 1)],
};
static DEVICE_SHADER_DRAW_PARAMETER_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceShaderDrawParameterFeatures",
    providers: &[Core(1, 1)],
    ..DEVICE_SHADER_DRAW_PARAMETERS_FEATURES
};
static DEVICE_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS_FEATURES_AMD: Structure = Structure {
    name: "VkPhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD",
    providers: &[Extension("VK_AMD_shader_early_and_late_fragment_tests")],
    defined_as: "VkPhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD",
    has_features: true,
    structure_type: 1000321000,
    fields: &[Field("shaderEarlyAndLateFragmentTests", Shape::Bool, 1)],
};
static DEVICE_SHADER_ENQUEUE_FEATURES_AMDX: Structure = Structure {
    name: "VkPhysicalDeviceShaderEnqueueFeaturesAMDX",
    providers: &[Extension("VK_AMDX_shader_enqueue")],
    defined_as: "VkPhysicalDeviceShaderEnqueueFeaturesAMDX",
    has_features: true,
    structure_type: 1000134000,
    fields: &[Field("shaderEnqueue", Shape::Bool, 1), Field("shaderMeshEnqueue", Shape::Bool, 1)],
};
static DEVICE_SHADER_ENQUEUE_PROPERTIES_AMDX: Structure = Structure {
    name: "VkPhysicalDeviceShaderEnqueuePropertiesAMDX",
    providers: &[Extension("VK_AMDX_shader_enqueue")],
    defined_as: "VkPhysicalDeviceShaderEnqueuePropertiesAMDX",
    has_features: false,
    structure_type: 1000134001,
    fields: &[
        Field("maxExecutionGraphDepth", Shape::U32, 1),
        Field("maxExecutionGraphShaderOutputNodes", Shape::U32, 1),
        Field("maxExecutionGraphShaderPayloadSize", Shape::U32, 1),
        Field("maxExecutionGraphShaderPayloadCount", Shape::U32, 1),
        Field("executionGraphDispatchAddressAlignment", Shape::U32, 1),
        Field("maxExecutionGraphWorkgroupCount", Shape::U32, 3),
        Field("maxExecutionGraphWorkgroups", Shape::U32, 1),
    ],
};
static DEVICE_SHADER_EXPECT_ASSUME_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceShaderExpectAssumeFeatures",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceShaderExpectAssumeFeatures",
    has_features: true,
    structure_type: 1000544000,
    fields: &[Field("shaderExpectAssume", Shape::Bool, 1)],
};
static DEVICE_SHADER_EXPECT_ASSUME_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderExpectAssumeFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_expect_assume")],
    ..DEVICE_SHADER_EXPECT_ASSUME_FEATURES
};
static DEVICE_SHADER_FLOAT16_INT8_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceShaderFloat16Int8Features",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceShaderFloat16Int8Features",
    has_features: true,
    structure_type: 1000082000,
    fields: &[Field("shaderFloat16", Shape::Bool, 1), Field("shaderInt8", Shape::Bool, 1)],
};
static DEVICE_FLOAT16_INT8_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceFloat16Int8FeaturesKHR",
    providers: &[Extension("VK_KHR_shader_float16_int8")],
    ..DEVICE_SHADER_FLOAT16_INT8_FEATURES
};
static DEVICE_SHADER_FLOAT16_INT8_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderFloat16Int8FeaturesKHR",
    providers: &[Extension("VK_KHR_shader_float16_int8")],
    ..DEVICE_SHADER_FLOAT16_INT8_FEATURES
};
static DEVICE_SHADER_FLOAT8_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderFloat8FeaturesEXT",
    providers: &[Extension("VK_EXT_shader_float8")],
    defined_as: "VkPhysicalDeviceShaderFloat8FeaturesEXT",
    has_features: true,
    structure_type: 1000567000,
    fields: &[
        Field("shaderFloat8", Shape::Bool, 1),
        Field("shaderFloat8CooperativeMatrix", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_FLOAT_CONTROLS2_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceShaderFloatControls2Features",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceShaderFloatControls2Features",
    has_features: true,
    structure_type: 1000528000,
    fields: &[Field("shaderFloatControls2", Shape::Bool, 1)],
};
static DEVICE_SHADER_FLOAT_CONTROLS2_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderFloatControls2FeaturesKHR",
    providers: &[Extension("VK_KHR_shader_float_controls2")],
    ..DEVICE_SHADER_FLOAT_CONTROLS2_FEATURES
};
static DEVICE_SHADER_FMA_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderFmaFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_fma")],
    defined_as: "VkPhysicalDeviceShaderFmaFeaturesKHR",
    has_features: true,
    structure_type: 1000579000,
    fields: &[
        Field("shaderFmaFloat16", Shape::Bool, 1),
        Field("shaderFmaFloat32", Shape::Bool, 1),
        Field("shaderFmaFloat64", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT",
    providers: &[Extension("VK_EXT_shader_image_atomic_int64")],
    defined_as: "VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT",
    has_features: true,
    structure_type: 1000234000,
    fields: &[
        Field("shaderImageInt64Atomics", Shape::Bool, 1),
        Field("sparseImageInt64Atomics", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_IMAGE_FOOTPRINT_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceShaderImageFootprintFeaturesNV",
    providers: &[Extension("VK_NV_shader_image_footprint")],
    defined_as: "VkPhysicalDeviceShaderImageFootprintFeaturesNV",
    has_features: true,
    structure_type: 1000204000,
    fields: &[Field("imageFootprint", Shape::Bool, 1)],
};
static DEVICE_SHADER_INSTRUMENTATION_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceShaderInstrumentationFeaturesARM",
    providers: &[Extension("VK_ARM_shader_instrumentation")],
    defined_as: "VkPhysicalDeviceShaderInstrumentationFeaturesARM",
    has_features: true,
    structure_type: 1000607000,
    fields: &[Field("shaderInstrumentation", Shape::Bool, 1)],
};
static DEVICE_SHADER_INSTRUMENTATION_PROPERTIES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceShaderInstrumentationPropertiesARM",
    providers: &[Extension("VK_ARM_shader_instrumentation")],
    defined_as: "VkPhysicalDeviceShaderInstrumentationPropertiesARM",
    has_features: false,
    structure_type: 1000607001,
    fields: &[
        Field("numMetrics", Shape::U32, 1),
        Field("perBasicBlockGranularity", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceShaderIntegerDotProductFeatures",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceShaderIntegerDotProductFeatures",
    has_features: true,
    structure_type: 1000280000,
    fields: &[Field("shaderIntegerDotProduct", Shape::Bool, 1)],
};
static DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderIntegerDotProductFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_integer_dot_product")],
    ..DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES
};
static DEVICE_SHADER_INTEGER_DOT_PRODUCT_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceShaderIntegerDotProductProperties",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceShaderIntegerDotProductProperties",
    has_features: false,
    structure_type: 1000280001,
    fields: &[
        Field("integerDotProduct8BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct8BitSignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct8BitMixedSignednessAccelerated", Shape::Bool, 1),
        Field("integerDotProduct4x8BitPackedUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct4x8BitPackedSignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct4x8BitPackedMixedSignednessAccelerated", Shape::Bool, 1),
        Field("integerDotProduct16BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct16BitSignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct16BitMixedSignednessAccelerated", Shape::Bool, 1),
        Field("integerDotProduct32BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct32BitSignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct32BitMixedSignednessAccelerated", Shape::Bool, 1),
        Field("integerDotProduct64BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct64BitSignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct64BitMixedSignednessAccelerated", Shape::Bool, 1),
        Field("integerDotProductAccumulatingSaturating8BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProductAccumulatingSaturating8BitSignedAccelerated", Shape::Bool, 1),
        Field(
            "integerDotProductAccumulatingSaturating8BitMixedSignednessAccelerated",
            Shape::Bool,
            1,
        ),
        Field(
            "integerDotProductAccumulatingSaturating4x8BitPackedUnsignedAccelerated",
            Shape::Bool,
            1,
        ),
        Field(
            "integerDotProductAccumulatingSaturating4x8BitPackedSignedAccelerated",
            Shape::Bool,
            1,
        ),
        Field(
            "integerDotProductAccumulatingSaturating4x8BitPackedMixedSignednessAccelerated",
            Shape::Bool,
            1,
        ),
        Field("integerDotProductAccumulatingSaturating16BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProductAccumulatingSaturating16BitSignedAccelerated", Shape::Bool, 1),
        Field(
            "integerDotProductAccumulatingSaturating16BitMixedSignednessAccelerated",
            Shape::Bool,
            1,
        ),
        Field("integerDotProductAccumulatingSaturating32BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProductAccumulatingSaturating32BitSignedAccelerated", Shape::Bool, 1),
        Field(
            "integerDotProductAccumulatingSaturating32BitMixedSignednessAccelerated",
            Shape::Bool,
            1,
        ),
        Field("integerDotProductAccumulatingSaturating64BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProductAccumulatingSaturating64BitSignedAccelerated", Shape::Bool, 1),
        Field(
            "integerDotProductAccumulatingSaturating64BitMixedSignednessAccelerated",
            Shape::Bool,
            1,
        ),
    ],
};
static DEVICE_SHADER_INTEGER_DOT_PRODUCT_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderIntegerDotProductPropertiesKHR",
    providers: &[Extension("VK_KHR_shader_integer_dot_product")],
    ..DEVICE_SHADER_INTEGER_DOT_PRODUCT_PROPERTIES
};
static DEVICE_SHADER_INTEGER_FUNCTIONS2_FEATURES_INTEL: Structure = Structure {
    name: "VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL",
    providers: &[Extension("VK_INTEL_shader_integer_functions2")],
    defined_as: "VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL",
    has_features: true,
    structure_type: 1000209000,
    fields: &[Field("shaderIntegerFunctions2", Shape::Bool, 1)],
};
static DEVICE_SHADER_LONG_VECTOR_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderLongVectorFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_long_vector")],
    defined_as: "VkPhysicalDeviceShaderLongVectorFeaturesEXT",
    has_features: true,
    structure_type: 1000635000,
    fields: &[Field("longVector", Shape::Bool, 1)],
};
static DEVICE_SHADER_LONG_VECTOR_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderLongVectorPropertiesEXT",
    providers: &[Extension("VK_EXT_shader_long_vector")],
    defined_as: "VkPhysicalDeviceShaderLongVectorPropertiesEXT",
    has_features: false,
    structure_type: 1000635001,
    fields: &[Field("maxVectorComponents", Shape::U32, 1)],
};
static DEVICE_SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_maximal_reconvergence")],
    defined_as: "VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR",
    has_features: true,
    structure_type: 1000434000,
    fields: &[Field("shaderMaximalReconvergence", Shape::Bool, 1)],
};
static DEVICE_SHADER_MIXED_FLOAT_DOT_PRODUCT_FEATURES_VALVE: Structure = Structure {
    name: "VkPhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE",
    providers: &[Extension("VK_VALVE_shader_mixed_float_dot_product")],
    defined_as: "VkPhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE",
    has_features: true,
    structure_type: 1000673000,
    fields: &[
        Field("shaderMixedFloatDotProductFloat16AccFloat32", Shape::Bool, 1),
        Field("shaderMixedFloatDotProductFloat16AccFloat16", Shape::Bool, 1),
        Field("shaderMixedFloatDotProductBFloat16Acc", Shape::Bool, 1),
        Field("shaderMixedFloatDotProductFloat8AccFloat32", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_MODULE_IDENTIFIER_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderModuleIdentifierFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_module_identifier")],
    defined_as: "VkPhysicalDeviceShaderModuleIdentifierFeaturesEXT",
    has_features: true,
    structure_type: 1000462000,
    fields: &[Field("shaderModuleIdentifier", Shape::Bool, 1)],
};
static DEVICE_SHADER_MODULE_IDENTIFIER_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderModuleIdentifierPropertiesEXT",
    providers: &[Extension("VK_EXT_shader_module_identifier")],
    defined_as: "VkPhysicalDeviceShaderModuleIdentifierPropertiesEXT",
    has_features: false,
    structure_type: 1000462001,
    fields: &[Field("shaderModuleIdentifierAlgorithmUUID", Shape::Byte, 16)],
};
static DEVICE_SHADER_MULTIPLE_WAIT_QUEUES_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM",
    providers: &[Extension("VK_QCOM_shader_multiple_wait_queues")],
    defined_as: "VkPhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM",
    has_features: true,
    structure_type: 1000304000,
    fields: &[Field("shaderMultipleWaitQueues", Shape::Bool, 1)],
};
static DEVICE_SHADER_MULTIPLE_WAIT_QUEUES_PROPERTIES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceShaderMultipleWaitQueuesPropertiesQCOM",
    providers: &[Extension("VK_QCOM_shader_multiple_wait_queues")],
    defined_as: "VkPhysicalDeviceShaderMultipleWaitQueuesPropertiesQCOM",
    has_features: false,
    structure_type: 1000304001,
    fields: &[Field("maxShaderWaitQueues", Shape::U32, 1)],
};
static DEVICE_SHADER_OCP_MICROSCALING_TYPES_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderOCPMicroscalingTypesFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_ocp_microscaling_types")],
    defined_as: "VkPhysicalDeviceShaderOCPMicroscalingTypesFeaturesEXT",
    has_features: true,
    structure_type: 1000672000,
    fields: &[
        Field("shaderFloat4", Shape::Bool, 1),
        Field("shaderFloat6", Shape::Bool, 1),
        Field("shaderFloat8UnsignedE8M0", Shape::Bool, 1),
        Field("shaderMXInt8", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_OBJECT_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderObjectFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_object")],
    defined_as: "VkPhysicalDeviceShaderObjectFeaturesEXT",
    has_features: true,
    structure_type: 1000482000,
    fields: &[Field("shaderObject", Shape::Bool, 1)],
};
static DEVICE_SHADER_OBJECT_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderObjectPropertiesEXT",
    providers: &[Extension("VK_EXT_shader_object")],
    defined_as: "VkPhysicalDeviceShaderObjectPropertiesEXT",
    has_features: false,
    structure_type: 1000482001,
    fields: &[
        Field("shaderBinaryUUID", Shape::Byte, 16),
        Field("shaderBinaryVersion", Shape::U32, 1),
    ],
};
static DEVICE_SHADER_QUAD_CONTROL_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderQuadControlFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_quad_control")],
    defined_as: "VkPhysicalDeviceShaderQuadControlFeaturesKHR",
    has_features: true,
    structure_type: 1000235000,
    fields: &[Field("shaderQuadControl", Shape::Bool, 1)],
};
static DEVICE_SHADER_RELAXED_EXTENDED_INSTRUCTION_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_relaxed_extended_instruction")],
    defined_as: "VkPhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR",
    has_features: true,
    structure_type: 1000558000,
    fields: &[Field("shaderRelaxedExtendedInstruction", Shape::Bool, 1)],
};
static DEVICE_SHADER_REPLICATED_COMPOSITES_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderReplicatedCompositesFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_replicated_composites")],
    defined_as: "VkPhysicalDeviceShaderReplicatedCompositesFeaturesEXT",
    has_features: true,
    structure_type: 1000564000,
    fields: &[Field("shaderReplicatedComposites", Shape::Bool, 1)],
};
static DEVICE_SHADER_SM_BUILTINS_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceShaderSMBuiltinsFeaturesNV",
    providers: &[Extension("VK_NV_shader_sm_builtins")],
    defined_as: "VkPhysicalDeviceShaderSMBuiltinsFeaturesNV",
    has_features: true,
    structure_type: 1000154000,
    fields: &[Field("shaderSMBuiltins", Shape::Bool, 1)],
};
static DEVICE_SHADER_SM_BUILTINS_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceShaderSMBuiltinsPropertiesNV",
    providers: &[Extension("VK_NV_shader_sm_builtins")],
    defined_as: "VkPhysicalDeviceShaderSMBuiltinsPropertiesNV",
    has_features: false,
    structure_type: 1000154001,
    fields: &[Field("shaderSMCount", Shape::U32, 1), Field("shaderWarpsPerSM", Shape::U32, 1)],
};
static DEVICE_SHADER_SPLIT_BARRIER_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderSplitBarrierFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_split_barrier")],
    defined_as: "VkPhysicalDeviceShaderSplitBarrierFeaturesEXT",
    has_features: true,
    structure_type: 1000305000,
    fields: &[Field("shaderSplitBarrier", Shape::Bool, 1)],
};
static DEVICE_SHADER_SPLIT_BARRIER_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderSplitBarrierPropertiesEXT",
    providers: &[Extension("VK_EXT_shader_split_barrier")],
    defined_as: "VkPhysicalDeviceShaderSplitBarrierPropertiesEXT",
    has_features: false,
    structure_type: 1000305001,
    fields: &[Field("splitBarrierReservedSharedMemory", Shape::U32, 1)],
};
static DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures",
    has_features: true,
    structure_type: 1000175000,
    fields: &[Field("shaderSubgroupExtendedTypes", Shape::Bool, 1)],
};
static DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderSubgroupExtendedTypesFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_subgroup_extended_types")],
    ..DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES
};
static DEVICE_SHADER_SUBGROUP_PARTITIONED_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderSubgroupPartitionedFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_subgroup_partitioned")],
    defined_as: "VkPhysicalDeviceShaderSubgroupPartitionedFeaturesEXT",
    has_features: true,
    structure_type: 1000662000,
    fields: &[Field("shaderSubgroupPartitioned", Shape::Bool, 1)],
};
static DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceShaderSubgroupRotateFeatures",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceShaderSubgroupRotateFeatures",
    has_features: true,
    structure_type: 1000416000,
    fields: &[
        Field("shaderSubgroupRotate", Shape::Bool, 1),
        Field("shaderSubgroupRotateClustered", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderSubgroupRotateFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_subgroup_rotate")],
    ..DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES
};
static DEVICE_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_subgroup_uniform_control_flow")],
    defined_as: "VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR",
    has_features: true,
    structure_type: 1000323000,
    fields: &[Field("shaderSubgroupUniformControlFlow", Shape::Bool, 1)],
};
static DEVICE_SHADER_TERMINATE_INVOCATION_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceShaderTerminateInvocationFeatures",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceShaderTerminateInvocationFeatures",
    has_features: true,
    structure_type: 1000215000,
    fields: &[Field("shaderTerminateInvocation", Shape::Bool, 1)],
};
static DEVICE_SHADER_TERMINATE_INVOCATION_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderTerminateInvocationFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_terminate_invocation")],
    ..DEVICE_SHADER_TERMINATE_INVOCATION_FEATURES
};
static DEVICE_SHADER_TILE_IMAGE_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderTileImageFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_tile_image")],
    defined_as: "VkPhysicalDeviceShaderTileImageFeaturesEXT",
    has_features: true,
    structure_type: 1000395000,
    fields: &[
        Field("shaderTileImageColorReadAccess", Shape::Bool, 1),
        Field("shaderTileImageDepthReadAccess", Shape::Bool, 1),
        Field("shaderTileImageStencilReadAccess", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_TILE_IMAGE_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderTileImagePropertiesEXT",
    providers: &[Extension("VK_EXT_shader_tile_image")],
    defined_as: "VkPhysicalDeviceShaderTileImagePropertiesEXT",
    has_features: false,
    structure_type: 1000395001,
    fields: &[
        Field("shaderTileImageCoherentReadAccelerated", Shape::Bool, 1),
        Field("shaderTileImageReadSampleFromPixelRateInvocation", Shape::Bool, 1),
        Field("shaderTileImageReadFromHelperInvocation", Shape::Bool, 1),
    ],
};
static DEVICE_SHADER_UNIFORM_BUFFER_UNSIZED_ARRAY_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT",
    providers: &[Extension("VK_EXT_shader_uniform_buffer_unsized_array")],
    defined_as: "VkPhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT",
    has_features: true,
    structure_type: 1000642000,
    fields: &[Field("shaderUniformBufferUnsizedArray", Shape::Bool, 1)],
};
static DEVICE_SHADER_UNTYPED_POINTERS_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceShaderUntypedPointersFeaturesKHR",
    providers: &[Extension("VK_KHR_shader_untyped_pointers")],
    defined_as: "VkPhysicalDeviceShaderUntypedPointersFeaturesKHR",
    has_features: true,
    structure_type: 1000387000,
    fields: &[Field("shaderUntypedPointers", Shape::Bool, 1)],
};
static DEVICE_SHADING_RATE_IMAGE_FEATURES_NV: Structure = Structure {
    name: "VkPhysicalDeviceShadingRateImageFeaturesNV",
    providers: &[Extension("VK_NV_shading_rate_image")],
    defined_as: "VkPhysicalDeviceShadingRateImageFeaturesNV",
    has_features: true,
    structure_type: 1000164001,
    fields: &[
        Field("shadingRateImage", Shape::Bool, 1),
        Field("shadingRateCoarseSampleOrder", Shape::Bool, 1),
    ],
};
static DEVICE_SHADING_RATE_IMAGE_PROPERTIES_NV: Structure = Structure {
    name: "VkPhysicalDeviceShadingRateImagePropertiesNV",
    providers: &[Extension("VK_NV_shading_rate_image")],
    defined_as: "VkPhysicalDeviceShadingRateImagePropertiesNV",
    has_features: false,
    structure_type: 1000164002,
    fields: &[
        Field("shadingRateTexelSize", Shape::Extent, 1),
        Field("shadingRatePaletteSize", Shape::U32, 1),
        Field("shadingRateMaxCoarseSamples", Shape::U32, 1),
    ],
};
static DEVICE_SPARSE_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceSparseProperties",
    providers: &[Core(1, 0)],
    defined_as: "VkPhysicalDeviceSparseProperties",
    has_features: false,
    structure_type: 1000059001,
    fields: &[
        Field("residencyStandard2DBlockShape", Shape::Bool, 1),
        Field("residencyStandard2DMultisampleBlockShape", Shape::Bool, 1),
        Field("residencyStandard3DBlockShape", Shape::Bool, 1),
        Field("residencyAlignedMipSize", Shape::Bool, 1),
        Field("residencyNonResidentStrict", Shape::Bool, 1),
    ],
};
static DEVICE_SUBGROUP_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceSubgroupProperties",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceSubgroupProperties",
    has_features: false,
    structure_type: 1000094000,
    fields: &[
        Field("subgroupSize", Shape::U32, 1),
        Field("supportedStages", Shape::Mask, 1),
        Field("supportedOperations", Shape::Mask, 1),
        Field("quadOperationsInAllStages", Shape::Bool, 1),
    ],
};
static DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceSubgroupSizeControlFeatures",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceSubgroupSizeControlFeatures",
    has_features: true,
    structure_type: 1000225002,
    fields: &[
        Field("subgroupSizeControl", Shape::Bool, 1),
        Field("computeFullSubgroups", Shape::Bool, 1),
    ],
};
static DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceSubgroupSizeControlFeaturesEXT",
    providers: &[Extension("VK_EXT_subgroup_size_control")],
    ..DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES
};
static DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceSubgroupSizeControlProperties",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceSubgroupSizeControlProperties",
    has_features: false,
    structure_type: 1000225000,
    fields: &[
        Field("minSubgroupSize", Shape::U32, 1),
        Field("maxSubgroupSize", Shape::U32, 1),
        Field("maxComputeWorkgroupSubgroups", Shape::U32, 1),
        Field("requiredSubgroupSizeStages", Shape::Mask, 1),
    ],
};
static DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceSubgroupSizeControlPropertiesEXT",
    providers: &[Extension("VK_EXT_subgroup_size_control")],
    ..DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES
};
static DEVICE_SUBPASS_MERGE_FEEDBACK_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceSubpassMergeFeedbackFeaturesEXT",
    providers: &[Extension("VK_EXT_subpass_merge_feedback")],
    defined_as: "VkPhysicalDeviceSubpassMergeFeedbackFeaturesEXT",
    has_features: true,
    structure_type: 1000458000,
    fields: &[Field("subpassMergeFeedback", Shape::Bool, 1)],
};
static DEVICE_SUBPASS_SHADING_FEATURES_HUAWEI: Structure = Structure {
    name: "VkPhysicalDeviceSubpassShadingFeaturesHUAWEI",
    providers: &[Extension("VK_HUAWEI_subpass_shading")],
    defined_as: "VkPhysicalDeviceSubpassShadingFeaturesHUAWEI",
    has_features: true,
    structure_type: 1000369001,
    fields: &[Field("subpassShading", Shape::Bool, 1)],
};
static DEVICE_SUBPASS_SHADING_PROPERTIES_HUAWEI: Structure = Structure {
    name: "VkPhysicalDeviceSubpassShadingPropertiesHUAWEI",
    providers: &[Extension("VK_HUAWEI_subpass_shading")],
    defined_as: "VkPhysicalDeviceSubpassShadingPropertiesHUAWEI",
    has_features: false,
    structure_type: 1000369002,
    fields: &[Field("maxSubpassShadingWorkgroupSizeAspectRatio", Shape::U32, 1)],
};
static DEVICE_SWAPCHAIN_MAINTENANCE1_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceSwapchainMaintenance1FeaturesKHR",
    providers: &[Extension("VK_KHR_swapchain_maintenance1")],
    defined_as: "VkPhysicalDeviceSwapchainMaintenance1FeaturesKHR",
    has_features: true,
    structure_type: 1000275000,
    fields: &[Field("swapchainMaintenance1", Shape::Bool, 1)],
};
static DEVICE_SWAPCHAIN_MAINTENANCE1_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceSwapchainMaintenance1FeaturesEXT",
    providers: &[Extension("VK_EXT_swapchain_maintenance1")],
    ..DEVICE_SWAPCHAIN_MAINTENANCE1_FEATURES_KHR
};
static DEVICE_SYNCHRONIZATION2_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceSynchronization2Features",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceSynchronization2Features",
    has_features: true,
    structure_type: 1000314007,
    fields: &[Field("synchronization2", Shape::Bool, 1)],
};
static DEVICE_SYNCHRONIZATION2_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceSynchronization2FeaturesKHR",
    providers: &[Extension("VK_KHR_synchronization2")],
    ..DEVICE_SYNCHRONIZATION2_FEATURES
};
static DEVICE_TENSOR_FEATURES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceTensorFeaturesARM",
    providers: &[Extension("VK_ARM_tensors")],
    defined_as: "VkPhysicalDeviceTensorFeaturesARM",
    has_features: true,
    structure_type: 1000460009,
    fields: &[
        Field("tensorNonPacked", Shape::Bool, 1),
        Field("shaderTensorAccess", Shape::Bool, 1),
        Field("shaderStorageTensorArrayDynamicIndexing", Shape::Bool, 1),
        Field("shaderStorageTensorArrayNonUniformIndexing", Shape::Bool, 1),
        Field("descriptorBindingStorageTensorUpdateAfterBind", Shape::Bool, 1),
        Field("tensors", Shape::Bool, 1),
    ],
};
static DEVICE_TENSOR_PROPERTIES_ARM: Structure = Structure {
    name: "VkPhysicalDeviceTensorPropertiesARM",
    providers: &[Extension("VK_ARM_tensors")],
    defined_as: "VkPhysicalDeviceTensorPropertiesARM",
    has_features: false,
    structure_type: 1000460004,
    fields: &[
        Field("maxTensorDimensionCount", Shape::U32, 1),
        Field("maxTensorElements", Shape::U64, 1),
        Field("maxPerDimensionTensorElements", Shape::U64, 1),
        Field("maxTensorStride", Shape::I64, 1),
        Field("maxTensorSize", Shape::U64, 1),
        Field("maxTensorShaderAccessArrayLength", Shape::U32, 1),
        Field("maxTensorShaderAccessSize", Shape::U32, 1),
        Field("maxDescriptorSetStorageTensors", Shape::U32, 1),
        Field("maxPerStageDescriptorSetStorageTensors", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindStorageTensors", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindStorageTensors", Shape::U32, 1),
        Field("shaderStorageTensorArrayNonUniformIndexingNative", Shape::Bool, 1),
        Field("shaderTensorSupportedStages", Shape::Mask, 1),
    ],
};
static DEVICE_TEXEL_BUFFER_ALIGNMENT_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceTexelBufferAlignmentFeaturesEXT",
    providers: &[Extension("VK_EXT_texel_buffer_alignment")],
    defined_as: "VkPhysicalDeviceTexelBufferAlignmentFeaturesEXT",
    has_features: true,
    structure_type: 1000281000,
    fields: &[Field("texelBufferAlignment", Shape::Bool, 1)],
};
static DEVICE_TEXEL_BUFFER_ALIGNMENT_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceTexelBufferAlignmentProperties",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceTexelBufferAlignmentProperties",
    has_features: false,
    structure_type: 1000281001,
    fields: &[
        Field("storageTexelBufferOffsetAlignmentBytes", Shape::U64, 1),
        Field("storageTexelBufferOffsetSingleTexelAlignment", Shape::Bool, 1),
        Field("uniformTexelBufferOffsetAlignmentBytes", Shape::U64, 1),
        Field("uniformTexelBufferOffsetSingleTexelAlignment", Shape::Bool, 1),
    ],
};
static DEVICE_TEXEL_BUFFER_ALIGNMENT_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceTexelBufferAlignmentPropertiesEXT",
    providers: &[Extension("VK_EXT_texel_buffer_alignment")],
    ..DEVICE_TEXEL_BUFFER_ALIGNMENT_PROPERTIES
};
static DEVICE_TEXTURE_COMPRESSION_ASTC3D_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceTextureCompressionASTC3DFeaturesEXT",
    providers: &[Extension("VK_EXT_texture_compression_astc_3d")],
    defined_as: "VkPhysicalDeviceTextureCompressionASTC3DFeaturesEXT",
    has_features: true,
    structure_type: 1000288000,
    fields: &[Field("textureCompressionASTC_3D", Shape::Bool, 1)],
};
static DEVICE_TEXTURE_COMPRESSION_ASTCHDR_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceTextureCompressionASTCHDRFeatures",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceTextureCompressionASTCHDRFeatures",
    has_features: true,
    structure_type: 1000066000,
    fields: &[Field("textureCompressionASTC_HDR", Shape::Bool, 1)],
};
static DEVICE_TEXTURE_COMPRESSION_ASTCHDR_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceTextureCompressionASTCHDRFeaturesEXT",
    providers: &[Extension("VK_EXT_texture_compression_astc_hdr")],
    ..DEVICE_TEXTURE_COMPRESSION_ASTCHDR_FEATURES
};
static DEVICE_THROTTLE_HINT_FEATURES_SEC: Structure = Structure {
    name: "VkPhysicalDeviceThrottleHintFeaturesSEC",
    providers: &[Extension("VK_SEC_throttle_hint")],
    defined_as: "VkPhysicalDeviceThrottleHintFeaturesSEC",
    has_features: true,
    structure_type: 1000674000,
    fields: &[Field("throttleHint", Shape::Bool, 1)],
};
static DEVICE_TILE_MEMORY_HEAP_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceTileMemoryHeapFeaturesQCOM",
    providers: &[Extension("VK_QCOM_tile_memory_heap")],
    defined_as: "VkPhysicalDeviceTileMemoryHeapFeaturesQCOM",
    has_features: true,
    structure_type: 1000547000,
    fields: &[Field("tileMemoryHeap", Shape::Bool, 1)],
};
static DEVICE_TILE_MEMORY_HEAP_PROPERTIES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceTileMemoryHeapPropertiesQCOM",
    providers: &[Extension("VK_QCOM_tile_memory_heap")],
    defined_as: "VkPhysicalDeviceTileMemoryHeapPropertiesQCOM",
    has_features: false,
    structure_type: 1000547001,
    fields: &[
        Field("queueSubmitBoundary", Shape::Bool, 1),
        Field("tileBufferTransfers", Shape::Bool, 1),
    ],
};
static DEVICE_TILE_PROPERTIES_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceTilePropertiesFeaturesQCOM",
    providers: &[Extension("VK_QCOM_tile_properties")],
    defined_as: "VkPhysicalDeviceTilePropertiesFeaturesQCOM",
    has_features: true,
    structure_type: 1000484000,
    fields: &[Field("tileProperties", Shape::Bool, 1)],
};
static DEVICE_TILE_SHADING_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceTileShadingFeaturesQCOM",
    providers: &[Extension("VK_QCOM_tile_shading")],
    defined_as: "VkPhysicalDeviceTileShadingFeaturesQCOM",
    has_features: true,
    structure_type: 1000309000,
    fields: &[
        Field("tileShading", Shape::Bool, 1),
        Field("tileShadingFragmentStage", Shape::Bool, 1),
        Field("tileShadingColorAttachments", Shape::Bool, 1),
        Field("tileShadingDepthAttachments", Shape::Bool, 1),
        Field("tileShadingStencilAttachments", Shape::Bool, 1),
        Field("tileShadingInputAttachments", Shape::Bool, 1),
        Field("tileShadingSampledAttachments", Shape::Bool, 1),
        Field("tileShadingPerTileDraw", Shape::Bool, 1),
        Field("tileShadingPerTileDispatch", Shape::Bool, 1),
        Field("tileShadingDispatchTile", Shape::Bool, 1),
        Field("tileShadingApron", Shape::Bool, 1),
        Field("tileShadingAnisotropicApron", Shape::Bool, 1),
        Field("tileShadingAtomicOps", Shape::Bool, 1),
        Field("tileShadingImageProcessing", Shape::Bool, 1),
    ],
};
static DEVICE_TILE_SHADING_PROPERTIES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceTileShadingPropertiesQCOM",
    providers: &[Extension("VK_QCOM_tile_shading")],
    defined_as: "VkPhysicalDeviceTileShadingPropertiesQCOM",
    has_features: false,
    structure_type: 1000309001,
    fields: &[
        Field("maxApronSize", Shape::U32, 1),
        Field("preferNonCoherent", Shape::Bool, 1),
        Field("tileGranularity", Shape::Extent, 1),
        Field("maxTileShadingRate", Shape::Extent, 1),
    ],
};
static DEVICE_TIMELINE_SEMAPHORE_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceTimelineSemaphoreFeatures",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceTimelineSemaphoreFeatures",
    has_features: true,
    structure_type: 1000207000,
    fields: &[Field("timelineSemaphore", Shape::Bool, 1)],
};
static DEVICE_TIMELINE_SEMAPHORE_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceTimelineSemaphoreFeaturesKHR",
    providers: &[Extension("VK_KHR_timeline_semaphore")],
    ..DEVICE_TIMELINE_SEMAPHORE_FEATURES
};
static DEVICE_TIMELINE_SEMAPHORE_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceTimelineSemaphoreProperties",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceTimelineSemaphoreProperties",
    has_features: false,
    structure_type: 1000207001,
    fields: &[Field("maxTimelineSemaphoreValueDifference", Shape::U64, 1)],
};
static DEVICE_TIMELINE_SEMAPHORE_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceTimelineSemaphorePropertiesKHR",
    providers: &[Extension("VK_KHR_timeline_semaphore")],
    ..DEVICE_TIMELINE_SEMAPHORE_PROPERTIES
};
static DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceTransformFeedbackFeaturesEXT",
    providers: &[Extension("VK_EXT_transform_feedback")],
    defined_as: "VkPhysicalDeviceTransformFeedbackFeaturesEXT",
    has_features: true,
    structure_type: 1000028000,
    fields: &[Field("transformFeedback", Shape::Bool, 1), Field("geometryStreams", Shape::Bool, 1)],
};
static DEVICE_TRANSFORM_FEEDBACK_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceTransformFeedbackPropertiesEXT",
    providers: &[Extension("VK_EXT_transform_feedback")],
    defined_as: "VkPhysicalDeviceTransformFeedbackPropertiesEXT",
    has_features: false,
    structure_type: 1000028001,
    fields: &[
        Field("maxTransformFeedbackStreams", Shape::U32, 1),
        Field("maxTransformFeedbackBuffers", Shape::U32, 1),
        Field("maxTransformFeedbackBufferSize", Shape::U64, 1),
        Field("maxTransformFeedbackStreamDataSize", Shape::U32, 1),
        Field("maxTransformFeedbackBufferDataSize", Shape::U32, 1),
        Field("maxTransformFeedbackBufferDataStride", Shape::U32, 1),
        Field("transformFeedbackQueries", Shape::Bool, 1),
        Field("transformFeedbackStreamsLinesTriangles", Shape::Bool, 1),
        Field("transformFeedbackRasterizationStreamSelect", Shape::Bool, 1),
        Field("transformFeedbackDraw", Shape::Bool, 1),
    ],
};
static DEVICE_UNIFIED_IMAGE_LAYOUTS_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceUnifiedImageLayoutsFeaturesKHR",
    providers: &[Extension("VK_KHR_unified_image_layouts")],
    defined_as: "VkPhysicalDeviceUnifiedImageLayoutsFeaturesKHR",
    has_features: true,
    structure_type: 1000527000,
    fields: &[
        Field("unifiedImageLayouts", Shape::Bool, 1),
        Field("unifiedImageLayoutsVideo", Shape::Bool, 1),
    ],
};
static DEVICE_UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceUniformBufferStandardLayoutFeatures",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceUniformBufferStandardLayoutFeatures",
    has_features: true,
    structure_type: 1000253000,
    fields: &[Field("uniformBufferStandardLayout", Shape::Bool, 1)],
};
static DEVICE_UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceUniformBufferStandardLayoutFeaturesKHR",
    providers: &[Extension("VK_KHR_uniform_buffer_standard_layout")],
    ..DEVICE_UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES
};
static DEVICE_VARIABLE_POINTERS_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceVariablePointersFeatures",
    providers: &[Core(1, 1)],
    defined_as: "VkPhysicalDeviceVariablePointersFeatures",
    has_features: true,
    structure_type: 1000120000,
    fields: &[
        Field("variablePointersStorageBuffer", Shape::Bool, 1),
        Field("variablePointers", Shape::Bool, 1),
    ],
};
static DEVICE_VARIABLE_POINTER_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceVariablePointerFeatures",
    providers: &[Core(1, 1)],
    ..DEVICE_VARIABLE_POINTERS_FEATURES
};
static DEVICE_VARIABLE_POINTER_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVariablePointerFeaturesKHR",
    providers: &[Extension("VK_KHR_variable_pointers")],
    ..DEVICE_VARIABLE_POINTERS_FEATURES
};
static DEVICE_VARIABLE_POINTERS_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVariablePointersFeaturesKHR",
    providers: &[Extension("VK_KHR_variable_pointers")],
    ..DEVICE_VARIABLE_POINTERS_FEATURES
};
static DEVICE_VERTEX_ATTRIBUTE_DIVISOR_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceVertexAttributeDivisorFeatures",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceVertexAttributeDivisorFeatures",
    has_features: true,
    structure_type: 1000190002,
    fields: &[
        Field("vertexAttributeInstanceRateDivisor", Shape::Bool, 1),
        Field("vertexAttributeInstanceRateZeroDivisor", Shape::Bool, 1),
    ],
};
static DEVICE_VERTEX_ATTRIBUTE_DIVISOR_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceVertexAttributeDivisorFeaturesEXT",
    providers: &[Extension("VK_EXT_vertex_attribute_divisor")],
    ..DEVICE_VERTEX_ATTRIBUTE_DIVISOR_FEATURES
};
static DEVICE_VERTEX_ATTRIBUTE_DIVISOR_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVertexAttributeDivisorFeaturesKHR",
    providers: &[Extension("VK_KHR_vertex_attribute_divisor")],
    ..DEVICE_VERTEX_ATTRIBUTE_DIVISOR_FEATURES
};
static DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceVertexAttributeDivisorProperties",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceVertexAttributeDivisorProperties",
    has_features: false,
    structure_type: 1000525000,
    fields: &[
        Field("maxVertexAttribDivisor", Shape::U32, 1),
        Field("supportsNonZeroFirstInstance", Shape::Bool, 1),
    ],
};
static DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVertexAttributeDivisorPropertiesKHR",
    providers: &[Extension("VK_KHR_vertex_attribute_divisor")],
    ..DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES
};
static DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceVertexAttributeDivisorPropertiesEXT",
    providers: &[Extension("VK_EXT_vertex_attribute_divisor")],
    defined_as: "VkPhysicalDeviceVertexAttributeDivisorPropertiesEXT",
    has_features: false,
    structure_type: 1000190000,
    fields: &[Field("maxVertexAttribDivisor", Shape::U32, 1)],
};
static DEVICE_VERTEX_ATTRIBUTE_ROBUSTNESS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceVertexAttributeRobustnessFeaturesEXT",
    providers: &[Extension("VK_EXT_vertex_attribute_robustness")],
    defined_as: "VkPhysicalDeviceVertexAttributeRobustnessFeaturesEXT",
    has_features: true,
    structure_type: 1000608000,
    fields: &[Field("vertexAttributeRobustness", Shape::Bool, 1)],
};
static DEVICE_VERTEX_INPUT_DYNAMIC_STATE_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceVertexInputDynamicStateFeaturesEXT",
    providers: &[Extension("VK_EXT_vertex_input_dynamic_state")],
    defined_as: "VkPhysicalDeviceVertexInputDynamicStateFeaturesEXT",
    has_features: true,
    structure_type: 1000352000,
    fields: &[Field("vertexInputDynamicState", Shape::Bool, 1)],
};
static DEVICE_VIDEO_DECODE_VP9_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVideoDecodeVP9FeaturesKHR",
    providers: &[Extension("VK_KHR_video_decode_vp9")],
    defined_as: "VkPhysicalDeviceVideoDecodeVP9FeaturesKHR",
    has_features: true,
    structure_type: 1000514000,
    fields: &[Field("videoDecodeVP9", Shape::Bool, 1)],
};
static DEVICE_VIDEO_ENCODE_AV1_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVideoEncodeAV1FeaturesKHR",
    providers: &[Extension("VK_KHR_video_encode_av1")],
    defined_as: "VkPhysicalDeviceVideoEncodeAV1FeaturesKHR",
    has_features: true,
    structure_type: 1000513004,
    fields: &[Field("videoEncodeAV1", Shape::Bool, 1)],
};
static DEVICE_VIDEO_ENCODE_FEEDBACK2_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVideoEncodeFeedback2FeaturesKHR",
    providers: &[Extension("VK_KHR_video_encode_feedback2")],
    defined_as: "VkPhysicalDeviceVideoEncodeFeedback2FeaturesKHR",
    has_features: true,
    structure_type: 1000598000,
    fields: &[Field("videoEncodeFeedback2", Shape::Bool, 1)],
};
static DEVICE_VIDEO_ENCODE_INTRA_REFRESH_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVideoEncodeIntraRefreshFeaturesKHR",
    providers: &[Extension("VK_KHR_video_encode_intra_refresh")],
    defined_as: "VkPhysicalDeviceVideoEncodeIntraRefreshFeaturesKHR",
    has_features: true,
    structure_type: 1000552004,
    fields: &[Field("videoEncodeIntraRefresh", Shape::Bool, 1)],
};
static DEVICE_VIDEO_ENCODE_QUANTIZATION_MAP_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVideoEncodeQuantizationMapFeaturesKHR",
    providers: &[Extension("VK_KHR_video_encode_quantization_map")],
    defined_as: "VkPhysicalDeviceVideoEncodeQuantizationMapFeaturesKHR",
    has_features: true,
    structure_type: 1000553009,
    fields: &[Field("videoEncodeQuantizationMap", Shape::Bool, 1)],
};
static DEVICE_VIDEO_ENCODE_RGB_CONVERSION_FEATURES_VALVE: Structure = Structure {
    name: "VkPhysicalDeviceVideoEncodeRgbConversionFeaturesVALVE",
    providers: &[Extension("VK_VALVE_video_encode_rgb_conversion")],
    defined_as: "VkPhysicalDeviceVideoEncodeRgbConversionFeaturesVALVE",
    has_features: true,
    structure_type: 1000390000,
    fields: &[Field("videoEncodeRgbConversion", Shape::Bool, 1)],
};
static DEVICE_VIDEO_MAINTENANCE1_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVideoMaintenance1FeaturesKHR",
    providers: &[Extension("VK_KHR_video_maintenance1")],
    defined_as: "VkPhysicalDeviceVideoMaintenance1FeaturesKHR",
    has_features: true,
    structure_type: 1000515000,
    fields: &[Field("videoMaintenance1", Shape::Bool, 1)],
};
static DEVICE_VIDEO_MAINTENANCE2_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVideoMaintenance2FeaturesKHR",
    providers: &[Extension("VK_KHR_video_maintenance2")],
    defined_as: "VkPhysicalDeviceVideoMaintenance2FeaturesKHR",
    has_features: true,
    structure_type: 1000586000,
    fields: &[Field("videoMaintenance2", Shape::Bool, 1)],
};
static DEVICE_VULKAN11_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceVulkan11Features",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceVulkan11Features",
    has_features: true,
    structure_type: 49,
    fields: &[
        Field("storageBuffer16BitAccess", Shape::Bool, 1),
        Field("uniformAndStorageBuffer16BitAccess", Shape::Bool, 1),
        Field("storagePushConstant16", Shape::Bool, 1),
        Field("storageInputOutput16", Shape::Bool, 1),
        Field("multiview", Shape::Bool, 1),
        Field("multiviewGeometryShader", Shape::Bool, 1),
        Field("multiviewTessellationShader", Shape::Bool, 1),
        Field("variablePointersStorageBuffer", Shape::Bool, 1),
        Field("variablePointers", Shape::Bool, 1),
        Field("protectedMemory", Shape::Bool, 1),
        Field("samplerYcbcrConversion", Shape::Bool, 1),
        Field("shaderDrawParameters", Shape::Bool, 1),
    ],
};
static DEVICE_VULKAN11_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceVulkan11Properties",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceVulkan11Properties",
    has_features: false,
    structure_type: 50,
    fields: &[
        Field("deviceUUID", Shape::Byte, 16),
        Field("driverUUID", Shape::Byte, 16),
        Field("deviceLUID", Shape::Byte, 8),
        Field("deviceNodeMask", Shape::U32, 1),
        Field("deviceLUIDValid", Shape::Bool, 1),
        Field("subgroupSize", Shape::U32, 1),
        Field("subgroupSupportedStages", Shape::Mask, 1),
        Field("subgroupSupportedOperations", Shape::Mask, 1),
        Field("subgroupQuadOperationsInAllStages", Shape::Bool, 1),
        Field("pointClippingBehavior", Shape::Word, 1),
        Field("maxMultiviewViewCount", Shape::U32, 1),
        Field("maxMultiviewInstanceIndex", Shape::U32, 1),
        Field("protectedNoFault", Shape::Bool, 1),
        Field("maxPerSetDescriptors", Shape::U32, 1),
        Field("maxMemoryAllocationSize", Shape::U64, 1),
    ],
};
static DEVICE_VULKAN12_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceVulkan12Features",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceVulkan12Features",
    has_features: true,
    structure_type: 51,
    fields: &[
        Field("samplerMirrorClampToEdge", Shape::Bool, 1),
        Field("drawIndirectCount", Shape::Bool, 1),
        Field("storageBuffer8BitAccess", Shape::Bool, 1),
        Field("uniformAndStorageBuffer8BitAccess", Shape::Bool, 1),
        Field("storagePushConstant8", Shape::Bool, 1),
        Field("shaderBufferInt64Atomics", Shape::Bool, 1),
        Field("shaderSharedInt64Atomics", Shape::Bool, 1),
        Field("shaderFloat16", Shape::Bool, 1),
        Field("shaderInt8", Shape::Bool, 1),
        Field("descriptorIndexing", Shape::Bool, 1),
        Field("shaderInputAttachmentArrayDynamicIndexing", Shape::Bool, 1),
        Field("shaderUniformTexelBufferArrayDynamicIndexing", Shape::Bool, 1),
        Field("shaderStorageTexelBufferArrayDynamicIndexing", Shape::Bool, 1),
        Field("shaderUniformBufferArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderSampledImageArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderStorageBufferArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderStorageImageArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderInputAttachmentArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderUniformTexelBufferArrayNonUniformIndexing", Shape::Bool, 1),
        Field("shaderStorageTexelBufferArrayNonUniformIndexing", Shape::Bool, 1),
        Field("descriptorBindingUniformBufferUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingSampledImageUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingStorageImageUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingStorageBufferUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingUniformTexelBufferUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingStorageTexelBufferUpdateAfterBind", Shape::Bool, 1),
        Field("descriptorBindingUpdateUnusedWhilePending", Shape::Bool, 1),
        Field("descriptorBindingPartiallyBound", Shape::Bool, 1),
        Field("descriptorBindingVariableDescriptorCount", Shape::Bool, 1),
        Field("runtimeDescriptorArray", Shape::Bool, 1),
        Field("samplerFilterMinmax", Shape::Bool, 1),
        Field("scalarBlockLayout", Shape::Bool, 1),
        Field("imagelessFramebuffer", Shape::Bool, 1),
        Field("uniformBufferStandardLayout", Shape::Bool, 1),
        Field("shaderSubgroupExtendedTypes", Shape::Bool, 1),
        Field("separateDepthStencilLayouts", Shape::Bool, 1),
        Field("hostQueryReset", Shape::Bool, 1),
        Field("timelineSemaphore", Shape::Bool, 1),
        Field("bufferDeviceAddress", Shape::Bool, 1),
        Field("bufferDeviceAddressCaptureReplay", Shape::Bool, 1),
        Field("bufferDeviceAddressMultiDevice", Shape::Bool, 1),
        Field("vulkanMemoryModel", Shape::Bool, 1),
        Field("vulkanMemoryModelDeviceScope", Shape::Bool, 1),
        Field("vulkanMemoryModelAvailabilityVisibilityChains", Shape::Bool, 1),
        Field("shaderOutputViewportIndex", Shape::Bool, 1),
        Field("shaderOutputLayer", Shape::Bool, 1),
        Field("subgroupBroadcastDynamicId", Shape::Bool, 1),
    ],
};
static DEVICE_VULKAN12_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceVulkan12Properties",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceVulkan12Properties",
    has_features: false,
    structure_type: 52,
    fields: &[
        Field("driverID", Shape::Word, 1),
        Field("driverName", Shape::Byte, 256),
        Field("driverInfo", Shape::Byte, 256),
        Field("conformanceVersion", Shape::Byte, 4),
        Field("denormBehaviorIndependence", Shape::Choice, 1),
        Field("roundingModeIndependence", Shape::Choice, 1),
        Field("shaderSignedZeroInfNanPreserveFloat16", Shape::Bool, 1),
        Field("shaderSignedZeroInfNanPreserveFloat32", Shape::Bool, 1),
        Field("shaderSignedZeroInfNanPreserveFloat64", Shape::Bool, 1),
        Field("shaderDenormPreserveFloat16", Shape::Bool, 1),
        Field("shaderDenormPreserveFloat32", Shape::Bool, 1),
        Field("shaderDenormPreserveFloat64", Shape::Bool, 1),
        Field("shaderDenormFlushToZeroFloat16", Shape::Bool, 1),
        Field("shaderDenormFlushToZeroFloat32", Shape::Bool, 1),
        Field("shaderDenormFlushToZeroFloat64", Shape::Bool, 1),
        Field("shaderRoundingModeRTEFloat16", Shape::Bool, 1),
        Field("shaderRoundingModeRTEFloat32", Shape::Bool, 1),
        Field("shaderRoundingModeRTEFloat64", Shape::Bool, 1),
        Field("shaderRoundingModeRTZFloat16", Shape::Bool, 1),
        Field("shaderRoundingModeRTZFloat32", Shape::Bool, 1),
        Field("shaderRoundingModeRTZFloat64", Shape::Bool, 1),
        Field("maxUpdateAfterBindDescriptorsInAllPools", Shape::U32, 1),
        Field("shaderUniformBufferArrayNonUniformIndexingNative", Shape::Bool, 1),
        Field("shaderSampledImageArrayNonUniformIndexingNative", Shape::Bool, 1),
        Field("shaderStorageBufferArrayNonUniformIndexingNative", Shape::Bool, 1),
        Field("shaderStorageImageArrayNonUniformIndexingNative", Shape::Bool, 1),
        Field("shaderInputAttachmentArrayNonUniformIndexingNative", Shape::Bool, 1),
        Field("robustBufferAccessUpdateAfterBind", Shape::Bool, 1),
        Field("quadDivergentImplicitLod", Shape::Bool, 1),
        Field("maxPerStageDescriptorUpdateAfterBindSamplers", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindUniformBuffers", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindStorageBuffers", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindSampledImages", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindStorageImages", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindInputAttachments", Shape::U32, 1),
        Field("maxPerStageUpdateAfterBindResources", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindSamplers", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindUniformBuffers", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindUniformBuffersDynamic", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindStorageBuffers", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindStorageBuffersDynamic", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindSampledImages", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindStorageImages", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindInputAttachments", Shape::U32, 1),
        Field("supportedDepthResolveModes", Shape::Word, 1),
        Field("supportedStencilResolveModes", Shape::Word, 1),
        Field("independentResolveNone", Shape::Bool, 1),
        Field("independentResolve", Shape::Bool, 1),
        Field("filterMinmaxSingleComponentFormats", Shape::Bool, 1),
        Field("filterMinmaxImageComponentMapping", Shape::Bool, 1),
        Field("maxTimelineSemaphoreValueDifference", Shape::U64, 1),
        Field("framebufferIntegerColorSampleCounts", Shape::Word, 1),
    ],
};
static DEVICE_VULKAN13_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceVulkan13Features",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceVulkan13Features",
    has_features: true,
    structure_type: 53,
    fields: &[
        Field("robustImageAccess", Shape::Bool, 1),
        Field("inlineUniformBlock", Shape::Bool, 1),
        Field("descriptorBindingInlineUniformBlockUpdateAfterBind", Shape::Bool, 1),
        Field("pipelineCreationCacheControl", Shape::Bool, 1),
        Field("privateData", Shape::Bool, 1),
        Field("shaderDemoteToHelperInvocation", Shape::Bool, 1),
        Field("shaderTerminateInvocation", Shape::Bool, 1),
        Field("subgroupSizeControl", Shape::Bool, 1),
        Field("computeFullSubgroups", Shape::Bool, 1),
        Field("synchronization2", Shape::Bool, 1),
        Field("textureCompressionASTC_HDR", Shape::Bool, 1),
        Field("shaderZeroInitializeWorkgroupMemory", Shape::Bool, 1),
        Field("dynamicRendering", Shape::Bool, 1),
        Field("shaderIntegerDotProduct", Shape::Bool, 1),
        Field("maintenance4", Shape::Bool, 1),
    ],
};
static DEVICE_VULKAN13_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceVulkan13Properties",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceVulkan13Properties",
    has_features: false,
    structure_type: 54,
    fields: &[
        Field("minSubgroupSize", Shape::U32, 1),
        Field("maxSubgroupSize", Shape::U32, 1),
        Field("maxComputeWorkgroupSubgroups", Shape::U32, 1),
        Field("requiredSubgroupSizeStages", Shape::Mask, 1),
        Field("maxInlineUniformBlockSize", Shape::U32, 1),
        Field("maxPerStageDescriptorInlineUniformBlocks", Shape::U32, 1),
        Field("maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks", Shape::U32, 1),
        Field("maxDescriptorSetInlineUniformBlocks", Shape::U32, 1),
        Field("maxDescriptorSetUpdateAfterBindInlineUniformBlocks", Shape::U32, 1),
        Field("maxInlineUniformTotalSize", Shape::U32, 1),
        Field("integerDotProduct8BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct8BitSignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct8BitMixedSignednessAccelerated", Shape::Bool, 1),
        Field("integerDotProduct4x8BitPackedUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct4x8BitPackedSignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct4x8BitPackedMixedSignednessAccelerated", Shape::Bool, 1),
        Field("integerDotProduct16BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct16BitSignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct16BitMixedSignednessAccelerated", Shape::Bool, 1),
        Field("integerDotProduct32BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct32BitSignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct32BitMixedSignednessAccelerated", Shape::Bool, 1),
        Field("integerDotProduct64BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct64BitSignedAccelerated", Shape::Bool, 1),
        Field("integerDotProduct64BitMixedSignednessAccelerated", Shape::Bool, 1),
        Field("integerDotProductAccumulatingSaturating8BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProductAccumulatingSaturating8BitSignedAccelerated", Shape::Bool, 1),
        Field(
            "integerDotProductAccumulatingSaturating8BitMixedSignednessAccelerated",
            Shape::Bool,
            1,
        ),
        Field(
            "integerDotProductAccumulatingSaturating4x8BitPackedUnsignedAccelerated",
            Shape::Bool,
            1,
        ),
        Field(
            "integerDotProductAccumulatingSaturating4x8BitPackedSignedAccelerated",
            Shape::Bool,
            1,
        ),
        Field(
            "integerDotProductAccumulatingSaturating4x8BitPackedMixedSignednessAccelerated",
            Shape::Bool,
            1,
        ),
        Field("integerDotProductAccumulatingSaturating16BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProductAccumulatingSaturating16BitSignedAccelerated", Shape::Bool, 1),
        Field(
            "integerDotProductAccumulatingSaturating16BitMixedSignednessAccelerated",
            Shape::Bool,
            1,
        ),
        Field("integerDotProductAccumulatingSaturating32BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProductAccumulatingSaturating32BitSignedAccelerated", Shape::Bool, 1),
        Field(
            "integerDotProductAccumulatingSaturating32BitMixedSignednessAccelerated",
            Shape::Bool,
            1,
        ),
        Field("integerDotProductAccumulatingSaturating64BitUnsignedAccelerated", Shape::Bool, 1),
        Field("integerDotProductAccumulatingSaturating64BitSignedAccelerated", Shape::Bool, 1),
        Field(
            "integerDotProductAccumulatingSaturating64BitMixedSignednessAccelerated",
            Shape::Bool,
            1,
        ),
        Field("storageTexelBufferOffsetAlignmentBytes", Shape::U64, 1),
        Field("storageTexelBufferOffsetSingleTexelAlignment", Shape::Bool, 1),
        Field("uniformTexelBufferOffsetAlignmentBytes", Shape::U64, 1),
        Field("uniformTexelBufferOffsetSingleTexelAlignment", Shape::Bool, 1),
        Field("maxBufferSize", Shape::U64, 1),
    ],
};
static DEVICE_VULKAN14_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceVulkan14Features",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceVulkan14Features",
    has_features: true,
    structure_type: 55,
    fields: &[
        Field("globalPriorityQuery", Shape::Bool, 1),
        Field("shaderSubgroupRotate", Shape::Bool, 1),
        Field("shaderSubgroupRotateClustered", Shape::Bool, 1),
        Field("shaderFloatControls2", Shape::Bool, 1),
        Field("shaderExpectAssume", Shape::Bool, 1),
        Field("rectangularLines", Shape::Bool, 1),
        Field("bresenhamLines", Shape::Bool, 1),
        Field("smoothLines", Shape::Bool, 1),
        Field("stippledRectangularLines", Shape::Bool, 1),
        Field("stippledBresenhamLines", Shape::Bool, 1),
        Field("stippledSmoothLines", Shape::Bool, 1),
        Field("vertexAttributeInstanceRateDivisor", Shape::Bool, 1),
        Field("vertexAttributeInstanceRateZeroDivisor", Shape::Bool, 1),
        Field("indexTypeUint8", Shape::Bool, 1),
        Field("dynamicRenderingLocalRead", Shape::Bool, 1),
        Field("maintenance5", Shape::Bool, 1),
        Field("maintenance6", Shape::Bool, 1),
        Field("pipelineProtectedAccess", Shape::Bool, 1),
        Field("pipelineRobustness", Shape::Bool, 1),
        Field("hostImageCopy", Shape::Bool, 1),
        Field("pushDescriptor", Shape::Bool, 1),
    ],
};
static DEVICE_VULKAN14_PROPERTIES: Structure = Structure {
    name: "VkPhysicalDeviceVulkan14Properties",
    providers: &[Core(1, 4)],
    defined_as: "VkPhysicalDeviceVulkan14Properties",
    has_features: false,
    structure_type: 56,
    fields: &[
        Field("lineSubPixelPrecisionBits", Shape::U32, 1),
        Field("maxVertexAttribDivisor", Shape::U32, 1),
        Field("supportsNonZeroFirstInstance", Shape::Bool, 1),
        Field("maxPushDescriptors", Shape::U32, 1),
        Field("dynamicRenderingLocalReadDepthStencilAttachments", Shape::Bool, 1),
        Field("dynamicRenderingLocalReadMultisampledAttachments", Shape::Bool, 1),
        Field("earlyFragmentMultisampleCoverageAfterSampleCounting", Shape::Bool, 1),
        Field("earlyFragmentSampleMaskTestBeforeSampleCounting", Shape::Bool, 1),
        Field("depthStencilSwizzleOneSupport", Shape::Bool, 1),
        Field("polygonModePointSize", Shape::Bool, 1),
        Field("nonStrictSinglePixelWideLinesUseParallelogram", Shape::Bool, 1),
        Field("nonStrictWideLinesUseParallelogram", Shape::Bool, 1),
        Field("blockTexelViewCompatibleMultipleLayers", Shape::Bool, 1),
        Field("maxCombinedImageSamplerDescriptorCount", Shape::U32, 1),
        Field("fragmentShadingRateClampCombinerInputs", Shape::Bool, 1),
        Field("defaultRobustnessStorageBuffers", Shape::Word, 1),
        Field("defaultRobustnessUniformBuffers", Shape::Word, 1),
        Field("defaultRobustnessVertexInputs", Shape::Word, 1),
        Field("defaultRobustnessImages", Shape::Word, 1),
        Field("copySrcLayoutCount", Shape::U32, 1),
        Field("pCopySrcLayouts", Shape::Opaque, 1),
        Field("copyDstLayoutCount", Shape::U32, 1),
        Field("pCopyDstLayouts", Shape::Opaque, 1),
        Field("optimalTilingLayoutUUID", Shape::Byte, 16),
        Field("identicalMemoryTypeRequirements", Shape::Bool, 1),
    ],
};
static DEVICE_VULKAN_MEMORY_MODEL_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceVulkanMemoryModelFeatures",
    providers: &[Core(1, 2)],
    defined_as: "VkPhysicalDeviceVulkanMemoryModelFeatures",
    has_features: true,
    structure_type: 1000211000,
    fields: &[
        Field("vulkanMemoryModel", Shape::Bool, 1),
        Field("vulkanMemoryModelDeviceScope", Shape::Bool, 1),
        Field("vulkanMemoryModelAvailabilityVisibilityChains", Shape::Bool, 1),
    ],
};
static DEVICE_VULKAN_MEMORY_MODEL_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceVulkanMemoryModelFeaturesKHR",
    providers: &[Extension("VK_KHR_vulkan_memory_model")],
    ..DEVICE_VULKAN_MEMORY_MODEL_FEATURES
};
static DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR",
    providers: &[Extension("VK_KHR_workgroup_memory_explicit_layout")],
    defined_as: "VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR",
    has_features: true,
    structure_type: 1000336000,
    fields: &[
        Field("workgroupMemoryExplicitLayout", Shape::Bool, 1),
        Field("workgroupMemoryExplicitLayoutScalarBlockLayout", Shape::Bool, 1),
        Field("workgroupMemoryExplicitLayout8BitAccess", Shape::Bool, 1),
        Field("workgroupMemoryExplicitLayout16BitAccess", Shape::Bool, 1),
    ],
};
static DEVICE_YCBCR2_PLANE444_FORMATS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceYcbcr2Plane444FormatsFeaturesEXT",
    providers: &[Extension("VK_EXT_ycbcr_2plane_444_formats")],
    defined_as: "VkPhysicalDeviceYcbcr2Plane444FormatsFeaturesEXT",
    has_features: true,
    structure_type: 1000330000,
    fields: &[Field("ycbcr2plane444Formats", Shape::Bool, 1)],
};
static DEVICE_YCBCR_DEGAMMA_FEATURES_QCOM: Structure = Structure {
    name: "VkPhysicalDeviceYcbcrDegammaFeaturesQCOM",
    providers: &[Extension("VK_QCOM_ycbcr_degamma")],
    defined_as: "VkPhysicalDeviceYcbcrDegammaFeaturesQCOM",
    has_features: true,
    structure_type: 1000520000,
    fields: &[Field("ycbcrDegamma", Shape::Bool, 1)],
};
static DEVICE_YCBCR_IMAGE_ARRAYS_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceYcbcrImageArraysFeaturesEXT",
    providers: &[Extension("VK_EXT_ycbcr_image_arrays")],
    defined_as: "VkPhysicalDeviceYcbcrImageArraysFeaturesEXT",
    has_features: true,
    structure_type: 1000252000,
    fields: &[Field("ycbcrImageArrays", Shape::Bool, 1)],
};
static DEVICE_ZERO_INITIALIZE_DEVICE_MEMORY_FEATURES_EXT: Structure = Structure {
    name: "VkPhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT",
    providers: &[Extension("VK_EXT_zero_initialize_device_memory")],
    defined_as: "VkPhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT",
    has_features: true,
    structure_type: 1000620000,
    fields: &[Field("zeroInitializeDeviceMemory", Shape::Bool, 1)],
};
static DEVICE_ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES: Structure = Structure {
    name: "VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures",
    providers: &[Core(1, 3)],
    defined_as: "VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures",
    has_features: true,
    structure_type: 1000325000,
    fields: &[Field("shaderZeroInitializeWorkgroupMemory", Shape::Bool, 1)],
};
static DEVICE_ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES_KHR: Structure = Structure {
    name: "VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeaturesKHR",
    providers: &[Extension("VK_KHR_zero_initialize_workgroup_memory")],
    ..DEVICE_ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES
};
pub(crate) const VK_SHADER_STAGE_ALL: Flag = Flag("VK_SHADER_STAGE_ALL", 0x7fffffff);
pub(crate) const VK_SHADER_STAGE_ALL_GRAPHICS: Flag = Flag("VK_SHADER_STAGE_ALL_GRAPHICS", 0x1f);
pub(crate) const VK_SHADER_STAGE_ANY_HIT_BIT_KHR: Flag =
    Flag("VK_SHADER_STAGE_ANY_HIT_BIT_KHR", 0x200);
pub(crate) const VK_SHADER_STAGE_ANY_HIT_BIT_NV: Flag =
    Flag("VK_SHADER_STAGE_ANY_HIT_BIT_NV", 0x200);
pub(crate) const VK_SHADER_STAGE_CALLABLE_BIT_KHR: Flag =
    Flag("VK_SHADER_STAGE_CALLABLE_BIT_KHR", 0x2000);
pub(crate) const VK_SHADER_STAGE_CALLABLE_BIT_NV: Flag =
    Flag("VK_SHADER_STAGE_CALLABLE_BIT_NV", 0x2000);
pub(crate) const VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR: Flag =
    Flag("VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR", 0x400);
pub(crate) const VK_SHADER_STAGE_CLOSEST_HIT_BIT_NV: Flag =
    Flag("VK_SHADER_STAGE_CLOSEST_HIT_BIT_NV", 0x400);
pub(crate) const VK_SHADER_STAGE_CLUSTER_CULLING_BIT_HUAWEI: Flag =
    Flag("VK_SHADER_STAGE_CLUSTER_CULLING_BIT_HUAWEI", 0x80000);
pub(crate) const VK_SHADER_STAGE_COMPUTE_BIT: Flag = Flag("VK_SHADER_STAGE_COMPUTE_BIT", 0x20);
pub(crate) const VK_SHADER_STAGE_FRAGMENT_BIT: Flag = Flag("VK_SHADER_STAGE_FRAGMENT_BIT", 0x10);
pub(crate) const VK_SHADER_STAGE_GEOMETRY_BIT: Flag = Flag("VK_SHADER_STAGE_GEOMETRY_BIT", 0x8);
pub(crate) const VK_SHADER_STAGE_INTERSECTION_BIT_KHR: Flag =
    Flag("VK_SHADER_STAGE_INTERSECTION_BIT_KHR", 0x1000);
pub(crate) const VK_SHADER_STAGE_INTERSECTION_BIT_NV: Flag =
    Flag("VK_SHADER_STAGE_INTERSECTION_BIT_NV", 0x1000);
pub(crate) const VK_SHADER_STAGE_MESH_BIT_EXT: Flag = Flag("VK_SHADER_STAGE_MESH_BIT_EXT", 0x80);
pub(crate) const VK_SHADER_STAGE_MESH_BIT_NV: Flag = Flag("VK_SHADER_STAGE_MESH_BIT_NV", 0x80);
pub(crate) const VK_SHADER_STAGE_MISS_BIT_KHR: Flag = Flag("VK_SHADER_STAGE_MISS_BIT_KHR", 0x800);
pub(crate) const VK_SHADER_STAGE_MISS_BIT_NV: Flag = Flag("VK_SHADER_STAGE_MISS_BIT_NV", 0x800);
pub(crate) const VK_SHADER_STAGE_RAYGEN_BIT_KHR: Flag =
    Flag("VK_SHADER_STAGE_RAYGEN_BIT_KHR", 0x100);
pub(crate) const VK_SHADER_STAGE_RAYGEN_BIT_NV: Flag = Flag("VK_SHADER_STAGE_RAYGEN_BIT_NV", 0x100);
pub(crate) const VK_SHADER_STAGE_RESERVED_15_BIT_NV: Flag =
    Flag("VK_SHADER_STAGE_RESERVED_15_BIT_NV", 0x8000);
pub(crate) const VK_SHADER_STAGE_RESERVED_16_BIT_HUAWEI: Flag =
    Flag("VK_SHADER_STAGE_RESERVED_16_BIT_HUAWEI", 0x10000);
pub(crate) const VK_SHADER_STAGE_SUBPASS_SHADING_BIT_HUAWEI: Flag =
    Flag("VK_SHADER_STAGE_SUBPASS_SHADING_BIT_HUAWEI", 0x4000);
pub(crate) const VK_SHADER_STAGE_TASK_BIT_EXT: Flag = Flag("VK_SHADER_STAGE_TASK_BIT_EXT", 0x40);
pub(crate) const VK_SHADER_STAGE_TASK_BIT_NV: Flag = Flag("VK_SHADER_STAGE_TASK_BIT_NV", 0x40);
pub(crate) const VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT: Flag =
    Flag("VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT", 0x2);
pub(crate) const VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT: Flag =
    Flag("VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT", 0x4);
pub(crate) const VK_SHADER_STAGE_VERTEX_BIT: Flag = Flag("VK_SHADER_STAGE_VERTEX_BIT", 0x1);
pub(crate) const VK_SUBGROUP_FEATURE_ARITHMETIC_BIT: Flag =
    Flag("VK_SUBGROUP_FEATURE_ARITHMETIC_BIT", 0x4);
pub(crate) const VK_SUBGROUP_FEATURE_BALLOT_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_BALLOT_BIT", 0x8);
pub(crate) const VK_SUBGROUP_FEATURE_BASIC_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_BASIC_BIT", 0x1);
pub(crate) const VK_SUBGROUP_FEATURE_CLUSTERED_BIT: Flag =
    Flag("VK_SUBGROUP_FEATURE_CLUSTERED_BIT", 0x40);
pub(crate) const VK_SUBGROUP_FEATURE_PARTITIONED_BIT_EXT: Flag =
    Flag("VK_SUBGROUP_FEATURE_PARTITIONED_BIT_EXT", 0x100);
pub(crate) const VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV: Flag =
    Flag("VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV", 0x100);
pub(crate) const VK_SUBGROUP_FEATURE_QUAD_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_QUAD_BIT", 0x80);
pub(crate) const VK_SUBGROUP_FEATURE_ROTATE_BIT: Flag =
    Flag("VK_SUBGROUP_FEATURE_ROTATE_BIT", 0x200);
pub(crate) const VK_SUBGROUP_FEATURE_ROTATE_BIT_KHR: Flag =
    Flag("VK_SUBGROUP_FEATURE_ROTATE_BIT_KHR", 0x200);
pub(crate) const VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT: Flag =
    Flag("VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT", 0x400);
pub(crate) const VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT_KHR: Flag =
    Flag("VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT_KHR", 0x400);
pub(crate) const VK_SUBGROUP_FEATURE_SHUFFLE_BIT: Flag =
    Flag("VK_SUBGROUP_FEATURE_SHUFFLE_BIT", 0x10);
pub(crate) const VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT: Flag =
    Flag("VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT", 0x20);
pub(crate) const VK_SUBGROUP_FEATURE_VOTE_BIT: Flag = Flag("VK_SUBGROUP_FEATURE_VOTE_BIT", 0x2);
pub(crate) const VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY: Flag =
    Flag("VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY", 0x1);
pub(crate) const VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY_KHR: Flag =
    Flag("VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY_KHR", 0x1);
pub(crate) const VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL: Flag =
    Flag("VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL", 0x2);
pub(crate) const VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL_KHR: Flag =
    Flag("VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL_KHR", 0x2);
pub(crate) const VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE: Flag =
    Flag("VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE", 0x4);
pub(crate) const VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE_KHR: Flag =
    Flag("VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE_KHR", 0x4);
pub(crate) static COMPUTE_FULL_SUBGROUPS: &[Route] = &[
    Route(Core(1, 3), Feature(&DEVICE_VULKAN13_FEATURES, "computeFullSubgroups", 8)),
    Route(
        Extension("VK_EXT_subgroup_size_control"),
        Feature(&DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES_EXT, "computeFullSubgroups", 1),
    ),
];
pub(crate) static COOPERATIVE_MATRIX_SUPPORTED_STAGES: &[Route] = &[Route(
    Extension("VK_KHR_cooperative_matrix"),
    Property(
        "VkPhysicalDeviceCooperativeMatrixPropertiesKHR",
        "cooperativeMatrixSupportedStages",
        VK_TRUE,
    ),
)];
pub(crate) static COOPERATIVE_MATRIX_SUPPORTED_STAGES_NV: &[Route] = &[Route(
    Extension("VK_NV_cooperative_matrix"),
    Property(
        "VkPhysicalDeviceCooperativeMatrixPropertiesNV",
        "cooperativeMatrixSupportedStages",
        VK_TRUE,
    ),
)];
pub(crate) static COOPERATIVE_MATRIX_WORKGROUP_SCOPE_NV: &[Route] = &[Route(
    Extension("VK_NV_cooperative_matrix2"),
    Feature(&DEVICE_COOPERATIVE_MATRIX2_FEATURES_NV, "cooperativeMatrixWorkgroupScope", 0),
)];
pub(crate) static COOPERATIVE_VECTOR_SUPPORTED_STAGES_NV: &[Route] = &[Route(
    Extension("VK_NV_cooperative_vector"),
    Property(
        "VkPhysicalDeviceCooperativeVectorPropertiesNV",
        "cooperativeVectorSupportedStages",
        VK_TRUE,
    ),
)];
pub(crate) static COOPERATIVE_VECTOR_TRAINING_FLOAT16_ACCUMULATION_NV: &[Route] = &[Route(
    Extension("VK_NV_cooperative_vector"),
    Property(
        "VkPhysicalDeviceCooperativeVectorPropertiesNV",
        "cooperativeVectorTrainingFloat16Accumulation",
        VK_TRUE,
    ),
)];
pub(crate) static COOPERATIVE_VECTOR_TRAINING_FLOAT32_ACCUMULATION_NV: &[Route] = &[Route(
    Extension("VK_NV_cooperative_vector"),
    Property(
        "VkPhysicalDeviceCooperativeVectorPropertiesNV",
        "cooperativeVectorTrainingFloat32Accumulation",
        VK_TRUE,
    ),
)];
pub(crate) static DENORM_BEHAVIOR_INDEPENDENCE: &[Route] = &[
    Route(
        Core(1, 2),
        Property("VkPhysicalDeviceVulkan12Properties", "denormBehaviorIndependence", VK_TRUE),
    ),
    Route(
        Extension("VK_KHR_shader_float_controls"),
        Property(
            "VkPhysicalDeviceFloatControlsPropertiesKHR",
            "denormBehaviorIndependence",
            VK_TRUE,
        ),
    ),
];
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
pub(crate) static DESCRIPTOR_INDEXING: &[Route] =
    &[Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "descriptorIndexing", 9))];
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
pub(crate) static MAINTENANCE5: &[Route] = &[
    Route(Core(1, 4), Feature(&DEVICE_VULKAN14_FEATURES, "maintenance5", 15)),
    Route(
        Extension("VK_KHR_maintenance5"),
        Feature(&DEVICE_MAINTENANCE5_FEATURES_KHR, "maintenance5", 0),
    ),
];
pub(crate) static MAINTENANCE7: &[Route] = &[Route(
    Extension("VK_KHR_maintenance7"),
    Feature(&DEVICE_MAINTENANCE7_FEATURES_KHR, "maintenance7", 0),
)];
pub(crate) static MAINTENANCE8: &[Route] = &[Route(
    Extension("VK_KHR_maintenance8"),
    Feature(&DEVICE_MAINTENANCE8_FEATURES_KHR, "maintenance8", 0),
)];
pub(crate) static MAINTENANCE9: &[Route] = &[Route(
    Extension("VK_KHR_maintenance9"),
    Feature(&DEVICE_MAINTENANCE9_FEATURES_KHR, "maintenance9", 0),
)];
pub(crate) static MESH_AND_TASK_SHADER_DERIVATIVES: &[Route] = &[Route(
    Extension("VK_KHR_compute_shader_derivatives"),
    Property(
        "VkPhysicalDeviceComputeShaderDerivativesPropertiesKHR",
        "meshAndTaskShaderDerivatives",
        VK_TRUE,
    ),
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
pub(crate) static PRIMITIVE_FRAGMENT_SHADING_RATE_MESH_SHADER: &[Route] = &[Route(
    Extension("VK_EXT_mesh_shader"),
    Feature(&DEVICE_MESH_SHADER_FEATURES_EXT, "primitiveFragmentShadingRateMeshShader", 3),
)];
pub(crate) static PRIMITIVE_FRAGMENT_SHADING_RATE_WITH_MULTIPLE_VIEWPORTS: &[Route] = &[Route(
    Extension("VK_KHR_fragment_shading_rate"),
    Property(
        "VkPhysicalDeviceFragmentShadingRatePropertiesKHR",
        "primitiveFragmentShadingRateWithMultipleViewports",
        VK_TRUE,
    ),
)];
pub(crate) static REQUIRED_SUBGROUP_SIZE_STAGES: &[Route] = &[
    Route(
        Core(1, 3),
        Property("VkPhysicalDeviceVulkan13Properties", "requiredSubgroupSizeStages", VK_TRUE),
    ),
    Route(
        Extension("VK_EXT_subgroup_size_control"),
        Property(
            "VkPhysicalDeviceSubgroupSizeControlPropertiesEXT",
            "requiredSubgroupSizeStages",
            VK_TRUE,
        ),
    ),
];
pub(crate) static ROBUST_BUFFER_ACCESS_UPDATE_AFTER_BIND: &[Route] = &[
    Route(
        Core(1, 2),
        Property(
            "VkPhysicalDeviceVulkan12Properties",
            "robustBufferAccessUpdateAfterBind",
            VK_TRUE,
        ),
    ),
    Route(
        Extension("VK_EXT_descriptor_indexing"),
        Property(
            "VkPhysicalDeviceDescriptorIndexingPropertiesEXT",
            "robustBufferAccessUpdateAfterBind",
            VK_TRUE,
        ),
    ),
];
pub(crate) static ROUNDING_MODE_INDEPENDENCE: &[Route] = &[
    Route(
        Core(1, 2),
        Property("VkPhysicalDeviceVulkan12Properties", "roundingModeIndependence", VK_TRUE),
    ),
    Route(
        Extension("VK_KHR_shader_float_controls"),
        Property("VkPhysicalDeviceFloatControlsPropertiesKHR", "roundingModeIndependence", VK_TRUE),
    ),
];
pub(crate) static SCALAR_BLOCK_LAYOUT: &[Route] = &[
    Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "scalarBlockLayout", 31)),
    Route(
        Extension("VK_EXT_scalar_block_layout"),
        Feature(&DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES_EXT, "scalarBlockLayout", 0),
    ),
];
pub(crate) static SHADER64_BIT_INDEXING: &[Route] = &[Route(
    Extension("VK_EXT_shader_64bit_indexing"),
    Feature(&DEVICE_SHADER64_BIT_INDEXING_FEATURES_EXT, "shader64BitIndexing", 0),
)];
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
pub(crate) static SHADER_IMAGE_GATHER_EXTENDED: &[Route] =
    &[Route(Core(1, 0), Feature(&DEVICE_FEATURES, "shaderImageGatherExtended", 28))];
pub(crate) static SHADER_IMAGE_INT64_ATOMICS: &[Route] = &[Route(
    Extension("VK_EXT_shader_image_atomic_int64"),
    Feature(&DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT, "shaderImageInt64Atomics", 0),
)];
pub(crate) static SHADER_MESH_ENQUEUE: &[Route] = &[Route(
    Extension("VK_AMDX_shader_enqueue"),
    Feature(&DEVICE_SHADER_ENQUEUE_FEATURES_AMDX, "shaderMeshEnqueue", 1),
)];
pub(crate) static SHADER_RELAXED_EXTENDED_INSTRUCTION: &[Route] = &[Route(
    Extension("VK_KHR_shader_relaxed_extended_instruction"),
    Feature(
        &DEVICE_SHADER_RELAXED_EXTENDED_INSTRUCTION_FEATURES_KHR,
        "shaderRelaxedExtendedInstruction",
        0,
    ),
)];
pub(crate) static SHADER_SAMPLE_RATE_INTERPOLATION_FUNCTIONS: &[Route] = &[Route(
    Extension("VK_KHR_portability_subset"),
    Feature(&DEVICE_PORTABILITY_SUBSET_FEATURES_KHR, "shaderSampleRateInterpolationFunctions", 10),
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
pub(crate) static SHADER_TENSOR_SUPPORTED_STAGES: &[Route] = &[Route(
    Extension("VK_ARM_tensors"),
    Property("VkPhysicalDeviceTensorPropertiesARM", "shaderTensorSupportedStages", VK_TRUE),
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
pub(crate) static SUBGROUP_BROADCAST_DYNAMIC_ID: &[Route] =
    &[Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "subgroupBroadcastDynamicId", 46))];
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
pub(crate) static SUBGROUP_SIZE_CONTROL: &[Route] = &[
    Route(Core(1, 3), Feature(&DEVICE_VULKAN13_FEATURES, "subgroupSizeControl", 7)),
    Route(
        Extension("VK_EXT_subgroup_size_control"),
        Feature(&DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES_EXT, "subgroupSizeControl", 0),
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
pub(crate) static TESSELLATION_ISOLINES: &[Route] = &[Route(
    Extension("VK_KHR_portability_subset"),
    Feature(&DEVICE_PORTABILITY_SUBSET_FEATURES_KHR, "tessellationIsolines", 11),
)];
pub(crate) static TESSELLATION_POINT_MODE: &[Route] = &[Route(
    Extension("VK_KHR_portability_subset"),
    Feature(&DEVICE_PORTABILITY_SUBSET_FEATURES_KHR, "tessellationPointMode", 12),
)];
pub(crate) static TILE_SHADING_ATOMIC_OPS: &[Route] = &[Route(
    Extension("VK_QCOM_tile_shading"),
    Feature(&DEVICE_TILE_SHADING_FEATURES_QCOM, "tileShadingAtomicOps", 12),
)];
pub(crate) static TILE_SHADING_FRAGMENT_STAGE: &[Route] = &[Route(
    Extension("VK_QCOM_tile_shading"),
    Feature(&DEVICE_TILE_SHADING_FEATURES_QCOM, "tileShadingFragmentStage", 1),
)];
pub(crate) static TILE_SHADING_IMAGE_PROCESSING: &[Route] = &[Route(
    Extension("VK_QCOM_tile_shading"),
    Feature(&DEVICE_TILE_SHADING_FEATURES_QCOM, "tileShadingImageProcessing", 13),
)];
pub(crate) static TRANSFORM_FEEDBACK_STREAMS_LINES_TRIANGLES: &[Route] = &[Route(
    Extension("VK_EXT_transform_feedback"),
    Property(
        "VkPhysicalDeviceTransformFeedbackPropertiesEXT",
        "transformFeedbackStreamsLinesTriangles",
        VK_TRUE,
    ),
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
pub(crate) static VULKAN_MEMORY_MODEL: &[Route] = &[
    Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "vulkanMemoryModel", 41)),
    Route(
        Extension("VK_KHR_vulkan_memory_model"),
        Feature(&DEVICE_VULKAN_MEMORY_MODEL_FEATURES_KHR, "vulkanMemoryModel", 0),
    ),
];
pub(crate) static VULKAN_MEMORY_MODEL_DEVICE_SCOPE: &[Route] = &[
    Route(Core(1, 2), Feature(&DEVICE_VULKAN12_FEATURES, "vulkanMemoryModelDeviceScope", 42)),
    Route(
        Extension("VK_KHR_vulkan_memory_model"),
        Feature(&DEVICE_VULKAN_MEMORY_MODEL_FEATURES_KHR, "vulkanMemoryModelDeviceScope", 1),
    ),
];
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

/// By name, ascending.
pub(crate) static STRUCTS: &[&Structure] = &[
    &DEVICE16_BIT_STORAGE_FEATURES,
    &DEVICE16_BIT_STORAGE_FEATURES_KHR,
    &DEVICE4444_FORMATS_FEATURES_EXT,
    &DEVICE8_BIT_STORAGE_FEATURES,
    &DEVICE8_BIT_STORAGE_FEATURES_KHR,
    &DEVICE_ASTC_DECODE_FEATURES_EXT,
    &DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR,
    &DEVICE_ACCELERATION_STRUCTURE_PROPERTIES_KHR,
    &DEVICE_ADDRESS_BINDING_REPORT_FEATURES_EXT,
    &DEVICE_AMIGO_PROFILING_FEATURES_SEC,
    &DEVICE_ANTI_LAG_FEATURES_AMD,
    &DEVICE_ATTACHMENT_FEEDBACK_LOOP_DYNAMIC_STATE_FEATURES_EXT,
    &DEVICE_ATTACHMENT_FEEDBACK_LOOP_LAYOUT_FEATURES_EXT,
    &DEVICE_BLEND_OPERATION_ADVANCED_FEATURES_EXT,
    &DEVICE_BLEND_OPERATION_ADVANCED_PROPERTIES_EXT,
    &DEVICE_BORDER_COLOR_SWIZZLE_FEATURES_EXT,
    &DEVICE_BUFFER_ADDRESS_FEATURES_EXT,
    &DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES,
    &DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES_EXT,
    &DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES_KHR,
    &DEVICE_CLUSTER_ACCELERATION_STRUCTURE_FEATURES_NV,
    &DEVICE_CLUSTER_ACCELERATION_STRUCTURE_PROPERTIES_NV,
    &DEVICE_CLUSTER_CULLING_SHADER_FEATURES_HUAWEI,
    &DEVICE_CLUSTER_CULLING_SHADER_PROPERTIES_HUAWEI,
    &DEVICE_COHERENT_MEMORY_FEATURES_AMD,
    &DEVICE_COLOR_WRITE_ENABLE_FEATURES_EXT,
    &DEVICE_COMMAND_BUFFER_INHERITANCE_FEATURES_NV,
    &DEVICE_COMPUTE_OCCUPANCY_PRIORITY_FEATURES_NV,
    &DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR,
    &DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_NV,
    &DEVICE_COMPUTE_SHADER_DERIVATIVES_PROPERTIES_KHR,
    &DEVICE_CONDITIONAL_RENDERING_FEATURES_EXT,
    &DEVICE_CONSERVATIVE_RASTERIZATION_PROPERTIES_EXT,
    &DEVICE_COOPERATIVE_MATRIX2_FEATURES_NV,
    &DEVICE_COOPERATIVE_MATRIX2_PROPERTIES_NV,
    &DEVICE_COOPERATIVE_MATRIX_CONVERSION_FEATURES_QCOM,
    &DEVICE_COOPERATIVE_MATRIX_DECODE_VECTOR_FEATURES_NV,
    &DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR,
    &DEVICE_COOPERATIVE_MATRIX_FEATURES_NV,
    &DEVICE_COOPERATIVE_MATRIX_MAINTENANCE1_FEATURES_EXT,
    &DEVICE_COOPERATIVE_MATRIX_PROPERTIES_KHR,
    &DEVICE_COOPERATIVE_MATRIX_PROPERTIES_NV,
    &DEVICE_COOPERATIVE_VECTOR_FEATURES_NV,
    &DEVICE_COOPERATIVE_VECTOR_PROPERTIES_NV,
    &DEVICE_COPY_MEMORY_INDIRECT_FEATURES_KHR,
    &DEVICE_COPY_MEMORY_INDIRECT_FEATURES_NV,
    &DEVICE_COPY_MEMORY_INDIRECT_PROPERTIES_KHR,
    &DEVICE_COPY_MEMORY_INDIRECT_PROPERTIES_NV,
    &DEVICE_CORNER_SAMPLED_IMAGE_FEATURES_NV,
    &DEVICE_COVERAGE_REDUCTION_MODE_FEATURES_NV,
    &DEVICE_CUBIC_CLAMP_FEATURES_QCOM,
    &DEVICE_CUBIC_WEIGHTS_FEATURES_QCOM,
    &DEVICE_CUDA_KERNEL_LAUNCH_FEATURES_NV,
    &DEVICE_CUDA_KERNEL_LAUNCH_PROPERTIES_NV,
    &DEVICE_CUSTOM_BORDER_COLOR_FEATURES_EXT,
    &DEVICE_CUSTOM_BORDER_COLOR_PROPERTIES_EXT,
    &DEVICE_CUSTOM_RESOLVE_FEATURES_EXT,
    &DEVICE_DATA_GRAPH_FEATURES_ARM,
    &DEVICE_DATA_GRAPH_MODEL_FEATURES_QCOM,
    &DEVICE_DATA_GRAPH_NEURAL_ACCELERATOR_STATISTICS_FEATURES_ARM,
    &DEVICE_DATA_GRAPH_OPTICAL_FLOW_FEATURES_ARM,
    &DEVICE_DEDICATED_ALLOCATION_IMAGE_ALIASING_FEATURES_NV,
    &DEVICE_DENSE_GEOMETRY_FORMAT_FEATURES_AMDX,
    &DEVICE_DEPTH_BIAS_CONTROL_FEATURES_EXT,
    &DEVICE_DEPTH_CLAMP_CONTROL_FEATURES_EXT,
    &DEVICE_DEPTH_CLAMP_ZERO_ONE_FEATURES_EXT,
    &DEVICE_DEPTH_CLAMP_ZERO_ONE_FEATURES_KHR,
    &DEVICE_DEPTH_CLIP_CONTROL_FEATURES_EXT,
    &DEVICE_DEPTH_CLIP_ENABLE_FEATURES_EXT,
    &DEVICE_DEPTH_STENCIL_RESOLVE_PROPERTIES,
    &DEVICE_DEPTH_STENCIL_RESOLVE_PROPERTIES_KHR,
    &DEVICE_DESCRIPTOR_BUFFER_DENSITY_MAP_PROPERTIES_EXT,
    &DEVICE_DESCRIPTOR_BUFFER_FEATURES_EXT,
    &DEVICE_DESCRIPTOR_BUFFER_PROPERTIES_EXT,
    &DEVICE_DESCRIPTOR_BUFFER_TENSOR_FEATURES_ARM,
    &DEVICE_DESCRIPTOR_BUFFER_TENSOR_PROPERTIES_ARM,
    &DEVICE_DESCRIPTOR_HEAP_FEATURES_EXT,
    &DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT,
    &DEVICE_DESCRIPTOR_HEAP_TENSOR_PROPERTIES_ARM,
    &DEVICE_DESCRIPTOR_INDEXING_FEATURES,
    &DEVICE_DESCRIPTOR_INDEXING_FEATURES_EXT,
    &DEVICE_DESCRIPTOR_INDEXING_PROPERTIES,
    &DEVICE_DESCRIPTOR_INDEXING_PROPERTIES_EXT,
    &DEVICE_DESCRIPTOR_POOL_OVERALLOCATION_FEATURES_NV,
    &DEVICE_DESCRIPTOR_SET_HOST_MAPPING_FEATURES_VALVE,
    &DEVICE_DEVICE_ADDRESS_COMMANDS_FEATURES_KHR,
    &DEVICE_DEVICE_GENERATED_COMMANDS_COMPUTE_FEATURES_NV,
    &DEVICE_DEVICE_GENERATED_COMMANDS_FEATURES_EXT,
    &DEVICE_DEVICE_GENERATED_COMMANDS_FEATURES_NV,
    &DEVICE_DEVICE_GENERATED_COMMANDS_PROPERTIES_EXT,
    &DEVICE_DEVICE_GENERATED_COMMANDS_PROPERTIES_NV,
    &DEVICE_DEVICE_MEMORY_REPORT_FEATURES_EXT,
    &DEVICE_DIAGNOSTICS_CONFIG_FEATURES_NV,
    &DEVICE_DISCARD_RECTANGLE_PROPERTIES_EXT,
    &DEVICE_DISPLACEMENT_MICROMAP_FEATURES_NV,
    &DEVICE_DISPLACEMENT_MICROMAP_PROPERTIES_NV,
    &DEVICE_DRIVER_PROPERTIES,
    &DEVICE_DRIVER_PROPERTIES_KHR,
    &DEVICE_DRM_PROPERTIES_EXT,
    &DEVICE_DYNAMIC_RENDERING_FEATURES,
    &DEVICE_DYNAMIC_RENDERING_FEATURES_KHR,
    &DEVICE_DYNAMIC_RENDERING_LOCAL_READ_FEATURES,
    &DEVICE_DYNAMIC_RENDERING_LOCAL_READ_FEATURES_KHR,
    &DEVICE_DYNAMIC_RENDERING_UNUSED_ATTACHMENTS_FEATURES_EXT,
    &DEVICE_ELAPSED_TIMER_QUERY_FEATURES_QCOM,
    &DEVICE_EXCLUSIVE_SCISSOR_FEATURES_NV,
    &DEVICE_EXTENDED_DYNAMIC_STATE2_FEATURES_EXT,
    &DEVICE_EXTENDED_DYNAMIC_STATE3_FEATURES_EXT,
    &DEVICE_EXTENDED_DYNAMIC_STATE3_PROPERTIES_EXT,
    &DEVICE_EXTENDED_DYNAMIC_STATE_FEATURES_EXT,
    &DEVICE_EXTENDED_FLAGS_FEATURES_KHR,
    &DEVICE_EXTENDED_SPARSE_ADDRESS_SPACE_FEATURES_NV,
    &DEVICE_EXTENDED_SPARSE_ADDRESS_SPACE_PROPERTIES_NV,
    &DEVICE_EXTERNAL_COMPUTE_QUEUE_PROPERTIES_NV,
    &DEVICE_EXTERNAL_FORMAT_RESOLVE_FEATURES_ANDROID,
    &DEVICE_EXTERNAL_FORMAT_RESOLVE_PROPERTIES_ANDROID,
    &DEVICE_EXTERNAL_MEMORY_HOST_PROPERTIES_EXT,
    &DEVICE_EXTERNAL_MEMORY_RDMA_FEATURES_NV,
    &DEVICE_EXTERNAL_MEMORY_SCREEN_BUFFER_FEATURES_QNX,
    &DEVICE_FAULT_FEATURES_EXT,
    &DEVICE_FAULT_FEATURES_KHR,
    &DEVICE_FAULT_PROPERTIES_KHR,
    &DEVICE_FEATURES,
    &DEVICE_FEATURES2,
    &DEVICE_FEATURES2_KHR,
    &DEVICE_FLOAT16_INT8_FEATURES_KHR,
    &DEVICE_FLOAT_CONTROLS_PROPERTIES,
    &DEVICE_FLOAT_CONTROLS_PROPERTIES_KHR,
    &DEVICE_FORMAT_PACK_FEATURES_ARM,
    &DEVICE_FRAGMENT_DENSITY_MAP2_FEATURES_EXT,
    &DEVICE_FRAGMENT_DENSITY_MAP2_PROPERTIES_EXT,
    &DEVICE_FRAGMENT_DENSITY_MAP_FEATURES_EXT,
    &DEVICE_FRAGMENT_DENSITY_MAP_LAYERED_FEATURES_VALVE,
    &DEVICE_FRAGMENT_DENSITY_MAP_LAYERED_PROPERTIES_VALVE,
    &DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_FEATURES_EXT,
    &DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_FEATURES_QCOM,
    &DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_PROPERTIES_EXT,
    &DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_PROPERTIES_QCOM,
    &DEVICE_FRAGMENT_DENSITY_MAP_PROPERTIES_EXT,
    &DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR,
    &DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_NV,
    &DEVICE_FRAGMENT_SHADER_BARYCENTRIC_PROPERTIES_KHR,
    &DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT,
    &DEVICE_FRAGMENT_SHADING_RATE_ENUMS_FEATURES_NV,
    &DEVICE_FRAGMENT_SHADING_RATE_ENUMS_PROPERTIES_NV,
    &DEVICE_FRAGMENT_SHADING_RATE_FEATURES_KHR,
    &DEVICE_FRAGMENT_SHADING_RATE_PROPERTIES_KHR,
    &DEVICE_FRAME_BOUNDARY_FEATURES_EXT,
    &DEVICE_GLOBAL_PRIORITY_QUERY_FEATURES,
    &DEVICE_GLOBAL_PRIORITY_QUERY_FEATURES_EXT,
    &DEVICE_GLOBAL_PRIORITY_QUERY_FEATURES_KHR,
    &DEVICE_GPA_FEATURES_AMD,
    &DEVICE_GPA_PROPERTIES2_AMD,
    &DEVICE_GPA_PROPERTIES_AMD,
    &DEVICE_GRAPHICS_PIPELINE_LIBRARY_FEATURES_EXT,
    &DEVICE_GRAPHICS_PIPELINE_LIBRARY_PROPERTIES_EXT,
    &DEVICE_HDR_VIVID_FEATURES_HUAWEI,
    &DEVICE_HOST_IMAGE_COPY_FEATURES,
    &DEVICE_HOST_IMAGE_COPY_FEATURES_EXT,
    &DEVICE_HOST_IMAGE_COPY_PROPERTIES,
    &DEVICE_HOST_IMAGE_COPY_PROPERTIES_EXT,
    &DEVICE_HOST_QUERY_RESET_FEATURES,
    &DEVICE_HOST_QUERY_RESET_FEATURES_EXT,
    &DEVICE_ID_PROPERTIES,
    &DEVICE_ID_PROPERTIES_KHR,
    &DEVICE_IMAGE2_D_VIEW_OF3_D_FEATURES_EXT,
    &DEVICE_IMAGE_ALIGNMENT_CONTROL_FEATURES_MESA,
    &DEVICE_IMAGE_ALIGNMENT_CONTROL_PROPERTIES_MESA,
    &DEVICE_IMAGE_COMPRESSION_CONTROL_FEATURES_EXT,
    &DEVICE_IMAGE_COMPRESSION_CONTROL_SWAPCHAIN_FEATURES_EXT,
    &DEVICE_IMAGE_PROCESSING2_FEATURES_QCOM,
    &DEVICE_IMAGE_PROCESSING2_PROPERTIES_QCOM,
    &DEVICE_IMAGE_PROCESSING3_FEATURES_QCOM,
    &DEVICE_IMAGE_PROCESSING_FEATURES_QCOM,
    &DEVICE_IMAGE_PROCESSING_PROPERTIES_QCOM,
    &DEVICE_IMAGE_ROBUSTNESS_FEATURES,
    &DEVICE_IMAGE_ROBUSTNESS_FEATURES_EXT,
    &DEVICE_IMAGE_SLICED_VIEW_OF3_D_FEATURES_EXT,
    &DEVICE_IMAGE_TILING_CONTROL_FEATURES_EXT,
    &DEVICE_IMAGE_VIEW_MIN_LOD_FEATURES_EXT,
    &DEVICE_IMAGELESS_FRAMEBUFFER_FEATURES,
    &DEVICE_IMAGELESS_FRAMEBUFFER_FEATURES_KHR,
    &DEVICE_INDEX_TYPE_UINT8_FEATURES,
    &DEVICE_INDEX_TYPE_UINT8_FEATURES_EXT,
    &DEVICE_INDEX_TYPE_UINT8_FEATURES_KHR,
    &DEVICE_INHERITED_VIEWPORT_SCISSOR_FEATURES_NV,
    &DEVICE_INLINE_UNIFORM_BLOCK_FEATURES,
    &DEVICE_INLINE_UNIFORM_BLOCK_FEATURES_EXT,
    &DEVICE_INLINE_UNIFORM_BLOCK_PROPERTIES,
    &DEVICE_INLINE_UNIFORM_BLOCK_PROPERTIES_EXT,
    &DEVICE_INTERNALLY_SYNCHRONIZED_QUEUES_FEATURES_KHR,
    &DEVICE_INVOCATION_MASK_FEATURES_HUAWEI,
    &DEVICE_LAYERED_API_PROPERTIES_LIST_KHR,
    &DEVICE_LAYERED_DRIVER_PROPERTIES_MSFT,
    &DEVICE_LEGACY_DITHERING_FEATURES_EXT,
    &DEVICE_LEGACY_VERTEX_ATTRIBUTES_FEATURES_EXT,
    &DEVICE_LEGACY_VERTEX_ATTRIBUTES_PROPERTIES_EXT,
    &DEVICE_LIMITS,
    &DEVICE_LINE_RASTERIZATION_FEATURES,
    &DEVICE_LINE_RASTERIZATION_FEATURES_EXT,
    &DEVICE_LINE_RASTERIZATION_FEATURES_KHR,
    &DEVICE_LINE_RASTERIZATION_PROPERTIES,
    &DEVICE_LINE_RASTERIZATION_PROPERTIES_EXT,
    &DEVICE_LINE_RASTERIZATION_PROPERTIES_KHR,
    &DEVICE_LINEAR_COLOR_ATTACHMENT_FEATURES_NV,
    &DEVICE_MAINTENANCE10_FEATURES_KHR,
    &DEVICE_MAINTENANCE10_PROPERTIES_KHR,
    &DEVICE_MAINTENANCE11_FEATURES_KHR,
    &DEVICE_MAINTENANCE3_PROPERTIES,
    &DEVICE_MAINTENANCE3_PROPERTIES_KHR,
    &DEVICE_MAINTENANCE4_FEATURES,
    &DEVICE_MAINTENANCE4_FEATURES_KHR,
    &DEVICE_MAINTENANCE4_PROPERTIES,
    &DEVICE_MAINTENANCE4_PROPERTIES_KHR,
    &DEVICE_MAINTENANCE5_FEATURES,
    &DEVICE_MAINTENANCE5_FEATURES_KHR,
    &DEVICE_MAINTENANCE5_PROPERTIES,
    &DEVICE_MAINTENANCE5_PROPERTIES_KHR,
    &DEVICE_MAINTENANCE6_FEATURES,
    &DEVICE_MAINTENANCE6_FEATURES_KHR,
    &DEVICE_MAINTENANCE6_PROPERTIES,
    &DEVICE_MAINTENANCE6_PROPERTIES_KHR,
    &DEVICE_MAINTENANCE7_FEATURES_KHR,
    &DEVICE_MAINTENANCE7_PROPERTIES_KHR,
    &DEVICE_MAINTENANCE8_FEATURES_KHR,
    &DEVICE_MAINTENANCE9_FEATURES_KHR,
    &DEVICE_MAINTENANCE9_PROPERTIES_KHR,
    &DEVICE_MAP_MEMORY_PLACED_FEATURES_EXT,
    &DEVICE_MAP_MEMORY_PLACED_PROPERTIES_EXT,
    &DEVICE_MEMORY_DECOMPRESSION_FEATURES_EXT,
    &DEVICE_MEMORY_DECOMPRESSION_FEATURES_NV,
    &DEVICE_MEMORY_DECOMPRESSION_PROPERTIES_EXT,
    &DEVICE_MEMORY_DECOMPRESSION_PROPERTIES_NV,
    &DEVICE_MEMORY_PRIORITY_FEATURES_EXT,
    &DEVICE_MESH_SHADER_FEATURES_EXT,
    &DEVICE_MESH_SHADER_FEATURES_NV,
    &DEVICE_MESH_SHADER_PROPERTIES_EXT,
    &DEVICE_MESH_SHADER_PROPERTIES_NV,
    &DEVICE_MULTI_DRAW_FEATURES_EXT,
    &DEVICE_MULTI_DRAW_PROPERTIES_EXT,
    &DEVICE_MULTISAMPLED_RENDER_TO_SINGLE_SAMPLED_FEATURES_EXT,
    &DEVICE_MULTISAMPLED_RENDER_TO_SWAPCHAIN_FEATURES_EXT,
    &DEVICE_MULTIVIEW_FEATURES,
    &DEVICE_MULTIVIEW_FEATURES_KHR,
    &DEVICE_MULTIVIEW_PER_VIEW_ATTRIBUTES_PROPERTIES_NVX,
    &DEVICE_MULTIVIEW_PER_VIEW_RENDER_AREAS_FEATURES_QCOM,
    &DEVICE_MULTIVIEW_PER_VIEW_VIEWPORTS_FEATURES_QCOM,
    &DEVICE_MULTIVIEW_PROPERTIES,
    &DEVICE_MULTIVIEW_PROPERTIES_KHR,
    &DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_EXT,
    &DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_VALVE,
    &DEVICE_NESTED_COMMAND_BUFFER_FEATURES_EXT,
    &DEVICE_NESTED_COMMAND_BUFFER_PROPERTIES_EXT,
    &DEVICE_NON_SEAMLESS_CUBE_MAP_FEATURES_EXT,
    &DEVICE_OPACITY_MICROMAP_FEATURES_EXT,
    &DEVICE_OPACITY_MICROMAP_FEATURES_KHR,
    &DEVICE_OPACITY_MICROMAP_PROPERTIES_EXT,
    &DEVICE_OPACITY_MICROMAP_PROPERTIES_KHR,
    &DEVICE_OPTICAL_FLOW_FEATURES_NV,
    &DEVICE_OPTICAL_FLOW_PROPERTIES_NV,
    &DEVICE_PCI_BUS_INFO_PROPERTIES_EXT,
    &DEVICE_PAGEABLE_DEVICE_LOCAL_MEMORY_FEATURES_EXT,
    &DEVICE_PARTITIONED_ACCELERATION_STRUCTURE_FEATURES_NV,
    &DEVICE_PARTITIONED_ACCELERATION_STRUCTURE_PROPERTIES_NV,
    &DEVICE_PER_STAGE_DESCRIPTOR_SET_FEATURES_NV,
    &DEVICE_PERFORMANCE_COUNTERS_BY_REGION_FEATURES_ARM,
    &DEVICE_PERFORMANCE_COUNTERS_BY_REGION_PROPERTIES_ARM,
    &DEVICE_PERFORMANCE_QUERY_FEATURES_KHR,
    &DEVICE_PERFORMANCE_QUERY_PROPERTIES_KHR,
    &DEVICE_PIPELINE_BINARY_FEATURES_KHR,
    &DEVICE_PIPELINE_BINARY_PROPERTIES_KHR,
    &DEVICE_PIPELINE_CACHE_INCREMENTAL_MODE_FEATURES_SEC,
    &DEVICE_PIPELINE_CREATION_CACHE_CONTROL_FEATURES,
    &DEVICE_PIPELINE_CREATION_CACHE_CONTROL_FEATURES_EXT,
    &DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR,
    &DEVICE_PIPELINE_LIBRARY_GROUP_HANDLES_FEATURES_EXT,
    &DEVICE_PIPELINE_OPACITY_MICROMAP_FEATURES_ARM,
    &DEVICE_PIPELINE_PROPERTIES_FEATURES_EXT,
    &DEVICE_PIPELINE_PROTECTED_ACCESS_FEATURES,
    &DEVICE_PIPELINE_PROTECTED_ACCESS_FEATURES_EXT,
    &DEVICE_PIPELINE_ROBUSTNESS_FEATURES,
    &DEVICE_PIPELINE_ROBUSTNESS_FEATURES_EXT,
    &DEVICE_PIPELINE_ROBUSTNESS_PROPERTIES,
    &DEVICE_PIPELINE_ROBUSTNESS_PROPERTIES_EXT,
    &DEVICE_POINT_CLIPPING_PROPERTIES,
    &DEVICE_POINT_CLIPPING_PROPERTIES_KHR,
    &DEVICE_PORTABILITY_SUBSET_FEATURES_KHR,
    &DEVICE_PORTABILITY_SUBSET_PROPERTIES_KHR,
    &DEVICE_PRESENT_BARRIER_FEATURES_NV,
    &DEVICE_PRESENT_ID2_FEATURES_KHR,
    &DEVICE_PRESENT_ID_FEATURES_KHR,
    &DEVICE_PRESENT_METERING_FEATURES_NV,
    &DEVICE_PRESENT_MODE_FIFO_LATEST_READY_FEATURES_EXT,
    &DEVICE_PRESENT_MODE_FIFO_LATEST_READY_FEATURES_KHR,
    &DEVICE_PRESENT_TIMING_FEATURES_EXT,
    &DEVICE_PRESENT_WAIT2_FEATURES_KHR,
    &DEVICE_PRESENT_WAIT_FEATURES_KHR,
    &DEVICE_PRIMITIVE_RESTART_INDEX_FEATURES_EXT,
    &DEVICE_PRIMITIVE_TOPOLOGY_LIST_RESTART_FEATURES_EXT,
    &DEVICE_PRIMITIVES_GENERATED_QUERY_FEATURES_EXT,
    &DEVICE_PRIVATE_DATA_FEATURES,
    &DEVICE_PRIVATE_DATA_FEATURES_EXT,
    &DEVICE_PROPERTIES,
    &DEVICE_PROPERTIES2,
    &DEVICE_PROPERTIES2_KHR,
    &DEVICE_PROTECTED_MEMORY_FEATURES,
    &DEVICE_PROTECTED_MEMORY_PROPERTIES,
    &DEVICE_PROVOKING_VERTEX_FEATURES_EXT,
    &DEVICE_PROVOKING_VERTEX_PROPERTIES_EXT,
    &DEVICE_PUSH_CONSTANT_BANK_FEATURES_NV,
    &DEVICE_PUSH_CONSTANT_BANK_PROPERTIES_NV,
    &DEVICE_PUSH_DESCRIPTOR_PROPERTIES,
    &DEVICE_PUSH_DESCRIPTOR_PROPERTIES_KHR,
    &DEVICE_QUEUE_PERF_HINT_FEATURES_QCOM,
    &DEVICE_QUEUE_PERF_HINT_PROPERTIES_QCOM,
    &DEVICE_RGBA10X6_FORMATS_FEATURES_EXT,
    &DEVICE_RASTERIZATION_ORDER_ATTACHMENT_ACCESS_FEATURES_ARM,
    &DEVICE_RASTERIZATION_ORDER_ATTACHMENT_ACCESS_FEATURES_EXT,
    &DEVICE_RAW_ACCESS_CHAINS_FEATURES_NV,
    &DEVICE_RAY_QUERY_FEATURES_KHR,
    &DEVICE_RAY_TRACING_INVOCATION_REORDER_FEATURES_EXT,
    &DEVICE_RAY_TRACING_INVOCATION_REORDER_FEATURES_NV,
    &DEVICE_RAY_TRACING_INVOCATION_REORDER_PROPERTIES_EXT,
    &DEVICE_RAY_TRACING_INVOCATION_REORDER_PROPERTIES_NV,
    &DEVICE_RAY_TRACING_LINEAR_SWEPT_SPHERES_FEATURES_NV,
    &DEVICE_RAY_TRACING_MAINTENANCE1_FEATURES_KHR,
    &DEVICE_RAY_TRACING_MOTION_BLUR_FEATURES_NV,
    &DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR,
    &DEVICE_RAY_TRACING_PIPELINE_PROPERTIES_KHR,
    &DEVICE_RAY_TRACING_POSITION_FETCH_FEATURES_KHR,
    &DEVICE_RAY_TRACING_PROPERTIES_NV,
    &DEVICE_RAY_TRACING_VALIDATION_FEATURES_NV,
    &DEVICE_RELAXED_LINE_RASTERIZATION_FEATURES_IMG,
    &DEVICE_RENDER_PASS_STRIPED_FEATURES_ARM,
    &DEVICE_RENDER_PASS_STRIPED_PROPERTIES_ARM,
    &DEVICE_REPRESENTATIVE_FRAGMENT_TEST_FEATURES_NV,
    &DEVICE_ROBUSTNESS2_FEATURES_EXT,
    &DEVICE_ROBUSTNESS2_FEATURES_KHR,
    &DEVICE_ROBUSTNESS2_PROPERTIES_EXT,
    &DEVICE_ROBUSTNESS2_PROPERTIES_KHR,
    &DEVICE_SAMPLE_LOCATIONS_PROPERTIES_EXT,
    &DEVICE_SAMPLER_FILTER_MINMAX_PROPERTIES,
    &DEVICE_SAMPLER_FILTER_MINMAX_PROPERTIES_EXT,
    &DEVICE_SAMPLER_YCBCR_CONVERSION_FEATURES,
    &DEVICE_SAMPLER_YCBCR_CONVERSION_FEATURES_KHR,
    &DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES,
    &DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES_EXT,
    &DEVICE_SCHEDULING_CONTROLS_DISPATCH_PARAMETERS_PROPERTIES_ARM,
    &DEVICE_SCHEDULING_CONTROLS_FEATURES_ARM,
    &DEVICE_SCHEDULING_CONTROLS_PROPERTIES_ARM,
    &DEVICE_SEPARATE_DEPTH_STENCIL_LAYOUTS_FEATURES,
    &DEVICE_SEPARATE_DEPTH_STENCIL_LAYOUTS_FEATURES_KHR,
    &DEVICE_SHADER64_BIT_INDEXING_FEATURES_EXT,
    &DEVICE_SHADER_ABORT_FEATURES_KHR,
    &DEVICE_SHADER_ABORT_PROPERTIES_KHR,
    &DEVICE_SHADER_ATOMIC_FLOAT16_VECTOR_FEATURES_NV,
    &DEVICE_SHADER_ATOMIC_FLOAT2_FEATURES_EXT,
    &DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT,
    &DEVICE_SHADER_ATOMIC_INT64_FEATURES,
    &DEVICE_SHADER_ATOMIC_INT64_FEATURES_KHR,
    &DEVICE_SHADER_BFLOAT16_FEATURES_KHR,
    &DEVICE_SHADER_CLOCK_FEATURES_KHR,
    &DEVICE_SHADER_CONSTANT_DATA_FEATURES_KHR,
    &DEVICE_SHADER_CORE_BUILTINS_FEATURES_ARM,
    &DEVICE_SHADER_CORE_BUILTINS_PROPERTIES_ARM,
    &DEVICE_SHADER_CORE_PROPERTIES2_AMD,
    &DEVICE_SHADER_CORE_PROPERTIES_AMD,
    &DEVICE_SHADER_CORE_PROPERTIES_ARM,
    &DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES,
    &DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES_EXT,
    &DEVICE_SHADER_DRAW_PARAMETER_FEATURES,
    &DEVICE_SHADER_DRAW_PARAMETERS_FEATURES,
    &DEVICE_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS_FEATURES_AMD,
    &DEVICE_SHADER_ENQUEUE_FEATURES_AMDX,
    &DEVICE_SHADER_ENQUEUE_PROPERTIES_AMDX,
    &DEVICE_SHADER_EXPECT_ASSUME_FEATURES,
    &DEVICE_SHADER_EXPECT_ASSUME_FEATURES_KHR,
    &DEVICE_SHADER_FLOAT16_INT8_FEATURES,
    &DEVICE_SHADER_FLOAT16_INT8_FEATURES_KHR,
    &DEVICE_SHADER_FLOAT8_FEATURES_EXT,
    &DEVICE_SHADER_FLOAT_CONTROLS2_FEATURES,
    &DEVICE_SHADER_FLOAT_CONTROLS2_FEATURES_KHR,
    &DEVICE_SHADER_FMA_FEATURES_KHR,
    &DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT,
    &DEVICE_SHADER_IMAGE_FOOTPRINT_FEATURES_NV,
    &DEVICE_SHADER_INSTRUMENTATION_FEATURES_ARM,
    &DEVICE_SHADER_INSTRUMENTATION_PROPERTIES_ARM,
    &DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES,
    &DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES_KHR,
    &DEVICE_SHADER_INTEGER_DOT_PRODUCT_PROPERTIES,
    &DEVICE_SHADER_INTEGER_DOT_PRODUCT_PROPERTIES_KHR,
    &DEVICE_SHADER_INTEGER_FUNCTIONS2_FEATURES_INTEL,
    &DEVICE_SHADER_LONG_VECTOR_FEATURES_EXT,
    &DEVICE_SHADER_LONG_VECTOR_PROPERTIES_EXT,
    &DEVICE_SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR,
    &DEVICE_SHADER_MIXED_FLOAT_DOT_PRODUCT_FEATURES_VALVE,
    &DEVICE_SHADER_MODULE_IDENTIFIER_FEATURES_EXT,
    &DEVICE_SHADER_MODULE_IDENTIFIER_PROPERTIES_EXT,
    &DEVICE_SHADER_MULTIPLE_WAIT_QUEUES_FEATURES_QCOM,
    &DEVICE_SHADER_MULTIPLE_WAIT_QUEUES_PROPERTIES_QCOM,
    &DEVICE_SHADER_OCP_MICROSCALING_TYPES_FEATURES_EXT,
    &DEVICE_SHADER_OBJECT_FEATURES_EXT,
    &DEVICE_SHADER_OBJECT_PROPERTIES_EXT,
    &DEVICE_SHADER_QUAD_CONTROL_FEATURES_KHR,
    &DEVICE_SHADER_RELAXED_EXTENDED_INSTRUCTION_FEATURES_KHR,
    &DEVICE_SHADER_REPLICATED_COMPOSITES_FEATURES_EXT,
    &DEVICE_SHADER_SM_BUILTINS_FEATURES_NV,
    &DEVICE_SHADER_SM_BUILTINS_PROPERTIES_NV,
    &DEVICE_SHADER_SPLIT_BARRIER_FEATURES_EXT,
    &DEVICE_SHADER_SPLIT_BARRIER_PROPERTIES_EXT,
    &DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES,
    &DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES_KHR,
    &DEVICE_SHADER_SUBGROUP_PARTITIONED_FEATURES_EXT,
    &DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES,
    &DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES_KHR,
    &DEVICE_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW_FEATURES_KHR,
    &DEVICE_SHADER_TERMINATE_INVOCATION_FEATURES,
    &DEVICE_SHADER_TERMINATE_INVOCATION_FEATURES_KHR,
    &DEVICE_SHADER_TILE_IMAGE_FEATURES_EXT,
    &DEVICE_SHADER_TILE_IMAGE_PROPERTIES_EXT,
    &DEVICE_SHADER_UNIFORM_BUFFER_UNSIZED_ARRAY_FEATURES_EXT,
    &DEVICE_SHADER_UNTYPED_POINTERS_FEATURES_KHR,
    &DEVICE_SHADING_RATE_IMAGE_FEATURES_NV,
    &DEVICE_SHADING_RATE_IMAGE_PROPERTIES_NV,
    &DEVICE_SPARSE_PROPERTIES,
    &DEVICE_SUBGROUP_PROPERTIES,
    &DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES,
    &DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES_EXT,
    &DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES,
    &DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES_EXT,
    &DEVICE_SUBPASS_MERGE_FEEDBACK_FEATURES_EXT,
    &DEVICE_SUBPASS_SHADING_FEATURES_HUAWEI,
    &DEVICE_SUBPASS_SHADING_PROPERTIES_HUAWEI,
    &DEVICE_SWAPCHAIN_MAINTENANCE1_FEATURES_EXT,
    &DEVICE_SWAPCHAIN_MAINTENANCE1_FEATURES_KHR,
    &DEVICE_SYNCHRONIZATION2_FEATURES,
    &DEVICE_SYNCHRONIZATION2_FEATURES_KHR,
    &DEVICE_TENSOR_FEATURES_ARM,
    &DEVICE_TENSOR_PROPERTIES_ARM,
    &DEVICE_TEXEL_BUFFER_ALIGNMENT_FEATURES_EXT,
    &DEVICE_TEXEL_BUFFER_ALIGNMENT_PROPERTIES,
    &DEVICE_TEXEL_BUFFER_ALIGNMENT_PROPERTIES_EXT,
    &DEVICE_TEXTURE_COMPRESSION_ASTC3D_FEATURES_EXT,
    &DEVICE_TEXTURE_COMPRESSION_ASTCHDR_FEATURES,
    &DEVICE_TEXTURE_COMPRESSION_ASTCHDR_FEATURES_EXT,
    &DEVICE_THROTTLE_HINT_FEATURES_SEC,
    &DEVICE_TILE_MEMORY_HEAP_FEATURES_QCOM,
    &DEVICE_TILE_MEMORY_HEAP_PROPERTIES_QCOM,
    &DEVICE_TILE_PROPERTIES_FEATURES_QCOM,
    &DEVICE_TILE_SHADING_FEATURES_QCOM,
    &DEVICE_TILE_SHADING_PROPERTIES_QCOM,
    &DEVICE_TIMELINE_SEMAPHORE_FEATURES,
    &DEVICE_TIMELINE_SEMAPHORE_FEATURES_KHR,
    &DEVICE_TIMELINE_SEMAPHORE_PROPERTIES,
    &DEVICE_TIMELINE_SEMAPHORE_PROPERTIES_KHR,
    &DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT,
    &DEVICE_TRANSFORM_FEEDBACK_PROPERTIES_EXT,
    &DEVICE_UNIFIED_IMAGE_LAYOUTS_FEATURES_KHR,
    &DEVICE_UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES,
    &DEVICE_UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES_KHR,
    &DEVICE_VARIABLE_POINTER_FEATURES,
    &DEVICE_VARIABLE_POINTER_FEATURES_KHR,
    &DEVICE_VARIABLE_POINTERS_FEATURES,
    &DEVICE_VARIABLE_POINTERS_FEATURES_KHR,
    &DEVICE_VERTEX_ATTRIBUTE_DIVISOR_FEATURES,
    &DEVICE_VERTEX_ATTRIBUTE_DIVISOR_FEATURES_EXT,
    &DEVICE_VERTEX_ATTRIBUTE_DIVISOR_FEATURES_KHR,
    &DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES,
    &DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES_EXT,
    &DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES_KHR,
    &DEVICE_VERTEX_ATTRIBUTE_ROBUSTNESS_FEATURES_EXT,
    &DEVICE_VERTEX_INPUT_DYNAMIC_STATE_FEATURES_EXT,
    &DEVICE_VIDEO_DECODE_VP9_FEATURES_KHR,
    &DEVICE_VIDEO_ENCODE_AV1_FEATURES_KHR,
    &DEVICE_VIDEO_ENCODE_FEEDBACK2_FEATURES_KHR,
    &DEVICE_VIDEO_ENCODE_INTRA_REFRESH_FEATURES_KHR,
    &DEVICE_VIDEO_ENCODE_QUANTIZATION_MAP_FEATURES_KHR,
    &DEVICE_VIDEO_ENCODE_RGB_CONVERSION_FEATURES_VALVE,
    &DEVICE_VIDEO_MAINTENANCE1_FEATURES_KHR,
    &DEVICE_VIDEO_MAINTENANCE2_FEATURES_KHR,
    &DEVICE_VULKAN11_FEATURES,
    &DEVICE_VULKAN11_PROPERTIES,
    &DEVICE_VULKAN12_FEATURES,
    &DEVICE_VULKAN12_PROPERTIES,
    &DEVICE_VULKAN13_FEATURES,
    &DEVICE_VULKAN13_PROPERTIES,
    &DEVICE_VULKAN14_FEATURES,
    &DEVICE_VULKAN14_PROPERTIES,
    &DEVICE_VULKAN_MEMORY_MODEL_FEATURES,
    &DEVICE_VULKAN_MEMORY_MODEL_FEATURES_KHR,
    &DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR,
    &DEVICE_YCBCR2_PLANE444_FORMATS_FEATURES_EXT,
    &DEVICE_YCBCR_DEGAMMA_FEATURES_QCOM,
    &DEVICE_YCBCR_IMAGE_ARRAYS_FEATURES_EXT,
    &DEVICE_ZERO_INITIALIZE_DEVICE_MEMORY_FEATURES_EXT,
    &DEVICE_ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES,
    &DEVICE_ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES_KHR,
];

/// By name, ascending.
pub(crate) static VULKAN_EXTENSIONS: &[KnownExtension] = &[
    KnownExtension("VK_AMDX_dense_geometry_format", true, None),
    KnownExtension("VK_AMDX_shader_enqueue", true, None),
    KnownExtension("VK_AMD_anti_lag", true, None),
    KnownExtension("VK_AMD_buffer_marker", true, None),
    KnownExtension("VK_AMD_device_coherent_memory", true, None),
    KnownExtension("VK_AMD_display_native_hdr", true, None),
    KnownExtension("VK_AMD_draw_indirect_count", true, None),
    KnownExtension("VK_AMD_gcn_shader", true, None),
    KnownExtension("VK_AMD_gpa_interface", true, None),
    KnownExtension("VK_AMD_gpu_shader_half_float", true, None),
    KnownExtension("VK_AMD_gpu_shader_int16", true, None),
    KnownExtension("VK_AMD_memory_overallocation_behavior", true, None),
    KnownExtension("VK_AMD_mixed_attachment_samples", true, None),
    KnownExtension("VK_AMD_negative_viewport_height", true, None),
    KnownExtension("VK_AMD_pipeline_compiler_control", true, None),
    KnownExtension("VK_AMD_rasterization_order", true, None),
    KnownExtension("VK_AMD_shader_ballot", true, None),
    KnownExtension("VK_AMD_shader_core_properties", true, None),
    KnownExtension("VK_AMD_shader_core_properties2", true, None),
    KnownExtension("VK_AMD_shader_early_and_late_fragment_tests", true, None),
    KnownExtension("VK_AMD_shader_explicit_vertex_parameter", true, None),
    KnownExtension("VK_AMD_shader_fragment_mask", true, None),
    KnownExtension("VK_AMD_shader_image_load_store_lod", true, None),
    KnownExtension("VK_AMD_shader_info", true, None),
    KnownExtension("VK_AMD_shader_trinary_minmax", true, None),
    KnownExtension("VK_AMD_texture_gather_bias_lod", true, None),
    KnownExtension("VK_ANDROID_external_format_resolve", true, None),
    KnownExtension("VK_ANDROID_external_memory_android_hardware_buffer", true, None),
    KnownExtension("VK_ARM_data_graph", true, None),
    KnownExtension("VK_ARM_data_graph_instruction_set_tosa", true, None),
    KnownExtension("VK_ARM_data_graph_neural_accelerator_statistics", true, None),
    KnownExtension("VK_ARM_data_graph_optical_flow", true, None),
    KnownExtension("VK_ARM_format_pack", true, None),
    KnownExtension("VK_ARM_performance_counters_by_region", true, None),
    KnownExtension("VK_ARM_pipeline_opacity_micromap", true, None),
    KnownExtension("VK_ARM_rasterization_order_attachment_access", true, None),
    KnownExtension("VK_ARM_render_pass_striped", true, None),
    KnownExtension("VK_ARM_scheduling_controls", true, None),
    KnownExtension("VK_ARM_shader_core_builtins", true, None),
    KnownExtension("VK_ARM_shader_core_properties", true, None),
    KnownExtension("VK_ARM_shader_instrumentation", true, None),
    KnownExtension("VK_ARM_tensor_controls", true, None),
    KnownExtension("VK_ARM_tensors", true, None),
    KnownExtension("VK_EXT_4444_formats", true, Some((1, 3))),
    KnownExtension("VK_EXT_acquire_drm_display", false, None),
    KnownExtension("VK_EXT_acquire_xlib_display", false, None),
    KnownExtension("VK_EXT_astc_decode_mode", true, None),
    KnownExtension("VK_EXT_attachment_feedback_loop_dynamic_state", true, None),
    KnownExtension("VK_EXT_attachment_feedback_loop_layout", true, None),
    KnownExtension("VK_EXT_blend_operation_advanced", true, None),
    KnownExtension("VK_EXT_border_color_swizzle", true, None),
    KnownExtension("VK_EXT_buffer_device_address", true, None),
    KnownExtension("VK_EXT_calibrated_timestamps", true, None),
    KnownExtension("VK_EXT_color_write_enable", true, None),
    KnownExtension("VK_EXT_conditional_rendering", true, None),
    KnownExtension("VK_EXT_conservative_rasterization", true, None),
    KnownExtension("VK_EXT_cooperative_matrix_maintenance1", true, None),
    KnownExtension("VK_EXT_custom_border_color", true, None),
    KnownExtension("VK_EXT_custom_resolve", true, None),
    KnownExtension("VK_EXT_debug_marker", true, None),
    KnownExtension("VK_EXT_debug_report", false, None),
    KnownExtension("VK_EXT_debug_utils", false, None),
    KnownExtension("VK_EXT_depth_bias_control", true, None),
    KnownExtension("VK_EXT_depth_clamp_control", true, None),
    KnownExtension("VK_EXT_depth_clamp_zero_one", true, None),
    KnownExtension("VK_EXT_depth_clip_control", true, None),
    KnownExtension("VK_EXT_depth_clip_enable", true, None),
    KnownExtension("VK_EXT_depth_range_unrestricted", true, None),
    KnownExtension("VK_EXT_descriptor_buffer", true, None),
    KnownExtension("VK_EXT_descriptor_heap", true, None),
    KnownExtension("VK_EXT_descriptor_indexing", true, Some((1, 2))),
    KnownExtension("VK_EXT_device_address_binding_report", true, None),
    KnownExtension("VK_EXT_device_fault", true, None),
    KnownExtension("VK_EXT_device_generated_commands", true, None),
    KnownExtension("VK_EXT_device_memory_report", true, None),
    KnownExtension("VK_EXT_direct_mode_display", false, None),
    KnownExtension("VK_EXT_directfb_surface", false, None),
    KnownExtension("VK_EXT_discard_rectangles", true, None),
    KnownExtension("VK_EXT_display_control", true, None),
    KnownExtension("VK_EXT_display_surface_counter", false, None),
    KnownExtension("VK_EXT_dynamic_rendering_unused_attachments", true, None),
    KnownExtension("VK_EXT_extended_dynamic_state", true, Some((1, 3))),
    KnownExtension("VK_EXT_extended_dynamic_state2", true, Some((1, 3))),
    KnownExtension("VK_EXT_extended_dynamic_state3", true, None),
    KnownExtension("VK_EXT_external_memory_acquire_unmodified", true, None),
    KnownExtension("VK_EXT_external_memory_dma_buf", true, None),
    KnownExtension("VK_EXT_external_memory_host", true, None),
    KnownExtension("VK_EXT_external_memory_metal", true, None),
    KnownExtension("VK_EXT_filter_cubic", true, None),
    KnownExtension("VK_EXT_fragment_density_map", true, None),
    KnownExtension("VK_EXT_fragment_density_map2", true, None),
    KnownExtension("VK_EXT_fragment_density_map_offset", true, None),
    KnownExtension("VK_EXT_fragment_shader_interlock", true, None),
    KnownExtension("VK_EXT_frame_boundary", true, None),
    KnownExtension("VK_EXT_full_screen_exclusive", true, None),
    KnownExtension("VK_EXT_global_priority", true, None),
    KnownExtension("VK_EXT_global_priority_query", true, None),
    KnownExtension("VK_EXT_graphics_pipeline_library", true, None),
    KnownExtension("VK_EXT_hdr_metadata", true, None),
    KnownExtension("VK_EXT_headless_surface", false, None),
    KnownExtension("VK_EXT_host_image_copy", true, Some((1, 4))),
    KnownExtension("VK_EXT_host_query_reset", true, Some((1, 2))),
    KnownExtension("VK_EXT_image_2d_view_of_3d", true, None),
    KnownExtension("VK_EXT_image_compression_control", true, None),
    KnownExtension("VK_EXT_image_compression_control_swapchain", true, None),
    KnownExtension("VK_EXT_image_drm_format_modifier", true, None),
    KnownExtension("VK_EXT_image_robustness", true, Some((1, 3))),
    KnownExtension("VK_EXT_image_sliced_view_of_3d", true, None),
    KnownExtension("VK_EXT_image_tiling_control", true, None),
    KnownExtension("VK_EXT_image_view_min_lod", true, None),
    KnownExtension("VK_EXT_index_type_uint8", true, None),
    KnownExtension("VK_EXT_inline_uniform_block", true, Some((1, 3))),
    KnownExtension("VK_EXT_layer_settings", false, None),
    KnownExtension("VK_EXT_legacy_dithering", true, None),
    KnownExtension("VK_EXT_legacy_vertex_attributes", true, None),
    KnownExtension("VK_EXT_line_rasterization", true, None),
    KnownExtension("VK_EXT_load_store_op_none", true, None),
    KnownExtension("VK_EXT_map_memory_placed", true, None),
    KnownExtension("VK_EXT_memory_budget", true, None),
    KnownExtension("VK_EXT_memory_decompression", true, None),
    KnownExtension("VK_EXT_memory_priority", true, None),
    KnownExtension("VK_EXT_mesh_shader", true, None),
    KnownExtension("VK_EXT_metal_objects", true, None),
    KnownExtension("VK_EXT_metal_surface", false, None),
    KnownExtension("VK_EXT_multi_draw", true, None),
    KnownExtension("VK_EXT_multisampled_render_to_single_sampled", true, None),
    KnownExtension("VK_EXT_multisampled_render_to_swapchain", true, None),
    KnownExtension("VK_EXT_mutable_descriptor_type", true, None),
    KnownExtension("VK_EXT_nested_command_buffer", true, None),
    KnownExtension("VK_EXT_non_seamless_cube_map", true, None),
    KnownExtension("VK_EXT_opacity_micromap", true, None),
    KnownExtension("VK_EXT_pageable_device_local_memory", true, None),
    KnownExtension("VK_EXT_pci_bus_info", true, None),
    KnownExtension("VK_EXT_physical_device_drm", true, None),
    KnownExtension("VK_EXT_pipeline_creation_cache_control", true, Some((1, 3))),
    KnownExtension("VK_EXT_pipeline_creation_feedback", true, Some((1, 3))),
    KnownExtension("VK_EXT_pipeline_library_group_handles", true, None),
    KnownExtension("VK_EXT_pipeline_properties", true, None),
    KnownExtension("VK_EXT_pipeline_protected_access", true, Some((1, 4))),
    KnownExtension("VK_EXT_pipeline_robustness", true, Some((1, 4))),
    KnownExtension("VK_EXT_post_depth_coverage", true, None),
    KnownExtension("VK_EXT_present_mode_fifo_latest_ready", true, None),
    KnownExtension("VK_EXT_present_timing", true, None),
    KnownExtension("VK_EXT_primitive_restart_index", true, None),
    KnownExtension("VK_EXT_primitive_topology_list_restart", true, None),
    KnownExtension("VK_EXT_primitives_generated_query", true, None),
    KnownExtension("VK_EXT_private_data", true, Some((1, 3))),
    KnownExtension("VK_EXT_provoking_vertex", true, None),
    KnownExtension("VK_EXT_queue_family_foreign", true, None),
    KnownExtension("VK_EXT_rasterization_order_attachment_access", true, None),
    KnownExtension("VK_EXT_ray_tracing_invocation_reorder", true, None),
    KnownExtension("VK_EXT_rgba10x6_formats", true, None),
    KnownExtension("VK_EXT_robustness2", true, None),
    KnownExtension("VK_EXT_sample_locations", true, None),
    KnownExtension("VK_EXT_sampler_filter_minmax", true, Some((1, 2))),
    KnownExtension("VK_EXT_scalar_block_layout", true, Some((1, 2))),
    KnownExtension("VK_EXT_separate_stencil_usage", true, Some((1, 2))),
    KnownExtension("VK_EXT_shader_64bit_indexing", true, None),
    KnownExtension("VK_EXT_shader_atomic_float", true, None),
    KnownExtension("VK_EXT_shader_atomic_float2", true, None),
    KnownExtension("VK_EXT_shader_demote_to_helper_invocation", true, Some((1, 3))),
    KnownExtension("VK_EXT_shader_float8", true, None),
    KnownExtension("VK_EXT_shader_image_atomic_int64", true, None),
    KnownExtension("VK_EXT_shader_long_vector", true, None),
    KnownExtension("VK_EXT_shader_module_identifier", true, None),
    KnownExtension("VK_EXT_shader_object", true, None),
    KnownExtension("VK_EXT_shader_ocp_microscaling_types", true, None),
    KnownExtension("VK_EXT_shader_replicated_composites", true, None),
    KnownExtension("VK_EXT_shader_split_barrier", true, None),
    KnownExtension("VK_EXT_shader_stencil_export", true, None),
    KnownExtension("VK_EXT_shader_subgroup_ballot", true, None),
    KnownExtension("VK_EXT_shader_subgroup_partitioned", true, None),
    KnownExtension("VK_EXT_shader_subgroup_vote", true, None),
    KnownExtension("VK_EXT_shader_tile_image", true, None),
    KnownExtension("VK_EXT_shader_uniform_buffer_unsized_array", true, None),
    KnownExtension("VK_EXT_shader_viewport_index_layer", true, Some((1, 2))),
    KnownExtension("VK_EXT_subgroup_size_control", true, Some((1, 3))),
    KnownExtension("VK_EXT_subpass_merge_feedback", true, None),
    KnownExtension("VK_EXT_surface_maintenance1", false, None),
    KnownExtension("VK_EXT_swapchain_colorspace", false, None),
    KnownExtension("VK_EXT_swapchain_maintenance1", true, None),
    KnownExtension("VK_EXT_texel_buffer_alignment", true, Some((1, 3))),
    KnownExtension("VK_EXT_texture_compression_astc_3d", true, None),
    KnownExtension("VK_EXT_texture_compression_astc_hdr", true, Some((1, 3))),
    KnownExtension("VK_EXT_tooling_info", true, Some((1, 3))),
    KnownExtension("VK_EXT_transform_feedback", true, None),
    KnownExtension("VK_EXT_validation_cache", true, None),
    KnownExtension("VK_EXT_validation_features", false, None),
    KnownExtension("VK_EXT_validation_flags", false, None),
    KnownExtension("VK_EXT_vertex_attribute_divisor", true, None),
    KnownExtension("VK_EXT_vertex_attribute_robustness", true, None),
    KnownExtension("VK_EXT_vertex_input_dynamic_state", true, None),
    KnownExtension("VK_EXT_ycbcr_2plane_444_formats", true, Some((1, 3))),
    KnownExtension("VK_EXT_ycbcr_image_arrays", true, None),
    KnownExtension("VK_EXT_zero_initialize_device_memory", true, None),
    KnownExtension("VK_FUCHSIA_buffer_collection", true, None),
    KnownExtension("VK_FUCHSIA_external_memory", true, None),
    KnownExtension("VK_FUCHSIA_external_semaphore", true, None),
    KnownExtension("VK_FUCHSIA_imagepipe_surface", false, None),
    KnownExtension("VK_GGP_frame_token", true, None),
    KnownExtension("VK_GGP_stream_descriptor_surface", false, None),
    KnownExtension("VK_GOOGLE_decorate_string", true, None),
    KnownExtension("VK_GOOGLE_display_timing", true, None),
    KnownExtension("VK_GOOGLE_hlsl_functionality1", true, None),
    KnownExtension("VK_GOOGLE_surfaceless_query", false, None),
    KnownExtension("VK_GOOGLE_user_type", true, None),
    KnownExtension("VK_HUAWEI_cluster_culling_shader", true, None),
    KnownExtension("VK_HUAWEI_hdr_vivid", true, None),
    KnownExtension("VK_HUAWEI_invocation_mask", true, None),
    KnownExtension("VK_HUAWEI_subpass_shading", true, None),
    KnownExtension("VK_IMG_filter_cubic", true, None),
    KnownExtension("VK_IMG_filter_linear_2d", true, None),
    KnownExtension("VK_IMG_format_pvrtc", true, None),
    KnownExtension("VK_IMG_relaxed_line_rasterization", true, None),
    KnownExtension("VK_INTEL_performance_query", true, None),
    KnownExtension("VK_INTEL_shader_integer_functions2", true, None),
    KnownExtension("VK_KHR_16bit_storage", true, Some((1, 1))),
    KnownExtension("VK_KHR_8bit_storage", true, Some((1, 2))),
    KnownExtension("VK_KHR_acceleration_structure", true, None),
    KnownExtension("VK_KHR_android_surface", false, None),
    KnownExtension("VK_KHR_bind_memory2", true, Some((1, 1))),
    KnownExtension("VK_KHR_buffer_device_address", true, Some((1, 2))),
    KnownExtension("VK_KHR_calibrated_timestamps", true, None),
    KnownExtension("VK_KHR_compute_shader_derivatives", true, None),
    KnownExtension("VK_KHR_cooperative_matrix", true, None),
    KnownExtension("VK_KHR_copy_commands2", true, Some((1, 3))),
    KnownExtension("VK_KHR_copy_memory_indirect", true, None),
    KnownExtension("VK_KHR_create_renderpass2", true, Some((1, 2))),
    KnownExtension("VK_KHR_dedicated_allocation", true, Some((1, 1))),
    KnownExtension("VK_KHR_deferred_host_operations", true, None),
    KnownExtension("VK_KHR_depth_clamp_zero_one", true, None),
    KnownExtension("VK_KHR_depth_stencil_resolve", true, Some((1, 2))),
    KnownExtension("VK_KHR_descriptor_update_template", true, Some((1, 1))),
    KnownExtension("VK_KHR_device_address_commands", true, None),
    KnownExtension("VK_KHR_device_fault", true, None),
    KnownExtension("VK_KHR_device_group", true, Some((1, 1))),
    KnownExtension("VK_KHR_device_group_creation", false, Some((1, 1))),
    KnownExtension("VK_KHR_display", false, None),
    KnownExtension("VK_KHR_display_swapchain", true, None),
    KnownExtension("VK_KHR_draw_indirect_count", true, Some((1, 2))),
    KnownExtension("VK_KHR_driver_properties", true, Some((1, 2))),
    KnownExtension("VK_KHR_dynamic_rendering", true, Some((1, 3))),
    KnownExtension("VK_KHR_dynamic_rendering_local_read", true, Some((1, 4))),
    KnownExtension("VK_KHR_extended_flags", true, None),
    KnownExtension("VK_KHR_external_fence", true, Some((1, 1))),
    KnownExtension("VK_KHR_external_fence_capabilities", false, Some((1, 1))),
    KnownExtension("VK_KHR_external_fence_fd", true, None),
    KnownExtension("VK_KHR_external_fence_win32", true, None),
    KnownExtension("VK_KHR_external_memory", true, Some((1, 1))),
    KnownExtension("VK_KHR_external_memory_capabilities", false, Some((1, 1))),
    KnownExtension("VK_KHR_external_memory_fd", true, None),
    KnownExtension("VK_KHR_external_memory_win32", true, None),
    KnownExtension("VK_KHR_external_semaphore", true, Some((1, 1))),
    KnownExtension("VK_KHR_external_semaphore_capabilities", false, Some((1, 1))),
    KnownExtension("VK_KHR_external_semaphore_fd", true, None),
    KnownExtension("VK_KHR_external_semaphore_win32", true, None),
    KnownExtension("VK_KHR_format_feature_flags2", true, Some((1, 3))),
    KnownExtension("VK_KHR_fragment_shader_barycentric", true, None),
    KnownExtension("VK_KHR_fragment_shading_rate", true, None),
    KnownExtension("VK_KHR_get_display_properties2", false, None),
    KnownExtension("VK_KHR_get_memory_requirements2", true, Some((1, 1))),
    KnownExtension("VK_KHR_get_physical_device_properties2", false, Some((1, 1))),
    KnownExtension("VK_KHR_get_surface_capabilities2", false, None),
    KnownExtension("VK_KHR_global_priority", true, Some((1, 4))),
    KnownExtension("VK_KHR_image_format_list", true, Some((1, 2))),
    KnownExtension("VK_KHR_imageless_framebuffer", true, Some((1, 2))),
    KnownExtension("VK_KHR_incremental_present", true, None),
    KnownExtension("VK_KHR_index_type_uint8", true, Some((1, 4))),
    KnownExtension("VK_KHR_internally_synchronized_queues", true, None),
    KnownExtension("VK_KHR_line_rasterization", true, Some((1, 4))),
    KnownExtension("VK_KHR_load_store_op_none", true, Some((1, 4))),
    KnownExtension("VK_KHR_maintenance1", true, Some((1, 1))),
    KnownExtension("VK_KHR_maintenance10", true, None),
    KnownExtension("VK_KHR_maintenance11", true, None),
    KnownExtension("VK_KHR_maintenance2", true, Some((1, 1))),
    KnownExtension("VK_KHR_maintenance3", true, Some((1, 1))),
    KnownExtension("VK_KHR_maintenance4", true, Some((1, 3))),
    KnownExtension("VK_KHR_maintenance5", true, Some((1, 4))),
    KnownExtension("VK_KHR_maintenance6", true, Some((1, 4))),
    KnownExtension("VK_KHR_maintenance7", true, None),
    KnownExtension("VK_KHR_maintenance8", true, None),
    KnownExtension("VK_KHR_maintenance9", true, None),
    KnownExtension("VK_KHR_map_memory2", true, Some((1, 4))),
    KnownExtension("VK_KHR_multiview", true, Some((1, 1))),
    KnownExtension("VK_KHR_opacity_micromap", true, None),
    KnownExtension("VK_KHR_performance_query", true, None),
    KnownExtension("VK_KHR_pipeline_binary", true, None),
    KnownExtension("VK_KHR_pipeline_executable_properties", true, None),
    KnownExtension("VK_KHR_pipeline_library", true, None),
    KnownExtension("VK_KHR_portability_enumeration", false, None),
    KnownExtension("VK_KHR_portability_subset", true, None),
    KnownExtension("VK_KHR_present_id", true, None),
    KnownExtension("VK_KHR_present_id2", true, None),
    KnownExtension("VK_KHR_present_mode_fifo_latest_ready", true, None),
    KnownExtension("VK_KHR_present_wait", true, None),
    KnownExtension("VK_KHR_present_wait2", true, None),
    KnownExtension("VK_KHR_push_descriptor", true, Some((1, 4))),
    KnownExtension("VK_KHR_ray_query", true, None),
    KnownExtension("VK_KHR_ray_tracing_maintenance1", true, None),
    KnownExtension("VK_KHR_ray_tracing_pipeline", true, None),
    KnownExtension("VK_KHR_ray_tracing_position_fetch", true, None),
    KnownExtension("VK_KHR_relaxed_block_layout", true, Some((1, 1))),
    KnownExtension("VK_KHR_robustness2", true, None),
    KnownExtension("VK_KHR_sampler_mirror_clamp_to_edge", true, Some((1, 2))),
    KnownExtension("VK_KHR_sampler_ycbcr_conversion", true, Some((1, 1))),
    KnownExtension("VK_KHR_separate_depth_stencil_layouts", true, Some((1, 2))),
    KnownExtension("VK_KHR_shader_abort", true, None),
    KnownExtension("VK_KHR_shader_atomic_int64", true, Some((1, 2))),
    KnownExtension("VK_KHR_shader_bfloat16", true, None),
    KnownExtension("VK_KHR_shader_clock", true, None),
    KnownExtension("VK_KHR_shader_constant_data", true, None),
    KnownExtension("VK_KHR_shader_draw_parameters", true, Some((1, 1))),
    KnownExtension("VK_KHR_shader_expect_assume", true, Some((1, 4))),
    KnownExtension("VK_KHR_shader_float16_int8", true, Some((1, 2))),
    KnownExtension("VK_KHR_shader_float_controls", true, Some((1, 2))),
    KnownExtension("VK_KHR_shader_float_controls2", true, Some((1, 4))),
    KnownExtension("VK_KHR_shader_fma", true, None),
    KnownExtension("VK_KHR_shader_integer_dot_product", true, Some((1, 3))),
    KnownExtension("VK_KHR_shader_maximal_reconvergence", true, None),
    KnownExtension("VK_KHR_shader_non_semantic_info", true, Some((1, 3))),
    KnownExtension("VK_KHR_shader_quad_control", true, None),
    KnownExtension("VK_KHR_shader_relaxed_extended_instruction", true, None),
    KnownExtension("VK_KHR_shader_subgroup_extended_types", true, Some((1, 2))),
    KnownExtension("VK_KHR_shader_subgroup_rotate", true, Some((1, 4))),
    KnownExtension("VK_KHR_shader_subgroup_uniform_control_flow", true, None),
    KnownExtension("VK_KHR_shader_terminate_invocation", true, Some((1, 3))),
    KnownExtension("VK_KHR_shader_untyped_pointers", true, None),
    KnownExtension("VK_KHR_shared_presentable_image", true, None),
    KnownExtension("VK_KHR_spirv_1_4", true, Some((1, 2))),
    KnownExtension("VK_KHR_storage_buffer_storage_class", true, Some((1, 1))),
    KnownExtension("VK_KHR_surface", false, None),
    KnownExtension("VK_KHR_surface_maintenance1", false, None),
    KnownExtension("VK_KHR_surface_protected_capabilities", false, None),
    KnownExtension("VK_KHR_swapchain", true, None),
    KnownExtension("VK_KHR_swapchain_maintenance1", true, None),
    KnownExtension("VK_KHR_swapchain_mutable_format", true, None),
    KnownExtension("VK_KHR_synchronization2", true, Some((1, 3))),
    KnownExtension("VK_KHR_timeline_semaphore", true, Some((1, 2))),
    KnownExtension("VK_KHR_unified_image_layouts", true, None),
    KnownExtension("VK_KHR_uniform_buffer_standard_layout", true, Some((1, 2))),
    KnownExtension("VK_KHR_variable_pointers", true, Some((1, 1))),
    KnownExtension("VK_KHR_vertex_attribute_divisor", true, Some((1, 4))),
    KnownExtension("VK_KHR_video_decode_av1", true, None),
    KnownExtension("VK_KHR_video_decode_h264", true, None),
    KnownExtension("VK_KHR_video_decode_h265", true, None),
    KnownExtension("VK_KHR_video_decode_queue", true, None),
    KnownExtension("VK_KHR_video_decode_vp9", true, None),
    KnownExtension("VK_KHR_video_encode_av1", true, None),
    KnownExtension("VK_KHR_video_encode_feedback2", true, None),
    KnownExtension("VK_KHR_video_encode_h264", true, None),
    KnownExtension("VK_KHR_video_encode_h265", true, None),
    KnownExtension("VK_KHR_video_encode_intra_refresh", true, None),
    KnownExtension("VK_KHR_video_encode_quantization_map", true, None),
    KnownExtension("VK_KHR_video_encode_queue", true, None),
    KnownExtension("VK_KHR_video_maintenance1", true, None),
    KnownExtension("VK_KHR_video_maintenance2", true, None),
    KnownExtension("VK_KHR_video_queue", true, None),
    KnownExtension("VK_KHR_vulkan_memory_model", true, Some((1, 2))),
    KnownExtension("VK_KHR_wayland_surface", false, None),
    KnownExtension("VK_KHR_win32_keyed_mutex", true, None),
    KnownExtension("VK_KHR_win32_surface", false, None),
    KnownExtension("VK_KHR_workgroup_memory_explicit_layout", true, None),
    KnownExtension("VK_KHR_xcb_surface", false, None),
    KnownExtension("VK_KHR_xlib_surface", false, None),
    KnownExtension("VK_KHR_zero_initialize_workgroup_memory", true, Some((1, 3))),
    KnownExtension("VK_LUNARG_direct_driver_loading", false, None),
    KnownExtension("VK_MESA_image_alignment_control", true, None),
    KnownExtension("VK_MSFT_layered_driver", true, None),
    KnownExtension("VK_MVK_ios_surface", false, None),
    KnownExtension("VK_MVK_macos_surface", false, None),
    KnownExtension("VK_NN_vi_surface", false, None),
    KnownExtension("VK_NVX_binary_import", true, None),
    KnownExtension("VK_NVX_image_view_handle", true, None),
    KnownExtension("VK_NVX_multiview_per_view_attributes", true, None),
    KnownExtension("VK_NV_acquire_winrt_display", true, None),
    KnownExtension("VK_NV_clip_space_w_scaling", true, None),
    KnownExtension("VK_NV_cluster_acceleration_structure", true, None),
    KnownExtension("VK_NV_command_buffer_inheritance", true, None),
    KnownExtension("VK_NV_compute_occupancy_priority", true, None),
    KnownExtension("VK_NV_compute_shader_derivatives", true, None),
    KnownExtension("VK_NV_cooperative_matrix", true, None),
    KnownExtension("VK_NV_cooperative_matrix2", true, None),
    KnownExtension("VK_NV_cooperative_matrix_decode_vector", true, None),
    KnownExtension("VK_NV_cooperative_vector", true, None),
    KnownExtension("VK_NV_copy_memory_indirect", true, None),
    KnownExtension("VK_NV_corner_sampled_image", true, None),
    KnownExtension("VK_NV_coverage_reduction_mode", true, None),
    KnownExtension("VK_NV_cuda_kernel_launch", true, None),
    KnownExtension("VK_NV_dedicated_allocation", true, None),
    KnownExtension("VK_NV_dedicated_allocation_image_aliasing", true, None),
    KnownExtension("VK_NV_descriptor_pool_overallocation", true, None),
    KnownExtension("VK_NV_device_diagnostic_checkpoints", true, None),
    KnownExtension("VK_NV_device_diagnostics_config", true, None),
    KnownExtension("VK_NV_device_generated_commands", true, None),
    KnownExtension("VK_NV_device_generated_commands_compute", true, None),
    KnownExtension("VK_NV_displacement_micromap", true, None),
    KnownExtension("VK_NV_display_stereo", false, None),
    KnownExtension("VK_NV_extended_sparse_address_space", true, None),
    KnownExtension("VK_NV_external_compute_queue", true, None),
    KnownExtension("VK_NV_external_memory", true, None),
    KnownExtension("VK_NV_external_memory_capabilities", false, None),
    KnownExtension("VK_NV_external_memory_rdma", true, None),
    KnownExtension("VK_NV_external_memory_win32", true, None),
    KnownExtension("VK_NV_fill_rectangle", true, None),
    KnownExtension("VK_NV_fragment_coverage_to_color", true, None),
    KnownExtension("VK_NV_fragment_shader_barycentric", true, None),
    KnownExtension("VK_NV_fragment_shading_rate_enums", true, None),
    KnownExtension("VK_NV_framebuffer_mixed_samples", true, None),
    KnownExtension("VK_NV_geometry_shader_passthrough", true, None),
    KnownExtension("VK_NV_glsl_shader", true, None),
    KnownExtension("VK_NV_inherited_viewport_scissor", true, None),
    KnownExtension("VK_NV_linear_color_attachment", true, None),
    KnownExtension("VK_NV_low_latency", true, None),
    KnownExtension("VK_NV_low_latency2", true, None),
    KnownExtension("VK_NV_memory_decompression", true, None),
    KnownExtension("VK_NV_mesh_shader", true, None),
    KnownExtension("VK_NV_optical_flow", true, None),
    KnownExtension("VK_NV_partitioned_acceleration_structure", true, None),
    KnownExtension("VK_NV_per_stage_descriptor_set", true, None),
    KnownExtension("VK_NV_present_barrier", true, None),
    KnownExtension("VK_NV_present_metering", true, None),
    KnownExtension("VK_NV_push_constant_bank", true, None),
    KnownExtension("VK_NV_raw_access_chains", true, None),
    KnownExtension("VK_NV_ray_tracing", true, None),
    KnownExtension("VK_NV_ray_tracing_invocation_reorder", true, None),
    KnownExtension("VK_NV_ray_tracing_linear_swept_spheres", true, None),
    KnownExtension("VK_NV_ray_tracing_motion_blur", true, None),
    KnownExtension("VK_NV_ray_tracing_validation", true, None),
    KnownExtension("VK_NV_representative_fragment_test", true, None),
    KnownExtension("VK_NV_sample_mask_override_coverage", true, None),
    KnownExtension("VK_NV_scissor_exclusive", true, None),
    KnownExtension("VK_NV_shader_atomic_float16_vector", true, None),
    KnownExtension("VK_NV_shader_image_footprint", true, None),
    KnownExtension("VK_NV_shader_sm_builtins", true, None),
    KnownExtension("VK_NV_shader_subgroup_partitioned", true, None),
    KnownExtension("VK_NV_shading_rate_image", true, None),
    KnownExtension("VK_NV_viewport_array2", true, None),
    KnownExtension("VK_NV_viewport_swizzle", true, None),
    KnownExtension("VK_NV_win32_keyed_mutex", true, None),
    KnownExtension("VK_OHOS_external_memory", true, None),
    KnownExtension("VK_OHOS_surface", false, None),
    KnownExtension("VK_QCOM_cooperative_matrix_conversion", true, None),
    KnownExtension("VK_QCOM_data_graph_model", true, None),
    KnownExtension("VK_QCOM_elapsed_timer_query", true, None),
    KnownExtension("VK_QCOM_filter_cubic_clamp", true, None),
    KnownExtension("VK_QCOM_filter_cubic_weights", true, None),
    KnownExtension("VK_QCOM_fragment_density_map_offset", true, None),
    KnownExtension("VK_QCOM_image_processing", true, None),
    KnownExtension("VK_QCOM_image_processing2", true, None),
    KnownExtension("VK_QCOM_image_processing3", true, None),
    KnownExtension("VK_QCOM_multiview_per_view_render_areas", true, None),
    KnownExtension("VK_QCOM_multiview_per_view_viewports", true, None),
    KnownExtension("VK_QCOM_queue_perf_hint", true, None),
    KnownExtension("VK_QCOM_render_pass_shader_resolve", true, None),
    KnownExtension("VK_QCOM_render_pass_store_ops", true, None),
    KnownExtension("VK_QCOM_render_pass_transform", true, None),
    KnownExtension("VK_QCOM_rotated_copy_commands", true, None),
    KnownExtension("VK_QCOM_shader_multiple_wait_queues", true, None),
    KnownExtension("VK_QCOM_tile_memory_heap", true, None),
    KnownExtension("VK_QCOM_tile_properties", true, None),
    KnownExtension("VK_QCOM_tile_shading", true, None),
    KnownExtension("VK_QCOM_ycbcr_degamma", true, None),
    KnownExtension("VK_QNX_external_memory_screen_buffer", true, None),
    KnownExtension("VK_QNX_screen_surface", false, None),
    KnownExtension("VK_SEC_amigo_profiling", true, None),
    KnownExtension("VK_SEC_pipeline_cache_incremental_mode", true, None),
    KnownExtension("VK_SEC_throttle_hint", true, None),
    KnownExtension("VK_SEC_ubm_surface", false, None),
    KnownExtension("VK_VALVE_descriptor_set_host_mapping", true, None),
    KnownExtension("VK_VALVE_fragment_density_map_layered", true, None),
    KnownExtension("VK_VALVE_mutable_descriptor_type", true, None),
    KnownExtension("VK_VALVE_shader_mixed_float_dot_product", true, None),
    KnownExtension("VK_VALVE_video_encode_rgb_conversion", true, None),
];

/// The values of each `Mask` and `Choice`.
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
    VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY,
    VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY_KHR,
    VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL,
    VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL_KHR,
    VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE,
    VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE_KHR,
];

/// By extension, a least version and other extensions that let it be enabled.
pub(crate) static DEPENDENCIES: &[(&str, (u8, u8), &[&str])] = &[
    ("VK_AMDX_dense_geometry_format", (1, 4), &["VK_KHR_acceleration_structure"]),
    (
        "VK_AMDX_dense_geometry_format",
        (1, 0),
        &["VK_KHR_acceleration_structure", "VK_KHR_extended_flags"],
    ),
    (
        "VK_AMDX_dense_geometry_format",
        (1, 0),
        &["VK_KHR_acceleration_structure", "VK_KHR_maintenance5"],
    ),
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
    ("VK_AMD_display_native_hdr", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_AMD_shader_core_properties2", (1, 0), &["VK_AMD_shader_core_properties"]),
    (
        "VK_ANDROID_external_format_resolve",
        (1, 0),
        &["VK_ANDROID_external_memory_android_hardware_buffer"],
    ),
    (
        "VK_ANDROID_external_memory_android_hardware_buffer",
        (1, 1),
        &["VK_EXT_queue_family_foreign"],
    ),
    (
        "VK_ANDROID_external_memory_android_hardware_buffer",
        (1, 0),
        &[
            "VK_EXT_queue_family_foreign",
            "VK_KHR_dedicated_allocation",
            "VK_KHR_external_memory",
            "VK_KHR_sampler_ycbcr_conversion",
        ],
    ),
    ("VK_ARM_data_graph", (1, 3), &["VK_KHR_deferred_host_operations", "VK_KHR_extended_flags"]),
    ("VK_ARM_data_graph", (1, 3), &["VK_KHR_deferred_host_operations", "VK_KHR_maintenance5"]),
    ("VK_ARM_data_graph_instruction_set_tosa", (1, 0), &["VK_ARM_data_graph"]),
    ("VK_ARM_data_graph_optical_flow", (1, 0), &["VK_ARM_data_graph"]),
    ("VK_ARM_pipeline_opacity_micromap", (1, 0), &["VK_EXT_opacity_micromap"]),
    ("VK_ARM_render_pass_striped", (1, 3), &[]),
    ("VK_ARM_render_pass_striped", (1, 0), &["VK_KHR_synchronization2"]),
    ("VK_ARM_scheduling_controls", (1, 0), &["VK_ARM_shader_core_builtins"]),
    ("VK_ARM_shader_core_properties", (1, 1), &[]),
    ("VK_ARM_tensor_controls", (1, 0), &["VK_ARM_tensors"]),
    ("VK_ARM_tensors", (1, 3), &[]),
    (
        "VK_EXT_attachment_feedback_loop_dynamic_state",
        (1, 0),
        &["VK_EXT_attachment_feedback_loop_layout"],
    ),
    ("VK_EXT_border_color_swizzle", (1, 0), &["VK_EXT_custom_border_color"]),
    ("VK_EXT_cooperative_matrix_maintenance1", (1, 0), &["VK_KHR_cooperative_matrix"]),
    ("VK_EXT_descriptor_buffer", (1, 3), &[]),
    ("VK_EXT_descriptor_buffer", (1, 2), &["VK_KHR_synchronization2"]),
    (
        "VK_EXT_descriptor_buffer",
        (1, 0),
        &["VK_EXT_descriptor_indexing", "VK_KHR_buffer_device_address", "VK_KHR_synchronization2"],
    ),
    ("VK_EXT_descriptor_heap", (1, 4), &[]),
    ("VK_EXT_descriptor_heap", (1, 2), &["VK_KHR_extended_flags"]),
    ("VK_EXT_descriptor_heap", (1, 2), &["VK_KHR_maintenance5"]),
    ("VK_EXT_descriptor_heap", (1, 0), &["VK_KHR_buffer_device_address", "VK_KHR_extended_flags"]),
    ("VK_EXT_descriptor_heap", (1, 0), &["VK_KHR_buffer_device_address", "VK_KHR_maintenance5"]),
    ("VK_EXT_descriptor_indexing", (1, 1), &[]),
    ("VK_EXT_descriptor_indexing", (1, 0), &["VK_KHR_maintenance3"]),
    ("VK_EXT_device_generated_commands", (1, 3), &[]),
    ("VK_EXT_device_generated_commands", (1, 2), &["VK_KHR_extended_flags"]),
    ("VK_EXT_device_generated_commands", (1, 2), &["VK_KHR_maintenance5"]),
    (
        "VK_EXT_device_generated_commands",
        (1, 0),
        &["VK_KHR_buffer_device_address", "VK_KHR_extended_flags"],
    ),
    (
        "VK_EXT_device_generated_commands",
        (1, 0),
        &["VK_KHR_buffer_device_address", "VK_KHR_maintenance5"],
    ),
    ("VK_EXT_display_control", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_EXT_dynamic_rendering_unused_attachments", (1, 3), &[]),
    ("VK_EXT_dynamic_rendering_unused_attachments", (1, 0), &["VK_KHR_dynamic_rendering"]),
    ("VK_EXT_external_memory_acquire_unmodified", (1, 1), &[]),
    ("VK_EXT_external_memory_acquire_unmodified", (1, 0), &["VK_KHR_external_memory"]),
    ("VK_EXT_external_memory_dma_buf", (1, 0), &["VK_KHR_external_memory_fd"]),
    ("VK_EXT_external_memory_host", (1, 1), &[]),
    ("VK_EXT_external_memory_host", (1, 0), &["VK_KHR_external_memory"]),
    ("VK_EXT_external_memory_metal", (1, 1), &[]),
    ("VK_EXT_external_memory_metal", (1, 0), &["VK_KHR_external_memory"]),
    ("VK_EXT_fragment_density_map2", (1, 0), &["VK_EXT_fragment_density_map"]),
    ("VK_EXT_fragment_density_map_offset", (1, 3), &["VK_EXT_fragment_density_map"]),
    (
        "VK_EXT_fragment_density_map_offset",
        (1, 2),
        &["VK_EXT_fragment_density_map", "VK_KHR_dynamic_rendering"],
    ),
    (
        "VK_EXT_fragment_density_map_offset",
        (1, 0),
        &["VK_EXT_fragment_density_map", "VK_KHR_create_renderpass2", "VK_KHR_dynamic_rendering"],
    ),
    ("VK_EXT_full_screen_exclusive", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_EXT_global_priority_query", (1, 0), &["VK_EXT_global_priority"]),
    ("VK_EXT_graphics_pipeline_library", (1, 0), &["VK_KHR_pipeline_library"]),
    ("VK_EXT_hdr_metadata", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_EXT_host_image_copy", (1, 3), &[]),
    ("VK_EXT_host_image_copy", (1, 0), &["VK_KHR_copy_commands2", "VK_KHR_format_feature_flags2"]),
    ("VK_EXT_image_2d_view_of_3d", (1, 1), &[]),
    ("VK_EXT_image_2d_view_of_3d", (1, 0), &["VK_KHR_maintenance1"]),
    ("VK_EXT_image_compression_control_swapchain", (1, 0), &["VK_EXT_image_compression_control"]),
    ("VK_EXT_image_drm_format_modifier", (1, 2), &[]),
    ("VK_EXT_image_drm_format_modifier", (1, 1), &["VK_KHR_image_format_list"]),
    (
        "VK_EXT_image_drm_format_modifier",
        (1, 0),
        &["VK_KHR_bind_memory2", "VK_KHR_image_format_list", "VK_KHR_sampler_ycbcr_conversion"],
    ),
    ("VK_EXT_image_sliced_view_of_3d", (1, 1), &[]),
    ("VK_EXT_image_sliced_view_of_3d", (1, 0), &["VK_KHR_maintenance1"]),
    ("VK_EXT_inline_uniform_block", (1, 1), &[]),
    ("VK_EXT_inline_uniform_block", (1, 0), &["VK_KHR_maintenance1"]),
    ("VK_EXT_legacy_vertex_attributes", (1, 0), &["VK_EXT_vertex_input_dynamic_state"]),
    ("VK_EXT_map_memory_placed", (1, 4), &[]),
    ("VK_EXT_map_memory_placed", (1, 0), &["VK_KHR_map_memory2"]),
    ("VK_EXT_memory_decompression", (1, 0), &["VK_KHR_buffer_device_address"]),
    ("VK_EXT_mesh_shader", (1, 2), &[]),
    ("VK_EXT_mesh_shader", (1, 0), &["VK_KHR_spirv_1_4"]),
    ("VK_EXT_multisampled_render_to_single_sampled", (1, 2), &[]),
    (
        "VK_EXT_multisampled_render_to_single_sampled",
        (1, 0),
        &["VK_KHR_create_renderpass2", "VK_KHR_depth_stencil_resolve"],
    ),
    (
        "VK_EXT_multisampled_render_to_swapchain",
        (1, 0),
        &["VK_EXT_multisampled_render_to_single_sampled", "VK_KHR_swapchain"],
    ),
    ("VK_EXT_mutable_descriptor_type", (1, 1), &[]),
    ("VK_EXT_mutable_descriptor_type", (1, 0), &["VK_KHR_maintenance3"]),
    ("VK_EXT_opacity_micromap", (1, 3), &["VK_KHR_acceleration_structure"]),
    (
        "VK_EXT_opacity_micromap",
        (1, 0),
        &["VK_KHR_acceleration_structure", "VK_KHR_synchronization2"],
    ),
    ("VK_EXT_pageable_device_local_memory", (1, 0), &["VK_EXT_memory_priority"]),
    (
        "VK_EXT_pipeline_library_group_handles",
        (1, 0),
        &["VK_KHR_pipeline_library", "VK_KHR_ray_tracing_pipeline"],
    ),
    ("VK_EXT_present_mode_fifo_latest_ready", (1, 0), &["VK_KHR_swapchain"]),
    (
        "VK_EXT_present_timing",
        (1, 0),
        &["VK_KHR_calibrated_timestamps", "VK_KHR_present_id2", "VK_KHR_swapchain"],
    ),
    ("VK_EXT_primitives_generated_query", (1, 0), &["VK_EXT_transform_feedback"]),
    ("VK_EXT_queue_family_foreign", (1, 1), &[]),
    ("VK_EXT_queue_family_foreign", (1, 0), &["VK_KHR_external_memory"]),
    ("VK_EXT_ray_tracing_invocation_reorder", (1, 0), &["VK_KHR_ray_tracing_pipeline"]),
    ("VK_EXT_rgba10x6_formats", (1, 1), &[]),
    ("VK_EXT_rgba10x6_formats", (1, 0), &["VK_KHR_sampler_ycbcr_conversion"]),
    ("VK_EXT_shader_atomic_float2", (1, 0), &["VK_EXT_shader_atomic_float"]),
    ("VK_EXT_shader_long_vector", (1, 2), &[]),
    ("VK_EXT_shader_module_identifier", (1, 3), &[]),
    ("VK_EXT_shader_module_identifier", (1, 0), &["VK_EXT_pipeline_creation_cache_control"]),
    ("VK_EXT_shader_object", (1, 3), &[]),
    ("VK_EXT_shader_object", (1, 0), &["VK_KHR_dynamic_rendering"]),
    ("VK_EXT_shader_tile_image", (1, 3), &[]),
    ("VK_EXT_subgroup_size_control", (1, 1), &[]),
    ("VK_EXT_swapchain_maintenance1", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_EXT_ycbcr_2plane_444_formats", (1, 1), &[]),
    ("VK_EXT_ycbcr_2plane_444_formats", (1, 0), &["VK_KHR_sampler_ycbcr_conversion"]),
    ("VK_EXT_ycbcr_image_arrays", (1, 1), &[]),
    ("VK_EXT_ycbcr_image_arrays", (1, 0), &["VK_KHR_sampler_ycbcr_conversion"]),
    ("VK_FUCHSIA_buffer_collection", (1, 1), &["VK_FUCHSIA_external_memory"]),
    (
        "VK_FUCHSIA_buffer_collection",
        (1, 0),
        &["VK_FUCHSIA_external_memory", "VK_KHR_sampler_ycbcr_conversion"],
    ),
    ("VK_FUCHSIA_external_memory", (1, 1), &[]),
    ("VK_FUCHSIA_external_memory", (1, 0), &["VK_KHR_external_memory"]),
    ("VK_FUCHSIA_external_semaphore", (1, 0), &["VK_KHR_external_semaphore"]),
    ("VK_GGP_frame_token", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_GOOGLE_display_timing", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_HUAWEI_hdr_vivid", (1, 0), &["VK_EXT_hdr_metadata", "VK_KHR_swapchain"]),
    ("VK_HUAWEI_invocation_mask", (1, 3), &["VK_KHR_ray_tracing_pipeline"]),
    (
        "VK_HUAWEI_invocation_mask",
        (1, 0),
        &["VK_KHR_ray_tracing_pipeline", "VK_KHR_synchronization2"],
    ),
    ("VK_HUAWEI_subpass_shading", (1, 3), &[]),
    ("VK_HUAWEI_subpass_shading", (1, 2), &["VK_KHR_synchronization2"]),
    (
        "VK_HUAWEI_subpass_shading",
        (1, 0),
        &["VK_KHR_create_renderpass2", "VK_KHR_synchronization2"],
    ),
    ("VK_IMG_filter_linear_2d", (1, 3), &[]),
    ("VK_IMG_filter_linear_2d", (1, 0), &["VK_KHR_format_feature_flags2"]),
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
    ("VK_KHR_copy_memory_indirect", (1, 2), &[]),
    ("VK_KHR_copy_memory_indirect", (1, 0), &["VK_KHR_buffer_device_address"]),
    ("VK_KHR_create_renderpass2", (1, 1), &[]),
    ("VK_KHR_create_renderpass2", (1, 0), &["VK_KHR_maintenance2", "VK_KHR_multiview"]),
    ("VK_KHR_dedicated_allocation", (1, 1), &[]),
    ("VK_KHR_dedicated_allocation", (1, 0), &["VK_KHR_get_memory_requirements2"]),
    ("VK_KHR_depth_stencil_resolve", (1, 2), &[]),
    ("VK_KHR_depth_stencil_resolve", (1, 0), &["VK_KHR_create_renderpass2"]),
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
    ("VK_KHR_display_swapchain", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_KHR_dynamic_rendering", (1, 2), &[]),
    ("VK_KHR_dynamic_rendering", (1, 0), &["VK_KHR_depth_stencil_resolve"]),
    ("VK_KHR_dynamic_rendering_local_read", (1, 3), &[]),
    ("VK_KHR_dynamic_rendering_local_read", (1, 0), &["VK_KHR_dynamic_rendering"]),
    ("VK_KHR_external_fence_fd", (1, 1), &[]),
    ("VK_KHR_external_fence_fd", (1, 0), &["VK_KHR_external_fence"]),
    ("VK_KHR_external_fence_win32", (1, 0), &["VK_KHR_external_fence"]),
    ("VK_KHR_external_memory_fd", (1, 1), &[]),
    ("VK_KHR_external_memory_fd", (1, 0), &["VK_KHR_external_memory"]),
    ("VK_KHR_external_memory_win32", (1, 1), &[]),
    ("VK_KHR_external_memory_win32", (1, 0), &["VK_KHR_external_memory"]),
    ("VK_KHR_external_semaphore_fd", (1, 1), &[]),
    ("VK_KHR_external_semaphore_fd", (1, 0), &["VK_KHR_external_semaphore"]),
    ("VK_KHR_external_semaphore_win32", (1, 0), &["VK_KHR_external_semaphore"]),
    ("VK_KHR_fragment_shading_rate", (1, 2), &[]),
    ("VK_KHR_fragment_shading_rate", (1, 0), &["VK_KHR_create_renderpass2"]),
    ("VK_KHR_imageless_framebuffer", (1, 2), &[]),
    ("VK_KHR_imageless_framebuffer", (1, 1), &["VK_KHR_image_format_list"]),
    ("VK_KHR_imageless_framebuffer", (1, 0), &["VK_KHR_image_format_list", "VK_KHR_maintenance2"]),
    ("VK_KHR_incremental_present", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_KHR_internally_synchronized_queues", (1, 1), &[]),
    ("VK_KHR_maintenance4", (1, 1), &[]),
    ("VK_KHR_maintenance5", (1, 3), &[]),
    ("VK_KHR_maintenance5", (1, 1), &["VK_KHR_dynamic_rendering"]),
    ("VK_KHR_maintenance6", (1, 1), &[]),
    ("VK_KHR_maintenance7", (1, 1), &[]),
    ("VK_KHR_maintenance8", (1, 1), &[]),
    (
        "VK_KHR_opacity_micromap",
        (1, 0),
        &["VK_KHR_acceleration_structure", "VK_KHR_device_address_commands"],
    ),
    ("VK_KHR_pipeline_binary", (1, 4), &[]),
    ("VK_KHR_pipeline_binary", (1, 0), &["VK_KHR_extended_flags"]),
    ("VK_KHR_pipeline_binary", (1, 0), &["VK_KHR_maintenance5"]),
    ("VK_KHR_present_id", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_KHR_present_id2", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_KHR_present_mode_fifo_latest_ready", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_KHR_present_wait", (1, 0), &["VK_KHR_present_id", "VK_KHR_swapchain"]),
    ("VK_KHR_present_wait2", (1, 0), &["VK_KHR_present_id2", "VK_KHR_swapchain"]),
    ("VK_KHR_ray_query", (1, 2), &["VK_KHR_acceleration_structure"]),
    ("VK_KHR_ray_query", (1, 0), &["VK_KHR_acceleration_structure", "VK_KHR_spirv_1_4"]),
    ("VK_KHR_ray_tracing_maintenance1", (1, 0), &["VK_KHR_acceleration_structure"]),
    ("VK_KHR_ray_tracing_pipeline", (1, 2), &["VK_KHR_acceleration_structure"]),
    ("VK_KHR_ray_tracing_pipeline", (1, 0), &["VK_KHR_acceleration_structure", "VK_KHR_spirv_1_4"]),
    ("VK_KHR_ray_tracing_position_fetch", (1, 0), &["VK_KHR_acceleration_structure"]),
    ("VK_KHR_sampler_ycbcr_conversion", (1, 1), &[]),
    (
        "VK_KHR_sampler_ycbcr_conversion",
        (1, 0),
        &["VK_KHR_bind_memory2", "VK_KHR_get_memory_requirements2", "VK_KHR_maintenance1"],
    ),
    ("VK_KHR_separate_depth_stencil_layouts", (1, 2), &[]),
    ("VK_KHR_separate_depth_stencil_layouts", (1, 0), &["VK_KHR_create_renderpass2"]),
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
    ("VK_KHR_shared_presentable_image", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_KHR_spirv_1_4", (1, 1), &["VK_KHR_shader_float_controls"]),
    ("VK_KHR_swapchain_maintenance1", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_KHR_swapchain_mutable_format", (1, 2), &["VK_KHR_swapchain"]),
    ("VK_KHR_swapchain_mutable_format", (1, 1), &["VK_KHR_image_format_list", "VK_KHR_swapchain"]),
    (
        "VK_KHR_swapchain_mutable_format",
        (1, 0),
        &["VK_KHR_image_format_list", "VK_KHR_maintenance2", "VK_KHR_swapchain"],
    ),
    ("VK_KHR_variable_pointers", (1, 1), &[]),
    ("VK_KHR_variable_pointers", (1, 0), &["VK_KHR_storage_buffer_storage_class"]),
    ("VK_KHR_video_decode_av1", (1, 0), &["VK_KHR_video_decode_queue"]),
    ("VK_KHR_video_decode_h264", (1, 0), &["VK_KHR_video_decode_queue"]),
    ("VK_KHR_video_decode_h265", (1, 0), &["VK_KHR_video_decode_queue"]),
    ("VK_KHR_video_decode_queue", (1, 3), &["VK_KHR_video_queue"]),
    ("VK_KHR_video_decode_queue", (1, 0), &["VK_KHR_synchronization2", "VK_KHR_video_queue"]),
    ("VK_KHR_video_decode_vp9", (1, 0), &["VK_KHR_video_decode_queue"]),
    ("VK_KHR_video_encode_av1", (1, 0), &["VK_KHR_video_encode_queue"]),
    ("VK_KHR_video_encode_feedback2", (1, 0), &["VK_KHR_video_encode_queue"]),
    ("VK_KHR_video_encode_h264", (1, 0), &["VK_KHR_video_encode_queue"]),
    ("VK_KHR_video_encode_h265", (1, 0), &["VK_KHR_video_encode_queue"]),
    ("VK_KHR_video_encode_intra_refresh", (1, 0), &["VK_KHR_video_encode_queue"]),
    ("VK_KHR_video_encode_quantization_map", (1, 3), &["VK_KHR_video_encode_queue"]),
    (
        "VK_KHR_video_encode_quantization_map",
        (1, 0),
        &["VK_KHR_format_feature_flags2", "VK_KHR_video_encode_queue"],
    ),
    ("VK_KHR_video_encode_queue", (1, 3), &["VK_KHR_video_queue"]),
    ("VK_KHR_video_encode_queue", (1, 0), &["VK_KHR_synchronization2", "VK_KHR_video_queue"]),
    ("VK_KHR_video_maintenance1", (1, 0), &["VK_KHR_video_queue"]),
    ("VK_KHR_video_maintenance2", (1, 0), &["VK_KHR_video_queue"]),
    ("VK_KHR_video_queue", (1, 3), &[]),
    ("VK_KHR_video_queue", (1, 1), &["VK_KHR_synchronization2"]),
    ("VK_KHR_win32_keyed_mutex", (1, 0), &["VK_KHR_external_memory_win32"]),
    ("VK_NVX_multiview_per_view_attributes", (1, 1), &[]),
    ("VK_NVX_multiview_per_view_attributes", (1, 0), &["VK_KHR_multiview"]),
    ("VK_NV_cluster_acceleration_structure", (1, 0), &["VK_KHR_acceleration_structure"]),
    ("VK_NV_cooperative_matrix2", (1, 0), &["VK_KHR_cooperative_matrix"]),
    ("VK_NV_cooperative_matrix_decode_vector", (1, 0), &["VK_NV_cooperative_matrix2"]),
    ("VK_NV_copy_memory_indirect", (1, 2), &[]),
    ("VK_NV_copy_memory_indirect", (1, 0), &["VK_KHR_buffer_device_address"]),
    ("VK_NV_coverage_reduction_mode", (1, 0), &["VK_NV_framebuffer_mixed_samples"]),
    ("VK_NV_dedicated_allocation_image_aliasing", (1, 1), &[]),
    ("VK_NV_dedicated_allocation_image_aliasing", (1, 0), &["VK_KHR_dedicated_allocation"]),
    ("VK_NV_descriptor_pool_overallocation", (1, 1), &[]),
    ("VK_NV_device_generated_commands", (1, 2), &[]),
    ("VK_NV_device_generated_commands", (1, 1), &["VK_KHR_buffer_device_address"]),
    ("VK_NV_device_generated_commands_compute", (1, 0), &["VK_NV_device_generated_commands"]),
    ("VK_NV_displacement_micromap", (1, 0), &["VK_EXT_opacity_micromap"]),
    ("VK_NV_external_memory_rdma", (1, 1), &[]),
    ("VK_NV_external_memory_rdma", (1, 0), &["VK_KHR_external_memory"]),
    ("VK_NV_external_memory_win32", (1, 0), &["VK_NV_external_memory"]),
    ("VK_NV_fragment_shading_rate_enums", (1, 0), &["VK_KHR_fragment_shading_rate"]),
    ("VK_NV_low_latency2", (1, 2), &["VK_KHR_present_id"]),
    ("VK_NV_low_latency2", (1, 2), &["VK_KHR_present_id2"]),
    ("VK_NV_low_latency2", (1, 0), &["VK_KHR_present_id", "VK_KHR_timeline_semaphore"]),
    ("VK_NV_low_latency2", (1, 0), &["VK_KHR_present_id2", "VK_KHR_timeline_semaphore"]),
    ("VK_NV_memory_decompression", (1, 2), &[]),
    ("VK_NV_memory_decompression", (1, 0), &["VK_KHR_buffer_device_address"]),
    ("VK_NV_optical_flow", (1, 3), &[]),
    ("VK_NV_optical_flow", (1, 0), &["VK_KHR_format_feature_flags2", "VK_KHR_synchronization2"]),
    ("VK_NV_partitioned_acceleration_structure", (1, 0), &["VK_KHR_acceleration_structure"]),
    ("VK_NV_per_stage_descriptor_set", (1, 4), &[]),
    ("VK_NV_per_stage_descriptor_set", (1, 0), &["VK_KHR_maintenance6"]),
    ("VK_NV_present_barrier", (1, 0), &["VK_KHR_swapchain"]),
    ("VK_NV_ray_tracing", (1, 1), &[]),
    ("VK_NV_ray_tracing", (1, 0), &["VK_KHR_get_memory_requirements2"]),
    ("VK_NV_ray_tracing_invocation_reorder", (1, 0), &["VK_KHR_ray_tracing_pipeline"]),
    ("VK_NV_ray_tracing_linear_swept_spheres", (1, 0), &["VK_KHR_ray_tracing_pipeline"]),
    ("VK_NV_ray_tracing_motion_blur", (1, 0), &["VK_KHR_ray_tracing_pipeline"]),
    ("VK_NV_shader_sm_builtins", (1, 1), &[]),
    ("VK_NV_shader_subgroup_partitioned", (1, 1), &[]),
    ("VK_NV_win32_keyed_mutex", (1, 0), &["VK_NV_external_memory_win32"]),
    ("VK_OHOS_external_memory", (1, 1), &["VK_EXT_queue_family_foreign"]),
    (
        "VK_OHOS_external_memory",
        (1, 0),
        &[
            "VK_EXT_queue_family_foreign",
            "VK_KHR_dedicated_allocation",
            "VK_KHR_external_memory",
            "VK_KHR_sampler_ycbcr_conversion",
        ],
    ),
    ("VK_QCOM_cooperative_matrix_conversion", (1, 0), &["VK_KHR_cooperative_matrix"]),
    ("VK_QCOM_data_graph_model", (1, 0), &["VK_ARM_data_graph"]),
    ("VK_QCOM_filter_cubic_clamp", (1, 2), &["VK_EXT_filter_cubic"]),
    (
        "VK_QCOM_filter_cubic_clamp",
        (1, 0),
        &["VK_EXT_filter_cubic", "VK_EXT_sampler_filter_minmax"],
    ),
    ("VK_QCOM_filter_cubic_weights", (1, 0), &["VK_EXT_filter_cubic"]),
    ("VK_QCOM_fragment_density_map_offset", (1, 0), &["VK_EXT_fragment_density_map"]),
    ("VK_QCOM_image_processing", (1, 3), &[]),
    ("VK_QCOM_image_processing", (1, 0), &["VK_KHR_format_feature_flags2"]),
    ("VK_QCOM_image_processing2", (1, 0), &["VK_QCOM_image_processing"]),
    ("VK_QCOM_rotated_copy_commands", (1, 3), &[]),
    ("VK_QCOM_rotated_copy_commands", (1, 0), &["VK_KHR_copy_commands2"]),
    ("VK_QCOM_tile_memory_heap", (1, 1), &[]),
    ("VK_QCOM_tile_memory_heap", (1, 0), &["VK_KHR_get_memory_requirements2"]),
    ("VK_QCOM_tile_shading", (1, 0), &["VK_QCOM_tile_properties"]),
    ("VK_QNX_external_memory_screen_buffer", (1, 1), &["VK_EXT_queue_family_foreign"]),
    (
        "VK_QNX_external_memory_screen_buffer",
        (1, 0),
        &[
            "VK_EXT_queue_family_foreign",
            "VK_KHR_dedicated_allocation",
            "VK_KHR_external_memory",
            "VK_KHR_sampler_ycbcr_conversion",
        ],
    ),
    ("VK_VALVE_fragment_density_map_layered", (1, 4), &["VK_EXT_fragment_density_map"]),
    (
        "VK_VALVE_fragment_density_map_layered",
        (1, 0),
        &["VK_EXT_fragment_density_map", "VK_KHR_extended_flags"],
    ),
    (
        "VK_VALVE_fragment_density_map_layered",
        (1, 0),
        &["VK_EXT_fragment_density_map", "VK_KHR_maintenance5"],
    ),
    ("VK_VALVE_mutable_descriptor_type", (1, 0), &["VK_KHR_maintenance3"]),
    ("VK_VALVE_shader_mixed_float_dot_product", (1, 2), &[]),
    ("VK_VALVE_shader_mixed_float_dot_product", (1, 0), &["VK_KHR_shader_float16_int8"]),
    ("VK_VALVE_video_encode_rgb_conversion", (1, 1), &["VK_KHR_video_encode_queue"]),
    (
        "VK_VALVE_video_encode_rgb_conversion",
        (1, 0),
        &["VK_KHR_sampler_ycbcr_conversion", "VK_KHR_video_encode_queue"],
    ),
];

/// The features that a device need not state.
pub(crate) static PROMISES: &[Promise] = &[
    Promise(("VkPhysicalDeviceFeatures", "robustBufferAccess"), &[Core(1, 0)], &[]),
    Promise(("VkPhysicalDeviceMultiviewFeatures", "multiview"), &[Core(1, 1)], &[]),
    Promise(
        ("VkPhysicalDevice16BitStorageFeatures", "storageBuffer16BitAccess"),
        &[Core(1, 1)],
        &[("VkPhysicalDevice16BitStorageFeatures", "uniformAndStorageBuffer16BitAccess")],
    ),
    Promise(
        ("VkPhysicalDeviceShaderDrawParametersFeatures", "shaderDrawParameters"),
        &[Core(1, 1), Extension("VK_KHR_shader_draw_parameters")],
        &[],
    ),
    Promise(("VkPhysicalDeviceVulkan12Features", "subgroupBroadcastDynamicId"), &[Core(1, 2)], &[]),
    Promise(
        ("VkPhysicalDeviceImagelessFramebufferFeatures", "imagelessFramebuffer"),
        &[Core(1, 2)],
        &[],
    ),
    Promise(("VkPhysicalDeviceVulkan12Features", "imagelessFramebuffer"), &[Core(1, 2)], &[]),
    Promise(
        ("VkPhysicalDeviceUniformBufferStandardLayoutFeatures", "uniformBufferStandardLayout"),
        &[Core(1, 2)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "uniformBufferStandardLayout"),
        &[Core(1, 2)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures", "shaderSubgroupExtendedTypes"),
        &[Core(1, 2)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "shaderSubgroupExtendedTypes"),
        &[Core(1, 2)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceSeparateDepthStencilLayoutsFeatures", "separateDepthStencilLayouts"),
        &[Core(1, 2)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "separateDepthStencilLayouts"),
        &[Core(1, 2)],
        &[],
    ),
    Promise(("VkPhysicalDeviceHostQueryResetFeatures", "hostQueryReset"), &[Core(1, 2)], &[]),
    Promise(("VkPhysicalDeviceVulkan12Features", "hostQueryReset"), &[Core(1, 2)], &[]),
    Promise(("VkPhysicalDeviceTimelineSemaphoreFeatures", "timelineSemaphore"), &[Core(1, 2)], &[]),
    Promise(("VkPhysicalDeviceVulkan12Features", "timelineSemaphore"), &[Core(1, 2)], &[]),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "samplerMirrorClampToEdge"),
        &[Core(1, 2), Extension("VK_KHR_sampler_mirror_clamp_to_edge")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "drawIndirectCount"),
        &[Core(1, 2), Extension("VK_KHR_draw_indirect_count")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevice8BitStorageFeatures", "storageBuffer8BitAccess"),
        &[Core(1, 2)],
        &[("VkPhysicalDevice8BitStorageFeatures", "uniformAndStorageBuffer8BitAccess")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "storageBuffer8BitAccess"),
        &[Core(1, 2)],
        &[("VkPhysicalDevice8BitStorageFeatures", "uniformAndStorageBuffer8BitAccess")],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "shaderInt64"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceShaderAtomicInt64Features", "shaderSharedInt64Atomics")],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "shaderInt64"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceShaderAtomicInt64Features", "shaderBufferInt64Atomics")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "descriptorIndexing"),
        &[Core(1, 2), Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "shaderSampledImageArrayDynamicIndexing"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "shaderStorageBufferArrayDynamicIndexing"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "shaderUniformTexelBufferArrayDynamicIndexing"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "shaderStorageTexelBufferArrayDynamicIndexing"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "shaderSampledImageArrayNonUniformIndexing"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "shaderStorageBufferArrayNonUniformIndexing"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "shaderUniformTexelBufferArrayNonUniformIndexing"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "descriptorBindingSampledImageUpdateAfterBind"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "descriptorBindingStorageImageUpdateAfterBind"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "descriptorBindingStorageBufferUpdateAfterBind"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "descriptorBindingUniformTexelBufferUpdateAfterBind"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "descriptorBindingStorageTexelBufferUpdateAfterBind"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "descriptorBindingUpdateUnusedWhilePending"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "descriptorBindingPartiallyBound"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "runtimeDescriptorArray"),
        &[Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "shaderOutputViewportIndex"),
        &[Core(1, 2), Extension("VK_EXT_shader_viewport_index_layer")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "shaderOutputLayer"),
        &[Core(1, 2), Extension("VK_EXT_shader_viewport_index_layer")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "samplerFilterMinmax"),
        &[Core(1, 2), Extension("VK_EXT_sampler_filter_minmax")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderTerminateInvocationFeatures", "shaderTerminateInvocation"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(("VkPhysicalDeviceVulkan13Features", "shaderTerminateInvocation"), &[Core(1, 3)], &[]),
    Promise(
        (
            "VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures",
            "shaderDemoteToHelperInvocation",
        ),
        &[Core(1, 3)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan13Features", "shaderDemoteToHelperInvocation"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(("VkPhysicalDevicePrivateDataFeatures", "privateData"), &[Core(1, 3)], &[]),
    Promise(("VkPhysicalDeviceVulkan13Features", "privateData"), &[Core(1, 3)], &[]),
    Promise(
        ("VkPhysicalDevicePipelineCreationCacheControlFeatures", "pipelineCreationCacheControl"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan13Features", "pipelineCreationCacheControl"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(("VkPhysicalDeviceSynchronization2Features", "synchronization2"), &[Core(1, 3)], &[]),
    Promise(("VkPhysicalDeviceVulkan13Features", "synchronization2"), &[Core(1, 3)], &[]),
    Promise(
        (
            "VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures",
            "shaderZeroInitializeWorkgroupMemory",
        ),
        &[Core(1, 3)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan13Features", "shaderZeroInitializeWorkgroupMemory"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(("VkPhysicalDeviceImageRobustnessFeatures", "robustImageAccess"), &[Core(1, 3)], &[]),
    Promise(("VkPhysicalDeviceVulkan13Features", "robustImageAccess"), &[Core(1, 3)], &[]),
    Promise(
        ("VkPhysicalDeviceSubgroupSizeControlFeatures", "subgroupSizeControl"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceSubgroupSizeControlFeatures", "computeFullSubgroups"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(("VkPhysicalDeviceVulkan13Features", "subgroupSizeControl"), &[Core(1, 3)], &[]),
    Promise(("VkPhysicalDeviceVulkan13Features", "computeFullSubgroups"), &[Core(1, 3)], &[]),
    Promise(("VkPhysicalDeviceDynamicRenderingFeatures", "dynamicRendering"), &[Core(1, 3)], &[]),
    Promise(("VkPhysicalDeviceVulkan13Features", "dynamicRendering"), &[Core(1, 3)], &[]),
    Promise(
        ("VkPhysicalDeviceShaderIntegerDotProductFeatures", "shaderIntegerDotProduct"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(("VkPhysicalDeviceVulkan13Features", "shaderIntegerDotProduct"), &[Core(1, 3)], &[]),
    Promise(("VkPhysicalDeviceMaintenance4Features", "maintenance4"), &[Core(1, 3)], &[]),
    Promise(("VkPhysicalDeviceVulkan13Features", "maintenance4"), &[Core(1, 3)], &[]),
    Promise(("VkPhysicalDeviceVulkanMemoryModelFeatures", "vulkanMemoryModel"), &[Core(1, 3)], &[]),
    Promise(
        ("VkPhysicalDeviceVulkanMemoryModelFeatures", "vulkanMemoryModelDeviceScope"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceInlineUniformBlockFeatures", "inlineUniformBlock"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceBufferDeviceAddressFeatures", "bufferDeviceAddress"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(("VkPhysicalDeviceVulkan12Features", "vulkanMemoryModel"), &[Core(1, 3)], &[]),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "vulkanMemoryModelDeviceScope"),
        &[Core(1, 3)],
        &[],
    ),
    Promise(("VkPhysicalDeviceVulkan13Features", "inlineUniformBlock"), &[Core(1, 3)], &[]),
    Promise(("VkPhysicalDeviceVulkan12Features", "bufferDeviceAddress"), &[Core(1, 3)], &[]),
    Promise(
        (
            "VkPhysicalDeviceInlineUniformBlockFeatures",
            "descriptorBindingInlineUniformBlockUpdateAfterBind",
        ),
        &[Core(1, 3), Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceInlineUniformBlockFeatures",
            "descriptorBindingInlineUniformBlockUpdateAfterBind",
        ),
        &[Core(1, 3)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan13Features", "descriptorBindingInlineUniformBlockUpdateAfterBind"),
        &[Core(1, 3), Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan13Features", "descriptorBindingInlineUniformBlockUpdateAfterBind"),
        &[Core(1, 3)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(("VkPhysicalDeviceFeatures", "fullDrawIndexUint32"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceFeatures", "imageCubeArray"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceFeatures", "independentBlend"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceFeatures", "sampleRateShading"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceFeatures", "drawIndirectFirstInstance"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceFeatures", "depthClamp"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceFeatures", "depthBiasClamp"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceFeatures", "samplerAnisotropy"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceFeatures", "fragmentStoresAndAtomics"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceFeatures", "shaderStorageImageExtendedFormats"), &[Core(1, 4)], &[]),
    Promise(
        ("VkPhysicalDeviceFeatures", "shaderUniformBufferArrayDynamicIndexing"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "shaderSampledImageArrayDynamicIndexing"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "shaderStorageBufferArrayDynamicIndexing"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "shaderStorageImageArrayDynamicIndexing"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(("VkPhysicalDeviceFeatures", "shaderImageGatherExtended"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceFeatures", "shaderInt16"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceFeatures", "largePoints"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceVulkan11Features", "samplerYcbcrConversion"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceVulkan11Features", "storageBuffer16BitAccess"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceVulkan11Features", "variablePointers"), &[Core(1, 4)], &[]),
    Promise(
        ("VkPhysicalDeviceVulkan11Features", "variablePointersStorageBuffer"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(("VkPhysicalDeviceVulkan12Features", "samplerMirrorClampToEdge"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceVulkan12Features", "scalarBlockLayout"), &[Core(1, 4)], &[]),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "shaderUniformTexelBufferArrayDynamicIndexing"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "shaderStorageTexelBufferArrayDynamicIndexing"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(("VkPhysicalDeviceVulkan12Features", "shaderInt8"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceVulkan12Features", "storageBuffer8BitAccess"), &[Core(1, 4)], &[]),
    Promise(
        ("VkPhysicalDeviceGlobalPriorityQueryFeatures", "globalPriorityQuery"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderSubgroupRotateFeatures", "shaderSubgroupRotate"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderSubgroupRotateFeatures", "shaderSubgroupRotateClustered"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderFloatControls2Features", "shaderFloatControls2"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderExpectAssumeFeatures", "shaderExpectAssume"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(("VkPhysicalDeviceLineRasterizationFeatures", "bresenhamLines"), &[Core(1, 4)], &[]),
    Promise(
        ("VkPhysicalDeviceVertexAttributeDivisorFeatures", "vertexAttributeInstanceRateDivisor"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(("VkPhysicalDeviceIndexTypeUint8Features", "indexTypeUint8"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceMaintenance5Features", "maintenance5"), &[Core(1, 4)], &[]),
    Promise(("VkPhysicalDeviceVulkan14Features", "pushDescriptor"), &[Core(1, 4)], &[]),
    Promise(
        ("VkPhysicalDeviceDynamicRenderingLocalReadFeatures", "dynamicRenderingLocalRead"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(("VkPhysicalDeviceMaintenance6Features", "maintenance6"), &[Core(1, 4)], &[]),
    Promise(
        ("VkPhysicalDevicePipelineRobustnessFeatures", "pipelineRobustness"),
        &[Core(1, 4)],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePipelineProtectedAccessFeatures", "pipelineProtectedAccess"),
        &[Core(1, 4)],
        &[("VkPhysicalDeviceProtectedMemoryFeatures", "protectedMemory")],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan14Features", "pipelineProtectedAccess"),
        &[Core(1, 4)],
        &[("VkPhysicalDeviceProtectedMemoryFeatures", "protectedMemory")],
    ),
    Promise(
        ("VkPhysicalDeviceTransformFeedbackFeaturesEXT", "transformFeedback"),
        &[Extension("VK_EXT_transform_feedback")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDynamicRenderingFeaturesKHR", "dynamicRendering"),
        &[Extension("VK_KHR_dynamic_rendering")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCornerSampledImageFeaturesNV", "cornerSampledImage"),
        &[Extension("VK_NV_corner_sampled_image")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMultiviewFeaturesKHR", "multiview"),
        &[Extension("VK_KHR_multiview")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTextureCompressionASTCHDRFeaturesEXT", "textureCompressionASTC_HDR"),
        &[Extension("VK_EXT_texture_compression_astc_hdr")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePipelineRobustnessFeaturesEXT", "pipelineRobustness"),
        &[Extension("VK_EXT_pipeline_robustness")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceConditionalRenderingFeaturesEXT", "conditionalRendering"),
        &[Extension("VK_EXT_conditional_rendering")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevice16BitStorageFeaturesKHR", "storageBuffer16BitAccess"),
        &[Extension("VK_KHR_16bit_storage")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDepthClipEnableFeaturesEXT", "depthClipEnable"),
        &[Extension("VK_EXT_depth_clip_enable")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImagelessFramebufferFeaturesKHR", "imagelessFramebuffer"),
        &[Extension("VK_KHR_imageless_framebuffer")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRelaxedLineRasterizationFeaturesIMG", "relaxedLineRasterization"),
        &[Extension("VK_IMG_relaxed_line_rasterization")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePerformanceQueryFeaturesKHR", "performanceCounterQueryPools"),
        &[Extension("VK_KHR_performance_query")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVariablePointerFeaturesKHR", "variablePointersStorageBuffer"),
        &[Extension("VK_KHR_variable_pointers")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderEnqueueFeaturesAMDX", "shaderEnqueue"),
        &[Extension("VK_AMDX_shader_enqueue")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderEnqueueFeaturesAMDX", "shaderMeshEnqueue"),
        &[Extension("VK_AMDX_shader_enqueue"), Extension("VK_EXT_mesh_shader")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDescriptorHeapFeaturesEXT", "descriptorHeap"),
        &[Extension("VK_EXT_descriptor_heap")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceInlineUniformBlockFeaturesEXT", "inlineUniformBlock"),
        &[Extension("VK_EXT_inline_uniform_block")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceInlineUniformBlockFeatures",
            "descriptorBindingInlineUniformBlockUpdateAfterBind",
        ),
        &[Extension("VK_EXT_inline_uniform_block"), Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceInlineUniformBlockFeatures",
            "descriptorBindingInlineUniformBlockUpdateAfterBind",
        ),
        &[Extension("VK_EXT_inline_uniform_block"), Core(1, 2)],
        &[("VkPhysicalDeviceVulkan12Features", "descriptorIndexing")],
    ),
    Promise(
        ("VkPhysicalDeviceShaderBfloat16FeaturesKHR", "shaderBFloat16Type"),
        &[Extension("VK_KHR_shader_bfloat16")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceAccelerationStructureFeaturesKHR", "accelerationStructure"),
        &[Extension("VK_KHR_acceleration_structure")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceBufferDeviceAddressFeatures", "bufferDeviceAddress"),
        &[Extension("VK_KHR_acceleration_structure")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceAccelerationStructureFeaturesKHR",
            "descriptorBindingAccelerationStructureUpdateAfterBind",
        ),
        &[Extension("VK_KHR_acceleration_structure")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "descriptorIndexing"),
        &[Extension("VK_KHR_acceleration_structure"), Core(1, 2)],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRayTracingPipelineFeaturesKHR", "rayTracingPipeline"),
        &[Extension("VK_KHR_ray_tracing_pipeline")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRayTracingPipelineFeaturesKHR", "rayTracingPipelineTraceRaysIndirect"),
        &[Extension("VK_KHR_ray_tracing_pipeline")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRayTracingPipelineFeaturesKHR", "rayTraversalPrimitiveCulling"),
        &[Extension("VK_KHR_ray_tracing_pipeline"), Extension("VK_KHR_ray_query")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRayQueryFeaturesKHR", "rayQuery"),
        &[Extension("VK_KHR_ray_query")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderSMBuiltinsFeaturesNV", "shaderSMBuiltins"),
        &[Extension("VK_NV_shader_sm_builtins")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceSamplerYcbcrConversionFeaturesKHR", "samplerYcbcrConversion"),
        &[Extension("VK_KHR_sampler_ycbcr_conversion")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "shaderSampledImageArrayDynamicIndexing"),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "shaderStorageBufferArrayDynamicIndexing"),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
            "shaderUniformTexelBufferArrayDynamicIndexing",
        ),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
            "shaderStorageTexelBufferArrayDynamicIndexing",
        ),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
            "shaderSampledImageArrayNonUniformIndexing",
        ),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
            "shaderStorageBufferArrayNonUniformIndexing",
        ),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
            "shaderUniformTexelBufferArrayNonUniformIndexing",
        ),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
            "descriptorBindingSampledImageUpdateAfterBind",
        ),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
            "descriptorBindingStorageImageUpdateAfterBind",
        ),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
            "descriptorBindingStorageBufferUpdateAfterBind",
        ),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
            "descriptorBindingUniformTexelBufferUpdateAfterBind",
        ),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
            "descriptorBindingStorageTexelBufferUpdateAfterBind",
        ),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDescriptorIndexingFeaturesEXT",
            "descriptorBindingUpdateUnusedWhilePending",
        ),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDescriptorIndexingFeaturesEXT", "descriptorBindingPartiallyBound"),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDescriptorIndexingFeaturesEXT", "runtimeDescriptorArray"),
        &[Extension("VK_EXT_descriptor_indexing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShadingRateImageFeaturesNV", "shadingRateImage"),
        &[Extension("VK_NV_shading_rate_image")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRepresentativeFragmentTestFeaturesNV", "representativeFragmentTest"),
        &[Extension("VK_NV_representative_fragment_test")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCooperativeMatrixConversionFeaturesQCOM", "cooperativeMatrixConversion"),
        &[Extension("VK_QCOM_cooperative_matrix_conversion")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceElapsedTimerQueryFeaturesQCOM", "elapsedTimerQuery"),
        &[Extension("VK_QCOM_elapsed_timer_query")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderSubgroupExtendedTypesFeaturesKHR", "shaderSubgroupExtendedTypes"),
        &[Extension("VK_KHR_shader_subgroup_extended_types")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevice8BitStorageFeaturesKHR", "storageBuffer8BitAccess"),
        &[Extension("VK_KHR_8bit_storage")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderAtomicInt64FeaturesKHR", "shaderBufferInt64Atomics"),
        &[Extension("VK_KHR_shader_atomic_int64")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderClockFeaturesKHR", "shaderSubgroupClock"),
        &[Extension("VK_KHR_shader_clock")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceGlobalPriorityQueryFeaturesKHR", "globalPriorityQuery"),
        &[Extension("VK_KHR_global_priority")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVertexAttributeDivisorFeaturesEXT", "vertexAttributeInstanceRateDivisor"),
        &[Extension("VK_EXT_vertex_attribute_divisor")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMeshShaderFeaturesNV", "meshShader"),
        &[Extension("VK_NV_mesh_shader")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderImageFootprintFeaturesNV", "imageFootprint"),
        &[Extension("VK_NV_shader_image_footprint")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceExclusiveScissorFeaturesNV", "exclusiveScissor"),
        &[Extension("VK_NV_scissor_exclusive")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTimelineSemaphoreFeaturesKHR", "timelineSemaphore"),
        &[Extension("VK_KHR_timeline_semaphore")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePresentTimingFeaturesEXT", "presentTiming"),
        &[Extension("VK_EXT_present_timing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL", "shaderIntegerFunctions2"),
        &[Extension("VK_INTEL_shader_integer_functions2")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkanMemoryModelFeaturesKHR", "vulkanMemoryModel"),
        &[Extension("VK_KHR_vulkan_memory_model")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderTerminateInvocationFeaturesKHR", "shaderTerminateInvocation"),
        &[Extension("VK_KHR_shader_terminate_invocation")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFragmentDensityMapFeaturesEXT", "fragmentDensityMap"),
        &[Extension("VK_EXT_fragment_density_map")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceScalarBlockLayoutFeaturesEXT", "scalarBlockLayout"),
        &[Extension("VK_EXT_scalar_block_layout")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceSubgroupSizeControlFeaturesEXT", "subgroupSizeControl"),
        &[Extension("VK_EXT_subgroup_size_control")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceSubgroupSizeControlFeaturesEXT", "computeFullSubgroups"),
        &[Extension("VK_EXT_subgroup_size_control")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFragmentShadingRateFeaturesKHR", "pipelineFragmentShadingRate"),
        &[Extension("VK_KHR_fragment_shading_rate")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCoherentMemoryFeaturesAMD", "deviceCoherentMemory"),
        &[Extension("VK_AMD_device_coherent_memory")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderConstantDataFeaturesKHR", "shaderConstantData"),
        &[Extension("VK_KHR_shader_constant_data")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDynamicRenderingLocalReadFeaturesKHR", "dynamicRenderingLocalRead"),
        &[Extension("VK_KHR_dynamic_rendering_local_read")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderAbortFeaturesKHR", "shaderAbort"),
        &[Extension("VK_KHR_shader_abort")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "shaderInt64"),
        &[Extension("VK_EXT_shader_image_atomic_int64")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT", "shaderImageInt64Atomics"),
        &[Extension("VK_EXT_shader_image_atomic_int64")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderQuadControlFeaturesKHR", "shaderQuadControl"),
        &[Extension("VK_KHR_shader_quad_control")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMemoryPriorityFeaturesEXT", "memoryPriority"),
        &[Extension("VK_EXT_memory_priority")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDedicatedAllocationImageAliasingFeaturesNV",
            "dedicatedAllocationImageAliasing",
        ),
        &[Extension("VK_NV_dedicated_allocation_image_aliasing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceSeparateDepthStencilLayoutsFeaturesKHR", "separateDepthStencilLayouts"),
        &[Extension("VK_KHR_separate_depth_stencil_layouts")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceBufferDeviceAddressFeaturesEXT", "bufferDeviceAddress"),
        &[Extension("VK_EXT_buffer_device_address")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePresentWaitFeaturesKHR", "presentWait"),
        &[Extension("VK_KHR_present_wait")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCooperativeMatrixFeaturesNV", "cooperativeMatrix"),
        &[Extension("VK_NV_cooperative_matrix")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCoverageReductionModeFeaturesNV", "coverageReductionMode"),
        &[Extension("VK_NV_coverage_reduction_mode")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceYcbcrImageArraysFeaturesEXT", "ycbcrImageArrays"),
        &[Extension("VK_EXT_ycbcr_image_arrays")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceUniformBufferStandardLayoutFeaturesKHR", "uniformBufferStandardLayout"),
        &[Extension("VK_KHR_uniform_buffer_standard_layout")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceProvokingVertexFeaturesEXT", "provokingVertexLast"),
        &[Extension("VK_EXT_provoking_vertex")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceBufferDeviceAddressFeaturesKHR", "bufferDeviceAddress"),
        &[Extension("VK_KHR_buffer_device_address")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderAtomicFloatFeaturesEXT", "shaderImageFloat32Atomics"),
        &[Extension("VK_EXT_shader_atomic_float")],
        &[("VkPhysicalDeviceShaderAtomicFloatFeaturesEXT", "sparseImageFloat32Atomics")],
    ),
    Promise(
        ("VkPhysicalDeviceShaderAtomicFloatFeaturesEXT", "shaderImageFloat32AtomicAdd"),
        &[Extension("VK_EXT_shader_atomic_float")],
        &[("VkPhysicalDeviceShaderAtomicFloatFeaturesEXT", "sparseImageFloat32AtomicAdd")],
    ),
    Promise(
        ("VkPhysicalDeviceHostQueryResetFeaturesEXT", "hostQueryReset"),
        &[Extension("VK_EXT_host_query_reset")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceIndexTypeUint8FeaturesEXT", "indexTypeUint8"),
        &[Extension("VK_EXT_index_type_uint8")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceExtendedDynamicStateFeaturesEXT", "extendedDynamicState"),
        &[Extension("VK_EXT_extended_dynamic_state")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR", "pipelineExecutableInfo"),
        &[Extension("VK_KHR_pipeline_executable_properties")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceHostImageCopyFeaturesEXT", "hostImageCopy"),
        &[Extension("VK_EXT_host_image_copy")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMapMemoryPlacedFeaturesEXT", "memoryMapPlaced"),
        &[Extension("VK_EXT_map_memory_placed")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT", "shaderImageFloat32AtomicMinMax"),
        &[Extension("VK_EXT_shader_atomic_float2")],
        &[("VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT", "sparseImageFloat32AtomicMinMax")],
    ),
    Promise(
        ("VkPhysicalDeviceSwapchainMaintenance1FeaturesEXT", "swapchainMaintenance1"),
        &[Extension("VK_EXT_swapchain_maintenance1")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceShaderDemoteToHelperInvocationFeaturesEXT",
            "shaderDemoteToHelperInvocation",
        ),
        &[Extension("VK_EXT_shader_demote_to_helper_invocation")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDeviceGeneratedCommandsFeaturesNV", "deviceGeneratedCommands"),
        &[Extension("VK_NV_device_generated_commands")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceInheritedViewportScissorFeaturesNV", "inheritedViewportScissor2D"),
        &[Extension("VK_NV_inherited_viewport_scissor")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderIntegerDotProductFeaturesKHR", "shaderIntegerDotProduct"),
        &[Extension("VK_KHR_shader_integer_dot_product")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTexelBufferAlignmentFeaturesEXT", "texelBufferAlignment"),
        &[Extension("VK_EXT_texel_buffer_alignment")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDepthBiasControlFeaturesEXT", "depthBiasControl"),
        &[Extension("VK_EXT_depth_bias_control")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDeviceMemoryReportFeaturesEXT", "deviceMemoryReport"),
        &[Extension("VK_EXT_device_memory_report")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCustomBorderColorFeaturesEXT", "customBorderColors"),
        &[Extension("VK_EXT_custom_border_color")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTextureCompressionASTC3DFeaturesEXT", "textureCompressionASTC_3D"),
        &[Extension("VK_EXT_texture_compression_astc_3d")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePresentBarrierFeaturesNV", "presentBarrier"),
        &[Extension("VK_NV_present_barrier")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePresentIdFeaturesKHR", "presentId"),
        &[Extension("VK_KHR_present_id")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePrivateDataFeaturesEXT", "privateData"),
        &[Extension("VK_EXT_private_data")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePipelineCreationCacheControlFeaturesEXT", "pipelineCreationCacheControl"),
        &[Extension("VK_EXT_pipeline_creation_cache_control")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDiagnosticsConfigFeaturesNV", "diagnosticsConfig"),
        &[Extension("VK_NV_device_diagnostics_config")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceQueuePerfHintFeaturesQCOM", "queuePerfHint"),
        &[Extension("VK_QCOM_queue_perf_hint")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImageProcessing3FeaturesQCOM", "imageGatherLinear"),
        &[Extension("VK_QCOM_image_processing3")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM", "shaderMultipleWaitQueues"),
        &[Extension("VK_QCOM_shader_multiple_wait_queues")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderSplitBarrierFeaturesEXT", "shaderSplitBarrier"),
        &[Extension("VK_EXT_shader_split_barrier")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCudaKernelLaunchFeaturesNV", "cudaKernelLaunchFeatures"),
        &[Extension("VK_NV_cuda_kernel_launch")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTileShadingFeaturesQCOM", "tileShading"),
        &[Extension("VK_QCOM_tile_shading")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTileShadingFeaturesQCOM", "tileShadingFragmentStage"),
        &[Extension("VK_QCOM_tile_shading")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTileShadingFeaturesQCOM", "tileShadingPerTileDispatch"),
        &[Extension("VK_QCOM_tile_shading")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTileShadingFeaturesQCOM", "tileShadingAtomicOps"),
        &[Extension("VK_QCOM_tile_shading")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTileShadingFeaturesQCOM", "tileShadingColorAttachments"),
        &[Extension("VK_QCOM_tile_shading")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTileShadingFeaturesQCOM", "tileShadingPerTileDraw"),
        &[Extension("VK_QCOM_tile_shading")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTileShadingFeaturesQCOM", "tileShadingDepthAttachments"),
        &[Extension("VK_QCOM_tile_shading")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTileShadingFeaturesQCOM", "tileShadingStencilAttachments"),
        &[Extension("VK_QCOM_tile_shading")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTileShadingFeaturesQCOM", "tileShadingInputAttachments"),
        &[Extension("VK_QCOM_tile_shading")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTileShadingFeaturesQCOM", "tileShadingSampledAttachments"),
        &[Extension("VK_QCOM_tile_shading")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceSynchronization2FeaturesKHR", "synchronization2"),
        &[Extension("VK_KHR_synchronization2")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDescriptorBufferFeaturesEXT", "descriptorBuffer"),
        &[Extension("VK_EXT_descriptor_buffer")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDeviceAddressCommandsFeaturesKHR", "deviceAddressCommands"),
        &[Extension("VK_KHR_device_address_commands")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT", "graphicsPipelineLibrary"),
        &[Extension("VK_EXT_graphics_pipeline_library")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD",
            "shaderEarlyAndLateFragmentTests",
        ),
        &[Extension("VK_AMD_shader_early_and_late_fragment_tests")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR", "fragmentShaderBarycentric"),
        &[Extension("VK_KHR_fragment_shader_barycentric")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR",
            "shaderSubgroupUniformControlFlow",
        ),
        &[Extension("VK_KHR_shader_subgroup_uniform_control_flow")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeaturesKHR",
            "shaderZeroInitializeWorkgroupMemory",
        ),
        &[Extension("VK_KHR_zero_initialize_workgroup_memory")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFragmentShadingRateEnumsFeaturesNV", "fragmentShadingRateEnums"),
        &[Extension("VK_NV_fragment_shading_rate_enums")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRayTracingMotionBlurFeaturesNV", "rayTracingMotionBlur"),
        &[Extension("VK_NV_ray_tracing_motion_blur")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMeshShaderFeaturesEXT", "taskShader"),
        &[Extension("VK_EXT_mesh_shader")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMeshShaderFeaturesEXT", "meshShader"),
        &[Extension("VK_EXT_mesh_shader")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFragmentShadingRateFeaturesKHR", "primitiveFragmentShadingRate"),
        &[Extension("VK_EXT_mesh_shader"), Extension("VK_KHR_fragment_shading_rate")],
        &[("VkPhysicalDeviceMeshShaderFeaturesEXT", "primitiveFragmentShadingRateMeshShader")],
    ),
    Promise(
        ("VkPhysicalDeviceYcbcr2Plane444FormatsFeaturesEXT", "ycbcr2plane444Formats"),
        &[Extension("VK_EXT_ycbcr_2plane_444_formats")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFragmentDensityMap2FeaturesEXT", "fragmentDensityMapDeferred"),
        &[Extension("VK_EXT_fragment_density_map2")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImageRobustnessFeaturesEXT", "robustImageAccess"),
        &[Extension("VK_EXT_image_robustness")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR",
            "workgroupMemoryExplicitLayout",
        ),
        &[Extension("VK_KHR_workgroup_memory_explicit_layout")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImageCompressionControlFeaturesEXT", "imageCompressionControl"),
        &[Extension("VK_EXT_image_compression_control")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceAttachmentFeedbackLoopLayoutFeaturesEXT", "attachmentFeedbackLoopLayout"),
        &[Extension("VK_EXT_attachment_feedback_loop_layout")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevice4444FormatsFeaturesEXT", "formatA4R4G4B4"),
        &[Extension("VK_EXT_4444_formats")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFaultFeaturesEXT", "deviceFault"),
        &[Extension("VK_EXT_device_fault")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRGBA10X6FormatsFeaturesEXT", "formatRgba10x6WithoutYCbCrSampler"),
        &[Extension("VK_EXT_rgba10x6_formats")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMutableDescriptorTypeFeaturesVALVE", "mutableDescriptorType"),
        &[Extension("VK_VALVE_mutable_descriptor_type")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVertexInputDynamicStateFeaturesEXT", "vertexInputDynamicState"),
        &[Extension("VK_EXT_vertex_input_dynamic_state")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceAddressBindingReportFeaturesEXT", "reportAddressBinding"),
        &[Extension("VK_EXT_device_address_binding_report")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDepthClipControlFeaturesEXT", "depthClipControl"),
        &[Extension("VK_EXT_depth_clip_control")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePrimitiveTopologyListRestartFeaturesEXT", "primitiveTopologyListRestart"),
        &[Extension("VK_EXT_primitive_topology_list_restart")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePresentModeFifoLatestReadyFeaturesEXT", "presentModeFifoLatestReady"),
        &[Extension("VK_EXT_present_mode_fifo_latest_ready")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceSubpassShadingFeaturesHUAWEI", "subpassShading"),
        &[Extension("VK_HUAWEI_subpass_shading")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceInvocationMaskFeaturesHUAWEI", "invocationMask"),
        &[Extension("VK_HUAWEI_invocation_mask")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceExternalMemoryRDMAFeaturesNV", "externalMemoryRDMA"),
        &[Extension("VK_NV_external_memory_rdma")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePipelinePropertiesFeaturesEXT", "pipelinePropertiesIdentifier"),
        &[Extension("VK_EXT_pipeline_properties")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFrameBoundaryFeaturesEXT", "frameBoundary"),
        &[Extension("VK_EXT_frame_boundary")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT",
            "multisampledRenderToSingleSampled",
        ),
        &[Extension("VK_EXT_multisampled_render_to_single_sampled")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceExtendedDynamicState2FeaturesEXT", "extendedDynamicState2"),
        &[Extension("VK_EXT_extended_dynamic_state2")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceColorWriteEnableFeaturesEXT", "colorWriteEnable"),
        &[Extension("VK_EXT_color_write_enable")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePrimitivesGeneratedQueryFeaturesEXT", "primitivesGeneratedQuery"),
        &[Extension("VK_EXT_primitives_generated_query")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRayTracingMaintenance1FeaturesKHR", "rayTracingMaintenance1"),
        &[Extension("VK_KHR_ray_tracing_maintenance1")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderUntypedPointersFeaturesKHR", "shaderUntypedPointers"),
        &[Extension("VK_KHR_shader_untyped_pointers")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceGlobalPriorityQueryFeaturesEXT", "globalPriorityQuery"),
        &[Extension("VK_EXT_global_priority_query")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVideoEncodeRgbConversionFeaturesVALVE", "videoEncodeRgbConversion"),
        &[Extension("VK_VALVE_video_encode_rgb_conversion")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImageViewMinLodFeaturesEXT", "minLod"),
        &[Extension("VK_EXT_image_view_min_lod")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMultiDrawFeaturesEXT", "multiDraw"),
        &[Extension("VK_EXT_multi_draw")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImage2DViewOf3DFeaturesEXT", "image2DViewOf3D"),
        &[Extension("VK_EXT_image_2d_view_of_3d")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderTileImageFeaturesEXT", "shaderTileImageColorReadAccess"),
        &[Extension("VK_EXT_shader_tile_image")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceOpacityMicromapFeaturesEXT", "micromap"),
        &[Extension("VK_EXT_opacity_micromap")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDisplacementMicromapFeaturesNV", "displacementMicromap"),
        &[Extension("VK_NV_displacement_micromap")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceClusterCullingShaderFeaturesHUAWEI", "clustercullingShader"),
        &[Extension("VK_HUAWEI_cluster_culling_shader")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceBorderColorSwizzleFeaturesEXT", "borderColorSwizzle"),
        &[Extension("VK_EXT_border_color_swizzle")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePageableDeviceLocalMemoryFeaturesEXT", "pageableDeviceLocalMemory"),
        &[Extension("VK_EXT_pageable_device_local_memory")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMaintenance4FeaturesKHR", "maintenance4"),
        &[Extension("VK_KHR_maintenance4")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderSubgroupRotateFeaturesKHR", "shaderSubgroupRotate"),
        &[Extension("VK_KHR_shader_subgroup_rotate")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceSchedulingControlsFeaturesARM", "schedulingControls"),
        &[Extension("VK_ARM_scheduling_controls")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImageSlicedViewOf3DFeaturesEXT", "imageSlicedViewOf3D"),
        &[Extension("VK_EXT_image_sliced_view_of_3d")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDescriptorSetHostMappingFeaturesVALVE", "descriptorSetHostMapping"),
        &[Extension("VK_VALVE_descriptor_set_host_mapping")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDepthClampZeroOneFeaturesEXT", "depthClampZeroOne"),
        &[Extension("VK_EXT_depth_clamp_zero_one")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceNonSeamlessCubeMapFeaturesEXT", "nonSeamlessCubeMap"),
        &[Extension("VK_EXT_non_seamless_cube_map")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRenderPassStripedFeaturesARM", "renderPassStriped"),
        &[Extension("VK_ARM_render_pass_striped")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFragmentDensityMapOffsetFeaturesQCOM", "fragmentDensityMapOffset"),
        &[Extension("VK_QCOM_fragment_density_map_offset")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCopyMemoryIndirectFeaturesNV", "indirectCopy"),
        &[Extension("VK_NV_copy_memory_indirect")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMemoryDecompressionFeaturesNV", "memoryDecompression"),
        &[Extension("VK_NV_memory_decompression")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDeviceGeneratedCommandsComputeFeaturesNV", "deviceGeneratedCompute"),
        &[Extension("VK_NV_device_generated_commands_compute")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceLinearColorAttachmentFeaturesNV", "linearColorAttachment"),
        &[Extension("VK_NV_linear_color_attachment")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR", "shaderMaximalReconvergence"),
        &[Extension("VK_KHR_shader_maximal_reconvergence")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceImageCompressionControlSwapchainFeaturesEXT",
            "imageCompressionControlSwapchain",
        ),
        &[Extension("VK_EXT_image_compression_control_swapchain")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImageProcessingFeaturesQCOM", "textureSampleWeighted"),
        &[Extension("VK_QCOM_image_processing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImageProcessingFeaturesQCOM", "textureBlockMatch"),
        &[Extension("VK_QCOM_image_processing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImageProcessingFeaturesQCOM", "textureBoxFilter"),
        &[Extension("VK_QCOM_image_processing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceNestedCommandBufferFeaturesEXT", "nestedCommandBuffer"),
        &[Extension("VK_EXT_nested_command_buffer")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "tessellationShader"),
        &[Extension("VK_EXT_extended_dynamic_state3")],
        &[(
            "VkPhysicalDeviceExtendedDynamicState3FeaturesEXT",
            "extendedDynamicState3TessellationDomainOrigin",
        )],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "depthClamp"),
        &[Extension("VK_EXT_extended_dynamic_state3")],
        &[(
            "VkPhysicalDeviceExtendedDynamicState3FeaturesEXT",
            "extendedDynamicState3DepthClampEnable",
        )],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "fillModeNonSolid"),
        &[Extension("VK_EXT_extended_dynamic_state3")],
        &[("VkPhysicalDeviceExtendedDynamicState3FeaturesEXT", "extendedDynamicState3PolygonMode")],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "alphaToOne"),
        &[Extension("VK_EXT_extended_dynamic_state3")],
        &[(
            "VkPhysicalDeviceExtendedDynamicState3FeaturesEXT",
            "extendedDynamicState3AlphaToOneEnable",
        )],
    ),
    Promise(
        ("VkPhysicalDeviceFeatures", "logicOp"),
        &[Extension("VK_EXT_extended_dynamic_state3")],
        &[(
            "VkPhysicalDeviceExtendedDynamicState3FeaturesEXT",
            "extendedDynamicState3LogicOpEnable",
        )],
    ),
    Promise(
        ("VkPhysicalDeviceTransformFeedbackFeaturesEXT", "geometryStreams"),
        &[Extension("VK_EXT_extended_dynamic_state3"), Extension("VK_EXT_transform_feedback")],
        &[(
            "VkPhysicalDeviceExtendedDynamicState3FeaturesEXT",
            "extendedDynamicState3RasterizationStream",
        )],
    ),
    Promise(
        ("VkPhysicalDeviceSubpassMergeFeedbackFeaturesEXT", "subpassMergeFeedback"),
        &[Extension("VK_EXT_subpass_merge_feedback")],
        &[],
    ),
    Promise(("VkPhysicalDeviceTensorFeaturesARM", "tensors"), &[Extension("VK_ARM_tensors")], &[]),
    Promise(
        ("VkPhysicalDeviceShaderModuleIdentifierFeaturesEXT", "shaderModuleIdentifier"),
        &[Extension("VK_EXT_shader_module_identifier")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceOpticalFlowFeaturesNV", "opticalFlow"),
        &[Extension("VK_NV_optical_flow")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceLegacyDitheringFeaturesEXT", "legacyDithering"),
        &[Extension("VK_EXT_legacy_dithering")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePipelineProtectedAccessFeaturesEXT", "pipelineProtectedAccess"),
        &[Extension("VK_EXT_pipeline_protected_access")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceExternalFormatResolveFeaturesANDROID", "externalFormatResolve"),
        &[Extension("VK_ANDROID_external_format_resolve")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMaintenance5FeaturesKHR", "maintenance5"),
        &[Extension("VK_KHR_maintenance5")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceAntiLagFeaturesAMD", "antiLag"),
        &[Extension("VK_AMD_anti_lag")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDenseGeometryFormatFeaturesAMDX", "denseGeometryFormat"),
        &[Extension("VK_AMDX_dense_geometry_format")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePresentId2FeaturesKHR", "presentId2"),
        &[Extension("VK_KHR_present_id2")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePresentWait2FeaturesKHR", "presentWait2"),
        &[Extension("VK_KHR_present_wait2")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR", "rayTracingPositionFetch"),
        &[Extension("VK_KHR_ray_tracing_position_fetch")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderObjectFeaturesEXT", "shaderObject"),
        &[Extension("VK_EXT_shader_object")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePipelineBinaryFeaturesKHR", "pipelineBinaries"),
        &[Extension("VK_KHR_pipeline_binary")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTilePropertiesFeaturesQCOM", "tileProperties"),
        &[Extension("VK_QCOM_tile_properties")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceAmigoProfilingFeaturesSEC", "amigoProfiling"),
        &[Extension("VK_SEC_amigo_profiling")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceSwapchainMaintenance1FeaturesKHR", "swapchainMaintenance1"),
        &[Extension("VK_KHR_swapchain_maintenance1")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMultiviewPerViewViewportsFeaturesQCOM", "multiviewPerViewViewports"),
        &[Extension("VK_QCOM_multiview_per_view_viewports")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRayTracingInvocationReorderFeaturesNV", "rayTracingInvocationReorder"),
        &[Extension("VK_NV_ray_tracing_invocation_reorder")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCooperativeVectorFeaturesNV", "cooperativeVector"),
        &[Extension("VK_NV_cooperative_vector")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceExtendedSparseAddressSpaceFeaturesNV", "extendedSparseAddressSpace"),
        &[Extension("VK_NV_extended_sparse_address_space")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMutableDescriptorTypeFeaturesEXT", "mutableDescriptorType"),
        &[Extension("VK_EXT_mutable_descriptor_type")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceLegacyVertexAttributesFeaturesEXT", "legacyVertexAttributes"),
        &[Extension("VK_EXT_legacy_vertex_attributes")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderCoreBuiltinsFeaturesARM", "shaderCoreBuiltins"),
        &[Extension("VK_ARM_shader_core_builtins")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePipelineLibraryGroupHandlesFeaturesEXT", "pipelineLibraryGroupHandles"),
        &[Extension("VK_EXT_pipeline_library_group_handles")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDynamicRenderingUnusedAttachmentsFeaturesEXT",
            "dynamicRenderingUnusedAttachments",
        ),
        &[Extension("VK_EXT_dynamic_rendering_unused_attachments")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceInternallySynchronizedQueuesFeaturesKHR", "internallySynchronizedQueues"),
        &[Extension("VK_KHR_internally_synchronized_queues")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCooperativeMatrixFeaturesKHR", "cooperativeMatrix"),
        &[Extension("VK_KHR_cooperative_matrix")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDataGraphFeaturesARM", "dataGraph"),
        &[Extension("VK_ARM_data_graph")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMultiviewPerViewRenderAreasFeaturesQCOM", "multiviewPerViewRenderAreas"),
        &[Extension("VK_QCOM_multiview_per_view_render_areas")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR", "computeDerivativeGroupLinear"),
        &[Extension("VK_KHR_compute_shader_derivatives")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVideoEncodeAV1FeaturesKHR", "videoEncodeAV1"),
        &[Extension("VK_KHR_video_encode_av1")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVideoDecodeVP9FeaturesKHR", "videoDecodeVP9"),
        &[Extension("VK_KHR_video_decode_vp9")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVideoMaintenance1FeaturesKHR", "videoMaintenance1"),
        &[Extension("VK_KHR_video_maintenance1")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePerStageDescriptorSetFeaturesNV", "perStageDescriptorSet"),
        &[Extension("VK_NV_per_stage_descriptor_set")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImageProcessing2FeaturesQCOM", "textureBlockMatch2"),
        &[Extension("VK_QCOM_image_processing2")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCubicWeightsFeaturesQCOM", "selectableCubicWeights"),
        &[Extension("VK_QCOM_filter_cubic_weights")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceYcbcrDegammaFeaturesQCOM", "ycbcrDegamma"),
        &[Extension("VK_QCOM_ycbcr_degamma")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCubicClampFeaturesQCOM", "cubicRangeClamp"),
        &[Extension("VK_QCOM_filter_cubic_clamp")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceAttachmentFeedbackLoopDynamicStateFeaturesEXT",
            "attachmentFeedbackLoopDynamicState",
        ),
        &[Extension("VK_EXT_attachment_feedback_loop_dynamic_state")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVertexAttributeDivisorFeaturesKHR", "vertexAttributeInstanceRateDivisor"),
        &[Extension("VK_KHR_vertex_attribute_divisor")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceUnifiedImageLayoutsFeaturesKHR", "unifiedImageLayouts"),
        &[Extension("VK_KHR_unified_image_layouts")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderFloatControls2FeaturesKHR", "shaderFloatControls2"),
        &[Extension("VK_KHR_shader_float_controls2")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceExternalMemoryScreenBufferFeaturesQNX", "screenBufferImport"),
        &[Extension("VK_QNX_external_memory_screen_buffer")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceIndexTypeUint8FeaturesKHR", "indexTypeUint8"),
        &[Extension("VK_KHR_index_type_uint8")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderExpectAssumeFeaturesKHR", "shaderExpectAssume"),
        &[Extension("VK_KHR_shader_expect_assume")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMaintenance6FeaturesKHR", "maintenance6"),
        &[Extension("VK_KHR_maintenance6")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDescriptorPoolOverallocationFeaturesNV", "descriptorPoolOverallocation"),
        &[Extension("VK_NV_descriptor_pool_overallocation")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceTileMemoryHeapFeaturesQCOM", "tileMemoryHeap"),
        &[Extension("VK_QCOM_tile_memory_heap")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCopyMemoryIndirectFeaturesKHR", "indirectMemoryCopy"),
        &[Extension("VK_KHR_copy_memory_indirect")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMemoryDecompressionFeaturesEXT", "memoryDecompression"),
        &[Extension("VK_EXT_memory_decompression")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVideoEncodeIntraRefreshFeaturesKHR", "videoEncodeIntraRefresh"),
        &[Extension("VK_KHR_video_encode_intra_refresh")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVideoEncodeQuantizationMapFeaturesKHR", "videoEncodeQuantizationMap"),
        &[Extension("VK_KHR_video_encode_quantization_map")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRawAccessChainsFeaturesNV", "shaderRawAccessChains"),
        &[Extension("VK_NV_raw_access_chains")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR",
            "shaderRelaxedExtendedInstruction",
        ),
        &[Extension("VK_KHR_shader_relaxed_extended_instruction")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCommandBufferInheritanceFeaturesNV", "commandBufferInheritance"),
        &[Extension("VK_NV_command_buffer_inheritance")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMaintenance7FeaturesKHR", "maintenance7"),
        &[Extension("VK_KHR_maintenance7")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV", "shaderFloat16VectorAtomics"),
        &[Extension("VK_NV_shader_atomic_float16_vector")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderReplicatedCompositesFeaturesEXT", "shaderReplicatedComposites"),
        &[Extension("VK_EXT_shader_replicated_composites")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderFloat8FeaturesEXT", "shaderFloat8"),
        &[Extension("VK_EXT_shader_float8")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRayTracingValidationFeaturesNV", "rayTracingValidation"),
        &[Extension("VK_NV_ray_tracing_validation")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceClusterAccelerationStructureFeaturesNV", "clusterAccelerationStructure"),
        &[Extension("VK_NV_cluster_acceleration_structure")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDevicePartitionedAccelerationStructureFeaturesNV",
            "partitionedAccelerationStructure",
        ),
        &[Extension("VK_NV_partitioned_acceleration_structure")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDeviceGeneratedCommandsFeaturesEXT", "deviceGeneratedCommands"),
        &[Extension("VK_EXT_device_generated_commands")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFaultFeaturesKHR", "deviceFault"),
        &[Extension("VK_KHR_device_fault")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMaintenance8FeaturesKHR", "maintenance8"),
        &[Extension("VK_KHR_maintenance8")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImageAlignmentControlFeaturesMESA", "imageAlignmentControl"),
        &[Extension("VK_MESA_image_alignment_control")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderFmaFeaturesKHR", "shaderFmaFloat32"),
        &[Extension("VK_KHR_shader_fma")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePushConstantBankFeaturesNV", "pushConstantBank"),
        &[Extension("VK_NV_push_constant_bank")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceRayTracingInvocationReorderFeaturesEXT", "rayTracingInvocationReorder"),
        &[Extension("VK_EXT_ray_tracing_invocation_reorder")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDepthClampControlFeaturesEXT", "depthClampControl"),
        &[Extension("VK_EXT_depth_clamp_control")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMaintenance9FeaturesKHR", "maintenance9"),
        &[Extension("VK_KHR_maintenance9")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVideoMaintenance2FeaturesKHR", "videoMaintenance2"),
        &[Extension("VK_KHR_video_maintenance2")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceHdrVividFeaturesHUAWEI", "hdrVivid"),
        &[Extension("VK_HUAWEI_hdr_vivid")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePipelineOpacityMicromapFeaturesARM", "pipelineOpacityMicromap"),
        &[Extension("VK_ARM_pipeline_opacity_micromap")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVideoEncodeFeedback2FeaturesKHR", "videoEncodeFeedback2"),
        &[Extension("VK_KHR_video_encode_feedback2")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDepthClampZeroOneFeaturesKHR", "depthClampZeroOne"),
        &[Extension("VK_KHR_depth_clamp_zero_one")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePerformanceCountersByRegionFeaturesARM", "performanceCountersByRegion"),
        &[Extension("VK_ARM_performance_counters_by_region")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderInstrumentationFeaturesARM", "shaderInstrumentation"),
        &[Extension("VK_ARM_shader_instrumentation")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVertexAttributeRobustnessFeaturesEXT", "vertexAttributeRobustness"),
        &[Extension("VK_EXT_vertex_attribute_robustness")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFormatPackFeaturesARM", "formatPack"),
        &[Extension("VK_ARM_format_pack")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE", "fragmentDensityMapLayered"),
        &[Extension("VK_VALVE_fragment_density_map_layered")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePresentMeteringFeaturesNV", "presentMetering"),
        &[Extension("VK_NV_present_metering")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceMultisampledRenderToSwapchainFeaturesEXT",
            "multisampledRenderToSwapchain",
        ),
        &[Extension("VK_EXT_multisampled_render_to_swapchain")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceFragmentDensityMapOffsetFeaturesEXT", "fragmentDensityMapOffset"),
        &[Extension("VK_EXT_fragment_density_map_offset")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT", "zeroInitializeDeviceMemory"),
        &[Extension("VK_EXT_zero_initialize_device_memory")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePresentModeFifoLatestReadyFeaturesKHR", "presentModeFifoLatestReady"),
        &[Extension("VK_KHR_present_mode_fifo_latest_ready")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceOpacityMicromapFeaturesKHR", "micromap"),
        &[Extension("VK_KHR_opacity_micromap")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShader64BitIndexingFeaturesEXT", "shader64BitIndexing"),
        &[Extension("VK_EXT_shader_64bit_indexing")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCustomResolveFeaturesEXT", "customResolve"),
        &[Extension("VK_EXT_custom_resolve")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDataGraphModelFeaturesQCOM", "dataGraphModel"),
        &[Extension("VK_QCOM_data_graph_model")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMaintenance10FeaturesKHR", "maintenance10"),
        &[Extension("VK_KHR_maintenance10")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceDataGraphOpticalFlowFeaturesARM", "dataGraphOpticalFlow"),
        &[Extension("VK_ARM_data_graph_optical_flow")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderLongVectorFeaturesEXT", "longVector"),
        &[Extension("VK_EXT_shader_long_vector")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceVulkan12Features", "scalarBlockLayout"),
        &[Extension("VK_EXT_shader_long_vector")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR",
            "workgroupMemoryExplicitLayoutScalarBlockLayout",
        ),
        &[
            Extension("VK_EXT_shader_long_vector"),
            Extension("VK_KHR_workgroup_memory_explicit_layout"),
        ],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePipelineCacheIncrementalModeFeaturesSEC", "pipelineCacheIncrementalMode"),
        &[Extension("VK_SEC_pipeline_cache_incremental_mode")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT",
            "shaderUniformBufferUnsizedArray",
        ),
        &[Extension("VK_EXT_shader_uniform_buffer_unsized_array")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceComputeOccupancyPriorityFeaturesNV", "computeOccupancyPriority"),
        &[Extension("VK_NV_compute_occupancy_priority")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceMaintenance11FeaturesKHR", "maintenance11"),
        &[Extension("VK_KHR_maintenance11")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceCooperativeMatrixMaintenance1FeaturesEXT",
            "cooperativeMatrixProperties2",
        ),
        &[Extension("VK_EXT_cooperative_matrix_maintenance1")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceShaderSubgroupPartitionedFeaturesEXT", "shaderSubgroupPartitioned"),
        &[Extension("VK_EXT_shader_subgroup_partitioned")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceExtendedFlagsFeaturesKHR", "extendedFlags"),
        &[Extension("VK_KHR_extended_flags")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE",
            "shaderMixedFloatDotProductFloat16AccFloat32",
        ),
        &[Extension("VK_VALVE_shader_mixed_float_dot_product")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceThrottleHintFeaturesSEC", "throttleHint"),
        &[Extension("VK_SEC_throttle_hint")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceDataGraphNeuralAcceleratorStatisticsFeaturesARM",
            "dataGraphNeuralAcceleratorStatistics",
        ),
        &[Extension("VK_ARM_data_graph_neural_accelerator_statistics")],
        &[],
    ),
    Promise(
        ("VkPhysicalDevicePrimitiveRestartIndexFeaturesEXT", "primitiveRestartIndex"),
        &[Extension("VK_EXT_primitive_restart_index")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceImageTilingControlFeaturesEXT", "imageTilingControl"),
        &[Extension("VK_EXT_image_tiling_control")],
        &[],
    ),
    Promise(
        (
            "VkPhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV",
            "cooperativeMatrixDecodeVector",
        ),
        &[Extension("VK_NV_cooperative_matrix_decode_vector")],
        &[],
    ),
    Promise(
        ("VkPhysicalDeviceCooperativeMatrix2FeaturesNV", "cooperativeMatrixBlockLoads"),
        &[Extension("VK_NV_cooperative_matrix_decode_vector")],
        &[],
    ),
];

/// The structs of properties that some route tests.
#[cfg(feature = "ash-0-38")]
pub(crate) static TESTED_STRUCTS: &[&str] = &[
    "VkPhysicalDeviceComputeShaderDerivativesPropertiesKHR",
    "VkPhysicalDeviceCooperativeMatrixPropertiesKHR",
    "VkPhysicalDeviceCooperativeMatrixPropertiesNV",
    "VkPhysicalDeviceCooperativeVectorPropertiesNV",
    "VkPhysicalDeviceDescriptorIndexingPropertiesEXT",
    "VkPhysicalDeviceFloatControlsPropertiesKHR",
    "VkPhysicalDeviceFragmentShadingRatePropertiesKHR",
    "VkPhysicalDeviceSubgroupProperties",
    "VkPhysicalDeviceSubgroupSizeControlPropertiesEXT",
    "VkPhysicalDeviceTensorPropertiesARM",
    "VkPhysicalDeviceTransformFeedbackPropertiesEXT",
    "VkPhysicalDeviceVulkan11Properties",
    "VkPhysicalDeviceVulkan12Properties",
    "VkPhysicalDeviceVulkan13Properties",
];
