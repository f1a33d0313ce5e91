//! Leftovers, the game that the player is making: a top-down roguelike in a window of the desktop.

mod edition;
pub mod rules;
mod view;

pub use view::{Demo, Leftovers, Page};
