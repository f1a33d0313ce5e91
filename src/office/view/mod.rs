//! The office as a part of the game: controls in, and the 3D picture with its HUD out.

mod controls;
mod dialogs;
mod hud;
mod picture;
mod reticle;
mod tannoy;
mod week;

use std::sync::Arc;

use super::level::Level;
use super::rules::tuning::Tuning;
use super::rules::{Checkpoint, Day, Phase, Progress, Shift};
use crate::content::{Diagnostic, Library};
use crate::sound::Mood;
use crate::story::Effect;
use crate::ui::{Action, Cx, Screen, Surface, View};
pub use controls::radians_per_count;
use picture::Picture;
use tannoy::Tannoy;

const MAP: &str = "levels/office.txt";

#[derive(Debug, Clone, Copy)]
pub enum Message {
    /// The review's offer at this place.
    Choose(usize),
    AnotherShift,
    GoHome,
}

pub struct Office {
    day: Day,
    progress: Progress,
    tannoy: Tannoy,
    picture: Picture,
    /// Whether it has the whole screen, and not just a window of the desktop.
    fills_screen: bool,
}

impl Office {
    /// For the bot to look at.
    pub fn day(&self) -> &Day {
        &self.day
    }

    /// Whether the desktop beneath it still has to be drawn.
    pub fn needs_desktop(&self) -> bool {
        !self.picture.has_desktop()
    }

    /// Sets up, or holds in place, the crowd that the benchmark draws.
    pub fn parade(&mut self) {
        self.day.parade();
    }

    /// The office's numbers and its floor.
    pub fn load(library: &Library) -> Result<(Arc<Tuning>, Arc<Level>), Diagnostic> {
        let level = Level::parse(library.text(MAP)?).map_err(|error| {
            let (cause, fix) = (
                error.mistake.to_string(),
                "see the key at the top of the map",
            );
            Diagnostic::error(library.path(MAP), cause, fix).at(error.line, error.column)
        })?;
        Ok((Tuning::read(library)?.into(), level.into()))
    }
}

/// The shift that `progress` left off in, or a new one. After the credits it is overtime.
fn begin(tuning: Arc<Tuning>, level: Arc<Level>, progress: &Progress, cx: &Cx) -> Day {
    let (shift, seed) = match cx.progress.has("finished") {
        false => (Shift::Day, cx.seed),
        true => (Shift::Overtime, cx.seed.wrapping_add(progress.shifts_ended)),
    };
    let first = Checkpoint::first(shift, seed);
    let saved = (progress.checkpoint.as_ref()).filter(|saved| saved.shift == shift);
    Day::new(tuning, level, saved.unwrap_or(&first), |flag| {
        cx.progress.has(flag)
    })
}

impl Screen for Office {
    type Message = Message;
    type Saved = Progress;

    fn check(library: &Library) -> Vec<Diagnostic> {
        match Self::load(library) {
            Err(problem) => vec![problem],
            Ok((tuning, level)) => {
                let unworded = dialogs::check(&tuning, library);
                let stale = (!super::render::is_baked(&level)).then(|| {
                    let cause =
                        "the map has changed since its light was baked, so it has no shadows";
                    let fix = "run `malus assets office`, then build the game again";
                    Diagnostic::error(library.path(MAP), cause, fix).into_warning()
                });
                unworded
                    .chain(tannoy::check(library))
                    .chain(stale)
                    .collect()
            }
        }
    }

    fn open(progress: Progress, cx: &mut Cx) -> Result<Self, Diagnostic> {
        let (tuning, level) = Self::load(cx.library)?;
        Ok(Self {
            day: begin(tuning, level, &progress, cx),
            progress,
            tannoy: Tannoy::default(),
            picture: Picture::new(cx.view()),
            fills_screen: false,
        })
    }

    fn save(&self) -> Progress {
        self.progress.clone()
    }

    fn fingerprint(&self) -> u64 {
        self.day.fingerprint()
    }

    fn surfaces<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, Message>> {
        let mut surfaces = self.picture.surfaces(&self.day, view);
        if self.fills_screen {
            surfaces.extend(hud::surfaces(&self.day, view));
            surfaces.extend(self.tannoy.surface(view).filter(|_| self.captures_mouse()));
            surfaces.extend(dialogs::surfaces(&self.day, &self.progress, view));
        }
        surfaces
    }

    fn update(&mut self, message: Message, cx: &mut Cx) {
        match message {
            Message::Choose(place) => {
                (self.day).choose(place, &mut self.progress, &mut cx.outcome.effects);
            }
            Message::AnotherShift => {
                let (tuning, level) = (self.day.tuning.clone(), self.day.level.clone());
                self.day = begin(tuning, level, &self.progress, cx);
                self.day.pull_back(true);
            }
            Message::GoHome => cx.emit([Effect::Finish]),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Cx) -> bool {
        let place = controls::NUMBERS.iter().position(|key| *key == action);
        let chosen = place.filter(|_| self.day.review.is_some());
        chosen.is_some_and(|place| {
            self.update(Message::Choose(place), cx);
            true
        })
    }

    fn tick(&mut self, cx: &mut Cx) {
        let (intent, assists) = (controls::intent(cx), controls::assists(cx.settings));
        (self.day).tick(
            &intent,
            assists,
            &mut self.progress,
            &mut cx.outcome.effects,
        );
        if let Some(announcement) = self.day.feedback.announcement.take() {
            self.tannoy.announce(announcement, cx);
        }
        self.picture.tick(&self.day);
        if self.captures_mouse() {
            self.tannoy.tick(cx);
        }
        cx.refresh();
    }

    fn preview(&mut self, _: &crate::content::Meta, node: Option<&str>, cx: &mut Cx) {
        if let Some(node) = node {
            self.day.feedback.announcement = None;
            self.tannoy.recite(node, cx);
        }
    }

    fn mood(&self, _: View) -> Mood {
        self.day.mood()
    }

    fn captures_mouse(&self) -> bool {
        let in_dialog = self.day.review.is_some() || matches!(self.day.phase, Phase::Results(_));
        self.fills_screen && !in_dialog
    }

    fn filled_screen(&mut self, cx: &mut Cx) {
        self.fills_screen = true;
        self.day.pull_back(cx.settings.reduced_motion);
    }

    fn skip(&mut self, cx: &mut Cx) {
        self.day.skip(&mut self.progress, &mut cx.outcome.effects);
    }
}
