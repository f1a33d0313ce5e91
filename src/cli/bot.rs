//! `malus bot`: plays the game from title to credits.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::options::Player;
use super::{Common, Outcome, Start, print};
use crate::base::time::TICKS_PER_SECOND;
use crate::host::Offscreen;
use crate::qa::Hands;
use crate::qa::bot::{Bot, ROUTES};

#[derive(clap::Args)]
pub struct Args {
    /// The way through the game
    #[arg(long, default_value = ROUTES[0].name, value_parser = ROUTES.map(|route| route.name))]
    route: String,
    /// What to play with: mouse, keyboard or pad
    #[arg(long, default_value_t)]
    input: crate::ui::input::Device,
    /// Lists the routes
    #[arg(long)]
    list: bool,
    /// Writes a save here at each checkpoint
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// Writes screenshots here as it goes
    #[arg(long, value_name = "DIR")]
    shots: Option<PathBuf>,
    /// Reports in one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn main(args: Args, start: &Start, common: &Common) -> Outcome {
    if args.list {
        ROUTES.iter().for_each(|route| print(route.name));
        return Ok(ExitCode::SUCCESS);
    }
    let (launch, _scratch) = start.launch(common, Player::Program)?;
    Hands::new(Offscreen::start(launch)).guarded(|hands| play(args, hands))
}

fn play(args: Args, hands: &mut Hands) -> Outcome {
    let seconds = |hands: &mut Hands| hands.game().recording().ticks / u64::from(TICKS_PER_SECOND);
    hands.device = args.input;
    let mut reached = Vec::new();
    let mut note = |name: &str, hands: &mut Hands| {
        let at = seconds(hands);
        writeln!(std::io::stderr(), "{:3}:{:02}  {name}", at / 60, at % 60).ok();
        reached.push(name.to_owned());
    };
    let route = ROUTES.into_iter().find(|route| route.name == args.route);
    let mut bot = Bot::new(hands, route.unwrap_or(ROUTES[0]), &mut note);
    (bot.saves, bot.shots) = (args.saves, args.shots);
    let played = bot.play();
    let (seconds, hash) = (
        seconds(hands),
        format!("{:016x}", hands.game().state_hash()),
    );

    played.map_err(|failure| {
        let last = reached.last().map_or("the start", String::as_str);
        format!("the bot stopped after {last}: {failure}")
    })?;
    let route = args.route;
    match args.json {
        true => print(
            serde_json::json!({"route": route, "checkpoints": reached, "seconds": seconds, "hash": hash}),
        ),
        false => print(format!(
            "route {route} reached the credits in {seconds} s of game time; state {hash}"
        )),
    }
    Ok(ExitCode::SUCCESS)
}
