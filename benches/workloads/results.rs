//! Reads what a reflection holds. Its views are lazy, so a result that is not read costs nothing.

use std::hint::black_box;

use spirv_view::Str;
use spirv_view::reflect::{BlockMember, Items, Reflection, Type, TypeKind};

use super::sum;

/// Reads every result that a loader needs, and returns a digest of them.
pub fn read_all(reflection: &Reflection<'_>) -> u64 {
    let mut digest = 0;
    for binding in reflection.bindings() {
        let (slot, descriptor_type) = (binding.slot(), binding.descriptor_type().to_raw() as u32);
        digest += sum([
            binding.id().0,
            slot.set,
            slot.binding,
            descriptor_type,
            binding.count().unwrap_or(0),
        ]);
        digest += length(binding.name()) + length(binding.type_name());
        digest += binding.block().map_or(0, |block| block.size() + members(block.members()));
        digest += binding.image().map_or(0, |image| {
            sum([
                image.dim().0,
                image.format().0,
                image.is_arrayed().into(),
                image.is_multisampled().into(),
            ])
        });
        digest += u64::from(binding.input_attachment_index().unwrap_or(0));
    }
    for push in reflection.push_constants() {
        digest += sum([push.id().0, push.offset(), push.size()]) + length(push.name());
        digest += length(push.block().name()) + members(push.block().members());
    }
    for constant in reflection.spec_constants() {
        black_box((constant.number_type(), constant.default_value()));
        digest += sum([constant.id().0, constant.spec_id()]) + length(constant.name());
    }
    for entry in reflection.entry_points() {
        digest += length(Some(entry.name()))
            + sum([entry.stage().0])
            + entry.workgroup_size().map_or(0, sum);
        digest += entry.bindings().map(|binding| u64::from(binding.id().0)).sum::<u64>();
        digest += entry.push_constants().map(|push| u64::from(push.id().0)).sum::<u64>();
        for variable in entry.inputs().chain(entry.outputs()) {
            let format = variable.format().map_or(0, |format| format.to_raw() as u32);
            digest += sum([
                variable.id().0,
                variable.location().unwrap_or(0),
                variable.component(),
                format,
            ]);
            digest += length(variable.name());
        }
    }
    digest
}

/// Reads the other results that are in the C API's records.
pub fn read_details(reflection: &Reflection<'_>) -> u64 {
    let mut digest: u64 = reflection.capabilities().map(|it| u64::from(it.0)).sum();
    digest += reflection.extensions().map(Some).map(length).sum::<u64>();
    for it in reflection.bindings() {
        black_box((it.declared_access(), it.resource_class(), it.counter_buffer()));
        digest += length(it.user_type());
    }
    for it in reflection.other_variables() {
        digest += length(it.name()) + it.ty().ok().flatten().map_or(0, outline);
    }
    for entry in reflection.entry_points() {
        for it in entry.inputs().chain(entry.outputs()) {
            black_box((it.interpolation(), it.sampling(), it.is_patch(), it.is_per_primitive()));
            digest +=
                sum([it.location_count(), it.index()]) + length(it.semantic()) + outline(it.ty());
        }
        for it in entry.built_ins() {
            digest +=
                sum([it.kind().0]) + length(it.name()) + it.ty().ok().flatten().map_or(0, outline);
        }
        digest += entry.modes().flat_map(|it| it.values()).flatten().map(u64::from).sum::<u64>();
    }
    digest
}

/// Reads the outermost level of a type.
fn outline(ty: Type<'_>) -> u64 {
    black_box(ty.kind());
    ty.number_type().map_or(0, |it| it.width().into())
}

fn length(name: Option<Str<'_>>) -> u64 {
    name.map_or(0, |name| name.len() as u64)
}

fn members(items: Items<'_, BlockMember<'_>>) -> u64 {
    let read = |member: BlockMember<'_>| {
        u64::from(member.offset())
            + member.size()
            + length(member.name())
            + shape(member.ty(), member)
    };
    items.map(read).sum()
}

/// Reads the type of `member`, or a part of it, down to its scalars. spirq builds the same tree.
fn shape(ty: Type<'_>, member: BlockMember<'_>) -> u64 {
    match ty.kind() {
        TypeKind::Number(number) => black_box(number).width().into(),
        TypeKind::Vector { component, count, .. } => u64::from(count) + shape(component, member),
        TypeKind::Matrix { column, columns, rows, stride, row_major, .. } => {
            sum([columns, rows, stride.unwrap_or(0), row_major.into()]) + shape(column, member)
        }
        TypeKind::Array { element, length, stride, .. } => {
            length.unwrap_or(0) + u64::from(stride.unwrap_or(0)) + shape(element, member)
        }
        TypeKind::Struct => length(ty.name()) + members(member.members()),
        // A pointer is not followed, since it may lead back to its own struct.
        other => {
            black_box(other);
            0
        }
    }
}
