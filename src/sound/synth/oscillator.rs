//! Steady sources: band-limited oscillators and noise.

use std::f32::consts::{PI, TAU};
use std::sync::{LazyLock, OnceLock};

use super::{Curve, SAMPLE_SECONDS, Wave};
use crate::base::random::Random;

const TABLE_SAMPLES: usize = 4096;
const MOST_HARMONICS: usize = 200;
/// No harmonic is made above this, so none can fold back down as an alias.
const HIGHEST_HZ: f32 = 13_000.0;

type Table = Vec<f32>;

static SINE: LazyLock<Table> = LazyLock::new(|| {
    let at = |index| (TAU * index as f32 / TABLE_SAMPLES as f32).sin();
    (0..TABLE_SAMPLES).map(at).collect()
});

/// One cycle of a sawtooth with only the harmonics that fit above `hz`.
fn saw_table(hz: f32) -> &'static Table {
    static TABLES: [OnceLock<Table>; MOST_HARMONICS] = [const { OnceLock::new() }; MOST_HARMONICS];
    let count = ((HIGHEST_HZ / hz) as usize).clamp(1, MOST_HARMONICS);
    TABLES[count - 1].get_or_init(|| {
        let harmonic = |n: usize, index: usize| SINE[n * index % TABLE_SAMPLES] / n as f32;
        let at = |index| (1..=count).map(|n| harmonic(n, index)).sum::<f32>() * 2.0 / PI;
        (0..TABLE_SAMPLES).map(at).collect()
    })
}

fn read(table: &Table, cycles: f32) -> f32 {
    let position = cycles * TABLE_SAMPLES as f32;
    let index = position as usize;
    let (here, next) = (
        table[index % TABLE_SAMPLES],
        table[(index + 1) % TABLE_SAMPLES],
    );
    here + (next - here) * (position - index as f32)
}

/// Turns a wave of frequencies into sound; `shape` gives the sample at a phase from 0 to 1.
fn oscillate(frequencies: Wave, shape: impl Fn(f32) -> f32) -> Wave {
    let mut phase = 0.0f64;
    frequencies.map(|_, hz| {
        let sample = shape(phase as f32);
        phase += f64::from(hz * SAMPLE_SECONDS);
        phase -= phase as u32 as f64;
        sample
    })
}

fn frequencies(seconds: f32, hz: impl Curve) -> Wave {
    Wave::from_fn(seconds, |time| hz.at(time))
}

pub fn sine(seconds: f32, hz: impl Curve) -> Wave {
    oscillate(frequencies(seconds, hz), |phase| read(&SINE, phase))
}

pub fn saw(seconds: f32, hz: impl Curve) -> Wave {
    let frequencies = frequencies(seconds, hz);
    let table = saw_table(frequencies.peak());
    oscillate(frequencies, |phase| read(table, phase))
}

/// High for `duty` of each cycle: 0.5 is a hollow square, 0.125 a thin reed.
pub fn pulse(seconds: f32, hz: impl Curve, duty: f32) -> Wave {
    let frequencies = frequencies(seconds, hz);
    let table = saw_table(frequencies.peak());
    oscillate(frequencies, |phase| {
        read(table, phase) - read(table, phase + duty)
    })
}

/// White noise, the same for the same `seed`.
pub fn noise(seconds: f32, seed: u32) -> Wave {
    let mut random = Random::new(seed, "noise");
    Wave::from_fn(seconds, |_| random.between(-1.0, 1.0))
}
