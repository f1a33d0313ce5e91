//! Making, renaming, moving, reclaiming and restoring the player's own files.

use super::{
    DOCUMENTS, MOST_DEPTH, MOST_NAME_CHARS, MOST_NOTE_CHARS, MOST_OWN_FILES, OwnFile, RECLAIMED,
    Result, Tree, TreeError, is_within, join, name, parent,
};
use crate::content::Library;
use crate::story::{Effect, Progress};

fn checked(name: &str) -> Result<&str> {
    let name = name.trim();
    if name.chars().nth(MOST_NAME_CHARS).is_some() {
        return Err(TreeError::LongName);
    }
    let bad =
        matches!(name, "" | "." | "..") || name.contains(|c: char| c == '/' || c.is_control());
    (!bad).then_some(name).ok_or(TreeError::BadName)
}

/// Each of these returns the path that the file ends up with, and on an error changes nothing.
impl Progress {
    /// Makes an empty note, or a folder. A name that is taken is given a number.
    pub fn create_file(
        &mut self,
        library: &Library,
        folder: &str,
        name: &str,
        is_folder: bool,
    ) -> Result<String> {
        let folder = Tree::new(library, self).folder(folder)?.path.clone();
        let name = Tree::foreseen(library, self).free_name(&folder, checked(name)?);
        let path = join(&folder, &name);
        if is_within(&path, RECLAIMED) {
            return Err(TreeError::ReadOnly);
        } else if self.files.len() >= MOST_OWN_FILES {
            return Err(TreeError::Full);
        } else if path.matches('/').count() > MOST_DEPTH {
            return Err(TreeError::TooDeep);
        }
        let text = (!is_folder).then(String::new);
        self.files
            .insert(path.clone(), OwnFile { text, was_at: None });
        Ok(path)
    }

    /// Makes a note beside a file, with the same words.
    pub fn copy_file(&mut self, library: &Library, path: &str) -> Result<String> {
        let tree = Tree::new(library, self);
        let original = tree.entry(path)?;
        let (path, text) = (original.path.clone(), original.text(self)?);
        if text.chars().nth(MOST_NOTE_CHARS).is_some() {
            return Err(TreeError::LongNote);
        }
        let copy = self.create_file(library, parent(&path), name(&path), false)?;
        self.files.entry(copy.clone()).or_default().text = Some(text);
        Ok(copy)
    }

    /// Replaces a note's words, and returns the effects in place of a path.
    pub fn write_note(&mut self, library: &Library, path: &str, text: &str) -> Result<Vec<Effect>> {
        let path = Tree::new(library, self).own(path)?;
        if is_within(&path, RECLAIMED) {
            return Err(TreeError::ReadOnly);
        } else if text.chars().nth(MOST_NOTE_CHARS).is_some() {
            return Err(TreeError::LongNote);
        }
        let note = self.files.get_mut(&path).and_then(|own| own.text.as_mut());
        *note.ok_or(TreeError::IsFolder)? = text.into();
        Ok(self.set_all((!text.trim().is_empty()).then_some("wrote-note")))
    }

    pub fn rename_file(&mut self, library: &Library, path: &str, name: &str) -> Result<String> {
        let tree = Tree::foreseen(library, self);
        let from = tree.own(path)?;
        let to = join(parent(&from), checked(name)?);
        if tree.entry(&to).is_ok_and(|other| other.path != from) {
            return Err(TreeError::Taken);
        }
        self.relocate(&from, &to)
    }

    /// Moves a note or a folder into another folder. Moving to [`RECLAIMED`] can be undone.
    pub fn move_file(&mut self, library: &Library, path: &str, folder: &str) -> Result<String> {
        let tree = Tree::new(library, self);
        let (from, folder) = (tree.own(path)?, tree.folder(folder)?.path.clone());
        if parent(&from) == folder {
            return Ok(from);
        }
        self.place(library, &from, &folder, name(&from))
    }

    /// Takes something out of Reclaimed, to where it was or else to Documents.
    pub fn restore_file(&mut self, library: &Library, path: &str) -> Result<String> {
        let tree = Tree::new(library, self);
        let from = tree.own(path)?;
        if !is_within(&from, RECLAIMED) {
            return Ok(from);
        }
        let was_at = tree.entry(&from)?.own.and_then(|own| own.was_at.clone());
        let was_at = was_at.unwrap_or_else(|| join(DOCUMENTS, name(&from)));
        let folder = tree.folder(parent(&was_at));
        let folder = folder.map_or(DOCUMENTS, |folder| &folder.path).to_owned();
        self.place(library, &from, &folder, name(&was_at))
    }

    /// Deletes, for good, everything of the player's that is in Reclaimed.
    pub fn empty_reclaimed(&mut self) {
        self.files.retain(|path, _| !is_within(path, RECLAIMED));
    }

    fn place(&mut self, library: &Library, from: &str, folder: &str, name: &str) -> Result<String> {
        if is_within(folder, from) {
            return Err(TreeError::InsideItself);
        }
        let name = Tree::foreseen(library, self).free_name(folder, checked(name)?);
        let to = self.relocate(from, &join(folder, &name))?;
        if let Some(own) = self.files.get_mut(&to) {
            let was_at = own.was_at.take().unwrap_or_else(|| from.into());
            own.was_at = is_within(&to, RECLAIMED).then_some(was_at);
        }
        Ok(to)
    }

    fn relocate(&mut self, from: &str, to: &str) -> Result<String> {
        let moving = self.files.keys().filter(|path| is_within(path, from));
        let moves: Vec<_> = moving
            .map(|path| (path.clone(), format!("{to}{}", &path[from.len()..])))
            .collect();
        // Reclaimed does not count as a level, so that anything can always be put there.
        let depth =
            |path: &str| path.matches('/').count() - usize::from(is_within(path, RECLAIMED));
        if moves.iter().any(|(_, new)| depth(new) > MOST_DEPTH) {
            return Err(TreeError::TooDeep);
        }
        for (old, new) in moves {
            if let Some(own) = self.files.remove(&old) {
                self.files.insert(new, own);
            }
        }
        Ok(to.into())
    }
}
