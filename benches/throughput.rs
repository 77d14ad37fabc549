//! Each side of each row under criterion, in instructions per second, for profiling.

mod edits;
mod merging;
mod shuffled;
mod workloads;

use criterion::{Criterion, Throughput};

fn main() {
    workloads::turn_backtraces_off();
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let corpus = workloads::corpus::load();
    for row in workloads::ROWS {
        let Some(selection) = row.select(&corpus) else { continue };
        let mut group = criterion.benchmark_group(row.name);
        group.throughput(Throughput::Elements(selection.instructions));
        for (name, side) in [("ours", row.ours), ("theirs", row.theirs)] {
            group.bench_function(name, |bencher| {
                shuffled::passes(bencher, &selection.shaders, |shader| side.run(shader));
            });
        }
        group.finish();
    }
    let modules: Vec<_> = corpus.iter().map(|shader| shader.module).collect();
    edits::bench(&mut criterion, &modules);
    merging::bench(&mut criterion, &modules);
    criterion.final_summary();
}
