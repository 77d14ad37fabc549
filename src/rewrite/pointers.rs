//! Moves variables to another storage class, with every pointer into them.

use alloc::collections::BTreeMap;

use super::{EditError, Rewriter};
use crate::enums::StorageClass;
use crate::index::table::IdTable;
use crate::{ErrorKind, Id, IdIndex, Instruction, Module, Op, Opcode, op};

/// The pointer that this one points into, and whose storage class it must have.
pub(crate) fn derived_from(raw: Instruction<'_>) -> Option<Id> {
    match raw.view() {
        Op::AccessChain(chain) => Some(chain.base()),
        Op::InBoundsAccessChain(chain) => Some(chain.base()),
        Op::CopyObject(copy) => Some(copy.operand()),
        _ => None,
    }
}

/// For each of the `variables`, and each pointer into one, that variable.
pub(crate) fn roots_of_pointers(
    module: Module<'_>,
    variables: impl Iterator<Item = Id>,
) -> IdTable<Option<Id>> {
    let mut roots = IdTable::new(module);
    variables.for_each(|id| *roots.get_mut(id) = Some(id));
    // A block comes before those that it dominates, so a pointer comes before its uses.
    for raw in module.instructions() {
        if let Some((id, base)) = raw.result_id().zip(derived_from(raw)) {
            *roots.get_mut(id) = roots.get(base);
        }
    }
    roots
}

/// Gives each pointer that `moves` a twin of its type, in the `class`.
pub(crate) fn change_class<'a>(
    rewriter: &mut Rewriter<'a>,
    index: &IdIndex<'a>,
    moves: impl Fn(Id) -> bool,
    class: StorageClass,
) -> Result<(), EditError> {
    let mut twins = BTreeMap::new();
    for raw in index.module().instructions() {
        let Some(id) = raw.result_id().filter(|id| moves(*id)) else { continue };
        let old = raw.result_type().and_then(|ty| index.get(ty)?.cast::<op::TypePointer>());
        let old =
            old.ok_or_else(|| raw.error(ErrorKind::WrongId { id, expected: "a typed pointer" }))?;
        let twin = match twins.get(&old.result_id()) {
            Some(twin) => *twin,
            // Pointer types may repeat, so an old one is not looked for.
            None => {
                let twin = rewriter.fresh_id()?;
                let mut new = rewriter.insert_after(old.raw(), Opcode::TypePointer);
                new.id(twin).word(class.0).id(old.pointee_type());
                *twins.entry(old.result_id()).or_insert(twin)
            }
        };
        let mut new = rewriter.replace(raw, raw.opcode());
        match raw.opcode() {
            Opcode::Variable => new.id(twin).id(id).word(class.0).words(raw.repeated(4)),
            _ => new.id(twin).words(raw.repeated(2)),
        };
    }
    Ok(())
}
