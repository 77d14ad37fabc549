//! From shader bytes to a pipeline layout, and to descriptor sets that fit it.

use ash::vk;
use spirv_view::Words;
use spirv_view::pipeline::PipelineLayout;
use spirv_view::pipeline::ash_0_38::{with_pool_info, with_set_layout_info};
use spirv_view::reflect::{OwnedReflection, Slot};

use super::{Gpu, Result};

pub struct Layout {
    pub handle: vk::PipelineLayout,
    pub sets: Vec<vk::DescriptorSetLayout>,
    pub merged: PipelineLayout,
}

pub fn pipeline_layout(device: &ash::Device, shaders: &[&[u8]]) -> Result<Layout> {
    // Reflect each stage, and merge what their entry points use.
    let mut stages = Vec::new();
    for bytes in shaders {
        stages.push(OwnedReflection::new(Words::from_bytes(bytes)?)?);
    }
    let merged = PipelineLayout::new(stages.iter().flat_map(|stage| stage.entry_points()))?;

    // Create a layout for each descriptor set.
    let mut sets = Vec::new();
    for set in merged.sets() {
        let bindings: Vec<vk::DescriptorSetLayoutBinding> = set.try_into()?;
        let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
        sets.push(unsafe { device.create_descriptor_set_layout(&info, None) }?);
    }

    // Create the pipeline layout from those and the push constants.
    let ranges: Vec<_> = merged.push_constant_ranges().iter().map(Into::into).collect();
    let info =
        vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(&ranges);
    let handle = unsafe { device.create_pipeline_layout(&info, None) }?;
    Ok(Layout { handle, sets, merged })
}

/// What a descriptor points to.
pub enum Resource {
    Buffer(vk::DescriptorBufferInfo),
    Image(vk::DescriptorImageInfo),
}

impl Gpu {
    pub fn layout(&self, shaders: &[&[u8]]) -> Result<Layout> {
        let layout = pipeline_layout(&self.device, shaders)?;
        self.own(layout.handle, ash::Device::destroy_pipeline_layout);
        for set in &layout.sets {
            self.own(*set, ash::Device::destroy_descriptor_set_layout);
        }
        Ok(layout)
    }

    /// Creates a layout that may have flags, mutable descriptors and immutable samplers.
    pub fn layout_from(&self, merged: PipelineLayout) -> Result<Layout> {
        let mut sets = Vec::new();
        for set in merged.sets() {
            let handle = with_set_layout_info(set, |info| unsafe {
                self.device.create_descriptor_set_layout(&info, None)
            })?;
            sets.push(self.own(handle?, ash::Device::destroy_descriptor_set_layout));
        }
        let ranges: Vec<_> = merged.push_constant_ranges().iter().map(Into::into).collect();
        let info = vk::PipelineLayoutCreateInfo::default();
        let info = info.set_layouts(&sets).push_constant_ranges(&ranges);
        let handle = unsafe { self.device.create_pipeline_layout(&info, None) }?;
        Ok(Layout { handle: self.own(handle, ash::Device::destroy_pipeline_layout), sets, merged })
    }

    /// Allocates each set of the layout once.
    pub fn allocate_sets(&self, layout: &Layout) -> Result<Vec<vk::DescriptorSet>> {
        let pool = with_pool_info(layout.merged.sets(), 1, |info| unsafe {
            self.device.create_descriptor_pool(&info, None)
        })?;
        let info = vk::DescriptorSetAllocateInfo::default()
            .descriptor_pool(self.own(pool?, ash::Device::destroy_descriptor_pool))
            .set_layouts(&layout.sets);
        Ok(unsafe { self.device.allocate_descriptor_sets(&info) }?)
    }

    /// Allocates each set of the layout once, and fills every binding from `resources`.
    pub fn descriptor_sets(
        &self,
        layout: &Layout,
        resources: &[(Slot, Resource)],
    ) -> Result<Vec<vk::DescriptorSet>> {
        let sets = self.allocate_sets(layout)?;
        for binding in layout.merged.sets().iter().flat_map(|set| set.bindings()) {
            let slot = binding.slot();
            let found = resources.iter().find(|(at, _)| *at == slot);
            let (_, resource) = found.ok_or_else(|| format!("no resource was given for {slot}"))?;
            let write = vk::WriteDescriptorSet::default()
                .dst_set(sets[slot.set as usize])
                .dst_binding(slot.binding)
                .descriptor_type(binding.descriptor_type().into());
            self.write(write, resource);
        }
        Ok(sets)
    }

    /// Points one descriptor at `resource`.
    pub fn write(&self, write: vk::WriteDescriptorSet<'_>, resource: &Resource) {
        let write = match resource {
            Resource::Buffer(info) => write.buffer_info(std::slice::from_ref(info)),
            Resource::Image(info) => write.image_info(std::slice::from_ref(info)),
        };
        unsafe { self.device.update_descriptor_sets(&[write], &[]) };
    }
}
