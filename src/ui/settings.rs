//! The player's preferences. They are a file of their own, apart from any save.

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::{Action, Bindings};
use crate::gfx::Preset;
use crate::sound::Volumes;

/// The size that screens are designed at, in points.
const DESIGNED: Vec2 = Vec2::new(1280.0, 800.0);
/// The least that every screen is laid out for.
const SMALLEST: Vec2 = Vec2::new(640.0, 400.0);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    /// The save slot in use, from 1.
    pub slot: usize,
    pub fullscreen: bool,
    pub vsync: bool,
    /// The most frames a second.
    pub frame_cap: Option<u32>,
    pub high_contrast: bool,
    pub captions: bool,
    pub content_notes: bool,
    /// A folder of `content/`.
    pub language: String,
    /// From 0.5 to 1.5.
    pub game_speed: f32,
    /// From 1 to 2.
    pub interface_scale: f32,
    pub reduced_motion: bool,
    /// From 0 to 1: how much the tube bends, blurs and tears its picture.
    pub tube_strength: f32,
    pub volumes: Volumes,
    /// With none, the preset that suits the adapter.
    pub quality: Option<Preset>,
    /// The fraction of the preset's resolution that the office is drawn at.
    pub render_scale: f32,
    /// A multiple of the default turning speed.
    pub sensitivity: f32,
    pub invert_look: bool,
    /// Across a 16:10 screen.
    pub field_of_view_degrees: f32,
    pub ink: bool,
    pub aim_help: bool,
    pub invulnerable: bool,
    pub toggle_sprint: bool,
    pub toggle_crouch: bool,
    pub toggle_aim: bool,
    pub bindings: Bindings,
    /// The action that the next key or button will be given to.
    #[serde(skip)]
    pub rebinding: Option<Action>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            slot: 1,
            fullscreen: false,
            vsync: true,
            frame_cap: None,
            high_contrast: false,
            captions: false,
            content_notes: false,
            language: "en".into(),
            game_speed: 1.0,
            interface_scale: 1.0,
            reduced_motion: false,
            tube_strength: 1.0,
            volumes: Volumes::default(),
            quality: None,
            render_scale: 1.0,
            sensitivity: 1.0,
            invert_look: false,
            field_of_view_degrees: 90.0,
            ink: true,
            aim_help: false,
            invulnerable: false,
            toggle_sprint: false,
            toggle_crouch: false,
            toggle_aim: false,
            bindings: Bindings::default(),
            rebinding: None,
        }
    }
}

impl Settings {
    /// Whether an action is switched on and off by a press, in place of being held.
    pub fn toggles(&self, action: Action) -> bool {
        match action {
            Action::Sprint => self.toggle_sprint,
            Action::Crouch => self.toggle_crouch,
            Action::Aim => self.toggle_aim,
            _ => false,
        }
    }

    /// Physical pixels to a point, in a window of this size on a display of this density.
    pub fn scale(&self, size_px: UVec2, density: f32) -> f32 {
        let size = size_px.as_vec2();
        let natural = (size / DESIGNED).min_element().max(density);
        (natural * self.interface_scale).min((size / SMALLEST).min_element())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_grows_with_the_window_and_always_has_its_least_room() {
        for (size, density, chosen, expected) in [
            ([1280, 800], 1.0, 1.0, 1.0),
            ([1280, 720], 1.0, 1.0, 1.0),
            ([1920, 1080], 1.0, 1.0, 1.35),
            ([3440, 1440], 1.0, 1.0, 1.8),
            ([2000, 1200], 2.0, 1.0, 2.0),
            ([1280, 800], 1.0, 2.0, 2.0),
            ([800, 600], 1.0, 2.0, 1.25),
        ] {
            let settings = Settings {
                interface_scale: chosen,
                ..Settings::default()
            };
            assert_eq!(settings.scale(size.into(), density), expected, "{size:?}");
        }
    }
}
