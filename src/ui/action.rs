//! The named things that a player can ask for, and what each is bound to unless they change it.

use serde::{Deserialize, Serialize};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", prefix = "action-")]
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
    // The desktop.
    NudgeUp,
    NudgeDown,
    NudgeLeft,
    NudgeRight,
    NextRegion,
    Accept,
    Back,
    Menu,
    Launcher,
    SwitchWindow,
    CloseWindow,
    Minimise,
    Maximise,
    SnapLeft,
    SnapRight,
    // Everywhere.
    Pause,
    Fullscreen,
    Report,
    QaPanel,
    OpenSource,
    // Walking and fighting.
    Forward,
    Backward,
    StrafeLeft,
    StrafeRight,
    LookUp,
    LookDown,
    LookLeft,
    LookRight,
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
    pub(super) fn default_chords(self) -> &'static str {
        match self {
            Self::Up => "Up PadUp",
            Self::Down => "Down PadDown",
            Self::Left => "Left PadLeft",
            Self::Right => "Right PadRight",
            Self::Next => "Tab PadRightBumper",
            Self::Previous => "Shift+Tab PadLeftBumper",
            Self::PageUp => "PageUp PadLeftTrigger",
            Self::PageDown => "PageDown PadRightTrigger",
            Self::NudgeUp => "Alt+Shift+Up",
            Self::NudgeDown => "Alt+Shift+Down",
            Self::NudgeLeft => "Alt+Shift+Left",
            Self::NudgeRight => "Alt+Shift+Right",
            Self::NextRegion => "F6 PadRightStick",
            Self::Accept => "Enter NumpadEnter Space PadSouth",
            Self::Back => "Escape PadEast",
            Self::Menu => "Shift+F10 ContextMenu PadWest",
            Self::Launcher => "Ctrl+Space F1 PadNorth",
            // The player's real desktop usually keeps Alt+Tab for itself.
            Self::SwitchWindow => "Ctrl+Tab Alt+Tab PadSelect",
            Self::CloseWindow => "Ctrl+F4 Alt+Backspace",
            Self::Minimise => "Alt+Down",
            Self::Maximise => "Alt+Up PadLeftStick",
            Self::SnapLeft => "Alt+Left",
            Self::SnapRight => "Alt+Right",
            Self::Pause => "Escape PadStart",
            Self::Fullscreen => "F11 Alt+Enter",
            Self::Report => "F8",
            Self::QaPanel => "F9",
            Self::OpenSource => "F4",
            Self::Forward => "W",
            Self::Backward => "S",
            Self::StrafeLeft => "A",
            Self::StrafeRight => "D",
            Self::LookUp => "Up",
            Self::LookDown => "Down",
            Self::LookLeft => "Left",
            Self::LookRight => "Right",
            Self::Sprint => "Shift PadLeftStick",
            Self::Crouch => "C Ctrl PadEast",
            Self::Jump => "Space PadSouth",
            Self::Fire => "MouseLeft F PadRightTrigger",
            Self::Aim => "MouseRight V PadLeftTrigger",
            Self::Reload => "R PadWest",
            Self::Use => "E PadRightBumper",
            Self::FirstWeapon => "1 PadLeft",
            Self::SecondWeapon => "2 PadUp",
            Self::ThirdWeapon => "3 PadRight",
            Self::NextWeapon => "Q PadNorth",
        }
    }

    /// Whether holding its key down asks for it again and again.
    pub fn repeats(self) -> bool {
        self <= Self::NudgeRight
    }

    pub fn is_for_fighting(self) -> bool {
        self >= Self::Forward
    }

    /// Whether the two can be wanted at the same time, and so cannot share a chord.
    pub(super) fn rivals(self, other: Self) -> bool {
        let everywhere = |action| (Self::Pause..=Self::OpenSource).contains(&action);
        // Pause is only heard when there was nothing to go back from.
        let takes_turns = self.min(other) == Self::Back && self.max(other) == Self::Pause;
        let together = everywhere(self)
            || everywhere(other)
            || self.is_for_fighting() == other.is_for_fighting();
        self != other && together && !takes_turns
    }
}
