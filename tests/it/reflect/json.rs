//! The serialized reflection.

use serde_json::{Value, json};
use spirv_view::Module;
use spirv_view::number::{Number, NumberKind, NumberType};
use spirv_view::reflect::Reflection;

use crate::support::assembly::declaring;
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
    let manual = include_str!("../../../docs/reflection.md");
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
