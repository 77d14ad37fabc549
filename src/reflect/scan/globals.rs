//! Sorts module-scope variables into bindings, push constants, inputs and outputs.
//!
//! The rules are those of the Vulkan specification's chapter "Shader Interfaces".

use core::cell::LazyCell;
use core::num::{NonZeroU32, NonZeroU64};

use super::Scanner;
use crate::enums::{Dim, StorageClass};
use crate::reflect::tables::{Class, Context, Decorations, Global, Key, Rank, Role, TypeRecord};
use crate::reflect::values::{DescriptorType, Slot};
use crate::{Error, ErrorKind, Id, IdIndex, Instruction, Opcode, Result, op};

/// The `Sampled` operand of an image that is used without a sampler.
const STORAGE_IMAGE: u32 = 2;

impl<'a> Scanner<'a, '_> {
    /// Takes an `OpUntypedVariableKHR` too.
    #[inline(always)]
    pub(super) fn variable(&mut self, variable: op::Variable<'a>) -> Result<()> {
        if !self.tables.calls.functions.is_empty() {
            return Err(variable.raw().error(ErrorKind::Misplaced));
        }
        let (id, storage) = (variable.result_id(), variable.storage_class());
        let row = self.define(id, variable.raw())?.decorations;
        let context = self.context();
        let decorations = context.decorations_at(row);
        let (set, number) = (decorations.get(Key::DescriptorSet), decorations.get(Key::Binding));
        let takes_descriptors = matches!(
            storage,
            StorageClass::UniformConstant | StorageClass::Uniform | StorageClass::StorageBuffer
        );
        let of_class = |class| Global::new(class, id, row);
        let global = match (storage, set.zip(number)) {
            _ if decorations.has(Key::BuiltIn) => of_class(Class::BuiltIn),
            (StorageClass::Input, _) => {
                interface(context, variable, decorations, of_class(Class::Input))?
            }
            (StorageClass::Output, _) => {
                interface(context, variable, decorations, of_class(Class::Output))?
            }
            (_, Some((set, number))) if takes_descriptors => {
                binding(context, variable, Slot::new(set, number), of_class(Class::Binding))?
            }
            (StorageClass::PushConstant, _) => {
                push_constant(context, variable, of_class(Class::PushConstant))?
            }
            // In a kernel, `UniformConstant` is ordinary constant data.
            _ if decorations.has_slot() || (takes_descriptors && !self.has_kernel_capability) => {
                of_class(Class::Unbound)
            }
            _ => return Ok(()),
        };
        self.unclaimed_slots -= isize::from(set.is_some()) + isize::from(number.is_some());
        let row = self.tables.globals.add(global);
        if global.class.is_resource() {
            self.resources.insert(id);
            self.assign(id, Role::Resource(row));
        } else {
            self.assign(id, Role::OtherGlobal(row));
        }
        Ok(())
    }

    /// A set or binding on something that is no known global variable may be a binding that we missed.
    pub(super) fn check_for_stray_slots(&self) -> Result<()> {
        if self.unclaimed_slots > 0 { self.find_stray_slot().map_or(Ok(()), Err) } else { Ok(()) }
    }

    #[cold]
    fn find_stray_slot(&self) -> Option<Error> {
        let context = self.context();
        // The tables leave out what functions define.
        let index = LazyCell::new(|| IdIndex::new(self.module));
        let fault = |id: Id, user: Instruction<'_>| {
            if !context.decorations(id).has_slot() || context.definition(id).is_some() {
                return None;
            }
            let Some(local) = index.get(id) else {
                return Some(user.error(ErrorKind::UndefinedId { id }));
            };
            let is_global = matches!(local.opcode(), Opcode::Variable | Opcode::UntypedVariableKHR)
                && local.like::<op::Variable>().storage_class() != StorageClass::Function;
            is_global.then(|| local.error(ErrorKind::Misplaced))
        };
        self.module.instructions().find_map(|raw| match raw.cast::<op::Decorate>() {
            Some(decorate) => fault(decorate.target(), raw),
            None => {
                raw.cast::<op::GroupDecorate>()?.targets().iter().find_map(|id| fault(*id, raw))
            }
        })
    }
}

/// Completes a descriptor binding ("Descriptor Set Interface").
#[inline(always)]
fn binding(
    context: Context<'_>,
    variable: op::Variable<'_>,
    slot: Slot,
    global: Global,
) -> Result<Global> {
    let (ty, record) = data_type(context, variable)?;
    let descriptor_type = descriptor_type(context, record.base(ty), variable)?;
    let count = descriptor_count(context, ty, variable)?;
    Ok(Global { rank: Rank::of_slot(slot), ty, descriptor_type, count, ..global })
}

/// Completes a block of push constants ("Push Constant Interface").
#[inline(always)]
fn push_constant(
    context: Context<'_>,
    variable: op::Variable<'_>,
    global: Global,
) -> Result<Global> {
    let (ty, record) = data_type(context, variable)?;
    // The end of the range must fit too, once it is rounded up to a multiple of 4.
    if block_size(context, record.base(ty), variable.raw())? > u64::from(u32::MAX - 3) {
        return Err(variable.raw().error(ErrorKind::Overflow { id: global.id }));
    }
    Ok(Global { ty, ..global })
}

/// Completes an input or an output, which may turn out to be a block of built-ins ("Built-In
/// Interface Block").
#[inline(always)]
fn interface(
    context: Context<'_>,
    variable: op::Variable<'_>,
    decorations: &Decorations,
    global: Global,
) -> Result<Global> {
    let (ty, record) = data_type(context, variable)?;
    let class = if record.member_keys.has(Key::BuiltIn) { Class::BuiltIn } else { global.class };
    if record.locations == u32::MAX && class != Class::BuiltIn {
        return Err(variable.raw().error(ErrorKind::Overflow { id: global.id }));
    }
    let component = decorations.get(Key::Component).unwrap_or(0);
    let rank = Rank::of_location(decorations.get(Key::Location), component);
    Ok(Global { class, rank, ty, ..global })
}

/// The type of a variable's data.
#[inline(always)]
fn data_type<'r>(context: Context<'r>, variable: op::Variable<'_>) -> Result<(Id, &'r TypeRecord)> {
    let raw = variable.raw();
    let ty = match raw.cast::<op::UntypedVariableKHR>() {
        Some(untyped) => untyped
            .data_type()
            .ok_or_else(|| raw.error(ErrorKind::MissingOperand { name: "data_type" }))?,
        None => match context.definition_as::<op::TypePointer>(variable.result_type()) {
            Some(pointer) => pointer.pointee_type(),
            None => return Err(context.wrong_id(variable.result_type(), "a pointer type", raw)),
        },
    };
    Ok((ty, context.sound_type(ty, raw)?))
}

#[inline(always)]
fn block_size(context: Context<'_>, base: Id, variable: Instruction<'_>) -> Result<u64> {
    let record = context.sound_type(base, variable)?;
    if !record.is(Opcode::TypeStruct) {
        return Err(context.wrong_id(base, "a struct", variable));
    }
    record.size.map_err(|cause| context.no_size(cause))
}

/// The descriptor for a variable whose type, without its arrays, is `base`. This is the table
/// "Shader Resource and Storage Class Correspondence".
#[inline(always)]
fn descriptor_type(
    context: Context<'_>,
    base: Id,
    variable: op::Variable<'_>,
) -> Result<DescriptorType> {
    let no_descriptor =
        move || context.wrong_id(base, "a type that a descriptor can hold", variable.raw());
    let declaration = context.definition(base).ok_or_else(no_descriptor)?;
    let (image, has_sampler) = match declaration.opcode() {
        Opcode::TypeStruct => {
            block_size(context, base, variable.raw())?;
            // Before SPIR-V 1.3, a storage buffer is a `Uniform` whose struct is a `BufferBlock`.
            let is_storage = variable.storage_class() == StorageClass::StorageBuffer
                || context.decorations(base).has(Key::BufferBlock);
            return Ok(if is_storage {
                DescriptorType::StorageBuffer
            } else {
                DescriptorType::UniformBuffer
            });
        }
        Opcode::TypeSampler => return Ok(DescriptorType::Sampler),
        Opcode::TypeAccelerationStructureKHR => return Ok(DescriptorType::AccelerationStructure),
        Opcode::TypeTensorARM => return Ok(DescriptorType::Tensor),
        Opcode::TypeSampledImage => {
            (context.definition(declaration.like::<op::TypeSampledImage>().image_type()), true)
        }
        _ => (Some(declaration), false),
    };
    let image: op::TypeImage = image.and_then(Instruction::cast).ok_or_else(no_descriptor)?;
    Ok(match (image.dim(), has_sampler, image.sampled()) {
        (Dim::SubpassData, false, _) => DescriptorType::InputAttachment,
        (Dim::Buffer, false, STORAGE_IMAGE) => DescriptorType::StorageTexelBuffer,
        (Dim::Buffer, ..) => DescriptorType::UniformTexelBuffer,
        (_, true, _) => DescriptorType::CombinedImageSampler,
        (_, false, STORAGE_IMAGE) => DescriptorType::StorageImage,
        _ => DescriptorType::SampledImage,
    })
}

/// The product of the array lengths. With a runtime array among them, there is none.
#[inline(always)]
fn descriptor_count(
    context: Context<'_>,
    mut ty: Id,
    variable: op::Variable<'_>,
) -> Result<Option<NonZeroU32>> {
    let mut count: u64 = 1;
    while let Some(array) = context.type_record(ty).filter(|record| record.array_depth > 0) {
        count = count.saturating_mul(array.length.map_or(0, NonZeroU64::get));
        let element = context.definition(ty).map(|raw| raw.like::<op::TypeArray>().element_type());
        ty = element.unwrap_or(array.array_base);
    }
    let overflow = |_| variable.raw().error(ErrorKind::Overflow { id: variable.result_id() });
    u32::try_from(count).map(NonZeroU32::new).map_err(overflow)
}
