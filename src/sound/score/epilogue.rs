//! The song as it was first played: two ukuleles in a small room, a little out of time.

use super::looped;
use super::song::{self, BAR_BEATS, BARS, Chord, bars, rhythm};
use crate::base::random::Random;
use crate::sound::notes::{pitch, pitch_hz};
use crate::sound::synth::*;

const BEAT: f32 = 0.65625;

/// The wooden box that the strings are heard through.
pub fn body(strings: Wave) -> Wave {
    let resonance = |hz: f32| strings.clone().bandpass(hz, 3.0);
    let boxed = resonance(270.0).with(0.0, 0.6, resonance(1100.0));
    strings.with(0.0, 0.7, boxed).lowpass(4500.0)
}

/// A chord as the instrument can reach it: nothing under middle C, low to high.
pub fn fingered(chord: &Chord) -> [f32; 4] {
    let lowest = pitch("C4");
    let mut pitches = chord.voices;
    // With no bass player, the chord's root takes the place of its top voice unless it is there.
    if pitches.iter().all(|pitch| pitch % 12 != chord.bass % 12) {
        pitches[3] = chord.bass;
    }
    pitches = pitches.map(|pitch| lowest + pitch % 12);
    pitches.sort_unstable();
    pitches.map(pitch_hz)
}

fn accompaniment(bar: usize, chord: &Chord) -> Wave {
    let strings_hz = fingered(chord);
    let strum = |upwards: bool, ring_seconds: f32, gap_seconds: f32| {
        (0..4).fold(Wave::default(), |wave, order| {
            let hz = strings_hz[if upwards { 3 - order } else { order }];
            wave.with(
                order as f32 * gap_seconds,
                0.55,
                string(ring_seconds, hz, 0.27),
            )
        })
    };
    let picked = |step: usize| {
        let mut random = Random::new((bar * 8 + step) as u32, "fingers");
        let note = string(
            1.5,
            strings_hz[[0, 2, 1, 3][step % 4]],
            random.between(0.2, 0.3),
        );
        Wave::default().with(random.between(0.0, 0.014), random.between(0.85, 1.1), note)
    };
    let thumb = string(2.2, pitch_hz(chord.bass + 12), 0.3).lowpass(900.0);
    let fingers = match bar {
        // Picked through the verse, strummed through the answer, and let ring at the end.
        ..8 => rhythm("XxxxXxxo", BEAT, picked),
        14.. => rhythm("X...o...", BEAT, |_| strum(false, 2.4, 0.045)),
        _ => rhythm("X.xo.oxo", BEAT, |step| strum(step % 2 == 1, 1.0, 0.013)),
    };
    fingers
        .with(0.0, 0.7, thumb.clone())
        .with(BAR_BEATS * BEAT / 2.0, 0.3, thumb)
}

pub fn ukulele() -> Take {
    let mut random = Random::new(0, "melody");
    let mut tune = Wave::default();
    for note in song::melody().notes {
        let seconds = 1.0 + note.beats * BEAT * 0.8;
        let pluck = string(seconds, pitch_hz(note.pitch), random.between(0.15, 0.22));
        let late_seconds = random.between(0.0, 0.018);
        tune.add(
            note.beat * BEAT + late_seconds,
            random.between(0.85, 1.0),
            &pluck,
        );
    }
    let mix = body(tune)
        .panned(0.2)
        .with(0.45, body(bars(BARS, BEAT, accompaniment)).panned(-0.3))
        .reverb(0.9, 0.2);
    looped(mix, BARS, BEAT)
}
