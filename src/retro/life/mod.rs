//! Game of Life: Conway's rules, watched, bet on, and then put to work.

mod grid;
mod round;
mod rules;
mod view;

pub use round::{Goal, Round, Stage, Tuning};
pub use rules::{Command, Life, Phase, Topic};
pub use view::cell_name;
