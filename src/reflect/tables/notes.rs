//! Annotations that wait for their owner to be declared.
//!
//! How many members a struct has is unknown when its decorations are read. So each becomes a note
//! that points to the struct's note before it, and the struct's id points to the last.

use super::decorations::Key;
use super::ids::InstructionAt;
use super::rows::{DecorationsRow, NoteRow, Table};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    pub(crate) previous: Option<NoteRow>,
    pub(crate) instruction: InstructionAt,
    pub(crate) subject: Subject,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Subject {
    /// A member's decoration or name.
    Member { member: u32, key: Key, value: u32 },
    /// A member has the decorations of a group.
    MemberGroup { member: u32, group: Option<DecorationsRow> },
    /// An execution mode of a function.
    Mode,
}

impl Table<NoteRow, Note> {
    /// The notes of one owner, last first.
    #[inline]
    pub(crate) fn chain(&self, mut next: Option<NoteRow>) -> impl Iterator<Item = &Note> {
        core::iter::from_fn(move || self.get(next).inspect(|note| next = note.previous))
    }

    /// Turns a chain round, so that it runs first to last. Returns where it now starts.
    pub(crate) fn reverse(&mut self, mut next: Option<NoteRow>) -> Option<NoteRow> {
        let mut start = None;
        while let Some(note) = self.get_mut(next) {
            (next, start) = (core::mem::replace(&mut note.previous, start), next);
        }
        start
    }
}
