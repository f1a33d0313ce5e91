//! Turns wall-clock time into ticks and frames.

use std::time::{Duration, Instant};

use crate::base::time::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a stall or a suspend the game catches up by this many ticks at most, and drops the rest.
const MOST_TICKS_AT_ONCE: u32 = 15;

pub struct Pace {
    /// The real time that one tick takes.
    tick: Duration,
    last_tick: Instant,
    next_frame: Instant,
}

impl Pace {
    pub fn new(now: Instant) -> Self {
        Self {
            tick: TICK,
            last_tick: now,
            next_frame: now,
        }
    }

    pub fn set_speed(&mut self, speed: f32) {
        self.tick = TICK.div_f32(speed);
    }

    pub fn ticks_due(&mut self, now: Instant) -> u32 {
        let due = (now - self.last_tick).div_duration_f64(self.tick) as u32;
        self.last_tick += self.tick * due;
        due.min(MOST_TICKS_AT_ONCE)
    }

    pub fn between_ticks(&self, now: Instant) -> f32 {
        (now - self.last_tick).div_duration_f32(self.tick).min(1.0)
    }

    pub fn next_tick(&self) -> Instant {
        self.last_tick + self.tick
    }

    pub fn drawing(&mut self, now: Instant, interval: Duration) {
        self.next_frame = now + interval;
    }

    pub fn next_frame(&self) -> Instant {
        self.next_frame
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_refresh_rate_gets_the_same_ticks() {
        for rate in [24, 30, 60, 75, 144, 240] {
            let start = Instant::now();
            let mut pace = Pace::new(start);
            let frames =
                (1..=rate * 10).map(|frame| start + Duration::from_secs(frame) / rate as u32);
            assert_eq!(
                frames.map(|now| pace.ticks_due(now)).sum::<u32>(),
                600,
                "{rate}"
            );
        }
    }

    #[test]
    fn a_night_asleep_is_not_caught_up() {
        let start = Instant::now();
        let (mut pace, morning) = (Pace::new(start), start + Duration::from_secs(8 * 3600));
        assert_eq!(pace.ticks_due(morning), MOST_TICKS_AT_ONCE);
        assert_eq!(pace.ticks_due(morning), 0);
    }
}
