//! The save: a whole playthrough as readable JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Chapter;
use crate::story::Progress;

/// Raised, with a migration, whenever an older save would no longer read as it is.
const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub seed: u32,
    /// Where Continue goes.
    pub chapter: Chapter,
    pub story: Progress,
    /// Each part's own state, once it has begun.
    #[serde(default)]
    pub parts: BTreeMap<Chapter, Value>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is not a readable save: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("its `{0}` part is not readable: {1}")]
    Part(Chapter, serde_json::Error),
    #[error(
        "it is from a newer game (save version {0}; this game reads {VERSION}), so update the game"
    )]
    Newer(u32),
}

impl Save {
    pub fn new(seed: u32) -> Self {
        Self {
            version: VERSION,
            seed,
            chapter: Chapter::Test,
            story: Progress::default(),
            parts: BTreeMap::new(),
        }
    }

    pub fn from_json(json: &str) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let Versioned { version } = serde_json::from_str(json)?;
        if version > VERSION {
            return Err(SaveError::Newer(version));
        }
        let save: Self = serde_json::from_str(json)?;
        for (&chapter, saved) in &save.parts {
            (chapter.check_saved(saved)).map_err(|error| SaveError::Part(chapter, error))?;
        }
        Ok(save)
    }

    pub fn to_json(&self) -> String {
        let json = serde_json::to_string_pretty(self);
        json.expect("every key in a save is a string") + "\n"
    }
}
