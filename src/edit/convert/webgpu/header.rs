//! Takes away the capabilities, extensions, decorations and names that naga refuses. Validation then
//! shows whether the module needed one of them.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::buffers::buffers;
use super::support::{CAPABILITIES, EXTENSIONS};
use super::{Result, components, lacks, pointee_of, type_of};
use crate::edit::EditError;
use crate::edit::extract::capabilities::with_implied;
use crate::enums::{BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel};
use crate::index::table::IdTable;
use crate::reflect::Reflection;
use crate::rewrite::builder::Builder;
use crate::types::TypeShape;
use crate::{Id, IdIndex, Op, Opcode, Str};

const LAYOUT: [Decoration; 5] = [
    Decoration::Offset,
    Decoration::ArrayStride,
    Decoration::MatrixStride,
    Decoration::RowMajor,
    Decoration::ColMajor,
];

pub(super) fn mend(builder: &mut Builder<'_>) -> Result {
    let index = &builder.index().clone();
    let (is_in_buffer, mut needed) = (types_in_buffers(index), BTreeSet::new());
    let is_text = |name: crate::Result<Str<'_>>| {
        name.is_ok_and(|name| core::str::from_utf8(&name.to_bytes()).is_ok())
    };
    // naga finds out by itself what is not uniform, and checks the layout of every struct.
    let is_idle = |id, kind| {
        kind == Decoration::NonUniform || (LAYOUT.contains(&kind) && !is_in_buffer.get(id))
    };
    for raw in index.module().instructions() {
        let goes = match raw.view() {
            Op::Capability(declared) if !CAPABILITIES.contains(&declared.capability()) => {
                needed.extend(with_implied(&[declared.capability()].into()));
                true
            }
            Op::Extension(declared) => {
                !declared.name().is_ok_and(|name| EXTENSIONS.iter().any(|known| name == *known))
            }
            Op::EntryPoint(entry) if !is_text(entry.name()) => {
                return Err(lacks(raw, "name that is not UTF-8"));
            }
            Op::ExecutionMode(_) | Op::ExecutionModeId(_) => {
                matches!(raw.one(2), ExecutionMode::LocalSize | ExecutionMode::LocalSizeId)
            }
            // naga looks for vector types that have no name.
            Op::Name(name) => !is_text(name.name()) || components(index, name.target()).1 > 1,
            Op::MemberName(name) => !is_text(name.name()),
            Op::Decorate(_) => is_idle(raw.id(1), raw.one(2)),
            Op::MemberDecorate(_) => is_idle(raw.id(1), raw.one(3)),
            // These stand in for the capability that lets an input or an output have 16 bits.
            Op::TypeFloat(_) | Op::TypeInt(_) if raw.one::<u32>(2) == 16 => {
                needed.insert(if raw.opcode() == Opcode::TypeInt {
                    Capability::Int16
                } else {
                    Capability::Float16
                });
                false
            }
            Op::ImageFetch(_) | Op::ImageRead(_) => {
                declare_coordinates(builder, raw.id(4)).map(|()| false)?
            }
            Op::ImageWrite(_) => declare_coordinates(builder, raw.id(2)).map(|()| false)?,
            _ => false,
        };
        if goes {
            builder.rewriter.remove(raw);
        }
    }
    needed.retain(|capability| {
        CAPABILITIES.contains(capability) && *capability != Capability::Matrix
    });
    needed
        .iter()
        .try_for_each(|capability| builder.require(Opcode::Capability, &[capability.0]))?;
    declare_workgroup_sizes(builder)
}

fn types_in_buffers(index: &IdIndex<'_>) -> IdTable<bool> {
    let mut is_in_buffer = IdTable::new(index.module());
    buffers(index).for_each(|raw| *is_in_buffer.get_mut(pointee_of(index, raw.id(2))) = true);
    let types = index
        .module()
        .instructions()
        .filter_map(|raw| Some((raw.id(1), TypeShape::declared_by(raw)?)));
    for (id, shape) in Vec::from_iter(types).into_iter().rev() {
        if is_in_buffer.get(id) {
            shape.parts().iter().for_each(|part| *is_in_buffer.get_mut(*part) = true);
        }
    }
    is_in_buffer
}

/// naga panics unless it finds the type of a texel's coordinate without its spare components.
fn declare_coordinates(builder: &mut Builder<'_>, coordinate: Id) -> Result {
    let (component, length) = components(builder.index(), type_of(builder.index(), coordinate));
    (2..length).try_for_each(|shorter| builder.vector_type(component, shorter).map(drop))
}

/// naga knows neither `LocalSizeId` nor the built-in that overrides both modes.
fn declare_workgroup_sizes(builder: &mut Builder<'_>) -> Result {
    const MOST_INVOCATIONS: u32 = 1 << 14;
    let reflection = Reflection::new(builder.index().module())?;
    for entry in
        reflection.entry_points().filter(|entry| entry.stage() == ExecutionModel::GLCompute)
    {
        let fits =
            |size: &[u32; 3]| size.iter().all(|length| (1..=MOST_INVOCATIONS).contains(length));
        let is_long = |[_, y, z]: &[u32; 3]| *y == 1 && *z == 1;
        let numbers_subgroups = entry.built_ins().any(|it| {
            matches!(it.kind(), BuiltIn::SubgroupId | BuiltIn::SubgroupLocalInvocationId)
        });
        let size = entry
            .workgroup_size()
            .filter(|size| fits(size) && (is_long(size) || !numbers_subgroups));
        let what = if numbers_subgroups {
            "subgroup ids in a workgroup of this shape"
        } else {
            "workgroup of this size"
        };
        let [x, y, z] = size
            .ok_or_else(|| EditError::NoWebGpuForm { what: what.into(), offset: entry.offset() })?;
        builder.append(
            Opcode::ExecutionMode,
            &[entry.function().0, ExecutionMode::LocalSize.0, x, y, z],
        )?;
    }
    Ok(())
}
