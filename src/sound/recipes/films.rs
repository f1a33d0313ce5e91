//! What Pilar's camera heard in the lift.

use crate::sound::notes::{phrase, theme};
use crate::sound::synth::*;

/// The bell's five notes, and what the lift would have said next.
pub fn ukulele() -> Take {
    let tune = theme().then(phrase("C5 B4:.5 A4:.5 E4 G4:2"));
    let pluck = |seconds: f32, hz| string(1.0 + seconds, hz, 0.2);
    tune.play(0.4, pluck).lowpass(4200.0).room(0.8, 0.3)
}

pub fn cough() -> Take {
    let bark = |hz: f32| {
        let throat = saw(0.12, glide(hz * 0.4, hz * 0.25, 0.12)).lowpass(900.0);
        burst(0.2, glide(hz * 1.6, hz, 0.2), 1.4).with(0.0, 0.25, throat.struck())
    };
    bark(620.0).with(0.22, 0.6, bark(540.0)).room(0.8, 0.3)
}
