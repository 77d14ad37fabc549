//! Types and their layouts.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::base::json::{Json, Seq, Text, json, object};
use crate::base::limits::MAX_FOLLOWED_POINTERS;
use crate::reflect::{Block, BlockMember, Image, Tensor, Type, TypeKind};

json!(Image<'_>, |image, serializer| object!(serializer;
    "dim": Text(image.dim()),
    "arrayed": image.is_arrayed(),
    "multisampled": image.is_multisampled(),
    "format": Text(image.format()),
    "depth": image.depth(),
    "sampled_type": image.sampled_type().map(Text),
));

json!(Tensor<'_>, |tensor, serializer| object!(serializer;
    "scalar": tensor.number_type().map(Text),
    "rank": tensor.rank(),
    "shape": tensor.shape().map(Seq),
));

json!(Block<'_>, |block, serializer| object!(serializer;
    "size": block.size(),
    "members": Seq(block.members().map(Json)),
    "runtime_array": block.runtime_array().map(|array| Json(RuntimeArray(array))),
    "alignment": block.alignment(),
    "padded_size": block.padded_size(),
    "rules": Seq(block.rules().map(Text)),
));

#[derive(Clone, Copy)]
struct RuntimeArray<'r>(BlockMember<'r>);

json!(RuntimeArray<'_>, |RuntimeArray(array), serializer| object!(serializer;
    "offset": array.offset(),
    "stride": array.array_stride(),
));

impl Serialize for Json<BlockMember<'_>> {
    // This recurses once for each nested struct, so all else is kept out of its frame.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(8))?;
        member_entries(&self.0, &mut map)?;
        map.serialize_entry("members", &NestedMembers(&self.0))?;
        map.end()
    }
}

#[inline(never)]
fn member_entries<M: SerializeMap>(member: &BlockMember<'_>, map: &mut M) -> Result<(), M::Error> {
    map.serialize_entry("name", &member.name().map(Text))?;
    map.serialize_entry("offset", &member.offset())?;
    map.serialize_entry("size", &member.size())?;
    map.serialize_entry("array_stride", &member.array_stride())?;
    map.serialize_entry("matrix_stride", &member.matrix_stride())?;
    map.serialize_entry("row_major", &member.is_row_major())?;
    map.serialize_entry("data_type", &Json(member.ty()))
}

struct NestedMembers<'m, 'r>(&'m BlockMember<'r>);

impl Serialize for NestedMembers<'_, '_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        let mut members = self.0.members();
        let mut seq = serializer.serialize_seq(Some(members.len()))?;
        for member in &mut members {
            seq.serialize_element(&Json(member))?;
        }
        seq.end()
    }
}

json!(Type<'_>, |ty, serializer| {
    Json(Described { ty, pointers: MAX_FOLLOWED_POINTERS }).serialize(serializer)
});

/// A type as its array levels and its base, following at most this many `pointers`.
#[derive(Clone, Copy)]
struct Described<'r> {
    ty: Type<'r>,
    pointers: usize,
}

json!(Described<'_>, |Described { ty, pointers }, serializer| {
    let base = ty.base();
    let (mut rows, mut columns, mut pointer) = (None, None, None);
    let kind = match base.kind() {
        TypeKind::Bool => "bool",
        TypeKind::Number(_) => "scalar",
        TypeKind::Vector { count, .. } => {
            rows = Some(count);
            "vector"
        }
        TypeKind::Matrix { columns: count, rows: height, .. } => {
            (rows, columns) = (Some(height), Some(count));
            "matrix"
        }
        TypeKind::Struct => "struct",
        TypeKind::Image(_) => "image",
        TypeKind::SampledImage(_) => "sampled_image",
        TypeKind::Sampler => "sampler",
        TypeKind::AccelerationStructure => "acceleration_structure",
        TypeKind::Pointer(found) => {
            pointer = Some(found);
            "pointer"
        }
        TypeKind::Array { .. } | TypeKind::Other(_) => "other",
    };
    let pointee = pointer.and_then(|pointer| {
        Some(Described { ty: pointer.pointee().ok()??, pointers: pointers.checked_sub(1)? })
    });
    object!(serializer;
        "kind": kind,
        "id": base.id().0,
        "name": base.name().map(Text),
        "scalar": base.number_type().map(Text),
        "rows": rows,
        "columns": columns,
        "arrays": Seq(ty.array_levels().map(|level| Json(Level(level)))),
        "pointee": pointee.map(Json),
        "pointer_stride": pointer.and_then(|pointer| pointer.stride()),
        "spec_ids": base.length_spec_ids(),
    )
});

#[derive(Clone, Copy)]
struct Level<'r>(Type<'r>);

json!(Level<'_>, |Level(array), serializer| {
    let (length, stride) = match array.kind() {
        TypeKind::Array { length, stride, .. } => (length, stride),
        _ => (None, None),
    };
    object!(serializer; "length": length, "stride": stride, "spec_ids": array.length_spec_ids())
});
