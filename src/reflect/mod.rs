//! What a shader or kernel needs from its host.

mod slot;
mod specialization;

pub use slot::{ParseSlotError, Slot};
pub use specialization::{Specialization, SpecializationIter};
