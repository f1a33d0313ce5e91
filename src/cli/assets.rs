//! `malus assets`: makes the generated files of `assets/` again.

use std::path::PathBuf;
use std::process::ExitCode;

use super::{Common, Outcome, print, spinner};
use crate::base::assets::Generated;
use crate::content::Library;
use crate::host::files;
use crate::office::{Office, render};

type Generator = fn(&Library) -> Result<Vec<Generated>, Box<dyn std::error::Error>>;

const GENERATORS: &[(&str, Generator)] = &[
    ("face", |_| Ok(crate::ui::face::generate())),
    ("office", |library| {
        let (_, level) = Office::load(library).map_err(|problem| problem.to_string())?;
        Ok(render::generate(&level)?)
    }),
    ("sounds", |_| Ok(crate::sound::generate())),
];

#[derive(clap::Args)]
pub struct Args {
    /// Makes only these [default: all]
    #[arg(value_parser = GENERATORS.iter().map(|(name, _)| *name).collect::<Vec<_>>())]
    only: Vec<String>,
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "assets")]
    out: PathBuf,
}

pub fn main(args: Args, common: &Common) -> Outcome {
    // Stale assets are among the things that content can be faulted for, so faults do not stop this.
    let (library, _) = common.read_content();
    for (name, generate) in GENERATORS {
        if !args.only.is_empty() && !args.only.iter().any(|only| only == name) {
            continue;
        }
        let progress = spinner(format!("making {name}"));
        let made = generate(&library)?;
        for file in &made {
            files::write(&args.out.join(&file.path), &file.bytes)?;
        }
        drop(progress);
        print(format!("{name}: {} files", made.len()));
    }
    Ok(ExitCode::SUCCESS)
}
