//! Decoration groups, which SPIR-V deprecates and almost no compiler writes (`OpDecorationGroup`).
//!
//! An edit that changes one id's decorations flattens the groups first, and so needs no rule for them.

use alloc::borrow::Cow;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::sweep::sweep;
use super::{EditError, Rewriter};
use crate::base::budget::Budget;
use crate::flow::ownership::described_by;
use crate::grammar::opcode::opcode_set;
use crate::index::table::IdTable;
use crate::words::framing::{OpcodeSet, tiles_without};
use crate::words::header::HEADER_WORDS;
use crate::{Id, Instruction, Limit, Module, Opcode};

/// The words of each target of a group's application: an id, or an id and a member. Any other
/// instruction has none.
pub(crate) fn targets(application: Instruction<'_>) -> impl Iterator<Item = (Id, &[u32])> {
    let width = if application.opcode() == Opcode::GroupMemberDecorate { 2 } else { 1 };
    let words = if application.opcode().applies_group() { application.repeated(2) } else { &[] };
    words.chunks(width).filter_map(|target| Some((Id(*target.first()?), target)))
}

/// The module's words with no groups. Each target has the decorations of its groups as its own.
pub(crate) fn flatten_groups(module: Module<'_>) -> Result<Cow<'_, [u32]>, EditError> {
    static GROUP: OpcodeSet = opcode_set!(|opcode| if matches!(opcode, Opcode::DecorationGroup) {
        OpcodeSet::ANY
    } else {
        0
    });
    if tiles_without(module.words().get(HEADER_WORDS..).unwrap_or_default(), &GROUP) {
        return Ok(Cow::Borrowed(module.words()));
    }
    let annotations = || module.instructions().filter(|raw| raw.opcode().is_decoration());
    let groups = module.instructions().filter(|raw| raw.opcode() == Opcode::DecorationGroup);
    let mut groups: BTreeMap<Id, Vec<Instruction<'_>>> =
        groups.filter_map(|raw| Some((raw.result_id()?, Vec::new()))).collect();
    let Some(first) = (!groups.is_empty()).then(|| annotations().next()).flatten() else {
        return Ok(Cow::Borrowed(module.words()));
    };
    // A decoration is written once, however many groups give it to the same target.
    let mut written = BTreeSet::new();
    for raw in annotations() {
        if written.insert((raw.opcode(), raw.repeated::<u32>(1).to_vec()))
            && let Some(decorations) = described_by(raw).and_then(|id| groups.get_mut(&id))
        {
            decorations.push(raw);
        }
    }

    let mut budget = Budget::new(Limit::FlattenedWords, module.words().len());
    let mut inherited = Vec::new();
    for application in annotations().filter(|raw| raw.opcode().applies_group()) {
        let decorations = groups.get(&application.id(1)).map_or(&[][..], Vec::as_slice);
        for (_, target) in targets(application).filter(|(id, _)| !groups.contains_key(id)) {
            for decoration in decorations.iter().rev() {
                budget.spend(decoration.words().len(), application.offset())?;
                let Some(opcode) = direct_opcode(application, *decoration) else { continue };
                let new = (opcode, [target, decoration.repeated(2)].concat());
                if written.insert(new.clone()) {
                    inherited.push(new);
                }
            }
        }
    }
    // If a faulty module gives an id two values, the last counts. An id's own outranks its groups', and
    // an earlier group a later one, so these go first and in reverse.
    let mut rewriter = Rewriter::new(module);
    for (opcode, operands) in inherited.iter().rev() {
        rewriter.insert_before(first, *opcode).words(operands);
    }
    let mut removed = IdTable::new(module);
    groups.keys().for_each(|group| *removed.get_mut(*group) = true);
    Ok(Cow::Owned(sweep(Module::new(&rewriter.finish()?)?, &removed, |_| false)))
}

/// The opcode that gives a group's `decoration` straight to a target of this `application`.
fn direct_opcode(application: Instruction<'_>, decoration: Instruction<'_>) -> Option<Opcode> {
    let for_members = match decoration.opcode() {
        Opcode::Decorate => Opcode::MemberDecorate,
        Opcode::DecorateString => Opcode::MemberDecorateString,
        Opcode::DecorateId => Opcode::MemberDecorateIdEXT,
        _ => return None,
    };
    Some(if application.opcode() == Opcode::GroupDecorate {
        decoration.opcode()
    } else {
        for_members
    })
}
