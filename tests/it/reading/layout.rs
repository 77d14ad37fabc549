//! Sections, functions and blocks.

use spirv_view::module::{Instructions, SectionKind};
use spirv_view::{ErrorKind, Id, Module, Opcode};

use crate::support::builder::Builder;
use crate::support::fixtures;

fn opcodes(instructions: Instructions<'_>) -> Vec<Opcode> {
    instructions.map(|raw| raw.opcode()).collect()
}

#[test]
fn each_instruction_falls_in_its_section() {
    use {Opcode as O, SectionKind::*};
    let layout = [
        (Capabilities, vec![O::Capability, O::Capability]),
        (Extensions, vec![O::Extension]),
        (Imports, vec![O::ExtInstImport]),
        (MemoryModel, vec![O::MemoryModel]),
        (EntryPoints, vec![O::EntryPoint]),
        (ExecutionModes, vec![O::ExecutionModeId, O::ExecutionMode]),
        (Debug, vec![O::String, O(60_000), O::Name, O::ModuleProcessed]),
        (Annotations, vec![O::DecorationGroup, O::GroupDecorate]),
        (Declarations, vec![O::Line, O::TypeVoid, O::Name, O::ExtInst, O::Variable]),
        (FunctionDeclarations, vec![O::Function, O::FunctionParameter, O::FunctionEnd]),
        (FunctionDefinitions, vec![O::Function, O::Label, O::Variable, O::FunctionEnd]),
        (Graphs, vec![O::GraphARM, O::GraphEndARM]),
    ];
    for missing in 0..=layout.len() {
        let mut expected = layout.to_vec();
        let gone = (missing < layout.len()).then(|| expected.remove(missing).0);
        let mut builder = Builder::default();
        for opcode in expected.iter().flat_map(|(_, opcodes)| opcodes) {
            builder.emit(*opcode, &[]);
        }
        let module = builder.module();
        let sections = module.sections().map(|s| (s.kind(), opcodes(s.instructions())));
        assert_eq!(sections.collect::<Vec<_>>(), expected);
        for (kind, members) in expected.into_iter().chain(gone.map(|kind| (kind, Vec::new()))) {
            assert_eq!(opcodes(module.section(kind)), members);
        }
    }
}

#[test]
fn sections_and_blocks_cover_the_fixtures() {
    for (_, words) in fixtures::all() {
        let module = Module::new(&words).unwrap();
        assert!(module.sections().flat_map(|s| s.instructions()).eq(module.instructions()));
        let blocks: Vec<_> = module.functions().flat_map(|f| f.unwrap().blocks()).collect();
        let labels = module.instructions().filter(|raw| raw.opcode() == Opcode::Label);
        assert!(labels.map(|raw| raw.result_id().unwrap()).eq(blocks.iter().map(|b| b.label())));
        assert!(blocks.iter().all(|block| block.terminator().is_some()));
    }
}

#[test]
fn a_function_has_parameters_and_blocks() {
    let mut builder = Builder::default();
    let declared = builder.value(Opcode::Function, 90, &[0, 91]);
    builder.emit(Opcode::FunctionEnd, &[]);
    let defined = builder.value(Opcode::Function, 90, &[0, 92]);
    let first = builder.value(Opcode::FunctionParameter, 93, &[]);
    builder.emit(Opcode::NoLine, &[]);
    let second = builder.value(Opcode::FunctionParameter, 93, &[]);
    let head = builder.define(Opcode::Label, &[]);
    let merge = builder.emit(Opcode::SelectionMerge, &[94, 0]);
    let branch = builder.emit(Opcode::Branch, &[94]);
    let tail = builder.define(Opcode::Label, &[]);
    builder.emit(Opcode::FunctionEnd, &[]);

    let functions: Vec<_> = builder.module().functions().map(Result::unwrap).collect();
    let [declaration, function] = functions[..] else { panic!("{functions:?}") };
    assert_eq!((declaration.id(), declaration.blocks().count()), (Id(declared), 0));
    assert_eq!((function.id(), function.definition().function_type()), (Id(defined), Id(92)));
    assert_eq!(function.instructions().count(), 7);
    assert!(function.parameters().map(|p| p.result_id().0).eq([first, second]));
    let blocks = function.blocks().map(|block| {
        let offsets = [block.merge(), block.terminator()].map(|raw| Some(raw?.offset()));
        (block.label().0, block.instructions().count(), offsets)
    });
    assert!(blocks.eq([(head, 2, [Some(merge), Some(branch)]), (tail, 0, [None, None])]));
}

#[test]
fn a_broken_function_is_an_error_and_the_next_still_reads() {
    let mut builder = Builder::default();
    let unended = builder.emit(Opcode::Function, &[9, 1, 0, 9]);
    let short = builder.emit(Opcode::Function, &[9, 2]);
    builder.emit(Opcode::FunctionEnd, &[]);
    builder.emit(Opcode::Function, &[9, 3, 0, 9]);
    let label = builder.emit(Opcode::Label, &[]);
    builder.emit(Opcode::FunctionEnd, &[]);
    builder.emit(Opcode::Function, &[9, 4, 0, 9]);
    builder.emit(Opcode::FunctionEnd, &[]);

    let found: Vec<_> = builder.module().functions().collect();
    assert_error!(found[0], unended, ErrorKind::UnterminatedFunction { id: Id(1), .. });
    assert_error!(found[1], short, ErrorKind::MissingOperand { name: "function_control", .. });
    assert_error!(found[2], label, ErrorKind::MissingOperand { name: "result_id", .. });
    assert_eq!((found[3].unwrap().id(), found.len()), (Id(4), 4));
}
