//! A folder's contents, and search results, as rows.

use iced::{Center, Fill};

use super::rules::{Command, Prompt};
use super::view::{folder_icon, name, notice, offer_buttons};
use super::{Files, Message};
use crate::desktop::apps::reading;
use crate::story::tree::{self, Entry, RECLAIMED, Tree};
use crate::ui::widget::{Look, cells, column, container, icon, motion, press, row, scroll, space};
use crate::ui::{Element, Icon, View, kit, theme};

const ROW_HEIGHT: f32 = 52.0;

pub fn page<'a>(
    files: &Files,
    view: View<'a>,
    tree: &Tree<'a>,
    here: &Entry,
    width: f32,
) -> Element<'a, Message> {
    let entries = tree.list(&here.path).unwrap_or_default();
    let in_bin = tree::is_within(&here.path, RECLAIMED);
    let action = |key, glyph, command| {
        let (label, ink) = (view.say(key), theme::BLUE.deep);
        let face = row![icon(glyph, 15.0), kit::strong(&label).size(13.0).lines(1)];
        let look = Look {
            lit_fill: theme::blend(theme::BLUE.tint(), ink, 0.1),
            ..Look::solid(theme::BLUE.tint(), ink)
        };
        let button = press(label, face.spacing(6).align_y(Center)).padding([6, 12]);
        button.look(look).cue(None).on_press(Message::Do(command))
    };
    let actions = if in_bin {
        let any_own = (view.progress.files.keys()).any(|path| tree::is_within(path, RECLAIMED));
        row![action("files-empty", Icon::Trash2, Command::Ask(Prompt::Empty)).enabled(any_own)]
    } else {
        row![
            action("files-new-note", Icon::FilePlus, Command::NewNote),
            action("files-new-folder", Icon::FolderPlus, Command::NewFolder)
        ]
    };
    let count = (width >= 480.0).then(|| kit::caption(items(view, entries.len())));
    let bar = actions
        .push(space().width(Fill))
        .push(count)
        .spacing(8)
        .align_y(Center)
        .padding([8, 16]);
    let list = if entries.is_empty() {
        let (title, detail) = (view.say("files-none"), view.say("files-none-detail"));
        kit::empty(Icon::FolderOpen, theme::BLUE, title, detail).into()
    } else {
        let detailed = entries.into_iter().map(|entry| {
            let detail = detail(view, tree, &entry);
            (entry, detail)
        });
        let warning = in_bin.then(|| notice(Icon::Recycle, theme::GREY, view.say("files-bin")));
        let rows = column![warning, rows(view, detailed.collect())];
        (files.pager).page(&files.browser.trail, rows, |at| {
            Message::Do(Command::Scroll(at))
        })
    };
    column![bar, list].into()
}

pub fn found<'a>(view: View<'a>, entries: Vec<Entry<'a>>, query: &str) -> Element<'a, Message> {
    if entries.is_empty() {
        let (title, detail) = (reading::results(view, 0), view.say("files-none-found"));
        return kit::empty(Icon::SearchX, theme::BLUE, title, detail).into();
    }
    let heading = container(kit::caption(reading::results(view, entries.len()))).padding([10, 18]);
    let placed = entries.into_iter().map(|entry| {
        let place = tree::parent(&entry.path).to_owned();
        (entry, place)
    });
    scroll(column![heading, rows(view, placed.collect())])
        .page(query)
        .into()
}

fn items(view: View, count: usize) -> String {
    view.library
        .words
        .with("files-items", &[("count", count.into())])
}

fn detail(view: View, tree: &Tree, entry: &Entry) -> String {
    let words = &view.library.words;
    if let Some(was_at) = entry.own.and_then(|own| own.was_at.as_deref()) {
        return words.with(
            "files-was-in",
            &[("name", name(view, tree::parent(was_at)).into())],
        );
    }
    match entry.text(view.progress) {
        Err(_) => items(
            view,
            tree.list(&entry.path).map_or(0, |inside| inside.len()),
        ),
        Ok(_) if tree::is_within(&entry.path, RECLAIMED) && entry.own.is_none() => {
            view.say("files-gone")
        }
        Ok(text) => {
            let key = if entry.own.is_some() {
                "files-note-size"
            } else {
                "files-file-size"
            };
            words.with(key, &[("count", text.split_whitespace().count().into())])
        }
    }
}

fn emblem(entry: &Entry) -> (Icon, theme::Accent) {
    match entry.name.rsplit('.').next() {
        _ if entry.is_folder => (folder_icon(&entry.path), theme::BLUE),
        _ if entry.own.is_some() => (Icon::StickyNote, theme::AMBER),
        Some("jpg" | "png") => (Icon::Image, theme::PINK),
        Some("album") => (Icon::Music, theme::VIOLET),
        Some("game") => (Icon::Gamepad2, theme::GREEN),
        _ => (Icon::FileText, theme::GREY),
    }
}

/// Each entry has a line of detail under its name.
fn rows<'a>(view: View<'a>, entries: Vec<(Entry<'a>, String)>) -> Element<'a, Message> {
    let entry_row = move |(entry, detail): &(Entry, String)| {
        let (glyph, accent) = emblem(entry);
        let label = name(view, &entry.path);
        let words = column![
            kit::strong(&label).lines(1),
            kit::caption(detail).size(12.0).lines(1)
        ];
        let tools = motion(offer_buttons(view, entry)).while_lit();
        let face = row![kit::tile(glyph, accent, 34.0), words.width(Fill), tools];
        let path = entry.path.clone();
        press(label, face.spacing(12).height(Fill).align_y(Center))
            .padding([0, 10])
            .look(Look::wash(theme::BLUE.bright).rounded(10.0))
            .cue(None)
            .on_press(Message::Do(Command::Go(path.clone())))
            .once()
            .on_menu(move |at| Message::Menu(at, path.clone()))
            .into()
    };
    let rows = cells(
        entries,
        ROW_HEIGHT,
        move |(entry, _)| name(view, &entry.path),
        entry_row,
    );
    container(rows.grid(480.0, 0.0)).padding([4, 8]).into()
}
