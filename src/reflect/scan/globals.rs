//! Sorts module-scope variables into bindings, push constants, inputs and outputs.

use core::cell::LazyCell;

use super::Builder;
use crate::enums::{Dim, StorageClass};
use crate::reflect::tables::context::Context;
use crate::reflect::tables::decorations::Key;
use crate::reflect::tables::{ByClass, CLASS_BOUNDS, Class, Global, Table, Tables, TypeRecord};
use crate::reflect::values::DescriptorType;
use crate::{Error, ErrorKind, Id, IdIndex, Instruction, Opcode, Result, op};

/// The `Sampled` operand of an image that is used without a sampler.
const STORAGE_IMAGE: u32 = 2;

impl<'a> Builder<'a, '_> {
    #[inline(always)]
    pub(super) fn add_global(
        &mut self,
        class: Class,
        order: u64,
        id: Id,
        ty: Id,
        decorations: u32,
    ) -> Option<&mut Global> {
        let descriptor_type = DescriptorType::Sampler;
        self.tables.globals.push(Global {
            class,
            descriptor_type,
            order,
            id,
            ty,
            decorations,
            count: 0,
            listed_by: 0,
        });
        self.tables.globals.last_mut()
    }

    #[inline(always)]
    pub(super) fn variable(&mut self, raw: Instruction<'a>) -> Result<()> {
        if !self.tables.calls.functions.is_empty() {
            return Err(raw.error(ErrorKind::Misplaced));
        }
        let (id, storage) = (raw.id(2), raw.one::<StorageClass>(3));
        let record = self.define(id, raw)?.decorations;
        let context = self.context();
        let decorations = context.decorations_at(record);
        let slot_decorations = isize::from(decorations.has(Key::DescriptorSet))
            + isize::from(decorations.has(Key::Binding));
        let is_resource = matches!(
            storage,
            StorageClass::UniformConstant | StorageClass::Uniform | StorageClass::StorageBuffer
        );
        let slot = decorations.get(Key::DescriptorSet).zip(decorations.get(Key::Binding));
        let mut descriptors = None;
        let (class, order, ty) = match (storage, slot) {
            _ if decorations.has(Key::BuiltIn) => (Class::BuiltIn, 0, Id(0)),
            (StorageClass::Input | StorageClass::Output, _) => {
                let (ty, record) = data_type(context, raw)?;
                let class = match storage {
                    _ if record.member_keys.has(Key::BuiltIn) => Class::BuiltIn,
                    _ if record.locations == u32::MAX => {
                        return Err(raw.error(ErrorKind::Overflow { id }));
                    }
                    StorageClass::Input => Class::Input,
                    _ => Class::Output,
                };
                // No location sorts last. Only the 4 lowest components are valid, so 31 bits are ample.
                let location = decorations.get(Key::Location).map_or(1 << 32, u64::from);
                let component = decorations.get(Key::Component).unwrap_or(0).min(u32::MAX >> 1);
                (class, location << 31 | u64::from(component), ty)
            }
            (_, Some((set, binding))) if is_resource => {
                let (ty, record) = data_type(context, raw)?;
                descriptors = Some((
                    descriptor_type(context, record.base(ty), raw)?,
                    descriptor_count(context, ty, raw)?,
                ));
                (Class::Binding, u64::from(set) << 32 | u64::from(binding), ty)
            }
            (StorageClass::PushConstant, _) => {
                let (ty, record) = data_type(context, raw)?;
                // The end of the range must fit too, once it is rounded up to a multiple of 4.
                if block_size(context, record.base(ty), raw)? > u64::from(u32::MAX - 3) {
                    return Err(raw.error(ErrorKind::Overflow { id }));
                }
                (Class::PushConstant, 0, ty)
            }
            // In a kernel, `UniformConstant` is ordinary constant data.
            _ if slot_decorations > 0 || (is_resource && !self.has_kernel_capability) => {
                (Class::Unlisted, 0, Id(0))
            }
            _ => return Ok(()),
        };
        self.unclaimed_slots -= slot_decorations;
        if class.table() == Table::Resources {
            self.resources.insert(id);
        }
        self.link(id, class.table(), self.tables.globals.len());
        if let (Some(global), Some((descriptor_type, count))) =
            (self.add_global(class, order, id, ty, record), descriptors)
        {
            (global.descriptor_type, global.count) = (descriptor_type, count);
        }
        Ok(())
    }

    pub(super) fn sort_globals(&mut self) -> Result<()> {
        if self.unclaimed_slots > 0 {
            self.find_stray_slot().map_or(Ok(()), Err)?;
        }
        let tables = &mut *self.tables;
        let start = tables.lists.len();
        tables.lists.extend(0..tables.globals.len() as u32);
        self.tables.all_globals = self.sort_list(start);
        Ok(())
    }

    /// Sorts the list of globals that begins at `start`.
    pub(super) fn sort_list(&mut self, start: usize) -> ByClass {
        let Tables { lists, globals, .. } = &mut *self.tables;
        let listed = lists.get_mut(start..).unwrap_or_default();
        listed
            .sort_unstable_by_key(|index| globals.get(*index as usize).map_or(0, Global::sort_key));
        self.retain(start, |_| true)
    }

    /// Keeps part of the sorted list of globals that begins at `start`, and finds its classes.
    #[inline(always)]
    pub(super) fn retain(&mut self, start: usize, keep: impl Fn(&Global) -> bool) -> ByClass {
        let Tables { lists, globals, .. } = &mut *self.tables;
        let mut bounds = ByClass([start as u32; CLASS_BOUNDS]);
        let mut end = start;
        for at in start..lists.len() {
            if let Some(index) = lists.get(at).copied()
                && let Some(global) = globals.get(index as usize)
                && let Some(slot) = lists.get_mut(end)
                && let Some(bound) = bounds.0.get_mut(global.class as usize + 1)
            {
                end += usize::from(keep(global));
                (*slot, *bound) = (index, end as u32);
            }
        }
        lists.truncate(end);
        // An empty class ends where the one before it does.
        let mut highest = 0;
        ByClass(bounds.0.map(|bound| {
            highest = bound.max(highest);
            highest
        }))
    }

    /// A set or binding on something that is no known global variable may be a binding that we missed.
    #[cold]
    fn find_stray_slot(&self) -> Option<Error> {
        let context = self.context();
        // The tables leave out what functions define.
        let index = LazyCell::new(|| IdIndex::new(self.module));
        self.module.instructions().find_map(|raw| {
            let targets: &[Id] = match raw.opcode() {
                Opcode::Decorate => raw.repeated(1).get(..1)?,
                _ => raw.cast::<op::GroupDecorate>()?.targets(),
            };
            let is_stray = |id: &&Id| {
                context.decorations(**id).has_slot() && context.definition(**id).is_none()
            };
            targets.iter().filter(is_stray).find_map(|&id| match index.get(id) {
                None => Some(raw.error(ErrorKind::UndefinedId { id })),
                Some(local) => {
                    let is_global =
                        matches!(local.opcode(), Opcode::Variable | Opcode::UntypedVariableKHR)
                            && StorageClass::Function != local.one(3);
                    is_global.then(|| local.error(ErrorKind::Misplaced))
                }
            })
        })
    }
}

/// The type of a variable's data.
#[inline(always)]
fn data_type<'r>(context: Context<'r>, variable: Instruction<'_>) -> Result<(Id, &'r TypeRecord)> {
    let ty = match variable.cast::<op::UntypedVariableKHR>() {
        Some(untyped) => untyped
            .data_type()
            .ok_or_else(|| variable.error(ErrorKind::MissingOperand { name: "data_type" }))?,
        None => {
            let pointer =
                context.definition(variable.id(1)).and_then(Instruction::cast::<op::TypePointer>);
            let Some(pointer) = pointer else {
                return Err(context.wrong_id(variable.id(1), "a pointer type", variable));
            };
            pointer.pointee_type()
        }
    };
    Ok((ty, context.sound_type(ty, variable)?))
}

#[inline(always)]
fn block_size(context: Context<'_>, base: Id, variable: Instruction<'_>) -> Result<u64> {
    let record = context.sound_type(base, variable)?;
    if !record.is(Opcode::TypeStruct) {
        return Err(context.wrong_id(base, "a struct", variable));
    }
    record.size.map_err(|cause| context.no_size(cause))
}

#[inline(always)]
fn descriptor_type(
    context: Context<'_>,
    base: Id,
    variable: Instruction<'_>,
) -> Result<DescriptorType> {
    let no_descriptor =
        move || context.wrong_id(base, "a type that a descriptor can hold", variable);
    let declaration = context.definition(base).ok_or_else(no_descriptor)?;
    let (image, has_sampler) = match declaration.opcode() {
        Opcode::TypeStruct => {
            block_size(context, base, variable)?;
            let is_storage = StorageClass::StorageBuffer == variable.one(3)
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
        Opcode::TypeSampledImage => (context.definition(declaration.id(2)), true),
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

/// The product of the array lengths, which a runtime array makes 0.
#[inline(always)]
fn descriptor_count(context: Context<'_>, mut ty: Id, variable: Instruction<'_>) -> Result<u32> {
    let mut count: u64 = 1;
    while let Some(array) = context.type_record(ty).filter(|record| record.array_depth > 0) {
        count = count.saturating_mul(array.length);
        ty = context.definition(ty).map_or(array.base, |raw| raw.id(2));
    }
    u32::try_from(count).map_err(|_| variable.error(ErrorKind::Overflow { id: variable.id(2) }))
}
