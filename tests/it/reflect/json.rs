//! The serialized reflection.

use serde_json::{Value, json};
use spirv_view::Module;
use spirv_view::number::{Number, NumberKind, NumberType};
use spirv_view::reflect::Reflection;

use crate::support::assembly::{declaring, shader};
use crate::support::builder::string;
use crate::support::fixtures;

/// Goes through text, as a reader of the JSON does.
fn serialized(module: Module<'_>) -> Value {
    serde_json::from_str(&serde_json::to_string(&Reflection::new(module).unwrap()).unwrap())
        .unwrap()
}

/// Objects may have more keys. Floats match at the `width` of the `type` beside them.
fn assert_subset(expected: &Value, actual: &Value, path: &str, width: u32) {
    match (expected, actual) {
        (Value::Object(expected), Value::Object(actual)) => {
            let ty = expected.get("type").and_then(Value::as_str);
            let width = ty.and_then(|ty| ty.strip_prefix('f')?.parse().ok()).unwrap_or(64);
            for (key, value) in expected {
                let path = format!("{path}.{key}");
                assert_subset(value, actual.get(key).expect(&path), &path, width);
            }
        }
        (Value::Array(expected), Value::Array(actual)) => {
            assert_eq!(expected.len(), actual.len(), "{path}");
            for (index, (expected, actual)) in expected.iter().zip(actual).enumerate() {
                assert_subset(expected, actual, &format!("{path}[{index}]"), width);
            }
        }
        (Value::Number(expected), Value::Number(actual)) if expected.is_f64() => {
            let ty = NumberType::new(NumberKind::Float, width);
            let [expected, actual] = [expected, actual]
                .map(|number| Number::from_value(ty, number.as_f64().unwrap().into()).unwrap());
            assert_eq!(expected.bits(), actual.bits(), "{path}");
        }
        _ => assert_eq!(expected, actual, "{path}"),
    }
}

#[test]
fn every_fixture_gives_its_expected_values() {
    for (path, words) in fixtures::all() {
        let expected = std::fs::read(path.with_extension("json")).unwrap();
        let expected = serde_json::from_slice(&expected).unwrap();
        let actual = serialized(Module::new(&words).unwrap());
        assert_subset(&expected, &actual, &path.display().to_string(), 64);
    }
}

#[test]
fn names_cannot_break_it() {
    let mut module = declaring("%v = Global Uniform %Cell @Slot 0 0");
    let name = string(b"\"},\\\n\x1b\xff");
    let words: String = name.iter().map(|word| format!(" {word}")).collect();
    for target in ["Name %v", "Name %Cell", "MemberName %Cell 0"] {
        let (instruction, at) =
            (module.encode(None, &(target.to_owned() + &words)), module.offset("void"));
        module.words.splice(at..at, instruction);
    }
    let name = "\"},\\\n\u{1b}\u{fffd}";
    let binding = json!({"name": name, "type_name": name, "block": {"members": [{"name": name}]}});
    assert_subset(&json!({"bindings": [binding]}), &serialized(module.module()), "", 64);
}

#[test]
fn the_manual_describes_every_key() {
    let manual = include_str!("../../../docs/reflection-json.md");
    let modules = fixtures::all().into_iter();
    let mut pending: Vec<_> =
        modules.map(|(_, words)| serialized(Module::new(&words).unwrap())).collect();
    while let Some(value) = pending.pop() {
        match value {
            Value::Array(items) => pending.extend(items),
            Value::Object(entries) => {
                for (key, value) in entries {
                    assert!(manual.contains(&format!("`{key}`")), "{key}");
                    pending.push(value);
                }
            }
            _ => {}
        }
    }
}

#[test]
fn an_empty_entry_point_name_is_null() {
    let module = declaring("EntryPoint Vertex %main \"\"");
    let json = serialized(Module::new(&module.words).unwrap());
    assert_eq!(json["entry_points"][0]["name"], "main");
    assert_eq!(json["entry_points"][1].get("name"), Some(&Value::Null));
}

#[test]
fn variables_layout_and_usage_have_these_keys() {
    let module = shader(
        "GLCompute",
        "%n = SpecConstant %u32 2 @SpecId 5; ExecutionModeId %main LocalSizeId %n %1 %1
        %A = TypeArray %vec3 %n; %shared = Global Workgroup %A
        %far = TypePointer PhysicalStorageBuffer %f32 @ArrayStride 16
        %B = TypeStruct %far %f32 @Block @0:Offset 0 @1:Offset 8; %push = Global PushConstant %B @BankNV 1
        %word = TypePointer PushConstant %f32; %Maps = TypeArray %texture %3
        %maps = Global UniformConstant %Maps @Slot 0 0; %map = TypePointer UniformConstant %texture
        %pcf = Global UniformConstant %sampler @Slot 0 1; %in = Global Input %f32 @Location 0",
        "%a = Load %A %shared; %p = AccessChain %word %push %1; %b = Load %f32 %p
        %q = AccessChain %map %maps %2; %i = Load %texture %q; %s = Load %sampler %pcf
        %both = SampledImage %combined %i %s; %c = ImageSampleDrefImplicitLod %f32 %both %b %b",
    );
    let id = |name| module.id(name).0;
    let expected = json!({
        "bindings": [{"resource_class": "SRV", "tensor": null}, {"resource_class": "sampler"}],
        "push_constants": [{"bank": 1, "base_offset": 0, "block": {
            "size": 12, "alignment": 8, "padded_size": 16,
            "rules": ["std140", "std430", "relaxed", "scalar"],
            "members": [{"data_type": {"pointer_stride": 16}}, {}],
        }}],
        "other_variables": [{
            "id": id("shared"), "name": "shared", "storage_class": "Workgroup", "location": null,
            "size": 32, "block": null, "data_type": {"arrays": [{"length": 2, "spec_ids": [5]}]},
        }],
        "spec_data": [], "graphs": [], "graph_constants": [],
        "entry_points": [{
            "workgroup_size_spec_ids": [[5], [], []], "workgroup_memory_size": 32,
            "used_variables": [id("shared")], "heap_uses": [],
            "binding_access": [
                {"members": [], "depth_compare": true, "indices": [2]},
                {"members": [], "depth_compare": true, "indices": null},
            ],
            "push_constant_access": [{"id": id("push"), "members": [1]}],
            "sampler_pairs": [{"image": id("maps"), "sampler": id("pcf")}],
            "inputs": [{"used": false, "xfb": null, "per_view": false, "passthrough": false}],
        }],
    });
    assert_subset(&expected, &serialized(module.module()), "", 64);
}
