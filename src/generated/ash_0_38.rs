// Generated from the Khronos Vulkan registry (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use ash::vk::{self, Bool32};

/// One of ash's structs of features. No other crate can name this trait.
pub trait Features {
    /// Its name in the registry.
    const NAME: &'static str;

    /// Its features, in the order of the registry.
    fn values(&self) -> impl IntoIterator<Item = Bool32>;
}

impl Features for vk::PhysicalDeviceFeatures {
    const NAME: &'static str = "VkPhysicalDeviceFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.robust_buffer_access,
            self.full_draw_index_uint32,
            self.image_cube_array,
            self.independent_blend,
            self.geometry_shader,
            self.tessellation_shader,
            self.sample_rate_shading,
            self.dual_src_blend,
            self.logic_op,
            self.multi_draw_indirect,
            self.draw_indirect_first_instance,
            self.depth_clamp,
            self.depth_bias_clamp,
            self.fill_mode_non_solid,
            self.depth_bounds,
            self.wide_lines,
            self.large_points,
            self.alpha_to_one,
            self.multi_viewport,
            self.sampler_anisotropy,
            self.texture_compression_etc2,
            self.texture_compression_astc_ldr,
            self.texture_compression_bc,
            self.occlusion_query_precise,
            self.pipeline_statistics_query,
            self.vertex_pipeline_stores_and_atomics,
            self.fragment_stores_and_atomics,
            self.shader_tessellation_and_geometry_point_size,
            self.shader_image_gather_extended,
            self.shader_storage_image_extended_formats,
            self.shader_storage_image_multisample,
            self.shader_storage_image_read_without_format,
            self.shader_storage_image_write_without_format,
            self.shader_uniform_buffer_array_dynamic_indexing,
            self.shader_sampled_image_array_dynamic_indexing,
            self.shader_storage_buffer_array_dynamic_indexing,
            self.shader_storage_image_array_dynamic_indexing,
            self.shader_clip_distance,
            self.shader_cull_distance,
            self.shader_float64,
            self.shader_int64,
            self.shader_int16,
            self.shader_resource_residency,
            self.shader_resource_min_lod,
            self.sparse_binding,
            self.sparse_residency_buffer,
            self.sparse_residency_image2_d,
            self.sparse_residency_image3_d,
            self.sparse_residency2_samples,
            self.sparse_residency4_samples,
            self.sparse_residency8_samples,
            self.sparse_residency16_samples,
            self.sparse_residency_aliased,
            self.variable_multisample_rate,
            self.inherited_queries,
        ]
    }
}

/// The features of Vulkan 1.0, each with the `value` for its position.
pub(crate) fn core_features(value: impl Fn(usize) -> Bool32) -> vk::PhysicalDeviceFeatures {
    vk::PhysicalDeviceFeatures {
        robust_buffer_access: value(0),
        full_draw_index_uint32: value(1),
        image_cube_array: value(2),
        independent_blend: value(3),
        geometry_shader: value(4),
        tessellation_shader: value(5),
        sample_rate_shading: value(6),
        dual_src_blend: value(7),
        logic_op: value(8),
        multi_draw_indirect: value(9),
        draw_indirect_first_instance: value(10),
        depth_clamp: value(11),
        depth_bias_clamp: value(12),
        fill_mode_non_solid: value(13),
        depth_bounds: value(14),
        wide_lines: value(15),
        large_points: value(16),
        alpha_to_one: value(17),
        multi_viewport: value(18),
        sampler_anisotropy: value(19),
        texture_compression_etc2: value(20),
        texture_compression_astc_ldr: value(21),
        texture_compression_bc: value(22),
        occlusion_query_precise: value(23),
        pipeline_statistics_query: value(24),
        vertex_pipeline_stores_and_atomics: value(25),
        fragment_stores_and_atomics: value(26),
        shader_tessellation_and_geometry_point_size: value(27),
        shader_image_gather_extended: value(28),
        shader_storage_image_extended_formats: value(29),
        shader_storage_image_multisample: value(30),
        shader_storage_image_read_without_format: value(31),
        shader_storage_image_write_without_format: value(32),
        shader_uniform_buffer_array_dynamic_indexing: value(33),
        shader_sampled_image_array_dynamic_indexing: value(34),
        shader_storage_buffer_array_dynamic_indexing: value(35),
        shader_storage_image_array_dynamic_indexing: value(36),
        shader_clip_distance: value(37),
        shader_cull_distance: value(38),
        shader_float64: value(39),
        shader_int64: value(40),
        shader_int16: value(41),
        shader_resource_residency: value(42),
        shader_resource_min_lod: value(43),
        sparse_binding: value(44),
        sparse_residency_buffer: value(45),
        sparse_residency_image2_d: value(46),
        sparse_residency_image3_d: value(47),
        sparse_residency2_samples: value(48),
        sparse_residency4_samples: value(49),
        sparse_residency8_samples: value(50),
        sparse_residency16_samples: value(51),
        sparse_residency_aliased: value(52),
        variable_multisample_rate: value(53),
        inherited_queries: value(54),
    }
}

/// Each limit that is a 32-bit integer, by its name in the registry.
pub(crate) fn limits(limits: &vk::PhysicalDeviceLimits) -> [(&'static str, i64); 72] {
    [
        ("maxImageDimension1D", limits.max_image_dimension1_d.into()),
        ("maxImageDimension2D", limits.max_image_dimension2_d.into()),
        ("maxImageDimension3D", limits.max_image_dimension3_d.into()),
        ("maxImageDimensionCube", limits.max_image_dimension_cube.into()),
        ("maxImageArrayLayers", limits.max_image_array_layers.into()),
        ("maxTexelBufferElements", limits.max_texel_buffer_elements.into()),
        ("maxUniformBufferRange", limits.max_uniform_buffer_range.into()),
        ("maxStorageBufferRange", limits.max_storage_buffer_range.into()),
        ("maxPushConstantsSize", limits.max_push_constants_size.into()),
        ("maxMemoryAllocationCount", limits.max_memory_allocation_count.into()),
        ("maxSamplerAllocationCount", limits.max_sampler_allocation_count.into()),
        ("maxBoundDescriptorSets", limits.max_bound_descriptor_sets.into()),
        ("maxPerStageDescriptorSamplers", limits.max_per_stage_descriptor_samplers.into()),
        (
            "maxPerStageDescriptorUniformBuffers",
            limits.max_per_stage_descriptor_uniform_buffers.into(),
        ),
        (
            "maxPerStageDescriptorStorageBuffers",
            limits.max_per_stage_descriptor_storage_buffers.into(),
        ),
        (
            "maxPerStageDescriptorSampledImages",
            limits.max_per_stage_descriptor_sampled_images.into(),
        ),
        (
            "maxPerStageDescriptorStorageImages",
            limits.max_per_stage_descriptor_storage_images.into(),
        ),
        (
            "maxPerStageDescriptorInputAttachments",
            limits.max_per_stage_descriptor_input_attachments.into(),
        ),
        ("maxPerStageResources", limits.max_per_stage_resources.into()),
        ("maxDescriptorSetSamplers", limits.max_descriptor_set_samplers.into()),
        ("maxDescriptorSetUniformBuffers", limits.max_descriptor_set_uniform_buffers.into()),
        (
            "maxDescriptorSetUniformBuffersDynamic",
            limits.max_descriptor_set_uniform_buffers_dynamic.into(),
        ),
        ("maxDescriptorSetStorageBuffers", limits.max_descriptor_set_storage_buffers.into()),
        (
            "maxDescriptorSetStorageBuffersDynamic",
            limits.max_descriptor_set_storage_buffers_dynamic.into(),
        ),
        ("maxDescriptorSetSampledImages", limits.max_descriptor_set_sampled_images.into()),
        ("maxDescriptorSetStorageImages", limits.max_descriptor_set_storage_images.into()),
        ("maxDescriptorSetInputAttachments", limits.max_descriptor_set_input_attachments.into()),
        ("maxVertexInputAttributes", limits.max_vertex_input_attributes.into()),
        ("maxVertexInputBindings", limits.max_vertex_input_bindings.into()),
        ("maxVertexInputAttributeOffset", limits.max_vertex_input_attribute_offset.into()),
        ("maxVertexInputBindingStride", limits.max_vertex_input_binding_stride.into()),
        ("maxVertexOutputComponents", limits.max_vertex_output_components.into()),
        ("maxTessellationGenerationLevel", limits.max_tessellation_generation_level.into()),
        ("maxTessellationPatchSize", limits.max_tessellation_patch_size.into()),
        (
            "maxTessellationControlPerVertexInputComponents",
            limits.max_tessellation_control_per_vertex_input_components.into(),
        ),
        (
            "maxTessellationControlPerVertexOutputComponents",
            limits.max_tessellation_control_per_vertex_output_components.into(),
        ),
        (
            "maxTessellationControlPerPatchOutputComponents",
            limits.max_tessellation_control_per_patch_output_components.into(),
        ),
        (
            "maxTessellationControlTotalOutputComponents",
            limits.max_tessellation_control_total_output_components.into(),
        ),
        (
            "maxTessellationEvaluationInputComponents",
            limits.max_tessellation_evaluation_input_components.into(),
        ),
        (
            "maxTessellationEvaluationOutputComponents",
            limits.max_tessellation_evaluation_output_components.into(),
        ),
        ("maxGeometryShaderInvocations", limits.max_geometry_shader_invocations.into()),
        ("maxGeometryInputComponents", limits.max_geometry_input_components.into()),
        ("maxGeometryOutputComponents", limits.max_geometry_output_components.into()),
        ("maxGeometryOutputVertices", limits.max_geometry_output_vertices.into()),
        ("maxGeometryTotalOutputComponents", limits.max_geometry_total_output_components.into()),
        ("maxFragmentInputComponents", limits.max_fragment_input_components.into()),
        ("maxFragmentOutputAttachments", limits.max_fragment_output_attachments.into()),
        ("maxFragmentDualSrcAttachments", limits.max_fragment_dual_src_attachments.into()),
        (
            "maxFragmentCombinedOutputResources",
            limits.max_fragment_combined_output_resources.into(),
        ),
        ("maxComputeSharedMemorySize", limits.max_compute_shared_memory_size.into()),
        ("maxComputeWorkGroupInvocations", limits.max_compute_work_group_invocations.into()),
        ("subPixelPrecisionBits", limits.sub_pixel_precision_bits.into()),
        ("subTexelPrecisionBits", limits.sub_texel_precision_bits.into()),
        ("mipmapPrecisionBits", limits.mipmap_precision_bits.into()),
        ("maxDrawIndexedIndexValue", limits.max_draw_indexed_index_value.into()),
        ("maxDrawIndirectCount", limits.max_draw_indirect_count.into()),
        ("maxViewports", limits.max_viewports.into()),
        ("viewportSubPixelBits", limits.viewport_sub_pixel_bits.into()),
        ("minTexelOffset", limits.min_texel_offset.into()),
        ("maxTexelOffset", limits.max_texel_offset.into()),
        ("minTexelGatherOffset", limits.min_texel_gather_offset.into()),
        ("maxTexelGatherOffset", limits.max_texel_gather_offset.into()),
        ("subPixelInterpolationOffsetBits", limits.sub_pixel_interpolation_offset_bits.into()),
        ("maxFramebufferWidth", limits.max_framebuffer_width.into()),
        ("maxFramebufferHeight", limits.max_framebuffer_height.into()),
        ("maxFramebufferLayers", limits.max_framebuffer_layers.into()),
        ("maxColorAttachments", limits.max_color_attachments.into()),
        ("maxSampleMaskWords", limits.max_sample_mask_words.into()),
        ("maxClipDistances", limits.max_clip_distances.into()),
        ("maxCullDistances", limits.max_cull_distances.into()),
        ("maxCombinedClipAndCullDistances", limits.max_combined_clip_and_cull_distances.into()),
        ("discreteQueuePriorities", limits.discrete_queue_priorities.into()),
    ]
}

/// Each limit that is a size in x, y and z, by its name in the registry.
pub(crate) fn sizes(limits: &vk::PhysicalDeviceLimits) -> [(&'static str, [u32; 3]); 2] {
    [
        ("maxComputeWorkGroupCount", limits.max_compute_work_group_count),
        ("maxComputeWorkGroupSize", limits.max_compute_work_group_size),
    ]
}

impl Features for vk::PhysicalDeviceDeviceGeneratedCommandsFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDeviceGeneratedCommandsFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.device_generated_commands]
    }
}

impl Features for vk::PhysicalDeviceDeviceGeneratedCommandsComputeFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDeviceGeneratedCommandsComputeFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.device_generated_compute,
            self.device_generated_compute_pipelines,
            self.device_generated_compute_capture_replay,
        ]
    }
}

impl Features for vk::PhysicalDevicePrivateDataFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDevicePrivateDataFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.private_data]
    }
}

impl Features for vk::PhysicalDeviceVariablePointersFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceVariablePointersFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.variable_pointers_storage_buffer, self.variable_pointers]
    }
}

impl Features for vk::PhysicalDeviceMultiviewFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMultiviewFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.multiview, self.multiview_geometry_shader, self.multiview_tessellation_shader]
    }
}

impl Features for vk::PhysicalDevicePresentIdFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDevicePresentIdFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.present_id]
    }
}

impl Features for vk::PhysicalDevicePresentWaitFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDevicePresentWaitFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.present_wait]
    }
}

impl Features for vk::PhysicalDevice16BitStorageFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDevice16BitStorageFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.storage_buffer16_bit_access,
            self.uniform_and_storage_buffer16_bit_access,
            self.storage_push_constant16,
            self.storage_input_output16,
        ]
    }
}

impl Features for vk::PhysicalDeviceShaderSubgroupExtendedTypesFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_subgroup_extended_types]
    }
}

impl Features for vk::PhysicalDeviceSamplerYcbcrConversionFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceSamplerYcbcrConversionFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.sampler_ycbcr_conversion]
    }
}

impl Features for vk::PhysicalDeviceProtectedMemoryFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceProtectedMemoryFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.protected_memory]
    }
}

impl Features for vk::PhysicalDeviceBlendOperationAdvancedFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceBlendOperationAdvancedFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.advanced_blend_coherent_operations]
    }
}

impl Features for vk::PhysicalDeviceMultiDrawFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMultiDrawFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.multi_draw]
    }
}

impl Features for vk::PhysicalDeviceInlineUniformBlockFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceInlineUniformBlockFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.inline_uniform_block, self.descriptor_binding_inline_uniform_block_update_after_bind]
    }
}

impl Features for vk::PhysicalDeviceMaintenance4Features<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMaintenance4Features";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.maintenance4]
    }
}

impl Features for vk::PhysicalDeviceMaintenance5FeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMaintenance5FeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.maintenance5]
    }
}

impl Features for vk::PhysicalDeviceMaintenance6FeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMaintenance6FeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.maintenance6]
    }
}

impl Features for vk::PhysicalDeviceShaderDrawParametersFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderDrawParametersFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_draw_parameters]
    }
}

impl Features for vk::PhysicalDeviceShaderFloat16Int8Features<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderFloat16Int8Features";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_float16, self.shader_int8]
    }
}

impl Features for vk::PhysicalDeviceHostQueryResetFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceHostQueryResetFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.host_query_reset]
    }
}

impl Features for vk::PhysicalDeviceGlobalPriorityQueryFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceGlobalPriorityQueryFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.global_priority_query]
    }
}

impl Features for vk::PhysicalDeviceDeviceMemoryReportFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDeviceMemoryReportFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.device_memory_report]
    }
}

impl Features for vk::PhysicalDeviceDescriptorIndexingFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDescriptorIndexingFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.shader_input_attachment_array_dynamic_indexing,
            self.shader_uniform_texel_buffer_array_dynamic_indexing,
            self.shader_storage_texel_buffer_array_dynamic_indexing,
            self.shader_uniform_buffer_array_non_uniform_indexing,
            self.shader_sampled_image_array_non_uniform_indexing,
            self.shader_storage_buffer_array_non_uniform_indexing,
            self.shader_storage_image_array_non_uniform_indexing,
            self.shader_input_attachment_array_non_uniform_indexing,
            self.shader_uniform_texel_buffer_array_non_uniform_indexing,
            self.shader_storage_texel_buffer_array_non_uniform_indexing,
            self.descriptor_binding_uniform_buffer_update_after_bind,
            self.descriptor_binding_sampled_image_update_after_bind,
            self.descriptor_binding_storage_image_update_after_bind,
            self.descriptor_binding_storage_buffer_update_after_bind,
            self.descriptor_binding_uniform_texel_buffer_update_after_bind,
            self.descriptor_binding_storage_texel_buffer_update_after_bind,
            self.descriptor_binding_update_unused_while_pending,
            self.descriptor_binding_partially_bound,
            self.descriptor_binding_variable_descriptor_count,
            self.runtime_descriptor_array,
        ]
    }
}

impl Features for vk::PhysicalDeviceTimelineSemaphoreFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceTimelineSemaphoreFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.timeline_semaphore]
    }
}

impl Features for vk::PhysicalDevice8BitStorageFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDevice8BitStorageFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.storage_buffer8_bit_access,
            self.uniform_and_storage_buffer8_bit_access,
            self.storage_push_constant8,
        ]
    }
}

impl Features for vk::PhysicalDeviceConditionalRenderingFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceConditionalRenderingFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.conditional_rendering, self.inherited_conditional_rendering]
    }
}

impl Features for vk::PhysicalDeviceVulkanMemoryModelFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceVulkanMemoryModelFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.vulkan_memory_model,
            self.vulkan_memory_model_device_scope,
            self.vulkan_memory_model_availability_visibility_chains,
        ]
    }
}

impl Features for vk::PhysicalDeviceShaderAtomicInt64Features<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderAtomicInt64Features";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_buffer_int64_atomics, self.shader_shared_int64_atomics]
    }
}

impl Features for vk::PhysicalDeviceShaderAtomicFloatFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderAtomicFloatFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.shader_buffer_float32_atomics,
            self.shader_buffer_float32_atomic_add,
            self.shader_buffer_float64_atomics,
            self.shader_buffer_float64_atomic_add,
            self.shader_shared_float32_atomics,
            self.shader_shared_float32_atomic_add,
            self.shader_shared_float64_atomics,
            self.shader_shared_float64_atomic_add,
            self.shader_image_float32_atomics,
            self.shader_image_float32_atomic_add,
            self.sparse_image_float32_atomics,
            self.sparse_image_float32_atomic_add,
        ]
    }
}

impl Features for vk::PhysicalDeviceShaderAtomicFloat2FeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.shader_buffer_float16_atomics,
            self.shader_buffer_float16_atomic_add,
            self.shader_buffer_float16_atomic_min_max,
            self.shader_buffer_float32_atomic_min_max,
            self.shader_buffer_float64_atomic_min_max,
            self.shader_shared_float16_atomics,
            self.shader_shared_float16_atomic_add,
            self.shader_shared_float16_atomic_min_max,
            self.shader_shared_float32_atomic_min_max,
            self.shader_shared_float64_atomic_min_max,
            self.shader_image_float32_atomic_min_max,
            self.sparse_image_float32_atomic_min_max,
        ]
    }
}

impl Features for vk::PhysicalDeviceVertexAttributeDivisorFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceVertexAttributeDivisorFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.vertex_attribute_instance_rate_divisor,
            self.vertex_attribute_instance_rate_zero_divisor,
        ]
    }
}

impl Features for vk::PhysicalDeviceASTCDecodeFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceASTCDecodeFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.decode_mode_shared_exponent]
    }
}

impl Features for vk::PhysicalDeviceTransformFeedbackFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceTransformFeedbackFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.transform_feedback, self.geometry_streams]
    }
}

impl Features for vk::PhysicalDeviceRepresentativeFragmentTestFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRepresentativeFragmentTestFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.representative_fragment_test]
    }
}

impl Features for vk::PhysicalDeviceExclusiveScissorFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceExclusiveScissorFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.exclusive_scissor]
    }
}

impl Features for vk::PhysicalDeviceCornerSampledImageFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceCornerSampledImageFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.corner_sampled_image]
    }
}

impl Features for vk::PhysicalDeviceComputeShaderDerivativesFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceComputeShaderDerivativesFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.compute_derivative_group_quads, self.compute_derivative_group_linear]
    }
}

impl Features for vk::PhysicalDeviceShaderImageFootprintFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderImageFootprintFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.image_footprint]
    }
}

impl Features for vk::PhysicalDeviceDedicatedAllocationImageAliasingFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDedicatedAllocationImageAliasingFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.dedicated_allocation_image_aliasing]
    }
}

impl Features for vk::PhysicalDeviceCopyMemoryIndirectFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceCopyMemoryIndirectFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.indirect_copy]
    }
}

impl Features for vk::PhysicalDeviceMemoryDecompressionFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMemoryDecompressionFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.memory_decompression]
    }
}

impl Features for vk::PhysicalDeviceShadingRateImageFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShadingRateImageFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shading_rate_image, self.shading_rate_coarse_sample_order]
    }
}

impl Features for vk::PhysicalDeviceInvocationMaskFeaturesHUAWEI<'_> {
    const NAME: &'static str = "VkPhysicalDeviceInvocationMaskFeaturesHUAWEI";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.invocation_mask]
    }
}

impl Features for vk::PhysicalDeviceMeshShaderFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMeshShaderFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.task_shader, self.mesh_shader]
    }
}

impl Features for vk::PhysicalDeviceMeshShaderFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMeshShaderFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.task_shader,
            self.mesh_shader,
            self.multiview_mesh_shader,
            self.primitive_fragment_shading_rate_mesh_shader,
            self.mesh_shader_queries,
        ]
    }
}

impl Features for vk::PhysicalDeviceAccelerationStructureFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceAccelerationStructureFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.acceleration_structure,
            self.acceleration_structure_capture_replay,
            self.acceleration_structure_indirect_build,
            self.acceleration_structure_host_commands,
            self.descriptor_binding_acceleration_structure_update_after_bind,
        ]
    }
}

impl Features for vk::PhysicalDeviceRayTracingPipelineFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRayTracingPipelineFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.ray_tracing_pipeline,
            self.ray_tracing_pipeline_shader_group_handle_capture_replay,
            self.ray_tracing_pipeline_shader_group_handle_capture_replay_mixed,
            self.ray_tracing_pipeline_trace_rays_indirect,
            self.ray_traversal_primitive_culling,
        ]
    }
}

impl Features for vk::PhysicalDeviceRayQueryFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRayQueryFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.ray_query]
    }
}

impl Features for vk::PhysicalDeviceRayTracingMaintenance1FeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRayTracingMaintenance1FeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.ray_tracing_maintenance1, self.ray_tracing_pipeline_trace_rays_indirect2]
    }
}

impl Features for vk::PhysicalDeviceFragmentDensityMapFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceFragmentDensityMapFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.fragment_density_map,
            self.fragment_density_map_dynamic,
            self.fragment_density_map_non_subsampled_images,
        ]
    }
}

impl Features for vk::PhysicalDeviceFragmentDensityMap2FeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceFragmentDensityMap2FeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.fragment_density_map_deferred]
    }
}

impl Features for vk::PhysicalDeviceFragmentDensityMapOffsetFeaturesQCOM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceFragmentDensityMapOffsetFeaturesQCOM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.fragment_density_map_offset]
    }
}

impl Features for vk::PhysicalDeviceScalarBlockLayoutFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceScalarBlockLayoutFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.scalar_block_layout]
    }
}

impl Features for vk::PhysicalDeviceUniformBufferStandardLayoutFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceUniformBufferStandardLayoutFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.uniform_buffer_standard_layout]
    }
}

impl Features for vk::PhysicalDeviceDepthClipEnableFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDepthClipEnableFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.depth_clip_enable]
    }
}

impl Features for vk::PhysicalDeviceMemoryPriorityFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMemoryPriorityFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.memory_priority]
    }
}

impl Features for vk::PhysicalDevicePageableDeviceLocalMemoryFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDevicePageableDeviceLocalMemoryFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.pageable_device_local_memory]
    }
}

impl Features for vk::PhysicalDeviceBufferDeviceAddressFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceBufferDeviceAddressFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.buffer_device_address,
            self.buffer_device_address_capture_replay,
            self.buffer_device_address_multi_device,
        ]
    }
}

impl Features for vk::PhysicalDeviceBufferDeviceAddressFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceBufferDeviceAddressFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.buffer_device_address,
            self.buffer_device_address_capture_replay,
            self.buffer_device_address_multi_device,
        ]
    }
}

impl Features for vk::PhysicalDeviceImagelessFramebufferFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceImagelessFramebufferFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.imageless_framebuffer]
    }
}

impl Features for vk::PhysicalDeviceTextureCompressionASTCHDRFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceTextureCompressionASTCHDRFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.texture_compression_astc_hdr]
    }
}

impl Features for vk::PhysicalDeviceCooperativeMatrixFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceCooperativeMatrixFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.cooperative_matrix, self.cooperative_matrix_robust_buffer_access]
    }
}

impl Features for vk::PhysicalDeviceYcbcrImageArraysFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceYcbcrImageArraysFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.ycbcr_image_arrays]
    }
}

impl Features for vk::PhysicalDevicePresentBarrierFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDevicePresentBarrierFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.present_barrier]
    }
}

impl Features for vk::PhysicalDevicePerformanceQueryFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDevicePerformanceQueryFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.performance_counter_query_pools, self.performance_counter_multiple_query_pools]
    }
}

impl Features for vk::PhysicalDeviceCoverageReductionModeFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceCoverageReductionModeFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.coverage_reduction_mode]
    }
}

impl Features for vk::PhysicalDeviceShaderIntegerFunctions2FeaturesINTEL<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_integer_functions2]
    }
}

impl Features for vk::PhysicalDeviceShaderClockFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderClockFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_subgroup_clock, self.shader_device_clock]
    }
}

impl Features for vk::PhysicalDeviceIndexTypeUint8FeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceIndexTypeUint8FeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.index_type_uint8]
    }
}

impl Features for vk::PhysicalDeviceShaderSMBuiltinsFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderSMBuiltinsFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_sm_builtins]
    }
}

impl Features for vk::PhysicalDeviceFragmentShaderInterlockFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.fragment_shader_sample_interlock,
            self.fragment_shader_pixel_interlock,
            self.fragment_shader_shading_rate_interlock,
        ]
    }
}

impl Features for vk::PhysicalDeviceSeparateDepthStencilLayoutsFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceSeparateDepthStencilLayoutsFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.separate_depth_stencil_layouts]
    }
}

impl Features for vk::PhysicalDevicePrimitiveTopologyListRestartFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDevicePrimitiveTopologyListRestartFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.primitive_topology_list_restart, self.primitive_topology_patch_list_restart]
    }
}

impl Features for vk::PhysicalDevicePipelineExecutablePropertiesFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.pipeline_executable_info]
    }
}

impl Features for vk::PhysicalDeviceShaderDemoteToHelperInvocationFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_demote_to_helper_invocation]
    }
}

impl Features for vk::PhysicalDeviceTexelBufferAlignmentFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceTexelBufferAlignmentFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.texel_buffer_alignment]
    }
}

impl Features for vk::PhysicalDeviceSubgroupSizeControlFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceSubgroupSizeControlFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.subgroup_size_control, self.compute_full_subgroups]
    }
}

impl Features for vk::PhysicalDeviceLineRasterizationFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceLineRasterizationFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.rectangular_lines,
            self.bresenham_lines,
            self.smooth_lines,
            self.stippled_rectangular_lines,
            self.stippled_bresenham_lines,
            self.stippled_smooth_lines,
        ]
    }
}

impl Features for vk::PhysicalDevicePipelineCreationCacheControlFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDevicePipelineCreationCacheControlFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.pipeline_creation_cache_control]
    }
}

impl Features for vk::PhysicalDeviceVulkan11Features<'_> {
    const NAME: &'static str = "VkPhysicalDeviceVulkan11Features";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.storage_buffer16_bit_access,
            self.uniform_and_storage_buffer16_bit_access,
            self.storage_push_constant16,
            self.storage_input_output16,
            self.multiview,
            self.multiview_geometry_shader,
            self.multiview_tessellation_shader,
            self.variable_pointers_storage_buffer,
            self.variable_pointers,
            self.protected_memory,
            self.sampler_ycbcr_conversion,
            self.shader_draw_parameters,
        ]
    }
}

impl Features for vk::PhysicalDeviceVulkan12Features<'_> {
    const NAME: &'static str = "VkPhysicalDeviceVulkan12Features";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.sampler_mirror_clamp_to_edge,
            self.draw_indirect_count,
            self.storage_buffer8_bit_access,
            self.uniform_and_storage_buffer8_bit_access,
            self.storage_push_constant8,
            self.shader_buffer_int64_atomics,
            self.shader_shared_int64_atomics,
            self.shader_float16,
            self.shader_int8,
            self.descriptor_indexing,
            self.shader_input_attachment_array_dynamic_indexing,
            self.shader_uniform_texel_buffer_array_dynamic_indexing,
            self.shader_storage_texel_buffer_array_dynamic_indexing,
            self.shader_uniform_buffer_array_non_uniform_indexing,
            self.shader_sampled_image_array_non_uniform_indexing,
            self.shader_storage_buffer_array_non_uniform_indexing,
            self.shader_storage_image_array_non_uniform_indexing,
            self.shader_input_attachment_array_non_uniform_indexing,
            self.shader_uniform_texel_buffer_array_non_uniform_indexing,
            self.shader_storage_texel_buffer_array_non_uniform_indexing,
            self.descriptor_binding_uniform_buffer_update_after_bind,
            self.descriptor_binding_sampled_image_update_after_bind,
            self.descriptor_binding_storage_image_update_after_bind,
            self.descriptor_binding_storage_buffer_update_after_bind,
            self.descriptor_binding_uniform_texel_buffer_update_after_bind,
            self.descriptor_binding_storage_texel_buffer_update_after_bind,
            self.descriptor_binding_update_unused_while_pending,
            self.descriptor_binding_partially_bound,
            self.descriptor_binding_variable_descriptor_count,
            self.runtime_descriptor_array,
            self.sampler_filter_minmax,
            self.scalar_block_layout,
            self.imageless_framebuffer,
            self.uniform_buffer_standard_layout,
            self.shader_subgroup_extended_types,
            self.separate_depth_stencil_layouts,
            self.host_query_reset,
            self.timeline_semaphore,
            self.buffer_device_address,
            self.buffer_device_address_capture_replay,
            self.buffer_device_address_multi_device,
            self.vulkan_memory_model,
            self.vulkan_memory_model_device_scope,
            self.vulkan_memory_model_availability_visibility_chains,
            self.shader_output_viewport_index,
            self.shader_output_layer,
            self.subgroup_broadcast_dynamic_id,
        ]
    }
}

impl Features for vk::PhysicalDeviceVulkan13Features<'_> {
    const NAME: &'static str = "VkPhysicalDeviceVulkan13Features";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.robust_image_access,
            self.inline_uniform_block,
            self.descriptor_binding_inline_uniform_block_update_after_bind,
            self.pipeline_creation_cache_control,
            self.private_data,
            self.shader_demote_to_helper_invocation,
            self.shader_terminate_invocation,
            self.subgroup_size_control,
            self.compute_full_subgroups,
            self.synchronization2,
            self.texture_compression_astc_hdr,
            self.shader_zero_initialize_workgroup_memory,
            self.dynamic_rendering,
            self.shader_integer_dot_product,
            self.maintenance4,
        ]
    }
}

impl Features for vk::PhysicalDeviceCoherentMemoryFeaturesAMD<'_> {
    const NAME: &'static str = "VkPhysicalDeviceCoherentMemoryFeaturesAMD";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.device_coherent_memory]
    }
}

impl Features for vk::PhysicalDeviceCustomBorderColorFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceCustomBorderColorFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.custom_border_colors, self.custom_border_color_without_format]
    }
}

impl Features for vk::PhysicalDeviceBorderColorSwizzleFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceBorderColorSwizzleFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.border_color_swizzle, self.border_color_swizzle_from_image]
    }
}

impl Features for vk::PhysicalDeviceExtendedDynamicStateFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceExtendedDynamicStateFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.extended_dynamic_state]
    }
}

impl Features for vk::PhysicalDeviceExtendedDynamicState2FeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceExtendedDynamicState2FeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.extended_dynamic_state2,
            self.extended_dynamic_state2_logic_op,
            self.extended_dynamic_state2_patch_control_points,
        ]
    }
}

impl Features for vk::PhysicalDeviceExtendedDynamicState3FeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceExtendedDynamicState3FeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.extended_dynamic_state3_tessellation_domain_origin,
            self.extended_dynamic_state3_depth_clamp_enable,
            self.extended_dynamic_state3_polygon_mode,
            self.extended_dynamic_state3_rasterization_samples,
            self.extended_dynamic_state3_sample_mask,
            self.extended_dynamic_state3_alpha_to_coverage_enable,
            self.extended_dynamic_state3_alpha_to_one_enable,
            self.extended_dynamic_state3_logic_op_enable,
            self.extended_dynamic_state3_color_blend_enable,
            self.extended_dynamic_state3_color_blend_equation,
            self.extended_dynamic_state3_color_write_mask,
            self.extended_dynamic_state3_rasterization_stream,
            self.extended_dynamic_state3_conservative_rasterization_mode,
            self.extended_dynamic_state3_extra_primitive_overestimation_size,
            self.extended_dynamic_state3_depth_clip_enable,
            self.extended_dynamic_state3_sample_locations_enable,
            self.extended_dynamic_state3_color_blend_advanced,
            self.extended_dynamic_state3_provoking_vertex_mode,
            self.extended_dynamic_state3_line_rasterization_mode,
            self.extended_dynamic_state3_line_stipple_enable,
            self.extended_dynamic_state3_depth_clip_negative_one_to_one,
            self.extended_dynamic_state3_viewport_w_scaling_enable,
            self.extended_dynamic_state3_viewport_swizzle,
            self.extended_dynamic_state3_coverage_to_color_enable,
            self.extended_dynamic_state3_coverage_to_color_location,
            self.extended_dynamic_state3_coverage_modulation_mode,
            self.extended_dynamic_state3_coverage_modulation_table_enable,
            self.extended_dynamic_state3_coverage_modulation_table,
            self.extended_dynamic_state3_coverage_reduction_mode,
            self.extended_dynamic_state3_representative_fragment_test_enable,
            self.extended_dynamic_state3_shading_rate_image_enable,
        ]
    }
}

impl Features for vk::PhysicalDeviceDiagnosticsConfigFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDiagnosticsConfigFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.diagnostics_config]
    }
}

impl Features for vk::PhysicalDeviceZeroInitializeWorkgroupMemoryFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_zero_initialize_workgroup_memory]
    }
}

impl Features for vk::PhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_subgroup_uniform_control_flow]
    }
}

impl Features for vk::PhysicalDeviceRobustness2FeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRobustness2FeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.robust_buffer_access2, self.robust_image_access2, self.null_descriptor]
    }
}

impl Features for vk::PhysicalDeviceImageRobustnessFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceImageRobustnessFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.robust_image_access]
    }
}

impl Features for vk::PhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.workgroup_memory_explicit_layout,
            self.workgroup_memory_explicit_layout_scalar_block_layout,
            self.workgroup_memory_explicit_layout8_bit_access,
            self.workgroup_memory_explicit_layout16_bit_access,
        ]
    }
}

impl Features for vk::PhysicalDevicePortabilitySubsetFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDevicePortabilitySubsetFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.constant_alpha_color_blend_factors,
            self.events,
            self.image_view_format_reinterpretation,
            self.image_view_format_swizzle,
            self.image_view2_d_on3_d_image,
            self.multisample_array_image,
            self.mutable_comparison_samplers,
            self.point_polygons,
            self.sampler_mip_lod_bias,
            self.separate_stencil_mask_ref,
            self.shader_sample_rate_interpolation_functions,
            self.tessellation_isolines,
            self.tessellation_point_mode,
            self.triangle_fans,
            self.vertex_attribute_access_beyond_stride,
        ]
    }
}

impl Features for vk::PhysicalDevice4444FormatsFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDevice4444FormatsFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.format_a4r4g4b4, self.format_a4b4g4r4]
    }
}

impl Features for vk::PhysicalDeviceSubpassShadingFeaturesHUAWEI<'_> {
    const NAME: &'static str = "VkPhysicalDeviceSubpassShadingFeaturesHUAWEI";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.subpass_shading]
    }
}

impl Features for vk::PhysicalDeviceClusterCullingShaderFeaturesHUAWEI<'_> {
    const NAME: &'static str = "VkPhysicalDeviceClusterCullingShaderFeaturesHUAWEI";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.clusterculling_shader, self.multiview_cluster_culling_shader]
    }
}

impl Features for vk::PhysicalDeviceShaderImageAtomicInt64FeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_image_int64_atomics, self.sparse_image_int64_atomics]
    }
}

impl Features for vk::PhysicalDeviceFragmentShadingRateFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceFragmentShadingRateFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.pipeline_fragment_shading_rate,
            self.primitive_fragment_shading_rate,
            self.attachment_fragment_shading_rate,
        ]
    }
}

impl Features for vk::PhysicalDeviceShaderTerminateInvocationFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderTerminateInvocationFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_terminate_invocation]
    }
}

impl Features for vk::PhysicalDeviceFragmentShadingRateEnumsFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceFragmentShadingRateEnumsFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.fragment_shading_rate_enums,
            self.supersample_fragment_shading_rates,
            self.no_invocation_fragment_shading_rates,
        ]
    }
}

impl Features for vk::PhysicalDeviceImage2DViewOf3DFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceImage2DViewOf3DFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.image2_d_view_of3_d, self.sampler2_d_view_of3_d]
    }
}

impl Features for vk::PhysicalDeviceImageSlicedViewOf3DFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceImageSlicedViewOf3DFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.image_sliced_view_of3_d]
    }
}

impl Features for vk::PhysicalDeviceAttachmentFeedbackLoopDynamicStateFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceAttachmentFeedbackLoopDynamicStateFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.attachment_feedback_loop_dynamic_state]
    }
}

impl Features for vk::PhysicalDeviceMutableDescriptorTypeFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMutableDescriptorTypeFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.mutable_descriptor_type]
    }
}

impl Features for vk::PhysicalDeviceDepthClipControlFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDepthClipControlFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.depth_clip_control]
    }
}

impl Features for vk::PhysicalDeviceVertexInputDynamicStateFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceVertexInputDynamicStateFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.vertex_input_dynamic_state]
    }
}

impl Features for vk::PhysicalDeviceExternalMemoryRDMAFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceExternalMemoryRDMAFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.external_memory_rdma]
    }
}

impl Features for vk::PhysicalDeviceColorWriteEnableFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceColorWriteEnableFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.color_write_enable]
    }
}

impl Features for vk::PhysicalDeviceSynchronization2Features<'_> {
    const NAME: &'static str = "VkPhysicalDeviceSynchronization2Features";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.synchronization2]
    }
}

impl Features for vk::PhysicalDeviceHostImageCopyFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceHostImageCopyFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.host_image_copy]
    }
}

impl Features for vk::PhysicalDevicePrimitivesGeneratedQueryFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDevicePrimitivesGeneratedQueryFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.primitives_generated_query,
            self.primitives_generated_query_with_rasterizer_discard,
            self.primitives_generated_query_with_non_zero_streams,
        ]
    }
}

impl Features for vk::PhysicalDeviceLegacyDitheringFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceLegacyDitheringFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.legacy_dithering]
    }
}

impl Features for vk::PhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.multisampled_render_to_single_sampled]
    }
}

impl Features for vk::PhysicalDevicePipelineProtectedAccessFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDevicePipelineProtectedAccessFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.pipeline_protected_access]
    }
}

impl Features for vk::PhysicalDeviceVideoMaintenance1FeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceVideoMaintenance1FeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.video_maintenance1]
    }
}

impl Features for vk::PhysicalDeviceInheritedViewportScissorFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceInheritedViewportScissorFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.inherited_viewport_scissor2_d]
    }
}

impl Features for vk::PhysicalDeviceYcbcr2Plane444FormatsFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceYcbcr2Plane444FormatsFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.ycbcr2plane444_formats]
    }
}

impl Features for vk::PhysicalDeviceProvokingVertexFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceProvokingVertexFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.provoking_vertex_last, self.transform_feedback_preserves_provoking_vertex]
    }
}

impl Features for vk::PhysicalDeviceDescriptorBufferFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDescriptorBufferFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.descriptor_buffer,
            self.descriptor_buffer_capture_replay,
            self.descriptor_buffer_image_layout_ignored,
            self.descriptor_buffer_push_descriptors,
        ]
    }
}

impl Features for vk::PhysicalDeviceShaderIntegerDotProductFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderIntegerDotProductFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_integer_dot_product]
    }
}

impl Features for vk::PhysicalDeviceFragmentShaderBarycentricFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.fragment_shader_barycentric]
    }
}

impl Features for vk::PhysicalDeviceRayTracingMotionBlurFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRayTracingMotionBlurFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.ray_tracing_motion_blur, self.ray_tracing_motion_blur_pipeline_trace_rays_indirect]
    }
}

impl Features for vk::PhysicalDeviceRayTracingValidationFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRayTracingValidationFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.ray_tracing_validation]
    }
}

impl Features for vk::PhysicalDeviceRGBA10X6FormatsFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRGBA10X6FormatsFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.format_rgba10x6_without_y_cb_cr_sampler]
    }
}

impl Features for vk::PhysicalDeviceDynamicRenderingFeatures<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDynamicRenderingFeatures";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.dynamic_rendering]
    }
}

impl Features for vk::PhysicalDeviceImageViewMinLodFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceImageViewMinLodFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.min_lod]
    }
}

impl Features for vk::PhysicalDeviceRasterizationOrderAttachmentAccessFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRasterizationOrderAttachmentAccessFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.rasterization_order_color_attachment_access,
            self.rasterization_order_depth_attachment_access,
            self.rasterization_order_stencil_attachment_access,
        ]
    }
}

impl Features for vk::PhysicalDeviceLinearColorAttachmentFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceLinearColorAttachmentFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.linear_color_attachment]
    }
}

impl Features for vk::PhysicalDeviceGraphicsPipelineLibraryFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.graphics_pipeline_library]
    }
}

impl Features for vk::PhysicalDeviceDescriptorSetHostMappingFeaturesVALVE<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDescriptorSetHostMappingFeaturesVALVE";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.descriptor_set_host_mapping]
    }
}

impl Features for vk::PhysicalDeviceNestedCommandBufferFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceNestedCommandBufferFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.nested_command_buffer,
            self.nested_command_buffer_rendering,
            self.nested_command_buffer_simultaneous_use,
        ]
    }
}

impl Features for vk::PhysicalDeviceShaderModuleIdentifierFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderModuleIdentifierFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_module_identifier]
    }
}

impl Features for vk::PhysicalDeviceImageCompressionControlFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceImageCompressionControlFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.image_compression_control]
    }
}

impl Features for vk::PhysicalDeviceImageCompressionControlSwapchainFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceImageCompressionControlSwapchainFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.image_compression_control_swapchain]
    }
}

impl Features for vk::PhysicalDeviceSubpassMergeFeedbackFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceSubpassMergeFeedbackFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.subpass_merge_feedback]
    }
}

impl Features for vk::PhysicalDeviceOpacityMicromapFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceOpacityMicromapFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.micromap, self.micromap_capture_replay, self.micromap_host_commands]
    }
}

impl Features for vk::PhysicalDeviceDisplacementMicromapFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDisplacementMicromapFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.displacement_micromap]
    }
}

impl Features for vk::PhysicalDevicePipelinePropertiesFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDevicePipelinePropertiesFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.pipeline_properties_identifier]
    }
}

impl Features for vk::PhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_early_and_late_fragment_tests]
    }
}

impl Features for vk::PhysicalDeviceNonSeamlessCubeMapFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceNonSeamlessCubeMapFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.non_seamless_cube_map]
    }
}

impl Features for vk::PhysicalDevicePipelineRobustnessFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDevicePipelineRobustnessFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.pipeline_robustness]
    }
}

impl Features for vk::PhysicalDeviceImageProcessingFeaturesQCOM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceImageProcessingFeaturesQCOM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.texture_sample_weighted, self.texture_box_filter, self.texture_block_match]
    }
}

impl Features for vk::PhysicalDeviceTilePropertiesFeaturesQCOM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceTilePropertiesFeaturesQCOM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.tile_properties]
    }
}

impl Features for vk::PhysicalDeviceAmigoProfilingFeaturesSEC<'_> {
    const NAME: &'static str = "VkPhysicalDeviceAmigoProfilingFeaturesSEC";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.amigo_profiling]
    }
}

impl Features for vk::PhysicalDeviceAttachmentFeedbackLoopLayoutFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceAttachmentFeedbackLoopLayoutFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.attachment_feedback_loop_layout]
    }
}

impl Features for vk::PhysicalDeviceDepthClampZeroOneFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDepthClampZeroOneFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.depth_clamp_zero_one]
    }
}

impl Features for vk::PhysicalDeviceAddressBindingReportFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceAddressBindingReportFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.report_address_binding]
    }
}

impl Features for vk::PhysicalDeviceOpticalFlowFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceOpticalFlowFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.optical_flow]
    }
}

impl Features for vk::PhysicalDeviceFaultFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceFaultFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.device_fault, self.device_fault_vendor_binary]
    }
}

impl Features for vk::PhysicalDevicePipelineLibraryGroupHandlesFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDevicePipelineLibraryGroupHandlesFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.pipeline_library_group_handles]
    }
}

impl Features for vk::PhysicalDeviceShaderCoreBuiltinsFeaturesARM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderCoreBuiltinsFeaturesARM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_core_builtins]
    }
}

impl Features for vk::PhysicalDeviceFrameBoundaryFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceFrameBoundaryFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.frame_boundary]
    }
}

impl Features for vk::PhysicalDeviceDynamicRenderingUnusedAttachmentsFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDynamicRenderingUnusedAttachmentsFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.dynamic_rendering_unused_attachments]
    }
}

impl Features for vk::PhysicalDeviceSwapchainMaintenance1FeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceSwapchainMaintenance1FeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.swapchain_maintenance1]
    }
}

impl Features for vk::PhysicalDeviceDepthBiasControlFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDepthBiasControlFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.depth_bias_control,
            self.least_representable_value_force_unorm_representation,
            self.float_representation,
            self.depth_bias_exact,
        ]
    }
}

impl Features for vk::PhysicalDeviceRayTracingInvocationReorderFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRayTracingInvocationReorderFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.ray_tracing_invocation_reorder]
    }
}

impl Features for vk::PhysicalDeviceExtendedSparseAddressSpaceFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceExtendedSparseAddressSpaceFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.extended_sparse_address_space]
    }
}

impl Features for vk::PhysicalDeviceMultiviewPerViewViewportsFeaturesQCOM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMultiviewPerViewViewportsFeaturesQCOM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.multiview_per_view_viewports]
    }
}

impl Features for vk::PhysicalDeviceRayTracingPositionFetchFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.ray_tracing_position_fetch]
    }
}

impl Features for vk::PhysicalDeviceMultiviewPerViewRenderAreasFeaturesQCOM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMultiviewPerViewRenderAreasFeaturesQCOM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.multiview_per_view_render_areas]
    }
}

impl Features for vk::PhysicalDeviceShaderObjectFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderObjectFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_object]
    }
}

impl Features for vk::PhysicalDeviceShaderTileImageFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderTileImageFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [
            self.shader_tile_image_color_read_access,
            self.shader_tile_image_depth_read_access,
            self.shader_tile_image_stencil_read_access,
        ]
    }
}

impl Features for vk::PhysicalDeviceExternalMemoryScreenBufferFeaturesQNX<'_> {
    const NAME: &'static str = "VkPhysicalDeviceExternalMemoryScreenBufferFeaturesQNX";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.screen_buffer_import]
    }
}

impl Features for vk::PhysicalDeviceCooperativeMatrixFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceCooperativeMatrixFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.cooperative_matrix, self.cooperative_matrix_robust_buffer_access]
    }
}

impl Features for vk::PhysicalDeviceShaderEnqueueFeaturesAMDX<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderEnqueueFeaturesAMDX";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_enqueue]
    }
}

impl Features for vk::PhysicalDeviceCubicClampFeaturesQCOM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceCubicClampFeaturesQCOM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.cubic_range_clamp]
    }
}

impl Features for vk::PhysicalDeviceYcbcrDegammaFeaturesQCOM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceYcbcrDegammaFeaturesQCOM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.ycbcr_degamma]
    }
}

impl Features for vk::PhysicalDeviceCubicWeightsFeaturesQCOM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceCubicWeightsFeaturesQCOM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.selectable_cubic_weights]
    }
}

impl Features for vk::PhysicalDeviceImageProcessing2FeaturesQCOM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceImageProcessing2FeaturesQCOM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.texture_block_match2]
    }
}

impl Features for vk::PhysicalDeviceDescriptorPoolOverallocationFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDescriptorPoolOverallocationFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.descriptor_pool_overallocation]
    }
}

impl Features for vk::PhysicalDevicePerStageDescriptorSetFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDevicePerStageDescriptorSetFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.per_stage_descriptor_set, self.dynamic_pipeline_layout]
    }
}

impl Features for vk::PhysicalDeviceExternalFormatResolveFeaturesANDROID<'_> {
    const NAME: &'static str = "VkPhysicalDeviceExternalFormatResolveFeaturesANDROID";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.external_format_resolve]
    }
}

impl Features for vk::PhysicalDeviceCudaKernelLaunchFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceCudaKernelLaunchFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.cuda_kernel_launch_features]
    }
}

impl Features for vk::PhysicalDeviceSchedulingControlsFeaturesARM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceSchedulingControlsFeaturesARM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.scheduling_controls]
    }
}

impl Features for vk::PhysicalDeviceRelaxedLineRasterizationFeaturesIMG<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRelaxedLineRasterizationFeaturesIMG";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.relaxed_line_rasterization]
    }
}

impl Features for vk::PhysicalDeviceRenderPassStripedFeaturesARM<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRenderPassStripedFeaturesARM";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.render_pass_striped]
    }
}

impl Features for vk::PhysicalDeviceShaderMaximalReconvergenceFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_maximal_reconvergence]
    }
}

impl Features for vk::PhysicalDeviceShaderSubgroupRotateFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderSubgroupRotateFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_subgroup_rotate, self.shader_subgroup_rotate_clustered]
    }
}

impl Features for vk::PhysicalDeviceShaderExpectAssumeFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderExpectAssumeFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_expect_assume]
    }
}

impl Features for vk::PhysicalDeviceShaderFloatControls2FeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderFloatControls2FeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_float_controls2]
    }
}

impl Features for vk::PhysicalDeviceDynamicRenderingLocalReadFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceDynamicRenderingLocalReadFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.dynamic_rendering_local_read]
    }
}

impl Features for vk::PhysicalDeviceShaderQuadControlFeaturesKHR<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderQuadControlFeaturesKHR";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_quad_control]
    }
}

impl Features for vk::PhysicalDeviceShaderAtomicFloat16VectorFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_float16_vector_atomics]
    }
}

impl Features for vk::PhysicalDeviceMapMemoryPlacedFeaturesEXT<'_> {
    const NAME: &'static str = "VkPhysicalDeviceMapMemoryPlacedFeaturesEXT";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.memory_map_placed, self.memory_map_range_placed, self.memory_unmap_reserve]
    }
}

impl Features for vk::PhysicalDeviceRawAccessChainsFeaturesNV<'_> {
    const NAME: &'static str = "VkPhysicalDeviceRawAccessChainsFeaturesNV";
    fn values(&self) -> impl IntoIterator<Item = Bool32> {
        [self.shader_raw_access_chains]
    }
}
