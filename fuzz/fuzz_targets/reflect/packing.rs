//! Works out the sizes of types without offsets again, in 128 bits.

use std::collections::BTreeMap;

use spirv_view::enums::Decoration;
use spirv_view::reflect::{Type, TypeKind};
use spirv_view::{Annotations, Id};

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    Std430,
    Scalar,
    OpenCl,
}

/// The size and the alignment.
type Extent = (u128, u128);

/// The size under a rule, unless the type is opaque, has no length or passes 64 bits.
pub fn size(ty: Type<'_>, rule: Rule, annotations: &Annotations<'_>) -> Option<u64> {
    let (size, _) = Packer { rule, annotations, known: BTreeMap::new() }.extent(ty)?;
    size.try_into().ok()
}

struct Packer<'a> {
    rule: Rule,
    annotations: &'a Annotations<'a>,
    /// Without it, nested structs would take exponential time.
    known: BTreeMap<Id, Option<Extent>>,
}

impl Packer<'_> {
    fn extent(&mut self, ty: Type<'_>) -> Option<Extent> {
        if let Some(known) = self.known.get(&ty.id()) {
            return *known;
        }
        let extent = self.measure(ty).filter(|(size, _)| u64::try_from(*size).is_ok());
        self.known.insert(ty.id(), extent);
        extent
    }

    fn measure(&mut self, ty: Type<'_>) -> Option<Extent> {
        Some(match ty.kind() {
            TypeKind::Bool if self.rule == Rule::OpenCl => (1, 1),
            TypeKind::Bool => (4, 4),
            TypeKind::Vector { component, count, .. } => {
                let ((each, _), count) = (self.extent(component)?, u128::from(count));
                let rounded = count.next_power_of_two();
                match self.rule {
                    Rule::Std430 => (each * count, each * rounded.min(4)),
                    Rule::Scalar => (each * count, each),
                    Rule::OpenCl => (each * rounded, each * rounded),
                }
            }
            TypeKind::Matrix { column, columns, .. } => self.repeated(column, columns.into())?,
            TypeKind::Array { element, length, .. } => self.repeated(element, length?)?,
            TypeKind::Struct => {
                let is_packed = self.annotations.decoration(ty.id(), Decoration::CPacked).is_some();
                let (mut end, mut widest) = (0u128, 1);
                for member in ty.members() {
                    let (size, alignment) = self.extent(member.ty())?;
                    let alignment = if is_packed { 1 } else { alignment };
                    (end, widest) = (end.next_multiple_of(alignment) + size, widest.max(alignment));
                }
                (end.next_multiple_of(widest), widest)
            }
            _ => (ty.size()?.into(), ty.size()?.into()),
        })
    }

    fn repeated(&mut self, element: Type<'_>, count: u64) -> Option<Extent> {
        let (size, alignment) = self.extent(element)?;
        Some((size.next_multiple_of(alignment).checked_mul(count.into())?, alignment))
    }
}
