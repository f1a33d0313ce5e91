//! Leftovers, maximised, with 5,000 bullets and 500 ghosts in one room.

use super::{Bench, Timings};
use crate::leftovers::Page;
use crate::qa::{Done, Hands, ensure};
use crate::ui::Action;

const GHOSTS: usize = 500;
const BULLETS: usize = 5_000;
/// Long enough for the camera to arrive and the ghosts to rise.
const SETTLING_TICKS: usize = 60;

fn top_up(hands: &mut Hands) {
    if let Some(night) = hands.leftovers().ok().and_then(|app| app.night_mut()) {
        night.crowd_with(GHOSTS, BULLETS);
    }
}

pub fn run(bench: &Bench) -> Done<Timings> {
    let mut subject = bench.start(Some("postgame"))?;
    let hands = &mut subject.hands;
    hands.settle();
    hands.act(Action::Pause);
    for key in ["menu-title", "menu-leftovers", "leftovers-start"] {
        hands.settle();
        let label = hands.say(key);
        hands.click(label)?;
    }
    hands.fight(vec![Action::Fire], glam::Vec2::ZERO);
    for _ in 0..SETTLING_TICKS {
        top_up(hands);
        hands.screen.tick();
    }
    let mut full = true;
    let timings = subject.frames(200, |hands, _| {
        top_up(hands);
        let state = hands.leftovers().ok().and_then(|app| app.state());
        full &= state.is_some_and(|(night, page)| {
            page == Page::Playing && night.ghosts.len() >= GHOSTS && night.bullets.len() >= BULLETS
        });
    });
    ensure(full, || {
        "the room was not full and in play for every frame".into()
    })?;
    timings
}
