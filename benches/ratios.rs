//! Prints `NAME<TAB>RATIO` for each row: the other side's time over ours, so higher is better.
//!
//! `cargo bench --bench ratios [FILTER]` runs the rows whose names contain `FILTER`.

mod timing;
mod workloads;

fn main() {
    workloads::turn_backtraces_off();
    // Cargo adds `--bench`.
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let filter = filter.unwrap_or_default();
    let corpus = workloads::corpus::load();
    for row in workloads::ROWS.iter().filter(|row| row.name.contains(&filter)) {
        let Some(selection) = row.select(&corpus) else { continue };
        let comparison = timing::compare([row.ours, row.theirs], &selection.shaders);
        let [ours, theirs] = comparison
            .pass_times
            .map(|time| time.as_nanos() as f64 / selection.instructions as f64);
        eprintln!(
            "  {ours:.2} against {theirs:.2} ns per instruction, in {} rounds",
            comparison.rounds
        );
        println!("{}\t{:.4}", row.name, theirs / ours);
    }
}
