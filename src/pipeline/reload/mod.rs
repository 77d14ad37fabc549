//! What changed between two versions of a shader, and what a hot reload must do about it.

mod change;
mod device;
mod item;
mod items;
#[cfg(feature = "serde")]
mod json;
mod members;
mod unseen;

use alloc::collections::{BTreeMap, VecDeque};
use alloc::string::String;
use alloc::vec::Vec;

pub use change::{Aspect, Change, Remedy, Subject};
use item::Item;

use super::PipelineError;
use crate::Limit;
use crate::base::budget::Budget;
use crate::reflect::Reflection;

/// The differences between two reflections that matter to their host.
///
/// ```
/// use spirv_view::pipeline::reload::{Changes, Remedy};
/// use spirv_view::reflect::{Reflection, Specialization};
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
/// let old = Reflection::new(module)?;
/// let with_more_lights = Reflection::specialized(module, &Specialization::new().with(0, 16))?;
/// let changes = Changes::between(&old, &with_more_lights)?;
/// assert!(changes.has_remedy(Remedy::Buffers) && !changes.has_remedy(Remedy::VertexInput));
/// # Ok::<(), spirv_view::pipeline::PipelineError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Changes<'r>(Vec<Change<'r>>);

impl<'r> Changes<'r> {
    /// Compares what the entry points of each use.
    ///
    /// It asks for too much rather than too little. A variable is known by its name, or else by its
    /// slot or location. So if the code differs, two unnamed textures of one type count as swapped.
    ///
    /// # Errors
    ///
    /// If either has no pipeline layout, even with mutable descriptors, if the work passes a limit,
    /// or as [`Reflection::check_member_expansion`] and [`Reflection::usage`].
    pub fn between(
        old: &'r Reflection<'_>,
        new: &'r Reflection<'_>,
    ) -> Result<Self, PipelineError> {
        let mut changes = Vec::new();
        if old.module() != new.module() {
            changes.push(Item::CODE.plain_change(Aspect::Content));
        }
        let code_differs = unseen::code_differs(old.module(), new.module());
        let mut budget = Budget::new(Limit::ReflectionSteps, new.module().words().len());
        let old_items = items::of(old, &old.usage()?)?;
        let usage = new.usage()?;
        let new_items = items::of(new, &usage)?;
        let ((partners, is_kept), mut pairs) = (partners(&old_items, &new_items), Vec::new());
        for (item, partner) in new_items.iter().zip(partners) {
            match partner.and_then(|at| old_items.get(at)) {
                Some(before) => {
                    compare(before, item, code_differs, &mut budget, &mut changes)?;
                    pairs.push((before, item));
                }
                None => changes.push(item.change(
                    Aspect::Added,
                    [None, item.slot],
                    [None, item.place.clone()],
                )),
            }
        }
        for (item, _) in old_items.iter().zip(is_kept).filter(|(_, is_kept)| !is_kept) {
            changes.push(item.change(
                Aspect::Removed,
                [item.slot, None],
                [item.place.clone(), None],
            ));
        }
        if code_differs {
            unseen::lookalikes(&pairs, &mut changes);
            unseen::chosen_memory(new, &usage, &mut changes);
        }
        device::compare(old, new, &mut changes);
        Ok(Self(changes))
    }

    /// Each change. There is none only if the two have the same words and values.
    pub fn as_slice(&self) -> &[Change<'r>] {
        &self.0
    }

    /// Whether there is no change.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether any change calls for this.
    pub fn has_remedy(&self, remedy: Remedy) -> bool {
        self.0.iter().any(|change| change.remedies().contains(&remedy))
    }

    /// All that the changes call for, once each.
    pub fn remedies(&self) -> impl Iterator<Item = Remedy> + Clone {
        let mut all: Vec<Remedy> = self.0.iter().flat_map(Change::remedies).copied().collect();
        all.sort_unstable();
        all.dedup();
        all.into_iter()
    }
}

/// For each new item, the position of the old one that it was. For each old one, whether it is kept.
fn partners(old: &[Item<'_>], new: &[Item<'_>]) -> (Vec<Option<usize>>, Vec<bool>) {
    let (mut partners, mut is_taken) =
        (alloc::vec![None; new.len()], alloc::vec![false; old.len()]);
    // The surest match comes first.
    for (by_name, by_place) in [(true, true), (true, false), (false, true)] {
        let mut waiting = BTreeMap::<_, VecDeque<usize>>::new();
        for (at, (item, _)) in
            old.iter().zip(&is_taken).enumerate().filter(|(_, (_, taken))| !**taken)
        {
            waiting.entry(item.key(by_name, by_place)).or_default().push_back(at);
        }
        let can_match = |item: &Item<'_>| by_place || item.name.is_some();
        for (item, partner) in new.iter().zip(&mut partners).filter(|(item, _)| can_match(item)) {
            if partner.is_none() {
                *partner =
                    waiting.get_mut(&item.key(by_name, by_place)).and_then(VecDeque::pop_front);
                partner
                    .and_then(|at| is_taken.get_mut(at))
                    .into_iter()
                    .for_each(|taken| *taken = true);
            }
        }
    }
    (partners, is_taken)
}

fn compare<'r>(
    old: &Item<'r>,
    new: &Item<'r>,
    code_differs: bool,
    budget: &mut Budget,
    changes: &mut Vec<Change<'r>>,
) -> crate::Result<()> {
    let mut note = |aspect, texts: [Option<String>; 2]| {
        changes.push(new.change(aspect, [old.slot, new.slot], texts));
    };
    if old.place != new.place {
        note(Aspect::Place, [old, new].map(|item| item.place.clone()));
    }
    // Stripping the names changes nothing.
    if let Some((before, now)) = old.name.zip(new.name).filter(|(before, now)| before != now) {
        note(Aspect::Name, [before, now].map(|name| Some(name.into())));
    }
    for ((aspect, before), (_, now)) in old.facts.iter().zip(&new.facts) {
        if before != now {
            note(*aspect, [before.clone(), now.clone()]);
        }
    }
    let Some(structs) = old.members.zip(new.members) else { return Ok(()) };
    match members::first_difference(structs, budget)? {
        Some(texts) => note(Aspect::Content, texts),
        None if code_differs && members::has_lookalikes(structs) => {
            note(Aspect::MemberIdentity, [None, None])
        }
        None => {}
    }
    Ok(())
}
