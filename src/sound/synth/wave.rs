//! A mono signal, and the ways to shape and combine signals.

use std::f32::consts::PI;

/// Samples a second, in everything that is synthesized.
pub const RATE: u32 = 32_000;
pub const SAMPLE_SECONDS: f32 = 1.0 / RATE as f32;

pub fn samples(seconds: f32) -> usize {
    (f64::from(seconds) * f64::from(RATE)).round() as usize
}

pub fn amplitude(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}

/// A value that may change over a sound's seconds: a number, or a function of time.
pub trait Curve {
    fn at(&self, seconds: f32) -> f32;
}

impl Curve for f32 {
    fn at(&self, _: f32) -> f32 {
        *self
    }
}

impl<F: Fn(f32) -> f32> Curve for F {
    fn at(&self, seconds: f32) -> f32 {
        self(seconds)
    }
}

/// A frequency that slides evenly in pitch, then stays.
pub fn glide(from_hz: f32, to_hz: f32, seconds: f32) -> impl Curve {
    move |time: f32| from_hz * (to_hz / from_hz).powf((time / seconds).min(1.0))
}

/// A frequency that wavers by `depth` of itself, easing in as a player's does.
pub fn vibrato(hz: f32, rate_hz: f32, depth: f32) -> impl Curve {
    move |time: f32| hz * (1.0 + depth * (time * 3.0).min(1.0) * (2.0 * PI * rate_hz * time).sin())
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Wave(pub Vec<f32>);

impl Wave {
    pub fn from_fn(seconds: f32, mut sample: impl FnMut(f32) -> f32) -> Self {
        let times = (0..samples(seconds)).map(|index| index as f32 * SAMPLE_SECONDS);
        Self(times.map(&mut sample).collect())
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 * SAMPLE_SECONDS
    }

    /// Replaces each sample, given its time and value.
    pub fn map(mut self, mut change: impl FnMut(f32, f32) -> f32) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample = change(index as f32 * SAMPLE_SECONDS, *sample);
        }
        self
    }

    pub fn gain(self, gain: impl Curve) -> Self {
        self.map(|time, sample| sample * gain.at(time))
    }

    /// Fades in over `attack_seconds` and out over the last `release_seconds`.
    pub fn fade(self, attack_seconds: f32, release_seconds: f32) -> Self {
        let end = self.seconds();
        let ramp = |part: f32| {
            if part < 1.0 {
                (part * PI / 2.0).sin()
            } else {
                1.0
            }
        };
        self.gain(|time: f32| ramp(time / attack_seconds) * ramp((end - time) / release_seconds))
    }

    /// Starts at once and dies away by 50 dB over its length, as anything struck does.
    pub fn struck(self) -> Self {
        let end = self.seconds();
        self.gain(|time: f32| (-5.8 * time / end).exp())
            .fade(0.0006, end * 0.2)
    }

    /// Saturates, which thickens a sound and trades its peak for body.
    pub fn drive(self, amount: f32) -> Self {
        let scale = amount / self.peak();
        self.map(|_, sample| (sample * scale).tanh())
    }

    /// Mixes `other` in, growing to hold it.
    pub fn add(&mut self, at_seconds: f32, gain: f32, other: &Self) {
        let start = samples(at_seconds);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(&other.0) {
            *sum += sample * gain;
        }
    }

    pub fn with(mut self, at_seconds: f32, gain: f32, other: Self) -> Self {
        self.add(at_seconds, gain, &other);
        self
    }

    /// Three repeats, each darker and quieter than the last.
    pub fn echo(mut self, delay_seconds: f32, feedback: f32) -> Self {
        let mut repeat = self.clone();
        for count in 1..=3 {
            repeat = repeat.lowpass(2800.0).gain(feedback);
            self.add(delay_seconds * count as f32, 1.0, &repeat);
        }
        self
    }

    /// Folds whatever rings past `seconds` onto the start, which makes a loop with no seam.
    pub fn looped(self, seconds: f32) -> Self {
        let mut folded = Self(vec![0.0; samples(seconds)]);
        for lap in self.0.chunks(samples(seconds)) {
            folded.add(0.0, 1.0, &Self(lap.to_vec()));
        }
        folded
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(f32::MIN_POSITIVE, |a, b| a.max(b.abs()))
    }

    /// Scales to a peak of 1, so that a layer's gain says how loud it is.
    pub fn normalised(self) -> Self {
        let gain = 1.0 / self.peak();
        self.gain(gain)
    }

    /// The RMS level of the loudest stretch of `seconds`.
    pub fn loudest(&self, seconds: f32) -> f32 {
        let window = samples(seconds);
        let (mut energy, mut most) = (0.0, 0.0f64);
        for (index, sample) in self.0.iter().enumerate() {
            let left = index.checked_sub(window).map_or(0.0, |old| self.0[old]);
            energy += f64::from(sample * sample) - f64::from(left * left);
            most = most.max(energy);
        }
        (most / window as f64).sqrt() as f32
    }
}
