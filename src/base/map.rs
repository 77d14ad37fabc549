//! An ordered map for keys that are made of numbers.
//!
//! Each type of B-tree adds 6 KB of code, and the time to compile it. These maps all share one, which
//! holds only the places of their entries.

use alloc::collections::{BTreeMap, btree_map};
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::id::Id;

type Numbers = [u64; 3];

/// Keys are ordered by their numbers, and no two have the same.
pub(crate) trait Key: Copy {
    fn numbers(self) -> Numbers;
}

/// A key that is one number. Up to three of these make a key too.
pub(crate) trait Part: Copy {
    fn number(self) -> u64;
}

impl<A: Part> Key for A {
    fn numbers(self) -> Numbers {
        [self.number(), 0, 0]
    }
}

impl<A: Part, B: Part> Key for (A, B) {
    fn numbers(self) -> Numbers {
        [self.0.number(), self.1.number(), 0]
    }
}

impl<A: Part, B: Part, C: Part> Key for (A, B, C) {
    fn numbers(self) -> Numbers {
        [self.0.number(), self.1.number(), self.2.number()]
    }
}

impl Part for u32 {
    fn number(self) -> u64 {
        self.into()
    }
}

impl Part for Option<u32> {
    fn number(self) -> u64 {
        self.map_or(0, |it| u64::from(it) + 1)
    }
}

impl Part for usize {
    fn number(self) -> u64 {
        self as u64
    }
}

impl Part for Id {
    fn number(self) -> u64 {
        self.0.into()
    }
}

#[derive(Clone, Default)]
struct Places(BTreeMap<Numbers, usize>);

impl Places {
    #[inline(never)]
    fn get(&self, key: Numbers) -> Option<usize> {
        self.0.get(&key).copied()
    }

    /// A new key gets the next place.
    #[inline(never)]
    fn get_or_add(&mut self, key: Numbers) -> usize {
        let next = self.0.len();
        *self.0.entry(key).or_insert(next)
    }
}

#[derive(Clone)]
pub(crate) struct Map<K, V> {
    places: Places,
    entries: Vec<(K, V)>,
}

pub(crate) type Set<K> = Map<K, ()>;

impl<K, V> Map<K, V> {
    pub(crate) const fn new() -> Self {
        Self { places: Places(BTreeMap::new()), entries: Vec::new() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(crate) fn clear(&mut self) {
        self.places.0.clear();
        self.entries.clear();
    }

    /// The entries, in the order of their keys.
    pub(crate) fn iter(&self) -> Iter<'_, K, V> {
        Iter { places: self.places.0.values(), entries: &self.entries }
    }

    /// Like [`iter`](Self::iter), by value.
    pub(crate) fn into_entries(self) -> Vec<(K, V)> {
        let mut entries: Vec<_> = self.entries.into_iter().map(Some).collect();
        self.places.0.values().filter_map(|at| entries.get_mut(*at)?.take()).collect()
    }
}

impl<K: Key, V> Map<K, V> {
    #[inline]
    pub(crate) fn get(&self, key: K) -> Option<&V> {
        Some(&self.entries.get(self.places.get(key.numbers())?)?.1)
    }

    pub(crate) fn get_mut(&mut self, key: K) -> Option<&mut V> {
        Some(&mut self.entries.get_mut(self.places.get(key.numbers())?)?.1)
    }

    #[allow(
        clippy::indexing_slicing,
        reason = "a place is an earlier entry's, or the one just pushed"
    )]
    pub(crate) fn get_or_insert_with(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        let at = self.places.get_or_add(key.numbers());
        if at == self.entries.len() {
            self.entries.push((key, make()));
        }
        &mut self.entries[at].1
    }

    /// Returns the value that it replaces.
    pub(crate) fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.entries.get_mut(self.places.get_or_add(key.numbers())) {
            Some((_, old)) => Some(core::mem::replace(old, value)),
            None => {
                self.entries.push((key, value));
                None
            }
        }
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = K> {
        self.iter().map(|(key, _)| *key)
    }
}

impl<K: Key> Set<K> {
    /// Tells whether the key is new.
    pub(crate) fn add(&mut self, key: K) -> bool {
        self.insert(key, ()).is_none()
    }
}

impl<K, V> Default for Map<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for Map<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<K: Eq, V: Eq> Eq for Map<K, V> {}

impl<K: Hash, V: Hash> Hash for Map<K, V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.entries.len());
        self.iter().for_each(|entry| entry.hash(state));
    }
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for Map<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter().map(|(key, value)| (key, value))).finish()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Iter<'m, K, V> {
    places: btree_map::Values<'m, Numbers, usize>,
    entries: &'m [(K, V)],
}

impl<'m, K, V> Iterator for Iter<'m, K, V> {
    type Item = &'m (K, V);

    fn next(&mut self) -> Option<Self::Item> {
        self.entries.get(*self.places.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.places.size_hint()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_tree_whatever_the_order_of_insertion() {
        let keys = (0..200u32).map(|n| (Id(n * 7 % 5), n.checked_sub(3).map(|n| !(n * 11 % 13))));
        let (mut map, mut tree) = (Map::new(), BTreeMap::new());
        for (value, key) in keys.enumerate() {
            assert_eq!(map.get(key), tree.get(&key));
            assert_eq!(map.insert(key, value), tree.insert(key, value));
        }
        let mut reversed = Map::new();
        tree.iter().rev().for_each(|(key, value)| _ = reversed.get_or_insert_with(*key, || *value));
        assert_eq!(map, reversed);
        assert_eq!(map.into_entries(), Vec::from_iter(tree));
    }
}
