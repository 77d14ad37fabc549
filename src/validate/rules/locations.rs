//! The locations and components of inputs and outputs (Vulkan, "Location and Component Assignment").

use core::cell::RefCell;

use super::entry_points::EntryPoint;
use super::prelude::*;
use super::variables::data_type;

/// Some components of each of a run of locations.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    /// Inputs, outputs, patches, tile images, streams and the second source of a blend each have their own locations.
    space: u64,
    start: u64,
    end: u64,
    /// A bit for each component.
    components: u8,
    variable: Id,
    member: usize,
}

#[derive(Default)]
pub struct Workspace {
    claims: RefCell<Vec<Claim>>,
}

pub fn check(at: &Site<'_>, entry: EntryPoint) -> Check {
    if !union!(Stages: VERTEX TESSELLATION GEOMETRY FRAGMENT).contains(entry.model) {
        return Ok(());
    }
    let mut claims = at.own.locations.claims.borrow_mut();
    claims.clear();
    for variable in entry.interface(at).map(|position| at.origin(position)) {
        if among!(variable.result().storage, StorageClass: Input Output TileImageEXT) {
            claim_for(&variable, entry.model, &mut claims)?;
        }
    }
    claims.sort_unstable();
    // Before SPIR-V 1.4, an interface may list a variable twice.
    claims.dedup();
    for space in claims.chunk_by(|one, next| one.space == next.space) {
        let mut free_from = [0; 4];
        for claim in space {
            for (_, free) in
                free_from.iter_mut().enumerate().filter(|(bit, _)| claim.components >> bit & 1 != 0)
            {
                if claim.start < core::mem::replace(free, claim.end) {
                    let vuid = match claim.space & 3 {
                        0 => "OpEntryPoint-08721",
                        1 => "OpEntryPoint-08722",
                        _ => "TileImageEXT-08723",
                    };
                    let expected = Expected::Number(
                        "one variable for each component of location",
                        claim.start,
                    );
                    return Err(at.fail_with(
                        Cited::Standalone(vuid),
                        0,
                        expected,
                        at.found_id(claim.variable),
                    ));
                }
            }
        }
    }
    Ok(())
}

fn claim_for(variable: &Site<'_>, model: Stages, claims: &mut Vec<Claim>) -> Check {
    let (decorations, data) = (variable.decorations(2), data_type(variable));
    if decorations.has(Decoration::BuiltIn) {
        return Ok(());
    }
    let (is_output, is_patch) =
        (variable.result().storage == StorageClass::Output, decorations.has(Decoration::Patch));
    let is_per_vertex = match model {
        Stages::CONTROL => !is_patch,
        Stages::EVALUATION => !is_patch && !is_output,
        Stages::GEOMETRY => !is_output,
        Stages::FRAGMENT => !is_output && decorations.has(Decoration::PerVertexKHR),
        _ => false,
    };
    let ty = if is_per_vertex { variable.element_or_self(data) } else { data };
    if ty.is_struct() && ty.holds(Contents::BUILT_IN) {
        return Ok(());
    }
    let is_second_source = decorations.value(Decoration::Index) == Some(1);
    let is_tile = variable.result().storage == StorageClass::TileImageEXT;
    let stream = decorations.value(Decoration::Stream).filter(|_| is_output).unwrap_or(0);
    let space = [is_output, is_tile, is_patch, is_second_source]
        .iter()
        .rev()
        .fold(stream.into(), |space: u64, bit| space << 1 | u64::from(*bit));
    let mut claim = |ty: &Type, decorations: &Decorated, location: u32| {
        let member = decorations.member.map_or(0, |member| member as usize);
        let (base, first) =
            (variable.base(ty), decorations.value(Decoration::Component).unwrap_or(0).min(4));
        let count =
            if base.is(NUMBERS) { base.count.saturating_mul(base.width.div_ceil(32)) } else { 4 };
        let mut add = |start: u64, length: u64, first: u32, count: u32| {
            let components = ((1 << count.min(4)) - 1) << first & 0xF;
            claims.push(Claim {
                space,
                start,
                end: start + length,
                components,
                variable: variable.id(2),
                member,
            });
        };
        match count {
            // Three doubles leave half of their second location free.
            6 if !ty.is_array() => {
                add(location.into(), 1, 0, 4);
                add(u64::from(location) + 1, 1, 0, 2);
            }
            _ => add(location.into(), ty.locations.max(is_tile.into()).into(), first, count),
        }
    };
    let members = variable.members(ty).iter().zip(variable.member_decorations(ty)).enumerate();
    if let Some(location) = decorations.value(Decoration::Location) {
        let is_whole = members.clone().all(|(_, (_, member))| !member.has(Decoration::Location));
        variable.vulkan(
            is_whole,
            2,
            "Location-04918",
            "a Location on the variable or on its members, not both",
        )?;
        let has_locations =
            variable.base(ty).locations > 0 || variable.base(ty).is_struct() || is_tile;
        variable.cite(
            has_locations,
            1,
            Cited::Other("Vulkan, User-Defined Variable Interface"),
            "a type that can have a location",
        )?;
        claim(ty, decorations, location);
        return Ok(());
    }
    let is_block = variable.decorations_of(ty.id).has(Decoration::Block);
    variable.vulkan(is_block, 2, "Location-04917", "a variable with a Location")?;
    for (index, (member, decorations)) in members {
        let location = decorations.value(Decoration::Location);
        variable.site_of(ty.id).vulkan(
            location.is_some(),
            2 + index,
            "Location-04919",
            "a member with a Location",
        )?;
        claim(variable.type_named(*member), decorations, location.unwrap_or(0));
    }
    Ok(())
}
