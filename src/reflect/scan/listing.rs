//! Puts lists of globals in their published order.

use super::Scanner;
use super::globals::looks_like_a_resource;
use crate::reflect::tables::{ByClass, Class, EntryRow, Global, GlobalRow, List, Row, Tables};
use crate::types::Types;

impl Scanner<'_, '_> {
    pub(super) fn list_all_globals(&mut self) {
        let Tables { lists, globals, .. } = &mut *self.tables;
        let start = lists.len();
        lists.extend(globals.row_words());
        self.tables.all_globals = self.sort(start);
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
        let key = |word: &u32| globals.get(GlobalRow::from_word(*word)).map_or(0, Global::sort_key);
        lists.get_mut(start..).unwrap_or_default().sort_unstable_by_key(key);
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
