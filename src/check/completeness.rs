//! Looks for the signs that a module ends early, between two instructions.
//!
//! Entry points, names and decorations come first and refer forwards (specification, section 2.4). So
//! nearly every cut leaves an id undefined, and the earliest ones leave no entry point.

use alloc::vec::Vec;

use crate::enums::Capability;
use crate::{Error, ErrorKind, Id, Instruction, Module, Opcode, Result, op};

#[derive(Default)]
pub(super) struct Completeness {
    /// Each id that has no definition, with the offset of its first use.
    undefined: Vec<(Id, u32)>,
    has_unknown_instruction: bool,
    /// Whether the module has a capability or a header that a newer SPIR-V may give other rules.
    has_unknown_rules: bool,
    has_memory_model: bool,
    has_linkage: bool,
    has_entry_point: bool,
    has_graph_capability: bool,
    has_graph_entry_point: bool,
    /// The graph that has started and not ended, with its offset.
    open_graph: Option<(Id, u32)>,
}

impl Completeness {
    pub(super) fn note_undefined(&mut self, id: Id, user: Instruction<'_>) {
        self.undefined.push((id, user.offset() as u32));
    }

    pub(super) fn note_unknown(&mut self) {
        self.has_unknown_instruction = true;
    }

    pub(super) fn note_unknown_rules(&mut self) {
        self.has_unknown_rules = true;
    }

    /// Takes an instruction that is known and long enough.
    #[inline]
    pub(super) fn note(&mut self, raw: Instruction<'_>) {
        match raw.opcode() {
            Opcode::Capability => self.note_capability(raw.like::<op::Capability>().capability()),
            Opcode::ConditionalCapabilityINTEL => {
                self.note_capability(raw.like::<op::ConditionalCapabilityINTEL>().capability())
            }
            Opcode::MemoryModel => self.has_memory_model = true,
            Opcode::EntryPoint | Opcode::ConditionalEntryPointINTEL => self.has_entry_point = true,
            Opcode::GraphEntryPointARM => self.has_graph_entry_point = true,
            Opcode::GraphARM => {
                self.open_graph = raw.result_id().map(|id| (id, raw.offset() as u32))
            }
            Opcode::GraphEndARM => self.open_graph = None,
            _ => {}
        }
    }

    fn note_capability(&mut self, capability: Capability) {
        self.has_unknown_rules |= capability.name().is_none();
        self.has_linkage |= capability == Capability::Linkage;
        self.has_graph_capability |= capability == Capability::GraphARM;
    }

    /// Fails with the first sign of a cut, unless something unknown might explain it. The signs then
    /// join the `warnings`, which stay in the order of their offsets.
    pub(super) fn judge(self, module: Module<'_>, warnings: &mut Vec<Error>) -> Result<()> {
        let mut signs = self.signs(module);
        if !self.has_unknown_instruction && !self.has_unknown_rules {
            return signs.next().map_or(Ok(()), Err);
        }
        // An unknown instruction may define any id, or be a new kind of entry point.
        let is_worth_telling =
            |sign: &Error| !self.has_unknown_instruction || sign.kind() == ErrorKind::NoMemoryModel;
        warnings.extend(signs.filter(is_worth_telling));
        warnings.sort_by_key(Error::offset);
        Ok(())
    }

    fn signs(&self, module: Module<'_>) -> impl Iterator<Item = Error> {
        let undefined =
            self.undefined.iter().map(|&(id, user)| (user, ErrorKind::UndefinedId { id }));
        let open = self.open_graph.map(|(id, start)| (start, ErrorKind::UnterminatedGraph { id }));
        let absent = [
            (!self.has_memory_model).then_some(ErrorKind::NoMemoryModel),
            self.lacks_entry_point().then_some(ErrorKind::NoEntryPoint),
        ];
        undefined
            .chain(open)
            .filter_map(move |(offset, kind)| Some(module.instruction_at(offset)?.error(kind)))
            .chain(
                absent
                    .into_iter()
                    .flatten()
                    .map(move |kind| Error::new(kind, module.words().len())),
            )
    }

    /// The rule is that of section 2.16.1, and for graphs that of `SPV_ARM_graph`.
    fn lacks_entry_point(&self) -> bool {
        let has_any = self.has_entry_point || self.has_graph_entry_point;
        (!has_any && !self.has_linkage)
            || (self.has_graph_capability && !self.has_graph_entry_point)
    }
}
