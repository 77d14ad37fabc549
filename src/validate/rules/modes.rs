//! Execution modes (specification, "Execution Mode" and section 2.16.2).

use super::decorations::{FAST_MATH_BITS, are_fast_math_bits_consistent};
use super::entry_points::EntryPoint;
use super::prelude::*;
use crate::enums::{ExecutionMode as Mode, FPFastMathMode};

macro_rules! modes {
    ($($name:ident)+) => {
        &[$(Mode::$name),+]
    };
}

const INTERLOCKS: &[Mode] = modes! {
    PixelInterlockOrderedEXT PixelInterlockUnorderedEXT SampleInterlockOrderedEXT SampleInterlockUnorderedEXT
    ShadingRateInterlockOrderedEXT ShadingRateInterlockUnorderedEXT
};

/// An entry point of these stages has at most one mode of each list. If the row says so, it must have one.
const CHOICES: &[(Stages, &[Mode], bool, &str)] = &[
    (
        Stages::FRAGMENT,
        modes!(OriginUpperLeft OriginLowerLeft),
        true,
        "exactly one mode for the origin",
    ),
    (
        Stages::FRAGMENT,
        modes!(DepthGreater DepthLess DepthUnchanged),
        false,
        "at most one promise about depth",
    ),
    (Stages::FRAGMENT, INTERLOCKS, false, "at most one mode for interlocks"),
    (
        Stages::FRAGMENT,
        modes!(StencilRefUnchangedFrontAMD StencilRefLessFrontAMD StencilRefGreaterFrontAMD),
        false,
        "at most one promise about the front stencil",
    ),
    (
        Stages::FRAGMENT,
        modes!(StencilRefUnchangedBackAMD StencilRefLessBackAMD StencilRefGreaterBackAMD),
        false,
        "at most one promise about the back stencil",
    ),
    (
        Stages::TESSELLATION,
        modes!(SpacingEqual SpacingFractionalEven SpacingFractionalOdd),
        false,
        "at most one spacing",
    ),
    (
        Stages::TESSELLATION,
        modes!(Triangles Quads Isolines),
        false,
        "at most one kind of primitive",
    ),
    (
        Stages::TESSELLATION,
        modes!(VertexOrderCw VertexOrderCcw),
        false,
        "at most one order of vertices",
    ),
    (
        Stages::GEOMETRY,
        modes!(InputPoints InputLines InputLinesAdjacency Triangles InputTrianglesAdjacency),
        true,
        "exactly one kind of input primitive",
    ),
    (
        Stages::GEOMETRY,
        modes!(OutputPoints OutputLineStrip OutputTriangleStrip),
        true,
        "exactly one kind of output primitive",
    ),
    (
        Stages::MESH_EXT,
        modes!(OutputPoints OutputLinesEXT OutputTrianglesEXT),
        true,
        "exactly one kind of output primitive",
    ),
    (Stages::MESH_EXT, modes!(OutputVertices), true, "the mode OutputVertices"),
    (Stages::MESH_EXT, modes!(OutputPrimitivesEXT), true, "the mode OutputPrimitivesEXT"),
];

fn stages_of(mode: Mode) -> Stages {
    const BY_STAGES: &[(Stages, &[Mode])] = &[
        (
            Stages::FRAGMENT,
            modes! {
                PixelCenterInteger OriginUpperLeft OriginLowerLeft EarlyFragmentTests DepthReplacing DepthGreater DepthLess
                DepthUnchanged NonCoherentColorAttachmentReadEXT NonCoherentDepthAttachmentReadEXT
                NonCoherentStencilAttachmentReadEXT EarlyAndLateFragmentTestsAMD StencilRefUnchangedFrontAMD
                StencilRefGreaterFrontAMD StencilRefLessFrontAMD StencilRefUnchangedBackAMD StencilRefGreaterBackAMD
                StencilRefLessBackAMD RequireFullQuadsKHR PostDepthCoverage StencilRefReplacingEXT
            },
        ),
        (union!(Stages: WORKGROUPS KERNEL), modes!(LocalSize LocalSizeId)),
        (Stages::FRAGMENT, INTERLOCKS),
        (union!(Stages: FRAGMENT COMPUTE), modes!(QuadDerivativesKHR)),
        (
            Stages::GEOMETRY,
            modes!(Invocations InputPoints InputLines InputLinesAdjacency InputTrianglesAdjacency OutputLineStrip OutputTriangleStrip),
        ),
        (
            Stages::TESSELLATION,
            modes!(SpacingEqual SpacingFractionalEven SpacingFractionalOdd VertexOrderCw VertexOrderCcw PointMode Quads Isolines),
        ),
        (union!(Stages: TESSELLATION GEOMETRY), modes!(Triangles)),
        (union!(Stages: TESSELLATION GEOMETRY MESH), modes!(OutputVertices)),
        (union!(Stages: GEOMETRY MESH), modes!(OutputPoints)),
        (Stages::MESH, modes!(OutputLinesEXT OutputTrianglesEXT OutputPrimitivesEXT)),
        (Stages::KERNEL, modes!(LocalSizeHint VecTypeHint ContractionOff LocalSizeHintId)),
    ];
    BY_STAGES
        .iter()
        .find(|(_, modes)| modes.contains(&mode))
        .map_or(Stages::ALL, |(stages, _)| *stages)
}

/// The modes of one function.
#[derive(Clone, Copy)]
pub struct Modes<'s> {
    checker: &'s Checker<'s>,
    rows: &'s [(u32, u32, u32)],
}

impl<'s> Modes<'s> {
    pub fn of(checker: &'s Checker<'s>, function: u32) -> Self {
        let all = &checker.own.entry_points.modes;
        let range = all.partition_point(|row| row.0 < function)
            ..all.partition_point(|row| row.0 <= function);
        Self { checker, rows: all.get(range).unwrap_or_default() }
    }

    pub fn has(self, mode: Mode) -> bool {
        self.rows.binary_search_by_key(&mode.0, |row| row.1).is_ok()
    }

    pub fn get(self, mode: Mode) -> Option<Site<'s>> {
        let place = self.rows.binary_search_by_key(&mode.0, |row| row.1).ok()?;
        Some(self.checker.site_at(self.rows.get(place)?.2))
    }

    fn count(self, modes: &[Mode]) -> usize {
        modes.iter().filter(|mode| self.has(**mode)).count()
    }

    /// What the rules for code need to know of them.
    pub fn traits(self, model: Stages) -> Stages {
        let is_fragment = model == Stages::FRAGMENT;
        let lacks_groups = Stages::WORKGROUPS.contains(model)
            && self.count(modes!(DerivativeGroupQuadsKHR DerivativeGroupLinearKHR)) == 0;
        Stages::NO_DERIVATIVE_GROUP.when(lacks_groups)
            | Stages::NO_INTERLOCK.when(is_fragment && self.count(INTERLOCKS) == 0)
            | Stages::NO_DEPTH_REPLACING.when(is_fragment && !self.has(Mode::DepthReplacing))
            | Stages::MAXIMAL_RECONVERGENCE.when(self.has(Mode::MaximallyReconvergesKHR))
            | Stages::FAST_MATH_DEFAULT.when(self.has(Mode::FPFastMathDefault))
    }

    /// Of the two modes that give it, the later one counts.
    fn local_size(self) -> Option<Site<'s>> {
        match (self.get(Mode::LocalSize), self.get(Mode::LocalSizeId)) {
            (Some(one), Some(other)) if one.raw.offset() < other.raw.offset() => Some(other),
            (one, other) => one.or(other),
        }
    }
}

/// The sizes in a mode or in the built-in. Each is `None` if it is left to specialization.
fn sizes(at: &Site<'_>) -> [Option<u64>; 3] {
    [3, 4, 5].map(|position| match at.opcode() {
        Opcode::ExecutionMode => Some(at.word(position).into()),
        Opcode::ExecutionModeId | Opcode::ConstantComposite => at.integer(position),
        _ => None,
    })
}

fn invocations(size: &Site<'_>) -> Option<u64> {
    sizes(size).into_iter().try_fold(1u64, |total, size| Some(total.wrapping_mul(size?)))
}

const NOT_EMPTY: &str = "a workgroup of at least one invocation";

/// `spirv-val` does not read a built-in size that has a null in it.
fn has_null(size: Site<'_>) -> bool {
    (3..6).any(|part| size.definition(part).opcode == Opcode::ConstantNull)
}

/// This rule of `WorkgroupSize` holds in every environment, even where no entry point has workgroups.
pub fn built_in_size(at: &Site<'_>) -> Check {
    at.section(has_null(*at) || invocations(at) != Some(0), 2, "2.16.1", NOT_EMPTY)
}

pub fn check_each(checker: &Checker<'_>) -> Check {
    for repeats in
        checker.own.entry_points.modes.chunk_by(|one, next| (one.0, one.1) == (next.0, next.1))
    {
        for (place, &(function, mode, offset)) in repeats.iter().enumerate() {
            let at = &checker.site_at(offset);
            one_mode(at, Mode(mode), checker.functions[function].models)?;
            let is_by_type = among! { Mode(mode), Mode:
                DenormPreserve DenormFlushToZero SignedZeroInfNanPreserve RoundingModeRTE RoundingModeRTZ FPFastMathDefault
                RoundingModeRTPINTEL RoundingModeRTNINTEL FloatingPointModeALTINTEL FloatingPointModeIEEEINTEL
            };
            at.section(
                place == 0 || is_by_type,
                2,
                "2.16.1",
                "a mode that the entry point does not have yet",
            )?;
        }
        let types = repeats.iter().map(|row| (checker.instruction_at(row.2).one(3), row.2));
        if let Some(offset) = (repeats.len() > 1).then(|| checker.repeated_key(types)).flatten() {
            checker.site_at(offset).section(
                false,
                3,
                "2.16.1",
                "a type that the entry point does not have this mode for yet",
            )?;
        }
    }
    Ok(())
}

fn one_mode(at: &Site<'_>, mode: Mode, models: Stages) -> Check {
    let (source, has_ids) =
        (Cited::Enumerant(Mode::KIND, mode.0), at.opcode() == Opcode::ExecutionModeId);
    let expected = "OpExecutionModeId exactly for a mode whose parameters are ids";
    let verdict = at.expect(Mode::KIND.takes_id_opcode(mode.0) == has_ids, 2, expected);
    if !has_ids && among!(mode, Mode: OpacityMicromapIdKHR MaximumRegistersIdINTEL) {
        return at.advise(Kind::EntryPoint, verdict);
    }
    verdict?;
    if !stages_of(mode).contains(models) {
        return Err(at.wrong_stage(models, stages_of(mode), 2, source));
    }
    for position in (3..at.end()).filter(|_| has_ids && mode != Mode::FPFastMathDefault) {
        let is_left_out = mode == Mode::MaximumRegistersIdINTEL && !at.ty(position).is_pointer();
        let verdict = at.expect(at.is_constant(position), position, "a constant");
        at.advise_if(is_left_out, Kind::EntryPoint, verdict)?;
    }
    let has_meshes = models.contains(Stages::MESH_EXT);
    match mode {
        Mode::OriginLowerLeft => at.vulkan(false, 2, "OriginLowerLeft-04653", "OriginUpperLeft"),
        Mode::PixelCenterInteger => {
            at.vulkan(false, 2, "PixelCenterInteger-04654", "a mode that Vulkan has")
        }
        Mode::OutputVertices => {
            at.vulkan(!has_meshes || at.word(3) > 0, 3, "MeshEXT-07330", "at least 1")
        }
        Mode::OutputPrimitivesEXT => {
            at.vulkan(!has_meshes || at.word(3) > 0, 3, "MeshEXT-07331", "at least 1")
        }
        Mode::LocalSize | Mode::LocalSizeId => {
            let vuid = Cited::Other("VUID-RuntimeSpirv-LocalSizeId-06434");
            at.cite(
                !has_ids || at.relaxes(Relaxation::AllowLocalSizeId),
                2,
                vuid,
                "LocalSize, or a device with maintenance4",
            )?;
            (3..6).zip(sizes(at)).try_for_each(|(position, size)| {
                let verdict = at.cite(size != Some(0), position, source, "at least 1");
                // `check_together` refuses a size that is in force and fully known.
                at.advise(Kind::EntryPoint, verdict)
            })
        }
        Mode::NonCoherentTileAttachmentReadQCOM => {
            at.vulkan(models == Stages::FRAGMENT, 1, "Execution-10687", "a fragment shader")
        }
        Mode::TileShadingRateQCOM => {
            at.vulkan(models == Stages::COMPUTE, 1, "Execution-10688", "a compute shader")?;
            let verdict = (3..5).try_for_each(|position| {
                at.cite(at.word(position).is_power_of_two(), position, source, "a power of two")
            });
            // `spirv-val` lets 0 pass.
            let is_left_out = (3..5).all(|position| at.word(position).count_ones() <= 1);
            at.advise_if(is_left_out || !at.is_vulkan(), Kind::EntryPoint, verdict)
        }
        Mode::OpacityMicromapIdKHR => at.is(3, BOOL),
        Mode::FPFastMathDefault => fast_math_default(at, source),
        _ => Ok(()),
    }
}

fn fast_math_default(at: &Site<'_>, source: Cited) -> Check {
    const KNOWN: FPFastMathMode = union!(FPFastMathMode: NotNaN NotInf NSZ AllowRecip AllowContract AllowReassoc AllowTransform);
    /// The bits between `Fast` and `AllowContract`.
    const UNASSIGNED: u32 = 0xFFE0;
    at.cite(at.named(3).is(ALL_FLOATS.scalar()), 3, source, "a scalar float type")?;
    let bits = at.integer(4).filter(|_| at.ty(4).is(I32)).map(|bits| bits as u32);
    at.cite(bits.is_some(), 4, source, "a 32-bit integer constant that cannot be specialized")?;
    let others = bits.unwrap_or(0) & !KNOWN.0;
    let verdict = at.cite(others == 0, 4, source, "bits of FPFastMathMode, without Fast");
    at.advise_if(others & !UNASSIGNED == 0, Kind::EntryPoint, verdict)?;
    at.cite(are_fast_math_bits_consistent(bits.unwrap_or(0)), 4, source, FAST_MATH_BITS)
}

/// The rules on the modes of one entry point as a whole.
pub fn check_together(at: &Site<'_>, entry: EntryPoint, modes: Modes<'_>) -> Check {
    for (_, choices, is_needed, expected) in
        CHOICES.iter().filter(|row| row.0.contains(entry.model) && at.is_shader())
    {
        let count = modes.count(choices);
        at.require(count <= 1, Cited::Section("2.16.2"), expected, "more than one")?;
        at.require(count == 1 || !is_needed, Cited::Section("2.16.2"), expected, "none")?;
    }
    let verdict = at.require(
        modes.has(Mode::ArithmeticPoisonKHR) || !at.declares(Capability::PoisonFreezeKHR),
        Cited::Other("SPV_KHR_poison_freeze"),
        "the mode ArithmeticPoisonKHR, with the capability PoisonFreezeKHR",
        "none",
    );
    at.advise(Kind::EntryPoint, verdict)?;
    let verdict = at.require(
        modes.count(modes!(DerivativeGroupQuadsKHR DerivativeGroupLinearKHR)) <= 1,
        Cited::Other("SPV_KHR_compute_shader_derivatives"),
        "at most one kind of derivative group",
        "more than one",
    );
    at.advise(Kind::EntryPoint, verdict)?;
    let is_contradicted = modes.has(Mode::FPFastMathDefault)
        && modes.count(modes!(ContractionOff SignedZeroInfNanPreserve)) > 0;
    let (source, expected) = (Cited::Other("SPV_KHR_float_controls2"), "FPFastMathDefault alone");
    at.require(
        !is_contradicted,
        source,
        expected,
        "ContractionOff or SignedZeroInfNanPreserve too",
    )?;
    if !(Stages::WORKGROUPS | Stages::KERNEL).contains(entry.model) {
        return Ok(());
    }
    let (size, has_tiles, function) =
        (modes.local_size(), modes.has(Mode::TileShadingRateQCOM), entry.start + 1);
    at.vulkan(
        !has_tiles || size.is_none(),
        function,
        "TileShadingRateQCOM-10692",
        "no local size, with TileShadingRateQCOM",
    )?;
    // The built-in overrides the modes.
    let built_in = at.own.annotations.workgroup_size.map(|id| at.site_of(id));
    let Some(size) = built_in.or(size) else {
        return at.vulkan(has_tiles, function, "None-10685", "an entry point with a local size");
    };
    let verdict = workgroup(at, function, &size, modes);
    at.advise_if(built_in.is_some_and(has_null), Kind::EntryPoint, verdict)
}

/// The rules on the size that is in force.
fn workgroup(at: &Site<'_>, function: usize, size: &Site<'_>, modes: Modes<'_>) -> Check {
    let cite = |holds, vuid, expected| at.cite(holds, function, Cited::Standalone(vuid), expected);
    let ([x, y, _], total) = (sizes(size), invocations(size));
    let is_even = total.is_none() || [x, y].iter().flatten().all(|size| size % 2 == 0);
    cite(
        is_even || !modes.has(Mode::DerivativeGroupQuadsKHR),
        "DerivativeGroupQuadsKHR-10151",
        "an even width and height",
    )?;
    let is_whole =
        total.is_none_or(|total| total % 4 == 0) || !modes.has(Mode::DerivativeGroupLinearKHR);
    at.section(total != Some(0), function, "2.16.1", NOT_EMPTY)?;
    cite(is_whole, "DerivativeGroupLinearKHR-10152", "a multiple of four invocations")
}
