//! Any struct of features, even one that is newer than the bindings.

use std::ffi::c_void;
use std::ptr::null_mut;

use ash::vk;
use spirv_view::needs::Feature;

/// More than any struct has. Vulkan reads and writes only as many as its `sType` says.
const CAPACITY: usize = 64;

#[repr(C)]
pub struct FeatureStruct {
    s_type: vk::StructureType,
    p_next: *mut c_void,
    features: [vk::Bool32; CAPACITY],
}

impl FeatureStruct {
    /// The struct that has this feature, with none enabled.
    fn of(feature: Feature) -> Self {
        assert!(feature.structure_len() <= CAPACITY);
        let s_type = vk::StructureType::from_raw(feature.structure_type());
        Self { s_type, p_next: null_mut(), features: [vk::FALSE; CAPACITY] }
    }

    /// The `features` are of one struct, and there is at least one.
    pub fn enabling(features: &[Feature]) -> Self {
        let mut this = Self::of(features[0]);
        features.iter().for_each(|feature| this.features[feature.index()] = vk::TRUE);
        this
    }

    /// Returns the new head of the chain.
    pub fn chained_before(&mut self, next: *mut c_void) -> *mut c_void {
        self.p_next = next;
        (&raw mut *self).cast()
    }
}

/// The device must have the version or the extension that the feature's struct belongs to.
pub fn is_supported(
    instance: &ash::Instance,
    physical: vk::PhysicalDevice,
    feature: Feature,
) -> bool {
    let mut structure = FeatureStruct::of(feature);
    let mut head = vk::PhysicalDeviceFeatures2::default();
    let query = if structure.s_type == head.s_type {
        structure.chained_before(null_mut()).cast()
    } else {
        head.p_next = structure.chained_before(null_mut());
        &raw mut head
    };
    // SAFETY: `query` is laid out as `VkPhysicalDeviceFeatures2`, and its chain is alive.
    unsafe { instance.get_physical_device_features2(physical, &mut *query) };
    structure.features[feature.index()] == vk::TRUE
}
