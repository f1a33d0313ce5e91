//! The tube: square waves and heavy keys, out of one small speaker.

use crate::base::random::Random;
use crate::sound::notes::{hz, phrase, pitch_hz, theme};
use crate::sound::synth::*;

fn square(seconds: f32, hz: f32) -> Wave {
    pulse(seconds, hz, 0.5).fade(0.001, 0.012)
}

/// A square that rings on after its note.
fn ringing(seconds: f32, hz: f32) -> Wave {
    pulse(seconds * 2.0, hz, 0.25).struck()
}

fn speaker(wave: Wave) -> Take {
    wave.lowpass(6000.0).room(0.25, 0.1)
}

/// The switch, the degaussing coil's shudder, static on the glass, and the whine of the line.
pub fn on() -> Take {
    let shudder = |time: f32| 1.0 + 0.5 * (time * 70.0).sin();
    let coil = saw(1.8, 50.0).lowpass(glide(1400.0, 200.0, 1.0));
    let whine = sine(1.3, glide(900.0, 7800.0, 0.5)).fade(0.3, 0.9);
    let switch = heavy_key(0.7).with(0.0, 0.8, thump(0.3, 60.0));
    let wave = switch
        .with(0.05, 1.2, coil.gain(shudder).struck().fade(0.02, 0.1))
        .with(0.1, 0.3, crackle(1.0))
        .with(0.1, 0.03, whine)
        .with(0.95, 0.16, square(0.14, hz("G5")));
    speaker(wave)
}

pub fn off() -> Take {
    let fall = pulse(0.7, glide(2400.0, 50.0, 0.4), 0.5).struck();
    let wave = heavy_key(0.8)
        .with(0.02, 0.5, fall)
        .with(0.03, 0.25, crackle(0.7))
        .with(0.28, 0.5, thump(0.3, 48.0));
    speaker(wave)
}

fn crackle(seconds: f32) -> Wave {
    let mut random = Random::new(0, "crackle");
    (0..40).fold(Wave::default(), |wave, _| {
        let when = random.unit().powi(2);
        let spark = burst(0.004, random.between(2500.0, 7000.0), 1.0);
        wave.with(when * seconds, (1.0 - when) * random.unit(), spark)
    })
}

/// A buckling spring: the click, the cap hitting the plate, and the spring's ping.
fn heavy_key(size: f32) -> Wave {
    burst(0.012, 3400.0 * size, 1.5)
        .gain(0.7)
        .with(0.009, 0.8, wood(0.07, 310.0 * size))
        .with(0.009, 0.5, thump(0.07, 130.0 * size))
        .with(0.004, 0.07, metal(0.2, 1850.0 * size))
}

pub fn key_down() -> Take {
    heavy_key(1.0).room(0.2, 0.12)
}

pub fn key_up() -> Take {
    burst(0.01, 4100.0, 1.5)
        .with(0.006, 0.6, wood(0.045, 520.0))
        .with(0.002, 0.08, metal(0.12, 2300.0))
        .room(0.2, 0.12)
}

pub fn blip() -> Take {
    speaker(square(0.035, hz("G5")))
}

pub fn press() -> Take {
    let beep = phrase("C5 G5:1.5").play(0.035, square);
    speaker(heavy_key(0.85).with(0.005, 0.35, beep))
}

/// Scraps of tone and static, cut together.
pub fn glitch() -> Take {
    let mut random = Random::new(3, "glitch");
    let mut wave = Wave::default();
    for scrap in 0..13 {
        let (seconds, hz) = (
            random.between(0.012, 0.04),
            70.0 * 50f32.powf(random.unit()),
        );
        let sound = match scrap % 3 {
            0 => band(seconds, 2500.0, 0.5),
            _ => pulse(seconds, hz, random.between(0.1, 0.5)).gain(0.6),
        };
        let start = wave.seconds() + if random.chance(0.25) { 0.02 } else { 0.0 };
        wave.add(start, 1.0, &sound.fade(0.001, 0.002));
    }
    speaker(wave)
}

pub fn refuse() -> Take {
    let buzz = |seconds, hz: f32| square(seconds, hz).with(0.0, 0.7, square(seconds, hz * 1.06));
    speaker(phrase("A2 r:.4 F2:1.8").play(0.085, buzz))
}

/// A flick, then a tone that flutters as the coin turns and climbs.
pub fn coin_flip() -> Take {
    let spin = |time: f32| (time * 55.0).cos().powi(2);
    let arc = |time: f32| 700.0 + 2600.0 * time * (1.0 - time * 1.3);
    let flight = pulse(0.5, arc, 0.25).gain(spin).fade(0.01, 0.3);
    speaker(metal(0.25, 2100.0).with(0.01, 0.6, flight))
}

pub fn coin_won() -> Take {
    let run = phrase("C5 E5 G5").play(0.05, square);
    speaker(run.with(0.15, 1.2, ringing(0.28, hz("E6"))))
}

pub fn coin_lost() -> Take {
    let sag = pulse(0.4, glide(hz("C4"), hz("F#3"), 0.4), 0.5).fade(0.002, 0.3);
    speaker(phrase("G4 Eb4").play(0.08, square).with(0.16, 1.0, sag))
}

/// The theme as a fanfare, which for once gets home.
pub fn level_up() -> Take {
    let tune = theme().then(phrase("C5:.1")).shifted(12);
    let last = tune.notes[5].beat * 0.1;
    let chord = phrase("C5 E5 G5 C6 E5 G5 C6:8").play(0.035, ringing);
    let wave = tune
        .play(0.1, square)
        .with(0.0, 0.6, phrase("F3:4 G3:2 C3:3").play(0.1, square))
        .with(last, 0.9, chord);
    speaker(wave.echo(0.15, 0.2))
}

pub fn purchase() -> Take {
    let wave = burst(0.09, 3000.0, 0.6)
        .with(0.0, 0.6, square(0.05, hz("C3")))
        .with(0.08, 0.6, phrase("G5 C6 G6:5").play(0.045, ringing))
        .with(0.17, 0.4, ringing(0.22, hz("E6")));
    speaker(wave)
}

/// One note of the theme, so that a rally plays it.
pub fn ping_hit(note: usize) -> Take {
    speaker(square(0.09, pitch_hz(theme().notes[note].pitch)))
}

pub fn ping_wall() -> Take {
    speaker(square(0.03, hz("G3")))
}

pub fn ping_point() -> Take {
    speaker(square(0.26, hz("C4")))
}
