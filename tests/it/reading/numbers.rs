//! Constants and switch literals at their type's width.

use proptest::prelude::*;
use spirv_view::enums::FPEncoding;
use spirv_view::number::NumberKind::{EncodedFloat, Float, Signed, Unsigned};
use spirv_view::number::{Number, NumberKind, NumberType, Value};
use spirv_view::{ErrorKind, Id, Opcode, op};

use super::{last, only, seeded};

const fn ty(kind: NumberKind, width: u32) -> NumberType {
    NumberType::new(kind, width)
}

fn decode(ty: NumberType, bits: u32) -> f64 {
    Number::from_words(ty, &[bits]).unwrap().to_f64().unwrap()
}

fn encode(ty: NumberType, value: impl Into<Value>) -> Option<u64> {
    Number::from_value(ty, value.into()).map(Number::bits)
}

/// Each narrow format with its least positive and greatest finite value, and its count of NaNs.
fn narrow_formats() -> [(NumberType, f64, f64, usize); 9] {
    let encoded = |encoding, width| ty(EncodedFloat(encoding), width);
    let two_to = |exponent| 2f64.powi(exponent);
    [
        (ty(Float, 16), two_to(-24), 65504.0, 2046),
        (encoded(FPEncoding::BFloat16KHR, 16), two_to(-133), 255.0 * two_to(120), 254),
        (encoded(FPEncoding::Float8E5M2EXT, 8), two_to(-16), 57344.0, 6),
        (encoded(FPEncoding::Float8E4M3EXT, 8), two_to(-9), 448.0, 2),
        (encoded(FPEncoding::Float6E2M3EXT, 6), 0.125, 7.5, 0),
        (encoded(FPEncoding::Float6E3M2EXT, 6), 0.0625, 28.0, 0),
        (encoded(FPEncoding::Float4E2M1EXT, 4), 0.5, 6.0, 0),
        (encoded(FPEncoding::Float8UnsignedE8M0EXT, 8), two_to(-127), two_to(127), 1),
        (encoded(FPEncoding::MXInt8EXT, 8), 1.0 / 64.0, 127.0 / 64.0, 0),
    ]
}

#[test]
fn every_narrow_float_converts_both_ways() {
    assert_eq!(narrow_formats().len(), 1 + FPEncoding::KIND.enumerants().len());
    for (ty, least, greatest, nans) in narrow_formats() {
        let all: Vec<f64> = (0..1 << ty.width()).map(|bits| decode(ty, bits)).collect();
        assert_eq!(all.iter().filter(|value| value.is_nan()).count(), nans, "{ty:?}");
        for (bits, value) in (0..).zip(&all).filter(|(_, value)| !value.is_nan()) {
            assert_eq!(encode(ty, *value), Some(bits), "{ty:?} {value}");
        }
        let positive: Vec<_> = all.iter().filter(|v| **v > 0.0 && v.is_finite()).collect();
        assert!(positive.is_sorted());
        assert_eq!((*positive[0], *positive[positive.len() - 1]), (least, greatest), "{ty:?}");
        assert_eq!((encode(ty, greatest * 2.0), encode(ty, -greatest * 2.0)), (None, None));
        let nan = encode(ty, f64::NAN).map(|bits| decode(ty, bits as u32).is_nan());
        assert_eq!(nan, (nans > 0).then_some(true), "{ty:?}");
        assert_eq!(encode(ty, f64::INFINITY).is_some(), all.contains(&f64::INFINITY), "{ty:?}");
    }
}

#[test]
fn floats_round_to_nearest_and_ties_to_even() {
    for (ty, ..) in narrow_formats() {
        for below in 0..6 {
            let tie = decode(ty, below).midpoint(decode(ty, below + 1));
            let rounded = [tie.next_down(), tie, tie.next_up()].map(|value| encode(ty, value));
            assert_eq!(rounded, [below, below + below % 2, below + 1].map(|b| Some(b.into())));
        }
    }
    assert_eq!(encode(ty(Float, 16), 65519.9), Some(0x7BFF));
    assert_eq!(encode(ty(Float, 16), 65520.0), None);
}

#[test]
fn integers_take_exactly_their_range() {
    for width in [1, 8, 16, 32, 48, 64] {
        let half = 1i128 << (width - 1);
        for (kind, least, greatest) in [(Signed, -half, half - 1), (Unsigned, 0, 2 * half - 1)] {
            let through = |int| Number::from_value(ty(kind, width), Value::Int(int));
            for int in [least, 0, greatest] {
                let number = through(int).unwrap();
                assert_eq!(number.to_string(), int.to_string());
                assert_eq!(number.to_i64(), int.try_into().ok());
                assert_eq!((number.to_u64(), number.to_f64()), (int.try_into().ok(), None));
            }
            assert_eq!([least - 1, greatest + 1, i128::MIN, i128::MAX].map(through), [None; 4]);
        }
    }
}

#[test]
fn a_value_of_another_sort_converts_only_if_exact() {
    assert_eq!(encode(ty(Float, 32), 1 << 24), Some(0x4B80_0000));
    assert_eq!(encode(ty(Float, 32), (1 << 24) + 1), None);
    assert_eq!(encode(ty(Float, 64), u64::MAX), None);
    assert_eq!(encode(ty(Float, 64), Value::Int(i128::MAX)), None);
    assert_eq!((encode(ty(Signed, 32), 1.0), encode(ty(Signed, 32), true)), (None, None));
    assert_eq!((encode(ty(Unsigned, 0), 0), encode(ty(Unsigned, 128), 1)), (None, None));
    let unknown = Number::from_words(ty(EncodedFloat(FPEncoding(9)), 16), &[0xAB]).unwrap();
    assert_eq!((unknown.value(), unknown.to_string().as_str()), (None, "0xab"));
}

#[test]
fn values_parse_from_text() {
    let parsed = ["true", "-3", "0xFF", "2.5", "-inf"].map(|text| text.parse::<Value>().unwrap());
    assert_eq!(parsed, [true.into(), (-3).into(), 255.into(), 2.5.into(), (-f64::INFINITY).into()]);
    let typed = ["False", "2u", "-0X1f", "0x1Ful", "1f", "0.5HF", "INF", "-0"];
    let typed = typed.map(|text| text.parse::<Value>().unwrap().to_string());
    assert_eq!(typed, ["false", "2", "-31", "31", "1.0", "0.5", "inf", "-0.0"]);
    for text in
        ["u", "f", "1.5u", "--1", "-+1", "0x-1", "1ff", "é", "", "yes", "0x", "0x+1", "1e999", "1 "]
    {
        assert!(text.parse::<Value>().is_err(), "{text:?}");
    }
}

#[test]
fn a_constant_reads_at_the_width_it_is_given() {
    let value = |ty, words: &[u32]| {
        let builder = only(Opcode::Constant, &[&[1, 2], words].concat());
        last(&builder).cast::<op::Constant>().unwrap().value(ty).map(|number| number.to_string())
    };
    assert_eq!(value(ty(Signed, 8), &[0xFFFF_FF80]).unwrap(), "-128");
    assert_eq!(value(ty(Unsigned, 64), &[1, 2]).unwrap(), "8589934593");
    assert_eq!(value(ty(Float, 32), &[0.1f32.to_bits()]).unwrap(), "0.1");
    assert_eq!(value(ty(Float, 64), &[0, 0xC004_0000]).unwrap(), "-2.5");
    assert_error!(value(ty(Float, 64), &[0]), 5, ErrorKind::LiteralWidth { words: 1, .. });
    assert_error!(value(ty(Signed, 96), &[0; 3]), 5, ErrorKind::UnsupportedWidth { width: 96, .. });
}

#[test]
fn switch_literals_take_the_selectors_width() {
    let builder = only(Opcode::Switch, &[1, 2, u32::MAX, 3, 4, 5, 6, 7]);
    let switch = last(&builder).cast::<op::Switch>().unwrap();
    let cases = |ty| -> Vec<(i64, Id)> {
        switch.cases(ty).unwrap().map(|(number, id)| (number.to_i64().unwrap(), id)).collect()
    };
    assert_eq!(cases(ty(Signed, 16)), [(-1, Id(3)), (4, Id(5)), (6, Id(7))]);
    assert_eq!(cases(ty(Unsigned, 64)), [(0x3_FFFF_FFFF, Id(4)), (0x6_0000_0005, Id(7))]);
    assert_error!(switch.cases(ty(Signed, 0)), 5, ErrorKind::UnsupportedWidth { width: 0, .. });
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..seeded() })]

    #[test]
    fn single_and_double_floats_convert_as_rust_does(bits: u32, nudge in 0..1u64 << 30) {
        let single = f32::from_bits(bits);
        prop_assume!(single.is_finite());
        assert_eq!(decode(ty(Float, 32), bits).to_bits(), f64::from(single).to_bits());
        let double = f64::from_bits(f64::from(single).to_bits() + nudge);
        let rounded = Some(double as f32).filter(|rounded| rounded.is_finite());
        assert_eq!(encode(ty(Float, 32), double), rounded.map(|r| r.to_bits().into()));
        assert_eq!(encode(ty(Float, 64), double), Some(double.to_bits()));
    }
}
