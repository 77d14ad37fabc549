//! Prints `NAME<TAB>RATIO` for each row: the other side's time over ours, so higher is better.
//!
//! `cargo bench --bench ratios [FILTER]` runs the rows whose names contain `FILTER`.

mod workloads;

use std::time::{Duration, Instant};

use workloads::{ROWS, Selection, Side};

/// How many turns each side gets. They alternate, so that both meet the same noise.
const ROUNDS: usize = 10;
const TURN: Duration = Duration::from_millis(70);

/// The fastest of the passes over the modules that fit in one turn.
fn best_pass(selection: &Selection<'_>, side: Side, buffer: &mut Vec<u8>) -> Duration {
    let turn = Instant::now();
    let mut best = Duration::MAX;
    while best == Duration::MAX || turn.elapsed() < TURN {
        let pass = Instant::now();
        selection.run(side, buffer);
        best = best.min(pass.elapsed());
    }
    best
}

fn main() {
    workloads::turn_backtraces_off();
    // Cargo adds `--bench`.
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let filter = filter.unwrap_or_default();
    let corpus = workloads::corpus::load();
    let mut buffer = Vec::new();
    for row in ROWS.iter().filter(|row| row.name.contains(&filter)) {
        let selection = row.select(&corpus);
        let mut best = [Duration::MAX; 2];
        for _ in 0..ROUNDS {
            for (side, best) in [row.ours, row.theirs].into_iter().zip(&mut best) {
                *best = best_pass(&selection, side, &mut buffer).min(*best);
            }
        }
        let Selection { instructions, left_out, we_refused, they_refused, .. } = selection;
        let [ours, theirs] = best.map(|time| time.as_nanos() as f64 / instructions as f64);
        eprintln!(
            "  {ours:.2} against {theirs:.2} ns per instruction, on {instructions} in {} modules; \
             we refused {we_refused}, they refused {they_refused}, {left_out} left out",
            selection.shaders.len(),
        );
        println!("{}\t{:.2}", row.name, theirs / ours);
    }
}
