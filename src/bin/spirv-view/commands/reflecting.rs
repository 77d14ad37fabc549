//! The arguments and the first steps that `reflect` and `needs` share.

use spirv_view::reflect::Reflection;

use super::file_warnings;
use crate::batch::{Batch, Report};
use crate::entry_choice::EntryArguments;
use crate::failure::Result;
use crate::spec_values::SpecArguments;

#[derive(clap::Args)]
pub struct Reflecting {
    #[command(flatten)]
    spec: SpecArguments,
    #[command(flatten)]
    entries: EntryArguments,
    /// Fail on a warning, such as that a module has no entry point or a rule could not be judged
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub batch: Batch,
}

impl Reflecting {
    /// Reflects each file with the given values, and gives `job` the chosen entry points.
    pub fn run(&self, job: impl Fn(&Reflection<'_>, &mut Report<'_>) -> Result + Sync) -> Result {
        let spec = self.spec.collect()?;
        self.batch.run(|module, report| {
            let mut reflection =
                spec.reflect(module, |warnings| report.warn_or_fail(self.strict, warnings))?;
            report.warn_or_fail(self.strict, file_warnings(&reflection, &spec))?;
            report.warn_or_fail(self.strict, self.entries.choose_in(&mut reflection)?)?;
            job(&reflection, report)
        })
    }
}
