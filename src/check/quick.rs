//! Shows quickly that a module has no fault and earns no warning, as nearly every module does.
//!
//! Most instructions have plain operands, as `grammar/form.rs` calls them. For such an instruction it
//! is enough that each of its ids is defined. A few other common ones have a short test here, and the
//! rest go to the general checker.
//!
//! It only ever accepts. On any doubt, the general checker starts again and says what is wrong.

use core::hint::select_unpredictable;

use super::Checker;
use crate::enums::{BuiltIn, Decoration};
use crate::ext::ExtInstSet;
use crate::grammar::form::OperandForm;
use crate::instruction::field::Word;
use crate::number::NumberType;
use crate::{Id, IdIndex, Instruction, Opcode, Str, op};

/// How many operands are tested without a branch.
const WINDOW_OPERANDS: usize = 6;

/// An instruction's first word, and the next few words of the module.
type Window = [u32; 1 + WINDOW_OPERANDS];

/// The sets that make up nearly all extended instructions in shaders.
const COMMON_SETS: [ExtInstSet; 2] = [ExtInstSet::GlslStd450, ExtInstSet::ShaderDebugInfo];

/// The id of each common set, once it is imported.
type Imports = [Option<Id>; COMMON_SETS.len()];

pub(super) fn is_clean(index: &IdIndex<'_>) -> bool {
    let (module, offsets) = (index.module(), index.dense_offsets());
    let mut checker = Checker::new(index);
    let Some(any_id) = offsets.iter().position(|offset| *offset != 0) else { return false };
    if offsets.len() != module.header().bound() as usize || checker.header().is_err() {
        return false;
    }
    let mut imports = Imports::default();
    let (mut results, mut is_in_function) = (0, false);
    let mut padded = Window::default();
    let mut instructions = module.instructions();
    loop {
        let window = instructions.words().first_chunk();
        let Some(raw) = instructions.next() else { break };
        let window = window.unwrap_or_else(|| {
            padded.iter_mut().zip(raw.words()).for_each(|(place, word)| *place = *word);
            &padded
        });
        results += usize::from(raw.opcode().has_result_id());
        let opcode = raw.opcode();
        if let Opcode::Function | Opcode::FunctionEnd = opcode {
            is_in_function = !is_in_function;
            if is_in_function != (opcode == Opcode::Function) {
                return false;
            }
        }
        let is_known_good = !has_further_rules(opcode)
            && (is_short_and_plain(raw, window, offsets, any_id as u32)
                || is_common(index, raw, &imports));
        if !is_known_good && !accepts(&mut checker, raw, &mut imports) {
            return false;
        }
    }
    // An id that is defined twice, or is out of range, has no place of its own in the index.
    let are_ids_sound = results == offsets.iter().filter(|offset| **offset != 0).count();
    checker.finish().is_ok_and(|report| report.warnings.is_empty())
        && are_ids_sound
        && !is_in_function
}

#[inline]
fn is_defined(offsets: &[u32], id: Id) -> bool {
    offsets.get(id.0 as usize).is_some_and(|offset| *offset != 0)
}

/// Whether the general checker must see an instruction even if its operands are plain.
#[inline]
fn has_further_rules(opcode: Opcode) -> bool {
    // Khronos gives the opcodes from here on to vendors. They are rare, and graphs are among them.
    const FIRST_VENDOR_OPCODE: u16 = 4096;
    (opcode.0 >= FIRST_VENDOR_OPCODE) | (opcode == Opcode::Switch) | (opcode == Opcode::Capability)
}

/// `any_id` is defined. It stands in for each word that is no id, so that no branch depends on the opcode.
#[inline]
fn is_short_and_plain(raw: Instruction<'_>, window: &Window, offsets: &[u32], any_id: u32) -> bool {
    let (form, operands) = (raw.opcode().form(), raw.repeated::<u32>(1));
    let (ids, [_, window @ ..]) = (form.id_bits(operands.len()), window);
    let id = |(at, word): (u32, &u32)| Id(select_unpredictable(ids >> at & 1 != 0, *word, any_id));
    form.fits(operands)
        && ids >> WINDOW_OPERANDS == 0
        && (0..).zip(window).map(id).all(|id| is_defined(offsets, id))
}

#[inline(always)] // A call here shows in `check/walk`.
fn is_plain(form: &OperandForm, operands: &[u32], offsets: &[u32]) -> bool {
    let is_sound = |(at, word): (usize, &u32)| !form.is_id(at) || is_defined(offsets, Id(*word));
    form.fits(operands) && operands.iter().enumerate().all(is_sound)
}

/// Takes the common instructions whose length depends on their words.
#[inline]
fn is_common(index: &IdIndex<'_>, raw: Instruction<'_>, imports: &Imports) -> bool {
    let offsets = index.dense_offsets();
    let is_defined = |id: &u32| is_defined(offsets, Id(*id));
    let is_string = |last_words: &[u32]| {
        let start = raw.offset() + raw.words().len() - last_words.len();
        let string = index.module().words().get(start..).and_then(Str::first);
        string.is_some_and(|string| string.words().len() == last_words.len())
    };
    match (raw.opcode(), raw.words()) {
        (Opcode::Name | Opcode::String, [_, target, text @ ..])
        | (Opcode::MemberName, [_, target, _, text @ ..]) => is_defined(target) && is_string(text),
        (Opcode::Extension | Opcode::SourceExtension, [_, text @ ..]) => is_string(text),
        (Opcode::Decorate, [_, target, decoration, literals @ ..])
        | (Opcode::MemberDecorate, [_, target, _, decoration, literals @ ..]) => {
            is_defined(target)
                && match (Decoration(*decoration), literals) {
                    (Decoration::BuiltIn, [built_in]) => BuiltIn(*built_in).name().is_some(),
                    _ => Decoration::KIND
                        .enumerant(*decoration)
                        .is_some_and(|entry| is_plain(entry.form(), literals, offsets)),
                }
        }
        (Opcode::Constant | Opcode::SpecConstant, [_, ty, _, value @ ..]) => {
            let ty = index.get(Id(*ty)).and_then(NumberType::declared_by);
            !value.is_empty() && ty.is_some_and(|ty| ty.word_count() == value.len())
        }
        (Opcode::SpecConstantOp, [_, ty, _, operation, first, second]) => {
            Opcode::from_word(*operation).is_within(Opcode::IAdd, Opcode::SMod)
                && [ty, first, second].into_iter().all(is_defined)
        }
        (Opcode::ExtInst, [_, ty, _, import, number, operands @ ..]) => {
            let set = imports.iter().zip(COMMON_SETS).find(|(id, _)| **id == Some(Id(*import)));
            let entry = set.and_then(|(_, set)| set.instruction(*number));
            is_defined(ty) && entry.is_some_and(|entry| is_plain(entry.form(), operands, offsets))
        }
        (opcode, _) => is_plain(opcode.form(), raw.repeated(1), offsets),
    }
}

/// Asks the general checker.
#[inline(never)]
fn accepts<'a>(checker: &mut Checker<'_, 'a>, raw: Instruction<'a>, imports: &mut Imports) -> bool {
    if let Some(import) = raw.cast::<op::ExtInstImport>()
        && let set = import.set()
        && let Some((id, _)) =
            imports.iter_mut().zip(COMMON_SETS).find(|(_, common)| Some(*common) == set)
    {
        *id = Some(import.result_id());
    }
    checker.instruction(raw).is_ok() && checker.warnings.is_empty()
}

#[cfg(test)]
mod tests {
    use crate::base::hint::damaged_copies;
    use crate::{IdIndex, Module, include_spirv};

    #[test]
    fn the_general_checker_accepts_all_that_this_does() {
        let fixtures = [
            include_spirv!("../../tests/fixtures/vulkan/lit_fragment.spv"),
            include_spirv!("../../tests/fixtures/vulkan/spec_constant_ops.spv"),
        ];
        let mut accepted = 0;
        for words in fixtures.into_iter().flat_map(damaged_copies) {
            if let Ok(index) = Module::new(&words).map(IdIndex::new)
                && super::is_clean(&index)
            {
                assert_eq!(crate::check::check_each_operand(&index).unwrap().warnings(), []);
                accepted += 1;
            }
        }
        assert!(accepted > 1000, "{accepted}");
    }
}
