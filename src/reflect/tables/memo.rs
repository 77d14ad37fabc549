//! Keeps a walk over nested structs linear and shallow, without making the usual one allocate.

use alloc::vec::Vec;

use super::{Context, declared_id};
use crate::Id;
use crate::index::table::IdTable;

/// How many members a walk may pass before it starts to keep results.
pub(crate) const UNRECORDED_MEMBERS: usize = 1024;
/// How many structs deep a walk may recurse.
const RECURSION_DEPTH: u16 = 16;

/// What was worked out for each struct. Structs that each hold two of the last would otherwise take
/// exponential time.
#[derive(Default)]
pub(crate) struct Memo<T> {
    members_passed: usize,
    /// It is never sized for a module, so it is empty until it is written.
    known: IdTable<Option<T>>,
}

impl<T: Copy> Memo<T> {
    pub(crate) fn get(&self, id: Id) -> Option<T> {
        self.known.get(id)
    }

    /// Takes the result for a struct with this many `members`, and gives it back.
    pub(crate) fn note(&mut self, id: Id, members: usize, result: T) -> T {
        self.members_passed = self.members_passed.saturating_add(members);
        if self.members_passed > UNRECORDED_MEMBERS {
            *self.known.get_mut(id) = Some(result);
        }
        result
    }

    /// The structs in `outer` to work out before it, innermost first. Only a deep one has any.
    pub(crate) fn prerequisites(&mut self, context: Context<'_>, outer: Id) -> Vec<Id> {
        if context.type_record(outer).is_none_or(|record| record.struct_depth <= RECURSION_DEPTH) {
            return Vec::new();
        }
        self.members_passed = usize::MAX;
        unknown_structs(context, outer, &|id| self.get(id).is_some())
    }
}

fn unknown_structs(context: Context<'_>, outer: Id, is_known: &dyn Fn(Id) -> bool) -> Vec<Id> {
    let (mut seen, mut offsets) = (IdTable::<bool>::default(), Vec::<u32>::new());
    let mut pending = alloc::vec![outer];
    while let Some(record) = pending.pop().and_then(|id| context.type_record(id)) {
        for member in record.member_types.of(context.module.words()) {
            let inner = context.type_record(Id(*member)).filter(|inner| inner.struct_depth > 0);
            if let Some(id) = inner.map(|inner| inner.base(Id(*member)))
                && !is_known(id)
                && !core::mem::replace(seen.get_mut(id), true)
            {
                pending.push(id);
                offsets.push(context.offset_of(id) as u32);
            }
        }
    }
    // A struct is declared after those that it holds.
    offsets.sort_unstable();
    offsets
        .into_iter()
        .filter_map(|at| context.module.instruction_at(at))
        .map(declared_id)
        .collect()
}
