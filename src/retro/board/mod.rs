//! What is on the tube: text, panels and controls, each placed anywhere on 640 by 400 pixels.

mod control;
mod writing;

use iced::{Color, Fill, Point, Rectangle, Size, Vector, color};

pub use control::{Button, Prompt};
pub use writing::{Writing, wrap};

use crate::ui::Element;
use crate::ui::widget::{paint, pin, stack};
use writing::lettering;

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
        if frame.area() > 0.0 {
            self.blocks.push((frame, ink));
        }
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
        let button = Control::Button(Button::new(label, frame, message));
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
