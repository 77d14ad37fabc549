// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpVariable`, opcode 59.
#[derive(Clone, Copy)]
pub struct Variable<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Variable<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Variable<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *StorageClass* operand.
    #[inline]
    pub fn storage_class(self) -> crate::enums::StorageClass {
        self.0.one(3)
    }

    /// The *Initializer* operand.
    #[inline]
    pub fn initializer(self) -> Option<Id> {
        self.0.optional(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Variable<'a> {
    const OPCODE: Opcode = Opcode::Variable;
}

impl<'a> sealed::Wrap<'a> for Variable<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageTexelPointer`, opcode 60.
#[derive(Clone, Copy)]
pub struct ImageTexelPointer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageTexelPointer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageTexelPointer<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Sample* operand.
    #[inline]
    pub fn sample(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageTexelPointer<'a> {
    const OPCODE: Opcode = Opcode::ImageTexelPointer;
}

impl<'a> sealed::Wrap<'a> for ImageTexelPointer<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLoad`, opcode 61.
#[derive(Clone, Copy)]
pub struct Load<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Load<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Load<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *MemoryAccess* operand.
    #[inline]
    pub fn memory_access(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Load<'a> {
    const OPCODE: Opcode = Opcode::Load;
}

impl<'a> sealed::Wrap<'a> for Load<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpStore`, opcode 62.
#[derive(Clone, Copy)]
pub struct Store<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Store<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Store<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(1)
    }

    /// The *Object* operand.
    #[inline]
    pub fn object(self) -> Id {
        self.0.id(2)
    }

    /// The *MemoryAccess* operand.
    #[inline]
    pub fn memory_access(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Store<'a> {
    const OPCODE: Opcode = Opcode::Store;
}

impl<'a> sealed::Wrap<'a> for Store<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCopyMemory`, opcode 63.
#[derive(Clone, Copy)]
pub struct CopyMemory<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CopyMemory<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CopyMemory<'a> {
    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> Id {
        self.0.id(1)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(2)
    }

    /// The *MemoryAccess* operand.
    #[inline]
    pub fn memory_access(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(3)
    }

    /// The *MemoryAccess* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn source_memory_access(self) -> Result<Option<WithParameters<'a, enums::MemoryAccess>>> {
        self.0.cursor(3).skip::<Option<WithParameters<'a, enums::MemoryAccess>>>()?.read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CopyMemory<'a> {
    const OPCODE: Opcode = Opcode::CopyMemory;
}

impl<'a> sealed::Wrap<'a> for CopyMemory<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCopyMemorySized`, opcode 64. Capability: `Addresses` or `UntypedPointersKHR`.
#[derive(Clone, Copy)]
pub struct CopyMemorySized<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CopyMemorySized<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CopyMemorySized<'a> {
    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> Id {
        self.0.id(1)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(2)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(3)
    }

    /// The *MemoryAccess* operand.
    #[inline]
    pub fn memory_access(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(4)
    }

    /// The *MemoryAccess* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn source_memory_access(self) -> Result<Option<WithParameters<'a, enums::MemoryAccess>>> {
        self.0.cursor(4).skip::<Option<WithParameters<'a, enums::MemoryAccess>>>()?.read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CopyMemorySized<'a> {
    const OPCODE: Opcode = Opcode::CopyMemorySized;
}

impl<'a> sealed::Wrap<'a> for CopyMemorySized<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpAccessChain`, opcode 65.
#[derive(Clone, Copy)]
pub struct AccessChain<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AccessChain<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AccessChain<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Indexes* operands.
    #[inline]
    pub fn indexes(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for AccessChain<'a> {
    const OPCODE: Opcode = Opcode::AccessChain;
}

impl<'a> sealed::Wrap<'a> for AccessChain<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpInBoundsAccessChain`, opcode 66.
#[derive(Clone, Copy)]
pub struct InBoundsAccessChain<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for InBoundsAccessChain<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> InBoundsAccessChain<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Indexes* operands.
    #[inline]
    pub fn indexes(self) -> &'a [Id] {
        self.0.repeated(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for InBoundsAccessChain<'a> {
    const OPCODE: Opcode = Opcode::InBoundsAccessChain;
}

impl<'a> sealed::Wrap<'a> for InBoundsAccessChain<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpPtrAccessChain`, opcode 67. Capability: `Addresses` or `VariablePointers` or `VariablePointersStorageBuffer` or `PhysicalStorageBufferAddresses`.
#[derive(Clone, Copy)]
pub struct PtrAccessChain<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PtrAccessChain<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PtrAccessChain<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Element* operand.
    #[inline]
    pub fn element(self) -> Id {
        self.0.id(4)
    }

    /// The *Indexes* operands.
    #[inline]
    pub fn indexes(self) -> &'a [Id] {
        self.0.repeated(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for PtrAccessChain<'a> {
    const OPCODE: Opcode = Opcode::PtrAccessChain;
}

impl<'a> sealed::Wrap<'a> for PtrAccessChain<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpArrayLength`, opcode 68. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct ArrayLength<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArrayLength<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArrayLength<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Structure* operand.
    #[inline]
    pub fn structure(self) -> Id {
        self.0.id(3)
    }

    /// The *Array member* operand.
    #[inline]
    pub fn array_member(self) -> u32 {
        self.0.one(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ArrayLength<'a> {
    const OPCODE: Opcode = Opcode::ArrayLength;
}

impl<'a> sealed::Wrap<'a> for ArrayLength<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGenericPtrMemSemantics`, opcode 69. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct GenericPtrMemSemantics<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GenericPtrMemSemantics<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GenericPtrMemSemantics<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GenericPtrMemSemantics<'a> {
    const OPCODE: Opcode = Opcode::GenericPtrMemSemantics;
}

impl<'a> sealed::Wrap<'a> for GenericPtrMemSemantics<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpInBoundsPtrAccessChain`, opcode 70. Capability: `Addresses`.
#[derive(Clone, Copy)]
pub struct InBoundsPtrAccessChain<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for InBoundsPtrAccessChain<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> InBoundsPtrAccessChain<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Element* operand.
    #[inline]
    pub fn element(self) -> Id {
        self.0.id(4)
    }

    /// The *Indexes* operands.
    #[inline]
    pub fn indexes(self) -> &'a [Id] {
        self.0.repeated(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for InBoundsPtrAccessChain<'a> {
    const OPCODE: Opcode = Opcode::InBoundsPtrAccessChain;
}

impl<'a> sealed::Wrap<'a> for InBoundsPtrAccessChain<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpPtrEqual`, opcode 401. Since SPIR-V 1.4.
#[derive(Clone, Copy)]
pub struct PtrEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PtrEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PtrEqual<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for PtrEqual<'a> {
    const OPCODE: Opcode = Opcode::PtrEqual;
}

impl<'a> sealed::Wrap<'a> for PtrEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpPtrNotEqual`, opcode 402. Since SPIR-V 1.4.
#[derive(Clone, Copy)]
pub struct PtrNotEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PtrNotEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PtrNotEqual<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for PtrNotEqual<'a> {
    const OPCODE: Opcode = Opcode::PtrNotEqual;
}

impl<'a> sealed::Wrap<'a> for PtrNotEqual<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpPtrDiff`, opcode 403. Since SPIR-V 1.4. Capability: `Addresses` or `VariablePointers` or `VariablePointersStorageBuffer`.
#[derive(Clone, Copy)]
pub struct PtrDiff<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PtrDiff<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PtrDiff<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Operand 1* operand.
    #[inline]
    pub fn operand_1(self) -> Id {
        self.0.id(3)
    }

    /// The *Operand 2* operand.
    #[inline]
    pub fn operand_2(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for PtrDiff<'a> {
    const OPCODE: Opcode = Opcode::PtrDiff;
}

impl<'a> sealed::Wrap<'a> for PtrDiff<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUntypedVariableKHR`, opcode 4418. Capability: `UntypedPointersKHR`.
#[derive(Clone, Copy)]
pub struct UntypedVariableKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UntypedVariableKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UntypedVariableKHR<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *StorageClass* operand.
    #[inline]
    pub fn storage_class(self) -> crate::enums::StorageClass {
        self.0.one(3)
    }

    /// The *Data Type* operand.
    #[inline]
    pub fn data_type(self) -> Option<Id> {
        self.0.optional(4)
    }

    /// The *Initializer* operand.
    #[inline]
    pub fn initializer(self) -> Option<Id> {
        self.0.optional(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UntypedVariableKHR<'a> {
    const OPCODE: Opcode = Opcode::UntypedVariableKHR;
}

impl<'a> sealed::Wrap<'a> for UntypedVariableKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUntypedAccessChainKHR`, opcode 4419. Capability: `UntypedPointersKHR`.
#[derive(Clone, Copy)]
pub struct UntypedAccessChainKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UntypedAccessChainKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UntypedAccessChainKHR<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Base Type* operand.
    #[inline]
    pub fn base_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(4)
    }

    /// The *Indexes* operands.
    #[inline]
    pub fn indexes(self) -> &'a [Id] {
        self.0.repeated(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UntypedAccessChainKHR<'a> {
    const OPCODE: Opcode = Opcode::UntypedAccessChainKHR;
}

impl<'a> sealed::Wrap<'a> for UntypedAccessChainKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUntypedInBoundsAccessChainKHR`, opcode 4420. Capability: `UntypedPointersKHR`.
#[derive(Clone, Copy)]
pub struct UntypedInBoundsAccessChainKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UntypedInBoundsAccessChainKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UntypedInBoundsAccessChainKHR<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Base Type* operand.
    #[inline]
    pub fn base_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(4)
    }

    /// The *Indexes* operands.
    #[inline]
    pub fn indexes(self) -> &'a [Id] {
        self.0.repeated(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UntypedInBoundsAccessChainKHR<'a> {
    const OPCODE: Opcode = Opcode::UntypedInBoundsAccessChainKHR;
}

impl<'a> sealed::Wrap<'a> for UntypedInBoundsAccessChainKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUntypedPtrAccessChainKHR`, opcode 4423. Capability: `UntypedPointersKHR`.
#[derive(Clone, Copy)]
pub struct UntypedPtrAccessChainKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UntypedPtrAccessChainKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UntypedPtrAccessChainKHR<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Base Type* operand.
    #[inline]
    pub fn base_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(4)
    }

    /// The *Element* operand.
    #[inline]
    pub fn element(self) -> Id {
        self.0.id(5)
    }

    /// The *Indexes* operands.
    #[inline]
    pub fn indexes(self) -> &'a [Id] {
        self.0.repeated(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UntypedPtrAccessChainKHR<'a> {
    const OPCODE: Opcode = Opcode::UntypedPtrAccessChainKHR;
}

impl<'a> sealed::Wrap<'a> for UntypedPtrAccessChainKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUntypedInBoundsPtrAccessChainKHR`, opcode 4424. Capability: `UntypedPointersKHR`.
#[derive(Clone, Copy)]
pub struct UntypedInBoundsPtrAccessChainKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UntypedInBoundsPtrAccessChainKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UntypedInBoundsPtrAccessChainKHR<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Base Type* operand.
    #[inline]
    pub fn base_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(4)
    }

    /// The *Element* operand.
    #[inline]
    pub fn element(self) -> Id {
        self.0.id(5)
    }

    /// The *Indexes* operands.
    #[inline]
    pub fn indexes(self) -> &'a [Id] {
        self.0.repeated(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UntypedInBoundsPtrAccessChainKHR<'a> {
    const OPCODE: Opcode = Opcode::UntypedInBoundsPtrAccessChainKHR;
}

impl<'a> sealed::Wrap<'a> for UntypedInBoundsPtrAccessChainKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUntypedArrayLengthKHR`, opcode 4425. Capability: `UntypedPointersKHR`.
#[derive(Clone, Copy)]
pub struct UntypedArrayLengthKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UntypedArrayLengthKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UntypedArrayLengthKHR<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Structure* operand.
    #[inline]
    pub fn structure(self) -> Id {
        self.0.id(3)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(4)
    }

    /// The *Array member* operand.
    #[inline]
    pub fn array_member(self) -> u32 {
        self.0.one(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UntypedArrayLengthKHR<'a> {
    const OPCODE: Opcode = Opcode::UntypedArrayLengthKHR;
}

impl<'a> sealed::Wrap<'a> for UntypedArrayLengthKHR<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUntypedPrefetchKHR`, opcode 4426. Capability: `UntypedPointersKHR`.
#[derive(Clone, Copy)]
pub struct UntypedPrefetchKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UntypedPrefetchKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UntypedPrefetchKHR<'a> {
    /// The *Pointer Type* operand.
    #[inline]
    pub fn pointer_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Num Bytes* operand.
    #[inline]
    pub fn num_bytes(self) -> Id {
        self.0.id(2)
    }

    /// The *RW* operand.
    #[inline]
    pub fn rw(self) -> Option<Id> {
        self.0.optional(3)
    }

    /// The *Locality* operand.
    #[inline]
    pub fn locality(self) -> Option<Id> {
        self.0.optional(4)
    }

    /// The *Cache Type* operand.
    #[inline]
    pub fn cache_type(self) -> Option<Id> {
        self.0.optional(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UntypedPrefetchKHR<'a> {
    const OPCODE: Opcode = Opcode::UntypedPrefetchKHR;
}

impl<'a> sealed::Wrap<'a> for UntypedPrefetchKHR<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixLoadKHR`, opcode 4457. Capability: `CooperativeMatrixKHR`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixLoadKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixLoadKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixLoadKHR<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *MemoryLayout* operand.
    #[inline]
    pub fn memory_layout(self) -> Id {
        self.0.id(4)
    }

    /// The *Stride* operand.
    #[inline]
    pub fn stride(self) -> Option<Id> {
        self.0.optional(5)
    }

    /// The *Memory Operand* operand.
    #[inline]
    pub fn memory_operand(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixLoadKHR<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixLoadKHR;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixLoadKHR<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixStoreKHR`, opcode 4458. Capability: `CooperativeMatrixKHR`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixStoreKHR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixStoreKHR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixStoreKHR<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(1)
    }

    /// The *Object* operand.
    #[inline]
    pub fn object(self) -> Id {
        self.0.id(2)
    }

    /// The *MemoryLayout* operand.
    #[inline]
    pub fn memory_layout(self) -> Id {
        self.0.id(3)
    }

    /// The *Stride* operand.
    #[inline]
    pub fn stride(self) -> Option<Id> {
        self.0.optional(4)
    }

    /// The *Memory Operand* operand.
    #[inline]
    pub fn memory_operand(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixStoreKHR<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixStoreKHR;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixStoreKHR<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpBufferPointerEXT`, opcode 5119. Capability: `DescriptorHeapEXT`.
#[derive(Clone, Copy)]
pub struct BufferPointerEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BufferPointerEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BufferPointerEXT<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Buffer* operand.
    #[inline]
    pub fn buffer(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for BufferPointerEXT<'a> {
    const OPCODE: Opcode = Opcode::BufferPointerEXT;
}

impl<'a> sealed::Wrap<'a> for BufferPointerEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUntypedImageTexelPointerEXT`, opcode 5126. Capability: `DescriptorHeapEXT`.
#[derive(Clone, Copy)]
pub struct UntypedImageTexelPointerEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UntypedImageTexelPointerEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UntypedImageTexelPointerEXT<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *ImageType* operand.
    #[inline]
    pub fn image_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(4)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(5)
    }

    /// The *Sample* operand.
    #[inline]
    pub fn sample(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UntypedImageTexelPointerEXT<'a> {
    const OPCODE: Opcode = Opcode::UntypedImageTexelPointerEXT;
}

impl<'a> sealed::Wrap<'a> for UntypedImageTexelPointerEXT<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeVectorLoadNV`, opcode 5302. Capability: `CooperativeVectorNV`.
#[derive(Clone, Copy)]
pub struct CooperativeVectorLoadNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeVectorLoadNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeVectorLoadNV<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(4)
    }

    /// The *MemoryAccess* operand.
    #[inline]
    pub fn memory_access(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeVectorLoadNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeVectorLoadNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeVectorLoadNV<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeVectorStoreNV`, opcode 5303. Capability: `CooperativeVectorNV`.
#[derive(Clone, Copy)]
pub struct CooperativeVectorStoreNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeVectorStoreNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeVectorStoreNV<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(1)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(2)
    }

    /// The *Object* operand.
    #[inline]
    pub fn object(self) -> Id {
        self.0.id(3)
    }

    /// The *MemoryAccess* operand.
    #[inline]
    pub fn memory_access(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeVectorStoreNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeVectorStoreNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeVectorStoreNV<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixLoadTensorNV`, opcode 5367. Capability: `CooperativeMatrixTensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixLoadTensorNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixLoadTensorNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixLoadTensorNV<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Object* operand.
    #[inline]
    pub fn object(self) -> Id {
        self.0.id(4)
    }

    /// The *TensorLayout* operand.
    #[inline]
    pub fn tensor_layout(self) -> Id {
        self.0.id(5)
    }

    /// The *Memory Operand* operand.
    #[inline]
    pub fn memory_operand(self) -> WithParameters<'a, enums::MemoryAccess> {
        self.0.with_parameters(6)
    }

    /// The *Tensor Addressing Operands* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn tensor_addressing_operands(
        self,
    ) -> Result<WithParameters<'a, enums::TensorAddressingOperands>> {
        self.0.cursor(6).skip::<WithParameters<'a, enums::MemoryAccess>>()?.read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixLoadTensorNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixLoadTensorNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixLoadTensorNV<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCooperativeMatrixStoreTensorNV`, opcode 5368. Capability: `CooperativeMatrixTensorAddressingNV`.
#[derive(Clone, Copy)]
pub struct CooperativeMatrixStoreTensorNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CooperativeMatrixStoreTensorNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CooperativeMatrixStoreTensorNV<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(1)
    }

    /// The *Object* operand.
    #[inline]
    pub fn object(self) -> Id {
        self.0.id(2)
    }

    /// The *TensorLayout* operand.
    #[inline]
    pub fn tensor_layout(self) -> Id {
        self.0.id(3)
    }

    /// The *Memory Operand* operand.
    #[inline]
    pub fn memory_operand(self) -> WithParameters<'a, enums::MemoryAccess> {
        self.0.with_parameters(4)
    }

    /// The *Tensor Addressing Operands* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn tensor_addressing_operands(
        self,
    ) -> Result<WithParameters<'a, enums::TensorAddressingOperands>> {
        self.0.cursor(4).skip::<WithParameters<'a, enums::MemoryAccess>>()?.read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CooperativeMatrixStoreTensorNV<'a> {
    const OPCODE: Opcode = Opcode::CooperativeMatrixStoreTensorNV;
}

impl<'a> sealed::Wrap<'a> for CooperativeMatrixStoreTensorNV<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRawAccessChainNV`, opcode 5398. Capability: `RawAccessChainsNV`.
#[derive(Clone, Copy)]
pub struct RawAccessChainNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RawAccessChainNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RawAccessChainNV<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Base* operand.
    #[inline]
    pub fn base(self) -> Id {
        self.0.id(3)
    }

    /// The *Byte stride* operand.
    #[inline]
    pub fn byte_stride(self) -> Id {
        self.0.id(4)
    }

    /// The *Element index* operand.
    #[inline]
    pub fn element_index(self) -> Id {
        self.0.id(5)
    }

    /// The *Byte offset* operand.
    #[inline]
    pub fn byte_offset(self) -> Id {
        self.0.id(6)
    }

    /// The *RawAccessChainOperands* operand.
    #[inline]
    pub fn raw_access_chain_operands(self) -> Option<crate::enums::RawAccessChainOperands> {
        self.0.optional(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RawAccessChainNV<'a> {
    const OPCODE: Opcode = Opcode::RawAccessChainNV;
}

impl<'a> sealed::Wrap<'a> for RawAccessChainNV<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpVariableLengthArrayINTEL`, opcode 5818. Capability: `VariableLengthArrayINTEL`.
#[derive(Clone, Copy)]
pub struct VariableLengthArrayINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VariableLengthArrayINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VariableLengthArrayINTEL<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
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

impl<'a> View<'a> for VariableLengthArrayINTEL<'a> {
    const OPCODE: Opcode = Opcode::VariableLengthArrayINTEL;
}

impl<'a> sealed::Wrap<'a> for VariableLengthArrayINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSaveMemoryINTEL`, opcode 5819. Capability: `VariableLengthArrayINTEL`.
#[derive(Clone, Copy)]
pub struct SaveMemoryINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SaveMemoryINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SaveMemoryINTEL<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SaveMemoryINTEL<'a> {
    const OPCODE: Opcode = Opcode::SaveMemoryINTEL;
}

impl<'a> sealed::Wrap<'a> for SaveMemoryINTEL<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpRestoreMemoryINTEL`, opcode 5820. Capability: `VariableLengthArrayINTEL`.
#[derive(Clone, Copy)]
pub struct RestoreMemoryINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RestoreMemoryINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RestoreMemoryINTEL<'a> {
    /// The *Ptr* operand.
    #[inline]
    pub fn ptr(self) -> Id {
        self.0.id(1)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for RestoreMemoryINTEL<'a> {
    const OPCODE: Opcode = Opcode::RestoreMemoryINTEL;
}

impl<'a> sealed::Wrap<'a> for RestoreMemoryINTEL<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpUntypedVariableLengthArrayINTEL`, opcode 6244. Capability: `UntypedVariableLengthArrayINTEL`.
#[derive(Clone, Copy)]
pub struct UntypedVariableLengthArrayINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UntypedVariableLengthArrayINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UntypedVariableLengthArrayINTEL<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Element Type* operand.
    #[inline]
    pub fn element_type(self) -> Id {
        self.0.id(3)
    }

    /// The *Length* operand.
    #[inline]
    pub fn length(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for UntypedVariableLengthArrayINTEL<'a> {
    const OPCODE: Opcode = Opcode::UntypedVariableLengthArrayINTEL;
}

impl<'a> sealed::Wrap<'a> for UntypedVariableLengthArrayINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpPredicatedLoadINTEL`, opcode 6258. Capability: `PredicatedIOINTEL`.
#[derive(Clone, Copy)]
pub struct PredicatedLoadINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PredicatedLoadINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PredicatedLoadINTEL<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(3)
    }

    /// The *Predicate* operand.
    #[inline]
    pub fn predicate(self) -> Id {
        self.0.id(4)
    }

    /// The *Default Value* operand.
    #[inline]
    pub fn default_value(self) -> Id {
        self.0.id(5)
    }

    /// The *MemoryAccess* operand.
    #[inline]
    pub fn memory_access(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for PredicatedLoadINTEL<'a> {
    const OPCODE: Opcode = Opcode::PredicatedLoadINTEL;
}

impl<'a> sealed::Wrap<'a> for PredicatedLoadINTEL<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpPredicatedStoreINTEL`, opcode 6259. Capability: `PredicatedIOINTEL`.
#[derive(Clone, Copy)]
pub struct PredicatedStoreINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PredicatedStoreINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PredicatedStoreINTEL<'a> {
    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(1)
    }

    /// The *Object* operand.
    #[inline]
    pub fn object(self) -> Id {
        self.0.id(2)
    }

    /// The *Predicate* operand.
    #[inline]
    pub fn predicate(self) -> Id {
        self.0.id(3)
    }

    /// The *MemoryAccess* operand.
    #[inline]
    pub fn memory_access(self) -> Option<WithParameters<'a, enums::MemoryAccess>> {
        self.0.optional_with_parameters(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for PredicatedStoreINTEL<'a> {
    const OPCODE: Opcode = Opcode::PredicatedStoreINTEL;
}

impl<'a> sealed::Wrap<'a> for PredicatedStoreINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpMaskedGatherINTEL`, opcode 6428. Capability: `MaskedGatherScatterINTEL`.
#[derive(Clone, Copy)]
pub struct MaskedGatherINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MaskedGatherINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MaskedGatherINTEL<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *PtrVector* operand.
    #[inline]
    pub fn ptr_vector(self) -> Id {
        self.0.id(3)
    }

    /// The *Alignment* operand.
    #[inline]
    pub fn alignment(self) -> u32 {
        self.0.one(4)
    }

    /// The *Mask* operand.
    #[inline]
    pub fn mask(self) -> Id {
        self.0.id(5)
    }

    /// The *FillEmpty* operand.
    #[inline]
    pub fn fill_empty(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MaskedGatherINTEL<'a> {
    const OPCODE: Opcode = Opcode::MaskedGatherINTEL;
}

impl<'a> sealed::Wrap<'a> for MaskedGatherINTEL<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpMaskedScatterINTEL`, opcode 6429. Capability: `MaskedGatherScatterINTEL`.
#[derive(Clone, Copy)]
pub struct MaskedScatterINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MaskedScatterINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MaskedScatterINTEL<'a> {
    /// The *InputVector* operand.
    #[inline]
    pub fn input_vector(self) -> Id {
        self.0.id(1)
    }

    /// The *PtrVector* operand.
    #[inline]
    pub fn ptr_vector(self) -> Id {
        self.0.id(2)
    }

    /// The *Alignment* operand.
    #[inline]
    pub fn alignment(self) -> u32 {
        self.0.one(3)
    }

    /// The *Mask* operand.
    #[inline]
    pub fn mask(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MaskedScatterINTEL<'a> {
    const OPCODE: Opcode = Opcode::MaskedScatterINTEL;
}

impl<'a> sealed::Wrap<'a> for MaskedScatterINTEL<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
