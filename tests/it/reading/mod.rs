//! The core of the library: modules, views, operands, the index and `check`.

/// Asserts that a result is an error at this word offset, whose kind fits the pattern.
macro_rules! assert_error {
    ($result:expr, $offset:expr, $kind:pat) => {{
        let error: spirv_view::Error = $result.unwrap_err();
        assert!(matches!(error.kind(), $kind), "{:?}", error.kind());
        assert_eq!(error.offset(), $offset, "{error}");
    }};
}

mod accessors;
mod annotations;
mod checking;
mod completeness;
mod index;
mod layout;
mod metadata;
mod numbers;
mod opening;
mod owned_words;
mod predicates;
mod string_comparisons;
mod strings;
mod views;

use proptest::test_runner::{Config, RngSeed};
use spirv_view::{Instruction, Opcode};

use crate::support::builder::Builder;

/// The same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn only(opcode: Opcode, operands: &[u32]) -> Builder {
    let mut builder = Builder::default();
    builder.emit(opcode, operands);
    builder
}

fn last(builder: &Builder) -> Instruction<'_> {
    builder.module().instructions().last().unwrap()
}
