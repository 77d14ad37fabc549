//! A device, and the objects that a shader takes. Each is destroyed when it is dropped.

use ash::vk;
use spirv_view::Module;
use spirv_view::pipeline::{LayoutOptions, PipelineLayout};
use spirv_view::reflect::EntryPoint;

use super::Result;

pub struct Device {
    pub raw: ash::Device,
}

pub struct ShaderModule<'d> {
    device: &'d ash::Device,
    pub handle: vk::ShaderModule,
}

pub struct Layout<'d> {
    device: &'d ash::Device,
    pub handle: vk::PipelineLayout,
    pub sets: Vec<vk::DescriptorSetLayout>,
    pub ranges: Vec<vk::PushConstantRange>,
}

impl Device {
    pub fn module(&self, module: Module<'_>) -> Result<ShaderModule<'_>> {
        let info = vk::ShaderModuleCreateInfo::default().code(module.words());
        let handle = unsafe { self.raw.create_shader_module(&info, None) }?;
        Ok(ShaderModule { device: &self.raw, handle })
    }

    /// The layout of one entry point, with one descriptor in each runtime array.
    pub fn layout(&self, entry: EntryPoint<'_>) -> Result<Layout<'_>> {
        let open = entry.bindings().filter(|binding| binding.count().is_none());
        let options = open.fold(LayoutOptions::new(), |options, it| options.count(it.slot(), 1));
        self.layout_from(&PipelineLayout::with_options([entry], &options)?)
    }

    pub fn layout_from(&self, merged: &PipelineLayout) -> Result<Layout<'_>> {
        let (device, handle) = (&self.raw, vk::PipelineLayout::null());
        let ranges = merged.push_constant_ranges().iter().map(Into::into).collect();
        let mut layout = Layout { device, handle, sets: Vec::new(), ranges };
        for set in merged.sets() {
            let bindings = Vec::try_from(set)?;
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            layout.sets.push(unsafe { device.create_descriptor_set_layout(&info, None) }?);
        }
        let info = vk::PipelineLayoutCreateInfo::default();
        let info = info.set_layouts(&layout.sets).push_constant_ranges(&layout.ranges);
        layout.handle = unsafe { device.create_pipeline_layout(&info, None) }?;
        Ok(layout)
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        unsafe { self.raw.destroy_device(None) };
    }
}

impl Drop for ShaderModule<'_> {
    fn drop(&mut self) {
        unsafe { self.device.destroy_shader_module(self.handle, None) };
    }
}

impl Drop for Layout<'_> {
    fn drop(&mut self) {
        unsafe { self.device.destroy_pipeline_layout(self.handle, None) };
        for set in &self.sets {
            unsafe { self.device.destroy_descriptor_set_layout(*set, None) };
        }
    }
}
