//! Characters that the face which will draw them does not have.

use std::collections::{BTreeSet, HashMap};

use iced::Font;

use crate::content::{Diagnostic, Kind, Library, Meta, Passage};
use crate::ui::fonts::{self, MONO, SANS, SERIF, TUBE};
use crate::{desktop, retro};

/// The strings of Part I.
const TUBE_STRINGS: &str = "/retro.ftl";
/// A text in a script that no face has needs saying only so often.
const MOST_PER_FILE: usize = 3;

/// Whether each face has each character, as far as has been asked.
#[derive(Default)]
struct Coverage(HashMap<(Font, char), bool>);

impl Coverage {
    fn has(&mut self, font: Font, letter: char) -> bool {
        *(self.0.entry((font, letter))).or_insert_with(|| fonts::has(font, letter))
    }

    /// The cause and the fix, if a character cannot be drawn as it should be.
    fn fault(&mut self, font: Font, letter: char) -> Option<(String, &'static str)> {
        let is_plain = font != TUBE && letter.is_ascii();
        if is_plain || letter.is_whitespace() || self.has(font, letter) {
            return None;
        }
        let shown = format!("`{letter}` (U+{:04X})", u32::from(letter));
        let iced::font::Family::Name(face) = font.family else {
            return None;
        };
        Some(
            match [SANS, SERIF, MONO]
                .into_iter()
                .any(|other| self.has(other, letter))
            {
                true => (
                    format!("the font {face} has no {shown}, so another face stands in for it"),
                    "use a character that it has",
                ),
                false => (
                    format!("no bundled font has {shown}, so some players will see an empty box"),
                    "use another character, or write it in words",
                ),
            },
        )
    }
}

pub fn check(library: &Library) -> Vec<Diagnostic> {
    let (mut coverage, mut warnings) = (Coverage::default(), Vec::new());
    let tube = retro::talks(library);
    for meta in library.metas() {
        let mut told = BTreeSet::new();
        for passage in library
            .passages(meta)
            .iter()
            .filter(|it| it.key != Some("tags"))
        {
            let on_tube = passage.key.is_none() && tube.contains(&meta.id);
            let font = if on_tube {
                TUBE
            } else {
                face(library, meta, passage)
            };
            for (offset, letter) in passage.words().char_indices() {
                // PROCTOR speaks in capitals.
                let capitals = letter.to_uppercase().filter(|_| on_tube);
                let mut forms = std::iter::once(letter).chain(capitals);
                if let Some((cause, fix)) = forms.find_map(|form| coverage.fault(font, form))
                    && told.len() < MOST_PER_FILE
                    && told.insert(letter)
                {
                    warnings.push(library.warning_at((meta, passage), offset, cause, fix));
                }
            }
        }
    }
    for message in library.messages(&library.language).into_values() {
        let font = if message.path.ends_with(TUBE_STRINGS) {
            TUBE
        } else {
            SANS
        };
        let (_, words) = message.source.split_once('=').unwrap_or_default();
        if let Some((cause, fix)) = words
            .chars()
            .find_map(|letter| coverage.fault(font, letter))
        {
            let warning = Diagnostic::error(library.path(message.path), cause, fix).into_warning();
            warnings
                .push(warning.at_byte(library.text(message.path).unwrap_or_default(), message.at));
        }
    }
    warnings
}

fn face(library: &Library, meta: &Meta, passage: &Passage) -> Font {
    match (meta.kind, passage.key) {
        (Kind::Studio, Some("build")) | (Kind::Files, None) => MONO,
        (_, Some(_)) => SANS,
        (Kind::Wax, _) => library.wax.get(&meta.id).map_or(SERIF, desktop::paper_font),
        (Kind::News | Kind::Pages | Kind::Subscriptions, _) => SERIF,
        (Kind::Talk, _) if meta.id.starts_with(Library::ENDING_PREFIX) => SERIF,
        _ => SANS,
    }
}
