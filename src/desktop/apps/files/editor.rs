//! A file's words: to read, or if it is the player's note, to write.

use iced::{Center, Fill};

use super::rules::Command;
use super::view::offer_buttons;
use super::{Files, Message};
use crate::story::tree::{self, Entry, MOST_NOTE_CHARS, RECLAIMED};
use crate::ui::widget::{column, container, field, icon, row, scroll, text};
use crate::ui::{Element, Icon, View, fonts, kit, theme};

const MEASURE: f32 = 720.0;
const TEXT_SIZE: f32 = 14.0;
const LINE_HEIGHT: f32 = 20.0;
/// The toolbar, the foot and the margins, which the lines of a blank note leave free.
const FURNITURE_HEIGHT: f32 = 136.0;

pub fn page<'a>(
    files: &Files,
    view: View<'a>,
    file: &Entry,
    window_height: f32,
) -> Element<'a, Message> {
    let words = file.text(view.progress).unwrap_or_default();
    let reclaimed = tree::is_within(&file.path, RECLAIMED);
    let (glyph, status) = match (file.own.is_some(), reclaimed) {
        (true, false) => {
            let numbers = [
                ("count", words.chars().count().into()),
                ("most", MOST_NOTE_CHARS.into()),
            ];
            (
                Icon::Check,
                view.library.words.with("files-saved", &numbers),
            )
        }
        (true, true) => (Icon::Recycle, view.say("files-restore-to-edit")),
        (false, true) => (Icon::Recycle, view.say("files-gone")),
        (false, false) => (Icon::Lock, view.say("files-read-only")),
    };
    let content: Element<_> = if file.own.is_some() && !reclaimed {
        field(view.say("files-note"), &words, |words| {
            Message::Do(Command::Write(words))
        })
        .hint(view.say("files-note-hint"))
        .font(fonts::MONO, TEXT_SIZE)
        .many_lines(((window_height - FURNITURE_HEIGHT) / LINE_HEIGHT) as usize)
        .most_chars(MOST_NOTE_CHARS)
        .focus_first()
        .padding(20)
        .into()
    } else {
        container(text(words).font(fonts::MONO).size(TEXT_SIZE).leading(1.4))
            .padding(20)
            .into()
    };
    let content = container(container(content).width(Fill).max_width(MEASURE)).center_x(Fill);
    let place = files
        .browser
        .trail
        .current()
        .map_or(0.0, |visit| visit.scroll);
    let page = scroll(content).page(&file.path).follow_caret();
    let foot = row![
        icon(glyph, 14.0).color(theme::MUTED),
        kit::caption(status).size(12.0).lines(2).width(Fill),
        offer_buttons(view, file)
    ];
    let foot = kit::panel(foot.spacing(6).align_y(Center), theme::CHROME, 0.0);
    column![
        page.remember(place, |at| Message::Do(Command::Scroll(at))),
        kit::rule(),
        foot.center_y(40).padding([0, 14])
    ]
    .into()
}
