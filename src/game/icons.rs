//! The game's own icon and the achievements', drawn at any size.

use image::RgbaImage;
use tiny_skia::{
    Color, FillRule, GradientStop, LinearGradient, Paint, PathBuilder, Pixmap, Point, Rect, Shader,
    SpreadMode, Stroke, Transform,
};

use super::menu::NIGHT;
use super::title::EMBLEM;
use crate::content::Achievement;
use crate::retro::board::{AMBER, PALE};
use crate::ui::{Icon, outline, theme};

fn ink(iced::Color { r, g, b, a }: iced::Color) -> Color {
    Color::from_rgba(r, g, b, a).unwrap_or(Color::BLACK)
}

fn paint(shader: Shader) -> Paint {
    Paint {
        shader,
        ..Paint::default()
    }
}

/// A square picture on a ground that leaves no transparency.
fn square(side_px: u32, draw: impl FnOnce(&mut Pixmap) -> Option<()>) -> RgbaImage {
    let drawn = Pixmap::new(side_px, side_px).and_then(|mut pixmap| {
        pixmap.fill(ink(NIGHT));
        draw(&mut pixmap)?;
        RgbaImage::from_raw(side_px, side_px, pixmap.take())
    });
    drawn.unwrap_or_default()
}

/// The title screen's apple. It is sharp at multiples of 16 pixels.
pub fn emblem(side_px: u32) -> RgbaImage {
    let cell = side_px as f32 / 16.0;
    let margin = (cell * 1.5).floor();
    // The tube's scanlines, where there is room for them.
    let height = cell - (cell / 5.0).floor();
    square(side_px, |pixmap| {
        for (y, row) in (0_u8..).zip(EMBLEM) {
            for (x, pixel) in (0_u8..).zip(row.chars()).filter(|(_, pixel)| *pixel != '.') {
                let [x, y] = [x, y].map(|cells| margin + f32::from(cells) * cell);
                let lit = Shader::SolidColor(ink(if pixel == '+' { PALE } else { AMBER }));
                let place = Rect::from_xywh(x, y, cell, height)?;
                pixmap.fill_rect(place, &paint(lit), Transform::identity(), None);
            }
        }
        Some(())
    })
}

/// A medal, in gold if it is earned. A hidden one that is not shows only a lock.
pub fn medal(achievement: &Achievement, earned: bool, side_px: u32) -> RgbaImage {
    let glyph = match achievement.hidden && !earned {
        true => Icon::Lock,
        false => achievement.icon,
    };
    let (top, bottom, engraving) = match earned {
        true => (theme::AMBER.light, theme::AMBER.bright, NIGHT),
        false => (theme::GREY.deep, theme::INK, theme::GREY.light),
    };
    // The medal is drawn round the origin, in a square two ems wide.
    let half = side_px as f32 / 2.0;
    let place = Transform::from_translate(half, half);
    let place = place.pre_scale(half / outline::EM, half / outline::EM);
    square(side_px, |pixmap| {
        let [from, to] = [-88.0, 88.0].map(|y| Point::from_xy(y / 3.0, y));
        let stops = vec![
            GradientStop::new(0.0, ink(top)),
            GradientStop::new(1.0, ink(bottom)),
        ];
        let metal = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity())?;
        let disc = PathBuilder::from_circle(0.0, 0.0, 88.0)?;
        pixmap.fill_path(&disc, &paint(metal), FillRule::Winding, place, None);
        let cut = |strength| paint(Shader::SolidColor(ink(engraving.scale_alpha(strength))));
        let rim = PathBuilder::from_circle(0.0, 0.0, 78.0)?;
        let line = Stroke {
            width: 2.5,
            ..Stroke::default()
        };
        pixmap.stroke_path(&rim, &cut(0.35), &line, place, None);
        let face = outline::icon(glyph)?;
        pixmap.fill_path(&face, &cut(1.0), FillRule::Winding, place, None);
        Some(())
    })
}
