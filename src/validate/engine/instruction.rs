//! Takes one instruction through its rule.
//!
//! The steps are written once. For each of the commonest opcodes the compiler makes a copy of them, in
//! which the rule is a constant. So the processor guesses only once which way an instruction goes.
//! The steps are `inline(always)` for that reason.

use super::rule::{Code, Marks, Rule};
use super::site::{Check, InFamily};
use super::stages::Stages;
use super::{Checker, operands, signature};
use crate::grammar::form::OperandForm;
use crate::validate::{ValidationErrorKind as Kind, rules};
use crate::{Instruction, Opcode};

/// Those that are joined by `|` have the same rule and operands, and share a copy.
macro_rules! common_opcodes {
    ($($first:ident $(| $other:ident)*)*) => {
        #[cfg(test)]
        const COMMON: &[&[Opcode]] = &[$(&[Opcode::$first $(, Opcode::$other)*]),*];

        impl Checker<'_> {
            #[inline]
            pub(super) fn instruction(&mut self, raw: &Instruction<'_>) -> Check {
                match raw.opcode() {
                    $(Opcode::$first $(| Opcode::$other)* => self.common::<{ Opcode::$first.0 }>(raw),)*
                    _ => self.any(raw),
                }
            }
        }
    };
}

common_opcodes! {
    Name MemberName Decorate MemberDecorate TypePointer TypeVector Constant ConstantComposite Variable
    Load Store AccessChain CompositeExtract CompositeConstruct VectorShuffle VectorTimesScalar
    IAdd | ISub  IMul  UDiv  FAdd | FSub | FDiv  FMul  BitwiseAnd | BitwiseOr  ULessThan | IEqual
    Label Phi Branch BranchConditional SelectionMerge LoopMerge
}

/// What the grammar says of the operands from the word `start` on.
#[derive(Clone, Copy)]
pub struct Shape<'g> {
    pub opcode: Opcode,
    pub result_word: usize,
    pub form: &'g OperandForm,
    pub start: usize,
}

impl Checker<'_> {
    /// Every module may use these opcodes.
    #[inline(never)]
    fn common<const OPCODE: u16>(&mut self, raw: &Instruction<'_>) -> Check {
        let rule = &const { *rules::of(Opcode(OPCODE)) };
        let form = &const { *Opcode(OPCODE).form() };
        let result_word = const { Opcode(OPCODE).result_word() };
        self.enter(raw, rule)?;
        self.follow(raw, rule, Shape { opcode: Opcode(OPCODE), result_word, form, start: 1 })
    }

    #[inline(never)]
    fn any(&mut self, raw: &Instruction<'_>) -> Check {
        let opcode = raw.opcode();
        let (mut rule, mut form, mut start) = (rules::of(opcode), opcode.form(), 1);
        if opcode.is_extended_instruction() {
            ((rule, form), start) = (rules::extended::resolve(self, raw)?, 5);
        }
        self.enter(raw, rule)?;
        if !self.unconditional_opcodes.contains(opcode.0.into()) {
            rules::capabilities::opcode(self, raw)?;
        }
        self.follow(raw, rule, Shape { opcode, result_word: opcode.result_word(), form, start })
    }

    /// Moves on to a part of the module where the instruction may stand.
    #[inline(always)]
    fn enter(&mut self, raw: &Instruction<'_>, rule: &Rule) -> Check {
        if rule.places.intersects(self.place) {
            return Ok(());
        }
        rules::layout::advance(self, raw, rule.places).of(self, Kind::Layout)
    }

    #[inline(always)]
    fn follow(&mut self, raw: &Instruction<'_>, rule: &Rule, shape: Shape<'_>) -> Check {
        operands::check(self, raw, rule, shape).of(self, Kind::Id)?;
        if shape.result_word == 2 {
            self.result(raw, rule)?;
        }
        self.apply(raw, rule, shape.start.max(shape.result_word + 1))
    }

    /// Gives a value the marks of its type, which later say whether a use needs a closer look.
    #[inline(always)]
    fn result(&mut self, raw: &Instruction<'_>, rule: &Rule) -> Check {
        if self.stages.contains(Stages::FAST_MATH_DEFAULT) {
            rules::decorations::fast_math(&self.site(raw), 2).of(self, Kind::Decoration)?;
        }
        let marks = self.type_named(raw.id(1)).marks;
        if marks.is_empty() {
            return Ok(());
        }
        self.definition_mut(raw.id(2)).marks |= marks.without(Marks::FUNCTION_TYPE);
        if marks.without(rule.takes).contains(Marks::FUNCTION_TYPE) {
            return self
                .site(raw)
                .section(false, 1, "2.16.1", "a type of values")
                .of(self, Kind::Id);
        }
        if marks.contains(Marks::LOGICAL_POINTER) && !rule.gives_pointers {
            rules::pointers::unusual_result(self, raw).of(self, Kind::Memory)?;
        }
        Ok(())
    }

    /// Applies what is particular to an opcode. `first` is the word of the first operand.
    #[inline(always)]
    pub fn apply(&mut self, raw: &Instruction<'_>, rule: &Rule, first: usize) -> Check {
        let at = &self.site(raw);
        let mut verdict = at.only_in(rule.stages);
        if verdict.is_ok() {
            verdict = signature::check(at, rule.signature, first);
        }
        let verdict = match rule.code {
            Code::None => verdict,
            Code::Check(check) => verdict.and_then(|()| check(at)),
            Code::Record(record) => verdict.and_then(|()| record(self, raw)),
        };
        self.advise_if(rule.is_advice, rule.family, verdict.of(self, rule.family))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_opcodes_need_no_capability_and_share_only_what_is_equal() {
        for group in COMMON {
            for opcode in *group {
                assert!(opcode.entry().unwrap().is_unconditional(), "{opcode}");
                assert!(core::ptr::eq(rules::of(*opcode), rules::of(group[0])), "{opcode}");
                assert!(core::ptr::eq(opcode.form(), group[0].form()), "{opcode}");
            }
        }
    }
}
