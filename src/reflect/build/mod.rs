//! Fills the tables in one pass over a module.
//!
//! SPIR-V puts annotations before declarations, and declares types and constants before their uses.
//! So each declaration is worked out from records that already exist, and nothing recurses.

mod annotations;
mod arithmetic;
mod constants;
mod entry_points;
mod functions;
mod globals;
mod kernels;
mod layout;

use super::Specialization;
use super::context::Context;
use super::decorations::{Decorations, Key};
use super::tables::{IdRecord, Link, Note, Table, Tables};
use crate::budget::Budget;
use crate::enums::BuiltIn;
use crate::module::Instructions;
use crate::{Error, ErrorKind, Id, Instruction, Limit, Module, Opcode, Result};

pub(super) use layout::member_size;

struct Builder<'a, 't> {
    module: Module<'a>,
    tables: &'t mut Tables,
    specialization: &'t Specialization,
    budget: Budget,
    /// Whether annotations are sought in the whole module, not just before the declarations.
    annotations_anywhere: bool,
    has_kernel_capability: bool,
    /// How many ids have a set or a binding, but have not been met as variables.
    unclaimed_slots: usize,
    /// The constant that is decorated as the `WorkgroupSize` built-in.
    workgroup_size: Option<Id>,
}

pub(super) fn build(
    module: Module<'_>,
    specialization: &Specialization,
    tables: &mut Tables,
) -> Result<()> {
    let mut run = |annotations_anywhere| {
        let budget = Budget::new(Limit::ReflectionSteps, module);
        let mut builder = Builder {
            module,
            tables,
            specialization,
            budget,
            annotations_anywhere,
            has_kernel_capability: false,
            unclaimed_slots: 0,
            workgroup_size: None,
        };
        builder.run().map_err(|error| builder.context().refined(error))
    };
    // Some patching tools add decorations late. Drivers accept that, so it earns a second try.
    run(false).or_else(|_| run(true))
}

impl<'a> Builder<'a, '_> {
    #[inline]
    fn context(&self) -> Context<'_> {
        Context { module: self.module, tables: self.tables }
    }

    fn run(&mut self) -> Result<()> {
        self.reset();
        let declarations = self.annotations()?;
        self.declarations(declarations)?;
        self.sort_globals()?;
        self.entry_points()
    }

    fn reset(&mut self) {
        /// Reserves for a typical module of this length, so that each table allocates once.
        fn reuse<T>(table: &mut alloc::vec::Vec<T>, capacity: usize) {
            table.clear();
            table.reserve(capacity.min(4096));
        }
        let (tables, words) = (&mut *self.tables, self.module.words().len());
        tables.ids.reset(self.module);
        reuse(&mut tables.decorations, 14 + words / 20);
        reuse(&mut tables.notes, 16 + words / 8);
        reuse(&mut tables.types, 16 + words / 20);
        reuse(&mut tables.globals, 16 + words / 64);
        reuse(&mut tables.lists, 64 + words / 16);
        tables.calls.clear();
        reuse(&mut tables.calls.functions, 8 + words / 128);
        reuse(&mut tables.calls.references, 16 + words / 32);
        tables.constants.clear();
        tables.faults.clear();
        tables.entry_points.clear();
        tables.kernel_args.clear();
        tables.decorations.push(Decorations::NONE);
        tables.notes.push(Note { previous: 0, offset: 0, member: 0, value: 0, key: None });
    }

    fn declarations(&mut self, mut instructions: Instructions<'a>) -> Result<()> {
        while let Some(instruction) = instructions.next() {
            if instruction.is_malformed() {
                return Err(instruction.malformed());
            }
            match instruction.opcode() {
                Opcode::Variable | Opcode::UntypedVariableKHR => self.variable(instruction)?,
                Opcode::Function => instructions = self.function(instruction, instructions)?,
                Opcode::Constant => drop(self.define(instruction.id(2), instruction)?),
                Opcode::TypePointer | Opcode::TypeUntypedPointerKHR => {
                    self.pointer_type(instruction)?
                }
                Opcode::TypeForwardPointer => self.forward_pointer(instruction)?,
                opcode if opcode.generates_type() => self.declare_type(instruction)?,
                opcode if opcode.is_constant_or_undef() => self.constant(instruction)?,
                opcode if annotations::reads(opcode) => self.late_annotation(instruction)?,
                Opcode::TypeStructContinuedINTEL => self.continued_struct(instruction),
                _ => {
                    if let Some(id) = instruction.result_id() {
                        self.define(id, instruction)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn late_annotation(&self, instruction: Instruction<'_>) -> Result<()> {
        if self.annotations_anywhere {
            Ok(())
        } else {
            Err(instruction.error(ErrorKind::Misplaced))
        }
    }

    /// Notes where `id` is defined, and returns what was known of it before.
    #[inline]
    fn define(&mut self, id: Id, instruction: Instruction<'_>) -> Result<IdRecord> {
        let record = self.tables.ids.get_mut(id);
        let before = *record;
        record.definition = instruction.offset() as u32;
        if before.definition != 0 || id.0 == 0 {
            return Err(self.bad_definition(id, instruction));
        }
        Ok(before)
    }

    #[cold]
    fn bad_definition(&self, id: Id, instruction: Instruction<'_>) -> Error {
        let bound = self.module.header().bound();
        instruction.error(if id.0 == 0 {
            ErrorKind::IdOutOfRange { id, bound }
        } else {
            ErrorKind::DuplicateId { id }
        })
    }

    #[inline]
    fn link(&mut self, id: Id, table: Table, index: usize) {
        self.tables.ids.get_mut(id).link = Link::new(table, index);
    }

    fn constant(&mut self, instruction: Instruction<'a>) -> Result<()> {
        let Some(id) = instruction.result_id() else { return Ok(()) };
        let decorations = self.define(id, instruction)?.decorations;
        if self.context().decorations_at(decorations).get(Key::BuiltIn)
            == Some(BuiltIn::WorkgroupSize.0)
        {
            self.workgroup_size = Some(id);
        }
        match instruction.opcode() {
            Opcode::SpecConstantOp => self.spec_constant_op(instruction.require()?),
            opcode if opcode.is_scalar_spec_constant() => {
                self.spec_constant(instruction, decorations)
            }
            _ => Ok(()),
        }
    }

    /// Keeps an error until something needs the type or constant that caused it.
    #[cold]
    fn defer(&mut self, error: Error) -> u32 {
        // Every element of a composite may have the same one.
        if self.tables.faults.last() != Some(&error) {
            self.tables.faults.push(error);
        }
        self.tables.faults.len() as u32
    }
}
