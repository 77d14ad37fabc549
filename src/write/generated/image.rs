// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpSampledImage`.
#[derive(Clone, Debug)]
#[must_use]
pub struct SampledImage(Draft);

impl SampledImage {
    const SHAPE: &Shape = &Shape::core(Opcode::SampledImage, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id, sampler: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0, sampler.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }

    /// Sets *Sampler*.
    #[inline]
    pub fn with_sampler(self, sampler: Id) -> Self {
        Self(self.0.with_word(3, sampler.0))
    }
}

impl From<op::SampledImage<'_>> for SampledImage {
    #[inline]
    fn from(view: op::SampledImage<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for SampledImage {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSampleImplicitLod`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSampleImplicitLod(Draft);

impl ImageSampleImplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSampleImplicitLod, 4)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, sampled_image: Id, coordinate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, sampled_image.0, coordinate.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(4, &image_operands.into()))
    }
}

impl From<op::ImageSampleImplicitLod<'_>> for ImageSampleImplicitLod {
    #[inline]
    fn from(view: op::ImageSampleImplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSampleImplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSampleExplicitLod`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSampleExplicitLod(Draft);

impl ImageSampleExplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSampleExplicitLod, 4)
        .then(&[required("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        image_operands: NewImageOperands,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, sampled_image.0, coordinate.0]))
            .with_image_operands(image_operands)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: NewImageOperands) -> Self {
        Self(self.0.with(4, &image_operands))
    }
}

impl From<op::ImageSampleExplicitLod<'_>> for ImageSampleExplicitLod {
    #[inline]
    fn from(view: op::ImageSampleExplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSampleExplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSampleDrefImplicitLod`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSampleDrefImplicitLod(Draft);

impl ImageSampleDrefImplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSampleDrefImplicitLod, 5)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        dref: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, dref.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Dref*.
    #[inline]
    pub fn with_dref(self, dref: Id) -> Self {
        Self(self.0.with_word(4, dref.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(5, &image_operands.into()))
    }
}

impl From<op::ImageSampleDrefImplicitLod<'_>> for ImageSampleDrefImplicitLod {
    #[inline]
    fn from(view: op::ImageSampleDrefImplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSampleDrefImplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSampleDrefExplicitLod`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSampleDrefExplicitLod(Draft);

impl ImageSampleDrefExplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSampleDrefExplicitLod, 5)
        .then(&[required("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        dref: Id,
        image_operands: NewImageOperands,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, dref.0],
        ))
        .with_image_operands(image_operands)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Dref*.
    #[inline]
    pub fn with_dref(self, dref: Id) -> Self {
        Self(self.0.with_word(4, dref.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: NewImageOperands) -> Self {
        Self(self.0.with(5, &image_operands))
    }
}

impl From<op::ImageSampleDrefExplicitLod<'_>> for ImageSampleDrefExplicitLod {
    #[inline]
    fn from(view: op::ImageSampleDrefExplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSampleDrefExplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSampleProjImplicitLod`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSampleProjImplicitLod(Draft);

impl ImageSampleProjImplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSampleProjImplicitLod, 4)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, sampled_image: Id, coordinate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, sampled_image.0, coordinate.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(4, &image_operands.into()))
    }
}

impl From<op::ImageSampleProjImplicitLod<'_>> for ImageSampleProjImplicitLod {
    #[inline]
    fn from(view: op::ImageSampleProjImplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSampleProjImplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSampleProjExplicitLod`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSampleProjExplicitLod(Draft);

impl ImageSampleProjExplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSampleProjExplicitLod, 4)
        .then(&[required("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        image_operands: NewImageOperands,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, sampled_image.0, coordinate.0]))
            .with_image_operands(image_operands)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: NewImageOperands) -> Self {
        Self(self.0.with(4, &image_operands))
    }
}

impl From<op::ImageSampleProjExplicitLod<'_>> for ImageSampleProjExplicitLod {
    #[inline]
    fn from(view: op::ImageSampleProjExplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSampleProjExplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSampleProjDrefImplicitLod`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSampleProjDrefImplicitLod(Draft);

impl ImageSampleProjDrefImplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSampleProjDrefImplicitLod, 5)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        dref: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, dref.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Dref*.
    #[inline]
    pub fn with_dref(self, dref: Id) -> Self {
        Self(self.0.with_word(4, dref.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(5, &image_operands.into()))
    }
}

impl From<op::ImageSampleProjDrefImplicitLod<'_>> for ImageSampleProjDrefImplicitLod {
    #[inline]
    fn from(view: op::ImageSampleProjDrefImplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSampleProjDrefImplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSampleProjDrefExplicitLod`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSampleProjDrefExplicitLod(Draft);

impl ImageSampleProjDrefExplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSampleProjDrefExplicitLod, 5)
        .then(&[required("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        dref: Id,
        image_operands: NewImageOperands,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, dref.0],
        ))
        .with_image_operands(image_operands)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Dref*.
    #[inline]
    pub fn with_dref(self, dref: Id) -> Self {
        Self(self.0.with_word(4, dref.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: NewImageOperands) -> Self {
        Self(self.0.with(5, &image_operands))
    }
}

impl From<op::ImageSampleProjDrefExplicitLod<'_>> for ImageSampleProjDrefExplicitLod {
    #[inline]
    fn from(view: op::ImageSampleProjDrefExplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSampleProjDrefExplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageFetch`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageFetch(Draft);

impl ImageFetch {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageFetch, 4)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id, coordinate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0, coordinate.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(4, &image_operands.into()))
    }
}

impl From<op::ImageFetch<'_>> for ImageFetch {
    #[inline]
    fn from(view: op::ImageFetch<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageFetch {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageGather`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageGather(Draft);

impl ImageGather {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageGather, 5)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        component: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, component.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Component*.
    #[inline]
    pub fn with_component(self, component: Id) -> Self {
        Self(self.0.with_word(4, component.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(5, &image_operands.into()))
    }
}

impl From<op::ImageGather<'_>> for ImageGather {
    #[inline]
    fn from(view: op::ImageGather<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageGather {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageDrefGather`. Capability: `Shader`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageDrefGather(Draft);

impl ImageDrefGather {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageDrefGather, 5)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        dref: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, dref.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Dref*.
    #[inline]
    pub fn with_dref(self, dref: Id) -> Self {
        Self(self.0.with_word(4, dref.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(5, &image_operands.into()))
    }
}

impl From<op::ImageDrefGather<'_>> for ImageDrefGather {
    #[inline]
    fn from(view: op::ImageDrefGather<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageDrefGather {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageRead`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageRead(Draft);

impl ImageRead {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageRead, 4)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id, coordinate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0, coordinate.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(4, &image_operands.into()))
    }
}

impl From<op::ImageRead<'_>> for ImageRead {
    #[inline]
    fn from(view: op::ImageRead<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageRead {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageWrite`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageWrite(Draft);

impl ImageWrite {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageWrite, 3)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(image: Id, coordinate: Id, texel: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[image.0, coordinate.0, texel.0]))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(0, image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(1, coordinate.0))
    }

    /// Sets *Texel*.
    #[inline]
    pub fn with_texel(self, texel: Id) -> Self {
        Self(self.0.with_word(2, texel.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(3, &image_operands.into()))
    }
}

impl From<op::ImageWrite<'_>> for ImageWrite {
    #[inline]
    fn from(view: op::ImageWrite<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageWrite {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImage`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Image(Draft);

impl Image {
    const SHAPE: &Shape = &Shape::core(Opcode::Image, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, sampled_image: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, sampled_image.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }
}

impl From<op::Image<'_>> for Image {
    #[inline]
    fn from(view: op::Image<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for Image {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageQueryFormat`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageQueryFormat(Draft);

impl ImageQueryFormat {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageQueryFormat, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }
}

impl From<op::ImageQueryFormat<'_>> for ImageQueryFormat {
    #[inline]
    fn from(view: op::ImageQueryFormat<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageQueryFormat {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageQueryOrder`. Capability: `Kernel`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageQueryOrder(Draft);

impl ImageQueryOrder {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageQueryOrder, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }
}

impl From<op::ImageQueryOrder<'_>> for ImageQueryOrder {
    #[inline]
    fn from(view: op::ImageQueryOrder<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageQueryOrder {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageQuerySizeLod`. Capability: `Kernel` or `ImageQuery`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageQuerySizeLod(Draft);

impl ImageQuerySizeLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageQuerySizeLod, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id, level_of_detail: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0, level_of_detail.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }

    /// Sets *Level of Detail*.
    #[inline]
    pub fn with_level_of_detail(self, level_of_detail: Id) -> Self {
        Self(self.0.with_word(3, level_of_detail.0))
    }
}

impl From<op::ImageQuerySizeLod<'_>> for ImageQuerySizeLod {
    #[inline]
    fn from(view: op::ImageQuerySizeLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageQuerySizeLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageQuerySize`. Capability: `Kernel` or `ImageQuery`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageQuerySize(Draft);

impl ImageQuerySize {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageQuerySize, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }
}

impl From<op::ImageQuerySize<'_>> for ImageQuerySize {
    #[inline]
    fn from(view: op::ImageQuerySize<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageQuerySize {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageQueryLod`. Capability: `ImageQuery`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageQueryLod(Draft);

impl ImageQueryLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageQueryLod, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, sampled_image: Id, coordinate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, sampled_image.0, coordinate.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }
}

impl From<op::ImageQueryLod<'_>> for ImageQueryLod {
    #[inline]
    fn from(view: op::ImageQueryLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageQueryLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageQueryLevels`. Capability: `Kernel` or `ImageQuery`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageQueryLevels(Draft);

impl ImageQueryLevels {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageQueryLevels, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }
}

impl From<op::ImageQueryLevels<'_>> for ImageQueryLevels {
    #[inline]
    fn from(view: op::ImageQueryLevels<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageQueryLevels {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageQuerySamples`. Capability: `Kernel` or `ImageQuery`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageQuerySamples(Draft);

impl ImageQuerySamples {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageQuerySamples, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }
}

impl From<op::ImageQuerySamples<'_>> for ImageQuerySamples {
    #[inline]
    fn from(view: op::ImageQuerySamples<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageQuerySamples {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseSampleImplicitLod`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseSampleImplicitLod(Draft);

impl ImageSparseSampleImplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseSampleImplicitLod, 4)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, sampled_image: Id, coordinate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, sampled_image.0, coordinate.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(4, &image_operands.into()))
    }
}

impl From<op::ImageSparseSampleImplicitLod<'_>> for ImageSparseSampleImplicitLod {
    #[inline]
    fn from(view: op::ImageSparseSampleImplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseSampleImplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseSampleExplicitLod`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseSampleExplicitLod(Draft);

impl ImageSparseSampleExplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseSampleExplicitLod, 4)
        .then(&[required("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        image_operands: NewImageOperands,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, sampled_image.0, coordinate.0]))
            .with_image_operands(image_operands)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: NewImageOperands) -> Self {
        Self(self.0.with(4, &image_operands))
    }
}

impl From<op::ImageSparseSampleExplicitLod<'_>> for ImageSparseSampleExplicitLod {
    #[inline]
    fn from(view: op::ImageSparseSampleExplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseSampleExplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseSampleDrefImplicitLod`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseSampleDrefImplicitLod(Draft);

impl ImageSparseSampleDrefImplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseSampleDrefImplicitLod, 5)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        dref: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, dref.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Dref*.
    #[inline]
    pub fn with_dref(self, dref: Id) -> Self {
        Self(self.0.with_word(4, dref.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(5, &image_operands.into()))
    }
}

impl From<op::ImageSparseSampleDrefImplicitLod<'_>> for ImageSparseSampleDrefImplicitLod {
    #[inline]
    fn from(view: op::ImageSparseSampleDrefImplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseSampleDrefImplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseSampleDrefExplicitLod`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseSampleDrefExplicitLod(Draft);

impl ImageSparseSampleDrefExplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseSampleDrefExplicitLod, 5)
        .then(&[required("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        dref: Id,
        image_operands: NewImageOperands,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, dref.0],
        ))
        .with_image_operands(image_operands)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Dref*.
    #[inline]
    pub fn with_dref(self, dref: Id) -> Self {
        Self(self.0.with_word(4, dref.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: NewImageOperands) -> Self {
        Self(self.0.with(5, &image_operands))
    }
}

impl From<op::ImageSparseSampleDrefExplicitLod<'_>> for ImageSparseSampleDrefExplicitLod {
    #[inline]
    fn from(view: op::ImageSparseSampleDrefExplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseSampleDrefExplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseSampleProjImplicitLod`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseSampleProjImplicitLod(Draft);

impl ImageSparseSampleProjImplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseSampleProjImplicitLod, 4)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, sampled_image: Id, coordinate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, sampled_image.0, coordinate.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(4, &image_operands.into()))
    }
}

impl From<op::ImageSparseSampleProjImplicitLod<'_>> for ImageSparseSampleProjImplicitLod {
    #[inline]
    fn from(view: op::ImageSparseSampleProjImplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseSampleProjImplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseSampleProjExplicitLod`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseSampleProjExplicitLod(Draft);

impl ImageSparseSampleProjExplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseSampleProjExplicitLod, 4)
        .then(&[required("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        image_operands: NewImageOperands,
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, sampled_image.0, coordinate.0]))
            .with_image_operands(image_operands)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: NewImageOperands) -> Self {
        Self(self.0.with(4, &image_operands))
    }
}

impl From<op::ImageSparseSampleProjExplicitLod<'_>> for ImageSparseSampleProjExplicitLod {
    #[inline]
    fn from(view: op::ImageSparseSampleProjExplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseSampleProjExplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseSampleProjDrefImplicitLod`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseSampleProjDrefImplicitLod(Draft);

impl ImageSparseSampleProjDrefImplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseSampleProjDrefImplicitLod, 5)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        dref: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, dref.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Dref*.
    #[inline]
    pub fn with_dref(self, dref: Id) -> Self {
        Self(self.0.with_word(4, dref.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(5, &image_operands.into()))
    }
}

impl From<op::ImageSparseSampleProjDrefImplicitLod<'_>> for ImageSparseSampleProjDrefImplicitLod {
    #[inline]
    fn from(view: op::ImageSparseSampleProjDrefImplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseSampleProjDrefImplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseSampleProjDrefExplicitLod`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseSampleProjDrefExplicitLod(Draft);

impl ImageSparseSampleProjDrefExplicitLod {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseSampleProjDrefExplicitLod, 5)
        .then(&[required("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        dref: Id,
        image_operands: NewImageOperands,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, dref.0],
        ))
        .with_image_operands(image_operands)
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Dref*.
    #[inline]
    pub fn with_dref(self, dref: Id) -> Self {
        Self(self.0.with_word(4, dref.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: NewImageOperands) -> Self {
        Self(self.0.with(5, &image_operands))
    }
}

impl From<op::ImageSparseSampleProjDrefExplicitLod<'_>> for ImageSparseSampleProjDrefExplicitLod {
    #[inline]
    fn from(view: op::ImageSparseSampleProjDrefExplicitLod<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseSampleProjDrefExplicitLod {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseFetch`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseFetch(Draft);

impl ImageSparseFetch {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseFetch, 4)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id, coordinate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0, coordinate.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(4, &image_operands.into()))
    }
}

impl From<op::ImageSparseFetch<'_>> for ImageSparseFetch {
    #[inline]
    fn from(view: op::ImageSparseFetch<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseFetch {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseGather`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseGather(Draft);

impl ImageSparseGather {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseGather, 5)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        component: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, component.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Component*.
    #[inline]
    pub fn with_component(self, component: Id) -> Self {
        Self(self.0.with_word(4, component.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(5, &image_operands.into()))
    }
}

impl From<op::ImageSparseGather<'_>> for ImageSparseGather {
    #[inline]
    fn from(view: op::ImageSparseGather<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseGather {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseDrefGather`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseDrefGather(Draft);

impl ImageSparseDrefGather {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseDrefGather, 5)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        dref: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, dref.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Dref*.
    #[inline]
    pub fn with_dref(self, dref: Id) -> Self {
        Self(self.0.with_word(4, dref.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(5, &image_operands.into()))
    }
}

impl From<op::ImageSparseDrefGather<'_>> for ImageSparseDrefGather {
    #[inline]
    fn from(view: op::ImageSparseDrefGather<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseDrefGather {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseTexelsResident`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseTexelsResident(Draft);

impl ImageSparseTexelsResident {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseTexelsResident, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, resident_code: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, resident_code.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Resident Code*.
    #[inline]
    pub fn with_resident_code(self, resident_code: Id) -> Self {
        Self(self.0.with_word(2, resident_code.0))
    }
}

impl From<op::ImageSparseTexelsResident<'_>> for ImageSparseTexelsResident {
    #[inline]
    fn from(view: op::ImageSparseTexelsResident<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseTexelsResident {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSparseRead`. Capability: `SparseResidency`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSparseRead(Draft);

impl ImageSparseRead {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSparseRead, 4)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, image: Id, coordinate: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, image.0, coordinate.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Image*.
    #[inline]
    pub fn with_image(self, image: Id) -> Self {
        Self(self.0.with_word(2, image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(4, &image_operands.into()))
    }
}

impl From<op::ImageSparseRead<'_>> for ImageSparseRead {
    #[inline]
    fn from(view: op::ImageSparseRead<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSparseRead {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpColorAttachmentReadEXT`. Capability: `TileImageColorReadAccessEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ColorAttachmentReadEXT(Draft);

impl ColorAttachmentReadEXT {
    const SHAPE: &Shape =
        &Shape::core(Opcode::ColorAttachmentReadEXT, 3).then(&[optional("sample", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, attachment: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, attachment.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Attachment*.
    #[inline]
    pub fn with_attachment(self, attachment: Id) -> Self {
        Self(self.0.with_word(2, attachment.0))
    }

    /// Sets *Sample*.
    #[inline]
    pub fn with_sample(self, sample: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(3, &sample.into()))
    }
}

impl From<op::ColorAttachmentReadEXT<'_>> for ColorAttachmentReadEXT {
    #[inline]
    fn from(view: op::ColorAttachmentReadEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ColorAttachmentReadEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpDepthAttachmentReadEXT`. Capability: `TileImageDepthReadAccessEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DepthAttachmentReadEXT(Draft);

impl DepthAttachmentReadEXT {
    const SHAPE: &Shape =
        &Shape::core(Opcode::DepthAttachmentReadEXT, 2).then(&[optional("sample", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sample*.
    #[inline]
    pub fn with_sample(self, sample: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(2, &sample.into()))
    }
}

impl From<op::DepthAttachmentReadEXT<'_>> for DepthAttachmentReadEXT {
    #[inline]
    fn from(view: op::DepthAttachmentReadEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DepthAttachmentReadEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpStencilAttachmentReadEXT`. Capability: `TileImageStencilReadAccessEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct StencilAttachmentReadEXT(Draft);

impl StencilAttachmentReadEXT {
    const SHAPE: &Shape =
        &Shape::core(Opcode::StencilAttachmentReadEXT, 2).then(&[optional("sample", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sample*.
    #[inline]
    pub fn with_sample(self, sample: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(2, &sample.into()))
    }
}

impl From<op::StencilAttachmentReadEXT<'_>> for StencilAttachmentReadEXT {
    #[inline]
    fn from(view: op::StencilAttachmentReadEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for StencilAttachmentReadEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSampleWeightedQCOM`. Capability: `TextureSampleWeightedQCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSampleWeightedQCOM(Draft);

impl ImageSampleWeightedQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSampleWeightedQCOM, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, texture: Id, coordinates: Id, weights: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, texture.0, coordinates.0, weights.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Texture*.
    #[inline]
    pub fn with_texture(self, texture: Id) -> Self {
        Self(self.0.with_word(2, texture.0))
    }

    /// Sets *Coordinates*.
    #[inline]
    pub fn with_coordinates(self, coordinates: Id) -> Self {
        Self(self.0.with_word(3, coordinates.0))
    }

    /// Sets *Weights*.
    #[inline]
    pub fn with_weights(self, weights: Id) -> Self {
        Self(self.0.with_word(4, weights.0))
    }
}

impl From<op::ImageSampleWeightedQCOM<'_>> for ImageSampleWeightedQCOM {
    #[inline]
    fn from(view: op::ImageSampleWeightedQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSampleWeightedQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageBoxFilterQCOM`. Capability: `TextureBoxFilterQCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageBoxFilterQCOM(Draft);

impl ImageBoxFilterQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageBoxFilterQCOM, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, texture: Id, coordinates: Id, box_size: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, texture.0, coordinates.0, box_size.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Texture*.
    #[inline]
    pub fn with_texture(self, texture: Id) -> Self {
        Self(self.0.with_word(2, texture.0))
    }

    /// Sets *Coordinates*.
    #[inline]
    pub fn with_coordinates(self, coordinates: Id) -> Self {
        Self(self.0.with_word(3, coordinates.0))
    }

    /// Sets *Box Size*.
    #[inline]
    pub fn with_box_size(self, box_size: Id) -> Self {
        Self(self.0.with_word(4, box_size.0))
    }
}

impl From<op::ImageBoxFilterQCOM<'_>> for ImageBoxFilterQCOM {
    #[inline]
    fn from(view: op::ImageBoxFilterQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageBoxFilterQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageBlockMatchSSDQCOM`. Capability: `TextureBlockMatchQCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageBlockMatchSSDQCOM(Draft);

impl ImageBlockMatchSSDQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageBlockMatchSSDQCOM, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        target: Id,
        target_coordinates: Id,
        reference: Id,
        reference_coordinates: Id,
        block_size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                target.0,
                target_coordinates.0,
                reference.0,
                reference_coordinates.0,
                block_size.0,
            ],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Target*.
    #[inline]
    pub fn with_target(self, target: Id) -> Self {
        Self(self.0.with_word(2, target.0))
    }

    /// Sets *Target Coordinates*.
    #[inline]
    pub fn with_target_coordinates(self, target_coordinates: Id) -> Self {
        Self(self.0.with_word(3, target_coordinates.0))
    }

    /// Sets *Reference*.
    #[inline]
    pub fn with_reference(self, reference: Id) -> Self {
        Self(self.0.with_word(4, reference.0))
    }

    /// Sets *Reference Coordinates*.
    #[inline]
    pub fn with_reference_coordinates(self, reference_coordinates: Id) -> Self {
        Self(self.0.with_word(5, reference_coordinates.0))
    }

    /// Sets *Block Size*.
    #[inline]
    pub fn with_block_size(self, block_size: Id) -> Self {
        Self(self.0.with_word(6, block_size.0))
    }
}

impl From<op::ImageBlockMatchSSDQCOM<'_>> for ImageBlockMatchSSDQCOM {
    #[inline]
    fn from(view: op::ImageBlockMatchSSDQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageBlockMatchSSDQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageBlockMatchSADQCOM`. Capability: `TextureBlockMatchQCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageBlockMatchSADQCOM(Draft);

impl ImageBlockMatchSADQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageBlockMatchSADQCOM, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        target: Id,
        target_coordinates: Id,
        reference: Id,
        reference_coordinates: Id,
        block_size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                target.0,
                target_coordinates.0,
                reference.0,
                reference_coordinates.0,
                block_size.0,
            ],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Target*.
    #[inline]
    pub fn with_target(self, target: Id) -> Self {
        Self(self.0.with_word(2, target.0))
    }

    /// Sets *Target Coordinates*.
    #[inline]
    pub fn with_target_coordinates(self, target_coordinates: Id) -> Self {
        Self(self.0.with_word(3, target_coordinates.0))
    }

    /// Sets *Reference*.
    #[inline]
    pub fn with_reference(self, reference: Id) -> Self {
        Self(self.0.with_word(4, reference.0))
    }

    /// Sets *Reference Coordinates*.
    #[inline]
    pub fn with_reference_coordinates(self, reference_coordinates: Id) -> Self {
        Self(self.0.with_word(5, reference_coordinates.0))
    }

    /// Sets *Block Size*.
    #[inline]
    pub fn with_block_size(self, block_size: Id) -> Self {
        Self(self.0.with_word(6, block_size.0))
    }
}

impl From<op::ImageBlockMatchSADQCOM<'_>> for ImageBlockMatchSADQCOM {
    #[inline]
    fn from(view: op::ImageBlockMatchSADQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageBlockMatchSADQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageBlockMatchWindowSSDQCOM`. Capability: `TextureBlockMatch2QCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageBlockMatchWindowSSDQCOM(Draft);

impl ImageBlockMatchWindowSSDQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageBlockMatchWindowSSDQCOM, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        target_sampled_image: Id,
        target_coordinates: Id,
        reference_sampled_image: Id,
        reference_coordinates: Id,
        block_size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                target_sampled_image.0,
                target_coordinates.0,
                reference_sampled_image.0,
                reference_coordinates.0,
                block_size.0,
            ],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Target Sampled Image*.
    #[inline]
    pub fn with_target_sampled_image(self, target_sampled_image: Id) -> Self {
        Self(self.0.with_word(2, target_sampled_image.0))
    }

    /// Sets *Target Coordinates*.
    #[inline]
    pub fn with_target_coordinates(self, target_coordinates: Id) -> Self {
        Self(self.0.with_word(3, target_coordinates.0))
    }

    /// Sets *Reference Sampled Image*.
    #[inline]
    pub fn with_reference_sampled_image(self, reference_sampled_image: Id) -> Self {
        Self(self.0.with_word(4, reference_sampled_image.0))
    }

    /// Sets *Reference Coordinates*.
    #[inline]
    pub fn with_reference_coordinates(self, reference_coordinates: Id) -> Self {
        Self(self.0.with_word(5, reference_coordinates.0))
    }

    /// Sets *Block Size*.
    #[inline]
    pub fn with_block_size(self, block_size: Id) -> Self {
        Self(self.0.with_word(6, block_size.0))
    }
}

impl From<op::ImageBlockMatchWindowSSDQCOM<'_>> for ImageBlockMatchWindowSSDQCOM {
    #[inline]
    fn from(view: op::ImageBlockMatchWindowSSDQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageBlockMatchWindowSSDQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageBlockMatchWindowSADQCOM`. Capability: `TextureBlockMatch2QCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageBlockMatchWindowSADQCOM(Draft);

impl ImageBlockMatchWindowSADQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageBlockMatchWindowSADQCOM, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        target_sampled_image: Id,
        target_coordinates: Id,
        reference_sampled_image: Id,
        reference_coordinates: Id,
        block_size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                target_sampled_image.0,
                target_coordinates.0,
                reference_sampled_image.0,
                reference_coordinates.0,
                block_size.0,
            ],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Target Sampled Image*.
    #[inline]
    pub fn with_target_sampled_image(self, target_sampled_image: Id) -> Self {
        Self(self.0.with_word(2, target_sampled_image.0))
    }

    /// Sets *Target Coordinates*.
    #[inline]
    pub fn with_target_coordinates(self, target_coordinates: Id) -> Self {
        Self(self.0.with_word(3, target_coordinates.0))
    }

    /// Sets *Reference Sampled Image*.
    #[inline]
    pub fn with_reference_sampled_image(self, reference_sampled_image: Id) -> Self {
        Self(self.0.with_word(4, reference_sampled_image.0))
    }

    /// Sets *Reference Coordinates*.
    #[inline]
    pub fn with_reference_coordinates(self, reference_coordinates: Id) -> Self {
        Self(self.0.with_word(5, reference_coordinates.0))
    }

    /// Sets *Block Size*.
    #[inline]
    pub fn with_block_size(self, block_size: Id) -> Self {
        Self(self.0.with_word(6, block_size.0))
    }
}

impl From<op::ImageBlockMatchWindowSADQCOM<'_>> for ImageBlockMatchWindowSADQCOM {
    #[inline]
    fn from(view: op::ImageBlockMatchWindowSADQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageBlockMatchWindowSADQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageBlockMatchGatherSSDQCOM`. Capability: `TextureBlockMatch2QCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageBlockMatchGatherSSDQCOM(Draft);

impl ImageBlockMatchGatherSSDQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageBlockMatchGatherSSDQCOM, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        target_sampled_image: Id,
        target_coordinates: Id,
        reference_sampled_image: Id,
        reference_coordinates: Id,
        block_size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                target_sampled_image.0,
                target_coordinates.0,
                reference_sampled_image.0,
                reference_coordinates.0,
                block_size.0,
            ],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Target Sampled Image*.
    #[inline]
    pub fn with_target_sampled_image(self, target_sampled_image: Id) -> Self {
        Self(self.0.with_word(2, target_sampled_image.0))
    }

    /// Sets *Target Coordinates*.
    #[inline]
    pub fn with_target_coordinates(self, target_coordinates: Id) -> Self {
        Self(self.0.with_word(3, target_coordinates.0))
    }

    /// Sets *Reference Sampled Image*.
    #[inline]
    pub fn with_reference_sampled_image(self, reference_sampled_image: Id) -> Self {
        Self(self.0.with_word(4, reference_sampled_image.0))
    }

    /// Sets *Reference Coordinates*.
    #[inline]
    pub fn with_reference_coordinates(self, reference_coordinates: Id) -> Self {
        Self(self.0.with_word(5, reference_coordinates.0))
    }

    /// Sets *Block Size*.
    #[inline]
    pub fn with_block_size(self, block_size: Id) -> Self {
        Self(self.0.with_word(6, block_size.0))
    }
}

impl From<op::ImageBlockMatchGatherSSDQCOM<'_>> for ImageBlockMatchGatherSSDQCOM {
    #[inline]
    fn from(view: op::ImageBlockMatchGatherSSDQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageBlockMatchGatherSSDQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageBlockMatchGatherSADQCOM`. Capability: `TextureBlockMatch2QCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageBlockMatchGatherSADQCOM(Draft);

impl ImageBlockMatchGatherSADQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageBlockMatchGatherSADQCOM, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        target_sampled_image: Id,
        target_coordinates: Id,
        reference_sampled_image: Id,
        reference_coordinates: Id,
        block_size: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                target_sampled_image.0,
                target_coordinates.0,
                reference_sampled_image.0,
                reference_coordinates.0,
                block_size.0,
            ],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Target Sampled Image*.
    #[inline]
    pub fn with_target_sampled_image(self, target_sampled_image: Id) -> Self {
        Self(self.0.with_word(2, target_sampled_image.0))
    }

    /// Sets *Target Coordinates*.
    #[inline]
    pub fn with_target_coordinates(self, target_coordinates: Id) -> Self {
        Self(self.0.with_word(3, target_coordinates.0))
    }

    /// Sets *Reference Sampled Image*.
    #[inline]
    pub fn with_reference_sampled_image(self, reference_sampled_image: Id) -> Self {
        Self(self.0.with_word(4, reference_sampled_image.0))
    }

    /// Sets *Reference Coordinates*.
    #[inline]
    pub fn with_reference_coordinates(self, reference_coordinates: Id) -> Self {
        Self(self.0.with_word(5, reference_coordinates.0))
    }

    /// Sets *Block Size*.
    #[inline]
    pub fn with_block_size(self, block_size: Id) -> Self {
        Self(self.0.with_word(6, block_size.0))
    }
}

impl From<op::ImageBlockMatchGatherSADQCOM<'_>> for ImageBlockMatchGatherSADQCOM {
    #[inline]
    fn from(view: op::ImageBlockMatchGatherSADQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageBlockMatchGatherSADQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageGatherQCOM`. Capability: `ImageGatherLinearQCOM` or `ImageGatherExtendedModesQCOM`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageGatherQCOM(Draft);

impl ImageGatherQCOM {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageGatherQCOM, 6)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        component: Id,
        mode: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, component.0, mode.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Component*.
    #[inline]
    pub fn with_component(self, component: Id) -> Self {
        Self(self.0.with_word(4, component.0))
    }

    /// Sets *Mode*.
    #[inline]
    pub fn with_mode(self, mode: Id) -> Self {
        Self(self.0.with_word(5, mode.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(6, &image_operands.into()))
    }
}

impl From<op::ImageGatherQCOM<'_>> for ImageGatherQCOM {
    #[inline]
    fn from(view: op::ImageGatherQCOM<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageGatherQCOM {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpImageSampleFootprintNV`. Capability: `ImageFootprintNV`. Extension: `SPV_NV_shader_image_footprint`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ImageSampleFootprintNV(Draft);

impl ImageSampleFootprintNV {
    const SHAPE: &Shape = &Shape::core(Opcode::ImageSampleFootprintNV, 6)
        .then(&[optional("image_operands", Extent::Mask(enums::ImageOperands::LAYOUT))]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        sampled_image: Id,
        coordinate: Id,
        granularity: Id,
        coarse: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, sampled_image.0, coordinate.0, granularity.0, coarse.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Sampled Image*.
    #[inline]
    pub fn with_sampled_image(self, sampled_image: Id) -> Self {
        Self(self.0.with_word(2, sampled_image.0))
    }

    /// Sets *Coordinate*.
    #[inline]
    pub fn with_coordinate(self, coordinate: Id) -> Self {
        Self(self.0.with_word(3, coordinate.0))
    }

    /// Sets *Granularity*.
    #[inline]
    pub fn with_granularity(self, granularity: Id) -> Self {
        Self(self.0.with_word(4, granularity.0))
    }

    /// Sets *Coarse*.
    #[inline]
    pub fn with_coarse(self, coarse: Id) -> Self {
        Self(self.0.with_word(5, coarse.0))
    }

    /// Sets *ImageOperands*.
    #[inline]
    pub fn with_image_operands(self, image_operands: impl Into<Option<NewImageOperands>>) -> Self {
        Self(self.0.with(6, &image_operands.into()))
    }
}

impl From<op::ImageSampleFootprintNV<'_>> for ImageSampleFootprintNV {
    #[inline]
    fn from(view: op::ImageSampleFootprintNV<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ImageSampleFootprintNV {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertHandleToImageINTEL`. Capability: `BindlessImagesINTEL`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertHandleToImageINTEL(Draft);

impl ConvertHandleToImageINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertHandleToImageINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::ConvertHandleToImageINTEL<'_>> for ConvertHandleToImageINTEL {
    #[inline]
    fn from(view: op::ConvertHandleToImageINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertHandleToImageINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertHandleToSamplerINTEL`. Capability: `BindlessImagesINTEL`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertHandleToSamplerINTEL(Draft);

impl ConvertHandleToSamplerINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertHandleToSamplerINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::ConvertHandleToSamplerINTEL<'_>> for ConvertHandleToSamplerINTEL {
    #[inline]
    fn from(view: op::ConvertHandleToSamplerINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertHandleToSamplerINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConvertHandleToSampledImageINTEL`. Capability: `BindlessImagesINTEL`. Provisional.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConvertHandleToSampledImageINTEL(Draft);

impl ConvertHandleToSampledImageINTEL {
    const SHAPE: &Shape = &Shape::core(Opcode::ConvertHandleToSampledImageINTEL, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, operand: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, operand.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Operand*.
    #[inline]
    pub fn with_operand(self, operand: Id) -> Self {
        Self(self.0.with_word(2, operand.0))
    }
}

impl From<op::ConvertHandleToSampledImageINTEL<'_>> for ConvertHandleToSampledImageINTEL {
    #[inline]
    fn from(view: op::ConvertHandleToSampledImageINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConvertHandleToSampledImageINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
