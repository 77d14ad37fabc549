//! The Vulkan code that the examples share. Only `layout` has to do with reflection.

#![allow(dead_code, reason = "each example uses a part")]

mod graphics;
mod layout;
mod memory;
mod validation;

use std::cell::RefCell;

use ash::vk;
use spirv_view::reflect::{EntryPoint, Reflection};

#[allow(unused_imports, reason = "each example uses a part")]
pub use {
    graphics::SIDE,
    layout::{Layout, Resource},
    memory::Buffer,
    validation::{with_gpu, with_gpu_enabling, with_instance},
};

pub type Result<T, E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

type Destructor = Box<dyn FnOnce(&ash::Device)>;

/// A device with one queue. It destroys the objects that it owns when it is dropped.
pub struct Gpu {
    pub device: ash::Device,
    queue_family: u32,
    memory: vk::PhysicalDeviceMemoryProperties,
    destructors: RefCell<Vec<Destructor>>,
}

impl Gpu {
    fn new(instance: &ash::Instance, info: vk::DeviceCreateInfo<'_>) -> Result<Self> {
        let needed = vk::QueueFlags::GRAPHICS | vk::QueueFlags::COMPUTE;
        let suitable = |physical| unsafe {
            let version = instance.get_physical_device_properties(physical).api_version;
            let families = instance.get_physical_device_queue_family_properties(physical);
            let family = families.iter().position(|family| family.queue_flags.contains(needed))?;
            (version >= vk::API_VERSION_1_3).then_some((physical, family as u32))
        };
        let found =
            unsafe { instance.enumerate_physical_devices() }?.into_iter().find_map(suitable);
        let (physical, queue_family) = found.ok_or("there is no Vulkan 1.3 device")?;

        let queue = vk::DeviceQueueCreateInfo::default().queue_family_index(queue_family);
        let queues = [queue.queue_priorities(&[1.0])];
        let info = info.queue_create_infos(&queues);
        let device = unsafe { instance.create_device(physical, &info, None) }?;
        Ok(Self::owning(instance, physical, device, queue_family))
    }

    /// Takes over a device that has a queue of this family.
    pub fn owning(
        instance: &ash::Instance,
        physical: vk::PhysicalDevice,
        device: ash::Device,
        queue_family: u32,
    ) -> Self {
        let memory = unsafe { instance.get_physical_device_memory_properties(physical) };
        Self { device, queue_family, memory, destructors: RefCell::default() }
    }

    /// Keeps `handle` until the device is dropped.
    pub fn own<H: Copy + 'static>(
        &self,
        handle: H,
        destroy: unsafe fn(&ash::Device, H, Option<&vk::AllocationCallbacks<'_>>),
    ) -> H {
        let destructor = move |device: &ash::Device| unsafe { destroy(device, handle, None) };
        self.destructors.borrow_mut().push(Box::new(destructor));
        handle
    }

    /// Makes a shader module, and describes one of its entry points as a pipeline's stage.
    pub fn stage<'r>(
        &self,
        entry: EntryPoint<'r>,
    ) -> Result<vk::PipelineShaderStageCreateInfo<'r>> {
        let stage = spirv_view::pipeline::Stages::of(entry.stage()).ok_or("unknown stage")?;
        let info = vk::ShaderModuleCreateInfo::default().code(entry.module().words());
        let module = unsafe { self.device.create_shader_module(&info, None) }?;
        Ok(vk::PipelineShaderStageCreateInfo::default()
            .stage(stage.into())
            .module(self.own(module, ash::Device::destroy_shader_module))
            .name(entry.name().to_c_str()))
    }

    /// Makes a pipeline of the shader's entry point `main`.
    pub fn compute_pipeline(
        &self,
        shader: &Reflection<'_>,
        layout: vk::PipelineLayout,
    ) -> Result<vk::Pipeline> {
        let entry = shader.entry_point_named("main").ok_or("the shader has no `main`")?;
        self.pipeline_of(self.stage(entry)?, layout)
    }

    /// Makes a pipeline of a compute stage.
    pub fn pipeline_of(
        &self,
        stage: vk::PipelineShaderStageCreateInfo<'_>,
        layout: vk::PipelineLayout,
    ) -> Result<vk::Pipeline> {
        let infos = [vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout)];
        let created =
            unsafe { self.device.create_compute_pipelines(Default::default(), &infos, None) };
        Ok(self.own(created.map_err(|(_, error)| error)?[0], ash::Device::destroy_pipeline))
    }

    /// Runs the commands that `record` writes, and waits until the host can read their results.
    pub fn run(&self, record: impl FnOnce(vk::CommandBuffer)) -> Result<()> {
        let device = &self.device;
        let info = vk::CommandPoolCreateInfo::default().queue_family_index(self.queue_family);
        let pool = unsafe { device.create_command_pool(&info, None) }?;
        let info = vk::CommandBufferAllocateInfo::default()
            .command_pool(self.own(pool, ash::Device::destroy_command_pool))
            .command_buffer_count(1);
        let to_host = vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(vk::AccessFlags::HOST_READ);
        let (all, host) = (vk::PipelineStageFlags::ALL_COMMANDS, vk::PipelineStageFlags::HOST);
        unsafe {
            let commands = device.allocate_command_buffers(&info)?[0];
            device.begin_command_buffer(commands, &vk::CommandBufferBeginInfo::default())?;
            record(commands);
            let flags = vk::DependencyFlags::empty();
            device.cmd_pipeline_barrier(commands, all, host, flags, &[to_host], &[], &[]);
            device.end_command_buffer(commands)?;

            let queue = device.get_device_queue(self.queue_family, 0);
            let buffers = [commands];
            let submit = vk::SubmitInfo::default().command_buffers(&buffers);
            device.queue_submit(queue, &[submit], vk::Fence::null())?;
            Ok(device.queue_wait_idle(queue)?)
        }
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.destructors.take().into_iter().rev().for_each(|destroy| destroy(&self.device));
        unsafe { self.device.destroy_device(None) };
    }
}
