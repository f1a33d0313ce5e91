//! What `tuning/wargame.toml` holds.

use serde::Deserialize;

use super::{Order, Scoring, Style, Unit};

pub const RUNGS: usize = 5;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Tuning {
    pub army_size: std::num::NonZeroU8,
    pub rounds: u8,
    pub scoring: Scoring,
    /// On the leaderboard, for each battle that the player wins.
    pub rating_per_win: u32,
    pub ladder: [Opponent; RUNGS],
    pub tutorial: Vec<Lesson>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opponent {
    /// Names its strings and its lines.
    pub id: String,
    /// On the leaderboard, on each day.
    pub rating: [u32; 5],
    pub style: Style,
}

/// One step of the tutorial: a line, and the only thing that the player may do about it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub say: String,
    /// Added to the player's hand on reaching this step.
    #[serde(default)]
    pub gift: Vec<Unit>,
    /// What is offered. The first must be taken.
    pub draft: Option<[Unit; 3]>,
    /// The player's order, and the tutor's.
    pub orders: Option<[Order; 2]>,
}
