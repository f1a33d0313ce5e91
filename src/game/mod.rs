//! The whole game as one value: input and ticks go in, frames and requests come out. It touches
//! no window, file or speaker.

mod captions;
pub mod checkpoints;
mod dialogs;
mod faults;
mod flow;
mod funnel;
pub mod icons;
mod keyboard;
mod menu;
mod pad;

mod parts;
mod preview;
mod qa_panel;
mod recording;
mod save;
pub mod standing;
mod title;
mod toasts;
mod world;

use std::sync::Arc;

use glam::UVec2;
use iced::{Rectangle, mouse};

pub use keyboard::{Cap, Keyboard};
pub use pad::STICK_TURN;
pub use parts::{Chapter, errors_among, playable, read_content};
pub use preview::Preview;
pub use recording::{Entry, Event, Playback, Recording};
pub use save::{Save, SaveError, Summary};
pub use world::Outbox;

use crate::base::time::TICKS_PER_SECOND;
use crate::content::Library;
use crate::sound::Mood;
use crate::story::Progress;
use crate::ui::{Label, Line, Motion, Painter, Screen, Settings, Stage};
use world::World;

/// How a game begins. With the content and the input, it decides everything that follows.
#[derive(Debug, Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Beginning {
    pub save: Option<Save>,
    /// Goes straight into the save, past the title.
    pub resume: bool,
    /// The copy before the save, if that should be offered too.
    pub earlier: Option<Save>,
    /// What each slot holds.
    pub slots: Vec<Option<Summary>>,
    /// Something to open on the desktop.
    pub subject: Option<String>,
    /// Whether the tester's panel can be opened.
    pub qa: bool,
    pub settings: Settings,
    /// The seed of a new playthrough.
    pub seed: u32,
    pub size_px: UVec2,
}

pub struct Game {
    world: World,
    stage: Stage,
    pad: pad::Pad,
    recording: Recording,
    /// The game time of the stage's recording, unless something has changed since.
    recorded_at: Option<f64>,
    /// How many times the stage has recorded.
    layouts: u64,
    /// What was moving in that recording.
    motion: Motion,
    /// Whether that recording has been painted.
    painted: bool,
}

impl Game {
    pub fn new(library: Arc<Library>, beginning: Beginning) -> Self {
        Self {
            world: World::new(library, beginning),
            stage: Stage::default(),
            pad: pad::Pad::default(),
            recording: Recording::default(),
            recorded_at: None,
            layouts: 0,
            motion: Motion::Still,
            painted: false,
        }
    }

    pub fn tick(&mut self) {
        self.recording.ticks += 1;
        self.drive();
        if self.world.tick() {
            self.recorded_at = None;
        }
        let due = self.recording.ticks.is_multiple_of(TICKS_PER_SECOND.into());
        if std::mem::take(&mut self.world.progressed) || due {
            self.recording.push(Event::State(self.state_hash()));
        } else if let fingerprint @ 1.. = self.fingerprint() {
            self.recording.push(Event::Fingerprint(fingerprint));
        }
    }

    /// Whether a frame drawn now could differ from the last.
    pub fn wants_frame(&self) -> bool {
        self.recorded_at.is_none() || self.motion != Motion::Still || !self.painted
    }

    /// Readies `painter` to compose the moment that is `between_ticks` of a tick after the last.
    /// Returns whether that frame differs from the one before.
    pub fn prepare(&mut self, painter: &mut Painter, between_ticks: f32) -> bool {
        let (scale, size_px) = (self.world.scale(), self.world.size_px);
        let changed = self.observed(between_ticks, |stage, surfaces| {
            painter.prepare(surfaces, stage.panes(), scale, size_px)
        });
        self.painted = true;
        changed
    }

    /// What is moving on the screen now.
    pub fn motion(&mut self) -> Motion {
        self.observed(0.0, |_, _| ());
        self.motion
    }

    /// What can be read and pressed now, in points.
    pub fn labels(&mut self) -> Vec<Label> {
        self.observed(0.0, |stage, _| stage.labels())
    }

    /// Every line of text that is drawn now, for measuring.
    pub fn lines(&mut self) -> Vec<Line> {
        self.observed(0.0, |stage, _| stage.lines())
    }

    /// A look at the screen from outside. Laying out is when scrolling sets off and the focus
    /// settles, which decide what a later click lands on, so a replay has to look at the same moments.
    fn observed<T>(
        &mut self,
        between_ticks: f32,
        work: impl FnOnce(&mut Stage, &[crate::ui::Surface<world::Message>]) -> T,
    ) -> T {
        let before = self.layouts;
        let result = self.staged(between_ticks, work);
        if self.layouts != before {
            self.recording.push(Event::Layout(between_ticks));
        }
        result
    }

    /// Runs `work` with the stage brought up to date.
    fn staged<T>(
        &mut self,
        between_ticks: f32,
        work: impl FnOnce(&mut Stage, &[crate::ui::Surface<world::Message>]) -> T,
    ) -> T {
        let clock = self.world.clock(between_ticks);
        let view = self.world.view(&clock, between_ticks);
        let surfaces = self.world.surfaces(view, self.stage.tip());
        let same_list = (surfaces.iter().map(|surface| surface.showing.id)).eq(self
            .stage
            .panes()
            .iter()
            .map(|pane| pane.showing.id));
        let current = |at| self.motion == Motion::Still || at == clock.now();
        if same_list && self.recorded_at.is_some_and(current) {
            self.stage.set_clock(&clock);
        } else {
            self.stage.record(&surfaces, &clock, view.screen);
            self.recorded_at = Some(clock.now());
            self.layouts += 1;
            self.motion = clock.motion();
            self.painted = false;
        }
        work(&mut self.stage, &surfaces)
    }

    /// What the host has to do for the game since it last asked.
    pub fn take_outbox(&mut self) -> Outbox {
        std::mem::take(&mut self.world.outbox)
    }

    /// Tells the player that something outside the game went wrong, in the words of a string that
    /// takes `$cause`.
    pub fn report(&mut self, key: &str, cause: &str) {
        self.recording.push(Event::Report(key.into(), cause.into()));
        self.world.report(key, cause);
        self.recorded_at = None;
    }

    /// Goes to a save that a tester has dropped on the window.
    pub fn load(&mut self, save: Save) {
        self.recording.push(Event::Load(Box::new(save.clone())));
        self.world.load(save);
        self.recorded_at = None;
    }

    /// Takes up edited content, or shows its errors over the last that was good.
    pub fn reload(&mut self, reading: Result<Arc<Library>, Vec<String>>) {
        self.world.faults = reading
            .map(|library| self.world.reload(library))
            .err()
            .unwrap_or_default();
        self.recorded_at = None;
    }

    /// Goes to a file, and back to it whenever an edit changes when it is due.
    pub fn preview(&mut self, preview: Preview) {
        self.world.preview = Some(preview);
        self.world.show_preview();
        self.recorded_at = None;
    }

    pub fn is_for_testing(&self) -> bool {
        self.world.qa.is_some()
    }

    /// Ticks to a tick of real time.
    pub fn speed(&self) -> f32 {
        self.world.settings.game_speed * self.world.qa.as_ref().map_or(1.0, |panel| panel.speed)
    }

    /// Tells the tester's readout how long a frame took.
    pub fn note_frame(&mut self, milliseconds: f32) {
        if let Some(panel) = &mut self.world.qa {
            panel.frame_ms = crate::ui::mix(panel.frame_ms, milliseconds, 0.1);
        }
    }

    /// What has been recorded since this was last asked.
    pub fn take_recorded(&mut self) -> Vec<Entry> {
        self.recording.take()
    }

    pub fn log(&self) -> impl Iterator<Item = &String> {
        self.world.log.iter()
    }

    /// A hash of the rules' state that a save leaves out, or 0 when there is none.
    pub fn fingerprint(&self) -> u64 {
        self.world.parts.fingerprint()
    }

    /// The input that would give another game this one's screen.
    pub fn size(&self) -> crate::ui::input::Input {
        crate::ui::input::Input::Resized {
            size_px: self.world.size_px,
            density: self.world.density,
        }
    }

    /// The playthrough as it stands, unless none has been started.
    pub fn save(&self) -> Option<Save> {
        self.world.snapshot()
    }

    /// A hash of all the rules' state. Equal beginnings and equal input give equal hashes.
    pub fn state_hash(&self) -> u64 {
        let save = serde_json::to_vec(&self.save()).ok();
        crate::ui::key((save, self.fingerprint()))
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn library(&self) -> &Arc<Library> {
        &self.world.library
    }

    pub fn progress(&self) -> &Progress {
        &self.world.save.story
    }

    pub fn settings(&self) -> &Settings {
        &self.world.settings
    }

    /// The chapter being played, or `None` at the title.
    pub fn chapter(&self) -> Option<Chapter> {
        self.world.chapter()
    }

    /// A running part, for the bot and the benchmarks to look at.
    pub fn part<S: Screen>(&self) -> Option<&S> {
        self.world.parts.get()
    }

    /// Adds an app to the running desktop.
    pub fn install(&mut self, app: Box<dyn crate::ui::Installed>) {
        let desktop = self.world.parts.get_mut::<crate::desktop::Desktop>();
        if let Some(Err(error)) = desktop.map(|desktop| desktop.install(app)) {
            self.world.report("trouble-part", &error.to_string());
        }
        self.recorded_at = None;
    }

    /// A running part, for a benchmark to arrange. What it does there is in no recording.
    pub fn part_mut<S: Screen>(&mut self) -> Option<&mut S> {
        self.world.parts.get_mut()
    }

    pub fn mood(&self) -> Mood {
        self.world.mood()
    }

    pub fn captures_mouse(&self) -> bool {
        self.world.captures_mouse()
    }

    pub fn cursor(&self) -> mouse::Interaction {
        self.stage.cursor()
    }

    /// Where text is being typed, in physical pixels.
    pub fn caret(&self) -> Option<Rectangle> {
        Some(self.stage.caret()? * self.world.scale())
    }

    /// The on-screen keyboard, while it is up.
    pub fn keyboard(&self) -> Option<&Keyboard> {
        self.world.keyboard.as_ref()
    }

    pub fn device(&self) -> crate::ui::input::Device {
        self.world.controls.device
    }

    pub fn size_px(&self) -> UVec2 {
        self.world.size_px
    }

    /// Physical pixels to a point.
    pub fn scale(&self) -> f32 {
        self.world.scale()
    }
}
