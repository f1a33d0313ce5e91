//! Draws a frame's lists: the shadow map, then the HDR picture.

use bytemuck::{Pod, Zeroable};
use glam::{Mat3, Mat4, UVec2, Vec3, Vec4, vec3};
use wgpu::BindingResource::{Sampler, TextureView};

use super::camera::Camera;
use super::frame::{FlatVertex, Instance, KEY, Lists, Mood, SHADOW_REACH_M, Stage};
use super::models::{MeshId, Models};
use super::pipelines::{DEPTH, HDR, Pipelines};
use super::resources::{self, Stream};
use super::textures;
use crate::gfx::{Gpu, Preset, Target, pipeline, wgpu};
use crate::office::rules::scene::Scene;

/// `Globals` in `common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Globals {
    clip: Mat4,
    shadow: Mat4,
    eye: Vec4,
    haze: Vec4,
    tint: Vec4,
    flash_position: Vec4,
    flash_colour: Vec4,
}

/// The textures that the picture is drawn into, at one size.
struct Canvas {
    hdr: Target,
    multisampled: Option<wgpu::TextureView>,
    depth: wgpu::TextureView,
}

pub struct Passes {
    pipelines: Pipelines,
    globals: wgpu::Buffer,
    fixed: wgpu::BindGroup,
    shadow_px: u32,
    shadow_map: wgpu::TextureView,
    shadow_sampler: wgpu::Sampler,
    level_vertices: wgpu::Buffer,
    model_vertices: wgpu::Buffer,
    model_indices: wgpu::Buffer,
    faces: Stream<u32>,
    instances: Stream<Instance>,
    flats: Stream<FlatVertex>,
    canvas: Option<Canvas>,
}

impl Passes {
    pub fn new(gpu: &Gpu, stage: &Stage, preset: Preset) -> Self {
        let (pipelines, (grain, marks)) = rayon::join(
            || Pipelines::new(gpu, preset),
            || (textures::grain(), textures::marks()),
        );
        let smooth = wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        };
        let high = preset == Preset::High;
        let tiling = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mipmap_filter: if high {
                wgpu::FilterMode::Linear
            } else {
                wgpu::FilterMode::Nearest
            },
            anisotropy_clamp: if high { 8 } else { 1 },
            ..smooth
        });
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        let globals = resources::buffer(gpu, &[Globals::zeroed()], usage);
        let fixed = pipelines.bindings[0].bind(
            gpu,
            [
                globals.as_entire_binding(),
                Sampler(&pipeline::smooth_sampler(gpu)),
                Sampler(&tiling),
                TextureView(&resources::texture(gpu, &stage.light.map, 1)),
                TextureView(&resources::texture(gpu, &grain, 9)),
                TextureView(&resources::texture(gpu, &marks, 4)),
            ],
        );
        let shadow_px = [1, 256, 2048][preset as usize];
        Self {
            pipelines,
            globals,
            fixed,
            shadow_px,
            shadow_map: resources::attachment(gpu, UVec2::splat(shadow_px), DEPTH, 1),
            shadow_sampler: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                compare: Some(wgpu::CompareFunction::Greater),
                ..smooth
            }),
            level_vertices: resources::buffer(
                gpu,
                &stage.surfaces.vertices(),
                wgpu::BufferUsages::VERTEX,
            ),
            model_vertices: resources::buffer(
                gpu,
                &stage.models.vertices,
                wgpu::BufferUsages::VERTEX,
            ),
            model_indices: resources::buffer(gpu, &stage.models.indices, wgpu::BufferUsages::INDEX),
            faces: Stream::new(gpu),
            instances: Stream::new(gpu),
            flats: Stream::new(gpu),
            canvas: None,
        }
    }

    pub fn set_globals(&self, gpu: &Gpu, scene: &Scene, camera: &Camera, lists: &Lists) {
        let right = KEY.cross(Vec3::Z).normalize();
        let to_light = Mat3::from_cols(right, KEY.cross(right), KEY).transpose();
        // Moved in whole texels, so that shadows do not crawl as the player walks.
        let texel_m = SHADOW_REACH_M * 2.0 / self.shadow_px as f32;
        let centre = (to_light * lists.shadow_centre / texel_m).round() * texel_m;
        let shadow = Mat4::from_translation(Vec3::Z * 0.5)
            * Mat4::from_scale(vec3(1.0, 1.0, 0.5) / SHADOW_REACH_M)
            * Mat4::from_translation(-centre)
            * Mat4::from_mat3(to_light);
        let mood = Mood::at(scene.hour);
        let globals = Globals {
            clip: camera.clip,
            shadow,
            eye: camera.position.extend(scene.seconds),
            haze: mood.haze.extend(mood.haze_per_m),
            tint: mood.tint.extend(mood.strangeness),
            flash_position: lists.flash.position.extend(0.0),
            flash_colour: lists.flash.colour.extend(0.0),
        };
        gpu.queue
            .write_buffer(&self.globals, 0, bytemuck::bytes_of(&globals));
    }

    fn canvas(&mut self, gpu: &Gpu, size: UVec2) -> Canvas {
        let samples = self.pipelines.samples;
        let kept = self
            .canvas
            .take()
            .filter(|canvas| canvas.hdr.size() == size);
        kept.unwrap_or_else(|| Canvas {
            hdr: Target::with_format(gpu, size, HDR),
            multisampled: (samples > 1).then(|| resources::attachment(gpu, size, HDR, samples)),
            depth: resources::attachment(gpu, size, DEPTH, samples),
        })
    }

    /// `pictures` are in the order of the lists'.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        models: &Models,
        lists: &Lists,
        pictures: [&Target; 3],
        size: UVec2,
    ) -> Target {
        let canvas = self.canvas(gpu, size);
        let faces = lists
            .faces
            .each_ref()
            .map(|list| self.faces.push(list.iter().copied()));
        let [casters, held, others] = [&lists.casters, &lists.held, &lists.models].map(|list| {
            (
                &list[..],
                self.instances
                    .push(list.iter().map(|(_, instance)| *instance)),
            )
        });
        let panels = lists
            .pictures
            .each_ref()
            .map(|list| self.flats.push(list.iter().copied()));
        let flats = self.flats.push(lists.flats.iter().copied());
        self.faces.upload(gpu);
        self.instances.upload(gpu);
        self.flats.upload(gpu);
        let groups = pictures.map(|picture| {
            let shadow = [Sampler(&self.shadow_sampler), TextureView(&self.shadow_map)];
            self.pipelines.bindings[1]
                .bind(gpu, shadow.into_iter().chain([TextureView(&picture.view)]))
        });

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = self.begin(&mut encoder, &self.shadow_map, &[]);
        self.draw_models(&mut pass, &self.pipelines.caster, models, casters);
        drop(pass);

        let colour = wgpu::RenderPassColorAttachment {
            view: canvas.multisampled.as_ref().unwrap_or(&canvas.hdr.view),
            depth_slice: None,
            resolve_target: canvas.multisampled.as_ref().map(|_| &canvas.hdr.view),
            // The room covers every pixel, so there is nothing to clear.
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Load,
                store: wgpu::StoreOp::Store,
            },
        };
        let mut pass = self.begin(&mut encoder, &canvas.depth, &[Some(colour)]);
        pass.set_bind_group(1, &groups[0], &[]);
        // The hands have the nearer half of the depth range to themselves, so no wall cuts through
        // them. Everything solid is drawn roughly nearest first, so that little is shaded twice.
        let size = size.as_vec2();
        pass.set_viewport(0.0, 0.0, size.x, size.y, 0.5, 1.0);
        self.draw_models(&mut pass, &self.pipelines.model, models, held);
        pass.set_viewport(0.0, 0.0, size.x, size.y, 0.0, 0.5);
        self.draw_models(&mut pass, &self.pipelines.model, models, others);
        pass.set_pipeline(&self.pipelines.picture);
        pass.set_vertex_buffer(0, self.flats.buffer.slice(..));
        for ((group, first), list) in groups.iter().zip(panels).zip(&lists.pictures) {
            pass.set_bind_group(1, group, &[]);
            pass.draw(first..first + list.len() as u32, 0..1);
        }
        pass.set_vertex_buffer(0, self.level_vertices.slice(..));
        pass.set_index_buffer(self.faces.buffer.slice(..), wgpu::IndexFormat::Uint32);
        for ((pipeline, first), list) in self.pipelines.surfaces.iter().zip(faces).zip(&lists.faces)
        {
            pass.set_pipeline(pipeline);
            pass.draw_indexed(first..first + list.len() as u32, 0, 0..1);
        }
        pass.set_pipeline(&self.pipelines.mark);
        pass.set_vertex_buffer(0, self.flats.buffer.slice(..));
        pass.draw(flats..flats + lists.flats.len() as u32, 0..1);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        self.canvas.insert(canvas).hdr.clone()
    }

    fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        depth: &wgpu::TextureView,
        color_attachments: &[Option<wgpu::RenderPassColorAttachment>],
    ) -> wgpu::RenderPass<'a> {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments,
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: depth,
                depth_ops: Some(wgpu::Operations::default()),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_bind_group(0, &self.fixed, &[]);
        pass
    }

    /// One draw for each run of the same mesh, whose instances start at `first`.
    fn draw_models(
        &self,
        pass: &mut wgpu::RenderPass,
        pipeline: &wgpu::RenderPipeline,
        models: &Models,
        (list, mut first): (&[(MeshId, Instance)], u32),
    ) {
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(0, self.model_vertices.slice(..));
        pass.set_vertex_buffer(1, self.instances.buffer.slice(..));
        pass.set_index_buffer(self.model_indices.slice(..), wgpu::IndexFormat::Uint32);
        for run in list.chunk_by(|a, b| a.0 == b.0) {
            let end = first + run.len() as u32;
            pass.draw_indexed(models.extent(run[0].0).indices.clone(), 0, first..end);
            first = end;
        }
    }
}
