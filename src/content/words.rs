//! The interface's strings, from Fluent files.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast;

use super::source::extension;
use super::{Diagnostic, Library};

/// A value for a string's `{ $name }`: a number or a text, by `.into()`.
pub type Argument<'a> = fluent_bundle::FluentValue<'a>;

/// Deeper than any real message, and shallow enough for Fluent's recursive parser.
const MOST_DEPTH: usize = 32;

#[derive(Default)]
pub struct Words {
    /// The chosen language, then English.
    bundles: Vec<FluentBundle<FluentResource>>,
    missing: Mutex<BTreeSet<String>>,
}

impl Words {
    /// Adds a language that is asked after those already added. `files` are paths and texts.
    pub(super) fn add(
        &mut self,
        lang: &str,
        pseudo: bool,
        files: &[(String, &str)],
        problems: &mut Vec<Diagnostic>,
    ) {
        let mut bundle = FluentBundle::new_concurrent(vec![lang.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        if pseudo {
            bundle.set_transform(Some(|text| super::pseudo(text).into()));
        }
        // Only fails if the functions are there already.
        bundle.add_builtins().ok();
        let mut defined = BTreeMap::new();
        for (path, text) in files {
            match parse(path, text, problems) {
                Ok(resource) => {
                    report_duplicates(path, &resource, &mut defined, problems);
                    bundle.add_resource_overriding(resource);
                }
                Err(problem) => problems.push(problem),
            }
        }
        self.bundles.push(bundle);
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    /// A key that no language has comes back as it is.
    pub fn with(&self, key: &str, arguments: &[(&str, Argument)]) -> String {
        let found = self
            .bundles
            .iter()
            .find_map(|bundle| Some((bundle, bundle.get_message(key)?.value()?)));
        let Some((bundle, pattern)) = found else {
            self.remember(key.into());
            return key.into();
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        for error in errors {
            self.remember(format!("{key}: {error}"));
        }
        text.into_owned()
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundles.iter().any(|bundle| bundle.has_message(key))
    }

    fn remember(&self, fault: String) {
        self.missing
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(fault);
    }

    /// Every key that was asked for and is not there, or that lacked one of its arguments.
    pub fn missing(&self) -> Vec<String> {
        self.missing
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
            .cloned()
            .collect()
    }
}

/// A Fluent message or term as it was written.
pub struct Message<'a> {
    /// Within the content folder.
    pub path: &'a str,
    /// The byte offset of its key.
    pub at: usize,
    /// Laid out afresh and with no comment, so that only a change of words changes it.
    pub source: String,
    /// For each variable, whether it is shown, and not only chosen by.
    pub(super) variables: BTreeMap<String, bool>,
}

impl Library {
    /// A language's own strings, by key. The key of a term begins with `-`.
    pub fn messages(&self, lang: &str) -> BTreeMap<String, Message<'_>> {
        let folder = format!("{lang}/strings/");
        let files = (self.sources())
            .filter(|(path, _)| path.starts_with(&folder) && extension(path) == "ftl");
        let mut messages = BTreeMap::new();
        for (path, text) in files {
            let Ok(resource) = parse(path, text, &mut Vec::new()) else {
                continue;
            };
            for entry in resource.entries() {
                let Some((key, at)) = key_of(entry, &resource) else {
                    continue;
                };
                let mut entry = entry.clone();
                if let ast::Entry::Message(ast::Message { comment, .. })
                | ast::Entry::Term(ast::Term { comment, .. }) = &mut entry
                {
                    *comment = None;
                }
                let body = vec![entry];
                let source = fluent_syntax::serializer::serialize(&ast::Resource { body });
                let variables = variables(&source);
                messages.insert(
                    key,
                    Message {
                        path,
                        at,
                        source,
                        variables,
                    },
                );
            }
        }
        messages
    }
}

/// Those of a message that Fluent has laid out, which puts a `$` only after `{ ` or `(`.
fn variables(source: &str) -> BTreeMap<String, bool> {
    let mut variables = BTreeMap::new();
    let starts = source
        .match_indices("{ $")
        .chain(source.match_indices("($"));
    for (at, lead) in starts {
        let rest = &source[at + lead.len()..];
        let after = rest.trim_start_matches(super::read::is_name_letter);
        let name = rest[..rest.len() - after.len()].to_owned();
        *variables.entry(name).or_default() |= !after.starts_with(" ->");
    }
    variables
}

/// With its byte offset.
fn key_of(entry: &ast::Entry<&str>, resource: &FluentResource) -> Option<(String, usize)> {
    let (key, name) = match entry {
        ast::Entry::Message(message) => (message.id.name.to_owned(), message.id.name),
        ast::Entry::Term(term) => (format!("-{}", term.id.name), term.id.name),
        _ => return None,
    };
    Some((key, super::read::offset_in(resource.source(), name)))
}

fn parse(
    path: &str,
    text: &str,
    problems: &mut Vec<Diagnostic>,
) -> Result<FluentResource, Diagnostic> {
    let mut depth = 0_usize;
    for (at, bracket) in text.match_indices(['{', '}', '(', ')', '\n']) {
        match bracket {
            "{" | "(" => depth += 1,
            "}" | ")" => depth = depth.saturating_sub(1),
            _ if text[at + 1..].starts_with(char::is_alphabetic) => depth = 0,
            _ => {}
        }
        if depth > MOST_DEPTH {
            let cause = format!("brackets are nested more than {MOST_DEPTH} deep");
            return Err(Diagnostic::error(path, cause, "flatten them").at_byte(text, at));
        }
    }
    Ok(
        FluentResource::try_new(text.into()).unwrap_or_else(|(resource, errors)| {
            problems.extend(errors.iter().take(100).map(|error| {
                let cause = format!("this is not valid Fluent: {}", error.kind);
                let fix =
                    "write `key = text`, with variables as `{ $name }` and further lines indented";
                Diagnostic::error(path, cause, fix).at_byte(text, error.pos.start)
            }));
            resource
        }),
    )
}

/// `defined` holds the file in which each key was first seen.
fn report_duplicates<'a>(
    path: &'a str,
    resource: &FluentResource,
    defined: &mut BTreeMap<String, &'a str>,
    problems: &mut Vec<Diagnostic>,
) {
    let duplicates = resource.entries().filter_map(|entry| {
        let (key, at) = key_of(entry, resource)?;
        let first = defined.insert(key.clone(), path)?;
        let cause = format!("the key `{key}` is already in {first}");
        Some(
            Diagnostic::error(path, cause, "rename or remove one of them")
                .at_byte(resource.source(), at),
        )
    });
    problems.extend(duplicates.take(100));
}
