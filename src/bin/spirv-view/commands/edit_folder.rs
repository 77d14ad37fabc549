//! Makes one edit to many modules, and writes the results to a folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf, is_separator};

use indicatif::ProgressIterator;
use spirv_view::Module;

use super::edit_files::write;
use crate::failure::{Failure, Result, tell};
use crate::input::files::{self, File};
use crate::input::{self, Format};
use crate::output;
use crate::text::counted;

type Edit<'a> = &'a dyn Fn(Module<'_>) -> Result<Vec<u32>>;

/// Whether the output is a folder, or is written as one.
pub fn is_meant(output: &Path) -> bool {
    files::is_folder(output) || output.to_string_lossy().ends_with(is_separator)
}

/// A bad module does not stop the rest, but a file that cannot be written does.
pub fn run(paths: &[PathBuf], folder: &Path, format: Format, edit: Edit<'_>) -> Result {
    if paths.iter().any(|path| input::is_standard(path)) {
        return Err(Failure::Usage("standard input (-) has no name to take into a folder".into()));
    }
    if input::is_standard(folder) || (folder.exists() && !folder.is_dir()) {
        return Err(Failure::Usage("several modules need a folder after -o".into()));
    }
    let jobs = jobs(paths, folder, format)?;
    let mut failed = 0;
    for (file, target) in jobs.iter().progress() {
        match file.read(format).and_then(|bytes| bytes.with_module(edit)) {
            Ok(words) => {
                let parent = target.parent().unwrap_or(folder);
                fs::create_dir_all(parent).map_err(|error| output::naming(parent, error))?;
                write(target, &words)?;
            }
            Err(failure) => {
                failed += 1;
                failure.in_file(input::name(&file.path)).report();
            }
        }
    }
    tell(format_args!(
        "{}: {} written, {failed} failed",
        counted(jobs.len(), "file"),
        jobs.len() - failed
    ));
    if failed == 0 { Ok(()) } else { Err(Failure::Reported) }
}

/// Each module, and where it goes: a file by its name, and one in a folder by its path below that.
fn jobs(paths: &[PathBuf], folder: &Path, format: Format) -> Result<Vec<(File, PathBuf)>> {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let (mut jobs, mut sources, real_folder) = (Vec::new(), BTreeMap::new(), real(folder));
    for path in paths {
        let root = if files::is_folder(path) { path } else { path.parent().unwrap_or(path) };
        // An output folder inside the input holds the results of earlier runs.
        let results =
            real_folder.strip_prefix(real(path)).ok().filter(|below| *below != Path::new(""));
        for file in files::expand(std::slice::from_ref(path)) {
            let below = file.path.strip_prefix(root).unwrap_or(&file.path);
            if results.is_some_and(|results| below.starts_with(results)) {
                continue;
            }
            let mut target = folder.join(below);
            if format.hex && !files::has_module_extension(below) {
                target.set_extension("spv");
            }
            match sources.insert(target.clone(), file.path.clone()).filter(|_| file.fault.is_none())
            {
                None => jobs.push((file, target)),
                Some(other) if real(&other) == real(&file.path) => {}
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
    Ok(jobs)
}
