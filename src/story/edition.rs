//! What can be read now: MalNews's current editions, those it has rewritten, and Wax's locks.

use std::cmp::Reverse;

use similar::{ChangeTag, TextDiff};

use super::Progress;
use crate::content::{Document, Kind, Library};

impl Progress {
    /// The edition that took this one's place, if one has.
    pub fn rewrite<'a>(&self, library: &'a Library, article: &Document) -> Option<&'a Document> {
        library
            .rewrites_of(article)
            .filter(|new| self.is_available(&new.meta))
            .last()
    }

    /// The edition of an article that MalNews shows now, which is where links to it lead. Any
    /// other document is its own current edition.
    pub fn current_edition<'a>(&self, library: &'a Library, article: &'a Document) -> &'a Document {
        let editions = std::iter::successors(Some(article), |old| self.rewrite(library, old));
        // Bounded, since a writer can make `replaces` go round in a circle.
        editions
            .take(library.news.len() + 1)
            .last()
            .unwrap_or(article)
    }

    pub fn is_superseded(&self, library: &Library, article: &Document) -> bool {
        self.rewrite(library, article).is_some()
    }

    /// Whether this is a rewrite that the player has not read yet.
    pub fn is_updated(&self, article: &Document) -> bool {
        article.replaces.is_some() && !self.is_read(&article.meta)
    }

    fn editions<'a>(&self, library: &'a Library, superseded: bool) -> Vec<&'a Document> {
        let published = library
            .news
            .iter()
            .filter(|article| self.is_available(&article.meta));
        let mut articles: Vec<_> = published
            .filter(|article| self.is_superseded(library, article) == superseded)
            .collect();
        articles.sort_by_key(|article| Reverse((article.meta.day, article.minute)));
        articles
    }

    /// What MalNews shows, newest first.
    pub fn news<'a>(&self, library: &'a Library) -> Vec<&'a Document> {
        self.editions(library, false)
    }

    /// Today's articles that are marked `front`, newest first.
    pub fn front_page<'a>(&self, library: &'a Library) -> Vec<&'a Document> {
        let mut articles = self.news(library);
        articles.retain(|article| article.front && article.meta.day == self.day);
        articles
    }

    /// The editions that MalNews has rewritten, newest first. Wax files every one.
    pub fn superseded<'a>(&self, library: &'a Library) -> Vec<&'a Document> {
        self.editions(library, true)
    }

    /// The documents that Wax lists, locked or not.
    pub fn wax<'a>(&self, library: &'a Library) -> Vec<&'a Document> {
        library
            .wax
            .iter()
            .filter(|document| self.is_available(&document.meta))
            .collect()
    }

    pub fn is_locked(&self, document: &Document) -> bool {
        !self.is_finished() && document.locked.as_ref().is_some_and(|flag| !self.has(flag))
    }

    pub fn can_read(&self, document: &Document) -> bool {
        self.is_available(&document.meta) && !self.is_locked(document)
    }

    /// Where a document can be read now, if anywhere: a superseded article is in Wax. This suits
    /// a filter for [`Library::search`], which must not leak what is locked or still to come.
    pub fn shelf(&self, library: &Library, document: &Document) -> Option<Kind> {
        let filed = self.is_superseded(library, document);
        self.can_read(document)
            .then_some(if filed { Kind::Wax } else { document.meta.kind })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Kept,
    Removed,
    Added,
}

/// A run of words that a rewrite treated alike.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    pub edit: Edit,
    pub text: String,
}

/// What a rewrite changed, word by word: for two titles, or two `Body::plain` texts. The kept and
/// removed runs spell `old`; the kept and added runs spell `new`.
pub fn changes(old: &str, new: &str) -> Vec<Change> {
    let mut runs = Vec::new();
    let (mut removed, mut added, mut kept) = (String::new(), String::new(), String::new());
    let mut flush = |removed: &mut String, added: &mut String, kept: &mut String| {
        for (edit, text) in [
            (Edit::Removed, removed),
            (Edit::Added, added),
            (Edit::Kept, kept),
        ] {
            if !text.is_empty() {
                runs.push(Change {
                    edit,
                    text: std::mem::take(text),
                });
            }
        }
    };
    for change in TextDiff::from_words(old, new).iter_all_changes() {
        if change.tag() == ChangeTag::Equal {
            kept += change.value();
            continue;
        }
        // A lone space between two edits belongs to both, so that a new phrase reads as one.
        if kept == " " && !(removed.is_empty() && added.is_empty()) {
            removed += &kept;
            added += &std::mem::take(&mut kept);
        } else if !kept.is_empty() {
            flush(&mut removed, &mut added, &mut kept);
        }
        let side = if change.tag() == ChangeTag::Delete {
            &mut removed
        } else {
            &mut added
        };
        side.push_str(change.value());
    }
    flush(&mut removed, &mut added, &mut kept);
    runs
}
