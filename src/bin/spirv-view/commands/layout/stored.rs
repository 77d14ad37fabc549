//! Reads a layout in the form of `layout --json`.

use std::path::Path;

use spirv_view::pipeline::PipelineLayout;

use crate::failure::{Failure, Result};
use crate::input::{self, json};

pub fn read(path: &Path) -> Result<PipelineLayout> {
    let in_file = |cause: String| Failure::Input(cause).in_file(input::name(path));
    let text = json::read_text(path).map_err(in_file)?;
    serde_json::from_str(&text).map_err(|error| {
        let cause = json::explain(&error, &text);
        in_file(format!("not a layout as `layout --json` writes it: {cause}"))
    })
}
