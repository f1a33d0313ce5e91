//! A sound on its way to a file: one channel or two, put in a room and brought to a level.

use super::{Wave, amplitude, samples};

/// No file peaks above -1 dB.
const CEILING: f32 = 0.89;
/// Delays with no common beat between them, so that the echoes never line up into a note.
const DELAYS_MS: [f32; 8] = [23.1, 28.7, 33.3, 41.9, 47.3, 56.9, 67.1, 79.3];

/// A recording: one wave for mono, or left and right.
#[derive(Debug, Clone, PartialEq)]
pub struct Take(pub Vec<Wave>);

impl Wave {
    pub fn mono(self) -> Take {
        Take(vec![self])
    }

    /// Stereo, from -1 (left) to 1 (right).
    pub fn panned(self, pan: f32) -> Take {
        let side = |sign: f32| self.clone().gain((1.0 + sign * pan).sqrt());
        Take(vec![side(-1.0), side(1.0)])
    }

    /// In the middle of a stereo room.
    pub fn hall(self, seconds: f32, wet: f32) -> Take {
        self.panned(0.0).reverb(seconds, wet)
    }

    /// In a room, but still mono, so that the mixer can place it.
    pub fn room(self, seconds: f32, wet: f32) -> Take {
        self.mono().reverb(seconds, wet)
    }
}

impl Take {
    pub fn each(self, change: impl Fn(Wave) -> Wave) -> Self {
        Self(self.0.into_iter().map(change).collect())
    }

    /// Mixes in a take of as many channels.
    pub fn with(mut self, gain: f32, other: Self) -> Self {
        for (sum, channel) in self.0.iter_mut().zip(&other.0) {
            sum.add(0.0, gain, channel);
        }
        self
    }

    /// Adds a tail that falls 60 dB in `seconds`.
    pub fn reverb(self, seconds: f32, wet: f32) -> Self {
        let share = 1.0 / self.0.len() as f32;
        let mix = |sum: Wave, channel: &Wave| sum.with(0.0, share, channel.clone());
        let mut send = self.0.iter().fold(Wave::default(), mix);
        send.0.resize(send.0.len() + samples(seconds), 0.0);
        let send = send.highpass(160.0).lowpass(5000.0);
        let diffused = [3.1, 4.9, 7.7, 11.3].into_iter().fold(send, all_pass);
        self.with(wet, Self(tail(&diffused, seconds).into()))
    }

    /// Scales so that the loudest `window_seconds` are at `decibels` RMS, or as near as peaks allow.
    pub fn level(self, decibels: f32, window_seconds: f32) -> Self {
        let allowed = |channel: &Wave| {
            (amplitude(decibels) / channel.loudest(window_seconds)).min(CEILING / channel.peak())
        };
        let gain = self.0.iter().map(allowed).fold(f32::MAX, f32::min);
        self.each(|channel| channel.gain(gain))
    }

    /// Drops the end that is too quiet to hear, and closes what is left without a click.
    pub fn trimmed(self) -> Self {
        let end = |channel: &Wave| channel.0.iter().rposition(|sample| sample.abs() > 4e-4);
        let length = self.0.iter().filter_map(end).max().unwrap_or(0) + samples(0.005);
        self.each(|mut channel| {
            channel.0.resize(length, 0.0);
            channel.fade(0.0002, 0.005)
        })
    }
}

/// Smears a click into a cluster without colouring it.
fn all_pass(wave: Wave, delay_ms: f32) -> Wave {
    let mut line = vec![0.0; samples(delay_ms / 1000.0)];
    let mut index = 0;
    wave.map(|_, input| {
        let delayed = line[index];
        line[index] = input + 0.6 * delayed;
        let output = delayed - 0.6 * line[index];
        index = (index + 1) % line.len();
        output
    })
}

/// A feedback delay network: each line feeds all the others through a Householder reflection.
fn tail(send: &Wave, seconds: f32) -> [Wave; 2] {
    let mut lines = DELAYS_MS.map(|ms| vec![0.0f32; samples(ms / 1000.0)]);
    let losses = DELAYS_MS.map(|ms| amplitude(-60.0 * ms / 1000.0 / seconds));
    let mut damped = [0.0f32; DELAYS_MS.len()];
    let mut sides = [Wave::default(), Wave::default()];
    for (index, input) in send.0.iter().enumerate() {
        for ((state, line), loss) in damped.iter_mut().zip(&lines).zip(losses) {
            *state += 0.7 * (line[index % line.len()] * loss - *state);
        }
        let reflected = damped.iter().sum::<f32>() * 2.0 / damped.len() as f32;
        for (line, state) in lines.iter_mut().zip(damped) {
            let slot = index % line.len();
            line[slot] = input + state - reflected;
        }
        for (first, side) in sides.iter_mut().enumerate() {
            let taps = &damped[first..];
            side.0.push(0.5 * (taps[0] - taps[2] + taps[4] - taps[6]));
        }
    }
    sides
}
