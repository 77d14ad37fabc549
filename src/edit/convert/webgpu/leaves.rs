//! Takes an input or an output apart, down to its scalars, vectors and built-ins (Vulkan, "Location
//! and Component Assignment").

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::vec::Vec;

use super::{
    MOST_TYPE_LEVELS, Result, components, constant_word, lacks, part_count, pointee_of, refuse,
    support,
};
use crate::enums::{BuiltIn, Decoration, ExecutionModel, StorageClass};
use crate::flow::ownership::with_owners;
use crate::rewrite::builder::Builder;
use crate::types::{TypeShape, Types};
use crate::{Annotations, AppliedDecoration, Id, IdIndex, Instruction, Opcode, Str};

/// The decorations that say where a value goes.
pub(super) const PLACEMENT: [Decoration; 4] =
    [Decoration::BuiltIn, Decoration::Location, Decoration::Component, Decoration::Index];

/// Those that every part of it inherits.
pub(super) const QUALIFIERS: [Decoration; 6] = [
    Decoration::Flat,
    Decoration::NoPerspective,
    Decoration::Centroid,
    Decoration::Sample,
    Decoration::Invariant,
    Decoration::PerVertexKHR,
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Location { location: u32, index: u32 },
    BuiltIn(BuiltIn),
}

#[derive(Clone)]
pub(super) struct Leaf {
    pub(super) variable: Id,
    /// The members and elements that lead to it.
    pub(super) path: Vec<u32>,
    pub(super) ty: Id,
    pub(super) name: Vec<u8>,
    pub(super) place: Place,
    pub(super) component: u32,
    pub(super) qualifiers: BTreeSet<Decoration>,
}

impl Leaf {
    /// `next` is the location of the next part that has none of its own.
    fn take<'a>(
        &mut self,
        decorations: impl Iterator<Item = AppliedDecoration<'a>>,
        next: &mut u32,
    ) {
        for decoration in decorations {
            let value = decoration.value().unwrap_or(0);
            match decoration.kind() {
                Decoration::BuiltIn => self.place = Place::BuiltIn(BuiltIn(value)),
                Decoration::Location => *next = value,
                Decoration::Component => self.component = value.min(3),
                Decoration::Index => self.place = Place::Location { location: 0, index: value },
                kind => self.qualifiers.extend(QUALIFIERS.contains(&kind).then_some(kind)),
            }
        }
    }
}

pub(super) struct Leaves<'i, 'a> {
    index: &'i IdIndex<'a>,
    annotations: Annotations<'a>,
    /// Each variable that code uses, with a member of it or as a whole.
    used: BTreeSet<(Id, Option<u32>)>,
}

impl<'i, 'a> Leaves<'i, 'a> {
    pub(super) fn new(index: &'i IdIndex<'a>) -> Result<Self> {
        let mut used = BTreeSet::new();
        for (raw, _) in with_owners(index.module()).filter(|(_, owner)| owner.is_some()) {
            let is_chain =
                matches!(raw.opcode(), Opcode::AccessChain | Opcode::InBoundsAccessChain);
            let member = constant_word(index, raw.id(4)).filter(|_| is_chain);
            let operands = index.id_operands(raw).filter_map(|operand| index.get(operand.id));
            used.extend(
                operands.filter(|it| it.opcode() == Opcode::Variable).map(|it| (it.id(2), member)),
            );
        }
        Ok(Self { index, annotations: Annotations::new(index.module())?, used })
    }

    /// The type inside any arrays.
    pub(super) fn base_of(&self, ty: Id) -> Id {
        let element = |ty: &Id| match self.index.shape(*ty)? {
            TypeShape::Array { element, .. } => Some(element),
            _ => None,
        };
        core::iter::successors(Some(ty), element)
            .take(MOST_TYPE_LEVELS as usize)
            .last()
            .unwrap_or(ty)
    }

    /// Whether naga takes the variable as it is.
    pub(super) fn are_plain(&self, variable: Instruction<'a>, leaves: &[Leaf]) -> bool {
        let has = |kind| self.annotations.decoration(variable.id(2), kind).is_some();
        let is_built_in = |leaf: &Leaf| matches!(leaf.place, Place::BuiltIn(_));
        let is_plain = match leaves {
            [leaf] if leaf.path.is_empty() => {
                !has(Decoration::Component) && !has(Decoration::Index)
            }
            _ if leaves.is_empty() || variable.one::<StorageClass>(3) == StorageClass::Input => {
                false
            }
            // It finds the members of a block of built-ins by their access chains.
            _ => leaves.iter().all(is_built_in) && !self.used.contains(&(variable.id(2), None)),
        };
        let has_initializer = variable.words().len() > 4;
        is_plain && !has_initializer
    }

    /// Built-ins that nothing uses are left out.
    pub(super) fn of(
        &self,
        builder: &mut Builder<'a>,
        variable: Instruction<'a>,
        stage: ExecutionModel,
    ) -> Result<Vec<Leaf>> {
        let (id, (path, qualifiers, mut next)) = (variable.id(2), Default::default());
        let name = self.annotations.name(id).map_or_else(Vec::new, |name| name.to_bytes().into());
        let (ty, place) = (pointee_of(self.index, id), Place::Location { location: 0, index: 0 });
        let mut whole = Leaf { variable: id, path, ty, name, place, component: 0, qualifiers };
        builder.spend(whole.name.len())?;
        whole.take(self.annotations.decorations(id), &mut next);
        // Each part comes with the struct that it is a member of.
        let (mut pending, mut leaves) = (alloc::vec![(whole, None)], Vec::new());
        while let Some((mut part, parent)) = pending.pop() {
            if let Some((parent, member)) = parent.zip(part.path.last().copied()) {
                part.take(self.annotations.member_decorations(parent, member), &mut next);
            }
            let shape = self.index.shape(part.ty).unwrap_or(TypeShape::Other);
            let is_whole = matches!(shape, TypeShape::Number(_) | TypeShape::Vector { .. })
                || part.qualifiers.contains(&Decoration::PerVertexKHR);
            match &mut part.place {
                Place::BuiltIn(_) if !self.is_used(variable, &part.path) => continue,
                Place::BuiltIn(built_in) => {
                    support::built_in(self.index, variable, *built_in, part.ty, stage)?
                }
                _ if stage == ExecutionModel::GLCompute => {
                    return Err(lacks(
                        variable,
                        "input or output of a compute stage but a built-in",
                    ));
                }
                Place::Location { location, .. } if is_whole => {
                    let (scalar, length) = components(self.index, part.ty);
                    let is_wide = self.index.number_type(scalar).is_some_and(|ty| ty.width() == 64);
                    refuse(
                        variable,
                        is_wide && part.component != 0,
                        "packed 64-bit input or output",
                    )?;
                    *location = next;
                    next = next.saturating_add(1 + u32::from(is_wide && length > 2));
                }
                Place::Location { .. } => {
                    let count = part_count(self.index, shape)
                        .ok_or_else(|| lacks(variable, "input or output of this type"))?;
                    for number in (0..count).rev() {
                        builder.spend(16 + part.name.len() + part.path.len())?;
                        pending.push(self.part_of(&part, shape, number));
                    }
                    continue;
                }
            }
            leaves.push(part);
        }
        Ok(leaves)
    }

    fn part_of(&self, whole: &Leaf, shape: TypeShape<'_>, number: u32) -> (Leaf, Option<Id>) {
        let parent = matches!(shape, TypeShape::Struct(_)).then_some(whole.ty);
        let mut part = Leaf { ty: shape.part_at(number).unwrap_or(Id(0)), ..whole.clone() };
        part.path.push(number);
        let member =
            parent.and_then(|ty| self.annotations.member_name(ty, number)).map(Str::to_bytes);
        let suffix = member.map_or_else(|| format!("{number}").into(), |name| name.into_owned());
        if !part.name.is_empty() {
            part.name.push(b'_');
        }
        part.name.extend(suffix);
        (part, parent)
    }

    fn is_used(&self, variable: Instruction<'a>, path: &[u32]) -> bool {
        let (id, has_initializer) = (variable.id(2), variable.words().len() > 4);
        let (first, last) = path.first().map_or((0, u32::MAX), |member| (*member, *member));
        has_initializer
            || self.used.contains(&(id, None))
            || self.used.range((id, Some(first))..=(id, Some(last))).next().is_some()
    }
}
