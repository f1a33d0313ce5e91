//! The rules of the working day. [`Day`] takes one [`Intent`] a tick and fills a [`scene::Scene`].

mod animation;
mod body;
mod bounds;
mod bullets;
mod camera;
mod crowd;
mod day;
pub mod feedback;
mod hands;
mod hits;
mod intent;
mod mess;
pub mod motion;
pub mod navigation;
mod parade;
mod phase;
mod physics;
mod pickups;
mod player;
mod posture;
mod progress;
mod ragdoll;
mod review;
pub mod scene;
mod schedule;
pub mod skeleton;
mod staff;
mod stress;
mod supervisor;
pub mod tuning;

pub use body::Body;
pub use bullets::Shooter;
pub use day::Day;
pub use intent::{Assists, Intent, Swap};
pub use phase::{ENDING_SECONDS, Phase};
pub use progress::{Checkpoint, Progress, Record, Shift, Tally};
pub use review::Review;

#[cfg(test)]
mod tests;
