//! Quads on their way to the GPU, and the one pass that draws them.

use glam::{UVec2, Vec2, Vec4};
use iced::Color;
use wgpu::util::DeviceExt;

use super::atlas::{self, ATLAS, Sprite, sprite};
use crate::gfx::pipeline::{self, Bindings, TEXTURE, UNIFORM};
use crate::gfx::{FORMAT, Gpu, Target, wgpu};

/// Pixels of the picture to a metre.
pub const TILE: f32 = 24.0;

const NIGHT: wgpu::Color = wgpu::Color {
    r: 0.09,
    g: 0.065,
    b: 0.14,
    a: 1.0,
};

/// Multiplies a sprite's colours, with 128 leaving them alone, and then its opacity.
pub type Tint = [u8; 4];
pub const PLAIN: Tint = [128, 128, 128, 255];

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Corner {
    at: Vec2,
    texel: Vec2,
    tint: Tint,
}

/// How a sprite is put down.
#[derive(Debug, Clone, Copy)]
pub struct Pose {
    /// The point of the sprite, from 0 to 1, that is placed and turned about.
    pub pivot: Vec2,
    pub scale: Vec2,
    /// Where its right-hand side points.
    pub turn: Vec2,
    pub tint: Tint,
}

impl Pose {
    pub const CENTRED: Self = Self {
        pivot: Vec2::splat(0.5),
        scale: Vec2::ONE,
        turn: Vec2::X,
        tint: PLAIN,
    };
    pub const STANDING: Self = Self {
        pivot: Vec2::new(0.5, 1.0),
        ..Self::CENTRED
    };
    pub const CORNERED: Self = Self {
        pivot: Vec2::ZERO,
        ..Self::CENTRED
    };

    pub fn scaled(self, by: Vec2) -> Self {
        Self {
            scale: self.scale * by,
            ..self
        }
    }

    /// Wider and shorter by `amount`, or thinner and taller if that is negative.
    pub fn squashed(self, amount: f32) -> Self {
        self.scaled(Vec2::new(1.0 + amount, 1.0 - amount))
    }

    pub fn turned(self, turn: Vec2) -> Self {
        Self { turn, ..self }
    }

    pub fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }
}

/// One picture's quads, back to front. They make one strip, since a software GPU pays for every
/// instance as if it were a draw of its own.
#[derive(Default)]
pub struct Quads {
    corners: Vec<Corner>,
    /// How many of the corners are ground, which torches light.
    ground: usize,
    pub torches: [Vec4; 2],
}

impl Quads {
    pub fn place(&mut self, sprite: Sprite, at: Vec2, pose: Pose) {
        let size = sprite.size * pose.scale;
        let (across, down) = (pose.turn * size.x, pose.turn.perp() * size.y);
        let origin = (at - across * pose.pivot.x - down * pose.pivot.y).round();
        let corner = |x: f32, y: f32| Corner {
            at: origin + across * x + down * y,
            texel: sprite.corner + sprite.size * Vec2::new(x, y),
            tint: pose.tint,
        };
        let (first, last) = (corner(0.0, 0.0), corner(1.0, 1.0));
        self.corners
            .extend([first, first, corner(1.0, 0.0), corner(0.0, 1.0), last, last]);
    }

    pub fn put(&mut self, name: &str, at: Vec2, pose: Pose) {
        self.place(sprite(name), at, pose);
    }

    pub fn fill(&mut self, corner: Vec2, size: Vec2, colour: Color) {
        let (block, [red, green, blue, alpha]) = (sprite("block"), colour.into_rgba8());
        let pose = Pose::CORNERED.scaled(size.round() / block.size);
        self.place(
            block,
            corner,
            pose.tinted([red / 2, green / 2, blue / 2, alpha]),
        );
    }

    /// Everything so far is ground.
    pub fn end_ground(&mut self) {
        self.ground = self.corners.len();
    }
}

pub struct Easel {
    /// For the ground, and for sprites.
    pipelines: [wgpu::RenderPipeline; 2],
    group: wgpu::BindGroup,
    lights: wgpu::Buffer,
    target: Option<Target>,
    quads: Quads,
}

impl Easel {
    pub fn new(gpu: &Gpu) -> Self {
        let shader = gpu.shader(
            "leftovers",
            include_str!("../../../assets/shaders/leftovers.wgsl"),
        );
        let (bindings, sprites) = (
            Bindings::new(gpu, &[UNIFORM, TEXTURE]),
            Target::new(gpu, atlas::SIZE),
        );
        let rows = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(atlas::SIZE.x * 4),
            ..Default::default()
        };
        let texture = &sprites.texture;
        (gpu.queue).write_texture(
            texture.as_image_copy(),
            ATLAS.pixels.data(),
            rows,
            texture.size(),
        );
        let lights = buffer(
            gpu,
            &[Vec4::ZERO; 3],
            wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
        );
        let corners = [wgpu::VertexBufferLayout {
            array_stride: size_of::<Corner>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Unorm8x4],
        }];
        let entries = [
            ("ground", None),
            (
                "sprite",
                Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            ),
        ];
        let resources = [
            lights.as_entire_binding(),
            wgpu::BindingResource::TextureView(&sprites.view),
        ];
        Self {
            pipelines: entries.map(|(entry, blend)| {
                let target = wgpu::ColorTargetState {
                    blend,
                    ..FORMAT.into()
                };
                bindings.pipeline(gpu, &shader, entry, &corners, target)
            }),
            group: bindings.bind(gpu, resources),
            lights,
            target: None,
            quads: Quads::default(),
        }
    }

    /// Draws the quads that `compose` lays out into a picture of this many pixels.
    pub fn draw(&mut self, gpu: &Gpu, size: UVec2, compose: impl FnOnce(&mut Quads)) -> Target {
        self.quads.corners.clear();
        compose(&mut self.quads);
        let Quads {
            corners,
            ground,
            torches,
        } = &self.quads;
        let target = Target::fit(&mut self.target, gpu, size);
        let lights = [
            torches[0],
            torches[1],
            Vec4::from((size.as_vec2(), TILE, 0.0)),
        ];
        gpu.queue
            .write_buffer(&self.lights, 0, bytemuck::bytes_of(&lights));
        let vertices = buffer(gpu, corners, wgpu::BufferUsages::VERTEX);
        let ranges = [0..*ground as u32, *ground as u32..corners.len() as u32];
        pipeline::pass_over(gpu, target, NIGHT, |pass| {
            pass.set_bind_group(0, &self.group, &[]);
            pass.set_vertex_buffer(0, vertices.slice(..));
            for (pipeline, range) in self.pipelines.iter().zip(ranges) {
                pass.set_pipeline(pipeline);
                pass.draw(range, 0..1);
            }
        });
        target.clone()
    }
}

fn buffer(gpu: &Gpu, values: &[impl bytemuck::Pod], usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let contents = bytemuck::cast_slice(values);
    (gpu.device).create_buffer_init(&wgpu::util::BufferInitDescriptor {
        label: None,
        contents,
        usage,
    })
}
