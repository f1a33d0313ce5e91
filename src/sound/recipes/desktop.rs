//! MalusOS: soft glass, quiet keys and a little paper, all in the key of the pad.

use crate::base::random::Random;
use crate::sound::notes::{hz, phrase, pitch_hz, theme};
use crate::sound::synth::*;

fn glasses(notes: &str, beat_seconds: f32, ring_seconds: f32) -> Wave {
    phrase(notes).play(beat_seconds, |_, hz| glass(ring_seconds, hz))
}

/// A warm chord that swells under a chime.
fn bloom(notes: &str, seconds: f32) -> Wave {
    let tone = |_, hz| fm(seconds, hz, 1.0, 0.7).fade(seconds * 0.15, 0.1);
    phrase(notes).play(0.02, tone)
}

/// A drop of water, the sound of anything small and friendly.
fn bubble(seconds: f32, from_hz: f32, to_hz: f32) -> Wave {
    let tone = sine(seconds, glide(from_hz, to_hz, seconds * 0.35));
    tone.struck().fade(0.004, 0.01)
}

pub fn chime() -> Take {
    theme()
        .play(0.24, |seconds, hz| glass(1.6 + seconds * 2.0, hz))
        .with(
            0.0,
            0.3,
            theme().shifted(12).play(0.24, |_, hz| glass(1.4, hz)),
        )
        .with(0.0, 0.22, bloom("F2 F3 C4", 2.0))
        .with(0.85, 0.34, bloom("C2 C3 G3 E4", 3.0))
        .hall(2.2, 0.35)
}

pub fn log_off() -> Take {
    glasses("B4 A4 E4 C4", 0.2, 1.5)
        .with(0.3, 0.35, bloom("A2 E3", 2.2))
        .hall(1.8, 0.35)
}

pub fn key_down() -> Take {
    burst(0.014, 2100.0, 1.2)
        .with(0.003, 0.7, wood(0.035, 380.0).lowpass(1800.0))
        .mono()
}

pub fn key_up() -> Take {
    burst(0.01, 3000.0, 1.5)
        .with(0.002, 0.4, wood(0.02, 640.0))
        .mono()
}

pub fn click() -> Take {
    bubble(0.04, 1500.0, 1050.0)
        .with(0.0, 0.4, burst(0.006, 4200.0, 1.2))
        .mono()
}

pub fn focus_move() -> Take {
    glass(0.07, hz("E6")).mono()
}

pub fn refuse() -> Take {
    let knock = |_, hz| bar(0.28, hz).with(0.0, 0.3, fm(0.2, hz, 2.0, 1.0));
    phrase("E4 C#4").play(0.1, knock).room(0.4, 0.12)
}

pub fn window_open() -> Take {
    glasses("G5 D6", 0.055, 0.35)
        .with(0.0, 0.35, whoosh(0.16, 600.0, 2600.0))
        .room(0.6, 0.2)
}

pub fn window_close() -> Take {
    glasses("D5 G4", 0.05, 0.25)
        .with(0.0, 0.35, whoosh(0.14, 2200.0, 500.0))
        .room(0.5, 0.2)
}

pub fn window_minimise() -> Take {
    whoosh(0.2, 2400.0, 350.0)
        .with(0.14, 0.7, bubble(0.14, 620.0, hz("E4")))
        .room(0.4, 0.15)
}

pub fn window_snap() -> Take {
    burst(0.008, 3200.0, 1.5)
        .gain(0.5)
        .with(0.025, 0.8, bar(0.12, hz("C5")))
        .with(0.025, 0.6, thump(0.08, 170.0))
        .room(0.3, 0.1)
}

pub fn notification() -> Take {
    glasses("G5 E6", 0.11, 0.9).hall(1.0, 0.3)
}

/// Far too pleased to see you.
pub fn pip() -> Take {
    bubble(0.13, 520.0, hz("G5"))
        .with(0.09, 0.9, bubble(0.22, 700.0, hz("E6")))
        .with(0.14, 0.15, glass(0.3, hz("E7")))
        .room(0.5, 0.2)
}

pub fn message_in() -> Take {
    bubble(0.1, 900.0, hz("D5"))
        .with(0.07, 0.8, glass(0.45, hz("A5")))
        .room(0.6, 0.2)
}

pub fn message_out() -> Take {
    bubble(0.2, 380.0, hz("B5"))
        .with(0.0, 0.25, whoosh(0.16, 900.0, 4200.0))
        .room(0.5, 0.18)
}

pub fn page_turn() -> Take {
    let rustle = |time: f32| 0.7 + 0.3 * (time * 190.0 + (time * 61.0).sin() * 3.0).sin();
    whoosh(0.2, 1400.0, 4800.0)
        .gain(rustle)
        .with(0.16, 0.6, burst(0.07, 1100.0, 0.7))
        .mono()
}

/// Scissors, then a glint as the clipping is kept.
pub fn clip() -> Take {
    let blades = band(0.07, glide(3000.0, 6500.0, 0.07), 3.0).fade(0.05, 0.004);
    blades
        .gain(0.6)
        .with(0.068, 1.0, metal(0.05, 1700.0))
        .with(0.12, 0.35, glass(0.4, hz("B5")))
        .room(0.4, 0.15)
}

pub fn stamp() -> Take {
    thump(0.2, 85.0)
        .with(0.0, 0.8, wood(0.1, 220.0))
        .with(0.0, 0.6, burst(0.06, 1300.0, 0.7))
        .with(0.21, 0.15, wood(0.04, 600.0))
        .drive(1.6)
        .room(0.45, 0.18)
}

pub fn appeal_won() -> Take {
    glasses("C5 E5 G5 B5:1.5 C6", 0.09, 1.4)
        .with(0.0, 0.45, bloom("C3 G3 E4", 2.2))
        .with(0.45, 0.25, glasses("G6 E6 C7", 0.08, 0.7))
        .hall(1.5, 0.3)
}

/// Polite regret: a wrong appeal costs nothing.
pub fn appeal_wrong() -> Take {
    glasses("C5 Ab4", 0.2, 0.9)
        .with(0.18, 0.4, bloom("F3 D4", 1.1))
        .room(0.9, 0.25)
}

pub fn unlock() -> Take {
    metal(0.04, 1300.0)
        .with(0.07, 1.0, metal(0.08, 820.0))
        .with(0.07, 0.6, thump(0.08, 150.0))
        .with(0.15, 0.5, glasses("D5 A5 E6", 0.06, 0.7))
        .room(0.8, 0.22)
}

pub fn cash() -> Take {
    let coins = phrase("E7 C7:.6 G7:.8 D7").play(0.04, |_, hz| metal(0.12, hz));
    let bell = phrase("C6 G6").play(0.07, |_, hz| fm(0.7, hz, 3.5, 0.8));
    coins.gain(0.5).with(0.07, 0.7, bell).room(0.6, 0.2)
}

/// Scattered grains that sort themselves into a rising scale.
pub fn defragment() -> Take {
    let scale = phrase("C5 D5 E5 G5 A5 C6 D6 E6 G6 A6").notes;
    let mut random = Random::new(1, "defragment");
    let mut wave = whoosh(0.7, 400.0, 3200.0).gain(0.25);
    for grain in 0..scale.len() * 2 {
        let order = grain as f32 / (scale.len() * 2) as f32;
        let astray = random.between(-9.0, 9.0) * (1.0 - order).powi(2);
        let hz = pitch_hz(scale[grain / 2].pitch + astray as i32);
        wave.add(order * 0.65, 0.6, &bar(0.09, hz));
    }
    wave.with(0.68, 0.6, glass(0.6, hz("C6"))).room(0.7, 0.2)
}

pub fn build_done() -> Take {
    let tune = phrase("C5 C5 G5").play(0.09, |_, hz| bar(0.5, hz));
    tune.room(0.5, 0.18)
}

pub fn achievement() -> Take {
    let tune = theme().shifted(12);
    tune.play(0.11, |_, hz| glass(1.1, hz))
        .with(0.0, 0.4, theme().play(0.11, |_, hz| bar(0.4, hz)))
        .with(0.4, 0.35, bloom("C3 G3 E4 D5", 1.9))
        .with(0.55, 0.12, glasses("E7 G7 D7 B7", 0.07, 0.5))
        .hall(1.4, 0.3)
}
