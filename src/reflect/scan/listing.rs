//! Puts lists of globals in their published order.

use core::cmp::Ordering;

use super::Scanner;
use super::globals::looks_like_a_resource;
use crate::base::rows::Table;
use crate::reflect::tables::{ByClass, Class, EntryRow, Global, GlobalRow, List, Row, Tables};
use crate::types::Types;

/// Up to this many, comparing every pair is quicker than sorting.
const FEW_GLOBALS: usize = 40;

impl Scanner<'_, '_> {
    pub(super) fn list_all_globals(&mut self) {
        let Tables { lists, globals, .. } = &mut *self.tables;
        let start = lists.len();
        lists.extend(globals.row_words());
        if globals.len() > FEW_GLOBALS {
            self.tables.all_globals = self.sort(start);
            return;
        }
        // Each goes after as many as have a lower key. Unlike a sort, that has no branch to mispredict.
        let mut keys = [0; FEW_GLOBALS];
        keys.iter_mut().zip(globals.iter()).for_each(|(key, global)| *key = global.sort_key());
        let keys = keys.get(..globals.len()).unwrap_or_default();
        for (key, word) in keys.iter().zip(globals.row_words()) {
            let lower = keys.iter().filter(|other| *other < key).count();
            if let Some(place) = lists.get_mut(start + lower) {
                *place = word;
            }
        }
        self.tables.all_globals = self.retain(start, |_| true);
    }

    /// Orders the globals that `entry` has listed from `start` on.
    pub(super) fn order_globals(&mut self, entry: EntryRow, start: usize) -> ByClass {
        let (all, lists) = (self.tables.all_globals.whole().range(), &mut self.tables.lists);
        // Picking from the module's sorted list beats sorting, unless few of many are wanted.
        if all.len() > 4 * (lists.len() - start) {
            return self.sort(start);
        }
        lists.truncate(start);
        lists.extend_from_within(all);
        self.retain(start, |global| global.listed_by == Some(entry))
    }

    /// Sorts the list of globals that begins at `start`.
    fn sort(&mut self, start: usize) -> ByClass {
        let Tables { lists, globals, .. } = &mut *self.tables;
        let list = lists.get_mut(start..).unwrap_or_default();
        list.sort_unstable_by(|one, other| compare(globals, [*one, *other]));
        self.retain(start, |_| true)
    }

    pub(super) fn sort_without_repeats(&mut self, start: usize) -> ByClass {
        self.sort(start);
        let mut last = None;
        self.retain(start, |global| last.replace(global.id) != Some(global.id))
    }

    /// Lists the other variables that look like resources.
    #[cold]
    pub(super) fn list_unbound(&mut self) {
        let start = self.tables.lists.len();
        for at in self.tables.all_globals.list(Class::Other).range() {
            let (context, word) = (self.context(), self.tables.lists.get(at).copied().unwrap_or(0));
            let raw = context.listed_global(word).and_then(|global| context.definition(global.id));
            if raw.is_some_and(|raw| looks_like_a_resource(context, raw.like())) {
                self.tables.lists.push(word);
            }
        }
        self.tables.unbound = List::new(start, self.tables.lists.len());
    }

    /// Keeps part of the sorted list of globals that begins at `start`, and finds its classes.
    #[inline]
    fn retain(&mut self, start: usize, mut keep: impl FnMut(&Global) -> bool) -> ByClass {
        let Tables { lists, globals, .. } = &mut *self.tables;
        let (mut classes, mut end) = (ByClass::starting_at(start), start);
        for at in start..lists.len() {
            // Every global is written at the end, which moves on only if it is kept. That spares a
            // branch that could not be predicted.
            if let Some(word) = lists.get(at).copied()
                && let Some(global) = globals.get(GlobalRow::from_word(word))
                && let Some(place) = lists.get_mut(end)
            {
                *place = word;
                end += usize::from(keep(global));
                classes.extend(global.class, end);
            }
        }
        lists.truncate(end);
        classes.finish()
    }
}

#[inline(never)] // The sort would make dozens of copies of it, 12 KB in all.
fn compare(globals: &Table<GlobalRow, Global>, rows: [u32; 2]) -> Ordering {
    let [one, other] = rows.map(|row| globals.get(GlobalRow::from_word(row)).map(Global::sort_key));
    one.cmp(&other)
}
