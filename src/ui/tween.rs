//! Motion: a value heading for a target, read against game time.

use std::cell::Cell;

/// Game time as views see it. It notes whether anything read from it is still changing, which is
/// how the game knows that there is no need to draw.
#[derive(Debug, Clone, Default)]
pub struct Clock {
    seconds: f64,
    reduced_motion: bool,
    motion: Cell<Motion>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Motion {
    #[default]
    Still,
    /// Something moves for as long as it is shown.
    Ambient,
    /// Something is on its way and will arrive.
    Settling,
}

impl Clock {
    pub fn new(seconds: f64, reduced_motion: bool) -> Self {
        Self {
            seconds,
            reduced_motion,
            motion: Cell::default(),
        }
    }

    /// Game time, for measuring intervals. Reading it causes no drawing.
    pub fn now(&self) -> f64 {
        self.seconds
    }

    /// Seconds for something that drifts or loops. Reading it keeps frames coming; with reduced
    /// motion it stands at 0.
    pub fn ambient(&self) -> f32 {
        if self.reduced_motion {
            return 0.0;
        }
        self.note(Motion::Ambient);
        // Wrapped, so that an `f32` stays fine-grained however long the game is left on.
        (self.seconds % 3600.0) as f32
    }

    pub fn note(&self, motion: Motion) {
        self.motion.set(self.motion.get().max(motion));
    }

    pub fn motion(&self) -> Motion {
        self.motion.get()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Ease {
    Linear,
    In,
    #[default]
    Out,
    InOut,
    /// Passes the target a little and comes back.
    Spring,
}

impl Ease {
    pub fn at(self, t: f32) -> f32 {
        let t = t.clamp(0.0, 1.0);
        let left = 1.0 - t;
        match self {
            Self::Linear => t,
            Self::In => t * t * t,
            Self::Out => 1.0 - left * left * left,
            Self::InOut => t * t * t * (t * (6.0 * t - 15.0) + 10.0),
            Self::Spring => 1.0 - left * left * (left - 1.7 * t),
        }
    }

    /// One step of a sequence: 0 until `whole` reaches `start`, 1 once it reaches `end`.
    pub fn between(self, whole: f32, start: f32, end: f32) -> f32 {
        self.at((whole - start) / (end - start))
    }

    /// Item `index` of `count` that arrive one after another, overlapping, as `whole` goes 0 to 1.
    pub fn staggered(self, whole: f32, index: usize, count: usize) -> f32 {
        let start = 0.5 * (index as f32 / count.max(1) as f32).min(1.0);
        self.between(whole, start, start + 0.5)
    }
}

pub fn mix(from: f32, to: f32, t: f32) -> f32 {
    from * (1.0 - t) + to * t
}

/// A value heading for a target. It is a pure function of the clock, so it needs no updating and
/// can be sent somewhere else at any instant.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tween {
    from: f32,
    to: f32,
    starts: f64,
    seconds: f32,
    ease: Ease,
    unreported: bool,
}

impl Tween {
    /// A value at rest, whose journeys will each take `seconds`.
    pub const fn new(value: f32, seconds: f32, ease: Ease) -> Self {
        Self {
            from: value,
            to: value,
            starts: f64::NEG_INFINITY,
            seconds,
            ease,
            unreported: false,
        }
    }

    /// A value that has just set off from 0 for 1.
    pub fn rising(seconds: f32, ease: Ease, clock: &Clock) -> Self {
        let mut tween = Self::new(0.0, seconds, ease);
        tween.go(1.0, clock);
        tween
    }

    /// Heads for `to` from where it is now. If it is already heading there, nothing changes.
    pub fn go(&mut self, to: impl Into<f32>, clock: &Clock) {
        self.go_after(0.0, to, clock);
    }

    pub fn go_after(&mut self, delay_seconds: f32, to: impl Into<f32>, clock: &Clock) {
        let to = to.into();
        if to != self.to {
            self.from = self.at(clock);
            self.to = to;
            self.starts = clock.seconds + f64::from(delay_seconds);
            self.unreported = true;
        }
    }

    /// Is at `to` at once.
    pub fn jump(&mut self, to: impl Into<f32>) {
        self.to = to.into();
        self.skip();
    }

    /// Arrives now.
    pub fn skip(&mut self) {
        self.starts = f64::NEG_INFINITY;
    }

    pub fn target(&self) -> f32 {
        self.to
    }

    /// Where it is now. While it is on its way, reading it keeps frames coming.
    pub fn get(&self, clock: &Clock) -> f32 {
        if !self.has_arrived(clock) {
            clock.note(Motion::Settling);
        }
        self.at(clock)
    }

    pub fn has_arrived(&self, clock: &Clock) -> bool {
        self.progress(clock) >= 1.0
    }

    /// True once for each journey, the first time that it is asked after arriving.
    pub fn finished(&mut self, clock: &Clock) -> bool {
        self.has_arrived(clock) && std::mem::take(&mut self.unreported)
    }

    fn progress(&self, clock: &Clock) -> f32 {
        let elapsed = (clock.seconds - self.starts) as f32;
        if elapsed < 0.0 {
            0.0
        } else if clock.reduced_motion || elapsed >= self.seconds {
            1.0
        } else {
            elapsed / self.seconds
        }
    }

    fn at(&self, clock: &Clock) -> f32 {
        mix(self.from, self.to, self.ease.at(self.progress(clock)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: f64) -> Clock {
        Clock::new(seconds, false)
    }

    #[test]
    fn turning_back_starts_from_where_it_is() {
        let mut tween = Tween::rising(1.0, Ease::Linear, &at(0.0));
        tween.go(0.0, &at(0.25));
        assert_eq!(tween.get(&at(0.25)), 0.25);
        assert_eq!(tween.get(&at(0.75)), 0.125);
        assert_eq!(tween.get(&at(1.25)), 0.0);
    }

    #[test]
    fn every_ease_starts_and_ends_exactly() {
        for ease in [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Spring] {
            assert_eq!([ease.at(0.0), ease.at(1.0)], [0.0, 1.0], "{ease:?}");
            assert_eq!(ease.staggered(1.0, 9, 4), 1.0);
        }
    }

    #[test]
    fn only_a_tween_on_its_way_asks_for_frames() {
        let tween = Tween::rising(1.0, Ease::Out, &at(0.0));
        for (seconds, motion) in [(0.5, Motion::Settling), (1.0, Motion::Still)] {
            let clock = at(seconds);
            tween.get(&clock);
            assert_eq!(clock.motion(), motion);
        }
    }

    #[test]
    fn reduced_motion_keeps_the_delay_and_drops_the_journey() {
        let mut tween = Tween::new(0.0, 1.0, Ease::Out);
        tween.go_after(0.5, 1.0, &Clock::new(0.0, true));
        assert_eq!(tween.get(&Clock::new(0.4, true)), 0.0);
        assert_eq!(tween.get(&Clock::new(0.5, true)), 1.0);
        assert_eq!(Clock::new(7.0, true).ambient(), 0.0);
    }

    #[test]
    fn finishing_is_reported_once_even_when_skipped() {
        let mut tween = Tween::rising(1.0, Ease::Out, &at(0.0));
        assert!(!tween.finished(&at(0.5)));
        tween.skip();
        assert!(tween.finished(&at(0.5)));
        assert!(!tween.finished(&at(2.0)));
    }
}
