//! Renames an entry point.

use alloc::vec::Vec;

use crate::base::limits::MAX_DOTS_IN_TYPE_NAME;
use crate::edit::{EditError, Rewriter, clspv};
use crate::reflect::{EntryPoint, KERNEL_STRING_PREFIXES};
use crate::words::string;
use crate::{Instruction, Opcode, op};

/// Changes the name that a pipeline selects an entry point by.
///
/// The `kernel_arg_type` strings of an OpenCL kernel follow, and so does clspv's record of a kernel.
/// Debug names stay as they are.
///
/// # Errors
///
/// If the name has a nul or is too long, or another entry point of that stage has it.
pub fn rename_entry_point(entry: EntryPoint<'_>, name: &str) -> Result<Vec<u32>, EditError> {
    let (module, old) = (entry.module(), entry.name().to_bytes());
    let mut rewriter = Rewriter::new(module);
    // Names may have dots, so the strings of a kernel `a.b` start like those of a kernel `a`.
    let mut longer = Vec::new();
    for other in module.instructions().filter_map(Instruction::cast::<op::EntryPoint>) {
        if other.raw().offset() == entry.offset() {
            let mut new = rewriter.replace(other.raw(), Opcode::EntryPoint);
            new.word(entry.stage().0).id(entry.function()).string(name).ids(other.interface()?);
        } else if other.execution_model() == entry.stage() {
            if other.name()? == name {
                return Err(EditError::NameTaken { name: name.into() });
            }
            longer.extend(
                other
                    .name()?
                    .to_bytes()
                    .strip_prefix(&*old)
                    .filter(|rest| rest.starts_with(b"."))
                    .map(|rest| [rest, b"."].concat()),
            );
        }
    }
    longer.sort_unstable();
    let strings = module.instructions().filter_map(Instruction::cast::<op::String>);
    for string in strings.filter(|_| entry.kernel().is_some()) {
        let text = string.string()?.to_bytes();
        for prefix in KERNEL_STRING_PREFIXES.map(str::as_bytes) {
            let rest = text.strip_prefix(prefix).and_then(|text| text.strip_prefix(&*old));
            if let Some(rest) =
                rest.filter(|rest| rest.starts_with(b".") && !starts_with_any(rest, &longer))
            {
                let renamed = [prefix, name.as_bytes(), rest].concat();
                rewriter
                    .replace(string.raw(), Opcode::String)
                    .id(string.result_id())
                    .bytes(&renamed);
            }
        }
    }
    rename_clspv_records(&mut rewriter, entry, name);
    rewriter.finish()
}

/// An argument may share the old name's string, so the records get another.
fn rename_clspv_records<'a>(rewriter: &mut Rewriter<'a>, entry: EntryPoint<'a>, name: &str) {
    let (kernels, _) = clspv::kernels(entry);
    if kernels.is_empty() {
        return;
    }
    let mut text = Vec::new();
    string::encode(name.as_bytes(), &mut text);
    let string = rewriter.declare_words(Opcode::String, &text);
    for raw in kernels.iter().map(|kernel| kernel.raw()) {
        if let Some((start, [_old_name, rest @ ..])) = raw.repeated(1).split_at_checked(5) {
            rewriter.replace(raw, raw.opcode()).words(start).id(string).words(rest);
        }
    }
}

/// Whether one of the sorted `starts`, which end in dots, begins `text`.
fn starts_with_any(text: &[u8], starts: &[Vec<u8>]) -> bool {
    let dots =
        text.iter().enumerate().filter(|(_, byte)| **byte == b'.').take(MAX_DOTS_IN_TYPE_NAME);
    dots.filter_map(|(at, _)| text.get(..=at))
        .any(|start| starts.binary_search_by(|known| known.as_slice().cmp(start)).is_ok())
}
