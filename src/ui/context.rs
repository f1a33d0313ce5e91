//! What a screen may read while it is drawn, and what it may change while it is updated.

use std::any::Any;
use std::rc::Rc;

use iced::{Rectangle, Size};

use super::input::{Chord, Device};
use super::{Action, Clock, Controls, Settings};
use crate::content::Library;
use crate::sound::Cue;
use crate::story::{Effect, Progress};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub library: &'a Library,
    pub progress: &'a Progress,
    pub settings: &'a Settings,
    pub clock: &'a Clock,
    /// In points: 1280 by 800 as designed, and as little as 640 by 400.
    pub screen: Size,
    /// Physical pixels to a point.
    pub scale: f32,
    /// From 0 to 1: how far this frame is from the previous tick's state to the latest.
    pub between_ticks: f32,
    /// Mouse counts that no tick has seen yet.
    pub pending_look: glam::Vec2,
    /// What the player last touched.
    pub device: Device,
}

impl View<'_> {
    /// An interface string in the player's language.
    pub fn say(&self, key: &str) -> String {
        self.library.words.get(key)
    }

    /// The name of a day of the story, from 1 (Monday).
    pub fn day_name(&self, day: u8) -> String {
        self.say(&format!("day-{}", day.clamp(1, 5)))
    }

    /// What to press for an action, on the device in use.
    pub fn prompt(&self, action: Action) -> String {
        // Someone who has just typed still has their mouse.
        let device = if self.device == Device::Pad {
            Device::Pad
        } else {
            Device::Mouse
        };
        match self.settings.bindings.chord(action, device) {
            Some(chord) => self.chord_name(chord),
            None if (Action::Forward..=Action::StrafeRight).contains(&action) => {
                self.say("control-stick")
            }
            None => "–".into(),
        }
    }

    pub fn chord_name(&self, chord: Chord) -> String {
        let name = chord.to_string();
        let key = format!("control-{}", name.to_lowercase());
        if self.library.words.has(&key) {
            self.say(&key)
        } else {
            name
        }
    }

    pub fn whole_screen(&self) -> Rectangle {
        Rectangle::with_size(self.screen)
    }
}

pub struct Cx<'a> {
    pub library: &'a Library,
    pub progress: &'a mut Progress,
    pub settings: &'a mut Settings,
    pub controls: &'a Controls,
    pub clock: &'a Clock,
    pub screen: Size,
    pub scale: f32,
    /// This playthrough's seed, for `Random::new`.
    pub seed: u32,
    pub outcome: &'a mut Outcome,
}

/// What an update or a tick left for the game to do.
#[derive(Debug, Default)]
pub struct Outcome {
    pub effects: Vec<Effect>,
    pub looks_different: bool,
}

impl Cx<'_> {
    pub fn view(&self) -> View<'_> {
        View {
            library: self.library,
            progress: self.progress,
            settings: self.settings,
            clock: self.clock,
            screen: self.screen,
            scale: self.scale,
            between_ticks: 1.0,
            pending_look: self.controls.look,
            device: self.controls.device,
        }
    }

    pub fn emit(&mut self, effects: impl IntoIterator<Item = Effect>) {
        self.outcome.effects.extend(effects);
    }

    pub fn play(&mut self, cue: Cue) {
        self.emit([cue.into()]);
    }

    pub fn set_flag(&mut self, flag: impl Into<String>) {
        self.emit([Effect::flag(flag)]);
    }

    /// Says that a tick changed what is shown, or set a tween going. Messages, actions and effects
    /// need not: the screen is always looked at again after those.
    pub fn refresh(&mut self) {
        self.outcome.looks_different = true;
    }
}

/// A message on its way back to the part or app that it came from.
#[derive(Clone)]
pub struct AnyMessage(Rc<dyn Any>);

impl AnyMessage {
    pub fn new<M: 'static>(message: M) -> Self {
        Self(Rc::new(message))
    }

    pub fn open<M: Clone + 'static>(&self) -> Option<M> {
        self.0.downcast_ref().cloned()
    }
}
