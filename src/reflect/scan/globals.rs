//! Sorts module-scope variables into bindings, push constants, inputs, outputs and the rest.
//!
//! The rules are those of the Vulkan specification's chapter "Shader Interfaces".

use core::cell::LazyCell;
use core::num::NonZeroU32;

use super::Scanner;
use crate::enums::StorageClass;
use crate::reflect::tables::{Class, Context, Decorations, Global, Key, Rank, Role};
use crate::reflect::values::{DescriptorType, Slot};
use crate::types::Types;
use crate::{Error, ErrorKind, Id, IdIndex, Instruction, Opcode, Result, op};

/// The storage classes of the "Descriptor Set Interface".
#[inline]
fn takes_descriptors(storage: StorageClass) -> bool {
    matches!(
        storage,
        StorageClass::UniformConstant
            | StorageClass::Uniform
            | StorageClass::StorageBuffer
            | StorageClass::TileAttachmentQCOM
    )
}

/// Whether a variable that is no binding might have been meant as one.
pub(super) fn looks_like_a_resource(context: Context<'_>, variable: op::Variable<'_>) -> bool {
    // In a kernel, `UniformConstant` is ordinary constant data.
    context.decorations(variable.result_id()).has_slot()
        || (takes_descriptors(variable.storage_class()) && !context.tables.has_kernel_capability)
}

impl<'a> Scanner<'a, '_> {
    /// Takes an `OpUntypedVariableKHR` too.
    #[inline]
    pub(super) fn variable(&mut self, variable: op::Variable<'a>) -> Result<()> {
        if !self.tables.calls.functions.is_empty() {
            return Err(variable.raw().error(ErrorKind::Misplaced));
        }
        let (id, storage) = (variable.result_id(), variable.storage_class());
        let row = self.define(id, variable.raw())?.decorations;
        let context = self.context();
        let decorations = context.decorations_at(row);
        let (set, number) = (decorations.get(Key::DescriptorSet), decorations.get(Key::Binding));
        let of_class = |class| Global::new(class, id, row);
        let global = match (storage, set.zip(number)) {
            _ if decorations.has(Key::BuiltIn) => of_class(Class::BuiltIn),
            (StorageClass::Input, _) => {
                interface(context, variable, decorations, of_class(Class::Input))?
            }
            (StorageClass::Output, _) => {
                interface(context, variable, decorations, of_class(Class::Output))?
            }
            (_, Some((set, number))) if takes_descriptors(storage) => {
                let slot = Slot::new(set, number);
                binding(context, variable, decorations, slot, of_class(Class::Binding))?
                    .unwrap_or(of_class(Class::Other))
            }
            (StorageClass::PushConstant, _) => {
                push_constant(context, variable, of_class(Class::PushConstant))?
            }
            (StorageClass::Private, _) if !decorations.has_slot() => return Ok(()),
            _ => of_class(Class::Other),
        };
        let is_sought_in_functions = match global.class {
            Class::Binding | Class::PushConstant => true,
            Class::Other => {
                self.has_unbound |= looks_like_a_resource(context, variable);
                !self.has_complete_interfaces()
            }
            _ => false,
        };
        self.unclaimed_slots -= isize::from(set.is_some()) + isize::from(number.is_some());
        let row = self.tables.globals.add(global);
        if is_sought_in_functions {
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

/// Completes a descriptor binding ("Descriptor Set Interface"), unless no descriptor holds its type.
#[inline]
fn binding(
    context: Context<'_>,
    variable: op::Variable<'_>,
    decorations: &Decorations,
    slot: Slot,
    global: Global,
) -> Result<Option<Global>> {
    let Some((ty, record)) = context.data_type(variable)? else { return Ok(None) };
    let (base, storage) = (record.base(ty), variable.storage_class());
    let Some(descriptor_type) = context.descriptor_type(base, storage, decorations) else {
        return Ok(None);
    };
    if let DescriptorType::UniformBuffer | DescriptorType::StorageBuffer = descriptor_type {
        block_size(context, base, variable.raw())?;
    }
    let overflow = |_| variable.raw().error(ErrorKind::Overflow { id: global.id });
    let count = u32::try_from(context.total_length(ty)).map(NonZeroU32::new).map_err(overflow)?;
    Ok(Some(Global { rank: Rank::of_slot(slot), ty, descriptor_type, count, ..global }))
}

/// Completes a block of push constants ("Push Constant Interface").
#[inline]
fn push_constant(
    context: Context<'_>,
    variable: op::Variable<'_>,
    global: Global,
) -> Result<Global> {
    let Some((ty, record)) = context.data_type(variable)? else {
        return Ok(Global { class: Class::Other, ..global });
    };
    let global = Global { ty, ..global };
    let start = context.push_decoration(&global, Key::MemberOffset).unwrap_or(0);
    let end = block_size(context, record.base(ty), variable.raw())?.saturating_add(start.into());
    // The end of the range must fit too, once it is rounded up to a multiple of 4.
    if end > u64::from(u32::MAX - 3) {
        return Err(variable.raw().error(ErrorKind::Overflow { id: global.id }));
    }
    Ok(global)
}

/// Completes an input or an output, which may turn out to be a block of built-ins ("Built-In
/// Interface Block").
#[inline(always)] // A call here shows in `reflect/walk`.
fn interface(
    context: Context<'_>,
    variable: op::Variable<'_>,
    decorations: &Decorations,
    global: Global,
) -> Result<Global> {
    let untyped = || variable.raw().error(ErrorKind::MissingOperand { name: "data_type" });
    let (ty, record) = context.data_type(variable)?.ok_or_else(untyped)?;
    let class = if record.member_keys.has(Key::BuiltIn) { Class::BuiltIn } else { global.class };
    if record.locations == u32::MAX && class != Class::BuiltIn {
        return Err(variable.raw().error(ErrorKind::Overflow { id: global.id }));
    }
    let component = decorations.get(Key::Component).unwrap_or(0);
    let rank = Rank::of_location(decorations.get(Key::Location), component);
    Ok(Global { class, rank, ty, ..global })
}

#[inline]
fn block_size(context: Context<'_>, base: Id, variable: Instruction<'_>) -> Result<u64> {
    let record = context.sound_type(base, variable)?;
    if !record.is(Opcode::TypeStruct) {
        return Err(context.wrong_id(base, "a struct", variable));
    }
    record.size.map_err(|cause| context.no_size(cause))
}
