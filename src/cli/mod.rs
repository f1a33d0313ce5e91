//! The command line: a file for each subcommand.

mod assets;
mod bench;
mod bot;
mod check;
mod graph;
mod monkey;
mod new;
mod options;
mod preview;
mod replay;
mod run;
mod save;
mod show;
mod stats;
mod store;
mod trailer;
mod translate;

use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, Subcommand};

use crate::host;
use options::{Common, Start};

type Outcome = Result<ExitCode, Box<dyn std::error::Error>>;

/// MalusOS. With no subcommand, plays.
#[derive(Parser)]
#[command(name = "malus", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Reports every mistake in the content, with its line, cause and fix
    Check(check::Args),
    /// Prints one news or Wax file as the game reads it
    Show(show::Args),
    /// Opens the game at a content file, and follows edits to it
    Preview(preview::Args),
    /// Starts a content file from a template
    New(new::Args),
    /// Counts words and reading time, by day and kind
    Stats(stats::Args),
    /// Draws the story's flags, days and endings
    Graph(graph::Args),
    /// Copies the English that a language lacks, for translating, and stamps what is done
    Translate(translate::Args),
    /// Plays a script offscreen, with no display
    Run(run::Args),
    /// Plays the whole game through the interface
    Bot(bot::Args),
    /// Tries random input, checking that nothing breaks
    Monkey(monkey::Args),
    /// Replays a bug bundle
    Replay(replay::Args),
    /// Lists checkpoints, and inspects and edits saves
    Save(save::Args),
    /// Times a scene of the game
    Bench(bench::Args),
    /// Makes the sounds, fonts and lightmaps of assets/ again
    Assets(assets::Args),
    /// Writes the icons and tables for Steam's partner site
    Store(store::Args),
    /// Films a list of shots, for the trailer and the store's screenshots
    Trailer(trailer::Args),
}

pub fn main() -> ExitCode {
    let began = Instant::now();
    #[cfg(windows)]
    let has_console = host::console::attach();
    let Cli {
        command,
        start,
        common,
    } = Cli::parse();
    #[cfg(windows)]
    let unheard = !has_console && command.is_none();
    let outcome = match command {
        None => play(&start, &common),
        Some(Command::Check(args)) => check::main(args, &common),
        Some(Command::Show(args)) => show::main(args),
        Some(Command::Preview(args)) => preview::main(args, &start, &common),
        Some(Command::New(args)) => new::main(args, &common),
        Some(Command::Stats(args)) => stats::main(args, &common),
        Some(Command::Graph(args)) => graph::main(args, &common),
        Some(Command::Translate(args)) => translate::main(args, &common),
        Some(Command::Run(args)) => run::main(args, &start, &common),
        Some(Command::Bot(args)) => bot::main(args, &start, &common),
        Some(Command::Monkey(args)) => monkey::main(args, &start, &common),
        Some(Command::Replay(args)) => replay::main(args, &start, &common),
        Some(Command::Save(args)) => save::main(args, &common),
        Some(Command::Bench(args)) => bench::main(args, &start, &common, began),
        Some(Command::Assets(args)) => assets::main(args, &common),
        Some(Command::Store(args)) => store::main(args, &common),
        Some(Command::Trailer(args)) => trailer::main(args, &start, &common),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("malus: {error}");
        #[cfg(windows)]
        if unheard {
            host::console::alert(&error.to_string());
        }
        ExitCode::FAILURE
    })
}

fn play(start: &Start, common: &Common) -> Outcome {
    let (mut launch, _scratch) = start.launch(common, options::Player::Person)?;
    launch.steam = launch.load.is_none();
    host::play(launch, None)?;
    Ok(ExitCode::SUCCESS)
}

/// Prints a line. A reader that has stopped listening, such as `head`, is not an error.
fn print(line: impl std::fmt::Display) {
    writeln!(std::io::stdout(), "{line}").ok();
}

/// A spinner on standard error, shown only on a terminal.
fn spinner(message: impl Into<std::borrow::Cow<'static, str>>) -> indicatif::ProgressBar {
    let spinner = indicatif::ProgressBar::new_spinner().with_message(message);
    spinner.enable_steady_tick(std::time::Duration::from_millis(100));
    spinner.with_finish(indicatif::ProgressFinish::AndClear)
}
