//! Works out the `OperandForm` of an item. `src/grammar/form.rs` explains it.

use super::rust::{all_kinds, qualified};
use crate::model::{Category, Grammar, Item, Kind, Quantifier};

/// The last bit of each set stands for its own number and all higher ones.
const LAST_BIT: usize = 31;

/// The form of an unknown opcode, which no instruction has.
pub const NONE: &str = "form(0x0, 0x0, 0, 0x0)";

/// One operand word, and whether the instruction may end before it.
struct Word<'g> {
    kind: &'g str,
    is_optional: bool,
}

/// The Rust expression of the form. `takes_more_ids` says that any number of ids may follow.
pub fn of(grammar: &Grammar, item: &Item, takes_more_ids: bool) -> String {
    let words = words(item, takes_more_ids);
    let (mut counts, mut ids, mut enumerant) = (0u32, 0u32, None);
    for at in 0..=LAST_BIT {
        let Some(word) = words.get(at) else {
            counts |= 1 << at;
            break;
        };
        let is_endless = words[at..].len() > 1 && words[at..].iter().all(|word| word.is_optional);
        if word.is_optional && (at < LAST_BIT || is_endless) {
            counts |= 1 << at;
        }
        let kind =
            all_kinds(grammar).find(|(set, kind)| qualified(&set.name, &kind.name) == word.kind);
        match kind.map(|(_, kind)| kind) {
            Some(kind) if kind.category == Category::Id => ids |= 1 << at,
            Some(kind) if kind.is_enum() && enumerant.is_none() => {
                enumerant = Some((at, plain_values(kind)));
            }
            _ if matches!(word.kind, "LiteralInteger" | "LiteralFloat") => {}
            _ => break,
        }
    }
    let (position, values) = enumerant.unwrap_or((0, u32::MAX));
    format!("form({counts:#x}, {ids:#x}, {position}, {values:#x})")
}

/// The words of an item's operands, if each took one. A repeated operand goes on past the last bit.
fn words(item: &Item, takes_more_ids: bool) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for operand in &item.operands {
        // A case of a switch starts with a literal whose length depends on the selector.
        let is_case = operand.kinds == ["LiteralInteger", "IdRef"];
        let repeats = if operand.quantifier == Quantifier::Repeated { 2 * LAST_BIT } else { 1 };
        for (half, kind) in (0..repeats).flat_map(|_| operand.kinds.iter().enumerate()) {
            words.push(Word {
                kind: if is_case { "LiteralContextDependentNumber" } else { kind },
                is_optional: half == 0 && operand.quantifier != Quantifier::One,
            });
        }
    }
    if takes_more_ids {
        words.extend((0..2 * LAST_BIT).map(|_| Word { kind: "IdRef", is_optional: true }));
    }
    words
}

/// A bit for each low value that is known and brings no parameters.
fn plain_values(kind: &Kind) -> u32 {
    let is_bare = |value: u32| {
        kind.enumerants.iter().any(|item| item.number == value && item.operands.is_empty())
    };
    let is_plain = |value: &u32| match kind.category {
        Category::Mask => (0..u32::BITS).all(|bit| value >> bit & 1 == 0 || is_bare(1 << bit)),
        _ => is_bare(*value),
    };
    (0..LAST_BIT as u32).filter(is_plain).map(|value| 1 << value).sum()
}
