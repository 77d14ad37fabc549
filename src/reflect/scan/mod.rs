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
mod types;

use alloc::vec::Vec;

use super::Specialization;
use crate::base::budget::Budget;
use crate::enums::BuiltIn;
use crate::reflect::tables::context::Context;
use crate::reflect::tables::decorations::{Decorations, Key};
use crate::reflect::tables::{IdRecord, Link, Note, Table, Tables, TypeRecord};

use crate::{Error, ErrorKind, Id, Instruction, Limit, Module, Opcode, Result, op};

pub(super) use types::member_size;

struct Builder<'a, 't> {
    module: Module<'a>,
    tables: &'t mut Tables,
    specialization: &'t Specialization,
    budget: Budget,
    /// Whether annotations are sought in the whole module, not just before the declarations.
    annotations_anywhere: bool,
    has_kernel_capability: bool,
    resources: functions::ResourceFilter,
    /// How many set and binding decorations have not been met on a variable.
    unclaimed_slots: isize,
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
            resources: functions::ResourceFilter::EMPTY,
            unclaimed_slots: 0,
            workgroup_size: None,
        };
        builder.run().map_err(|error| builder.context().refined(error))
    };
    // Some patching tools add decorations late. Drivers accept that, so it earns a second try.
    let result = run(false).or_else(|_| run(true));
    // If the framing was left to this pass, a fault in it outranks all others.
    result.map_err(|error| Module::new(module.words()).err().unwrap_or(error))
}

impl<'a> Builder<'a, '_> {
    #[inline(always)]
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
        /// Makes room for a typical module of this length, so that most tables allocate once.
        #[inline(always)]
        fn reuse<T>(table: &mut Vec<T>, least: usize, expected: usize) {
            table.clear();
            if table.capacity() == 0 {
                *table = Vec::with_capacity(expected.clamp(least, 4096));
            }
        }
        let (tables, words) = (&mut *self.tables, self.module.words().len());
        tables.ids.reset(self.module);
        // Allocators serve blocks of up to 1 KiB from their quickest lists, a few of each size.
        reuse(&mut tables.decorations, 16, words / 40);
        reuse(&mut tables.types, 16, words / 48);
        reuse(&mut tables.notes, 40, words / 48);
        reuse(&mut tables.globals, 24, words / 128);
        reuse(&mut tables.lists, 96, words / 32);
        reuse(&mut tables.entry_points, 2, 0);
        tables.calls.clear();
        reuse(&mut tables.calls.functions, 12, words / 256);
        reuse(&mut tables.calls.references, 48, words / 32);
        tables.constants.clear();
        tables.faults.clear();

        tables.kernel_args.clear();
        tables.decorations.push(Decorations::NONE);
        tables.types.push(TypeRecord::POINTER);
        tables.notes.push(Note { previous: 0, offset: 0, member: 0, value: 0, key: None });
    }

    /// Reads from the offset `start` on. The common declarations are inlined, each with its length known.
    #[inline(never)]
    fn declarations(&mut self, start: usize) -> Result<()> {
        let mut instructions = self.module.instructions_from(start);
        while let Some(raw) = instructions.next() {
            match raw.opcode() {
                // Compilers interleave these two, so one arm for both mispredicts less.
                Opcode::Constant | Opcode::TypePointer if raw.words().len() >= 4 => {
                    self.constant_or_pointer(raw)?
                }
                Opcode::Variable | Opcode::UntypedVariableKHR if raw.words().len() >= 4 => {
                    self.variable(raw)?
                }
                Opcode::TypeVector if raw.is::<op::TypeVector>() => self.vector_type(raw)?,
                Opcode::TypeInt if raw.is::<op::TypeInt>() => self.scalar_type(raw)?,
                Opcode::TypeFloat if raw.is::<op::TypeFloat>() => self.scalar_type(raw)?,
                Opcode::TypeVoid | Opcode::TypeFunction if !raw.is_malformed() => {
                    self.opaque_type(raw)?
                }
                Opcode::TypeStruct if raw.is::<op::TypeStruct>() => {
                    self.struct_type(raw.words(), raw.offset())?
                }
                Opcode::Function if raw.is::<op::Function>() => {
                    let end = self.function(raw.words(), raw.offset())?;
                    instructions = self.module.instructions_from(end);
                }
                _ => self.other_declaration(raw.words(), raw.offset())?,
            }
        }
        // Only a module whose framing was left to this pass can have words over.
        if instructions.words().is_empty() {
            Ok(())
        } else {
            Module::new(self.module.words()).map(drop)
        }
    }

    /// Takes the instruction's fields apart, so that the caller can keep it in registers.
    #[inline(never)]
    fn other_declaration(&mut self, words: &'a [u32], offset: usize) -> Result<()> {
        let raw = Instruction::new(words, offset);
        match raw.opcode() {
            _ if raw.is_malformed() => Err(raw.malformed()),

            Opcode::TypeUntypedPointerKHR => self.pointer_type(raw),
            Opcode::TypeForwardPointer => self.forward_pointer(raw),
            opcode if opcode.generates_type() => self.other_type(raw),
            opcode if opcode.is_constant_or_undef() => self.constant(raw),
            opcode if annotations::reads(opcode) => self.late_annotation(raw),
            Opcode::TypeStructContinuedINTEL => {
                self.continued_struct(raw);
                Ok(())
            }
            _ => raw.result_id().map_or(Ok(()), |id| self.define(id, raw).map(drop)),
        }
    }

    fn late_annotation(&self, instruction: Instruction<'_>) -> Result<()> {
        if self.annotations_anywhere {
            Ok(())
        } else {
            Err(instruction.error(ErrorKind::Misplaced))
        }
    }

    /// Notes where `id` is defined, and returns what was known of it before.
    #[inline(always)]
    fn define(&mut self, id: Id, instruction: Instruction<'_>) -> Result<IdRecord> {
        let record = self.tables.ids.get_mut(id);
        let before = *record;
        record.definition = instruction.offset() as u32;
        if before.definition != 0 || id.0 == 0 {
            return Err(instruction.error(self.bad_definition(id)));
        }
        Ok(before)
    }

    #[cold]
    fn bad_definition(&self, id: Id) -> ErrorKind {
        let bound = self.module.header().bound();
        if id.0 == 0 {
            ErrorKind::IdOutOfRange { id, bound }
        } else {
            ErrorKind::DuplicateId { id }
        }
    }

    #[inline(always)]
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
