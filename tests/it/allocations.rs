//! Shows with a counting allocator that reading a module allocates nothing.

use std::hint::black_box;

use spirv_view::reflect::{Reflection, Slot, Specialization, Workspace};
use spirv_view::{IdIndex, Module, Op, Opcode, Reader, Words, edit};

use crate::support::accessors::{Recorder, check_accessors};
use crate::support::fixtures;
use crate::support::samples::{self, ALL_EXTRAS, Recipe, Sample};

/// Counts on this thread only, so other tests may run meanwhile.
fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).count_total
}

fn consume<T>(items: impl Iterator<Item = T>) {
    items.for_each(|item| drop(black_box(item)));
}

#[test]
fn an_owned_index_is_one_allocation() {
    let words = fixtures::words("vulkan/lit_fragment");
    assert_eq!(allocations(|| drop(black_box(IdIndex::new(Module::new(&words).unwrap())))), 1);
}

#[test]
fn opening_and_iterating_allocate_nothing() {
    for (path, words) in fixtures::all() {
        let bytes: &[u8] = bytemuck::cast_slice(&words);
        let mut storage = vec![0; words.len()];
        let count = allocations(|| {
            black_box(Words::from_bytes(bytes).unwrap());
            black_box(Module::from_bytes(&bytes[..bytes.len() - 1]).unwrap_err());
            black_box(Module::copy_from_bytes(bytes, &mut storage).unwrap());
            consume(Reader::new(&words).unwrap());
            let module = Module::new(&words).unwrap();
            consume(module.sections().flat_map(|section| section.instructions()));
            for function in module.functions().map(Result::unwrap) {
                consume(function.parameters());
                consume(function.blocks().map(|block| (block.merge(), block.terminator())));
            }
        });
        assert_eq!(count, 0, "{}", path.display());
    }
}

#[test]
fn matching_and_every_accessor_allocate_nothing() {
    let built = samples::every_instruction(&Recipe::new(ALL_EXTRAS)).into_iter();
    let built = built.chain(samples::every_enumerant()).chain(samples::every_nested_operation());
    // Errors must not allocate either.
    let whole_and_cut = |sample: Sample| {
        let words = sample.words();
        [sample.module().words, sample.module_with(&words[..words.len() * 3 / 4]).words]
    };
    let real = fixtures::all().into_iter().map(|(_, words)| words);
    let mut recorder = Recorder::default();
    for words in built.flat_map(whole_and_cut).chain(real) {
        let mut storage = vec![0; 2 * words.len()];
        let mut read = || {
            let index = IdIndex::new_in(Module::new(&words).unwrap(), &mut storage).unwrap();
            for instruction in index.module().instructions() {
                check_accessors(&index, instruction, &mut recorder);
                consume(index.operands(instruction).used_ids());
                if let Op::Constant(constant) = instruction.view() {
                    let ty = index.number_type(constant.result_type());
                    black_box(ty.map(|ty| constant.value(ty).map(|number| number.value())));
                }
            }
        };
        // The recorder itself grows on the first reading.
        read();
        assert_eq!(allocations(read), 0, "{words:x?}");
    }
}

/// Reads what a loader reads, so that nothing lazy hides an allocation.
fn load(reflection: &Reflection<'_>) {
    for block in reflection.bindings().filter_map(|binding| binding.block()) {
        consume(block.members().map(|member| (member.name(), member.offset(), member.size())));
    }
    consume(reflection.spec_constants().map(|constant| constant.default_value()));
    for entry in reflection.entry_points() {
        consume(entry.bindings().map(|it| (it.name(), it.slot(), it.count(), it.image())));
        consume(entry.push_constants().map(|push| push.size()));
        consume(entry.inputs().chain(entry.outputs()).map(|it| (it.name(), it.format())));
    }
}

#[test]
fn a_typical_shader_reflects_in_twelve_allocations() {
    for name in ["lit_vertex", "lit_fragment", "buffer_access", "hlsl_resources", "debug_info"] {
        let words = fixtures::words(&format!("vulkan/{name}"));
        let count = allocations(|| load(&Reflection::new(Module::new(&words).unwrap()).unwrap()));
        assert!((1..=12).contains(&count), "{name}: {count}");
    }
}

#[test]
fn an_edit_in_place_allocates_nothing_without_decoration_groups() {
    for (path, mut words) in fixtures::all() {
        let reflection = Reflection::from_words(&words).unwrap();
        if reflection.module().instructions().any(|raw| raw.opcode() == Opcode::DecorationGroup) {
            continue;
        }
        let maps: Vec<_> = reflection.bindings().map(|it| (it.slot(), Slot::new(9, 9))).collect();
        let values: Specialization =
            reflection.spec_constants().map(|it| (it.spec_id(), it.value())).collect();
        let edit = || {
            assert!(maps.is_empty() || edit::rebind_in_place(&mut words, &maps).is_ok());
            assert!(
                values.iter().len() == 0 || edit::specialize_in_place(&mut words, &values).is_ok()
            );
        };
        assert_eq!(allocations(edit), 0, "{}", path.display());
    }
}

#[test]
fn a_reused_workspace_allocates_nothing() {
    let paths = fixtures::modules_under(&fixtures::root().join("vulkan"));
    let modules: Vec<_> = paths.iter().map(|path| fixtures::read(path)).collect();
    let (mut workspace, values) = (Workspace::new(), Specialization::new());
    let mut reflect = |words: &[u32]| {
        allocations(|| load(&workspace.reflect(Module::new(words).unwrap(), &values).unwrap()))
    };
    assert!(modules.iter().map(|words| reflect(words)).sum::<u64>() > 0);
    for (path, words) in paths.iter().zip(&modules) {
        assert_eq!(reflect(words), 0, "{}", path.display());
    }
}
