//! The places on the desktop that cut a writer's words short, for `malus check` to measure.

use super::apps::news;
use super::{notices, session, taskbar};
use crate::content::Kind;
use crate::ui::widget::Text;

pub struct Room {
    /// As a message to a writer calls it.
    pub name: &'static str,
    /// The words as they are set there, with their limit of lines.
    pub text: Text<()>,
    /// At its narrowest.
    pub width: f32,
}

/// Those that show a key of a kind of file or, with no key, its body.
pub fn rooms(kind: Kind, key: Option<&str>, words: &str) -> Vec<Room> {
    let room = |name, (text, width)| Room { name, text, width };
    match (kind, key) {
        (Kind::News, Some("title")) => vec![room("a front-page card", news::headline_room(words))],
        (Kind::Days, Some("question" | "logoff")) => vec![
            room("the taskbar", taskbar::goal_room(words, false)),
            room("the taskbar at 200% scale", taskbar::goal_room(words, true)),
        ],
        (Kind::Days, None) => vec![room("the login screen", session::note_room(words))],
        (Kind::Notices, None) => vec![room("a notice", notices::words_room(words))],
        (Kind::Notices, Some("title")) => {
            vec![room("a notice's heading", notices::sender_room(words))]
        }
        _ => Vec::new(),
    }
}
