//! Writes the values that the evaluator has computed as plain constants.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::base::budget::Budget;
use crate::edit::{EditError, Rewriter};
use crate::eval::{Constant, Constants};
use crate::number::Number;
use crate::{Id, Instruction, Limit, Opcode, op};

/// What follows a plain constant's type and id.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Plain {
    Bool(bool),
    /// Its bits. The type says how many there are.
    Number(u64),
    Null,
    Composite(Vec<Id>),
}

/// A value or one of its elements at any depth, with its type.
enum Part {
    Whole(Id, Plain),
    /// A composite of this many elements, which come before it.
    Composite(Id, u32),
}

pub(super) struct Values<C> {
    constants: C,
    /// The elements that have been added, by type and value.
    added: BTreeMap<(Id, Plain), Id>,
    budget: Budget,
}

impl<'r, C: Constants<'r>> Values<C> {
    pub(super) fn new(constants: C) -> Self {
        let budget = Budget::new(Limit::ComputedElements, constants.module().words().len());
        Self { constants, added: BTreeMap::new(), budget }
    }

    /// Whether the data has just the words that its array now takes, as that of a plain one must.
    pub(super) fn fills_its_array(&self, data: op::SpecConstantDataKHR<'_>) -> bool {
        let array = self.constants.composite_type(data.result_type(), 0);
        let bits = array.and_then(|(count, ty)| {
            count.checked_mul(self.constants.readable_number(ty)?.width().into())
        });
        bits.map(|bits| bits.div_ceil(32)) == Some(data.data().len() as u64)
    }

    /// Puts a specialization constant's value in its place, if all of it is known. Returns whether it is.
    pub(super) fn replace(
        &mut self,
        rewriter: &mut Rewriter<'r>,
        raw: Instruction<'r>,
    ) -> Result<bool, EditError> {
        let (result_type, result) = (raw.id(1), raw.id(2));
        if let Some(plain) = self.whole(result_type, self.constants.constant(result)) {
            self.write(rewriter, raw, result_type, result, &plain);
            return Ok(true);
        }
        let Some(parts) = self.parts(raw)? else { return Ok(false) };
        // The ids of the elements whose composite is yet to come.
        let mut elements = Vec::new();
        let mut parts = parts.into_iter().peekable();
        while let Some(part) = parts.next() {
            let (ty, plain) = match part {
                Part::Whole(ty, plain) => (ty, plain),
                Part::Composite(ty, count) => {
                    let first = elements.len().saturating_sub(count as usize);
                    (ty, Plain::Composite(elements.split_off(first)))
                }
            };
            let key = (ty, plain);
            if parts.peek().is_none() {
                self.write(rewriter, raw, ty, result, &key.1);
            } else if let Some(id) = self.added.get(&key) {
                elements.push(*id);
            } else {
                let id = rewriter.fresh_id()?;
                self.write(rewriter, raw, ty, id, &key.1);
                elements.push(*self.added.entry(key).or_insert(id));
            }
        }
        Ok(true)
    }

    /// The parts of an operation's value, each after its elements. Gives `None` if any is unknown.
    fn parts(&mut self, raw: Instruction<'_>) -> Result<Option<Vec<Part>>, EditError> {
        let constants = self.constants;
        // Taking the last element first, and turning the list round, gives that order.
        let mut pending = Vec::from([(raw.id(1), constants.constant(raw.id(2)))]);
        let mut parts = Vec::new();
        while let Some((ty, value)) = pending.pop() {
            parts.push(match self.whole(ty, value) {
                Some(plain) => Part::Whole(ty, plain),
                None => {
                    let Some(count) = self.writable_count(ty, value) else { return Ok(None) };
                    self.budget.spend(count as usize, raw.offset())?;
                    for at in 0..count {
                        let element =
                            constants.composite_type(ty, at).zip(constants.element(value, at));
                        let Some(((_, ty), element)) = element else { return Ok(None) };
                        pending.push((ty, element));
                    }
                    Part::Composite(ty, count)
                }
            });
        }
        parts.reverse();
        Ok(Some(parts))
    }

    /// A value that one instruction can hold without naming others.
    fn whole(&self, ty: Id, value: Constant) -> Option<Plain> {
        match value {
            Constant::Bool(boolean) => Some(Plain::Bool(boolean)),
            Constant::Null(_) => Some(Plain::Null),
            Constant::Number(number) if self.constants.readable_number(ty) == Some(number.ty()) => {
                Some(Plain::Number(number.bits()))
            }
            _ => None,
        }
    }

    /// How many elements a composite has, if its type agrees and one instruction can list them.
    fn writable_count(&self, ty: Id, value: Constant) -> Option<u32> {
        let (count, _) = self.constants.composite_type(ty, 0)?;
        let fits = count <= Limit::InstructionWords.maximum(0) - 3;
        (fits && Some(count) == self.constants.element_count(value)).then_some(count as u32)
    }

    fn write(
        &self,
        rewriter: &mut Rewriter<'r>,
        place: Instruction<'r>,
        ty: Id,
        id: Id,
        value: &Plain,
    ) {
        let opcode = match value {
            Plain::Bool(true) => Opcode::ConstantTrue,
            Plain::Bool(false) => Opcode::ConstantFalse,
            Plain::Number(_) => Opcode::Constant,
            Plain::Null => Opcode::ConstantNull,
            Plain::Composite(_) => Opcode::ConstantComposite,
        };
        let mut new = rewriter.replace(place, opcode);
        new.id(ty).id(id);
        match (value, self.constants.readable_number(ty)) {
            (Plain::Number(bits), Some(ty)) => new.number(Number::wrapping(ty, *bits)),
            (Plain::Composite(ids), _) => new.ids(ids),
            _ => &mut new,
        };
    }
}
