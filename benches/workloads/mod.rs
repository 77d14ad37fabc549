//! The work that both benchmarks measure: each of our operations beside its yardstick.

pub mod corpus;
mod ours;
mod peers;
mod results;
mod side;
#[path = "../../capi/benches/spirv_tools.rs"]
mod spirv_tools;
#[path = "../../capi/benches/through_c.rs"]
mod through_c;
mod toggle;

use std::panic::{self, AssertUnwindSafe};

use corpus::Shader;
pub use side::Side;
use side::{Input, Operation};

/// Seeds every shuffle, so that all runs meet the same orders.
pub const ORDER_SEED: u64 = 1;

pub struct Row {
    /// Our operation, a slash, and the other side.
    pub name: &'static str,
    pub ours: Side,
    pub theirs: Side,
    /// Whether to try this module at all. It may have nothing to edit, or crash the other side.
    applies_to: fn(&Shader) -> bool,
}

/// A row in which both sides read the words of any module.
const fn row(name: &'static str, ours: Operation, theirs: Operation) -> Row {
    Row {
        name,
        ours: Side { operation: ours, input: Input::Words },
        theirs: Side { operation: theirs, input: Input::Words },
        applies_to: |_| true,
    }
}

pub const ROWS: &[Row] = &[
    row("iterate/walk", ours::iterate, peers::bare_walk),
    row("open/walk", ours::open, peers::bare_walk),
    row("index/walk", ours::index, peers::bare_walk),
    row("scan/rspirv", ours::scan, peers::rspirv_stream),
    row("decode/rspirv", ours::decode, peers::rspirv_stream),
    row("decode/rspirv2", ours::decode, peers::rspirv2_decode).their_input(Input::Rspirv2Body),
    row("dis/rspirv", ours::disassemble, peers::rspirv_disassemble),
    row("reflect/spirq", ours::reflect, peers::spirq_reflect),
    row("reflect/nox-spirv", ours::reflect, peers::nox_reflect).only(peers::nox_survives),
    row("reflect/spirv-reflect", ours::reflect, peers::spirv_reflect)
        .only(peers::spirv_reflect_survives),
    row("usage/spirv-reflect", ours::usage, peers::spirv_reflect)
        .only(peers::spirv_reflect_survives),
    row("reflect/c", ours::reflect, through_c::reflect).only(through_c::is_loaded),
    row("records/c", ours::records, through_c::records).only(through_c::is_loaded),
    row("reflect/walk", ours::reflect, peers::bare_walk),
    row("bytes/words", ours::reflect_bytes, ours::reflect),
    row("declarations/walk", ours::declarations, peers::bare_walk),
    row("usage/walk", ours::usage, peers::bare_walk),
    row("check/walk", ours::check, peers::bare_walk),
    row("validate/walk", ours::validate, peers::bare_walk),
    row("validate/spirv-val", ours::validate, spirv_tools::validate).only(spirv_tools::is_loaded),
    row("rebind/walk", ours::rebind, peers::bare_walk)
        .our_input(Input::SlotToggle)
        .only(|shader| shader.slot_toggle.is_some()),
    row("specialize/walk", ours::specialize, peers::bare_walk)
        .our_input(Input::ConstantToggle)
        .only(|shader| shader.constant_toggle.is_some()),
    row("freeze/walk", ours::freeze, peers::bare_walk).only(has_constant),
    row("prune/walk", ours::prune, peers::bare_walk).only(has_constant),
    row("variant/walk", ours::variant, peers::bare_walk).only(has_constant),
    row("prune/spirv-opt", ours::prune, spirv_tools::prune)
        .only(|shader| has_constant(shader) && spirv_tools::is_loaded(shader)),
    row("strip/walk", ours::strip, peers::bare_walk),
];

fn has_constant(shader: &Shader) -> bool {
    shader.pruner.is_some()
}

/// The modules that both sides of a row accept.
pub struct Selection<'a> {
    pub shaders: Vec<&'a Shader>,
    pub instructions: u64,
}

impl Row {
    const fn our_input(mut self, input: Input) -> Self {
        self.ours.input = input;
        self
    }

    const fn their_input(mut self, input: Input) -> Self {
        self.theirs.input = input;
        self
    }

    const fn only(self, applies_to: fn(&Shader) -> bool) -> Self {
        Self { applies_to, ..self }
    }

    /// Tries both sides on each module, and reports on standard error. `None` if no module is left.
    pub fn select<'a>(&self, corpus: &'a [Shader]) -> Option<Selection<'a>> {
        let mut shaders: Vec<_> =
            corpus.iter().filter(|shader| (self.applies_to)(shader)).collect();
        let left_out = corpus.len() - shaders.len();
        let (mut we_refused, mut they_refused) = (0, 0);
        shaders.retain(|shader| {
            let ours = (self.ours.operation)(shader).is_some();
            let theirs = quietly(|| (self.theirs.operation)(shader)).is_some();
            we_refused += usize::from(!ours);
            they_refused += usize::from(!theirs);
            ours && theirs
        });
        let instructions = shaders.iter().map(|s| s.module.instructions().count() as u64).sum();
        eprintln!(
            "{}: {} modules, {instructions} instructions; \
             we refused {we_refused}, they refused {they_refused}, {left_out} left out",
            self.name,
            shaders.len(),
        );
        if instructions == 0 {
            eprintln!("  no module suits both sides, so this row has no figure");
            return None;
        }
        Some(Selection { shaders, instructions })
    }
}

/// Consumes several results at once.
fn sum<const N: usize>(words: [u32; N]) -> u64 {
    words.into_iter().map(u64::from).sum()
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
