//! Form 11-C, from its heading to its hints.

use iced::widget::Container;
use iced::{Center, Color, Fill, Padding, Point, Rectangle, Size};

use super::rules::Draft;
use super::{Appeals, IVORY, Message, PENCIL, SEPIA, claim, verdict};
use crate::content::Appeal;
use crate::desktop::apps::page::{Spotlight, note, passage};
use crate::sound::Cue;
use crate::ui::prose::{self, Style};
use crate::ui::theme::{self, INDIGO};
use crate::ui::widget::{
    Column, Look, center, column, container, fold, icon, motion, paint, press, row, space, stack,
    text,
};
use crate::ui::{Ease, Element, Icon, Recorder, View, kit};

const CORNER: f32 = 12.0;
const GAP: f32 = 14.0;

/// What every part of the form is drawn from.
pub struct Form<'a> {
    pub app: &'a Appeals,
    pub view: View<'a>,
    pub appeal: &'a Appeal,
    pub draft: Draft,
    pub won: bool,
}

/// An exhibit's name.
pub fn letter(slot: usize) -> String {
    ('A'..='Z').nth(slot).unwrap_or('Z').into()
}

/// With the gap above it inside, so that it takes no room when it is folded away.
pub fn spaced<'a>(
    content: impl Into<Element<'a, Message>>,
) -> Container<'a, Message, iced::Theme, Recorder> {
    container(content).padding(Padding::ZERO.top(GAP))
}

pub fn form<'a>(form: &Form<'a>, wide: bool, arrived: f32) -> Element<'a, Message> {
    let Form { view, appeal, .. } = *form;
    let introduction = (!appeal.introduction.blocks.is_empty())
        .then(|| spaced(passage(view, &appeal.introduction, Style::SANS).map(Message::Prose)));
    let exhibits = (0..appeal.accept.len()).map(|slot| exhibit(form, slot));
    let parts: [Element<_>; 4] = [
        head(form, wide),
        column![claim::claim(form), introduction].into(),
        Column::with_children(exhibits).into(),
        fold(spaced(actions(form)), !form.won).into(),
    ];
    let rising = |(index, part)| {
        motion(part)
            .rise(Ease::Out.staggered(arrived, index, 5))
            .into()
    };
    let last = Ease::Out.staggered(arrived, 4, 5);
    Column::with_children(parts.into_iter().enumerate().map(rising))
        .push(Spotlight::part(
            verdict::PART,
            motion(verdict::verdict(form)).rise(last),
        ))
        .extend((1..=appeal.hints.len()).map(|number| {
            Spotlight::part(
                format!("hint-{number}"),
                motion(hint(form, number)).rise(last),
            )
            .into()
        }))
        .into()
}

fn head<'a>(&Form { view, appeal, .. }: &Form<'a>, wide: bool) -> Element<'a, Message> {
    let all = &view.library.appeals;
    let number = all
        .iter()
        .take_while(|each| each.meta.id != appeal.meta.id)
        .count()
        + 1;
    let values = [("number", number.into()), ("count", all.len().into())];
    let place = text(view.library.words.with("appeals-place", &values))
        .size(13.0)
        .color(SEPIA);
    let place: Element<_> = match wide {
        true => place.into(),
        false => {
            let face = row![place, icon(Icon::ListOrdered, 15.0).color(SEPIA)];
            let docket = press(view.say("appeals-docket"), face.spacing(6).align_y(Center))
                .look(Look::wash(SEPIA))
                .padding([6, 8])
                .tip(view.say("appeals-docket"))
                .cue(Cue::PageTurn)
                .on_press(Message::Docket(true));
            container(docket).padding(Padding::ZERO.right(-8.0)).into()
        }
    };
    let name = kit::eyebrow(&view.say("appeals-form"), INDIGO.deep).width(Fill);
    row![name, place].height(30).align_y(Center).into()
}

fn exhibit<'a>(form: &Form<'a>, slot: usize) -> Element<'a, Message> {
    let Form { app, view, won, .. } = *form;
    let say = |key| {
        view.library
            .words
            .with(key, &[("letter", letter(slot).into())])
    };
    let clipping = form.draft.filing.exhibits[slot].as_ref();
    let (latest, beat) = app.motion.attached;
    let body: Element<_> = match clipping {
        Some(clipping) => {
            let source = format!("{}#^{}", clipping.source, clipping.paragraph);
            let card = prose::card(view, clipping, 4).on_press(match won {
                true => Message::open(&source),
                false => Message::Exhibit(slot),
            });
            let card = card.tip(view.say(if won {
                "appeals-source"
            } else {
                "appeals-swap"
            }));
            let landed = if latest == slot {
                Ease::Spring.at(beat.get(view.clock))
            } else {
                1.0
            };
            motion(card).scale(1.1 - 0.1 * landed).into()
        }
        None if won => return space().into(),
        None => {
            let words = text(view.say("appeals-choose")).color(SEPIA);
            let face = stack![paint(Fill, 84, dashed), center(words)];
            (press(say("appeals-choose-for"), face).look(Look::wash(SEPIA).rounded(CORNER)))
                .focus_first(form.draft.next_step() == Some(slot))
                .cue(Cue::PageTurn)
                .on_press(Message::Exhibit(slot))
                .into()
        }
    };
    let remove = (clipping.is_some() && !won).then(|| {
        kit::icon_button(say("appeals-remove"), Icon::X, SEPIA)
            .padding(4)
            .on_press(Message::Detach(slot))
    });
    let label = row![
        text(say("appeals-exhibit"))
            .size(13.0)
            .color(SEPIA)
            .width(Fill),
        remove
    ];
    column![label.height(26).align_y(Center), body]
        .padding(Padding::ZERO.top(10))
        .into()
}

/// A dashed line round a rounded box.
fn dashed(recorder: &mut Recorder, bounds: Rectangle) {
    use iced::advanced::Renderer as _;
    const PITCH: f32 = 6.0;
    let Rectangle {
        x,
        y,
        width,
        height,
    } = bounds;
    let dash = |recorder: &mut Recorder, at: [f32; 2], size: [f32; 2]| {
        recorder.fill(Rectangle::new(at.into(), size.into()), 0.0, PENCIL);
    };
    let along = |side: f32| {
        let count = ((side - 2.0 * CORNER) / PITCH).floor();
        let start = (side - count * PITCH + PITCH / 2.0) / 2.0;
        (0..count as usize).map(move |index| (start + PITCH * index as f32).round())
    };
    for offset in along(width) {
        dash(recorder, [x + offset, y], [PITCH / 2.0, 1.0]);
        dash(recorder, [x + offset, y + height - 1.0], [PITCH / 2.0, 1.0]);
    }
    for offset in along(height) {
        dash(recorder, [x, y + offset], [1.0, PITCH / 2.0]);
        dash(recorder, [x + width - 1.0, y + offset], [1.0, PITCH / 2.0]);
    }
    for left in [x, x + width - CORNER] {
        for top in [y, y + height - CORNER] {
            let corner = Rectangle::new(Point::new(left, top), Size::new(CORNER, CORNER));
            recorder.with_layer(corner, |recorder| {
                recorder.outline(bounds, CORNER, 1.0, PENCIL)
            });
        }
    }
}

fn actions<'a>(form: &Form<'a>) -> Element<'a, Message> {
    let Form { view, appeal, .. } = *form;
    let hints_left = view.progress.hints(appeal).len() < appeal.hints.len();
    let buttons = row![
        kit::button(view.say("appeals-submit"), INDIGO.bright)
            .focus_first(form.draft.next_step() == Some(appeal.accept.len()))
            .cue(None)
            .on_press(Message::Submit),
        kit::quiet_button(view.say("appeals-hint"), INDIGO.deep)
            .enabled(hints_left)
            .cue(Cue::PageTurn)
            .on_press(Message::Hint),
    ];
    let (fee, cash) = (appeal.fee, view.progress.cash);
    let terms = view
        .library
        .words
        .with("appeals-fee", &[("fee", fee.into()), ("cash", cash.into())]);
    let short = (cash < fee).then(|| {
        let label = view
            .library
            .words
            .with("appeals-find", &[("short", (fee - cash).into())]);
        let link = press(&label, note(Icon::ArrowUpRight, &label, INDIGO.deep))
            .look(Look::wash(INDIGO.deep))
            .padding([4, 6])
            .on_press(Message::open("subfrag"));
        container(link).padding(Padding::ZERO.left(-6.0))
    });
    let terms = column![note(Icon::Coins, terms, SEPIA), short].spacing(2);
    column![buttons.spacing(2).wrap(), terms]
        .spacing(12)
        .padding(Padding::ZERO.top(4))
        .into()
}

fn hint<'a>(
    &Form {
        view, appeal, won, ..
    }: &Form<'a>,
    number: usize,
) -> Element<'a, Message> {
    let values = [
        ("number", number.into()),
        ("count", appeal.hints.len().into()),
    ];
    let title = view.library.words.with("appeals-hint-number", &values);
    let words = column![
        kit::eyebrow(&title, INDIGO.deep),
        passage(view, &appeal.hints[number - 1], Style::SANS).map(Message::Prose),
    ];
    let line = row![
        icon(Icon::Lightbulb, 16.0).color(INDIGO.deep),
        words.spacing(3)
    ];
    let fill: Color = theme::blend(IVORY, INDIGO.bright, 0.07);
    let card = kit::panel(line.spacing(10), fill, CORNER)
        .padding(12)
        .width(Fill);
    let taken = number <= view.progress.hints(appeal).len();
    fold(
        container(card).padding(Padding::ZERO.top(10)),
        taken && !won,
    )
    .into()
}
