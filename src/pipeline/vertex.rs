//! The vertex attributes that a vertex shader reads.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::PipelineError;
use super::interface::{self, Part};
use crate::base::budget::Budget;
use crate::base::limits::steps;
use crate::enums::ExecutionModel;
use crate::number::{NumberKind, NumberType};
use crate::reflect::{EntryPoint, Format, Type, TypeKind};
use crate::{Id, Limit};

const LOCATION_BYTES: u32 = 16;

/// The attributes of a vertex shader, interleaved in one buffer in the order of their locations.
///
/// A matrix has an attribute for each column, and an array for each element. A 64-bit vector of
/// three or four components is one attribute over two locations. Inputs that share a location share
/// an attribute, which has the sign of the first.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct VertexLayout {
    attributes: Vec<VertexAttribute>,
    stride: u32,
}

/// A `VkVertexInputAttributeDescription`, without its buffer.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct VertexAttribute {
    location: u32,
    format: Format,
    offset: u32,
    variable: Id,
}

impl VertexAttribute {
    /// The location.
    pub fn location(&self) -> u32 {
        self.location
    }

    /// The format that has exactly the shader's components. A buffer may use a smaller one.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The offset in a vertex, in bytes. It is aligned to the size of a component.
    pub fn offset(&self) -> u32 {
        self.offset
    }

    /// The id of the input that reads it, or of the first if several do.
    pub fn variable(&self) -> Id {
        self.variable
    }
}

impl VertexLayout {
    /// Lays out the inputs of a vertex entry point.
    ///
    /// # Errors
    ///
    /// If it has another stage, or an input has no location or no format.
    pub fn new(entry: EntryPoint<'_>) -> Result<Self, PipelineError> {
        Self::lay_out(entry).map_err(|error| error.about(0))
    }

    /// The rules are those of Vulkan's "Attribute Location and Component Assignment".
    fn lay_out(entry: EntryPoint<'_>) -> Result<Self, PipelineError> {
        if entry.stage() != ExecutionModel::Vertex {
            return Err(PipelineError::UnsuitableStage { stage: entry.stage() });
        }
        let mut budget = Budget::new(Limit::ReflectionSteps, entry.module().words().len());
        let mut by_location = BTreeMap::new();
        for part in interface::inputs(entry)? {
            let mut pending = Vec::from([(part.location, part.ty())]);
            while let Some((location, ty)) = pending.pop() {
                let before = pending.len();
                if !split(location, ty, &mut pending) {
                    add(&mut by_location, part, location, ty)?;
                }
                let visited = 1 + (pending.len() - before).max(ty.members().len());
                budget.spend(visited.saturating_mul(steps::WORD), entry.offset())?;
            }
        }

        let mut attributes: Vec<VertexAttribute> = by_location.values().copied().collect();
        let (mut end, mut widest) = (0u32, 1);
        for attribute in &mut attributes {
            let alignment = attribute.format.number_type().width() / 8;
            attribute.offset = end.next_multiple_of(alignment);
            (end, widest) = (attribute.offset + attribute.format.size(), widest.max(alignment));
        }
        Ok(Self { attributes, stride: end.next_multiple_of(widest) })
    }

    /// The attributes, by location.
    pub fn attributes(&self) -> &[VertexAttribute] {
        &self.attributes
    }

    /// The size of a vertex in bytes, as a `#[repr(C)]` struct of these attributes has it.
    pub fn stride(&self) -> u32 {
        self.stride
    }
}

/// Queues the pieces of an aggregate, each with its location. Returns whether `ty` is one.
fn split<'r>(mut location: u32, ty: Type<'r>, pending: &mut Vec<(u32, Type<'r>)>) -> bool {
    let mut queue = |piece: Type<'r>| {
        if piece.locations() > 0 {
            pending.push((location, piece));
            location += piece.locations();
        }
    };
    match ty.kind() {
        TypeKind::Array { element, length: Some(length), .. } => {
            (0..length).for_each(|_| queue(element))
        }
        TypeKind::Matrix { column, columns, .. } => (0..columns).for_each(|_| queue(column)),
        TypeKind::Struct => ty.members().for_each(|member| queue(member.ty())),
        _ => return false,
    }
    true
}

fn add(
    attributes: &mut BTreeMap<u32, VertexAttribute>,
    part: Part<'_>,
    location: u32,
    ty: Type<'_>,
) -> Result<(), PipelineError> {
    // A long 64-bit vector reaches into the next location, whose other input shares its attribute.
    let reaching = location.checked_sub(1).and_then(|before| attributes.get(&before));
    let reaching = reaching.filter(|attribute| attribute.format.size() > LOCATION_BYTES);
    let sharer = reaching.or(attributes.get(&location)).copied();
    let first_component = part.variable.component().saturating_add(reaching.map_or(0, |_| 4));
    let format = ty.format().filter(|_| ty.array_depth() == 0).and_then(|own| {
        // A component is 32 bits, so a 64-bit number takes two.
        let skipped = first_component / own.number_type().width().div_ceil(32);
        let shared = sharer.map_or(own, |sharer| sharer.format);
        let components = own.components().saturating_add(skipped).max(shared.components());
        shared.with_components(components).filter(|_| can_share(shared, own))
    });
    let format = format
        .ok_or_else(|| PipelineError::NoVertexFormat { location, input: part.declaration() })?;
    let variable = sharer.map_or(part.variable.id(), |sharer| sharer.variable);
    let location = sharer.map_or(location, |sharer| sharer.location);
    attributes.insert(location, VertexAttribute { location, format, offset: 0, variable });
    Ok(())
}

/// Integers of one width have the same bits, whatever their signs.
fn can_share(one: Format, other: Format) -> bool {
    let [one, other] = [one, other].map(Format::number_type);
    let is_integer =
        |number: NumberType| matches!(number.kind(), NumberKind::Signed | NumberKind::Unsigned);
    one == other || (is_integer(one) && is_integer(other) && one.width() == other.width())
}
