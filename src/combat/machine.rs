//! State machines, and the cross-fade that hides their changes of state.

use crate::base::time::TICK_SECONDS;

/// One way out of a state.
pub struct Transition<S, C> {
    /// Of those whose guards pass, the highest wins.
    pub priority: u8,
    /// Gives the next state if this transition applies now.
    pub guard: fn(&Machine<S>, &C) -> Option<S>,
}

/// `S` is an enum whose fields are each state's own memory, which ends with the state.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Machine<S> {
    pub state: S,
    /// Time in this state.
    pub seconds: f32,
}

impl<S> Machine<S> {
    pub fn new(state: S) -> Self {
        let seconds = 0.0;
        Self { state, seconds }
    }

    /// Runs a tick. If the state changes, `hook` is given the one left and the one entered.
    pub fn tick<C>(
        &mut self,
        transitions: &[Transition<S, C>],
        context: &C,
        hook: impl FnOnce(&S, &S),
    ) {
        self.seconds += TICK_SECONDS;
        let open = transitions
            .iter()
            .filter_map(|way| Some((way.priority, (way.guard)(self, context)?)));
        if let Some((_, next)) = open.max_by_key(|(priority, _)| *priority) {
            hook(&self.state, &next);
            *self = Self::new(next);
        }
    }
}

/// Something that an animation produces.
pub trait Blend: Copy {
    /// `self` at 0 and `other` at 1.
    fn blend(&self, other: &Self, amount: f32) -> Self;
}

/// Eases from whatever was showing into a new animation, even in the middle of another fade.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CrossFade<T> {
    from: T,
    shown: T,
    progress: f32,
    seconds: f32,
}

impl<T: Blend> CrossFade<T> {
    pub fn new(shown: T) -> Self {
        Self {
            from: shown,
            shown,
            progress: 1.0,
            seconds: TICK_SECONDS,
        }
    }

    pub fn begin(&mut self, seconds: f32) {
        (self.from, self.progress) = (self.shown, 0.0);
        self.seconds = seconds.max(TICK_SECONDS);
    }

    /// Runs a tick towards the current animation's `target`, and gives what to show.
    pub fn tick(&mut self, target: T) -> T {
        self.progress += TICK_SECONDS / self.seconds;
        self.shown = match self.progress {
            t if t < 1.0 => self.from.blend(&target, t * t * (3.0 - 2.0 * t)),
            _ => target,
        };
        self.shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Clone, Copy, PartialEq)]
    enum State {
        Idle,
        Run,
        Reel { seconds: f32 },
    }

    /// The context is whether it wants to run, and whether it was hit.
    const WAYS: [Transition<State, (bool, bool)>; 3] = [
        Transition {
            priority: 9,
            guard: |_, &(_, hit)| hit.then_some(State::Reel { seconds: 0.04 }),
        },
        Transition {
            priority: 1,
            guard: |now, &(run, _)| (run && now.state == State::Idle).then_some(State::Run),
        },
        Transition {
            priority: 1,
            guard: |now, _| match now.state {
                State::Reel { seconds } if now.seconds >= seconds => Some(State::Idle),
                _ => None,
            },
        },
    ];

    #[test]
    fn priority_guards_and_memory_decide_the_order_of_states() {
        let (mut machine, mut entered) = (Machine::new(State::Idle), Vec::new());
        for tick in 0..8 {
            machine.tick(&WAYS, &(true, tick == 0), |_, to| entered.push((tick, *to)));
        }
        let reel = State::Reel { seconds: 0.04 };
        assert_eq!(entered, [(0, reel), (3, State::Idle), (4, State::Run)]);
    }

    impl Blend for f32 {
        fn blend(&self, other: &Self, amount: f32) -> Self {
            self + (other - self) * amount
        }
    }

    #[test]
    fn an_interrupted_fade_never_jumps() {
        let (mut fade, mut last) = (CrossFade::new(0.0_f32), 0.0);
        for (target, ticks) in [(1.0, 6), (-1.0, 13)] {
            fade.begin(0.2);
            for _ in 0..ticks {
                let shown = fade.tick(target);
                assert!((shown - last).abs() < 0.2, "{last} to {shown}");
                last = shown;
            }
        }
        assert_eq!(last, -1.0);
    }
}
