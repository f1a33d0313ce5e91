//! The move editor's live preview: the move from above, its root-motion curve, and its timeline.

use glam::Vec2;
use iced::{Center, Color, Fill, Point, Rectangle, Size, color};

use super::Message;
use crate::base::time::TICKS_PER_SECOND;
use crate::combat::{Move, Phase, Reaction};
use crate::ui::theme::{self, GREEN, GREY, ORANGE, RED};
use crate::ui::widget::{column, paint, press, row, text};
use crate::ui::{Element, Icon, Recorder, View, fonts, kit};

const STAGE: Color = color!(0x26242c);
const HEIGHT: f32 = 112.0;
/// It plays this much slower than the game, and rests this many frames before going round again.
const SLOWER: f32 = 2.0;
const REST_FRAMES: f32 = 24.0;
const DUMMY_METRES: f32 = 0.4;

/// `held` is the frame that it has been stopped at.
pub fn preview<'a>(view: View, shown: Move, held: Option<u32>) -> Element<'a, Message> {
    let length = shown.length_frames();
    let frame = match held {
        Some(frame) => frame.min(length - 1) as f32,
        None if view.settings.reduced_motion => shown.frames[0] as f32,
        None => {
            (view.clock.ambient() * TICKS_PER_SECOND as f32 / SLOWER)
                % (length as f32 + REST_FRAMES)
        }
    };
    let now = (frame as u32).min(length - 1);
    let phase = ["start-up", "active", "cancel", "recovery"]
        [shown.phase(now).map_or(0, |phase| phase as usize)];
    let numbers = [
        ("frame", (now + 1).into()),
        ("frames", length.into()),
        ("phase", view.say(&format!("studio-dial-{phase}")).into()),
    ];
    let status = text(view.library.words.with("studio-frame", &numbers))
        .font(fonts::MONO)
        .size(12.0);
    let (key, glyph) = match held {
        Some(_) => ("studio-preview-run", Icon::Play),
        None => ("studio-preview-hold", Icon::Pause),
    };
    let hold = kit::icon_button(view.say(key), glyph, theme::INK).padding(5);
    let (above, graphed) = (shown.clone(), shown.clone());
    let timeline = paint(Fill, 22, move |recorder, bounds| {
        timeline(recorder, bounds, &shown, now)
    });
    let timeline = press(view.say("studio-timeline"), timeline)
        .width(Fill)
        .on_slide(move |at| Message::Hold(Some((at.x * length as f32) as u32)))
        .on_step(move |way| Message::Hold(Some(now.saturating_add_signed(way))));
    let pictures = row![
        paint(Fill, HEIGHT, move |recorder, bounds| stage(
            recorder, bounds, &above, frame
        )),
        paint(HEIGHT, HEIGHT, move |recorder, bounds| curve(
            recorder, bounds, &graphed, frame
        )),
    ];
    let controls = row![
        hold.on_press(Message::Hold(held.is_none().then_some(now))),
        timeline,
        status.color(theme::MUTED).lines(1).width(132),
    ];
    column![pictures.spacing(8), controls.spacing(8).align_y(Center)]
        .spacing(6)
        .into()
}

fn around(middle: Vec2, size: Vec2) -> Rectangle {
    Rectangle::new(
        Point::from((middle - size / 2.0).to_array()),
        Size::from(size.to_array()),
    )
}

fn timeline(recorder: &mut Recorder, bounds: Rectangle, shown: &Move, now: u32) {
    let width = bounds.width / shown.length_frames() as f32;
    for frame in 0..shown.length_frames() {
        // Each phase has a height of its own as well as a colour.
        let (colour, height) = match shown.phase(frame) {
            Some(Phase::StartUp) => (ORANGE.bright, 12.0),
            Some(Phase::Active) => (RED.deep, 22.0),
            Some(Phase::Cancel) => (GREEN.deep, 16.0),
            _ => (GREY.light, 7.0),
        };
        let middle = Vec2::new(bounds.x + (frame as f32 + 0.5) * width, bounds.center_y());
        let cell = around(middle, Vec2::new((width - 1.0).max(1.0), height));
        recorder.fill(cell, 1.5, if frame == now { theme::INK } else { colour });
    }
}

/// Distance against time.
fn curve(recorder: &mut Recorder, bounds: Rectangle, shown: &Move, frame: f32) {
    recorder.fill(bounds, 8.0, STAGE);
    let (plot, length) = (bounds.shrink(12.0), shown.length_frames() as f32);
    let mut dot = |t: f32, size: f32, colour: Color| {
        let covered = shown.travelled_metres(t * length) / shown.root_metres.max(f32::EPSILON);
        let at = Vec2::new(
            plot.x + t * plot.width,
            plot.y + (1.0 - covered) * plot.height,
        );
        recorder.fill(around(at, Vec2::splat(size)), size / 2.0, colour);
    };
    (0..=40).for_each(|step| dot(step as f32 / 40.0, 3.0, GREY.light));
    dot((frame / length).min(1.0), 9.0, ORANGE.light);
}

/// The fighter, the hit box, and a dummy that stands where the blow first lands.
fn stage(recorder: &mut Recorder, bounds: Rectangle, shown: &Move, frame: f32) {
    recorder.fill(bounds, 8.0, STAGE);
    let metre = (bounds.height / 5.2).min(bounds.width / 13.0);
    let origin = Vec2::new(bounds.center_x() - 3.8 * metre, bounds.center_y());
    let place = |middle: Vec2, size: Vec2| around(origin + middle * metre, size * metre);
    for line in -2..=10 {
        let faint = Color::WHITE.scale_alpha(if line == 0 { 0.3 } else { 0.08 });
        recorder.fill(
            place(Vec2::X * line as f32, Vec2::new(1.0 / metre, 5.0)),
            0.0,
            faint,
        );
    }
    let (fighter, start_up) = (
        Vec2::X * shown.travelled_metres(frame),
        shown.frames[0] as f32,
    );
    let active = shown.phase(frame as u32) == Some(Phase::Active);
    if shown.damage > 0.0 {
        let hit = place(fighter + Vec2::X * shown.ahead_metres, shown.box_metres);
        recorder.fill(
            hit,
            2.0,
            RED.light.scale_alpha(if active { 0.6 } else { 0.0 }),
        );
        recorder.outline(hit, 2.0, 1.0, RED.light);
        let since = ((frame - start_up) / 24.0).clamp(0.0, 1.0);
        let (eased, arc) = (1.0 - (1.0 - since).powi(3), 4.0 * since * (1.0 - since));
        let (moved, stretch) = match shown.reaction {
            Reaction::Flinch => (Vec2::X * arc * 0.1, 0.0),
            Reaction::Stagger => (Vec2::X * eased * 0.5, 0.0),
            Reaction::KnockBack => (Vec2::X * eased * 1.8, 0.0),
            Reaction::Launch => (Vec2::NEG_Y * arc * 2.0, -0.3 * arc),
            Reaction::Slam => (Vec2::NEG_Y * (1.0 - eased) * 0.8, 0.5 * eased),
            Reaction::Topple => (Vec2::X * eased * 0.5, 0.5 * eased),
        };
        let stands =
            shown.travelled_metres(start_up) + shown.ahead_metres + shown.box_metres.x / 2.0;
        let size = Vec2::new(1.0 + stretch, 1.0 - stretch) * 2.0 * DUMMY_METRES;
        recorder.fill(
            place(Vec2::X * stands + moved, size),
            DUMMY_METRES * metre,
            Color::WHITE,
        );
    }
    recorder.fill(place(fighter, Vec2::splat(0.8)), 0.4 * metre, ORANGE.light);
    if active && shown.guard.is_some() {
        recorder.outline(
            place(fighter, Vec2::splat(1.5)),
            0.75 * metre,
            2.0,
            GREEN.light,
        );
    }
}
