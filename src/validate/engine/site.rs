//! An instruction under validation: how a rule reads it, and how a rule fails.
//!
//! Operands are known by their *position*, which is their word in the instruction. So in
//! `%9 = OpLoad %float %7` the result type is at 1, the result at 2 and the pointer at 3. A rule says
//! what it expected at a position, and the error then describes what is there.

use core::ops::Deref;

use super::Checker;
use super::decorated::Decorated;
use super::stages::Stages;
use super::state::Definition;
use super::term::{INT, UINT};
use super::ty::Type;
use crate::base::hint::unlikely;
use crate::enums::{Capability, ExecutionModel};
use crate::operand::{Operand, OperandValue};
use crate::validate::environment::Api;
use crate::validate::error::{Cited, Expected, Found, TypeSummary};
use crate::validate::{
    Citation, Relaxation, UniversalLimit, ValidationError, ValidationErrorKind as Kind,
};
use crate::{ErrorKind, Id, Instruction, Opcode, Str, Version};

/// Shows that the checker holds a fault. The fault itself is large, so it is not passed around.
pub struct Failed(());

pub type Check<T = ()> = Result<T, Failed>;

pub trait InFamily {
    /// Puts a fault in a family, unless a rule that is closer to it has done so.
    fn of(self, checker: &Checker<'_>, family: Kind) -> Self;
}

impl<T> InFamily for Check<T> {
    #[inline]
    fn of(self, checker: &Checker<'_>, family: Kind) -> Self {
        self.inspect_err(|_| checker.family.set(checker.family.get().or(Some(family))))
    }
}

impl<'a> Checker<'a> {
    /// The instruction at an offset. Where there is none, it has no words.
    #[inline]
    pub fn instruction_at(&self, offset: u32) -> Instruction<'a> {
        self.module.instruction_at(offset).unwrap_or(Instruction::new(&[], offset as usize))
    }

    #[inline]
    pub fn instruction_of(&self, id: Id) -> Instruction<'a> {
        self.instruction_at(self.definition_of(id).offset)
    }

    #[inline]
    pub fn site_at(&self, offset: u32) -> Site<'_> {
        self.site(&self.instruction_at(offset))
    }

    /// The instruction that defines an id.
    #[inline]
    pub fn site_of(&self, id: Id) -> Site<'_> {
        self.site(&self.instruction_of(id))
    }

    /// A place in the header, or the end of the module.
    pub fn site_outside(&self, offset: usize) -> Site<'_> {
        self.site(&Instruction::new(&[], offset))
    }

    /// The types of a struct's members, once the pass has reached it.
    #[inline]
    pub fn members(&self, ty: &Type) -> &'a [Id] {
        let words = self.module.words().get(ty.offset as usize + 2..).filter(|_| ty.is_struct());
        bytemuck::cast_slice(words.and_then(|words| words.get(..ty.count as usize)).unwrap_or(&[]))
    }

    #[inline]
    pub fn member(&self, ty: &Type, index: usize) -> &Type {
        self.type_named(self.members(ty).get(index).copied().unwrap_or(Id(0)))
    }

    /// The bits of an integer constant that cannot be specialized.
    #[inline]
    pub fn integer_of(&self, id: Id) -> Option<u64> {
        let opcode = self.definition_of(id).opcode;
        self.default_of(id).filter(|_| opcode != Opcode::SpecConstant)
    }

    /// The same, or the default of an `OpSpecConstant`.
    #[inline]
    pub fn default_of(&self, id: Id) -> Option<u64> {
        let raw = self.instruction_of(id);
        let is_literal =
            matches!(raw.opcode(), Opcode::Constant | Opcode::SpecConstant | Opcode::ConstantNull);
        let bits = u64::from(raw.one::<u32>(3)) | u64::from(raw.one::<u32>(4)) << 32;
        (is_literal && self.type_of(id).is(INT)).then_some(bits)
    }

    #[inline]
    pub fn is_vulkan(&self) -> bool {
        self.api == Api::Vulkan
    }

    #[inline]
    pub fn is_opencl(&self) -> bool {
        matches!(self.api, Api::OpenCl | Api::OpenClEmbedded)
    }

    /// Whether the module is of SPIR-V 1.`minor` or later.
    #[inline]
    pub fn is_since(&self, minor: u8) -> bool {
        self.version >= Version::new(1, minor)
    }

    #[inline]
    pub fn relaxes(&self, relaxation: Relaxation) -> bool {
        self.options.relaxes(relaxation)
    }

    pub(super) fn take_fault(&self, _: Failed) -> ValidationError {
        let lost = || self.site_outside(0).error(Cited::Own, 0, "a valid module".into(), None);
        let fault = self.fault.take().unwrap_or_else(lost);
        ValidationError { kind: self.family.take().unwrap_or(fault.kind), ..fault }
    }

    /// Turns a fault into a warning, for a rule that `spirv-val` leaves out.
    #[inline]
    pub fn advise(&self, family: Kind, verdict: Check) -> Check {
        verdict.of(self, family).or_else(|failed| self.warn(failed))
    }

    /// The same, where `spirv-val` leaves out only some cases of a rule.
    #[inline]
    pub fn advise_if(&self, is_left_out: bool, family: Kind, verdict: Check) -> Check {
        if is_left_out { self.advise(family, verdict) } else { verdict }
    }

    #[cold]
    fn warn(&self, failed: Failed) -> Check {
        // What could not be checked is never let through.
        if self.family.get() == Some(Kind::Unknown) {
            return Err(failed);
        }
        let warning = self.take_fault(failed);
        self.warnings.borrow_mut().push(warning);
        // Each entry point may repeat the warnings of what it lists, and each operand may have one.
        let at = self.site_outside(warning.offset());
        at.spend_on::<ValidationError>(1)?;
        at.spend(self.fault_position.get())
    }

    #[cold]
    pub fn found_type(&self, ty: &Type) -> Found {
        if ty.exists() { Found::Type(self.summary(ty)) } else { Found::Text("no type") }
    }

    #[cold]
    pub fn found_id(&self, id: Id) -> Found {
        let (definition, ty) = (self.definition_of(id), self.type_of(id));
        match self.type_named(id) {
            _ if definition.offset == 0 => Found::Undefined(id),
            named if named.exists() => self.found_type(named),
            _ if !ty.exists() => Found::Untyped(id, definition.opcode),
            _ => match self.integer_of(id) {
                Some(number) => Found::Integer {
                    id,
                    number,
                    ty: ty.id,
                    width: ty.width,
                    is_signed: !ty.is(UINT),
                },
                None => Found::Value(id, definition.opcode, self.summary(ty)),
            },
        }
    }

    fn summary(&self, ty: &Type) -> TypeSummary {
        let Type { id, opcode, class, width, count, storage, .. } = *ty;
        let number = if ty.is_pointer() { storage.0 } else { count };
        TypeSummary { id, opcode, class, width, number, part: self.part(ty).id }
    }
}

/// It is passed by reference, like the instruction in it. Copying a record whose fields have just been
/// written makes a processor wait.
#[derive(Clone, Copy)]
pub struct Site<'s> {
    pub checker: &'s Checker<'s>,
    pub raw: Instruction<'s>,
}

impl<'s> Deref for Site<'s> {
    type Target = Checker<'s>;

    #[inline]
    fn deref(&self) -> &Checker<'s> {
        self.checker
    }
}

/// Reading. A word that is missing reads as 0.
impl<'s> Site<'s> {
    #[inline]
    pub fn opcode(&self) -> Opcode {
        self.raw.opcode()
    }

    /// The position after the last.
    #[inline]
    pub fn end(&self) -> usize {
        self.raw.words().len()
    }

    #[inline]
    pub fn has(&self, position: usize) -> bool {
        position < self.end()
    }

    #[inline]
    pub fn word(&self, position: usize) -> u32 {
        self.raw.optional(position).unwrap_or_else(|| {
            unlikely();
            0
        })
    }

    #[inline]
    pub fn id(&self, position: usize) -> Id {
        Id(self.word(position))
    }

    pub fn text(&self, position: usize) -> Str<'s> {
        Str::first(self.raw.repeated(position)).unwrap_or_default()
    }

    #[inline]
    pub fn definition(&self, position: usize) -> &'s Definition {
        self.checker.definition_of(self.id(position))
    }

    /// The instruction that defines the id at a position.
    #[inline]
    pub fn origin(&self, position: usize) -> Self {
        self.checker.site_of(self.id(position))
    }

    #[inline]
    pub fn decorations(&self, position: usize) -> &'s Decorated {
        self.checker.decorations_of(self.id(position))
    }

    /// The result's type. It is asked only of instructions that have one.
    #[inline]
    pub fn result(&self) -> &'s Type {
        self.named(1)
    }

    /// The type of the value at a position.
    #[inline]
    pub fn ty(&self, position: usize) -> &'s Type {
        self.checker.type_of(self.id(position))
    }

    /// The type that is named at a position.
    #[inline]
    pub fn named(&self, position: usize) -> &'s Type {
        self.checker.type_named(self.id(position))
    }

    #[inline]
    pub fn is_constant(&self, position: usize) -> bool {
        self.definition(position).opcode.is_constant()
    }

    /// The value at a position, if it is an integer constant that cannot be specialized.
    #[inline]
    pub fn integer(&self, position: usize) -> Option<u64> {
        self.integer_of(self.id(position))
    }

    pub(super) fn operand_at(&self, position: usize) -> Option<Operand<'s>> {
        let mut operands = self.operands(self.raw).map_while(Result::ok);
        operands.find(|it| it.position() >= position).filter(|it| it.position() == position)
    }
}

/// Failing. The position 0 stands for the instruction as a whole.
impl Site<'_> {
    /// A rule from the instruction's own description.
    #[inline]
    pub fn expect(&self, holds: bool, position: usize, expected: &'static str) -> Check {
        if holds { Ok(()) } else { Err(self.fail_own(position, expected)) }
    }

    /// A rule from a section of the SPIR-V specification.
    #[inline]
    pub fn section(
        &self,
        holds: bool,
        position: usize,
        number: &'static str,
        expected: &'static str,
    ) -> Check {
        self.cite(holds, position, Cited::Section(number), expected)
    }

    /// A rule of Vulkan's `StandaloneSpirv`. It does not apply in other environments.
    #[inline]
    pub fn vulkan(
        &self,
        holds: bool,
        position: usize,
        vuid: &'static str,
        expected: &'static str,
    ) -> Check {
        self.cite(holds || !self.is_vulkan(), position, Cited::Standalone(vuid), expected)
    }

    /// A rule of OpenCL's environment specification. It does not apply in other environments.
    #[inline]
    pub fn opencl(&self, holds: bool, position: usize, expected: &'static str) -> Check {
        let source = Cited::Other("OpenCL SPIR-V Environment, Validation Rules");
        self.cite(holds || !self.is_opencl(), position, source, expected)
    }

    #[inline]
    pub fn cite(
        &self,
        holds: bool,
        position: usize,
        source: Cited,
        expected: &'static str,
    ) -> Check {
        if holds { Ok(()) } else { Err(self.fail(source, position, expected.into())) }
    }

    /// A rule whose error says what was found, since no operand shows it.
    #[inline]
    pub fn require(
        &self,
        holds: bool,
        source: Cited,
        expected: &'static str,
        found: &'static str,
    ) -> Check {
        if holds { Ok(()) } else { Err(self.fail_with(source, 0, expected.into(), found.into())) }
    }

    /// Fails if what is at a position `applies`, and the module lacks the capability for it.
    #[inline]
    pub fn needs(&self, applies: bool, position: usize, capability: Capability) -> Check {
        if !applies || self.declares(capability) {
            return Ok(());
        }
        Err(self.fail(Cited::Own, position, Expected::Capability(capability)))
            .of(self, Kind::Capability)
    }

    /// Fails unless only entry points of these stages reach the instruction.
    #[inline]
    pub fn only_in(&self, allowed: Stages) -> Check {
        self.only_in_for(allowed, 0, Cited::Own)
    }

    /// The same, because of what is at a position.
    #[inline]
    pub fn only_in_for(&self, allowed: Stages, position: usize, source: Cited) -> Check {
        self.stages_among(self.stages, allowed, position, source)
    }

    /// The same, for an instruction that speaks of code which the stages `found` reach.
    #[inline]
    pub fn stages_among(
        &self,
        found: Stages,
        allowed: Stages,
        position: usize,
        source: Cited,
    ) -> Check {
        if !found.intersects(allowed.others()) {
            return Ok(());
        }
        Err(self.wrong_stage(found, allowed, position, source)).of(self, Kind::Stage)
    }

    #[cold]
    pub fn wrong_stage(
        &self,
        found: Stages,
        allowed: Stages,
        position: usize,
        source: Cited,
    ) -> Failed {
        let model = found.without(allowed).models().next().map_or(0, |model| model.0);
        let found = Found::Enumerant(ExecutionModel::KIND, model);
        self.fail_with(source, position, Expected::Stages(allowed), found)
    }

    /// One of the universal limits. `what` reads like "a count of members of at most".
    #[inline]
    pub fn within(&self, limit: UniversalLimit, count: usize, what: &'static str) -> Check {
        let (count, maximum) = (count as u64, self.options.limit(limit).into());
        if count <= maximum {
            return Ok(());
        }
        let expected = Expected::Number(what, maximum);
        Err(self.fail_with(Cited::Section("2.17"), 0, expected, Found::Number(count)))
            .of(self, Kind::Limit)
    }

    /// The same, where `spirv-val` counts only a part. It is a warning if only the whole is too great.
    #[inline]
    pub fn partly_within(
        &self,
        limit: UniversalLimit,
        [part, whole]: [u32; 2],
        what: &'static str,
    ) -> Check {
        let verdict = self.within(limit, whole as usize, what);
        self.advise_if(part <= self.options.limit(limit), Kind::Limit, verdict)
    }

    /// Counts work that may grow faster than the module does.
    #[inline]
    pub fn spend(&self, steps: usize) -> Check {
        let spent = self.budget.borrow_mut().spend(steps, self.raw.offset());
        spent.map_err(|error| self.unreadable(error.kind(), Kind::Unknown))
    }

    /// Counts what is stored, at a step for each byte, so that the limit bounds memory too.
    #[inline]
    pub fn spend_on<T>(&self, count: usize) -> Check {
        self.spend(count.saturating_mul(size_of::<T>()))
    }

    #[cold]
    pub fn unknown(&self, what: &'static str, value: u32) -> Failed {
        self.unreadable(ErrorKind::Unknown { what, value }, Kind::Unknown)
    }

    /// Fails with one of the errors of reading.
    #[cold]
    pub fn unreadable(&self, cause: ErrorKind, family: Kind) -> Failed {
        let source = match family {
            _ if matches!(cause, ErrorKind::LimitExceeded { .. }) => {
                Cited::Other("a limit of this validator")
            }
            Kind::Unknown => Cited::Other("the limit of this grammar"),
            _ => Cited::Section("2.3"),
        };
        self.family.set(Some(family));
        self.fail(source, 0, Expected::Readable(cause))
    }

    #[cold]
    #[inline(never)]
    fn fail_own(&self, position: usize, expected: &'static str) -> Failed {
        self.fail(Cited::Own, position, expected.into())
    }

    #[cold]
    #[inline(never)]
    pub fn fail(&self, source: Cited, position: usize, expected: Expected) -> Failed {
        self.fault.set(Some(self.error(source, position, expected, None)));
        Failed(())
    }

    #[cold]
    #[inline(never)]
    pub fn fail_with(
        &self,
        source: Cited,
        position: usize,
        expected: Expected,
        found: Found,
    ) -> Failed {
        self.fault.set(Some(self.error(source, position, expected, Some(found))));
        Failed(())
    }

    /// Moves a fault that names no operand to this instruction.
    #[cold]
    pub fn adopt(&self, failed: Failed) -> Failed {
        let (offset, opcode) = (self.raw.offset() as u32, self.opcode());
        self.fault.set(self.fault.get().map(|fault| ValidationError { offset, opcode, ..fault }));
        failed
    }

    fn error(
        &self,
        source: Cited,
        position: usize,
        expected: Expected,
        found: Option<Found>,
    ) -> ValidationError {
        self.fault_position.set(position);
        let operand = self.operand_at(position);
        let found = found.unwrap_or_else(|| match operand.map(|one| (one.kind(), one.value())) {
            Some((_, OperandValue::Id(id))) => self.found_id(id),
            Some((kind, OperandValue::Enumerant(value) | OperandValue::Mask(value))) => {
                Found::Enumerant(kind, value)
            }
            Some((_, OperandValue::String(_))) => Found::Text("this text"),
            Some(_) => Found::Number(self.word(position).into()),
            None if position == 0 => Found::Opcode(self.opcode()),
            None => Found::Text("no such operand"),
        });
        let source = match (source, self.extended_set(&self.raw)) {
            (Cited::Own, Some(set)) => Cited::Extended(set, self.word(4)),
            (Cited::Own, None) => Cited::Instruction(self.opcode()),
            (source, _) => source,
        };
        ValidationError {
            kind: Kind::Operand,
            offset: self.raw.offset() as u32,
            opcode: self.opcode(),
            is_in_instruction: self.has(0),
            operand: operand.and_then(Operand::name),
            expected,
            found: found.with_ids(|id| self.renumbering.original(id)),
            source: Citation(source),
        }
    }
}
