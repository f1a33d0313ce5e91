//! Judging an appeal: the word bank, the claim, the exhibits, the hints and the fee.

use serde::{Deserialize, Serialize};

use super::progress::kept_for;
use super::{Clipping, Effect, Progress};
use crate::content::{Appeal, Body, Library, fold};

/// How one appeal stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Case {
    pub won: bool,
    /// How many hints have been shown.
    pub hints: usize,
    /// How many times it was filed wrongly.
    pub rejections: u32,
}

/// The form as the player has filled it in.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Filing {
    /// A word of the bank for each blank.
    pub words: Vec<Option<String>>,
    /// In any order.
    pub exhibits: Vec<Option<Clipping>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Won,
    /// A blank or an exhibit is empty, so it was not judged.
    Incomplete,
    /// The player lacks this much of the fee, so it was not judged.
    Short(u32),
    WrongClaim,
    /// With the source of a wrong exhibit, where the appeal has a reply of its own to that.
    WrongExhibit(Option<String>),
}

/// Every answer and decoy in alphabetical order, which says nothing of which is which.
pub fn word_bank(appeal: &Appeal) -> Vec<&str> {
    let mut words: Vec<_> = appeal
        .blanks()
        .flatten()
        .chain(&appeal.decoys)
        .map(String::as_str)
        .collect();
    words.sort_by_cached_key(|word| fold(word));
    words.dedup_by_key(|word| fold(word));
    words
}

impl Filing {
    /// A form with the right number of empty blanks and exhibits.
    pub fn blank(appeal: &Appeal) -> Self {
        Self {
            words: vec![None; appeal.blanks().count()],
            exhibits: vec![None; appeal.accept.len()],
        }
    }

    pub fn is_complete(&self, appeal: &Appeal) -> bool {
        self.words.iter().flatten().count() == appeal.blanks().count()
            && self.exhibits.iter().flatten().count() == appeal.accept.len()
    }

    /// The verdict on its merits, whatever the player can afford.
    pub fn judge(&self, library: &Library, appeal: &Appeal) -> Verdict {
        if !self.is_complete(appeal) {
            return Verdict::Incomplete;
        }
        let fills = |(word, answers): (&String, &[String])| {
            answers.iter().any(|answer| fold(answer) == fold(word))
        };
        if !self.words.iter().flatten().zip(appeal.blanks()).all(fills) {
            return Verdict::WrongClaim;
        }
        let exhibits: Vec<_> = self.exhibits.iter().flatten().collect();
        let proves = |exhibit: usize, point: usize| {
            appeal.accept[point]
                .iter()
                .any(|link| exhibits[exhibit].is(library, link))
        };
        let repeats = |exhibit: usize| exhibits[..exhibit].contains(&exhibits[exhibit]);
        let mut unused: Vec<_> = (0..exhibits.len())
            .filter(|exhibit| !repeats(*exhibit))
            .collect();
        if pair_off(&mut unused, exhibits.len(), &proves) {
            return Verdict::Won;
        }
        let useless = (0..exhibits.len())
            .filter(|exhibit| !(0..exhibits.len()).any(|point| proves(*exhibit, point)));
        let answered = useless
            .filter_map(|exhibit| library.meta(&exhibits[exhibit].source))
            .find_map(|source| appeal.wrong_exhibit.keys().find(|id| source.is_called(id)));
        Verdict::WrongExhibit(answered.cloned())
    }
}

/// Whether each of the first `points` can be proved by an exhibit of its own.
fn pair_off(
    unused: &mut Vec<usize>,
    points: usize,
    proves: &impl Fn(usize, usize) -> bool,
) -> bool {
    let Some(point) = points.checked_sub(1) else {
        return true;
    };
    (0..unused.len()).any(|place| {
        let exhibit = unused.remove(place);
        let paired = proves(exhibit, point) && pair_off(unused, point, proves);
        unused.insert(place, exhibit);
        paired
    })
}

impl Verdict {
    /// The office's reply that fits best. A filing that was not judged gets none.
    pub fn reply<'a>(&self, appeal: &'a Appeal) -> Option<&'a Body> {
        let particular = match self {
            Self::Won => return Some(&appeal.won),
            Self::Incomplete | Self::Short(_) => return None,
            Self::WrongClaim => appeal.wrong_claim.as_ref(),
            Self::WrongExhibit(source) => {
                source.as_ref().and_then(|id| appeal.wrong_exhibit.get(id))
            }
        };
        particular.or(Some(&appeal.wrong))
    }
}

impl Progress {
    pub fn case(&self, appeal: &Appeal) -> Case {
        kept_for(&self.appeals, &appeal.meta)
            .copied()
            .unwrap_or_default()
    }

    fn update_case(&mut self, appeal: &Appeal, change: impl FnOnce(&mut Case)) {
        let mut case = self.case(appeal);
        change(&mut case);
        self.appeals.insert(appeal.meta.id.clone(), case);
    }

    /// Also true once all of its flags are set, as they are in a save that was edited to skip it.
    pub fn has_won(&self, appeal: &Appeal) -> bool {
        self.case(appeal).won || !appeal.meta.sets.is_empty() && self.has_all(&appeal.meta.sets)
    }

    /// The appeals that are open or won, oldest first.
    pub fn docket<'a>(&self, library: &'a Library) -> Vec<&'a Appeal> {
        let listed = |appeal: &&Appeal| self.is_available(&appeal.meta) || self.case(appeal).won;
        library.appeals.iter().filter(listed).collect()
    }

    /// Files an appeal. The player must have the fee, and pays it only on winning.
    pub fn file(
        &mut self,
        library: &Library,
        appeal: &Appeal,
        filing: &Filing,
    ) -> (Verdict, Vec<Effect>) {
        if self.has_won(appeal) {
            return (Verdict::Won, Vec::new());
        }
        let verdict = filing.judge(library, appeal);
        let mut effects = match verdict {
            Verdict::Incomplete | Verdict::Short(_) => return (verdict, Vec::new()),
            _ if self.cash < appeal.fee => {
                return (Verdict::Short(appeal.fee - self.cash), Vec::new());
            }
            Verdict::Won => {
                self.cash -= appeal.fee;
                self.update_case(appeal, |case| case.won = true);
                self.set_all(&appeal.meta.sets)
            }
            Verdict::WrongClaim | Verdict::WrongExhibit(_) => {
                self.update_case(appeal, |case| {
                    case.rejections = case.rejections.saturating_add(1)
                });
                self.set_all(["appeal-wrong"])
            }
        };
        effects.push(Effect::Save);
        (verdict, effects)
    }

    /// The hints that have been asked for, gentlest first.
    pub fn hints<'a>(&self, appeal: &'a Appeal) -> &'a [Body] {
        &appeal.hints[..self.case(appeal).hints.min(appeal.hints.len())]
    }

    /// Adds the next hint to [`Self::hints`], if there is one.
    pub fn take_hint(&mut self, appeal: &Appeal) -> Vec<Effect> {
        if self.hints(appeal).len() == appeal.hints.len() {
            return Vec::new();
        }
        self.update_case(appeal, |case| case.hints += 1);
        self.set_all(["used-hint"])
    }
}
