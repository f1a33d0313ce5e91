//! The parts of a reader: a page that turns, snippets, datelines and corrections.

use iced::{Center, Color, Fill, Padding};

use super::rules::{Trail, Visit, matches};
use crate::content::Document;
use crate::desktop::clock_words;
use crate::ui::prose::{self, Event, INSET, Prose};
use crate::ui::widget::{
    Look, Painting, Press, Span, Text, column, container, icon, motion, press, rich, row, scroll,
};
use crate::ui::{Clock, Ease, Element, Icon, Tween, View, kit, theme};

/// How long the paragraph that a link led to stays marked.
const MARK_SECONDS: f32 = 1.2;

/// The motion of going from page to page.
pub struct Pager {
    arrived: Tween,
    mark: Tween,
    turns: u32,
}

impl Default for Pager {
    fn default() -> Self {
        Self {
            arrived: Tween::new(1.0, 0.22, Ease::Out),
            mark: Tween::new(0.0, 0.7, Ease::InOut),
            turns: 0,
        }
    }
}

impl Pager {
    pub fn turn(&mut self, clock: &Clock) {
        self.turns = self.turns.wrapping_add(1);
        self.arrived.jump(0.15);
        self.arrived.go(1.0, clock);
        self.mark.jump(1.0);
        self.mark.go_after(MARK_SECONDS, 0.0, clock);
    }

    /// Changes with every turn, and is `None` before the first.
    pub fn occasion(&self) -> Option<u32> {
        (self.turns > 0).then_some(self.turns)
    }

    /// For `Prose::marking`.
    pub fn marked<'a>(&self, visit: &'a Visit, clock: &Clock) -> Option<(&'a str, f32)> {
        Some((visit.paragraph.as_ref()?, self.mark.get(clock)))
    }

    /// Brings `content` in with each turn.
    pub fn arriving<'a, M: Clone + 'a>(
        &self,
        clock: &Clock,
        content: impl Into<Element<'a, M>>,
    ) -> Element<'a, M> {
        motion(content).rise(self.arrived.get(clock)).clip().into()
    }

    /// The trail's current page, scrolled to where it was left or where a link led.
    pub fn page<'a, M: Clone + 'a>(
        &self,
        trail: &Trail,
        content: impl Into<Element<'a, M>>,
        on_scroll: fn(f32) -> M,
    ) -> Element<'a, M> {
        let visit = trail.current().cloned().unwrap_or_default();
        let page = scroll(content).page((&visit.id, trail.depth()));
        page.remember(visit.scroll, on_scroll)
            .reveal(visit.paragraph.as_deref().map(prose::anchor), self.turns)
            .into()
    }
}

pub fn back_button<'a, M: Clone + 'a>(view: View, ink: Color) -> Press<'a, M> {
    let label = view.say("reading-back");
    let face = row![
        icon(Icon::ChevronLeft, 16.0),
        kit::strong(&label).size(13.0).lines(1)
    ];
    let look = Look {
        ink: Some((ink, ink)),
        sink: 0.04,
        ..Look::wash(ink).rounded(999.0)
    };
    press(label, face.spacing(2).align_y(Center))
        .padding(Padding::new(6.0).right(12))
        .look(look)
        .cue(None)
}

/// A row of a sidebar: an icon, a name, and whatever else belongs at its end.
pub fn place_row<'a, M: Clone + 'a>(
    glyph: Icon,
    name: String,
    end: Option<Element<'a, M>>,
    ink: Color,
    fill: Option<Color>,
) -> Press<'a, M> {
    let wash = Look::wash(ink);
    let look = Look {
        fill: fill.unwrap_or(wash.fill),
        lit_fill: fill.unwrap_or(wash.lit_fill),
        ink: Some((ink, ink)),
        ..wash
    };
    let words = kit::strong(&name).lines(1).width(Fill);
    let face = row![icon(glyph, 16.0), words, end].spacing(10);
    press(name, face.align_y(Center))
        .padding([7, 10])
        .look(look)
        .cue(None)
}

/// What a row of results is headed with.
pub fn results(view: View, count: usize) -> String {
    (view.library.words).with("reading-results", &[("count", count.into())])
}

pub fn unread_dot<'a>(unread: bool, color: Color) -> Painting<'a> {
    kit::block(8, 8, 4.0, color.scale_alpha(f32::from(unread)))
}

/// A search result's words, with those that were asked for picked out.
pub fn snippet<M>(view: View, words: &str, query: &str) -> Text<M> {
    let words = prose::curled(&view.progress.fill(words)).replace('\n', " ");
    let spans = matches(&words, query).into_iter().map(|(run, found)| Span {
        color: found.then_some(theme::INK),
        highlight: found.then(|| theme::AMBER.light.scale_alpha(0.45)),
        ..Span::new(run)
    });
    rich(spans).size(13.0).color(theme::MUTED)
}

/// When an article came out, such as "Tuesday 08:05". Without `in_full` it is the time for one of
/// today's and the day for any other.
pub fn dateline(view: View, article: &Document, in_full: bool) -> String {
    let day = view.day_name(article.meta.day);
    let time = (article.minute).map(clock_words);
    match time {
        Some(time) if in_full => format!("{day} {time}"),
        Some(time) if article.meta.day == view.progress.day => time,
        _ => day,
    }
}

/// Such as "Matter 6.1".
pub fn score(view: View, article: &Document) -> Option<String> {
    let tenths = article.matter_tenths?;
    let score = format!("{}.{}", tenths / 10, tenths % 10);
    Some((view.library.words).with("reading-matter", &[("score", score.into())]))
}

/// The line that is printed under an article, if it has one.
pub fn correction<'a>(
    view: View,
    prose: Prose<'a>,
    article: &Document,
) -> Option<Element<'a, Event>> {
    let words = article.correction.as_ref()?;
    let heading = column![
        kit::rule(),
        kit::eyebrow(&view.say("reading-correction"), theme::MUTED)
    ];
    let heading = container(heading.spacing(14)).padding([0.0, INSET]);
    let line = prose.paragraph(words, prose.text(words).size(16.0));
    Some(
        column![heading, line]
            .width(Fill)
            .padding(Padding::ZERO.top(14))
            .into(),
    )
}
