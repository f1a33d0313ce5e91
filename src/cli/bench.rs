//! `malus bench`: times a scene.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use super::options::Player;
use super::{Common, Outcome, Start, print, spinner};
use crate::qa::bench::{ALL, Bench, office};

#[derive(clap::Args)]
pub struct Args {
    /// The scene to time
    #[arg(required_unless_present = "list")]
    name: Option<String>,
    /// Lists the scenes
    #[arg(long)]
    list: bool,
    /// Reports in one line of JSON
    #[arg(long)]
    json: bool,
    /// Writes the `office` scene as glTF instead of timing it, with the game's picture of it beside
    #[arg(long, value_name = "FILE.glb")]
    export: Option<PathBuf>,
}

pub fn main(args: Args, start: &Start, common: &Common, began: Instant) -> Outcome {
    let names = ALL.iter().map(|(name, _)| *name);
    let Some(name) = args.name.filter(|_| !args.list) else {
        names.for_each(print);
        return Ok(ExitCode::SUCCESS);
    };
    let (_, run) = ALL.iter().find(|(each, _)| *each == name).ok_or_else(|| {
        let names = names.collect::<Vec<_>>().join(", ");
        format!("there is no benchmark `{name}`; choose one of: {names}")
    })?;
    let (launch, _scratch) = start.launch(common, Player::Program)?;
    let bench = Bench { launch, began };
    if let Some(path) = args.export {
        if name != "office" {
            return Err(format!("only `office` can be exported, and not `{name}`").into());
        }
        office::export(&bench, &path)?;
        return Ok(ExitCode::SUCCESS);
    }
    let progress = spinner(format!("timing {name}"));
    let report = bench.run(&name, *run)?;
    drop(progress);
    match args.json {
        true => print(serde_json::to_string(&report)?),
        false => print(format!(
            "{name}: {:.2} ms a frame (p99 {:.2}), first frame at {:.0} ms, {:.0} MB at most, on {}",
            report.frame_ms_p50,
            report.frame_ms_p99,
            report.first_frame_ms,
            report.peak_rss_mb.unwrap_or(f64::NAN),
            report.adapter,
        )),
    }
    Ok(ExitCode::SUCCESS)
}
