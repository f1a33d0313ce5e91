//! The last stage of the mix: turns it down just ahead of any peak that would clip.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// About -1 dB, which leaves room for the device's resampler.
const CEILING: f32 = 0.89;
const LOOK_AHEAD_FRAMES: usize = 64;
/// In nepers: about 35 dB a second, so slow that no peak outgrows the gain while it is delayed.
const RECOVERY_PER_SECOND: f32 = 4.0;

pub struct Limiter {
    /// The delayed frames, each with the gain that was safe when it came in.
    delayed: [(Frame, f32); LOOK_AHEAD_FRAMES],
    next: usize,
    safe_gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self {
            delayed: [(Frame::ZERO, 1.0); LOOK_AHEAD_FRAMES],
            next: 0,
            safe_gain: 1.0,
        }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let recovery = 1.0 + RECOVERY_PER_SECOND * dt as f32;
        let mut gain_sum: f32 = self.delayed.iter().map(|(_, gain)| gain).sum();
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs()).max(CEILING);
            self.safe_gain = (self.safe_gain * recovery).min(CEILING / peak);
            let (oldest, its_gain) =
                std::mem::replace(&mut self.delayed[self.next], (*frame, self.safe_gain));
            // The mean over the delay is a ramp that reaches a peak's gain as the peak comes out.
            *frame = oldest * (gain_sum / LOOK_AHEAD_FRAMES as f32);
            gain_sum += self.safe_gain - its_gain;
            self.next = (self.next + 1) % LOOK_AHEAD_FRAMES;
        }
    }
}
