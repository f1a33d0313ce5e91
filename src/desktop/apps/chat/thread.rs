//! An open thread: who it is with, what has been said, and the bar that replies come from.

use iced::{Center, Fill};

use super::view::avatar;
use super::{Chat, Message, messages, rules};
use crate::content::Person;
use crate::desktop::apps::page::{page, say_with};
use crate::story::Turn;
use crate::ui::theme::{self, GREEN, RED};
use crate::ui::widget::{Look, column, container, icon, motion, press, row, text};
use crate::ui::{Element, Icon, View, kit};

const WIDEST: f32 = 860.0;

/// `leaves` gives it a way back to the list, for a window too narrow to show both.
pub fn thread<'a>(
    chat: &'a Chat,
    view: View<'a>,
    person: &'a Person,
    width: f32,
    leaves: bool,
) -> Element<'a, Message> {
    let back = leaves.then(|| {
        kit::icon_button(view.say("chat-back"), Icon::ArrowLeft, theme::INK)
            .on_press(Message::Leave)
    });
    let who = column![
        kit::strong(&person.meta.title).size(15.0).lines(1),
        kit::caption(&person.status).size(12.0).lines(1),
    ];
    let head = row![back, avatar(person, 34.0), who]
        .spacing(10)
        .align_y(Center);
    let turn = rules::turn(view.library, view.progress, person);
    let said = messages::messages(chat, view, person, &turn, width.min(WIDEST));
    let said = page(said, WIDEST, [12, 6])
        .page(&person.meta.id)
        .follow_end();
    let said = motion(chat.motion.spotlight.follow(said, view.clock));
    let all = column![
        head.padding([7, if leaves { 8 } else { 18 }]),
        kit::rule(),
        said.rise(chat.motion.turned.eased(view.clock)).clip(),
        container(container(composer(chat, view, person, &turn)).max_width(WIDEST))
            .center_x(Fill)
            .padding([8, 12]),
    ];
    let title = say_with(view, "chat-show", "name", &person.meta.title);
    chat.picker.over(all, view, title, GREEN, Message::Picker)
}

/// It keeps the focus while messages come, so that a key that skips them never picks a reply.
fn composer<'a>(
    chat: &'a Chat,
    view: View<'a>,
    person: &Person,
    turn: &Turn,
) -> Element<'a, Message> {
    let typing = chat.inbox.typing(person);
    let hint = |key| {
        (
            say_with(view, key, "name", &person.meta.title),
            theme::MUTED,
        )
    };
    let (words, ink) = match (typing, turn) {
        (Some(typing), Turn::Line(line)) if typing.by_player => (
            typed(&view.progress.fill(&line.text.plain), typing.done),
            theme::INK,
        ),
        (Some(_), _) => hint("chat-wait"),
        _ if chat.motion.refused => (hint("chat-refused").0, RED.deep),
        (_, Turn::Choices(_)) => hint("chat-choose"),
        _ => hint("chat-over"),
    };
    let action = typing.map(|typing| match typing.by_player {
        true => (view.say("chat-send"), Icon::SendHorizontal),
        false => (view.say("chat-skip"), Icon::ChevronsRight),
    });
    let label = action.as_ref().map_or(&words, |(label, _)| label).clone();
    let action = action.map(|(label, glyph)| {
        let line = row![
            kit::strong(label).size(13.0).color(GREEN.deep),
            icon(glyph, 16.0).color(GREEN.deep)
        ];
        line.spacing(4).align_y(Center)
    });
    let face = row![text(words).color(ink).lines(1).width(Fill), action];
    let look = Look {
        sink: 0.005,
        ..Look::solid(theme::SHADE, theme::INK).lit(typing.map_or(theme::SHADE, |_| GREEN.tint()))
    };
    let bar = press(label, face.spacing(8).align_y(Center))
        .look(look)
        .padding([9, 16]);
    match typing {
        Some(_) => bar
            .focus_first(true)
            .cue(None)
            .on_press(Message::Skip)
            .into(),
        None => bar.into(),
    }
}

/// As much of a line as has been typed when it is `done` of the way to being sent.
fn typed(line: &str, done: f32) -> String {
    let length = (line.chars().count() as f32 * done * 1.3) as usize;
    line.chars().take(length).chain(['|']).collect()
}
