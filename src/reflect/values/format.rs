//! Vulkan's formats, for the inputs and outputs of a stage.

use core::fmt;

use crate::number::{NumberKind, NumberType};

/// The `VkFormat` with exactly the components of an input or output.
///
/// It prints as Vulkan spells it, without the prefix: `R32G32_SFLOAT`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Format {
    numeric: Numeric,
    /// The bytes of a component in the high half, and how many components in the low half.
    shape: u8,
}

/// In the order of Vulkan's numbers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Numeric {
    Uint,
    Sint,
    Sfloat,
}

impl Format {
    /// The format with one component of this type.
    #[inline]
    pub(crate) fn scalar(number: NumberType) -> Option<Self> {
        let numeric = match (number.kind(), number.width()) {
            (NumberKind::Unsigned, 8 | 16 | 32 | 64) => Numeric::Uint,
            (NumberKind::Signed, 8 | 16 | 32 | 64) => Numeric::Sint,
            (NumberKind::Float, 16 | 32 | 64) => Numeric::Sfloat,
            _ => return None,
        };
        Some(Self { numeric, shape: (number.width() as u8 / 8) << 4 | 1 })
    }

    #[inline]
    pub(crate) fn with_components(self, components: u32) -> Option<Self> {
        (1..=4)
            .contains(&components)
            .then_some(Self { shape: self.shape & 0xF0 | components as u8, ..self })
    }

    /// Vulkan's numeric value, which any binding crate can take.
    #[inline]
    pub const fn to_raw(self) -> i32 {
        // Each width has a run of formats for each component count.
        let first_uint = match (self.width(), self.components() as i32) {
            (32, components) => 98 + 3 * (components - 1),
            (8, 4) => 41,
            (8, components) => 13 + 7 * (components - 1),
            (16, components) => 74 + 7 * (components - 1),
            (_, components) => 110 + 3 * (components - 1),
        };
        first_uint + self.numeric as i32
    }

    /// The format with this `VkFormat` number, if an input or output can have it.
    ///
    /// Any other gives `None`, such as a normalized, packed or compressed format.
    pub fn from_raw(raw: i32) -> Option<Self> {
        let kinds = [NumberKind::Unsigned, NumberKind::Signed, NumberKind::Float].into_iter();
        kinds
            .flat_map(|kind| [8, 16, 32, 64].map(|width| NumberType::new(kind, width)))
            .filter_map(Self::scalar)
            .flat_map(|scalar| (1..=4).filter_map(move |count| scalar.with_components(count)))
            .find(|format| format.to_raw() == raw)
    }

    /// The type of a component.
    pub const fn number_type(self) -> NumberType {
        let kind = match self.numeric {
            Numeric::Uint => NumberKind::Unsigned,
            Numeric::Sint => NumberKind::Signed,
            Numeric::Sfloat => NumberKind::Float,
        };
        NumberType::new(kind, self.width())
    }

    const fn width(self) -> u32 {
        (self.shape >> 4) as u32 * 8
    }

    /// How many components it has, from 1 to 4.
    pub const fn components(self) -> u32 {
        self.shape as u32 & 0xF
    }

    /// The size in bytes.
    pub const fn size(self) -> u32 {
        self.width() / 8 * self.components()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for channel in "RGBA".chars().take(self.components() as usize) {
            write!(f, "{channel}{}", self.width())?;
        }
        f.write_str(match self.numeric {
            Numeric::Uint => "_UINT",
            Numeric::Sint => "_SINT",
            Numeric::Sfloat => "_SFLOAT",
        })
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
