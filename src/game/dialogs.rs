//! What each page of the menu shows.

use iced::{Border, Center, Color, Fill, Shrink, color};

use super::Chapter;
use super::menu::{Message, NIGHT, Order, Page, SKIN};
use super::world::World;
use crate::ui::widget::{
    Column, Look, Press, Text, column, container, press, row, scroll, space, text,
};
use crate::ui::{Element, Icon, Settings, View, kit, options, theme};

/// The checkpoints that a player who has finished can go back to.
const CHAPTERS: [(&str, &str); 8] = [
    ("coin", "chapter-test"),
    ("monday", "day-1"),
    ("tuesday", "day-2"),
    ("wednesday", "day-3"),
    ("thursday", "day-4"),
    ("friday", "day-5"),
    ("office", "chapter-office"),
    ("epilogue", "chapter-epilogue"),
];

pub fn page<'a>(page: &'a Page, world: &'a World, view: View<'a>) -> Element<'a, Message> {
    let heading = |key| kit::heading(view.say(key), 22.0).color(SKIN.ink);
    let button = |key, main| button(view.say(key), None, main);
    let order = Message::Order;
    let (width, content) = match page {
        Page::Pause => (
            320,
            column![
                heading("menu-paused"),
                space().height(4),
                button("menu-resume", true).on_press(Message::Back),
                button("menu-settings", false).on_press(Message::Open(Page::Settings)),
                (world.chapter() == Some(Chapter::Office) && !view.progress.is_finished())
                    .then(|| button("menu-skip-office", false).on_press(order(Order::Skip))),
                world
                    .qa
                    .as_ref()
                    .map(|_| button("qa", false).on_press(Message::Open(Page::Qa))),
                button("menu-title", false).on_press(order(Order::Title)),
                button("menu-quit", false).on_press(order(Order::Quit)),
                space().height(2),
                note(view.say("menu-saved")).size(13.0),
            ],
        ),
        Page::Settings => {
            let rows = options::rows(view, SKIN, world.chapter() == Some(Chapter::Office));
            let rows = rows.map(move |settings| order(Order::Change(Box::new(settings))));
            return listed(
                heading("menu-settings"),
                container(rows).padding([0, 14]),
                560,
                view,
            );
        }
        Page::Slots => return listed(heading("menu-slots"), slots(world, view), 420, view),
        Page::Chapters => {
            let chapters = CHAPTERS
                .into_iter()
                .enumerate()
                .map(|(index, (name, key))| {
                    button(key, index == 0)
                        .on_press(order(Order::Chapter(name)))
                        .into()
                });
            let all = column![note(view.say("menu-chapters-note"))].extend(chapters);
            return listed(
                heading("menu-chapters"),
                all.spacing(8).padding([0, 24]),
                420,
                view,
            );
        }
        Page::Qa => {
            let panel = world.qa.as_ref().map(|panel| panel.view(view));
            return edged(panel.map(|panel| panel.map(move |command| order(Order::Qa(command)))));
        }
        Page::StartOver => (
            400,
            column![
                heading("menu-start-over-question"),
                note(view.say("menu-start-over-warning")),
                space().height(6),
                button("menu-keep-playing", true).on_press(Message::Back),
                button("menu-erase", false).on_press(order(Order::Start)),
            ],
        ),
        Page::Trouble(words) => (
            520,
            column![
                heading("trouble"),
                note(words).lines(9),
                space().height(6),
                button("trouble-understood", true).on_press(Message::Back),
            ],
        ),
    };
    edged(
        scroll(content.spacing(8).padding(24))
            .width(width)
            .height(Shrink)
            .thumb(SKIN.ink),
    )
}

fn slots<'a>(world: &World, view: View) -> Element<'a, Message> {
    let words = &view.library.words;
    let own = world.snapshot().map(|save| save.summary());
    let slots = (1..).zip(&world.slots).map(|(slot, stored)| {
        let current = slot == view.settings.slot;
        let detail = match if current { &own } else { stored } {
            None => view.say("slot-empty"),
            Some(summary) => {
                let place = match summary.chapter {
                    _ if summary.finished => "slot-finished".into(),
                    Chapter::Test => "chapter-test".into(),
                    _ => format!("day-{}", summary.day.clamp(1, 5)),
                };
                let parts = [summary.player.clone(), view.say(&place)];
                parts
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .collect::<Vec<_>>()
                    .join(" · ")
            }
        };
        let name = words.with(
            if current { "slot-current" } else { "slot" },
            &[("number", slot.into())],
        );
        let chosen = Message::Order(Order::Change(Box::new(Settings {
            slot,
            ..view.settings.clone()
        })));
        let message = if current { Message::Back } else { chosen };
        button(name, Some(detail), current).on_press(message).into()
    });
    Column::with_children(slots)
        .spacing(8)
        .padding([0, 24])
        .into()
}

fn note(words: impl Into<String>) -> Text<Message> {
    text(words).color(SKIN.muted)
}

fn button<'a>(label: String, detail: Option<String>, main: bool) -> Press<'a, Message> {
    let (fill, ink) = if main {
        (SKIN.accent, NIGHT)
    } else {
        (color!(0x2c2b34), SKIN.ink)
    };
    let look = Look {
        lit_fill: theme::blend(fill, Color::WHITE, if main { 0.4 } else { 0.14 }),
        ..Look::solid(fill, ink).rounded(10.0)
    };
    let detail = detail.map(|detail| text(detail).size(13.0).lines(1));
    let words = column![kit::strong(&label).center(), detail]
        .width(Fill)
        .align_x(Center);
    press(label, words)
        .padding([11, 16])
        .look(look)
        .focus_first(main)
}

/// A page that scrolls under its heading and a button that leaves it.
fn listed<'a>(
    heading: Text<Message>,
    list: impl Into<Element<'a, Message>>,
    width: u32,
    view: View,
) -> Element<'a, Message> {
    let close = kit::icon_button(view.say("menu-back"), Icon::X, SKIN.ink).on_press(Message::Back);
    let top = row![heading.width(Fill), close]
        .align_y(Center)
        .padding([0, 24]);
    let all = column![top, scroll(list).height(Shrink).thumb(SKIN.ink)];
    edged(all.spacing(10).padding([20, 0]).width(width))
}

fn edged<'a>(content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    let edge = Border::default()
        .rounded(theme::CORNER)
        .width(1)
        .color(color!(0x3a3944));
    kit::dressed(content, container::Style::default().border(edge)).into()
}
