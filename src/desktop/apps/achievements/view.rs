//! The display case: a tally, three shelves to choose from, and a recess for each medal.

use iced::{Center, Fill, Padding};

use super::medal::medal;
use super::{Achievements, IVORY, RECESS, SAGE, Shelf, Show, VELVET};
use crate::content::Achievement;
use crate::desktop::apps::page::{note, page, tag};
use crate::ui::theme::AMBER;
use crate::ui::widget::{Column, Look, Row, column, container, motion, press, row, space, text};
use crate::ui::{AppWindow, Ease, Element, Icon, View, fonts, kit};

const WIDEST: f32 = 1100.0;
const NARROWEST_RECESS: f32 = 320.0;
const SHELVES: [(Shelf, &str); 3] = [
    (Shelf::All, "achievements-all"),
    (Shelf::Earned, "achievements-earned"),
    (Shelf::Open, "achievements-open"),
];

pub fn case<'a>(app: &'a Achievements, view: View<'a>, window: AppWindow) -> Element<'a, Show> {
    let earned = |each: &Achievement| view.progress.has_achieved(&each.meta);
    let mut shown: Vec<_> = (view.library.achievements.iter())
        .filter(|each| app.shelf == Shelf::All || earned(each) == (app.shelf == Shelf::Earned))
        .collect();
    shown.sort_by_key(|each| {
        let (fresh, earned) = (app.fresh.contains(&each.meta.id), earned(each));
        (!fresh, !earned, each.hidden && !earned, &each.meta.title)
    });
    let across = (((window.size.width - 40.0).min(WIDEST) / NARROWEST_RECESS) as usize).max(1);
    let arrived = window.arrived.min(app.turned.get(view.clock));
    let rows = shown.chunks(across).enumerate().map(|(index, some)| {
        let recesses = some.iter().map(|each| recess(app, each, view));
        let gaps = (some.len()..across).map(|_| space().width(Fill).into());
        motion(Row::with_children(recesses.chain(gaps)).spacing(10))
            .rise(Ease::Out.staggered(arrived, index.min(5), 6))
            .into()
    });
    let all = column![
        motion(plaque(app, view)).fade(window.arrived),
        Column::with_children(rows).spacing(10),
        shown.is_empty().then(|| bare(app.shelf, view)),
        note(Icon::RotateCcw, view.say("achievements-again"), SAGE),
    ];
    let all = page(all.spacing(16), WIDEST, 20).thumb(IVORY);
    kit::panel(all.page(app.shelf), VELVET, 0.0)
        .width(Fill)
        .height(Fill)
        .into()
}

fn plaque<'a>(app: &Achievements, view: View<'a>) -> Element<'a, Show> {
    let all = view.library.achievements.iter();
    let (earned, count) = all.fold((0_usize, 0_usize), |(earned, count), each| {
        let has = view.progress.has_achieved(&each.meta);
        (earned + usize::from(has), count + 1)
    });
    let values = [("earned", earned.into()), ("count", count.into())];
    let tally = text(view.library.words.with("achievements-tally", &values));
    let shelves = SHELVES.map(|(shelf, key)| {
        let button = match shelf == app.shelf {
            true => kit::button(view.say(key), IVORY).look(Look::solid(IVORY, VELVET)),
            false => kit::quiet_button(view.say(key), IVORY),
        };
        button.padding([7, 14]).on_press(Show(shelf)).into()
    });
    let share = earned as f32 / count.max(1) as f32;
    column![
        tally
            .font(fonts::SERIF)
            .size(38.0)
            .leading(1.0)
            .color(IVORY),
        text(view.say("achievements-worth")).size(13.0).color(SAGE),
        kit::meter(6.0, share, AMBER.light, RECESS),
        Row::with_children(shelves).spacing(6),
    ]
    .spacing(10)
    .into()
}

fn recess<'a>(app: &Achievements, each: &'a Achievement, view: View<'a>) -> Element<'a, Show> {
    let earned = view.progress.has_achieved(&each.meta);
    let secret = each.hidden && !earned;
    let (glyph, title, detail) = if secret {
        let detail = (each.hint.clone()).unwrap_or_else(|| view.say("achievements-hidden-detail"));
        (Icon::Lock, view.say("achievements-hidden"), detail)
    } else {
        (each.icon, each.meta.title.clone(), each.body.plain())
    };
    let (done, count) = view.progress.steps(each, view.library);
    let counts = !earned && !secret && count > 1 && !view.progress.has_forgone(&each.meta);
    let steps = counts.then(|| {
        let values = [("done", done.into()), ("count", count.into())];
        let figures = text(view.library.words.with("achievements-steps", &values));
        let meter = kit::meter(4.0, done as f32 / count as f32, AMBER.light, VELVET);
        (row![meter, figures.size(12.0).color(SAGE)].spacing(8)).align_y(Center)
    });
    let fresh = app.fresh.contains(&each.meta.id);
    let name = text(&title).font(fonts::SERIF).size(19.0).leading(1.1);
    let heading = row![
        name.color(if earned { AMBER.light } else { IVORY })
            .width(Fill),
        fresh.then(|| tag(view.say("achievements-new"), VELVET, AMBER.light)),
    ];
    let words = column![heading, text(detail).size(13.0).color(SAGE), steps];
    let face = row![
        medal(glyph, earned, 52.0, 20.0),
        container(words.spacing(3)).padding([12, 0]).width(Fill),
        space().height(106),
    ];
    // It does nothing, but takes the focus, which is how keys and a pad move down the case.
    press(title, face.spacing(14))
        .padding(Padding::ZERO.left(14))
        .width(Fill)
        .look(Look::solid(RECESS, IVORY).rounded(10.0))
        .cue(None)
        .into()
}

fn bare<'a>(shelf: Shelf, view: View<'a>) -> Element<'a, Show> {
    let key = match shelf {
        Shelf::Open => "achievements-none-open",
        Shelf::All | Shelf::Earned => "achievements-none-earned",
    };
    let detail = text(view.say(&format!("{key}-detail"))).size(13.0);
    let all = column![
        medal(Icon::Medal, shelf == Shelf::Open, 64.0, 16.0),
        kit::strong(view.say(key)).size(16.0).color(IVORY),
        detail.color(SAGE).center(),
    ];
    container(all.spacing(8).align_x(Center))
        .center_x(Fill)
        .padding(24)
        .into()
}
