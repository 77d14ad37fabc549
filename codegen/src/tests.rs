//! Feeds the generator the changes that Khronos has made to the grammar over the years.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use quote::ToTokens;
use serde_json::{Value, json};

use crate::load::{CORE_FILE, Sources};
use crate::output::Files;
use crate::{LOCK_PATH, PINNED_SDK, generate, pinned_sources};

const LOCK: &str = include_str!("../api.lock");

static PINNED: LazyLock<Sources> = LazyLock::new(|| pinned_sources().unwrap());
static TODAY: LazyLock<Files> = LazyLock::new(|| generate(&PINNED, LOCK, PINNED_SDK).unwrap());
static EVOLVED: LazyLock<Files> = LazyLock::new(|| generate(&edited(evolve), LOCK, "").unwrap());
static EVOLVED_API: LazyLock<BTreeSet<String>> = LazyLock::new(|| api(&EVOLVED));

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

fn remove(items: &mut Value, key: &str, name: &str) {
    let at = list(items).iter().position(|item| item[key] == name).expect(name);
    list(items).remove(at);
}

fn evolve(core: &mut Value) {
    // Renamed, with and without an alias.
    op(core, "OpKill")["aliases"] = json!(["OpKill"]);
    op(core, "OpKill")["opname"] = json!("OpDiscard");
    op(core, "OpIAdd")["opname"] = json!("OpIntegerAdd");
    enumerant(core, "StorageClass", "Private")["enumerant"] = json!("Invocation");
    enumerant(core, "ImageOperands", "Bias")["enumerant"] = json!("LodBias");
    operands(core, "OpLoad")[2]["name"] = json!("Address");

    // Added.
    operands(core, "OpDot").push(json!({"kind": "IdRef", "name": "Scale", "quantifier": "?"}));
    list(&mut core["instructions"]).push(json!({"opname": "OpNext", "opcode": 9000}));

    // Removed.
    remove(&mut core["instructions"], "opname", "OpSizeOf");
    remove(&mut core["instructions"], "opname", "OpCooperativeMatrixLengthNV");
    remove(&mut core["instructions"], "opname", "OpAtomicFlagClear");
    remove(enumerants(core, "Decoration"), "enumerant", "Stream");
    remove(enumerants(core, "ImageOperands"), "enumerant", "MinLod");
    operands(core, "OpTranspose").pop();

    // Changed.
    enumerant(core, "BuiltIn", "PointSize")["value"] = json!(9999);
    operands(core, "OpTypeVector")[2]["kind"] = json!("IdRef");
    operands(core, "OpLifetimeStart").insert(0, json!({"kind": "IdScope", "name": "Scope"}));
    enumerant(core, "Decoration", "XfbBuffer")["parameters"] =
        json!([{"kind": "IdRef", "name": "Buffer"}, {"kind": "LiteralString", "name": "Label"}]);
    enumerant(core, "Decoration", "Flat")["parameters"] = json!([{"kind": "IdRef", "name": "By"}]);
    enumerant(core, "LoopControl", "PeelCount")["parameters"] = json!([{"kind": "IdRef"}]);
}

fn spelled(tokens: impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}

/// Every public item of the generated library, with its type, as `OWNER ITEM`.
fn api(files: &Files) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (path, text) in files {
        let Some((folder, path)) =
            path.strip_prefix("src/").and_then(|it| it.split_once("generated/"))
        else {
            continue;
        };
        // The files of views and writers are private, and an item may move between them.
        let module = match (folder, path.trim_end_matches(".rs")) {
            ("", file) if file.starts_with("views/") => "op".to_owned(),
            ("write/", file) if !file.starts_with("ext/") => "write".to_owned(),
            (folder, file) => format!("{folder}{file}"),
        };
        public_items(&module, &syn::parse_file(text).expect(path).items, &mut found);
    }
    found
}

fn public_items(module: &str, items: &[syn::Item], found: &mut BTreeSet<String>) {
    let is_public = |visibility: &syn::Visibility| matches!(visibility, syn::Visibility::Public(_));
    for item in items {
        let mut add = |text: String| found.insert(format!("{module}::{text}"));
        match item {
            syn::Item::Struct(item) => _ = add(item.ident.to_string()),
            syn::Item::Type(item) => _ = add(format!("{} = {}", item.ident, spelled(&item.ty))),
            syn::Item::Enum(item) => {
                for variant in &item.variants {
                    let owner = format!("{}::{}", item.ident, variant.ident);
                    for field in &variant.fields {
                        add(format!("{owner} {}: {}", spelled(&field.ident), spelled(&field.ty)));
                    }
                    add(owner);
                }
            }
            syn::Item::Impl(block) => {
                let owner = spelled(&block.self_ty);
                for member in &block.items {
                    match member {
                        syn::ImplItem::Const(item) if is_public(&item.vis) => {
                            add(format!("{owner} {}", item.ident));
                        }
                        syn::ImplItem::Fn(syn::ImplItemFn { vis, sig, .. }) if is_public(vis) => {
                            let typed = sig.inputs.iter().filter_map(|input| match input {
                                syn::FnArg::Typed(typed) => {
                                    Some(format!(" {}", spelled(&typed.ty)))
                                }
                                syn::FnArg::Receiver(_) => None,
                            });
                            add(format!(
                                "{owner} {}{}{}",
                                sig.ident,
                                typed.collect::<String>(),
                                spelled(&sig.output)
                            ));
                        }
                        _ => {}
                    }
                }
            }
            syn::Item::Mod(syn::ItemMod { ident, content: Some((_, items)), .. }) => {
                public_items(&format!("{module}::{ident}"), items, found);
            }
            _ => {}
        }
    }
}

/// The line of evolved code that has `text`, in the first item after `heading`.
fn evolved_line(heading: &str, text: &str) -> &'static str {
    let (_, rest) = EVOLVED.values().find_map(|file| file.split_once(heading)).expect(heading);
    rest.lines().find(|line| line.contains(text)).expect(text)
}

#[test]
fn the_committed_lock_is_that_of_the_pinned_grammar() {
    assert!(TODAY[LOCK_PATH] == LOCK.replace("\r\n", "\n"), "run `cargo run -p codegen`");
}

#[test]
fn every_published_name_survives_with_its_type() {
    let today = api(&TODAY);
    assert_eq!(today.difference(&EVOLVED_API).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn it_is_the_lock_that_keeps_a_name() {
    let renamed = edited(|core| operands(core, "OpLoad")[2]["name"] = json!("Address"));
    let (today, without_lock) = (api(&TODAY), api(&generate(&renamed, "", "").unwrap()));
    assert!(
        today
            .difference(&without_lock)
            .eq(["op::Load<'a> pointer->Id", "write::Load with_pointer Id->Self"])
    );
}

#[test]
fn what_is_new_gets_a_name() {
    for name in [
        "op::Discard = Kill<'a>",
        "op::IntegerAdd = IAdd<'a>",
        "opcodes::Opcode IntegerAdd",
        "op::Op::Next",
        "op::Dot<'a> scale->Option<Id>",
        "op::TypeVector<'a> component_count_v2->Id",
        "enums::StorageClass Invocation",
        "write::Discard = Kill",
        "write::Dot with_scale implInto<Option<Id>>->Self",
        "write::LifetimeStart new_v2 Id Id u32->Self",
        "write::NewDecoration Flat_v2 Id->Self",
        "write::NewLoopControl PeelCount_v2 Id->Self",
        "parameters::DecodedDecoration::XfbBuffer label: Str<'a>",
        "parameters::DecodedDecoration::Flat by: Id",
        "parameters::WithParameters<'_,enums::LoopControl> peel_count_v2->Result<Option<Id>>",
    ] {
        assert!(EVOLVED_API.contains(name), "{name}");
    }
    assert!(!EVOLVED_API.contains("op::Load<'a> address->Id"));
}

#[test]
fn old_names_follow_the_new_numbers_and_positions() {
    assert!(evolved_line("impl BuiltIn {", "const PointSize:").ends_with("Self(9999);"));
    assert!(evolved_line("impl<'a> LifetimeStart<'a>", "fn pointer(").contains("id(2)"));
    assert!(evolved_line("impl<'a> LifetimeStart<'a>", "fn scope(").contains("id(1)"));
    assert!(evolved_line("impl<'a> TypeVector<'a>", "fn component_count(").contains("one(3)"));
    assert!(EVOLVED["src/generated/tables.rs"].contains("details(&[\"OpIAdd\"]"));
}

#[test]
fn a_constructor_is_replaced_only_if_it_lacks_a_required_operand() {
    assert!(!evolved_line("impl Dot {", "fn new(").contains("#[deprecated"));
    assert!(!EVOLVED_API.iter().any(|item| item.starts_with("write::Dot new_v2")));
    assert!(evolved_line("impl LifetimeStart {", "fn new(").contains("#[deprecated"));
    assert!(
        evolved_line("impl LifetimeStart {", "Draft::new(").contains("&[])).with_pointer(pointer)")
    );
    assert!(evolved_line("impl LifetimeStart {", "fn with_pointer(").contains("with_word(1,"));
}

#[test]
fn what_is_gone_is_deprecated() {
    assert!(evolved_line("impl Opcode {", "const SizeOf:").contains("#[deprecated"));
    assert!(evolved_line("impl Decoration {", "const Stream:").contains("#[deprecated"));
    assert!(!evolved_line("impl Opcode {", "const IAdd:").contains("#[deprecated"));
}

#[test]
fn generating_from_the_grown_lock_changes_nothing() {
    let again = generate(&edited(evolve), &EVOLVED[LOCK_PATH], "").unwrap();
    let changed: Vec<_> = again.keys().filter(|path| again[*path] != EVOLVED[*path]).collect();
    assert!(changed.is_empty() && again.len() == EVOLVED.len(), "{changed:?}");
}

#[test]
fn undoing_the_changes_loses_no_name_either() {
    let undone = api(&generate(&PINNED, &EVOLVED[LOCK_PATH], "").unwrap());
    assert_eq!(EVOLVED_API.difference(&undone).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn shapes_without_a_rule_stop_the_generator() {
    let stops = |expected: &str, sources: Sources| {
        let message = format!("{:#}", generate(&sources, LOCK, "").expect_err(expected));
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
