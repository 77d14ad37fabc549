//! What each entry point's code does.

use core::ptr;

use spirv_view::Id;
use spirv_view::reflect::{Binding, EntryUsage, HeapUse, VariableUse};

use crate::arena::{Arena, or_null};
use crate::arguments::required;
use crate::error::{Out, Owned, create};
use crate::reflection::{Types, find_binding};
use crate::values::access_bits;
use crate::{
    SPVV_NONE, spvv_binding, spvv_block, spvv_entry_point, spvv_error, spvv_image, spvv_reflection,
    spvv_result, spvv_type,
};

#[repr(C)]
pub struct spvv_use {
    pub id: u32,
    pub access: u32,
    pub is_depth_compared: bool,
    pub member_count: u32,
    pub members: *const u32,
    pub member_access: *const u32,
    pub has_indices: bool,
    pub index_count: u32,
    pub indices: *const u32,
}

impl spvv_use {
    fn new<T: Copy>(used: VariableUse<'_, T>, id: Id, arena: &Arena) -> Self {
        let members = arena.slice(used.members());
        let accesses = members.iter().map(|member| access_bits(used.member_access(*member)));
        Self {
            id: id.0,
            access: access_bits(used.access()),
            is_depth_compared: false,
            member_count: members.len() as u32,
            members: members.as_ptr(),
            member_access: arena.slice(accesses).as_ptr(),
            has_indices: false,
            index_count: 0,
            indices: ptr::null(),
        }
    }

    fn of_binding(used: VariableUse<'_, Binding<'_>>, arena: &Arena) -> Self {
        let (index_count, indices) =
            used.indices().map_or((0, ptr::null()), |indices| arena.array(indices));
        let is_depth_compared = used.is_depth_compared();
        Self {
            is_depth_compared,
            has_indices: used.indices().is_some(),
            index_count,
            indices,
            ..Self::new(used, used.variable().id(), arena)
        }
    }
}

#[repr(C)]
pub struct spvv_sampler_pair {
    pub image: *const spvv_binding,
    pub sampler: *const spvv_binding,
}

#[repr(C)]
pub struct spvv_heap_use {
    pub descriptor_type: i32,
    pub r#type: *const spvv_type,
    pub block: *const spvv_block,
    pub image: *const spvv_image,
    pub stride: u32,
}

impl spvv_heap_use {
    fn new(used: HeapUse<'static>, types: &Types<'_>) -> Self {
        Self {
            descriptor_type: used.descriptor_type().map_or(-1, |ty| ty.to_raw()),
            r#type: types.optional(used.ty()),
            block: types.block(used.block()),
            image: used.ty().map_or(ptr::null(), |ty| types.of(ty.base()).image),
            stride: used.stride().unwrap_or(SPVV_NONE),
        }
    }
}

#[repr(C)]
pub struct spvv_entry_usage {
    pub entry_point: *const spvv_entry_point,
    pub binding_count: u32,
    pub bindings: *const *const spvv_use,
    pub push_constant_count: u32,
    pub push_constants: *const *const spvv_use,
    pub input_count: u32,
    pub inputs: *const *const spvv_use,
    pub output_count: u32,
    pub outputs: *const *const spvv_use,
    pub built_in_count: u32,
    pub built_ins: *const *const spvv_use,
    pub sampler_pair_count: u32,
    pub sampler_pairs: *const *const spvv_sampler_pair,
    pub heap_use_count: u32,
    pub heap_uses: *const *const spvv_heap_use,
}

impl spvv_entry_usage {
    fn new(
        usage: EntryUsage<'static>,
        entry_point: &spvv_entry_point,
        records: &[&spvv_binding],
        types: &Types<'_>,
    ) -> Self {
        let arena = types.arena;
        let (binding_count, bindings) =
            arena.list(usage.bindings().map(|used| spvv_use::of_binding(used, arena)));
        let (push_constant_count, push_constants) = arena.list(
            usage.push_constants().map(|used| spvv_use::new(used, used.variable().id(), arena)),
        );
        let (input_count, inputs) =
            arena.list(usage.inputs().map(|used| spvv_use::new(used, used.variable().id(), arena)));
        let (output_count, outputs) = arena
            .list(usage.outputs().map(|used| spvv_use::new(used, used.variable().id(), arena)));
        let (built_in_count, built_ins) = arena
            .list(usage.built_ins().map(|used| spvv_use::new(used, used.variable().id(), arena)));
        let (sampler_pair_count, sampler_pairs) =
            arena.list(usage.sampler_pairs().map(|pair| spvv_sampler_pair {
                image: or_null(find_binding(records, pair.image())),
                sampler: or_null(find_binding(records, pair.sampler())),
            }));
        let (heap_use_count, heap_uses) =
            arena.list(usage.heap_uses().map(|used| spvv_heap_use::new(used, types)));
        Self {
            entry_point,
            binding_count,
            bindings,
            push_constant_count,
            push_constants,
            input_count,
            inputs,
            output_count,
            outputs,
            built_in_count,
            built_ins,
            sampler_pair_count,
            sampler_pairs,
            heap_use_count,
            heap_uses,
        }
    }
}

#[repr(C)]
pub struct spvv_usage {
    pub entry_point_count: u32,
    pub entry_points: *const *const spvv_entry_usage,
    arena: Arena,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_usage_create(
    reflection: Option<&spvv_reflection>,
    usage: Out<'_, Owned<spvv_usage>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(usage, error, || {
        let reflection = required(reflection, "reflection")?;
        // SAFETY: the header asks that the reflection outlast this object.
        let view = unsafe { reflection.lasting_view() };
        let (usage, arena) = (view.usage()?, Arena::for_module(view.module()));
        // SAFETY: only views of types outlive this call, and those point into the reflection alone.
        let usage: &'static _ = unsafe { &*ptr::from_ref(&usage) };
        let (entry_point_count, entry_points) = {
            let (types, bindings) = (Types::new(view, &arena), reflection.binding_records());
            let entries = usage.entry_points().zip(reflection.entry_point_records());
            arena.list(
                entries.map(|(used, entry)| spvv_entry_usage::new(used, entry, bindings, &types)),
            )
        };
        Ok(spvv_usage { entry_point_count, entry_points, arena: arena.finish()? })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_usage_destroy(_usage: Owned<spvv_usage>) {}
