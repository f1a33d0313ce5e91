//! The opening, the break, the upgrades, the adverts and the end of a night.

use iced::mouse::Interaction;
use iced::{Center, Color, Fill, Size};

use super::atlas::{CREAM, GOLD, INK, PLUM, ROSE, RUST};
use super::controls::NOTES;
use super::hud::{banner, hud, say};
use super::paper::{button, card, heading, look, magnets, strip, words};
use super::{Leftovers, Message, Page, Sitting};
use crate::base::time::TICKS_PER_SECOND;
use crate::leftovers::edition::Edition;
use crate::leftovers::rules::{self, Ending, Night};
use crate::ui::widget::{
    Column, Look, Row, center, column, container, motion, press, row, scroll, space, stack,
};
use crate::ui::{Ease, Element, Icon, Recorder, View, kit, mix, theme};

const ADVERTS: u32 = 4;
/// The flags of choices made outside Studio. Each leaves a line in the lobby.
const NOTICES: [&str; 5] = [
    "told-continuity",
    "spared-continuity",
    "sent-proof",
    "traded-proof",
    "shipped-untitled",
];

type Lines<'a> = Column<'a, Message, iced::Theme, Recorder>;

fn name(view: View) -> String {
    let legends = Edition::of(view.progress).legends;
    view.say(if legends {
        "leftovers-legends"
    } else {
        "app-leftovers"
    })
}

pub fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
    let by = motion(
        words(view.progress.player.clone(), 14.0)
            .color(CREAM)
            .lines(1),
    )
    .fade(Ease::Out.between(t, 0.5, 0.9));
    let both = column![
        magnets(&name(view), size.width, Ease::Linear.between(t, 0.0, 0.8)),
        by
    ];
    kit::panel(center(both.spacing(16).align_x(Center)), INK, 0.0).into()
}

pub fn nothing<'a>(view: View) -> Element<'a, Message> {
    let (title, detail) = (say(view, "deleted", &[]), say(view, "deleted-about", &[]));
    kit::empty(Icon::FolderOpen, theme::GREY, title, detail).into()
}

pub fn page<'a>(
    app: &'a Leftovers,
    sitting: &'a Sitting,
    view: View<'a>,
    size: Size,
) -> Element<'a, Message> {
    let (night, playing) = (&sitting.night, sitting.page == Page::Playing);
    let shown = if playing {
        1.0
    } else {
        sitting.shown.get(view.clock)
    };
    // With reduced motion the page is there at once, and so is ready at once.
    let ready = shown >= 1.0;
    let sheet = |lines: Lines<'a>, fill: Color| -> Element<'a, Message> {
        let lines = container(lines.spacing(10).width(Fill).align_x(Center)).padding(8);
        let sheet = card(
            scroll(lines)
                .width(size.width.min(560.0) - 48.0)
                .height(iced::Shrink),
            fill,
        );
        center(
            motion(sheet)
                .scale(mix(0.8, 1.0, Ease::Spring.at(shown)))
                .fade((shown * 4.0).clamp(0.01, 1.0)),
        )
        .padding(8)
        .into()
    };
    let content = match sitting.page {
        Page::Opening => opening(app, sitting, view, size),
        Page::Playing => hud(sitting, view, size),
        Page::Break => sheet(tea_break(night, view), CREAM),
        Page::Offer => sheet(offer(night, view, ready), CREAM),
        Page::Reward => sheet(advert("reward", view, true), GOLD),
        Page::Advert(count) => sheet(
            advert(&format!("advert-{}", count % ADVERTS), view, ready),
            ROSE,
        ),
        Page::Over(ending) => sheet(over(night, ending, view, ready), CREAM),
    };
    // The window is see-through, so this is what keeps a click from landing on whatever is behind.
    let cursor = if playing {
        Interaction::Crosshair
    } else {
        Interaction::None
    };
    let ground = press(view.say("leftovers-picture"), space())
        .width(Fill)
        .height(Fill);
    stack![ground.pointer_only(cursor).cue(None), content].into()
}

fn opening<'a>(app: &Leftovers, sitting: &Sitting, view: View, size: Size) -> Element<'a, Message> {
    let edition = sitting.build.1;
    let saved = app
        .kit
        .as_ref()
        .and_then(|kit| sitting.night.tuning.floors.get(kit.depth));
    let first = match saved {
        _ if edition.rewards => say(view, "claim", &[]),
        Some(floor) => say(view, "carry-on", &[("floor", floor.number)]),
        None => say(view, "start", &[]),
    };
    let buttons = row![
        button(first, GOLD, Message::Start(false))
            .focus_first(true)
            .cue(None),
        saved.map(|_| button(say(view, "afresh", &[]), CREAM, Message::Start(true)).cue(None)),
    ];
    let notice = NOTICES
        .into_iter()
        .filter(|flag| view.progress.has(flag) && size.height > 420.0);
    let best = (app.best_floor > 0).then(|| say(view, "best", &[("floor", app.best_floor)]));
    let notes = notice
        .map(|flag| say(view, &format!("notice-{flag}"), &[]))
        .chain(best);
    let all = column![
        banner(edition, view),
        space().height(Fill),
        magnets(&name(view), size.width.min(size.height * 1.1), 1.0),
        buttons.spacing(10).wrap(),
        Column::with_children(notes.map(|line| strip(line).into()))
            .spacing(3)
            .align_x(Center),
    ];
    all.spacing(14)
        .padding(size.height * 0.03)
        .width(Fill)
        .align_x(Center)
        .into()
}

fn tea_break<'a>(night: &Night, view: View) -> Lines<'a> {
    let line = |key: &str| words(say(view, key, &[]), 13.0).color(PLUM).center();
    let spells = night.tuning.spells.iter().map(|spell| {
        let keys = spell
            .notes
            .iter()
            .filter_map(|note| rules::NOTES.iter().position(|each| each == note));
        let keys: Vec<_> = keys.map(|place| view.prompt(NOTES[place])).collect();
        let about = say(view, &format!("spell-{}", spell.name), &[]);
        words(format!("{}  {about}", keys.join(" · ")), 13.0)
            .color(RUST)
            .center()
            .into()
    });
    let buttons = row![
        button(say(view, "resume", &[]), GOLD, Message::Resume).focus_first(true),
        button(say(view, "go-home", &[]), CREAM, Message::GoHome),
    ];
    column![
        heading(say(view, "break", &[]), 26.0),
        buttons.spacing(10).wrap(),
        line("hint-ash"),
        line("hint-bo"),
        line("help-aim"),
        line("help-notes"),
        Column::with_children(spells).spacing(2).align_x(Center),
    ]
}

fn offer<'a>(night: &Night, view: View, ready: bool) -> Lines<'a> {
    let choice = |(place, upgrade): (usize, &usize)| {
        let name = &night.tuning.upgrades[*upgrade].name;
        let held = night
            .kit
            .upgrades
            .iter()
            .filter(|held| *held == name)
            .count() as u32;
        let label = say(view, name, &[]);
        let face = column![
            heading(&label, 16.0).center(),
            words(say(view, &format!("{name}-about"), &[]), 13.0).center(),
            space().height(Fill),
            words(say(view, "held", &[("count", held)]), 12.0)
                .color(PLUM)
                .center(),
        ];
        press(label, face.spacing(6).width(Fill).align_x(Center))
            .look(Look {
                ring: Some(RUST),
                ..look(GOLD)
            })
            .padding([12, 8])
            .width(Fill)
            .height(168)
            .enabled(ready)
            .focus_first(place == 0)
            .on_press(Message::Choose(place))
            .into()
    };
    let choices = night.offer.iter().flatten().enumerate().map(choice);
    column![
        heading(say(view, "offer", &[]), 22.0).center(),
        Row::with_children(choices).spacing(8)
    ]
}

fn advert<'a>(key: &str, view: View, ready: bool) -> Lines<'a> {
    let yes = button(
        say(view, &format!("{key}-yes"), &[]),
        CREAM,
        Message::Accept,
    );
    let no = kit::quiet_button(say(view, "no-thanks", &[]), INK).on_press(Message::Resume);
    column![
        heading(say(view, key, &[]), 28.0).center(),
        words(say(view, &format!("{key}-about"), &[]), 15.0).center(),
        yes.enabled(ready).focus_first(true),
        no.enabled(ready),
    ]
}

fn over<'a>(night: &Night, ending: Ending, view: View, ready: bool) -> Lines<'a> {
    let key = if ending == Ending::Won { "won" } else { "lost" };
    let minutes = (night.kit.ticks / TICKS_PER_SECOND).div_ceil(60);
    let tally = [
        ("floor", night.storey().number),
        ("ghosts", night.kit.mopped),
        ("minutes", minutes),
    ];
    let buttons = row![
        button(say(view, "again", &[]), GOLD, Message::Start(true))
            .focus_first(true)
            .enabled(ready),
        button(say(view, "go-home", &[]), CREAM, Message::GoHome).enabled(ready),
    ];
    column![
        heading(say(view, key, &[]), 26.0).center(),
        words(say(view, &format!("{key}-about"), &[]), 15.0).center(),
        words(say(view, "tally", &tally), 13.0).color(RUST).center(),
        buttons.spacing(10).wrap(),
    ]
}
