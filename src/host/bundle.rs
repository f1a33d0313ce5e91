//! Bug bundles: a folder with everything needed to see a fault and to make it happen again.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{self, FileError};
use super::store::settings_json;
use crate::game::{Beginning, Entry, Game};

const HEADER: &str = "bundle.json";
const ENTRIES: &str = "input.jsonl";

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Header {
    pub build: String,
    pub content_hash: String,
    pub language: String,
    /// The size of the window when the bundle was written.
    pub size: [u32; 2],
    pub ticks: u64,
    /// What the game said as it crashed, if it did.
    pub crash: Option<String>,
    pub beginning: Beginning,
}

/// The version and a hash of the executable, since a replay is exact for one build only.
pub fn build() -> String {
    let bytes = std::env::current_exe()
        .and_then(fs::read)
        .unwrap_or_default();
    format!(
        "{}+{:08x}",
        env!("CARGO_PKG_VERSION"),
        xxhash_rust::xxh3::xxh3_64(&bytes) as u32
    )
}

pub fn content_hash(library: &crate::content::Library) -> String {
    format!("{:016x}", library.hash())
}

/// The recording so far. It is kept in a nameless file, so that a long game's memory stays flat.
pub struct Journal {
    beginning: Beginning,
    /// With no room for it the game goes on, and a bundle lacks its input.
    spool: Option<BufWriter<File>>,
}

impl Journal {
    pub fn new(beginning: Beginning) -> Self {
        let spool = tempfile::tempfile().ok().map(BufWriter::new);
        Self { beginning, spool }
    }

    pub fn keep_up(&mut self, game: &mut Game) {
        for entry in game.take_recorded() {
            self.spool.take_if(|spool| {
                serde_json::to_writer(&mut *spool, &entry).is_err() || writeln!(spool).is_err()
            });
        }
    }

    /// Writes a bundle into a new folder of `reports`, and returns that.
    pub fn bundle(
        &mut self,
        reports: &Path,
        game: &mut Game,
        picture: Option<image::RgbaImage>,
        crash: Option<&super::Crash>,
    ) -> Result<PathBuf, FileError> {
        self.keep_up(game);
        let kind = if crash.is_some() { "crash" } else { "report" };
        let mut names = (1..).map(|number| reports.join(format!("{kind}-{number:03}")));
        let folder = names.find(|name| !name.exists()).unwrap_or_default();
        let header = Header {
            build: build(),
            content_hash: content_hash(game.library()),
            language: game.library().language.clone(),
            size: game.size_px().into(),
            ticks: game.recording().ticks,
            crash: crash.map(|crash| crash.message.clone()),
            beginning: self.beginning.clone(),
        };
        let write = |name, text: String| files::write(&folder.join(name), text.as_bytes());
        write(HEADER, format!("{:#}\n", serde_json::json!(header)))?;
        let path = folder.join(ENTRIES);
        files::about(&path, || {
            let mut copy = File::create(&path)?;
            if let Some(spool) = &mut self.spool {
                spool.rewind()?;
                std::io::copy(spool.get_mut(), &mut copy)?;
            }
            Ok(())
        })?;
        let ending = crash.map(|crash| format!("{}\n{}", crash.message, crash.backtrace));
        write(
            "log.txt",
            game.log()
                .cloned()
                .chain(ending)
                .collect::<Vec<_>>()
                .join("\n")
                + "\n",
        )?;
        write("settings.json", settings_json(game.settings().clone()))?;
        // Whatever broke the game may break saving it too.
        if let Ok(Some(save)) = super::crash::guard(|| game.save()) {
            write("save.json", save.to_json())?;
        }
        if let Some(picture) = picture {
            files::write_picture(&folder.join("screenshot.png"), picture)?;
        }
        Ok(folder)
    }
}

/// Reads a bundle, given its folder or any file in it.
pub fn read(path: &Path) -> Result<(Header, Vec<Entry>), FileError> {
    let folder = path.parent().filter(|_| path.is_file()).unwrap_or(path);
    let header = files::read(&folder.join(HEADER), |json| serde_json::from_str(json))?;
    let path = folder.join(ENTRIES);
    let entries = files::about(&path, || {
        let mut entries = Vec::new();
        for (number, line) in (1..).zip(BufReader::new(File::open(&path)?).lines()) {
            entries.push(
                serde_json::from_str(&line?).map_err(|error| files::Cause::Line(number, error))?,
            );
        }
        Ok(entries)
    })?;
    Ok((header, entries))
}
