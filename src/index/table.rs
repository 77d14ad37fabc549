//! A value for each id, in memory proportional to the module's length.

use alloc::vec::Vec;

use crate::base::lean;
use crate::base::map::Map;
use crate::index::dense_ids;
use crate::{Id, Module};

/// A map from ids to values that start as `T::default()`.
///
/// Ids are nearly always small enough to index a vector. The rest go in a tree.
#[derive(Clone, Default, Debug)]
pub(crate) struct IdTable<T> {
    dense: Vec<T>,
    sparse: Map<Id, T>,
    absent: T,
}

impl<T: Copy + Default> IdTable<T> {
    pub(crate) fn new(module: Module<'_>) -> Self {
        let mut table = Self::default();
        table.reset(module);
        table
    }

    /// Empties the table for another module, keeping its memory.
    #[inline]
    pub(crate) fn reset(&mut self, module: Module<'_>) {
        self.dense.clear();
        if self.dense.capacity() < dense_ids(module) {
            self.dense = Vec::with_capacity(dense_ids(module));
        }
        fill(&mut self.dense, dense_ids(module));
        if !self.sparse.is_empty() {
            self.sparse.clear();
        }
    }

    #[inline(always)]
    pub(crate) fn get(&self, id: Id) -> T {
        // Choosing between references, not values, lets a caller load only the field that it needs.
        *match lean::get(self.dense.as_slice(), id.0 as usize) {
            Some(value) => value,
            None => sparse_get(self, id),
        }
    }

    #[inline(always)]
    pub(crate) fn get_mut(&mut self, id: Id) -> &mut T {
        match lean::get_mut(self.dense.as_mut_slice(), id.0 as usize) {
            Some(value) => value,
            None => sparse_get_mut(&mut self.sparse, id),
        }
    }
}

#[inline]
fn fill<T: Copy + Default>(empty: &mut Vec<T>, length: usize) {
    // Unoptimized, writing values one by one is far slower than doubling them.
    empty.resize_with(if cfg!(debug_assertions) { length.min(1) } else { length }, T::default);
    while cfg!(debug_assertions) && empty.len() < length {
        empty.extend_from_within(..empty.len().min(length - empty.len()));
    }
}

#[cold]
#[inline(never)]
fn sparse_get<T>(table: &IdTable<T>, id: Id) -> &T {
    table.sparse.get(id).unwrap_or(&table.absent)
}

#[cold]
fn sparse_get_mut<T: Default>(sparse: &mut Map<Id, T>, id: Id) -> &mut T {
    sparse.get_or_insert_with(id, T::default)
}
