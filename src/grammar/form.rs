//! A summary of an instruction's operands, with which most need not be decoded one by one.
//!
//! The operands of most instructions are one word each: ids, literals, and at most one enumerant or
//! mask that brings no parameters. This module calls such operands *plain*. Those of
//! `%9 = OpLoad %float %7` are plain. With the mask `Aligned 4` after them, they are not.

use crate::generated::tables::FORMS;

/// The plain operands that an instruction or an enumerant may have.
#[derive(Clone, Copy)]
pub(crate) struct OperandForm {
    /// How many operands there may be.
    counts: SmallSet,
    /// The positions of the ids, counting the first operand as 0.
    ids: SmallSet,
    enumerant_position: u8,
    /// The values that are plain at that position. If there is no enumerant, all are.
    plain_values: SmallSet,
}

pub(crate) const fn form(counts: u32, ids: u32, position: u8, values: u32) -> OperandForm {
    OperandForm {
        counts: SmallSet(counts),
        ids: SmallSet(ids),
        enumerant_position: position,
        plain_values: SmallSet(values),
    }
}

/// A set of numbers, with a bit for each. The last bit also stands for all higher numbers.
#[derive(Clone, Copy)]
struct SmallSet(u32);

impl SmallSet {
    #[inline]
    fn has(self, number: usize) -> bool {
        self.0 >> number.min(31) & 1 != 0
    }
}

impl OperandForm {
    #[inline]
    #[allow(clippy::indexing_slicing, reason = "the index is checked, and `get` is not const")]
    pub(super) const fn at(row: u8) -> &'static Self {
        const NONE: OperandForm = form(0, 0, 0, 0);
        if (row as usize) < FORMS.len() { &FORMS[row as usize] } else { &NONE }
    }

    /// Whether these words are plain operands that the grammar allows, and nothing else.
    #[inline]
    pub(crate) fn fits(&self, operands: &[u32]) -> bool {
        let enumerant = operands.get(usize::from(self.enumerant_position));
        self.counts.has(operands.len())
            && enumerant.is_none_or(|value| self.plain_values.has(*value as usize))
    }

    /// Whether they fit, and have no enumerant either.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn fits_without_enumerant(&self, operands: &[u32]) -> bool {
        let has_none = self.plain_values.0 == u32::MAX;
        self.counts.has(operands.len())
            & (has_none | (operands.len() <= self.enumerant_position.into()))
    }

    /// Whether the operand at this position is an id, among operands that [fit](Self::fits).
    #[inline]
    pub(crate) fn is_id(&self, position: usize) -> bool {
        self.ids.has(position)
    }

    /// The same as a bit for each of the first `count` operands, where `count` is below 32.
    #[inline]
    pub(crate) fn id_bits(&self, count: usize) -> u32 {
        self.ids.0 & !(u32::MAX << count.min(31))
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::ext::ExtInstSet;
    use crate::operand::{OperandValue, Operands};
    use crate::{Instruction, Opcode};

    /// Returns whether the form fits the words from `first` on.
    fn compare(form: &OperandForm, words: &[u32], first: usize, operands: Operands<'_>) -> bool {
        let fits = form.fits(&words[first..]);
        for operand in operands.skip(first - 1).take_while(|_| fits) {
            let (operand, kind) = operand.map(|operand| (operand, operand.kind())).unwrap();
            let is_plain = match operand.value() {
                OperandValue::Enumerant(value) => kind.enumerant(value).is_some(),
                OperandValue::Mask(bits) => kind.unknown_bits(bits) == 0,
                OperandValue::Id(_) | OperandValue::Integer(_) | OperandValue::Float(_) => true,
                _ => false,
            };
            let is_id = matches!(operand.value(), OperandValue::Id(_));
            assert!(is_plain && form.is_id(operand.position() - first) == is_id, "{words:?}");
        }
        fits
    }

    #[test]
    fn operands_that_fit_a_form_decode_as_it_says() {
        let lists = || {
            let counts = (0..14).chain(30..35);
            counts.flat_map(|count| [0, 1, 2, 7, 31, 4096].map(|value| alloc::vec![value; count]))
        };
        let mut fitting = 0;
        for (entry, list) in crate::grammar::instructions()
            .iter()
            .flat_map(|entry| lists().map(move |list| (entry, list)))
        {
            let words: Vec<u32> = [entry.number()].into_iter().chain(list).collect();
            let raw = Instruction::new(&words, 5);
            fitting += usize::from(compare(raw.opcode().form(), &words, 1, raw.operands()));
        }
        for set in ExtInstSet::ALL {
            let mut import = alloc::vec![Opcode::ExtInstImport.0.into(), 1];
            crate::words::string::encode(set.import_name().as_bytes(), &mut import);
            let import = Instruction::new(&import, 5).cast();
            for (entry, list) in
                set.instructions().iter().flat_map(|entry| lists().map(move |list| (entry, list)))
            {
                let words =
                    [&[Opcode::ExtInst.0.into(), 1, 2, 3, entry.number()][..], &list].concat();
                let operands = Instruction::new(&words, 5).operands().with_import(import);
                fitting += usize::from(compare(entry.form(), &words, 5, operands));
            }
        }
        assert!(fitting > 10_000, "{fitting}");
    }
}
