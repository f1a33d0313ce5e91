//! `malus save`: lists checkpoints, and inspects and edits saves.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::json;

use super::{Common, Outcome, print};
use crate::game::{Save, checkpoints};
use crate::host::files;
use crate::qa::saves;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// Reports in JSON
    #[arg(long, global = true)]
    json: bool,
}

/// Wherever a save is only read, a checkpoint's name will do in place of a file.
#[derive(clap::Subcommand)]
enum Command {
    /// Lists the checkpoints that --jump takes, a name a line
    List,
    /// Exits 1 if a save does not load, and names the ids that the content lacks [default: every checkpoint]
    Check { saves: Vec<PathBuf> },
    /// Prints what a save holds
    Show { save: PathBuf },
    /// Prints every value in which two saves differ
    Diff { old: PathBuf, new: PathBuf },
    /// Edits a save in place, such as flags.kept-music=true day=3. It will earn no more achievements
    Set {
        file: PathBuf,
        #[arg(required = true, value_name = "PATH=VALUE")]
        edits: Vec<String>,
    },
}

fn open(path: &Path) -> Result<Save, Box<dyn Error>> {
    let name = path.to_string_lossy();
    match !path.exists() && checkpoints::names().contains(&name.to_string()) {
        true => Ok(checkpoints::load(&name)?),
        false => Ok(files::read(path, Save::from_json)?),
    }
}

pub fn main(args: Args, common: &Common) -> Outcome {
    match args.command {
        Command::List if args.json => {
            let describe = |name: String| {
                Ok(json!({"summary": checkpoints::load(&name)?.summary(), "name": name}))
            };
            let all: Result<Vec<_>, Box<dyn Error>> =
                checkpoints::names().into_iter().map(describe).collect();
            print(json!(all?));
        }
        Command::List => checkpoints::names().into_iter().for_each(print),
        Command::Check { saves } => return check(saves, args.json, common),
        Command::Show { save } if args.json => print(json!(open(&save)?)),
        Command::Show { save } => show(&open(&save)?),
        Command::Diff { old, new } => {
            let differences = saves::differences(&open(&old)?, &open(&new)?).into_iter();
            if args.json {
                let all = differences
                    .map(|(path, old, new)| json!({"path": path, "old": old, "new": new}));
                print(json!(all.collect::<Vec<_>>()));
            } else {
                differences.for_each(|(path, old, new)| print(format!("{path}: {old} -> {new}")));
            }
        }
        Command::Set { file, edits } => {
            let save = files::read(&file, Save::from_json)?;
            let edited = edits
                .iter()
                .try_fold(save, |save, edit| saves::edit(&save, edit))?;
            files::write(&file, edited.to_json().as_bytes())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn check(mut paths: Vec<PathBuf>, as_json: bool, common: &Common) -> Outcome {
    if paths.is_empty() {
        paths = checkpoints::names().into_iter().map(Into::into).collect();
    }
    let (library, _) = common.read_content();
    let mut all_load = true;
    for path in paths {
        let checked = open(&path).map(|save| saves::unknown_ids(&save, &library));
        all_load &= checked.is_ok();
        let name = path.display().to_string();
        print(match (checked, as_json) {
            (Ok(unknown), true) => {
                json!({"save": name, "ok": true, "unknown": unknown}).to_string()
            }
            (Err(error), true) => {
                json!({"save": name, "ok": false, "error": error.to_string()}).to_string()
            }
            (Ok(unknown), _) if unknown.is_empty() => format!("{name}: ok"),
            (Ok(unknown), _) => format!("{name}: ok; kept and ignored: {}", unknown.join(", ")),
            (Err(error), _) => error.to_string(),
        });
    }
    Ok(if all_load {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn show(save: &Save) {
    let story = &save.story;
    let names = |set: &std::collections::BTreeSet<String>| {
        set.iter().cloned().collect::<Vec<_>>().join(", ")
    };
    let lines = [
        ("player", story.player.clone()),
        ("chapter", save.chapter.to_string()),
        (
            "day",
            format!(
                "{}, at {:02}:{:02}",
                story.day,
                story.minute / 60,
                story.minute % 60
            ),
        ),
        ("cash", story.cash.to_string()),
        ("flips", story.fill("{flips}, of which {losses} lost")),
        ("read", story.read.len().to_string()),
        ("clippings", story.clippings.len().to_string()),
        ("flags", names(&story.flags)),
        ("achievements", names(&story.achievements)),
        ("touched by QA", save.touched.to_string()),
    ];
    for (name, value) in lines {
        print(format!("{name:14}{value}"));
    }
}
