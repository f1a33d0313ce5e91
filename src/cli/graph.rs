//! `malus graph`: the story as a picture.

use std::path::PathBuf;
use std::process::ExitCode;

use super::{Common, Outcome, print};
use crate::host::files;
use crate::qa::graph::Graph;

#[derive(clap::Args)]
pub struct Args {
    /// The picture to write, as .svg or .png
    #[arg(default_value = "story.svg")]
    file: PathBuf,
    /// Draws nothing, and prints {"files": [{"id", "kind", "title", "day", "ending", "needs", "unless", "sets"}], "flags": {NAME: {"set_by", "opens", "hides", "varies", "ends_day"}}}
    #[arg(long)]
    json: bool,
}

pub fn main(args: Args, common: &Common) -> Outcome {
    let graph = Graph::of(&common.library()?);
    let extension = args.file.extension().unwrap_or_default();
    if args.json {
        print(serde_json::to_string(&graph)?);
        return Ok(ExitCode::SUCCESS);
    } else if extension.eq_ignore_ascii_case("svg") {
        files::write(&args.file, graph.draw().svg().as_bytes())?;
    } else if extension.eq_ignore_ascii_case("png") {
        let picture = graph.draw().pixels();
        files::write_picture(
            &args.file,
            picture.ok_or("the story is too large for a PNG; write an .svg")?,
        )?;
    } else {
        return Err(format!("end `{}` with .svg or .png", args.file.display()).into());
    }
    print(args.file.display());
    Ok(ExitCode::SUCCESS)
}
