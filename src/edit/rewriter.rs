//! Removes, replaces and inserts instructions.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::EditError;
use crate::module::SectionKind;
use crate::words::header::{BOUND_WORD, HEADER_WORDS};
use crate::{Error, ErrorKind, Id, Instruction, Limit, Module, Opcode};

/// Collects changes to a module, then writes a copy that has them.
///
/// Every instruction is kept unless it is removed or replaced, so with no changes
/// [`finish`](Self::finish) returns the same words. Changes can be made in any order. New
/// instructions at the same place appear in the order that they were added.
///
/// ```
/// use spirv_view::edit::Rewriter;
/// use spirv_view::enums::Decoration;
/// use spirv_view::module::SectionKind;
/// use spirv_view::{Module, Op, Opcode};
///
/// # let shader = spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"));
/// let module = Module::new(shader)?;
/// let mut rewriter = Rewriter::new(module);
/// for instruction in module.instructions() {
///     match instruction.view() {
///         Op::Decorate(op) if op.decoration().value() == Decoration::RelaxedPrecision => {
///             rewriter.remove(instruction);
///         }
///         Op::Name(op) if op.name()? == "main" => {
///             rewriter.replace(instruction, Opcode::Name).id(op.target()).string("shade");
///         }
///         _ => {}
///     }
/// }
/// rewriter.append(SectionKind::Debug, Opcode::ModuleProcessed).string("full precision");
/// let words = rewriter.finish()?;
/// # Module::new(&words)?;
/// # Ok::<(), spirv_view::edit::EditError>(())
/// ```
///
/// Word counts and the header's bound come out right. Whether the new instructions make a valid
/// module is up to the caller.
#[derive(Clone)]
pub struct Rewriter<'a> {
    module: Module<'a>,
    changes: Vec<Change>,
    /// The operands of every new instruction.
    operands: Vec<u32>,
    /// The next fresh id, once one has been asked for.
    next_id: Option<u32>,
    /// Each section's kind and first word, once one has been asked for.
    sections: Option<Vec<(SectionKind, usize)>>,
    /// The first mistake. Holding it until the end lets calls chain.
    error: Option<EditError>,
}

#[derive(Clone)]
struct Change {
    /// The old words that it removes. An insertion has an empty range.
    old: Range<usize>,
    place: Place,
    new: Option<(Opcode, Range<usize>)>,
}

/// Orders the changes at one boundary between instructions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    AfterPrevious,
    EndOfSection(SectionKind),
    BeforeNext,
    InsteadOfNext,
}

impl<'a> Rewriter<'a> {
    /// Starts with no changes.
    pub fn new(module: Module<'a>) -> Self {
        let (changes, operands) = (Vec::new(), Vec::new());
        Self { module, changes, operands, next_id: None, sections: None, error: None }
    }

    /// Leaves an instruction out. Anything inserted beside it or put in its place stays.
    pub fn remove(&mut self, instruction: Instruction<'a>) {
        let old = self.span(instruction);
        self.changes.push(Change { old, place: Place::InsteadOfNext, new: None });
    }

    /// Puts a new instruction in an old one's place. Call it again to put several there.
    pub fn replace(&mut self, instruction: Instruction<'a>, opcode: Opcode) -> NewInstruction<'_> {
        let old = self.span(instruction);
        self.add(old, Place::InsteadOfNext, opcode)
    }

    /// Adds a new instruction ahead of an old one.
    pub fn insert_before(&mut self, next: Instruction<'a>, opcode: Opcode) -> NewInstruction<'_> {
        let at = self.span(next).start;
        self.add(at..at, Place::BeforeNext, opcode)
    }

    /// Adds a new instruction behind an old one.
    pub fn insert_after(
        &mut self,
        previous: Instruction<'a>,
        opcode: Opcode,
    ) -> NewInstruction<'_> {
        let at = self.span(previous).end;
        self.add(at..at, Place::AfterPrevious, opcode)
    }

    /// Adds a new instruction at the end of a logical section, which the module need not have yet.
    pub fn append(&mut self, section: SectionKind, opcode: Opcode) -> NewInstruction<'_> {
        let module = self.module;
        let sections = self.sections.get_or_insert_with(|| {
            let starts = module
                .sections()
                .filter_map(|found| Some((found.kind(), found.instructions().next()?.offset())));
            starts.collect()
        });
        let next = sections.iter().find(|(kind, _)| *kind > section);
        let at = next.map_or(module.words().len(), |(_, start)| *start);
        self.add(at..at, Place::EndOfSection(section), opcode)
    }

    /// Takes an id that the module does not use, even if its header's bound is too low.
    ///
    /// ```
    /// # use spirv_view::{Id, Module, Opcode, edit::Rewriter, module::SectionKind};
    /// let mut rewriter = Rewriter::new(Module::new(&[0x0723_0203, 0x1_0000, 0, 7, 0])?);
    /// let id = rewriter.fresh_id()?;
    /// rewriter.append(SectionKind::Declarations, Opcode::TypeInt).id(id).words(&[32, 0]);
    /// assert_eq!(id, Id(7));
    /// assert_eq!(Module::new(&rewriter.finish()?)?.header().bound(), 8);
    /// # Ok::<(), spirv_view::edit::EditError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the bound would no longer fit in 32 bits.
    pub fn fresh_id(&mut self) -> Result<Id, EditError> {
        let id = *self.next_id.get_or_insert_with(|| {
            let defined = self.module.instructions().filter_map(Instruction::result_id);
            let bound = self.module.header().bound().max(1);
            defined.fold(bound, |bound, id| bound.max(id.0.saturating_add(1)))
        });
        self.next_id = Some(id.checked_add(1).ok_or(EditError::IdOverflow)?);
        Ok(Id(id))
    }

    /// Writes the changed module. Its bound covers every fresh id and every new result.
    ///
    /// # Errors
    ///
    /// If a new instruction or the module is too long, a string has a nul, a new result is too high
    /// for any bound, or an instruction came from another module.
    pub fn finish(mut self) -> Result<Vec<u32>, EditError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        self.changes.sort_by_key(|change| (change.old.start, change.place));
        let old = self.module.words();
        let mut words = Vec::with_capacity(old.len() + self.operands.len() + self.changes.len());
        let mut bound = self.next_id.unwrap_or(self.module.header().bound());
        let mut copied = 0;
        for change in self.changes {
            words.extend_from_slice(old.get(copied..change.old.start).unwrap_or_default());
            copied = copied.max(change.old.end);
            let Some((opcode, operands)) = change.new else { continue };
            let operands = self.operands.get(operands).unwrap_or_default();
            let (start, count) = (words.len(), operands.len() + 1);
            within(Limit::InstructionWords, count, change.old.start)?;
            words.push((count as u32) << 16 | u32::from(opcode.0));
            words.extend_from_slice(operands);
            if let Some(id) = Instruction::new(words.split_at(start).1, 0).result_id() {
                bound = bound.max(id.0.checked_add(1).ok_or(EditError::IdOverflow)?);
            }
        }
        words.extend_from_slice(old.get(copied..).unwrap_or_default());
        within(Limit::ModuleWords, words.len(), 0)?;
        if let Some(header) = words.first_chunk_mut::<HEADER_WORDS>() {
            header[BOUND_WORD] = bound;
        }
        Ok(words)
    }

    /// Where an instruction is in the module. One from elsewhere fails the rewrite.
    fn span(&mut self, instruction: Instruction<'a>) -> Range<usize> {
        let offset = instruction.offset();
        let span = offset..offset + instruction.words().len();
        let own = self.module.words().get(span.clone());
        if !own.is_some_and(|own| core::ptr::eq(own, instruction.words())) {
            self.error.get_or_insert(EditError::ForeignInstruction { offset });
        }
        span
    }

    fn add(&mut self, old: Range<usize>, place: Place, opcode: Opcode) -> NewInstruction<'_> {
        let start = self.operands.len();
        self.changes.push(Change { old, place, new: Some((opcode, start..start)) });
        let Self { changes, operands, error, .. } = self;
        let range = changes.last_mut().and_then(|change| Some(&mut change.new.as_mut()?.1));
        NewInstruction { opcode, range, operands, error }
    }
}

fn within(limit: Limit, words: usize, offset: usize) -> Result<(), Error> {
    let fits = words as u64 <= limit.maximum(0);
    if fits { Ok(()) } else { Err(Error::new(ErrorKind::limit(limit, 0), offset)) }
}

impl fmt::Debug for Rewriter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rewriter")
            .field("module", &self.module)
            .field("changes", &self.changes.len())
            .finish_non_exhaustive()
    }
}

/// An instruction that a [`Rewriter`] has just added. Give it its operands in order, starting with
/// any result type and result id.
///
/// ```
/// # use spirv_view::{Id, Module, Opcode, edit::Rewriter, module::SectionKind};
/// # let mut rewriter = Rewriter::new(Module::new(&[0x0723_0203, 0x1_0000, 0, 7, 0])?);
/// rewriter.append(SectionKind::Debug, Opcode::MemberName).id(Id(3)).word(0).string("uv");
/// assert_eq!(rewriter.finish()?[5..], [0x4_0006, 3, 0, 0x7675]);
/// # Ok::<(), spirv_view::edit::EditError>(())
/// ```
pub struct NewInstruction<'r> {
    opcode: Opcode,
    /// Its part of `operands`, which reaches their end.
    range: Option<&'r mut Range<usize>>,
    operands: &'r mut Vec<u32>,
    error: &'r mut Option<EditError>,
}

impl NewInstruction<'_> {
    /// Adds a one-word literal, enumerant or mask.
    pub fn word(&mut self, word: u32) -> &mut Self {
        self.words(&[word])
    }

    /// Adds words as they are, such as a wide literal or another instruction's operands.
    pub fn words(&mut self, words: &[u32]) -> &mut Self {
        self.operands.extend_from_slice(words);
        if let Some(range) = &mut self.range {
            range.end = self.operands.len();
        }
        self
    }

    /// Adds an id.
    pub fn id(&mut self, id: Id) -> &mut Self {
        self.word(id.0)
    }

    /// Adds several ids.
    pub fn ids(&mut self, ids: &[Id]) -> &mut Self {
        self.words(bytemuck::cast_slice(ids))
    }

    /// Adds a literal string with its terminator. A nul in it fails [`Rewriter::finish`].
    pub fn string(&mut self, text: &str) -> &mut Self {
        if text.contains('\0') {
            self.error.get_or_insert(EditError::NulInString { opcode: self.opcode });
        }
        let (full, rest) = text.as_bytes().as_chunks();
        self.operands.extend(full.iter().copied().map(u32::from_le_bytes));
        self.word(rest.iter().rfold(0, |word, byte| word << 8 | u32::from(*byte)))
    }
}

impl fmt::Debug for NewInstruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NewInstruction").field("opcode", &self.opcode).finish_non_exhaustive()
    }
}
