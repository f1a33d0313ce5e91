//! A pixmap to draw a film on, in the units of whatever is being drawn.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect};
use tiny_skia::{Shader, Stroke, Transform};

use crate::content::film::Rgb;

pub struct Canvas<'a> {
    pub pixmap: &'a mut Pixmap,
    /// Pixels to a unit of the stage.
    pub pixels_per_unit: f32,
    pub place: Transform,
    pub opacity: f32,
    /// The colour and width of a line round everything that is filled.
    pub edge: Option<(Rgb, f32)>,
}

pub fn colour(ink: Rgb, opacity: f32) -> Color {
    let [red, green, blue] = ink.map(|part| part.clamp(0.0, 1.0));
    Color::from_rgba(red, green, blue, opacity.clamp(0.0, 1.0)).unwrap_or(Color::TRANSPARENT)
}

impl<'a> Canvas<'a> {
    pub fn new(pixmap: &'a mut Pixmap, stage: Transform) -> Self {
        Self {
            pixmap,
            pixels_per_unit: stage.sx,
            place: stage,
            opacity: 1.0,
            edge: None,
        }
    }

    fn paint(&self, ink: Rgb) -> Paint<'static> {
        Paint {
            shader: Shader::SolidColor(colour(ink, self.opacity)),
            ..Paint::default()
        }
    }

    /// Whether a path is small enough for the rasteriser, whose coordinates are 16 bits.
    fn fits(&self, path: &Path) -> bool {
        const FAR_PX: f32 = 30_000.0;
        let corners = PathBuilder::from_rect(path.bounds()).transform(self.place);
        corners
            .is_some_and(|corners| corners.bounds().width().max(corners.bounds().height()) < FAR_PX)
    }

    pub fn fill(&mut self, path: &Path, ink: Rgb) {
        if self.fits(path) {
            let paint = self.paint(ink);
            (self.pixmap).fill_path(path, &paint, FillRule::Winding, self.place, None);
        }
        if let Some((ink, width)) = self.edge {
            self.stroke(path, width, ink);
        }
    }

    pub fn stroke(&mut self, path: &Path, width: f32, ink: Rgb) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if self.fits(path) {
            let paint = self.paint(ink);
            (self.pixmap).stroke_path(path, &paint, &stroke, self.place, None);
        }
    }

    /// Fills a hard-edged rectangle given as left, top, width and height.
    pub fn shade(&mut self, [x, y, width, height]: [f32; 4], shader: Shader) {
        let paint = Paint {
            shader,
            anti_alias: false,
            ..Paint::default()
        };
        let area = Rect::from_xywh(x, y, width, height).filter(|_| width.min(height) > 0.0);
        if let Some(path) = area
            .map(PathBuilder::from_rect)
            .filter(|path| self.fits(path))
        {
            (self.pixmap).fill_path(&path, &paint, FillRule::Winding, self.place, None);
        }
    }

    pub fn block(&mut self, area: [f32; 4], ink: Rgb, opacity: f32) {
        if opacity > 0.0 {
            self.shade(area, Shader::SolidColor(colour(ink, opacity)));
        }
    }
}

pub fn rounded(bounds: Rect, corner: f32) -> Option<Path> {
    let corner = corner.min(bounds.width() / 2.0).min(bounds.height() / 2.0);
    if corner <= 0.0 {
        return Some(PathBuilder::from_rect(bounds));
    }
    // How far from a corner the handles of a quarter circle lie.
    let handle = corner * 0.448;
    let (l, t, r, b) = (bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
    let mut path = PathBuilder::new();
    path.move_to(r - corner, t);
    path.cubic_to(r - handle, t, r, t + handle, r, t + corner);
    path.line_to(r, b - corner);
    path.cubic_to(r, b - handle, r - handle, b, r - corner, b);
    path.line_to(l + corner, b);
    path.cubic_to(l + handle, b, l, b - handle, l, b - corner);
    path.line_to(l, t + corner);
    path.cubic_to(l, t + handle, l + handle, t, l + corner, t);
    path.close();
    path.finish()
}

pub fn polygon(points: &[[f32; 2]], closed: bool) -> Option<Path> {
    let ([x, y], rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(*x, *y);
    rest.iter().for_each(|[x, y]| path.line_to(*x, *y));
    if closed {
        path.close();
    }
    path.finish()
}
