//! Removes, replaces and inserts instructions.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::EditError;
use super::definitions::Definitions;
use crate::module::SectionKind;
use crate::number::{Number, NumberKind};
use crate::words::framing::first_word;
use crate::words::header::{BOUND_WORD, HEADER_WORDS};
use crate::words::string;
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
/// module is up to the caller. With the feature `write`, it also takes typed writers.
#[derive(Clone)]
pub struct Rewriter<'a> {
    pub(crate) module: Module<'a>,
    pub(super) changes: Vec<Change>,
    /// The operands of every new instruction.
    pub(super) operands: Vec<u32>,
    /// The next fresh id, once one has been asked for.
    next_id: Option<u32>,
    /// Where each part of the module starts, once one has been asked for.
    parts: Option<Vec<(Part, usize)>>,
    /// The first mistake. Holding it until the end lets calls chain.
    pub(super) error: Option<EditError>,
    pub(super) definitions: Definitions<'a>,
}

#[derive(Clone)]
pub(super) struct Change {
    pub(super) site: Site,
    pub(super) new: Option<(Opcode, Range<usize>)>,
}

/// Where a change is made.
#[derive(Clone, Debug)]
pub(super) struct Site {
    /// The old words that it removes. An insertion has an empty range.
    pub(super) old: Range<usize>,
    order: Order,
}

/// Orders the changes at one boundary between instructions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
enum Order {
    AfterPrevious,
    EndOf(Part),
    BeforeNext,
    InsteadOfNext,
}

/// A section, and a place in the order that the debug section has inside it.
pub(super) type Part = (SectionKind, DebugOrder);

/// The three parts of the debug section (specification, section 2.4).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum DebugOrder {
    Sources,
    Names,
    /// `OpModuleProcessed`, and all of any other section.
    Last,
}

impl DebugOrder {
    pub(super) fn of(opcode: Opcode) -> Self {
        match opcode {
            Opcode::String | Opcode::Source | Opcode::SourceContinued | Opcode::SourceExtension => {
                Self::Sources
            }
            Opcode::Name | Opcode::MemberName => Self::Names,
            _ => Self::Last,
        }
    }
}

impl<'a> Rewriter<'a> {
    /// Starts with no changes.
    pub fn new(module: Module<'a>) -> Self {
        Self {
            module,
            changes: Vec::new(),
            operands: Vec::new(),
            next_id: None,
            parts: None,
            error: None,
            definitions: Definitions::default(),
        }
    }

    /// Leaves an instruction out. Anything inserted beside it or put in its place stays.
    pub fn remove(&mut self, instruction: Instruction<'a>) {
        let site = self.site_of(instruction);
        self.changes.push(Change { site, new: None });
    }

    /// Puts a new instruction in an old one's place. Call it again to put several there.
    pub fn replace(&mut self, instruction: Instruction<'a>, opcode: Opcode) -> NewInstruction<'_> {
        let site = self.site_of(instruction);
        self.start(site, opcode)
    }

    /// Adds a new instruction ahead of an old one.
    pub fn insert_before(&mut self, next: Instruction<'a>, opcode: Opcode) -> NewInstruction<'_> {
        let site = self.site_before(next);
        self.start(site, opcode)
    }

    /// Adds a new instruction behind an old one.
    pub fn insert_after(
        &mut self,
        previous: Instruction<'a>,
        opcode: Opcode,
    ) -> NewInstruction<'_> {
        let site = self.site_after(previous);
        self.start(site, opcode)
    }

    /// Adds a new instruction at the end of a logical section, which the module need not have yet.
    pub fn append(&mut self, section: SectionKind, opcode: Opcode) -> NewInstruction<'_> {
        let site = self.site_ending((section, DebugOrder::Last));
        self.start(site, opcode)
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
        self.changes.sort_by_key(|change| (change.site.old.start, change.site.order));
        let old = self.module.words();
        let mut words = Vec::with_capacity(old.len() + self.operands.len() + self.changes.len());
        let mut bound = self.next_id.unwrap_or(self.module.header().bound());
        let mut copied = 0;
        for Change { site, new } in self.changes {
            words.extend_from_slice(old.get(copied..site.old.start).unwrap_or_default());
            copied = copied.max(site.old.end);
            let Some((opcode, operands)) = new else { continue };
            let operands = self.operands.get(operands).unwrap_or_default();
            let (start, count) = (words.len(), operands.len() + 1);
            within(Limit::InstructionWords, count, site.old.start)?;
            words.push(first_word(opcode.0, count));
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
        self.definitions.finish(words)
    }

    #[cfg(feature = "transform")]
    pub(crate) fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Where an instruction is in the module. One from elsewhere fails the rewrite.
    pub(super) fn site_of(&mut self, instruction: Instruction<'a>) -> Site {
        let offset = instruction.offset();
        let span = offset..offset + instruction.words().len();
        let own = self.module.words().get(span.clone());
        if !own.is_some_and(|own| core::ptr::eq(own, instruction.words())) {
            self.error.get_or_insert(EditError::ForeignInstruction { offset });
        }
        Site { old: span, order: Order::InsteadOfNext }
    }

    pub(super) fn site_before(&mut self, next: Instruction<'a>) -> Site {
        let at = self.site_of(next).old.start;
        Site { old: at..at, order: Order::BeforeNext }
    }

    pub(super) fn site_after(&mut self, previous: Instruction<'a>) -> Site {
        let at = self.site_of(previous).old.end;
        Site { old: at..at, order: Order::AfterPrevious }
    }

    pub(super) fn site_ending(&mut self, part: Part) -> Site {
        let parts = self.parts.get_or_insert_with(|| starts_of_parts(self.module));
        let next = parts.iter().find(|(later, _)| *later > part);
        let at = next.map_or(self.module.words().len(), |(_, start)| *start);
        Site { old: at..at, order: Order::EndOf(part) }
    }

    pub(super) fn start(&mut self, site: Site, opcode: Opcode) -> NewInstruction<'_> {
        let start = self.operands.len();
        self.changes.push(Change { site, new: Some((opcode, start..start)) });
        let Self { changes, operands, error, .. } = self;
        let range = changes.last_mut().and_then(|change| Some(&mut change.new.as_mut()?.1));
        NewInstruction { opcode, range, operands, error }
    }
}

fn starts_of_parts(module: Module<'_>) -> Vec<(Part, usize)> {
    let mut starts: Vec<(Part, usize)> = Vec::new();
    for section in module.sections() {
        let is_debug = section.kind() == SectionKind::Debug;
        for raw in section.instructions().take(if is_debug { usize::MAX } else { 1 }) {
            let part = (
                section.kind(),
                if is_debug { DebugOrder::of(raw.opcode()) } else { DebugOrder::Last },
            );
            if starts.last().is_none_or(|(last, _)| *last < part) {
                starts.push((part, raw.offset()));
            }
        }
    }
    starts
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
        self.bytes(text.as_bytes())
    }

    pub(crate) fn bytes(&mut self, text: &[u8]) -> &mut Self {
        if text.contains(&0) {
            self.error.get_or_insert(EditError::NulInString { opcode: self.opcode });
        }
        string::encode(text, self.operands);
        self.words(&[])
    }

    pub(crate) fn number(&mut self, number: Number) -> &mut Self {
        literal_words(number).fold(self, Self::word)
    }
}

pub(crate) fn literal_words(number: Number) -> impl Iterator<Item = u32> {
    // A literal narrower than its word is sign-extended only if it is a signed integer
    // (specification, section 2.2.1).
    let signed = number.ty().kind() == NumberKind::Signed;
    let bits = if signed { number.sign_extended() as u64 } else { number.bits() };
    [bits as u32, (bits >> 32) as u32].into_iter().take(number.ty().word_count())
}

impl fmt::Debug for NewInstruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NewInstruction").field("opcode", &self.opcode).finish_non_exhaustive()
    }
}
