//! Structs that have an explicit layout.

use super::rules::{RELAXED_STD140, apply, parts_of};
use super::{PathError, Placement, StructMember, Type, TypeKind, path};
use crate::reflect::tables::{Key, Packer, Packing};
use crate::reflect::values::LayoutRule;
use crate::reflect::views::items::{Item, Items, Listed};
use crate::{Id, Opcode, Str};

/// The layout in memory of a buffer, of push constants, or of a struct inside one.
#[derive(Clone, Copy)]
pub struct Block<'r>(Type<'r>);

impl<'r> Block<'r> {
    #[inline]
    pub(super) fn new(ty: Type<'r>) -> Option<Self> {
        let record = ty.record()?;
        (record.is(Opcode::TypeStruct) && record.size.is_ok()).then_some(Self(ty))
    }

    /// `ty` was found to be a struct with a layout during the scan.
    #[inline]
    pub(crate) fn known(ty: Type<'r>) -> Self {
        Self(ty)
    }

    /// The struct's id.
    pub fn id(self) -> Id {
        self.0.id()
    }

    /// The struct's name.
    #[inline]
    pub fn name(self) -> Option<Str<'r>> {
        self.0.name()
    }

    /// The struct's type.
    pub fn ty(self) -> Type<'r> {
        self.0
    }

    /// Where the last member ends, in bytes. It is not rounded up, and a runtime array counts as 0.
    #[inline]
    pub fn size(self) -> u64 {
        self.0.size().unwrap_or(0)
    }

    /// The alignment in bytes.
    ///
    /// It is Vulkan's extended alignment in a uniform buffer, and its base alignment elsewhere. A
    /// block whose offsets are too tight for that has the next looser one that they allow. A kernel's
    /// argument has OpenCL C's.
    pub fn alignment(self) -> u64 {
        let context = self.0.context;
        if context.decorations(self.id()).has(Key::OpenClLayout) {
            let extent = Packer::new(Packing::OpenCl).extent(context, self.id());
            return extent.map_or(1, |extent| extent.alignment);
        }
        let if_met = |rule| match apply(rule, self) {
            (alignment, true) => Some(alignment),
            _ => None,
        };
        let extended = if self.0.is_in_uniform { if_met(RELAXED_STD140) } else { None };
        extended
            .or_else(|| if_met(parts_of(LayoutRule::Relaxed)))
            .unwrap_or_else(|| apply(parts_of(LayoutRule::Scalar), self).0)
    }

    /// The [`size`](Self::size), rounded up to the [`alignment`](Self::alignment).
    pub fn padded_size(self) -> u64 {
        self.size().checked_next_multiple_of(self.alignment()).unwrap_or(u64::MAX)
    }

    /// Whether its offsets and strides meet this rule, whichever one its compiler followed.
    ///
    /// Members that overlap meet none.
    pub fn meets(self, rule: LayoutRule) -> bool {
        apply(parts_of(rule), self).1
    }

    /// Whether Vulkan 1.1 takes it as a uniform buffer, without any feature.
    #[cfg(feature = "needs")]
    pub(crate) fn meets_relaxed_std140(self) -> bool {
        apply(RELAXED_STD140, self).1
    }

    /// The rules that it [`meets`](Self::meets), strictest first.
    pub fn rules(self) -> impl Iterator<Item = LayoutRule> + Clone + use<'r> {
        use LayoutRule::{Relaxed, Scalar, Std140, Std430};
        [Std140, Std430, Relaxed, Scalar].into_iter().filter(move |rule| self.meets(*rule))
    }

    /// The size in bytes with this many `elements` in the runtime array that ends the block.
    ///
    /// Gives `None` if there is no such array, or the size overflows.
    pub fn size_for(self, elements: u64) -> Option<u64> {
        let array = self.runtime_array()?;
        let end = elements
            .checked_mul(array.array_stride()?.into())?
            .checked_add(array.offset().into())?;
        Some(end.max(self.size()))
    }

    /// The last member, if it is a runtime array.
    pub fn runtime_array(self) -> Option<BlockMember<'r>> {
        let mut members = self.members();
        let last = members.nth(members.len().checked_sub(1)?)?;
        matches!(last.ty().kind(), TypeKind::Array { length: None, .. }).then_some(last)
    }

    /// The members, as declared. Their offsets need not ascend.
    #[inline]
    pub fn members(self) -> Items<'r, BlockMember<'r>> {
        self.0.base_members()
    }

    /// Finds a member, an element or a component by a path such as `lights[2].color`.
    ///
    /// A matrix is indexed by column and then by row, however it is stored. A member can also be
    /// named by its number, as in `0[2].1`, which works in a stripped module.
    ///
    /// An index steps through structs whose only member is an array or a matrix, as Slang writes
    /// them, so a path may start with one: `[3].mass`. Spaces may surround an index or a dot.
    ///
    /// # Errors
    ///
    /// If the path is malformed or leads nowhere.
    pub fn locate(self, path: &str) -> Result<Placement<'r>, PathError> {
        path::locate(self, path)
    }
}

debug_from_accessors!(Block: name size);

/// A member of a [`Block`]. Offsets, sizes and strides are in bytes.
#[derive(Clone, Copy)]
pub struct BlockMember<'r>(StructMember<'r>);

impl<'r> Item<'r> for BlockMember<'r> {
    #[inline]
    fn read(listed: Listed<'r>) -> Option<Self> {
        StructMember::read(listed).map(Self)
    }
}

impl<'r> BlockMember<'r> {
    /// The name.
    #[inline]
    pub fn name(self) -> Option<Str<'r>> {
        self.0.name()
    }

    /// The type.
    #[inline]
    pub fn ty(self) -> Type<'r> {
        self.0.ty()
    }

    /// The offset in the struct that has this member.
    #[inline]
    pub fn offset(self) -> u32 {
        self.0.decorations().get(Key::Offset).unwrap_or(0)
    }

    /// The size. An array's includes the padding of its last element, and a runtime array's is 0.
    #[inline]
    pub fn size(self) -> u64 {
        self.ty().size().unwrap_or(0)
    }

    /// The stride of the outermost array.
    #[inline]
    pub fn array_stride(self) -> Option<u32> {
        let ty = self.ty();
        // Pointers can have the decoration too.
        if ty.array_depth() > 0 {
            ty.context.decorations(ty.id).get(Key::ArrayStride)
        } else {
            None
        }
    }

    /// The stride of a matrix, or of the matrices in an array.
    #[inline]
    pub fn matrix_stride(self) -> Option<u32> {
        self.0.decorations().get(Key::MatrixStride)
    }

    /// Whether a matrix, or each matrix in an array, is stored row by row.
    #[inline]
    pub fn is_row_major(self) -> bool {
        self.0.decorations().has(Key::RowMajor)
    }

    /// The members of a struct, or of the structs in an array. Pointers are not followed.
    #[inline]
    pub fn members(self) -> Items<'r, Self> {
        self.ty().base_members()
    }
}

debug_from_accessors!(BlockMember: name offset size ty);
