//! A card burning away cell by cell, along a Voronoi gradient.

use std::sync::LazyLock;

use glam::Vec2;
use iced::{Color, Fill};
use image::{Rgba, RgbaImage};

use super::{BRASS, Message};
use crate::base::random::Random;
use crate::ui::widget::{container, motion, picture, stack};
use crate::ui::{Ease, Element, pictures, theme};

const SIDE_PX: u32 = 144;
const CELLS_ACROSS: usize = 5;
const FRAMES: f32 = 40.0;
/// How much of the gradient glows ahead of what has gone.
const EMBER: f32 = 0.08;

/// When each pixel goes, from 0 to 1: cells go roughly from the bottom up, each from its edges in.
static GRADIENT: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let (mut random, across) = (Random::new(0, "dissolve"), CELLS_ACROSS as f32);
    let sites = (0..CELLS_ACROSS.pow(2)).map(|index| {
        let corner = Vec2::new((index % CELLS_ACROSS) as f32, (index / CELLS_ACROSS) as f32);
        let site = corner + Vec2::new(random.unit(), random.unit());
        (site, 0.35 * (1.0 - site.y / across) + 0.2 * random.unit())
    });
    let sites: Vec<_> = sites.collect();
    let pixel = |index: u32| {
        let at =
            Vec2::new((index % SIDE_PX) as f32, (index / SIDE_PX) as f32) * across / SIDE_PX as f32;
        let (mut nearest, mut second, mut starts) = (f32::MAX, f32::MAX, 0.0);
        for (site, start) in &sites {
            let distance = site.distance(at);
            second = second.min(distance.max(nearest));
            if distance < nearest {
                (nearest, starts) = (distance, *start);
            }
        }
        starts + 0.45 * (second - nearest).min(1.0)
    };
    (0..SIDE_PX.pow(2)).map(pixel).collect()
});

fn mask(burnt: f32, ground: Color) -> RgbaImage {
    let front = burnt * (1.0 + EMBER) - EMBER;
    RgbaImage::from_fn(SIDE_PX, SIDE_PX, |x, y| {
        let ahead = (GRADIENT[(y * SIDE_PX + x) as usize] - front) / EMBER;
        let ember = theme::blend(ground, BRASS, Ease::Linear.between(ahead, 0.0, 0.3));
        Rgba(
            Color {
                a: Ease::Linear.between(ahead, 1.0, 0.6),
                ..ember
            }
            .into_rgba8(),
        )
    })
}

/// `card`, with the share `burnt` of it painted out in the colour of what it stands on.
pub fn over<'a>(
    card: impl Into<Element<'a, Message>>,
    burnt: f32,
    ground: Color,
) -> Element<'a, Message> {
    let frame = (burnt * FRAMES) as u8;
    let cover = (frame > 0 && burnt < 1.0).then(|| {
        let recipe = ("dissolve", frame, ground.into_rgba8());
        picture(
            pictures::cached(recipe, || mask(f32::from(frame) / FRAMES, ground)),
            Fill,
            Fill,
            0.0,
        )
    });
    // The margin keeps the card's soft edge under the cover.
    motion(stack![container(card).padding(1), cover])
        .fade(f32::from(burnt < 1.0))
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_only_ever_covers_more_from_nothing_to_all() {
        let covered = |burnt| {
            mask(burnt, Color::BLACK)
                .pixels()
                .filter(|pixel| pixel[3] == 255)
                .count()
        };
        let counts = [0.0, 0.25, 0.5, 0.75, 1.0].map(covered);
        assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
        assert_eq!([counts[0], counts[4]], [0, GRADIENT.len()]);
    }
}
