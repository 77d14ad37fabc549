//! What the scan leaves behind: flat tables of small records, which the views read.
//!
//! Everything starts from an id. Its [`IdRecord`] says where the id is defined and named, and has
//! the rows of its decorations and of its type, constant, global or function.

mod constants;
mod context;
mod decorations;
mod descriptors;
mod entry_points;
mod globals;
mod ids;
mod memo;
mod notes;
mod packing;
mod rows;
mod spec_ids;
mod types;

use alloc::vec::Vec;

pub(crate) use context::Context;
pub(crate) use decorations::{Decorations, Key, Keys};
pub(crate) use entry_points::{ArgRecord, EntryRecord, GraphRecord};
pub(crate) use globals::{ByClass, Class, Global, Rank};
pub(crate) use ids::{IdRecord, InstructionAt, Role, StringAt};
pub(crate) use memo::Memo;
pub(crate) use memo::UNRECORDED_MEMBERS;
pub(crate) use notes::{Note, Subject};
pub(crate) use packing::{Extent, Packer, Packing};
pub(crate) use rows::*;
pub(crate) use spec_ids::SpecIds;
pub(crate) use types::{NoSize, TypeRecord, declared_id};

pub(crate) use crate::base::list::List;
pub(crate) use crate::eval::Constant;
use crate::eval::{Computed, Specialization};
use crate::flow::call_graph::CallGraph;
use crate::index::table::IdTable;
use crate::{Id, Module};

#[derive(Clone, Default, Debug)]
pub(crate) struct Tables {
    pub(crate) ids: IdTable<IdRecord>,
    pub(crate) decorations: Table<DecorationsRow, Decorations>,
    pub(crate) notes: Table<NoteRow, Note>,
    pub(crate) types: Table<TypeRow, TypeRecord>,
    pub(crate) constants: Table<ConstantRow, Constant>,
    pub(crate) computed: Computed,
    pub(crate) globals: Table<GlobalRow, Global>,
    /// Its uses are the ids of variables. Each function has the last note of its execution modes.
    pub(crate) calls: CallGraph<Id, Option<NoteRow>>,
    pub(crate) entry_points: Table<EntryRow, EntryRecord>,
    pub(crate) kernel_args: Table<ArgRow, ArgRecord>,
    pub(crate) graphs: Table<GraphRow, GraphRecord>,
    /// Every list of rows or offsets that a view iterates over, end to end.
    pub(crate) lists: Vec<u32>,
    /// The offsets of the `OpCapability` instructions.
    pub(crate) capabilities: List,
    /// The offsets of the `OpExtension` instructions.
    pub(crate) extensions: List,
    /// The rows of the entry points.
    pub(crate) all_entry_points: List,
    /// The rows of the globals.
    pub(crate) all_globals: ByClass,
    /// The rows of the graphs.
    pub(crate) all_graphs: List,
    /// The rows of the globals that look like resources, but take no descriptor.
    pub(crate) unbound: List,
    /// The constant that is decorated as the `WorkgroupSize` built-in.
    pub(crate) workgroup_size: Option<Id>,
    pub(crate) has_kernel_capability: bool,
    /// If the scan stopped before the functions, the values that it had. `calls` then has only empty
    /// functions.
    pub(crate) values_if_skipped: Option<Specialization>,
}

impl Tables {
    /// Empties the tables, and makes room for a typical module of this length, so that most of them
    /// allocate once.
    #[inline]
    pub(crate) fn reset(&mut self, module: Module<'_>) {
        let words = module.words().len();
        self.ids.reset(module);
        // The least sizes are up to 1 KiB, which allocators serve from their quickest lists. They
        // vary, because such a list holds only a few blocks of each size.
        reuse(&mut self.decorations, 10, words / 40);
        reuse(&mut self.types, 14, words / 48);
        reuse(&mut self.notes, 40, words / 48);
        reuse(&mut self.globals, 24, words / 128);
        reuse(&mut self.lists, 96, words / 32);
        reuse(&mut self.entry_points, 2, 0);
        self.calls.clear();
        reuse(&mut self.calls.functions, 12, words / 256);
        reuse(&mut self.calls.references, 48, words / 32);
        // Only long shaders tend to compute any.
        reuse(&mut self.constants, 0, words / 2048 * 32);
        self.computed.clear();
        self.kernel_args.clear();
        self.graphs.clear();
        (self.all_graphs, self.unbound) = (List::EMPTY, List::EMPTY);
        (self.workgroup_size, self.values_if_skipped) = (None, None);
        self.has_kernel_capability = false;
    }
}

#[inline]
fn reuse<T>(table: &mut Vec<T>, least: usize, expected: usize) {
    table.clear();
    if table.capacity() == 0 {
        *table = Vec::with_capacity(expected.clamp(least, 4096));
    }
}
