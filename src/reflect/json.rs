//! The JSON of `spirv-view reflect --json`. `docs/reflection.md` describes every key.

use alloc::vec::Vec;

use serde::ser::{Error, SerializeMap};
use serde::{Serialize, Serializer};

use super::{
    Access, Binding, Block, BlockMember, BuiltInVariable, EntryPoint, Image, InterfaceVariable,
    Kernel, KernelArg, Mode, PushConstant, Reflection, Source, SpecConstant, Type, TypeKind, Usage,
};
use crate::base::json::{Json, Seq, Text, json, object};
use crate::enums::AccessQualifier;
use crate::number::Value;

/// Fails as [`check_expansion`](Reflection::check_expansion), [`usage`](Reflection::usage) and
/// [`sources`](Reflection::sources) do, before anything is written.
impl Serialize for Reflection<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let extras = self
            .check_expansion()
            .and_then(|()| Ok((self.usage()?, self.sources()?, self.addressed_blocks()?)));
        let (usage, sources, blocks) = extras.map_err(S::Error::custom)?;
        object!(serializer;
            "version": Text(self.module().header().version()),
            "capabilities": Seq(self.capabilities().map(Text)),
            "extensions": Seq(self.extensions().map(Text)),
            "bindings": Seq(self.bindings().map(Json)),
            "push_constants": Seq(self.push_constants().map(Json)),
            "spec_constants": Seq(self.spec_constants().map(Json)),
            "entry_points": Seq(self.entry_points().map(|entry| Json((entry, &usage)))),
            "addressed_blocks": Seq(blocks.iter().map(|block| Json(Addressed(*block)))),
            "unbound_variables": Seq(self.unbound_variables().map(u32::from)),
            "uses_descriptor_heaps": self.uses_descriptor_heaps(),
            "sources": Seq(sources.iter().map(Json)),
        )
    }
}

json!(Binding<'_>, |binding, serializer| object!(serializer;
    "id": binding.id().0,
    "name": binding.name().map(Text),
    "type_name": binding.type_name().map(Text),
    "set": binding.slot().set,
    "binding": binding.slot().binding,
    "descriptor_type": Text(binding.descriptor_type()),
    "count": binding.count(),
    "image": binding.image().map(Json),
    "input_attachment_index": binding.input_attachment_index(),
    "block": binding.block().map(Json),
    "data_type": Json(Described::new(binding.ty())),
    "declared_access": Json(binding.declared_access()),
    "user_type": binding.user_type().map(Text),
    "counter_buffer": binding.counter_buffer().map(|counter| counter.id().0),
));

json!(Image<'_>, |image, serializer| object!(serializer;
    "dim": Text(image.dim()),
    "arrayed": image.is_arrayed(),
    "multisampled": image.is_multisampled(),
    "format": Text(image.format()),
    "depth": image.depth(),
    "sampled_type": image.sampled_type().map(Text),
));

json!(Block<'_>, |block, serializer| object!(serializer;
    "size": block.size(),
    "members": Seq(block.members().map(Json)),
    "runtime_array": block.runtime_array().map(|array| Json(RuntimeArray(array))),
));

#[derive(Clone, Copy)]
struct RuntimeArray<'r>(BlockMember<'r>);

json!(RuntimeArray<'_>, |RuntimeArray(array), serializer| object!(serializer;
    "offset": array.offset(),
    "stride": array.array_stride(),
));

#[derive(Clone, Copy)]
struct Addressed<'r>(Block<'r>);

json!(Addressed<'_>, |Addressed(block), serializer| object!(serializer;
    "id": block.id().0,
    "name": block.name().map(Text),
    "block": Json(block),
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
    map.serialize_entry("data_type", &Json(Described::new(member.ty())))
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

/// A type as its array levels and its base. Only the outermost pointer is followed.
#[derive(Clone, Copy)]
struct Described<'r> {
    ty: Type<'r>,
    follow_pointer: bool,
}

impl<'r> Described<'r> {
    fn new(ty: Type<'r>) -> Self {
        Self { ty, follow_pointer: true }
    }
}

json!(Described<'_>, |Described { ty, follow_pointer }, serializer| {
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
    let pointee =
        pointer.filter(|_| follow_pointer).and_then(|pointer| pointer.pointee().ok().flatten());
    let levels = core::iter::successors(Some(ty.kind()), |level| match level {
        TypeKind::Array { element, .. } => Some(element.kind()),
        _ => None,
    });
    let levels = levels.filter_map(|level| match level {
        TypeKind::Array { length, stride, .. } => Some(Json(Level { length, stride })),
        _ => None,
    });
    object!(serializer;
        "kind": kind,
        "id": base.id().0,
        "name": base.name().map(Text),
        "scalar": base.number_type().map(Text),
        "rows": rows,
        "columns": columns,
        "arrays": Seq(levels),
        "pointee": pointee.map(|ty| Json(Described { ty, follow_pointer: false })),
    )
});

#[derive(Clone, Copy)]
struct Level {
    length: Option<u64>,
    stride: Option<u32>,
}

json!(
    Level,
    |level, serializer| object!(serializer; "length": level.length, "stride": level.stride)
);

json!(Access, |access, serializer| object!(serializer;
    "read": access.reads(),
    "write": access.writes(),
    "atomic": access.is_atomic(),
));

json!(PushConstant<'_>, |push, serializer| object!(serializer;
    "id": push.id().0,
    "name": push.name().map(Text),
    "type_name": push.block().name().map(Text),
    "offset": push.offset(),
    "size": push.size(),
    "block": Json(push.block()),
));

json!(SpecConstant<'_>, |constant, serializer| {
    let ty = constant.number_type();
    let is_single = ty.is_some_and(|ty| ty.width() == 32);
    object!(serializer;
        "id": constant.id().0,
        "spec_id": constant.spec_id(),
        "name": constant.name().map(Text),
        "type": Text(ty.as_ref().map_or(&"bool" as &dyn core::fmt::Display, |ty| ty)),
        "default": Json((constant.default_value(), is_single)),
        "value": Json((constant.value(), is_single)),
    )
});

json!((Value, bool), |(value, is_single), serializer| match value {
    Value::Bool(boolean) => serializer.serialize_bool(boolean),
    Value::Int(int) if int < 0 => serializer.serialize_i64(int as i64),
    Value::Int(int) => serializer.serialize_u64(int as u64),
    Value::Float(float) if float.is_nan() => serializer.serialize_str("nan"),
    Value::Float(float) if float.is_infinite() =>
        serializer.serialize_str(if float < 0.0 { "-inf" } else { "inf" }),
    Value::Float(float) if is_single => serializer.serialize_f32(float as f32),
    Value::Float(float) => serializer.serialize_f64(float),
});

json!((EntryPoint<'_>, &Usage<'_>), |(entry, usage), serializer| {
    let mut used: Vec<Binding<'_>> = entry.bindings().collect();
    used.sort_unstable_by_key(|binding| binding.id());
    let accesses = used.iter().map(|binding| Json((binding.id().0, usage.access(entry, *binding))));
    let built_ins =
        entry.built_ins().map(|built_in| Json((built_in, usage.built_in_access(entry, built_in))));
    object!(serializer;
        "name": Some(entry.name()).filter(|name| !name.is_empty()).map(Text),
        "stage": Text(entry.stage()),
        "workgroup_size": entry.workgroup_size(),
        "used_bindings": Seq(used.iter().map(|binding| binding.id().0)),
        "used_push_constants": Seq(entry.push_constants().map(|push| push.id().0)),
        "inputs": Seq(entry.inputs().map(|variable| Json((variable, true)))),
        "outputs": Seq(entry.outputs().map(|variable| Json((variable, true)))),
        "kernel": entry.kernel().map(Json),
        "binding_access": Seq(accesses),
        "built_ins": Seq(built_ins),
        "execution_modes": Seq(entry.modes().map(Json)),
    )
});

json!(
    (u32, Access),
    |(id, access), serializer| object!(serializer; "id": id, "access": Json(access))
);

json!((BuiltInVariable<'_>, Access), |(built_in, access), serializer| object!(serializer;
    "built_in": Text(built_in.kind()),
    "id": built_in.id().0,
    "member": built_in.member(),
    "name": built_in.name().map(Text),
    "storage_class": Text(built_in.storage_class()),
    "access": Json(access),
));

json!(
    Mode<'_>,
    |mode, serializer| object!(serializer; "mode": Text(mode.kind()), "values": Seq(mode.values()))
);

json!((InterfaceVariable<'_>, bool), |(variable, with_members), serializer| {
    let members = variable.members().take(if with_members { usize::MAX } else { 0 });
    object!(serializer;
        "id": variable.id().0,
        "name": variable.name().map(Text),
        "location": variable.location(),
        "component": variable.component(),
        "format": variable.format().map(Text),
        "location_count": variable.location_count(),
        "index": variable.index(),
        "interpolation": Text(variable.interpolation()),
        "sampling": Text(variable.sampling()),
        "patch": variable.is_patch(),
        "per_primitive": variable.is_per_primitive(),
        "semantic": variable.semantic().map(Text),
        "data_type": Json(Described::new(variable.ty())),
        "members": Seq(members.map(|member| Json((member, false)))),
    )
});

json!(Kernel<'_>, |kernel, serializer| object!(serializer;
    "args": Seq(kernel.args().map(Json)),
    "required_workgroup_size": kernel.required_workgroup_size(),
    "workgroup_size_hint": kernel.workgroup_size_hint(),
    "vec_type_hint": kernel.vec_type_hint().map(Text),
    "subgroup_size": kernel.subgroup_size(),
));

json!(KernelArg<'_>, |arg, serializer| object!(serializer;
    "name": arg.name().map(Text),
    "type_name": arg.type_name(),
    "address": Text(arg.address()),
    "access": arg.access().map(Json),
    "const": arg.is_const(),
    "restrict": arg.is_restrict(),
    "volatile": arg.is_volatile(),
    "pipe": arg.is_pipe(),
    "data_type": Json(Described::new(arg.ty())),
));

json!(AccessQualifier, |qualifier, serializer| match qualifier {
    AccessQualifier::ReadOnly => serializer.serialize_str("read_only"),
    AccessQualifier::WriteOnly => serializer.serialize_str("write_only"),
    AccessQualifier::ReadWrite => serializer.serialize_str("read_write"),
    unknown => serializer.collect_str(&unknown),
});

json!(&Source<'_>, |source, serializer| object!(serializer;
    "language": source.language().map(Text),
    "version": source.version(),
    "file": source.file().map(Text),
    "text": source.text(),
));
