//! Ping: the 1972 game, and then everything that has happened to games since.

mod chat;
mod court;
mod lobby;
mod opponent;
mod rules;
mod topic;
mod tuning;
mod view;

pub use court::{Court, Hand, PLAYER};
pub use opponent::Opponent;
pub use rules::{Command, Phase, Ping, Stage};
pub use topic::{Reaction, Topic};
pub use tuning::Tuning;
