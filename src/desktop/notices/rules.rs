//! Notifications: when each arrives, which holds the corner of the screen, and what the centre keeps.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::time::ticks;
use crate::content::Library;
use crate::desktop::tuning::Tuning;
use crate::sound::Cue;
use crate::story::{Effect, Progress};

/// The centre forgets the oldest beyond this.
const MOST_KEPT: usize = 40;
/// However keen they are, two never arrive closer together than this.
const BREATH_TICKS: u32 = ticks(2.5);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Received {
    pub id: String,
    pub day: u8,
    pub minute: u32,
    pub seen: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inbox {
    /// Oldest first.
    pub centre: Vec<Received>,
    pub silenced: bool,
    /// Those in the corner, as a pile with the top first. A newcomer goes straight on top.
    pub pile: Vec<String>,
    /// How long the top of the pile has been showing.
    shown_ticks: u32,
    /// How long each that is due has waited.
    waiting: BTreeMap<String, u32>,
    quiet_ticks: u32,
}

impl Inbox {
    /// Lets `elapsed` ticks pass. While `held`, the top of the pile stays.
    pub fn pass(
        &mut self,
        elapsed: u32,
        held: bool,
        progress: &mut Progress,
        library: &Library,
        tuning: &Tuning,
    ) -> Vec<Effect> {
        self.quiet_ticks = self.quiet_ticks.saturating_sub(elapsed);
        if !self.pile.is_empty() && !held {
            self.shown_ticks = self.shown_ticks.saturating_add(elapsed);
            let crowded = self.pile.len() > 1;
            let turn = if crowded {
                tuning.crowded_notice_seconds
            } else {
                tuning.notice_seconds
            };
            if self.shown_ticks >= ticks(turn) {
                self.pile.remove(0);
                self.shown_ticks = 0;
            }
        }

        let due = progress.due_notices(library);
        let waited = |id: &String| {
            self.waiting
                .get(id)
                .map_or(0, |so_far| so_far.saturating_add(elapsed))
        };
        self.waiting = due
            .iter()
            .map(|notice| (notice.meta.id.clone(), waited(&notice.meta.id)))
            .collect();
        let ripe = (due.into_iter())
            .find(|notice| self.waiting[&notice.meta.id] >= ticks(notice.after_seconds));
        let Some(notice) = ripe.filter(|_| self.quiet_ticks == 0 && !held) else {
            return Vec::new();
        };
        self.quiet_ticks = BREATH_TICKS;
        self.centre.push(Received {
            id: notice.meta.id.clone(),
            day: progress.day,
            minute: progress.minute,
            seen: false,
        });
        self.centre
            .drain(..self.centre.len().saturating_sub(MOST_KEPT));
        let mut effects = progress.deliver(notice);
        if !self.silenced {
            self.pile.insert(0, notice.meta.id.clone());
            self.shown_ticks = 0;
            effects.push(
                if notice.app == "pip" {
                    Cue::Pip
                } else {
                    Cue::Notification
                }
                .into(),
            );
        }
        effects
    }

    /// Takes one off the pile, as seen.
    pub fn dismiss(&mut self, id: &str) {
        self.pile.retain(|each| each != id);
        self.shown_ticks = 0;
        let received = self.centre.iter_mut().filter(|received| received.id == id);
        received.for_each(|received| received.seen = true);
    }

    pub fn see_all(&mut self) {
        self.pile.clear();
        self.centre
            .iter_mut()
            .for_each(|received| received.seen = true);
    }

    pub fn unseen(&self) -> usize {
        self.centre.iter().filter(|received| !received.seen).count()
    }
}
