//! Leftovers: the song on a ukulele, with buckets for a fight, and the track that Malus would rather.

use super::epilogue::{body, fingered};
use super::looped;
use super::song::{self, BARS, bars, rhythm};
use crate::sound::notes::{phrase, pitch, pitch_hz};
use crate::sound::synth::*;

const BEAT: f32 = 0.45;

pub fn ukulele() -> Take {
    let strummed = bars(BARS, BEAT, |_, chord| {
        rhythm("X.xo.oxo", BEAT, |step| {
            let pluck = |wave: Wave, (order, hz): (usize, f32)| {
                let order = if step % 2 == 1 { 3 - order } else { order };
                wave.with(order as f32 * 0.009, 0.5, string(0.55, hz, 0.27))
            };
            fingered(chord)
                .into_iter()
                .enumerate()
                .fold(Wave::default(), pluck)
        })
    });
    let tune = song::melody().play(BEAT, |seconds, hz| string(0.8 + seconds, hz, 0.18));
    looped(
        body(tune.with(0.0, 0.45, strummed)).room(0.7, 0.16),
        BARS,
        BEAT,
    )
}

/// An upturned bucket, a tea-chest bass, spoons and a salt cellar.
pub fn buckets() -> Take {
    let band = bars(BARS, BEAT, |bar, chord| {
        let bass = |step: usize| {
            let fifth = if step == 4 { 7 } else { 0 };
            string(0.6, pitch_hz(chord.bass + fifth), 0.3).lowpass(700.0)
        };
        let spoons = if bar % 4 == 3 {
            "..X...X.o.XxoXxx"
        } else {
            "..X...X...X..oX."
        };
        rhythm("X..xX.x.", BEAT, bass)
            .with(0.0, 0.7, rhythm("X...X..o", BEAT, |_| thump(0.2, 72.0)))
            .with(
                0.0,
                0.35,
                rhythm(spoons, BEAT, |step| {
                    wood(0.06, 620.0 + 70.0 * (step % 3) as f32)
                }),
            )
            .with(
                0.0,
                0.14,
                rhythm("XoxoXoxoXoxoXoxo", BEAT, |_| {
                    burst(0.06, 5200.0, 1.4).fade(0.008, 0.01)
                }),
            )
    });
    looped(band.room(0.5, 0.12), BARS, BEAT)
}

/// Four chords, handclaps and somebody whistling.
pub fn uplift() -> Take {
    const LOOP_BARS: usize = 4;
    let mut band = phrase("E6 G6:.5 E6:.5 C6:2 D6 G6:.5 D6:.5 B5:2 C6 E6:.5 C6:.5 A5:2 A5 C6 D6:2")
        .play(BEAT, |seconds, hz| {
            sine(seconds, vibrato(hz, 6.0, 0.012))
                .fade(0.03, 0.06)
                .gain(0.4)
        });
    for (place, root) in ["C3", "G2", "A2", "F2"].into_iter().enumerate() {
        let (root, third) = (pitch(root), if place == 2 { 3 } else { 4 });
        let bell = |step: usize| bar(0.4, pitch_hz(root + 24 + [0, 7, third, 7][step % 4]));
        let clap = |_| burst(0.02, 1300.0, 1.0).with(0.012, 1.0, burst(0.12, 1500.0, 0.9));
        let part = rhythm("XxXxXxXx", BEAT, |_| fm(0.3, pitch_hz(root), 1.0, 1.5))
            .with(0.0, 0.6, rhythm("XxxxXxxx", BEAT, bell))
            .with(0.0, 1.2, rhythm("..X...XX", BEAT, clap))
            .with(0.0, 1.2, rhythm("XXXX", BEAT, |_| thump(0.18, 56.0)));
        band.add(place as f32 * song::BAR_BEATS * BEAT, 0.5, &part);
    }
    looped(band.room(0.9, 0.2), LOOP_BARS, BEAT)
}
