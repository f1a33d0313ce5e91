//! `malus check`: every problem in the content, with its place, its cause and its fix.

use std::io::IsTerminal;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde_json::json;

use super::{Common, Outcome, print};
use crate::content::Diagnostic;
use crate::qa::lint;

#[derive(clap::Args)]
pub struct Args {
    /// Prints {"files", "errors", "warnings", "problems": [{"path", "line", "column", "severity", "cause", "fix"}]}
    #[arg(long)]
    json: bool,
}

pub fn main(args: Args, common: &Common) -> Outcome {
    let (library, problems) = lint::check(&common.source(), common.lang.as_deref());
    let files = library.metas().count();
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let warnings = problems.len() - errors;
    if args.json {
        print(
            json!({ "files": files, "errors": errors, "warnings": warnings, "problems": problems }),
        );
    } else {
        for problem in &problems {
            print(problem);
            if let Some(snippet) = library
                .source_of(problem)
                .and_then(|source| snippet(problem, source))
            {
                print(snippet);
            }
            print("");
        }
        let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        print(format!(
            "{}: {}, {}",
            counted(files, "file"),
            counted(errors, "error"),
            counted(warnings, "warning")
        ));
    }
    Ok(if errors == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// The line at fault, with the word at its column underlined. A problem with a file as a whole
/// has none.
fn snippet(problem: &Diagnostic, source: &str) -> Option<String> {
    const CONTEXT_BYTES: usize = 200;
    if (problem.line, problem.column) == (1, 1) {
        return None;
    }
    let line = source.lines().nth(problem.line.saturating_sub(1))?;
    let column = line.char_indices().nth(problem.column.saturating_sub(1));
    let at = column.map_or(line.len(), |(at, _)| at);
    // The renderer would measure all of a huge line before cutting it to fit.
    let from = line.floor_char_boundary(at.saturating_sub(CONTEXT_BYTES));
    let (line, at) = (
        &line[from..line.floor_char_boundary(at + CONTEXT_BYTES)],
        at - from,
    );
    let word = line[at..].split([' ', ',']).next().unwrap_or_default();
    let snippet = Snippet::source(line)
        .line_start(problem.line)
        .annotation(AnnotationKind::Primary.span(at..at + word.len()));
    let level = if problem.is_error() {
        Level::ERROR
    } else {
        Level::WARNING
    };
    let coloured = std::io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let renderer = if coloured {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    Some(renderer.render(&[Group::with_level(level).element(snippet)]))
}
