//! The source language, file names and embedded text.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::expansion::printed_length;
use crate::base::budget::Budget;
use crate::enums::SourceLanguage;
use crate::ext::{ExtInstSet, ExtInstruction, ExtOp, opencl_debug_info, shader_debug_info};
use crate::reflect::tables::Context;
use crate::types::Types;
use crate::{Id, Instruction, Limit, Opcode, Result, Str, op};

/// A source file, from `OpSource` or from the debug information.
#[derive(Clone, Debug)]
pub struct Source<'r> {
    language: Option<SourceLanguage>,
    version: Option<u32>,
    file: Option<Str<'r>>,
    pieces: Vec<Str<'r>>,
}

impl<'r> Source<'r> {
    /// The language.
    pub fn language(&self) -> Option<SourceLanguage> {
        self.language
    }

    /// The language's version, such as 450.
    pub fn version(&self) -> Option<u32> {
        self.version
    }

    /// The file's name.
    pub fn file(&self) -> Option<Str<'r>> {
        self.file
    }

    /// The embedded text, joined from its pieces, with invalid UTF-8 replaced.
    pub fn text(&self) -> Option<String> {
        // A piece may end in the middle of a character.
        let bytes: Vec<u8> = self.pieces.iter().flat_map(|piece| piece.bytes()).collect();
        (!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned())
    }
}

struct Collector<'r> {
    context: Context<'r>,
    budget: Budget,
    sources: Vec<Source<'r>>,
    /// The sources by the id of their file's name.
    by_file: BTreeMap<Id, usize>,
    /// The source that a continuation adds to.
    open: Option<usize>,
    /// The language of the debug information's compilation unit.
    language: Option<SourceLanguage>,
}

pub(crate) fn sources(context: Context<'_>) -> Result<Vec<Source<'_>>> {
    let budget = Budget::new(Limit::ExpandedBytes, context.module.words().len());
    let mut collector = Collector {
        context,
        budget,
        sources: Vec::new(),
        by_file: BTreeMap::new(),
        open: None,
        language: None,
    };
    for raw in context.module.instructions().take_while(|raw| raw.opcode() != Opcode::Function) {
        collector.read(raw)?;
    }
    let declared = collector.sources.iter().find_map(|source| source.language);
    for source in &mut collector.sources {
        source.language = source.language.or(collector.language).or(declared);
    }
    Ok(collector.sources)
}

impl<'r> Collector<'r> {
    fn read(&mut self, raw: Instruction<'r>) -> Result<()> {
        use {opencl_debug_info::Op as Kernel, shader_debug_info::Op as Shader};
        if let Some(source) = raw.cast::<op::Source>() {
            if let Some(opened) = self.open(source.file(), source.source()?, raw)? {
                (opened.language, opened.version) =
                    (Some(source.source_language()), Some(source.version()));
            }
        } else if let Some(continued) = raw.cast::<op::SourceContinued>() {
            self.append(continued.continued_source()?, raw)?;
        }
        let set = self.context.import(raw).and_then(op::ExtInstImport::set);
        // `ExtInstruction::view` would link the views of every set.
        let view = |(call, set)| match set {
            ExtInstSet::ShaderDebugInfo => ExtOp::ShaderDebugInfo(Shader::wrap(call)),
            ExtInstSet::OpenclDebugInfo => ExtOp::OpenclDebugInfo(Kernel::wrap(call)),
            _ => ExtOp::Unknown(call),
        };
        match ExtInstruction::new(raw).zip(set).map(view) {
            Some(ExtOp::ShaderDebugInfo(Shader::DebugSource(op))) => {
                self.debug_source(op.file(), op.text(), raw)?
            }
            Some(ExtOp::OpenclDebugInfo(Kernel::DebugSource(op))) => {
                self.debug_source(op.file(), op.text(), raw)?
            }
            Some(ExtOp::ShaderDebugInfo(Shader::DebugSourceContinued(op))) => {
                self.append(self.string(op.text(), raw)?, raw)?
            }
            Some(ExtOp::ShaderDebugInfo(Shader::DebugCompilationUnit(op))) => {
                self.language =
                    Some(SourceLanguage(self.context.constant_u32(op.language(), raw)?));
            }
            Some(ExtOp::OpenclDebugInfo(Kernel::DebugCompilationUnit(op))) => {
                self.language = Some(op.language())
            }
            _ => {}
        }
        Ok(())
    }

    fn string(&self, id: Id, user: Instruction<'_>) -> Result<Str<'r>> {
        let string = self.context.definition_as::<op::String>(id);
        string.ok_or_else(|| self.context.wrong_id(id, "a string", user))?.string()
    }

    fn pay(&mut self, text: Str<'_>, user: Instruction<'_>) -> Result<()> {
        self.budget.spend(printed_length(text), user.offset())
    }

    fn debug_source(&mut self, file: Id, text: Option<Id>, raw: Instruction<'_>) -> Result<()> {
        // llvm-spirv writes `DebugInfoNone` where it has no text.
        let text = text.filter(|id| {
            self.context.definition(*id).is_none_or(|raw| ExtInstruction::new(raw).is_none())
        });
        let text = text.map(|id| self.string(id, raw)).transpose()?;
        self.open(Some(file), text, raw).map(drop)
    }

    /// Starts a source, or returns to the one with this file. The first text of a file stays.
    fn open(
        &mut self,
        file: Option<Id>,
        text: Option<Str<'r>>,
        raw: Instruction<'_>,
    ) -> Result<Option<&mut Source<'r>>> {
        let fresh = self.sources.len();
        let index = file.map_or(fresh, |file| *self.by_file.entry(file).or_insert_with(|| fresh));
        if index == fresh {
            let file = file.map(|id| self.string(id, raw)).transpose()?;
            self.pay(file.unwrap_or_default(), raw)?;
            self.sources.push(Source { language: None, version: None, file, pieces: Vec::new() });
        }
        self.open = Some(index).filter(|index| {
            self.sources.get(*index).is_some_and(|source| source.pieces.is_empty())
        });
        self.append(text.unwrap_or_default(), raw)?;
        Ok(self.sources.get_mut(index))
    }

    fn append(&mut self, piece: Str<'r>, raw: Instruction<'_>) -> Result<()> {
        self.pay(piece, raw)?;
        if let Some(source) =
            self.open.and_then(|index| self.sources.get_mut(index)).filter(|_| !piece.is_empty())
        {
            source.pieces.push(piece);
        }
        Ok(())
    }
}
