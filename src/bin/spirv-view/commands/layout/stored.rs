//! Reads a layout in the form of `layout --json`.

use std::path::Path;

use spirv_view::pipeline::PipelineLayout;

use crate::failure::{Failure, Result};
use crate::input::{self, json};
use crate::text::short_list;

/// A key that means nothing here is a warning, since it may be a misspelled one.
pub fn read(path: &Path, warn: &dyn Fn(String) -> Result) -> Result<PipelineLayout> {
    let in_file = |cause: String| Failure::Input(cause).in_file(input::name(path));
    let text = json::read_text(path).map_err(in_file)?;
    let (mut reader, mut ignored) = (serde_json::Deserializer::from_str(&text), Vec::new());
    let note = |key: serde_ignored::Path<'_>| ignored.push(format!("{:.80}", key.to_string()));
    let layout = serde_ignored::deserialize(&mut reader, note);
    let layout = layout.and_then(|layout| reader.end().map(|()| layout)).map_err(|error| {
        in_file(format!(
            "not a layout as `layout --json` writes it: {}",
            json::explain(&error, &text)
        ))
    })?;
    if !ignored.is_empty() {
        warn(format!("{}: unknown keys are ignored: {}", input::name(path), short_list(ignored)))?;
    }
    Ok(layout)
}
