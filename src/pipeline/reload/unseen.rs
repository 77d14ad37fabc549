//! What may have changed with the code, though no declaration shows it.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::item::Item;
use super::{Aspect, Change, Subject};
use crate::edit::{StripOptions, strip};
use crate::enums::{Capability, StorageClass};
use crate::reflect::{Reflection, Usage};
use crate::words::header::HEADER_WORDS;
use crate::{Instruction, Module, op};

/// Whether two modules differ in more than their headers and their debug information.
pub(super) fn code_differs(old: Module<'_>, new: Module<'_>) -> bool {
    let code = |module| Some(strip(module, StripOptions::new()).ok()?.split_off(HEADER_WORDS));
    old != new && code(old).is_none_or(|old| Some(old) != code(new))
}

/// The items that could have swapped places with another. Each comes with its old version.
pub(super) fn lookalikes<'r>(pairs: &[(&Item<'r>, &Item<'r>)], changes: &mut Vec<Change<'r>>) {
    use Subject::{
        Argument, Binding, ColorOutput, GraphConstant, Input, Output, SpecConstant, VertexInput,
    };
    // The place of any other subject says what it is for.
    let is_placed_by_number = |item: &Item<'_>| {
        matches!(
            item.subject,
            Binding
                | VertexInput
                | ColorOutput
                | Input
                | Output
                | SpecConstant
                | Argument
                | GraphConstant
        )
    };
    let pairs = pairs.iter().filter(|(_, new)| is_placed_by_number(new));
    let mut places = BTreeMap::<_, BTreeSet<_>>::new();
    for (old, new) in pairs.clone() {
        places.entry(likeness(old, new)).or_default().insert(&new.place);
    }
    for (old, new) in pairs {
        if places.get(&likeness(old, new)).is_some_and(|places| places.len() > 1) {
            changes.push(new.plain_change(Aspect::Identity));
        }
    }
}

/// Equal for items that only their places tell apart. A name counts if both versions have it.
fn likeness<'i, 'r>(old: &Item<'r>, new: &'i Item<'r>) -> impl Ord + use<'i, 'r> {
    let facts = [Aspect::Name, Aspect::Type, Aspect::Size].map(|aspect| new.fact(aspect));
    (new.key(old.name.is_some(), false), facts)
}

/// Each way in which the code picks memory as it runs, so that usage cannot say what it touches.
pub(super) fn chosen_memory(
    reflection: &Reflection<'_>,
    usage: &Usage<'_>,
    changes: &mut Vec<Change<'_>>,
) {
    let is_address = |raw: Instruction<'_>| {
        let typed = raw.cast().map(op::TypePointer::storage_class);
        let class = typed.or_else(|| raw.cast().map(op::TypeUntypedPointerKHR::storage_class));
        matches!(class, Some(StorageClass::PhysicalStorageBuffer | StorageClass::CrossWorkgroup))
    };
    let mut bindings = usage.entry_points().flat_map(|entry| entry.bindings());
    let ways = [
        (reflection.module().instructions().any(is_address), "behind device addresses"),
        (reflection.uses_descriptor_heaps(), "behind descriptor heaps"),
        (
            reflection.capabilities().any(|found| found == Capability::BindlessTextureNV),
            "behind handles",
        ),
        (
            bindings.any(|used| used.variable().count() != Some(1) && used.access().writes()),
            "behind arrays of descriptors",
        ),
    ];
    for (_, place) in ways.into_iter().filter(|(is_used, _)| *is_used) {
        changes.push(Item::new(Subject::Memory, None).at(place).plain_change(Aspect::Access));
    }
}
