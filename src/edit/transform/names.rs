//! Finds what a name means, for the edits that take one.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::base::limits::MAX_QUOTED_CHARS;
use crate::base::message::Quoted;
use crate::edit::EditError;
use crate::enums::Decoration;
use crate::{Annotations, Id, Module, Str};

/// Something that a name may mean, with the slot, location or `SpecId` that it has.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'r, T> {
    pub(super) id: Id,
    pub(super) name: Option<Str<'r>>,
    pub(super) block_name: Option<Str<'r>>,
    pub(super) number: T,
}

/// Those that have the name, or else whose blocks have. There is at least one.
///
/// A linked module may have a copy of a variable for each stage. If they have the same number, the
/// name means them all.
pub(super) fn resolve<'c, 'r, T: PartialEq>(
    what: &'static str,
    name: &str,
    candidates: &'c [Candidate<'r, T>],
) -> Result<Vec<&'c Candidate<'r, T>>, EditError> {
    let is_it = |own: Option<Str<'_>>| own.is_some_and(|own| own == name);
    let mut found: Vec<_> = candidates.iter().filter(|it| is_it(it.name)).collect();
    if found.is_empty() {
        found.extend(candidates.iter().filter(|it| is_it(it.block_name)));
    }
    let Some(first) = found.first() else {
        let available =
            candidates.iter().filter_map(|it| it.name.or(it.block_name)).map(start_of).collect();
        return Err(EditError::NoSuchName { what, name: name.into(), available });
    };
    if found.iter().any(|other| other.number != first.number) {
        return Err(EditError::AmbiguousName {
            name: name.into(),
            ids: found.iter().map(|it| it.id).collect(),
        });
    }
    Ok(found)
}

/// Many variables may share a block with a huge name, so only its start is read.
fn start_of(name: Str<'_>) -> String {
    // A character has up to four bytes.
    let bytes: Vec<u8> = name.bytes().take(4 * (MAX_QUOTED_CHARS + 1)).collect();
    Quoted(&String::from_utf8_lossy(&bytes)).to_string()
}

/// The `SpecId` of the specialization constant with this name, to give it a value by.
///
/// The module need not reflect, as one may not until its constants have values.
///
/// ```
/// use spirv_view::edit;
/// use spirv_view::reflect::Specialization;
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/examples/shaders/sprite_fragment.spv")))?;
/// let values = Specialization::new().with(edit::spec_id_named(module, "LIGHT")?, 2);
/// let words = edit::freeze(module, &values)?;
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// If no constant with a `SpecId` has the name, if several do whose ids differ, or if a name or a
/// decoration is malformed.
pub fn spec_id_named(module: Module<'_>, name: &str) -> Result<u32, EditError> {
    let annotations = Annotations::new(module)?;
    let spec_ids =
        annotations.fold(|it| it.value().filter(|_| it.kind() == Decoration::SpecId), Option::or);
    let constants = module.instructions().filter(|raw| raw.opcode().is_scalar_spec_constant());
    let candidate = |id| {
        let number = spec_ids.get(id).with_groups?;
        Some(Candidate { id, name: annotations.name(id), block_name: None, number })
    };
    let candidates: Vec<_> = constants.filter_map(|raw| candidate(raw.result_id()?)).collect();
    let found = resolve("specialization constant", name, &candidates)?;
    Ok(found.first().map_or(0, |constant| constant.number))
}
