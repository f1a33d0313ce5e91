//! What keys do to text in a field. The editing itself is iced's.

use std::sync::Arc;

use iced::advanced::text::editor::{Action, Edit, Motion};

use super::input::{Key, Keystroke, Modifiers, NamedKey};

pub enum Command {
    Do(Action),
    Type(String),
    /// Deletes as far as a motion reaches.
    DeleteTo(Motion),
    Copy,
    Cut,
    Submit,
}

/// What a key asks of a field, or `None` if it is for something else, such as moving the focus.
pub fn command(stroke: &Keystroke, held: Modifiers, many_lines: bool) -> Option<Command> {
    let go = |motion: Motion| {
        let motion = if held.control { motion.widen() } else { motion };
        let action = if held.shift {
            Action::Select
        } else {
            Action::Move
        };
        Some(Command::Do(action(motion)))
    };
    let edit = |edit| Some(Command::Do(Action::Edit(edit)));
    match stroke.key.as_ref() {
        _ if held.alt && !held.control => None,
        Key::Named(NamedKey::ArrowLeft) => go(Motion::Left),
        Key::Named(NamedKey::ArrowRight) => go(Motion::Right),
        Key::Named(NamedKey::ArrowUp) if many_lines => go(Motion::Up),
        Key::Named(NamedKey::ArrowDown) if many_lines => go(Motion::Down),
        Key::Named(NamedKey::Home) => go(Motion::Home),
        Key::Named(NamedKey::End) => go(Motion::End),
        Key::Named(NamedKey::Backspace) if held.control => {
            Some(Command::DeleteTo(Motion::WordLeft))
        }
        Key::Named(NamedKey::Delete) if held.control => Some(Command::DeleteTo(Motion::WordRight)),
        Key::Named(NamedKey::Backspace) => edit(Edit::Backspace),
        Key::Named(NamedKey::Delete) => edit(Edit::Delete),
        Key::Named(NamedKey::Enter) if many_lines => Some(Command::Type("\n".into())),
        Key::Named(NamedKey::Enter) => Some(Command::Submit),
        // Control with Alt is how some keyboards spell AltGr.
        Key::Character(letter) if held.control && !held.alt => match &*letter.to_lowercase() {
            "a" => Some(Command::Do(Action::SelectAll)),
            "c" => Some(Command::Copy),
            "x" => Some(Command::Cut),
            _ => None,
        },
        _ if held.control && !held.alt => None,
        _ => (stroke.text.clone())
            .filter(|text| !text.chars().any(char::is_control))
            .map(Command::Type),
    }
}

/// Text as a field holds it: no control characters, and line breaks only where there are lines.
pub fn paste(text: &str, many_lines: bool) -> Action {
    let lines = text.split('\n').map(|line| {
        let spaced = line
            .chars()
            .map(|each| if each == '\t' { ' ' } else { each });
        spaced.filter(|each| !each.is_control()).collect::<String>()
    });
    let joined = lines
        .collect::<Vec<_>>()
        .join(if many_lines { "\n" } else { " " });
    Action::Edit(Edit::Paste(Arc::new(joined)))
}
