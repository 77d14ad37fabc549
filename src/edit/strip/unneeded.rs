//! Finds the ids that only debug information needs.
//!
//! Strings and debug sets are condemned, then every type and constant that they reach. Whatever a
//! remaining instruction reaches is then spared. A type that was unused to begin with is never
//! condemned, and each survivor is still reached afterwards, so a second run finds nothing.
//!
//! So of `%line = OpConstant %uint 12` and `%uint`, which a `DebugLine` reaches, both are condemned.
//! If the code also loads a `%uint`, that is spared, and only `%line` goes.

use alloc::vec::Vec;

use super::StripOptions;
use super::census::{Census, Set, Standing, is_code};
use super::extensions::DebugExtensions;
use crate::edit::mentions::{described_by, each_possible_id};
use crate::enums::Decoration;
use crate::ext::ExtInstruction;
use crate::index::annotations::Folded;
use crate::index::table::IdTable;
use crate::{Annotations, AppliedDecoration, Id, IdIndex, Instruction, Module, Opcode};

/// What stripping removes, besides the instructions of the debug class.
pub(super) struct Unneeded {
    standings: IdTable<Standing>,
    pub(super) extensions: DebugExtensions,
}

impl Unneeded {
    pub(super) fn find(module: Module<'_>, options: StripOptions) -> Self {
        let Census { standings, sets, debug, noted, .. } = Census::of(module, options);
        let decorations = noted.iter().copied().filter(|raw| raw.opcode().is_decoration());
        let (index, annotations) =
            (&IdIndex::new(module), &Annotations::among(module, decorations));
        let (decorated, pending) = (annotations.fold(Decorated::by, Ord::max), Vec::new());
        let mut search = Search { index, annotations, decorated, sets, standings, pending };
        debug.into_iter().for_each(|id| search.condemn(id));
        search.spread(Search::condemn_operands);
        for raw in module.instructions() {
            let stays = !is_condemned(&search.standings, raw);
            // `Annotations` lacks a decoration that is too short, so it counts as any other use.
            let is_unindexed = || raw.opcode().is_decoration() && raw.is_malformed();
            let is_unusual_user = || is_user(raw.opcode()) && (stays || is_unindexed());
            let spares = if is_code(raw) { stays } else { is_unusual_user() };
            if spares {
                search.spare_operands(raw);
            }
        }
        search.spread(Search::spare_operands);

        let (standings, mut extensions) = (search.standings, DebugExtensions::default());
        let staying = noted.into_iter().filter(|raw| !is_condemned(&standings, *raw));
        staying.for_each(|raw| extensions.note(raw));
        Self { standings, extensions }
    }

    pub(super) fn contains(&self, id: Id) -> bool {
        self.standings.get(id) == Standing::Condemned
    }

    /// Whether the instruction defines, names or decorates an unneeded id.
    #[inline]
    pub(super) fn owns(&self, raw: Instruction<'_>) -> bool {
        is_condemned(&self.standings, raw)
    }
}

#[inline]
fn is_condemned(standings: &IdTable<Standing>, raw: Instruction<'_>) -> bool {
    let result = raw.id_or_zero(raw.opcode().result_word());
    let subject = if is_code(raw) { result } else { described_by(raw).unwrap_or(result) };
    standings.get(subject) == Standing::Condemned
}

struct Search<'s, 'a> {
    index: &'s IdIndex<'a>,
    annotations: &'s Annotations<'a>,
    decorated: IdTable<Folded<Decorated>>,
    sets: IdTable<Set>,
    standings: IdTable<Standing>,
    /// Ids whose standing has changed, and whose own operands are yet to follow.
    pending: Vec<Id>,
}

impl<'a> Search<'_, 'a> {
    #[inline]
    fn condemn(&mut self, id: Id) {
        if self.standings.get(id) == Standing::Supporting
            && self.decorated.get(id).with_groups != Decorated::Pinned
        {
            self.change(id, Standing::Condemned);
        }
    }

    #[inline]
    fn change(&mut self, id: Id, to: Standing) {
        *self.standings.get_mut(id) = to;
        self.pending.push(id);
    }

    /// Visits the definition and the decorations of each pending id, until none is left.
    fn spread(&mut self, visit: fn(&mut Self, Instruction<'a>)) {
        let (index, annotations) = (self.index, self.annotations);
        while let Some(id) = self.pending.pop() {
            index.get(id).into_iter().for_each(|raw| visit(self, raw));
            if self.decorated.get(id).own != Decorated::No {
                annotations.own_instructions(id).for_each(|raw| visit(self, raw));
            }
        }
    }

    /// Follows only the words that are certainly ids.
    fn condemn_operands(&mut self, raw: Instruction<'a>) {
        let (index, call) = (self.index, ExtInstruction::new(raw));
        let call = call.filter(|call| self.sets.get(call.import()) == Set::NonSemantic);
        let mut condemn = |id| self.condemn(id);
        // Debug information is mostly these three, which need no decoding.
        match (raw.opcode(), call) {
            (Opcode::String, _) => {}
            (Opcode::Constant, _) => raw.result_type().into_iter().for_each(condemn),
            (_, Some(call)) => {
                raw.result_type().into_iter().for_each(&mut condemn);
                call.operand_words().iter().copied().map(Id).for_each(condemn);
            }
            _ => index.operands(raw).used_ids().map_while(Result::ok).for_each(condemn),
        }
    }

    /// Follows every word that might be an id.
    fn spare_operands(&mut self, raw: Instruction<'a>) {
        let may_be_condemned = |id: &Id| self.standings.get(*id) == Standing::Condemned;
        if raw.repeated(1).iter().any(may_be_condemned) {
            each_possible_id(self.index, raw, |id| {
                if self.standings.get(id) == Standing::Condemned {
                    self.change(id, Standing::Needed);
                }
            });
        }
    }
}

/// Whether an instruction needs the ids that it mentions. Those that stripping edits do not.
fn is_user(opcode: Opcode) -> bool {
    !opcode.is_debug()
        && !matches!(
            opcode,
            Opcode::GroupDecorate | Opcode::GroupMemberDecorate | Opcode::Extension
        )
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Decorated {
    #[default]
    No,
    Yes,
    /// A decoration may give it a meaning outside the module, as an unknown one may.
    Pinned,
}

impl Decorated {
    fn by(decoration: AppliedDecoration<'_>) -> Self {
        match decoration.kind() {
            Decoration::BuiltIn | Decoration::LinkageAttributes | Decoration::SpecId => {
                Self::Pinned
            }
            kind => kind.name().map_or(Self::Pinned, |_| Self::Yes),
        }
    }
}
