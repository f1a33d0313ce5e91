//! Wax's window: folders beside a desk, on which lies a shelf's worth of papers or just one.

use iced::{Center, Fill, Padding, Size};

use super::rules::{Command, Shelf};
use super::{Message, Wax, desk, edition, forms, sidebar};
use crate::content::{Document, Kind};
use crate::desktop::apps::reading::{self, TWO_PANES_WIDTH};
use crate::ui::widget::{column, container, motion, row, space};
use crate::ui::{AppWindow, Ease, Element, Icon, View, kit, theme};

const SIDEBAR_WIDTH: f32 = 208.0;
const TOOLBAR_HEIGHT: f32 = 52.0;

pub fn window<'a>(wax: &'a Wax, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
    let (archive, size) = (&wax.archive, window.size);
    let [first, second] = [0, 1].map(|pane| Ease::Out.staggered(window.arrived, pane, 2));
    if size.width >= TWO_PANES_WIDTH + 40.0 {
        let folders = sidebar::pane(archive, view, Size::new(SIDEBAR_WIDTH, size.height), false);
        let folders = motion(folders)
            .slide(SIDEBAR_WIDTH * (first - 1.0), 0.0)
            .clip();
        let desk = desk(wax, view, size.width - SIDEBAR_WIDTH, false);
        row![folders, motion(desk).rise(second)].into()
    } else if archive.choosing {
        sidebar::pane(archive, view, size, true)
    } else {
        motion(desk(wax, view, size.width, true)).rise(first).into()
    }
}

fn desk<'a>(wax: &'a Wax, view: View<'a>, width: f32, alone: bool) -> Element<'a, Message> {
    let (archive, pager) = (&wax.archive, &wax.pager);
    let open = archive.document(view.library, view.progress);
    let (bar, page) = match open.zip(archive.trail.current()) {
        Some((document, visit)) => {
            let marked = pager.marked(visit, view.clock);
            let sheet = match document.meta.kind {
                Kind::News => edition::sheet(view, document, marked, archive.comparing, width),
                _ => forms::sheet(view, document, marked, width).map(Message::Prose),
            };
            let margin = if width < forms::NARROW { 10.0 } else { 24.0 };
            let sheet = container(sheet)
                .center_x(Fill)
                .padding(Padding::new(margin).top(14));
            let page = pager.page(&archive.trail, sheet, |at| {
                Message::Do(Command::ScrollDocument(at))
            });
            (document_bar(wax, view, document), page)
        }
        None => {
            let (heading, page) = desk::shelf(archive, view, width);
            (shelf_bar(wax, view, heading, width, alone), page)
        }
    };
    let bar = container(bar).center_y(TOOLBAR_HEIGHT).padding([0, 12]);
    column![bar, pager.arriving(view.clock, page)]
        .width(Fill)
        .into()
}

fn shelf_bar<'a>(
    wax: &'a Wax,
    view: View<'a>,
    heading: String,
    width: f32,
    alone: bool,
) -> Element<'a, Message> {
    let folders = alone.then(|| {
        let button = kit::icon_button(view.say("wax-folders"), Icon::PanelLeft, theme::AMBER.deep);
        button.on_press(Message::Do(Command::Choose))
    });
    let hint = match wax.archive.shelf {
        Shelf::Clippings => "wax-search-clippings",
        _ => "wax-search",
    };
    let search = kit::search_box(view, view.say(hint), &wax.archive.query, |query| {
        Message::Do(Command::Search(query))
    });
    let heading = kit::heading(heading, if alone { 17.0 } else { 21.0 })
        .lines(1)
        .width(Fill);
    let bar = row![
        folders,
        container(heading).padding([0, 4]),
        search.width((width * 0.44).min(250.0))
    ];
    bar.spacing(4).align_y(Center).padding([0, 4]).into()
}

fn document_bar<'a>(wax: &'a Wax, view: View<'a>, document: &Document) -> Element<'a, Message> {
    let ink = theme::AMBER.deep;
    let shelved = wax.archive.shelved(view.library, view.progress);
    let place = shelved
        .iter()
        .position(|paper| paper.meta.id == document.meta.id);
    let leaves = place.filter(|_| wax.archive.query.is_empty()).map(|place| {
        let leaf = |key, glyph, to: Option<usize>| {
            let to = to
                .and_then(|to| shelved.get(to))
                .map(|paper| paper.meta.id.clone());
            let button = kit::icon_button(view.say(key), glyph, ink)
                .cue(None)
                .enabled(to.is_some());
            button.on_press(Message::Do(Command::Leaf(to.unwrap_or_default())))
        };
        let numbers = [
            ("place", (place + 1).into()),
            ("count", shelved.len().into()),
        ];
        let all = row![
            leaf("wax-previous", Icon::ArrowLeft, place.checked_sub(1)),
            kit::caption(view.library.words.with("wax-place", &numbers)),
            leaf("wax-next", Icon::ArrowRight, Some(place + 1)),
        ];
        all.spacing(4).align_y(Center)
    });
    let back = reading::back_button(view, ink)
        .focus_first(true)
        .on_press(Message::Do(Command::Back));
    row![back, space().width(Fill), leaves]
        .align_y(Center)
        .into()
}
