//! The benchmarks of the desktop's optional games.

use super::{Bench, Timings};
use crate::qa::Done;
use crate::ui::Action;

/// A draft and then a battle, with a round being revealed for all of the rest of the time.
pub fn wargame(bench: &Bench) -> Done<Timings> {
    let mut subject = bench.start(Some("wargame"))?;
    subject.hands.settle();
    subject.frames(600, |hands, frame| {
        if (frame < 140 && frame % 20 == 0) || matches!(frame % 70, 0 | 5) {
            hands.act(Action::Accept);
        }
    })
}
