//! Measures whether the game can be read and is safe to watch. `docs/accessibility.md` gives the limits.

mod fit;
mod flashes;
mod legibility;

use image::RgbaImage;

pub use fit::{misfits, untranslated};
pub use flashes::{Flashes, MOST_FLASHING};
pub use legibility::{Reading, readings};

use super::{Done, Hands};
use crate::game::Game;
use crate::gfx::Gpu;
use crate::host::Error;
use crate::ui::{Line, Painter};

/// Takes frames of any number of games, one after another, without building its pipelines again.
pub struct Camera {
    painter: Painter,
    frame: RgbaImage,
}

impl Camera {
    pub fn new() -> Done<Self> {
        Ok(Self {
            painter: Painter::new(&Gpu::offscreen().map_err(Error::from)?),
            frame: RgbaImage::default(),
        })
    }

    /// The screen as a player would see it now.
    pub fn frame(&mut self, game: &mut Game) -> Done<&RgbaImage> {
        self.retake(game)?;
        Ok(&self.frame)
    }

    /// Returns the frame before, unless there was nothing new to draw.
    fn retake(&mut self, game: &mut Game) -> Done<Option<RgbaImage>> {
        let resized = self.frame.dimensions() != game.size_px().into();
        if !(game.prepare(&mut self.painter, 0.0) || resized) {
            return Ok(None);
        }
        let frame = self.painter.picture(game.size_px()).map_err(Error::from)?;
        Ok(Some(std::mem::replace(&mut self.frame, frame)))
    }

    /// Plays for some ticks with no input, and gives the share of the screen that each one changed.
    pub fn changes(&mut self, hands: &mut Hands, ticks: u32) -> Done<Vec<f32>> {
        self.retake(hands.game())?;
        let change = |_| {
            hands.screen.tick();
            let before = self.retake(hands.game())?;
            Ok(
                (before.filter(|before| **before != *self.frame)).map_or(0.0, |before| {
                    let pairs = before.pixels().zip(self.frame.pixels());
                    pairs.filter(|(old, new)| old != new).count() as f32
                        / before.pixels().len() as f32
                }),
            )
        };
        (0..ticks).map(change).collect()
    }
}

/// The lines that are there to be read: no icons or punctuation, and no copy that is struck under
/// another as its shadow or to make it bold.
fn legible(game: &mut Game) -> Vec<Line> {
    let mut lines = game.lines();
    lines.retain(|line| line.color.a > 0.0 && line.words.contains(char::is_alphanumeric));
    let is_under = |line: &Line, over: &Line| {
        line.words == over.words
            && line.bounds.center().distance(over.bounds.center()) < line.size * 0.2
    };
    let uppermost = (lines.iter().enumerate())
        .filter(|(at, line)| !lines[at + 1..].iter().any(|over| is_under(line, over)));
    uppermost.map(|(_, line)| line.clone()).collect()
}

fn describe(line: &Line) -> String {
    let start: String = line.words.chars().take(40).collect();
    format!("{start:?} in {:?}", line.surface_name)
}

/// The light that each sRGB level stands for, from 0 to 1.
static LINEAR: std::sync::LazyLock<[f32; 256]> = std::sync::LazyLock::new(|| {
    std::array::from_fn(|level| iced::Color::from_rgb8(level as u8, 0, 0).into_linear()[0])
});

fn linear(pixel: &image::Rgba<u8>) -> [f32; 3] {
    let (levels, [red, green, blue, _]) = (&*LINEAR, pixel.0);
    [
        levels[red as usize],
        levels[green as usize],
        levels[blue as usize],
    ]
}

fn luminance([red, green, blue]: [f32; 3]) -> f32 {
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
