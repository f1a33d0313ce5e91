//! Office supplies as weapons, and what they hit. A shot is a crack, a body and a weight, driven
//! together, with the mechanism of the real object on top.

use super::office::indoors;
use crate::base::random::Random;
use crate::sound::notes::hz;
use crate::sound::synth::*;

fn blast(seconds: f32, weight_hz: f32, body_hz: f32) -> Wave {
    let body = burst(
        seconds,
        glide(body_hz * 2.5, body_hz * 0.5, seconds * 0.6),
        0.6,
    );
    thump(seconds, weight_hz)
        .gain(0.8)
        .with(0.0, 1.3, body)
        .with(0.0, 1.0, burst(0.03, 4500.0, 0.5))
}

/// The player's own shots fill the room in stereo, and then are pressed into one mass with it.
fn fired(wave: Wave, room_seconds: f32) -> Take {
    let take = wave.hall(room_seconds, 0.2);
    take.each(|channel| channel.drive(1.5))
}

/// Metal sliding on metal.
fn slide(seconds: f32, from_hz: f32, to_hz: f32) -> Wave {
    let teeth = |time: f32| 0.65 + 0.35 * (time * 520.0).sin();
    let scrape = band(seconds, glide(from_hz, to_hz, seconds), 4.0).gain(teeth);
    scrape.fade(seconds * 0.4, 0.01)
}

/// The staple bites, the arm hits the anvil, and the spring throws it back.
pub fn stapler() -> Take {
    let shot = blast(0.2, 92.0, 1100.0)
        .with(0.0, 0.9, metal(0.07, 1450.0))
        .with(0.02, 0.9, metal(0.11, 640.0))
        .drive(3.5)
        .with(0.1, 0.28, metal(0.05, 2050.0))
        .with(0.1, 0.05, sine(0.2, vibrato(1250.0, 42.0, 0.1)).struck());
    fired(shot, 0.6)
}

/// Two dies crunch through a ream, confetti falls, and the lever comes back up.
pub fn hole_punch() -> Take {
    let mut shot = blast(0.5, 50.0, 620.0)
        .with(0.0, 0.8, metal(0.16, 300.0))
        .with(0.022, 0.8, blast(0.22, 75.0, 1300.0))
        .drive(5.0)
        .with(0.36, 0.16, slide(0.09, 1100.0, 2100.0))
        .with(0.45, 0.32, metal(0.09, 560.0));
    let mut random = Random::new(0, "confetti");
    for _ in 0..30 {
        let flake = burst(0.012, random.between(2500.0, 7000.0), 2.0);
        shot.add(random.between(0.1, 0.6), random.between(0.01, 0.06), &flake);
    }
    fired(shot, 0.9)
}

/// The slap, the pencil whistling away, and the ruler buzzing on the edge of a desk.
pub fn ruler() -> Take {
    let twang = saw(0.85, glide(38.0, 74.0, 0.6)).highpass(200.0);
    let twang = twang.bandpass(glide(1500.0, 480.0, 0.5), 2.5).drive(2.0);
    let whistle = band(0.35, glide(5200.0, 1500.0, 0.35), 16.0).struck();
    let shot = blast(0.3, 68.0, 1900.0)
        .with(0.0, 1.1, wood(0.09, 760.0))
        .drive(4.0)
        .with(0.02, 0.9, twang.struck())
        .with(0.02, 0.3, whistle);
    fired(shot, 1.0)
}

/// Rounder and more rubbery than the player's, so that the two are never confused.
pub fn enemy_shot() -> Take {
    let band = pulse(0.2, glide(880.0, 150.0, 0.12), 0.3).lowpass(2400.0);
    let shot = blast(0.14, 125.0, 750.0).with(0.0, 0.8, band.struck());
    shot.drive(2.5).lowpass(5500.0).room(0.6, 0.22)
}

pub fn dry_fire() -> Take {
    indoors(metal(0.035, 1900.0).with(0.05, 0.6, metal(0.05, 1250.0)))
}

pub fn reload_out() -> Take {
    let catch = metal(0.05, 1350.0).with(0.03, 0.55, slide(0.16, 2700.0, 1300.0));
    indoors(catch.with(0.19, 0.5, metal(0.12, 720.0)))
}

pub fn reload_in() -> Take {
    let seated = metal(0.1, 610.0).with(0.0, 0.8, thump(0.09, 130.0));
    let wave = slide(0.1, 1400.0, 3000.0).gain(0.6).with(0.1, 1.0, seated);
    indoors(wave.with(0.18, 0.8, metal(0.06, 1600.0)).drive(1.5))
}

pub fn swap() -> Take {
    let sleeve = whoosh(0.17, 600.0, 2000.0).gain(0.6);
    let grip = wood(0.06, 340.0).with(0.04, 0.6, metal(0.06, 1150.0));
    indoors(sleeve.with(0.13, 1.0, grip))
}

pub fn casing() -> Take {
    metal(0.11, 3300.0)
        .with(0.085, 0.55, metal(0.09, 3520.0))
        .with(0.14, 0.3, metal(0.07, 3380.0))
        .with(0.175, 0.15, metal(0.06, 3600.0))
        .mono()
}

/// Plasterboard, and a little dust after it.
pub fn hit_wall() -> Take {
    let hit = burst(0.05, 1500.0, 0.7).with(0.0, 0.6, thump(0.07, 160.0));
    indoors(hit.drive(1.8).with(0.03, 0.12, burst(0.25, 4500.0, 0.8)))
}

pub fn hit_wood() -> Take {
    let hit = wood(0.13, 400.0).with(0.0, 0.6, thump(0.09, 140.0));
    indoors(hit.with(0.008, 0.5, burst(0.04, 2800.0, 1.0)).drive(2.0))
}

/// A hollow knock, and the bell of a typewriter for a job well done.
pub fn hit_head() -> Take {
    let knock = wood(0.16, 690.0).with(0.0, 0.7, thump(0.12, 120.0));
    let bell = fm(0.55, hz("G6"), 1.41, 0.7);
    indoors(knock.drive(2.2).with(0.015, 0.4, bell))
}

pub fn ink_splat() -> Take {
    let mut random = Random::new(0, "ink");
    let mut wave = burst(0.16, glide(2600.0, 450.0, 0.1), 2.0).with(0.0, 0.4, thump(0.06, 150.0));
    for _ in 0..7 {
        let hz = random.between(500.0, 1500.0);
        let drip = sine(0.035, glide(hz, hz * 1.8, 0.035)).struck();
        wave.add(random.between(0.02, 0.22), random.between(0.1, 0.3), &drip);
    }
    indoors(wave)
}
