//! One run of the game with its files: what a window and an offscreen run have in common.

use std::sync::Arc;

use glam::UVec2;

use super::files::FileError;
use super::store::{Folders, Store};
use crate::content::Library;
use crate::game::{Beginning, Game, Outbox, Save};
use crate::ui::Settings;

/// How to start.
#[derive(Clone)]
pub struct Launch {
    pub library: Arc<Library>,
    pub folders: Folders,
    /// A save to go straight into, in place of the title and what is in `folders`.
    pub load: Option<Save>,
    pub seed: u32,
    pub size_px: UVec2,
}

pub struct Session {
    pub game: Game,
    store: Store,
    stored_settings: Settings,
}

impl Session {
    pub fn start(launch: Launch) -> Self {
        let (store, found) = Store::open(&launch.folders);
        let beginning = Beginning {
            resume: launch.load.is_some(),
            save: launch.load.or(found.save),
            settings: found.settings.clone(),
            seed: launch.seed,
            size_px: launch.size_px,
        };
        let mut session = Self {
            game: Game::new(launch.library, beginning),
            store,
            stored_settings: found.settings,
        };
        for (key, error) in found.troubles {
            session.report(key, &error);
        }
        session
    }

    /// Writes what the game wants written, and returns the rest of what it asked for.
    pub fn pump(&mut self) -> Outbox {
        let outbox = self.game.take_outbox();
        if outbox.save {
            self.save();
        }
        if *self.game.settings() != self.stored_settings {
            self.stored_settings = self.game.settings().clone();
            self.store.save_settings(self.stored_settings.clone());
        }
        if let Some(error) = self.store.failure() {
            self.report("trouble-writing", &error);
        }
        outbox
    }

    fn save(&self) {
        if let Some(save) = self.game.save() {
            self.store.save(save);
        }
    }

    fn report(&mut self, key: &str, error: &FileError) {
        eprintln!("malus: {error}");
        self.game.report(key, &error.to_string());
    }

    /// Saves, and waits until it is on disk.
    pub fn flush(&mut self) -> Result<(), FileError> {
        self.pump();
        self.save();
        self.store.flush()
    }
}
