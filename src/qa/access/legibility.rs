//! How large each line of text is in a frame, and how far its pixels stand out from those around.

use iced::Rectangle;
use image::RgbaImage;

use super::{describe, legible, linear, luminance};
use crate::game::Game;
use crate::ui::Line;

const LEAST_PIXELS: f32 = 12.0;
const LEAST_CONTRAST: f32 = 4.5;
/// The background is judged in stretches about this long, since it may be a picture.
const STRETCH_EMS: f32 = 8.0;

pub struct Reading {
    pub line: Line,
    pub size_px: f32,
    pub contrast: f32,
}

impl Reading {
    pub fn fault(&self) -> Option<String> {
        let line = describe(&self.line);
        if self.size_px < LEAST_PIXELS - 0.01 {
            return Some(format!("{line} is {:.1} px", self.size_px));
        }
        let faint = self.contrast < LEAST_CONTRAST && !self.line.disabled;
        faint.then(|| format!("{line} has a contrast of {:.2}", self.contrast))
    }
}

/// Measures every line that shows whole in `frame`, which is of the game as it is now.
pub fn readings(game: &mut Game, frame: &RgbaImage) -> Vec<Reading> {
    let scale = game.scale();
    let shows = |line: &Line| !line.behind && !line.overdrawn && line.bounds.is_within(&line.clip);
    let read = |line: Line| Reading {
        size_px: line.size * scale,
        contrast: contrast(frame, line.bounds * scale, line.size * scale),
        line,
    };
    legible(game).into_iter().filter(shows).map(read).collect()
}

/// Letters cover less than half of their line, so its middling pixel is the background. The pixel
/// furthest from that is the heart of a stroke. The line is as good as its worst stretch.
fn contrast(frame: &RgbaImage, letters: Rectangle, em_px: f32) -> f32 {
    let count = (letters.width / (em_px * STRETCH_EMS)).round().max(1.0);
    let width = letters.width / count;
    let grounds = (0..count as usize).map(|stretch| {
        let x = letters.x + stretch as f32 * width;
        let around = Rectangle {
            x,
            width,
            ..letters
        }
        .expand([em_px * 0.25, em_px * 0.1]);
        let mut lights: Vec<_> = lights(frame, around).collect();
        lights.sort_unstable_by(f32::total_cmp);
        lights.get(lights.len() / 2).copied().unwrap_or_default()
    });
    let extremes = |(least, most): (f32, f32), light: f32| (least.min(light), most.max(light));
    let (darkest, lightest) = lights(frame, letters).fold((1.0, 0.0), extremes);
    let ratio = |light: f32, dark: f32| (light + 0.05) / (dark + 0.05);
    (grounds.map(|ground| ratio(ground, darkest).max(ratio(lightest, ground))))
        .fold(f32::MAX, f32::min)
}

fn lights(frame: &RgbaImage, area: Rectangle) -> impl Iterator<Item = f32> {
    let span = |from: f32, length: f32, most: u32| {
        from.round() as u32..((from + length).round() as u32).min(most)
    };
    span(area.y, area.height, frame.height()).flat_map(move |y| {
        span(area.x, area.width, frame.width()).map(move |x| luminance(linear(&frame[(x, y)])))
    })
}
