//! The ring of coarse, warped noise that spreads from where a button was pressed.

use glam::Vec2;
use iced::{Color, Point, Rectangle, Size};

use crate::desktop::apps::page::Beat;
use crate::ui::{Ease, Recorder, key, mix, theme};

pub const SECONDS: f32 = 0.9;
const CELL: f32 = 5.0;
/// How many strengths a cell can have, besides none.
const LEVELS: f32 = 4.0;

#[derive(Debug, Clone, Copy)]
pub struct Ripple {
    /// From 0 to 1 across and down the button.
    pub from: Point,
    /// Makes each ripple unlike the last.
    pub seed: f32,
    pub beat: Beat,
}

/// Smooth value noise, from 0 to 1.
fn noise(at: Vec2) -> f32 {
    let (corner, within) = (at.floor().as_ivec2(), at - at.floor());
    let value = |x, y| (key((corner.x + x, corner.y + y)) >> 48) as f32 / 65_535.0;
    let [x, y] = within.to_array().map(|along| Ease::InOut.at(along));
    mix(
        mix(value(0, 0), value(1, 0), x),
        mix(value(0, 1), value(1, 1), x),
        y,
    )
}

impl Ripple {
    /// How strong it is, from 0 to 1, at a point of something of this size.
    fn strength(&self, at: Vec2, size: Vec2, t: f32) -> f32 {
        let from = Vec2::new(self.from.x, self.from.y) * size;
        let reach = from.max(size - from).length();
        let width = 14.0 + 0.22 * reach;
        let front = (reach + width) * (1.0 - (1.0 - t).powi(2));
        if (at.distance(from) - front).abs() > 2.0 * width {
            return 0.0;
        }
        // Noise looked up at a place that other noise has moved: the warp.
        let place = at / (0.9 * width) + self.seed;
        let drift = Vec2::new(noise(place + t), noise(place + 17.3 - t));
        let warp = Vec2::new(
            noise(place + 3.0 * drift),
            noise(place + 3.0 * drift + 41.7),
        );
        let distance = (at + (warp - 0.5) * 1.4 * width).distance(from);
        let ring = (1.0 - (distance - front).abs() / width).max(0.0);
        let grain = 0.45 + 0.9 * noise(at / 9.0 + 6.0 * warp);
        ((ring * grain * (1.0 - t * t * t)).min(1.0) * LEVELS).round() / LEVELS
    }

    /// Draws it in square cells, from `dim` at its edges to `bright` on its crest.
    pub fn draw(
        &self,
        recorder: &mut Recorder,
        bounds: Rectangle,
        t: f32,
        [dim, bright]: [Color; 2],
    ) {
        if t >= 1.0 {
            return;
        }
        let size = Vec2::new(bounds.width, bounds.height);
        // Larger things get larger cells, so that there are never many thousands.
        let cell = CELL.max((bounds.area() / 2_400.0).sqrt().round());
        let cells = (size / cell).ceil().as_uvec2();
        for (x, y) in (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| (x, y))) {
            let corner = Vec2::new(x as f32, y as f32) * cell;
            let strength = self.strength(corner + cell / 2.0, size, t);
            let square = Rectangle::new(
                Point::new(bounds.x + corner.x, bounds.y + corner.y),
                Size::new(cell, cell),
            );
            if let Some(square) = square.intersection(&bounds).filter(|_| strength > 0.0) {
                let ink = theme::blend(dim, bright, strength);
                recorder.fill(square, 0.0, ink.scale_alpha(strength.sqrt()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_spreads_from_the_click_and_is_gone_at_the_end() {
        let ripple = Ripple {
            from: Point::new(0.0, 0.5),
            seed: 3.0,
            beat: Beat::default(),
        };
        let lit = |t| {
            let across = (0..400).map(|x| x as f32);
            let size = Vec2::new(400.0, 40.0);
            across.filter(move |x| ripple.strength(Vec2::new(*x, 20.0), size, t) > 0.0)
        };
        let middle = |t| lit(t).sum::<f32>() / lit(t).count() as f32;
        assert!(middle(0.05) < 120.0 && middle(0.45) > 220.0);
        assert_eq!(lit(1.0).count(), 0);
    }
}
