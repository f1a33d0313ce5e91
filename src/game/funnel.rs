//! The one way in. Every input, from a hand, a script or a replay, is recorded and routed here.

use iced::Point;

use super::Game;
use super::world::Message;
use crate::sound::Sound;
use crate::ui::input::{Control, Input, Keystroke};
use crate::ui::{Action, Controls, Delivery, Stage};

impl Game {
    pub fn input(&mut self, input: Input) {
        self.recording.push(super::Event::Input(input.clone()));
        let captured = self.captures_mouse();
        match input {
            Input::Pointer(pixel) => {
                let at = pixel / self.world.scale();
                if !captured {
                    let at = Some(Point::new(at.x, at.y));
                    self.world.controls.pointed = at;
                    self.route(|stage, out| stage.point(at, out));
                }
            }
            Input::PointerLeft => self.route(|stage, out| stage.point(None, out)),
            Input::Look(counts) if captured => self.world.controls.look += counts,
            Input::Look(_) => {}
            Input::Wheel(notches) if captured => self.world.controls.wheel += notches,
            Input::Wheel(notches) => self.route(|stage, out| stage.wheel(notches, out)),
            Input::Down(control, stroke) => self.down(control, stroke, captured),
            Input::Up(control) => self.up(control, captured),
            Input::Preedit(text) => self.route(|stage, out| stage.preedit(text, out)),
            Input::Text(text) => self.route(|stage, out| stage.insert(text, out)),
            Input::Resized { size_px, density } => {
                // A window with no area is minimised, and nothing should be rearranged to fit it.
                if size_px.min_element() > 0 {
                    (self.world.size_px, self.world.density) = (size_px, density);
                    self.recorded_at = None;
                }
            }
            Input::FocusLost => {
                self.route(Stage::let_go);
                self.world.controls = Controls::default();
                self.world.pause();
                self.recorded_at = None;
            }
        }
    }

    fn down(&mut self, control: Control, stroke: Option<Keystroke>, captured: bool) {
        let repeat = self.world.controls.is_down(control);
        let held = self.world.controls.modifiers();
        let mut actions = self.world.settings.bindings.actions(control, held);
        let used = !captured
            && match (control, stroke) {
                (Control::CLICK, _) => self.route(|stage, out| (stage.press(out), true)).1,
                (Control::RIGHT_CLICK, _) => {
                    self.route(|stage, out| (stage.right_press(out), true)).1
                }
                (_, Some(stroke)) => self.route(|stage, out| stage.type_key(&stroke, held, out)),
                _ => false,
            };
        let mut asked = (actions.iter().copied()).filter(|action| !repeat || action.repeats());
        // What the interface used must not also be held: Space on Resume is no jump.
        if used || asked.any(|action| self.act(action, captured)) {
            actions.clear();
        }
        if !repeat {
            self.world.controls.press(control, actions);
            self.sound_key(control, 0, captured);
        }
    }

    fn up(&mut self, control: Control, captured: bool) {
        if self.world.controls.is_down(control) {
            self.world.controls.release(control);
            self.sound_key(control, 1, captured);
        }
        if control == Control::CLICK {
            self.route(Stage::release);
        }
    }

    fn sound_key(&mut self, control: Control, edge: usize, captured: bool) {
        if matches!(control, Control::Key(_)) && !captured {
            let cue = self.world.key_cues()[edge];
            self.world.outbox.sounds.push(Sound::Cue(cue));
        }
    }

    fn act(&mut self, action: Action, captured: bool) -> bool {
        if action == Action::OpenSource {
            let shown = self.staged(0.0, |stage, _| stage.words_in_view());
            self.world.outbox.source =
                shown.and_then(|shown| Some(self.world.library.locate(&shown)?.0));
            return true;
        }
        let used = (!captured && self.route(|stage, out| stage.act(action, out)))
            || self.world.act(action);
        if used {
            self.recorded_at = None;
        }
        used
    }

    /// Hands an input to the stage, and what its widgets say to the world.
    fn route<T>(&mut self, give: impl FnOnce(&mut Stage, &mut Delivery<Message>) -> T) -> T {
        let tip = self.stage.tip();
        let (result, messages, used) = self.staged(0.0, |stage, surfaces| {
            let mut out = Delivery::to(surfaces);
            (give(stage, &mut out), out.messages, out.used)
        });
        if used || !messages.is_empty() || self.stage.is_outdated() || tip != self.stage.tip() {
            self.recorded_at = None;
        }
        let outbox = &mut self.world.outbox;
        outbox
            .sounds
            .extend(self.stage.take_cues().into_iter().map(Sound::Cue));
        outbox.copied = self.stage.take_copied().or(outbox.copied.take());
        for message in messages {
            self.world.update(message);
        }
        result
    }
}
