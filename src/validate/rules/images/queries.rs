//! Asking about an image (specification, the description of each instruction).

use super::super::prelude::*;
use super::super::stage_operations::takes_derivatives;
use super::types::Image;
use super::{COORDINATES, IMAGE, SAMPLED_IMAGE, coordinates, image_at, sized};
use crate::enums::Dim;

fn queried<'s>(at: &Site<'s>, term: Term) -> Check<Image<'s>> {
    let is_tile = super::processing::loaded_variable(at, 3)
        .is_some_and(|variable| variable.result().storage == StorageClass::TileAttachmentQCOM);
    let source = Cited::Standalone("TileAttachmentQCOM-10697");
    let verdict = at.cite(!is_tile, 3, source, "an image that is no tile attachment");
    at.advise_if(at.opcode() == Opcode::ImageQueryLod, Kind::Image, verdict)?;
    image_at(at, 3, term)
}

fn has_levels(at: &Site<'_>, image: Image<'_>) -> Check {
    at.expect(image.has_levels(), 3, "a 1D, 2D, 3D or cube image")?;
    at.vulkan(image.sampled == 1, 3, "OpImageQuerySizeLod-04659", "an image for sampling")
}

pub fn size(at: &Site<'_>) -> Check {
    let image = queried(at, IMAGE)?;
    if at.opcode() == Opcode::ImageQuerySizeLod {
        has_levels(at, image)?;
        at.expect(!image.is_multisampled, 3, "an image with one sample")?;
    } else {
        let has_one_size = among!(image.dim, Dim: Buffer Rect)
            || (image.has_levels() && (image.is_multisampled || image.sampled != 1));
        at.expect(has_one_size, 3, "an image without levels of detail")?;
    }
    let count =
        image.dimensions() - u32::from(image.dim == Dim::Cube) + u32::from(image.is_arrayed);
    at.result_is(sized(INTS, count, at.result()))
}

pub fn format(at: &Site<'_>) -> Check {
    at.expect(queried(at, IMAGE)?.dim != Dim::TileImageDataEXT, 3, "an image that is no tile image")
}

pub fn level_of_detail(at: &Site<'_>) -> Check {
    let image = queried(at, SAMPLED_IMAGE)?;
    has_levels(at, image)?;
    coordinates(at, 4, COORDINATES, image.dimensions())?;
    takes_derivatives(at)
}

pub fn levels(at: &Site<'_>) -> Check {
    has_levels(at, queried(at, IMAGE)?)
}

pub fn samples(at: &Site<'_>) -> Check {
    let image = queried(at, IMAGE)?;
    at.expect(image.dim == Dim::Dim2D && image.is_multisampled, 3, "a multisampled 2D image")
}
