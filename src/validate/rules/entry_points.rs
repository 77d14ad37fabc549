//! Entry points (specification, `OpEntryPoint` and section 2.16.1).

use super::modes::{self, Modes};
use super::prelude::*;
use crate::Str;
use crate::enums::ExecutionModel;

/// Its operands may be defined later, and may be nearly anything.
const HEADER: Rule = PLAIN.taking(Marks(!(Marks::FUNCTION_TYPE.0 | Marks::GROUP.0))).ahead_from(1);

pub const RULES: &[Row] = rules! {
    EntryPoint ConditionalEntryPointINTEL =>
        HEADER.recording(entry_point).placed(Places::ENTRY_POINTS),
    ExecutionMode ExecutionModeId => HEADER.recording(mode).placed(Places::MODES),
};

#[derive(Clone, Copy)]
pub struct EntryPoint {
    pub offset: u32,
    /// The position of its execution model. Its function and its name follow.
    pub start: usize,
    pub function: u32,
    pub model: Stages,
    /// The position after its name.
    first_variable: usize,
}

impl EntryPoint {
    pub fn name<'a>(&self, checker: &Checker<'a>) -> Str<'a> {
        let words = checker.instruction_at(self.offset).words();
        words.get(self.start + 2..self.first_variable).map(Str::measured).unwrap_or_default()
    }

    /// The positions of the variables that it lists.
    pub fn interface(&self, at: &Site<'_>) -> core::ops::Range<usize> {
        self.first_variable..at.end()
    }
}

#[derive(Default)]
pub struct Workspace {
    pub all: Vec<EntryPoint>,
    has_any: bool,
    /// The row of a function, one of its modes and that mode's offset. They are sorted in the end.
    pub modes: Vec<(u32, u32, u32)>,
}

impl Workspace {
    pub fn clear(&mut self) {
        self.all.clear();
        self.has_any = false;
        self.modes.clear();
    }
}

fn entry_point(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let start = if raw.opcode() == Opcode::EntryPoint { 1 } else { 2 };
    let (function, model) =
        (checker.function_row(raw.id(start + 1)), Stages::of(raw.one::<ExecutionModel>(start)));
    checker.own.entry_points.has_any = true;
    if function == 0 {
        return checker.advise_if(
            start == 2,
            Kind::EntryPoint,
            checker.site(raw).expect(false, start + 1, "a function"),
        );
    }
    checker.functions[function].models |= model;
    let first_variable = start + 2 + checker.site(raw).text(start + 2).words().len();
    let offset = raw.offset() as u32;
    checker.own.entry_points.all.push(EntryPoint {
        offset,
        start,
        function,
        model,
        first_variable,
    });
    Ok(())
}

fn mode(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let function = checker.function_row(raw.id(1));
    checker.site(raw).expect(
        !checker.functions[function].models.is_empty(),
        1,
        "the function of an entry point",
    )?;
    checker.own.entry_points.modes.push((function, raw.one(2), raw.offset() as u32));
    Ok(())
}

pub fn finish(checker: &mut Checker<'_>) -> Check {
    let is_library = checker.declares_any(&[Capability::Linkage, Capability::GraphARM]);
    let (has_one, end) =
        (checker.own.entry_points.has_any, checker.site_outside(checker.module.words().len()));
    end.require(
        has_one || is_library,
        Cited::Section("2.16.1"),
        "an entry point, or the capability Linkage",
        "neither",
    )?;
    modes::check_each(checker)?;
    let mut models = Stages::NONE;
    for place in 0..checker.own.entry_points.all.len() {
        let Some(&entry) = checker.own.entry_points.all.get(place) else { break };
        let (at, modes) = (&checker.site_at(entry.offset), Modes::of(checker, entry.function));
        signature(at, entry)?;
        let is_conditional = at.opcode() != Opcode::EntryPoint;
        at.advise_if(is_conditional, Kind::EntryPoint, modes::check_together(at, entry, modes))?;
        models |= entry.model;
        let is_mixed = models.intersects(Stages::TASK_NV | Stages::MESH_NV)
            && models.intersects(Stages::TASK_EXT | Stages::MESH_EXT);
        at.cite(
            !is_mixed,
            entry.start,
            Cited::Standalone("MeshEXT-07102"),
            "the mesh stages of only one extension",
        )?;
        let has_tiles = !at.declares(Capability::TileShadingQCOM)
            || entry.model.intersects(Stages::COMPUTE | Stages::FRAGMENT);
        at.vulkan(
            has_tiles,
            entry.start,
            "TileShadingQCOM-10686",
            "GLCompute or Fragment, with TileShadingQCOM",
        )?;
        let stages = entry.model | modes.traits(entry.model);
        checker.functions[entry.function].stages |= stages;
    }
    distinct_names(checker)
}

fn signature(at: &Site<'_>, entry: EntryPoint) -> Check {
    let (position, function) = (entry.start + 1, at.origin(entry.start + 1));
    let source =
        if at.is_vulkan() { Cited::Standalone("None-04633") } else { Cited::Section("2.16.1") };
    at.cite(function.result().is_void(), position, source, "a function without a result")?;
    at.cite(
        entry.model == Stages::KERNEL || !function.origin(4).has(3),
        position,
        source,
        "a function without parameters",
    )?;
    let is_linked = at.decorations(position).has(Decoration::LinkageAttributes);
    at.section(!is_linked, position, "2.16.1", "a function without LinkageAttributes")
}

fn distinct_names(checker: &Checker<'_>) -> Check {
    let unconditional = checker.own.entry_points.all.iter().filter(|entry| entry.start == 1);
    let named = unconditional.map(|it| (checker.site_at(it.offset).word(1) as u16, it.offset));
    let Some(later) = checker.repeated_name(named, 3) else { return Ok(()) };
    checker.site_at(later).expect(false, 3, "a name that no other entry point of this model has")
}
