//! Rules of the specifications that `spirv-val` leaves out. A breach is only a warning.

use super::built_ins;
use super::entry_points::EntryPoint;
use super::modes::Modes;
use super::prelude::*;
use super::variables::data_type;
use crate::enums::{BuiltIn, ExecutionMode};

pub fn distinct_cases(at: &Site<'_>) -> Check {
    let words = at.ty(1).width.div_ceil(32) as usize;
    let value = |position: u32| at.raw.repeated::<u32>(position as usize).get(..words);
    let cases = super::branches::cases(at).map(|target| target - words);
    let lowest_words = cases.map(|position| (at.word(position), position as u32));
    let repeat = at.repeat(lowest_words, &|one, other| value(one).cmp(&value(other)));
    let position = repeat.map_or(0, |(_, later)| later as usize);
    at.expect(repeat.is_none(), position, "a value that no other case has")
}

/// An array of descriptors that is indexed by something other than a constant needs a capability.
pub fn dynamic_indexing(at: &Site<'_>, position: usize, array: &Type) -> Check {
    let (element, storage) = (at.part(array), at.result().storage);
    let image = at.site_of(if element.opcode == Opcode::TypeSampledImage {
        at.part(element).id
    } else {
        element.id
    });
    let is_storage = image.opcode() == Opcode::TypeImage && image.word(7) == 2;
    let dim = (image.opcode() == Opcode::TypeImage).then(|| crate::enums::Dim(image.word(3)));
    let (capability, vuid) = match (storage, dim) {
        (StorageClass::Uniform, _) if at.decorations_of(element.id).has(Decoration::Block) => (
            Capability::UniformBufferArrayDynamicIndexing,
            "UniformBufferArrayDynamicIndexing-10127",
        ),
        (StorageClass::Uniform | StorageClass::StorageBuffer, _)
            if at.decorations_of(element.id).is_block() =>
        {
            (
                Capability::StorageBufferArrayDynamicIndexing,
                "StorageBufferArrayDynamicIndexing-10129",
            )
        }
        (StorageClass::UniformConstant, Some(crate::enums::Dim::SubpassData)) => (
            Capability::InputAttachmentArrayDynamicIndexing,
            "InputAttachmentArrayDynamicIndexing-10131",
        ),
        (StorageClass::UniformConstant, Some(crate::enums::Dim::Buffer)) if is_storage => (
            Capability::StorageTexelBufferArrayDynamicIndexing,
            "StorageTexelBufferArrayDynamicIndexing-10133",
        ),
        (StorageClass::UniformConstant, Some(crate::enums::Dim::Buffer)) => (
            Capability::UniformTexelBufferArrayDynamicIndexing,
            "UniformTexelBufferArrayDynamicIndexing-10132",
        ),
        (StorageClass::UniformConstant, _) if is_storage => {
            (Capability::StorageImageArrayDynamicIndexing, "StorageImageArrayDynamicIndexing-10130")
        }
        (StorageClass::UniformConstant, _)
            if element.holds(Contents::TEXTURE) && !element.is_array() =>
        {
            (Capability::SampledImageArrayDynamicIndexing, "SampledImageArrayDynamicIndexing-10128")
        }
        _ => return Ok(()),
    };
    if at.declares(capability) {
        return Ok(());
    }
    Err(at.fail(Cited::Standalone(vuid), position, Expected::Capability(capability)))
}

pub fn interface(at: &Site<'_>, entry: EntryPoint, modes: Modes<'_>) -> Check {
    let (has_feedback, has_rays) =
        (modes.has(ExecutionMode::Xfb), Stages::RAYS.contains(entry.model));
    for variable in
        entry.interface(at).map(|position| at.origin(position)).filter(|_| has_feedback || has_rays)
    {
        if has_feedback && variable.result().storage == StorageClass::Output {
            captured(&variable)?;
        } else if has_rays {
            volatile(&variable, entry.model)?;
        }
    }
    Ok(())
}

/// Transform feedback.
fn captured(variable: &Site<'_>) -> Check {
    let (own, data) = (variable.decorations(2), data_type(variable));
    let block = variable.base(data);
    let members = variable
        .members(block)
        .iter()
        .map(|member| variable.type_named(*member))
        .zip(variable.member_decorations(block));
    let mut buffer = own.value(Decoration::XfbBuffer);
    for (ty, decorations) in [(data, own)].into_iter().chain(members) {
        let vulkan = |holds, vuid, expected| variable.vulkan(holds, 2, vuid, expected);
        if let Some(number) = decorations.value(Decoration::XfbBuffer) {
            vulkan(
                *buffer.get_or_insert(number) == number,
                "XfbBuffer-04697",
                "one XfbBuffer for all of a block",
            )?;
        }
        let Some(offset) = decorations.value(Decoration::Offset) else { continue };
        let has = |decoration| decorations.has(decoration) || own.has(decoration);
        vulkan(
            has(Decoration::XfbBuffer) && has(Decoration::XfbStride),
            "Offset-04716",
            "XfbBuffer and XfbStride, with Offset",
        )?;
        let is_small = ty.holds(union!(Contents: INT8 INT16 FLOAT16));
        vulkan(!is_small, "Offset-04692", "only numbers of 32 or 64 bits to be captured")?;
        vulkan(
            ty.largest_scalar_bytes < 8 || offset % 8 == 0,
            "Offset-04687",
            "an offset that is a multiple of 8",
        )?;
        vulkan(offset % 4 == 0, "Offset-04691", "an offset that is a multiple of 4")?;
    }
    Ok(())
}

/// A ray may resume in another subgroup, so some built-ins change as it runs.
fn volatile(variable: &Site<'_>, model: Stages) -> Check {
    let changes = |(built_in, record): (BuiltIn, &Decorated)| {
        let is_of_subgroup = among! { built_in, BuiltIn:
            SMIDNV WarpIDNV SubgroupSize SubgroupLocalInvocationId SubgroupEqMask SubgroupGeMask SubgroupGtMask
            SubgroupLeMask SubgroupLtMask
        };
        let changes = (is_of_subgroup && model != Stages::ANY_HIT)
            || (built_in == BuiltIn::RayTmaxKHR && model == Stages::INTERSECTION);
        changes && !record.has(Decoration::Volatile)
    };
    let is_covered = variable.declares(Capability::VulkanMemoryModel)
        || !built_ins::of_variable(variable).any(changes);
    variable.vulkan(is_covered, 2, "VulkanMemoryModel-04678", "a variable with Volatile")
}
