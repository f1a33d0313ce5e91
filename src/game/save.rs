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
    pub(super) version: u32,
    pub seed: u32,
    /// Where Continue goes.
    pub chapter: Chapter,
    pub story: Progress,
    /// Each part's own state, once it has begun.
    #[serde(default)]
    pub parts: BTreeMap<Chapter, Value>,
    /// A tester has changed it, so it earns no achievements.
    #[serde(default)]
    pub touched: bool,
    /// Once the game has been finished and begun again: whichever of the two weeks is not being played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aside: Option<Box<Save>>,
}

/// Enough of a save to tell it from another.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub player: String,
    pub chapter: Chapter,
    pub day: u8,
    pub finished: bool,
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
            touched: false,
            aside: None,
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

    pub fn summary(&self) -> Summary {
        Summary {
            player: self.story.player.clone(),
            chapter: self.chapter,
            day: self.story.day,
            finished: self.story.is_finished(),
        }
    }

    /// Whether either of its weeks has been played to the end.
    pub fn has_finished_week(&self) -> bool {
        self.story.is_finished()
            || self
                .aside
                .as_ref()
                .is_some_and(|aside| aside.story.is_finished())
    }

    /// Makes the finished week, or the unfinished one, the one that is played, if there is such a week.
    pub(super) fn bring(&mut self, finished: bool) {
        if let Some(aside) = self
            .aside
            .take_if(|aside| aside.story.is_finished() == finished)
        {
            let left = self.replace(*aside);
            // Of two finished weeks the first is kept, with its notes and records.
            self.aside = (left.story.is_finished() != finished).then(|| Box::new(left));
        }
    }

    /// Begins another week from `start`, and keeps a finished one aside.
    pub(super) fn begin(&mut self, start: Self) {
        self.bring(true);
        let left = self.replace(start);
        self.aside = left.story.is_finished().then(|| {
            Box::new(Self {
                aside: None,
                ..left
            })
        });
    }

    /// Achievements belong to the slot, and go with whichever week is played.
    fn replace(&mut self, mut with: Self) -> Self {
        with.story.achievements = std::mem::take(&mut self.story.achievements);
        std::mem::replace(self, with)
    }

    pub fn to_json(&self) -> String {
        let json = serde_json::to_string_pretty(self);
        json.expect("every key in a save is a string") + "\n"
    }
}
