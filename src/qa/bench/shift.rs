//! The office as it is played: its rules under load, and whole frames of a real fight.

use std::time::Instant;

use super::{Bench, Timings};
use crate::base::time::ticks;
use crate::office::Office;
use crate::office::rules::{Checkpoint, Day, Shift};
use crate::qa::bot::Fighter;
use crate::qa::{Done, Failure};

const WARM_UP_TICKS: usize = 180;
const TICKS: usize = 600;

/// The bot at work after lunch, with the HUD, at the quality that suits the adapter.
pub fn fight(bench: &Bench) -> Done<Timings> {
    let mut subject = bench.start(Some("office-afternoon"))?;
    let office = subject.hands.game().part::<Office>();
    let office = office.ok_or_else(|| Failure::Unmet("the office did not open".into()))?;
    let mut fighter = Fighter::new(office.day());
    for _ in 0..ticks(20.0) {
        fighter.steer(&mut subject.hands);
        subject.hands.screen.tick();
    }
    subject.frames(300, |hands, _| fighter.steer(hands))
}

/// The rules alone, with 200 supervisors, 2,000 bullets and 20 ragdolls. A frame is a tick.
pub fn sim(bench: &Bench) -> Done<Timings> {
    let loaded = Office::load(&bench.launch.library);
    let (tuning, level) = loaded.map_err(|problem| Failure::Unmet(problem.to_string()))?;
    let start = Checkpoint::first(Shift::Day, bench.launch.seed);
    let (mut day, mut effects) = (Day::new(tuning, level, &start, |_| false), Vec::new());
    let mut tick = || {
        let began = Instant::now();
        effects.clear();
        day.tick_under_load(&mut effects);
        began.elapsed().as_secs_f64() * 1e3
    };
    tick();
    Ok(Timings {
        first_frame_ms: bench.began.elapsed().as_secs_f64() * 1e3,
        frames_ms: (0..WARM_UP_TICKS + TICKS)
            .map(|_| tick())
            .collect::<Vec<_>>()
            .split_off(WARM_UP_TICKS),
        adapter: "none".into(),
    })
}
