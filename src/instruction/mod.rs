//! One instruction, before its type is known.

#[cfg(feature = "alloc")]
mod alike;
pub mod enums;
pub mod ext;
pub(crate) mod field;
pub mod number;
pub mod op;
pub mod operand;
pub(crate) mod view;

use core::fmt;

use crate::generated::op::Op;
use crate::grammar::opcode::Opcode;
use crate::instruction::view::{View, debug_view, sealed};
use crate::operand::Operands;
use crate::words::framing;
use crate::{Error, ErrorKind, Id};

/// An instruction of a module: its words, and where they are.
///
/// Read its operands by name through [`view`](Self::view) or [`cast`](Self::cast), or all alike
/// through [`operands`](Self::operands).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instruction<'a> {
    words: &'a [u32],
    offset: u32,
    opcode: Opcode,
}

impl<'a> Instruction<'a> {
    /// `words` is one whole instruction, and `offset` is within the limit on a module's length.
    #[inline]
    pub(crate) fn new(words: &'a [u32], offset: usize) -> Self {
        let opcode =
            Opcode(if let [first, ..] = words { framing::opcode_number(first) } else { 0 });
        Self { words, offset: offset as u32, opcode }
    }

    /// The opcode, known to the grammar or not.
    #[inline]
    pub fn opcode(self) -> Opcode {
        self.opcode
    }

    /// Where the instruction starts, in words from the start of the module.
    #[inline]
    pub fn offset(self) -> usize {
        self.offset as usize
    }

    /// All its words. The first holds the word count and the opcode.
    #[inline]
    pub fn words(self) -> &'a [u32] {
        self.words
    }

    /// The typed view, to `match` on.
    ///
    /// ```
    /// # use spirv_view::{Module, Op};
    /// # let module = Module::new(&[0x0723_0203, 0x1_0000, 0, 2, 0, 0x4_0015, 1, 32, 0])?;
    /// for instruction in module.instructions() {
    ///     match instruction.view() {
    ///         Op::TypeInt(int) => assert_eq!(int.width(), 32),
    ///         Op::Malformed(raw) => panic!("too short, at word {}", raw.offset()),
    ///         _ => {}
    ///     }
    /// }
    /// # Ok::<(), spirv_view::Error>(())
    /// ```
    // Only forced inlining lets the caller's match absorb ours. In an unoptimized build, each call would
    // instead copy a match of some 900 arms into its caller.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn view(self) -> Op<'a> {
        if self.is_malformed() { Op::Malformed(self) } else { Op::wrap(self) }
    }

    /// The view `T`, if the instruction has that opcode and is long enough for it.
    ///
    /// ```
    /// # use spirv_view::{Module, op};
    /// # let module = Module::new(&[0x0723_0203, 0x1_0000, 0, 2, 0, 0x4_0015, 1, 32, 0])?;
    /// let int = module.instructions().find_map(|raw| raw.cast::<op::TypeInt>());
    /// assert_eq!(int.map(|int| int.width()), Some(32));
    /// # Ok::<(), spirv_view::Error>(())
    /// ```
    #[inline]
    pub fn cast<T: View<'a>>(self) -> Option<T> {
        let is_one = self.opcode.0 == T::OPCODE.0 && self.fits::<T>();
        if is_one { Some(T::wrap(sealed::Checked(self))) } else { None }
    }

    /// Whether it is long enough for the view `T`, whatever its opcode.
    #[inline]
    pub(crate) fn fits<T: View<'a>>(self) -> bool {
        self.words.len() >= T::MIN_WORDS
    }

    /// The id that the instruction defines. An unknown opcode gives `None`.
    #[inline]
    pub fn result_id(self) -> Option<Id> {
        match self.opcode.result_word() {
            0 => None,
            word => self.optional(word),
        }
    }

    /// The type of the result. An unknown opcode gives `None`.
    #[inline]
    pub fn result_type(self) -> Option<Id> {
        self.optional(1).filter(|_| self.opcode.has_result_type())
    }

    /// Every operand, with its kind and name.
    ///
    /// The cases of `OpSwitch` and the operands of extended instructions depend on other
    /// instructions, so here they are opaque words. [`IdIndex::operands`](crate::IdIndex::operands)
    /// decodes those too.
    #[inline]
    pub fn operands(self) -> Operands<'a> {
        Operands::new(self)
    }

    #[inline]
    pub(crate) fn is_malformed(self) -> bool {
        self.words.len() < self.opcode.min_words()
    }

    /// Like [`cast`](Self::cast) for an instruction whose opcode is known, but says what it lacks.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn require<T: View<'a>>(self) -> crate::Result<T> {
        match self.cast() {
            Some(view) => Ok(view),
            None => Err(self.malformed()),
        }
    }

    /// A copy to pass from a hot loop to a function that is not inlined. Passing the loop's own variable
    /// would make it store every instruction in memory, though few take that call.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn fresh_copy(self) -> Self {
        Self { words: self.words, offset: self.offset, opcode: self.opcode }
    }

    /// The error for an instruction that is too short.
    #[inline]
    pub(crate) fn malformed(self) -> Error {
        first_fault(self.words, self.offset())
    }

    /// An error at this instruction, which it names.
    #[inline]
    pub(crate) fn error(self, kind: ErrorKind) -> Error {
        Error::new(kind, self.offset()).named(name_for_error(self.opcode))
    }
}

#[cold]
fn name_for_error(opcode: Opcode) -> Option<&'static str> {
    opcode.name()
}

/// Takes the fields apart. Passing the instruction whole would keep it in memory in callers' loops.
#[cold]
fn first_fault(words: &[u32], offset: usize) -> Error {
    let instruction = Instruction::new(words, offset);
    let missing = instruction.operands().find_map(Result::err);
    missing.unwrap_or_else(|| instruction.error(ErrorKind::MissingOperand { name: "operand" }))
}

impl fmt::Debug for Instruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(*self, f)
    }
}
