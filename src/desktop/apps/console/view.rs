//! How the Console looks: pale type on black glass, and PROCTOR in the amber of its own tube.

use iced::{Center, Color, Fill, Size, color};

use super::rules::{MOST_CHARS, Tone, quest};
use super::{Console, Message};
use crate::ui::input::{Key, Keystroke, Modifiers, NamedKey};
use crate::ui::widget::{
    Column, Look, Press, Text, center, column, container, field, motion, press, row, scroll, stack,
    text,
};
use crate::ui::{AppWindow, Ease, Element, View, fonts, kit};

pub const GLASS: Color = color!(0x101116);
const WELL: Color = color!(0x1c1e27);
const PALE: Color = color!(0xdfe3ec);
const DIM: Color = color!(0x9499ab);
const GREEN: Color = color!(0x7fe0a8);
const AMBER: Color = color!(0xf5bd5a);
const RED: Color = color!(0xff8d94);
const BOOT_STEPS: usize = 7;

fn mono(words: impl Into<String>, ink: Color) -> Text<Message> {
    text(words)
        .font(fonts::MONO)
        .size(13.0)
        .leading(1.45)
        .color(ink)
}

/// A command for those with no keyboard to hand.
fn chip<'a>(line: &str) -> Press<'a, Message> {
    let look = Look {
        fill: WELL,
        lit_fill: color!(0x303444),
        sink: 0.04,
        radius: 5.0,
        ..Look::BARE
    };
    press(line, mono(line, GREEN))
        .padding([3, 9])
        .look(look)
        .on_press(Message::Run(line.into()))
}

fn entry<'a>(tone: Tone, words: &str) -> Element<'a, Message> {
    match tone {
        Tone::Typed => container(mono(words, GREEN))
            .padding(iced::padding::top(6))
            .into(),
        Tone::Output => mono(words, PALE).into(),
        Tone::Aside => mono(words, DIM).into(),
        Tone::Error => row![mono("!", RED), mono(words, RED)].spacing(8).into(),
        Tone::Offer => chip(words).into(),
        Tone::Voice => {
            let said = container(mono(words, AMBER)).padding([2, 14]);
            container(stack![said, kit::block(2, Fill, 0.0, AMBER)])
                .padding([6, 0])
                .into()
        }
    }
}

/// On an empty line Tab moves the focus, as it does everywhere else.
fn shortcut(stroke: &Keystroke, held: Modifiers, empty: bool) -> Option<Message> {
    let bare = held == Modifiers::default();
    match stroke.key.as_ref() {
        Key::Named(NamedKey::Tab) if bare && !empty => Some(Message::Complete),
        Key::Named(NamedKey::ArrowUp) if bare => Some(Message::Recall(-1)),
        Key::Named(NamedKey::ArrowDown) if bare => Some(Message::Recall(1)),
        Key::Character("l") if held.control => Some(Message::Run("clear".into())),
        _ => None,
    }
}

pub fn console<'a>(app: &'a Console, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
    let shell = &app.shell;
    let (new, arrived) = app
        .arriving
        .filter(|(new, _)| *new > 0)
        .map_or((0, 1.0), |(new, tween)| (new, tween.get(view.clock)));
    let old = shell.screen.len().saturating_sub(new);
    let entries = shell
        .screen
        .iter()
        .enumerate()
        .map(|(index, (tone, words))| {
            let shown = index
                .checked_sub(old)
                .map_or(1.0, |place| Ease::Out.staggered(arrived, place, new));
            motion(entry(*tone, words)).fade(shown.max(0.3)).into()
        });
    let screen = Column::new()
        .push(mono(view.say("console-banner"), DIM))
        .extend(entries);
    let screen = scroll(screen.spacing(2).padding([12, 16]).width(Fill));

    let input = field(view.say("console-input"), &shell.line, Message::Type)
        .font(fonts::MONO, 13.0)
        .color(PALE)
        .padding([10, 0])
        .most_chars(MOST_CHARS)
        .block_caret(true)
        .focus_first()
        .on_key(|stroke, held| shortcut(stroke, held, shell.line.is_empty()))
        .on_submit(Message::Submit);
    // In a new place in the tree it is a new field, and takes the focus.
    let input: Element<_> = if app.refocus {
        motion(input).into()
    } else {
        input.into()
    };
    let prompt =
        container(mono(shell.prompt(), GREEN).lines(1)).max_width(window.size.width * 0.45);
    let prompt =
        kit::panel(row![prompt, input].spacing(8).align_y(Center), WELL, 0.0).padding([0, 16]);

    let stage = quest::current(view.library, view.progress);
    let task = stage.map_or(String::new(), |stage| {
        let stages = &view.library.quests;
        let done = stages
            .iter()
            .filter(|each| quest::is_done(each, view.progress))
            .count();
        format!(
            "{}/{}  {}",
            done + 1,
            stages.len(),
            view.progress.fill(&stage.meta.title)
        )
    });
    let status = row![
        mono(task, AMBER).lines(1).width(Fill),
        stage.map(|_| chip("hint")),
        chip("help")
    ];
    let status = status.spacing(6).padding([6, 16]).align_y(Center);
    column![
        screen.page(shell.printed).follow_end().thumb(PALE),
        prompt,
        status
    ]
    .into()
}

/// A blinking cursor gets a boot sequence, and then its name in lights.
pub fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
    let steps = (0..BOOT_STEPS).map(|step| {
        let start = 0.52 * step as f32 / BOOT_STEPS as f32;
        let done = Ease::Linear.between(t, start, start + 0.1);
        let (mark, ink) = match done {
            ..1.0 => ("[ .. ]", DIM),
            _ if step == BOOT_STEPS - 1 => ("[ !! ]", AMBER),
            _ => ("[ ok ]", GREEN),
        };
        let words = mono(view.say(&format!("console-boot-{step}")), PALE)
            .lines(1)
            .width(Fill);
        let line = row![
            mono(mark, ink),
            words,
            container(kit::meter(4.0, done, ink, WELL)).width(size.width * 0.2)
        ];
        motion(line.spacing(10).align_y(Center))
            .fade(f32::from(t > start))
            .into()
    });
    let log = motion(column(steps).spacing(4).padding(16))
        .fade(1.0 - 0.75 * Ease::Out.between(t, 0.6, 0.72));
    let name = view.say("app-console").to_lowercase();
    let typed = Ease::Linear.between(t, 0.64, 0.86) * name.chars().count() as f32;
    let typed: String = "> "
        .chars()
        .chain(name.chars().take(typed as usize))
        .collect();
    let height = (size.width * 0.075).round().min(64.0);
    let sign = row![
        mono(typed, GREEN).size(height).unreported(),
        kit::block(height * 0.55, height, 0.0, GREEN)
    ];
    let sign = motion(sign.spacing(6).align_y(Center)).rise(Ease::Out.between(t, 0.6, 0.7));
    stack![container(log).height(Fill), center(sign)].into()
}
