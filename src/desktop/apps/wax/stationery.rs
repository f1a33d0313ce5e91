//! The paper that each form is printed on, and the marks that are made on it.

use iced::font::Style as Slant;
use iced::widget::Stack;
use iced::{Border, Color, Fill, Font, Padding, Point, Rectangle, Size, color};

use crate::base::random::Random;
use crate::content::{Document, Form, Kind};
use crate::ui::prose::Style;
use crate::ui::theme::{self, Accent};
use crate::ui::widget::{Painting, center, container, icon, paint, stack};
use crate::ui::{Element, Icon, Recorder, View, fonts, kit};

pub const SEALING_WAX: Accent = Accent {
    light: color!(0xd4513b),
    bright: color!(0xa82a22),
    deep: color!(0x7f1a18),
};
/// Ruled paper has a line this often. A paragraph's padding and gap add up to one line.
pub const RULING: f32 = 28.0;

#[derive(Clone, Copy)]
pub struct Stock {
    pub paper: Color,
    pub accent: Color,
    pub icon: Icon,
    pub style: Style,
    pub widest: f32,
}

impl Stock {
    pub fn of(document: &Document) -> Self {
        let ruled = Style {
            leading: RULING / Style::SERIF.size,
            gap: RULING - 10.0,
            ..Style::SERIF
        };
        let handwritten = Style {
            font: Font {
                style: Slant::Italic,
                ..fonts::SERIF
            },
            ink: color!(0x1f2a63),
            ..ruled
        };
        let typed = Style {
            gap: 5.0,
            ..Style::SANS.size(15.0)
        };
        let (paper, accent, icon, style, widest) = match document.form {
            _ if document.meta.kind == Kind::News => (
                color!(0xf1f0ec),
                theme::RED,
                Icon::Newspaper,
                Style::SERIF,
                660.0,
            ),
            Form::Note => (
                color!(0xfff5c2),
                theme::AMBER,
                Icon::StickyNote,
                ruled,
                580.0,
            ),
            Form::Memo => (theme::PAPER, theme::GREY, Icon::ClipboardList, typed, 660.0),
            Form::Letter => (
                color!(0xfffcf4),
                theme::BLUE,
                Icon::Mail,
                Style::SERIF,
                660.0,
            ),
            Form::Contract => (
                color!(0xfdf8e7),
                SEALING_WAX,
                Icon::ScrollText,
                Style::SERIF.size(17.0),
                680.0,
            ),
            Form::Table => (
                color!(0xfbfefb),
                theme::GREEN,
                Icon::Table,
                Style::SANS,
                760.0,
            ),
            Form::Log => (
                color!(0xfafcf7),
                theme::TEAL,
                Icon::Printer,
                Style::MONO,
                680.0,
            ),
            Form::Diary => (
                color!(0xfdfaf6),
                theme::INDIGO,
                Icon::NotebookPen,
                handwritten,
                620.0,
            ),
            Form::Receipt => (
                color!(0xfefefe),
                theme::GREY,
                Icon::Receipt,
                Style::MONO,
                390.0,
            ),
        };
        Self {
            paper,
            accent: accent.deep,
            icon,
            style: style.accent(accent.deep),
            widest,
        }
    }

    /// A sheet of it, `decorate`d beneath `content`.
    pub fn sheet<'a, M: Clone + 'a>(
        self,
        content: impl Into<Element<'a, M>>,
        padding: Padding,
        decorate: impl Fn(&mut Recorder, Rectangle) + 'a,
    ) -> Element<'a, M> {
        let ground = paint(Fill, Fill, move |recorder, bounds| {
            // Plain quads for an edge and a shadow: a blurred one costs its whole area on every scroll.
            let shade = color!(0x5a3c14, 0.13);
            let foot = bounds.y + bounds.height;
            recorder.fill(
                Rectangle {
                    y: foot,
                    height: 3.0,
                    ..bounds.shrink(2.0)
                },
                0.0,
                shade,
            );
            for edge in edges(bounds.expand(1.0), 1.0) {
                recorder.fill(edge, 0.0, shade);
            }
            recorder.fill(bounds, 0.0, self.paper);
            decorate(recorder, bounds);
        });
        let content = container(content).padding(padding).width(Fill);
        container(over(ground, content))
            .max_width(self.widest)
            .into()
    }
}

/// `content` at its own size, with `ground` painted beneath it.
pub fn over<'a, M: Clone + 'a>(
    ground: Painting<'a>,
    content: impl Into<Element<'a, M>>,
) -> Element<'a, M> {
    Stack::new().push(content).push_under(ground).into()
}

/// The four sides of a frame.
pub fn edges(bounds: Rectangle, weight: f32) -> [Rectangle; 4] {
    let across = |y| Rectangle {
        y,
        height: weight,
        ..bounds
    };
    let down = |x| Rectangle {
        x,
        width: weight,
        ..bounds
    };
    [
        across(bounds.y),
        across(bounds.y + bounds.height - weight),
        down(bounds.x),
        down(bounds.x + bounds.width - weight),
    ]
}

pub fn disc(recorder: &mut Recorder, at: Point, radius: f32, color: Color) {
    recorder.fill(Rectangle::new(at, Size::ZERO).expand(radius), radius, color);
}

/// Distances `pitch` apart along a `length`, centred in it.
pub fn spaced(length: f32, pitch: f32) -> impl Iterator<Item = f32> {
    let count = (length / pitch) as u16;
    let first = (length - pitch * f32::from(count.saturating_sub(1))) / 2.0;
    (0..count).map(move |step| (first + pitch * f32::from(step)).round())
}

pub fn kind_name(view: View, document: &Document) -> String {
    match document.meta.kind {
        Kind::News => view.say("wax-form-edition"),
        _ => view.say(&format!("wax-form-{}", <&str>::from(document.form))),
    }
}

/// A blob of wax, `spread` from 0 to 1, that fills `bounds`.
pub fn blob(recorder: &mut Recorder, bounds: Rectangle, spread: f32) {
    let radius = bounds.width / 2.0 * spread;
    let mut random = Random::new(0, "seal");
    for lobe in 0..11_u8 {
        let (sin, cos) = (f32::from(lobe) / 11.0 * std::f32::consts::TAU).sin_cos();
        let at =
            bounds.center() + iced::Vector::new(cos, sin) * (radius * random.between(0.58, 0.68));
        disc(recorder, at, radius * 0.33, SEALING_WAX.bright);
    }
    disc(recorder, bounds.center(), radius * 0.86, SEALING_WAX.bright);
}

/// What a stamp leaves in wax that is `size` across.
pub fn impression<'a, M: Clone + 'a>(glyph: Icon, size: f32) -> Element<'a, M> {
    let rim = Border::default()
        .rounded(size)
        .width((size / 36.0).max(1.0))
        .color(SEALING_WAX.light);
    let glyph = icon(glyph, (size * 0.19).round() * 2.0).color(color!(0xffd9c2));
    let die = kit::dressed(glyph, container::background(SEALING_WAX.deep).border(rim));
    center(die.center((size * 0.35).round() * 2.0)).into()
}

pub fn seal<'a, M: Clone + 'a>(glyph: Icon, size: f32) -> Element<'a, M> {
    let wax = paint(size, size, |recorder, bounds| blob(recorder, bounds, 1.0));
    stack![wax, impression(glyph, size)].into()
}

/// Bars where words would be. They owe nothing to the words.
pub fn redacted<'a>(id: &str, lines: u8) -> Painting<'a> {
    const PITCH: f32 = 17.0;
    let random = Random::new(0, id);
    paint(Fill, PITCH * f32::from(lines), move |recorder, bounds| {
        let mut random = random.clone();
        for line in 0..lines {
            let (y, mut x) = (bounds.y + PITCH * f32::from(line) + 4.0, 0.0);
            let end = bounds.width * random.between(0.6, 1.0);
            while x < end - 12.0 {
                let width = random.between(24.0, 90.0).min(end - x);
                let bar = Rectangle::new(Point::new(bounds.x + x, y), Size::new(width, 9.0));
                recorder.fill(bar, 2.0, theme::INK.scale_alpha(0.16));
                x += width + 6.0;
            }
        }
    })
}

pub fn dashes<'a>() -> Painting<'a> {
    paint(Fill, 1, |recorder, bounds| {
        for x in spaced(bounds.width, 8.0) {
            recorder.fill(
                Rectangle {
                    x: bounds.x + x - 2.0,
                    width: 5.0,
                    ..bounds
                },
                0.0,
                theme::MUTED,
            );
        }
    })
}

pub fn barcode<'a>(id: &str) -> Painting<'a> {
    let random = Random::new(0, id);
    paint(200, 40, move |recorder, bounds| {
        let (mut random, mut x) = (random.clone(), 0.0);
        while x < bounds.width - 3.0 {
            let width = 1.0 + random.below(3) as f32;
            recorder.fill(
                Rectangle {
                    x: bounds.x + x,
                    width,
                    ..bounds
                },
                0.0,
                theme::INK,
            );
            x += width + 1.0 + random.below(3) as f32;
        }
    })
}
