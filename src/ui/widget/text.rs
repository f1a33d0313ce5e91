//! Words on the screen: plain, or in spans with links. All of it is reported to scripts.

use iced::advanced::widget::Tree;
use iced::advanced::{Layout, Shell, Widget, layout, renderer};
use iced::font::{Style, Weight};
use iced::{Color, Font, Length, Rectangle, Size, Theme, Vector, mouse};
use iced_wgpu::graphics::text::cosmic_text::Align;
use lucide_icons::Icon;

use super::shaping::{Run, Setting, Shaped, shape};
use super::{Reply, answers_signals, element, keeps};
use crate::sound::Cue;
use crate::ui::sheet::{Focus, Role, Spot, SpotId};
use crate::ui::signal::Signal;
use crate::ui::{Recorder, fonts, key, theme};

/// A run of text that differs from the rest of its paragraph.
#[derive(Debug, Clone)]
pub struct Span<M> {
    pub text: String,
    pub font: Option<Font>,
    pub color: Option<Color>,
    pub highlight: Option<Color>,
    pub underline: bool,
    pub strike: bool,
    /// Makes it a link: underlined, labelled with its words, and able to take the focus.
    pub link: Option<M>,
}

impl<M> Span<M> {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            font: None,
            color: None,
            highlight: None,
            underline: false,
            strike: false,
            link: None,
        }
    }

    pub fn color(mut self, color: Color) -> Self {
        self.color = Some(color);
        self
    }
}

pub struct Text<M> {
    spans: Vec<Span<M>>,
    font: Font,
    color: Option<Color>,
    setting: Setting,
    width: Length,
    reported: bool,
}

/// Inter at 14 points, in the colour of what it is inside. Nothing in it is read as markup.
pub fn text<M>(words: impl Into<String>) -> Text<M> {
    rich([Span::new(words)])
}

pub fn rich<M>(spans: impl IntoIterator<Item = Span<M>>) -> Text<M> {
    Text {
        spans: spans.into_iter().collect(),
        font: fonts::SANS,
        color: None,
        setting: Setting {
            size: 14.0,
            leading: 1.36,
            tracking: 0.0,
            align: Align::Left,
            most_lines: usize::MAX,
        },
        width: Length::Shrink,
        reported: true,
    }
}

/// A Lucide icon, `size` points square.
pub fn icon<M>(icon: Icon, size: f32) -> Text<M> {
    let glyph = text(icon.unicode()).font(fonts::ICONS);
    glyph.size(size).leading(1.0).unreported()
}

impl<M> Text<M> {
    pub fn size(mut self, size: f32) -> Self {
        self.setting.size = size;
        self
    }

    pub fn font(mut self, font: Font) -> Self {
        self.font = font;
        self
    }

    pub fn weight(mut self, weight: Weight) -> Self {
        self.font.weight = weight;
        self
    }

    pub fn italic(mut self) -> Self {
        self.font.style = Style::Italic;
        self
    }

    pub fn color(mut self, color: Color) -> Self {
        self.color = Some(color);
        self
    }

    /// The line height, as a multiple of the size.
    pub fn leading(mut self, leading: f32) -> Self {
        self.setting.leading = leading;
        self
    }

    /// Extra space between letters, in ems.
    pub fn tracking(mut self, tracking: f32) -> Self {
        self.setting.tracking = tracking;
        self
    }

    pub fn center(mut self) -> Self {
        self.setting.align = Align::Center;
        self
    }

    pub fn right(mut self) -> Self {
        self.setting.align = Align::Right;
        self
    }

    /// Ends with an ellipsis if it needs more lines than this.
    pub fn lines(mut self, most: usize) -> Self {
        self.setting.most_lines = most;
        self
    }

    pub fn width(mut self, width: impl Into<Length>) -> Self {
        self.width = width.into();
        self
    }

    /// For ornament, such as a shadow copy, that scripts should not read.
    pub fn unreported(mut self) -> Self {
        self.reported = false;
        self
    }

    /// The room that all of it takes in a width, and how many lines that is over its limit.
    pub fn measure(&self, width: f32) -> (Size, usize) {
        let whole = Setting {
            most_lines: usize::MAX,
            ..self.setting
        };
        let size = shape(&self.runs(), whole, width).size;
        let lines = (size.height / (whole.size * whole.leading).round()).round() as usize;
        (size, lines.saturating_sub(self.setting.most_lines))
    }

    fn runs(&self) -> Vec<Run<'_>> {
        let inks = self.inks();
        (self.spans.iter())
            .map(|span| Run {
                text: &span.text,
                font: span.font.unwrap_or(self.font),
                ink: inks.iter().position(|ink| *ink == span.color).unwrap_or(0),
            })
            .collect()
    }

    /// The distinct colours of the spans, in order of first use.
    fn inks(&self) -> Vec<Option<Color>> {
        let mut inks = Vec::new();
        for span in &self.spans {
            if !inks.contains(&span.color) {
                inks.push(span.color);
            }
        }
        inks
    }

    fn decorate(&self, state: &State, recorder: &mut Recorder, origin: Vector, ink: Color) {
        let mut labelled = None;
        for piece in &state.shaped.pieces {
            let Some(span) = self.spans.get(piece.run) else {
                continue;
            };
            let (bounds, color) = (piece.bounds + origin, span.color.unwrap_or(ink));
            let mut lit = false;
            if let Some(&id) = state.links.get(piece.run).filter(|_| span.link.is_some()) {
                // A link that wraps is one control in several places.
                let first = labelled.replace(piece.run) != Some(piece.run);
                recorder.spot(Spot {
                    id,
                    role: Role::LINK,
                    label: if first {
                        span.text.clone()
                    } else {
                        String::new()
                    },
                    bounds,
                    focus: if first {
                        Focus::OnRequest
                    } else {
                        Focus::Never
                    },
                    cursor: mouse::Interaction::Pointer,
                    ..Spot::default()
                });
                lit = recorder.attention.is_lit(id);
                if recorder.attention.has_ring(id) {
                    recorder.ring(bounds.expand([1.0, 4.0]), 6.0, theme::FOCUS);
                }
            }
            if let Some(wash) = span.highlight.or(lit.then(|| color.scale_alpha(0.1))) {
                recorder.fill(bounds.expand([-1.0, 2.0]), 4.0, wash);
            }
            let size = self.setting.size;
            let underline = (span.underline || span.link.is_some()).then_some(size * 0.14);
            for drop in underline
                .into_iter()
                .chain(span.strike.then_some(-size * 0.28))
            {
                let y = origin.y + piece.baseline + drop;
                recorder.fill(
                    Rectangle {
                        y,
                        height: 1.0,
                        ..bounds
                    },
                    0.0,
                    color,
                );
            }
        }
    }
}

impl<M: Clone> Text<M> {
    fn answer(&self, state: &mut State, _bounds: Rectangle, reply: &mut Reply<M>) -> bool {
        let followed = (state.links.iter()).position(|id| {
            matches!(
                reply.recorder.signal_for(*id),
                Some(Signal::Click { .. } | Signal::Accept)
            )
        });
        let link = followed.and_then(|index| self.spans[index].link.clone());
        if link.is_some() {
            reply.recorder.play(Cue::Click);
        }
        reply.send(link)
    }
}

#[derive(Default)]
struct State {
    /// The runs, the setting and the width that `shaped` was made from.
    source: Option<(u64, Setting, f32)>,
    shaped: Shaped,
    /// An id for each span, if any is a link.
    links: Vec<SpotId>,
}

impl<M: Clone> Widget<M, Theme, Recorder> for Text<M> {
    keeps!(State);
    answers_signals!();

    fn size(&self) -> Size<Length> {
        Size::new(self.width, Length::Shrink)
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        recorder: &Recorder,
        limits: &layout::Limits,
    ) -> layout::Node {
        let state: &mut State = tree.state.downcast_mut();
        let runs = self.runs();
        let (words, width) = (key(&runs), limits.width(self.width).max().width.max(1.0));
        let still_fits = state.shaped.unbroken && state.shaped.size.width <= width;
        let current = state.source.is_some_and(|(old_words, setting, old_width)| {
            (old_words, setting) == (words, self.setting) && (old_width == width || still_fits)
        });
        if !current {
            state.shaped = shape(&runs, self.setting, width);
            state.source = Some((words, self.setting, width));
        }
        let linked = self.spans.iter().any(|span| span.link.is_some());
        (state.links).resize(if linked { self.spans.len() } else { 0 }, SpotId::default());
        state.links.iter_mut().for_each(|id| recorder.name(id));
        layout::Node::new(limits.resolve(self.width, Length::Shrink, state.shaped.size))
    }

    fn draw(
        &self,
        tree: &Tree,
        recorder: &mut Recorder,
        _theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        _cursor: mouse::Cursor,
        _viewport: &Rectangle,
    ) {
        let state: &State = tree.state.downcast_ref();
        let (place, size) = (layout.bounds(), state.shaped.size);
        let slack = (place.width - size.width).max(0.0);
        let indent = match self.setting.align {
            Align::Center => slack / 2.0,
            Align::Right => slack,
            _ => 0.0,
        };
        let origin = Vector::new(place.x + indent, place.y);
        let bounds = Rectangle::with_size(size) + origin;
        let ink = self.color.unwrap_or(style.text_color);
        self.decorate(state, recorder, origin, ink);
        for (glyphs, color) in state.shaped.inks.iter().zip(self.inks()) {
            recorder.glyphs(glyphs, bounds, color.unwrap_or(ink));
        }
        if self.reported {
            let words: String = self.spans.iter().map(|span| span.text.as_str()).collect();
            recorder.report(&words, bounds);
        }
    }
}

element!(Text<M>);
