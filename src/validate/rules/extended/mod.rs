//! Extended instruction sets: their imports, and which table has each set's rules.

mod clspv;
mod debug_info;
mod glsl;
mod graph_debug_info;
mod opencl;
mod source_text;

use super::prelude::*;
use crate::ErrorKind;
use crate::ext::ExtInstSet;
use crate::ext::debug_printf::DebugPrintf;
use crate::grammar::form::OperandForm;
use crate::op::ExtInstImport;

pub const RULES: &[Row] = rules! {
    ExtInstImport => record(import).placed(Places::IMPORTS),
    // `resolve` gives the rule of each extended instruction.
    ExtInst ExtInstWithForwardRefsKHR => PLAIN,
};

#[derive(Clone, Copy, Default)]
pub struct Import {
    set: Option<ExtInstSet>,
    /// The number at the end of its name.
    version: u32,
}

#[derive(Default)]
pub struct Workspace {
    imports: Rows<Import>,
    sources: source_text::Sources,
}

impl Workspace {
    pub fn clear(&mut self) {
        self.imports.clear();
        self.sources.clear();
    }
}

/// An instruction whose operands may be any ids but the result of `OpSampledImage`. A use of a
/// variable still counts as one.
const INFORMATION: Rule = Rule {
    family: Kind::DebugInformation,
    ..PLAIN.taking(Marks(!(Marks::GLOBAL.0 | Marks::SAMPLED_IMAGE.0)))
};
/// It may stand wherever a type is known, except at the start of a block.
const NON_SEMANTIC: Rule = INFORMATION
    .marked(Marks::NON_SEMANTIC)
    .placed(union!(Places: DECLARATIONS BETWEEN_FUNCTIONS BODY));

impl Checker<'_> {
    #[inline]
    fn import_of(&self, raw: &Instruction<'_>) -> Import {
        let definition = self.definition_of(raw.id(3));
        let is_import =
            raw.opcode().is_extended_instruction() && definition.opcode == Opcode::ExtInstImport;
        self.own.extended.imports[if is_import { definition.link } else { 0 }]
    }

    /// The set of an extended instruction, if the grammar knows it.
    #[inline]
    pub fn extended_set(&self, raw: &Instruction<'_>) -> Option<ExtInstSet> {
        self.import_of(raw).set
    }
}

fn import(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let (at, view) = (&checker.site(raw), raw.like::<ExtInstImport>());
    let set = view.set();
    if view.is_non_semantic() {
        let (names, version) = (&["SPV_KHR_non_semantic_info"], crate::Version::new(1, 6));
        if at.version < version && !names.iter().any(|name| at.has_extension(name)) {
            return Err(at.fail(Cited::Own, 2, Expected::Availability(names, Some(version))))
                .of(checker, Kind::Capability);
        }
    } else if set.is_none() {
        return Err(at.unreadable(ErrorKind::UnknownSet { id: at.id(1) }, Kind::Unknown));
    }
    let suffix = at.text(2).bytes().skip(set.map_or(0, |set| set.import_name().len()));
    let version = version_in(suffix).unwrap_or(0);
    let is_known = match set {
        Some(ExtInstSet::ArmExperimentalMlOperations | ExtInstSet::GraphDebugInfo) => version == 1,
        Some(ExtInstSet::ShaderDebugInfo) => version >= 100,
        _ => true,
    };
    at.expect(is_known, 2, "a name that ends in a known version")?;
    if set == Some(ExtInstSet::GraphDebugInfo) && !at.has_extension("SPV_ARM_graph") {
        return Err(at.fail(Cited::Own, 2, Expected::Availability(&["SPV_ARM_graph"], None)))
            .of(checker, Kind::Capability);
    }
    let row = checker.own.extended.imports.add(Import { set, version });
    checker.definition_mut(raw.id(1)).link = row;
    Ok(())
}

/// Reads a number as loosely as `spirv-val` does: spaces and a sign may come first, and 32 bits are kept.
fn version_in(text: impl Iterator<Item = u8>) -> Option<u32> {
    let mut text = text.skip_while(u8::is_ascii_whitespace).peekable();
    let is_negative = text.next_if(|sign| matches!(sign, b'+' | b'-')) == Some(b'-');
    let number = text.try_fold(0u64, |number, byte| {
        Some(number.saturating_mul(10).saturating_add(char::from(byte).to_digit(10)?.into()))
    })? as u32;
    Some(if is_negative { number.wrapping_neg() } else { number })
}

/// The rule of an extended instruction, and the form of its operands.
#[inline]
pub fn resolve(
    checker: &mut Checker<'_>,
    raw: &Instruction<'_>,
) -> Check<(&'static Rule, &'static OperandForm)> {
    let (at, number) = (&checker.site(raw), raw.one::<u32>(4));
    let is_imported =
        at.definition(3).opcode == Opcode::ExtInstImport && at.definition(3).link != 0;
    at.expect(is_imported, 3, "an earlier OpExtInstImport").of(checker, Kind::Id)?;
    let set = at.extended_set(raw);
    let entry = set.and_then(|set| set.instruction(number));
    let is_known = entry.is_some();
    let rule = match set {
        Some(ExtInstSet::GlslStd450) if is_known => glsl::TABLE.get(number),
        Some(ExtInstSet::OpenclStd) if is_known => opencl::TABLE.get(number),
        Some(ExtInstSet::ShaderDebugInfo) if is_known => debug_info::for_shaders(number),
        Some(ExtInstSet::ShaderDebugInfo) => const { &NON_SEMANTIC.global() },
        Some(ExtInstSet::OpenclDebugInfo | ExtInstSet::DebugInfo) if is_known => {
            debug_info::for_kernels(number)
        }
        Some(ExtInstSet::DebugPrintf) => const { &NON_SEMANTIC.then(printf) },
        Some(ExtInstSet::ClspvReflection) => const { &NON_SEMANTIC.then(clspv::check) },
        Some(ExtInstSet::GraphDebugInfo) => {
            const { &NON_SEMANTIC.recording(graph_debug_info::record) }
        }
        _ if at.origin(3).raw.like::<ExtInstImport>().is_non_semantic() => &NON_SEMANTIC,
        _ if is_known => const { &PLAIN.taking(Marks::UNTYPED).taking_pointers() },
        _ => return Err(at.unknown("extended instruction", number)),
    };
    let is_non_semantic = rule.marks.contains(Marks::NON_SEMANTIC);
    at.expect(is_non_semantic || raw.opcode() == Opcode::ExtInst, 3, "a non-semantic set")
        .of(checker, Kind::ExtendedInstruction)?;
    if raw.opcode() != Opcode::ExtInst {
        let has_later =
            (5..at.end()).any(|position| at.definition(position).offset as usize >= raw.offset());
        at.expect(has_later, 0, "OpExtInst, since no operand is defined later")
            .of(checker, Kind::ExtendedInstruction)?;
    }
    if is_non_semantic {
        checker.definition_mut(raw.id(2)).marks |= Marks::NON_SEMANTIC;
    }
    // The operands of any other instruction are decoded one by one.
    Ok((rule, entry.map_or(Opcode(u16::MAX).form(), |entry| entry.form())))
}

fn printf(at: &Site<'_>) -> Check {
    at.result_is(VOID)?;
    let is_known = at.word(4) == DebugPrintf::NUMBER;
    at.expect(!is_known || at.definition(5).opcode == Opcode::String, 5, "an OpString")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_instruction_of_the_two_standard_sets_has_a_rule() {
        let lacking = |set: ExtInstSet, has: &dyn Fn(u32) -> bool| {
            set.instructions()
                .iter()
                .filter(|entry| !has(entry.number()))
                .map(|entry| entry.name())
                .collect::<Vec<_>>()
        };
        assert_eq!(lacking(ExtInstSet::GlslStd450, &|number| glsl::TABLE.has(number)), [""; 0]);
        assert_eq!(lacking(ExtInstSet::OpenclStd, &|number| opencl::TABLE.has(number)), [""; 0]);
    }
}
