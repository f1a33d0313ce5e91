//! Ways to start the game in a test.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use malus::content::{Library, Source};
use malus::host::{Folders, Launch, Offscreen};
use malus::qa::script::Script;
use malus::qa::{Hands, checkpoints};
use tempfile::TempDir;

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn library_in(lang: &str) -> Arc<Library> {
    Arc::new(Library::load(&Source::Folder(checkout().join("content")), lang).0)
}

pub fn library() -> Arc<Library> {
    static LIBRARY: LazyLock<Arc<Library>> = LazyLock::new(|| library_in("en"));
    LIBRARY.clone()
}

/// A game offscreen, with a data folder of its own.
pub struct Play {
    pub hands: Hands,
    pub folder: TempDir,
}

impl Play {
    /// At a checkpoint, or at the title.
    pub fn at(checkpoint: Option<&str>) -> Self {
        Self::with(library(), checkpoint)
    }

    pub fn with(library: Arc<Library>, checkpoint: Option<&str>) -> Self {
        let folder = TempDir::new().unwrap();
        let launch = Launch {
            library,
            folders: Folders::both(folder.path()),
            load: checkpoint.map(|name| checkpoints::load(name).unwrap()),
            seed: 1,
            size_px: [1280, 800].into(),
        };
        let hands = Hands::new(Offscreen::start(launch));
        Self { hands, folder }
    }

    /// Plays script steps, and fails the test at the first that fails.
    #[track_caller]
    pub fn run(&mut self, steps: &str) -> &mut Self {
        let script = Script::parse("steps", steps);
        let ran = script.and_then(|script| script.run(&mut self.hands, &mut drop));
        ran.unwrap_or_else(|error| panic!("{error}"));
        self
    }
}
