//! The logical layout of a module (specification, section 2.4).

use core::iter::FusedIterator;

use super::reader::{Instructions, Span};
use crate::Opcode;

/// A logical section. Kinds compare in the order that a module must have them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum SectionKind {
    /// `OpCapability`.
    Capabilities,
    /// `OpExtension`.
    Extensions,
    /// `OpExtInstImport`.
    Imports,
    /// `OpMemoryModel`.
    MemoryModel,
    /// `OpEntryPoint`.
    EntryPoints,
    /// `OpExecutionMode` and `OpExecutionModeId`.
    ExecutionModes,
    /// Strings, source text, names and `OpModuleProcessed`.
    Debug,
    /// Decorations.
    Annotations,
    /// Types, constants and global variables.
    Declarations,
    /// Functions without a body.
    FunctionDeclarations,
    /// Functions with a body.
    FunctionDefinitions,
    /// The graphs of `SPV_ARM_graph`.
    Graphs,
}

impl SectionKind {
    /// The earliest section that can hold the next instruction.
    fn earliest(instructions: &Instructions<'_>) -> Option<Self> {
        let mut opcodes = instructions.clone().map(|instruction| instruction.opcode());
        let first = opcodes.next()?;
        let ends_heading = [Opcode::Label, Opcode::FunctionEnd, Opcode::Function];
        let is_declaration = first == Opcode::Function
            && opcodes.find(|opcode| ends_heading.contains(opcode)) == Some(Opcode::FunctionEnd);
        Some(if is_declaration { Self::FunctionDeclarations } else { Self::of(first) })
    }

    /// The earliest section that can hold this opcode. A function is taken to have a body.
    pub(crate) fn of(opcode: Opcode) -> Self {
        match opcode {
            Opcode::Capability | Opcode::ConditionalCapabilityINTEL => Self::Capabilities,
            Opcode::Extension | Opcode::ConditionalExtensionINTEL => Self::Extensions,
            Opcode::ExtInstImport => Self::Imports,
            Opcode::MemoryModel | Opcode::SamplerImageAddressingModeNV => Self::MemoryModel,
            Opcode::EntryPoint | Opcode::ConditionalEntryPointINTEL => Self::EntryPoints,
            Opcode::ExecutionMode | Opcode::ExecutionModeId => Self::ExecutionModes,
            Opcode::Line | Opcode::NoLine => Self::Declarations,
            opcode if opcode.is_debug() => Self::Debug,
            opcode if opcode.is_decoration() => Self::Annotations,
            // SPV_INTEL_memory_access_aliasing declares its scopes ahead of the decorations.
            Opcode::DecorationGroup
            | Opcode::AliasDomainDeclINTEL
            | Opcode::AliasScopeDeclINTEL
            | Opcode::AliasScopeListDeclINTEL => Self::Annotations,
            Opcode::Function => Self::FunctionDefinitions,
            Opcode::GraphARM | Opcode::GraphEntryPointARM => Self::Graphs,
            opcode if opcode.min_words() == 0 || opcode == Opcode::Nop => Self::Capabilities,
            _ => Self::Declarations,
        }
    }
}

/// One logical section of a module.
#[derive(Clone, Copy, Debug)]
pub struct Section<'a> {
    kind: SectionKind,
    span: Span<'a>,
}

impl<'a> Section<'a> {
    /// Which section this is.
    pub fn kind(self) -> SectionKind {
        self.kind
    }

    /// Its instructions.
    pub fn instructions(self) -> Instructions<'a> {
        self.span.instructions()
    }
}

/// The sections of a module, each once and in order. Together they hold every instruction.
///
/// An instruction that is unknown, or that belongs in an earlier section, stays in the section
/// around it.
#[derive(Clone, Debug)]
pub struct Sections<'a>(Instructions<'a>);

impl<'a> Sections<'a> {
    pub(super) fn new(instructions: Instructions<'a>) -> Self {
        Self(instructions)
    }
}

impl<'a> Iterator for Sections<'a> {
    type Item = Section<'a>;

    fn next(&mut self) -> Option<Section<'a>> {
        let start = self.0.clone();
        let kind = SectionKind::earliest(&start)?;
        while SectionKind::earliest(&self.0).is_some_and(|earliest| earliest <= kind) {
            self.0.next();
        }
        Some(Section { kind, span: start.until(&self.0) })
    }
}

impl FusedIterator for Sections<'_> {}
