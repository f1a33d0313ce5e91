//! Finding the file and line that some words on the screen came from.

use super::Library;
use super::names::{fold, words};

/// This many words in a row are taken to come from nowhere else.
const ENOUGH_WORDS: usize = 5;

impl Library {
    /// The path, as messages give it, and the line that best hold what is `shown`. Markup, case and
    /// variables make the two differ, so they are compared by runs of words.
    pub fn locate(&self, shown: &str) -> Option<(String, usize)> {
        let spaced = |text: &str| format!(" {} ", words(&fold(text)).collect::<Vec<_>>().join(" "));
        let shown = spaced(shown);
        let shown: Vec<_> = shown.split_whitespace().take(40).collect();
        let runs = shown.windows(shown.len().clamp(1, ENOUGH_WORDS));
        let runs: Vec<_> = runs.map(|run| format!(" {} ", run.join(" "))).collect();
        let lines = self.texts.iter().flat_map(|(path, text)| {
            (1..)
                .zip(text.lines())
                .map(move |(number, line)| (path, number, line))
        });
        let scored = lines.map(|(path, number, line)| {
            let line = spaced(line);
            let held = runs.iter().filter(|run| line.contains(*run)).count();
            let own_language = path.starts_with(&format!("{}/", self.language));
            (
                (held, own_language, std::cmp::Reverse(line.len())),
                path,
                number,
            )
        });
        let (_, path, number) = scored
            .filter(|((held, ..), ..)| *held > 0)
            .max_by_key(|(score, ..)| *score)?;
        Some((self.path(path), number))
    }

    /// Whether the tuning and levels are the same as another library's.
    pub fn is_tuned_like(&self, other: &Self) -> bool {
        let is_data = |(path, _): &(&String, _)| path.ends_with(".toml") || path.ends_with(".txt");
        self.texts
            .iter()
            .filter(is_data)
            .eq(other.texts.iter().filter(is_data))
    }
}
