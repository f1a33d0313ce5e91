//! Draws any moment of a film. The picture depends on nothing but the film and the time.

use std::collections::HashMap;

use iced::Font;
use iced::font::Style;
use tiny_skia::{GradientStop, LinearGradient, Path, PathBuilder, Pixmap, Point, Rect};
use tiny_skia::{RadialGradient, SpreadMode, Stroke, Transform};

use super::canvas::{Canvas, colour, rounded};
use super::{figure, rules};
use crate::content::film::{Film, Lettering, Pace, Pose, Rgb, Shape, Shot, Stock, Thing};
use crate::story::Progress;
use crate::ui::outline::{self, EM};
use crate::ui::{Ease, fonts, mix};

const WIDTH: f32 = Film::STAGE[0];
const HEIGHT: f32 = Film::STAGE[1];
/// A title with no width of its own is shrunk to this.
const WIDEST_TITLE: f32 = 148.0;
const TRANSITION_SECONDS: f32 = 0.45;
const PRINT_INK: Rgb = [0.09, 0.06, 0.16];

/// One picture to be drawn.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub film: &'a Film,
    pub progress: &'a Progress,
    pub seconds: f32,
    pub width_px: u32,
    /// Leaves out the shake, drift and wipes that the stock adds.
    pub steady: bool,
}

/// Keeps the outlines of the titles and icons that it has drawn.
#[derive(Default)]
pub struct Projector {
    outlines: HashMap<(String, Lettering), Vec<Path>>,
}

/// The start of the frame that `seconds` falls in.
pub fn frame_seconds(film: &Film, seconds: f32) -> f32 {
    let rate = match film.stock {
        Stock::Clean | Stock::Soft => 30.0,
        Stock::Print => 20.0,
        Stock::Tape => 12.0,
    };
    (seconds * rate + 1e-3).floor() / rate
}

/// Where a thing's moves have taken it, `seconds` into its shot.
pub fn pose(thing: &Thing, seconds: f32) -> Pose {
    let mut pose = thing.pose;
    for step in (thing.moves.iter()).filter(|step| seconds >= step.from_seconds) {
        let length = step.to_seconds - step.from_seconds;
        let gone = if length > 0.0 {
            (seconds - step.from_seconds) / length
        } else {
            1.0
        };
        let eased = match step.pace {
            Pace::Smooth => Ease::InOut.at(gone),
            Pace::Steady => Ease::Linear.at(gone),
            Pace::Drop => Ease::In.at(gone),
            Pace::Brake => Ease::Out.at(gone),
            Pace::Spring => Ease::Spring.at(gone),
            Pace::Swing => 0.5 - 0.5 * (gone * std::f32::consts::PI).cos(),
            Pace::Loop => gone.fract(),
        };
        for (part, aim) in pose.0.iter_mut().zip(step.aims) {
            *part = aim.map_or(*part, |aim| mix(*part, aim, eased));
        }
    }
    pose
}

impl Projector {
    pub fn draw(&mut self, frame: Frame) -> Option<Pixmap> {
        let Frame { film, seconds, .. } = frame;
        let begun = |shot: &Shot| shot.start_seconds <= seconds;
        let index = film.shots.iter().rposition(begun)?;
        let shot = &film.shots[index];
        let into = seconds - shot.start_seconds;
        let scale = frame.width_px as f32 / WIDTH;
        let mut pixmap = Pixmap::new(frame.width_px, (HEIGHT * scale).round() as u32)?;
        let screen = Transform::from_scale(scale, scale);
        let mut canvas = Canvas::new(&mut pixmap, screen);

        ground(&mut canvas, shot.ground);
        let view = screen.pre_concat(camera(frame, shot, into));
        let caption = rules::caption(film, seconds, frame.progress);
        let speaking = caption.and_then(|said| said.speaker.filter(|_| said.is_sounding));
        for thing in &shot.things {
            let [columns, rows, across, down] = thing.grid;
            for copy in 0..columns as u32 * rows as u32 {
                let (column, row) = (copy % columns as u32, copy / columns as u32);
                let pose = pose(thing, (into - copy as f32 * thing.ripple_seconds).max(0.0));
                let [x, y, _, _, turn, opacity, zoom, ..] = pose.0;
                canvas.place = (view
                    .pre_translate(x + column as f32 * across, y + row as f32 * down))
                .pre_rotate(turn)
                .pre_scale(zoom, zoom);
                canvas.opacity = opacity.min(1.0);
                if opacity > 0.0 && zoom > 0.0 {
                    self.thing(&mut canvas, thing, pose, frame, speaking);
                }
            }
        }
        let mut canvas = Canvas::new(&mut pixmap, screen);
        let edge_seconds = [into, shot.seconds - into];
        let neighbours = [index.checked_sub(1), Some(index + 1)];
        let neighbours = neighbours.map(|index| film.shots.get(index?));
        finish(
            &mut canvas,
            frame,
            edge_seconds,
            neighbours.map(|s| s.is_some()),
        );
        Some(pixmap)
    }

    fn thing(
        &mut self,
        canvas: &mut Canvas,
        thing: &Thing,
        pose: Pose,
        frame: Frame,
        speaking: Option<&str>,
    ) {
        let [_, _, width, height, .., red, green, blue] = pose.0;
        let ink = [red, green, blue];
        let bounds = Rect::from_xywh(-width / 2.0, -height / 2.0, width, height);
        let drawn = match &thing.shape {
            Shape::Camera => None,
            Shape::Glow => return glow(canvas, width, height, ink),
            Shape::Figure(who) => {
                let talks = speaking == Some(&who.speaker);
                canvas.place = canvas.place.pre_scale(height / 100.0, height / 100.0);
                canvas.edge =
                    (frame.film.stock == Stock::Print).then_some((PRINT_INK, 70.0 / height));
                figure::draw(canvas, who, ink, pose.0[Pose::SMILE], frame.seconds, talks);
                canvas.edge = None;
                return;
            }
            Shape::Box => bounds.and_then(|bounds| rounded(bounds, thing.corner)),
            Shape::Circle => bounds.and_then(PathBuilder::from_oval),
            Shape::Path { points, closed } => super::canvas::polygon(points, *closed),
            Shape::Icon(icon) => {
                let key = (icon.unicode().to_string(), Lettering::Plain);
                let made = || outline::icon(*icon).into_iter().collect();
                let paths = self.outlines.entry(key).or_insert_with(made);
                canvas.place = canvas.place.pre_scale(width / EM, height / EM);
                return paths.iter().for_each(|path| canvas.fill(path, ink));
            }
            Shape::Title(text, lettering) => {
                let key = (frame.progress.fill(&text.plain), *lettering);
                let made = |(words, lettering): &(String, _)| lettered(words, *lettering);
                let paths = self.outlines.entry(key).or_insert_with_key(made);
                let widest = if width == height { WIDEST_TITLE } else { width };
                let natural = paths.first().map_or(EM, |path| path.bounds().width());
                let scale = (height / EM).min(widest / natural);
                canvas.place = canvas.place.pre_scale(scale, scale);
                return paths.iter().for_each(|path| canvas.fill(path, ink));
            }
        };
        let Some(path) = drawn else { return };
        if thing.line > 0.0 {
            canvas.stroke(&path, thing.line, ink);
        } else if frame.film.stock == Stock::Print && canvas.opacity >= 1.0 {
            let place = canvas.place;
            let drop = canvas.pixels_per_unit * 0.9;
            canvas.place = place.post_translate(drop, drop);
            canvas.fill(&path, PRINT_INK);
            canvas.place = place;
            canvas.fill(&path, ink);
            canvas.stroke(&path, 0.7, PRINT_INK);
        } else {
            canvas.fill(&path, ink);
        }
    }
}

fn lettered(words: &str, lettering: Lettering) -> Vec<Path> {
    let italic = Font {
        style: Style::Italic,
        ..fonts::SERIF
    };
    let (font, tracking, thickening) = match lettering {
        Lettering::Plain => (fonts::SANS, 0.0, None),
        Lettering::Bold => (fonts::SANS, 0.025, Some(0.075)),
        Lettering::Serif => (fonts::SERIF, 0.0, None),
        Lettering::Italic => (italic, 0.0, None),
        Lettering::Mono => (fonts::MONO, 0.0, Some(0.02)),
    };
    let letters = outline::words(words, font, tracking);
    let rim = letters.as_ref().zip(thickening).and_then(|(letters, ems)| {
        let stroke = Stroke {
            width: ems * EM,
            miter_limit: 2.0,
            ..Stroke::default()
        };
        letters.stroke(&stroke, 1.0)
    });
    letters.into_iter().chain(rim).collect()
}

fn ground(canvas: &mut Canvas, [top, bottom]: [Rgb; 2]) {
    canvas.pixmap.fill(colour(top, 1.0));
    let stops =
        [(0.0, top), (1.0, bottom)].map(|(at, ink)| GradientStop::new(at, colour(ink, 1.0)));
    let (from, to) = (Point::zero(), Point::from_xy(0.0, HEIGHT));
    let slope = LinearGradient::new(
        from,
        to,
        stops.into(),
        SpreadMode::Pad,
        Transform::identity(),
    );
    if let Some(shader) = slope.filter(|_| top != bottom) {
        canvas.shade([0.0, 0.0, WIDTH, HEIGHT], shader);
    }
}

fn glow(canvas: &mut Canvas, width: f32, height: f32, ink: Rgb) {
    let stop =
        |(at, strength): (f32, f32)| GradientStop::new(at, colour(ink, strength * canvas.opacity));
    let stops = [(0.0, 1.0), (0.3, 0.6), (0.65, 0.17), (1.0, 0.0)].map(stop);
    let (centre, stretch) = (Point::zero(), Transform::from_scale(width, height));
    if let Some(shader) =
        RadialGradient::new(centre, centre, 0.5, stops.into(), SpreadMode::Pad, stretch)
    {
        canvas.shade([-width / 2.0, -height / 2.0, width, height], shader);
    }
}

/// From the stage to the screen: the shot's own camera, held as the stock holds it.
fn camera(frame: Frame, shot: &Shot, into: f32) -> Transform {
    let is_camera = |thing: &&Thing| matches!(thing.shape, Shape::Camera);
    let own = shot.things.iter().find(is_camera);
    let [mut x, mut y, _, _, mut turn, _, mut zoom, ..] =
        own.map_or(Pose::USUAL, |own| pose(own, into)).0;
    let sway = |rate: f32| (frame.seconds * rate).sin() + 0.5 * (frame.seconds * rate * 2.7).sin();
    match frame.film.stock {
        _ if frame.steady => {}
        Stock::Soft => zoom *= 1.0 + 0.006 * into,
        Stock::Tape => {
            (x, y) = (x + 0.4 * sway(1.1), y + 0.35 * sway(1.7));
            (turn, zoom) = (turn + 0.25 * sway(0.7), zoom * 1.03);
        }
        Stock::Clean | Stock::Print => {}
    }
    let centred = Transform::from_translate(WIDTH / 2.0, HEIGHT / 2.0);
    (centred.pre_rotate(-turn).pre_scale(zoom, zoom)).pre_translate(-x, -y)
}

/// What the stock lays over the picture. The pairs are for the shot's start and its end: how far
/// off each is, and whether another shot lies beyond it.
fn finish(canvas: &mut Canvas, frame: Frame, edge_seconds: [f32; 2], joined: [bool; 2]) {
    let [leaving, coming] = [0, 1].map(|edge| {
        f32::from(joined[edge]) * (1.0 - edge_seconds[edge] / TRANSITION_SECONDS).max(0.0)
    });
    match frame.film.stock {
        Stock::Clean if !frame.steady => {
            let brand = [0.86, 0.11, 0.26];
            for band in 0..3 {
                let [leaving, coming] =
                    [leaving, coming].map(|t| Ease::InOut.staggered(t, band, 3) * WIDTH);
                let (top, height) = (band as f32 * HEIGHT / 3.0, HEIGHT / 3.0 + 0.3);
                canvas.block([0.0, top, coming, height], brand, 1.0);
                canvas.block([WIDTH - leaving, top, leaving, height], brand, 1.0);
            }
        }
        Stock::Soft => {
            canvas.block(
                [0.0, 0.0, WIDTH, HEIGHT],
                [1.0, 0.97, 0.96],
                leaving.max(coming),
            );
            for top in [0.0, HEIGHT - 7.0] {
                canvas.block([0.0, top, WIDTH, 7.5], [0.12, 0.08, 0.11], 1.0);
            }
        }
        Stock::Tape => {
            // Whole pixels apart, or the lines would beat against the screen's.
            let pixel = 1.0 / canvas.pixels_per_unit;
            for row in (0..canvas.pixmap.height()).step_by(3) {
                canvas.block([0.0, row as f32 * pixel, WIDTH, pixel], [0.0; 3], 0.16);
            }
            let rolled = (frame.seconds * 9.0) % (HEIGHT * 1.8) - 10.0;
            let static_bands = (0..6).map(|band| {
                (
                    (frame.seconds * 97.0 + band as f32 * 31.0) % HEIGHT,
                    leaving,
                )
            });
            let bands = static_bands
                .chain([(rolled, 0.2)])
                .filter(|_| !frame.steady);
            for (top, strength) in bands {
                canvas.block([0.0, top, WIDTH, 2.5], [0.8, 0.9, 1.0], 0.2 * strength);
            }
        }
        Stock::Clean | Stock::Print => {}
    }
}
