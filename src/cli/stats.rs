//! `malus stats`: words and reading time.

use std::process::ExitCode;

use super::{Common, Outcome, print};
use crate::content::day_name;
use crate::qa::stats::{Row, Stats, Stop, WORDS_PER_MINUTE};

#[derive(clap::Args)]
pub struct Args {
    /// Also lists the files that must be read, and why
    #[arg(long)]
    path: bool,
    /// Prints {"kinds": [ROW], "all": ROW, "front": ROW, "required": ROW, "path"}, where a ROW is {"name", "days": [COUNT], "total": COUNT} and a COUNT is {"files", "words", "minutes"}
    #[arg(long)]
    json: bool,
}

pub fn main(args: Args, common: &Common) -> Outcome {
    let stats = Stats::of(&common.library()?);
    if args.json {
        print(serde_json::to_string(&stats)?);
        return Ok(ExitCode::SUCCESS);
    }
    let headings = (1..=5)
        .map(day_name)
        .chain(["words", "files", "minutes"].map(Into::into));
    line("", headings);
    stats.kinds.iter().for_each(words);
    for row in [&stats.all, &stats.front, &stats.required] {
        print("");
        words(row);
        line("  minutes", row.days.iter().map(|day| day.minutes));
    }
    print(format!(
        "\nMinutes are at {WORDS_PER_MINUTE} words each. `front` is the front pages.\n`required` is the least that gets from Monday to an ending; --path lists it."
    ));
    for stop in stats.path.iter().filter(|_| args.path) {
        let Stop {
            id,
            kind,
            words,
            because,
            ..
        } = stop;
        let (day, file) = (day_name(stop.day), format!("{kind}/{id}"));
        print(format!("{day:<10}{file:<38}{words:>6}  {because}"));
    }
    Ok(ExitCode::SUCCESS)
}

fn words(row: &Row) {
    let totals = [row.total.words, row.total.files, row.total.minutes];
    line(
        &row.name,
        row.days.iter().map(|day| day.words).chain(totals),
    );
}

fn line(name: &str, cells: impl Iterator<Item = impl std::fmt::Display>) {
    let cells: String = cells.map(|cell| format!("{cell:>10}")).collect();
    print(format!("{name:<13}{cells}"));
}
