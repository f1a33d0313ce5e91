//! A player's hands and eyes, for scripts and the bot: nothing but ordinary input goes in.

use std::path::Path;

use glam::Vec2;
use iced::{Point, Vector};

use super::sight::{Gesture, Wanted};
use super::{Done, Failure, ensure};
use crate::base::time::ticks;
use crate::game::Game;
use crate::host::{Offscreen, files};
use crate::ui::input::{Chord, Control, Device, Input, Key, KeyCode, Keystroke, NamedKey};
use crate::ui::{Action, Label, Motion};

/// No transition is waited for longer than this.
const SETTLE_SECONDS: f32 = 4.0;

pub struct Hands {
    pub screen: Offscreen,
    /// What clicking, typing and acting are done with.
    pub device: Device,
    pub(super) holding: Vec<Control>,
}

impl Hands {
    pub fn new(screen: Offscreen) -> Self {
        Self {
            screen,
            device: Device::Mouse,
            holding: Vec::new(),
        }
    }

    /// Plays, then quits. A crash along the way leaves a bug bundle.
    pub fn guarded<T, E: From<crate::host::Error>>(
        mut self,
        play: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        match crate::host::guard(|| play(&mut self)) {
            Ok(played) => self.screen.end().map_err(E::from).and(played),
            Err(crash) => Err(self.screen.crashed(crash).into()),
        }
    }

    pub fn game(&mut self) -> &mut Game {
        self.screen.game()
    }

    /// An interface string, so that callers work in any language.
    pub fn say(&mut self, key: &str) -> String {
        self.game().library().words.get(key)
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.screen.tick());
    }

    /// Waits for transitions to finish.
    pub fn settle(&mut self) {
        for _ in 0..ticks(SETTLE_SECONDS) / 2 {
            if self.game().motion() != Motion::Settling {
                break;
            }
            (0..2).for_each(|_| self.screen.tick());
        }
    }

    pub fn labels(&mut self) -> Vec<Label> {
        self.game().labels()
    }

    pub fn sees(&mut self, wanted: impl Into<Wanted>) -> bool {
        wanted.into().is_shown(&self.labels())
    }

    /// Whether there is one control of this name that could be clicked now.
    pub fn can_click(&mut self, wanted: impl Into<Wanted>) -> bool {
        wanted
            .into()
            .control(&self.labels(), Gesture::Click)
            .is_ok()
    }

    /// Waits, for `seconds` at most, until `done`. `what` names it in the failure.
    pub fn wait_for(
        &mut self,
        what: &str,
        seconds: f32,
        mut done: impl FnMut(&mut Self) -> bool,
    ) -> Done {
        for _ in 0..ticks(seconds) / 3 {
            if done(self) {
                return Ok(());
            }
            (0..3).for_each(|_| self.screen.tick());
        }
        ensure(done(self), || format!("waited {seconds} s for {what}"))
    }

    pub fn until(&mut self, wanted: impl Into<Wanted>) -> Done {
        let wanted = wanted.into();
        self.wait_for(&wanted.to_string(), 60.0, |hands| {
            hands.sees(wanted.clone())
        })
    }

    /// Moves the pointer to a point of the screen.
    pub fn point_at(&mut self, point: Point) {
        let pixel = Vec2::new(point.x, point.y) * self.game().scale();
        self.screen.input(Input::Pointer(pixel));
    }

    fn reach(&mut self, wanted: Wanted, gesture: Gesture) -> Done<Point> {
        let label = wanted.control(&self.labels(), gesture)?;
        let point = label.point.unwrap_or(label.bounds.center());
        self.point_at(point);
        Ok(point)
    }

    pub fn hover(&mut self, wanted: impl Into<Wanted>) -> Done {
        self.reach(wanted.into(), Gesture::Click)?;
        self.screen.tick();
        Ok(())
    }

    pub fn click(&mut self, wanted: impl Into<Wanted>) -> Done {
        let label = wanted.into().control(&self.labels(), Gesture::Click)?;
        self.press(&label)
    }

    /// Presses a control with the device in hand.
    pub fn press(&mut self, label: &Label) -> Done {
        if self.device != Device::Mouse {
            return self.steer_to(label);
        }
        // The hand arrives afresh, so that two clicks in a row are never taken for a double click.
        self.screen.input(Input::PointerLeft);
        self.point_at(label.point.unwrap_or(label.bounds.center()));
        self.tap(Control::CLICK);
        Ok(())
    }

    pub fn double_click(&mut self, wanted: impl Into<Wanted>) -> Done {
        // What can be dragged is what can be double-clicked: icons and title bars.
        self.screen.input(Input::PointerLeft);
        self.reach(wanted.into(), Gesture::Drag)?;
        self.tap(Control::CLICK);
        self.tap(Control::CLICK);
        Ok(())
    }

    pub fn right_click(&mut self, wanted: impl Into<Wanted>) -> Done {
        self.reach(wanted.into(), Gesture::Click)?;
        self.tap(Control::RIGHT_CLICK);
        Ok(())
    }

    /// Points at something that drags, and says where that is.
    pub fn take_hold(&mut self, wanted: impl Into<Wanted>) -> Done<Point> {
        self.reach(wanted.into(), Gesture::Drag)
    }

    pub fn drag(&mut self, wanted: impl Into<Wanted>, by: Vector) -> Done {
        let from = self.take_hold(wanted)?;
        self.drag_from(from, by);
        Ok(())
    }

    pub fn drag_from(&mut self, from: Point, by: Vector) {
        const STEPS: u8 = 6;
        self.point_at(from);
        self.down(Control::CLICK);
        for step in 1..=STEPS {
            self.screen.tick();
            self.point_at(from + by * (f32::from(step) / f32::from(STEPS)));
        }
        self.up(Control::CLICK);
        self.screen.tick();
    }

    /// Turns the wheel over a control's page until the control is in sight.
    pub fn scroll_to(&mut self, wanted: impl Into<Wanted>) -> Done {
        let wanted = wanted.into();
        for _ in 0..40 {
            let labels = self.labels();
            let found = wanted.controls(&labels);
            if found.iter().any(|label| label.point.is_some()) {
                return Ok(());
            }
            let Some((label, at)) = found
                .iter()
                .find_map(|label| Some((label, label.wheel_point?)))
            else {
                break;
            };
            if self.device == Device::Mouse {
                self.point_at(at);
                self.screen
                    .input(Input::Wheel((label.bounds.center_y() - at.y) / 100.0));
            } else {
                self.focus_on(label)?;
            }
            self.settle();
        }
        Err(Failure::Unmet(format!(
            "scrolling does not bring {wanted} into sight"
        )))
    }

    pub fn down(&mut self, control: Control) {
        self.screen.input(Input::Down(control, keystroke(control)));
    }

    pub fn up(&mut self, control: Control) {
        self.screen.input(Input::Up(control));
    }

    pub fn tap(&mut self, control: Control) {
        self.hold(control, 0.0);
    }

    pub fn hold(&mut self, control: Control, seconds: f32) {
        self.down(control);
        self.wait(seconds);
        self.up(control);
        self.screen.tick();
    }

    pub fn chord(&mut self, chord: Chord, seconds: f32) {
        chord.modifier_keys().for_each(|key| self.down(key));
        if chord.modifiers.control && chord.control == Control::Key(KeyCode::KeyV) {
            self.screen
                .input(Input::Text(self.screen.clipboard.clone()));
        } else {
            self.hold(chord.control, seconds);
        }
        chord.modifier_keys().for_each(|key| self.up(key));
        self.screen.tick();
    }

    /// The chord for an action on the device in hand.
    pub fn binding(&mut self, action: Action) -> Option<Chord> {
        let device = self.device;
        self.game().settings().bindings.chord(action, device)
    }

    pub fn act(&mut self, action: Action) {
        self.act_for(action, 0.0);
    }

    /// Presses and releases an action's control with no time passing.
    pub fn flick(&mut self, action: Action) {
        if let Some(chord) = self.binding(action) {
            self.down(chord.control);
            self.up(chord.control);
        }
    }

    pub fn act_for(&mut self, action: Action, seconds: f32) {
        if let Some(chord) = self.binding(action) {
            self.chord(chord, seconds);
        }
    }

    pub fn type_text(&mut self, text: &str) {
        if self.device == Device::Pad {
            return self.type_by_pad(text);
        }
        for letter in text.chars().map(String::from) {
            let control = match letter.as_str() {
                " " => Control::Key(KeyCode::Space),
                // Where the other characters are depends on the layout, and makes no difference.
                letter => letter
                    .parse()
                    .unwrap_or(Control::Key(KeyCode::IntlBackslash)),
            };
            let stroke = Keystroke {
                key: Key::Character(letter.as_str().into()),
                text: Some(letter),
            };
            self.screen.input(Input::Down(control, Some(stroke)));
            self.up(control);
            self.screen.tick();
        }
    }

    /// Opens an app, or anything else that the launcher finds.
    pub fn open(&mut self, name: &str) -> Done {
        let launcher = self.say("launcher");
        self.act(Action::Launcher);
        self.settle();
        let search = Wanted::within(self.say("search"), &launcher);
        ensure(self.sees(search), || {
            "the launcher opens only on the desktop".into()
        })?;
        match self.game().library().language.as_str() {
            "pseudo" => self.type_text(&crate::content::pseudo(name)),
            _ => self.type_text(name),
        }
        self.settle();
        self.click(Wanted::within(name, launcher))
    }

    pub fn shot(&mut self, path: &Path) -> Done {
        Ok(files::write_picture(path, self.screen.picture()?)?)
    }

    pub fn save(&mut self, path: &Path) -> Done {
        let unstarted = || Failure::Unmet("there is nothing to save before Start".into());
        let save = self.game().save().ok_or_else(unstarted)?;
        Ok(files::write(path, save.to_json().as_bytes())?)
    }
}

/// What a key means on a US keyboard.
fn keystroke(control: Control) -> Option<Keystroke> {
    let Control::Key(code) = control else {
        return None;
    };
    let name = control.to_string().to_lowercase();
    if name.len() == 1 || code == KeyCode::Space {
        let text = if name.len() == 1 { name } else { " ".into() };
        let key = Key::Character(text.as_str().into());
        return Some(Keystroke {
            key,
            text: Some(text),
        });
    }
    // Keys that type nothing have the same name by place as by meaning.
    let named = serde_json::from_value::<NamedKey>(serde_json::json!(code)).ok()?;
    Some(Keystroke {
        key: Key::Named(named),
        text: None,
    })
}
