//! Finds the value of a decoration, whether it is applied directly or through a group.

use alloc::vec::Vec;

use crate::enums::Decoration;
use crate::index::table::IdTable;
use crate::{ErrorKind, Id, Instruction, Module, Opcode, Result, op};

/// A module's annotations, and the definitions that an edit is about.
pub(super) fn gather<'a>(
    module: Module<'a>,
    is_subject: impl Fn(Opcode) -> bool,
) -> (Vec<Instruction<'a>>, Vec<Instruction<'a>>) {
    let (mut annotations, mut subjects) = (Vec::new(), Vec::new());
    for instruction in module.instructions() {
        let opcode = instruction.opcode();
        if opcode.is_decoration() || opcode == Opcode::DecorationGroup {
            annotations.push(instruction);
        } else if is_subject(opcode) {
            subjects.push(instruction);
        }
    }
    (annotations, subjects)
}

/// The literal that one kind of decoration gives each id.
pub(super) struct Literals(IdTable<Literal>);

#[derive(Clone, Copy, Default)]
struct Literal {
    direct: Option<u32>,
    /// Direct, or from a group.
    applied: Option<u32>,
    conflicting: bool,
}

impl Literal {
    fn apply(&mut self, value: u32) {
        self.conflicting |= self.applied.replace(value).is_some_and(|earlier| earlier != value);
    }
}

impl Literals {
    pub(super) fn new(
        module: Module<'_>,
        annotations: &[Instruction<'_>],
        decoration: Decoration,
    ) -> Result<Self> {
        let mut table = IdTable::<Literal>::new(module);
        for raw in annotations.iter().filter(|raw| raw.opcode() == Opcode::Decorate) {
            let decorate: op::Decorate<'_> = raw.require()?;
            if decorate.decoration().value() == decoration {
                let value = decorate.decoration().trailing_words().first();
                let value = *value.ok_or_else(|| raw.malformed())?;
                let literal = table.get_mut(decorate.target());
                literal.direct = Some(value);
                literal.apply(value);
            }
        }
        for raw in annotations.iter().filter(|raw| raw.opcode() == Opcode::GroupDecorate) {
            let decorate: op::GroupDecorate<'_> = raw.require()?;
            let group = table.get(decorate.decoration_group());
            let Some(value) = group.direct else { continue };
            for target in decorate.targets() {
                let literal = table.get_mut(*target);
                literal.apply(value);
                literal.conflicting |= group.conflicting;
            }
        }
        Ok(Self(table))
    }

    /// The value from an `OpDecorate` of `id` itself.
    pub(super) fn direct(&self, id: Id) -> Option<u32> {
        self.0.get(id).direct
    }

    /// The value for what `definition` defines. Picking one of several would be a guess.
    pub(super) fn of(&self, definition: Instruction<'_>) -> Result<Option<u32>> {
        let id = definition.result_id().ok_or_else(|| definition.malformed())?;
        let literal = self.0.get(id);
        if literal.conflicting {
            let expected = "decorated consistently: one decoration gives it two values";
            return Err(definition.error(ErrorKind::WrongId { id, expected }));
        }
        Ok(literal.applied)
    }
}
