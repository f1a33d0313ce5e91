//! Draws layers onto a frame: placed, faded, scaled, rounded and shadowed.

use std::collections::HashMap;

use glam::UVec2;
use wgpu::util::DeviceExt;

use super::layer::{Layer, Shading, cut};
use super::pipeline::{self, Bindings};
use super::{Gpu, Target, wgpu};

pub struct Compositor {
    shader: wgpu::ShaderModule,
    bindings: Bindings,
    sampler: wgpu::Sampler,
    pipelines: HashMap<(Shading, wgpu::TextureFormat), wgpu::RenderPipeline>,
}

impl Compositor {
    pub fn new(gpu: &Gpu) -> Self {
        let wgsl = include_str!("../../assets/shaders/compositor.wgsl");
        Self {
            shader: gpu.shader("compositor", wgsl),
            bindings: Bindings::new(gpu, &[pipeline::TEXTURE, pipeline::SAMPLER]),
            sampler: pipeline::smooth_sampler(gpu),
            pipelines: HashMap::new(),
        }
    }

    /// Draws `layers`, back to front, over black.
    pub fn compose(&mut self, gpu: &Gpu, layers: &[Layer], frame: &Target) {
        let pieces = cut(layers, frame.size());
        let instances: Vec<[f32; 12]> = (pieces.iter())
            .flat_map(|piece| {
                let parts = piece.region.parts().iter();
                parts.map(|part| instance(&layers[piece.layer], part.min, part.max, frame.size()))
            })
            .collect();
        let buffer = (gpu.device).create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: bytemuck::cast_slice(&instances),
            usage: wgpu::BufferUsages::VERTEX,
        });

        let format = frame.texture.format();
        pipeline::pass(gpu, frame, |pass| {
            let mut first = 0;
            for (index, piece) in pieces.iter().enumerate() {
                if index == 0 || pieces[index - 1].layer != piece.layer {
                    let resources = [
                        wgpu::BindingResource::TextureView(&layers[piece.layer].picture.view),
                        wgpu::BindingResource::Sampler(&self.sampler),
                    ];
                    pass.set_bind_group(0, &self.bindings.bind(gpu, resources), &[]);
                    pass.set_vertex_buffer(0, buffer.slice(..));
                }
                pass.set_pipeline(self.pipeline(gpu, piece.shading, format));
                let count = piece.region.parts().len() as u32;
                pass.draw(0..4, first..first + count);
                first += count;
            }
        });
    }

    fn pipeline(
        &mut self,
        gpu: &Gpu,
        shading: Shading,
        format: wgpu::TextureFormat,
    ) -> &wgpu::RenderPipeline {
        self.pipelines.entry((shading, format)).or_insert_with(|| {
            let instances = wgpu::VertexBufferLayout {
                array_stride: size_of::<[f32; 12]>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4],
            };
            let replaces = matches!(shading, Shading::Copy | Shading::Blocks | Shading::Stretch);
            let target = wgpu::ColorTargetState {
                format,
                blend: (!replaces).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                write_mask: wgpu::ColorWrites::ALL,
            };
            (self.bindings).pipeline(gpu, &self.shader, shading.into(), &[instances], target)
        })
    }
}

fn instance(layer: &Layer, min: glam::IVec2, max: glam::IVec2, screen: UVec2) -> [f32; 12] {
    let [min, max] = [min, max].map(|corner| corner.as_vec2() / screen.as_vec2());
    let rect = layer.rect;
    let radius = layer.radius.min(rect.width.min(rect.height) / 2.0);
    bytemuck::cast([
        [min.x, min.y, max.x, max.y],
        [rect.x, rect.y, rect.width, rect.height],
        [layer.opacity, radius, layer.shadow_blur, layer.blue_drained],
    ])
}
