//! Prints `NAME<TAB>RATIO` for each row: the other side's time over ours, so higher is better.
//!
//! `cargo bench --bench ratios [FILTER]` runs the rows whose names contain `FILTER`.

mod workloads;

use std::time::{Duration, Instant};

use workloads::corpus::Shader;
use workloads::{ROWS, Selection, Side};

/// How many turns each side gets. They alternate, so that both meet the same noise.
const ROUNDS: usize = 10;
const TURN: Duration = Duration::from_millis(70);
/// About 2,000 instructions: long beside reading the clock, and short beside a time slice.
const BATCH_WORDS: usize = 8000;

/// Splits the modules into runs that are timed apart.
///
/// On a busy machine, a slow side's whole pass is always interrupted and a fast side's seldom is.
/// Timing whole passes would flatter the fast side.
fn batches<'a>(shaders: &'a [&'a Shader]) -> Vec<&'a [&'a Shader]> {
    let mut words = 0;
    let is_full = |shader: &&Shader| {
        words += shader.words.len();
        let full = words >= BATCH_WORDS;
        words = if full { 0 } else { words };
        full
    };
    shaders.split_inclusive(is_full).collect()
}

/// Passes over all the batches for one turn, and keeps each one's best time.
fn take_turn(batches: &[&[&Shader]], side: Side, best: &mut [Duration], buffer: &mut Vec<u8>) {
    let turn = Instant::now();
    while turn.elapsed() < TURN {
        for (batch, best) in batches.iter().zip(&mut *best) {
            let start = Instant::now();
            workloads::run(side, batch, buffer);
            *best = start.elapsed().min(*best);
        }
    }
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
        let batches = batches(&selection.shaders);
        let mut best = [(); 2].map(|()| vec![Duration::MAX; batches.len()]);
        for _ in 0..ROUNDS {
            for (side, best) in [row.ours, row.theirs].into_iter().zip(&mut best) {
                take_turn(&batches, side, best, &mut buffer);
            }
        }
        let Selection { instructions, left_out, we_refused, they_refused, .. } = selection;
        let [ours, theirs] = best
            .map(|times| times.iter().sum::<Duration>().as_nanos() as f64 / instructions as f64);
        eprintln!(
            "  {ours:.2} against {theirs:.2} ns per instruction, on {instructions} in {} modules; \
             we refused {we_refused}, they refused {they_refused}, {left_out} left out",
            selection.shaders.len(),
        );
        println!("{}\t{:.2}", row.name, theirs / ours);
    }
}
