//! The edits that no row covers: those that rewrite a module into new words.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use spirv_view::Module;
use spirv_view::edit::{self, EditError, Rewriter};
use spirv_view::reflect::Slot;

use crate::shuffled;

#[path = "../tests/support/edits.rs"]
mod arguments;

pub fn bench(criterion: &mut Criterion, modules: &[Module<'static>]) {
    measure(criterion, "rebind", modules, every_slot_moved, |module, maps| {
        edit::rebind(module, maps)
    });
    let every_constant_set = |module| arguments::every_constant(module, 1, true);
    measure(criterion, "specialize", modules, every_constant_set, edit::specialize);
    measure(criterion, "copy", modules, |_| Some(()), |module, ()| Rewriter::new(module).finish());
}

/// Measures an edit on the modules that `prepare` has arguments for.
fn measure<T>(
    criterion: &mut Criterion,
    name: &str,
    modules: &[Module<'static>],
    prepare: impl Fn(Module<'static>) -> Option<T>,
    edit: impl Fn(Module<'_>, &T) -> Result<Vec<u32>, EditError>,
) {
    let jobs: Vec<_> = modules.iter().filter_map(|m| Some((*m, prepare(*m)?))).collect();
    let instructions = jobs.iter().map(|(module, _)| module.instructions().count() as u64).sum();
    let mut group = criterion.benchmark_group("edit");
    group.throughput(Throughput::Elements(instructions)).bench_function(name, |bencher| {
        shuffled::passes(bencher, &jobs, |(module, arguments)| {
            black_box(edit(black_box(*module), arguments).unwrap());
        });
    });
    group.finish();
}

fn every_slot_moved(module: Module<'_>) -> Option<Vec<(Slot, Slot)>> {
    let maps: Vec<_> = arguments::slots(module).into_iter().map(arguments::moved).collect();
    (!maps.is_empty()).then_some(maps)
}
