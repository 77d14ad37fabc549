//! The layouts of structs.

use core::ffi::c_char;

use spirv_view::reflect::{Block, BlockMember, LayoutRule, StructMember};

use super::{Types, spvv_reflection, spvv_type};
use crate::arena::{Arena, list_fields, or_null};
use crate::arguments::{self, required};
use crate::error::{Out, Owned, Result, create, report, write};
use crate::{spvv_error, spvv_result};

pub const SPVV_RULE_STD140: u32 = 1;
pub const SPVV_RULE_STD430: u32 = 2;
pub const SPVV_RULE_RELAXED: u32 = 4;
pub const SPVV_RULE_SCALAR: u32 = 8;

#[repr(C)]
pub struct spvv_member {
    pub name: *const c_char,
    pub r#type: *const spvv_type,
    pub size: u64,
    pub offset: u32,
    pub array_stride: u32,
    pub matrix_stride: u32,
    pub is_row_major: bool,
}

impl spvv_member {
    pub(super) fn placed(member: BlockMember<'_>, ty: *const spvv_type, arena: &Arena) -> Self {
        Self {
            name: arena.name(member.name()),
            r#type: ty,
            size: member.size(),
            offset: member.offset(),
            array_stride: member.array_stride().unwrap_or(0),
            matrix_stride: member.matrix_stride().unwrap_or(0),
            is_row_major: member.is_row_major(),
        }
    }

    pub(super) fn unplaced(member: StructMember<'_>, ty: *const spvv_type, arena: &Arena) -> Self {
        Self {
            name: arena.name(member.name()),
            r#type: ty,
            size: 0,
            offset: 0,
            array_stride: 0,
            matrix_stride: 0,
            is_row_major: false,
        }
    }
}

#[repr(C)]
pub struct spvv_block {
    pub name: *const c_char,
    pub r#type: *const spvv_type,
    pub size: u64,
    pub runtime_array: *const spvv_member,
    pub member_count: u32,
    pub members: *const *const spvv_member,
    view: Block<'static>,
}

impl spvv_block {
    pub(super) fn new(view: Block<'static>, ty: &spvv_type, placed: &[&spvv_member]) -> Self {
        let (member_count, members) = list_fields(placed);
        let last = placed.last().copied();
        Self {
            name: ty.name,
            // A struct is its own base, and `ty` is not in its place yet.
            r#type: ty.base,
            size: view.size(),
            runtime_array: or_null(
                last.filter(|member| member.size == 0 && view.runtime_array().is_some()),
            ),
            member_count,
            members,
            view,
        }
    }

    pub(super) fn seen_as(&self, view: Block<'static>) -> Self {
        Self { view, ..*self }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_block_alignment(block: Option<&spvv_block>) -> u64 {
    block.map_or(0, |block| block.view.alignment())
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_block_padded_size(block: Option<&spvv_block>) -> u64 {
    block.map_or(0, |block| block.view.padded_size())
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_block_rules(block: Option<&spvv_block>) -> u32 {
    let bit = |rule| match rule {
        LayoutRule::Std140 => SPVV_RULE_STD140,
        LayoutRule::Std430 => SPVV_RULE_STD430,
        LayoutRule::Relaxed => SPVV_RULE_RELAXED,
        LayoutRule::Scalar => SPVV_RULE_SCALAR,
        _ => 0,
    };
    block.map_or(0, |block| block.view.rules().map(bit).sum())
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_block_size_for(block: Option<&spvv_block>, elements: u64) -> u64 {
    block.and_then(|block| block.view.size_for(elements)).unwrap_or(0)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_block_locate(
    block: Option<&spvv_block>,
    path: *const c_char,
    offset: Out<'_, u64>,
    size: Out<'_, u64>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    let locate = || -> Result<_> {
        // SAFETY: the header asks for a text that ends in a nul.
        Ok(required(block, "block")?.view.locate(unsafe { arguments::text(path, "path") }?)?)
    };
    let place = locate();
    write(offset, place.as_ref().map_or(0, |place| place.offset()));
    write(size, place.as_ref().map_or(0, |place| place.size()));
    report(error, place.map(drop))
}

#[repr(C)]
pub struct spvv_addressed_blocks {
    pub block_count: u32,
    pub blocks: *const *const spvv_block,
    arena: Arena,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_addressed_blocks_create(
    reflection: Option<&spvv_reflection>,
    blocks: Out<'_, Owned<spvv_addressed_blocks>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(blocks, error, || {
        // SAFETY: the header asks that the reflection outlast this object.
        let view = unsafe { required(reflection, "reflection")?.lasting_view() };
        let arena = Arena::for_module(view.module());
        let (block_count, blocks) = {
            let types = Types::new(view, &arena);
            arena.array(view.addressed_blocks()?.into_iter().map(|block| types.block(Some(block))))
        };
        Ok(spvv_addressed_blocks { block_count, blocks, arena: arena.finish()? })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_addressed_blocks_destroy(_blocks: Owned<spvv_addressed_blocks>) {}
