//! Merging stages into pipeline layouts, which has no yardstick among the other parsers.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use spirv_view::Module;
use spirv_view::pipeline::PipelineLayout;
use spirv_view::reflect::Reflection;

use crate::shuffled;

pub fn bench(criterion: &mut Criterion, modules: &[Module<'static>]) {
    let reflections: Vec<_> =
        modules.iter().filter_map(|module| Reflection::new(*module).ok()).collect();
    let merge = |stages: &[Reflection<'_>]| {
        PipelineLayout::new(stages.iter().flat_map(Reflection::entry_points))
    };
    // Files that sort next to each other are mostly the stages of one pipeline.
    let pairs: Vec<_> = reflections.chunks(2).filter(|pair| merge(pair).is_ok()).collect();
    let mut group = criterion.benchmark_group("pipeline");
    group.throughput(Throughput::Elements(pairs.len() as u64)).bench_function("merge", |bencher| {
        shuffled::passes(bencher, &pairs, |pair| drop(black_box(merge(black_box(pair)))));
    });
    group.finish();
}
