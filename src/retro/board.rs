//! What is on the tube: text, panels and controls, each placed anywhere on 640 by 400 pixels.

use iced::{Color, Fill, Point, Rectangle, Size, Vector, color};
use unicode_segmentation::UnicodeSegmentation;

use crate::sound::Cue;
use crate::ui::fonts::{TUBE, TUBE_CELL as CELL, TUBE_SIZE};
use crate::ui::widget::{center, field, paint, pin, press, stack, text};
use crate::ui::{Element, widget};

pub const SIZE: Size = Size::new(640.0, 400.0);
/// The margins that the curve of the glass leaves, and the line between them.
pub const LEFT: f32 = 50.0;
pub const RIGHT: f32 = 590.0;
pub const MIDDLE: f32 = 320.0;

pub const PALE: Color = color!(0xd4ffe6);
pub const DIM: Color = color!(0x58a080);
pub const AMBER: Color = color!(0xffb62e);
/// For ornament only: too dark for words.
pub const FAINT: Color = color!(0x16342a);

pub fn rect(x: f32, y: f32, width: f32, height: f32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width, height))
}

pub struct Board<M> {
    blocks: Vec<(Rectangle, Color)>,
    writings: Vec<Writing>,
    /// Focus follows a control's place in this list, so add the lasting ones first.
    controls: Vec<Control<M>>,
    glitches: Vec<Rectangle>,
}

enum Control<M> {
    Button(Button<M>),
    Prompt(Prompt<M>),
}

pub struct Writing {
    words: String,
    at: Point,
    /// How much of its width lies left of `at`.
    anchor: f32,
    size: f32,
    ink: Color,
    width: f32,
    most_lines: usize,
    typed: usize,
    glitches: bool,
}

pub struct Button<M> {
    label: String,
    face: Writing,
    frame: Rectangle,
    message: M,
    outlined: bool,
    /// The opacity of its fill while it is hovered or has the focus.
    wash: f32,
    first: bool,
    cue: Option<Cue>,
}

/// A line to type on, with a block caret.
pub struct Prompt<M> {
    pub label: String,
    pub value: String,
    pub frame: Rectangle,
    pub size: f32,
    pub most_chars: usize,
    pub caret_lit: bool,
    pub first: bool,
    pub on_input: fn(String) -> M,
    pub on_submit: M,
}

impl Writing {
    fn new(words: String, x: f32, y: f32) -> Self {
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
    fn set(&self) -> (String, f32, Rectangle) {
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

fn lettering<M>(words: String, size: f32) -> widget::Text<M> {
    let words = text(words).font(TUBE).size(TUBE_SIZE * size);
    words.leading(CELL.height / TUBE_SIZE)
}

impl<M> Button<M> {
    pub fn size(&mut self, size: u8) -> &mut Self {
        self.face.size(size);
        self
    }

    pub fn ink(&mut self, ink: Color) -> &mut Self {
        self.face.ink(ink);
        self
    }

    /// It shows these words in place of its label.
    pub fn showing(&mut self, words: impl Into<String>) -> &mut Self {
        self.face.words = words.into();
        self
    }

    /// It has no outline, and is washed with this much of its ink when lit.
    pub fn bare(&mut self, wash: f32) -> &mut Self {
        (self.outlined, self.wash) = (false, wash);
        self
    }

    pub fn first(&mut self, first: bool) -> &mut Self {
        self.first = first;
        self
    }

    /// What it does makes its own sound.
    pub fn silent(&mut self) -> &mut Self {
        self.cue = None;
        self
    }
}

impl<M> Default for Board<M> {
    fn default() -> Self {
        Self {
            blocks: Vec::new(),
            writings: Vec::new(),
            controls: Vec::new(),
            glitches: Vec::new(),
        }
    }
}

impl<M> Board<M> {
    /// Words with their top at `y`.
    pub fn write(&mut self, words: impl Into<String>, x: f32, y: f32) -> &mut Writing {
        self.writings.push_mut(Writing::new(words.into(), x, y))
    }

    pub fn block(&mut self, frame: Rectangle, ink: Color) {
        self.blocks.push((frame, ink));
    }

    /// An outline, as four thin blocks: a hollow quad would be shaded all over.
    pub fn panel(&mut self, frame: Rectangle, ink: Color) {
        self.blocks
            .extend(edges(frame, 1.0).map(|edge| (edge, ink)));
    }

    /// Whatever is in this rectangle tears in strips now and then.
    pub fn glitch(&mut self, frame: Rectangle) {
        self.glitches.push(frame);
    }

    /// A panel that is `full` from 0 to 1.
    pub fn meter(&mut self, frame: Rectangle, full: f32, ink: Color) {
        self.panel(frame, ink);
        let inner = frame.shrink(3.0);
        let width = (inner.width * full.clamp(0.0, 1.0)).round();
        self.block(Rectangle { width, ..inner }, ink);
    }

    pub fn button(&mut self, label: String, frame: Rectangle, message: M) -> &mut Button<M> {
        let mut face = Writing::new(label.to_uppercase(), 0.0, 0.0);
        face.within(frame.width - 4.0, 1);
        let button = Control::Button(Button {
            label,
            face,
            frame,
            message,
            outlined: true,
            wash: 0.13,
            first: false,
            cue: Some(Cue::TubePress),
        });
        match self.controls.push_mut(button) {
            Control::Button(button) => button,
            Control::Prompt(_) => unreachable!("a button was pushed"),
        }
    }

    pub fn prompt(&mut self, prompt: Prompt<M>) {
        let Rectangle { x, y, .. } = prompt.frame;
        let size = prompt.size;
        self.write(">", x, y + size).size(size as u8);
        self.controls.push(Control::Prompt(prompt));
    }

    /// Takes every control away, leaving the words and the panels.
    pub fn disarm(&mut self) {
        self.controls.clear();
    }

    pub(super) fn glitching(&self) -> impl Iterator<Item = Rectangle> {
        let writings = self.writings.iter().filter(|writing| writing.glitches);
        (writings.map(|writing| writing.set().2)).chain(self.glitches.iter().copied())
    }
}

fn edges(frame: Rectangle, line: f32) -> [Rectangle; 4] {
    let (x, y, width, height) = (frame.x, frame.y, frame.width, frame.height);
    [
        rect(x, y, width, line),
        rect(x, y + height - line, width, line),
        rect(x, y, line, height),
        rect(x + width - line, y, line, height),
    ]
}

impl<M: Clone> Board<M> {
    pub(super) fn element<'a>(&self, margin: Vector) -> Element<'a, M>
    where
        M: 'a,
    {
        let mut blocks = self.blocks.clone();
        let mut controls: Vec<Element<M>> = Vec::new();
        for control in &self.controls {
            let (element, at) = match control {
                Control::Button(button) => {
                    let outline = edges(button.frame, button.face.size.min(2.0)).into_iter();
                    let outline = outline.filter(|_| button.outlined);
                    blocks.extend(outline.map(|edge| (edge, button.face.ink)));
                    (button.element(), button.frame.position())
                }
                Control::Prompt(prompt) => prompt.element(),
            };
            controls.push(pin(element).position(at + margin).into());
        }
        let blocks = paint(Fill, Fill, move |recorder, _| {
            for (frame, ink) in &blocks {
                recorder.fill(*frame + margin, 0.0, *ink);
            }
        });
        let mut writings: Vec<Element<M>> = Vec::new();
        for writing in &self.writings {
            let (words, size, room) = writing.set();
            let (at, strike) = (room.position() + margin, || {
                lettering(words.clone(), size).color(writing.ink)
            });
            writings.push(pin(strike()).position(at).into());
            // Large words are struck twice, which makes them bold.
            if size >= 3.0 {
                writings.push(
                    pin(strike().unreported())
                        .position(at + Vector::new(size - 1.0, 0.0))
                        .into(),
                );
            }
        }
        let layers = [stack(writings), stack(controls)].map(|layer| layer.width(Fill).height(Fill));
        let [writings, controls] = layers;
        stack![blocks, writings, controls].into()
    }
}

impl<M: Clone> Button<M> {
    fn element<'a>(&self) -> Element<'a, M>
    where
        M: 'a,
    {
        let ((words, size, _), ink) = (self.face.set(), self.face.ink);
        let lit_ink = if ink == DIM { PALE } else { ink };
        let look = widget::Look {
            fill: ink.scale_alpha(0.0),
            lit_fill: lit_ink.scale_alpha(self.wash),
            ink: Some((ink, lit_ink)),
            radius: 0.0,
            sink: if self.outlined { 0.06 } else { 0.0 },
            ring: None,
            ..widget::Look::BARE
        };
        press(&self.label, center(lettering(words, size)))
            .width(self.frame.width)
            .height(self.frame.height)
            .look(look)
            .cue(self.cue)
            .focus_first(self.first)
            .on_press(self.message.clone())
            .into()
    }
}

impl<M: Clone> Prompt<M> {
    fn element<'a>(&self) -> (Element<'a, M>, Point)
    where
        M: 'a,
    {
        let indent = 2.0 * CELL.width * self.size;
        let line = field(&self.label, &self.value, self.on_input)
            .font(TUBE, TUBE_SIZE * self.size)
            .color(PALE)
            .most_chars(self.most_chars)
            .block_caret(self.caret_lit)
            .on_submit(self.on_submit.clone());
        let line = if self.first { line.focus_first() } else { line };
        let line = widget::container(line).width(self.frame.width - indent);
        (
            line.into(),
            self.frame.position() + Vector::new(indent, 0.0),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
