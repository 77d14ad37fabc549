//! The one binding that serves all the users of a slot.

use alloc::boxed::Box;

use super::options::SlotOptions;
use super::{LayoutBinding, LayoutOptions};
use crate::Id;
use crate::enums::ExecutionModel;
use crate::pipeline::{Declaration, PipelineError, Stages};
use crate::reflect::{Binding, DescriptorType, Slot};

/// The users of one slot so far: variables of shaders, and bindings of other layouts.
#[derive(Clone, Debug)]
pub(super) struct Users {
    /// Its count is the greatest that a user has, apart from inline uniform blocks.
    binding: LayoutBinding,
    /// The first, for messages, if it is a variable of a stage.
    first: Option<(ExecutionModel, Id, DescriptorType)>,
    /// A bit for each type among them.
    types: u32,
    length: Length,
    /// The bytes that an inline uniform block needs, if one can serve them all.
    inline_bytes: Option<u32>,
}

/// What a user says of the count. Among several, the last of these decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
enum Length {
    OfVariable,
    OpenVariable,
    /// A shader's runtime array is as long as the layout's binding.
    OfLayout,
    OpenLayout,
    /// A count that was chosen for a runtime array.
    Chosen,
}

/// The type that serves the users of two (Vulkan, "Shader Resource and Descriptor Type Correspondence").
fn combined(one: DescriptorType, other: DescriptorType) -> Option<DescriptorType> {
    let mut candidates = [one, other, DescriptorType::CombinedImageSampler].into_iter();
    candidates.find(|ty| ty.serves(one) && ty.serves(other))
}

impl Users {
    /// A variable of an entry point of this `stage`, or else of a data graph.
    pub(super) fn variable(
        variable: Binding<'_>,
        stage: Option<ExecutionModel>,
        stages: Stages,
    ) -> Self {
        let (ty, count) = (variable.descriptor_type(), variable.count());
        let binding = LayoutBinding::new(variable.slot(), ty, count.unwrap_or(0), stages);
        Self {
            binding: LayoutBinding { is_runtime_array: count.is_none(), ..binding },
            first: stage.map(|stage| (stage, variable.id(), ty)),
            types: 1 << ty as u32,
            length: if count.is_some() { Length::OfVariable } else { Length::OpenVariable },
            inline_bytes: super::fit::inline_bytes(variable),
        }
    }

    pub(super) fn binding(binding: &LayoutBinding) -> Self {
        let is_inline = binding.descriptor_type == DescriptorType::InlineUniformBlock;
        let count = if is_inline { 1 } else { binding.count.unwrap_or(0) };
        Self {
            binding: binding.clone().with_count(count),
            first: None,
            types: binding.types().iter().fold(0, |types, ty| types | 1 << *ty as u32),
            length: match binding.count {
                None => Length::OpenLayout,
                Some(_) if binding.is_runtime_array => Length::Chosen,
                Some(_) => Length::OfLayout,
            },
            inline_bytes: binding.count.filter(|_| is_inline),
        }
    }

    pub(super) fn named(self, name: Option<alloc::string::String>) -> Self {
        Self { binding: LayoutBinding { name, ..self.binding }, ..self }
    }

    fn each_type(&self) -> impl Iterator<Item = DescriptorType> + Clone + use<> {
        let types = self.types;
        DescriptorType::ALL.into_iter().filter(move |ty| types >> *ty as u32 & 1 != 0)
    }

    /// Takes in `other`, unless no type serves both. Then nothing changes, and it returns false.
    pub(super) fn join(
        &mut self,
        other: &Self,
        allows_mutable: bool,
    ) -> Result<bool, PipelineError> {
        use DescriptorType::Mutable;
        let (own, theirs) = (&self.binding, &other.binding);
        let is_mutable = [own.descriptor_type, theirs.descriptor_type].contains(&Mutable);
        let ty = match combined(own.descriptor_type, theirs.descriptor_type) {
            Some(ty) => ty,
            None if !(allows_mutable || is_mutable) => return Ok(false),
            None if self
                .each_type()
                .chain(other.each_type())
                .all(DescriptorType::can_be_mutable) =>
            {
                Mutable
            }
            None => return Ok(false),
        };
        let own = &mut self.binding;
        let (kept, given) = (&mut own.samplers, &theirs.samplers);
        match (kept.are_stored, given.are_stored) {
            _ if given.numbers.is_empty() || kept == given => {}
            // This run's handles take the place of stored numbers.
            (false, true) if !kept.numbers.is_empty() => {}
            (true, false) => kept.clone_from(given),
            _ if kept.numbers.is_empty() => kept.clone_from(given),
            _ => return Err(invalid(own.slot, "has different immutable samplers in two layouts")),
        }
        own.descriptor_type = ty;
        own.count = own.count.max(theirs.count);
        own.is_runtime_array |= theirs.is_runtime_array;
        own.stages |= theirs.stages;
        own.flags |= theirs.flags;
        self.types |= other.types;
        self.length = self.length.max(other.length);
        self.inline_bytes = self.inline_bytes.zip(other.inline_bytes).map(|(a, b)| a.max(b));
        Ok(true)
    }

    /// The error for a user that could not join.
    pub(super) fn conflict(&self, other: &Self) -> PipelineError {
        let declaration = |users: &Self| {
            let (stage, id, ty) = users.first?;
            Some(Declaration::new(stage, id, users.binding.name(), ty))
        };
        let variables = declaration(self).zip(declaration(other));
        let variables = variables.map(|(first, second)| Box::new([*first, *second]));
        let [first, second] = [self, other].map(|users| users.binding.descriptor_type);
        PipelineError::DescriptorConflict { slot: self.binding.slot, first, second, variables }
    }

    pub(super) fn finish(self, options: &LayoutOptions) -> Result<LayoutBinding, PipelineError> {
        use DescriptorType as Type;
        let (slot, none) = (self.binding.slot, SlotOptions::default());
        let (chosen, types) = (options.slots.get(&slot).unwrap_or(&none), self.each_type());
        let ty = self.chosen_type(chosen)?;
        let count = match (chosen.count, self.binding.is_runtime_array) {
            (Some(_), false) => return Err(PipelineError::NotRuntimeArray { slot }),
            _ if ty == Type::InlineUniformBlock => {
                let reason = "cannot be inline: a user is an array, or its size is unknown";
                Some(self.inline_bytes.ok_or(invalid(slot, reason))?)
            }
            (Some(count), true) => self.binding.count.max(Some(count)),
            (None, _) if matches!(self.length, Length::OpenVariable | Length::OpenLayout) => {
                options.runtime_array_count.and_then(|count| self.binding.count.max(Some(count)))
            }
            (None, _) => self.binding.count,
        };
        let stages = match ty {
            // VUID-VkDescriptorSetLayoutBinding-descriptorType-01510
            Type::InputAttachment => Stages::FRAGMENT,
            _ if options.all_stages => Stages::ALL,
            _ => self.binding.stages,
        };
        let flags = self.binding.flags | chosen.flags;
        let mut binding =
            LayoutBinding { descriptor_type: ty, count, stages, flags, ..self.binding };
        if !chosen.immutable_samplers.is_empty() {
            binding = binding.with_immutable_samplers(chosen.immutable_samplers.iter().copied());
        }
        Ok(if ty == Type::Mutable { binding.with_mutable_types(types) } else { binding })
    }

    fn chosen_type(&self, chosen: &SlotOptions) -> Result<DescriptorType, PipelineError> {
        use DescriptorType as Type;
        let (slot, first) = (self.binding.slot, self.binding.descriptor_type);
        let ty = match chosen.descriptor_type {
            Some(second) if second != Type::Mutable && !second.serves(first) => {
                return Err(PipelineError::DescriptorConflict {
                    slot,
                    first,
                    second,
                    variables: None,
                });
            }
            ty => ty.unwrap_or(first),
        };
        Ok(match ty {
            _ if !chosen.is_dynamic => ty,
            Type::UniformBuffer | Type::UniformBufferDynamic => Type::UniformBufferDynamic,
            Type::StorageBuffer | Type::StorageBufferDynamic => Type::StorageBufferDynamic,
            _ => return Err(PipelineError::NotBuffer { slot }),
        })
    }
}

fn invalid(slot: Slot, reason: &'static str) -> PipelineError {
    PipelineError::InvalidBinding { slot, reason }
}
