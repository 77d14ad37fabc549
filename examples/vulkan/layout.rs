//! From shader bytes to a pipeline layout, and to descriptor sets that fit it.

use ash::vk;
use spirv_view::Words;
use spirv_view::pipeline::PipelineLayout;
use spirv_view::reflect::{Reflection, Slot};

use super::{Gpu, Result};

pub struct Layout {
    pub handle: vk::PipelineLayout,
    pub sets: Vec<vk::DescriptorSetLayout>,
    pub merged: PipelineLayout,
}

pub fn pipeline_layout(device: &ash::Device, shaders: &[&[u8]]) -> Result<Layout> {
    let words: Vec<_> = shaders.iter().copied().map(Words::from_bytes).collect::<Result<_, _>>()?;
    let stages: Result<Vec<_>, _> = words.iter().map(Words::module).map(Reflection::new).collect();
    let merged = PipelineLayout::new(stages?.iter().flat_map(Reflection::entry_points))?;
    let mut sets = Vec::new();
    for set in merged.sets() {
        let bindings = Vec::try_from(set)?;
        let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
        sets.push(unsafe { device.create_descriptor_set_layout(&info, None) }?);
    }
    let ranges: Vec<_> = merged.push_constant_ranges().iter().map(Into::into).collect();
    let info = vk::PipelineLayoutCreateInfo::default();
    let info = info.set_layouts(&sets).push_constant_ranges(&ranges);
    Ok(Layout { handle: unsafe { device.create_pipeline_layout(&info, None) }?, sets, merged })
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

    /// Allocates each set of the layout once, and fills every binding from `resources`.
    pub fn descriptor_sets(
        &self,
        layout: &Layout,
        resources: &[(Slot, Resource)],
    ) -> Result<Vec<vk::DescriptorSet>> {
        let sizes: Vec<_> = layout.merged.pool_sizes(1)?.iter().map(Into::into).collect();
        let info = vk::DescriptorPoolCreateInfo::default()
            .max_sets(layout.sets.len().try_into()?)
            .pool_sizes(&sizes);
        let pool = unsafe { self.device.create_descriptor_pool(&info, None) }?;
        let info = vk::DescriptorSetAllocateInfo::default()
            .descriptor_pool(self.own(pool, ash::Device::destroy_descriptor_pool))
            .set_layouts(&layout.sets);
        let sets = unsafe { self.device.allocate_descriptor_sets(&info) }?;

        for binding in layout.merged.sets().iter().flat_map(|set| set.bindings()) {
            let slot = binding.slot();
            let write = vk::WriteDescriptorSet::default()
                .dst_set(sets[slot.set as usize])
                .dst_binding(slot.binding)
                .descriptor_type(binding.descriptor_type().into());
            let write = match resources.iter().find(|(at, _)| *at == slot) {
                Some((_, Resource::Buffer(info))) => write.buffer_info(std::slice::from_ref(info)),
                Some((_, Resource::Image(info))) => write.image_info(std::slice::from_ref(info)),
                None => return Err(format!("no resource was given for {slot}").into()),
            };
            unsafe { self.device.update_descriptor_sets(&[write], &[]) };
        }
        Ok(sets)
    }
}
