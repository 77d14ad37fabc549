//! Calls every generated accessor, and asserts that it agrees with the generic operand iterator.
//!
//! The fuzzer includes this file too, so it uses nothing else from `tests/support`.

#[allow(clippy::collapsible_match, reason = "some sets have only one instruction")]
#[path = "../generated/every_accessor.rs"]
mod every_accessor;

use std::fmt::{self, Debug, Write};

use spirv_view::ext::ExtInstruction;
use spirv_view::grammar::{Entry, OperandKind, Quantifier};
use spirv_view::op::{self, Pairs};
use spirv_view::operand::{OperandValue, Operands};
use spirv_view::{ErrorKind, Id, IdIndex, Instruction, Op, Opcode, Result, Str};

/// Which typed views an instruction had.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Viewed {
    /// It is unknown or malformed.
    Nothing,
    Core,
    /// Also that of its extended set.
    Extended,
}

/// Reads `instruction`, which may be malformed, both ways, and panics if they disagree.
///
/// It allocates only when `out` has not yet seen so long an instruction.
pub fn check_accessors<'a>(
    index: &IdIndex<'a>,
    instruction: Instruction<'a>,
    out: &mut Recorder,
) -> Viewed {
    let view = instruction.view();
    assert_eq!(view.raw(), instruction);
    out.start(instruction);
    let has_view = every_accessor::core(view, out);
    let entry = instruction.opcode().entry();
    assert_eq!(has_view, fits(entry, instruction.words().len() - 1), "{instruction:?}");
    assert_eq!(matches!(view, Op::Unknown(_)), entry.is_none(), "{instruction:?}");
    if let Op::SpecConstantOp(nested) = view {
        nested.operation().record(out);
    }
    if !has_view {
        out.stop();
    }
    out.compare(instruction, instruction.operands());
    check_results(instruction);
    if let Op::Switch(switch) = view {
        check_cases(index, switch);
    }
    match index.ext_op(instruction) {
        _ if !has_view => Viewed::Nothing,
        Some(extended) => {
            out.start(instruction);
            let has_view = every_accessor::extended(extended, out);
            let raw = ExtInstruction::new(instruction).unwrap();
            let import = index.get(raw.import()).and_then(Instruction::cast::<op::ExtInstImport>);
            let entry = import.and_then(|import| import.set()?.instruction(raw.number()));
            assert_eq!(has_view, fits(entry, raw.operand_words().len()), "{instruction:?}");
            if !has_view {
                out.stop();
            }
            out.compare(instruction, index.operands(instruction));
            if has_view { Viewed::Extended } else { Viewed::Core }
        }
        None => Viewed::Core,
    }
}

/// Whether there is a word for each required operand.
fn fits(entry: Option<&Entry>, words: usize) -> bool {
    entry.is_some_and(|entry| {
        entry.operands().filter(|spec| spec.quantifier() == Quantifier::One).count() <= words
    })
}

fn check_results(instruction: Instruction<'_>) {
    let operands = instruction.operands().take(2).flatten();
    let first = |kind| operands.clone().find(|o| o.kind() == kind).map(|o| Id(o.words()[0]));
    assert_eq!(instruction.result_type(), first(OperandKind::IdResultType));
    assert_eq!(instruction.result_id(), first(OperandKind::IdResult));
}

fn check_cases<'a>(index: &IdIndex<'a>, switch: op::Switch<'a>) {
    let ty = index.number_type(switch.selector());
    let Some(ty) = ty.filter(|ty| (1..=64).contains(&ty.width())) else { return };
    let mut operands = index.operands(switch.raw()).skip(2);
    let Ok(cases) = switch.cases(ty) else {
        return assert!(operands.any(|operand| operand.is_err()), "{switch:?}");
    };
    for (literal, label) in cases {
        let words = operands.next().unwrap().unwrap().words();
        assert_eq!(Some(literal), spirv_view::number::Number::from_words(ty, words));
        assert_eq!(operands.next().unwrap().unwrap().value(), OperandValue::Id(label));
    }
    assert!(operands.next().is_none(), "{switch:?}");
}

/// The Rust type that a word was read as.
#[derive(Clone, Copy, PartialEq, Debug)]
enum Type {
    Id,
    Integer,
    Float,
    String,
    Opcode,
    /// Part of a `&[u32]`.
    Slice,
    Enumerant(OperandKind),
}

#[derive(Clone, Copy, Debug)]
struct Reading {
    name: &'static str,
    ty: Type,
    word: u32,
}

/// Why the accessors gave nothing more.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
enum End {
    #[default]
    Complete,
    /// An unknown mask bit hides the rest.
    Hidden,
    /// An operand is missing or unfinished.
    Broken,
    /// There is no typed form for the rest.
    Untyped,
}

/// What the accessors of one instruction returned, word by word.
#[derive(Default, Debug)]
pub struct Recorder {
    readings: Vec<Reading>,
    end: End,
    name: &'static str,
    offset: usize,
    /// The set and number of an extended instruction, for which its view has no accessors.
    extended: Option<(Id, u32)>,
}

impl Recorder {
    fn start(&mut self, instruction: Instruction<'_>) {
        self.readings.clear();
        self.end = End::Complete;
        self.offset = instruction.offset();
        self.extended = ExtInstruction::new(instruction).map(|raw| (raw.import(), raw.number()));
    }

    fn view(&mut self, raw: Instruction<'_>, view: &dyn Debug) {
        assert_eq!(raw.offset(), self.offset);
        write!(Discard, "{view:?}").unwrap();
    }

    fn results(&mut self, result_type: Id, result_id: Id) {
        let (set, number) = self.extended.unwrap();
        self.field("result_type", result_type);
        self.field("result_id", result_id);
        self.field("set", set);
        self.field("instruction", number);
    }

    fn field(&mut self, name: &'static str, value: impl Record) {
        self.name = name;
        value.record(self);
    }

    fn enumerant(&mut self, kind: OperandKind, value: u32) {
        self.words(Type::Enumerant(kind), &[value]);
    }

    fn stop(&mut self) {
        self.finish(End::Untyped);
    }

    fn finish(&mut self, end: End) {
        if self.end == End::Complete {
            self.end = end;
        }
    }

    fn words(&mut self, ty: Type, words: &[u32]) {
        if self.end == End::Complete {
            let name = self.name;
            self.readings.extend(words.iter().map(|&word| Reading { name, ty, word }));
        }
    }

    fn compare(&self, instruction: Instruction<'_>, operands: Operands<'_>) {
        let expect = |holds: bool, what: &str| assert!(holds, "{what}: {instruction:?} {self:?}");
        let mut readings = self.readings.iter();
        let (mut position, mut failed) = (1, false);
        for operand in operands {
            expect(!failed, "an operand follows an error");
            let Ok(operand) = operand else {
                failed = true;
                continue;
            };
            expect(operand.position() == position, "operands leave a gap");
            expect(instruction.words()[position..].starts_with(operand.words()), "wrong words");
            position += operand.words().len();
            for &word in operand.words() {
                let Some(reading) = readings.next() else {
                    let excused = matches!(self.end, End::Broken | End::Untyped);
                    expect(excused || operand.name().is_none(), "no accessor reads an operand");
                    continue;
                };
                let same_type = match (reading.ty, operand.value()) {
                    (Type::Id, OperandValue::Id(_))
                    | (Type::Integer | Type::Opcode | Type::Slice, OperandValue::Integer(_))
                    | (Type::Float, OperandValue::Float(_))
                    | (Type::String, OperandValue::String(_))
                    | (Type::Slice, OperandValue::Number(_) | OperandValue::Opaque(_)) => true,
                    (ty, _) => ty == Type::Enumerant(operand.kind()),
                };
                let word = if reading.ty == Type::Opcode { word.min(0xFFFF) } else { word };
                expect(same_type, "the types differ");
                expect(reading.word == word, "the values differ");
                let name = operand.name().or((reading.ty == Type::Slice).then_some(reading.name));
                expect(name == Some(reading.name), "the names differ");
            }
        }
        expect(readings.next().is_none(), "an accessor reads what is no operand");
        expect(failed || position == instruction.words().len(), "operands leave words over");
        expect(self.end == End::Untyped || failed == (self.end == End::Broken), "only one fails");
    }
}

struct Discard;

impl Write for Discard {
    fn write_str(&mut self, _: &str) -> fmt::Result {
        Ok(())
    }
}

/// Anything that an accessor returns.
trait Record {
    fn record(self, out: &mut Recorder);
}

impl Record for Id {
    fn record(self, out: &mut Recorder) {
        out.words(Type::Id, &[self.0]);
    }
}

impl Record for u32 {
    fn record(self, out: &mut Recorder) {
        out.words(Type::Integer, &[self]);
    }
}

impl Record for f32 {
    fn record(self, out: &mut Recorder) {
        out.words(Type::Float, &[self.to_bits()]);
    }
}

impl Record for Opcode {
    fn record(self, out: &mut Recorder) {
        out.words(Type::Opcode, &[self.0.into()]);
    }
}

impl Record for Str<'_> {
    fn record(self, out: &mut Recorder) {
        let packed = self.words().iter().flat_map(|word| word.to_le_bytes());
        assert!(self.bytes().eq(packed.take_while(|byte| *byte != 0)));
        out.words(Type::String, self.words());
    }
}

impl Record for &[u32] {
    fn record(self, out: &mut Recorder) {
        out.words(Type::Slice, self);
    }
}

impl Record for &[Id] {
    fn record(self, out: &mut Recorder) {
        self.iter().for_each(|id| id.record(out));
    }
}

impl Record for &[spirv_view::enums::Capability] {
    fn record(self, out: &mut Recorder) {
        self.iter().for_each(|capability| capability.record(out));
    }
}

impl<A: Record, B: Record> Record for (A, B) {
    fn record(self, out: &mut Recorder) {
        self.0.record(out);
        self.1.record(out);
    }
}

impl<A, B> Record for Pairs<'_, A, B>
where
    Self: Iterator<Item: Record>,
{
    fn record(self, out: &mut Recorder) {
        let unfinished = self.remainder().is_some();
        self.for_each(|pair| pair.record(out));
        if unfinished {
            out.finish(End::Broken);
        }
    }
}

impl<T: Record> Record for Option<T> {
    fn record(self, out: &mut Recorder) {
        if let Some(value) = self {
            value.record(out);
        }
    }
}

impl<T: Record> Record for Result<T> {
    fn record(self, out: &mut Recorder) {
        match self {
            Ok(value) => value.record(out),
            Err(error) => {
                assert_eq!(error.offset(), out.offset);
                let unknown = matches!(error.kind(), ErrorKind::Unknown { .. });
                out.finish(if unknown { End::Hidden } else { End::Broken });
            }
        }
    }
}
