//! The shelf and the player.

use std::collections::HashMap;

use iced::advanced::image::Handle;
use iced::font::Weight;
use iced::{Bottom, Center, Color, Fill, Rectangle, Size, mouse};

use super::Films;
use super::projector::{Frame, Projector, frame_seconds};
use super::rules::{self, Command};
use crate::content::film::Film;
use crate::ui::theme::{self, PINK};
use crate::ui::widget::{
    Column, Look, Row, Span, center, column, container, icon, motion, paint, picture, press, rich,
    row, scroll, space, stack, text,
};
use crate::ui::{Ease, Element, Icon, View, fonts, key, kit};

const ASPECT: f32 = Film::STAGE[0] / Film::STAGE[1];
/// A larger picture is drawn at this width and stretched.
const WIDEST_PX: f32 = 1600.0;
const SKIP_SECONDS: f32 = 5.0;
const GAP: f32 = 16.0;

/// The frames last drawn, so that a still is drawn and uploaded once.
#[derive(Default)]
pub struct Pictures {
    projector: Projector,
    /// By the film whose poster it is, or by nothing for the one in the player.
    kept: HashMap<Option<String>, (u64, Option<Handle>)>,
}

/// A frame of a film, `width` points across: at `seconds`, or else its poster.
fn still<'a>(
    films: &'a Films,
    film: &'a Film,
    view: View<'a>,
    width: f32,
    seconds: Option<f32>,
) -> Element<'a, Command> {
    let frame = Frame {
        film,
        progress: view.progress,
        seconds: frame_seconds(film, seconds.unwrap_or(film.poster_seconds)),
        width_px: (width * view.scale).round().min(WIDEST_PX) as u32,
        steady: view.settings.reduced_motion,
    };
    let time = frame.seconds.to_bits();
    let inputs = key((
        &film.meta.id,
        &film.meta.title,
        view.library.hash(),
        time,
        frame.width_px,
        frame.steady,
    ));
    let Pictures { projector, kept } = &mut *films.pictures.borrow_mut();
    let slot = seconds.is_none().then(|| film.meta.id.clone());
    let (drawn_from, handle) = kept.entry(slot).or_default();
    if std::mem::replace(drawn_from, inputs) != inputs {
        let drawn = projector.draw(frame);
        *handle = drawn.map(|image| Handle::from_rgba(image.width(), image.height(), image.take()));
    }
    let height = (width / ASPECT).round();
    match handle {
        Some(handle) => picture(handle.clone(), width, height, 10.0).into(),
        None => kit::block(width, height, 10.0, theme::INK).into(),
    }
}

fn clock_face(seconds: f32) -> String {
    let whole = (seconds + 1e-3) as u32;
    format!("{}:{:02}", whole / 60, whole % 60)
}

pub fn shelf<'a>(
    films: &'a Films,
    view: View<'a>,
    size: Size,
    arrived: f32,
) -> Element<'a, Command> {
    let all = &view.library.films;
    if all.is_empty() {
        let (title, detail) = (view.say("films-none"), view.say("films-none-detail"));
        return kit::empty(Icon::Clapperboard, PINK, title, detail).into();
    }
    let room = (size.width - 2.0 * GAP).min(1100.0);
    let columns = if room < 440.0 { 1 } else { 2 };
    let width = ((room - 8.0) / columns as f32 - GAP).floor();
    let mut cards = all.iter().enumerate().map(|(index, film)| {
        let card = match view.progress.is_available(&film.meta) {
            true => card(films, film, view, width),
            false => withheld(film, view, width),
        };
        motion(card)
            .rise(Ease::Out.staggered(arrived, index, all.len()))
            .into()
    });
    let rows = (0..all.len().div_ceil(columns))
        .map(|_| Row::with_children(cards.by_ref().take(columns)).into());
    let page = container(Column::with_children(rows)).center_x(Fill);
    scroll(page.padding([10.0, GAP])).into()
}

/// A poster with its words beneath it.
fn billed<'a>(
    poster: impl Into<Element<'a, Command>>,
    title: String,
    note: Element<'a, Command>,
    about: String,
    width: f32,
) -> Column<'a, Command, iced::Theme, crate::ui::Recorder> {
    let top = row![kit::strong(title).size(15.0).lines(1).width(Fill), note];
    let words = column![top.spacing(8).align_y(Center), kit::caption(about).lines(1)];
    let all = column![poster.into(), words.spacing(1)].spacing(8);
    all.padding(GAP / 2.0).width(width + GAP)
}

fn card<'a>(films: &'a Films, film: &'a Film, view: View<'a>, width: f32) -> Element<'a, Command> {
    let (seen, fraction) = (
        view.progress.is_read(&film.meta),
        films.player.fraction(film),
    );
    let length = text(clock_face(film.seconds()))
        .size(12.0)
        .weight(Weight::Semibold);
    let length = kit::panel(length.color(Color::WHITE), theme::INK, 6.0).padding([2, 6]);
    let meter = kit::meter(4.0, fraction, PINK.light, theme::INK);
    let meter = motion(meter).fade(f32::from(fraction > 0.0 && fraction < 1.0));
    let foot = container(row![meter, length].spacing(10).align_y(Center));
    let poster = stack![
        still(films, film, view, width, None),
        foot.align_bottom(Fill).padding(8),
        center(motion(play_mark(Icon::Play)).while_lit()),
    ];
    let note = match seen {
        true => kit::eyebrow(&view.say("films-watched"), theme::MUTED),
        false => kit::eyebrow(&view.say("films-new"), PINK.deep),
    };
    let (title, about) = (film.meta.title.clone(), view.progress.fill(&film.about));
    let look = Look {
        sink: 0.015,
        ..Look::wash(PINK.bright).rounded(theme::CORNER)
    };
    let card = press(
        &title,
        billed(poster, title.clone(), note.into(), about, width),
    );
    card.look(look)
        .on_press(Command::Open(film.meta.id.clone()))
        .into()
}

/// The place on the shelf of a film that cannot be watched yet. It gives nothing away.
fn withheld<'a>(film: &Film, view: View<'a>, width: f32) -> Element<'a, Command> {
    let lock = icon(Icon::Lock, 28.0).color(theme::MUTED);
    let poster = kit::panel(lock, theme::SHADE, 10.0).center_x(width);
    let why = match film.meta.day > view.progress.day {
        true => "films-later",
        false => "films-withheld",
    };
    let poster = poster.center_y((width / ASPECT).round());
    billed(
        poster,
        view.say("films-coming"),
        space().into(),
        view.say(why),
        width,
    )
    .into()
}

fn play_mark<'a>(glyph: Icon) -> Element<'a, Command> {
    let mark = kit::panel(icon(glyph, 24.0).color(Color::WHITE), PINK.deep, 26.0);
    // A white rim parts it from any picture.
    kit::panel(mark.center(52), Color::WHITE, 29.0)
        .padding(3)
        .into()
}

pub fn player<'a>(
    films: &'a Films,
    film: &'a Film,
    view: View<'a>,
    size: Size,
    arrived: f32,
) -> Element<'a, Command> {
    let player = &films.player;
    let roomy = size.height >= 420.0;
    let (margin, around) = if roomy { (GAP, 124.0) } else { (6.0, 50.0) };
    let width = (size.width - 2.0 * margin)
        .min((size.height - around) * ASPECT)
        .floor();
    let (key, glyph) = match (player.playing, player.has_ended(film)) {
        (true, _) => ("films-pause", Icon::Pause),
        (_, true) => ("films-again", Icon::RotateCcw),
        _ => ("films-play", Icon::Play),
    };
    let paused = container(motion(play_mark(glyph)).fade(f32::from(!player.playing)));
    let screen = stack![
        still(films, film, view, width, Some(player.seconds(film))),
        caption(films, film, view, width),
        paused.center(Fill),
    ];
    let screen = press(view.say("films-picture"), screen).pointer_only(mouse::Interaction::Pointer);

    let button =
        |key, glyph, command| kit::icon_button(view.say(key), glyph, theme::INK).on_press(command);
    let captions = match player.captions_off {
        true => button(
            "films-captions-on",
            Icon::CaptionsOff,
            Command::ToggleCaptions,
        ),
        false => button(
            "films-captions-off",
            Icon::Captions,
            Command::ToggleCaptions,
        ),
    };
    let times = [player.seconds(film), film.seconds()].map(clock_face);
    let toggle = kit::icon_button(view.say(key), glyph, Color::WHITE);
    let toggle = toggle
        .look(Look::solid(PINK.deep, Color::WHITE))
        .focus_first(true);
    let controls = row![
        button("films-shelf", Icon::ArrowLeft, Command::Close),
        toggle.on_press(Command::PlayOrPause),
        seek_bar(film, player.fraction(film), view),
        kit::caption(times.join(" / ")).font(fonts::MONO).size(12.0),
        captions,
    ];
    let billing = roomy.then(|| {
        let about = kit::caption(view.progress.fill(&film.about)).lines(1);
        column![kit::heading(&film.meta.title, 20.0).lines(1), about].spacing(2)
    });
    let page = column![
        center(screen.on_press(Command::PlayOrPause)),
        controls.spacing(8).align_y(Center),
        billing,
    ];
    let page = page
        .spacing(if roomy { 8 } else { 4 })
        .padding([margin * 0.6, margin]);
    motion(page).rise(Ease::Out.at(arrived)).into()
}

fn caption<'a>(
    films: &'a Films,
    film: &'a Film,
    view: View<'a>,
    width: f32,
) -> Element<'a, Command> {
    let said = rules::caption(film, films.player.seconds(film), view.progress);
    let Some(said) = said.filter(|_| !films.player.captions_off) else {
        return space().into();
    };
    let spans = match said.speaker {
        Some(speaker) => {
            let voice = rules::voice(speaker, film, view.library);
            let name = voice.map_or(speaker, |(name, _)| name);
            vec![
                Span::new(format!("{name}  ")).color(PINK.light),
                Span::new(said.words),
            ]
        }
        None => vec![Span::new(format!("[{}]", said.words))],
    };
    let size = (width / 44.0).clamp(12.0, 30.0).round();
    let words = rich(spans).size(size).weight(Weight::Medium).leading(1.25);
    let plate = kit::panel(
        words.color(Color::WHITE).center(),
        theme::INK.scale_alpha(0.9),
        6.0,
    );
    let foot = container(plate.padding([size * 0.25, size * 0.6])).center_x(Fill);
    foot.height(Fill)
        .align_y(Bottom)
        .padding([size * 0.6, size])
        .into()
}

/// The film's length as a track, with a gap between each shot and the next.
fn seek_bar<'a>(film: &'a Film, fraction: f32, view: View<'a>) -> Element<'a, Command> {
    let track = paint(Fill, 32, move |recorder, bounds| {
        let (track, head) = (bounds.shrink([13.5, 0.0]), bounds.width * fraction);
        let per_second = track.width / film.seconds();
        for shot in &film.shots {
            let (x, whole) = (
                shot.start_seconds * per_second,
                shot.seconds * per_second - 2.0,
            );
            for (width, fill) in [(whole, theme::RULE), (whole.min(head - x), PINK.bright)] {
                if width > 0.0 {
                    let x = track.x + x;
                    recorder.fill(Rectangle { x, width, ..track }, 2.5, fill);
                }
            }
        }
        let x = track.x + head.clamp(3.0, track.width.max(6.0) - 3.0);
        let knob = Rectangle {
            x,
            width: 0.0,
            ..track
        };
        recorder.fill(knob.expand([4.5, 7.0]), 7.0, PINK.deep);
    });
    press(view.say("films-seek"), track)
        .on_slide(|at| Command::Seek(at.x))
        .on_step(|way| Command::SkipSeconds(way as f32 * SKIP_SECONDS))
        .into()
}
