//! Which functions call which, for a module that has not been reflected.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::call_graph::may_call;
use crate::{Id, IdIndex, Instruction, Opcode, op};

/// The functions that an instruction calls.
pub(super) fn call_targets<'a>(
    index: &IdIndex<'a>,
    raw: Instruction<'a>,
) -> impl Iterator<Item = Id> {
    let direct = raw.cast().map(op::FunctionCall::function);
    let others = may_call(raw.opcode()).then(|| index.id_operands(raw)).into_iter().flatten();
    let is_function = |id: &Id| index.get(*id).is_some_and(|raw| raw.opcode() == Opcode::Function);
    direct.into_iter().chain(others.map(|operand| operand.id)).filter(is_function)
}

/// The calls of a module, in both directions. Each list has a function once, in the order of the calls.
#[derive(Clone, Default)]
pub(super) struct Calls {
    pub(super) callees: BTreeMap<Id, Vec<Id>>,
    pub(super) callers: BTreeMap<Id, Vec<Id>>,
}

impl Calls {
    pub(super) fn new(index: &IdIndex<'_>) -> Self {
        let (mut calls, mut seen) = (Self::default(), BTreeSet::new());
        for (raw, owner) in super::ownership::with_owners(index.module()) {
            let Some(caller) = owner else { continue };
            for callee in call_targets(index, raw).filter(|callee| seen.insert((caller, *callee))) {
                calls.callees.entry(caller).or_default().push(callee);
                calls.callers.entry(callee).or_default().push(caller);
            }
        }
        calls
    }
}

/// Gives each function that the `edges` lead to the value of one that they lead from, unless it has
/// its own. Each edge is followed once.
pub(super) fn spread<T: Copy>(edges: &BTreeMap<Id, Vec<Id>>, values: &mut BTreeMap<Id, T>) {
    let mut pending = Vec::from_iter(values.clone());
    while let Some((function, value)) = pending.pop() {
        for next in edges.get(&function).into_iter().flatten() {
            values.entry(*next).or_insert_with(|| {
                pending.push((*next, value));
                value
            });
        }
    }
}
