// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpDecorate`, opcode 71.
#[derive(Clone, Copy)]
pub struct Decorate<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Decorate<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Decorate<'a> {
    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> Id {
        self.0.id(1)
    }

    /// The *Decoration* operand.
    #[inline]
    pub fn decoration(self) -> WithParameters<'a, enums::Decoration> {
        self.0.with_parameters(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Decorate<'a> {
    const OPCODE: Opcode = Opcode::Decorate;
}

impl<'a> sealed::Wrap<'a> for Decorate<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpMemberDecorate`, opcode 72.
#[derive(Clone, Copy)]
pub struct MemberDecorate<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MemberDecorate<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MemberDecorate<'a> {
    /// The *Structure Type* operand.
    #[inline]
    pub fn structure_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Member* operand.
    #[inline]
    pub fn member(self) -> u32 {
        self.0.one(2)
    }

    /// The *Decoration* operand.
    #[inline]
    pub fn decoration(self) -> WithParameters<'a, enums::Decoration> {
        self.0.with_parameters(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MemberDecorate<'a> {
    const OPCODE: Opcode = Opcode::MemberDecorate;
}

impl<'a> sealed::Wrap<'a> for MemberDecorate<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpDecorationGroup`, opcode 73.
#[derive(Clone, Copy)]
pub struct DecorationGroup<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DecorationGroup<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DecorationGroup<'a> {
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

impl<'a> View<'a> for DecorationGroup<'a> {
    const OPCODE: Opcode = Opcode::DecorationGroup;
}

impl<'a> sealed::Wrap<'a> for DecorationGroup<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupDecorate`, opcode 74.
#[derive(Clone, Copy)]
pub struct GroupDecorate<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupDecorate<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupDecorate<'a> {
    /// The *Decoration Group* operand.
    #[inline]
    pub fn decoration_group(self) -> Id {
        self.0.id(1)
    }

    /// The *Targets* operands.
    #[inline]
    pub fn targets(self) -> &'a [Id] {
        self.0.repeated(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupDecorate<'a> {
    const OPCODE: Opcode = Opcode::GroupDecorate;
}

impl<'a> sealed::Wrap<'a> for GroupDecorate<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupMemberDecorate`, opcode 75.
#[derive(Clone, Copy)]
pub struct GroupMemberDecorate<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupMemberDecorate<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupMemberDecorate<'a> {
    /// The *Decoration Group* operand.
    #[inline]
    pub fn decoration_group(self) -> Id {
        self.0.id(1)
    }

    /// The *Targets* operands.
    #[inline]
    pub fn targets(self) -> Pairs<'a, Id, u32> {
        self.0.pairs(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupMemberDecorate<'a> {
    const OPCODE: Opcode = Opcode::GroupMemberDecorate;
}

impl<'a> sealed::Wrap<'a> for GroupMemberDecorate<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpDecorateId`, opcode 332. Since SPIR-V 1.2. Extension: `SPV_GOOGLE_hlsl_functionality1`.
#[derive(Clone, Copy)]
pub struct DecorateId<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DecorateId<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DecorateId<'a> {
    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> Id {
        self.0.id(1)
    }

    /// The *Decoration* operand.
    #[inline]
    pub fn decoration(self) -> WithParameters<'a, enums::Decoration> {
        self.0.with_parameters(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for DecorateId<'a> {
    const OPCODE: Opcode = Opcode::DecorateId;
}

impl<'a> sealed::Wrap<'a> for DecorateId<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpMemberDecorateIdEXT`, opcode 5127. Capability: `DescriptorHeapEXT`.
#[derive(Clone, Copy)]
pub struct MemberDecorateIdEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MemberDecorateIdEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MemberDecorateIdEXT<'a> {
    /// The *Structure Type* operand.
    #[inline]
    pub fn structure_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Member* operand.
    #[inline]
    pub fn member(self) -> u32 {
        self.0.one(2)
    }

    /// The *Decoration* operand.
    #[inline]
    pub fn decoration(self) -> WithParameters<'a, enums::Decoration> {
        self.0.with_parameters(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MemberDecorateIdEXT<'a> {
    const OPCODE: Opcode = Opcode::MemberDecorateIdEXT;
}

impl<'a> sealed::Wrap<'a> for MemberDecorateIdEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpDecorateString`, opcode 5632. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_decorate_string` or `SPV_GOOGLE_hlsl_functionality1`.
#[derive(Clone, Copy)]
pub struct DecorateString<'a>(pub(crate) Instruction<'a>);

/// Another name for [`DecorateString`].
pub type DecorateStringGOOGLE<'a> = DecorateString<'a>;

impl fmt::Debug for DecorateString<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DecorateString<'a> {
    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> Id {
        self.0.id(1)
    }

    /// The *Decoration* operand.
    #[inline]
    pub fn decoration(self) -> WithParameters<'a, enums::Decoration> {
        self.0.with_parameters(2)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for DecorateString<'a> {
    const OPCODE: Opcode = Opcode::DecorateString;
}

impl<'a> sealed::Wrap<'a> for DecorateString<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpMemberDecorateString`, opcode 5633. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_decorate_string` or `SPV_GOOGLE_hlsl_functionality1`.
#[derive(Clone, Copy)]
pub struct MemberDecorateString<'a>(pub(crate) Instruction<'a>);

/// Another name for [`MemberDecorateString`].
pub type MemberDecorateStringGOOGLE<'a> = MemberDecorateString<'a>;

impl fmt::Debug for MemberDecorateString<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MemberDecorateString<'a> {
    /// The *Struct Type* operand.
    #[inline]
    pub fn structure_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Member* operand.
    #[inline]
    pub fn member(self) -> u32 {
        self.0.one(2)
    }

    /// The *Decoration* operand.
    #[inline]
    pub fn decoration(self) -> WithParameters<'a, enums::Decoration> {
        self.0.with_parameters(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MemberDecorateString<'a> {
    const OPCODE: Opcode = Opcode::MemberDecorateString;
}

impl<'a> sealed::Wrap<'a> for MemberDecorateString<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
