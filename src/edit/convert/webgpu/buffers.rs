//! Makes naga find a buffer's values where the host has put them, and see how it may be used.
//!
//! A buffer whose layout naga lacks becomes an array of words.

use alloc::collections::{BTreeMap, BTreeSet};

use super::layouts::Layouts;
use super::words::{self, Access, Place};
use super::{Result, constant_word, lacks, pointee_of, refuse};
use crate::edit::convert::push_constants::allow_storage_buffers;
use crate::enums::{Decoration, StorageClass};
use crate::flow::ownership::described_by;
use crate::reflect::{Binding, Reflection};
use crate::rewrite::builder::Builder;
use crate::rewrite::pointers::{change_class, derived_from, roots_of_pointers};
use crate::types::{TypeShape, Types};
use crate::{Id, IdIndex, Instruction, Opcode};

/// Replaces `BufferBlock`, which naga follows only in part, by the storage class `StorageBuffer`.
pub(super) fn use_storage_class(builder: &mut Builder<'_>) -> Result {
    let (index, mut blocks) = (&builder.index().clone(), BTreeSet::new());
    for raw in index.module().instructions() {
        if raw.opcode() == Opcode::Decorate && raw.one::<Decoration>(2) == Decoration::BufferBlock {
            builder.instead_of(raw).write(Opcode::Decorate, &[raw.one(1), Decoration::Block.0])?;
            blocks.insert(raw.id(1));
            allow_storage_buffers(builder)?;
        }
    }
    let variables = buffers(index).map(|raw| raw.id(2));
    let variables = variables.filter(|id| blocks.contains(&pointee_of(index, *id)));
    let roots = roots_of_pointers(index.module(), variables);
    change_class(
        &mut builder.rewriter,
        index,
        |id| roots.get(id).is_some(),
        StorageClass::StorageBuffer,
    )
}

pub(super) fn buffers<'a>(index: &IdIndex<'a>) -> impl Iterator<Item = Instruction<'a>> + use<'a> {
    use StorageClass as Class;
    let variables = index.module().instructions().filter(|raw| raw.opcode() == Opcode::Variable);
    variables.filter(|raw| {
        matches!(raw.one(3), Class::Uniform | Class::StorageBuffer | Class::PushConstant)
    })
}

pub(super) fn mend(builder: &mut Builder<'_>) -> Result {
    let index = &builder.index().clone();
    let layouts = &Layouts::new(index)?;
    let whole =
        |raw: Instruction<'_>| (raw.id(2), Place::whole(raw.id(2), pointee_of(index, raw.id(2))));
    let mut places: BTreeMap<Id, Place> = buffers(index).map(whole).collect();
    let reflection = Reflection::new(index.module())?;
    let size_of = |binding: Binding<'_>| Some((binding.id(), binding.block()?.size()));
    let sizes: BTreeMap<Id, u64> = reflection.bindings().filter_map(size_of).collect();
    let misread = misread_buffers(layouts, places.clone());
    for raw in buffers(index) {
        let (id, ty, class) = (raw.id(2), pointee_of(index, raw.id(2)), raw.one::<StorageClass>(3));
        declare_access(builder, layouts, raw)?;
        let layout = layouts.of(ty);
        refuse(
            raw,
            class == StorageClass::PushConstant && layout.has_array,
            "array in immediates",
        )?;
        let is_open = class == StorageClass::Uniform && layout.has_runtime_array;
        refuse(raw, is_open, "runtime array in a uniform buffer")?;
        let is_unfit =
            layout.is_unfit || (class == StorageClass::Uniform && layout.is_unfit_for_uniform);
        if is_unfit || misread.contains(&id) {
            refuse(raw, class == StorageClass::PushConstant, "immediates with this layout")?;
            words::declare(builder, raw, sizes.get(&id).copied().unwrap_or(0))?;
        } else {
            places.remove(&id);
        }
    }
    for user in index.module().instructions() {
        let used = index.id_operands(user).find_map(|operand| places.get(&operand.id));
        if let Some(place) = used.copied() {
            access_words(&mut Access { builder, layouts, user }, place, &mut places)?;
        }
    }
    Ok(())
}

/// naga reads only the variable's `NonWritable`, and WebGPU has no buffer that cannot be read.
fn declare_access<'a>(
    builder: &mut Builder<'a>,
    layouts: &Layouts<'_, 'a>,
    variable: Instruction<'a>,
) -> Result {
    let (id, annotations) = (variable.id(2), &layouts.annotations);
    let ty = pointee_of(layouts.index, id);
    let members = layouts.index.shape(ty).map_or(0, |shape| shape.parts().len() as u32);
    builder.before(variable).spend(members as usize)?;
    let is_read_only =
        |member| annotations.member_decoration(ty, member, Decoration::NonWritable).is_some();
    if variable.one::<StorageClass>(3) == StorageClass::StorageBuffer
        && (0..members).all(is_read_only)
    {
        builder.decorate(id, Decoration::NonWritable, &[])?;
    }
    let of_members = (0..members).flat_map(|member| annotations.member_decorations(ty, member));
    let all = annotations.decorations(id).chain(of_members);
    let unreadable = all.filter(|it| it.kind() == Decoration::NonReadable);
    unreadable.for_each(|decoration| builder.rewriter.remove(decoration.raw()));
    Ok(())
}

/// naga transposes a row-major matrix only when that alone is loaded, or a fixed column of it.
fn misread_buffers(layouts: &Layouts<'_, '_>, mut places: BTreeMap<Id, Place>) -> BTreeSet<Id> {
    let (index, mut misread) = (layouts.index, BTreeSet::new());
    for raw in index.module().instructions() {
        let pointer = if raw.opcode() == Opcode::Store { raw.id(1) } else { raw.id(3) };
        let Some(mut place) = places.get(&pointer).copied() else { continue };
        let shape = |place: Place| index.shape(place.ty).unwrap_or(TypeShape::Other);
        let mut is_misread = layouts.of(place.ty).has_row_major;
        match raw.opcode() {
            Opcode::Load => {
                is_misread |=
                    place.matrix.is_row_major && matches!(shape(place), TypeShape::Array { .. })
            }
            Opcode::Store => is_misread |= place.matrix.is_row_major,
            _ if derived_from(raw).is_some() => {
                is_misread = raw.opcode() == Opcode::CopyObject && place.matrix.is_row_major;
                for number in raw.repeated(4).iter().map(|id| constant_word(index, *id)) {
                    let is_column = matches!(shape(place), TypeShape::Matrix { .. });
                    is_misread |= place.matrix.is_row_major && is_column && number.is_none();
                    place = place.part(layouts, number.unwrap_or(0)).0;
                }
                places.insert(raw.id(2), place);
            }
            _ => continue,
        }
        misread.extend(is_misread.then_some(place.variable));
    }
    misread
}

/// Rewrites an instruction that uses a `place` in a buffer of words.
fn access_words(
    access: &mut Access<'_, '_>,
    place: Place,
    places: &mut BTreeMap<Id, Place>,
) -> Result {
    let user = access.user;
    if user.opcode() == Opcode::EntryPoint || described_by(user).is_some() {
        return Ok(());
    }
    access.builder.instead_of(user);
    let value = match user.opcode() {
        Opcode::Store => return access.store(place, user.id(2), 0),
        Opcode::Load => access.load(place, 0)?,
        Opcode::ArrayLength => access.length(place.part(access.layouts, user.one(4)).0)?,
        _ if derived_from(user).is_some() => {
            let part =
                user.repeated(4).iter().try_fold(place, |place, id| access.step(place, *id))?;
            places.insert(user.id(2), part);
            // It may have a name. Pruning removes both.
            let uint = access.builder.uint_type()?;
            return access.builder.define(user.id(2), Opcode::Undef, uint, &[]);
        }
        opcode if opcode.is_atomic() && place.ty == access.builder.uint_type()? => {
            let word = access.word(place)?;
            let operands =
                access.builder.mapped(user, |id| if places.contains_key(&id) { word } else { id });
            return access.builder.write(opcode, &operands);
        }
        opcode => {
            return Err(lacks(user, format_args!("such {opcode} on a buffer with this layout")));
        }
    };
    access.builder.define(user.id(2), Opcode::CopyObject, user.id(1), &[value])
}
