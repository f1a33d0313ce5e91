//! Everything that was read, and the ways to look it up.

use std::collections::BTreeMap;
use std::sync::Arc;

use image::RgbaImage;
use serde::de::DeserializeOwned;

use super::names::slug;
use super::search::Index;
use super::{
    Achievement, Appeal, Collection, Day, Diagnostic, Dialogue, Document, Film, Hit, Meta, Notice,
    Passage, Person, Stage, Studio, Subscription, Text, Words,
};

pub struct Library {
    pub news: Collection<Document>,
    pub wax: Collection<Document>,
    pub files: Collection<Document>,
    pub pages: Collection<Document>,
    pub chat: Collection<Dialogue>,
    pub talk: Collection<Dialogue>,
    pub people: Collection<Person>,
    pub appeals: Collection<Appeal>,
    pub days: Collection<Day>,
    pub studio: Collection<Studio>,
    pub subscriptions: Collection<Subscription>,
    pub notices: Collection<Notice>,
    pub achievements: Collection<Achievement>,
    pub films: Collection<Film>,
    pub quests: Collection<Stage>,
    pub words: Words,
    /// The one that it was loaded in.
    pub language: String,
    /// The languages that can be loaded, `pseudo` last.
    pub languages: Vec<String>,
    /// What comes before a path in a message.
    pub(super) prefix: String,
    /// Every text file, by its path within the content folder.
    pub(super) texts: BTreeMap<String, Arc<str>>,
    /// By the file's path as messages give it.
    pub(super) passages: BTreeMap<String, Vec<Passage>>,
    /// The path of each translated file, by the slug of its id.
    pub(super) translations: BTreeMap<String, String>,
    /// By the slug of the file's name.
    pub(super) pictures: BTreeMap<String, Arc<RgbaImage>>,
    /// For an article's id, the ids of those that replace it.
    pub(super) rewrites: BTreeMap<String, Vec<String>>,
    pub(super) index: Index,
    pub(super) hash: u64,
}

impl Library {
    /// Changes whenever any file does, and not with the language.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Every article, Wax document, file and page.
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        [&self.news, &self.wax, &self.files, &self.pages]
            .into_iter()
            .flatten()
    }

    pub fn document(&self, id: &str) -> Option<&Document> {
        [&self.news, &self.wax, &self.files, &self.pages]
            .into_iter()
            .find_map(|kind| kind.get(id))
    }

    /// A chat or a talk.
    pub fn dialogue(&self, id: &str) -> Option<&Dialogue> {
        self.chat.get(id).or_else(|| self.talk.get(id))
    }

    /// Every file of every kind.
    pub fn metas(&self) -> impl Iterator<Item = &Meta> {
        (self.documents().map(|document| &document.meta))
            .chain(self.chat.metas())
            .chain(self.talk.metas())
            .chain(self.people.metas())
            .chain(self.appeals.metas())
            .chain(self.days.metas())
            .chain(self.studio.metas())
            .chain(self.subscriptions.metas())
            .chain(self.notices.metas())
            .chain(self.achievements.metas())
            .chain(self.films.metas())
            .chain(self.quests.metas())
    }

    /// Whatever has this id or alias, of any kind.
    pub fn meta(&self, id: &str) -> Option<&Meta> {
        (self.document(id).map(|document| &document.meta))
            .or_else(|| Some(&self.dialogue(id)?.meta))
            .or_else(|| Some(&self.people.get(id)?.meta))
            .or_else(|| Some(&self.appeals.get(id)?.meta))
            .or_else(|| Some(&self.days.get(id)?.meta))
            .or_else(|| Some(&self.studio.get(id)?.meta))
            .or_else(|| Some(&self.subscriptions.get(id)?.meta))
            .or_else(|| Some(&self.notices.get(id)?.meta))
            .or_else(|| Some(&self.achievements.get(id)?.meta))
            .or_else(|| Some(&self.films.get(id)?.meta))
            .or_else(|| Some(&self.quests.get(id)?.meta))
    }

    /// The paragraphs of a document, or the lines and choices of a dialogue.
    pub fn paragraphs(&self, id: &str) -> impl Iterator<Item = &Text> + use<'_> {
        let written = self.document(id).into_iter().flat_map(Document::texts);
        written.chain(self.dialogue(id).into_iter().flat_map(Dialogue::texts))
    }

    pub fn paragraph(&self, id: &str, paragraph: &str) -> Option<&Text> {
        self.paragraphs(id).find(|text| text.id == paragraph)
    }

    /// The person behind the `Name:` of a line, by id, alias or title.
    pub fn speaker(&self, name: &str) -> Option<&Person> {
        let titled = || {
            self.people
                .iter()
                .find(|person| person.meta.title_slug == slug(name))
        };
        self.people.get(name).or_else(titled)
    }

    /// The articles whose `replaces` names this one.
    pub fn rewrites_of(&self, article: &Document) -> impl Iterator<Item = &Document> + use<'_> {
        let ids = self.rewrites.get(&article.meta.id).into_iter().flatten();
        ids.filter_map(|id| self.news.get(id))
    }

    /// The article that this one rewrites.
    pub fn previous_edition(&self, article: &Document) -> Option<&Document> {
        self.news.get(article.replaces.as_ref()?)
    }

    /// The pixels for a [`super::Block::Image`].
    pub fn picture(&self, name: &str) -> Option<&Arc<RgbaImage>> {
        self.pictures.get(&slug(name))
    }

    /// The best `most` of the `wanted` documents in which every word of the query begins a word,
    /// whatever its case and accents.
    pub fn search(
        &self,
        query: &str,
        most: usize,
        wanted: impl Fn(&Document) -> bool,
    ) -> Vec<Hit<'_>> {
        self.index.search(self.documents(), query, most, wanted)
    }

    /// A path within the content folder as messages give it.
    pub fn path(&self, relative: &str) -> String {
        format!("{}{relative}", self.prefix)
    }

    /// The text of the file that a diagnostic is about.
    pub fn source_of(&self, diagnostic: &Diagnostic) -> Option<&str> {
        let path = &diagnostic.path;
        self.text(path.strip_prefix(&self.prefix).unwrap_or(path))
            .ok()
    }

    /// Every text file, with its path within the content folder.
    pub fn sources(&self) -> impl Iterator<Item = (&str, &str)> {
        self.texts.iter().map(|(path, text)| (&**path, &**text))
    }

    /// A data file, such as `levels/office.txt`.
    pub fn text(&self, relative: &str) -> Result<&str, Diagnostic> {
        self.texts.get(relative).map(|text| &**text).ok_or_else(|| {
            let cause = "the game needs this file, and it is missing or cannot be read";
            Diagnostic::error(self.path(relative), cause, "restore it")
        })
    }

    /// The values in `tuning/<name>.toml`.
    pub fn tuning<T: DeserializeOwned>(&self, name: &str) -> Result<T, Diagnostic> {
        self.toml(&format!("tuning/{name}.toml"))
    }

    /// The values in any TOML file.
    pub fn toml<T: DeserializeOwned>(&self, relative: &str) -> Result<T, Diagnostic> {
        let text = self.text(relative)?;
        toml::from_str(text).map_err(|error| {
            let cause = error.message().trim().replace('\n', ", ");
            let fix = "correct it, as `key = value` under the right `[table]`";
            let at = error.span().map_or(0, |span| span.start);
            Diagnostic::error(self.path(relative), cause, fix).at_byte(text, at)
        })
    }
}
