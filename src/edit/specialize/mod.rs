//! Changes the defaults of specialization constants.

mod patch;

use alloc::vec::Vec;

use super::literals::{Literals, gather};
use super::{EditError, Rewriter, in_place};
use crate::enums::Decoration;
use crate::eval::{Resolver, Scalar, Specialization};
use crate::index::table::IdTable;
use crate::number::{Number, NumberType};
use crate::{ErrorKind, Id, IdIndex, Instruction, Module, Opcode, op};

/// Makes `values` the defaults of the constants with those `SpecId`s.
///
/// The constants can still be specialized when a pipeline is made. All that share a `SpecId` change.
/// [`Specialization`] says which values a constant takes.
///
/// ```
/// use spirv_view::edit;
/// use spirv_view::reflect::Specialization;
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/decoration_groups.spv")))?;
/// let words = edit::specialize(module, &Specialization::new().with(12, 4))?;
///
/// let error = edit::specialize(module, &Specialization::new().with(12, -4)).unwrap_err();
/// assert!(error.to_string().ends_with("specialization constant 12 does not fit its type, u32"));
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// If the module lacks one of the ids, unless the values
/// [ignore those](Specialization::ignore_absent_ids). Also if a value does not fit its constant's type, or a constant or
/// its decoration is malformed.
pub fn specialize(module: Module<'_>, values: &Specialization) -> Result<Vec<u32>, EditError> {
    let (annotations, declared) =
        gather(module, |opcode| opcode.takes_spec_id() || opcode.is_scalar_type());
    // If an id is defined twice, the type before the constant counts.
    let mut types = IdTable::<Option<NumberType>>::new(module);
    let spec_ids = Literals::new(module, &annotations, Decoration::SpecId)?;
    let boolean_ids = || {
        let booleans = declared.iter().filter(|raw| raw.opcode().is_boolean_spec_constant());
        booleans.filter_map(|raw| spec_ids.of(*raw).ok()?.1)
    };
    let resolver = Resolver::new(values);
    let index = IdIndex::new(module);
    let mut rewriter = Rewriter::new(module);
    let mut available = Vec::new();
    for constant in declared.iter().copied() {
        if constant.opcode().is_scalar_type() {
            if let Some((id, ty)) = declared_number(constant) {
                *types.get_mut(id) = Some(ty);
            }
            continue;
        }
        let (_, Some(spec_id)) = spec_ids.of(constant)? else { continue };
        available.push(spec_id);
        if values.get(spec_id).is_none() {
            continue;
        }
        if constant.opcode() == Opcode::SpecConstantDataKHR {
            resolver.refuse_for_data(spec_id).map_err(|kind| constant.error(kind))?;
        }
        let is_number = constant.opcode() == Opcode::SpecConstant;
        let ty = is_number.then(|| number_type(&index, &types, constant)).transpose()?;
        match resolver.resolve(spec_id, ty, boolean_ids).map_err(|kind| constant.error(kind))? {
            Some(Scalar::Number(number)) => set_number(&mut rewriter, constant.like(), number),
            Some(Scalar::Bool(boolean)) => {
                rewriter.replace(constant, opcode_of(boolean)).words(constant.repeated(1));
            }
            None => {}
        }
    }
    require_ids(values, available)?;
    rewriter.finish()
}

/// Fails if there is a value for an id that is not `available`, unless the values allow that.
pub(super) fn require_ids(
    values: &Specialization,
    mut available: Vec<u32>,
) -> Result<(), EditError> {
    available.sort_unstable();
    available.dedup();
    match values.ids_missing_from(available.iter().copied()).first() {
        Some(&spec_id) if !values.ignores_absent_ids() => {
            Err(EditError::NoSuchSpecId { spec_id, available })
        }
        _ => Ok(()),
    }
}

/// Like [`specialize`], over the module's own words. That edit never changes their number.
///
/// ```
/// # use spirv_view::{edit, reflect::Specialization};
/// # let mut words = spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/decoration_groups.spv")).to_vec();
/// edit::specialize_in_place(&mut words, &Specialization::new().with(12, 4))?;
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// If the words are not a module, or as for [`specialize`]. They are then unchanged.
pub fn specialize_in_place(words: &mut [u32], values: &Specialization) -> Result<(), EditError> {
    patch::ordinary(words, values)
        .map_or_else(|| in_place(words, |module| specialize(module, values)), Ok)
}

fn opcode_of(boolean: bool) -> Opcode {
    if boolean { Opcode::SpecConstantTrue } else { Opcode::SpecConstantFalse }
}

fn declared_number(raw: Instruction<'_>) -> Option<(Id, NumberType)> {
    NumberType::declared_by(raw).and_then(|ty| Some((raw.result_id()?, ty)))
}

/// The type of an `OpSpecConstant`, whose literal must have that type's length.
fn number_type(
    index: &IdIndex<'_>,
    earlier: &IdTable<Option<NumberType>>,
    raw: Instruction<'_>,
) -> crate::Result<NumberType> {
    let constant: op::SpecConstant<'_> = raw.require()?;
    let id = constant.result_type();
    let elsewhere = || match index.get(id) {
        Some(declaration) => NumberType::declared_by(declaration)
            .ok_or_else(|| raw.error(ErrorKind::WrongId { id, expected: "a number type" })),
        None => Err(raw.error(ErrorKind::UndefinedId { id })),
    };
    let ty = earlier.get(id).map_or_else(elsewhere, Ok)?;
    constant.value(ty).map(Number::ty)
}

fn set_number<'a>(rewriter: &mut Rewriter<'a>, constant: op::SpecConstant<'a>, number: Number) {
    let mut new = rewriter.replace(constant.raw(), Opcode::SpecConstant);
    new.id(constant.result_type()).id(constant.result_id()).number(number);
}
