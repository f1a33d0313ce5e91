//! Everything that can reach the game from a player, as data that can be recorded.

use std::fmt;
use std::str::FromStr;

use glam::{UVec2, Vec2};
use serde::de::{IntoDeserializer, value};
use serde::{Deserialize, Serialize};
pub use winit::keyboard::{Key, KeyCode, NamedKey};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// The pointer is at this physical pixel.
    Pointer(Vec2),
    PointerLeft,
    /// Raw motion of a captured mouse, in counts: right and down are positive.
    Look(Vec2),
    /// Notches of the wheel: towards the end of a page is positive.
    Wheel(f32),
    /// A control went down. A key also says what it means in the player's layout.
    Down(Control, Option<Keystroke>),
    Up(Control),
    /// Where a stick is, up to 1 from its middle: right and down are positive.
    Stick(Stick, Vec2),
    /// Text that an input method is still composing.
    Preedit(String),
    /// Text that arrives whole: from an input method, or pasted.
    Text(String),
    Resized {
        size_px: UVec2,
        density: f32,
    },
    /// The window lost the focus, or the pad in use was unplugged.
    FocusLost,
    /// The machine has put up an on-screen keyboard of its own, in place of the game's.
    SystemKeyboard,
}

/// What a key means, where [`Control::Key`] says where it is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Keystroke {
    pub key: Key,
    /// What it types, after dead keys and AltGr.
    pub text: Option<String>,
}

/// Something with two positions. Keys are named by where they are on a US keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Control {
    Key(KeyCode),
    Button(Button),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Button {
    MouseLeft,
    MouseRight,
    MouseMiddle,
    PadSouth,
    PadEast,
    PadWest,
    PadNorth,
    PadUp,
    PadDown,
    PadLeft,
    PadRight,
    PadLeftBumper,
    PadRightBumper,
    PadLeftTrigger,
    PadRightTrigger,
    PadLeftStick,
    PadRightStick,
    PadStart,
    PadSelect,
}

impl Control {
    pub const CLICK: Self = Self::Button(Button::MouseLeft);
    pub const RIGHT_CLICK: Self = Self::Button(Button::MouseRight);

    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Button(button) if button < Button::PadSouth => Device::Mouse,
            Self::Button(_) => Device::Pad,
        }
    }

    pub fn is_pad(self) -> bool {
        self.device() == Device::Pad
    }

    pub fn is_modifier(self) -> bool {
        use KeyCode::{AltLeft, ControlLeft, ControlRight, ShiftLeft, ShiftRight};
        matches!(
            self,
            Self::Key(AltLeft | ControlLeft | ControlRight | ShiftLeft | ShiftRight)
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stick {
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Device {
    #[default]
    Mouse,
    Keyboard,
    Pad,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub control: bool,
    /// The left Alt only: the right one is AltGr in most layouts, and types.
    pub alt: bool,
    pub shift: bool,
}

/// A control with the modifiers to hold, written `W`, `Alt+Tab`, `MouseLeft` or `PadSouth`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Chord {
    pub modifiers: Modifiers,
    pub control: Control,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("`{0}` is not a key; write one such as W, 1, Enter, Escape, Up, F5 or Alt+Tab")]
pub struct UnknownKey(String);

/// Everyday names for keys whose standard names are longer.
const SHORT_NAMES: [(&str, KeyCode); 11] = [
    ("Up", KeyCode::ArrowUp),
    ("Down", KeyCode::ArrowDown),
    ("Left", KeyCode::ArrowLeft),
    ("Right", KeyCode::ArrowRight),
    ("Shift", KeyCode::ShiftLeft),
    ("Ctrl", KeyCode::ControlLeft),
    ("Alt", KeyCode::AltLeft),
    ("Super", KeyCode::SuperLeft),
    ("Escape", KeyCode::Escape),
    ("Esc", KeyCode::Escape),
    ("Return", KeyCode::Enter),
];

impl FromStr for Control {
    type Err = UnknownKey;

    fn from_str(written: &str) -> Result<Self, UnknownKey> {
        let mut letters = written.chars();
        let first = letters.next().unwrap_or_default().to_ascii_uppercase();
        let name = format!("{first}{}", letters.as_str());
        let short = SHORT_NAMES.iter().find(|(short, _)| *short == name);
        let named = |name: String| IntoDeserializer::<value::Error>::into_deserializer(name);
        let key = |prefix| KeyCode::deserialize(named(format!("{prefix}{name}"))).ok();
        (short.map(|(_, code)| *code))
            .or_else(|| ["", "Key", "Digit"].into_iter().find_map(key))
            .map(Self::Key)
            .or_else(|| {
                Button::deserialize(named(name.clone()))
                    .ok()
                    .map(Self::Button)
            })
            .ok_or_else(|| UnknownKey(written.to_owned()))
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Button(button) => write!(f, "{button:?}"),
            Self::Key(code) => match SHORT_NAMES[..9].iter().find(|(_, each)| each == code) {
                Some((short, _)) => f.write_str(short),
                None => {
                    let name = format!("{code:?}");
                    f.write_str(name.trim_start_matches("Key").trim_start_matches("Digit"))
                }
            },
        }
    }
}

impl Chord {
    /// The modifier keys to press before the control.
    pub fn modifier_keys(self) -> impl Iterator<Item = Control> {
        let keys = [
            (self.modifiers.control, KeyCode::ControlLeft),
            (self.modifiers.alt, KeyCode::AltLeft),
            (self.modifiers.shift, KeyCode::ShiftLeft),
        ];
        (keys.into_iter()).filter_map(|(held, code)| held.then_some(Control::Key(code)))
    }
}

impl FromStr for Chord {
    type Err = UnknownKey;

    fn from_str(written: &str) -> Result<Self, UnknownKey> {
        let mut parts = written.split('+').map(str::trim);
        let control = parts.next_back().unwrap_or_default().parse()?;
        let mut modifiers = Modifiers::default();
        for part in parts {
            match part.parse()? {
                Control::Key(KeyCode::ControlLeft) => modifiers.control = true,
                Control::Key(KeyCode::AltLeft) => modifiers.alt = true,
                Control::Key(KeyCode::ShiftLeft) => modifiers.shift = true,
                _ => return Err(UnknownKey(written.to_owned())),
            }
        }
        Ok(Self { modifiers, control })
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for key in self.modifier_keys() {
            write!(f, "{key}+")?;
        }
        self.control.fmt(f)
    }
}

impl TryFrom<String> for Chord {
    type Error = UnknownKey;

    fn try_from(written: String) -> Result<Self, UnknownKey> {
        written.parse()
    }
}

impl From<Chord> for String {
    fn from(chord: Chord) -> Self {
        chord.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chords_read_as_people_write_them() {
        for (written, tidy) in [
            ("w", "W"),
            ("KeyW", "W"),
            ("3", "3"),
            ("alt+tab", "Alt+Tab"),
            ("Shift + Ctrl + Up", "Ctrl+Shift+Up"),
            ("Esc", "Escape"),
            ("Return", "Enter"),
            ("PadSouth", "PadSouth"),
        ] {
            assert_eq!(written.parse::<Chord>().unwrap().to_string(), tidy);
        }
        for written in ["", "Wobble", "W+Tab", "Alt+"] {
            assert!(written.parse::<Chord>().is_err(), "{written}");
        }
    }
}
