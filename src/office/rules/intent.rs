//! All that the office's rules are told each tick.

use glam::Vec2;

use super::scene::WeaponKind;

/// What the player's hands are doing. Buttons are given as held: rules find the presses.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Intent {
    /// x is right and y is forwards. Anything longer than 1 is shortened.
    pub walk: Vec2,
    /// The turn since the last tick: x is to the left and y is up.
    pub look_radians: Vec2,
    pub fire: bool,
    pub aim: bool,
    pub sprint: bool,
    pub crouch: bool,
    pub jump: bool,
    pub reload: bool,
    pub interact: bool,
    /// Given for one tick.
    pub swap: Option<Swap>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Swap {
    To(WeaponKind),
    Next,
    Previous,
}

/// The settings that rules obey.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Assists {
    /// Shots bend towards a supervisor near the crosshair.
    pub aim_help: bool,
    pub invulnerable: bool,
    pub ink: bool,
    /// No bob, lean or jolt.
    pub steady_camera: bool,
}

impl Default for Assists {
    fn default() -> Self {
        Self {
            aim_help: false,
            invulnerable: false,
            ink: true,
            steady_camera: false,
        }
    }
}
