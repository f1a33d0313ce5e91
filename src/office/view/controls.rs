//! From named actions and settings to what the rules are told.

use glam::Vec2;

use crate::office::rules::scene::WeaponKind;
use crate::office::rules::{Assists, Intent, Swap};
use crate::ui::{Action, Cx, Settings};

/// They pick a weapon, and in a review a perk.
pub const NUMBERS: [Action; 3] = [
    Action::FirstWeapon,
    Action::SecondWeapon,
    Action::ThirdWeapon,
];

/// How far one count of the mouse, right and down, turns the view to the left and up.
pub fn radians_per_count(settings: &Settings) -> Vec2 {
    let vertical = if settings.invert_look { 1.0 } else { -1.0 };
    Vec2::new(-1.0, vertical) * 0.0022 * settings.sensitivity
}

pub fn intent(cx: &Cx) -> Intent {
    let controls = cx.controls;

    let numbered = NUMBERS.iter().position(|&key| controls.pressed(key));
    let swap = match numbered {
        Some(place) => Some(Swap::To(WeaponKind::ALL[place])),
        None if controls.pressed(Action::NextWeapon) || controls.wheel >= 0.5 => Some(Swap::Next),
        None => (controls.wheel <= -0.5).then_some(Swap::Previous),
    };
    Intent {
        walk: controls.walk(),
        look_radians: controls.look * radians_per_count(cx.settings),
        fire: controls.held(Action::Fire),
        aim: controls.held(Action::Aim),
        sprint: controls.held(Action::Sprint),
        crouch: controls.held(Action::Crouch),
        jump: controls.held(Action::Jump),
        reload: controls.held(Action::Reload),
        interact: controls.held(Action::Use),
        swap,
    }
}

pub fn assists(settings: &Settings) -> Assists {
    Assists {
        aim_help: settings.aim_help,
        invulnerable: settings.invulnerable,
        ink: settings.ink,
        steady_camera: settings.reduced_motion,
    }
}
