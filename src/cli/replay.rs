//! `malus replay`: makes what a bug bundle recorded happen again.

use std::path::PathBuf;
use std::process::ExitCode;

use super::options::Player;
use super::{Common, Outcome, Start, print};
use crate::game::Playback;
use crate::host::{self, Folders, Offscreen, bundle};
use crate::qa::Hands;

#[derive(clap::Args)]
pub struct Args {
    /// The bundle's folder
    bundle: PathBuf,
    /// Stops after this many ticks (60 a second)
    #[arg(long, value_name = "TICK", visible_alias = "stop-at")]
    until: Option<u64>,
    /// Plays it in a window, then pauses and hands you the controls
    #[arg(long, conflicts_with_all = ["shot", "save"])]
    window: bool,
    /// Writes a screenshot of where it stops
    #[arg(long, value_name = "FILE")]
    shot: Option<PathBuf>,
    /// Writes a save of where it stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Reports in one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn main(args: Args, start: &Start, common: &Common) -> Outcome {
    let (header, entries) = bundle::read(&args.bundle)?;
    let common = Common {
        lang: Some(header.language),
        ..common.clone()
    };
    let (mut launch, scratch) = start.launch(&common, Player::Program)?;
    launch.folders = Folders::all(scratch.path());
    launch.replay = Some(header.beginning);
    let compared = [
        ("build", header.build, bundle::build()),
        (
            "content",
            header.content_hash,
            bundle::content_hash(&launch.library),
        ),
    ];
    let differing = compared.iter().filter(|(_, recorded, own)| recorded != own);
    let mismatches: Vec<_> = differing
        .map(|(what, recorded, own)| {
            format!("the bundle's {what} is {recorded}, and this one is {own}")
        })
        .collect();
    mismatches
        .iter()
        .for_each(|mismatch| eprintln!("malus: {mismatch}"));

    let last_tick = args
        .until
        .map_or(header.ticks, |until| until.min(header.ticks));
    let mut playback = Playback::new(entries, last_tick);
    let ended = if args.window {
        host::play(launch, Some(&mut playback)).map_err(Into::into)
    } else {
        Hands::new(Offscreen::start(launch)).guarded(|hands| {
            hands.screen.play_back(&mut playback);
            args.shot.iter().try_for_each(|path| hands.shot(path))?;
            args.save.iter().try_for_each(|path| hands.save(path))
        })
    };
    let crash = match ended {
        Ok(()) => None,
        Err(crate::qa::Failure::Host(host::Error::Crashed(message, _))) => Some(message),
        Err(failure) => return Err(failure.into()),
    };
    let (hashes, difference) = (playback.compared, playback.first_difference);
    let expected_crash = header.crash.filter(|_| last_tick == header.ticks);
    let exact = difference.is_none() && crash.is_some() == expected_crash.is_some();
    if args.json {
        print(serde_json::json!({
            "exact": exact, "ticks": last_tick, "hashes": hashes, "first_difference": difference,
            "mismatches": mismatches, "crash": crash,
        }));
    } else {
        print(match difference {
            Some(tick) => format!("the state first differs at tick {tick} of {last_tick}"),
            None => format!("replayed {last_tick} ticks, and all {hashes} state hashes match"),
        });
        match (&crash, &expected_crash) {
            (Some(crash), _) => print(format!("it crashed: {crash}")),
            (None, Some(crash)) => print(format!("the recorded crash did not happen: {crash}")),
            (None, None) => {}
        }
    }
    Ok(if exact {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
