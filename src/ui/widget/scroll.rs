//! A page that scrolls up and down, smoothly and on game time.

use std::hash::Hash;

use iced::advanced::renderer::{self, Renderer as _};
use iced::advanced::widget::{Id, Operation, Tree};
use iced::advanced::{Layout, Shell, Widget, layout};
use iced::{Color, Length, Rectangle, Size, Theme, Vector, mouse};

use super::{Handler, Reply, answers_signals, element, wraps_content};
use crate::ui::sheet::{Role, Spot, SpotId};
use crate::ui::signal::Signal;
use crate::ui::{Clock, Ease, Element, Motion, Recorder, Tween, key, theme};

const BAR_WIDTH: f32 = 12.0;
const SHORTEST_THUMB: f32 = 32.0;
/// How much is shown beyond something that is scrolled into view.
const REVEAL_MARGIN: f32 = 24.0;

pub struct Scroll<'a, M> {
    content: Element<'a, M>,
    size: Size<Length>,
    page: u64,
    start: f32,
    follow_end: bool,
    follow_caret: bool,
    reveal: Option<(Id, u64)>,
    thumb: Color,
    on_scroll: Handler<'a, f32, M>,
}

pub fn scroll<'a, M>(content: impl Into<Element<'a, M>>) -> Scroll<'a, M> {
    Scroll {
        content: content.into(),
        size: Size::new(Length::Fill, Length::Fill),
        page: 0,
        start: 0.0,
        follow_end: false,
        follow_caret: false,
        reveal: None,
        thumb: theme::INK,
        on_scroll: None,
    }
}

impl<'a, M> Scroll<'a, M> {
    pub fn width(mut self, width: impl Into<Length>) -> Self {
        self.size.width = width.into();
        self
    }

    /// With `Shrink` it is as tall as its content, and scrolls only when that does not fit.
    pub fn height(mut self, height: impl Into<Length>) -> Self {
        self.size.height = height.into();
        self
    }

    /// Names what it is showing. When that changes it starts again from the top.
    pub fn page(mut self, page: impl Hash) -> Self {
        self.page = key(page);
        self
    }

    /// Starts a page at `offset`, and reports each new offset, so that a save can keep the place.
    pub fn remember(mut self, offset: f32, on_scroll: impl Fn(f32) -> M + 'a) -> Self {
        self.start = offset;
        self.on_scroll = Some(Box::new(on_scroll));
        self
    }

    /// Starts at the end, and goes there whenever the content grows.
    pub fn follow_end(mut self) -> Self {
        self.follow_end = true;
        self
    }

    /// Keeps the caret of the field inside it in sight as it moves.
    pub fn follow_caret(mut self) -> Self {
        self.follow_caret = true;
        self
    }

    /// Scrolls to the `container` with this id, once for each value of `occasion`.
    pub fn reveal(mut self, container: Option<Id>, occasion: impl Hash) -> Self {
        self.reveal = container.map(|id| (id.clone(), key((id, occasion))));
        self
    }

    /// The colour of the scroll bar, for a dark page.
    pub fn thumb(mut self, color: Color) -> Self {
        self.thumb = color;
        self
    }

    fn answer(&self, state: &mut State, bounds: Rectangle, reply: &mut Reply<M>) -> bool {
        let clock = &reply.recorder.clock;
        let before = state.offset.target();
        let signal = (reply.recorder.signal_for(state.id)).or(reply.recorder.signal_for(state.bar));
        match signal {
            Some(Signal::ScrollBy(distance)) => state.go(before + distance, clock),
            Some(Signal::Reveal(rect)) => {
                let rect = *rect + Vector::new(0.0, state.offset.get(clock));
                state.reveal(rect, bounds.height, clock);
            }
            Some(&(Signal::Grab { within, .. } | Signal::Pull { within })) => {
                let (top, length) = state.thumb(bounds.height, before);
                if matches!(signal, Some(Signal::Grab { .. })) {
                    let on_thumb = (top..top + length).contains(&within.y);
                    state.grip = if on_thumb {
                        within.y - top
                    } else {
                        length / 2.0
                    };
                }
                let travel = (bounds.height - length).max(1.0);
                state.go((within.y - state.grip) / travel * state.range, clock);
                state.offset.skip();
            }
            _ => {}
        }
        let after = state.offset.target();
        if after != before {
            reply.send(self.on_scroll.as_ref().map(|report| report(after)));
        }
        after != before
    }
}

struct State {
    id: SpotId,
    bar: SpotId,
    page: Option<u64>,
    revealed: Option<u64>,
    caret: Option<Rectangle>,
    offset: Tween,
    /// How far it can scroll.
    range: f32,
    /// How far down the thumb the pointer took hold.
    grip: f32,
}

impl Default for State {
    fn default() -> Self {
        Self {
            id: SpotId::default(),
            bar: SpotId::default(),
            page: None,
            revealed: None,
            caret: None,
            offset: Tween::new(0.0, 0.18, Ease::Out),
            range: 0.0,
            grip: 0.0,
        }
    }
}

impl State {
    fn go(&mut self, offset: f32, clock: &Clock) {
        self.offset
            .go(offset.min(self.range).max(0.0).round(), clock);
    }

    fn reveal(&mut self, rect: Rectangle, height: f32, clock: &Clock) {
        let shows_bottom = rect.y + rect.height + REVEAL_MARGIN - height;
        let offset = self.offset.target().max(shows_bottom);
        self.go(offset.min(rect.y - REVEAL_MARGIN), clock);
    }

    /// The top and the height of what shows now, with the next part of any journey that it is on.
    fn shown(&self, page: u64, start: f32, height: f32, clock: &Clock) -> (f32, f32) {
        if self.page != Some(page) {
            return (start, height);
        }
        let now = self.offset.get(clock);
        let ahead = (self.offset.target() - now).min(height).max(-height);
        (now + ahead.min(0.0), height + ahead.abs())
    }

    /// The top and the length of the thumb.
    fn thumb(&self, height: f32, offset: f32) -> (f32, f32) {
        let length = (height * height / (height + self.range)).max(SHORTEST_THUMB);
        ((height - length) * offset / self.range.max(1.0), length)
    }
}

struct Find(Id, Option<Rectangle>);

impl Operation for Find {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        if id == Some(&self.0) {
            self.1 = Some(bounds);
        }
    }
}

impl<M> Widget<M, Theme, Recorder> for Scroll<'_, M> {
    wraps_content!(State);
    answers_signals!(content);

    fn size(&self) -> Size<Length> {
        self.size
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        recorder: &Recorder,
        limits: &layout::Limits,
    ) -> layout::Node {
        let (content, child) = (self.content.as_widget_mut(), &mut tree.children[0]);
        let room = limits.width(self.size.width);
        let endless = layout::Limits::with_compression(
            Size::new(room.min().width, 0.0),
            Size::new(room.max().width, f32::INFINITY),
            Size::new(room.compression().width, true),
        );
        let shown = tree.state.downcast_ref::<State>().shown(
            self.page,
            self.start,
            limits.max().height,
            &recorder.clock,
        );
        let outer = recorder.scrolled.replace(shown);
        let inner = content.layout(child, recorder, &endless);
        recorder.scrolled.set(outer);
        let size = limits.resolve(self.size.width, self.size.height, inner.size());

        let (state, clock): (&mut State, _) = (tree.state.downcast_mut(), &recorder.clock);
        recorder.name(&mut state.id);
        recorder.name(&mut state.bar);
        let range = (inner.size().height - size.height).max(0.0).round();
        let grew = range > std::mem::replace(&mut state.range, range);
        let turned = state.page.replace(self.page) != Some(self.page);
        if self.follow_end && (grew || turned) {
            state.go(range, clock);
        } else if turned {
            state.go(self.start, clock);
        }
        if let Some((id, occasion)) = &self.reveal
            && state.revealed.replace(*occasion) != Some(*occasion)
        {
            let mut find = Find(id.clone(), None);
            content.operate(child, Layout::new(&inner), recorder, &mut find);
            if let Some(rect) = find.1 {
                state.reveal(rect, size.height, clock);
            }
        }
        if self.follow_caret {
            let mut find = Find(super::field::CARET, None);
            content.operate(child, Layout::new(&inner), recorder, &mut find);
            let before = std::mem::replace(&mut state.caret, find.1);
            if let Some(caret) = find.1.filter(|_| !turned && before != find.1) {
                state.reveal(caret, size.height, clock);
            }
        }
        if turned || state.offset.target() > range {
            state.offset.jump(state.offset.target().min(range));
        }
        if (state.offset.target() - shown.0).abs() > shown.1 {
            // It may have landed where no cell was built, and needs another look.
            clock.note(Motion::Settling);
        }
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
        let state: &State = tree.state.downcast_ref();
        let bounds = layout.bounds();
        let offset = state.offset.get(&recorder.clock).round().min(state.range);
        let page = Spot {
            id: state.id,
            role: Role::Scroll {
                more_above: state.offset.target() > 0.0,
                more_below: state.offset.target() < state.range,
            },
            bounds,
            ..Spot::default()
        };
        recorder.with_spot(page, |recorder| {
            recorder.with_layer(bounds, |recorder| {
                recorder.with_translation(Vector::new(0.0, -offset), |recorder| {
                    for inner in layout.children() {
                        let (content, child) = (self.content.as_widget(), &tree.children[0]);
                        content.draw(child, recorder, theme, style, inner, cursor, viewport);
                    }
                });
            });
            if state.range <= 0.0 {
                return;
            }
            let bar = Rectangle {
                x: bounds.x + bounds.width - BAR_WIDTH,
                width: BAR_WIDTH,
                ..bounds
            };
            recorder.spot(Spot {
                id: state.bar,
                role: Role::LINK,
                bounds: bar,
                ..Spot::default()
            });
            let (top, height) = state.thumb(bounds.height, offset);
            let thumb = Rectangle {
                y: bar.y + top,
                height,
                ..bar
            };
            let lit = recorder.attention.is_lit(state.bar);
            let (inset, alpha) = if lit { (2.5, 0.5) } else { (4.0, 0.25) };
            recorder.fill(
                thumb.shrink([4.0, inset]),
                4.0,
                self.thumb.scale_alpha(alpha),
            );
        });
    }
}

element!(Scroll<'a, M>);
