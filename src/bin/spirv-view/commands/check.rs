//! `spirv-view check`.

use serde::{Serialize, Serializer};
use spirv_view::Error;

use crate::batch::Batch;
use crate::failure::Result;

/// Check the framing, and every instruction against the grammar
///
/// A half-written file fails: it has an id that is never defined, no memory model, or no entry point.
/// Values that the grammar lacks are warnings, since a newer SPIR-V may define them.
#[derive(clap::Args)]
#[command(after_help = "\
It applies no rules on types, control flow or capabilities. For those, use validate.

Examples:
  spirv-view check shader.spv
  spirv-view check --strict shaders/")]
pub struct Check {
    /// Fail on a warning: a value that the grammar lacks
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    batch: Batch,
}

impl Check {
    pub fn run(self) -> Result {
        self.batch.run(|module, report| {
            let checked = spirv_view::check(module)?;
            report.warn_or_fail(self.strict, checked.warnings())?;
            if self.batch.json { report.json(&Json(checked.warnings())) } else { Ok(()) }
        })
    }
}

/// Makes each message only as it is written, since there may be one for every word of the module.
struct Json<'a>(&'a [Error]);

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map([("warnings", Messages(self.0))])
    }
}

struct Messages<'a>(&'a [Error]);

impl Serialize for Messages<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Error::to_string))
    }
}
