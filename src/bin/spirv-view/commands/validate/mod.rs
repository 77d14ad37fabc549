//! `spirv-view validate`.

mod rules;
mod source_line;

use serde_json::json;
use spirv_view::validate::{ValidationError, validate};
use spirv_view::{Module, dis};

use crate::batch::Batch;
use crate::failure::{Explanation, Failure, Result};
use rules::Rules;
use source_line::SourceLine;

/// An instruction or a line of source is cut to this many characters.
const SHOWN_CHARACTERS: usize = 400;

/// Validate modules, with the verdicts and the options of spirv-val
///
/// It stops at a module's first fault. A module that has something which this program's grammar lacks
/// fails too, with a message that says so. A breach of the specification that spirv-val lets pass is a
/// warning.
#[derive(clap::Args)]
#[command(
    args_override_self = true,
    after_help = "\
Examples:
  spirv-view validate --target-env vulkan1.3 shader.spv
  spirv-view validate --target-env vulkan1.2 --scalar-block-layout --json shaders/"
)]
pub struct Validate {
    /// Fail on a warning
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    batch: Batch,

    #[command(flatten)]
    rules: Rules,
}

impl Validate {
    pub fn run(self) -> Result {
        let options = self.rules.options();
        self.batch.run(|module, report| {
            let warnings = validate(module, options).map_err(|error| explain(module, error))?;
            if let Some(first) = warnings.first().filter(|_| self.strict) {
                return Err(explain(module, *first));
            }
            report.warn_or_fail(false, &warnings)?;
            if !self.batch.json {
                return Ok(());
            }
            let warnings = Vec::from_iter(warnings.iter().map(ValidationError::to_string));
            report.json(&json!({ "verdict": "valid", "warnings": warnings }))
        })
    }
}

fn explain(module: Module<'_>, error: ValidationError) -> Failure {
    let raw = module.instructions().find(|raw| raw.offset() == error.offset());
    let instruction = raw.map(|raw| {
        let mut text = Vec::new();
        dis::append_instruction(module, raw, dis::Options::new().indent(false), &mut text);
        shortened(&String::from_utf8_lossy(&text))
    });
    let source = raw.and_then(|raw| SourceLine::of(module, raw));
    let json = json!({
        "verdict": if error.is_unknown() { "unknown" } else { "invalid" },
        "error": error.to_string(),
        "code": error.code(),
        "offset": error.offset(),
        "rule": error.rule().to_string(),
        "instruction": instruction,
        "source": source,
    });
    let notes = instruction.into_iter().chain(source.map(|line| line.to_string())).collect();
    Failure::Explained(Box::new(Explanation { cause: error.to_string(), notes, json }))
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{} ...", &text[..end]),
        None => text.to_owned(),
    }
}
