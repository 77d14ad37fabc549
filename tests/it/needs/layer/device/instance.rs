//! An instance of any version, which keeps the validation layer's errors for the caller to read.

use std::cell::RefCell;
use std::ffi::{CStr, c_void};

use ash::ext::debug_utils;
use ash::vk::{
    self, DebugUtilsMessageSeverityFlagsEXT as Severity, DebugUtilsMessageTypeFlagsEXT as Kind,
};
use spirv_view::needs::VulkanVersion;

use super::Result;

const LAYER: &CStr = c"VK_LAYER_KHRONOS_validation";

thread_local! {
    /// The layer calls back on the thread that made the faulty call.
    static MESSAGES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub struct Instance {
    pub raw: ash::Instance,
    debug: debug_utils::Instance,
    messenger: vk::DebugUtilsMessengerEXT,
    _library: ash::Entry,
}

impl Instance {
    pub fn new(version: VulkanVersion) -> Result<Self> {
        let library = unsafe { ash::Entry::load() }?;
        let version = vk::make_api_version(0, version.major(), version.minor(), 0);
        let application = vk::ApplicationInfo::default().api_version(version);
        // Otherwise the layer stops repeating itself, and passes a shader that it has passed before.
        let off =
            [c"enable_message_limit", c"check_shaders_caching"].map(|name| vk::LayerSettingEXT {
                value_count: 1,
                p_values: std::ptr::from_ref(&vk::FALSE).cast(),
                ..vk::LayerSettingEXT::default()
                    .layer_name(LAYER)
                    .setting_name(name)
                    .ty(vk::LayerSettingTypeEXT::BOOL32)
            });
        let mut settings = vk::LayerSettingsCreateInfoEXT::default().settings(&off);
        let (layers, extensions) = ([LAYER.as_ptr()], [debug_utils::NAME.as_ptr()]);
        let info = vk::InstanceCreateInfo::default()
            .application_info(&application)
            .enabled_layer_names(&layers)
            .enabled_extension_names(&extensions)
            .push_next(&mut settings);
        let raw = unsafe { library.create_instance(&info, None) }
            .map_err(|error| format!("cannot start Vulkan with the validation layer: {error}"))?;

        let debug = debug_utils::Instance::new(&library, &raw);
        let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
            .message_severity(Severity::ERROR)
            .message_type(Kind::GENERAL | Kind::VALIDATION)
            .pfn_user_callback(Some(record));
        let messenger = unsafe { debug.create_debug_utils_messenger(&info, None) }?;
        Ok(Self { raw, debug, messenger, _library: library })
    }

    /// The errors since the last call, each of which starts with its VUID.
    pub fn take_messages(&self) -> Vec<String> {
        MESSAGES.take()
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        unsafe {
            self.debug.destroy_debug_utils_messenger(self.messenger, None);
            self.raw.destroy_instance(None);
        }
    }
}

unsafe extern "system" fn record(
    _: Severity,
    _: Kind,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    _: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: `data` lasts for this call.
    let parts = unsafe { [(*data).message_id_name_as_c_str(), (*data).message_as_c_str()] };
    let [id, text] = parts.map(|part| part.unwrap_or_default().to_string_lossy());
    MESSAGES.with_borrow_mut(|messages| messages.push(format!("{id}: {text}")));
    // True makes the layer drop the faulty call, which might crash the driver.
    vk::TRUE
}
