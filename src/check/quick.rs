//! Shows quickly that a module has no fault and earns no warning, as nearly every module does.
//!
//! Most instructions are a few ids and literals. For those, a table has the lengths that the grammar
//! allows and the words that are ids. `%9 = OpLoad %float %7` has an allowed length, so it is enough
//! that the index has `%float`, `%9` and `%7`. With a mask of `Aligned` it has a parameter too, so it
//! goes to the general checker.
//!
//! It only ever accepts. On any doubt, the general checker starts again and says what is wrong.

use core::hint::select_unpredictable;

use super::Checker;
use crate::enums::{BuiltIn, Decoration};
use crate::grammar::plain::{self, COMMON_SETS, Plain};
use crate::instruction::field::Word;
use crate::number::NumberType;
use crate::{Id, IdIndex, Instruction, Opcode, Str, op};

/// An instruction's first word, and the next few words of the module.
type Window = [u32; 1 + plain::OPERANDS];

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
        if let opcode @ (Opcode::Function | Opcode::FunctionEnd) = raw.opcode() {
            is_in_function = !is_in_function;
            if is_in_function != (opcode == Opcode::Function) {
                return false;
            }
        }
        let is_known_good =
            is_plain(raw, window, offsets, any_id as u32) || is_common(index, raw, &imports);
        if !is_known_good && !accepts(&mut checker, raw.words(), raw.offset(), &mut imports) {
            return false;
        }
    }
    // An id that is defined twice, or is out of range, has no place of its own in the index.
    let are_ids_sound = results == offsets.iter().filter(|offset| **offset != 0).count();
    checker.finish().is_ok_and(|report| report.warnings.is_empty())
        && are_ids_sound
        && !is_in_function
}

#[inline(always)]
fn is_defined(offsets: &[u32], id: Id) -> bool {
    offsets.get(id.0 as usize).is_some_and(|offset| *offset != 0)
}

/// `any_id` is defined. It stands in for each word that is no id, so that no branch depends on the opcode.
#[inline(always)]
fn is_plain(raw: Instruction<'_>, window: &Window, offsets: &[u32], any_id: u32) -> bool {
    let Some((Plain { limited, most, .. }, ids)) = Plain::of(raw.opcode(), raw.words().len())
    else {
        return false;
    };
    let [_, operands @ ..] = window;
    let id = |(at, word): (u32, &u32)| Id(select_unpredictable(ids >> at & 1 != 0, *word, any_id));
    (0..).zip(operands).map(id).all(|id| is_defined(offsets, id))
        && window.get(usize::from(limited)) <= Some(&most)
}

/// Takes the common instructions whose length depends on their words.
#[inline(always)]
fn is_common(index: &IdIndex<'_>, raw: Instruction<'_>, imports: &Imports) -> bool {
    let is_defined = |id: &u32| is_defined(index.dense_offsets(), Id(*id));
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
                    _ => plain::literals_of_decoration(*decoration) == Some(literals.len()),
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
        (Opcode::ExtInst, [_, ty, _, import, number, ids @ ..]) => {
            let set = imports.iter().position(|id| *id == Some(Id(*import)));
            set.is_some_and(|set| plain::call_takes_ids(set, *number, ids.len()))
                && is_defined(ty)
                && ids.iter().all(is_defined)
        }
        (opcode, [_, ids @ ..]) => {
            plain::takes_ids(opcode, ids.len()) && ids.iter().all(is_defined)
        }
        _ => false,
    }
}

/// Asks the general checker.
#[inline(never)]
fn accepts<'a>(
    checker: &mut Checker<'_, 'a>,
    words: &'a [u32],
    offset: usize,
    imports: &mut Imports,
) -> bool {
    let raw = Instruction::new(words, offset);
    if let Some(import) = raw.cast::<op::ExtInstImport>()
        && let set = import.set()
        && let Some((id, _)) = imports.iter_mut().zip(COMMON_SETS).find(|it| Some(it.1) == set)
    {
        *id = Some(import.result_id());
    }
    checker.instruction(raw).is_ok() && checker.warnings.is_empty()
}
