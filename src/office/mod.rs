//! Part III, 9-5: the office.

pub mod rules;

pub mod level;
