//! One run of the game with its files: what a window and an offscreen run have in common.

use std::fs;

use std::sync::Arc;

use glam::UVec2;

use super::bundle::Journal;
use super::files::FileError;
use super::store::{Folders, Store};
use super::watch::Watch;
use super::{Crash, Error};
use crate::base::time::ticks;
use crate::content::{Library, Source};
use crate::game::{Beginning, Game, Outbox, Preview, Save};
use crate::ui::Settings;

/// A save that runs for this long is not what makes the game crash.
const TRIAL_TICKS: u64 = ticks(5.0) as u64;
/// Left in the reports folder by a crash, holding the path of its bundle.
const CRASH_NOTE: &str = "last-crash.txt";

/// How to start.
#[derive(Clone)]
pub struct Launch {
    pub library: Arc<Library>,
    pub folders: Folders,
    /// A save to go straight into, in place of the title and what is in `folders`.
    pub load: Option<Save>,
    /// Something to open on that save's desktop.
    pub subject: Option<String>,
    /// A file to go to instead.
    pub preview: Option<Preview>,
    /// The errors in `library`, to be shown until an edit mends them.
    pub faults: Vec<String>,
    /// Begins exactly so, whatever is on disk and whatever the rest says.
    pub replay: Option<Beginning>,
    /// Where `library` came from, for reading it in another language.
    pub source: Source,
    /// Whether to follow edits to it.
    pub watch: bool,
    /// Whether to change to the language of the settings, having been told no other.
    pub own_language: bool,
    pub qa: bool,
    /// Whether this is the player's own game, which Steam may be told about.
    pub steam: bool,
    pub seed: u32,
    pub size_px: UVec2,
}

impl Launch {
    /// At the title, as designed.
    pub fn new(library: Arc<Library>, folders: Folders) -> Self {
        Self {
            library,
            folders,
            load: None,
            subject: None,
            preview: None,
            faults: Vec::new(),
            replay: None,
            source: Source::BuiltIn,
            watch: false,
            own_language: false,
            qa: false,
            steam: false,
            seed: 1,
            size_px: UVec2::new(1280, 800),
        }
    }
}

pub struct Session {
    pub game: Game,
    launch: Launch,
    store: Store,
    stored_settings: Settings,
    journal: Journal,
    watch: Option<Watch>,
    /// The tick at which the save's trial is passed, once it has begun.
    trial_ends: Option<u64>,
}

impl Session {
    pub fn start(launch: Launch) -> Self {
        let (store, found) = Store::open(&launch.folders);
        let beginning = launch.replay.clone().unwrap_or(Beginning {
            resume: launch.load.is_some(),
            save: launch.load.clone().or(found.held.save),
            earlier: found.held.earlier,
            slots: found.slots,
            subject: launch.subject.clone(),
            settings: found.settings,
            qa: launch.qa,
            seed: launch.seed,
            size_px: launch.size_px,
        });
        let mut session = Self {
            game: Game::new(launch.library.clone(), beginning.clone()),
            store,
            stored_settings: beginning.settings.clone(),
            journal: Journal::new(beginning),
            watch: None,
            trial_ends: None,
            launch,
        };
        match session.launch.own_language && session.launch.replay.is_none() {
            true => session.speak(&session.stored_settings.language.clone()),
            false => session.follow_edits(),
        }
        if let Some(preview) = session.launch.preview.take() {
            session.game.preview(preview);
        }
        (session.game).reload(Err(std::mem::take(&mut session.launch.faults)));
        let settings_trouble = found
            .settings_trouble
            .map(|error| ("trouble-settings", error));
        for (key, error) in found.held.trouble.into_iter().chain(settings_trouble) {
            session.report(key, &error);
        }
        let note = session.launch.folders.reports.join(CRASH_NOTE);
        if let Ok(bundle) = fs::read_to_string(&note) {
            session.report("trouble-crashed", &bundle);
            fs::remove_file(note).ok();
        }
        session
    }

    /// Changes language, if this one can be read.
    fn speak(&mut self, language: &str) {
        if language != self.game.library().language {
            match crate::game::playable(&self.launch.source, language) {
                Ok(library) => self.game.reload(Ok(Arc::new(library))),
                Err(errors) => self.report("trouble-language", &errors.join(" ")),
            }
        }
        self.follow_edits();
    }

    fn follow_edits(&mut self) {
        if let (true, Source::Folder(folder)) = (self.launch.watch, &self.launch.source) {
            let watch = Watch::start(folder, self.game.library().language.clone());
            self.watch = watch
                .inspect_err(|error| eprintln!("malus: edits will not be followed: {error}"))
                .ok();
        }
    }

    /// Writes what the game wants written, and returns the rest of what it asked for.
    pub fn pump(&mut self) -> Outbox {
        let outbox = self.game.take_outbox();
        self.journal.keep_up(&mut self.game);
        if let Some(reading) = self.watch.as_ref().and_then(Watch::latest) {
            self.game.reload(reading.map(Arc::new));
        }
        if outbox.save {
            self.save();
        }
        if self
            .trial_ends
            .take_if(|end| *end <= self.game.recording().ticks)
            .is_some()
        {
            self.store.set_on_trial(false);
        }
        if let Some(error) = self.store.failure() {
            self.report("trouble-writing", &error);
        }
        if *self.game.settings() != self.stored_settings {
            let before = std::mem::replace(&mut self.stored_settings, self.game.settings().clone());
            self.store.save_settings(self.stored_settings.clone());
            if before.language != self.stored_settings.language {
                self.speak(&self.stored_settings.language.clone());
            }
            if before.slot != self.stored_settings.slot
                && let Err(error) = self.restart()
            {
                self.report("trouble-writing", &error);
            }
        }
        outbox
    }

    /// Gives the game an input. At the title that may be Continue, so the save goes on trial first.
    pub fn input(&mut self, input: crate::ui::input::Input) {
        use crate::ui::input::Input::{Down, Up};
        if matches!(input, Down(..) | Up(_)) && self.game.chapter().is_none() {
            self.store.set_on_trial(true);
            self.trial_ends = Some(self.game.recording().ticks + TRIAL_TICKS);
        }
        self.game.input(input);
    }

    fn save(&self) {
        if let Some(save) = self.game.save() {
            self.store.save(save);
        }
    }

    pub fn report(&mut self, key: &str, cause: &dyn std::fmt::Display) {
        eprintln!(
            "malus: {}",
            self.game
                .library()
                .words
                .with(key, &[("cause", cause.to_string().into())])
        );
        self.game.report(key, &cause.to_string());
    }

    /// Writes a bundle because the player asked, and tells them where.
    pub fn file_report(&mut self, picture: Option<image::RgbaImage>) {
        match self
            .journal
            .bundle(&self.launch.folders.reports, &mut self.game, picture, None)
        {
            Ok(folder) => self.report("report-written", &folder.display()),
            Err(error) => self.report("trouble-report", &error),
        }
    }

    /// Writes a bundle about a crash. The save on disk stays as it was before.
    pub fn crashed(&mut self, crash: Crash, picture: Option<image::RgbaImage>) -> Error {
        self.store.close().ok();
        let reports = &self.launch.folders.reports;
        let bundle = match self
            .journal
            .bundle(reports, &mut self.game, picture, Some(&crash))
        {
            Ok(folder) => {
                fs::write(reports.join(CRASH_NOTE), folder.display().to_string()).ok();
                format!("a bug report is in {}", folder.display())
            }
            Err(error) => format!("no bug report could be written: {error}"),
        };
        Error::Crashed(crash.message, bundle)
    }

    /// Saves, waits until it is on disk, and lets go of the slot.
    pub fn close(&mut self) -> Result<(), FileError> {
        self.save();
        if *self.game.settings() != self.stored_settings {
            self.store.save_settings(self.game.settings().clone());
        }
        if self.trial_ends.is_some() {
            self.store.set_on_trial(false);
        }
        self.store.close()
    }

    /// Quits, and starts again at the title with whatever is on disk.
    pub fn restart(&mut self) -> Result<(), FileError> {
        let (closed, size) = (self.close(), self.game.size());
        *self = Self::start(Launch {
            library: self.game.library().clone(),
            load: None,
            subject: None,
            replay: None,
            ..self.launch.clone()
        });
        self.game.input(size);
        closed
    }
}
