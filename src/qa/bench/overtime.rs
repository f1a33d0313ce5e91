//! An hour of Overtime with nothing drawn, which fails if memory grows. A frame here is one tick.

use super::{Bench, Timings, rss_mb};
use crate::base::time::ticks;
use crate::game::Chapter;
use crate::host::Launch;
use crate::office::Office;
use crate::qa::bot::Fighter;
use crate::qa::{Done, Failure, Wanted, ensure};
use crate::ui::Action;

/// By then the pools and the physics engine have been as full as they get.
const WARM_MINUTES: u32 = 15;
const MOST_GROWTH_MB: f64 = 3.0;

pub fn hour(bench: &Bench) -> Done<Timings> {
    let mut save = super::checkpoint("postgame")?;
    save.chapter = Chapter::Office;
    let mut subject = bench.launch(Launch {
        load: Some(save),
        ..bench.launch.clone()
    })?;
    let hands = &mut subject.hands;
    hands.act(Action::Pause);
    for key in [
        "menu-settings",
        "settings-invulnerable",
        "menu-back",
        "menu-resume",
    ] {
        hands.settle();
        let label = Wanted::from(hands.say(key));
        hands.scroll_to(label.clone())?;
        hands.click(label)?;
    }
    let over = || Failure::Unmet("the shift ended early".into());
    let mut fighter = Fighter::new(hands.game().part::<Office>().ok_or_else(over)?.day());
    let (mut warm_mb, mut frames_ms) = (None, Vec::new());
    for minute in 1..=60 {
        let began = std::time::Instant::now();
        for _ in 0..ticks(60.0) {
            match hands.game().part::<Office>().ok_or_else(over)?.day().review {
                Some(_) => {
                    fighter.let_go(hands);
                    hands.act(Action::FirstWeapon);
                }
                None => {
                    fighter.steer(hands);
                    hands.screen.tick();
                }
            }
        }
        frames_ms.push(began.elapsed().as_secs_f64() * 1e3 / f64::from(ticks(60.0)));
        warm_mb = if minute == WARM_MINUTES {
            rss_mb("VmRSS:")
        } else {
            warm_mb
        };
    }
    let felled = hands
        .game()
        .part::<Office>()
        .ok_or_else(over)?
        .day()
        .tally
        .felled;
    ensure(felled > 100, || {
        format!("only {felled} supervisors fell, so little was tested")
    })?;
    let growth = rss_mb("VmRSS:")
        .zip(warm_mb)
        .map_or(0.0, |(end, warm)| end - warm);
    ensure(growth <= MOST_GROWTH_MB, || {
        format!("memory grew by {growth:.1} MB after minute {WARM_MINUTES}")
    })?;
    Ok(subject.timings(frames_ms))
}
