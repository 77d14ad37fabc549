// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `acos`
    Acos(Acos<'a>),
    /// `acosh`
    Acosh(Acosh<'a>),
    /// `acospi`
    Acospi(Acospi<'a>),
    /// `asin`
    Asin(Asin<'a>),
    /// `asinh`
    Asinh(Asinh<'a>),
    /// `asinpi`
    Asinpi(Asinpi<'a>),
    /// `atan`
    Atan(Atan<'a>),
    /// `atan2`
    Atan2(Atan2<'a>),
    /// `atanh`
    Atanh(Atanh<'a>),
    /// `atanpi`
    Atanpi(Atanpi<'a>),
    /// `atan2pi`
    Atan2pi(Atan2pi<'a>),
    /// `cbrt`
    Cbrt(Cbrt<'a>),
    /// `ceil`
    Ceil(Ceil<'a>),
    /// `copysign`
    Copysign(Copysign<'a>),
    /// `cos`
    Cos(Cos<'a>),
    /// `cosh`
    Cosh(Cosh<'a>),
    /// `cospi`
    Cospi(Cospi<'a>),
    /// `erfc`
    Erfc(Erfc<'a>),
    /// `erf`
    Erf(Erf<'a>),
    /// `exp`
    Exp(Exp<'a>),
    /// `exp2`
    Exp2(Exp2<'a>),
    /// `exp10`
    Exp10(Exp10<'a>),
    /// `expm1`
    Expm1(Expm1<'a>),
    /// `fabs`
    Fabs(Fabs<'a>),
    /// `fdim`
    Fdim(Fdim<'a>),
    /// `floor`
    Floor(Floor<'a>),
    /// `fma`
    Fma(Fma<'a>),
    /// `fmax`
    Fmax(Fmax<'a>),
    /// `fmin`
    Fmin(Fmin<'a>),
    /// `fmod`
    Fmod(Fmod<'a>),
    /// `fract`
    Fract(Fract<'a>),
    /// `frexp`
    Frexp(Frexp<'a>),
    /// `hypot`
    Hypot(Hypot<'a>),
    /// `ilogb`
    Ilogb(Ilogb<'a>),
    /// `ldexp`
    Ldexp(Ldexp<'a>),
    /// `lgamma`
    Lgamma(Lgamma<'a>),
    /// `lgamma_r`
    LgammaR(LgammaR<'a>),
    /// `log`
    Log(Log<'a>),
    /// `log2`
    Log2(Log2<'a>),
    /// `log10`
    Log10(Log10<'a>),
    /// `log1p`
    Log1p(Log1p<'a>),
    /// `logb`
    Logb(Logb<'a>),
    /// `mad`
    Mad(Mad<'a>),
    /// `maxmag`
    Maxmag(Maxmag<'a>),
    /// `minmag`
    Minmag(Minmag<'a>),
    /// `modf`
    Modf(Modf<'a>),
    /// `nan`
    Nan(Nan<'a>),
    /// `nextafter`
    Nextafter(Nextafter<'a>),
    /// `pow`
    Pow(Pow<'a>),
    /// `pown`
    Pown(Pown<'a>),
    /// `powr`
    Powr(Powr<'a>),
    /// `remainder`
    Remainder(Remainder<'a>),
    /// `remquo`
    Remquo(Remquo<'a>),
    /// `rint`
    Rint(Rint<'a>),
    /// `rootn`
    Rootn(Rootn<'a>),
    /// `round`
    Round(Round<'a>),
    /// `rsqrt`
    Rsqrt(Rsqrt<'a>),
    /// `sin`
    Sin(Sin<'a>),
    /// `sincos`
    Sincos(Sincos<'a>),
    /// `sinh`
    Sinh(Sinh<'a>),
    /// `sinpi`
    Sinpi(Sinpi<'a>),
    /// `sqrt`
    Sqrt(Sqrt<'a>),
    /// `tan`
    Tan(Tan<'a>),
    /// `tanh`
    Tanh(Tanh<'a>),
    /// `tanpi`
    Tanpi(Tanpi<'a>),
    /// `tgamma`
    Tgamma(Tgamma<'a>),
    /// `trunc`
    Trunc(Trunc<'a>),
    /// `half_cos`
    HalfCos(HalfCos<'a>),
    /// `half_divide`
    HalfDivide(HalfDivide<'a>),
    /// `half_exp`
    HalfExp(HalfExp<'a>),
    /// `half_exp2`
    HalfExp2(HalfExp2<'a>),
    /// `half_exp10`
    HalfExp10(HalfExp10<'a>),
    /// `half_log`
    HalfLog(HalfLog<'a>),
    /// `half_log2`
    HalfLog2(HalfLog2<'a>),
    /// `half_log10`
    HalfLog10(HalfLog10<'a>),
    /// `half_powr`
    HalfPowr(HalfPowr<'a>),
    /// `half_recip`
    HalfRecip(HalfRecip<'a>),
    /// `half_rsqrt`
    HalfRsqrt(HalfRsqrt<'a>),
    /// `half_sin`
    HalfSin(HalfSin<'a>),
    /// `half_sqrt`
    HalfSqrt(HalfSqrt<'a>),
    /// `half_tan`
    HalfTan(HalfTan<'a>),
    /// `native_cos`
    NativeCos(NativeCos<'a>),
    /// `native_divide`
    NativeDivide(NativeDivide<'a>),
    /// `native_exp`
    NativeExp(NativeExp<'a>),
    /// `native_exp2`
    NativeExp2(NativeExp2<'a>),
    /// `native_exp10`
    NativeExp10(NativeExp10<'a>),
    /// `native_log`
    NativeLog(NativeLog<'a>),
    /// `native_log2`
    NativeLog2(NativeLog2<'a>),
    /// `native_log10`
    NativeLog10(NativeLog10<'a>),
    /// `native_powr`
    NativePowr(NativePowr<'a>),
    /// `native_recip`
    NativeRecip(NativeRecip<'a>),
    /// `native_rsqrt`
    NativeRsqrt(NativeRsqrt<'a>),
    /// `native_sin`
    NativeSin(NativeSin<'a>),
    /// `native_sqrt`
    NativeSqrt(NativeSqrt<'a>),
    /// `native_tan`
    NativeTan(NativeTan<'a>),
    /// `fclamp`
    Fclamp(Fclamp<'a>),
    /// `degrees`
    Degrees(Degrees<'a>),
    /// `fmax_common`
    FmaxCommon(FmaxCommon<'a>),
    /// `fmin_common`
    FminCommon(FminCommon<'a>),
    /// `mix`
    Mix(Mix<'a>),
    /// `radians`
    Radians(Radians<'a>),
    /// `step`
    Step(Step<'a>),
    /// `smoothstep`
    Smoothstep(Smoothstep<'a>),
    /// `sign`
    Sign(Sign<'a>),
    /// `cross`
    Cross(Cross<'a>),
    /// `distance`
    Distance(Distance<'a>),
    /// `length`
    Length(Length<'a>),
    /// `normalize`
    Normalize(Normalize<'a>),
    /// `fast_distance`
    FastDistance(FastDistance<'a>),
    /// `fast_length`
    FastLength(FastLength<'a>),
    /// `fast_normalize`
    FastNormalize(FastNormalize<'a>),
    /// `s_abs`
    SAbs(SAbs<'a>),
    /// `s_abs_diff`
    SAbsDiff(SAbsDiff<'a>),
    /// `s_add_sat`
    SAddSat(SAddSat<'a>),
    /// `u_add_sat`
    UAddSat(UAddSat<'a>),
    /// `s_hadd`
    SHadd(SHadd<'a>),
    /// `u_hadd`
    UHadd(UHadd<'a>),
    /// `s_rhadd`
    SRhadd(SRhadd<'a>),
    /// `u_rhadd`
    URhadd(URhadd<'a>),
    /// `s_clamp`
    SClamp(SClamp<'a>),
    /// `u_clamp`
    UClamp(UClamp<'a>),
    /// `clz`
    Clz(Clz<'a>),
    /// `ctz`
    Ctz(Ctz<'a>),
    /// `s_mad_hi`
    SMadHi(SMadHi<'a>),
    /// `u_mad_sat`
    UMadSat(UMadSat<'a>),
    /// `s_mad_sat`
    SMadSat(SMadSat<'a>),
    /// `s_max`
    SMax(SMax<'a>),
    /// `u_max`
    UMax(UMax<'a>),
    /// `s_min`
    SMin(SMin<'a>),
    /// `u_min`
    UMin(UMin<'a>),
    /// `s_mul_hi`
    SMulHi(SMulHi<'a>),
    /// `rotate`
    Rotate(Rotate<'a>),
    /// `s_sub_sat`
    SSubSat(SSubSat<'a>),
    /// `u_sub_sat`
    USubSat(USubSat<'a>),
    /// `u_upsample`
    UUpsample(UUpsample<'a>),
    /// `s_upsample`
    SUpsample(SUpsample<'a>),
    /// `popcount`
    Popcount(Popcount<'a>),
    /// `s_mad24`
    SMad24(SMad24<'a>),
    /// `u_mad24`
    UMad24(UMad24<'a>),
    /// `s_mul24`
    SMul24(SMul24<'a>),
    /// `u_mul24`
    UMul24(UMul24<'a>),
    /// `vloadn`
    Vloadn(Vloadn<'a>),
    /// `vstoren`
    Vstoren(Vstoren<'a>),
    /// `vload_half`
    VloadHalf(VloadHalf<'a>),
    /// `vload_halfn`
    VloadHalfn(VloadHalfn<'a>),
    /// `vstore_half`
    VstoreHalf(VstoreHalf<'a>),
    /// `vstore_half_r`
    VstoreHalfR(VstoreHalfR<'a>),
    /// `vstore_halfn`
    VstoreHalfn(VstoreHalfn<'a>),
    /// `vstore_halfn_r`
    VstoreHalfnR(VstoreHalfnR<'a>),
    /// `vloada_halfn`
    VloadaHalfn(VloadaHalfn<'a>),
    /// `vstorea_halfn`
    VstoreaHalfn(VstoreaHalfn<'a>),
    /// `vstorea_halfn_r`
    VstoreaHalfnR(VstoreaHalfnR<'a>),
    /// `shuffle`
    Shuffle(Shuffle<'a>),
    /// `shuffle2`
    Shuffle2(Shuffle2<'a>),
    /// `printf`
    Printf(Printf<'a>),
    /// `prefetch`
    Prefetch(Prefetch<'a>),
    /// `bitselect`
    Bitselect(Bitselect<'a>),
    /// `select`
    Select(Select<'a>),
    /// `u_abs`
    UAbs(UAbs<'a>),
    /// `u_abs_diff`
    UAbsDiff(UAbsDiff<'a>),
    /// `u_mul_hi`
    UMulHi(UMulHi<'a>),
    /// `u_mad_hi`
    UMadHi(UMadHi<'a>),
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
            Self::Acos(view) => view.0,
            Self::Acosh(view) => view.0,
            Self::Acospi(view) => view.0,
            Self::Asin(view) => view.0,
            Self::Asinh(view) => view.0,
            Self::Asinpi(view) => view.0,
            Self::Atan(view) => view.0,
            Self::Atan2(view) => view.0,
            Self::Atanh(view) => view.0,
            Self::Atanpi(view) => view.0,
            Self::Atan2pi(view) => view.0,
            Self::Cbrt(view) => view.0,
            Self::Ceil(view) => view.0,
            Self::Copysign(view) => view.0,
            Self::Cos(view) => view.0,
            Self::Cosh(view) => view.0,
            Self::Cospi(view) => view.0,
            Self::Erfc(view) => view.0,
            Self::Erf(view) => view.0,
            Self::Exp(view) => view.0,
            Self::Exp2(view) => view.0,
            Self::Exp10(view) => view.0,
            Self::Expm1(view) => view.0,
            Self::Fabs(view) => view.0,
            Self::Fdim(view) => view.0,
            Self::Floor(view) => view.0,
            Self::Fma(view) => view.0,
            Self::Fmax(view) => view.0,
            Self::Fmin(view) => view.0,
            Self::Fmod(view) => view.0,
            Self::Fract(view) => view.0,
            Self::Frexp(view) => view.0,
            Self::Hypot(view) => view.0,
            Self::Ilogb(view) => view.0,
            Self::Ldexp(view) => view.0,
            Self::Lgamma(view) => view.0,
            Self::LgammaR(view) => view.0,
            Self::Log(view) => view.0,
            Self::Log2(view) => view.0,
            Self::Log10(view) => view.0,
            Self::Log1p(view) => view.0,
            Self::Logb(view) => view.0,
            Self::Mad(view) => view.0,
            Self::Maxmag(view) => view.0,
            Self::Minmag(view) => view.0,
            Self::Modf(view) => view.0,
            Self::Nan(view) => view.0,
            Self::Nextafter(view) => view.0,
            Self::Pow(view) => view.0,
            Self::Pown(view) => view.0,
            Self::Powr(view) => view.0,
            Self::Remainder(view) => view.0,
            Self::Remquo(view) => view.0,
            Self::Rint(view) => view.0,
            Self::Rootn(view) => view.0,
            Self::Round(view) => view.0,
            Self::Rsqrt(view) => view.0,
            Self::Sin(view) => view.0,
            Self::Sincos(view) => view.0,
            Self::Sinh(view) => view.0,
            Self::Sinpi(view) => view.0,
            Self::Sqrt(view) => view.0,
            Self::Tan(view) => view.0,
            Self::Tanh(view) => view.0,
            Self::Tanpi(view) => view.0,
            Self::Tgamma(view) => view.0,
            Self::Trunc(view) => view.0,
            Self::HalfCos(view) => view.0,
            Self::HalfDivide(view) => view.0,
            Self::HalfExp(view) => view.0,
            Self::HalfExp2(view) => view.0,
            Self::HalfExp10(view) => view.0,
            Self::HalfLog(view) => view.0,
            Self::HalfLog2(view) => view.0,
            Self::HalfLog10(view) => view.0,
            Self::HalfPowr(view) => view.0,
            Self::HalfRecip(view) => view.0,
            Self::HalfRsqrt(view) => view.0,
            Self::HalfSin(view) => view.0,
            Self::HalfSqrt(view) => view.0,
            Self::HalfTan(view) => view.0,
            Self::NativeCos(view) => view.0,
            Self::NativeDivide(view) => view.0,
            Self::NativeExp(view) => view.0,
            Self::NativeExp2(view) => view.0,
            Self::NativeExp10(view) => view.0,
            Self::NativeLog(view) => view.0,
            Self::NativeLog2(view) => view.0,
            Self::NativeLog10(view) => view.0,
            Self::NativePowr(view) => view.0,
            Self::NativeRecip(view) => view.0,
            Self::NativeRsqrt(view) => view.0,
            Self::NativeSin(view) => view.0,
            Self::NativeSqrt(view) => view.0,
            Self::NativeTan(view) => view.0,
            Self::Fclamp(view) => view.0,
            Self::Degrees(view) => view.0,
            Self::FmaxCommon(view) => view.0,
            Self::FminCommon(view) => view.0,
            Self::Mix(view) => view.0,
            Self::Radians(view) => view.0,
            Self::Step(view) => view.0,
            Self::Smoothstep(view) => view.0,
            Self::Sign(view) => view.0,
            Self::Cross(view) => view.0,
            Self::Distance(view) => view.0,
            Self::Length(view) => view.0,
            Self::Normalize(view) => view.0,
            Self::FastDistance(view) => view.0,
            Self::FastLength(view) => view.0,
            Self::FastNormalize(view) => view.0,
            Self::SAbs(view) => view.0,
            Self::SAbsDiff(view) => view.0,
            Self::SAddSat(view) => view.0,
            Self::UAddSat(view) => view.0,
            Self::SHadd(view) => view.0,
            Self::UHadd(view) => view.0,
            Self::SRhadd(view) => view.0,
            Self::URhadd(view) => view.0,
            Self::SClamp(view) => view.0,
            Self::UClamp(view) => view.0,
            Self::Clz(view) => view.0,
            Self::Ctz(view) => view.0,
            Self::SMadHi(view) => view.0,
            Self::UMadSat(view) => view.0,
            Self::SMadSat(view) => view.0,
            Self::SMax(view) => view.0,
            Self::UMax(view) => view.0,
            Self::SMin(view) => view.0,
            Self::UMin(view) => view.0,
            Self::SMulHi(view) => view.0,
            Self::Rotate(view) => view.0,
            Self::SSubSat(view) => view.0,
            Self::USubSat(view) => view.0,
            Self::UUpsample(view) => view.0,
            Self::SUpsample(view) => view.0,
            Self::Popcount(view) => view.0,
            Self::SMad24(view) => view.0,
            Self::UMad24(view) => view.0,
            Self::SMul24(view) => view.0,
            Self::UMul24(view) => view.0,
            Self::Vloadn(view) => view.0,
            Self::Vstoren(view) => view.0,
            Self::VloadHalf(view) => view.0,
            Self::VloadHalfn(view) => view.0,
            Self::VstoreHalf(view) => view.0,
            Self::VstoreHalfR(view) => view.0,
            Self::VstoreHalfn(view) => view.0,
            Self::VstoreHalfnR(view) => view.0,
            Self::VloadaHalfn(view) => view.0,
            Self::VstoreaHalfn(view) => view.0,
            Self::VstoreaHalfnR(view) => view.0,
            Self::Shuffle(view) => view.0,
            Self::Shuffle2(view) => view.0,
            Self::Printf(view) => view.0,
            Self::Prefetch(view) => view.0,
            Self::Bitselect(view) => view.0,
            Self::Select(view) => view.0,
            Self::UAbs(view) => view.0,
            Self::UAbsDiff(view) => view.0,
            Self::UMulHi(view) => view.0,
            Self::UMadHi(view) => view.0,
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
            0 => (6, Self::Acos(Acos(raw))),
            1 => (6, Self::Acosh(Acosh(raw))),
            2 => (6, Self::Acospi(Acospi(raw))),
            3 => (6, Self::Asin(Asin(raw))),
            4 => (6, Self::Asinh(Asinh(raw))),
            5 => (6, Self::Asinpi(Asinpi(raw))),
            6 => (6, Self::Atan(Atan(raw))),
            7 => (7, Self::Atan2(Atan2(raw))),
            8 => (6, Self::Atanh(Atanh(raw))),
            9 => (6, Self::Atanpi(Atanpi(raw))),
            10 => (7, Self::Atan2pi(Atan2pi(raw))),
            11 => (6, Self::Cbrt(Cbrt(raw))),
            12 => (6, Self::Ceil(Ceil(raw))),
            13 => (7, Self::Copysign(Copysign(raw))),
            14 => (6, Self::Cos(Cos(raw))),
            15 => (6, Self::Cosh(Cosh(raw))),
            16 => (6, Self::Cospi(Cospi(raw))),
            17 => (6, Self::Erfc(Erfc(raw))),
            18 => (6, Self::Erf(Erf(raw))),
            19 => (6, Self::Exp(Exp(raw))),
            20 => (6, Self::Exp2(Exp2(raw))),
            21 => (6, Self::Exp10(Exp10(raw))),
            22 => (6, Self::Expm1(Expm1(raw))),
            23 => (6, Self::Fabs(Fabs(raw))),
            24 => (7, Self::Fdim(Fdim(raw))),
            25 => (6, Self::Floor(Floor(raw))),
            26 => (8, Self::Fma(Fma(raw))),
            27 => (7, Self::Fmax(Fmax(raw))),
            28 => (7, Self::Fmin(Fmin(raw))),
            29 => (7, Self::Fmod(Fmod(raw))),
            30 => (7, Self::Fract(Fract(raw))),
            31 => (7, Self::Frexp(Frexp(raw))),
            32 => (7, Self::Hypot(Hypot(raw))),
            33 => (6, Self::Ilogb(Ilogb(raw))),
            34 => (7, Self::Ldexp(Ldexp(raw))),
            35 => (6, Self::Lgamma(Lgamma(raw))),
            36 => (7, Self::LgammaR(LgammaR(raw))),
            37 => (6, Self::Log(Log(raw))),
            38 => (6, Self::Log2(Log2(raw))),
            39 => (6, Self::Log10(Log10(raw))),
            40 => (6, Self::Log1p(Log1p(raw))),
            41 => (6, Self::Logb(Logb(raw))),
            42 => (8, Self::Mad(Mad(raw))),
            43 => (7, Self::Maxmag(Maxmag(raw))),
            44 => (7, Self::Minmag(Minmag(raw))),
            45 => (7, Self::Modf(Modf(raw))),
            46 => (6, Self::Nan(Nan(raw))),
            47 => (7, Self::Nextafter(Nextafter(raw))),
            48 => (7, Self::Pow(Pow(raw))),
            49 => (7, Self::Pown(Pown(raw))),
            50 => (7, Self::Powr(Powr(raw))),
            51 => (7, Self::Remainder(Remainder(raw))),
            52 => (8, Self::Remquo(Remquo(raw))),
            53 => (6, Self::Rint(Rint(raw))),
            54 => (7, Self::Rootn(Rootn(raw))),
            55 => (6, Self::Round(Round(raw))),
            56 => (6, Self::Rsqrt(Rsqrt(raw))),
            57 => (6, Self::Sin(Sin(raw))),
            58 => (7, Self::Sincos(Sincos(raw))),
            59 => (6, Self::Sinh(Sinh(raw))),
            60 => (6, Self::Sinpi(Sinpi(raw))),
            61 => (6, Self::Sqrt(Sqrt(raw))),
            62 => (6, Self::Tan(Tan(raw))),
            63 => (6, Self::Tanh(Tanh(raw))),
            64 => (6, Self::Tanpi(Tanpi(raw))),
            65 => (6, Self::Tgamma(Tgamma(raw))),
            66 => (6, Self::Trunc(Trunc(raw))),
            67 => (6, Self::HalfCos(HalfCos(raw))),
            68 => (7, Self::HalfDivide(HalfDivide(raw))),
            69 => (6, Self::HalfExp(HalfExp(raw))),
            70 => (6, Self::HalfExp2(HalfExp2(raw))),
            71 => (6, Self::HalfExp10(HalfExp10(raw))),
            72 => (6, Self::HalfLog(HalfLog(raw))),
            73 => (6, Self::HalfLog2(HalfLog2(raw))),
            74 => (6, Self::HalfLog10(HalfLog10(raw))),
            75 => (7, Self::HalfPowr(HalfPowr(raw))),
            76 => (6, Self::HalfRecip(HalfRecip(raw))),
            77 => (6, Self::HalfRsqrt(HalfRsqrt(raw))),
            78 => (6, Self::HalfSin(HalfSin(raw))),
            79 => (6, Self::HalfSqrt(HalfSqrt(raw))),
            80 => (6, Self::HalfTan(HalfTan(raw))),
            81 => (6, Self::NativeCos(NativeCos(raw))),
            82 => (7, Self::NativeDivide(NativeDivide(raw))),
            83 => (6, Self::NativeExp(NativeExp(raw))),
            84 => (6, Self::NativeExp2(NativeExp2(raw))),
            85 => (6, Self::NativeExp10(NativeExp10(raw))),
            86 => (6, Self::NativeLog(NativeLog(raw))),
            87 => (6, Self::NativeLog2(NativeLog2(raw))),
            88 => (6, Self::NativeLog10(NativeLog10(raw))),
            89 => (7, Self::NativePowr(NativePowr(raw))),
            90 => (6, Self::NativeRecip(NativeRecip(raw))),
            91 => (6, Self::NativeRsqrt(NativeRsqrt(raw))),
            92 => (6, Self::NativeSin(NativeSin(raw))),
            93 => (6, Self::NativeSqrt(NativeSqrt(raw))),
            94 => (6, Self::NativeTan(NativeTan(raw))),
            95 => (8, Self::Fclamp(Fclamp(raw))),
            96 => (6, Self::Degrees(Degrees(raw))),
            97 => (7, Self::FmaxCommon(FmaxCommon(raw))),
            98 => (7, Self::FminCommon(FminCommon(raw))),
            99 => (8, Self::Mix(Mix(raw))),
            100 => (6, Self::Radians(Radians(raw))),
            101 => (7, Self::Step(Step(raw))),
            102 => (8, Self::Smoothstep(Smoothstep(raw))),
            103 => (6, Self::Sign(Sign(raw))),
            104 => (7, Self::Cross(Cross(raw))),
            105 => (7, Self::Distance(Distance(raw))),
            106 => (6, Self::Length(Length(raw))),
            107 => (6, Self::Normalize(Normalize(raw))),
            108 => (7, Self::FastDistance(FastDistance(raw))),
            109 => (6, Self::FastLength(FastLength(raw))),
            110 => (6, Self::FastNormalize(FastNormalize(raw))),
            141 => (6, Self::SAbs(SAbs(raw))),
            142 => (7, Self::SAbsDiff(SAbsDiff(raw))),
            143 => (7, Self::SAddSat(SAddSat(raw))),
            144 => (7, Self::UAddSat(UAddSat(raw))),
            145 => (7, Self::SHadd(SHadd(raw))),
            146 => (7, Self::UHadd(UHadd(raw))),
            147 => (7, Self::SRhadd(SRhadd(raw))),
            148 => (7, Self::URhadd(URhadd(raw))),
            149 => (8, Self::SClamp(SClamp(raw))),
            150 => (8, Self::UClamp(UClamp(raw))),
            151 => (6, Self::Clz(Clz(raw))),
            152 => (6, Self::Ctz(Ctz(raw))),
            153 => (8, Self::SMadHi(SMadHi(raw))),
            154 => (8, Self::UMadSat(UMadSat(raw))),
            155 => (8, Self::SMadSat(SMadSat(raw))),
            156 => (7, Self::SMax(SMax(raw))),
            157 => (7, Self::UMax(UMax(raw))),
            158 => (7, Self::SMin(SMin(raw))),
            159 => (7, Self::UMin(UMin(raw))),
            160 => (7, Self::SMulHi(SMulHi(raw))),
            161 => (7, Self::Rotate(Rotate(raw))),
            162 => (7, Self::SSubSat(SSubSat(raw))),
            163 => (7, Self::USubSat(USubSat(raw))),
            164 => (7, Self::UUpsample(UUpsample(raw))),
            165 => (7, Self::SUpsample(SUpsample(raw))),
            166 => (6, Self::Popcount(Popcount(raw))),
            167 => (8, Self::SMad24(SMad24(raw))),
            168 => (8, Self::UMad24(UMad24(raw))),
            169 => (7, Self::SMul24(SMul24(raw))),
            170 => (7, Self::UMul24(UMul24(raw))),
            171 => (8, Self::Vloadn(Vloadn(raw))),
            172 => (8, Self::Vstoren(Vstoren(raw))),
            173 => (7, Self::VloadHalf(VloadHalf(raw))),
            174 => (8, Self::VloadHalfn(VloadHalfn(raw))),
            175 => (8, Self::VstoreHalf(VstoreHalf(raw))),
            176 => (9, Self::VstoreHalfR(VstoreHalfR(raw))),
            177 => (8, Self::VstoreHalfn(VstoreHalfn(raw))),
            178 => (9, Self::VstoreHalfnR(VstoreHalfnR(raw))),
            179 => (8, Self::VloadaHalfn(VloadaHalfn(raw))),
            180 => (8, Self::VstoreaHalfn(VstoreaHalfn(raw))),
            181 => (9, Self::VstoreaHalfnR(VstoreaHalfnR(raw))),
            182 => (7, Self::Shuffle(Shuffle(raw))),
            183 => (8, Self::Shuffle2(Shuffle2(raw))),
            184 => (6, Self::Printf(Printf(raw))),
            185 => (7, Self::Prefetch(Prefetch(raw))),
            186 => (8, Self::Bitselect(Bitselect(raw))),
            187 => (8, Self::Select(Select(raw))),
            201 => (6, Self::UAbs(UAbs(raw))),
            202 => (7, Self::UAbsDiff(UAbsDiff(raw))),
            203 => (7, Self::UMulHi(UMulHi(raw))),
            204 => (8, Self::UMadHi(UMadHi(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `acos`, instruction 0.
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
    pub const NUMBER: u32 = 0;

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

/// `acosh`, instruction 1.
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

/// `acospi`, instruction 2.
#[derive(Clone, Copy)]
pub struct Acospi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Acospi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Acospi<'a> {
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

/// `asin`, instruction 3.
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

/// `asinh`, instruction 4.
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

/// `asinpi`, instruction 5.
#[derive(Clone, Copy)]
pub struct Asinpi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Asinpi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Asinpi<'a> {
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

/// `atan`, instruction 6.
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

/// `atan2`, instruction 7.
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

/// `atanh`, instruction 8.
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

/// `atanpi`, instruction 9.
#[derive(Clone, Copy)]
pub struct Atanpi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Atanpi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Atanpi<'a> {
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

/// `atan2pi`, instruction 10.
#[derive(Clone, Copy)]
pub struct Atan2pi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Atan2pi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Atan2pi<'a> {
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

/// `cbrt`, instruction 11.
#[derive(Clone, Copy)]
pub struct Cbrt<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Cbrt<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Cbrt<'a> {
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

/// `ceil`, instruction 12.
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

/// `copysign`, instruction 13.
#[derive(Clone, Copy)]
pub struct Copysign<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Copysign<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Copysign<'a> {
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

/// `cos`, instruction 14.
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

/// `cosh`, instruction 15.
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

/// `cospi`, instruction 16.
#[derive(Clone, Copy)]
pub struct Cospi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Cospi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Cospi<'a> {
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

/// `erfc`, instruction 17.
#[derive(Clone, Copy)]
pub struct Erfc<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Erfc<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Erfc<'a> {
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

/// `erf`, instruction 18.
#[derive(Clone, Copy)]
pub struct Erf<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Erf<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Erf<'a> {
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

/// `exp`, instruction 19.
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

/// `exp2`, instruction 20.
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

/// `exp10`, instruction 21.
#[derive(Clone, Copy)]
pub struct Exp10<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Exp10<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Exp10<'a> {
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

/// `expm1`, instruction 22.
#[derive(Clone, Copy)]
pub struct Expm1<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Expm1<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Expm1<'a> {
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

/// `fabs`, instruction 23.
#[derive(Clone, Copy)]
pub struct Fabs<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Fabs<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Fabs<'a> {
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

/// `fdim`, instruction 24.
#[derive(Clone, Copy)]
pub struct Fdim<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Fdim<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Fdim<'a> {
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

/// `floor`, instruction 25.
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

/// `fma`, instruction 26.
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

/// `fmax`, instruction 27.
#[derive(Clone, Copy)]
pub struct Fmax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Fmax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Fmax<'a> {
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

/// `fmin`, instruction 28.
#[derive(Clone, Copy)]
pub struct Fmin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Fmin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Fmin<'a> {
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

/// `fmod`, instruction 29.
#[derive(Clone, Copy)]
pub struct Fmod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Fmod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Fmod<'a> {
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

/// `fract`, instruction 30.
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

    /// The *ptr* operand.
    #[inline]
    pub fn ptr(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `frexp`, instruction 31.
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

/// `hypot`, instruction 32.
#[derive(Clone, Copy)]
pub struct Hypot<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Hypot<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Hypot<'a> {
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

/// `ilogb`, instruction 33.
#[derive(Clone, Copy)]
pub struct Ilogb<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Ilogb<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Ilogb<'a> {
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

/// `ldexp`, instruction 34.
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

    /// The *k* operand.
    #[inline]
    pub fn k(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `lgamma`, instruction 35.
#[derive(Clone, Copy)]
pub struct Lgamma<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Lgamma<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Lgamma<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `lgamma_r`, instruction 36.
#[derive(Clone, Copy)]
pub struct LgammaR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LgammaR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LgammaR<'a> {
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

    /// The *signp* operand.
    #[inline]
    pub fn signp(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `log`, instruction 37.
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `log2`, instruction 38.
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `log10`, instruction 39.
#[derive(Clone, Copy)]
pub struct Log10<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Log10<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Log10<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `log1p`, instruction 40.
#[derive(Clone, Copy)]
pub struct Log1p<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Log1p<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Log1p<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `logb`, instruction 41.
#[derive(Clone, Copy)]
pub struct Logb<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Logb<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Logb<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `mad`, instruction 42.
#[derive(Clone, Copy)]
pub struct Mad<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Mad<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Mad<'a> {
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

/// `maxmag`, instruction 43.
#[derive(Clone, Copy)]
pub struct Maxmag<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Maxmag<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Maxmag<'a> {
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

/// `minmag`, instruction 44.
#[derive(Clone, Copy)]
pub struct Minmag<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Minmag<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Minmag<'a> {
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

/// `modf`, instruction 45.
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

    /// The *iptr* operand.
    #[inline]
    pub fn iptr(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `nan`, instruction 46.
#[derive(Clone, Copy)]
pub struct Nan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Nan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Nan<'a> {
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

    /// The *nancode* operand.
    #[inline]
    pub fn nancode(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `nextafter`, instruction 47.
#[derive(Clone, Copy)]
pub struct Nextafter<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Nextafter<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Nextafter<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `pow`, instruction 48.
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

/// `pown`, instruction 49.
#[derive(Clone, Copy)]
pub struct Pown<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Pown<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Pown<'a> {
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

/// `powr`, instruction 50.
#[derive(Clone, Copy)]
pub struct Powr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Powr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Powr<'a> {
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

/// `remainder`, instruction 51.
#[derive(Clone, Copy)]
pub struct Remainder<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Remainder<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Remainder<'a> {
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

/// `remquo`, instruction 52.
#[derive(Clone, Copy)]
pub struct Remquo<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Remquo<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Remquo<'a> {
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

    /// The *y* operand.
    #[inline]
    pub fn y(self) -> Id {
        self.0.id(6)
    }

    /// The *quo* operand.
    #[inline]
    pub fn quo(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `rint`, instruction 53.
#[derive(Clone, Copy)]
pub struct Rint<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Rint<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Rint<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `rootn`, instruction 54.
#[derive(Clone, Copy)]
pub struct Rootn<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Rootn<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Rootn<'a> {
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

/// `round`, instruction 55.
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

/// `rsqrt`, instruction 56.
#[derive(Clone, Copy)]
pub struct Rsqrt<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Rsqrt<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Rsqrt<'a> {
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

/// `sin`, instruction 57.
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

/// `sincos`, instruction 58.
#[derive(Clone, Copy)]
pub struct Sincos<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Sincos<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Sincos<'a> {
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

    /// The *x* operand.
    #[inline]
    pub fn x(self) -> Id {
        self.0.id(5)
    }

    /// The *cosval* operand.
    #[inline]
    pub fn cosval(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `sinh`, instruction 59.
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

/// `sinpi`, instruction 60.
#[derive(Clone, Copy)]
pub struct Sinpi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Sinpi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Sinpi<'a> {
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

/// `sqrt`, instruction 61.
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

/// `tan`, instruction 62.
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

/// `tanh`, instruction 63.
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

/// `tanpi`, instruction 64.
#[derive(Clone, Copy)]
pub struct Tanpi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Tanpi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Tanpi<'a> {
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

/// `tgamma`, instruction 65.
#[derive(Clone, Copy)]
pub struct Tgamma<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Tgamma<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Tgamma<'a> {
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

/// `trunc`, instruction 66.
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

/// `half_cos`, instruction 67.
#[derive(Clone, Copy)]
pub struct HalfCos<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfCos<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfCos<'a> {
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

/// `half_divide`, instruction 68.
#[derive(Clone, Copy)]
pub struct HalfDivide<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfDivide<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfDivide<'a> {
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

/// `half_exp`, instruction 69.
#[derive(Clone, Copy)]
pub struct HalfExp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfExp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfExp<'a> {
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

/// `half_exp2`, instruction 70.
#[derive(Clone, Copy)]
pub struct HalfExp2<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfExp2<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfExp2<'a> {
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

/// `half_exp10`, instruction 71.
#[derive(Clone, Copy)]
pub struct HalfExp10<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfExp10<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfExp10<'a> {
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

/// `half_log`, instruction 72.
#[derive(Clone, Copy)]
pub struct HalfLog<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfLog<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfLog<'a> {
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

/// `half_log2`, instruction 73.
#[derive(Clone, Copy)]
pub struct HalfLog2<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfLog2<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfLog2<'a> {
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

/// `half_log10`, instruction 74.
#[derive(Clone, Copy)]
pub struct HalfLog10<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfLog10<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfLog10<'a> {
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

/// `half_powr`, instruction 75.
#[derive(Clone, Copy)]
pub struct HalfPowr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfPowr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfPowr<'a> {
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

/// `half_recip`, instruction 76.
#[derive(Clone, Copy)]
pub struct HalfRecip<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfRecip<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfRecip<'a> {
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

/// `half_rsqrt`, instruction 77.
#[derive(Clone, Copy)]
pub struct HalfRsqrt<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfRsqrt<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfRsqrt<'a> {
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

/// `half_sin`, instruction 78.
#[derive(Clone, Copy)]
pub struct HalfSin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfSin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfSin<'a> {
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

/// `half_sqrt`, instruction 79.
#[derive(Clone, Copy)]
pub struct HalfSqrt<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfSqrt<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfSqrt<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `half_tan`, instruction 80.
#[derive(Clone, Copy)]
pub struct HalfTan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for HalfTan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> HalfTan<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `native_cos`, instruction 81.
#[derive(Clone, Copy)]
pub struct NativeCos<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeCos<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeCos<'a> {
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

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `native_divide`, instruction 82.
#[derive(Clone, Copy)]
pub struct NativeDivide<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeDivide<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeDivide<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 82;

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

/// `native_exp`, instruction 83.
#[derive(Clone, Copy)]
pub struct NativeExp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeExp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeExp<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 83;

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

/// `native_exp2`, instruction 84.
#[derive(Clone, Copy)]
pub struct NativeExp2<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeExp2<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeExp2<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 84;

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

/// `native_exp10`, instruction 85.
#[derive(Clone, Copy)]
pub struct NativeExp10<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeExp10<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeExp10<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 85;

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

/// `native_log`, instruction 86.
#[derive(Clone, Copy)]
pub struct NativeLog<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeLog<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeLog<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 86;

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

/// `native_log2`, instruction 87.
#[derive(Clone, Copy)]
pub struct NativeLog2<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeLog2<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeLog2<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 87;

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

/// `native_log10`, instruction 88.
#[derive(Clone, Copy)]
pub struct NativeLog10<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeLog10<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeLog10<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 88;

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

/// `native_powr`, instruction 89.
#[derive(Clone, Copy)]
pub struct NativePowr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativePowr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativePowr<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 89;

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

/// `native_recip`, instruction 90.
#[derive(Clone, Copy)]
pub struct NativeRecip<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeRecip<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeRecip<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 90;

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

/// `native_rsqrt`, instruction 91.
#[derive(Clone, Copy)]
pub struct NativeRsqrt<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeRsqrt<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeRsqrt<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 91;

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

/// `native_sin`, instruction 92.
#[derive(Clone, Copy)]
pub struct NativeSin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeSin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeSin<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 92;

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

/// `native_sqrt`, instruction 93.
#[derive(Clone, Copy)]
pub struct NativeSqrt<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeSqrt<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeSqrt<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 93;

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

/// `native_tan`, instruction 94.
#[derive(Clone, Copy)]
pub struct NativeTan<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for NativeTan<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> NativeTan<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 94;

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

/// `fclamp`, instruction 95.
#[derive(Clone, Copy)]
pub struct Fclamp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Fclamp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Fclamp<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 95;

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

    /// The *minval* operand.
    #[inline]
    pub fn minval(self) -> Id {
        self.0.id(6)
    }

    /// The *maxval* operand.
    #[inline]
    pub fn maxval(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `degrees`, instruction 96.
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
    pub const NUMBER: u32 = 96;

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

/// `fmax_common`, instruction 97.
#[derive(Clone, Copy)]
pub struct FmaxCommon<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FmaxCommon<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FmaxCommon<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 97;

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

/// `fmin_common`, instruction 98.
#[derive(Clone, Copy)]
pub struct FminCommon<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FminCommon<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FminCommon<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 98;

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

/// `mix`, instruction 99.
#[derive(Clone, Copy)]
pub struct Mix<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Mix<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Mix<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 99;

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

/// `radians`, instruction 100.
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
    pub const NUMBER: u32 = 100;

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

/// `step`, instruction 101.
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
    pub const NUMBER: u32 = 101;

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

/// `smoothstep`, instruction 102.
#[derive(Clone, Copy)]
pub struct Smoothstep<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Smoothstep<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Smoothstep<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 102;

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

/// `sign`, instruction 103.
#[derive(Clone, Copy)]
pub struct Sign<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Sign<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Sign<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 103;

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

/// `cross`, instruction 104.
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
    pub const NUMBER: u32 = 104;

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

/// `distance`, instruction 105.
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
    pub const NUMBER: u32 = 105;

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

/// `length`, instruction 106.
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
    pub const NUMBER: u32 = 106;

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

/// `normalize`, instruction 107.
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
    pub const NUMBER: u32 = 107;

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

/// `fast_distance`, instruction 108.
#[derive(Clone, Copy)]
pub struct FastDistance<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FastDistance<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FastDistance<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 108;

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

/// `fast_length`, instruction 109.
#[derive(Clone, Copy)]
pub struct FastLength<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FastLength<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FastLength<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 109;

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

/// `fast_normalize`, instruction 110.
#[derive(Clone, Copy)]
pub struct FastNormalize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for FastNormalize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> FastNormalize<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 110;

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

/// `s_abs`, instruction 141.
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
    pub const NUMBER: u32 = 141;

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

/// `s_abs_diff`, instruction 142.
#[derive(Clone, Copy)]
pub struct SAbsDiff<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SAbsDiff<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SAbsDiff<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 142;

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

/// `s_add_sat`, instruction 143.
#[derive(Clone, Copy)]
pub struct SAddSat<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SAddSat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SAddSat<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 143;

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

/// `u_add_sat`, instruction 144.
#[derive(Clone, Copy)]
pub struct UAddSat<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UAddSat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UAddSat<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 144;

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

/// `s_hadd`, instruction 145.
#[derive(Clone, Copy)]
pub struct SHadd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SHadd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SHadd<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 145;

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

/// `u_hadd`, instruction 146.
#[derive(Clone, Copy)]
pub struct UHadd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UHadd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UHadd<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 146;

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

/// `s_rhadd`, instruction 147.
#[derive(Clone, Copy)]
pub struct SRhadd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SRhadd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SRhadd<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 147;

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

/// `u_rhadd`, instruction 148.
#[derive(Clone, Copy)]
pub struct URhadd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for URhadd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> URhadd<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 148;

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

/// `s_clamp`, instruction 149.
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
    pub const NUMBER: u32 = 149;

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

    /// The *minval* operand.
    #[inline]
    pub fn minval(self) -> Id {
        self.0.id(6)
    }

    /// The *maxval* operand.
    #[inline]
    pub fn maxval(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `u_clamp`, instruction 150.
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
    pub const NUMBER: u32 = 150;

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

    /// The *minval* operand.
    #[inline]
    pub fn minval(self) -> Id {
        self.0.id(6)
    }

    /// The *maxval* operand.
    #[inline]
    pub fn maxval(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `clz`, instruction 151.
#[derive(Clone, Copy)]
pub struct Clz<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Clz<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Clz<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 151;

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

/// `ctz`, instruction 152.
#[derive(Clone, Copy)]
pub struct Ctz<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Ctz<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Ctz<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 152;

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

/// `s_mad_hi`, instruction 153.
#[derive(Clone, Copy)]
pub struct SMadHi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMadHi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMadHi<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 153;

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

/// `u_mad_sat`, instruction 154.
#[derive(Clone, Copy)]
pub struct UMadSat<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMadSat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMadSat<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 154;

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

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `s_mad_sat`, instruction 155.
#[derive(Clone, Copy)]
pub struct SMadSat<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMadSat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMadSat<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 155;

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

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `s_max`, instruction 156.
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
    pub const NUMBER: u32 = 156;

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

/// `u_max`, instruction 157.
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
    pub const NUMBER: u32 = 157;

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

/// `s_min`, instruction 158.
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
    pub const NUMBER: u32 = 158;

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

/// `u_min`, instruction 159.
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
    pub const NUMBER: u32 = 159;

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

/// `s_mul_hi`, instruction 160.
#[derive(Clone, Copy)]
pub struct SMulHi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMulHi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMulHi<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 160;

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

/// `rotate`, instruction 161.
#[derive(Clone, Copy)]
pub struct Rotate<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Rotate<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Rotate<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 161;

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

/// `s_sub_sat`, instruction 162.
#[derive(Clone, Copy)]
pub struct SSubSat<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SSubSat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SSubSat<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 162;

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

/// `u_sub_sat`, instruction 163.
#[derive(Clone, Copy)]
pub struct USubSat<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for USubSat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> USubSat<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 163;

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

/// `u_upsample`, instruction 164.
#[derive(Clone, Copy)]
pub struct UUpsample<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UUpsample<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UUpsample<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 164;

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

    /// The *hi* operand.
    #[inline]
    pub fn hi(self) -> Id {
        self.0.id(5)
    }

    /// The *lo* operand.
    #[inline]
    pub fn lo(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `s_upsample`, instruction 165.
#[derive(Clone, Copy)]
pub struct SUpsample<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SUpsample<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SUpsample<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 165;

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

    /// The *hi* operand.
    #[inline]
    pub fn hi(self) -> Id {
        self.0.id(5)
    }

    /// The *lo* operand.
    #[inline]
    pub fn lo(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `popcount`, instruction 166.
#[derive(Clone, Copy)]
pub struct Popcount<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Popcount<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Popcount<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 166;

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

/// `s_mad24`, instruction 167.
#[derive(Clone, Copy)]
pub struct SMad24<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMad24<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMad24<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 167;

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

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `u_mad24`, instruction 168.
#[derive(Clone, Copy)]
pub struct UMad24<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMad24<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMad24<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 168;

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

    /// The *z* operand.
    #[inline]
    pub fn z(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `s_mul24`, instruction 169.
#[derive(Clone, Copy)]
pub struct SMul24<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SMul24<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SMul24<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 169;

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

/// `u_mul24`, instruction 170.
#[derive(Clone, Copy)]
pub struct UMul24<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMul24<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMul24<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 170;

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

/// `vloadn`, instruction 171.
#[derive(Clone, Copy)]
pub struct Vloadn<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Vloadn<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Vloadn<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 171;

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

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(6)
    }

    /// The *n* operand.
    #[inline]
    pub fn n(self) -> u32 {
        self.0.one(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `vstoren`, instruction 172.
#[derive(Clone, Copy)]
pub struct Vstoren<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Vstoren<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Vstoren<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 172;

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

    /// The *data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(5)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(6)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `vload_half`, instruction 173.
#[derive(Clone, Copy)]
pub struct VloadHalf<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VloadHalf<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VloadHalf<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 173;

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

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `vload_halfn`, instruction 174.
#[derive(Clone, Copy)]
pub struct VloadHalfn<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VloadHalfn<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VloadHalfn<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 174;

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

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(6)
    }

    /// The *n* operand.
    #[inline]
    pub fn n(self) -> u32 {
        self.0.one(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `vstore_half`, instruction 175.
#[derive(Clone, Copy)]
pub struct VstoreHalf<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VstoreHalf<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VstoreHalf<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 175;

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

    /// The *data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(5)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(6)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `vstore_half_r`, instruction 176.
#[derive(Clone, Copy)]
pub struct VstoreHalfR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VstoreHalfR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VstoreHalfR<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 176;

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

    /// The *data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(5)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(6)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(7)
    }

    /// The *mode* operand.
    #[inline]
    pub fn mode(self) -> crate::enums::FPRoundingMode {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `vstore_halfn`, instruction 177.
#[derive(Clone, Copy)]
pub struct VstoreHalfn<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VstoreHalfn<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VstoreHalfn<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 177;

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

    /// The *data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(5)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(6)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `vstore_halfn_r`, instruction 178.
#[derive(Clone, Copy)]
pub struct VstoreHalfnR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VstoreHalfnR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VstoreHalfnR<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 178;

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

    /// The *data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(5)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(6)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(7)
    }

    /// The *mode* operand.
    #[inline]
    pub fn mode(self) -> crate::enums::FPRoundingMode {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `vloada_halfn`, instruction 179.
#[derive(Clone, Copy)]
pub struct VloadaHalfn<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VloadaHalfn<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VloadaHalfn<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 179;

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

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(5)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(6)
    }

    /// The *n* operand.
    #[inline]
    pub fn n(self) -> u32 {
        self.0.one(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `vstorea_halfn`, instruction 180.
#[derive(Clone, Copy)]
pub struct VstoreaHalfn<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VstoreaHalfn<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VstoreaHalfn<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 180;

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

    /// The *data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(5)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(6)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `vstorea_halfn_r`, instruction 181.
#[derive(Clone, Copy)]
pub struct VstoreaHalfnR<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for VstoreaHalfnR<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> VstoreaHalfnR<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 181;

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

    /// The *data* operand.
    #[inline]
    pub fn data(self) -> Id {
        self.0.id(5)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(6)
    }

    /// The *p* operand.
    #[inline]
    pub fn p(self) -> Id {
        self.0.id(7)
    }

    /// The *mode* operand.
    #[inline]
    pub fn mode(self) -> crate::enums::FPRoundingMode {
        self.0.one(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `shuffle`, instruction 182.
#[derive(Clone, Copy)]
pub struct Shuffle<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Shuffle<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Shuffle<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 182;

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

    /// The *shuffle mask* operand.
    #[inline]
    pub fn shuffle_mask(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `shuffle2`, instruction 183.
#[derive(Clone, Copy)]
pub struct Shuffle2<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Shuffle2<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Shuffle2<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 183;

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

    /// The *shuffle mask* operand.
    #[inline]
    pub fn shuffle_mask(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `printf`, instruction 184.
#[derive(Clone, Copy)]
pub struct Printf<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Printf<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Printf<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 184;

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

    /// The *format* operand.
    #[inline]
    pub fn format(self) -> Id {
        self.0.id(5)
    }

    /// The *additional arguments* operands.
    #[inline]
    pub fn additional_arguments(self) -> &'a [Id] {
        self.0.repeated(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `prefetch`, instruction 185.
#[derive(Clone, Copy)]
pub struct Prefetch<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Prefetch<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Prefetch<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 185;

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

    /// The *ptr* operand.
    #[inline]
    pub fn ptr(self) -> Id {
        self.0.id(5)
    }

    /// The *num elements* operand.
    #[inline]
    pub fn num_elements(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `bitselect`, instruction 186.
#[derive(Clone, Copy)]
pub struct Bitselect<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Bitselect<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Bitselect<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 186;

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

/// `select`, instruction 187.
#[derive(Clone, Copy)]
pub struct Select<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Select<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Select<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 187;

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

/// `u_abs`, instruction 201.
#[derive(Clone, Copy)]
pub struct UAbs<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UAbs<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UAbs<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 201;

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

/// `u_abs_diff`, instruction 202.
#[derive(Clone, Copy)]
pub struct UAbsDiff<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UAbsDiff<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UAbsDiff<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 202;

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

/// `u_mul_hi`, instruction 203.
#[derive(Clone, Copy)]
pub struct UMulHi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMulHi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMulHi<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 203;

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

/// `u_mad_hi`, instruction 204.
#[derive(Clone, Copy)]
pub struct UMadHi<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for UMadHi<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> UMadHi<'a> {
    /// The instruction's number in its set.
    pub const NUMBER: u32 = 204;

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
