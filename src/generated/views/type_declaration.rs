// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpTypeVoid`, opcode 19.
#[derive(Clone, Copy)]
pub struct TypeVoid<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeVoid<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeVoid<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeVoid<'a> {
    const OPCODE: Opcode = Opcode::TypeVoid;
}

impl<'a> sealed::Wrap<'a> for TypeVoid<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeBool`, opcode 20.
#[derive(Clone, Copy)]
pub struct TypeBool<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeBool<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeBool<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeBool<'a> {
    const OPCODE: Opcode = Opcode::TypeBool;
}

impl<'a> sealed::Wrap<'a> for TypeBool<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeInt`, opcode 21.
#[derive(Clone, Copy)]
pub struct TypeInt<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeInt<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeInt<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Width* operand.
    #[inline]
    pub fn width(self) -> u32 {
        self.0.one(2)
    }

    /// The *Signedness* operand.
    #[inline]
    pub fn signedness(self) -> u32 {
        self.0.one(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeInt<'a> {
    const OPCODE: Opcode = Opcode::TypeInt;
}

impl<'a> sealed::Wrap<'a> for TypeInt<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeFloat`, opcode 22.
#[derive(Clone, Copy)]
pub struct TypeFloat<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeFloat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeFloat<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Width* operand.
    #[inline]
    pub fn width(self) -> u32 {
        self.0.one(2)
    }

    /// The *Floating Point Encoding* operand.
    #[inline]
    pub fn floating_point_encoding(self) -> Option<crate::enums::FPEncoding> {
        self.0.optional(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeFloat<'a> {
    const OPCODE: Opcode = Opcode::TypeFloat;
}

impl<'a> sealed::Wrap<'a> for TypeFloat<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeVector`, opcode 23.
#[derive(Clone, Copy)]
pub struct TypeVector<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeVector<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeVector<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Component Type* operand.
    #[inline]
    pub fn component_type(self) -> Id {
        self.0.id(2)
    }

    /// The *Component Count* operand.
    #[inline]
    pub fn component_count(self) -> u32 {
        self.0.one(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeVector<'a> {
    const OPCODE: Opcode = Opcode::TypeVector;
}

impl<'a> sealed::Wrap<'a> for TypeVector<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeMatrix`, opcode 24. Capability: `Matrix`.
#[derive(Clone, Copy)]
pub struct TypeMatrix<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeMatrix<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeMatrix<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Column Type* operand.
    #[inline]
    pub fn column_type(self) -> Id {
        self.0.id(2)
    }

    /// The *Column Count* operand.
    #[inline]
    pub fn column_count(self) -> u32 {
        self.0.one(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeMatrix<'a> {
    const OPCODE: Opcode = Opcode::TypeMatrix;
}

impl<'a> sealed::Wrap<'a> for TypeMatrix<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeImage`, opcode 25.
#[derive(Clone, Copy)]
pub struct TypeImage<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeImage<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeImage<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Sampled Type* operand.
    #[inline]
    pub fn sampled_type(self) -> Id {
        self.0.id(2)
    }

    /// The *Dim* operand.
    #[inline]
    pub fn dim(self) -> crate::enums::Dim {
        self.0.one(3)
    }

    /// The *Depth* operand.
    #[inline]
    pub fn depth(self) -> u32 {
        self.0.one(4)
    }

    /// The *Arrayed* operand.
    #[inline]
    pub fn arrayed(self) -> u32 {
        self.0.one(5)
    }

    /// The *MS* operand.
    #[inline]
    pub fn multisampled(self) -> u32 {
        self.0.one(6)
    }

    /// The *Sampled* operand.
    #[inline]
    pub fn sampled(self) -> u32 {
        self.0.one(7)
    }

    /// The *ImageFormat* operand.
    #[inline]
    pub fn image_format(self) -> crate::enums::ImageFormat {
        self.0.one(8)
    }

    /// The *AccessQualifier* operand.
    #[inline]
    pub fn access_qualifier(self) -> Option<crate::enums::AccessQualifier> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeImage<'a> {
    const OPCODE: Opcode = Opcode::TypeImage;
}

impl<'a> sealed::Wrap<'a> for TypeImage<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeSampler`, opcode 26.
#[derive(Clone, Copy)]
pub struct TypeSampler<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeSampler<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeSampler<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeSampler<'a> {
    const OPCODE: Opcode = Opcode::TypeSampler;
}

impl<'a> sealed::Wrap<'a> for TypeSampler<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeSampledImage`, opcode 27.
#[derive(Clone, Copy)]
pub struct TypeSampledImage<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeSampledImage<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeSampledImage<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Image Type* operand.
    #[inline]
    pub fn image_type(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeSampledImage<'a> {
    const OPCODE: Opcode = Opcode::TypeSampledImage;
}

impl<'a> sealed::Wrap<'a> for TypeSampledImage<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeArray`, opcode 28.
#[derive(Clone, Copy)]
pub struct TypeArray<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeArray<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeArray<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Element Type* operand.
    #[inline]
    pub fn element_type(self) -> Id {
        self.0.id(2)
    }

    /// The *Length* operand.
    #[inline]
    pub fn length(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeArray<'a> {
    const OPCODE: Opcode = Opcode::TypeArray;
}

impl<'a> sealed::Wrap<'a> for TypeArray<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeRuntimeArray`, opcode 29. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct TypeRuntimeArray<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeRuntimeArray<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeRuntimeArray<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Element Type* operand.
    #[inline]
    pub fn element_type(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeRuntimeArray<'a> {
    const OPCODE: Opcode = Opcode::TypeRuntimeArray;
}

impl<'a> sealed::Wrap<'a> for TypeRuntimeArray<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeStruct`, opcode 30.
#[derive(Clone, Copy)]
pub struct TypeStruct<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeStruct<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeStruct<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Member 0 type, member 1 type, ...* operands.
    #[inline]
    pub fn member_types(self) -> &'a [Id] {
        self.0.repeated(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeStruct<'a> {
    const OPCODE: Opcode = Opcode::TypeStruct;
}

impl<'a> sealed::Wrap<'a> for TypeStruct<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeOpaque`, opcode 31. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct TypeOpaque<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeOpaque<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeOpaque<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *The name of the opaque type.* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn name(self) -> Result<Str<'a>> {
        self.0.cursor(2).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeOpaque<'a> {
    const OPCODE: Opcode = Opcode::TypeOpaque;
}

impl<'a> sealed::Wrap<'a> for TypeOpaque<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypePointer`, opcode 32.
#[derive(Clone, Copy)]
pub struct TypePointer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypePointer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypePointer<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *StorageClass* operand.
    #[inline]
    pub fn storage_class(self) -> crate::enums::StorageClass {
        self.0.one(2)
    }

    /// The *Type* operand.
    #[inline]
    pub fn pointee_type(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypePointer<'a> {
    const OPCODE: Opcode = Opcode::TypePointer;
}

impl<'a> sealed::Wrap<'a> for TypePointer<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeFunction`, opcode 33.
#[derive(Clone, Copy)]
pub struct TypeFunction<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeFunction<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeFunction<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Return Type* operand.
    #[inline]
    pub fn return_type(self) -> Id {
        self.0.id(2)
    }

    /// The *Parameter 0 Type, Parameter 1 Type, ...* operands.
    #[inline]
    pub fn parameter_types(self) -> &'a [Id] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeFunction<'a> {
    const OPCODE: Opcode = Opcode::TypeFunction;
}

impl<'a> sealed::Wrap<'a> for TypeFunction<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeEvent`, opcode 34. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct TypeEvent<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeEvent<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeEvent<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeEvent<'a> {
    const OPCODE: Opcode = Opcode::TypeEvent;
}

impl<'a> sealed::Wrap<'a> for TypeEvent<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeDeviceEvent`, opcode 35. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct TypeDeviceEvent<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeDeviceEvent<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeDeviceEvent<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeDeviceEvent<'a> {
    const OPCODE: Opcode = Opcode::TypeDeviceEvent;
}

impl<'a> sealed::Wrap<'a> for TypeDeviceEvent<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeReserveId`, opcode 36. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct TypeReserveId<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeReserveId<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeReserveId<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeReserveId<'a> {
    const OPCODE: Opcode = Opcode::TypeReserveId;
}

impl<'a> sealed::Wrap<'a> for TypeReserveId<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeQueue`, opcode 37. Capability: `DeviceEnqueue`.
#[derive(Clone, Copy)]
pub struct TypeQueue<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeQueue<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeQueue<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeQueue<'a> {
    const OPCODE: Opcode = Opcode::TypeQueue;
}

impl<'a> sealed::Wrap<'a> for TypeQueue<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypePipe`, opcode 38. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct TypePipe<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypePipe<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypePipe<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Qualifier* operand.
    #[inline]
    pub fn qualifier(self) -> crate::enums::AccessQualifier {
        self.0.one(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypePipe<'a> {
    const OPCODE: Opcode = Opcode::TypePipe;
}

impl<'a> sealed::Wrap<'a> for TypePipe<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeForwardPointer`, opcode 39. Capability: `Addresses` or `PhysicalStorageBufferAddresses`.
#[derive(Clone, Copy)]
pub struct TypeForwardPointer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeForwardPointer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeForwardPointer<'a> {
    /// The *Pointer Type* operand.
    #[inline]
    pub fn pointer_type(self) -> Id {
        self.0.id(1)
    }

    /// The *StorageClass* operand.
    #[inline]
    pub fn storage_class(self) -> crate::enums::StorageClass {
        self.0.one(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeForwardPointer<'a> {
    const OPCODE: Opcode = Opcode::TypeForwardPointer;
}

impl<'a> sealed::Wrap<'a> for TypeForwardPointer<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypePipeStorage`, opcode 322. Since SPIR-V 1.1. Capability: `PipeStorage`.
#[derive(Clone, Copy)]
pub struct TypePipeStorage<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypePipeStorage<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypePipeStorage<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypePipeStorage<'a> {
    const OPCODE: Opcode = Opcode::TypePipeStorage;
}

impl<'a> sealed::Wrap<'a> for TypePipeStorage<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeNamedBarrier`, opcode 327. Since SPIR-V 1.1. Capability: `NamedBarrier`.
#[derive(Clone, Copy)]
pub struct TypeNamedBarrier<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeNamedBarrier<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeNamedBarrier<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeNamedBarrier<'a> {
    const OPCODE: Opcode = Opcode::TypeNamedBarrier;
}

impl<'a> sealed::Wrap<'a> for TypeNamedBarrier<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeTensorARM`, opcode 4163. Capability: `TensorsARM`.
#[derive(Clone, Copy)]
pub struct TypeTensorARM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeTensorARM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeTensorARM<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Element Type* operand.
    #[inline]
    pub fn element_type(self) -> Id {
        self.0.id(2)
    }

    /// The *Rank* operand.
    #[inline]
    pub fn rank(self) -> Option<Id> {
        self.0.optional(3)
    }

    /// The *Shape* operand.
    #[inline]
    pub fn shape(self) -> Option<Id> {
        self.0.optional(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeTensorARM<'a> {
    const OPCODE: Opcode = Opcode::TypeTensorARM;
}

impl<'a> sealed::Wrap<'a> for TypeTensorARM<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeGraphARM`, opcode 4190. Capability: `GraphARM`.
#[derive(Clone, Copy)]
pub struct TypeGraphARM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeGraphARM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeGraphARM<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *NumInputs* operand.
    #[inline]
    pub fn num_inputs(self) -> u32 {
        self.0.one(2)
    }

    /// The *InOutTypes* operands.
    #[inline]
    pub fn in_out_types(self) -> &'a [Id] {
        self.0.repeated(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeGraphARM<'a> {
    const OPCODE: Opcode = Opcode::TypeGraphARM;
}

impl<'a> sealed::Wrap<'a> for TypeGraphARM<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeUntypedPointerKHR`, opcode 4417. Capability: `UntypedPointersKHR`.
#[derive(Clone, Copy)]
pub struct TypeUntypedPointerKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeUntypedPointerKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeUntypedPointerKHR<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *StorageClass* operand.
    #[inline]
    pub fn storage_class(self) -> crate::enums::StorageClass {
        self.0.one(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeUntypedPointerKHR<'a> {
    const OPCODE: Opcode = Opcode::TypeUntypedPointerKHR;
}

impl<'a> sealed::Wrap<'a> for TypeUntypedPointerKHR<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeCooperativeMatrixKHR`, opcode 4456. Capability: `CooperativeMatrixKHR`.
#[derive(Clone, Copy)]
pub struct TypeCooperativeMatrixKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeCooperativeMatrixKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeCooperativeMatrixKHR<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Component Type* operand.
    #[inline]
    pub fn component_type(self) -> Id {
        self.0.id(2)
    }

    /// The *Scope* operand.
    #[inline]
    pub fn scope(self) -> Id {
        self.0.id(3)
    }

    /// The *Rows* operand.
    #[inline]
    pub fn rows(self) -> Id {
        self.0.id(4)
    }

    /// The *Columns* operand.
    #[inline]
    pub fn columns(self) -> Id {
        self.0.id(5)
    }

    /// The *Use* operand.
    #[inline]
    pub fn usage(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeCooperativeMatrixKHR<'a> {
    const OPCODE: Opcode = Opcode::TypeCooperativeMatrixKHR;
}

impl<'a> sealed::Wrap<'a> for TypeCooperativeMatrixKHR<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeRayQueryKHR`, opcode 4472. Capability: `RayQueryKHR`. Extension: `SPV_KHR_ray_query`.
#[derive(Clone, Copy)]
pub struct TypeRayQueryKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeRayQueryKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeRayQueryKHR<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeRayQueryKHR<'a> {
    const OPCODE: Opcode = Opcode::TypeRayQueryKHR;
}

impl<'a> sealed::Wrap<'a> for TypeRayQueryKHR<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeBufferEXT`, opcode 5115. Capability: `DescriptorHeapEXT`.
#[derive(Clone, Copy)]
pub struct TypeBufferEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeBufferEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeBufferEXT<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *StorageClass* operand.
    #[inline]
    pub fn storage_class(self) -> crate::enums::StorageClass {
        self.0.one(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeBufferEXT<'a> {
    const OPCODE: Opcode = Opcode::TypeBufferEXT;
}

impl<'a> sealed::Wrap<'a> for TypeBufferEXT<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeHitObjectNV`, opcode 5281. Capability: `ShaderInvocationReorderNV`.
#[derive(Clone, Copy)]
pub struct TypeHitObjectNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeHitObjectNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeHitObjectNV<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeHitObjectNV<'a> {
    const OPCODE: Opcode = Opcode::TypeHitObjectNV;
}

impl<'a> sealed::Wrap<'a> for TypeHitObjectNV<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeVectorIdEXT`, opcode 5288. Capability: `CooperativeVectorNV` or `LongVectorEXT`.
#[derive(Clone, Copy)]
pub struct TypeVectorIdEXT<'a>(pub(crate) Instruction<'a>);

/// Another name for [`TypeVectorIdEXT`].
pub type TypeCooperativeVectorNV<'a> = TypeVectorIdEXT<'a>;

impl fmt::Debug for TypeVectorIdEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeVectorIdEXT<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Component Type* operand.
    #[inline]
    pub fn component_type(self) -> Id {
        self.0.id(2)
    }

    /// The *Component Count* operand.
    #[inline]
    pub fn component_count(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeVectorIdEXT<'a> {
    const OPCODE: Opcode = Opcode::TypeVectorIdEXT;
}

impl<'a> sealed::Wrap<'a> for TypeVectorIdEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeHitObjectEXT`, opcode 5313. Capability: `ShaderInvocationReorderEXT`.
#[derive(Clone, Copy)]
pub struct TypeHitObjectEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeHitObjectEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeHitObjectEXT<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeHitObjectEXT<'a> {
    const OPCODE: Opcode = Opcode::TypeHitObjectEXT;
}

impl<'a> sealed::Wrap<'a> for TypeHitObjectEXT<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeAccelerationStructureKHR`, opcode 5341. Capability: `RayTracingNV` or `RayTracingKHR` or `RayQueryKHR` or `DisplacementMicromapNV`. Extension: `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing` or `SPV_KHR_ray_query` or `SPV_NV_displacement_micromap`.
#[derive(Clone, Copy)]
pub struct TypeAccelerationStructureKHR<'a>(pub(crate) Instruction<'a>);

/// Another name for [`TypeAccelerationStructureKHR`].
pub type TypeAccelerationStructureNV<'a> = TypeAccelerationStructureKHR<'a>;

impl fmt::Debug for TypeAccelerationStructureKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeAccelerationStructureKHR<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeAccelerationStructureKHR<'a> {
    const OPCODE: Opcode = Opcode::TypeAccelerationStructureKHR;
}

impl<'a> sealed::Wrap<'a> for TypeAccelerationStructureKHR<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeCooperativeMatrixNV`, opcode 5358. Capability: `CooperativeMatrixNV`. Extension: `SPV_NV_cooperative_matrix`.
#[derive(Clone, Copy)]
pub struct TypeCooperativeMatrixNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeCooperativeMatrixNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeCooperativeMatrixNV<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Component Type* operand.
    #[inline]
    pub fn component_type(self) -> Id {
        self.0.id(2)
    }

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Rows* operand.
    #[inline]
    pub fn rows(self) -> Id {
        self.0.id(4)
    }

    /// The *Columns* operand.
    #[inline]
    pub fn columns(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeCooperativeMatrixNV<'a> {
    const OPCODE: Opcode = Opcode::TypeCooperativeMatrixNV;
}

impl<'a> sealed::Wrap<'a> for TypeCooperativeMatrixNV<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeTensorLayoutNV`, opcode 5370. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct TypeTensorLayoutNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeTensorLayoutNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeTensorLayoutNV<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Dim* operand.
    #[inline]
    pub fn dim(self) -> Id {
        self.0.id(2)
    }

    /// The *ClampMode* operand.
    #[inline]
    pub fn clamp_mode(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeTensorLayoutNV<'a> {
    const OPCODE: Opcode = Opcode::TypeTensorLayoutNV;
}

impl<'a> sealed::Wrap<'a> for TypeTensorLayoutNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeTensorViewNV`, opcode 5371. Capability: `TensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct TypeTensorViewNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeTensorViewNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeTensorViewNV<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *Dim* operand.
    #[inline]
    pub fn dim(self) -> Id {
        self.0.id(2)
    }

    /// The *HasDimensions* operand.
    #[inline]
    pub fn has_dimensions(self) -> Id {
        self.0.id(3)
    }

    /// The *p* operands.
    #[inline]
    pub fn p(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeTensorViewNV<'a> {
    const OPCODE: Opcode = Opcode::TypeTensorViewNV;
}

impl<'a> sealed::Wrap<'a> for TypeTensorViewNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeBufferSurfaceINTEL`, opcode 6086. Capability: `VectorComputeINTEL`.
#[derive(Clone, Copy)]
pub struct TypeBufferSurfaceINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeBufferSurfaceINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeBufferSurfaceINTEL<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *AccessQualifier* operand.
    #[inline]
    pub fn access_qualifier(self) -> crate::enums::AccessQualifier {
        self.0.one(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeBufferSurfaceINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeBufferSurfaceINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeBufferSurfaceINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpTypeStructContinuedINTEL`, opcode 6090. Capability: `LongCompositesINTEL`.
#[derive(Clone, Copy)]
pub struct TypeStructContinuedINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TypeStructContinuedINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TypeStructContinuedINTEL<'a> {
    /// The *Member 0 type, member 1 type, ...* operands.
    #[inline]
    pub fn member_types(self) -> &'a [Id] {
        self.0.repeated(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for TypeStructContinuedINTEL<'a> {
    const OPCODE: Opcode = Opcode::TypeStructContinuedINTEL;
}

impl<'a> sealed::Wrap<'a> for TypeStructContinuedINTEL<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
