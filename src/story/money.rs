//! The two ways to come by cash: Studio's choice, and cancelling a subscription.

use super::progress::kept_for;
use super::{Effect, Progress};
use crate::content::{Feature, Library, Studio, StudioOption, Subscription};

impl Progress {
    /// The latest job that is available.
    pub fn studio<'a>(&self, library: &'a Library) -> Option<&'a Studio> {
        let mut jobs = library.studio.iter().rev();
        jobs.find(|job| self.is_available(&job.meta) || self.decision(job).is_some())
    }

    pub fn decision<'a>(&self, job: &'a Studio) -> Option<&'a StudioOption> {
        job.options.get(*kept_for(&self.decisions, &job.meta)?)
    }

    pub fn can_decide(&self, job: &Studio, option: usize) -> bool {
        let allowed = job
            .options
            .get(option)
            .is_some_and(|option| self.has_all(&option.needs));
        allowed && self.is_available(&job.meta) && self.decision(job).is_none()
    }

    /// Takes the option at this place in `job.options`, for good. Does nothing unless
    /// [`Self::can_decide`].
    pub fn decide(&mut self, job: &Studio, option: usize) -> Vec<Effect> {
        if !self.can_decide(job, option) {
            return Vec::new();
        }
        self.decisions.insert(job.meta.id.clone(), option);
        let option = &job.options[option];
        self.cash = self.cash.saturating_add(option.cash);
        let mut effects = self.set_all(option.sets.iter().chain(&job.meta.sets));
        effects.push(Effect::Save);
        effects
    }

    pub fn is_cancelled(&self, subscription: &Subscription) -> bool {
        subscription.cancelled_flags().any(|flag| self.has(&flag))
    }

    /// Refunds it, once.
    pub fn cancel(&mut self, subscription: &Subscription) -> Vec<Effect> {
        if self.is_cancelled(subscription) || !self.is_available(&subscription.meta) {
            return Vec::new();
        }
        self.cash = self.cash.saturating_add(subscription.price);
        let mut effects = self.set_all(subscription.cancelled_flags().take(1));
        effects.extend(self.set_all(&subscription.meta.sets));
        effects.push(Effect::Save);
        effects
    }

    /// Whether the desktop has lost this with a cancelled subscription.
    pub fn has_lost(&self, library: &Library, feature: Feature) -> bool {
        let mut rented = library
            .subscriptions
            .iter()
            .filter(|rented| rented.removes == Some(feature));
        rented.any(|subscription| self.is_cancelled(subscription))
    }
}
