//! The middle of the screen: the crosshair, hit markers, and which way harm and help lie.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use glam::{Vec2, Vec3};
use iced::{Color, Fill, Point, Rectangle, Size};

use super::hud::{PALE, RED};
use super::picture::lens;
use crate::office::rules::Day;
use crate::office::rules::feedback::{Marker, WOUND_SECONDS};
use crate::office::rules::motion::{angles_of, ease, turn_between};
use crate::ui::widget::paint;
use crate::ui::{Presence, Recorder, Surface, View};

const SIDE: f32 = 300.0;
const MARKER_SECONDS: f32 = 0.28;
const EDGE: Color = Color::from_rgba(0.0, 0.0, 0.0, 0.85);

pub fn surface<'a, M: Clone + 'a>(day: &'a Day, view: View<'a>) -> Surface<'a, M> {
    let corner = Point::new(
        ((view.screen.width - SIDE) / 2.0).round(),
        ((view.screen.height - SIDE) / 2.0).round(),
    );
    let drawn = move || {
        paint(Fill, Fill, move |recorder, bounds| {
            let centre = Vec2::new(bounds.center_x(), bounds.center_y());
            let mut pen = Pen { recorder, centre };
            pen.crosshair(day, view);
            pen.marker(day);
            pen.bearings(day);
        })
    };
    let frame = Rectangle::new(corner, Size::new(SIDE, SIDE));
    Surface::new("office-reticle", frame, drawn).presence(Presence::Ghost)
}

/// Draws about the centre. Angles run clockwise from straight up.
struct Pen<'a> {
    recorder: &'a mut Recorder,
    centre: Vec2,
}

fn polar(radians: f32, distance: f32) -> Vec2 {
    Vec2::new(radians.sin(), -radians.cos()) * distance
}

impl Pen<'_> {
    fn pill(&mut self, at: Vec2, size: Vec2, ink: Color) {
        let corner = self.centre + at - size / 2.0;
        let bounds = Rectangle::new(Point::new(corner.x, corner.y), Size::new(size.x, size.y));
        self.recorder.fill(bounds, size.min_element() / 2.0, ink);
    }

    /// With a dark edge, so that it shows against a white shirt.
    fn edged(&mut self, at: Vec2, size: Vec2, ink: Color) {
        self.pill(at, size + 2.0, EDGE.scale_alpha(ink.a));
        self.pill(at, size, ink);
    }

    fn crosshair(&mut self, day: &Day, view: View) {
        let (feel, held) = (&day.tuning.feel, &day.hands.held);
        self.edged(Vec2::ZERO, Vec2::splat(4.0), Color::WHITE);
        if let Some(done) = held.reload {
            for bead in 0..12 {
                let turn = bead as f32 / 12.0;
                let ink = Color::WHITE.scale_alpha(if turn < done { 1.0 } else { 0.3 });
                self.edged(polar(turn * TAU, 16.0), Vec2::splat(4.0), ink);
            }
            return;
        }
        // The ticks stand where the edge of the spread really is.
        let spread =
            feel.weapons[held.kind].spec.spread_degrees * day.hands.spread(&day.player, feel);
        let focal = view.screen.height * 0.8 * lens(view.settings) * day.eye().zoom;
        let gap = (spread.to_radians().tan() * focal)
            .round()
            .clamp(6.0, 110.0);
        let ink = Color::WHITE.scale_alpha((1.0 - held.aim) * (1.0 - held.sprint));
        for side in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
            self.edged(side * (gap + 4.0), side.abs() * 6.0 + 2.0, ink);
        }
    }

    /// A cross that is longer for a head, and longer and heavier again for a fall.
    fn marker(&mut self, day: &Day) {
        let Some(marker) = day.feedback.marker.filter(|it| it.seconds < MARKER_SECONDS) else {
            return;
        };
        let age = marker.seconds / MARKER_SECONDS;
        let (length, width, ink) = match marker.what {
            Marker::Hit => (6, 2.5, Color::WHITE),
            Marker::Head => (10, 3.0, iced::color!(0xffd45e)),
            Marker::Felled => (13, 4.0, RED),
        };
        let faded = ease(2.0 - 2.0 * age);
        for (width, ink) in [(width + 2.0, EDGE.scale_alpha(0.4)), (width, ink)] {
            for (arm, step) in (0..4).flat_map(|arm| (0..length).map(move |step| (arm, step))) {
                let distance = 13.0 + age * 6.0 + step as f32;
                let at = polar(FRAC_PI_4 + arm as f32 * FRAC_PI_2, distance);
                self.pill(at, Vec2::splat(width), ink.scale_alpha(faded));
            }
        }
    }

    /// Arcs towards recent blows, and an arrowhead towards the open door or a dropped weapon.
    fn bearings(&mut self, day: &Day) {
        let eye = day.eye();
        let bearing = |to: Vec3| -turn_between(eye.yaw_radians, angles_of(to - eye.position).x);
        for wound in day.feedback.wounds.values() {
            let left = ease(2.0 - 2.0 * wound.seconds / WOUND_SECONDS);
            for step in -20..=20 {
                let along = step as f32 / 20.0;
                let width = (2.0 + 10.0 * (1.0 - along.abs())) * left;
                let at = polar(bearing(wound.what) + along * 0.36, 124.0 + width / 2.0);
                self.pill(at, Vec2::splat(width), RED);
            }
        }
        let door = day.is_door_open().then_some(day.level.door.centre);
        if let Some(goal) = door.or(day.pickups.weapon().map(|(_, position)| position)) {
            for (grown, ink) in [(2.0, EDGE), (0.0, PALE)] {
                for step in -6_i8..=6 {
                    let step = f32::from(step);
                    let at = polar(bearing(goal) + step * 0.015, 104.0 - step.abs() * 1.4);
                    self.pill(at, Vec2::splat(4.0 + grown), ink);
                }
            }
        }
    }
}
