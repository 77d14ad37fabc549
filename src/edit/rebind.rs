//! Moves descriptors to other slots.

use alloc::vec::Vec;

use super::patch_sites::{Decorated, MOST_IDS, SiteSearch, may_decorate};
use super::renumber::{Renumbering, is_variable};
use super::{EditError, in_place};
use crate::enums::Decoration;
use crate::grammar::opcode::opcode_set;
use crate::reflect::Slot;
use crate::words::framing::OpcodeSet;
use crate::{Id, Module, Opcode};

/// Moves every variable at the first slot of each pair to the second.
///
/// The maps apply together, so two of them can swap slots, and a map may be repeated. Moving to a
/// slot that stays occupied makes the variables aliases. If a variable must leave the others of its
/// decoration group, all groups are replaced by plain decorations.
///
/// ```
/// use spirv_view::edit;
/// use spirv_view::reflect::Slot;
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/decoration_groups.spv")))?;
/// let (left, right) = (Slot::new(3, 7), Slot::new(3, 2));
/// let swapped = edit::rebind(module, &[(left, right), (right, left)])?;
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// If a slot is mapped to two others, nothing is bound at one, or a variable or a decoration is malformed.
pub fn rebind(module: Module<'_>, maps: &[(Slot, Slot)]) -> Result<Vec<u32>, EditError> {
    let mut slots = Slots::new(module)?;
    slots.map(maps)?;
    slots.finish()
}

/// Like [`rebind`], over the module's own words.
///
/// ```
/// # use spirv_view::{edit, reflect::Slot};
/// # let mut words = spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/decoration_groups.spv")).to_vec();
/// edit::rebind_in_place(&mut words, &[(Slot::new(3, 2), Slot::new(3, 0))])?;
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// If the words are not a module, as for [`rebind`], or if their number would change. That happens
/// only when a variable must leave a decoration group. The words are then unchanged.
pub fn rebind_in_place(words: &mut [u32], maps: &[(Slot, Slot)]) -> Result<(), EditError> {
    patch_ordinary(words, maps).map_or_else(|| in_place(words, |module| rebind(module, maps)), Ok)
}

/// Changes nothing unless the module is ordinary and each map is sound.
fn patch_ordinary(words: &mut [u32], maps: &[(Slot, Slot)]) -> Option<()> {
    // A variable without a result id is an error.
    static UNUSUAL: OpcodeSet = opcode_set!(|opcode| match opcode {
        _ if may_decorate(opcode) => OpcodeSet::ANY,
        _ if is_variable(opcode) => 2,
        _ => 0,
    });
    let decorations = [Decoration::DescriptorSet, Decoration::Binding];
    let search = SiteSearch { decorations, is_subject: is_variable, unusual: &UNUSUAL };
    let mut found = [Decorated::default(); MOST_IDS];
    let found = search.run(words, &mut found, |_| ()).filter(|_| maps.len() <= MOST_IDS)?;
    let places = || {
        found
            .iter()
            .map(|site| site.values.map(|at| at as usize))
            .filter(|offsets| !offsets.contains(&0))
    };
    let slot = |words: &[u32], [set, binding]: [usize; 2]| {
        Some(Slot::new(*words.get(set)?, *words.get(binding)?))
    };
    let target = |slot: Option<Slot>| maps.iter().find(|map| Some(map.0) == slot).map(|map| map.1);
    for (from, to) in maps {
        places()
            .find(|place| slot(words, *place) == Some(*from) && target(Some(*from)) == Some(*to))?;
    }
    for place @ [set, binding] in places() {
        if let Some(to) = target(slot(words, place))
            && let Ok([set, binding]) = words.get_disjoint_mut([set, binding])
        {
            (*set, *binding) = (to.set, to.binding);
        }
    }
    Some(())
}

/// The variables that have a slot, and where they are to go. A later move overrides an earlier one.
pub(super) struct Slots<'a> {
    /// Each with the slot that it has in the module.
    pub(super) variables: Vec<(Id, Slot)>,
    renumbering: Renumbering<'a>,
}

impl<'a> Slots<'a> {
    pub(super) fn new(module: Module<'a>) -> Result<Self, EditError> {
        let renumbering =
            Renumbering::new(module, [Decoration::DescriptorSet, Decoration::Binding])?;
        let mut variables = Vec::new();
        for variable in renumbering.variables() {
            if let (id, [Some(set), Some(binding)]) = variable? {
                variables.push((id, Slot::new(set, binding)));
            }
        }
        Ok(Self { variables, renumbering })
    }

    pub(super) fn put(&mut self, variable: Id, slot: Slot) {
        self.renumbering.set(variable, [Some(slot.set), Some(slot.binding)]);
    }

    pub(super) fn map(&mut self, maps: &[(Slot, Slot)]) -> Result<(), EditError> {
        let mut maps = maps.to_vec();
        maps.sort_unstable();
        maps.dedup();
        if let Some([(slot, _), ..]) = maps.chunk_by(|a, b| a.0 == b.0).find(|run| run.len() > 1) {
            return Err(EditError::SlotMappedTwice { slot: *slot });
        }
        let mut available = Vec::with_capacity(self.variables.len());
        for (id, slot) in self.variables.clone() {
            available.push(slot);
            let found = maps.binary_search_by_key(&slot, |map| map.0).ok();
            if let Some((_, to)) = found.and_then(|at| maps.get(at)) {
                self.put(id, *to);
            }
        }
        available.sort_unstable();
        available.dedup();
        match maps.iter().find(|(slot, _)| available.binary_search(slot).is_err()) {
            Some((slot, _)) => Err(EditError::NoSuchSlot { slot: *slot, available }),
            None => Ok(()),
        }
    }

    pub(super) fn finish(self) -> Result<Vec<u32>, EditError> {
        self.renumbering.finish()
    }
}
