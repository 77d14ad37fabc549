//! Removes the decorations that HLSL compilers add for reflection.

use alloc::vec::Vec;

use crate::edit::{EditError, Rewriter};
use crate::enums::Decoration;
use crate::{Instruction, Module, Opcode, op};

/// Removes HLSL semantics, user types and counter buffers, with the `SPV_GOOGLE_*` extensions that
/// allow them. The module then loads on a device without the `VK_GOOGLE_*` extensions.
///
/// A counter buffer's variable stays, with its slot. Only the link to it goes, so reflect first.
/// To remove debug information too, use [`StripOptions::reflection`](super::StripOptions::reflection).
///
/// # Errors
///
/// None so far: a malformed instruction is treated like an unknown one.
pub fn strip_reflection(module: Module<'_>) -> Result<Vec<u32>, EditError> {
    let mut rewriter = Rewriter::new(module);
    // What the decorations that stay need an extension for, in this version of SPIR-V.
    let mut extended: Vec<Opcode> = Vec::new();
    for raw in module.instructions().filter(|raw| raw.opcode().is_decoration()) {
        let opcode = raw.opcode();
        if let Some(
            Decoration::UserSemantic | Decoration::UserTypeGOOGLE | Decoration::CounterBuffer,
        ) = decoration(raw)
        {
            rewriter.remove(raw);
        } else if !extended.contains(&opcode)
            && opcode.entry().and_then(|entry| entry.version()) > Some(module.header().version())
        {
            extended.push(opcode);
        }
    }
    let allows = |name: &str, opcode: &Opcode| {
        opcode.entry().is_some_and(|entry| entry.extensions().contains(&name))
    };
    for extension in module.instructions().filter_map(Instruction::cast::<op::Extension>) {
        let found =
            EXTENSIONS.into_iter().find(|name| extension.name().is_ok_and(|own| own == *name));
        if found.is_some_and(|name| !extended.iter().any(|opcode| allows(name, opcode))) {
            rewriter.remove(extension.raw());
        }
    }
    rewriter.finish()
}

const EXTENSIONS: [&str; 3] =
    ["SPV_GOOGLE_decorate_string", "SPV_GOOGLE_hlsl_functionality1", "SPV_GOOGLE_user_type"];

fn decoration(raw: Instruction<'_>) -> Option<Decoration> {
    match raw.opcode() {
        opcode if raw.is_malformed() || opcode.applies_group() => None,
        Opcode::Decorate | Opcode::DecorateId | Opcode::DecorateString => {
            Some(raw.like::<op::Decorate>().decoration().value())
        }
        _ => Some(raw.like::<op::MemberDecorate>().decoration().value()),
    }
}
