//! Edits, through the library and the command line.

#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "convert")]
mod convert;
#[cfg(feature = "cli")]
mod convert_command;
#[cfg(feature = "cli")]
mod corpus;
mod damaged;
#[cfg(feature = "transform")]
mod extract;
#[cfg(feature = "transform")]
mod freeze;
#[cfg(feature = "cli")]
mod implied;
#[cfg(feature = "transform")]
mod interface;
#[cfg(feature = "cli")]
mod many_files;
#[cfg(all(feature = "transform", feature = "validate"))]
mod prune;
mod rebind;
#[cfg(feature = "transform")]
mod rebinding;
mod rewriter;
mod specialize;
mod strip;
pub mod tools;
#[cfg(feature = "cli")]
mod trials;
#[cfg(feature = "write")]
mod typed;
#[cfg(feature = "convert")]
mod webgpu;

use spirv_view::edit::{self, StripOptions};
use spirv_view::enums::Decoration;
use spirv_view::reflect::Slot;
use spirv_view::{Module, Opcode};

use crate::support::builder::Builder;

const UNKNOWN: Opcode = Opcode(0xFFF0);

fn open(words: &[u32]) -> Module<'_> {
    Module::new(words).unwrap()
}

/// The words of a module in `shaders/`, beside this file.
#[cfg(feature = "transform")]
fn sample(name: &str) -> Vec<u32> {
    crate::support::fixtures::read(&tools::samples().join(name).with_extension("spv"))
}

fn opcodes(words: &[u32]) -> Vec<Opcode> {
    open(words).instructions().map(|raw| raw.opcode()).collect()
}

/// The operands of each instruction with this opcode.
fn operands(words: &[u32], opcode: Opcode) -> Vec<&[u32]> {
    let matching = open(words).instructions().filter(|raw| raw.opcode() == opcode);
    matching.map(|raw| &raw.words()[1..]).collect()
}

fn decorate(module: &mut Builder, target: u32, decoration: Decoration, parameters: &[u32]) {
    module.emit(Opcode::Decorate, &[&[target, decoration.0], parameters].concat());
}

/// Maps from text such as `0.1=2.0 0.2=2.1`.
fn maps(text: &str) -> Vec<(Slot, Slot)> {
    let pairs = text.split_whitespace().map(|map| map.split_once('=').unwrap());
    pairs.map(|(from, to)| (from.parse().unwrap(), to.parse().unwrap())).collect()
}

/// Strips, and checks that doing so again changes nothing.
fn stripped(words: &[u32], keep_names: bool) -> Vec<u32> {
    let options = StripOptions::new().keep_names(keep_names);
    let once = edit::strip(open(words), options).unwrap();
    assert_eq!(edit::strip(open(&once), options).unwrap(), once, "stripping {words:?} twice");
    #[cfg(feature = "validate")]
    crate::support::validity::assert_stays_valid(open(words), &once);
    once
}

/// Whether `spirv-val` overlooks a misplaced decoration, as it does in a group until an edit flattens that.
fn has_misplaced_decoration(module: spirv_view::Module<'_>) -> bool {
    use spirv_view::validate::{Environment, ValidationErrorKind, validate};
    let warnings = validate(module, Environment::Spirv1_6).unwrap_or_default();
    warnings.iter().any(|warning| warning.kind() == ValidationErrorKind::Decoration)
}
