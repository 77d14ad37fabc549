// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpSourceContinued`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SourceContinued(Draft);

impl SourceContinued {
    const SHAPE: &Shape = &Shape::core(Opcode::SourceContinued, 0)
        .then(&[required("continued_source", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(continued_source: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[])).with_continued_source(continued_source)
    }

    /// Sets *Continued Source*.
    #[inline]
    pub fn with_continued_source(self, continued_source: impl Text) -> Self {
        Self(self.0.with(0, &continued_source))
    }
}

impl From<op::SourceContinued<'_>> for SourceContinued {
    #[inline]
    fn from(view: op::SourceContinued<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SourceContinued {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSource`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Source(Draft);

impl Source {
    const SHAPE: &Shape = &Shape::core(Opcode::Source, 2)
        .then(&[optional("file", Extent::Word), optional("source", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(source_language: crate::enums::SourceLanguage, version: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[source_language.0, version]))
    }

    /// Sets *SourceLanguage*.
    #[inline]
    pub fn with_source_language(self, source_language: crate::enums::SourceLanguage) -> Self {
        Self(self.0.with_word(0, source_language.0))
    }

    /// Sets *Version*.
    #[inline]
    pub fn with_version(self, version: u32) -> Self {
        Self(self.0.with_word(1, version))
    }

    /// Sets *File*.
    #[inline]
    pub fn with_file(self, file: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(2, &file.into()))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: impl Text) -> Self {
        Self(self.0.with(3, &source))
    }
}

impl From<op::Source<'_>> for Source {
    #[inline]
    fn from(view: op::Source<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Source {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpSourceExtension`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SourceExtension(Draft);

impl SourceExtension {
    const SHAPE: &Shape =
        &Shape::core(Opcode::SourceExtension, 0).then(&[required("extension", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(extension: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[])).with_extension(extension)
    }

    /// Sets *Extension*.
    #[inline]
    pub fn with_extension(self, extension: impl Text) -> Self {
        Self(self.0.with(0, &extension))
    }
}

impl From<op::SourceExtension<'_>> for SourceExtension {
    #[inline]
    fn from(view: op::SourceExtension<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SourceExtension {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpName`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Name(Draft);

impl Name {
    const SHAPE: &Shape = &Shape::core(Opcode::Name, 1).then(&[required("name", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(target: Id, name: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[target.0])).with_name(name)
    }

    /// Sets *Target*.
    #[inline]
    pub fn with_target(self, target: Id) -> Self {
        Self(self.0.with_word(0, target.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: impl Text) -> Self {
        Self(self.0.with(1, &name))
    }
}

impl From<op::Name<'_>> for Name {
    #[inline]
    fn from(view: op::Name<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Name {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpMemberName`.
#[derive(Clone, Debug)]
#[must_use]
pub struct MemberName(Draft);

impl MemberName {
    const SHAPE: &Shape =
        &Shape::core(Opcode::MemberName, 2).then(&[required("name", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(structure_type: Id, member: u32, name: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[structure_type.0, member])).with_name(name)
    }

    /// Sets *Type*.
    #[inline]
    pub fn with_structure_type(self, structure_type: Id) -> Self {
        Self(self.0.with_word(0, structure_type.0))
    }

    /// Sets *Member*.
    #[inline]
    pub fn with_member(self, member: u32) -> Self {
        Self(self.0.with_word(1, member))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: impl Text) -> Self {
        Self(self.0.with(2, &name))
    }
}

impl From<op::MemberName<'_>> for MemberName {
    #[inline]
    fn from(view: op::MemberName<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for MemberName {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpString`.
#[derive(Clone, Debug)]
#[must_use]
pub struct String(Draft);

impl String {
    const SHAPE: &Shape = &Shape::core(Opcode::String, 1).then(&[required("string", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_id: Id, string: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_id.0])).with_string(string)
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(0, result_id.0))
    }

    /// Sets *String*.
    #[inline]
    pub fn with_string(self, string: impl Text) -> Self {
        Self(self.0.with(1, &string))
    }
}

impl From<op::String<'_>> for String {
    #[inline]
    fn from(view: op::String<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for String {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpLine`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Line(Draft);

impl Line {
    const SHAPE: &Shape = &Shape::core(Opcode::Line, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(file: Id, line: u32, column: u32) -> Self {
        Self(Draft::new(Self::SHAPE, &[file.0, line, column]))
    }

    /// Sets *File*.
    #[inline]
    pub fn with_file(self, file: Id) -> Self {
        Self(self.0.with_word(0, file.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(1, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(2, column))
    }
}

impl From<op::Line<'_>> for Line {
    #[inline]
    fn from(view: op::Line<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Line {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpNoLine`.
#[derive(Clone, Debug)]
#[must_use]
pub struct NoLine(Draft);

impl NoLine {
    const SHAPE: &Shape = &Shape::core(Opcode::NoLine, 0);

    /// The instruction with these operands.
    #[inline]
    pub fn new() -> Self {
        Self(Draft::new(Self::SHAPE, &[]))
    }
}

impl From<op::NoLine<'_>> for NoLine {
    #[inline]
    fn from(view: op::NoLine<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for NoLine {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpModuleProcessed`. Since SPIR-V 1.1.
#[derive(Clone, Debug)]
#[must_use]
pub struct ModuleProcessed(Draft);

impl ModuleProcessed {
    const SHAPE: &Shape =
        &Shape::core(Opcode::ModuleProcessed, 0).then(&[required("process", Extent::Text)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(process: impl Text) -> Self {
        Self(Draft::new(Self::SHAPE, &[])).with_process(process)
    }

    /// Sets *Process*.
    #[inline]
    pub fn with_process(self, process: impl Text) -> Self {
        Self(self.0.with(0, &process))
    }
}

impl From<op::ModuleProcessed<'_>> for ModuleProcessed {
    #[inline]
    fn from(view: op::ModuleProcessed<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ModuleProcessed {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
