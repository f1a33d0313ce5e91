//! The one widget behind everything that can be pressed. It always has a label, and takes focus.

use iced::advanced::renderer::{self, Quad, Renderer as _};
use iced::advanced::widget::Tree;
use iced::advanced::{Layout, Shell, Widget, layout};
use iced::{Background, Border, Color, Length, Padding, Point, Rectangle, Size, Theme, mouse};

use super::{Handler, Reply, answers_signals, element, wraps_content};
use crate::sound::Cue;
use crate::ui::sheet::{Focus, Role, Spot, SpotId};
use crate::ui::signal::{Drag, Signal};
use crate::ui::surface::scaling;
use crate::ui::{Ease, Element, Recorder, Tween, theme};

/// How a pressable thing is dressed. It moves between resting and lit by itself.
#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub fill: Color,
    /// The fill while it is hovered, or has the focus of a player steering by it.
    pub lit_fill: Color,
    /// The colour of text that has none of its own, resting and lit.
    pub ink: Option<(Color, Color)>,
    pub radius: f32,
    pub border: Option<(f32, Color)>,
    pub shadow_blur: f32,
    /// The fraction by which it shrinks while held down.
    pub sink: f32,
    /// How far it rises when lit.
    pub lift: f32,
    /// The focus ring. Leave it out only where being lit is unmistakable.
    pub ring: Option<Color>,
}

impl Look {
    /// Draws nothing but the focus ring.
    pub const BARE: Self = Self {
        fill: Color::TRANSPARENT,
        lit_fill: Color::TRANSPARENT,
        ink: None,
        radius: 8.0,
        border: None,
        shadow_blur: 0.0,
        sink: 0.0,
        lift: 0.0,
        ring: Some(theme::FOCUS),
    };

    /// Shows only when lit, as a wash of `color`.
    pub fn wash(color: Color) -> Self {
        Self {
            fill: Color { a: 0.0, ..color },
            lit_fill: color.scale_alpha(0.08),
            ..Self::BARE
        }
    }

    /// A solid pill.
    pub fn solid(fill: Color, ink: Color) -> Self {
        Self {
            fill,
            lit_fill: theme::blend(fill, theme::INK, 0.14),
            ink: Some((ink, ink)),
            radius: 999.0,
            sink: 0.03,
            ..Self::BARE
        }
    }

    pub fn lit(self, lit_fill: Color) -> Self {
        Self { lit_fill, ..self }
    }

    pub fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }
}

pub struct Press<'a, M> {
    label: String,
    content: Element<'a, M>,
    look: Look,
    size: Size<Length>,
    padding: Padding,
    focus: Focus,
    cursor: mouse::Interaction,
    tip: Option<String>,
    cue: Option<Cue>,
    enabled: bool,
    once: bool,
    on_press: Option<M>,
    on_double: Option<M>,
    on_menu: Handler<'a, Point, M>,
    on_drag: Handler<'a, Drag, M>,
    on_hover: Handler<'a, bool, M>,
    on_slide: Handler<'a, Point, M>,
    on_step: Handler<'a, i32, M>,
}

/// `label` is what it is called by scripts and the bot: normally the words that it shows.
pub fn press<'a, M>(label: impl Into<String>, content: impl Into<Element<'a, M>>) -> Press<'a, M> {
    let content = content.into();
    let hint = content.as_widget().size_hint();
    Press {
        label: label.into(),
        content,
        look: Look::BARE,
        size: Size::new(hint.width.fluid(), hint.height.fluid()),
        padding: Padding::ZERO,
        focus: Focus::OnRequest,
        cursor: mouse::Interaction::Pointer,
        tip: None,
        cue: Some(Cue::Click),
        enabled: true,
        once: false,
        on_press: None,
        on_double: None,
        on_menu: None,
        on_drag: None,
        on_hover: None,
        on_slide: None,
        on_step: None,
    }
}

impl<'a, M> Press<'a, M> {
    pub fn look(mut self, look: Look) -> Self {
        self.look = look;
        self
    }

    pub fn width(mut self, width: impl Into<Length>) -> Self {
        self.size.width = width.into();
        self
    }

    pub fn height(mut self, height: impl Into<Length>) -> Self {
        self.size.height = height.into();
        self
    }

    pub fn padding(mut self, padding: impl Into<Padding>) -> Self {
        self.padding = padding.into();
        self
    }

    /// Takes the focus when it appears on the active surface.
    pub fn focus_first(mut self, first: bool) -> Self {
        self.focus = if first {
            Focus::First
        } else {
            Focus::OnRequest
        };
        self
    }

    /// For what only a pointer needs, such as a window's edge, when an action does the same.
    pub fn pointer_only(mut self, cursor: mouse::Interaction) -> Self {
        self.focus = Focus::Never;
        self.cursor = cursor;
        self
    }

    pub fn tip(mut self, tip: impl Into<String>) -> Self {
        self.tip = Some(tip.into());
        self
    }

    /// The sound of pressing it, or `None` where what it does makes its own.
    pub fn cue(mut self, cue: impl Into<Option<Cue>>) -> Self {
        self.cue = cue.into();
        self
    }

    /// While disabled it is dimmed, and pressing it only sounds a refusal.
    pub fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    pub fn on_press(mut self, message: M) -> Self {
        self.on_press = Some(message);
        self
    }

    /// For the second click of a pair. A keyboard or pad sends this one too, when it is given.
    pub fn on_double(mut self, message: M) -> Self {
        self.on_double = Some(message);
        self
    }

    /// Takes a double click as one, where the first click puts something else under the pointer.
    pub fn once(mut self) -> Self {
        self.once = true;
        self
    }

    /// A right click, with the point of the screen at which to open a menu.
    pub fn on_menu(mut self, message: impl Fn(Point) -> M + 'a) -> Self {
        self.on_menu = Some(Box::new(message));
        self
    }

    pub fn on_drag(mut self, message: impl Fn(Drag) -> M + 'a) -> Self {
        self.on_drag = Some(Box::new(message));
        self
    }

    pub fn on_hover(mut self, message: impl Fn(bool) -> M + 'a) -> Self {
        self.on_hover = Some(Box::new(message));
        self
    }

    /// While it is held: where the pointer is, from 0 to 1 across and down it.
    pub fn on_slide(mut self, message: impl Fn(Point) -> M + 'a) -> Self {
        self.on_slide = Some(Box::new(message));
        self
    }

    /// Left (-1) and right (1) while it has the focus, in place of moving the focus.
    pub fn on_step(mut self, message: impl Fn(i32) -> M + 'a) -> Self {
        self.on_step = Some(Box::new(message));
        self
    }
}

impl<M: Clone> Press<'_, M> {
    fn answer(&self, state: &mut State, bounds: Rectangle, reply: &mut Reply<M>) -> bool {
        fn call<T, M>(handler: &Handler<T, M>, with: T) -> Option<M> {
            handler.as_ref().map(|handler| handler(with))
        }
        let Some(signal) = reply.recorder.signal_for(state.id) else {
            return false;
        };
        let pressed = matches!(signal, Signal::Click { .. } | Signal::Accept);
        if !self.enabled {
            if pressed {
                reply.recorder.play(Cue::Refuse);
            }
            return pressed;
        }
        let message = match *signal {
            Signal::Click { clicks: 2 } if self.once => None,
            Signal::Click { clicks: 2 } | Signal::Accept => {
                self.on_double.clone().or(self.on_press.clone())
            }
            Signal::Click { .. } => self.on_press.clone(),
            Signal::Menu(at) => call(&self.on_menu, at),
            Signal::Drag(drag) => call(&self.on_drag, drag),
            Signal::Hover(hovered) => call(&self.on_hover, hovered),
            Signal::Step(way) => call(&self.on_step, way),
            Signal::Grab { within, .. } | Signal::Pull { within } => {
                let [x, y] = [within.x / bounds.width, within.y / bounds.height];
                call(
                    &self.on_slide,
                    Point::new(x.clamp(0.0, 1.0), y.clamp(0.0, 1.0)),
                )
            }
            _ => None,
        };
        let audible = pressed || matches!(signal, Signal::Step(_) | Signal::Menu(_));
        if let Some(cue) = self.cue.filter(|_| audible && message.is_some()) {
            reply.recorder.play(cue);
        }
        if matches!(signal, Signal::Accept) {
            // A key is never seen holding it, so it springs back from a tap.
            state.down.jump(1.0);
        }
        reply.send(message)
    }
}

struct State {
    id: SpotId,
    lit: Tween,
    down: Tween,
}

impl Default for State {
    fn default() -> Self {
        Self {
            id: SpotId::default(),
            lit: Tween::new(0.0, 0.12, Ease::Out),
            down: Tween::new(0.0, 0.1, Ease::Out),
        }
    }
}

impl<M: Clone> Widget<M, Theme, Recorder> for Press<'_, M> {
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
        let state: &mut State = tree.state.downcast_mut();
        recorder.name(&mut state.id);
        let (attention, clock) = (&recorder.attention, &recorder.clock);
        state
            .lit
            .go(self.enabled && attention.is_lit(state.id), clock);
        state
            .down
            .go(self.enabled && attention.held == Some(state.id), clock);
        layout::padded(
            limits,
            self.size.width,
            self.size.height,
            self.padding,
            |limits| (self.content.as_widget_mut()).layout(&mut tree.children[0], recorder, limits),
        )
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
        let (look, bounds) = (self.look, layout.bounds());
        let [lit, down] = [state.lit, state.down].map(|tween| tween.get(&recorder.clock));
        let spot = Spot {
            id: state.id,
            role: Role::Press {
                clicks: self.on_press.is_some(),
                drags: self.on_drag.is_some() || self.on_slide.is_some(),
            },
            label: self.label.clone(),
            bounds,
            focus: self.focus,
            cursor: if self.enabled {
                self.cursor
            } else {
                mouse::Interaction::NotAllowed
            },
            tip: self.tip.clone(),
            ..Spot::default()
        };
        // What does without the ring, as the tube's buttons do, has an outline of its own.
        let shows = (look.fill.a > 0.0 || look.ink.is_some()) && look.ring.is_some();
        let outline = (recorder.high_contrast && shows && self.focus != Focus::Never)
            .then_some((1.5, iced::color!(0x767676)));
        let (border_width, border_color) = outline.or(look.border).unwrap_or_default();
        let quad = Quad {
            bounds,
            border: (Border::default().rounded(look.radius))
                .width(border_width)
                .color(border_color),
            shadow: theme::shadow(look.shadow_blur),
            ..Quad::default()
        };
        let style = look
            .ink
            .map_or(*style, |(resting, when_lit)| renderer::Style {
                text_color: theme::blend(resting, when_lit, lit),
            });
        let pose = iced::Transformation::translate(0.0, -look.lift * lit * (1.0 - down))
            * scaling(1.0 - look.sink * down, bounds.center());
        let dress = |recorder: &mut Recorder| {
            recorder.fill_quad(
                quad,
                Background::Color(theme::blend(look.fill, look.lit_fill, lit)),
            );
            let outer = std::mem::replace(&mut recorder.lit, lit);
            for inner in layout.children() {
                let content = self.content.as_widget();
                content.draw(
                    &tree.children[0],
                    recorder,
                    theme,
                    &style,
                    inner,
                    cursor,
                    viewport,
                );
            }
            recorder.lit = outer;
        };
        recorder.with_spot(spot, |recorder| {
            recorder.with_transformation(pose, |recorder| {
                recorder.with_opacity(if self.enabled { 1.0 } else { 0.45 }, dress);
                if let Some(ring) = look.ring.filter(|_| recorder.attention.has_ring(state.id)) {
                    recorder.ring(bounds, look.radius, ring);
                }
            });
        });
    }
}

impl Recorder {
    /// The focus ring has two tones, so that it shows on any fill, and lies inside its control, so
    /// that nothing clips it.
    pub(super) fn ring(&mut self, bounds: Rectangle, radius: f32, color: Color) {
        self.outline(bounds, radius, 3.5, Color::WHITE);
        self.outline(bounds, radius, 2.0, color);
    }
}

element!(Press<'a, M>);
