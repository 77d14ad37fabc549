//! Vulkan's formats for SPIR-V's image formats.

use crate::enums::ImageFormat;

impl ImageFormat {
    /// The `VkFormat` that is compatible with this one, which any binding crate can take.
    ///
    /// Gives `None` for `Unknown`, where the shader leaves the format open, and for a value that is
    /// newer than this crate.
    ///
    /// ```
    /// use spirv_view::enums::ImageFormat;
    ///
    /// assert_eq!(ImageFormat::Rgba8.to_vulkan(), Some(37)); // VK_FORMAT_R8G8B8A8_UNORM
    /// assert_eq!(ImageFormat::Unknown.to_vulkan(), None);
    /// ```
    pub const fn to_vulkan(self) -> Option<i32> {
        // Vulkan specification, "Compatibility Between SPIR-V Image Formats and Vulkan Formats".
        Some(match self {
            Self::R8 => 9,
            Self::R8Snorm => 10,
            Self::R8ui => 13,
            Self::R8i => 14,
            Self::Rg8 => 16,
            Self::Rg8Snorm => 17,
            Self::Rg8ui => 20,
            Self::Rg8i => 21,
            Self::Rgba8 => 37,
            Self::Rgba8Snorm => 38,
            Self::Rgba8ui => 41,
            Self::Rgba8i => 42,
            Self::Rgb10A2 => 64,
            Self::Rgb10a2ui => 68,
            Self::R16 => 70,
            Self::R16Snorm => 71,
            Self::R16ui => 74,
            Self::R16i => 75,
            Self::R16f => 76,
            Self::Rg16 => 77,
            Self::Rg16Snorm => 78,
            Self::Rg16ui => 81,
            Self::Rg16i => 82,
            Self::Rg16f => 83,
            Self::Rgba16 => 91,
            Self::Rgba16Snorm => 92,
            Self::Rgba16ui => 95,
            Self::Rgba16i => 96,
            Self::Rgba16f => 97,
            Self::R32ui => 98,
            Self::R32i => 99,
            Self::R32f => 100,
            Self::Rg32ui => 101,
            Self::Rg32i => 102,
            Self::Rg32f => 103,
            Self::Rgba32ui => 107,
            Self::Rgba32i => 108,
            Self::Rgba32f => 109,
            Self::R64ui => 110,
            Self::R64i => 111,
            Self::R11fG11fB10f => 122,
            _ => return None,
        })
    }
}
