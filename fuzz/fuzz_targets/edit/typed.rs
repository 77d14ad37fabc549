//! The typed writers, and the methods of `Rewriter` that take them.

#[path = "../../../tests/support/writers.rs"]
mod writers;

use spirv_view::edit::Rewriter;
use spirv_view::enums::StorageClass;
use spirv_view::write::{self, NewDecoration};
use spirv_view::{Id, IdIndex, Instruction, Module, Op};
use spirv_view_fuzz::{Choices, ok};

use crate::open;

pub fn check(module: Module<'_>, choices: &mut Choices) {
    let index = IdIndex::new(module);
    for raw in module.instructions() {
        for written in
            [writers::core(raw)].into_iter().chain(writers::extended(&index, raw)).flatten()
        {
            // `new` lacks surplus words. So does a copy if they follow parameters that were set again.
            assert!(raw.words()[1..].starts_with(&written.copied[1..]), "{raw:?}");
            assert!(written.copied[1..].starts_with(&written.new[1..]), "{raw:?}");
        }
    }
    rewrite(module, choices);
}

fn rewrite(module: Module<'_>, choices: &mut Choices) {
    let all: Vec<Instruction<'_>> = module.instructions().collect();
    let ids: Vec<Id> = all.iter().filter_map(|raw| raw.result_id()).collect();
    let (mut rewriter, mut removed) = (Rewriter::new(module), Vec::new());
    for _ in 0..choices.below(6) {
        let (Some(&raw), Some(&id)) = (choices.pick(&all), choices.pick(&ids)) else { break };
        match (choices.below(6), raw.view()) {
            (0, _) => {
                let value = choices.edge();
                assert_eq!(rewriter.constant(value), rewriter.constant(value));
            }
            (1, _) => {
                rewriter.remove_id(id);
                removed.push(id);
            }
            (2, _) => {
                _ = rewriter
                    .after(raw)
                    .access_chain(id, (0..choices.below(3)).map(|_| choices.edge()))
            }
            (3, _) => {
                _ = rewriter.add(write::Decorate::new(id, NewDecoration::Location(choices.edge())))
            }
            (_, Op::EntryPoint(entry)) => {
                let variable =
                    rewriter.declare(|new| write::Variable::new(id, new, StorageClass::Input));
                rewriter.add_to_interface(entry.entry_point(), variable);
                rewriter.instead_of(raw).add(write::EntryPoint::from(entry).with_name("other"));
            }
            (_, Op::CopyMemory(copy)) => {
                _ = rewriter.before(raw).add(write::CopyMemory::from(copy).with_memory_access(None))
            }
            _ => {
                _ = ok(module.function(id))
                    .map(|function| rewriter.before(function.end().raw()).define(write::Label::new))
            }
        }
    }
    if let Some(words) = ok(rewriter.finish()) {
        assert!(
            open(&words)
                .instructions()
                .filter_map(Instruction::result_id)
                .all(|id| !removed.contains(&id))
        );
    }
}
