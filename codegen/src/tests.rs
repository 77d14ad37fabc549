//! Feeds the generator the kinds of change that Khronos makes to the grammar.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::load::{CORE_FILE, Sources};
use crate::{LOCK_PATH, PINNED_SDK, generate, names, pinned_sources};

static PINNED: LazyLock<Sources> = LazyLock::new(|| pinned_sources().unwrap());

fn edited(edit: impl FnOnce(&mut Value)) -> Sources {
    let mut sources = PINNED.clone();
    edit(sources.0.get_mut(CORE_FILE).unwrap());
    sources
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}

fn find<'a>(items: &'a mut Value, key: &str, name: &str) -> &'a mut Value {
    list(items).iter_mut().find(|item| item[key] == name).expect(name)
}

fn op<'a>(core: &'a mut Value, name: &str) -> &'a mut Value {
    find(&mut core["instructions"], "opname", name)
}

fn operands<'a>(core: &'a mut Value, name: &str) -> &'a mut Vec<Value> {
    list(&mut op(core, name)["operands"])
}

fn enumerants<'a>(core: &'a mut Value, kind: &str) -> &'a mut Value {
    &mut find(&mut core["operand_kinds"], "kind", kind)["enumerants"]
}

fn enumerant<'a>(core: &'a mut Value, kind: &str, name: &str) -> &'a mut Value {
    find(enumerants(core, kind), "enumerant", name)
}

fn lock_of(sources: &Sources) -> String {
    generate(sources, PINNED_SDK).unwrap().remove(LOCK_PATH).unwrap()
}

#[test]
fn the_committed_lock_is_that_of_the_pinned_grammar() {
    let committed = include_str!("../api.lock").replace("\r\n", "\n");
    assert!(lock_of(&PINNED) == committed, "run `cargo run -p codegen`");
}

#[test]
fn the_lock_shows_each_change_of_a_name_or_a_type() {
    let lock = lock_of(&edited(|core| {
        op(core, "OpKill")["aliases"] = json!(["OpKill"]);
        op(core, "OpKill")["opname"] = json!("OpDiscard");
        operands(core, "OpTranspose")[2]["name"] = json!("Source");
        operands(core, "OpTypeVector")[2]["kind"] = json!("IdRef");
        enumerant(core, "BuiltIn", "PointSize")["value"] = json!(9999);
    }));
    let committed: Vec<&str> = include_str!("../api.lock").lines().collect();
    assert_eq!(
        lock.lines().filter(|line| !committed.contains(line)).collect::<Vec<_>>(),
        [
            "op 23 TypeVector result_id:0:id component_type:1:id component_count:2:id",
            "op 84 Transpose result_type:0:id result_id:1:id source:2:id",
            "op 252 Discard,Kill",
            "enumerant 9999 PointSize",
        ]
    );
}

#[test]
fn a_renamed_item_can_keep_the_name_of_its_variant() {
    let named = |names: &[&str]| {
        let names = names.iter().map(|name| name.to_string()).collect();
        names::with_variant_first(names, &[("Discard", "Kill")])
    };
    assert_eq!(named(&["Discard", "Kill"]), ["Kill", "Discard"]);
    assert_eq!(named(&["Discard"]), ["Kill", "Discard"]);
    assert_eq!(named(&["Load"]), ["Load"]);
}

#[test]
fn shapes_without_a_rule_stop_the_generator() {
    let stops = |expected: &str, sources: Sources| {
        let message = format!("{:#}", generate(&sources, "").expect_err(expected));
        assert!(message.contains(expected), "{message}");
    };
    for (expected, opcode, operand) in [
        ("operand kind Blob", "OpDot", json!({"kind": "Blob"})),
        ("quantifier", "OpDot", json!({"kind": "IdRef", "quantifier": "+"})),
        ("unknown field `width`", "OpDot", json!({"kind": "IdRef", "width": 2})),
        ("names the operand", "OpDot", json!({"kind": "IdRef", "name": "Match"})),
        ("names the operand", "OpDot", json!({"kind": "IdRef", "name": "A, B, ..."})),
        ("two operands", "OpDot", json!({"kind": "IdRef", "name": "Vector 1"})),
        ("LiteralString*", "OpDot", json!({"kind": "LiteralString", "quantifier": "*"})),
        ("IdRef at position 4", "OpLoad", json!({"kind": "IdRef"})),
        ("IdRef* at position 3", "OpAccessChain", json!({"kind": "IdRef"})),
        ("Decoration at position 1", "OpDecorate", json!({"kind": "IdRef"})),
        ("IdResult at position 1", "OpBranch", json!({"kind": "IdResult"})),
    ] {
        stops(expected, edited(|core| operands(core, opcode).push(operand)));
    }
    stops("share a number", edited(|core| op(core, "OpDot")["opcode"] = json!(61)));
    stops("two meanings", edited(|core| op(core, "OpDot")["aliases"] = json!(["OpLoad"])));
    stops("16 bits", edited(|core| op(core, "OpDot")["opcode"] = json!(70_000)));
    stops("is taken", edited(|core| op(core, "OpDot")["opname"] = json!("OpUnknown")));
    let literal = json!({"kind": "LiteralBlob", "category": "Literal"});
    stops("kind LiteralBlob", edited(|core| list(&mut core["operand_kinds"]).push(literal)));
    let text = json!([{"kind": "LiteralString"}]);
    stops("mask", edited(|core| enumerant(core, "ImageOperands", "Lod")["parameters"] = text));

    let mut sources = PINNED.clone();
    sources.0.insert("extinst.next.grammar.json".to_owned(), json!({"instructions": []}));
    stops("import name", sources);
}
