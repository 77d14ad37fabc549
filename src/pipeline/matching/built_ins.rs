//! What one stage's built-in inputs ask of the stage before it.

use alloc::vec::Vec;

use crate::Result;
use crate::enums::{BuiltIn, ExecutionModel, StorageClass};
use crate::pipeline::{Declaration, PipelineError};
use crate::reflect::{Access, BuiltInVariable, EntryPoint, TypeKind, Usage};

/// The built-ins that a stage before rasterization gets from the one before it. Fixed functions give
/// the others.
const PASSED_ON: [BuiltIn; 4] =
    [BuiltIn::Position, BuiltIn::PointSize, BuiltIn::ClipDistance, BuiltIn::CullDistance];

/// For a consumer other than the fragment stage (Vulkan, "Interface Matching").
pub(super) fn check(
    producer: EntryPoint<'_>,
    consumer: EntryPoint<'_>,
) -> Result<(), PipelineError> {
    check_blocks(producer, consumer)?;
    for built_in in PASSED_ON {
        if find(consumer, built_in, StorageClass::Input).is_some()
            && find(producer, built_in, StorageClass::Output).is_none()
        {
            return Err(missing(built_in, producer, consumer));
        }
    }
    [BuiltIn::ClipDistance, BuiltIn::CullDistance]
        .into_iter()
        .try_for_each(|built_in| check_distances(built_in, producer, consumer))
}

/// After a geometry or mesh stage, only that stage can give `PrimitiveId`
/// (VUID-VkGraphicsPipelineCreateInfo-pStages-00740 and PrimitiveId-06264).
///
/// Each stage comes with its position among those that the caller gave.
pub(super) fn check_primitive_id(
    producer: (usize, EntryPoint<'_>),
    fragment: (usize, EntryPoint<'_>),
) -> Result<(), PipelineError> {
    let access =
        |(position, entry): (usize, EntryPoint<'_>), class| -> Result<Access, PipelineError> {
            if find(entry, BuiltIn::PrimitiveId, class).is_none() {
                return Ok(Access::NONE);
            }
            let usage = Usage::new(entry.context, None)
                .map_err(|error| PipelineError::from(error).about(position))?;
            let uses = usage.of(entry).built_ins();
            let own = uses.filter(|used| is(used.variable(), BuiltIn::PrimitiveId, class));
            Ok(own.fold(Access::NONE, |all, used| all | used.access()))
        };
    if matches!(
        producer.1.stage(),
        ExecutionModel::Geometry | ExecutionModel::MeshEXT | ExecutionModel::MeshNV
    ) && access(fragment, StorageClass::Input)?.reads()
        && !access(producer, StorageClass::Output)?.writes()
    {
        return Err(missing(BuiltIn::PrimitiveId, producer.1, fragment.1));
    }
    Ok(())
}

fn is(variable: BuiltInVariable<'_>, built_in: BuiltIn, class: StorageClass) -> bool {
    variable.kind() == built_in && variable.storage_class() == class
}

fn find(
    entry: EntryPoint<'_>,
    built_in: BuiltIn,
    class: StorageClass,
) -> Option<BuiltInVariable<'_>> {
    entry.built_ins().find(|variable| is(*variable, built_in, class))
}

fn missing(built_in: BuiltIn, producer: EntryPoint<'_>, consumer: EntryPoint<'_>) -> PipelineError {
    PipelineError::MissingBuiltIn {
        built_in,
        producer: producer.stage(),
        consumer: consumer.stage(),
    }
}

/// Blocks of built-ins must have the same members in the same order.
fn check_blocks(producer: EntryPoint<'_>, consumer: EntryPoint<'_>) -> Result<(), PipelineError> {
    // A stage has one such block in each direction.
    let block = |entry: EntryPoint<'_>, storage_class| -> Vec<BuiltIn> {
        entry.built_ins().first_block(storage_class)
    };
    let (written, read) =
        (block(producer, StorageClass::Output), block(consumer, StorageClass::Input));
    if written.is_empty() || read.is_empty() || written == read {
        return Ok(());
    }
    Err(PipelineError::BuiltInMismatch { producer: producer.stage(), consumer: consumer.stage() })
}

/// These are the only built-ins whose types a shader chooses.
fn check_distances(
    built_in: BuiltIn,
    producer: EntryPoint<'_>,
    consumer: EntryPoint<'_>,
) -> Result<(), PipelineError> {
    let array = |entry: EntryPoint<'_>, class| {
        let found = find(entry, built_in, class)?;
        // Outside a block, there may be an array of vertices around it.
        let ty = found.ty().ok()??.array_levels().last()?;
        let TypeKind::Array { length, .. } = ty.kind() else { return None };
        Some((length, Declaration::new(entry.stage(), found.id(), found.name(), ty)))
    };
    match array(producer, StorageClass::Output).zip(array(consumer, StorageClass::Input)) {
        Some(((written, output), (read, input))) if written != read => {
            Err(PipelineError::BuiltInTypeMismatch { built_in, output, input })
        }
        _ => Ok(()),
    }
}
