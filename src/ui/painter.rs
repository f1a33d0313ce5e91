//! Turns the stage's recordings into a frame. Each surface's texture is painted only when, and only
//! where, its recording has changed; the compositor does the rest.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{UVec2, Vec2};
use iced::advanced::image::Allocation;
use iced::{Color, Rectangle};

use super::brush::{self, Brush};
use super::sheet::Mark;
use super::stage::Pane;
use super::surface::{Surface, SurfaceId};
use crate::gfx::{Compositor, Cover, Gpu, Layer, Target};

pub struct Painter {
    gpu: Gpu,
    brush: Brush,
    compositor: Compositor,
    canvases: HashMap<SurfaceId, Canvas>,
    layers: Vec<Layer>,
}

#[derive(Default)]
struct Canvas {
    target: Option<Target>,
    marks: Arc<Vec<Mark>>,
    /// The background and density that the marks were painted with.
    ground: Option<(Color, f32)>,
    /// Held so that iced keeps these pictures on the GPU.
    pictures: Vec<Allocation>,
    /// What its effect last made, and from which inputs.
    made: Option<(Target, Option<u64>)>,
}

impl Canvas {
    fn picture(&self) -> Option<&Target> {
        (self.made.as_ref().map(|(made, _)| made)).or(self.target.as_ref())
    }
}

/// What a surface's effect has to work with.
pub struct Paint<'a> {
    pub gpu: &'a Gpu,
    /// The surface's own interface.
    pub interface: &'a Target,
    /// The size at which the result would map one to one onto the screen.
    pub size_px: UVec2,
    canvases: &'a HashMap<SurfaceId, Canvas>,
    compositor: &'a mut Compositor,
    beneath: &'a [Layer],
    screen_px: UVec2,
}

impl Paint<'_> {
    /// The picture of a surface that is listed before this one.
    pub fn picture_of(&self, surface: SurfaceId) -> Option<&Target> {
        self.canvases.get(&surface)?.picture()
    }

    /// The whole screen as it would be without this surface and those above it, drawn into `slot`.
    pub fn beneath(&mut self, slot: &mut Option<Target>) -> Target {
        let target = Target::fit(slot, self.gpu, self.screen_px);
        self.compositor.compose(self.gpu, self.beneath, target);
        target.clone()
    }
}

impl Painter {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            brush: Brush::new(gpu),
            compositor: Compositor::new(gpu),
            canvases: HashMap::new(),
            layers: Vec::new(),
        }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Brings every surface's texture up to date, at `scale` pixels to a point. Returns whether
    /// the frame would differ from the last.
    pub fn prepare<M>(
        &mut self,
        surfaces: &[Surface<M>],
        panes: &[Pane],
        scale: f32,
        screen_px: UVec2,
    ) -> bool {
        (self.canvases).retain(|id, _| panes.iter().any(|pane| pane.showing.id == *id));
        let mut changed = false;
        let mut layers = Vec::new();
        for (surface, pane) in surfaces.iter().zip(panes) {
            let showing = &pane.showing;
            let mut canvas = self.canvases.remove(&showing.id).unwrap_or_default();
            let repainted = self.repaint(&mut canvas, pane, showing.density.unwrap_or(scale));
            match (&surface.effect, &canvas.target) {
                (Some(effect), Some(interface)) => {
                    let inputs = canvas.made.as_ref().and_then(|(_, inputs)| *inputs);
                    if repainted || effect.key.is_none() || inputs != effect.key {
                        let made = (effect.run)(&mut Paint {
                            gpu: &self.gpu,
                            interface,
                            size_px: pixels(pane.frame, scale),
                            canvases: &self.canvases,
                            compositor: &mut self.compositor,
                            beneath: &layers,
                            screen_px,
                        });
                        canvas.made = Some((made, effect.key));
                        changed = true;
                    }
                }
                _ => canvas.made = None,
            }
            changed |= repainted;
            let patchy = showing.background.a <= 0.0 && canvas.made.is_none();
            self.canvases.insert(showing.id, canvas);
            let source = self.canvases.get(&showing.mirror.unwrap_or(showing.id));
            if let Some(picture) = source.and_then(Canvas::picture).filter(|_| pane.is_shown()) {
                layers.push(layer(
                    pane,
                    picture,
                    scale,
                    patchy && showing.mirror.is_none(),
                ));
            }
        }
        changed |= layers != self.layers;
        self.layers = layers;
        changed
    }

    /// Draws what was last prepared.
    pub fn compose(&mut self, frame: &Target) {
        self.compositor.compose(&self.gpu, &self.layers, frame);
    }

    /// What was last prepared, as pixels.
    pub fn picture(&mut self, size_px: UVec2) -> Result<image::RgbaImage, crate::gfx::GpuError> {
        let frame = Target::new(&self.gpu, size_px);
        self.compose(&frame);
        frame.read(&self.gpu)
    }

    fn repaint(&mut self, canvas: &mut Canvas, pane: &Pane, density: f32) -> bool {
        let background = pane.showing.background;
        let before = canvas.target.clone();
        let target = Target::fit(&mut canvas.target, &self.gpu, pixels(pane.frame, density));
        let same_ground =
            before.as_ref() == Some(target) && canvas.ground == Some((background, density));
        let marks = &pane.sheet.marks;
        let damage = match same_ground {
            true if Arc::ptr_eq(marks, &canvas.marks) => return false,
            true => match brush::damage(&canvas.marks, marks) {
                None => return false,
                // Only an opaque background can be painted over a part of the old picture.
                damage => damage.filter(|damage| {
                    background.a >= 1.0 && damage.area() < pane.frame.area() * 0.5
                }),
            },
            false => None,
        };
        canvas.pictures = self.brush.paint(marks, background, damage, density, target);
        canvas.marks = marks.clone();
        canvas.ground = Some((background, density));
        true
    }
}

fn pixels(frame: Rectangle, density: f32) -> UVec2 {
    let size = Vec2::new(frame.width, frame.height) * density;
    size.round().as_uvec2().max(UVec2::ONE)
}

fn layer(pane: &Pane, picture: &Target, scale: f32, patchy: bool) -> Layer {
    let showing = &pane.showing;
    let zoom = showing.transformation.scale_factor();
    let mut rect = pane.rect() * scale;
    let size = pixels(pane.rect(), scale);
    if zoom == 1.0 || size == picture.size() {
        // At its own size a texture lands on whole pixels, so that text stays sharp.
        let size = size.as_vec2();
        rect = Rectangle::new(
            [rect.x.round(), rect.y.round()].into(),
            [size.x, size.y].into(),
        );
    }
    let cover = if showing.background.a >= 1.0 {
        Cover::Opaque
    } else if patchy {
        let on_screen = |patch| (pane.outward(patch) * scale).expand(2.0);
        Cover::Patches(
            patches(&pane.sheet.marks)
                .into_iter()
                .map(on_screen)
                .collect(),
        )
    } else {
        Cover::Translucent
    };
    Layer {
        picture: picture.clone(),
        rect,
        opacity: showing.opacity,
        radius: showing.radius * scale * zoom,
        shadow_blur: showing.shadow_blur * scale * zoom,
        blue_drained: showing.blue_drained,
        blocky: showing.blocky,
        cover,
    }
}

/// A few rectangles that hold all the marks.
fn patches(marks: &[Mark]) -> Vec<Rectangle> {
    const MOST: usize = 24;
    let mut patches: Vec<Rectangle> = Vec::new();
    for mark in marks {
        let full = patches.len() == MOST;
        let near = |patch: &&mut Rectangle| full || patch.expand(16.0).intersects(&mark.reach);
        match patches.iter_mut().rfind(near) {
            Some(patch) => *patch = patch.union(&mark.reach),
            None => patches.push(mark.reach),
        }
    }
    patches
}
