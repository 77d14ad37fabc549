//! `spirv-view check`.

use serde_json::json;

use crate::batch::Batch;
use crate::failure::{Failure, Result};
use crate::text::counted;

/// Check the framing, and every instruction against the grammar
///
/// Values that the grammar lacks are warnings, since a newer SPIR-V may define them.
#[derive(clap::Args)]
#[command(after_help = "\
This is not spirv-val: it applies no rules on types, control flow or capabilities.

Examples:
  spirv-view check shader.spv
  spirv-view check --strict shaders/")]
pub struct Check {
    /// Fail on unknown opcodes, enumerants and other values
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    batch: Batch,
}

impl Check {
    pub fn run(self) -> Result {
        self.batch.run(|module, report| {
            let checked = spirv_view::check(module)?;
            let warnings = checked.warnings();
            match warnings {
                [only] if self.strict => return Err((*only).into()),
                [first, rest @ ..] if self.strict => {
                    let others = counted(rest.len(), "other unknown value");
                    return Err(Failure::input(format_args!("{first}, and {others}")));
                }
                _ => warnings.iter().for_each(|warning| report.warn(warning)),
            }
            if self.batch.json {
                let messages: Vec<_> = warnings.iter().map(ToString::to_string).collect();
                report.json(&json!({ "warnings": messages }))?;
            }
            Ok(())
        })
    }
}
