//! Takes one instruction through its rule.
//!
//! The steps are written once. For each of the commonest opcodes the compiler makes a copy of them, in
//! which the rule is a constant, and which leaves anything rare to the general one. The steps, and the
//! rules of those opcodes, are `inline(always)` for that reason.

use super::enablers::OPCODE;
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
            #[inline(never)]
            pub(super) fn instructions(&mut self) -> Check {
                for raw in self.module.instructions() {
                    match raw.opcode() {
                        $(Opcode::$first $(| Opcode::$other)* => self.common::<{ Opcode::$first.0 }>(&raw),)*
                        _ => self.any(raw.words(), raw.offset()),
                    }?;
                    self.previous = raw.opcode();
                }
                Ok(())
            }
        }
    };
}

common_opcodes! {
    Name MemberName Decorate MemberDecorate TypePointer TypeVector Constant ConstantComposite Variable
    Load Store AccessChain CompositeExtract CompositeConstruct VectorShuffle VectorTimesScalar
    IAdd | ISub | SDiv  IMul  UDiv  UMod  FAdd | FSub | FDiv  FMul  BitwiseAnd | BitwiseOr | BitwiseXor
    ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic  Bitcast  UConvert
    IEqual | INotEqual | ULessThan | SLessThan | UGreaterThanEqual | SGreaterThanEqual
    TypeStruct TypeFunction TypeInt TypeFloat TypeVoid Function FunctionEnd Return SpecConstantOp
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
    #[inline(always)]
    fn common<const NUMBER: u16>(&mut self, raw: &Instruction<'_>) -> Check {
        let rule = &const { *rules::of(Opcode(NUMBER)) };
        let form = &const { *Opcode(NUMBER).form() };
        let result_word = const { Opcode(NUMBER).result_word() };
        let shape = Shape { opcode: Opcode(NUMBER), result_word, form, start: 1 };
        // The first pass has refused such an instruction. Saying so spares the rule its tests of bounds.
        if raw.words().len() < const { Opcode(NUMBER).min_words() } {
            return self.any(raw.words(), raw.offset());
        }
        self.enter(raw, rule)?;
        let Some(ids) = operands::plain_ids(&self.site(raw), shape).of(self, Kind::Id)? else {
            return self.any(raw.words(), raw.offset());
        };
        operands::ids(self, raw, rule, ids).of(self, Kind::Id)?;
        self.follow(raw, rule, shape)
    }

    #[inline(never)]
    fn any(&mut self, words: &[u32], offset: usize) -> Check {
        let raw = &Instruction::new(words, offset);
        let opcode = raw.opcode();
        let enabled = self.known_enabled(OPCODE, opcode.0.into());
        let (mut rule, mut form, mut start) =
            (rules::of(opcode), enabled.unwrap_or_else(|| opcode.form()), 1);
        if opcode.is_extended_instruction() {
            ((rule, form), start) = (rules::extended::resolve(self, &raw.fresh_copy())?, 5);
        }
        self.enter(raw, rule)?;
        if enabled.is_none() {
            rules::capabilities::opcode(&self.site(raw))?;
        }
        let shape = Shape { opcode, result_word: opcode.result_word(), form, start };
        match operands::plain_ids(&self.site(raw), shape).of(self, Kind::Id)? {
            Some(ids) => operands::ids(self, raw, rule, ids),
            None => operands::one_by_one(self, &raw.fresh_copy(), rule, shape),
        }
        .of(self, Kind::Id)?;
        self.follow(raw, rule, shape)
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
        let marks = if shape.result_word == 2 { self.result(raw, rule)? } else { Marks::NONE };
        self.apply(raw, rule, shape.start.max(shape.result_word + 1))?;
        if shape.result_word != 0 {
            let horizon = self.horizon;
            let definition = self.definition_mut(raw.id(shape.result_word));
            definition.marks |= marks;
            // A global variable's first use in each function gets a closer look.
            let is_global = shape.result_word == 2 && definition.marks.contains(Marks::GLOBAL);
            definition.seen_before = if is_global { 1 } else { horizon };
        }
        Ok(())
    }

    /// The marks that a value gets from its type, which later say whether a use needs a closer look.
    #[inline(always)]
    fn result(&mut self, raw: &Instruction<'_>, rule: &Rule) -> Check<Marks> {
        let marks = self.type_named(raw.id(1)).marks;
        let unusual = Marks::FUNCTION_TYPE.without(rule.takes)
            | Marks::LOGICAL_POINTER.when(!rule.gives_pointers);
        if marks.intersects(unusual) || self.stages.contains(Stages::FAST_MATH_DEFAULT) {
            self.unusual_result(&raw.fresh_copy(), marks & unusual)?;
        }
        Ok(marks.without(Marks::FUNCTION_TYPE))
    }

    #[cold]
    fn unusual_result(&mut self, raw: &Instruction<'_>, marks: Marks) -> Check {
        let at = &self.site(raw);
        rules::decorated_uses::fast_math(at, 2).of(at, Kind::Decoration)?;
        at.section(!marks.contains(Marks::FUNCTION_TYPE), 1, "2.16.1", "a type of values")
            .of(at, Kind::Id)?;
        if marks.contains(Marks::LOGICAL_POINTER) {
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
            Code::Record(record) => verdict.and_then(|()| record(self, &raw.fresh_copy())),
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
