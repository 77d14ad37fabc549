use core::fmt;

use crate::number::{NumberKind, NumberType};

/// The `VkFormat` with exactly the components of an input or output.
///
/// It prints as Vulkan spells it, without the prefix: `R32G32_SFLOAT`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Format {
    number: NumberType,
    components: u32,
}

impl Format {
    #[inline]
    pub(crate) fn new(number: NumberType, components: u32) -> Option<Self> {
        let exists = match number.kind() {
            NumberKind::Unsigned | NumberKind::Signed => matches!(number.width(), 8 | 16 | 32 | 64),
            NumberKind::Float => matches!(number.width(), 16 | 32 | 64),
            NumberKind::EncodedFloat(_) => false,
        };
        (exists && (1..=4).contains(&components)).then_some(Self { number, components })
    }

    /// Vulkan's numeric value, which any binding crate can take.
    #[inline]
    pub const fn to_raw(self) -> i32 {
        // Each width has a run of formats for each component count, with UINT, SINT and SFLOAT in a row.
        let first_uint = match (self.number.width(), self.components as i32) {
            (8, 4) => 41,
            (8, components) => 13 + 7 * (components - 1),
            (16, components) => 74 + 7 * (components - 1),
            (32, components) => 98 + 3 * (components - 1),
            (_, components) => 110 + 3 * (components - 1),
        };
        first_uint + self.suffix().0
    }

    const fn suffix(self) -> (i32, &'static str) {
        match self.number.kind() {
            NumberKind::Unsigned => (0, "UINT"),
            NumberKind::Signed => (1, "SINT"),
            _ => (2, "SFLOAT"),
        }
    }

    /// The type of a component.
    pub const fn number_type(self) -> NumberType {
        self.number
    }

    /// How many components it has, from 1 to 4.
    pub const fn components(self) -> u32 {
        self.components
    }

    /// The size in bytes.
    pub const fn size(self) -> u32 {
        self.number.width() / 8 * self.components
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for channel in "RGBA".chars().take(self.components as usize) {
            write!(f, "{channel}{}", self.number.width())?;
        }
        write!(f, "_{}", self.suffix().1)
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
