// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `Configuration`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Configuration(Draft);

impl Configuration {
    const SHAPE: &Shape = &Shape::extended(9);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        enabled_extension_names: Id,
        specialization_info_data_size: Id,
        specialization_info_data: Id,
        shader_name: Id,
        entry_point: Id,
        group_count_x: Id,
        group_count_y: Id,
        group_count_z: Id,
        dispatch_id: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                1,
                enabled_extension_names.0,
                specialization_info_data_size.0,
                specialization_info_data.0,
                shader_name.0,
                entry_point.0,
                group_count_x.0,
                group_count_y.0,
                group_count_z.0,
                dispatch_id.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *enabledExtensionNames*.
    #[inline]
    pub fn with_enabled_extension_names(self, enabled_extension_names: Id) -> Self {
        Self(self.0.with_word(4, enabled_extension_names.0))
    }

    /// Sets *specializationInfoDataSize*.
    #[inline]
    pub fn with_specialization_info_data_size(self, specialization_info_data_size: Id) -> Self {
        Self(self.0.with_word(5, specialization_info_data_size.0))
    }

    /// Sets *specializationInfoData*.
    #[inline]
    pub fn with_specialization_info_data(self, specialization_info_data: Id) -> Self {
        Self(self.0.with_word(6, specialization_info_data.0))
    }

    /// Sets *shaderName*.
    #[inline]
    pub fn with_shader_name(self, shader_name: Id) -> Self {
        Self(self.0.with_word(7, shader_name.0))
    }

    /// Sets *EntryPoint*.
    #[inline]
    pub fn with_entry_point(self, entry_point: Id) -> Self {
        Self(self.0.with_word(8, entry_point.0))
    }

    /// Sets *groupCountX*.
    #[inline]
    pub fn with_group_count_x(self, group_count_x: Id) -> Self {
        Self(self.0.with_word(9, group_count_x.0))
    }

    /// Sets *groupCountY*.
    #[inline]
    pub fn with_group_count_y(self, group_count_y: Id) -> Self {
        Self(self.0.with_word(10, group_count_y.0))
    }

    /// Sets *groupCountZ*.
    #[inline]
    pub fn with_group_count_z(self, group_count_z: Id) -> Self {
        Self(self.0.with_word(11, group_count_z.0))
    }

    /// Sets *dispatchId*.
    #[inline]
    pub fn with_dispatch_id(self, dispatch_id: Id) -> Self {
        Self(self.0.with_word(12, dispatch_id.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::vksp_reflection::Configuration<'_>> for Configuration {
    #[inline]
    fn from(view: crate::ext::vksp_reflection::Configuration<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Configuration {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `StartCounter`.
#[derive(Clone, Debug)]
#[must_use]
pub struct StartCounter(Draft);

impl StartCounter {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, name: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 2, name.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::vksp_reflection::StartCounter<'_>> for StartCounter {
    #[inline]
    fn from(view: crate::ext::vksp_reflection::StartCounter<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for StartCounter {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `StopCounter`.
#[derive(Clone, Debug)]
#[must_use]
pub struct StopCounter(Draft);

impl StopCounter {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, counter: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 3, counter.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *counter*.
    #[inline]
    pub fn with_counter(self, counter: Id) -> Self {
        Self(self.0.with_word(4, counter.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::vksp_reflection::StopCounter<'_>> for StopCounter {
    #[inline]
    fn from(view: crate::ext::vksp_reflection::StopCounter<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for StopCounter {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PushConstants`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PushConstants(Draft);

impl PushConstants {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        offset: Id,
        size: Id,
        p_values: Id,
        stage_flags: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 4, offset.0, size.0, p_values.0, stage_flags.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets *pValues*.
    #[inline]
    pub fn with_p_values(self, p_values: Id) -> Self {
        Self(self.0.with_word(6, p_values.0))
    }

    /// Sets *stageFlags*.
    #[inline]
    pub fn with_stage_flags(self, stage_flags: Id) -> Self {
        Self(self.0.with_word(7, stage_flags.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::vksp_reflection::PushConstants<'_>> for PushConstants {
    #[inline]
    fn from(view: crate::ext::vksp_reflection::PushConstants<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PushConstants {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SpecializationMapEntry`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecializationMapEntry(Draft);

impl SpecializationMapEntry {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        constant_id: Id,
        offset: Id,
        size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 5, constant_id.0, offset.0, size.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *constantID*.
    #[inline]
    pub fn with_constant_id(self, constant_id: Id) -> Self {
        Self(self.0.with_word(4, constant_id.0))
    }

    /// Sets *offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(5, offset.0))
    }

    /// Sets *size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(6, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::vksp_reflection::SpecializationMapEntry<'_>> for SpecializationMapEntry {
    #[inline]
    fn from(view: crate::ext::vksp_reflection::SpecializationMapEntry<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecializationMapEntry {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DescriptorSetBuffer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DescriptorSetBuffer(Draft);

impl DescriptorSetBuffer {
    const SHAPE: &Shape = &Shape::extended(15);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        ds: Id,
        binding: Id,
        ty: Id,
        flags: Id,
        queue_family_index_count: Id,
        sharing_mode: Id,
        size: Id,
        usage: Id,
        range: Id,
        offset: Id,
        memory_size: Id,
        memory_type: Id,
        bind_offset: Id,
        view_flags: Id,
        view_format: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                6,
                ds.0,
                binding.0,
                ty.0,
                flags.0,
                queue_family_index_count.0,
                sharing_mode.0,
                size.0,
                usage.0,
                range.0,
                offset.0,
                memory_size.0,
                memory_type.0,
                bind_offset.0,
                view_flags.0,
                view_format.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *ds*.
    #[inline]
    pub fn with_ds(self, ds: Id) -> Self {
        Self(self.0.with_word(4, ds.0))
    }

    /// Sets *binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(5, binding.0))
    }

    /// Sets *type*.
    #[inline]
    pub fn with_ty(self, ty: Id) -> Self {
        Self(self.0.with_word(6, ty.0))
    }

    /// Sets *flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(7, flags.0))
    }

    /// Sets *queueFamilyIndexCount*.
    #[inline]
    pub fn with_queue_family_index_count(self, queue_family_index_count: Id) -> Self {
        Self(self.0.with_word(8, queue_family_index_count.0))
    }

    /// Sets *sharingMode*.
    #[inline]
    pub fn with_sharing_mode(self, sharing_mode: Id) -> Self {
        Self(self.0.with_word(9, sharing_mode.0))
    }

    /// Sets *size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(10, size.0))
    }

    /// Sets *usage*.
    #[inline]
    pub fn with_usage(self, usage: Id) -> Self {
        Self(self.0.with_word(11, usage.0))
    }

    /// Sets *range*.
    #[inline]
    pub fn with_range(self, range: Id) -> Self {
        Self(self.0.with_word(12, range.0))
    }

    /// Sets *offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(13, offset.0))
    }

    /// Sets *memorySize*.
    #[inline]
    pub fn with_memory_size(self, memory_size: Id) -> Self {
        Self(self.0.with_word(14, memory_size.0))
    }

    /// Sets *memoryType*.
    #[inline]
    pub fn with_memory_type(self, memory_type: Id) -> Self {
        Self(self.0.with_word(15, memory_type.0))
    }

    /// Sets *bindOffset*.
    #[inline]
    pub fn with_bind_offset(self, bind_offset: Id) -> Self {
        Self(self.0.with_word(16, bind_offset.0))
    }

    /// Sets *viewFlags*.
    #[inline]
    pub fn with_view_flags(self, view_flags: Id) -> Self {
        Self(self.0.with_word(17, view_flags.0))
    }

    /// Sets *viewFormat*.
    #[inline]
    pub fn with_view_format(self, view_format: Id) -> Self {
        Self(self.0.with_word(18, view_format.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::vksp_reflection::DescriptorSetBuffer<'_>> for DescriptorSetBuffer {
    #[inline]
    fn from(view: crate::ext::vksp_reflection::DescriptorSetBuffer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DescriptorSetBuffer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DescriptorSetImage`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DescriptorSetImage(Draft);

impl DescriptorSetImage {
    const SHAPE: &Shape = &Shape::extended(33);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        ds: Id,
        binding: Id,
        ty: Id,
        image_layout: Id,
        image_flags: Id,
        image_type: Id,
        imageformat: Id,
        width: Id,
        height: Id,
        depth: Id,
        mip_levels: Id,
        array_layers: Id,
        samples: Id,
        tiling: Id,
        usage: Id,
        sharing_mode: Id,
        queue_family_index_count: Id,
        initial_layout: Id,
        aspect_mask: Id,
        base_mip_level: Id,
        level_count: Id,
        base_array_layer: Id,
        layer_count: Id,
        view_flags: Id,
        view_type: Id,
        view_format: Id,
        component_a: Id,
        component_b: Id,
        component_g: Id,
        component_r: Id,
        memory_size: Id,
        memory_type: Id,
        bind_offset: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                7,
                ds.0,
                binding.0,
                ty.0,
                image_layout.0,
                image_flags.0,
                image_type.0,
                imageformat.0,
                width.0,
                height.0,
                depth.0,
                mip_levels.0,
                array_layers.0,
                samples.0,
                tiling.0,
                usage.0,
                sharing_mode.0,
                queue_family_index_count.0,
                initial_layout.0,
                aspect_mask.0,
                base_mip_level.0,
                level_count.0,
                base_array_layer.0,
                layer_count.0,
                view_flags.0,
                view_type.0,
                view_format.0,
                component_a.0,
                component_b.0,
                component_g.0,
                component_r.0,
                memory_size.0,
                memory_type.0,
                bind_offset.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *ds*.
    #[inline]
    pub fn with_ds(self, ds: Id) -> Self {
        Self(self.0.with_word(4, ds.0))
    }

    /// Sets *binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(5, binding.0))
    }

    /// Sets *type*.
    #[inline]
    pub fn with_ty(self, ty: Id) -> Self {
        Self(self.0.with_word(6, ty.0))
    }

    /// Sets *imageLayout*.
    #[inline]
    pub fn with_image_layout(self, image_layout: Id) -> Self {
        Self(self.0.with_word(7, image_layout.0))
    }

    /// Sets *imageFlags*.
    #[inline]
    pub fn with_image_flags(self, image_flags: Id) -> Self {
        Self(self.0.with_word(8, image_flags.0))
    }

    /// Sets *imageType*.
    #[inline]
    pub fn with_image_type(self, image_type: Id) -> Self {
        Self(self.0.with_word(9, image_type.0))
    }

    /// Sets *imageformat*.
    #[inline]
    pub fn with_imageformat(self, imageformat: Id) -> Self {
        Self(self.0.with_word(10, imageformat.0))
    }

    /// Sets *width*.
    #[inline]
    pub fn with_width(self, width: Id) -> Self {
        Self(self.0.with_word(11, width.0))
    }

    /// Sets *height*.
    #[inline]
    pub fn with_height(self, height: Id) -> Self {
        Self(self.0.with_word(12, height.0))
    }

    /// Sets *depth*.
    #[inline]
    pub fn with_depth(self, depth: Id) -> Self {
        Self(self.0.with_word(13, depth.0))
    }

    /// Sets *mipLevels*.
    #[inline]
    pub fn with_mip_levels(self, mip_levels: Id) -> Self {
        Self(self.0.with_word(14, mip_levels.0))
    }

    /// Sets *arrayLayers*.
    #[inline]
    pub fn with_array_layers(self, array_layers: Id) -> Self {
        Self(self.0.with_word(15, array_layers.0))
    }

    /// Sets *samples*.
    #[inline]
    pub fn with_samples(self, samples: Id) -> Self {
        Self(self.0.with_word(16, samples.0))
    }

    /// Sets *tiling*.
    #[inline]
    pub fn with_tiling(self, tiling: Id) -> Self {
        Self(self.0.with_word(17, tiling.0))
    }

    /// Sets *usage*.
    #[inline]
    pub fn with_usage(self, usage: Id) -> Self {
        Self(self.0.with_word(18, usage.0))
    }

    /// Sets *sharingMode*.
    #[inline]
    pub fn with_sharing_mode(self, sharing_mode: Id) -> Self {
        Self(self.0.with_word(19, sharing_mode.0))
    }

    /// Sets *queueFamilyIndexCount*.
    #[inline]
    pub fn with_queue_family_index_count(self, queue_family_index_count: Id) -> Self {
        Self(self.0.with_word(20, queue_family_index_count.0))
    }

    /// Sets *initialLayout*.
    #[inline]
    pub fn with_initial_layout(self, initial_layout: Id) -> Self {
        Self(self.0.with_word(21, initial_layout.0))
    }

    /// Sets *aspectMask*.
    #[inline]
    pub fn with_aspect_mask(self, aspect_mask: Id) -> Self {
        Self(self.0.with_word(22, aspect_mask.0))
    }

    /// Sets *baseMipLevel*.
    #[inline]
    pub fn with_base_mip_level(self, base_mip_level: Id) -> Self {
        Self(self.0.with_word(23, base_mip_level.0))
    }

    /// Sets *levelCount*.
    #[inline]
    pub fn with_level_count(self, level_count: Id) -> Self {
        Self(self.0.with_word(24, level_count.0))
    }

    /// Sets *baseArrayLayer*.
    #[inline]
    pub fn with_base_array_layer(self, base_array_layer: Id) -> Self {
        Self(self.0.with_word(25, base_array_layer.0))
    }

    /// Sets *layerCount*.
    #[inline]
    pub fn with_layer_count(self, layer_count: Id) -> Self {
        Self(self.0.with_word(26, layer_count.0))
    }

    /// Sets *viewFlags*.
    #[inline]
    pub fn with_view_flags(self, view_flags: Id) -> Self {
        Self(self.0.with_word(27, view_flags.0))
    }

    /// Sets *viewType*.
    #[inline]
    pub fn with_view_type(self, view_type: Id) -> Self {
        Self(self.0.with_word(28, view_type.0))
    }

    /// Sets *viewFormat*.
    #[inline]
    pub fn with_view_format(self, view_format: Id) -> Self {
        Self(self.0.with_word(29, view_format.0))
    }

    /// Sets *component_a*.
    #[inline]
    pub fn with_component_a(self, component_a: Id) -> Self {
        Self(self.0.with_word(30, component_a.0))
    }

    /// Sets *component_b*.
    #[inline]
    pub fn with_component_b(self, component_b: Id) -> Self {
        Self(self.0.with_word(31, component_b.0))
    }

    /// Sets *component_g*.
    #[inline]
    pub fn with_component_g(self, component_g: Id) -> Self {
        Self(self.0.with_word(32, component_g.0))
    }

    /// Sets *component_r*.
    #[inline]
    pub fn with_component_r(self, component_r: Id) -> Self {
        Self(self.0.with_word(33, component_r.0))
    }

    /// Sets *memorySize*.
    #[inline]
    pub fn with_memory_size(self, memory_size: Id) -> Self {
        Self(self.0.with_word(34, memory_size.0))
    }

    /// Sets *memoryType*.
    #[inline]
    pub fn with_memory_type(self, memory_type: Id) -> Self {
        Self(self.0.with_word(35, memory_type.0))
    }

    /// Sets *bindOffset*.
    #[inline]
    pub fn with_bind_offset(self, bind_offset: Id) -> Self {
        Self(self.0.with_word(36, bind_offset.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::vksp_reflection::DescriptorSetImage<'_>> for DescriptorSetImage {
    #[inline]
    fn from(view: crate::ext::vksp_reflection::DescriptorSetImage<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DescriptorSetImage {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DescriptorSetSampler`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DescriptorSetSampler(Draft);

impl DescriptorSetSampler {
    const SHAPE: &Shape = &Shape::extended(19);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        ds: Id,
        binding: Id,
        ty: Id,
        flags: Id,
        mag_filter: Id,
        min_filter: Id,
        mipmap_mode: Id,
        address_mode_u: Id,
        address_mode_v: Id,
        address_mode_w: Id,
        mip_lod_bias: Id,
        anisotropy_enable: Id,
        max_anisotropy: Id,
        compare_enable: Id,
        compare_op: Id,
        min_lod: Id,
        max_lod: Id,
        border_color: Id,
        unnormalized_coordinates: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                8,
                ds.0,
                binding.0,
                ty.0,
                flags.0,
                mag_filter.0,
                min_filter.0,
                mipmap_mode.0,
                address_mode_u.0,
                address_mode_v.0,
                address_mode_w.0,
                mip_lod_bias.0,
                anisotropy_enable.0,
                max_anisotropy.0,
                compare_enable.0,
                compare_op.0,
                min_lod.0,
                max_lod.0,
                border_color.0,
                unnormalized_coordinates.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *ds*.
    #[inline]
    pub fn with_ds(self, ds: Id) -> Self {
        Self(self.0.with_word(4, ds.0))
    }

    /// Sets *binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(5, binding.0))
    }

    /// Sets *type*.
    #[inline]
    pub fn with_ty(self, ty: Id) -> Self {
        Self(self.0.with_word(6, ty.0))
    }

    /// Sets *flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(7, flags.0))
    }

    /// Sets *magFilter*.
    #[inline]
    pub fn with_mag_filter(self, mag_filter: Id) -> Self {
        Self(self.0.with_word(8, mag_filter.0))
    }

    /// Sets *minFilter*.
    #[inline]
    pub fn with_min_filter(self, min_filter: Id) -> Self {
        Self(self.0.with_word(9, min_filter.0))
    }

    /// Sets *mipmapMode*.
    #[inline]
    pub fn with_mipmap_mode(self, mipmap_mode: Id) -> Self {
        Self(self.0.with_word(10, mipmap_mode.0))
    }

    /// Sets *addressModeU*.
    #[inline]
    pub fn with_address_mode_u(self, address_mode_u: Id) -> Self {
        Self(self.0.with_word(11, address_mode_u.0))
    }

    /// Sets *addressModeV*.
    #[inline]
    pub fn with_address_mode_v(self, address_mode_v: Id) -> Self {
        Self(self.0.with_word(12, address_mode_v.0))
    }

    /// Sets *addressModeW*.
    #[inline]
    pub fn with_address_mode_w(self, address_mode_w: Id) -> Self {
        Self(self.0.with_word(13, address_mode_w.0))
    }

    /// Sets *mipLodBias*.
    #[inline]
    pub fn with_mip_lod_bias(self, mip_lod_bias: Id) -> Self {
        Self(self.0.with_word(14, mip_lod_bias.0))
    }

    /// Sets *anisotropyEnable*.
    #[inline]
    pub fn with_anisotropy_enable(self, anisotropy_enable: Id) -> Self {
        Self(self.0.with_word(15, anisotropy_enable.0))
    }

    /// Sets *maxAnisotropy*.
    #[inline]
    pub fn with_max_anisotropy(self, max_anisotropy: Id) -> Self {
        Self(self.0.with_word(16, max_anisotropy.0))
    }

    /// Sets *compareEnable*.
    #[inline]
    pub fn with_compare_enable(self, compare_enable: Id) -> Self {
        Self(self.0.with_word(17, compare_enable.0))
    }

    /// Sets *compareOp*.
    #[inline]
    pub fn with_compare_op(self, compare_op: Id) -> Self {
        Self(self.0.with_word(18, compare_op.0))
    }

    /// Sets *minLod*.
    #[inline]
    pub fn with_min_lod(self, min_lod: Id) -> Self {
        Self(self.0.with_word(19, min_lod.0))
    }

    /// Sets *maxLod*.
    #[inline]
    pub fn with_max_lod(self, max_lod: Id) -> Self {
        Self(self.0.with_word(20, max_lod.0))
    }

    /// Sets *borderColor*.
    #[inline]
    pub fn with_border_color(self, border_color: Id) -> Self {
        Self(self.0.with_word(21, border_color.0))
    }

    /// Sets *unnormalizedCoordinates*.
    #[inline]
    pub fn with_unnormalized_coordinates(self, unnormalized_coordinates: Id) -> Self {
        Self(self.0.with_word(22, unnormalized_coordinates.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::vksp_reflection::DescriptorSetSampler<'_>> for DescriptorSetSampler {
    #[inline]
    fn from(view: crate::ext::vksp_reflection::DescriptorSetSampler<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DescriptorSetSampler {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
