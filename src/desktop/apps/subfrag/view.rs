//! SubFrag's window: the balance and the disk, and the subscriptions with their pleas.

use iced::font::Weight;
use iced::{Center, Color, Fill, Length, Padding, Size, color};

use super::map::{NIGHT, accent, map};
use super::rules::Pass;
use super::{Button, Message, SubFrag};
use crate::content::{Feature, Subscription};
use crate::desktop::apps::page::{Spotlight, note, page, passage, say_with};
use crate::ui::prose::Style;
use crate::ui::theme::{self, GREEN, PINK, VIOLET};
use crate::ui::widget::{
    Column, Look, Press, Span, column, container, fold, icon, motion, paint, press, rich, row,
    stack, text,
};
use crate::ui::{AppWindow, Ease, Element, Icon, View, fonts, kit};

const SIDE_BY_SIDE_FROM_WIDTH: f32 = 600.0;
const WIDEST_LIST: f32 = 640.0;
/// Secondary text on [`NIGHT`].
const MIST: Color = color!(0xc3b2e4);
const CORNER: f32 = 5.0;

pub fn subfrag<'a>(app: &'a SubFrag, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
    let (size, arrived) = (window.size, window.arrived);
    let list = list(app, view, arrived);
    if size.width >= SIDE_BY_SIDE_FROM_WIDTH {
        let width = (size.width * 0.44)
            .max(size.width - WIDEST_LIST - 40.0)
            .round();
        let room = Size::new((width - 40.0).min(1100.0), (size.height - 220.0).max(90.0));
        let drive = page(drive(app, view, room), room.width, 20).thumb(Color::WHITE);
        let drive = kit::panel(motion(drive).fade(arrived), NIGHT, 0.0);
        let list = app
            .spotlight
            .follow(page(list, WIDEST_LIST, 20), view.clock);
        return row![drive.width(width).height(Fill), list].into();
    }
    let room = Size::new((size.width - 32.0).min(WIDEST_LIST) - 32.0, 90.0);
    let drive = kit::panel(drive(app, view, room), NIGHT, 10.0).padding(16);
    let all = column![motion(drive).rise(arrived), list].spacing(16);
    app.spotlight
        .follow(page(all, WIDEST_LIST, 16), view.clock)
        .into()
}

/// Anything that can be pressed here, with its ripples running under its face.
fn rippling<'a>(
    app: &'a SubFrag,
    button: Button,
    label: String,
    face: impl Into<Element<'a, Message>>,
    inks: [Color; 2],
) -> Press<'a, Message> {
    let ripples = paint(Fill, Fill, move |recorder, bounds| {
        for (_, ripple) in app.ripples.iter().filter(|(on, _)| *on == button) {
            let t = ripple.beat.get(&recorder.clock);
            ripple.draw(recorder, bounds.shrink(1.5), t, inks);
        }
    });
    let face = face.into();
    let width = face.as_widget().size_hint().width.fluid();
    press(
        label,
        stack![face]
            .push_under(ripples)
            .width(width)
            .height(Length::Shrink),
    )
    .on_slide(move |at| Message::Touch(button, at))
    .on_hover(move |over| Message::Hover(button, over))
    .on_press(Message::Press(button))
}

fn solid<'a>(app: &'a SubFrag, button: Button, label: String, fill: Color) -> Press<'a, Message> {
    let face = container(kit::strong(&label).center())
        .center_x(Fill)
        .padding([10, 8]);
    rippling(app, button, label, face, [VIOLET.bright, PINK.light])
        .look(Look::solid(fill, Color::WHITE).rounded(CORNER))
}

fn drive<'a>(app: &'a SubFrag, view: View<'a>, room: Size) -> Element<'a, Message> {
    let (refund, counted) = (app.refund.0, app.refund.1.eased(view.clock));
    let cash = (view.progress.cash).saturating_sub((refund as f32 * (1.0 - counted)) as u32);
    let label = |key| kit::eyebrow(&view.say(key), MIST).lines(1);
    let figure = |words| {
        text(words)
            .font(fonts::MONO)
            .weight(Weight::Bold)
            .size(22.0)
            .color(Color::WHITE)
    };
    let percent = app.disk.fragmented_percent();
    let figures = column![
        row![
            label("subfrag-balance").width(Fill),
            label("subfrag-fragmented")
        ],
        row![
            figure(say_with(view, "subfrag-credits", "credits", cash)).width(Fill),
            figure(say_with(view, "subfrag-percent", "percent", percent)),
        ],
    ];
    let pleading = |each: &Subscription| Some(&each.meta.id) == app.pleading.as_ref();
    let picked = app
        .pointed
        .or(view.library.subscriptions.iter().position(pleading));
    let status = match app.disk.pass {
        Pass::Running(_) => "subfrag-running",
        _ if app.disk.owners().flatten().next().is_none() => "subfrag-bare",
        Pass::Complete => "subfrag-complete",
        Pass::Idle => "subfrag-idle",
    };
    let action = match app.disk.is_running() {
        true => "subfrag-pause",
        false => "subfrag-defragment",
    };
    column![
        figures,
        map(&app.disk, picked, room),
        solid(app, Button::Defragment, view.say(action), VIOLET.deep).focus_first(true),
        text(view.say(status)).size(13.0).color(MIST),
    ]
    .spacing(12)
    .into()
}

/// How the balance stands against the fee of the appeal that is open.
fn fee<'a>(app: &'a SubFrag, view: View<'a>) -> Option<Element<'a, Message>> {
    let docket = view.progress.docket(view.library);
    let appeal = docket
        .into_iter()
        .rfind(|appeal| !view.progress.has_won(appeal))?;
    let short = appeal.fee.saturating_sub(view.progress.cash);
    let (glyph, ink) = match short {
        0 => (Icon::CircleCheck, GREEN.deep),
        _ => (Icon::Scale, VIOLET.deep),
    };
    let values = [("fee", appeal.fee.into()), ("short", short.into())];
    let words = view.library.words.with("subfrag-fee", &values);
    let face = row![
        note(glyph, words, ink).width(Fill),
        icon(Icon::ArrowUpRight, 16.0).color(ink)
    ];
    let face = container(face.spacing(8).align_y(Center)).padding([10, 12]);
    let look = Look {
        border: Some((1.0, ink.scale_alpha(0.3))),
        ..Look::wash(ink).rounded(CORNER)
    };
    let link = rippling(
        app,
        Button::Appeals,
        view.say("subfrag-to-appeals"),
        face,
        PALE_RIPPLE,
    );
    Some(link.look(look).tip(view.say("subfrag-to-appeals")).into())
}

/// Light enough to read ink through.
const PALE_RIPPLE: [Color; 2] = [color!(0xe4d0ff), color!(0xdc9cff)];

fn list<'a>(app: &'a SubFrag, view: View<'a>, arrived: f32) -> Element<'a, Message> {
    let all = view.library.subscriptions.iter().enumerate();
    let listed: Vec<_> = all
        .filter(|(_, each)| {
            view.progress.is_available(&each.meta) || view.progress.is_cancelled(each)
        })
        .collect();
    let live = listed
        .iter()
        .filter(|(_, each)| !view.progress.is_cancelled(each));
    let head = row![
        kit::heading(view.say("subfrag-subscriptions"), 20.0).width(Fill),
        kit::caption(say_with(view, "subfrag-active", "count", live.count())),
    ];
    let rows = listed.iter().map(|&(index, each)| {
        let arrived = Ease::Out.staggered(arrived, index, listed.len());
        let card = motion(subscription(app, view, each, index)).rise(arrived);
        Spotlight::part(&each.meta.id, card).into()
    });
    column![
        motion(column![head.spacing(8).align_y(Center), fee(app, view)].spacing(10)).fade(arrived),
        Column::with_children(rows).spacing(6),
    ]
    .spacing(10)
    .into()
}

fn subscription<'a>(
    app: &'a SubFrag,
    view: View<'a>,
    subscription: &'a Subscription,
    index: usize,
) -> Element<'a, Message> {
    let (name, price) = (&subscription.meta.title, subscription.price);
    let cancelled = view.progress.is_cancelled(subscription);
    let pleading = !cancelled && app.pleading.as_ref() == Some(&subscription.meta.id);
    let (glyph, provides) = match subscription.removes {
        Some(Feature::Corners) => (Icon::Squircle, "subfrag-provides-corners"),
        Some(Feature::Wallpaper) => (Icon::Image, "subfrag-provides-wallpaper"),
        Some(Feature::Blue) => (Icon::Droplet, "subfrag-provides-blue"),
        Some(Feature::Shadows) => (Icon::SquareStack, "subfrag-provides-shadows"),
        None => (Icon::Repeat, "subfrag-provides-nothing"),
    };
    let (swatch, glyph, ink, detail) = match cancelled {
        true => (theme::RULE, Icon::Ban, theme::MUTED, "subfrag-cancelled"),
        false => (accent(index).light, glyph, theme::INK, provides),
    };
    let title = rich([Span {
        strike: cancelled,
        ..Span::new(name).color(ink)
    }]);
    let words = column![
        title.weight(Weight::Semibold),
        kit::caption(say_with(view, detail, "credits", price)).size(12.0),
    ];
    let chevron = if pleading {
        Icon::ChevronUp
    } else {
        Icon::ChevronDown
    };
    let price_tag = text(say_with(view, "subfrag-price", "credits", price)).font(fonts::MONO);
    let face = row![
        kit::panel(icon(glyph, 18.0).color(ink), swatch, CORNER).center(34),
        words.width(Fill),
        (!cancelled).then(|| price_tag.size(13.0).weight(Weight::Bold).color(VIOLET.deep)),
        (!cancelled).then(|| icon(chevron, 16.0).color(theme::MUTED)),
    ];
    let face = container(face.spacing(10).align_y(Center)).padding([9, 10]);
    let head: Element<_> = match cancelled {
        true => face.into(),
        false => rippling(
            app,
            Button::Subscription(index),
            name.clone(),
            face,
            PALE_RIPPLE,
        )
        .look(Look::wash(VIOLET.bright).rounded(CORNER))
        .into(),
    };
    let cancel = say_with(view, "subfrag-cancel", "credits", price);
    let plea = column![
        kit::eyebrow(&view.say("subfrag-plea"), VIOLET.deep),
        passage(view, &subscription.body, Style::SERIF.size(17.0)).map(Message::Prose),
        row![
            solid(
                app,
                Button::Keep(index),
                view.say("subfrag-keep"),
                VIOLET.deep
            ),
            solid(app, Button::Cancel(index), cancel, NIGHT).cue(None),
        ]
        .spacing(8),
    ];
    let plea = plea.spacing(8).padding(Padding::new(12.0).top(6));
    let edge = if pleading {
        VIOLET.bright
    } else {
        color!(0xe3daf2)
    };
    let edge = iced::Border::default().rounded(CORNER).width(1).color(edge);
    let card = container::background(theme::PAPER).border(edge);
    kit::dressed(column![head, fold(plea, pleading)], card).into()
}
