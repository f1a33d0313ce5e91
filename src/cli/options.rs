//! The options that subcommands share, and the launch that they describe.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::UVec2;
use tempfile::TempDir;

use crate::content::{Diagnostic, Library, Source};
use crate::game::{self, Save};
use crate::host::{Folders, Launch, files};
use crate::qa::checkpoints;

#[derive(Clone, clap::Args)]
pub struct Common {
    /// The content folder [default: content/ beside the executable or in the checkout, else the copy built in]
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// Where saves and settings go [default: the platform's folders; for a subcommand, a temporary one]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// A folder of content/, or `pseudo` for accented, lengthened English [default: as in Settings]
    #[arg(long, global = true)]
    pub lang: Option<String>,
}

impl Common {
    pub fn source(&self) -> Source {
        // The checkout is wherever the executable was built, or wherever it is being run.
        let beside = std::env::current_exe()
            .ok()
            .and_then(|exe| Some(exe.parent()?.join("content")));
        let starts = [std::env::current_dir().ok(), beside.clone()]
            .into_iter()
            .flatten();
        let checkouts = starts.filter_map(|start| {
            let checkout = start.ancestors().find(|folder| is_checkout(folder))?;
            Some(checkout.join("content"))
        });
        let found = beside
            .into_iter()
            .chain(checkouts)
            .find(|folder| folder.join("en").is_dir());
        let here = std::env::current_dir().unwrap_or_default();
        let found = found.map(|folder| folder.strip_prefix(&here).unwrap_or(&folder).to_owned());
        self.content
            .clone()
            .or(found)
            .map_or(Source::BuiltIn, Source::Folder)
    }

    /// The content folder, for commands that write to it.
    pub fn folder(&self) -> Result<PathBuf, String> {
        match self.source() {
            Source::Folder(folder) if folder.join("en").is_dir() => Ok(folder),
            _ => Err(
                "there is no content folder; point --content at the one that holds `en/`".into(),
            ),
        }
    }

    fn language(&self) -> &str {
        self.lang.as_deref().unwrap_or("en")
    }

    pub fn read_content(&self) -> (Library, Vec<Diagnostic>) {
        game::read_content(&self.source(), self.language())
    }

    /// The content, if it is fit to play.
    pub fn library(&self) -> Result<Library, String> {
        game::playable(&self.source(), self.language())
            .map_err(|errors| format!("the content has errors:\n{}", errors.join("\n")))
    }
}

/// A writer may have the content and the executable, and no code.
fn is_checkout(folder: &Path) -> bool {
    folder.join("content/en/strings/game.ftl").is_file()
}

#[derive(clap::Args)]
pub struct Start {
    /// Plays from this save, and never writes to it or to your own
    #[arg(long, global = true, value_name = "FILE", conflicts_with = "jump")]
    load: Option<PathBuf>,
    /// Plays from a checkpoint, such as coin, monday or epilogue, and never writes your own save
    #[arg(long, global = true, value_name = "NAME")]
    jump: Option<String>,
    /// Allows the QA panel (F9), as --load and --jump do
    #[arg(long, global = true)]
    qa: bool,
    /// The seed of a new playthrough [default: random; for a subcommand, 1]
    #[arg(long, global = true)]
    seed: Option<u32>,
    /// The size of the window or the offscreen frame
    #[arg(long, global = true, default_value = "1280x800", value_parser = frame_size)]
    size: UVec2,
}

fn frame_size(written: &str) -> Result<UVec2, String> {
    let size = crate::qa::script::parse_size(written)?;
    (size.min_element() > 0)
        .then_some(size)
        .ok_or("a side cannot be 0".into())
}

#[derive(PartialEq)]
pub enum Player {
    Person,
    Program,
}

impl Start {
    /// The launch, and a folder for whatever must not be kept, which lasts while it is held.
    pub fn launch(
        &self,
        common: &Common,
        player: Player,
    ) -> Result<(Launch, TempDir), Box<dyn Error>> {
        self.launch_with(common, player, Arc::new(common.library()?))
    }

    pub fn launch_with(
        &self,
        common: &Common,
        player: Player,
        library: Arc<Library>,
    ) -> Result<(Launch, TempDir), Box<dyn Error>> {
        let load = match (&self.load, &self.jump) {
            (Some(path), _) => Some(files::read(path, Save::from_json)?),
            (_, Some(name)) => Some(checkpoints::load(name)?),
            _ => None,
        };
        let scratch = TempDir::with_prefix("malus-")?;
        let mut folders = match (&common.data_dir, &player) {
            (Some(folder), _) => Folders::all(folder),
            (None, Player::Program) => Folders {
                // A report has to outlast the run that wrote it.
                reports: std::env::temp_dir().join("malus-reports"),
                ..Folders::all(scratch.path())
            },
            (None, Player::Person) => Folders::of_player()
                .ok_or("there is no home folder to save in, so name one with --data-dir")?,
        };
        if load.is_some() {
            folders.saves = scratch.path().to_owned();
        }
        let launch = Launch {
            qa: self.qa || load.is_some(),
            load,
            source: common.source(),
            watch: player == Player::Person,
            own_language: common.lang.is_none(),
            seed: match (self.seed, player) {
                (Some(seed), _) => seed,
                (None, Player::Person) => getrandom::u32().map_err(|error| error.to_string())?,
                (None, Player::Program) => 1,
            },
            size_px: self.size,
            ..Launch::new(library, folders)
        };
        Ok((launch, scratch))
    }
}
