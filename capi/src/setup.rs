//! Holds needs against a device, and gives what to create it with.

use alloc::collections::BTreeMap;
use alloc::string::ToString;
use core::ffi::{CStr, c_char, c_void};
use core::ptr;

use ash::vk;
use spirv_view::needs::{Feature, Lacking, Needs, NoteKind, Setup, UnknownName};

use crate::arena::Arena;
use crate::arguments::{self, required};
use crate::error::{Failure, Out, Owned, Result, create};
use crate::needs::texts;
use crate::{SPVV_NOT_FOUND, spvv_device, spvv_error, spvv_needs, spvv_result};

/// No chain has each struct of features more than once, so a longer one is a loop.
const MOST_LINKS: usize = 4096;

#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct spvv_setup_options {
    pub struct_size: u32,
    pub extension_count: u32,
    pub extensions: *const *const c_char,
    pub vk_features: *const c_void,
}

/// # Safety
///
/// The arguments are as the header asks of those of `spvv_setup_create`.
unsafe fn check(
    needs: *const *const spvv_needs,
    count: u32,
    device: Option<&spvv_device>,
    options: *const spvv_setup_options,
) -> Result<core::result::Result<Setup, Lacking>> {
    // SAFETY: the caller promises the same.
    unsafe {
        let (parts, options) =
            (arguments::list(needs, count, "needs")?, arguments::options(options)?);
        let mut all = match parts.split_first() {
            Some((first, rest)) => {
                rest.iter().fold(first.view.clone(), |all, part| all.merge(&part.view))
            }
            None => Needs::default(),
        };
        for &name in arguments::array(options.extensions, options.extension_count, "extensions")? {
            arguments::text(name, "extensions")?;
            all = all.with_extension(CStr::from_ptr(name)).map_err(unknown)?;
        }
        Ok(with_chain(all, options.vk_features.cast())?.check(&required(device, "device")?.view))
    }
}

fn unknown(name: UnknownName) -> Failure {
    Failure::new(SPVV_NOT_FOUND, name.to_string())
}

/// Adds the features that are set in a chain.
///
/// # Safety
///
/// `link` is null, or starts a chain of Vulkan's structs.
unsafe fn with_chain(mut needs: Needs, mut link: *const vk::BaseInStructure<'_>) -> Result<Needs> {
    for _ in 0..MOST_LINKS {
        // SAFETY: the caller promises a header.
        let Some(header) = (unsafe { link.as_ref() }) else { return Ok(needs) };
        let (structure_type, mut is_known) = (header.s_type.as_raw(), false);
        for feature in Feature::of_structure(structure_type) {
            is_known = true;
            // SAFETY: the struct that the header names has these `VkBool32`s after it.
            if unsafe { link.add(1).cast::<u32>().add(feature.index()).read() } != vk::FALSE {
                needs = needs.with_feature(feature.structure(), feature.name()).map_err(unknown)?;
            }
        }
        if !is_known {
            let message =
                alloc::format!("no known struct of features has the sType {structure_type}");
            return Err(Failure::new(SPVV_NOT_FOUND, message));
        }
        link = header.p_next;
    }
    Err(Failure::argument("vk_features", "has no end"))
}

pub const SPVV_NOTE_UNJUDGED: u32 = 0;
pub const SPVV_NOTE_DUTY: u32 = 1;
pub const SPVV_NOTE_INFERRED: u32 = 2;

#[repr(C)]
pub struct spvv_note {
    pub kind: u32,
    pub message: *const c_char,
}

#[repr(C)]
pub struct spvv_setup {
    pub extension_count: u32,
    pub extensions: *const *const c_char,
    pub vk_features: *const c_void,
    pub feature_count: u32,
    pub features: *const *const c_char,
    pub note_count: u32,
    pub notes: *const *const spvv_note,
    arena: Arena,
    pub(crate) view: Setup,
}

impl spvv_setup {
    fn new(view: Setup) -> Self {
        let arena = Arena::unlimited();
        let (extension_count, extensions) = texts(view.extensions().iter().copied(), &arena);
        let (feature_count, features) = texts(view.features().iter().map(|it| it.name()), &arena);
        let (note_count, notes) = arena.list(view.notes().iter().map(|note| spvv_note {
            kind: match note.kind() {
                NoteKind::Duty => SPVV_NOTE_DUTY,
                NoteKind::Inferred => SPVV_NOTE_INFERRED,
                _ => SPVV_NOTE_UNJUDGED,
            },
            message: arena.text(Some(&note.to_string())),
        }));
        let vk_features = chain_of(view.features(), &arena);
        Self {
            extension_count,
            extensions,
            vk_features,
            feature_count,
            features,
            note_count,
            notes,
            arena,
            view,
        }
    }
}

/// Room for any struct of features. Vulkan reads only as much as its `sType` says.
#[repr(C)]
struct Link {
    structure_type: i32,
    next: *const c_void,
    values: [vk::Bool32; 256],
}

fn chain_of(features: &[Feature], arena: &Arena) -> *const c_void {
    let mut structs = BTreeMap::new();
    for feature in features {
        structs.entry(feature.structure_type()).or_insert([vk::FALSE; 256])[feature.index()] =
            vk::TRUE;
    }
    structs.into_iter().fold(ptr::null(), |next, (structure_type, values)| {
        ptr::from_ref(arena.put(Link { structure_type, next, values })).cast()
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_setup_create(
    needs: *const *const spvv_needs,
    count: u32,
    device: Option<&spvv_device>,
    options: *const spvv_setup_options,
    setup: Out<'_, Owned<spvv_setup>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(setup, error, || {
        // SAFETY: the header asks for these.
        unsafe { check(needs, count, device, options) }?.map(spvv_setup::new).map_err(|lacking| {
            Failure::of_kind(lacking.lacks().first().map_or(0, |lack| lack.code()), &lacking)
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_setup_destroy(_setup: Owned<spvv_setup>) {}

#[repr(C)]
pub struct spvv_lack {
    pub kind: u32,
    pub message: *const c_char,
}

#[repr(C)]
pub struct spvv_lacks {
    pub lack_count: u32,
    pub lacks: *const *const spvv_lack,
    arena: Arena,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_lacks_create(
    needs: *const *const spvv_needs,
    count: u32,
    device: Option<&spvv_device>,
    options: *const spvv_setup_options,
    lacks: Out<'_, Owned<spvv_lacks>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(lacks, error, || {
        // SAFETY: the header asks for these.
        let (verdict, arena) =
            (unsafe { check(needs, count, device, options) }?, Arena::unlimited());
        let all = verdict.as_ref().err().map_or(&[][..], Lacking::lacks).iter();
        let (lack_count, lacks) = arena.list(all.map(|lack| spvv_lack {
            kind: lack.code(),
            message: arena.text(Some(&lack.to_string())),
        }));
        Ok(spvv_lacks { lack_count, lacks, arena })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_lacks_destroy(_lacks: Owned<spvv_lacks>) {}
