//! The decorations of an id or a member, folded into one record.

use super::Checker;
use super::ty::Type;
use crate::Id;
use crate::enums::Decoration;

/// The decorations of the core have the numbers below this, which are also their bits.
const CORE: u32 = 48;

macro_rules! numbered {
    ($list:ident, $place:ident: $($name:ident)*) => {
        const $list: &[Decoration] = &[$(Decoration::$name),*];

        #[inline]
        const fn $place(decoration: Decoration) -> Option<u32> {
            enum Place { $($name),* }
            match decoration {
                $(Decoration::$name => Some(Place::$name as u32),)*
                _ => None,
            }
        }
    };
}

numbered! { FROM_EXTENSIONS, extension_place:
    SaturatedToLargestFloat8NormalConversionEXT NoSignedWrap NoUnsignedWrap WeightTextureQCOM
    BlockMatchTextureQCOM BlockMatchSamplerQCOM ExplicitInterpAMD ArrayStrideIdEXT OffsetIdEXT
    UTFEncodedKHR OverrideCoverageNV PassthroughNV ViewportRelativeNV SecondaryViewportRelativeNV
    PerPrimitiveEXT PerViewNV PerTaskNV PerVertexKHR NonUniform RestrictPointer AliasedPointer
    MemberOffsetNV HitObjectShaderRecordBufferNV HitObjectShaderRecordBufferEXT BankNV
    BindlessSamplerNV BindlessImageNV BoundSamplerNV BoundImageNV CooperativeMatrixTransposeEXT
    CounterBuffer ConditionalINTEL NodeSharesPayloadLimitsWithAMDX NodeMaxPayloadsAMDX
    TrackFinishWritingAMDX PayloadNodeNameAMDX PayloadNodeBaseIndexAMDX PayloadNodeSparseArrayAMDX
    PayloadNodeArraySizeAMDX PayloadDispatchIndirectAMDX FPMaxErrorDecorationINTEL UserTypeGOOGLE
}

numbered! { WITH_VALUES, value_place:
    BuiltIn Location Component Index Offset ArrayStride MatrixStride LinkageAttributes FPFastMathMode
    FPRoundingMode UniformId ArrayStrideIdEXT OffsetIdEXT XfbBuffer XfbStride Stream
}

/// A set of the decorations that have rules. Others cannot be in it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Decorations(u128);

impl Decorations {
    #[inline]
    pub const fn of(mut decorations: &[Decoration]) -> Self {
        let mut bits = 0;
        while let [first, rest @ ..] = decorations {
            if first.0 < CORE {
                bits |= (1u64 << first.0) as u128;
            } else if let Some(place) = extension_place(*first) {
                bits |= 1 << (CORE + place);
            }
            decorations = rest;
        }
        Self(bits)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)] // For a constant it is one test, which the compiler sees only after inlining.
    pub fn contains(self, decoration: Decoration) -> bool {
        !(self & Self::of(&[decoration])).is_empty()
    }

    #[inline]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Decoration> {
        core::iter::from_fn(move || {
            let bit = (self.0 != 0).then(|| self.0.trailing_zeros())?;
            self.0 &= self.0 - 1;
            match bit.checked_sub(CORE) {
                Some(place) => FROM_EXTENSIONS.get(place as usize).copied(),
                None => Some(Decoration(bit)),
            }
        })
    }
}

crate::base::bit_set::bit_set_operators!(Decorations);

/// The set of these decorations.
macro_rules! decorations {
    ($($name:ident)+) => {
        const { Decorations::of(&[$(Decoration::$name),+]) }
    };
}

pub(crate) use decorations;

#[derive(Clone, Copy, Default)]
pub struct Decorated {
    pub target: u32,
    pub member: Option<u32>,
    pub set: Decorations,
    /// Those of the set that come only from a group.
    pub inherited: Decorations,
    /// For a struct, the row of its first member's record, if any member has a decoration.
    pub first_member: u32,
    values: [u32; WITH_VALUES.len()],
}

impl Decorated {
    pub fn new(target: Id, member: Option<u32>) -> Self {
        Self { target: target.0, member, ..Self::default() }
    }

    #[inline(always)]
    pub fn has(&self, decoration: Decoration) -> bool {
        self.set.contains(decoration)
    }

    #[inline]
    pub fn has_any(&self, any: Decorations) -> bool {
        !(self.set & any).is_empty()
    }

    #[inline]
    pub fn is_block(&self) -> bool {
        self.has_any(decorations!(Block BufferBlock))
    }

    /// The last word of one of the decorations [`WITH_VALUES`].
    #[inline(always)]
    pub fn value(&self, decoration: Decoration) -> Option<u32> {
        self.values.get(value_place(decoration)? as usize).copied().filter(|_| self.has(decoration))
    }

    #[inline]
    pub fn add(&mut self, decoration: Decoration, value: u32) {
        self.set |= Decorations::of(&[decoration]);
        if let Some(slot) = value_place(decoration).and_then(|at| self.values.get_mut(at as usize))
        {
            *slot = value;
        }
    }
}

impl Checker<'_> {
    #[inline]
    pub fn decorations_of(&self, id: Id) -> &Decorated {
        self.decorated.existing(self.definition_of(id).decorated)
    }

    /// The decorations of each of a struct's members. It goes on for ever.
    #[inline]
    pub fn member_decorations<'s>(
        &'s self,
        ty: &Type,
    ) -> impl Iterator<Item = &'s Decorated> + Clone + use<'s> {
        let first = self.decorations_of(ty.id).first_member;
        (0..).map(move |member| &self.decorated[if first == 0 { 0 } else { first + member }])
    }
}
