//! Something that unfolds downwards, pushing what follows out of the way.

use iced::advanced::renderer::{self, Renderer as _};
use iced::advanced::widget::Tree;
use iced::advanced::{Layout, Shell, Widget, layout};
use iced::{Length, Rectangle, Size, Theme, mouse};

use super::{Reply, answers_signals, element, wraps_content};
use crate::ui::{Ease, Element, Recorder, Tween};

pub struct Fold<'a, M> {
    content: Element<'a, M>,
    open: bool,
}

/// It moves by itself when `open` changes. Shut, it has no height and nothing in it can be pressed.
pub fn fold<'a, M>(content: impl Into<Element<'a, M>>, open: bool) -> Fold<'a, M> {
    Fold {
        content: content.into(),
        open,
    }
}

impl<M> Fold<'_, M> {
    /// How long it takes to open or shut.
    pub const SECONDS: f32 = 0.28;

    fn answer(&self, _state: &mut State, _bounds: Rectangle, _reply: &mut Reply<M>) -> bool {
        false
    }
}

/// Empty until the first layout, at which it is already as it should be.
#[derive(Default)]
struct State(Option<Tween>);

impl<M> Widget<M, Theme, Recorder> for Fold<'_, M> {
    wraps_content!(State);
    answers_signals!(content);

    fn size(&self) -> Size<Length> {
        Size::new(self.content.as_widget().size().width, Length::Shrink)
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        recorder: &Recorder,
        limits: &layout::Limits,
    ) -> layout::Node {
        let State(openness) = tree.state.downcast_mut();
        let openness =
            openness.get_or_insert(Tween::new(self.open.into(), Self::SECONDS, Ease::Out));
        openness.go(self.open, &recorder.clock);
        let openness = openness.get(&recorder.clock);
        if openness <= 0.0 {
            return layout::Node::new(Size::ZERO);
        }
        let inner = (self.content.as_widget_mut()).layout(&mut tree.children[0], recorder, limits);
        let size = Size::new(inner.size().width, (inner.size().height * openness).round());
        layout::Node::with_children(size, vec![inner])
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
        let (State(Some(openness)), Some(inner)) =
            (tree.state.downcast_ref(), layout.children().next())
        else {
            return;
        };
        let openness = openness.get(&recorder.clock);
        let clip = match openness < 1.0 {
            true => layout.bounds().expand([0.0, 8.0]),
            false => *viewport,
        };
        recorder.with_layer(clip, |recorder| {
            recorder.with_opacity(openness, |recorder| {
                let (content, child) = (self.content.as_widget(), &tree.children[0]);
                content.draw(child, recorder, theme, style, inner, cursor, viewport);
            });
        });
    }
}

element!(Fold<'a, M>);
