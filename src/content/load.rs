//! From a folder of files to a [`Library`], with everything that is wrong with them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use image::RgbaImage;
use rayon::prelude::*;
use strum::VariantNames;
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::Xxh3;

use super::names::{one_of, quoted, slug};
use super::read::{Report, Sheet, Wording};
use super::search::Index;
use super::source::{self, extension};
use super::{
    Achievement, Appeal, Collection, Day, Diagnostic, Dialogue, Document, Entry, Film, Kind,
    Library, Meta, Notice, Person, Source, Stage, Studio, Subscription, Words, lint, picture,
};

const ENGLISH: &str = "en";
const PSEUDO: &str = "pseudo";
const STRINGS: &str = "strings";

impl Library {
    /// Reads all that can be read, in a language such as `en` or `pseudo`, and reports every
    /// problem, sorted by file and line.
    pub fn load(source: &Source, lang: &str) -> (Self, Vec<Diagnostic>) {
        let mut loader = Loader {
            prefix: source.prefix(),
            ..Loader::default()
        };
        let hash = loader.take_in(source);
        let languages = loader.choose_language(lang);
        loader.list_entries();
        let mut library = Self {
            language: lang.to_owned(),
            news: loader.collect(Kind::News, Document::read),
            wax: loader.collect(Kind::Wax, Document::read),
            files: loader.collect(Kind::Files, Document::read),
            pages: loader.collect(Kind::Pages, Document::read),
            chat: loader.collect(Kind::Chat, Dialogue::read),
            talk: loader.collect(Kind::Talk, Dialogue::read),
            people: loader.collect(Kind::People, Person::read),
            appeals: loader.collect(Kind::Appeals, Appeal::read),
            days: loader.collect(Kind::Days, Day::read),
            studio: loader.collect(Kind::Studio, Studio::read),
            subscriptions: loader.collect(Kind::Subscriptions, Subscription::read),
            notices: loader.collect(Kind::Notices, Notice::read),
            achievements: loader.collect(Kind::Achievements, Achievement::read),
            films: loader.collect(Kind::Films, Film::read),
            quests: loader.collect(Kind::Quests, Stage::read),
            words: loader.words(),
            languages,
            prefix: loader.prefix,
            texts: loader.texts,
            passages: (loader.reports.iter_mut())
                .map(|report| (report.path.clone(), std::mem::take(&mut report.passages)))
                .collect(),
            translations: loader.translations,
            pictures: loader.pictures,
            rewrites: BTreeMap::new(),
            index: Index::default(),
            hash,
        };
        library.index = Index::new(library.documents());
        for article in &library.news {
            if let Some(old) = article
                .replaces
                .as_ref()
                .and_then(|id| library.news.get(id))
            {
                library
                    .rewrites
                    .entry(old.meta.id.clone())
                    .or_default()
                    .push(article.meta.id.clone());
            }
        }
        let mut problems = loader.problems;
        let data = library
            .texts
            .keys()
            .filter(|path| extension(path) == "toml");
        problems.extend(data.filter_map(|path| library.toml::<toml::Table>(path).err()));
        problems.extend(lint::run(&library, loader.reports, &loader.names));
        if ![ENGLISH, PSEUDO].contains(&loader.lang.as_str()) {
            library.weigh_translation(&loader.lang, &mut problems);
        }
        problems.sort();
        problems.dedup();
        (library, problems)
    }
}

impl Document {
    /// Reads one news or Wax file wherever it is. Nothing that it refers to is looked for.
    pub fn load_alone(path: &Path) -> (Option<Self>, Vec<Diagnostic>) {
        let shown = path.display().to_string();
        let text = match source::read(path).and_then(|bytes| source::decode(&shown, &bytes)) {
            Ok(text) => text,
            Err(problem) => return (None, vec![problem]),
        };
        let mut report = Report::new(shown.clone(), &id_of(&shown), text.into());
        let folder = path
            .parent()
            .and_then(Path::file_name)
            .and_then(|name| name.to_str()?.parse().ok());
        let document = match folder {
            Some(kind @ (Kind::News | Kind::Wax | Kind::Files | Kind::Pages)) => {
                read_entry(&mut report, Wording::English, kind, Self::read)
            }
            _ => read_entry(
                &mut report,
                Wording::English,
                Kind::Wax,
                Self::read_news_or_wax,
            ),
        };
        report.diagnostics.sort();
        (document, report.diagnostics)
    }
}

pub(super) fn id_of(path: &str) -> String {
    Path::new(path)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .nfc()
        .collect()
}

type Read<T> = fn(Meta, &mut Sheet) -> T;

fn read_entry<T>(report: &mut Report, wording: Wording, kind: Kind, read: Read<T>) -> Option<T> {
    let mut sheet = Sheet::open(report, wording)?;
    let meta = Meta::read(kind, &mut sheet.fields);
    let entry = read(meta, &mut sheet);
    sheet.finish();
    Some(entry)
}

#[derive(Default)]
struct Loader {
    prefix: String,
    lang: String,
    texts: BTreeMap<String, Arc<str>>,
    pictures: BTreeMap<String, Arc<RgbaImage>>,
    /// The English markdown files, by path within the folder.
    entries: Vec<(Kind, String)>,
    /// The path of each translated file, by the slug of its id.
    translations: BTreeMap<String, String>,
    /// The slug of every id and picture, readable or not, so that one broken file does not also
    /// break each link to it.
    names: BTreeSet<String>,
    reports: Vec<Report>,
    problems: Vec<Diagnostic>,
}

impl Loader {
    fn complain(&mut self, relative: &str, cause: String, fix: impl Into<String>) {
        self.problems.push(Diagnostic::error(
            format!("{}{relative}", self.prefix),
            cause,
            fix,
        ));
    }

    /// Decodes every file, and returns a hash of them all.
    fn take_in(&mut self, source: &Source) -> u64 {
        let mut hash = Xxh3::new();
        for (relative, bytes) in source.files(&mut self.problems) {
            let path = format!("{}{relative}", self.prefix);
            hash.update(format!("{relative}\0{}\0", bytes.len()).as_bytes());
            hash.update(&bytes);
            let taken = if source::is_picture(&relative) {
                let name = slug(relative.rsplit('/').next().unwrap_or(&relative));
                if !self.names.insert(name.clone()) {
                    self.complain(
                        &relative,
                        "another picture has this name".into(),
                        "rename one of them",
                    );
                }
                picture::decode(&path, &bytes)
                    .map(|picture| drop(self.pictures.insert(name, picture.into())))
            } else {
                if relative.starts_with("en/") && extension(&relative) == "md" {
                    self.names.insert(slug(&id_of(&relative)));
                }
                source::decode(&path, &bytes)
                    .map(|text| drop(self.texts.insert(relative, text.into())))
            };
            self.problems.extend(taken.err());
        }
        hash.digest()
    }

    /// Settles on `lang`, or on English if there is no such language. Returns those there are.
    fn choose_language(&mut self, lang: &str) -> Vec<String> {
        let folders = self.texts.keys().filter_map(|path| {
            let (lang, folder, _) = parts(path)?;
            (folder == STRINGS || folder.parse::<Kind>().is_ok()).then_some(lang)
        });
        let found: BTreeSet<_> = folders.collect();
        let mut languages: Vec<_> = found.into_iter().map(str::to_owned).collect();
        if self.texts.is_empty() && self.problems.is_empty() {
            let fix = "point `--content` at the folder that holds `en/`";
            self.complain("", "there is no content here".into(), fix);
        }
        if !languages.iter().any(|lang| lang == ENGLISH) {
            languages.insert(0, ENGLISH.into());
        }
        languages.push(PSEUDO.into());
        let known = languages.iter().find(|known| slug(known) == slug(lang));
        self.lang = known.map_or(ENGLISH, String::as_str).into();
        if known.is_none() {
            let fix = format!("use one of: {}", languages.join(", "));
            self.complain(
                "",
                format!("there is no language called {}", quoted(lang)),
                fix,
            );
        }
        languages
    }

    /// Sorts the markdown files into kinds, and reports those that the game would never see.
    fn list_entries(&mut self) {
        let mut first_with_id = BTreeMap::new();
        for path in self.texts.keys().cloned().collect::<Vec<_>>() {
            let id = slug(&id_of(&path));
            let is_markdown = extension(&path) == "md";
            let Some((lang, folder, _)) = parts(&path) else {
                let misplaced = path
                    .split_once('/')
                    .is_some_and(|(top, _)| top == ENGLISH || top.parse::<Kind>().is_ok());
                if is_markdown && misplaced && id != "readme" {
                    let fix = "move it to `en/<kind>/`, such as `en/news/`";
                    self.complain(&path, "the game does not look for content here".into(), fix);
                }
                continue;
            };
            match folder.parse::<Kind>() {
                Ok(_) if lang != ENGLISH && lang == self.lang && is_markdown => {
                    if !self.names.contains(&id) {
                        let fix = "give it the name of the English file that it translates";
                        let path = format!("{}{path}", self.prefix);
                        let orphan = Diagnostic::error(path, "no English file has this id", fix);
                        self.problems.push(orphan.into_warning());
                    }
                    self.translations.insert(id, path);
                }
                _ if lang != ENGLISH => {}
                Ok(_) if !is_markdown => {
                    self.complain(
                        &path,
                        "the game reads only markdown here".into(),
                        "end its name with `.md`",
                    );
                }
                Ok(kind) => match first_with_id.get(&id) {
                    Some(first) => {
                        let cause =
                            format!("the id `{id}` is already taken by {}{first}", self.prefix);
                        self.complain(&path, cause, "rename one of the files");
                    }
                    None => {
                        first_with_id.insert(id, path.clone());
                        self.entries.push((kind, path));
                    }
                },
                Err(_) if is_markdown => {
                    let cause = format!("there is no kind of content called {}", quoted(folder));
                    self.complain(&path, cause, one_of(folder, Kind::VARIANTS));
                }
                Err(_) => {}
            }
        }
    }

    fn report(&self, relative: &str) -> Report {
        Report::new(
            format!("{}{relative}", self.prefix),
            &id_of(relative),
            self.texts[relative].clone(),
        )
    }

    fn collect<T: Entry + Send>(&mut self, kind: Kind, read: Read<T>) -> Collection<T> {
        let paths = self.entries.par_iter().filter(|(of, _)| *of == kind);
        let read_one = |(_, path): &(Kind, String)| {
            let mut report = self.report(path);
            let mut translation = self
                .translations
                .get(&slug(&report.id))
                .map(|path| self.report(path));
            let wording = match &mut translation {
                Some(translation) => Wording::Translated(translation),
                None if self.lang == PSEUDO => Wording::Pseudo,
                None => Wording::English,
            };
            let entry = read_entry(&mut report, wording, kind, read);
            (entry, [Some(report), translation])
        };
        let (entries, reports): (Vec<_>, Vec<_>) = paths.map(read_one).unzip();
        self.reports.extend(reports.into_iter().flatten().flatten());
        Collection::new(entries.into_iter().flatten().collect())
    }

    fn words(&mut self) -> Words {
        let mut words = Words::default();
        let translated = Some(self.lang.as_str()).filter(|lang| ![ENGLISH, PSEUDO].contains(lang));
        for lang in translated.into_iter().chain([ENGLISH]) {
            let folder = format!("{lang}/{STRINGS}/");
            let files: Vec<_> = (self.texts.iter())
                .filter(|(path, _)| path.starts_with(&folder) && extension(path) == "ftl")
                .map(|(path, text)| (format!("{}{path}", self.prefix), &**text))
                .collect();
            words.add(lang, self.lang == PSEUDO, &files, &mut self.problems);
        }
        words
    }
}

/// A path's language, its folder within that, and the rest.
fn parts(path: &str) -> Option<(&str, &str, &str)> {
    let (lang, rest) = path.split_once('/')?;
    let (folder, rest) = rest.split_once('/')?;
    Some((lang, folder, rest))
}
