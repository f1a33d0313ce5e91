//! How far a translation has got: what is missing, and what was made from older English.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::names::{slug, suggest};
use super::words::Message;
use super::{Diagnostic, Library};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Missing,
    /// Its file is still a copy of the English.
    Copied,
    /// Nothing records which English it was made from.
    Unstamped,
    Stale,
    Current,
}

/// A markdown file or a Fluent message: the unit that is translated and stamped.
#[derive(Debug, Clone, Serialize)]
pub struct Piece {
    /// `news/<id>`, or `strings/<key>`.
    pub name: String,
    pub standing: Standing,
    /// Within the content folder, like `path`.
    pub english_path: String,
    /// Where the translation is, or belongs.
    pub path: String,
    /// A hash of today's English words. Flags, days and other logic are not in it.
    #[serde(skip)]
    pub stamp: String,
    #[serde(skip)]
    at: usize,
}

impl Piece {
    /// Follows the stamp of a piece that has been copied out, until the translator says it is done.
    pub const UNFINISHED: &str = " begun";
}

/// The stamp of each piece, by name.
pub type Stamps = BTreeMap<String, String>;

fn stamp(words: &str) -> String {
    format!("{:08x}", xxh3_64(words.as_bytes()) >> 32)
}

impl Library {
    /// Where a language's stamps are kept, within the content folder.
    pub fn stamps_path(lang: &str) -> String {
        format!("{lang}/stamps.toml")
    }

    pub fn stamps(&self, lang: &str) -> Result<Stamps, Diagnostic> {
        let path = Self::stamps_path(lang);
        match self.texts.contains_key(&path) {
            true => self.toml(&path),
            false => Ok(Stamps::new()),
        }
    }

    /// Everything that there is to translate into a language, which need not have been begun.
    pub fn pieces(&self, lang: &str) -> Vec<Piece> {
        let stamps = self.stamps(lang).unwrap_or_default();
        let piece =
            |name: String, english_path: &str, words: &str, found: Option<(&str, usize)>| {
                let stamp = stamp(words);
                let standing = match (found, stamps.get(&name)) {
                    (None, _) => Standing::Missing,
                    (_, Some(old)) if *old == stamp => Standing::Current,
                    (Some((path, _)), _) if self.texts[path] == self.texts[english_path] => {
                        Standing::Copied
                    }
                    (_, Some(old)) if old.strip_suffix(Piece::UNFINISHED) != Some(&stamp) => {
                        Standing::Stale
                    }
                    _ => Standing::Unstamped,
                };
                let beside = || (english_path.replacen("en", lang, 1), 0);
                let (path, at) = found.map_or_else(beside, |(path, at)| (path.into(), at));
                Piece {
                    name,
                    standing,
                    english_path: english_path.into(),
                    path,
                    stamp,
                    at,
                }
            };
        let folder = format!("{lang}/");
        let files: BTreeMap<_, _> = (self.texts.keys())
            .filter(|path| path.starts_with(&folder) && super::source::extension(path) == "md")
            .map(|path| (slug(&super::load::id_of(path)), (path.as_str(), 0)))
            .collect();
        let written = self.metas().map(|meta| {
            let words: Vec<_> = (self.passages(meta).iter())
                .map(|passage| passage.english.as_str())
                .collect();
            let (id, path) = (slug(&meta.id), &meta.path[self.prefix.len()..]);
            let found = files.get(&id).copied();
            piece(
                format!("{}/{id}", meta.kind),
                path,
                &words.join("\n"),
                found,
            )
        });
        let own = self.messages(lang);
        let strings = self.messages("en").into_iter().map(|(key, english)| {
            let found = own.get(&key).map(|message| (message.path, message.at));
            piece(
                format!("strings/{key}"),
                english.path,
                &english.source,
                found,
            )
        });
        written.chain(strings).collect()
    }

    /// A warning for each piece that is not current. Unless `in_full`, one warning stands for all
    /// that are untranslated.
    pub fn translation_gaps(&self, lang: &str, in_full: bool) -> Vec<Diagnostic> {
        let (mut warnings, mut untranslated) = (Vec::new(), Vec::new());
        for piece in self.pieces(lang) {
            let Piece { name, path, .. } = &piece;
            let command = format!("`malus translate {lang} {name}");
            let (cause, fix) = match piece.standing {
                Standing::Current => continue,
                Standing::Missing | Standing::Copied if !in_full => {
                    untranslated.push(piece.name);
                    continue;
                }
                Standing::Missing => (
                    format!("the translation of `{name}` is missing, so it is shown in English"),
                    format!("start it with {command}`"),
                ),
                Standing::Copied => (
                    format!("`{name}` is still in English"),
                    format!("translate it, then run {command} --stamp`"),
                ),
                Standing::Unstamped => (
                    format!("`{name}` has not been stamped as a finished translation"),
                    format!("run `malus translate {lang} --stamp`"),
                ),
                Standing::Stale => (
                    format!("`{name}` is stale: the English has changed since it was translated"),
                    format!("bring it up to date, then run {command} --stamp`"),
                ),
            };
            let warning = Diagnostic::error(self.path(path), cause, fix).into_warning();
            warnings.push(warning.at_byte(self.text(path).unwrap_or_default(), piece.at));
        }
        if let count @ 1.. = untranslated.len() {
            let some = untranslated[..count.min(5)].join(", ");
            let more = if count > 5 { ", …" } else { "" };
            let cause = format!("missing translations, shown in English ({count}): {some}{more}");
            let fix = format!("`malus check --lang {lang}` lists them");
            warnings.push(Diagnostic::error(self.path(lang), cause, fix).into_warning());
        }
        warnings
    }

    /// Holds a language's strings against the English. Then, so that editing the English never
    /// stops a translation from playing, turns the errors in stale pieces into warnings.
    pub(super) fn weigh_translation(&self, lang: &str, problems: &mut Vec<Diagnostic>) {
        problems.extend(self.stamps(lang).err());
        let mut stale = self.pieces(lang);
        stale.retain(|piece| piece.standing == Standing::Stale);
        let stale: BTreeSet<_> = (stale.into_iter())
            .flat_map(|piece| [self.path(&piece.path), piece.name])
            .collect();
        for problem in problems.iter_mut() {
            if stale.contains(&problem.path) && !problem.path.ends_with(".ftl") {
                *problem = problem.clone().into_warning();
            }
        }
        let english = self.messages("en");
        for (key, own) in self.messages(lang) {
            let Message { path, at, .. } = own;
            let problem = |cause: String, fix: &str| {
                Diagnostic::error(self.path(path), cause, fix).at_byte(&self.texts[path], at)
            };
            let Some(original) = english.get(&key) else {
                // A language may have terms of its own, and it names itself.
                if !key.starts_with('-') && key != format!("language-{}", lang.to_lowercase()) {
                    let fix = suggest(&key, english.keys().map(String::as_str), "remove it");
                    let cause = format!("the English has no key `{key}`");
                    problems.push(problem(cause, &fix).into_warning());
                }
                continue;
            };
            for name in own.variables.keys() {
                if !original.variables.contains_key(name) && !key.starts_with('-') {
                    let cause = format!("the game gives `{key}` no variable called `${name}`");
                    let error = problem(cause, "use only those in the English");
                    problems.push(match stale.contains(&format!("strings/{key}")) {
                        true => error.into_warning(),
                        false => error,
                    });
                }
            }
            for (name, _) in original.variables.iter().filter(|(_, shown)| **shown) {
                if !own.variables.contains_key(name) {
                    let cause = format!("the English `{key}` shows `${name}`, and this does not");
                    problems.push(problem(cause, "keep each variable as it is").into_warning());
                }
            }
        }
    }
}
