//! Flip the Coin: one fair button, and everything that can be bolted on to it.

mod rules;
mod topic;
mod tuning;
mod view;

pub use rules::{Coin, Command, Stage, Ware};
pub use topic::Topic;
pub use tuning::Tuning;
