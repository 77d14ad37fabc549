//! An entry point, its interface, and what its code does.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use crate::base::json::{Json, Seq, Text, json, object};
use crate::enums::AccessQualifier;
use crate::reflect::{
    Access, Binding, BuiltInVariable, EntryUsage, HeapUse, InterfaceVariable, Kernel, KernelArg,
    Mode, PushConstant, SamplerPair, VariableUse, Xfb,
};

json!(EntryUsage<'_>, |usage, serializer| {
    Json((usage, &usage.entry_point().used_spec_ids()[..])).serialize(serializer)
});

json!((EntryUsage<'_>, &[u32]), |(usage, spec_ids), serializer| {
    let entry = usage.entry_point();
    let mut used: Vec<VariableUse<'_, Binding<'_>>> = usage.bindings().collect();
    used.sort_unstable_by_key(|used| used.variable().id());
    let inputs = usage.inputs().map(|used| Json(Interface::new(used.variable(), Some(used))));
    let built_ins = usage.built_ins().map(|used| Json((used.variable(), Some(used.access()))));
    object!(serializer;
        "name": Some(entry.name()).filter(|name| !name.is_empty()).map(Text),
        "stage": Text(entry.stage()),
        "workgroup_size": entry.workgroup_size(),
        "used_bindings": Seq(used.iter().map(|used| used.variable().id().0)),
        "used_push_constants": Seq(entry.push_constants().map(|push| push.id().0)),
        "inputs": Seq(inputs),
        "outputs": Seq(entry.outputs().map(Json)),
        "kernel": entry.kernel().map(Json),
        "binding_access": Seq(used.iter().copied().map(Json)),
        "built_ins": Seq(built_ins),
        "execution_modes": Seq(entry.modes().map(Json)),
        "used_variables": Seq(entry.other_variables().map(|variable| variable.id().0)),
        "workgroup_memory_size": entry.workgroup_memory_size(),
        "workgroup_size_spec_ids": entry.workgroup_size_spec_ids(),
        "push_constant_access": Seq(usage.push_constants().map(Json)),
        "sampler_pairs": Seq(usage.sampler_pairs().map(Json)),
        "heap_uses": Seq(usage.heap_uses().map(Json)),
        "used_spec_ids": spec_ids,
    )
});

json!(VariableUse<'_, Binding<'_>>, |used, serializer| object!(serializer;
    "id": used.variable().id().0,
    "access": Json(used.access()),
    "members": Seq(used.members()),
    "depth_compare": used.is_depth_compared(),
    "indices": used.indices().map(Seq),
));

json!(VariableUse<'_, PushConstant<'_>>, |used, serializer| object!(serializer;
    "id": used.variable().id().0,
    "members": Seq(used.members()),
));

json!(SamplerPair<'_>, |pair, serializer| object!(serializer;
    "image": pair.image().id().0,
    "sampler": pair.sampler().id().0,
));

json!(HeapUse<'_>, |used, serializer| object!(serializer;
    "descriptor_type": used.descriptor_type().map(Text),
    "data_type": used.ty().map(Json),
    "block": used.block().map(Json),
    "image": used.image().map(Json),
    "stride": used.stride(),
));

json!(BuiltInVariable<'_>, |built_in, serializer| Json((built_in, None)).serialize(serializer));

json!((BuiltInVariable<'_>, Option<Access>), |(built_in, access), serializer| object!(serializer;
    "built_in": Text(built_in.kind()),
    "id": built_in.id().0,
    "member": built_in.member(),
    "name": built_in.name().map(Text),
    "storage_class": Text(built_in.storage_class()),
    "access": access.map(Json),
    "data_type": built_in.ty().ok().flatten().map(Json),
    "xfb": built_in.xfb().map(Json),
));

json!(
    Mode<'_>,
    |mode, serializer| object!(serializer; "mode": Text(mode.kind()), "values": Seq(mode.values()))
);

/// An input or an output, or a `member` of one.
#[derive(Clone, Copy)]
struct Interface<'u> {
    part: InterfaceVariable<'u>,
    /// What the code does with the whole variable, if that is an input.
    used: Option<VariableUse<'u, InterfaceVariable<'u>>>,
    member: Option<u32>,
}

impl<'u> Interface<'u> {
    fn new(
        part: InterfaceVariable<'u>,
        used: Option<VariableUse<'u, InterfaceVariable<'u>>>,
    ) -> Self {
        Self { part, used, member: None }
    }
}

json!(InterfaceVariable<'_>, |part, serializer| Json(Interface::new(part, None))
    .serialize(serializer));

json!(Interface<'_>, |Interface { part, used, member }, serializer| {
    // Members are listed one level deep.
    let members = (0..).zip(part.members()).take(if member.is_none() { usize::MAX } else { 0 });
    let members = members.map(|(at, part)| Json(Interface { part, used, member: Some(at) }));
    let access = used.map(|used| member.map_or_else(|| used.access(), |at| used.member_access(at)));
    object!(serializer;
        "id": part.id().0,
        "name": part.name().map(Text),
        "location": part.location(),
        "component": part.component(),
        "format": part.format().map(Text),
        "location_count": part.location_count(),
        "index": part.index(),
        "interpolation": Text(part.interpolation()),
        "sampling": Text(part.sampling()),
        "patch": part.is_patch(),
        "per_primitive": part.is_per_primitive(),
        "semantic": part.semantic().map(Text),
        "data_type": Json(part.ty()),
        "members": Seq(members),
        "per_view": part.is_per_view(),
        "passthrough": part.is_passthrough(),
        "used": access.map(Access::reads),
        "xfb": part.xfb().map(Json),
    )
});

json!(Xfb, |xfb, serializer| object!(serializer;
    "buffer": xfb.buffer(),
    "offset": xfb.offset(),
    "stride": xfb.stride(),
    "stream": xfb.stream(),
));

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
    "data_type": Json(arg.ty()),
    "size": arg.size(),
    "by_value": arg.is_by_value(),
    "block": arg.block().map(Json),
));

json!(AccessQualifier, |qualifier, serializer| match qualifier {
    AccessQualifier::ReadOnly => serializer.serialize_str("read_only"),
    AccessQualifier::WriteOnly => serializer.serialize_str("write_only"),
    AccessQualifier::ReadWrite => serializer.serialize_str("read_write"),
    unknown => serializer.collect_str(&unknown),
});
