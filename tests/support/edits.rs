//! Arguments for edits that suit any module. A refusal tells which slots and ids it has.

use spirv_view::Module;
use spirv_view::edit::{self, EditError};
use spirv_view::number::Value;
use spirv_view::reflect::{Slot, Specialization};

const ABSENT: u32 = 0xAB5E_0017;

/// Every slot that has a variable.
pub fn slots(module: Module<'_>) -> Vec<Slot> {
    let absent = Slot::new(ABSENT, ABSENT);
    match edit::rebind(module, &[(absent, absent)]) {
        Err(EditError::NoSuchSlot { available, .. }) => available,
        other => panic!("{:?}", other.err()),
    }
}

/// A value for every specialization constant, if there are any.
pub fn every_constant(module: Module<'_>, number: u8, boolean: bool) -> Option<Specialization> {
    let set = |id, value: Value| edit::specialize(module, &Specialization::new().with(id, value));
    let spec_ids = match set(ABSENT, number.into()) {
        Err(EditError::NoSuchSpecId { available, .. }) => available,
        other => panic!("{:?}", other.err()),
    };
    let fitting = |id| if set(id, boolean.into()).is_ok() { boolean.into() } else { number.into() };
    (!spec_ids.is_empty()).then(|| spec_ids.iter().map(|id| (*id, fitting(*id))).collect())
}

/// A map to another set and binding.
pub fn moved(slot: Slot) -> (Slot, Slot) {
    (slot, Slot::new(slot.set ^ 1, slot.binding ^ 2))
}
