//! Finding a label the way a person means it.

use std::fmt;

use super::{Done, Failure};
use crate::content::pseudo;
use crate::ui::{Label, Role};

/// Words to look for, perhaps only on one surface.
#[derive(Debug, Clone, PartialEq)]
pub struct Wanted {
    pub words: String,
    pub within: Option<String>,
}

impl<S: Into<String>> From<S> for Wanted {
    fn from(words: S) -> Self {
        Self {
            words: words.into(),
            within: None,
        }
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.words)?;
        self.within
            .iter()
            .try_for_each(|name| write!(f, " in {name:?}"))
    }
}

/// What is about to be done to a control, which settles a tie between two of the same name.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    Click,
    Drag,
}

/// Text without the differences that a person would not type: case, curly quotes, line breaks.
fn plain(text: &str) -> String {
    let straight = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    straight
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
}

/// Words as they are and in the pseudo-language, so that a script in English plays in both.
fn forms(words: &str) -> [String; 2] {
    [plain(words), plain(&pseudo(words))]
}

impl Wanted {
    pub fn within(words: impl Into<String>, surface: impl Into<String>) -> Self {
        Self {
            words: words.into(),
            within: Some(surface.into()),
        }
    }

    /// The labels that contain the words, shown or not.
    pub fn among<'a>(&self, labels: &'a [Label]) -> Vec<&'a Label> {
        let (words, within) = (forms(&self.words), self.within.as_deref().map(forms));
        let here = |label: &&Label| {
            within
                .as_ref()
                .is_none_or(|name| name.contains(&plain(&label.surface_name)))
        };
        let matching = labels.iter().filter(here);
        matching
            .filter(|label| {
                let shown = plain(&label.words);
                words.iter().any(|form| shown.contains(form))
            })
            .collect()
    }

    pub fn is_shown(&self, labels: &[Label]) -> bool {
        self.among(labels).iter().any(|label| label.point.is_some())
    }

    /// The controls that the words name best: a whole label beats a part of one.
    pub fn controls<'a>(&self, labels: &'a [Label]) -> Vec<&'a Label> {
        let mut found = self.among(labels);
        found.retain(|label| label.role.is_control());
        let whole = forms(&self.words);
        prefer(&mut found, |label| whole.contains(&plain(&label.words)));
        found
    }

    /// The one control that is meant and can be reached.
    pub fn control(&self, labels: &[Label], gesture: Gesture) -> Done<Label> {
        let mut found = self.controls(labels);
        let named = !found.is_empty();
        found.retain(|label| label.point.is_some());
        prefer(&mut found, |label| match (label.role, gesture) {
            (Role::Press { clicks, .. }, Gesture::Click) => clicks,
            (Role::Press { drags, .. }, Gesture::Drag) => drags,
            _ => true,
        });
        prefer(&mut found, |label| {
            label.words == self.words || label.words == pseudo(&self.words)
        });
        let cause = match found[..] {
            [one] => return Ok(one.clone()),
            [] if named => format!("{self} is covered or scrolled out of sight"),
            [] => {
                let shown = labels
                    .iter()
                    .filter(|label| label.role.is_control() && label.point.is_some());
                format!(
                    "nothing to press is called {self}; there is {}",
                    list(shown)
                )
            }
            _ => format!("{self} could be any of {}", list(found)),
        };
        Err(Failure::Unmet(cause))
    }
}

/// Narrows the labels to those that are `better`, if there are any.
fn prefer(labels: &mut Vec<&Label>, better: impl Fn(&Label) -> bool) {
    if labels.iter().any(|label| better(label)) {
        labels.retain(|label| better(label));
    }
}

/// A label as a script would name it.
pub fn describe(label: &Label) -> String {
    let within = Some(label.surface_name.clone()).filter(|name| !name.is_empty());
    let words = label.words.clone();
    Wanted { words, within }.to_string()
}

fn list<'a>(labels: impl IntoIterator<Item = &'a Label>) -> String {
    let names: Vec<_> = labels.into_iter().map(describe).collect();
    if names.is_empty() {
        "nothing".into()
    } else {
        names.join(", ")
    }
}
