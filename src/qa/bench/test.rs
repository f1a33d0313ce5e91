//! Part I's benchmarks: each game at its busiest, on the tube.

use super::{Bench, Timings};
use crate::qa::Done;
use crate::ui::Action;

const FRAMES: usize = 240;

/// Every trimming on show, and the coin always in the air.
pub fn coin(bench: &Bench) -> Done<Timings> {
    let subject = bench.start(Some("coin-exit"))?;
    subject.frames(FRAMES, |hands, frame| {
        if frame % 55 == 0 {
            hands.flick(Action::Accept);
        }
    })
}

/// The board running, and crowded by meddling.
pub fn life(bench: &Bench) -> Done<Timings> {
    let mut subject = bench.start(Some("life"))?;
    (0..12).for_each(|_| subject.hands.act(Action::Accept));
    subject.frames(FRAMES, |_, _| ())
}

/// A ranked match, with the advert and the chat, and the mouse moving the paddle.
pub fn ping(bench: &Bench) -> Done<Timings> {
    let mut subject = bench.start(Some("ping-ranked"))?;
    for seconds in [6.0, 1.0] {
        subject.hands.act(Action::Accept);
        subject.hands.wait(seconds);
    }
    subject.frames(FRAMES, |hands, frame| {
        hands.point_at([300.0, 200.0 + (frame % 60) as f32 * 5.0].into());
    })
}
