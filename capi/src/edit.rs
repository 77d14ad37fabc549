//! Edits, each of which gives a new module.

use alloc::vec::Vec;
use core::ffi::{c_char, c_void};
use core::ptr;

use spirv_view::edit::{self, EditError, Rebinding, Relocation, StripOptions};
use spirv_view::enums::Decoration;
use spirv_view::reflect::Slot;
use spirv_view::{Annotations, Id, Module};

use crate::arguments::{self, required};
use crate::error::{Failure, Out, Owned, Result, create, report, write};
use crate::values::specialization;
use crate::{
    SPVV_CONFLICT, SPVV_NONE, spvv_binding, spvv_entry_point, spvv_error, spvv_reflection,
    spvv_result, spvv_value,
};

#[repr(C)]
pub struct spvv_code {
    pub words: *const u32,
    pub word_count: usize,
    pub size: usize,
    owned: Vec<u32>,
}

impl spvv_code {
    pub(crate) fn new(edited: core::result::Result<Vec<u32>, EditError>) -> Result<Self> {
        let owned = edited?;
        Ok(Self { words: owned.as_ptr(), word_count: owned.len(), size: owned.len() * 4, owned })
    }

    /// # Safety
    ///
    /// As [`arguments::bytes`].
    pub(crate) unsafe fn of_bytes(
        code: *const c_void,
        size: usize,
        edit: impl FnOnce(Module<'_>) -> core::result::Result<Vec<u32>, EditError>,
    ) -> Result<Self> {
        // SAFETY: the caller promises the same.
        Self::new(edit(unsafe { arguments::words(code, size) }?.module()))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_code_destroy(_code: Owned<spvv_code>) {}

#[repr(C)]
pub struct spvv_move {
    pub set: u32,
    pub binding: u32,
    pub to_set: u32,
    pub to_binding: u32,
    pub id: u32,
    pub name: *const c_char,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_rebind(
    code: *const c_void,
    size: usize,
    moves: *const spvv_move,
    count: u32,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    // SAFETY: the header asks for `size` bytes, and `count` moves whose names end in a nul.
    create(edited, error, || unsafe {
        let mut all = Rebinding::new();
        for change in arguments::array(moves, count, "moves")? {
            let to = Slot::new(change.to_set, change.to_binding);
            let id = if change.id == SPVV_NONE { 0 } else { change.id };
            all = match (id, change.name.is_null()) {
                (0, true) if change.binding == SPVV_NONE => all.set(change.set, change.to_set),
                (0, true) => all.slot(Slot::new(change.set, change.binding), to),
                (0, false) => all.named(arguments::text(change.name, "name")?, to),
                (id, true) => all.variable(Id(id), to),
                _ => return Err(Failure::argument("moves", "has one with both an id and a name")),
            };
        }
        spvv_code::of_bytes(code, size, |module| all.apply(module))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_separate(
    reflection: Option<&spvv_reflection>,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(edited, error, || {
        spvv_code::new(edit::separate(required(reflection, "reflection")?.view()))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_binding_word_offsets(
    reflection: Option<&spvv_reflection>,
    binding: Option<&spvv_binding>,
    set_offset: Out<'_, u32>,
    binding_offset: Out<'_, u32>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    let find = || -> Result<[u32; 2]> {
        let (reflection, binding) =
            (required(reflection, "reflection")?, required(binding, "binding")?);
        // C may have copied the record, and its type is still a record of its own reflection.
        let is_own = |own: &&spvv_binding| (own.id, own.r#type) == (binding.id, binding.r#type);
        if !reflection.binding_records().iter().any(is_own) {
            return Err(Failure::argument("binding", "is another reflection's"));
        }
        let annotations = Annotations::new(reflection.view().module())?;
        let offset = |kind| value_offset(&annotations, Id(binding.id), kind);
        Ok([offset(Decoration::DescriptorSet)?, offset(Decoration::Binding)?])
    };
    let found = find();
    let [set, binding] = *found.as_ref().unwrap_or(&[0; 2]);
    write(set_offset, set);
    write(binding_offset, binding);
    report(error, found.map(drop))
}

fn value_offset(annotations: &Annotations<'_>, id: Id, kind: Decoration) -> Result<u32> {
    // The value follows the first word, the target and the decoration.
    const VALUE: usize = 3;
    let mut stated = annotations.decorations(id).filter(|decoration| decoration.kind() == kind);
    match (stated.next(), stated.next()) {
        (Some(only), None) if only.group().is_none() => Ok((only.raw().offset() + VALUE) as u32),
        (first, second) => {
            let message = "the set or binding is not in one word of its own; use spvv_rebind";
            let at = second.or(first).map_or(0, |decoration| decoration.raw().offset());
            Err(Failure::new(SPVV_CONFLICT, message).at(at))
        }
    }
}

fn position<R>(records: &[&R], record: &R, name: &str) -> Result<usize> {
    let found = records.iter().position(|own| ptr::eq(*own, record));
    found.ok_or_else(|| Failure::argument(name, "is another reflection's"))
}

pub const SPVV_FREEZE: u32 = 1;
pub const SPVV_FREEZE_ALL: u32 = 2;
pub const SPVV_IGNORE_ABSENT_IDS: u32 = 4;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_specialize(
    code: *const c_void,
    size: usize,
    values: *const spvv_value,
    count: u32,
    flags: u32,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    // SAFETY: the header asks for `size` bytes and `count` values.
    create(edited, error, || unsafe {
        let has = arguments::flags(flags, SPVV_FREEZE | SPVV_FREEZE_ALL | SPVV_IGNORE_ABSENT_IDS)?;
        let values = specialization(values, count)?.ignore_absent_ids(has(SPVV_IGNORE_ABSENT_IDS));
        spvv_code::of_bytes(code, size, |module| match (has(SPVV_FREEZE_ALL), has(SPVV_FREEZE)) {
            (true, _) => edit::freeze_all(module, &values),
            (_, true) => edit::freeze(module, &values),
            _ => edit::specialize(module, &values),
        })
    })
}

pub const SPVV_STRIP_KEEP_NAMES: u32 = 1;
pub const SPVV_STRIP_NON_SEMANTIC: u32 = 2;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_strip(
    code: *const c_void,
    size: usize,
    flags: u32,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(edited, error, || {
        let has = arguments::flags(flags, SPVV_STRIP_KEEP_NAMES | SPVV_STRIP_NON_SEMANTIC)?;
        let options = StripOptions::new()
            .keep_names(has(SPVV_STRIP_KEEP_NAMES))
            .non_semantic(has(SPVV_STRIP_NON_SEMANTIC));
        // SAFETY: the header asks for `size` bytes.
        unsafe { spvv_code::of_bytes(code, size, |module| edit::strip(module, options)) }
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_strip_reflection(
    code: *const c_void,
    size: usize,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    // SAFETY: the header asks for `size` bytes.
    create(edited, error, || unsafe { spvv_code::of_bytes(code, size, edit::strip_reflection) })
}

pub const SPVV_INPUT: u32 = 0;
pub const SPVV_OUTPUT: u32 = 1;

#[repr(C)]
pub struct spvv_relocation {
    pub side: u32,
    pub location: u32,
    pub to_location: u32,
    pub name: *const c_char,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_relocate(
    reflection: Option<&spvv_reflection>,
    entry_point: Option<&spvv_entry_point>,
    moves: *const spvv_relocation,
    count: u32,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(edited, error, || {
        let reflection = required(reflection, "reflection")?;
        let mut all = Relocation::new();
        // SAFETY: the header asks for `count` moves.
        for change in unsafe { arguments::array(moves, count, "moves") }? {
            // SAFETY: the header asks for a name that ends in a nul.
            let name =
                (!change.name.is_null()).then(|| unsafe { arguments::text(change.name, "name") });
            all = match (change.side, name.transpose()?) {
                (SPVV_INPUT, None) => all.input(change.location, change.to_location),
                (SPVV_INPUT, Some(name)) => all.input_named(name, change.to_location),
                (SPVV_OUTPUT, None) => all.output(change.location, change.to_location),
                (SPVV_OUTPUT, Some(name)) => all.output_named(name, change.to_location),
                _ => return Err(Failure::argument("moves", "has an unknown side")),
            };
        }
        let mut chosen = reflection.view().clone();
        if let Some(entry) = entry_point {
            let wanted = position(reflection.entry_point_records(), entry, "entry_point")?;
            let mut positions = 0..;
            chosen.retain_entry_points(|_| positions.next() == Some(wanted));
        }
        spvv_code::new(all.apply(&chosen))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_remove_unread_outputs(
    producer: Option<&spvv_entry_point>,
    consumer: Option<&spvv_entry_point>,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(edited, error, || {
        let (producer, consumer) =
            (required(producer, "producer")?, required(consumer, "consumer")?);
        spvv_code::new(edit::remove_unread_outputs(producer.view, consumer.view))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_extract(
    entry_point: Option<&spvv_entry_point>,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(edited, error, || {
        spvv_code::new(edit::extract(required(entry_point, "entry_point")?.view))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_rename_entry_point(
    entry_point: Option<&spvv_entry_point>,
    name: *const c_char,
    edited: Out<'_, Owned<spvv_code>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(edited, error, || {
        // SAFETY: the header asks for a text that ends in a nul.
        let name = unsafe { arguments::text(name, "name") }?;
        spvv_code::new(edit::rename_entry_point(required(entry_point, "entry_point")?.view, name))
    })
}
