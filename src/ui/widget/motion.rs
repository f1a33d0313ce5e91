//! Fades, slides, scales or clips any element, without changing the layout.

use iced::advanced::renderer::{self, Renderer as _};
use iced::advanced::widget::Tree;
use iced::advanced::{Layout, Shell, Widget, layout};
use iced::{Length, Rectangle, Size, Theme, Transformation, Vector, mouse};

use super::{Reply, answers_signals, element, wraps_content};
use crate::ui::surface::scaling;
use crate::ui::{Element, Recorder};

pub struct Moving<'a, M> {
    content: Element<'a, M>,
    opacity: f32,
    offset: Vector,
    scale: f32,
    clip: bool,
    while_lit: bool,
}

pub fn motion<'a, M>(content: impl Into<Element<'a, M>>) -> Moving<'a, M> {
    Moving {
        content: content.into(),
        opacity: 1.0,
        offset: Vector::ZERO,
        scale: 1.0,
        clip: false,
        while_lit: false,
    }
}

impl<M> Moving<'_, M> {
    /// At 0 it can be neither seen nor pressed.
    pub fn fade(mut self, opacity: f32) -> Self {
        self.opacity *= opacity;
        self
    }

    pub fn slide(mut self, x: f32, y: f32) -> Self {
        self.offset += Vector::new(x, y);
        self
    }

    /// About its centre.
    pub fn scale(mut self, factor: f32) -> Self {
        self.scale *= factor;
        self
    }

    /// The usual way in, as `arrived` goes from 0 to 1: it fades up from a little below.
    pub fn rise(self, arrived: f32) -> Self {
        self.fade(arrived).slide(0.0, 14.0 * (1.0 - arrived))
    }

    /// Shows nothing outside the place that it was laid out in.
    pub fn clip(mut self) -> Self {
        self.clip = true;
        self
    }

    /// Shows only while the pressable that it is inside is hovered or focused.
    pub fn while_lit(mut self) -> Self {
        self.while_lit = true;
        self
    }

    fn answer(&self, _state: &mut State, _bounds: Rectangle, _reply: &mut Reply<M>) -> bool {
        false
    }
}

#[derive(Default)]
struct State;

impl<M> Widget<M, Theme, Recorder> for Moving<'_, M> {
    wraps_content!(State);
    answers_signals!(content);

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        recorder: &Recorder,
        limits: &layout::Limits,
    ) -> layout::Node {
        let inner = (self.content.as_widget_mut()).layout(&mut tree.children[0], recorder, limits);
        layout::Node::with_children(inner.size(), vec![inner])
    }

    fn draw(
        &self,
        tree: &Tree,
        recorder: &mut Recorder,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let bounds = layout.bounds();
        let pose = Transformation::translate(self.offset.x, self.offset.y)
            * scaling(self.scale.max(0.001), bounds.center());
        let opacity = self.opacity * if self.while_lit { recorder.lit } else { 1.0 };
        let content = |recorder: &mut Recorder| {
            for inner in layout.children() {
                let content = self.content.as_widget();
                content.draw(
                    &tree.children[0],
                    recorder,
                    theme,
                    style,
                    inner,
                    cursor,
                    viewport,
                );
            }
        };
        recorder.with_layer(if self.clip { bounds } else { *viewport }, |recorder| {
            recorder.with_transformation(pose, |recorder| recorder.with_opacity(opacity, content));
        });
    }
}

element!(Moving<'a, M>);
