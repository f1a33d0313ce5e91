//! The rules of the working day.

pub mod scene;
pub mod skeleton;
