//! Turns a hang, or quadratic work on a large input, into a failed test.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

/// Linear work on this many items takes seconds, unoptimized. Quadratic work takes hours.
pub const MANY: u32 = 1_000_000;

/// Far from both, so that a busy or emulated machine passes. This is not a check of speed.
const LIMIT: Duration = Duration::from_secs(300);

/// Returns what `work` returns, or fails the test if it seems to hang.
///
/// A thread cannot be stopped, so work that hangs goes on until the test program exits.
#[track_caller]
pub fn must_finish<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (running, watcher) = mpsc::channel::<()>();
    let named_as_test = thread::Builder::new().name(thread::current().name().unwrap_or("").into());
    let worker = named_as_test
        .spawn(move || {
            // Dropped on a return or a panic, which ends the wait.
            let _running = running;
            work()
        })
        .unwrap();
    if watcher.recv_timeout(LIMIT) == Err(RecvTimeoutError::Timeout) {
        panic!("still running after {LIMIT:?}: the work hangs, or grows faster than its input");
    }
    worker.join().unwrap_or_else(|failure| panic::resume_unwind(failure))
}
