//! Changes the defaults of specialization constants.

use alloc::vec::Vec;

use super::literals::{Literals, gather};
use super::rewriter::literal_words;
use super::survey::{Decorated, MOST_IDS, Survey, may_decorate};
use super::{EditError, Rewriter, in_place};
use crate::base::sort::sort;
use crate::enums::Decoration;
use crate::grammar::opcode::watched;
use crate::index::table::IdTable;
use crate::number::{Number, NumberType};
use crate::reflect::{Scalar, Specialization};
use crate::words::framing::{Watched, first_word, word_count};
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
/// assert_eq!(error.to_string(), "-4 does not fit specialization constant 12, whose type is u32");
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// If the module lacks one of the ids, a value does not fit its constant's type, or a constant or
/// its decoration is malformed.
pub fn specialize(module: Module<'_>, values: &Specialization) -> Result<Vec<u32>, EditError> {
    let (annotations, declared) =
        gather(module, |it| it.is_scalar_spec_constant() || it.is_scalar_type());
    // If an id is defined twice, the type before the constant counts.
    let mut types = IdTable::<Option<NumberType>>::new(module);
    let spec_ids = Literals::new(module, &annotations, Decoration::SpecId)?;
    let booleans =
        declared.iter().filter(|raw| [true, false].map(opcode_of).contains(&raw.opcode()));
    let values = values.for_booleans(&mut booleans.filter_map(|raw| spec_ids.of(*raw).ok()?.1));
    let index = IdIndex::new(module);
    let mut rewriter = Rewriter::new(module);
    let mut available = Vec::new();
    for constant in declared {
        if constant.opcode().is_scalar_type() {
            declared_number(constant)
                .into_iter()
                .for_each(|(id, ty)| *types.get_mut(id) = Some(ty));
            continue;
        }
        let (_, Some(spec_id)) = spec_ids.of(constant)? else { continue };
        available.push(spec_id);
        let Some(value) = values.get(spec_id) else { continue };
        let is_number = constant.opcode() == Opcode::SpecConstant;
        let ty = is_number.then(|| number_type(&index, &types, constant)).transpose()?;
        match Scalar::fit(spec_id, value, ty).map_err(EditError::misfit)? {
            Scalar::Number(number) => set_number(&mut rewriter, constant.like(), number),
            Scalar::Bool(boolean) => {
                rewriter.replace(constant, opcode_of(boolean)).words(constant.repeated(1));
            }
        }
    }
    sort(&mut available);
    available.dedup();
    match values.ids_missing_from(available.iter().copied()).first() {
        Some(&spec_id) => Err(EditError::NoSuchSpecId { spec_id, available }),
        None => rewriter.finish(),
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
    let general = |words| in_place(words, |module| specialize(module, values));
    if patch_ordinary(words, values).is_some() { Ok(()) } else { general(words) }
}

/// Changes nothing unless the module is ordinary, and each value is wanted and fits.
fn patch_ordinary(words: &mut [u32], values: &Specialization) -> Option<()> {
    static UNUSUAL: Watched = watched!(|opcode| {
        if may_decorate(opcode) || opcode.is_scalar_spec_constant() { Watched::ANY } else { 0 }
    });
    let (decorations, is_subject) = ([Decoration::SpecId; 2], Opcode::is_scalar_spec_constant);
    let survey = Survey { decorations, is_subject, unusual: &UNUSUAL };
    // The offset of each number type, as far as there is room.
    let (mut found, mut types, mut type_count) = ([Decorated::default(); MOST_IDS], [0; 16], 0);
    let found = survey.run(words, &mut found, |raw| {
        if let Opcode::TypeInt | Opcode::TypeFloat = raw.opcode() {
            types.get_mut(type_count).into_iter().for_each(|it| *it = raw.offset() as u32);
            type_count += 1;
        }
    })?;
    let types = types.get(..type_count)?;
    let spec_id = |words: &[u32], it: &Decorated| words.get(it.values[0] as usize).copied();
    let fitted = |words: &[u32], it: &Decorated, (spec_id, value)| {
        let module = Module::unframed(words).ok()?;
        let raw = module.instruction_at(it.definition)?;
        let Some(ty) = raw.result_type().filter(|_| raw.opcode() == Opcode::SpecConstant) else {
            return Scalar::fit(spec_id, value, None).ok();
        };
        let earlier = types.iter().rev().filter(|at| **at < it.definition);
        let mut earlier = earlier.filter_map(|at| declared_number(module.instruction_at(*at)?));
        let (_, ty) = earlier.find(|(id, _)| *id == ty)?;
        raw.cast::<op::SpecConstant>()?.value(ty).ok()?;
        Scalar::fit(spec_id, value, Some(ty)).ok()
    };
    // The general edit would raise the bound to cover a constant that it writes.
    let bound = Module::unframed(words).ok()?.header().bound();
    for given in values {
        let mut constants =
            found.iter().filter(|it| spec_id(words, it) == Some(given.0)).peekable();
        constants.peek()?;
        constants
            .try_for_each(|it| fitted(words, it, given).filter(|_| it.id < bound).map(drop))?;
    }
    for it in found {
        let given = spec_id(words, it).and_then(|spec_id| Some((spec_id, values.get(spec_id)?)));
        match (
            given.and_then(|given| fitted(words, it, given)),
            words.get_mut(it.definition as usize..),
        ) {
            (Some(Scalar::Bool(boolean)), Some([first, ..])) => {
                *first = first_word(opcode_of(boolean).0, word_count(first));
            }
            (Some(Scalar::Number(number)), Some([_, _, _, literal @ ..])) => {
                literal.iter_mut().zip(literal_words(number)).for_each(|(old, new)| *old = new);
            }
            _ => {}
        }
    }
    Some(())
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
