//! The hourly review: three perks on offer, and one to keep.

use super::{day::Day, progress::Progress, tuning::Stat};
use crate::{sound::Cue, story::Effect};

/// A trigger finger must not choose a perk, so a review ignores presses at first.
const DEAF_SECONDS: f32 = 0.6;

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// Indices into the tuning's perks.
    pub offers: Vec<usize>,
    pub seconds: f32,
}

impl Review {
    pub fn is_listening(&self) -> bool {
        self.seconds >= DEAF_SECONDS
    }
}

impl Day {
    pub fn times_taken(&self, perk: usize) -> usize {
        self.perks.iter().filter(|&&taken| taken == perk).count()
    }

    /// One perk from the week while any is left, and the rest from the ordinary ones.
    pub(super) fn draw_review(&mut self) -> Option<Review> {
        let perks = &self.tuning.perks;
        let (mut earned, mut ordinary): (Vec<usize>, Vec<usize>) = (self.allowed_perks.iter())
            .filter(|&&perk| self.times_taken(perk) < perks[perk].times.unwrap_or(1))
            .partition(|&&perk| perks[perk].needs.is_some());
        let mut offers = Vec::new();
        for place in 0..3 {
            let from_week = ordinary.is_empty() || place == 1 && !earned.is_empty();
            let pile = if from_week {
                &mut earned
            } else {
                &mut ordinary
            };
            if !pile.is_empty() {
                offers.push(pile.remove(self.random.below(pile.len())));
            }
        }
        let seconds = 0.0;
        (!offers.is_empty()).then_some(Review { offers, seconds })
    }

    /// Takes the review's offer at `place`, and goes back to work.
    pub fn choose(&mut self, place: usize, progress: &mut Progress, effects: &mut Vec<Effect>) {
        let review = self.review.as_ref().filter(|review| review.is_listening());
        let Some(&perk) = review.and_then(|review| review.offers.get(place)) else {
            return;
        };
        self.review = None;
        self.take_perk(perk);
        self.player.cheer(self.tuning.day.review_morale);
        self.grace_seconds = self.tuning.day.grace_seconds;
        self.view.settle();
        self.announce_hour();
        self.save(progress, self.random.clone());
        effects.extend([Cue::Stamp.into(), Effect::Save]);
    }

    pub(super) fn take_perk(&mut self, perk: usize) {
        let stats = &mut self.player.stats;
        let before = stats.get(Stat::Morale);
        for &buff in &self.tuning.perks[perk].buffs {
            stats.apply(buff);
        }
        let gained = stats.get(Stat::Morale) - before;
        self.player.cheer(gained.max(0.0));
        self.perks.push(perk);
    }
}
