//! Counts flashes as WCAG 2 defines them, for each place on the screen.

use image::RgbaImage;

use super::{linear, luminance};
use crate::base::time::TICKS_PER_SECOND;

/// The share of the screen that may flash more than three times in a second.
pub const MOST_FLASHING: f32 = 0.2;
/// A flash is two swings in opposite directions, so one more than six is too many.
const TOO_MANY_SWINGS: usize = 7;
const LUMINANCE_SWING: f32 = 0.1;
/// A swing between two lights that are both brighter than this does not count.
const BRIGHT: f32 = 0.8;
const RED_SWING: f32 = 20.0 / 320.0;
/// One pixel in this many is watched.
const STRIDE: usize = 7;

/// Give it a frame for every tick.
#[derive(Default)]
pub struct Flashes {
    /// For each watched pixel, its luminance and its saturated red.
    places: Vec<[Swings; 2]>,
    ticks: u32,
    /// The largest share of the screen that has been flashing too fast at once.
    pub worst: f32,
    /// The largest share that has swung at once, which shows that there was something to see.
    pub busiest: f32,
}

impl Flashes {
    pub fn see(&mut self, frame: &RgbaImage) {
        self.ticks += 1;
        let (mut flashing, mut swung) = (0, 0);
        for (at, pixel) in frame.pixels().step_by(STRIDE).enumerate() {
            let light @ [red, green, blue] = linear(pixel);
            let saturated = red >= 0.8 * (red + green + blue);
            let (light, red) = (
                luminance(light),
                if saturated { red - green - blue } else { 0.0 },
            );
            if at == self.places.len() {
                self.places.push([light, red].map(Swings::from));
            }
            let [lights, reds] = &mut self.places[at];
            lights.follow(light, LUMINANCE_SWING, self.ticks);
            reds.follow(red, RED_SWING, self.ticks);
            flashing += u32::from(lights.too_many(self.ticks) || reds.too_many(self.ticks));
            swung += u32::from(lights.latest[0] == self.ticks);
        }
        let share = |count: u32| count as f32 / self.places.len() as f32;
        (self.worst, self.busiest) = (
            self.worst.max(share(flashing)),
            self.busiest.max(share(swung)),
        );
    }
}

struct Swings {
    /// The least and the most since the last swing.
    range: (f32, f32),
    rising: Option<bool>,
    /// The ticks of the last few, newest first, and 0 for none.
    latest: [u32; TOO_MANY_SWINGS],
}

impl From<f32> for Swings {
    fn from(value: f32) -> Self {
        Self {
            range: (value, value),
            rising: None,
            latest: [0; TOO_MANY_SWINGS],
        }
    }
}

impl Swings {
    fn follow(&mut self, value: f32, least_swing: f32, tick: u32) {
        let (least, most) = self.range;
        let rose = self.rising != Some(true) && value - least >= least_swing && least < BRIGHT;
        let fell = self.rising != Some(false) && most - value >= least_swing && value < BRIGHT;
        self.range = (least.min(value), most.max(value));
        if rose || fell {
            (self.range, self.rising) = ((value, value), Some(rose));
            self.latest.rotate_right(1);
            self.latest[0] = tick;
        }
    }

    fn too_many(&self, tick: u32) -> bool {
        let oldest = self.latest[TOO_MANY_SWINGS - 1];
        oldest > 0 && tick - oldest < TICKS_PER_SECOND
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of a screen whose upper `share` alternates between two colours.
    fn worst(colours: [[u8; 3]; 2], flashes_a_second: u32, share: f32) -> f32 {
        let mut flashes = Flashes::default();
        for tick in 0..180 {
            flashes.see(&RgbaImage::from_fn(14, 20, |_, y| {
                let turn = tick * 2 * flashes_a_second / TICKS_PER_SECOND % 2;
                let [red, green, blue] =
                    colours[turn as usize * usize::from(y < (share * 20.0) as u32)];
                image::Rgba([red, green, blue, 255])
            }));
        }
        flashes.worst
    }

    #[test]
    fn only_what_is_fast_and_strong_counts_and_it_counts_by_its_area() {
        let stark = [[0; 3], [255; 3]];
        assert_eq!(worst(stark, 4, 0.25), 0.25);
        assert_eq!(worst(stark, 30, 1.0), 1.0);
        assert_eq!(worst(stark, 3, 1.0), 0.0);
        assert_eq!(worst([[100; 3], [120; 3]], 10, 1.0), 0.0);
        assert_eq!(worst([[235; 3], [255; 3]], 10, 1.0), 0.0);
        assert_eq!(
            worst([[200, 0, 0], [98; 3]], 4, 1.0),
            1.0,
            "red, at one luminance"
        );
    }
}
