//! `malus show`: one news or Wax file as the game reads it.

use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::{Outcome, print};
use crate::content::{Diagnostic, Document};

#[derive(clap::Args)]
pub struct Args {
    /// A markdown file. It stands alone: its links and flags are not looked for
    file: PathBuf,
    /// Prints {"id", "title", "day", "tags", "paragraphs": [{"id", "text"}]}
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Shown<'a> {
    id: &'a str,
    title: &'a str,
    day: u8,
    tags: &'a [String],
    paragraphs: Vec<Paragraph<'a>>,
}

#[derive(Serialize)]
struct Paragraph<'a> {
    id: &'a str,
    text: &'a str,
}

pub fn main(args: Args) -> Outcome {
    let (document, problems) = Document::load_alone(&args.file);
    for problem in &problems {
        eprintln!("{problem}");
    }
    let Some(document) = document.filter(|_| !problems.iter().any(Diagnostic::is_error)) else {
        return Ok(ExitCode::FAILURE);
    };
    let paragraphs = document.texts().map(|text| Paragraph {
        id: &text.id,
        text: &text.plain,
    });
    let meta = &document.meta;
    let shown = Shown {
        id: &meta.id,
        title: &meta.title,
        day: meta.day,
        tags: &meta.tags,
        paragraphs: paragraphs.collect(),
    };
    if args.json {
        print(serde_json::to_string_pretty(&shown)?);
    } else {
        let Shown {
            id,
            title,
            day,
            tags,
            paragraphs,
        } = shown;
        print(format!(
            "{title}\nid: {id}\nday: {day}\ntags: {}",
            tags.join(", ")
        ));
        for Paragraph { id, text } in paragraphs {
            print(format!("\n{text} ^{id}"));
        }
    }
    Ok(ExitCode::SUCCESS)
}
