//! What ties the game to a machine: the window, the offscreen twin, the speakers.

mod speakers;

pub use speakers::Speakers;
