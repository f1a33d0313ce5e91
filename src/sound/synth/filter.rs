//! Two-pole state-variable filters, which stay stable while their frequency moves.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::{Curve, RATE, SAMPLE_SECONDS, Wave};

impl Wave {
    pub fn lowpass(self, hz: impl Curve) -> Self {
        self.filter(hz, FRAC_1_SQRT_2, |_, low, _| low)
    }

    pub fn highpass(self, hz: impl Curve) -> Self {
        self.filter(hz, FRAC_1_SQRT_2, |input, low, band| input - low - band)
    }

    /// Passes `hz` at full level; the band is `hz / q` wide.
    pub fn bandpass(self, hz: impl Curve, q: f32) -> Self {
        self.filter(hz, q, |_, _, band| band)
    }

    fn filter(self, hz: impl Curve, q: f32, output: impl Fn(f32, f32, f32) -> f32) -> Self {
        let (mut band_state, mut low_state) = (0.0, 0.0);
        let (mut tuned_hz, mut step) = (0.0, 0.0);
        self.map(|time, input| {
            let hz = hz.at(time).min(RATE as f32 * 0.45);
            if hz != tuned_hz {
                (tuned_hz, step) = (hz, (PI * hz * SAMPLE_SECONDS).tan());
            }
            // The tiny offset keeps the state out of denormal numbers, which are slow, in silence.
            let push = step * (input - low_state + 1e-20);
            let band = (band_state + push) / (1.0 + step * (step + 1.0 / q));
            let low = low_state + step * band;
            band_state = 2.0 * band - band_state;
            low_state = 2.0 * low - low_state;
            output(input, low, band / q)
        })
    }
}
