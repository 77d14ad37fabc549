// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpSourceContinued`, opcode 2.
#[derive(Clone, Copy)]
pub struct SourceContinued<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SourceContinued<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SourceContinued<'a> {
    /// The *Continued Source* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn continued_source(self) -> Result<Str<'a>> {
        self.0.cursor(1).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SourceContinued<'a> {
    const OPCODE: Opcode = Opcode::SourceContinued;
}

impl<'a> sealed::Wrap<'a> for SourceContinued<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSource`, opcode 3.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Source<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Source<'a> {
    /// The *SourceLanguage* operand.
    #[inline]
    pub fn source_language(self) -> crate::enums::SourceLanguage {
        self.0.one(1)
    }

    /// The *Version* operand.
    #[inline]
    pub fn version(self) -> u32 {
        self.0.one(2)
    }

    /// The *File* operand.
    #[inline]
    pub fn file(self) -> Option<Id> {
        self.0.optional(3)
    }

    /// The *Source* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn source(self) -> Result<Option<Str<'a>>> {
        self.0.cursor(4).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Source<'a> {
    const OPCODE: Opcode = Opcode::Source;
}

impl<'a> sealed::Wrap<'a> for Source<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpSourceExtension`, opcode 4.
#[derive(Clone, Copy)]
pub struct SourceExtension<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SourceExtension<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SourceExtension<'a> {
    /// The *Extension* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn extension(self) -> Result<Str<'a>> {
        self.0.cursor(1).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SourceExtension<'a> {
    const OPCODE: Opcode = Opcode::SourceExtension;
}

impl<'a> sealed::Wrap<'a> for SourceExtension<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpName`, opcode 5.
#[derive(Clone, Copy)]
pub struct Name<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Name<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Name<'a> {
    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> Id {
        self.0.id(1)
    }

    /// The *Name* operand.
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

impl<'a> View<'a> for Name<'a> {
    const OPCODE: Opcode = Opcode::Name;
}

impl<'a> sealed::Wrap<'a> for Name<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpMemberName`, opcode 6.
#[derive(Clone, Copy)]
pub struct MemberName<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MemberName<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MemberName<'a> {
    /// The *Type* operand.
    #[inline]
    pub fn structure_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Member* operand.
    #[inline]
    pub fn member(self) -> u32 {
        self.0.one(2)
    }

    /// The *Name* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn name(self) -> Result<Str<'a>> {
        self.0.cursor(3).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for MemberName<'a> {
    const OPCODE: Opcode = Opcode::MemberName;
}

impl<'a> sealed::Wrap<'a> for MemberName<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpString`, opcode 7.
#[derive(Clone, Copy)]
pub struct String<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for String<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> String<'a> {
    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(1)
    }

    /// The *String* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn string(self) -> Result<Str<'a>> {
        self.0.cursor(2).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for String<'a> {
    const OPCODE: Opcode = Opcode::String;
}

impl<'a> sealed::Wrap<'a> for String<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpLine`, opcode 8.
#[derive(Clone, Copy)]
pub struct Line<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Line<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Line<'a> {
    /// The *File* operand.
    #[inline]
    pub fn file(self) -> Id {
        self.0.id(1)
    }

    /// The *Line* operand.
    #[inline]
    pub fn line(self) -> u32 {
        self.0.one(2)
    }

    /// The *Column* operand.
    #[inline]
    pub fn column(self) -> u32 {
        self.0.one(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Line<'a> {
    const OPCODE: Opcode = Opcode::Line;
}

impl<'a> sealed::Wrap<'a> for Line<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpNoLine`, opcode 317.
#[derive(Clone, Copy)]
pub struct NoLine<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NoLine<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NoLine<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for NoLine<'a> {
    const OPCODE: Opcode = Opcode::NoLine;
}

impl<'a> sealed::Wrap<'a> for NoLine<'a> {
    const MIN_WORDS: usize = 1;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpModuleProcessed`, opcode 330. Since SPIR-V 1.1.
#[derive(Clone, Copy)]
pub struct ModuleProcessed<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ModuleProcessed<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ModuleProcessed<'a> {
    /// The *Process* operand.
    ///
    /// # Errors
    ///
    /// If it is missing or cut short, or an earlier operand's length is unknown.
    #[inline]
    pub fn process(self) -> Result<Str<'a>> {
        self.0.cursor(1).read()
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ModuleProcessed<'a> {
    const OPCODE: Opcode = Opcode::ModuleProcessed;
}

impl<'a> sealed::Wrap<'a> for ModuleProcessed<'a> {
    const MIN_WORDS: usize = 2;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
