//! Fills the tables in one pass over a module.
//!
//! SPIR-V puts annotations before declarations, and declares types and constants before their uses
//! (specification, section 2.4). So each declaration is worked out from records that already exist,
//! and nothing recurses. [`Scanner::run`] lists the steps.

mod annotations;
pub(super) mod bodies;
mod by_value;
mod constants;
mod entry_points;
mod functions;
mod globals;
mod graphs;
mod kernels;
mod listing;
mod skim;
mod types;

pub(crate) use kernels::PREFIXES as KERNEL_STRING_PREFIXES;

use core::num::NonZeroU8;

use super::tables::{Context, IdRecord, InstructionAt, Role, Tables};
use crate::base::budget::Budget;
use crate::eval::{Constants, Resolver, Specialization};
use crate::{ErrorKind, Id, Instruction, Limit, Module, Opcode, Result, Version, op};
use bodies::MayStop;
use skim::ResourceFilter;

struct Scanner<'a, 't> {
    module: Module<'a>,
    tables: &'t mut Tables,
    values: Resolver<'t>,
    may_stop: MayStop,
    budget: Budget,
    /// Whether annotations are sought in the whole module, not just before the declarations.
    annotations_anywhere: bool,
    /// The bytes of an image or a sampler in memory, which only `SPV_NV_bindless_texture` gives.
    handle_bytes: Option<NonZeroU8>,
    resources: ResourceFilter,
    /// How many set and binding decorations have not been met on a variable.
    unclaimed_slots: isize,
    /// Whether a variable looks like a resource, but takes no descriptor.
    has_unbound: bool,
}

pub(super) fn scan(
    module: Module<'_>,
    specialization: &Specialization,
    may_stop: MayStop,
    tables: &mut Tables,
) -> Result<()> {
    let run = |tables: &mut Tables, annotations_anywhere| {
        let mut scanner = Scanner {
            module,
            tables,
            values: Resolver::new(specialization),
            may_stop: if annotations_anywhere { bodies::never } else { may_stop },
            budget: Budget::new(Limit::ReflectionSteps, module.words().len()),
            annotations_anywhere,
            handle_bytes: None,
            resources: ResourceFilter::EMPTY,
            unclaimed_slots: 0,
            has_unbound: false,
        };
        scanner
            .run()
            .map_err(|error| scanner.context().with_spec_id(scanner.context().with_cycle(error)))
    };
    // Some patching tools add decorations late. Drivers accept that, so it earns a second try. Any
    // error may be their doing, since a block whose offsets come late seems to lack them.
    let result = run(tables, false).or_else(|_| run(tables, true));
    // `Reflection::from_words` has not checked the word counts. A fault in them outranks all others.
    result.map_err(|error| Module::new(module.words()).err().unwrap_or(error))
}

impl<'a> Scanner<'a, '_> {
    fn run(&mut self) -> Result<()> {
        self.tables.reset(self.module);
        self.add_pointer_record();
        let declarations = self.annotations()?;
        self.declarations(declarations)?;
        self.check_for_stray_slots()?;
        self.list_all_globals();
        if self.has_unbound {
            self.list_unbound();
        }
        if !self.tables.graphs.is_empty() {
            self.graphs()?;
        }
        self.entry_points()
    }

    #[inline]
    fn context(&self) -> Context<'_> {
        Context { module: self.module, tables: self.tables }
    }

    /// Reads types, constants, variables and functions, from the offset `start` on.
    #[inline(never)]
    fn declarations(&mut self, start: usize) -> Result<()> {
        let mut instructions = self.module.instructions_from(start);
        while let Some(raw) = instructions.next() {
            // A guard on the length lets the compiler drop the checks of the reads behind it.
            match raw.opcode() {
                // Compilers interleave these, so one arm for all mispredicts less.
                Opcode::Constant | Opcode::ConstantComposite | Opcode::TypePointer
                    if raw.fits::<op::TypePointer>() =>
                {
                    self.constant_or_pointer(raw)?
                }
                Opcode::Variable | Opcode::UntypedVariableKHR if raw.fits::<op::Variable>() => {
                    self.variable(raw.like())?
                }
                Opcode::TypeVector if raw.fits::<op::TypeVector>() => {
                    self.vector_type(raw.like())?
                }
                Opcode::TypeInt if raw.fits::<op::TypeInt>() => self.number_type(raw)?,
                Opcode::TypeFloat if raw.fits::<op::TypeFloat>() => self.number_type(raw)?,
                Opcode::TypeVoid | Opcode::TypeFunction if !raw.is_malformed() => {
                    self.opaque_type(raw)?
                }
                Opcode::TypeStruct if raw.fits::<op::TypeStruct>() => {
                    self.struct_type(raw.fresh_copy().like())?
                }
                Opcode::SpecConstantOp if raw.fits::<op::SpecConstantOp>() => {
                    self.constant(raw.fresh_copy())?
                }
                Opcode::ExtInst if raw.fits::<op::ExtInst>() => {
                    self.define(raw.like::<op::ExtInst>().result_id(), raw).map(drop)?
                }
                Opcode::Function if raw.fits::<op::Function>() => {
                    if self.skip_functions(self.module.instructions_from(raw.offset()).words()) {
                        return Ok(());
                    }
                    let end = self.function(raw.fresh_copy())?;
                    instructions = self.module.instructions_from(end);
                }
                _ => self.other_declaration(raw.fresh_copy())?,
            }
        }
        // The loop also ends at a bad word count, which only `Reflection::from_words` lets get here.
        if instructions.words().is_empty() {
            Ok(())
        } else {
            Module::new(self.module.words()).map(drop)
        }
    }

    #[inline(never)]
    fn other_declaration(&mut self, raw: Instruction<'a>) -> Result<()> {
        match raw.opcode() {
            _ if raw.is_malformed() => Err(raw.malformed()),
            Opcode::TypeUntypedPointerKHR => self.pointer_type(raw.like()),
            Opcode::TypeForwardPointer => self.forward_pointer(raw.like()),
            opcode if opcode.generates_type() => self.other_type(raw),
            opcode if opcode.is_constant_or_undef() => self.constant(raw),
            opcode if annotations::reads(opcode) => self.late_annotation(raw),
            Opcode::GraphEntryPointARM => {
                self.graph_entry_point(raw.like());
                Ok(())
            }
            Opcode::TypeStructContinuedINTEL => self.continued_struct(raw),
            _ => self.define_result(raw),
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
    #[inline]
    fn define(&mut self, id: Id, instruction: Instruction<'_>) -> Result<IdRecord> {
        let record = self.tables.ids.get_mut(id);
        let before = *record;
        record.definition = Some(InstructionAt::of(instruction));
        if before.definition.is_some() || id.0 == 0 {
            return Err(instruction.error(self.bad_definition(id)));
        }
        Ok(before)
    }

    /// Defines the result of an instruction that needs no record, if it has one.
    fn define_result(&mut self, instruction: Instruction<'_>) -> Result<()> {
        instruction.result_id().map_or(Ok(()), |id| self.define(id, instruction).map(drop))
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

    #[inline]
    fn assign(&mut self, id: Id, role: Role) {
        self.tables.ids.get_mut(id).role = role;
    }

    /// Whether each entry point lists every global variable that it uses (`OpEntryPoint`).
    #[inline]
    fn has_complete_interfaces(&self) -> bool {
        self.module.header().version() >= Version::new(1, 4)
    }
}
