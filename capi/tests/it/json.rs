//! Compares what `../c/dump.c` prints with the JSON of `spirv-view reflect --json`.

use std::process::Command;

use serde_json::{Value, json};
use spirv_view::Words;
use spirv_view::enums::*;
use spirv_view::number::{NumberKind, NumberType};
use spirv_view::reflect::{DescriptorType, Format, Reflection};

use crate::{fixtures, package};

/// The header has numbers where the JSON has names, so the program prints `{"#Dim": 1}`.
fn name(kind: &str, number: &Value) -> Option<Value> {
    let word = |value: &Value| value.as_i64().unwrap() as u32;
    Some(json!(match kind {
        "#BuiltIn" => BuiltIn(word(number)).to_string(),
        "#Capability" => Capability(word(number)).to_string(),
        "#DescriptorType" => DescriptorType::from_raw(word(number) as i32).unwrap().to_string(),
        "#Dim" => Dim(word(number)).to_string(),
        "#ExecutionMode" => ExecutionMode(word(number)).to_string(),
        "#ExecutionModel" => ExecutionModel(word(number)).to_string(),
        "#Format" => Format::from_raw(word(number) as i32).unwrap().to_string(),
        "#ImageFormat" => ImageFormat(word(number)).to_string(),
        "#SourceLanguage" => SourceLanguage(word(number)).to_string(),
        "#StorageClass" => StorageClass(word(number)).to_string(),
        "#Scalar" => {
            let kind = match (word(&number[0]), word(&number[2])) {
                (spirv_view_capi::SPVV_SCALAR_SIGNED, _) => NumberKind::Signed,
                (spirv_view_capi::SPVV_SCALAR_UNSIGNED, _) => NumberKind::Unsigned,
                (_, spirv_view_capi::SPVV_NONE) => NumberKind::Float,
                (_, encoding) => NumberKind::EncodedFloat(FPEncoding(encoding)),
            };
            NumberType::new(kind, word(&number[1])).to_string()
        }
        "#f32" => return Some(json!(f64::from_bits(number.as_u64()?) as f32)),
        "#f64" => return Some(json!(f64::from_bits(number.as_u64()?))),
        _ => return None,
    }))
}

fn with_names(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(with_names).collect(),
        Value::Object(map) => match map.iter().next().and_then(|(key, it)| name(key, it)) {
            Some(name) => name,
            None => map.into_iter().map(|(key, it)| (key, with_names(it))).collect(),
        },
        other => other,
    }
}

fn first_difference(ours: &Value, expected: &Value) -> Option<String> {
    match (ours, expected) {
        (Value::Array(ours), Value::Array(expected)) if ours.len() == expected.len() => {
            let mut pairs = ours.iter().zip(expected).enumerate();
            pairs.find_map(|(at, (a, b))| Some(format!("[{at}]{}", first_difference(a, b)?)))
        }
        (Value::Object(a), Value::Object(b)) => a.keys().chain(b.keys()).find_map(|key| {
            let [a, b] =
                [a, b].map(|it| it.get(key).unwrap_or(const { &Value::String(String::new()) }));
            Some(format!(".{key}{}", first_difference(a, b)?))
        }),
        _ => (ours != expected).then(|| format!(" is {ours}, not {expected}")),
    }
}

#[test]
#[ignore = "needs tests/c/dump.c built, and its path in $SPIRV_VIEW_DUMP"]
fn c_sees_the_values_of_the_json_in_each_fixture_and_each_module_of_the_corpus() {
    let own = ["../tests", "../examples"].map(|it| fixtures::modules_under(&package(it))).concat();
    let (mut equal, mut refused, mut differences) = (0, 0, Vec::new());
    for path in own.iter().chain(&fixtures::corpus()) {
        let output = Command::new(std::env::var_os("SPIRV_VIEW_DUMP").unwrap()).arg(path).output();
        let output = output.unwrap();
        let bytes = std::fs::read(path).unwrap();
        let expected = Words::from_bytes(&bytes)
            .and_then(|words| Ok(serde_json::to_value(Reflection::new(words.module())?).unwrap()));
        match expected {
            Ok(expected) => {
                assert!(output.status.success(), "{}: {output:?}", path.display());
                let ours = serde_json::from_str(&String::from_utf8_lossy(&output.stdout)).unwrap();
                let difference = first_difference(&with_names(ours), &expected);
                equal += usize::from(difference.is_none());
                differences.extend(difference.map(|it| format!("{}: {it}", path.display())));
            }
            Err(error) => {
                assert_eq!(String::from_utf8_lossy(&output.stderr).trim(), error.to_string());
                refused += 1;
            }
        }
    }
    println!("{equal} modules give the same values, and {refused} the same error.");
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
