//! Ways to start the game in a test.

use std::path::Path;
use std::process::Command;
use std::sync::{Arc, LazyLock};

use malus::content::{Library, Source};
use malus::game::{Game, Playback, Save};
use malus::host::{Folders, Launch, Offscreen};
use malus::qa::script::Script;
use malus::qa::{Hands, checkpoints};
use malus::ui::Settings;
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

    /// At the title, with this save to continue.
    pub fn saved(save: &Save) -> Self {
        Self::among(&[("save.json", save.to_json().as_bytes())])
    }

    /// At the title, with these files in the data folder.
    pub fn among(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files {
            std::fs::write(folder.path().join(name), bytes).unwrap();
        }
        Self::start(library(), None, folder)
    }

    /// At a checkpoint or the title, with these settings.
    pub fn set(library: Arc<Library>, checkpoint: Option<&str>, settings: &Settings) -> Self {
        let folder = TempDir::new().unwrap();
        let json = serde_json::to_vec(settings).unwrap();
        std::fs::write(folder.path().join("settings.json"), json).unwrap();
        Self::start(library, checkpoint, folder)
    }

    pub fn with(library: Arc<Library>, checkpoint: Option<&str>) -> Self {
        Self::start(library, checkpoint, TempDir::new().unwrap())
    }

    fn start(library: Arc<Library>, checkpoint: Option<&str>, folder: TempDir) -> Self {
        let launch = Launch {
            load: checkpoint.map(|name| checkpoints::load(name).unwrap()),
            qa: checkpoint.is_some(),
            ..Launch::new(library, Folders::all(folder.path()))
        };
        let hands = Hands::new(Offscreen::start(launch));
        Self { hands, folder }
    }

    /// Asks for a bug bundle, as a player would, and returns its folder.
    pub fn bundle(&mut self) -> std::path::PathBuf {
        self.run("wait 0s; key F8")
            .folder
            .path()
            .join("reports/report-001")
    }

    /// Replays all that has been played, calling `between` after each tick as a window would draw.
    /// Returns the first tick at which the state differs.
    pub fn replay(&mut self, mut between: impl FnMut(&mut Game)) -> Option<u64> {
        let (header, entries) = malus::host::bundle::read(&self.bundle()).unwrap();
        let mut game = Game::new(self.hands.game().library().clone(), header.beginning);
        let mut playback = Playback::new(entries, header.ticks);
        while playback.step(&mut game) {
            between(&mut game);
        }
        assert!(playback.compared > 0);
        playback.first_difference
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

pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_malus"));
    command.current_dir(folder).args(arguments);
    command
}

/// Runs the executable in a folder, and gives its exit code, output and errors.
pub fn malus(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let output = command(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

/// A folder that holds a copy of `content/`.
pub fn copy_of_content() -> TempDir {
    let folder = TempDir::new().unwrap();
    for file in walkdir::WalkDir::new(checkout().join("content"))
        .into_iter()
        .map(Result::unwrap)
    {
        let copy = folder
            .path()
            .join(file.path().strip_prefix(checkout()).unwrap());
        match file.file_type().is_dir() {
            true => std::fs::create_dir(copy).unwrap(),
            false => drop(std::fs::copy(file.path(), copy).unwrap()),
        }
    }
    folder
}

/// For property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
