//! The values of integer and Boolean operations. Floats are left to the device, whose results may
//! differ from the host's.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::code::{Step, Takes};
use super::pass::Pass;
use crate::eval::{Constant, apply_operation};
use crate::index::table::IdTable;
use crate::number::{Number, NumberKind, NumberType};
use crate::{Id, Instruction, Module, Opcode};

/// The width that stands for a Boolean.
const BOOL: u8 = 1;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Value {
    #[default]
    Unknown,
    /// That of this id, which is itself unknown.
    Same(Id),
    /// With the id of a constant that has it, or 0.
    Known { bits: u64, width: u8, holder: Id },
    /// The id is an integer or Boolean type of this width.
    Type(u8),
}

impl Value {
    #[inline]
    pub(super) fn bits(self) -> Option<u64> {
        if let Self::Known { bits, .. } = self { Some(bits) } else { None }
    }

    /// For two values of one type.
    pub(super) fn equals(self, other: Self) -> bool {
        self == other || (self.bits().is_some() && self.bits() == other.bits())
    }

    fn constant(self) -> Option<Constant> {
        match self {
            Self::Known { bits, width: BOOL, .. } => Some(Constant::Bool(bits != 0)),
            Self::Known { bits, width, .. } => {
                Some(Constant::Number(Number::wrapping(unsigned(width), bits)))
            }
            _ => None,
        }
    }
}

/// The opcode decides an operand's sign, not its type.
fn unsigned(width: u8) -> NumberType {
    NumberType::new(NumberKind::Unsigned, width.into())
}

pub(super) struct Values {
    by_id: IdTable<Value>,
    /// The type, the bits and the id of each declared constant. They are sorted when one is looked for.
    declared: Vec<(Id, u64, Id)>,
    is_sorted: bool,
    /// The new constants, by their types and bits.
    pub(super) added: BTreeMap<(Id, u64), Id>,
    /// The next free id. It is `None` once those have run out.
    pub(super) bound: Option<u32>,
}

impl Values {
    pub(super) fn new(module: Module<'_>, declarations: Module<'_>) -> Self {
        let (by_id, bound) = (IdTable::new(module), Some(declarations.header().bound()));
        Self {
            by_id,
            declared: Vec::with_capacity(32),
            is_sorted: false,
            added: BTreeMap::new(),
            bound,
        }
    }

    /// Takes each declaration.
    #[inline]
    pub(super) fn declare(&mut self, raw: Instruction<'_>) {
        let bits = match raw.opcode() {
            Opcode::TypeBool => return self.set(raw.id(1), Value::Type(BOOL)),
            Opcode::TypeInt if matches!(raw.one::<u32>(2), 8 | 16 | 32 | 64) => {
                return self.set(raw.id(1), Value::Type(raw.one::<u32>(2) as u8));
            }
            Opcode::ConstantTrue => 1,
            Opcode::ConstantFalse | Opcode::ConstantNull => 0,
            Opcode::Constant => u64::from(raw.one::<u32>(3)) | u64::from(raw.one::<u32>(4)) << 32,
            _ => return,
        };
        if let Value::Type(width) = self.get(raw.id(1)) {
            let (bits, holder) = (bits & u64::MAX >> (64 - width), raw.id(2));
            self.set(holder, Value::Known { bits, width, holder });
            self.declared.push((raw.id(1), bits, holder));
        }
    }

    #[inline]
    pub(super) fn get(&self, id: Id) -> Value {
        self.by_id.get(id)
    }

    #[inline]
    pub(super) fn set(&mut self, id: Id, value: Value) {
        *self.by_id.get_mut(id) = value;
    }

    /// What a copy of this id would have.
    #[inline]
    pub(super) fn of_operand(&self, id: Id) -> Value {
        match self.get(id) {
            Value::Unknown | Value::Type(_) => Value::Same(id),
            value => value,
        }
    }

    /// A constant with this type and these bits, which is added if there is none.
    fn holder(&mut self, ty: Id, bits: u64) -> Id {
        if !core::mem::replace(&mut self.is_sorted, true) {
            self.declared.sort_unstable();
        }
        let place = self.declared.partition_point(|other| (other.0, other.1) < (ty, bits));
        if let Some(found) = self.declared.get(place).filter(|it| (it.0, it.1) == (ty, bits)) {
            return found.2;
        }
        *self.added.entry((ty, bits)).or_insert_with(|| {
            let id = self.bound.unwrap_or(0);
            self.bound = self.bound.and_then(|bound| bound.checked_add(1));
            Id(id)
        })
    }
}

pub(super) fn can_fold(opcode: Opcode) -> bool {
    use Opcode as O;
    opcode.is_within(O::LogicalEqual, O::SLessThanEqual)
        || opcode.is_within(O::ShiftRightLogical, O::Not)
        || matches!(opcode, O::IAdd | O::ISub | O::IMul | O::UDiv | O::SDiv | O::UMod | O::SRem)
        || matches!(opcode, O::SMod | O::SNegate | O::UConvert | O::SConvert | O::Bitcast)
        || matches!(opcode, O::CopyObject | O::CompositeExtract | O::Phi)
}

impl Pass<'_> {
    /// The value of a step other than a phi.
    #[inline]
    pub(super) fn fold(&self, step: &Step) -> Value {
        let raw = self.raw(step);
        let operand = |position| self.values.of_operand(raw.id(position));
        let first = operand(3);
        match (step.opcode, first) {
            (Opcode::Select, Value::Known { bits, .. }) => operand(if bits != 0 { 4 } else { 5 }),
            (Opcode::CopyObject, Value::Known { .. }) => first,
            (Opcode::Select | Opcode::CopyObject, _) => Value::Unknown,
            (Opcode::CompositeExtract, Value::Same(composite)) => self.element(composite, raw),
            _ => {
                let second = if step.length > 4 { operand(4) } else { first };
                if first.bits().is_none() && second.bits().is_none() {
                    return Value::Unknown;
                }
                self.operation(raw, first, second).unwrap_or_default()
            }
        }
    }

    fn element(&self, mut part: Id, extract: Instruction<'_>) -> Value {
        for index in extract.repeated::<u32>(4) {
            let declaration =
                self.code.step_of(part).map_or_else(|| self.index.get(part), |_| None);
            let composite = declaration.filter(|raw| raw.opcode() == Opcode::ConstantComposite);
            let parts = composite.map_or(&[][..], |raw| raw.repeated::<Id>(3));
            let Some(next) = parts.get(*index as usize) else { return Value::Unknown };
            part = *next;
        }
        self.values.of_operand(part)
    }

    /// At least one operand is known.
    fn operation(&self, raw: Instruction<'_>, first: Value, second: Value) -> Option<Value> {
        use Opcode as O;
        // A module that may only store small integers may not declare constants of them.
        let Value::Type(width @ (BOOL | 32 | 64)) = self.values.get(raw.id(1)) else { return None };
        let known = |bits| Some(Value::Known { bits, width, holder: Id(0) });
        if let (Some(first), Some(second)) = (first.constant(), second.constant()) {
            let ty = (width != BOOL).then(|| unsigned(width));
            // An undefined result is left to the device too.
            return match apply_operation(raw.opcode(), ty, first, second).ok()? {
                Constant::Bool(boolean) => known(boolean.into()),
                Constant::Number(number) => known(number.bits()),
                _ => None,
            };
        }
        let (bits, other, is_first) = match (first, second) {
            (Value::Known { bits, .. }, Value::Same(other)) => (bits, other, true),
            (Value::Same(other), Value::Known { bits, .. }) => (bits, other, false),
            _ => return None,
        };
        match (raw.opcode(), bits, is_first) {
            (O::LogicalAnd | O::IMul | O::BitwiseAnd, 0, _) | (O::UMod, 1, false) => known(0),
            (O::ULessThan, 0, false) | (O::UGreaterThan, 0, true) => known(0),
            (O::UGreaterThanEqual, 0, false) | (O::ULessThanEqual, 0, true) => known(1),
            (O::LogicalOr, 1, _) => known(1),
            (O::LogicalAnd | O::IMul, 1, _)
            | (O::LogicalOr | O::IAdd | O::BitwiseOr | O::BitwiseXor, 0, _)
            | (O::UDiv | O::SDiv, 1, false)
            | (
                O::ISub | O::ShiftLeftLogical | O::ShiftRightLogical | O::ShiftRightArithmetic,
                0,
                false,
            ) => (self.type_of(other) == raw.id(1)).then_some(Value::Same(other)),
            _ => None,
        }
    }

    pub(super) fn type_of(&self, value: Id) -> Id {
        let local = self.code.step_of(value).map(|step| self.raw(&self.code.steps[step]));
        local.or_else(|| self.index.get(value)).map_or(Id(0), |raw| raw.id(1))
    }

    /// The id that a step which `takes` such ones has in place of this operand.
    #[inline(always)]
    pub(super) fn substitute(&mut self, id: Id, takes: Takes) -> Id {
        match *self.values.by_id.get_ref(id) {
            Value::Unknown | Value::Type(_) => id,
            Value::Known { holder, .. } if holder == id => id,
            value => self.replacement(id, value, takes),
        }
    }

    fn replacement(&mut self, id: Id, value: Value, takes: Takes) -> Id {
        match (value, takes) {
            (Value::Unknown | Value::Type(_), _) | (_, Takes::Nothing) => id,
            (Value::Known { .. }, Takes::NoConstant) => id,
            (Value::Known { bits, width, .. }, Takes::NoNegativeConstant)
                if bits >> (width - 1) != 0 =>
            {
                id
            }
            (Value::Known { bits, width, holder: Id(0) }, _) => {
                let ty = self.type_of(id);
                let holder = self.values.holder(ty, bits);
                self.values.set(id, Value::Known { bits, width, holder });
                self.marks.liveness.add_root(ty);
                holder
            }
            (Value::Known { holder, .. }, _) => holder,
            (Value::Same(other), Takes::Anything) => other,
            (Value::Same(other), _) => self.code.step_of(other).map_or(id, |_| other),
        }
    }
}
