//! Times two sides on the same modules, so that neither gains from the order or from noise.

use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::workloads::corpus::Shader;
use crate::workloads::{ORDER_SEED, Side};

/// Enough samples for a median, however slow a side is.
const MIN_ROUNDS: usize = 15;
/// Fast rows go on for this long, so that one burst of noise cannot reach half their samples.
const MIN_TIME: Duration = Duration::from_secs(2);
/// About 2,000 instructions: long beside reading the clock, and short beside a time slice.
const BATCH_WORDS: usize = 8000;

pub struct Comparison {
    /// What one pass over all the modules takes each side: the sum of its batches' medians.
    pub pass_times: [Duration; 2],
    /// How many passes each side made.
    pub rounds: usize,
}

/// Modules that are timed together. They stay together, so that every sample is of the same work.
///
/// On a busy machine, a slow side's whole pass is always interrupted and a fast side's seldom is.
/// Timing whole passes would flatter the fast side.
#[derive(Default)]
struct Batch<'a> {
    shaders: Vec<&'a Shader>,
    /// For each side, a time from each round.
    samples: [Vec<Duration>; 2],
}

pub fn compare(sides: [Side; 2], shaders: &[&Shader]) -> Comparison {
    let mut rng = Rng::with_seed(ORDER_SEED);
    let mut batches = deal(shaders, &mut rng);
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < MIN_ROUNDS || start.elapsed() < MIN_TIME {
        // The sides take turns by the pass. By the batch, a fast side would always start with its
        // code evicted by the slow one.
        for (turn, side) in sides.into_iter().enumerate() {
            shuffle(&mut batches, &mut rng);
            for batch in &mut batches {
                batch.samples[turn].push(time(side, &batch.shaders));
            }
        }
        rounds += 1;
    }
    let pass_time = |turn: usize| batches.iter().map(|batch| median(&batch.samples[turn])).sum();
    Comparison { pass_times: [0, 1].map(pass_time), rounds }
}

/// Fills batches at random, because files that sort next to each other are much alike.
fn deal<'a>(shaders: &[&'a Shader], rng: &mut Rng) -> Vec<Batch<'a>> {
    let mut shaders = shaders.to_vec();
    rng.shuffle(&mut shaders);
    let mut words = 0;
    let fills_batch = |shader: &&Shader| {
        words += shader.words.len();
        let full = words >= BATCH_WORDS;
        words = if full { 0 } else { words };
        full
    };
    let runs = shaders.split_inclusive(fills_batch);
    runs.map(|run| Batch { shaders: run.to_vec(), ..Batch::default() }).collect()
}

/// Reorders the batches and the modules in each: the branch predictor learns a fixed order.
fn shuffle(batches: &mut [Batch<'_>], rng: &mut Rng) {
    rng.shuffle(batches);
    for batch in batches {
        rng.shuffle(&mut batch.shaders);
    }
}

fn time(side: Side, shaders: &[&Shader]) -> Duration {
    // From cold memory the bare walk is several times as slow, which would flatter our side.
    shaders.iter().for_each(|shader| side.warm(shader));
    let start = Instant::now();
    shaders.iter().for_each(|shader| side.run(shader));
    start.elapsed()
}

fn median(samples: &[Duration]) -> Duration {
    *samples.to_vec().select_nth_unstable(samples.len() / 2).1
}
