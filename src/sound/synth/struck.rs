//! Sources that ring and die away: bars, bells, strings, and the knocks and clicks of things.

use std::f32::consts::TAU;

use super::{Curve, RATE, Wave, glide, noise, sine};

/// One way in which a body rings: its frequency, level and length, relative to the first's.
type Mode = (f32, f32, f32);

const GLASS: &[Mode] = &[
    (1.0, 1.0, 1.0),
    (1.003, 0.25, 0.9),
    (2.0, 0.14, 0.55),
    (4.07, 0.09, 0.22),
    (6.8, 0.04, 0.08),
];
const BAR: &[Mode] = &[(1.0, 1.0, 1.0), (4.0, 0.3, 0.3), (10.0, 0.06, 0.08)];
const WOOD: &[Mode] = &[
    (1.0, 1.0, 1.0),
    (1.58, 0.6, 0.8),
    (2.57, 0.55, 0.55),
    (4.1, 0.35, 0.35),
    (6.3, 0.2, 0.2),
];
const METAL: &[Mode] = &[
    (1.0, 1.0, 1.0),
    (1.47, 0.7, 0.8),
    (2.09, 0.65, 0.7),
    (2.76, 0.5, 0.5),
    (3.93, 0.35, 0.35),
    (5.4, 0.25, 0.25),
];

fn modal(seconds: f32, hz: f32, modes: &[Mode]) -> Wave {
    let fitting = modes.iter().filter(|mode| mode.0 * hz < RATE as f32 * 0.42);
    let ring = |sum: Wave, &(ratio, level, length): &Mode| {
        sum.with(0.0, level, sine(seconds * length, hz * ratio).struck())
    };
    fitting.fold(Wave::default(), ring).normalised()
}

pub fn glass(seconds: f32, hz: f32) -> Wave {
    modal(seconds, hz, GLASS).fade(0.003, 0.01)
}

/// A tuned bar: a marimba when short, a vibraphone when long.
pub fn bar(seconds: f32, hz: f32) -> Wave {
    modal(seconds, hz, BAR).fade(0.002, 0.01)
}

pub fn wood(seconds: f32, hz: f32) -> Wave {
    modal(seconds, hz, WOOD).with(0.0, 0.5, burst(0.015, hz * 5.0, 0.8))
}

pub fn metal(seconds: f32, hz: f32) -> Wave {
    modal(seconds, hz, METAL).with(0.0, 0.6, burst(0.008, hz * 2.5, 0.7))
}

/// Two-operator FM that mellows as it rings: an electric piano at `ratio` 1, a bell at 3.5.
pub fn fm(seconds: f32, hz: f32, ratio: f32, depth: f32) -> Wave {
    let tone = Wave::from_fn(seconds, |time| {
        let phase = TAU * hz * time;
        (phase + depth * (-4.0 * time / seconds).exp() * (phase * ratio).sin()).sin()
    });
    tone.struck()
}

/// A nylon string plucked at `place` of its length. Higher harmonics die sooner and run sharp.
pub fn string(seconds: f32, hz: f32, place: f32) -> Wave {
    let harmonics = (1..=14).map(|n| {
        let n = n as f32;
        let level = (n * place * TAU / 2.0).sin() / n.powf(1.3);
        (n * (1.0 + 4e-5 * n * n), level, n.powf(-0.7))
    });
    modal(seconds, hz, &harmonics.collect::<Vec<_>>()).with(0.0, 0.12, burst(0.012, 1900.0, 0.8))
}

/// Noise in a band around `hz`, at a peak of 1.
pub fn band(seconds: f32, hz: impl Curve, q: f32) -> Wave {
    let seed = hz.at(0.0).to_bits() ^ seconds.to_bits();
    noise(seconds, seed).bandpass(hz, q).normalised()
}

/// A struck band of noise: a click when short, a crash when long.
pub fn burst(seconds: f32, hz: impl Curve, q: f32) -> Wave {
    band(seconds, hz, q).struck().normalised()
}

/// A band of noise that swells and passes.
pub fn whoosh(seconds: f32, from_hz: f32, to_hz: f32) -> Wave {
    let swell = |time: f32| (time / seconds * TAU / 2.0).sin().powi(2);
    band(seconds, glide(from_hz, to_hz, seconds), 1.6).gain(swell)
}

/// The weight of a blow: a sine that drops onto `hz`.
pub fn thump(seconds: f32, hz: f32) -> Wave {
    let drop = |time: f32| hz * (1.0 + 2.2 * (-time * 14.0 / seconds).exp());
    sine(seconds, drop).struck()
}
