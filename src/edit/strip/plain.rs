//! Strips a module whose debug instructions define no ids, as when it has only names.
//!
//! Nothing else can become unneeded then, so this only copies the runs between them. From the first
//! decoration or type on, it just makes sure, four streams at a time, that no more of them follow.

use alloc::vec::Vec;

use super::StripOptions;
use super::extensions::DebugExtensions;
use crate::grammar::opcode::opcode_set;
use crate::rewrite::copier::Copier;
use crate::words::framing::{self, OpcodeSet};
use crate::{Module, Opcode};

const fn is_of_note(opcode: Opcode) -> bool {
    opcode.is_debug() || matches!(opcode, Opcode::ExtInstImport | Opcode::Extension)
}

static OF_NOTE: OpcodeSet =
    opcode_set!(|opcode| if is_of_note(opcode) { OpcodeSet::ANY } else { 0 });

/// Gives `None` for any other module.
pub(super) fn strip(module: Module<'_>, options: StripOptions) -> Option<Vec<u32>> {
    let (mut copier, mut instructions) = (Copier::new(module), module.instructions());
    for raw in instructions.by_ref() {
        match raw.opcode() {
            Opcode::Name | Opcode::MemberName if options.keep_names => {}
            Opcode::String => return None,
            opcode if opcode.is_debug() => copier.leave_out(raw),
            Opcode::ExtInstImport if options.removes(raw.cast()?) => return None,
            Opcode::Extension if DebugExtensions::default().is_unneeded(raw) => return None,
            Opcode::Decorate | Opcode::MemberDecorate | Opcode::TypeVoid => break,
            _ => {}
        }
    }
    framing::tiles_without(instructions.words(), &OF_NOTE).then(|| copier.finish())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::hint::damaged_copies;

    #[test]
    fn the_general_path_gives_the_same_words() {
        let mut compared = 0;
        for words in
            damaged_copies(crate::include_spirv!("../../../tests/fixtures/vulkan/lit_vertex.spv"))
        {
            for options in [false, true].map(|keep| StripOptions::new().keep_names(keep)) {
                if let Ok(module) = Module::new(&words)
                    && let Some(stripped) = strip(module, options)
                {
                    assert_eq!(stripped, super::super::strip_any(module, options));
                    compared += 1;
                }
            }
        }
        assert!(compared > 1000, "{compared}");
    }
}
