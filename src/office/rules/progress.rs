//! What the save keeps of the office: the last hour reached, and the records of overtime.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::scene::WeaponKind;
use crate::{base::random::Random, combat::Ammunition};

pub const FIRST_HOUR: u8 = 9;
pub const LAST_HOUR: u8 = 17;
const RECORDS_KEPT: usize = 5;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Progress {
    /// Nothing before the desk is reached, or once a shift is over.
    pub checkpoint: Option<Checkpoint>,
    /// The longest first.
    pub records: Vec<Record>,
    /// Of overtime. It seeds the next, so that no two are alike.
    pub shifts_ended: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shift {
    /// The story's nine to five.
    #[default]
    Day,
    /// From five o'clock until morale runs out.
    Overtime,
}

/// A shift resumes at the player's desk, on the hour, with the floor empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Checkpoint {
    pub shift: Shift,
    /// Whether the way in has been seen.
    pub arrived: bool,
    pub hours_worked: u8,
    /// Whether this hour's perk is still to be chosen.
    pub in_review: bool,
    /// Full, if left out.
    pub morale: Option<f32>,
    pub weapons: BTreeMap<WeaponKind, Ammunition>,
    pub perks: Vec<String>,
    pub tally: Tally,
    pub random: Random,
}

impl Checkpoint {
    pub fn first(shift: Shift, seed: u32) -> Self {
        Self {
            shift,
            random: Random::new(seed, "office"),
            ..Self::default()
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Tally {
    pub felled: u32,
    pub by_the_head: u32,
    pub bullets: u32,
    pub hits: u32,
    pub morale_lost: u32,
}

impl Tally {
    pub fn accuracy_percent(&self) -> u32 {
        (self.hits as f32 * 100.0 / self.bullets.max(1) as f32).round() as u32
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Record {
    /// On the office clock.
    pub minutes: u32,
    pub felled: u32,
}

impl Progress {
    /// Gives the record's place in the table, if it earns one.
    pub fn enter(&mut self, record: Record) -> Option<usize> {
        self.shifts_ended = self.shifts_ended.wrapping_add(1);
        let place = self.records.partition_point(|other| *other >= record);
        self.records.insert(place, record);
        self.records.truncate(RECORDS_KEPT);
        (place < RECORDS_KEPT).then_some(place)
    }
}
