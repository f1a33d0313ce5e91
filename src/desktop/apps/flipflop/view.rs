//! How Flip Flop looks: a beach, as imagined by something that has only been told about one.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use iced::advanced::image::Image;
use iced::advanced::renderer::Renderer as _;
use iced::{Center, Color, Fill, Point, Radians, Rectangle, Size, color};

use super::rules::{Flight, Foot, PEG_RADIUS_METRES, ROOM, Tuning};
use super::sprites::{self, Sprite};
use super::{FlipFlop, Message};
use crate::base::time::TICK_SECONDS;
use crate::ui::widget::{
    Look, center, column, container, icon, motion, paint, press, row, stack, text,
};
use crate::ui::{AppWindow, Ease, Element, Icon, Recorder, View, kit, mix, theme};

pub const SAND: Color = color!(0xfff3df);
const SKY: Color = color!(0xcfeef2);
const SEA: Color = color!(0x7fd0dc);
const MARGIN: f32 = 12.0;

/// The room's place on the screen.
struct Camera {
    bounds: Rectangle,
    points_per_metre: f32,
}

impl Camera {
    fn new(bounds: Rectangle) -> Self {
        Self {
            bounds,
            points_per_metre: bounds.height / ROOM.y,
        }
    }

    fn rect(&self, centre: Vec2, metres: Vec2) -> Rectangle {
        let (at, size) = (
            centre * self.points_per_metre,
            metres * self.points_per_metre,
        );
        let corner = Point::new(
            self.bounds.center_x() + at.x - size.x / 2.0,
            self.bounds.y + self.bounds.height - at.y - size.y / 2.0,
        );
        Rectangle::new(corner, Size::new(size.x, size.y))
    }

    fn show(&self, recorder: &mut Recorder, sprite: Sprite, centre: Vec2, radians: f32) {
        let image = Image::new(sprite.pixels).rotation(Radians(-radians));
        recorder.picture(image, self.rect(centre, Vec2::splat(sprite.side_metres)));
    }

    fn sole(&self, recorder: &mut Recorder, foot: Foot, metres: f32, radians: f32, scale: f32) {
        let middle = foot.heel() + Vec2::from_angle(radians) * foot.inwards() * metres / 2.0;
        self.show(
            recorder,
            sprites::sole(foot, metres, self.points_per_metre * scale),
            middle,
            radians,
        );
    }
}

fn seconds(ticks: u32) -> String {
    format!("{:.1}", ticks as f32 * TICK_SECONDS)
}

fn room<'a>(
    app: &FlipFlop,
    tuning: &'a Tuning,
    view: View<'a>,
    size: Size,
) -> Element<'a, Message> {
    let now = app.game.flight.unwrap_or_default();
    let (before, t, started) = (
        app.before.unwrap_or(now),
        view.between_ticks,
        app.game.flight.is_some(),
    );
    if app.before.is_some() {
        view.clock.note(crate::ui::Motion::Ambient);
    }
    let painting = paint(size.width, size.height, move |recorder, bounds| {
        let (camera, level) = (Camera::new(bounds), &tuning.levels[now.level(tuning)]);
        recorder.with_layer(bounds, |recorder| {
            recorder.fill(bounds, 0.0, SKY);
            recorder.fill(
                camera.rect(Vec2::new(0.0, 0.3), Vec2::new(ROOM.x, 0.6)),
                0.0,
                SEA,
            );
            // Streamers on the wall that the wind comes from, as long as it is strong.
            let wind = now.wind(tuning);
            for (height, length) in [(3.6, 0.3), (5.2, 0.5), (6.8, 0.36)] {
                let metres = Vec2::new(wind.abs() * length, 0.1);
                let centre = Vec2::new(wind.signum() * (metres.x - ROOM.x) / 2.0, height);
                recorder.fill(camera.rect(centre, metres), 3.0, theme::TEAL.bright);
            }
            for peg in &level.pegs {
                let peg = camera.rect(*peg, Vec2::splat(PEG_RADIUS_METRES * 2.0));
                recorder.fill(peg, peg.width / 2.0, theme::ORANGE.light);
                recorder.outline(peg, peg.width / 2.0, peg.width * 0.12, theme::INK);
            }
            for foot in Foot::BOTH {
                let radians = mix(before.sole_radians(foot), now.sole_radians(foot), t);
                camera.sole(recorder, foot, level.sole_metres, radians, view.scale);
            }
            if started {
                let turn = (now.radians - before.radians + PI).rem_euclid(TAU) - PI;
                let block =
                    sprites::block(now.velocity.y < -4.0, camera.points_per_metre * view.scale);
                camera.show(
                    recorder,
                    block,
                    before.at.lerp(now.at, t),
                    before.radians + turn * t,
                );
            }
            recorder.outline(bounds, 0.0, 3.0, theme::INK);
        });
    });
    painting.into()
}

/// What is said over the room while nothing is moving.
fn card<'a>(app: &FlipFlop, view: View, width: f32) -> Element<'a, Message> {
    let key = match app.game.flight {
        None => "flipflop-ready",
        Some(Flight { over: false, .. }) => "flipflop-paused",
        Some(flight) if flight.ticks >= app.game.best_ticks => "flipflop-record",
        Some(_) => "flipflop-over",
    };
    let words = column![
        kit::heading(view.say(key), 22.0).center(),
        kit::caption(view.say(&format!("{key}-detail"))).center()
    ];
    let card = kit::card(words.spacing(6).align_x(Center))
        .padding(14)
        .max_width((width - 40.0).clamp(220.0, 290.0));
    center(motion(card).rise(app.ended.map_or(1.0, |(_, shown)| shown.get(view.clock)))).into()
}

pub fn game<'a>(
    app: &'a FlipFlop,
    tuning: &'a Tuning,
    view: View<'a>,
    window: AppWindow,
) -> Element<'a, Message> {
    let scale =
        ((window.size.height - 2.0 * MARGIN) / ROOM.y).min((window.size.width - 190.0) / ROOM.x);
    let size = Size::new((ROOM.x * scale).round(), (ROOM.y * scale).round());
    let flight = app.game.flight.unwrap_or_default();
    let side = |foot: Foot, top: Element<'a, Message>| {
        let (key, glyph) = [
            ("flipflop-left", Icon::ArrowBigLeft),
            ("flipflop-right", Icon::ArrowBigRight),
        ][foot as usize];
        let ink = sprites::accent(foot).deep;
        let control = column![
            icon(glyph, 28.0).color(ink),
            kit::heading(view.say(key), 20.0).color(ink)
        ];
        let all = column![container(top).height(Fill), control.align_x(Center)];
        motion(
            all.width(Fill)
                .height(size.height)
                .padding([8, 4])
                .align_x(Center),
        )
        .rise(Ease::Out.at(window.arrived))
    };
    let level = flight.level(tuning);
    let time = column![
        kit::heading(seconds(flight.ticks), 32.0),
        kit::caption(view.library.words.with(
            "flipflop-best",
            &[("seconds", seconds(app.game.best_ticks).into())]
        ))
        .center(),
    ];
    let weather = column![
        kit::heading(format!("{}/{}", level + 1, tuning.levels.len()), 32.0),
        kit::caption(view.say(&format!("flipflop-level-{level}"))).center(),
    ];
    let all = row![
        side(Foot::Left, time.align_x(Center).into()),
        room(app, tuning, view, size),
        side(Foot::Right, weather.align_x(Center).into()),
    ];
    let all = stack![
        center(all),
        app.before.is_none().then(|| card(app, view, size.width))
    ];
    let kick = |right: bool| Message::Kick(Foot::BOTH[usize::from(right)]);
    press(view.say("flipflop-play"), all)
        .look(Look {
            ring: None,
            ..Look::BARE
        })
        .cue(None)
        .focus_first(true)
        .on_press(Message::Play)
        .on_slide(move |at| kick(at.x > 0.5))
        .on_step(move |way| kick(way > 0))
        .into()
}

/// The block is kicked from one foot to the other, knocking the name's letters into place.
pub fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
    let height = (size.height * 0.9).min(size.width);
    let rally = paint(Fill, height, move |recorder, bounds| {
        let (camera, beats) = (Camera::new(bounds), t * 3.0);
        for foot in Foot::BOTH {
            let since = (beats - foot as u8 as f32).rem_euclid(2.0);
            let raised =
                Ease::Out.between(since, 0.0, 0.12) - Ease::InOut.between(since, 0.12, 0.6);
            camera.sole(
                recorder,
                foot,
                3.0,
                foot.inwards() * mix(-0.4, 0.35, raised),
                view.scale,
            );
        }
        let (across, hop) = (1.0 - (beats.rem_euclid(2.0) - 1.0).abs(), beats.fract());
        let at = Vec2::new(mix(-1.8, 1.8, across), 2.1 + 13.0 * hop * (1.0 - hop));
        camera.show(
            recorder,
            sprites::block(hop > 0.6, camera.points_per_metre * view.scale),
            at,
            across * -TAU,
        );
    });
    let name = view.say("app-flipflop");
    let count = name.chars().count();
    let letters = name.chars().enumerate().map(|(index, letter)| {
        let landed = Ease::Spring.staggered((t * 1.4).min(1.0), index, count);
        let ink = sprites::accent(Foot::BOTH[usize::from(index * 2 > count)]).bright;
        let letter = kit::heading(letter, (height * 0.13).round())
            .color(ink)
            .unreported();
        motion(letter)
            .slide(0.0, (1.0 - landed) * height * 0.3)
            .fade(landed)
            .into()
    });
    let by = motion(
        text(view.say("flipflop-by"))
            .font(crate::ui::fonts::MONO)
            .size(13.0),
    )
    .fade(Ease::Out.between(t, 0.55, 0.8));
    let title = container(column![row(letters), by].align_x(Center))
        .center_x(Fill)
        .padding(height * 0.08);
    stack![center(rally), title].into()
}
