//! Sizes of types that have no offsets: each member takes the next place that its alignment allows.

use super::{Context, Key, Memo};
use crate::types::Types;
use crate::types::layout::vector_alignment;
use crate::{Id, Opcode, op};

/// The rules that give each type an alignment.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Packing {
    /// Vulkan's base alignment, with Booleans of 32 bits ("Shader Execution", "Workgroup").
    Std430,
    /// Vulkan's scalar alignment ("Alignment Requirements").
    Scalar,
    /// OpenCL C's, in which a vector is aligned to its size ("Alignment of Types").
    OpenCl,
}

#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub(crate) size: u64,
    pub(crate) alignment: u64,
}

impl Extent {
    pub(crate) const EMPTY: Self = Self { size: 0, alignment: 1 };

    /// Grows by a `part` at its end, and returns the part's offset.
    pub(crate) fn append(&mut self, part: Self) -> Option<u64> {
        let offset = self.size.checked_next_multiple_of(part.alignment)?;
        self.size = offset.checked_add(part.size)?;
        self.alignment = self.alignment.max(part.alignment);
        Some(offset)
    }

    /// The size, rounded up to the alignment.
    pub(crate) fn stride(self) -> Option<u64> {
        self.size.checked_next_multiple_of(self.alignment)
    }

    fn times(self, count: u64) -> Option<Self> {
        Some(Self { size: self.stride()?.checked_mul(count)?, ..self })
    }
}

pub(crate) struct Packer {
    packing: Packing,
    structs: Memo<Option<Extent>>,
}

impl Packer {
    pub(crate) fn new(packing: Packing) -> Self {
        Self { packing, structs: Memo::default() }
    }

    /// The extent of a sound type, unless it is opaque, has no length or is too large.
    pub(crate) fn extent(&mut self, context: Context<'_>, ty: Id) -> Option<Extent> {
        let record = context.type_record(ty).filter(|record| record.fault().is_none())?;
        let base = context.definition(record.base(ty))?;
        let extent = match base.opcode() {
            Opcode::TypeStruct => self.structure(context, base.like())?,
            Opcode::TypeMatrix => {
                let column = base.like::<op::TypeMatrix>().column_type();
                self.extent(context, column)?.times(record.columns.into())?
            }
            Opcode::TypeVector | Opcode::TypeVectorIdEXT => {
                let component = base.like::<op::TypeVector>().component_type();
                let component = self.extent(context, component)?.size;
                self.vector(component, record.rows)
            }
            Opcode::TypeBool if self.packing == Packing::OpenCl => Extent { size: 1, alignment: 1 },
            Opcode::TypeBool => Extent { size: 4, alignment: 4 },
            _ => {
                let size = context.type_record(record.base(ty))?.size.ok()?;
                Extent { size, alignment: size }
            }
        };
        match record.array_depth {
            0 => Some(extent),
            _ => extent.times(Some(context.total_length(ty)).filter(|length| *length > 0)?),
        }
    }

    /// A component has fewer than 2^29 bytes, so nothing here overflows.
    fn vector(&self, component: u64, count: u32) -> Extent {
        let size = component * u64::from(count);
        match self.packing {
            Packing::Std430 => Extent { size, alignment: vector_alignment(component, count) },
            Packing::Scalar => Extent { size, alignment: component },
            Packing::OpenCl => {
                let size = component * u64::from(count).next_power_of_two();
                Extent { size, alignment: size }
            }
        }
    }

    fn structure(&mut self, context: Context<'_>, ty: op::TypeStruct<'_>) -> Option<Extent> {
        if let Some(known) = self.structs.get(ty.result_id()) {
            return known;
        }
        for inner in self.structs.prerequisites(context, ty.result_id()) {
            self.extent(context, inner);
        }
        let mut whole = Extent::EMPTY;
        let placed = ty
            .member_types()
            .iter()
            .try_for_each(|member| self.place(context, ty, *member, &mut whole).map(drop));
        let padded = placed.and_then(|()| whole.times(1));
        self.structs.note(ty.result_id(), ty.member_types().len(), padded)
    }

    /// The offset of a `member` of `owner`, whose earlier members take up `so_far`.
    pub(crate) fn place(
        &mut self,
        context: Context<'_>,
        owner: op::TypeStruct<'_>,
        member: Id,
        so_far: &mut Extent,
    ) -> Option<u64> {
        let extent = self.extent(context, member)?;
        let is_packed = context.decorations(owner.result_id()).has(Key::CPacked);
        so_far.append(if is_packed { Extent { alignment: 1, ..extent } } else { extent })
    }
}
