// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// The enumerants and masks of this set.
pub mod enums {
    use crate::generated::prelude::*;

    /// The `DebugInfoFlags` mask. Unknown bits are kept.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[repr(transparent)]
    pub struct DebugInfoFlags(pub u32);

    mask_kind!(DebugInfoFlags, 78);

    impl DebugInfoFlags {
        /// `None`.
        pub const None: Self = Self(0x0);
        /// `FlagIsProtected`.
        pub const FlagIsProtected: Self = Self(0x1);
        /// `FlagIsPrivate`.
        pub const FlagIsPrivate: Self = Self(0x2);
        /// `FlagIsPublic`.
        pub const FlagIsPublic: Self = Self(0x3);
        /// `FlagIsLocal`.
        pub const FlagIsLocal: Self = Self(0x4);
        /// `FlagIsDefinition`.
        pub const FlagIsDefinition: Self = Self(0x8);
        /// `FlagFwdDecl`.
        pub const FlagFwdDecl: Self = Self(0x10);
        /// `FlagArtificial`.
        pub const FlagArtificial: Self = Self(0x20);
        /// `FlagExplicit`.
        pub const FlagExplicit: Self = Self(0x40);
        /// `FlagPrototyped`.
        pub const FlagPrototyped: Self = Self(0x80);
        /// `FlagObjectPointer`.
        pub const FlagObjectPointer: Self = Self(0x100);
        /// `FlagStaticMember`.
        pub const FlagStaticMember: Self = Self(0x200);
        /// `FlagIndirectVariable`.
        pub const FlagIndirectVariable: Self = Self(0x400);
        /// `FlagLValueReference`.
        pub const FlagLValueReference: Self = Self(0x800);
        /// `FlagRValueReference`.
        pub const FlagRValueReference: Self = Self(0x1000);
        /// `FlagIsOptimized`.
        pub const FlagIsOptimized: Self = Self(0x2000);
        /// `FlagIsEnumClass`.
        pub const FlagIsEnumClass: Self = Self(0x4000);
        /// `FlagTypePassByValue`.
        pub const FlagTypePassByValue: Self = Self(0x8000);
        /// `FlagTypePassByReference`.
        pub const FlagTypePassByReference: Self = Self(0x10000);
    }

    /// A `DebugBaseTypeAttributeEncoding` enumerant. Unknown values are kept.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[repr(transparent)]
    pub struct DebugBaseTypeAttributeEncoding(pub u32);

    enumerant_kind!(DebugBaseTypeAttributeEncoding, 79);

    impl DebugBaseTypeAttributeEncoding {
        /// `Unspecified`.
        pub const Unspecified: Self = Self(0);
        /// `Address`.
        pub const Address: Self = Self(1);
        /// `Boolean`.
        pub const Boolean: Self = Self(2);
        /// `Float`.
        pub const Float: Self = Self(3);
        /// `Signed`.
        pub const Signed: Self = Self(4);
        /// `SignedChar`.
        pub const SignedChar: Self = Self(5);
        /// `Unsigned`.
        pub const Unsigned: Self = Self(6);
        /// `UnsignedChar`.
        pub const UnsignedChar: Self = Self(7);
    }

    /// A `DebugCompositeType` enumerant. Unknown values are kept.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[repr(transparent)]
    pub struct DebugCompositeType(pub u32);

    enumerant_kind!(DebugCompositeType, 80);

    impl DebugCompositeType {
        /// `Class`.
        pub const Class: Self = Self(0);
        /// `Structure`.
        pub const Structure: Self = Self(1);
        /// `Union`.
        pub const Union: Self = Self(2);
    }

    /// A `DebugTypeQualifier` enumerant. Unknown values are kept.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[repr(transparent)]
    pub struct DebugTypeQualifier(pub u32);

    enumerant_kind!(DebugTypeQualifier, 81);

    impl DebugTypeQualifier {
        /// `ConstType`.
        pub const ConstType: Self = Self(0);
        /// `VolatileType`.
        pub const VolatileType: Self = Self(1);
        /// `RestrictType`.
        pub const RestrictType: Self = Self(2);
        /// `AtomicType`.
        pub const AtomicType: Self = Self(3);
    }

    /// A `DebugOperation` enumerant. Unknown values are kept.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[repr(transparent)]
    pub struct DebugOperation(pub u32);

    enumerant_kind!(DebugOperation, 82);

    impl DebugOperation {
        /// `Deref`.
        pub const Deref: Self = Self(0);
        /// `Plus`.
        pub const Plus: Self = Self(1);
        /// `Minus`.
        pub const Minus: Self = Self(2);
        /// `PlusUconst`.
        pub const PlusUconst: Self = Self(3);
        /// `BitPiece`.
        pub const BitPiece: Self = Self(4);
        /// `Swap`.
        pub const Swap: Self = Self(5);
        /// `Xderef`.
        pub const Xderef: Self = Self(6);
        /// `StackValue`.
        pub const StackValue: Self = Self(7);
        /// `Constu`.
        pub const Constu: Self = Self(8);
        /// `Fragment`.
        pub const Fragment: Self = Self(9);
    }

    /// A `DebugImportedEntity` enumerant. Unknown values are kept.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[repr(transparent)]
    pub struct DebugImportedEntity(pub u32);

    enumerant_kind!(DebugImportedEntity, 83);

    impl DebugImportedEntity {
        /// `ImportedModule`.
        pub const ImportedModule: Self = Self(0);
        /// `ImportedDeclaration`.
        pub const ImportedDeclaration: Self = Self(1);
    }
}

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `DebugInfoNone`
    DebugInfoNone(DebugInfoNone<'a>),
    /// `DebugCompilationUnit`
    DebugCompilationUnit(DebugCompilationUnit<'a>),
    /// `DebugTypeBasic`
    DebugTypeBasic(DebugTypeBasic<'a>),
    /// `DebugTypePointer`
    DebugTypePointer(DebugTypePointer<'a>),
    /// `DebugTypeQualifier`
    DebugTypeQualifier(DebugTypeQualifier<'a>),
    /// `DebugTypeArray`
    DebugTypeArray(DebugTypeArray<'a>),
    /// `DebugTypeVector`
    DebugTypeVector(DebugTypeVector<'a>),
    /// `DebugTypedef`
    DebugTypedef(DebugTypedef<'a>),
    /// `DebugTypeFunction`
    DebugTypeFunction(DebugTypeFunction<'a>),
    /// `DebugTypeEnum`
    DebugTypeEnum(DebugTypeEnum<'a>),
    /// `DebugTypeComposite`
    DebugTypeComposite(DebugTypeComposite<'a>),
    /// `DebugTypeMember`
    DebugTypeMember(DebugTypeMember<'a>),
    /// `DebugTypeInheritance`
    DebugTypeInheritance(DebugTypeInheritance<'a>),
    /// `DebugTypePtrToMember`
    DebugTypePtrToMember(DebugTypePtrToMember<'a>),
    /// `DebugTypeTemplate`
    DebugTypeTemplate(DebugTypeTemplate<'a>),
    /// `DebugTypeTemplateParameter`
    DebugTypeTemplateParameter(DebugTypeTemplateParameter<'a>),
    /// `DebugTypeTemplateTemplateParameter`
    DebugTypeTemplateTemplateParameter(DebugTypeTemplateTemplateParameter<'a>),
    /// `DebugTypeTemplateParameterPack`
    DebugTypeTemplateParameterPack(DebugTypeTemplateParameterPack<'a>),
    /// `DebugGlobalVariable`
    DebugGlobalVariable(DebugGlobalVariable<'a>),
    /// `DebugFunctionDeclaration`
    DebugFunctionDeclaration(DebugFunctionDeclaration<'a>),
    /// `DebugFunction`
    DebugFunction(DebugFunction<'a>),
    /// `DebugLexicalBlock`
    DebugLexicalBlock(DebugLexicalBlock<'a>),
    /// `DebugLexicalBlockDiscriminator`
    DebugLexicalBlockDiscriminator(DebugLexicalBlockDiscriminator<'a>),
    /// `DebugScope`
    DebugScope(DebugScope<'a>),
    /// `DebugNoScope`
    DebugNoScope(DebugNoScope<'a>),
    /// `DebugInlinedAt`
    DebugInlinedAt(DebugInlinedAt<'a>),
    /// `DebugLocalVariable`
    DebugLocalVariable(DebugLocalVariable<'a>),
    /// `DebugInlinedVariable`
    DebugInlinedVariable(DebugInlinedVariable<'a>),
    /// `DebugDeclare`
    DebugDeclare(DebugDeclare<'a>),
    /// `DebugValue`
    DebugValue(DebugValue<'a>),
    /// `DebugOperation`
    DebugOperation(DebugOperation<'a>),
    /// `DebugExpression`
    DebugExpression(DebugExpression<'a>),
    /// `DebugMacroDef`
    DebugMacroDef(DebugMacroDef<'a>),
    /// `DebugMacroUndef`
    DebugMacroUndef(DebugMacroUndef<'a>),
    /// `DebugImportedEntity`
    DebugImportedEntity(DebugImportedEntity<'a>),
    /// `DebugSource`
    DebugSource(DebugSource<'a>),
    /// `DebugModuleINTEL`
    DebugModuleINTEL(DebugModuleINTEL<'a>),
    /// An instruction that this grammar lacks. A later release may give it a variant.
    Unknown(Instruction<'a>),
    /// A known instruction with too few words for its required operands.
    Malformed(Instruction<'a>),
}

impl<'a> Op<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        match self {
            Self::DebugInfoNone(view) => view.0,
            Self::DebugCompilationUnit(view) => view.0,
            Self::DebugTypeBasic(view) => view.0,
            Self::DebugTypePointer(view) => view.0,
            Self::DebugTypeQualifier(view) => view.0,
            Self::DebugTypeArray(view) => view.0,
            Self::DebugTypeVector(view) => view.0,
            Self::DebugTypedef(view) => view.0,
            Self::DebugTypeFunction(view) => view.0,
            Self::DebugTypeEnum(view) => view.0,
            Self::DebugTypeComposite(view) => view.0,
            Self::DebugTypeMember(view) => view.0,
            Self::DebugTypeInheritance(view) => view.0,
            Self::DebugTypePtrToMember(view) => view.0,
            Self::DebugTypeTemplate(view) => view.0,
            Self::DebugTypeTemplateParameter(view) => view.0,
            Self::DebugTypeTemplateTemplateParameter(view) => view.0,
            Self::DebugTypeTemplateParameterPack(view) => view.0,
            Self::DebugGlobalVariable(view) => view.0,
            Self::DebugFunctionDeclaration(view) => view.0,
            Self::DebugFunction(view) => view.0,
            Self::DebugLexicalBlock(view) => view.0,
            Self::DebugLexicalBlockDiscriminator(view) => view.0,
            Self::DebugScope(view) => view.0,
            Self::DebugNoScope(view) => view.0,
            Self::DebugInlinedAt(view) => view.0,
            Self::DebugLocalVariable(view) => view.0,
            Self::DebugInlinedVariable(view) => view.0,
            Self::DebugDeclare(view) => view.0,
            Self::DebugValue(view) => view.0,
            Self::DebugOperation(view) => view.0,
            Self::DebugExpression(view) => view.0,
            Self::DebugMacroDef(view) => view.0,
            Self::DebugMacroUndef(view) => view.0,
            Self::DebugImportedEntity(view) => view.0,
            Self::DebugSource(view) => view.0,
            Self::DebugModuleINTEL(view) => view.0,
            Self::Unknown(raw) | Self::Malformed(raw) => raw,
        }
    }
}

impl fmt::Debug for Op<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.raw(), f)
    }
}

impl<'a> Op<'a> {
    #[inline]
    pub(crate) fn wrap(extended: ExtInstruction<'a>) -> Self {
        let raw = extended.raw();
        let (min_words, op) = match extended.number() {
            0 => (5, Self::DebugInfoNone(DebugInfoNone(raw))),
            1 => (9, Self::DebugCompilationUnit(DebugCompilationUnit(raw))),
            2 => (8, Self::DebugTypeBasic(DebugTypeBasic(raw))),
            3 => (8, Self::DebugTypePointer(DebugTypePointer(raw))),
            4 => (7, Self::DebugTypeQualifier(DebugTypeQualifier(raw))),
            5 => (6, Self::DebugTypeArray(DebugTypeArray(raw))),
            6 => (7, Self::DebugTypeVector(DebugTypeVector(raw))),
            7 => (11, Self::DebugTypedef(DebugTypedef(raw))),
            8 => (7, Self::DebugTypeFunction(DebugTypeFunction(raw))),
            9 => (13, Self::DebugTypeEnum(DebugTypeEnum(raw))),
            10 => (14, Self::DebugTypeComposite(DebugTypeComposite(raw))),
            11 => (14, Self::DebugTypeMember(DebugTypeMember(raw))),
            12 => (10, Self::DebugTypeInheritance(DebugTypeInheritance(raw))),
            13 => (7, Self::DebugTypePtrToMember(DebugTypePtrToMember(raw))),
            14 => (6, Self::DebugTypeTemplate(DebugTypeTemplate(raw))),
            15 => (11, Self::DebugTypeTemplateParameter(DebugTypeTemplateParameter(raw))),
            16 => (
                10,
                Self::DebugTypeTemplateTemplateParameter(DebugTypeTemplateTemplateParameter(raw)),
            ),
            17 => (9, Self::DebugTypeTemplateParameterPack(DebugTypeTemplateParameterPack(raw))),
            18 => (14, Self::DebugGlobalVariable(DebugGlobalVariable(raw))),
            19 => (13, Self::DebugFunctionDeclaration(DebugFunctionDeclaration(raw))),
            20 => (15, Self::DebugFunction(DebugFunction(raw))),
            21 => (9, Self::DebugLexicalBlock(DebugLexicalBlock(raw))),
            22 => (8, Self::DebugLexicalBlockDiscriminator(DebugLexicalBlockDiscriminator(raw))),
            23 => (6, Self::DebugScope(DebugScope(raw))),
            24 => (5, Self::DebugNoScope(DebugNoScope(raw))),
            25 => (7, Self::DebugInlinedAt(DebugInlinedAt(raw))),
            26 => (12, Self::DebugLocalVariable(DebugLocalVariable(raw))),
            27 => (7, Self::DebugInlinedVariable(DebugInlinedVariable(raw))),
            28 => (8, Self::DebugDeclare(DebugDeclare(raw))),
            29 => (8, Self::DebugValue(DebugValue(raw))),
            30 => (6, Self::DebugOperation(DebugOperation(raw))),
            31 => (5, Self::DebugExpression(DebugExpression(raw))),
            32 => (8, Self::DebugMacroDef(DebugMacroDef(raw))),
            33 => (8, Self::DebugMacroUndef(DebugMacroUndef(raw))),
            34 => (12, Self::DebugImportedEntity(DebugImportedEntity(raw))),
            35 => (6, Self::DebugSource(DebugSource(raw))),
            36 => (13, Self::DebugModuleINTEL(DebugModuleINTEL(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `DebugInfoNone`, instruction 0.
#[derive(Clone, Copy)]
pub struct DebugInfoNone<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugInfoNone<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugInfoNone<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 0;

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

/// `DebugCompilationUnit`, instruction 1.
#[derive(Clone, Copy)]
pub struct DebugCompilationUnit<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugCompilationUnit<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugCompilationUnit<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 1;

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

    /// The *Version* operand.
    #[inline]
    pub fn version(self) -> u32 {
        self.0.one(5)
    }

    /// The *DWARF Version* operand.
    #[inline]
    pub fn dwarf_version(self) -> u32 {
        self.0.one(6)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(7)
    }

    /// The *Language* operand.
    #[inline]
    pub fn language(self) -> crate::enums::SourceLanguage {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeBasic`, instruction 2.
#[derive(Clone, Copy)]
pub struct DebugTypeBasic<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeBasic<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeBasic<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 2;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(6)
    }

    /// The *Encoding* operand.
    #[inline]
    pub fn encoding(self) -> crate::ext::opencl_debug_info::enums::DebugBaseTypeAttributeEncoding {
        self.0.one(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypePointer`, instruction 3.
#[derive(Clone, Copy)]
pub struct DebugTypePointer<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypePointer<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypePointer<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 3;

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
        self.0.id(5)
    }

    /// The *Storage Class* operand.
    #[inline]
    pub fn storage_class(self) -> crate::enums::StorageClass {
        self.0.one(6)
    }

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> crate::ext::opencl_debug_info::enums::DebugInfoFlags {
        self.0.one(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeQualifier`, instruction 4.
#[derive(Clone, Copy)]
pub struct DebugTypeQualifier<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeQualifier<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeQualifier<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 4;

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
        self.0.id(5)
    }

    /// The *Type Qualifier* operand.
    #[inline]
    pub fn type_qualifier(self) -> crate::ext::opencl_debug_info::enums::DebugTypeQualifier {
        self.0.one(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeArray`, instruction 5.
#[derive(Clone, Copy)]
pub struct DebugTypeArray<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeArray<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeArray<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 5;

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
        self.0.id(5)
    }

    /// The *Component Counts* operands.
    #[inline]
    pub fn component_counts(self) -> &'a [Id] {
        self.0.repeated(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeVector`, instruction 6.
#[derive(Clone, Copy)]
pub struct DebugTypeVector<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeVector<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeVector<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 6;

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
        self.0.id(5)
    }

    /// The *Component Count* operand.
    #[inline]
    pub fn component_count(self) -> u32 {
        self.0.one(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypedef`, instruction 7.
#[derive(Clone, Copy)]
pub struct DebugTypedef<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypedef<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypedef<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 7;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Base Type* operand.
    #[inline]
    pub fn base_type(self) -> Id {
        self.0.id(6)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(7)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(8)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(9)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeFunction`, instruction 8.
#[derive(Clone, Copy)]
pub struct DebugTypeFunction<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeFunction<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeFunction<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 8;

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

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> crate::ext::opencl_debug_info::enums::DebugInfoFlags {
        self.0.one(5)
    }

    /// The *Return Type* operand.
    #[inline]
    pub fn return_type(self) -> Id {
        self.0.id(6)
    }

    /// The *Parameter Types* operands.
    #[inline]
    pub fn parameter_types(self) -> &'a [Id] {
        self.0.repeated(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeEnum`, instruction 9.
#[derive(Clone, Copy)]
pub struct DebugTypeEnum<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeEnum<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeEnum<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 9;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Underlying Type* operand.
    #[inline]
    pub fn underlying_type(self) -> Id {
        self.0.id(6)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(7)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(8)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(9)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(10)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(11)
    }

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> crate::ext::opencl_debug_info::enums::DebugInfoFlags {
        self.0.one(12)
    }

    /// The *Value, Name, Value, Name, ...* operands.
    #[inline]
    pub fn values_and_names(self) -> Pairs<'a, Id, Id> {
        self.0.pairs(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeComposite`, instruction 10.
#[derive(Clone, Copy)]
pub struct DebugTypeComposite<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeComposite<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeComposite<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 10;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Tag* operand.
    #[inline]
    pub fn tag(self) -> crate::ext::opencl_debug_info::enums::DebugCompositeType {
        self.0.one(6)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(7)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(8)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(9)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(10)
    }

    /// The *Linkage Name* operand.
    #[inline]
    pub fn linkage_name(self) -> Id {
        self.0.id(11)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(12)
    }

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> crate::ext::opencl_debug_info::enums::DebugInfoFlags {
        self.0.one(13)
    }

    /// The *Members* operands.
    #[inline]
    pub fn members(self) -> &'a [Id] {
        self.0.repeated(14)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeMember`, instruction 11.
#[derive(Clone, Copy)]
pub struct DebugTypeMember<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeMember<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeMember<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 11;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Type* operand.
    #[inline]
    pub fn ty(self) -> Id {
        self.0.id(6)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(7)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(8)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(9)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(10)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(11)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(12)
    }

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> crate::ext::opencl_debug_info::enums::DebugInfoFlags {
        self.0.one(13)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Option<Id> {
        self.0.optional(14)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeInheritance`, instruction 12.
#[derive(Clone, Copy)]
pub struct DebugTypeInheritance<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeInheritance<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeInheritance<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 12;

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

    /// The *Child* operand.
    #[inline]
    pub fn child(self) -> Id {
        self.0.id(5)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(6)
    }

    /// The *Offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(7)
    }

    /// The *Size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(8)
    }

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> crate::ext::opencl_debug_info::enums::DebugInfoFlags {
        self.0.one(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypePtrToMember`, instruction 13.
#[derive(Clone, Copy)]
pub struct DebugTypePtrToMember<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypePtrToMember<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypePtrToMember<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 13;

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

    /// The *Member Type* operand.
    #[inline]
    pub fn member_type(self) -> Id {
        self.0.id(5)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeTemplate`, instruction 14.
#[derive(Clone, Copy)]
pub struct DebugTypeTemplate<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeTemplate<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeTemplate<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 14;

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

    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> Id {
        self.0.id(5)
    }

    /// The *Parameters* operands.
    #[inline]
    pub fn parameters(self) -> &'a [Id] {
        self.0.repeated(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeTemplateParameter`, instruction 15.
#[derive(Clone, Copy)]
pub struct DebugTypeTemplateParameter<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeTemplateParameter<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeTemplateParameter<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 15;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Actual Type* operand.
    #[inline]
    pub fn actual_type(self) -> Id {
        self.0.id(6)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(7)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(8)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(9)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(10)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeTemplateTemplateParameter`, instruction 16.
#[derive(Clone, Copy)]
pub struct DebugTypeTemplateTemplateParameter<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeTemplateTemplateParameter<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeTemplateTemplateParameter<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 16;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Template Name* operand.
    #[inline]
    pub fn template_name(self) -> Id {
        self.0.id(6)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(7)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(8)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugTypeTemplateParameterPack`, instruction 17.
#[derive(Clone, Copy)]
pub struct DebugTypeTemplateParameterPack<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugTypeTemplateParameterPack<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugTypeTemplateParameterPack<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 17;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(6)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(7)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(8)
    }

    /// The *Template Parameters* operands.
    #[inline]
    pub fn template_parameters(self) -> &'a [Id] {
        self.0.repeated(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugGlobalVariable`, instruction 18.
#[derive(Clone, Copy)]
pub struct DebugGlobalVariable<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugGlobalVariable<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugGlobalVariable<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 18;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Type* operand.
    #[inline]
    pub fn ty(self) -> Id {
        self.0.id(6)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(7)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(8)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(9)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(10)
    }

    /// The *Linkage Name* operand.
    #[inline]
    pub fn linkage_name(self) -> Id {
        self.0.id(11)
    }

    /// The *Variable* operand.
    #[inline]
    pub fn variable(self) -> Id {
        self.0.id(12)
    }

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> crate::ext::opencl_debug_info::enums::DebugInfoFlags {
        self.0.one(13)
    }

    /// The *Static Member Declaration* operand.
    #[inline]
    pub fn static_member_declaration(self) -> Option<Id> {
        self.0.optional(14)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugFunctionDeclaration`, instruction 19.
#[derive(Clone, Copy)]
pub struct DebugFunctionDeclaration<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugFunctionDeclaration<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugFunctionDeclaration<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 19;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Type* operand.
    #[inline]
    pub fn ty(self) -> Id {
        self.0.id(6)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(7)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(8)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(9)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(10)
    }

    /// The *Linkage Name* operand.
    #[inline]
    pub fn linkage_name(self) -> Id {
        self.0.id(11)
    }

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> crate::ext::opencl_debug_info::enums::DebugInfoFlags {
        self.0.one(12)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugFunction`, instruction 20.
#[derive(Clone, Copy)]
pub struct DebugFunction<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugFunction<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugFunction<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 20;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Type* operand.
    #[inline]
    pub fn ty(self) -> Id {
        self.0.id(6)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(7)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(8)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(9)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(10)
    }

    /// The *Linkage Name* operand.
    #[inline]
    pub fn linkage_name(self) -> Id {
        self.0.id(11)
    }

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> crate::ext::opencl_debug_info::enums::DebugInfoFlags {
        self.0.one(12)
    }

    /// The *Scope Line* operand.
    #[inline]
    pub fn scope_line(self) -> u32 {
        self.0.one(13)
    }

    /// The *Function* operand.
    #[inline]
    pub fn function(self) -> Id {
        self.0.id(14)
    }

    /// The *Declaration* operand.
    #[inline]
    pub fn declaration(self) -> Option<Id> {
        self.0.optional(15)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugLexicalBlock`, instruction 21.
#[derive(Clone, Copy)]
pub struct DebugLexicalBlock<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugLexicalBlock<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugLexicalBlock<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 21;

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

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(5)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(6)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(7)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(8)
    }

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Option<Id> {
        self.0.optional(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugLexicalBlockDiscriminator`, instruction 22.
#[derive(Clone, Copy)]
pub struct DebugLexicalBlockDiscriminator<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugLexicalBlockDiscriminator<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugLexicalBlockDiscriminator<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 22;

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

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(5)
    }

    /// The *Discriminator* operand.
    #[inline]
    pub fn discriminator(self) -> u32 {
        self.0.one(6)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugScope`, instruction 23.
#[derive(Clone, Copy)]
pub struct DebugScope<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugScope<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugScope<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 23;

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

    /// The *Scope* operand.
    #[inline]
    pub fn scope(self) -> Id {
        self.0.id(5)
    }

    /// The *Inlined At* operand.
    #[inline]
    pub fn inlined_at(self) -> Option<Id> {
        self.0.optional(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugNoScope`, instruction 24.
#[derive(Clone, Copy)]
pub struct DebugNoScope<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugNoScope<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugNoScope<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 24;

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

/// `DebugInlinedAt`, instruction 25.
#[derive(Clone, Copy)]
pub struct DebugInlinedAt<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugInlinedAt<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugInlinedAt<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 25;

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

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(5)
    }

    /// The *Scope* operand.
    #[inline]
    pub fn scope(self) -> Id {
        self.0.id(6)
    }

    /// The *Inlined* operand.
    #[inline]
    pub fn inlined(self) -> Option<Id> {
        self.0.optional(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugLocalVariable`, instruction 26.
#[derive(Clone, Copy)]
pub struct DebugLocalVariable<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugLocalVariable<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugLocalVariable<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 26;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Type* operand.
    #[inline]
    pub fn ty(self) -> Id {
        self.0.id(6)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(7)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(8)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(9)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(10)
    }

    /// The *Flags* operand.
    #[inline]
    pub fn flags(self) -> crate::ext::opencl_debug_info::enums::DebugInfoFlags {
        self.0.one(11)
    }

    /// The *Arg Number* operand.
    #[inline]
    pub fn arg_number(self) -> Option<u32> {
        self.0.optional(12)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugInlinedVariable`, instruction 27.
#[derive(Clone, Copy)]
pub struct DebugInlinedVariable<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugInlinedVariable<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugInlinedVariable<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 27;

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

    /// The *Variable* operand.
    #[inline]
    pub fn variable(self) -> Id {
        self.0.id(5)
    }

    /// The *Inlined* operand.
    #[inline]
    pub fn inlined(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugDeclare`, instruction 28.
#[derive(Clone, Copy)]
pub struct DebugDeclare<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugDeclare<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugDeclare<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 28;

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

    /// The *Local Variable* operand.
    #[inline]
    pub fn local_variable(self) -> Id {
        self.0.id(5)
    }

    /// The *Variable* operand.
    #[inline]
    pub fn variable(self) -> Id {
        self.0.id(6)
    }

    /// The *Expression* operand.
    #[inline]
    pub fn expression(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugValue`, instruction 29.
#[derive(Clone, Copy)]
pub struct DebugValue<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugValue<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugValue<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 29;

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

    /// The *Local Variable* operand.
    #[inline]
    pub fn local_variable(self) -> Id {
        self.0.id(5)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(6)
    }

    /// The *Expression* operand.
    #[inline]
    pub fn expression(self) -> Id {
        self.0.id(7)
    }

    /// The *Indexes* operands.
    #[inline]
    pub fn indexes(self) -> &'a [Id] {
        self.0.repeated(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugOperation`, instruction 30.
#[derive(Clone, Copy)]
pub struct DebugOperation<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugOperation<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugOperation<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 30;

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

    /// The *OpCode* operand.
    #[inline]
    pub fn op_code(self) -> crate::ext::opencl_debug_info::enums::DebugOperation {
        self.0.one(5)
    }

    /// The *Operands ...* operands.
    #[inline]
    pub fn operands(self) -> &'a [u32] {
        self.0.repeated(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugExpression`, instruction 31.
#[derive(Clone, Copy)]
pub struct DebugExpression<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugExpression<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugExpression<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 31;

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

    /// The *Operands ...* operands.
    #[inline]
    pub fn operands(self) -> &'a [Id] {
        self.0.repeated(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugMacroDef`, instruction 32.
#[derive(Clone, Copy)]
pub struct DebugMacroDef<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugMacroDef<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugMacroDef<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 32;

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

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(5)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(6)
    }

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(7)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Option<Id> {
        self.0.optional(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugMacroUndef`, instruction 33.
#[derive(Clone, Copy)]
pub struct DebugMacroUndef<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugMacroUndef<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugMacroUndef<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 33;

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

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(5)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(6)
    }

    /// The *Macro* operand.
    #[inline]
    pub fn macro_definition(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugImportedEntity`, instruction 34.
#[derive(Clone, Copy)]
pub struct DebugImportedEntity<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugImportedEntity<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugImportedEntity<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 34;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Tag* operand.
    #[inline]
    pub fn tag(self) -> crate::ext::opencl_debug_info::enums::DebugImportedEntity {
        self.0.one(6)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(7)
    }

    /// The *Entity* operand.
    #[inline]
    pub fn entity(self) -> Id {
        self.0.id(8)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(9)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(10)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(11)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugSource`, instruction 35.
#[derive(Clone, Copy)]
pub struct DebugSource<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugSource<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugSource<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 35;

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

    /// The *File* operand.
    #[inline]
    pub fn file(self) -> Id {
        self.0.id(5)
    }

    /// The *Text* operand.
    #[inline]
    pub fn text(self) -> Option<Id> {
        self.0.optional(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DebugModuleINTEL`, instruction 36. Capability: `DebugInfoModuleINTEL`.
#[derive(Clone, Copy)]
pub struct DebugModuleINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DebugModuleINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DebugModuleINTEL<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 36;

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

    /// The *Name* operand.
    #[inline]
    pub fn name(self) -> Id {
        self.0.id(5)
    }

    /// The *Source* operand.
    #[inline]
    pub fn source(self) -> Id {
        self.0.id(6)
    }

    /// The *Parent* operand.
    #[inline]
    pub fn parent(self) -> Id {
        self.0.id(7)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(8)
    }

    /// The *ConfigurationMacros* operand.
    #[inline]
    pub fn configuration_macros(self) -> Id {
        self.0.id(9)
    }

    /// The *IncludePath* operand.
    #[inline]
    pub fn include_path(self) -> Id {
        self.0.id(10)
    }

    /// The *APINotesFile* operand.
    #[inline]
    pub fn api_notes_file(self) -> Id {
        self.0.id(11)
    }

    /// The *IsDeclaration* operand.
    #[inline]
    pub fn is_declaration(self) -> u32 {
        self.0.one(12)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}
