//! A physical device, described from Vulkan's own structs.

use core::ffi::{c_char, c_void};
use core::ptr;

use ash::vk;
use spirv_view::needs::{Device, VulkanVersion};

use crate::arena::Arena;
use crate::arguments::{self, required};
use crate::error::{Failure, Out, Owned, create};
use crate::validate::RELAXATIONS;
use crate::{spvv_error, spvv_result, spvv_setup, spvv_validate_options};

#[repr(C)]
pub struct spvv_vk_extension {
    pub name: [c_char; 256],
    pub spec_version: u32,
}

pub type spvv_query_fn = unsafe extern "C" fn(*mut c_void, *mut c_void);

#[repr(C)]
pub struct spvv_device {
    pub version: u32,
    pub validate_options: *const spvv_validate_options,
    arena: Arena,
    pub(crate) view: Device,
}

impl spvv_device {
    fn new(view: Device) -> Self {
        let rules = view.validation_options();
        let arena = Arena::unlimited();
        let relaxed = RELAXATIONS.iter().filter(|(_, relaxation)| rules.relaxes(*relaxation));
        let options = spvv_validate_options {
            struct_size: size_of::<spvv_validate_options>() as u32,
            flags: relaxed.map(|(flag, _)| flag).sum(),
            environment: arena.text(Some(rules.environment().name())),
            ..Default::default()
        };
        Self { version: view.version().to_raw(), validate_options: arena.put(options), arena, view }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_device_create(
    vulkan_version: u32,
    extensions: *const spvv_vk_extension,
    count: u32,
    get_properties: Option<spvv_query_fn>,
    get_features: Option<spvv_query_fn>,
    user: *mut c_void,
    device: Out<'_, Owned<spvv_device>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(device, error, || {
        let get_properties = required(get_properties.as_ref(), "get_properties")?;
        let get_features = required(get_features.as_ref(), "get_features")?;
        let version = VulkanVersion::from_raw(vulkan_version);
        if version.major() == 0 {
            return Err(Failure::argument("vulkan_version", "is not a VK_API_VERSION"));
        }
        // SAFETY: the header asks for `count` of Vulkan's structs, and for functions that fill a chain
        // of those as Vulkan does.
        Ok(spvv_device::new(unsafe {
            Device::from_ash(
                version,
                arguments::array(
                    extensions.cast::<vk::ExtensionProperties>(),
                    count,
                    "extensions",
                )?,
                |properties| get_properties(user, ptr::from_mut(properties).cast()),
                |features| get_features(user, ptr::from_mut(features).cast()),
            )
        }))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_device_created_with(
    physical: Option<&spvv_device>,
    setup: Option<&spvv_setup>,
    device: Out<'_, Owned<spvv_device>>,
    error: Out<'_, spvv_error>,
) -> spvv_result {
    create(device, error, || {
        let (physical, setup) = (required(physical, "physical")?, required(setup, "setup")?);
        Ok(spvv_device::new(physical.view.created_with(&setup.view)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn spvv_device_destroy(_device: Owned<spvv_device>) {}
