//! Where each sound lies in `assets/`, and reading it back.

use std::io::Cursor;

use kira::sound::static_sound::StaticSoundData;

use super::Cue;
use super::stem::Stem;
use crate::base::assets;

pub fn cue_path(cue: Cue) -> String {
    format!("sounds/cues/{}.flac", <&str>::from(cue))
}

pub fn stem_path(stem: Stem) -> String {
    format!("sounds/music/{}.flac", <&str>::from(stem))
}

/// A built-in sound. One that has not been generated yet is `None`, and plays as silence.
pub fn decode(path: &str) -> Option<StaticSoundData> {
    StaticSoundData::from_cursor(Cursor::new(assets::get(path)?)).ok()
}
