//! From named actions, the pointer and the sticks to what the rules are told.

use glam::Vec2;
use iced::Point;

use crate::leftovers::rules::Intent;
use crate::ui::input::Device;
use crate::ui::{Action, Controls};

/// The actions that play the low, middle and high notes.
pub const NOTES: [Action; 3] = [
    Action::FirstWeapon,
    Action::SecondWeapon,
    Action::ThirdWeapon,
];

/// Remembers where the mouse is, for as long as that is what the player aims with.
#[derive(Debug, Default)]
pub struct Hands {
    pointer: Option<Point>,
}

impl Hands {
    /// `lead` is where on the screen the cleaner being played is.
    pub fn intent(&mut self, controls: &Controls, lead: Point) -> Intent {
        let across = controls.axis(Action::LookRight, Action::LookLeft);
        let arrows = Vec2::new(across, controls.axis(Action::LookDown, Action::LookUp));
        let steered = (arrows + controls.sticks[1]).try_normalize();
        let fires_by_key = controls.pressed(Action::Fire) && controls.device == Device::Keyboard;
        let mouse_left = steered.is_some() || fires_by_key || controls.device == Device::Pad;
        self.pointer = controls.pointed.or(self.pointer).filter(|_| !mouse_left);
        let pointed = self
            .pointer
            .map(|at| Vec2::new(at.x - lead.x, at.y - lead.y));
        Intent {
            walk: controls.walk() * Vec2::new(1.0, -1.0),
            aim: steered.or(pointed),
            attack: controls.held(Action::Fire) || arrows != Vec2::ZERO,
            evade: controls.pressed(Action::Jump) || controls.pressed(Action::Aim),
            reload: controls.pressed(Action::Reload),
            note: NOTES.iter().position(|note| controls.pressed(*note)),
            swap: controls.pressed(Action::NextWeapon),
            interact: controls.pressed(Action::Use),
        }
    }
}
