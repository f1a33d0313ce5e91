//! Words on the board: wrapped, fitted and typed out on the face's fixed grid.

use iced::{Color, Point, Rectangle, Size};
use unicode_segmentation::UnicodeSegmentation;

use super::{LEFT, PALE, RIGHT, rect};
use crate::ui::fonts::{TUBE, TUBE_CELL as CELL, TUBE_SIZE};
use crate::ui::widget::{self, text};

pub struct Writing {
    pub(super) words: String,
    at: Point,
    /// How much of its width lies left of `at`.
    anchor: f32,
    pub(super) size: f32,
    pub(super) ink: Color,
    width: f32,
    most_lines: usize,
    typed: usize,
    pub(super) glitches: bool,
}

impl Writing {
    pub(super) fn new(words: String, x: f32, y: f32) -> Self {
        Self {
            words,
            at: Point::new(x, y),
            anchor: 0.0,
            size: 1.0,
            ink: PALE,
            width: RIGHT - LEFT,
            most_lines: 1,
            typed: usize::MAX,
            glitches: false,
        }
    }

    /// A whole multiple of the face's size. It gives way to a smaller one that fits.
    pub fn size(&mut self, size: u8) -> &mut Self {
        self.size = size.into();
        self
    }

    pub fn ink(&mut self, ink: Color) -> &mut Self {
        self.ink = ink;
        self
    }

    pub fn centred(&mut self) -> &mut Self {
        self.anchor = 0.5;
        self
    }

    pub fn right(&mut self) -> &mut Self {
        self.anchor = 1.0;
        self
    }

    /// Wraps at a width, and ends with an ellipsis if it needs more lines.
    pub fn within(&mut self, width: f32, most_lines: usize) -> &mut Self {
        (self.width, self.most_lines) = (width, most_lines);
        self
    }

    /// Shows only this many letters, each already where it will end up.
    pub fn typed(&mut self, letters: usize) -> &mut Self {
        self.typed = letters;
        self
    }

    /// It tears in strips now and then.
    pub fn glitch(&mut self) -> &mut Self {
        self.glitches = true;
        self
    }

    /// The lines that show, the size that they fit at, and the room that they take.
    pub(super) fn set(&self) -> (String, f32, Rectangle) {
        let lines_at = |size: f32| wrap(&self.words, (self.width / (CELL.width * size)) as usize);
        let mut size = self.size;
        while size > 1.0 && lines_at(size).len() > self.most_lines {
            size -= 1.0;
        }
        let mut lines = lines_at(size);
        if lines.len() > self.most_lines {
            let mut last = lines.split_off(self.most_lines.max(1) - 1).join(&" ");
            last.truncate(((self.width / CELL.width) as usize).saturating_sub(1));
            last.push("…");
            lines.push(last);
        }
        let widest = lines.iter().map(Vec::len).max().unwrap_or(0);
        let (mut shown, mut left) = (Vec::new(), self.typed);
        for line in &lines {
            let indent = " ".repeat(((widest - line.len()) as f32 * self.anchor) as usize);
            shown.push(indent + &line[..left.min(line.len())].concat());
            left = left.saturating_sub(line.len() + 1);
        }
        let room = Size::new(widest as f32 * CELL.width, lines.len() as f32 * CELL.height) * size;
        let x = (self.at.x - room.width * self.anchor).round();
        let y = self.at.y + (self.size - size) * CELL.height / 2.0;
        (shown.join("\n"), size, rect(x, y, room.width, room.height))
    }
}

/// Breaks words into lines of at most `columns` letters.
pub fn wrap(words: &str, columns: usize) -> Vec<Vec<&str>> {
    let letters: Vec<_> = words.graphemes(true).collect();
    let (mut rest, columns) = (&letters[..], columns.max(1));
    let mut lines = Vec::new();
    while rest.len() > columns {
        let gap = rest[..=columns].iter().rposition(|letter| *letter == " ");
        lines.push(rest[..gap.unwrap_or(columns)].to_vec());
        rest = &rest[gap.map_or(columns, |gap| gap + 1)..];
    }
    lines.push(rest.to_vec());
    lines
}

pub(super) fn lettering<M>(words: String, size: f32) -> widget::Text<M> {
    let words = text(words).font(TUBE).size(TUBE_SIZE * size);
    words.leading(CELL.height / TUBE_SIZE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::retro::board::MIDDLE;

    fn writing(words: &str) -> Writing {
        Writing::new(words.into(), MIDDLE, 0.0)
    }

    #[test]
    fn typed_letters_are_already_where_they_will_stay() {
        let mut words = writing("ONE TWO THREE GO");
        let whole = words.centred().within(13.0 * CELL.width, 2).set();
        assert_eq!(whole.0, "ONE TWO THREE\n     GO");
        let part = words.typed(15).set();
        assert_eq!(
            (part.0.as_str(), part.2),
            ("ONE TWO THREE\n     G", whole.2)
        );
    }

    #[test]
    fn what_is_too_long_shrinks_and_then_is_cut() {
        let fitted = |words| writing(words).size(3).within(8.0 * CELL.width, 1).set();
        assert_eq!(fitted("WON!").1, 2.0);
        assert_eq!(fitted("YOU HAVE WON").0, "YOU HAV…");
    }
}
