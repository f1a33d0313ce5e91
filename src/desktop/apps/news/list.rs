//! The sidebar: the masthead, search, sections and every story.

use iced::font::Weight;
use iced::{Center, Color, Fill, Padding, Rectangle, Size};

use super::rules::{self, Command};
use super::view::{masthead, section, title, when};
use super::{Message, News};
use crate::content::{Document, Hit, Kind};
use crate::desktop::apps::reading::{self, is_search, unread_dot};
use crate::ui::widget::{
    CURRENT_CELL, Look, cells, column, container, icon, paint, press, row, scroll, stack, text,
};
use crate::ui::{Element, Icon, View, kit, theme};

const ROW_HEIGHT: f32 = 97.0;
const HIT_HEIGHT: f32 = 133.0;
/// In a lower window the masthead gives its room to the stories.
const MASTHEAD_WINDOW_HEIGHT: f32 = 380.0;

/// A story, and the search result that it is.
type Listed<'a> = (&'a Document, Option<Hit<'a>>);

pub fn pane<'a>(news: &'a News, view: View<'a>, size: Size) -> Element<'a, Message> {
    let (paper, library, progress) = (&news.paper, view.library, view.progress);

    let searching = is_search(&paper.query);
    let (listed, heading): (Vec<Listed>, _) = if searching {
        let hits = reading::search(library, progress, &paper.query, Kind::News);
        let heading = reading::results(view, hits.len());
        (
            hits.into_iter()
                .map(|hit| (hit.document, Some(hit)))
                .collect(),
            heading,
        )
    } else {
        let stories = paper.stories(library, progress).into_iter();
        let heading = paper
            .section
            .clone()
            .unwrap_or_else(|| view.say("news-all"));
        (stories.map(|story| (story, None)).collect(), heading)
    };

    let total = if searching {
        0
    } else {
        progress.news(library).len()
    };
    let hint = library
        .words
        .with("news-search", &[("count", total.into())]);
    let search = kit::search_box(view, hint, &paper.query, |query| {
        Message::Do(Command::Search(query))
    });
    let front = kit::icon_button(view.say("news-front"), Icon::House, theme::MUTED);
    let front = front.cue(None).on_press(Message::Do(Command::Front));
    let top = if size.height >= MASTHEAD_WINDOW_HEIGHT {
        column![
            row![masthead(view, 26.0).width(Fill), front].align_y(Center),
            search
        ]
    } else {
        column![row![search, front].spacing(4).align_y(Center)]
    };
    let top = top
        .spacing(7)
        .padding(Padding::new(14.0).left(16).bottom(4));

    let body = if paper.choosing_section {
        sections(view, paper.section.as_deref())
    } else if listed.is_empty() {
        let (title, detail) = (view.say("news-nothing"), view.say("news-nothing-detail"));
        kit::empty(Icon::SearchX, theme::RED, title, detail).into()
    } else {
        stories(news, view, listed)
    };
    let all = column![
        top,
        chooser(view, heading, paper.choosing_section),
        kit::rule(),
        body
    ];
    kit::panel(all, theme::SHADE, 0.0)
        .width(size.width)
        .height(Fill)
        .into()
}

fn chooser<'a>(view: View, heading: String, open: bool) -> Element<'a, Message> {
    let chevron = if open {
        Icon::ChevronUp
    } else {
        Icon::ChevronDown
    };
    let label = view.say("news-sections");
    let face = row![
        kit::strong(heading).size(13.0).lines(1).width(Fill),
        kit::caption(&label),
        icon(chevron, 14.0).color(theme::MUTED)
    ];
    let button = press(label, face.spacing(4).align_y(Center)).padding([6, 8]);
    let button = button
        .look(Look::wash(theme::INK))
        .on_press(Message::Do(Command::ToggleSections));
    container(button).padding([3, 8]).into()
}

fn sections<'a>(view: View<'a>, chosen: Option<&str>) -> Element<'a, Message> {
    let named = rules::sections(view.library, view.progress);
    let all = (None, named.values().sum());
    let choices =
        std::iter::once(all).chain(named.into_iter().map(|(name, unread)| (Some(name), unread)));
    let rows = choices.map(|(name, unread): (Option<&str>, usize)| {
        let label = name.map_or_else(|| view.say("news-all"), Into::into);
        let tick = theme::RED.deep.scale_alpha(f32::from(name == chosen));
        let face = row![
            icon(Icon::Check, 15.0).color(tick),
            kit::strong(&label).lines(1).width(Fill),
            kit::caption(
                view.library
                    .words
                    .with("news-unread", &[("count", unread.into())])
            )
        ];
        let choice = press(label, face.spacing(8).align_y(Center)).padding([10, 8]);
        (choice.look(Look::wash(theme::INK)).cue(None))
            .on_press(Message::Do(Command::Section(name.map(Into::into))))
            .into()
    });
    scroll(column(rows).padding(8)).into()
}

fn stories<'a>(news: &'a News, view: View<'a>, listed: Vec<Listed<'a>>) -> Element<'a, Message> {
    let paper = &news.paper;
    let open = paper.article(view.library, view.progress);
    let is_open = move |(story, _): &Listed| open.is_some_and(|open| open.meta.id == story.meta.id);
    let height = if is_search(&paper.query) {
        HIT_HEIGHT
    } else {
        ROW_HEIGHT
    };
    let rows = cells(
        listed,
        height,
        move |(story, _)| title(view, story),
        move |listed| story_row(view, listed, &paper.query, is_open(listed)),
    );
    let occasion = news.pager.occasion();
    scroll(rows.current(is_open))
        .page((&paper.section, &paper.query, view.progress.day))
        .remember(paper.list_scroll, |at| Message::Do(Command::ScrollList(at)))
        .reveal(occasion.map(|_| CURRENT_CELL), occasion)
        .into()
}

fn story_row<'a>(
    view: View<'a>,
    (story, hit): &Listed,
    query: &str,
    open: bool,
) -> Element<'a, Message> {
    let unread = !view.progress.is_read(&story.meta);
    let (weight, ink) = match unread || open {
        true => (Weight::Semibold, theme::INK),
        false => (Weight::Medium, theme::MUTED),
    };
    let top = row![
        section(view, story, theme::RED.deep).width(Fill),
        unread_dot(unread, theme::RED.bright)
    ];
    let face = column![
        top.align_y(Center),
        text(title(view, story)).weight(weight).color(ink).lines(2),
        hit.as_ref()
            .map(|hit| reading::snippet(view, &hit.snippet, query).lines(2)),
        when(view, story),
    ];
    let face = container(face.spacing(2))
        .center_y(Fill)
        .padding(Padding::ZERO.left(16).right(14));
    let edges = paint(Fill, Fill, move |recorder, bounds| {
        let foot = bounds.y + bounds.height - 1.0;
        recorder.fill(
            Rectangle {
                y: foot,
                height: 1.0,
                ..bounds
            },
            0.0,
            theme::RULE,
        );
        if open {
            recorder.fill(
                Rectangle {
                    width: 3.0,
                    ..bounds
                },
                0.0,
                theme::RED.bright,
            );
        }
    });
    let look = Look {
        fill: Color::WHITE.scale_alpha(f32::from(open)),
        lit_fill: Color::WHITE.scale_alpha(if open { 1.0 } else { 0.6 }),
        ..Look::BARE.rounded(0.0)
    };
    let paragraph = hit
        .as_ref()
        .and_then(|hit| reading::sought_paragraph(hit, query));
    press(title(view, story), stack![edges, face])
        .look(look)
        .cue(None)
        .on_press(Message::Do(Command::Choose(
            story.meta.id.clone(),
            paragraph,
        )))
        .into()
}
