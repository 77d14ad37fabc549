//! Merges the resources of entry points, data graphs and other layouts into one layout.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::borrow::Borrow;

use super::fit::{Misfits, User};
use super::range::Ranges;
use super::users::Users;
use super::{LayoutOptions, PipelineLayout, PushConstantRange, SetLayout};
use crate::pipeline::names::NameAllowance;
use crate::pipeline::{PipelineError, Stages};
use crate::reflect::{Binding, EntryPoint, Graph, Slot};
use crate::{Error, ErrorKind, Limit};

/// Merges entry points into a [`PipelineLayout`] a few at a time.
///
/// It borrows nothing, so each module and its reflection can be dropped once it is added. If they
/// are all at hand, [`PipelineLayout::new`] does the same in one call.
///
/// ```
/// use spirv_view::pipeline::{LayoutMerger, LayoutOptions};
/// use spirv_view::reflect::Reflection;
///
/// # let shaders = [spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"))];
/// let mut merger = LayoutMerger::new(LayoutOptions::new());
/// for words in shaders {
///     merger = merger.with_entry_points(Reflection::from_words(words)?.entry_points())?;
/// }
/// assert_eq!(merger.finish()?.sets().len(), 2);
/// # Ok::<(), spirv_view::pipeline::PipelineError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct LayoutMerger {
    options: LayoutOptions,
    slots: BTreeMap<Slot, Users>,
    ranges: Ranges,
    /// Every slot that a module declares, if an option names any.
    declared: BTreeSet<Slot>,
    /// What does not fit the fixed sets and ranges.
    misfits: Misfits,
    entry_points: usize,
    names: NameAllowance,
}

impl LayoutMerger {
    /// Starts with no entry points.
    pub fn new(options: LayoutOptions) -> Self {
        let (slots, ranges, declared, misfits, names) = Default::default();
        Self { options, slots, ranges, declared, misfits, entry_points: 0, names }
    }

    /// Adds what these entry points use.
    ///
    /// # Errors
    ///
    /// As [`PipelineLayout::new`]. An error's position counts the entry points of earlier calls too.
    pub fn with_entry_points<'r>(
        mut self,
        entry_points: impl IntoIterator<Item: Borrow<EntryPoint<'r>>>,
    ) -> Result<Self, PipelineError> {
        self.add_all(&mut entry_points.into_iter().map(|entry| *entry.borrow())).map(|()| self)
    }

    /// Adds the tensors of these data graphs. A graph has no stage, so all stages see those.
    ///
    /// # Errors
    ///
    /// If a slot has types that do not combine.
    pub fn with_graphs<'r>(
        mut self,
        graphs: impl IntoIterator<Item = Graph<'r>>,
    ) -> Result<Self, PipelineError> {
        self.misfits.start_anew();
        for graph in graphs {
            self.note_slots(graph.bindings().map(Binding::slot));
            for binding in graph.bindings() {
                self.check_binding(User::graph(graph), binding)?;
                self.add_binding(User::graph(graph), binding)?;
            }
        }
        Ok(self)
    }

    /// Adds every binding and range of another layout. Fixed sets and ranges replace its own.
    ///
    /// # Errors
    ///
    /// If a slot has types that do not combine, or two lists of immutable samplers.
    pub fn with_layout(mut self, layout: &PipelineLayout) -> Result<Self, PipelineError> {
        for binding in layout.sets().iter().flat_map(SetLayout::bindings) {
            self.note_slots([binding.slot()].into_iter());
            let new = Users::binding(binding);
            match self.slots.get_mut(&binding.slot()) {
                _ if self.options.fixed(binding.slot().set).is_some() => {}
                None => _ = self.slots.insert(binding.slot(), new),
                Some(users) => {
                    if !users.join(&new, self.options.allows_mutable_at(binding.slot()))? {
                        return Err(users.conflict(&new));
                    }
                }
            }
        }
        layout.push_constant_ranges().iter().for_each(|range| self.ranges.add(*range));
        Ok(self)
    }

    /// The layout for everything that was added.
    ///
    /// # Errors
    ///
    /// If a shader does not fit the fixed sets or ranges, or if an option names a slot that no
    /// module declares, or one that it does not apply to.
    pub fn finish(self) -> Result<PipelineLayout, PipelineError> {
        self.check_options()?;
        let ranges = self.ranges();
        let mut sets = Vec::new();
        let mut slots = self.slots.into_iter().peekable();
        while let Some(set) = slots.peek().map(|(slot, _)| slot.set) {
            let own = core::iter::from_fn(|| slots.next_if(|(slot, _)| slot.set == set));
            let bindings = own.map(|(_, users)| users.finish(&self.options));
            sets.push(SetLayout::checked(set, bindings.collect::<Result<_, _>>()?)?);
        }
        sets.extend(self.options.fixed_sets);
        let layout = PipelineLayout::from_parts(sets, ranges)?;
        self.misfits.finish().map(|()| layout)
    }

    fn check_options(&self) -> Result<(), PipelineError> {
        for &slot in self.options.slots.keys() {
            if self.options.fixed(slot.set).is_some() {
                let reason = "is in a fixed set, which no option changes";
                return Err(PipelineError::InvalidBinding { slot, reason });
            }
            if !self.declared.contains(&slot) && !self.options.ignores_absent_slots {
                let available = self.declared.iter().copied().collect();
                return Err(PipelineError::NoSuchSlot { slot, available });
            }
        }
        Ok(())
    }

    fn ranges(&self) -> Vec<PushConstantRange> {
        match (&self.options.fixed_ranges, self.ranges.whole()) {
            (Some(fixed), _) => fixed.clone(),
            (None, Some(whole)) if self.options.all_stages => {
                Vec::from([PushConstantRange::new(whole.offset(), whole.size(), Stages::ALL)])
            }
            (None, Some(whole)) if self.options.single_range => Vec::from([whole]),
            (None, _) => self.ranges.shared(),
        }
    }

    fn note_slots(&mut self, slots: impl Iterator<Item = Slot>) {
        if !self.options.slots.is_empty() {
            self.declared.extend(slots);
        }
    }

    fn add_all(
        &mut self,
        entry_points: &mut dyn Iterator<Item = EntryPoint<'_>>,
    ) -> Result<(), PipelineError> {
        // A reflection's identity holds only while it is borrowed, so this lasts for one call.
        let mut stages_added = BTreeMap::new();
        self.misfits.start_anew();
        for entry in entry_points {
            let added = stages_added.entry(entry.context.identity()).or_insert_with(|| {
                self.note_slots(entry.declared().0.map(Binding::slot));
                Stages::default()
            });
            self.add(entry, added).map_err(|error| error.about(self.entry_points))?;
            self.entry_points += 1;
        }
        Ok(())
    }

    /// `added` has the stages of the same reflection that came before.
    fn add(&mut self, entry: EntryPoint<'_>, added: &mut Stages) -> Result<(), PipelineError> {
        let user = User::entry_point(entry, self.entry_points);
        if !self.options.fixed_sets.is_empty() {
            entry.bindings().try_for_each(|binding| self.check_binding(user, binding))?;
        }
        if let Some(fixed) = &self.options.fixed_ranges {
            entry
                .push_constants()
                .try_for_each(|push| self.misfits.push_constant(user, push, fixed))?;
        }
        let (bindings, push_constants) = match self.options.declared {
            true if added.contains(entry.stage()) => return Ok(()),
            true => entry.declared(),
            false => (entry.bindings(), entry.push_constants()),
        };
        *added |= Stages::of(entry.stage()).unwrap_or_default();
        for binding in bindings {
            self.add_binding(user, binding)?;
        }
        for push in push_constants {
            if let Some(range) = PushConstantRange::around(push, user.stages()?) {
                self.ranges.add(range);
            }
        }
        Ok(())
    }

    fn check_binding(&mut self, user: User, binding: Binding<'_>) -> Result<(), PipelineError> {
        let Some(fixed) = self.options.fixed(binding.slot().set) else { return Ok(()) };
        self.misfits.binding(user, binding, fixed.binding(binding.slot().binding))
    }

    fn add_binding(&mut self, user: User, binding: Binding<'_>) -> Result<(), PipelineError> {
        let slot = binding.slot();
        if u64::from(slot.set) > Limit::DescriptorSet.maximum(0) {
            let limit = ErrorKind::limit(Limit::DescriptorSet, 0);
            return Err(Error::new(limit, binding.offset()).into());
        }
        let new = Users::variable(binding, user.stage, user.stages()?);
        let mut name =
            || self.names.copy(binding.display_name(), user.module_words, binding.offset());
        match self.slots.get_mut(&slot) {
            _ if self.options.fixed(slot.set).is_some() => {}
            None => _ = self.slots.insert(slot, new.named(name()?)),
            Some(users) => {
                if !users.join(&new, self.options.allows_mutable_at(slot))? {
                    return Err(users.conflict(&new.named(name()?)));
                }
            }
        }
        Ok(())
    }
}
