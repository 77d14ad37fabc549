//! A module's source files.

use core::ffi::c_char;

use super::spvv_reflection;
use crate::arena::Arena;
use crate::arguments::required;
use crate::error::{Out, Owned, create};
use crate::{SPVV_NONE, spvv_error, spvv_result};

#[repr(C)]
pub struct spvv_source {
    pub language: u32,
    pub version: u32,
    pub file: *const c_char,
    pub text: *const c_char,
}

#[repr(C)]
pub struct spvv_sources {
    pub source_count: u32,
    pub sources: *const *const spvv_source,
    arena: Arena,
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_sources_create(
    reflection: Option<&spvv_reflection>,
    sources: Out<'_, Owned<spvv_sources>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(sources, error, || {
        let view = required(reflection, "reflection")?.view();
        let arena = Arena::for_module(view.module());
        let (source_count, sources) =
            arena.list(view.sources()?.iter().map(|source| spvv_source {
                language: source.language().map_or(SPVV_NONE, |language| language.0),
                version: source.version().unwrap_or(SPVV_NONE),
                file: arena.text(source.file().map(|file| file.to_string_lossy()).as_deref()),
                text: arena.text(source.text().as_deref()),
            }));
        Ok(spvv_sources { source_count, sources, arena: arena.finish()? })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_sources_destroy(_sources: Owned<spvv_sources>) {}
