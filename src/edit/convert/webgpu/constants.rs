//! WebGPU can specialize only scalars, and has no constant that is infinite or not a number.
//!
//! What is made from such constants is computed where a function starts. A specialization constant is
//! frozen if something needs its value sooner.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::Result;
use super::images::constant_offset;
use crate::enums::{BuiltIn, Decoration};
use crate::index::table::IdTable;
use crate::number::NumberType;
use crate::rewrite::builder::Builder;
use crate::{Id, IdIndex, Instruction, Module, Opcode};

/// The `SpecId`s that cannot stay open in WebGPU.
pub(in crate::edit::convert) fn fixed_spec_ids(module: Module<'_>) -> Vec<u32> {
    let (index, mut is_fixed) = (IdIndex::new(module), IdTable::new(module));
    let (mut constants, mut owners) = (Vec::new(), BTreeMap::<u32, Vec<Id>>::new());
    for raw in module.instructions() {
        let needed: &[Id] = match (raw.opcode(), raw.one(2), raw.one(3)) {
            (Opcode::Decorate, Decoration::SpecId, BuiltIn(spec_id)) => {
                owners.entry(spec_id).or_default().push(raw.id(1));
                &[]
            }
            (Opcode::Decorate, Decoration::BuiltIn, BuiltIn::WorkgroupSize) => &[raw.id(1)],
            (Opcode::TypeArray | Opcode::ExecutionModeId, ..) => raw.repeated(3),
            (Opcode::Variable, ..) => raw.repeated(4),
            (Opcode::ImageGather | Opcode::GroupNonUniformBroadcast, ..) => &[raw.id(5)],
            _ => &[],
        };
        needed
            .iter()
            .copied()
            .chain(constant_offset(raw))
            .for_each(|id| *is_fixed.get_mut(id) = true);
        constants.extend(raw.opcode().is_spec_constant().then_some(raw));
    }
    for raw in constants.into_iter().rev() {
        if is_fixed.get(raw.id(2)) {
            index.id_operands(raw).for_each(|operand| *is_fixed.get_mut(operand.id) = true);
        }
    }
    // WGSL, "Override Declarations": an id has 16 bits, and one owner of a Boolean or 32-bit type.
    let stays_open =
        |id| !is_fixed.get(id) && index.number_type(id).is_none_or(|ty| ty.width() == 32);
    owners.retain(|spec_id, ids| {
        *spec_id > u16::MAX.into() || !matches!(ids[..], [id] if stays_open(id))
    });
    owners.into_keys().collect()
}

/// Whether a constant is a float with every bit of its exponent set.
pub(super) fn is_not_finite(index: &IdIndex<'_>, raw: Instruction<'_>) -> bool {
    let is_literal = matches!(raw.opcode(), Opcode::Constant | Opcode::SpecConstant);
    let ty = is_literal.then(|| index.number_type(raw.id(1))).flatten();
    let exponent = match ty.filter(|ty| ty.is_float()).map(NumberType::width) {
        Some(16) => 0x7C00,
        Some(32) => 0x7F80_0000,
        Some(64) => 0x7FF0_0000,
        _ => return false,
    };
    raw.words().last().is_some_and(|high| high & exponent == exponent)
}

pub(super) fn compute_in_functions(builder: &mut Builder<'_>) -> Result {
    let index = &builder.index().clone();
    let (mut is_computed, mut users) = (IdTable::new(index.module()), Vec::new());
    // What follows the variables of the function that is being read.
    let (mut start, mut is_in_body) = (None, false);
    for raw in index.module().instructions() {
        let uses_computed = || index.id_operands(raw).any(|operand| is_computed.get(operand.id));
        match raw.opcode() {
            Opcode::SpecConstantOp | Opcode::SpecConstantComposite => {
                *is_computed.get_mut(raw.id(2)) = true;
            }
            Opcode::ConstantComposite => *is_computed.get_mut(raw.id(2)) = uses_computed(),
            Opcode::Constant if raw.words().len() == 4 && is_not_finite(index, raw) => {
                *is_computed.get_mut(raw.id(2)) = raw.one::<u32>(3) > u16::MAX.into();
            }
            Opcode::Label => is_in_body = true,
            Opcode::FunctionEnd => {
                if let Some(start) = start.take() {
                    compute(builder, start, &core::mem::take(&mut users), &is_computed)?;
                }
                is_in_body = false;
            }
            opcode if is_in_body && opcode != Opcode::Variable => {
                start.get_or_insert(raw);
                users.extend(uses_computed().then_some(raw));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Computes, before `start`, the constants that the `users` in one function need.
fn compute<'a>(
    builder: &mut Builder<'a>,
    start: Instruction<'a>,
    users: &[Instruction<'a>],
    is_computed: &IdTable<bool>,
) -> Result {
    let (mut pending, mut needed) = (users.to_vec(), BTreeSet::new());
    while let Some(user) = pending.pop() {
        builder.before(start).spend(user.words().len())?;
        let used = builder.index().id_operands(user).filter(|operand| is_computed.get(operand.id));
        let definitions = used.filter_map(|operand| builder.index().get(operand.id));
        pending.extend(definitions.filter(|raw| needed.insert((raw.offset(), raw.id(2)))));
    }
    let mut locals = BTreeMap::new();
    for (_, id) in needed {
        let Some(raw) = builder.index().get(id) else { continue };
        locals.insert(id, builder.fresh_id()?);
        let mut operands = builder.mapped(raw, |id| locals.get(&id).copied().unwrap_or(id));
        let opcode = match (raw.opcode(), &mut operands[..]) {
            (Opcode::SpecConstantOp, [_, _, _, ..]) => Opcode(operands.remove(2) as u16),
            (Opcode::Constant, [_, _, bits]) => {
                *bits = builder.uint(*bits)?.0;
                Opcode::Bitcast
            }
            _ => Opcode::CompositeConstruct,
        };
        builder.write(opcode, &operands)?;
    }
    users.iter().try_for_each(|user| {
        let operands = builder.mapped(*user, |id| locals.get(&id).copied().unwrap_or(id));
        builder.instead_of(*user).write(user.opcode(), &operands)
    })
}
