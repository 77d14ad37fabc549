//! Draws triangle strips on a small picture. Shaders say nothing of this state.

use ash::vk;
use bytemuck::cast_slice;

use super::{Gpu, Result};

/// The picture's width and height.
pub const SIDE: u32 = 4;

impl Gpu {
    pub fn graphics_pipeline(
        &self,
        stages: &[vk::PipelineShaderStageCreateInfo<'_>],
        input: &vk::PipelineVertexInputStateCreateInfo<'_>,
        layout: vk::PipelineLayout,
    ) -> Result<vk::Pipeline> {
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default()
            .topology(vk::PrimitiveTopology::TRIANGLE_STRIP);
        let viewports =
            [vk::Viewport::default().width(SIDE as f32).height(SIDE as f32).max_depth(1.0)];
        let scissors = [area()];
        let viewport = vk::PipelineViewportStateCreateInfo::default()
            .viewports(&viewports)
            .scissors(&scissors);
        let rasterization = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let multisample = vk::PipelineMultisampleStateCreateInfo::default()
            .rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let targets = [vk::PipelineColorBlendAttachmentState::default()
            .color_write_mask(vk::ColorComponentFlags::RGBA)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&targets);
        let mut rendering =
            vk::PipelineRenderingCreateInfo::default().color_attachment_formats(&[Self::FORMAT]);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(stages)
            .layout(layout)
            .vertex_input_state(input)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&rasterization)
            .multisample_state(&multisample)
            .color_blend_state(&blend)
            .push_next(&mut rendering);
        let created =
            unsafe { self.device.create_graphics_pipelines(Default::default(), &[info], None) };
        Ok(self.own(created.map_err(|(_, error)| error)?[0], ash::Device::destroy_pipeline))
    }

    /// Clears a picture, lets `record` draw on it, and returns its pixels.
    pub fn render(&self, record: impl FnOnce(vk::CommandBuffer)) -> Result<Vec<[u8; 4]>> {
        let usage = vk::ImageUsageFlags::COLOR_ATTACHMENT | vk::ImageUsageFlags::TRANSFER_SRC;
        let picture = self.image(usage, SIDE)?;
        let pixels =
            self.buffer(vk::BufferUsageFlags::TRANSFER_DST, &[0; (4 * SIDE * SIDE) as usize])?;
        let drawable = vk::ImageLayout::COLOR_ATTACHMENT_OPTIMAL;
        let readable = vk::ImageLayout::TRANSFER_SRC_OPTIMAL;
        let targets = [vk::RenderingAttachmentInfo::default()
            .image_view(picture.view)
            .image_layout(drawable)
            .load_op(vk::AttachmentLoadOp::CLEAR)
            .store_op(vk::AttachmentStoreOp::STORE)];
        let info = vk::RenderingInfo::default()
            .render_area(area())
            .layer_count(1)
            .color_attachments(&targets);
        self.run(|commands| unsafe {
            self.transition(commands, &picture, vk::ImageLayout::UNDEFINED, drawable);
            self.device.cmd_begin_rendering(commands, &info);
            record(commands);
            self.device.cmd_end_rendering(commands);
            self.transition(commands, &picture, drawable, readable);
            let (from, to) = (picture.handle, pixels.handle);
            self.device.cmd_copy_image_to_buffer(commands, from, readable, to, &[picture.whole()]);
        })?;
        Ok(cast_slice(&self.read(&pixels)?).to_vec())
    }
}

fn area() -> vk::Rect2D {
    vk::Extent2D { width: SIDE, height: SIDE }.into()
}
