//! Moves inputs and outputs to other locations.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use super::Side;
use super::occupancy::{Occupancy, claims};
use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::edit::names::{Candidate, Meanings};
use crate::edit::renumber::Renumbering;
use crate::edit::{EditError, Rewriter};
use crate::enums::Decoration;
use crate::reflect::{InterfaceVariable, Reflection};
use crate::rewrite::groups::flatten_groups;
use crate::{Error, Id, Instruction, Limit, Module, Opcode, op};

/// Moves of inputs and outputs that apply together, so that two can swap.
///
/// ```
/// use spirv_view::edit::Relocation;
///
/// # let reflection = spirv_view::reflect::Reflection::from_words(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_vertex.spv")))?;
/// let words = Relocation::new().input(0, 1).input(1, 0).output_named("surface_uv", 9).apply(&reflection)?;
/// # Ok::<(), spirv_view::edit::EditError>(())
/// ```
///
/// A location moves every variable that starts there, and every member of a block that has it as a
/// `Location` of its own. A name is a variable's, or else its block's, and moves all its members.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
#[must_use]
pub struct Relocation {
    moves: Vec<(Side, Origin, u32)>,
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
enum Origin {
    Location(u32),
    Name(String),
}

/// A variable, or one of its members.
type Target = (Id, Option<u32>);

/// The location of each target that has a `Location` of its own.
type Locations = BTreeMap<Target, u32>;

impl Relocation {
    /// Starts with no moves.
    pub fn new() -> Self {
        Self::default()
    }

    /// Moves the inputs that start at a location.
    pub fn input(self, from: u32, to: u32) -> Self {
        self.with(Side::Input, Origin::Location(from), to)
    }

    /// Moves the input with this name.
    pub fn input_named(self, name: impl Into<String>, to: u32) -> Self {
        self.with(Side::Input, Origin::Name(name.into()), to)
    }

    /// Moves the outputs that start at a location.
    pub fn output(self, from: u32, to: u32) -> Self {
        self.with(Side::Output, Origin::Location(from), to)
    }

    /// Moves the output with this name.
    pub fn output_named(self, name: impl Into<String>, to: u32) -> Self {
        self.with(Side::Output, Origin::Name(name.into()), to)
    }

    fn with(mut self, side: Side, origin: Origin, to: u32) -> Self {
        self.moves.push((side, origin, to));
        self
    }

    /// Writes the module with these moves made in each of the reflection's entry points. To choose
    /// among them, call [`Reflection::retain_entry_points`] first.
    ///
    /// # Errors
    ///
    /// If a move is about nothing in those entry points, two contradict each other, or a name is
    /// ambiguous. Also if variables would overlap, or a block cannot move without another.
    pub fn apply(&self, reflection: &Reflection<'_>) -> Result<Vec<u32>, EditError> {
        let module = reflection.module();
        let mut budget = Budget::new(Limit::ReflectionSteps, module.words().len());
        let (mut moved, mut blocks) = (Locations::new(), BTreeMap::new());
        for side in [Side::Input, Side::Output] {
            let interface = Interface::of(reflection, side, &mut budget)?;
            let moves = self.moves.iter().filter(|(own, ..)| *own == side);
            let names = moves.clone().filter_map(|(_, origin, _)| match origin {
                Origin::Name(name) => Some(name.as_str()),
                Origin::Location(_) => None,
            });
            let candidates = interface.candidates();
            let meanings = Meanings::new(side.name(), names, &candidates);
            for (_, origin, to) in moves {
                let targets = match origin {
                    Origin::Location(location) => interface.moves_from(*location, *to)?,
                    Origin::Name(name) => interface.moves_of(meanings.of(name)?, *to),
                };
                for (target, to) in targets {
                    if *moved.entry(target).or_insert(to) != to {
                        return Err(EditError::MovedTwice { id: target.0 });
                    }
                    let block = interface
                        .variables
                        .get(&target.0)
                        .map(|variable| variable.ty().base().id());
                    blocks.extend(block.zip(target.1).map(|member| (member, to)));
                }
            }
        }
        let words = rewrite(module, &moved, &blocks)?;
        verify(&Reflection::new(module)?, &Reflection::from_words(&words)?, &moved, &mut budget)?;
        Ok(words)
    }
}

/// The inputs or the outputs of all the entry points.
struct Interface<'r> {
    side: Side,
    variables: BTreeMap<Id, InterfaceVariable<'r>>,
    locations: Locations,
    by_location: BTreeMap<u32, Vec<Target>>,
}

impl<'r> Interface<'r> {
    fn of(reflection: &'r Reflection<'_>, side: Side, budget: &mut Budget) -> Result<Self, Error> {
        let listed = reflection.entry_points().flat_map(|entry| side.variables(entry));
        let variables: BTreeMap<_, _> = listed.map(|variable| (variable.id(), variable)).collect();
        let mut locations = Locations::new();
        for (&id, variable) in &variables {
            budget.spend(
                variable.members().len().saturating_mul(steps::FINDING),
                variable.context.offset_of(id),
            )?;
            let members = (0..).map(Some).zip(variable.members());
            let parts = [(None, *variable)].into_iter().chain(members);
            locations.extend(
                parts.filter_map(|(member, part)| Some(((id, member), part.own_location()?))),
            );
        }
        let mut by_location = BTreeMap::<_, Vec<_>>::new();
        locations.iter().for_each(|(target, at)| by_location.entry(*at).or_default().push(*target));
        Ok(Self { side, variables, locations, by_location })
    }

    fn targets_of(&self, id: Id) -> impl Iterator<Item = (Target, u32)> {
        self.locations.range((id, None)..=(id, Some(u32::MAX))).map(|(target, at)| (*target, *at))
    }

    fn moves_from(&self, location: u32, to: u32) -> Result<Vec<(Target, u32)>, EditError> {
        let Some(there) = self.by_location.get(&location) else {
            let available = self.by_location.keys().copied().collect();
            return Err(EditError::NoSuchLocation { what: self.side.name(), location, available });
        };
        Ok(there.iter().map(|target| (*target, to)).collect())
    }

    /// Each variable with its first location.
    fn candidates(&self) -> Vec<Candidate<'r, u32>> {
        let candidate = |(&id, variable): (&Id, &InterfaceVariable<'r>)| {
            let number = self.targets_of(id).map(|(_, at)| at).min()?;
            Some(Candidate {
                id,
                name: variable.name(),
                block_name: variable.ty().base().name(),
                number,
            })
        };
        self.variables.iter().filter_map(candidate).collect()
    }

    fn moves_of(&self, variables: &[&Candidate<'r, u32>], to: u32) -> Vec<(Target, u32)> {
        let mut moves = Vec::new();
        for Candidate { id, number: first, .. } in variables {
            // A sum that saturates is past the limit on locations, which is checked later.
            moves.extend(
                self.targets_of(*id).map(|(target, at)| (target, to.saturating_add(at - first))),
            );
        }
        moves
    }
}

/// `blocks` has the new locations of members, by their struct type.
fn rewrite(
    module: Module<'_>,
    moved: &Locations,
    blocks: &BTreeMap<(Id, u32), u32>,
) -> Result<Vec<u32>, EditError> {
    let flat = flatten_groups(module)?;
    let mut renumbering =
        Renumbering::new(Module::new(&flat)?, [Decoration::Location, Decoration::Component])?;
    for (id, [_, component]) in renumbering.variables().collect::<Result<Vec<_>, _>>()? {
        if let Some(location) = moved.get(&(id, None)) {
            renumbering.set(id, [Some(*location), component]);
        }
    }
    let words = renumbering.finish()?;
    let module = Module::new(&words)?;
    let mut rewriter = Rewriter::new(module);
    for decorate in module.instructions().filter_map(Instruction::cast::<op::MemberDecorate>) {
        let (ty, member, kind) =
            (decorate.structure_type(), decorate.member(), decorate.decoration().value());
        if let Some(location) = blocks.get(&(ty, member)).filter(|_| kind == Decoration::Location) {
            rewriter
                .replace(decorate.raw(), Opcode::MemberDecorate)
                .id(ty)
                .words(&[member, kind.0, *location]);
        }
    }
    rewriter.finish()
}

/// Checks every entry point, chosen or not, since they may share variables and types.
fn verify(
    before: &Reflection<'_>,
    after: &Reflection<'_>,
    moved: &Locations,
    budget: &mut Budget,
) -> Result<(), EditError> {
    let has_moved: BTreeSet<Id> = moved.keys().map(|(id, _)| *id).collect();
    for side in [Side::Input, Side::Output] {
        let now = Interface::of(after, side, budget)?.locations;
        for (target, old) in Interface::of(before, side, budget)?.locations {
            if now.get(&target) != Some(moved.get(&target).unwrap_or(&old)) {
                return Err(EditError::SharedLocations { id: target.0 });
            }
        }
        for entry in after.entry_points().filter(|stage| {
            side.variables(*stage).any(|variable| has_moved.contains(&variable.id()))
        }) {
            let mut occupancy = Occupancy::default();
            for claim in claims(entry, side, budget)? {
                if occupancy.overlaps(claim) {
                    return Err(EditError::LocationTaken {
                        id: claim.variable,
                        location: claim.location,
                    });
                }
                occupancy.add(claim);
            }
        }
    }
    Ok(())
}
