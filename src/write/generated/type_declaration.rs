// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpTypeVoid`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeVoid(Draft);

impl TypeVoid {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeVoid, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeVoid<'_>> for TypeVoid {
    #[inline]
    fn from(view: op::TypeVoid<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeVoid {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeBool`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeBool(Draft);

impl TypeBool {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeBool, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeBool<'_>> for TypeBool {
    #[inline]
    fn from(view: op::TypeBool<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeBool {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeInt`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeInt(Draft);

impl TypeInt {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeInt, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, width: u32, signedness: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, width, signedness]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Width*.
    #[inline]
    pub fn with_width(self, width: u32) -> Self {
        Self(self.0.with_word(1, width))
    }

    /// Sets *Signedness*.
    #[inline]
    pub fn with_signedness(self, signedness: u32) -> Self {
        Self(self.0.with_word(2, signedness))
    }
}

impl From<op::TypeInt<'_>> for TypeInt {
    #[inline]
    fn from(view: op::TypeInt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeInt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeFloat`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeFloat(Draft);

impl TypeFloat {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeFloat, 2)
        .then(&[optional("floating_point_encoding", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, width: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, width]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Width*.
    #[inline]
    pub fn with_width(self, width: u32) -> Self {
        Self(self.0.with_word(1, width))
    }

    /// Sets *Floating Point Encoding*.
    #[inline]
    pub fn with_floating_point_encoding(
        self,
        floating_point_encoding: impl Into<Option<crate::enums::FPEncoding>>,
    ) -> Self {
        Self(self.0.with(2, &floating_point_encoding.into()))
    }
}

impl From<op::TypeFloat<'_>> for TypeFloat {
    #[inline]
    fn from(view: op::TypeFloat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeFloat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeVector`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeVector(Draft);

impl TypeVector {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeVector, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, component_type: Id, component_count: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, component_type.0, component_count]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Component Type*.
    #[inline]
    pub fn with_component_type(self, component_type: Id) -> Self {
        Self(self.0.with_word(1, component_type.0))
    }

    /// Sets *Component Count*.
    #[inline]
    pub fn with_component_count(self, component_count: u32) -> Self {
        Self(self.0.with_word(2, component_count))
    }
}

impl From<op::TypeVector<'_>> for TypeVector {
    #[inline]
    fn from(view: op::TypeVector<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeVector {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeMatrix`. Capability: `Matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeMatrix(Draft);

impl TypeMatrix {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeMatrix, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, column_type: Id, column_count: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, column_type.0, column_count]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Column Type*.
    #[inline]
    pub fn with_column_type(self, column_type: Id) -> Self {
        Self(self.0.with_word(1, column_type.0))
    }

    /// Sets *Column Count*.
    #[inline]
    pub fn with_column_count(self, column_count: u32) -> Self {
        Self(self.0.with_word(2, column_count))
    }
}

impl From<op::TypeMatrix<'_>> for TypeMatrix {
    #[inline]
    fn from(view: op::TypeMatrix<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeMatrix {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeImage`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeImage(Draft);

impl TypeImage {
    const SHAPE: &Shape =
        &Shape::core(Opcode::TypeImage, 8).then(&[optional("access_qualifier", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_id: Id,
        sampled_type: Id,
        dim: crate::enums::Dim,
        depth: u32,
        arrayed: u32,
        multisampled: u32,
        sampled: u32,
        image_format: crate::enums::ImageFormat,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_id.0,
                sampled_type.0,
                dim.0,
                depth,
                arrayed,
                multisampled,
                sampled,
                image_format.0,
            ],
        ))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Sampled Type*.
    #[inline]
    pub fn with_sampled_type(self, sampled_type: Id) -> Self {
        Self(self.0.with_word(1, sampled_type.0))
    }

    /// Sets *Dim*.
    #[inline]
    pub fn with_dim(self, dim: crate::enums::Dim) -> Self {
        Self(self.0.with_word(2, dim.0))
    }

    /// Sets *Depth*.
    #[inline]
    pub fn with_depth(self, depth: u32) -> Self {
        Self(self.0.with_word(3, depth))
    }

    /// Sets *Arrayed*.
    #[inline]
    pub fn with_arrayed(self, arrayed: u32) -> Self {
        Self(self.0.with_word(4, arrayed))
    }

    /// Sets *MS*.
    #[inline]
    pub fn with_multisampled(self, multisampled: u32) -> Self {
        Self(self.0.with_word(5, multisampled))
    }

    /// Sets *Sampled*.
    #[inline]
    pub fn with_sampled(self, sampled: u32) -> Self {
        Self(self.0.with_word(6, sampled))
    }

    /// Sets *ImageFormat*.
    #[inline]
    pub fn with_image_format(self, image_format: crate::enums::ImageFormat) -> Self {
        Self(self.0.with_word(7, image_format.0))
    }

    /// Sets *AccessQualifier*.
    #[inline]
    pub fn with_access_qualifier(
        self,
        access_qualifier: impl Into<Option<crate::enums::AccessQualifier>>,
    ) -> Self {
        Self(self.0.with(8, &access_qualifier.into()))
    }
}

impl From<op::TypeImage<'_>> for TypeImage {
    #[inline]
    fn from(view: op::TypeImage<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeImage {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeSampler`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeSampler(Draft);

impl TypeSampler {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeSampler, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeSampler<'_>> for TypeSampler {
    #[inline]
    fn from(view: op::TypeSampler<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeSampler {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeSampledImage`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeSampledImage(Draft);

impl TypeSampledImage {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeSampledImage, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, image_type: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, image_type.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Image Type*.
    #[inline]
    pub fn with_image_type(self, image_type: Id) -> Self {
        Self(self.0.with_word(1, image_type.0))
    }
}

impl From<op::TypeSampledImage<'_>> for TypeSampledImage {
    #[inline]
    fn from(view: op::TypeSampledImage<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeSampledImage {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeArray`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeArray(Draft);

impl TypeArray {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeArray, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, element_type: Id, length: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, element_type.0, length.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Element Type*.
    #[inline]
    pub fn with_element_type(self, element_type: Id) -> Self {
        Self(self.0.with_word(1, element_type.0))
    }

    /// Sets *Length*.
    #[inline]
    pub fn with_length(self, length: Id) -> Self {
        Self(self.0.with_word(2, length.0))
    }
}

impl From<op::TypeArray<'_>> for TypeArray {
    #[inline]
    fn from(view: op::TypeArray<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeArray {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeRuntimeArray`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeRuntimeArray(Draft);

impl TypeRuntimeArray {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeRuntimeArray, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, element_type: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, element_type.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Element Type*.
    #[inline]
    pub fn with_element_type(self, element_type: Id) -> Self {
        Self(self.0.with_word(1, element_type.0))
    }
}

impl From<op::TypeRuntimeArray<'_>> for TypeRuntimeArray {
    #[inline]
    fn from(view: op::TypeRuntimeArray<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeRuntimeArray {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeStruct`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeStruct(Draft);

impl TypeStruct {
    const SHAPE: &Shape =
        &Shape::core(Opcode::TypeStruct, 1).then(&[optional("member_types", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, member_types: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0])).with_member_types(member_types)
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Member 0 type, member 1 type, ...*.
    #[inline]
    pub fn with_member_types(self, member_types: &[Id]) -> Self {
        Self(self.0.with(1, &member_types))
    }
}

impl From<op::TypeStruct<'_>> for TypeStruct {
    #[inline]
    fn from(view: op::TypeStruct<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeStruct {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeOpaque`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeOpaque(Draft);

impl TypeOpaque {
    const SHAPE: &Shape =
        &Shape::core(Opcode::TypeOpaque, 1).then(&[required("name", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, name: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0])).with_name(name)
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *The name of the opaque type.*.
    #[inline]
    pub fn with_name(self, name: impl Text) -> Self {
        Self(self.0.with(1, &name))
    }
}

impl From<op::TypeOpaque<'_>> for TypeOpaque {
    #[inline]
    fn from(view: op::TypeOpaque<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeOpaque {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypePointer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypePointer(Draft);

impl TypePointer {
    const SHAPE: &Shape = &Shape::core(Opcode::TypePointer, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, storage_class: crate::enums::StorageClass, pointee_type: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, storage_class.0, pointee_type.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *StorageClass*.
    #[inline]
    pub fn with_storage_class(self, storage_class: crate::enums::StorageClass) -> Self {
        Self(self.0.with_word(1, storage_class.0))
    }

    /// Sets *Type*.
    #[inline]
    pub fn with_pointee_type(self, pointee_type: Id) -> Self {
        Self(self.0.with_word(2, pointee_type.0))
    }
}

impl From<op::TypePointer<'_>> for TypePointer {
    #[inline]
    fn from(view: op::TypePointer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypePointer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeFunction`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeFunction(Draft);

impl TypeFunction {
    const SHAPE: &Shape =
        &Shape::core(Opcode::TypeFunction, 2).then(&[optional("parameter_types", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, return_type: Id, parameter_types: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, return_type.0]))
            .with_parameter_types(parameter_types)
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Return Type*.
    #[inline]
    pub fn with_return_type(self, return_type: Id) -> Self {
        Self(self.0.with_word(1, return_type.0))
    }

    /// Sets *Parameter 0 Type, Parameter 1 Type, ...*.
    #[inline]
    pub fn with_parameter_types(self, parameter_types: &[Id]) -> Self {
        Self(self.0.with(2, &parameter_types))
    }
}

impl From<op::TypeFunction<'_>> for TypeFunction {
    #[inline]
    fn from(view: op::TypeFunction<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeFunction {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeEvent`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeEvent(Draft);

impl TypeEvent {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeEvent, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeEvent<'_>> for TypeEvent {
    #[inline]
    fn from(view: op::TypeEvent<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeEvent {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeDeviceEvent`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeDeviceEvent(Draft);

impl TypeDeviceEvent {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeDeviceEvent, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeDeviceEvent<'_>> for TypeDeviceEvent {
    #[inline]
    fn from(view: op::TypeDeviceEvent<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeDeviceEvent {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeReserveId`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeReserveId(Draft);

impl TypeReserveId {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeReserveId, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeReserveId<'_>> for TypeReserveId {
    #[inline]
    fn from(view: op::TypeReserveId<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeReserveId {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeQueue`. Capability: `DeviceEnqueue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeQueue(Draft);

impl TypeQueue {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeQueue, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeQueue<'_>> for TypeQueue {
    #[inline]
    fn from(view: op::TypeQueue<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeQueue {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypePipe`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypePipe(Draft);

impl TypePipe {
    const SHAPE: &Shape = &Shape::core(Opcode::TypePipe, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, qualifier: crate::enums::AccessQualifier) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, qualifier.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Qualifier*.
    #[inline]
    pub fn with_qualifier(self, qualifier: crate::enums::AccessQualifier) -> Self {
        Self(self.0.with_word(1, qualifier.0))
    }
}

impl From<op::TypePipe<'_>> for TypePipe {
    #[inline]
    fn from(view: op::TypePipe<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypePipe {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeForwardPointer`. Capability: `Addresses` or `PhysicalStorageBufferAddresses`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeForwardPointer(Draft);

impl TypeForwardPointer {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeForwardPointer, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer_type: Id, storage_class: crate::enums::StorageClass) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer_type.0, storage_class.0]))
    }

    /// Sets *Pointer Type*.
    #[inline]
    pub fn with_pointer_type(self, pointer_type: Id) -> Self {
        Self(self.0.with_word(0, pointer_type.0))
    }

    /// Sets *StorageClass*.
    #[inline]
    pub fn with_storage_class(self, storage_class: crate::enums::StorageClass) -> Self {
        Self(self.0.with_word(1, storage_class.0))
    }
}

impl From<op::TypeForwardPointer<'_>> for TypeForwardPointer {
    #[inline]
    fn from(view: op::TypeForwardPointer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeForwardPointer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypePipeStorage`. Since SPIR-V 1.1. Capability: `PipeStorage`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypePipeStorage(Draft);

impl TypePipeStorage {
    const SHAPE: &Shape = &Shape::core(Opcode::TypePipeStorage, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypePipeStorage<'_>> for TypePipeStorage {
    #[inline]
    fn from(view: op::TypePipeStorage<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypePipeStorage {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeNamedBarrier`. Since SPIR-V 1.1. Capability: `NamedBarrier`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeNamedBarrier(Draft);

impl TypeNamedBarrier {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeNamedBarrier, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeNamedBarrier<'_>> for TypeNamedBarrier {
    #[inline]
    fn from(view: op::TypeNamedBarrier<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeNamedBarrier {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeTensorARM`. Capability: `TensorsARM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeTensorARM(Draft);

impl TypeTensorARM {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeTensorARM, 2)
        .then(&[optional("rank", Extent::Word), optional("shape", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, element_type: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, element_type.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Element Type*.
    #[inline]
    pub fn with_element_type(self, element_type: Id) -> Self {
        Self(self.0.with_word(1, element_type.0))
    }

    /// Sets *Rank*.
    #[inline]
    pub fn with_rank(self, rank: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(2, &rank.into()))
    }

    /// Sets *Shape*.
    #[inline]
    pub fn with_shape(self, shape: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(3, &shape.into()))
    }
}

impl From<op::TypeTensorARM<'_>> for TypeTensorARM {
    #[inline]
    fn from(view: op::TypeTensorARM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeTensorARM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeGraphARM`. Capability: `GraphARM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeGraphARM(Draft);

impl TypeGraphARM {
    const SHAPE: &Shape =
        &Shape::core(Opcode::TypeGraphARM, 2).then(&[optional("in_out_types", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, num_inputs: u32, in_out_types: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, num_inputs])).with_in_out_types(in_out_types)
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *NumInputs*.
    #[inline]
    pub fn with_num_inputs(self, num_inputs: u32) -> Self {
        Self(self.0.with_word(1, num_inputs))
    }

    /// Sets *InOutTypes*.
    #[inline]
    pub fn with_in_out_types(self, in_out_types: &[Id]) -> Self {
        Self(self.0.with(2, &in_out_types))
    }
}

impl From<op::TypeGraphARM<'_>> for TypeGraphARM {
    #[inline]
    fn from(view: op::TypeGraphARM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeGraphARM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeUntypedPointerKHR`. Capability: `UntypedPointersKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeUntypedPointerKHR(Draft);

impl TypeUntypedPointerKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeUntypedPointerKHR, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, storage_class: crate::enums::StorageClass) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, storage_class.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *StorageClass*.
    #[inline]
    pub fn with_storage_class(self, storage_class: crate::enums::StorageClass) -> Self {
        Self(self.0.with_word(1, storage_class.0))
    }
}

impl From<op::TypeUntypedPointerKHR<'_>> for TypeUntypedPointerKHR {
    #[inline]
    fn from(view: op::TypeUntypedPointerKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeUntypedPointerKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeCooperativeMatrixKHR`. Capability: `CooperativeMatrixKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeCooperativeMatrixKHR(Draft);

impl TypeCooperativeMatrixKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeCooperativeMatrixKHR, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_id: Id,
        component_type: Id,
        scope: Id,
        rows: Id,
        columns: Id,
        usage: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_id.0, component_type.0, scope.0, rows.0, columns.0, usage.0],
        ))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Component Type*.
    #[inline]
    pub fn with_component_type(self, component_type: Id) -> Self {
        Self(self.0.with_word(1, component_type.0))
    }

    /// Sets *Scope*.
    #[inline]
    pub fn with_scope(self, scope: Id) -> Self {
        Self(self.0.with_word(2, scope.0))
    }

    /// Sets *Rows*.
    #[inline]
    pub fn with_rows(self, rows: Id) -> Self {
        Self(self.0.with_word(3, rows.0))
    }

    /// Sets *Columns*.
    #[inline]
    pub fn with_columns(self, columns: Id) -> Self {
        Self(self.0.with_word(4, columns.0))
    }

    /// Sets *Use*.
    #[inline]
    pub fn with_usage(self, usage: Id) -> Self {
        Self(self.0.with_word(5, usage.0))
    }
}

impl From<op::TypeCooperativeMatrixKHR<'_>> for TypeCooperativeMatrixKHR {
    #[inline]
    fn from(view: op::TypeCooperativeMatrixKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeCooperativeMatrixKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeRayQueryKHR`. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeRayQueryKHR(Draft);

impl TypeRayQueryKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeRayQueryKHR, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeRayQueryKHR<'_>> for TypeRayQueryKHR {
    #[inline]
    fn from(view: op::TypeRayQueryKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeRayQueryKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeBufferEXT`. Capability: `DescriptorHeapEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeBufferEXT(Draft);

impl TypeBufferEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeBufferEXT, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, storage_class: crate::enums::StorageClass) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, storage_class.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *StorageClass*.
    #[inline]
    pub fn with_storage_class(self, storage_class: crate::enums::StorageClass) -> Self {
        Self(self.0.with_word(1, storage_class.0))
    }
}

impl From<op::TypeBufferEXT<'_>> for TypeBufferEXT {
    #[inline]
    fn from(view: op::TypeBufferEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeBufferEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeHitObjectNV`. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeHitObjectNV(Draft);

impl TypeHitObjectNV {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeHitObjectNV, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeHitObjectNV<'_>> for TypeHitObjectNV {
    #[inline]
    fn from(view: op::TypeHitObjectNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeHitObjectNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeVectorIdEXT`. Capability: `CooperativeVectorNV` or `LongVectorEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeVectorIdEXT(Draft);

/// Another name for [`TypeVectorIdEXT`].
pub type TypeCooperativeVectorNV = TypeVectorIdEXT;

impl TypeVectorIdEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeVectorIdEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, component_type: Id, component_count: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, component_type.0, component_count.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Component Type*.
    #[inline]
    pub fn with_component_type(self, component_type: Id) -> Self {
        Self(self.0.with_word(1, component_type.0))
    }

    /// Sets *Component Count*.
    #[inline]
    pub fn with_component_count(self, component_count: Id) -> Self {
        Self(self.0.with_word(2, component_count.0))
    }
}

impl From<op::TypeVectorIdEXT<'_>> for TypeVectorIdEXT {
    #[inline]
    fn from(view: op::TypeVectorIdEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeVectorIdEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeHitObjectEXT`. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeHitObjectEXT(Draft);

impl TypeHitObjectEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeHitObjectEXT, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeHitObjectEXT<'_>> for TypeHitObjectEXT {
    #[inline]
    fn from(view: op::TypeHitObjectEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeHitObjectEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeAccelerationStructureKHR`. Capability: `RayTracingNV` or `RayTracingKHR` or `RayQueryKHR` or `DisplacementMicromapNV`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing` or `SPV_KHR_ray_query` or `SPV_NV_displacement_micromap`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeAccelerationStructureKHR(Draft);

/// Another name for [`TypeAccelerationStructureKHR`].
pub type TypeAccelerationStructureNV = TypeAccelerationStructureKHR;

impl TypeAccelerationStructureKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeAccelerationStructureKHR, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }
}

impl From<op::TypeAccelerationStructureKHR<'_>> for TypeAccelerationStructureKHR {
    #[inline]
    fn from(view: op::TypeAccelerationStructureKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeAccelerationStructureKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeCooperativeMatrixNV`. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeCooperativeMatrixNV(Draft);

impl TypeCooperativeMatrixNV {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeCooperativeMatrixNV, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, component_type: Id, execution: Id, rows: Id, columns: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_id.0, component_type.0, execution.0, rows.0, columns.0],
        ))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Component Type*.
    #[inline]
    pub fn with_component_type(self, component_type: Id) -> Self {
        Self(self.0.with_word(1, component_type.0))
    }

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Rows*.
    #[inline]
    pub fn with_rows(self, rows: Id) -> Self {
        Self(self.0.with_word(3, rows.0))
    }

    /// Sets *Columns*.
    #[inline]
    pub fn with_columns(self, columns: Id) -> Self {
        Self(self.0.with_word(4, columns.0))
    }
}

impl From<op::TypeCooperativeMatrixNV<'_>> for TypeCooperativeMatrixNV {
    #[inline]
    fn from(view: op::TypeCooperativeMatrixNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeCooperativeMatrixNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeTensorLayoutNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeTensorLayoutNV(Draft);

impl TypeTensorLayoutNV {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeTensorLayoutNV, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, dim: Id, clamp_mode: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, dim.0, clamp_mode.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Dim*.
    #[inline]
    pub fn with_dim(self, dim: Id) -> Self {
        Self(self.0.with_word(1, dim.0))
    }

    /// Sets *ClampMode*.
    #[inline]
    pub fn with_clamp_mode(self, clamp_mode: Id) -> Self {
        Self(self.0.with_word(2, clamp_mode.0))
    }
}

impl From<op::TypeTensorLayoutNV<'_>> for TypeTensorLayoutNV {
    #[inline]
    fn from(view: op::TypeTensorLayoutNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeTensorLayoutNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeTensorViewNV`. Capability: `TensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeTensorViewNV(Draft);

impl TypeTensorViewNV {
    const SHAPE: &Shape =
        &Shape::core(Opcode::TypeTensorViewNV, 3).then(&[optional("p", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, dim: Id, has_dimensions: Id, p: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, dim.0, has_dimensions.0])).with_p(p)
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *Dim*.
    #[inline]
    pub fn with_dim(self, dim: Id) -> Self {
        Self(self.0.with_word(1, dim.0))
    }

    /// Sets *HasDimensions*.
    #[inline]
    pub fn with_has_dimensions(self, has_dimensions: Id) -> Self {
        Self(self.0.with_word(2, has_dimensions.0))
    }

    /// Sets *p*.
    #[inline]
    pub fn with_p(self, p: &[Id]) -> Self {
        Self(self.0.with(3, &p))
    }
}

impl From<op::TypeTensorViewNV<'_>> for TypeTensorViewNV {
    #[inline]
    fn from(view: op::TypeTensorViewNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeTensorViewNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeBufferSurfaceINTEL`. Capability: `VectorComputeINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeBufferSurfaceINTEL(Draft);

impl TypeBufferSurfaceINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeBufferSurfaceINTEL, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, access_qualifier: crate::enums::AccessQualifier) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0, access_qualifier.0]))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *AccessQualifier*.
    #[inline]
    pub fn with_access_qualifier(self, access_qualifier: crate::enums::AccessQualifier) -> Self {
        Self(self.0.with_word(1, access_qualifier.0))
    }
}

impl From<op::TypeBufferSurfaceINTEL<'_>> for TypeBufferSurfaceINTEL {
    #[inline]
    fn from(view: op::TypeBufferSurfaceINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeBufferSurfaceINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpTypeStructContinuedINTEL`. Capability: `LongCompositesINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TypeStructContinuedINTEL(Draft);

impl TypeStructContinuedINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::TypeStructContinuedINTEL, 0)
        .then(&[optional("member_types", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(member_types: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[])).with_member_types(member_types)
    }

    /// Sets *Member 0 type, member 1 type, ...*.
    #[inline]
    pub fn with_member_types(self, member_types: &[Id]) -> Self {
        Self(self.0.with(0, &member_types))
    }
}

impl From<op::TypeStructContinuedINTEL<'_>> for TypeStructContinuedINTEL {
    #[inline]
    fn from(view: op::TypeStructContinuedINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for TypeStructContinuedINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
