// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpDecorate`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Decorate(Draft);

impl Decorate {
    const SHAPE: &Shape =
        &Shape::core(Opcode::Decorate, 1).then(&[required("decoration", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(target: Id, decoration: NewDecoration) -> Self {
        Self(Draft::new(Self::SHAPE, &[target.0])).with_decoration(decoration)
    }

    /// Sets *Target*.
    #[inline]
    pub fn with_target(self, target: Id) -> Self {
        Self(self.0.with_word(0, target.0))
    }

    /// Sets *Decoration*.
    #[inline]
    pub fn with_decoration(self, decoration: NewDecoration) -> Self {
        Self(self.0.with(1, &decoration))
    }
}

impl From<op::Decorate<'_>> for Decorate {
    #[inline]
    fn from(view: op::Decorate<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Decorate {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpMemberDecorate`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MemberDecorate(Draft);

impl MemberDecorate {
    const SHAPE: &Shape =
        &Shape::core(Opcode::MemberDecorate, 2).then(&[required("decoration", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(structure_type: Id, member: u32, decoration: NewDecoration) -> Self {
        Self(Draft::new(Self::SHAPE, &[structure_type.0, member])).with_decoration(decoration)
    }

    /// Sets *Structure Type*.
    #[inline]
    pub fn with_structure_type(self, structure_type: Id) -> Self {
        Self(self.0.with_word(0, structure_type.0))
    }

    /// Sets *Member*.
    #[inline]
    pub fn with_member(self, member: u32) -> Self {
        Self(self.0.with_word(1, member))
    }

    /// Sets *Decoration*.
    #[inline]
    pub fn with_decoration(self, decoration: NewDecoration) -> Self {
        Self(self.0.with(2, &decoration))
    }
}

impl From<op::MemberDecorate<'_>> for MemberDecorate {
    #[inline]
    fn from(view: op::MemberDecorate<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MemberDecorate {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpDecorationGroup`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DecorationGroup(Draft);

impl DecorationGroup {
    const SHAPE: &Shape = &Shape::core(Opcode::DecorationGroup, 1);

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

impl From<op::DecorationGroup<'_>> for DecorationGroup {
    #[inline]
    fn from(view: op::DecorationGroup<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DecorationGroup {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupDecorate`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupDecorate(Draft);

impl GroupDecorate {
    const SHAPE: &Shape =
        &Shape::core(Opcode::GroupDecorate, 1).then(&[optional("targets", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(decoration_group: Id, targets: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[decoration_group.0])).with_targets(targets)
    }

    /// Sets *Decoration Group*.
    #[inline]
    pub fn with_decoration_group(self, decoration_group: Id) -> Self {
        Self(self.0.with_word(0, decoration_group.0))
    }

    /// Sets *Targets*.
    #[inline]
    pub fn with_targets(self, targets: &[Id]) -> Self {
        Self(self.0.with(1, &targets))
    }
}

impl From<op::GroupDecorate<'_>> for GroupDecorate {
    #[inline]
    fn from(view: op::GroupDecorate<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupDecorate {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupMemberDecorate`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupMemberDecorate(Draft);

impl GroupMemberDecorate {
    const SHAPE: &Shape =
        &Shape::core(Opcode::GroupMemberDecorate, 1).then(&[optional("targets", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(decoration_group: Id, targets: &[(Id, u32)]) -> Self {
        Self(Draft::new(Self::SHAPE, &[decoration_group.0])).with_targets(targets)
    }

    /// Sets *Decoration Group*.
    #[inline]
    pub fn with_decoration_group(self, decoration_group: Id) -> Self {
        Self(self.0.with_word(0, decoration_group.0))
    }

    /// Sets *Targets*.
    #[inline]
    pub fn with_targets(self, targets: &[(Id, u32)]) -> Self {
        Self(self.0.with(1, &targets))
    }
}

impl From<op::GroupMemberDecorate<'_>> for GroupMemberDecorate {
    #[inline]
    fn from(view: op::GroupMemberDecorate<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupMemberDecorate {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpDecorateId`. Since SPIR-V 1.2. Extension: `SPV_GOOGLE_hlsl_functionality1`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DecorateId(Draft);

impl DecorateId {
    const SHAPE: &Shape =
        &Shape::core(Opcode::DecorateId, 1).then(&[required("decoration", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(target: Id, decoration: NewDecoration) -> Self {
        Self(Draft::new(Self::SHAPE, &[target.0])).with_decoration(decoration)
    }

    /// Sets *Target*.
    #[inline]
    pub fn with_target(self, target: Id) -> Self {
        Self(self.0.with_word(0, target.0))
    }

    /// Sets *Decoration*.
    #[inline]
    pub fn with_decoration(self, decoration: NewDecoration) -> Self {
        Self(self.0.with(1, &decoration))
    }
}

impl From<op::DecorateId<'_>> for DecorateId {
    #[inline]
    fn from(view: op::DecorateId<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DecorateId {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpMemberDecorateIdEXT`. Capability: `DescriptorHeapEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MemberDecorateIdEXT(Draft);

impl MemberDecorateIdEXT {
    const SHAPE: &Shape =
        &Shape::core(Opcode::MemberDecorateIdEXT, 2).then(&[required("decoration", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(structure_type: Id, member: u32, decoration: NewDecoration) -> Self {
        Self(Draft::new(Self::SHAPE, &[structure_type.0, member])).with_decoration(decoration)
    }

    /// Sets *Structure Type*.
    #[inline]
    pub fn with_structure_type(self, structure_type: Id) -> Self {
        Self(self.0.with_word(0, structure_type.0))
    }

    /// Sets *Member*.
    #[inline]
    pub fn with_member(self, member: u32) -> Self {
        Self(self.0.with_word(1, member))
    }

    /// Sets *Decoration*.
    #[inline]
    pub fn with_decoration(self, decoration: NewDecoration) -> Self {
        Self(self.0.with(2, &decoration))
    }
}

impl From<op::MemberDecorateIdEXT<'_>> for MemberDecorateIdEXT {
    #[inline]
    fn from(view: op::MemberDecorateIdEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MemberDecorateIdEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpDecorateString`. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_decorate_string` or `SPV_GOOGLE_hlsl_functionality1`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DecorateString(Draft);

/// Another name for [`DecorateString`].
pub type DecorateStringGOOGLE = DecorateString;

impl DecorateString {
    const SHAPE: &Shape =
        &Shape::core(Opcode::DecorateString, 1).then(&[required("decoration", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(target: Id, decoration: NewDecoration) -> Self {
        Self(Draft::new(Self::SHAPE, &[target.0])).with_decoration(decoration)
    }

    /// Sets *Target*.
    #[inline]
    pub fn with_target(self, target: Id) -> Self {
        Self(self.0.with_word(0, target.0))
    }

    /// Sets *Decoration*.
    #[inline]
    pub fn with_decoration(self, decoration: NewDecoration) -> Self {
        Self(self.0.with(1, &decoration))
    }
}

impl From<op::DecorateString<'_>> for DecorateString {
    #[inline]
    fn from(view: op::DecorateString<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DecorateString {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpMemberDecorateString`. Since SPIR-V 1.4. Extension: `SPV_GOOGLE_decorate_string` or `SPV_GOOGLE_hlsl_functionality1`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MemberDecorateString(Draft);

/// Another name for [`MemberDecorateString`].
pub type MemberDecorateStringGOOGLE = MemberDecorateString;

impl MemberDecorateString {
    const SHAPE: &Shape =
        &Shape::core(Opcode::MemberDecorateString, 2).then(&[required("decoration", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(structure_type: Id, member: u32, decoration: NewDecoration) -> Self {
        Self(Draft::new(Self::SHAPE, &[structure_type.0, member])).with_decoration(decoration)
    }

    /// Sets *Struct Type*.
    #[inline]
    pub fn with_structure_type(self, structure_type: Id) -> Self {
        Self(self.0.with_word(0, structure_type.0))
    }

    /// Sets *Member*.
    #[inline]
    pub fn with_member(self, member: u32) -> Self {
        Self(self.0.with_word(1, member))
    }

    /// Sets *Decoration*.
    #[inline]
    pub fn with_decoration(self, decoration: NewDecoration) -> Self {
        Self(self.0.with(2, &decoration))
    }
}

impl From<op::MemberDecorateString<'_>> for MemberDecorateString {
    #[inline]
    fn from(view: op::MemberDecorateString<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MemberDecorateString {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
