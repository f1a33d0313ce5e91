//! Remembers a press for a moment, so that one made slightly early still counts.

use serde::Deserialize;

use crate::base::time::ticks;

/// How long a press waits, and what it beats.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Urgency {
    pub priority: u8,
    pub seconds: f32,
}

#[derive(Debug, Clone, Copy)]
struct Press<A> {
    action: A,
    priority: u8,
    ticks_left: u32,
}

#[derive(Debug, Clone)]
pub struct InputBuffer<A> {
    waiting: Vec<Press<A>>,
}

impl<A> Default for InputBuffer<A> {
    fn default() -> Self {
        let waiting = Vec::with_capacity(16);
        Self { waiting }
    }
}

impl<A: Copy + PartialEq> InputBuffer<A> {
    /// Pressing what is already waiting renews it.
    pub fn press(&mut self, action: A, urgency: Urgency) {
        self.waiting.retain(|press| press.action != action);
        self.waiting.push(Press {
            action,
            priority: urgency.priority,
            ticks_left: ticks(urgency.seconds),
        });
    }

    /// Takes the most urgent press that is `possible` now; of equals, the latest.
    pub fn take(&mut self, possible: impl Fn(A) -> bool) -> Option<A> {
        let presses = self.waiting.iter().enumerate();
        let (index, _) = presses
            .filter(|(_, press)| possible(press.action))
            .max_by_key(|(_, press)| press.priority)?;
        Some(self.waiting.remove(index).action)
    }

    /// Call at the end of each tick.
    pub fn tick(&mut self) {
        self.waiting.retain_mut(|press| {
            press.ticks_left = press.ticks_left.saturating_sub(1);
            press.ticks_left > 0
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn urgency(priority: u8) -> Urgency {
        let seconds = 0.1;
        Urgency { priority, seconds }
    }

    #[test]
    fn the_most_urgent_possible_press_is_taken_once() {
        let mut buffer = InputBuffer::default();
        for (action, priority) in [("dodge", 3), ("swap", 2), ("fire", 1), ("swap", 2)] {
            buffer.press(action, urgency(priority));
        }
        let taken = [(); 3].map(|()| buffer.take(|action| action != "dodge"));
        assert_eq!(taken, [Some("swap"), Some("fire"), None]);
    }

    #[test]
    fn a_press_waits_only_so_long() {
        for (wait, expected) in [(5, Some("jump")), (6, None)] {
            let mut buffer = InputBuffer::default();
            buffer.press("jump", urgency(0));
            (0..wait).for_each(|_| buffer.tick());
            assert_eq!(buffer.take(|_| true), expected);
        }
    }
}
