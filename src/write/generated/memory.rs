// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpVariable`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Variable(Draft);

impl Variable {
    const SHAPE: &Shape =
        &Shape::core(Opcode::Variable, 3).then(&[optional("initializer", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, storage_class: crate::enums::StorageClass) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, storage_class.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *StorageClass*.
    #[inline]
    pub fn with_storage_class(self, storage_class: crate::enums::StorageClass) -> Self {
        Self(self.0.with_word(2, storage_class.0))
    }

    /// Sets *Initializer*.
    #[inline]
    pub fn with_initializer(self, initializer: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(3, &initializer.into()))
    }
}

impl From<op::Variable<'_>> for Variable {
    #[inline]
    fn from(view: op::Variable<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Variable {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageTexelPointer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageTexelPointer(Draft);

impl ImageTexelPointer {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageTexelPointer, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id, coordinate: Id, sample: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, image.0, coordinate.0, sample.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Sample*.
    #[inline]
    pub fn with_sample(self, sample: Id) -> Self {
        Self(self.0.with_word(4, sample.0))
    }
}

impl From<op::ImageTexelPointer<'_>> for ImageTexelPointer {
    #[inline]
    fn from(view: op::ImageTexelPointer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageTexelPointer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLoad`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Load(Draft);

impl Load {
    const SHAPE: &Shape = &Shape::core(Opcode::Load, 3)
        .then(&[optional("memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pointer.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_memory_access(self, memory_access: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(3, &memory_access.into()))
    }
}

impl From<op::Load<'_>> for Load {
    #[inline]
    fn from(view: op::Load<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Load {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpStore`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Store(Draft);

impl Store {
    const SHAPE: &Shape = &Shape::core(Opcode::Store, 2)
        .then(&[optional("memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer: Id, object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer.0, object.0]))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Object*.
    #[inline]
    pub fn with_object(self, object: Id) -> Self {
        Self(self.0.with_word(1, object.0))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_memory_access(self, memory_access: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(2, &memory_access.into()))
    }
}

impl From<op::Store<'_>> for Store {
    #[inline]
    fn from(view: op::Store<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Store {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCopyMemory`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CopyMemory(Draft);

impl CopyMemory {
    const SHAPE: &Shape = &Shape::core(Opcode::CopyMemory, 2).then(&[
        optional("memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT)),
        optional("source_memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT)),
    ]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(target: Id, source: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[target.0, source.0]))
    }

    /// Sets *Target*.
    #[inline]
    pub fn with_target(self, target: Id) -> Self {
        Self(self.0.with_word(0, target.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(1, source.0))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_memory_access(self, memory_access: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(2, &memory_access.into()))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_source_memory_access(
        self,
        source_memory_access: impl Into<Option<NewMemoryAccess>>,
    ) -> Self {
        Self(self.0.with(3, &source_memory_access.into()))
    }
}

impl From<op::CopyMemory<'_>> for CopyMemory {
    #[inline]
    fn from(view: op::CopyMemory<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CopyMemory {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCopyMemorySized`. Capability: `Addresses` or `UntypedPointersKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CopyMemorySized(Draft);

impl CopyMemorySized {
    const SHAPE: &Shape = &Shape::core(Opcode::CopyMemorySized, 3).then(&[
        optional("memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT)),
        optional("source_memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT)),
    ]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(target: Id, source: Id, size: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[target.0, source.0, size.0]))
    }

    /// Sets *Target*.
    #[inline]
    pub fn with_target(self, target: Id) -> Self {
        Self(self.0.with_word(0, target.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(1, source.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(2, size.0))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_memory_access(self, memory_access: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(3, &memory_access.into()))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_source_memory_access(
        self,
        source_memory_access: impl Into<Option<NewMemoryAccess>>,
    ) -> Self {
        Self(self.0.with(4, &source_memory_access.into()))
    }
}

impl From<op::CopyMemorySized<'_>> for CopyMemorySized {
    #[inline]
    fn from(view: op::CopyMemorySized<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CopyMemorySized {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpAccessChain`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AccessChain(Draft);

impl AccessChain {
    const SHAPE: &Shape =
        &Shape::core(Opcode::AccessChain, 3).then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id, indexes: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0])).with_indexes(indexes)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[Id]) -> Self {
        Self(self.0.with(3, &indexes))
    }
}

impl From<op::AccessChain<'_>> for AccessChain {
    #[inline]
    fn from(view: op::AccessChain<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for AccessChain {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpInBoundsAccessChain`.
#[derive(Clone, Debug)]
#[must_use]
pub struct InBoundsAccessChain(Draft);

impl InBoundsAccessChain {
    const SHAPE: &Shape =
        &Shape::core(Opcode::InBoundsAccessChain, 3).then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id, indexes: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0])).with_indexes(indexes)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[Id]) -> Self {
        Self(self.0.with(3, &indexes))
    }
}

impl From<op::InBoundsAccessChain<'_>> for InBoundsAccessChain {
    #[inline]
    fn from(view: op::InBoundsAccessChain<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for InBoundsAccessChain {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpPtrAccessChain`. Capability: `Addresses` or `VariablePointers` or `VariablePointersStorageBuffer` or `PhysicalStorageBufferAddresses`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PtrAccessChain(Draft);

impl PtrAccessChain {
    const SHAPE: &Shape =
        &Shape::core(Opcode::PtrAccessChain, 4).then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id, element: Id, indexes: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0, element.0]))
            .with_indexes(indexes)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Element*.
    #[inline]
    pub fn with_element(self, element: Id) -> Self {
        Self(self.0.with_word(3, element.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[Id]) -> Self {
        Self(self.0.with(4, &indexes))
    }
}

impl From<op::PtrAccessChain<'_>> for PtrAccessChain {
    #[inline]
    fn from(view: op::PtrAccessChain<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PtrAccessChain {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpArrayLength`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ArrayLength(Draft);

impl ArrayLength {
    const SHAPE: &Shape = &Shape::core(Opcode::ArrayLength, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, structure: Id, array_member: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, structure.0, array_member]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Structure*.
    #[inline]
    pub fn with_structure(self, structure: Id) -> Self {
        Self(self.0.with_word(2, structure.0))
    }

    /// Sets *Array member*.
    #[inline]
    pub fn with_array_member(self, array_member: u32) -> Self {
        Self(self.0.with_word(3, array_member))
    }
}

impl From<op::ArrayLength<'_>> for ArrayLength {
    #[inline]
    fn from(view: op::ArrayLength<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ArrayLength {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGenericPtrMemSemantics`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GenericPtrMemSemantics(Draft);

impl GenericPtrMemSemantics {
    const SHAPE: &Shape = &Shape::core(Opcode::GenericPtrMemSemantics, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pointer.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }
}

impl From<op::GenericPtrMemSemantics<'_>> for GenericPtrMemSemantics {
    #[inline]
    fn from(view: op::GenericPtrMemSemantics<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GenericPtrMemSemantics {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpInBoundsPtrAccessChain`. Capability: `Addresses`.
#[derive(Clone, Debug)]
#[must_use]
pub struct InBoundsPtrAccessChain(Draft);

impl InBoundsPtrAccessChain {
    const SHAPE: &Shape =
        &Shape::core(Opcode::InBoundsPtrAccessChain, 4).then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base: Id, element: Id, indexes: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base.0, element.0]))
            .with_indexes(indexes)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Element*.
    #[inline]
    pub fn with_element(self, element: Id) -> Self {
        Self(self.0.with_word(3, element.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[Id]) -> Self {
        Self(self.0.with(4, &indexes))
    }
}

impl From<op::InBoundsPtrAccessChain<'_>> for InBoundsPtrAccessChain {
    #[inline]
    fn from(view: op::InBoundsPtrAccessChain<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for InBoundsPtrAccessChain {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpPtrEqual`. Since SPIR-V 1.4.
#[derive(Clone, Debug)]
#[must_use]
pub struct PtrEqual(Draft);

impl PtrEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::PtrEqual, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::PtrEqual<'_>> for PtrEqual {
    #[inline]
    fn from(view: op::PtrEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PtrEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpPtrNotEqual`. Since SPIR-V 1.4.
#[derive(Clone, Debug)]
#[must_use]
pub struct PtrNotEqual(Draft);

impl PtrNotEqual {
    const SHAPE: &Shape = &Shape::core(Opcode::PtrNotEqual, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::PtrNotEqual<'_>> for PtrNotEqual {
    #[inline]
    fn from(view: op::PtrNotEqual<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PtrNotEqual {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpPtrDiff`. Since SPIR-V 1.4. Capability: `Addresses` or `VariablePointers` or `VariablePointersStorageBuffer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PtrDiff(Draft);

impl PtrDiff {
    const SHAPE: &Shape = &Shape::core(Opcode::PtrDiff, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand_1: Id, operand_2: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand_1.0, operand_2.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Operand 1*.
    #[inline]
    pub fn with_operand_1(self, operand_1: Id) -> Self {
        Self(self.0.with_word(2, operand_1.0))
    }

    /// Sets *Operand 2*.
    #[inline]
    pub fn with_operand_2(self, operand_2: Id) -> Self {
        Self(self.0.with_word(3, operand_2.0))
    }
}

impl From<op::PtrDiff<'_>> for PtrDiff {
    #[inline]
    fn from(view: op::PtrDiff<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PtrDiff {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUntypedVariableKHR`. Capability: `UntypedPointersKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UntypedVariableKHR(Draft);

impl UntypedVariableKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::UntypedVariableKHR, 3)
        .then(&[optional("data_type", Extent::Word), optional("initializer", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, storage_class: crate::enums::StorageClass) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, storage_class.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *StorageClass*.
    #[inline]
    pub fn with_storage_class(self, storage_class: crate::enums::StorageClass) -> Self {
        Self(self.0.with_word(2, storage_class.0))
    }

    /// Sets *Data Type*.
    #[inline]
    pub fn with_data_type(self, data_type: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(3, &data_type.into()))
    }

    /// Sets *Initializer*.
    #[inline]
    pub fn with_initializer(self, initializer: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(4, &initializer.into()))
    }
}

impl From<op::UntypedVariableKHR<'_>> for UntypedVariableKHR {
    #[inline]
    fn from(view: op::UntypedVariableKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UntypedVariableKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUntypedAccessChainKHR`. Capability: `UntypedPointersKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UntypedAccessChainKHR(Draft);

impl UntypedAccessChainKHR {
    const SHAPE: &Shape =
        &Shape::core(Opcode::UntypedAccessChainKHR, 4).then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base_type: Id, base: Id, indexes: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base_type.0, base.0]))
            .with_indexes(indexes)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Base Type*.
    #[inline]
    pub fn with_base_type(self, base_type: Id) -> Self {
        Self(self.0.with_word(2, base_type.0))
    }

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(3, base.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[Id]) -> Self {
        Self(self.0.with(4, &indexes))
    }
}

impl From<op::UntypedAccessChainKHR<'_>> for UntypedAccessChainKHR {
    #[inline]
    fn from(view: op::UntypedAccessChainKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UntypedAccessChainKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUntypedInBoundsAccessChainKHR`. Capability: `UntypedPointersKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UntypedInBoundsAccessChainKHR(Draft);

impl UntypedInBoundsAccessChainKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::UntypedInBoundsAccessChainKHR, 4)
        .then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, base_type: Id, base: Id, indexes: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base_type.0, base.0]))
            .with_indexes(indexes)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Base Type*.
    #[inline]
    pub fn with_base_type(self, base_type: Id) -> Self {
        Self(self.0.with_word(2, base_type.0))
    }

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(3, base.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[Id]) -> Self {
        Self(self.0.with(4, &indexes))
    }
}

impl From<op::UntypedInBoundsAccessChainKHR<'_>> for UntypedInBoundsAccessChainKHR {
    #[inline]
    fn from(view: op::UntypedInBoundsAccessChainKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UntypedInBoundsAccessChainKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUntypedPtrAccessChainKHR`. Capability: `UntypedPointersKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UntypedPtrAccessChainKHR(Draft);

impl UntypedPtrAccessChainKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::UntypedPtrAccessChainKHR, 5)
        .then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        base_type: Id,
        base: Id,
        element: Id,
        indexes: &[Id],
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base_type.0, base.0, element.0]))
            .with_indexes(indexes)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Base Type*.
    #[inline]
    pub fn with_base_type(self, base_type: Id) -> Self {
        Self(self.0.with_word(2, base_type.0))
    }

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(3, base.0))
    }

    /// Sets *Element*.
    #[inline]
    pub fn with_element(self, element: Id) -> Self {
        Self(self.0.with_word(4, element.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[Id]) -> Self {
        Self(self.0.with(5, &indexes))
    }
}

impl From<op::UntypedPtrAccessChainKHR<'_>> for UntypedPtrAccessChainKHR {
    #[inline]
    fn from(view: op::UntypedPtrAccessChainKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UntypedPtrAccessChainKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUntypedInBoundsPtrAccessChainKHR`. Capability: `UntypedPointersKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UntypedInBoundsPtrAccessChainKHR(Draft);

impl UntypedInBoundsPtrAccessChainKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::UntypedInBoundsPtrAccessChainKHR, 5)
        .then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        base_type: Id,
        base: Id,
        element: Id,
        indexes: &[Id],
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, base_type.0, base.0, element.0]))
            .with_indexes(indexes)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Base Type*.
    #[inline]
    pub fn with_base_type(self, base_type: Id) -> Self {
        Self(self.0.with_word(2, base_type.0))
    }

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(3, base.0))
    }

    /// Sets *Element*.
    #[inline]
    pub fn with_element(self, element: Id) -> Self {
        Self(self.0.with_word(4, element.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[Id]) -> Self {
        Self(self.0.with(5, &indexes))
    }
}

impl From<op::UntypedInBoundsPtrAccessChainKHR<'_>> for UntypedInBoundsPtrAccessChainKHR {
    #[inline]
    fn from(view: op::UntypedInBoundsPtrAccessChainKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UntypedInBoundsPtrAccessChainKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUntypedArrayLengthKHR`. Capability: `UntypedPointersKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UntypedArrayLengthKHR(Draft);

impl UntypedArrayLengthKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::UntypedArrayLengthKHR, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        structure: Id,
        pointer: Id,
        array_member: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, structure.0, pointer.0, array_member],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Structure*.
    #[inline]
    pub fn with_structure(self, structure: Id) -> Self {
        Self(self.0.with_word(2, structure.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(3, pointer.0))
    }

    /// Sets *Array member*.
    #[inline]
    pub fn with_array_member(self, array_member: u32) -> Self {
        Self(self.0.with_word(4, array_member))
    }
}

impl From<op::UntypedArrayLengthKHR<'_>> for UntypedArrayLengthKHR {
    #[inline]
    fn from(view: op::UntypedArrayLengthKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UntypedArrayLengthKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUntypedPrefetchKHR`. Capability: `UntypedPointersKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UntypedPrefetchKHR(Draft);

impl UntypedPrefetchKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::UntypedPrefetchKHR, 2).then(&[
        optional("rw", Extent::Word),
        optional("locality", Extent::Word),
        optional("cache_type", Extent::Word),
    ]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer_type: Id, num_bytes: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer_type.0, num_bytes.0]))
    }

    /// Sets *Pointer Type*.
    #[inline]
    pub fn with_pointer_type(self, pointer_type: Id) -> Self {
        Self(self.0.with_word(0, pointer_type.0))
    }

    /// Sets *Num Bytes*.
    #[inline]
    pub fn with_num_bytes(self, num_bytes: Id) -> Self {
        Self(self.0.with_word(1, num_bytes.0))
    }

    /// Sets *RW*.
    #[inline]
    pub fn with_rw(self, rw: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(2, &rw.into()))
    }

    /// Sets *Locality*.
    #[inline]
    pub fn with_locality(self, locality: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(3, &locality.into()))
    }

    /// Sets *Cache Type*.
    #[inline]
    pub fn with_cache_type(self, cache_type: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(4, &cache_type.into()))
    }
}

impl From<op::UntypedPrefetchKHR<'_>> for UntypedPrefetchKHR {
    #[inline]
    fn from(view: op::UntypedPrefetchKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UntypedPrefetchKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixLoadKHR`. Capability: `CooperativeMatrixKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixLoadKHR(Draft);

impl CooperativeMatrixLoadKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixLoadKHR, 4).then(&[
        optional("stride", Extent::Word),
        optional("memory_operand", Extent::Mask(enums::MemoryAccess::LAYOUT)),
    ]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id, memory_layout: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pointer.0, memory_layout.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *MemoryLayout*.
    #[inline]
    pub fn with_memory_layout(self, memory_layout: Id) -> Self {
        Self(self.0.with_word(3, memory_layout.0))
    }

    /// Sets *Stride*.
    #[inline]
    pub fn with_stride(self, stride: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(4, &stride.into()))
    }

    /// Sets *Memory Operand*.
    #[inline]
    pub fn with_memory_operand(self, memory_operand: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(5, &memory_operand.into()))
    }
}

impl From<op::CooperativeMatrixLoadKHR<'_>> for CooperativeMatrixLoadKHR {
    #[inline]
    fn from(view: op::CooperativeMatrixLoadKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixLoadKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixStoreKHR`. Capability: `CooperativeMatrixKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixStoreKHR(Draft);

impl CooperativeMatrixStoreKHR {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixStoreKHR, 3).then(&[
        optional("stride", Extent::Word),
        optional("memory_operand", Extent::Mask(enums::MemoryAccess::LAYOUT)),
    ]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer: Id, object: Id, memory_layout: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer.0, object.0, memory_layout.0]))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Object*.
    #[inline]
    pub fn with_object(self, object: Id) -> Self {
        Self(self.0.with_word(1, object.0))
    }

    /// Sets *MemoryLayout*.
    #[inline]
    pub fn with_memory_layout(self, memory_layout: Id) -> Self {
        Self(self.0.with_word(2, memory_layout.0))
    }

    /// Sets *Stride*.
    #[inline]
    pub fn with_stride(self, stride: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(3, &stride.into()))
    }

    /// Sets *Memory Operand*.
    #[inline]
    pub fn with_memory_operand(self, memory_operand: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(4, &memory_operand.into()))
    }
}

impl From<op::CooperativeMatrixStoreKHR<'_>> for CooperativeMatrixStoreKHR {
    #[inline]
    fn from(view: op::CooperativeMatrixStoreKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixStoreKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpBufferPointerEXT`. Capability: `DescriptorHeapEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct BufferPointerEXT(Draft);

impl BufferPointerEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::BufferPointerEXT, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, buffer: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, buffer.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Buffer*.
    #[inline]
    pub fn with_buffer(self, buffer: Id) -> Self {
        Self(self.0.with_word(2, buffer.0))
    }
}

impl From<op::BufferPointerEXT<'_>> for BufferPointerEXT {
    #[inline]
    fn from(view: op::BufferPointerEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for BufferPointerEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUntypedImageTexelPointerEXT`. Capability: `DescriptorHeapEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UntypedImageTexelPointerEXT(Draft);

impl UntypedImageTexelPointerEXT {
    const SHAPE: &Shape = &Shape::core(Opcode::UntypedImageTexelPointerEXT, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        image_type: Id,
        image: Id,
        coordinate: Id,
        sample: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, image_type.0, image.0, coordinate.0, sample.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *ImageType*.
    #[inline]
    pub fn with_image_type(self, image_type: Id) -> Self {
        Self(self.0.with_word(2, image_type.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(3, image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(4, coordinate.0))
    }

    /// Sets *Sample*.
    #[inline]
    pub fn with_sample(self, sample: Id) -> Self {
        Self(self.0.with_word(5, sample.0))
    }
}

impl From<op::UntypedImageTexelPointerEXT<'_>> for UntypedImageTexelPointerEXT {
    #[inline]
    fn from(view: op::UntypedImageTexelPointerEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UntypedImageTexelPointerEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeVectorLoadNV`. Capability: `CooperativeVectorNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeVectorLoadNV(Draft);

impl CooperativeVectorLoadNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeVectorLoadNV, 4)
        .then(&[optional("memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pointer: Id, offset: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pointer.0, offset.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(3, offset.0))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_memory_access(self, memory_access: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(4, &memory_access.into()))
    }
}

impl From<op::CooperativeVectorLoadNV<'_>> for CooperativeVectorLoadNV {
    #[inline]
    fn from(view: op::CooperativeVectorLoadNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeVectorLoadNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeVectorStoreNV`. Capability: `CooperativeVectorNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeVectorStoreNV(Draft);

impl CooperativeVectorStoreNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeVectorStoreNV, 3)
        .then(&[optional("memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer: Id, offset: Id, object: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer.0, offset.0, object.0]))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(1, offset.0))
    }

    /// Sets *Object*.
    #[inline]
    pub fn with_object(self, object: Id) -> Self {
        Self(self.0.with_word(2, object.0))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_memory_access(self, memory_access: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(3, &memory_access.into()))
    }
}

impl From<op::CooperativeVectorStoreNV<'_>> for CooperativeVectorStoreNV {
    #[inline]
    fn from(view: op::CooperativeVectorStoreNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeVectorStoreNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixLoadTensorNV`. Capability: `CooperativeMatrixTensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixLoadTensorNV(Draft);

impl CooperativeMatrixLoadTensorNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixLoadTensorNV, 5).then(&[
        required("memory_operand", Extent::Mask(enums::MemoryAccess::LAYOUT)),
        required(
            "tensor_addressing_operands",
            Extent::Mask(enums::TensorAddressingOperands::LAYOUT),
        ),
    ]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        object: Id,
        tensor_layout: Id,
        memory_operand: NewMemoryAccess,
        tensor_addressing_operands: NewTensorAddressingOperands,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, object.0, tensor_layout.0],
        ))
        .with_memory_operand(memory_operand)
        .with_tensor_addressing_operands(tensor_addressing_operands)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Object*.
    #[inline]
    pub fn with_object(self, object: Id) -> Self {
        Self(self.0.with_word(3, object.0))
    }

    /// Sets *TensorLayout*.
    #[inline]
    pub fn with_tensor_layout(self, tensor_layout: Id) -> Self {
        Self(self.0.with_word(4, tensor_layout.0))
    }

    /// Sets *Memory Operand*.
    #[inline]
    pub fn with_memory_operand(self, memory_operand: NewMemoryAccess) -> Self {
        Self(self.0.with(5, &memory_operand))
    }

    /// Sets *Tensor Addressing Operands*.
    #[inline]
    pub fn with_tensor_addressing_operands(
        self,
        tensor_addressing_operands: NewTensorAddressingOperands,
    ) -> Self {
        Self(self.0.with(6, &tensor_addressing_operands))
    }
}

impl From<op::CooperativeMatrixLoadTensorNV<'_>> for CooperativeMatrixLoadTensorNV {
    #[inline]
    fn from(view: op::CooperativeMatrixLoadTensorNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixLoadTensorNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCooperativeMatrixStoreTensorNV`. Capability: `CooperativeMatrixTensorAddressingNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CooperativeMatrixStoreTensorNV(Draft);

impl CooperativeMatrixStoreTensorNV {
    const SHAPE: &Shape = &Shape::core(Opcode::CooperativeMatrixStoreTensorNV, 3).then(&[
        required("memory_operand", Extent::Mask(enums::MemoryAccess::LAYOUT)),
        required(
            "tensor_addressing_operands",
            Extent::Mask(enums::TensorAddressingOperands::LAYOUT),
        ),
    ]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        pointer: Id,
        object: Id,
        tensor_layout: Id,
        memory_operand: NewMemoryAccess,
        tensor_addressing_operands: NewTensorAddressingOperands,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer.0, object.0, tensor_layout.0]))
            .with_memory_operand(memory_operand)
            .with_tensor_addressing_operands(tensor_addressing_operands)
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Object*.
    #[inline]
    pub fn with_object(self, object: Id) -> Self {
        Self(self.0.with_word(1, object.0))
    }

    /// Sets *TensorLayout*.
    #[inline]
    pub fn with_tensor_layout(self, tensor_layout: Id) -> Self {
        Self(self.0.with_word(2, tensor_layout.0))
    }

    /// Sets *Memory Operand*.
    #[inline]
    pub fn with_memory_operand(self, memory_operand: NewMemoryAccess) -> Self {
        Self(self.0.with(3, &memory_operand))
    }

    /// Sets *Tensor Addressing Operands*.
    #[inline]
    pub fn with_tensor_addressing_operands(
        self,
        tensor_addressing_operands: NewTensorAddressingOperands,
    ) -> Self {
        Self(self.0.with(4, &tensor_addressing_operands))
    }
}

impl From<op::CooperativeMatrixStoreTensorNV<'_>> for CooperativeMatrixStoreTensorNV {
    #[inline]
    fn from(view: op::CooperativeMatrixStoreTensorNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CooperativeMatrixStoreTensorNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRawAccessChainNV`. Capability: `RawAccessChainsNV`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RawAccessChainNV(Draft);

impl RawAccessChainNV {
    const SHAPE: &Shape = &Shape::core(Opcode::RawAccessChainNV, 6)
        .then(&[optional("raw_access_chain_operands", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        base: Id,
        byte_stride: Id,
        element_index: Id,
        byte_offset: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, base.0, byte_stride.0, element_index.0, byte_offset.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Base*.
    #[inline]
    pub fn with_base(self, base: Id) -> Self {
        Self(self.0.with_word(2, base.0))
    }

    /// Sets *Byte stride*.
    #[inline]
    pub fn with_byte_stride(self, byte_stride: Id) -> Self {
        Self(self.0.with_word(3, byte_stride.0))
    }

    /// Sets *Element index*.
    #[inline]
    pub fn with_element_index(self, element_index: Id) -> Self {
        Self(self.0.with_word(4, element_index.0))
    }

    /// Sets *Byte offset*.
    #[inline]
    pub fn with_byte_offset(self, byte_offset: Id) -> Self {
        Self(self.0.with_word(5, byte_offset.0))
    }

    /// Sets *RawAccessChainOperands*.
    #[inline]
    pub fn with_raw_access_chain_operands(
        self,
        raw_access_chain_operands: impl Into<Option<crate::enums::RawAccessChainOperands>>,
    ) -> Self {
        Self(self.0.with(6, &raw_access_chain_operands.into()))
    }
}

impl From<op::RawAccessChainNV<'_>> for RawAccessChainNV {
    #[inline]
    fn from(view: op::RawAccessChainNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RawAccessChainNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpVariableLengthArrayINTEL`. Capability: `VariableLengthArrayINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct VariableLengthArrayINTEL(Draft);

impl VariableLengthArrayINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::VariableLengthArrayINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, length: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, length.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Length*.
    #[inline]
    pub fn with_length(self, length: Id) -> Self {
        Self(self.0.with_word(2, length.0))
    }
}

impl From<op::VariableLengthArrayINTEL<'_>> for VariableLengthArrayINTEL {
    #[inline]
    fn from(view: op::VariableLengthArrayINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for VariableLengthArrayINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSaveMemoryINTEL`. Capability: `VariableLengthArrayINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SaveMemoryINTEL(Draft);

impl SaveMemoryINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::SaveMemoryINTEL, 2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }
}

impl From<op::SaveMemoryINTEL<'_>> for SaveMemoryINTEL {
    #[inline]
    fn from(view: op::SaveMemoryINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SaveMemoryINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpRestoreMemoryINTEL`. Capability: `VariableLengthArrayINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct RestoreMemoryINTEL(Draft);

impl RestoreMemoryINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::RestoreMemoryINTEL, 1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(ptr: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[ptr.0]))
    }

    /// Sets *Ptr*.
    #[inline]
    pub fn with_ptr(self, ptr: Id) -> Self {
        Self(self.0.with_word(0, ptr.0))
    }
}

impl From<op::RestoreMemoryINTEL<'_>> for RestoreMemoryINTEL {
    #[inline]
    fn from(view: op::RestoreMemoryINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for RestoreMemoryINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpUntypedVariableLengthArrayINTEL`. Capability: `UntypedVariableLengthArrayINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UntypedVariableLengthArrayINTEL(Draft);

impl UntypedVariableLengthArrayINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::UntypedVariableLengthArrayINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, element_type: Id, length: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, element_type.0, length.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Element Type*.
    #[inline]
    pub fn with_element_type(self, element_type: Id) -> Self {
        Self(self.0.with_word(2, element_type.0))
    }

    /// Sets *Length*.
    #[inline]
    pub fn with_length(self, length: Id) -> Self {
        Self(self.0.with_word(3, length.0))
    }
}

impl From<op::UntypedVariableLengthArrayINTEL<'_>> for UntypedVariableLengthArrayINTEL {
    #[inline]
    fn from(view: op::UntypedVariableLengthArrayINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for UntypedVariableLengthArrayINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpPredicatedLoadINTEL`. Capability: `PredicatedIOINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PredicatedLoadINTEL(Draft);

impl PredicatedLoadINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::PredicatedLoadINTEL, 5)
        .then(&[optional("memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pointer: Id,
        predicate: Id,
        default_value: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pointer.0, predicate.0, default_value.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(2, pointer.0))
    }

    /// Sets *Predicate*.
    #[inline]
    pub fn with_predicate(self, predicate: Id) -> Self {
        Self(self.0.with_word(3, predicate.0))
    }

    /// Sets *Default Value*.
    #[inline]
    pub fn with_default_value(self, default_value: Id) -> Self {
        Self(self.0.with_word(4, default_value.0))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_memory_access(self, memory_access: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(5, &memory_access.into()))
    }
}

impl From<op::PredicatedLoadINTEL<'_>> for PredicatedLoadINTEL {
    #[inline]
    fn from(view: op::PredicatedLoadINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PredicatedLoadINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpPredicatedStoreINTEL`. Capability: `PredicatedIOINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct PredicatedStoreINTEL(Draft);

impl PredicatedStoreINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::PredicatedStoreINTEL, 3)
        .then(&[optional("memory_access", Extent::Mask(enums::MemoryAccess::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pointer: Id, object: Id, predicate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pointer.0, object.0, predicate.0]))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(0, pointer.0))
    }

    /// Sets *Object*.
    #[inline]
    pub fn with_object(self, object: Id) -> Self {
        Self(self.0.with_word(1, object.0))
    }

    /// Sets *Predicate*.
    #[inline]
    pub fn with_predicate(self, predicate: Id) -> Self {
        Self(self.0.with_word(2, predicate.0))
    }

    /// Sets *MemoryAccess*.
    #[inline]
    pub fn with_memory_access(self, memory_access: impl Into<Option<NewMemoryAccess>>) -> Self {
        Self(self.0.with(3, &memory_access.into()))
    }
}

impl From<op::PredicatedStoreINTEL<'_>> for PredicatedStoreINTEL {
    #[inline]
    fn from(view: op::PredicatedStoreINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for PredicatedStoreINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpMaskedGatherINTEL`. Capability: `MaskedGatherScatterINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MaskedGatherINTEL(Draft);

impl MaskedGatherINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::MaskedGatherINTEL, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        ptr_vector: Id,
        alignment: u32,
        mask: Id,
        fill_empty: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, ptr_vector.0, alignment, mask.0, fill_empty.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *PtrVector*.
    #[inline]
    pub fn with_ptr_vector(self, ptr_vector: Id) -> Self {
        Self(self.0.with_word(2, ptr_vector.0))
    }

    /// Sets *Alignment*.
    #[inline]
    pub fn with_alignment(self, alignment: u32) -> Self {
        Self(self.0.with_word(3, alignment))
    }

    /// Sets *Mask*.
    #[inline]
    pub fn with_mask(self, mask: Id) -> Self {
        Self(self.0.with_word(4, mask.0))
    }

    /// Sets *FillEmpty*.
    #[inline]
    pub fn with_fill_empty(self, fill_empty: Id) -> Self {
        Self(self.0.with_word(5, fill_empty.0))
    }
}

impl From<op::MaskedGatherINTEL<'_>> for MaskedGatherINTEL {
    #[inline]
    fn from(view: op::MaskedGatherINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MaskedGatherINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpMaskedScatterINTEL`. Capability: `MaskedGatherScatterINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MaskedScatterINTEL(Draft);

impl MaskedScatterINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::MaskedScatterINTEL, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(input_vector: Id, ptr_vector: Id, alignment: u32, mask: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[input_vector.0, ptr_vector.0, alignment, mask.0]))
    }

    /// Sets *InputVector*.
    #[inline]
    pub fn with_input_vector(self, input_vector: Id) -> Self {
        Self(self.0.with_word(0, input_vector.0))
    }

    /// Sets *PtrVector*.
    #[inline]
    pub fn with_ptr_vector(self, ptr_vector: Id) -> Self {
        Self(self.0.with_word(1, ptr_vector.0))
    }

    /// Sets *Alignment*.
    #[inline]
    pub fn with_alignment(self, alignment: u32) -> Self {
        Self(self.0.with_word(2, alignment))
    }

    /// Sets *Mask*.
    #[inline]
    pub fn with_mask(self, mask: Id) -> Self {
        Self(self.0.with_word(3, mask.0))
    }
}

impl From<op::MaskedScatterINTEL<'_>> for MaskedScatterINTEL {
    #[inline]
    fn from(view: op::MaskedScatterINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MaskedScatterINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
