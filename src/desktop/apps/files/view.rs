//! The window of Files: places, a toolbar with the path, and a folder, a file or a question.

use iced::{Center, Color, Fill, Padding};

use super::rules::{Command, PLACES, Prompt};
use super::{Files, Message, editor, folder, prompt};
use crate::desktop::apps::reading::{self, TWO_PANES_WIDTH, is_search};
use crate::story::tree::{self, DESKTOP, DOCUMENTS, Entry, MOST_OWN_FILES, RECLAIMED, ROOT, Tree};
use crate::ui::widget::{Look, column, container, icon, motion, press, row, space, text};
use crate::ui::{AppWindow, Ease, Element, Icon, View, kit, theme};

const SIDEBAR_WIDTH: f32 = 184.0;
/// A lower window has no room for the storage meter.
const METER_WINDOW_HEIGHT: f32 = 300.0;

pub fn window<'a>(files: &'a Files, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
    let browser = &files.browser;
    let tree = Tree::new(view.library, view.progress);
    let here = browser.place(&tree);
    let wide = window.size.width >= TWO_PANES_WIDTH;
    let width = window.size.width - if wide { SIDEBAR_WIDTH } else { 0.0 };
    let page = match &browser.prompt {
        Some(asked) => prompt::page(view, &tree, asked),
        None if is_search(&browser.query) => {
            folder::found(view, browser.found(&tree, view.progress), &browser.query)
        }
        None if here.is_folder => folder::page(files, view, &tree, &here, width),
        None => editor::page(files, view, &here, window.size.height),
    };
    let trouble = browser
        .trouble
        .map(|trouble| notice(Icon::CircleAlert, theme::RED, trouble.explain(view.library)));
    let main = column![
        toolbar(files, view, &here, width),
        kit::rule(),
        container(trouble).width(Fill),
        files.pager.arriving(view.clock, page)
    ];
    let [first, second] = [0, 1].map(|pane| Ease::Out.staggered(window.arrived, pane, 2));
    let places = wide.then(|| motion(sidebar(view, &here, window.size.height)).fade(first));
    row![places, motion(main.width(Fill)).rise(second)].into()
}

/// A strip of explanation across the top of a page.
pub fn notice<'a>(glyph: Icon, accent: theme::Accent, words: String) -> Element<'a, Message> {
    let line = row![
        icon(glyph, 15.0).color(accent.deep),
        text(words).size(13.0).color(accent.deep)
    ];
    let strip = kit::panel(line.spacing(8).align_y(Center), accent.tint(), 0.0);
    strip.width(Fill).padding([7, 16]).into()
}

pub fn name(view: View, path: &str) -> String {
    match path {
        ROOT => view.say("files-root"),
        DESKTOP => view.say("desktop"),
        DOCUMENTS => view.say("files-documents"),
        RECLAIMED => view.say("desktop-reclaimed"),
        _ => tree::name(path).into(),
    }
}

pub fn folder_icon(path: &str) -> Icon {
    match path {
        ROOT => Icon::House,
        DESKTOP => Icon::Monitor,
        RECLAIMED => Icon::Recycle,
        _ => Icon::Folder,
    }
}

/// What can be done to an entry besides opening it: an icon, the key of a label, and the command.
pub fn offers(entry: &Entry) -> Vec<(Icon, &'static str, Command)> {
    let path = || entry.path.clone();
    let (own, reclaimed) = (entry.own.is_some(), tree::is_within(&entry.path, RECLAIMED));
    let rename = Prompt::Rename {
        path: path(),
        name: entry.name.clone(),
    };
    let all = [
        (
            own && !reclaimed,
            Icon::PencilLine,
            "files-rename",
            Command::Ask(rename),
        ),
        (
            own && !reclaimed,
            Icon::FolderInput,
            "files-move",
            Command::Ask(Prompt::Move { path: path() }),
        ),
        (
            !entry.is_folder && !reclaimed,
            Icon::Copy,
            "files-copy",
            Command::Copy(path()),
        ),
        (
            own && !reclaimed,
            Icon::Recycle,
            "files-reclaim",
            Command::Move(path(), RECLAIMED.into()),
        ),
        (
            own && reclaimed,
            Icon::Undo2,
            "files-restore",
            Command::Restore(path()),
        ),
    ];
    let offered = all.into_iter().filter(|(offered, ..)| *offered);
    offered
        .map(|(_, icon, key, command)| (icon, key, command))
        .collect()
}

/// The same as buttons.
pub fn offer_buttons<'a>(view: View, entry: &Entry) -> Element<'a, Message> {
    let button = |(glyph, key, command)| {
        let button = kit::icon_button(view.say(key), glyph, theme::MUTED);
        button.cue(None).on_press(Message::Do(command)).into()
    };
    row(offers(entry).into_iter().map(button)).into()
}

fn go(path: &str) -> Message {
    Message::Do(Command::Go(path.into()))
}

fn sidebar<'a>(view: View<'a>, here: &Entry, height: f32) -> Element<'a, Message> {
    let places = std::iter::once(ROOT).chain(PLACES).map(|place| {
        let chosen = here.path == place || (place != ROOT && tree::is_within(&here.path, place));
        let (ink, fill) = if chosen {
            (Color::WHITE, Some(theme::BLUE.deep))
        } else {
            (theme::INK, None)
        };
        reading::place_row(folder_icon(place), name(view, place), None, ink, fill)
            .on_press(go(place))
            .into()
    });
    let used = view.progress.files.len();
    let numbers = [("used", used.into()), ("most", MOST_OWN_FILES.into())];
    let meter = (height >= METER_WINDOW_HEIGHT).then(|| {
        let all = column![
            kit::strong(view.say("files-plan")).size(13.0),
            kit::meter(
                6.0,
                used as f32 / MOST_OWN_FILES as f32,
                theme::BLUE.bright,
                theme::PAPER
            ),
            kit::caption(view.library.words.with("files-used", &numbers)).size(12.0),
        ];
        all.spacing(6).padding(10)
    });
    let heading = container(kit::eyebrow(&view.say("files-places"), theme::BLUE.deep));
    let all = column![heading.padding(Padding::new(10.0).bottom(6))].extend(places);
    let all = all
        .push(space().height(Fill))
        .push(meter)
        .spacing(2)
        .padding(8);
    kit::panel(all, theme::BLUE.tint(), 0.0)
        .width(SIDEBAR_WIDTH)
        .height(Fill)
        .into()
}

fn toolbar<'a>(files: &'a Files, view: View<'a>, here: &Entry, width: f32) -> Element<'a, Message> {
    let browser = &files.browser;
    let button = |key, glyph| kit::icon_button(view.say(key), glyph, theme::INK).cue(None);
    let back = button("reading-back", Icon::ChevronLeft).enabled(browser.can_go_back());
    let up = button("files-up", Icon::ArrowUp).enabled(here.path != ROOT);
    let above = tree::parent(&here.path);
    let crumb = (width >= 520.0 && above != ROOT).then(|| {
        let name = name(view, above);
        let label = view
            .library
            .words
            .with("files-up-to", &[("name", (&name).into())]);
        let crumb = press(label, text(name).color(theme::MUTED).lines(1)).padding([5, 6]);
        let crumb = crumb
            .look(Look::wash(theme::INK))
            .cue(None)
            .on_press(go(above));
        row![
            container(crumb).max_width(130),
            icon(Icon::ChevronRight, 14.0).color(theme::MUTED)
        ]
        .align_y(Center)
    });
    let title = container(kit::strong(name(view, &here.path)).size(15.0).lines(1));
    let search = kit::search_box(view, view.say("search"), &browser.query, |query| {
        Message::Do(Command::Search(query))
    });
    let bar = row![
        back.on_press(Message::Do(Command::Back)),
        up.on_press(go(above)),
        crumb,
        title.width(Fill).padding([0, 6]),
        search.width((width * 0.36).min(200.0))
    ];
    bar.align_y(Center).padding(8).into()
}
