//! One fragment shader run over a whole texture: a post effect, or a picture made from nothing.

use wgpu::util::DeviceExt;

use super::pipeline::{self, Bindings, SAMPLER, TEXTURE, UNIFORM};
use super::{FORMAT, Gpu, Target, wgpu};

pub struct Filter {
    bindings: Bindings,
    sampler: wgpu::Sampler,
    pipeline: wgpu::RenderPipeline,
}

impl Filter {
    /// `wgsl` is appended to `assets/shaders/filter.wgsl`, and its function `entry` reads `inputs`
    /// textures: none, `first`, or `first` and `second`.
    pub fn new(gpu: &Gpu, wgsl: &str, entry: &str, inputs: usize) -> Self {
        let prelude = include_str!("../../assets/shaders/filter.wgsl");
        let shader = gpu.shader(entry, &[prelude, wgsl].concat());
        let bindings = Bindings::new(gpu, &[UNIFORM, SAMPLER, TEXTURE, TEXTURE][..2 + inputs]);
        Self {
            pipeline: bindings.pipeline(gpu, &shader, entry, &[], FORMAT.into()),
            sampler: pipeline::smooth_sampler(gpu),
            bindings,
        }
    }

    pub fn run(&self, gpu: &Gpu, uniforms: &impl bytemuck::Pod, inputs: &[&Target], out: &Target) {
        let buffer = (gpu.device).create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: bytemuck::bytes_of(uniforms),
            usage: wgpu::BufferUsages::UNIFORM,
        });
        let fixed = [
            buffer.as_entire_binding(),
            wgpu::BindingResource::Sampler(&self.sampler),
        ];
        let textures = (inputs.iter()).map(|input| wgpu::BindingResource::TextureView(&input.view));
        let group = self.bindings.bind(gpu, fixed.into_iter().chain(textures));
        pipeline::pass(gpu, out, |pass| {
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &group, &[]);
            pass.draw(0..3, 0..1);
        });
    }
}
