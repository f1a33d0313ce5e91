//! What another language would show up: text that outgrows its place, and text left in the code.

use iced::Rectangle;
use serde_json::Value;

use super::{describe, legible};
use crate::content::pseudo;
use crate::game::Game;
use crate::ui::Line;

/// In points: a letter's box is a little larger than its ink.
const SLACK: f32 = 1.5;

/// Every line that is cut off, outside its button or over another, whether or not it is scrolled to.
pub fn misfits(game: &mut Game) -> Vec<String> {
    let lines = legible(game);
    let mut faults = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let within = |room: Rectangle| line.bounds.is_within(&room.expand(SLACK));
        // A page has no top or bottom, and neither has what is clipped within it.
        let room = line.page.map_or(line.clip, |page| {
            let sides = if line.clip.area() > 0.0 {
                line.clip
            } else {
                page
            };
            Rectangle {
                x: sides.x,
                width: sides.width,
                ..line.bounds
            }
        });
        if !within(room) {
            faults.push(format!("{} is cut off", describe(line)));
        } else if !line.control.is_none_or(within) {
            faults.push(format!("{} runs out of its control", describe(line)));
        }
        let over = lines[at + 1..].iter().find(|other| collide(line, other));
        faults.extend(over.map(|over| format!("{} is under {}", describe(line), describe(over))));
    }
    faults
}

fn collide(under: &Line, over: &Line) -> bool {
    let shown = |line: &Line| match under.page == over.page && under.clip == over.clip {
        true => Some(line.bounds),
        false => line.bounds.intersection(&line.clip),
    };
    let neighbours = under.paragraph.0 == over.paragraph.0 && under.paragraph != over.paragraph;
    let shared = || shown(under)?.intersection(&shown(over)?);
    neighbours
        && !under.overdrawn
        && shared().is_some_and(|shared| shared.width.min(shared.height) > SLACK)
}

/// In the pseudo-language, every line that has plain English besides `names` and what the save
/// holds, such as the player's own words and clippings that were taken in English.
pub fn untranslated(game: &mut Game, names: &[&str]) -> Vec<String> {
    let english = |text: &str| -> String {
        let words = text.split(|letter: char| !letter.is_alphabetic());
        // A single letter is a key, an initial or an exhibit.
        let words = words.filter(|word| word.len() > 1 && word.is_ascii() && pseudo(word) != *word);
        let words = words.filter(|word| !names.iter().any(|name| name.eq_ignore_ascii_case(word)));
        words.flat_map(|word| [" ", word]).collect()
    };
    let (mut saved, mut unread) = (String::new(), vec![serde_json::json!(game.save())]);
    while let Some(value) = unread.pop() {
        match value {
            Value::String(text) => saved += &(english(&text) + "\n"),
            Value::Array(items) => unread.extend(items),
            Value::Object(fields) => unread.extend(fields.into_values()),
            _ => {}
        }
    }
    let left = legible(game)
        .into_iter()
        .filter(|line| !saved.contains(&english(&line.words)));
    left.map(|line| format!("{} is not translated", describe(&line)))
        .collect()
}
