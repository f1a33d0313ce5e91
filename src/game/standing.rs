//! What a shop such as Steam is told of a player: achievements, stats, and a line for friends.

use std::collections::BTreeSet;

use super::{Chapter, Game, Save};
use crate::content::{Library, Meta};
use crate::story::Progress;

type Measure = fn(&Progress, &Library) -> usize;

/// Each is titled by the string `stat-<id>`, and stands at the most that any one week has reached.
pub const STATS: [(&str, Measure); 4] = [
    ("documents-read", Progress::documents_read),
    ("clippings", |story, _| story.clippings.len()),
    ("coin-flips", |story, _| story.flips.len()),
    ("days-reached", |story, _| story.begun_day.into()),
];

/// Each is worded by the string `presence-<id>`. The days are at their own numbers.
pub const PRESENCES: [&str; 8] = [
    "test",
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "sandbox",
    "title",
];

/// An id as it is typed into Valve's site: `red-door` is `RED_DOOR`.
pub fn api_name(id: &str) -> String {
    crate::content::slug(id).replace('-', "_").to_uppercase()
}

#[derive(Debug, Default)]
pub struct Standing {
    /// By [`api_name`].
    pub achievements: BTreeSet<String>,
    /// In the order of [`STATS`].
    pub stats: [usize; STATS.len()],
}

impl Standing {
    /// Adds what a save has earned, unless a tester has changed it.
    pub fn count(&mut self, save: &Save, library: &Library) {
        if save.touched {
            return;
        }
        let all = library.achievements.iter().map(|each| &each.meta);
        let earned = all.filter(|meta| save.story.has_achieved(meta));
        (self.achievements).extend(earned.map(|Meta { id, .. }| api_name(id)));
        for (best, (_, measure)) in self.stats.iter_mut().zip(STATS) {
            *best = measure(&save.story, library).max(*best);
        }
        if let Some(aside) = &save.aside {
            self.count(aside, library);
        }
    }
}

impl Game {
    pub fn count_towards(&self, standing: &mut Standing) {
        standing.count(&self.world.save, self.library());
    }

    /// One of [`PRESENCES`]. Whatever follows Friday's desktop is still only Friday.
    pub fn presence(&self) -> &'static str {
        match self.chapter() {
            None => "title",
            Some(Chapter::Test) => "test",
            Some(_) if self.progress().is_finished() => "sandbox",
            Some(_) => PRESENCES[usize::from(self.progress().day.clamp(1, 5))],
        }
    }
}
