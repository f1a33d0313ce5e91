//! The state of the player's hands, as a tick sees it.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::Action;
use super::input::{Control, Device, KeyCode, Modifiers};

#[derive(Debug, Default)]
pub struct Controls {
    held: BTreeMap<Control, Vec<Action>>,
    pressed: BTreeSet<Action>,
    /// Actions that the player has set to toggle, and has switched on.
    latched: BTreeSet<Action>,
    /// Mouse counts since the last tick: right and down are positive. A stick and keys add to it.
    pub look: Vec2,
    /// Wheel notches since the last tick, while the mouse is captured.
    pub wheel: f32,
    /// The point of the screen that a free pointer has moved to, if it has since the last tick.
    pub pointed: Option<iced::Point>,
    /// The left stick and the right, each up to 1 long: right and down are positive.
    pub sticks: [Vec2; 2],
    /// What the player last touched.
    pub device: Device,
}

impl Controls {
    /// Whether the action is held, or was tapped too briefly for a tick to see it held.
    pub fn held(&self, action: Action) -> bool {
        self.pressed(action)
            || self.latched.contains(&action)
            || self.held.values().any(|actions| actions.contains(&action))
    }

    /// Whether the action began since the last tick.
    pub fn pressed(&self, action: Action) -> bool {
        self.pressed.contains(&action)
    }

    /// 1, -1 or 0, by which of two opposite actions is held.
    pub fn axis(&self, more: Action, less: Action) -> f32 {
        f32::from(self.held(more)) - f32::from(self.held(less))
    }

    /// Which way to walk, from the keys and the left stick: right and forwards are positive.
    pub fn walk(&self) -> Vec2 {
        let right = self.axis(Action::StrafeRight, Action::StrafeLeft);
        let keys = Vec2::new(right, self.axis(Action::Forward, Action::Backward));
        (keys + self.sticks[0] * Vec2::new(1.0, -1.0)).clamp(Vec2::NEG_ONE, Vec2::ONE)
    }

    pub fn modifiers(&self) -> Modifiers {
        let down = |codes: &[KeyCode]| codes.iter().any(|code| self.is_down(Control::Key(*code)));
        Modifiers {
            // Windows sends a Control press with AltGr.
            control: down(&[KeyCode::ControlLeft, KeyCode::ControlRight])
                && !down(&[KeyCode::AltRight]),
            alt: down(&[KeyCode::AltLeft]),
            shift: down(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]),
        }
    }

    pub fn is_down(&self, control: Control) -> bool {
        self.held.contains_key(&control)
    }

    /// Notes a control as down, holding `actions` until it comes up.
    pub fn press(&mut self, control: Control, actions: Vec<Action>) {
        self.pressed.extend(&actions);
        self.held.insert(control, actions);
    }

    pub fn toggle(&mut self, action: Action) {
        if !self.latched.remove(&action) {
            self.latched.insert(action);
        }
    }

    pub fn release(&mut self, control: Control) {
        self.held.remove(&control);
    }

    /// Lets go of everything.
    pub fn clear(&mut self) {
        *self = Self {
            device: self.device,
            ..Self::default()
        };
    }

    pub fn end_tick(&mut self) {
        self.pressed.clear();
        self.look = Vec2::ZERO;
        self.wheel = 0.0;
        self.pointed = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_ticks_is_held_for_one_tick() {
        let mut controls = Controls::default();
        controls.press(Control::CLICK, vec![Action::Fire]);
        controls.release(Control::CLICK);
        assert!(controls.held(Action::Fire));
        controls.end_tick();
        assert!(!controls.held(Action::Fire));
    }
}
