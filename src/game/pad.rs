//! What a pad and bare keys need that a mouse does not: a pointer, turning, scrolling and repeating.

use glam::Vec2;
use iced::{Color, Fill, Point, Rectangle, Vector};

use super::Game;
use crate::base::time::{TICK_SECONDS, ticks};
use crate::ui::input::{Button, Control};
use crate::ui::widget::paint;
use crate::ui::{Action, Presence, Surface, theme};

/// Mouse counts to a tick, with the right stick at its edge.
pub const STICK_TURN: f32 = 36.0;
/// Keys turn slowly at first, for aiming, and reach their most after half a second.
const KEY_TURN: [f32; 2] = [3.0, 24.0];
const POINTS_A_SECOND: f32 = 1000.0;
const NOTCHES_A_SECOND: f32 = 14.0;
const REPEAT_AFTER: u32 = ticks(0.35);
const REPEAT_EVERY: u32 = ticks(0.09);

#[derive(Default)]
pub struct Pad {
    /// The button that was last pressed and is still held, and for how many ticks.
    pub repeating: Option<(Control, u32)>,
    turning_ticks: u32,
}

/// Fine near the middle and quick at the edge.
fn eased(stick: Vec2) -> Vec2 {
    stick * stick.length()
}

impl Game {
    /// Applies, for one tick, whatever is being held.
    pub(super) fn drive(&mut self) {
        let [left, right] = self.world.controls.sticks.map(eased);
        if self.captures_mouse() {
            let controls = &mut self.world.controls;
            let across = controls.axis(Action::LookRight, Action::LookLeft);
            let keys = Vec2::new(across, controls.axis(Action::LookDown, Action::LookUp));
            self.pad.turning_ticks = if keys == Vec2::ZERO {
                0
            } else {
                self.pad.turning_ticks + 1
            };
            let pace = crate::ui::mix(
                KEY_TURN[0],
                KEY_TURN[1],
                (self.pad.turning_ticks as f32 / 30.0).min(1.0),
            );
            controls.look += right * STICK_TURN + keys * pace;
            self.world.pad_pointer = None;
            return;
        }
        if self.world.takes_controls() {
            (self.world.pad_pointer, self.pad.repeating) = (None, None);
            return;
        }
        if left != Vec2::ZERO && self.world.keyboard.is_none() {
            let screen = self.world.screen();
            let from = self.world.pad_pointer.or(self.stage.attention_point());
            let step = left * POINTS_A_SECOND * TICK_SECONDS;
            let to =
                from.unwrap_or(Rectangle::with_size(screen).center()) + Vector::new(step.x, step.y);
            let to = Point::new(
                to.x.clamp(0.0, screen.width - 1.0),
                to.y.clamp(0.0, screen.height - 1.0),
            );
            self.world.pad_pointer = Some(to);
            self.point(to);
            self.recorded_at = None;
        }
        if right.y != 0.0 {
            self.route(|stage, out| stage.wheel(right.y * NOTCHES_A_SECOND * TICK_SECONDS, out));
        }
        if let Some((control, held)) = self
            .pad
            .repeating
            .take()
            .filter(|(control, _)| self.world.controls.is_down(*control))
        {
            self.pad.repeating = Some((control, held + 1));
            if held >= REPEAT_AFTER && held.is_multiple_of(REPEAT_EVERY) {
                self.down(control, None, false);
            }
        }
    }

    /// While the stick has the pointer, two of the pad's buttons are the mouse's.
    pub(super) fn as_pointer_button(&self, control: Control) -> Control {
        let pointing = self.world.pad_pointer.is_some() && self.world.keyboard.is_none();
        match control {
            Control::Button(Button::PadSouth) if pointing => Control::CLICK,
            Control::Button(Button::PadWest) if pointing => Control::RIGHT_CLICK,
            _ => control,
        }
    }
}

/// The pointer that the stick drives: the system's own cannot be moved everywhere.
pub fn pointer<'a, M: Clone + 'a>(at: Point) -> Surface<'a, M> {
    let disc = || {
        paint(Fill, Fill, |recorder, bounds| {
            recorder.fill(bounds, 11.0, theme::INK.scale_alpha(0.45));
            recorder.outline(bounds, 11.0, 1.0, theme::INK);
            recorder.outline(bounds.shrink(1.0), 10.0, 2.0, Color::WHITE);
            recorder.fill(bounds.shrink(9.0), 2.0, Color::WHITE);
        })
    };
    let frame = Rectangle::new(at, iced::Size::ZERO).expand(11.0);
    Surface::new("pad-pointer", frame, disc).presence(Presence::Ghost)
}
