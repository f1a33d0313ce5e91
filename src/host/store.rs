//! The player's save and settings on disk. Writing happens on a thread, so it never costs a frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use serde::{Deserialize, Serialize};

use super::files::{self, Cause, FileError};
use crate::game::{Save, SaveError};
use crate::ui::Settings;
use crate::ui::options::tidy_settings;

const SETTINGS_VERSION: u32 = 1;

#[derive(Debug, Clone)]
pub struct Folders {
    pub saves: PathBuf,
    pub settings: PathBuf,
}

impl Folders {
    pub fn both(folder: &Path) -> Self {
        Self {
            saves: folder.to_owned(),
            settings: folder.to_owned(),
        }
    }

    /// Where this platform keeps a game's files.
    pub fn of_player() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "MalusOS")?;
        Some(Self {
            saves: folders.data_dir().to_owned(),
            settings: folders.config_dir().to_owned(),
        })
    }
}

/// What was on disk at start-up.
pub struct Found {
    pub save: Option<Save>,
    pub settings: Settings,
    /// For each file that could not be used: the string that explains what follows, and the cause.
    pub troubles: Vec<(&'static str, FileError)>,
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    #[serde(default)]
    version: u32,
    #[serde(flatten)]
    settings: Settings,
}

/// One file that the game keeps rewriting.
struct Kept {
    path: PathBuf,
    /// Where the last good contents go before they are replaced.
    previous: Option<PathBuf>,
    /// What it is known to hold.
    contents: Option<String>,
    /// It holds something unreadable, which must be set aside before the first write.
    damaged: bool,
}

impl Kept {
    fn write(&mut self, contents: String) -> Result<(), FileError> {
        if self.contents.as_ref() == Some(&contents) {
            return Ok(());
        }
        if self.damaged {
            files::set_aside(&self.path)?;
            self.damaged = false;
        }
        if let (Some(previous), Some(old)) = (&self.previous, &self.contents) {
            files::write(previous, old.as_bytes())?;
        }
        files::write(&self.path, contents.as_bytes())?;
        self.contents = Some(contents);
        Ok(())
    }
}

enum Job {
    Save(Box<Save>),
    Settings(Box<Settings>),
    /// Dropped once everything before it has been written.
    Flush(mpsc::Sender<()>),
}

pub struct Store {
    jobs: mpsc::Sender<Job>,
    failures: mpsc::Receiver<FileError>,
}

impl Store {
    pub fn open(folders: &Folders) -> (Self, Found) {
        let mut found = Found {
            save: None,
            settings: Settings::default(),
            troubles: Vec::new(),
        };
        let mut save_file = find_save(&folders.saves, &mut found);
        let mut settings_file = find_settings(&folders.settings, &mut found);
        let (jobs, queue) = mpsc::channel();
        let (failed, failures) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                // When the disk is slower than the game, only the latest of each is worth writing.
                let (mut save, mut settings, mut waiting) = (None, None, Vec::new());
                for job in std::iter::once(first).chain(queue.try_iter()) {
                    match job {
                        Job::Save(latest) => save = Some(latest.to_json()),
                        Job::Settings(latest) => settings = Some(settings_json(*latest)),
                        Job::Flush(waiter) => waiting.push(waiter),
                    }
                }
                let due = [
                    save_file.as_mut().zip(save),
                    Some(&mut settings_file).zip(settings),
                ];
                for (file, json) in due.into_iter().flatten() {
                    if let Err(error) = file.write(json) {
                        failed.send(error).ok();
                    }
                }
            }
        });
        (Self { jobs, failures }, found)
    }

    pub fn save(&self, save: Save) {
        self.jobs.send(Job::Save(Box::new(save))).ok();
    }

    pub fn save_settings(&self, settings: Settings) {
        self.jobs.send(Job::Settings(Box::new(settings))).ok();
    }

    /// A write that has failed since this was last asked.
    pub fn failure(&self) -> Option<FileError> {
        self.failures.try_recv().ok()
    }

    /// Waits until everything is on disk.
    pub fn flush(&self) -> Result<(), FileError> {
        let (waiter, written) = mpsc::channel();
        self.jobs.send(Job::Flush(waiter)).ok();
        written.recv().ok();
        self.failures.try_iter().last().map_or(Ok(()), Err)
    }
}

/// Returns the file to save to, or `None` when what is there must not be touched.
fn find_save(folder: &Path, found: &mut Found) -> Option<Kept> {
    let (path, previous) = (folder.join("save.json"), folder.join("save.previous.json"));
    let mut damaged = false;
    match files::read(&path, Save::from_json) {
        Ok(save) => found.save = Some(save),
        Err(error) if error.is_missing() => {}
        Err(error) if matches!(error.cause, Cause::Save(SaveError::Newer(_))) => {
            found.troubles.push(("trouble-save-newer", error));
            return None;
        }
        Err(error) => {
            damaged = path.exists();
            found.save = files::read(&previous, Save::from_json).ok();
            let key = match found.save {
                Some(_) => "trouble-save-recovered",
                None => "trouble-save-damaged",
            };
            found.troubles.push((key, error));
        }
    }
    Some(Kept {
        path,
        previous: Some(previous),
        contents: (found.save.as_ref().filter(|_| !damaged)).map(Save::to_json),
        damaged,
    })
}

fn find_settings(folder: &Path, found: &mut Found) -> Kept {
    let path = folder.join("settings.json");
    let mut damaged = false;
    match files::read(&path, |json| serde_json::from_str::<SettingsFile>(json)) {
        Ok(file) => found.settings = file.settings,
        Err(error) if error.is_missing() => {}
        Err(error) => {
            damaged = path.exists();
            found.troubles.push(("trouble-settings", error));
        }
    }
    tidy_settings(&mut found.settings);
    Kept {
        path,
        previous: None,
        contents: None,
        damaged,
    }
}

fn settings_json(settings: Settings) -> String {
    let version = SETTINGS_VERSION;
    let json = serde_json::to_string_pretty(&SettingsFile { version, settings });
    json.expect("every key in the settings is a string") + "\n"
}
