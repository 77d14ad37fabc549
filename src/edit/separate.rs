//! Parts the variables that clash on a slot.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::edit::EditError;
use crate::edit::rebind::Slots;
use crate::reflect::{Binding, DescriptorType, Reflection, Slot};

/// Gives variables that clash on a slot free bindings in their set. Reflect the result to find them.
///
/// A slot has a clash if no one descriptor serves all its variables, as with HLSL's `b0` and `t0`.
/// The first variable then stays, with those of its descriptor type and register class. Each other
/// such group gets the lowest binding that is free. Aliases stay together, and so do an image and a
/// sampler that have a slot to themselves, which make a combined image sampler.
///
/// Each module is parted by itself. To keep the stages of a pipeline in step, use
/// [`rebind_with`](crate::edit::rebind_with).
///
/// # Errors
///
/// If a variable has two different sets or bindings.
pub fn separate(reflection: &Reflection<'_>) -> Result<Vec<u32>, EditError> {
    let mut slots = Slots::new(reflection.module())?;
    let taken: BTreeSet<Slot> = slots.variables.iter().map(|(_, slot)| *slot).collect();
    let bindings: Vec<Binding<'_>> = reflection.bindings().collect();
    for set in bindings.chunk_by(|a, b| a.slot().set == b.slot().set) {
        let number = set.first().map_or(0, |first| first.slot().set);
        let mut free = (0..=u32::MAX)
            .map(|binding| Slot::new(number, binding))
            .filter(|free| !taken.contains(free));
        for sharing in set.chunk_by(|a, b| a.slot() == b.slot()).filter(|sharing| clash(sharing)) {
            let mut groups = Vec::new();
            for binding in sharing {
                let kind = (binding.descriptor_type(), binding.resource_class());
                let known = groups.iter().find(|(known, _)| *known == kind).map(|(_, slot)| *slot);
                let slot = known.unwrap_or_else(|| {
                    let new = if groups.is_empty() { None } else { free.next() }
                        .unwrap_or(binding.slot());
                    groups.push((kind, new));
                    new
                });
                slots.put(binding.id(), slot);
            }
        }
    }
    slots.finish()
}

/// The slots whose variables no one descriptor serves, in order. A rebinding can make such a slot.
pub fn clashing_slots(reflection: &Reflection<'_>) -> Vec<Slot> {
    let bindings: Vec<Binding<'_>> = reflection.bindings().collect();
    let clashes = bindings.chunk_by(|a, b| a.slot() == b.slot()).filter(|sharing| clash(sharing));
    clashes.filter_map(|sharing| Some(sharing.first()?.slot())).collect()
}

fn clash(sharing: &[Binding<'_>]) -> bool {
    let types = sharing.iter().map(|binding| binding.descriptor_type());
    let mut candidates = types.clone().take(1).chain([DescriptorType::CombinedImageSampler]);
    !candidates.any(|candidate| types.clone().all(|ty| candidate.serves(ty)))
}
