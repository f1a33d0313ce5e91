//! Content as elements: the one renderer of bodies and paragraphs, and of what is clipped from them.
//!
//! Its elements send [`Event`]s. An app maps them into its own message, and hands each back to
//! [`Event::apply`].

mod blocks;
mod card;
mod clip;
mod quotes;

use iced::advanced::widget::Id;
use iced::font::{self, Weight};
use iced::{Color, Font};

pub use card::{card, origin};
pub use clip::{CLIPPINGS, Event};
pub use quotes::curled;

use super::widget::{self, rich};
use super::{View, fonts, theme};
use crate::content::{Link, Meta, Span, Text};

/// Blocks keep this far from either side, which is the room that a paragraph's wash needs. Give a
/// heading above them the same padding, and the two line up.
pub const INSET: f32 = 12.0;

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub font: Font,
    pub size: f32,
    /// A multiple of the size.
    pub leading: f32,
    pub ink: Color,
    /// Links, bullets and the bar beside a quotation.
    pub accent: Color,
    /// Between blocks, in points.
    pub gap: f32,
    /// Tables are set smaller than paragraphs, and smaller still on a narrow page.
    pub table_size: f32,
}

impl Style {
    pub const SERIF: Self = Self {
        font: fonts::SERIF,
        size: 18.0,
        leading: 1.45,
        ink: theme::INK,
        accent: theme::INDIGO.deep,
        gap: 6.0,
        table_size: 14.0,
    };
    pub const SANS: Self = Self {
        font: fonts::SANS,
        size: 14.0,
        gap: 2.0,
        ..Self::SERIF
    };
    pub const MONO: Self = Self {
        font: fonts::MONO,
        size: 13.0,
        leading: 1.55,
        ..Self::SANS
    };

    pub const fn accent(self, accent: Color) -> Self {
        Self { accent, ..self }
    }

    /// For a page on which a table of four columns would otherwise break its words.
    pub const fn narrow(self) -> Self {
        Self {
            table_size: 12.0,
            ..self
        }
    }

    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Prose<'a> {
    view: View<'a>,
    style: Style,
    source: Option<&'a Meta>,
    marked: Option<(&'a str, f32)>,
}

pub fn prose(view: View<'_>, style: Style) -> Prose<'_> {
    Prose {
        view,
        style,
        source: None,
        marked: None,
    }
}

/// The id of a clippable paragraph's container, for `Scroll::reveal`.
pub fn anchor(paragraph: &str) -> Id {
    Id::from(format!("^{paragraph}"))
}

impl<'a> Prose<'a> {
    /// Lets its paragraphs be clipped, as coming from this document or chat.
    pub fn clippable(mut self, source: &'a Meta) -> Self {
        self.source = Some(source);
        self
    }

    /// Outlines one paragraph, with a strength from 0 to 1, to show where a link has led.
    pub fn marking(mut self, marked: Option<(&'a str, f32)>) -> Self {
        self.marked = marked;
        self
    }

    /// One paragraph's words with their styles and links, and no padding.
    pub fn text(&self, text: &Text) -> widget::Text<Event> {
        self.spans(&text.spans)
    }

    pub fn spans(&self, spans: &[Span]) -> widget::Text<Event> {
        let style = self.style;
        let mut before = None;
        let words = rich(spans.iter().map(|span| self.span(span, &mut before))).font(style.font);
        words
            .size(style.size)
            .leading(style.leading)
            .color(style.ink)
    }

    /// `before` is the last character of the spans so far.
    fn span(&self, span: &Span, before: &mut Option<char>) -> widget::Span<Event> {
        let mut font = if span.code {
            fonts::MONO
        } else {
            self.style.font
        };
        if span.bold {
            font.weight = Weight::Bold;
        }
        let typed = font.family == fonts::MONO.family;
        // The monospaced face has no italic, and asking for one would bring in another family.
        if span.italic && !typed {
            font.style = font::Style::Italic;
        }
        let words = self.view.progress.fill(&span.text);
        let words = if typed {
            words
        } else {
            quotes::curled_after(before, &words)
        };
        let link = span.link.as_ref().and_then(|link| self.follow(link));
        widget::Span {
            font: Some(font),
            color: link.is_some().then_some(self.style.accent),
            strike: span.strike,
            link,
            ..widget::Span::new(words)
        }
    }

    /// A link leads to an article's current edition, and nowhere while its subject is still to come.
    fn follow(&self, link: &Link) -> Option<Event> {
        let (library, progress) = (self.view.library, self.view.progress);
        let meta = library
            .meta(&link.id)
            .filter(|meta| progress.is_available(meta))?;
        let article = library.news.get(&meta.id);
        let id = article.map_or(&meta.id, |old| {
            &progress.current_edition(library, old).meta.id
        });
        Some(Event::Follow(match &link.paragraph {
            Some(paragraph) => format!("{id}#^{paragraph}"),
            None => id.clone(),
        }))
    }
}
