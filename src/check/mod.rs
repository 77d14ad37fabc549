//! Checks every instruction against the grammar, and that the module is whole.

mod completeness;
mod quick;

use alloc::vec::Vec;

use self::completeness::Completeness;
use crate::base::hint::or_general;
use crate::ext::ExtInstruction;
use crate::grammar::{OperandKind, SPIRV_VERSION};
use crate::index::table::IdTable;
use crate::number::NumberType;
use crate::op::{self, SpecOperation};
use crate::operand::{Operand, OperandValue};
use crate::words::header::{MAGIC, SCHEMA_WORD, VERSION_WORD};
use crate::{Error, ErrorKind, Id, IdIndex, Instruction, Module, Opcode, Result};

/// What [`check`] found in a module that has no error.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct CheckReport {
    warnings: Vec<Error>,
}

impl CheckReport {
    /// In order, the values that this crate's grammar lacks, which a newer SPIR-V may define, and any
    /// signs of a cut that those might explain.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}

/// Checks that every instruction has the operands that the grammar gives it.
///
/// It also checks that ids are in range and defined at most once, that literals have their type's
/// width, and that functions end. After it passes, no view of the module is malformed.
///
/// A file that is still being written may end between two instructions. So it fails on an id that is
/// used but never defined, on a missing memory model, and on a module that has neither an entry point
/// nor `Linkage`. An unknown opcode, capability, version or schema might explain those, and makes them
/// warnings.
///
/// This is not validation: it applies none of the rules on types, control flow or capabilities that
/// `spirv-val` does.
///
/// ```
/// # use spirv_view::{Module, check};
/// // An unknown capability, and then neither a memory model nor an entry point.
/// let module = Module::new(&[0x0723_0203, 0x1_0000, 0, 1, 0, 0x2_0011, 99_999])?;
/// assert_eq!(check(module)?.warnings().len(), 3);
/// # Ok::<(), spirv_view::Error>(())
/// ```
///
/// # Errors
///
/// The first fault.
pub fn check(module: Module<'_>) -> Result<CheckReport> {
    let index = IdIndex::new(module);
    let quick = quick::is_clean(&index).then(|| CheckReport { warnings: Vec::new() });
    or_general(quick, || check_each_operand(&index))
}

fn check_each_operand(index: &IdIndex<'_>) -> Result<CheckReport> {
    let (module, mut checker) = (index.module(), Checker::new(index));
    checker.header()?;
    module.instructions().try_for_each(|instruction| checker.instruction(instruction))?;
    module.functions().try_for_each(|function| function.map(drop))?;
    checker.finish()
}

struct Checker<'i, 'a> {
    index: &'i IdIndex<'a>,
    /// The ids met so far that are not defined exactly once. A sound module has none.
    unsound_ids: Option<IdTable<bool>>,
    completeness: Completeness,
    warnings: Vec<Error>,
}

impl<'i, 'a> Checker<'i, 'a> {
    fn new(index: &'i IdIndex<'a>) -> Self {
        let completeness = Completeness::default();
        Self { index, unsound_ids: None, completeness, warnings: Vec::new() }
    }

    fn finish(mut self) -> Result<CheckReport> {
        self.completeness.judge(self.index.module(), &mut self.warnings)?;
        Ok(CheckReport { warnings: self.warnings })
    }

    /// Tells whether the id is new among them.
    #[cold]
    fn note_unsound(&mut self, id: Id) -> bool {
        let ids = self.unsound_ids.get_or_insert_with(|| IdTable::new(self.index.module()));
        !core::mem::replace(ids.get_mut(id), true)
    }

    fn header(&mut self) -> Result<()> {
        let module = self.index.module();
        let found = module.words().get(VERSION_WORD).copied().unwrap_or(0);
        if found & 0xFF != 0 {
            return Err(Error::new(ErrorKind::BadVersion { found }, VERSION_WORD));
        }
        let (version, schema) = (module.header().version(), module.header().schema());
        if version > SPIRV_VERSION {
            let kind = ErrorKind::Unknown { what: "minor version", value: version.minor().into() };
            self.warnings.push(Error::new(kind, VERSION_WORD));
        }
        if schema != 0 {
            let kind = ErrorKind::Unknown { what: "schema", value: schema };
            self.warnings.push(Error::new(kind, SCHEMA_WORD));
        }
        if !self.warnings.is_empty() {
            self.completeness.note_unknown_rules();
        }
        Ok(())
    }

    fn warn(&mut self, instruction: Instruction<'_>, what: &'static str, value: u32) {
        self.warnings.push(instruction.error(ErrorKind::Unknown { what, value }));
    }

    fn instruction(&mut self, instruction: Instruction<'a>) -> Result<()> {
        if instruction.words().first() == Some(&MAGIC) {
            return Err(instruction.error(ErrorKind::Concatenated));
        }
        if instruction.opcode().entry().is_none() {
            self.warn(instruction, "opcode", instruction.opcode().0.into());
            self.completeness.note_unknown();
            return Ok(());
        }
        if instruction.is_malformed() {
            return Err(instruction.malformed());
        }
        self.completeness.note(instruction);
        let earlier_warnings = self.warnings.len();
        self.dependent_operands(instruction)?;
        for operand in self.index.operands(instruction) {
            let operand = operand?;
            // An unknown value may have brought parameters of its own.
            if operand.kind() == OperandKind::Surplus && self.warnings.len() == earlier_warnings {
                let words = instruction.words().len() - operand.position();
                return Err(instruction.error(ErrorKind::SurplusWords { words }));
            }
            self.operand(instruction, operand)?;
        }
        Ok(())
    }

    fn operand(&mut self, instruction: Instruction<'a>, operand: Operand<'a>) -> Result<()> {
        let kind = operand.kind();
        match operand.value() {
            OperandValue::Id(id) => {
                let bound = self.index.module().header().bound();
                if !(1..bound).contains(&id.0) {
                    return Err(instruction.error(ErrorKind::IdOutOfRange { id, bound }));
                }
                let last_definition = self.index.offset_of(id);
                if kind == OperandKind::IdResult {
                    if self.unsound_ids.as_ref().is_some_and(|ids| ids.get(id)) {
                        return Err(instruction.error(ErrorKind::DuplicateId { id }));
                    }
                    if last_definition != Some(instruction.offset() as u32) {
                        self.note_unsound(id);
                    }
                } else if last_definition.is_none() && self.note_unsound(id) {
                    self.completeness.note_undefined(id, instruction);
                }
            }
            OperandValue::Enumerant(value) if kind.enumerant(value).is_none() => {
                self.warn(instruction, kind.name(), value);
            }
            OperandValue::Mask(bits) if kind.unknown_bits(bits) != 0 => {
                self.warn(instruction, kind.name(), kind.unknown_bits(bits));
            }
            _ => {}
        }
        Ok(())
    }

    /// Checks the operands whose shape another instruction, or a nested opcode, decides.
    fn dependent_operands(&mut self, instruction: Instruction<'a>) -> Result<()> {
        match instruction.opcode() {
            Opcode::Constant | Opcode::SpecConstant => {
                let constant = instruction.like::<op::Constant>();
                let words = constant.value_words().len();
                let ty = self.number_type(instruction, constant.result_type(), "a number type")?;
                if let Some(ty) = ty.filter(|ty| ty.word_count() != words) {
                    return Err(
                        instruction.error(ErrorKind::LiteralWidth { width: ty.width(), words })
                    );
                }
            }
            Opcode::Switch => {
                let switch: op::Switch = instruction.require()?;
                let ty = self.number_type(instruction, switch.selector(), "a number")?;
                if let Some(ty) = ty.filter(|ty| ty.is_readable()) {
                    switch.cases(ty)?;
                }
            }
            Opcode::SpecConstantOp => {
                let operation = instruction.require::<op::SpecConstantOp>()?.operation()?;
                if let SpecOperation::Unknown { .. } = operation {
                    // The whole word, which may be too large for an `Opcode`.
                    self.warn(instruction, "specialization operation", instruction.one(3));
                }
            }
            Opcode::ExtInstImport => {
                let import: op::ExtInstImport = instruction.require()?;
                import.name()?;
                if import.set().is_none() && !import.is_non_semantic() {
                    let kind = ErrorKind::UnknownSet { id: import.result_id() };
                    self.warnings.push(instruction.error(kind));
                }
            }
            _ => {
                if let Some(extended) = ExtInstruction::new(instruction) {
                    self.extended(extended)?;
                }
            }
        }
        Ok(())
    }

    /// `None` if an instruction that the grammar lacks may be what defines the type.
    fn number_type(
        &self,
        user: Instruction<'_>,
        id: Id,
        expected: &'static str,
    ) -> Result<Option<NumberType>> {
        let wrong = || user.error(ErrorKind::WrongId { id, expected });
        let mut definition = self.index.get(id);
        // A switch names a value, and a constant names a type.
        if let Some(selector) = definition.filter(|_| user.opcode() == Opcode::Switch) {
            definition = self.index.get(selector.result_type().ok_or_else(wrong)?);
        }
        match definition.map(NumberType::declared_by) {
            Some(None) => Err(wrong()),
            known => Ok(known.flatten()),
        }
    }

    fn extended(&mut self, extended: ExtInstruction<'a>) -> Result<()> {
        let Some(import) = self.index.import(extended) else {
            let kind = ErrorKind::WrongId { id: extended.import(), expected: "an OpExtInstImport" };
            return Err(extended.raw().error(kind));
        };
        if import.set().is_some_and(|set| set.instruction(extended.number()).is_none()) {
            self.warn(extended.raw(), "extended instruction", extended.number());
        }
        Ok(())
    }
}
