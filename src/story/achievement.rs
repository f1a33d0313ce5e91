//! Earning achievements.

use super::progress::holds;
use super::{Effect, Progress};
use crate::content::{Achievement, Library, Meta};

impl Progress {
    pub fn has_achieved(&self, meta: &Meta) -> bool {
        holds(&self.achievements, meta)
    }

    /// How many articles, documents and files have been opened.
    pub fn documents_read(&self, library: &Library) -> usize {
        let read = library.documents().filter(|each| self.is_read(&each.meta));
        read.count()
    }

    /// How many of an achievement's steps are done, and how many there are.
    pub fn steps(&self, achievement: &Achievement, library: &Library) -> (usize, usize) {
        let (needs, reads) = (&achievement.meta.needs, achievement.reads);
        let met = needs.iter().filter(|flag| self.has(flag)).count();
        let read = match reads {
            0 => 0,
            _ => self.documents_read(library).min(reads),
        };
        (met + read, needs.len() + reads)
    }

    /// Whether it was already met when this week was begun from a chapter.
    pub fn has_forgone(&self, meta: &Meta) -> bool {
        holds(&self.forgone, meta)
    }

    fn meets(&self, achievement: &Achievement, library: &Library) -> bool {
        let (done, count) = self.steps(achievement, library);
        done == count && self.is_available(&achievement.meta)
    }

    /// A chapter begins with somebody else's choices, which earn the player nothing.
    pub fn forgo_what_is_met(&mut self, library: &Library) {
        let met = (library.achievements.iter()).filter(|each| self.meets(each, library));
        self.forgone = met.map(|each| each.meta.id.clone()).collect();
    }

    /// Records each achievement that is newly earned, including any earned by the flags of another.
    pub fn award(&mut self, library: &Library) -> Vec<Effect> {
        let mut effects = Vec::new();
        while let Some(Achievement { meta, .. }) = library.achievements.iter().find(|each| {
            !self.has_achieved(&each.meta)
                && !self.has_forgone(&each.meta)
                && self.meets(each, library)
        }) {
            self.achievements.insert(meta.id.clone());
            effects.push(Effect::Achieve(meta.id.clone()));
            effects.extend(self.set_all(&meta.sets));
        }
        effects
    }
}
