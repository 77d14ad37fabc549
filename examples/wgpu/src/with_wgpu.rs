//! Converts the shaders, and draws with them on a device that has no optional feature.

use std::collections::BTreeMap;

use bytemuck::cast_slice;
use spirv_view::Words;
use spirv_view::edit::{Conversion, Converted};
use spirv_view::reflect::Slot;
use wgpu::util::{BufferInitDescriptor, DeviceExt, TextureDataOrder};
use wgpu::{BindingResource, BindingType, BufferUsages, TextureUsages};

use crate::vulkan::{Result, SIDE};
use crate::{HostData, Picture, TEXELS, wgpu_layout};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

pub struct Gpu {
    pub device: wgpu::Device,
    queue: wgpu::Queue,
}

/// Converted stages, with their layout and all that is bound to it.
pub struct Bound {
    pub modules: Vec<wgpu::ShaderModule>,
    pub layout: wgpu::PipelineLayout,
    pub groups: Vec<wgpu::BindGroup>,
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests read results from them"))]
    pub buffers: BTreeMap<Slot, wgpu::Buffer>,
}

impl Gpu {
    pub fn new() -> Result<Self> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        Ok(Self { device, queue })
    }

    pub fn bind(&self, stages: &[&[u8]], data: &HostData<'_>) -> Result<Bound> {
        let words =
            stages.iter().map(|bytes| Ok(Words::from_bytes(bytes)?)).collect::<Result<Vec<_>>>()?;
        let converted =
            Conversion::for_webgpu().apply(&Vec::from_iter(words.iter().map(Words::module)))?;

        // The layout comes from the reflection of the converted stages.
        let shaders = converted.modules.iter().map(|words| wgpu_layout::open(cast_slice(words)));
        let entries = wgpu_layout::layout(&shaders.collect::<Result<Vec<_>>>()?)?;
        let buffers = self.buffers(&converted, data);
        let texture = self.texture(2, TextureUsages::TEXTURE_BINDING, cast_slice(&TEXELS));
        let (view, sampler) = (
            texture.create_view(&Default::default()),
            self.device.create_sampler(&Default::default()),
        );

        let (mut layouts, mut groups) = (Vec::new(), Vec::new());
        for set in 0..entries.keys().last().map_or(0, |slot| slot.set + 1) {
            let of_set = || entries.iter().filter(|(slot, _)| slot.set == set);
            let entries = &Vec::from_iter(of_set().map(|(_, entry)| *entry));
            let layout = self.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: None,
                entries,
            });
            let entries = &Vec::from_iter(of_set().map(|(slot, entry)| wgpu::BindGroupEntry {
                binding: slot.binding,
                resource: match entry.ty {
                    BindingType::Sampler(_) => BindingResource::Sampler(&sampler),
                    BindingType::Texture { .. } => BindingResource::TextureView(&view),
                    _ => buffers[slot].as_entire_binding(),
                },
            }));
            groups.push(self.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &layout,
                entries,
            }));
            layouts.push(layout);
        }
        let bind_group_layouts = &Vec::from_iter(layouts.iter().map(Some));
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts,
            ..Default::default()
        });
        let modules = converted.modules.iter().map(|words| {
            let source = wgpu::ShaderSource::SpirV(words.into());
            self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
        });
        Ok(Bound { modules: modules.collect(), layout, groups, buffers })
    }

    /// The bytes that were pushed now go in a buffer.
    fn buffers(&self, converted: &Converted, data: &HostData<'_>) -> BTreeMap<Slot, wgpu::Buffer> {
        let mut contents = data.buffers.clone();
        if let Some(block) = &converted.block {
            contents
                .entry(block.slot)
                .or_insert(data.pushed.to_vec())
                .resize(block.size as usize, 0);
        }
        let usage = BufferUsages::UNIFORM | BufferUsages::STORAGE | BufferUsages::COPY_SRC;
        let create = |contents| {
            self.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
        };
        contents.iter().map(|(slot, bytes)| (*slot, create(bytes))).collect()
    }

    fn texture(&self, side: u32, usage: TextureUsages, texels: &[u8]) -> wgpu::Texture {
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        };
        self.device.create_texture_with_data(
            &self.queue,
            &descriptor,
            TextureDataOrder::default(),
            texels,
        )
    }

    /// Runs the commands that `record` writes, and gives the `size` bytes that they copy to its buffer.
    pub fn run(
        &self,
        size: u64,
        record: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer),
    ) -> Result<Vec<u8>> {
        let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST;
        let result = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        });
        let mut commands = self.device.create_command_encoder(&Default::default());
        record(&mut commands, &result);
        self.queue.submit([commands.finish()]);
        result.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(result.get_mapped_range(..)?.to_vec())
    }

    pub fn draw(&self, stages: [&[u8]; 2], data: &HostData<'_>) -> Result<Picture> {
        const ROW_BYTES: u32 = wgpu::COPY_BYTES_PER_ROW_ALIGNMENT;
        let bound = self.bind(&stages, data)?;
        let pipeline = self.pipeline(&bound);
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let picture = self.texture(SIDE, usage, &[0; (4 * SIDE * SIDE) as usize]);
        let rows = self.run((SIDE * ROW_BYTES).into(), |commands, buffer| {
            let view = &picture.create_view(&Default::default());
            let target = wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            };
            let mut pass = commands.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(target)],
                ..Default::default()
            });
            pass.set_pipeline(&pipeline);
            (0..).zip(&bound.groups).for_each(|(set, group)| pass.set_bind_group(set, group, &[]));
            pass.draw(0..4, 0..1);
            drop(pass);
            let layout = wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(ROW_BYTES),
                ..Default::default()
            };
            commands.copy_texture_to_buffer(
                picture.as_image_copy(),
                wgpu::TexelCopyBufferInfo { buffer, layout },
                picture.size(),
            );
        })?;
        let rows = rows.chunks(ROW_BYTES as usize).map(|row| &row.as_chunks().0[..SIDE as usize]);
        Ok(rows.flatten().copied().collect())
    }

    fn pipeline(&self, bound: &Bound) -> wgpu::RenderPipeline {
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&bound.layout),
            vertex: wgpu::VertexState {
                module: &bound.modules[0],
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &bound.modules[1],
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(FORMAT.into())],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}
