//! Writes the values that reflection has computed as plain constants.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::edit::{EditError, Rewriter};
use crate::number::Number;
use crate::reflect::{Constant, Context};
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

pub(super) struct Values<'r> {
    context: Context<'r>,
    /// The elements that have been added, by type and value.
    added: BTreeMap<(Id, Plain), Id>,
    budget: Budget,
}

impl<'r> Values<'r> {
    pub(super) fn new(context: Context<'r>) -> Self {
        let budget = Budget::new(Limit::ReflectionSteps, context.module.words().len());
        Self { context, added: BTreeMap::new(), budget }
    }

    /// Whether the data has just the words that its array now takes, as that of a plain one must.
    pub(super) fn fills_its_array(&self, data: op::SpecConstantDataKHR<'_>) -> bool {
        let array = self.context.composite_type(data.result_type(), 0);
        let bits = array.and_then(|(count, ty)| {
            count.checked_mul(self.context.number_type(ty)?.width().into())
        });
        bits.map(|bits| bits.div_ceil(32)) == Some(data.data().len() as u64)
    }

    /// Puts its value in an operation's place, if all of it is known. Returns whether it is.
    pub(super) fn replace(
        &mut self,
        rewriter: &mut Rewriter<'r>,
        operation: op::SpecConstantOp<'r>,
    ) -> Result<bool, EditError> {
        let (raw, ty, id) = (operation.raw(), operation.result_type(), operation.result_id());
        let value = self.context.constant(id);
        let is_known = self.is_known(ty, value, raw, Limit::StructDepth.maximum(0))?;
        if is_known {
            let plain = self.plain(rewriter, ty, value, raw)?;
            self.write(rewriter, raw, ty, id, &plain);
        }
        Ok(is_known)
    }

    /// Each element of a composite, with its type.
    fn elements(
        &self,
        ty: Id,
        composite: Constant,
    ) -> impl Iterator<Item = Option<(Id, Constant)>> + use<'r> {
        let context = self.context;
        let count = context.element_count(composite).map_or(0, |count| count as u32);
        (0..count).map(move |at| {
            Some((context.composite_type(ty, at)?.1, context.element(composite, at)?))
        })
    }

    /// The recursion ends after `depth` levels, and a value that goes deeper counts as unknown.
    fn is_known(
        &mut self,
        ty: Id,
        value: Constant,
        user: Instruction<'_>,
        depth: u64,
    ) -> Result<bool, EditError> {
        self.budget.spend(steps::ELEMENT, user.offset())?;
        match value {
            Constant::Bool(_) | Constant::Null(_) => return Ok(true),
            Constant::Number(number) => {
                return Ok(self.context.number_type(ty) == Some(number.ty()));
            }
            _ => {}
        }
        let count = self.context.composite_type(ty, 0).map(|(count, _)| count);
        let fits = count.is_some_and(|count| count + 3 <= Limit::InstructionWords.maximum(0));
        if depth == 0 || !fits || count != self.context.element_count(value) {
            return Ok(false);
        }
        for element in self.elements(ty, value) {
            let Some((ty, element)) = element else { return Ok(false) };
            if !self.is_known(ty, element, user, depth - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Adds the elements of a value that [is known](Self::is_known) ahead of its user.
    fn plain(
        &mut self,
        rewriter: &mut Rewriter<'r>,
        ty: Id,
        value: Constant,
        user: Instruction<'r>,
    ) -> Result<Plain, EditError> {
        match value {
            Constant::Bool(boolean) => return Ok(Plain::Bool(boolean)),
            Constant::Number(number) => return Ok(Plain::Number(number.bits())),
            Constant::Null(_) => return Ok(Plain::Null),
            _ => {}
        }
        let mut ids = Vec::new();
        for (ty, element) in self.elements(ty, value).flatten() {
            let key = (ty, self.plain(rewriter, ty, element, user)?);
            ids.push(match self.added.get(&key) {
                Some(id) => *id,
                None => {
                    let id = rewriter.fresh_id()?;
                    self.write(rewriter, user, ty, id, &key.1);
                    *self.added.entry(key).or_insert(id)
                }
            });
        }
        Ok(Plain::Composite(ids))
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
        match (value, self.context.number_type(ty)) {
            (Plain::Number(bits), Some(ty)) => new.number(Number::wrapping(ty, *bits)),
            (Plain::Composite(ids), _) => new.ids(ids),
            _ => &mut new,
        };
    }
}
