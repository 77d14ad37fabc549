//! Operands of any instruction, for tools that treat all opcodes alike.
//!
//! ```
//! # let module = spirv_view::Module::new(&[0x0723_0203, 0x1_0000, 0, 2, 0, 0x4_0047, 1, 33, 7])?;
//! # let instruction = module.instructions().next().unwrap();
//! let mut text = instruction.opcode().to_string();
//! for operand in instruction.operands() {
//!     let operand = operand?;
//!     text += &format!(" {}={operand:?}", operand.name().unwrap_or("?"));
//! }
//! assert_eq!(text, "OpDecorate target=%1 decoration=Binding binding_point=7");
//! # Ok::<(), spirv_view::Error>(())
//! ```

use core::fmt;
use core::iter::FusedIterator;

use crate::field::Word;
use crate::grammar::slot::{IDS_SLOT, NEXT_MASK_BIT_SLOT, OPAQUE_SLOT, Slot, Step};
use crate::grammar::{OperandCategory, OperandKind};
use crate::number::NumberType;
use crate::{ErrorKind, Id, Instruction, Opcode, Result, Str, op};

/// One operand of an instruction. Each parameter, and each half of a pair, is an operand too.
#[derive(Clone, Copy)]
pub struct Operand<'a> {
    words: &'a [u32],
    slot: Slot,
    position: usize,
}

/// What an [`Operand`] holds.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub enum OperandValue<'a> {
    /// An id, whether used or defined.
    Id(Id),
    /// A one-word integer.
    Integer(u32),
    /// A one-word float.
    Float(f32),
    /// A string.
    String(Str<'a>),
    /// A number whose type another instruction declares, low word first.
    Number(&'a [u32]),
    /// A value of the operand's kind.
    Enumerant(u32),
    /// Bits of the operand's kind.
    Mask(u32),
    /// A word of the kind `Opaque` or `Surplus`.
    Opaque(u32),
}

impl<'a> Operand<'a> {
    /// The kind.
    #[inline]
    pub fn kind(self) -> OperandKind {
        self.slot.kind
    }

    /// The name of the accessor that reads it. Words that the grammar does not list have none.
    pub fn name(self) -> Option<&'static str> {
        self.slot.name()
    }

    /// Its words: one, except for strings and wide numbers.
    #[inline]
    pub fn words(self) -> &'a [u32] {
        self.words
    }

    /// Where it starts in [`Instruction::words`].
    #[inline]
    pub fn position(self) -> usize {
        self.position
    }

    #[inline]
    pub(crate) fn word(self) -> u32 {
        self.words.first().copied().unwrap_or(0)
    }

    /// What it holds.
    #[inline]
    pub fn value(self) -> OperandValue<'a> {
        let word = self.word();
        match (self.kind().category(), self.kind()) {
            (OperandCategory::Id, _) => OperandValue::Id(Id(word)),
            (OperandCategory::Enumerant, _) => OperandValue::Enumerant(word),
            (OperandCategory::Mask, _) => OperandValue::Mask(word),
            (OperandCategory::Opaque, _) => OperandValue::Opaque(word),
            (_, OperandKind::LiteralString) => OperandValue::String(Str::measured(self.words)),
            (_, OperandKind::LiteralContextDependentNumber) => OperandValue::Number(self.words),
            (_, OperandKind::LiteralFloat) => OperandValue::Float(f32::from_bits(word)),
            _ => OperandValue::Integer(word),
        }
    }
}

impl fmt::Debug for Operand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.value() {
            OperandValue::Id(id) => write!(f, "{id}"),
            OperandValue::Integer(word) | OperandValue::Opaque(word) => write!(f, "{word}"),
            OperandValue::Float(float) => write!(f, "{float:?}"),
            OperandValue::String(string) => write!(f, "{string:?}"),
            OperandValue::Number(words) => write!(f, "{words:?}"),
            OperandValue::Enumerant(word) | OperandValue::Mask(word) => {
                self.kind().write_value(word, f)
            }
        }
    }
}

/// The operands of an instruction, in order. They cover all its words but the first.
///
/// After an unknown value that may have parameters, the rest are opaque words. A missing operand
/// or an unterminated string is an error, which ends the iteration.
#[derive(Clone, Debug)]
pub struct Operands<'a> {
    instruction: Instruction<'a>,
    rest: &'a [u32],
    slot: u16,
    context: Context,
    mask: OpenMask,
}

/// What other instructions say about this one's operands.
#[derive(Clone, Copy, Default, Debug)]
struct Context {
    /// The slot after an extended instruction's number.
    extended_slot: u16,
    /// The length of each literal of a switch, or 0 if it is not known.
    case_words: u16,
}

/// A mask whose parameters are being read.
#[derive(Clone, Copy, Debug)]
struct OpenMask {
    bits_left: u32,
    kind: OperandKind,
    slot_after: u16,
}

impl<'a> Operands<'a> {
    #[inline]
    pub(crate) fn new(instruction: Instruction<'a>) -> Self {
        Self {
            instruction,
            rest: instruction.repeated(1),
            slot: Slot::first(instruction.opcode()),
            context: Context::default(),
            mask: OpenMask { bits_left: 0, kind: OperandKind::Opaque, slot_after: OPAQUE_SLOT },
        }
    }

    /// Decodes the cases of a switch whose selector has this type.
    #[inline]
    pub(crate) fn with_selector(mut self, ty: Option<NumberType>) -> Self {
        self.context.case_words =
            ty.and_then(|ty| u16::try_from(ty.word_count()).ok()).unwrap_or(0);
        self
    }

    /// Decodes the operands of an extended instruction from this import.
    #[inline]
    pub(crate) fn with_import(mut self, import: Option<op::ExtInstImport<'_>>) -> Self {
        let number = self.instruction.one(4);
        self.context.extended_slot =
            import.map_or(OPAQUE_SLOT, |import| extended_slot(import, number));
        self
    }

    /// The ids that the remaining operands use: all but the result id.
    ///
    /// An opaque word might be an id, so reaching one is an error.
    #[inline]
    pub fn used_ids(self) -> UsedIds<'a> {
        UsedIds(self)
    }

    /// Takes `count` words as the operand of `slot`, and moves to `next`.
    #[inline(always)]
    fn advance(&mut self, slot: Slot, count: usize, next: u16) -> Option<Result<Operand<'a>>> {
        let Some((words, rest)) = self.rest.split_at_checked(count) else {
            return self.missing(slot);
        };
        let position = self.instruction.words().len().wrapping_sub(self.rest.len());
        (self.rest, self.slot) = (rest, next);
        Some(Ok(Operand { words, slot, position }))
    }

    #[inline(always)]
    fn missing<T>(&mut self, slot: Slot) -> Option<Result<T>> {
        self.fail(ErrorKind::MissingOperand { name: slot.name().unwrap_or("operand") })
    }

    #[inline(always)]
    fn fail<T>(&mut self, kind: ErrorKind) -> Option<Result<T>> {
        (self.rest, self.slot) = (&[], OPAQUE_SLOT);
        Some(Err(self.instruction.error(kind)))
    }
}

impl OpenMask {
    /// The slot of the next bit's parameters, or the one after the mask.
    fn advance(mut self) -> (Self, u16) {
        while self.bits_left != 0 {
            let bit = self.bits_left & self.bits_left.wrapping_neg();
            self.bits_left ^= bit;
            match parameters_slot(self.kind, bit) {
                NEXT_MASK_BIT_SLOT => {}
                slot => return (self, slot),
            }
        }
        (self, self.slot_after)
    }
}

#[inline]
fn parameters_slot(kind: OperandKind, value: u32) -> u16 {
    kind.enumerant(value).map_or(OPAQUE_SLOT, |entry| entry.slot)
}

fn extended_slot(import: op::ExtInstImport<'_>, number: u32) -> u16 {
    match import.set().and_then(|set| set.instruction(number)) {
        Some(entry) => entry.slot,
        // Non-semantic sets may only take ids, so even an unknown one can be read.
        None if import.is_non_semantic() => IDS_SLOT,
        None => OPAQUE_SLOT,
    }
}

/// The slot of a nested opcode's first operand, after any result type and id.
fn nested_slot(opcode: Opcode) -> u16 {
    (0..opcode.result_word()).fold(Slot::first(opcode), |slot, _| Slot::at(slot).next)
}

impl<'a> Iterator for Operands<'a> {
    type Item = Result<Operand<'a>>;

    // Helpers that are not inlined take no reference to `self`, so that it can live in registers.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let slot = Slot::at(self.slot);
            let word = match self.rest.first() {
                Some(_) if slot.step == Step::Word => return self.advance(slot, 1, slot.next),
                None if slot.may_end() => return None,
                _ if slot.step == Step::NextMaskBit => {
                    (self.mask, self.slot) = self.mask.advance();
                    continue;
                }
                None => return self.missing(slot),
                Some(word) => *word,
            };
            let (count, next) = match slot.step {
                Step::Word | Step::NextMaskBit => (1, slot.next),
                Step::Text => match Str::split(self.rest) {
                    Some((string, _)) => (string.words().len(), slot.next),
                    None => return self.fail(ErrorKind::UnterminatedString),
                },
                Step::Number => (self.rest.len(), slot.next),
                Step::ValueWithParameters => (1, parameters_slot(slot.kind, word)),
                Step::MaskWithParameters => {
                    self.mask =
                        OpenMask { bits_left: word, kind: slot.kind, slot_after: slot.next };
                    (1, NEXT_MASK_BIT_SLOT)
                }
                Step::NestedOpcode => (1, nested_slot(Opcode::from_word(word))),
                Step::ExtendedNumber => (1, self.context.extended_slot),
                Step::SwitchLiteral if self.context.case_words == 0 => {
                    return self.advance(Slot::OPAQUE, 1, OPAQUE_SLOT);
                }
                Step::SwitchLiteral => (usize::from(self.context.case_words), slot.next),
            };
            return self.advance(slot, count, next);
        }
    }
}

impl FusedIterator for Operands<'_> {}

/// The ids that an instruction uses. [`Operands::used_ids`] makes one.
#[derive(Clone, Debug)]
pub struct UsedIds<'a>(Operands<'a>);

impl Iterator for UsedIds<'_> {
    type Item = Result<Id>;

    fn next(&mut self) -> Option<Result<Id>> {
        loop {
            let operand = match self.0.next()? {
                Ok(operand) => operand,
                Err(error) => return Some(Err(error)),
            };
            match operand.value() {
                OperandValue::Id(id) if operand.kind() != OperandKind::IdResult => {
                    return Some(Ok(id));
                }
                OperandValue::Opaque(_) => return self.0.fail(ErrorKind::OpaqueOperands),
                _ => {}
            }
        }
    }
}

impl FusedIterator for UsedIds<'_> {}
