//! Shows a shader to the validation layer, on a device with exactly the given features.

use std::collections::HashMap;

use ash::ext::shader_object;
use ash::vk;
use spirv_view::Opcode;
use spirv_view::enums::ExecutionModel;
use spirv_view::needs::{Alternative, Feature, Lacking, Needs, Requirement, Setup, VulkanVersion};
use spirv_view::reflect::{EntryPoint, Reflection};

use super::device::{self, Device, Instance, Result};
use crate::needs::vulkan;

/// An entry point that no module has. Asking for it too makes the layer drop the call, so that the
/// driver neither spends time on a shader nor crashes on one.
const DECOY: &std::ffi::CStr = c"decoy of the judge";

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Enabled {
    extensions: Vec<&'static str>,
    features: Vec<Feature>,
}

impl From<&Setup> for Enabled {
    fn from(setup: &Setup) -> Self {
        Self { extensions: setup.extensions().to_vec(), features: setup.features().to_vec() }
    }
}

impl Enabled {
    /// The same without all that meets a need. `None` if it takes nothing that can be turned off.
    pub fn without(&self, need: &Requirement, all: &Needs) -> Option<Self> {
        let mut rest = self.clone();
        for way in need.any_of() {
            match way.feature() {
                Some(feature) => rest.features.retain(|it| *it != feature),
                None => rest.extensions.retain(|it| Some(*it) != way.extension()),
            }
        }
        // A struct may not be chained without its extension.
        let is_gone =
            |way: &&Alternative| way.extension().is_some_and(|it| !rest.extensions.contains(&it));
        let orphans = all.requirements().iter().flat_map(Requirement::any_of).filter(is_gone);
        let orphans = Vec::from_iter(orphans.filter_map(|way| way.feature()));
        rest.features.retain(|feature| !orphans.contains(feature));
        (rest != *self).then_some(rest)
    }
}

pub struct Judge {
    /// Declared first, so that they are dropped before the instance.
    devices: HashMap<Enabled, Device>,
    instance: Instance,
    physical: vk::PhysicalDevice,
    pub version: VulkanVersion,
    pub described: spirv_view::needs::Device,
}

impl Judge {
    pub fn new(version: VulkanVersion) -> Result<Self> {
        let instance = Instance::new(version)?;
        let all = unsafe { instance.raw.enumerate_physical_devices() }?;
        let is_software = |it: &vk::PhysicalDevice| {
            let properties = unsafe { instance.raw.get_physical_device_properties(*it) };
            properties.device_type == vk::PhysicalDeviceType::CPU
        };
        let physical = all.into_iter().find(is_software).ok_or("lavapipe is missing")?;
        let raw = &instance.raw;
        let described = spirv_view::needs::Device::from_ash(
            version,
            &unsafe { raw.enumerate_device_extension_properties(physical) }?,
            |properties| unsafe { raw.get_physical_device_properties2(physical, properties) },
            |features| unsafe { raw.get_physical_device_features2(physical, features) },
        );
        assert_eq!(instance.take_messages(), [""; 0]);
        Ok(Self { devices: HashMap::new(), instance, physical, version, described })
    }

    /// The layer loses the entry points of a module with decoration groups, or never returns from it.
    pub fn can_read(shader: &Reflection<'_>) -> bool {
        shader.module().instructions().all(|raw| raw.opcode() != Opcode::DecorationGroup)
    }

    /// What we say of lavapipe.
    pub fn check(&self, needs: &Needs) -> Result<Setup, Lacking> {
        needs.check(&self.described)
    }

    pub fn limits(&self) -> vk::PhysicalDeviceLimits {
        unsafe { self.instance.raw.get_physical_device_properties(self.physical) }.limits
    }

    /// Creates a device as a user of the library does.
    pub fn create(&self, setup: &Setup) -> Result<Device> {
        let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
        let raw = setup.with_create_info(|info| unsafe {
            self.instance.raw.create_device(self.physical, &info.queue_create_infos(&queues), None)
        });
        Ok(Device { raw: raw.map_err(|error| format!("{error}: {:?}", self.take_messages()))? })
    }

    /// What the layer says of a shader, on a device with only what is `enabled`.
    pub fn messages(&mut self, enabled: &Enabled, shader: &Reflection<'_>) -> Vec<String> {
        match self.create_device(enabled) {
            Ok(()) => self.messages_on(&self.devices[enabled], shader),
            failed => self.verdict(failed),
        }
    }

    /// What the layer says of the module, and then of each entry point.
    pub fn messages_on(&self, device: &Device, shader: &Reflection<'_>) -> Vec<String> {
        let uses_heaps = shader.uses_descriptor_heaps();
        let show = |entry| self.show(device, entry, uses_heaps);
        self.verdict(
            device.module(shader.module()).and_then(|_| shader.entry_points().try_for_each(show)),
        )
    }

    pub fn take_messages(&self) -> Vec<String> {
        self.instance.take_messages()
    }

    fn verdict(&self, result: Result<()>) -> Vec<String> {
        let mut messages = self.take_messages();
        messages.retain(|message| !message.contains(DECOY.to_str().unwrap()));
        match result {
            Err(error) if messages.is_empty() => vec![format!("no verdict: {error}")],
            _ => messages,
        }
    }

    fn create_device(&mut self, enabled: &Enabled) -> Result<()> {
        if self.devices.contains_key(enabled) {
            return Ok(());
        }
        let mut extensions = [&enabled.extensions[..], &["VK_EXT_shader_object"]].concat();
        if self.version < vulkan(3) {
            extensions.push("VK_KHR_dynamic_rendering");
        }
        if self.version < vulkan(2) {
            extensions.extend(["VK_KHR_depth_stencil_resolve", "VK_KHR_create_renderpass2"]);
        }
        let mut objects = vk::PhysicalDeviceShaderObjectFeaturesEXT::default().shader_object(true);
        let info = vk::DeviceCreateInfo::default().push_next(&mut objects);
        let (instance, features) = (&self.instance.raw, &enabled.features);
        let device = device::create_with(instance, self.physical, &extensions, features, info)?;
        self.devices.insert(enabled.clone(), device);
        Ok(())
    }

    fn show(&self, device: &Device, entry: EntryPoint<'_>, uses_heaps: bool) -> Result<()> {
        use ExecutionModel as Stage;
        let layout = device.layout(entry)?;
        let stage = vk::ShaderStageFlags::from_raw(entry.stage().to_vulkan().ok_or("no stage")?);
        // There are no shader objects for ray tracing, and those with heaps take no layout.
        let has_objects = entry.stage().0 <= Stage::GLCompute.0
            || matches!(entry.stage(), Stage::TaskEXT | Stage::MeshEXT);
        if !has_objects || uses_heaps {
            return Ok(());
        }
        let name = std::ffi::CString::new(entry.name().bytes().collect::<Vec<_>>())?;
        let info = vk::ShaderCreateInfoEXT::default()
            .stage(stage)
            .code_type(vk::ShaderCodeTypeEXT::SPIRV)
            .code(bytemuck::cast_slice(entry.module().words()))
            .set_layouts(&layout.sets)
            .push_constant_ranges(&layout.ranges);
        let objects = shader_object::Device::new(&self.instance.raw, &device.raw);
        let created =
            unsafe { objects.create_shaders(&[info.name(&name), info.name(DECOY)], None) };
        created.err().map(drop).ok_or("the layer let the decoy pass".into())
    }
}
