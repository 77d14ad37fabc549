//! Runs a command on one file, or on many files and folders in parallel.

mod outcome;
mod report;

use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;
use spirv_view::Module;

use crate::failure::{Failure, Result, tell};
use crate::input::files::{self, File};
use crate::input::{self, Format};
use crate::output;
use crate::text::{counted, printable};
use outcome::{Outcome, Output};
pub use report::Report;
use report::Warnings;

/// Results wait in memory for their turn, so files are taken in rounds of limited size.
const ROUND_FILES: usize = 256;
const ROUND_BYTES: u64 = 8 << 20;
/// Even a tiny module may take tens of megabytes to reflect, within the library's limits.
const MAX_THREADS: usize = 4;

type Job<'a> = &'a (dyn Fn(Module<'_>, &mut Report<'_>) -> Result + Sync);

/// The arguments of a command that takes many files.
#[derive(clap::Args)]
pub struct Batch {
    /// Print JSON; for several files or a folder, one object per line with its "path"
    #[arg(long)]
    pub json: bool,

    #[command(flatten)]
    format: Format,

    /// Modules, folders to search for *.spv and *.spirv, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl Batch {
    /// Runs `job` on each module, and prints the reports in the order of the files.
    ///
    /// A job must fail before it writes, and may be run twice on a module.
    pub fn run(&self, job: impl Fn(Module<'_>, &mut Report<'_>) -> Result + Sync) -> Result {
        input::refuse_repeated_stdin(&self.paths)?;
        match self.paths.as_slice() {
            [path] if !files::is_folder(path) => self.run_one(path, &job),
            paths => self.run_many(&files::expand(paths), &job),
        }
    }

    fn run_one(&self, path: &Path, job: Job<'_>) -> Result {
        let mut warnings = Warnings::default();
        let result = self.format.with_module(path, |module| {
            output::to_stdout(|out| {
                job(module, &mut Report { out, path: None, warnings: &mut warnings })
            })
        });
        warnings.tell(path);
        if let (Err(Failure::Explained(explanation)), true) = (&result, self.json) {
            // The verdict stands even if its reader has left.
            let _ = output::to_stdout(|out| output::write_json(out, &explanation.json));
        }
        result
    }

    fn run_many(&self, files: &[File], job: Job<'_>) -> Result {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = rayon::ThreadPoolBuilder::new().num_threads(cores.min(MAX_THREADS));
        let pool = threads.build().map_err(std::io::Error::other)?;
        // It hides itself unless standard error is a terminal.
        let progress = ProgressBar::new(files.len() as u64);
        let work = |file| {
            let outcome = Outcome::of(file, self.format, job);
            progress.inc(1);
            outcome
        };
        let mut printer = Printer { json: self.json, job, printed: false, warned: 0, failed: 0 };
        let result = rounds(files).try_for_each(|round| {
            let outcomes: Vec<_> = pool.install(|| round.par_iter().map(work).collect());
            progress.suspend(|| {
                output::to_stdout(|out| {
                    outcomes.into_iter().try_for_each(|o| printer.print(o, out))
                })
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
}

/// A file of unknown length, such as a pipe, has a round to itself.
fn rounds(mut files: &[File]) -> impl Iterator<Item = &[File]> {
    std::iter::from_fn(move || {
        let mut bytes = 0u64;
        let fits = |file: &&File| {
            bytes = bytes.saturating_add(file.bytes.unwrap_or(u64::MAX));
            bytes <= ROUND_BYTES
        };
        let count = files.iter().take(ROUND_FILES).take_while(fits).count();
        files.split_off(..count.max(1))
    })
}

struct Printer<'a> {
    json: bool,
    job: Job<'a>,
    printed: bool,
    warned: usize,
    failed: usize,
}

impl Printer<'_> {
    fn print(&mut self, outcome: Outcome<'_>, out: &mut dyn Write) -> Result {
        let Outcome { path, output, warnings } = outcome;
        let name = input::name(path);
        if warnings.count > 0 || output.is_err() {
            // Keeps the two streams in order where they share a terminal.
            out.flush()?;
            warnings.tell(path);
        }
        // A second run of the job gives the same warnings.
        let mut report = Report { out, path: Some(path), warnings: &mut Warnings::default() };
        match output.and_then(|output| self.write(output, &name, &mut report)) {
            Ok(()) => self.warned += usize::from(warnings.count > 0),
            Err(Failure::Input(cause)) => {
                self.failed += 1;
                tell(format_args!("error: {name}: {cause}"));
                if self.json {
                    report.json(&serde_json::json!({ "error": cause }))?;
                }
            }
            Err(Failure::Explained(explanation)) => {
                self.failed += 1;
                let json = self.json.then(|| explanation.json.clone());
                Failure::Explained(explanation).in_file(&name).report();
                json.iter().try_for_each(|json| report.json(json))?;
            }
            Err(failure) => return Err(failure),
        }
        Ok(())
    }

    fn write(&mut self, output: Output, name: &str, report: &mut Report<'_>) -> Result {
        if !self.json && !matches!(&output, Output::Ready(text) if text.is_empty()) {
            let gap = if std::mem::replace(&mut self.printed, true) { "\n" } else { "" };
            writeln!(report.text(), "{gap}==> {} <==", printable(name))?;
        }
        match output {
            Output::Ready(text) => Ok(report.text().write_all(&text)?),
            Output::TooLong(bytes) => bytes.with_module(|module| (self.job)(module, report)),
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
