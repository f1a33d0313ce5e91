//! The render pipelines of the 3D passes, and the layouts of what they read.

use super::frame::{FlatVertex, Instance, KEY};
use super::models::Vertex;
use super::surfaces::SurfaceVertex;
use crate::gfx::pipeline::{Bindings, SAMPLER, TEXTURE, UNIFORM};
use crate::gfx::{Gpu, Preset, wgpu};

pub const HDR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;
pub const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

const fn buffer<T>(
    step_mode: wgpu::VertexStepMode,
    attributes: &[wgpu::VertexAttribute],
) -> wgpu::VertexBufferLayout<'_> {
    wgpu::VertexBufferLayout {
        array_stride: size_of::<T>() as u64,
        step_mode,
        attributes,
    }
}

const SURFACE: &[wgpu::VertexBufferLayout] = &[buffer::<SurfaceVertex>(
    wgpu::VertexStepMode::Vertex,
    &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Float32x4, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Unorm8x4],
)];
const MODEL: &[wgpu::VertexBufferLayout] = &[
    buffer::<Vertex>(
        wgpu::VertexStepMode::Vertex,
        &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Unorm8x4, 3 => Unorm8x4, 4 => Unorm8x4],
    ),
    buffer::<Instance>(
        wgpu::VertexStepMode::Instance,
        &wgpu::vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Float32x4, 10 => Float32x4, 11 => Float32x4],
    ),
];
const FLAT: &[wgpu::VertexBufferLayout] = &[buffer::<FlatVertex>(
    wgpu::VertexStepMode::Vertex,
    &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4],
)];

pub struct Pipelines {
    /// What every draw reads, and then the shadow map with one of the caller's pictures.
    pub bindings: [Bindings; 2],
    pub samples: u32,
    /// For each kind of shading.
    pub surfaces: [wgpu::RenderPipeline; 3],
    pub model: wgpu::RenderPipeline,
    pub caster: wgpu::RenderPipeline,
    pub picture: wgpu::RenderPipeline,
    pub mark: wgpu::RenderPipeline,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, preset: Preset) -> Self {
        let (samples, shadow_taps) = match preset {
            Preset::Low => (1, 0),
            Preset::Medium => (1, 1),
            Preset::High => (4, 16),
        };
        let wgsl = [
            &format!(
                "const SHADOW_TAPS = {shadow_taps};\nconst KEY = vec3({}, {}, {});\n",
                KEY.x, KEY.y, KEY.z
            ),
            include_str!("../../../assets/shaders/office/common.wgsl"),
            include_str!("../../../assets/shaders/office/surface.wgsl"),
            include_str!("../../../assets/shaders/office/model.wgsl"),
            include_str!("../../../assets/shaders/office/flat.wgsl"),
        ];
        let module = &gpu.shader("office", &wgsl.concat());
        let shadow_map = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Depth,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let comparison = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Comparison);
        let bindings = [
            Bindings::new(gpu, &[UNIFORM, SAMPLER, SAMPLER, TEXTURE, TEXTURE, TEXTURE]),
            Bindings::new(gpu, &[comparison, shadow_map, TEXTURE]),
        ];
        let groups = [&bindings[0].0, &bindings[1].0];
        // With no fragment shader it draws into the shadow map, which it then cannot have bound.
        let build = |vertex, buffers, fragment: Option<&str>, blend: Option<wgpu::BlendState>| {
            let layout = gpu
                .device
                .create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                    bind_group_layouts: &groups[..1 + usize::from(fragment.is_some())],
                    ..Default::default()
                });
            let targets = [Some(wgpu::ColorTargetState {
                blend,
                ..HDR.into()
            })];
            gpu.device
                .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                    label: fragment,
                    layout: Some(&layout),
                    vertex: wgpu::VertexState {
                        module,
                        entry_point: Some(vertex),
                        compilation_options: Default::default(),
                        buffers,
                    },
                    primitive: wgpu::PrimitiveState {
                        cull_mode: blend.is_none().then_some(wgpu::Face::Back),
                        ..Default::default()
                    },
                    depth_stencil: Some(wgpu::DepthStencilState {
                        format: DEPTH,
                        depth_write_enabled: blend.is_none(),
                        depth_compare: wgpu::CompareFunction::Greater,
                        stencil: Default::default(),
                        bias: Default::default(),
                    }),
                    multisample: wgpu::MultisampleState {
                        count: fragment.map_or(1, |_| samples),
                        ..Default::default()
                    },
                    fragment: fragment.map(|entry| wgpu::FragmentState {
                        module,
                        entry_point: Some(entry),
                        compilation_options: Default::default(),
                        targets: &targets,
                    }),
                    multiview: None,
                    cache: None,
                })
        };
        let blended = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Self {
            surfaces: ["block", "floor_tiles", "ceiling_tiles"]
                .map(|entry| build("surface_vertex", SURFACE, Some(entry), None)),
            model: build("model_vertex", MODEL, Some("model"), None),
            caster: build("caster_vertex", MODEL, None, None),
            picture: build("flat_vertex", FLAT, Some("picture"), None),
            mark: build("flat_vertex", FLAT, Some("mark"), blended),
            samples,
            bindings,
        }
    }
}
