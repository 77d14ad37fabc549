//! The opcode constants, their shapes, and the `Op` enum.

use anyhow::{Result, ensure};

use super::rust::{self, deprecation, live};
use crate::model::{Item, Set};

/// A shape keeps the minimum length in six bits.
const MAX_REQUIRED_WORDS: usize = 63;
/// Khronos hands out the opcodes from here on to vendors, in blocks (`spir-v.xml`).
const FIRST_VENDOR_OPCODE: u32 = 4096;

pub fn constants(core: &Set) -> String {
    let mut out = "impl Opcode {\n".to_owned();
    rust::constants(&mut out, &core.instructions, |number| number.to_string());
    out + "}\n\n"
}

pub fn shapes(core: &Set) -> Result<String> {
    let mut out = String::new();
    let limit = |end: u32| {
        let opcodes = live(&core.instructions).map(|item| item.number);
        opcodes.filter(|opcode| *opcode < end).max().map_or(0, |greatest| greatest + 1)
    };
    put!(out, "/// One more than the greatest opcode.");
    put!(out, "pub(crate) const OPCODE_LIMIT: usize = {};\n", limit(u32::MAX));
    put!(out, "/// The same for the opcodes that are not a vendor's, which lie close together.");
    put!(out, "pub(crate) const CORE_OPCODE_LIMIT: usize = {};\n", limit(FIRST_VENDOR_OPCODE));
    put!(out, "/// Each opcode with its minimum word count and the word of its result id, or 0.");
    put!(out, "#[rustfmt::skip]\npub(crate) const SHAPES: &[(u16, u8, u8)] = &[");
    let mut rows = Vec::new();
    for item in live(&core.instructions) {
        let words = 1 + rust::required_words(item);
        ensure!(words <= MAX_REQUIRED_WORDS, "{} has too many operands", item.name());
        let result = item.operands().iter().position(|operand| operand.kinds == ["IdResult"]);
        rows.push(format!("({}, {words}, {}),", item.number, result.map_or(0, |at| at + 1)));
    }
    for row in rows.chunks(6) {
        put!(out, "    {}", row.join(" "));
    }
    Ok(out + "];\n")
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
    put!(out, "#[cfg_attr(not(debug_assertions), inline(always))]");
    put!(out, "pub(crate) fn wrap(raw: Instruction<'a>) -> Self {{ match raw.opcode().0 {{");
    for item in live(&core.instructions) {
        put!(out, "{} => Self::{1}(views::{1}(raw)),", item.number, item.name());
    }
    out + "_ => Self::Unknown(raw), } } }\n"
}

/// Declares an enum `Op` with a variant for each view.
pub fn variants(out: &mut String, items: &[Item], path: &str) {
    put!(out, "#[derive(Clone, Copy)] #[non_exhaustive] pub enum Op<'a> {{");
    for item in items {
        let name = item.name();
        put!(out, "/// `{}`", rust::spelling(item));
        put!(out, "{} {name}({path}{name}<'a>),", deprecation(item.is_retired()));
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
