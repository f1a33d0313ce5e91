//! The office: ventilation, the song as a bossa nova, and the same bars as a fight.

use super::looped;
use super::song::{self, BARS, Chord, bars, rhythm};
use crate::sound::notes::{phrase, pitch_hz, theme};
use crate::sound::synth::*;

const BEAT: f32 = 0.5;

/// Air in ducts, a fan that wanders, and the buzz of the lights.
pub fn ventilation() -> Take {
    const LOOP_BARS: usize = 5;
    const OVERLAP_SECONDS: f32 = 2.0;
    let seconds = LOOP_BARS as f32 * song::BAR_BEATS * BEAT + OVERLAP_SECONDS;
    let side = |seed| {
        let air = noise(seconds, seed);
        let fan = |time: f32| 196.0 + 5.0 * (time * 1.9).sin();
        air.clone()
            .lowpass(170.0)
            .with(0.0, 0.22, air.clone().lowpass(900.0).lowpass(1800.0))
            .with(0.0, 0.9, air.clone().bandpass(fan, 25.0))
            .with(0.0, 1.6, air.bandpass(98.0, 60.0))
            .highpass(35.0)
            .fade(OVERLAP_SECONDS, OVERLAP_SECONDS)
    };
    looped(Take(vec![side(1), side(2)]), LOOP_BARS, BEAT)
}

/// Vibraphone, electric piano, bass and a rim click, from a speaker in the ceiling.
pub fn lift_music() -> Take {
    let vibes = song::melody().play(BEAT, |seconds, hz| {
        let motor = |time: f32| 0.8 + 0.2 * (time * 32.0).cos();
        bar(0.9 + seconds * 1.3, hz).gain(motor)
    });
    let band = bars(BARS, BEAT, |bar, chord| {
        let keys = |_| {
            let key = |wave: Wave, &pitch| wave.with(0.0, 1.0, fm(0.8, pitch_hz(pitch), 1.0, 1.3));
            chord.voices.iter().fold(Wave::default(), key)
        };
        let walk = |step: usize| {
            let fifth = if matches!(step, 3 | 4) { 7 } else { 0 };
            let seconds = if step.is_multiple_of(4) { 0.75 } else { 0.25 };
            let tone = string(2.5, pitch_hz(chord.bass + fifth), 0.3).lowpass(800.0);
            damped(tone, seconds)
        };
        let clave = ["x..x..x.", "..x..x.."][bar % 2];
        let shaker = |_| burst(0.07, 4200.0, 1.6).fade(0.012, 0.01);
        rhythm("X..xX..o", BEAT, walk)
            .with(
                0.0,
                0.26,
                rhythm(["X..x..x.", ".x..x.o."][bar % 2], BEAT, keys),
            )
            .with(0.0, 0.3, rhythm(clave, BEAT, |_| wood(0.05, 880.0)))
            .with(0.0, 0.2, rhythm("xoXoxoXo", BEAT, shaker))
    });
    let speaker = band.with(0.0, 0.9, vibes).highpass(90.0).lowpass(3800.0);
    looped(speaker.room(1.1, 0.28), BARS, BEAT)
}

fn damped(mut wave: Wave, seconds: f32) -> Wave {
    wave.0.truncate(samples(seconds));
    wave.fade(0.002, 0.05)
}

fn kit(bar: usize) -> Wave {
    let kick = thump(0.26, 52.0).with(0.0, 0.3, burst(0.012, 2500.0, 0.8));
    let snare = burst(0.24, 2300.0, 0.5).with(0.0, 0.7, thump(0.13, 180.0));
    let (kick, snare) = (kick.drive(2.0), snare.drive(2.2));
    let (kicks, snares, toms) = match bar % 8 {
        7 => ("X..x..X.........", "....X..o.o......", "........XxXxXxXX"),
        3 => ("X..x..X...X.....", "....X..o.o..XoxX", "."),
        odd if odd % 2 == 1 => ("X.x...X...Xx....", "....X..o.o..X..o", "."),
        _ => ("X..x..X...X.....", "....X..o....X...", "."),
    };
    let hats = if bar < 8 {
        "X.x.X.x.X.x.X.xo"
    } else {
        "XoxoXoxoXoxoXoxo"
    };
    let hat = |step: usize| {
        burst(
            if step == 14 { 0.2 } else { 0.05 },
            7500.0 + step as f32,
            1.2,
        )
    };
    let tom = |step: usize| thump(0.25, 230.0 - 10.0 * step as f32).drive(1.5);
    let crash = burst(2.0, 5500.0, 0.6).with(0.0, 0.25, metal(1.5, 1230.0));
    rhythm(kicks, BEAT, |_| kick.clone())
        .with(0.0, 0.85, rhythm(snares, BEAT, |_| snare.clone()))
        .with(0.0, 0.3, rhythm(hats, BEAT, hat))
        .with(0.0, 0.6, rhythm(toms, BEAT, tom))
        .with(0.0, if bar.is_multiple_of(8) { 0.4 } else { 0.0 }, crash)
}

fn riff(_: usize, chord: &Chord) -> Wave {
    rhythm("X.xX.xX.xxX.x.Xx", BEAT, |step| {
        let leap = match step {
            6 | 14 => 12,
            15 => 7,
            _ => 0,
        };
        let hz = pitch_hz(chord.bass + leap);
        let growl = saw(0.135, hz).with(0.0, 0.7, saw(0.135, hz * 1.008));
        let growl = growl.lowpass(glide(2400.0, 350.0, 0.13)).drive(2.5);
        growl.with(0.0, 0.6, sine(0.135, hz)).fade(0.003, 0.025)
    })
}

/// Drums and bass on the lift music's own bars, so that one can turn into the other anywhere.
pub fn drums() -> Take {
    let calls = theme()
        .then(phrase("r:10"))
        .then(theme())
        .then(phrase("r:10"));
    let lead = calls.then(song::answer()).play(BEAT, |seconds, hz| {
        let voice = |ratio: f32| saw(seconds, vibrato(hz * ratio, 6.0, 0.006));
        let stack = voice(0.5)
            .with(0.0, 0.7, voice(1.004))
            .with(0.0, 0.5, voice(0.996));
        stack.lowpass(glide(3400.0, 1400.0, 0.4)).fade(0.006, 0.08)
    });
    let mix = bars(BARS, BEAT, |bar, _| kit(bar))
        .with(0.0, 0.36, bars(BARS, BEAT, riff))
        .with(0.0, 0.2, lead.echo(BEAT * 0.75, 0.3))
        .highpass(30.0)
        .lowpass(9000.0);
    looped(mix.room(0.7, 0.1), BARS, BEAT).each(|wave| wave.drive(1.5))
}
