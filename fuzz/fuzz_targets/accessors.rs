//! Reads every operand through its typed view.
//!
//! These must hold:
//!
//! - Every generated accessor agrees with the generic operands.
//! - Nothing that `check` accepts is malformed.

#![no_main]

#[path = "../../tests/support/accessors.rs"]
mod support;

use spirv_view::number::Number;
use spirv_view::operand::OperandValue;
use spirv_view::{IdIndex, Instruction, Module, Op};
use spirv_view_fuzz::{ok, show, target};
use support::{Recorder, check_accessors};

target!(module: check);

fn check(module: Module<'_>) {
    let (index, mut recorder) = (IdIndex::new(module), Recorder::default());
    let report = ok(spirv_view::check(module));
    for raw in module.instructions() {
        check_accessors(&index, raw, &mut recorder);
        check_literals(&index, raw);
        if report.is_some() {
            assert!(!matches!(raw.view(), Op::Malformed(_)), "{raw:?}");
            assert!(index.operands(raw).all(|operand| operand.is_ok()), "{raw:?}");
            assert!(raw.result_id().is_none_or(|id| index.get(id) == Some(raw)), "{raw:?}");
        }
    }
    if let Some(report) = report {
        assert!(module.functions().all(|function| function.is_ok()));
        assert!(report.warnings().is_sorted_by_key(|warning| warning.offset()));
        report.warnings().iter().for_each(|warning| _ = ok::<()>(Err(warning)));
    }
}

fn check_literals<'a>(index: &IdIndex<'a>, raw: Instruction<'a>) {
    for operand in index.operands(raw).flatten() {
        match operand.value() {
            OperandValue::String(string) => {
                let bytes: Vec<u8> = string.bytes().collect();
                assert_eq!(string.to_string(), String::from_utf8_lossy(&bytes));
                assert!(!format!("{string:?}").contains(char::is_control));
            }
            OperandValue::Number(words) => {
                let ty = raw.result_type().and_then(|ty| index.number_type(ty));
                let number = ty.and_then(|ty| Number::from_words(ty, words));
                show(number.map(|number| (number, number.value(), number.to_f64())));
            }
            _ => {}
        }
    }
}
