//! After the credits: the sandbox, overtime, and Chapters for the other branches.

use super::{Bot, ENGAGEMENT, Route, UNTITLED};
use crate::qa::{Done, ensure};

/// The string that names a chapter, and how to play on from it.
const BRANCHES: [(&str, Route); 2] = [("day-4", ENGAGEMENT), ("day-5", UNTITLED)];

impl Bot<'_> {
    pub(super) fn earn_the_rest(&mut self) -> Done {
        // The checkpoints of these weeks would overwrite those of the first.
        self.saves = None;
        self.press("menu-sandbox")?;
        self.do_odd_jobs()?;
        self.leave()?;

        self.press("menu-leftovers")?;
        self.exhaust_leftovers()?;
        self.leave()?;

        self.route.gives_up = true;
        self.press("menu-overtime")?;
        self.play_to_title()?;
        for (chapter, route) in BRANCHES {
            self.route.prefers = route.prefers;
            self.press("menu-chapters")?;
            self.press(chapter)?;
            self.play_to_title()?;
        }

        let game = self.hands.game();
        let all = game.library().achievements.iter().map(|each| &each.meta);
        let unearned = all.filter(|meta| !game.progress().has_achieved(meta));
        let unearned: Vec<_> = unearned.map(|meta| meta.id.as_str()).collect();
        ensure(unearned.is_empty(), || {
            format!("it has not earned {}", unearned.join(", "))
        })
    }
}
