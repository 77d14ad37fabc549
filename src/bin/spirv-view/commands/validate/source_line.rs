//! The line of source that an instruction comes from, by `OpLine` or by `DebugLine`.

use std::fmt;

use serde::Serialize;
use spirv_view::ext::{ExtInstSet, ExtInstruction, shader_debug_info as debug};
use spirv_view::{Id, IdIndex, Instruction, Module, Op, Opcode, op};

#[derive(Serialize)]
pub struct SourceLine {
    file: String,
    line: u32,
    /// The line itself, if the module has the file's text.
    text: Option<String>,
}

impl SourceLine {
    pub fn of(module: Module<'_>, target: Instruction<'_>) -> Option<Self> {
        let index = IdIndex::new(module);
        // A position holds until the next one, or the end of its block (specification, `OpLine`).
        let mut position = None;
        for raw in module.instructions().take_while(|raw| raw.offset() < target.offset()) {
            let number = debug_instruction(&index, raw).map(|(number, _)| number);
            if raw.opcode() == Opcode::Line || number == Some(debug::DebugLine::NUMBER) {
                position = Some(raw);
            } else if raw.opcode() == Opcode::NoLine
                || raw.opcode().is_block_terminator()
                || number == Some(debug::DebugNoLine::NUMBER)
            {
                position = None;
            }
        }
        let (file, line, source) = match position?.cast::<op::Line>() {
            Some(line) => (line.file(), line.line(), core_source(module, line.file())),
            None => debug_position(&index, position?)?,
        };
        let text = numbered_line(&source, line).map(|text| super::shortened(text.trim()));
        Some(Self { file: super::shortened(&string(&index, file)?), line, text })
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at {}:{}", self.file, self.line)?;
        self.text.iter().try_for_each(|text| write!(f, ": {text}"))
    }
}

fn string(index: &IdIndex<'_>, id: Id) -> Option<String> {
    Some(index.get(id)?.cast::<op::String>()?.string().ok()?.to_string_lossy().into_owned())
}

/// The text that `OpSource` has for a file.
fn core_source(module: Module<'_>, file: Id) -> String {
    let is_of_file = |raw: &Instruction<'_>| {
        raw.cast::<op::Source>().is_some_and(|source| source.file() == Some(file))
    };
    let parts = module.instructions().skip_while(|raw| !is_of_file(raw)).enumerate();
    let texts = parts.map_while(|(place, raw)| match raw.view() {
        Op::Source(source) if place == 0 => source.source().ok()?,
        Op::SourceContinued(more) => more.continued_source().ok(),
        _ => None,
    });
    String::from_utf8_lossy(&Vec::from_iter(texts.flat_map(|text| text.bytes()))).into_owned()
}

/// The number and the operands of an instruction of NonSemantic.Shader.DebugInfo.
fn debug_instruction<'a>(index: &IdIndex<'a>, raw: Instruction<'a>) -> Option<(u32, &'a [u32])> {
    let instruction = ExtInstruction::new(raw)?;
    let set = index.get(instruction.import())?.cast::<op::ExtInstImport>()?.set()?;
    (set == ExtInstSet::ShaderDebugInfo)
        .then(|| (instruction.number(), instruction.operand_words()))
}

/// The file, the line and the file's text that a `DebugLine` names.
fn debug_position<'a>(index: &IdIndex<'a>, position: Instruction<'a>) -> Option<(Id, u32, String)> {
    let (_, &[source, line, ..]) = debug_instruction(index, position)? else { return None };
    let line =
        *index.get(Id(line)).filter(|raw| raw.opcode() == Opcode::Constant)?.words().get(3)?;
    let source = index.get(Id(source))?;
    let (_, &[file, ref text @ ..]) = debug_instruction(index, source)? else { return None };
    let later = index.module().instructions().skip_while(|raw| raw.offset() <= source.offset());
    let continued = later
        .filter_map(|raw| debug_instruction(index, raw))
        .take_while(|(number, _)| *number == debug::DebugSourceContinued::NUMBER)
        .flat_map(|(_, operands)| operands.first());
    // Many parts may name one long string, so their length has a limit.
    let (mut whole, most) = (String::new(), size_of_val(index.module().words()));
    for part in text.first().into_iter().chain(continued).map_while(|id| string(index, Id(*id))) {
        whole.push_str(&part);
        if whole.len() > most {
            break;
        }
    }
    Some((Id(file), line, whole))
}

/// Compilers put lines of their own before the source, and then `#line 1`. So the last match counts.
fn numbered_line(source: &str, wanted: u32) -> Option<&str> {
    let (mut next, mut found) = (1u32, None);
    for line in source.lines() {
        let directive = line.trim_start().strip_prefix("#line ");
        if let Some(number) =
            directive.and_then(|rest| rest.split_whitespace().next()?.parse().ok())
        {
            next = number;
            continue;
        }
        found = if next == wanted { Some(line) } else { found };
        next = next.saturating_add(1);
    }
    found
}
