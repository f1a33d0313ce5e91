//! The block and the flip-flops. Each is drawn in the middle of a square with room for it to turn in.

use iced::Color;
use iced::advanced::image::Handle;
use tiny_skia::{Pixmap, Transform};

use super::rules::{BLOCK_METRES, Foot, SOLE_RADIUS_METRES};
use crate::ui::{pictures, theme};

/// A line through some points, in metres with y down: its width and its colour.
type Line<'a> = (&'a [(f32, f32)], f32, Color);

pub struct Sprite {
    pub pixels: Handle,
    pub side_metres: f32,
}

fn draw(lines: &[Line], side_metres: f32, side_px: u32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(side_px, side_px)?;
    let (scale, middle) = (side_px as f32 / side_metres, side_px as f32 / 2.0);
    let place = Transform::from_row(scale, 0.0, 0.0, scale, middle, middle);
    for &(points, width, color) in lines {
        pictures::stroke(&mut pixmap, points.iter().copied(), width, color, place);
    }
    Some(pixmap)
}

fn sprite(
    name: impl std::hash::Hash,
    lines: &[Line],
    side_metres: f32,
    px_per_metre: f32,
) -> Sprite {
    // Sizes go up in steps, so that resizing the window does not draw a new one for every frame.
    let side_px = ((side_metres * px_per_metre) as u32)
        .max(1)
        .next_multiple_of(32);
    let recipe = ("flipflop", name, side_metres.to_bits(), side_px);
    Sprite {
        pixels: pictures::cached(recipe, || {
            pictures::from_drawing(draw(lines, side_metres, side_px))
        }),
        side_metres,
    }
}

pub fn block(falling: bool, px_per_metre: f32) -> Sprite {
    let square = |half: f32| {
        [
            (-half, -half),
            (half, -half),
            (half, half),
            (-half, half),
            (-half, -half),
        ]
    };
    let (edge, face) = (
        square(BLOCK_METRES / 2.0 - 0.07),
        square(BLOCK_METRES / 2.0 - 0.17),
    );
    let mouth: Line = match falling {
        true => (&[(0.0, 0.15), (0.0, 0.19)], 0.16, theme::INK),
        false => (
            &[(-0.15, 0.12), (-0.07, 0.19), (0.07, 0.19), (0.15, 0.12)],
            0.06,
            theme::INK,
        ),
    };
    let lines: [Line; 6] = [
        (&edge, 0.14, theme::INK),
        (&face, 0.22, theme::AMBER.light),
        (&[(0.0, 0.0), (0.0, 0.01)], 0.6, theme::AMBER.light),
        (&[(-0.16, -0.13), (-0.16, -0.06)], 0.1, theme::INK),
        (&[(0.16, -0.13), (0.16, -0.06)], 0.1, theme::INK),
        mouth,
    ];
    sprite(falling, &lines, BLOCK_METRES * 1.5, px_per_metre)
}

pub fn accent(foot: Foot) -> theme::Accent {
    [theme::PINK, theme::TEAL][foot as usize]
}

/// Seen from the side, with its strap hanging underneath, out of the block's way.
pub fn sole(foot: Foot, metres: f32, px_per_metre: f32) -> Sprite {
    let (toe, thick, accent) = (
        foot.inwards() * metres / 2.0,
        SOLE_RADIUS_METRES * 2.0,
        accent(foot),
    );
    let strap = [
        (-0.3 * toe, 0.1),
        (-0.1 * toe, 0.5),
        (0.2 * toe, 0.58),
        (0.5 * toe, 0.42),
        (0.66 * toe, 0.1),
    ];
    let lines: [Line; 5] = [
        (&strap, 0.24, theme::INK),
        (&strap, 0.12, theme::PAPER),
        (&[(-toe, 0.0), (toe, 0.0)], thick, theme::INK),
        (&[(-toe, 0.0), (toe, 0.0)], thick - 0.12, accent.light),
        (&[(-toe, -0.07), (toe, -0.07)], 0.12, accent.bright),
    ];
    sprite(foot as u8, &lines, metres + thick * 1.5, px_per_metre)
}
