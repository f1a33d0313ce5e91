//! Named actions, what they are bound to, and which are held.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::input::{Chord, Control, KeyCode, Modifiers};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::EnumIter,
)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    // Any interface.
    Up,
    Down,
    Left,
    Right,
    Next,
    Previous,
    PageUp,
    PageDown,
    Accept,
    Back,
    Menu,
    Pause,
    Fullscreen,
    Report,
    QaPanel,
    OpenSource,
    // The desktop.
    Launcher,
    SwitchWindow,
    CloseWindow,
    Minimise,
    Maximise,
    SnapLeft,
    SnapRight,
    // First person.
    Forward,
    Backward,
    StrafeLeft,
    StrafeRight,
    Sprint,
    Crouch,
    Jump,
    Fire,
    Aim,
    Reload,
    Use,
    FirstWeapon,
    SecondWeapon,
    ThirdWeapon,
    NextWeapon,
}

impl Action {
    fn default_chords(self) -> &'static str {
        match self {
            Self::Up => "Up PadUp",
            Self::Down => "Down PadDown",
            Self::Left => "Left PadLeft",
            Self::Right => "Right PadRight",
            Self::Next => "Tab PadRightBumper",
            Self::Previous => "Shift+Tab PadLeftBumper",
            Self::PageUp => "PageUp PadLeftTrigger",
            Self::PageDown => "PageDown PadRightTrigger",
            Self::Accept => "Enter NumpadEnter Space PadSouth",
            Self::Back => "Escape PadEast",
            Self::Menu => "ContextMenu Shift+F10 PadWest",
            Self::Pause => "Escape PadStart",
            Self::Fullscreen => "F11 Alt+Enter",
            Self::Report => "F8",
            Self::QaPanel => "F9",
            Self::OpenSource => "F4",
            Self::Launcher => "Ctrl+Space F1 PadNorth",
            // The player's real desktop usually keeps Alt+Tab for itself.
            Self::SwitchWindow => "Ctrl+Tab Alt+Tab PadSelect",
            Self::CloseWindow => "Ctrl+F4 Alt+Backspace",
            Self::Minimise => "Alt+Down",
            Self::Maximise => "Alt+Up",
            Self::SnapLeft => "Alt+Left",
            Self::SnapRight => "Alt+Right",
            Self::Forward => "W Up PadUp",
            Self::Backward => "S Down PadDown",
            Self::StrafeLeft => "A Left PadLeft",
            Self::StrafeRight => "D Right PadRight",
            Self::Sprint => "Shift PadLeftBumper",
            Self::Crouch => "C Ctrl PadEast",
            Self::Jump => "Space PadSouth",
            Self::Fire => "MouseLeft PadRightTrigger",
            Self::Aim => "MouseRight PadLeftTrigger",
            Self::Reload => "R PadWest",
            Self::Use => "E PadRightBumper",
            Self::FirstWeapon => "1",
            Self::SecondWeapon => "2",
            Self::ThirdWeapon => "3",
            Self::NextWeapon => "Q PadNorth",
        }
    }

    /// Whether holding its key down asks for it again and again.
    pub fn repeats(self) -> bool {
        self <= Self::PageDown
    }
}

static DEFAULTS: LazyLock<BTreeMap<Action, Vec<Chord>>> = LazyLock::new(|| {
    let chords = |action: Action| action.default_chords().split(' ').flat_map(str::parse);
    (Action::iter().map(|action| (action, chords(action).collect()))).collect()
});

/// The bindings that the player has changed; every other action keeps its default.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, Vec<Chord>>);

impl Bindings {
    pub fn chords(&self, action: Action) -> &[Chord] {
        let changed = self.0.get(&action).filter(|chords| !chords.is_empty());
        changed.unwrap_or(&DEFAULTS[&action])
    }

    /// The actions that a control asks for. A chord with exactly these modifiers wins; failing
    /// that they are ignored, so that W walks while Shift sprints.
    pub fn actions(&self, control: Control, modifiers: Modifiers) -> Vec<Action> {
        let bound = |modifiers| -> Vec<Action> {
            let chord = Chord { modifiers, control };
            (Action::iter().filter(|action| self.chords(*action).contains(&chord))).collect()
        };
        let unshifted = Modifiers {
            shift: false,
            ..modifiers
        };
        ([modifiers, unshifted, Modifiers::default()].into_iter())
            .map(bound)
            .find(|actions| !actions.is_empty())
            .unwrap_or_default()
    }
}

/// The state of the player's hands, as a tick sees it.
#[derive(Debug, Default)]
pub struct Controls {
    held: BTreeMap<Control, Vec<Action>>,
    pressed: BTreeSet<Action>,
    /// Mouse counts since the last tick: right and down are positive.
    pub look: Vec2,
    /// Wheel notches since the last tick, while the mouse is captured.
    pub wheel: f32,
    /// The point of the screen that a free pointer has moved to, if it has since the last tick.
    pub pointed: Option<iced::Point>,
}

impl Controls {
    /// Whether the action is held, or was tapped too briefly for a tick to see it held.
    pub fn held(&self, action: Action) -> bool {
        self.pressed(action) || self.held.values().any(|actions| actions.contains(&action))
    }

    /// Whether the action began since the last tick.
    pub fn pressed(&self, action: Action) -> bool {
        self.pressed.contains(&action)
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

    pub fn release(&mut self, control: Control) {
        self.held.remove(&control);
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

    fn actions(written: &str) -> Vec<Action> {
        let chord: Chord = written.parse().unwrap();
        Bindings::default().actions(chord.control, chord.modifiers)
    }

    #[test]
    fn every_default_binding_is_a_real_key() {
        for action in Action::iter() {
            let written = action.default_chords().split(' ').count();
            assert_eq!(DEFAULTS[&action].len(), written, "{action:?}");
        }
    }

    #[test]
    fn the_most_exact_chord_wins() {
        assert_eq!(actions("Tab"), [Action::Next]);
        assert_eq!(actions("Shift+Tab"), [Action::Previous]);
        assert_eq!(actions("Alt+Shift+Tab"), [Action::SwitchWindow]);
        assert_eq!(actions("Ctrl+Shift+W"), [Action::Forward]);
    }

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
