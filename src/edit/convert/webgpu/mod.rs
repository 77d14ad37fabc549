//! Brings a valid Vulkan module into the part of SPIR-V that wgpu reads, and reads rightly.
//!
//! wgpu reads SPIR-V with naga. Each step mends one kind of thing that naga 31 refuses, or takes for
//! something else. A step refuses what it cannot mend, and `support.rs` refuses whatever is not known
//! to work.

mod arithmetic;
mod buffers;
mod composites;
mod constants;
mod header;
mod images;
mod interface;
mod interpolation;
mod layouts;
mod leaves;
mod routes;
mod statements;
mod support;
mod switches;
mod words;

use alloc::boxed::Box;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;

pub(super) use constants::fixed_spec_ids;
pub(super) use interpolation::agree_on_interpolation;

use super::Result;
use super::steps::Steps;
use crate::edit::{EditError, PruneOptions, StripOptions, freeze, prune, strip};
use crate::reflect::{Reflection, Specialization};
use crate::rewrite::builder::Builder;
use crate::types::{Length, TypeShape, Types};
use crate::validate::{Environment, Options, Relaxation, ValidationError, validate};
use crate::{Id, IdIndex, Instruction, Module, Opcode};

/// `rebind` has the steps that give resources their new slots.
pub(super) fn convert(
    stage: &Reflection<'_>,
    frozen_spec_ids: &[u32],
    rebind: &dyn Fn(&mut Steps<'_>) -> Result,
) -> Result<Vec<u32>> {
    let attempt = |pruning: PruneOptions| {
        let mut steps = Steps::new(stage.module());
        steps.check(support::stages)?;
        let only_names = StripOptions::new().keep_names(true).non_semantic(true).reflection(true);
        steps.edit(|module| strip(module, only_names))?;
        // A fault in debug information does no harm once that is gone.
        steps.check(|module| match fault(module) {
            Some(found) => {
                Err(EditError::Invalid(Box::new(fault(stage.module()).unwrap_or(found))))
            }
            None => Ok(()),
        })?;
        let is_frozen = |spec_id| frozen_spec_ids.binary_search(&spec_id).is_ok();
        steps.edit(|module| freeze::checked(module, &Specialization::new(), &is_frozen))?;
        rebind(&mut steps)?;
        mend(&mut steps, pruning).map(|()| steps.finish())
    };
    // An unused resource stays, unless the module only converts without those.
    attempt(PruneOptions::new().keep_bindings(true)).or_else(|error| match error {
        EditError::NoWebGpuForm { .. } => attempt(PruneOptions::new()),
        _ => Err(error),
    })
}

fn mend(steps: &mut Steps<'_>, pruning: PruneOptions) -> Result {
    steps.build(routes::make_direct)?;
    steps.edit(|module| prune(module, pruning))?;
    steps.check(support::declarations)?;
    steps.build(constants::compute_in_functions)?;
    steps.build(statements::mend)?;
    steps.build(|builder| each_instruction(builder, composites::mend))?;
    steps.build(|builder| each_instruction(builder, arithmetic::mend))?;
    steps.build(images::mend)?;
    steps.build(buffers::use_storage_class)?;
    steps.build(buffers::mend)?;
    steps.build(interface::flatten)?;
    steps.edit(|module| prune(module, pruning))?;
    steps.build(header::mend)?;
    steps.check(support::code)?;
    steps.check(switches::check)?;
    steps.check(|module| {
        // This is where a capability that was taken away turns out to be needed.
        let faulty = fault(module).and_then(|fault| module.instruction_at(fault.offset() as u32));
        faulty.map_or(Ok(()), |raw| Err(lacks(raw, format_args!("such use of {}", raw.opcode()))))
    })
}

fn fault(module: Module<'_>) -> Option<ValidationError> {
    let options = Options::new(Environment::Vulkan1_4).relax(Relaxation::ScalarBlockLayout);
    validate(module, options).err()
}

fn each_instruction<'a>(
    builder: &mut Builder<'a>,
    mend: fn(&mut Builder<'a>, Instruction<'a>) -> Result,
) -> Result {
    builder.index().module().instructions().try_for_each(|raw| mend(builder, raw))
}

/// The error that says "WebGPU has no `what`".
fn lacks(raw: Instruction<'_>, what: impl fmt::Display) -> EditError {
    EditError::NoWebGpuForm { what: what.to_string(), offset: raw.offset() }
}

/// Fails with [`lacks`] if something `is_used`.
fn refuse(raw: Instruction<'_>, is_used: bool, what: impl fmt::Display) -> Result {
    if is_used { Err(lacks(raw, what)) } else { Ok(()) }
}

/// The low word of a plain scalar constant.
fn constant_word(index: &IdIndex<'_>, id: Id) -> Option<u32> {
    let raw = index.get(id)?;
    matches!(raw.opcode(), Opcode::Constant | Opcode::ConstantNull).then(|| raw.one(3))
}

/// The component type of a scalar or a vector, and how many components it has.
fn components(index: &IdIndex<'_>, ty: Id) -> (Id, u32) {
    match index.get(ty) {
        Some(vector) if vector.opcode() == Opcode::TypeVector => (vector.id(2), vector.one(3)),
        _ => (ty, 1),
    }
}

/// How many members, elements, columns or components a type has, if that is fixed.
fn part_count(index: &IdIndex<'_>, shape: TypeShape<'_>) -> Option<u32> {
    match shape.length()? {
        Length::Literal(count) => Some(count),
        Length::Constant(id) => constant_word(index, id),
        Length::Runtime => None,
    }
}

/// The type of a value, in a valid module.
fn type_of(index: &IdIndex<'_>, value: Id) -> Id {
    index.type_of(value).unwrap_or(Id(0))
}

/// The type that a pointer points to, in a valid module.
fn pointee_of(index: &IdIndex<'_>, pointer: Id) -> Id {
    index.typed_pointer(type_of(index, pointer)).map_or(Id(0), |(_, pointee)| pointee)
}

/// How deeply the steps that recurse follow a type. WGSL allows 15 levels.
const MOST_TYPE_LEVELS: u32 = 64;
const DEEP_TYPE: &str = "type that is nested this deeply";
