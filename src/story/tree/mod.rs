//! The one file tree: the content's files, which cannot be changed, and the player's own notes and
//! folders. Paths are absolute, with `/` between their parts, and are found in any case.

mod changes;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::content::{Document, Kind, Library};

pub const ROOT: &str = "/";
pub const DESKTOP: &str = "/Desktop";
pub const DOCUMENTS: &str = "/Documents";
pub const RECLAIMED: &str = "/Reclaimed";
/// Only in [`Tree::with_reading`].
pub const NEWS: &str = "/MalNews";
pub const WAX: &str = "/Wax";

pub const MOST_NOTE_CHARS: usize = 10_000;
pub const MOST_NAME_CHARS: usize = 60;
pub const MOST_OWN_FILES: usize = 200;
const MOST_DEPTH: usize = 8;

/// A note or a folder that the player made.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct OwnFile {
    /// A folder has none.
    pub text: Option<String>,
    /// The path that it had before it was reclaimed.
    pub was_at: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "tree-")]
pub enum TreeError {
    #[error("no such file or folder")]
    Missing,
    #[error("not a folder")]
    NotFolder,
    #[error("is a folder")]
    IsFolder,
    #[error("read-only")]
    ReadOnly,
    #[error("the name is taken")]
    Taken,
    #[error("not a usable name")]
    BadName,
    #[error("the name is too long")]
    LongName,
    #[error("the note is too long")]
    LongNote,
    #[error("too many files")]
    Full,
    #[error("folders are nested too deep")]
    TooDeep,
    #[error("a folder cannot go inside itself")]
    InsideItself,
}

impl TreeError {
    /// What to tell the player, in their language.
    pub fn explain(self, library: &Library) -> String {
        let most = match self {
            Self::LongName => MOST_NAME_CHARS,
            Self::LongNote => MOST_NOTE_CHARS,
            Self::TooDeep => MOST_DEPTH,
            _ => MOST_OWN_FILES,
        };
        library.words.with(self.into(), &[("most", most.into())])
    }
}

type Result<T> = std::result::Result<T, TreeError>;

#[derive(Debug, Clone)]
pub struct Entry<'a> {
    pub name: String,
    pub path: String,
    pub is_folder: bool,
    /// The content file that it is.
    pub document: Option<&'a Document>,
    /// The player's note or folder that it is.
    pub own: Option<&'a OwnFile>,
}

impl Entry<'_> {
    /// A file's words.
    pub fn text(&self, progress: &Progress) -> Result<String> {
        let written = self.document.map(|file| progress.fill(&file.body.plain()));
        let own = || self.own?.text.clone();
        written.or_else(own).ok_or(TreeError::IsFolder)
    }
}

/// The folder that a path is in. The root is in itself.
pub fn parent(path: &str) -> &str {
    match path.rfind('/') {
        None | Some(0) => ROOT,
        Some(cut) => &path[..cut],
    }
}

pub fn name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Where `path` leads from `folder`: it may be absolute, and may hold `.` and `..`.
pub fn join(folder: &str, path: &str) -> String {
    let start = if path.starts_with('/') { "" } else { folder };
    let mut parts = Vec::new();
    for part in start.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    format!("/{}", parts.join("/"))
}

/// Whether `path` is `folder` or lies anywhere under it.
pub fn is_within(path: &str, folder: &str) -> bool {
    let rest = path.strip_prefix(folder.trim_end_matches('/'));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Where a content file is.
pub fn path_of(file: &Document) -> String {
    let folder = join(ROOT, file.folder.as_deref().unwrap_or(DOCUMENTS));
    join(&folder, &file.meta.title.replace('/', "-"))
}

/// The tree as it stands.
pub struct Tree<'a> {
    /// By path, in lower case.
    entries: BTreeMap<String, Entry<'a>>,
}

impl<'a> Tree<'a> {
    pub fn new(library: &'a Library, progress: &'a Progress) -> Self {
        let files = library.files.iter();
        Self::of(files.filter(|file| progress.can_read(file)), progress)
    }

    /// With every article and Wax document that can be read now, each under its id.
    pub fn with_reading(library: &'a Library, progress: &'a Progress) -> Self {
        let mut tree = Self::new(library, progress);
        for document in library.news.iter().chain(&library.wax) {
            let folder = match progress.shelf(library, document) {
                Some(Kind::News) => NEWS.into(),
                Some(_) => join(WAX, document.folder.as_deref().unwrap_or(name(NEWS))),
                None => continue,
            };
            tree.add(&join(&folder, &document.meta.id), Some(document), None);
        }
        tree
    }

    /// With the files of days to come too, whose names the player must not take.
    fn foreseen(library: &'a Library, progress: &'a Progress) -> Self {
        Self::of(library.files.iter(), progress)
    }

    fn of(files: impl Iterator<Item = &'a Document>, progress: &'a Progress) -> Self {
        let mut tree = Self {
            entries: BTreeMap::new(),
        };
        for folder in [ROOT, DESKTOP, DOCUMENTS, RECLAIMED] {
            tree.add(folder, None, None);
        }
        for file in files {
            tree.add(&path_of(file), Some(file), None);
        }
        for (path, own) in &progress.files {
            tree.add(&join(ROOT, path), None, Some(own));
        }
        tree
    }

    fn add(&mut self, path: &str, document: Option<&'a Document>, own: Option<&'a OwnFile>) {
        let entry = |path: &str, document: Option<&'a Document>, own: Option<&'a OwnFile>| Entry {
            name: name(path).into(),
            path: path.into(),
            is_folder: document.is_none() && own.is_none_or(|own| own.text.is_none()),
            document,
            own,
        };
        let folders = path.match_indices('/').skip(1).map(|(cut, _)| &path[..cut]);
        for folder in folders.take(MOST_DEPTH) {
            let place = self.entries.entry(folder.to_lowercase());
            place.or_insert_with(|| entry(folder, None, None));
        }
        let place = self.entries.entry(path.to_lowercase());
        place.or_insert_with(|| entry(path, document, own));
    }

    pub fn entry(&self, path: &str) -> Result<&Entry<'a>> {
        let found = self.entries.get(&join(ROOT, path).to_lowercase());
        found.ok_or(TreeError::Missing)
    }

    /// What is at a path or, if that has gone, the nearest folder above it.
    pub fn nearest(&self, path: &str) -> Entry<'a> {
        let mut path = join(ROOT, path);
        loop {
            match self.entry(&path) {
                Ok(found) => return found.clone(),
                // The root is always there.
                Err(_) => path = parent(&path).into(),
            }
        }
    }

    fn folder(&self, path: &str) -> Result<&Entry<'a>> {
        let found = self.entry(path)?;
        found.is_folder.then_some(found).ok_or(TreeError::NotFolder)
    }

    /// What is in a folder: its folders and then its files, each by name.
    pub fn list(&self, folder: &str) -> Result<Vec<Entry<'a>>> {
        let folder = self.folder(folder)?.path.to_lowercase();
        let inside = (self.entries.iter()).filter(|(key, _)| *key != ROOT && parent(key) == folder);
        let mut entries: Vec<_> = inside.map(|(_, entry)| entry.clone()).collect();
        entries.sort_by_key(|entry| !entry.is_folder);
        Ok(entries)
    }

    /// Everything, by path.
    pub fn walk(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.values()
    }

    /// The path of something that the player may change.
    fn own(&self, path: &str) -> Result<String> {
        let found = self.entry(path)?;
        let path = found.own.map(|_| found.path.clone());
        path.ok_or(TreeError::ReadOnly)
    }

    /// `wanted`, or if that is taken in `folder`, the same with a number: `note 2.txt`.
    fn free_name(&self, folder: &str, wanted: &str) -> String {
        let dot = wanted
            .rfind('.')
            .filter(|dot| *dot > 0 && wanted.len() - dot <= 8);
        let (stem, ending) = wanted.split_at(dot.unwrap_or(wanted.len()));
        let stem: String = stem.chars().take(MOST_NAME_CHARS - 12).collect();
        let numbered = (2..).map(|number| format!("{stem} {number}{ending}"));
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        let free = names.find(|name| self.entry(&format!("{folder}/{name}")).is_err());
        free.unwrap_or_default()
    }
}
