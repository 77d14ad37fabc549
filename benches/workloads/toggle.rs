//! In-place edits that change the words on every pass, with no copy to restore them.

use spirv_view::edit::EditError;
use spirv_view::number::Value;
use spirv_view::reflect::{Reflection, Slot, Specialization};

/// A module's own copy of its words, and two arguments for an edit that undo each other.
pub struct Toggle<T> {
    words: Vec<u32>,
    arguments: [T; 2],
    next: usize,
}

impl<T> Toggle<T> {
    fn new(reflection: &Reflection<'_>, arguments: [T; 2]) -> Self {
        Self { words: reflection.module().words().to_vec(), arguments, next: 0 }
    }

    pub fn words(&self) -> &[u32] {
        &self.words
    }

    /// Edits the words with the argument that was not used last.
    pub fn flip(
        &mut self,
        edit: impl FnOnce(&mut [u32], &T) -> Result<(), EditError>,
    ) -> Result<(), EditError> {
        edit(&mut self.words, &self.arguments[self.next])?;
        self.next ^= 1;
        Ok(())
    }
}

/// The maps of a `rebind` that moves one slot.
pub type OneMove = [(Slot, Slot); 1];

/// Moves the first binding to an empty set and back. Both of its numbers change.
pub fn first_slot(reflection: &Reflection<'_>) -> Option<Toggle<OneMove>> {
    let home = reflection.bindings().next()?.slot();
    let last_set = reflection.bindings().map(|binding| binding.slot().set).max()?;
    let away = Slot::new(last_set.checked_add(1)?, home.binding ^ 1);
    Some(Toggle::new(reflection, [[(home, away)], [(away, home)]]))
}

/// Gives the first specialization constant two values in turn, which fit any type of its kind.
pub fn first_constant(reflection: &Reflection<'_>) -> Option<Toggle<Specialization>> {
    let constant = reflection.spec_constants().next()?;
    let values = match constant.default_value() {
        Value::Bool(_) => [true, false].map(Value::Bool),
        _ => [1, 2].map(Value::Int),
    };
    let arguments = values.map(|value| Specialization::new().with(constant.spec_id(), value));
    Some(Toggle::new(reflection, arguments))
}
