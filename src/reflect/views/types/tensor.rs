//! The types of tensors (`SPV_ARM_tensors`).

use super::Type;
use crate::eval::Constants;
use crate::number::NumberType;
use crate::op;
use crate::reflect::tables::{Constant, Context};

/// A tensor type.
#[derive(Clone, Copy)]
pub struct Tensor<'r> {
    pub(crate) context: Context<'r>,
    pub(super) declaration: op::TypeTensorARM<'r>,
}

impl<'r> Tensor<'r> {
    /// The type of its elements. Booleans give `None`.
    pub fn number_type(self) -> Option<NumberType> {
        Type::if_sound(self.context, self.declaration.element_type())?.number_type()
    }

    /// How many dimensions it has. A module may leave that open.
    pub fn rank(self) -> Option<u32> {
        self.context.constant(self.declaration.rank()?).to_u64()?.try_into().ok()
    }

    /// The length of each dimension, if the module gives them. One that has no value is `None`.
    pub fn shape(self) -> Option<impl ExactSizeIterator<Item = Option<u64>> + Clone + use<'r>> {
        let shape = self.context.constant(self.declaration.shape()?);
        let rank = u32::try_from(self.context.element_count(shape)?).ok()?;
        Some((0..rank).map(move |at| self.context.element(shape, at).and_then(Constant::to_u64)))
    }
}

debug_from_accessors!(Tensor: number_type rank);
