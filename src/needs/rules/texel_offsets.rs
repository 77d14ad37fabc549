//! The offsets of samples, fetches and gathers.

use super::Rules;
use crate::enums::ImageOperands;
use crate::eval::Constant;
use crate::eval::Constants;
use crate::generated::vulkan as table;
use crate::grammar::OperandKind;
use crate::needs::Amount;
use crate::needs::limit_table::{
    MAX_TEXEL_GATHER_OFFSET, MAX_TEXEL_OFFSET, MIN_TEXEL_GATHER_OFFSET, MIN_TEXEL_OFFSET,
};
use crate::{Id, Instruction, Opcode, Result};

/// An offset has at most three coordinates, and a gather at most four offsets.
const MAX_ELEMENTS: u32 = 4;
/// An array of vectors.
const MAX_DEPTH: u32 = 2;

fn is_gather(opcode: Opcode) -> bool {
    use Opcode as Op;
    matches!(
        opcode,
        Op::ImageGather | Op::ImageDrefGather | Op::ImageSparseGather | Op::ImageSparseDrefGather
    )
}

fn is_sample_or_fetch(opcode: Opcode) -> bool {
    opcode.is_image_sample()
        || matches!(
            opcode,
            Opcode::ImageFetch
                | Opcode::ImageSparseFetch
                | Opcode::ImageSparseSampleProjImplicitLod
                | Opcode::ImageSparseSampleProjExplicitLod
                | Opcode::ImageSparseSampleProjDrefImplicitLod
                | Opcode::ImageSparseSampleProjDrefExplicitLod
        )
}

impl Rules<'_, '_> {
    pub(super) fn texel_offsets(&mut self, raw: Instruction<'_>) -> Result<()> {
        let opcode = raw.opcode();
        if !is_gather(opcode) && !is_sample_or_fetch(opcode) {
            return Ok(());
        }
        let mut operands = raw.operands().map_while(Result::ok);
        let Some(mask) = operands.find(|operand| operand.kind() == OperandKind::ImageOperands)
        else {
            return Ok(());
        };
        let operands = raw.with_parameters::<ImageOperands>(mask.position());
        let context = self.reflection.context();
        for id in [operands.const_offset()?, operands.const_offsets()?].into_iter().flatten() {
            self.offset(raw, id, context.constant(id), MAX_DEPTH)?;
        }
        match operands.offset()? {
            // 10213.
            Some(_) if !is_gather(opcode) => {
                self.needs.require(
                    table::MAINTENANCE8,
                    format_args!("{opcode} with an offset that is not constant"),
                );
            }
            Some(id) if self.is_constant(id) => {
                self.offset(raw, id, context.constant(id), MAX_DEPTH)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// 06435 and 06436, or for a gather 06376 and 06377. `value` is the constant `id`, or part of it.
    fn offset(&mut self, raw: Instruction<'_>, id: Id, value: Constant, depth: u32) -> Result<()> {
        let (context, opcode) = (self.reflection.context(), raw.opcode());
        let offset = match value {
            // Offsets are signed, whatever their type says.
            Constant::Number(number) => number.sign_extended(),
            _ if depth > 0 && context.element_count(value).is_some() => {
                let mut elements = (0..MAX_ELEMENTS).map_while(|at| context.element(value, at));
                return elements.try_for_each(|element| self.offset(raw, id, element, depth - 1));
            }
            _ => return Err(context.no_value(value, id, raw)),
        };
        let limit = match (is_gather(opcode), offset < 0) {
            (false, true) => &MIN_TEXEL_OFFSET,
            (false, false) => &MAX_TEXEL_OFFSET,
            (true, true) => &MIN_TEXEL_GATHER_OFFSET,
            (true, false) => &MAX_TEXEL_GATHER_OFFSET,
        };
        self.needs.reach(limit, Amount::Number(offset), format_args!("an offset of {opcode}"));
        Ok(())
    }
}
