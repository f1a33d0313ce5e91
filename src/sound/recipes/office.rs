//! The office: carpet, wooden limbs and the building's own signals. Mono, so each can be placed.

use crate::base::random::Random;
use crate::sound::notes::{hz, phrase, theme};
use crate::sound::synth::*;

/// Ceiling tiles and carpet: a short, dull room.
pub(super) fn indoors(wave: Wave) -> Take {
    wave.room(0.45, 0.16)
}

/// Something stiff under strain: slips that quicken, each ringing the thing at `body_hz`.
fn creak(seconds: f32, from_hz: f32, to_hz: f32, body_hz: f32) -> Wave {
    let slips = saw(seconds, glide(from_hz, to_hz, seconds)).highpass(body_hz * 0.7);
    let body = |ratio: f32| slips.clone().bandpass(body_hz * ratio, 14.0);
    let rung = body(1.0)
        .with(0.0, 1.2, body(1.7))
        .with(0.0, 1.0, body(2.9));
    rung.normalised().fade(seconds * 0.4, seconds * 0.15)
}

pub fn lift() -> Take {
    let bell =
        |seconds: f32, hz| bar(1.3 + seconds * 2.0, hz).with(0.0, 0.2, fm(1.0, hz, 3.5, 1.0));
    theme().play(0.27, bell).room(1.3, 0.25)
}

/// The public address system: a pop, then three bars through a bad ceiling speaker.
pub fn announcement() -> Take {
    let bars = phrase("E5 C5 G4").play(0.3, |_, hz| bar(1.3, hz));
    let line = burst(0.02, 900.0, 0.7).gain(0.4).with(0.06, 1.0, bars);
    let speaker = line.drive(1.4).highpass(350.0).lowpass(3200.0);
    speaker.echo(0.11, 0.22).room(1.0, 0.25)
}

pub fn desk_button() -> Take {
    let buzzer = pulse(0.2, hz("G4"), 0.3).lowpass(2000.0).fade(0.004, 0.04);
    let press = wood(0.06, 420.0).with(0.012, 0.8, thump(0.09, 140.0));
    indoors(press.with(0.05, 0.3, buzzer))
}

/// The player's shoe on carpet: heel, then sole.
pub fn footstep() -> Take {
    thump(0.1, 80.0)
        .gain(0.7)
        .with(0.0, 0.7, burst(0.08, 380.0, 0.8))
        .with(0.04, 0.22, burst(0.11, 1300.0, 0.7).fade(0.015, 0.01))
        .lowpass(3000.0)
        .mono()
}

pub fn wooden_footstep() -> Take {
    let heel = wood(0.1, 290.0).with(0.0, 0.5, thump(0.08, 110.0));
    let toe = heel.with(0.045, 0.45, wood(0.06, 470.0));
    indoors(toe.with(0.085, 0.12, wood(0.03, 1150.0)))
}

pub fn heavy_footstep() -> Take {
    let weight = thump(0.35, 52.0).with(0.0, 0.8, wood(0.2, 135.0));
    let rattle = phrase("G5 D#5 A5").play(0.035, |_, hz| wood(0.04, hz));
    let step = weight.drive(1.8).with(0.06, 0.35, wood(0.1, 230.0));
    indoors(step.with(0.09, 0.09, rattle))
}

pub fn jump() -> Take {
    burst(0.07, 450.0, 0.8)
        .with(0.0, 0.5, thump(0.07, 100.0))
        .with(0.02, 0.6, whoosh(0.2, 500.0, 1700.0))
        .mono()
}

pub fn land() -> Take {
    thump(0.2, 62.0)
        .with(0.0, 0.8, burst(0.12, 320.0, 0.7))
        .with(0.035, 0.5, thump(0.1, 90.0))
        .with(0.03, 0.2, burst(0.18, 1500.0, 0.6))
        .mono()
}

/// A trunk, then limbs that bounce closer and closer together.
pub fn collapse() -> Take {
    let mut random = Random::new(2, "collapse");
    let mut wave = wood(0.1, 380.0).gain(0.6);
    wave.add(
        0.13,
        1.0,
        &thump(0.25, 70.0).with(0.0, 0.9, wood(0.16, 170.0)),
    );
    for bounce in 0..13 {
        let energy = 0.84f32.powi(bounce);
        let when = 0.05 + 0.75 * (1.0 - energy) + random.between(0.0, 0.04);
        wave.add(
            when,
            0.7 * energy,
            &wood(0.08, random.between(260.0, 900.0)),
        );
    }
    indoors(wave)
}

/// A joint winds up, under a rising tone that cuts through a fight.
pub fn telegraph() -> Take {
    let warning = pulse(0.36, glide(hz("B4"), hz("F6"), 0.36), 0.5).lowpass(3000.0);
    let winding = creak(0.36, 22.0, 90.0, 850.0).with(0.0, 0.22, warning.fade(0.25, 0.02));
    indoors(winding.with(0.35, 0.6, wood(0.05, 1100.0)))
}

pub fn swipe() -> Take {
    let air = whoosh(0.16, 450.0, 2400.0).with(0.08, 0.8, whoosh(0.18, 1800.0, 300.0));
    indoors(air)
}

/// A body blow, with a sour ring that nothing else in the office has.
pub fn hurt() -> Take {
    let sting = |hz: f32| saw(0.3, glide(hz, hz * 0.6, 0.3)).lowpass(1400.0).struck();
    thump(0.3, 58.0)
        .with(0.0, 0.9, burst(0.1, 800.0, 0.6))
        .with(0.01, 0.5, sting(233.0))
        .with(0.01, 0.5, sting(247.0))
        .drive(2.2)
        .mono()
}

pub fn pickup() -> Take {
    let tune = phrase("G5 C6 E6").play(0.05, |_, hz| bar(0.35, hz));
    indoors(burst(0.04, 2400.0, 0.8).gain(0.6).with(0.02, 1.0, tune))
}

/// The bar, the latch, the hinge, and air from outside.
pub fn door_open() -> Take {
    metal(0.1, 480.0)
        .with(0.09, 1.0, metal(0.16, 310.0))
        .with(0.09, 0.9, thump(0.2, 75.0))
        .with(0.25, 0.5, creak(0.9, 45.0, 210.0, 560.0))
        .with(0.2, 0.35, whoosh(1.4, 200.0, 900.0))
        .room(0.9, 0.22)
}

/// A desk phone's double ring.
pub fn phone() -> Take {
    let (low_hz, high_hz) = (hz("B5"), hz("D6"));
    let warble = |time: f32| {
        if (time * 16.0).fract() < 0.5 {
            low_hz
        } else {
            high_hz
        }
    };
    let ring = pulse(0.4, warble, 0.4)
        .bandpass(1700.0, 0.9)
        .fade(0.005, 0.02);
    indoors(ring.clone().with(0.6, 1.0, ring))
}
