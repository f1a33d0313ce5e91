//! A flat picture of paths and words, which can be written as SVG or as pixels.

use std::fmt::Write;

use iced::{Color, Point, Rectangle, Size};
use tiny_skia::{
    FillRule, Paint, Path, PathBuilder, PathSegment, Pixmap, Stroke, StrokeDash, Transform,
};

use crate::ui::widget::text;
use crate::ui::{fonts, outline};

const PIXELS_PER_POINT: f32 = 1.5;
const MOST_PIXELS: f32 = 2e8;
const DASH: [f32; 2] = [5.0, 4.0];

#[derive(Clone, Copy)]
pub enum Ink {
    Fill,
    Line(f32),
    Dashes(f32),
}

#[derive(Clone)]
pub struct Words {
    pub text: String,
    pub size: f32,
    pub bold: bool,
    pub colour: Color,
}

impl Words {
    pub fn width(&self) -> f32 {
        text::<()>(&self.text)
            .size(self.size)
            .measure(f32::INFINITY)
            .0
            .width
    }

    /// Cut short with an ellipsis, if need be.
    pub fn within(mut self, width: f32) -> Self {
        let mut kept: Vec<_> = self.text.chars().take(200).collect();
        self.text = kept.iter().collect();
        while self.width() > width && kept.pop().is_some() {
            self.text = String::from_iter(&kept).trim_end().to_owned() + "…";
        }
        self
    }
}

enum Mark {
    Path(Path, Ink, Color),
    /// From the middle of its left edge.
    Words(Point, Words),
}

pub struct Drawing {
    pub size: Size,
    marks: Vec<Mark>,
}

impl Drawing {
    pub fn new(size: Size) -> Self {
        let marks = Vec::new();
        Self { size, marks }
    }

    fn path(&mut self, path: PathBuilder, ink: Ink, colour: Color) {
        (self.marks).extend(path.finish().map(|path| Mark::Path(path, ink, colour)));
    }

    pub fn rounded(&mut self, bounds: Rectangle, radius: f32, ink: Ink, colour: Color) {
        let Rectangle {
            x,
            y,
            width,
            height,
        } = bounds;
        let (right, bottom, mut path) = (x + width, y + height, PathBuilder::new());
        path.move_to(x + radius, y);
        path.line_to(right - radius, y);
        path.quad_to(right, y, right, y + radius);
        path.line_to(right, bottom - radius);
        path.quad_to(right, bottom, right - radius, bottom);
        path.line_to(x + radius, bottom);
        path.quad_to(x, bottom, x, bottom - radius);
        path.line_to(x, y + radius);
        path.quad_to(x, y, x + radius, y);
        path.close();
        self.path(path, ink, colour);
    }

    pub fn curve(&mut self, [from, a, b, to]: [Point; 4], ink: Ink, colour: Color) {
        let mut path = PathBuilder::new();
        path.move_to(from.x, from.y);
        path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
        self.path(path, ink, colour);
    }

    /// An arrow's head, pointing right, or with a negative `length` left.
    pub fn head(&mut self, tip: Point, length: f32, colour: Color) {
        let mut path = PathBuilder::new();
        path.move_to(tip.x, tip.y);
        path.line_to(tip.x - length, tip.y - length / 2.0);
        path.line_to(tip.x - length, tip.y + length / 2.0);
        path.close();
        self.path(path, Ink::Fill, colour);
    }

    pub fn write(&mut self, at: Point, words: Words) {
        self.marks.push(Mark::Words(at, words));
    }

    pub fn svg(&self) -> String {
        let Size { width, height } = self.size;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" font-family=\"Inter, Helvetica, Arial, sans-serif\">\n"
        );
        for mark in &self.marks {
            svg += &match mark {
                Mark::Path(path, ink, colour) => svg_path(path, *ink, *colour),
                Mark::Words(
                    Point { x, y },
                    Words {
                        text,
                        size,
                        bold,
                        colour,
                    },
                ) => format!(
                    "<text x=\"{x}\" y=\"{:.1}\" font-size=\"{size}\" font-weight=\"{}\" {}>{}</text>\n",
                    y + size * 0.36,
                    if *bold { 600 } else { 400 },
                    svg_colour("fill", *colour),
                    text.replace('&', "&amp;")
                        .replace('<', "&lt;")
                        .replace('>', "&gt;"),
                ),
            };
        }
        svg + "</svg>\n"
    }

    /// Nothing, if there would be too many.
    pub fn pixels(&self) -> Option<image::RgbaImage> {
        let Size { width, height } = self.size * PIXELS_PER_POINT;
        let mut pixmap =
            (width * height <= MOST_PIXELS).then(|| Pixmap::new(width as u32, height as u32))??;
        let mut paint = |path: &Path, ink, colour: Color, place: Transform| {
            let (mut paint, [r, g, b, a]) = (Paint::default(), colour.into_rgba8());
            paint.set_color_rgba8(r, g, b, a);
            let place = place.post_scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
            let (width, dash) = match ink {
                Ink::Fill => return pixmap.fill_path(path, &paint, FillRule::Winding, place, None),
                Ink::Line(width) => (width, None),
                Ink::Dashes(width) => (width, StrokeDash::new(DASH.into(), 0.0)),
            };
            let stroke = Stroke {
                width,
                dash,
                ..Stroke::default()
            };
            pixmap.stroke_path(path, &paint, &stroke, place, None);
        };
        for mark in &self.marks {
            match mark {
                Mark::Path(path, ink, colour) => paint(path, *ink, *colour, Transform::identity()),
                Mark::Words(at, words) => {
                    let Some(path) = outline::words(&words.text, fonts::SANS, 0.0) else {
                        continue;
                    };
                    let scale = words.size / outline::EM;
                    let place = Transform::from_scale(scale, scale)
                        .post_translate(at.x + words.width() / 2.0, at.y);
                    paint(&path, Ink::Fill, words.colour, place);
                    // Outlines come at one weight.
                    if words.bold {
                        paint(&path, Ink::Line(outline::EM * 0.035), words.colour, place);
                    }
                }
            }
        }
        image::RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take())
    }
}

fn svg_colour(attribute: &str, colour: Color) -> String {
    let [r, g, b, _] = colour.into_rgba8();
    format!(
        "{attribute}=\"#{r:02x}{g:02x}{b:02x}\" {attribute}-opacity=\"{:.2}\"",
        colour.a
    )
}

fn svg_path(path: &Path, ink: Ink, colour: Color) -> String {
    let mut data = String::new();
    for segment in path.segments() {
        let (letter, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(by, to) => ('Q', vec![by, to]),
            PathSegment::CubicTo(a, b, to) => ('C', vec![a, b, to]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        data.push(letter);
        for point in points {
            write!(data, "{:.1} {:.1} ", point.x, point.y).ok();
        }
    }
    let line = |width| {
        format!(
            "fill=\"none\" stroke-width=\"{width}\" {}",
            svg_colour("stroke", colour)
        )
    };
    let style = match ink {
        Ink::Fill => svg_colour("fill", colour),
        Ink::Line(width) => line(width),
        Ink::Dashes(width) => format!(
            "{} stroke-dasharray=\"{} {}\"",
            line(width),
            DASH[0],
            DASH[1]
        ),
    };
    format!("<path d=\"{data}\" {style}/>\n")
}
