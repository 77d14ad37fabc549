//! An instance whose validation messages are errors.

use std::ffi::c_void;
use std::sync::Mutex;

use ash::ext::debug_utils;
use ash::vk::{
    self, DebugUtilsMessageSeverityFlagsEXT as Severity, DebugUtilsMessageTypeFlagsEXT as Kind,
};

use super::{Gpu, Result};

type Messages = Mutex<Vec<String>>;

/// Runs `job` on a new device. Fails if the validation layer warns of anything, leaks included.
pub fn with_gpu<T>(job: impl FnOnce(&Gpu) -> Result<T>) -> Result<T> {
    let mut features = vk::PhysicalDeviceVulkan13Features::default().dynamic_rendering(true);
    with_gpu_enabling(vk::DeviceCreateInfo::default().push_next(&mut features), job)
}

/// Like [`with_gpu`], with the extensions and features of `device`.
pub fn with_gpu_enabling<T>(
    device: vk::DeviceCreateInfo<'_>,
    job: impl FnOnce(&Gpu) -> Result<T>,
) -> Result<T> {
    with_instance(|instance| job(&Gpu::new(instance, device)?))
}

/// Runs `job` on a new instance of Vulkan 1.3, and fails as [`with_gpu`] does.
pub fn with_instance<T>(job: impl FnOnce(&ash::Instance) -> Result<T>) -> Result<T> {
    let messages = Messages::default();
    let entry = unsafe { ash::Entry::load() }?;
    let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
    let layers = [c"VK_LAYER_KHRONOS_validation".as_ptr()];
    let extensions = [debug_utils::NAME.as_ptr()];
    let info = vk::InstanceCreateInfo::default()
        .application_info(&application)
        .enabled_layer_names(&layers)
        .enabled_extension_names(&extensions);
    let instance = unsafe { entry.create_instance(&info, None) }
        .map_err(|error| format!("cannot start Vulkan with the validation layer: {error}"))?;

    let debug = debug_utils::Instance::new(&entry, &instance);
    let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
        .message_severity(Severity::WARNING | Severity::ERROR)
        .message_type(Kind::GENERAL | Kind::VALIDATION | Kind::PERFORMANCE)
        .pfn_user_callback(Some(record))
        .user_data((&raw const messages).cast_mut().cast());
    let messenger = unsafe { debug.create_debug_utils_messenger(&info, None) }?;

    let result = job(&instance);
    unsafe {
        debug.destroy_debug_utils_messenger(messenger, None);
        instance.destroy_instance(None);
    }
    let messages = messages.into_inner()?;
    if messages.is_empty() { result } else { Err(messages.join("\n").into()) }
}

unsafe extern "system" fn record(
    severity: Severity,
    _: Kind,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    messages: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: `data` lasts for this call, and `with_instance` keeps `messages` while the messenger lives.
    let (id, text, messages) = unsafe {
        (
            (*data).message_id_name_as_c_str(),
            (*data).message_as_c_str(),
            &*messages.cast::<Messages>(),
        )
    };
    let [id, text] = [id, text].map(|part| part.unwrap_or_default().to_string_lossy());
    messages.lock().unwrap().push(format!("{id}: {text}"));
    // True makes the layer drop the faulty call, which might crash the driver.
    (severity == Severity::ERROR).into()
}
