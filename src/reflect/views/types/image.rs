//! The types of images.

use crate::enums::{Dim, ImageFormat};
use crate::number::NumberType;
use crate::op;
use crate::reflect::tables::Context;
use crate::types::Types;

/// An image type.
#[derive(Clone, Copy)]
pub struct Image<'r> {
    pub(super) context: Context<'r>,
    pub(super) declaration: op::TypeImage<'r>,
}

impl Image<'_> {
    /// The dimensionality.
    #[inline]
    pub fn dim(self) -> Dim {
        self.declaration.dim()
    }

    /// Whether it has layers.
    #[inline]
    pub fn is_arrayed(self) -> bool {
        self.declaration.arrayed() != 0
    }

    /// Whether it has several samples for each texel.
    #[inline]
    pub fn is_multisampled(self) -> bool {
        self.declaration.multisampled() != 0
    }

    /// Whether it is a depth image. A module may leave that open.
    pub fn depth(self) -> Option<bool> {
        Some(self.declaration.depth()).filter(|depth| *depth <= 1).map(|depth| depth == 1)
    }

    /// The format, which is `Unknown` unless the shader states one.
    #[inline]
    pub fn format(self) -> ImageFormat {
        self.declaration.image_format()
    }

    /// The type of the components that reading it gives. OpenCL's images have none.
    pub fn sampled_type(self) -> Option<NumberType> {
        NumberType::declared_by(self.context.definition(self.declaration.sampled_type())?)
    }
}

debug_from_accessors!(Image: dim is_arrayed is_multisampled depth format sampled_type);
