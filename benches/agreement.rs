//! Tests that we read the fixtures as rspirv does, so that the benchmarks compare like with like.

use rspirv::binary::{Assemble, Consumer, ParseAction};
use rspirv::dr;
use spirv_view::grammar::OperandKind;
use spirv_view::{IdIndex, Module};

#[allow(dead_code, reason = "only the search for files is needed")]
#[path = "../tests/support/fixtures.rs"]
mod fixtures;

struct Collect(Vec<dr::Instruction>);

impl Consumer for Collect {
    fn initialize(&mut self) -> ParseAction {
        ParseAction::Continue
    }

    fn finalize(&mut self) -> ParseAction {
        ParseAction::Continue
    }

    fn consume_header(&mut self, _: dr::ModuleHeader) -> ParseAction {
        ParseAction::Continue
    }

    fn consume_instruction(&mut self, instruction: dr::Instruction) -> ParseAction {
        self.0.push(instruction);
        ParseAction::Continue
    }
}

#[test]
fn fixtures_read_as_rspirv_reads_them() {
    let (mut compared, mut total) = (0, 0);
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures");
    for path in fixtures::modules_under(&folder) {
        let words = fixtures::read(&path);
        let module = Module::new(&words).unwrap();
        let index = IdIndex::new(module);
        total += module.instructions().count();
        // rspirv's grammar is older, so it stops early in a few. What it read until then counts.
        let mut parsed = Collect(Vec::new());
        if rspirv::binary::parse_words(&words, &mut parsed).is_ok() {
            assert_eq!(parsed.0.len(), module.instructions().count());
        }
        for (ours, theirs) in module.instructions().zip(parsed.0) {
            let context = format!("{}: {ours:?} {theirs:?}", path.display());
            assert_eq!(ours.opcode().0, theirs.class.opcode as u16, "{context}");
            assert_eq!(ours.result_id().map(u32::from), theirs.result_id, "{context}");
            assert_eq!(ours.result_type().map(u32::from), theirs.result_type, "{context}");
            let results = theirs.result_id.iter().chain(&theirs.result_type).count();
            let operands: Vec<_> = index.operands(ours).skip(results).map(Result::unwrap).collect();
            assert_eq!(operands.len(), theirs.operands.len(), "{context}");
            for (operand, other) in operands.into_iter().zip(&theirs.operands) {
                assert_eq!(operand.words(), other.assemble(), "{context}");
                let kind = match operand.kind() {
                    // rspirv takes every operand of an extended instruction for an id.
                    _ if ours.opcode().is_extended_instruction() && operand.position() > 4 => "Id",
                    OperandKind::LiteralInteger
                    | OperandKind::LiteralFloat
                    | OperandKind::LiteralContextDependentNumber => "LiteralBit",
                    kind => kind.name(),
                };
                assert!(format!("{other:?}").starts_with(kind), "{kind} in {context}");
            }
            compared += 1;
        }
    }
    assert!(compared * 10 > total * 8, "rspirv read only {compared} of {total} instructions");
}
