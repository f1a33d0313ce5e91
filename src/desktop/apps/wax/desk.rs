//! A shelf laid out on the desk: papers, search results or clippings.

use iced::font::Weight;
use iced::{Center, Fill, Padding, Right, color};

use super::Message;
use super::rules::{Archive, Command, Shelf};
use super::sidebar::shelf_name;
use super::stationery::{self, Stock};
use crate::content::{Document, Hit, Kind};
use crate::desktop::apps::reading::{self, is_search};
use crate::story::Clipping;
use crate::ui::widget::{
    Look, cells, column, container, icon, press, row, scroll, space, stack, text,
};
use crate::ui::{Element, Icon, View, fonts, kit, prose, theme};

const GAP: f32 = 14.0;
const LEAST_CLIPPING_WIDTH: f32 = 320.0;

/// What the shelf is headed with, and what is on it.
pub fn shelf<'a>(
    archive: &'a Archive,
    view: View<'a>,
    width: f32,
) -> (String, Element<'a, Message>) {
    let (library, progress, query) = (view.library, view.progress, &archive.query);
    let (count, laid_out): (_, Element<_>) = if archive.shelf == Shelf::Clippings {
        let clippings = archive.clippings(progress);
        (clippings.len(), pasted(view, &clippings, width))
    } else {
        let papers: Vec<(&Document, Option<Hit>)> = if is_search(query) {
            let hits = reading::search(library, progress, query, Kind::Wax).into_iter();
            hits.map(|hit| (hit.document, Some(hit))).collect()
        } else {
            let shelved = archive.shelved(library, progress).into_iter();
            shelved.map(|paper| (paper, None)).collect()
        };
        let count = papers.len();
        let cards = cells(
            papers,
            152.0,
            move |(paper, _)| progress.fill(&paper.meta.title),
            move |(paper, hit)| card(view, paper, hit.as_ref(), query),
        );
        (count, cards.grid(190.0, GAP).into())
    };
    let heading = match is_search(query) {
        true => reading::results(view, count),
        false => shelf_name(view, &archive.shelf),
    };
    if count == 0 {
        return (heading, empty(archive, view));
    }
    let page = scroll(container(laid_out).padding(Padding::new(20.0).top(6)))
        .page((&archive.shelf, query))
        .remember(archive.shelf_scroll, |at| {
            Message::Do(Command::ScrollShelf(at))
        });
    (heading, page.into())
}

fn empty<'a>(archive: &Archive, view: View) -> Element<'a, Message> {
    let (glyph, key) = match archive.shelf {
        _ if is_search(&archive.query) => (Icon::SearchX, "wax-none-found"),
        Shelf::Clippings => (Icon::Scissors, "wax-no-clippings"),
        Shelf::Editions => (Icon::Newspaper, "wax-no-editions"),
        _ => (Icon::FolderOpen, "wax-no-papers"),
    };
    kit::empty(
        glyph,
        theme::AMBER,
        view.say(key),
        view.say(&format!("{key}-detail")),
    )
    .into()
}

fn card<'a>(
    view: View<'a>,
    paper: &Document,
    hit: Option<&Hit>,
    query: &str,
) -> Element<'a, Message> {
    let progress = view.progress;
    let (stock, locked) = (Stock::of(paper), progress.is_locked(paper));
    let unread = !locked && !progress.is_read(&paper.meta);
    let top = row![
        icon(stock.icon, 14.0).color(stock.accent),
        kit::eyebrow(&stationery::kind_name(view, paper), stock.accent)
            .lines(1)
            .width(Fill),
        reading::unread_dot(unread, theme::AMBER.bright),
    ];
    let title = progress.fill(&paper.meta.title);
    let weight = if unread {
        Weight::Bold
    } else {
        Weight::Semibold
    };
    let heading = text(prose::curled(&title))
        .font(fonts::SERIF)
        .size(17.0)
        .weight(weight)
        .leading(1.15)
        .lines(2);
    let glimpse: Element<_> = match hit {
        _ if locked => stationery::redacted(&paper.meta.id, 2).into(),
        Some(hit) => reading::snippet(view, &hit.snippet, query).lines(2).into(),
        None => {
            let opening = paper
                .body
                .texts()
                .take(3)
                .map(|words| progress.fill(&words.plain));
            let opening = prose::curled(&opening.collect::<Vec<_>>().join(" "))
                .replace('\n', " ")
                .replace(" | ", " · ");
            let opening = &opening[..opening.floor_char_boundary(160)];
            let size = if stock.style.font == fonts::MONO {
                12.0
            } else {
                13.0
            };
            kit::caption(opening)
                .font(stock.style.font)
                .size(size)
                .lines(2)
                .unreported()
                .into()
        }
    };
    let from = match paper.meta.kind {
        _ if locked => Some(view.say("wax-sealed")),
        Kind::News => Some(reading::dateline(view, paper, true)),
        _ => paper
            .from
            .as_ref()
            .or(paper.folder.as_ref())
            .map(|from| progress.fill(from)),
    };
    let face = column![
        top.spacing(6).align_y(Center),
        heading,
        glimpse,
        space().height(Fill),
        kit::caption(from.unwrap_or_default())
            .size(12.0)
            .weight(Weight::Medium)
            .lines(1),
    ];
    let seal = locked.then(|| {
        container(stationery::seal(Icon::Lock, 42.0))
            .align_bottom(Fill)
            .align_right(Fill)
    });
    let look = Look {
        fill: stock.paper,
        lit_fill: theme::blend(stock.paper, theme::PAPER, 0.5),
        border: Some((1.0, color!(0x5a3c14, 0.2))),
        lift: 3.0,
        sink: 0.02,
        ..Look::BARE.rounded(6.0)
    };
    let paragraph = hit.and_then(|hit| reading::sought_paragraph(hit, query));
    press(
        title,
        stack![face.spacing(4).width(Fill).height(Fill), seal],
    )
    .padding([11, 13])
    .look(look)
    .cue(None)
    .on_press(Message::Do(Command::Open(paper.meta.id.clone(), paragraph)))
    .into()
}

/// Clippings in columns, each as tall as its wording.
fn pasted<'a>(view: View<'a>, clippings: &[&Clipping], width: f32) -> Element<'a, Message> {
    let count = ((width / LEAST_CLIPPING_WIDTH) as usize).max(1);
    let columns = (0..count).map(|first| {
        let own = clippings.iter().skip(first).step_by(count);
        column(own.map(|kept| clipping(view, kept)))
            .spacing(GAP)
            .width(Fill)
            .into()
    });
    row(columns).spacing(GAP).into()
}

fn clipping<'a>(view: View<'a>, kept: &Clipping) -> Element<'a, Message> {
    let card = prose::card(view, kept, usize::MAX).padding(Padding::from([11, 14]).right(36));
    let remove = kit::icon_button(view.say("clip-remove"), Icon::X, theme::MUTED).padding(5);
    let remove = remove
        .cue(None)
        .on_press(Message::Do(Command::Unclip(kept.clone())));
    let remove = container(remove).width(Fill).align_x(Right).padding(7);
    stack![card.cue(None).on_press(Message::Open(kept.link())), remove].into()
}
