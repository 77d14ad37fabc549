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

use crate::base::hint::unlikely;
use crate::grammar::machine::{Advance, Memory, advance};
use crate::grammar::state::{IDS_STATE, OPAQUE_STATE, State, Step};
use crate::grammar::{OperandCategory, OperandKind};
use crate::number::NumberType;
use crate::{ErrorKind, Id, Instruction, Result, Str, op};

/// One operand of an instruction. Each parameter, and each half of a pair, is an operand too.
#[derive(Clone, Copy)]
pub struct Operand<'a> {
    words: &'a [u32],
    state: &'static State,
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
        self.state.kind
    }

    /// The name of the accessor that reads it. Words that the grammar does not list have none.
    pub fn name(self) -> Option<&'static str> {
        self.state.name()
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

    #[cfg(feature = "validate")]
    #[inline]
    pub(crate) fn category(self) -> OperandCategory {
        self.state.category
    }

    #[inline]
    fn is_used_id(self) -> bool {
        self.state.category == OperandCategory::Id && self.kind() != OperandKind::IdResult
    }

    #[inline]
    fn is_opaque(self) -> bool {
        self.state.category == OperandCategory::Opaque
    }

    /// What it holds.
    #[inline]
    pub fn value(self) -> OperandValue<'a> {
        let word = self.word();
        match self.kind() {
            OperandKind::LiteralString => return OperandValue::String(Str::measured(self.words)),
            OperandKind::LiteralContextDependentNumber => return OperandValue::Number(self.words),
            OperandKind::LiteralFloat => return OperandValue::Float(f32::from_bits(word)),
            _ => {}
        }
        // These differ only in their tags, so on their own they take a look-up and no jump.
        match self.state.category {
            OperandCategory::Id => OperandValue::Id(Id(word)),
            OperandCategory::Enumerant => OperandValue::Enumerant(word),
            OperandCategory::Mask => OperandValue::Mask(word),
            OperandCategory::Opaque => OperandValue::Opaque(word),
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
    state: &'static State,
    memory: Memory,
}

impl<'a> Operands<'a> {
    #[inline]
    pub(crate) fn new(instruction: Instruction<'a>) -> Self {
        let state = State::first(instruction.opcode());
        Self { instruction, rest: instruction.repeated(1), state, memory: Memory::default() }
    }

    /// Decodes the cases of a switch whose selector has this type.
    #[inline]
    pub(crate) fn with_selector(self, ty: Option<NumberType>) -> Self {
        Self { memory: Memory::case_words(ty.map_or(0, NumberType::word_count)), ..self }
    }

    /// Decodes the operands of an extended instruction from this import.
    #[inline]
    pub(crate) fn with_import(self, import: Option<op::ExtInstImport<'_>>) -> Self {
        let state =
            import.map_or(OPAQUE_STATE, |import| extended_state(import, self.instruction.one(4)));
        Self { memory: Memory::extended_state(state), ..self }
    }

    /// The ids that the remaining operands use: all but the result id.
    ///
    /// An opaque word might be an id, so reaching one is an error.
    #[inline]
    pub fn used_ids(self) -> UsedIds<'a> {
        UsedIds(self)
    }

    /// Like [`used_ids`](Self::used_ids), but each word that might be an id comes too, marked as
    /// uncertain. So it never fails.
    #[inline]
    pub(crate) fn id_operands(mut self) -> IdOperands<'a> {
        if self.instruction.is_malformed() {
            self.state = State::at(OPAQUE_STATE);
        }
        IdOperands(self)
    }

    #[inline]
    fn fail<T>(&mut self, kind: ErrorKind) -> Option<Result<T>> {
        (self.rest, self.state) = (&[], State::at(OPAQUE_STATE));
        Some(Err(self.instruction.error(kind)))
    }
}

fn extended_state(import: op::ExtInstImport<'_>, number: u32) -> u16 {
    match import.set().and_then(|set| set.instruction(number)) {
        Some(entry) => entry.state,
        // Non-semantic sets may only take ids, so even an unknown one can be read.
        None if import.is_non_semantic() => IDS_STATE,
        None => OPAQUE_STATE,
    }
}

impl<'a> Iterator for Operands<'a> {
    type Item = Result<Operand<'a>>;

    // Nothing here takes a reference to `self` out of line, so that it can live in registers.
    #[inline(always)] // A call for each operand shows in `decode/rspirv`.
    fn next(&mut self) -> Option<Self::Item> {
        let position = self.instruction.words().len().wrapping_sub(self.rest.len());
        let state = self.state;
        match self.rest {
            [word, rest @ ..] if state.step == Step::Word => {
                (self.rest, self.state) = (rest, state.next());
                return Some(Ok(Operand { words: core::slice::from_ref(word), state, position }));
            }
            [] if state.may_end() => return None,
            _ => {}
        }
        unlikely();
        let Advance { state, words, next, memory } = advance(state, self.rest, self.memory);
        match self.rest.split_at_checked(words) {
            Some(([], _)) => None,
            Some((words, rest)) => {
                (self.rest, self.state, self.memory) = (rest, next, memory);
                Some(Ok(Operand { words, state, position }))
            }
            None if state.step == Step::Text && !self.rest.is_empty() => {
                self.fail(ErrorKind::UnterminatedString)
            }
            None => {
                self.fail(ErrorKind::MissingOperand { name: state.name().unwrap_or("operand") })
            }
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
        let operand = self.0.find(|operand| {
            operand.is_ok_and(|operand| operand.is_used_id() || operand.is_opaque())
                || operand.is_err()
        })?;
        match operand {
            Ok(operand) if operand.is_opaque() => self.0.fail(ErrorKind::OpaqueOperands),
            operand => Some(operand.map(|operand| Id(operand.word()))),
        }
    }
}

impl FusedIterator for UsedIds<'_> {}

/// A word of an instruction that is an id which it uses, or that might be one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct IdOperand {
    /// The id.
    pub id: Id,
    /// Its place in [`Instruction::words`].
    pub position: usize,
    /// Whether the grammar says that the word is an id. In an instruction that is unknown or too short,
    /// or after an unknown enumerant, it cannot say.
    pub is_certain: bool,
}

/// The ids that an instruction uses or might use.
/// [`IdIndex::id_operands`](crate::IdIndex::id_operands) makes one.
#[derive(Clone, Debug)]
pub struct IdOperands<'a>(Operands<'a>);

impl Iterator for IdOperands<'_> {
    type Item = IdOperand;

    #[inline]
    fn next(&mut self) -> Option<IdOperand> {
        loop {
            let unread = self.0.rest;
            let Ok(operand) = self.0.next()? else {
                // A failure leaves the machine in the opaque state, which takes any words.
                self.0.rest = unread;
                continue;
            };
            if operand.is_used_id() || operand.is_opaque() {
                let (id, position) = (Id(operand.word()), operand.position);
                return Some(IdOperand { id, position, is_certain: operand.is_used_id() });
            }
        }
    }
}

impl FusedIterator for IdOperands<'_> {}
