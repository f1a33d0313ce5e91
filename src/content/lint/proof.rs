//! Proofreading: notes left for later, and passages that two files share.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::content::names::{fold, quoted, words};
use crate::content::source::extension;
use crate::content::{Diagnostic, Library, Meta, Passage};

/// So many words in a row do not come twice by chance.
const REPEAT_WORDS: usize = 12;
const MOST_NOTES_PER_FILE: usize = 20;

impl Library {
    /// Warnings that do not bear on whether the game can be played.
    pub fn proofread(&self) -> Vec<Diagnostic> {
        self.notes().chain(self.repeats()).collect()
    }

    fn notes(&self) -> impl Iterator<Item = Diagnostic> {
        let written = self.sources().filter(|(path, _)| {
            let in_language = |lang| path.split('/').next() == Some(lang);
            matches!(&*extension(path), "md" | "ftl")
                && self.languages.iter().any(|it| in_language(it))
        });
        written.flat_map(move |(path, text)| {
            let marks = text
                .match_indices("TODO")
                .chain(text.match_indices("FIXME"));
            let notes = marks.filter(move |(at, mark)| {
                let (before, after) = (&text[..*at], &text[at + mark.len()..]);
                let alone = !before.ends_with(char::is_alphanumeric)
                    && !after.starts_with(char::is_alphanumeric);
                // In Spanish it is a word.
                alone && (path.starts_with("en/") || after.starts_with(':'))
            });
            notes.take(MOST_NOTES_PER_FILE).map(move |(at, mark)| {
                let (cause, fix) = (
                    format!("a {mark} is left here"),
                    "do it, then delete the note",
                );
                Diagnostic::error(self.path(path), cause, fix)
                    .into_warning()
                    .at_byte(text, at)
            })
        })
    }

    /// Each passage that has a run of words from an earlier file.
    fn repeats(&self) -> Vec<Diagnostic> {
        let mut metas: Vec<_> = self.metas().collect();
        metas.sort_by_key(|meta| meta.day);
        let mut first_use: HashMap<u64, (&Meta, &Passage, &str)> = HashMap::new();
        let mut warnings = Vec::new();
        for meta in metas {
            let family = self.first_edition(meta);
            let quotes = |one: &Meta, other: &Meta| one.quotes.iter().any(|id| other.is_called(id));
            let is_meant = |(other, _, kin): (&Meta, _, &str)| {
                kin == family || quotes(meta, other) || quotes(other, meta)
            };
            for passage in self.passages(meta) {
                let folded = fold(&passage.english).replace(['\'', '’'], "");
                let words: Vec<_> = words(&folded).collect();
                let mut repeat = None;
                for run in words.windows(REPEAT_WORDS).map(|run| run.join(" ")) {
                    match first_use.entry(xxhash_rust::xxh3::xxh3_64(run.as_bytes())) {
                        Entry::Vacant(entry) => drop(entry.insert((meta, passage, family))),
                        Entry::Occupied(entry) if !is_meant(*entry.get()) => {
                            repeat.get_or_insert((*entry.get(), run));
                        }
                        Entry::Occupied(_) => {}
                    }
                }
                warnings.extend(repeat.map(|((earlier, original, _), run)| {
                    let Diagnostic { path, line, .. } =
                        self.warning_at((earlier, original), 0, String::new(), "");
                    let cause = format!("this repeats {} from {path}:{line}", quoted(&run));
                    let fix = format!("reword one of them, or add `quotes: [{}]`", earlier.id);
                    self.warning_at((meta, passage), 0, cause, &fix)
                }));
            }
        }
        warnings
    }

    /// The id that a file shares with the articles that it rewrites.
    fn first_edition<'a>(&'a self, meta: &'a Meta) -> &'a str {
        let editions =
            std::iter::successors(self.news.get(&meta.id), |it| self.previous_edition(it));
        let first = editions.take(self.rewrites.len() + 1).last();
        first.map_or(&meta.id, |article| &article.meta.id)
    }
}
