//! What becomes of each module: it joins a merge, or is held against a given layout.

use std::path::Path;

use spirv_view::pipeline::{LayoutMerger, LayoutMisfit, PipelineError, PipelineLayout};
use spirv_view::reflect::Reflection;

use crate::failure::{Failure, Result, tell};
use crate::input;

pub enum Goal<'a> {
    Merge {
        merger: Box<LayoutMerger>,
        /// The file of each entry point.
        paths: Vec<&'a Path>,
        is_folder: bool,
    },
    Fit {
        layout: PipelineLayout,
        has_misfits: bool,
    },
}

impl<'a> Goal<'a> {
    pub fn with(self, reflection: &Reflection<'_>, path: &'a Path) -> Result<Self> {
        match self {
            Self::Merge { merger, mut paths, is_folder } => {
                let added = merger.with_entry_points(reflection.entry_points());
                let merger = added.and_then(|merger| merger.with_graphs(reflection.graphs()));
                let merger = merger.map_err(|error| merge_failure(error, path, is_folder))?;
                paths.extend(reflection.entry_points().map(|_| path));
                Ok(Self::Merge { merger: Box::new(merger), paths, is_folder })
            }
            Self::Fit { layout, mut has_misfits } => {
                let checks = [
                    layout.check(reflection.entry_points()),
                    layout.check_graphs(reflection.graphs()),
                ];
                for error in checks.into_iter().filter_map(std::result::Result::err) {
                    let PipelineError::DoesNotFit { misfits, .. } = error else {
                        return Err(Failure::input(error).in_file(input::name(path)));
                    };
                    misfits.iter().for_each(|misfit| report(misfit, Some(path)));
                    has_misfits = true;
                }
                Ok(Self::Fit { layout, has_misfits })
            }
        }
    }

    pub fn finish(self) -> Result<PipelineLayout> {
        match self {
            Self::Merge { merger, paths, .. } => merger.finish().map_err(|error| {
                let PipelineError::DoesNotFit { misfits, .. } = error else {
                    return Failure::input(error);
                };
                for misfit in &misfits {
                    report(
                        misfit,
                        misfit.entry_point_position().and_then(|at| paths.get(at).copied()),
                    );
                }
                Failure::Reported
            }),
            Self::Fit { has_misfits: true, .. } => Err(Failure::Reported),
            Self::Fit { layout, .. } => Ok(layout),
        }
    }
}

fn report(misfit: &LayoutMisfit, path: Option<&Path>) {
    match path {
        Some(path) => tell(format_args!("error: {}: {misfit}", input::name(path))),
        None => tell(format_args!("error: {misfit}")),
    }
}

fn merge_failure(error: PipelineError, path: &Path, is_folder: bool) -> Failure {
    if !matches!(error, PipelineError::DescriptorConflict { variables: Some(_), .. }) {
        return Failure::input(error).in_file(input::name(path));
    }
    let remedies = "part them with `rebind --separate` if one module has both, move one with \
                    `rebind --map`, choose entry points with --entry, or try --mutable";
    let failure = Failure::input(format_args!("{error}; {remedies}"));
    // It names both stages, which among files given one by one says enough.
    if is_folder { failure.in_file(input::name(path)) } else { failure }
}
