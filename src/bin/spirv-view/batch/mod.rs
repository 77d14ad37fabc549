//! Runs a command on one file, or on many files and folders in parallel.

mod files;
mod report;

use std::io::Write;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;
use spirv_view::Module;

use crate::failure::{Failure, Result, tell};
use crate::text::{counted, printable};
use crate::{input, output};
use files::File;
pub use report::Report;
use report::Warnings;

/// Results wait in memory for their turn, so files are taken in rounds of limited size.
const ROUND_FILES: usize = 256;
const ROUND_BYTES: u64 = 32 << 20;

type Job<'a> = &'a (dyn Fn(Module<'_>, &mut Report<'_>) -> Result + Sync);

/// The arguments of a command that takes many files.
#[derive(clap::Args)]
pub struct Batch {
    /// Print JSON; for several files or a folder, one object per line with its "path"
    #[arg(long)]
    pub json: bool,

    /// Modules, folders to search for *.spv, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl Batch {
    /// Runs `job` on each module, and prints the reports in the order of the files.
    pub fn run(&self, job: impl Fn(Module<'_>, &mut Report<'_>) -> Result + Sync) -> Result {
        input::refuse_repeated_stdin(&self.paths)?;
        match self.paths.as_slice() {
            [path] if !files::is_folder(path) => run_one(path, &job),
            paths => run_many(&files::expand(paths), self.json, &job),
        }
    }
}

fn run_one(path: &Path, job: Job<'_>) -> Result {
    let mut warnings = Warnings::default();
    let result = input::with_module(path, |module| {
        output::to_stdout(|out| {
            job(module, &mut Report { out, path: None, warnings: &mut warnings })
        })
    });
    warnings.tell(path);
    result
}

fn run_many(files: &[File], json: bool, job: Job<'_>) -> Result {
    // Where threads cannot be started, one is enough.
    let pool = (files.len() > 1).then(|| rayon::ThreadPoolBuilder::new().build().ok()).flatten();
    // It hides itself unless standard error is a terminal.
    let progress = ProgressBar::new(files.len() as u64);
    let work = |file| {
        let outcome = Outcome::of(file, job);
        progress.inc(1);
        outcome
    };
    let mut printer = Printer { json, printed: false, warned: 0, failed: 0 };
    let result = rounds(files).try_for_each(|round| {
        let outcomes: Vec<_> = match &pool {
            Some(pool) => pool.install(|| round.par_iter().map(work).collect()),
            None => round.iter().map(work).collect(),
        };
        progress.suspend(|| {
            output::to_stdout(|out| outcomes.into_iter().try_for_each(|o| printer.print(o, out)))
        })
    });
    progress.finish_and_clear();
    match result {
        Ok(()) => printer.summarise(files),
        Err(failure) if failure.is_closed_pipe() => {}
        Err(failure) => return Err(failure),
    }
    if printer.failed == 0 { Ok(()) } else { Err(Failure::Reported) }
}

fn rounds(mut files: &[File]) -> impl Iterator<Item = &[File]> {
    std::iter::from_fn(move || {
        let mut bytes = 0u64;
        let fits = |file: &&File| {
            bytes = bytes.saturating_add(file.bytes);
            bytes <= ROUND_BYTES
        };
        let count = files.iter().take(ROUND_FILES).take_while(fits).count();
        files.split_off(..count.max(1))
    })
}

/// One file's report, waiting to be printed.
struct Outcome<'a> {
    path: &'a Path,
    output: Result<Vec<u8>>,
    warnings: Warnings,
}

impl<'a> Outcome<'a> {
    fn of(file: &'a File, job: Job<'_>) -> Self {
        let (path, mut out, mut warnings) = (file.path.as_path(), Vec::new(), Warnings::default());
        let mut report = Report { out: &mut out, path: Some(path), warnings: &mut warnings };
        let result = match &file.fault {
            Some(fault) => Err(Failure::input(fault)),
            None => input::with_unnamed_module(path, |module| job(module, &mut report)),
        };
        Self { path, output: result.map(|()| out), warnings }
    }
}

struct Printer {
    json: bool,
    printed: bool,
    warned: usize,
    failed: usize,
}

impl Printer {
    fn print(&mut self, outcome: Outcome<'_>, out: &mut dyn Write) -> Result {
        let Outcome { path, output, mut warnings } = outcome;
        let name = input::name(path);
        if warnings.count > 0 || output.is_err() {
            // Keeps the two streams in order where they share a terminal.
            out.flush()?;
            warnings.tell(path);
        }
        match output {
            Ok(text) => {
                self.warned += usize::from(warnings.count > 0);
                if !self.json && !text.is_empty() {
                    let gap = if std::mem::replace(&mut self.printed, true) { "\n" } else { "" };
                    writeln!(out, "{gap}==> {} <==", printable(&name))?;
                }
                Ok(out.write_all(&text)?)
            }
            Err(Failure::Input(cause)) => {
                self.failed += 1;
                tell(format_args!("error: {name}: {cause}"));
                let mut report = Report { out, path: Some(path), warnings: &mut warnings };
                if self.json { report.json(&serde_json::json!({ "error": cause })) } else { Ok(()) }
            }
            Err(failure) => Err(failure),
        }
    }

    fn summarise(&self, files: &[File]) {
        // A summary would add nothing to "the folder has no .spv files".
        if files.iter().all(|file| file.fault.is_some()) {
            return;
        }
        let Self { warned, failed, .. } = self;
        let (total, clean) = (counted(files.len(), "file"), files.len() - warned - failed);
        tell(format_args!("{total}: {clean} ok, {warned} with warnings, {failed} failed"));
    }
}
