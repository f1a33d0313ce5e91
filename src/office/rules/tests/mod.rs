//! The rules, played on the shipped floor with the shipped tuning.

mod fighting;
mod moving;
mod working;

use std::sync::{Arc, LazyLock};

use glam::{Vec3, vec3};

use super::scene::{MannequinKind, Scene};
use super::supervisor::{Mind, Supervisor};
use super::tuning::Tuning;
use super::*;
use crate::base::time::ticks;
use crate::combat::Handle;
use crate::content::{Library, Source};
use crate::office::level::{Level, Spot, tests::shipped};
use crate::story::Effect;

/// In the long aisle, with twelve clear metres to the north.
const AISLE: Vec3 = vec3(17.5, 0.0, 36.0);

fn tuning() -> Tuning {
    static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
        let content = Source::Folder(concat!(env!("CARGO_MANIFEST_DIR"), "/content").into());
        Tuning::read(&Library::load(&content, "en").0).unwrap()
    });
    TUNING.clone()
}

struct Trial {
    day: Day,
    assists: Assists,
    progress: Progress,
    effects: Vec<Effect>,
}

impl Trial {
    fn from(tuning: Tuning, level: Level, checkpoint: &Checkpoint, flags: &[&str]) -> Self {
        let is_set = |flag: &str| flags.contains(&flag);
        Self {
            day: Day::new(Arc::new(tuning), Arc::new(level), checkpoint, is_set),
            assists: Assists::default(),
            progress: Progress::default(),
            effects: Vec::new(),
        }
    }

    /// At work in the aisle at nine, on a floor that nobody comes to unless they are placed.
    fn alone(level: Level, adjust: impl FnOnce(&mut Tuning)) -> Self {
        let mut tuning = tuning();
        (tuning.day.patrols, tuning.day.lunch_hours) = (0, [0.0, 99.0]);
        adjust(&mut tuning);
        let mut trial = Self::from(tuning, level, &Checkpoint::first(Shift::Day, 1), &[]);
        trial.start();
        trial
    }

    fn new() -> Self {
        Self::alone(shipped(), |_| ())
    }

    fn start(&mut self) {
        (self.day.phase, self.day.player.feet) = (Phase::Working, AISLE);
        self.day.player.view_radians = glam::Vec2::ZERO;
        self.wait(0.6);
    }

    fn tick(&mut self, intent: Intent) {
        (self.day).tick(&intent, self.assists, &mut self.progress, &mut self.effects);
    }

    fn hold(&mut self, intent: Intent, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.tick(intent));
    }

    fn wait(&mut self, seconds: f32) {
        self.hold(Intent::default(), seconds);
    }

    /// A supervisor up the aisle, facing the player.
    fn place(&mut self, kind: MannequinKind, metres: f32) -> Handle<Supervisor> {
        let (position, yaw) = (AISLE - Vec3::Z * metres, std::f32::consts::PI);
        self.day.hire(kind, Spot { position, yaw })
    }

    /// One that stays where it is put.
    fn dummy(&mut self, kind: MannequinKind, metres: f32) -> Handle<Supervisor> {
        let handle = self.place(kind, metres);
        let supervisor = self.day.supervisors.get_mut(handle).unwrap();
        supervisor.minds.push(Mind::Break);
        self.wait(0.5);
        handle
    }

    fn body(&self, handle: Handle<Supervisor>) -> &Body {
        &self.day.supervisors.get(handle).unwrap().body
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::default();
        self.day.scene(1.0, &mut scene);
        scene
    }

    fn flags(&self) -> Vec<&str> {
        let flags = self.effects.iter().filter_map(|effect| match effect {
            Effect::SetFlag(flag) => Some(flag.as_str()),
            Effect::Finish => Some("(finish)"),
            _ => None,
        });
        flags.collect()
    }
}

/// An intent with one thing changed.
fn with(change: impl FnOnce(&mut Intent)) -> Intent {
    let mut intent = Intent::default();
    change(&mut intent);
    intent
}
