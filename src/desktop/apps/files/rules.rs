//! Where Files is in the tree, what it is asking, and what it does to files.

use serde::{Deserialize, Serialize};

use crate::content::{Library, fold};
use crate::desktop::apps::reading::Trail;
use crate::sound::Cue;
use crate::story::tree::{self, DESKTOP, DOCUMENTS, Entry, RECLAIMED, Tree, TreeError};
use crate::story::{Effect, Progress};

/// A question that takes the place of the page until it is answered.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prompt {
    Rename { path: String, name: String },
    Move { path: String },
    Empty,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Browser {
    pub trail: Trail,
    pub query: String,
    pub prompt: Option<Prompt>,
    /// Why the last command did nothing.
    #[serde(skip)]
    pub trouble: Option<TreeError>,
}

#[derive(Debug, Clone)]
pub enum Command {
    Go(String),
    Back,
    Search(String),
    Scroll(f32),
    NewNote,
    NewFolder,
    Write(String),
    Copy(String),
    Ask(Prompt),
    /// Agrees to a rename, or to emptying Reclaimed.
    Confirm,
    /// A path, and the folder to put it in.
    Move(String, String),
    Restore(String),
}

impl Browser {
    pub fn obey(
        &mut self,
        command: Command,
        library: &Library,
        progress: &mut Progress,
    ) -> Vec<Effect> {
        let done = self.attempt(command, library, progress);
        self.trouble = done.as_ref().err().copied();
        done.unwrap_or_else(|_| vec![Cue::Refuse.into()])
    }

    fn attempt(
        &mut self,
        command: Command,
        library: &Library,
        progress: &mut Progress,
    ) -> Result<Vec<Effect>, TreeError> {
        let here = self.place(&Tree::new(library, progress)).path;
        let mut effects = Vec::new();
        match command {
            Command::Go(path) => {
                let tree = Tree::new(library, progress);
                let entry = tree.entry(&path)?;
                self.go(&entry.path);
                let file = entry
                    .document
                    .and_then(|file| library.files.get(&file.meta.id));
                effects.extend(
                    file.into_iter()
                        .flat_map(|file| progress.mark_read(&file.meta)),
                );
            }
            Command::Back if self.prompt.is_some() => self.prompt = None,
            Command::Back if !self.query.is_empty() => self.query.clear(),
            Command::Back => drop(self.trail.back()),
            Command::Search(query) => self.query = query,
            Command::Scroll(offset) => {
                if self.trail.depth() == 0 {
                    self.trail.visit(&here, None);
                }
                self.trail.scrolled(offset);
            }
            Command::NewNote => {
                let name = library.words.get("files-untitled-note");
                self.go(&progress.create_file(library, &here, &name, false)?);
            }
            Command::NewFolder => {
                let name = library.words.get("files-untitled-folder");
                let path = progress.create_file(library, &here, &name, true)?;
                self.prompt = Some(Prompt::Rename {
                    path,
                    name: String::new(),
                });
            }
            Command::Write(text) => effects = progress.write_note(library, &here, &text)?,
            Command::Copy(path) => self.go(&progress.copy_file(library, &path)?),
            Command::Ask(prompt) => self.prompt = Some(prompt),
            Command::Confirm => {
                match self.prompt.clone() {
                    Some(Prompt::Rename { path, name }) => {
                        self.moved(&path, Some(&progress.rename_file(library, &path, &name)?));
                    }
                    Some(Prompt::Empty) => progress.empty_reclaimed(),
                    _ => {}
                }
                self.prompt = None;
                effects = vec![Cue::Stamp.into(), Effect::Save];
            }
            Command::Move(path, folder) => {
                let to = progress.move_file(library, &path, &folder)?;
                self.moved(&path, Some(&*to).filter(|_| folder != RECLAIMED));
                effects = vec![Cue::PageTurn.into(), Effect::Save];
            }
            Command::Restore(path) => {
                self.moved(&path, Some(&progress.restore_file(library, &path)?));
                effects = vec![Cue::Unlock.into(), Effect::Save];
            }
        }
        Ok(effects)
    }

    fn go(&mut self, path: &str) {
        self.trail.visit(path, None);
        (self.prompt, self.query) = (None, String::new());
    }

    /// Keeps the trail pointing at something that has moved, or with nowhere `to` go, leaves it.
    fn moved(&mut self, from: &str, to: Option<&str>) {
        self.prompt = None;
        self.trail
            .rename(|path| match (tree::is_within(path, from), to) {
                (false, _) => Some(path.into()),
                (true, Some(to)) => Some(format!("{to}{}", &path[from.len()..])),
                (true, None) => Some(tree::parent(from).into()),
            });
    }

    /// What is showing: the trail's last path, or the nearest folder that is left of it.
    pub fn place<'a>(&self, tree: &Tree<'a>) -> Entry<'a> {
        tree.nearest(self.trail.id().unwrap_or(DESKTOP))
    }

    /// Differs whenever a different page is showing.
    pub fn page(&self) -> (Option<String>, bool) {
        (self.trail.id().map(Into::into), self.prompt.is_some())
    }

    pub fn can_go_back(&self) -> bool {
        let elsewhere =
            self.trail.depth() > 1 || self.trail.id().is_some_and(|path| path != DESKTOP);
        elsewhere || self.prompt.is_some() || !self.query.is_empty()
    }

    /// Everything whose name or words hold every word of the query.
    pub fn found<'a>(&self, tree: &Tree<'a>, progress: &Progress) -> Vec<Entry<'a>> {
        let query = fold(&self.query);
        let wanted = |entry: &&Entry| {
            let words = fold(&format!(
                "{} {}",
                entry.name,
                entry.text(progress).unwrap_or_default()
            ));
            query.split_whitespace().all(|word| words.contains(word))
        };
        tree.walk().filter(wanted).cloned().collect()
    }
}

/// The folders that the sidebar lists.
pub const PLACES: [&str; 3] = [DESKTOP, DOCUMENTS, RECLAIMED];

/// The folders that something could be moved to.
pub fn destinations<'a>(tree: &Tree<'a>, path: &str) -> Vec<Entry<'a>> {
    let suits = |folder: &&Entry| {
        let barred = [path, RECLAIMED]
            .iter()
            .any(|barred| tree::is_within(&folder.path, barred));
        folder.is_folder && !barred && folder.path != tree::parent(path)
    };
    tree.walk().filter(suits).cloned().collect()
}
