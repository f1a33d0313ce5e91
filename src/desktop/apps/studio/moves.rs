//! The move editor: the day's chore, the list of moves, and a dial for each of a move's numbers.

use iced::{Center, Fill, Rectangle, mouse};

use super::view::Bench;
use super::{Message, preview};
use crate::combat::{Dial, Move, MoveSet, Reaction};
use crate::desktop::apps::page::{Spotlight, say_with};
use crate::ui::theme::{self, GREEN, ORANGE};
use crate::ui::widget::{Column, Look, Row, column, container, icon, paint, press, row, text};
use crate::ui::{Element, Icon, View, fonts, kit, mix};

const GROUPS: [(&str, &[Dial]); 3] = [
    (
        "studio-group-frames",
        &[Dial::StartUp, Dial::Active, Dial::Cancel, Dial::Recovery],
    ),
    (
        "studio-group-hit",
        &[
            Dial::Ahead,
            Dial::Length,
            Dial::Width,
            Dial::Damage,
            Dial::Reaction,
        ],
    ),
    (
        "studio-group-root",
        &[Dial::Distance, Dial::Early, Dial::Late],
    ),
];

fn name(view: View, of: &str) -> String {
    view.say(&format!("studio-move-{of}"))
}

/// Today's chore, and the next thing to do about it.
pub fn chore<'a>(Bench { studio, view, .. }: Bench<'a, '_>) -> Option<Element<'a, Message>> {
    let (moves, progress) = (studio.moves.as_ref()?, view.progress);
    let chore = moves.chore(progress.day)?;
    let done_in = |edits| moves.edited(edits).shortfall(chore) == 0.0;
    let (state, message) = match (done_in(&progress.edits), done_in(&progress.build)) {
        _ if progress.has(&format!("tested-{}", chore.name)) => ("tested", Message::Chore),
        (_, true) => ("built", Message::Play),
        (true, _) => ("done", Message::Build),
        _ => ("to-do", Message::Chore),
    };
    let (accent, glyph) = if state == "tested" {
        (GREEN, Icon::Check)
    } else {
        (ORANGE, Icon::ChevronRight)
    };
    let label = view.say("studio-chore");
    let words = column![
        kit::eyebrow(&label, accent.deep),
        kit::strong(view.say(&format!("studio-chore-{}", chore.name))).size(13.0),
        kit::caption(view.say(&format!("studio-chore-{state}"))),
    ];
    let look =
        Look::solid(accent.tint(), theme::INK).lit(theme::blend(theme::PAPER, accent.bright, 0.16));
    let face = row![words.spacing(2).width(Fill), icon(glyph, 18.0)];
    let card = press(label, face.spacing(8).align_y(Center)).look(look.rounded(12.0));
    Some(card.padding([10, 14]).on_press(message).into())
}

/// The preview, and the page that goes under it.
pub fn editor<'a>(bench: Bench<'a, '_>) -> Option<[Element<'a, Message>; 2]> {
    let Bench { studio, view, .. } = bench;
    let original = studio.moves.as_ref()?;
    let (edited, index) = (
        original.edited(&view.progress.edits),
        studio.open_move(view.progress)?,
    );
    let open = &edited.moves[index];
    let asked = edited
        .chore(view.progress.day)
        .filter(|chore| chore.of == open.name);
    let groups = GROUPS.map(|(key, dials)| {
        let dials = dials.iter().map(|dial| {
            let wanted = asked
                .filter(|chore| chore.dial == *dial)
                .map(|chore| chore.within);
            Spotlight::part(dial.to_string(), self::dial(view, open, *dial, wanted)).into()
        });
        let card = kit::card(Column::with_children(dials)).padding([4, 10]);
        column![kit::eyebrow(&view.say(key), theme::MUTED), card]
            .spacing(4)
            .into()
    });
    let revert = kit::quiet_button(view.say("studio-revert"), ORANGE.deep)
        .enabled(*open != original.moves[index]);
    let cancels: Vec<_> = open.cancels.iter().map(|next| name(view, next)).collect();
    let page = column![
        chore(bench),
        list(view, &edited, index),
        Column::with_children(groups).spacing(12),
        kit::caption(say_with(
            view,
            "studio-cancels",
            "moves",
            cancels.join(", ")
        )),
        revert.on_press(Message::Revert),
    ];
    Some([
        preview::preview(view, open.clone(), studio.held_frame),
        page.spacing(12).into(),
    ])
}

fn list<'a>(view: View, set: &MoveSet, open: usize) -> Element<'a, Message> {
    let chips = set.moves.iter().enumerate().map(|(index, each)| {
        let label = name(view, &each.name);
        let look = match index == open {
            true => Look::solid(theme::INK, theme::PAPER),
            false => Look::solid(theme::SHADE, theme::INK),
        };
        let chip = press(&label, kit::strong(&label).size(12.0)).look(look.rounded(6.0));
        chip.padding([4, 8]).on_press(Message::Move(index)).into()
    });
    Row::with_children(chips).spacing(4).wrap().into()
}

/// `wanted` is the stretch that today's chore asks for.
fn dial<'a>(view: View, of: &Move, dial: Dial, wanted: Option<[f32; 2]>) -> Element<'a, Message> {
    let ([least, most, step], value) = (dial.range(), dial.read(of));
    let label = view.say(&format!("studio-dial-{dial}"));
    let shown = match dial {
        Dial::Reaction => view.say(&format!(
            "studio-reaction-{}",
            Reaction::ALL[value as usize]
        )),
        Dial::Ahead | Dial::Length | Dial::Width | Dial::Distance => {
            say_with(view, "studio-metres", "metres", value)
        }
        _ => value.to_string(),
    };
    let track = paint(Fill, 28, move |recorder, bounds| {
        let x = |value: f32| bounds.x + bounds.width * (value - least) / (most - least);
        let span = |from: f32, to: f32| Rectangle {
            x: x(from),
            width: x(to) - x(from),
            y: bounds.center_y(),
            height: 0.0,
        };
        if let Some([from, to]) = wanted {
            recorder.outline(span(from, to).expand([8.0, 8.0]), 8.0, 1.5, GREEN.deep);
        }
        recorder.fill(span(least, most).expand([2.0, 0.0]), 2.0, theme::RULE);
        recorder.fill(span(value, value).expand(5.0), 5.0, ORANGE.deep);
    });
    let track = press(&label, track)
        .width(Fill)
        .pointer_only(mouse::Interaction::Pointer)
        .cue(None);
    let nudge = |key, glyph, by: f32| {
        let button = kit::icon_button(
            say_with(view, key, "dial", label.clone()),
            glyph,
            theme::INK,
        );
        button.padding(5).on_press(Message::Set(dial, value + by))
    };
    let line = row![
        text(&label).size(13.0).lines(1).width(Fill).unreported(),
        nudge("studio-less", Icon::Minus, -step),
        track.on_slide(move |at| Message::Set(dial, mix(least, most, at.x))),
        nudge("studio-more", Icon::Plus, step),
        container(text(shown).font(fonts::MONO).size(12.0).lines(1)).align_right(80),
    ];
    line.spacing(10).align_y(Center).into()
}
