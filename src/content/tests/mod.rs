//! Tests of reading, through `Library::load`, and the helpers that other modules' tests share.

mod files;
mod fuzz;
mod lookup;
mod markdown;
mod mistakes;
mod plot;
mod translation;

pub use fuzz::seeded;

use super::{Diagnostic, Library, Source};

/// An appeal's least body.
pub const REPLIES: &str =
    "# Won\nYes.\n# Wrong\nNo.\n# Hint 1\nOne.\n# Hint 2\nTwo.\n# Hint 3\nThree.\n";

/// A markdown file under `en/`: its kind and id, its keys besides the title, and its body.
pub type File<'a> = (&'a str, &'a str, &'a str);

pub fn source(files: &[File]) -> Source {
    let file = |&(name, keys, body): &File| {
        let id = name.rsplit('/').next().unwrap();
        (
            format!("en/{name}.md"),
            format!("---\ntitle: {id}\n{keys}\n---\n{body}"),
        )
    };
    Source::Memory(files.iter().map(file).collect())
}

/// A library that must have nothing wrong with it.
pub fn library(files: &[File]) -> Library {
    clean(&source(files), "en")
}

fn clean(source: &Source, lang: &str) -> Library {
    let (library, problems) = Library::load(source, lang);
    assert_eq!(lines(&problems), "");
    library
}

fn lines(problems: &[Diagnostic]) -> String {
    problems
        .iter()
        .map(|problem| format!("{problem}\n"))
        .collect()
}

#[test]
fn the_games_own_content_is_clean_in_every_language() {
    let english = clean(&Source::BuiltIn, "en");
    assert!(!english.news.is_empty());
    for lang in &english.languages[1..] {
        let (library, mut problems) = Library::load(&Source::BuiltIn, lang);
        problems.retain(Diagnostic::is_error);
        assert_eq!(lines(&problems), "");
        assert_eq!(library.news.len(), english.news.len());
    }
}
