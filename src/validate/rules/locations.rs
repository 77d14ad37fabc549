//! The locations and components of inputs and outputs (Vulkan, "Location and Component Assignment").

use core::cell::{RefCell, RefMut};

use super::prelude::*;
use super::variables::Variable;

/// The stages whose locations are checked.
pub const STAGES: Stages = union!(Stages: VERTEX TESSELLATION GEOMETRY FRAGMENT);
/// `spirv-val` looks for overlaps only below this location.
const COUNTED_LOCATIONS: u64 = 4096;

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
    /// The end as `spirv-val` counts it. It takes only the start of some arrays in arrays and blocks.
    counted_end: u64,
}

#[derive(Default)]
pub struct Workspace {
    claims: RefCell<Vec<Claim>>,
}

/// Those of one entry point, if its stage has locations.
pub struct Claims<'s> {
    model: Stages,
    all: Option<RefMut<'s, Vec<Claim>>>,
}

impl<'s> Claims<'s> {
    pub fn new(checker: &'s Checker<'s>, model: Stages) -> Self {
        let mut all = checker.own.locations.claims.borrow_mut();
        all.clear();
        Self { model, all: (STAGES.contains(model) && checker.is_vulkan()).then_some(all) }
    }

    pub fn add(&mut self, variable: &Variable<'_>) -> Check {
        let Some(all) = &mut self.all else { return Ok(()) };
        let before = all.len();
        claim_for(variable, self.model, all)?;
        variable.site.spend_on::<Claim>(all.len() - before)
    }

    pub fn check(self, at: &Site<'_>) -> Check {
        let Some(mut claims) = self.all else { return Ok(()) };
        claims.sort_unstable();
        overlaps(at, &claims, |claim| claim.counted_end)?;
        if claims.iter().any(|claim| claim.counted_end != claim.end) {
            at.advise(Kind::EntryPoint, overlaps(at, &claims, |claim| claim.end))?;
        }
        Ok(())
    }
}

/// The claims are in order.
fn overlaps(at: &Site<'_>, claims: &[Claim], end: impl Fn(&Claim) -> u64) -> Check {
    for space in claims.chunk_by(|one, next| one.space == next.space) {
        let mut taken = [(0, None); 4];
        for claim in space {
            let owner = Some((claim.variable, claim.member));
            for (_, (free_from, last_owner)) in
                taken.iter_mut().enumerate().filter(|(bit, _)| claim.components >> bit & 1 != 0)
            {
                // Before SPIR-V 1.4, an interface may list a variable twice.
                if claim.start < *free_from && *last_owner != owner {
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
                (*free_from, *last_owner) = (end(claim).max(*free_from), owner);
            }
        }
    }
    Ok(())
}

/// The members of a struct that has a location of its own follow each other.
fn no_member_locations(variable: &Site<'_>, ty: &Type) -> Check {
    let is_whole = !ty.holds(Contents::MEMBER_LOCATION);
    let expected = "a Location on a struct or on its members, not both";
    variable.vulkan(is_whole, 2, "Location-04918", expected)
}

fn claim_for(variable: &Variable<'_>, model: Stages, claims: &mut Vec<Claim>) -> Check {
    let Variable { site: variable, storage, data, decorations } = *variable;
    if decorations.has(Decoration::BuiltIn) {
        return Ok(());
    }
    let (is_output, is_patch) =
        (storage == StorageClass::Output, decorations.has(Decoration::Patch));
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
    let is_tile = storage == StorageClass::TileImageEXT;
    let has_streams = is_output && !is_patch && model == Stages::GEOMETRY;
    let stream = decorations.value(Decoration::Stream).filter(|_| has_streams).unwrap_or(0);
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
        // A vector of a specialized length takes all of its location.
        let (count, first) = if count == 0 { (4, 0) } else { (count, first) };
        let is_member = decorations.member.is_some();
        let is_nested = ty.is_array()
            && base.is(NUMBERS)
            && if is_member { count >= 4 } else { variable.part(ty).is_array() };
        // Each inner array or three doubles get a claim, if they are few enough for all to be counted.
        let has_room = claims.len() as u64 + u64::from(ty.count) <= COUNTED_LOCATIONS;
        let is_split = (is_nested || (count == 6 && ty.is_array())) && !is_member && has_room;
        let pieces = if is_split { u64::from(ty.count.max(1)) } else { 1 };
        let length = u64::from(ty.locations.max(is_tile.into())) / pieces;
        let counted = if is_nested { count.div_ceil(4).into() } else { length };
        let mut add = |components: u8, taken: u64, counted: u64| {
            for piece in 0..pieces {
                let (start, variable) = (u64::from(location) + piece * length, variable.id(2));
                let (end, counted_end) = (start + taken, (start + counted).min(COUNTED_LOCATIONS));
                claims.push(Claim { space, start, end, counted_end, components, variable, member });
            }
        };
        // Three doubles leave half of their second location free.
        if count == 6 {
            add(0b0011, length, counted);
            add(0b1100, if ty.is_array() { length } else { 1 }, 1);
        } else {
            add(((1 << count.min(4)) - 1) << first & 0xF, length, counted);
        }
    };
    let element = variable.element_or_self(ty);
    for member in variable.members(element) {
        no_member_locations(variable, variable.type_named(*member))?;
    }
    if let Some(location) = decorations.value(Decoration::Location) {
        no_member_locations(variable, element)?;
        let base = variable.base(ty);
        let has_locations =
            base.locations > 0 || (base.is_struct() && base.contents.is_empty()) || is_tile;
        let source = Cited::Other("Vulkan, User-Defined Variable Interface");
        let verdict = variable.cite(has_locations, 1, source, "a type that can have a location");
        let is_left_out =
            ty.holds(Contents::TEXTURE) && (base.is_struct() || variable.part(ty).is_array());
        variable.advise_if(is_left_out, Kind::EntryPoint, verdict)?;
        claim(ty, decorations, location);
        return Ok(());
    }
    let is_block = variable.decorations_of(ty.id).has(Decoration::Block);
    variable.vulkan(is_block, 2, "Location-04917", "a variable with a Location")?;
    let members = variable.members(ty).iter().zip(variable.member_decorations(ty));
    for (index, (member, decorations)) in members.enumerate() {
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
