//! Tests of the story's rules, on small stories made up for them.

mod appeal;
mod conversation;
mod reading;
mod week;

use super::{Clipping, Progress};
use crate::content::Library;

/// Clips `id#name` and returns the clipping.
fn clip(library: &Library, progress: &mut Progress, place: &str) -> Clipping {
    let (id, name) = place.split_once('#').unwrap();
    let source = library.meta(id).unwrap();
    progress.clip(source, library.paragraph(id, name).unwrap());
    progress.clipping(source, name).unwrap().clone()
}

fn saved_and_loaded(progress: &Progress) -> Progress {
    let loaded = serde_json::from_str(&serde_json::to_string(progress).unwrap()).unwrap();
    assert_eq!(*progress, loaded);
    loaded
}

fn with(day: u8, flags: &[&str]) -> Progress {
    let mut progress = Progress {
        day,
        ..Progress::default()
    };
    progress.set_all(flags);
    progress
}
