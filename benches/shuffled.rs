//! Passes under Criterion that take their jobs in a new order each time.

use criterion::{BatchSize, Bencher};
use fastrand::Rng;

use crate::workloads::ORDER_SEED;

/// Measures doing every job once. The shuffle is not timed.
pub fn passes<T>(bencher: &mut Bencher<'_>, jobs: &[T], work: impl Fn(&T)) {
    let mut rng = Rng::with_seed(ORDER_SEED);
    let new_order = || {
        let mut order: Vec<&T> = jobs.iter().collect();
        rng.shuffle(&mut order);
        order
    };
    let pass = |order: &mut Vec<&T>| order.iter().copied().for_each(&work);
    bencher.iter_batched_ref(new_order, pass, BatchSize::PerIteration);
}
