//! Every setting that has a row, with the values that it may take.

use crate::gfx::Preset;
use crate::ui::{Settings, View};

#[derive(Clone, Copy)]
pub struct Number {
    pub field: fn(&mut Settings) -> &mut f32,
    pub least: f32,
    pub most: f32,
    pub step: f32,
}

#[derive(Clone, Copy)]
pub enum Control {
    Switch(fn(&mut Settings) -> &mut bool),
    Slider(Number),
    /// For what would move under the pointer if it were dragged.
    Stepper(Number),
    /// Each choice's name, and the settings with it chosen.
    Choice(fn(View) -> Vec<(String, Settings)>),
}

const fn number(field: fn(&mut Settings) -> &mut f32, least: f32, most: f32, step: f32) -> Number {
    Number {
        field,
        least,
        most,
        step,
    }
}

const fn fraction(field: fn(&mut Settings) -> &mut f32) -> Control {
    Control::Slider(number(field, 0.0, 1.0, 0.05))
}

/// A heading's string, and each row's.
pub type Section = (&'static str, &'static [(&'static str, Control)]);

#[rustfmt::skip]
pub const PICTURE: Section = ("settings-picture", &[
    ("settings-fullscreen", Control::Switch(|s| &mut s.fullscreen)),
    ("settings-vsync", Control::Switch(|s| &mut s.vsync)),
    ("settings-frame-cap", Control::Choice(frame_caps)),
    ("settings-scale", Control::Stepper(number(|s| &mut s.interface_scale, 1.0, 2.0, 0.25))),
    ("settings-reduced-motion", Control::Switch(|s| &mut s.reduced_motion)),
    ("settings-tube", fraction(|s| &mut s.tube_strength)),
    ("settings-high-contrast", Control::Switch(|s| &mut s.high_contrast)),
]);

#[rustfmt::skip]
pub const SOUND: Section = ("settings-sound", &[
    ("settings-master", fraction(|s| &mut s.volumes.master)),
    ("settings-music", fraction(|s| &mut s.volumes.music)),
    ("settings-effects", fraction(|s| &mut s.volumes.effects)),
    ("settings-voices", fraction(|s| &mut s.volumes.voices)),
    ("settings-captions", Control::Switch(|s| &mut s.captions)),
]);

#[rustfmt::skip]
pub const PLAY: Section = ("settings-play", &[
    ("settings-language", Control::Choice(languages)),
    ("settings-speed", Control::Stepper(number(|s| &mut s.game_speed, 0.5, 1.5, 0.1))),
    ("settings-content-notes", Control::Switch(|s| &mut s.content_notes)),
]);

/// Shown only to a player who has been there, since the office is a surprise.
#[rustfmt::skip]
pub const OFFICE: Section = ("settings-office", &[
    ("settings-quality", Control::Choice(qualities)),
    ("settings-render-scale", Control::Stepper(number(|s| &mut s.render_scale, 0.5, 1.0, 0.125))),
    ("settings-sensitivity", Control::Slider(number(|s| &mut s.sensitivity, 0.1, 4.0, 0.1))),
    ("settings-invert", Control::Switch(|s| &mut s.invert_look)),
    ("settings-view", Control::Slider(number(|s| &mut s.field_of_view_degrees, 70.0, 115.0, 5.0))),
    ("settings-toggle-sprint", Control::Switch(|s| &mut s.toggle_sprint)),
    ("settings-toggle-crouch", Control::Switch(|s| &mut s.toggle_crouch)),
    ("settings-toggle-aim", Control::Switch(|s| &mut s.toggle_aim)),
    ("settings-ink", Control::Switch(|s| &mut s.ink)),
    ("settings-aim-help", Control::Switch(|s| &mut s.aim_help)),
    ("settings-invulnerable", Control::Switch(|s| &mut s.invulnerable)),
]);

const FRAME_CAPS: [u32; 6] = [30, 40, 60, 90, 120, 144];

fn frame_caps(view: View) -> Vec<(String, Settings)> {
    let choice = |frame_cap: Option<u32>| {
        let name = frame_cap.map_or(view.say("settings-off"), |cap| cap.to_string());
        (
            name,
            Settings {
                frame_cap,
                ..view.settings.clone()
            },
        )
    };
    FRAME_CAPS
        .map(Some)
        .into_iter()
        .chain([None])
        .map(choice)
        .collect()
}

fn qualities(view: View) -> Vec<(String, Settings)> {
    let choices = [
        (None, "settings-automatic"),
        (Some(Preset::Low), "settings-low"),
        (Some(Preset::Medium), "settings-medium"),
        (Some(Preset::High), "settings-high"),
    ];
    choices
        .map(|(quality, key)| {
            (
                view.say(key),
                Settings {
                    quality,
                    ..view.settings.clone()
                },
            )
        })
        .into()
}

fn languages(view: View) -> Vec<(String, Settings)> {
    let offered = view.library.languages.iter();
    let offered = offered.filter(|code| *code != "pseudo" || view.library.language == "pseudo");
    let choice = |code: &String| {
        let key = format!("language-{}", code.to_lowercase());
        let name = if view.library.words.has(&key) {
            view.say(&key)
        } else {
            code.clone()
        };
        // The one in use may have come from the command line, and so be in no setting.
        let language = if *code == view.library.language {
            &view.settings.language
        } else {
            code
        };
        (
            name,
            Settings {
                language: language.clone(),
                ..view.settings.clone()
            },
        )
    };
    offered.map(choice).collect()
}

/// Brings every number of a settings file within what its row allows.
pub fn tidy_settings(settings: &mut Settings) {
    for (_, control) in [PICTURE, SOUND, PLAY, OFFICE]
        .iter()
        .flat_map(|(_, rows)| *rows)
    {
        if let Control::Slider(number) | Control::Stepper(number) = control {
            let value = (number.field)(settings);
            *value = value.clamp(number.least, number.most);
        }
    }
    settings.frame_cap = settings.frame_cap.filter(|cap| FRAME_CAPS.contains(cap));
}
