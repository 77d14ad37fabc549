//! What the stages of a pipeline must agree on besides their variables. The numbers are those of
//! Vulkan's rules on `VkGraphicsPipelineCreateInfo`.

use super::CHAINS;
use crate::enums::{BuiltIn, ExecutionMode as Mode, ExecutionModel as Stage};
use crate::pipeline::PipelineError;
use crate::reflect::EntryPoint;

const CONTROL: Stage = Stage::TessellationControl;
const EVALUATION: Stage = Stage::TessellationEvaluation;

const SUBDIVISIONS: &[Mode] = &[Mode::Triangles, Mode::Quads, Mode::Isolines];
const GEOMETRY_INPUTS: &[Mode] = &[
    Mode::InputPoints,
    Mode::InputLines,
    Mode::InputLinesAdjacency,
    Mode::Triangles,
    Mode::InputTrianglesAdjacency,
];

/// A choice that either tessellation stage may make, what is wrong if they differ, and what is wrong
/// if neither makes it (00732 to 00735, and the chapter "Tessellation").
const TESSELLATION_CHOICES: [(&[Mode], &str, Option<&str>); 4] = [
    (
        SUBDIVISIONS,
        "differ in Triangles, Quads or Isolines",
        Some("have none of Triangles, Quads and Isolines"),
    ),
    (&[Mode::OutputVertices], "differ in OutputVertices", Some("both lack OutputVertices")),
    (
        &[Mode::SpacingEqual, Mode::SpacingFractionalEven, Mode::SpacingFractionalOdd],
        "differ in their spacing",
        None,
    ),
    (&[Mode::VertexOrderCw, Mode::VertexOrderCcw], "differ in their vertex order", None),
];

/// Gives the entry point of a stage, if the pipeline has it.
type Stages<'s, 'r> = &'s dyn Fn(Stage) -> Option<EntryPoint<'r>>;

pub(super) fn check(stages: Stages<'_, '_>) -> Result<(), PipelineError> {
    check_tessellation(stages)?;
    check_primitives(stages)?;
    check_capture(stages)?;
    check_task(stages)
}

fn refuse(first: Stage, second: Stage, reason: &'static str) -> Result<(), PipelineError> {
    Err(PipelineError::IncompatibleStages { first, second, reason })
}

/// Which of the `modes` an entry point has, with its value.
fn choice(entry: EntryPoint<'_>, modes: &[Mode]) -> Option<(Mode, Option<u32>)> {
    entry.modes().find(|mode| modes.contains(&mode.kind())).map(|mode| (mode.kind(), mode.value()))
}

fn check_tessellation(stages: Stages<'_, '_>) -> Result<(), PipelineError> {
    // The caller may give only a part of a pipeline, but no part has a gap (00729, 00730).
    let later = stages(Stage::Geometry).or(stages(Stage::Fragment)).map(EntryPoint::stage);
    let (control, evaluation) = match (stages(CONTROL), stages(EVALUATION), later) {
        (Some(control), Some(evaluation), _) => (control, evaluation),
        (Some(_), None, Some(later)) => {
            return refuse(CONTROL, later, "need a TessellationEvaluation stage between them");
        }
        (None, Some(_), _) if stages(Stage::Vertex).is_some() => {
            return refuse(
                Stage::Vertex,
                EVALUATION,
                "need a TessellationControl stage between them",
            );
        }
        _ => return Ok(()),
    };
    for (modes, if_different, if_absent) in TESSELLATION_CHOICES {
        match (choice(control, modes), choice(evaluation, modes), if_absent) {
            (Some(one), Some(other), _) if one != other => {
                refuse(CONTROL, EVALUATION, if_different)?
            }
            (None, None, Some(reason)) => refuse(CONTROL, EVALUATION, reason)?,
            _ => {}
        }
    }
    Ok(())
}

/// A geometry stage takes the primitives that tessellation makes (00739).
fn check_primitives(stages: Stages<'_, '_>) -> Result<(), PipelineError> {
    let (control, evaluation) = (stages(CONTROL), stages(EVALUATION));
    let of_either =
        |modes| evaluation.into_iter().chain(control).find_map(|entry| choice(entry, modes));
    let made = of_either(&[Mode::PointMode]).or_else(|| of_either(SUBDIVISIONS));
    let taken = stages(Stage::Geometry).and_then(|geometry| choice(geometry, GEOMETRY_INPUTS));
    let Some(((made, _), (taken, _))) = made.zip(taken) else { return Ok(()) };
    match (made, taken) {
        (Mode::PointMode, Mode::InputPoints)
        | (Mode::Isolines, Mode::InputLines)
        | (Mode::Triangles | Mode::Quads, Mode::Triangles) => Ok(()),
        // The stage that was not given may have `PointMode`.
        (_, Mode::InputPoints) if control.is_none() => Ok(()),
        _ => Err(PipelineError::PrimitiveMismatch { made, taken }),
    }
}

/// Only the last stage before rasterization has transform feedback (02317, 02318).
fn check_capture(stages: Stages<'_, '_>) -> Result<(), PipelineError> {
    let [primitive_stages, ..] = CHAINS;
    let before_fragments = primitive_stages.iter().filter(|stage| **stage != Stage::Fragment);
    let present = before_fragments.filter_map(|stage| stages(*stage));
    match present.clone().zip(present.skip(1)).find(|(entry, _)| entry.mode(Mode::Xfb).is_some()) {
        Some((entry, next)) => {
            refuse(entry.stage(), next.stage(), "cannot follow each other, since the first has Xfb")
        }
        None => Ok(()),
    }
}

fn check_task(stages: Stages<'_, '_>) -> Result<(), PipelineError> {
    for task in [Stage::TaskEXT, Stage::TaskNV].into_iter().filter(|task| stages(*task).is_some()) {
        for mesh in [Stage::MeshEXT, Stage::MeshNV].into_iter().filter_map(stages) {
            // 07063
            if (task == Stage::TaskEXT) != (mesh.stage() == Stage::MeshEXT) {
                return refuse(task, mesh.stage(), "are of different extensions");
            }
            // 09631
            if mesh.built_ins().any(|built_in| built_in.kind() == BuiltIn::DrawIndex) {
                return refuse(
                    task,
                    mesh.stage(),
                    "cannot go together, since the second has DrawIndex",
                );
            }
        }
    }
    Ok(())
}
