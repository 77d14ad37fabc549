//! A `pNext` chain of any structs of features or properties, which safe code can fill and read.

use alloc::collections::BTreeMap;
use core::ffi::c_void;
use core::ptr::null_mut;

use zerocopy::FromBytes;

use crate::generated::vulkan::{Field, Shape, Structure};
use crate::needs::{Amount, Feature};

/// Room for the members of any struct. Vulkan reads and writes only as much as its `sType` says.
const BODY_WORDS: usize = 128;

/// The header is 8 or 16 bytes long, so the body starts where C puts the first member.
#[repr(C)]
struct Link {
    structure_type: i32,
    next: *mut c_void,
    body: [u64; BODY_WORDS],
}

/// By `sType`, which a chain may have only once.
pub(super) struct Chain(BTreeMap<i32, (&'static Structure, Link)>);

impl Chain {
    /// Every member starts as 0.
    pub(super) fn new(structures: impl Iterator<Item = &'static Structure>) -> Self {
        let links = structures.map(|structure| {
            let structure_type = structure.structure_type;
            let link = Link { structure_type, next: null_mut(), body: [0; BODY_WORDS] };
            (structure_type, (structure, link))
        });
        Self(links.collect())
    }

    pub(super) fn enable(&mut self, feature: Feature) {
        if let Some((_, link)) = self.0.get_mut(&feature.structure_type())
            && let Some(value) =
                bytemuck::cast_slice_mut::<_, u32>(&mut link.body).get_mut(feature.index())
        {
            *value = 1;
        }
    }

    /// Returns the first struct, or null. The pointers hold until the chain is used again.
    pub(super) fn link(&mut self) -> *mut c_void {
        self.0.values_mut().fold(null_mut(), |next, (_, link)| {
            link.next = next;
            (&raw mut *link).cast()
        })
    }

    /// The members that are numbers, sizes, masks or Booleans.
    pub(super) fn values(
        &self,
    ) -> impl Iterator<Item = (&'static Structure, &'static str, Amount)> {
        self.0.values().flat_map(|(structure, link)| {
            placed(structure).filter_map(move |(field, offset)| {
                let bytes = bytemuck::bytes_of(&link.body).get(offset..)?;
                Some((*structure, field.0, read(field, bytes)?))
            })
        })
    }
}

/// The members with their offsets in the body, by C's rules, up to the first of an unknown size.
fn placed(structure: &Structure) -> impl Iterator<Item = (Field, usize)> + use<> {
    structure.fields.iter().scan(0usize, |end, field| {
        let (size, alignment) = match field.1 {
            Shape::Byte => (1, 1),
            Shape::Bool | Shape::U32 | Shape::I32 | Shape::Float => (4, 4),
            Shape::Mask | Shape::Choice | Shape::Word => (4, 4),
            Shape::Extent => (8, 4),
            Shape::U64 | Shape::I64 => (8, align_of::<u64>()),
            Shape::Usize => (size_of::<usize>(), align_of::<usize>()),
            Shape::Opaque => return None,
        };
        let offset = end.next_multiple_of(alignment);
        *end = offset + size * usize::from(field.2);
        Some((*field, offset))
    })
}

fn read(Field(_, shape, length): Field, bytes: &[u8]) -> Option<Amount> {
    fn first<T: FromBytes>(bytes: &[u8]) -> Option<T> {
        T::read_from_prefix(bytes).ok().map(|(value, _)| value)
    }
    match (shape, length) {
        (Shape::Bool | Shape::U32 | Shape::Mask | Shape::Choice, 1) => {
            first::<u32>(bytes).map(Amount::from)
        }
        (Shape::I32, 1) => first::<i32>(bytes).map(Amount::from),
        (Shape::U64, 1) => first::<u64>(bytes).map(Amount::from),
        (Shape::U32, 3) => first(bytes).map(Amount::Size),
        (Shape::Extent, _) => first::<[u32; 2]>(bytes).map(|[x, y]| Amount::Size([x, y, 1])),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use core::mem::offset_of;

    use ash::vk;

    use super::*;
    use crate::generated::vulkan::STRUCTS;
    use crate::needs::ash_0_38::is_tested;
    use crate::needs::registry;

    #[test]
    fn every_struct_that_is_chained_fits_and_can_be_read_whole() {
        let is_chained = |structure: &&&Structure| {
            let is_root = registry::structure("VkPhysicalDeviceFeatures").unwrap().structure_type;
            let is_head =
                structure.structure_type == is_root || structure.structure_type == is_root + 1;
            !is_head && (structure.has_features || is_tested(structure))
        };
        for structure in STRUCTS.iter().filter(is_chained) {
            assert_eq!(placed(structure).count(), structure.fields.len(), "{structure:?}");
            let (last, offset) = placed(structure).last().unwrap();
            assert!(offset + 8 * usize::from(last.2) <= 8 * BODY_WORDS, "{structure:?}");
        }
    }

    #[test]
    fn members_lie_where_ash_has_them() {
        let offset = |structure, name| {
            let mut members = placed(registry::structure(structure).unwrap());
            offset_of!(Link, body) + members.find(|(field, _)| field.0 == name).unwrap().1
        };
        assert_eq!(
            offset("VkPhysicalDeviceVulkan12Properties", "maxTimelineSemaphoreValueDifference"),
            offset_of!(
                vk::PhysicalDeviceVulkan12Properties<'_>,
                max_timeline_semaphore_value_difference
            )
        );
        assert_eq!(
            offset("VkPhysicalDeviceVulkan11Properties", "maxMemoryAllocationSize"),
            offset_of!(vk::PhysicalDeviceVulkan11Properties<'_>, max_memory_allocation_size)
        );
        assert_eq!(
            offset("VkPhysicalDeviceMeshShaderPropertiesEXT", "maxMeshOutputPrimitives"),
            offset_of!(vk::PhysicalDeviceMeshShaderPropertiesEXT<'_>, max_mesh_output_primitives)
        );
    }
}
