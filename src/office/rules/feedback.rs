//! What just happened, for the HUD to show.

use glam::Vec3;

use super::scene::PickupKind;
use crate::{base::time::TICK_SECONDS, combat::Pool};

/// Something, and how long ago it was.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Recent<T> {
    pub what: T,
    pub seconds: f32,
}

impl<T> Recent<T> {
    pub fn now(what: T) -> Self {
        let seconds = 0.0;
        Self { what, seconds }
    }
}

/// In rising order of importance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    Hit,
    Head,
    Felled,
}

/// An occasion for the public address. The words are content.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Announcement {
    Welcome,
    Resumed,
    /// The desk's button has scored somebody's work. `presses` counts from 1.
    Verdict {
        presses: u32,
        work: u32,
        tenths: u32,
    },
    LeftDesk,
    Hour(u8),
    Lunch,
    Manager,
    Reprieve,
    Overtime,
}

pub const WOUND_SECONDS: f32 = 1.4;

pub struct Feedback {
    pub marker: Option<Recent<Marker>>,
    /// Where each recent blow came from.
    pub wounds: Pool<Recent<Vec3>>,
    pub pickup: Option<Recent<PickupKind>>,
    /// It waits here to be taken.
    pub announcement: Option<Announcement>,
}

impl Default for Feedback {
    fn default() -> Self {
        Self {
            marker: None,
            wounds: Pool::capped(4),
            pickup: None,
            announcement: None,
        }
    }
}

impl Feedback {
    /// Of the pellets of one blast, the best hit shows.
    pub fn mark(&mut self, marker: Marker) {
        let same_blast = self.marker.filter(|last| last.seconds < 0.05);
        let best = same_blast.map_or(marker, |last| last.what.max(marker));
        self.marker = Some(Recent::now(best));
    }

    pub fn seconds_since_wound(&self) -> f32 {
        let last = self.wounds.values().last();
        last.map_or(WOUND_SECONDS, |wound| wound.seconds)
    }

    pub fn tick(&mut self) {
        fn age<T>(recent: &mut Option<Recent<T>>) {
            recent.iter_mut().for_each(|it| it.seconds += TICK_SECONDS);
        }
        age(&mut self.marker);
        age(&mut self.pickup);
        self.wounds.retain(|wound| {
            wound.seconds += TICK_SECONDS;
            wound.seconds < WOUND_SECONDS
        });
    }
}
