//! Buffers and images, each with an allocation of its own.

use ash::vk;

use super::{Gpu, Resource, Result};

/// A buffer that the host can read and write.
pub struct Buffer {
    pub handle: vk::Buffer,
    memory: vk::DeviceMemory,
    size: usize,
}

impl Buffer {
    pub fn resource(&self) -> Resource {
        let info = vk::DescriptorBufferInfo::default().buffer(self.handle);
        Resource::Buffer(info.range(vk::WHOLE_SIZE))
    }
}

/// A square of RGBA bytes.
pub struct Image {
    pub handle: vk::Image,
    pub view: vk::ImageView,
    extent: vk::Extent3D,
}

const COLOR: vk::ImageAspectFlags = vk::ImageAspectFlags::COLOR;

impl Image {
    /// The region that copies all of it to or from a buffer.
    pub fn whole(&self) -> vk::BufferImageCopy {
        let layers = vk::ImageSubresourceLayers::default().aspect_mask(COLOR).layer_count(1);
        vk::BufferImageCopy::default().image_subresource(layers).image_extent(self.extent)
    }
}

fn color_range() -> vk::ImageSubresourceRange {
    vk::ImageSubresourceRange::default().aspect_mask(COLOR).level_count(1).layer_count(1)
}

impl Gpu {
    pub const FORMAT: vk::Format = vk::Format::R8G8B8A8_UNORM;

    pub fn buffer(&self, usage: vk::BufferUsageFlags, contents: &[u8]) -> Result<Buffer> {
        let size = contents.len();
        let info = vk::BufferCreateInfo::default().size(size as u64).usage(usage);
        let mappable =
            vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        unsafe {
            let handle =
                self.own(self.device.create_buffer(&info, None)?, ash::Device::destroy_buffer);
            let memory =
                self.allocate(self.device.get_buffer_memory_requirements(handle), mappable)?;
            self.device.bind_buffer_memory(handle, memory, 0)?;
            let buffer = Buffer { handle, memory, size };
            self.map(&buffer, |bytes| bytes.copy_from_slice(contents))?;
            Ok(buffer)
        }
    }

    pub fn read(&self, buffer: &Buffer) -> Result<Vec<u8>> {
        self.map(buffer, |bytes| bytes.to_vec())
    }

    pub fn image(&self, usage: vk::ImageUsageFlags, side: u32) -> Result<Image> {
        let extent = vk::Extent3D { width: side, height: side, depth: 1 };
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(Self::FORMAT)
            .extent(extent)
            .mip_levels(1)
            .array_layers(1)
            .samples(vk::SampleCountFlags::TYPE_1)
            .usage(usage);
        unsafe {
            let handle =
                self.own(self.device.create_image(&info, None)?, ash::Device::destroy_image);
            let needs = self.device.get_image_memory_requirements(handle);
            let memory = self.allocate(needs, vk::MemoryPropertyFlags::DEVICE_LOCAL)?;
            self.device.bind_image_memory(handle, memory, 0)?;
            let info = vk::ImageViewCreateInfo::default()
                .image(handle)
                .view_type(vk::ImageViewType::TYPE_2D)
                .format(Self::FORMAT)
                .subresource_range(color_range());
            let view = self.device.create_image_view(&info, None)?;
            Ok(Image { handle, view: self.own(view, ash::Device::destroy_image_view), extent })
        }
    }

    /// Uploads a square of texels, and pairs it with a sampler that takes the nearest.
    pub fn texture(&self, side: u32, texels: &[[u8; 4]]) -> Result<Resource> {
        let staging = self.buffer(vk::BufferUsageFlags::TRANSFER_SRC, texels.as_flattened())?;
        let image =
            self.image(vk::ImageUsageFlags::TRANSFER_DST | vk::ImageUsageFlags::SAMPLED, side)?;
        let writable = vk::ImageLayout::TRANSFER_DST_OPTIMAL;
        let image_layout = vk::ImageLayout::SHADER_READ_ONLY_OPTIMAL;
        self.run(|commands| unsafe {
            self.transition(commands, &image, vk::ImageLayout::UNDEFINED, writable);
            let (from, to) = (staging.handle, image.handle);
            self.device.cmd_copy_buffer_to_image(commands, from, to, writable, &[image.whole()]);
            self.transition(commands, &image, writable, image_layout);
        })?;
        let sampler = unsafe { self.device.create_sampler(&Default::default(), None) }?;
        let sampler = self.own(sampler, ash::Device::destroy_sampler);
        Ok(Resource::Image(vk::DescriptorImageInfo {
            sampler,
            image_view: image.view,
            image_layout,
        }))
    }

    /// Changes an image's layout, after all earlier commands and before all later ones.
    pub fn transition(
        &self,
        commands: vk::CommandBuffer,
        image: &Image,
        from: vk::ImageLayout,
        to: vk::ImageLayout,
    ) {
        let barrier = vk::ImageMemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE)
            .old_layout(from)
            .new_layout(to)
            .image(image.handle)
            .subresource_range(color_range());
        let (all, flags) = (vk::PipelineStageFlags::ALL_COMMANDS, vk::DependencyFlags::empty());
        unsafe {
            self.device.cmd_pipeline_barrier(commands, all, all, flags, &[], &[], &[barrier])
        };
    }

    fn allocate(
        &self,
        needs: vk::MemoryRequirements,
        properties: vk::MemoryPropertyFlags,
    ) -> Result<vk::DeviceMemory> {
        let fits = |&index: &u32| {
            needs.memory_type_bits & (1 << index) != 0
                && self.memory.memory_types[index as usize].property_flags.contains(properties)
        };
        let index = (0..self.memory.memory_type_count).find(fits).ok_or("no memory type fits")?;
        let info =
            vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(index);
        Ok(self.own(unsafe { self.device.allocate_memory(&info, None) }?, ash::Device::free_memory))
    }

    fn map<T>(&self, buffer: &Buffer, visit: impl FnOnce(&mut [u8]) -> T) -> Result<T> {
        // SAFETY: the mapping covers the buffer, and the device is idle between calls of `run`.
        unsafe {
            let start =
                self.device.map_memory(buffer.memory, 0, vk::WHOLE_SIZE, Default::default())?;
            let result = visit(std::slice::from_raw_parts_mut(start.cast(), buffer.size));
            self.device.unmap_memory(buffer.memory);
            Ok(result)
        }
    }
}
