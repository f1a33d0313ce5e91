//! The board's buttons and its prompt, which are the ordinary `press` and `field` in the tube's dress.

use iced::{Color, Point, Rectangle, Vector};

use super::writing::{Writing, lettering};
use super::{DIM, PALE};
use crate::sound::Cue;
use crate::ui::Element;
use crate::ui::fonts::{TUBE, TUBE_CELL as CELL, TUBE_SIZE};
use crate::ui::widget::{self, center, field, press};

pub struct Button<M> {
    label: String,
    pub(super) face: Writing,
    pub(super) frame: Rectangle,
    message: M,
    pub(super) outlined: bool,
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

impl<M> Button<M> {
    pub(super) fn new(label: String, frame: Rectangle, message: M) -> Self {
        let mut face = Writing::new(label.to_uppercase(), 0.0, 0.0);
        face.within(frame.width - 4.0, 1);
        Self {
            label,
            face,
            frame,
            message,
            outlined: true,
            wash: 0.13,
            first: false,
            cue: Some(Cue::TubePress),
        }
    }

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

impl<M: Clone> Button<M> {
    pub(super) fn element<'a>(&self) -> Element<'a, M>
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
    pub(super) fn element<'a>(&self) -> (Element<'a, M>, Point)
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
