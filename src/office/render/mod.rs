//! Draws the office. `docs/rendering.md` describes the passes and what they cost.

mod camera;
mod export;
mod frame;
mod horizon;
mod light;
mod models;
mod paint;
mod passes;
mod pipelines;
mod post;
mod resources;
mod surfaces;
mod textures;

use glam::UVec2;

use super::level::Level;
use super::rules::scene::Scene;
use crate::gfx::{Gpu, Quality, Target};
use camera::Camera;
pub use camera::monitor_eye;
pub use export::{ExportError, export};
use frame::{Frame, Layouts, Stage};
pub use light::{generate, is_baked};

use passes::Passes;
use post::Post;

/// Within this distance of [`monitor_eye`] the monitor shows the desktop's own pixels, and by twice
/// it the monitor is lit and tone mapped like everything else.
const FAITHFUL_M: f32 = 0.25;

/// A grid of pictures of one size, counted in reading order.
#[derive(Clone, Copy)]
pub struct Atlas<'a> {
    pub target: &'a Target,
    /// Columns and rows.
    pub grid: UVec2,
}

/// What the office's screens and signs show. All are opaque.
#[derive(Clone, Copy)]
pub struct Pictures<'a> {
    /// For the player's own monitor, at any aspect ratio.
    pub desktop: &'a Target,
    /// For the other monitors, in cells of 16 by 10.
    pub week: Atlas<'a>,
    /// The cell for each sign's number, 8 by 3.
    pub signs: Atlas<'a>,
}

/// It can be made on another thread.
pub struct Renderer {
    quality: Quality,
    stage: Stage,
    frame: Frame,
    passes: Passes,
    post: Post,
}

/// A software driver allocates and frees megabytes of triangles every frame, and glibc gives them back
/// to the system each time, at the cost of a page fault for every 4 kB. Once a larger block has been
/// freed it keeps up to twice that much: see `M_MMAP_THRESHOLD` in mallopt(3).
fn keep_freed_memory() {
    std::hint::black_box(Vec::<u8>::with_capacity(16 << 20));
}

impl Renderer {
    pub fn new(gpu: &Gpu, level: &Level, quality: Quality) -> Self {
        let (stage, post) = rayon::join(|| Stage::new(level), || Post::new(gpu));
        keep_freed_memory();
        Self {
            quality,
            frame: Frame::new(&stage),
            passes: Passes::new(gpu, &stage, quality.preset),
            post,
            stage,
        }
    }

    /// Does nothing unless the quality has changed.
    pub fn set_quality(&mut self, gpu: &Gpu, quality: Quality) {
        if quality.preset != self.quality.preset {
            self.passes = Passes::new(gpu, &self.stage, quality.preset);
        }
        self.quality = quality;
    }

    /// An opaque picture, to be stretched over `size_px`: it is smaller under a render scale.
    pub fn draw(&mut self, gpu: &Gpu, scene: &Scene, pictures: Pictures, size_px: UVec2) -> Target {
        let Pictures {
            desktop,
            week,
            signs,
        } = pictures;
        let largest = gpu.device.limits().max_texture_dimension_2d;
        let size_px = size_px.clamp(UVec2::ONE, UVec2::splat(largest));
        let panel = camera::desktop_panel(self.stage.level.desk.monitor, desktop.size());
        let square_on = camera::facing(panel);
        if scene.eye == square_on && size_px == desktop.size() {
            return desktop.clone();
        }

        let scale = self
            .quality
            .render_scale
            .clamp(Quality::SMALLEST_SCALE, 1.0);
        let size = (size_px.as_vec2() * scale)
            .round()
            .as_uvec2()
            .max(UVec2::ONE);
        let camera = Camera::new(&scene.eye, size);
        let layouts = Layouts {
            desktop_px: desktop.size(),
            week: week.grid,
            signs: signs.grid,
        };

        self.frame
            .fill(&self.stage, scene, &camera, layouts, self.quality.preset);
        let (lists, sources) = (&self.frame.lists, [desktop, week.target, signs.target]);
        self.passes.set_globals(gpu, scene, &camera, lists);
        let hdr = self
            .passes
            .draw(gpu, &self.stage.models, lists, sources, size);
        let finished = self.post.finish(gpu, &hdr, scene, self.quality);

        let faithful = paint::ramp(
            FAITHFUL_M * 2.0,
            FAITHFUL_M,
            scene.eye.position.distance(square_on.position),
        );
        match faithful > 0.0 && scene.held.is_none() {
            true => self.post.overlay(
                gpu,
                [&finished, desktop],
                &Camera::new(&scene.eye, size_px),
                panel,
                faithful,
            ),
            false => finished,
        }
    }
}

#[cfg(test)]
mod tests;
