//! Holds what a shader uses against a layout (Vulkan, "DescriptorSet and Binding Assignment").

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::borrow::Borrow;

use super::{LayoutBinding, LayoutMisfit, MisfitKind, PipelineLayout, PushConstantRange};
use crate::enums::ExecutionModel;
use crate::pipeline::names::NameAllowance;
use crate::pipeline::{PipelineError, Stages};
use crate::reflect::{Binding, DescriptorType, EntryPoint, Graph, PushConstant};
use crate::{Id, Str};

impl PipelineLayout {
    /// Checks that a pipeline of this layout can have these entry points.
    ///
    /// # Errors
    ///
    /// [`PipelineError::DoesNotFit`], which lists every misfit, or else if a stage is unknown.
    pub fn check<'r>(
        &self,
        entry_points: impl IntoIterator<Item: Borrow<EntryPoint<'r>>>,
    ) -> Result<(), PipelineError> {
        let mut misfits = Misfits::default();
        for (position, entry) in entry_points.into_iter().enumerate() {
            let checked = self.check_one(*entry.borrow(), position, &mut misfits);
            checked.map_err(|error| error.about(position))?;
        }
        misfits.finish()
    }

    /// Like [`check`](Self::check), for data graphs. Those have no stage to check.
    ///
    /// # Errors
    ///
    /// [`PipelineError::DoesNotFit`], which lists every misfit.
    pub fn check_graphs<'r>(
        &self,
        graphs: impl IntoIterator<Item = Graph<'r>>,
    ) -> Result<(), PipelineError> {
        let mut misfits = Misfits::default();
        for graph in graphs {
            for used in graph.bindings() {
                misfits.binding(User::graph(graph), used, self.binding_at(used.slot()))?;
            }
        }
        misfits.finish()
    }

    fn check_one(
        &self,
        entry: EntryPoint<'_>,
        position: usize,
        misfits: &mut Misfits,
    ) -> Result<(), PipelineError> {
        let (user, ranges) = (User::entry_point(entry, position), self.push_constant_ranges());
        for used in entry.bindings() {
            misfits.binding(user, used, self.binding_at(used.slot()))?;
        }
        entry.push_constants().try_for_each(|push| misfits.push_constant(user, push, ranges))
    }
}

/// An entry point or a data graph, as far as a layout cares.
#[derive(Clone, Copy)]
pub(super) struct User {
    pub(super) stage: Option<ExecutionModel>,
    pub(super) module_words: usize,
    position: Option<usize>,
    /// Tells apart the variables of different reflections.
    reflection: usize,
}

impl User {
    pub(super) fn entry_point(entry: EntryPoint<'_>, position: usize) -> Self {
        let (module_words, reflection) = (entry.module().words().len(), entry.context.identity());
        Self { stage: Some(entry.stage()), module_words, position: Some(position), reflection }
    }

    pub(super) fn graph(graph: Graph<'_>) -> Self {
        let module_words = graph.context.module.words().len();
        Self { stage: None, module_words, position: None, reflection: graph.context.identity() }
    }

    pub(super) fn stages(self) -> Result<Stages, PipelineError> {
        let only = |stage| Stages::of(stage).ok_or(PipelineError::UnsuitableStage { stage });
        self.stage.map_or(Ok(Stages::ALL), only)
    }
}

/// The bytes of an inline uniform block that can stand for this buffer. None stands for an array.
pub(super) fn inline_bytes(variable: Binding<'_>) -> Option<u32> {
    let size = variable.block().filter(|_| variable.ty().array_depth() == 0)?.size();
    u32::try_from(size).ok()?.checked_next_multiple_of(4)
}

/// The misfits so far.
#[derive(Clone, Default, Debug)]
pub(super) struct Misfits {
    found: Vec<LayoutMisfit>,
    /// Entry points of one stage can share any number of variables, and each is listed once.
    listed: BTreeSet<(usize, Option<u32>, Id)>,
    names: NameAllowance,
}

impl Misfits {
    pub(super) fn binding(
        &mut self,
        user: User,
        variable: Binding<'_>,
        binding: Option<&LayoutBinding>,
    ) -> Result<(), PipelineError> {
        let (slot, needed) = (variable.slot(), variable.descriptor_type());
        let kinds = match binding {
            None => [Some(MisfitKind::AbsentSlot { slot, needed }), None],
            Some(binding) => {
                let is_seen = !(binding.stages.with_twins() & user.stages()?).is_empty();
                let is_hidden = !is_seen && user.stage.is_some();
                let stage = is_hidden.then_some(MisfitKind::Stage { slot, found: binding.stages });
                [type_or_count(variable, binding), stage]
            }
        };
        self.add(user, (variable.id(), variable.offset()), &|| variable.display_name(), kinds)
    }

    /// VUID-VkGraphicsPipelineCreateInfo-layout-07987 and 10069.
    pub(super) fn push_constant(
        &mut self,
        user: User,
        push: PushConstant<'_>,
        ranges: &[PushConstantRange],
    ) -> Result<(), PipelineError> {
        let Some(needed) = PushConstantRange::around(push, user.stages()?) else { return Ok(()) };
        let mut own = ranges.iter().copied().filter(|range| range.shares_a_stage(needed));
        let fits = own.clone().any(|range| range.holds(needed));
        let kind = (!fits).then(|| MisfitKind::PushConstantRange { needed, found: own.next() });
        let offset = push.ty().context.offset_of(push.id());
        self.add(user, (push.id(), offset), &|| push.display_name(), [kind, None])
    }

    fn add<'r>(
        &mut self,
        user: User,
        (id, offset): (Id, usize),
        name: &dyn Fn() -> Option<Str<'r>>,
        kinds: [Option<MisfitKind>; 2],
    ) -> Result<(), PipelineError> {
        if kinds != [None, None]
            && self.listed.insert((user.reflection, user.stage.map(|stage| stage.0), id))
        {
            for kind in kinds.into_iter().flatten() {
                let name = self.names.copy(name(), user.module_words, offset)?;
                let (stage, position) = (user.stage, user.position);
                self.found.push(LayoutMisfit { stage, position, id, name, kind });
            }
        }
        Ok(())
    }

    /// Forgets which variables are listed. Their reflections may be gone, and others at their addresses.
    pub(super) fn start_anew(&mut self) {
        self.listed.clear();
    }

    pub(super) fn finish(self) -> Result<(), PipelineError> {
        if self.found.is_empty() {
            Ok(())
        } else {
            Err(PipelineError::DoesNotFit { misfits: self.found })
        }
    }
}

/// VUID-VkGraphicsPipelineCreateInfo-layout-07990 and 07991, and None-10391.
fn type_or_count(variable: Binding<'_>, binding: &LayoutBinding) -> Option<MisfitKind> {
    let (slot, needed) = (variable.slot(), variable.descriptor_type());
    let wrong_type = || Some(MisfitKind::Type { slot, needed, found: binding.types().to_vec() });
    if !binding.types().iter().any(|ty| ty.serves(needed)) {
        return wrong_type();
    }
    let found = binding.count?;
    if binding.descriptor_type == DescriptorType::InlineUniformBlock {
        let Some(needed) = inline_bytes(variable) else { return wrong_type() };
        return (found < needed).then_some(MisfitKind::InlineSize { slot, needed, found });
    }
    // A runtime array is as long as its binding, but a count of 0 only reserves the slot.
    let needed = variable.count().unwrap_or(1);
    (found < needed).then_some(MisfitKind::Count { slot, needed, found })
}
