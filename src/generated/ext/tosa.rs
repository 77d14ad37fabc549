// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// An instruction of this set as its typed view.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Op<'a> {
    /// `ARGMAX`
    Argmax(Argmax<'a>),
    /// `AVG_POOL2D`
    AvgPool2d(AvgPool2d<'a>),
    /// `CONV2D`
    Conv2d(Conv2d<'a>),
    /// `CONV3D`
    Conv3d(Conv3d<'a>),
    /// `DEPTHWISE_CONV2D`
    DepthwiseConv2d(DepthwiseConv2d<'a>),
    /// `FFT2D`
    Fft2d(Fft2d<'a>),
    /// `MATMUL`
    Matmul(Matmul<'a>),
    /// `MAX_POOL2D`
    MaxPool2d(MaxPool2d<'a>),
    /// `RFFT2D`
    Rfft2d(Rfft2d<'a>),
    /// `TRANSPOSE_CONV2D`
    TransposeConv2d(TransposeConv2d<'a>),
    /// `CLAMP`
    Clamp(Clamp<'a>),
    /// `ERF`
    Erf(Erf<'a>),
    /// `SIGMOID`
    Sigmoid(Sigmoid<'a>),
    /// `TANH`
    Tanh(Tanh<'a>),
    /// `ADD`
    Add(Add<'a>),
    /// `ARITHMETIC_RIGHT_SHIFT`
    ArithmeticRightShift(ArithmeticRightShift<'a>),
    /// `BITWISE_AND`
    BitwiseAnd(BitwiseAnd<'a>),
    /// `BITWISE_OR`
    BitwiseOr(BitwiseOr<'a>),
    /// `BITWISE_XOR`
    BitwiseXor(BitwiseXor<'a>),
    /// `INTDIV`
    Intdiv(Intdiv<'a>),
    /// `LOGICAL_AND`
    LogicalAnd(LogicalAnd<'a>),
    /// `LOGICAL_LEFT_SHIFT`
    LogicalLeftShift(LogicalLeftShift<'a>),
    /// `LOGICAL_RIGHT_SHIFT`
    LogicalRightShift(LogicalRightShift<'a>),
    /// `LOGICAL_OR`
    LogicalOr(LogicalOr<'a>),
    /// `LOGICAL_XOR`
    LogicalXor(LogicalXor<'a>),
    /// `MAXIMUM`
    Maximum(Maximum<'a>),
    /// `MINIMUM`
    Minimum(Minimum<'a>),
    /// `MUL`
    Mul(Mul<'a>),
    /// `POW`
    Pow(Pow<'a>),
    /// `SUB`
    Sub(Sub<'a>),
    /// `TABLE`
    Table(Table<'a>),
    /// `ABS`
    Abs(Abs<'a>),
    /// `BITWISE_NOT`
    BitwiseNot(BitwiseNot<'a>),
    /// `CEIL`
    Ceil(Ceil<'a>),
    /// `CLZ`
    Clz(Clz<'a>),
    /// `COS`
    Cos(Cos<'a>),
    /// `EXP`
    Exp(Exp<'a>),
    /// `FLOOR`
    Floor(Floor<'a>),
    /// `LOG`
    Log(Log<'a>),
    /// `LOGICAL_NOT`
    LogicalNot(LogicalNot<'a>),
    /// `NEGATE`
    Negate(Negate<'a>),
    /// `RECIPROCAL`
    Reciprocal(Reciprocal<'a>),
    /// `RSQRT`
    Rsqrt(Rsqrt<'a>),
    /// `SIN`
    Sin(Sin<'a>),
    /// `SELECT`
    Select(Select<'a>),
    /// `EQUAL`
    Equal(Equal<'a>),
    /// `GREATER`
    Greater(Greater<'a>),
    /// `GREATER_EQUAL`
    GreaterEqual(GreaterEqual<'a>),
    /// `REDUCE_ALL`
    ReduceAll(ReduceAll<'a>),
    /// `REDUCE_ANY`
    ReduceAny(ReduceAny<'a>),
    /// `REDUCE_MAX`
    ReduceMax(ReduceMax<'a>),
    /// `REDUCE_MIN`
    ReduceMin(ReduceMin<'a>),
    /// `REDUCE_PRODUCT`
    ReduceProduct(ReduceProduct<'a>),
    /// `REDUCE_SUM`
    ReduceSum(ReduceSum<'a>),
    /// `CONCAT`
    Concat(Concat<'a>),
    /// `PAD`
    Pad(Pad<'a>),
    /// `RESHAPE`
    Reshape(Reshape<'a>),
    /// `REVERSE`
    Reverse(Reverse<'a>),
    /// `SLICE`
    Slice(Slice<'a>),
    /// `TILE`
    Tile(Tile<'a>),
    /// `TRANSPOSE`
    Transpose(Transpose<'a>),
    /// `GATHER`
    Gather(Gather<'a>),
    /// `SCATTER`
    Scatter(Scatter<'a>),
    /// `RESIZE`
    Resize(Resize<'a>),
    /// `CAST`
    Cast(Cast<'a>),
    /// `RESCALE`
    Rescale(Rescale<'a>),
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
            Self::Argmax(view) => view.0,
            Self::AvgPool2d(view) => view.0,
            Self::Conv2d(view) => view.0,
            Self::Conv3d(view) => view.0,
            Self::DepthwiseConv2d(view) => view.0,
            Self::Fft2d(view) => view.0,
            Self::Matmul(view) => view.0,
            Self::MaxPool2d(view) => view.0,
            Self::Rfft2d(view) => view.0,
            Self::TransposeConv2d(view) => view.0,
            Self::Clamp(view) => view.0,
            Self::Erf(view) => view.0,
            Self::Sigmoid(view) => view.0,
            Self::Tanh(view) => view.0,
            Self::Add(view) => view.0,
            Self::ArithmeticRightShift(view) => view.0,
            Self::BitwiseAnd(view) => view.0,
            Self::BitwiseOr(view) => view.0,
            Self::BitwiseXor(view) => view.0,
            Self::Intdiv(view) => view.0,
            Self::LogicalAnd(view) => view.0,
            Self::LogicalLeftShift(view) => view.0,
            Self::LogicalRightShift(view) => view.0,
            Self::LogicalOr(view) => view.0,
            Self::LogicalXor(view) => view.0,
            Self::Maximum(view) => view.0,
            Self::Minimum(view) => view.0,
            Self::Mul(view) => view.0,
            Self::Pow(view) => view.0,
            Self::Sub(view) => view.0,
            Self::Table(view) => view.0,
            Self::Abs(view) => view.0,
            Self::BitwiseNot(view) => view.0,
            Self::Ceil(view) => view.0,
            Self::Clz(view) => view.0,
            Self::Cos(view) => view.0,
            Self::Exp(view) => view.0,
            Self::Floor(view) => view.0,
            Self::Log(view) => view.0,
            Self::LogicalNot(view) => view.0,
            Self::Negate(view) => view.0,
            Self::Reciprocal(view) => view.0,
            Self::Rsqrt(view) => view.0,
            Self::Sin(view) => view.0,
            Self::Select(view) => view.0,
            Self::Equal(view) => view.0,
            Self::Greater(view) => view.0,
            Self::GreaterEqual(view) => view.0,
            Self::ReduceAll(view) => view.0,
            Self::ReduceAny(view) => view.0,
            Self::ReduceMax(view) => view.0,
            Self::ReduceMin(view) => view.0,
            Self::ReduceProduct(view) => view.0,
            Self::ReduceSum(view) => view.0,
            Self::Concat(view) => view.0,
            Self::Pad(view) => view.0,
            Self::Reshape(view) => view.0,
            Self::Reverse(view) => view.0,
            Self::Slice(view) => view.0,
            Self::Tile(view) => view.0,
            Self::Transpose(view) => view.0,
            Self::Gather(view) => view.0,
            Self::Scatter(view) => view.0,
            Self::Resize(view) => view.0,
            Self::Cast(view) => view.0,
            Self::Rescale(view) => view.0,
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
            0 => (8, Self::Argmax(Argmax(raw))),
            1 => (12, Self::AvgPool2d(AvgPool2d(raw))),
            2 => (15, Self::Conv2d(Conv2d(raw))),
            3 => (15, Self::Conv3d(Conv3d(raw))),
            4 => (15, Self::DepthwiseConv2d(DepthwiseConv2d(raw))),
            5 => (9, Self::Fft2d(Fft2d(raw))),
            6 => (9, Self::Matmul(Matmul(raw))),
            7 => (10, Self::MaxPool2d(MaxPool2d(raw))),
            8 => (7, Self::Rfft2d(Rfft2d(raw))),
            9 => (14, Self::TransposeConv2d(TransposeConv2d(raw))),
            10 => (9, Self::Clamp(Clamp(raw))),
            11 => (6, Self::Erf(Erf(raw))),
            12 => (6, Self::Sigmoid(Sigmoid(raw))),
            13 => (6, Self::Tanh(Tanh(raw))),
            14 => (7, Self::Add(Add(raw))),
            15 => (8, Self::ArithmeticRightShift(ArithmeticRightShift(raw))),
            16 => (7, Self::BitwiseAnd(BitwiseAnd(raw))),
            17 => (7, Self::BitwiseOr(BitwiseOr(raw))),
            18 => (7, Self::BitwiseXor(BitwiseXor(raw))),
            19 => (7, Self::Intdiv(Intdiv(raw))),
            20 => (7, Self::LogicalAnd(LogicalAnd(raw))),
            21 => (7, Self::LogicalLeftShift(LogicalLeftShift(raw))),
            22 => (7, Self::LogicalRightShift(LogicalRightShift(raw))),
            23 => (7, Self::LogicalOr(LogicalOr(raw))),
            24 => (7, Self::LogicalXor(LogicalXor(raw))),
            25 => (8, Self::Maximum(Maximum(raw))),
            26 => (8, Self::Minimum(Minimum(raw))),
            27 => (8, Self::Mul(Mul(raw))),
            28 => (7, Self::Pow(Pow(raw))),
            29 => (7, Self::Sub(Sub(raw))),
            30 => (7, Self::Table(Table(raw))),
            31 => (6, Self::Abs(Abs(raw))),
            32 => (6, Self::BitwiseNot(BitwiseNot(raw))),
            33 => (6, Self::Ceil(Ceil(raw))),
            34 => (6, Self::Clz(Clz(raw))),
            35 => (6, Self::Cos(Cos(raw))),
            36 => (6, Self::Exp(Exp(raw))),
            37 => (6, Self::Floor(Floor(raw))),
            38 => (6, Self::Log(Log(raw))),
            39 => (6, Self::LogicalNot(LogicalNot(raw))),
            40 => (8, Self::Negate(Negate(raw))),
            41 => (6, Self::Reciprocal(Reciprocal(raw))),
            42 => (6, Self::Rsqrt(Rsqrt(raw))),
            43 => (6, Self::Sin(Sin(raw))),
            44 => (8, Self::Select(Select(raw))),
            45 => (7, Self::Equal(Equal(raw))),
            46 => (7, Self::Greater(Greater(raw))),
            47 => (7, Self::GreaterEqual(GreaterEqual(raw))),
            48 => (7, Self::ReduceAll(ReduceAll(raw))),
            49 => (7, Self::ReduceAny(ReduceAny(raw))),
            50 => (8, Self::ReduceMax(ReduceMax(raw))),
            51 => (8, Self::ReduceMin(ReduceMin(raw))),
            52 => (7, Self::ReduceProduct(ReduceProduct(raw))),
            53 => (7, Self::ReduceSum(ReduceSum(raw))),
            54 => (6, Self::Concat(Concat(raw))),
            55 => (8, Self::Pad(Pad(raw))),
            56 => (7, Self::Reshape(Reshape(raw))),
            57 => (7, Self::Reverse(Reverse(raw))),
            58 => (8, Self::Slice(Slice(raw))),
            59 => (7, Self::Tile(Tile(raw))),
            60 => (7, Self::Transpose(Transpose(raw))),
            61 => (7, Self::Gather(Gather(raw))),
            62 => (8, Self::Scatter(Scatter(raw))),
            63 => (10, Self::Resize(Resize(raw))),
            64 => (6, Self::Cast(Cast(raw))),
            65 => (15, Self::Rescale(Rescale(raw))),
            _ => (0, Self::Unknown(raw)),
        };
        if raw.words().len() < min_words { Self::Malformed(raw) } else { op }
    }
}

/// `ARGMAX`, instruction 0.
#[derive(Clone, Copy)]
pub struct Argmax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Argmax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Argmax<'a> {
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

    /// The *axis* operand.
    #[inline]
    pub fn axis(self) -> Id {
        self.0.id(5)
    }

    /// The *nan_mode* operand.
    #[inline]
    pub fn nan_mode(self) -> Id {
        self.0.id(6)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `AVG_POOL2D`, instruction 1.
#[derive(Clone, Copy)]
pub struct AvgPool2d<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for AvgPool2d<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> AvgPool2d<'a> {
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

    /// The *kernel* operand.
    #[inline]
    pub fn kernel(self) -> Id {
        self.0.id(5)
    }

    /// The *stride* operand.
    #[inline]
    pub fn stride(self) -> Id {
        self.0.id(6)
    }

    /// The *pad* operand.
    #[inline]
    pub fn pad(self) -> Id {
        self.0.id(7)
    }

    /// The *acc_type* operand.
    #[inline]
    pub fn acc_type(self) -> Id {
        self.0.id(8)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(9)
    }

    /// The *input_zp* operand.
    #[inline]
    pub fn input_zp(self) -> Id {
        self.0.id(10)
    }

    /// The *output_zp* operand.
    #[inline]
    pub fn output_zp(self) -> Id {
        self.0.id(11)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `CONV2D`, instruction 2.
#[derive(Clone, Copy)]
pub struct Conv2d<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Conv2d<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Conv2d<'a> {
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

    /// The *pad* operand.
    #[inline]
    pub fn pad(self) -> Id {
        self.0.id(5)
    }

    /// The *stride* operand.
    #[inline]
    pub fn stride(self) -> Id {
        self.0.id(6)
    }

    /// The *dilation* operand.
    #[inline]
    pub fn dilation(self) -> Id {
        self.0.id(7)
    }

    /// The *acc_type* operand.
    #[inline]
    pub fn acc_type(self) -> Id {
        self.0.id(8)
    }

    /// The *local_bound* operand.
    #[inline]
    pub fn local_bound(self) -> Id {
        self.0.id(9)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(10)
    }

    /// The *weight* operand.
    #[inline]
    pub fn weight(self) -> Id {
        self.0.id(11)
    }

    /// The *bias* operand.
    #[inline]
    pub fn bias(self) -> Id {
        self.0.id(12)
    }

    /// The *input_zp* operand.
    #[inline]
    pub fn input_zp(self) -> Id {
        self.0.id(13)
    }

    /// The *weight_zp* operand.
    #[inline]
    pub fn weight_zp(self) -> Id {
        self.0.id(14)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `CONV3D`, instruction 3.
#[derive(Clone, Copy)]
pub struct Conv3d<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Conv3d<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Conv3d<'a> {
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

    /// The *pad* operand.
    #[inline]
    pub fn pad(self) -> Id {
        self.0.id(5)
    }

    /// The *stride* operand.
    #[inline]
    pub fn stride(self) -> Id {
        self.0.id(6)
    }

    /// The *dilation* operand.
    #[inline]
    pub fn dilation(self) -> Id {
        self.0.id(7)
    }

    /// The *acc_type* operand.
    #[inline]
    pub fn acc_type(self) -> Id {
        self.0.id(8)
    }

    /// The *local_bound* operand.
    #[inline]
    pub fn local_bound(self) -> Id {
        self.0.id(9)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(10)
    }

    /// The *weight* operand.
    #[inline]
    pub fn weight(self) -> Id {
        self.0.id(11)
    }

    /// The *bias* operand.
    #[inline]
    pub fn bias(self) -> Id {
        self.0.id(12)
    }

    /// The *input_zp* operand.
    #[inline]
    pub fn input_zp(self) -> Id {
        self.0.id(13)
    }

    /// The *weight_zp* operand.
    #[inline]
    pub fn weight_zp(self) -> Id {
        self.0.id(14)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `DEPTHWISE_CONV2D`, instruction 4.
#[derive(Clone, Copy)]
pub struct DepthwiseConv2d<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DepthwiseConv2d<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DepthwiseConv2d<'a> {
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

    /// The *pad* operand.
    #[inline]
    pub fn pad(self) -> Id {
        self.0.id(5)
    }

    /// The *stride* operand.
    #[inline]
    pub fn stride(self) -> Id {
        self.0.id(6)
    }

    /// The *dilation* operand.
    #[inline]
    pub fn dilation(self) -> Id {
        self.0.id(7)
    }

    /// The *acc_type* operand.
    #[inline]
    pub fn acc_type(self) -> Id {
        self.0.id(8)
    }

    /// The *local_bound* operand.
    #[inline]
    pub fn local_bound(self) -> Id {
        self.0.id(9)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(10)
    }

    /// The *weight* operand.
    #[inline]
    pub fn weight(self) -> Id {
        self.0.id(11)
    }

    /// The *bias* operand.
    #[inline]
    pub fn bias(self) -> Id {
        self.0.id(12)
    }

    /// The *input_zp* operand.
    #[inline]
    pub fn input_zp(self) -> Id {
        self.0.id(13)
    }

    /// The *weight_zp* operand.
    #[inline]
    pub fn weight_zp(self) -> Id {
        self.0.id(14)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FFT2D`, instruction 5.
#[derive(Clone, Copy)]
pub struct Fft2d<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Fft2d<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Fft2d<'a> {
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

    /// The *inverse* operand.
    #[inline]
    pub fn inverse(self) -> Id {
        self.0.id(5)
    }

    /// The *local_bound* operand.
    #[inline]
    pub fn local_bound(self) -> Id {
        self.0.id(6)
    }

    /// The *input_real* operand.
    #[inline]
    pub fn input_real(self) -> Id {
        self.0.id(7)
    }

    /// The *input_imag* operand.
    #[inline]
    pub fn input_imag(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `MATMUL`, instruction 6.
#[derive(Clone, Copy)]
pub struct Matmul<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Matmul<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Matmul<'a> {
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

    /// The *A* operand.
    #[inline]
    pub fn a(self) -> Id {
        self.0.id(5)
    }

    /// The *B* operand.
    #[inline]
    pub fn b(self) -> Id {
        self.0.id(6)
    }

    /// The *A_zp* operand.
    #[inline]
    pub fn a_zp(self) -> Id {
        self.0.id(7)
    }

    /// The *B_zp* operand.
    #[inline]
    pub fn b_zp(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `MAX_POOL2D`, instruction 7.
#[derive(Clone, Copy)]
pub struct MaxPool2d<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for MaxPool2d<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> MaxPool2d<'a> {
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

    /// The *kernel* operand.
    #[inline]
    pub fn kernel(self) -> Id {
        self.0.id(5)
    }

    /// The *stride* operand.
    #[inline]
    pub fn stride(self) -> Id {
        self.0.id(6)
    }

    /// The *pad* operand.
    #[inline]
    pub fn pad(self) -> Id {
        self.0.id(7)
    }

    /// The *nan_mode* operand.
    #[inline]
    pub fn nan_mode(self) -> Id {
        self.0.id(8)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `RFFT2D`, instruction 8.
#[derive(Clone, Copy)]
pub struct Rfft2d<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Rfft2d<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Rfft2d<'a> {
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

    /// The *local_bound* operand.
    #[inline]
    pub fn local_bound(self) -> Id {
        self.0.id(5)
    }

    /// The *input_real* operand.
    #[inline]
    pub fn input_real(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `TRANSPOSE_CONV2D`, instruction 9.
#[derive(Clone, Copy)]
pub struct TransposeConv2d<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for TransposeConv2d<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> TransposeConv2d<'a> {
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

    /// The *out_pad* operand.
    #[inline]
    pub fn out_pad(self) -> Id {
        self.0.id(5)
    }

    /// The *stride* operand.
    #[inline]
    pub fn stride(self) -> Id {
        self.0.id(6)
    }

    /// The *acc_type* operand.
    #[inline]
    pub fn acc_type(self) -> Id {
        self.0.id(7)
    }

    /// The *local_bound* operand.
    #[inline]
    pub fn local_bound(self) -> Id {
        self.0.id(8)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(9)
    }

    /// The *weight* operand.
    #[inline]
    pub fn weight(self) -> Id {
        self.0.id(10)
    }

    /// The *bias* operand.
    #[inline]
    pub fn bias(self) -> Id {
        self.0.id(11)
    }

    /// The *input_zp* operand.
    #[inline]
    pub fn input_zp(self) -> Id {
        self.0.id(12)
    }

    /// The *weight_zp* operand.
    #[inline]
    pub fn weight_zp(self) -> Id {
        self.0.id(13)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `CLAMP`, instruction 10.
#[derive(Clone, Copy)]
pub struct Clamp<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Clamp<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Clamp<'a> {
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

    /// The *min_val* operand.
    #[inline]
    pub fn min_val(self) -> Id {
        self.0.id(5)
    }

    /// The *max_val* operand.
    #[inline]
    pub fn max_val(self) -> Id {
        self.0.id(6)
    }

    /// The *nan_mode* operand.
    #[inline]
    pub fn nan_mode(self) -> Id {
        self.0.id(7)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ERF`, instruction 11.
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

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SIGMOID`, instruction 12.
#[derive(Clone, Copy)]
pub struct Sigmoid<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Sigmoid<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Sigmoid<'a> {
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

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `TANH`, instruction 13.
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

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ADD`, instruction 14.
#[derive(Clone, Copy)]
pub struct Add<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Add<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Add<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ARITHMETIC_RIGHT_SHIFT`, instruction 15.
#[derive(Clone, Copy)]
pub struct ArithmeticRightShift<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ArithmeticRightShift<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ArithmeticRightShift<'a> {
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

    /// The *round* operand.
    #[inline]
    pub fn round(self) -> Id {
        self.0.id(5)
    }

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(6)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `BITWISE_AND`, instruction 16.
#[derive(Clone, Copy)]
pub struct BitwiseAnd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitwiseAnd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitwiseAnd<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `BITWISE_OR`, instruction 17.
#[derive(Clone, Copy)]
pub struct BitwiseOr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitwiseOr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitwiseOr<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `BITWISE_XOR`, instruction 18.
#[derive(Clone, Copy)]
pub struct BitwiseXor<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitwiseXor<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitwiseXor<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `INTDIV`, instruction 19.
#[derive(Clone, Copy)]
pub struct Intdiv<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Intdiv<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Intdiv<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `LOGICAL_AND`, instruction 20.
#[derive(Clone, Copy)]
pub struct LogicalAnd<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LogicalAnd<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LogicalAnd<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `LOGICAL_LEFT_SHIFT`, instruction 21.
#[derive(Clone, Copy)]
pub struct LogicalLeftShift<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LogicalLeftShift<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LogicalLeftShift<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `LOGICAL_RIGHT_SHIFT`, instruction 22.
#[derive(Clone, Copy)]
pub struct LogicalRightShift<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LogicalRightShift<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LogicalRightShift<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `LOGICAL_OR`, instruction 23.
#[derive(Clone, Copy)]
pub struct LogicalOr<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LogicalOr<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LogicalOr<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `LOGICAL_XOR`, instruction 24.
#[derive(Clone, Copy)]
pub struct LogicalXor<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LogicalXor<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LogicalXor<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `MAXIMUM`, instruction 25.
#[derive(Clone, Copy)]
pub struct Maximum<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Maximum<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Maximum<'a> {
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

    /// The *nan_mode* operand.
    #[inline]
    pub fn nan_mode(self) -> Id {
        self.0.id(5)
    }

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(6)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `MINIMUM`, instruction 26.
#[derive(Clone, Copy)]
pub struct Minimum<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Minimum<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Minimum<'a> {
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

    /// The *nan_mode* operand.
    #[inline]
    pub fn nan_mode(self) -> Id {
        self.0.id(5)
    }

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(6)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `MUL`, instruction 27.
#[derive(Clone, Copy)]
pub struct Mul<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Mul<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Mul<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The *shift* operand.
    #[inline]
    pub fn shift(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `POW`, instruction 28.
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SUB`, instruction 29.
#[derive(Clone, Copy)]
pub struct Sub<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Sub<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Sub<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `TABLE`, instruction 30.
#[derive(Clone, Copy)]
pub struct Table<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Table<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Table<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *table* operand.
    #[inline]
    pub fn table(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `ABS`, instruction 31.
#[derive(Clone, Copy)]
pub struct Abs<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Abs<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Abs<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `BITWISE_NOT`, instruction 32.
#[derive(Clone, Copy)]
pub struct BitwiseNot<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for BitwiseNot<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> BitwiseNot<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `CEIL`, instruction 33.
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `CLZ`, instruction 34.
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `COS`, instruction 35.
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `EXP`, instruction 36.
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `FLOOR`, instruction 37.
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `LOG`, instruction 38.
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `LOGICAL_NOT`, instruction 39.
#[derive(Clone, Copy)]
pub struct LogicalNot<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for LogicalNot<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> LogicalNot<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `NEGATE`, instruction 40.
#[derive(Clone, Copy)]
pub struct Negate<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Negate<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Negate<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input1_zp* operand.
    #[inline]
    pub fn input1_zp(self) -> Id {
        self.0.id(6)
    }

    /// The *output_zp* operand.
    #[inline]
    pub fn output_zp(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `RECIPROCAL`, instruction 41.
#[derive(Clone, Copy)]
pub struct Reciprocal<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Reciprocal<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Reciprocal<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `RSQRT`, instruction 42.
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SIN`, instruction 43.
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SELECT`, instruction 44.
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The *input3* operand.
    #[inline]
    pub fn input3(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `EQUAL`, instruction 45.
#[derive(Clone, Copy)]
pub struct Equal<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Equal<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Equal<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `GREATER`, instruction 46.
#[derive(Clone, Copy)]
pub struct Greater<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Greater<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Greater<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `GREATER_EQUAL`, instruction 47.
#[derive(Clone, Copy)]
pub struct GreaterEqual<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GreaterEqual<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GreaterEqual<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *input2* operand.
    #[inline]
    pub fn input2(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `REDUCE_ALL`, instruction 48.
#[derive(Clone, Copy)]
pub struct ReduceAll<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReduceAll<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReduceAll<'a> {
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

    /// The *axis* operand.
    #[inline]
    pub fn axis(self) -> Id {
        self.0.id(5)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `REDUCE_ANY`, instruction 49.
#[derive(Clone, Copy)]
pub struct ReduceAny<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReduceAny<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReduceAny<'a> {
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

    /// The *axis* operand.
    #[inline]
    pub fn axis(self) -> Id {
        self.0.id(5)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `REDUCE_MAX`, instruction 50.
#[derive(Clone, Copy)]
pub struct ReduceMax<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReduceMax<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReduceMax<'a> {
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

    /// The *axis* operand.
    #[inline]
    pub fn axis(self) -> Id {
        self.0.id(5)
    }

    /// The *nan_mode* operand.
    #[inline]
    pub fn nan_mode(self) -> Id {
        self.0.id(6)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `REDUCE_MIN`, instruction 51.
#[derive(Clone, Copy)]
pub struct ReduceMin<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReduceMin<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReduceMin<'a> {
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

    /// The *axis* operand.
    #[inline]
    pub fn axis(self) -> Id {
        self.0.id(5)
    }

    /// The *nan_mode* operand.
    #[inline]
    pub fn nan_mode(self) -> Id {
        self.0.id(6)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `REDUCE_PRODUCT`, instruction 52.
#[derive(Clone, Copy)]
pub struct ReduceProduct<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReduceProduct<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReduceProduct<'a> {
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

    /// The *axis* operand.
    #[inline]
    pub fn axis(self) -> Id {
        self.0.id(5)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `REDUCE_SUM`, instruction 53.
#[derive(Clone, Copy)]
pub struct ReduceSum<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReduceSum<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReduceSum<'a> {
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

    /// The *axis* operand.
    #[inline]
    pub fn axis(self) -> Id {
        self.0.id(5)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `CONCAT`, instruction 54.
#[derive(Clone, Copy)]
pub struct Concat<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Concat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Concat<'a> {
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

    /// The *axis* operand.
    #[inline]
    pub fn axis(self) -> Id {
        self.0.id(5)
    }

    /// The *input1* operands.
    #[inline]
    pub fn input1(self) -> &'a [Id] {
        self.0.repeated(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `PAD`, instruction 55.
#[derive(Clone, Copy)]
pub struct Pad<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Pad<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Pad<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *padding* operand.
    #[inline]
    pub fn padding(self) -> Id {
        self.0.id(6)
    }

    /// The *pad_const* operand.
    #[inline]
    pub fn pad_const(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `RESHAPE`, instruction 56.
#[derive(Clone, Copy)]
pub struct Reshape<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Reshape<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Reshape<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *shape* operand.
    #[inline]
    pub fn shape(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `REVERSE`, instruction 57.
#[derive(Clone, Copy)]
pub struct Reverse<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Reverse<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Reverse<'a> {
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

    /// The *axis* operand.
    #[inline]
    pub fn axis(self) -> Id {
        self.0.id(5)
    }

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SLICE`, instruction 58.
#[derive(Clone, Copy)]
pub struct Slice<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Slice<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Slice<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *start* operand.
    #[inline]
    pub fn start(self) -> Id {
        self.0.id(6)
    }

    /// The *size* operand.
    #[inline]
    pub fn size(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `TILE`, instruction 59.
#[derive(Clone, Copy)]
pub struct Tile<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Tile<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Tile<'a> {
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

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(5)
    }

    /// The *multiples* operand.
    #[inline]
    pub fn multiples(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `TRANSPOSE`, instruction 60.
#[derive(Clone, Copy)]
pub struct Transpose<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Transpose<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Transpose<'a> {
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

    /// The *perms* operand.
    #[inline]
    pub fn perms(self) -> Id {
        self.0.id(5)
    }

    /// The *input1* operand.
    #[inline]
    pub fn input1(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `GATHER`, instruction 61.
#[derive(Clone, Copy)]
pub struct Gather<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Gather<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Gather<'a> {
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

    /// The *values* operand.
    #[inline]
    pub fn values(self) -> Id {
        self.0.id(5)
    }

    /// The *indices* operand.
    #[inline]
    pub fn indices(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `SCATTER`, instruction 62.
#[derive(Clone, Copy)]
pub struct Scatter<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Scatter<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Scatter<'a> {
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

    /// The *values_in* operand.
    #[inline]
    pub fn values_in(self) -> Id {
        self.0.id(5)
    }

    /// The *indices* operand.
    #[inline]
    pub fn indices(self) -> Id {
        self.0.id(6)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `RESIZE`, instruction 63.
#[derive(Clone, Copy)]
pub struct Resize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Resize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Resize<'a> {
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

    /// The *mode* operand.
    #[inline]
    pub fn mode(self) -> Id {
        self.0.id(5)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(6)
    }

    /// The *scale* operand.
    #[inline]
    pub fn scale(self) -> Id {
        self.0.id(7)
    }

    /// The *offset* operand.
    #[inline]
    pub fn offset(self) -> Id {
        self.0.id(8)
    }

    /// The *border* operand.
    #[inline]
    pub fn border(self) -> Id {
        self.0.id(9)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `CAST`, instruction 64.
#[derive(Clone, Copy)]
pub struct Cast<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Cast<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Cast<'a> {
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

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

/// `RESCALE`, instruction 65.
#[derive(Clone, Copy)]
pub struct Rescale<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Rescale<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Rescale<'a> {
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

    /// The *scale32* operand.
    #[inline]
    pub fn scale32(self) -> Id {
        self.0.id(5)
    }

    /// The *rounding_mode* operand.
    #[inline]
    pub fn rounding_mode(self) -> Id {
        self.0.id(6)
    }

    /// The *per_channel* operand.
    #[inline]
    pub fn per_channel(self) -> Id {
        self.0.id(7)
    }

    /// The *input_unsigned* operand.
    #[inline]
    pub fn input_unsigned(self) -> Id {
        self.0.id(8)
    }

    /// The *output_unsigned* operand.
    #[inline]
    pub fn output_unsigned(self) -> Id {
        self.0.id(9)
    }

    /// The *input* operand.
    #[inline]
    pub fn input(self) -> Id {
        self.0.id(10)
    }

    /// The *multiplier* operand.
    #[inline]
    pub fn multiplier(self) -> Id {
        self.0.id(11)
    }

    /// The *shift* operand.
    #[inline]
    pub fn shift(self) -> Id {
        self.0.id(12)
    }

    /// The *input_zp* operand.
    #[inline]
    pub fn input_zp(self) -> Id {
        self.0.id(13)
    }

    /// The *output_zp* operand.
    #[inline]
    pub fn output_zp(self) -> Id {
        self.0.id(14)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}
