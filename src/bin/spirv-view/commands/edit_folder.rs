//! Makes one edit to many modules, and writes the results to a folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf, is_separator};

use bytemuck::cast_slice;
use indicatif::ProgressIterator;
use spirv_view::Module;

use crate::failure::{Failure, Result, tell};
use crate::input::files::{self, File};
use crate::input::{self, Format};
use crate::output::{self, Content, real_path};
use crate::text::counted;

type Edit<'a> = &'a dyn Fn(Module<'_>) -> Result<Vec<u32>>;

/// Whether the output is a folder, or is written as one.
pub fn is_meant(output: &Path) -> bool {
    files::is_folder(output) || output.to_string_lossy().ends_with(is_separator)
}

/// A bad module does not stop the rest, but a file that cannot be written does.
pub fn run(paths: &[PathBuf], folder: &Path, format: Format, edit: Edit<'_>) -> Result {
    let plan = Plan::new(paths, folder, format)?;
    let result_of = |file: &File| file.read(format).and_then(|bytes| bytes.with_module(edit));
    plan.refuse_losses(&|_, file| result_of(file).ok())?;
    let mut failed = 0;
    for (file, target) in plan.jobs.iter().progress() {
        match result_of(file) {
            Ok(words) => write(target, &words)?,
            Err(failure) => {
                failed += 1;
                failure.in_file(input::name(&file.path)).report();
            }
        }
    }
    let count = plan.jobs.len();
    tell(format_args!("{}: {} written, {failed} failed", counted(count, "file"), count - failed));
    if failed == 0 { Ok(()) } else { Err(Failure::Reported) }
}

/// Makes the folders above the `target` too.
pub fn write(target: &Path, words: &[u32]) -> Result {
    if let Some(parent) = target.parent() {
        fs::create_dir_all(parent).map_err(|error| output::naming(parent, error))?;
    }
    output::module_to_path(target, words)
}

pub struct Plan {
    /// Each module, and where it goes: a file by its name, and one in a folder by its path below that.
    pub jobs: Vec<(File, PathBuf)>,
    inputs: BTreeSet<PathBuf>,
    /// What lies in an output folder that is inside the input.
    passed_over: BTreeSet<PathBuf>,
}

impl Plan {
    /// Fails if a result would take the place of another.
    pub fn new(paths: &[PathBuf], folder: &Path, format: Format) -> Result<Self> {
        if paths.iter().any(|path| input::is_standard(path)) {
            return Err(Failure::Usage(
                "standard input (-) has no name to take into a folder".into(),
            ));
        }
        if input::is_standard(folder) || (folder.exists() && !folder.is_dir()) {
            return Err(Failure::Usage("several modules need a folder after -o".into()));
        }
        let (mut jobs, mut sources) = (Vec::new(), BTreeMap::new());
        let (mut inputs, mut passed_over) = (BTreeSet::new(), BTreeSet::new());
        let real_folder = real_path(folder);
        for path in paths {
            let root = if files::is_folder(path) { path } else { path.parent().unwrap_or(path) };
            // An output folder inside the input may hold the results of an earlier run.
            let results = real_folder
                .strip_prefix(real_path(path))
                .ok()
                .filter(|below| *below != Path::new(""));
            for file in files::expand(std::slice::from_ref(path)) {
                let below = file.path.strip_prefix(root).unwrap_or(&file.path);
                if results.is_some_and(|results| below.starts_with(results)) {
                    passed_over.insert(real_path(&file.path));
                    continue;
                }
                let mut target = folder.join(below);
                if format.hex && !files::has_module_extension(below) {
                    target.set_extension("spv");
                }
                inputs.insert(real_path(&file.path));
                let earlier = sources.insert(real_path(&target), file.path.clone());
                match earlier.filter(|_| file.fault.is_none()) {
                    None => jobs.push((file, target)),
                    Some(other) if real_path(&other) == real_path(&file.path) => {}
                    Some(other) => {
                        let [one, other, target] =
                            [&other, &file.path, &target].map(|path| path.display());
                        return Err(Failure::Usage(format!(
                            "{one} and {other} would both be written to {target}"
                        )));
                    }
                }
            }
        }
        Ok(Self { jobs, inputs, passed_over })
    }

    /// Fails if a result would take the place of an input, or of a file that is no module. `result_of`
    /// takes a job's number and its file.
    pub fn refuse_losses(&self, result_of: &dyn Fn(usize, &File) -> Option<Vec<u32>>) -> Result {
        let jobs = self.jobs.iter().enumerate();
        for (number, (file, target)) in jobs.filter(|(_, (file, _))| file.fault.is_none()) {
            let place = real_path(target);
            let is_other_input = self.inputs.contains(&place) && place != real_path(&file.path);
            // Nothing else tells an earlier result from a shader that happens to lie there.
            let would_change = || {
                result_of(number, file).is_some_and(|words| {
                    fs::read(target).ok().as_deref() != Some(cast_slice(&words))
                })
            };
            if is_other_input || (self.passed_over.contains(&place) && would_change()) {
                let [source, target] = [&file.path, target].map(|path| path.display());
                return Err(Failure::Usage(format!(
                    "the result of {source} would replace {target}, which is among the inputs; \
                     give -o a folder outside of them"
                )));
            }
            output::refuse_loss(target, Content::Module)?;
        }
        Ok(())
    }
}
