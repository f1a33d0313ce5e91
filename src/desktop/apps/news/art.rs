//! An article's picture, painted from its front matter at the screen's own density.

use iced::{Color, Point, Size, color};
use image::RgbaImage;
use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, PathBuilder, Pixmap, Rect,
    Shader, SpreadMode, Stroke, Transform,
};

use super::motifs;
use crate::base::random::Random;
use crate::content::{Colour, Document, Motif};
use crate::ui::theme::{self, Accent, blend};
use crate::ui::widget::{self, icon, pin, stack};
use crate::ui::{Element, View, pictures};

/// Every picture is this tall in its own units, and as wide as its shape makes it.
pub const HEIGHT: f32 = 100.0;

pub fn picture<'a, M: Clone + 'a>(
    view: View,
    story: &Document,
    size: Size,
    radius: f32,
) -> Element<'a, M> {
    let size = Size::new(size.width.floor().max(1.0), size.height.floor().max(1.0));
    let motif = story.art.map_or(Motif::Stripes, |art| art.motif);
    let colour = story
        .art
        .and_then(|art| art.colour)
        .unwrap_or(Colour::Violet);
    let pixels = [size.width, size.height].map(|side| ((side * view.scale).round() as u32).max(1));
    let id = &story.meta.id;
    let handle = pictures::cached((id, motif, colour, pixels), || {
        render(id, motif, colour, pixels)
    });

    let unit = size.height / HEIGHT;
    let emblem = story.art.and_then(|art| art.icon).map(|glyph| {
        let (at, on_highlight) = motifs::focus(motif, size.width / unit);
        let side = (13.0 * unit).round() * 2.0;
        let ink = if on_highlight {
            Palette::of(colour).night
        } else {
            Color::WHITE
        };
        let emblem = pin(icon(glyph, side).color(ink));
        emblem
            .x(at.x * unit - side / 2.0)
            .y(at.y * unit - side / 2.0)
    });
    stack![
        widget::picture(handle, size.width, size.height, radius),
        emblem
    ]
    .into()
}

#[derive(Clone, Copy)]
pub struct Palette {
    /// The ground runs from `night` to `dusk`.
    pub night: Color,
    pub dusk: Color,
    pub light: Color,
    /// The one thing in the picture that is different.
    pub highlight: Color,
}

impl Palette {
    fn of(colour: Colour) -> Self {
        let (night, dusk, highlight) = match colour {
            Colour::Red => (color!(0x3d0c2c), color!(0xc82446), color!(0xffc95c)),
            Colour::Amber => (color!(0x5e1f1c), color!(0xdb7f1e), color!(0xffefc2)),
            Colour::Green => (color!(0x082f31), color!(0x16895e), color!(0xffd75e)),
            Colour::Teal => (color!(0x0b2747), color!(0x12899c), color!(0xff9a76)),
            Colour::Blue => (color!(0x111f5c), color!(0x2c76dc), color!(0xffd75e)),
            Colour::Violet => (color!(0x1e2252), color!(0x5a3ea8), color!(0xff6b6e)),
            Colour::Pink => (color!(0x3c1355), color!(0xc9387f), color!(0xffd0a1)),
            Colour::Grey => (color!(0x1a1f2b), color!(0x596881), color!(0xff7a6b)),
        };
        let light = blend(Accent::from(colour).light, theme::PAPER, 0.45);
        Self {
            night,
            dusk,
            light,
            highlight,
        }
    }
}

fn render(id: &str, motif: Motif, colour: Colour, [width, height]: [u32; 2]) -> RgbaImage {
    let Some(pixmap) = Pixmap::new(width, height) else {
        return RgbaImage::new(1, 1);
    };
    let unit = height as f32 / HEIGHT;
    let mut canvas = Canvas {
        pixmap,
        unit,
        width: width as f32 / unit,
        palette: Palette::of(colour),
        random: Random::new(0, id),
    };
    let (palette, corner) = (canvas.palette, Point::new(canvas.width, HEIGHT));
    let ground = canvas.fade(Point::ORIGIN, palette.night, corner, palette.dusk);
    canvas.block(-1.0, -1.0, canvas.width + 2.0, HEIGHT + 2.0, 0.0, ground);
    motifs::draw(motif, &mut canvas);
    // The ground is opaque, so premultiplied pixels are plain ones.
    RgbaImage::from_raw(width, height, canvas.pixmap.take()).unwrap_or_default()
}

pub struct Canvas {
    pixmap: Pixmap,
    /// Pixels to one of the picture's units.
    unit: f32,
    pub width: f32,
    pub palette: Palette,
    pub random: Random,
}

pub struct Ink(Shader<'static>);

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        Self(Shader::SolidColor(skia(color)))
    }
}

fn skia(color: Color) -> tiny_skia::Color {
    let [r, g, b, a] = color.into_rgba8();
    tiny_skia::Color::from_rgba8(r, g, b, a)
}

fn through(points: impl IntoIterator<Item = (f32, f32)>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() {
            path.move_to(x, y);
        } else {
            path.line_to(x, y);
        }
    }
    path
}

impl Canvas {
    pub fn fade(&self, from: Point, first: Color, to: Point, last: Color) -> Ink {
        let stops = vec![
            GradientStop::new(0.0, skia(first)),
            GradientStop::new(1.0, skia(last)),
        ];
        let [from, to] = [from, to].map(|point| tiny_skia::Point::from_xy(point.x, point.y));
        let gradient = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity());
        gradient.map_or(first.into(), Ink)
    }

    /// Fills a path, or with a `weight` strokes it.
    fn draw(&mut self, path: PathBuilder, weight: Option<f32>, ink: impl Into<Ink>) {
        let Some(path) = path.finish() else { return };
        let paint = Paint {
            shader: ink.into().0,
            ..Paint::default()
        };
        let place = Transform::from_scale(self.unit, self.unit);
        match weight {
            None => (self.pixmap).fill_path(&path, &paint, FillRule::Winding, place, None),
            Some(width) => {
                let stroke = Stroke {
                    width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                self.pixmap.stroke_path(&path, &paint, &stroke, place, None);
            }
        }
    }

    pub fn shape(&mut self, corners: impl IntoIterator<Item = (f32, f32)>, ink: impl Into<Ink>) {
        self.draw(through(corners), None, ink);
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = (f32, f32)>, weight: f32, ink: Color) {
        self.draw(through(points), Some(weight), ink);
    }

    /// A disc, or with a `weight` a ring.
    pub fn circle(&mut self, at: Point, radius: f32, weight: Option<f32>, ink: Color) {
        let mut path = PathBuilder::new();
        path.push_circle(at.x, at.y, radius);
        self.draw(path, weight, ink);
    }

    pub fn block(
        &mut self,
        x: f32,
        y: f32,
        width: f32,
        height: f32,
        radius: f32,
        ink: impl Into<Ink>,
    ) {
        let Some(whole) = Rect::from_xywh(x, y, width, height) else {
            return;
        };
        // Overlapping parts of one path are painted once, so a translucent block stays even.
        let mut path = PathBuilder::new();
        for bar in [whole.inset(radius, 0.0), whole.inset(0.0, radius)]
            .into_iter()
            .flatten()
        {
            path.push_rect(bar);
        }
        if radius > 0.0 {
            for across in [x + radius, x + width - radius] {
                for down in [y + radius, y + height - radius] {
                    path.push_circle(across, down, radius);
                }
            }
        }
        self.draw(path, None, ink);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantNames;

    use super::*;

    #[test]
    fn every_motif_is_opaque_repeatable_and_its_own_at_any_shape() {
        let mut seen = BTreeSet::new();
        for name in Motif::VARIANTS {
            let paint = |size| render("story", name.parse().unwrap(), Colour::Teal, size);
            for size in [[1, 1], [20, 90], [600, 30], [120, 60]] {
                let picture = paint(size);
                assert_eq!(picture.dimensions(), size.into());
                assert!(
                    picture.pixels().all(|pixel| pixel[3] == 255),
                    "{name} at {size:?}"
                );
            }
            assert_eq!(paint([120, 60]), paint([120, 60]));
            assert!(seen.insert(paint([120, 60]).into_raw()), "{name}");
        }
    }
}
