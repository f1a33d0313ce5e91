//! MalusOS: a slow pad to read by, and the same bars gone off.

use super::looped;
use super::song::{BAR_BEATS, BARS, Chord, bars};
use crate::sound::notes::{Phrase, phrase, pitch_hz, theme};
use crate::sound::synth::*;

const BEAT: f32 = 0.9;
const BAR_SECONDS: f32 = BAR_BEATS * BEAT;

/// Only the bones of the song, with long silences, because it plays for hours under reading.
fn sketch() -> Phrase {
    theme()
        .then(phrase("r:6 A4:4 r:8 C5:2 E5:2 G5:4"))
        .then(theme().shifted(5))
        .then(phrase("r:6 D5:2 C5:2"))
        .then(theme())
        .then(phrase("r:4 D5:2 C5:4"))
}

/// Holds a sound for a bar and hands over to the next one's.
fn swell(sound: impl Fn(f32) -> Wave) -> Wave {
    sound(BAR_SECONDS + 1.3).fade(1.3, 1.5)
}

pub fn pad() -> Take {
    // Each side is tuned a little differently, which makes the pad wide and keeps it moving.
    let side = |detunes: [f32; 2]| {
        let strings = bars(BARS, BEAT, |_, chord: &Chord| {
            swell(|seconds| {
                let mut wave = sine(seconds, pitch_hz(chord.bass));
                wave.add(0.0, 0.7, &sine(seconds, pitch_hz(chord.bass + 12)));
                for pitch in chord.voices {
                    wave.add(0.0, 0.7, &saw(seconds, pitch_hz(pitch) * detunes[0]));
                    wave.add(0.0, 0.35, &saw(seconds, pitch_hz(pitch) * detunes[1]));
                }
                wave
            })
        });
        // It opens towards the song's highest bar and closes again.
        let bright =
            |time: f32| 620.0 + 520.0 * (-((time / BAR_SECONDS - 9.0) / 3.5).powi(2)).exp();
        strings.lowpass(bright).lowpass(1600.0)
    };
    let tune = sketch().play(BEAT, |_, hz| glass(3.5, hz).fade(0.015, 0.1));
    let mix = Take(vec![side([0.9988, 1.003]), side([1.0012, 0.997])])
        .with(2.0, tune.echo(BEAT * 1.5, 0.3).panned(0.1))
        .reverb(3.5, 0.4);
    looped(mix, BARS, BEAT)
}

/// Flat voices that beat against the pad, a tritone under its bass, and the tune sagging in the minor.
pub fn sour() -> Take {
    let rot = bars(BARS, BEAT, |bar, chord| {
        swell(|seconds| {
            let sagging = |pitch: i32, by: f32| {
                saw(
                    seconds,
                    glide(pitch_hz(pitch), pitch_hz(pitch) * by, seconds),
                )
            };
            let shiver = |time: f32| 0.7 + 0.3 * (time * (17.0 + bar as f32)).sin();
            sagging(chord.bass + 6, 0.99)
                .with(0.0, 0.8, sagging(chord.bass, 0.975))
                .with(0.0, 0.6, sagging(chord.voices[1], 0.96))
                .with(0.0, 0.6, sagging(chord.voices[2] + 1, 0.98).gain(shiver))
        })
    });
    let tune = sketch().soured().play(BEAT, |_, hz| {
        let warped = |time: f32| hz * (0.99 - 0.008 * time + 0.006 * (time * 9.0).sin());
        let tone = sine(3.5, warped).struck();
        tone.with(0.0, 0.4, fm(2.5, hz / 2.0, 1.41, 1.6))
            .fade(0.04, 0.1)
    });
    let mix = rot.lowpass(700.0).lowpass(1400.0).with(0.0, 1.5, tune);
    looped(mix.room(3.5, 0.45), BARS, BEAT)
}
