// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpSampledImage`, opcode 86.
#[derive(Clone, Copy)]
pub struct SampledImage<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for SampledImage<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> SampledImage<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The *Sampler* operand.
    #[inline]
    pub fn sampler(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for SampledImage<'a> {
    const OPCODE: Opcode = Opcode::SampledImage;
}

impl<'a> sealed::Wrap<'a> for SampledImage<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSampleImplicitLod`, opcode 87. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct ImageSampleImplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSampleImplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSampleImplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSampleImplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSampleImplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSampleImplicitLod<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSampleExplicitLod`, opcode 88.
#[derive(Clone, Copy)]
pub struct ImageSampleExplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSampleExplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSampleExplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> WithParameters<'a, enums::ImageOperands> {
        self.0.with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSampleExplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSampleExplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSampleExplicitLod<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSampleDrefImplicitLod`, opcode 89. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct ImageSampleDrefImplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSampleDrefImplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSampleDrefImplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Dref* operand.
    #[inline]
    pub fn dref(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSampleDrefImplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSampleDrefImplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSampleDrefImplicitLod<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSampleDrefExplicitLod`, opcode 90. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct ImageSampleDrefExplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSampleDrefExplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSampleDrefExplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Dref* operand.
    #[inline]
    pub fn dref(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> WithParameters<'a, enums::ImageOperands> {
        self.0.with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSampleDrefExplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSampleDrefExplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSampleDrefExplicitLod<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSampleProjImplicitLod`, opcode 91. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct ImageSampleProjImplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSampleProjImplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSampleProjImplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSampleProjImplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSampleProjImplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSampleProjImplicitLod<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSampleProjExplicitLod`, opcode 92. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct ImageSampleProjExplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSampleProjExplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSampleProjExplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> WithParameters<'a, enums::ImageOperands> {
        self.0.with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSampleProjExplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSampleProjExplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSampleProjExplicitLod<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSampleProjDrefImplicitLod`, opcode 93. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct ImageSampleProjDrefImplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSampleProjDrefImplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSampleProjDrefImplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Dref* operand.
    #[inline]
    pub fn dref(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSampleProjDrefImplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSampleProjDrefImplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSampleProjDrefImplicitLod<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSampleProjDrefExplicitLod`, opcode 94. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct ImageSampleProjDrefExplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSampleProjDrefExplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSampleProjDrefExplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Dref* operand.
    #[inline]
    pub fn dref(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> WithParameters<'a, enums::ImageOperands> {
        self.0.with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSampleProjDrefExplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSampleProjDrefExplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSampleProjDrefExplicitLod<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageFetch`, opcode 95.
#[derive(Clone, Copy)]
pub struct ImageFetch<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageFetch<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageFetch<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageFetch<'a> {
    const OPCODE: Opcode = Opcode::ImageFetch;
}

impl<'a> sealed::Wrap<'a> for ImageFetch<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageGather`, opcode 96. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct ImageGather<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageGather<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageGather<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Component* operand.
    #[inline]
    pub fn component(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageGather<'a> {
    const OPCODE: Opcode = Opcode::ImageGather;
}

impl<'a> sealed::Wrap<'a> for ImageGather<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageDrefGather`, opcode 97. Capability: `Shader`.
#[derive(Clone, Copy)]
pub struct ImageDrefGather<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageDrefGather<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageDrefGather<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Dref* operand.
    #[inline]
    pub fn dref(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageDrefGather<'a> {
    const OPCODE: Opcode = Opcode::ImageDrefGather;
}

impl<'a> sealed::Wrap<'a> for ImageDrefGather<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageRead`, opcode 98.
#[derive(Clone, Copy)]
pub struct ImageRead<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageRead<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageRead<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageRead<'a> {
    const OPCODE: Opcode = Opcode::ImageRead;
}

impl<'a> sealed::Wrap<'a> for ImageRead<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageWrite`, opcode 99.
#[derive(Clone, Copy)]
pub struct ImageWrite<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageWrite<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageWrite<'a> {
    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(1)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(2)
    }

    /// The *Texel* operand.
    #[inline]
    pub fn texel(self) -> Id {
        self.0.id(3)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageWrite<'a> {
    const OPCODE: Opcode = Opcode::ImageWrite;
}

impl<'a> sealed::Wrap<'a> for ImageWrite<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImage`, opcode 100.
#[derive(Clone, Copy)]
pub struct Image<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for Image<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> Image<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for Image<'a> {
    const OPCODE: Opcode = Opcode::Image;
}

impl<'a> sealed::Wrap<'a> for Image<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageQueryFormat`, opcode 101. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct ImageQueryFormat<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageQueryFormat<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageQueryFormat<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageQueryFormat<'a> {
    const OPCODE: Opcode = Opcode::ImageQueryFormat;
}

impl<'a> sealed::Wrap<'a> for ImageQueryFormat<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageQueryOrder`, opcode 102. Capability: `Kernel`.
#[derive(Clone, Copy)]
pub struct ImageQueryOrder<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageQueryOrder<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageQueryOrder<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageQueryOrder<'a> {
    const OPCODE: Opcode = Opcode::ImageQueryOrder;
}

impl<'a> sealed::Wrap<'a> for ImageQueryOrder<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageQuerySizeLod`, opcode 103. Capability: `Kernel` or `ImageQuery`.
#[derive(Clone, Copy)]
pub struct ImageQuerySizeLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageQuerySizeLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageQuerySizeLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The *Level of Detail* operand.
    #[inline]
    pub fn level_of_detail(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageQuerySizeLod<'a> {
    const OPCODE: Opcode = Opcode::ImageQuerySizeLod;
}

impl<'a> sealed::Wrap<'a> for ImageQuerySizeLod<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageQuerySize`, opcode 104. Capability: `Kernel` or `ImageQuery`.
#[derive(Clone, Copy)]
pub struct ImageQuerySize<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageQuerySize<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageQuerySize<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageQuerySize<'a> {
    const OPCODE: Opcode = Opcode::ImageQuerySize;
}

impl<'a> sealed::Wrap<'a> for ImageQuerySize<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageQueryLod`, opcode 105. Capability: `ImageQuery`.
#[derive(Clone, Copy)]
pub struct ImageQueryLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageQueryLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageQueryLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageQueryLod<'a> {
    const OPCODE: Opcode = Opcode::ImageQueryLod;
}

impl<'a> sealed::Wrap<'a> for ImageQueryLod<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageQueryLevels`, opcode 106. Capability: `Kernel` or `ImageQuery`.
#[derive(Clone, Copy)]
pub struct ImageQueryLevels<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageQueryLevels<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageQueryLevels<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageQueryLevels<'a> {
    const OPCODE: Opcode = Opcode::ImageQueryLevels;
}

impl<'a> sealed::Wrap<'a> for ImageQueryLevels<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageQuerySamples`, opcode 107. Capability: `Kernel` or `ImageQuery`.
#[derive(Clone, Copy)]
pub struct ImageQuerySamples<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageQuerySamples<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageQuerySamples<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageQuerySamples<'a> {
    const OPCODE: Opcode = Opcode::ImageQuerySamples;
}

impl<'a> sealed::Wrap<'a> for ImageQuerySamples<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseSampleImplicitLod`, opcode 305. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseSampleImplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseSampleImplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseSampleImplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseSampleImplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseSampleImplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSparseSampleImplicitLod<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseSampleExplicitLod`, opcode 306. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseSampleExplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseSampleExplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseSampleExplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> WithParameters<'a, enums::ImageOperands> {
        self.0.with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseSampleExplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseSampleExplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSparseSampleExplicitLod<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseSampleDrefImplicitLod`, opcode 307. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseSampleDrefImplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseSampleDrefImplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseSampleDrefImplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Dref* operand.
    #[inline]
    pub fn dref(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseSampleDrefImplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseSampleDrefImplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSparseSampleDrefImplicitLod<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseSampleDrefExplicitLod`, opcode 308. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseSampleDrefExplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseSampleDrefExplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseSampleDrefExplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Dref* operand.
    #[inline]
    pub fn dref(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> WithParameters<'a, enums::ImageOperands> {
        self.0.with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseSampleDrefExplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseSampleDrefExplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSparseSampleDrefExplicitLod<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseSampleProjImplicitLod`, opcode 309. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseSampleProjImplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseSampleProjImplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseSampleProjImplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseSampleProjImplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseSampleProjImplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSparseSampleProjImplicitLod<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseSampleProjExplicitLod`, opcode 310. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseSampleProjExplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseSampleProjExplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseSampleProjExplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> WithParameters<'a, enums::ImageOperands> {
        self.0.with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseSampleProjExplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseSampleProjExplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSparseSampleProjExplicitLod<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseSampleProjDrefImplicitLod`, opcode 311. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseSampleProjDrefImplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseSampleProjDrefImplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseSampleProjDrefImplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Dref* operand.
    #[inline]
    pub fn dref(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseSampleProjDrefImplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseSampleProjDrefImplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSparseSampleProjDrefImplicitLod<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseSampleProjDrefExplicitLod`, opcode 312. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseSampleProjDrefExplicitLod<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseSampleProjDrefExplicitLod<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseSampleProjDrefExplicitLod<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Dref* operand.
    #[inline]
    pub fn dref(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> WithParameters<'a, enums::ImageOperands> {
        self.0.with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseSampleProjDrefExplicitLod<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseSampleProjDrefExplicitLod;
}

impl<'a> sealed::Wrap<'a> for ImageSparseSampleProjDrefExplicitLod<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseFetch`, opcode 313. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseFetch<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseFetch<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseFetch<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseFetch<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseFetch;
}

impl<'a> sealed::Wrap<'a> for ImageSparseFetch<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseGather`, opcode 314. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseGather<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseGather<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseGather<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Component* operand.
    #[inline]
    pub fn component(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseGather<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseGather;
}

impl<'a> sealed::Wrap<'a> for ImageSparseGather<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseDrefGather`, opcode 315. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseDrefGather<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseDrefGather<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseDrefGather<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Dref* operand.
    #[inline]
    pub fn dref(self) -> Id {
        self.0.id(5)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseDrefGather<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseDrefGather;
}

impl<'a> sealed::Wrap<'a> for ImageSparseDrefGather<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseTexelsResident`, opcode 316. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseTexelsResident<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseTexelsResident<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseTexelsResident<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Resident Code* operand.
    #[inline]
    pub fn resident_code(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseTexelsResident<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseTexelsResident;
}

impl<'a> sealed::Wrap<'a> for ImageSparseTexelsResident<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSparseRead`, opcode 320. Capability: `SparseResidency`.
#[derive(Clone, Copy)]
pub struct ImageSparseRead<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSparseRead<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSparseRead<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Image* operand.
    #[inline]
    pub fn image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSparseRead<'a> {
    const OPCODE: Opcode = Opcode::ImageSparseRead;
}

impl<'a> sealed::Wrap<'a> for ImageSparseRead<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpColorAttachmentReadEXT`, opcode 4160. Capability: `TileImageColorReadAccessEXT`.
#[derive(Clone, Copy)]
pub struct ColorAttachmentReadEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ColorAttachmentReadEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ColorAttachmentReadEXT<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Attachment* operand.
    #[inline]
    pub fn attachment(self) -> Id {
        self.0.id(3)
    }

    /// The *Sample* operand.
    #[inline]
    pub fn sample(self) -> Option<Id> {
        self.0.optional(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ColorAttachmentReadEXT<'a> {
    const OPCODE: Opcode = Opcode::ColorAttachmentReadEXT;
}

impl<'a> sealed::Wrap<'a> for ColorAttachmentReadEXT<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpDepthAttachmentReadEXT`, opcode 4161. Capability: `TileImageDepthReadAccessEXT`.
#[derive(Clone, Copy)]
pub struct DepthAttachmentReadEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for DepthAttachmentReadEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> DepthAttachmentReadEXT<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sample* operand.
    #[inline]
    pub fn sample(self) -> Option<Id> {
        self.0.optional(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for DepthAttachmentReadEXT<'a> {
    const OPCODE: Opcode = Opcode::DepthAttachmentReadEXT;
}

impl<'a> sealed::Wrap<'a> for DepthAttachmentReadEXT<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpStencilAttachmentReadEXT`, opcode 4162. Capability: `TileImageStencilReadAccessEXT`.
#[derive(Clone, Copy)]
pub struct StencilAttachmentReadEXT<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for StencilAttachmentReadEXT<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> StencilAttachmentReadEXT<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sample* operand.
    #[inline]
    pub fn sample(self) -> Option<Id> {
        self.0.optional(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for StencilAttachmentReadEXT<'a> {
    const OPCODE: Opcode = Opcode::StencilAttachmentReadEXT;
}

impl<'a> sealed::Wrap<'a> for StencilAttachmentReadEXT<'a> {
    const MIN_WORDS: usize = 3;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSampleWeightedQCOM`, opcode 4480. Capability: `TextureSampleWeightedQCOM`.
#[derive(Clone, Copy)]
pub struct ImageSampleWeightedQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSampleWeightedQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSampleWeightedQCOM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Texture* operand.
    #[inline]
    pub fn texture(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinates* operand.
    #[inline]
    pub fn coordinates(self) -> Id {
        self.0.id(4)
    }

    /// The *Weights* operand.
    #[inline]
    pub fn weights(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSampleWeightedQCOM<'a> {
    const OPCODE: Opcode = Opcode::ImageSampleWeightedQCOM;
}

impl<'a> sealed::Wrap<'a> for ImageSampleWeightedQCOM<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageBoxFilterQCOM`, opcode 4481. Capability: `TextureBoxFilterQCOM`.
#[derive(Clone, Copy)]
pub struct ImageBoxFilterQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageBoxFilterQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageBoxFilterQCOM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Texture* operand.
    #[inline]
    pub fn texture(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinates* operand.
    #[inline]
    pub fn coordinates(self) -> Id {
        self.0.id(4)
    }

    /// The *Box Size* operand.
    #[inline]
    pub fn box_size(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageBoxFilterQCOM<'a> {
    const OPCODE: Opcode = Opcode::ImageBoxFilterQCOM;
}

impl<'a> sealed::Wrap<'a> for ImageBoxFilterQCOM<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageBlockMatchSSDQCOM`, opcode 4482. Capability: `TextureBlockMatchQCOM`.
#[derive(Clone, Copy)]
pub struct ImageBlockMatchSSDQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageBlockMatchSSDQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageBlockMatchSSDQCOM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> Id {
        self.0.id(3)
    }

    /// The *Target Coordinates* operand.
    #[inline]
    pub fn target_coordinates(self) -> Id {
        self.0.id(4)
    }

    /// The *Reference* operand.
    #[inline]
    pub fn reference(self) -> Id {
        self.0.id(5)
    }

    /// The *Reference Coordinates* operand.
    #[inline]
    pub fn reference_coordinates(self) -> Id {
        self.0.id(6)
    }

    /// The *Block Size* operand.
    #[inline]
    pub fn block_size(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageBlockMatchSSDQCOM<'a> {
    const OPCODE: Opcode = Opcode::ImageBlockMatchSSDQCOM;
}

impl<'a> sealed::Wrap<'a> for ImageBlockMatchSSDQCOM<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageBlockMatchSADQCOM`, opcode 4483. Capability: `TextureBlockMatchQCOM`.
#[derive(Clone, Copy)]
pub struct ImageBlockMatchSADQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageBlockMatchSADQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageBlockMatchSADQCOM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Target* operand.
    #[inline]
    pub fn target(self) -> Id {
        self.0.id(3)
    }

    /// The *Target Coordinates* operand.
    #[inline]
    pub fn target_coordinates(self) -> Id {
        self.0.id(4)
    }

    /// The *Reference* operand.
    #[inline]
    pub fn reference(self) -> Id {
        self.0.id(5)
    }

    /// The *Reference Coordinates* operand.
    #[inline]
    pub fn reference_coordinates(self) -> Id {
        self.0.id(6)
    }

    /// The *Block Size* operand.
    #[inline]
    pub fn block_size(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageBlockMatchSADQCOM<'a> {
    const OPCODE: Opcode = Opcode::ImageBlockMatchSADQCOM;
}

impl<'a> sealed::Wrap<'a> for ImageBlockMatchSADQCOM<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageBlockMatchWindowSSDQCOM`, opcode 4500. Capability: `TextureBlockMatch2QCOM`.
#[derive(Clone, Copy)]
pub struct ImageBlockMatchWindowSSDQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageBlockMatchWindowSSDQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageBlockMatchWindowSSDQCOM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Target Sampled Image* operand.
    #[inline]
    pub fn target_sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Target Coordinates* operand.
    #[inline]
    pub fn target_coordinates(self) -> Id {
        self.0.id(4)
    }

    /// The *Reference Sampled Image* operand.
    #[inline]
    pub fn reference_sampled_image(self) -> Id {
        self.0.id(5)
    }

    /// The *Reference Coordinates* operand.
    #[inline]
    pub fn reference_coordinates(self) -> Id {
        self.0.id(6)
    }

    /// The *Block Size* operand.
    #[inline]
    pub fn block_size(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageBlockMatchWindowSSDQCOM<'a> {
    const OPCODE: Opcode = Opcode::ImageBlockMatchWindowSSDQCOM;
}

impl<'a> sealed::Wrap<'a> for ImageBlockMatchWindowSSDQCOM<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageBlockMatchWindowSADQCOM`, opcode 4501. Capability: `TextureBlockMatch2QCOM`.
#[derive(Clone, Copy)]
pub struct ImageBlockMatchWindowSADQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageBlockMatchWindowSADQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageBlockMatchWindowSADQCOM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Target Sampled Image* operand.
    #[inline]
    pub fn target_sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Target Coordinates* operand.
    #[inline]
    pub fn target_coordinates(self) -> Id {
        self.0.id(4)
    }

    /// The *Reference Sampled Image* operand.
    #[inline]
    pub fn reference_sampled_image(self) -> Id {
        self.0.id(5)
    }

    /// The *Reference Coordinates* operand.
    #[inline]
    pub fn reference_coordinates(self) -> Id {
        self.0.id(6)
    }

    /// The *Block Size* operand.
    #[inline]
    pub fn block_size(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageBlockMatchWindowSADQCOM<'a> {
    const OPCODE: Opcode = Opcode::ImageBlockMatchWindowSADQCOM;
}

impl<'a> sealed::Wrap<'a> for ImageBlockMatchWindowSADQCOM<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageBlockMatchGatherSSDQCOM`, opcode 4502. Capability: `TextureBlockMatch2QCOM`.
#[derive(Clone, Copy)]
pub struct ImageBlockMatchGatherSSDQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageBlockMatchGatherSSDQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageBlockMatchGatherSSDQCOM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Target Sampled Image* operand.
    #[inline]
    pub fn target_sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Target Coordinates* operand.
    #[inline]
    pub fn target_coordinates(self) -> Id {
        self.0.id(4)
    }

    /// The *Reference Sampled Image* operand.
    #[inline]
    pub fn reference_sampled_image(self) -> Id {
        self.0.id(5)
    }

    /// The *Reference Coordinates* operand.
    #[inline]
    pub fn reference_coordinates(self) -> Id {
        self.0.id(6)
    }

    /// The *Block Size* operand.
    #[inline]
    pub fn block_size(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageBlockMatchGatherSSDQCOM<'a> {
    const OPCODE: Opcode = Opcode::ImageBlockMatchGatherSSDQCOM;
}

impl<'a> sealed::Wrap<'a> for ImageBlockMatchGatherSSDQCOM<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageBlockMatchGatherSADQCOM`, opcode 4503. Capability: `TextureBlockMatch2QCOM`.
#[derive(Clone, Copy)]
pub struct ImageBlockMatchGatherSADQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageBlockMatchGatherSADQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageBlockMatchGatherSADQCOM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Target Sampled Image* operand.
    #[inline]
    pub fn target_sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Target Coordinates* operand.
    #[inline]
    pub fn target_coordinates(self) -> Id {
        self.0.id(4)
    }

    /// The *Reference Sampled Image* operand.
    #[inline]
    pub fn reference_sampled_image(self) -> Id {
        self.0.id(5)
    }

    /// The *Reference Coordinates* operand.
    #[inline]
    pub fn reference_coordinates(self) -> Id {
        self.0.id(6)
    }

    /// The *Block Size* operand.
    #[inline]
    pub fn block_size(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageBlockMatchGatherSADQCOM<'a> {
    const OPCODE: Opcode = Opcode::ImageBlockMatchGatherSADQCOM;
}

impl<'a> sealed::Wrap<'a> for ImageBlockMatchGatherSADQCOM<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageGatherQCOM`, opcode 4545. Capability: `ImageGatherLinearQCOM` or `ImageGatherExtendedModesQCOM`.
#[derive(Clone, Copy)]
pub struct ImageGatherQCOM<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageGatherQCOM<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageGatherQCOM<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Component* operand.
    #[inline]
    pub fn component(self) -> Id {
        self.0.id(5)
    }

    /// The *Mode* operand.
    #[inline]
    pub fn mode(self) -> Id {
        self.0.id(6)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageGatherQCOM<'a> {
    const OPCODE: Opcode = Opcode::ImageGatherQCOM;
}

impl<'a> sealed::Wrap<'a> for ImageGatherQCOM<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpImageSampleFootprintNV`, opcode 5283. Capability: `ImageFootprintNV`. Extension: `SPV_NV_shader_image_footprint`.
#[derive(Clone, Copy)]
pub struct ImageSampleFootprintNV<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ImageSampleFootprintNV<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ImageSampleFootprintNV<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Sampled Image* operand.
    #[inline]
    pub fn sampled_image(self) -> Id {
        self.0.id(3)
    }

    /// The *Coordinate* operand.
    #[inline]
    pub fn coordinate(self) -> Id {
        self.0.id(4)
    }

    /// The *Granularity* operand.
    #[inline]
    pub fn granularity(self) -> Id {
        self.0.id(5)
    }

    /// The *Coarse* operand.
    #[inline]
    pub fn coarse(self) -> Id {
        self.0.id(6)
    }

    /// The *ImageOperands* operand.
    #[inline]
    pub fn image_operands(self) -> Option<WithParameters<'a, enums::ImageOperands>> {
        self.0.optional_with_parameters(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ImageSampleFootprintNV<'a> {
    const OPCODE: Opcode = Opcode::ImageSampleFootprintNV;
}

impl<'a> sealed::Wrap<'a> for ImageSampleFootprintNV<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertHandleToImageINTEL`, opcode 6529. Capability: `BindlessImagesINTEL`. Provisional.
#[derive(Clone, Copy)]
pub struct ConvertHandleToImageINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertHandleToImageINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertHandleToImageINTEL<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertHandleToImageINTEL<'a> {
    const OPCODE: Opcode = Opcode::ConvertHandleToImageINTEL;
}

impl<'a> sealed::Wrap<'a> for ConvertHandleToImageINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertHandleToSamplerINTEL`, opcode 6530. Capability: `BindlessImagesINTEL`. Provisional.
#[derive(Clone, Copy)]
pub struct ConvertHandleToSamplerINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertHandleToSamplerINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertHandleToSamplerINTEL<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertHandleToSamplerINTEL<'a> {
    const OPCODE: Opcode = Opcode::ConvertHandleToSamplerINTEL;
}

impl<'a> sealed::Wrap<'a> for ConvertHandleToSamplerINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConvertHandleToSampledImageINTEL`, opcode 6531. Capability: `BindlessImagesINTEL`. Provisional.
#[derive(Clone, Copy)]
pub struct ConvertHandleToSampledImageINTEL<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConvertHandleToSampledImageINTEL<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConvertHandleToSampledImageINTEL<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Operand* operand.
    #[inline]
    pub fn operand(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConvertHandleToSampledImageINTEL<'a> {
    const OPCODE: Opcode = Opcode::ConvertHandleToSampledImageINTEL;
}

impl<'a> sealed::Wrap<'a> for ConvertHandleToSampledImageINTEL<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
