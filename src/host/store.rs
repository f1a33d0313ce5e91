//! The player's save and settings on disk. Writing happens on a thread, so it never costs a frame.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use serde::{Deserialize, Serialize};

use super::files::{self, FileError};
use super::slots::{self, Held, Slot};
use crate::game::{Save, Summary};
use crate::ui::Settings;
use crate::ui::options::tidy_settings;

const SETTINGS_VERSION: u32 = 1;

#[derive(Debug, Clone)]
pub struct Folders {
    pub saves: PathBuf,
    pub settings: PathBuf,
    /// Where bug bundles go.
    pub reports: PathBuf,
}

impl Folders {
    pub fn all(folder: &Path) -> Self {
        Self {
            saves: folder.to_owned(),
            settings: folder.to_owned(),
            reports: folder.join("reports"),
        }
    }

    /// Where this platform keeps a game's files.
    pub fn of_player() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "MalusOS")?;
        Some(Self {
            settings: folders.config_dir().to_owned(),
            ..Self::all(folders.data_dir())
        })
    }
}

/// What was on disk at start-up.
pub struct Found {
    pub held: Held,
    pub slots: Vec<Option<Summary>>,
    pub settings: Settings,
    pub settings_trouble: Option<FileError>,
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    #[serde(default)]
    version: u32,
    #[serde(flatten)]
    settings: Settings,
}

pub fn settings_json(settings: Settings) -> String {
    let version = SETTINGS_VERSION;
    let json = serde_json::to_string_pretty(&SettingsFile { version, settings });
    json.expect("every key in the settings is a string") + "\n"
}

enum Job {
    Save(Box<Save>),
    Settings(Box<Settings>),
}

struct Writer {
    slot: Option<Slot>,
    settings: PathBuf,
    /// The settings file is unreadable, and must be set aside before the first write.
    settings_damaged: bool,
}

impl Writer {
    /// When the disk is slower than the game, only the latest of each file is worth writing.
    fn write(&mut self, jobs: impl Iterator<Item = Job>) -> Result<(), FileError> {
        let (mut save, mut settings) = (None, None);
        for job in jobs {
            match job {
                Job::Save(latest) => save = Some(latest),
                Job::Settings(latest) => settings = Some(latest),
            }
        }
        let saved = (self.slot.as_mut().zip(save)).map_or(Ok(()), |(slot, save)| slot.write(&save));
        if let Some(settings) = settings {
            if self.settings_damaged {
                files::set_aside(&self.settings)?;
                self.settings_damaged = false;
            }
            files::write(&self.settings, settings_json(*settings).as_bytes())?;
        }
        saved
    }
}

pub struct Store {
    /// Until it is closed.
    open: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    failures: mpsc::Receiver<FileError>,
    trial: Option<PathBuf>,
}

impl Store {
    pub fn open(folders: &Folders) -> (Self, Found) {
        let path = folders.settings.join("settings.json");
        let (mut settings, settings_trouble) =
            match files::read(&path, |json| serde_json::from_str::<SettingsFile>(json)) {
                Ok(file) => (file.settings, None),
                Err(error) => (Settings::default(), (!error.is_missing()).then_some(error)),
            };
        tidy_settings(&mut settings);
        settings.slot = settings.slot.clamp(1, slots::COUNT);
        let (slot, held) = Slot::open(&folders.saves, settings.slot);
        let trial = slot.as_ref().map(Slot::trial);
        let mut writer = Writer {
            slot,
            settings_damaged: settings_trouble.is_some() && path.exists(),
            settings: path,
        };
        let (jobs, queue) = mpsc::channel();
        let (failed, failures) = mpsc::channel();
        let thread = thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                if let Err(error) = writer.write(std::iter::once(first).chain(queue.try_iter())) {
                    failed.send(error).ok();
                }
            }
        });
        let found = Found {
            held,
            slots: slots::summaries(&folders.saves),
            settings,
            settings_trouble,
        };
        (
            Self {
                open: Some((jobs, thread)),
                failures,
                trial,
            },
            found,
        )
    }

    fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.open {
            jobs.send(job).ok();
        }
    }

    pub fn save(&self, save: Save) {
        self.send(Job::Save(Box::new(save)));
    }

    pub fn save_settings(&self, settings: Settings) {
        self.send(Job::Settings(Box::new(settings)));
    }

    /// Notes on disk, at once, that the save is being continued from, or that the game survived that.
    /// It is only a hint to the next start, so a failure is no trouble.
    pub fn set_on_trial(&self, on_trial: bool) {
        match &self.trial {
            Some(path) if on_trial => fs::write(path, "").ok(),
            Some(path) => fs::remove_file(path).ok(),
            None => None,
        };
    }

    /// A write that has failed since this was last asked.
    pub fn failure(&self) -> Option<FileError> {
        self.failures.try_recv().ok()
    }

    /// Waits until everything is on disk, and lets go of the slot.
    pub fn close(&mut self) -> Result<(), FileError> {
        if let Some((jobs, thread)) = self.open.take() {
            drop(jobs);
            thread.join().ok();
        }
        self.failures.try_iter().last().map_or(Ok(()), Err)
    }
}
