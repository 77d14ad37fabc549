//! naga lets a case fall through only to the next one that is listed, and lists the default last.

use alloc::collections::btree_map::Entry;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::{Result, refuse};
use crate::{Id, Module, Opcode};

/// Each switch is on 32 bits, and no case has the default's label.
pub(super) fn check(module: Module<'_>) -> Result {
    // For each label, that of the innermost case which has its block. And for each case, the next.
    let (mut cases, mut next_cases) = (BTreeMap::new(), BTreeMap::<Id, Option<Id>>::new());
    let mut case = None;
    for raw in module.instructions() {
        let targets: &[Id] = match raw.opcode() {
            Opcode::Label => {
                case = cases.get(&raw.id(1)).copied().flatten();
                continue;
            }
            Opcode::Switch => {
                let listed = raw.repeated::<Id>(4).iter().step_by(2).copied().chain([raw.id(2)]);
                let mut seen = BTreeSet::new();
                let labels = Vec::from_iter(listed.filter(|label| seen.insert(*label)));
                let following = labels.iter().skip(1).map(|label| Some(*label)).chain([None]);
                for (label, next) in labels.iter().zip(following) {
                    // The merge block's label has been met before, and starts no case.
                    if let Entry::Vacant(entry) = cases.entry(*label) {
                        entry.insert(Some(*label));
                        next_cases.insert(*label, next);
                    }
                }
                continue;
            }
            Opcode::SelectionMerge | Opcode::Branch => &[raw.id(1)],
            Opcode::LoopMerge => &[raw.id(1), raw.id(2)],
            Opcode::BranchConditional => &[raw.id(2), raw.id(3)],
            _ => continue,
        };
        for target in targets {
            let falls = next_cases.contains_key(target) && case != Some(*target);
            let next = case.and_then(|case| *next_cases.get(&case)?);
            let is_plain = next == Some(*target) && raw.opcode() == Opcode::Branch;
            refuse(raw, falls && !is_plain, "case that falls through in this way")?;
            cases.entry(*target).or_insert(case);
        }
    }
    Ok(())
}
