//! Draws with the original shaders.

use ash::vk;
use spirv_view::Words;
use spirv_view::reflect::{DescriptorType, Reflection};

use crate::vulkan::{Buffer, Gpu, Layout, Result, with_gpu_enabling};
use crate::{HostData, Picture, TEXELS};

/// The tests' shaders need the features other than dynamic rendering.
pub fn with_gpu<T>(job: impl FnOnce(&Gpu) -> Result<T>) -> Result<T> {
    let mut older = vk::PhysicalDeviceVulkan12Features::default().scalar_block_layout(true);
    let mut newer = vk::PhysicalDeviceVulkan13Features::default()
        .dynamic_rendering(true)
        .maintenance4(true)
        .shader_demote_to_helper_invocation(true);
    with_gpu_enabling(
        vk::DeviceCreateInfo::default().push_next(&mut older).push_next(&mut newer),
        job,
    )
}

/// A pipeline's layout, with all that is bound to it.
pub struct Bound {
    pub layout: Layout,
    /// In the order of their slots.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests read results from them"))]
    pub buffers: Vec<Buffer>,
    sets: Vec<vk::DescriptorSet>,
}

impl Bound {
    pub fn new(gpu: &Gpu, stages: &[&[u8]], data: &HostData<'_>) -> Result<Self> {
        let (layout, mut buffers, mut resources) = (gpu.layout(stages)?, Vec::new(), Vec::new());
        for (slot, bytes) in &data.buffers {
            let usage = vk::BufferUsageFlags::UNIFORM_BUFFER | vk::BufferUsageFlags::STORAGE_BUFFER;
            let buffer = gpu.buffer(usage, bytes)?;
            resources.push((*slot, buffer.resource()));
            buffers.push(buffer);
        }
        for bytes in stages {
            for binding in Reflection::new(Words::from_bytes(bytes)?.module())?.bindings() {
                if binding.descriptor_type() == DescriptorType::CombinedImageSampler {
                    resources.push((binding.slot(), gpu.texture(2, &TEXELS)?));
                }
            }
        }
        Ok(Self { sets: gpu.descriptor_sets(&layout, &resources)?, layout, buffers })
    }

    pub fn record(
        &self,
        gpu: &Gpu,
        commands: vk::CommandBuffer,
        point: vk::PipelineBindPoint,
        pushed: &[u8],
    ) {
        let layout = self.layout.handle;
        unsafe { gpu.device.cmd_bind_descriptor_sets(commands, point, layout, 0, &self.sets, &[]) };
        for range in self.layout.merged.push_constant_ranges() {
            let range = vk::PushConstantRange::from(range);
            let bytes = &pushed[range.offset as usize..][..range.size as usize];
            unsafe {
                gpu.device.cmd_push_constants(
                    commands,
                    layout,
                    range.stage_flags,
                    range.offset,
                    bytes,
                )
            };
        }
    }
}

pub fn draw(gpu: &Gpu, stages: [&[u8]; 2], data: &HostData<'_>) -> Result<Picture> {
    let words = [Words::from_bytes(stages[0])?, Words::from_bytes(stages[1])?];
    let shaders = [Reflection::new(words[0].module())?, Reflection::new(words[1].module())?];
    let entries = shaders.iter().flat_map(Reflection::entry_points);
    let infos = entries.map(|entry| gpu.stage(entry)).collect::<Result<Vec<_>>>()?;
    let bound = Bound::new(gpu, &stages, data)?;
    let pipeline = gpu.graphics_pipeline(&infos, &Default::default(), bound.layout.handle)?;
    gpu.render(|commands| unsafe {
        gpu.device.cmd_bind_pipeline(commands, vk::PipelineBindPoint::GRAPHICS, pipeline);
        bound.record(gpu, commands, vk::PipelineBindPoint::GRAPHICS, data.pushed);
        gpu.device.cmd_draw(commands, 4, 1, 0, 0);
    })
}
