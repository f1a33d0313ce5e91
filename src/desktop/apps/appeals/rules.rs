//! Filling in a form: the draft of one appeal, and what it unlocks.

use serde::{Deserialize, Serialize};

use crate::content::{Appeal, Document, Library};
use crate::story::{Clipping, Effect, Filing, Progress, Verdict};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Draft {
    pub filing: Filing,
    /// The blank that was last pressed, until it is filled.
    chosen_blank: Option<usize>,
    /// What came of submitting it last.
    pub verdict: Option<Verdict>,
    /// Whether it has been changed since then.
    pub amended: bool,
}

impl Draft {
    /// Gives it as many blanks and exhibits as the appeal has today.
    pub fn fitted(mut self, appeal: &Appeal) -> Self {
        let Filing { words, exhibits } = Filing::blank(appeal);
        self.filing.words.resize(words.len(), None);
        self.filing.exhibits.resize(exhibits.len(), None);
        if self.verdict != Some(Verdict::Won) {
            // A word of another language would be judged wrong, however right it was.
            let bank = crate::story::word_bank(appeal);
            for word in &mut self.filing.words {
                word.take_if(|word| !bank.contains(&word.as_str()));
            }
        }
        self
    }

    /// The blank that the next word goes in.
    pub fn blank(&self) -> Option<usize> {
        let words = &self.filing.words;
        let chosen = self.chosen_blank.filter(|blank| *blank < words.len());
        chosen.or(words.iter().position(Option::is_none))
    }

    /// Once the claim is complete, the first empty exhibit, or one past the last if none is.
    pub fn next_step(&self) -> Option<usize> {
        let attached = self
            .filing
            .exhibits
            .iter()
            .map_while(Option::as_ref)
            .count();
        self.blank().is_none().then_some(attached)
    }

    /// Chooses a blank to fill, or lets go of it.
    pub fn toggle_blank(&mut self, blank: usize) {
        self.chosen_blank = (self.chosen_blank != Some(blank)).then_some(blank);
    }

    /// Returns whether a blank had been chosen.
    pub fn leave_blank(&mut self) -> bool {
        self.chosen_blank.take().is_some()
    }

    /// Writes a word in [`Self::blank`], and says which that was.
    pub fn write(&mut self, word: String) -> Option<usize> {
        let blank = self.blank()?;
        self.filing.words[blank] = Some(word);
        self.chosen_blank = None;
        self.amended = true;
        Some(blank)
    }

    /// Sets an exhibit. A clipping that is another exhibit already changes places with this one.
    pub fn attach(&mut self, slot: usize, clipping: Option<Clipping>) {
        let exhibits = &mut self.filing.exhibits;
        if slot >= exhibits.len() {
            return;
        }
        match exhibits
            .iter()
            .position(|other| other.is_some() && *other == clipping)
        {
            Some(other) => exhibits.swap(slot, other),
            None => exhibits[slot] = clipping,
        }
        self.amended = true;
    }

    pub fn submit(
        &mut self,
        library: &Library,
        appeal: &Appeal,
        progress: &mut Progress,
    ) -> Vec<Effect> {
        let (verdict, effects) = progress.file(library, appeal, &self.filing);
        self.verdict = Some(verdict);
        self.amended = false;
        self.chosen_blank = None;
        effects
    }
}

/// The documents that winning an appeal has opened.
pub fn unlocked<'a>(
    library: &'a Library,
    progress: &Progress,
    appeal: &Appeal,
) -> Vec<&'a Document> {
    let opened = |document: &&Document| {
        let mut flags = document.locked.iter().chain(&document.meta.needs);
        flags.any(|flag| appeal.meta.sets.contains(flag)) && progress.can_read(document)
    };
    library.wax.iter().filter(opened).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft() -> Draft {
        let filing = Filing {
            words: vec![None; 2],
            exhibits: vec![None; 2],
        };
        Draft {
            filing,
            ..Draft::default()
        }
    }

    #[test]
    fn words_fill_the_blanks_in_order_unless_one_is_chosen() {
        let mut draft = draft();
        let written = ["a", "b", "c"].map(|word| draft.write(word.into()));
        assert_eq!(written, [Some(0), Some(1), None]);
        draft.toggle_blank(0);
        draft.write("d".into());
        assert_eq!(draft.filing.words, [Some("d".into()), Some("b".into())]);
        assert_eq!(draft.blank(), None);
    }

    #[test]
    fn one_clipping_is_never_two_exhibits() {
        let (mut draft, clipping) = (draft(), Some(Clipping::default()));
        draft.attach(0, clipping.clone());
        draft.attach(1, clipping.clone());
        draft.attach(7, clipping.clone());
        assert_eq!(draft.filing.exhibits, [None, clipping]);
    }
}
