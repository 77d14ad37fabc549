//! The header, and the order of a module's parts (specification, sections 2.3 and 2.4).

use super::prelude::*;
use crate::ErrorKind;
use crate::enums::{AddressingModel, MemoryModel};
use crate::grammar::SPIRV_VERSION;
use crate::words::header::{BOUND_WORD, SCHEMA_WORD, VERSION_WORD};

const SECTION: Cited = Cited::Section("2.4");

/// Where `OpLine` may stand.
const AFTER_ANNOTATIONS: Places = union!(Places: DECLARATIONS BETWEEN_FUNCTIONS FUNCTION);

const TEXT: Rule = PLAIN.placed(Places::SOURCES).taking(Marks(u16::MAX));

pub const RULES: &[Row] = rules! {
    Nop => PLAIN,
    MemoryModel => record(memory_model).placed(Places::MEMORY_MODEL),
    SamplerImageAddressingModeNV => record(sampler_addressing).placed(Places::SAMPLER_ADDRESSING),
    String Source SourceExtension => TEXT,
    SourceContinued => TEXT.then(source_continued),
    Name => PLAIN.placed(Places::NAMES).mentioning(),
    MemberName => code(super::annotations::member_exists).placed(Places::NAMES).mentioning(),
    ModuleProcessed => PLAIN.placed(Places::PROCESSES),
    Line => code(line).placed(AFTER_ANNOTATIONS).taking(Marks(u16::MAX)),
    NoLine => PLAIN.placed(AFTER_ANNOTATIONS),
};

pub fn header(checker: &Checker<'_>) -> Check {
    let (header, at) = (checker.module.header(), checker.site_outside(VERSION_WORD));
    let found = checker.module.words().get(VERSION_WORD).copied().unwrap_or(0);
    if found & 0xFF != 0 {
        return Err(at.unreadable(ErrorKind::BadVersion { found }, Kind::Grammar));
    }
    if checker.version > SPIRV_VERSION {
        return Err(at.unknown("minor version", checker.version.minor().into()));
    }
    let environment = checker.options.environment();
    if checker.version > environment.spirv_version() {
        let expected = Expected::VersionUpTo(environment.spirv_version());
        let source = Cited::Other(environment.name());
        return Err(at.fail_with(source, 0, expected, Found::Version(checker.version)))
            .of(checker, Kind::Capability);
    }
    let (at, schema) = (&checker.site_outside(SCHEMA_WORD), header.schema() == 0);
    let verdict = at.require(schema, Cited::Section("2.3"), "a schema of 0", "another");
    checker.advise(Kind::Layout, verdict)?;
    let at = &checker.site_outside(BOUND_WORD);
    at.require(header.bound() != 0, Cited::Section("2.3"), "an id bound of at least 1", "0")
        .of(checker, Kind::Id)?;
    at.within(UniversalLimit::IdBound, header.bound() as usize, "an id bound of at most")
}

/// Moves on to the first of the `allowed` places that the module has not passed.
#[inline(always)]
pub fn advance(checker: &mut Checker<'_>, raw: &Instruction<'_>, allowed: Places) -> Check {
    let place = checker.place;
    if place.intersects(Places::VARIABLES | Places::PHIS) && allowed.contains(Places::BODY) {
        checker.place = Places::BODY;
        return Ok(());
    }
    next_section(checker, &raw.fresh_copy(), allowed)
}

#[inline(never)]
fn next_section(checker: &mut Checker<'_>, raw: &Instruction<'_>, allowed: Places) -> Check {
    let place = checker.place;
    let later = allowed.0 & (Places::HEADING.0 - 1) & !(place.0 - 1);
    if later == 0 {
        // A graph may hold any extended instruction, and non-semantic ones may also follow it.
        let may_follow = raw.opcode() == Opcode::ExtInst
            && checker.definition_of(raw.id(2)).marks.contains(Marks::NON_SEMANTIC);
        let is_open = place == Places::GRAPH || (place == Places::BETWEEN_GRAPHS && may_follow);
        if is_open && raw.opcode().is_extended_instruction() {
            return Ok(());
        }
        let (expected, found) = (describe(allowed).into(), describe(place).into());
        return Err(checker.site(raw).fail_with(SECTION, 0, expected, found));
    }
    move_to(checker, raw.offset(), Places(later & later.wrapping_neg()))
}

fn move_to(checker: &mut Checker<'_>, offset: usize, next: Places) -> Check {
    let place = core::mem::replace(&mut checker.place, next);
    let passes = |section| place <= section && section < next;
    if passes(Places::EXTENSIONS) {
        super::capabilities::finish(checker).of(checker, Kind::Capability)?;
    }
    let at = &checker.site_outside(offset);
    if passes(Places::MEMORY_MODEL) {
        at.require(checker.memory_model.is_some(), SECTION, "an OpMemoryModel by now", "none")?;
    }
    if passes(Places::SAMPLER_ADDRESSING) && checker.declares(Capability::BindlessTextureNV) {
        let (is_given, source) =
            (checker.own.sampler_address_bits.is_some(), Cited::Other("SPV_NV_bindless_texture"));
        at.require(is_given, source, "an OpSamplerImageAddressingModeNV by now", "none")?;
    }
    if passes(Places::MODES) {
        checker.own.entry_points.modes.sort_unstable();
    }
    if passes(Places::DECLARATIONS) { super::finish_declarations(checker) } else { Ok(()) }
}

fn describe(places: Places) -> &'static str {
    match Places(places.0 & places.0.wrapping_neg()) {
        Places::CAPABILITIES => "it among the capabilities",
        Places::EXTENSIONS => "it among the extensions",
        Places::IMPORTS => "it among the imports",
        Places::MEMORY_MODEL | Places::SAMPLER_ADDRESSING => "it with the memory model",
        Places::ENTRY_POINTS => "it among the entry points",
        Places::MODES => "it among the execution modes",
        Places::SOURCES => "it among the strings and sources",
        Places::NAMES => "it among the names",
        Places::PROCESSES => "it among the OpModuleProcessed instructions",
        Places::ANNOTATIONS => "it among the decorations",
        Places::DECLARATIONS => "it among the types, constants and global variables",
        Places::BETWEEN_FUNCTIONS => "it between functions",
        Places::BETWEEN_GRAPHS => "it between graphs",
        Places::HEADING if places.contains(Places::BETWEEN_BLOCKS) => {
            "it outside a function's blocks"
        }
        Places::HEADING => "it before a function's first block",
        Places::VARIABLES => "it at the start of a function's first block",
        Places::PHIS => "it at the start of a block that is not the first",
        Places::BODY => "it in the body of a block",
        Places::AFTER_MERGE => "it between a merge instruction and its branch",
        Places::BETWEEN_BLOCKS => "it after the end of a block",
        _ => "it in a graph",
    }
}

pub fn finish(checker: &mut Checker<'_>) -> Check {
    let end = checker.module.words().len();
    let is_closed = checker.place < Places::HEADING;
    let expected = "the last function or graph to end";
    checker.site_outside(end).require(is_closed, SECTION, expected, "the end of the module")?;
    move_to(checker, end, Places::BETWEEN_GRAPHS)
}

fn memory_model(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let at = &checker.site(raw);
    at.require(checker.memory_model.is_none(), SECTION, "one OpMemoryModel", "a second")?;
    let (addressing, model) = (AddressingModel(at.word(1)), MemoryModel(at.word(2)));
    let is_matched = model == MemoryModel::Vulkan || !at.declares(Capability::VulkanMemoryModel);
    at.expect(is_matched, 2, "Vulkan, since the module declares VulkanMemoryModel")?;
    let is_physical = among!(addressing, AddressingModel: Physical32 Physical64);
    at.opencl(is_physical, 1, "Physical32 or Physical64")?;
    at.opencl(model == MemoryModel::OpenCL, 2, "OpenCL")?;
    at.vulkan(!is_physical, 1, "None-04635", "Logical or PhysicalStorageBuffer64")?;
    (checker.addressing, checker.memory_model) = (addressing, Some(model));
    Ok(())
}

fn sampler_addressing(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let at = &checker.site(raw);
    at.require(checker.own.sampler_address_bits.is_none(), Cited::Own, "one", "a second")?;
    at.expect(matches!(at.word(1), 32 | 64), 1, "32 or 64")?;
    checker.own.sampler_address_bits = Some(raw.one(1));
    Ok(())
}

fn source_continued(at: &Site<'_>) -> Check {
    let continues = among!(at.previous, Opcode: Source SourceContinued);
    at.require(continues, Cited::Own, "it after OpSource or OpSourceContinued", "it elsewhere")
}

fn line(at: &Site<'_>) -> Check {
    at.expect(at.definition(1).opcode == Opcode::String, 1, "an OpString")
}
