//! The `{if …}` of a step of dialogue.

use std::collections::BTreeSet;
use std::iter::Peekable;

use super::names::quoted;
use super::read::{Mention, Report};

/// Keeps the parser's recursion shallow.
const MOST_WORDS: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Condition {
    Flag(String),
    Not(Box<Condition>),
    /// With nothing in it, it always holds.
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Condition {
    pub fn holds(&self, has: &impl Fn(&str) -> bool) -> bool {
        match self {
            Self::Flag(flag) => has(flag),
            Self::Not(inner) => !inner.holds(has),
            Self::All(parts) => parts.iter().all(|part| part.holds(has)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(has)),
        }
    }

    pub fn flags(&self) -> Vec<&str> {
        match self {
            Self::Flag(flag) => vec![flag],
            Self::Not(inner) => inner.flags(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::flags).collect(),
        }
    }

    /// Flags without which it cannot hold.
    pub(super) fn required(&self) -> BTreeSet<&String> {
        match self {
            Self::Flag(flag) => [flag].into(),
            Self::Not(_) => BTreeSet::new(),
            Self::All(parts) => parts.iter().flat_map(Self::required).collect(),
            Self::Any(parts) => {
                let each = parts.iter().map(Self::required);
                each.reduce(|all, one| &all & &one).unwrap_or_default()
            }
        }
    }

    /// One that cannot be read is reported, and never holds.
    pub(super) fn read(report: &mut Report, written: &str, at: usize) -> Self {
        let spaced = written
            .to_lowercase()
            .replace('(', " ( ")
            .replace(')', " ) ");
        let words: Vec<_> = spaced.split_whitespace().collect();
        let short = words.len() <= MOST_WORDS;
        let mut words = words.into_iter().peekable();
        let condition = short.then(|| any(&mut words)).flatten();
        let Some(condition) = condition.filter(|_| words.next().is_none()) else {
            let cause = format!("the condition {} cannot be read", quoted(written));
            report.error(
                at,
                cause,
                "join a few flags with `and`, `or`, `not` and round brackets",
            );
            return Self::Any(Vec::new());
        };
        for flag in condition.flags() {
            report.flag(at + written.find(flag).unwrap_or(0), flag, Mention::Needs);
        }
        condition
    }
}

type Tokens<'a> = Peekable<std::vec::IntoIter<&'a str>>;

fn joined(
    words: &mut Tokens,
    joint: &str,
    part: fn(&mut Tokens) -> Option<Condition>,
) -> Option<Vec<Condition>> {
    let mut parts = vec![part(words)?];
    while words.next_if(|word| *word == joint).is_some() {
        parts.push(part(words)?);
    }
    Some(parts)
}

fn any(words: &mut Tokens) -> Option<Condition> {
    joined(words, "or", |words| {
        joined(words, "and", single).map(Condition::All)
    })
    .map(Condition::Any)
}

fn single(words: &mut Tokens) -> Option<Condition> {
    match words.next()? {
        "not" => Some(Condition::Not(Box::new(single(words)?))),
        "(" => any(words).filter(|_| words.next() == Some(")")),
        "and" | "or" | ")" => None,
        flag => Some(Condition::Flag(flag.into())),
    }
}
