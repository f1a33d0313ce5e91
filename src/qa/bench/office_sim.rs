//! The office's rules alone, with 200 supervisors, 2,000 bullets and 20 ragdolls. A frame is a tick.

use std::time::Instant;

use super::{Bench, Timings};
use crate::office::Office;
use crate::office::rules::{Checkpoint, Day, Shift};
use crate::qa::{Done, Failure};

const WARM_UP_TICKS: usize = 180;
const TICKS: usize = 600;

pub fn run(bench: &Bench) -> Done<Timings> {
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
