//! Flip the Coin: one fair button, and everything that can be bolted on to it.

mod rules;
mod view;

pub use rules::{Coin, Command, Stage, Topic, Tuning, Ware};
