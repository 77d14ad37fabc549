//! Finds the ids that only debug information needs.
//!
//! Strings and debug sets are condemned, then every type and constant that they reach. Whatever a
//! remaining instruction reaches is then spared. A type that was unused to begin with is never
//! condemned, and each survivor is still reached afterwards, so a second run finds nothing.

use alloc::vec::Vec;
use core::slice::Chunks;

use crate::enums::Decoration;
use crate::ext::{ExtInstSet, ExtInstruction};
use crate::index::table::IdTable;
use crate::operand::OperandValue;
use crate::{Id, IdIndex, Instruction, Module, Opcode, op};

#[derive(Clone, Copy, Default, PartialEq)]
enum Standing {
    #[default]
    Needed,
    /// A type or constant, which goes if only debug information uses it.
    Supporting,
    Condemned,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The offset of its definition, or 0.
    definition: u32,
    /// One more than the position of its last decoration in `Unneeded::decorations`, or 0.
    last_decoration: u32,
    standing: Standing,
    /// It has a meaning even if nothing uses it.
    pinned: bool,
    is_debug_set: bool,
}

/// A decoration's offset, and the `last_decoration` that its target had before it.
#[derive(Clone, Copy)]
struct Link {
    offset: u32,
    previous: u32,
}

pub(super) struct Unneeded<'a> {
    module: Module<'a>,
    ids: IdTable<Entry>,
    decorations: Vec<Link>,
    /// Ids whose standing has changed, and whose own operands are yet to follow.
    pending: Vec<Id>,
}

impl<'a> Unneeded<'a> {
    pub(super) fn find(module: Module<'a>) -> Self {
        let ids = IdTable::new(module);
        let mut this = Self { module, ids, decorations: Vec::new(), pending: Vec::new() };
        for id in this.scan() {
            this.change(id, Standing::Supporting, Standing::Condemned);
        }
        if !this.pending.is_empty() {
            let index = IdIndex::new(module);
            this.spread(&index, Self::condemn_operands);
            for raw in module.instructions() {
                if is_user(raw.opcode()) && !this.owns(raw) {
                    this.spare_operands(&index, raw);
                }
            }
            this.spread(&index, Self::spare_operands);
        }
        this
    }

    pub(super) fn contains(&self, id: Id) -> bool {
        self.ids.get(id).standing == Standing::Condemned
    }

    /// Whether the instruction defines, names or decorates an unneeded id.
    #[inline]
    pub(super) fn owns(&self, raw: Instruction<'_>) -> bool {
        raw.result_id().or_else(|| described_by(raw)).is_some_and(|id| self.contains(id))
    }

    /// Fills the table, and returns the ids that debug information itself defines.
    fn scan(&mut self) -> Vec<Id> {
        let (mut debug, mut extended, mut groups) = (Vec::new(), Vec::new(), Vec::new());
        let mut last_supporting = Id(0);
        for raw in self.module.instructions() {
            let opcode = raw.opcode();
            let Some(id) = raw.result_id() else {
                match opcode {
                    Opcode::GroupDecorate | Opcode::GroupMemberDecorate => groups.push(raw),
                    // These continue the definition before them without naming it.
                    Opcode::TypeStructContinuedINTEL | Opcode::ConstantCompositeContinuedINTEL => {
                        self.ids.get_mut(last_supporting).pinned = true;
                    }
                    _ if is_user(opcode) => self.note_decoration(raw),
                    _ => {}
                }
                continue;
            };
            let entry = self.ids.get_mut(id);
            // Which definition a use means is unknown if there are two.
            entry.pinned |= entry.definition != 0;
            entry.definition = raw.offset() as u32;
            match opcode {
                Opcode::String if !describes_kernel_arguments(raw) => debug.push(id),
                Opcode::ExtInstImport if raw.cast().is_some_and(is_debug_set) => {
                    entry.is_debug_set = true;
                    debug.push(id);
                }
                _ if is_supporting(opcode) => {
                    entry.standing = Standing::Supporting;
                    last_supporting = id;
                }
                _ => extended.extend(ExtInstruction::new(raw)),
            }
        }
        for raw in groups {
            if self.ids.get(raw.id(1)).pinned {
                for target in group_targets(raw).filter_map(<[Id]>::first) {
                    self.ids.get_mut(*target).pinned = true;
                }
            }
        }
        extended.retain(|call| self.ids.get(call.import()).is_debug_set);
        debug.extend(extended.iter().filter_map(|call| call.raw().result_id()));
        debug.iter().for_each(|id| self.ids.get_mut(*id).standing = Standing::Supporting);
        debug
    }

    fn note_decoration(&mut self, raw: Instruction<'a>) {
        let Some(target) = described_by(raw) else { return };
        let entry = self.ids.get_mut(target);
        entry.pinned |= decoration_of(raw).is_some_and(pins_its_target);
        self.decorations
            .push(Link { offset: raw.offset() as u32, previous: entry.last_decoration });
        entry.last_decoration = self.decorations.len() as u32;
    }

    #[inline]
    fn change(&mut self, id: Id, from: Standing, to: Standing) {
        let entry = self.ids.get(id);
        if entry.standing == from && !entry.pinned {
            self.ids.get_mut(id).standing = to;
            self.pending.push(id);
        }
    }

    /// Visits the definition and the decorations of each pending id, until none is left.
    fn spread(&mut self, index: &IdIndex<'a>, visit: fn(&mut Self, &IdIndex<'a>, Instruction<'a>)) {
        while let Some(id) = self.pending.pop() {
            let entry = self.ids.get(id);
            let mut next = Some(Link { offset: entry.definition, previous: entry.last_decoration });
            while let Some(Link { offset, previous }) = next {
                if let Some(raw) = self.module.instruction_at(offset) {
                    visit(self, index, raw);
                }
                let position = (previous as usize).checked_sub(1);
                next = position.and_then(|at| self.decorations.get(at).copied());
            }
        }
    }

    /// Follows only the words that are certainly ids.
    fn condemn_operands(&mut self, index: &IdIndex<'a>, raw: Instruction<'a>) {
        for id in index.operands(raw).used_ids().map_while(Result::ok) {
            self.change(id, Standing::Supporting, Standing::Condemned);
        }
    }

    /// Follows every word that might be an id.
    fn spare_operands(&mut self, index: &IdIndex<'a>, raw: Instruction<'a>) {
        let mut spare = |id| self.change(id, Standing::Condemned, Standing::Needed);
        for operand in index.operands(raw) {
            match operand.map(|operand| operand.value()) {
                Ok(OperandValue::Id(id)) => spare(id),
                Ok(OperandValue::Opaque(word)) => spare(Id(word)),
                Ok(_) => {}
                Err(_) => raw.repeated(1).iter().copied().for_each(&mut spare),
            }
        }
    }
}

/// The targets of a group's application: each an id, or an id and a member.
pub(super) fn group_targets(raw: Instruction<'_>) -> Chunks<'_, Id> {
    raw.repeated(2).chunks(if raw.opcode() == Opcode::GroupMemberDecorate { 2 } else { 1 })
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

/// The id that an instruction only says something about, and so goes with.
#[inline]
fn described_by(raw: Instruction<'_>) -> Option<Id> {
    let describes = match raw.opcode() {
        Opcode::Name | Opcode::MemberName | Opcode::TypeForwardPointer => true,
        opcode => opcode.is_decoration() && is_user(opcode),
    };
    raw.optional(1).filter(|_| describes)
}

fn decoration_of(raw: Instruction<'_>) -> Option<Decoration> {
    match raw.opcode() {
        Opcode::Decorate | Opcode::DecorateId | Opcode::DecorateString => raw.optional(2),
        opcode if opcode.is_decoration() => raw.optional(3),
        _ => None,
    }
}

/// Whether a decoration may give its target a meaning outside the module, as an unknown one may.
fn pins_its_target(decoration: Decoration) -> bool {
    matches!(decoration, Decoration::BuiltIn | Decoration::LinkageAttributes | Decoration::SpecId)
        || Decoration::KIND.enumerant(decoration.0).is_none()
}

fn is_debug_set(import: op::ExtInstImport<'_>) -> bool {
    import.is_non_semantic()
        || matches!(import.set(), Some(ExtInstSet::DebugInfo | ExtInstSet::OpenclDebugInfo))
}

fn describes_kernel_arguments(raw: Instruction<'_>) -> bool {
    let text = raw.cast::<op::String>().and_then(|string| string.string().ok());
    text.is_some_and(|text| text.starts_with("kernel_arg_type"))
}
