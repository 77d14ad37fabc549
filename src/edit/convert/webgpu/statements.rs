//! Writes the statements that naga does not know as ones that it does.

use alloc::vec::Vec;

use super::{Result, pointee_of, refuse, type_of};
use crate::rewrite::builder::Builder;
use crate::{Id, Instruction, Opcode};

pub(super) fn mend(builder: &mut Builder<'_>) -> Result {
    let mut discard = None;
    for raw in builder.index().module().instructions() {
        match raw.opcode() {
            Opcode::Nop => builder.rewriter.remove(raw),
            Opcode::TerminateInvocation => builder.instead_of(raw).write(Opcode::Kill, &[])?,
            // wgpu has one way to discard. A call keeps the block whole, as `OpKill` would end it.
            Opcode::DemoteToHelperInvocation => {
                let function = discard.map_or_else(|| add_discard(builder), Ok)?;
                let (void, callee) =
                    (builder.declare(Opcode::TypeVoid, &[])?, *discard.insert(function));
                builder.instead_of(raw).value(Opcode::FunctionCall, void, &[callee])?;
            }
            // The steps for buffers then know only loads and stores.
            Opcode::CopyMemory if raw.words().len() == 3 => {
                let ty = pointee_of(builder.index(), raw.id(2));
                let value = builder.instead_of(raw).value(Opcode::Load, ty, &[raw.id(2)])?;
                builder.write(Opcode::Store, &[raw.one(1), value.0])?;
            }
            Opcode::Switch => drop_cases_of_default(builder, raw)?,
            opcode if opcode.is_atomic() && raw.words().len() == 7 => {
                copy_operand(builder, raw, 6)?
            }
            _ => {}
        }
    }
    Ok(())
}

fn add_discard(builder: &mut Builder<'_>) -> Result<Id> {
    let function = builder.fresh_id()?;
    builder.start_function(function)?;
    builder.write(Opcode::Kill, &[])?;
    builder.write(Opcode::FunctionEnd, &[]).map(|()| function)
}

/// naga would let such a case fall through to the next.
fn drop_cases_of_default<'a>(builder: &mut Builder<'a>, switch: Instruction<'a>) -> Result {
    let (selector, default) = (switch.one::<u32>(1), switch.one::<u32>(2));
    let is_wide = builder.index().number_type(Id(selector)).is_some_and(|ty| ty.width() > 32);
    refuse(switch, is_wide, "switch on a 64-bit value")?;
    let cases =
        switch.repeated::<u32>(3).as_chunks().0.iter().filter(|[_, label]| *label != default);
    let operands = Vec::from_iter([selector, default].into_iter().chain(cases.flatten().copied()));
    builder.instead_of(switch).write(Opcode::Switch, &operands)
}

/// naga takes this operand only from the construct that it is used in.
fn copy_operand<'a>(builder: &mut Builder<'a>, raw: Instruction<'a>, position: usize) -> Result {
    let (old, mut operands) = (raw.id(position), raw.repeated::<u32>(1).to_vec());
    let ty = type_of(builder.index(), old);
    let new = builder.instead_of(raw).value(Opcode::CopyObject, ty, &[old])?;
    operands.get_mut(position - 1).into_iter().for_each(|word| *word = new.0);
    builder.write(raw.opcode(), &operands)
}
