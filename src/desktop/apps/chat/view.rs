//! Chat's window: the list of threads beside the open one or, in a narrow window, behind it.

use std::cmp::Reverse;

use iced::font::Weight;
use iced::{Center, Color, Fill, color};
use unicode_segmentation::UnicodeSegmentation;

use super::{Chat, Message, rules, thread};
use crate::content::Person;
use crate::desktop::apps::page::{overleaf, page, say_with};
use crate::sound::Cue;
use crate::ui::kit::{self, Panel};
use crate::ui::theme::{self, Accent, GREEN};
use crate::ui::widget::{Look, Press, column, container, icon, motion, press, row, text};
use crate::ui::{App, AppWindow, Ease, Element, Icon, View};

const LIST_BESIDE_FROM_WIDTH: f32 = 620.0;
const MINT: Color = color!(0xf0f6f2);

pub fn chat<'a>(chat: &'a Chat, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
    let width = window.size.width;
    if width < LIST_BESIDE_FROM_WIDTH {
        let last = view.library.people.get(&chat.thread);
        let turned = last.map_or(0.0, |_| chat.open.get(view.clock));
        let open = || {
            last.map(|person| thread::thread(chat, view, person, width, true))
                .into()
        };
        return motion(overleaf(list(chat, view, window.arrived), turned, open))
            .fade(window.arrived)
            .into();
    }
    let list_width = (width * 0.32).clamp(230.0, 320.0).round();
    let open = match chat.person(view.library) {
        Some(person) => thread::thread(chat, view, person, width - list_width, false),
        None => {
            let detail = say_with(view, "chat-pick-detail", "count", chat.badge(view));
            kit::empty(Icon::MessagesSquare, GREEN, view.say("chat-pick"), detail).into()
        }
    };
    let list = kit::panel(list(chat, view, window.arrived), MINT, 0.0);
    row![
        list.width(list_width).height(Fill),
        motion(open).fade(window.arrived)
    ]
    .into()
}

/// A person's initial on their colour.
pub fn avatar<'a, M: Clone + 'a>(person: &Person, size: f32) -> Panel<'a, M> {
    let accent = Accent::from(person.colour);
    let initial = person.meta.title.graphemes(true).next().unwrap_or_default();
    let initial = text(initial)
        .size((size * 0.44).round())
        .weight(Weight::Bold);
    kit::panel(
        initial.color(Color::WHITE).unreported(),
        accent.deep_gradient(),
        size / 2.0,
    )
    .center(size)
}

fn list<'a>(chat: &'a Chat, view: View<'a>, arrived: f32) -> Element<'a, Message> {
    let mut people = view.progress.threads(view.library);
    // By the day of the latest message and no finer, so that no row moves from under the pointer.
    people.sort_by_cached_key(|person| {
        let due = view
            .progress
            .due_chat(view.library, person)
            .map(|_| view.progress.day);
        let thread = view.progress.thread(view.library, person);
        Reverse(due.or(thread.last().map(|(_, chat)| chat.day)))
    });
    if people.is_empty() {
        let (title, detail) = (view.say("chat-nobody"), view.say("chat-nobody-detail"));
        return kit::empty(Icon::MessageCircleDashed, GREEN, title, detail).into();
    }
    let title = kit::heading(view.say("chat-messages"), 22.0);
    let title = motion(container(title).padding([8, 10])).fade(arrived);
    let rows = people.iter().enumerate().map(|(index, person)| {
        let arrived = Ease::Out.staggered(arrived, index, people.len());
        let last_open = chat.thread == person.meta.id || chat.thread.is_empty() && index == 0;
        let first = last_open && !chat.open.is_turned();
        motion(entry(chat, view, person).focus_first(first))
            .fade(arrived)
            .slide(-24.0 * (1.0 - arrived), 0.0)
            .into()
    });
    page(column![title].extend(rows).spacing(2), 620.0, 8).into()
}

fn entry<'a>(chat: &'a Chat, view: View<'a>, person: &'a Person) -> Press<'a, Message> {
    let last = rules::history(view.library, view.progress, person).pop();
    let unread = chat.inbox.unread(view.library, view.progress, person);
    let typing = chat
        .inbox
        .typing(person)
        .is_some_and(|typing| !typing.by_player);
    let preview = match last {
        _ if typing => text(view.say("chat-typing")).italic().color(GREEN.deep),
        Some((dialogue, _, said)) => {
            let words = view.progress.fill(&said.text(dialogue).plain);
            let words = if said.is_player() {
                say_with(view, "chat-you-said", "words", words)
            } else {
                words
            };
            text(words).color(if unread > 0 { theme::INK } else { theme::MUTED })
        }
        None => text(&person.status).color(theme::MUTED),
    };
    let when = last.map(|(_, day, _)| kit::caption(day_label(view, day)).size(12.0));
    let mark: Option<Element<_>> = match unread {
        0 => (chat.awaits_player(view, person))
            .then(|| icon(Icon::Reply, 16.0).color(GREEN.deep).into()),
        unread => Some(kit::badge(unread).into()),
    };
    let words = column![
        row![kit::strong(&person.meta.title).lines(1).width(Fill), when].align_y(Center),
        row![preview.size(13.0).lines(1).width(Fill), mark]
            .spacing(6)
            .height(20)
            .align_y(Center),
    ];
    let face = row![avatar(person, 42.0), words.width(Fill)]
        .spacing(10)
        .align_y(Center);
    let open = chat
        .person(view.library)
        .is_some_and(|open| open.meta.id == person.meta.id);
    let look = match open {
        true => Look {
            shadow_blur: 3.0,
            ..Look::solid(theme::PAPER, theme::INK).lit(theme::PAPER)
        },
        false => Look::wash(GREEN.deep),
    };
    (press(&person.meta.title, face).look(look.rounded(12.0)))
        .padding([9, 10])
        .cue(Cue::PageTurn)
        .on_press(Message::Open(person.meta.id.clone()))
}

pub fn day_label(view: View, day: u8) -> String {
    match day == view.progress.day {
        true => view.say("chat-today"),
        false => view.day_name(day),
    }
}
