//! The benchmarks of the desktop's optional games.

use super::{Bench, Timings};
use crate::qa::Done;
use crate::ui::Action;
use crate::ui::input::Input;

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

/// Typing and running a search whose output scrolls a full screen, over and over.
pub fn console(bench: &Bench) -> Done<Timings> {
    const LINE: &str = "grep -ri pigeon / | head";
    let mut subject = bench.start(Some("console"))?;
    subject.hands.settle();
    subject.frames(500, |hands, frame| {
        let place = frame % (LINE.len() + 1);
        match LINE.get(place..=place) {
            Some(letter) => hands.screen.input(Input::Text(letter.into())),
            None => hands.act(Action::Accept),
        }
    })
}

/// The block in flight, with the feet kicking by turns.
pub fn flipflop(bench: &Bench) -> Done<Timings> {
    let mut subject = bench.start(Some("flipflop"))?;
    subject.hands.settle();
    subject.frames(300, |hands, frame| {
        if frame % 8 == 0 {
            hands.act([Action::Accept, Action::Left, Action::Right][frame / 8 % 3]);
        }
    })
}
