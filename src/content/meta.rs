//! What every content file has, whatever its kind.

use super::names::slug;
use super::read::{Fields, Mention, Scalar};

const DAYS: [&str; 5] = ["monday", "tuesday", "wednesday", "thursday", "friday"];

/// The folder that a file is in.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Kind {
    News,
    Wax,
    Chat,
    Talk,
    People,
    Appeals,
    Days,
    Studio,
    Subscriptions,
    Notices,
    Files,
    Achievements,
    Pages,
    Films,
    Quests,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Meta {
    /// The file's name, less `.md`.
    pub id: String,
    pub kind: Kind,
    pub title: String,
    /// The first day it exists, from 1 (Monday) to 5.
    pub day: u8,
    pub needs: Vec<String>,
    pub unless: Vec<String>,
    pub sets: Vec<String>,
    pub tags: Vec<String>,
    pub author: Option<String>,
    pub aliases: Vec<String>,
    /// The files whose words it repeats on purpose.
    pub quotes: Vec<String>,
    /// As messages give it.
    pub path: String,
    /// The slug of the English title, which is how dialogue in any language names a speaker.
    pub(super) title_slug: String,
}

impl Meta {
    pub(super) fn read(kind: Kind, fields: &mut Fields) -> Self {
        let id = fields.report.id.clone();
        // `days/tuesday.md` need not say which day it is.
        let implied_day = if kind == Kind::Days {
            day_number(&slug(&id))
        } else {
            None
        };
        let untitled = || Scalar {
            text: id.clone(),
            ..Scalar::default()
        };
        let title = fields
            .required("title")
            .scalar("title")
            .unwrap_or_else(untitled);
        Self {
            kind,
            title_slug: slug(&title.text),
            title: fields.as_prose(title),
            day: fields
                .parsed("day", "1 to 5, or Monday to Friday", day_number)
                .or(implied_day)
                .unwrap_or(1),
            needs: fields.flags("needs", Mention::Needs),
            unless: fields.flags("unless", Mention::Needs),
            sets: fields.flags("sets", Mention::Sets),
            tags: fields.prose_list("tags"),
            author: fields.prose("author"),
            aliases: fields
                .list("aliases")
                .into_iter()
                .map(|alias| alias.text)
                .collect(),
            quotes: fields.references("quotes"),
            path: fields.report.path.clone(),
            id,
        }
    }

    /// Its id, then its former ids.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.id).chain(&self.aliases)
    }

    pub fn is_called(&self, name: &str) -> bool {
        if self.id == name {
            return true;
        }
        let name = slug(name);
        self.names().any(|own| slug(own) == name)
    }
}

fn day_number(text: &str) -> Option<u8> {
    let text = text.trim_start_matches("day ").trim_end_matches('.');
    let named = DAYS
        .iter()
        .position(|day| text.len() >= 3 && day.starts_with(text));
    let numbered = || text.strip_suffix(".0").unwrap_or(text).parse().ok();
    named
        .map(|index| index as u8 + 1)
        .or_else(numbered)
        .filter(|day| (1..=5).contains(day))
}

/// The English name of a day, for messages to writers.
pub fn day_name(day: u8) -> String {
    let name = DAYS[usize::from(day.clamp(1, 5)) - 1];
    name[..1].to_uppercase() + &name[1..]
}
