//! Turns the grammar's names into Rust names.

use anyhow::{Result, ensure};
use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::load;
use crate::overrides::{FIELD_NAMES, LABEL_NAMES};

/// Keywords, and methods that every view has.
const RESERVED_FIELDS: &str = "abstract as async await become box break const continue crate do dyn
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use
    virtual where while yield raw clone into try_into fmt";

/// Names that the generated enums and modules use for themselves.
const RESERVED_VIEWS: &[&str] = &["Malformed", "Op", "Self", "Text", "Unknown", "Writer"];

fn ensure_identifier(name: &str) -> Result<()> {
    let well_formed = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    ensure!(well_formed, "no rule makes an identifier of {name:?}");
    Ok(())
}

fn view(name: String) -> Result<String> {
    ensure_identifier(&name)?;
    ensure!(!RESERVED_VIEWS.contains(&name.as_str()), "the name {name} is taken");
    Ok(name)
}

pub fn opcode(spelling: &str) -> Result<String> {
    ensure!(spelling.starts_with("Op"), "{spelling} does not start with Op");
    view(spelling[2..].to_owned())
}

/// Most sets spell their names in camel case. OpenCL and TOSA use one case and underscores.
pub fn extended_instruction(spelling: &str) -> Result<String> {
    let one_case = spelling == spelling.to_lowercase() || spelling == spelling.to_uppercase();
    view(if one_case { spelling.to_upper_camel_case() } else { spelling.to_owned() })
}

/// A leading digit gets the kind's name before it, as in the Khronos headers: `Dim2D`.
pub fn enumerant(kind: &str, spelling: &str) -> Result<String> {
    let prefix = if spelling.starts_with(|c: char| c.is_ascii_digit()) { kind } else { "" };
    let name = format!("{prefix}{spelling}");
    ensure_identifier(&name)?;
    Ok(name)
}

/// Puts first the name that `variants` keeps for an item with these names, if it keeps one.
pub fn with_variant_first(mut names: Vec<String>, variants: &[(&str, &str)]) -> Vec<String> {
    if let Some((_, variant)) = variants.iter().find(|(current, _)| *current == names[0]) {
        names.retain(|name| name != variant);
        names.insert(0, (*variant).to_owned());
    }
    names
}

pub fn field(item: &str, index: usize, operand: &load::Operand) -> Result<String> {
    if let Some((.., name)) = FIELD_NAMES.iter().find(|rule| (rule.0, rule.1) == (item, index)) {
        return Ok((*name).to_owned());
    }
    let label = label(operand);
    match LABEL_NAMES.iter().find(|rule| rule.0.eq_ignore_ascii_case(label)) {
        Some((_, name)) => Ok((*name).to_owned()),
        None => snake_case(label),
    }
}

pub fn snake_case(label: &str) -> Result<String> {
    let plain = label.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ' || c == '_');
    let name = label.to_snake_case();
    let reserved = RESERVED_FIELDS.split_whitespace().any(|word| word == name);
    ensure!(plain && !reserved, "no rule names the operand {label:?}: add it to overrides.rs");
    ensure_identifier(&name)?;
    Ok(name)
}

fn label(operand: &load::Operand) -> &str {
    match (operand.kind.as_str(), &operand.name) {
        ("IdResultType", _) => "Result Type",
        ("IdResult", _) => "Result Id",
        // Grammars before 2025 put names in quotes.
        (_, Some(name)) if name.starts_with('\'') => name.trim_matches('\''),
        (_, Some(name)) => name,
        (kind, None) => kind,
    }
}

/// The operand's name without markup or line breaks.
pub fn documented_label(operand: &load::Operand) -> String {
    let label = label(operand).replace("<<Invocation,invocations>>", "invocations");
    label.replace("+\n", "").replace(['~', '\'', '\n', '<', '>', '[', ']', '*'], "")
}
