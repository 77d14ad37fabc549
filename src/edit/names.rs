//! Finds what a name means, for the edits that take one.

use alloc::collections::BTreeMap;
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

/// The candidates that have each of some names, found in one pass over both.
pub(super) struct Meanings<'c, 'r, T> {
    what: &'static str,
    candidates: &'c [Candidate<'r, T>],
    /// Those that have the name themselves, and those whose blocks have it.
    by_name: BTreeMap<&'c [u8], [Vec<&'c Candidate<'r, T>>; 2]>,
}

impl<'c, 'r, T: PartialEq> Meanings<'c, 'r, T> {
    pub(super) fn new(
        what: &'static str,
        names: impl Iterator<Item = &'c str>,
        candidates: &'c [Candidate<'r, T>],
    ) -> Self {
        let mut by_name: BTreeMap<_, _> =
            names.map(|name| (name.as_bytes(), [Vec::new(), Vec::new()])).collect();
        let longest = by_name.keys().map(|name| name.len()).max().unwrap_or(0);
        for candidate in candidates {
            for (rank, name) in [candidate.name, candidate.block_name].into_iter().enumerate() {
                let start = name.map(|name| name.bytes().take(longest + 1).collect::<Vec<u8>>());
                let found = start.and_then(|start| by_name.get_mut(&start[..])?.get_mut(rank));
                found.into_iter().for_each(|found| found.push(candidate));
            }
        }
        Self { what, candidates, by_name }
    }

    /// Those that have the name, or else whose blocks have. There may be none.
    ///
    /// A linked module may have a copy of a variable for each stage. If they have the same number, the
    /// name means them all.
    fn find(&self, name: &str) -> Result<&[&'c Candidate<'r, T>], EditError> {
        let mut ranks = self.by_name.get(name.as_bytes()).into_iter().flatten();
        let found = ranks.find(|found| !found.is_empty()).map_or(&[][..], Vec::as_slice);
        if found.iter().zip(found.iter().skip(1)).any(|(one, next)| one.number != next.number) {
            let ids = found.iter().map(|candidate| candidate.id).collect();
            return Err(EditError::AmbiguousName { name: name.into(), ids });
        }
        Ok(found)
    }

    /// Like [`find`](Self::find), but there is at least one.
    pub(super) fn of(&self, name: &str) -> Result<&[&'c Candidate<'r, T>], EditError> {
        Some(self.find(name)?).filter(|found| !found.is_empty()).ok_or_else(|| {
            let names = self.candidates.iter().filter_map(|other| other.name.or(other.block_name));
            let available = names.map(start_of).collect();
            EditError::NoSuchName { what: self.what, name: name.into(), available }
        })
    }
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
    let candidates = constants(module)?;
    let meanings = Meanings::new(CONSTANT, [name].into_iter(), &candidates);
    Ok(meanings.of(name)?.first().map_or(0, |constant| constant.number))
}

/// Like [`spec_id_named`] for each of many names, in one pass. One that the module lacks gives `None`.
///
/// # Errors
///
/// If constants whose ids differ have one of the names, or a name or a decoration is malformed.
pub fn spec_ids_named(module: Module<'_>, names: &[&str]) -> Result<Vec<Option<u32>>, EditError> {
    let candidates = constants(module)?;
    let meanings = Meanings::new(CONSTANT, names.iter().copied(), &candidates);
    names
        .iter()
        .map(|name| Ok(meanings.find(name)?.first().map(|constant| constant.number)))
        .collect()
}

const CONSTANT: &str = "specialization constant";

fn constants(module: Module<'_>) -> Result<Vec<Candidate<'_, u32>>, EditError> {
    let annotations = Annotations::new(module)?;
    let spec_ids = annotations.fold(
        |applied| applied.value().filter(|_| applied.kind() == Decoration::SpecId),
        Option::or,
    );
    let constants = module.instructions().filter(|raw| raw.opcode().is_scalar_spec_constant());
    let candidate = |id| {
        let number = spec_ids.get(id).with_groups?;
        Some(Candidate { id, name: annotations.name(id), block_name: None, number })
    };
    Ok(constants.filter_map(|raw| candidate(raw.result_id()?)).collect())
}
