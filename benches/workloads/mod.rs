//! The work that both benchmarks measure: each of our operations beside its yardstick.

pub mod corpus;
mod ours;
mod peers;

use std::hint::black_box;
use std::panic::{self, AssertUnwindSafe};

use corpus::Shader;

/// Does one operation on one module, and returns a digest of the results or `None` to refuse it.
///
/// The buffer lasts from one module to the next.
pub type Side = fn(&Shader, &mut Vec<u8>) -> Option<u64>;

pub struct Row {
    /// Our operation, a slash, and the other side.
    pub name: &'static str,
    pub ours: Side,
    pub theirs: Side,
    /// Whether the other side can be given this module without ending the process.
    survives: fn(&Shader) -> bool,
}

const fn row(name: &'static str, ours: Side, theirs: Side) -> Row {
    Row { name, ours, theirs, survives: |_| true }
}

pub const ROWS: &[Row] = &[
    row("iterate/walk", ours::iterate, peers::bare_walk),
    row("open/walk", ours::open, peers::bare_walk),
    row("index/walk", ours::index, peers::bare_walk),
    row("scan/rspirv", ours::scan, peers::rspirv_stream),
    row("decode/rspirv", ours::decode, peers::rspirv_stream),
    row("decode/rspirv2", ours::decode, peers::rspirv2_decode),
    row("dis/rspirv", ours::disassemble, peers::rspirv_disassemble),
    row("reflect/spirq", ours::reflect, peers::spirq_reflect),
    Row {
        survives: peers::nox_survives,
        ..row("reflect/nox-spirv", ours::reflect, peers::nox_reflect)
    },
];

/// The modules that both sides of a row accept, and how many did not qualify.
#[derive(Default)]
pub struct Selection<'a> {
    pub shaders: Vec<&'a Shader>,
    pub instructions: u64,
    pub left_out: usize,
    pub we_refused: usize,
    pub they_refused: usize,
}

impl Row {
    pub fn select<'a>(&self, corpus: &'a [Shader]) -> Selection<'a> {
        let mut selection = Selection::default();
        let mut buffer = Vec::new();
        for shader in corpus {
            if !(self.survives)(shader) {
                selection.left_out += 1;
                continue;
            }
            let ours = (self.ours)(shader, &mut buffer).is_some();
            let theirs = quietly(|| (self.theirs)(shader, &mut buffer)).is_some();
            selection.we_refused += usize::from(!ours);
            selection.they_refused += usize::from(!theirs);
            if ours && theirs {
                selection.shaders.push(shader);
                selection.instructions += shader.module.instructions().count() as u64;
            }
        }
        assert!(selection.instructions > 0, "{}: no module suits both sides", self.name);
        selection
    }
}

/// Runs one side on each module, once.
pub fn run(side: Side, shaders: &[&Shader], buffer: &mut Vec<u8>) {
    for shader in shaders {
        black_box(side(black_box(shader), buffer));
    }
}

/// Takes a panic for a refusal, and prints nothing.
fn quietly(side: impl FnOnce() -> Option<u64>) -> Option<u64> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let digest = panic::catch_unwind(AssertUnwindSafe(side));
    panic::set_hook(hook);
    digest.ok().flatten()
}

/// Starts the benchmark again if backtraces are on: spirq captures one for each error it discards.
pub fn turn_backtraces_off() {
    let setting = std::env::var_os("RUST_LIB_BACKTRACE").or(std::env::var_os("RUST_BACKTRACE"));
    if setting.is_some_and(|setting| setting != "0") {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.args(std::env::args_os().skip(1)).env("RUST_LIB_BACKTRACE", "0");
        std::process::exit(again.status().unwrap().code().unwrap_or(1));
    }
}
