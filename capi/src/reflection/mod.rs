//! A reflection, as records.

mod blocks;
mod constants;
mod entry_point;
mod graph;
mod interface;
mod kernel;
mod lookups;
mod opened;
mod sources;
mod types;
mod variables;

use core::ffi::{c_char, c_void};

pub use blocks::*;
pub use constants::*;
pub use entry_point::*;
pub use graph::*;
pub use interface::*;
pub use kernel::*;
pub use lookups::*;
use opened::Opened;
pub use sources::*;
use spirv_view::reflect::Reflection;
pub use types::*;
pub use variables::*;

use crate::arena::{Arena, list_fields};
use crate::error::{Out, Owned, Result, create, report};
use crate::values::specialization;
use crate::{arguments, spvv_error, spvv_result, spvv_value};

#[repr(C)]
pub struct spvv_reflection {
    pub words: *const u32,
    pub word_count: usize,
    pub version: u32,
    pub generator: u32,
    pub bound: u32,
    pub uses_descriptor_heaps: bool,
    pub capability_count: u32,
    pub capabilities: *const u32,
    pub extension_count: u32,
    pub extensions: *const *const c_char,
    pub entry_point_count: u32,
    pub entry_points: *const *const spvv_entry_point,
    pub binding_count: u32,
    pub bindings: *const *const spvv_binding,
    pub push_constant_count: u32,
    pub push_constants: *const *const spvv_push_constant,
    pub spec_constant_count: u32,
    pub spec_constants: *const *const spvv_spec_constant,
    pub spec_data_count: u32,
    pub spec_data: *const *const spvv_spec_data,
    pub other_variable_count: u32,
    pub other_variables: *const *const spvv_other_variable,
    pub unbound_variable_count: u32,
    pub unbound_variables: *const *const spvv_other_variable,
    pub graph_count: u32,
    pub graphs: *const *const spvv_graph,
    pub graph_constant_count: u32,
    pub graph_constants: *const *const spvv_graph_constant,
    arena: Arena,
    opened: Opened,
}

pub const SPVV_COPY: u32 = 1;

#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct spvv_reflect_options {
    pub struct_size: u32,
    pub flags: u32,
    pub value_count: u32,
    pub values: *const spvv_value,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_reflect(
    code: *const c_void,
    size: usize,
    options: *const spvv_reflect_options,
    reflection: Out<'_, Owned<spvv_reflection>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(reflection, error, || {
        // SAFETY: the header asks for options with their values, and for `size` bytes that outlast
        // the reflection unless they are copied.
        let opened = unsafe {
            let options = arguments::options(options)?;
            let is_copied = arguments::flags(options.flags, SPVV_COPY)?(SPVV_COPY);
            let values = specialization(options.values, options.value_count)?;
            Opened::new(arguments::bytes(code, size)?, is_copied, &values)?
        };
        spvv_reflection::new(opened)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_reflection_destroy(_reflection: Owned<spvv_reflection>) {}

impl spvv_reflection {
    fn new(opened: Opened) -> Result<Self> {
        // SAFETY: the views end up in records, which this object frees before `opened`.
        let view = unsafe { opened.reflection() };
        let (module, arena) = (view.module(), Arena::for_module(view.module()));
        let types = Types::new(view, &arena);
        let variables = Variables::new(view, &types);

        let (capability_count, capabilities) =
            arena.array(view.capabilities().map(|capability| capability.0));
        let (extension_count, extensions) =
            arena.array(view.extensions().map(|name| arena.name(Some(name))));
        let (entry_point_count, entry_points) = arena.list(
            view.entry_points().map(|entry| spvv_entry_point::new(entry, &types, &variables)),
        );
        let (binding_count, bindings) = list_fields(variables.bindings);
        let (push_constant_count, push_constants) = list_fields(variables.push_constants);
        let (spec_constant_count, spec_constants) = arena
            .list(view.spec_constants().map(|constant| spvv_spec_constant::new(constant, &types)));
        let (spec_data_count, spec_data) =
            arena.list(view.spec_data().map(|data| spvv_spec_data::new(data, &types)));
        let (other_variable_count, other_variables) = list_fields(variables.others);
        let (unbound_variable_count, unbound_variables) =
            arena.array(view.unbound_variables().map(|id| variables.other(id)));
        let (graph_count, graphs) =
            arena.list(view.graphs().map(|graph| spvv_graph::new(graph, &types, &variables)));
        let (graph_constant_count, graph_constants) = arena.list(
            view.graph_constants().map(|constant| spvv_graph_constant::new(constant, &types)),
        );
        drop(types);

        let (version, generator) = (module.header().version(), module.header().generator());
        Ok(Self {
            words: module.words().as_ptr(),
            word_count: module.words().len(),
            version: u32::from_be_bytes([0, version.major(), version.minor(), 0]),
            generator: u32::from(generator.id()) << 16 | u32::from(generator.version()),
            bound: module.header().bound(),
            uses_descriptor_heaps: view.uses_descriptor_heaps(),
            capability_count,
            capabilities,
            extension_count,
            extensions,
            entry_point_count,
            entry_points,
            binding_count,
            bindings,
            push_constant_count,
            push_constants,
            spec_constant_count,
            spec_constants,
            spec_data_count,
            spec_data,
            other_variable_count,
            other_variables,
            unbound_variable_count,
            unbound_variables,
            graph_count,
            graphs,
            graph_constant_count,
            graph_constants,
            arena: arena.finish()?,
            opened,
        })
    }

    pub(crate) fn view(&self) -> &Reflection<'_> {
        // SAFETY: the lifetime is shortened to that of `self` at once.
        unsafe { self.opened.reflection() }
    }

    /// For the records of an object that borrows this one.
    ///
    /// # Safety
    ///
    /// As [`Opened::reflection`].
    pub(crate) unsafe fn lasting_view(&self) -> &'static Reflection<'static> {
        // SAFETY: the caller promises the same.
        unsafe { self.opened.reflection() }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_check_specialization(
    reflection: Option<&spvv_reflection>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    let check =
        || Ok(arguments::required(reflection, "reflection")?.view().check_specialization()?);
    report(error, check())
}
