//! The types of images (specification, `OpTypeImage` and `OpTypeSampledImage`).

use super::super::prelude::*;
use super::super::types::holding;
use crate::enums::{Dim, ImageFormat};

/// What an `OpTypeImage` says.
#[derive(Clone, Copy)]
pub struct Image<'s> {
    pub texel: &'s Type,
    pub dim: Dim,
    pub may_be_depth: bool,
    pub is_arrayed: bool,
    pub is_multisampled: bool,
    /// 1 if it is used with a sampler, 2 if it is not, and 0 if only the running code knows.
    pub sampled: u32,
    pub format: ImageFormat,
}

impl<'s> Image<'s> {
    #[inline]
    pub fn declared_by(at: &Site<'s>) -> Self {
        Self {
            texel: at.named(2),
            dim: Dim(at.word(3)),
            may_be_depth: at.word(4) != 0,
            is_arrayed: at.word(5) == 1,
            is_multisampled: at.word(6) == 1,
            sampled: at.word(7),
            format: ImageFormat(at.word(8)),
        }
    }

    /// The components of a position within one layer.
    pub fn dimensions(self) -> u32 {
        match self.dim {
            Dim::Dim1D | Dim::Buffer => 1,
            Dim::Dim3D | Dim::Cube => 3,
            _ => 2,
        }
    }

    pub fn has_levels(self) -> bool {
        among!(self.dim, Dim: Dim1D Dim2D Dim3D Cube)
    }
}

pub fn image(at: &Site<'_>, ty: &mut Type) -> Check {
    let image = Image::declared_by(at);
    let texel = image.texel;
    at.expect(
        texel.is_void() || texel.is(NUMBERS.scalar()),
        2,
        "OpTypeVoid, or a scalar type of numbers",
    )?;
    at.advise(Kind::Capability, at.needs(texel.is(INT.bits(64)), 2, Capability::Int64ImageEXT))?;
    let is_usual = texel.is(F32) || texel.is(I32_OR_64);
    at.vulkan(is_usual, 2, "OpTypeImage-04656", "a 32-bit float, or an integer of 32 or 64 bits")?;
    at.opencl(texel.is_void(), 2, "OpTypeVoid")?;
    for (position, most, expected) in
        [(4, 2, "0, 1 or 2"), (5, 1, "0 or 1"), (6, 1, "0 or 1"), (7, 2, "0, 1 or 2")]
    {
        at.expect(at.word(position) <= most, position, expected)?;
    }
    if among!(image.dim, Dim: SubpassData TileImageDataEXT) {
        at.expect(image.sampled == 2, 7, "2, for an attachment")?;
        at.expect(image.format == ImageFormat::Unknown, 8, "Unknown, for an attachment")?;
        let is_layered = image.is_arrayed && image.dim == Dim::SubpassData;
        at.vulkan(!is_layered, 5, "OpTypeImage-06214", "0, for an attachment")?;
    } else {
        at.needs(
            image.is_multisampled && image.sampled == 2,
            6,
            Capability::StorageImageMultisample,
        )?;
    }
    if image.dim == Dim::TileImageDataEXT {
        at.expect(!texel.is_void(), 2, "a type of numbers, for a tile image")?;
        (4..6).try_for_each(|position| {
            at.expect(at.word(position) == 0, position, "0, for a tile image")
        })?;
    }
    at.opencl(
        !image.is_arrayed || among!(image.dim, Dim: Dim1D Dim2D),
        5,
        "an array only of 1D or 2D images",
    )?;
    at.opencl(!image.is_multisampled, 6, "0")?;
    at.opencl(image.sampled == 0, 7, "0")?;
    at.opencl(at.has(9), 9, "an access qualifier")?;
    at.vulkan(image.sampled != 0, 7, "OpTypeImage-04657", "1 or 2")?;
    at.vulkan(image.dim != Dim::Rect, 3, "OpTypeImage-09638", "something other than Rect")?;
    at.vulkan(
        texel.is(texel_of(image.format)),
        2,
        "Image-04965",
        "the type of the format's numbers",
    )?;
    holding(ty, union!(Contents: TEXTURE DESCRIPTOR NOT_NULLABLE))
}

/// Vulkan, "Compatibility Between SPIR-V Image Formats and Vulkan Formats".
fn texel_of(format: ImageFormat) -> Term {
    let is_within = |first: ImageFormat, last: ImageFormat| (first.0..=last.0).contains(&format.0);
    match format {
        ImageFormat::Unknown => ANY,
        ImageFormat::R64i | ImageFormat::R64ui => INT.bits(64),
        _ if is_within(ImageFormat::Rgba32i, ImageFormat::R8ui) => I32,
        _ => F32,
    }
}

pub fn sampled_image(at: &Site<'_>, ty: &mut Type) -> Check {
    at.expect(at.named(2).opcode == Opcode::TypeImage, 2, "the type of an image")?;
    let image = Image::declared_by(&at.origin(2));
    at.expect(image.sampled != 2, 2, "an image that can be sampled")?;
    at.expect(
        image.dim != Dim::Buffer || !at.is_since(6),
        2,
        "an image that is no buffer, from SPIR-V 1.6",
    )?;
    ty.part = at.named(2).row;
    holding(ty, union!(Contents: TEXTURE SAMPLED_IMAGE NOT_NULLABLE))
}

/// Checks a variable in `TileAttachmentQCOM`, which holds `element` or an array of them.
pub fn tile_attachment(at: &Site<'_>, element: &Type) -> Check {
    if element.opcode == Opcode::TypeImage {
        let image = Image::declared_by(&at.site_of(element.id));
        at.cite(image.dim == Dim::Dim2D, 1, Cited::Standalone("OpTypeImage-10693"), "a 2D image")?;
        at.cite(
            image.sampled != 0,
            1,
            Cited::Standalone("OpTypeImage-10694"),
            "an image whose Sampled is 1 or 2",
        )?;
    }
    let is_bound = at.decorations(2).has(Decoration::DescriptorSet)
        && at.decorations(2).has(Decoration::Binding);
    at.cite(
        is_bound,
        2,
        Cited::Standalone("TileAttachmentQCOM-10695"),
        "a variable with DescriptorSet and Binding",
    )
}

pub fn is_tile_image(at: &Site<'_>, ty: &Type) -> bool {
    ty.opcode == Opcode::TypeImage
        && Image::declared_by(&at.site_at(ty.offset)).dim == Dim::TileImageDataEXT
}
