//! Creates a device with any extensions and features, also with fewer than a `Setup` would have.

mod features;
mod instance;
mod objects;

use std::ffi::CString;

use ash::vk;
use spirv_view::needs::Feature;

use features::FeatureStruct;
pub use instance::Instance;
pub use objects::Device;

pub type Result<T, E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

/// `info` may have features chained to it already.
pub fn create_with(
    instance: &ash::Instance,
    physical: vk::PhysicalDevice,
    extensions: &[&str],
    features: &[Feature],
    mut info: vk::DeviceCreateInfo<'_>,
) -> Result<Device> {
    let groups = features.chunk_by(|a, b| a.structure_type() == b.structure_type());
    let mut structs: Vec<_> = groups.map(FeatureStruct::enabling).collect();
    for structure in &mut structs {
        info.p_next = structure.chained_before(info.p_next.cast_mut());
    }
    let names: Vec<_> = extensions.iter().copied().map(CString::new).collect::<Result<_, _>>()?;
    let names: Vec<_> = names.iter().map(|name| name.as_ptr()).collect();
    let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
    let info = info.queue_create_infos(&queues).enabled_extension_names(&names);
    Ok(Device { raw: unsafe { instance.create_device(physical, &info, None) }? })
}
