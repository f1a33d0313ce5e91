//! What is open in Wax, and what is on each of its shelves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::{Document, Library, fold};
use crate::desktop::apps::reading::{Trail, is_search};
use crate::sound::Cue;
use crate::story::{Clipping, Effect, Progress};

/// With this flag, an old edition can be compared with its rewrite.
const COMPARING_FLAG: &str = "won-tuesday";

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    #[default]
    All,
    Clippings,
    Editions,
    Folder(String),
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Archive {
    pub shelf: Shelf,
    pub trail: Trail,
    pub query: String,
    pub shelf_scroll: f32,
    /// In a narrow window, the folders are showing in place of the desk.
    pub choosing: bool,
    pub comparing: bool,
}

#[derive(Debug, Clone)]
pub enum Command {
    Shelf(Shelf),
    /// A document, and perhaps a paragraph of it.
    Open(String, Option<String>),
    /// A neighbour on the shelf, which takes the open document's place.
    Leaf(String),
    Back,
    Choose,
    Search(String),
    Compare(bool),
    Unclip(Clipping),
    ScrollShelf(f32),
    ScrollDocument(f32),
}

impl Command {
    pub fn turns_page(&self) -> bool {
        matches!(
            self,
            Self::Shelf(_) | Self::Open(..) | Self::Leaf(_) | Self::Back
        )
    }
}

impl Archive {
    pub fn obey(
        &mut self,
        command: Command,
        library: &Library,
        progress: &mut Progress,
    ) -> Vec<Effect> {
        match command {
            Command::Shelf(shelf) => {
                *self = Self {
                    shelf,
                    ..Self::default()
                }
            }
            Command::Open(id, paragraph) => {
                let Some(document) = filed(library, progress, &id) else {
                    return Vec::new();
                };
                self.trail.visit(&document.meta.id, paragraph.as_deref());
                (self.choosing, self.comparing) = (false, false);
                return match progress.is_locked(document) {
                    true => vec![Cue::Refuse.into()],
                    false => progress.mark_read(&document.meta),
                };
            }
            Command::Leaf(id) => {
                self.trail.back();
                return self.obey(Command::Open(id, None), library, progress);
            }
            Command::Back if self.choosing => self.choosing = false,
            Command::Back if self.trail.depth() > 0 => drop(self.trail.back()),
            Command::Back if !self.query.is_empty() => {
                (self.query, self.shelf_scroll) = Default::default()
            }
            Command::Back => *self = Self::default(),
            Command::Choose => self.choosing = true,
            Command::Search(query) => {
                (self.query, self.shelf_scroll) = (query, 0.0);
                self.trail.clear();
                return progress.set_all(is_search(&self.query).then_some("searched"));
            }
            Command::Compare(wanted) => self.comparing = wanted && can_compare(progress),
            Command::Unclip(clipping) => {
                progress.unclip(&clipping);
                return vec![Cue::PageTurn.into(), Effect::Save];
            }
            Command::ScrollShelf(offset) => self.shelf_scroll = offset,
            Command::ScrollDocument(offset) => self.trail.scrolled(offset),
        }
        Vec::new()
    }

    pub fn is_home(&self) -> bool {
        self.shelf == Shelf::All
            && self.trail.depth() == 0
            && self.query.is_empty()
            && !self.choosing
    }

    pub fn document<'a>(&self, library: &'a Library, progress: &Progress) -> Option<&'a Document> {
        filed(library, progress, self.trail.id()?)
    }

    /// A document that is unlocked while it is open has been read.
    pub fn read_unsealed(&self, library: &Library, progress: &mut Progress) -> Option<Vec<Effect>> {
        let open = self.document(library, progress)?;
        let fresh = !progress.is_locked(open) && !progress.is_read(&open.meta);
        fresh.then(|| progress.mark_read(&open.meta))
    }

    /// The documents on the chosen shelf: those that can be read first, and of them the newest.
    pub fn shelved<'a>(&self, library: &'a Library, progress: &Progress) -> Vec<&'a Document> {
        let mut documents = progress.wax(library);
        documents.sort_by_key(|paper| {
            (
                progress.is_locked(paper),
                Reverse(paper.meta.day),
                &paper.folder,
            )
        });
        match &self.shelf {
            Shelf::All => {
                let sealed = documents.partition_point(|paper| !progress.is_locked(paper));
                documents.splice(sealed..sealed, progress.superseded(library));
            }
            Shelf::Clippings => documents.clear(),
            Shelf::Editions => documents = progress.superseded(library),
            Shelf::Folder(name) => documents.retain(|paper| paper.folder.as_ref() == Some(name)),
        }
        documents
    }

    /// The clippings that hold every word of the query, newest first.
    pub fn clippings<'a>(&self, progress: &'a Progress) -> Vec<&'a Clipping> {
        let query = fold(&self.query);
        let wanted = |clipping: &&Clipping| {
            let words = fold(&clipping.text);
            query.split_whitespace().all(|word| words.contains(word))
        };
        progress.clippings.iter().rev().filter(wanted).collect()
    }
}

/// A document that Wax has now, locked or not, or an edition that it has filed.
pub fn filed<'a>(library: &'a Library, progress: &Progress, id: &str) -> Option<&'a Document> {
    let edition = || {
        library
            .news
            .get(id)
            .filter(|old| progress.is_superseded(library, old))
    };
    let found = library.wax.get(id).or_else(edition);
    found.filter(|document| progress.is_available(&document.meta))
}

/// Each folder's documents, by its name. Folders with a lock in them, opened or not, come last.
pub fn folders<'a>(library: &'a Library, progress: &Progress) -> Vec<(&'a str, Vec<&'a Document>)> {
    let mut folders: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for document in progress.wax(library) {
        if let Some(name) = &document.folder {
            folders.entry(name).or_default().push(document);
        }
    }
    let mut folders: Vec<_> = folders.into_iter().collect();
    folders.sort_by_key(|(_, inside)| inside.iter().all(|paper| paper.locked.is_some()));
    folders
}

pub fn unread(progress: &Progress, documents: &[&Document]) -> usize {
    let waiting = |paper: &&&Document| !progress.is_locked(paper) && !progress.is_read(&paper.meta);
    documents.iter().filter(waiting).count()
}

pub fn can_compare(progress: &Progress) -> bool {
    progress.has(COMPARING_FLAG)
}

/// The day of the appeal that would unlock a document, if an appeal would.
pub fn unlocking_day(library: &Library, document: &Document) -> Option<u8> {
    let flag = document.locked.as_ref()?;
    let appeal = library
        .appeals
        .iter()
        .find(|appeal| appeal.meta.sets.contains(flag));
    appeal.map(|appeal| appeal.meta.day)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Kind, Source};
    use crate::desktop::apps::reading::search;

    fn library() -> Library {
        let files = [
            (
                "en/wax/secret.md",
                "---\ntitle: Secret\nlocked: won\nsets: [knows]\n---\nA kettle.",
            ),
            ("en/news/old.md", "---\ntitle: Old\n---\nThe kettle fell."),
            (
                "en/news/new.md",
                "---\ntitle: New\nday: 2\nreplaces: old\n---\nIt stands.",
            ),
        ];
        Library::load(&Source::memory(&files), "en").0
    }

    #[test]
    fn a_locked_document_gives_nothing_away_until_it_is_unlocked() {
        let (library, mut progress, mut archive) =
            (library(), Progress::default(), Archive::default());
        archive.obey(
            Command::Open("secret".into(), None),
            &library,
            &mut progress,
        );
        assert!(archive.read_unsealed(&library, &mut progress).is_none());
        assert!(search(&library, &progress, "kettle", Kind::Wax).is_empty());
        assert!(!progress.has("knows"));
        progress.set("won");
        assert!(archive.read_unsealed(&library, &mut progress).is_some());
        assert!(progress.has("knows"));
        assert_eq!(search(&library, &progress, "kettle", Kind::Wax).len(), 1);
    }

    #[test]
    fn an_edition_is_filed_once_it_is_rewritten_even_if_it_was_never_read() {
        let (library, mut progress) = (library(), Progress::default());
        assert!(filed(&library, &progress, "old").is_none());
        progress.day = 2;
        let shelved = Archive::default().shelved(&library, &progress);
        let ids: Vec<_> = shelved.iter().map(|paper| &paper.meta.id).collect();
        assert_eq!(ids, ["old", "secret"]);
        assert!(filed(&library, &progress, "new").is_none());
    }
}
