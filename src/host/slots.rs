//! One save slot on disk: its file, the copy before it, and the lock that keeps two games apart.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::files::{self, Cause, FileError};
use crate::game::{Save, SaveError, Summary};

pub const COUNT: usize = 3;
/// The earlier copy is renewed this seldom, so that it predates whatever has just gone wrong.
const EARLIER_BY: Duration = Duration::from_secs(60);

/// `save.json` for the first slot, then `save-2.json` and `save-3.json`.
fn name(number: usize) -> String {
    match number {
        1 => "save.json".into(),
        _ => format!("save-{number}.json"),
    }
}

pub fn save_names() -> impl Iterator<Item = String> {
    (1..=COUNT).map(name)
}

/// What each slot holds, if it can be read.
pub fn saves(folder: &Path) -> impl Iterator<Item = Option<Save>> {
    save_names().map(|name| files::read(&folder.join(name), Save::from_json).ok())
}

pub fn summaries(folder: &Path) -> Vec<Option<Summary>> {
    saves(folder).map(|save| Some(save?.summary())).collect()
}

/// What a slot held when it was opened.
#[derive(Default)]
pub struct Held {
    pub save: Option<Save>,
    /// The copy before it, when the game did not survive continuing from it.
    pub earlier: Option<Save>,
    /// The string that explains what is wrong with it, and the cause.
    pub trouble: Option<(&'static str, FileError)>,
}

pub struct Slot {
    path: PathBuf,
    /// What the file is known to hold.
    contents: Option<String>,
    /// The file is unreadable, and must be set aside before the first write.
    damaged: bool,
    copied_at: Instant,
    /// Held for as long as the slot is. A read-only disk has none, and nothing to protect.
    lock: Option<File>,
}

impl Slot {
    /// Gives no slot to write to when what is there must not be touched.
    pub fn open(folder: &Path, number: usize) -> (Option<Self>, Held) {
        let path = folder.join(name(number));
        let lock = fs::create_dir_all(folder)
            .and_then(|()| File::create(path.with_extension("lock")))
            .ok();
        let in_use = lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        let mut slot = Self {
            path,
            contents: None,
            damaged: false,
            copied_at: Instant::now(),
            lock,
        };
        let earlier = || files::read(&slot.earlier(), Save::from_json).ok();
        let mut held = Held::default();
        match files::read(&slot.path, Save::from_json) {
            Ok(save) => {
                held.earlier = (!in_use && slot.trial().exists()).then(earlier).flatten();
                slot.contents = Some(save.to_json());
                held.save = Some(save);
            }
            Err(error) if error.is_missing() => {}
            Err(error) if matches!(error.cause, Cause::Save(SaveError::Newer(_))) => {
                held.trouble = Some(("trouble-save-newer", error));
                return (None, held);
            }
            Err(error) => {
                held.save = earlier();
                let key = if held.save.is_some() {
                    "trouble-save-recovered"
                } else {
                    "trouble-save-damaged"
                };
                held.trouble = Some((key, error));
                slot.damaged = slot.path.exists();
            }
        }
        if in_use {
            let error = FileError {
                path: slot.path.clone(),
                cause: Cause::InUse,
            };
            held.trouble = Some(("trouble-save-in-use", error));
            return (None, held);
        }
        slot.sweep(folder);
        (Some(slot), held)
    }

    /// Removes the half-written files of a game that was killed while it held this slot.
    fn sweep(&self, folder: &Path) {
        let hidden =
            |path: PathBuf| format!(".{}.", path.file_name().unwrap_or_default().display());
        let prefixes = [self.path.clone(), self.earlier()].map(hidden);
        for file in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = file.file_name().to_string_lossy().into_owned();
            // An editor's swap file begins the same way, and ends differently.
            if prefixes.iter().any(|prefix| {
                name.strip_prefix(prefix)
                    .is_some_and(|rest| rest.len() == 6)
            }) {
                fs::remove_file(file.path()).ok();
            }
        }
    }

    fn earlier(&self) -> PathBuf {
        self.path.with_extension("previous.json")
    }

    /// This file exists from Continue until the game has shown that it can run.
    pub fn trial(&self) -> PathBuf {
        self.path.with_extension("continuing")
    }

    pub fn write(&mut self, save: &Save) -> Result<(), FileError> {
        let json = save.to_json();
        if self.contents.as_ref() == Some(&json) {
            return Ok(());
        }
        // JSON has no way to write a number that has gone wrong, and a good save is worth more.
        files::about(&self.path, || Ok(Save::from_json(&json)?))?;
        if self.damaged {
            files::set_aside(&self.path)?;
            self.damaged = false;
        }
        let due = self.copied_at.elapsed() >= EARLIER_BY || !self.earlier().exists();
        if let Some(old) = self.contents.as_ref().filter(|_| due) {
            files::write(&self.earlier(), old.as_bytes())?;
            self.copied_at = Instant::now();
        }
        files::write(&self.path, json.as_bytes())?;
        self.contents = Some(json);
        Ok(())
    }
}

impl Drop for Slot {
    /// Closing is not enough while a program that the game has just started still shares the file.
    fn drop(&mut self) {
        self.lock.iter().for_each(|lock| drop(lock.unlock()));
    }
}
