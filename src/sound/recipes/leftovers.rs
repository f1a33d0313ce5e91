//! Leftovers, whose sounds were made in a kitchen with a ukulele to hand.

use crate::sound::notes::{hz, phrase, theme};
use crate::sound::synth::*;

fn kitchen(wave: Wave) -> Take {
    wave.room(0.35, 0.14)
}

fn chord(notes: &str, gap_seconds: f32, ring_seconds: f32) -> Wave {
    phrase(notes).play(gap_seconds, |_, hz| string(ring_seconds, hz, 0.25))
}

/// A cork, and salt leaving a container of some size.
pub fn salt(seconds: f32, cork_hz: f32) -> Take {
    let grains = |time: f32| 0.6 + 0.4 * (time * 700.0).sin();
    let shake = burst(seconds, glide(7000.0, 3500.0, seconds), 1.2).gain(grains);
    kitchen(
        thump(seconds * 0.7, cork_hz)
            .with(0.0, 0.4, wood(0.04, cork_hz * 4.0))
            .with(0.005, 0.7, shake)
            .drive(1.6),
    )
}

pub fn pluck(note: &str) -> Take {
    kitchen(string(0.9, hz(note), 0.2))
}

/// The instrument meeting a ghost.
pub fn strum() -> Take {
    kitchen(
        chord("G4 C4 E4 A4", 0.008, 0.5)
            .with(0.0, 1.6, wood(0.09, 210.0))
            .drive(1.5),
    )
}

pub fn spell() -> Take {
    let tune = theme()
        .shifted(12)
        .play(0.07, |_, hz| string(0.8, hz, 0.18));
    tune.with(0.0, 0.4, chord("C4 E4 G4 A4", 0.02, 1.0))
        .room(0.8, 0.25)
}

/// A spoon on a saucepan.
pub fn parry() -> Take {
    kitchen(metal(0.3, hz("G5")).with(0.0, 0.6, bar(0.3, hz("D6"))))
}

/// A tea towel.
pub fn swish() -> Take {
    kitchen(whoosh(0.13, 700.0, 2400.0))
}

pub fn tumble() -> Take {
    kitchen(whoosh(0.2, 900.0, 300.0).with(0.12, 0.6, thump(0.08, 110.0)))
}

/// A cushion.
pub fn ghost_hit() -> Take {
    kitchen(thump(0.07, 240.0).with(0.0, 0.5, burst(0.04, 1500.0, 1.0)))
}

/// A finger out of a cheek.
pub fn ghost_pop() -> Take {
    kitchen(sine(0.12, glide(320.0, 1100.0, 0.07)).struck().with(
        0.0,
        0.3,
        burst(0.01, 2000.0, 1.0),
    ))
}

/// Blowing across a bottle.
pub fn ghost_shot() -> Take {
    let note = sine(0.2, glide(520.0, 390.0, 0.2)).with(0.0, 0.4, band(0.2, 500.0, 6.0));
    kitchen(note.fade(0.03, 0.12))
}

/// A motor that has not run for six years.
pub fn wake() -> Take {
    let motor = saw(0.7, glide(40.0, 100.0, 0.5))
        .lowpass(500.0)
        .fade(0.1, 0.25);
    kitchen(motor.with(0.0, 0.9, wood(0.12, 150.0)).with(
        0.2,
        0.25,
        sine(0.6, vibrato(440.0, 7.0, 0.04)).fade(0.2, 0.3),
    ))
}

/// A long sigh, and the ding of a microwave.
pub fn exorcise() -> Take {
    let sigh = whoosh(0.8, 2200.0, 400.0).with(0.0, 1.0, thump(0.3, 70.0));
    sigh.with(0.1, 0.5, chord("C4 E4 G4 C5", 0.05, 1.0))
        .with(0.45, 0.5, glass(0.9, hz("C6")))
        .room(0.8, 0.2)
}

pub fn crumb() -> Take {
    kitchen(bar(0.09, hz("E6")))
}
