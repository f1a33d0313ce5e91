//! Follows a content folder, and reads it again whenever a writer saves.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{RecursiveMode, Watcher};

use crate::content::{Library, Source};

/// An editor's save is several events, and more when it saves by renaming. This much quiet ends one.
const QUIET: Duration = Duration::from_millis(15);

/// The new library, or the errors that keep it from being played.
pub type Reading = Result<Library, Vec<String>>;

pub struct Watch {
    _watcher: notify::RecommendedWatcher,
    readings: mpsc::Receiver<Reading>,
}

impl Watch {
    pub fn start(folder: &Path, language: String) -> notify::Result<Self> {
        let (changed, changes) = mpsc::channel();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                if event.is_ok_and(|event| !event.kind.is_access()) {
                    changed.send(()).ok();
                }
            })?;
        watcher.watch(folder, RecursiveMode::Recursive)?;
        let source = Source::Folder(PathBuf::from(folder));
        let (read, readings) = mpsc::channel();
        std::thread::spawn(move || {
            while changes.recv().is_ok() {
                while changes.recv_timeout(QUIET).is_ok() {}
                read.send(crate::game::playable(&source, &language)).ok();
            }
        });
        Ok(Self {
            _watcher: watcher,
            readings,
        })
    }

    pub fn latest(&self) -> Option<Reading> {
        self.readings.try_iter().last()
    }
}
