//! Part III, 9-5: the office.

pub mod level;
pub mod render;
pub mod rules;
mod view;

pub use view::{Office, radians_per_count};
