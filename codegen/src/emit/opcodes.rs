//! The opcode constants, their shapes, and the `Op` enum.

use anyhow::{Result, ensure};

use super::rust;
use crate::model::{Item, Set};

/// A shape keeps the minimum length in six bits.
const MAX_REQUIRED_WORDS: usize = 63;

pub fn constants(core: &Set) -> String {
    let mut out = "impl Opcode {\n".to_owned();
    rust::constants(&mut out, &core.instructions, |number| number.to_string());
    out + "}\n\n"
}

pub fn shapes(core: &Set) -> Result<String> {
    let mut out = String::new();
    let mut shapes = Vec::new();
    for item in &core.instructions {
        let words = 1 + rust::required_words(item);
        ensure!(words <= MAX_REQUIRED_WORDS, "{} has too many operands", item.name());
        let result = item.operands.iter().position(|operand| operand.kinds == ["IdResult"]);
        shapes.push((item.number, words << 2 | result.map_or(0, |at| at + 1)));
    }
    put!(out, "/// By opcode: four times its fewest words, plus the word that has its result id.");
    rust::sparse_table(&mut out, "SHAPES", "u8", 0, &shapes);
    Ok(out)
}

pub fn op_enum(core: &Set) -> String {
    let mut out = "use super::views;\n
        /// An instruction as its typed view. [`Instruction::view`] makes one.
        ///
        /// A variant keeps its name when the specification renames the opcode.
        "
    .to_owned();
    variants(&mut out, &core.instructions, "views::");
    put!(out, "impl<'a> Op<'a> {{");
    put!(out, "/// Wraps an instruction that is long enough for its opcode.");
    put!(out, "// See `Instruction::view` for why it is inlined like this.");
    put!(out, "#[cfg_attr(not(debug_assertions), inline(always))]");
    put!(out, "pub(crate) fn wrap(raw: Instruction<'a>) -> Self {{ match raw.opcode().0 {{");
    for item in &core.instructions {
        put!(out, "{} => Self::{1}(views::{1}(raw)),", item.number, item.name());
    }
    out + "_ => Self::Unknown(raw), } } }\n"
}

/// Declares an enum `Op` with a variant for each view.
pub fn variants(out: &mut String, items: &[Item], path: &str) {
    put!(out, "#[derive(Clone, Copy)] #[non_exhaustive] pub enum Op<'a> {{");
    for item in items {
        let name = item.name();
        put!(out, "/// `{}`", item.spelling);
        put!(out, "{name}({path}{name}<'a>),");
    }
    put!(out, "/// An instruction that this grammar lacks. A later release may give it a variant.");
    put!(out, "Unknown(Instruction<'a>),");
    put!(out, "/// A known instruction with too few words for its required operands.");
    put!(out, "Malformed(Instruction<'a>), }}\n");

    put!(out, "impl<'a> Op<'a> {{\n/// The instruction behind this view.");
    put!(out, "#[inline] pub fn raw(self) -> Instruction<'a> {{ match self {{");
    for item in items {
        put!(out, "Self::{}(view) => view.0,", item.name());
    }
    put!(out, "Self::Unknown(raw) | Self::Malformed(raw) => raw, }} }} }}\n");
    put!(out, "impl fmt::Debug for Op<'_> {{");
    put!(out, "#[inline] fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {{");
    put!(out, "debug_view(self.raw(), f) }} }}\n");
}
