//! Music on the tube: square waves over mains hum, in mono.

use std::f32::consts::TAU;

use super::looped;
use super::song::{self, BAR_BEATS, BARS, bars, rhythm};
use crate::sound::notes::{phrase, pitch_hz, theme};
use crate::sound::synth::*;

/// A shade under 50 Hz is the song's low G, so the hum is in tune.
const MAINS_HZ: f32 = 49.0;

/// Adds hum to a loop of a whole number of seconds, which holds a whole number of its cycles.
fn humming(take: Take, level: f32) -> Take {
    let harmonics = [
        (1.0, 0.6),
        (2.0, 1.0),
        (3.0, 0.35),
        (4.0, 0.3),
        (6.0, 0.12),
        (10.0, 0.04),
    ];
    let second = Wave::from_fn(1.0, |time| {
        let partial = |(n, level): &(f32, f32)| level * (TAU * MAINS_HZ * n * time).sin();
        harmonics.iter().map(partial).sum()
    });
    take.each(|mut wave| {
        for start in 0..wave.seconds().round() as usize {
            wave.add(start as f32, level, &second);
        }
        wave
    })
}

fn lead(seconds: f32, hz: f32, duty: f32) -> Wave {
    let tone = pulse(seconds * 0.95, vibrato(hz, 5.5, 0.005), duty);
    let settle = |time: f32| 0.55 + 0.45 * (-time * 6.0).exp();
    tone.gain(settle).fade(0.004, seconds * 0.3)
}

fn bass(seconds: f32, pitch: i32) -> Wave {
    pulse(seconds, pitch_hz(pitch), 0.5).lowpass(420.0)
}

/// The verse alone, slowly, with a bass note and a stray glint to each bar.
pub fn title() -> Take {
    const BEAT: f32 = 1.0;
    let tune = song::verse().play(BEAT, |seconds, hz| {
        let tone = pulse(seconds + 1.2, vibrato(hz, 4.5, 0.003), 0.5);
        tone.lowpass(glide(2600.0, 900.0, 1.0))
            .struck()
            .fade(0.012, 0.1)
    });
    let under = bars(BARS / 2, BEAT, |bar, chord| {
        let glint = |step: usize| pulse(0.7, pitch_hz(chord.voices[step % 3]), 0.25).struck();
        let glints = rhythm(["..o.....", "...o.oo."][bar % 2], BEAT, glint);
        let held = bass(4.2, chord.bass + 12).fade(0.15, 3.0);
        held.with(0.0, 3.0, glints.lowpass(1500.0))
    });
    let mix = tune.echo(BEAT * 0.75, 0.35).with(0.0, 0.2, under);
    humming(looped(mix.room(2.2, 0.3), BARS / 2, BEAT), 0.02)
}

/// Ping's relentless good cheer: eight bars in which the theme only bleeps, then the whole song.
pub fn ping() -> Take {
    const BEAT: f32 = 0.5;
    const INTRO: usize = BARS / 2;
    let backing = |count, full: bool| {
        bars(count, BEAT, |bar, chord| {
            let climax = full && bar >= INTRO;
            let bounce = |step: usize| {
                let leap = [0, 0, 12, 0, 0, 0, 7, 12][step];
                bass(0.2, chord.bass + leap).fade(0.003, 0.06)
            };
            let arpeggio = |step: usize| {
                let pitch = chord.voices[[0, 1, 2, 3, 2, 1][step % 6]];
                pulse(0.22, pitch_hz(pitch), 0.125).struck()
            };
            let (sparkle, snares) = match (climax, bar % 8) {
                (true, 7) => ("XoxoXoxoXoxoXoxo", "....X.....x.XoxX"),
                (true, _) => ("XoxoXoxoXoxoXoxo", "....X.......X..o"),
                (false, 7) => ("X.x.x.X.x.x.X.x.", "....x.......x.xx"),
                (false, _) if full => ("X.x.x.X.x.x.X.x.", "....x.......x..."),
                (false, _) => ("X..x..x...x..x..", "............o..."),
            };
            rhythm("X.xoX.xx", BEAT, bounce)
                .with(0.0, 0.9, rhythm(sparkle, BEAT, arpeggio))
                .with(0.0, 1.1, rhythm("X...x...", BEAT, |_| thump(0.14, 60.0)))
                .with(0.0, 1.3, rhythm(snares, BEAT, |_| burst(0.11, 2200.0, 0.7)))
        })
    };
    let call = phrase("r:8").then(theme()).then(phrase("r:2"));
    let bleeps = theme().then(phrase("r:2")).then(call).shifted(12);
    let bleeps = bleeps.play(BEAT, |_, hz| pulse(0.3, hz, 0.5).struck());
    let tune = song::verse().play(BEAT, |seconds, hz| lead(seconds, hz, 0.5));
    let answer = song::answer().play(BEAT, |seconds, hz| {
        lead(seconds, hz, 0.25).with(0.0, 0.45, lead(seconds, hz / 2.0, 0.5))
    });
    let half = INTRO as f32 * BAR_BEATS * BEAT;
    let leads = bleeps.with(half, 1.0, tune).with(half * 2.0, 1.0, answer);
    let mix = backing(INTRO, false)
        .with(half, 1.0, backing(BARS, true))
        .with(0.0, 0.85, leads.echo(BEAT * 0.75, 0.25))
        .highpass(35.0)
        .lowpass(4200.0);
    humming(looped(mix.mono(), INTRO + BARS, BEAT), 0.05)
}
