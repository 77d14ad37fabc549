//! A value for each id, in memory proportional to the module's length.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::index::dense_ids;
use crate::{Id, Module};

/// A map from ids to values that start as `T::default()`.
///
/// Ids are nearly always small enough to index a vector. The rest go in a tree.
#[derive(Clone, Default, Debug)]
pub(crate) struct IdTable<T> {
    dense: Vec<T>,
    sparse: BTreeMap<Id, T>,
    absent: T,
}

impl<T: Copy + Default> IdTable<T> {
    pub(crate) fn new(module: Module<'_>) -> Self {
        let mut table = Self::default();
        table.reset(module);
        table
    }

    /// An empty table that is quick for the same ids.
    #[cfg(feature = "transform")]
    pub(crate) fn with_same_ids<U: Copy + Default>(&self) -> IdTable<U> {
        let mut table = IdTable::default();
        table.dense.resize_with(self.dense.len(), U::default);
        table
    }

    /// Empties the table for another module, keeping its memory.
    #[inline]
    pub(crate) fn reset(&mut self, module: Module<'_>) {
        self.dense.clear();
        self.dense.reserve_exact(dense_ids(module));
        // With `resize`, the compiler does not see that a record is all zeros.
        self.dense.resize_with(dense_ids(module), T::default);
        self.sparse.clear();
    }

    #[inline]
    pub(crate) fn get(&self, id: Id) -> T {
        *self.get_ref(id)
    }

    #[inline]
    pub(crate) fn get_ref(&self, id: Id) -> &T {
        match self.dense.get(id.0 as usize) {
            Some(value) => value,
            None if self.sparse.is_empty() => &self.absent,
            None => sparse_get(self, id),
        }
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, id: Id) -> &mut T {
        match self.dense.get_mut(id.0 as usize) {
            Some(value) => value,
            None => sparse_get_mut(&mut self.sparse, id),
        }
    }
}

#[cold]
#[inline(never)]
fn sparse_get<T>(table: &IdTable<T>, id: Id) -> &T {
    table.sparse.get(&id).unwrap_or(&table.absent)
}

#[cold]
fn sparse_get_mut<T: Default>(sparse: &mut BTreeMap<Id, T>, id: Id) -> &mut T {
    sparse.entry(id).or_default()
}
