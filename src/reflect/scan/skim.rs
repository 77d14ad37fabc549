//! Passes over the common instructions of a function without decoding them.
//!
//! Static use only asks which instructions mention a resource variable. A variable is a pointer, and
//! a common opcode has at most two operands that can be one. So a table of [`Probe`]s names those two
//! words for each opcode, and a [`ResourceFilter`] says whether a word may be a resource's id.
//!
//! With the one resource `%9`, the skim does this:
//!
//! | Instruction | Words probed | Outcome |
//! |---|---|---|
//! | `%20 = OpLoad %float %9` | 3 and 3: `%9` | A hit |
//! | `%21 = OpFMul %float %20 %20` | 1 and 1: `%float` | Passed over |
//! | `OpStore %265 %21` | 1 and 2: `%265`, `%21` | A hit, since 265 and 9 have the same low byte |
//! | `%22 = OpFunctionCall %void %4` | None: it has no probe | The run ends |
//!
//! The caller then looks at the two hits, finds that only the first is a resource, decodes the call,
//! and starts another run. A hit is only noted as a bit, since a branch on it would mispredict, and
//! late, at the end of a chain of loads.

use crate::words::framing::{opcode_number, word_count};
use crate::{Id, Opcode};

/// A probe reads among this many words: an instruction's first, and whatever follows if it is shorter.
const WINDOW: usize = 8;

/// How to skim an instruction: look at two of its words, if its length is in the expected range.
///
/// Probing each common instruction alike is faster than telling the opcodes apart.
#[derive(Clone, Copy)]
struct Probe {
    shortest: u8,
    /// How many words more it may have.
    slack: u8,
    positions: [Position; 2],
}

/// A word of an instruction. As an enum, it indexes a whole window without a check.
#[derive(Clone, Copy)]
enum Position {
    W1 = 1,
    W2,
    W3,
    W4,
    W5,
    W6,
}

impl Probe {
    /// No length is in range, so the instruction ends the run.
    const NEVER: Self = Self { shortest: 0, slack: 0, positions: [Position::W1; 2] };

    const fn of(opcode: Opcode) -> Self {
        use Position::{W1, W2, W3, W4, W5, W6};
        // Where an instruction takes no pointer, its first operand is an id of some other kind.
        const NO_POINTER: [Position; 2] = [W1; 2];
        const ANY_LENGTH: u8 = u8::MAX;
        let (positions, slack) = match opcode {
            Opcode::Load
            | Opcode::AccessChain
            | Opcode::InBoundsAccessChain
            | Opcode::CopyObject
            | Opcode::Bitcast => ([W3; 2], ANY_LENGTH),
            Opcode::Store => ([W1, W2], ANY_LENGTH),
            Opcode::Select => ([W4, W5], ANY_LENGTH),
            // Up to two operands, which may be literals or lie past the end, so a hit is only a hint.
            Opcode::ExtInst => ([W5, W6], 2),
            // Nearly every one joins two blocks.
            Opcode::Phi => return Self { shortest: 7, slack: 0, positions: [W3, W5] },
            // One more word would be an initializer.
            Opcode::Variable => (NO_POINTER, 0),
            Opcode::CompositeExtract
            | Opcode::VectorShuffle
            | Opcode::CompositeConstruct
            | Opcode::FunctionParameter
            | Opcode::Line
            | Opcode::Undef => (NO_POINTER, ANY_LENGTH),
            // Sampling, conversion between numbers, arithmetic and control flow take no pointers.
            _ if opcode.is_within(Opcode::SampledImage, Opcode::QuantizeToF16)
                || opcode.is_within(Opcode::SNegate, Opcode::FwidthCoarse)
                || opcode.is_within(Opcode::LoopMerge, Opcode::Switch) =>
            {
                (NO_POINTER, ANY_LENGTH)
            }
            _ => return Self::NEVER,
        };
        match opcode.min_words() {
            0 => Self::NEVER,
            shortest => Self { shortest: shortest as u8, slack, positions },
        }
    }

    #[inline]
    fn fits(&self, length: usize) -> bool {
        length.wrapping_sub(self.shortest as usize) <= self.slack as usize
    }

    #[inline]
    fn read(&self, window: &[u32]) -> [u32; 2] {
        // Through `array::map`, the compiler forgets that a position is small, and checks the bounds.
        let word = |position: Position| window.get(position as usize).copied().unwrap_or(0);
        [word(self.positions[0]), word(self.positions[1])]
    }
}

#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
static PROBES: [Probe; 256] = {
    let mut table = [Probe::NEVER; 256];
    let mut opcode = 0;
    while opcode < table.len() {
        table[opcode] = Probe::of(Opcode(opcode as u16));
        opcode += 1;
    }
    table
};

/// Says by an id's low byte whether it may be a resource's. It needs no bounds check.
pub(super) struct ResourceFilter([bool; 256]);

#[allow(clippy::indexing_slicing, reason = "a byte is below 256")]
impl ResourceFilter {
    pub(super) const EMPTY: Self = Self([false; 256]);

    pub(super) fn insert(&mut self, id: Id) {
        self.0[usize::from(id.0 as u8)] = true;
    }

    #[inline]
    pub(super) fn may_have(&self, id: u32) -> bool {
        self.0[id as u8 as usize]
    }
}

/// Up to 64 instructions that were skimmed in a row.
pub(super) struct Run {
    /// For each, how many words remain from its start.
    remaining: [u32; 64],
    /// A bit for each that hit. The first instruction has the highest.
    hits: u64,
}

impl Run {
    pub(super) const EMPTY: Self = Self { remaining: [0; 64], hits: 0 };

    /// Skims the instructions that `words` start with, and returns how many words remain.
    #[inline]
    pub(super) fn skim(&mut self, filter: &ResourceFilter, mut words: &[u32]) -> usize {
        let (mut hits, mut count) = (0u64, 0);
        for remaining in &mut self.remaining {
            let Some((probe, length)) = probe_of(words) else { break };
            if length > words.len() || !probe.fits(length) {
                break;
            }
            let [first, second] = probe.read(words);
            hits = hits * 2 + (filter.may_have(first) | filter.may_have(second)) as u64;
            (*remaining, words, count) =
                (words.len() as u32, words.get(length..).unwrap_or_default(), count + 1);
        }
        self.hits = hits.checked_shl(u64::BITS - count).unwrap_or(0);
        words.len()
    }

    /// Takes the first hit that is left, and returns how many words remain from its start.
    #[inline]
    pub(super) fn next_hit(&mut self) -> Option<usize> {
        if self.hits == 0 {
            return None;
        }
        let at = self.hits.leading_zeros();
        self.hits ^= 1 << 63 >> at;
        Some(self.remaining.get(at as usize).copied().unwrap_or(0) as usize)
    }
}

/// The ids that were probed in the hit that `words` start with. `None` if they may not be ids.
#[inline]
pub(super) fn probed_ids(words: &[u32]) -> Option<[Id; 2]> {
    let (probe, _) =
        probe_of(words).filter(|_| words.first().map(opcode_number) != Some(Opcode::ExtInst.0))?;
    Some(probe.read(words).map(Id))
}

/// The probe and the length of the instruction that `words` start with, if they fill a window.
#[inline]
fn probe_of(words: &[u32]) -> Option<(&'static Probe, usize)> {
    let [first, ..] = words.first_chunk::<WINDOW>()?;
    Some((PROBES.get(usize::from(opcode_number(first)))?, word_count(first)))
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::Instruction;
    use crate::grammar::{OperandCategory, OperandKind};
    use crate::operand::Operand;

    /// Instructions of every length that a probe takes. Words are 1, which suits each mask.
    fn skimmed() -> impl Iterator<Item = (&'static Probe, Vec<u32>)> {
        (0..).zip(&PROBES).flat_map(|(opcode, probe)| {
            (1..24).filter(|length| probe.fits(*length)).map(move |length| {
                let mut words = alloc::vec![1; length];
                words[0] = (length as u32) << 16 | opcode;
                (probe, words)
            })
        })
    }

    /// The specification's names for operands that are, or may be, pointers.
    fn may_be_pointer(opcode: Opcode, operand: Operand<'_>) -> bool {
        match (opcode, operand.name().unwrap_or_default()) {
            (Opcode::AccessChain | Opcode::InBoundsAccessChain, "base") => true,
            (Opcode::CopyObject, "operand") => true,
            (Opcode::ExtInst, _) => operand.position() > 4,
            (_, name) => {
                ["pointer", "object", "initializer"].iter().any(|word| name.contains(word))
            }
        }
    }

    #[test]
    fn probes_agree_with_the_operand_walk() {
        let (mut instructions, mut pointers) = (0, 0);
        for (probe, words) in skimmed() {
            let raw = Instruction::new(&words, 5);
            assert!(!raw.is_malformed(), "{raw:?} would pass unreported");
            let mut unseen = probe.positions.map(|position| position as usize).to_vec();
            for operand in raw.operands().map_while(Result::ok) {
                let is_probed = unseen.contains(&operand.position());
                unseen.retain(|position| *position != operand.position());
                if may_be_pointer(raw.opcode(), operand) {
                    assert!(is_probed, "{raw:?}: word {} is missed", operand.position());
                    pointers += 1;
                } else if is_probed {
                    assert_eq!(operand.kind().category(), OperandCategory::Id, "{raw:?}");
                    assert!(operand.kind() != OperandKind::IdResult || operand.position() == 1);
                }
            }
            let is_only_a_hint = probed_ids(&[&words[..], &[0; 8]].concat()).is_none();
            assert!(unseen.is_empty() || is_only_a_hint, "{raw:?} is probed past its end");
            instructions += 1;
        }
        assert!(instructions > 2000 && pointers > 100, "{instructions}, {pointers}");
    }

    #[test]
    fn the_example_has_two_hits_and_ends_at_the_call() {
        let first = |opcode: Opcode, length: u32| length << 16 | u32::from(opcode.0);
        let load = [first(Opcode::Load, 4), 2, 20, 9];
        let multiply = [first(Opcode::FMul, 5), 2, 21, 20, 20];
        let store = [first(Opcode::Store, 3), 265, 21];
        let call = [first(Opcode::FunctionCall, 4), 3, 22, 4, 0, 0, 0, 0];
        let words = [&load[..], &multiply, &store, &call].concat();
        let (mut filter, mut run) = (ResourceFilter::EMPTY, Run::EMPTY);
        filter.insert(Id(9));

        assert_eq!(run.skim(&filter, &words), call.len());
        let hits = core::iter::from_fn(|| run.next_hit());
        let probed: Vec<_> = hits.map(|left| probed_ids(&words[words.len() - left..])).collect();
        assert_eq!(probed, [Some([Id(9), Id(9)]), Some([Id(265), Id(21)])]);
    }
}
