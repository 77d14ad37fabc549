//! Checks that the graphics stages among any number of modules fit each other.

use std::collections::BTreeSet;
use std::path::Path;

use spirv_view::enums::ExecutionModel;
use spirv_view::pipeline::{MatchRules, PipelineError, check_stages};
use spirv_view::reflect::{EntryPoint, Reflection};

use crate::entry_choice::EntryChoice;
use crate::failure::{Result, tell};
use crate::input::{self, Bytes};
use crate::spec_values::SpecValues;

/// The stages that `check_stages` looks at.
const GRAPHICS: [ExecutionModel; 9] = [
    ExecutionModel::Vertex,
    ExecutionModel::TessellationControl,
    ExecutionModel::TessellationEvaluation,
    ExecutionModel::Geometry,
    ExecutionModel::TaskEXT,
    ExecutionModel::TaskNV,
    ExecutionModel::MeshEXT,
    ExecutionModel::MeshNV,
    ExecutionModel::Fragment,
];

/// The modules that have a graphics stage, until one stage comes twice. So there are at most nine.
#[derive(Default)]
pub struct Stages<'a> {
    modules: Vec<(&'a Path, Bytes)>,
    seen: BTreeSet<ExecutionModel>,
    /// Several pipelines may share the layout, and then nothing says which stages meet.
    repeated: Option<ExecutionModel>,
}

impl<'a> Stages<'a> {
    /// Notes a module's stages. Returns whether to [`keep`](Self::keep) it.
    pub fn note(&mut self, reflection: &Reflection<'_>) -> bool {
        let stages = reflection.entry_points().map(EntryPoint::stage);
        let before = self.seen.len();
        for stage in stages.filter(|stage| GRAPHICS.contains(stage)) {
            if !self.seen.insert(stage) {
                self.repeated.get_or_insert(stage);
            }
        }
        self.repeated.is_none() && self.seen.len() > before
    }

    pub fn keep(&mut self, path: &'a Path, bytes: Bytes) {
        self.modules.push((path, bytes));
    }

    pub fn has_repeats(&self) -> bool {
        self.repeated.is_some()
    }

    /// Says why the stages do not fit, or could not be checked. It tells of a feature that they take.
    pub fn complaint(
        &self,
        spec: &SpecValues,
        choice: &mut EntryChoice<'_>,
    ) -> Result<Option<String>> {
        if let Some(stage) = self.repeated {
            return Ok(Some(format!(
                "the check that stages fit was skipped: one pipeline cannot have two entry points \
                 of the stage {stage}"
            )));
        }
        let words =
            self.modules.iter().map(|(_, bytes)| bytes.words()).collect::<Result<Vec<_>>>()?;
        let reflections = words.iter().map(|words| spec.reflect(words.module(), |_| Ok(())));
        let mut reflections = reflections.collect::<Result<Vec<_>>>()?;
        reflections.iter_mut().for_each(|reflection| choice.apply(reflection));
        let entry_points = reflections.iter().flat_map(Reflection::entry_points);
        let mut paths =
            self.modules.iter().zip(&reflections).flat_map(|((path, _), reflection)| {
                std::iter::repeat_n(*path, reflection.entry_points().len())
            });
        let describe = |error: PipelineError| match error
            .entry_point_position()
            .and_then(|position| paths.nth(position))
        {
            Some(path) => format!("{}: {error}", input::name(path)),
            None => error.to_string(),
        };
        let fit = |rules| check_stages(entry_points.clone(), rules);
        let misfit = fit(MatchRules::Maintenance4).err();
        if misfit.is_none() && fit(MatchRules::Exact).is_err() {
            tell(
                "note: an output vector is longer than its input, which takes the feature maintenance4",
            );
        }
        Ok(misfit.map(describe))
    }
}
