//! The limits that shaders and layouts are held to, and what every device has of each.
//!
//! The registry lacks those values. They are from Vulkan's table "Required Limits".

use super::Amount::{self, Number, Size};
use super::VulkanVersion;
use crate::generated::vulkan::{self as table, Member, Provider, Route};

#[derive(PartialEq, Eq)]
pub(super) struct KnownLimit {
    pub(super) structure: &'static str,
    pub(super) name: &'static str,
    required: Amount,
    /// Vulkan 1.4 raised some.
    raised: Option<Amount>,
    /// Unless this is empty, a device with none of these may have 0.
    pub(super) only_with: &'static [&'static [Route]],
    /// Whether the guarantee is for a device with all six stages, and shrinks with fewer.
    pub(super) is_by_stage: bool,
    /// The limit that takes its place with update-after-bind, or with `maintenance7`.
    pub(super) wider: Option<&'static KnownLimit>,
}

impl KnownLimit {
    pub(super) fn guaranteed(&self, version: VulkanVersion) -> Amount {
        self.raised.filter(|_| version >= VulkanVersion::new(1, 4)).unwrap_or(self.required)
    }
}

impl core::fmt::Debug for KnownLimit {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(self.name)
    }
}

static PLAIN: KnownLimit = KnownLimit {
    structure: "",
    name: "",
    required: Number(0),
    raised: None,
    only_with: &[],
    is_by_stage: false,
    wider: None,
};

static INDEXING: &[&[Route]] = &[
    table::DESCRIPTOR_INDEXING,
    &[Route(Provider::Extension("VK_EXT_descriptor_indexing"), Member::Nothing)],
];
static GATHER: &[&[Route]] = &[table::SHADER_IMAGE_GATHER_EXTENDED];
static STRUCTURES_AFTER_BIND: &[&[Route]] =
    &[table::DESCRIPTOR_BINDING_ACCELERATION_STRUCTURE_UPDATE_AFTER_BIND];
static TENSORS_AFTER_BIND: &[&[Route]] =
    &[table::DESCRIPTOR_BINDING_STORAGE_TENSOR_UPDATE_AFTER_BIND];
const MANY: Amount = Number(500_000);

/// A row is a constant, the limit's name, its required value, that of Vulkan 1.4, and other fields.
macro_rules! limits {
    ($($structure:literal {
        $($constant:ident $name:literal $required:expr $(=> $raised:expr)? $(, $field:ident: $value:expr)*;)*
    })*) => {
        $($(pub(super) static $constant: KnownLimit = KnownLimit {
            structure: concat!("VkPhysicalDevice", $structure),
            name: $name,
            required: $required,
            $(raised: Some($raised),)?
            $($field: $value,)*
            ..PLAIN
        };)*)*
        pub(super) static ALL: &[&KnownLimit] = &[$($(&$constant,)*)*];
    };
}

limits! {
    "Limits" {
        BOUND_DESCRIPTOR_SETS "maxBoundDescriptorSets" Number(4) => Number(7);
        SAMPLERS "maxPerStageDescriptorSamplers" Number(16), wider: Some(&LATE_SAMPLERS);
        UNIFORM_BUFFERS "maxPerStageDescriptorUniformBuffers" Number(12) => Number(15), wider: Some(&LATE_UNIFORM_BUFFERS);
        STORAGE_BUFFERS "maxPerStageDescriptorStorageBuffers" Number(4), wider: Some(&LATE_STORAGE_BUFFERS);
        SAMPLED_IMAGES "maxPerStageDescriptorSampledImages" Number(16), wider: Some(&LATE_SAMPLED_IMAGES);
        STORAGE_IMAGES "maxPerStageDescriptorStorageImages" Number(4), wider: Some(&LATE_STORAGE_IMAGES);
        INPUT_ATTACHMENTS "maxPerStageDescriptorInputAttachments" Number(4), wider: Some(&LATE_INPUT_ATTACHMENTS);
        RESOURCES "maxPerStageResources" Number(128) => Number(200), wider: Some(&LATE_RESOURCES);
        LAYOUT_SAMPLERS "maxDescriptorSetSamplers" Number(96), is_by_stage: true, wider: Some(&LATE_LAYOUT_SAMPLERS);
        LAYOUT_UNIFORM_BUFFERS "maxDescriptorSetUniformBuffers" Number(72) => Number(90), is_by_stage: true, wider: Some(&LATE_LAYOUT_UNIFORM_BUFFERS);
        LAYOUT_STORAGE_BUFFERS "maxDescriptorSetStorageBuffers" Number(24) => Number(96), is_by_stage: true, wider: Some(&LATE_LAYOUT_STORAGE_BUFFERS);
        LAYOUT_SAMPLED_IMAGES "maxDescriptorSetSampledImages" Number(96), is_by_stage: true, wider: Some(&LATE_LAYOUT_SAMPLED_IMAGES);
        LAYOUT_STORAGE_IMAGES "maxDescriptorSetStorageImages" Number(24) => Number(144), is_by_stage: true, wider: Some(&LATE_LAYOUT_STORAGE_IMAGES);
        LAYOUT_INPUT_ATTACHMENTS "maxDescriptorSetInputAttachments" Number(4), wider: Some(&LATE_LAYOUT_INPUT_ATTACHMENTS);
        LAYOUT_DYNAMIC_UNIFORM_BUFFERS "maxDescriptorSetUniformBuffersDynamic" Number(8), wider: Some(&TOTAL_DYNAMIC_UNIFORM_BUFFERS);
        LAYOUT_DYNAMIC_STORAGE_BUFFERS "maxDescriptorSetStorageBuffersDynamic" Number(4), wider: Some(&TOTAL_DYNAMIC_STORAGE_BUFFERS);
        PUSH_CONSTANTS_SIZE "maxPushConstantsSize" Number(128) => Number(256);
        VERTEX_INPUT_ATTRIBUTES "maxVertexInputAttributes" Number(16);
        VERTEX_OUTPUTS "maxVertexOutputComponents" Number(64);
        TESSELLATION_PATCH_SIZE "maxTessellationPatchSize" Number(32);
        CONTROL_INPUTS "maxTessellationControlPerVertexInputComponents" Number(64);
        CONTROL_OUTPUTS "maxTessellationControlPerVertexOutputComponents" Number(64);
        CONTROL_PATCH_OUTPUTS "maxTessellationControlPerPatchOutputComponents" Number(120);
        CONTROL_TOTAL_OUTPUTS "maxTessellationControlTotalOutputComponents" Number(2048);
        EVALUATION_INPUTS "maxTessellationEvaluationInputComponents" Number(64);
        EVALUATION_OUTPUTS "maxTessellationEvaluationOutputComponents" Number(64);
        GEOMETRY_SHADER_INVOCATIONS "maxGeometryShaderInvocations" Number(32);
        GEOMETRY_INPUTS "maxGeometryInputComponents" Number(64);
        GEOMETRY_OUTPUTS "maxGeometryOutputComponents" Number(64);
        GEOMETRY_OUTPUT_VERTICES "maxGeometryOutputVertices" Number(256);
        GEOMETRY_TOTAL_OUTPUTS "maxGeometryTotalOutputComponents" Number(1024);
        FRAGMENT_INPUTS "maxFragmentInputComponents" Number(64);
        FRAGMENT_OUTPUT_ATTACHMENTS "maxFragmentOutputAttachments" Number(4);
        FRAGMENT_COMBINED_OUTPUTS "maxFragmentCombinedOutputResources" Number(4) => Number(16);
        COMPUTE_SHARED_MEMORY "maxComputeSharedMemorySize" Number(16384);
        COMPUTE_INVOCATIONS "maxComputeWorkGroupInvocations" Number(128) => Number(256);
        COMPUTE_SIZE "maxComputeWorkGroupSize" Size([128, 128, 64]) => Size([256, 256, 64]);
        MIN_TEXEL_OFFSET "minTexelOffset" Number(-8);
        MAX_TEXEL_OFFSET "maxTexelOffset" Number(7);
        MIN_TEXEL_GATHER_OFFSET "minTexelGatherOffset" Number(-8), only_with: GATHER;
        MAX_TEXEL_GATHER_OFFSET "maxTexelGatherOffset" Number(7), only_with: GATHER;
        SAMPLE_MASK_WORDS "maxSampleMaskWords" Number(1);
        CLIP_DISTANCES "maxClipDistances" Number(8);
        CULL_DISTANCES "maxCullDistances" Number(8);
        CLIP_AND_CULL_DISTANCES "maxCombinedClipAndCullDistances" Number(8);
    }
    // `LATE` stands for update-after-bind.
    "DescriptorIndexingProperties" {
        LATE_SAMPLERS "maxPerStageDescriptorUpdateAfterBindSamplers" MANY, only_with: INDEXING;
        LATE_UNIFORM_BUFFERS "maxPerStageDescriptorUpdateAfterBindUniformBuffers" Number(12);
        LATE_STORAGE_BUFFERS "maxPerStageDescriptorUpdateAfterBindStorageBuffers" MANY, only_with: INDEXING;
        LATE_SAMPLED_IMAGES "maxPerStageDescriptorUpdateAfterBindSampledImages" MANY, only_with: INDEXING;
        LATE_STORAGE_IMAGES "maxPerStageDescriptorUpdateAfterBindStorageImages" MANY, only_with: INDEXING;
        LATE_INPUT_ATTACHMENTS "maxPerStageDescriptorUpdateAfterBindInputAttachments" Number(4);
        LATE_RESOURCES "maxPerStageUpdateAfterBindResources" MANY, only_with: INDEXING;
        LATE_LAYOUT_SAMPLERS "maxDescriptorSetUpdateAfterBindSamplers" MANY, only_with: INDEXING;
        LATE_LAYOUT_UNIFORM_BUFFERS "maxDescriptorSetUpdateAfterBindUniformBuffers" Number(72), is_by_stage: true;
        LATE_LAYOUT_STORAGE_BUFFERS "maxDescriptorSetUpdateAfterBindStorageBuffers" MANY, only_with: INDEXING;
        LATE_LAYOUT_SAMPLED_IMAGES "maxDescriptorSetUpdateAfterBindSampledImages" MANY, only_with: INDEXING;
        LATE_LAYOUT_STORAGE_IMAGES "maxDescriptorSetUpdateAfterBindStorageImages" MANY, only_with: INDEXING;
        LATE_LAYOUT_INPUT_ATTACHMENTS "maxDescriptorSetUpdateAfterBindInputAttachments" Number(4);
    }
    "InlineUniformBlockProperties" {
        INLINE_BLOCK_SIZE "maxInlineUniformBlockSize" Number(256);
        INLINE_BLOCKS "maxPerStageDescriptorInlineUniformBlocks" Number(4), wider: Some(&LATE_INLINE_BLOCKS);
        LAYOUT_INLINE_BLOCKS "maxDescriptorSetInlineUniformBlocks" Number(4), wider: Some(&LATE_LAYOUT_INLINE_BLOCKS);
        LATE_INLINE_BLOCKS "maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks" Number(4);
        LATE_LAYOUT_INLINE_BLOCKS "maxDescriptorSetUpdateAfterBindInlineUniformBlocks" Number(4);
    }
    "Vulkan13Properties" {
        INLINE_TOTAL_SIZE "maxInlineUniformTotalSize" Number(256);
    }
    "Maintenance7PropertiesKHR" {
        TOTAL_DYNAMIC_UNIFORM_BUFFERS "maxDescriptorSetTotalUniformBuffersDynamic" Number(8);
        TOTAL_DYNAMIC_STORAGE_BUFFERS "maxDescriptorSetTotalStorageBuffersDynamic" Number(4);
        TOTAL_DYNAMIC_BUFFERS "maxDescriptorSetTotalBuffersDynamic" Number(12);
    }
    "AccelerationStructurePropertiesKHR" {
        STRUCTURES "maxPerStageDescriptorAccelerationStructures" Number(16), wider: Some(&LATE_STRUCTURES);
        LAYOUT_STRUCTURES "maxDescriptorSetAccelerationStructures" Number(16), wider: Some(&LATE_LAYOUT_STRUCTURES);
        LATE_STRUCTURES "maxPerStageDescriptorUpdateAfterBindAccelerationStructures" MANY, only_with: STRUCTURES_AFTER_BIND;
        LATE_LAYOUT_STRUCTURES "maxDescriptorSetUpdateAfterBindAccelerationStructures" MANY, only_with: STRUCTURES_AFTER_BIND;
    }
    "RayTracingPropertiesNV" {
        LAYOUT_STRUCTURES_NV "maxDescriptorSetAccelerationStructures" Number(16);
    }
    "RayTracingPipelinePropertiesKHR" {
        HIT_ATTRIBUTE_SIZE "maxRayHitAttributeSize" Number(32);
    }
    "RayTracingInvocationReorderPropertiesEXT" {
        RECORD_INDEX "maxShaderBindingTableRecordIndex" Number((1 << 28) - 1);
    }
    "TensorPropertiesARM" {
        TENSORS "maxPerStageDescriptorSetStorageTensors" Number(16), wider: Some(&LATE_TENSORS);
        LAYOUT_TENSORS "maxDescriptorSetStorageTensors" Number(16), wider: Some(&LATE_LAYOUT_TENSORS);
        LATE_TENSORS "maxPerStageDescriptorUpdateAfterBindStorageTensors" MANY, only_with: TENSORS_AFTER_BIND;
        LATE_LAYOUT_TENSORS "maxDescriptorSetUpdateAfterBindStorageTensors" MANY, only_with: TENSORS_AFTER_BIND;
        TENSOR_ACCESS_LENGTH "maxTensorShaderAccessArrayLength" Number(4);
        TENSOR_ACCESS_SIZE "maxTensorShaderAccessSize" Number(4);
    }
    "MeshShaderPropertiesEXT" {
        TASK_INVOCATIONS "maxTaskWorkGroupInvocations" Number(128);
        TASK_SIZE "maxTaskWorkGroupSize" Size([128, 128, 128]);
        TASK_PAYLOAD_SIZE "maxTaskPayloadSize" Number(16384);
        TASK_SHARED_MEMORY "maxTaskSharedMemorySize" Number(32768);
        TASK_PAYLOAD_AND_SHARED_MEMORY "maxTaskPayloadAndSharedMemorySize" Number(32768);
        MESH_GROUPS "maxMeshWorkGroupCount" Size([65535, 65535, 65535]);
        MESH_TOTAL_GROUPS "maxMeshWorkGroupTotalCount" Number(1 << 22);
        MESH_INVOCATIONS "maxMeshWorkGroupInvocations" Number(128);
        MESH_SIZE "maxMeshWorkGroupSize" Size([128, 128, 128]);
        MESH_SHARED_MEMORY "maxMeshSharedMemorySize" Number(28672);
        MESH_PAYLOAD_AND_SHARED_MEMORY "maxMeshPayloadAndSharedMemorySize" Number(28672);
        MESH_OUTPUT_MEMORY "maxMeshOutputMemorySize" Number(32768);
        MESH_PAYLOAD_AND_OUTPUT_MEMORY "maxMeshPayloadAndOutputMemorySize" Number(48128);
        MESH_OUTPUTS "maxMeshOutputComponents" Number(128);
        MESH_OUTPUT_VERTICES "maxMeshOutputVertices" Number(256);
        MESH_OUTPUT_PRIMITIVES "maxMeshOutputPrimitives" Number(256);
        MESH_VERTEX_GRANULARITY "meshOutputPerVertexGranularity" Number(32);
        MESH_PRIMITIVE_GRANULARITY "meshOutputPerPrimitiveGranularity" Number(32);
    }
    "MeshShaderPropertiesNV" {
        TASK_INVOCATIONS_NV "maxTaskWorkGroupInvocations" Number(32);
        TASK_SIZE_NV "maxTaskWorkGroupSize" Size([32, 1, 1]);
        MESH_INVOCATIONS_NV "maxMeshWorkGroupInvocations" Number(32);
        MESH_SIZE_NV "maxMeshWorkGroupSize" Size([32, 1, 1]);
        MESH_OUTPUT_VERTICES_NV "maxMeshOutputVertices" Number(256);
        MESH_OUTPUT_PRIMITIVES_NV "maxMeshOutputPrimitives" Number(256);
    }
    "TransformFeedbackPropertiesEXT" {
        XFB_STREAMS "maxTransformFeedbackStreams" Number(1);
        XFB_BUFFERS "maxTransformFeedbackBuffers" Number(1);
        XFB_STREAM_DATA "maxTransformFeedbackStreamDataSize" Number(512);
        XFB_BUFFER_DATA "maxTransformFeedbackBufferDataSize" Number(512);
        XFB_STRIDE "maxTransformFeedbackBufferDataStride" Number(512);
    }
    "CooperativeMatrix2PropertiesNV" {
        // Twice the least `subgroupSize`.
        MATRIX_WORKGROUP "cooperativeMatrixWorkgroupScopeMaxWorkgroupSize" Number(2);
        MATRIX_DIMENSION "cooperativeMatrixFlexibleDimensionsMaxDimension" Number(256);
        // Half of the least `maxComputeSharedMemorySize`.
        MATRIX_RESERVE "cooperativeMatrixWorkgroupScopeReservedSharedMemory" Number(8192);
    }
    "ShaderSplitBarrierPropertiesEXT" {
        BARRIER_RESERVE "splitBarrierReservedSharedMemory" Number(8);
    }
    "CooperativeVectorPropertiesNV" {
        COOPERATIVE_COMPONENTS "maxCooperativeVectorComponents" Number(128);
    }
    "ShaderLongVectorPropertiesEXT" {
        VECTOR_COMPONENTS "maxVectorComponents" Number(1024);
    }
    "DescriptorHeapPropertiesEXT" {
        SAMPLER_ALIGNMENT "samplerDescriptorAlignment" Number(32);
        IMAGE_ALIGNMENT "imageDescriptorAlignment" Number(64);
        BUFFER_ALIGNMENT "bufferDescriptorAlignment" Number(128);
        PUSH_DATA_SIZE "maxPushDataSize" Number(256);
    }
    "DescriptorHeapTensorPropertiesARM" {
        // Vulkan sets no bound on it.
        TENSOR_ALIGNMENT "tensorDescriptorAlignment" Number(0);
    }
    "PushConstantBankPropertiesNV" {
        GRAPHICS_BANKS "maxGraphicsPushConstantBanks" Number(2);
        COMPUTE_BANKS "maxComputePushConstantBanks" Number(1);
        GRAPHICS_DATA_BANKS "maxGraphicsPushDataBanks" Number(2);
        COMPUTE_DATA_BANKS "maxComputePushDataBanks" Number(1);
    }
    "ShaderEnqueuePropertiesAMDX" {
        PAYLOAD_SIZE "maxExecutionGraphShaderPayloadSize" Number(32768);
        PAYLOAD_COUNT "maxExecutionGraphShaderPayloadCount" Number(256);
        OUTPUT_NODES "maxExecutionGraphShaderOutputNodes" Number(256);
    }
    "ImageProcessingPropertiesQCOM" {
        BLOCK_MATCH_REGION "maxBlockMatchRegion" Size([64, 64, 1]);
        BOX_FILTER_SIZE "maxBoxFilterBlockSize" Size([64, 64, 1]);
    }
    "TileShadingPropertiesQCOM" {
        TILE_SHADING_RATE "maxTileShadingRate" Size([8, 8, 1]);
    }
    "ShaderMultipleWaitQueuesPropertiesQCOM" {
        WAIT_QUEUES "maxShaderWaitQueues" Number(2);
    }
}
