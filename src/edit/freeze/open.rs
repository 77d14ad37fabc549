//! A module's specialization constants, with what their decorations say.

use alloc::vec::Vec;

use crate::edit::EditError;
use crate::enums::Decoration;
use crate::eval::{ConstantDecorations, Specialization};
use crate::flow::ownership::continues_previous;
use crate::grammar::opcode::opcode_set;
use crate::index::table::IdTable;
use crate::words::framing::OpcodeSet;
use crate::{ErrorKind, Id, Instruction, Module, Opcode, Result};

pub(super) struct OpenConstant<'a> {
    pub(super) raw: Instruction<'a>,
    pub(super) id: Id,
    pub(super) spec_id: Option<u32>,
    /// It converts in a way that the evaluator does not, or goes on in the next instruction.
    pub(super) must_stay: bool,
}

pub(super) struct OpenConstants<'a> {
    pub(super) module: Module<'a>,
    pub(super) constants: Vec<OpenConstant<'a>>,
    pub(super) spec_id_decorations: Vec<Instruction<'a>>,
}

impl<'a> OpenConstants<'a> {
    /// `module` is the start of `whole`, or all of it.
    pub(super) fn of(module: Module<'a>, whole: Module<'_>) -> Result<Self> {
        let (mut constants, mut decorations) = (Vec::<OpenConstant<'a>>::new(), Vec::new());
        for raw in module.instructions().filter(|raw| MATTERS.has_instruction(raw.words())) {
            if raw.opcode() == Opcode::Decorate {
                let decoration = raw.require::<crate::op::Decorate>()?.decoration().value();
                if decoration == Decoration::SpecId || ConstantDecorations::converts(decoration) {
                    decorations.push(raw);
                }
            } else if continues_previous(raw.opcode()) {
                let ends_here = |last: &&mut OpenConstant<'_>| {
                    last.raw.offset() + last.raw.words().len() == raw.offset()
                };
                constants
                    .last_mut()
                    .filter(ends_here)
                    .into_iter()
                    .for_each(|last| last.must_stay = true);
            } else {
                let id = raw.result_id().ok_or_else(|| raw.malformed())?;
                constants.push(OpenConstant { raw, id, spec_id: None, must_stay: false });
            }
        }
        let mut places = IdTable::<u32>::new(whole);
        constants
            .iter()
            .zip(1..)
            .for_each(|(constant, place)| *places.get_mut(constant.id) = place);
        let is_spec_id = |raw: &Instruction<'_>| raw.one::<Decoration>(2) == Decoration::SpecId;
        for raw in &decorations {
            let spec_id = is_spec_id(raw)
                .then(|| raw.optional(3).ok_or_else(|| raw.malformed()))
                .transpose()?;
            let Some(constant) =
                constants.get_mut((places.get(raw.id(1)) as usize).wrapping_sub(1))
            else {
                continue;
            };
            match spec_id {
                None => constant.must_stay = true,
                // Picking one of several would be a guess.
                Some(spec_id) if *constant.spec_id.get_or_insert(spec_id) != spec_id => {
                    let (id, decoration) = (constant.id, "SpecId");
                    return Err(constant
                        .raw
                        .error(ErrorKind::ConflictingDecoration { id, decoration }));
                }
                Some(_) => {}
            }
        }
        decorations.retain(is_spec_id);
        Ok(Self { module, constants, spec_id_decorations: decorations })
    }

    /// Fails if there is a value for an id that no constant has.
    pub(super) fn require(&self, values: &Specialization) -> core::result::Result<(), EditError> {
        if values.iter().len() == 0 {
            return Ok(());
        }
        let available = self.constants.iter().filter_map(|constant| constant.spec_id).collect();
        crate::edit::specialize::require_ids(values, available)
    }
}

static MATTERS: OpcodeSet = opcode_set!(|opcode| {
    let matters = opcode.is_spec_constant()
        || continues_previous(opcode)
        || matches!(opcode, Opcode::Decorate);
    if matters { OpcodeSet::ANY } else { 0 }
});
