//! The wgpu paperwork that flat, two-dimensional passes have in common.

use super::{Gpu, Target, wgpu};

pub const TEXTURE: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
pub const SAMPLER: wgpu::BindingType =
    wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
pub const UNIFORM: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};

/// The layout of a bind group whose bindings are numbered in order from 0.
pub struct Bindings(pub wgpu::BindGroupLayout);

impl Bindings {
    pub fn new(gpu: &Gpu, types: &[wgpu::BindingType]) -> Self {
        let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
            ty,
            count: None,
        };
        let entries: Vec<_> = (0..).zip(types).map(entry).collect();
        Self(
            (gpu.device).create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: None,
                entries: &entries,
            }),
        )
    }

    pub fn bind<'a>(
        &self,
        gpu: &Gpu,
        resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
    ) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
        gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.0,
            entries: &entries,
        })
    }

    /// A pipeline that draws triangle strips from the shader's `vertex` with no depth.
    pub fn pipeline(
        &self,
        gpu: &Gpu,
        module: &wgpu::ShaderModule,
        fragment: &str,
        buffers: &[wgpu::VertexBufferLayout],
        target: wgpu::ColorTargetState,
    ) -> wgpu::RenderPipeline {
        let layout = (gpu.device).create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[&self.0],
            ..Default::default()
        });
        (gpu.device).create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("vertex"),
                compilation_options: Default::default(),
                buffers,
            },
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            multiview: None,
            cache: None,
        })
    }
}

pub fn smooth_sampler(gpu: &Gpu) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    })
}

/// Clears `target` to black, draws into it and submits.
pub fn pass(gpu: &Gpu, target: &Target, draw: impl FnOnce(&mut wgpu::RenderPass)) {
    pass_over(gpu, target, wgpu::Color::BLACK, draw);
}

pub fn pass_over(
    gpu: &Gpu,
    target: &Target,
    clear: wgpu::Color,
    draw: impl FnOnce(&mut wgpu::RenderPass),
) {
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    draw(&mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &target.view,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(clear),
                store: wgpu::StoreOp::Store,
            },
        })],
        ..Default::default()
    }));
    gpu.queue.submit([encoder.finish()]);
}
