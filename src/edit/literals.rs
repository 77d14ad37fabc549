//! The numbers that decorations give the variables or constants that an edit is about.

use alloc::vec::Vec;

use crate::enums::Decoration;
use crate::index::annotations::Folded;
use crate::index::table::IdTable;
use crate::{Annotations, ErrorKind, Id, Instruction, Module, Opcode, Result, op};

/// A module's annotations, and the definitions that an edit is about.
pub(super) fn gather<'a>(
    module: Module<'a>,
    is_subject: impl Fn(Opcode) -> bool,
) -> (Vec<Instruction<'a>>, Vec<Instruction<'a>>) {
    let (mut annotations, mut subjects) = (Vec::new(), Vec::new());
    for instruction in module.instructions() {
        let opcode = instruction.opcode();
        if opcode.is_decoration() {
            annotations.push(instruction);
        } else if is_subject(opcode) {
            subjects.push(instruction);
        }
    }
    (annotations, subjects)
}

/// The literal that one kind of decoration gives each id.
pub(super) struct Literals {
    decoration: Decoration,
    by_id: IdTable<Folded<Literal>>,
}

#[derive(Clone, Copy, Default)]
enum Literal {
    #[default]
    Absent,
    Agreed(u32),
    /// There are several values, and this is the last.
    Conflicting(u32),
}

impl Literal {
    fn last(self) -> Option<u32> {
        if let Self::Agreed(value) | Self::Conflicting(value) = self { Some(value) } else { None }
    }

    fn then(self, later: Self) -> Self {
        match (self, later) {
            (only, Self::Absent) | (Self::Absent, only) => only,
            (Self::Agreed(first), Self::Agreed(second)) if first == second => self,
            (_, Self::Agreed(last) | Self::Conflicting(last)) => Self::Conflicting(last),
        }
    }
}

impl Literals {
    pub(super) fn new<'a>(
        module: Module<'a>,
        annotations: &[Instruction<'a>],
        decoration: Decoration,
    ) -> Result<Self> {
        let mut relevant = Vec::with_capacity(annotations.len());
        for raw in annotations.iter().copied() {
            match raw.opcode() {
                Opcode::Decorate => {
                    let declaration = raw.require::<op::Decorate>()?.decoration();
                    if declaration.value() == decoration {
                        declaration.trailing_words().first().ok_or_else(|| raw.malformed())?;
                        relevant.push(raw);
                    }
                }
                Opcode::GroupDecorate => relevant.push(raw.require::<op::GroupDecorate>()?.raw()),
                _ => {}
            }
        }
        let by_id = Annotations::among(module, relevant.into_iter())
            .fold(|found| found.value().map_or(Literal::Absent, Literal::Agreed), Literal::then);
        Ok(Self { decoration, by_id })
    }

    /// The value from an `OpDecorate` of `id` itself.
    pub(super) fn direct(&self, id: Id) -> Option<u32> {
        self.by_id.get(id).own.last()
    }

    /// The id that `definition` defines, and its value. Picking one of several would be a guess.
    pub(super) fn of(&self, definition: Instruction<'_>) -> Result<(Id, Option<u32>)> {
        let id = definition.result_id().ok_or_else(|| definition.malformed())?;
        let literal = self.by_id.get(id).with_groups;
        if let Literal::Conflicting(_) = literal {
            let decoration = self.decoration.name().unwrap_or_default();
            return Err(definition.error(ErrorKind::ConflictingDecoration { id, decoration }));
        }
        Ok((id, literal.last()))
    }
}
