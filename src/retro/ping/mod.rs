//! Ping: the 1972 game, and then everything that has happened to games since.

mod chat;
mod court;
mod opponent;
mod rules;
mod view;

pub use court::{Court, Hand, PLAYER};
pub use opponent::Opponent;
pub use rules::{Command, Phase, Ping, Reaction, Stage, Topic, Tuning};
