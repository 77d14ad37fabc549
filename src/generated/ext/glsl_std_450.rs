// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `Round`
    Round(Round<'a>),
    /// `RoundEven`
    RoundEven(RoundEven<'a>),
    /// `Trunc`
    Trunc(Trunc<'a>),
    /// `FAbs`
    FAbs(FAbs<'a>),
    /// `SAbs`
    SAbs(SAbs<'a>),
    /// `FSign`
    FSign(FSign<'a>),
    /// `SSign`
    SSign(SSign<'a>),
    /// `Floor`
    Floor(Floor<'a>),
    /// `Ceil`
    Ceil(Ceil<'a>),
    /// `Fract`
    Fract(Fract<'a>),
    /// `Radians`
    Radians(Radians<'a>),
    /// `Degrees`
    Degrees(Degrees<'a>),
    /// `Sin`
    Sin(Sin<'a>),
    /// `Cos`
    Cos(Cos<'a>),
    /// `Tan`
    Tan(Tan<'a>),
    /// `Asin`
    Asin(Asin<'a>),
    /// `Acos`
    Acos(Acos<'a>),
    /// `Atan`
    Atan(Atan<'a>),
    /// `Sinh`
    Sinh(Sinh<'a>),
    /// `Cosh`
    Cosh(Cosh<'a>),
    /// `Tanh`
    Tanh(Tanh<'a>),
    /// `Asinh`
    Asinh(Asinh<'a>),
    /// `Acosh`
    Acosh(Acosh<'a>),
    /// `Atanh`
    Atanh(Atanh<'a>),
    /// `Atan2`
    Atan2(Atan2<'a>),
    /// `Pow`
    Pow(Pow<'a>),
    /// `Exp`
    Exp(Exp<'a>),
    /// `Log`
    Log(Log<'a>),
    /// `Exp2`
    Exp2(Exp2<'a>),
    /// `Log2`
    Log2(Log2<'a>),
    /// `Sqrt`
    Sqrt(Sqrt<'a>),
    /// `InverseSqrt`
    InverseSqrt(InverseSqrt<'a>),
    /// `Determinant`
    Determinant(Determinant<'a>),
    /// `MatrixInverse`
    MatrixInverse(MatrixInverse<'a>),
    /// `Modf`
    Modf(Modf<'a>),
    /// `ModfStruct`
    ModfStruct(ModfStruct<'a>),
    /// `FMin`
    FMin(FMin<'a>),
    /// `UMin`
    UMin(UMin<'a>),
    /// `SMin`
    SMin(SMin<'a>),
    /// `FMax`
    FMax(FMax<'a>),
    /// `UMax`
    UMax(UMax<'a>),
    /// `SMax`
    SMax(SMax<'a>),
    /// `FClamp`
    FClamp(FClamp<'a>),
    /// `UClamp`
    UClamp(UClamp<'a>),
    /// `SClamp`
    SClamp(SClamp<'a>),
    /// `FMix`
    FMix(FMix<'a>),
    /// `IMix`
    IMix(IMix<'a>),
    /// `Step`
    Step(Step<'a>),
    /// `SmoothStep`
    SmoothStep(SmoothStep<'a>),
    /// `Fma`
    Fma(Fma<'a>),
    /// `Frexp`
    Frexp(Frexp<'a>),
    /// `FrexpStruct`
    FrexpStruct(FrexpStruct<'a>),
    /// `Ldexp`
    Ldexp(Ldexp<'a>),
    /// `PackSnorm4x8`
    PackSnorm4x8(PackSnorm4x8<'a>),
    /// `PackUnorm4x8`
    PackUnorm4x8(PackUnorm4x8<'a>),
    /// `PackSnorm2x16`
    PackSnorm2x16(PackSnorm2x16<'a>),
    /// `PackUnorm2x16`
    PackUnorm2x16(PackUnorm2x16<'a>),
    /// `PackHalf2x16`
    PackHalf2x16(PackHalf2x16<'a>),
    /// `PackDouble2x32`
    PackDouble2x32(PackDouble2x32<'a>),
    /// `UnpackSnorm2x16`
    UnpackSnorm2x16(UnpackSnorm2x16<'a>),
    /// `UnpackUnorm2x16`
    UnpackUnorm2x16(UnpackUnorm2x16<'a>),
    /// `UnpackHalf2x16`
    UnpackHalf2x16(UnpackHalf2x16<'a>),
    /// `UnpackSnorm4x8`
    UnpackSnorm4x8(UnpackSnorm4x8<'a>),
    /// `UnpackUnorm4x8`
    UnpackUnorm4x8(UnpackUnorm4x8<'a>),
    /// `UnpackDouble2x32`
    UnpackDouble2x32(UnpackDouble2x32<'a>),
    /// `Length`
    Length(Length<'a>),
    /// `Distance`
    Distance(Distance<'a>),
    /// `Cross`
    Cross(Cross<'a>),
    /// `Normalize`
    Normalize(Normalize<'a>),
    /// `FaceForward`
    FaceForward(FaceForward<'a>),
    /// `Reflect`
    Reflect(Reflect<'a>),
    /// `Refract`
    Refract(Refract<'a>),
    /// `FindILsb`
    FindILsb(FindILsb<'a>),
    /// `FindSMsb`
    FindSMsb(FindSMsb<'a>),
    /// `FindUMsb`
    FindUMsb(FindUMsb<'a>),
    /// `InterpolateAtCentroid`
    InterpolateAtCentroid(InterpolateAtCentroid<'a>),
    /// `InterpolateAtSample`
    InterpolateAtSample(InterpolateAtSample<'a>),
    /// `InterpolateAtOffset`
    InterpolateAtOffset(InterpolateAtOffset<'a>),
    /// `NMin`
    NMin(NMin<'a>),
    /// `NMax`
    NMax(NMax<'a>),
    /// `NClamp`
    NClamp(NClamp<'a>),
    /// An instruction that this grammar lacks. A later release may give it a variant.
    Unknown(Instruction<'a>),
    /// A known instruction with too few words for its required operands.
    Malformed(Instruction<'a>),
}

impl<'a> Op<'a> {
    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        match self {
            Self::Round(view) => view.0,
            Self::RoundEven(view) => view.0,
            Self::Trunc(view) => view.0,
            Self::FAbs(view) => view.0,
            Self::SAbs(view) => view.0,
            Self::FSign(view) => view.0,
            Self::SSign(view) => view.0,
            Self::Floor(view) => view.0,
            Self::Ceil(view) => view.0,
            Self::Fract(view) => view.0,
            Self::Radians(view) => view.0,
            Self::Degrees(view) => view.0,
            Self::Sin(view) => view.0,
            Self::Cos(view) => view.0,
            Self::Tan(view) => view.0,
            Self::Asin(view) => view.0,
            Self::Acos(view) => view.0,
            Self::Atan(view) => view.0,
            Self::Sinh(view) => view.0,
            Self::Cosh(view) => view.0,
            Self::Tanh(view) => view.0,
            Self::Asinh(view) => view.0,
            Self::Acosh(view) => view.0,
            Self::Atanh(view) => view.0,
            Self::Atan2(view) => view.0,
            Self::Pow(view) => view.0,
            Self::Exp(view) => view.0,
            Self::Log(view) => view.0,
            Self::Exp2(view) => view.0,
            Self::Log2(view) => view.0,
            Self::Sqrt(view) => view.0,
            Self::InverseSqrt(view) => view.0,
            Self::Determinant(view) => view.0,
            Self::MatrixInverse(view) => view.0,
            Self::Modf(view) => view.0,
            Self::ModfStruct(view) => view.0,
            Self::FMin(view) => view.0,
            Self::UMin(view) => view.0,
            Self::SMin(view) => view.0,
            Self::FMax(view) => view.0,
            Self::UMax(view) => view.0,
            Self::SMax(view) => view.0,
            Self::FClamp(view) => view.0,
            Self::UClamp(view) => view.0,
            Self::SClamp(view) => view.0,
            Self::FMix(view) => view.0,
            Self::IMix(view) => view.0,
            Self::Step(view) => view.0,
            Self::SmoothStep(view) => view.0,
            Self::Fma(view) => view.0,
            Self::Frexp(view) => view.0,
            Self::FrexpStruct(view) => view.0,
            Self::Ldexp(view) => view.0,
            Self::PackSnorm4x8(view) => view.0,
            Self::PackUnorm4x8(view) => view.0,
            Self::PackSnorm2x16(view) => view.0,
            Self::PackUnorm2x16(view) => view.0,
            Self::PackHalf2x16(view) => view.0,
            Self::PackDouble2x32(view) => view.0,
            Self::UnpackSnorm2x16(view) => view.0,
            Self::UnpackUnorm2x16(view) => view.0,
            Self::UnpackHalf2x16(view) => view.0,
            Self::UnpackSnorm4x8(view) => view.0,
            Self::UnpackUnorm4x8(view) => view.0,
            Self::UnpackDouble2x32(view) => view.0,
            Self::Length(view) => view.0,
            Self::Distance(view) => view.0,
            Self::Cross(view) => view.0,
            Self::Normalize(view) => view.0,
            Self::FaceForward(view) => view.0,
            Self::Reflect(view) => view.0,
            Self::Refract(view) => view.0,
            Self::FindILsb(view) => view.0,
            Self::FindSMsb(view) => view.0,
            Self::FindUMsb(view) => view.0,
            Self::InterpolateAtCentroid(view) => view.0,
            Self::InterpolateAtSample(view) => view.0,
            Self::InterpolateAtOffset(view) => view.0,
            Self::NMin(view) => view.0,
            Self::NMax(view) => view.0,
            Self::NClamp(view) => view.0,
            Self::Unknown(raw) | Self::Malformed(raw) => raw,
        }
    }
}

impl fmt::Debug for Op<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.raw(), f)
    }
}

impl<'a> Op<'a> {
    #[inline]
    pub(crate) fn wrap(extended: ExtInstruction<'a>) -> Self {
        let raw = extended.raw();
        let (min_words, op) = match extended.number() {
            1 => (6, Self::Round(Round(raw))),
            2 => (6, Self::RoundEven(RoundEven(raw))),
            3 => (6, Self::Trunc(Trunc(raw))),
            4 => (6, Self::FAbs(FAbs(raw))),
            5 => (6, Self::SAbs(SAbs(raw))),
            6 => (6, Self::FSign(FSign(raw))),
            7 => (6, Self::SSign(SSign(raw))),
            8 => (6, Self::Floor(Floor(raw))),
            9 => (6, Self::Ceil(Ceil(raw))),
            10 => (6, Self::Fract(Fract(raw))),
            11 => (6, Self::Radians(Radians(raw))),
            12 => (6, Self::Degrees(Degrees(raw))),
            13 => (6, Self::Sin(Sin(raw))),
            14 => (6, Self::Cos(Cos(raw))),
            15 => (6, Self::Tan(Tan(raw))),
            16 => (6, Self::Asin(Asin(raw))),
            17 => (6, Self::Acos(Acos(raw))),
            18 => (6, Self::Atan(Atan(raw))),
            19 => (6, Self::Sinh(Sinh(raw))),
            20 => (6, Self::Cosh(Cosh(raw))),
            21 => (6, Self::Tanh(Tanh(raw))),
            22 => (6, Self::Asinh(Asinh(raw))),
            23 => (6, Self::Acosh(Acosh(raw))),
            24 => (6, Self::Atanh(Atanh(raw))),
            25 => (7, Self::Atan2(Atan2(raw))),
            26 => (7, Self::Pow(Pow(raw))),
            27 => (6, Self::Exp(Exp(raw))),
            28 => (6, Self::Log(Log(raw))),
            29 => (6, Self::Exp2(Exp2(raw))),
            30 => (6, Self::Log2(Log2(raw))),
            31 => (6, Self::Sqrt(Sqrt(raw))),
            32 => (6, Self::InverseSqrt(InverseSqrt(raw))),
            33 => (6, Self::Determinant(Determinant(raw))),
            34 => (6, Self::MatrixInverse(MatrixInverse(raw))),
            35 => (7, Self::Modf(Modf(raw))),
            36 => (6, Self::ModfStruct(ModfStruct(raw))),
            37 => (7, Self::FMin(FMin(raw))),
            38 => (7, Self::UMin(UMin(raw))),
            39 => (7, Self::SMin(SMin(raw))),
            40 => (7, Self::FMax(FMax(raw))),
            41 => (7, Self::UMax(UMax(raw))),
            42 => (7, Self::SMax(SMax(raw))),
            43 => (8, Self::FClamp(FClamp(raw))),
            44 => (8, Self::UClamp(UClamp(raw))),
            45 => (8, Self::SClamp(SClamp(raw))),
            46 => (8, Self::FMix(FMix(raw))),
            47 => (8, Self::IMix(IMix(raw))),
            48 => (7, Self::Step(Step(raw))),
            49 => (8, Self::SmoothStep(SmoothStep(raw))),
            50 => (8, Self::Fma(Fma(raw))),
            51 => (7, Self::Frexp(Frexp(raw))),
            52 => (6, Self::FrexpStruct(FrexpStruct(raw))),
            53 => (7, Self::Ldexp(Ldexp(raw))),
            54 => (6, Self::PackSnorm4x8(PackSnorm4x8(raw))),
            55 => (6, Self::PackUnorm4x8(PackUnorm4x8(raw))),
            56 => (6, Self::PackSnorm2x16(PackSnorm2x16(raw))),
            57 => (6, Self::PackUnorm2x16(PackUnorm2x16(raw))),
            58 => (6, Self::PackHalf2x16(PackHalf2x16(raw))),
            59 => (6, Self::PackDouble2x32(PackDouble2x32(raw))),
            60 => (6, Self::UnpackSnorm2x16(UnpackSnorm2x16(raw))),
            61 => (6, Self::UnpackUnorm2x16(UnpackUnorm2x16(raw))),
            62 => (6, Self::UnpackHalf2x16(UnpackHalf2x16(raw))),
            63 => (6, Self::UnpackSnorm4x8(UnpackSnorm4x8(raw))),
            64 => (6, Self::UnpackUnorm4x8(UnpackUnorm4x8(raw))),
            65 => (6, Self::UnpackDouble2x32(UnpackDouble2x32(raw))),
            66 => (6, Self::Length(Length(raw))),
            67 => (7, Self::Distance(Distance(raw))),
            68 => (7, Self::Cross(Cross(raw))),
            69 => (6, Self::Normalize(Normalize(raw))),
            70 => (8, Self::FaceForward(FaceForward(raw))),
            71 => (7, Self::Reflect(Reflect(raw))),
            72 => (8, Self::Refract(Refract(raw))),
            73 => (6, Self::FindILsb(FindILsb(raw))),
            74 => (6, Self::FindSMsb(FindSMsb(raw))),
            75 => (6, Self::FindUMsb(FindUMsb(raw))),
            76 => (6, Self::InterpolateAtCentroid(InterpolateAtCentroid(raw))),
            77 => (7, Self::InterpolateAtSample(InterpolateAtSample(raw))),
            78 => (7, Self::InterpolateAtOffset(InterpolateAtOffset(raw))),
            79 => (7, Self::NMin(NMin(raw))),
            80 => (7, Self::NMax(NMax(raw))),
            81 => (8, Self::NClamp(NClamp(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `Round`, instruction 1.
#[derive(Clone, Copy)]
pub struct Round<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Round<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Round<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 1;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `RoundEven`, instruction 2.
#[derive(Clone, Copy)]
pub struct RoundEven<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for RoundEven<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> RoundEven<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 2;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Trunc`, instruction 3.
#[derive(Clone, Copy)]
pub struct Trunc<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Trunc<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Trunc<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 3;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FAbs`, instruction 4.
#[derive(Clone, Copy)]
pub struct FAbs<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FAbs<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FAbs<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 4;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SAbs`, instruction 5.
#[derive(Clone, Copy)]
pub struct SAbs<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SAbs<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SAbs<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 5;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FSign`, instruction 6.
#[derive(Clone, Copy)]
pub struct FSign<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FSign<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FSign<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 6;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SSign`, instruction 7.
#[derive(Clone, Copy)]
pub struct SSign<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SSign<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SSign<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 7;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Floor`, instruction 8.
#[derive(Clone, Copy)]
pub struct Floor<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Floor<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Floor<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 8;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Ceil`, instruction 9.
#[derive(Clone, Copy)]
pub struct Ceil<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Ceil<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Ceil<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 9;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Fract`, instruction 10.
#[derive(Clone, Copy)]
pub struct Fract<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Fract<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Fract<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 10;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Radians`, instruction 11.
#[derive(Clone, Copy)]
pub struct Radians<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Radians<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Radians<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 11;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *degrees* operand.
    #[inline]
    pub fn degrees(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Degrees`, instruction 12.
#[derive(Clone, Copy)]
pub struct Degrees<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Degrees<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Degrees<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 12;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *radians* operand.
    #[inline]
    pub fn radians(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Sin`, instruction 13.
#[derive(Clone, Copy)]
pub struct Sin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Sin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Sin<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 13;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Cos`, instruction 14.
#[derive(Clone, Copy)]
pub struct Cos<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Cos<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Cos<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 14;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Tan`, instruction 15.
#[derive(Clone, Copy)]
pub struct Tan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Tan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Tan<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 15;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Asin`, instruction 16.
#[derive(Clone, Copy)]
pub struct Asin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Asin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Asin<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 16;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Acos`, instruction 17.
#[derive(Clone, Copy)]
pub struct Acos<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Acos<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Acos<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 17;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Atan`, instruction 18.
#[derive(Clone, Copy)]
pub struct Atan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Atan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Atan<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 18;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *y_over_x* operand.
    #[inline]
    pub fn y_over_x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Sinh`, instruction 19.
#[derive(Clone, Copy)]
pub struct Sinh<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Sinh<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Sinh<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 19;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Cosh`, instruction 20.
#[derive(Clone, Copy)]
pub struct Cosh<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Cosh<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Cosh<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 20;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Tanh`, instruction 21.
#[derive(Clone, Copy)]
pub struct Tanh<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Tanh<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Tanh<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 21;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Asinh`, instruction 22.
#[derive(Clone, Copy)]
pub struct Asinh<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Asinh<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Asinh<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 22;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Acosh`, instruction 23.
#[derive(Clone, Copy)]
pub struct Acosh<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Acosh<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Acosh<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 23;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Atanh`, instruction 24.
#[derive(Clone, Copy)]
pub struct Atanh<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Atanh<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Atanh<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 24;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Atan2`, instruction 25.
#[derive(Clone, Copy)]
pub struct Atan2<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Atan2<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Atan2<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 25;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(5)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Pow`, instruction 26.
#[derive(Clone, Copy)]
pub struct Pow<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Pow<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Pow<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 26;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Exp`, instruction 27.
#[derive(Clone, Copy)]
pub struct Exp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Exp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Exp<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 27;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Log`, instruction 28.
#[derive(Clone, Copy)]
pub struct Log<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Log<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Log<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 28;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Exp2`, instruction 29.
#[derive(Clone, Copy)]
pub struct Exp2<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Exp2<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Exp2<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 29;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Log2`, instruction 30.
#[derive(Clone, Copy)]
pub struct Log2<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Log2<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Log2<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 30;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Sqrt`, instruction 31.
#[derive(Clone, Copy)]
pub struct Sqrt<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Sqrt<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Sqrt<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 31;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `InverseSqrt`, instruction 32.
#[derive(Clone, Copy)]
pub struct InverseSqrt<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for InverseSqrt<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> InverseSqrt<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 32;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Determinant`, instruction 33.
#[derive(Clone, Copy)]
pub struct Determinant<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Determinant<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Determinant<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 33;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `MatrixInverse`, instruction 34.
#[derive(Clone, Copy)]
pub struct MatrixInverse<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MatrixInverse<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MatrixInverse<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 34;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Modf`, instruction 35.
#[derive(Clone, Copy)]
pub struct Modf<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Modf<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Modf<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 35;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *i* operand.
    #[inline]
    pub fn i(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ModfStruct`, instruction 36.
#[derive(Clone, Copy)]
pub struct ModfStruct<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ModfStruct<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ModfStruct<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 36;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FMin`, instruction 37.
#[derive(Clone, Copy)]
pub struct FMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FMin<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 37;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UMin`, instruction 38.
#[derive(Clone, Copy)]
pub struct UMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMin<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 38;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SMin`, instruction 39.
#[derive(Clone, Copy)]
pub struct SMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMin<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 39;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FMax`, instruction 40.
#[derive(Clone, Copy)]
pub struct FMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FMax<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 40;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UMax`, instruction 41.
#[derive(Clone, Copy)]
pub struct UMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMax<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 41;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SMax`, instruction 42.
#[derive(Clone, Copy)]
pub struct SMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMax<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 42;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FClamp`, instruction 43.
#[derive(Clone, Copy)]
pub struct FClamp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FClamp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FClamp<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 43;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *minVal* operand.
    #[inline]
    pub fn min_val(self) -> Id {
        self.0.id(6)
    }

    /// The *maxVal* operand.
    #[inline]
    pub fn max_val(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UClamp`, instruction 44.
#[derive(Clone, Copy)]
pub struct UClamp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UClamp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UClamp<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 44;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *minVal* operand.
    #[inline]
    pub fn min_val(self) -> Id {
        self.0.id(6)
    }

    /// The *maxVal* operand.
    #[inline]
    pub fn max_val(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SClamp`, instruction 45.
#[derive(Clone, Copy)]
pub struct SClamp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SClamp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SClamp<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 45;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *minVal* operand.
    #[inline]
    pub fn min_val(self) -> Id {
        self.0.id(6)
    }

    /// The *maxVal* operand.
    #[inline]
    pub fn max_val(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FMix`, instruction 46.
#[derive(Clone, Copy)]
pub struct FMix<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FMix<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FMix<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 46;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *a* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `IMix`, instruction 47.
#[derive(Clone, Copy)]
pub struct IMix<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IMix<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IMix<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 47;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *a* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Step`, instruction 48.
#[derive(Clone, Copy)]
pub struct Step<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Step<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Step<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 48;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *edge* operand.
    #[inline]
    pub fn edge(self) -> Id {
        self.0.id(5)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SmoothStep`, instruction 49.
#[derive(Clone, Copy)]
pub struct SmoothStep<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SmoothStep<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SmoothStep<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 49;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *edge0* operand.
    #[inline]
    pub fn edge0(self) -> Id {
        self.0.id(5)
    }

    /// The *edge1* operand.
    #[inline]
    pub fn edge1(self) -> Id {
        self.0.id(6)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Fma`, instruction 50.
#[derive(Clone, Copy)]
pub struct Fma<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Fma<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Fma<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 50;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *a* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(5)
    }

    /// The *b* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(6)
    }

    /// The *c* operand.
    #[inline]
    pub fn c(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Frexp`, instruction 51.
#[derive(Clone, Copy)]
pub struct Frexp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Frexp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Frexp<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 51;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *exp* operand.
    #[inline]
    pub fn exp(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FrexpStruct`, instruction 52.
#[derive(Clone, Copy)]
pub struct FrexpStruct<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FrexpStruct<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FrexpStruct<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 52;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Ldexp`, instruction 53.
#[derive(Clone, Copy)]
pub struct Ldexp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Ldexp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Ldexp<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 53;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *exp* operand.
    #[inline]
    pub fn exp(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PackSnorm4x8`, instruction 54.
#[derive(Clone, Copy)]
pub struct PackSnorm4x8<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PackSnorm4x8<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PackSnorm4x8<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 54;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *v* operand.
    #[inline]
    pub fn v(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PackUnorm4x8`, instruction 55.
#[derive(Clone, Copy)]
pub struct PackUnorm4x8<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PackUnorm4x8<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PackUnorm4x8<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 55;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *v* operand.
    #[inline]
    pub fn v(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PackSnorm2x16`, instruction 56.
#[derive(Clone, Copy)]
pub struct PackSnorm2x16<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PackSnorm2x16<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PackSnorm2x16<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 56;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *v* operand.
    #[inline]
    pub fn v(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PackUnorm2x16`, instruction 57.
#[derive(Clone, Copy)]
pub struct PackUnorm2x16<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PackUnorm2x16<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PackUnorm2x16<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 57;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *v* operand.
    #[inline]
    pub fn v(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PackHalf2x16`, instruction 58.
#[derive(Clone, Copy)]
pub struct PackHalf2x16<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PackHalf2x16<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PackHalf2x16<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 58;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *v* operand.
    #[inline]
    pub fn v(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PackDouble2x32`, instruction 59. Capability: `Float64`.
#[derive(Clone, Copy)]
pub struct PackDouble2x32<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for PackDouble2x32<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> PackDouble2x32<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 59;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *v* operand.
    #[inline]
    pub fn v(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UnpackSnorm2x16`, instruction 60.
#[derive(Clone, Copy)]
pub struct UnpackSnorm2x16<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UnpackSnorm2x16<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UnpackSnorm2x16<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 60;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UnpackUnorm2x16`, instruction 61.
#[derive(Clone, Copy)]
pub struct UnpackUnorm2x16<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UnpackUnorm2x16<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UnpackUnorm2x16<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 61;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UnpackHalf2x16`, instruction 62.
#[derive(Clone, Copy)]
pub struct UnpackHalf2x16<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UnpackHalf2x16<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UnpackHalf2x16<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 62;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *v* operand.
    #[inline]
    pub fn v(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UnpackSnorm4x8`, instruction 63.
#[derive(Clone, Copy)]
pub struct UnpackSnorm4x8<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UnpackSnorm4x8<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UnpackSnorm4x8<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 63;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UnpackUnorm4x8`, instruction 64.
#[derive(Clone, Copy)]
pub struct UnpackUnorm4x8<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UnpackUnorm4x8<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UnpackUnorm4x8<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 64;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `UnpackDouble2x32`, instruction 65. Capability: `Float64`.
#[derive(Clone, Copy)]
pub struct UnpackDouble2x32<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UnpackDouble2x32<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UnpackDouble2x32<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 65;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *v* operand.
    #[inline]
    pub fn v(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Length`, instruction 66.
#[derive(Clone, Copy)]
pub struct Length<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Length<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Length<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 66;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Distance`, instruction 67.
#[derive(Clone, Copy)]
pub struct Distance<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Distance<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Distance<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 67;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *p0* operand.
    #[inline]
    pub fn p0(self) -> Id {
        self.0.id(5)
    }

    /// The *p1* operand.
    #[inline]
    pub fn p1(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Cross`, instruction 68.
#[derive(Clone, Copy)]
pub struct Cross<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Cross<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Cross<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 68;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Normalize`, instruction 69.
#[derive(Clone, Copy)]
pub struct Normalize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Normalize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Normalize<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 69;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FaceForward`, instruction 70.
#[derive(Clone, Copy)]
pub struct FaceForward<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FaceForward<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FaceForward<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 70;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *N* operand.
    #[inline]
    pub fn n(self) -> Id {
        self.0.id(5)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> Id {
        self.0.id(6)
    }

    /// The *Nref* operand.
    #[inline]
    pub fn nref(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Reflect`, instruction 71.
#[derive(Clone, Copy)]
pub struct Reflect<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Reflect<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Reflect<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 71;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> Id {
        self.0.id(5)
    }

    /// The *N* operand.
    #[inline]
    pub fn n(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `Refract`, instruction 72.
#[derive(Clone, Copy)]
pub struct Refract<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Refract<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Refract<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 72;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *I* operand.
    #[inline]
    pub fn i(self) -> Id {
        self.0.id(5)
    }

    /// The *N* operand.
    #[inline]
    pub fn n(self) -> Id {
        self.0.id(6)
    }

    /// The *eta* operand.
    #[inline]
    pub fn eta(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FindILsb`, instruction 73.
#[derive(Clone, Copy)]
pub struct FindILsb<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FindILsb<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FindILsb<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 73;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FindSMsb`, instruction 74.
#[derive(Clone, Copy)]
pub struct FindSMsb<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FindSMsb<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FindSMsb<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 74;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FindUMsb`, instruction 75.
#[derive(Clone, Copy)]
pub struct FindUMsb<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FindUMsb<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FindUMsb<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 75;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Value* operand.
    #[inline]
    pub fn value(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `InterpolateAtCentroid`, instruction 76. Capability: `InterpolationFunction`.
#[derive(Clone, Copy)]
pub struct InterpolateAtCentroid<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for InterpolateAtCentroid<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> InterpolateAtCentroid<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 76;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *interpolant* operand.
    #[inline]
    pub fn interpolant(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `InterpolateAtSample`, instruction 77. Capability: `InterpolationFunction`.
#[derive(Clone, Copy)]
pub struct InterpolateAtSample<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for InterpolateAtSample<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> InterpolateAtSample<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 77;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *interpolant* operand.
    #[inline]
    pub fn interpolant(self) -> Id {
        self.0.id(5)
    }

    /// The *sample* operand.
    #[inline]
    pub fn sample(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `InterpolateAtOffset`, instruction 78. Capability: `InterpolationFunction`.
#[derive(Clone, Copy)]
pub struct InterpolateAtOffset<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for InterpolateAtOffset<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> InterpolateAtOffset<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 78;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *interpolant* operand.
    #[inline]
    pub fn interpolant(self) -> Id {
        self.0.id(5)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `NMin`, instruction 79.
#[derive(Clone, Copy)]
pub struct NMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NMin<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 79;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `NMax`, instruction 80.
#[derive(Clone, Copy)]
pub struct NMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NMax<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 80;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `NClamp`, instruction 81.
#[derive(Clone, Copy)]
pub struct NClamp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NClamp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NClamp<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 81;

    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *minVal* operand.
    #[inline]
    pub fn min_val(self) -> Id {
        self.0.id(6)
    }

    /// The *maxVal* operand.
    #[inline]
    pub fn max_val(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}
