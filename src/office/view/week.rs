//! What the other monitors and the signs show: the player's own week, laid out as two atlases.

use iced::{Center, Color, Fill, Rectangle, Size, color};

use crate::ui::theme::{self, Accent};
use crate::ui::widget::{center, column, container, row, text};
use crate::ui::{Element, Presence, Surface, View, fonts, kit};

/// Columns and rows of equal cells, and the size of each in pixels.
pub struct Atlas {
    pub id: &'static str,
    pub cells: [usize; 2],
    cell: Size,
}

pub const MONITORS: Atlas = Atlas {
    id: "office-monitors",
    cells: [4, 3],
    cell: Size::new(256.0, 160.0),
};

pub const SIGNS: Atlas = Atlas {
    id: "office-signs",
    cells: [2, 5],
    cell: Size::new(384.0, 144.0),
};

struct Card {
    heading: String,
    words: String,
    accent: Accent,
}

/// Gathered once, since nothing of the week changes in the office.
pub struct Week {
    cards: Vec<Card>,
    signs: Vec<Vec<String>>,
}

impl Week {
    pub fn new(view: View) -> Self {
        let (library, progress) = (view.library, view.progress);
        let card = |key, accent, words: &str| Card {
            heading: (library.words).with(key, &[("player", progress.player.as_str().into())]),
            words: progress.fill(words),
            accent,
        };
        let mut read: Vec<_> = library.news.iter().map(|article| &article.meta).collect();
        read.retain(|meta| progress.is_read(meta));
        // Spread over the whole week, and not just its first morning.
        let headlines = read.iter().step_by((read.len() / 8).max(1));
        let mut headlines =
            headlines.map(|meta| card("office-screen-news", theme::RED, &meta.title));
        let clipped = progress.clippings.iter().rev();
        let mut clippings =
            clipped.map(|it| card("office-screen-clipping", theme::AMBER, &it.text));
        let mut choices = progress.decisions.iter().filter_map(|(job, &place)| {
            let option = library.studio.get(job)?.options.get(place)?;
            Some(card("office-screen-choice", theme::INDIGO, &option.text))
        });
        let cards = (0..MONITORS.cells[0] * MONITORS.cells[1]).map(|n| {
            let own = match n % 3 {
                0 => choices.next(),
                1 => clippings.next(),
                _ => None,
            };
            let idle = || {
                card(
                    "office-screen-queue",
                    theme::VIOLET,
                    &view.say("office-screen-press"),
                )
            };
            own.or_else(|| headlines.next()).unwrap_or_else(idle)
        });
        let signs = (0..SIGNS.cells[0] * SIGNS.cells[1]).map(|number| {
            let talk = library.talk.get("office-signs").into_iter();
            let lines = talk.flat_map(|talk| progress.lines(talk, &format!("sign-{number}")));
            lines.map(|line| progress.fill(&line.text.plain)).collect()
        });
        Self {
            cards: cards.collect(),
            signs: signs.collect(),
        }
    }

    pub fn surfaces<'a, M: Clone + 'a>(&'a self) -> [Surface<'a, M>; 2] {
        [
            MONITORS.surface(|n| monitor(&self.cards[n])),
            SIGNS.surface(|n| sign(&self.signs[n])),
        ]
    }
}

impl Atlas {
    fn surface<'a, M: Clone + 'a>(
        &self,
        fill: impl Fn(usize) -> Element<'a, M> + 'a,
    ) -> Surface<'a, M> {
        let ([columns, rows], size) = (self.cells, self.cell);
        let whole = Size::new(size.width * columns as f32, size.height * rows as f32);
        let grid = move || {
            let cell = |n| {
                container(fill(n))
                    .width(size.width)
                    .height(size.height)
                    .into()
            };
            column((0..rows).map(|y| row((0..columns).map(|x| cell(y * columns + x))).into()))
        };
        let surface = Surface::new(self.id, Rectangle::with_size(whole), grid);
        let surface = surface.background(color!(0x14231f)).density(1.0);
        surface.presence(Presence::Offstage)
    }
}

/// A window of MalusOS on its wallpaper.
fn monitor<'a, M: Clone + 'a>(card: &Card) -> Element<'a, M> {
    let heading = kit::eyebrow(&card.heading, card.accent.deep).lines(1);
    let size = if card.words.len() < 48 { 21.0 } else { 15.0 };
    let words = text(&card.words)
        .font(fonts::SERIF)
        .size(size)
        .leading(1.12);
    let page = column![heading, words.color(theme::INK).lines(5)].spacing(4);
    let window = kit::panel(page, theme::PAPER, 7.0)
        .padding(9)
        .width(Fill)
        .height(Fill);
    let wallpaper = iced::gradient::Linear::new(iced::Degrees(100.0))
        .add_stop(0.0, color!(0x4a2a9c))
        .add_stop(1.0, color!(0xe2647a));
    kit::panel(window, wallpaper, 0.0).padding([20, 30]).into()
}

fn sign<'a, M: Clone + 'a>(lines: &[String]) -> Element<'a, M> {
    let lines = lines.iter().take(2).enumerate().map(|(n, line)| match n {
        0 => kit::heading(line, 36.0).color(Color::WHITE).lines(1).into(),
        _ => text(line)
            .size(20.0)
            .color(super::hud::PALE)
            .center()
            .lines(2)
            .into(),
    });
    center(column(lines).spacing(6).align_x(Center))
        .padding(10)
        .into()
}
