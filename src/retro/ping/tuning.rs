//! Ping's numbers and its opponents, as they are in `tuning/ping.toml`.

use serde::Deserialize;

use super::Opponent;
use super::chat::Typing;
use super::court::Physics;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Tuning {
    pub physics: Physics,
    pub(super) typing: Typing,
    pub(super) lobby_chatter_seconds: f32,
    pub players_online: u32,
    pub(super) long_rally_hits: u32,
    pub(super) first_rating: u16,
    pub(super) rating_for_win: u16,
    pub(super) rating_for_loss: u16,
    /// The trial paddle is this many times the usual length, and loses this many pixels a hit.
    pub(super) trial_length: f32,
    pub(super) trial_wear: f32,
    pub opponents: Vec<Opponent>,
}

#[cfg(test)]
pub fn shipped() -> Tuning {
    toml::from_str(include_str!("../../../content/tuning/ping.toml")).unwrap()
}
