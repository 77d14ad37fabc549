//! The limits that shaders are held to, and what every device has of each.
//!
//! The registry lacks those values. They are from Vulkan's table "Required Limits".

use super::Amount::{self, Number, Size};
use super::VulkanVersion;

#[derive(PartialEq, Eq, Debug)]
pub(super) struct KnownLimit {
    pub(super) structure: &'static str,
    pub(super) name: &'static str,
    required: Amount,
    /// Vulkan 1.4 raised some.
    raised: Option<Amount>,
}

impl KnownLimit {
    pub(super) fn guaranteed(&self, version: VulkanVersion) -> Amount {
        self.raised.filter(|_| version >= VulkanVersion::new(1, 4)).unwrap_or(self.required)
    }
}

macro_rules! limits {
    ($structure:literal: $($constant:ident $name:literal $required:expr $(=> $raised:expr)?;)*) => {$(
        pub(super) static $constant: KnownLimit = KnownLimit {
            structure: $structure,
            name: $name,
            required: $required,
            raised: limits!(@optional $($raised)?),
        };
    )*};
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
}

limits! { "VkPhysicalDeviceLimits":
    BOUND_DESCRIPTOR_SETS "maxBoundDescriptorSets" Number(4) => Number(7);
    SAMPLERS "maxPerStageDescriptorSamplers" Number(16);
    UNIFORM_BUFFERS "maxPerStageDescriptorUniformBuffers" Number(12) => Number(15);
    STORAGE_BUFFERS "maxPerStageDescriptorStorageBuffers" Number(4);
    SAMPLED_IMAGES "maxPerStageDescriptorSampledImages" Number(16);
    STORAGE_IMAGES "maxPerStageDescriptorStorageImages" Number(4);
    INPUT_ATTACHMENTS "maxPerStageDescriptorInputAttachments" Number(4);
    RESOURCES "maxPerStageResources" Number(128) => Number(200);
    PUSH_CONSTANTS_SIZE "maxPushConstantsSize" Number(128) => Number(256);
    VERTEX_INPUT_ATTRIBUTES "maxVertexInputAttributes" Number(16);
    VERTEX_OUTPUTS "maxVertexOutputComponents" Number(64);
    TESSELLATION_PATCH_SIZE "maxTessellationPatchSize" Number(32);
    CONTROL_INPUTS "maxTessellationControlPerVertexInputComponents" Number(64);
    CONTROL_OUTPUTS "maxTessellationControlPerVertexOutputComponents" Number(64);
    EVALUATION_INPUTS "maxTessellationEvaluationInputComponents" Number(64);
    EVALUATION_OUTPUTS "maxTessellationEvaluationOutputComponents" Number(64);
    GEOMETRY_SHADER_INVOCATIONS "maxGeometryShaderInvocations" Number(32);
    GEOMETRY_INPUTS "maxGeometryInputComponents" Number(64);
    GEOMETRY_OUTPUTS "maxGeometryOutputComponents" Number(64);
    GEOMETRY_OUTPUT_VERTICES "maxGeometryOutputVertices" Number(256);
    FRAGMENT_INPUTS "maxFragmentInputComponents" Number(64);
    FRAGMENT_OUTPUT_ATTACHMENTS "maxFragmentOutputAttachments" Number(4);
    COMPUTE_SHARED_MEMORY "maxComputeSharedMemorySize" Number(16384);
    COMPUTE_INVOCATIONS "maxComputeWorkGroupInvocations" Number(128) => Number(256);
    COMPUTE_SIZE "maxComputeWorkGroupSize" Size([128, 128, 64]) => Size([256, 256, 64]);
    MIN_TEXEL_OFFSET "minTexelOffset" Number(-8);
    MAX_TEXEL_OFFSET "maxTexelOffset" Number(7);
    MIN_TEXEL_GATHER_OFFSET "minTexelGatherOffset" Number(-8);
    MAX_TEXEL_GATHER_OFFSET "maxTexelGatherOffset" Number(7);
}

limits! { "VkPhysicalDeviceAccelerationStructurePropertiesKHR":
    ACCELERATION_STRUCTURES "maxPerStageDescriptorAccelerationStructures" Number(16);
}

limits! { "VkPhysicalDeviceTensorPropertiesARM":
    STORAGE_TENSORS "maxPerStageDescriptorSetStorageTensors" Number(16);
}

limits! { "VkPhysicalDeviceMeshShaderPropertiesEXT":
    TASK_INVOCATIONS "maxTaskWorkGroupInvocations" Number(128);
    TASK_SIZE "maxTaskWorkGroupSize" Size([128, 128, 128]);
    TASK_PAYLOAD_SIZE "maxTaskPayloadSize" Number(16384);
    TASK_SHARED_MEMORY "maxTaskSharedMemorySize" Number(32768);
    TASK_PAYLOAD_AND_SHARED_MEMORY "maxTaskPayloadAndSharedMemorySize" Number(32768);
    MESH_INVOCATIONS "maxMeshWorkGroupInvocations" Number(128);
    MESH_SIZE "maxMeshWorkGroupSize" Size([128, 128, 128]);
    MESH_SHARED_MEMORY "maxMeshSharedMemorySize" Number(28672);
    MESH_PAYLOAD_AND_SHARED_MEMORY "maxMeshPayloadAndSharedMemorySize" Number(28672);
    MESH_OUTPUTS "maxMeshOutputComponents" Number(128);
    MESH_OUTPUT_VERTICES "maxMeshOutputVertices" Number(256);
    MESH_OUTPUT_PRIMITIVES "maxMeshOutputPrimitives" Number(256);
}

limits! { "VkPhysicalDeviceMeshShaderPropertiesNV":
    TASK_INVOCATIONS_NV "maxTaskWorkGroupInvocations" Number(32);
    TASK_SIZE_NV "maxTaskWorkGroupSize" Size([32, 1, 1]);
    MESH_INVOCATIONS_NV "maxMeshWorkGroupInvocations" Number(32);
    MESH_SIZE_NV "maxMeshWorkGroupSize" Size([32, 1, 1]);
    MESH_OUTPUT_VERTICES_NV "maxMeshOutputVertices" Number(256);
    MESH_OUTPUT_PRIMITIVES_NV "maxMeshOutputPrimitives" Number(256);
}
