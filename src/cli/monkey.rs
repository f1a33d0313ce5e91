//! `malus monkey`: random input with invariants checked, and then the bot has to finish the game.

use std::path::PathBuf;
use std::process::ExitCode;

use super::options::Player;
use super::{Common, Outcome, Start, print};
use crate::host::{Folders, Launch, Offscreen, files};
use crate::qa::Hands;
use crate::qa::bot::{Bot, ROUTES};
use crate::qa::monkey::Monkey;

#[derive(clap::Args)]
pub struct Args {
    /// How many inputs to try
    #[arg(long, default_value_t = 1000)]
    steps: usize,
    /// Writes the save that the monkey leaves, which `malus bot --load` takes
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Reports in one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn main(args: Args, start: &Start, common: &Common) -> Outcome {
    let (launch, scratch) = start.launch(common, Player::Program)?;
    let (seed, steps) = (launch.seed, args.steps);
    let progress = indicatif::ProgressBar::new(steps as u64);
    let left = Hands::new(Offscreen::start(launch.clone()))
        .guarded(|hands| Monkey::new(seed, hands).run(hands, steps, &|| progress.inc(1)))?;
    progress.finish_and_clear();
    if let Some((path, save)) = args.save.as_ref().zip(left.as_ref()) {
        files::write(path, save.to_json().as_bytes())?;
    }

    // The bot takes over the save, and none of the settings that the monkey may have made.
    let _progress = super::spinner("the bot is finishing the game");
    let folders = Folders {
        reports: launch.folders.reports.clone(),
        ..Folders::all(&scratch.path().join("bot"))
    };
    Hands::new(Offscreen::start(Launch {
        load: left,
        folders,
        ..launch
    }))
    .guarded(|hands| Bot::new(hands, ROUTES[0], &mut |_, _| ()).play())
    .map_err(|failure| {
        format!("after {steps} steps of seed {seed} the bot cannot finish: {failure}")
    })?;
    print(match args.json {
        true => serde_json::json!({"seed": seed, "steps": steps, "ok": true}).to_string(),
        false => format!(
            "{steps} steps of seed {seed} broke nothing, and the bot then finished the game"
        ),
    });
    Ok(ExitCode::SUCCESS)
}
