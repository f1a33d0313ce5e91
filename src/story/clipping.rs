//! Paragraphs that the player has cut out and kept.

use serde::{Deserialize, Serialize};

use super::{Effect, Progress};
use crate::content::{Library, Link, Meta, Text};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Clipping {
    /// The id of the document or chat that it is from.
    pub source: String,
    pub paragraph: String,
    /// The wording as it was, with its variables already filled.
    pub text: String,
    /// The day it was clipped.
    pub day: u8,
}

impl Clipping {
    pub fn is_from(&self, source: &Meta, paragraph: &str) -> bool {
        self.paragraph == paragraph && source.is_called(&self.source)
    }

    /// The way back to its paragraph, as `id#^paragraph`.
    pub fn link(&self) -> String {
        format!("{}#^{}", self.source, self.paragraph)
    }

    /// Whether it is the paragraph that a link names. A rewrite is a different document.
    pub fn is(&self, library: &Library, link: &Link) -> bool {
        let named = library.meta(&link.id).zip(link.paragraph.as_ref());
        named.is_some_and(|(source, paragraph)| self.is_from(source, paragraph))
    }
}

impl Progress {
    pub fn clipping(&self, source: &Meta, paragraph: &str) -> Option<&Clipping> {
        self.clippings
            .iter()
            .find(|clipping| clipping.is_from(source, paragraph))
    }

    pub fn is_clipped(&self, source: &Meta, paragraph: &str) -> bool {
        self.clipping(source, paragraph).is_some()
    }

    /// Keeps a paragraph, unless it is kept already.
    pub fn clip(&mut self, source: &Meta, paragraph: &Text) -> Vec<Effect> {
        if self.is_clipped(source, &paragraph.id) {
            return Vec::new();
        }
        self.clippings.push(Clipping {
            source: source.id.clone(),
            paragraph: paragraph.id.clone(),
            text: self.fill(&paragraph.plain),
            day: self.day,
        });
        let mut effects = self.set_all(["clipped"]);
        effects.push(Effect::Save);
        effects
    }

    /// Throws a clipping away. Its source need not exist any more.
    pub fn unclip(&mut self, clipping: &Clipping) {
        self.clippings.retain(|kept| kept != clipping);
    }
}
