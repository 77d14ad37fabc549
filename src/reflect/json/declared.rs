//! What a module declares: its variables, constants, graphs and sources.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use crate::base::json::{Json, Seq, Text, json, object};
use crate::number::Value;
use crate::reflect::{
    Access, Binding, Block, Graph, GraphConstant, OtherVariable, PushConstant, Source,
    SpecConstant, SpecData,
};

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
    "data_type": Json(binding.ty()),
    "declared_access": Json(binding.declared_access()),
    "user_type": binding.user_type().map(Text),
    "counter_buffer": binding.counter_buffer().map(|counter| counter.id().0),
    "resource_class": Text(binding.resource_class()),
    "tensor": binding.tensor().map(Json),
));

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
    "bank": push.bank(),
    "base_offset": push.base_offset(),
));

json!(OtherVariable<'_>, |variable, serializer| object!(serializer;
    "id": variable.id().0,
    "name": variable.name().map(Text),
    "type_name": variable.type_name().map(Text),
    "storage_class": Text(variable.storage_class()),
    "location": variable.location(),
    "set": variable.set(),
    "binding": variable.binding(),
    "offset": variable.offset(),
    "data_type": variable.known_type().map(Json),
    "size": variable.size(),
    "block": variable.block().map(Json),
));

#[derive(Clone, Copy)]
pub(super) struct Addressed<'r>(pub(super) Block<'r>);

json!(Addressed<'_>, |Addressed(block), serializer| object!(serializer;
    "id": block.id().0,
    "name": block.name().map(Text),
    "block": Json(block),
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
    Value::Bits(bits) | Value::Bytes { bits, .. } => serializer.serialize_u64(bits),
});

json!(SpecData<'_>, |data, serializer| object!(serializer;
    "id": data.id().0,
    "spec_id": data.spec_id(),
    "name": data.name().map(Text),
    "data_type": Json(data.ty()),
    "default": Seq(data.default_values().map(|number| number.value().map(|value| Json((value, false))))),
));

json!(Graph<'_>, |graph, serializer| {
    let mut used: Vec<u32> = graph.bindings().map(|binding| binding.id().0).collect();
    used.sort_unstable();
    object!(serializer;
        "name": Some(graph.name()).filter(|name| !name.is_empty()).map(Text),
        "used_bindings": used,
        "inputs": Seq(graph.inputs().iter().map(|id| id.0)),
        "outputs": Seq(graph.outputs().iter().map(|id| id.0)),
    )
});

json!(GraphConstant<'_>, |constant, serializer| object!(serializer;
    "id": constant.id().0,
    "constant_id": constant.constant_id(),
    "name": constant.name().map(Text),
    "tensor": constant.ty().tensor().map(Json),
));

json!(&Source<'_>, |source, serializer| object!(serializer;
    "language": source.language().map(Text),
    "version": source.version(),
    "file": source.file().map(Text),
    "text": source.text(),
));
