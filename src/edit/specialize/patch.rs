//! Overwrites the defaults of an [ordinary](crate::edit::patch_sites) module, without allocating.

use super::{declared_number, opcode_of};
use crate::edit::patch_sites::{Decorated, MOST_IDS, SiteSearch, may_decorate};
use crate::enums::Decoration;
use crate::eval::{Resolver, Scalar, Specialization};
use crate::grammar::opcode::opcode_set;
use crate::number::NumberType;
use crate::rewrite::rewriter::literal_words;
use crate::words::framing::{OpcodeSet, first_word, word_count};
use crate::{Id, Instruction, Module, Opcode, op};

static UNUSUAL: OpcodeSet = opcode_set!(|opcode| {
    if may_decorate(opcode) || opcode.takes_spec_id() { OpcodeSet::ANY } else { 0 }
});

/// Changes nothing unless the module is ordinary, and each value has constants that it fits.
pub(super) fn ordinary(words: &mut [u32], values: &Specialization) -> Option<()> {
    let (decorations, is_subject) = ([Decoration::SpecId; 2], Opcode::takes_spec_id);
    let search = SiteSearch { decorations, is_subject, unusual: &UNUSUAL };
    let (mut found, mut types) = ([Decorated::default(); MOST_IDS], NumberTypes::default());
    let found = search.run(words, &mut found, |raw| types.note(raw))?;
    let spec_id_of = |words: &[u32], site: &Decorated| words.get(site.values[0] as usize).copied();

    for (spec_id, _) in values {
        let constants = || found.iter().filter(|site| spec_id_of(words, site) == Some(spec_id));
        if !values.ignores_absent_ids() {
            constants().next()?;
        }
        constants().try_for_each(|site| fit(words, site, &types, spec_id, values).map(drop))?;
    }
    for site in found {
        if let Some(spec_id) = spec_id_of(words, site)
            && values.get(spec_id).is_some()
            && let Some(default) = fit(words, site, &types, spec_id, values)
        {
            overwrite(words.get_mut(site.definition as usize..).unwrap_or_default(), default);
        }
    }
    Some(())
}

fn fit(
    words: &[u32],
    site: &Decorated,
    types: &NumberTypes,
    spec_id: u32,
    values: &Specialization,
) -> Option<Scalar> {
    // The general edit would raise the bound to cover a constant that it writes.
    let module = Module::unframed(words).ok().filter(|module| site.id < module.header().bound())?;
    let raw = module
        .instruction_at(site.definition)
        .filter(|raw| raw.opcode().is_scalar_spec_constant())?;
    let ty = if raw.opcode() == Opcode::SpecConstant {
        let constant: op::SpecConstant<'_> = raw.cast()?;
        Some(constant.value(types.before(module, raw, constant.result_type())?).ok()?.ty())
    } else {
        None
    };
    // A number that shares its id with a Boolean is left to the general edit.
    Resolver::new(values).resolve(spec_id, ty, || []).ok()?
}

/// `words` start with the constant.
fn overwrite(words: &mut [u32], default: Scalar) {
    match (default, words) {
        (Scalar::Bool(boolean), [first, ..]) => {
            *first = first_word(opcode_of(boolean).0, word_count(first));
        }
        (Scalar::Number(number), [_, _, _, literal @ ..]) => {
            literal.iter_mut().zip(literal_words(number)).for_each(|(old, new)| *old = new);
        }
        _ => {}
    }
}

/// Where the number types are declared. There is room for every width and encoding.
#[derive(Default)]
struct NumberTypes {
    offsets: [u32; 32],
    count: usize,
}

impl NumberTypes {
    #[inline]
    fn note(&mut self, raw: Instruction<'_>) {
        if let Opcode::TypeInt | Opcode::TypeFloat = raw.opcode() {
            if let Some(offset) = self.offsets.get_mut(self.count) {
                *offset = raw.offset() as u32;
            }
            self.count += 1;
        }
    }

    /// The last type with this `id` ahead of its `user`. If some had no room, that is not known.
    fn before(&self, module: Module<'_>, user: Instruction<'_>, id: Id) -> Option<NumberType> {
        let offsets = self.offsets.get(..self.count)?.iter().rev();
        let earlier = offsets.filter(|offset| (**offset as usize) < user.offset());
        let mut types =
            earlier.filter_map(|offset| declared_number(module.instruction_at(*offset)?));
        types.find(|(own, _)| *own == id).map(|(_, ty)| ty)
    }
}
