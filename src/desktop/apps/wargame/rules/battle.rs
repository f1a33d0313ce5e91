//! One battle: five units in a ring, three lanes, and orders that are revealed together.

use serde::{Deserialize, Serialize};

/// Indices into whatever is kept for both sides.
pub const YOU: usize = 0;
pub const FOE: usize = 1;

/// Each beats the two after it, going round.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", prefix = "wargame-")]
pub enum Unit {
    Horse,
    Spy,
    Cannon,
    Fort,
    Soldier,
}

impl Unit {
    pub const ALL: [Self; 5] = [
        Self::Horse,
        Self::Spy,
        Self::Cannon,
        Self::Fort,
        Self::Soldier,
    ];

    pub fn prey(self) -> [Self; 2] {
        [1, 2].map(|ahead| Self::ALL[(self as usize + ahead) % 5])
    }

    pub fn beats(self, other: Self) -> bool {
        matches!((other as u8 + 5 - self as u8) % 5, 1 | 2)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", prefix = "wargame-")]
pub enum Lane {
    Ridge,
    Valley,
    River,
}

impl Lane {
    pub const ALL: [Self; 3] = [Self::Ridge, Self::Valley, Self::River];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub unit: Unit,
    pub lane: Lane,
}

/// What one side has standing in each lane.
pub type Line = [Option<Unit>; 3];

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    pub hold: u8,
    pub kill: u8,
    /// In place of `kill`, for a unit that relieves another just in time.
    pub ambush: u8,
}

/// What became of one side in one lane.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Absent,
    Held(Unit),
    Killed(Unit),
    Ambushed(Unit),
    Fell(Unit),
}

impl Fate {
    pub fn unit(self) -> Option<Unit> {
        match self {
            Self::Fell(unit) => Some(unit),
            other => other.survivor(),
        }
    }

    pub fn survivor(self) -> Option<Unit> {
        match self {
            Self::Held(unit) | Self::Killed(unit) | Self::Ambushed(unit) => Some(unit),
            Self::Absent | Self::Fell(_) => None,
        }
    }

    pub fn points(self, scoring: Scoring) -> u32 {
        let bonus = match self {
            Self::Absent | Self::Fell(_) => return 0,
            Self::Held(_) => 0,
            Self::Killed(_) => scoring.kill,
            Self::Ambushed(_) => scoring.ambush,
        };
        u32::from(scoring.hold) + u32::from(bonus)
    }
}

/// The board as both sides saw it, and what each then did.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub lines: [Line; 2],
    pub orders: [Order; 2],
}

impl Round {
    pub fn fate(&self, side: usize, lane: Lane) -> Fate {
        let stood = |side: usize| self.lines[side][lane as usize];
        let sent = |side: usize| self.orders[side].lane == lane;
        let there = |side: usize| {
            if sent(side) {
                Some(self.orders[side].unit)
            } else {
                stood(side)
            }
        };
        match (there(side), there(1 - side)) {
            (None, _) => Fate::Absent,
            (Some(own), None) => Fate::Held(own),
            (Some(own), Some(other)) if !own.beats(other) => Fate::Fell(own),
            (Some(own), _) if sent(side) && stood(side).is_some() => Fate::Ambushed(own),
            (Some(own), _) => Fate::Killed(own),
        }
    }

    pub fn fates(&self, side: usize) -> [Fate; 3] {
        Lane::ALL.map(|lane| self.fate(side, lane))
    }

    pub fn points(&self, side: usize, scoring: Scoring) -> u32 {
        self.fates(side)
            .iter()
            .map(|fate| fate.points(scoring))
            .sum()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Battle {
    pub hands: [Vec<Unit>; 2],
    pub rounds: Vec<Round>,
}

impl Battle {
    /// The survivors.
    pub fn lines(&self) -> [Line; 2] {
        let left = |round: &Round| [YOU, FOE].map(|side| round.fates(side).map(Fate::survivor));
        self.rounds.last().map(left).unwrap_or_default()
    }

    /// Those who fell in the last round, and so miss this one.
    pub fn fallen(&self, side: usize) -> Vec<Unit> {
        let fates = self
            .rounds
            .last()
            .into_iter()
            .flat_map(|round| round.fates(side));
        fates
            .filter(|fate| fate.survivor().is_none())
            .filter_map(Fate::unit)
            .collect()
    }

    pub fn score(&self, side: usize, scoring: Scoring) -> u32 {
        self.rounds
            .iter()
            .map(|round| round.points(side, scoring))
            .sum()
    }

    /// Plays a round, unless either side has ordered a unit that is not in its hand.
    pub fn fight(&mut self, orders: [Order; 2]) -> Option<Round> {
        let place = |side: usize| {
            self.hands[side]
                .iter()
                .position(|unit| *unit == orders[side].unit)
        };
        let places = [place(YOU)?, place(FOE)?];
        let lines = self.lines();
        for side in [YOU, FOE] {
            let (back, relieved) = (self.fallen(side), lines[side][orders[side].lane as usize]);
            self.hands[side].remove(places[side]);
            self.hands[side].extend(back.into_iter().chain(relieved));
        }
        let round = Round { lines, orders };
        self.rounds.push(round);
        Some(round)
    }
}
