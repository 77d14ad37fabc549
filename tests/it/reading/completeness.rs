//! What `check` says of a module that ends between two instructions.

use std::io::Write;
use std::process::{Command, Stdio};

use spirv_view::enums::Capability;
use spirv_view::{ErrorKind, Id, Module, Opcode, check};

use crate::support::builder::{Builder, string};
use crate::support::fixtures;

fn passes(words: &[u32]) -> bool {
    check(Module::new(words).unwrap()).is_ok()
}

fn cuts(words: &[u32]) -> impl Iterator<Item = &[u32]> {
    Module::new(words).unwrap().instructions().map(|raw| &words[..raw.offset()])
}

fn with(capabilities: &[Capability]) -> Builder {
    let mut builder = Builder::default();
    for capability in capabilities {
        builder.emit(Opcode::Capability, &[capability.0]);
    }
    builder.emit(Opcode::MemoryModel, &[0, 1]);
    builder
}

fn warnings(builder: &Builder) -> Vec<(usize, ErrorKind)> {
    let report = check(builder.module()).unwrap();
    report.warnings().iter().map(|warning| (warning.offset(), warning.kind())).collect()
}

#[test]
fn no_cut_of_a_compiled_shader_passes() {
    for name in ["lit_fragment", "stripped_names", "debug_info", "buffer_references"] {
        let words = fixtures::words(&format!("vulkan/{name}"));
        assert_eq!(cuts(&words).find(|cut| passes(cut)).map(<[u32]>::len), None, "{name}");
    }
}

#[test]
#[ignore = "needs spirv-val"]
fn a_cut_passes_only_if_spirv_val_accepts_it() {
    for (path, words) in fixtures::all() {
        for cut in cuts(&words).filter(|cut| passes(cut)) {
            let mut validator = Command::new("spirv-val").stdin(Stdio::piped()).spawn().unwrap();
            validator.stdin.take().unwrap().write_all(bytemuck::cast_slice(cut)).unwrap();
            assert!(validator.wait().unwrap().success(), "{} at {}", path.display(), cut.len());
        }
    }
}

#[test]
fn a_module_needs_a_memory_model_and_an_entry_point_or_linkage() {
    assert_error!(check(Builder::default().module()), 5, ErrorKind::NoMemoryModel);
    assert_error!(check(with(&[Capability::Shader]).module()), 10, ErrorKind::NoEntryPoint);
    assert_eq!(warnings(&with(&[Capability::Linkage])), []);
}

#[test]
fn only_what_might_explain_a_cut_makes_it_a_warning() {
    assert_matches!(&warnings(&with(&[Capability(99_999)]))[..], [_, (_, ErrorKind::NoEntryPoint)]);
    let mut newer = with(&[Capability::Shader]);
    newer.words[1] = 0x0001_6300;
    assert_matches!(&warnings(&newer)[..], [_, (_, ErrorKind::NoEntryPoint)]);

    let mut decorated = with(&[Capability::Linkage]);
    let id = decorated.id();
    let at = decorated.emit(Opcode::Decorate, &[id, 99_999]);
    assert_error!(check(decorated.module()), at, ErrorKind::UndefinedId { .. });
}

#[test]
fn an_undefined_id_is_reported_once_where_it_is_first_used() {
    let mut builder = with(&[Capability::Linkage]);
    let [main, named, decorated, callee, void] = [(); 5].map(|()| builder.id());
    let entry = builder.emit(Opcode::EntryPoint, &[vec![5, main], string("main")].concat());
    let name = builder.emit(Opcode::Name, &[vec![named], string("x")].concat());
    let unknown = builder.emit(Opcode::Capability, &[99_999]);
    let decoration = builder.emit(Opcode::Decorate, &[decorated, 0]);
    builder.emit(Opcode::Decorate, &[named, 0]);
    builder.emit(Opcode::TypeVoid, &[void]);
    let call = builder.words.len();
    builder.value(Opcode::FunctionCall, void, &[callee]);

    let found = warnings(&builder).into_iter().map(|(offset, kind)| match kind {
        ErrorKind::UndefinedId { id: Id(id), .. } => (offset, id),
        _ => (offset, 0),
    });
    let expected =
        [(entry, main), (name, named), (unknown, 0), (decoration, decorated), (call, callee)];
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn an_unknown_instruction_may_define_anything() {
    let mut builder = with(&[]);
    let id = builder.id();
    builder.emit(Opcode::Decorate, &[id, 0]);
    builder.emit(Opcode(60_000), &[id]);
    assert_matches!(&warnings(&builder)[..], [(_, ErrorKind::Unknown { .. })]);
}

#[test]
fn a_graph_needs_its_entry_point_and_its_end() {
    let mut builder = with(&[Capability::GraphARM, Capability::Linkage]);
    assert_eq!(check(builder.module()).unwrap_err().kind(), ErrorKind::NoEntryPoint);
    let (ty, graph) = (builder.define(Opcode::TypeGraphARM, &[0]), builder.id());
    builder.emit(Opcode::GraphEntryPointARM, &[vec![graph], string("main")].concat());
    builder.emit(Opcode::GraphARM, &[ty, graph]);
    assert_matches!(
        check(builder.module()).unwrap_err().kind(),
        ErrorKind::UnterminatedGraph { .. }
    );
    builder.emit(Opcode::GraphEndARM, &[]);
    assert_eq!(warnings(&builder), []);
}
