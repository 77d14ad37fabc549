//! Changes to a module that must not change its reflection.

use proptest::prelude::*;
use proptest::sample::Index;
use spirv_view::operand::OperandValue;
use spirv_view::reflect::{Block, Reflection};
use spirv_view::{IdIndex, Module, Opcode, Words};

use crate::reading::seeded;
use crate::support::fixtures;

fn layout(block: Block<'_>) -> String {
    let mut text = format!("{:?} {}", block.name(), block.size());
    for member in block.members() {
        let inner = member.ty().base().block().map(layout);
        let strides = (member.array_stride(), member.matrix_stride(), member.is_row_major());
        text += &format!(" {:?}", (member.name(), member.offset(), member.size(), strides, inner));
    }
    text
}

/// The results without their ids, sorted because ids break ties.
fn summary(module: Module<'_>) -> Vec<String> {
    let reflection = Reflection::new(module).unwrap();
    let usage = reflection.usage().unwrap();
    let mut lines = Vec::new();
    let mut add = |fact: &dyn std::fmt::Debug| lines.push(format!("{fact:?}"));
    for it in reflection.bindings() {
        add(&(it.slot(), it.name(), it.descriptor_type(), it.count(), it.block().map(layout)));
    }
    reflection.push_constants().for_each(|push| add(&(push.offset(), layout(push.block()))));
    reflection.spec_constants().for_each(|constant| add(&constant));
    for entry in reflection.entry_points() {
        add(&(entry, entry.push_constants().len()));
        entry.bindings().for_each(|it| add(&(entry, it.slot(), usage.access(entry, it))));
        for it in entry.inputs().chain(entry.outputs()) {
            add(&(entry, it.location(), it.component(), it.location_count(), it.format()));
        }
        entry.kernel().into_iter().flat_map(|kernel| kernel.args()).for_each(|arg| add(&arg));
    }
    lines.sort();
    lines
}

fn any_fixture() -> impl Strategy<Value = Vec<u32>> {
    let all: Vec<_> = fixtures::all().into_iter().map(|(_, words)| words).collect();
    prop::sample::select(all)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn reversed_and_sparse_ids_change_nothing(
        words in any_fixture(),
        step in prop_oneof![1..4u32, 1..1_000_000u32],
    ) {
        let module = Module::new(&words).unwrap();
        let (index, bound) = (IdIndex::new(module), words[3]);
        let mut renumbered = words.clone();
        renumbered[3] = bound * step;
        for instruction in module.instructions() {
            for operand in index.operands(instruction).map(Result::unwrap) {
                if let OperandValue::Id(id) = operand.value() {
                    renumbered[instruction.offset() + operand.position()] = (bound - id.0) * step;
                }
            }
        }
        prop_assert_eq!(summary(Module::new(&renumbered).unwrap()), summary(module));
    }

    #[test]
    fn unknown_and_debug_instructions_change_no_binding(
        words in any_fixture(),
        insertions in prop::collection::vec((any::<Index>(), any::<bool>()), 1..8),
    ) {
        let module = Module::new(&words).unwrap();
        let mut instructions: Vec<_> = module.instructions().map(|raw| raw.words()).collect();
        let (unknown, no_line) = ([0x2_FFF0, words[3]], [0x1_0000 | u32::from(Opcode::NoLine.0)]);
        // An unknown instruction rightly stops a function from being a kernel's mere wrapper.
        let has_kernels =
            Reflection::new(module).unwrap().entry_points().any(|entry| entry.kernel().is_some());
        for (place, is_unknown) in insertions {
            let inserted = if is_unknown && !has_kernels { &unknown[..] } else { &no_line };
            instructions.insert(place.index(instructions.len() + 1), inserted);
        }
        let changed = [&words[..5], &instructions.concat()].concat();
        prop_assert_eq!(summary(Module::new(&changed).unwrap()), summary(module));
    }
}

#[test]
fn byte_order_changes_nothing() {
    for (path, words) in fixtures::all() {
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
        let swapped = summary(Words::from_bytes(&bytes).unwrap().module());
        assert_eq!(swapped, summary(Module::new(&words).unwrap()), "{}", path.display());
    }
}

#[test]
fn one_pass_gives_what_opening_and_reflecting_give() {
    let shown = |result: spirv_view::Result<Reflection<'_>>| format!("{result:?}");
    let whole = crate::support::fixtures::words("vulkan/lit_vertex");
    let cut = (0..=whole.len()).map(|length| whole[..length].to_vec());
    let padded = [0, 0x0009_0000, whole[0]].map(|word| [&whole[..], &[word]].concat());
    let mut accepted = 0;
    for words in cut.chain(padded) {
        let expected = spirv_view::Module::new(&words).and_then(Reflection::new);
        accepted += usize::from(expected.is_ok());
        assert_eq!(shown(Reflection::from_words(&words)), shown(expected));
    }
    assert!(accepted > 0);
}
