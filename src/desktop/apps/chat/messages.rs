//! What is in a thread: bubbles under their days, then the typing dots or the replies on offer.

use iced::border::Radius;
use iced::{Border, Center, Color, Fill, Padding, Rectangle, Right, Size, color};

use super::view::{avatar, day_label};
use super::{Chat, Message, rules};
use crate::content::{Dialogue, Person};
use crate::desktop::apps::page::{Spotlight, say_with};
use crate::sound::Cue;
use crate::story::{Offer, Said, Turn};
use crate::ui::kit::{self, Panel};
use crate::ui::prose::{self, Event, INSET, Style};
use crate::ui::theme::{self, GREEN};
use crate::ui::widget::{
    Column, Look, Painting, column, container, icon, motion, paint, press, row, space,
};
use crate::ui::{Ease, Element, Icon, View};

pub const ARRIVAL_SECONDS: f32 = 0.6;
const AVATAR: f32 = 28.0;
const THEIRS: Color = color!(0xf0efec);
const THEIR_STYLE: Style = Style {
    leading: 1.38,
    ..Style::SANS.size(15.0).accent(GREEN.deep)
};
const OWN_STYLE: Style = Style {
    ink: Color::WHITE,
    ..THEIR_STYLE.accent(Color::WHITE)
};

/// What the page calls the message at this place in the thread.
pub fn part(place: usize) -> String {
    format!("message-{place}")
}

pub fn messages<'a>(
    chat: &'a Chat,
    view: View<'a>,
    person: &'a Person,
    turn: &Turn,
    width: f32,
) -> Element<'a, Message> {
    let history = rules::history(view.library, view.progress, person);
    let arrived = chat.motion.arrived.get(view.clock);
    let widest = (width * 0.72).clamp(250.0, 520.0);
    let rows = history
        .iter()
        .enumerate()
        .map(|(place, &(dialogue, day, said))| {
            let before = place.checked_sub(1).map(|before| history[before]);
            let new_day = before.is_none_or(|(_, earlier, _)| earlier != day);
            let unread = place > 0 && chat.motion.first_unread == Some(place);
            let divider = match (new_day, unread) {
                (true, _) => Some(divider(&day_label(view, day), theme::MUTED, theme::RULE)),
                (_, true) => Some(divider(&view.say("chat-new"), GREEN.deep, GREEN.light)),
                _ => None,
            };
            let leads = divider.is_some()
                || before.is_some_and(|(.., other)| other.speaker != said.speaker);
            let marked = chat.motion.marked.filter(|(marked, _)| *marked == place);
            let line = Bubble {
                view,
                dialogue,
                said,
                speaker: view.library.speaker(&said.speaker).unwrap_or(person),
                leads,
                widest,
                arrived: if place + 1 == history.len() {
                    (2.0 * arrived).min(1.0)
                } else {
                    1.0
                },
                marked: marked.map_or(0.0, |(_, beat)| 1.0 - Ease::In.at(beat.get(view.clock))),
            };
            // Rows overlap by the padding of their wash, so that a run of bubbles sits close.
            let gap = Padding::ZERO.top(if leads { 2.0 } else { -6.0 });
            let line = container(line.row().map(Message::Prose)).padding(gap);
            Spotlight::part(part(place), column![divider, line]).into()
        });
    let next = Ease::Linear.between(arrived, 0.4, 1.0);
    let next: Element<_> = match (chat.inbox.typing(person), turn) {
        (Some(typing), _) if !typing.by_player => motion(dots_row(view, person)).fade(next).into(),
        (None, Turn::Choices(offers)) => choices(view, offers, widest, next),
        _ => space().into(),
    };
    column![
        Column::with_children(rows),
        container(next).padding([4.0, INSET])
    ]
    .into()
}

fn divider<'a>(words: &str, ink: Color, line: Color) -> Element<'a, Message> {
    let line = || kit::block(Fill, 1, 0.0, line);
    let all = row![line(), kit::eyebrow(words, ink), line()];
    all.spacing(12).align_y(Center).padding([8.0, INSET]).into()
}

/// A bubble whose corner nearest its speaker is sharp.
fn bubble<'a, M: 'a>(content: impl Into<Element<'a, M>>, own: bool) -> Panel<'a, M> {
    let (fill, corners) = match own {
        true => (GREEN.deep, Radius::new(18).bottom_right(5)),
        false => (THEIRS, Radius::new(18).top_left(5)),
    };
    let style = container::background(fill).border(Border::default().rounded(corners));
    kit::dressed(content, style).padding([8, 13])
}

struct Bubble<'a> {
    view: View<'a>,
    dialogue: &'a Dialogue,
    said: &'a Said,
    speaker: &'a Person,
    /// Whether it is the first of a run from one speaker.
    leads: bool,
    widest: f32,
    arrived: f32,
    marked: f32,
}

impl<'a> Bubble<'a> {
    fn row(self) -> Element<'a, Event> {
        let Self {
            view,
            dialogue,
            said,
            ..
        } = self;
        let own = said.is_player();
        let from = if own { 24.0 } else { -24.0 };
        let pop = |content: Element<'a, Event>| {
            let sprung = Ease::Spring.at(self.arrived);
            let popped = motion(container(content).max_width(self.widest)).fade(3.0 * self.arrived);
            popped
                .scale(0.8 + 0.2 * sprung)
                .slide(from * (1.0 - sprung), 12.0 * (1.0 - sprung))
        };
        if let Some(clipping) = &said.clipping {
            let source = format!("{}#^{}", clipping.source, clipping.paragraph);
            let card = prose::card(view, clipping, 5).on_press(Event::Follow(source));
            return container(pop(card.into()))
                .align_right(Fill)
                .padding([5.0, INSET])
                .into();
        }
        let words = said.text(dialogue);
        let prose = prose::prose(view, if own { OWN_STYLE } else { THEIR_STYLE })
            .clippable(&dialogue.meta)
            .marking(Some((&said.line, self.marked)));
        let bubble = pop(bubble(prose.text(&words), own).into());
        if own {
            return prose.close_paragraph(&words, container(bubble).align_right(Fill));
        }
        let face = container(self.leads.then(|| avatar(self.speaker, AVATAR))).width(AVATAR);
        prose.close_paragraph(&words, row![face, bubble].spacing(8))
    }
}

/// Three dots that bob in turn.
pub fn dots<'a>(size: f32, ink: Color, seconds: f32) -> Painting<'a> {
    paint(size * 4.2, size * 2.8, move |recorder, bounds| {
        for dot in [0.0, 1.0, 2.0] {
            let lift = (seconds * 7.0 - dot * 0.9).sin().max(0.0);
            let at = [
                bounds.x + dot * size * 1.6,
                bounds.center_y() - size * (0.35 + 0.55 * lift),
            ];
            let circle = Rectangle::new(at.into(), Size::new(size, size));
            recorder.fill(circle, size / 2.0, ink.scale_alpha(0.55 + 0.45 * lift));
        }
    })
}

fn dots_row<'a>(view: View<'a>, person: &Person) -> Element<'a, Message> {
    let label = say_with(view, "chat-is-typing", "name", &person.meta.title);
    let dots = bubble(dots(7.0, theme::MUTED, view.clock.ambient()), false);
    let face = row![avatar(person, AVATAR), dots].spacing(8).width(Fill);
    let skip = press(label, face).pointer_only(iced::mouse::Interaction::Pointer);
    skip.cue(None).on_press(Message::Skip).into()
}

fn choices<'a>(
    view: View<'a>,
    offers: &[Offer],
    widest: f32,
    arrived: f32,
) -> Element<'a, Message> {
    let look = Look {
        ink: Some((GREEN.deep, Color::WHITE)),
        border: Some((1.5, GREEN.bright)),
        ..Look::solid(theme::PAPER, GREEN.deep)
            .lit(GREEN.deep)
            .rounded(18.0)
    };
    let pills = offers.iter().enumerate().map(|(index, offer)| {
        let words = view.progress.fill(&offer.text.plain);
        let face = row![
            offer.wants_clipping.then(|| icon(Icon::Paperclip, 15.0)),
            kit::strong(&words)
        ];
        let pill = press(words, face.spacing(6).align_y(Center))
            .look(look)
            .padding([8, 14]);
        let pill = match offer.wants_clipping {
            true => pill.cue(Cue::PageTurn).on_press(Message::Attach),
            false => pill.cue(None).on_press(Message::Choose(index)),
        };
        let arrived = Ease::Out.staggered(arrived, index, offers.len());
        motion(container(pill).max_width(widest))
            .rise(arrived)
            .into()
    });
    let pills = Column::with_children(pills)
        .spacing(6)
        .width(Fill)
        .align_x(Right);
    pills.padding(Padding::ZERO.top(6)).into()
}
