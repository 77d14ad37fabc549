//! Finds the words that an edit in place must change, without allocating, in an ordinary module.
//!
//! A module is ordinary if each id has each wanted decoration once, directly, and ahead of the
//! declarations. So this reads up to the last decorated id, and then only makes sure, four streams
//! at a time, that no decoration follows:
//!
//! | Instruction | For a set and a binding |
//! |---|---|
//! | `OpDecorate %9 DescriptorSet 0` | Notes `%9`, and the word that has the 0 |
//! | `OpDecorate %9 Binding 3` | Notes the word that has the 3 |
//! | `%9 = OpVariable ...` | Notes the definition. None is missing now, so the reading ends |
//!
//! In any other module it finds nothing. The general edit then gives the result or the error.

use crate::enums::Decoration;
use crate::words::framing::{self, OpcodeSet};
use crate::{Id, Instruction, Module, Opcode};

/// How many decorated ids an ordinary module has at most.
pub(super) const MOST_IDS: usize = 128;

/// An id that has some of the wanted decorations. Each place is a word offset, or 0 if there is none.
#[derive(Clone, Copy, Default)]
pub(super) struct Decorated {
    pub(super) id: u32,
    pub(super) values: [u32; 2],
    pub(super) definition: u32,
}

pub(super) struct SiteSearch {
    pub(super) decorations: [Decoration; 2],
    /// The opcodes of what the edit is about. Each has its result id third.
    pub(super) is_subject: fn(Opcode) -> bool,
    /// What takes a closer look if it follows the last decorated id.
    pub(super) unusual: &'static OpcodeSet,
}

/// Whether an instruction of this opcode gives, or might give, a decoration that an edit reads.
pub(super) const fn may_decorate(opcode: Opcode) -> bool {
    matches!(opcode, Opcode::Decorate) || opcode.applies_group()
}

impl SiteSearch {
    /// Fills the start of `found` and returns that. `passed` sees each other instruction that is read.
    #[inline]
    pub(super) fn run<'f>(
        &self,
        words: &[u32],
        found: &'f mut [Decorated; MOST_IDS],
        mut passed: impl FnMut(Instruction<'_>),
    ) -> Option<&'f [Decorated]> {
        let mut instructions = Module::unframed(words).ok()?.instructions();
        let (mut count, mut defined, mut has_met_subject, mut may_leap) = (0, 0, false, true);
        while let Some(raw) = instructions.next() {
            match (raw.opcode(), raw.words()) {
                (Opcode::Decorate, &[_, id, decoration, ref values @ ..]) => {
                    let wanted = self.decorations.iter().position(|kind| kind.0 == decoration);
                    let Some(which) = wanted else { continue };
                    let known = found.get(..count)?.iter().rposition(|site| site.id == id);
                    let decorated = found.get_mut(known.unwrap_or(count))?;
                    let place = decorated.values.get_mut(which)?;
                    if *place != 0 || values.is_empty() || has_met_subject {
                        return None;
                    }
                    *place = (instructions.offset() - values.len()) as u32;
                    decorated.id = id;
                    count += usize::from(known.is_none());
                }
                (opcode, _) if may_decorate(opcode) => return None,
                (opcode, _) if (self.is_subject)(opcode) => {
                    let Id(id) = raw.optional(2)?;
                    has_met_subject = true;
                    if let Some(decorated) =
                        found.get_mut(..count)?.iter_mut().find(|site| site.id == id)
                    {
                        if core::mem::replace(&mut decorated.definition, raw.offset() as u32) != 0 {
                            return None;
                        }
                        defined += 1;
                    }
                    if defined == count
                        && core::mem::take(&mut may_leap)
                        && framing::tiles_without(instructions.words(), self.unusual)
                    {
                        return found.get(..count);
                    }
                }
                _ => passed(raw),
            }
        }
        found.get(..count).filter(|_| defined == count && instructions.words().is_empty())
    }
}
