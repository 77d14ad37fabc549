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
