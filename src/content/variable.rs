//! The `{name}` placeholders that the story fills in when a text is shown.

use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Variable {
    Player,
    Flips,
    Wins,
    Losses,
    Cash,
    FirstLoss,
    FirstLossTime,
    FirstLossScore,
    FlipList,
}

impl Variable {
    /// Replaces each variable in one pass, so a value is never itself searched for variables.
    pub fn fill(text: &str, value: impl Fn(Self) -> String) -> String {
        rewrite(text, str::to_owned, value_or_source(value))
    }
}

fn value_or_source(value: impl Fn(Variable) -> String) -> impl Fn(&str) -> String {
    move |braced| {
        let name = braced[1..braced.len() - 1].trim();
        name.parse().map_or_else(|_| braced.to_owned(), &value)
    }
}

/// Where each innermost `{…}` is, braces included.
pub(super) fn placeholders(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut open = None;
    text.match_indices(['{', '}'])
        .filter_map(move |(at, brace)| {
            if brace == "{" {
                open = Some(at);
                return None;
            }
            open.take().map(|start| start..at + 1)
        })
}

/// Accented and a third longer, with its variables left as they are.
pub(super) fn pseudo(text: &str) -> String {
    rewrite(text, super::pseudo, str::to_owned)
}

fn rewrite(text: &str, prose: impl Fn(&str) -> String, braced: impl Fn(&str) -> String) -> String {
    let mut result = String::new();
    let mut done = 0;
    for range in placeholders(text) {
        result += &prose(&text[done..range.start]);
        done = range.end;
        result += &braced(&text[range]);
    }
    result + &prose(&text[done..])
}
