//! The options with which to validate a shader for a device.

use super::Device;
use crate::generated::vulkan::Member::Nothing;
use crate::generated::vulkan::Provider::Extension;
use crate::generated::vulkan::{self as table, Route};
use crate::needs::{Alternative, VulkanVersion};
use crate::validate::{Environment, Options, Relaxation};

const SPIRV_1_4: &[Route] = &[Route(Extension("VK_KHR_spirv_1_4"), Nothing)];

const RELAXATIONS: [(Relaxation, &[Route]); 7] = [
    (Relaxation::BlockLayout, &[Route(Extension("VK_KHR_relaxed_block_layout"), Nothing)]),
    (Relaxation::UniformBufferStandardLayout, table::UNIFORM_BUFFER_STANDARD_LAYOUT),
    (Relaxation::ScalarBlockLayout, table::SCALAR_BLOCK_LAYOUT),
    (
        Relaxation::WorkgroupScalarBlockLayout,
        table::WORKGROUP_MEMORY_EXPLICIT_LAYOUT_SCALAR_BLOCK_LAYOUT,
    ),
    (Relaxation::AllowLocalSizeId, table::MAINTENANCE4),
    (Relaxation::AllowOffsetTextureOperand, table::MAINTENANCE8),
    (Relaxation::AllowVulkan32BitBitwise, table::MAINTENANCE9),
];

impl Device {
    /// The environment of its version, with each rule relaxed that its features allow.
    ///
    /// For a device that is [created](Self::created_with), only what was enabled counts. Validation does
    /// not say that the device has a shader's capabilities: [`check`](crate::needs::Needs::check) does.
    pub fn validation_options(&self) -> Options {
        let has = |routes: &[Route]| {
            routes.iter().any(|route| self.offers(Alternative(*route), self.version))
        };
        let environment = match self.version.min(VulkanVersion::new(1, 4)).minor() {
            0 => Environment::Vulkan1_0,
            1 if has(SPIRV_1_4) => Environment::Vulkan1_1Spirv1_4,
            1 => Environment::Vulkan1_1,
            2 => Environment::Vulkan1_2,
            3 => Environment::Vulkan1_3,
            _ => Environment::Vulkan1_4,
        };
        let allowed = RELAXATIONS.into_iter().filter(|(_, routes)| has(routes));
        allowed.map(|(relaxation, _)| relaxation).fold(Options::new(environment), Options::relax)
    }
}
