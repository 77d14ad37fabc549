// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Kernel(Draft);

impl Kernel {
    const SHAPE: &Shape = &Shape::extended(2).then(&[
        optional("num_arguments", Extent::Word),
        optional("flags", Extent::Word),
        optional("attributes", Extent::Word),
    ]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, kernel: Id, name: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 1, kernel.0, name.0]))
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

    /// Sets *Kernel*.
    #[inline]
    pub fn with_kernel(self, kernel: Id) -> Self {
        Self(self.0.with_word(4, kernel.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(5, name.0))
    }

    /// Sets *NumArguments*.
    #[inline]
    pub fn with_num_arguments(self, num_arguments: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(6, &num_arguments.into()))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(7, &flags.into()))
    }

    /// Sets *Attributes*.
    #[inline]
    pub fn with_attributes(self, attributes: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &attributes.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::Kernel<'_>> for Kernel {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::Kernel<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Kernel {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentInfo`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentInfo(Draft);

impl ArgumentInfo {
    const SHAPE: &Shape = &Shape::extended(1).then(&[
        optional("type_name", Extent::Word),
        optional("address_qualifier", Extent::Word),
        optional("access_qualifier", Extent::Word),
        optional("type_qualifier", Extent::Word),
    ]);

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

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Type Name*.
    #[inline]
    pub fn with_type_name(self, type_name: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &type_name.into()))
    }

    /// Sets *Address Qualifier*.
    #[inline]
    pub fn with_address_qualifier(self, address_qualifier: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(6, &address_qualifier.into()))
    }

    /// Sets *Access Qualifier*.
    #[inline]
    pub fn with_access_qualifier(self, access_qualifier: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(7, &access_qualifier.into()))
    }

    /// Sets *Type Qualifier*.
    #[inline]
    pub fn with_type_qualifier(self, type_qualifier: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &type_qualifier.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentInfo<'_>> for ArgumentInfo {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentInfo<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentInfo {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentStorageBuffer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentStorageBuffer(Draft);

impl ArgumentStorageBuffer {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        decl: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 3, decl.0, ordinal.0, descriptor_set.0, binding.0],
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

    /// Sets *Decl*.
    #[inline]
    pub fn with_decl(self, decl: Id) -> Self {
        Self(self.0.with_word(4, decl.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentStorageBuffer<'_>> for ArgumentStorageBuffer {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentStorageBuffer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentStorageBuffer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentUniform`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentUniform(Draft);

impl ArgumentUniform {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        decl: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 4, decl.0, ordinal.0, descriptor_set.0, binding.0],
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

    /// Sets *Decl*.
    #[inline]
    pub fn with_decl(self, decl: Id) -> Self {
        Self(self.0.with_word(4, decl.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentUniform<'_>> for ArgumentUniform {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentUniform<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentUniform {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentPodStorageBuffer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentPodStorageBuffer(Draft);

impl ArgumentPodStorageBuffer {
    const SHAPE: &Shape = &Shape::extended(6).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        decl: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
        offset: Id,
        size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                5,
                decl.0,
                ordinal.0,
                descriptor_set.0,
                binding.0,
                offset.0,
                size.0,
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

    /// Sets *Decl*.
    #[inline]
    pub fn with_decl(self, decl: Id) -> Self {
        Self(self.0.with_word(4, decl.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(8, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(9, size.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(10, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentPodStorageBuffer<'_>> for ArgumentPodStorageBuffer {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentPodStorageBuffer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentPodStorageBuffer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentPodUniform`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentPodUniform(Draft);

impl ArgumentPodUniform {
    const SHAPE: &Shape = &Shape::extended(6).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        decl: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
        offset: Id,
        size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                6,
                decl.0,
                ordinal.0,
                descriptor_set.0,
                binding.0,
                offset.0,
                size.0,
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

    /// Sets *Decl*.
    #[inline]
    pub fn with_decl(self, decl: Id) -> Self {
        Self(self.0.with_word(4, decl.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(8, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(9, size.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(10, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentPodUniform<'_>> for ArgumentPodUniform {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentPodUniform<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentPodUniform {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentPodPushConstant`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentPodPushConstant(Draft);

impl ArgumentPodPushConstant {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        decl: Id,
        ordinal: Id,
        offset: Id,
        size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 7, decl.0, ordinal.0, offset.0, size.0],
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

    /// Sets *Decl*.
    #[inline]
    pub fn with_decl(self, decl: Id) -> Self {
        Self(self.0.with_word(4, decl.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(6, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(7, size.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentPodPushConstant<'_>> for ArgumentPodPushConstant {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentPodPushConstant<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentPodPushConstant {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentSampledImage`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentSampledImage(Draft);

impl ArgumentSampledImage {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        decl: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 8, decl.0, ordinal.0, descriptor_set.0, binding.0],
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

    /// Sets *Decl*.
    #[inline]
    pub fn with_decl(self, decl: Id) -> Self {
        Self(self.0.with_word(4, decl.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentSampledImage<'_>> for ArgumentSampledImage {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentSampledImage<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentSampledImage {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentStorageImage`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentStorageImage(Draft);

impl ArgumentStorageImage {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        decl: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 9, decl.0, ordinal.0, descriptor_set.0, binding.0],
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

    /// Sets *Decl*.
    #[inline]
    pub fn with_decl(self, decl: Id) -> Self {
        Self(self.0.with_word(4, decl.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentStorageImage<'_>> for ArgumentStorageImage {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentStorageImage<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentStorageImage {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentSampler`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentSampler(Draft);

impl ArgumentSampler {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        decl: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                10,
                decl.0,
                ordinal.0,
                descriptor_set.0,
                binding.0,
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

    /// Sets *Decl*.
    #[inline]
    pub fn with_decl(self, decl: Id) -> Self {
        Self(self.0.with_word(4, decl.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentSampler<'_>> for ArgumentSampler {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentSampler<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentSampler {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentWorkgroup`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentWorkgroup(Draft);

impl ArgumentWorkgroup {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        decl: Id,
        ordinal: Id,
        spec_id: Id,
        elem_size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 11, decl.0, ordinal.0, spec_id.0, elem_size.0],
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

    /// Sets *Decl*.
    #[inline]
    pub fn with_decl(self, decl: Id) -> Self {
        Self(self.0.with_word(4, decl.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *SpecId*.
    #[inline]
    pub fn with_spec_id(self, spec_id: Id) -> Self {
        Self(self.0.with_word(6, spec_id.0))
    }

    /// Sets *ElemSize*.
    #[inline]
    pub fn with_elem_size(self, elem_size: Id) -> Self {
        Self(self.0.with_word(7, elem_size.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentWorkgroup<'_>> for ArgumentWorkgroup {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentWorkgroup<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentWorkgroup {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SpecConstantWorkgroupSize`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantWorkgroupSize(Draft);

impl SpecConstantWorkgroupSize {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 12, x.0, y.0, z.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *Y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *Z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(6, z.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::SpecConstantWorkgroupSize<'_>>
    for SpecConstantWorkgroupSize
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::SpecConstantWorkgroupSize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantWorkgroupSize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SpecConstantGlobalOffset`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantGlobalOffset(Draft);

impl SpecConstantGlobalOffset {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 13, x.0, y.0, z.0]))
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

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(4, x.0))
    }

    /// Sets *Y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(5, y.0))
    }

    /// Sets *Z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(6, z.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::SpecConstantGlobalOffset<'_>> for SpecConstantGlobalOffset {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::SpecConstantGlobalOffset<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantGlobalOffset {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SpecConstantWorkDim`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantWorkDim(Draft);

impl SpecConstantWorkDim {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, dim: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 14, dim.0]))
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

    /// Sets *Dim*.
    #[inline]
    pub fn with_dim(self, dim: Id) -> Self {
        Self(self.0.with_word(4, dim.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::SpecConstantWorkDim<'_>> for SpecConstantWorkDim {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::SpecConstantWorkDim<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantWorkDim {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PushConstantGlobalOffset`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PushConstantGlobalOffset(Draft);

impl PushConstantGlobalOffset {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, size: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 15, offset.0, size.0]))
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

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::PushConstantGlobalOffset<'_>> for PushConstantGlobalOffset {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::PushConstantGlobalOffset<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PushConstantGlobalOffset {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PushConstantEnqueuedLocalSize`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PushConstantEnqueuedLocalSize(Draft);

impl PushConstantEnqueuedLocalSize {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, size: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 16, offset.0, size.0]))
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

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::PushConstantEnqueuedLocalSize<'_>>
    for PushConstantEnqueuedLocalSize
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::PushConstantEnqueuedLocalSize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PushConstantEnqueuedLocalSize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PushConstantGlobalSize`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PushConstantGlobalSize(Draft);

impl PushConstantGlobalSize {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, size: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 17, offset.0, size.0]))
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

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::PushConstantGlobalSize<'_>> for PushConstantGlobalSize {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::PushConstantGlobalSize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PushConstantGlobalSize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PushConstantRegionOffset`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PushConstantRegionOffset(Draft);

impl PushConstantRegionOffset {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, size: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 18, offset.0, size.0]))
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

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::PushConstantRegionOffset<'_>> for PushConstantRegionOffset {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::PushConstantRegionOffset<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PushConstantRegionOffset {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PushConstantNumWorkgroups`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PushConstantNumWorkgroups(Draft);

impl PushConstantNumWorkgroups {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, size: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 19, offset.0, size.0]))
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

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::PushConstantNumWorkgroups<'_>>
    for PushConstantNumWorkgroups
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::PushConstantNumWorkgroups<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PushConstantNumWorkgroups {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PushConstantRegionGroupOffset`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PushConstantRegionGroupOffset(Draft);

impl PushConstantRegionGroupOffset {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, size: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 20, offset.0, size.0]))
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

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::PushConstantRegionGroupOffset<'_>>
    for PushConstantRegionGroupOffset
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::PushConstantRegionGroupOffset<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PushConstantRegionGroupOffset {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ConstantDataStorageBuffer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantDataStorageBuffer(Draft);

impl ConstantDataStorageBuffer {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        descriptor_set: Id,
        binding: Id,
        data: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 21, descriptor_set.0, binding.0, data.0],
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

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(4, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(5, binding.0))
    }

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(6, data.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ConstantDataStorageBuffer<'_>>
    for ConstantDataStorageBuffer
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ConstantDataStorageBuffer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantDataStorageBuffer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ConstantDataUniform`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantDataUniform(Draft);

impl ConstantDataUniform {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        descriptor_set: Id,
        binding: Id,
        data: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 22, descriptor_set.0, binding.0, data.0],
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

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(4, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(5, binding.0))
    }

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(6, data.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ConstantDataUniform<'_>> for ConstantDataUniform {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ConstantDataUniform<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantDataUniform {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `LiteralSampler`.
#[derive(Clone, Debug)]
#[must_use]
pub struct LiteralSampler(Draft);

impl LiteralSampler {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        descriptor_set: Id,
        binding: Id,
        mask: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 23, descriptor_set.0, binding.0, mask.0],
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

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(4, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(5, binding.0))
    }

    /// Sets *Mask*.
    #[inline]
    pub fn with_mask(self, mask: Id) -> Self {
        Self(self.0.with_word(6, mask.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::LiteralSampler<'_>> for LiteralSampler {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::LiteralSampler<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for LiteralSampler {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PropertyRequiredWorkgroupSize`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PropertyRequiredWorkgroupSize(Draft);

impl PropertyRequiredWorkgroupSize {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, kernel: Id, x: Id, y: Id, z: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 24, kernel.0, x.0, y.0, z.0],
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

    /// Sets *Kernel*.
    #[inline]
    pub fn with_kernel(self, kernel: Id) -> Self {
        Self(self.0.with_word(4, kernel.0))
    }

    /// Sets *X*.
    #[inline]
    pub fn with_x(self, x: Id) -> Self {
        Self(self.0.with_word(5, x.0))
    }

    /// Sets *Y*.
    #[inline]
    pub fn with_y(self, y: Id) -> Self {
        Self(self.0.with_word(6, y.0))
    }

    /// Sets *Z*.
    #[inline]
    pub fn with_z(self, z: Id) -> Self {
        Self(self.0.with_word(7, z.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::PropertyRequiredWorkgroupSize<'_>>
    for PropertyRequiredWorkgroupSize
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::PropertyRequiredWorkgroupSize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PropertyRequiredWorkgroupSize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `SpecConstantSubgroupMaxSize`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SpecConstantSubgroupMaxSize(Draft);

impl SpecConstantSubgroupMaxSize {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, size: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 25, size.0]))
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

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(4, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::SpecConstantSubgroupMaxSize<'_>>
    for SpecConstantSubgroupMaxSize
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::SpecConstantSubgroupMaxSize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SpecConstantSubgroupMaxSize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentPointerPushConstant`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentPointerPushConstant(Draft);

impl ArgumentPointerPushConstant {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel: Id,
        ordinal: Id,
        offset: Id,
        size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 26, kernel.0, ordinal.0, offset.0, size.0],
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

    /// Sets *Kernel*.
    #[inline]
    pub fn with_kernel(self, kernel: Id) -> Self {
        Self(self.0.with_word(4, kernel.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(6, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(7, size.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentPointerPushConstant<'_>>
    for ArgumentPointerPushConstant
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentPointerPushConstant<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentPointerPushConstant {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentPointerUniform`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentPointerUniform(Draft);

impl ArgumentPointerUniform {
    const SHAPE: &Shape = &Shape::extended(6).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
        offset: Id,
        size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                27,
                kernel.0,
                ordinal.0,
                descriptor_set.0,
                binding.0,
                offset.0,
                size.0,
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

    /// Sets *Kernel*.
    #[inline]
    pub fn with_kernel(self, kernel: Id) -> Self {
        Self(self.0.with_word(4, kernel.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(8, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(9, size.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(10, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentPointerUniform<'_>> for ArgumentPointerUniform {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentPointerUniform<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentPointerUniform {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ProgramScopeVariablesStorageBuffer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ProgramScopeVariablesStorageBuffer(Draft);

impl ProgramScopeVariablesStorageBuffer {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        descriptor_set: Id,
        binding: Id,
        data: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 28, descriptor_set.0, binding.0, data.0],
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

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(4, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(5, binding.0))
    }

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(6, data.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ProgramScopeVariablesStorageBuffer<'_>>
    for ProgramScopeVariablesStorageBuffer
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ProgramScopeVariablesStorageBuffer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ProgramScopeVariablesStorageBuffer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ProgramScopeVariablePointerRelocation`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ProgramScopeVariablePointerRelocation(Draft);

impl ProgramScopeVariablePointerRelocation {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        object_offset: Id,
        pointer_offset: Id,
        pointer_size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                29,
                object_offset.0,
                pointer_offset.0,
                pointer_size.0,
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

    /// Sets *ObjectOffset*.
    #[inline]
    pub fn with_object_offset(self, object_offset: Id) -> Self {
        Self(self.0.with_word(4, object_offset.0))
    }

    /// Sets *PointerOffset*.
    #[inline]
    pub fn with_pointer_offset(self, pointer_offset: Id) -> Self {
        Self(self.0.with_word(5, pointer_offset.0))
    }

    /// Sets *PointerSize*.
    #[inline]
    pub fn with_pointer_size(self, pointer_size: Id) -> Self {
        Self(self.0.with_word(6, pointer_size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ProgramScopeVariablePointerRelocation<'_>>
    for ProgramScopeVariablePointerRelocation
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ProgramScopeVariablePointerRelocation<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ProgramScopeVariablePointerRelocation {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ImageArgumentInfoChannelOrderPushConstant`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageArgumentInfoChannelOrderPushConstant(Draft);

impl ImageArgumentInfoChannelOrderPushConstant {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel: Id,
        ordinal: Id,
        offset: Id,
        size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 30, kernel.0, ordinal.0, offset.0, size.0],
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

    /// Sets *Kernel*.
    #[inline]
    pub fn with_kernel(self, kernel: Id) -> Self {
        Self(self.0.with_word(4, kernel.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(6, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(7, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ImageArgumentInfoChannelOrderPushConstant<'_>>
    for ImageArgumentInfoChannelOrderPushConstant
{
    #[inline]
    fn from(
        view: crate::ext::clspv_reflection::ImageArgumentInfoChannelOrderPushConstant<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageArgumentInfoChannelOrderPushConstant {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ImageArgumentInfoChannelDataTypePushConstant`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageArgumentInfoChannelDataTypePushConstant(Draft);

impl ImageArgumentInfoChannelDataTypePushConstant {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel: Id,
        ordinal: Id,
        offset: Id,
        size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 31, kernel.0, ordinal.0, offset.0, size.0],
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

    /// Sets *Kernel*.
    #[inline]
    pub fn with_kernel(self, kernel: Id) -> Self {
        Self(self.0.with_word(4, kernel.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(6, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(7, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ImageArgumentInfoChannelDataTypePushConstant<'_>>
    for ImageArgumentInfoChannelDataTypePushConstant
{
    #[inline]
    fn from(
        view: crate::ext::clspv_reflection::ImageArgumentInfoChannelDataTypePushConstant<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageArgumentInfoChannelDataTypePushConstant {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ImageArgumentInfoChannelOrderUniform`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageArgumentInfoChannelOrderUniform(Draft);

impl ImageArgumentInfoChannelOrderUniform {
    const SHAPE: &Shape = &Shape::extended(6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
        offset: Id,
        size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                32,
                kernel.0,
                ordinal.0,
                descriptor_set.0,
                binding.0,
                offset.0,
                size.0,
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

    /// Sets *Kernel*.
    #[inline]
    pub fn with_kernel(self, kernel: Id) -> Self {
        Self(self.0.with_word(4, kernel.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(8, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(9, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ImageArgumentInfoChannelOrderUniform<'_>>
    for ImageArgumentInfoChannelOrderUniform
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ImageArgumentInfoChannelOrderUniform<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageArgumentInfoChannelOrderUniform {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ImageArgumentInfoChannelDataTypeUniform`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageArgumentInfoChannelDataTypeUniform(Draft);

impl ImageArgumentInfoChannelDataTypeUniform {
    const SHAPE: &Shape = &Shape::extended(6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
        offset: Id,
        size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                33,
                kernel.0,
                ordinal.0,
                descriptor_set.0,
                binding.0,
                offset.0,
                size.0,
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

    /// Sets *Kernel*.
    #[inline]
    pub fn with_kernel(self, kernel: Id) -> Self {
        Self(self.0.with_word(4, kernel.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(8, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(9, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ImageArgumentInfoChannelDataTypeUniform<'_>>
    for ImageArgumentInfoChannelDataTypeUniform
{
    #[inline]
    fn from(
        view: crate::ext::clspv_reflection::ImageArgumentInfoChannelDataTypeUniform<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageArgumentInfoChannelDataTypeUniform {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentStorageTexelBuffer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentStorageTexelBuffer(Draft);

impl ArgumentStorageTexelBuffer {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        decl: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                34,
                decl.0,
                ordinal.0,
                descriptor_set.0,
                binding.0,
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

    /// Sets *Decl*.
    #[inline]
    pub fn with_decl(self, decl: Id) -> Self {
        Self(self.0.with_word(4, decl.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentStorageTexelBuffer<'_>>
    for ArgumentStorageTexelBuffer
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentStorageTexelBuffer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentStorageTexelBuffer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ArgumentUniformTexelBuffer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArgumentUniformTexelBuffer(Draft);

impl ArgumentUniformTexelBuffer {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("arg_info", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        decl: Id,
        ordinal: Id,
        descriptor_set: Id,
        binding: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                35,
                decl.0,
                ordinal.0,
                descriptor_set.0,
                binding.0,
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

    /// Sets *Decl*.
    #[inline]
    pub fn with_decl(self, decl: Id) -> Self {
        Self(self.0.with_word(4, decl.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(6, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(7, binding.0))
    }

    /// Sets *ArgInfo*.
    #[inline]
    pub fn with_arg_info(self, arg_info: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &arg_info.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ArgumentUniformTexelBuffer<'_>>
    for ArgumentUniformTexelBuffer
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ArgumentUniformTexelBuffer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArgumentUniformTexelBuffer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ConstantDataPointerPushConstant`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantDataPointerPushConstant(Draft);

impl ConstantDataPointerPushConstant {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, size: Id, data: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 36, offset.0, size.0, data.0],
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

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(6, data.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ConstantDataPointerPushConstant<'_>>
    for ConstantDataPointerPushConstant
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::ConstantDataPointerPushConstant<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantDataPointerPushConstant {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `ProgramScopeVariablePointerPushConstant`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ProgramScopeVariablePointerPushConstant(Draft);

impl ProgramScopeVariablePointerPushConstant {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, offset: Id, size: Id, data: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 37, offset.0, size.0, data.0],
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

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets *Data*.
    #[inline]
    pub fn with_data(self, data: Id) -> Self {
        Self(self.0.with_word(6, data.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::ProgramScopeVariablePointerPushConstant<'_>>
    for ProgramScopeVariablePointerPushConstant
{
    #[inline]
    fn from(
        view: crate::ext::clspv_reflection::ProgramScopeVariablePointerPushConstant<'_>,
    ) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ProgramScopeVariablePointerPushConstant {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PrintfInfo`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PrintfInfo(Draft);

impl PrintfInfo {
    const SHAPE: &Shape = &Shape::extended(2).then(&[optional("argument_sizes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        printf_id: Id,
        format_string: Id,
        argument_sizes: &[Id],
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 38, printf_id.0, format_string.0],
        ))
        .with_argument_sizes(argument_sizes)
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

    /// Sets *PrintfID*.
    #[inline]
    pub fn with_printf_id(self, printf_id: Id) -> Self {
        Self(self.0.with_word(4, printf_id.0))
    }

    /// Sets *FormatString*.
    #[inline]
    pub fn with_format_string(self, format_string: Id) -> Self {
        Self(self.0.with_word(5, format_string.0))
    }

    /// Sets *ArgumentSizes*.
    #[inline]
    pub fn with_argument_sizes(self, argument_sizes: &[Id]) -> Self {
        Self(self.0.with(6, &argument_sizes))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::PrintfInfo<'_>> for PrintfInfo {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::PrintfInfo<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PrintfInfo {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PrintfBufferStorageBuffer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PrintfBufferStorageBuffer(Draft);

impl PrintfBufferStorageBuffer {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        descriptor_set: Id,
        binding: Id,
        buffer_size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 39, descriptor_set.0, binding.0, buffer_size.0],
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

    /// Sets *DescriptorSet*.
    #[inline]
    pub fn with_descriptor_set(self, descriptor_set: Id) -> Self {
        Self(self.0.with_word(4, descriptor_set.0))
    }

    /// Sets *Binding*.
    #[inline]
    pub fn with_binding(self, binding: Id) -> Self {
        Self(self.0.with_word(5, binding.0))
    }

    /// Sets *BufferSize*.
    #[inline]
    pub fn with_buffer_size(self, buffer_size: Id) -> Self {
        Self(self.0.with_word(6, buffer_size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::PrintfBufferStorageBuffer<'_>>
    for PrintfBufferStorageBuffer
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::PrintfBufferStorageBuffer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PrintfBufferStorageBuffer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `PrintfBufferPointerPushConstant`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PrintfBufferPointerPushConstant(Draft);

impl PrintfBufferPointerPushConstant {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        offset: Id,
        size: Id,
        buffer_size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 40, offset.0, size.0, buffer_size.0],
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

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(4, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets *BufferSize*.
    #[inline]
    pub fn with_buffer_size(self, buffer_size: Id) -> Self {
        Self(self.0.with_word(6, buffer_size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::PrintfBufferPointerPushConstant<'_>>
    for PrintfBufferPointerPushConstant
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::PrintfBufferPointerPushConstant<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PrintfBufferPointerPushConstant {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `NormalizedSamplerMaskPushConstant`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NormalizedSamplerMaskPushConstant(Draft);

impl NormalizedSamplerMaskPushConstant {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        kernel: Id,
        ordinal: Id,
        offset: Id,
        size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 41, kernel.0, ordinal.0, offset.0, size.0],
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

    /// Sets *Kernel*.
    #[inline]
    pub fn with_kernel(self, kernel: Id) -> Self {
        Self(self.0.with_word(4, kernel.0))
    }

    /// Sets *Ordinal*.
    #[inline]
    pub fn with_ordinal(self, ordinal: Id) -> Self {
        Self(self.0.with_word(5, ordinal.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(6, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(7, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::NormalizedSamplerMaskPushConstant<'_>>
    for NormalizedSamplerMaskPushConstant
{
    #[inline]
    fn from(view: crate::ext::clspv_reflection::NormalizedSamplerMaskPushConstant<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NormalizedSamplerMaskPushConstant {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `WorkgroupVariableSize`.
#[derive(Clone, Debug)]
#[must_use]
pub struct WorkgroupVariableSize(Draft);

impl WorkgroupVariableSize {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, variable: Id, size: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 42, variable.0, size.0]))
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

    /// Sets *Variable*.
    #[inline]
    pub fn with_variable(self, variable: Id) -> Self {
        Self(self.0.with_word(4, variable.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::clspv_reflection::WorkgroupVariableSize<'_>> for WorkgroupVariableSize {
    #[inline]
    fn from(view: crate::ext::clspv_reflection::WorkgroupVariableSize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for WorkgroupVariableSize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
