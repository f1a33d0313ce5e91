//! How the office changes through the day. Every change is slow, so nothing here flashes.

use glam::{Vec3, vec3};

use crate::office::render::paint::ramp;

#[derive(Debug, Clone, Copy)]
pub struct Mood {
    /// From 0 at nine o'clock to 1 at five.
    pub strangeness: f32,
    /// Multiplies the baked light.
    pub tint: Vec3,
    pub haze: Vec3,
    pub haze_per_m: f32,
}

impl Mood {
    pub fn at(hour: f32) -> Self {
        let strangeness = ((hour - 9.0) / 8.0).clamp(0.0, 1.0);
        // Clean in the morning, jaundiced after lunch, and reddening towards five.
        let blend = |morning: Vec3, afternoon, evening| {
            morning
                .lerp(afternoon, ramp(11.0, 14.0, hour))
                .lerp(evening, ramp(14.0, 17.0, hour))
        };
        Self {
            strangeness,
            tint: blend(Vec3::ONE, vec3(1.04, 0.94, 0.7), vec3(1.08, 0.62, 0.62)),
            haze: blend(
                vec3(0.05, 0.075, 0.068),
                vec3(0.085, 0.09, 0.045),
                vec3(0.13, 0.018, 0.03),
            ),
            haze_per_m: 0.016 + 0.022 * strangeness,
        }
    }

    /// From 0 to 1 as a change comes over one thing. `turn`, from 0 to 1, is its place in the queue;
    /// the first is changed at `from` of the day, and `share` of them are by five.
    pub fn change(&self, from: f32, share: f32, turn: f32) -> f32 {
        let start = from + (1.0 - from) * turn / share;
        ramp(start, start + 0.02, self.strangeness)
    }
}
