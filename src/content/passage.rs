//! The words that a file puts before the player, whatever its kind, with where they were written.

use super::names::slug;
use super::{Diagnostic, Library, Meta};

/// A paragraph, a line of dialogue, a caption, or a value in the front matter.
#[derive(Debug, Clone)]
pub struct Passage {
    /// The key that it is under, if it is in the front matter.
    pub key: Option<&'static str>,
    pub english: String,
    /// The byte offset in the English file.
    pub(super) at: usize,
    /// In the library's language, with the byte offset in the translated file.
    pub(super) translated: Option<(usize, String)>,
}

impl Passage {
    /// In the library's language, if it has been translated.
    pub fn words(&self) -> &str {
        (self.translated.as_ref()).map_or(&self.english, |(_, words)| words)
    }
}

impl Library {
    /// In the order of the file.
    pub fn passages(&self, meta: &Meta) -> &[Passage] {
        self.passages.get(&meta.path).map_or(&[], Vec::as_slice)
    }

    /// A warning at the place where a passage's [`Passage::words`] were written, `offset` bytes in.
    pub fn warning_at(
        &self,
        (meta, passage): (&Meta, &Passage),
        offset: usize,
        cause: String,
        fix: &str,
    ) -> Diagnostic {
        let translation = self.translations.get(&slug(&meta.id));
        let (path, at) = match translation.zip(passage.translated.as_ref()) {
            Some((path, (at, _))) => (self.path(path), *at),
            None => (meta.path.clone(), passage.at),
        };
        let warning = Diagnostic::error(path, cause, fix).into_warning();
        let source = self.source_of(&warning).unwrap_or_default();
        // Markup makes the file longer than the words, so the letter is looked for.
        let rest = &source[source.floor_char_boundary(at + offset)..];
        let letter = passage.words()[offset..].chars().next();
        let further = letter.filter(|_| offset > 0).and_then(|it| rest.find(it));
        let at = source.len() - rest.len() + further.unwrap_or(0);
        warning.at_byte(source, at)
    }
}
