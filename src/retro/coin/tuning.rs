//! The coin's numbers, as they are in `tuning/coin.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Ware;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Tuning {
    pub(super) spin_seconds: f32,
    pub(super) quick_spin_seconds: f32,
    /// When PROCTOR notices a still hand, when the timer shows, and when it flips.
    pub(super) idle_seconds: [f32; 3],
    pub(super) timeouts_to_be_excused: u8,
    pub(super) bare_flips: u8,
    pub streak_goal: u8,
    pub level_goal: u8,
    pub purchase_goal: u8,
    pub crate_goal: u8,
    pub(super) patience_flips: u8,
    pub(super) luck_per_flip: u8,
    pub(super) luck_per_streak: u8,
    pub luck_per_level: std::num::NonZeroU8,
    pub(super) grant_wins: u8,
    pub(super) flips_per_crate: std::num::NonZeroU8,
    pub(super) crate_seconds: f32,
    pub(super) prices: BTreeMap<Ware, u8>,
    pub loot: Vec<Loot>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    pub name: String,
    pub rarity: String,
    pub glyph: char,
    pub(super) weight: u8,
}

impl Tuning {
    pub fn price(&self, ware: Ware) -> usize {
        self.prices.get(&ware).copied().unwrap_or(0).into()
    }
}
