//! Inputs, outputs and built-ins.

use core::ffi::c_char;
use core::ptr;

use spirv_view::reflect::{BuiltInVariable, InterfaceVariable, Interpolation, Sampling, Xfb};

use super::{Types, spvv_entry_point, spvv_type};
use crate::SPVV_NONE;
use crate::error::{Out, write};

pub const SPVV_INTERPOLATION_SMOOTH: u32 = 0;
pub const SPVV_INTERPOLATION_FLAT: u32 = 1;
pub const SPVV_INTERPOLATION_NO_PERSPECTIVE: u32 = 2;
pub const SPVV_INTERPOLATION_PER_VERTEX: u32 = 3;
pub const SPVV_INTERPOLATION_EXPLICIT: u32 = 4;

pub const SPVV_SAMPLING_CENTER: u32 = 0;
pub const SPVV_SAMPLING_CENTROID: u32 = 1;
pub const SPVV_SAMPLING_SAMPLE: u32 = 2;

#[repr(C)]
pub struct spvv_interface_variable {
    pub id: u32,
    pub location: u32,
    pub location_count: u32,
    pub component: u32,
    pub index: u32,
    pub vk_format: i32,
    pub interpolation: u32,
    pub sampling: u32,
    pub name: *const c_char,
    pub semantic: *const c_char,
    pub r#type: *const spvv_type,
    pub is_patch: bool,
    pub is_per_primitive: bool,
    pub is_per_view: bool,
    pub is_passthrough: bool,
    pub member_count: u32,
    pub members: *const *const spvv_interface_variable,
}

impl spvv_interface_variable {
    pub(super) fn new(variable: InterfaceVariable<'static>, types: &Types<'_>) -> Self {
        let member = |member: InterfaceVariable<'static>| {
            // Its locations may depend on each of its own members.
            types.arena.afford(member.members().len());
            Self::with_members(member, (0, ptr::null()), types)
        };
        // Only a struct has members, and it has no format.
        let members = match variable.format() {
            Some(_) => (0, ptr::null()),
            None => types.arena.list(variable.members().map(member)),
        };
        Self::with_members(variable, members, types)
    }

    fn with_members(
        part: InterfaceVariable<'static>,
        (member_count, members): (u32, *const *const Self),
        types: &Types<'_>,
    ) -> Self {
        Self {
            id: part.id().0,
            location: part.location().unwrap_or(SPVV_NONE),
            location_count: part.location_count(),
            component: part.component(),
            index: part.index(),
            vk_format: part.format().map_or(0, |format| format.to_raw()),
            interpolation: match part.interpolation() {
                Interpolation::Smooth => SPVV_INTERPOLATION_SMOOTH,
                Interpolation::Flat => SPVV_INTERPOLATION_FLAT,
                Interpolation::NoPerspective => SPVV_INTERPOLATION_NO_PERSPECTIVE,
                Interpolation::PerVertex => SPVV_INTERPOLATION_PER_VERTEX,
                Interpolation::Explicit => SPVV_INTERPOLATION_EXPLICIT,
                _ => SPVV_NONE,
            },
            sampling: match part.sampling() {
                Sampling::Center => SPVV_SAMPLING_CENTER,
                Sampling::Centroid => SPVV_SAMPLING_CENTROID,
                Sampling::Sample => SPVV_SAMPLING_SAMPLE,
                _ => SPVV_NONE,
            },
            name: types.arena.name(part.name()),
            semantic: types.arena.name(part.semantic()),
            r#type: types.of(part.ty()),
            is_patch: part.is_patch(),
            is_per_primitive: part.is_per_primitive(),
            is_per_view: part.is_per_view(),
            is_passthrough: part.is_passthrough(),
            member_count,
            members,
        }
    }
}

#[repr(C)]
pub struct spvv_built_in {
    pub id: u32,
    pub kind: u32,
    pub member: u32,
    pub storage_class: u32,
    pub name: *const c_char,
    pub r#type: *const spvv_type,
}

impl spvv_built_in {
    pub(super) fn new(built_in: BuiltInVariable<'static>, types: &Types<'_>) -> Self {
        Self {
            id: built_in.id().0,
            kind: built_in.kind().0,
            member: built_in.member().unwrap_or(SPVV_NONE),
            storage_class: built_in.storage_class().0,
            name: types.arena.name(built_in.name()),
            r#type: types.optional(built_in.ty().ok().flatten()),
        }
    }
}

#[repr(C)]
#[derive(Default)]
pub struct spvv_xfb {
    pub buffer: u32,
    pub offset: u32,
    pub stride: u32,
    pub stream: u32,
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_entry_point_xfb(
    entry_point: Option<&spvv_entry_point>,
    id: u32,
    member: u32,
    xfb: Out<'_, spvv_xfb>,
) -> bool {
    let member = Some(member).filter(|member| *member != SPVV_NONE);
    let found = entry_point.and_then(|entry| {
        let Some(output) = entry.view.outputs().find(|output| output.id().0 == id) else {
            return entry
                .view
                .built_ins()
                .find(|built_in| (built_in.id().0, built_in.member()) == (id, member))?
                .xfb();
        };
        member.map_or(Some(output), |at| output.members().nth(at as usize))?.xfb()
    });
    let record = |found: Xfb| spvv_xfb {
        buffer: found.buffer(),
        offset: found.offset(),
        stride: found.stride().unwrap_or(SPVV_NONE),
        stream: found.stream(),
    };
    write(xfb, found.map(record).unwrap_or_default());
    found.is_some()
}
