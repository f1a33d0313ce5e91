//! The on-screen keyboard, for a pad. It takes no focus, so the field that it types into keeps that.

use iced::{Center, Color, Rectangle, color};

use super::menu::{NIGHT, SKIN};
use crate::content::Words;
use crate::ui::input::{Key, Keystroke, NamedKey};
use crate::ui::widget::{Column, Row, text};
use crate::ui::{Action, Presence, Side, Surface, View, kit};

const KEY_WIDTH: f32 = 44.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cap {
    Letter(char),
    Shift,
    Space,
    Delete,
    Enter,
    Close,
}

pub enum Outcome {
    Moved,
    Typed(Keystroke),
    Closed,
}

pub struct Keyboard {
    /// The row and the place in it.
    pub at: (usize, usize),
    shifted: bool,
    /// Whether it stands at the top of the screen, to leave the field in sight.
    high: bool,
}

impl Keyboard {
    pub fn new(high: bool) -> Self {
        Self {
            at: (1, 0),
            shifted: false,
            high,
        }
    }

    /// The letters come from the language's strings.
    pub fn rows(&self, words: &Words) -> Vec<Vec<Cap>> {
        let letters = words.get(if self.shifted {
            "keyboard-shifted"
        } else {
            "keyboard-letters"
        });
        let rows = letters
            .split_whitespace()
            .map(|row| row.chars().map(Cap::Letter).collect());
        rows.chain([vec![
            Cap::Shift,
            Cap::Space,
            Cap::Delete,
            Cap::Enter,
            Cap::Close,
        ]])
        .collect()
    }

    pub fn act(&mut self, action: Action, words: &Words) -> Option<Outcome> {
        let rows = self.rows(words);
        let row = self.at.0.min(rows.len() - 1);
        let (count, place) = (rows[row].len(), self.at.1.min(rows[row].len() - 1));
        let to_row = |row: usize| {
            let row = row % rows.len();
            (row, (2 * place + 1) * rows[row].len() / (2 * count))
        };
        let cap = match action {
            Action::Accept => rows[row][place],
            Action::Menu => Cap::Delete,
            Action::Launcher => Cap::Space,
            Action::PageUp => Cap::Shift,
            Action::Pause => Cap::Enter,
            Action::Back => Cap::Close,
            Action::Previous => return Some(named(NamedKey::ArrowLeft)),
            Action::Next => return Some(named(NamedKey::ArrowRight)),
            _ => {
                self.at = match action {
                    Action::Left => (row, (place + count - 1) % count),
                    Action::Right => (row, (place + 1) % count),
                    Action::Up => to_row(row + rows.len() - 1),
                    Action::Down => to_row(row + 1),
                    _ => return None,
                };
                return Some(Outcome::Moved);
            }
        };
        let typed = |letter: char| {
            let key = Key::Character(letter.to_string().into());
            Outcome::Typed(Keystroke {
                key,
                text: Some(letter.into()),
            })
        };
        self.shifted = cap == Cap::Shift && !self.shifted;
        Some(match cap {
            Cap::Letter(letter) => typed(letter),
            Cap::Space => typed(' '),
            Cap::Shift => Outcome::Moved,
            Cap::Delete => named(NamedKey::Backspace),
            Cap::Enter => named(NamedKey::Enter),
            Cap::Close => Outcome::Closed,
        })
    }

    pub fn surface<'a, M: Clone + 'a>(&'a self, view: View<'a>) -> Surface<'a, M> {
        let keys = move || {
            let rows = self.rows(&view.library.words);
            let widest = rows.iter().map(Vec::len).max().unwrap_or(1) as f32 * (KEY_WIDTH + 4.0);
            let height = if view.screen.height < 560.0 { 26 } else { 38 };
            let rows = rows.iter().enumerate().map(|(row, caps)| {
                let width = widest / caps.len() as f32 - 4.0;
                let caps = caps.iter().enumerate().map(|(place, cap)| {
                    let chosen = self.at == (row, place);
                    let (fill, ink) = if chosen {
                        (SKIN.accent, NIGHT)
                    } else {
                        (color!(0x2c2b34), Color::WHITE)
                    };
                    let face = text(legend(*cap, view)).size(if matches!(cap, Cap::Letter(_)) {
                        16.0
                    } else {
                        12.0
                    });
                    kit::panel(face.color(ink).lines(1), fill, 7.0)
                        .center_x(width)
                        .center_y(height)
                        .into()
                });
                Row::with_children(caps).spacing(4).into()
            });
            Column::with_children(rows)
                .spacing(4)
                .padding(10)
                .align_x(Center)
        };
        let edge = Rectangle {
            y: if self.high { 0.0 } else { view.screen.height },
            height: 0.0,
            ..view.whole_screen()
        };
        Surface::new("keyboard", edge, keys)
            .beside(if self.high { Side::Below } else { Side::Above })
            .named(view.say("keyboard"))
            .background(NIGHT)
            .rounded(14.0)
            .shadow(24.0)
            .presence(Presence::Ghost)
    }
}

fn named(key: NamedKey) -> Outcome {
    Outcome::Typed(Keystroke {
        key: Key::Named(key),
        text: None,
    })
}

fn legend(cap: Cap, view: View) -> String {
    let (key, shortcut) = match cap {
        Cap::Letter(letter) => return letter.into(),
        Cap::Shift => ("keyboard-shift", Action::PageUp),
        Cap::Space => ("keyboard-space", Action::Launcher),
        Cap::Delete => ("keyboard-delete", Action::Menu),
        Cap::Enter => ("keyboard-enter", Action::Pause),
        Cap::Close => ("keyboard-close", Action::Back),
    };
    format!("{} · {}", view.say(key), view.prompt(shortcut))
}
