//! The credits, which open on the player's line and roll up out of the city.

use iced::font::{Style, Weight};
use iced::widget::Stack;
use iced::{Color, Fill, Font};

use super::{CREAM, DUSK, GOLD, Sight};
use crate::content::{Block, Text};
use crate::epilogue::{CREDITS_PAGE, Command};
use crate::ui::widget::{Span, container, motion, rich};
use crate::ui::{Ease, Element, fonts};

const LEADING: f32 = 1.3;
/// No letter of running text is wider than this on average, in ems.
const LETTER_EMS: f32 = 0.47;
/// Of the screen's height: where the first and last rows rest, and where rows leave the skyline.
const REST: f32 = 0.38;
const HORIZON: f32 = 0.74;

struct Credit {
    spans: Vec<Span<Command>>,
    size: f32,
    color: Color,
    /// The space above it, in ems.
    gap: f32,
}

pub(super) fn view(sight: Sight) -> Element<Command> {
    let view = sight.view;
    let (width, height) = (sight.sized(580.0, 760.0), view.screen.height);
    let credits = credits(sight);
    // Rows are placed one by one, so that each can fade by itself and none is drawn off the screen.
    let (mut tops, mut bottom) = (Vec::new(), 0.0);
    for credit in &credits {
        let letters: usize = credit.spans.iter().map(|s| s.text.chars().count()).sum();
        let lines = (letters as f32 * credit.size * LETTER_EMS / width).ceil();
        bottom += credit.gap * credit.size;
        tops.push(bottom);
        bottom += lines * credit.size * LEADING;
    }
    let (played, first) = (sight.played(), tops.first().copied().unwrap_or(0.0));
    let length = tops.last().map_or(0.0, |last| last - first);
    let mut rolled = Ease::Linear.between(played, 0.07, 0.91) * length;
    if view.settings.reduced_motion && rolled < length {
        rolled -= rolled % (height * 0.4);
    }
    let rows = credits.into_iter().zip(tops).map(|(credit, top)| {
        let y = height * REST + top - first - rolled;
        let shown = Ease::Linear.between(y / height, 0.03, 0.18)
            * Ease::Linear.between(y / height, HORIZON, HORIZON - 0.14)
            * Ease::Linear.between(played, 1.0, 0.98);
        // A row that stands still half faded could not be read.
        let shown = if view.settings.reduced_motion {
            shown.round()
        } else {
            shown
        };
        let words = rich(credit.spans).font(fonts::SERIF).size(credit.size);
        let words = words.leading(LEADING).color(credit.color).center();
        let row = container(words.width(width)).center_x(Fill);
        motion(row).slide(0.0, y).fade(shown).into()
    });
    let skip = sight.button(view.say("epilogue-skip"), Command::SkipCredits);
    let skip = container(skip.focus_first(true)).padding(sight.sized(10.0, 24.0));
    let page = Stack::new().push(skip.align_right(Fill).align_bottom(Fill));
    page.extend(rows).into()
}

fn credits(sight: Sight) -> Vec<Credit> {
    let view = sight.view;
    let size = sight.sized(17.0, 23.0);
    let credit = |spans, scale: f32, color, gap| Credit {
        spans,
        size: (size * scale).round(),
        color,
        gap,
    };
    let mut credits = Vec::new();
    let first_line = sight.epilogue.state.first_line.trim();
    if !first_line.is_empty() {
        let player = [("player", view.progress.player.as_str().into())];
        let byline = view.library.words.with("epilogue-byline", &player);
        credits.push(credit(vec![Span::new(first_line)], 1.7, CREAM, 0.0));
        credits.push(credit(vec![Span::new(byline)], 0.85, DUSK, 1.0));
    }
    let opening = credits.len();
    let page = view.library.pages.get(CREDITS_PAGE);
    for block in page.into_iter().flat_map(|page| &page.body.blocks) {
        for text in block.texts() {
            let spans = styled(text, sight);
            credits.push(match block {
                _ if credits.len() == opening => credit(spans, 2.2, GOLD, 5.0),
                Block::Heading { .. } => credit(spans, 1.4, GOLD, 2.6),
                _ => credit(spans, 1.0, CREAM, 0.6),
            });
        }
    }
    credits
}

fn styled(text: &Text, sight: Sight) -> Vec<Span<Command>> {
    let spans = text.spans.iter().map(|span| Span {
        font: Some(Font {
            weight: if span.bold {
                Weight::Bold
            } else {
                Weight::Normal
            },
            style: if span.italic {
                Style::Italic
            } else {
                Style::Normal
            },
            ..fonts::SERIF
        }),
        ..Span::new(sight.view.progress.fill(&span.text))
    });
    spans.collect()
}
