//! The renderer that widgets draw to. It paints nothing: it writes a [`Sheet`], with clipping,
//! movement and group opacity applied, so interfaces run without a GPU and an unchanged one is
//! never painted twice.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use iced::advanced::image::{self, Image};
use iced::advanced::renderer::{self, Quad};
use iced::{Background, Border, Color, Point, Rectangle, Shadow, Size, Transformation};

use super::Clock;
use super::sheet::{Glyphs, Mark, Role, Shape, Sheet, Spot, SpotId, Written};
use super::signal::{Attention, Signal};
use crate::sound::Cue;

/// Stands for no limit, and survives arithmetic as infinity would not.
pub(super) const EVERYWHERE: Rectangle = Rectangle {
    x: -1e6,
    y: -1e6,
    width: 2e6,
    height: 2e6,
};

/// Opaque things smaller than this, such as badges, do not keep clicks from what is under them.
const SMALLEST_COVER: f32 = 44.0;

#[derive(Default)]
pub struct Recorder {
    pub clock: Clock,
    pub(super) attention: Attention,
    pub(super) signal: Option<(SpotId, Signal)>,
    pub(super) cues: RefCell<Vec<Cue>>,
    /// How lit the control that is being drawn is, by hover or focus.
    pub(super) lit: f32,
    /// The top and the height of what the `scroll` that is being laid out shows, or soon will.
    pub(super) scrolled: Cell<(f32, f32)>,
    pub(super) square: bool,
    pub(super) flat: bool,
    pub(super) high_contrast: bool,
    marks: Vec<Mark>,
    spots: Vec<Spot>,
    written: Vec<Written>,
    clips: Vec<Rectangle>,
    transformations: Vec<Transformation>,
    parent: Option<SpotId>,
    opacity: f32,
    last_id: Cell<u64>,
}

impl Recorder {
    /// Gives a widget its id, the first time that it is laid out.
    pub(super) fn name(&self, id: &mut SpotId) {
        if *id == SpotId::default() {
            self.last_id.set(self.last_id.get() + 1);
            *id = SpotId(self.last_id.get());
        }
    }

    pub(super) fn signal_for(&self, id: SpotId) -> Option<&Signal> {
        let (target, signal) = self.signal.as_ref()?;
        (*target == id).then_some(signal)
    }

    pub(super) fn play(&self, cue: Cue) {
        self.cues.borrow_mut().push(cue);
    }

    pub(super) fn take_sheet(&mut self) -> Sheet {
        Sheet {
            marks: Arc::new(std::mem::take(&mut self.marks)),
            spots: std::mem::take(&mut self.spots),
            written: std::mem::take(&mut self.written),
        }
    }

    /// Draws with everything faded as a group. What is wholly faded is not there at all.
    pub fn with_opacity(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        if self.opacity > 0.0 {
            draw(self);
        }
        self.opacity = outer;
    }

    /// Fills a rounded rectangle.
    pub fn fill(&mut self, bounds: Rectangle, radius: f32, fill: impl Into<Background>) {
        let quad = Quad {
            bounds,
            border: Border::default().rounded(radius),
            ..Quad::default()
        };
        renderer::Renderer::fill_quad(self, quad, fill);
    }

    /// Draws a line just inside a rounded rectangle.
    pub fn outline(&mut self, bounds: Rectangle, radius: f32, width: f32, color: Color) {
        let quad = Quad {
            bounds,
            border: Border::default().rounded(radius).width(width).color(color),
            ..Quad::default()
        };
        renderer::Renderer::fill_quad(self, quad, Color::TRANSPARENT);
    }

    /// Draws a picture made with `image::Handle::from_rgba`, stretched over `bounds`.
    pub fn picture(&mut self, image: Image, bounds: Rectangle) {
        let bounds = bounds * self.transformation();
        let opacity = image.opacity * self.opacity;
        let border_radius = image.border_radius * f32::from(!self.square);
        let image = Image {
            border_radius,
            ..image
        };
        self.mark(Shape::Image(image.opacity(opacity), bounds), bounds);
    }

    pub(super) fn glyphs(&mut self, glyphs: &Glyphs, bounds: Rectangle, color: Color) {
        // Text that can be read at all is on the other side of this from its background.
        let extreme = if color.relative_luminance() > 0.18 {
            Color::WHITE
        } else {
            Color::BLACK
        };
        let color = super::theme::blend(
            color,
            extreme,
            if self.high_contrast && color.a > 0.3 {
                0.8
            } else {
                0.0
            },
        );
        let transformation = self.transformation();
        let (at, scale) = (
            bounds.position() * transformation,
            transformation.scale_factor(),
        );
        let (color, glyphs) = (color.scale_alpha(self.opacity), glyphs.clone());
        let same_text = self.written.last().filter(|last| {
            last.at == at
                && last.glyphs.0.lines.first().map(|line| line.text())
                    == glyphs.0.lines.first().map(|line| line.text())
        });
        self.written.push(Written {
            glyphs: glyphs.clone(),
            at,
            scale,
            color,
            clip: self.clip(),
            parent: self.parent,
            paragraph: same_text.map_or(self.written.len(), |last| last.paragraph),
            marks_before: self.marks.len(),
        });
        // Accents and italics overhang their line.
        let overhang = glyphs.0.metrics().font_size * 0.3;
        let shape = Shape::Text {
            glyphs,
            at,
            scale,
            color,
        };
        self.mark(shape, bounds.expand(overhang) * transformation);
    }

    /// Reports words that are drawn here, so that scripts can expect them.
    pub fn report(&mut self, words: &str, bounds: Rectangle) {
        if (bounds * self.transformation()).intersects(&self.clip()) {
            self.spot(Spot {
                label: words.to_owned(),
                bounds,
                ..Spot::default()
            });
        }
    }

    pub(super) fn spot(&mut self, mut spot: Spot) {
        let transformation = self.transformation();
        if let Role::Field { caret } = &mut spot.role {
            *caret = *caret * transformation;
        }
        self.spots.push(Spot {
            parent: self.parent,
            bounds: spot.bounds * transformation,
            clip: self.clip(),
            ..spot
        });
    }

    /// Records a spot, and what is drawn inside it.
    pub(super) fn with_spot(&mut self, spot: Spot, draw: impl FnOnce(&mut Self)) {
        let id = spot.id;
        self.spot(spot);
        let outer = self.parent.replace(id);
        draw(self);
        self.parent = outer;
    }

    fn mark(&mut self, shape: Shape, reach: Rectangle) {
        let clip = self.clip();
        if let Some(reach) = reach.intersection(&clip) {
            self.marks.push(Mark { shape, clip, reach });
        }
    }

    fn clip(&self) -> Rectangle {
        self.clips.last().copied().unwrap_or(EVERYWHERE)
    }

    fn transformation(&self) -> Transformation {
        (self.transformations.last().copied()).unwrap_or(Transformation::IDENTITY)
    }
}

impl renderer::Renderer for Recorder {
    fn start_layer(&mut self, bounds: Rectangle) {
        let clip = (bounds * self.transformation()).intersection(&self.clip());
        let nowhere = Rectangle::new(Point::ORIGIN, Size::ZERO);
        self.clips.push(clip.unwrap_or(nowhere));
    }

    fn end_layer(&mut self) {
        self.clips.pop();
    }

    fn start_transformation(&mut self, transformation: Transformation) {
        (self.transformations).push(self.transformation() * transformation);
    }

    fn end_transformation(&mut self) {
        self.transformations.pop();
    }

    fn fill_quad(&mut self, quad: Quad, background: impl Into<Background>) {
        let background = background.into().scale_alpha(self.opacity);
        let fill_alpha = match background {
            Background::Color(color) => color.a,
            Background::Gradient(iced::Gradient::Linear(linear)) => {
                let stops = linear.stops.iter().flatten();
                // A gradient that fades away still draws something, but covers nothing.
                stops.map(|stop| stop.color.a).fold(1.0, f32::min).max(0.01)
            }
        };
        let bordered = quad.border.width > 0.0 && quad.border.color.a > 0.0;
        if fill_alpha <= 0.0 && !bordered && quad.shadow.color.a <= 0.0 {
            return;
        }
        if fill_alpha > 0.9 && quad.bounds.width.min(quad.bounds.height) >= SMALLEST_COVER {
            self.spot(Spot {
                role: Role::Cover,
                bounds: quad.bounds,
                ..Spot::default()
            });
        }
        let transformation = self.transformation();
        let scale = transformation.scale_factor();
        let quad = Quad {
            bounds: quad.bounds * transformation,
            border: Border {
                color: quad.border.color.scale_alpha(self.opacity),
                width: quad.border.width * scale,
                radius: quad.border.radius * if self.square { 0.0 } else { scale },
            },
            shadow: Shadow {
                color: quad
                    .shadow
                    .color
                    .scale_alpha(if self.flat { 0.0 } else { self.opacity }),
                offset: quad.shadow.offset * scale,
                blur_radius: quad.shadow.blur_radius * scale,
            },
            snap: quad.snap,
        };
        let shadow = quad.bounds.expand(quad.shadow.blur_radius) + quad.shadow.offset;
        let reach = quad.bounds.union(&shadow).expand(1.0);
        self.mark(Shape::Quad(quad, background), reach);
    }

    fn reset(&mut self, bounds: Rectangle) {
        self.clips = vec![bounds];
        self.opacity = 1.0;
    }

    fn allocate_image(
        &mut self,
        _handle: &image::Handle,
        callback: impl FnOnce(Result<image::Allocation, image::Error>) + Send + 'static,
    ) {
        // Pictures are uploaded when a sheet is painted.
        callback(Err(image::Error::Unsupported));
    }
}
