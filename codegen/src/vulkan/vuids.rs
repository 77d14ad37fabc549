//! The numbers of the specification's rules that `tests/it/needs/coverage.txt` must account for.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub const PATH: &str = "codegen/vuids.txt";

const HEADING: &str = "\
# The VUIDs of Vulkan's specification on shaders and layouts. Do not edit.
# Record them again with `cargo run -p codegen -- --specification PATH/Vulkan-Docs`.
";

/// Each family, and the file of Vulkan-Docs that has it.
const FAMILIES: [(&str, &str); 3] = [
    ("RuntimeSpirv", "appendices/spirvenv.adoc"),
    ("VkPipelineShaderStageCreateInfo", "chapters/pipelines.adoc"),
    ("VkPipelineLayoutCreateInfo", "chapters/descriptorsets.adoc"),
];

/// The text of the list for this checkout of Vulkan-Docs.
pub fn record(specification: &Path) -> Result<String> {
    let mut list = HEADING.to_owned();
    for (family, file) in FAMILIES {
        let text = fs::read_to_string(specification.join(file)).context(file)?;
        let numbers = numbers(&text, family);
        ensure!(!numbers.is_empty(), "{file} has no rule of {family}");
        list.extend(numbers.iter().map(|number| format!("{family} {number}\n")));
    }
    Ok(list)
}

/// A rule's anchor names its family, or else stands for the page that it is on.
pub(super) fn numbers<'a>(text: &'a str, family: &str) -> Vec<&'a str> {
    let (mut page, mut numbers) = ("", Vec::new());
    for line in text.lines() {
        if let Some(rest) = line.strip_prefix("[open,refpage='") {
            page = rest.split('\'').next().unwrap_or_default();
        }
        let anchor = line.split_once("[[VUID-").and_then(|(_, rest)| rest.split_once("]]"));
        let mut parts = anchor.map_or("", |(name, _)| name).split('-');
        if parts.next().is_some_and(|owner| owner.replace("{refpage}", page) == family) {
            numbers.extend(parts.next_back());
        }
    }
    numbers.sort_unstable();
    numbers
}
