//! From the HDR picture to the screen's: bloom, tone mapping, smoothed edges, and the desktop laid on top.

use bytemuck::{Pod, Zeroable};
use glam::{Mat3, Mat4, UVec2, Vec2, Vec3, Vec4, vec3};

use super::camera::Camera;
use crate::gfx::{Filter, Gpu, Preset, Quality, Target};
use crate::office::level::Panel;
use crate::office::rules::scene::Scene;

/// The bloom's height in texels, so that it is as wide on every screen.
const BLOOM_ROWS: u32 = 100;
/// Slow enough that a run of hits holds the edges red rather than flashing them.
const HURT_FADE_PER_S: f32 = 0.6;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct Uniforms {
    amount: Vec4,
    to_desktop: Mat4,
}

fn amount(value: Vec2) -> Uniforms {
    Uniforms {
        amount: Vec4::new(value.x, value.y, 0.0, 0.0),
        ..Uniforms::default()
    }
}

pub struct Post {
    brights: Filter,
    blur: Filter,
    finish: Filter,
    desktop: Filter,
    glows: [Option<Target>; 3],
    finished: Option<Target>,
    overlaid: Option<Target>,
    /// How red the edges were drawn last, and at what game time.
    hurt: f32,
    seconds: f32,
}

impl Post {
    pub fn new(gpu: &Gpu) -> Self {
        let wgsl = include_str!("../../../assets/shaders/office/post.wgsl");
        let filter = |entry, inputs| Filter::new(gpu, wgsl, entry, inputs);
        Self {
            brights: filter("brights", 1),
            blur: filter("blur", 1),
            finish: filter("finish", 2),
            desktop: filter("desktop", 2),
            glows: Default::default(),
            finished: None,
            overlaid: None,
            hurt: 0.0,
            seconds: 0.0,
        }
    }

    pub fn finish(&mut self, gpu: &Gpu, hdr: &Target, scene: &Scene, quality: Quality) -> Target {
        let healed = (scene.seconds - self.seconds).abs() * HURT_FADE_PER_S;
        (self.hurt, self.seconds) = (scene.hurt.max(self.hurt - healed), scene.seconds);
        let size = hdr.size() * BLOOM_ROWS / hdr.size().y;
        let texel = size.max(UVec2::ONE).as_vec2().recip();
        let steps = [
            (&self.brights, Vec2::splat(0.25)),
            (&self.blur, Vec2::X),
            (&self.blur, Vec2::Y),
        ];
        let mut glow = hdr;
        for ((filter, step), slot) in steps.into_iter().zip(&mut self.glows) {
            let out = Target::fit(slot, gpu, size);
            filter.run(gpu, &amount(step * texel), &[glow], out);
            glow = out;
        }
        let out = Target::fit(&mut self.finished, gpu, hdr.size());
        // Multisampling or a stretch has done, or will do, some of the smoothing.
        let softened = quality.preset == Preset::High || quality.render_scale < 1.0;
        let smoothing = if softened { 0.35 } else { 0.62 };
        (self.finish).run(
            gpu,
            &amount(Vec2::new(self.hurt, smoothing)),
            &[hdr, glow],
            out,
        );
        out.clone()
    }

    /// Lays `desktop` over its panel in `picture`, at the desktop's own resolution.
    pub fn overlay(
        &mut self,
        gpu: &Gpu,
        [picture, desktop]: [&Target; 2],
        camera: &Camera,
        panel: Panel,
        opacity: f32,
    ) -> Target {
        let project = |vector: Vec3, w: f32| {
            let clip = camera.clip * vector.extend(w);
            vec3((clip.x + clip.w) / 2.0, (clip.w - clip.y) / 2.0, clip.w)
        };
        let (across, down) = (panel.right() * panel.size.x, Vec3::NEG_Y * panel.size.y);
        let corner = panel.centre - (across + down) / 2.0;
        let to_screen = Mat3::from_cols(
            project(across, 0.0),
            project(down, 0.0),
            project(corner, 1.0),
        );
        let uniforms = Uniforms {
            amount: Vec4::splat(opacity),
            to_desktop: Mat4::from_mat3(to_screen.inverse()),
        };
        let out = Target::fit(&mut self.overlaid, gpu, desktop.size());
        self.desktop.run(gpu, &uniforms, &[picture, desktop], out);
        out.clone()
    }
}
