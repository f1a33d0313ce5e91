//! The one way in. Every input, from a hand, a script or a replay, is recorded and routed here.

use glam::Vec2;
use iced::Point;

use super::keyboard::{Keyboard, Outcome};
use super::world::Message;
use super::{Event, Game};
use crate::sound::{Cue, Sound};
use crate::ui::input::{Chord, Control, Device, Input, KeyCode, Keystroke, Modifiers};
use crate::ui::{Action, Delivery, Stage};

/// A stick within this of its middle is at rest.
const DEAD_ZONE: f32 = 0.12;

impl Game {
    pub fn input(&mut self, input: Input) {
        self.recording.push(Event::Input(input.clone()));
        let captured = self.captures_mouse();
        match input {
            Input::Pointer(pixel) if !captured => {
                self.touch(Device::Mouse);
                let at = pixel / self.world.scale();
                self.point(Point::new(at.x, at.y));
            }
            Input::PointerLeft => self.route(|stage, out| stage.point(None, out)),
            Input::Look(counts) if captured => self.world.controls.look += counts,
            Input::Pointer(_) | Input::Look(_) => {}
            Input::Wheel(notches) if captured => self.world.controls.wheel += notches,
            Input::Wheel(notches) => self.route(|stage, out| stage.wheel(notches, out)),
            Input::Stick(stick, tilt) => {
                let tilt = if tilt.length() > DEAD_ZONE {
                    tilt.clamp_length_max(1.0)
                } else {
                    Vec2::ZERO
                };
                self.world.controls.sticks[stick as usize] = tilt;
                if tilt != Vec2::ZERO {
                    self.touch(Device::Pad);
                }
            }
            Input::Down(control, stroke) => {
                self.touch(control.device());
                self.pad.repeating = control.is_pad().then_some((control, 0));
                self.down(control, stroke, captured);
            }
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
            Input::SystemKeyboard => {
                // It takes over the pad, so the button that called it up is never seen to rise.
                self.world.controls.clear();
                (self.world.keyboard, self.recorded_at) = (None, None);
            }
            Input::FocusLost => {
                self.route(Stage::let_go);
                self.world.controls.clear();
                self.world.keyboard = None;
                self.world.pause();
                self.recorded_at = None;
            }
        }
    }

    pub(super) fn point(&mut self, at: Point) {
        self.world.controls.pointed = Some(at);
        self.route(|stage, out| stage.point(Some(at), out));
    }

    /// Notes the device in use, which prompts name, and puts away what only a pad needs.
    fn touch(&mut self, device: Device) {
        if std::mem::replace(&mut self.world.controls.device, device) != device {
            (self.world.pad_pointer, self.world.keyboard) = (None, None);
            self.recorded_at = None;
        }
    }

    pub(super) fn down(&mut self, control: Control, stroke: Option<Keystroke>, captured: bool) {
        let repeat = self.world.controls.is_down(control);
        let held = self.world.controls.modifiers();
        // A game in a window leaves the mouse free, so a click is both a click and a shot.
        let playing = self.world.takes_controls();
        let mut actions = self.world.settings.bindings.actions(control, held);
        let used = match (self.as_pointer_button(control), stroke) {
            _ if self.world.settings.rebinding.is_some() => {
                if !repeat && !control.is_modifier() {
                    self.rebind(control, held);
                }
                true
            }
            _ if captured => false,
            (Control::CLICK | Control::RIGHT_CLICK, _) if repeat => true,
            (Control::CLICK, _) => self.route(|stage, out| (stage.press(out), !playing)).1,
            _ if playing => false,
            (Control::RIGHT_CLICK, _) => self.route(|stage, out| (stage.right_press(out), true)).1,
            (_, Some(stroke)) => self.route(|stage, out| stage.type_key(&stroke, held, out)),
            _ => false,
        };
        let mut asked = (actions.iter().copied()).filter(|action| !repeat || action.repeats());
        // What the interface used must not also be held: Space on Resume is no jump.
        if used || asked.any(|action| self.act(action, captured || playing)) {
            actions.clear();
        }
        if !repeat {
            for action in actions.extract_if(.., |action| self.world.settings.toggles(*action)) {
                self.world.controls.toggle(action);
            }
            self.world.controls.press(control, actions);
            self.sound_key(control, 0, captured);
        }
    }

    fn up(&mut self, control: Control, captured: bool) {
        if self.world.controls.is_down(control) {
            self.world.controls.release(control);
            self.sound_key(control, 1, captured);
            // A modifier is a binding of its own only if nothing was pressed with it.
            if control.is_modifier() {
                self.rebind(control, Modifiers::default());
            }
        }
        if self.as_pointer_button(control) == Control::CLICK {
            self.route(Stage::release);
            if control.is_pad() {
                self.offer_keyboard();
            }
        }
    }

    /// Gives a control to the action that is waiting for one, if any is. Escape gives up.
    fn rebind(&mut self, control: Control, modifiers: Modifiers) {
        let settings = &mut self.world.settings;
        let Some(action) = settings.rebinding.take() else {
            return;
        };
        let bound = control != Control::Key(KeyCode::Escape)
            && settings.bindings.bind(action, Chord { modifiers, control });
        self.world
            .outbox
            .sounds
            .push(Sound::Cue(if bound { Cue::Click } else { Cue::Refuse }));
        self.recorded_at = None;
    }

    fn sound_key(&mut self, control: Control, edge: usize, captured: bool) {
        if matches!(control, Control::Key(_)) && !captured && !self.world.takes_controls() {
            let cue = self.world.key_cues()[edge];
            self.world.outbox.sounds.push(Sound::Cue(cue));
        }
    }

    /// Opens the on-screen keyboard if a field has the focus, and says whether one has.
    fn offer_keyboard(&mut self) -> bool {
        let caret = self.staged(0.0, |stage, _| stage.caret());
        let low = self.world.screen().height * 0.5;
        self.world.keyboard = caret.map(|caret| Keyboard::new(caret.y > low));
        self.recorded_at = None;
        caret.is_some()
    }

    fn type_by_pad(&mut self, action: Action) -> bool {
        let keyboard = self.world.keyboard.as_mut();
        let Some(outcome) =
            keyboard.and_then(|keyboard| keyboard.act(action, &self.world.library.words))
        else {
            return false;
        };
        self.world
            .outbox
            .sounds
            .push(Sound::Cue(self.world.key_cues()[0]));
        match outcome {
            Outcome::Moved => {}
            Outcome::Closed => self.world.keyboard = None,
            Outcome::Typed(stroke) => {
                self.route(|stage, out| stage.type_key(&stroke, Modifiers::default(), out));
                let typing = self.staged(0.0, |stage, _| stage.caret()).is_some();
                self.world.keyboard.take_if(|_| !typing);
            }
        }
        true
    }

    fn act(&mut self, action: Action, captured: bool) -> bool {
        if action == Action::OpenSource {
            let shown = self.staged(0.0, |stage, _| stage.words_in_view());
            self.world.outbox.source =
                shown.and_then(|shown| Some(self.world.library.locate(&shown)?.0));
            return true;
        }
        let by_pad = self.world.controls.device == Device::Pad && !captured;
        let used = if self.world.keyboard.is_some() {
            self.type_by_pad(action)
        } else if by_pad && action == Action::Accept && self.offer_keyboard() {
            true
        } else if !captured && self.route(|stage, out| stage.act(action, out)) {
            // The focus is being steered, so the buttons are its again.
            self.world.pad_pointer = None;
            true
        } else {
            self.world.act(action)
        };
        if used {
            self.recorded_at = None;
        }
        used
    }

    /// Hands an input to the stage, and what its widgets say to the world.
    pub(super) fn route<T>(
        &mut self,
        give: impl FnOnce(&mut Stage, &mut Delivery<Message>) -> T,
    ) -> T {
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
