//! Finds the ids that only debug information needs.
//!
//! Strings and debug sets are condemned, then every type and constant that they reach. Whatever a
//! remaining instruction reaches is then spared. A type that was unused to begin with is never
//! condemned, and each survivor is still reached afterwards, so a second run finds nothing.
//!
//! So of `%line = OpConstant %uint 12` and `%uint`, which a `DebugLine` reaches, both are condemned.
//! If the code also loads a `%uint`, that is spared, and only `%line` goes.

use alloc::vec::Vec;

use crate::edit::mentions::{continues_previous, described_by, each_possible_id};
use crate::enums::Decoration;
use crate::ext::ExtInstruction;
use crate::index::annotations::Folded;
use crate::index::table::IdTable;
use crate::{Annotations, AppliedDecoration, Id, IdIndex, Instruction, Module, Opcode, op};

#[derive(Clone, Copy, Default, PartialEq)]
enum Standing {
    #[default]
    Needed,
    /// A type or constant, which goes if only debug information uses it.
    Supporting,
    Condemned,
    /// It has a meaning even if nothing uses it.
    Pinned,
}

/// The ids that stripping removes. `None` if the module has no debug information with ids.
pub(super) struct Unneeded(Option<IdTable<Standing>>);

impl Unneeded {
    pub(super) fn find(module: Module<'_>) -> Self {
        if !module.instructions().any(is_debug_root) {
            return Self(None);
        }
        let decorations = module.instructions().filter(|raw| raw.opcode().is_decoration());
        let (index, annotations) = (IdIndex::new(module), Annotations::among(module, decorations));
        let (standings, pending) = (IdTable::new(module), Vec::new());
        let (decorated, only_ids) = (IdTable::default(), IdTable::new(module));
        let (index, annotations) = (&index, &annotations);
        let mut search = Search { index, annotations, decorated, only_ids, standings, pending };
        for id in search.classify() {
            search.change(id, Standing::Supporting, Standing::Condemned);
        }
        search.spread(Search::condemn_operands);
        for raw in module.instructions() {
            // `Annotations` lacks a decoration that is too short, so it counts as any other use.
            let is_unindexed = || raw.opcode().is_decoration() && raw.is_malformed();
            if is_user(raw.opcode()) && (!is_condemned(&search.standings, raw) || is_unindexed()) {
                search.spare_operands(raw);
            }
        }
        search.spread(Search::spare_operands);
        Self(Some(search.standings))
    }

    pub(super) fn contains(&self, id: Id) -> bool {
        self.0.as_ref().is_some_and(|standings| standings.get(id) == Standing::Condemned)
    }

    /// Whether the instruction defines, names or decorates an unneeded id.
    #[inline]
    pub(super) fn owns(&self, raw: Instruction<'_>) -> bool {
        self.0.as_ref().is_some_and(|standings| is_condemned(standings, raw))
    }
}

#[inline]
fn is_condemned(standings: &IdTable<Standing>, raw: Instruction<'_>) -> bool {
    let subject = raw.result_id().or_else(|| described_by(raw));
    subject.is_some_and(|id| standings.get(id) == Standing::Condemned)
}

struct Search<'s, 'a> {
    index: &'s IdIndex<'a>,
    annotations: &'s Annotations<'a>,
    decorated: IdTable<Folded<Decorated>>,
    /// The imports of non-semantic sets, whose instructions take only ids.
    only_ids: IdTable<bool>,
    standings: IdTable<Standing>,
    /// Ids whose standing has changed, and whose own operands are yet to follow.
    pending: Vec<Id>,
}

impl<'a> Search<'_, 'a> {
    /// Marks the ids that may go, and returns those that debug information itself defines.
    fn classify(&mut self) -> Vec<Id> {
        self.decorated = self.annotations.fold(Decorated::by, Ord::max);
        let (mut debug, mut last_supporting) = (Vec::new(), Id(0));
        let mut debug_sets = IdTable::<bool>::new(self.index.module());
        let mut calls = Vec::new();
        for raw in self.index.module().instructions() {
            let Some(id) = raw.result_id() else {
                if continues_previous(raw.opcode()) {
                    *self.standings.get_mut(last_supporting) = Standing::Pinned;
                }
                continue;
            };
            // Which definition a use means is unknown if there are two.
            let is_repeated = self.index.get(id).is_none_or(|last| last.offset() != raw.offset());
            if is_repeated || self.decorated.get(id).with_groups == Decorated::Pinned {
                *self.standings.get_mut(id) = Standing::Pinned;
            }
            if is_debug_root(raw) {
                *debug_sets.get_mut(id) |= raw.opcode() == Opcode::ExtInstImport;
                *self.only_ids.get_mut(id) =
                    !is_repeated && raw.cast().is_some_and(op::ExtInstImport::is_non_semantic);
                debug.push(id);
            } else if is_supporting(raw.opcode()) {
                self.allow_removal(id);
                last_supporting = id;
            } else {
                calls.extend(ExtInstruction::new(raw).map(|call| (id, call.import())));
            }
        }
        debug.extend(calls.iter().filter(|(_, set)| debug_sets.get(*set)).map(|(id, _)| *id));
        debug.iter().for_each(|id| self.allow_removal(*id));
        debug
    }

    fn allow_removal(&mut self, id: Id) {
        let standing = self.standings.get_mut(id);
        if *standing == Standing::Needed {
            *standing = Standing::Supporting;
        }
    }

    #[inline]
    fn change(&mut self, id: Id, from: Standing, to: Standing) {
        if self.standings.get(id) == from {
            *self.standings.get_mut(id) = to;
            self.pending.push(id);
        }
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
        let call = call.filter(|call| self.only_ids.get(call.import()));
        let mut condemn = |id| self.change(id, Standing::Supporting, Standing::Condemned);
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
                self.change(id, Standing::Condemned, Standing::Needed)
            });
        }
    }
}

/// Whether it is a string or the import of a debug set, which is where the search starts.
#[inline]
fn is_debug_root(raw: Instruction<'_>) -> bool {
    match raw.opcode() {
        Opcode::String => !describes_kernel_arguments(raw),
        Opcode::ExtInstImport => {
            raw.cast().is_some_and(op::ExtInstImport::is_debug_or_non_semantic)
        }
        _ => false,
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

fn is_supporting(opcode: Opcode) -> bool {
    opcode.generates_type()
        || matches!(
            opcode,
            Opcode::ConstantTrue
                | Opcode::ConstantFalse
                | Opcode::Constant
                | Opcode::ConstantComposite
                | Opcode::ConstantCompositeReplicateEXT
                | Opcode::ConstantSampler
                | Opcode::ConstantNull
                | Opcode::Undef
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

fn describes_kernel_arguments(raw: Instruction<'_>) -> bool {
    let text = raw.cast::<op::String>().and_then(|string| string.string().ok());
    text.is_some_and(|text| text.starts_with("kernel_arg_type"))
}
