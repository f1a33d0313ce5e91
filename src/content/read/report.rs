//! What reading one file found: its mistakes, and the names to check once every file is in.

use std::collections::BTreeMap;
use std::sync::Arc;

use strum::VariantNames;

use crate::content::names::{one_of, quoted};
use crate::content::variable::placeholders;
use crate::content::{Diagnostic, Kind, Link, Passage, Variable};

/// A file with more mistakes than this is not the kind of file that it was taken for.
const MOST_DIAGNOSTICS: usize = 100;

/// A name that only the whole library can vouch for.
#[derive(Debug, Clone)]
pub enum Mention {
    Needs(String),
    Sets(String),
    Link(Link),
    /// A paragraph that the player must be able to clip.
    Clipping(Link),
    Entry(Kind, String),
    /// A content id or an app.
    Opens(String),
    Picture(String),
}

/// Places are byte offsets into `text`.
pub struct Report {
    pub path: String,
    pub id: String,
    pub text: Arc<str>,
    pub diagnostics: Vec<Diagnostic>,
    pub mentions: Vec<(usize, Mention)>,
    pub passages: Vec<Passage>,
    /// Where each key of the front matter is.
    pub keys: BTreeMap<String, usize>,
}

impl Report {
    pub fn new(path: String, id: &str, text: Arc<str>) -> Self {
        Self {
            path,
            id: id.into(),
            text,
            diagnostics: Vec::new(),
            mentions: Vec::new(),
            passages: Vec::new(),
            keys: BTreeMap::new(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.diagnostics.len() >= MOST_DIAGNOSTICS
    }

    fn add(&mut self, at: usize, diagnostic: Diagnostic) {
        if !self.is_full() {
            self.diagnostics.push(diagnostic.at_byte(&self.text, at));
        }
    }

    pub fn error(&mut self, at: usize, cause: impl Into<String>, fix: impl Into<String>) {
        self.add(at, Diagnostic::error(&self.path, cause, fix));
    }

    pub fn warning(&mut self, at: usize, cause: impl Into<String>, fix: impl Into<String>) {
        self.add(at, Diagnostic::error(&self.path, cause, fix).into_warning());
    }

    pub fn mention(&mut self, at: usize, mention: Mention) {
        self.mentions.push((at, mention));
    }

    /// Where a key is, or the top of the file if it is left out.
    pub fn key(&self, key: &str) -> usize {
        self.keys.get(key).copied().unwrap_or(0)
    }

    /// A flag's name as saves hold it, noted as a `mention` if it is well formed.
    pub fn flag(&mut self, at: usize, name: &str, mention: fn(String) -> Mention) -> String {
        let flag = name.to_lowercase();
        if is_name(&flag) {
            self.mention(at, mention(flag.clone()));
        } else {
            let cause = format!("{} is not a flag's name", quoted(name));
            self.error(
                at,
                cause,
                "use letters, digits and hyphens, with commas between flags",
            );
        }
        flag
    }

    /// Reports each `{name}` that is no variable, in prose that begins at `at`.
    pub fn check_variables(&mut self, at: usize, prose: &str) {
        for range in placeholders(prose) {
            let name = prose[range.start + 1..range.end - 1].trim();
            let wordlike = name.starts_with(char::is_alphabetic);
            if wordlike && name.parse::<Variable>().is_err() && !self.is_full() {
                let fix = match name.split_once(' ') {
                    Some(_) => {
                        "`{if …}`, `{set …}` and `{clip …}` go at the end of a line of dialogue"
                            .into()
                    }
                    None => one_of(name, Variable::VARIANTS),
                };
                let cause = format!("there is no variable called {}", quoted(name));
                self.error(at + range.start, cause, fix);
            }
        }
    }
}

/// Whether this can be the name of a flag or a paragraph.
pub fn is_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric) && name.chars().all(is_name_letter)
}

pub fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '-' | '_')
}

/// Where `part`, which is a slice of `whole`, begins in it.
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
